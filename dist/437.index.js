export const id=437,ids=[437],modules={87697:((ce,Y,o)=>{o.d(Y,{Kn:()=>R,YB:()=>M,lc:()=>v,vP:()=>_});var f=o(4216),m=o(30012),l=o(91851),U=o(73436),C=o(7722),A=o(97104),k=o(26917);const b=h=>Array.isArray(
h)?h:[];function M(h){const a=b(h).filter(C.u4).map(({name:w,type:W})=>({name:String(w??W).trim().replace(/\s+/g," "),kind:l._.get(String(W).toLowerCase())?.kind}));return{requests:a.filter(({kind:w})=>w!==
"gauge").map(({name:w})=>w),gauges:[...a.filter(({kind:w})=>w==="gauge").map(({name:w})=>w),U.FI]}}function v(h,a,w,W){return b(h).flatMap((L,F)=>{try{return typeof L=="string"?[W(L)]:[W(JSON.stringify(
L))]}catch(P){if(!(P instanceof C.FQ))throw P;return w.add([...a,F],P.message),[]}})}function _(h,a){const w=b(h.dependencies).flatMap(L=>(0,C.u4)(L)?String(L.name).trim():[]),W={...M(h.probes),rates:(0,k.
AX)(w)};return{success_criteria:v(h.success_criteria,["success_criteria"],a,L=>(0,m.Ms)(L)?{text:L}:(0,U.Jn)(L,W)),stop_conditions:v(h.stop_conditions,["stop_conditions"],a,L=>(0,U.zB)(L,W,!0)),recovered_when:v(
h.recovered_when,["recovered_when"],a,L=>(0,U.Q7)(L,W))}}function g({subject:h,bound:a,phase:w},W,L){const F=W.faults.map(({target:z})=>z.kubernetes!==void 0);if(h.kind==="request")return W.probes.some(
({kind:X})=>X==="request")||h.metric==="recovery_time"&&F.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const P=(0,k.AX)(W.dependencies.map(({name:z})=>z)).
includes(h.gauge),u=P?{kind:"gauge",name:h.gauge,...f.jn}:W.probes.find(({name:z})=>z===h.gauge);if(u?.kind!=="gauge"){const z=h.gauge===U.FI;return F.includes(z)?void 0:`is measured only on ${z?"Kube\
rnetes":"host and container"} targets.`}const i=[...L?[]:[w==="during"?"duration":"baseline"],...a.times===void 0?[]:["baseline"]].find(z=>W[z]<u.lag+u.interval);if(!i)return;const N=(0,A.a3)(u.lag+u.
interval);return P?`would get no sample. Make \`${i}\` at least ${N}.`:`would get no sample, since those of ${u.name} count only after a lag of ${(0,A.a3)(u.lag)}. Make \`${i}\` at least ${N}, or set \
the probe's \`lag\`.`}function R(h,a){for(const w of["success_criteria","stop_conditions","recovered_when"])for(const[W,L]of h[w].entries()){const F=L.subject&&g(L,h,w!=="success_criteria");F&&a.add([
w,W],F)}}}),26917:((ce,Y,o)=>{o.d(Y,{AX:()=>g,gF:()=>R,lZ:()=>v,or:()=>k});var f=o(4216),m=o(52518),l=o(7722),U=o(92413);const C={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,
mysql:3306,mariadb:3306,mongodb:27017,amqp:5672,amqps:5671,nats:4222,memcached:11211},A=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function k(h){
const[,a="",w="",W="",L,F=""]=A.exec(h.trim())??[],P=w.toLowerCase().split(/[+:]/),u=P.includes("srv")?void 0:P.map(N=>C[N]).find(Boolean),E=L?Number(L):u;if(!W||!E||E>65535)return;const i=["http","ht\
tps"].find(N=>N===w.toLowerCase());return{host:W.replace(/[[\]]/g,"").toLowerCase(),port:E,scheme:i,before:a,after:F}}const b="host:port, or a URL such as http://127.0.0.1:8081",M=(0,l.Uy)(b,h=>{const a=k(
h);if(!a)throw new l.FQ(`must be ${b}.`);return a}),v=(0,l.HP)({name:(0,l.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,U.G)("host",M).optional().describe("host:\
port, or an http:// or https:// URL, as the service dials it"),env:(0,l.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),
client:l.n8.optional().describe("The container that dials it"),ca:(0,U.G)("file",l.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function _({address:h,
env:a,client:w},W){if(h&&a===void 0)return{host:h.host,port:h.port,scheme:h.scheme,client:w};if(h||a===void 0)return[[],"needs exactly one of `address` and `env`."];if(w!==void 0)return[["client"],"ca\
nnot be used beside `env`, which reaches no container. Give `address`."];const L=Object.hasOwn(W,a)?W[a]?.trim():void 0;if(!L)return[["env"],`needs the variable ${a}, which is not set. Set it to the a\
ddress that the service uses.`];const F=/^\d+$/.test(L),P=k(F?`localhost:${L}`:L);if(!P)return[["env"],`needs an address in ${a}, which holds something else. Set it to one ${b}.`];const{before:u,after:E,
...i}=P;return{...i,variable:{name:a,before:u,after:E,portOnly:F}}}const g=h=>h.flatMap(a=>Object.values((0,f._q)(a)));function R(h,a,w,W){const L=h.map(({name:u})=>u);for(const[u,{dependency:E}]of a.
faults.entries()){if(E===void 0||L.includes(E))continue;const i=(0,l.ZA)(E,L)||` Declare it under \`dependencies\`, as { name: ${E}, address: \u2026 }.`;W.add(["faults",u,"dependency"],`there is no de\
pendency named "${E}".${i}`)}const F=[...a.success_criteria,...a.stop_conditions,...a.recovered_when],P=new Map;return h.flatMap((u,E)=>{const i=(oe,ne)=>W.add(["dependencies",E,...oe],ne),N=_(u,w);if(Array.
isArray(N))return i(...N),[];const{name:z,ca:X}=u,{scheme:c,variable:T,client:D,host:B,port:G}=N,Z=T?.name??`${D} ${(0,m.fy)(B)?"":B} ${G}`;P.has(Z)&&i([],`is the same as ${P.get(Z)}. Keep one of the \
two.`),P.set(Z,z);const V=F.some(({subject:oe})=>oe?.kind==="gauge"&&oe.gauge===(0,f._q)(z).calls),$=V||a.faults.some(oe=>oe.dependency===z&&oe.readsHttp);$&&!c&&i([T?"env":"address"],`must start with\
 http:// or https:// for ${V?(0,f._q)(z).calls:"http_error"}.`),X!==void 0&&c!=="https"&&i(["ca"],"is for an https:// address. Remove it.");const K=T!==void 0&&!(0,m.fy)(B),y=$||K||a.opensTls&&D===void 0;
return{...N,name:z,ca:X,readsHttp:c==="http"||c==="https"&&y}})}}),39329:((ce,Y,o)=>{o.d(Y,{N:()=>M,u:()=>_});var f=o(38815),m=o(87206),l=o(7722);const U=40,C=1e5,A=[[/^\s*```/,"Remove the Markdown fe\
nce around it."],[/^\s*\/[/*]/,"A comment starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath wi\
th brackets: '$.items[0].id'."],[/^\s*\t/,"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],k=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,
b=g=>g.slice(0,-1).some(R=>R==="body"||R==="json")&&!g.includes("manifest"),M=g=>g.map((R,h)=>typeof R=="number"?`[${R}]`:`${h?".":""}${String(R)}`).join("");function v(g){let R=0;for(const{0:h,index:a}of g.
matchAll(/[[\]{}]/g))if(R=Math.max(0,R+("[{".includes(h)?1:-1)),R>10*U)return a;return g.search(/([-?] +){200}|^ {400}\w+:/m)}function _(g,R){const h=new f.HN,a=i=>{const{line:N,col:z}=h.linePos(i);return{
file:R,line:Math.max(1,N),column:z}},w=(i,N,z)=>({...a(i),message:N,hint:z,kind:"user_fixable"}),W=v(g);if(W>=0){const i=g.slice(0,W).split(`
`).length;throw new m.o9([{...w(0,"The file is nested too deeply.","Flatten it."),line:i}])}const L=(0,f.hR)(g,{lineCounter:h,prettyErrors:!1,uniqueKeys:!1,merge:!1}),F=L.flatMap(({errors:i,warnings:N})=>[
...i,...N].slice(0,1).map(({pos:[z],message:X})=>{const c=g.split(`
`)[a(z).line-1]??"",[,T="Check the indentation and the quotes around here."]=A.find(([D])=>D.test(c))??[];return w(z,`This is not valid YAML: ${X.replace(/: ".*"$/s,"")}.`,T)}));if(F.length>0)throw new m.
o9(F);let P=0;const u=new Set;function E(i){const N=new Map,z=new Map,X=new Map;(0,f.YR)(i,{Node($,j){(0,f.Vj)(j)?X.set(j,z.get(j.source)):j.anchor&&z.set(j.anchor,j)}});const c=$=>$?.range?.[0]??0,T=($,j,K)=>new m.
o9([w(c($),j,K)]);function D($,j){if(j>U)throw T($,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++P>C)throw T($,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,f.Vj)($))return $;const K=X.get($);if(K)return K;const y=u.has($.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw T($,`The alias *${$.source} has no anchor before it in this document.`,y)}function B($,j){if(!(0,f.jh)($))throw T($,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const K=new Map,y=new Map;for(const oe of $.items){const ne=D(oe.key,j);if(!(0,f.jn)(ne))throw T(oe.key,"A key must be text.","Quote a value that starts with { or [.");const ie=ne.source??String(
ne.value);if(K.has(ie))throw T(ne,`The key "${ie}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(ie!=="<<"){K.set(ie,oe);continue}const ae=D(oe.value,j);for(const O of(0,f.
oP)(ae)?ae.items:[ae])for(const[J,re]of B(D(O,j),j+1))y.has(J)||y.set(J,re)}return new Map([...y,...K])}function G($,j,K){const y=D($,j.length);if(N.set(M(j),c(K)),(0,f.oP)(y))return y.items.map((ie,ae)=>G(
ie,[...j,ae],ie));if((0,f.jh)(y)){const ie=[...B(y,j.length)].filter(([ae])=>j.length>0||!/^(x-|\$schema$)/.test(ae));return Object.fromEntries(ie.map(([ae,{key:O,value:J}])=>[ae,G(J,[...j,ae],O)]))}if(!(0,f.
jn)(y))return null;if(typeof y.value=="number"&&b(j)&&k.test(y.source??""))return(y.source??"").replace(/\D/g,"").length>15?l.rv+y.source:y.value;const oe=typeof y.value=="number"&&String(y.value)!==y.
source&&!j.includes("manifest"),ne=typeof y.value=="object"&&y.value!==null;return oe||ne?y.source:y.value}const Z=G(i.contents,[],i.contents);for(const $ of z.keys())u.add($);const V=$=>{const j=N.get(
M($));return j===void 0&&$.length>0?V($.slice(0,-1)):a(j??0)};return{file:R,line:V([]).line??1,value:Z,locate:V}}return L.map(E).filter(({value:i})=>i!==null)}}),51069:((ce,Y,o)=>{o.d(Y,{S:()=>U});var f=o(
7722),m=o(39329);function l(C){const[,A,k]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(C)??[];return A&&k?[`${A}.`,k.charAt(0).toUpperCase()+k.slice(1)]:[C]}
class U{source;page;written;problems=[];seen=new Set;constructor(A,k="safety",b=M=>M){this.source=A,this.page=k,this.written=b}fileOf(A){return this.source.locate(this.written(A)).file??this.source.file}add(A,k){
const b=this.written(A),M=(0,m.N)(b);if(this.seen.has(M)&&M)return;this.seen.add(M);const[v,_=`docs/${this.page}.md describes every key.`]=l(k),g=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(v),R=`${M||"The document"}${g?"":":"} ${v}`;this.problems.push({...this.source.locate(b),message:R,hint:_,kind:"user_fixable"})}parse(A,k,b=[],M=[]){const v=A.safeParse(k);for(const _ of v.error?.
issues??[]){const g=[...b,..._.path];if(_.code!=="unrecognized_keys")this.add(g,_.message);else{const R=[..._.message.split(", "),...g.length===0?M:[]];for(const h of _.keys.slice(0,20))this.add([...g,
h],`is not a known key.${(0,f.ZA)(h,R)} The keys here are ${R.join(", ")}.`)}}return v.data}}}),30914:((ce,Y,o)=>{o.d(Y,{S1:()=>C,fG:()=>U,n$:()=>A});var f=o(73024),m=o.n(f);const l={default:o.ab+"def\
ault.yml",dev:o.ab+"dev.yml",enterprise:o.ab+"enterprise.yml"},U=Object.keys(l),C=k=>Object.hasOwn(l,k),A=k=>(0,f.readFileSync)(l[k],"utf8")}),97235:((ce,Y,o)=>{o.d(Y,{D4:()=>_,Gt:()=>g,io:()=>M,uq:()=>R});
var f=o(73024),m=o.n(f),l=o(76760),U=o.n(l),C=o(87206),A=o(97104);const k=(h,a,w,W)=>new C.o9([{file:h,line:W,message:a,hint:w,kind:"user_fixable"}]),b=h=>k(h,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function M(h,a){try{const w=(0,f.statSync)(h);if(w.size>A.MB)throw b(a);if(w.isDirectory()||w.isCharacterDevice())throw new Error("it is not a file");return(0,f.readFileSync)(
h)}catch(w){if(w instanceof C.o9)throw w;if((0,C.$N)(w)==="ENOENT")return;throw k(a,`The file cannot be read: ${(0,C.$N)(w)??(0,C.bD)(w)}.`,"Check its path and its permissions.")}}function v([h,a]){return h===
254&&a===255||h===0?"utf-16be":h===255&&a===254||a===0?"utf-16le":"utf-8"}function _(h,a){if(h.length>A.MB)throw b(a);const w=new TextDecoder(v(h)).decode(h).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),W=P=>w.slice(0,P).split(`
`).length,L=w.search(/[\uFFFD\0]/);if(L>=0)throw k(a,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",W(L));const F=w.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(F>=0)throw k(
a,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",W(F));return w}function g(h,a){const w=(0,l.relative)(h,a);return w.split(l.sep)[0]===".."||(0,l.isAbsolute)(w)?a:w.
split(l.sep).join("/")}const R=(h,a,w)=>[(0,l.resolve)(w,(0,l.dirname)(a),h),(0,l.resolve)(w,h)]}),91623:((ce,Y,o)=>{o.d(Y,{Wc:()=>k,_W:()=>l,j9:()=>C,jE:()=>U,uU:()=>m});var f=o(7722);const m={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},l={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},U=["safety_config.yaml","\
safety_config_default.yaml"],C=b=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${b?`{service=${JSON.stringify(b)}}`:""}[1m]))`,lag:0}),A=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function k(b,M){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(b))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,v]=A.find(([_])=>_.test(b))??[];return v?` Did you mean "${v}"\
?`:(0,f.ZA)(b,M)}}),32968:((ce,Y,o)=>{o.d(Y,{f:()=>X,m:()=>z});var f=o(80003),m=o(78277),l=o(7722),U=o(92413);const C=/^(Bearer|Basic|Token) /i,A=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
k=c=>c.map(({text:T})=>T).join("");function b({name:c},T){return T.spare(`\${${c}}`),`\${${c}}`}const M=(c,T)=>c.name&&T.hide(c.text)!==c.text?b(c,T):c.text;function v(c,T){T.add(k(c)),T.addUrl(k(c),{
whole:!0});for(const{name:D,text:B}of c)D&&T.addSent(B);return c.map(D=>D.name?b(D,T):D.text&&m.v5).join("")}function _(c,T,D){const B=k(c),Z=!(c.every(({name:j,text:K})=>j?(0,f.RO)(j):K==="")&&!(0,f.
eh)(T))&&D.addHeader(T,B),V=c.length>1||(0,m.Fl)(B),$=j=>j.name?(!(0,f.L$)(T)&&!(0,f.RO)(j.name)&&D.addSent(j.text),b(j,D)):!Z||j.text===""?j.text:V?(0,f.eh)(T)?j.text.replace(A,(K,y)=>y?m.v5:K):j.text:
(C.exec(B)?.[0]??"")+m.v5;return c.map($).join("")}function g(c,T,D){for(const{name:B,text:G}of c)B&&!(0,f.RO)(B)&&!(0,f.RO)(T)&&D.addSent(G);return D.addTyped(k(c)),c.map(B=>B.name?b(B,D):B.text.replace(
l.rv,"")).join("")}function R(c){const T=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(c),D=T?.[1]?.length??0,B=c.indexOf("?"),G=B<0?[]:[...c.slice(B).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...T?[[D,
T[0].length-1]]:[],...G.map(({index:Z,0:V,1:$=""})=>[B+Z+$.length,B+Z+V.length])]}function h(c,T){const D=k(c),B=R(D);let G=0;const Z=V=>{const $=G,j=G+V.text.length;G=j;const K=V.name?B.filter(([y,oe])=>y<
j&&$<oe):[];for(const[y,oe]of(0,f.RO)(V.name??"")?[]:K)T.addSent(D.slice(Math.max(y,$),Math.min(oe,j)));return K.length>0?b(V,T):M(V,T)};return c.map(Z).join("")}function a(c,T){for(const[D,{name:B,text:G}]of c.
entries()){if(!B)continue;const Z=/[a-z\d]*$/i.exec(k(c.slice(0,D)).slice(-100))?.[0]??"",V=/^[a-z\d]*/i.exec(k(c.slice(D+1)))?.[0]??"";(Z||V)&&T.addJoined(G,Z+G+V)}}function w(c,T,D,B){switch(B.addUrl(
k(c)),a(c,B),T){case"secret":return D===void 0?v(c,B):_(c,D,B);case"payload":return g(c,D??"",B);case"host":return h(c,B);case"file":case"shell":case void 0:return c.map(G=>M(G,B)).join("")}}const W=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,
L=["description","tags","target","service","justification","data_classification","headers","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_con\
ditions","recovered_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patt\
erns","protected_service_tags","ignore","optional","known"];function F(c,T,D,{env:B,withheld:G,mistakes:Z}){const V=Object.hasOwn(B,c)?B[c]:void 0,$=T===void 0?V:V||T;if($===void 0&&/^(uuid|n)$/.test(
c)&&D[0]==="probes")Z.add(D,`needs the variable ${c}, which is not set. For a new value each time, use a probe of type flow, and write {{${c}}}.`);else if($===void 0&&D[0]!=="notifications"){const j=G?
`${G}. Give a default`:"which is not set. Set it, or give a default";Z.add(D,`needs the variable ${c}, ${j}: \${${c}:-value}.`)}return $??""}function P(c,T,D){const B=[];let G=0;for(const{0:Z,1:V,2:$,
3:j,index:K}of c.matchAll(W)){if(B.push({text:c.slice(G,K)}),G=K+Z.length,$?B.push({text:F($,j,T,D),name:$}):B.push({text:V??Z}),$??V)continue;D.mistakes.add(T,"holds a workflow expression, which work\
s only in workflow files. Pass it in `env:`, and write ${NAME} here.")}return[...B,{text:c.slice(G)}]}function u(c,T,D,B){const G=Object.entries(c).flatMap(([V,$])=>{const j=[...T,V];return $!==null||
B==="payload"?[[V,N($,j,D,B)]]:V==="kubernetes"||V==="scan"&&T.length===0?[[V,{value:{},shown:{}}]]:(L.includes(V)||j[0]==="notifications"||T.includes("manifest")||D.mistakes.add(j,"is empty. Give it \
a value, or remove the key."),[])}),Z=V=>Object.fromEntries(G.map(([$,j])=>[$,j[V]]));return{value:Z("value"),shown:Z("shown")}}function E(c){return/headers$|^password$/i.test(c)?"secret":c==="body"||
c==="queries"?"payload":void 0}function i(c,T){if(typeof T!="string"&&typeof T!="number")return!1;const D=(0,f.jQ)(c);return D==="surely"||D==="perhaps"&&(0,m.oe)(String(T))}function N(c,T,D,B){const G=String(
T.at(-1)),Z=B==="payload"&&i(G,c),V=D.holdsAt(T)??(B==="file"?E(G):void 0)??(Z?"secret":B),$=B==="secret"||B==="payload"?G:void 0;if((0,l.u4)(c))return u(c,T,D,V);if(Array.isArray(c)){const K=c.map((y,oe)=>N(
y,[...T,oe],D,V));return{value:K.map(y=>y.value),shown:K.map(y=>y.shown)}}if(V==="secret"&&typeof c=="number"){const K=w([{text:String(c)}],V,$,D.secrets);return{value:c,shown:K===String(c)?c:K}}if(typeof c==
"string"&&V==="shell"&&(D.secrets.addTyped(c),D.secrets.spareWords(c)),typeof c!="string"||V==="shell")return{value:c,shown:c};const j=P(c,T,D);return{value:j.map(({text:K})=>K).join(""),shown:w(j,V,$,
D.secrets)}}function z(c,T){if(Array.isArray(c))return c.map(G=>z(G,T));if(!(0,l.u4)(c))return c;const D=G=>G.replace(W,(Z,V,$,j)=>$&&T[$]||j||Z),B=([G,Z])=>G==="type"&&typeof Z=="string"?[G,D(Z)]:[G,
z(Z,T)];return Object.fromEntries(Object.entries(c).map(B))}function X(c,T,D,B,G=[]){const Z=z(c,D.env),V=T.flatMap(K=>(0,U.$f)(K,Z,G)),$=new Map(V.map(({path:K,holds:y})=>[JSON.stringify(K),y]));return N(
c,G,{...D,mistakes:B,holdsAt:K=>$.get(JSON.stringify(K))})}}),17056:((ce,Y,o)=>{o.d(Y,{y:()=>ms});var f=o(87206),m=o(42090);function l(e){return{...e,bind(t,s,n){const r=s,d=async S=>e.plan(r,S),{confirm:p=!1}=e;
return{fault:{type:t,confirm:p,demand:{},...e.describe(r),plan:d},mistakes:e.mistakes?.(r,n)??[]}}}}const U=["local","container","ssh"],C=[...U,"kubernetes"];var A=o(84731);const k="chaos-mesh.org/v1a\
lpha1",b="eth0";function M(e){const t=[...new Set(e.map(n=>n.namespace))],s=n=>e.filter(r=>r.namespace===n).map(r=>r.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(n=>[n,
s(n)]))}}}function v(e,t,{site:s,run:n,tag:r,duration:d},{pods:p=s.pods,namespace:x=s.namespace}={}){const S={name:`chaos-action-${r}`,namespace:x,labels:{...A.Kf,[A.jQ]:n},annotations:{[A.bw]:p.map(Q=>`${Q.
namespace}/${Q.name}`).join()}},I=t.action==="pod-failure"?Math.max(...p.map(Q=>Q.grace)):void 0,H=`${Math.ceil((d+A._p+(I??0))/1e3)}s`;return{kind:"resource",grace:I,manifest:{apiVersion:k,kind:e,metadata:S,
spec:{...t,duration:H}}}}const _=(e,t,s,n=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[v(e,{...M(s.site.pods),...t},s,{pods:[...s.site.pods,...n]})]});function g(e,t,s){const n=e.flatMap(d=>t?d.containers.
filter(({name:p})=>t.includes(p)):d.containers.slice(0,1)),r=Math.min(...n.map(d=>d[s]??1/0));return Number.isFinite(r)?r:void 0}var R=o(76760),h=o(53001),a=o(7722),w=o(5936);const W=(0,a.wC)("a path",
/^[^\n]+$/),L=(e,t,s)=>t!==void 0&&s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the target ${w.VU[s]}. Start it with /.`]]:[],F=e=>`/proc/${e}/root`;async function P(e,t){if(e.kind!==
"container")return R.posix.resolve(e.cwd??"/",t);const s=R.posix.normalize(t).split("/").filter(Boolean),n=F(e.pid),r=s.map((d,p)=>`[ -L ${(0,m.hD)(R.posix.join(n,...s.slice(0,p+1)))} ]`);if(r.length>
0&&(await e.host.exec((0,m.sh)(r.join(" || "),"root"))).status===0)throw new f.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return R.posix.join(n,...s)}
function u(e,t){if(e.kind!=="container")return(0,m.hD)(t);const s=(0,m.aL)(e.docker("inspect","--format={{.State.Pid}}",e.id).argv);return F(`"$(${s} 2>/dev/null || echo ${e.pid})"`)+(0,m.hD)(t.slice(
F(e.pid).length))}const E={pid:(0,a.nd)(2,2**22).optional().describe("The process id"),pid_file:W.optional().describe("A file that holds it"),port:a.Oh.optional().describe("A TCP port that it listens \
on"),process:a.n8.optional().describe("Its exact name")},i=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],N=(0,a.yL)(i.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(
/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a process"),z=e=>Object.keys(E).flatMap(t=>Object.entries(e).filter(([s,n])=>s===t&&n!==void 0)),X=e=>z(e).flat().join(" "),c=({process:e})=>e===
void 0?{}:{services:[e]},T=(e,t)=>z(e).length===1?L("pid_file",e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function D(e,t,s){const n=await P(e,t),{stdout:r}=await e.
host.exec({argv:["head","-c","20",n],as:s});return parseInt(r)}async function B(e,t,s,n){if(t.port)return(0,h.u3)(e,t.port,n);const{process:r,pid_file:d}=t;if(r!==void 0){const x=s.filter(I=>I.name===
r.slice(0,15)).map(I=>I.pid);if(r.length<=15)return x;const S=await Promise.all(x.map(I=>e.host.exec({argv:["cat",`/proc/${I}/cmdline`],as:n})));return x.filter((I,H)=>S[H]?.stdout.split("\0",2).some(
Q=>R.posix.basename(Q)===r))}const p=d?await D(e,d,n):t.pid;return p?e.kind!=="container"?[p]:(0,h.cT)((await e.host.exec((0,m.sh)(`grep -sE '^NSpid:.*[[:space:]]${p}$' /proc/[0-9]*/status`,n))).stdout):
[]}async function G(e,t){const s=e.kind==="container"?"root":void 0,{all:n,ancestors:r,shell:d,guardSession:p}=await(0,h.oI)(e,s),x=await B(e,t,n,s),S=e.kind==="container"&&(0,h.cT)((await e.host.exec(
(0,m.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),I=n.filter(({pid:ue,session:Oe})=>x.includes(ue)&&Oe!==p&&(!S||S.includes(ue))),H=`${X(t)} on ${e.label}`;if(I.length===0)throw new f.Nj(`No\
 process matches ${H}.`,"Check that it is running, and how it is named.");const Q=[1,...r(d),...e.kind==="container"?[e.pid]:[]],se=I.filter(({pid:ue})=>!Q.includes(ue)),q=e.kind==="container"||e.kind===
"ssh"&&t.process!==void 0;if(se.length===0||q&&se.length<I.length){const ue=e.kind==="container"?"Use container_pause or container_kill.":"Choose another process.";throw new f.Nj(`${H} is pid 1 or an \
ancestor of chaos-action, which are never signalled.`,ue)}if(t.port&&se.some(({name:ue})=>ue==="docker-proxy")){const ue="Name the container in target.container.";throw new f.Nj(`${H} is published by \
Docker, so its listener is Docker's proxy.`,ue)}const he=se.filter(({pid:ue})=>!r(ue).some(Oe=>se.some(ze=>ze.pid===Oe))),we=se.flatMap(({pid:ue,session:Oe})=>[ue,Oe,...r(ue)]);if(he.length===1)return{
family:se,lineage:we};const Ee=`${H} is ambiguous: it matches the pids ${he.map(({pid:ue})=>ue).join(", ")}.`;throw new f.Nj(Ee,"Choose one with `pid`, `pid_file` or `port`.")}function Z(e,t){return e.
kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function V(e,{site:t,early:s},n){if(s&&t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:r,lineage:d}=await G(
t,e),p=r.map(({pid:q})=>q),S=t.kind!=="container"&&(await t.host.exec((0,m.sh)(p.map(q=>`kill -0 ${q}`).join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],S);const I=q=>r.map(({pid:he,
born:we})=>`grep -qsE '\\) ${q}( [^ ]+){18} ${we} ' /proc/${he}/stat`),H=q=>I(".").map((he,we)=>`if ${he}; then kill -${q} ${p[we]}; fi`).join(`
`),Q=`${r[0]?.name} (pid ${p.join(", ")})`,se=Z(t,d);return{mechanism:"signal",demand:{aim:{pids:p}},...n({label:Q,as:S,family:r,inState:I,send:H,victims:se})}}const $=10,j=l({use:"Kill a container. U\
nder Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:N},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:s}=t;if(s.kind==="kubernetes"){const x=s.containers??[...new Set(s.pods.flatMap(I=>I.containers[0]?.name??[]))];return{..._("PodChaos",{action:"container-kill",containerNames:x},{...t,site:s}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const x=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new f.Nj(x,"Start it without --rm,\
 or use container_pause.")}const n=(0,m.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),r=(0,m.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filt\
er=status=exited").argv),d=`now=$(${n}) && [ "$now" != ${(0,m.hD)(`true ${s.startedAt}`)} ]`,p=`end=$(($(date +%s) + ${$})); until ${d} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,m.
sh)(p,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,m.sh)(`down=$(${r}) && [ -z "$down" ]`,"docker"),meter:{read:(0,m.sh)(`${d} || { echo "the container outlived the signal"; exit 1; }`,
"docker"),shows:`${s.label} exited`}}]}}}),K=l({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({
summary:"pause the container"}),plan(e,{site:t}){const s=(0,m.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),n=(0,m.sh)(`[ -n "$(${s})" ] || { echo "the container is\
 not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],stops:"container",gone:(0,m.
sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:n,shows:`${t.label} was paused`}}]}}});var y=o(97104);const oe=l({use:"Anything that you can script and take back, such as a certificate \
rotation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:a.
K$.describe("Shell that starts the fault"),revert:a.K$.describe("Shell that ends it; it must be safe to run twice"),check:a.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,a.
p_)(a.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,y.p0)(1e3,36e5).prefault("60s").describe("How long each of the three \
may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:n},{site:r}){await r.host.need(["sh"],"script");const d=p=>({argv:["sh","-ec",p],as:"\
script",timeout:n});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[d(e)],undo:[d(t)],gone:{...(0,m.sh)(`! ${(0,m.aL)(d(s).argv)}`,"script"),timeout:n},patience:5e3,
meter:{read:d(s),shows:"the check exited 0"}}]}}});var ne=o(88343);const ie=e=>ne._H3(e,{error:"must be a map."}),ae=ie({key:a.n8,operator:(0,a.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,a.
p_)(a.n8).optional()}),O=ne.g1P(ne.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,a.p_)(a.n8),{error:"must be a map from namespaces to lists of names."}),J={selector:ie({namespaces:(0,a.p_)(w.gg).optional(),labelSelectors:(0,a.
Tj)(a.n8).optional(),expressionSelectors:(0,a.p_)(ae).optional(),pods:O.optional(),physicalMachines:O.optional()}).optional(),mode:(0,a.yL)(w.FN).optional(),value:a.n8.optional()},re=ne._H3({apiVersion:(0,a.
yL)([k]),kind:a.n8,metadata:ie({namespace:w.gg.optional()}).optional(),spec:ie({...J,action:a.n8.optional(),direction:(0,a.yL)(["to","from","both"]).optional(),containerNames:(0,a.p_)(a.n8).optional(),
address:(0,a.p_)(a.n8).optional(),externalTargets:(0,a.p_)(a.n8).optional(),target:ne.KCZ([ne.YjP(),ie(J)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Respons\
e."}).optional(),stressors:ie({cpu:ie({workers:(0,a.nd)(1,8192),load:(0,a.nd)(0,100).optional()}).optional(),memory:ie({workers:(0,a.nd)(1,8192),size:a.n8.optional()}).optional()}).optional()})},{error:"\
must be a Chaos Mesh manifest, or the path of a file that holds one."});function ee(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`\
a ${e} starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply i\
t with kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const de=ne.vkY((e,t)=>{const s=(0,a.u4)(e)&&typeof e.kind=="string"&&ee(e.kind.trim());return s&&t.issues.push({code:"c\
ustom",input:e,path:["kind"],message:s}),e},re);function te(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,y.sQ)(t)}function pe(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.
test(t))return{share:parseInt(t)/100};const[,s,n="",r]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],d=n?"kmgtp".indexOf(n.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(r?1024:1e3)**
d}:void 0}const le=(e,...t)=>t.reduce((s,n)=>(0,a.u4)(s)?s[n]:void 0,e),fe=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],me=({spec:e})=>typeof e.
target=="object"?e.target:void 0,$e={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function ye(e){const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.
replace(/[[\]]/g,""):void 0}function ge({kind:e,spec:t}){const s=$e[e];return s?[t[s]].filter(r=>typeof r=="string"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).
flat(),...(t.address??[]).flatMap(r=>ye(r)??[])]}const ve=1024*y.MB;function je(e,t,s){if(s??t===1){const d=Math.ceil(s??1),p=Math.min(t,d);return{cpu:{intensity:Math.min(1,e*(t/p)),workers:p,cores:d}}}
const n=`The target has no CPU limit that can be read, so ${(0,y.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{why:n,hint:"Use fewer `workers`, or give the container a CPU\
 limit.",atMost:e*t}}}}function Ce(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit that can be read, so ${(0,y.z3)(e.bytes)} may be\
 all that it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/ve}}}}const Pe=e=>e.reduce((t,s)=>({...t,...s,unknown:{...t.unknown,...s.unknown}}),{});function ke({
spec:e},t){const s=e.stressors?.cpu??e["stress-cpu"],n=pe(le(e.stressors?.memory??e["stress-mem"],"size"));if(n&&"share"in n&&t.memory)throw new f.Nj(`Chaos Mesh would take ${(0,y.l9)(n.share)} of the\
 node's memory, not of the container's limit of ${(0,y.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.");const r=(Number(
le(s,"load"))||100)/100;return Pe([s?je(r,Number(le(s,"workers"))||1,t.cores):{},n?Ce(n,t.memory):{}])}function Ne({kind:e,spec:t}){const{action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].
includes(s)){const d={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:d,memory:d,latency:d}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};
const n=e==="JVMChaos"?t:t[s],r={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(le(n,"latency"))||void 0},le(n,"cpuCount")??le(n,"cpu-co\
unt")?{cpu:{intensity:1}}:{},le(n,"memType")??le(n,"mem-type")?{unknown:{memory:r}}:{}])}function Re(e){const{kind:t,spec:s,metadata:n}=e,r=s.delay??s["network-delay"]??le(s,"http-delay","delay"),p=(typeof r==
"string"?[r]:[le(r,"latency"),le(r,"jitter")]).reduce((H,Q)=>H+(te(Q)||0),0),x=[s.device??(t==="NetworkChaos"?b:void 0),s.targetDevice,le(s,s.action??"","device")],S=ge(e),I=ke(e,{});return Pe([{latency:p*
(s.direction==="both"?2:1)||void 0,interfaces:x.filter(H=>typeof H=="string"),hosts:S,namespaces:[n?.namespace??[],fe(s),fe(me(e))].flat()},S?I:{...I,unknown:{}},Ne(e)])}const Ae=({duration:e})=>String(
Math.ceil((e+A._p)/1e3));async function Te(e,{site:t,tag:s}){const{what:n,argv:r,prepare:d,leaves:p=[],measure:x,shows:S,amount:I}=e,H=e.root||t.kind==="container"?"root":void 0;await t.host.need([r[0]??
"","setsid"],H);const Q=`/tmp/chaos-action-${s}`,q=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(Se=>`echo $$ >${(0,m.hD)(
`${Se}/cgroup.procs`)} || exit`),`exec ${(0,m.aL)(r)}`].join("; "),he=[`members() { read -r pid born <${Q}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z\
] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),we=[`mkdir -m 700 ${Q} && cd ${Q} || exit`,...d?[`${d} || exit`]:[],`setsid sh -c ${(0,m.hD)(q)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${Q}: is its disk full?" >&2; exit 1; }`],Ee=[...p.map(Se=>u(t,Se)),Q],ue=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${Ee.join("\
 ")}`,Oe=`{ echo "${r[0]} is not running"; tail -n 2 ${Q}/log; exit 1; }`,ze=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],he,`lines=$(m\
embers) || ${Oe}`,'echo pids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${x}; }; true`];return{kind:"shell",what:n,run:[{...(0,m.sh)(we.join(`
`),H),timeout:d?3e5:void 0}],undo:[(0,m.sh)(`${he}
${ue}`,H)],gone:(0,m.sh)(Ee.map(Se=>`[ ! -e ${Se} ]`).join(" && "),H),meter:{read:(0,m.sh)(ze.join(`
`),H),shows:S,amount:I}}}const Le=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,xe=(e,...t)=>["stress-ng",...t,"--timeout",Ae(e)].map(String),_e=.25,Me=10,ht=l({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:C,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,y.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,a.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,y.l9)(e)} CPU${t?` on ${(0,y.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:n}=s,r=Math.round(e*100);if(n.kind==="kubernetes"){const Q=g(
n.pods,n.containers,"cores"),se=t??Math.ceil(Q??1),q={stressors:{cpu:{workers:se,load:r}},containerNames:n.containers};return{..._("StressChaos",q,{...s,site:n}),demand:je(e,se,Q)}}const{cores:d,machineCores:p}=await n.
capacity(),x=t??Math.max(1,Math.min(Math.ceil(d),p-s.keptCores)),S=await Te({what:"the CPU stressor",argv:xe(s,"--cpu",x,"--cpu-load",r,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,y.LS)(x,"worker")}`,amount:{unit:"ms",scale:Me,growth:Math.min(x*e,d)*1e3*_e}},{...s,site:n}),I=Math.min(x,Math.ceil(d)),H={intensity:Math.min(
1,e*(x/I)),workers:I,cores:Math.ceil(d),machineCores:p};return{mechanism:"stress-ng",steps:[S],traits:{gradual:!0},demand:{cpu:H}}}});async function ut(e,t){const{memory:s,available:n}=await e.capacity();
return{memory:{share:t/s,bytes:t,available:n}}}async function Fe(e,t,s){const n=await P(e,t),r=`[ -d ${(0,m.hD)(n)} ] && [ -w ${(0,m.hD)(n)} ]`,d=e.kind==="container"||(await e.host.exec((0,m.sh)(`[ !\
 -e ${(0,m.hD)(n)} ] || ${r}`))).status!==0,p=d?"root":void 0,x=await e.host.exec((0,m.sh)(`${r} && stat -f -c '%S %b %a %T' ${(0,m.hD)(`${n}/.`)}`,p));if(x.status!==0)throw new f.Nj(`${t} on ${e.label}\
 is not a folder that can be written to.`,"Set `path` to one that is.");const[S=0,I=0,H=0]=x.stdout.split(" ").map(Number),Q=S*H,se=(0,y.$$)(s,Q),q=Math.min(Math.max(S*I/100,y.MB),1024*y.MB);if(se>Q-q)
throw new f.Nj(`${(0,y.z3)(se)} would leave no room in ${t} on ${e.label}, which has ${(0,y.z3)(Q)} free.`,`Ask for at most ${(0,y.z3)(Math.max(0,Q-q))}.`);const he=`{ [ $(($(stat -f -c '%S * %a' ${(0,m.
hD)(n)}) - ${se})) -ge ${Math.floor(q/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,we=/tmpfs|ramfs/.test(x.stdout);return{dir:n,bytes:se,root:d,stillFits:he,demand:we?await ut(
e,se):{}}}const pt=.9,ft=l({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:U,strength:{key:"size",unit:"bytes"},shape:{
path:W.prefault("/tmp").describe("A folder on the disk"),size:y.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>L("path",e,t),describe:({path:e,size:t})=>({summary:`fil\
l ${(0,y.Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:n,bytes:r,root:d,stillFits:p,demand:x}=await Fe(s.site,e,t),S=`${n}/.chaos-action-${s.tag}`,I=`fallocate -l ${r} /proc/self/fd/3 2>/\
dev/null || dd if=/dev/zero bs=${y.MB} count=${Math.floor(r/y.MB)} >&3`;return{mechanism:"fallocate",steps:[await Te({what:"the file that fills the disk",root:d,prepare:`${p} && set -C && exec 3>${(0,m.
hD)(S)} && rm ${(0,m.hD)(S)} && { ${I}; }`,leaves:[S],argv:["sleep",Ae(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.
floor(r/y.MB)*y.MB*pt}},s)],demand:x}}}),Ge={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},mt=l({use:"See whether the service copes when its disk is busy.",evidence:"bytes mo\
ved",example:{op:"write",path:"/tmp",size:"64MB"},sites:U,strength:{key:"size",unit:"bytes"},shape:{op:(0,a.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or w\
rites in order"),path:W.prefault("/tmp").describe("A folder on the disk"),size:y.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,a.nd)(1,64).prefault(
1).describe("How many processes do it")},mistakes:({path:e},t)=>L("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,y.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:n},r){const{
dir:d,bytes:p,root:x,stillFits:S,demand:I}=await Fe(r.site,t,s),H=`${d}/.chaos-action-${r.tag}`,Q=I.memory?Ge[e].replace(",direct",""):Ge[e];return{mechanism:"stress-ng",steps:[await Te({what:"the dis\
k stressor",root:x,prepare:`${S} && mkdir -m 700 ${(0,m.hD)(H)}`,leaves:[H],argv:xe(r,"--hdd",n,"--hdd-bytes",p,"--hdd-opts",Q,"--temp-path",H),measure:Le("io",e==="read"?"^rchar":"^wchar"),shows:e===
"read"?"read":"written",amount:{unit:"bytes",scale:1,level:y.MB}},r)],traits:{gradual:!0},demand:I}}}),yt=.8,gt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],wt=l({use:"See what h\
appens when little memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:C,strength:{key:"size",unit:"bytes"},shape:{size:y.Ej.describe("\
How much to hold; % is of the target's limit")},describe:({size:e})=>({summary:`${(0,y.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kuberne\
tes"){const x=g(s.pods,s.containers,"memory"),I={workers:1,size:"share"in e&&!x?`${Math.ceil(e.share*100)}%`:`${(0,y.$$)(e,x??0)}B`};return{..._("StressChaos",{stressors:{memory:I},containerNames:s.containers},
{...t,site:s}),demand:Ce(e,x)}}const{memory:n,available:r}=await s.capacity(),d=(0,y.$$)(e,n);return{mechanism:"stress-ng",steps:[await Te({what:"the memory stressor",argv:xe(t,"--vm",1,"--vm-bytes",d,
...gt),measure:Le("status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:d*yt}},{...t,site:s})],traits:{gradual:!0},demand:{memory:{share:d/n,bytes:d,available:r}}}}});
var $t=o(82562);const _t=l({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,
strength:{key:"rate",unit:"per_second"},shape:{probe:a.n8.describe("The name of an http, flow or tcp probe"),rate:(0,y.Ed)(1,$t.Wz).describe("Requests a second, on top of the probe's own")},describe:({
probe:e,rate:t})=>({summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Je=o(92413);const Ye=[
"GET","POST","PUT","DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Ve=e=>t=>typeof t=="string"&&e.test(t),Qe=e=>Ve(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,Xe=e=>!Number.isNaN(te(e)),Et=[["duration ti\
meOffset delay.latency delay.jitter network-delay.latency network-delay.jitter",Xe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||Xe(e),'a duration such as "200ms"'],["loss.los\
s corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",Qe,'a quoted number from 0 to 100 wi\
th no % sign, such as "10"'],["bandwidth.rate rate.rate",Ve(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",pe,'a size such as "256M\
B", or a whole percentage up to "100%"'],["percent",e=>Number.isInteger(e)&&Qe(String(e)),"a whole number from 0 to 100"]],Ze={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay de\
lay.latency","NetworkChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidt\
h.rate bandwidth.limit bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos retur\
n":"class method returnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos dis\
k-detach":"diskName"},bt="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function vt({kind:e,spec:t}){const s=p=>le(t,...p.split(".")),n=p=>!p||
Array.isArray(p)&&p.length===0,r=p=>n(s(p))&&(!p.includes(".")||s(p.replace(/\.[^.]+$/,""))),d=(p,x,S)=>(p?.split(" ")??[]).map(I=>[x(I),I,S]);return[...d(Ze[e]??$e[e],r,`is required in ${e}.`),...d(Ze[`${e}\
 ${t.action}`],r,`is required for the action ${t.action}.`),...d("stressors.memory.size stress-mem.size",r,"is required."),...Et.flatMap(([p,x,S])=>d(p,I=>s(I)!==void 0&&!x(s(I)),`must be ${S}.`)),...d(
bt,s,"cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),...d("remoteCluster",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}
function Ie({mode:e,value:t="",selector:s},n,r=!0){const d=e?.endsWith("percent")?100:1/0,p=e!==void 0&&e!=="one"&&e!=="all",x=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=d;return[[!e,`${n}mode`,`is req\
uired: one of ${w.FN.join(", ")}.`],[r&&!s,`${n}selector`,"is required."],[p&&!x,`${n}value`,`must be a whole number ${d===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function kt(e){const{kind:t,
spec:s}=e,{action:n,address:r,direction:d="to",method:p,selector:x,stressors:S,target:I}=s,H=d!=="to"&&n!=="partition";return{NetworkChaos:[[H&&!me(e),"direction",`needs a \`target\` when it is ${d}.`],
[H&&s.externalTargets,"externalTargets",`cannot be used with the direction ${d}.`]],StressChaos:[[!S?.cpu&&!S?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[I&&I!=="Request"&&I!=="Respon\
se","target","must be Request or Response."],[Number(s.port)<0,"port","must be above 0."],[I==="Request"&&p&&!Ye.some(se=>se===p),"method",`must be one of ${Ye.join(", ")}.`]],PhysicalMachineChaos:[...Ie(
s,"",!1),[n&&!s[n],n??"",`is required for the action ${n}.`],[r?.some(se=>!ye(se)),"address","must list addresses such as 10.0.0.5:31767."],[r?.length&&x,"address","cannot be used beside `selector`. R\
emove one of the two."],[!ge(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function Mt(e){const{spec:t}=e,s=me(e);return[
...ge(e)?[]:Ie(t,""),...s?Ie(s,"target."):[],...vt(e),...kt(e)].filter(([r])=>r).map(([,r,d])=>[["manifest","spec",...r.split(".")],d])}var be=o(62607);const Ue=e=>Number.isInteger(e)?`${e}ms`:`${Math.
round(e*1e3)}us`,Ot=({selector:e},{labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,n])=>t[s]===n);async function Be(e,t){const s=[],n=[];for(const r of new Set(t.map(d=>d.namespace))){
const[d,p]=await Promise.all([e.services(r),e.find(r)]);for(const x of d.filter(({address:S})=>S)){const S=p.filter(H=>Ot(x,H)),I=S.filter(H=>t.some(({uid:Q})=>Q===H.uid));I.length>0&&I.length<S.length?
n.push(x.name):I.length>0&&s.push(x.address??"")}}if(s.length>0||n.length===0)return s;throw new f.Nj(`The peer is only some of the pods behind the Service ${n.join(", ")}, and Chaos Mesh cannot tell \
which of them a packet for it will reach.`,"Make the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Pt(e,t){const[,s,n]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.
exec(t)??[];if(n){const d=(await e.services(n)).find(p=>p.name===s);return d&&(d.address?[d.address]:[])}const{stdout:r}=await e.host.exec({argv:["getent","ahostsv4",t]});return r.match(/^[\d.]+(?=\s)/gm)??
void 0}async function qe(e,t){const s=async n=>{const[,r=n,d=""]=/^([^:]+)(:\d+)$/.exec(n)??[];if((0,be.Ap)(r)===4)return[n];const p=/^\w[\w.-]*$/.test(r)?await Pt(e,r):void 0;if(p)return[n,...p.map(x=>x+
d)];throw new f.Nj(`The external target ${n} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespac\
e.svc.")};return[...new Set((await Promise.all(t.map(s))).flat())]}function Tt({key:e,operator:t,values:s=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}
async function et(e,{selector:t={}},s){const n=Object.entries(t.pods??{}),r=[...Object.entries(t.labelSelectors??{}).map(x=>x.join("=")),...(t.expressionSelectors??[]).map(Tt)].join(),d=t.namespaces?.
length?t.namespaces:[s],p=await Promise.all(n.length>0?n.map(async([x,S])=>(await e.find(x)).filter(I=>S.includes(I.name))):d.map(x=>e.find(x,r)));if(p.flat().length>0)return p.flat();throw new f.Nj(`\
No pod matches the manifest's selector ${JSON.stringify(t)}.`,"Correct its selector.")}function tt(e,t){return!e.selector||fe(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const st=({mode:e,
value:t="1"},{length:s})=>e?.endsWith("percent")?Math.ceil(s*Number(t)/100):(0,w.wq)({mode:e,value:Number(t)},s);async function xt(e,t,s){const{action:n,delay:r,direction:d="to",externalTargets:p=[]}=e.
spec,x=([H,Q])=>H==="latency"||H==="jitter"?[H,Ue(te(Q))]:[H,Q],S=me(e)?.mode==="all"&&(d==="to"||n==="partition"),I=[...await qe(t,p),...S?await Be(t,s):[]];return{...(0,a.u4)(r)&&{delay:Object.fromEntries(
Object.entries(r).map(x))},...I.length>0&&{externalTargets:I}}}const Dt=l({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"\
Chaos Mesh records",example:{manifest:{apiVersion:k,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Je.
G)("file",de).describe("The manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>Mt(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),
demand:Re(e),selectsPods:!0,carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:s,spec:n}=e,r=e.metadata?.namespace??t.site.namespace,d=`Chaos Mesh\
 ${s}`;if(ge(e))return{mechanism:d,steps:[v(s,n,t,{namespace:r})]};const p=me(e),x=await et(t.site,n,r),S=p?await et(t.site,p,r):[],I={...tt(n,r),...p&&{target:tt(p,r)},...s==="NetworkChaos"&&await xt(
e,t.site,S)},H=n.action==="pod-kill"||n.action==="container-kill",Q=p&&(n.direction??"to")!=="to"&&n.action!=="partition",se=st(n,x)+(Q?st(p,S):0),q=Q?[...x,...S]:x,he=Ee=>g(x,n.containerNames,Ee),we=n.
stressors&&ke(e,{cores:he("cores"),memory:he("memory")});return{mechanism:d,steps:[v(s,I,t,{pods:q,namespace:r})],demand:{pods:{candidates:q,most:se},peers:S,...we},abrupt:H,traits:{once:H,instant:H,takesPods:s===
"PodChaos",dropsPackets:n.action==="partition"}}}}),jt=l({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],
confirm:!0,shape:{},describe:()=>({summary:"make pods fail"}),plan:(e,t)=>({..._("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),Ct=l({use:"Delete pods, to test that the rest carry the \
load and that replacements come up. Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,y.p0)(0,y.d_).prefault("0s").describe("\
How long the pods get to shut down")},describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(S=>S.name),n=`--namespa\
ce=${t.namespace}`,r=e===0?["--grace-period=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],p=(0,m.aL)(t.kubectl("get","pods",n,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestam\
p").argv),x=`echo "$pods" | grep -qE '^(${t.pods.map(S=>S.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the\
 deletion of the pods",run:[t.kubectl("delete","pods",...s,n,...r,"--wait=false")],undo:[],meter:{read:(0,m.sh)(`pods=$(${p}) || exit; if ${x}; then echo "the pods are still there"; exit 1; fi`,"kubec\
tl"),shows:`${(0,y.LS)(s.length,"pod")} gone`}}]}}}),Ke=e=>String(Number((e*100).toFixed(6)));function At({latency:e,jitter:t=0,loss:s,corrupt:n,duplicate:r,rate:d}){if(e)return{action:"delay",delay:{
latency:Ue(e),jitter:Ue(t)}};if(s)return{action:"loss",loss:{loss:Ke(s)}};if(n)return{action:"corrupt",corrupt:{corrupt:Ke(n)}};if(r)return{action:"duplicate",duplicate:{duplicate:Ke(r)}};if(!d)return{
action:"partition"};const p=Math.max(1e4,Math.round(d/800));return{action:"bandwidth",bandwidth:{rate:`${d}bit`,buffer:p,limit:Math.min(2**31-1,p*100)}}}async function St(e,t){const s=t.namespace??e.namespace,
n=t.selector??`app=${t.service}`;let r=await e.find(s,n);if(r.length===0&&t.service){const d=(await e.services(s)).find(({name:x})=>x===t.service),p=Object.entries(d?.selector??{});p.length>0&&(r=await e.
find(s,p.map(x=>x.join("=")).join()))}if(r.length>0)return r;throw new f.Nj(`No pod matches the peer ${n} in the namespace ${s}.`,"Correct `peer`.")}async function Rt(e,{peer:t,direction:s,device:n,externalTargets:r=[]},d){
const p=[n??b],x=await qe(d.site,r),S=t?await St(d.site,t):[],I={...At(e),direction:s,device:n,...t&&{target:M(S)}},H=Ee=>Ee.length>0?{externalTargets:Ee}:{};if(s==="to"||e.partition){const Ee=[...x,...await Be(
d.site,S)];return{..._("NetworkChaos",{...I,...H(Ee)},d),demand:{interfaces:p,peers:S}}}const Q={interfaces:p,pods:{candidates:S,most:S.length}},se=s==="both"?await Be(d.site,S):[],q={...I,targetDevice:n};
if(se.length===0)return{..._("NetworkChaos",q,d,S),demand:Q};const he=_("NetworkChaos",{...I,direction:"to",...H(se)},d),we=_("NetworkChaos",{...q,direction:"from"},{...d,tag:`${d.tag}-from`},S);return{
...he,steps:[...he.steps,...we.steps],demand:Q}}const Lt=(0,a.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,a.Bk)(`localhost:${e.trim()}`).port}:(0,a.Bk)(e)),nt={dependency:a.n8.optional().
describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,a.HP)({listen:Lt,upstream:a.sR}).optional().describe("A relay of your own making: point the application a\
t `listen`, and name the real `upstream`")};function ot({proxy:e,dependency:t},s){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(t!==void 0&&s!=="lo\
cal")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!e)return[];if(s!=="local")return[
["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:n,upstream:r}=e,d=["localhost","0.0.0.0","::"],{host:p="localhost"}=n;return n.port===r.port&&
(p===r.host||d.includes(r.host)||d.includes(p)&&(0,be.U9)(r.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function rt(e,{proxy:t,dependency:s}){if(s!==void 0)return{
summary:`${e} on ${s}`,demand:{},dependency:s};if(!t)return;const{host:n,port:r}=t.upstream,d={services:(0,be.Ap)(n)?[]:[n],aim:{ports:[r],addresses:[n]}};return{summary:`${e} through port ${t.listen.
port}`,demand:d,proxy:t}}const at=({proxy:e,dependency:t=""},s)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:s}]}:{mechanism:"relay",steps:[{kind:"dependency",name:t,effect:s}]};function We(e){
const t=p=>p,{use:s,evidence:n,example:r,strength:d}=e;return l({use:s,evidence:n,example:r,strength:d,sites:["local"],shape:{...e.shape,...nt},mistakes(p,x){const S=t(p);return S.dependency===void 0&&
!S.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...ot(S,x),...e.mistakes?.(S)??[]]},describe(p){const x=t(p),S=e.summary(x);return{summary:S,...rt(S,x),readsHttp:e.
effect(x).kind==="http_error"}},plan:p=>({...at(t(p),e.effect(t(p))),...e.traits?.(t(p))})})}var it=o(58904);const Nt=1n<<12n;async function It(e,t){if((0,be.Ap)(t))return[t];const s=e.kind==="contain\
er"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),r=n.match(/^\S+/gm)?.filter(be.Ap);if(r?.length)return r;throw new f.Nj(`The name ${t}\
 does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Ut(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope the fau\
lt with `ports`.";throw new f.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&Nt))throw new f.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const Bt=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),
He=async(e,...t)=>Bt((await e.host.exec((0,w.G2)(e,{argv:["ip","-o",...t]}))).stdout),Kt=(0,it.Bj)(async e=>{await Ut(e);const s=[...(await e.host.read((0,w.G2)(e,{argv:["ip","-o","link"]}))).matchAll(
/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,n=""])=>n),up:s.filter(([,,n])=>n?.split(",").includes("UP")).map(([,n=""])=>n),uplinks:[...await He(e,"route","show","default"),...await He(e,"\
-6","route","show","default")]}});async function Wt(e,t){const{names:s,up:n,uplinks:r}=await Kt(e),d=t.interfaces.find(se=>!s.includes(se));if(d)throw new f.Nj(`${e.label} has no interface ${d}.`,`It \
has ${s.join(", ")}.${(0,a.ZA)(d,s)}`);const x=["lo",...e.kind==="container"||r.length===0?n:r],S=[...new Set((await Promise.all(t.addresses.map(se=>It(e,se)))).flat())],I=async se=>(0,be.XA)(se)?x:He(
e,"route","get",se.replace(/\/.*/,"")),H=S.length>0?(await Promise.all(S.map(I))).flat():x,Q=[...new Set(t.interfaces.length>0?t.interfaces:H)];if(Q.length===0)throw new f.Nj(`${e.label} has no route \
to ${t.addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:Q,ports:t.ports,addresses:S},uplinks:r}}const Ht=(0,it.Bj)(async e=>{const t=(0,m.aL)(["unshare","-n","tc","qdisc",
"add","dev","lo","root","netem"]);return(await e.exec((0,m.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETE\
M=y; fi`,"root"))).status===0}),zt=.5,Ft=(0,a.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,be.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new a.FQ(`"${t}\
" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),Gt={ports:(0,a.p_)(a.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether the target is client or server"),external_targets:(0,a.
p_)(Ft,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,a.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the ext\
ernal targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,a.yL)(["to","from","both"]).prefault("to").describe("`from` and `both` are for partitio\
ns and Kubernetes"),peer:(0,a.HP)({service:a.n8.optional(),selector:w.gD.optional(),namespace:w.gg.optional()}).optional().describe("On Kubernetes, the other side: its `service` or `selector`, and its\
 `namespace`")},ct=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Jt(e,{partition:t},s){const{proxy:n,dependency:r,peer:d,direction:p,
ports:x,external_targets:S}=e,I=s==="kubernetes",H=p!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(q=>[(n??r)&&e[q],q,`has no meaning beside \`${n?"proxy":"dependency"}\`, which\
 touches only what is sent to it. Remove one of the two.`]),[d&&!I,"peer","is for Kubernetes targets. Use external_targets or ports."],[d&&!!d.service==!!d.selector,"peer","needs either `service` or `\
selector`."],[H&&!I,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[I&&x,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Us\
e `peer`."],[I&&H&&!d,"direction",`${p} needs a \`peer\` on Kubernetes.`],[I&&H&&S,"external_targets",`cannot be used with direction ${p} on Kubernetes.`],[I&&t?.action==="reject","action","can only b\
e `drop` on Kubernetes."]].filter(([q])=>q).map(([,...q])=>q),...ot(e,s)]}function Yt(e,{ports:t,addresses:s,interfaces:n},r){const d=e.partition??e.loss??e.corrupt,p=t.length===0&&(s.length===0||s.some(
be.XA)),x=n.filter(S=>r.includes(S));if(!(!d||!p||x.length===0))throw new f.Nj(`This would cut the runner's uplink (${x.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Vt(e,t,{site:s,inWorkflow:n}){const{scope:r,uplinks:d}=await Wt(s,t);n&&s.kind==="local"&&Yt(e,r,d);const p=async(H,Q,se)=>{
await s.host.need(H,"root");const q=se.kind==="redirect"?["lo"]:r.interfaces;return{mechanism:Q,steps:[se],demand:{interfaces:q,aim:{ports:r.ports,addresses:r.addresses}}}};if(e.partition)return p(["n\
ft"],"nftables",{kind:"filter",scope:r,effect:e});const x=await p(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:r,effect:e});if(e.rate||await Ht(s.host))return x;if(e.loss)return p(["nft"],"nftables",
{kind:"filter",scope:r,effect:e});const S=r.interfaces.includes("lo")&&r.addresses.length===0;if(e.latency&&s.kind==="local"&&S&&r.ports.length>0)return p(["nft","ss"],"relay behind an nftables redire\
ct",{kind:"redirect",ports:r.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const I=e.latency?" Without it, latency works on this machine's loopback `ports` (with no `external_ta\
rgets`), or on a `dependency`.":"";throw new f.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-\
$(uname -r).${I}`)}function Qt({ports:e,external_targets:t,peer:s,interface:n}){const r=[...t??[],s?.service??s?.selector??[]].flat();return[r.length>0?` to ${r.join(", ")}`:"",e?` on port ${e.join(",\
 ")}`:"",n?` on ${n}`:""].join("")}function De(e){const t=s=>s;return l({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:C,shape:{...e.shape,...Gt,..."relayed"in e&&nt},
mistakes(s,n){const r=t(s);return[...Jt(r,e.effect(r),n),...e.mistakes?.(r)??[]]},describe(s){const n=t(s),{peer:r}=n,{latency:d,jitter:p=0}=e.effect(n),x=d&&(d+p)*(n.direction==="both"?2:1),S=e.summary(
n),I=rt(S,n);if(I)return{...I,demand:{...I.demand,latency:x}};const H=ct(n),Q={latency:x,interfaces:H.interfaces,namespaces:r?.namespace?[r.namespace]:[],services:[r?.service??[],H.addresses.filter(q=>!(0,be.
Ap)(q))].flat()},se=r?{...H,addresses:[...H.addresses,JSON.stringify(r)]}:H;return{summary:S+Qt(n),demand:Q,scope:se}},async plan(s,n){const r=t(s),{site:d}=n,p=e.effect(r),x=(r.proxy??r.dependency)!==
void 0&&e.relayed?.(r);if(x)return at(r,x);const{direction:S,peer:I,interface:H,external_targets:Q}=r,se=d.kind==="kubernetes"?await Rt(p,{direction:S,peer:I,device:H,externalTargets:Q},{...n,site:d}):
await Vt(p,ct(r),{...n,site:d}),q=p.partition?.action==="drop"||(p.loss??0)>=zt;return{...se,traits:{dropsPackets:q}}}})}const Xt=De({use:"Narrow a link, to test large responses, streaming and back-pr\
essure.",example:{rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,y.oe)(1e3,5e10).describe("Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({
rate:e}),relayed:({rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,y.cY)(e)}`}),Zt=We({use:"Reset the open connections to a dependency, as its restart or a load balancer would,\
 to test a pool's recovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,y.p0)(100,y.d_).optional().describe("How often. Default: once, at the start")},effect:({
every:e})=>({kind:"reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,y.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?{}:{once:!0,instant:!0}})}),qt=De({use:"Flip bi\
ts in packets, to test checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},shape:{corrupt:(0,y.KN)(1e-5,1).describe("Th\
e share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,y.l9)(e)} of packets corrupted`}),es=De({use:"Deliver packets twice, to test that UDP consumers are idempot\
ent.",example:{duplicate:"10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,y.KN)(1e-5,1).describe("The share of packets, in %")},effect:({duplicate:e})=>({duplicate:e}),
summary:({duplicate:e})=>`${(0,y.l9)(e)} of packets duplicated`});var dt=o(35703);const ts=/^(content-length|transfer-encoding|connection)$/i,ss=We({use:"Make an HTTP or HTTPS dependency answer with e\
rrors, to test retries and circuit breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},shape:{status:(0,a.nd)(200,599).prefault(
503).describe("The status to answer with"),percent:(0,y.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,a.wC)("a path that starts with /",/^\/\S*$/).optional().describe(
"A path prefix, or a pattern with `*`"),headers:(0,Je.G)("payload",dt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:dt.rf.optional().describe("Of the answer: text, or a map or l\
ist to send as JSON")},mistakes:({headers:e={}})=>Object.keys(e).filter(t=>ts.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:s,headers:n={},body:r})=>({
kind:"http_error",status:e,share:t,path:s,headers:n,body:r}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,y.l9)(t)} of requests${s?` to ${s}`:""}`}),ns=De({use:"Slow a dependency down, to tes\
t timeouts, fallbacks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,y.ZK)(.01,12e4).describe("Added to each round trip"),jitter:(0,y.
ZK)(0,12e4).optional().describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({latency:e,jitter:t})=>({
latency:e,jitter:t}),relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,y.a3)(e)}${t?` \xB1 ${(0,y.a3)(t)}`:""}`}),os=De({use:"Lose packets,\
 to test retries and tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,y.KN)(1e-5,1).describe("The share of packets, in %")},effect:({
loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,y.l9)(e)} of packets lost`}),rs=We({use:"Let a dependency do the work, then lose its answer and reset the connection, to test that retries are safe.",evidence:"\
answers thrown away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,y.KN)(1e-4,1).prefault(20).describe("The share of answers, in %")},effect:({percent:e})=>({
kind:"lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,y.l9)(e)} of the answers`}),as=De({use:"Cut a dependency off, to test fallbacks, circuit breakers and reconnection.",example:{action:"reje\
ct",ports:[6379]},shape:{action:(0,a.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,direction:t})=>({partition:{action:e,
direction:t}}),relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),is=l({use:"Kill a process, to test that its supervisor brin\
gs it back, and how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:U,confirm:!0,shape:{...E,signal:N},mistakes:T,describe:e=>({summary:`\
SIG${e.signal} to ${X(e)}`,demand:c(e)}),plan:(e,t)=>V(e,t,({label:s,as:n,family:r,inState:d,send:p,victims:x})=>{const S=d("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:x,
steps:[{kind:"shell",what:`the kill of ${s}`,run:[(0,m.sh)(`${S} || { echo "it had already ended" >&2; exit 1; }
${p(e.signal)}`,n)],undo:[],stops:{pids:r.map(({pid:I})=>I),as:n},meter:{read:(0,m.sh)(`if ${S}; then echo "the process outlived the signal"; exit 1; fi`,n),shows:`${s} ended`}}]}})}),cs="look() { rea\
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
exit 0`;function ps({label:e,as:t,family:s},n){const r=`/tmp/chaos-action-${n}`,d=`${r}/stopped`,p=(...q)=>(0,m.sh)([cs,...q].join(`
`),t),x=s.toSorted((q,he)=>Number(q.born)-Number(he.born)||q.pid-he.pid),S=x.map(({pid:q,born:he})=>`look ${q} && [ "$born" = ${he} ]`),I=`${S[0]} && [ "$state" = T ]`,H=p(ls(d),hs,ds(s.map(({pid:q})=>q)),
`mkdir -m 700 ${r} && touch ${d} || exit`,"tree=none threads=",...x.map(({pid:q},he)=>`${S[he]} && stop ${q}`),us),Q=p(lt(d),`if [ -e ${d} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${r}`),se=p(lt(d),`${I} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS\
]')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[H],undo:[Q],stops:{pids:s.map(({pid:q})=>q),as:t},gone:p(
`[ ! -e ${r} ] && ! { ${I}; }`),meter:{read:se,shows:`${e} was stopped`}}}const fs=l({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answe\
rs.",evidence:"process state",example:{port:6379},sites:U,shape:E,mistakes:T,describe:e=>({summary:`pause ${X(e)}`,demand:c(e)}),plan:(e,t)=>V(e,t,s=>({steps:[ps(s,t.tag)]}))}),ms=new Map([["cpu_stres\
s",ht],["memory_exhaust",wt],["disk_stress",mt],["disk_fill",ft],["network_latency",ns],["network_loss",os],["network_corrupt",qt],["network_duplicate",es],["network_bandwidth",Xt],["network_partition",
as],["connection_reset",Zt],["lost_reply",rs],["http_error",ss],["process_pause",fs],["process_kill",is],["container_pause",K],["container_kill",j],["pod_kill",Ct],["pod_failure",jt],["chaos_mesh",Dt],
["traffic_spike",_t],["command",oe]])}),4216:((ce,Y,o)=>{o.d(Y,{_q:()=>f,jn:()=>m,lz:()=>l});const f=U=>({connections:`${U}.connections`,calls:`${U}.calls`}),m={interval:500,lag:0,rate:!0},l=U=>`traff\
ic to ${U}`}),82562:((ce,Y,o)=>{o.d(Y,{Hn:()=>b,Ji:()=>U,Jr:()=>l,MP:()=>C,NY:()=>k,Wz:()=>M,Zm:()=>A,i:()=>m,q6:()=>v});var f=o(30012);const m=({success_criteria:_})=>_.filter(g=>g.subject!==void 0),
l=({checks:_},g)=>_.filter(({when:R})=>R.includes(g)),U=({checks:_})=>_.filter(({when:g})=>g.some(R=>R!=="baseline")),C=({probes:_})=>_.filter(g=>g.kind==="request"&&g.verifies),A=_=>`${_}: every ackn\
owledged write is read back`,k=({setup:_,compose:g})=>_.length>0||g!==void 0,b=({duration:_,range:g})=>_*(0,f.JS)(g),M=2e4,v=(_,g)=>_.start_after<g.start_after+g.duration&&g.start_after<_.start_after+
_.duration}),23689:((ce,Y,o)=>{o.d(Y,{$g:()=>L,N6:()=>v,OE:()=>h,PZ:()=>P,Vr:()=>W,Z5:()=>F,hE:()=>R,ic:()=>E,oR:()=>u,yP:()=>g});const f=" to ",m="*",l=80,U="the same path",C=String.raw`undefined|null|nil|nan|none|\[object(?:%20|\+| )object\]`,
A=new RegExp(`^(${C}|0[0-]*|-1|)$`,"i"),k=new RegExp(`[?&]((err|fail)\\w*(=|&|$)|\\w*id=(${C})?(&|$))`,"i"),b=/(^|[/?])(errors?|fail(ed|ure)?|sorry|oops|maintenance|unavailable)($|[/.?,])/i,M=/(^|[/._ -])((log[-_]?(in|on)|sign[-_]?in|sso|sessions?\/new)($|[/.?,])|auth(ori[sz]e)?\/?($|[.?,]))/i,
v=i=>/^3\d\d( to |$)/.test(i),_=i=>v(i)?i.split(f)[1]:void 0,g=i=>M.test(_(i)??""),R=i=>b.test(_(i)??""),h=i=>/^30[18]( to |$)/.test(i)||_(i)===U,a=i=>!A.test(i)&&!b.test(i)&&!M.test(i),w=i=>/\d/.test(
i)&&!A.test(i)?m:i;function W(i,N,z){if(!URL.canParse(N,z))return`${i}${f}no valid URL`;const X=new URL(z),c=new URL(N,X),T=c.protocol!==X.protocol&&c.pathname===X.pathname,D=c.pathname===`${X.pathname}\
/`||X.pathname===`${c.pathname}/`;if(c.hostname===X.hostname&&i!==303&&(T||D)&&c.search===X.search)return`${i}${f}${U}`;const G=(c.host===X.host?"":c.host.replace(/[^.]+(?=\..*[a-z])/g,w))+c.pathname.
split("/").map(w).join("/");return`${i}${f}${G.slice(0,l)}${k.test(c.search)?"?error":""}`}function L(i){const[N,...z]=i.filter(X=>_(X)!==void 0);return N&&[N,...z.map(_)].join(", ")}const F=i=>i.replace(
/(?<=\/[^/,]+\/)[^/?,]+/g,N=>a(N)?m:N),P=i=>v(i)?i.slice(0,3):i,u=i=>R(i)||g(i)||(_(i)??"").split(/[/?,]/).some(N=>N!==""&&A.test(N));function E(i,N){const[z,X]=[i,N].map(T=>_(T)?.split(/[/?,]/));if(!z||
!X||N===F(i))return!0;const c=(T="",D)=>D===T||D===m&&a(T);return z.length===X.length&&z.every((T,D)=>c(X[D],T))}}),32528:((ce,Y,o)=>{o.d(Y,{TS:()=>M,YP:()=>_,_y:()=>b,b3:()=>g,wR:()=>v});var f=o(88532),
m=o(82562),l=o(7722),U=o(92413),C=o(35703),A=o(97104);const k=(0,l.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function b(R){const h={name:k.optional().describe("Default: its type"),...R.
shape},a=(0,l.HP)({type:l.n8,...h}).transform((w,W)=>{const L=R.mistakes?.(w)??[];for(const u of L)W.issues.push({code:"custom",input:w,...u});if(L.length>0)return f.tm;const F=w,P=F.type.toLowerCase();
return{...R.build(w),name:F.name?.replace(/\s+/g," ")??P,type:P}});return{...R,shape:h,schema:a}}const M=(0,A.Ed)(.01,m.Wz).prefault(50).describe("Requests a second"),v=(0,A.p0)(1,3e5).prefault("2s").
describe("A request that takes longer has failed"),_=(0,A.p0)(100,36e5).prefault("1s").describe("The time between two samples"),g=(0,U.G)("secret",C.Wt).optional().describe("Never written to a log or \
report")}),2417:((ce,Y,o)=>{o.d(Y,{$A:()=>R,AD:()=>E,D3:()=>N,Dx:()=>T,Gi:()=>V,I4:()=>P,Vb:()=>u,XG:()=>G,YD:()=>i,c_:()=>Z,fg:()=>B,iM:()=>z,tM:()=>D});var f=o(88343),m=o(88532),l=o(7722),U=o(92413),
C=o(35703),A=o(97104),k=o(82562),b=o(80003),M=o(32528),v=o(11848),_=o(62397),g=o(94300);const R=["uuid","n"],h=(0,l.HP)({header:l.n8}),a=f.L5J().transform(($,j)=>{const K=(0,l.u4)($)?h.safeParse($):v.
U1.safeParse($);return K.success?K.data:(j.issues.push(...K.error.issues),m.tm)}).meta({type:["string","object"]}),w=(0,C.Ed)($=>(0,g.VE)((0,l.aB)($))),W={name:l.n8.optional(),url:(0,U.G)("host",l.n8),
..._.zE,body:w.optional(),timeout:(0,A.p0)(1,3e5).optional(),retries:(0,l.nd)(0,10).prefault(0),ca:_.A0.ca,insecure:_.A0.insecure.unwrap().optional()},L={...W,capture:(0,l.Tj)(a).optional()},F=(0,l.HP)(
{...L,verify:l.Jt.optional()}),P={base_url:l.q3.optional().describe("Goes before each step's `url` that starts with /"),headers:M.b3,login:(0,l.p_)((0,l.HP)(L),{max:10}).prefault([]).describe("Steps t\
hat run once for all journeys, and again when they are refused"),steps:(0,l.p_)(F,{min:1,max:20}).describe("The requests of one journey"),verify:(0,l.HP)(W).optional().describe("A request that reads o\
ne write back, after recovery"),rate:(0,A.Ed)(.01,k.Wz).prefault(10).describe("Journeys a second"),timeout:M.wR.describe("A journey that takes longer has failed"),..._.A0},u=({name:$,method:j,url:K})=>$??
`${j} ${K.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,E=({method:$})=>["GET","HEAD","OPTIONS"].includes($),i=({expect:$})=>$?.status?.every(j=>/^[45]/.test(j))===!0,N=$=>!E($)&&!i($)&&$.verify!==!1;function z($,j){
const K=(0,g.rG)($)!==void 0,y=K?"":$,oe=j&&(K||$.startsWith("/"))?j.replace(/\/$/,"")+y:$,[,ne="",ie=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(oe)??[];return URL.canParse(ne)?{origin:new URL(
ne),rest:ie.startsWith("/")?ie:`/${ie}`}:void 0}const X=({url:$,headers:j={},body:K,expect:y})=>[[["url"],$],...Object.entries(j).map(([oe,ne])=>[["headers",oe],ne]),[["body"],K],[["expect","body"],y?.
body],...(y?.json??[]).map(({path:oe,value:ne})=>[["expect","json",oe.text],(0,l.aB)(ne)])].flatMap(([oe,ne])=>(0,g.wX)(ne).map(ie=>[[...oe],ie])),c=$=>$.flatMap(({capture:j={}})=>Object.keys(j)),T=$=>[
...R,...c($.steps)];function D($){const j=T($),K=$.verify?X($.verify).filter(([,y])=>j.includes(y)):[];return{all:K.map(([,y])=>y),sent:K.flatMap(([[y],oe])=>y==="expect"?[]:oe)}}function B($,j){const K=$.
steps[j];if(!K||!N(K))return!1;const y=$.steps.findIndex((ne,ie)=>ie>j&&N(ne)),oe=c($.steps.slice(j,y===-1?void 0:y));return D($).sent.some(ne=>oe.includes(ne))}function G({login:$,steps:j,verify:K}){
const y=[...j,...K?[K]:[]].flatMap(({url:ne,headers:ie={}})=>[...Object.entries(ie),...new URLSearchParams(ne.replace(/^[^?]*/,""))].flatMap(([ae,O])=>(0,b.eh)(ae)?(0,g.wX)(O):[])),oe=ne=>y.includes(ne)||
(0,b.eh)(ne)||/jwt|session/i.test(ne);return[...c($),...c(j).filter(oe)]}function Z($){const{verify:j,steps:K}=$;if(!j)return[];const y=K.find(({retries:ne},ie)=>ne>0&&B($,ie)),oe=j.expect?"its status":
"a 404 or an empty answer";return[!j.expect?.json&&j.expect?.body===void 0&&`finds a lost write only by ${oe}, and no doubled one. Give its \`verify\` an \`expect.json\`.`,y&&`retries ${u(y)}, and rea\
ds back only what the last try made, so one retry makes the run inconclusive. Have \`verify\` read by the journey's own {{uuid}}.`].filter(ne=>typeof ne=="string")}function V($){const j=(0,_.rl)($),K=(ae,O)=>j.
push({path:ae,message:O}),y=[...["login","steps"].flatMap(ae=>$[ae].map((O,J)=>[[ae,J],O])),...$.verify?[[["verify"],$.verify]]:[]],oe=c(y.map(([,ae])=>ae)),ne=(ae,O,J)=>{if(!J.includes(O)){if(oe.includes(
O))return K(ae,`needs {{${O}}} before it is captured. Capture it in an earlier step.`);K(ae,`needs {{${O}}}, which nothing captures.${(0,l.ZA)(O,[...J,...oe])} The names here are ${J.join(", ")}.`)}},
ie=[...R];for(const[ae,O]of y){for(const[J,re]of X(O))ne([...ae,...J],re,ie);for(const J of(0,_.rl)(O))K([...ae,...J.path],J.message);z(O.url,$.base_url)||K([...ae,"url"],"must be a URL with a fixed h\
ost, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const J of c([O]))(R.includes(J)||!/^[a-z_]\w*$/i.test(J))&&K([...ae,"capture",J],"cannot be captured. Give it a \
name of letters and digits, other than uuid and n."),ie.push(J)}for(const[ae,O]of Object.entries($.headers??{}))for(const J of(0,g.wX)(O))ne(["headers",ae],J,[...R,...c($.login)]);for(const[ae,O]of $.
steps.entries())O.verify!==void 0&&(!$.verify||E(O)||i(O))&&K(["steps",ae,"verify"],"is only for a step that writes, in a flow with a `verify`. Remove it.");if($.verify){const ae=T($);$.steps.some(N)?
X($.verify).some(([,O])=>ae.includes(O))||K(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write."):K(["verify"],"has no write to read b\
ack. Give a step a `method` such as POST.")}return j}}),94300:((ce,Y,o)=>{o.d(Y,{Bq:()=>F,Oe:()=>R,SJ:()=>h,VE:()=>L,r:()=>W,rG:()=>M,us:()=>k,wX:()=>b});var f=o(7722),m=o(35703),l=o(11848),U=o(62397);
const C=/\{\{\s*([^{}]*?)\s*\}\}/g,A=/^\{\{\s*(\w+)\s*\}\}$/;class k extends Error{}const b=(P="")=>[...P.matchAll(C)].map(([,u=""])=>u),M=P=>A.exec(P)?.[1];function v(P,u){const E=P.split(C);if(E.length===
1)return()=>P;const i=E.map((N,z)=>E.filter((X,c)=>c<z&&c%2===0).join(""));return N=>E.reduce((z,X,c)=>z+(c%2?u(N[X],i[c]??""):X),"")}const _=P=>encodeURIComponent(Buffer.from((0,l.e1)(P)).toString()).
replace(/^\.\.?$/,u=>"%2E".repeat(u.length)),g=P=>v(P,l.e1),R=P=>v(P,_),h=P=>v(P,u=>{if(!(0,m.FX)((0,l.e1)(u)))throw new k("a captured value cannot go in a header");return(0,l.e1)(u)}),a=(P,u)=>(u.replace(
/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,l.e1)(P)).slice(1,-1):(0,f.aB)(P),w=P=>(0,l.e1)(P).replace(/[<>&"']/g,u=>`&#${u.charCodeAt(0)};`);function W(P,u=""){return u.includes("x-www\
-form-urlencoded")?v(P,_):u.includes("json")||(0,U.gw)(P)?v(P,a):v(P,u.includes("xml")||P.trimStart().startsWith("<")?w:l.e1)}const L=P=>P.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function F(P,u){
if(Array.isArray(P))return P.map(i=>F(i,u));if((0,f.u4)(P))return Object.fromEntries(Object.entries(P).map(([i,N])=>[i,F(N,u)]));if(typeof P!="string")return P;const E=M(P);return E===void 0?g(P)(u):u[E]}}),
32193:((ce,Y,o)=>{o.d(Y,{F:()=>F});var f=o(23689),m=o(38522),l=o(87206);const U=64*2**20,C={finishFlush:m.constants.Z_SYNC_FLUSH,maxOutputLength:U},A=P=>(0,m.brotliDecompressSync)(P,{...C,finishFlush:m.
constants.BROTLI_OPERATION_FLUSH}),k=P=>(0,m.unzipSync)(P,C),b=P=>(0,m.inflateRawSync)(P,C),M=new Map([["br",[A]],["gzip",[k]],["x-gzip",[k]],["deflate",[k,b]]]);class v{isPartial=!1;unpackers;kept=[];size=0;constructor(u=""){
this.unpackers=M.get(u.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(u,E){if(this.size>=E){this.isPartial=!0;return}this.kept.push(u),this.size+=u.length}bytes(){const u=Buffer.
concat(this.kept);for(const E of this.unpackers)try{return E(u)}catch(i){(0,l.$N)(i)==="ERR_BUFFER_TOO_LARGE"&&(this.isPartial=!0)}return u}}const _=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class g{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(u){
const E=this.decoder.decode(u,{stream:!0});if(E==="")return[];const i=E.slice(this.endedInReturn&&E.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=E.endsWith("\r"),i[0]=this.line+(i[0]??""),this.line=i.pop()??"",i.flatMap(N=>this.take(N)??[])}take(u){if(u==="")return this.finish();const[,E,i=""]=/^(event|data)(?:: ?(.*))?$/s.
exec(u)??[];E==="event"&&(this.type=i),E==="data"&&this.data.push(i)}finish(){const{type:u,data:E}=this;this.type="",this.data=[];const i=E.join(`
`);if(u.toLowerCase()==="error")return{isError:!0,data:i};const N=u===""||u==="message"?i.trim():u;return E.length===0||N===""||_.test(N)?void 0:{isError:!1,data:i}}}var R=o(11848);const h=16*1024,a=Buffer.
alloc(0),w=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,W=/^text\/event-stream/i;function L(P,u){const E=P.findIndex((i,N)=>N%2===0&&i.length===u.length&&String(i).toLowerCase()===u);return E===-1?
void 0:String(P[E+1])}class F{expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;charset="utf8";text;body;tail=a;events;event;constructor(u,E,i){
this.expected=u,this.asked=E,this.done=i}onHeaders(u,E){const{expected:i}=this;this.status=u,this.raw=E,this.failed=i.status?!i.status.test(String(u)):u>=400,this.isTolerated=!this.failed&&u>=300&&i.listsSuccess===
!0;const N=L(E,"content-type")??"";this.endless=W.test(N),this.endless&&u<300&&u!==204&&!this.failed&&this.asked.request.method!=="HEAD"&&(this.events=new g),w.test(N)&&(this.charset="latin1"),i.text!==
void 0&&this.isChecked&&(this.text=Buffer.from(i.text,this.charset),this.lacksText=!0),u>=300&&u<400&&(this.location=L(E,"location")),(this.failed||this.text||this.events||this.isKeptWhole)&&(this.body=
new v(L(E,"content-encoding")))}onData(u){const{body:E}=this;return E?(E.add(u,this.isKeptWhole||E.isPacked&&!this.failed?U:h),E.isPacked?this.endless&&(this.tail=a,this.events&&=new g,this.search(E.bytes())):
this.search(u),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1):this.endless}onComplete(){this.isComplete=!0;const{status:u,failed:E,location:i,body:N}=this;this.lacksText&&
N?.isPacked&&!this.endless&&this.search(N.bytes());const z=this.isChecked?this.flaw():void 0,X=E||z!==void 0;this.isAsExpected=!X;const{origin:c,request:T}=this.asked;i!==void 0&&(this.redirect=(0,f.Vr)(
u,i,c+T.path));const D=X||this.isTolerated?void 0:this.redirect;this.done({name:D??`${u}${z?` ${z}`:""}`,failed:X,detail:X||i!==void 0?this.excerpt:void 0})}onError(u){this.done({name:u,failed:!0})}headers(u){
return this.raw.flatMap((E,i)=>i%2===0&&String(E).toLowerCase()===u?String(this.raw[i+1]):[])}json(){return this.parsed??={json:(0,R.qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},
this.parsed.json}excerpt=()=>this.location===void 0?this.body?.bytes().toString(this.charset,0,h)??"":`Location: ${this.location.replace(/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.
event&&(!this.text||this.expected.json!==void 0)}get isChecked(){return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.expected.json!==void 0||this.expected.keepsBody===!0}search(u){const{
text:E}=this;if(E&&this.lacksText){const i=Buffer.concat([this.tail,u]);this.lacksText=!i.includes(E),this.tail=i.subarray(-E.length)}for(const i of this.events?.read(u)??[])(i.isError&&E?this.lacksText:
!this.event)&&(this.event=i)}flaw(){const u=this.expected.json?.find(({path:i,value:N})=>!(0,R.ie)(i.find(this.json()),N)),E=this.isKeptWhole?u!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;
return this.event?.isError?this.defect="with an error event":this.awaitsEvent?this.defect="with no event":E&&this.body?.isPartial&&(this.defect=`with over ${U/2**20} MB, too much to read`),this.defect??
(this.lacksText?"without the expected text":u&&`with another ${u.path.text}`)}}}),34481:((ce,Y,o)=>{o.d(Y,{L:()=>v,Y:()=>k});var f=o(87206),m=o(42191),l=o(33616);const U=1500,C=2**20,A=/^HTTP\/1\.\d 100[ \r]/;
function k({username:_,password:g}){const R=Buffer.from(unescape(`${_}:${g}`),"latin1").toString("base64");return _||g?`Basic ${R}`:void 0}function b(_,g){const R=_.read.bind(_);return _.read=h=>{const a=R(
h);for(let w=0;a&&g()&&A.test(a.toString("latin1",w,w+13));)a.write("102",w+9),w=a.indexOf(`\r
\r
`,w)+4;return a},_}function M(_,g,R,h){const a=`${_.hostname}:${(0,l.HM)(_)}`;return(w,W)=>g.connect({path:a,headers:[...R,"host",a]},(L,F)=>{if(L)return W(L,null);if(F.statusCode===200)return h({...w,
httpSocket:F.socket},W);F.socket.destroy(),W(new Error(`${F.statusCode} from the proxy`),null)})}async function v(_,g,R,{cwd:h,env:a}){(await Promise.resolve().then(o.t.bind(o,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:W,Client:L}=await o.e(752).then(o.t.bind(o,24371,19)),F=W({ca:g.ca&&(0,m.RZ)(g.ca,h),rejectUnauthorized:!g.insecure,timeout:R}),P=(0,l.
iJ)(_,a),u=P&&k(P),E=u?["proxy-authorization",u]:[],i=_.protocol==="http:"?P:void 0,N=c=>{if(!i)return c;const T=c.headers.some((D,B)=>B%2===0&&D==="host")?[]:["host",_.host];return{...c,path:_.origin+
c.path,headers:[...c.headers,...T,...E]}};function z(){const c=P&&!i?new L(P.origin):void 0,T=c?M(_,c,E,F):F,D=(V,$)=>T(V,(j,K)=>{if(j)return $(j,null);const y=b(K,()=>Z.awaitsHead);$(null,y)}),B={headersTimeout:0,
bodyTimeout:0,keepAliveTimeout:U,maxHeaderSize:C},G=new L((i??_).origin,{connect:D,...B}),Z={client:G,awaitsHead:!1,destroy:()=>{Promise.all([G.destroy(),c?.destroy()])}};return Z}const X=[];return{send(c,T){
const D=X.pop()??z();let B=!1;return D.awaitsHead=!0,D.client.dispatch(N(c),{onConnect(){},onHeaders(G,Z){return D.awaitsHead=G<200,G>=200&&T.onHeaders(G,Z),!0},onData(G){return B||!T.onData(G)||(B=!0,
T.onComplete(),queueMicrotask(D.destroy)),!0},onComplete(){B||(X.push(D),T.onComplete())},onError(G){if(B)return;D.client.destroyed||X.push(D);const Z=(0,f.$N)(G);T.onError(Z===void 0||Z.startsWith("U\
ND_")?G.message:Z)}}),D.destroy},close:()=>X.splice(0).forEach(c=>c.destroy())}}}),11848:((ce,Y,o)=>{o.d(Y,{U1:()=>M,bE:()=>v,e1:()=>g,ie:()=>R,qF:()=>_});var f=o(57975),m=o.n(f),l=o(50393),U=o(88343),
C=o(87206),A=o(7722),k=o(92413);function b(h){try{const a=(0,l.wE)(h.trim());return{text:h.trim(),find(w){const W=w===void 0?[]:a.query(w).values();return W.length>1?W:W[0]}}}catch(a){const w=(0,C.bD)(
a).replace(/ \('.*$/s,"");throw new A.FQ(`"${h}" is not a JSONPath (${w}). Write it like $.items[0].id.`)}}const M=(0,A.Uy)("a JSONPath such as $.id",b),v=(0,k.G)("payload",U.g1P(U.YjP(),U.L5J(),{error:'\
must be a map of "JSONPath: value" pairs.'}).refine(h=>Object.keys(h).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform((h,a)=>Object.entries(h).flatMap(([w,W])=>{
try{return{path:b(w),value:W}}catch(L){return a.issues.push({code:"custom",input:w,path:[w],message:(0,C.bD)(L)}),[]}})));function _(h){const a=/\d{16}/.test(h)?h.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,
w=>/^-?\d{16,}$/.test(w)?JSON.stringify(A.rv+w):w):h;try{return JSON.parse(a.replace(/^\uFEFF/,""))}catch{return}}const g=h=>typeof h=="string"?h.replace(A.rv,""):(0,A.aB)(h);function R(h,a){return h===
void 0?!1:typeof h=="object"||typeof a=="object"?(0,f.isDeepStrictEqual)(h,a):typeof h=="string"&&typeof a=="number"?h.trim()!==""&&Number(h)===a:g(h)===g(a)}}),62397:((ce,Y,o)=>{o.d(Y,{A0:()=>v,EV:()=>W,
KI:()=>w,gw:()=>h,iY:()=>a,rl:()=>R,zE:()=>M});var f=o(94131),m=o(7722),l=o(92413),U=o(35703),C=o(32528),A=o(34481),k=o(11848);const b=(0,m.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),M={method:(0,m.
yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:C.b3,body:U.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,m.HP)({status:(0,m.h9)(b).optional(),
body:(0,l.G)("payload",m.Qq).optional(),json:k.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400), text that the `body` contains, and `json`, a map f\
rom JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. If none is, redirects must lead [where they did in the baseline](verdict.md#redirects)")},v={ca:(0,l.G)("file",m.Qq).optional().
describe("A PEM certificate to trust, or the path of one"),insecure:m.Jt.prefault(!1).describe("Do not check the server's certificate")},_=["transfer-encoding","keep-alive","upgrade","expect"];function g(L,F,P=""){
const u=Buffer.byteLength(P);return L==="content-length"&&F!==String(u)?`is not the body's length, which is ${u}. Remove it: it is set for you.`:_.includes(L)||L==="connection"&&!/^(close|keep-alive)$/i.
test(F)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}const R=({headers:L={},body:F})=>Object.entries(L).flatMap(([P,u])=>{const E=g(P.toLowerCase(),u,F);return E?[{path:[
"headers",P],message:E}]:[]}),h=(L="")=>/^\s*(\[|\{(?!\{))/.test(L);function a(L,F,...P){const u=(0,A.Y)(L),E=P.flatMap((i={})=>Object.entries(i)).map(([i,N])=>[i.toLowerCase(),N]);return{"user-agent":f.
_O,...u&&{authorization:u},...h(F)&&{"content-type":"application/json"},...Object.fromEntries(E)}}const w=({status:L=[]}={})=>L.some(F=>F.startsWith("2")),W=({status:L,body:F,json:P}={})=>({status:L&&
new RegExp(L.join("|").replace(/x/gi,".")),listsSuccess:w({status:L}),text:F,json:P})}),91851:((ce,Y,o)=>{o.d(Y,{_:()=>ie,u:()=>ae});var f=o(7722),m=o(21579),l=o(32528);const U=(0,l._y)({use:"Runs a s\
hell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{run:f.K$.describe("Run by `sh -e`"),interval:l.YP,timeout:l.wR},build:({run:O,interval:J,
timeout:re})=>({kind:"request",rate:1e3/J,timeout:re,open:ee=>Promise.resolve({send(de){const te=ee.launch(O),pe=()=>{te.stop(0)};return te.exited.then(le=>{const fe=le!==0;de({name:`exit ${le}`,failed:fe,
detail:fe?()=>(0,m.aN)(te.output()).error??"":void 0}),pe()}),pe},close(){}})})});var C=o(33616),A=o(2417),k=o(62397);const b=(0,l._y)({use:"Makes journeys of several requests at a fixed rate. [Flows]\
(flows.md) has the keys of a step.",kind:"request",shape:A.I4,mistakes:A.Gi,build(O){const J=O.steps.map(re=>{const ee=(0,A.iM)(re.url,O.base_url)?.origin??new URL(re.url),de=re.expect?.status!==void 0;
return{name:(0,A.Vb)(re),host:(0,C.w4)(ee),port:(0,C.HM)(ee),expectsStatus:de}});return{kind:"request",rate:O.rate,timeout:O.timeout,host:J[0]?.host,port:J[0]?.port,steps:J,judgesRedirects:O.steps.some(
({expect:re})=>!(0,k.KI)(re)),doubts:(0,A.c_)(O),verifies:O.verify!==void 0,open:async(re,ee)=>(await o.e(758).then(o.bind(o,40758))).openJourneys(O,re,ee)}}});var M=o(32193),v=o(34481);const _=(0,l._y)(
{use:"Sends requests at a fixed rate.",kind:"request",shape:{url:f.q3.describe("Redirects are not followed"),...k.zE,rate:l.TS,timeout:l.wR,...k.A0},mistakes:k.rl,build(O){const{rate:J,timeout:re,method:ee,
body:de}=O,te=new URL(O.url),pe={path:te.pathname+te.search,method:ee,headers:Object.entries((0,k.iY)(te,de,O.headers)).flat(),body:de},le=(0,k.EV)(O.expect),fe={origin:te.origin,request:pe};return{kind:"\
request",rate:J,timeout:re,host:(0,C.w4)(te),port:(0,C.HM)(te),path:te.pathname,expectsStatus:le.status!==void 0,judgesRedirects:!le.listsSuccess,async open(me){const $e=await(0,v.L)(te,O,re,me);return{
send(ye){const ge=new M.F(le,fe,ye),ve=$e.send(pe,ge);return ve.waitsFor=()=>ge.awaitsEvent?`${ge.status} with no event`:"",ve},close:()=>$e.close()}}}}});var g=o(88343),R=o(87206),h=o(81670),a=o(97104),
w=o(86828);const W=3e5,L=36e5;function F(O,J){const re=[];return w.K3D.parse(O).iterate({enter({name:ee,from:de,to:te}){J(ee)&&re.push(O.slice(de,te))}}),re}function P(O){const J=F(O,te=>te==="VectorS\
elector").map(te=>te.replace(/^(\w+\s*\(\s*)+/,"")),re=te=>O.replace(/\s/g,"").includes(`${te}(`),ee=te=>/^\s*with\s*\(/i.test(O)&&new RegExp(`[(,]\\s*${/^\w*/.exec(te)?.[0]}\\s*=`).test(O),de=te=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.
test(te);return[...new Set(J)].filter(te=>de(te)&&!re(te)&&!ee(te))}const u=/^(["'`]?)__name__\1\s*=/;function E(O){const[J]=/^[\w:.]+/.exec(O)??[];if(J)return J;const re=w.K3D.parse(O).topNode.getChild(
"VectorSelector")?.getChild("LabelMatchers"),ee=pe=>(re?.getChildren(pe)??[]).map(({from:le,to:fe})=>O.slice(le,fe)),de=[...ee("UnquotedLabelMatcher"),...ee("QuotedLabelMatcher")],te=[...ee("QuotedLab\
elName"),...de.filter(pe=>u.test(pe))];return te.length>0?`{${te.join()}}`:O}function i(O){const re=F(O,ee=>ee==="MatrixSelector"||ee==="SubqueryExpr").map(ee=>/\[\s*([\w.]+)[^[]*$/.exec(ee)?.[1]??"");
return Math.max(0,...re.map(ee=>(0,a.sQ)(ee,{long:!0})||0))||void 0}const N=(O,J)=>`last_over_time(${O}[${Math.ceil(J)+1}ms])`,z=O=>`count(${N(E(O),L)})`,X=(O,J)=>`count(${O} unless ${N(O,J)})`,c="up \
== 0 or max by (job) (up) == 0",T=(O,J)=>`count(${N(O,J+W)} and on (job, instance) (${c})) unless count(${O})`,D=15e3,B=5e3,G={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},
Z=g.Ikc({data:g.L5J().optional(),error:g.KCZ([g.YjP(),g.Ikc({message:g.YjP()}).transform(({message:O})=>O)]).optional(),warnings:g.YOg(g.YjP()).nullish(),isPartial:g.zMY().optional()});function V({status:O,
data:J},re){let ee={};try{ee=(0,h.Wp)(Z,J)}catch{}if(O!==200||!(0,f.u4)(ee.data))throw new Error(`${re} answered ${O} without a result: ${ee.error??"check the URL and the headers"}`);const de=ee.warnings?.
find(te=>!te.startsWith("PromQL "));if(de??ee.isPartial)throw new Error(`${re} answered only in part${de?`: ${de}`:""}`);return ee.data}function $(O){let J;O.resultType==="vector"?J=O.result.map(ee=>ee.
value??[0,"NaN"]):O.resultType==="matrix"?J=O.result.flatMap(ee=>ee.values??[[0,"NaN"]]):J=[O.result];const re={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return J.map(([,ee])=>re[ee]??Number(ee.
trim()||NaN))}function j(O,J){let re=Object.entries(G);return async function ee(de,te,pe){const le=re,fe={query:te,time:de,...Object.fromEntries(le)},me=await(0,h.kA)(O.href,{params:fe,headers:J,signal:pe,
timeout:B,redirects:5}).catch(ye=>Promise.reject(new Error(`cannot reach ${O.host}: ${(0,R.bD)(ye)}`))),$e=me.status===400?le.filter(([ye])=>new RegExp(`\\b${ye}\\b`).test(me.data)):[];return $e.length===
0?$(V(me,O.host)):(re=re.filter(ye=>!$e.includes(ye)),ee(de,te,pe))}}const K=O=>O.length===0?void 0:`there is no series of ${[...new Set(O.map(E))].join(" or ")}: correct the name, or set \`may_be_abse\
nt: true\` if it appears only once something has happened`,y=(0,l._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:f.Qq.describe("An instant query with a resul\
t of any type"),url:f.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:l.YP,headers:l.b3,on_empty:(0,f.yL)(["no_data","zero"]).prefault(
"no_data").describe("What a result with no series means"),may_be_absent:f.Jt.prefault(!1).describe("The query's metrics may have no series at all, as a counter that was never raised"),lag:(0,a.p0)(0,a.
d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:O,url:J,interval:re,headers:ee,on_empty:de,may_be_absent:te,lag:pe})=>({
kind:"gauge",unit:"number",interval:re,lag:pe??i(O)??D,open({env:le,monitoringUrl:fe}){const me=f.q3.safeParse(J??fe??(le.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!me.success)throw(0,R.Gq)("\
The monitoring URL is not a URL.","Start it with http:// or https://.");const $e=new URL(me.data);$e.pathname=`${$e.pathname.replace(/\/+$/,"")}/api/v1/query`;const ye=j($e,ee);let ge=te?[]:P(O);return Promise.
resolve(async(ve,je)=>{const Ce=Date.now()/1e3,Pe=ve===void 0?[]:P(O),ke=async _e=>(await Promise.all(_e.map(Me=>ye(Ce,Me,je)))).some(({length:Me})=>Me>0),Ne=async _e=>await ke([`count(${_e})`])||ke([
z(_e)]),[Re,Ae,Te,Le]=await Promise.all([ye(Ce,O,je),ke(Pe.map(_e=>X(_e,ve??0))),ke(/\babsent/.test(O)?[]:Pe.map(_e=>T(_e,ve??0))),Promise.all(ge.map(Ne))]);ge=ge.filter((_e,Me)=>!Le[Me]);const xe=K(ge);
if(Te)throw new Error("its series have gone, since their target does not answer the scrapes");if(Re.length>0)return{values:Re,stale:Ae,doubt:xe};if(de==="zero")return{values:[0],stale:Ae,doubt:xe,empty:!te};
throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var oe=o(77030);const ne=(0,l._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:f.sR.
describe("host:port"),rate:l.TS,timeout:l.wR},build:({address:O,rate:J,timeout:re})=>({kind:"request",rate:J,timeout:re,host:O.host,port:O.port,connectsOnly:!0,open:()=>Promise.resolve({send(ee){const de=(0,oe.
connect)(O,()=>{ee({name:"connected",failed:!1}),de.destroy()});return de.on("error",te=>ee({name:(0,R.$N)(te)??te.message,failed:!0})),()=>de.destroy()},close(){}})})}),ie=new Map([["http",_],["flow",
b],["tcp",ne],["command",U],["prometheus",y]]),ae=(0,f.VK)(new Map([...ie].map(([O,{schema:J}])=>[O,J])))}),18991:((ce,Y,o)=>{o.d(Y,{O:()=>A,o:()=>C});var f=o(97104),m=o(65655),l=o(25594);const U=1e4;
function C({phase:k,left:b,latency:M,errorRate:v}){const _=[k,b!==void 0&&`${(0,f.a3)(Math.ceil(b/1e3)*1e3||1e3)} left`,M!==void 0&&`p95 ${(0,f.a3)(M)}`,v!==void 0&&`errors ${(0,f.l9)(v)}`];return`  ${(0,l.
fj)(_," \xB7 ")}`}function A(k,b){let M=0;return v=>{if(!(v.type==="progress"&&b()-M<U))switch(M=b(),v.type){case"progress":return C(v);case"phase":return`  ${v.phase}${v.length?` (${(0,f.a3)(v.length)}\
)`:""}`;case"step":return`  ${(0,m.pj)(v.text)}`;case"experiment":return`Experiment: ${(0,m.pj)(v.name)}`;case"outcome":return`
${(0,m.yz)(v.result,{color:k})}
`;case"warning":return`Warning: ${(0,m.pj)(v.message)}`}}}}),81670:((ce,Y,o)=>{o.d(Y,{EN:()=>k,FN:()=>U,Wp:()=>b,kA:()=>A});var f=o(87206),m=o(97104),l=o(33616);const U=M=>URL.canParse(M)?new URL(M).host:
"an invalid URL";function C(M){if(!M)return!1;const{protocol:v,hostname:_,username:g,password:R}=M,h=g?{username:decodeURIComponent(g),password:decodeURIComponent(R)}:void 0;return{protocol:v,host:_,port:(0,l.
HM)(M),auth:h}}async function A(M,{timeout:v,direct:_,signal:g,redirects:R=0,...h}){const{default:a}=await o.e(789).then(o.bind(o,89789)),w=AbortSignal.timeout(v);try{return await a.request({...h,url:M,
proxy:!_&&C((0,l.iJ)(new URL(M),process.env)),signal:g?AbortSignal.any([g,w]):w,maxRedirects:R,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(W){const L=w.aborted?`no answer in\
 ${(0,m.a3)(v)}`:(0,f.$N)(W);throw new Error(L??"no answer")}}function k({status:M,data:v}){if(M!==200)throw new Error(`status ${M}`);return v}function b(M,v){try{return M.parse(JSON.parse(v))}catch{throw new Error(
"an answer in the wrong format")}}}),21579:((ce,Y,o)=>{o.d(Y,{Re:()=>_,T4:()=>L,aN:()=>P,lS:()=>R,xC:()=>F});var f=o(97104),m=o(85683);const l=8*1024,U=32*1024+l,C=256*1024+l,A=3e3,k=250,b=300,M=20,v=u=>u.
slice(u.indexOf(`
`)+1);class _{mask;now;head="";tail="";length=0;marks=[];constructor(E,i){this.mask=E,this.now=i}add=E=>{const i=this.now();i-(this.marks.at(-1)?.time??-1/0)>=k&&(this.marks=[...this.marks.filter(N=>N.
time>=i-A),{time:i,length:this.length}]),this.head.length<U&&(this.head+=E.slice(0,U-this.head.length)),this.length+=E.length,this.tail+=E,this.tail.length>2*(U+C)&&(this.tail=this.tail.slice(-(U+C)))};end(E){
const i=this.mask(this.tail.slice(-C)).trimEnd(),N=Math.max(i.length-E,this.length>C?l:0);return N>0?v(i.slice(N)):i}recent(){const E=this.marks.find(({time:N})=>N>=this.now()-A);if(!E)return"";const i=this.
tail.slice(E.length-this.length).trimEnd().split(`
`).length;return this.end(C).split(`
`).slice(-i).join(`
`)}all(){if(this.length<=U+C)return this.mask(this.tail).trimEnd();const E=`[\u2026 about ${(0,f.z3)(this.length-U-C+2*l)} left out \u2026]`;return[this.mask(this.head).slice(0,-l),E,this.end(C)].join(
`
`)}}const g=u=>u.split(`
`).map(E=>(0,m.$Q)(E,b)),R=u=>g(u).slice(-M).join(`
`),h=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,a=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/,
w=/^(Node\.js v\d|panic: |fatal error: |Exception in thread "main"|thread 'main'.* panicked|Killed$|Aborted\b|Segmentation fault)/m,W=/^Process .+:\nTraceback |\bexited with (code|status) [1-9]|\bapp crashed\b/m,
L=(u="")=>h.test(u),F=u=>w.test(u)||W.test(u);function P(u){const E=g(u),i=E.slice(Math.max(0,E.lastIndexOf(m.eW))),N=D=>!a.test(D),z=i.findLastIndex(D=>N(D)&&h.test(D)),X=(i[z]??i.findLast(N))?.trim().
replace(/^<ref \*\d+> /,""),T=z>=0&&z<i.length-M?[...i.slice(z,z+M/2),"\u2026",...i.slice(-3)]:i.slice(-M);return{error:X,excerpt:T.join(`
`)}}}),53001:((ce,Y,o)=>{o.d(Y,{cT:()=>m,oI:()=>U,u3:()=>l});var f=o(42090);const m=C=>[...new Set([...C.matchAll(/^\/proc\/(\d+)\//gm)].map(([,A])=>Number(A)))];async function l(C,A,k,b){const M=`/pr\
oc/${b??(C.kind==="container"?C.pid:"self")}/net`,v=A?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:_}=await C.host.exec((0,f.sh)(`grep -hE ':${v} [0-9A-F:]+ 0A ' ${M}/tcp ${M}/tc\
p6`,k)),g=_.match(/.+/g)?.map(a=>a.trim().split(/\s+/)[9]);if(!g)return[];const R=await C.host.exec((0,f.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${g.join("|")}).$'`,k)),h=m((R.stdout.match(
/^\/proc.*\n(?=l)/gm)??[]).join(""));return h.length>0||k==="root"?h:l(C,A,"root",b)}async function U(C,A){const{stdout:k}=await C.host.exec((0,f.sh)("echo $$; cat /proc/[0-9]*/stat",A)),b=[...k.matchAll(
/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,g,R="",h,a,w=""])=>({pid:Number(g),name:R,parent:Number(h),session:Number(a),born:w})),M=new Map(b.map(g=>[g.pid,g])),v=g=>{const R=M.
get(g)?.parent;return R?[R,...v(R)]:[]},_=parseInt(k);return{all:b,ancestors:v,shell:_,guardSession:M.get(_)?.session}}}),33616:((ce,Y,o)=>{o.d(Y,{HM:()=>U,iJ:()=>k,w4:()=>C});var f=o(87206),m=o(62607),
l=o(52518);const U=b=>Number(b.port)||(b.protocol==="https:"?443:80),C=b=>b.hostname.replace(/^\[|\]$/g,"");function A(b,M){const v=C(M);if((0,m.Ap)(b))return(0,m.gR)(b,v);const[,_="",g]=/^\[?(.*?)\]?(?::(\d+))?$/.
exec(b)??[];return g&&Number(g)!==U(M)?!1:_==="*"||`.${v}`.endsWith(`.${_.replace(/^\*?\.?/,"")}`)}function k(b,M){const v=a=>M[a]||M[a.toUpperCase()]||void 0,_=`${b.protocol.slice(0,-1)}_proxy`,g=v(_)?.
trim(),R=v("no_proxy")?.toLowerCase().match(/[^\s,]+/g)??[];if(!g||(0,l.YY)(C(b))||R.some(a=>A(a,b)))return;const h=g.includes("://")?g:`http://${g}`;if(/^https?:/i.test(h)&&URL.canParse(h))return new URL(
h);throw(0,f.Gq)(`${_} is not the URL of an HTTP proxy.`,`Correct it, or list ${C(b)} in no_proxy.`)}}),32090:((ce,Y,o)=>{o.d(Y,{I:()=>A});var f=o(73024),m=o.n(f),l=o(76760),U=o.n(l);function C(k){return(0,f.
existsSync)((0,l.join)(k,".git"))?k:(0,l.dirname)(k)===k?void 0:C((0,l.dirname)(k))}const A=({cwd:k,workflow:b})=>b?.workspace??C(k)??k}),52518:((ce,Y,o)=>{o.d(Y,{YY:()=>k,fy:()=>C,v7:()=>A});var f=o(
48161),m=o.n(f),l=o(62607);const U=/^(docker|br-|podman)/,C=b=>(0,l.U9)(b)||["0.0.0.0","::"].includes(b)||b.endsWith(".localhost");function A(b){const M=Object.values((0,f.networkInterfaces)()).flatMap(
(v=[])=>v);return C(b)||b===(0,f.hostname)().toLowerCase()||M.some(({address:v})=>(0,l.gR)(b,v))}function k(b){const M=Object.entries((0,f.networkInterfaces)()).flatMap(([v,_=[]])=>U.test(v)?_:[]);return A(
b)||M.some(({cidr:v})=>v!==null&&(0,l.gR)(v,b))}}),65821:((ce,Y,o)=>{o.d(Y,{k:()=>m});const f=l=>l.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function m(l,U){const C=l.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(A,k,b)=>{
if(A.startsWith("*"))return".*";if(A==="?")return".";if(b===void 0)return f(A);const M=b.replace(/(\w)-(\w)|./gs,(v,_,g="")=>_!==void 0&&_<=g?v:f(v));return`[${k&&"^"}${M}]`});return new RegExp(`^${C}\
$`,"is").test(U)}}),35703:((ce,Y,o)=>{o.d(Y,{Ed:()=>k,FX:()=>U,Wt:()=>A,rf:()=>b});var f=o(88343),m=o(7722),l=o(92413);const U=M=>!/[^\t\x20-\x7e\xa0-\xff]/.test(M),C=(0,m.d_)("text",{type:["string","\
number","boolean"]},M=>{if(!U(M.trim()))throw new m.FQ("holds a character that a header cannot carry.");return M.trim()}),A=(0,m.Tj)(C).refine(M=>Object.keys(M).every(v=>/^[\w!#$%&'*+.^`|~-]+$/.test(v)),
"has a name that is not a header name."),k=M=>(0,l.G)("payload",f.vkY(v=>typeof v=="object"?M(v):v,m.Qq).meta({type:["string","number","boolean","object","array"]})),b=k(m.aB)})};
