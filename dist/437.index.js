export const id=437,ids=[437],modules={87697:((ce,Q,o)=>{o.d(Q,{Kn:()=>A,YB:()=>O,lc:()=>M,vP:()=>_});var y=o(4216),g=o(30012),l=o(91851),U=o(73436),x=o(7722),j=o(97104),T=o(26917);const v=h=>Array.isArray(
h)?h:[];function O(h){const a=v(h).filter(x.u4).map(({name:$,type:W})=>({name:String($??W).trim().replace(/\s+/g," "),kind:l._.get(String(W).toLowerCase())?.kind}));return{requests:a.filter(({kind:$})=>$!==
"gauge").map(({name:$})=>$),gauges:[...a.filter(({kind:$})=>$==="gauge").map(({name:$})=>$),U.FI]}}function M(h,a,$,W){return v(h).flatMap((S,z)=>{try{return typeof S=="string"?[W(S)]:[W(JSON.stringify(
S))]}catch(E){if(!(E instanceof x.FQ))throw E;return $.add([...a,z],E.message),[]}})}function _(h,a){const $=v(h.dependencies).flatMap(S=>(0,x.u4)(S)?String(S.name).trim():[]),W={...O(h.probes),rates:(0,T.
AX)($)};return{success_criteria:M(h.success_criteria,["success_criteria"],a,S=>(0,g.Ms)(S)?{text:S}:(0,U.Jn)(S,W)),stop_conditions:M(h.stop_conditions,["stop_conditions"],a,S=>(0,U.zB)(S,W,!0)),recovered_when:M(
h.recovered_when,["recovered_when"],a,S=>(0,U.Q7)(S,W))}}function w({subject:h,bound:a,phase:$},W,S){const z=W.faults.map(({target:F})=>F.kubernetes!==void 0);if(h.kind==="request")return W.probes.some(
({kind:q})=>q==="request")||h.metric==="recovery_time"&&z.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const E=(0,T.AX)(W.dependencies.map(({name:F})=>F)).
includes(h.gauge),p=E?{kind:"gauge",name:h.gauge,...y.jn}:W.probes.find(({name:F})=>F===h.gauge);if(p?.kind!=="gauge"){const F=h.gauge===U.FI;return z.includes(F)?void 0:`is measured only on ${F?"Kube\
rnetes":"host and container"} targets.`}const c=[...S?[]:[$==="during"?"duration":"baseline"],...a.times===void 0?[]:["baseline"]].find(F=>W[F]<p.lag+p.interval);if(!c)return;const N=(0,j.a3)(p.lag+p.
interval);return E?`would get no sample. Make \`${c}\` at least ${N}.`:`would get no sample, since those of ${p.name} count only after a lag of ${(0,j.a3)(p.lag)}. Make \`${c}\` at least ${N}, or set \
the probe's \`lag\`.`}function A(h,a){for(const $ of["success_criteria","stop_conditions","recovered_when"])for(const[W,S]of h[$].entries()){const z=S.subject&&w(S,h,$!=="success_criteria");z&&a.add([
$,W],z)}}}),26917:((ce,Q,o)=>{o.d(Q,{AX:()=>w,gF:()=>A,lZ:()=>M,or:()=>T});var y=o(4216),g=o(52518),l=o(7722),U=o(92413);const x={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,
mysql:3306,mariadb:3306,mongodb:27017,amqp:5672,amqps:5671,nats:4222,memcached:11211},j=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function T(h){
const[,a="",$="",W="",S,z=""]=j.exec(h.trim())??[],E=$.toLowerCase().split(/[+:]/),p=E.includes("srv")?void 0:E.map(N=>x[N]).find(Boolean),b=S?Number(S):p;if(!W||!b||b>65535)return;const c=["http","ht\
tps"].find(N=>N===$.toLowerCase());return{host:W.replace(/[[\]]/g,"").toLowerCase(),port:b,scheme:c,before:a,after:z}}const v="host:port, or a URL such as http://127.0.0.1:8081",O=(0,l.Uy)(v,h=>{const a=T(
h);if(!a)throw new l.FQ(`must be ${v}.`);return a}),M=(0,l.HP)({name:(0,l.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,U.G)("host",O).optional().describe("host:\
port, or an http:// or https:// URL, as the service dials it"),env:(0,l.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),
client:l.n8.optional().describe("The container that dials it"),ca:(0,U.G)("file",l.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function _({address:h,
env:a,client:$},W){if(h&&a===void 0)return{host:h.host,port:h.port,scheme:h.scheme,client:$};if(h||a===void 0)return[[],"needs exactly one of `address` and `env`."];if($!==void 0)return[["client"],"ca\
nnot be used beside `env`, which reaches no container. Give `address`."];const S=Object.hasOwn(W,a)?W[a]?.trim():void 0;if(!S)return[["env"],`needs the variable ${a}, which is not set. Set it to the a\
ddress that the service uses.`];const z=/^\d+$/.test(S),E=T(z?`localhost:${S}`:S);if(!E)return[["env"],`needs an address in ${a}, which holds something else. Set it to one ${v}.`];const{before:p,after:b,
...c}=E;return{...c,variable:{name:a,before:p,after:b,portOnly:z}}}const w=h=>h.flatMap(a=>Object.values((0,y._q)(a)));function A(h,a,$,W){const S=h.map(({name:p})=>p);for(const[p,{dependency:b}]of a.
faults.entries()){if(b===void 0||S.includes(b))continue;const c=(0,l.ZA)(b,S)||` Declare it under \`dependencies\`, as { name: ${b}, address: \u2026 }.`;W.add(["faults",p,"dependency"],`there is no de\
pendency named "${b}".${c}`)}const z=[...a.success_criteria,...a.stop_conditions,...a.recovered_when],E=new Map;return h.flatMap((p,b)=>{const c=(Y,ne)=>W.add(["dependencies",b,...Y],ne),N=_(p,$);if(Array.
isArray(N))return c(...N),[];const{name:F,ca:q}=p,{scheme:J,variable:u,client:D,host:B,port:K}=N,V=u?.name??`${D} ${(0,g.fy)(B)?"":B} ${K}`;E.has(V)&&c([],`is the same as ${E.get(V)}. Keep one of the \
two.`),E.set(V,F);const oe=z.some(({subject:Y})=>Y?.kind==="gauge"&&Y.gauge===(0,y._q)(F).calls),f=oe||a.faults.some(Y=>Y.dependency===F&&Y.readsHttp);f&&!J&&c([u?"env":"address"],`must start with htt\
p:// or https:// for ${oe?(0,y._q)(F).calls:"http_error"}.`),q!==void 0&&J!=="https"&&c(["ca"],"is for an https:// address. Remove it.");const I=u!==void 0&&!(0,g.fy)(B),R=f||I||a.opensTls&&D===void 0;
return{...N,name:F,ca:q,readsHttp:J==="http"||J==="https"&&R}})}}),39329:((ce,Q,o)=>{o.d(Q,{N:()=>O,u:()=>_});var y=o(38815),g=o(87206),l=o(7722);const U=40,x=1e5,j=[[/^\s*```/,"Remove the Markdown fe\
nce around it."],[/^\s*\/[/*]/,"A comment starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath wi\
th brackets: '$.items[0].id'."],[/^\s*\t/,"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],T=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,
v=w=>w.slice(0,-1).some(A=>A==="body"||A==="json")&&!w.includes("manifest"),O=w=>w.map((A,h)=>typeof A=="number"?`[${A}]`:`${h?".":""}${String(A)}`).join("");function M(w){let A=0;for(const{0:h,index:a}of w.
matchAll(/[[\]{}]/g))if(A=Math.max(0,A+("[{".includes(h)?1:-1)),A>10*U)return a;return w.search(/([-?] +){200}|^ {400}\w+:/m)}function _(w,A){const h=new y.HN,a=c=>{const{line:N,col:F}=h.linePos(c);return{
file:A,line:Math.max(1,N),column:F}},$=(c,N,F)=>({...a(c),message:N,hint:F,kind:"user_fixable"}),W=M(w);if(W>=0){const c=w.slice(0,W).split(`
`).length;throw new g.o9([{...$(0,"The file is nested too deeply.","Flatten it."),line:c}])}const S=(0,y.hR)(w,{lineCounter:h,prettyErrors:!1,uniqueKeys:!1,merge:!1}),z=S.flatMap(({errors:c,warnings:N})=>[
...c,...N].slice(0,1).map(({pos:[F],message:q})=>{const J=w.split(`
`)[a(F).line-1]??"",[,u="Check the indentation and the quotes around here."]=j.find(([D])=>D.test(J))??[];return $(F,`This is not valid YAML: ${q.replace(/: ".*"$/s,"")}.`,u)}));if(z.length>0)throw new g.
o9(z);let E=0;const p=new Set;function b(c){const N=new Map,F=new Map,q=new Map;(0,y.YR)(c,{Node(f,i){(0,y.Vj)(i)?q.set(i,F.get(i.source)):i.anchor&&F.set(i.anchor,i)}});const J=f=>f?.range?.[0]??0,u=(f,i,I)=>new g.
o9([$(J(f),i,I)]);function D(f,i){if(i>U)throw u(f,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++E>x)throw u(f,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,y.Vj)(f))return f;const I=q.get(f);if(I)return I;const R=p.has(f.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw u(f,`The alias *${f.source} has no anchor before it in this document.`,R)}function B(f,i){if(!(0,y.jh)(f))throw u(f,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const I=new Map,R=new Map;for(const Y of f.items){const ne=D(Y.key,i);if(!(0,y.jn)(ne))throw u(Y.key,"A key must be text.","Quote a value that starts with { or [.");const ie=ne.source??String(
ne.value);if(I.has(ie))throw u(ne,`The key "${ie}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(ie!=="<<"){I.set(ie,Y);continue}const ae=D(Y.value,i);for(const k of(0,y.
oP)(ae)?ae.items:[ae])for(const[G,re]of B(D(k,i),i+1))R.has(G)||R.set(G,re)}return new Map([...R,...I])}function K(f,i,I){const R=D(f,i.length);if(N.set(O(i),J(I)),(0,y.oP)(R))return R.items.map((ie,ae)=>K(
ie,[...i,ae],ie));if((0,y.jh)(R)){const ie=[...B(R,i.length)].filter(([ae])=>i.length>0||!/^(x-|\$schema$)/.test(ae));return Object.fromEntries(ie.map(([ae,{key:k,value:G}])=>[ae,K(G,[...i,ae],k)]))}if(!(0,y.
jn)(R))return null;if(typeof R.value=="number"&&v(i)&&T.test(R.source??""))return(R.source??"").replace(/\D/g,"").length>15?l.rv+R.source:R.value;const Y=typeof R.value=="number"&&String(R.value)!==R.
source&&!i.includes("manifest"),ne=typeof R.value=="object"&&R.value!==null;return Y||ne?R.source:R.value}const V=K(c.contents,[],c.contents);for(const f of F.keys())p.add(f);const oe=f=>{const i=N.get(
O(f));return i===void 0&&f.length>0?oe(f.slice(0,-1)):a(i??0)};return{file:A,line:oe([]).line??1,value:V,locate:oe}}return S.map(b).filter(({value:c})=>c!==null)}}),51069:((ce,Q,o)=>{o.d(Q,{S:()=>U});
var y=o(7722),g=o(39329);function l(x){const[,j,T]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(x)??[];return j&&T?[`${j}.`,T.charAt(0).toUpperCase()+T.slice(
1)]:[x]}class U{source;page;written;problems=[];seen=new Set;constructor(j,T="safety",v=O=>O){this.source=j,this.page=T,this.written=v}fileOf(j){return this.source.locate(this.written(j)).file??this.source.
file}add(j,T){const v=this.written(j),O=(0,g.N)(v);if(this.seen.has(O)&&O)return;this.seen.add(O);const[M,_=`docs/${this.page}.md describes every key.`]=l(T),w=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(M),A=`${O||"The document"}${w?"":":"} ${M}`;this.problems.push({...this.source.locate(v),message:A,hint:_,kind:"user_fixable"})}parse(j,T,v=[],O=[]){const M=j.safeParse(T);for(const _ of M.error?.
issues??[]){const w=[...v,..._.path];if(_.code!=="unrecognized_keys")this.add(w,_.message);else{const A=[..._.message.split(", "),...w.length===0?O:[]];for(const h of _.keys.slice(0,20))this.add([...w,
h],`is not a known key.${(0,y.ZA)(h,A)} The keys here are ${A.join(", ")}.`)}}return M.data}}}),30914:((ce,Q,o)=>{o.d(Q,{S1:()=>x,fG:()=>U,n$:()=>j});var y=o(73024),g=o.n(y);const l={default:o.ab+"def\
ault.yml",dev:o.ab+"dev.yml",enterprise:o.ab+"enterprise.yml"},U=Object.keys(l),x=T=>Object.hasOwn(l,T),j=T=>(0,y.readFileSync)(l[T],"utf8")}),97235:((ce,Q,o)=>{o.d(Q,{D4:()=>_,Gt:()=>w,io:()=>O,uq:()=>A});
var y=o(73024),g=o.n(y),l=o(76760),U=o.n(l),x=o(87206),j=o(97104);const T=(h,a,$,W)=>new x.o9([{file:h,line:W,message:a,hint:$,kind:"user_fixable"}]),v=h=>T(h,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function O(h,a){try{const $=(0,y.statSync)(h);if($.size>j.MB)throw v(a);if($.isDirectory()||$.isCharacterDevice())throw new Error("it is not a file");return(0,y.readFileSync)(
h)}catch($){if($ instanceof x.o9)throw $;if((0,x.$N)($)==="ENOENT")return;throw T(a,`The file cannot be read: ${(0,x.$N)($)??(0,x.bD)($)}.`,"Check its path and its permissions.")}}function M([h,a]){return h===
254&&a===255||h===0?"utf-16be":h===255&&a===254||a===0?"utf-16le":"utf-8"}function _(h,a){if(h.length>j.MB)throw v(a);const $=new TextDecoder(M(h)).decode(h).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),W=E=>$.slice(0,E).split(`
`).length,S=$.search(/[\uFFFD\0]/);if(S>=0)throw T(a,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",W(S));const z=$.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(z>=0)throw T(
a,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",W(z));return $}function w(h,a){const $=(0,l.relative)(h,a);return $.split(l.sep)[0]===".."||(0,l.isAbsolute)($)?a:$.
split(l.sep).join("/")}const A=(h,a,$)=>[(0,l.resolve)($,(0,l.dirname)(a),h),(0,l.resolve)($,h)]}),91623:((ce,Q,o)=>{o.d(Q,{Wc:()=>T,_W:()=>l,j9:()=>x,jE:()=>U,uU:()=>g});var y=o(7722);const g={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},l={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},U=["safety_config.yaml","\
safety_config_default.yaml"],x=v=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${v?`{service=${JSON.stringify(v)}}`:""}[1m]))`,lag:0}),j=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function T(v,O){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(v))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,M]=j.find(([_])=>_.test(v))??[];return M?` Did you mean "${M}"\
?`:(0,y.ZA)(v,O)}}),32968:((ce,Q,o)=>{o.d(Q,{f:()=>J,m:()=>q});var y=o(80003),g=o(78277),l=o(7722),U=o(92413),x=o(29373);const j=/^(Bearer|Basic|Token) /i,T=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
v=u=>u.map(({text:D})=>D).join("");function O({name:u},D){return D.spare(`\${${u}}`),`\${${u}}`}const M=(u,D)=>u.name&&D.hide(u.text)!==u.text?O(u,D):u.text;function _(u,D){D.add(v(u)),D.addUrl(v(u),{
whole:!0});for(const{name:B,text:K}of u)B&&D.addSent(K);return u.map(B=>B.name?O(B,D):B.text&&x.v5).join("")}function w(u,D,B){const K=v(u),oe=!(u.every(({name:I,text:R})=>I?(0,y.RO)(I):R==="")&&!(0,y.
eh)(D))&&B.addHeader(D,K),f=u.length>1||(0,g.Fl)(K),i=I=>I.name?(!(0,y.L$)(D)&&!(0,y.RO)(I.name)&&B.addSent(I.text),O(I,B)):!oe||I.text===""?I.text:f?(0,y.eh)(D)?I.text.replace(T,(R,Y)=>Y?x.v5:R):I.text:
(j.exec(K)?.[0]??"")+x.v5;return u.map(i).join("")}function A(u,D,B){for(const{name:K,text:V}of u)K&&!(0,y.RO)(K)&&!(0,y.RO)(D)&&B.addSent(V);return B.addTyped(v(u)),u.map(K=>K.name?O(K,B):K.text.replace(
l.rv,"")).join("")}function h(u){const D=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(u),B=D?.[1]?.length??0,K=u.indexOf("?"),V=K<0?[]:[...u.slice(K).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...D?[[B,
D[0].length-1]]:[],...V.map(({index:oe,0:f,1:i=""})=>[K+oe+i.length,K+oe+f.length])]}function a(u,D){const B=v(u),K=h(B);let V=0;const oe=f=>{const i=V,I=V+f.text.length;V=I;const R=f.name?K.filter(([
Y,ne])=>Y<I&&i<ne):[];for(const[Y,ne]of(0,y.RO)(f.name??"")?[]:R)D.addSent(B.slice(Math.max(Y,i),Math.min(ne,I)));return R.length>0?O(f,D):M(f,D)};return u.map(oe).join("")}function $(u,D){for(const[B,
{name:K,text:V}]of u.entries()){if(!K)continue;const oe=/[a-z\d]*$/i.exec(v(u.slice(0,B)).slice(-100))?.[0]??"",f=/^[a-z\d]*/i.exec(v(u.slice(B+1)))?.[0]??"";(oe||f)&&D.addJoined(V,oe+V+f)}}function W(u,D,B,K){
switch(K.addUrl(v(u)),$(u,K),D){case"secret":return B===void 0?_(u,K):w(u,B,K);case"payload":return A(u,B??"",K);case"host":return a(u,K);case"file":case"shell":case void 0:return u.map(V=>M(V,K)).join(
"")}}const S=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,z=["description","tags","target","service","justification","data_classification","headers","expect","body","probes","checks","backg\
round","setup","teardown","dependencies","success_criteria","stop_conditions","recovered_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safe\
ty","service_discovery","audit","enterprise_controls","namespace_patterns","protected_service_tags","ignore","optional","known"];function E(u,D,B,{env:K,withheld:V,mistakes:oe}){const f=Object.hasOwn(
K,u)?K[u]:void 0,i=D===void 0?f:f||D;if(i===void 0&&/^(uuid|n)$/.test(u)&&B[0]==="probes")oe.add(B,`needs the variable ${u}, which is not set. For a new value each time, use a probe of type flow, and \
write {{${u}}}.`);else if(i===void 0&&B[0]!=="notifications"){const I=V?`${V}. Give a default`:"which is not set. Set it, or give a default";oe.add(B,`needs the variable ${u}, ${I}: \${${u}:-value}.`)}
return i??""}function p(u,D,B){const K=[];let V=0;for(const{0:oe,1:f,2:i,3:I,index:R}of u.matchAll(S)){if(K.push({text:u.slice(V,R)}),V=R+oe.length,i?K.push({text:E(i,I,D,B),name:i}):K.push({text:f??oe}),
i??f)continue;B.mistakes.add(D,"holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.")}return[...K,{text:u.slice(V)}]}function b(u,D,B,K){const V=Object.
entries(u).flatMap(([f,i])=>{const I=[...D,f];return i!==null||K==="payload"?[[f,F(i,I,B,K)]]:f==="kubernetes"||f==="scan"&&D.length===0?[[f,{value:{},shown:{}}]]:(z.includes(f)||I[0]==="notifications"||
D.includes("manifest")||B.mistakes.add(I,"is empty. Give it a value, or remove the key."),[])}),oe=f=>Object.fromEntries(V.map(([i,I])=>[i,I[f]]));return{value:oe("value"),shown:oe("shown")}}function c(u){
return/headers$|^password$/i.test(u)?"secret":u==="body"||u==="queries"?"payload":void 0}function N(u,D){if(typeof D!="string"&&typeof D!="number")return!1;const B=(0,y.jQ)(u);return B==="surely"||B===
"perhaps"&&(0,g.oe)(String(D))}function F(u,D,B,K){const V=String(D.at(-1)),oe=K==="payload"&&N(V,u),f=B.holdsAt(D)??(K==="file"?c(V):void 0)??(oe?"secret":K),i=K==="secret"||K==="payload"?V:void 0;if((0,l.
u4)(u))return b(u,D,B,f);if(Array.isArray(u)){const R=u.map((Y,ne)=>F(Y,[...D,ne],B,f));return{value:R.map(Y=>Y.value),shown:R.map(Y=>Y.shown)}}if(f==="secret"&&typeof u=="number"){const R=W([{text:String(
u)}],f,i,B.secrets);return{value:u,shown:R===String(u)?u:R}}if(typeof u=="string"&&f==="shell"&&(B.secrets.addTyped(u),B.secrets.spareWords(u)),typeof u!="string"||f==="shell")return{value:u,shown:u};
const I=p(u,D,B);return{value:I.map(({text:R})=>R).join(""),shown:W(I,f,i,B.secrets)}}function q(u,D){if(Array.isArray(u))return u.map(V=>q(V,D));if(!(0,l.u4)(u))return u;const B=V=>V.replace(S,(oe,f,i,I)=>i&&
D[i]||I||oe),K=([V,oe])=>V==="type"&&typeof oe=="string"?[V,B(oe)]:[V,q(oe,D)];return Object.fromEntries(Object.entries(u).map(K))}function J(u,D,B,K,V=[]){const oe=q(u,B.env),f=D.flatMap(R=>(0,U.$f)(
R,oe,V)),i=new Map(f.map(({path:R,holds:Y})=>[JSON.stringify(R),Y]));return F(u,V,{...B,mistakes:K,holdsAt:R=>i.get(JSON.stringify(R))})}}),17056:((ce,Q,o)=>{o.d(Q,{y:()=>ps});var y=o(87206),g=o(42090);
function l(e){return{...e,bind(t,s,n){const r=s,d=async C=>e.plan(r,C),{confirm:m=!1}=e;return{fault:{type:t,confirm:m,demand:{},...e.describe(r),plan:d},mistakes:e.mistakes?.(r,n)??[]}}}}const U=["lo\
cal","container","ssh"],x=[...U,"kubernetes"];var j=o(84731);const T="chaos-mesh.org/v1alpha1",v="eth0";function O(e){const t=[...new Set(e.map(n=>n.namespace))],s=n=>e.filter(r=>r.namespace===n).map(
r=>r.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(n=>[n,s(n)]))}}}function M(e,t,{site:s,run:n,tag:r,duration:d},{pods:m=s.pods,namespace:P=s.namespace}={}){const C={name:`\
chaos-action-${r}`,namespace:P,labels:{...j.Kf,[j.jQ]:n},annotations:{[j.bw]:m.map(Z=>`${Z.namespace}/${Z.name}`).join()}},L=t.action==="pod-failure"?Math.max(...m.map(Z=>Z.grace)):void 0,H=`${Math.ceil(
(d+j._p+(L??0))/1e3)}s`;return{kind:"resource",grace:L,manifest:{apiVersion:T,kind:e,metadata:C,spec:{...t,duration:H}}}}const _=(e,t,s,n=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[M(e,{...O(s.site.pods),
...t},s,{pods:[...s.site.pods,...n]})]});function w(e,t,s){const n=e.flatMap(d=>t?d.containers.filter(({name:m})=>t.includes(m)):d.containers.slice(0,1)),r=Math.min(...n.map(d=>d[s]??1/0));return Number.
isFinite(r)?r:void 0}var A=o(76760),h=o(53001),a=o(7722),$=o(5936);const W=(0,a.wC)("a path",/^[^\n]+$/),S=(e,t,s)=>t!==void 0&&s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the tar\
get ${$.VU[s]}. Start it with /.`]]:[];async function z(e,t){if(e.kind!=="container")return A.posix.resolve(e.cwd??"/",t);const s=A.posix.normalize(t).split("/").filter(Boolean),n=`/proc/${e.pid}/root`,
r=s.map((d,m)=>`[ -L ${(0,g.hD)(A.posix.join(n,...s.slice(0,m+1)))} ]`);if(r.length>0&&(await e.host.exec((0,g.sh)(r.join(" || "),"root"))).status===0)throw new y.Nj(`${t} in ${e.label} goes through a\
 symbolic link.`,"Give the path that the link points to.");return A.posix.join(n,...s)}const E={pid:(0,a.nd)(2,2**22).optional().describe("The process id"),pid_file:W.optional().describe("A file that \
holds it"),port:a.Oh.optional().describe("A TCP port that it listens on"),process:a.n8.optional().describe("Its exact name")},p=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],b=(0,a.yL)(
p.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a process"),c=e=>Object.keys(E).flatMap(t=>Object.entries(e).
filter(([s,n])=>s===t&&n!==void 0)),N=e=>c(e).flat().join(" "),F=({process:e})=>e===void 0?{}:{services:[e]},q=(e,t)=>c(e).length===1?S("pid_file",e.pid_file,t):[[[],"needs exactly one of pid, pid_fil\
e, port and process."]];async function J(e,t,s){const n=await z(e,t),{stdout:r}=await e.host.exec({argv:["head","-c","20",n],as:s});return parseInt(r)}async function u(e,t,s,n){if(t.port)return(0,h.u3)(
e,t.port,n);const{process:r,pid_file:d}=t;if(r!==void 0){const P=s.filter(L=>L.name===r.slice(0,15)).map(L=>L.pid);if(r.length<=15)return P;const C=await Promise.all(P.map(L=>e.host.exec({argv:["cat",
`/proc/${L}/cmdline`],as:n})));return P.filter((L,H)=>C[H]?.stdout.split("\0",2).some(Z=>A.posix.basename(Z)===r))}const m=d?await J(e,d,n):t.pid;return m?e.kind!=="container"?[m]:(0,h.cT)((await e.host.
exec((0,g.sh)(`grep -sE '^NSpid:.*[[:space:]]${m}$' /proc/[0-9]*/status`,n))).stdout):[]}async function D(e,t){const s=e.kind==="container"?"root":void 0,{all:n,ancestors:r,shell:d,guardSession:m}=await(0,h.
oI)(e,s),P=await u(e,t,n,s),C=e.kind==="container"&&(0,h.cT)((await e.host.exec((0,g.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),L=n.filter(({pid:ue,session:ke})=>P.includes(ue)&&ke!==m&&(!C||
C.includes(ue))),H=`${N(t)} on ${e.label}`;if(L.length===0)throw new y.Nj(`No process matches ${H}.`,"Check that it is running, and how it is named.");const Z=[1,...r(d),...e.kind==="container"?[e.pid]:
[]],se=L.filter(({pid:ue})=>!Z.includes(ue)),ee=e.kind==="container"||e.kind==="ssh"&&t.process!==void 0;if(se.length===0||ee&&se.length<L.length){const ue=e.kind==="container"?"Use container_pause or\
 container_kill.":"Choose another process.";throw new y.Nj(`${H} is pid 1 or an ancestor of chaos-action, which are never signalled.`,ue)}if(t.port&&se.some(({name:ue})=>ue==="docker-proxy")){const ue="\
Name the container in target.container.";throw new y.Nj(`${H} is published by Docker, so its listener is Docker's proxy.`,ue)}const le=se.filter(({pid:ue})=>!r(ue).some(ke=>se.some(He=>He.pid===ke))),
ye=se.flatMap(({pid:ue,session:ke})=>[ue,ke,...r(ue)]);if(le.length===1)return{family:se,lineage:ye};const ve=`${H} is ambiguous: it matches the pids ${le.map(({pid:ue})=>ue).join(", ")}.`;throw new y.
Nj(ve,"Choose one with `pid`, `pid_file` or `port`.")}function B(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function K(e,{site:t,early:s},n){if(s&&t.kind==="local")
return{mechanism:"signal",steps:[],deferred:!0};const{family:r,lineage:d}=await D(t,e),m=r.map(({pid:ee})=>ee),C=t.kind!=="container"&&(await t.host.exec((0,g.sh)(m.map(ee=>`kill -0 ${ee}`).join(" && ")))).
status===0?void 0:"root";await t.host.need(["grep"],C);const L=ee=>r.map(({pid:le,born:ye})=>`grep -qsE '\\) ${ee}( [^ ]+){18} ${ye} ' /proc/${le}/stat`),H=ee=>L(".").map((le,ye)=>`if ${le}; then kill\
 -${ee} ${m[ye]}; fi`).join(`
`),Z=`${r[0]?.name} (pid ${m.join(", ")})`,se=B(t,d);return{mechanism:"signal",demand:{aim:{pids:m}},...n({label:Z,as:C,family:r,inState:L,send:H,victims:se})}}const V=10,oe=l({use:"Kill a container. \
Under Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:b},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const P=s.containers??[...new Set(s.pods.flatMap(L=>L.containers[0]?.name??[]))];return{..._("PodChaos",{action:"container-kill",containerNames:P},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const P=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new y.Nj(P,"Start it without --rm,\
 or use container_pause.")}const n=(0,g.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),r=(0,g.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),d=`now=$(${n}) && [ "$now" != ${(0,g.hD)(`true ${s.startedAt}`)} ]`,m=`end=$(($(date +%s) + ${V})); until ${d} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,g.
sh)(m,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,g.sh)(`down=$(${r}) && [ -z "$down" ]`,"docker"),meter:{read:(0,g.sh)(`${d} || { echo "the container outlived the signal"; exit 1; }`,
"docker"),shows:`${s.label} exited`}}]}}}),f=l({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({
summary:"pause the container"}),plan(e,{site:t}){const s=(0,g.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),n=(0,g.sh)(`[ -n "$(${s})" ] || { echo "the container is\
 not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],stops:"container",gone:(0,g.
sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:n,shows:`${t.label} was paused`}}]}}});var i=o(97104);const I=l({use:"Anything that you can script and take back, such as a certificate r\
otation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:a.
K$.describe("Shell that starts the fault"),revert:a.K$.describe("Shell that ends it; it must be safe to run twice"),check:a.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,a.
p_)(a.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,i.p0)(1e3,36e5).prefault("60s").describe("How long each of the three \
may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:n},{site:r}){await r.host.need(["sh"],"script");const d=m=>({argv:["sh","-ec",m],as:"\
script",timeout:n});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[d(e)],undo:[d(t)],gone:{...(0,g.sh)(`! ${(0,g.aL)(d(s).argv)}`,"script"),timeout:n},patience:5e3,
meter:{read:d(s),shows:"the check exited 0"}}]}}});var R=o(88343);const Y=e=>R._H3(e,{error:"must be a map."}),ne=Y({key:a.n8,operator:(0,a.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,a.p_)(
a.n8).optional()}),ie=R.g1P(R.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,a.p_)(a.n8),{error:"must be a map from namespaces to lists of names."}),ae={selector:Y({namespaces:(0,a.p_)($.gg).optional(),labelSelectors:(0,a.
Tj)(a.n8).optional(),expressionSelectors:(0,a.p_)(ne).optional(),pods:ie.optional(),physicalMachines:ie.optional()}).optional(),mode:(0,a.yL)($.FN).optional(),value:a.n8.optional()},k=R._H3({apiVersion:(0,a.
yL)([T]),kind:a.n8,metadata:Y({namespace:$.gg.optional()}).optional(),spec:Y({...ae,action:a.n8.optional(),direction:(0,a.yL)(["to","from","both"]).optional(),containerNames:(0,a.p_)(a.n8).optional(),
address:(0,a.p_)(a.n8).optional(),externalTargets:(0,a.p_)(a.n8).optional(),target:R.KCZ([R.YjP(),Y(ae)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).
optional(),stressors:Y({cpu:Y({workers:(0,a.nd)(1,8192),load:(0,a.nd)(0,100).optional()}).optional(),memory:Y({workers:(0,a.nd)(1,8192),size:a.n8.optional()}).optional()}).optional()})},{error:"must b\
e a Chaos Mesh manifest, or the path of a file that holds one."});function G(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} \
starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with \
kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const re=R.vkY((e,t)=>{const s=(0,a.u4)(e)&&typeof e.kind=="string"&&G(e.kind.trim());return s&&t.issues.push({code:"custom",input:e,
path:["kind"],message:s}),e},k);function te(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,i.sQ)(t)}function de(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(
t))return{share:parseInt(t)/100};const[,s,n="",r]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],d=n?"kmgtp".indexOf(n.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(r?1024:1e3)**d}:void 0}
const X=(e,...t)=>t.reduce((s,n)=>(0,a.u4)(s)?s[n]:void 0,e),pe=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],he=({spec:e})=>typeof e.target==
"object"?e.target:void 0,me={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function we(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(
/[[\]]/g,""):void 0}function fe({kind:e,spec:t}){const s=me[e];return s?[t[s]].filter(r=>typeof r=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),
...(t.address??[]).flatMap(r=>we(r)??[])]}const ge=1024*i.MB;function $e(e,t,s){if(s??t===1){const d=Math.ceil(s??1),m=Math.min(t,d);return{cpu:{intensity:Math.min(1,e*(t/m)),workers:m,cores:d}}}const n=`\
The target has no CPU limit that can be read, so ${(0,i.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{why:n,hint:"Use fewer `workers`, or give the container a CPU limit.",
atMost:e*t}}}}function Ee(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit that can be read, so ${(0,i.z3)(e.bytes)} may be all that\
 it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/ge}}}}const Pe=e=>e.reduce((t,s)=>({...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function De({spec:e},t){
const s=e.stressors?.cpu??e["stress-cpu"],n=de(X(e.stressors?.memory??e["stress-mem"],"size"));if(n&&"share"in n&&t.memory)throw new y.Nj(`Chaos Mesh would take ${(0,i.l9)(n.share)} of the node's memo\
ry, not of the container's limit of ${(0,i.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.");const r=(Number(X(s,
"load"))||100)/100;return Pe([s?$e(r,Number(X(s,"workers"))||1,t.cores):{},n?Ee(n,t.memory):{}])}function Ae({kind:e,spec:t}){const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(
s)){const d={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:d,memory:d,latency:d}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const n=e===
"JVMChaos"?t:t[s],r={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(X(n,"latency"))||void 0},X(n,"cpuCount")??X(n,"cpu-count")?{cpu:{intensity:1}}:
{},X(n,"memType")??X(n,"mem-type")?{unknown:{memory:r}}:{}])}function Te(e){const{kind:t,spec:s,metadata:n}=e,r=s.delay??s["network-delay"]??X(s,"http-delay","delay"),m=(typeof r=="string"?[r]:[X(r,"l\
atency"),X(r,"jitter")]).reduce((H,Z)=>H+(te(Z)||0),0),P=[s.device??(t==="NetworkChaos"?v:void 0),s.targetDevice,X(s,s.action??"","device")],C=fe(e),L=De(e,{});return Pe([{latency:m*(s.direction==="bo\
th"?2:1)||void 0,interfaces:P.filter(H=>typeof H=="string"),hosts:C,namespaces:[n?.namespace??[],pe(s),pe(he(e))].flat()},C?L:{...L,unknown:{}},Ae(e)])}const Se=({duration:e})=>String(Math.ceil((e+j._p)/
1e3));async function Me(e,{site:t,tag:s}){const{what:n,argv:r,prepare:d,leaves:m=[],measure:P,shows:C,amount:L}=e,H=e.root||t.kind==="container"?"root":void 0;await t.host.need([r[0]??"","setsid"],H);
const Z=`/tmp/chaos-action-${s}`,ee=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(ze=>`echo $$ >${(0,g.hD)(`${ze}/cgroup\
.procs`)} || exit`),`exec ${(0,g.aL)(r)}`].join("; "),le=[`members() { read -r pid born <${Z}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9\
]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),ye=[`mkdir -m 700 ${Z} && cd ${Z} || exit`,...d?[`${d} || exit`]:[],`setsid sh -c ${(0,g.hD)(ee)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { \
echo "cannot write to ${Z}: is its disk full?" >&2; exit 1; }`],ue=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${(0,g.aL)([...m,Z])}`,ke=`{ echo "${r[0]}\
 is not running"; tail -n 2 ${Z}/log; exit 1; }`,He=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],le,`lines=$(members) || ${ke}`,'echo p\
ids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${P}; }; true`];return{kind:"shell",what:n,run:[{...(0,g.sh)(ye.join(`
`),H),timeout:d?3e5:void 0}],undo:[(0,g.sh)(`${le}
${ue}`,H)],gone:(0,g.sh)([...m,Z].map(ze=>`[ ! -e ${(0,g.hD)(ze)} ]`).join(" && "),H),meter:{read:(0,g.sh)(He.join(`
`),H),shows:C,amount:L}}}const je=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Ce=(e,...t)=>["stress-ng",...t,"--timeout",Se(e)].map(String),Le=.25,Re=10,_e=l({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:x,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,i.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,a.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,i.l9)(e)} CPU${t?` on ${(0,i.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:n}=s,r=Math.round(e*100);if(n.kind==="kubernetes"){const Z=w(
n.pods,n.containers,"cores"),se=t??Math.ceil(Z??1),ee={stressors:{cpu:{workers:se,load:r}},containerNames:n.containers};return{..._("StressChaos",ee,{...s,site:n}),demand:$e(e,se,Z)}}const{cores:d,machineCores:m}=await n.
capacity(),P=t??Math.max(1,Math.min(Math.ceil(d),m-s.keptCores)),C=await Me({what:"the CPU stressor",argv:Ce(s,"--cpu",P,"--cpu-load",r,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,i.LS)(P,"worker")}`,amount:{unit:"ms",scale:Re,growth:Math.min(P*e,d)*1e3*Le}},{...s,site:n}),L=Math.min(P,Math.ceil(d)),H={intensity:Math.min(
1,e*(P/L)),workers:L,cores:Math.ceil(d),machineCores:m};return{mechanism:"stress-ng",steps:[C],traits:{gradual:!0},demand:{cpu:H}}}});async function Oe(e,t){const{memory:s,available:n}=await e.capacity();
return{memory:{share:t/s,bytes:t,available:n}}}async function Fe(e,t,s){const n=await z(e,t),r=`[ -d ${(0,g.hD)(n)} ] && [ -w ${(0,g.hD)(n)} ]`,d=e.kind==="container"||(await e.host.exec((0,g.sh)(`[ !\
 -e ${(0,g.hD)(n)} ] || ${r}`))).status!==0,m=d?"root":void 0,P=await e.host.exec((0,g.sh)(`${r} && stat -f -c '%S %b %a %T' ${(0,g.hD)(`${n}/.`)}`,m));if(P.status!==0)throw new y.Nj(`${t} on ${e.label}\
 is not a folder that can be written to.`,"Set `path` to one that is.");const[C=0,L=0,H=0]=P.stdout.split(" ").map(Number),Z=C*H,se=(0,i.$$)(s,Z),ee=Math.min(Math.max(C*L/100,i.MB),1024*i.MB);if(se>Z-
ee)throw new y.Nj(`${(0,i.z3)(se)} would leave no room in ${t} on ${e.label}, which has ${(0,i.z3)(Z)} free.`,`Ask for at most ${(0,i.z3)(Math.max(0,Z-ee))}.`);const le=`{ [ $(($(stat -f -c '%S * %a' ${(0,g.
hD)(n)}) - ${se})) -ge ${Math.floor(ee/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,ye=/tmpfs|ramfs/.test(P.stdout);return{dir:n,bytes:se,root:d,stillFits:le,demand:ye?await Oe(
e,se):{}}}const ht=.9,ut=l({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:U,strength:{key:"size",unit:"bytes"},shape:{
path:W.prefault("/tmp").describe("A folder on the disk"),size:i.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>S("path",e,t),describe:({path:e,size:t})=>({summary:`fil\
l ${(0,i.Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:n,bytes:r,root:d,stillFits:m,demand:P}=await Fe(s.site,e,t),C=`${n}/.chaos-action-${s.tag}`,L=`fallocate -l ${r} /proc/self/fd/3 2>/\
dev/null || dd if=/dev/zero bs=${i.MB} count=${Math.floor(r/i.MB)} >&3`;return{mechanism:"fallocate",steps:[await Me({what:"the file that fills the disk",root:d,prepare:`${m} && set -C && exec 3>${(0,g.
hD)(C)} && rm ${(0,g.hD)(C)} && { ${L}; }`,leaves:[C],argv:["sleep",Se(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.
floor(r/i.MB)*i.MB*ht}},s)],demand:P}}}),Ge={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},pt=l({use:"See whether the service copes when its disk is busy.",evidence:"bytes mo\
ved",example:{op:"write",path:"/tmp",size:"64MB"},sites:U,strength:{key:"size",unit:"bytes"},shape:{op:(0,a.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or w\
rites in order"),path:W.prefault("/tmp").describe("A folder on the disk"),size:i.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,a.nd)(1,64).prefault(
1).describe("How many processes do it")},mistakes:({path:e},t)=>S("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,i.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:n},r){const{
dir:d,bytes:m,root:P,stillFits:C,demand:L}=await Fe(r.site,t,s),H=`${d}/.chaos-action-${r.tag}`,Z=L.memory?Ge[e].replace(",direct",""):Ge[e];return{mechanism:"stress-ng",steps:[await Me({what:"the dis\
k stressor",root:P,prepare:`${C} && mkdir -m 700 ${(0,g.hD)(H)}`,leaves:[H],argv:Ce(r,"--hdd",n,"--hdd-bytes",m,"--hdd-opts",Z,"--temp-path",H),measure:je("io",e==="read"?"^rchar":"^wchar"),shows:e===
"read"?"read":"written",amount:{unit:"bytes",scale:1,level:i.MB}},r)],traits:{gradual:!0},demand:L}}}),ft=.8,mt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],yt=l({use:"See what h\
appens when little memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:x,strength:{key:"size",unit:"bytes"},shape:{size:i.Ej.describe("\
How much to hold; % is of the target's limit")},describe:({size:e})=>({summary:`${(0,i.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kuberne\
tes"){const P=w(s.pods,s.containers,"memory"),L={workers:1,size:"share"in e&&!P?`${Math.ceil(e.share*100)}%`:`${(0,i.$$)(e,P??0)}B`};return{..._("StressChaos",{stressors:{memory:L},containerNames:s.containers},
{...t,site:s}),demand:Ee(e,P)}}const{memory:n,available:r}=await s.capacity(),d=(0,i.$$)(e,n);return{mechanism:"stress-ng",steps:[await Me({what:"the memory stressor",argv:Ce(t,"--vm",1,"--vm-bytes",d,
...mt),measure:je("status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:d*ft}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:d/n,bytes:d,available:r}}}}});
var gt=o(82562);const wt=l({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,
strength:{key:"rate",unit:"per_second"},shape:{probe:a.n8.describe("The name of an http, flow or tcp probe"),rate:(0,i.Ed)(1,gt.Wz).describe("Requests a second, on top of the probe's own")},describe:({
probe:e,rate:t})=>({summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Je=o(92413);const Ye=[
"GET","POST","PUT","DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Ve=e=>t=>typeof t=="string"&&e.test(t),Qe=e=>Ve(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Xe=e=>!Number.isNaN(te(e)),$t=[["duration ti\
meOffset delay.latency delay.jitter network-delay.latency network-delay.jitter",Xe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Xe(e),'a duration such as "200ms"'],["loss.los\
s corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",Qe,'a quoted number from 0 to 100 wi\
th no % sign, such as "10"'],["bandwidth.rate rate.rate",Ve(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",de,'a size such as "256M\
B", or a whole percentage up to "100%"'],["percent",e=>Number.isInteger(e)&&Qe(String(e)),"a whole number from 0 to 100"]],Ze={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay de\
lay.latency","NetworkChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidt\
h.rate bandwidth.limit bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos retur\
n":"class method returnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos dis\
k-detach":"diskName"},_t="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function Et({kind:e,spec:t}){const s=m=>X(t,...m.split(".")),n=m=>!m||
Array.isArray(m)&&m.length===0,r=m=>n(s(m))&&(!m.includes(".")||s(m.replace(/\.[^.]+$/,""))),d=(m,P,C)=>(m?.split(" ")??[]).map(L=>[P(L),L,C]);return[...d(Ze[e]??me[e],r,`is required in ${e}.`),...d(Ze[`${e}\
 ${t.action}`],r,`is required for the action ${t.action}.`),...d("stressors.memory.size stress-mem.size",r,"is required."),...$t.flatMap(([m,P,C])=>d(m,L=>s(L)!==void 0&&!P(s(L)),`must be ${C}.`)),...d(
_t,s,"cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),...d("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}
function Ne({mode:e,value:t="",selector:s},n,r=!0){const d=e?.endsWith("percent")?100:1/0,m=e!==void 0&&e!=="one"&&e!=="all",P=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=d;return[[!e,`${n}mode`,`is req\
uired: one of ${$.FN.join(", ")}.`],[r&&!s,`${n}selector`,"is required."],[m&&!P,`${n}value`,`must be a whole number ${d===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function bt(e){const{kind:t,
spec:s}=e,{action:n,address:r,direction:d="to",method:m,selector:P,stressors:C,target:L}=s,H=d!=="to"&&n!=="partition";return{NetworkChaos:[[H&&!he(e),"direction",`needs a \`target\` when it is ${d}.`],
[H&&s.externalTargets,"externalTargets",`cannot be used with the direction ${d}.`]],StressChaos:[[!C?.cpu&&!C?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[L&&L!=="Request"&&L!=="Respon\
se","target","must be Request or Response."],[Number(s.port)<0,"port","must be above 0."],[L==="Request"&&m&&!Ye.some(se=>se===m),"method",`must be one of ${Ye.join(", ")}.`]],PhysicalMachineChaos:[...Ne(
s,"",!1),[n&&!s[n],n??"",`is required for the action ${n}.`],[r?.some(se=>!we(se)),"address","must list addresses such as 10.0.0.5:31767."],[r?.length&&P,"address","cannot be used beside `selector`. R\
emove one of the two."],[!fe(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function vt(e){const{spec:t}=e,s=he(e);return[
...fe(e)?[]:Ne(t,""),...s?Ne(s,"target."):[],...Et(e),...bt(e)].filter(([r])=>r).map(([,r,d])=>[["manifest","spec",...r.split(".")],d])}var be=o(62607);const Ie=e=>Number.isInteger(e)?`${e}ms`:`${Math.
round(e*1e3)}us`,Mt=({selector:e},{labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,n])=>t[s]===n);async function Ue(e,t){const s=[],n=[];for(const r of new Set(t.map(d=>d.namespace))){
const[d,m]=await Promise.all([e.services(r),e.find(r)]);for(const P of d.filter(({address:C})=>C)){const C=m.filter(H=>Mt(P,H)),L=C.filter(H=>t.some(({uid:Z})=>Z===H.uid));L.length>0&&L.length<C.length?
n.push(P.name):L.length>0&&s.push(P.address??"")}}if(s.length>0||n.length===0)return s;throw new y.Nj(`The peer is only some of the pods behind the Service ${n.join(", ")}, and Chaos Mesh cannot tell \
which of them a packet for it will reach.`,"Make the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Ot(e,t){const[,s,n]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.
exec(t)??[];if(n){const d=(await e.services(n)).find(m=>m.name===s);return d&&(d.address?[d.address]:[])}const{stdout:r}=await e.host.exec({argv:["getent","ahostsv4",t]});return r.match(/^[\d.]+(?=\s)/gm)??
void 0}async function qe(e,t){const s=async n=>{const[,r=n,d=""]=/^([^:]+)(:\d+)$/.exec(n)??[];if((0,be.Ap)(r)===4)return[n];const m=/^\w[\w.-]*$/.test(r)?await Ot(e,r):void 0;if(m)return[n,...m.map(P=>P+
d)];throw new y.Nj(`The external target ${n} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespac\
e.svc.")};return[...new Set((await Promise.all(t.map(s))).flat())]}function kt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}
async function et(e,{selector:t={}},s){const n=Object.entries(t.pods??{}),r=[...Object.entries(t.labelSelectors??{}).map(P=>P.join("=")),...(t.expressionSelectors??[]).map(kt)].join(),d=t.namespaces?.
length?t.namespaces:[s],m=await Promise.all(n.length>0?n.map(async([P,C])=>(await e.find(P)).filter(L=>C.includes(L.name))):d.map(P=>e.find(P,r)));if(m.flat().length>0)return m.flat();throw new y.Nj(`\
No pod matches the manifest's selector ${JSON.stringify(t)}.`,"Correct its selector.")}function tt(e,t){return!e.selector||pe(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const st=({mode:e,
value:t="1"},{length:s})=>e?.endsWith("percent")?Math.ceil(s*Number(t)/100):(0,$.wq)({mode:e,value:Number(t)},s);async function Pt(e,t,s){const{action:n,delay:r,direction:d="to",externalTargets:m=[]}=e.
spec,P=([H,Z])=>H==="latency"||H==="jitter"?[H,Ie(te(Z))]:[H,Z],C=he(e)?.mode==="all"&&(d==="to"||n==="partition"),L=[...await qe(t,m),...C?await Ue(t,s):[]];return{...(0,a.u4)(r)&&{delay:Object.fromEntries(
Object.entries(r).map(P))},...L.length>0&&{externalTargets:L}}}const Tt=l({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"\
Chaos Mesh records",example:{manifest:{apiVersion:T,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Je.
G)("file",re).describe("The manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>vt(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),
demand:Te(e),selectsPods:!0,carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:n}=e,r=e.metadata?.namespace??t.site.namespace,d=`Chaos Mesh\
 ${s}`;if(fe(e))return{mechanism:d,steps:[M(s,n,t,{namespace:r})]};const m=he(e),P=await et(t.site,n,r),C=m?await et(t.site,m,r):[],L={...tt(n,r),...m&&{target:tt(m,r)},...s==="NetworkChaos"&&await Pt(
e,t.site,C)},H=n.action==="pod-kill"||n.action==="container-kill",Z=m&&(n.direction??"to")!=="to"&&n.action!=="partition",se=st(n,P)+(Z?st(m,C):0),ee=Z?[...P,...C]:P,le=ve=>w(P,n.containerNames,ve),ye=n.
stressors&&De(e,{cores:le("cores"),memory:le("memory")});return{mechanism:d,steps:[M(s,L,t,{pods:ee,namespace:r})],demand:{pods:{candidates:ee,most:se},peers:C,...ye},abrupt:H,traits:{once:H,instant:H,
takesPods:s==="PodChaos",dropsPackets:n.action==="partition"}}}}),xt=l({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:[
"kubernetes"],confirm:!0,shape:{},describe:()=>({summary:"make pods fail"}),plan:(e,t)=>({..._("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),Dt=l({use:"Delete pods, to test that the r\
est carry the load and that replacements come up. Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,i.p0)(0,i.d_).prefault("0\
s").describe("How long the pods get to shut down")},describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(C=>C.name),
n=`--namespace=${t.namespace}`,r=e===0?["--grace-period=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],m=(0,g.aL)(t.kubectl("get","pods",n,"--output=custom-columns=:.metadata.uid,:.metadata.dele\
tionTimestamp").argv),P=`echo "$pods" | grep -qE '^(${t.pods.map(C=>C.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shel\
l",what:"the deletion of the pods",run:[t.kubectl("delete","pods",...s,n,...r,"--wait=false")],undo:[],meter:{read:(0,g.sh)(`pods=$(${m}) || exit; if ${P}; then echo "the pods are still there"; exit 1\
; fi`,"kubectl"),shows:`${(0,i.LS)(s.length,"pod")} gone`}}]}}}),Be=e=>String(Number((e*100).toFixed(6)));function jt({latency:e,jitter:t=0,loss:s,corrupt:n,duplicate:r,rate:d}){if(e)return{action:"de\
lay",delay:{latency:Ie(e),jitter:Ie(t)}};if(s)return{action:"loss",loss:{loss:Be(s)}};if(n)return{action:"corrupt",corrupt:{corrupt:Be(n)}};if(r)return{action:"duplicate",duplicate:{duplicate:Be(r)}};
if(!d)return{action:"partition"};const m=Math.max(1e4,Math.round(d/800));return{action:"bandwidth",bandwidth:{rate:`${d}bit`,buffer:m,limit:Math.min(2**31-1,m*100)}}}async function Ct(e,t){const s=t.namespace??
e.namespace,n=t.selector??`app=${t.service}`;let r=await e.find(s,n);if(r.length===0&&t.service){const d=(await e.services(s)).find(({name:P})=>P===t.service),m=Object.entries(d?.selector??{});m.length>
0&&(r=await e.find(s,m.map(P=>P.join("=")).join()))}if(r.length>0)return r;throw new y.Nj(`No pod matches the peer ${n} in the namespace ${s}.`,"Correct `peer`.")}async function At(e,{peer:t,direction:s,
device:n,externalTargets:r=[]},d){const m=[n??v],P=await qe(d.site,r),C=t?await Ct(d.site,t):[],L={...jt(e),direction:s,device:n,...t&&{target:O(C)}},H=ve=>ve.length>0?{externalTargets:ve}:{};if(s==="\
to"||e.partition){const ve=[...P,...await Ue(d.site,C)];return{..._("NetworkChaos",{...L,...H(ve)},d),demand:{interfaces:m,peers:C}}}const Z={interfaces:m,pods:{candidates:C,most:C.length}},se=s==="bo\
th"?await Ue(d.site,C):[],ee={...L,targetDevice:n};if(se.length===0)return{..._("NetworkChaos",ee,d,C),demand:Z};const le=_("NetworkChaos",{...L,direction:"to",...H(se)},d),ye=_("NetworkChaos",{...ee,
direction:"from"},{...d,tag:`${d.tag}-from`},C);return{...le,steps:[...le.steps,...ye.steps],demand:Z}}const St=(0,a.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,a.Bk)(`localhost:${e.
trim()}`).port}:(0,a.Bk)(e)),nt={dependency:a.n8.optional().describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,a.HP)({listen:St,upstream:a.sR}).optional().describe(
"A relay of your own making: point the application at `listen`, and name the real `upstream`")};function ot({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependenc\
y`. Remove one of the two."]];if(t!==void 0&&s!=="local")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the depende\
ncy's `client`."]];if(!e)return[];if(s!=="local")return[["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:n,upstream:r}=e,d=["localhost","0.0.0.\
0","::"],{host:m="localhost"}=n;return n.port===r.port&&(m===r.host||d.includes(r.host)||d.includes(m)&&(0,be.U9)(r.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function rt(e,{
proxy:t,dependency:s}){if(s!==void 0)return{summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:n,port:r}=t.upstream,d={services:(0,be.Ap)(n)?[]:[n],aim:{ports:[r],addresses:[n]}};return{
summary:`${e} through port ${t.listen.port}`,demand:d,proxy:t}}const at=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"depen\
dency",name:t,effect:s}]};function Ke(e){const t=m=>m,{use:s,evidence:n,example:r,strength:d}=e;return l({use:s,evidence:n,example:r,strength:d,sites:["local"],shape:{...e.shape,...nt},mistakes(m,P){const C=t(
m);return C.dependency===void 0&&!C.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...ot(C,P),...e.mistakes?.(C)??[]]},describe(m){const P=t(m),C=e.summary(P);
return{summary:C,...rt(C,P),readsHttp:e.effect(P).kind==="http_error"}},plan:m=>({...at(t(m),e.effect(t(m))),...e.traits?.(t(m))})})}var it=o(58904);const Rt=1n<<12n;async function Lt(e,t){if((0,be.Ap)(
t))return[t];const s=e.kind==="container"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),r=n.match(/^\S+/gm)?.filter(be.Ap);if(r?.length)
return r;throw new y.Nj(`The name ${t} does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Nt(e){if(e.kind==="container"&&e.hostNetwork){const s="Le\
ave out `container`, and scope the fault with `ports`.";throw new y.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?
["ip","nsenter"]:["ip"],"root");const t=await e.host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Rt))throw new y.Nj(`Root on ${e.host.label} lac\
ks the NET_ADMIN capability, which tc and nftables need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const It=e=>[
...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),We=async(e,...t)=>It((await e.host.exec((0,$.G2)(e,{argv:["ip","-o",...t]}))).stdout),Ut=(0,it.Bj)(async e=>{await Nt(e);const s=[...(await e.host.read(
(0,$.G2)(e,{argv:["ip","-o","link"]}))).matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,n=""])=>n),up:s.filter(([,,n])=>n?.split(",").includes("UP")).map(([,n=""])=>n),uplinks:[...await We(
e,"route","show","default"),...await We(e,"-6","route","show","default")]}});async function Bt(e,t){const{names:s,up:n,uplinks:r}=await Ut(e),d=t.interfaces.find(se=>!s.includes(se));if(d)throw new y.
Nj(`${e.label} has no interface ${d}.`,`It has ${s.join(", ")}.${(0,a.ZA)(d,s)}`);const P=["lo",...e.kind==="container"||r.length===0?n:r],C=[...new Set((await Promise.all(t.addresses.map(se=>Lt(e,se)))).
flat())],L=async se=>(0,be.XA)(se)?P:We(e,"route","get",se.replace(/\/.*/,"")),H=C.length>0?(await Promise.all(C.map(L))).flat():P,Z=[...new Set(t.interfaces.length>0?t.interfaces:H)];if(Z.length===0)
throw new y.Nj(`${e.label} has no route to ${t.addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:Z,ports:t.ports,addresses:C},uplinks:r}}const Kt=(0,it.Bj)(async e=>{const t=(0,g.
aL)(["unshare","-n","tc","qdisc","add","dev","lo","root","netem"]);return(await e.exec((0,g.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc\
/config.gz | grep -q NET_SCH_NETEM=y; fi`,"root"))).status===0}),Wt=.5,Ht=(0,a.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,be.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(
t))return t;throw new a.FQ(`"${t}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),zt={ports:(0,a.p_)(a.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether th\
e target is client or server"),external_targets:(0,a.p_)(Ht,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,a.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).
optional().describe("Default: the route to the external targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,a.yL)(["to","from","both"]).prefault(
"to").describe("`from` and `both` are for partitions and Kubernetes"),peer:(0,a.HP)({service:a.n8.optional(),selector:$.gD.optional(),namespace:$.gg.optional()}).optional().describe("On Kubernetes, th\
e other side: its `service` or `selector`, and its `namespace`")},ct=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Ft(e,{partition:t},s){
const{proxy:n,dependency:r,peer:d,direction:m,ports:P,external_targets:C}=e,L=s==="kubernetes",H=m!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(ee=>[(n??r)&&e[ee],ee,`has no m\
eaning beside \`${n?"proxy":"dependency"}\`, which touches only what is sent to it. Remove one of the two.`]),[d&&!L,"peer","is for Kubernetes targets. Use external_targets or ports."],[d&&!!d.service==
!!d.selector,"peer","needs either `service` or `selector`."],[H&&!L,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[L&&P,"ports","is not available on Kubern\
etes, where Chaos Mesh cannot select by port. Use `peer`."],[L&&H&&!d,"direction",`${m} needs a \`peer\` on Kubernetes.`],[L&&H&&C,"external_targets",`cannot be used with direction ${m} on Kubernetes.`],
[L&&t?.action==="reject","action","can only be `drop` on Kubernetes."]].filter(([ee])=>ee).map(([,...ee])=>ee),...ot(e,s)]}function Gt(e,{ports:t,addresses:s,interfaces:n},r){const d=e.partition??e.loss??
e.corrupt,m=t.length===0&&(s.length===0||s.some(be.XA)),P=n.filter(C=>r.includes(C));if(!(!d||!m||P.length===0))throw new y.Nj(`This would cut the runner's uplink (${P.join(", ")}), and with it the si\
gnal that cancels the job.`,"Scope the fault with `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Jt(e,t,{site:s,inWorkflow:n}){const{scope:r,uplinks:d}=await Bt(
s,t);n&&s.kind==="local"&&Gt(e,r,d);const m=async(H,Z,se)=>{await s.host.need(H,"root");const ee=se.kind==="redirect"?["lo"]:r.interfaces;return{mechanism:Z,steps:[se],demand:{interfaces:ee,aim:{ports:r.
ports,addresses:r.addresses}}}};if(e.partition)return m(["nft"],"nftables",{kind:"filter",scope:r,effect:e});const P=await m(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:r,effect:e});if(e.rate||await Kt(
s.host))return P;if(e.loss)return m(["nft"],"nftables",{kind:"filter",scope:r,effect:e});const C=r.interfaces.includes("lo")&&r.addresses.length===0;if(e.latency&&s.kind==="local"&&C&&r.ports.length>0)
return m(["nft","ss"],"relay behind an nftables redirect",{kind:"redirect",ports:r.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const L=e.latency?" Without it, latency works on\
 this machine's loopback `ports` (with no `external_targets`), or on a `dependency`.":"";throw new y.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modpro\
be sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${L}`)}function Yt({ports:e,external_targets:t,peer:s,interface:n}){const r=[...t??[],s?.service??s?.selector??[]].flat();return[r.length>
0?` to ${r.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",n?` on ${n}`:""].join("")}function xe(e){const t=s=>s;return l({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:x,
shape:{...e.shape,...zt,..."relayed"in e&&nt},mistakes(s,n){const r=t(s);return[...Ft(r,e.effect(r),n),...e.mistakes?.(r)??[]]},describe(s){const n=t(s),{peer:r}=n,{latency:d,jitter:m=0}=e.effect(n),P=d&&
(d+m)*(n.direction==="both"?2:1),C=e.summary(n),L=rt(C,n);if(L)return{...L,demand:{...L.demand,latency:P}};const H=ct(n),Z={latency:P,interfaces:H.interfaces,namespaces:r?.namespace?[r.namespace]:[],services:[
r?.service??[],H.addresses.filter(ee=>!(0,be.Ap)(ee))].flat()},se=r?{...H,addresses:[...H.addresses,JSON.stringify(r)]}:H;return{summary:C+Yt(n),demand:Z,scope:se}},async plan(s,n){const r=t(s),{site:d}=n,
m=e.effect(r),P=(r.proxy??r.dependency)!==void 0&&e.relayed?.(r);if(P)return at(r,P);const{direction:C,peer:L,interface:H,external_targets:Z}=r,se=d.kind==="kubernetes"?await At(m,{direction:C,peer:L,
device:H,externalTargets:Z},{...n,site:d}):await Jt(m,ct(r),{...n,site:d}),ee=m.partition?.action==="drop"||(m.loss??0)>=Wt;return{...se,traits:{dropsPackets:ee}}}})}const Vt=xe({use:"Narrow a link, t\
o test large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,i.oe)(1e3,5e10).describe("Bits a second: `1mbps` and\
 `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,i.cY)(e)}`}),Qt=Ke({use:"Reset the open connections to a depend\
ency, as its restart or a load balancer would, to test a pool's recovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,i.p0)(100,i.d_).optional().describe("How\
 often. Default: once, at the start")},effect:({every:e})=>({kind:"reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,i.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?
{}:{once:!0,instant:!0}})}),Xt=xe({use:"Flip bits in packets, to test checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},
shape:{corrupt:(0,i.KN)(1e-5,1).describe("The share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,i.l9)(e)} of packets corrupted`}),Zt=xe({use:"Deliver packets t\
wice, to test that UDP consumers are idempotent.",example:{duplicate:"10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,i.KN)(1e-5,1).describe("The share of packets, in\
 %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,i.l9)(e)} of packets duplicated`});var dt=o(35703);const qt=/^(content-length|transfer-encoding|connection)$/i,es=Ke({use:"\
Make an HTTP or HTTPS dependency answer with errors, to test retries and circuit breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"\
fraction"},shape:{status:(0,a.nd)(200,599).prefault(503).describe("The status to answer with"),percent:(0,i.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,a.wC)("a \
path that starts with /",/^\/\S*$/).optional().describe("A path prefix, or a pattern with `*`"),headers:(0,Je.G)("payload",dt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:dt.rf.
optional().describe("Of the answer: text, or a map or list to send as JSON")},mistakes:({headers:e={}})=>Object.keys(e).filter(t=>qt.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),
effect:({status:e,percent:t,path:s,headers:n={},body:r})=>({kind:"http_error",status:e,share:t,path:s,headers:n,body:r}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,i.l9)(t)} of requests${s?
` to ${s}`:""}`}),ts=xe({use:"Slow a dependency down, to test timeouts, fallbacks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,i.ZK)(
.01,12e4).describe("Added to each round trip"),jitter:(0,i.ZK)(0,12e4).optional().describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be\
 more than `latency`."]]:[],effect:({latency:e,jitter:t})=>({latency:e,jitter:t}),relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,i.a3)(e)}${t?
` \xB1 ${(0,i.a3)(t)}`:""}`}),ss=xe({use:"Lose packets, to test retries and tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,i.KN)(1e-5,
1).describe("The share of packets, in %")},effect:({loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,i.l9)(e)} of packets lost`}),ns=Ke({use:"Let a dependency do the work, then lose its answer and reset\
 the connection, to test that retries are safe.",evidence:"answers thrown away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,i.KN)(1e-4,1).prefault(
20).describe("The share of answers, in %")},effect:({percent:e})=>({kind:"lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,i.l9)(e)} of the answers`}),os=xe({use:"Cut a dependency off, to test \
fallbacks, circuit breakers and reconnection.",example:{action:"reject",ports:[6379]},shape:{action:(0,a.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails the\
m at once")},effect:({action:e,direction:t})=>({partition:{action:e,direction:t}}),relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} tr\
affic`}),rs=l({use:"Kill a process, to test that its supervisor brings it back, and how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:U,
confirm:!0,shape:{...E,signal:b},mistakes:q,describe:e=>({summary:`SIG${e.signal} to ${N(e)}`,demand:F(e)}),plan:(e,t)=>K(e,t,({label:s,as:n,family:r,inState:d,send:m,victims:P})=>{const C=d("[^Z]").join(
" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:P,steps:[{kind:"shell",what:`the kill of ${s}`,run:[(0,g.sh)(`${C} || { echo "it had already ended" >&2; exit 1; }
${m(e.signal)}`,n)],undo:[],stops:{pids:r.map(({pid:L})=>L),as:n},meter:{read:(0,g.sh)(`if ${C}; then echo "the process outlived the signal"; exit 1; fi`,n),shows:`${s} ended`}}]}})}),as="look() { rea\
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
exit 0`;function hs({label:e,as:t,family:s},n){const r=`/tmp/chaos-action-${n}`,d=`${r}/stopped`,m=(...ee)=>(0,g.sh)([as,...ee].join(`
`),t),P=s.toSorted((ee,le)=>Number(ee.born)-Number(le.born)||ee.pid-le.pid),C=P.map(({pid:ee,born:le})=>`look ${ee} && [ "$born" = ${le} ]`),L=`${C[0]} && [ "$state" = T ]`,H=m(cs(d),ds,is(s.map(({pid:ee})=>ee)),
`mkdir -m 700 ${r} && touch ${d} || exit`,"tree=none threads=",...P.map(({pid:ee},le)=>`${C[le]} && stop ${ee}`),ls),Z=m(lt(d),`if [ -e ${d} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; do\
ne","  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${r}`),se=m(lt(d),`${L} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted \
'[RS]')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[H],undo:[Z],stops:{pids:s.map(({pid:ee})=>ee),as:t},gone:m(
`[ ! -e ${r} ] && ! { ${L}; }`),meter:{read:se,shows:`${e} was stopped`}}}const us=l({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answe\
rs.",evidence:"process state",example:{port:6379},sites:U,shape:E,mistakes:q,describe:e=>({summary:`pause ${N(e)}`,demand:F(e)}),plan:(e,t)=>K(e,t,s=>({steps:[hs(s,t.tag)]}))}),ps=new Map([["cpu_stres\
s",_e],["memory_exhaust",yt],["disk_stress",pt],["disk_fill",ut],["network_latency",ts],["network_loss",ss],["network_corrupt",Xt],["network_duplicate",Zt],["network_bandwidth",Vt],["network_partition",
os],["connection_reset",Qt],["lost_reply",ns],["http_error",es],["process_pause",us],["process_kill",rs],["container_pause",f],["container_kill",oe],["pod_kill",Dt],["pod_failure",xt],["chaos_mesh",Tt],
["traffic_spike",wt],["command",I]])}),4216:((ce,Q,o)=>{o.d(Q,{_q:()=>y,jn:()=>g,lz:()=>l});const y=U=>({connections:`${U}.connections`,calls:`${U}.calls`}),g={interval:500,lag:0,rate:!0},l=U=>`traffi\
c to ${U}`}),82562:((ce,Q,o)=>{o.d(Q,{Hn:()=>v,Ji:()=>U,Jr:()=>l,MP:()=>x,NY:()=>T,Wz:()=>O,Zm:()=>j,i:()=>g,q6:()=>M});var y=o(30012);const g=({success_criteria:_})=>_.filter(w=>w.subject!==void 0),l=({
checks:_},w)=>_.filter(({when:A})=>A.includes(w)),U=({checks:_})=>_.filter(({when:w})=>w.some(A=>A!=="baseline")),x=({probes:_})=>_.filter(w=>w.kind==="request"&&w.verifies),j=_=>`${_}: every acknowle\
dged write is read back`,T=({setup:_,compose:w})=>_.length>0||w!==void 0,v=({duration:_,range:w})=>_*(0,y.JS)(w),O=2e4,M=(_,w)=>_.start_after<w.start_after+w.duration&&w.start_after<_.start_after+_.duration}),
23689:((ce,Q,o)=>{o.d(Q,{$g:()=>S,N6:()=>M,OE:()=>h,PZ:()=>E,Vr:()=>W,Z5:()=>z,hE:()=>A,ic:()=>b,oR:()=>p,yP:()=>w});const y=" to ",g="*",l=80,U="the same path",x=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,
j=new RegExp(`^(${x}|0[0-]*|-1|)$`,"i"),T=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${x})?(&|$))`,"i"),v=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,O=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
M=c=>/^3\d\d( to |$)/.test(c),_=c=>M(c)?c.split(y)[1]:void 0,w=c=>O.test(_(c)??""),A=c=>v.test(_(c)??""),h=c=>/^30[18]( to |$)/.test(c)||_(c)===U,a=c=>!j.test(c)&&!v.test(c)&&!O.test(c),$=c=>/\d/.test(
c)&&!j.test(c)?g:c;function W(c,N,F){if(!URL.canParse(N,F))return`${c}${y}no valid URL`;const q=new URL(F),J=new URL(N,q),u=J.protocol!==q.protocol&&J.pathname===q.pathname,D=J.pathname===`${q.pathname}\
/`||q.pathname===`${J.pathname}/`;if(J.hostname===q.hostname&&c!==303&&(u||D)&&J.search===q.search)return`${c}${y}${U}`;const K=(J.host===q.host?"":J.host.replace(/[^.]+(?=\..*[a-z])/g,$))+J.pathname.
split("/").map($).join("/");return`${c}${y}${K.slice(0,l)}${T.test(J.search)?"?error":""}`}function S(c){const[N,...F]=c.filter(q=>_(q)!==void 0);return N&&[N,...F.map(_)].join(", ")}const z=c=>c.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,N=>a(N)?g:N),E=c=>M(c)?c.slice(0,3):c,p=c=>A(c)||w(c)||(_(c)??"").split(/[/?,]/).some(N=>N!==""&&j.test(N));function b(c,N){const[F,q]=[c,N].map(u=>_(u)?.split(/[/?,]/));if(!F||
!q||N===z(c))return!0;const J=(u="",D)=>D===u||D===g&&a(u);return F.length===q.length&&F.every((u,D)=>J(q[D],u))}}),32528:((ce,Q,o)=>{o.d(Q,{TS:()=>O,YP:()=>_,_y:()=>v,b3:()=>w,wR:()=>M});var y=o(88532),
g=o(82562),l=o(7722),U=o(92413),x=o(35703),j=o(97104);const T=(0,l.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function v(A){const h={name:T.optional().describe("Default: its type"),...A.
shape},a=(0,l.HP)({type:l.n8,...h}).transform(($,W)=>{const S=A.mistakes?.($)??[];for(const p of S)W.issues.push({code:"custom",input:$,...p});if(S.length>0)return y.tm;const z=$,E=z.type.toLowerCase();
return{...A.build($),name:z.name?.replace(/\s+/g," ")??E,type:E}});return{...A,shape:h,schema:a}}const O=(0,j.Ed)(.01,g.Wz).prefault(50).describe("Requests a second"),M=(0,j.p0)(1,3e5).prefault("2s").
describe("A request that takes longer has failed"),_=(0,j.p0)(100,36e5).prefault("1s").describe("The time between two samples"),w=(0,U.G)("secret",x.Wt).optional().describe("Never written to a log or \
report")}),2417:((ce,Q,o)=>{o.d(Q,{$A:()=>A,AD:()=>b,D3:()=>N,Dx:()=>u,Gi:()=>oe,I4:()=>E,Vb:()=>p,XG:()=>K,YD:()=>c,c_:()=>V,fg:()=>B,iM:()=>F,tM:()=>D});var y=o(88343),g=o(88532),l=o(7722),U=o(92413),
x=o(35703),j=o(97104),T=o(82562),v=o(29373),O=o(32528),M=o(11848),_=o(62397),w=o(94300);const A=["uuid","n"],h=(0,l.HP)({header:l.n8}),a=y.L5J().transform((f,i)=>{const I=(0,l.u4)(f)?h.safeParse(f):M.
U1.safeParse(f);return I.success?I.data:(i.issues.push(...I.error.issues),g.tm)}).meta({type:["string","object"]}),$=(0,x.Ed)(f=>(0,w.VE)((0,l.aB)(f))),W={name:l.n8.optional(),url:(0,U.G)("host",l.n8),
..._.zE,body:$.optional(),timeout:(0,j.p0)(1,3e5).optional(),retries:(0,l.nd)(0,10).prefault(0),ca:_.A0.ca,insecure:_.A0.insecure.unwrap().optional()},S={...W,capture:(0,l.Tj)(a).optional()},z=(0,l.HP)(
{...S,verify:l.Jt.optional()}),E={base_url:l.q3.optional().describe("Goes before each step's `url` that starts with /"),headers:O.b3,login:(0,l.p_)((0,l.HP)(S),{max:10}).prefault([]).describe("Steps t\
hat run once for all journeys, and again when they are refused"),steps:(0,l.p_)(z,{min:1,max:20}).describe("The requests of one journey"),verify:(0,l.HP)(W).optional().describe("A request that reads o\
ne write back, after recovery"),rate:(0,j.Ed)(.01,T.Wz).prefault(10).describe("Journeys a second"),timeout:O.wR.describe("A journey that takes longer has failed"),..._.A0},p=({name:f,method:i,url:I})=>f??
`${i} ${I.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,b=({method:f})=>["GET","HEAD","OPTIONS"].includes(f),c=({expect:f})=>f?.status?.every(i=>/^[45]/.test(i))===!0,N=f=>!b(f)&&!c(f)&&f.verify!==!1;function F(f,i){
const I=(0,w.rG)(f)!==void 0,R=I?"":f,Y=i&&(I||f.startsWith("/"))?i.replace(/\/$/,"")+R:f,[,ne="",ie=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(Y)??[];return URL.canParse(ne)?{origin:new URL(
ne),rest:ie.startsWith("/")?ie:`/${ie}`}:void 0}const q=({url:f,headers:i={},body:I,expect:R})=>[[["url"],f],...Object.entries(i).map(([Y,ne])=>[["headers",Y],ne]),[["body"],I],[["expect","body"],R?.body],
...(R?.json??[]).map(({path:Y,value:ne})=>[["expect","json",Y.text],(0,l.aB)(ne)])].flatMap(([Y,ne])=>(0,w.wX)(ne).map(ie=>[[...Y],ie])),J=f=>f.flatMap(({capture:i={}})=>Object.keys(i)),u=f=>[...A,...J(
f.steps)];function D(f){const i=u(f),I=f.verify?q(f.verify).filter(([,R])=>i.includes(R)):[];return{all:I.map(([,R])=>R),sent:I.flatMap(([[R],Y])=>R==="expect"?[]:Y)}}function B(f,i){const I=f.steps[i];
if(!I||!N(I))return!1;const R=f.steps.findIndex((ne,ie)=>ie>i&&N(ne)),Y=J(f.steps.slice(i,R===-1?void 0:R));return D(f).sent.some(ne=>Y.includes(ne))}function K({login:f,steps:i,verify:I}){const R=[...i,
...I?[I]:[]].flatMap(({url:ne,headers:ie={}})=>[...Object.entries(ie),...new URLSearchParams(ne.replace(/^[^?]*/,""))].flatMap(([ae,k])=>(0,v.eh)(ae)?(0,w.wX)(k):[])),Y=ne=>R.includes(ne)||(0,v.eh)(ne)||
/jwt|session/i.test(ne);return[...J(f),...J(i).filter(Y)]}function V(f){const{verify:i,steps:I}=f;if(!i)return[];const R=I.find(({retries:ne},ie)=>ne>0&&B(f,ie)),Y=i.expect?"its status":"a 404 or an e\
mpty answer";return[!i.expect?.json&&i.expect?.body===void 0&&`finds a lost write only by ${Y}, and no doubled one. Give its \`verify\` an \`expect.json\`.`,R&&`retries ${p(R)}, and reads back only wh\
at the last try made, so one retry makes the run inconclusive. Have \`verify\` read by the journey's own {{uuid}}.`].filter(ne=>typeof ne=="string")}function oe(f){const i=(0,_.rl)(f),I=(ae,k)=>i.push(
{path:ae,message:k}),R=[...["login","steps"].flatMap(ae=>f[ae].map((k,G)=>[[ae,G],k])),...f.verify?[[["verify"],f.verify]]:[]],Y=J(R.map(([,ae])=>ae)),ne=(ae,k,G)=>{if(!G.includes(k)){if(Y.includes(k))
return I(ae,`needs {{${k}}} before it is captured. Capture it in an earlier step.`);I(ae,`needs {{${k}}}, which nothing captures.${(0,l.ZA)(k,[...G,...Y])} The names here are ${G.join(", ")}.`)}},ie=[
...A];for(const[ae,k]of R){for(const[G,re]of q(k))ne([...ae,...G],re,ie);for(const G of(0,_.rl)(k))I([...ae,...G.path],G.message);F(k.url,f.base_url)||I([...ae,"url"],"must be a URL with a fixed host,\
 or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const G of J([k]))(A.includes(G)||!/^[a-z_]\w*$/i.test(G))&&I([...ae,"capture",G],"cannot be captured. Give it a name\
 of letters and digits, other than uuid and n."),ie.push(G)}for(const[ae,k]of Object.entries(f.headers??{}))for(const G of(0,w.wX)(k))ne(["headers",ae],G,[...A,...J(f.login)]);for(const[ae,k]of f.steps.
entries())k.verify!==void 0&&(!f.verify||b(k)||c(k))&&I(["steps",ae,"verify"],"is only for a step that writes, in a flow with a `verify`. Remove it.");if(f.verify){const ae=u(f);f.steps.some(N)?q(f.verify).
some(([,k])=>ae.includes(k))||I(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write."):I(["verify"],"has no write to read back. Give a \
step a `method` such as POST.")}return i}}),94300:((ce,Q,o)=>{o.d(Q,{Bq:()=>z,Oe:()=>A,SJ:()=>h,VE:()=>S,r:()=>W,rG:()=>O,us:()=>T,wX:()=>v});var y=o(7722),g=o(35703),l=o(11848),U=o(62397);const x=/\{\{\s*([^{}]*?)\s*\}\}/g,
j=/^\{\{\s*(\w+)\s*\}\}$/;class T extends Error{}const v=(E="")=>[...E.matchAll(x)].map(([,p=""])=>p),O=E=>j.exec(E)?.[1];function M(E,p){const b=E.split(x);if(b.length===1)return()=>E;const c=b.map((N,F)=>b.
filter((q,J)=>J<F&&J%2===0).join(""));return N=>b.reduce((F,q,J)=>F+(J%2?p(N[q],c[J]??""):q),"")}const _=E=>encodeURIComponent(Buffer.from((0,l.e1)(E)).toString()).replace(/^\.\.?$/,p=>"%2E".repeat(p.
length)),w=E=>M(E,l.e1),A=E=>M(E,_),h=E=>M(E,p=>{if(!(0,g.FX)((0,l.e1)(p)))throw new T("a captured value cannot go in a header");return(0,l.e1)(p)}),a=(E,p)=>(p.replace(/\\./g,"").match(/"/g)?.length??
0)%2===1?JSON.stringify((0,l.e1)(E)).slice(1,-1):(0,y.aB)(E),$=E=>(0,l.e1)(E).replace(/[<>&"']/g,p=>`&#${p.charCodeAt(0)};`);function W(E,p=""){return p.includes("x-www-form-urlencoded")?M(E,_):p.includes(
"json")||(0,U.gw)(E)?M(E,a):M(E,p.includes("xml")||E.trimStart().startsWith("<")?$:l.e1)}const S=E=>E.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function z(E,p){if(Array.isArray(E))return E.
map(c=>z(c,p));if((0,y.u4)(E))return Object.fromEntries(Object.entries(E).map(([c,N])=>[c,z(N,p)]));if(typeof E!="string")return E;const b=O(E);return b===void 0?w(E)(p):p[b]}}),32193:((ce,Q,o)=>{o.d(
Q,{F:()=>z});var y=o(23689),g=o(38522),l=o(87206);const U=64*2**20,x={finishFlush:g.constants.Z_SYNC_FLUSH,maxOutputLength:U},j=E=>(0,g.brotliDecompressSync)(E,{...x,finishFlush:g.constants.BROTLI_OPERATION_FLUSH}),
T=E=>(0,g.unzipSync)(E,x),v=E=>(0,g.inflateRawSync)(E,x),O=new Map([["br",[j]],["gzip",[T]],["x-gzip",[T]],["deflate",[T,v]]]);class M{isPartial=!1;unpackers;kept=[];size=0;constructor(p=""){this.unpackers=
O.get(p.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(p,b){if(this.size>=b){this.isPartial=!0;return}this.kept.push(p),this.size+=p.length}bytes(){const p=Buffer.concat(this.kept);
for(const b of this.unpackers)try{return b(p)}catch(c){(0,l.$N)(c)==="ERR_BUFFER_TOO_LARGE"&&(this.isPartial=!0)}return p}}const _=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class w{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(p){
const b=this.decoder.decode(p,{stream:!0});if(b==="")return[];const c=b.slice(this.endedInReturn&&b.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=b.endsWith("\r"),c[0]=this.line+(c[0]??""),this.line=c.pop()??"",c.flatMap(N=>this.take(N)??[])}take(p){if(p==="")return this.finish();const[,b,c=""]=/^(event|data)(?:: ?(.*))?$/s.
exec(p)??[];b==="event"&&(this.type=c),b==="data"&&this.data.push(c)}finish(){const{type:p,data:b}=this;this.type="",this.data=[];const c=b.join(`
`);if(p.toLowerCase()==="error")return{isError:!0,data:c};const N=p===""||p==="message"?c.trim():p;return b.length===0||N===""||_.test(N)?void 0:{isError:!1,data:c}}}var A=o(11848);const h=16*1024,a=Buffer.
alloc(0),$=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,W=/^text\/event-stream/i;function S(E,p){const b=E.findIndex((c,N)=>N%2===0&&c.length===p.length&&String(c).toLowerCase()===p);return b===-1?
void 0:String(E[b+1])}class z{expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;charset="utf8";text;body;tail=a;events;event;constructor(p,b,c){
this.expected=p,this.asked=b,this.done=c}onHeaders(p,b){const{expected:c}=this;this.status=p,this.raw=b,this.failed=c.status?!c.status.test(String(p)):p>=400,this.isTolerated=!this.failed&&p>=300&&c.listsSuccess===
!0;const N=S(b,"content-type")??"";this.endless=W.test(N),this.endless&&p<300&&p!==204&&!this.failed&&this.asked.request.method!=="HEAD"&&(this.events=new w),$.test(N)&&(this.charset="latin1"),c.text!==
void 0&&this.isChecked&&(this.text=Buffer.from(c.text,this.charset),this.lacksText=!0),p>=300&&p<400&&(this.location=S(b,"location")),(this.failed||this.text||this.events||this.isKeptWhole)&&(this.body=
new M(S(b,"content-encoding")))}onData(p){const{body:b}=this;return b?(b.add(p,this.isKeptWhole||b.isPacked&&!this.failed?U:h),b.isPacked?this.endless&&(this.tail=a,this.events&&=new w,this.search(b.bytes())):
this.search(p),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1):this.endless}onComplete(){this.isComplete=!0;const{status:p,failed:b,location:c,body:N}=this;this.lacksText&&
N?.isPacked&&!this.endless&&this.search(N.bytes());const F=this.isChecked?this.flaw():void 0,q=b||F!==void 0;this.isAsExpected=!q;const{origin:J,request:u}=this.asked;c!==void 0&&(this.redirect=(0,y.Vr)(
p,c,J+u.path));const D=q||this.isTolerated?void 0:this.redirect;this.done({name:D??`${p}${F?` ${F}`:""}`,failed:q,detail:q||c!==void 0?this.excerpt:void 0})}onError(p){this.done({name:p,failed:!0})}headers(p){
return this.raw.flatMap((b,c)=>c%2===0&&String(b).toLowerCase()===p?String(this.raw[c+1]):[])}json(){return this.parsed??={json:(0,A.qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},
this.parsed.json}excerpt=()=>this.location===void 0?this.body?.bytes().toString(this.charset,0,h)??"":`Location: ${this.location.replace(/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.
event&&(!this.text||this.expected.json!==void 0)}get isChecked(){return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.expected.json!==void 0||this.expected.keepsBody===!0}search(p){const{
text:b}=this;if(b&&this.lacksText){const c=Buffer.concat([this.tail,p]);this.lacksText=!c.includes(b),this.tail=c.subarray(-b.length)}for(const c of this.events?.read(p)??[])(c.isError&&b?this.lacksText:
!this.event)&&(this.event=c)}flaw(){const p=this.expected.json?.find(({path:c,value:N})=>!(0,A.ie)(c.find(this.json()),N)),b=this.isKeptWhole?p!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;
return this.event?.isError?this.defect="with an error event":this.awaitsEvent?this.defect="with no event":b&&this.body?.isPartial&&(this.defect=`with over ${U/2**20} MB, too much to read`),this.defect??
(this.lacksText?"without the expected text":p&&`with another ${p.path.text}`)}}}),34481:((ce,Q,o)=>{o.d(Q,{L:()=>M,Y:()=>T});var y=o(87206),g=o(42191),l=o(33616);const U=1500,x=2**20,j=/^HTTP\/1\.\d 100[ \r]/;
function T({username:_,password:w}){const A=Buffer.from(unescape(`${_}:${w}`),"latin1").toString("base64");return _||w?`Basic ${A}`:void 0}function v(_,w){const A=_.read.bind(_);return _.read=h=>{const a=A(
h);for(let $=0;a&&w()&&j.test(a.toString("latin1",$,$+13));)a.write("102",$+9),$=a.indexOf(`\r
\r
`,$)+4;return a},_}function O(_,w,A,h){const a=`${_.hostname}:${(0,l.HM)(_)}`;return($,W)=>w.connect({path:a,headers:[...A,"host",a]},(S,z)=>{if(S)return W(S,null);if(z.statusCode===200)return h({...$,
httpSocket:z.socket},W);z.socket.destroy(),W(new Error(`${z.statusCode} from the proxy`),null)})}async function M(_,w,A,{cwd:h,env:a}){(await Promise.resolve().then(o.t.bind(o,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:W,Client:S}=await o.e(752).then(o.t.bind(o,24371,19)),z=W({ca:w.ca&&(0,g.RZ)(w.ca,h),rejectUnauthorized:!w.insecure,timeout:A}),E=(0,l.
iJ)(_,a),p=E&&T(E),b=p?["proxy-authorization",p]:[],c=_.protocol==="http:"?E:void 0,N=J=>{if(!c)return J;const u=J.headers.some((D,B)=>B%2===0&&D==="host")?[]:["host",_.host];return{...J,path:_.origin+
J.path,headers:[...J.headers,...u,...b]}};function F(){const J=E&&!c?new S(E.origin):void 0,u=J?O(_,J,b,z):z,D=(oe,f)=>u(oe,(i,I)=>{if(i)return f(i,null);const R=v(I,()=>V.awaitsHead);f(null,R)}),B={headersTimeout:0,
bodyTimeout:0,keepAliveTimeout:U,maxHeaderSize:x},K=new S((c??_).origin,{connect:D,...B}),V={client:K,awaitsHead:!1,destroy:()=>{Promise.all([K.destroy(),J?.destroy()])}};return V}const q=[];return{send(J,u){
const D=q.pop()??F();let B=!1;return D.awaitsHead=!0,D.client.dispatch(N(J),{onConnect(){},onHeaders(K,V){return D.awaitsHead=K<200,K>=200&&u.onHeaders(K,V),!0},onData(K){return B||!u.onData(K)||(B=!0,
u.onComplete(),queueMicrotask(D.destroy)),!0},onComplete(){B||(q.push(D),u.onComplete())},onError(K){if(B)return;D.client.destroyed||q.push(D);const V=(0,y.$N)(K);u.onError(V===void 0||V.startsWith("U\
ND_")?K.message:V)}}),D.destroy},close:()=>q.splice(0).forEach(J=>J.destroy())}}}),11848:((ce,Q,o)=>{o.d(Q,{U1:()=>O,bE:()=>M,e1:()=>w,ie:()=>A,qF:()=>_});var y=o(57975),g=o.n(y),l=o(50393),U=o(88343),
x=o(87206),j=o(7722),T=o(92413);function v(h){try{const a=(0,l.wE)(h.trim());return{text:h.trim(),find($){const W=$===void 0?[]:a.query($).values();return W.length>1?W:W[0]}}}catch(a){const $=(0,x.bD)(
a).replace(/ \('.*$/s,"");throw new j.FQ(`"${h}" is not a JSONPath (${$}). Write it like $.items[0].id.`)}}const O=(0,j.Uy)("a JSONPath such as $.id",v),M=(0,T.G)("payload",U.g1P(U.YjP(),U.L5J(),{error:'\
must be a map of "JSONPath: value" pairs.'}).refine(h=>Object.keys(h).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform((h,a)=>Object.entries(h).flatMap(([$,W])=>{
try{return{path:v($),value:W}}catch(S){return a.issues.push({code:"custom",input:$,path:[$],message:(0,x.bD)(S)}),[]}})));function _(h){const a=/\d{16}/.test(h)?h.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,
$=>/^-?\d{16,}$/.test($)?JSON.stringify(j.rv+$):$):h;try{return JSON.parse(a.replace(/^\uFEFF/,""))}catch{return}}const w=h=>typeof h=="string"?h.replace(j.rv,""):(0,j.aB)(h);function A(h,a){return h===
void 0?!1:typeof h=="object"||typeof a=="object"?(0,y.isDeepStrictEqual)(h,a):typeof h=="string"&&typeof a=="number"?h.trim()!==""&&Number(h)===a:w(h)===w(a)}}),62397:((ce,Q,o)=>{o.d(Q,{A0:()=>M,EV:()=>W,
KI:()=>$,gw:()=>h,iY:()=>a,rl:()=>A,zE:()=>O});var y=o(94131),g=o(7722),l=o(92413),U=o(35703),x=o(32528),j=o(34481),T=o(11848);const v=(0,g.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),O={method:(0,g.
yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:x.b3,body:U.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,g.HP)({status:(0,g.h9)(v).optional(),
body:(0,l.G)("payload",g.Qq).optional(),json:T.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400), text that the `body` contains, and `json`, a map f\
rom JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where they did in the baseline](verdict.md#redirects)")},M={ca:(0,l.G)("file",g.Qq).optional().
describe("A PEM certificate to trust, or the path of one"),insecure:g.Jt.prefault(!1).describe("Do not check the server's certificate")},_=["transfer-encoding","keep-alive","upgrade","expect"];function w(S,z,E=""){
const p=Buffer.byteLength(E);return S==="content-length"&&z!==String(p)?`is not the body's length, which is ${p}. Remove it: it is set for you.`:_.includes(S)||S==="connection"&&!/^(close|keep-alive)$/i.
test(z)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}const A=({headers:S={},body:z})=>Object.entries(S).flatMap(([E,p])=>{const b=w(E.toLowerCase(),p,z);return b?[{path:[
"headers",E],message:b}]:[]}),h=(S="")=>/^\s*(\[|\{(?!\{))/.test(S);function a(S,z,...E){const p=(0,j.Y)(S),b=E.flatMap((c={})=>Object.entries(c)).map(([c,N])=>[c.toLowerCase(),N]);return{"user-agent":y.
_O,...p&&{authorization:p},...h(z)&&{"content-type":"application/json"},...Object.fromEntries(b)}}const $=({status:S=[]}={})=>S.some(z=>z.startsWith("2")),W=({status:S,body:z,json:E}={})=>({status:S&&
new RegExp(S.join("|").replace(/x/gi,".")),listsSuccess:$({status:S}),text:z,json:E})}),91851:((ce,Q,o)=>{o.d(Q,{_:()=>ie,u:()=>ae});var y=o(7722),g=o(21579),l=o(32528);const U=(0,l._y)({use:"Runs a s\
hell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{run:y.K$.describe("Run by `sh -e`"),interval:l.YP,timeout:l.wR},build:({run:k,interval:G,
timeout:re})=>({kind:"request",rate:1e3/G,timeout:re,open:te=>Promise.resolve({send(de){const X=te.launch(k),pe=()=>{X.stop(0)};return X.exited.then(he=>{const me=he!==0;de({name:`exit ${he}`,failed:me,
detail:me?()=>(0,g.aN)(X.output()).error??"":void 0}),pe()}),pe},close(){}})})});var x=o(33616),j=o(2417),T=o(62397);const v=(0,l._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](\
flows.md) has the keys of a step.",kind:"request",shape:j.I4,mistakes:j.Gi,build(k){const G=k.steps.map(re=>{const te=(0,j.iM)(re.url,k.base_url)?.origin??new URL(re.url),de=re.expect?.status!==void 0;
return{name:(0,j.Vb)(re),host:(0,x.w4)(te),port:(0,x.HM)(te),expectsStatus:de}});return{kind:"request",rate:k.rate,timeout:k.timeout,host:G[0]?.host,port:G[0]?.port,steps:G,judgesRedirects:k.steps.some(
({expect:re})=>!(0,T.KI)(re)),doubts:(0,j.c_)(k),verifies:k.verify!==void 0,open:async(re,te)=>(await o.e(758).then(o.bind(o,40758))).openJourneys(k,re,te)}}});var O=o(32193),M=o(34481);const _=(0,l._y)(
{use:"Sends requests at a fixed rate.",kind:"request",shape:{url:y.q3.describe("Redirects are not followed"),...T.zE,rate:l.TS,timeout:l.wR,...T.A0},mistakes:T.rl,build(k){const{rate:G,timeout:re,method:te,
body:de}=k,X=new URL(k.url),pe={path:X.pathname+X.search,method:te,headers:Object.entries((0,T.iY)(X,de,k.headers)).flat(),body:de},he=(0,T.EV)(k.expect),me={origin:X.origin,request:pe};return{kind:"r\
equest",rate:G,timeout:re,host:(0,x.w4)(X),port:(0,x.HM)(X),path:X.pathname,expectsStatus:he.status!==void 0,judgesRedirects:!he.listsSuccess,async open(we){const fe=await(0,M.L)(X,k,re,we);return{send(ge){
const $e=new O.F(he,me,ge),Ee=fe.send(pe,$e);return Ee.waitsFor=()=>$e.awaitsEvent?`${$e.status} with no event`:"",Ee},close:()=>fe.close()}}}}});var w=o(88343),A=o(87206),h=o(81670),a=o(97104),$=o(86828);
const W=3e5,S=36e5;function z(k,G){const re=[];return $.K3D.parse(k).iterate({enter({name:te,from:de,to:X}){G(te)&&re.push(k.slice(de,X))}}),re}function E(k){const G=z(k,X=>X==="VectorSelector").map(X=>X.
replace(/^(\w+\s*\(\s*)+/,"")),re=X=>k.replace(/\s/g,"").includes(`${X}(`),te=X=>/^\s*with\s*\(/i.test(k)&&new RegExp(`[(,]\\s*${/^\w*/.exec(X)?.[0]}\\s*=`).test(k),de=X=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.
test(X);return[...new Set(G)].filter(X=>de(X)&&!re(X)&&!te(X))}const p=/^(["'`]?)__name__\1\s*=/;function b(k){const[G]=/^[\w:.]+/.exec(k)??[];if(G)return G;const re=$.K3D.parse(k).topNode.getChild("V\
ectorSelector")?.getChild("LabelMatchers"),te=pe=>(re?.getChildren(pe)??[]).map(({from:he,to:me})=>k.slice(he,me)),de=[...te("UnquotedLabelMatcher"),...te("QuotedLabelMatcher")],X=[...te("QuotedLabelN\
ame"),...de.filter(pe=>p.test(pe))];return X.length>0?`{${X.join()}}`:k}function c(k){const re=z(k,te=>te==="MatrixSelector"||te==="SubqueryExpr").map(te=>/\[\s*([\w.]+)[^[]*$/.exec(te)?.[1]??"");return Math.
max(0,...re.map(te=>(0,a.sQ)(te,{long:!0})||0))||void 0}const N=(k,G)=>`last_over_time(${k}[${Math.ceil(G)+1}ms])`,F=k=>`count(${N(b(k),S)})`,q=(k,G)=>`count(${k} unless ${N(k,G)})`,J="up == 0 or max \
by (job) (up) == 0",u=(k,G)=>`count(${N(k,G+W)} and on (job, instance) (${J})) unless count(${k})`,D=15e3,B=5e3,K={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},V=w.
Ikc({data:w.L5J().optional(),error:w.KCZ([w.YjP(),w.Ikc({message:w.YjP()}).transform(({message:k})=>k)]).optional(),warnings:w.YOg(w.YjP()).nullish(),isPartial:w.zMY().optional()});function oe({status:k,
data:G},re){let te={};try{te=(0,h.Wp)(V,G)}catch{}if(k!==200||!(0,y.u4)(te.data))throw new Error(`${re} answered ${k} without a result: ${te.error??"check the URL and the headers"}`);const de=te.warnings?.
find(X=>!X.startsWith("PromQL "));if(de??te.isPartial)throw new Error(`${re} answered only in part${de?`: ${de}`:""}`);return te.data}function f(k){let G;k.resultType==="vector"?G=k.result.map(te=>te.
value??[0,"NaN"]):k.resultType==="matrix"?G=k.result.flatMap(te=>te.values??[[0,"NaN"]]):G=[k.result];const re={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return G.map(([,te])=>re[te]??Number(te.
trim()||NaN))}function i(k,G){let re=Object.entries(K);return async function te(de,X,pe){const he=re,me={query:X,time:de,...Object.fromEntries(he)},we=await(0,h.kA)(k.href,{params:me,headers:G,signal:pe,
timeout:B,redirects:5}).catch(ge=>Promise.reject(new Error(`cannot reach ${k.host}: ${(0,A.bD)(ge)}`))),fe=we.status===400?he.filter(([ge])=>new RegExp(`\\b${ge}\\b`).test(we.data)):[];return fe.length===
0?f(oe(we,k.host)):(re=re.filter(ge=>!fe.includes(ge)),te(de,X,pe))}}const I=k=>k.length===0?void 0:`there is no series of ${[...new Set(k.map(b))].join(" or ")}: correct the name, or set \`may_be_abse\
nt: true\` if it appears only once something has happened`,R=(0,l._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:y.Qq.describe("An instant query with a resul\
t of any type"),url:y.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:l.YP,headers:l.b3,on_empty:(0,y.yL)(["no_data","zero"]).prefault(
"no_data").describe("What a result with no series means"),may_be_absent:y.Jt.prefault(!1).describe("The query's metrics may have no series at all, as a counter that was never raised"),lag:(0,a.p0)(0,a.
d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:k,url:G,interval:re,headers:te,on_empty:de,may_be_absent:X,lag:pe})=>({
kind:"gauge",unit:"number",interval:re,lag:pe??c(k)??D,open({env:he,monitoringUrl:me}){const we=y.q3.safeParse(G??me??(he.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!we.success)throw(0,A.Gq)("\
The monitoring URL is not a URL.","Start it with http:// or https://.");const fe=new URL(we.data);fe.pathname=`${fe.pathname.replace(/\/+$/,"")}/api/v1/query`;const ge=i(fe,te);let $e=X?[]:E(k);return Promise.
resolve(async(Ee,Pe)=>{const De=Date.now()/1e3,Ae=Ee===void 0?[]:E(k),Te=async _e=>(await Promise.all(_e.map(Oe=>ge(De,Oe,Pe)))).some(({length:Oe})=>Oe>0),Se=async _e=>await Te([`count(${_e})`])||Te([
F(_e)]),[Me,je,Ce,Le]=await Promise.all([ge(De,k,Pe),Te(Ae.map(_e=>q(_e,Ee??0))),Te(/\babsent/.test(k)?[]:Ae.map(_e=>u(_e,Ee??0))),Promise.all($e.map(Se))]);$e=$e.filter((_e,Oe)=>!Le[Oe]);const Re=I($e);
if(Ce)throw new Error("its series have gone, since their target does not answer the scrapes");if(Me.length>0)return{values:Me,stale:je,doubt:Re};if(de==="zero")return{values:[0],stale:je,doubt:Re,empty:!X};
throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var Y=o(77030);const ne=(0,l._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:y.sR.
describe("host:port"),rate:l.TS,timeout:l.wR},build:({address:k,rate:G,timeout:re})=>({kind:"request",rate:G,timeout:re,host:k.host,port:k.port,connectsOnly:!0,open:()=>Promise.resolve({send(te){const de=(0,Y.
connect)(k,()=>{te({name:"connected",failed:!1}),de.destroy()});return de.on("error",X=>te({name:(0,A.$N)(X)??X.message,failed:!0})),()=>de.destroy()},close(){}})})}),ie=new Map([["http",_],["flow",v],
["tcp",ne],["command",U],["prometheus",R]]),ae=(0,y.VK)(new Map([...ie].map(([k,{schema:G}])=>[k,G])))}),18991:((ce,Q,o)=>{o.d(Q,{O:()=>j,o:()=>x});var y=o(97104),g=o(65655),l=o(25594);const U=1e4;function x({
phase:T,left:v,latency:O,errorRate:M}){const _=[T,v!==void 0&&`${(0,y.a3)(Math.ceil(v/1e3)*1e3||1e3)} left`,O!==void 0&&`p95 ${(0,y.a3)(O)}`,M!==void 0&&`errors ${(0,y.l9)(M)}`];return`  ${(0,l.fj)(_,
" \xB7 ")}`}function j(T,v){let O=0;return M=>{if(!(M.type==="progress"&&v()-O<U))switch(O=v(),M.type){case"progress":return x(M);case"phase":return`  ${M.phase}${M.length?` (${(0,y.a3)(M.length)})`:""}`;case"\
step":return`  ${(0,g.pj)(M.text)}`;case"experiment":return`Experiment: ${(0,g.pj)(M.name)}`;case"outcome":return`
${(0,g.yz)(M.result,{color:T})}
`;case"warning":return`Warning: ${(0,g.pj)(M.message)}`}}}}),81670:((ce,Q,o)=>{o.d(Q,{EN:()=>T,FN:()=>U,Wp:()=>v,kA:()=>j});var y=o(87206),g=o(97104),l=o(33616);const U=O=>URL.canParse(O)?new URL(O).host:
"an invalid URL";function x(O){if(!O)return!1;const{protocol:M,hostname:_,username:w,password:A}=O,h=w?{username:decodeURIComponent(w),password:decodeURIComponent(A)}:void 0;return{protocol:M,host:_,port:(0,l.
HM)(O),auth:h}}async function j(O,{timeout:M,direct:_,signal:w,redirects:A=0,...h}){const{default:a}=await o.e(789).then(o.bind(o,89789)),$=AbortSignal.timeout(M);try{return await a.request({...h,url:O,
proxy:!_&&x((0,l.iJ)(new URL(O),process.env)),signal:w?AbortSignal.any([w,$]):$,maxRedirects:A,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(W){const S=$.aborted?`no answer in\
 ${(0,g.a3)(M)}`:(0,y.$N)(W);throw new Error(S??"no answer")}}function T({status:O,data:M}){if(O!==200)throw new Error(`status ${O}`);return M}function v(O,M){try{return O.parse(JSON.parse(M))}catch{throw new Error(
"an answer in the wrong format")}}}),21579:((ce,Q,o)=>{o.d(Q,{Re:()=>_,T4:()=>W,aN:()=>z,lS:()=>A,xC:()=>S});var y=o(97104),g=o(85683);const l=8*1024,U=32*1024+l,x=256*1024+l,j=3e3,T=250,v=300,O=20,M=E=>E.
slice(E.indexOf(`
`)+1);class _{mask;now;head="";tail="";length=0;marks=[];constructor(p,b){this.mask=p,this.now=b}add=p=>{const b=this.now();b-(this.marks.at(-1)?.time??-1/0)>=T&&(this.marks=[...this.marks.filter(c=>c.
time>=b-j),{time:b,length:this.length}]),this.head.length<U&&(this.head+=p.slice(0,U-this.head.length)),this.length+=p.length,this.tail+=p,this.tail.length>2*(U+x)&&(this.tail=this.tail.slice(-(U+x)))};end(p){
const b=this.mask(this.tail.slice(-x)).trimEnd(),c=Math.max(b.length-p,this.length>x?l:0);return c>0?M(b.slice(c)):b}recent(){const p=this.marks.find(({time:c})=>c>=this.now()-j);if(!p)return"";const b=this.
tail.slice(p.length-this.length).trimEnd().split(`
`).length;return this.end(x).split(`
`).slice(-b).join(`
`)}all(){if(this.length<=U+x)return this.mask(this.tail).trimEnd();const p=`[\u2026 about ${(0,y.z3)(this.length-U-x+2*l)} left out \u2026]`;return[this.mask(this.head).slice(0,-l),p,this.end(x)].join(
`
`)}}const w=E=>E.split(`
`).map(p=>(0,g.$Q)(p,v)),A=E=>w(E).slice(-O).join(`
`),h=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,a=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
$=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,W=(E="")=>h.test(E),S=E=>$.test(E);function z(E){const p=w(E),b=p.slice(
Math.max(0,p.lastIndexOf(g.eW))),c=u=>!a.test(u),N=b.findLastIndex(u=>c(u)&&h.test(u)),F=(b[N]??b.findLast(c))?.trim().replace(/^<ref \*\d+> /,""),J=N>=0&&N<b.length-O?[...b.slice(N,N+O/2),"\u2026",...b.
slice(-3)]:b.slice(-O);return{error:F,excerpt:J.join(`
`)}}}),53001:((ce,Q,o)=>{o.d(Q,{cT:()=>g,oI:()=>U,u3:()=>l});var y=o(42090);const g=x=>[...new Set([...x.matchAll(/^\/proc\/(\d+)\//gm)].map(([,j])=>Number(j)))];async function l(x,j,T,v){const O=`/pr\
oc/${v??(x.kind==="container"?x.pid:"self")}/net`,M=j?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:_}=await x.host.exec((0,y.sh)(`grep -hE ':${M} [0-9A-F:]+ 0A ' ${O}/tcp ${O}/tc\
p6`,T)),w=_.match(/.+/g)?.map(a=>a.trim().split(/\s+/)[9]);if(!w)return[];const A=await x.host.exec((0,y.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${w.join("|")}).$'`,T)),h=g((A.stdout.match(
/^\/proc.*\n(?=l)/gm)??[]).join(""));return h.length>0||T==="root"?h:l(x,j,"root",v)}async function U(x,j){const{stdout:T}=await x.host.exec((0,y.sh)("echo $$; cat /proc/[0-9]*/stat",j)),v=[...T.matchAll(
/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,w,A="",h,a,$=""])=>({pid:Number(w),name:A,parent:Number(h),session:Number(a),born:$})),O=new Map(v.map(w=>[w.pid,w])),M=w=>{const A=O.
get(w)?.parent;return A?[A,...M(A)]:[]},_=parseInt(T);return{all:v,ancestors:M,shell:_,guardSession:O.get(_)?.session}}}),33616:((ce,Q,o)=>{o.d(Q,{HM:()=>U,iJ:()=>T,w4:()=>x});var y=o(87206),g=o(62607),
l=o(52518);const U=v=>Number(v.port)||(v.protocol==="https:"?443:80),x=v=>v.hostname.replace(/^\[|\]$/g,"");function j(v,O){const M=x(O);if((0,g.Ap)(v))return(0,g.gR)(v,M);const[,_="",w]=/^\[?(.*?)\]?(?::(\d+))?$/.
exec(v)??[];return w&&Number(w)!==U(O)?!1:_==="*"||`.${M}`.endsWith(`.${_.replace(/^\*?\.?/,"")}`)}function T(v,O){const M=a=>O[a]||O[a.toUpperCase()]||void 0,_=`${v.protocol.slice(0,-1)}_proxy`,w=M(_)?.
trim(),A=M("no_proxy")?.toLowerCase().match(/[^\s,]+/g)??[];if(!w||(0,l.YY)(x(v))||A.some(a=>j(a,v)))return;const h=w.includes("://")?w:`http://${w}`;if(/^https?:/i.test(h)&&URL.canParse(h))return new URL(
h);throw(0,y.Gq)(`${_} is not the URL of an HTTP proxy.`,`Correct it, or list ${x(v)} in no_proxy.`)}}),32090:((ce,Q,o)=>{o.d(Q,{I:()=>j});var y=o(73024),g=o.n(y),l=o(76760),U=o.n(l);function x(T){return(0,y.
existsSync)((0,l.join)(T,".git"))?T:(0,l.dirname)(T)===T?void 0:x((0,l.dirname)(T))}const j=({cwd:T,workflow:v})=>v?.workspace??x(T)??T}),52518:((ce,Q,o)=>{o.d(Q,{YY:()=>T,fy:()=>x,v7:()=>j});var y=o(
48161),g=o.n(y),l=o(62607);const U=/^(docker|br-|podman)/,x=v=>(0,l.U9)(v)||["0.0.0.0","::"].includes(v)||v.endsWith(".localhost");function j(v){const O=Object.values((0,y.networkInterfaces)()).flatMap(
(M=[])=>M);return x(v)||v===(0,y.hostname)().toLowerCase()||O.some(({address:M})=>(0,l.gR)(v,M))}function T(v){const O=Object.entries((0,y.networkInterfaces)()).flatMap(([M,_=[]])=>U.test(M)?_:[]);return j(
v)||O.some(({cidr:M})=>M!==null&&(0,l.gR)(M,v))}}),65821:((ce,Q,o)=>{o.d(Q,{k:()=>g});const y=l=>l.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function g(l,U){const x=l.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(j,T,v)=>{
if(j.startsWith("*"))return".*";if(j==="?")return".";if(v===void 0)return y(j);const O=v.replace(/(\w)-(\w)|./gs,(M,_,w="")=>_!==void 0&&_<=w?M:y(M));return`[${T&&"^"}${O}]`});return new RegExp(`^${x}\
$`,"is").test(U)}}),35703:((ce,Q,o)=>{o.d(Q,{Ed:()=>T,FX:()=>U,Wt:()=>j,rf:()=>v});var y=o(88343),g=o(7722),l=o(92413);const U=O=>!/[^\t\x20-\x7e\xa0-\xff]/.test(O),x=(0,g.d_)("text",{type:["string","\
number","boolean"]},O=>{if(!U(O.trim()))throw new g.FQ("holds a character that a header cannot carry.");return O.trim()}),j=(0,g.Tj)(x).refine(O=>Object.keys(O).every(M=>/^[\w!#$%&'*+.^`|~-]+$/.test(M)),
"has a name that is not a header name."),T=O=>(0,l.G)("payload",y.vkY(M=>typeof M=="object"?O(M):M,g.Qq).meta({type:["string","number","boolean","object","array"]})),v=T(g.aB)})};
