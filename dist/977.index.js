export const id=977,ids=[977],modules={53935:((ce,Y,n)=>{n.d(Y,{E:()=>i});var w=n(80003),y=n(78277),p=n(7722);const I=/^(Bearer|Basic|Token) /i,U=/\{\{.*?\}\}|^[a-z-]+ |[\w.-]+=(?!=)|([^\s;,"{]{6,})/gi,
D=l=>l.map(({text:d})=>d).join("");function v({name:l},d){return d.spare(`\${${l}}`),`\${${l}}`}const x=(l,d)=>l.name&&d.hide(l.text)!==l.text?v(l,d):l.text;function P(l,d){d.add(D(l)),d.addUrl(D(l),{
whole:!0});for(const{name:E,text:h}of l)E&&d.addSent(h);return l.map(E=>E.name?v(E,d):E.text&&y.v5).join("")}function g(l,d){return["",I.exec(l)?.[0],/^[\w.-]+=/.exec(l)?.[0]].flatMap(h=>h??[]).flatMap(
h=>{const _=d.variableOf(l.slice(h.length));return _?h+v({text:"",name:_},d):[]})[0]}function k(l,d,E){const h=D(l),S=!(l.every(({name:L,text:G})=>L?(0,w.RO)(L):G==="")&&!(0,w.eh)(d))&&E.addHeader(d,h),
C=l.length>1||(0,y.Fl)(h),B=L=>L.name?(!(0,w.L$)(d)&&!(0,w.RO)(L.name)&&E.addSent(L.text),v(L,E)):!S||L.text===""?L.text:C?(0,w.eh)(d)?L.text.replace(U,(G,O)=>O?y.v5:G):L.text:g(h,E)??(I.exec(h)?.[0]??
"")+y.v5;return l.map(B).join("")}function M(l,d,E){for(const{name:h,text:_}of l)h&&!(0,w.RO)(h)&&!(0,w.RO)(d)&&E.addSent(_);return E.addTyped(D(l)),l.map(h=>h.name?v(h,E):h.text.replace(p.rv,"")).join(
"")}function r(l){const d=/^(\s*\w+:\/\/[^:?#@]*:)([^?#]*)@/.exec(l),E=d?.[1]?.length??0,h=l.indexOf("?"),_=h<0?[]:[...l.slice(h).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...d?[[E,d[0].length-1]]:
[],..._.map(({index:S,0:C,1:B=""})=>[h+S+B.length,h+S+C.length])]}function a(l,d){const E=D(l),h=r(E);let _=0;const S=C=>{const B=_,L=_+C.text.length;_=L;const G=C.name?h.filter(([O,N])=>O<L&&B<N):[];
for(const[O,N]of(0,w.RO)(C.name??"")?[]:G)d.addSent(E.slice(Math.max(O,B),Math.min(N,L)));return G.length>0?v(C,d):x(C,d)};return l.map(S).join("")}function m(l,d){for(const[E,{name:h,text:_}]of l.entries()){
if(!h)continue;const S=/[a-z\d]*$/i.exec(D(l.slice(0,E)).slice(-100))?.[0]??"",C=/^[a-z\d]*/i.exec(D(l.slice(E+1)))?.[0]??"";(S||C)&&d.addJoined(_,S+_+C)}}function i(l,d,E,h){switch(h.addUrl(D(l)),m(l,
h),d){case"secret":return E===void 0?P(l,h):k(l,E,h);case"payload":return M(l,E??"",h);case"host":return a(l,h);case"file":case"shell":case void 0:return l.map(_=>x(_,h)).join("")}}}),87697:((ce,Y,n)=>{
n.d(Y,{Kn:()=>r,YB:()=>P,lc:()=>g,vP:()=>k});var w=n(4216),y=n(30012),p=n(55242),I=n(73436),U=n(7722),D=n(97104),v=n(26917);const x=a=>Array.isArray(a)?a:[];function P(a){const m=x(a).filter(U.u4).map(
({name:i,type:l})=>({name:String(i??l).trim().replace(/\s+/g," "),kind:p._.get(String(l).toLowerCase())?.kind}));return{requests:m.filter(({kind:i})=>i!=="gauge").map(({name:i})=>i),gauges:[...m.filter(
({kind:i})=>i==="gauge").map(({name:i})=>i),I.FI]}}function g(a,m,i,l){return x(a).flatMap((d,E)=>{try{return typeof d=="string"?[l(d)]:[l(JSON.stringify(d))]}catch(h){if(!(h instanceof U.FQ))throw h;
return i.add([...m,E],h.message),[]}})}function k(a,m){const i=x(a.dependencies).flatMap(d=>(0,U.u4)(d)?String(d.name).trim():[]),l={...P(a.probes),rates:(0,v.AX)(i)};return{success_criteria:g(a.success_criteria,
["success_criteria"],m,d=>(0,y.Ms)(d)?{text:d}:(0,I.Jn)(d,l)),stop_conditions:g(a.stop_conditions,["stop_conditions"],m,d=>(0,I.zB)(d,l,!0)),recovered_when:g(a.recovered_when,["recovered_when"],m,d=>(0,I.
Q7)(d,l))}}function M({subject:a,bound:m,phase:i},l,d){const E=l.faults.map(({target:L})=>L.kubernetes!==void 0);if(a.kind==="request")return l.probes.some(({kind:G})=>G==="request")||a.metric==="reco\
very_time"&&E.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes`.";const h=(0,v.AX)(l.dependencies.map(({name:L})=>L)).includes(a.gauge),_=h?{kind:"ga\
uge",name:a.gauge,...w.jn}:l.probes.find(({name:L})=>L===a.gauge);if(_?.kind!=="gauge"){const L=a.gauge===I.FI;return E.includes(L)?void 0:`is measured only on ${L?"Kubernetes":"host and container"} t\
argets.`}const C=[...d?[]:[i==="during"?"duration":"baseline"],...m.times===void 0?[]:["baseline"]].find(L=>l[L]<_.lag+_.interval);if(!C)return;const B=(0,D.a3)(_.lag+_.interval);return h?`would get n\
o sample. Make \`${C}\` at least ${B}.`:`would get no sample, since those of ${_.name} count only after a lag of ${(0,D.a3)(_.lag)}. Make \`${C}\` at least ${B}, or set the probe's \`lag\`.`}function r(a,m){
for(const i of["success_criteria","stop_conditions","recovered_when"])for(const[l,d]of a[i].entries()){const E=d.subject&&M(d,a,i!=="success_criteria");E&&m.add([i,l],E)}}}),26917:((ce,Y,n)=>{n.d(Y,{AX:()=>M,
gF:()=>r,lZ:()=>g,or:()=>v});var w=n(4216),y=n(52518),p=n(7722),I=n(92413);const U={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,mysql:3306,mariadb:3306,mongodb:27017,
amqp:5672,amqps:5671,nats:4222,memcached:11211},D=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function v(a){const[,m="",i="",l="",d,E=""]=D.exec(
a.trim())??[],h=i.toLowerCase().split(/[+:]/),_=h.includes("srv")?void 0:h.map(B=>U[B]).find(Boolean),S=d?Number(d):_;if(!l||!S||S>65535)return;const C=["http","https"].find(B=>B===i.toLowerCase());return{
host:l.replace(/[[\]]/g,"").toLowerCase(),port:S,scheme:C,before:m,after:E}}const x="host:port, or a URL such as http://127.0.0.1:8081",P=(0,p.Uy)(x,a=>{const m=v(a);if(!m)throw new p.FQ(`must be ${x}\
.`);return m}),g=(0,p.HP)({name:(0,p.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,I.G)("host",P).optional().describe("host:port, or an http:// or https:// URL, \
as the service dials it"),env:(0,p.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),client:p.n8.optional().describe("The\
 container that dials it"),ca:(0,I.G)("file",p.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function k({address:a,env:m,client:i},l){if(a&&m===void 0)
return{host:a.host,port:a.port,scheme:a.scheme,client:i};if(a||m===void 0)return[[],"needs exactly one of `address` and `env`."];if(i!==void 0)return[["client"],"cannot be used beside `env`, which rea\
ches no container. Give `address`."];const d=Object.hasOwn(l,m)?l[m]?.trim():void 0;if(!d)return[["env"],`needs the variable ${m}, which is not set. Set it to the address that the service uses.`];const E=/^\d+$/.
test(d),h=v(E?`localhost:${d}`:d);if(!h)return[["env"],`needs an address in ${m}, which holds something else. Set it to one ${x}.`];const{before:_,after:S,...C}=h;return{...C,variable:{name:m,before:_,
after:S,portOnly:E}}}const M=a=>a.flatMap(m=>Object.values((0,w._q)(m)));function r(a,m,i,l){const d=a.map(({name:_})=>_);for(const[_,{dependency:S}]of m.faults.entries()){if(S===void 0||d.includes(S))
continue;const C=(0,p.ZA)(S,d)||` Declare it under \`dependencies\`, as { name: ${S}, address: \u2026 }.`;l.add(["faults",_,"dependency"],`there is no dependency named "${S}".${C}`)}const E=[...m.success_criteria,
...m.stop_conditions,...m.recovered_when],h=new Map;return a.flatMap((_,S)=>{const C=(Z,oe)=>l.add(["dependencies",S,...Z],oe),B=k(_,i);if(Array.isArray(B))return C(...B),[];const{name:L,ca:G}=_,{scheme:O,
variable:N,client:K,host:ee,port:ne}=B,re=N?.name??`${K} ${(0,y.fy)(ee)?"":ee} ${ne}`;h.has(re)&&C([],`is the same as ${h.get(re)}. Keep one of the two.`),h.set(re,L);const ae=E.some(({subject:Z})=>Z?.
kind==="gauge"&&Z.gauge===(0,w._q)(L).calls),T=m.faults.find(Z=>Z.dependency===L&&Z.readsHttp),f=ae||T!==void 0;f&&!O&&C([N?"env":"address"],`must start with http:// or https:// for ${ae?(0,w._q)(L).calls:
T?.type}.`),G!==void 0&&O!=="https"&&C(["ca"],"is for an https:// address. Remove it.");const W=N!==void 0&&!(0,y.fy)(ee),q=f||W||m.opensTls&&K===void 0;return{...B,name:L,ca:G,isScanned:m.isScanned,readsHttp:O===
"http"||O==="https"&&q}})}}),39329:((ce,Y,n)=>{n.d(Y,{N:()=>P,u:()=>k});var w=n(38815),y=n(87206),p=n(7722);const I=40,U=1e5,D=[[/^\s*```/,"Remove the Markdown fence around it."],[/^\s*\/[/*]/,"A comm\
ent starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath with brackets: '$.items[0].id'."],[/^\s*\t/,
"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],v=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,x=M=>M.slice(
0,-1).some(r=>r==="body"||r==="json")&&!M.includes("manifest"),P=M=>M.map((r,a)=>typeof r=="number"?`[${r}]`:`${a?".":""}${String(r)}`).join("");function g(M){let r=0;for(const{0:a,index:m}of M.matchAll(
/[[\]{}]/g))if(r=Math.max(0,r+("[{".includes(a)?1:-1)),r>10*I)return m;return M.search(/([-?] +){200}|^ {400}\w+:/m)}function k(M,r){const a=new w.HN,m=C=>{const{line:B,col:L}=a.linePos(C);return{file:r,
line:Math.max(1,B),column:L}},i=(C,B,L)=>({...m(C),message:B,hint:L,kind:"user_fixable"}),l=g(M);if(l>=0){const C=M.slice(0,l).split(`
`).length;throw new y.o9([{...i(0,"The file is nested too deeply.","Flatten it."),line:C}])}const d=(0,w.hR)(M,{lineCounter:a,prettyErrors:!1,uniqueKeys:!1,merge:!1}),E=d.flatMap(({errors:C,warnings:B})=>[
...C,...B].slice(0,1).map(({pos:[L],message:G})=>{const O=M.split(`
`)[m(L).line-1]??"",[,N="Check the indentation and the quotes around here."]=D.find(([K])=>K.test(O))??[];return i(L,`This is not valid YAML: ${G.replace(/: ".*"$/s,"")}.`,N)}));if(E.length>0)throw new y.
o9(E);let h=0;const _=new Set;function S(C){const B=new Map,L=new Map,G=new Map;(0,w.YR)(C,{Node(T,f){(0,w.Vj)(f)?G.set(f,L.get(f.source)):f.anchor&&L.set(f.anchor,f)}});const O=T=>T?.range?.[0]??0,N=(T,f,V)=>new y.
o9([i(O(T),f,V)]);function K(T,f){if(f>I)throw N(T,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++h>U)throw N(T,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,w.Vj)(T))return T;const V=G.get(T);if(V)return V;const W=_.has(T.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw N(T,`The alias *${T.source} has no anchor before it in this document.`,W)}function ee(T,f){if(!(0,w.jh)(T))throw N(T,"<< can only merge maps.","Give it an alias of a map, or a list \
of them.");const V=new Map,W=new Map;for(const q of T.items){const Z=K(q.key,f);if(!(0,w.jn)(Z))throw N(q.key,"A key must be text.","Quote a value that starts with { or [.");const oe=Z.source??String(
Z.value);if(V.has(oe))throw N(Z,`The key "${oe}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(oe!=="<<"){V.set(oe,q);continue}const b=K(q.value,f);for(const z of(0,w.oP)(
b)?b.items:[b])for(const[F,X]of ee(K(z,f),f+1))W.has(F)||W.set(F,X)}return new Map([...W,...V])}function ne(T,f,V){const W=K(T,f.length);if(B.set(P(f),O(V)),(0,w.oP)(W))return W.items.map((oe,b)=>ne(oe,
[...f,b],oe));if((0,w.jh)(W)){const oe=[...ee(W,f.length)].filter(([b])=>f.length>0||!/^(x-|\$schema$)/.test(b));return Object.fromEntries(oe.map(([b,{key:z,value:F}])=>[b,ne(F,[...f,b],z)]))}if(!(0,w.
jn)(W))return null;if(typeof W.value=="number"&&x(f)&&v.test(W.source??""))return(W.source??"").replace(/\D/g,"").length>15?p.rv+W.source:W.value;const q=typeof W.value=="number"&&String(W.value)!==W.
source&&!f.includes("manifest"),Z=typeof W.value=="object"&&W.value!==null;return q||Z?W.source:W.value}const re=ne(C.contents,[],C.contents);for(const T of L.keys())_.add(T);const ae=T=>{const f=B.get(
P(T));return f===void 0&&T.length>0?ae(T.slice(0,-1)):m(f??0)};return{file:r,line:ae([]).line??1,value:re,locate:ae}}return d.map(S).filter(({value:C})=>C!==null)}}),51069:((ce,Y,n)=>{n.d(Y,{S:()=>I});
var w=n(7722),y=n(39329);function p(U){const[,D,v]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(U)??[];return D&&v?[`${D}.`,v.charAt(0).toUpperCase()+v.slice(
1)]:[U]}class I{source;page;written;problems=[];seen=new Set;constructor(D,v="safety",x=P=>P){this.source=D,this.page=v,this.written=x}fileOf(D){return this.source.locate(this.written(D)).file??this.source.
file}add(D,v){const x=this.written(D),P=(0,y.N)(x);if(this.seen.has(P)&&P)return;this.seen.add(P);const[g,k=`docs/${this.page}.md describes every key.`]=p(v),M=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(g),r=`${P||"The document"}${M?"":":"} ${g}`;this.problems.push({...this.source.locate(x),message:r,hint:k,kind:"user_fixable"})}parse(D,v,x=[],P=[]){const g=D.safeParse(v);for(const k of g.error?.
issues??[]){const M=[...x,...k.path];if(k.code!=="unrecognized_keys")this.add(M,k.message);else{const r=[...k.message.split(", "),...M.length===0?P:[]];for(const a of k.keys.slice(0,20))this.add([...M,
a],`is not a known key.${(0,w.ZA)(a,r)} The keys here are ${r.join(", ")}.`)}}return g.data}}}),30914:((ce,Y,n)=>{n.d(Y,{S1:()=>U,fG:()=>I,n$:()=>D});var w=n(73024),y=n.n(w);const p={default:n.ab+"def\
ault.yml",dev:n.ab+"dev.yml",enterprise:n.ab+"enterprise.yml"},I=Object.keys(p),U=v=>Object.hasOwn(p,v),D=v=>(0,w.readFileSync)(p[v],"utf8")}),97235:((ce,Y,n)=>{n.d(Y,{D4:()=>k,Gt:()=>M,io:()=>P,uq:()=>r});
var w=n(73024),y=n.n(w),p=n(76760),I=n.n(p),U=n(87206),D=n(97104);const v=(a,m,i,l)=>new U.o9([{file:a,line:l,message:m,hint:i,kind:"user_fixable"}]),x=a=>v(a,"The file is larger than the limit of 1 M\
iB.","Split it into several files.");function P(a,m){try{const i=(0,w.statSync)(a);if(i.size>D.MB)throw x(m);if(i.isDirectory()||i.isCharacterDevice())throw new Error("it is not a file");return(0,w.readFileSync)(
a)}catch(i){if(i instanceof U.o9)throw i;if((0,U.$N)(i)==="ENOENT")return;throw v(m,`The file cannot be read: ${(0,U.$N)(i)??(0,U.bD)(i)}.`,"Check its path and its permissions.")}}function g([a,m]){return a===
254&&m===255||a===0?"utf-16be":a===255&&m===254||m===0?"utf-16le":"utf-8"}function k(a,m){if(a.length>D.MB)throw x(m);const i=new TextDecoder(g(a)).decode(a).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,
`
`),l=h=>i.slice(0,h).split(`
`).length,d=i.search(/[\uFFFD\0]/);if(d>=0)throw v(m,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",l(d));const E=i.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(E>=0)throw v(
m,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",l(E));return i}function M(a,m){const i=(0,p.relative)(a,m);return i.split(p.sep)[0]===".."||(0,p.isAbsolute)(i)?m:i.
split(p.sep).join("/")}const r=(a,m,i)=>[(0,p.resolve)(i,(0,p.dirname)(m),a),(0,p.resolve)(i,a)]}),91623:((ce,Y,n)=>{n.d(Y,{Wc:()=>v,_W:()=>p,j9:()=>U,jE:()=>I,uU:()=>y});var w=n(7722);const y={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},p={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},I=["safety_config.yaml","\
safety_config_default.yaml"],U=x=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${x?`{service=${JSON.stringify(x)}}`:""}[1m]))`,lag:0}),D=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function v(x,P){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(x))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,g]=D.find(([k])=>k.test(x))??[];return g?` Did you mean "${g}"\
?`:(0,w.ZA)(x,P)}}),79183:((ce,Y,n)=>{n.d(Y,{f:()=>m,m:()=>a});var w=n(80003),y=n(78277),p=n(7722),I=n(92413),U=n(53935);const D=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,v=["description",
"tags","target","service","justification","data_classification","headers","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recover\
ed_when","slo_guardrails","protected_services","global","environment_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_\
service_tags","ignore","optional","known"];function x(i,l,d,{env:E,withheld:h,mistakes:_}){const S=Object.hasOwn(E,i)?E[i]:void 0,C=l===void 0?S:S||l;if(C===void 0&&/^(uuid|n)$/.test(i)&&d[0]==="probe\
s")_.add(d,`needs the variable ${i}, which is not set. For a new value each time, use a probe of type flow, and write {{${i}}}.`);else if(C===void 0&&d[0]!=="notifications"){const B=h?`${h}. Give a de\
fault`:"which is not set. Set it, or give a default";_.add(d,`needs the variable ${i}, ${B}: \${${i}:-value}.`)}return C??""}function P(i,l,d){const E=[];let h=0;for(const{0:_,1:S,2:C,3:B,index:L}of i.
matchAll(D)){if(E.push({text:i.slice(h,L)}),h=L+_.length,C?E.push({text:x(C,B,l,d),name:C}):E.push({text:S??_}),C??S)continue;d.mistakes.add(l,"holds a workflow expression, which works only in workflo\
w files. Pass it in `env:`, and write ${NAME} here.")}return[...E,{text:i.slice(h)}]}function g(i,l,d,E){const h=Object.entries(i).flatMap(([S,C])=>{const B=[...l,S];return C!==null||E==="payload"?[[S,
r(C,B,d,E)]]:S==="kubernetes"||S==="scan"&&l.length===0?[[S,{value:{},shown:{}}]]:(v.includes(S)||B[0]==="notifications"||l.includes("manifest")||d.mistakes.add(B,"is empty. Give it a value, or remove\
 the key."),[])}),_=S=>Object.fromEntries(h.map(([C,B])=>[C,B[S]]));return{value:_("value"),shown:_("shown")}}function k(i){return/headers$|^password$/i.test(i)?"secret":i==="body"||i==="queries"?"pay\
load":void 0}function M(i,l){if(typeof l!="string"&&typeof l!="number")return!1;const d=(0,w.jQ)(i);return d==="surely"||d==="perhaps"&&(0,y.oe)(String(l))}function r(i,l,d,E){const h=String(l.at(-1)),
_=E==="payload"&&M(h,i),S=d.holdsAt(l)??(E==="file"?k(h):void 0)??(_?"secret":E),C=E==="secret"||E==="payload"?h:void 0;if((0,p.u4)(i))return g(i,l,d,S);if(Array.isArray(i)){const L=i.map((G,O)=>r(G,[
...l,O],d,S));return{value:L.map(G=>G.value),shown:L.map(G=>G.shown)}}if(S==="secret"&&typeof i=="number"){const L=(0,U.E)([{text:String(i)}],S,C,d.secrets);return{value:i,shown:L===String(i)?i:L}}if(typeof i==
"string"&&S==="shell"&&(d.secrets.addTyped(i),d.secrets.spareWords(i)),typeof i!="string"||S==="shell")return{value:i,shown:i};const B=P(i,l,d);return{value:B.map(({text:L})=>L).join(""),shown:(0,U.E)(
B,S,C,d.secrets)}}function a(i,l){if(Array.isArray(i))return i.map(h=>a(h,l));if(!(0,p.u4)(i))return i;const d=h=>h.replace(D,(_,S,C,B)=>C&&l[C]||B||_),E=([h,_])=>h==="type"&&typeof _=="string"?[h,d(_)]:
[h,a(_,l)];return Object.fromEntries(Object.entries(i).map(E))}function m(i,l,d,E,h=[]){const _=a(i,d.env),S=l.flatMap(L=>(0,I.$f)(L,_,h)),C=new Map(S.map(({path:L,holds:G})=>[JSON.stringify(L),G]));return r(
i,h,{...d,mistakes:E,holdsAt:L=>C.get(JSON.stringify(L))})}}),2986:((ce,Y,n)=>{n.d(Y,{Gh:()=>w,PY:()=>y,Zh:()=>p});function w(I){return{...I,bind(U,D,v){const x=D,P=async M=>I.plan(x,M),{confirm:g=!1}=I;
return{fault:{type:U,confirm:g,demand:{},...I.describe(x),plan:P},mistakes:I.mistakes?.(x,v)??[]}}}}const y=["local","container","ssh"],p=[...y,"kubernetes"]}),24900:((ce,Y,n)=>{n.d(Y,{BU:()=>P,DG:()=>U,
Ep:()=>v,Hg:()=>D,yf:()=>x});var w=n(62607),y=n(7722),p=n(2986);const I=(0,y.Uy)("a port, or address:port",g=>/^\s*\d+\s*$/.test(g)?{port:(0,y.Bk)(`localhost:${g.trim()}`).port}:(0,y.Bk)(g)),U={dependency:y.
n8.optional().describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,y.HP)({listen:I,upstream:y.sR}).optional().describe("A relay of your own making: point the \
application at `listen`, and name the real `upstream`")};function D({proxy:g,dependency:k},M){if(k!==void 0&&g)return[["proxy","has no meaning beside `dependency`. Remove one of the two."]];if(k!==void 0&&
M!=="local")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the dependency's `client`."]];if(!g)return[];if(M!=="loc\
al")return[["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:r,upstream:a}=g,m=["localhost","0.0.0.0","::"],{host:i="localhost"}=r;return r.port===
a.port&&(i===a.host||m.includes(a.host)||m.includes(i)&&(0,w.U9)(a.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function v(g,{proxy:k,dependency:M}){if(M!==void 0)return{
summary:`${g} on ${M}`,demand:{},dependency:M};if(!k)return;const{host:r,port:a}=k.upstream,m={services:(0,w.Ap)(r)?[]:[r],aim:{ports:[a],addresses:[r]}};return{summary:`${g} through port ${k.listen.port}`,
demand:m,proxy:k}}const x=({proxy:g,dependency:k=""},M)=>g?{mechanism:"proxy",steps:[{kind:"relay",...g,effect:M}]}:{mechanism:"relay",steps:[{kind:"dependency",name:k,effect:M}]};function P(g){const k=i=>i,
{use:M,evidence:r,example:a,strength:m}=g;return(0,p.Gh)({use:M,evidence:r,example:a,strength:m,sites:["local"],shape:{...g.shape,...U},mistakes(i,l){const d=k(i);return d.dependency===void 0&&!d.proxy?
[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...D(d,l),...g.mistakes?.(d)??[]]},describe(i){const l=k(i),d=g.summary(l);return{summary:d,...v(d,l),readsHttp:g.readsHttp}},
plan:i=>({...x(k(i),g.effect(k(i))),...g.traits?.(k(i))})})}}),45195:((ce,Y,n)=>{n.d(Y,{y:()=>ls});var w=n(87206),y=n(42090),p=n(2986),I=n(84731);const U="chaos-mesh.org/v1alpha1",D="eth0";function v(e){
const t=[...new Set(e.map(o=>o.namespace))],s=o=>e.filter(c=>c.namespace===o).map(c=>c.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(o=>[o,s(o)]))}}}function x(e,t,{site:s,
run:o,tag:c,duration:u},{pods:$=s.pods,namespace:j=s.namespace}={}){const R={name:`chaos-action-${c}`,namespace:j,labels:{...I.Kf,[I.jQ]:o},annotations:{[I.bw]:$.map(J=>`${J.namespace}/${J.name}`).join()}},
A=t.action==="pod-failure"?Math.max(...$.map(J=>J.grace)):void 0,H=`${Math.ceil((u+I._p+(A??0))/1e3)}s`;return{kind:"resource",grace:A,manifest:{apiVersion:U,kind:e,metadata:R,spec:{...t,duration:H}}}}
const P=(e,t,s,o=[])=>({mechanism:`Chaos Mesh ${e}`,steps:[x(e,{...v(s.site.pods),...t},s,{pods:[...s.site.pods,...o]})]});function g(e,t,s){const o=e.flatMap(u=>t?u.containers.filter(({name:$})=>t.includes(
$)):u.containers.slice(0,1)),c=Math.min(...o.map(u=>u[s]??1/0));return Number.isFinite(c)?c:void 0}var k=n(76760),M=n(53001),r=n(7722),a=n(5936);const m=(0,r.wC)("a path",/^[^\n]+$/),i=(e,t,s)=>t!==void 0&&
s!=="local"&&!t.startsWith("/")?[[e,`must be an absolute path on the target ${a.VU[s]}. Start it with /.`]]:[],l=e=>`/proc/${e}/root`;async function d(e,t){if(e.kind!=="container")return k.posix.resolve(
e.cwd??"/",t);const s=k.posix.normalize(t).split("/").filter(Boolean),o=l(e.pid),c=s.map((u,$)=>`[ -L ${(0,y.hD)(k.posix.join(o,...s.slice(0,$+1)))} ]`);if(c.length>0&&(await e.host.exec((0,y.sh)(c.join(
" || "),"root"))).status===0)throw new w.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return k.posix.join(o,...s)}function E(e,t){if(e.kind!=="contai\
ner")return(0,y.hD)(t);const s=(0,y.aL)(e.docker("inspect","--format={{.State.Pid}}",e.id).argv);return l(`"$(${s} 2>/dev/null || echo ${e.pid})"`)+(0,y.hD)(t.slice(l(e.pid).length))}const h={pid:(0,r.
nd)(2,2**22).optional().describe("The process id"),pid_file:m.optional().describe("A file that holds it"),port:r.Oh.optional().describe("A TCP port that it listens on"),process:r.n8.optional().describe(
"Its exact name")},_=["KILL","TERM","INT","QUIT","HUP","ABRT","SEGV","USR1","USR2"],S=(0,r.yL)(_.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SI\
GTERM or another signal that ends a process"),C=e=>[...Object.keys(h),"command"].flatMap(t=>Object.entries(e).filter(([s,o])=>s===t&&o!==void 0)),B=e=>C(e).flat().join(" "),L=({process:e})=>e===void 0?
{}:{services:[e]},G=(e,t,s="port and process")=>C(e).length===1?i("pid_file",e.pid_file,t):[[[],`needs exactly one of pid, pid_file, ${s}.`]];async function O(e,t,s){const o=await d(e,t),{stdout:c}=await e.
host.exec({argv:["head","-c","20",o],as:s});return parseInt(c)}async function N(e,t,s,o){if(t.port)return(0,M.u3)(e,t.port,o);const{process:c,pid_file:u}=t;if(c!==void 0){const j=s.filter(A=>A.name===
c.slice(0,15)).map(A=>A.pid);if(c.length<=15)return j;const R=await Promise.all(j.map(A=>e.host.exec({argv:["cat",`/proc/${A}/cmdline`],as:o})));return j.filter((A,H)=>R[H]?.stdout.split("\0",2).some(
J=>k.posix.basename(J)===c))}const $=u?await O(e,u,o):t.pid;return $?e.kind!=="container"?[$]:(0,M.cT)((await e.host.exec((0,y.sh)(`grep -sE '^NSpid:.*[[:space:]]${$}$' /proc/[0-9]*/status`,o))).stdout):
[]}async function K({site:e,pidsOf:t},s){const o=e.kind==="container"?"root":void 0,{all:c,ancestors:u,shell:$,guardSession:j}=await(0,M.oI)(e,o),R=s.command===void 0?await N(e,s,c,o):t(s.command),A=e.
kind==="container"&&(0,M.cT)((await e.host.exec((0,y.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,o))).stdout),H=c.filter(({pid:he,session:Me})=>R.includes(he)&&Me!==j&&(!A||A.includes(he))),J=`${B(s)} o\
n ${e.label}`;if(H.length===0)throw new w.Nj(`No process matches ${J}.`,"Check that it is running, and how it is named.");const te=[1,...u($),...e.kind==="container"?[e.pid]:[]],Q=H.filter(({pid:he})=>!te.
includes(he)),ie=e.kind==="container"||e.kind==="ssh"&&s.process!==void 0;if(Q.length===0||ie&&Q.length<H.length){const he=e.kind==="container"?"Use container_pause or container_kill.":"Choose another\
 process.";throw new w.Nj(`${J} is pid 1 or an ancestor of chaos-action, which are never signalled.`,he)}if(s.port&&Q.some(({name:he})=>he==="docker-proxy")){const he="Name the container in target.con\
tainer.";throw new w.Nj(`${J} is published by Docker, so its listener is Docker's proxy.`,he)}const fe=Q.filter(({pid:he})=>!u(he).some(Me=>Q.some(Oe=>Oe.pid===Me))),ue=Q.flatMap(({pid:he,session:Me})=>[
he,Me,...u(he)]);if(fe.length===1||s.command!==void 0)return{family:Q,lineage:ue};const He=`${J} is ambiguous: it matches the pids ${fe.map(({pid:he})=>he).join(", ")}.`;throw new w.Nj(He,"Choose one \
with `pid`, `pid_file` or `port`.")}function ee(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function ne(e,t,s){const{site:o,early:c}=t;if(c&&o.kind==="local")return{
mechanism:"signal",steps:[],deferred:!0};const{family:u,lineage:$}=await K(t,e),j=u.map(({pid:ie})=>ie),A=o.kind!=="container"&&(await o.host.exec((0,y.sh)(j.map(ie=>`kill -0 ${ie}`).join(" && ")))).status===
0?void 0:"root";await o.host.need(["grep"],A);const H=ie=>u.map(({pid:fe,born:ue})=>`grep -qsE '\\) ${ie}( [^ ]+){18} ${ue} ' /proc/${fe}/stat`),J=ie=>H(".").map((fe,ue)=>`if ${fe}; then kill -${ie} ${j[ue]}\
; fi`).join(`
`),te=`${u[0]?.name} (pid ${j.join(", ")})`,Q=ee(o,$);return{mechanism:"signal",demand:{aim:{pids:j}},...s({label:te,as:A,family:u,inState:H,send:J,victims:Q})}}const re=10,ae=(0,p.Gh)({use:"Kill a co\
ntainer. Under Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kuberne\
tes"],confirm:!0,shape:{signal:S},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),
plan({signal:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const j=s.containers??[...new Set(s.pods.flatMap(A=>A.containers[0]?.name??[]))];return{...P("PodChaos",{action:"container-kill",containerNames:j},
{...t,site:s}),abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(s.autoRemove){const j=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new w.Nj(j,"Start i\
t without --rm, or use container_pause.")}const o=(0,y.aL)(s.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),c=(0,y.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.
id}`,"--filter=status=exited").argv),u=`now=$(${o}) && [ "$now" != ${(0,y.hD)(`true ${s.startedAt}`)} ]`,$=`end=$(($(date +%s) + ${re})); until ${u} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{
mechanism:"docker kill",abrupt:!0,traits:{once:!0,losesPorts:s.randomPorts},victims:[s.id],steps:[{kind:"shell",what:`the kill of ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="\
KILL"?[]:[(0,y.sh)($,"docker")],s.docker("start",s.id)],stops:"container",gone:(0,y.sh)(`down=$(${c}) && [ -z "$down" ]`,"docker"),meter:{read:(0,y.sh)(`${u} || { echo "the container outlived the sign\
al"; exit 1; }`,"docker"),shows:`${s.label} exited`}}]}}}),T=(0,p.Gh)({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["containe\
r"],shape:{},describe:()=>({summary:"pause the container"}),plan(e,{site:t}){const s=(0,y.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),o=(0,y.sh)(`[ -n "$(${s})" ]\
 || { echo "the container is not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",
t.id)],stops:"container",gone:(0,y.sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:o,shows:`${t.label} was paused`}}]}}});var f=n(97104);const V=(0,p.Gh)({use:"Anything that you can scr\
ipt and take back, such as a certificate rotation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},
sites:["local","ssh"],confirm:!0,shape:{inject:r.K$.describe("Shell that starts the fault"),revert:r.K$.describe("Shell that ends it; it must be safe to run twice"),check:r.K$.describe("Shell that exi\
ts 0 while the fault holds, and only then"),ends:(0,r.p_)(r.n8,{max:20}).optional().describe("The names of the `background` commands and containers that it is meant to end"),timeout:(0,f.p0)(1e3,36e5).
prefault("60s").describe("How long each of the three may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),async plan({inject:e,revert:t,check:s,timeout:o},{site:c}){await c.host.need(
["sh"],"script");const u=$=>({argv:["sh","-ec",$],as:"script",timeout:o});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command fault",run:[u(e)],undo:[u(t)],gone:{...(0,y.sh)(`! ${(0,y.
aL)(u(s).argv)}`,"script"),timeout:o},patience:5e3,meter:{read:u(s),shows:"the check exited 0"}}]}}});var W=n(88343);const q=e=>W._H3(e,{error:"must be a map."}),Z=q({key:r.n8,operator:(0,r.yL)(["In",
"NotIn","Exists","DoesNotExist"]),values:(0,r.p_)(r.n8).optional()}),oe=W.g1P(W.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,r.p_)(r.n8),{error:"must be a map from namespaces to lists of names."}),b={selector:q(
{namespaces:(0,r.p_)(a.gg).optional(),labelSelectors:(0,r.Tj)(r.n8).optional(),expressionSelectors:(0,r.p_)(Z).optional(),pods:oe.optional(),physicalMachines:oe.optional()}).optional(),mode:(0,r.yL)(a.
FN).optional(),value:r.n8.optional()},z=W._H3({apiVersion:(0,r.yL)([U]),kind:r.n8,metadata:q({namespace:a.gg.optional()}).optional(),spec:q({...b,action:r.n8.optional(),direction:(0,r.yL)(["to","from",
"both"]).optional(),containerNames:(0,r.p_)(r.n8).optional(),address:(0,r.p_)(r.n8).optional(),externalTargets:(0,r.p_)(r.n8).optional(),target:W.KCZ([W.YjP(),q(b)],{error:"must be a map with a valid \
`selector` and `mode`, or for HTTPChaos Request or Response."}).optional(),stressors:q({cpu:q({workers:(0,r.nd)(1,8192),load:(0,r.nd)(0,100).optional()}).optional(),memory:q({workers:(0,r.nd)(1,8192),
size:r.n8.optional()}).optional()}).optional()})},{error:"must be a Chaos Mesh manifest, or the path of a file that holds one."});function F(e){if(!(/^[A-Za-z]+Chaos$/.test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.
test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} starts faults by itself, which this run could not check against the policy, time or remove. Give its faults, such as a NetworkChaos, one to a man\
ifest.`:`${e} is not a Chaos Mesh fault. Apply it with kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const X=W.vkY((e,t)=>{const s=(0,r.u4)(e)&&typeof e.kind=="string"&&F(e.
kind.trim());return s&&t.issues.push({code:"custom",input:e,path:["kind"],message:s}),e},z);function de(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t==="0"?0:(0,f.sQ)(t)}function se(e){
const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(t))return{share:parseInt(t)/100};const[,s,o="",c]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],u=o?"kmgtp".indexOf(o.toLowerCase())+
1:0;return Number(s)>0?{bytes:Number(s)*(c?1024:1e3)**u}:void 0}const le=(e,...t)=>t.reduce((s,o)=>(0,r.u4)(s)?s[o]:void 0,e),me=({selector:e}={})=>[...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.
keys(e?.physicalMachines??{})],pe=({spec:e})=>typeof e.target=="object"?e.target:void 0,we={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function _e(e){const t=/^https?:\/\//.test(e)?
e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(/[[\]]/g,""):void 0}function ye({kind:e,spec:t}){const s=we[e];return s?[t[s]].filter(c=>typeof c=="string"):e!=="PhysicalMachineChao\
s"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),...(t.address??[]).flatMap(c=>_e(c)??[])]}const Pe=1024*f.MB;function ke(e,t,s){if(s??t===1){const u=Math.ceil(s??1),$=Math.min(t,u);
return{cpu:{intensity:Math.min(1,e*(t/$)),workers:$,cores:u}}}const o=`The target has no CPU limit that can be read, so ${(0,f.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:{cpu:{
why:o,hint:"Use fewer `workers`, or give the container a CPU limit.",atMost:e*t}}}}function je(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no m\
emory limit that can be read, so ${(0,f.z3)(e.bytes)} may be all that it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/Pe}}}}const Te=e=>e.reduce((t,s)=>({...t,
...s,unknown:{...t.unknown,...s.unknown}}),{});function Ce({spec:e},t){const s=e.stressors?.cpu??e["stress-cpu"],o=se(le(e.stressors?.memory??e["stress-mem"],"size"));if(o&&"share"in o&&t.memory)throw new w.
Nj(`Chaos Mesh would take ${(0,f.l9)(o.share)} of the node's memory, not of the container's limit of ${(0,f.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or u\
se memory_exhaust, whose % is of the limit.");const c=(Number(le(s,"load"))||100)/100;return Te([s?ke(c,Number(le(s,"workers"))||1,t.cores):{},o?je(o,t.memory):{}])}function De({kind:e,spec:t}){const{
action:s=""}=t;if(["ruleData","jvm-rule-data","user_defined"].includes(s)){const u={why:`The action ${s} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:u,memory:u,
latency:u}}}if(e!=="JVMChaos"&&!s.startsWith("jvm-"))return{};const o=e==="JVMChaos"?t:t[s],c={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Te([{latency:Number(
le(o,"latency"))||void 0},le(o,"cpuCount")??le(o,"cpu-count")?{cpu:{intensity:1}}:{},le(o,"memType")??le(o,"mem-type")?{unknown:{memory:c}}:{}])}function Ie(e){const{kind:t,spec:s,metadata:o}=e,c=s.delay??
s["network-delay"]??le(s,"http-delay","delay"),$=(typeof c=="string"?[c]:[le(c,"latency"),le(c,"jitter")]).reduce((H,J)=>H+(de(J)||0),0),j=[s.device??(t==="NetworkChaos"?D:void 0),s.targetDevice,le(s,
s.action??"","device")],R=ye(e),A=Ce(e,{});return Te([{latency:$*(s.direction==="both"?2:1)||void 0,interfaces:j.filter(H=>typeof H=="string"),hosts:R,namespaces:[o?.namespace??[],me(s),me(pe(e))].flat()},
R?A:{...A,unknown:{}},De(e)])}const Se=({duration:e})=>String(Math.ceil((e+I._p)/1e3));async function Ee(e,{site:t,tag:s}){const{what:o,argv:c,prepare:u,leaves:$=[],measure:j,shows:R,amount:A}=e,H=e.root||
t.kind==="container"?"root":void 0;await t.host.need([c[0]??"","setsid"],H);const J=`/tmp/chaos-action-${s}`,Q=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.
kind==="container"?t.cgroups:[]).map(Oe=>`echo $$ >${(0,y.hD)(`${Oe}/cgroup.procs`)} || exit`),`exec ${(0,y.aL)(c)}`].join("; "),ie=[`members() { read -r pid born <${J}/pid && { [ ! -e /proc/$pid ] ||\
 grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),fe=[`mkdir -m 700 ${J} && cd ${J} || exit`,...u?[`${u} || exit`]:[],`setsid sh -c ${(0,y.hD)(Q)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { e\
cho "cannot write to ${J}: is its disk full?" >&2; exit 1; }`],ue=[...$.map(Oe=>E(t,Oe)),J],He=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${ue.join("\
 ")}`,he=`{ echo "${c[0]} is not running"; tail -n 2 ${J}/log; exit 1; }`,Me=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],ie,`lines=$(m\
embers) || ${he}`,`read -r leader _ <${J}/pid`,'echo reaped $(echo "$lines" | grep -v "^$leader " | cut -d")" -f2 | cut -d" " -f10)',`echo "$lines" | { ${j}; }; true`];return{kind:"shell",what:o,run:[
{...(0,y.sh)(fe.join(`
`),H),timeout:u?3e5:void 0}],undo:[(0,y.sh)(`${ie}
${He}`,H)],gone:(0,y.sh)(ue.map(Oe=>`[ ! -e ${Oe} ]`).join(" && "),H),meter:{read:(0,y.sh)(Me.join(`
`),H),shows:R,amount:A}}}const Le=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Ae=(e,...t)=>["stress-ng",...t,"--timeout",Se(e)].map(String),Re=.25,ge=10,be=(0,p.Gh)({use:"See\
 whether the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:p.Zh,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,f.
KN)(.01,1).prefault(80).describe("The load of each worker, in %"),workers:(0,r.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,
workers:t})=>({summary:`${(0,f.l9)(e)} CPU${t?` on ${(0,f.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:o}=s,c=Math.round(e*100);if(o.kind==="kub\
ernetes"){const J=g(o.pods,o.containers,"cores"),te=t??Math.ceil(J??1),Q={stressors:{cpu:{workers:te,load:c}},containerNames:o.containers};return{...P("StressChaos",Q,{...s,site:o}),demand:ke(e,te,J)}}
const{cores:u,machineCores:$}=await o.capacity(),j=t??Math.max(1,Math.min(Math.ceil(u),$-s.keptCores)),R=await Ee({what:"the CPU stressor",argv:Ae(s,"--cpu",j,"--cpu-load",c,"--cpu-load-slice",10,"--c\
pu-method","sqrt"),measure:`sed 's/.*) //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,f.LS)(j,"worker")}`,amount:{unit:"ms",scale:ge,growth:Math.min(j*e,u)*1e3*Re}},{...s,site:o}),A=Math.min(
j,Math.ceil(u)),H={intensity:Math.min(1,e*(j/A)),workers:A,cores:Math.ceil(u),machineCores:$};return{mechanism:"stress-ng",steps:[R],traits:{gradual:!0},demand:{cpu:H}}}});async function at(e,t){const{
memory:s,available:o}=await e.capacity();return{memory:{share:t/s,bytes:t,available:o}}}async function ze(e,t,s){const o=await d(e,t),c=`[ -d ${(0,y.hD)(o)} ] && [ -w ${(0,y.hD)(o)} ]`,u=e.kind==="con\
tainer"||(await e.host.exec((0,y.sh)(`[ ! -e ${(0,y.hD)(o)} ] || ${c}`))).status!==0,$=u?"root":void 0,j=await e.host.exec((0,y.sh)(`${c} && stat -f -c '%S %b %a %T' ${(0,y.hD)(`${o}/.`)}`,$));if(j.status!==
0)throw new w.Nj(`${t} on ${e.label} is not a folder that can be written to.`,"Set `path` to one that is.");const[R=0,A=0,H=0]=j.stdout.split(" ").map(Number),J=R*H,te=(0,f.$$)(s,J),Q=Math.min(Math.max(
R*A/100,f.MB),1024*f.MB);if(te>J-Q)throw new w.Nj(`${(0,f.z3)(te)} would leave no room in ${t} on ${e.label}, which has ${(0,f.z3)(J)} free.`,`Ask for at most ${(0,f.z3)(Math.max(0,J-Q))}.`);const ie=`\
{ [ $(($(stat -f -c '%S * %a' ${(0,y.hD)(o)}) - ${te})) -ge ${Math.floor(Q/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,fe=/tmpfs|ramfs/.test(j.stdout);return{dir:o,bytes:te,
root:u,stillFits:ie,demand:fe?await at(e,te):{}}}const it=.9,ct=(0,p.Gh)({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:p.
PY,strength:{key:"size",unit:"bytes"},shape:{path:m.prefault("/tmp").describe("A folder on the disk"),size:f.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>i("path",e,
t),describe:({path:e,size:t})=>({summary:`fill ${(0,f.Xq)(t)} in ${e}`}),async plan({path:e,size:t},s){const{dir:o,bytes:c,root:u,stillFits:$,demand:j}=await ze(s.site,e,t),R=`${o}/.chaos-action-${s.tag}`,
A=`fallocate -l ${c} /proc/self/fd/3 2>/dev/null || dd if=/dev/zero bs=${f.MB} count=${Math.floor(c/f.MB)} >&3`;return{mechanism:"fallocate",steps:[await Ee({what:"the file that fills the disk",root:u,
prepare:`${$} && set -C && exec 3>${(0,y.hD)(R)} && rm ${(0,y.hD)(R)} && { ${A}; }`,leaves:[R],argv:["sleep",Se(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free spac\
e",amount:{unit:"bytes",scale:512,level:Math.floor(c/f.MB)*f.MB*it}},s)],demand:j}}}),Ge={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},dt=(0,p.Gh)({use:"See whether the serv\
ice copes when its disk is busy.",evidence:"bytes moved",example:{op:"write",path:"/tmp",size:"64MB"},sites:p.PY,strength:{key:"size",unit:"bytes"},shape:{op:(0,r.yL)(["read","write","append"]).prefault(
"write").describe("Random reads, random writes, or writes in order"),path:m.prefault("/tmp").describe("A folder on the disk"),size:f.Ej.prefault("256MB").describe("The size of all its files together; \
% is of the free space"),workers:(0,r.nd)(1,64).prefault(1).describe("How many processes do it")},mistakes:({path:e},t)=>i("path",e,t),describe:({op:e,path:t,size:s})=>({summary:`${e} ${(0,f.Xq)(s)} i\
n ${t}`}),async plan({op:e,path:t,size:s,workers:o},c){const{dir:u,bytes:$,root:j,stillFits:R,demand:A}=await ze(c.site,t,s),H=`${u}/.chaos-action-${c.tag}`,J=A.memory?Ge[e].replace(",direct",""):Ge[e];
return{mechanism:"stress-ng",steps:[await Ee({what:"the disk stressor",root:j,prepare:`${R} && mkdir -m 700 ${(0,y.hD)(H)}`,leaves:[H],argv:Ae(c,"--hdd",o,"--hdd-bytes",$,"--hdd-opts",J,"--temp-path",
H),measure:Le("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"written",amount:{unit:"bytes",scale:1,level:f.MB}},c)],traits:{gradual:!0},demand:A}}}),lt=.8,ht=["--vm-keep","--vm-hang",0,"-\
-vm-method","write64","--no-madvise"],ut=(0,p.Gh)({use:"See what happens when little memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:p.
Zh,strength:{key:"size",unit:"bytes"},shape:{size:f.Ej.describe("How much to hold; % is of the target's limit")},describe:({size:e})=>({summary:`${(0,f.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:
{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const j=g(s.pods,s.containers,"memory"),A={workers:1,size:"share"in e&&!j?`${Math.ceil(e.share*100)}%`:`${(0,f.$$)(e,j??0)}B`};return{
...P("StressChaos",{stressors:{memory:A},containerNames:s.containers},{...t,site:s}),demand:je(e,j)}}const{memory:o,available:c}=await s.capacity(),u=(0,f.$$)(e,o);return{mechanism:"stress-ng",steps:[
await Ee({what:"the memory stressor",argv:Ae(t,"--vm",1,"--vm-bytes",u,...ht),measure:Le("status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:u*lt}},{...t,site:s})],
traits:{gradual:!0},demand:{memory:{share:u/o,bytes:u,available:c}}}}});var pt=n(82562);const ft=(0,p.Gh)({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"\
requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"rate",unit:"per_second"},shape:{probe:r.n8.describe("The name of an http, flow or tcp probe"),rate:(0,f.Ed)(
1,pt.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"\
prober",steps:[{kind:"load",probe:e,rate:t}]})});var Fe=n(92413);const Je=["GET","POST","PUT","DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],Ve=e=>t=>typeof t=="string"&&e.test(t),Ye=e=>Ve(/^\d+(\.\d+)?$/)(
e)&&Number(e)<=100,Qe=e=>!Number.isNaN(de(e)),mt=[["duration timeOffset delay.latency delay.jitter network-delay.latency network-delay.jitter",Qe,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e==
"object"||Qe(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.r\
eorder.correlation",Ye,'a quoted number from 0 to 100 with no % sign, such as "10"'],["bandwidth.rate rate.rate",Ve(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stresso\
rs.memory.size stress-mem.size",se,'a size such as "256MB", or a whole percentage up to "100%"'],["percent",e=>Number.isInteger(e)&&Ye(String(e)),"a whole number from 0 to 100"]],Ze={"PodChaos contain\
er-kill":"containerNames","NetworkChaos delay":"delay delay.latency","NetworkChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate\
.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.limit bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMC\
haos exception":"class method exception","JVMChaos return":"class method returnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID device\
Name","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},yt="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function gt({kind:e,
spec:t}){const s=$=>le(t,...$.split(".")),o=$=>!$||Array.isArray($)&&$.length===0,c=$=>o(s($))&&(!$.includes(".")||s($.replace(/\.[^.]+$/,""))),u=($,j,R)=>($?.split(" ")??[]).map(A=>[j(A),A,R]);return[
...u(Ze[e]??we[e],c,`is required in ${e}.`),...u(Ze[`${e} ${t.action}`],c,`is required for the action ${t.action}.`),...u("stressors.memory.size stress-mem.size",c,"is required."),...mt.flatMap(([$,j,
R])=>u($,A=>s(A)!==void 0&&!j(s(A)),`must be ${R}.`)),...u(yt,s,"cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),...u("remoteCluster",s,"reaches a cluster that the p\
olicy cannot see. Name its context in the target instead.")]}function Ne({mode:e,value:t="",selector:s},o,c=!0){const u=e?.endsWith("percent")?100:1/0,$=e!==void 0&&e!=="one"&&e!=="all",j=/^\d+$/.test(
t)&&Number(t)>=1&&Number(t)<=u;return[[!e,`${o}mode`,`is required: one of ${a.FN.join(", ")}.`],[c&&!s,`${o}selector`,"is required."],[$&&!j,`${o}value`,`must be a whole number ${u===100?"from 1 to 10\
0":"above 0"} for the mode ${e}.`]]}function wt(e){const{kind:t,spec:s}=e,{action:o,address:c,direction:u="to",method:$,selector:j,stressors:R,target:A}=s,H=u!=="to"&&o!=="partition";return{NetworkChaos:[
[H&&!pe(e),"direction",`needs a \`target\` when it is ${u}.`],[H&&s.externalTargets,"externalTargets",`cannot be used with the direction ${u}.`]],StressChaos:[[!R?.cpu&&!R?.memory,"stressors","needs `\
cpu` or `memory`."]],HTTPChaos:[[A&&A!=="Request"&&A!=="Response","target","must be Request or Response."],[Number(s.port)<0,"port","must be above 0."],[A==="Request"&&$&&!Je.some(te=>te===$),"method",
`must be one of ${Je.join(", ")}.`]],PhysicalMachineChaos:[...Ne(s,"",!1),[o&&!s[o],o??"",`is required for the action ${o}.`],[c?.some(te=>!_e(te)),"address","must list addresses such as 10.0.0.5:3176\
7."],[c?.length&&j,"address","cannot be used beside `selector`. Remove one of the two."],[!ye(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `a\
ddress`."]]}[t]??[]}function _t(e){const{spec:t}=e,s=pe(e);return[...ye(e)?[]:Ne(t,""),...s?Ne(s,"target."):[],...gt(e),...wt(e)].filter(([c])=>c).map(([,c,u])=>[["manifest","spec",...c.split(".")],u])}
var ve=n(62607);const Ue=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,$t=({selector:e},{labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([s,o])=>t[s]===o);async function Be(e,t){
const s=[],o=[];for(const c of new Set(t.map(u=>u.namespace))){const[u,$]=await Promise.all([e.services(c),e.find(c)]);for(const j of u.filter(({address:R})=>R)){const R=$.filter(H=>$t(j,H)),A=R.filter(
H=>t.some(({uid:J})=>J===H.uid));A.length>0&&A.length<R.length?o.push(j.name):A.length>0&&s.push(j.address??"")}}if(s.length>0||o.length===0)return s;throw new w.Nj(`The peer is only some of the pods \
behind the Service ${o.join(", ")}, and Chaos Mesh cannot tell which of them a packet for it will reach.`,"Make the peer all of the Service's pods, or use `direction: from`, which acts inside the peer\
's pods.")}async function Et(e,t){const[,s,o]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(t)??[];if(o){const u=(await e.services(o)).find($=>$.name===s);return u&&(u.address?[u.address]:[])}const{stdout:c}=await e.
host.exec({argv:["getent","ahostsv4",t]});return c.match(/^[\d.]+(?=\s)/gm)??void 0}async function Xe(e,t){const s=async o=>{const[,c=o,u=""]=/^([^:]+)(:\d+)$/.exec(o)??[];if((0,ve.Ap)(c)===4)return[o];
const $=/^\w[\w.-]*$/.test(c)?await Et(e,c):void 0;if($)return[o,...$.map(j=>j+u)];throw new w.Nj(`The external target ${o} has no IPv4 address that can be found from here, and Chaos Mesh matches no o\
ther kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespace.svc.")};return[...new Set((await Promise.all(t.map(s))).flat())]}function bt({key:e,operator:t,values:s=[]}){return t===
"Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${s.join()})`}async function qe(e,{selector:t={}},s){const o=Object.entries(t.pods??{}),c=[...Object.entries(t.labelSelectors??{}).map(j=>j.
join("=")),...(t.expressionSelectors??[]).map(bt)].join(),u=t.namespaces?.length?t.namespaces:[s],$=await Promise.all(o.length>0?o.map(async([j,R])=>(await e.find(j)).filter(A=>R.includes(A.name))):u.
map(j=>e.find(j,c)));if($.flat().length>0)return $.flat();throw new w.Nj(`No pod matches the manifest's selector ${JSON.stringify(t)}.`,"Correct its selector.")}function et(e,t){return!e.selector||me(
e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const tt=({mode:e,value:t="1"},{length:s})=>e?.endsWith("percent")?Math.ceil(s*Number(t)/100):(0,a.wq)({mode:e,value:Number(t)},s);async function vt(e,t,s){
const{action:o,delay:c,direction:u="to",externalTargets:$=[]}=e.spec,j=([H,J])=>H==="latency"||H==="jitter"?[H,Ue(de(J))]:[H,J],R=pe(e)?.mode==="all"&&(u==="to"||o==="partition"),A=[...await Xe(t,$),...R?
await Be(t,s):[]];return{...(0,r.u4)(c)&&{delay:Object.fromEntries(Object.entries(c).map(j))},...A.length>0&&{externalTargets:A}}}const Mt=(0,p.Gh)({use:"Run a Chaos Mesh manifest of any fault kind (D\
NS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{manifest:{apiVersion:U,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"c\
heckout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Fe.G)("file",X).describe("The manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>_t(
e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:Ie(e),selectsPods:!0,carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){
const{kind:s,spec:o}=e,c=e.metadata?.namespace??t.site.namespace,u=`Chaos Mesh ${s}`;if(ye(e))return{mechanism:u,steps:[x(s,o,t,{namespace:c})]};const $=pe(e),j=await qe(t.site,o,c),R=$?await qe(t.site,
$,c):[],A={...et(o,c),...$&&{target:et($,c)},...s==="NetworkChaos"&&await vt(e,t.site,R)},H=o.action==="pod-kill"||o.action==="container-kill",J=$&&(o.direction??"to")!=="to"&&o.action!=="partition",te=tt(
o,j)+(J?tt($,R):0),Q=J?[...j,...R]:j,ie=ue=>g(j,o.containerNames,ue),fe=o.stressors&&Ce(e,{cores:ie("cores"),memory:ie("memory")});return{mechanism:u,steps:[x(s,A,t,{pods:Q,namespace:c})],demand:{pods:{
candidates:Q,most:te},peers:R,...fe},abrupt:H,traits:{once:H,instant:H,takesPods:s==="PodChaos",dropsPackets:o.action==="partition"}}}}),Ot=(0,p.Gh)({use:"Make pods unavailable for the whole duration,\
 without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({summary:"make pods fail"}),plan:(e,t)=>({...P("PodChaos",{action:"pod-f\
ailure"},t),traits:{takesPods:!0}})}),Pt=(0,p.Gh)({use:"Delete pods, to test that the rest carry the load and that replacements come up. Needs only kubectl.",evidence:"pods gone",example:{grace_period:"\
0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,f.p0)(0,f.d_).prefault("0s").describe("How long the pods get to shut down")},describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{
site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(R=>R.name),o=`--namespace=${t.namespace}`,c=e===0?["--grace-period=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],$=(0,y.aL)(
t.kubectl("get","pods",o,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),j=`echo "$pods" | grep -qE '^(${t.pods.map(R=>R.uid).join("|")}) +<none>'`;return{mechanism:"kubec\
tl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl("delete","pods",...s,o,...c,"--wait=false")],undo:[],meter:{read:(0,y.
sh)(`pods=$(${$}) || exit; if ${j}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,f.LS)(s.length,"pod")} gone`}}]}}}),Ke=e=>String(Number((e*100).toFixed(6)));function kt({latency:e,
jitter:t=0,loss:s,corrupt:o,duplicate:c,rate:u}){if(e)return{action:"delay",delay:{latency:Ue(e),jitter:Ue(t)}};if(s)return{action:"loss",loss:{loss:Ke(s)}};if(o)return{action:"corrupt",corrupt:{corrupt:Ke(
o)}};if(c)return{action:"duplicate",duplicate:{duplicate:Ke(c)}};if(!u)return{action:"partition"};const $=Math.max(1e4,Math.round(u/800));return{action:"bandwidth",bandwidth:{rate:`${u}bit`,buffer:$,limit:Math.
min(2**31-1,$*100)}}}async function Tt(e,t){const s=t.namespace??e.namespace,o=t.selector??`app=${t.service}`;let c=await e.find(s,o);if(c.length===0&&t.service){const u=(await e.services(s)).find(({name:j})=>j===
t.service),$=Object.entries(u?.selector??{});$.length>0&&(c=await e.find(s,$.map(j=>j.join("=")).join()))}if(c.length>0)return c;throw new w.Nj(`No pod matches the peer ${o} in the namespace ${s}.`,"C\
orrect `peer`.")}async function Dt(e,{peer:t,direction:s,device:o,externalTargets:c=[]},u){const $=[o??D],j=await Xe(u.site,c),R=t?await Tt(u.site,t):[],A={...kt(e),direction:s,device:o,...t&&{target:v(
R)}},H=ue=>ue.length>0?{externalTargets:ue}:{};if(s==="to"||e.partition){const ue=[...j,...await Be(u.site,R)];return{...P("NetworkChaos",{...A,...H(ue)},u),demand:{interfaces:$,peers:R}}}const J={interfaces:$,
pods:{candidates:R,most:R.length}},te=s==="both"?await Be(u.site,R):[],Q={...A,targetDevice:o};if(te.length===0)return{...P("NetworkChaos",Q,u,R),demand:J};const ie=P("NetworkChaos",{...A,direction:"t\
o",...H(te)},u),fe=P("NetworkChaos",{...Q,direction:"from"},{...u,tag:`${u.tag}-from`},R);return{...ie,steps:[...ie.steps,...fe.steps],demand:J}}var $e=n(24900),st=n(58904);const xt=1n<<12n;async function jt(e,t){
if((0,ve.Ap)(t))return[t];const s=e.kind==="container"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:o}=await e.host.exec({argv:["getent","ahosts",t]}),c=o.match(/^\S+/gm)?.filter(ve.Ap);
if(c?.length)return c;throw new w.Nj(`The name ${t} does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function Ct(e){if(e.kind==="container"&&e.hostNetwork){
const s="Leave out `container`, and scope the fault with `ports`.";throw new w.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="\
container"?["ip","nsenter"]:["ip"],"root");const t=await e.host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&xt))throw new w.Nj(`Root on ${e.host.
label} lacks the NET_ADMIN capability, which tc and nftables need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}
const St=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),We=async(e,...t)=>St((await e.host.exec((0,a.G2)(e,{argv:["ip","-o",...t]}))).stdout),At=(0,st.Bj)(async e=>{await Ct(e);const s=[...(await e.
host.read((0,a.G2)(e,{argv:["ip","-o","link"]}))).matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,o=""])=>o),up:s.filter(([,,o])=>o?.split(",").includes("UP")).map(([,o=""])=>o),uplinks:[
...await We(e,"route","show","default"),...await We(e,"-6","route","show","default")]}});async function Lt(e,t){const{names:s,up:o,uplinks:c}=await At(e),u=t.interfaces.find(te=>!s.includes(te));if(u)
throw new w.Nj(`${e.label} has no interface ${u}.`,`It has ${s.join(", ")}.${(0,r.ZA)(u,s)}`);const j=["lo",...e.kind==="container"||c.length===0?o:c],R=[...new Set((await Promise.all(t.addresses.map(
te=>jt(e,te)))).flat())],A=async te=>(0,ve.XA)(te)?j:We(e,"route","get",te.replace(/\/.*/,"")),H=R.length>0?(await Promise.all(R.map(A))).flat():j,J=[...new Set(t.interfaces.length>0?t.interfaces:H)];
if(J.length===0)throw new w.Nj(`${e.label} has no route to ${t.addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:J,ports:t.ports,addresses:R},uplinks:c}}const Rt=(0,st.Bj)(
async e=>{const t=(0,y.aL)(["unshare","-n","tc","qdisc","add","dev","lo","root","netem"]);return(await e.exec((0,y.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n \
sch_netem || zcat /proc/config.gz | grep -q NET_SCH_NETEM=y; fi`,"root"))).status===0}),It=.5,Nt=(0,r.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,ve.Ap)(t)||/^\w[\w.-]*$/.
test(t)&&/[a-z]/i.test(t))return t;throw new r.FQ(`"${t}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),Ut={ports:(0,r.p_)(r.Oh,{min:1,max:50}).optional().describe("TCP an\
d UDP ports, whether the target is client or server"),external_targets:(0,r.p_)(Nt,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,r.wC)("an interface name such as \
eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the external targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,r.yL)(["to",
"from","both"]).prefault("to").describe("`from` and `both` are for partitions and Kubernetes"),peer:(0,r.HP)({service:r.n8.optional(),selector:a.gD.optional(),namespace:a.gg.optional()}).optional().describe(
"On Kubernetes, the other side: its `service` or `selector`, and its `namespace`")},nt=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function Bt(e,{
partition:t},s){const{proxy:o,dependency:c,peer:u,direction:$,ports:j,external_targets:R}=e,A=s==="kubernetes",H=$!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(Q=>[(o??c)&&e[Q],
Q,`has no meaning beside \`${o?"proxy":"dependency"}\`, which touches only what is sent to it. Remove one of the two.`]),[u&&!A,"peer","is for Kubernetes targets. Use external_targets or ports."],[u&&
!!u.service==!!u.selector,"peer","needs either `service` or `selector`."],[H&&!A,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[A&&j,"ports","is not availa\
ble on Kubernetes, where Chaos Mesh cannot select by port. Use `peer`."],[A&&H&&!u,"direction",`${$} needs a \`peer\` on Kubernetes.`],[A&&H&&R,"external_targets",`cannot be used with direction ${$} o\
n Kubernetes.`],[A&&t?.action==="reject","action","can only be `drop` on Kubernetes."]].filter(([Q])=>Q).map(([,...Q])=>Q),...(0,$e.Hg)(e,s)]}function Kt(e,{ports:t,addresses:s,interfaces:o},c){const u=e.
partition??e.loss??e.corrupt,$=t.length===0&&(s.length===0||s.some(ve.XA)),j=o.filter(R=>c.includes(R));if(!(!u||!$||j.length===0))throw new w.Nj(`This would cut the runner's uplink (${j.join(", ")}),\
 and with it the signal that cancels the job.`,"Scope the fault with `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Wt(e,t,{site:s,inWorkflow:o}){const{scope:c,
uplinks:u}=await Lt(s,t);o&&s.kind==="local"&&Kt(e,c,u);const $=async(H,J,te)=>{await s.host.need(H,"root");const Q=te.kind==="redirect"?["lo"]:c.interfaces;return{mechanism:J,steps:[te],demand:{interfaces:Q,
aim:{ports:c.ports,addresses:c.addresses}}}};if(e.partition)return $(["nft"],"nftables",{kind:"filter",scope:c,effect:e});const j=await $(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:c,effect:e});if(e.
rate||await Rt(s.host))return j;if(e.loss)return $(["nft"],"nftables",{kind:"filter",scope:c,effect:e});const R=c.interfaces.includes("lo")&&c.addresses.length===0;if(e.latency&&s.kind==="local"&&R&&c.
ports.length>0)return $(["nft","ss"],"relay behind an nftables redirect",{kind:"redirect",ports:c.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const A=e.latency?" Without it, l\
atency works on this machine's loopback `ports` (with no `external_targets`), or on a `dependency`.":"";throw new w.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,`Load it wi\
th \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${A}`)}function Ht({ports:e,external_targets:t,peer:s,interface:o}){const c=[...t??[],s?.service??s?.selector??[]].flat();
return[c.length>0?` to ${c.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",o?` on ${o}`:""].join("")}function xe(e){const t=s=>s;return(0,p.Gh)({use:e.use,example:e.example,strength:e.strength,evidence:"\
packets matched",sites:p.Zh,shape:{...e.shape,...Ut,..."relayed"in e&&$e.DG},mistakes(s,o){const c=t(s);return[...Bt(c,e.effect(c),o),...e.mistakes?.(c)??[]]},describe(s){const o=t(s),{peer:c}=o,{latency:u,
jitter:$=0}=e.effect(o),j=u&&(u+$)*(o.direction==="both"?2:1),R=e.summary(o),A=(0,$e.Ep)(R,o);if(A)return{...A,demand:{...A.demand,latency:j}};const H=nt(o),J={latency:j,interfaces:H.interfaces,namespaces:c?.
namespace?[c.namespace]:[],services:[c?.service??[],H.addresses.filter(Q=>!(0,ve.Ap)(Q))].flat()},te=c?{...H,addresses:[...H.addresses,JSON.stringify(c)]}:H;return{summary:R+Ht(o),demand:J,scope:te}},
async plan(s,o){const c=t(s),{site:u}=o,$=e.effect(c),j=(c.proxy??c.dependency)!==void 0&&e.relayed?.(c);if(j)return(0,$e.yf)(c,j);const{direction:R,peer:A,interface:H,external_targets:J}=c,te=u.kind===
"kubernetes"?await Dt($,{direction:R,peer:A,device:H,externalTargets:J},{...o,site:u}):await Wt($,nt(c),{...o,site:u}),Q=$.partition?.action==="drop"||($.loss??0)>=It;return{...te,traits:{dropsPackets:Q}}}})}
const zt=xe({use:"Narrow a link, to test large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,f.oe)(1e3,5e10).describe(
"Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({rate:e}),relayed:({rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,f.cY)(e)}`}),Gt=(0,$e.BU)({use:"Rese\
t the open connections to a dependency, as a load balancer would, to test a pool's recovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,f.p0)(100,f.d_).optional().
describe("How often. Default: once, at the start")},effect:({every:e})=>({kind:"reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,f.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,
traits:e?{}:{once:!0,instant:!0}})}),Ft=xe({use:"Flip bits in packets, to test checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"\
fraction"},shape:{corrupt:(0,f.KN)(1e-5,1).describe("The share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,f.l9)(e)} of packets corrupted`}),Jt=xe({use:"Delive\
r packets twice, to test that UDP consumers are idempotent.",example:{duplicate:"10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,f.KN)(1e-5,1).describe("The share of \
packets, in %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,f.l9)(e)} of packets duplicated`}),Vt=(0,$e.BU)({use:"Silence the open connections to a dependency for good, to \
test that they are given up.",evidence:"connections left half open",example:{dependency:"stock"},shape:{},effect:()=>({kind:"half_open"}),summary:()=>"leave the connections half open",traits:()=>({abrupt:!0,
traits:{once:!0,instant:!0}})}),Yt=(0,$e.BU)({use:"Send the bodies of HTTP answers a byte at a time, to test that a timeout covers them.",evidence:"answers dripped",example:{dependency:"stock",interval:"\
250ms"},strength:{key:"interval",unit:"ms"},readsHttp:!0,shape:{interval:(0,f.p0)(1,6e4).prefault("250ms").describe("The time between two bytes")},effect:({interval:e})=>({kind:"drip",interval:e}),summary:({
interval:e})=>`a byte of each answer every ${(0,f.a3)(e)}`});var ot=n(35703);const Qt=/^(content-length|transfer-encoding|connection)$/i,Zt=(0,$e.BU)({use:"Make an HTTP or HTTPS dependency answer with\
 errors, to test retries and circuit breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},readsHttp:!0,shape:{status:(0,r.
nd)(200,599).prefault(503).describe("The status to answer with"),percent:(0,f.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,r.wC)("a path that starts with /",/^\/\S*$/).
optional().describe("A path prefix, or a pattern with `*`"),headers:(0,Fe.G)("payload",ot.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:ot.rf.optional().describe("Of the answer:\
 text, or a map or list to send as JSON")},mistakes:({headers:e={}})=>Object.keys(e).filter(t=>Qt.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:s,
headers:o={},body:c})=>({kind:"http_error",status:e,share:t,path:s,headers:o,body:c}),summary:({status:e,percent:t,path:s})=>`${e} for ${(0,f.l9)(t)} of requests${s?` to ${s}`:""}`}),Xt=xe({use:"Slow \
a dependency down, to test timeouts, fallbacks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,f.ZK)(.01,12e4).describe("Added to eac\
h round trip"),jitter:(0,f.ZK)(0,12e4).optional().describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({
latency:e,jitter:t})=>({latency:e,jitter:t}),relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,f.a3)(e)}${t?` \xB1 ${(0,f.a3)(t)}`:""}`}),qt=xe(
{use:"Lose packets, to test retries and tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,f.KN)(1e-5,1).describe("The share of packets\
, in %")},effect:({loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,f.l9)(e)} of packets lost`}),es=(0,$e.BU)({use:"Let a dependency do the work, then lose its answer and reset the connection, to test t\
hat retries are safe.",evidence:"answers thrown away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,f.KN)(1e-4,1).prefault(20).describe("The share \
of answers, in %")},effect:({percent:e})=>({kind:"lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,f.l9)(e)} of the answers`}),ts=xe({use:"Cut a dependency off, to test fallbacks, circuit break\
ers and reconnection.",example:{action:"reject",ports:[6379]},shape:{action:(0,r.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,
direction:t})=>({partition:{action:e,direction:t}}),relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),ss=(0,p.Gh)({use:"Kill\
 a process, to test that it comes back, by its supervisor or by `restart`.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:p.PY,confirm:!0,shape:{...h,command:r.n8.optional().describe(
"The name of a `background` command: all that it has started"),signal:S,restart:r.Jt.prefault(!1).describe("Start that command again as soon as it has ended")},mistakes(e,t){const{command:s,restart:o}=e;
return s!==void 0&&t!=="local"?[["command","runs on this machine, so the target cannot have hosts or container."]]:o&&s===void 0?[["restart","needs `command`, the name of the `background` command to e\
nd and to start again."]]:G(e,t,"port, process and command")},describe:e=>({summary:`SIG${e.signal} to ${B(e)}${e.restart?", and start it again":""}`,demand:L(e),command:e.command,restarts:e.restart}),
plan:(e,t)=>ne(e,t,({label:s,as:o,family:c,inState:u,send:$,victims:j})=>{const R=u("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,instant:!0},victims:j,steps:[{kind:"shell",what:`the kill of ${s}`,
run:[(0,y.sh)(`${R} || { echo "it had already ended" >&2; exit 1; }
${$(e.signal)}`,o)],undo:[],stops:{pids:c.map(({pid:A})=>A),as:o},meter:{read:(0,y.sh)(`if ${R}; then echo "the process outlived the signal"; exit 1; fi`,o),shows:`${s} ended`}}]}})}),ns="look() { rea\
d -r stat </proc/$1/stat && set -- ${stat##*) } && state=$1 parent=$2 born=${20}; } 2>/dev/null",rt=e=>`noted() {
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
exit 0`;function cs({label:e,as:t,family:s},o){const c=`/tmp/chaos-action-${o}`,u=`${c}/stopped`,$=(...Q)=>(0,y.sh)([ns,...Q].join(`
`),t),j=s.toSorted((Q,ie)=>Number(Q.born)-Number(ie.born)||Q.pid-ie.pid),R=j.map(({pid:Q,born:ie})=>`look ${Q} && [ "$born" = ${ie} ]`),A=`${R[0]} && [ "$state" = T ]`,H=$(rs(u),as,os(s.map(({pid:Q})=>Q)),
`mkdir -m 700 ${c} && touch ${u} || exit`,"tree=none threads=",...j.map(({pid:Q},ie)=>`${R[ie]} && stop ${Q}`),is),J=$(rt(u),`if [ -e ${u} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; done",
"  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${c}`),te=$(rt(u),`${A} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted '[RS\
]')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[H],undo:[J],stops:{pids:s.map(({pid:Q})=>Q),as:t},gone:$(
`[ ! -e ${c} ] && ! { ${A}; }`),meter:{read:te,shows:`${e} was stopped`}}}const ds=(0,p.Gh)({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothin\
g answers.",evidence:"process state",example:{port:6379},sites:p.PY,shape:h,mistakes:G,describe:e=>({summary:`pause ${B(e)}`,demand:L(e)}),plan:(e,t)=>ne(e,t,s=>({steps:[cs(s,t.tag)]}))}),ls=new Map([
["cpu_stress",be],["memory_exhaust",ut],["disk_stress",dt],["disk_fill",ct],["network_latency",Xt],["network_loss",qt],["network_corrupt",Ft],["network_duplicate",Jt],["network_bandwidth",zt],["networ\
k_partition",ts],["connection_reset",Gt],["half_open",Vt],["lost_reply",es],["http_error",Zt],["http_drip",Yt],["process_pause",ds],["process_kill",ss],["container_pause",T],["container_kill",ae],["po\
d_kill",Pt],["pod_failure",Ot],["chaos_mesh",Mt],["traffic_spike",ft],["command",V]])}),32528:((ce,Y,n)=>{n.d(Y,{TS:()=>P,YP:()=>k,_y:()=>x,b3:()=>M,wR:()=>g});var w=n(88532),y=n(82562),p=n(7722),I=n(
92413),U=n(35703),D=n(97104);const v=(0,p.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function x(r){const a={name:v.optional().describe("Default: its type"),...r.shape},m=(0,p.HP)({type:p.
n8,...a}).transform((i,l)=>{const d=r.mistakes?.(i)??[];for(const _ of d)l.issues.push({code:"custom",input:i,..._});if(d.length>0)return w.tm;const E=i,h=E.type.toLowerCase();return{...r.build(i),name:E.
name?.replace(/\s+/g," ")??h,type:h}});return{...r,shape:a,schema:m}}const P=(0,D.Ed)(.01,y.Wz).prefault(50).describe("Requests a second"),g=(0,D.p0)(1,3e5).prefault("2s").describe("A request that tak\
es longer has failed"),k=(0,D.p0)(100,36e5).prefault("1s").describe("The time between two samples"),M=(0,I.G)("secret",U.Wt).optional().describe("Never written to a log or report")}),2417:((ce,Y,n)=>{
n.d(Y,{$A:()=>r,AD:()=>S,D3:()=>B,Dx:()=>N,Gi:()=>ae,I4:()=>h,Vb:()=>_,XG:()=>ne,YD:()=>C,c_:()=>re,fg:()=>ee,iM:()=>L,tM:()=>K});var w=n(88343),y=n(88532),p=n(7722),I=n(92413),U=n(35703),D=n(97104),v=n(
82562),x=n(80003),P=n(32528),g=n(11848),k=n(62397),M=n(94300);const r=["uuid","n"],a=(0,p.HP)({header:p.n8}),m=w.L5J().transform((T,f)=>{const V=(0,p.u4)(T)?a.safeParse(T):g.U1.safeParse(T);return V.success?
V.data:(f.issues.push(...V.error.issues),y.tm)}).meta({type:["string","object"]}),i=(0,U.Ed)(T=>(0,M.VE)((0,p.aB)(T))),l={name:p.n8.optional(),url:(0,I.G)("host",p.n8),...k.zE,body:i.optional(),timeout:(0,D.
p0)(1,3e5).optional(),retries:(0,p.nd)(0,10).prefault(0),ca:k.A0.ca,insecure:k.A0.insecure.unwrap().optional()},d={...l,capture:(0,p.Tj)(m).optional()},E=(0,p.HP)({...d,verify:p.Jt.optional()}),h={base_url:p.
q3.optional().describe("Goes before each step's `url` that starts with /"),headers:P.b3,login:(0,p.p_)((0,p.HP)(d),{max:10}).prefault([]).describe("Steps that run once for all journeys, and again when\
 they are refused"),steps:(0,p.p_)(E,{min:1,max:20}).describe("The requests of one journey"),verify:(0,p.HP)(l).optional().describe("A request that reads one write back, after recovery"),rate:(0,D.Ed)(
.01,v.Wz).prefault(10).describe("Journeys a second"),timeout:P.wR.describe("A journey that takes longer has failed"),...k.A0},_=({name:T,method:f,url:V})=>T??`${f} ${V.replace(/^https?:\/\/[^/]*|\?.*/g,
"")||"/"}`,S=({method:T})=>["GET","HEAD","OPTIONS"].includes(T),C=({expect:T})=>T?.status?.every(f=>/^[45]/.test(f))===!0,B=T=>!S(T)&&!C(T)&&T.verify!==!1;function L(T,f){const V=(0,M.rG)(T)!==void 0,
W=V?"":T,q=f&&(V||T.startsWith("/"))?f.replace(/\/$/,"")+W:T,[,Z="",oe=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.exec(q)??[];return URL.canParse(Z)?{origin:new URL(Z),rest:oe.startsWith("/")?oe:
`/${oe}`}:void 0}const G=({url:T,headers:f={},body:V,expect:W})=>[[["url"],T],...Object.entries(f).map(([q,Z])=>[["headers",q],Z]),[["body"],V],[["expect","body"],W?.body],...(W?.json??[]).map(({path:q,
value:Z})=>[["expect","json",q.text],(0,p.aB)(Z)])].flatMap(([q,Z])=>(0,M.wX)(Z).map(oe=>[[...q],oe])),O=T=>T.flatMap(({capture:f={}})=>Object.keys(f)),N=T=>[...r,...O(T.steps)];function K(T){const f=N(
T),V=T.verify?G(T.verify).filter(([,W])=>f.includes(W)):[];return{all:V.map(([,W])=>W),sent:V.flatMap(([[W],q])=>W==="expect"?[]:q)}}function ee(T,f){const V=T.steps[f];if(!V||!B(V))return!1;const W=T.
steps.findIndex((Z,oe)=>oe>f&&B(Z)),q=O(T.steps.slice(f,W===-1?void 0:W));return K(T).sent.some(Z=>q.includes(Z))}function ne({login:T,steps:f,verify:V}){const W=[...f,...V?[V]:[]].flatMap(({url:Z,headers:oe={}})=>[
...Object.entries(oe),...new URLSearchParams(Z.replace(/^[^?]*/,""))].flatMap(([b,z])=>(0,x.eh)(b)?(0,M.wX)(z):[])),q=Z=>W.includes(Z)||(0,x.eh)(Z)||/jwt|session/i.test(Z);return[...O(T),...O(f).filter(
q)]}function re(T){const{verify:f,steps:V}=T;if(!f)return[];const W=V.find(({retries:Z},oe)=>Z>0&&ee(T,oe)),q=f.expect?"its status":"a 404 or an empty answer";return[!f.expect?.json&&f.expect?.body===
void 0&&`finds a lost write only by ${q}, and no doubled one. Give its \`verify\` an \`expect.json\`.`,W&&`retries ${_(W)}, and reads back only what the last try made, so one retry makes the run incon\
clusive. Have \`verify\` read by the journey's own {{uuid}}.`].filter(Z=>typeof Z=="string")}function ae(T){const f=(0,k.rl)(T),V=(b,z)=>f.push({path:b,message:z}),W=[...["login","steps"].flatMap(b=>T[b].
map((z,F)=>[[b,F],z])),...T.verify?[[["verify"],T.verify]]:[]],q=O(W.map(([,b])=>b)),Z=(b,z,F)=>{if(!F.includes(z)){if(q.includes(z))return V(b,`needs {{${z}}} before it is captured. Capture it in an \
earlier step.`);V(b,`needs {{${z}}}, which nothing captures.${(0,p.ZA)(z,[...F,...q])} The names here are ${F.join(", ")}.`)}},oe=[...r];for(const[b,z]of W){for(const[F,X]of G(z))Z([...b,...F],X,oe);for(const F of(0,k.
rl)(z))V([...b,...F.path],F.message);L(z.url,T.base_url)||V([...b,"url"],"must be a URL with a fixed host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const F of O(
[z]))(r.includes(F)||!/^[a-z_]\w*$/i.test(F))&&V([...b,"capture",F],"cannot be captured. Give it a name of letters and digits, other than uuid and n."),oe.push(F)}for(const[b,z]of Object.entries(T.headers??
{}))for(const F of(0,M.wX)(z))Z(["headers",b],F,[...r,...O(T.login)]);for(const[b,z]of T.steps.entries())z.verify!==void 0&&(!T.verify||S(z)||C(z))&&V(["steps",b,"verify"],"is only for a step that wri\
tes, in a flow with a `verify`. Remove it.");if(T.verify){const b=N(T);T.steps.some(B)?G(T.verify).some(([,z])=>b.includes(z))||V(["verify"],"would read the same for every journey. Use a captured valu\
e or {{uuid}}, to name the journey's own write."):V(["verify"],"has no write to read back. Give a step a `method` such as POST.")}return f}}),94300:((ce,Y,n)=>{n.d(Y,{Bq:()=>E,Oe:()=>r,SJ:()=>a,VE:()=>d,
r:()=>l,rG:()=>P,us:()=>v,wX:()=>x});var w=n(7722),y=n(35703),p=n(11848),I=n(62397);const U=/\{\{\s*([^{}]*?)\s*\}\}/g,D=/^\{\{\s*(\w+)\s*\}\}$/;class v extends Error{}const x=(h="")=>[...h.matchAll(U)].
map(([,_=""])=>_),P=h=>D.exec(h)?.[1];function g(h,_){const S=h.split(U);if(S.length===1)return()=>h;const C=S.map((B,L)=>S.filter((G,O)=>O<L&&O%2===0).join(""));return B=>S.reduce((L,G,O)=>L+(O%2?_(B[G],
C[O]??""):G),"")}const k=h=>encodeURIComponent(Buffer.from((0,p.e1)(h)).toString()).replace(/^\.\.?$/,_=>"%2E".repeat(_.length)),M=h=>g(h,p.e1),r=h=>g(h,k),a=h=>g(h,_=>{if(!(0,y.FX)((0,p.e1)(_)))throw new v(
"a captured value cannot go in a header");return(0,p.e1)(_)}),m=(h,_)=>(_.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,p.e1)(h)).slice(1,-1):(0,w.aB)(h),i=h=>(0,p.e1)(h).replace(
/[<>&"']/g,_=>`&#${_.charCodeAt(0)};`);function l(h,_=""){return _.includes("x-www-form-urlencoded")?g(h,k):_.includes("json")||(0,I.gw)(h)?g(h,m):g(h,_.includes("xml")||h.trimStart().startsWith("<")?
i:p.e1)}const d=h=>h.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,"$1");function E(h,_){if(Array.isArray(h))return h.map(C=>E(C,_));if((0,w.u4)(h))return Object.fromEntries(Object.entries(h).map(
([C,B])=>[C,E(B,_)]));if(typeof h!="string")return h;const S=P(h);return S===void 0?M(h)(_):_[S]}}),49879:((ce,Y,n)=>{n.d(Y,{L:()=>v});var w=n(33616),y=n(7722),p=n(32528),I=n(85189),U=n(34481),D=n(62397);
const v=(0,p._y)({use:"Sends requests at a fixed rate.",kind:"request",shape:{url:y.q3.describe("Redirects are not followed"),...D.zE,rate:p.TS,timeout:p.wR,...D.A0},mistakes:D.rl,build(x){const{rate:P,
timeout:g,method:k,body:M}=x,r=new URL(x.url),a={path:r.pathname+r.search,method:k,headers:Object.entries((0,D.iY)(r,M,x.headers)).flat(),body:M},m=(0,D.EV)(x.expect),i={origin:r.origin,request:a};return{
kind:"request",rate:P,timeout:g,host:(0,w.w4)(r),port:(0,w.HM)(r),method:k,path:r.pathname,expectsStatus:m.status!==void 0,judgesRedirects:!m.listsSuccess,async open(l){const d=await(0,U.L)(r,x,g,l),E={
...m,isCompared:l.readsAnswers};return{send(h){const _=new I.F(E,i,h),S=d.send(a,_);return S.waitsFor=()=>_.awaitsEvent?`${_.status} with no event`:"",S},close:()=>d.close()}}}}})}),85189:((ce,Y,n)=>{
n.d(Y,{F:()=>L});var w=n(23689),y=n(38522),p=n(87206);const I=64*2**20,U={finishFlush:y.constants.Z_SYNC_FLUSH,maxOutputLength:I},D=G=>(0,y.brotliDecompressSync)(G,{...U,finishFlush:y.constants.BROTLI_OPERATION_FLUSH}),
v=G=>(0,y.unzipSync)(G,U),x=G=>(0,y.inflateRawSync)(G,U),P=new Map([["br",[D]],["gzip",[v]],["x-gzip",[v]],["deflate",[v,x]]]);class g{isPartial=!1;unpackers;kept=[];size=0;constructor(O=""){this.unpackers=
P.get(O.toLowerCase())??[]}get isPacked(){return this.unpackers.length>0}add(O,N){if(this.size>=N){this.isPartial=!0;return}this.kept.push(O),this.size+=O.length}bytes(){const O=Buffer.concat(this.kept);
for(const N of this.unpackers)try{return N(O)}catch(K){(0,p.$N)(K)==="ERR_BUFFER_TOO_LARGE"&&(this.isPartial=!0)}return O}}const k=/^(ping|keep[-_ ]?alive|heart[-_ ]?beat)$/i;class M{decoder=new TextDecoder;line="";endedInReturn=!1;type="";data=[];read(O){
const N=this.decoder.decode(O,{stream:!0});if(N==="")return[];const K=N.slice(this.endedInReturn&&N.startsWith(`
`)?1:0).split(/\r\n|\r|\n/);return this.endedInReturn=N.endsWith("\r"),K[0]=this.line+(K[0]??""),this.line=K.pop()??"",K.flatMap(ee=>this.take(ee)??[])}take(O){if(O==="")return this.finish();const[,N,
K=""]=/^(event|data)(?:: ?(.*))?$/s.exec(O)??[];N==="event"&&(this.type=K),N==="data"&&this.data.push(K)}finish(){const{type:O,data:N}=this;this.type="",this.data=[];const K=N.join(`
`);if(O.toLowerCase()==="error")return{isError:!0,data:K};const ee=O===""||O==="message"?K.trim():O;return N.length===0||ee===""||k.test(ee)?void 0:{isError:!1,data:K}}}var r=n(7722),a=n(11848);const m=256*
1024,i={fields:300,items:3,key:40},l=G=>/^[a-z_][\w-]*$/i.test(G)&&G.length<=i.key?`.${G}`:void 0;function d(G){const O=new Map,N=[["$",G]];for(const[K,ee]of N){if(O.size===i.fields)return O.set("more",
"");if(Array.isArray(ee))O.set(K,ee.length>0?"[\u2026]":"[]"),N.push(...ee.slice(0,i.items).map((ne,re)=>[`${K}[${re}]`,ne]));else if((0,r.u4)(ee)){const ne=Object.entries(ee).slice(0,i.fields);O.set(
K,ne.length>0?"{\u2026}":"{}");for(const[re,ae]of ne)l(re)&&N.push([`${K}${l(re)}`,ae])}else O.set(K,JSON.stringify(ee))}return O}function E(G){const O=(0,a.qF)(G);if(O!==void 0)return d(O);const[,N]=/<title>([^<]*)/i.
exec(G)??[],K=new Map([["$",JSON.stringify(G.trim())]]);return N===void 0?K:K.set("its title",JSON.stringify(N.trim()))}const h=16*1024,_=Buffer.alloc(0),S=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,
C=/^text\/event-stream/i;function B(G,O){const N=G.findIndex((K,ee)=>ee%2===0&&K.length===O.length&&String(K).toLowerCase()===O);return N===-1?void 0:String(G[N+1])}class L{expected;asked;done;status=0;isComplete=!1;failed=!1;isTolerated=!1;isAsExpected=!1;lacksText=!1;defect;redirect;raw=[];parsed;location;endless=!1;size=0;charset="\
utf8";text;body;tail=_;events;event;constructor(O,N,K){this.expected=O,this.asked=N,this.done=K}onHeaders(O,N){const{expected:K}=this;this.status=O,this.raw=N,this.failed=K.status?!K.status.test(String(
O)):O>=400,this.isTolerated=!this.failed&&O>=300&&K.listsSuccess===!0;const ee=B(N,"content-type")??"";this.endless=C.test(ee),this.endless&&O<300&&O!==204&&!this.failed&&this.asked.request.method!=="\
HEAD"&&(this.events=new M),S.test(ee)&&(this.charset="latin1"),K.text!==void 0&&this.isChecked&&(this.text=Buffer.from(K.text,this.charset),this.lacksText=!0),O>=300&&O<400&&(this.location=B(N,"locati\
on")),(this.failed||this.text||this.events||this.isKeptWhole||K.isCompared&&!this.endless)&&(this.body=new g(B(N,"content-encoding")))}onData(O){const{body:N}=this;if(this.size+=O.length,!N)return this.
endless;const K=this.expected.isCompared&&!this.failed?m:h;return N.add(O,this.isKeptWhole||N.isPacked&&!this.failed?I:K),N.isPacked?this.endless&&(this.tail=_,this.events&&=new M,this.search(N.bytes())):
this.search(O),this.endless?this.event?.isError===!0||!this.lacksText&&!this.awaitsEvent:!1}onComplete(){this.isComplete=!0;const{status:O,failed:N,location:K,body:ee}=this;this.lacksText&&ee?.isPacked&&
!this.endless&&this.search(ee.bytes());const ne=this.isChecked?this.flaw():void 0,re=N||ne!==void 0;this.isAsExpected=!re;const{origin:ae,request:T}=this.asked;K!==void 0&&(this.redirect=(0,w.Vr)(O,K,
ae+T.path));const f=re||this.isTolerated?void 0:this.redirect,V=re||O>=300||this.endless?void 0:this.size,W=this.expected.isCompared&&Number(V)<=m;this.done({name:f??`${O}${ne?` ${ne}`:""}`,failed:re,
size:V,fields:W?E(ee?.bytes().toString(this.charset)??""):void 0,detail:re||K!==void 0?this.excerpt:void 0})}onError(O){this.done({name:O,failed:!0})}headers(O){return this.raw.flatMap((N,K)=>K%2===0&&
String(N).toLowerCase()===O?String(this.raw[K+1]):[])}json(){return this.parsed??={json:(0,a.qF)(this.event?.data??this.body?.bytes().toString(this.charset)??"")},this.parsed.json}excerpt=()=>this.location===
void 0?this.body?.bytes().toString(this.charset,0,h)??"":`Location: ${this.location.replace(/[?#].*/,"")}`;get awaitsEvent(){return this.events!==void 0&&!this.event&&(!this.text||this.expected.json!==
void 0)}get isChecked(){return!this.failed&&!this.isTolerated}get isKeptWhole(){return this.expected.json!==void 0||this.expected.keepsBody===!0}search(O){const{text:N}=this;if(N&&this.lacksText){const K=Buffer.
concat([this.tail,O]);this.lacksText=!K.includes(N),this.tail=K.subarray(-N.length)}for(const K of this.events?.read(O)??[])(K.isError&&N?this.lacksText:!this.event)&&(this.event=K)}flaw(){const O=this.
expected.json?.find(({path:K,value:ee})=>!(0,a.ie)(K.find(this.json()),ee)),N=this.isKeptWhole?O!==void 0||this.lacksText:this.lacksText&&this.body?.isPacked;return this.event?.isError?this.defect="wi\
th an error event":this.awaitsEvent?this.defect="with no event":N&&this.body?.isPartial&&(this.defect=`with over ${I/2**20} MB, too much to read`),this.defect??(this.lacksText?"without the expected te\
xt":O&&`with another ${O.path.text}`)}}}),34481:((ce,Y,n)=>{n.d(Y,{L:()=>M,Y:()=>x});var w=n(87206),y=n(62607),p=n(42191),I=n(33616);const U=1500,D=2**20,v=/^HTTP\/1\.\d 100[ \r]/;function x({username:r,
password:a}){const m=Buffer.from(unescape(`${r}:${a}`),"latin1").toString("base64");return r||a?`Basic ${m}`:void 0}function P(r,a){const m=r.read.bind(r);return r.read=i=>{const l=m(i);for(let d=0;l&&
a()&&v.test(l.toString("latin1",d,d+13));)l.write("102",d+9),d=l.indexOf(`\r
\r
`,d)+4;return l},r}function g(r,a,m,i){const l=`${r.hostname}:${(0,I.HM)(r)}`;return(d,E)=>a.connect({path:l,headers:[...m,"host",l]},(h,_)=>{if(h)return E(h,null);if(_.statusCode===200)return i({...d,
httpSocket:_.socket},E);_.socket.destroy(),E(new Error(`${_.statusCode} from the proxy`),null)})}function k(r,a,m){const i={host:(0,I.w4)(r),port:(0,I.HM)(r)};return(l,d)=>{a(i).catch(()=>{}).then(E=>E?
m({...l,hostname:"127.0.0.1",port:String(E)},d):d(new Error("ECONNREFUSED"),null))}}async function M(r,a,m,{cwd:i,env:l,outerPortOf:d}){(await Promise.resolve().then(n.t.bind(n,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:h,Client:_}=await n.e(752).then(n.t.bind(n,24371,19)),S=h({ca:a.ca&&(0,p.RZ)(a.ca,i),rejectUnauthorized:!a.insecure,timeout:m,...(0,y.
Ad)((0,I.w4)(r))}),C=d?k(r,d,S):S,B=(0,I.iJ)(r,l),L=B&&x(B),G=L?["proxy-authorization",L]:[],O=r.protocol==="http:"?B:void 0,N=ne=>{if(!O)return ne;const re=ne.headers.some((ae,T)=>T%2===0&&ae==="host")?
[]:["host",r.host];return{...ne,path:r.origin+ne.path,headers:[...ne.headers,...re,...G]}};function K(){const ne=B&&!O?new _(B.origin):void 0,re=ne?g(r,ne,G,C):C,ae=(W,q)=>re(W,(Z,oe)=>{if(Z)return q(
Z,null);const b=P(oe,()=>V.awaitsHead);q(null,b)}),T={headersTimeout:0,bodyTimeout:0,keepAliveTimeout:U,maxHeaderSize:D},f=new _((O??r).origin,{connect:ae,...T}),V={client:f,awaitsHead:!1,destroy:()=>{
Promise.all([f.destroy(),ne?.destroy()])}};return V}const ee=[];return{send(ne,re){const ae=ee.pop()??K();let T=!1,f=!1;function V(){f=!0,ee.push(ae)}return ae.awaitsHead=!0,ae.client.dispatch(N(ne),{
onConnect(){},onHeaders(W,q){return ae.awaitsHead=W<200,W>=200&&re.onHeaders(W,q),!0},onData(W){return T||!re.onData(W)||(T=!0,re.onComplete(),queueMicrotask(ae.destroy)),!0},onComplete(){T||(V(),re.onComplete())},
onError(W){if(T)return;ae.client.destroyed||V();const q=(0,w.$N)(W);re.onError(q===void 0||q.startsWith("UND_")?W.message:q)}}),()=>{f||ae.destroy()}},close:()=>ee.splice(0).forEach(ne=>ne.destroy())}}}),
11848:((ce,Y,n)=>{n.d(Y,{U1:()=>P,bE:()=>g,e1:()=>M,ie:()=>r,qF:()=>k});var w=n(57975),y=n.n(w),p=n(50393),I=n(88343),U=n(87206),D=n(7722),v=n(92413);function x(a){try{const m=(0,p.wE)(a.trim());return{
text:a.trim(),find(i){const l=i===void 0?[]:m.query(i).values();return l.length>1?l:l[0]}}}catch(m){const i=(0,U.bD)(m).replace(/ \('.*$/s,"");throw new D.FQ(`"${a}" is not a JSONPath (${i}). Write it\
 like $.items[0].id.`)}}const P=(0,D.Uy)("a JSONPath such as $.id",x),g=(0,v.G)("payload",I.g1P(I.YjP(),I.L5J(),{error:'must be a map of "JSONPath: value" pairs.'}).refine(a=>Object.keys(a).length>0,"\
is empty, so any answer would do. Write it like { $.paid: true }.").transform((a,m)=>Object.entries(a).flatMap(([i,l])=>{try{return{path:x(i),value:l}}catch(d){return m.issues.push({code:"custom",input:i,
path:[i],message:(0,U.bD)(d)}),[]}})));function k(a){const m=/\d{16}/.test(a)?a.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,i=>/^-?\d{16,}$/.test(i)?JSON.stringify(D.rv+i):i):a;try{return JSON.parse(m.replace(
/^\uFEFF/,""))}catch{return}}const M=a=>typeof a=="string"?a.replace(D.rv,""):(0,D.aB)(a);function r(a,m){return a===void 0?!1:typeof a=="object"||typeof m=="object"?(0,w.isDeepStrictEqual)(a,m):typeof a==
"string"&&typeof m=="number"?a.trim()!==""&&Number(a)===m:M(a)===M(m)}}),62397:((ce,Y,n)=>{n.d(Y,{A0:()=>g,EV:()=>l,KI:()=>i,gw:()=>a,iY:()=>m,rl:()=>r,zE:()=>P});var w=n(94131),y=n(7722),p=n(92413),I=n(
35703),U=n(32528),D=n(34481),v=n(11848);const x=(0,y.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),P={method:(0,y.yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:U.
b3,body:I.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,y.HP)({status:(0,y.h9)(x).optional(),body:(0,p.G)("payload",y.Qq).optional(),json:v.bE.optional()}).optional().describe(
"`status` (one or a list, such as 200 or 2xx; default: below 400), text that the `body` contains, and `json`, a map from JSONPaths to values. If a 2xx is listed, `body` and `json` are only for that. I\
f none is, redirects must lead [where they did in the baseline](verdict.md#redirects)")},g={ca:(0,p.G)("file",y.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:y.Jt.
prefault(!1).describe("Do not check the server's certificate")},k=["transfer-encoding","keep-alive","upgrade","expect"];function M(d,E,h=""){const _=Buffer.byteLength(h);return d==="content-length"&&E!==
String(_)?`is not the body's length, which is ${_}. Remove it: it is set for you.`:k.includes(d)||d==="connection"&&!/^(close|keep-alive)$/i.test(E)?"cannot be sent by a probe, which makes plain reque\
sts. Remove it.":void 0}const r=({headers:d={},body:E})=>Object.entries(d).flatMap(([h,_])=>{const S=M(h.toLowerCase(),_,E);return S?[{path:["headers",h],message:S}]:[]}),a=(d="")=>/^\s*(\[|\{(?!\{))/.
test(d);function m(d,E,...h){const _=(0,D.Y)(d),S=h.flatMap((C={})=>Object.entries(C)).map(([C,B])=>[C.toLowerCase(),B]);return{"user-agent":w._O,..._&&{authorization:_},...a(E)&&{"content-type":"appl\
ication/json"},...Object.fromEntries(S)}}const i=({status:d=[]}={})=>d.some(E=>E.startsWith("2")),l=({status:d,body:E,json:h}={})=>({status:d&&new RegExp(d.join("|").replace(/x/gi,".")),listsSuccess:i(
{status:d}),text:E,json:h})}),55242:((ce,Y,n)=>{n.d(Y,{_:()=>Z,u:()=>oe});var w=n(7722),y=n(21579),p=n(32528);const I=(0,p._y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its \
running time is its latency.",kind:"request",shape:{run:w.K$.describe("Run by `sh -e`"),interval:p.YP,timeout:p.wR},build:({run:b,interval:z,timeout:F})=>({kind:"request",rate:1e3/z,timeout:F,open:X=>Promise.
resolve({send(de){const se=X.launch(b),le=()=>{se.stop(0)};return se.exited.then(me=>{const pe=me!==0;de({name:`exit ${me}`,failed:pe,detail:pe?()=>(0,y.aN)(se.output()).error??"":void 0}),le()}),le},
close(){}})})});var U=n(33616),D=n(2417),v=n(62397);const x=(0,p._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](flows.md) has the keys of a step.",kind:"request",shape:D.I4,mistakes:D.
Gi,build(b){const z=b.steps.map(F=>{const X=(0,D.iM)(F.url,b.base_url)?.origin??new URL(F.url),de=F.expect?.status!==void 0;return{name:(0,D.Vb)(F),host:(0,U.w4)(X),port:(0,U.HM)(X),expectsStatus:de}});
return{kind:"request",rate:b.rate,timeout:b.timeout,host:z[0]?.host,port:z[0]?.port,steps:z,judgesRedirects:b.steps.some(({expect:F})=>!(0,v.KI)(F)),doubts:(0,D.c_)(b),verifies:b.verify!==void 0,open:async(F,X)=>(await n.
e(758).then(n.bind(n,40758))).openJourneys(b,F,X)}}});var P=n(49879),g=n(88343),k=n(87206),M=n(81670),r=n(97104),a=n(86828);const m=3e5,i=36e5;function l(b,z){const F=[];return a.K3D.parse(b).iterate(
{enter({name:X,from:de,to:se}){z(X)&&F.push(b.slice(de,se))}}),F}function d(b){const z=l(b,se=>se==="VectorSelector").map(se=>se.replace(/^(\w+\s*\(\s*)+/,"")),F=se=>b.replace(/\s/g,"").includes(`${se}\
(`),X=se=>/^\s*with\s*\(/i.test(b)&&new RegExp(`[(,]\\s*${/^\w*/.exec(se)?.[0]}\\s*=`).test(b),de=se=>/^([a-z_:][\w:.]*)?\s*(\{.*\})?$/is.test(se);return[...new Set(z)].filter(se=>de(se)&&!F(se)&&!X(se))}
const E=/^(["'`]?)__name__\1\s*=/;function h(b){const[z]=/^[\w:.]+/.exec(b)??[];if(z)return z;const F=a.K3D.parse(b).topNode.getChild("VectorSelector")?.getChild("LabelMatchers"),X=le=>(F?.getChildren(
le)??[]).map(({from:me,to:pe})=>b.slice(me,pe)),de=[...X("UnquotedLabelMatcher"),...X("QuotedLabelMatcher")],se=[...X("QuotedLabelName"),...de.filter(le=>E.test(le))];return se.length>0?`{${se.join()}\
}`:b}function _(b){const F=l(b,X=>X==="MatrixSelector"||X==="SubqueryExpr").map(X=>/\[\s*([\w.]+)[^[]*$/.exec(X)?.[1]??"");return Math.max(0,...F.map(X=>(0,r.sQ)(X,{long:!0})||0))||void 0}const S=(b,z)=>`\
last_over_time(${b}[${Math.ceil(z)+1}ms])`,C=b=>`count(${S(h(b),i)})`,B=(b,z)=>`count(${b} unless ${S(b,z)})`,L="up == 0 or max by (job) (up) == 0",G=(b,z)=>`count(${S(b,z+m)} and on (job, instance) (${L}\
)) unless count(${b})`,O=15e3,N=5e3,K={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},ee=g.Ikc({data:g.L5J().optional(),error:g.KCZ([g.YjP(),g.Ikc({message:g.YjP()}).
transform(({message:b})=>b)]).optional(),warnings:g.YOg(g.YjP()).nullish(),isPartial:g.zMY().optional()});function ne({status:b,data:z},F){let X={};try{X=(0,M.Wp)(ee,z)}catch{}if(b!==200||!(0,w.u4)(X.
data))throw new Error(`${F} answered ${b} without a result: ${X.error??"check the URL and the headers"}`);const de=X.warnings?.find(se=>!se.startsWith("PromQL "));if(de??X.isPartial)throw new Error(`${F}\
 answered only in part${de?`: ${de}`:""}`);return X.data}function re(b){let z;b.resultType==="vector"?z=b.result.map(X=>X.value??[0,"NaN"]):b.resultType==="matrix"?z=b.result.flatMap(X=>X.values??[[0,
"NaN"]]):z=[b.result];const F={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return z.map(([,X])=>F[X]??Number(X.trim()||NaN))}function ae(b,z){let F=Object.entries(K);return async function X(de,se,le){
const me=F,pe={query:se,time:de,...Object.fromEntries(me)},we=await(0,M.kA)(b.href,{params:pe,headers:z,signal:le,timeout:N,redirects:5}).catch(ye=>Promise.reject(new Error(`cannot reach ${b.host}: ${(0,k.
bD)(ye)}`))),_e=we.status===400?me.filter(([ye])=>new RegExp(`\\b${ye}\\b`).test(we.data)):[];return _e.length===0?re(ne(we,b.host)):(F=F.filter(ye=>!_e.includes(ye)),X(de,se,le))}}const T=b=>b.length===
0?void 0:`there is no series of ${[...new Set(b.map(h))].join(" or ")}: correct the name, or set \`may_be_absent: true\` if it appears only once something has happened`,f=(0,p._y)({use:"Runs a PromQL \
query. The probe's name is its metric.",kind:"gauge",shape:{query:w.Qq.describe("An instant query with a result of any type"),url:w.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING\
_URL`, then `http://localhost:9090`"),interval:p.YP,headers:p.b3,on_empty:(0,w.yL)(["no_data","zero"]).prefault("no_data").describe("What a result with no series means"),may_be_absent:w.Jt.prefault(!1).
describe("The query's metrics may have no series at all, as a counter that was never raised"),lag:(0,r.p0)(0,r.d_).optional().describe("How long a phase runs before samples count. Default: the query's\
 longest range, else 15s")},build:({query:b,url:z,interval:F,headers:X,on_empty:de,may_be_absent:se,lag:le})=>({kind:"gauge",unit:"number",interval:F,lag:le??_(b)??O,open({env:me,monitoringUrl:pe}){const we=w.
q3.safeParse(z??pe??(me.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!we.success)throw(0,k.Gq)("The monitoring URL is not a URL.","Start it with http:// or https://.");const _e=new URL(we.data);
_e.pathname=`${_e.pathname.replace(/\/+$/,"")}/api/v1/query`;const ye=ae(_e,X);let Pe=se?[]:d(b);return Promise.resolve(async(ke,je)=>{const Te=Date.now()/1e3,Ce=ke===void 0?[]:d(b),De=async ge=>(await Promise.
all(ge.map(be=>ye(Te,be,je)))).some(({length:be})=>be>0),Ie=async ge=>await De([`count(${ge})`])||De([C(ge)]),[Se,Ee,Le,Ae]=await Promise.all([ye(Te,b,je),De(Ce.map(ge=>B(ge,ke??0))),De(/\babsent/.test(
b)?[]:Ce.map(ge=>G(ge,ke??0))),Promise.all(Pe.map(Ie))]);Pe=Pe.filter((ge,be)=>!Ae[be]);const Re=T(Pe);if(Le)throw new Error("its series have gone, since their target does not answer the scrapes");if(Se.
length>0)return{values:Se,stale:Ee,doubt:Re};if(de==="zero")return{values:[0],stale:Ee,doubt:Re,empty:!se};throw new Error("the query matches no series: correct it, or set `on_empty: zero`")})}})});var V=n(
77030),W=n(62607);const q=(0,p._y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:w.sR.describe("host:port"),rate:p.TS,timeout:p.wR},build:({address:b,rate:z,timeout:F})=>({kind:"\
request",rate:z,timeout:F,host:b.host,port:b.port,connectsOnly:!0,open:()=>Promise.resolve({send(X){const de=(0,V.connect)({...b,...(0,W.Ad)(b.host)},()=>{X({name:"connected",failed:!1}),de.destroy()});
return de.on("error",se=>X({name:(0,k.$N)(se)??se.message,failed:!0})),()=>de.destroy()},close(){}})})}),Z=new Map([["http",P.L],["flow",x],["tcp",q],["command",I],["prometheus",f]]),oe=(0,w.VK)(new Map(
[...Z].map(([b,{schema:z}])=>[b,z])))}),18991:((ce,Y,n)=>{n.d(Y,{Eq:()=>D,OG:()=>P,oz:()=>v});var w=n(97104),y=n(87479),p=n(25594);const I=1e4,U=g=>`${(0,w.a3)(Math.ceil(g/1e3)*1e3||1e3)} left`;function D({
done:g,total:k,left:M,running:r}){const a=r.length>2?`${r.length} running`:(0,y.pj)(r.join(", "));return`  ${(0,p.fj)([`${g} of ${k} trials`,`about ${U(M)}`,a]," \xB7 ")}`}function v({phase:g,left:k,latency:M,
errorRate:r,waitingFor:a}){const m=[a===void 0?g:`waiting for ${(0,y.pj)(a)}`,k!==void 0&&U(k),M!==void 0&&`p95 ${(0,w.a3)(M)}`,r!==void 0&&`errors ${(0,w.l9)(r)}`];return`  ${(0,p.fj)(m," \xB7 ")}`}const x=({
left:g,latency:k,errorRate:M,waitingFor:r})=>(g??k??M??r)===void 0;function P(g,k){let M=0;return r=>{const a=k()-M<I;if(!(r.type==="progress"?a||x(r):r.type==="trials"&&a))switch(M=k(),r.type){case"p\
rogress":return v(r);case"trials":return D(r);case"phase":return`  ${r.phase}${r.length?` (${(0,w.a3)(r.length)})`:""}`;case"step":return`  ${(0,y.pj)(r.text)}`;case"experiment":return`Experiment: ${(0,y.
pj)(r.name)}`;case"outcome":return`
${(0,y.yz)(r.result,{color:g})}
`;case"warning":return`Warning: ${(0,y.pj)(r.message)}`}}}}),81670:((ce,Y,n)=>{n.d(Y,{EN:()=>v,FN:()=>I,Wp:()=>x,kA:()=>D});var w=n(87206),y=n(97104),p=n(33616);const I=P=>URL.canParse(P)?new URL(P).host:
"an invalid URL";function U(P){if(!P)return!1;const{protocol:g,hostname:k,username:M,password:r}=P,a=M?{username:decodeURIComponent(M),password:decodeURIComponent(r)}:void 0;return{protocol:g,host:k,port:(0,p.
HM)(P),auth:a}}async function D(P,{timeout:g,direct:k,signal:M,redirects:r=0,...a}){const{default:m}=await n.e(789).then(n.bind(n,89789)),i=AbortSignal.timeout(g);try{return await m.request({...a,url:P,
proxy:!k&&U((0,p.iJ)(new URL(P),process.env)),signal:M?AbortSignal.any([M,i]):i,maxRedirects:r,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(l){const d=i.aborted?`no answer in\
 ${(0,y.a3)(g)}`:(0,w.$N)(l);throw new Error(d??"no answer")}}function v({status:P,data:g}){if(P!==200)throw new Error(`status ${P}`);return g}function x(P,g){try{return P.parse(JSON.parse(g))}catch{throw new Error(
"an answer in the wrong format")}}}),53001:((ce,Y,n)=>{n.d(Y,{HQ:()=>I,cT:()=>y,oI:()=>D,u3:()=>p});var w=n(42090);const y=v=>[...new Set([...v.matchAll(/^\/proc\/(\d+)\//gm)].map(([,x])=>Number(x)))];
async function p(v,x,P,g){const k=`/proc/${g??(v.kind==="container"?v.pid:"self")}/net`,M=x?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:r}=await v.host.exec((0,w.sh)(`grep -hE '\
:${M} [0-9A-F:]+ 0A ' ${k}/tcp ${k}/tcp6`,P));return U(v,r.match(/.+/g)?.map(a=>a.trim().split(/\s+/)[9])??[],P)}async function I(v,x,P){const{stdout:g}=await v.host.exec((0,w.sh)(`grep -F ${(0,w.hD)(
` ${x}`)} /proc/self/net/unix`,P)),k=[...g.matchAll(/ 00010000 \w+ \w+ +(\d+) (.*)/g)];return U(v,k.flatMap(([,M,r])=>r===x?M:[]),P)}async function U(v,x,P){if(x.length===0)return[];const g=await v.host.
exec((0,w.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${x.join("|")}).$'`,P)),k=y((g.stdout.match(/^\/proc.*\n(?=l)/gm)??[]).join(""));return k.length>0||P==="root"?k:U(v,x,"root")}async function D(v,x){
const{stdout:P}=await v.host.exec((0,w.sh)("echo $$; cat /proc/[0-9]*/stat",x)),g=[...P.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,a,m="",i,l,d=""])=>({pid:Number(a),
name:m,parent:Number(i),session:Number(l),born:d})),k=new Map(g.map(a=>[a.pid,a])),M=a=>{const m=k.get(a)?.parent;return m?[m,...M(m)]:[]},r=parseInt(P);return{all:g,ancestors:M,shell:r,guardSession:k.
get(r)?.session}}}),32090:((ce,Y,n)=>{n.d(Y,{I:()=>D});var w=n(73024),y=n.n(w),p=n(76760),I=n.n(p);function U(v){return(0,w.existsSync)((0,p.join)(v,".git"))?v:(0,p.dirname)(v)===v?void 0:U((0,p.dirname)(
v))}const D=({cwd:v,workflow:x})=>x?.workspace??U(v)??v}),65821:((ce,Y,n)=>{n.d(Y,{k:()=>U});const w=D=>D.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function y(D){const v=D.replace(/\[(!?)([^\]]+)\]|\*+|./gs,
(x,P,g)=>{if(x.startsWith("*"))return".*";if(x==="?")return".";if(g===void 0)return w(x);const k=g.replace(/(\w)-(\w)|./gs,(M,r,a="")=>r!==void 0&&r<=a?M:w(M));return`[${P&&"^"}${k}]`});return new RegExp(
`^${v}$`,"is")}const p=1e4,I=new Map;function U(D,v){const x=I.get(D)??y(D);return I.size<p&&I.set(D,x),x.test(v)}}),35703:((ce,Y,n)=>{n.d(Y,{Ed:()=>v,FX:()=>I,Wt:()=>D,rf:()=>x});var w=n(88343),y=n(7722),
p=n(92413);const I=P=>!/[^\t\x20-\x7e\xa0-\xff]/.test(P),U=(0,y.d_)("text",{type:["string","number","boolean"]},P=>{if(!I(P.trim()))throw new y.FQ("holds a character that a header cannot carry.");return P.
trim()}),D=(0,y.Tj)(U).refine(P=>Object.keys(P).every(g=>/^[\w!#$%&'*+.^`|~-]+$/.test(g)),"has a name that is not a header name."),v=P=>(0,p.G)("payload",w.vkY(g=>typeof g=="object"?P(g):g,y.Qq).meta(
{type:["string","number","boolean","object","array"]})),x=v(y.aB)})};
