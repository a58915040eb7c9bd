export const id=106,ids=[106],modules={87697:((ne,H,s)=>{s.d(H,{Kn:()=>n,YB:()=>u,lc:()=>i,vP:()=>a,xp:()=>c});var P=s(82435),M=s(4216),m=s(82562),U=s(91851),D=s(73436),O=s(7722),v=s(97104),f=s(26917),
_=s(44351);const h=l=>Array.isArray(l)?l:[];function u(l){const y=h(l).filter(O.u4).map(({name:E,type:g})=>({name:String(E??g).trim().replace(/\s+/g," "),kind:U._.get(String(g).toLowerCase())?.kind}));
return{requests:y.filter(({kind:E})=>E!=="gauge").map(({name:E})=>E),gauges:[...y.filter(({kind:E})=>E==="gauge").map(({name:E})=>E),D.FI]}}function i(l,y,E,g){return h(l).flatMap((x,b)=>{try{return typeof x==
"string"?[g(x)]:[g(JSON.stringify(x))]}catch(w){if(!(w instanceof O.FQ))throw w;return E.add([...y,b],w.message),[]}})}function a(l,y){const E=h(l.dependencies).flatMap(x=>(0,O.u4)(x)?String(x.name).trim():
[]),g={...u(l.probes),rates:(0,f.AX)(E)};return{success_criteria:i(l.success_criteria,["success_criteria"],y,x=>(0,_.Ms)(x)?{text:x}:(0,D.Jn)(x,g)),stop_conditions:i(l.stop_conditions,["stop_condition\
s"],y,x=>(0,D.zB)(x,g,!0)),recovered_when:i(l.recovered_when,["recovered_when"],y,x=>(0,D.Q7)(x,g))}}function r({subject:l,bound:y,phase:E},g,x){const b=g.faults.map(({target:N})=>N.kubernetes!==void 0);
if(l.kind==="request")return g.probes.some(({kind:S})=>S==="request")||l.metric==="recovery_time"&&b.includes(!0)?void 0:"needs an http, flow, tcp or command probe to measure it. Add one under `probes\
`.";const w=(0,f.AX)(g.dependencies.map(({name:N})=>N)).includes(l.gauge),k=w?{kind:"gauge",name:l.gauge,...M.jn}:g.probes.find(({name:N})=>N===l.gauge);if(k?.kind!=="gauge"){const N=l.gauge===D.FI;return b.
includes(N)?void 0:`is measured only on ${N?"Kubernetes":"host and container"} targets.`}const I=[...x?[]:[E==="during"?"duration":"baseline"],...y.times===void 0?[]:["baseline"]].find(N=>g[N]<k.lag+k.
interval);if(!I)return;const B=(0,v.a3)(k.lag+k.interval);return w?`would get no sample. Make \`${I}\` at least ${B}.`:`would get no sample, since those of ${k.name} count only after a lag of ${(0,v.a3)(
k.lag)}. Make \`${I}\` at least ${B}, or set the probe's \`lag\`.`}function n(l,y){for(const E of["success_criteria","stop_conditions","recovered_when"])for(const[g,x]of l[E].entries()){const b=x.subject&&
r(x,l,E!=="success_criteria");b&&y.add([E,g],b)}}function c(l){const{probes:y,success_criteria:E,stop_conditions:g,recovered_when:x}=l,b=[...E,...g,...x].flatMap(I=>{if(!I.subject)return[];const{subject:B,
bound:N,text:S}=I;if(B.kind!=="request"||!B.metric.startsWith("latency")||N.times!==void 0)return[];const F=y.filter(Z=>Z.kind==="request").filter(({name:Z})=>(B.probe??Z)===Z).find(({timeout:Z})=>Z<=
N.plus);return F?`"${S}" cannot be measured up to its limit: ${F.name} gives a request up after ${(0,v.a3)(F.timeout)}. Raise the probe's \`timeout\`.`:[]}),k=[(0,m.i)(l),(0,m.Ji)(l),(0,m.MP)(l)].flat().
length===0&&!l.scan,C=y.flatMap(I=>I.kind==="request"?(I.doubts??[]).map(B=>`The probe ${I.name} ${B}`):[]);return[...k?[`${P.l} As it stands, it cannot pass.`]:[],...b,...C]}}),26917:((ne,H,s)=>{s.d(
H,{AX:()=>i,gF:()=>a,lZ:()=>h,or:()=>v});var P=s(4216),M=s(52518),m=s(7722),U=s(92413);const D={http:80,https:443,ws:80,wss:443,redis:6379,rediss:6379,postgres:5432,postgresql:5432,mysql:3306,mariadb:3306,
mongodb:27017,amqp:5672,amqps:5671,nats:4222,memcached:11211},O=/^((?:([a-z][\w+:.-]*):\/\/)?(?:[^?#]*@)?)(\[[\da-f:.]+\]|\w[\w.-]*)(?::(\d{1,5}))?([/?#;].*)?$/is;function v(r){const[,n="",c="",l="",y,
E=""]=O.exec(r.trim())??[],g=c.toLowerCase().split(/[+:]/),x=g.includes("srv")?void 0:g.map(k=>D[k]).find(Boolean),b=y?Number(y):x;if(!l||!b||b>65535)return;const w=["http","https"].find(k=>k===c.toLowerCase());
return{host:l.replace(/[[\]]/g,"").toLowerCase(),port:b,scheme:w,before:n,after:E}}const f="host:port, or a URL such as http://127.0.0.1:8081",_=(0,m.Uy)(f,r=>{const n=v(r);if(!n)throw new m.FQ(`must \
be ${f}.`);return n}),h=(0,m.HP)({name:(0,m.wC)("a name of letters, digits, dashes and underscores",/^[a-z][\w-]*$/i),address:(0,U.G)("host",_).optional().describe("host:port, or an http:// or https:/\
/ URL, as the service dials it"),env:(0,m.wC)("a variable's name, without the $",/^[a-z_]\w*$/i).optional().describe("The variable that holds the address. Needs no root"),client:m.n8.optional().describe(
"The container that dials it"),ca:(0,U.G)("file",m.Qq).optional().describe("For https: a PEM certificate to verify it against, or the path of one")});function u({address:r,env:n,client:c},l){if(r&&n===
void 0)return{host:r.host,port:r.port,scheme:r.scheme,client:c};if(r||n===void 0)return[[],"needs exactly one of `address` and `env`."];if(c!==void 0)return[["client"],"cannot be used beside `env`, wh\
ich reaches no container. Give `address`."];const y=Object.hasOwn(l,n)?l[n]?.trim():void 0;if(!y)return[["env"],`needs the variable ${n}, which is not set. Set it to the address that the service uses.`];
const E=/^\d+$/.test(y),g=v(E?`localhost:${y}`:y);if(!g)return[["env"],`needs an address in ${n}, which holds something else. Set it to one ${f}.`];const{before:x,after:b,...w}=g;return{...w,variable:{
name:n,before:x,after:b,portOnly:E}}}const i=r=>r.flatMap(n=>Object.values((0,P._q)(n)));function a(r,n,c,l){const y=r.map(({name:x})=>x);for(const[x,{dependency:b}]of n.faults.entries()){if(b===void 0||
y.includes(b))continue;const w=(0,m.ZA)(b,y)||` Declare it under \`dependencies\`, as { name: ${b}, address: \u2026 }.`;l.add(["faults",x,"dependency"],`there is no dependency named "${b}".${w}`)}const E=[
...n.success_criteria,...n.stop_conditions,...n.recovered_when],g=new Map;return r.flatMap((x,b)=>{const w=(j,z)=>l.add(["dependencies",b,...j],z),k=u(x,c);if(Array.isArray(k))return w(...k),[];const{
name:C,ca:I}=x,{scheme:B,variable:N,client:S,host:V,port:F}=k,Z=N?.name??`${S} ${(0,M.fy)(V)?"":V} ${F}`;g.has(Z)&&w([],`is the same as ${g.get(Z)}. Keep one of the two.`),g.set(Z,C);const oe=E.some(({
subject:j})=>j?.kind==="gauge"&&j.gauge===(0,P._q)(C).calls),X=oe||n.faults.some(j=>j.dependency===C&&j.readsHttp);X&&!B&&w([N?"env":"address"],`must start with http:// or https:// for ${oe?(0,P._q)(C).
calls:"http_error"}.`),I!==void 0&&B!=="https"&&w(["ca"],"is for an https:// address. Remove it.");const A=N!==void 0&&!(0,M.fy)(V),T=X||A||n.opensTls&&S===void 0;return{...k,name:C,ca:I,readsHttp:B===
"http"||B==="https"&&T}})}}),39329:((ne,H,s)=>{s.d(H,{N:()=>_,u:()=>u});var P=s(38815),M=s(87206),m=s(7722);const U=40,D=1e5,O=[[/^\s*```/,"Remove the Markdown fence around it."],[/^\s*\/[/*]/,"A comm\
ent starts with #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/[{,].*\s\$[.\w]*\[/,"Inside { }, quote a JSONPath with brackets: '$.items[0].id'."],[/^\s*\t/,
"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,"Quote a value that starts with *, &, @, ` or %."]],v=/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i,f=i=>i.slice(
0,-1).some(a=>a==="body"||a==="json")&&!i.includes("manifest"),_=i=>i.map((a,r)=>typeof a=="number"?`[${a}]`:`${r?".":""}${String(a)}`).join("");function h(i){let a=0;for(const{0:r,index:n}of i.matchAll(
/[[\]{}]/g))if(a=Math.max(0,a+("[{".includes(r)?1:-1)),a>10*U)return n;return i.search(/([-?] +){200}|^ {400}\w+:/m)}function u(i,a){const r=new P.HN,n=w=>{const{line:k,col:C}=r.linePos(w);return{file:a,
line:Math.max(1,k),column:C}},c=(w,k,C)=>({...n(w),message:k,hint:C,kind:"user_fixable"}),l=h(i);if(l>=0){const w=i.slice(0,l).split(`
`).length;throw new M.o9([{...c(0,"The file is nested too deeply.","Flatten it."),line:w}])}const y=(0,P.hR)(i,{lineCounter:r,prettyErrors:!1,uniqueKeys:!1,merge:!1}),E=y.flatMap(({errors:w,warnings:k})=>[
...w,...k].slice(0,1).map(({pos:[C],message:I})=>{const B=i.split(`
`)[n(C).line-1]??"",[,N="Check the indentation and the quotes around here."]=O.find(([S])=>S.test(B))??[];return c(C,`This is not valid YAML: ${I.replace(/: ".*"$/s,"")}.`,N)}));if(E.length>0)throw new M.
o9(E);let g=0;const x=new Set;function b(w){const k=new Map,C=new Map,I=new Map;(0,P.YR)(w,{Node(X,d){(0,P.Vj)(d)?I.set(d,C.get(d.source)):d.anchor&&C.set(d.anchor,d)}});const B=X=>X?.range?.[0]??0,N=(X,d,A)=>new M.
o9([c(B(X),d,A)]);function S(X,d){if(d>U)throw N(X,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++g>D)throw N(X,"The file expands to too many values.","Use fewer al\
iases, or split it.");if(!(0,P.Vj)(X))return X;const A=I.get(X);if(A)return A;const T=x.has(X.source)?"An anchor does not reach past a line of ---. Repeat it in this document.":"Quote a value that sta\
rts with *.";throw N(X,`The alias *${X.source} has no anchor before it in this document.`,T)}function V(X,d){if(!(0,P.jh)(X))throw N(X,"<< can only merge maps.","Give it an alias of a map, or a list o\
f them.");const A=new Map,T=new Map;for(const j of X.items){const z=S(j.key,d);if(!(0,P.jn)(z))throw N(j.key,"A key must be text.","Quote a value that starts with { or [.");const J=z.source??String(z.
value);if(A.has(J))throw N(z,`The key "${J}" is given twice.`,"Remove one, or split experiments with a line of ---.");if(J!=="<<"){A.set(J,j);continue}const Q=S(j.value,d);for(const re of(0,P.oP)(Q)?Q.
items:[Q])for(const[ie,ae]of V(S(re,d),d+1))T.has(ie)||T.set(ie,ae)}return new Map([...T,...A])}function F(X,d,A){const T=S(X,d.length);if(k.set(_(d),B(A)),(0,P.oP)(T))return T.items.map((J,Q)=>F(J,[...d,
Q],J));if((0,P.jh)(T)){const J=[...V(T,d.length)].filter(([Q])=>d.length>0||!/^(x-|\$schema$)/.test(Q));return Object.fromEntries(J.map(([Q,{key:re,value:ie}])=>[Q,F(ie,[...d,Q],re)]))}if(!(0,P.jn)(T))
return null;if(typeof T.value=="number"&&f(d)&&v.test(T.source??""))return(T.source??"").replace(/\D/g,"").length>15?m.rv+T.source:T.value;const j=typeof T.value=="number"&&String(T.value)!==T.source&&
!d.includes("manifest"),z=typeof T.value=="object"&&T.value!==null;return j||z?T.source:T.value}const Z=F(w.contents,[],w.contents);for(const X of C.keys())x.add(X);const oe=X=>{const d=k.get(_(X));return d===
void 0&&X.length>0?oe(X.slice(0,-1)):n(d??0)};return{file:a,line:oe([]).line??1,value:Z,locate:oe}}return y.map(b).filter(({value:w})=>w!==null)}}),51069:((ne,H,s)=>{s.d(H,{S:()=>U});var P=s(7722),M=s(
39329);function m(D){const[,O,v]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(D)??[];return O&&v?[`${O}.`,v.charAt(0).toUpperCase()+v.slice(1)]:[D]}class U{source;page;written;problems=[];seen=new Set;constructor(O,v="\
safety",f=_=>_){this.source=O,this.page=v,this.written=f}fileOf(O){return this.source.locate(this.written(O)).file??this.source.file}add(O,v){const f=this.written(O),_=(0,M.N)(f);if(this.seen.has(_)&&
_)return;this.seen.add(_);const[h,u=`docs/${this.page}.md describes every key.`]=m(v),i=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.test(h),a=`${_||"The document"}${i?"":":"} ${h}`;this.
problems.push({...this.source.locate(f),message:a,hint:u,kind:"user_fixable"})}parse(O,v,f=[],_=[]){const h=O.safeParse(v);for(const u of h.error?.issues??[]){const i=[...f,...u.path];if(u.code!=="unr\
ecognized_keys")this.add(i,u.message);else{const a=[...u.message.split(", "),...i.length===0?_:[]];for(const r of u.keys.slice(0,20))this.add([...i,r],`is not a known key.${(0,P.ZA)(r,a)} The keys her\
e are ${a.join(", ")}.`)}}return h.data}}}),30914:((ne,H,s)=>{s.d(H,{S1:()=>D,fG:()=>U,n$:()=>O});var P=s(73024),M=s.n(P);const m={default:s.ab+"default.yml",dev:s.ab+"dev.yml",enterprise:s.ab+"enterp\
rise.yml"},U=Object.keys(m),D=v=>Object.hasOwn(m,v),O=v=>(0,P.readFileSync)(m[v],"utf8")}),44351:((ne,H,s)=>{s.d(H,{Ms:()=>v,qX:()=>u,z4:()=>f});var P=s(17056),M=s(82562),m=s(30012),U=s(5936),D=s(7722);
const O=/^breaking_point\s*([<>≤≥]?)=?\s*(.*)$/is,v=i=>/^breaking_point\b/i.test(i.trim());function f(i,a){let r;for(const[n,c]of i.entries()){const l=(0,D.u4)(c)?P.y.get(String(c.type).trim().toLowerCase()):
void 0;for(const[y,E]of Object.entries(l?c:{})){if(!(0,D.u4)(E)||["body","headers"].includes(y)||!("from"in E||"to"in E))continue;const g=k=>a.add(["faults",n,y],k),{from:x,to:b,...w}=E;y!==l?.strength?.
key?g(`cannot be a range. ${l?.strength?`Only \`${l.strength.key}\` can`:"This fault has no strength"}; a \`matrix\` tries several values.`):x===void 0||b===void 0||Object.keys(w).length>0?g("must be \
a range with `from` and `to`, and no other key. The steps are chosen for you."):r?g("is a second range, and an experiment can climb only one. Give this a fixed value, or a `matrix`."):r={index:n,from:x},
Object.assign(c,{[y]:b??x})}}return r}const _=i=>typeof i=="number"?i:Object.values(i)[0]??NaN,h=i=>typeof i=="number"?"":Object.keys(i).join();function u(i,a,r,n){const c=a.success_criteria.flatMap((j,z)=>v(
j)?{text:j,path:["success_criteria",z]}:[]),[l,y]=c;y&&n.add(y.path,"is a second breaking_point. Keep one of the two.");const E=i&&a.faults?.[i.index],g=i&&r.faults[i.index],x=P.y.get(E?.type??"");if(!i||
!E||!g||!x?.strength){l&&n.add(l.path,"needs a range to climb. Give a fault one, as in `latency: { from: 10ms, to: 1s }`.");return}const{key:b,unit:w,falls:k}=x.strength,C=["faults",i.index,b],I=E[b],
B=h(I),N=(j,z)=>{const J=n.parse(x.shape[b],j,z);return J===void 0?NaN:h(J)===B?_(J):(n.add(z,"must be of one kind with the range's end. Give sizes throughout, or percentages."),NaN)},S=j=>x.bind(E.type,
{...E,[b]:B?{[B]:j}:j},(0,U.I)(g.target)),V=N(i.from,[...C,"from"]),F=_(I);if(Number.isNaN(V))return;(k?V<=F:V>=F)&&n.add(C,`must go from mild to harsh. Make \`from\` the ${k?"larger":"smaller"} of th\
e two.`);for(const[j,z]of S(V).mistakes)n.add([...C.slice(0,2),...[j].flat()],z);[(0,M.i)(r).filter(({phase:j})=>j==="during"),(0,M.Jr)(r,"during"),(0,M.MP)(r)].flat().length===0&&n.add(C,'needs a cri\
terion that says when a step breaks. Add one such as "error_rate < 1%".');const oe={index:i.index,parameter:b,unit:B==="share"?"fraction":w,from:V,to:F,at:j=>S(j).fault};if(!l)return oe;const[,X,d]=O.
exec(l.text)??[],A=k?"<\u2264":">\u2265";(!X||!A.includes(X))&&n.add(l.path,`must say how much the service has to take. Write it like "breaking_point ${A[0]} ${String(i.from)}".`);const T=N(d,l.path);
return((0,m._S)(oe,T)<1||(0,m._S)(oe,T)>(0,m._S)(oe,F))&&n.add(l.path,"is outside the range, so no step would try it. Widen the range."),{...oe,required:{text:l.text,value:T}}}}),97235:((ne,H,s)=>{s.d(
H,{D4:()=>u,Gt:()=>i,io:()=>_,uq:()=>a});var P=s(73024),M=s.n(P),m=s(76760),U=s.n(m),D=s(87206),O=s(97104);const v=(r,n,c,l)=>new D.o9([{file:r,line:l,message:n,hint:c,kind:"user_fixable"}]),f=r=>v(r,
"The file is larger than the limit of 1 MiB.","Split it into several files.");function _(r,n){try{const c=(0,P.statSync)(r);if(c.size>O.MB)throw f(n);if(c.isDirectory()||c.isCharacterDevice())throw new Error(
"it is not a file");return(0,P.readFileSync)(r)}catch(c){if(c instanceof D.o9)throw c;if((0,D.$N)(c)==="ENOENT")return;throw v(n,`The file cannot be read: ${(0,D.$N)(c)??(0,D.bD)(c)}.`,"Check its path\
 and its permissions.")}}function h([r,n]){return r===254&&n===255||r===0?"utf-16be":r===255&&n===254||n===0?"utf-16le":"utf-8"}function u(r,n){if(r.length>O.MB)throw f(n);const c=new TextDecoder(h(r)).
decode(r).replace(/^\uFEFF+/gm,"").replace(/\r+\n|\r/g,`
`),l=g=>c.slice(0,g).split(`
`).length,y=c.search(/[\uFFFD\0]/);if(y>=0)throw v(n,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",l(y));const E=c.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(E>=0)throw v(
n,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",l(E));return c}function i(r,n){const c=(0,m.relative)(r,n);return c.split(m.sep)[0]===".."||(0,m.isAbsolute)(c)?n:c.
split(m.sep).join("/")}const a=(r,n,c)=>[(0,m.resolve)(c,(0,m.dirname)(n),r),(0,m.resolve)(c,r)]}),91623:((ne,H,s)=>{s.d(H,{Wc:()=>v,_W:()=>m,j9:()=>D,jE:()=>U,uU:()=>M});var P=s(7722);const M={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},m={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},U=["safety_config.yaml","\
safety_config_default.yaml"],D=f=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${f?`{service=${JSON.stringify(f)}}`:""}[1m]))`,lag:0}),O=[[/cpu/,"cpu_stress"],[/mem/,"mem\
ory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"network_corrupt"],[/duplicat/,
"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_failure"],[/container.*(kill|stop)/,
"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/reset/,"connection_reset"],[/http|abort/,"http_error"],[
/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function v(f,_){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(f))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,h]=O.find(([u])=>u.test(f))??[];return h?` Did you mean "${h}"\
?`:(0,P.ZA)(f,_)}}),32968:((ne,H,s)=>{s.d(H,{f:()=>x,m:()=>g});var P=s(7722),M=s(92413),m=s(84417);const U=/^(Bearer|Basic|Token) $/i,D=b=>b.map(({text:w})=>w).join("");function O({name:b},w){return w.
spare(`\${${b}}`),`\${${b}}`}function v(b,w,k){w!==void 0?k.addHeader(w,D(b)):(k.add(D(b)),k.addUrl(D(b),{whole:!0}));const C=I=>I.name?((0,m.L$)(w??"")||k.addSent(I.text),O(I,k)):I.text===""||U.test(
I.text)?I.text:m.v5;return b.map(C).join("")}function f(b,w){for(const{name:k,text:C}of b)k&&w.addSent(C);return b.map(k=>k.name?O(k,w):k.text.replace(P.rv,"")).join("")}function _(b){const w=/^(\s*\w+:\/\/)([^?#]*)@/.
exec(b),k=w?.[1]?.length??0,C=b.indexOf("?"),I=C<0?[]:[...b.slice(C).matchAll(/([?&](?:[^=&]*=)?)([^&]+)/g)];return[...w?[[k,w[0].length-1]]:[],...I.map(({index:B,0:N,1:S=""})=>[C+B+S.length,C+B+N.length])]}
function h(b,w){const k=D(b),C=_(k);let I=0;const B=N=>{const S=I,V=I+N.text.length;I=V;const F=N.name?C.filter(([Z,oe])=>Z<V&&S<oe):[];for(const[Z,oe]of F)w.addSent(k.slice(Math.max(Z,S),Math.min(oe,
V)));return F.length>0?O(N,w):N.text};return b.map(B).join("")}function u(b,w){for(const[k,{name:C,text:I}]of b.entries()){if(!C)continue;const B=/[a-z\d]*$/i.exec(D(b.slice(0,k)).slice(-100))?.[0]??"",
N=/^[a-z\d]*/i.exec(D(b.slice(k+1)))?.[0]??"";(B||N)&&w.addJoined(I,B+I+N)}}function i(b,w,k,C){switch(C.addUrl(D(b)),u(b,C),w){case"secret":return v(b,k,C);case"payload":return f(b,C);case"host":return h(
b,C);case"file":case"shell":case void 0:return D(b)}}const a=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,r=["description","tags","target","service","justification","data_classification","h\
eaders","expect","body","probes","checks","background","setup","teardown","dependencies","success_criteria","stop_conditions","recovered_when","slo_guardrails","protected_services","global","environme\
nt_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_service_tags","ignore","optional","known"];function n(b,w,k,{env:C,
withheld:I,mistakes:B}){const N=Object.hasOwn(C,b)?C[b]:void 0,S=w===void 0?N:N||w;if(S===void 0&&/^(uuid|n)$/.test(b)&&k[0]==="probes")B.add(k,`needs the variable ${b}, which is not set. For a new va\
lue each time, use a probe of type flow, and write {{${b}}}.`);else if(S===void 0&&k[0]!=="notifications"){const V=I?`${I}. Give a default`:"which is not set. Set it, or give a default";B.add(k,`needs\
 the variable ${b}, ${V}: \${${b}:-value}.`)}return S??""}function c(b,w,k){const C=[];let I=0;for(const{0:B,1:N,2:S,3:V,index:F}of b.matchAll(a)){if(C.push({text:b.slice(I,F)}),I=F+B.length,S?C.push(
{text:n(S,V,w,k),name:S}):C.push({text:N??B}),S??N)continue;k.mistakes.add(w,"holds a workflow expression, which works only in workflow files. Pass it in `env:`, and write ${NAME} here.")}return[...C,
{text:b.slice(I)}]}function l(b,w,k,C){const I=Object.entries(b).flatMap(([N,S])=>{const V=[...w,N];return S!==null||C==="payload"?[[N,E(S,V,k,C)]]:N==="kubernetes"||N==="scan"&&w.length===0?[[N,{value:{},
shown:{}}]]:(r.includes(N)||V[0]==="notifications"||w.includes("manifest")||k.mistakes.add(V,"is empty. Give it a value, or remove the key."),[])}),B=N=>Object.fromEntries(I.map(([S,V])=>[S,V[N]]));return{
value:B("value"),shown:B("shown")}}function y(b){return/headers$|^password$/i.test(b)?"secret":b==="body"||b==="queries"?"payload":void 0}function E(b,w,k,C){const I=String(w.at(-1)),B=C==="payload"&&
/passw|secret/i.test(I)&&typeof b!="object",N=k.holdsAt(w)??(C==="file"?y(I):void 0)??(B?"secret":C),S=C==="secret"||B?I:void 0;if((0,P.u4)(b))return l(b,w,k,N);if(Array.isArray(b)){const F=b.map((Z,oe)=>E(
Z,[...w,oe],k,N));return{value:F.map(Z=>Z.value),shown:F.map(Z=>Z.shown)}}if(N==="secret"&&typeof b=="number")return{value:b,shown:i([{text:String(b)}],N,S,k.secrets)};if(typeof b=="string"&&N==="shel\
l"&&k.secrets.addScript(b),typeof b!="string"||N==="shell")return{value:b,shown:b};const V=c(b,w,k);return{value:V.map(({text:F})=>F).join(""),shown:i(V,N,S,k.secrets)}}function g(b,w){if(Array.isArray(
b))return b.map(I=>g(I,w));if(!(0,P.u4)(b))return b;const k=I=>I.replace(a,(B,N,S,V)=>S&&w[S]||V||B),C=([I,B])=>I==="type"&&typeof B=="string"?[I,k(B)]:[I,g(B,w)];return Object.fromEntries(Object.entries(
b).map(C))}function x(b,w,k,C,I=[]){const B=g(b,k.env),N=w.flatMap(F=>(0,M.$f)(F,B,I)),S=new Map(N.map(({path:F,holds:Z})=>[JSON.stringify(F),Z]));return E(b,I,{...k,mistakes:C,holdsAt:F=>S.get(JSON.stringify(
F))})}}),17056:((ne,H,s)=>{s.d(H,{y:()=>fs});var P=s(87206),M=s(42090);function m(e){return{...e,bind(t,o,p){const $=o,L=async W=>e.plan($,W),{confirm:R=!1}=e;return{fault:{type:t,confirm:R,demand:{},
...e.describe($),plan:L},mistakes:e.mistakes?.($,p)??[]}}}}const U=["local","container","ssh"],D=[...U,"kubernetes"];var O=s(84731);const v="chaos-mesh.org/v1alpha1",f="eth0";function _(e){const t=[...new Set(
e.map(p=>p.namespace))],o=p=>e.filter($=>$.namespace===p).map($=>$.name);return{mode:"all",selector:{namespaces:t,pods:Object.fromEntries(t.map(p=>[p,o(p)]))}}}function h(e,t,{site:o,run:p,tag:$,duration:L},{
pods:R=o.pods,namespace:K=o.namespace}={}){const W={name:`chaos-action-${$}`,namespace:K,labels:{...O.Kf,[O.jQ]:p},annotations:{[O.bw]:R.map(q=>`${q.namespace}/${q.name}`).join()}},G=t.action==="pod-f\
ailure"?Math.max(...R.map(q=>q.grace)):void 0,Y=`${Math.ceil((L+O._p+(G??0))/1e3)}s`;return{kind:"resource",grace:G,manifest:{apiVersion:v,kind:e,metadata:W,spec:{...t,duration:Y}}}}const u=(e,t,o,p=[])=>({
mechanism:`Chaos Mesh ${e}`,steps:[h(e,{..._(o.site.pods),...t},o,{pods:[...o.site.pods,...p]})]});function i(e,t,o){const p=e.flatMap(L=>t?L.containers.filter(({name:R})=>t.includes(R)):L.containers.
slice(0,1)),$=Math.min(...p.map(L=>L[o]??1/0));return Number.isFinite($)?$:void 0}var a=s(76760),r=s(53001),n=s(7722),c=s(5936);const l=(0,n.wC)("a path",/^[^\n]+$/),y=(e,t,o)=>t!==void 0&&o!=="local"&&
!t.startsWith("/")?[[e,`must be an absolute path on the target ${c.VU[o]}. Start it with /.`]]:[];async function E(e,t){if(e.kind!=="container")return a.posix.resolve(e.cwd??"/",t);const o=a.posix.normalize(
t).split("/").filter(Boolean),p=`/proc/${e.pid}/root`,$=o.map((L,R)=>`[ -L ${(0,M.hD)(a.posix.join(p,...o.slice(0,R+1)))} ]`);if($.length>0&&(await e.host.exec((0,M.sh)($.join(" || "),"root"))).status===
0)throw new P.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path that the link points to.");return a.posix.join(p,...o)}const g={pid:(0,n.nd)(2,2**22).optional().describe("The proces\
s id"),pid_file:l.optional().describe("A file that holds it"),port:n.Oh.optional().describe("A TCP port that it listens on"),process:n.n8.optional().describe("Its exact name")},x=["KILL","TERM","INT",
"QUIT","HUP","ABRT","SEGV","USR1","USR2"],b=(0,n.yL)(x.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a proces\
s"),w=e=>Object.keys(g).flatMap(t=>Object.entries(e).filter(([o,p])=>o===t&&p!==void 0)),k=e=>w(e).flat().join(" "),C=({process:e})=>e===void 0?{}:{services:[e]},I=(e,t)=>w(e).length===1?y("pid_file",
e.pid_file,t):[[[],"needs exactly one of pid, pid_file, port and process."]];async function B(e,t,o){const p=await E(e,t),{stdout:$}=await e.host.exec({argv:["head","-c","20",p],as:o});return parseInt(
$)}async function N(e,t,o,p){if(t.port)return(0,r.u3)(e,t.port,p);const{process:$,pid_file:L}=t;if($!==void 0){const K=o.filter(G=>G.name===$.slice(0,15)).map(G=>G.pid);if($.length<=15)return K;const W=await Promise.
all(K.map(G=>e.host.exec({argv:["cat",`/proc/${G}/cmdline`],as:p})));return K.filter((G,Y)=>W[Y]?.stdout.split("\0",2).some(q=>a.posix.basename(q)===$))}const R=L?await B(e,L,p):t.pid;return R?e.kind!==
"container"?[R]:(0,r.cT)((await e.host.exec((0,M.sh)(`grep -sE '^NSpid:.*[[:space:]]${R}$' /proc/[0-9]*/status`,p))).stdout):[]}async function S(e,t){const o=e.kind==="container"?"root":void 0,{all:p,
ancestors:$,shell:L,guardSession:R}=await(0,r.oI)(e,o),K=await N(e,t,p,o),W=e.kind==="container"&&(0,r.cT)((await e.host.exec((0,M.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,o))).stdout),G=p.filter(({pid:pe,
session:be})=>K.includes(pe)&&be!==R&&(!W||W.includes(pe))),Y=`${k(t)} on ${e.label}`;if(G.length===0)throw new P.Nj(`No process matches ${Y}.`,"Check that it is running, and how it is named.");const q=[
1,...$(L),...e.kind==="container"?[e.pid]:[]],te=G.filter(({pid:pe})=>!q.includes(pe)),ee=e.kind==="container"||e.kind==="ssh"&&t.process!==void 0;if(te.length===0||ee&&te.length<G.length){const pe=e.
kind==="container"?"Use container_pause or container_kill.":"Choose another process.";throw new P.Nj(`${Y} is pid 1 or an ancestor of chaos-action, which are never signalled.`,pe)}if(t.port&&te.some(({
name:pe})=>pe==="docker-proxy")){const pe="Name the container in target.container.";throw new P.Nj(`${Y} is published by Docker, so its listener is Docker's proxy.`,pe)}const le=te.filter(({pid:pe})=>!$(
pe).some(be=>te.some(Ce=>Ce.pid===be))),ye=te.flatMap(({pid:pe,session:be})=>[pe,be,...$(pe)]);if(le.length===1)return{family:te,lineage:ye};const ve=`${Y} is ambiguous: it matches the pids ${le.map(({
pid:pe})=>pe).join(", ")}.`;throw new P.Nj(ve,"Choose one with `pid`, `pid_file` or `port`.")}function V(e,t){return e.kind==="container"?[e.id]:e.kind==="local"?t.map(String):[]}async function F(e,{site:t,
early:o},p){if(o&&t.kind==="local")return{mechanism:"signal",steps:[],deferred:!0};const{family:$,lineage:L}=await S(t,e),R=$.map(({pid:ee})=>ee),W=t.kind!=="container"&&(await t.host.exec((0,M.sh)(R.
map(ee=>`kill -0 ${ee}`).join(" && ")))).status===0?void 0:"root";await t.host.need(["grep"],W);const G=ee=>$.map(({pid:le,born:ye})=>`grep -qsE '\\) ${ee}( [^ ]+){18} ${ye} ' /proc/${le}/stat`),Y=ee=>G(
".").map((le,ye)=>`if ${le}; then kill -${ee} ${R[ye]}; fi`).join(`
`),q=`${$[0]?.name} (pid ${R.join(", ")})`,te=V(t,L);return{mechanism:"signal",demand:{aim:{pids:R}},...p({label:q,as:W,family:$,inState:G,send:Y,victims:te})}}const Z=10,oe=m({use:"Kill a container. \
Under Docker it is started again when the fault ends; in a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,
shape:{signal:b},mistakes:({signal:e},t)=>t==="kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){
const{site:o}=t;if(o.kind==="kubernetes"){const K=o.containers??[...new Set(o.pods.flatMap(G=>G.containers[0]?.name??[]))];return{...u("PodChaos",{action:"container-kill",containerNames:K},{...t,site:o}),
abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0}}}if(o.autoRemove){const K=`${o.label} was started with --rm, so it could not be started again after a kill.`;throw new P.Nj(K,"Start it without --rm,\
 or use container_pause.")}const p=(0,M.aL)(o.docker("inspect","--format","{{.State.Running}} {{.State.StartedAt}}",o.id).argv),$=(0,M.aL)(o.docker("ps","--all","--quiet",`--filter=id=${o.id}`,"--filt\
er=status=exited").argv),L=`now=$(${p}) && [ "$now" != ${(0,M.hD)(`true ${o.startedAt}`)} ]`,R=`end=$(($(date +%s) + ${Z})); until ${L} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"\
docker kill",abrupt:!0,traits:{once:!0},victims:[o.id],steps:[{kind:"shell",what:`the kill of ${o.label}`,run:[o.docker("kill",`--signal=${e}`,o.id)],undo:[...e==="KILL"?[]:[(0,M.sh)(R,"docker")],o.docker(
"start",o.id)],gone:(0,M.sh)(`down=$(${$}) && [ -z "$down" ]`,"docker"),meter:{read:(0,M.sh)(`${L} || { echo "the container outlived the signal"; exit 1; }`,"docker"),shows:`${o.label} exited`}}]}}}),
X=m({use:"Freeze a whole container: connections stay open and nothing answers.",evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({summary:"pause the container"}),plan(e,{
site:t}){const o=(0,M.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--filter=status=paused").argv),p=(0,M.sh)(`[ -n "$(${o})" ] || { echo "the container is not paused"; exit 1; }`,"docker");return{
mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],gone:(0,M.sh)(`paused=$(${o}) && [ -z "$paused" ]`,"docker"),meter:{
read:p,shows:`${t.label} was paused`}}]}}});var d=s(97104);const A=m({use:"Anything that you can script and take back, such as a certificate rotation or a failover.",evidence:"`check` exits 0",example:{
inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["local","ssh"],confirm:!0,shape:{inject:n.K$.describe("Shell that starts the fault"),revert:n.K$.
describe("Shell that ends it; it must be safe to run twice"),check:n.K$.describe("Shell that exits 0 while the fault holds, and only then"),ends:(0,n.p_)(n.n8,{max:20}).optional().describe("The names \
of `background` commands that it is meant to end"),timeout:(0,d.p0)(1e3,36e5).prefault("60s").describe("How long each of the three may take")},describe:({ends:e=[]})=>({summary:"run a command",ends:e}),
async plan({inject:e,revert:t,check:o,timeout:p},{site:$}){await $.host.need(["sh"],"script");const L=R=>({argv:["sh","-ec",R],as:"script",timeout:p});return{mechanism:"sh",abrupt:!0,steps:[{kind:"she\
ll",what:"the command fault",run:[L(e)],undo:[L(t)],gone:{...(0,M.sh)(`! ${(0,M.aL)(L(o).argv)}`,"script"),timeout:p},patience:5e3,meter:{read:L(o),shows:"the check exited 0"}}]}}});var T=s(88343);const j=e=>T.
_H3(e,{error:"must be a map."}),z=j({key:n.n8,operator:(0,n.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,n.p_)(n.n8).optional()}),J=T.g1P(T.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,n.p_)(n.n8),{error:"\
must be a map from namespaces to lists of names."}),Q={selector:j({namespaces:(0,n.p_)(c.gg).optional(),labelSelectors:(0,n.Tj)(n.n8).optional(),expressionSelectors:(0,n.p_)(z).optional(),pods:J.optional(),
physicalMachines:J.optional()}).optional(),mode:(0,n.yL)(c.FN).optional(),value:n.n8.optional()},re=T._H3({apiVersion:(0,n.yL)([v]),kind:n.n8,metadata:j({namespace:c.gg.optional()}).optional(),spec:j(
{...Q,action:n.n8.optional(),direction:(0,n.yL)(["to","from","both"]).optional(),containerNames:(0,n.p_)(n.n8).optional(),address:(0,n.p_)(n.n8).optional(),externalTargets:(0,n.p_)(n.n8).optional(),target:T.
KCZ([T.YjP(),j(Q)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).optional(),stressors:j({cpu:j({workers:(0,n.nd)(1,8192),load:(0,n.nd)(0,100).optional()}).
optional(),memory:j({workers:(0,n.nd)(1,8192),size:n.n8.optional()}).optional()}).optional()})},{error:"must be a Chaos Mesh manifest, or the path of a file that holds one."});function ie(e){if(!(/^[A-Za-z]+Chaos$/.
test(e)&&!/^Pod(Network|IO|Http)Chaos$/i.test(e)))return e==="Workflow"||e==="Schedule"?`a ${e} starts faults by itself, which this run could not check against the policy, time or remove. Give its fau\
lts, such as a NetworkChaos, one to a manifest.`:`${e} is not a Chaos Mesh fault. Apply it with kubectl beforehand, and give only faults, such as a NetworkChaos, here.`}const ae=T.vkY((e,t)=>{const o=(0,n.
u4)(e)&&typeof e.kind=="string"&&ie(e.kind.trim());return o&&t.issues.push({code:"custom",input:e,path:["kind"],message:o}),e},re);function ce(e){const t=typeof e=="string"?e.replace(/^[+-]/,""):"";return t===
"0"?0:(0,d.sQ)(t)}function ue(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(t))return{share:parseInt(t)/100};const[,o,p="",$]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],L=p?
"kmgtp".indexOf(p.toLowerCase())+1:0;return Number(o)>0?{bytes:Number(o)*($?1024:1e3)**L}:void 0}const se=(e,...t)=>t.reduce((o,p)=>(0,n.u4)(o)?o[p]:void 0,e),he=({selector:e}={})=>[...e?.namespaces??
[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})],me=({spec:e})=>typeof e.target=="object"?e.target:void 0,ge={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function fe(e){
const t=/^https?:\/\//.test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(/[[\]]/g,""):void 0}function $e({kind:e,spec:t}){const o=ge[e];return o?[t[o]].filter($=>typeof $=="st\
ring"):e!=="PhysicalMachineChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),...(t.address??[]).flatMap($=>fe($)??[])]}const de=1024*d.MB;function _e(e,t,o){if(o)return{cpu:{intensity:Math.
min(1,e*Math.max(1,t/Math.ceil(o)))}};const p=`The target has no CPU limit that can be read, so ${(0,d.LS)(t,"worker")} may share a core.`;return{cpu:{intensity:e},unknown:t>1?{cpu:{why:p,hint:"Use fe\
wer `workers`, or give the container a CPU limit.",atMost:e*t}}:{}}}function we(e,t){return"share"in e?{memory:e}:t?{memory:{share:e.bytes/t}}:{unknown:{memory:{why:`The target has no memory limit tha\
t can be read, so ${(0,d.z3)(e.bytes)} may be all that it has.`,hint:"Give the size in %, or give the container a memory limit.",atMost:e.bytes/de}}}}const Pe=e=>e.reduce((t,o)=>({...t,...o,unknown:{...t.
unknown,...o.unknown}}),{});function Re({spec:e},t){const o=e.stressors?.cpu??e["stress-cpu"],p=ue(se(e.stressors?.memory??e["stress-mem"],"size"));if(p&&"share"in p&&t.memory)throw new P.Nj(`Chaos Me\
sh would take ${(0,d.l9)(p.share)} of the node's memory, not of the container's limit of ${(0,d.z3)(t.memory)}, so the policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_ex\
haust, whose % is of the limit.");const $=(Number(se(o,"load"))||100)/100;return Pe([o?_e($,Number(se(o,"workers"))||1,t.cores):{},p?we(p,t.memory):{}])}function rt({kind:e,spec:t}){const{action:o=""}=t;
if(["ruleData","jvm-rule-data","user_defined"].includes(o)){const L={why:`The action ${o} runs code that can do anything.`,hint:"Use an action with figures."};return{unknown:{cpu:L,memory:L,latency:L}}}
if(e!=="JVMChaos"&&!o.startsWith("jvm-"))return{};const p=e==="JVMChaos"?t:t[o],$={why:"It fills the memory of the JVM.",hint:"Use memory_exhaust, which has a size."};return Pe([{latency:Number(se(p,"\
latency"))||void 0},se(p,"cpuCount")??se(p,"cpu-count")?{cpu:{intensity:1}}:{},se(p,"memType")??se(p,"mem-type")?{unknown:{memory:$}}:{}])}function at(e){const{kind:t,spec:o,metadata:p}=e,$=o.delay??o["\
network-delay"]??se(o,"http-delay","delay"),L=typeof $=="string"?[$]:[se($,"latency"),se($,"jitter")],R=[o.device??(t==="NetworkChaos"?f:void 0),o.targetDevice,se(o,o.action??"","device")],K=$e(e),W=Re(
e,{});return Pe([{latency:L.reduce((G,Y)=>G+(ce(Y)||0),0)||void 0,interfaces:R.filter(G=>typeof G=="string"),hosts:K,namespaces:[p?.namespace??[],he(o),he(me(e))].flat()},K?W:{...W,unknown:{}},rt(e)])}
const Se=({duration:e})=>String(Math.ceil((e+O._p)/1e3));async function Oe(e,{site:t,tag:o}){const{what:p,argv:$,prepare:L,leaves:R=[],measure:K,shows:W,amount:G}=e,Y=e.root||t.kind==="container"?"roo\
t":void 0;await t.host.need([$[0]??"","setsid"],Y);const q=`/tmp/chaos-action-${o}`,ee=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:
[]).map(Ie=>`echo $$ >${(0,M.hD)(`${Ie}/cgroup.procs`)} || exit`),`exec ${(0,M.aL)($)}`].join("; "),le=[`members() { read -r pid born <${q}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid\
/stat; } &&`,'  grep -hsE "\\) [^Z] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),ye=[`mkdir -m 700 ${q} && cd ${q} || exit`,...L?[`${L} || exit`]:[],`setsid sh -c ${(0,M.hD)(ee)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { \
echo "cannot write to ${q}: is its disk full?" >&2; exit 1; }`],pe=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${(0,M.aL)([...R,q])}`,be=`{ echo "${$[0]}\
 is not running"; tail -n 2 ${q}/log; exit 1; }`,Ce=[...t.kind==="container"?[`[ -e /proc/${t.pid}/ns/net ] || { echo "the container has stopped"; exit 1; }`]:[],le,`lines=$(members) || ${be}`,'echo p\
ids $(echo "$lines" | cut -d" " -f1)',`echo "$lines" | { ${K}; }; true`];return{kind:"shell",what:p,run:[{...(0,M.sh)(ye.join(`
`),Y),timeout:L?3e5:void 0}],undo:[(0,M.sh)(`${le}
${pe}`,Y)],gone:(0,M.sh)([...R,q].map(Ie=>`[ ! -e ${(0,M.hD)(Ie)} ]`).join(" && "),Y),meter:{read:(0,M.sh)(Ce.join(`
`),Y),shows:W,amount:G}}}const Ne=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,ke=(e,...t)=>["stress-ng",...t,"--timeout",Se(e)].map(String),it=.25,ct=10,dt=m({use:"See whethe\
r the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:D,strength:{key:"intensity",unit:"fraction"},shape:{intensity:(0,d.KN)(.01,
1).prefault(80).describe("The load of each worker, in %"),workers:(0,n.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({
summary:`${(0,d.l9)(e)} CPU${t?` on ${(0,d.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},o){const{site:p}=o,$=Math.round(e*100);if(p.kind==="kubernetes"){const q=i(
p.pods,p.containers,"cores"),te=t??Math.ceil(q??1),ee={stressors:{cpu:{workers:te,load:$}},containerNames:p.containers};return{...u("StressChaos",ee,{...o,site:p}),demand:_e(e,te,q)}}const{cores:L,machineCores:R}=await p.
capacity(),K=t??Math.max(1,Math.min(Math.ceil(L),R-o.keptCores)),W=await Oe({what:"the CPU stressor",argv:ke(o,"--cpu",K,"--cpu-load",$,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*)\
 //' | cut -d" " -f12-15`,shows:`of CPU time used by ${(0,d.LS)(K,"worker")}`,amount:{unit:"ms",scale:ct,growth:Math.min(K*e,L)*1e3*it}},{...o,site:p}),G=Math.min(K,Math.ceil(L)),Y={intensity:Math.min(
1,e*(K/G)),workers:G,machineCores:R};return{mechanism:"stress-ng",steps:[W],traits:{gradual:!0},demand:{cpu:Y}}}});async function lt(e,t){const{memory:o,available:p}=await e.capacity();return{memory:{
share:t/o,bytes:t,available:p}}}async function Ue(e,t,o){const p=await E(e,t),$=`[ -d ${(0,M.hD)(p)} ] && [ -w ${(0,M.hD)(p)} ]`,L=e.kind==="container"||(await e.host.exec((0,M.sh)(`[ ! -e ${(0,M.hD)(
p)} ] || ${$}`))).status!==0,R=L?"root":void 0,K=await e.host.exec((0,M.sh)(`${$} && stat -f -c '%S %b %a %T' ${(0,M.hD)(`${p}/.`)}`,R));if(K.status!==0)throw new P.Nj(`${t} on ${e.label} is not a fol\
der that can be written to.`,"Set `path` to one that is.");const[W=0,G=0,Y=0]=K.stdout.split(" ").map(Number),q=W*Y,te=(0,d.$$)(o,q),ee=Math.min(Math.max(W*G/100,d.MB),1024*d.MB);if(te>q-ee)throw new P.
Nj(`${(0,d.z3)(te)} would leave no room in ${t} on ${e.label}, which has ${(0,d.z3)(q)} free.`,`Ask for at most ${(0,d.z3)(Math.max(0,q-ee))}.`);const le=`{ [ $(($(stat -f -c '%S * %a' ${(0,M.hD)(p)})\
 - ${te})) -ge ${Math.floor(ee/2)} ] || { echo "it would now leave the disk no room" >&2; false; }; }`,ye=/tmpfs|ramfs/.test(K.stdout);return{dir:p,bytes:te,root:L,stillFits:le,demand:ye?await lt(e,te):
{}}}const ut=.9,ht=m({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:U,strength:{key:"size",unit:"bytes"},shape:{path:l.
prefault("/tmp").describe("A folder on the disk"),size:d.Ej.describe("How much to take; % is of the free space")},mistakes:({path:e},t)=>y("path",e,t),describe:({path:e,size:t})=>({summary:`fill ${(0,d.
Xq)(t)} in ${e}`}),async plan({path:e,size:t},o){const{dir:p,bytes:$,root:L,stillFits:R,demand:K}=await Ue(o.site,e,t),W=`${p}/.chaos-action-${o.tag}`,G=`fallocate -l ${$} /proc/self/fd/3 2>/dev/null \
|| dd if=/dev/zero bs=${d.MB} count=${Math.floor($/d.MB)} >&3`;return{mechanism:"fallocate",steps:[await Oe({what:"the file that fills the disk",root:L,prepare:`${R} && set -C && exec 3>${(0,M.hD)(W)}\
 && rm ${(0,M.hD)(W)} && { ${G}; }`,leaves:[W],argv:["sleep",Se(o)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(
$/d.MB)*d.MB*ut}},o)],demand:K}}}),Be={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},ft=m({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{
op:"write",path:"/tmp",size:"64MB"},sites:U,strength:{key:"size",unit:"bytes"},shape:{op:(0,n.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),
path:l.prefault("/tmp").describe("A folder on the disk"),size:d.Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,n.nd)(1,64).prefault(1).describe(
"How many processes do it")},mistakes:({path:e},t)=>y("path",e,t),describe:({op:e,path:t,size:o})=>({summary:`${e} ${(0,d.Xq)(o)} in ${t}`}),async plan({op:e,path:t,size:o,workers:p},$){const{dir:L,bytes:R,
root:K,stillFits:W,demand:G}=await Ue($.site,t,o),Y=`${L}/.chaos-action-${$.tag}`,q=G.memory?Be[e].replace(",direct",""):Be[e];return{mechanism:"stress-ng",steps:[await Oe({what:"the disk stressor",root:K,
prepare:`${W} && mkdir -m 700 ${(0,M.hD)(Y)}`,leaves:[Y],argv:ke($,"--hdd",p,"--hdd-bytes",R,"--hdd-opts",q,"--temp-path",Y),measure:Ne("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"writ\
ten",amount:{unit:"bytes",scale:1,level:d.MB}},$)],traits:{gradual:!0},demand:G}}}),mt=.8,pt=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],gt=m({use:"See what happens when little \
memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:D,strength:{key:"size",unit:"bytes"},shape:{size:d.Ej.describe("How much to hold; %\
 is of the target's limit")},describe:({size:e})=>({summary:`${(0,d.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:o}=t;if(o.kind==="kubernetes"){const K=i(o.pods,
o.containers,"memory"),G={workers:1,size:"share"in e&&!K?`${Math.ceil(e.share*100)}%`:`${(0,d.$$)(e,K??0)}B`};return{...u("StressChaos",{stressors:{memory:G},containerNames:o.containers},{...t,site:o}),
demand:we(e,K)}}const{memory:p,available:$}=await o.capacity(),L=(0,d.$$)(e,p);return{mechanism:"stress-ng",steps:[await Oe({what:"the memory stressor",argv:ke(t,"--vm",1,"--vm-bytes",L,...pt),measure:Ne(
"status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:L*mt}},{...t,site:o})],traits:{gradual:!0},demand:{memory:{share:L/p,bytes:L,available:$}}}}});var _t=s(82562);
const yt=m({use:"Send more of a probe's own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,strength:{key:"\
rate",unit:"per_second"},shape:{probe:n.n8.describe("The name of an http, flow or tcp probe"),rate:(0,d.Ed)(1,_t.Wz).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({
summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})});var Ke=s(92413);const We=["GET","POST","PUT",
"DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],He=e=>t=>typeof t=="string"&&e.test(t),Fe=e=>He(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,ze=e=>!Number.isNaN(ce(e)),$t=[["duration timeOffset delay.late\
ncy delay.jitter network-delay.latency network-delay.jitter",ze,'a duration such as "200ms" or "30s"'],["delay",e=>typeof e=="object"||ze(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt d\
uplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation duplicate.correlation delay.correlation delay.reorder.correlation",Fe,'a quoted number from 0 to 100 with no % sign, such \
as "10"'],["bandwidth.rate rate.rate",He(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole number with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",ue,'a size such as "256MB", or a whole perc\
entage up to "100%"'],["percent",e=>Number.isInteger(e)&&Fe(String(e)),"a whole number from 0 to 100"]],Ge={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","Netwo\
rkChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","NetworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.li\
mit bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method re\
turnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","AWSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},
wt="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.options stress-mem.options";function Et({kind:e,spec:t}){const o=R=>se(t,...R.split(".")),p=R=>!R||Array.isArray(R)&&R.length===
0,$=R=>p(o(R))&&(!R.includes(".")||o(R.replace(/\.[^.]+$/,""))),L=(R,K,W)=>(R?.split(" ")??[]).map(G=>[K(G),G,W]);return[...L(Ge[e]??ge[e],$,`is required in ${e}.`),...L(Ge[`${e} ${t.action}`],$,`is r\
equired for the action ${t.action}.`),...L("stressors.memory.size stress-mem.size",$,"is required."),...$t.flatMap(([R,K,W])=>L(R,G=>o(G)!==void 0&&!K(o(G)),`must be ${W}.`)),...L(wt,o,"cannot be chec\
ked against the policy's limits. Use `workers`, `load` and `size`."),...L("remoteCluster",o,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function De({mode:e,
value:t="",selector:o},p,$=!0){const L=e?.endsWith("percent")?100:1/0,R=e!==void 0&&e!=="one"&&e!=="all",K=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=L;return[[!e,`${p}mode`,`is required: one of ${c.FN.
join(", ")}.`],[$&&!o,`${p}selector`,"is required."],[R&&!K,`${p}value`,`must be a whole number ${L===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function vt(e){const{kind:t,spec:o}=e,{action:p,
address:$,direction:L="to",method:R,selector:K,stressors:W,target:G}=o,Y=L!=="to"&&p!=="partition";return{NetworkChaos:[[Y&&!me(e),"direction",`needs a \`target\` when it is ${L}.`],[Y&&o.externalTargets,
"externalTargets",`cannot be used with the direction ${L}.`]],StressChaos:[[!W?.cpu&&!W?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[G&&G!=="Request"&&G!=="Response","target","must be \
Request or Response."],[Number(o.port)<0,"port","must be above 0."],[G==="Request"&&R&&!We.some(te=>te===R),"method",`must be one of ${We.join(", ")}.`]],PhysicalMachineChaos:[...De(o,"",!1),[p&&!o[p],
p??"",`is required for the action ${p}.`],[$?.some(te=>!fe(te)),"address","must list addresses such as 10.0.0.5:31767."],[$?.length&&K,"address","cannot be used beside `selector`. Remove one of the tw\
o."],[!$e(e)?.length,"selector","must list `physicalMachines` by name, so that the policy can judge them. Or give `address`."]]}[t]??[]}function bt(e){const{spec:t}=e,o=me(e);return[...$e(e)?[]:De(t,""),
...o?De(o,"target."):[],...Et(e),...vt(e)].filter(([$])=>$).map(([,$,L])=>[["manifest","spec",...$.split(".")],L])}var Ee=s(62607);const Te=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`,Mt=({
selector:e},{labels:t})=>Object.keys(e).length>0&&Object.entries(e).every(([o,p])=>t[o]===p);async function xe(e,t){const o=[],p=[];for(const $ of new Set(t.map(L=>L.namespace))){const[L,R]=await Promise.
all([e.services($),e.find($)]);for(const K of L.filter(({address:W})=>W)){const W=R.filter(Y=>Mt(K,Y)),G=W.filter(Y=>t.some(({uid:q})=>q===Y.uid));G.length>0&&G.length<W.length?p.push(K.name):G.length>
0&&o.push(K.address??"")}}if(o.length>0||p.length===0)return o;throw new P.Nj(`The peer is only some of the pods behind the Service ${p.join(", ")}, and Chaos Mesh cannot tell which of them a packet f\
or it will reach.`,"Make the peer all of the Service's pods, or use `direction: from`, which acts inside the peer's pods.")}async function Ot(e,t){const[,o,p]=/^([a-z\d-]+)\.([a-z\d-]+)\.svc(\.|$)/.exec(
t)??[];if(p){const L=(await e.services(p)).find(R=>R.name===o);return L&&(L.address?[L.address]:[])}const{stdout:$}=await e.host.exec({argv:["getent","ahostsv4",t]});return $.match(/^[\d.]+(?=\s)/gm)??
void 0}async function Je(e,t){const o=async p=>{const[,$=p,L=""]=/^([^:]+)(:\d+)$/.exec(p)??[];if((0,Ee.Ap)($)===4)return[p];const R=/^\w[\w.-]*$/.test($)?await Ot(e,$):void 0;if(R)return[p,...R.map(K=>K+
L)];throw new P.Nj(`The external target ${p} has no IPv4 address that can be found from here, and Chaos Mesh matches no other kind.`,"Give its IPv4 address or CIDR block, or a Service as name.namespac\
e.svc.")};return[...new Set((await Promise.all(t.map(o))).flat())]}function Pt({key:e,operator:t,values:o=[]}){return t==="Exists"?e:t==="DoesNotExist"?`!${e}`:`${e} ${t.toLowerCase()} (${o.join()})`}
async function Ve(e,{selector:t={}},o){const p=Object.entries(t.pods??{}),$=[...Object.entries(t.labelSelectors??{}).map(K=>K.join("=")),...(t.expressionSelectors??[]).map(Pt)].join(),L=t.namespaces?.
length?t.namespaces:[o],R=await Promise.all(p.length>0?p.map(async([K,W])=>(await e.find(K)).filter(G=>W.includes(G.name))):L.map(K=>e.find(K,$)));if(R.flat().length>0)return R.flat();throw new P.Nj(`\
No pod matches the manifest's selector ${JSON.stringify(t)}.`,"Correct its selector.")}function Ye(e,t){return!e.selector||he(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const Xe=({mode:e,
value:t="1"},{length:o})=>e?.endsWith("percent")?Math.ceil(o*Number(t)/100):(0,c.wq)({mode:e,value:Number(t)},o);async function kt(e,t,o){const{action:p,delay:$,direction:L="to",externalTargets:R=[]}=e.
spec,K=([Y,q])=>Y==="latency"||Y==="jitter"?[Y,Te(ce(q))]:[Y,q],W=me(e)?.mode==="all"&&(L==="to"||p==="partition"),G=[...await Je(t,R),...W?await xe(t,o):[]];return{...(0,n.u4)($)&&{delay:Object.fromEntries(
Object.entries($).map(K))},...G.length>0&&{externalTargets:G}}}const Dt=m({use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"\
Chaos Mesh records",example:{manifest:{apiVersion:v,kind:"TimeChaos",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:(0,Ke.
G)("file",ae).describe("The manifest, inline or as the path of a file of one or more")},mistakes:({manifest:e})=>bt(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),
demand:at(e),selectsPods:!0,carriesCode:e.kind==="PhysicalMachineChaos"||e.kind==="JVMChaos"}),async plan({manifest:e},t){const{kind:o,spec:p}=e,$=e.metadata?.namespace??t.site.namespace,L=`Chaos Mesh\
 ${o}`;if($e(e))return{mechanism:L,steps:[h(o,p,t,{namespace:$})]};const R=me(e),K=await Ve(t.site,p,$),W=R?await Ve(t.site,R,$):[],G={...Ye(p,$),...R&&{target:Ye(R,$)},...o==="NetworkChaos"&&await kt(
e,t.site,W)},Y=p.action==="pod-kill"||p.action==="container-kill",q=R&&(p.direction??"to")!=="to"&&p.action!=="partition",te=Xe(p,K)+(q?Xe(R,W):0),ee=q?[...K,...W]:K,le=ve=>i(K,p.containerNames,ve),ye=p.
stressors&&Re(e,{cores:le("cores"),memory:le("memory")});return{mechanism:L,steps:[h(o,G,t,{pods:ee,namespace:$})],demand:{pods:{candidates:ee,most:te},peers:W,...ye},abrupt:Y,traits:{once:Y,instant:Y,
takesPods:o==="PodChaos",dropsPackets:p.action==="partition"}}}}),Tt=m({use:"Make pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:[
"kubernetes"],confirm:!0,shape:{},describe:()=>({summary:"make pods fail"}),plan:(e,t)=>({...u("PodChaos",{action:"pod-failure"},t),traits:{takesPods:!0}})}),xt=m({use:"Delete pods, to test that the r\
est carry the load and that replacements come up. Needs only kubectl.",evidence:"pods gone",example:{grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,d.p0)(0,d.d_).prefault("0\
s").describe("How long the pods get to shut down")},describe:()=>({summary:"delete pods"}),async plan({grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const o=t.pods.map(W=>W.name),
p=`--namespace=${t.namespace}`,$=e===0?["--grace-period=0","--force"]:[`--grace-period=${Math.ceil(e/1e3)}`],R=(0,M.aL)(t.kubectl("get","pods",p,"--output=custom-columns=:.metadata.uid,:.metadata.dele\
tionTimestamp").argv),K=`echo "$pods" | grep -qE '^(${t.pods.map(W=>W.uid).join("|")}) +<none>'`;return{mechanism:"kubectl delete",abrupt:!0,traits:{once:!0,instant:!0,takesPods:!0},steps:[{kind:"shel\
l",what:"the deletion of the pods",run:[t.kubectl("delete","pods",...o,p,...$,"--wait=false")],undo:[],meter:{read:(0,M.sh)(`pods=$(${R}) || exit; if ${K}; then echo "the pods are still there"; exit 1\
; fi`,"kubectl"),shows:`${(0,d.LS)(o.length,"pod")} gone`}}]}}}),je=e=>String(Number((e*100).toFixed(6)));function jt({latency:e,jitter:t=0,loss:o,corrupt:p,duplicate:$,rate:L}){if(e)return{action:"de\
lay",delay:{latency:Te(e),jitter:Te(t)}};if(o)return{action:"loss",loss:{loss:je(o)}};if(p)return{action:"corrupt",corrupt:{corrupt:je(p)}};if($)return{action:"duplicate",duplicate:{duplicate:je($)}};
if(!L)return{action:"partition"};const R=Math.max(1e4,Math.round(L/800));return{action:"bandwidth",bandwidth:{rate:`${L}bit`,buffer:R,limit:Math.min(2**31-1,R*100)}}}async function Lt(e,t){const o=t.namespace??
e.namespace,p=t.selector??`app=${t.service}`;let $=await e.find(o,p);if($.length===0&&t.service){const L=(await e.services(o)).find(({name:K})=>K===t.service),R=Object.entries(L?.selector??{});R.length>
0&&($=await e.find(o,R.map(K=>K.join("=")).join()))}if($.length>0)return $;throw new P.Nj(`No pod matches the peer ${p} in the namespace ${o}.`,"Correct `peer`.")}async function At(e,{peer:t,direction:o,
device:p,externalTargets:$=[]},L){const R=[p??f],K=await Je(L.site,$),W=t?await Lt(L.site,t):[],G={...jt(e),direction:o,device:p,...t&&{target:_(W)}},Y=ve=>ve.length>0?{externalTargets:ve}:{};if(o==="\
to"||e.partition){const ve=[...K,...await xe(L.site,W)];return{...u("NetworkChaos",{...G,...Y(ve)},L),demand:{interfaces:R,peers:W}}}const q={interfaces:R,pods:{candidates:W,most:W.length}},te=o==="bo\
th"?await xe(L.site,W):[],ee={...G,targetDevice:p};if(te.length===0)return{...u("NetworkChaos",ee,L,W),demand:q};const le=u("NetworkChaos",{...G,direction:"to",...Y(te)},L),ye=u("NetworkChaos",{...ee,
direction:"from"},{...L,tag:`${L.tag}-from`},W);return{...le,steps:[...le.steps,...ye.steps],demand:q}}const Ct=(0,n.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,n.Bk)(`localhost:${e.
trim()}`).port}:(0,n.Bk)(e)),Qe={dependency:n.n8.optional().describe("The name of one of the `dependencies`: only what is sent there is touched"),proxy:(0,n.HP)({listen:Ct,upstream:n.sR}).optional().describe(
"A relay of your own making: point the application at `listen`, and name the real `upstream`")};function Ze({proxy:e,dependency:t},o){if(t!==void 0&&e)return[["proxy","has no meaning beside `dependenc\
y`. Remove one of the two."]];if(t!==void 0&&o!=="local")return[["dependency","acts from this machine, so the fault's target cannot have hosts, container or kubernetes. Name a container as the depende\
ncy's `client`."]];if(!e)return[];if(o!=="local")return[["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const{listen:p,upstream:$}=e,L=["localhost","0.0.0.\
0","::"],{host:R="localhost"}=p;return p.port===$.port&&(R===$.host||L.includes($.host)||L.includes(R)&&(0,Ee.U9)($.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}function qe(e,{
proxy:t,dependency:o}){if(o!==void 0)return{summary:`${e} on ${o}`,demand:{},dependency:o};if(!t)return;const{host:p,port:$}=t.upstream,L={services:(0,Ee.Ap)(p)?[]:[p],aim:{ports:[$],addresses:[p]}};return{
summary:`${e} through port ${t.listen.port}`,demand:L,proxy:t}}const et=({proxy:e,dependency:t=""},o)=>e?{mechanism:"proxy",steps:[{kind:"relay",...e,effect:o}]}:{mechanism:"relay",steps:[{kind:"depen\
dency",name:t,effect:o}]};function Le(e){const t=R=>R,{use:o,evidence:p,example:$,strength:L}=e;return m({use:o,evidence:p,example:$,strength:L,sites:["local"],shape:{...e.shape,...Qe},mistakes(R,K){const W=t(
R);return W.dependency===void 0&&!W.proxy?[["dependency","is required: name one of the `dependencies`, or give a `proxy`."]]:[...Ze(W,K),...e.mistakes?.(W)??[]]},describe(R){const K=t(R),W=e.summary(K);
return{summary:W,...qe(W,K),readsHttp:e.effect(K).kind==="http_error"}},plan:R=>({...et(t(R),e.effect(t(R))),...e.traits?.(t(R))})})}var tt=s(58904);const It=1n<<12n;async function Rt(e,t){if((0,Ee.Ap)(
t))return[t];const o=e.kind==="container"?e.neighbours.get(t):void 0;if(o?.length)return o;const{stdout:p}=await e.host.exec({argv:["getent","ahosts",t]}),$=p.match(/^\S+/gm)?.filter(Ee.Ap);if($?.length)
return $;throw new P.Nj(`The name ${t} does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function St(e){if(e.kind==="container"&&e.hostNetwork){const o="Le\
ave out `container`, and scope the fault with `ports`.";throw new P.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,o)}await e.host.need(e.kind==="container"?
["ip","nsenter"]:["ip"],"root");const t=await e.host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&It))throw new P.Nj(`Root on ${e.host.label} lac\
ks the NET_ADMIN capability, which tc and nftables need.`,"Grant it (`options: --cap-add NET_ADMIN` in a `container:` job, or in the securityContext), or use `proxy`, which needs no rights.")}const Nt=e=>[
...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),Ae=async(e,...t)=>Nt((await e.host.exec((0,c.G2)(e,{argv:["ip","-o",...t]}))).stdout),Ut=(0,tt.Bj)(async e=>{await St(e);const o=[...(await e.host.read(
(0,c.G2)(e,{argv:["ip","-o","link"]}))).matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:o.map(([,p=""])=>p),up:o.filter(([,,p])=>p?.split(",").includes("UP")).map(([,p=""])=>p),uplinks:[...await Ae(
e,"route","show","default"),...await Ae(e,"-6","route","show","default")]}});async function Bt(e,t){const{names:o,up:p,uplinks:$}=await Ut(e),L=t.interfaces.find(te=>!o.includes(te));if(L)throw new P.
Nj(`${e.label} has no interface ${L}.`,`It has ${o.join(", ")}.${(0,n.ZA)(L,o)}`);const K=["lo",...e.kind==="container"||$.length===0?p:$],W=[...new Set((await Promise.all(t.addresses.map(te=>Rt(e,te)))).
flat())],G=async te=>(0,Ee.XA)(te)?K:Ae(e,"route","get",te.replace(/\/.*/,"")),Y=W.length>0?(await Promise.all(W.map(G))).flat():K,q=[...new Set(t.interfaces.length>0?t.interfaces:Y)];if(q.length===0)
throw new P.Nj(`${e.label} has no route to ${t.addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:q,ports:t.ports,addresses:W},uplinks:$}}const Kt=(0,tt.Bj)(async e=>{const t=(0,M.
aL)(["unshare","-n","tc","qdisc","add","dev","lo","root","netem"]);return(await e.exec((0,M.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc\
/config.gz | grep -q NET_SCH_NETEM=y; fi`,"root"))).status===0}),Wt=.5,Ht=(0,n.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,Ee.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(
t))return t;throw new n.FQ(`"${t}" is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),Ft={ports:(0,n.p_)(n.Oh,{min:1,max:50}).optional().describe("TCP and UDP ports, whether th\
e target is client or server"),external_targets:(0,n.p_)(Ht,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,n.wC)("an interface name such as eth0",/^\w[\w.-]{0,14}$/).
optional().describe("Default: the route to the external targets, else `lo` and the default route's interface; in a container, every link that is up"),direction:(0,n.yL)(["to","from","both"]).prefault(
"to").describe("`from` and `both` are for partitions and Kubernetes"),peer:(0,n.HP)({service:n.n8.optional(),selector:c.gD.optional(),namespace:c.gg.optional()}).optional().describe("On Kubernetes, th\
e other side: its `service` or `selector`, and its `namespace`")},st=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function zt(e,{partition:t},o){
const{proxy:p,dependency:$,peer:L,direction:R,ports:K,external_targets:W}=e,G=o==="kubernetes",Y=R!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(ee=>[(p??$)&&e[ee],ee,`has no m\
eaning beside \`${p?"proxy":"dependency"}\`, which touches only what is sent to it. Remove one of the two.`]),[L&&!G,"peer","is for Kubernetes targets. Use external_targets or ports."],[L&&!!L.service==
!!L.selector,"peer","needs either `service` or `selector`."],[Y&&!G,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[G&&K,"ports","is not available on Kubern\
etes, where Chaos Mesh cannot select by port. Use `peer`."],[G&&Y&&!L,"direction",`${R} needs a \`peer\` on Kubernetes.`],[G&&Y&&W,"external_targets",`cannot be used with direction ${R} on Kubernetes.`],
[G&&t?.action==="reject","action","can only be `drop` on Kubernetes."]].filter(([ee])=>ee).map(([,...ee])=>ee),...Ze(e,o)]}function Gt(e,{ports:t,addresses:o,interfaces:p},$){const L=e.partition??e.loss??
e.corrupt,R=t.length===0&&(o.length===0||o.some(Ee.XA)),K=p.filter(W=>$.includes(W));if(!(!L||!R||K.length===0))throw new P.Nj(`This would cut the runner's uplink (${K.join(", ")}), and with it the si\
gnal that cancels the job.`,"Scope the fault with `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function Jt(e,t,{site:o,inWorkflow:p}){const{scope:$,uplinks:L}=await Bt(
o,t);p&&o.kind==="local"&&Gt(e,$,L);const R=async(Y,q,te)=>{await o.host.need(Y,"root");const ee=te.kind==="redirect"?["lo"]:$.interfaces;return{mechanism:q,steps:[te],demand:{interfaces:ee,aim:{ports:$.
ports,addresses:$.addresses}}}};if(e.partition)return R(["nft"],"nftables",{kind:"filter",scope:$,effect:e});const K=await R(["tc"],e.rate?"htb":"netem",{kind:"shape",scope:$,effect:e});if(e.rate||await Kt(
o.host))return K;if(e.loss)return R(["nft"],"nftables",{kind:"filter",scope:$,effect:e});const W=$.interfaces.includes("lo")&&$.addresses.length===0;if(e.latency&&o.kind==="local"&&W&&$.ports.length>0)
return R(["nft","ss"],"relay behind an nftables redirect",{kind:"redirect",ports:$.ports,effect:{kind:"latency",latency:e.latency,jitter:e.jitter??0}});const G=e.latency?" Without it, latency works on\
 this machine's loopback `ports` (with no `external_targets`), or on a `dependency`.":"";throw new P.Nj(`The kernel of ${o.host.label} has no netem, which this fault needs.`,`Load it with \`sudo modpro\
be sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${G}`)}function Vt({ports:e,external_targets:t,peer:o,interface:p}){const $=[...t??[],o?.service??o?.selector??[]].flat();return[$.length>
0?` to ${$.join(", ")}`:"",e?` on port ${e.join(", ")}`:"",p?` on ${p}`:""].join("")}function Me(e){const t=o=>o;return m({use:e.use,example:e.example,strength:e.strength,evidence:"packets matched",sites:D,
shape:{...e.shape,...Ft,..."relayed"in e&&Qe},mistakes(o,p){const $=t(o);return[...zt($,e.effect($),p),...e.mistakes?.($)??[]]},describe(o){const p=t(o),{peer:$}=p,{latency:L,jitter:R=0}=e.effect(p),K=L&&
L+R,W=e.summary(p),G=qe(W,p);if(G)return{...G,demand:{...G.demand,latency:K}};const Y=st(p),q={latency:K,interfaces:Y.interfaces,namespaces:$?.namespace?[$.namespace]:[],services:[$?.service??[],Y.addresses.
filter(ee=>!(0,Ee.Ap)(ee))].flat()},te=$?{...Y,addresses:[...Y.addresses,JSON.stringify($)]}:Y;return{summary:W+Vt(p),demand:q,scope:te}},async plan(o,p){const $=t(o),{site:L}=p,R=e.effect($),K=($.proxy??
$.dependency)!==void 0&&e.relayed?.($);if(K)return et($,K);const{direction:W,peer:G,interface:Y,external_targets:q}=$,te=L.kind==="kubernetes"?await At(R,{direction:W,peer:G,device:Y,externalTargets:q},
{...p,site:L}):await Jt(R,st($),{...p,site:L}),ee=R.partition?.action==="drop"||(R.loss??0)>=Wt;return{...te,traits:{dropsPackets:ee}}}})}const Yt=Me({use:"Narrow a link, to test large responses, stre\
aming and back-pressure.",example:{rate:"1mbit",ports:[6379]},strength:{key:"rate",unit:"bits",falls:!0},shape:{rate:(0,d.oe)(1e3,5e10).describe("Bits a second: `1mbps` and `1mbit` are the same")},effect:({
rate:e})=>({rate:e}),relayed:({rate:e})=>({kind:"bandwidth",rate:e}),summary:({rate:e})=>`at most ${(0,d.cY)(e)}`}),Xt=Le({use:"Reset the open connections to a dependency, as its restart or a load bal\
ancer would, to test a pool's recovery.",evidence:"connections reset",example:{dependency:"stock",every:"5s"},shape:{every:(0,d.p0)(100,d.d_).optional().describe("How often. Default: once, at the star\
t")},effect:({every:e})=>({kind:"reset",every:e}),summary:({every:e})=>`reset the connections${e?` every ${(0,d.a3)(e)}`:""}`,traits:({every:e})=>({abrupt:!0,traits:e?{}:{once:!0,instant:!0}})}),Qt=Me(
{use:"Flip bits in packets, to test checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},strength:{key:"corrupt",unit:"fraction"},shape:{corrupt:(0,d.KN)(1e-5,1).
describe("The share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,d.l9)(e)} of packets corrupted`}),Zt=Me({use:"Deliver packets twice, to test that UDP consumers\
 are idempotent.",example:{duplicate:"10%",ports:[6379]},strength:{key:"duplicate",unit:"fraction"},shape:{duplicate:(0,d.KN)(1e-5,1).describe("The share of packets, in %")},effect:({duplicate:e})=>({
duplicate:e}),summary:({duplicate:e})=>`${(0,d.l9)(e)} of packets duplicated`});var nt=s(35703);const qt=/^(content-length|transfer-encoding|connection)$/i,es=Le({use:"Make an HTTP or HTTPS dependency\
 answer with errors, to test retries and circuit breakers.",evidence:"requests answered",example:{status:503,percent:50,dependency:"stock"},strength:{key:"percent",unit:"fraction"},shape:{status:(0,n.
nd)(200,599).prefault(503).describe("The status to answer with"),percent:(0,d.KN)(1e-4,1).prefault(100).describe("The share of matching requests, in %"),path:(0,n.wC)("a path that starts with /",/^\/\S*$/).
optional().describe("A path prefix, or a pattern with `*`"),headers:(0,Ke.G)("payload",nt.Wt).optional().describe("Of the answer, such as `Retry-After`"),body:nt.rf.optional().describe("Of the answer:\
 text, or a map or list to send as JSON")},mistakes:({headers:e={}})=>Object.keys(e).filter(t=>qt.test(t)).map(t=>[["headers",t],"is set by the relay. Remove it."]),effect:({status:e,percent:t,path:o,
headers:p={},body:$})=>({kind:"http_error",status:e,share:t,path:o,headers:p,body:$}),summary:({status:e,percent:t,path:o})=>`${e} for ${(0,d.l9)(t)} of requests${o?` to ${o}`:""}`}),ts=Me({use:"Slow \
a dependency down, to test timeouts, fallbacks and connection pools.",example:{latency:"200ms",ports:[6379]},strength:{key:"latency",unit:"ms"},shape:{latency:(0,d.ZK)(.01,12e4).describe("Added to eac\
h round trip"),jitter:(0,d.ZK)(0,12e4).optional().describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than `latency`."]]:[],effect:({
latency:e,jitter:t})=>({latency:e,jitter:t}),relayed:({latency:e,jitter:t=0})=>({kind:"latency",latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,d.a3)(e)}${t?` \xB1 ${(0,d.a3)(t)}`:""}`}),ss=Me(
{use:"Lose packets, to test retries and tail latency on a bad link.",example:{loss:"10%",ports:[6379]},strength:{key:"loss",unit:"fraction"},shape:{loss:(0,d.KN)(1e-5,1).describe("The share of packets\
, in %")},effect:({loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,d.l9)(e)} of packets lost`}),ns=Le({use:"Let a dependency do the work, then lose its answer and reset the connection, to test that ret\
ries are safe.",evidence:"answers thrown away",example:{dependency:"stock",percent:20},strength:{key:"percent",unit:"fraction"},shape:{percent:(0,d.KN)(1e-4,1).prefault(20).describe("The share of answ\
ers, in %")},effect:({percent:e})=>({kind:"lost_reply",share:e}),summary:({percent:e})=>`lose ${(0,d.l9)(e)} of the answers`}),os=Me({use:"Cut a dependency off, to test fallbacks, circuit breakers and\
 reconnection.",example:{action:"reject",ports:[6379]},shape:{action:(0,n.yL)(["drop","reject"]).prefault("drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,
direction:t})=>({partition:{action:e,direction:t}}),relayed:({action:e,direction:t})=>e==="drop"?{kind:"drop",direction:t}:{kind:"reject"},summary:({action:e})=>`${e} traffic`}),rs=m({use:"Kill a proc\
ess, to test that its supervisor brings it back, and how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:U,confirm:!0,shape:{...g,signal:b},
mistakes:I,describe:e=>({summary:`SIG${e.signal} to ${k(e)}`,demand:C(e)}),plan:(e,t)=>F(e,t,({label:o,as:p,inState:$,send:L,victims:R})=>{const K=$("[^Z]").join(" || ");return{abrupt:!0,traits:{once:!0,
instant:!0},victims:R,steps:[{kind:"shell",what:`the kill of ${o}`,run:[(0,M.sh)(`${K} || { echo "it had already ended" >&2; exit 1; }
${L(e.signal)}`,p)],undo:[],meter:{read:(0,M.sh)(`if ${K}; then echo "the process outlived the signal"; exit 1; fi`,p),shows:`${o} ended`}}]}})}),as="look() { read -r stat </proc/$1/stat && set -- ${s\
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
exit 0`;function us({label:e,as:t,family:o},p){const $=`/tmp/chaos-action-${p}`,L=`${$}/stopped`,R=(...ee)=>(0,M.sh)([as,...ee].join(`
`),t),K=o.toSorted((ee,le)=>Number(ee.born)-Number(le.born)||ee.pid-le.pid),W=K.map(({pid:ee,born:le})=>`look ${ee} && [ "$born" = ${le} ]`),G=`${W[0]} && [ "$state" = T ]`,Y=R(cs(L),ds,is(o.map(({pid:ee})=>ee)),
`mkdir -m 700 ${$} && touch ${L} || exit`,"tree=none threads=",...K.map(({pid:ee},le)=>`${W[le]} && stop ${ee}`),ls),q=R(ot(L),`if [ -e ${L} ]; then`,"  for pid in $(noted '*'); do kill -CONT $pid; do\
ne","  left=$(noted T)",'  [ -z "$left" ] || { echo "still stopped: pid $left" >&2; exit 1; }',"fi",`rm -rf ${$}`),te=R(ot(L),`${G} || { echo "the process is not stopped"; exit 1; }`,"running=$(noted \
'[RS]')",'[ -z "$running" ] || { echo "a descendant is running again: pid $running"; exit 1; }');return{kind:"shell",what:`the pause of ${e}`,run:[Y],undo:[q],gone:R(`[ ! -e ${$} ] && ! { ${G}; }`),meter:{
read:te,shows:`${e} was stopped`}}}const hs=m({use:"Freeze a process, as a long garbage collection or a stalled VM would: connections stay open and nothing answers.",evidence:"process state",example:{
port:6379},sites:U,shape:g,mistakes:I,describe:e=>({summary:`pause ${k(e)}`,demand:C(e)}),plan:(e,t)=>F(e,t,o=>({steps:[us(o,t.tag)]}))}),fs=new Map([["cpu_stress",dt],["memory_exhaust",gt],["disk_str\
ess",ft],["disk_fill",ht],["network_latency",ts],["network_loss",ss],["network_corrupt",Qt],["network_duplicate",Zt],["network_bandwidth",Yt],["network_partition",os],["connection_reset",Xt],["lost_re\
ply",ns],["http_error",es],["process_pause",hs],["process_kill",rs],["container_pause",X],["container_kill",oe],["pod_kill",xt],["pod_failure",Tt],["chaos_mesh",Dt],["traffic_spike",yt],["command",A]])}),
60550:((ne,H,s)=>{s.d(H,{Ab:()=>v,Fv:()=>f,GE:()=>i,cn:()=>D,ky:()=>O});var P=s(82562),M=s(97104),m=s(45019),U=s(34066);function D({status:a,exit_code:r,start:n,end:c}){return{passed:"passed",failed:`\
exited with status ${r}`,timed_out:`was still running after ${(0,M.a3)(c-n)}`,not_started:`could not start (status ${r})`,interrupted:"was interrupted"}[a]}const O=({checks:a},r,n)=>a.filter(c=>c.name===
r&&c.phase===n),v=(a,{appliedAt:r=1/0,window:n})=>a.end>=r&&a.start<(n?.end??0),f=a=>a.probes.some(({kind:r})=>r==="request")?[]:(0,P.Jr)(a,"during").filter(({when:r})=>r.includes("baseline")),_=({status:a})=>a===
"failed"||a==="timed_out"?"missed":"inconclusive";function h(a,r){const n={text:a,check:a},c=O(r,a,"during"),l=c.at(-1);if(!l)return{...n,...(0,m.oo)("it did not run with the faults")};if(l.status==="\
passed")return{...n,status:"met"};const y=c.length>1?(0,U.ux)(r,l.start)?.name:void 0;return l.status==="timed_out"&&c.length>1?{...n,window:y,...(0,m.oo)("the faults ended before it did","Lengthen `d\
uration`.")}:{...n,window:y,status:_(l),note:`it ${D(l)}`}}function u(a,r){const n={text:a,check:a,phase:"after"},c=O(r,a,"after").find(({audit:l})=>l);return c?c.status==="passed"?{...n,status:"met"}:
{...n,status:_(c),note:`afterwards, it ${D(c)}`}:{...n,...(0,m.oo)("it did not run, since the service was not seen to recover")}}function i({name:a,when:r},n){const c=[...r.includes("during")?[h(a,n)]:
[],...r.includes("after")?[u(a,n)]:[]],l=y=>c.find(E=>E.status===y);return l("missed")??l("inconclusive")??c[0]??{text:a,check:a,...(0,m.oo)("it did not run")}}}),19599:((ne,H,s)=>{s.d(H,{kr:()=>X,BC:()=>oe,
PO:()=>F});var P=s(82562),M=s(38585),m=s(73436),U=s(97104),D=s(60550),O=s(10851),v=s(45019),f=s(46427),_=s(1369),h=s(617),u=s(34066);const i=["missed","inconclusive","met"],a=5,r=.1,n=250,c=d=>(A,T)=>i.
indexOf(A.status)-i.indexOf(T.status)||((0,m.kA)(d)?-1:1)*((A.observed??0)-(T.observed??0)),l=({experiment:d,request:A},{phase:T},j)=>(0,m.D7)((0,P.i)(d),A.probe.name).filter(z=>z.phase===T&&j(z.subject.
metric));function y(d,A){const T=d.filter(z=>z.timeouts===0&&(0,h.om)(z,A)===0),j=Math.max(n,...T.map(({max:z})=>2*z));return(0,h.X5)(d,z=>z.end<A.end-j?(0,h.om)(z,A):0)}function E(d,A){return l(d,A,m.
my).filter(m.kA).some(j=>b(j,d,A).status==="met")}function g(d,A,T,j=!1){if(!T)return;const z=(0,M.TL)(A.slices,T),J=j?z.map(Q=>({...Q,count:Q.count-(0,h.om)(Q,T)})):z;return(0,_.j)(d,(0,h.SH)(J),(0,h.
_5)(A,T).rate)}function x(d,A,T,j){const{request:z}=T;if(A.value>=z.probe.timeout&&d.operator.startsWith("<"))return(0,v.oo)(`requests were given up after ${(0,U.a3)(z.probe.timeout)}`,"Raise the prob\
e's `timeout` above the limit.");if(A.errors<=A.samples/2||l(T,j,m.j$).length>0)return;const J=(0,h.ng)(z,(0,M.TL)(z.slices,j)),Q=j.phase==="after"?" after":"",re=`Add "error_rate < 1%${Q}", or "timeo\
uts == 0${Q}" if failing fast is the goal.`;return(0,v.oo)(`most requests failed (${J}), so their latency says nothing`,re)}function b(d,A,T){const{experiment:j,history:z,request:J}=A,{metric:Q}=d.subject,
re=(0,M.TL)(J.slices,T),ie=(0,h.X5)(re,we=>(0,h.om)(we,T)),ae=(0,m.j$)(Q)&&ie>0&&!E(A,T),ce=(0,h.X5)(re,we=>we.count),ue=(0,v.oo)(`${ie} of ${(0,U.LS)(ce,"request")} were answered only after the fault\
 was lifted`,'Add a latency criterion, such as "latency_p99 < 1s", to say how long they may wait.'),se=g(Q,J,T,ae);if(!se&&ae)return ue;if(!se&&T.fault)return(0,v.oo)(`${J.probe.name} sent no request \
then`,"Lengthen the fault, or raise the probe's `rate` or shorten its `interval`.");if(!se)return(0,v.oo)(`no request was measured in the ${T.phase} phase`);const me=d.bound.times!==void 0?g(Q,J,(0,u.
Yp)(z,"baseline")):void 0,ge=(0,v.Hu)(d,se,me,j.noise_floor),fe={...ge,observed:se.value,interval:se.interval};if(T.fault&&!w(d,ge,se)&&(fe.status="met"),Q==="throughput"&&!(0,h._5)(J,T).enough)return{
...fe,...(0,v.oo)("the prober sent too few requests")};if(fe.status==="missed"&&ae&&ie>r*ce)return{...fe,note:`${ue.note}, and do not count here`};if(fe.status!=="met")return fe;if(ae&&y(re,T)>r*ce)return{
...fe,...ue};const $e=(0,m.my)(Q)&&x(d,se,A,T);if($e)return{...fe,...$e};const de=(0,m.Xf)(Q)??(d.unit==="fraction"?ge.limit??0:0),_e=de>0&&de<1&&se.samples*Math.min(de,1-de)<a;return _e?{...fe,thin:_e,
note:ge.note??`from only ${(0,U.LS)(se.samples,"request")}`}:fe}function w({operator:d,bound:A},{status:T},{interval:[j,z]}){return T!=="missed"||A.times!==void 0?T==="missed":d==="=="?A.plus<j||A.plus>
z:!(0,m.v9)(j,d,A.plus)&&!(0,m.v9)(z,d,A.plus)}const k=({subject:{metric:d},operator:A,bound:T})=>!["errors","timeouts"].includes(d)||A.startsWith("<")||A==="=="&&T.plus===0;function C(d,{experiment:A,
history:T,request:j},z){const J=re=>(0,h._5)(re,z).sent>0,Q=(0,h.VI)(A,T).filter(({probe:re})=>(0,m.D7)([d],re.name).length>0);return!J(j)&&Q.some(J)}function I(d,A,T){const{history:j,request:z}=A,{metric:J}=d.
subject,Q=se=>{const he=(0,u.Yp)(j,se);return he&&(0,_.R)(J,(0,f.oR)((0,M.TL)(z.slices,he)),(0,h._5)(z,he).rate)},re={source:z.probe.name,metric:J,...(0,v.bq)(Q)},ie=(0,u.Yp)(j,T);if(!ie)return{...re,
...(0,v.oo)(`no request was measured in the ${T} phase`)};const ce=(T==="during"&&k(d)?(0,u.ov)(j):[]).filter(se=>!C(d,A,se)).map(se=>({...b(d,A,se),window:se.fault})).filter(({status:se})=>se!=="met"),
[ue]=[b(d,A,ie),...ce].sort(c(d));return{...re,...ue}}var B=s(63519);const N=.2;function S(d,A,{gauges:T,phases:j}){const z=T.find(({gauge:de})=>de.name===A.gauge),J=(0,v.bq)(de=>z?(0,O.R1)(z,j,de):[]),
Q=(de,_e)=>(0,O.rR)(J[de].filter(O.V2),{operator:d.operator,bound:{plus:_e}},A.statistic,z?.gauge.counter),re=Q("baseline",d.bound.plus),ie={...(0,v.bq)(de=>Q(de,(0,m.LF)(d,re??0))),baseline:re},ae=de=>de===
void 0?void 0:{value:de,interval:[de,de]},ce={source:A.gauge,...ie,observed:ie[d.phase]},ue=J[d.phase],se=j.find(({name:de})=>de===d.phase);if(!se)return{...ce,...(0,v.oo)(`the run had no ${d.phase} p\
hase`)};const he=ue.findLast(de=>!(0,O.V2)(de))?.error??`no sample is from the ${d.phase} phase itself: it must outlast the lag and the scrape interval`,me=ae(ce.observed);if(!me)return{...ce,...(0,v.
oo)(he)};if(z?.gauge.rate&&re===0&&d.bound.times!==void 0&&d.bound.plus===0){const de="there were none in the baseline";if(me.value===0&&d.operator.startsWith("<"))return{...ce,status:"met",note:`${de}\
 either`};const _e=`Write a limit of its own, such as "${A.gauge} < 10", or "${A.gauge} < baseline + 10".`;return{...ce,...(0,v.oo)(`${de}, so a multiple of that says nothing`,_e)}}const ge=(0,v.Hu)(d,
me,ae(ie.baseline),0),fe=(0,O.bc)(ue,se.end),$e=ge.status==="met"&&fe>N;return{...ce,...ge,...$e&&(0,v.oo)(`there was no data for ${(0,U.l9)(fe)} of the time: ${he}`)}}function V({operator:d,bound:A},T,j){
const z=T===void 0?j?.time:j?.times.get(T),J={source:T,metric:"recovery_time",limit:A.plus};if(z===void 0)return{...J,...(0,v.oo)("recovery was not measured")};if(z===1/0)return{...J,status:"missed",note:"\
it did not recover"};if((0,m.v9)(z,d,A.plus))return{...J,observed:z,status:"met"};const Q=j?.standings.filter(ae=>(T??ae.probe)===ae.probe)??[],[re]=Q.sort((ae,ce)=>ce.start-ae.start),ie=z>0&&re?.problem?
`the last sign of trouble: ${re.problem}`:void 0;return{...J,observed:z,status:"missed",note:ie}}function F(d,{experiment:A,history:T,recovery:j},z=d.phase){const{text:J,subject:Q,unit:re,operator:ie,
bound:ae}=d,ce=ae.times===void 0?ae.plus:void 0,ue={text:J,unit:re,operator:ie,phase:d.phase,limit:ce};if(Q.kind==="gauge")return{...ue,...S(d,Q,T)};if(Q.metric==="recovery_time")return{...ue,...V(d,Q.
probe,j)};const[se]=(0,h.VI)(A,T).filter(({probe:me})=>(Q.probe??me.name)===me.name).map(me=>I({...d,subject:Q},{experiment:A,history:T,request:me},z)).sort(c(d)),he=Q.probe===void 0&&ce!==void 0;return{
...ue,shared:he,...se??(0,v.oo)("no request was measured")}}function Z({subject:d,phase:A},{history:T,recovery:j}){if(d.kind==="request"&&d.metric==="recovery_time"||A==="after")return j?.state==="don\
e";const J=(0,M.ee)(T,"during");return!!(J?.whole&&(0,M.Is)(T,J.end))}function oe(d){const{experiment:A,history:T}=d,j=A.success_criteria.map(J=>{if(!J.subject)return{text:J.text,status:"manual"};const Q=F(
J,d);return Q.status==="met"&&!Z(J,d)?{...Q,...(0,v.oo)("the run ended early")}:Q}),z=(0,P.MP)(A).map(({name:J})=>(0,B.y0)(J,T));return[...j,...z,...(0,P.Ji)(A).map(J=>(0,D.GE)(J,T))]}function X(d,A,T=d.
phase){const{observed:j,unit:z="number",source:J,metric:Q="",note:re,thin:ie}=d,ae=A.requests.find(({probe:he})=>he.name===J),ce=(0,u.ov)(A).find(({fault:he})=>he===d.window)??(0,M.ee)(A,T),ue=ae&&Q!==
"recovery_time"&&(0,h.xL)(ae,(0,M.TL)(ae.slices,ce));return[j!==void 0&&`${(0,U.Fl)(j,z)}${J?` on ${J}`:""}`,ue,!ie&&re].filter(Boolean).join("; ")}}),1369:((ne,H,s)=>{s.d(H,{R:()=>r,j:()=>n});var P=s(
72577),M=s(19821),m=s(46427),U=s(58904),D=s(73436),O=s(7400);const v=400,f=20240229,_=(c,l)=>c.reduce((y,E)=>y+E[l],0);function h(c,l,y){const E=[...l.buckets.keys()].sort((x,b)=>x-b),g=new Map(c.map(
x=>{let b=0;const w=E.map(k=>(b+=x.buckets.get(k)??0,b));return[x,w]}));return x=>{const b=(0,m.IQ)(y,_(x,"count")),w=x.map(I=>g.get(I)??[]);let k=0,C=E.length-1;for(;k<C;){const I=k+C>>1;let B=0;for(const N of w)
B+=N[I]??0;B>=b?C=I:k=I+1}return Math.min(l.max,(0,m.Wg)(E[k]??0))}}const u=(0,U.Bj)(c=>{const l=(0,M.b)(f),y=Math.round(Math.cbrt(c));let E=0;const g=(x,b)=>(E=b%y===0?(0,P.C)(l,0,c-1):(E+1)%c,E);return Array.
from({length:v},()=>Array.from({length:c},g))});function i(c,l){const y=Float64Array.from(u(c.length),g=>l(g.map(x=>c[x]))).sort(),E=Math.floor(v*.025*Math.exp(-10/c.length));return[y[E]??NaN,y[v-1-E]??
NaN]}function a(c,l,y,E){const g=y.count,x=(0,D.Xf)(c);if(x!==void 0){const N=O.U$*Math.sqrt(g*x*(1-x)),S=[Math.floor(g*x-N),Math.ceil(g*x+N)+1];return[(0,m.YV)(y,x),[(0,m.UE)(y,S[0]),(0,m.UE)(y,S[1])],
h(l,y,x)]}if(c==="latency_max")return[y.max,[y.max,y.max],N=>Math.max(...N.map(S=>S.max))];if(c==="latency_avg"){const N=y.sum/g,S=O.U$*(0,O.gU)(y.sum,y.squares,g);return[N,[Math.max(0,N-S),N+S],V=>_(
V,"sum")/_(V,"count")]}const b=(0,D.if)(c),w=N=>b?_(N,"count")-_(N,"errors"):_(N,c==="timeouts"?"timeouts":"errors"),k={errors:g,timeouts:g,throughput:E}[c]??1,C=N=>w(N)*k/_(N,"count"),[I,B]=(0,O.rF)(
w(l),g);return[C(l),[I*k,B*k],C]}const r=(c,l,y)=>l.count>0?a(c,[l],l,y)[0]:void 0;function n(c,l,y){const E=l.filter(N=>N.count>0);if(E.length===0)return;const g=(0,m.oR)(E),[x,b,w]=a(c,E,g,y),k=i(E,
w),C=[Math.min(x,b[0],k[0]),Math.max(x,b[1],k[1])],I=(0,D.my)(c)?E.map(N=>w([N])).sort((N,S)=>N-S):[],B=g.count/E.length*(1-((0,D.Xf)(c)??0))>=1&&c!=="latency_max";return{value:x,interval:C,typical:B?
I[I.length>>1]:void 0,samples:g.count,errors:g.errors}}}),10851:((ne,H,s)=>{s.d(H,{R1:()=>m,V2:()=>M,bc:()=>U,nx:()=>O,pQ:()=>D,rR:()=>v});var P=s(7400);const M=f=>f.error===void 0;function m({gauge:f,
samples:_},h,u){const i=h.find(({name:r})=>r===u);if(!i)return[];const a=f.counter?(_.find(({time:r})=>r>=i.end)?.time??1/0)+1:i.end;return _.filter(r=>r.time>=i.start+f.lag&&r.time<a&&!(M(r)&&r.stale))}
function U(f,_){const h=f.map(({time:i},a)=>Math.max(0,Math.min(f[a+1]?.time??_,_)-i)),u=f.reduce((i,a,r)=>i+(M(a)?0:h[r]??0),0);return u&&u/(_-(f[0]?.time??0))}function D(f){const _=(0,P.i2)(f.map(({
length:h=1})=>h));return(0,P.i2)(f.map(({avg:h,length:u})=>u===void 0?h:h*u/_))}const O=f=>({min:f.reduce((_,h)=>Math.min(_,h.min),1/0),max:f.reduce((_,h)=>Math.max(_,h.max),-1/0)});function v(f,{operator:_,
bound:h},u,i=!1){if(f.length===0)return;if(u==="avg")return D(f);if(i)return f.reduce((n,c)=>n+c.sum,0);const{min:a,max:r}=O(f);return u!=="worst"?{min:a,max:r}[u]:_==="=="?Math.abs(a-h.plus)>Math.abs(
r-h.plus)?a:r:_.startsWith("<")?r:a}}),45019:((ne,H,s)=>{s.d(H,{Hu:()=>v,Ik:()=>f,Of:()=>_,bq:()=>O,oo:()=>D});var P=s(12960),M=s(73436),m=s(97104);const U=1.5,D=(h,u)=>({status:"inconclusive",note:h,
hint:u}),O=h=>Object.fromEntries(P.CH.map(u=>[u,h(u)]));function v(h,u,i,a){const{operator:r,bound:n,unit:c}=h;if(n.times===void 0)return{status:(0,M.v9)(u.value,r,n.plus)?"met":"missed",limit:n.plus};
if(!i)return D("there is no data for the baseline");const l=(0,M.LF)(h,i.value),{typical:y=1/0}=i,[E,g]=i.interval,x=i.value>U*y,b=x?Math.min(E,y):E,w=(V,F)=>r==="=="?Math.abs(V-F):(V-F)*(r.startsWith(
"<")?1:-1),[k,C]=r.startsWith(">")?[g,b]:[b,g],I=b>=0&&(x||g>2*b)&&r!=="==",B=w(u.value,I?(0,M.LF)(h,k):l);if(B<=0)return{status:"met",limit:l};if(c==="ms"&&B<a)return{status:"met",limit:l,note:`past \
the limit by less than the noise floor of ${(0,m.a3)(a)}`};if(r==="=="?u.interval[0]>(0,M.LF)(h,g)||u.interval[1]<(0,M.LF)(h,b):u.interval.every(V=>w(V,(0,M.LF)(h,C))>0))return{status:"missed",limit:l};
const S=w(u.value,l)>0?"past the limit, but within the noise":"the baseline is too unsteady to tell";return{...D(S,"Lengthen `baseline` and `duration`, or raise the probe's rate."),limit:l,noisy:!0}}function f(h,u,i){
if(h.bound.times===void 0)return h.bound.plus;const a=u();if(a!==void 0)return Math.max((0,M.LF)(h,a),h.unit==="ms"?a+i:-1/0)}const _=(h,u,i)=>({availability:1-u,throughput:1-u/i})[h]??u}),22412:((ne,H,s)=>{
s.d(H,{KE:()=>a,M8:()=>_,d_:()=>r,r$:()=>h,yV:()=>n,z7:()=>i});var P=s(48161),M=s.n(P),m=s(38585),U=s(97104),D=s(34066),O=s(84553);const v=128,f=500;function _({name:c},l,{faults:y}){return y.some(({ends:E,
once:g,sites:x,beganAt:b=1/0,removedAt:w=1/0})=>{if(!E.includes(c)||l<b)return!1;const k=x.flatMap(({readings:I})=>I).find(({state:I})=>I==="on")?.time,C=g?k??1/0:w;return!y.some(I=>Number(I.beganAt)>
C+f&&Number(I.beganAt)<=l)})}function h(c,l){const y=({time:E,code:g})=>g!==0||c.restarts.some(x=>x>=E);return c.exits.find(E=>y(E)&&!_(c,E.time,l))}const u=c=>c<6e4?`${(c/1e3).toFixed(1)}s`:(0,U.a3)(
c);function i(c,l){const y=(0,D.ux)(l,c);return y?c<y.end?`${u(c-y.start)} into ${y.label}`:`${u(c-y.end)} after ${y.label} ended`:c<((0,m.ee)(l,"baseline")?.start??1/0)?"while it was starting":"befor\
e any fault"}function a(c,{code:l,time:y,error:E},g){if(l===void 0)return`${c} ended, ${i(y,g)}.`;const[x]=Object.entries(P.constants.signals).find(([,b])=>b===l-v)??[];return`${c} exited with status ${l}${x?
` (${x})`:""}, ${i(y,g)}${E?`: ${E}`:"."}`}const r=(c,l)=>l.processes.filter(({bystander:y})=>!!y==(c==="bystander")).flatMap(y=>{const E=h(y,l);return E?{...E,message:a(y.name,E,l)}:[]}).sort((y,E)=>y.
time-E.time),n=({experiment:c,history:l})=>r("service",l).map(({time:y,code:E=0,error:g,message:x})=>{const b=l.faults.some(C=>Number(C.beganAt)<=y&&(0,O.LR)(C)),k=(E>v||!g)&&c.faults.some(({ends:C})=>C!==
void 0)?"If a `command` fault is meant to end it, list its name under `ends` in that fault.":void 0;return b?{verdict:"failed",message:x,hint:k}:{verdict:"inconclusive",message:x}})}),84553:((ne,H,s)=>{
s.d(H,{Jw:()=>u,LR:()=>h,ls:()=>_,t7:()=>O});var P=s(617);const M=.8,m=2e3,U=3,D=({readings:i})=>i.findLast(({traffic:a})=>a!==void 0)?.traffic;function O({sites:i}){const a=i.flatMap(r=>D(r)??[]);return a.
length>0?(0,P.X5)(a,r=>r):void 0}function v({gradual:i,window:a},{readings:r}){if(!i||!a)return r;const n=a.start+Math.min(m,(a.end-a.start)/2),c=r.findIndex(({state:l,time:y})=>l==="on"||y>=n);return r.
slice(Math.max(0,c))}function f(i,a){const r=v(i,a),n=r.filter(({state:g})=>g==="on"),c=n.length>=M*r.length&&r.every(({state:g})=>g!=="lost"),l=n.length>0&&(i.once===!0||c),y=r.findLast(({state:g})=>g!==
"on")?.text??"the run ended before it was read",E=n.length>0?`seen in only ${n.length} of ${r.length} readings; otherwise `:"";return{label:a.label,holds:l,text:l?n.at(-1)?.text??"":E+y,traffic:D(a)}}
function _(i){if(!i.window)return{landed:!1,evidence:""};const a=i.sites.map(g=>f(i,g)),r=a.filter(({holds:g})=>!g),n=a.filter(({traffic:g})=>g!==0),c=r.length===0&&n.length>0,l=[r,n,a].find(g=>g.length>
0)??[],y=l.slice(0,U).map(({label:g,text:x})=>a.length>1?`${g}: ${x}`:x);l.length>U&&y.push(`and ${l.length-U} more`);const E=c?a.filter(({traffic:g})=>g===0).map(({label:g})=>g):[];return E.length>0&&
y.push(`no traffic on ${E.join(", ")}`),{landed:c,evidence:y.join("; "),idle:E.length>0?E:void 0}}function h(i){const a=({readings:r})=>r.every(({state:n})=>n==="unknown")||r.some(({state:n,traffic:c})=>(n===
"on"||n==="weak")&&c!==0);return i.window!==void 0&&i.sites.some(a)}const u=({history:i})=>i.faults.flatMap(a=>{const{landed:r,evidence:n}=_(a);if(r)return[];const{label:c,window:l,sites:y}=a,g=y.some(
({readings:x})=>x.some(({state:b,traffic:w})=>b==="on"&&w!==0))?`${c} did not stay in effect`:`There is no evidence that ${c} landed`;return{verdict:"inconclusive",message:l?`${g}: ${n}.`:`The fault ${c}\
 was never applied.`}})}),82435:((ne,H,s)=>{s.d(H,{B:()=>D,l:()=>m});var P=s(19599),M=s(44856);const m='Nothing can be checked: add a criterion such as "error_rate < 1%", or a check.',U=({check:O,text:v,
window:f})=>`${O?"the check ":""}"${v}"${f?` under "${f}"`:""}`,D=({history:O,criteria:v,recovery:f})=>{const _=v.filter(({status:a})=>a!=="manual");if(_.length===0)return[{verdict:"inconclusive",message:m}];
const h=_.filter(({status:a})=>a==="missed"),u=h.length>1?`, and ${h.length-1} more`:"",i=h.some(({metric:a})=>a==="recovery_time")?(0,M.f)(O,f):"";return[...h.map(a=>({verdict:"failed",message:`Misse\
d ${U(a)} (${(0,P.kr)(a,O)})${u}.${i}`})),..._.filter(({status:a})=>a==="inconclusive").map(a=>({verdict:"inconclusive",message:`Could not judge ${U(a)}: ${a.note}.`,hint:a.hint}))]}}),44856:((ne,H,s)=>{
s.d(H,{f:()=>m,g:()=>U});var P=s(97104);const M=1e3;function m({faults:D},O){const v=D.flatMap(({dropsPackets:h,window:u})=>h&&u?u.end-u.start:[]),f=Math.max(0,...v),_=O?O.after.start-O.over:0;return f===
0||_<M||_>f+M?"":` After ${(0,P.a3)(f)} of dropped packets, TCP's back-off alone can delay recovery by as long again.`}const U=({experiment:D,history:O,recovery:v})=>{if(v?.state!=="done"&&v?.state!==
"overdue")return[{verdict:"inconclusive",message:"The run ended before the service was seen to stay recovered.",unseen:!0}];const{state:f,problems:_,over:h}=v;if(_.length===0)return[];const u=_.map(({
problem:n})=>n).join("; ");if(_.every(({blind:n})=>n)){const n=O.faults.some(({takesPods:l})=>l);return[{verdict:n?"error":"inconclusive",message:u,hint:`Check that ${n?"the cluster's API server":"its\
 source"} is up and can be reached from here.`,kind:"retryable"}]}const i=Math.min(..._.map(({relapsedAt:n=1/0})=>n));let a=`The service did not recover within ${(0,P.a3)(D.recovery_timeout)}: ${u}.${m(
O,v)}`;return f==="done"?a=`The service did not stay recovered: ${u}.`:i<1/0&&(a=`The service came back, and broke again about ${(0,P.a3)(i-h)} after the faults: ${u}.`),[{verdict:"failed",message:a,hint:"\
Look for what stays broken once the fault is gone. `recovery_timeout` and `recovered_when` say what to wait for."}]}}),617:((ne,H,s)=>{s.d(H,{EX:()=>r,Lz:()=>y,SH:()=>c,VI:()=>n,X5:()=>_,_5:()=>l,j0:()=>a,
ng:()=>x,om:()=>h,xL:()=>b,xM:()=>E});var P=s(46427),M=s(38585),m=s(97104);const U=128,D=4,O=.9,v=100,f=w=>/^3\d\d$/.test(w),_=(w,k)=>w.reduce((C,I)=>C+k(I),0),h=({late:w},{end:k})=>_(w,({lifted:C,count:I})=>C===
k?I:0),u=({outcomes:w},k)=>_([...w],([C,I])=>k(C)?I:0);function i(w,k){const{probe:C,slices:I,failures:B}=w,N=w.successes.filter(f);if(!C.anyStatus||N.length===0||![...(0,M.RK)((0,M.TL)(I,k)).keys()].
some(F=>/^2\d\d$/.test(F)))return w;const V=I.map(F=>({...F,errors:F.errors+u(F,f),late:F.late.filter(({outcome:Z})=>!f(Z))}));return{...w,slices:V,failures:[...B,...N]}}const a=w=>({...w,requests:w.requests.
map(k=>i(k,(0,M.ee)(w,"baseline")))});function r({probe:w,slices:k},C){const I=[...(0,M.RK)((0,M.TL)(k,C)).keys()];return!!w.anyStatus&&I.length>0&&I.every(f)}const n=({probes:w},{requests:k})=>k.filter(
({probe:C})=>w.some(({name:I})=>I===C.name));function c(w){const[k,C]=[w[0]?.start??0,w.at(-1)?.start??0],I=Math.max(1e3,(C-k)/U),B=[];for(const N of w){const S=Math.floor((N.start-k)/I);B[S]??=[],B[S].
push(N)}return Object.values(B).map(P.oR)}function l({probe:w,slices:k},C){const I=(C.end-C.start)/1e3,B=_((0,M.TL)(k,C),({count:V,pending:F})=>V+F),N=w.rate*I,S=B+1+w.rate*v/1e3;return{sent:B,due:N,enough:S>=
O*N,rate:S>=N?w.rate:B/I}}const y=w=>w===M.VP?"timed out":w.replace(/^(?=\d{3}\b)/,"status ").replace(/^exit /,"exit status "),E=({failures:w},k)=>[...(0,M.RK)(k)].filter(([C])=>w.includes(C)).sort((C,I)=>I[1]-
C[1]);function g(w,k,C){const I=E(w,k),B=I.slice(0,D).map(([N,S])=>C(y(N),S));return[...B,...I.length>B.length?["and more"]:[]].join(", ")}function x(w,k){const C=_(k,({count:I})=>I);return g(w,k,(I,B)=>`${(0,m.
l9)(B/C)} ${I}`)}const b=(w,k)=>g(w,k,(C,I)=>`${I} \xD7 ${C}`)}),7400:((ne,H,s)=>{s.d(H,{Cv:()=>M,U$:()=>P,gU:()=>U,i2:()=>D,rF:()=>m});const P=1.96;function M(O,v,f){if(O<=0||f>=1)return 1;if(f<=0||O>
v)return 0;let _=v*Math.log1p(-f),h=0;for(let u=0;u<O;u++)h+=Math.exp(_),_+=Math.log((v-u)/(u+1)*(f/(1-f)));return Math.max(0,1-h)}function m(O,v){const f=P**2,_=(O+f/2)/(v+f),h=P*Math.sqrt(O*(v-O)/v+
f/4)/(v+f);return[O===0?0:_-h,O===v?1:_+h]}const U=(O,v,f)=>Math.sqrt(Math.max(0,v/f-(O/f)**2)/f);function D(O){const v=O.reduce((f,_)=>f+_/O.length,0);return Math.max(-Number.MAX_VALUE,Math.min(v,Number.
MAX_VALUE))}}),34066:((ne,H,s)=>{s.d(H,{Yp:()=>M,ov:()=>m,ux:()=>U});var P=s(38585);function M(D,O){const v=(0,P.ee)(D,O);return v&&{phase:O,start:v.start,end:v.end}}function m(D){const O=(0,P.ee)(D,"\
during");return D.faults.flatMap(({name:v,window:f})=>{if(!O||!f||f.start<O.start+P.$9&&f.end>O.end-P.$9)return[];const _=Math.max(f.start,O.start),h=Math.min(f.end,O.end);return{phase:"during",fault:v,
start:_,end:Math.max(_,h)}})}function U({faults:D},O){return D.flatMap(f=>{const{window:_,beganAt:h=1/0}=f;return _&&h<=O?{...f,start:h,end:_.end}:[]}).sort((f,_)=>Math.min(f.end,O)-Math.min(_.end,O)||
f.start-_.start).at(-1)}}),63519:((ne,H,s)=>{s.d(H,{dE:()=>_,hR:()=>f,y0:()=>v});var P=s(82562),M=s(38585),m=s(94131),U=s(97104),D=s(45019),O=s(22412);function v(h,{verifications:u,faults:i}){const a={
text:(0,P.Zm)(h),verify:h,phase:"after"},r=u?.[h];if(!r){const w=i.some(({window:k})=>k)?"the service was not seen to recover":"no fault was applied";return{...a,...(0,D.oo)(`they were not read, since\
 ${w}`)}}const{acknowledged:n,read:c,unanswered:l,examples:y}=r;if(c===0)return{...a,...(0,D.oo)("no write was acknowledged, so there was nothing to read")};const E=m.Y7.filter(w=>w!=="unanswered"&&r[w]>
0),g=m.Y7.reduce((w,k)=>w-r[k],c),x=c<n?`, a sample of ${n}`:"",b=`${g} of ${(0,U.LS)(c,"write")} were read back${x}`;if(g===c&&c>1&&r.distinct===1)return{...a,...(0,D.oo)(`all ${c} journeys named the\
 same write`,"Give each journey a write of its own, as with {{uuid}} in its key or its body.")};if(g===c)return{...a,status:"met",note:b};if(g===0&&E.length>0){const w=`none of ${(0,U.LS)(c,"write")} \
was read back, not even those made without a fault (${y[0]?.request}: ${y[0]?.found})`;return{...a,...(0,D.oo)(w,"Check the `url` and `expect` of `verify` by hand.")}}return E.length>0?{...a,status:"m\
issed",note:`${E.map(w=>`${r[w]} ${w}`).join(", ")}; ${b}`}:{...a,...(0,D.oo)(`${l} of ${(0,U.LS)(c,"write")} could not be read (${y[0]?.found})`)}}function f(h,u){const i=u.verifications?.[h];if(!i)return;
const{acknowledged:a,read:r,lost:n,doubled:c,changed:l,unanswered:y}=i,E=i.examples.map(g=>({...g,written:(0,O.z7)(g.time,u)}));return{acknowledged:a,read:r,lost:n,doubled:c,changed:l,unanswered:y,examples:E}}
function _(h){const{start:u=0,end:i=0}=(0,M.ee)(h,"during")??{};return Object.entries(h.verifications??{}).flatMap(([a,{times:r,read:n,distinct:c,partial:l,retried:y}])=>[!r.some(E=>u<=E&&E<=i)&&`No w\
rite of ${a} was acknowledged under the faults, so only those from before and after were read back.`,l>0&&`${(0,U.LS)(l,"journey")} of ${a} failed between two writes, and went unread. To verify the ea\
rlier write, give it a flow that ends there.`,y>0&&`${(0,U.LS)(y,"write")} of ${a} took a retry, and \`verify\` reads only the id from the last try. To see a second order that a retry made, read by the \
journey's own {{uuid}}.`,c<n&&`The ${n} writes of ${a} had only ${c} different ids, so one may have hidden the loss of another. Have \`verify\` expect each journey's own {{uuid}}.`].filter(E=>typeof E==
"string"))}}),4216:((ne,H,s)=>{s.d(H,{_q:()=>P,jn:()=>M,lz:()=>m});const P=U=>({connections:`${U}.connections`,calls:`${U}.calls`}),M={interval:500,lag:0,rate:!0},m=U=>`traffic to ${U}`}),82562:((ne,H,s)=>{
s.d(H,{Hn:()=>f,Ji:()=>U,Jr:()=>m,MP:()=>D,NY:()=>v,Wz:()=>_,Zm:()=>O,i:()=>M,q6:()=>h});var P=s(30012);const M=({success_criteria:u})=>u.filter(i=>i.subject!==void 0),m=({checks:u},i)=>u.filter(({when:a})=>a.
includes(i)),U=({checks:u})=>u.filter(({when:i})=>i.some(a=>a!=="baseline")),D=({probes:u})=>u.filter(i=>i.kind==="request"&&i.verifies),O=u=>`${u}: every acknowledged write is read back`,v=({setup:u,
compose:i})=>u.length>0||i!==void 0,f=({duration:u,range:i})=>u*(0,P.JS)(i),_=2e4,h=(u,i)=>u.start_after<i.start_after+i.duration&&i.start_after<u.start_after+u.duration}),46427:((ne,H,s)=>{s.d(H,{DN:()=>D,
IQ:()=>f,Nk:()=>h,UE:()=>v,Vl:()=>M,Wg:()=>U,YV:()=>_,oR:()=>O});const P=Math.log(1.01),M=()=>({count:0,errors:0,timeouts:0,sum:0,squares:0,max:0,buckets:new Map}),m=u=>Math.round(Math.log(Math.max(u,
.01))/P),U=u=>Math.exp(u*P);function D(u,i){const a=m(i);u.buckets.set(a,(u.buckets.get(a)??0)+1),u.count++,u.sum+=i,u.squares+=i*i,u.max=Math.max(u.max,i)}function O(u){const i=M();for(const a of u){
for(const r of["count","errors","timeouts","sum","squares"])i[r]+=a[r];i.max=Math.max(i.max,a.max);for(const[r,n]of a.buckets)i.buckets.set(r,(i.buckets.get(r)??0)+n)}return i}function v({buckets:u,count:i,
timeouts:a,max:r},n){if(n>=i||n>i-a)return r;let c=0;for(const l of[...u.keys()].sort((y,E)=>y-E))if(c+=u.get(l)??0,c>=n)return Math.min(r,U(l));return r}const f=(u,i)=>Math.max(1,Math.ceil(u*i-1e-9)),
_=(u,i)=>v(u,f(i,u.count));function h({buckets:u,max:i},a){if(!a(i))return 0;const r=m(i);let n=0;for(const[c,l]of u)(c===r||a(U(c)))&&(n+=l);return n}}),38585:((ne,H,s)=>{s.d(H,{$9:()=>M,Is:()=>D,RK:()=>O,
TL:()=>U,VP:()=>P,ee:()=>m});const P="timeout",M=50,m=({phases:v},f)=>v.find(_=>_.name===f),U=(v,f)=>f?v.filter(({start:_})=>_>=f.start&&_<f.end):[],D=({requests:v},f)=>v.every(({slices:_})=>_.every(({
start:h,pending:u})=>u===0||h>=f));function O(v){const f=new Map;for(const{outcomes:_}of v)for(const[h,u]of _)f.set(h,(f.get(h)??0)+u);return f}}),32528:((ne,H,s)=>{s.d(H,{TS:()=>_,YP:()=>u,_y:()=>f,b3:()=>i,
wR:()=>h});var P=s(88532),M=s(82562),m=s(7722),U=s(92413),D=s(35703),O=s(97104);const v=(0,m.wC)("a name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function f(a){const r={name:v.optional().describe(
"Default: its type"),...a.shape},n=(0,m.HP)({type:m.n8,...r}).transform((c,l)=>{const y=a.mistakes?.(c)??[];for(const x of y)l.issues.push({code:"custom",input:c,...x});if(y.length>0)return P.tm;const E=c,
g=E.type.toLowerCase();return{...a.build(c),name:E.name?.replace(/\s+/g," ")??g,type:g}});return{...a,shape:r,schema:n}}const _=(0,O.Ed)(.01,M.Wz).prefault(50).describe("Requests a second"),h=(0,O.p0)(
1,3e5).prefault("2s").describe("A request that takes longer has failed"),u=(0,O.p0)(100,36e5).prefault("1s").describe("The time between two samples"),i=(0,U.G)("secret",D.Wt).optional().describe("Neve\
r written to a log or report")}),2417:((ne,H,s)=>{s.d(H,{$A:()=>a,D3:()=>x,Dx:()=>C,Gi:()=>N,I4:()=>E,MZ:()=>w,Vb:()=>g,XG:()=>I,c_:()=>B,iM:()=>b});var P=s(88343),M=s(88532),m=s(7722),U=s(92413),D=s(
35703),O=s(97104),v=s(82562),f=s(84417),_=s(32528),h=s(11848),u=s(62397),i=s(94300);const a=["uuid","n"],r=(0,m.HP)({header:m.n8}),n=P.L5J().transform((S,V)=>{const F=(0,m.u4)(S)?r.safeParse(S):h.U1.safeParse(
S);return F.success?F.data:(V.issues.push(...F.error.issues),M.tm)}).meta({type:["string","object"]}),c=(0,D.Ed)(S=>(0,i.VE)((0,m.aB)(S))),l={name:m.n8.optional(),url:(0,U.G)("host",m.n8),...u.zE,body:c.
optional(),timeout:(0,O.p0)(1,3e5).optional(),retries:(0,m.nd)(0,10).prefault(0),ca:u.A0.ca,insecure:u.A0.insecure.unwrap().optional()},y=(0,m.HP)({...l,capture:(0,m.Tj)(n).optional()}),E={base_url:m.
q3.optional().describe("Goes before each step's `url` that starts with /"),headers:_.b3,login:(0,m.p_)(y,{max:10}).prefault([]).describe("Steps that run once for all journeys, and again when they are \
refused"),steps:(0,m.p_)(y,{min:1,max:20}).describe("The requests of one journey"),verify:(0,m.HP)(l).optional().describe("A request that reads one write back, after recovery"),rate:(0,O.Ed)(.01,v.Wz).
prefault(10).describe("Journeys a second"),timeout:_.wR.describe("A journey that takes longer has failed"),...u.A0},g=({name:S,method:V,url:F})=>S??`${V} ${F.replace(/^https?:\/\/[^/]*|\?.*/g,"")||"/"}`,
x=({method:S})=>!["GET","HEAD","OPTIONS"].includes(S);function b(S,V){const F=(0,i.rG)(S)!==void 0,Z=F?"":S,oe=V&&(F||S.startsWith("/"))?V.replace(/\/$/,"")+Z:S,[,X="",d=""]=/^(https?:\/\/[^/?#{]+)([/?][^#]*)?(#.*)?$/is.
exec(oe)??[];return URL.canParse(X)?{origin:new URL(X),rest:d.startsWith("/")?d:`/${d}`}:void 0}const w=({url:S,headers:V={},body:F,expect:Z})=>[[["url"],S],...Object.entries(V).map(([oe,X])=>[["heade\
rs",oe],X]),[["body"],F],[["expect","body"],Z?.body],...(Z?.json??[]).map(({path:oe,value:X})=>[["expect","json",oe.text],(0,m.aB)(X)])].flatMap(([oe,X])=>(0,i.wX)(X).map(d=>[[...oe],d])),k=S=>S.flatMap(
({capture:V={}})=>Object.keys(V)),C=S=>[...a,...k(S.steps)];function I({login:S,steps:V,verify:F}){const Z=[...V,...F?[F]:[]].flatMap(({url:X,headers:d={}})=>[...Object.entries(d),...new URLSearchParams(
X.replace(/^[^?]*/,""))].flatMap(([A,T])=>(0,f.eh)(A)?(0,i.wX)(T):[])),oe=X=>Z.includes(X)||(0,f.eh)(X)||/jwt|session/i.test(X);return[...k(S),...k(V).filter(oe)]}function B({verify:S}){return!S||S.expect?.
json||S.expect?.body!==void 0?[]:[`finds a lost write only by ${S.expect?"its status":"a 404 or an empty answer"}, and no doubled one. Give its \`verify\` an \`expect.json\`.`]}function N(S){const V=(0,u.
rl)(S),F=(A,T)=>V.push({path:A,message:T}),Z=[...["login","steps"].flatMap(A=>S[A].map((T,j)=>[[A,j],T])),...S.verify?[[["verify"],S.verify]]:[]],oe=k(Z.map(([,A])=>A)),X=(A,T,j)=>{if(!j.includes(T)){
if(oe.includes(T))return F(A,`needs {{${T}}} before it is captured. Capture it in an earlier step.`);F(A,`needs {{${T}}}, which nothing captures.${(0,m.ZA)(T,[...j,...oe])} The names here are ${j.join(
", ")}.`)}},d=[...a];for(const[A,T]of Z){for(const[j,z]of w(T))X([...A,...j],z,d);for(const j of(0,u.rl)(T))F([...A,...j.path],j.message);b(T.url,S.base_url)||F([...A,"url"],"must be a URL with a fixe\
d host, or a path that starts with /. A path needs a `base_url`: see docs/flows.md.");for(const j of k([T]))(a.includes(j)||!/^[a-z_]\w*$/i.test(j))&&F([...A,"capture",j],"cannot be captured. Give it \
a name of letters and digits, other than uuid and n."),d.push(j)}for(const[A,T]of Object.entries(S.headers??{}))for(const j of(0,i.wX)(T))X(["headers",A],j,[...a,...k(S.login)]);if(S.verify){const A=C(
S);S.steps.some(x)?w(S.verify).some(([,T])=>A.includes(T))||F(["verify"],"would read the same for every journey. Use a captured value or {{uuid}}, to name the journey's own write."):F(["verify"],"has \
no write to read back. Give a step a `method` such as POST.")}return V}}),94300:((ne,H,s)=>{s.d(H,{Bq:()=>E,Oe:()=>a,SJ:()=>r,VE:()=>y,r:()=>l,rG:()=>_,us:()=>v,wX:()=>f});var P=s(7722),M=s(35703),m=s(
11848),U=s(62397);const D=/\{\{\s*([^{}]*?)\s*\}\}/g,O=/^\{\{\s*(\w+)\s*\}\}$/;class v extends Error{}const f=(g="")=>[...g.matchAll(D)].map(([,x=""])=>x),_=g=>O.exec(g)?.[1];function h(g,x){const b=g.
split(D);if(b.length===1)return()=>g;const w=b.map((k,C)=>b.filter((I,B)=>B<C&&B%2===0).join(""));return k=>b.reduce((C,I,B)=>C+(B%2?x(k[I],w[B]??""):I),"")}const u=g=>encodeURIComponent(Buffer.from((0,m.
e1)(g)).toString()).replace(/^\.\.?$/,x=>"%2E".repeat(x.length)),i=g=>h(g,m.e1),a=g=>h(g,u),r=g=>h(g,x=>{if(!(0,M.FX)((0,m.e1)(x)))throw new v("a captured value cannot go in a header");return(0,m.e1)(
x)}),n=(g,x)=>(x.replace(/\\./g,"").match(/"/g)?.length??0)%2===1?JSON.stringify((0,m.e1)(g)).slice(1,-1):(0,P.aB)(g),c=g=>(0,m.e1)(g).replace(/[<>&"']/g,x=>`&#${x.charCodeAt(0)};`);function l(g,x=""){
return x.includes("x-www-form-urlencoded")?h(g,u):x.includes("json")||(0,U.gw)(g)?h(g,n):h(g,x.includes("xml")||g.trimStart().startsWith("<")?c:m.e1)}const y=g=>g.replace(/(?<=[:,[])"(\{\{\s*\w+\s*\}\})"(?=[,}\]])/g,
"$1");function E(g,x){if(Array.isArray(g))return g.map(w=>E(w,x));if((0,P.u4)(g))return Object.fromEntries(Object.entries(g).map(([w,k])=>[w,E(k,x)]));if(typeof g!="string")return g;const b=_(g);return b===
void 0?i(g)(x):x[b]}}),42604:((ne,H,s)=>{s.d(H,{F:()=>u});var P=s(38522),M=s.n(P),m=s(11848);const U=16*1024,D=Buffer.alloc(0),O=/charset="?(iso-8859-1|latin-?1|windows-1252)/i,v=4*2**20,f={finishFlush:P.
constants.Z_SYNC_FLUSH,maxOutputLength:32*2**20};function _(i,a){const r=i.findIndex((n,c)=>c%2===0&&n.length===a.length&&String(n).toLowerCase()===a);return r===-1?void 0:String(i[r+1])}function h(i,a){
const r=l=>(0,P.brotliDecompressSync)(l,{...f,finishFlush:P.constants.BROTLI_OPERATION_FLUSH}),n=l=>(0,P.unzipSync)(l,f),c=l=>(0,P.inflateRawSync)(l,f);for(const l of a==="br"?[r]:[n,c])try{return l(i)}catch{}
return i}class u{expected;done;status=0;isComplete=!1;failed=!1;isAsExpected=!1;mismatch;raw=[];parsed;location;encoding;endless=!1;charset="utf8";text;kept=[];size=0;unmatched;constructor(a,r){this.expected=
a,this.done=r,this.unmatched=a.text===void 0?void 0:D}onHeaders(a,r){this.status=a,this.raw=r,this.failed=this.expected.status?!this.expected.status.test(String(a)):a>=400;const n=_(r,"content-type")??
"";this.endless=n.startsWith("text/event-stream"),O.test(n)&&(this.charset="latin1"),this.expected.text!==void 0&&(this.text=Buffer.from(this.expected.text,this.charset)),a>=300&&a<400&&(this.location=
_(r,"location")?.replace(/[?#].*/,"")),this.needsBody&&(this.encoding=_(r,"content-encoding")?.toLowerCase())}onData(a){const{text:r}=this,n=this.encoding||this.isKeptWhole?v:U;if(this.needsBody&&this.
size<n&&(this.kept.push(a),this.size+=a.length),r&&this.unmatched&&(!this.encoding||this.endless)){const c=this.encoding?this.body():Buffer.concat([this.unmatched,a]);this.unmatched=c.includes(r)?void 0:
c.subarray(-r.length)}return this.endless&&(this.failed||!this.unmatched)}onComplete(){this.isComplete=!0;const{status:a,failed:r,location:n,text:c}=this;this.encoding&&c&&!r&&this.body().includes(c)&&
(this.unmatched=void 0);const l=r?void 0:this.expected.json?.find(({path:g,value:x})=>!(0,m.ie)(g.find(this.json()),x));this.mismatch=l&&{path:l.path.text,expected:l.value,found:l.path.find(this.json())};
const y=!r&&this.unmatched?" without the expected text":l&&` with another ${l.path.text}`,E=r||y!==void 0;this.isAsExpected=!E,this.done({name:`${a}${y??""}`,failed:E,detail:E||n!==void 0?this.excerpt:
void 0})}onError(a){this.done({name:a,failed:!0})}headers(a){return this.raw.flatMap((r,n)=>n%2===0&&String(r).toLowerCase()===a?String(this.raw[n+1]):[])}json(){return this.parsed??={json:(0,m.qF)(this.
body().toString(this.charset))},this.parsed.json}excerpt=()=>this.location===void 0?this.body().toString(this.charset,0,U):`Location: ${this.location}`;get needsBody(){return this.failed||this.unmatched!==
void 0||this.isKeptWhole}get isKeptWhole(){return this.expected.json!==void 0||this.expected.keepsBody===!0}body(){const a=Buffer.concat(this.kept);return this.encoding?h(a,this.encoding):a}}}),34481:((ne,H,s)=>{
s.d(H,{L:()=>h,Y:()=>v});var P=s(87206),M=s(42191),m=s(33616);const U=1500,D=2**20,O=/^HTTP\/1\.\d 100[ \r]/;function v({username:u,password:i}){const a=Buffer.from(unescape(`${u}:${i}`),"latin1").toString(
"base64");return u||i?`Basic ${a}`:void 0}function f(u,i){const a=u.read.bind(u);return u.read=r=>{const n=a(r);for(let c=0;n&&i()&&O.test(n.toString("latin1",c,c+13));)n.write("102",c+9),c=n.indexOf(
`\r
\r
`,c)+4;return n},u}function _(u,i,a,r){const n=`${u.hostname}:${(0,m.HM)(u)}`;return(c,l)=>i.connect({path:n,headers:[...a,"host",n]},(y,E)=>{if(y)return l(y,null);if(E.statusCode===200)return r({...c,
httpSocket:E.socket},l);E.socket.destroy(),l(new Error(`${E.statusCode} from the proxy`),null)})}async function h(u,i,a,{cwd:r,env:n}){(await Promise.resolve().then(s.t.bind(s,78877,23))).setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:l,Client:y}=await s.e(752).then(s.t.bind(s,24371,19)),E=l({ca:i.ca&&(0,M.R)(i.ca,r),rejectUnauthorized:!i.insecure,timeout:a}),g=(0,m.
iJ)(u,n),x=g&&v(g),b=x?["proxy-authorization",x]:[],w=u.protocol==="http:"?g:void 0,k=B=>{if(!w)return B;const N=B.headers.some((S,V)=>V%2===0&&S==="host")?[]:["host",u.host];return{...B,path:u.origin+
B.path,headers:[...B.headers,...N,...b]}};function C(){const B=g&&!w?new y(g.origin):void 0,N=B?_(u,B,b,E):E,S=(oe,X)=>N(oe,(d,A)=>{if(d)return X(d,null);const T=f(A,()=>Z.awaitsHead);X(null,T)}),V={headersTimeout:0,
bodyTimeout:0,keepAliveTimeout:U,maxHeaderSize:D},F=new y((w??u).origin,{connect:S,...V}),Z={client:F,awaitsHead:!1,destroy:()=>{Promise.all([F.destroy(),B?.destroy()])}};return Z}const I=[];return{send(B,N){
const S=I.pop()??C();let V=!1;return S.awaitsHead=!0,S.client.dispatch(k(B),{onConnect(){},onHeaders(F,Z){return S.awaitsHead=F<200,F>=200&&N.onHeaders(F,Z),!0},onData(F){return V||!N.onData(F)||(V=!0,
N.onComplete(),queueMicrotask(S.destroy)),!0},onComplete(){V||(I.push(S),N.onComplete())},onError(F){if(V)return;S.client.destroyed||I.push(S);const Z=(0,P.$N)(F);N.onError(Z===void 0||Z.startsWith("U\
ND_")?F.message:Z)}}),S.destroy},close:()=>I.splice(0).forEach(B=>B.destroy())}}}),11848:((ne,H,s)=>{s.d(H,{U1:()=>_,bE:()=>h,e1:()=>i,ie:()=>a,qF:()=>u});var P=s(57975),M=s.n(P),m=s(50393),U=s(88343),
D=s(87206),O=s(7722),v=s(92413);function f(r){try{const n=(0,m.wE)(r.trim());return{text:r.trim(),find(c){const l=c===void 0?[]:n.query(c).values();return l.length>1?l:l[0]}}}catch(n){const c=(0,D.bD)(
n).replace(/ \('.*$/s,"");throw new O.FQ(`"${r}" is not a JSONPath (${c}). Write it like $.items[0].id.`)}}const _=(0,O.Uy)("a JSONPath such as $.id",f),h=(0,v.G)("payload",U.g1P(U.YjP(),U.L5J(),{error:'\
must be a map of "JSONPath: value" pairs.'}).refine(r=>Object.keys(r).length>0,"is empty, so any answer would do. Write it like { $.paid: true }.").transform((r,n)=>Object.entries(r).flatMap(([c,l])=>{
try{return{path:f(c),value:l}}catch(y){return n.issues.push({code:"custom",input:c,path:[c],message:(0,D.bD)(y)}),[]}})));function u(r){const n=/\d{16}/.test(r)?r.replace(/"(?:[^"\\]|\\.)*"|-?[\d.e+-]+/gi,
c=>/^-?\d{16,}$/.test(c)?JSON.stringify(O.rv+c):c):r;try{return JSON.parse(n.replace(/^\uFEFF/,""))}catch{return}}const i=r=>typeof r=="string"?r.replace(O.rv,""):(0,O.aB)(r);function a(r,n){return r===
void 0?!1:typeof r=="object"||typeof n=="object"?(0,P.isDeepStrictEqual)(r,n):typeof r=="string"&&typeof n=="number"?r.trim()!==""&&Number(r)===n:i(r)===i(n)}}),62397:((ne,H,s)=>{s.d(H,{A0:()=>h,EV:()=>c,
gw:()=>r,iY:()=>n,rl:()=>a,zE:()=>_});var P=s(94131),M=s(7722),m=s(92413),U=s(35703),D=s(32528),O=s(34481),v=s(11848);const f=(0,M.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),_={method:(0,M.
yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:D.b3,body:U.rf.optional().describe("Text, or a map or list to send as JSON"),expect:(0,M.HP)({status:(0,M.h9)(f).optional(),
body:(0,m.G)("payload",M.Qq).optional(),json:v.bE.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400, and no redirect if the baseline answered 2xx), text\
 that the `body` contains, and `json`, a map from JSONPaths to values")},h={ca:(0,m.G)("file",M.Qq).optional().describe("A PEM certificate to trust, or the path of one"),insecure:M.Jt.prefault(!1).describe(
"Do not check the server's certificate")},u=["transfer-encoding","keep-alive","upgrade","expect"];function i(l,y,E=""){const g=Buffer.byteLength(E);return l==="content-length"&&y!==String(g)?`is not t\
he body's length, which is ${g}. Remove it: it is set for you.`:u.includes(l)||l==="connection"&&!/^(close|keep-alive)$/i.test(y)?"cannot be sent by a probe, which makes plain requests. Remove it.":void 0}
const a=({headers:l={},body:y})=>Object.entries(l).flatMap(([E,g])=>{const x=i(E.toLowerCase(),g,y);return x?[{path:["headers",E],message:x}]:[]}),r=(l="")=>/^\s*(\[|\{(?!\{))/.test(l);function n(l,y,...E){
const g=(0,O.Y)(l),x=E.flatMap((b={})=>Object.entries(b)).map(([b,w])=>[b.toLowerCase(),w]);return{"user-agent":P._O,...g&&{authorization:g},...r(y)&&{"content-type":"application/json"},...Object.fromEntries(
x)}}const c=({status:l,body:y,json:E}={})=>({status:l&&new RegExp(l.join("|").replace(/x/gi,".")),text:y,json:E})}),91851:((ne,H,s)=>{s.d(H,{_:()=>oe,u:()=>X});var P=s(7722),M=s(21579),m=s(32528);const U=(0,m.
_y)({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{run:P.K$.describe("Run by `sh -e`"),interval:m.YP,timeout:m.wR},build:({
run:d,interval:A,timeout:T})=>({kind:"request",rate:1e3/A,timeout:T,open:j=>Promise.resolve({send(z){const J=j.launch(d),Q=()=>{J.stop(0)};return J.exited.then(re=>{const ie=re!==0;z({name:`exit ${re}`,
failed:ie,detail:ie?()=>(0,M.aN)(J.output()).error??"":void 0}),Q()}),Q},close(){}})})});var D=s(33616),O=s(2417);const v=(0,m._y)({use:"Makes journeys of several requests at a fixed rate. [Flows](flo\
ws.md) has the keys of a step.",kind:"request",shape:O.I4,mistakes:O.Gi,build(d){const A=d.steps.map(T=>{const j=(0,O.iM)(T.url,d.base_url)?.origin??new URL(T.url);return{name:(0,O.Vb)(T),host:(0,D.w4)(
j),port:(0,D.HM)(j)}});return{kind:"request",rate:d.rate,timeout:d.timeout,host:A[0]?.host,port:A[0]?.port,steps:A,doubts:(0,O.c_)(d),verifies:d.verify!==void 0,open:async(T,j)=>(await s.e(411).then(s.
bind(s,86792))).openJourneys(d,T,j)}}});var f=s(42604),_=s(34481),h=s(62397);const u=(0,m._y)({use:"Sends requests at a fixed rate.",kind:"request",shape:{url:P.q3.describe("Redirects are not followed"),
...h.zE,rate:m.TS,timeout:m.wR,...h.A0},mistakes:h.rl,build(d){const{rate:A,timeout:T,method:j,body:z}=d,J=new URL(d.url),Q={path:J.pathname+J.search,method:j,headers:Object.entries((0,h.iY)(J,z,d.headers)).
flat(),body:z},re=(0,h.EV)(d.expect);return{kind:"request",rate:A,timeout:T,host:(0,D.w4)(J),port:(0,D.HM)(J),path:J.pathname,anyStatus:re.status===void 0,async open(ie){const ae=await(0,_.L)(J,d,T,ie);
return{send:ce=>ae.send(Q,new f.F(re,ce)),close:()=>ae.close()}}}}});var i=s(88343),a=s(87206),r=s(81670),n=s(97104),c=s(86828);const l=3e5;function y(d,A){const T=[];return c.K3D.parse(d).iterate({enter({
name:j,from:z,to:J}){A(j)&&T.push(d.slice(z,J))}}),T}function E(d){const A=y(d,j=>j==="VectorSelector").map(j=>j.replace(/^(\w+\s*\(\s*)+/,"")),T=j=>d.replace(/\s/g,"").includes(`${j}(`);return[...new Set(
A)].filter(j=>/^[\w:.]*\s*(\{.*\})?$/s.test(j)&&!T(j))}function g(d){const T=y(d,j=>j==="MatrixSelector"||j==="SubqueryExpr").map(j=>/\[\s*([\w.]+)[^[]*$/.exec(j)?.[1]??"");return Math.max(0,...T.map(
j=>(0,n.sQ)(j,{long:!0})||0))||void 0}const x=(d,A)=>`last_over_time(${d}[${Math.ceil(A)+1}ms])`,b=(d,A)=>`count(${d} unless ${x(d,A)})`,w=(d,A)=>`count(${x(d,A+l)} and on (job, instance) (up == 0)) u\
nless count(${d})`,k=15e3,C=5e3,I={partial_response:"false",deny_partial_response:1,latency_offset:"1ms",nocache:1},B=i.Ikc({data:i.L5J().optional(),error:i.YjP().optional(),warnings:i.YOg(i.YjP()).nullish(),
isPartial:i.zMY().optional()});function N({status:d,data:A},T){let j={};try{j=(0,r.Wp)(B,A)}catch{}if(d!==200||!(0,P.u4)(j.data))throw new Error(`${T} answered ${d} without a result: ${j.error??"check\
 the URL and the headers"}`);const z=j.warnings?.find(J=>!J.startsWith("PromQL "));if(z??j.isPartial)throw new Error(`${T} answered only in part${z?`: ${z}`:""}`);return j.data}function S(d){let A;d.resultType===
"vector"?A=d.result.map(j=>j.value??[0,"NaN"]):d.resultType==="matrix"?A=d.result.flatMap(j=>j.values??[[0,"NaN"]]):A=[d.result];const T={"+Inf":Number.MAX_VALUE,"-Inf":-Number.MAX_VALUE};return A.map(
([,j])=>T[j]??Number(j.trim()||NaN))}const V=(0,m._y)({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:P.Qq.describe("An instant query with a result of any type"),
url:P.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:m.YP,headers:m.b3,on_empty:(0,P.yL)(["no_data","zero"]).prefault("no_data").describe(
"What a result with no series means"),lag:(0,n.p0)(0,n.d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range, else 15s")},build:({query:d,url:A,interval:T,
headers:j,on_empty:z,lag:J})=>({kind:"gauge",unit:"number",interval:T,lag:J??g(d)??k,open({env:Q,monitoringUrl:re}){const ie=P.q3.safeParse(A??re??(Q.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!ie.
success)throw(0,a.Gq)("The monitoring URL is not a URL.","Start it with http:// or https://.");const ae=new URL(ie.data);ae.pathname=`${ae.pathname.replace(/\/+$/,"")}/api/v1/query`;async function ce(ue,se,he){
const me={params:{query:se,time:ue,...I},headers:j,signal:he,timeout:C,redirects:5},ge=await(0,r.kA)(ae.href,me).catch(fe=>Promise.reject(new Error(`cannot reach ${ae.host}: ${(0,a.bD)(fe)}`)));return S(
N(ge,ae.host))}return Promise.resolve(async(ue,se)=>{const he=Date.now()/1e3,me=ue===void 0?[]:E(d),ge=async _e=>(await Promise.all(_e.map(we=>ce(he,we,se)))).some(({length:we})=>we>0),[fe,$e,de]=await Promise.
all([ce(he,d,se),ge(me.map(_e=>b(_e,ue??0))),ge(/\babsent/.test(d)?[]:me.map(_e=>w(_e,ue??0)))]);if(de)throw new Error("its series have gone, since their target does not answer the scrapes");if(fe.length===
0&&z==="zero")return{values:[0],stale:$e};if(fe.length===0)throw new Error("the query matches no series: correct it, or set `on_empty: zero`");return{values:fe,stale:$e}})}})});var F=s(77030);const Z=(0,m.
_y)({use:"Opens a connection, and closes it.",kind:"request",shape:{address:P.sR.describe("host:port"),rate:m.TS,timeout:m.wR},build:({address:d,rate:A,timeout:T})=>({kind:"request",rate:A,timeout:T,host:d.
host,port:d.port,connectsOnly:!0,open:()=>Promise.resolve({send(j){const z=(0,F.connect)(d,()=>{j({name:"connected",failed:!1}),z.destroy()});return z.on("error",J=>j({name:(0,a.$N)(J)??J.message,failed:!0})),
()=>z.destroy()},close(){}})})}),oe=new Map([["http",u],["flow",v],["tcp",Z],["command",U],["prometheus",V]]),X=(0,P.VK)(new Map([...oe].map(([d,{schema:A}])=>[d,A])))}),18991:((ne,H,s)=>{s.d(H,{O:()=>O,
o:()=>D});var P=s(97104),M=s(65655),m=s(25594);const U=1e4;function D({phase:v,left:f,latency:_,errorRate:h}){const u=[v,f!==void 0&&`${(0,P.a3)(Math.ceil(f/1e3)*1e3||1e3)} left`,_!==void 0&&`p95 ${(0,P.
a3)(_)}`,h!==void 0&&`errors ${(0,P.l9)(h)}`];return`  ${(0,m.fj)(u," \xB7 ")}`}function O(v,f){let _=0;return h=>{if(!(h.type==="progress"&&f()-_<U))switch(_=f(),h.type){case"progress":return D(h);case"\
phase":return`  ${h.phase}${h.length?` (${(0,P.a3)(h.length)})`:""}`;case"step":return`  ${(0,M.pj)(h.text)}`;case"experiment":return`Experiment: ${(0,M.pj)(h.name)}`;case"outcome":return`
${(0,M.yz)(h.result,{color:v})}
`;case"warning":return`Warning: ${(0,M.pj)(h.message)}`}}}}),81670:((ne,H,s)=>{s.d(H,{EN:()=>v,FN:()=>U,Wp:()=>f,kA:()=>O});var P=s(87206),M=s(97104),m=s(33616);const U=_=>URL.canParse(_)?new URL(_).host:
"an invalid URL";function D(_){if(!_)return!1;const{protocol:h,hostname:u,username:i,password:a}=_,r=i?{username:decodeURIComponent(i),password:decodeURIComponent(a)}:void 0;return{protocol:h,host:u,port:(0,m.
HM)(_),auth:r}}async function O(_,{timeout:h,direct:u,signal:i,redirects:a=0,...r}){const{default:n}=await s.e(789).then(s.bind(s,89789)),c=AbortSignal.timeout(h);try{return await n.request({...r,url:_,
proxy:!u&&D((0,m.iJ)(new URL(_),process.env)),signal:i?AbortSignal.any([i,c]):c,maxRedirects:a,maxContentLength:2**25,responseType:"text",validateStatus:null})}catch(l){const y=c.aborted?`no answer in\
 ${(0,M.a3)(h)}`:(0,P.$N)(l);throw new Error(y??"no answer")}}function v({status:_,data:h}){if(_!==200)throw new Error(`status ${_}`);return h}function f(_,h){try{return _.parse(JSON.parse(h))}catch{throw new Error(
"an answer in the wrong format")}}}),21579:((ne,H,s)=>{s.d(H,{Re:()=>u,aN:()=>c,lS:()=>a});var P=s(97104),M=s(85683);const m=8*1024,U=32*1024+m,D=256*1024+m,O=3e3,v=250,f=300,_=20,h=l=>l.slice(l.indexOf(
`
`)+1);class u{mask;now;head="";tail="";length=0;marks=[];constructor(y,E){this.mask=y,this.now=E}add=y=>{const E=this.now();E-(this.marks.at(-1)?.time??-1/0)>=v&&(this.marks=[...this.marks.filter(g=>g.
time>=E-O),{time:E,length:this.length}]),this.head.length<U&&(this.head+=y.slice(0,U-this.head.length)),this.length+=y.length,this.tail+=y,this.tail.length>2*(U+D)&&(this.tail=this.tail.slice(-(U+D)))};end(y){
const E=this.mask(this.tail.slice(-D)).trimEnd(),g=Math.max(E.length-y,this.length>D?m:0);return g>0?h(E.slice(g)):E}recent(){const y=this.marks.find(({time:g})=>g>=this.now()-O);if(!y)return"";const E=this.
tail.slice(y.length-this.length).trimEnd().split(`
`).length;return this.end(D).split(`
`).slice(-E).join(`
`)}all(){if(this.length<=U+D)return this.mask(this.tail).trimEnd();const y=`[\u2026 about ${(0,P.z3)(this.length-U-D+2*m)} left out \u2026]`;return[this.mask(this.head).slice(0,-m),y,this.end(D)].join(
`
`)}}const i=l=>l.split(`
`).map(y=>(0,M.$Q)(y,f)),a=l=>i(l).slice(-_).join(`
`),r=/^(?=\S).*((error|exception)\b[^\s:]*( \[\w+\])?:|\b(error|fatal|panic(ked)?)\b)/i,n=/^(Node\.js v\d|Emitted 'error' event|npm |error Command failed|info Visit|make\S* \*\*\*| ?ELIFECYCLE|\W*$)/;
function c(l){const y=i(l),E=y.slice(Math.max(0,y.lastIndexOf(M.eW))),g=C=>!n.test(C),x=E.findLastIndex(C=>g(C)&&r.test(C)),b=(E[x]??E.findLast(g))?.trim().replace(/^<ref \*\d+> /,""),k=x>=0&&x<E.length-
_?[...E.slice(x,x+_/2),"\u2026",...E.slice(-3)]:E.slice(-_);return{error:b,excerpt:k.join(`
`)}}}),53001:((ne,H,s)=>{s.d(H,{cT:()=>M,oI:()=>U,u3:()=>m});var P=s(42090);const M=D=>[...new Set([...D.matchAll(/^\/proc\/(\d+)\//gm)].map(([,O])=>Number(O)))];async function m(D,O,v,f){const _=`/pr\
oc/${f??(D.kind==="container"?D.pid:"self")}/net`,h=O?.toString(16).toUpperCase().padStart(4,"0")??"[0-9A-F]{4}",{stdout:u}=await D.host.exec((0,P.sh)(`grep -hE ':${h} [0-9A-F:]+ 0A ' ${_}/tcp ${_}/tc\
p6`,v)),i=u.match(/.+/g)?.map(n=>n.trim().split(/\s+/)[9]);if(!i)return[];const a=await D.host.exec((0,P.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${i.join("|")}).$'`,v)),r=M((a.stdout.match(
/^\/proc.*\n(?=l)/gm)??[]).join(""));return r.length>0||v==="root"?r:m(D,O,"root",f)}async function U(D,O){const{stdout:v}=await D.host.exec((0,P.sh)("echo $$; cat /proc/[0-9]*/stat",O)),f=[...v.matchAll(
/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,i,a="",r,n,c=""])=>({pid:Number(i),name:a,parent:Number(r),session:Number(n),born:c})),_=new Map(f.map(i=>[i.pid,i])),h=i=>{const a=_.
get(i)?.parent;return a?[a,...h(a)]:[]},u=parseInt(v);return{all:f,ancestors:h,shell:u,guardSession:_.get(u)?.session}}}),33616:((ne,H,s)=>{s.d(H,{HM:()=>U,iJ:()=>v,w4:()=>D});var P=s(87206),M=s(62607),
m=s(52518);const U=f=>Number(f.port)||(f.protocol==="https:"?443:80),D=f=>f.hostname.replace(/^\[|\]$/g,"");function O(f,_){const h=D(_);if((0,M.Ap)(f))return(0,M.gR)(f,h);const[,u="",i]=/^\[?(.*?)\]?(?::(\d+))?$/.
exec(f)??[];return i&&Number(i)!==U(_)?!1:u==="*"||`.${h}`.endsWith(`.${u.replace(/^\*?\.?/,"")}`)}function v(f,_){const h=n=>_[n]||_[n.toUpperCase()]||void 0,u=`${f.protocol.slice(0,-1)}_proxy`,i=h(u)?.
trim(),a=h("no_proxy")?.toLowerCase().match(/[^\s,]+/g)??[];if(!i||(0,m.YY)(D(f))||a.some(n=>O(n,f)))return;const r=i.includes("://")?i:`http://${i}`;if(/^https?:/i.test(r)&&URL.canParse(r))return new URL(
r);throw(0,P.Gq)(`${u} is not the URL of an HTTP proxy.`,`Correct it, or list ${D(f)} in no_proxy.`)}}),32090:((ne,H,s)=>{s.d(H,{I:()=>O});var P=s(73024),M=s.n(P),m=s(76760),U=s.n(m);function D(v){return(0,P.
existsSync)((0,m.join)(v,".git"))?v:(0,m.dirname)(v)===v?void 0:D((0,m.dirname)(v))}const O=({cwd:v,workflow:f})=>f?.workspace??D(v)??v}),52518:((ne,H,s)=>{s.d(H,{YY:()=>v,fy:()=>D,v7:()=>O});var P=s(
48161),M=s.n(P),m=s(62607);const U=/^(docker|br-|podman)/,D=f=>(0,m.U9)(f)||["0.0.0.0","::"].includes(f)||f.endsWith(".localhost");function O(f){const _=Object.values((0,P.networkInterfaces)()).flatMap(
(h=[])=>h);return D(f)||f===(0,P.hostname)().toLowerCase()||_.some(({address:h})=>(0,m.gR)(f,h))}function v(f){const _=Object.entries((0,P.networkInterfaces)()).flatMap(([h,u=[]])=>U.test(h)?u:[]);return O(
f)||_.some(({cidr:h})=>h!==null&&(0,m.gR)(h,f))}}),65821:((ne,H,s)=>{s.d(H,{k:()=>M});const P=m=>m.replace(/[$()*+.?[\\\]^{|}-]/g,"\\$&");function M(m,U){const D=m.replace(/\[(!?)([^\]]+)\]|\*+|./gs,(O,v,f)=>{
if(O.startsWith("*"))return".*";if(O==="?")return".";if(f===void 0)return P(O);const _=f.replace(/(\w)-(\w)|./gs,(h,u,i="")=>u!==void 0&&u<=i?h:P(h));return`[${v&&"^"}${_}]`});return new RegExp(`^${D}\
$`,"is").test(U)}}),35703:((ne,H,s)=>{s.d(H,{Ed:()=>v,FX:()=>U,Wt:()=>O,rf:()=>f});var P=s(88343),M=s(7722),m=s(92413);const U=_=>!/[^\t\x20-\x7e\xa0-\xff]/.test(_),D=(0,M.d_)("text",{type:["string","\
number","boolean"]},_=>{if(!U(_.trim()))throw new M.FQ("holds a character that a header cannot carry.");return _.trim()}),O=(0,M.Tj)(D).refine(_=>Object.keys(_).every(h=>/^[\w!#$%&'*+.^`|~-]+$/.test(h)),
"has a name that is not a header name."),v=_=>(0,m.G)("payload",P.vkY(h=>typeof h=="object"?_(h):h,M.Qq).meta({type:["string","number","boolean","object","array"]})),f=v(M.aB)})};
