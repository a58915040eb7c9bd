export const id=508,ids=[508],modules={87697:((ae,H,a)=>{a.d(H,{Kn:()=>w,YB:()=>L,lc:()=>v,vP:()=>l});var i=a(76446),f=a(75140),d=a(18766),E=a(49582);const O=h=>Array.isArray(h)?h:[];function L(h){const c=O(
h).filter(f.u4).map(({name:p,type:k})=>({name:String(p??k).trim().replace(/\s+/g," "),kind:E._.get(String(k).toLowerCase())?.kind}));return{requests:c.filter(({kind:p})=>p!=="gauge").map(({name:p})=>p),
gauges:[...c.filter(({kind:p})=>p==="gauge").map(({name:p})=>p),i.FI]}}function v(h,c,p,k){return O(h).flatMap((g,T)=>{try{return typeof g=="string"?[k(g)]:[k(JSON.stringify(g))]}catch(U){if(!(U instanceof
f.FQ))throw U;return p.add([...c,T],U.message),[]}})}function l(h,c){const p=L(h.probes);return{success_criteria:v(h.success_criteria,["success_criteria"],c,k=>(0,i.Jn)(k,p)),stop_conditions:v(h.stop_conditions,
["stop_conditions"],c,k=>(0,i.zB)(k,p,!0))}}function y({subject:h,bound:c,phase:p},k,g){const T=k.faults.map(({target:V})=>V.kubernetes!==void 0);if(h.kind==="request")return k.probes.some(({kind:oe})=>oe===
"request")||h.metric==="recovery_time"&&T.includes(!0)?void 0:"needs an http, tcp or command probe to measure it. Add one under `probes`.";const U=k.probes.find(({name:V})=>V===h.gauge);if(U?.kind!=="\
gauge"){const V=h.gauge===i.FI;return T.includes(V)?void 0:`is measured only on ${V?"Kubernetes":"host and container"} targets.`}const z=[...g?[]:[p==="during"?"duration":"baseline"],...c.times===void 0?
[]:["baseline"]].find(V=>k[V]<U.lag+U.interval);if(!z)return;const ee=(0,d.a3)(U.lag+U.interval);return`would get no sample, since those of ${U.name} count only after a lag of ${(0,d.a3)(U.lag)}. Make\
 \`${z}\` at least ${ee}, or set the probe's \`lag\`.`}function w(h,c){for(const p of["success_criteria","stop_conditions"])for(const[k,g]of h[p].entries()){const T=g.subject&&y(g,h,p==="stop_conditio\
ns");T&&c.add([p,k],T)}}}),39329:((ae,H,a)=>{a.d(H,{N:()=>L,u:()=>l});var i=a(38815),f=a(87206);const d=40,E=1e5,O=[[/^\s*```/,"Remove the Markdown fence around it."],[/^\s*\/[/*]/,"A comment starts w\
ith #."],[/[[{,]\s*[^\s"',]*\$\{/,'Inside [ ] or { }, a variable must be quoted: ["${PORT}"].'],[/^\s*\t/,"Indent with spaces, not tabs."],[/: .*: /,'Quote a value that holds ": ".'],[/(^|[\s[,])[*&@`%]/,
"Quote a value that starts with *, &, @, ` or %."]],L=y=>y.map((w,h)=>typeof w=="number"?`[${w}]`:`${h?".":""}${String(w)}`).join("");function v(y){let w=0;for(const{0:h,index:c}of y.matchAll(/[[\]{}]/g))
if(w=Math.max(0,w+("[{".includes(h)?1:-1)),w>10*d)return c;return y.search(/([-?] +){200}|^ {400}\w+:/m)}function l(y,w){const h=new i.HN,c=z=>{const{line:ee,col:V}=h.linePos(z);return{file:w,line:Math.
max(1,ee),column:V}},p=(z,ee,V)=>({...c(z),message:ee,hint:V,kind:"user_fixable"}),k=v(y);if(k>=0){const z=y.slice(0,k).split(`
`).length;throw new f.o9([{...p(0,"The file is nested too deeply.","Flatten it."),line:z}])}const g=(0,i.hR)(y,{lineCounter:h,prettyErrors:!1,uniqueKeys:!1,merge:!1}),T=g.flatMap(({errors:z,warnings:ee})=>[
...z,...ee].slice(0,1).map(({pos:[V],message:oe})=>{const re=y.split(`
`)[c(V).line-1]??"",[,q="Check the indentation and the quotes around here."]=O.find(([se])=>se.test(re))??[];return p(V,`This is not valid YAML: ${oe.replace(/: ".*"$/s,"")}.`,q)}));if(T.length>0)throw new f.
o9(T);let U=0;function X(z){const ee=new Map,V=new Map,oe=new Map;(0,i.YR)(z,{Node(_,$){(0,i.Vj)($)?oe.set($,V.get($.source)):$.anchor&&V.set($.anchor,$)}});const re=_=>_?.range?.[0]??0,q=(_,$,A)=>new f.
o9([p(re(_),$,A)]);function se(_,$){if($>d)throw q(_,"The file is nested too deeply, or an alias refers to itself.","Flatten it.");if(++U>E)throw q(_,"The file expands to too many values.","Use fewer \
aliases, or split it.");if(!(0,i.Vj)(_))return _;const A=oe.get(_);if(A)return A;throw q(_,`The alias *${_.source} has no anchor before it in this document.`,"Quote a value that starts with *.")}function N(_,$){
if(!(0,i.jh)(_))throw q(_,"<< can only merge maps.","Give it an alias of a map, or a list of them.");const A=new Map,I=new Map;for(const G of _.items){const D=se(G.key,$);if(!(0,i.jn)(D))throw q(G.key,
"A key must be text.","Quote a value that starts with { or [.");const J=D.source??String(D.value);if(A.has(J))throw q(D,`The key "${J}" is given twice.`,"Remove one, or split experiments with a line o\
f ---.");if(J!=="<<"){A.set(J,G);continue}const ne=se(G.value,$);for(const pe of(0,i.oP)(ne)?ne.items:[ne])for(const[we,ie]of N(se(pe,$),$+1))I.has(we)||I.set(we,ie)}return new Map([...I,...A])}function j(_,$,A){
const I=se(_,$.length);if(ee.set(L($),re(A)),(0,i.oP)(I))return I.items.map((D,J)=>j(D,[...$,J],D));if((0,i.jh)(I)){const D=[...N(I,$.length)].filter(([J])=>$.length>0||!/^(x-|\$schema$)/.test(J));return Object.
fromEntries(D.map(([J,{key:ne,value:pe}])=>[J,j(pe,[...$,J],ne)]))}return(0,i.jn)(I)?typeof I.value=="number"&&String(I.value)!==I.source&&!$.includes("manifest")||typeof I.value=="object"?I.value===null?
null:I.source:I.value:null}const Z=j(z.contents,[],z.contents),K=_=>{const $=ee.get(L(_));return $===void 0&&_.length>0?K(_.slice(0,-1)):c($??0)};return{file:w,line:K([]).line??1,value:Z,locate:K}}return g.
map(X).filter(({value:z})=>z!==null)}}),77915:((ae,H,a)=>{a.d(H,{Rd:()=>h,Z2:()=>c});var i=a(98650),f=a(75140),d=a(5936),E=a(18766),O=a(49582),L=a(91623);const v=36e5,l={target:d.tX.optional().describe(
"Where it lands, in place of the experiment's target"),start_after:(0,E.p0)(0,7*E.d_).prefault(0).describe("How long after the first faults it starts"),duration:(0,E.p0)(100,7*E.d_).optional().describe(
"Default: until the end of the experiment")},y=(0,f.VK)(new Map([...i.y].map(([p,{shape:k}])=>[p,(0,f.HP)({type:f.n8.transform(()=>p),...k,...l})])),p=>(0,L.Wc)(p,[...i.y.keys()])),w=(0,f.HP)({name:f.
n8,run:f.Qq.describe("Run by `sh -e`"),baseline:f.Jt.prefault(!0).describe("Whether it also runs, and must pass, without the faults")}),h={name:f.n8.describe("Names it in reports, and for `confirm`"),
description:f.Qq.optional().describe("Shown in the reports"),tags:(0,f.p_)(f.n8).prefault([]).describe("For choosing experiments with `tags`"),target:d.tX.prefault({}).describe("Where the faults land;\
 this machine by default"),faults:(0,f.p_)(y,{min:1,max:20}).describe("What breaks"),duration:(0,E.p0)(100,7*E.d_).optional().describe("How long the faults are on. Required unless each fault has its o\
wn"),probes:(0,f.p_)(O.u,{max:20}).prefault([]).describe("What is measured"),checks:(0,f.p_)(w,{max:20}).prefault([]).describe("The team's own tests, each a criterion"),background:(0,f.p_)(f.Qq,{max:20}).
prefault([]).describe("Commands that start the service, and are stopped at the end"),success_criteria:(0,f.p_)(f.n8,{max:100}).prefault([]).describe("What must hold"),stop_conditions:(0,f.p_)(f.n8,{max:100}).
prefault([]).describe("What ends the faults early, as a failure"),ready_timeout:(0,E.p0)(100,v).prefault("30s").describe("How long to wait for every probe to succeed once"),warmup:(0,E.p0)(0,v).prefault(
"1s").describe("Traffic before the baseline that is not measured"),baseline:(0,E.p0)(100,E.d_).prefault("10s").describe("The length of the baseline, and of the after phase"),recovery_timeout:(0,E.p0)(
100,E.d_).prefault("30s").describe("How long the service may take to recover"),noise_floor:(0,E.ZK)(0,6e4).prefault("5ms").describe("A latency difference too small to matter"),data_classification:f.n8.
optional().describe("The class of data on the target, for the policy"),justification:f.Qq.optional().describe("Why it is run, for the policy")},c=(0,f.HP)(h)}),5555:((ae,H,a)=>{a.d(H,{s:()=>se});var i=a(
76760),f=a(98650),d=a(87206),E=a(82562),O=a(75140),L=a(87697),v=a(39329),l=a(51069),y=a(77915),w=a(62607),h=a(5936),c=a(18766);function p(N,j,Z){const{hosts:K,container:_,kubernetes:$,mode:A,value:I}=N,
G=(J,ne)=>Z.add([...j,J],ne);[K,_,$].filter(J=>J!==void 0).length>1&&Z.add(j,"can have only one of hosts, container and kubernetes. Give each fault its own `target`."),A&&!K&&!$&&G("mode","can only pi\
ck among hosts or pods. Remove it.");const D=A!==void 0&&A!=="one"&&A!=="all";D&&I===void 0&&G("value",`is required for the mode ${A}.`),!D&&I!==void 0&&G("value","can only be used with the modes fixe\
d, fixed-percent and random-max-percent."),A?.endsWith("percent")&&Number(I)>100&&G("value",`must be from 1 to 100 for the mode ${A}.`)}function k(N,j){if(!N)return j;const{environment:Z,service:K,hosts:_,
container:$,kubernetes:A}=j,I=(0,h.I)(N)==="local"&&N.mode?{hosts:_,container:$,kubernetes:A}:{};return{environment:Z,service:K,...I,...N}}function g(N,j){const Z=({target:{hosts:A,container:I,kubernetes:G,
service:D}})=>JSON.stringify([A,I,G,G&&D]);if(Z(N)!==Z(j))return;const{scope:K,proxy:_}=N;if(_&&j.proxy?.listen.port===_.listen.port){if((0,O.T0)(_.upstream)!==(0,O.T0)(j.proxy.upstream))return`has th\
e same proxy.listen as the ${j.type} fault, and another upstream. Give it a port of its own.`}else if(K&&j.scope&&(0,w.EF)(K,j.scope)){if((0,w.OD)(K)!==(0,w.OD)(j.scope))return`matches part of the sam\
e traffic as the ${j.type} fault. Give the two the same scope, so that they merge, or separate ones.`}else return;return N.type===j.type&&(0,E.q)(N,j)&&!["http_error","network_partition"].includes(N.type)?
`is a second ${N.type} on the same traffic at the same time. Separate them with start_after and duration.`:void 0}function T(N,{probes:j},Z,K){const _=j.filter(A=>A.kind==="request");if(N.load){const A=_.
filter(D=>D.host!==void 0),I=A.find(({name:D})=>D===N.load?.probe)?.host,G=A.map(({name:D})=>D);I?(0,w.U9)(I)||(N.demand={...N.demand,hosts:[I]}):K.add([...Z,"probe"],`must name an http or tcp probe o\
f this experiment.${(0,O.ZA)(N.load.probe,G)}`)}const $=_.findIndex(({connectsTo:A,host:I=""})=>A&&A===N.proxy?.listen.port&&(0,w.U9)(I));$>=0&&K.add(["probes",j.indexOf(_[$])],"would only connect to \
the proxy, which succeeds whatever the fault. Probe the service that uses the proxy, or use an http or command probe.")}function U(N,j){const Z=N.faults.map(({start_after:G,duration:D=NaN})=>G+D),K=N.
duration??Math.max(...Z);Number.isNaN(K)&&j.add(["duration"],"is required: say how long the faults are on, such as 30s."),p(N.target,["target"],j);const _=[];for(const[G,D]of N.faults.entries()){const J=[
"faults",G],ne=f.y.get(D.type);if(!ne)continue;const{environment:pe,service:we}=N.target,ie=k(D.target,ne.fromHere?{environment:pe,service:we}:N.target),M=D.target?[...J,"target"]:["target"];D.target&&
p(ie,M,j);const S=(0,h.I)(ie);if(!ne.sites.includes(S)){const x=ne.sites.map(me=>h.VU[me]).join(", ");j.add([...J,"type"],`${D.type} cannot be carried by ${S==="local"?"":"the target "}${h.VU[S]}. Its\
 targets are: ${x}.`);continue}const B=ne.bind(D.type,D,S);for(const[x,me]of B.mistakes)j.add([...J,...[x].flat()],me);const{start_after:C}=D,W={...B.fault,target:ie,start_after:C,duration:D.duration??
K-C};if(W.duration<=0||C+W.duration>K){const x=D.duration?"duration":"start_after";j.add([...J,x],`runs past the experiment's duration of ${(0,c.a3)(K)}. Lengthen that, or shorten this.`)}const{kubernetes:Q}=ie;
Q&&!W.selectsPods&&!Q.selector&&!/^\w[\w.-]*$/.test(ie.service??"")&&j.add([...M,"kubernetes"],"needs a `selector`, or a target.service for the default app=<service>."),D.target&&W.selectsPods&&(Q?.selector??
Q?.containers??ie.mode)&&j.add(M,"cannot pick pods for a manifest, which has its own selector and mode. Keep only context and namespace.");const te=_.map(x=>g(W,x)).find(Boolean);te&&j.add(J,te),T(W,N,
J,j),_.push(W)}const $=_.filter(G=>G.target===N.target),{mode:A,kubernetes:I}=N.target;return $.length>0&&$.every(G=>G.selectsPods)&&(I?.selector??I?.containers??A)&&j.add(["target"],"cannot pick pods\
 for a manifest, which has its own selector and mode. Keep only context and namespace."),{faults:_,duration:K}}var X=a(97235),z=a(91623),ee=a(79183);const V=N=>String(N.type).trim().toLowerCase();function oe(N){
const j=V(N),Z=f.y.get(j)?.shape;return Z?["type",...Object.keys(Z),...Object.entries(z.uU).flatMap(([K,_])=>_.type===j?K:[])]:Object.keys(N).filter(K=>!Object.hasOwn(y.Rd,K))}function re(N,j){const Z=Object.
entries(N),K=Object.fromEntries(Z.filter(([_])=>j.includes(_)));return{...Object.fromEntries(Z.filter(([_])=>!j.includes(_))),faults:[K]}}function q(N,{cwd:j,env:Z},K,_){for(const $ of[(0,i.resolve)(j,
(0,i.dirname)(K.source.file),N),(0,i.resolve)(j,N)]){const A=(0,i.join)((0,i.relative)(j,$)),I=(0,X.i)($,A);if(!I)continue;const[G,D]=(0,v.u)((0,X.D)(I,A),A);if(G&&!D)return{...G,value:(0,ee.f)(G.value,
Z,K,_)};K.add(_,`must hold one manifest, which ${A} does not. Give each manifest a fault of its own.`);return}K.add(_,`there is no file ${N}, beside the experiment or in the working folder.`)}function se(N,j){
const Z=new Map,K=new Map,_=S=>{const B=S.indexOf("manifest"),C=B>=0&&S.length>B+1?Z.get(B===0?0:S[1]??""):void 0;return C?C.locate(S.slice(B+1)):N.locate(S)},$=new l.S({...N,locate:_},"experiments"),
A=(0,ee.f)(N.value,j.env,$);if(j.secrets.addFrom(A),!(0,O.u4)(A))throw $.add([],"must be a map with `name` and `faults`. Split several experiments with a line of ---."),new d.o9($.problems);const I="t\
ype"in A&&!("faults"in A),G=I?oe(A):[],D=I?re(A,G):{...A};$.written=S=>{const[B,C,W,...Q]=S;if(B!=="faults"||C===void 0)return S;const te=W===void 0?[]:[K.get(`${String(C)}.${String(W)}`)??W,...Q];return I?
te.length>0?te:["type"]:[B,C,...te]},D.faults===void 0&&$.add(["faults"],"is required: list the faults, or give one `type` at the top level."),Array.isArray(D.faults)&&(D.faults=D.faults.map((S,B)=>{if(!(0,O.
u4)(S))return S;const C={...S};for(const[Q,{type:te,key:x,unit:me}]of Object.entries(z.uU))V(C)!==te||!(Q in C)||(x in C?$.add(["faults",B,Q],`is another way to give \`${x}\`. Keep one of the two.`):C[x]=
/^[\d.]+$/.test(JSON.stringify(C[Q]).replaceAll('"',""))?`${String(C[Q])}${me}`:C[Q],K.set(`${B}.${x}`,Q),delete C[Q]);const W=typeof C.manifest=="string"&&q(C.manifest,j,$,["faults",B,"manifest"]);return W&&
Z.set(B,W),W?{...C,manifest:W.value}:C}));const J=(0,O.u4)(D.target)&&typeof D.target.service=="string"?D.target.service:void 0;j.monitor&&(D.probes=[D.probes??[],(0,z.j9)(J)].flat());const ne=$.parse(
y.Z2,D,[],G),pe=(0,L.vP)(D,$);if(!ne)throw new d.o9($.problems);const we=U(ne,$),ie={...ne,...we,...pe,file:N.file,line:N.line,document:A};for(const S of["probes","checks"]){const B=ie[S].map(({name:W})=>W),
C=B.findIndex((W,Q)=>B.indexOf(W)!==Q);C>=0&&$.add([S,C,"name"],`"${B[C]}" is used twice. Give each its own \`name\`.`)}if([...ie.probes.map(S=>S.kind==="request"?S.rate:0),...ie.faults.map(({load:S})=>S?.
rate??0)].reduce((S,B)=>S+B,0)>E.W&&$.add(["probes"],`would send more than the limit of ${E.W} requests a second in all. Lower a \`rate\`.`),$.problems.length===0&&(0,L.Kn)(ie,$),$.problems.length>0)throw new d.
o9($.problems);return ie}}),51069:((ae,H,a)=>{a.d(H,{S:()=>E});var i=a(75140),f=a(39329);function d(O){const[,L,v]=/^((?:"[^"]*"|[^"])*?)(?:\. |: (?=(?:write|give|use|remove|make|list|say) ))(.+)$/s.exec(
O)??[];return L&&v?[`${L}.`,v.charAt(0).toUpperCase()+v.slice(1)]:[O]}class E{source;page;written;problems=[];seen=new Set;constructor(L,v="safety",l=y=>y){this.source=L,this.page=v,this.written=l}add(L,v){
const l=this.written(L),y=(0,f.N)(l);if(this.seen.has(y)&&y)return;this.seen.add(y);const[w,h=`docs/${this.page}.md describes every key.`]=d(v),c=/^(is|must|needs|has|holds|can|cannot|would|runs|matches) /.
test(w),p=`${y||"The document"}${c?"":":"} ${w}`;this.problems.push({...this.source.locate(l),message:p,hint:h,kind:"user_fixable"})}parse(L,v,l=[],y=[]){const w=L.safeParse(v);for(const h of w.error?.
issues??[]){const c=[...l,...h.path];if(h.code!=="unrecognized_keys")this.add(c,h.message);else{const p=[...h.message.split(", "),...c.length===0?y:[]];for(const k of h.keys.slice(0,20))this.add([...c,
k],`is not a known key.${(0,i.ZA)(k,p)} The keys here are ${p.join(", ")}.`)}}return w.data}}}),30914:((ae,H,a)=>{a.d(H,{S1:()=>O,fG:()=>E,n$:()=>L});var i=a(73024),f=a.n(i);const d={default:a.ab+"def\
ault.yml",dev:a.ab+"dev.yml",enterprise:a.ab+"enterprise.yml"},E=Object.keys(d),O=v=>Object.hasOwn(d,v),L=v=>(0,i.readFileSync)(d[v],"utf8")}),41032:((ae,H,a)=>{a.d(H,{G:()=>p,p:()=>T});var i=a(73024),
f=a.n(i),d=a(76760),E=a.n(d),O=a(87206),L=a(75140),v=a(39329),l=a(5555),y=a(97235);const w=".github/chaos",h=500,c=100;function p(U,X){const z=(0,d.relative)(U,X);return z.startsWith("..")||(0,d.isAbsolute)(
z)?X:z.split(d.sep).join("/")}const k=({value:U})=>(0,L.u4)(U)&&!("name"in U)&&["apiVersion","environment_policies","extends","properties"].some(X=>X in U);async function g(U,X){const z=(0,d.resolve)(
X,U),ee=(0,i.statSync)(z,{throwIfNoEntry:!1});if(ee&&!ee.isDirectory())return[{path:z,named:!0}];const{glob:V}=await a.e(382).then(a.bind(a,73382)),oe={absolute:!0,expandDirectories:!1,ignore:["**/nod\
e_modules/**"]},re=ee?await V("**/*.{yml,yaml,json}",{...oe,cwd:z,caseSensitiveMatch:!1}):await V(U,{...oe,cwd:X,dot:!0});if(re.length>0)return re.sort().map(q=>({path:(0,d.resolve)(q),named:!1}));throw(0,O.
Gq)(`No experiment file matches ${U}.`,"Check the path, or make a file with `chaos-action template --type cpu --output FILE`.")}async function T({experiments:U,inline:X,tags:z=[],read:ee=l.s},V){const oe=[];
async function re(_){try{return await _()}catch($){if(!($ instanceof O.o9))throw $;return oe.push(...$.problems.sort((A,I)=>(A.line??0)-(I.line??0))),[]}}let q=X===void 0?[]:await re(()=>(0,v.u)((0,y.
D)(Buffer.from(X),"inline"),"inline"));const se=new Set;for(const _ of U.length>0||X!==void 0?U:[w])for(const{path:$,named:A}of await re(()=>g(_,V.cwd))){if(se.has($)||q.length>h)continue;se.add($);const I=p(
V.cwd,$),G=await re(()=>(0,v.u)((0,y.D)((0,y.i)($,I)??Buffer.alloc(0),I),I));q=q.concat(G.filter(D=>A||!k(D)))}if(q.length>h)throw(0,O.Gq)(`There are more than the limit of ${h} experiments.`,"Split t\
hem over several runs.");const N=_=>z.length===0||_.some($=>z.includes(String($))),j=({value:_})=>{const $=(0,L.u4)(_)?_.tags??[]:void 0;return!Array.isArray($)||N($)||$.join().includes("${")},Z=[];for(const _ of q.
filter(j))Z.push(...await re(()=>[ee(_,V)]));if(oe.length>0)throw new O.o9(oe.slice(0,c));const K=Z.filter(_=>N(_.tags));if(K.length>0)return K;throw q.length>0?(0,O.Gq)(`No experiment has the tag ${z.
join(" or ")}.`,"Check `tags`."):(0,O.Gq)(`There is no experiment in ${[...se].map(_=>p(V.cwd,_)).join(", ")||"the text"}.`,"`chaos-action template --type cpu` prints one to start from.")}}),97235:((ae,H,a)=>{
a.d(H,{D:()=>y,i:()=>v});var i=a(73024),f=a.n(i),d=a(87206),E=a(18766);const O=(w,h,c,p)=>new d.o9([{file:w,line:p,message:h,hint:c,kind:"user_fixable"}]),L=w=>O(w,"The file is larger than the limit o\
f 1 MiB.","Split it into several files.");function v(w,h){try{const c=(0,i.statSync)(w);if(c.size>E.MB)throw L(h);if(c.isDirectory()||c.isCharacterDevice())throw new Error("it is not a file");return(0,i.
readFileSync)(w)}catch(c){if(c instanceof d.o9)throw c;if((0,d.$N)(c)==="ENOENT")return;throw O(h,`The file cannot be read: ${(0,d.$N)(c)??(0,d.bD)(c)}.`,"Check its path and its permissions.")}}function l([
w,h]){return w===254&&h===255||w===0?"utf-16be":w===255&&h===254||h===0?"utf-16le":"utf-8"}function y(w,h){if(w.length>E.MB)throw L(h);const c=new TextDecoder(l(w)).decode(w).replace(/^\uFEFF+/gm,"").
replace(/\r+\n|\r/g,`
`),p=T=>c.slice(0,T).split(`
`).length,k=c.search(/[\uFFFD\0]/);if(k>=0)throw O(h,"The file is not UTF-8 or UTF-16 text.","Save it as UTF-8.",p(k));const g=c.search(/^ *(- *)?([\w-]+:)?[\u00A0\u2007\u202F\u3000]/m);if(g>=0)throw O(
h,"This line has a no-break space where YAML needs a plain one.","Use plain spaces.",p(g));return c}}),91623:((ae,H,a)=>{a.d(H,{Wc:()=>v,_W:()=>d,j9:()=>O,jE:()=>E,uU:()=>f});var i=a(75140);const f={latency_ms:{
type:"network_latency",key:"latency",unit:"ms"},memory_mb:{type:"memory_exhaust",key:"size",unit:"MB"}},d={cpu:"cpu_stress",memory:"memory_exhaust",network:"network_latency"},E=[".github/chaos-policy.\
yml","safety_config.yaml","safety_config_default.yaml"],O=l=>({name:"request_rate",type:"prometheus",query:`sum(rate(http_requests_total${l?`{service=${JSON.stringify(l)}}`:""}[1m]))`,lag:0}),L=[[/cpu/,
"cpu_stress"],[/mem/,"memory_exhaust"],[/disk.*(fill|full|space)|fill.*disk/,"disk_fill"],[/disk|io.?stress/,"disk_stress"],[/delay|latency/,"network_latency"],[/loss/,"network_loss"],[/corrupt/,"netw\
ork_corrupt"],[/duplicat/,"network_duplicate"],[/bandwidth|throttl|rate.?limit/,"network_bandwidth"],[/partition|blackhole/,"network_partition"],[/pod.*(kill|delete)/,"pod_kill"],[/pod.*fail/,"pod_fai\
lure"],[/container.*(kill|stop)/,"container_kill"],[/container.*pause/,"container_pause"],[/(process|service).*kill/,"process_kill"],[/process.*(stop|pause)/,"process_pause"],[/http|abort/,"http_error"],
[/traffic|load|spike/,"traffic_spike"],[/dns|time|clock|jvm|kernel|io.?(chaos|fault)/,"chaos_mesh"],[/rotat|cert|failover|script/,"command"]];function v(l,y){if(/auth[nz]?(ori[sz]ation)?.?bypass|breach|exfiltrat|privilege|escalat/.
test(l))return" Authorization bypass and breach scenarios are out of scope: they need security review and explicit authorization.";const[,w]=L.find(([h])=>h.test(l))??[];return w?` Did you mean "${w}"\
?`:(0,i.ZA)(l,y)}}),79183:((ae,H,a)=>{a.d(H,{f:()=>L});var i=a(75140);const f=/\$(\$)(?=\{)|\$\{([a-z_]\w*)(?::-([^}]*))?\}|\$\{\{/gi,d=["run","inject","revert","check"],E=["description","tags","targe\
t","service","justification","data_classification","headers","expect","body","probes","checks","background","success_criteria","stop_conditions","slo_guardrails","protected_services","global","environ\
ment_detection","cloud_providers","experiment_safety","service_discovery","audit","enterprise_controls","namespace_patterns","protected_service_tags"],O=v=>v[0]==="background"||d.includes(String(v.at(
-1)))&&!v.includes("headers")&&!v.includes("body");function L(v,l,y,w=[]){if(Array.isArray(v))return v.map((h,c)=>L(h,l,y,[...w,c]));if((0,i.u4)(v)){const h=Object.entries(v).flatMap(([c,p])=>p!==null||
w.includes("body")?[[c,L(p,l,y,[...w,c])]]:c==="kubernetes"?[[c,{}]]:(E.includes(c)||[...w,c][0]==="notifications"||w.includes("manifest")||y.add([...w,c],"is empty. Give it a value, or remove the key\
."),[]));return Object.fromEntries(h)}return typeof v!="string"||O(w)?v:v.replace(f,(h,c,p,k)=>{if(c)return c;if(!p)return y.add(w,"holds a workflow expression, which works only in workflow files. Pas\
s it in `env:`, and write ${NAME} here."),h;const g=Object.hasOwn(l,p)?l[p]:void 0,T=k===void 0?g:g||k;return T===void 0&&w[0]!=="notifications"&&y.add(w,`needs the variable ${p}, which is not set. Se\
t it, or give a default: \${${p}:-value}.`),T??""})}}),98650:((ae,H,a)=>{a.d(H,{y:()=>It});var i=a(87206),f=a(5936),d=a(18766);function E(e){return{...e,bind(t,s,n){const o=s,r=async m=>e.plan(o,m);return{
fault:{type:t,confirm:e.confirm??!1,demand:{},...e.describe(o),plan:r},mistakes:e.mistakes?.(o,n)??[]}}}}const O=["local","container","ssh"],L=[...O,"kubernetes"];var v=a(28942),l=a(75140),y=a(84731);
const w="chaos-mesh.org/v1alpha1",h="eth0";function c(e){const t=[...new Set(e.map(n=>n.namespace))],s=n=>e.filter(o=>o.namespace===n).map(o=>o.name);return{mode:"all",selector:{namespaces:t,pods:Object.
fromEntries(t.map(n=>[n,s(n)]))}}}function p(e,t,{site:s,run:n,tag:o,duration:r},{pods:u=s.pods,namespace:m=s.namespace}={}){const b={name:`chaos-action-${o}`,namespace:m,labels:{...y.Kf,[y.jQ]:n},annotations:{
[y.bw]:u.map(R=>`${R.namespace}/${R.name}`).join()}},P=`${Math.ceil((r+y._p)/1e3)}s`;return{kind:"resource",manifest:{apiVersion:w,kind:e,metadata:b,spec:{...t,duration:P}}}}const k=(e,t,s,n=[])=>({mechanism:`\
Chaos Mesh ${e}`,steps:[p(e,{...c(s.site.pods),...t},s,{pods:[...s.site.pods,...n]})]});function g(e,t,s){const n=e.flatMap(r=>t?r.containers.filter(({name:u})=>t.includes(u)):r.containers.slice(0,1)),
o=Math.min(...n.map(r=>r[s]??1/0));return Number.isFinite(o)?o:void 0}const T=e=>v._H3(e,{error:"must be a map."}),U=T({key:l.n8,operator:(0,l.yL)(["In","NotIn","Exists","DoesNotExist"]),values:(0,l.p_)(
l.n8).optional()}),X=v.g1P(v.YjP().regex(/^[a-z\d][a-z\d-]*$/),(0,l.p_)(l.n8),{error:"must be a map from namespaces to lists of names."}),z={selector:T({namespaces:(0,l.p_)(f.gg).optional(),labelSelectors:(0,l.
Tj)(l.n8).optional(),expressionSelectors:(0,l.p_)(U).optional(),pods:X.optional(),physicalMachines:X.optional()}).optional(),mode:(0,l.yL)(f.FN).optional(),value:l.n8.optional()},ee=v._H3({apiVersion:(0,l.
yL)([w]),kind:l.n8,metadata:T({namespace:f.gg.optional()}).optional(),spec:T({...z,action:l.n8.optional(),direction:(0,l.yL)(["to","from","both"]).optional(),containerNames:(0,l.p_)(l.n8).optional(),address:(0,l.
p_)(l.n8).optional(),target:v.KCZ([v.YjP(),T(z)],{error:"must be a map with a valid `selector` and `mode`, or for HTTPChaos Request or Response."}).optional(),stressors:T({cpu:T({workers:(0,l.nd)(1,8192),
load:(0,l.nd)(0,100).optional()}).optional(),memory:T({workers:(0,l.nd)(1,8192),size:l.n8.optional()}).optional()}).optional()})},{error:"must be a Chaos Mesh manifest, or the path of a file that hold\
s one."}),V={ns:1e-6,us:.001,ms:1,s:1e3,m:6e4,h:36e5},oe=/(\d+(?:\.\d*)?|\.\d+)(ns|us|ms|s|m|h)/g;function re(e){const t=typeof e=="string"?e.replace(/^[+-]/,"").replace(/[µμ]/g,"u"):"";return t===""||
t!=="0"&&t.replace(oe,"")!==""?NaN:[...t.matchAll(oe)].reduce((s,[,n,o=""])=>s+Number(n)*(V[o]??0),0)}function q(e){const t=typeof e=="string"?e:"";if(/^([1-9]\d?|100)%$/.test(t))return{share:parseInt(
t)/100};const[,s,n="",o]=/^(\d+(?:\.\d+)?) ?(?:([kmgtp])(i)?)?b?$/i.exec(t)??[],r=n?"kmgtp".indexOf(n.toLowerCase())+1:0;return Number(s)>0?{bytes:Number(s)*(o?1024:1e3)**r}:void 0}const se=(e,...t)=>t.
reduce((s,n)=>(0,l.u4)(s)?s[n]:void 0,e),N=({spec:e})=>typeof e.target=="object"?e.target:void 0,j={AWSChaos:"ec2Instance",GCPChaos:"instance",AzureChaos:"vmName"};function Z(e){const t=/^https?:\/\//.
test(e)?e:`http://${e}`;return URL.canParse(t)?new URL(t).hostname.replace(/[[\]]/g,""):void 0}function K({kind:e,spec:t}){const s=j[e];return s?[t[s]].filter(o=>typeof o=="string"):e!=="PhysicalMachi\
neChaos"?void 0:[...Object.values(t.selector?.physicalMachines??{}).flat(),...(t.address??[]).flatMap(o=>Z(o)??[])]}const _=["GET","POST","PUT","DELETE","PATCH","HEAD","OPTIONS","TRACE","CONNECT"],$=e=>t=>typeof t==
"string"&&e.test(t),A=e=>$(/^\d+(\.\d+)?$/)(e)&&Number(e)<=100,I=e=>!Number.isNaN(re(e)),G=[["duration timeOffset delay.latency delay.jitter network-delay.latency network-delay.jitter",I,'a duration s\
uch as "200ms" or "30s"'],["delay",e=>typeof e=="object"||I(e),'a duration such as "200ms"'],["loss.loss corrupt.corrupt duplicate.duplicate delay.reorder.reorder loss.correlation corrupt.correlation \
duplicate.correlation delay.correlation delay.reorder.correlation",A,'a quoted number from 0 to 100 with no % sign, such as "10"'],["bandwidth.rate rate.rate",$(/^\d+ ?[kmgt]?(bit|bps)$/i),'a whole nu\
mber with a unit, such as "1mbit"'],["stressors.memory.size stress-mem.size",q,'a size such as "256MB", or a whole percentage up to "100%"'],["percent",e=>Number.isInteger(e)&&A(String(e)),"a whole nu\
mber from 0 to 100"]],D={"PodChaos container-kill":"containerNames","NetworkChaos delay":"delay delay.latency","NetworkChaos loss":"loss loss.loss","NetworkChaos corrupt":"corrupt corrupt.corrupt","Ne\
tworkChaos duplicate":"duplicate duplicate.duplicate","NetworkChaos bandwidth":"bandwidth bandwidth.rate bandwidth.limit bandwidth.buffer",TimeChaos:"timeOffset",HTTPChaos:"target port","IOChaos fault":"\
errno","BlockChaos delay":"delay","JVMChaos exception":"class method exception","JVMChaos return":"class method returnValue","JVMChaos latency":"class method latency","JVMChaos ruleData":"ruleData","A\
WSChaos detach-volume":"volumeID deviceName","GCPChaos disk-loss":"deviceNames","AzureChaos disk-detach":"diskName"},J="stressngStressors stressors.cpu.options stressors.memory.options stress-cpu.opti\
ons stress-mem.options";function ne({kind:e,spec:t}){const s=u=>se(t,...u.split(".")),n=u=>!u||Array.isArray(u)&&u.length===0,o=u=>n(s(u))&&(!u.includes(".")||s(u.replace(/\.[^.]+$/,""))),r=(u,m,b)=>(u?.
split(" ")??[]).map(P=>[m(P),P,b]);return[...r(D[e]??j[e],o,`is required in ${e}.`),...r(D[`${e} ${t.action}`],o,`is required for the action ${t.action}.`),...r("stressors.memory.size stress-mem.size",
o,"is required."),...G.flatMap(([u,m,b])=>r(u,P=>s(P)!==void 0&&!m(s(P)),`must be ${b}.`)),...r(J,s,"cannot be checked against the policy's limits. Use `workers`, `load` and `size`."),...r("remoteClus\
ter",s,"reaches a cluster that the policy cannot see. Name its context in the target instead.")]}function pe({mode:e,value:t="",selector:s},n,o=!0){const r=e?.endsWith("percent")?100:1/0,u=e!==void 0&&
e!=="one"&&e!=="all",m=/^\d+$/.test(t)&&Number(t)>=1&&Number(t)<=r;return[[!e,`${n}mode`,`is required: one of ${f.FN.join(", ")}.`],[o&&!s,`${n}selector`,"is required."],[u&&!m,`${n}value`,`must be a \
whole number ${r===100?"from 1 to 100":"above 0"} for the mode ${e}.`]]}function we(e){const{kind:t,spec:s}=e,{action:n,address:o,direction:r="to",method:u,selector:m,stressors:b,target:P}=s,R=r!=="to"&&
n!=="partition";return{NetworkChaos:[[R&&!N(e),"direction",`needs a \`target\` when it is ${r}.`],[R&&s.externalTargets,"externalTargets",`cannot be used with the direction ${r}.`]],StressChaos:[[!b?.
cpu&&!b?.memory,"stressors","needs `cpu` or `memory`."]],HTTPChaos:[[P&&P!=="Request"&&P!=="Response","target","must be Request or Response."],[Number(s.port)<0,"port","must be above 0."],[P==="Reques\
t"&&u&&!_.some(Y=>Y===u),"method",`must be one of ${_.join(", ")}.`]],PhysicalMachineChaos:[...pe(s,"",!1),[n&&!s[n],n??"",`is required for the action ${n}.`],[o?.some(Y=>!Z(Y)),"address","must list a\
ddresses such as 10.0.0.5:31767."],[o?.length&&m,"address","cannot be used beside `selector`. Remove one of the two."],[!K(e)?.length,"selector","must list `physicalMachines` by name, so that the poli\
cy can judge them. Or give `address`."]]}[t]??[]}function ie(e){const{kind:t,spec:s}=e;if(!/^[A-Za-z]+Chaos$/.test(t)||/^Pod(Network|IO|Http)Chaos$/i.test(t)){const r=/^(Workflow|Schedule)$/.test(t)?`\
a ${t} starts faults by itself, which this run could not check against the policy, time or remove`:`${t} is not a Chaos Mesh fault`;return[[["manifest","kind"],`${r}. Give one fault, such as a Network\
Chaos, in each manifest.`]]}const n=N(e);return[...K(e)?[]:pe(s,""),...n?pe(n,"target."):[],...ne(e),...we(e)].filter(([r])=>r).map(([,r,u])=>[["manifest","spec",...r.split(".")],u])}const M=({selector:e}={})=>[
...e?.namespaces??[],...Object.keys(e?.pods??{}),...Object.keys(e?.physicalMachines??{})];async function S(e,{selector:t={}},s){const n=Object.entries(t.pods??{}),o=[...Object.entries(t.labelSelectors??
{}).map(u=>u.join("=")),...(t.expressionSelectors??[]).map(({key:u,operator:m,values:b=[]})=>m.endsWith("In")?`${u} ${m.toLowerCase()} (${b.join()})`:`${m==="Exists"?"":"!"}${u}`)].join(),r=await Promise.
all(n.length>0?n.map(async([u,m])=>(await e.find(u)).filter(b=>m.includes(b.name))):(t.namespaces?.length?t.namespaces:[s]).map(u=>e.find(u,o)));if(r.flat().length>0)return r.flat();throw new i.Nj(`No\
 pod matches the manifest's selector ${JSON.stringify(t)}.`,"Correct its selector.")}function B(e,t){return!e.selector||M(e).length>0?e:{...e,selector:{...e.selector,namespaces:[t]}}}const C=({mode:e,
value:t="1"},{length:s})=>e?.endsWith("percent")?Math.ceil(s*Number(t)/100):(0,f.wq)({mode:e,value:Number(t)},s);function W({spec:e},t){const s=e.stressors?.memory??e["stress-mem"],n=q(se(s,"size"));if(n){
if("bytes"in n)return t?{share:n.bytes/t}:void 0;if(!t)return n;throw new i.Nj(`Chaos Mesh would take ${(0,d.l9)(n.share)} of the node's memory, not of the container's limit of ${(0,d.z3)(t)}, so the \
policy cannot judge it.`,"Give the size in bytes, such as 256MB, or use memory_exhaust, whose % is of the limit.")}}function Q(e){const{kind:t,spec:s,metadata:n}=e,o=s.stressors?.cpu??s["stress-cpu"],
r=s.delay??s["network-delay"],u=typeof r=="string"?[r]:[se(r,"latency"),se(r,"jitter")],m=[s.device??(t==="NetworkChaos"?h:void 0),s.targetDevice,se(s,s.action??"","device")];return{cpu:o?{intensity:(Number(
se(o,"load"))||100)/100}:void 0,memory:W(e),latency:u.reduce((b,P)=>b+(re(P)||0),0)||void 0,interfaces:m.filter(b=>typeof b=="string"),hosts:K(e),namespaces:[n?.namespace??[],M(s),M(N(e))].flat()}}const te=E(
{use:"Run a Chaos Mesh manifest of any fault kind (DNS, IO, HTTP, time\u2026) under the same policy, verdict and clean-up.",evidence:"Chaos Mesh records",example:{manifest:{apiVersion:w,kind:"TimeChao\
s",spec:{mode:"one",selector:{labelSelectors:{app:"checkout"}},timeOffset:"-10m"}}},sites:["kubernetes"],confirm:!0,shape:{manifest:ee.describe("The manifest, inline or as the path of its file")},mistakes:({
manifest:e})=>ie(e),describe:({manifest:e})=>({summary:[e.kind,e.spec.action].filter(Boolean).join(" "),demand:Q(e),selectsPods:!0}),async plan({manifest:e},t){const{kind:s,spec:n}=e,o=e.metadata?.namespace??
t.site.namespace,r=`Chaos Mesh ${s}`;if(K(e))return{mechanism:r,steps:[p(s,n,t,{namespace:o})]};const u=N(e),m=await S(t.site,n,o),b=u?await S(t.site,u,o):[],P={...B(n,o),...u&&{target:B(u,o)}},R=n.action===
"pod-kill"||n.action==="container-kill",F=u&&(n.direction??"to")!=="to"&&n.action!=="partition",Y=C(n,m)+(F?C(u,b):0),ve=F?[...m,...b]:m,_e=W(e,g(m,n.containerNames,"memory"));return{mechanism:r,steps:[
p(s,P,t,{pods:ve,namespace:o})],demand:{pods:{candidates:ve,most:Y},peers:b,memory:_e},abrupt:R,instant:R,takesPods:s==="PodChaos"}}});var x=a(80144);const me=E({use:"Anything that you can script and \
take back, such as a certificate rotation or a failover.",evidence:"`check` exits 0",example:{inject:"touch /tmp/maintenance",revert:"rm -f /tmp/maintenance",check:"test -e /tmp/maintenance"},sites:["\
local","ssh"],confirm:!0,runsShell:!0,shape:{inject:l.Qq.describe("Shell that starts the fault"),revert:l.Qq.describe("Shell that ends it; it must be safe to run twice"),check:l.Qq.describe("Shell tha\
t exits 0 while the fault holds, and only then"),timeout:(0,d.p0)(1e3,36e5).prefault("60s").describe("How long each of the three may take")},describe:()=>({summary:"run a command"}),async plan({inject:e,
revert:t,check:s,timeout:n},{site:o}){await o.host.need(["sh"],"script");const r=u=>({argv:["sh","-ec",u],as:"script",timeout:n});return{mechanism:"sh",abrupt:!0,steps:[{kind:"shell",what:"the command\
 fault",run:[r(e)],undo:[r(t)],gone:{...(0,x.sh)(`! ${(0,x.aL)(r(s).argv)}`,"script"),timeout:n},patience:5e3,meter:{read:r(s),shows:"the check exited 0"}}]}}});var he=a(76760);const ke=(0,l.wC)("an a\
bsolute path",/^\/[^\n]*$/);async function fe(e,t){if(e.kind!=="container")return t;const s=he.posix.normalize(t).split("/").filter(Boolean),n=`/proc/${e.pid}/root`,o=s.map((r,u)=>`[ -L ${(0,x.hD)(he.
posix.join(n,...s.slice(0,u+1)))} ]`);if(o.length>0&&(await e.host.exec((0,x.sh)(o.join(" || "),"root"))).status===0)throw new i.Nj(`${t} in ${e.label} goes through a symbolic link.`,"Give the path th\
at the link points to.");return he.posix.join(n,...s)}async function be(e,t){const{memory:s,available:n}=await e.capacity();return{memory:{share:t/s,bytes:t,available:n}}}async function ge(e,t,s){const n=await fe(
e,t),o=`[ -d ${(0,x.hD)(n)} ] && [ -w ${(0,x.hD)(n)} ]`,r=e.kind==="container"||(await e.host.exec((0,x.sh)(`[ ! -e ${(0,x.hD)(n)} ] || ${o}`))).status!==0,u=r?"root":void 0,m=await e.host.exec((0,x.sh)(
`${o} && stat -f -c '%S %b %a %T' ${(0,x.hD)(`${n}/.`)}`,u));if(m.status!==0)throw new i.Nj(`${t} on ${e.label} is not a folder that can be written to.`,"Set `path` to one that is.");const[b=0,P=0,R=0]=m.
stdout.split(" ").map(Number),F=b*R,Y=(0,d.$$)(s,F),ve=Math.min(Math.max(b*P/100,d.MB),1024*d.MB);if(Y>F-ve)throw new i.Nj(`${(0,d.z3)(Y)} would leave no room in ${t} on ${e.label}, which has ${(0,d.z3)(
F)} free.`,`Ask for at most ${(0,d.z3)(Math.max(0,F-ve))}.`);const _e=`{ [ $(($(stat -f -c '%S * %a' ${(0,x.hD)(n)}) - ${Y})) -ge ${Math.floor(ve/2)} ] || { echo "it would now leave the disk no room" \
>&2; false; }; }`,Me=/tmpfs|ramfs/.test(m.stdout);return{dir:n,bytes:Y,root:r,stillFits:_e,demand:Me?await be(e,Y):{}}}const le={pid:(0,l.nd)(2,2**22).optional().describe("The process id"),pid_file:ke.
optional().describe("A file that holds it"),port:l.Oh.optional().describe("A TCP port that it listens on"),process:l.n8.optional().describe("Its exact name")},$e=["KILL","TERM","INT","QUIT","HUP","ABR\
T","SEGV","USR1","USR2"],de=(0,l.yL)($e.flatMap(e=>[`SIG${e}`,e])).prefault("SIGKILL").transform(e=>e.replace(/^SIG/,"")).describe("SIGKILL, SIGTERM or another signal that ends a process"),ce=e=>Object.
keys(le).flatMap(t=>Object.entries(e).filter(([s,n])=>s===t&&n!==void 0)),ye=e=>ce(e).flat().join(" "),Ce=({process:e})=>e===void 0?{}:{services:[e]},Le=e=>ce(e).length===1?[]:[[[],"needs exactly one \
of pid, pid_file, port and process."]],Se=e=>[...new Set([...e.matchAll(/^\/proc\/(\d+)\//gm)].map(([,t])=>Number(t)))];async function Ie(e,t,s){const n=`/proc/${e.kind==="container"?e.pid:"self"}/net`,
o=t.toString(16).toUpperCase().padStart(4,"0"),{stdout:r}=await e.host.exec((0,x.sh)(`grep -hE ':${o} [0-9A-F:]+ 0A ' ${n}/tcp ${n}/tcp6`,s)),u=r.match(/.+/g)?.map(P=>P.trim().split(/\s+/)[9]);if(!u)return[];
const m=await e.host.exec((0,x.sh)(`ls -l /proc/[0-9]*/fd/ | grep -E '^/proc|socket:.(${u.join("|")}).$'`,s)),b=Se((m.stdout.match(/^\/proc.*\n(?=l)/gm)??[]).join(""));return b.length>0||s==="root"?b:
Ie(e,t,"root")}async function Qe(e,t,s,n){if(t.port)return Ie(e,t.port,n);const{process:o,pid_file:r}=t;if(o!==void 0){const m=s.filter(P=>P.name===o.slice(0,15)).map(P=>P.pid);if(o.length<=15)return m;
const b=await Promise.all(m.map(P=>e.host.exec({argv:["cat",`/proc/${P}/cmdline`],as:n})));return m.filter((P,R)=>b[R]?.stdout.split("\0",2).some(F=>he.posix.basename(F)===o))}const u=r?parseInt((await e.
host.exec({argv:["head","-c","20",await fe(e,r)],as:n})).stdout):t.pid;return u?e.kind!=="container"?[u]:Se((await e.host.exec((0,x.sh)(`grep -sE '^NSpid:.*[[:space:]]${u}$' /proc/[0-9]*/status`,n))).
stdout):[]}async function Ve(e,t){const{stdout:s}=await e.host.exec((0,x.sh)("echo $$; cat /proc/[0-9]*/stat",t)),n=[...s.matchAll(/^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+)(?: \S+){15} (\d+)/gm)].map(([,m,
b="",P,R,F=""])=>({pid:Number(m),name:b,parent:Number(P),session:Number(R),born:F})),o=new Map(n.map(m=>[m.pid,m])),r=m=>{const b=o.get(m)?.parent;return b?[b,...r(b)]:[]},u=parseInt(s);return{all:n,ancestors:r,
shell:u,guardSession:o.get(u)?.session}}async function Ye(e,t){const s=e.kind==="container"?"root":void 0,{all:n,ancestors:o,shell:r,guardSession:u}=await Ve(e,s),m=await Qe(e,t,n,s),b=e.kind==="conta\
iner"&&Se((await e.host.exec((0,x.sh)(`grep -s ${e.id} /proc/[0-9]*/cgroup`,s))).stdout),P=n.filter(({pid:ue,session:Oe})=>m.includes(ue)&&Oe!==u&&(!b||b.includes(ue))),R=`${ye(t)} on ${e.label}`;if(P.
length===0)throw new i.Nj(`No process matches ${R}.`,"Check that it is running, and how it is named.");const F=[1,...o(r),...e.kind==="container"?[e.pid]:[]],Y=P.filter(({pid:ue})=>!F.includes(ue)),ve=e.
kind==="container"||e.kind==="ssh"&&t.process!==void 0;if(Y.length===0||ve&&Y.length<P.length){const ue=e.kind==="container"?"Use container_pause or container_kill.":"Choose another process.";throw new i.
Nj(`${R} is pid 1 or an ancestor of chaos-action, which are never signalled.`,ue)}if(t.port&&Y.some(({name:ue})=>ue==="docker-proxy")){const ue="Name the container in target.container.";throw new i.Nj(
`${R} is published by Docker, so its listener is Docker's proxy.`,ue)}const _e=Y.filter(({pid:ue})=>!o(ue).some(Oe=>Y.some(Ae=>Ae.pid===Oe)));if(_e.length===1)return Y;const Me=`${R} is ambiguous: it \
matches the pids ${_e.map(({pid:ue})=>ue).join(", ")}.`;throw new i.Nj(Me,"Choose one with `pid`, `pid_file` or `port`.")}async function Re(e,{site:t,early:s},n){if(s&&t.kind==="local")return{mechanism:"\
signal",steps:[],deferred:!0};const o=await Ye(t,e),r=o.map(({pid:R})=>R),m=t.kind!=="container"&&(await t.host.exec((0,x.sh)(r.map(R=>`kill -0 ${R}`).join(" && ")))).status===0?void 0:"root";await t.
host.need(["grep"],m);const b=R=>o.map(({pid:F,born:Y})=>`grep -qsE '\\) ${R}( [^ ]+){18} ${Y} ' /proc/${F}/stat`),P=R=>b(".").map((F,Y)=>`if ${F}; then kill -${R} ${r[Y]}; fi`).join(`
`);return{mechanism:"signal",...n({label:`${o[0]?.name} (pid ${r.join(", ")})`,as:m,inState:b,send:P})}}const Ze=10,Je=E({use:"Kill a container. Under Docker it is started again when the fault ends; i\
n a pod, the kubelet restarts it.",evidence:"container state; Chaos Mesh records",example:{signal:"SIGKILL"},sites:["container","kubernetes"],confirm:!0,shape:{signal:de},mistakes:({signal:e},t)=>t===
"kubernetes"&&e!=="KILL"?[["signal","can only be SIGKILL on Kubernetes."]]:[],describe:({signal:e})=>({summary:`SIG${e} to the container`}),plan({signal:e},t){const{site:s}=t;if(s.kind==="kubernetes"){
const m=s.containers??[...new Set(s.pods.flatMap(P=>P.containers[0]?.name??[]))];return{...k("PodChaos",{action:"container-kill",containerNames:m},{...t,site:s}),abrupt:!0,instant:!0,takesPods:!0}}if(s.
autoRemove){const m=`${s.label} was started with --rm, so it could not be started again after a kill.`;throw new i.Nj(m,"Start it without --rm, or use container_pause.")}const n=(0,x.aL)(s.docker("ins\
pect","--format","{{.State.Running}} {{.State.StartedAt}}",s.id).argv),o=(0,x.aL)(s.docker("ps","--all","--quiet",`--filter=id=${s.id}`,"--filter=status=exited").argv),r=`now=$(${n}) && [ "$now" != ${(0,x.
hD)(`true ${s.startedAt}`)} ]`,u=`end=$(($(date +%s) + ${Ze})); until ${r} || [ $(date +%s) -ge $end ]; do sleep 1; done`;return{mechanism:"docker kill",abrupt:!0,steps:[{kind:"shell",what:`the kill o\
f ${s.label}`,run:[s.docker("kill",`--signal=${e}`,s.id)],undo:[...e==="KILL"?[]:[(0,x.sh)(u,"docker")],s.docker("start",s.id)],gone:(0,x.sh)(`down=$(${o}) && [ -z "$down" ]`,"docker"),meter:{read:(0,x.
sh)(`${r} || { echo "the container outlived the signal"; exit 1; }`,"docker"),shows:`${s.label} exited`,once:!0}}]}}}),Xe=E({use:"Freeze a whole container: connections stay open and nothing answers.",
evidence:"container state",example:{},sites:["container"],shape:{},describe:()=>({summary:"pause the container"}),plan(e,{site:t}){const s=(0,x.aL)(t.docker("ps","--quiet",`--filter=id=${t.id}`,"--fil\
ter=status=paused").argv),n=(0,x.sh)(`[ -n "$(${s})" ] || { echo "the container is not paused"; exit 1; }`,"docker");return{mechanism:"docker pause",steps:[{kind:"shell",what:`the pause of ${t.label}`,
run:[t.docker("pause",t.id)],undo:[t.docker("unpause",t.id)],gone:(0,x.sh)(`paused=$(${s}) && [ -z "$paused" ]`,"docker"),meter:{read:n,shows:`${t.label} was paused`}}]}}}),Ue=({duration:e})=>String(Math.
ceil((e+y._p)/1e3));async function Pe(e,{site:t,tag:s}){const{what:n,argv:o,prepare:r,leaves:u=[],measure:m,shows:b,amount:P}=e,R=e.root||t.kind==="container"?"root":void 0;await t.host.need([o[0]??"",
"setsid"],R);const F=`/tmp/chaos-action-${s}`,ve=["echo 1000 >/proc/$$/oom_score_adj",'cut -d" " -f1,22 /proc/$$/stat >pid || exit',...(t.kind==="container"?t.cgroups:[]).map(De=>`echo $$ >${(0,x.hD)(
`${De}/cgroup.procs`)} || exit`),`exec ${(0,x.aL)(o)}`].join("; "),_e=[`members() { read -r pid born <${F}/pid && { [ ! -e /proc/$pid ] || grep -q " $born " /proc/$pid/stat; } &&`,'  grep -hsE "\\) [^Z\
] [0-9]+ [0-9]+ $pid " /proc/[0-9]*/stat | grep .; } 2>/dev/null'].join(`
`),Me=[`mkdir -m 700 ${F} && cd ${F} || exit`,...r?[`${r} || exit`]:[],`setsid sh -c ${(0,x.hD)(ve)} >log 2>&1 &`,"until [ -s pid ] || ! grep -qs ') [^Z] ' /proc/$!/stat; do :; done",`[ -s pid ] || { \
echo "cannot write to ${F}: is its disk full?" >&2; exit 1; }`],Oe=`while ids=$(members); do kill -KILL $(echo "$ids" | cut -d" " -f1) 2>/dev/null; done; rm -rf ${(0,x.aL)([...u,F])}`,Ae=`{ echo "${o[0]}\
 is not running"; tail -n 2 ${F}/log; exit 1; }`;return{kind:"shell",what:n,run:[{...(0,x.sh)(Me.join(`
`),R),timeout:r?3e5:void 0}],undo:[(0,x.sh)(`${_e}
${Oe}`,R)],gone:(0,x.sh)([...u,F].map(De=>`[ ! -e ${(0,x.hD)(De)} ]`).join(" && "),R),meter:{read:(0,x.sh)(`${_e}
lines=$(members) || ${Ae}
echo "$lines" | { ${m}; }; true`,R),shows:b,amount:P}}}const Ke=(e,t)=>`while read -r id _; do grep -hsE '${t}' /proc/$id/${e}; done`,Te=(e,...t)=>["stress-ng",...t,"--timeout",Ue(e)].map(String),qe=.25,
et=10,tt=E({use:"See whether the service keeps its latency when something else is using the CPU.",evidence:"CPU time used",example:{intensity:60},sites:L,shape:{intensity:(0,d.KN)(.01,1).prefault(80).
describe("The load of each worker, in %"),workers:(0,l.nd)(1,1024).optional().describe("Default: the target's cores, less those that the policy keeps")},describe:({intensity:e,workers:t})=>({summary:`${(0,d.
l9)(e)} CPU${t?` on ${(0,d.LS)(t,"worker")}`:""}`,demand:{cpu:{intensity:e}}}),async plan({intensity:e,workers:t},s){const{site:n}=s,o=Math.round(e*100);if(n.kind==="kubernetes"){const F=t??Math.ceil(
g(n.pods,n.containers,"cores")??1);return k("StressChaos",{stressors:{cpu:{workers:F,load:o}},containerNames:n.containers},{...s,site:n})}const{cores:r,machineCores:u}=await n.capacity(),m=t??Math.max(
1,Math.min(Math.ceil(r),u-s.keptCores)),b=await Pe({what:"the CPU stressor",argv:Te(s,"--cpu",m,"--cpu-load",o,"--cpu-load-slice",10,"--cpu-method","sqrt"),measure:`sed 's/.*) //' | cut -d" " -f12-15`,
shows:`of CPU time used by ${(0,d.LS)(m,"worker")}`,amount:{unit:"ms",scale:et,growth:Math.min(m*e,r)*1e3*qe}},{...s,site:n}),P=Math.min(m,Math.ceil(r)),R={intensity:Math.min(1,e*(m/P)),workers:P,machineCores:u};
return{mechanism:"stress-ng",steps:[b],demand:{cpu:R}}}}),st=.9,nt=E({use:"See what the service does when its disk is nearly full.",evidence:"free space taken",example:{path:"/tmp",size:"100MB"},sites:O,
shape:{path:ke.prefault("/tmp").describe("A folder on the disk"),size:d.Ej.describe("How much to take; % is of the free space")},describe:({path:e,size:t})=>({summary:`fill ${(0,d.Xq)(t)} in ${e}`}),async plan({
path:e,size:t},s){const{dir:n,bytes:o,root:r,stillFits:u,demand:m}=await ge(s.site,e,t),b=`${n}/.chaos-action-${s.tag}`,P=`fallocate -l ${o} /proc/self/fd/3 2>/dev/null || dd if=/dev/zero bs=${d.MB} c\
ount=${Math.floor(o/d.MB)} >&3`;return{mechanism:"fallocate",steps:[await Pe({what:"the file that fills the disk",root:r,prepare:`${u} && set -C && exec 3>${(0,x.hD)(b)} && rm ${(0,x.hD)(b)} && { ${P}\
; }`,leaves:[b],argv:["sleep",Ue(s)],measure:"read -r id _; stat -L -c %b /proc/$id/fd/3",shows:"taken from the free space",amount:{unit:"bytes",scale:512,level:Math.floor(o/d.MB)*d.MB*st}},s)],demand:m}}}),
Be={read:"wr-seq,rd-rnd,direct",write:"wr-rnd,dsync",append:"wr-seq,dsync"},ot=E({use:"See whether the service copes when its disk is busy.",evidence:"bytes moved",example:{op:"write",path:"/tmp",size:"\
64MB"},sites:O,shape:{op:(0,l.yL)(["read","write","append"]).prefault("write").describe("Random reads, random writes, or writes in order"),path:ke.prefault("/tmp").describe("A folder on the disk"),size:d.
Ej.prefault("256MB").describe("The size of all its files together; % is of the free space"),workers:(0,l.nd)(1,64).prefault(1).describe("How many processes do it")},describe:({op:e,path:t,size:s})=>({
summary:`${e} ${(0,d.Xq)(s)} in ${t}`}),async plan({op:e,path:t,size:s,workers:n},o){const{dir:r,bytes:u,root:m,stillFits:b,demand:P}=await ge(o.site,t,s),R=`${r}/.chaos-action-${o.tag}`,F=P.memory?Be[e].
replace(",direct",""):Be[e];return{mechanism:"stress-ng",steps:[await Pe({what:"the disk stressor",root:m,prepare:`${b} && mkdir -m 700 ${(0,x.hD)(R)}`,leaves:[R],argv:Te(o,"--hdd",n,"--hdd-bytes",u,"\
--hdd-opts",F,"--temp-path",R),measure:Ke("io",e==="read"?"^rchar":"^wchar"),shows:e==="read"?"read":"written",amount:{unit:"bytes",scale:1,level:d.MB}},o)],demand:P}}});var Ee=a(62607);const Ne=e=>String(
Number((e*100).toFixed(6))),We=e=>Number.isInteger(e)?`${e}ms`:`${Math.round(e*1e3)}us`;function rt({latency:e,jitter:t=0,loss:s,corrupt:n,duplicate:o,rate:r}){if(e)return{action:"delay",delay:{latency:We(
e),jitter:We(t)}};if(s)return{action:"loss",loss:{loss:Ne(s)}};if(n)return{action:"corrupt",corrupt:{corrupt:Ne(n)}};if(o)return{action:"duplicate",duplicate:{duplicate:Ne(o)}};if(!r)return{action:"pa\
rtition"};const u=Math.max(1e4,Math.round(r/800));return{action:"bandwidth",bandwidth:{rate:`${r}bit`,buffer:u,limit:Math.min(2**31-1,u*100)}}}async function at(e,{peer:t,...s},n){const o={...rt(e),...s},
r=[s.device??h];if(!t)return{...k("NetworkChaos",o,n),demand:{interfaces:r}};const u=t.namespace??n.site.namespace,m=t.selector??`app=${t.service}`,b=await n.site.find(u,m);if(b.length===0)throw new i.
Nj(`No pod matches the peer ${m} in the namespace ${u}.`,"Correct `peer`.");const P={...o,target:c(b)};return s.direction==="to"||e.partition?{...k("NetworkChaos",P,n),demand:{interfaces:r,peers:b}}:{
...k("NetworkChaos",{...P,targetDevice:s.device},n,b),demand:{interfaces:r,pods:{candidates:b,most:b.length}}}}const it=1n<<12n;async function ct(e,t){if((0,Ee.Ap)(t))return[t];const s=e.kind==="conta\
iner"?e.neighbours.get(t):void 0;if(s?.length)return s;const{stdout:n}=await e.host.exec({argv:["getent","ahosts",t]}),o=n.match(/^\S+/gm)?.filter(Ee.Ap);if(o?.length)return o;throw new i.Nj(`The name\
 ${t} does not resolve on ${e.label}.`,"Correct it in external_targets, or give its address.")}async function dt(e){if(e.kind==="container"&&e.hostNetwork){const s="Leave out `container`, and scope th\
e fault with `ports`.";throw new i.Nj(`${e.label} uses this machine's network, so a network fault would not stay inside it.`,s)}await e.host.need(e.kind==="container"?["ip","nsenter"]:["ip"],"root");const t=await e.
host.read({argv:["grep","^CapEff","/proc/self/status"],as:"root"});if(!(BigInt(`0x${t.split(/\s+/)[1]}`)&it))throw new i.Nj(`Root on ${e.host.label} lacks the NET_ADMIN capability, which tc and nftabl\
es need.`,"Grant it (`--cap-add NET_ADMIN`, or in the securityContext), or use `proxy`, which needs no rights.")}const lt=e=>[...e.matchAll(/ dev (\S+)/g)].map(([,t=""])=>t),je=async(e,...t)=>lt((await e.
host.exec((0,f.G2)(e,{argv:["ip","-o",...t]}))).stdout);function Fe(e){const t=new WeakMap;return s=>{const n=t.get(s)??e(s);return t.set(s,n),n}}const ut=Fe(async e=>{await dt(e);const s=[...(await e.
host.read((0,f.G2)(e,{argv:["ip","-o","link"]}))).matchAll(/^\d+: ([^:@\s]+)\S* <(.*?)>/gm)];return{names:s.map(([,n=""])=>n),up:s.filter(([,,n])=>n?.split(",").includes("UP")).map(([,n=""])=>n),uplinks:[
...await je(e,"route","show","default"),...await je(e,"-6","route","show","default")]}});async function ht(e,t){const{names:s,up:n,uplinks:o}=await ut(e),r=t.interfaces.find(F=>!s.includes(F));if(r)throw new i.
Nj(`${e.label} has no interface ${r}.`,`It has ${s.join(", ")}.${(0,l.ZA)(r,s)}`);const u=["lo",...o.length>0?o:n],m=[...new Set((await Promise.all(t.addresses.map(F=>ct(e,F)))).flat())],b=async F=>(0,Ee.
XA)(F)?u:je(e,"route","get",F.replace(/\/.*/,"")),P=m.length>0?(await Promise.all(m.map(b))).flat():u,R=[...new Set(t.interfaces.length>0?t.interfaces:P)];if(R.length===0)throw new i.Nj(`${e.label} ha\
s no route to ${t.addresses.join(", ")}.`,"Correct external_targets.");return{scope:{interfaces:R,ports:t.ports,addresses:m},uplinks:o}}const pt=Fe(async e=>{const t=(0,x.aL)(["unshare","-n","tc","qdi\
sc","add","dev","lo","root","netem"]);return(await e.exec((0,x.sh)(`if unshare -n true; then ${t}; else [ -d /sys/module/sch_netem ] || modprobe -n sch_netem || zcat /proc/config.gz | grep -q NET_SCH_\
NETEM=y; fi`,"root"))).status===0}),mt=(0,l.Uy)("an address, a CIDR block or a host name",e=>{const t=e.trim();if((0,Ee.Ap)(t)||/^\w[\w.-]*$/.test(t)&&/[a-z]/i.test(t))return t;throw new l.FQ(`"${t}" \
is not an address, a CIDR block or a host name. Ports go in \`ports\`.`)}),ft=(0,l.Uy)("a port, or address:port",e=>/^\s*\d+\s*$/.test(e)?{port:(0,l.Bk)(`localhost:${e.trim()}`).port}:(0,l.Bk)(e)),He=(0,l.
HP)({listen:ft,upstream:l.sR}).describe("Use a relay in this process, which needs no root: point the application at `listen`, and name the real `upstream`");function ze({listen:e,upstream:t},s){if(s!==
"local")return[["proxy","runs on this machine, so the target cannot have hosts, container or kubernetes."]];const n=["localhost","0.0.0.0","::"],{host:o="localhost"}=e;return e.port===t.port&&(o===t.host||
n.includes(t.host)||n.includes(o)&&(0,Ee.U9)(t.host))?[["proxy","would relay to itself: `listen` needs a port of its own."]]:[]}const gt={ports:(0,l.p_)(l.Oh,{min:1,max:50}).optional().describe("TCP a\
nd UDP ports, whether the target is client or server"),external_targets:(0,l.p_)(mt,{min:1,max:50}).optional().describe("Addresses, CIDR blocks or names"),interface:(0,l.wC)("an interface name such as\
 eth0",/^\w[\w.-]{0,14}$/).optional().describe("Default: the route to the external targets, else `lo` and the default route's interface"),direction:(0,l.yL)(["to","from","both"]).prefault("to").describe(
"`from` and `both` are for partitions and Kubernetes"),peer:(0,l.HP)({service:l.n8.optional(),selector:f.gD.optional(),namespace:f.gg.optional()}).optional().describe("On Kubernetes, the other side: i\
ts `service` or `selector`, and its `namespace`")},Ge=e=>({interfaces:e.interface?[e.interface]:[],ports:[...new Set(e.ports)],addresses:e.external_targets??[]});function yt(e,{partition:t},s){const{proxy:n,
peer:o,direction:r,ports:u,external_targets:m}=e,b=s==="kubernetes",P=r!=="to"&&!t;return[...[...["ports","external_targets","interface"].map(Y=>[n&&e[Y],Y,"has no meaning beside `proxy`, which touche\
s only what is sent to it. Remove one of the two."]),[o&&!b,"peer","is for Kubernetes targets. Use external_targets or ports."],[o&&!!o.service==!!o.selector,"peer","needs either `service` or `selecto\
r`."],[P&&!b,"direction","can only be `to` here: `from` and `both` are for partitions and Kubernetes."],[b&&u,"ports","is not available on Kubernetes, where Chaos Mesh cannot select by port. Use `peer\
`."],[b&&P&&!o,"direction",`${r} needs a \`peer\` on Kubernetes.`],[b&&P&&m,"external_targets",`cannot be used with direction ${r} on Kubernetes.`],[b&&t?.action==="reject","action","can only be `drop\
` on Kubernetes."]].filter(([Y])=>Y).map(([,...Y])=>Y),...n?ze(n,s):[]]}function wt(e,{ports:t,addresses:s,interfaces:n},o){const r=e.partition??e.loss??e.corrupt,u=t.length===0&&(s.length===0||s.some(
Ee.XA)),m=n.filter(b=>o.includes(b));if(!(!r||!u||m.length===0))throw new i.Nj(`This would cut the runner's uplink (${m.join(", ")}), and with it the signal that cancels the job.`,"Scope the fault wit\
h `ports` or `external_targets`, or set `interface: lo`.",{verdict:"blocked"})}async function bt(e,t,{site:s,inWorkflow:n}){const{scope:o,uplinks:r}=await ht(s,t);n&&s.kind==="local"&&wt(e,o,r);const u=async(R,F,Y)=>(await s.
host.need(R,"root"),{mechanism:F,steps:[Y],demand:{interfaces:Y.kind==="redirect"?["lo"]:o.interfaces}});if(e.partition)return u(["nft"],"nftables",{kind:"filter",scope:o,effect:e});const m=await u(["\
tc"],e.rate?"htb":"netem",{kind:"shape",scope:o,effect:e});if(e.rate||await pt(s.host))return m;if(e.loss)return u(["nft"],"nftables",{kind:"filter",scope:o,effect:e});const b=o.interfaces.includes("l\
o")&&o.addresses.length===0;if(e.latency&&s.kind==="local"&&b&&o.ports.length>0)return u(["nft","ss"],"relay behind an nftables redirect",{kind:"redirect",ports:o.ports,effect:e});const P=e.latency?" \
Without it, latency works on this machine's loopback `ports` (with no `external_targets`), or through `proxy`.":"";throw new i.Nj(`The kernel of ${s.host.label} has no netem, which this fault needs.`,
`Load it with \`sudo modprobe sch_netem\`; on Ubuntu it is in linux-modules-extra-$(uname -r).${P}`)}function $t({proxy:e,ports:t,external_targets:s,peer:n,interface:o}){if(e)return` through port ${e.
listen.port}`;const r=[...s??[],n?.service??n?.selector??[]].flat();return[r.length>0?` to ${r.join(", ")}`:"",t?` on port ${t.join(", ")}`:"",o?` on ${o}`:""].join("")}function xe(e){const t=s=>s;return E(
{use:e.use,example:e.example,evidence:"packets matched",sites:L,shape:{...e.shape,...gt,...e.relays&&{proxy:He.optional()}},mistakes(s,n){const o=t(s);return[...yt(o,e.effect(o),n),...e.mistakes?.(o)??
[]]},describe(s){const n=t(s),{proxy:o,peer:r}=n,{latency:u,jitter:m=0}=e.effect(n),b=Ge(n),P={latency:u&&u+m,interfaces:b.interfaces,namespaces:r?.namespace?[r.namespace]:[],services:r?.service?[r.service]:
[]},R=r?{...b,addresses:[...b.addresses,JSON.stringify(r)]}:b;return{summary:e.summary(n)+$t(n),demand:P,...o?{proxy:o}:{scope:R}}},plan(s,n){const o=t(s),{site:r}=n,u=e.effect(o);if(o.proxy)return{mechanism:"\
proxy",steps:[{kind:"relay",...o.proxy,effect:u}]};if(r.kind!=="kubernetes")return bt(u,Ge(o),{...n,site:r});const{direction:m,peer:b,interface:P,external_targets:R}=o;return at(u,{direction:m,peer:b,
device:P,externalTargets:R},{...n,site:r})}})}const kt=E({use:"Make a plain-HTTP dependency answer with errors, to test retries and circuit breakers.",evidence:"requests answered",example:{status:503,
percent:50,proxy:{listen:18081,upstream:"127.0.0.1:8081"}},sites:["local"],shape:{status:(0,l.nd)(200,599).prefault(503).describe("The status to answer with"),percent:(0,d.KN)(1e-4,1).prefault(100).describe(
"The share of matching requests, in %"),path:(0,l.wC)("a path that starts with /",/^\/\S*$/).optional().describe("A path prefix, or a pattern with `*`"),proxy:He},mistakes:({proxy:e},t)=>ze(e,t),describe:({
status:e,percent:t,path:s,proxy:n})=>({summary:`${e} for ${(0,d.l9)(t)} of requests${s?` to ${s}`:""} through port ${n.listen.port}`,proxy:n}),plan:({status:e,percent:t,path:s,proxy:n})=>({mechanism:"\
proxy",steps:[{kind:"relay",...n,effect:{httpError:{status:e,share:t,path:s}}}]})}),vt=.8,_t=["--vm-keep","--vm-hang",0,"--vm-method","write64","--no-madvise"],Et=E({use:"See what happens when little \
memory is left: lost caches, slow requests, the OOM killer.",evidence:"resident memory",example:{size:"256MB"},sites:L,shape:{size:d.Ej.describe("How much to hold; % is of the target's limit")},describe:({
size:e})=>({summary:`${(0,d.Xq)(e)} of memory`,demand:"share"in e?{memory:e}:{}}),async plan({size:e},t){const{site:s}=t;if(s.kind==="kubernetes"){const m=g(s.pods,s.containers,"memory"),P={workers:1,
size:"share"in e&&!m?`${Math.ceil(e.share*100)}%`:`${(0,d.$$)(e,m??0)}B`};return{...k("StressChaos",{stressors:{memory:P},containerNames:s.containers},{...t,site:s}),demand:m?{memory:{share:(0,d.$$)(e,
m)/m}}:{}}}const{memory:n,available:o}=await s.capacity(),r=(0,d.$$)(e,n);return{mechanism:"stress-ng",steps:[await Pe({what:"the memory stressor",argv:Te(t,"--vm",1,"--vm-bytes",r,..._t),measure:Ke("\
status","^Rss(Anon|Shmem)"),shows:"of memory resident",amount:{unit:"bytes",scale:1024,level:r*vt}},{...t,site:s})],demand:{memory:{share:r/n,bytes:r,available:o}}}}}),xt=xe({use:"Narrow a link, to te\
st large responses, streaming and back-pressure.",example:{rate:"1mbit",ports:[6379]},relays:!0,shape:{rate:(0,d.oe)(1e3,5e10).describe("Bits a second: `1mbps` and `1mbit` are the same")},effect:({rate:e})=>({
rate:e}),summary:({rate:e})=>`at most ${(0,d.cY)(e)}`}),Mt=xe({use:"Flip bits in packets, to test checksums and what a failing link does to a protocol.",example:{corrupt:"10%",ports:[6379]},shape:{corrupt:(0,d.
KN)(1e-5,1).describe("The share of packets, in %")},effect:({corrupt:e})=>({corrupt:e}),summary:({corrupt:e})=>`${(0,d.l9)(e)} of packets corrupted`}),Ot=xe({use:"Deliver packets twice, to test that U\
DP consumers are idempotent.",example:{duplicate:"10%",ports:[6379]},shape:{duplicate:(0,d.KN)(1e-5,1).describe("The share of packets, in %")},effect:({duplicate:e})=>({duplicate:e}),summary:({duplicate:e})=>`${(0,d.
l9)(e)} of packets duplicated`}),Pt=xe({use:"Slow a dependency down, to test timeouts, fallbacks and connection pools.",example:{latency:"200ms",ports:[6379]},relays:!0,shape:{latency:(0,d.ZK)(.01,12e4).
describe("Added to each round trip"),jitter:(0,d.ZK)(0,12e4).optional().describe("How far each delay may differ from `latency`")},mistakes:({latency:e,jitter:t=0})=>t>e?[["jitter","cannot be more than\
 `latency`."]]:[],effect:({latency:e,jitter:t})=>({latency:e,jitter:t}),summary:({latency:e,jitter:t})=>`+${(0,d.a3)(e)}${t?` \xB1 ${(0,d.a3)(t)}`:""}`}),St=xe({use:"Lose packets, to test retries and \
tail latency on a bad link.",example:{loss:"10%",ports:[6379]},shape:{loss:(0,d.KN)(1e-5,1).describe("The share of packets, in %")},effect:({loss:e})=>({loss:e}),summary:({loss:e})=>`${(0,d.l9)(e)} of\
 packets lost`}),Tt=xe({use:"Cut a dependency off, to test fallbacks, circuit breakers and reconnection.",example:{action:"reject",ports:[6379]},relays:!0,shape:{action:(0,l.yL)(["drop","reject"]).prefault(
"drop").describe("`drop` makes callers hang; `reject` fails them at once")},effect:({action:e,direction:t})=>({partition:{action:e,direction:t}}),summary:({action:e})=>`${e} traffic`}),Nt=E({use:"Make\
 pods unavailable for the whole duration, without their being replaced.",evidence:"Chaos Mesh records",example:{},sites:["kubernetes"],confirm:!0,shape:{},describe:()=>({summary:"make pods fail"}),plan:(e,t)=>({
...k("PodChaos",{action:"pod-failure"},t),takesPods:!0})}),jt=E({use:"Delete pods, to test that the rest carry the load and that replacements come up. Needs only kubectl.",evidence:"pods gone",example:{
grace_period:"0s"},sites:["kubernetes"],confirm:!0,shape:{grace_period:(0,d.p0)(0,d.d_).prefault("0s").describe("How long the pods get to shut down")},describe:()=>({summary:"delete pods"}),async plan({
grace_period:e},{site:t}){await t.may(["delete"],"pods",t.namespace);const s=t.pods.map(b=>b.name),n=`--namespace=${t.namespace}`,o=e===0?["--grace-period=0","--force"]:[`--grace-period=${Math.ceil(e/
1e3)}`],u=(0,x.aL)(t.kubectl("get","pods",n,"--output=custom-columns=:.metadata.uid,:.metadata.deletionTimestamp").argv),m=`echo "$pods" | grep -qE '^(${t.pods.map(b=>b.uid).join("|")}) +<none>'`;return{
mechanism:"kubectl delete",abrupt:!0,instant:!0,takesPods:!0,steps:[{kind:"shell",what:"the deletion of the pods",run:[t.kubectl("delete","pods",...s,n,...o,"--wait=false")],undo:[],meter:{read:(0,x.sh)(
`pods=$(${u}) || exit; if ${m}; then echo "the pods are still there"; exit 1; fi`,"kubectl"),shows:`${(0,d.LS)(s.length,"pod")} gone`,once:!0}}]}}}),At=E({use:"Kill a process, to test that its supervi\
sor brings it back, and how long that takes. Nothing here restarts it.",evidence:"process state",example:{port:6379,signal:"SIGKILL"},sites:O,confirm:!0,shape:{...le,signal:de},mistakes:Le,describe:e=>({
summary:`SIG${e.signal} to ${ye(e)}`,demand:Ce(e)}),plan:(e,t)=>Re(e,t,({label:s,as:n,inState:o,send:r})=>{const u=o("[^Z]").join(" || ");return{abrupt:!0,instant:!0,steps:[{kind:"shell",what:`the kil\
l of ${s}`,run:[(0,x.sh)(`${u} || { echo "it had already ended" >&2; exit 1; }
${r(e.signal)}`,n)],undo:[],meter:{read:(0,x.sh)(`if ${u}; then echo "the process outlived the signal"; exit 1; fi`,n),shows:`${s} ended`,once:!0}}]}})}),Dt=E({use:"Freeze a process, as a long garbage\
 collection or a stalled VM would: connections stay open and nothing answers.",evidence:"process state",example:{port:6379},sites:O,shape:le,mistakes:Le,describe:e=>({summary:`pause ${ye(e)}`,demand:Ce(
e)}),plan:(e,t)=>Re(e,t,({label:s,as:n,inState:o,send:r})=>({steps:[{kind:"shell",what:`the pause of ${s}`,run:[(0,x.sh)(r("STOP"),n)],undo:[(0,x.sh)(r("CONT"),n)],gone:(0,x.sh)(`! { ${o("T").join(" |\
| ")}; }`,n),meter:{read:(0,x.sh)(`${o("T").join(" && ")} || { echo "the process is not stopped"; exit 1; }`,n),shows:`${s} was stopped`}}]}))});var Ct=a(82562);const Lt=E({use:"Send more of a probe's\
 own requests, to test rate limits, queues and autoscaling.",evidence:"requests sent",example:{probe:"service",rate:500},sites:["local"],fromHere:!0,shape:{probe:l.n8.describe("The name of an http or \
tcp probe"),rate:(0,d.Ed)(1,Ct.W).describe("Requests a second, on top of the probe's own")},describe:({probe:e,rate:t})=>({summary:`${t} more requests a second to ${e}`,load:{probe:e,rate:t}}),plan:({
probe:e,rate:t})=>({mechanism:"prober",steps:[{kind:"load",probe:e,rate:t}]})}),It=new Map([["cpu_stress",tt],["memory_exhaust",Et],["disk_stress",ot],["disk_fill",nt],["network_latency",Pt],["network\
_loss",St],["network_corrupt",Mt],["network_duplicate",Ot],["network_bandwidth",xt],["network_partition",Tt],["http_error",kt],["process_pause",Dt],["process_kill",At],["container_pause",Xe],["contain\
er_kill",Je],["pod_kill",jt],["pod_failure",Nt],["chaos_mesh",te],["traffic_spike",Lt],["command",me]])}),80144:((ae,H,a)=>{a.d(H,{Tg:()=>v,aL:()=>O,hD:()=>E,sh:()=>L,w$:()=>l,y8:()=>d});var i=a(28942);
const f=i.Ikc({argv:i.YOg(i.YjP()),stdin:i.YjP().optional(),as:i.k5n(["root","docker","kubectl","script"]).optional(),timeout:i.aig().optional()}),d=i.Ikc({undo:i.YOg(f),gone:f.optional(),patience:i.aig().
optional()}),E=y=>/^[\w@%+:,./-][\w@%+:,./=-]*$/.test(y)?y:`'${y.replaceAll("'","'\\''")}'`,O=y=>y.map(E).join(" "),L=(y,w)=>({argv:["sh","-c",y],as:w});function v({argv:y,stdin:w}){if(w===void 0)return y.
length===3&&y[0]==="sh"&&y[1]==="-c"?`(${y[2]})`:O(y);let h="EOF";for(;w.split(`
`).includes(h);)h+="_";return`${O(y)} <<'${h}'
${w}
${h}`}const l=(y,w=3)=>y.trim().split(/\r*\n/).slice(-w).join(" ").slice(-600)}),82562:((ae,H,a)=>{a.d(H,{W:()=>i,q:()=>f});const i=2e4,f=(d,E)=>d.start_after<E.start_after+E.duration&&E.start_after<d.
start_after+d.duration}),62607:((ae,H,a)=>{a.d(H,{Ap:()=>E,EF:()=>h,OD:()=>y,U9:()=>L,XA:()=>v,Zu:()=>d,gR:()=>O});var i=a(77030),f=a.n(i);const d=c=>Object.assign({},...c);function E(c){const[,p="",k="\
0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(c)??[],g=(0,i.isIP)(p);return Number(k)<=(g===4?32:128)?g:0}function O(c,p){const k=E(c);if(k===0||k!==E(p))return c===p;const[g="",T=k===4?32:128]=c.split("/"),U=k===
4?"ipv4":"ipv6",X=new i.BlockList;return X.addSubnet(g,Number(T),U),X.check(p.split("/")[0]??"",U)}const L=c=>c==="localhost"||O("127.0.0.0/8",c)||O("::1",c),v=c=>Number(c.split("/")[1])<8,l=c=>[...new Set(
c)].sort().join(),y=c=>`${l(c.ports)} ${l(c.addresses)}`;function w(c,p,k=(g,T)=>g===T){return c.length===0||p.length===0||c.some(g=>p.some(T=>k(g,T)))}const h=(c,p)=>w(c.interfaces,p.interfaces)&&w(c.
ports,p.ports)&&w(c.addresses,p.addresses,(k,g)=>O(k,g)||O(g,k))}),15780:((ae,H,a)=>{a.d(H,{S:()=>y});var i=a(75140);const f=/token|secret|passw|credential|webhook|api[-_]?key|private[-_]?key|access[-_]?key|signature|^(key|sig|auth)$/i,
d=/^(accept.*|content-.*|host|user-agent|connection|cache-control)$/i,E=/^[A-Za-z][a-z_-]{0,19}$/,O=["name","file","type","verdict","status","kind","phase","unit","decision","metric","event"],L=6,v="*\
**",l=w=>new URLSearchParams(`v=${w.replace(/\+/g,"%2B")}`).get("v")??w;class y{values=[];constructor(h={}){for(const[c,p]of Object.entries(h))p&&f.test(c)&&!/^(\/|\d+$|[a-z]{1,8}$)/.test(p)&&this.add(
p),p?.includes("://")&&this.addFrom(p)}add(h){const c=h?.trim()??"";if(c.length<L||this.values.includes(c))return;const p=[c,new URLSearchParams({secret:c}).toString().slice(7),JSON.stringify(c).slice(
1,-1)];this.values=[...new Set([...this.values,...p])].sort((k,g)=>g.length-k.length)}addFrom(h,c=""){if(Array.isArray(h))h.forEach(p=>this.addFrom(p,c));else if((0,i.u4)(h))for(const[p,k]of Object.entries(
h))c!=="headers"?this.addFrom(k,p):d.test(p)||[String(k),String(k).replace(/^\w+ /,"")].forEach(g=>this.add(g));else if(typeof h=="string"&&URL.canParse(h)){const p=new URL(h);c==="webhook_url"&&[h,p.
pathname].forEach(g=>this.add(g));const k=p.password||p.username;for(const g of[k,l(k)])this.add(g);for(const[g,T]of p.searchParams)f.test(g)&&this.add(T)}}hide(h){return this.mask(h,"")}mask(h,c){if(typeof h==
"string")return(O.includes(c)?this.values.filter(T=>!E.test(T)):this.values).reduce((T,U)=>T.replaceAll(U,v),h).replace(/:\/\/[^\s/]+@/g,`://${v}@`);if(Array.isArray(h))return h.map(k=>this.mask(k,c));
if(!(0,i.u4)(h))return h;const p=([k,g])=>[k,c==="headers"?v:this.mask(g,k)];return Object.fromEntries(Object.entries(h).map(p))}}}),84731:((ae,H,a)=>{a.d(H,{Kf:()=>i,_p:()=>E,bw:()=>d,jQ:()=>f});const i={
"app.kubernetes.io/managed-by":"chaos-action"},f="chaos-action/run",d="chaos-action/pods",E=3e4}),5936:((ae,H,a)=>{a.d(H,{FN:()=>l,G2:()=>k,I:()=>c,UQ:()=>d,VU:()=>h,gD:()=>v,gg:()=>O,px:()=>p,tX:()=>y,
wq:()=>w});var i=a(28942),f=a(75140);function d(g){const T=/^(?:(\w[\w.@-]*)@)?(?:(\w[\w.-]*)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(g),U=T?.[4]===void 0?void 0:Number(T[4]);if(!T||U===0||Number(U)>
65535)throw new f.FQ(`"${g}" is not a host: write name, user@name, name:port or [IPv6]:port.`);return{user:T[1],host:T[2]??T[3]??"",port:U}}const E=(0,f.Uy)("a host",g=>(d(g.trim()),g.trim())),O=(0,f.
wC)("a Kubernetes name: up to 63 lower-case letters, digits and dashes",/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/),L=(0,f.wC)("a label selector such as app=checkout",/^[\w!][\w./=!,() -]*$/),v=i.vkY(g=>(0,f.
u4)(g)?Object.entries(g).map(([T,U])=>`${T}=${String(U)}`).join(","):g,L).meta({type:["string","object"]}),l=["one","all","fixed","fixed-percent","random-max-percent"],y=(0,f.HP)({environment:f.n8.optional().
describe("The environment that the experiment claims to run in"),service:f.n8.optional().describe("The service under test, for protected_services and the default pod selector"),hosts:(0,f.p_)(E,{min:1,
max:50}).optional().describe("Machines reached by ssh"),container:f.n8.optional().describe("A Docker container: its name, id, Compose service or `services:` key"),kubernetes:(0,f.HP)({context:f.n8.optional(),
namespace:O.optional(),selector:v.optional(),containers:(0,f.p_)(O,{min:1}).optional()}).optional().describe("Pods, by `context`, `namespace`, `selector` and `containers`"),mode:(0,f.yL)(l).optional().
describe("How to pick among hosts or pods"),value:i.vkY(g=>typeof g=="string"?g.replace(/\s*%$/,""):g,(0,f.nd)(1,1e5)).optional().describe("A count for `fixed`, 1 to 100 for the percent modes")});function w({
mode:g="all",value:T=1},U){return g==="all"?U:g==="one"?1:g==="fixed"?Math.min(T,U):Math.max(1,Math.floor(U*T/100))}const h={local:"this machine",container:"container",ssh:"hosts",kubernetes:"kubernet\
es"};function c(g){return g.hosts?"ssh":g.kubernetes?"kubernetes":g.container===void 0?"local":"container"}const p=(g,T)=>`pod ${T.namespace}/${T.name} in ${g}`;function k(g,T){const U=g.kind==="conta\
iner"?["nsenter",`--net=/proc/${g.pid}/ns/net`]:[];return{...T,argv:[...U,...T.argv],as:"root"}}}),49582:((ae,H,a)=>{a.d(H,{_:()=>we,u:()=>ie});var i=a(75140),f=a(82562),d=a(18766);const E=(0,i.wC)("a\
 name without < > = or !",/^[^<>=!≤≥≠\n]+$/);function O(M){const S={name:E.optional().describe("Default: its type"),...M.shape},B=(0,i.HP)({type:i.n8,...S}).transform(C=>{const W=C,Q=W.type.toLowerCase();
return{...M.build(C),name:W.name?.replace(/\s+/g," ")??Q,type:Q}});return{...M,shape:S,schema:B}}const L=(0,d.Ed)(.01,f.W).prefault(50).describe("Requests a second"),v=(0,d.p0)(1,3e5).prefault("2s").describe(
"A request that takes longer has failed"),l=(0,d.p0)(100,36e5).prefault("1s").describe("The time between two samples"),y=(0,i.d_)("text",{type:["string","number","boolean"]},M=>{if(/[^\t\x20-\x7e\xa0-\xff]/.
test(M.trim()))throw new i.FQ("holds a character that a header cannot carry.");return M.trim()}),w=(0,i.Tj)(y).refine(M=>Object.keys(M).every(S=>/^[\w!#$%&'*+.^`|~-]+$/.test(S)),"has a name that is no\
t a header name.").optional().describe("Never written to a log or report"),h=O({use:"Runs a shell command on this machine. Exit 0 is a success, and its running time is its latency.",kind:"request",shape:{
run:i.Qq.describe("Run by `sh -e`"),interval:l,timeout:v},build:({run:M,interval:S,timeout:B})=>({kind:"request",rate:1e3/S,timeout:B,open:C=>Promise.resolve({send(W){const Q=C.launch(M),te=()=>{Q.stop(
0)};return Q.exited.then(x=>(W(x===0?void 0:`exit status ${x}`),te())),te},close(){}})})});var c=a(51455),p=a(76760),k=a(28942),g=a(87206);const T=(0,i.wC)("a status such as 200 or 2xx",/^[1-5](\d\d|xx)$/i),
U=k.vkY(M=>Array.isArray(M)?M:[M],(0,i.p_)(T,{min:1})).meta({type:["array","string","integer"]}),X=k.vkY(M=>typeof M=="object"?JSON.stringify(M):M,i.Qq).meta({type:["string","number","boolean","object",
"array"]}),z={url:i.q3.describe("Redirects are not followed"),method:(0,i.yL)(["GET","HEAD","POST","PUT","PATCH","DELETE","OPTIONS"]).prefault("GET"),headers:w,body:X.optional().describe("Text, or a m\
ap or list to send as JSON"),rate:L,timeout:v,expect:(0,i.HP)({status:U.optional(),body:i.Qq.optional()}).optional().describe("`status` (one or a list, such as 200 or 2xx; default: below 400) and text\
 that the `body` contains"),ca:i.Qq.optional().describe("A PEM certificate to trust, or the path of one"),insecure:i.Jt.prefault(!1).describe("Do not check the server's certificate")},ee=1500;async function V(M,S){
return M===void 0||M.includes("-----BEGIN")?M:(0,c.readFile)((0,p.resolve)(S,M),"utf8").catch(B=>{throw new g.Nj(`Cannot read the probe's ca: ${(0,g.bD)(B)}`,"Give the path of a PEM file.")})}function oe({
url:M,method:S,headers:B={},body:C}){const{pathname:W,search:Q,username:te,password:x}=new URL(M),me=Buffer.from(unescape(`${te}:${x}`),"latin1").toString("base64"),he={"user-agent":"chaos-action",...(te||
x)&&{authorization:`Basic ${me}`},.../^[[{]/.test(C??"")&&{"content-type":"application/json"},...Object.fromEntries(Object.entries(B).map(([ke,fe])=>[ke.toLowerCase(),fe]))};return{path:W+Q,method:S,headers:Object.
entries(he).flat(),body:C}}async function re(M,S){(await Promise.resolve().then(a.t.bind(a,78877,23))).setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");const{buildConnector:C,Client:W}=await a.
e(752).then(a.t.bind(a,24371,19)),{origin:Q}=new URL(M.url),te=oe(M),x={ca:await V(M.ca,S),rejectUnauthorized:!M.insecure},he={connect:C({...x,timeout:M.timeout}),headersTimeout:0,bodyTimeout:0,keepAliveTimeout:ee},
ke=M.expect?.status&&new RegExp(M.expect.status.join("|").replace(/x/gi,".")),fe=M.expect?.body===void 0?void 0:Buffer.from(M.expect.body),be=[];return{send(ge){const le=be.pop()??new W(Q,he);let $e,de=fe?.
subarray(0,0);return le.dispatch(te,{onConnect(){},onHeaders(ce){return $e=(ke?ke.test(String(ce)):ce<400)?void 0:`status ${ce}`,!0},onData(ce){if(!fe||!de)return!0;const ye=Buffer.concat([de,ce]);return de=
ye.includes(fe)?void 0:ye.subarray(-fe.length),!0},onComplete(){be.push(le),ge($e??(de&&"the body lacks the expected text"))},onError(ce){le.destroyed||be.push(le);const ye=(0,g.$N)(ce);ge(ye===void 0||
ye.startsWith("UND_")?ce.message:ye)}}),()=>{le.destroy()}},close:()=>be.splice(0).forEach(ge=>{ge.destroy()})}}const q=O({use:"Sends requests at a fixed rate.",kind:"request",shape:z,build:M=>({kind:"\
request",rate:M.rate,timeout:M.timeout,host:new URL(M.url).hostname.replace(/^\[|\]$/g,""),open:({cwd:S})=>re(M,S)})}),se=15e3,N=5e3,j={ms:1,s:1e3,m:6e4,h:36e5,d:d.d_,w:7*d.d_,y:365*d.d_};function Z(M){
const B=[...M.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|`[^`]*`/g,"").matchAll(/\[\s*(\w+)/g)].map(([,C=""])=>[...C.matchAll(/(\d+)(ms|[smhdwy]?)/g)].reduce((W,[,Q,te])=>W+Number(Q)*(j[te||"s"]??0),0));
return Math.max(0,...B)||void 0}const K=/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/.source,_=`\\{(?:${K}|[^}"'\`])*\\}`,$=/#.*|\[[^\]]*\]|(?:by|without|on|ignoring|group_left|group_right)\s*\([^)]*\)|\w+(?=\s*\(|\s+(?:by|without)\b)|\d[\w.]*/.
source,A=new RegExp(`${K}|${$}|([a-z_:][\\w:]*(?:\\s*${_})?|${_})`,"gi"),I=/^(and|or|unless|bool|offset|atan2|group_left|group_right|inf|nan)$/i,G=M=>[...new Set([...M.matchAll(A)].flatMap(S=>S[1]??[]))].
filter(S=>!I.test(S));function D(M){let S;M.resultType==="vector"?S=M.result.map(C=>C.value??[0,"NaN"]):M.resultType==="matrix"?S=M.result.flatMap(C=>C.values??[[0,"NaN"]]):S=[M.result];const B={"+Inf":Number.
MAX_VALUE,"-Inf":-Number.MAX_VALUE};return S.map(([,C])=>B[C]??Number(C.trim()||NaN))}const J=O({use:"Runs a PromQL query. The probe's name is its metric.",kind:"gauge",shape:{query:i.Qq.describe("An \
instant query with a result of any type"),url:i.q3.optional().describe("Default: `monitoring-url`, `CHAOS_MONITORING_URL`, then `http://localhost:9090`"),interval:l,headers:w,on_empty:(0,i.yL)(["no_da\
ta","zero"]).prefault("no_data").describe("What a result with no series means"),lag:(0,d.p0)(0,d.d_).optional().describe("How long a phase runs before samples count. Default: the query's longest range\
, else 15s")},build:({query:M,url:S,interval:B,headers:C,on_empty:W,lag:Q})=>({kind:"gauge",unit:"number",interval:B,lag:Q??Z(M)??se,async open({env:te,monitoringUrl:x}){const me=i.q3.safeParse(S??x??
(te.CHAOS_MONITORING_URL||"http://localhost:9090"));if(!me.success)throw(0,g.Gq)("The monitoring URL is not a URL.","Start it with http:// or https://.");const he=new URL(me.data);he.pathname=`${he.pathname.
replace(/\/+$/,"")}/api/v1/query`;const{default:ke}=await a.e(789).then(a.bind(a,89789));async function fe(be,ge){const le={params:{query:M,...be},headers:C,signal:ge,timeout:N,validateStatus:null},{status:$e,
data:de}=await ke.get(he.href,{...le,maxContentLength:32*2**20}).catch(ye=>Promise.reject(new Error(`cannot reach ${he.host}: ${(0,g.bD)(ye)}`)));if($e===200&&(0,i.u4)(de)&&(0,i.u4)(de.data))return D(
de.data);const ce=(0,i.u4)(de)&&typeof de.error=="string"?de.error:"check the URL and the headers";throw new Error(`${he.host} answered ${$e} without a result: ${ce}`)}return async(be,ge)=>{const le=Date.
now()/1e3,[$e,...de]=await Promise.all([fe({time:le},ge),...(be===void 0?[]:G(M)).map(ce=>fe({time:le,query:`min(timestamp(${ce}))`},ge))]);if($e.length===0&&W==="zero")return{values:[0]};if($e.length===
0)throw new Error("the query matches no series: correct it, or set `on_empty: zero`");return{values:$e,stale:de.flat().some(ce=>ce<le-(be??0)/1e3)}}}})});var ne=a(77030);const pe=O({use:"Opens a conne\
ction, and closes it.",kind:"request",shape:{address:i.sR.describe("host:port"),rate:L,timeout:v},build:({address:M,rate:S,timeout:B})=>({kind:"request",rate:S,timeout:B,host:M.host,connectsTo:M.port,
open:()=>Promise.resolve({send(C){const W=(0,ne.connect)(M,()=>(C(),W.destroy()));return W.on("error",Q=>C((0,g.$N)(Q)??Q.message)),()=>W.destroy()},close(){}})})}),we=new Map([["http",q],["tcp",pe],[
"command",h],["prometheus",J]]),ie=(0,i.VK)(new Map([...we].map(([M,{schema:S}])=>[M,S])))}),18991:((ae,H,a)=>{a.d(H,{O:()=>O,o:()=>E});var i=a(18766),f=a(65655);const d=1e4;function E({phase:L,left:v,
latency:l,errorRate:y}){return`  ${[L,v!==void 0&&`${(0,i.a3)(Math.ceil(v/1e3)*1e3||1e3)} left`,l!==void 0&&`p95 ${(0,i.a3)(l)}`,y!==void 0&&`errors ${(0,i.l9)(y)}`].filter(Boolean).join(" \xB7 ")}`}function O(L,v){
let l=0;return y=>{if(!(y.type==="progress"&&v()-l<d))switch(l=v(),y.type){case"progress":return E(y);case"phase":return`  ${y.phase}${y.length?` (${(0,i.a3)(y.length)})`:""}`;case"experiment":return`\
Experiment: ${(0,f.pj)(y.name)}`;case"outcome":return`
${(0,f.yz)(y.result,{color:L})}
`;case"warning":return`Warning: ${(0,f.pj)(y.message)}`}}}})};
