export const id=964,ids=[964],modules={8473:((nt,Y,c)=>{c.d(Y,{Pk:()=>H,SU:()=>L,WY:()=>P,hx:()=>o,yB:()=>S});var w=c(42090);const P=({run:x,undo:f})=>({commands:x.map(w.Tg),undo:f.map(w.Tg)}),S=(x,f)=>({
...P(f),apply:async E=>({undo:await x.hold(f,E)})}),o=x=>({plumbing:()=>[],operation:x}),H=(x,f,E)=>({state:"on",traffic:x,text:x>0?f:E}),L=x=>H(x,`${x} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),34071:((nt,Y,c)=>{c.d(Y,{RZ:()=>U,U2:()=>y,Xd:()=>A,r2:()=>W});
var w=c(87206),P=c(84731),S=c(19842),o=c(42090),H=c(97104),L=c(8473);class x extends w.Nj{}const f="chaos-mesh.org",E=2e4,T=P._p/2,M=l=>`${l.toLowerCase()}.${f}`,j=({annotations:l})=>l?.[P.bw]?.match(
/[^,]+/g)??[],I=l=>l.status?.experiment?.containerRecords??[];function W(l,{kind:e,name:s,namespace:a}){const i=[M(e),s,`--namespace=${a}`,"--ignore-not-found"],g=(0,o.aL)(l.kubectl("get",...i,'--outp\
ut=jsonpath={.metadata.name}{range .status.experiment.containerRecords[*].events[?(@.type=="Failed")]}{"\\n"}{.message}{end}').argv),m=`kubectl annotate ${i.slice(0,3).join(" ")} chaos-mesh.chaos-mesh\
.org/cleanFinalizer=forced`,v=`found=$(${g}) || exit
[ -n "$found" ] || exit 0
why=$(printf '%s\\n' "$found" | sed 1d | tail -n 1 | cut -c 1-240)
printf 'its finalizer is stuck, so Chaos Mesh has not recovered the pods%s. %s\\n' "\${why:+, and says: $why}" ${(0,o.hD)(`Mend that, or run \`${m}\` and restart the pods.`)} >&2
exit 1`;return{what:`${e} ${a}/${s}`,undo:[l.kubectl("delete",...i,"--wait=false")],gone:(0,o.sh)(v,"kubectl"),patience:E}}async function D(l){const e=l.kubectl("get",`--raw=/apis/${f}/v1alpha1`),{status:s,
stdout:a,stderr:i}=await l.host.exec(e);if(i.includes("(NotFound)"))return[];const{resources:d}=JSON.parse(s===0?a:await l.host.read(e));return d.filter(({name:g})=>/^(?!pod(network|io|http))\w+chaos$/.
test(g)).map(({name:g})=>M(g))}async function y(l,e,s){const a=s??await D(l);if(a.length===0)return[];const i=Object.entries(P.Kf).map(G=>G.join("=")),d=e===void 0?"--all-namespaces":`--namespace=${e}`,
g=l.kubectl("get",a.join(),d,`--selector=${i.join()}`,"--output=json"),{status:m,stdout:v,stderr:K}=await l.host.exec(g),F=K.match(/\(Forbidden\)/g)?.length??0;if(F>=a.length&&e===void 0)return y(l,l.
namespace,a);if(F>=a.length){const G="Grant the Role in docs/kubernetes.md to this user, in this namespace.";throw new x(`kubectl failed on ${l.host.label}: ${(0,o.w$)(K)}`,G)}const Z=m===0||F>0,{items:q}=JSON.
parse(Z?v:await l.host.read(g));return q.map(G=>({kind:G.kind,name:G.metadata.name,namespace:G.metadata.namespace,run:G.metadata.labels[P.jQ]??"",pods:j(G.metadata),spent:G.status?.experiment?.desiredPhase===
"Stop"&&I(G).every(at=>at.phase==="Not Injected")}))}async function A(l,e,s,a){const i=await y({...l,namespace:e}).catch(d=>d instanceof x?[]:Promise.reject(d));for(const d of i){const g=d.pods.find(m=>s.
includes(m));if(!(!g||d.spent||d.run===a))throw new w.Nj(`Another run holds the pod ${g}: ${d.kind} ${d.name}, from run ${d.run}.`,"Wait for it to end, or end it with `chaos-action stop`.",{kind:"retr\
yable",verdict:"blocked"})}}async function O(l,e){const s=e.flatMap(({metadata:a})=>j(a));for(const a of new Set(e.map(({metadata:i})=>i.namespace)))await A(l,a,s,e[0]?.metadata.labels[P.jQ])}function R({
spec:l}){const{mode:e,selector:s}=l;return Object.entries(e==="all"&&s?.pods||{}).flatMap(([i,d])=>d.map(g=>`${i}/${g}`))}function b(l,e){const s=I(l);if(s.length===0)return{state:"off",text:l.status?.
conditions?.some(({type:v,status:K})=>v==="Selected"&&K==="False")?"Chaos Mesh selected no pod":"Chaos Mesh wrote no records"};const a=R(e).find(m=>!s.some(({id:v})=>`${v}/`.startsWith(`${m}/`)));if(a)
return{state:"off",text:`Chaos Mesh did not select the pod ${a}`};const i=s.filter(m=>m.phase==="Injected").length,d=`${i} of ${(0,H.LS)(s.length,"Chaos Mesh record")} injected`;if(i===s.length){const m=s.
map(({id:v})=>v);return{state:"on",text:`${d}: ${m.slice(0,5).join(", ")}${m.length>5?", \u2026":""}`}}const g=s.flatMap(m=>m.events??[]).findLast(m=>m.type==="Failed");return{state:i>0?"weak":"off",text:g?.
message?`${d}: ${g.message}`:d}}async function _(l,e){const s=[...new Set(e.map(i=>i.replace(/\/.*/,"")))];return(await Promise.all(s.map(i=>l.find(i)))).flat().filter(({namespace:i,name:d})=>e.includes(
`${i}/${d}`))}async function B(l,e,s){const a=I(e).map(({id:i})=>i);for(const i of await _(l,a)){const d=s.find(({uid:m})=>m===i.uid)?.containers??[],g=i.containers.find(({name:m,running:v})=>v&&d.some(
K=>K.name===m&&K.running===v));if(g)return`the container ${g.name} of ${i.name}`}}async function J(l,e,s,a){let i;const d=({text:m})=>new w.Nj(`${l} was not injected within ${(0,H.a3)(s)}: ${m}.`,"Che\
ck that Chaos Mesh's controller and daemon are running and may act in this namespace: `kubectl get events` gives their reason.",{verdict:"inconclusive"}),g=async()=>(i=await e().then(m=>m.state==="on"?
void 0:d(m),w.H_),!i);return await(0,S.u4)(g,{within:s,every:300,signal:a}),a.aborted?void 0:i}const U=async(l,{site:e})=>{const s=e,{host:a}=s,i=(v,...K)=>({...s.kubectl("create",...K,"--validate=str\
ict","--filename=-"),stdin:v.map(F=>JSON.stringify(F,null,2)).join(`
`)}),d=l.map(({manifest:v})=>v);await a.read(i(d,"--dry-run=server"));const g=new Map(d.map(v=>[`${v.kind} ${v.metadata.namespace}`,v]));for(const{kind:v,metadata:K}of g.values())await s.may(["get","l\
ist","delete"],M(v),K.namespace);let m;return(0,L.hx)(({manifest:v,grace:K})=>{const{kind:F,metadata:Z}=v,q={...W(s,{kind:F,...Z}),run:[i([v])]},G=s.kubectl("get",M(F),Z.name,`--namespace=${Z.namespace}`,
"--ignore-not-found","--output=json"),at=async tt=>{const et=await a.read(G);if(!et.trim())return{state:"lost",text:`something else deleted ${q.what}`};const it=JSON.parse(et),Q=b(it,v),V=tt&&Q.state===
"on"&&await B(s,it,tt);return V?{state:"off",text:`${V} still runs`}:Q};return{...(0,L.WY)(q),async apply(tt,et){m??=O(s,d).finally(()=>m=void 0),await m,et.throwIfAborted();const it=K===void 0?void 0:
await _(s,j(Z)),Q=await a.hold(q,tt+(K??0)),V=await J(q.what,()=>at(it),T+(K??0),et);if(!V)return{undo:Q,evidence:at};throw await Q(),V}}})}}),59687:((nt,Y,c)=>{c.d(Y,{K:()=>H});var w=c(34071),P=c(87206),
S=c(20780),o=c(32751);async function H(L,x){const{context:f,namespace:E}=L,T=f!==void 0||E!==void 0,M=new o.j(void 0,L);let j;try{return j=await(0,S.D)({context:f,namespace:E},M,L),await x(await(0,w.U2)(
j,E),j,M)}catch(I){if(T)throw I;j&&L.warn(`Could not look for faults in the context ${j.context}. ${(0,P.H_)(I).message}`);return}finally{await M.close()}}}),17964:((nt,Y,c)=>{c.d(Y,{kc:()=>j,a1:()=>M,
ds:()=>W,nR:()=>I});var w=c(34071),P=c(87206),S=c(19842),o=c(44744),H=c(29373),L=c(32751);async function x(D,y,A){const O={removed:[],errors:[]},R=new H.S(A);for(const b of y){const _=new o.CQ(D,b),B=new Set(
b.holds.map(U=>U.address)),J=async U=>{const l=new L.j(U,{env:A,cwd:b.cwd});for(const e of b.holds.filter(s=>s.address===U).reverse())try{await l.sweep(e)&&O.removed.push(`${e.what} on ${l.label}, lef\
t by run ${b.run}`),_.remove(e)}catch(s){const{message:a,hint:i,kind:d}=R.hide((0,P.H_)(s).problem),g=`If it is gone and this goes on, delete ${_.file}.`;O.errors.push(new P.Nj(a,`${i}
${g}`,{kind:d}))}await l.close()};await Promise.all([...B].map(J));try{(0,o.DG)(b)||_.close()}catch(U){O.errors.push((0,P.H_)(U))}}return O}var f=c(59687);const E=1e4;async function T(D,y,A){const O=(0,o.
MT)(D),R=(0,o.xx)(O).filter(e=>(0,o.DG)(e)&&A(e)),b=R.map(({run:e})=>e),_=[];for(const e of R)try{new o.CQ(O,e).askToStop()}catch(s){_.push((0,P.H_)(s))}const B=()=>(0,o.xx)(O).filter(e=>b.includes(e.
run)&&(0,o.DG)(e));await(0,S.u4)(()=>B().length===0,{within:_.length>0?0:E});for(const{run:e,pid:s}of B())y(`Run ${e} does not answer, so its faults are removed for it. It keeps its lock until pid ${s}\
 ends.`);const J=(0,o.xx)(O,y).filter(e=>b.includes(e.run)||!(0,o.DG)(e)),{removed:U,errors:l}=await x(O,J,D);return{removed:U,errors:[..._,...l],stopped:b}}const M=o.WF,j=(D,y,A)=>T(D,y,O=>(0,o.bf)(O)===
A),I=(D,y)=>T(D,y,()=>!1);async function W(D){const y=await T(D.env,D.warn,()=>!0),A=O=>y.errors.push((0,P.H_)(O));return await(0,f.K)(D,(O,R,b)=>Promise.all(O.map(async _=>{const B=(0,w.r2)(R,_);await b.
sweep(B).then(()=>y.removed.push(`${B.what} in ${R.context}, from run ${_.run}`),A)}))).catch(A),y}}),19842:((nt,Y,c)=>{c.d(Y,{Tu:()=>L,ml:()=>S,u4:()=>H,v7:()=>o,zD:()=>w});class w{now;after;constructor({
now:f,after:E}){this.now=f,this.after=E}pause=(f,E)=>new Promise(T=>{if(E?.aborted)return T();const M=()=>{j(),E?.removeEventListener("abort",M),T()},j=this.after(f,M);E?.addEventListener("abort",M)});eventually=async(f,E)=>{
const{within:T,every:M=50,signal:j}=E,I=this.now()+T;for(;!await f();)if(this.now()>=I||(await this.pause(M,j),j?.aborted))return!1;return!0};atMost=async(f,E)=>{const T=new AbortController;try{return await Promise.
race([E,this.pause(f,T.signal).then(()=>{})])}finally{T.abort()}};repeat(f,E){const T=()=>{M=this.after(f,T),E()};let M=this.after(f,T);return()=>M()}}const P=2**31-1,S=new w({now:()=>performance.now(),
after(x,f){if(x<=0){const T=setImmediate(f);return()=>clearImmediate(T)}const E=setTimeout(f,Math.min(x,P));return()=>clearTimeout(E)}}),o=S.pause,H=S.eventually,L=S.atMost}),20780:((nt,Y,c)=>{c.d(Y,{
D:()=>M});var w=c(76760),P=c.n(w),S=c(87206),o=c(62607),H=c(58904),L=c(7722);const x="in-cluster";function f(j){const[,I,W="",D]=/^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(j??"")??[];if(I===void 0)return;
const y=W==="m"?-1:["","K","M","G","T","P"].indexOf(W.toUpperCase());return Number(I)*(D?1024:1e3)**y}const E=j=>j?.state?.running&&`${j.containerID} ${j.restartCount}`,T=({metadata:{name:j,namespace:I,
uid:W,labels:D={}},spec:y,status:A})=>({name:j,namespace:I,uid:W,labels:D,grace:(y.terminationGracePeriodSeconds??30)*1e3,ready:A?.conditions?.some(O=>O.type==="Ready"&&O.status==="True")??!1,containers:y.
containers.map(({name:O,resources:R})=>({name:O,cores:f(R?.limits?.cpu),memory:f(R?.limits?.memory),running:E(A?.containerStatuses?.find(b=>b.name===O))}))});async function M(j,I,{env:W,cwd:D}){const y=W.
KUBECONFIG?.split(w.delimiter).filter(Boolean)??[],A=y.length>0?["env",`KUBECONFIG=${y.map(e=>(0,w.resolve)(D,e)).join(w.delimiter)}`]:[],O=(...e)=>({argv:[...A,"kubectl",...e],as:"kubectl"});await I.
need(["kubectl"],"kubectl");const R=JSON.parse(await I.read(O("config","view","--output=json"))),b=j.context??R["current-context"],_=R.contexts?.find(e=>e.name===b);if(!_&&(b||!W.KUBERNETES_SERVICE_HOST)){
const e=(0,L.ZA)(b??"",R.contexts?.map(s=>s.name)??[]);throw new S.Nj(b?`The kubeconfig has no context "${b}".`:"The kubeconfig has no current context.",`Set KUBECONFIG, and name a context that \`kubec\
tl config get-contexts\` lists.${e}`)}const B=_?.name??x,J=j.namespace??_?.context.namespace??"default",U=(...e)=>O(..._?[`--context=${B}`]:[],...e);async function l(e,s,...a){const i=await I.read(U("\
get",e,`--namespace=${s}`,...a,"--output=json"));return JSON.parse(i).items}return{kind:"kubernetes",label:`namespace ${J} in ${B}`,locks:[],host:I,context:B,namespace:J,containers:j.containers,pods:[],
kubectl:U,async find(e,s=""){return(await l("pods",e,`--selector=${s}`)).filter(d=>!d.metadata.deletionTimestamp&&!/Succeeded|Failed/.test(d.status?.phase??"")).map(d=>({...T(d),selector:s}))},services:(0,H.
Bj)(async e=>(await l("services",e)).map(({metadata:s,spec:a})=>({name:s.name,address:a.clusterIPs?.find(i=>(0,o.Ap)(i)===4),selector:a.selector??{}}))),async may(e,s,a){const[i,...d]=s.split("."),g=e.
map(F=>({apiVersion:"authorization.k8s.io/v1",kind:"SelfSubjectAccessReview",spec:{resourceAttributes:{verb:F,resource:i,group:d.join("."),namespace:a}}})),m=await I.read({...U("create","--validate=fa\
lse","--filename=-","--output=jsonpath={.status.allowed},"),stdin:g.map(F=>JSON.stringify(F)).join(`
`)}),v=e.filter((F,Z)=>m.split(",")[Z]?.trim()!=="true");if(v.length===0)return;const K=`Forbidden: the user of ${B} may not ${v.join(" or ")} ${s} in the namespace ${a}.`;throw new S.Nj(K,"Grant it t\
he Role in docs/kubernetes.md.")}}}}),32751:((nt,Y,c)=>{c.d(Y,{j:()=>gt,Q:()=>ct});var w=c(87206),P=c(19842),S=c(58904),o=c(42090),H=c(31421),L=c(77598),x=c(73024);class f{mark;kept;pieces=[];size=0;undecided="";ending;constructor(t,n){
this.mark=t,this.kept=n,this.ending=new RegExp(`
${t} (\\d+)
`)}add(t){const n=(this.undecided+t).split(this.ending),r=n.pop()??"",p=[];for(let $=0;$<n.length;$+=2)p.push({output:this.pieces.join("")+n[$],status:Number(n[$+1])}),this.pieces=[],this.size=0;const h=Math.
max(0,r.length-this.mark.length-6);for(this.undecided=r.slice(h),this.pieces.push(r.slice(0,h)),this.size+=h;this.size-(this.pieces[0]?.length??0)>this.kept;){const $=this.pieces.shift()??"";this.size-=
$.length}return p}rest(){return this.pieces.join("")+this.undecided}}const E=["sh","-c",'read -r s; eval "$(printf %b "$s")"',"chaos-guard"],T=-1,M=1e3,j=10,I=/.{1,500}/g,W=64*2**20,D=u=>Buffer.from(u).
toString("latin1").replace(/[^ -[\]-~]/g,t=>`\\0${t.charCodeAt(0).toString(8).padStart(3,"0")}`),y=u=>Math.ceil(u/1e3);class A{ended;alive=!0;child;mark=(0,L.randomBytes)(8).toString("hex");requests=[];unread;holds=0;constructor([
t="",...n],r,p,h=W){this.unread={stdout:new f(this.mark,h),stderr:new f(this.mark,h)},this.child=(0,H.spawn)(t,n,{detached:!0,env:r});let $;this.child.stdin.on("error",()=>{});for(const k of["stdout",
"stderr"])this.child[k].setEncoding("utf8").on("data",N=>this.receive(k,N));this.ended=new Promise(k=>{$=setInterval(()=>{this.send("beat");const[X]=this.requests;X&&--X.patience<0&&k("it stopped answ\
ering")},M).unref(),this.child.on("error",X=>k(X.message));const N=()=>k((0,o.w$)(this.unread.stderr.rest()));this.child.on("close",N),this.child.on("exit",()=>setTimeout(N,200).unref())}).then(k=>{this.
alive=!1,clearInterval($);for(const N of this.requests.splice(0))N.resolve({status:T,stdout:"",stderr:k});return this.disconnect(),k});const C=(0,x.readFileSync)(c.ab+"guard.sh","utf8").replace(/^\s*#.*\n/gm,
"");this.child.stdin.write(`${D(`set -- ${this.mark}
${C}`)}
`),this.send("prelude",p)}run(t,n){return this.ask(`run 0 ${y(n)}`,n,t)}hold(t,n,r){const p=++this.holds;return this.send(`hold ${p} ${y(n)} ${y(r)}`,t),()=>this.ask(`undo ${p}`,n)}async close(){this.
child.stdin.end(),await(0,P.Tu)(this.requests.length>0?0:500,this.ended),this.disconnect()}disconnect(){for(const t of[this.child.stdin,this.child.stdout,this.child.stderr])t.destroy();this.child.unref()}send(t,n=""){
const r=D(n).match(I)??[];this.child.stdin.writable&&this.child.stdin.write(`${r.map(p=>`+${p}
`).join("")}${t}
`)}async ask(t,n,r){return this.alive?(this.send(t,r),new Promise(p=>this.requests.push({resolve:p,patience:y(n)+j}))):{status:T,stdout:"",stderr:await this.ended}}receive(t,n){for(const{output:r,status:p}of this.
unread[t].add(n)){const h=this.requests.find(k=>k[t]===void 0);if(!h)return;h[t]=r;const{stdout:$,stderr:C}=h;$===void 0||C===void 0||(this.requests.shift(),h.resolve({status:p,stdout:$,stderr:C}))}}}
var O=c(48584),R=c(5936);const b=["BatchMode=yes","StrictHostKeyChecking=yes","ConnectTimeout=10","ServerAliveInterval=2","ServerAliveCountMax=4","ClearAllForwardings=yes","RemoteCommand=none"],_=64*1024;
function B(u,t=[]){const{user:n,host:r,port:p}=(0,R.UQ)(u);return["ssh",...t,...n?["-l",n]:[],...p?["-p",String(p)]:[],"--",r]}function J({address:u,as:t,sudo:n,env:r,cwd:p}){const h=[...n?["sudo","-n"]:
[],...E],$={...(0,O.Sw)(r),RUNNER_TRACKING_ID:void 0},C=t!==void 0&&t!=="root",k=t==="script"?_:void 0,N="export LC_ALL=C";if(u!==void 0){const st=B(u,["-T",...b.flatMap(z=>["-o",z])]);return new A([...st,
(0,o.aL)(h)],$,C?"":N,k)}const X=Object.entries($).flatMap(([st,z])=>z!==void 0&&/^[a-z_]\w*$/i.test(st)?[`command export ${st}=${(0,o.hD)(z)} 2>/dev/null`]:[]),rt=`cd ${(0,o.hD)(p)}${t==="script"?" |\
| exit":" 2>/dev/null"}`,dt=C?[...X,rt]:[N,`PATH=$PATH:${(0,o.hD)(r.PATH??"/bin")}`];return new A(h,{PATH:r.PATH},dt.join(`
`),k)}var U=c(80003);const l=(u,t)=>(0,U.eh)(u)||t.includes("@")?"set":(0,L.createHash)("sha256").update(t).digest("hex").slice(0,8),e=["PWD","OLDPWD","PATH","IFS","SHLVL","_"];function s({undo:u,gone:t},n){
const p=[...[...u,t].flatMap(h=>h?.argv??[]).join(`
`).matchAll(/\$\{?([a-z_]\w*)/gi)].map(([,h=""])=>h);return Object.fromEntries(p.flatMap(h=>{const $=Object.hasOwn(n,h)&&!e.includes(h)&&n[h];return $?[[h,l(h,$)]]:[]}))}function a({what:u,variables:t={}},n){
const r=Object.entries(t).flatMap(([p,h])=>{const $=n[p];return $?h==="set"||h===l(p,$)?[]:`${p} has another value`:`${p} is not set`});if(r.length!==0)throw new w.Nj(`Could not remove ${u} on this ma\
chine: its script uses the run's variables, and here ${r.join(" and ")}.`,"Set them as they were in the run, and run `chaos-action stop` again.")}const i=[[/host key verification failed|host identification has changed/i,
"Its host key is unknown or has changed. Check the key's fingerprint and add it to known_hosts."],[/permission denied \(/i,"ssh must work without a prompt: load a key into the agent, or name it in ~/.\
ssh/config."],[/sudo/,"This step needs root: run as root, or allow this user passwordless sudo. A `proxy` fault needs neither."],[/spawn ssh ENOENT/,"Install the OpenSSH client."],[/spawn sh ENOENT/,"\
This fault needs a POSIX shell. Only `proxy` faults and traffic_spike work without one."],[/ssh|connection|timeout/i,"Check that the host is up and that `ssh` reaches it from here.","retryable"],[/stopped answering/,
"Check that the machine is up and not overloaded.","retryable"]],d=[[/forbidden/i,"Grant the Role in docs/kubernetes.md to this user, in this namespace."],[/unauthorized|logged in|provide credentials/i,
"The cluster refused the credentials: renew those in the kubeconfig."],[/unable to connect|connection.* refused|timeout|timed out|no route|EOF|unable to handle|connection reset/i,"Check that the clust\
er's API server is up and can be reached from here.","retryable"],[/no matches for kind|doesn't have a resource type|could not find the requested resource/i,"Install Chaos Mesh in the cluster. Only po\
d_kill works without it."],[/context/i,"Name a context that `kubectl config get-contexts` lists, in target.kubernetes.context."],[/invalid|denied the request|strict decoding|unable to parse/i,"Correct\
 the fault or selector as the message says."]],g=[[/permission denied/i,"Add this user to the docker group, or run as root."],[/cannot connect/i,"Start Docker, or point DOCKER_HOST at its socket.","re\
tryable"]],m=[[/operation not permitted/i,"This needs root with the NET_ADMIN capability, or a `proxy` fault, which needs neither."]],v=137;function K(u){return u==="kubectl"?d:u==="docker"?g:m}function F(u,t,n){
const r=n.status===T,p=n.status===v?"it timed out":`exit status ${n.status}`,h=(0,o.w$)(n.stderr)||(0,o.w$)(n.stdout)||(r?"the connection closed":p),$=r?i:K(t),[,C,k]=$.find(([X])=>X.test(h))??[],N=h.
replace(/^spawn (\S+) ENOENT$/,"$1 is not installed.");return new w.Nj(`${u}: ${N}`,C??"`chaos-action plan` shows the commands: try them by hand.",{kind:k})}const Z=(u,t,n)=>new w.Nj(`Lost the guard o\
n ${u} while it held ${t}${n?`: ${n}`:"."}`,"It was killed, the link to it broke, or this process stalled. Run the experiment again.",{kind:"retryable"}),q={"stress-ng":"stress-ng",tc:"iproute2",ip:"i\
proute2",ss:"iproute2",nft:"nftables",nsenter:"util-linux",setsid:"util-linux"},G=u=>[...new Set(u.flatMap(t=>q[t]??[]))];function at(u,t){const n=G(u).join(" ");return new w.Nj(`${u.join(" and ")} ${u.
length>1?"are":"is"} not installed on ${t}.`,n?`Install it there, for example with \`sudo apt-get install ${n}\`.`:"Install it there and put it on the PATH.")}const tt=2e4,et=1e3,it=3,Q=({undo:u})=>u.
some(({as:t})=>t==="script"),V=u=>u.reduce((t,n)=>t+(n.timeout??tt),0),mt=u=>u.map(t=>`{ ${(0,o.Tg)(t)}
} || exit`).join(`
`),lt=u=>["failed=0",...u.map(t=>`{ ${(0,o.Tg)(t)}
} || failed=$?`),"exit $failed"].join(`
`);function wt(u){const t=lt(u.undo);return u.gone&&!Q(u)?`(${t}) || { ${(0,o.Tg)(u.gone)}
} >/dev/null 2>&1`:t}class gt{address;options;label;guards=new Map;launched=[];answered=(0,S.To)();isRoot;closed=!1;installs=0;scriptLanes={started:0,taken:0};constructor(t,n){this.address=t,this.options=
n,this.label=t??"this machine"}async exec(t){const n=t.as==="script"?"reads":0,r=async()=>(await this.guard(t.as,n)).run((0,o.Tg)(t),V([t]));return this.options.remembers?this.answered(`${this.installs}\
 ${t.as} ${(0,o.Tg)(t)}`,r):r()}async read(t){const n=await this.exec(t);if(n.status===0)return n.stdout;const r=t.as==="kubectl"||t.as==="docker"?t.as:t.argv[0];throw F(`${r==="sh"?"A command":r} fai\
led on ${this.label}`,t.as,n)}async need(t,n){const r=(0,o.sh)(`for tool in ${(0,o.aL)(t)}; do command -v "$tool" >/dev/null || echo "$tool"; done`,n),p=async()=>(await this.read(r)).match(/\S+/g)??[],
h=n==="script"&&this.options.journal?this.scriptLanes.started++:0;await this.guard(n,h);let $=await p();if(G($).length>0&&this.address===void 0&&this.options.install&&(await this.options.install(G($)),
this.installs++,$=await p()),$.length>0)throw at($,this.label)}async hold({what:t,run:n,undo:r,gone:p,patience:h},$){const{journal:C,onLost:k}=this.options;if(!C)throw new Error("a change was made wit\
hout a journal");const N=n[0]?.as,{scriptLanes:X,address:rt}=this,dt=N==="script"?X.taken++%Math.max(1,X.started):0,st=await this.guard(N,dt),z={what:t,address:rt,undo:r,gone:p,patience:h};Q(z)&&rt===
void 0&&(z.variables=s(z,this.options.env)),C.add(z);const ht=st.hold(wt(z),V(r)||tt,$+V(n)),ut=async()=>{let ot=await ht();const vt=()=>Q(z)&&ot.status>0&&ot.status!==v;for(let pt=1;pt<it&&vt();pt++)
await(0,P.v7)(et/4),ot=await ht();await(ot.status===T?this.sweep(z):this.readBack(z,ot)),C.remove(z)},ft=await st.run(mt(n),V(n));if(ft.status!==0)throw await ut(),F(`Could not apply ${t} on ${this.label}`,
N,ft);st.ended.then(ot=>{!this.closed&&C.record.holds.includes(z)&&k?.(Z(this.label,t,ot))});let $t;return()=>$t??=ut()}async sweep(t){const[n]=t.undo;a(t,this.options.env);try{const r=t.gone!==void 0&&
n!==void 0&&(await this.exec(t.gone)).status===0;if(!n||r&&!Q(t))return!1;const p=await this.guard(n.as);return await this.readBack(t,await p.run(lt(t.undo),V(t.undo))),!r}catch(r){throw r instanceof ct||
!(r instanceof w.Nj)?r:this.leftBehind(t,r.message,r.kind)}}async close(){this.closed=!0,await Promise.all(this.launched.map(t=>t.close()))}async readBack(t,n){const{gone:r,patience:p=et}=t;if(Q(t)&&n.
status!==0){const k=(0,o.w$)(n.stderr)||(0,o.w$)(n.stdout),N=n.status===v?"timed out":`exited with status ${n.status}`;throw this.leftBehind(t,`its undo ${N}${k?`: ${k}`:"."}`,"user_fixable")}let h=n;
const $=async()=>(r&&(h=await this.exec(r).catch(k=>({status:T,stdout:"",stderr:k.message}))),h.status===0);if(await(0,P.u4)($,{within:r?p:0,every:p/50}))return;const C=(0,o.w$)(n.status===0?"":n.stderr)||
(0,o.w$)(h.stderr)||(0,o.w$)(h.stdout);throw this.leftBehind(t,C||"it is still there after its undo.",F("",r?.as,h).kind)}leftBehind({what:t,undo:n},r,p){const h=n.map(C=>{const k=C.stdin===void 0?(0,o.
aL)(C.argv):(0,o.Tg)(C),N=C.as==="root"?`sudo ${k}`:k;return this.address!==void 0?`${(0,o.aL)(B(this.address))} ${(0,o.hD)(N)}`:C.as==="script"?`cd ${(0,o.hD)(this.options.cwd)} && ${N}`:N}),$=`Could\
 not remove ${t} on ${this.label}: ${r}`;return new ct($,`Run \`chaos-action stop\`, or remove it by hand:
${h.join(`
`)}`,{kind:p})}async guard(t,n=0){const r=t==="root"&&await this.runsAsRoot()?void 0:t,p=`${r} ${n}`,h=this.guards.get(p),$=await h?.catch(()=>{});if($?.alive)return $;const C=this.guards.get(p);if(C&&
C!==h)return C;const{inTurn:k}=this.options,N=h||!k?this.start(r):k(()=>this.start(r));return this.guards.set(p,N),N}runsAsRoot(){return this.address===void 0?Promise.resolve(process.getuid?.()===0):(this.
isRoot??=this.read({argv:["id","-u"]}).then(t=>t.trim()==="0"),this.isRoot)}async start(t){if(this.closed)throw new w.Nj(`The connection to ${this.label} is closed.`,"Run the experiment again.");const n=J(
{...this.options,address:this.address,as:t,sudo:t==="root"});this.launched.push(n);const r=await n.run(":",tt);if(r.status===0)return n;throw F(t==="root"?`Cannot become root on ${this.label}`:`Cannot\
 reach ${this.label}`,t,r)}}class ct extends w.Nj{}}),44744:((nt,Y,c)=>{c.d(Y,{CQ:()=>U,DG:()=>R,MT:()=>I,bf:()=>O,xx:()=>J,WF:()=>A});var w=c(73024),P=c(48161),S=c(76760),o=c(88343),H=c(961);const L=o.
Ikc({argv:o.YOg(o.YjP()),stdin:o.YjP().optional(),as:o.k5n(["root","docker","kubectl","script"]).optional(),timeout:o.aig().optional()}),x=o.Ikc({undo:o.YOg(L),gone:L.optional(),patience:o.aig().optional()});
var f=c(87206),E=c(19842),T=c(42191);const M=x.extend({what:o.YjP(),address:o.YjP().optional(),variables:o.g1P(o.YjP(),o.YjP()).optional()}),j=o.Ikc({version:o.euz(1),run:o.YjP(),machine:o.YjP(),pid:o.
aig(),born:o.YjP(),started_at:o.YjP(),cwd:o.YjP(),experiment:o.YjP().optional(),locks:o.YOg(o.YjP()),holds:o.YOg(M)});function I(e){const s=e.XDG_STATE_HOME||(0,S.join)(e.HOME||(0,P.homedir)(),".local",
"state");return(0,S.resolve)(e.CHAOS_STATE_DIR||(0,S.join)(s,"chaos-action"),"journal")}const W="/proc/sys/kernel/random/boot_id",D=()=>w.existsSync(W)?w.readFileSync(W,"utf8").trim():"";function y(e){
try{if(process.platform!=="linux")return process.kill(e,0)&&"";const s=w.readFileSync(`/proc/${e}/stat`,"utf8").replace(/.*\) /s,"").split(" ");return s[0]==="Z"?void 0:`${D()}:${s[19]}`}catch{return}}
const A=()=>`${process.pid} ${y(process.pid)??""}`,O=({pid:e,born:s})=>`${e} ${s}`,R=e=>y(e.pid)===e.born;function b({uid:e,mode:s}){if(process.getuid){if(e!==process.getuid())throw new Error("it belo\
ngs to another user");if(s&18)throw new Error("other users can write to it")}}function _(e){const s=w.openSync(e,"r");try{return b(w.fstatSync(s)),w.readFileSync(s,"utf8")}finally{w.closeSync(s)}}const B=(e,s)=>new f.
Nj(`The journal folder ${e} cannot be used: ${(0,f.bD)(s)}.`,`No fault runs without a journal. ${(0,f.B2)(s)??""}Set CHAOS_STATE_DIR to a folder that you, and only you, can write to.`);function J(e,s=()=>{}){
let a;try{b(w.statSync(e)),a=w.readdirSync(e).filter(i=>i.endsWith(".json"))}catch(i){if((0,f.$N)(i)==="ENOENT")return[];throw B(e,i)}return a.flatMap(i=>{try{const d=j.parse(JSON.parse(_((0,S.join)(e,
i))));if(d.machine===(0,P.hostname)())return[d];const g=d.holds.map(({what:v})=>v).join(", ");return g&&s(`The journal ${(0,S.join)(e,i)} is not swept: it lists ${g}, from the host ${d.machine}. If th\
at was this machine, set "machine" in it to the present name and run \`chaos-action stop\`.`),[]}catch(d){if((0,f.$N)(d)==="ENOENT")return[];const m=d instanceof H.G||d instanceof SyntaxError?"this ve\
rsion cannot read it":(0,f.bD)(d);return s(`The journal ${(0,S.join)(e,i)} is not swept: ${m}. Check what it lists, then delete it.`),[]}})}class U{folder;record;stopFile;file;closed=!1;constructor(s,a){
this.folder=s,this.record=a,this.file=(0,S.join)(s,`${a.run}.json`),this.stopFile=(0,S.join)(s,`${a.run}.stop`)}static begin(s,a,i){const d={machine:(0,P.hostname)(),pid:process.pid,born:y(process.pid)??
""},g=new Date().toISOString(),m=new U(s,{version:1,run:a,...d,started_at:g,cwd:i,locks:[],holds:[]});return m.save(),m}async lock(s,a){for(let i=1;!this.closed;i++){Object.assign(this.record,{experiment:s,
locks:a}),this.save();const d=J(this.folder).find(g=>g.run!==this.record.run&&g.locks.some(m=>a.includes(m))&&(R(g)||g.holds.length>0));if(!d)return;if(this.record.locks=[],this.save(),i===3)throw l(d,
a);await(0,E.v7)(Math.random()*100)}}add(s){this.record.holds.push(s);try{this.save()}catch(a){throw this.record.holds.pop(),a}}remove(s){this.record.holds=this.record.holds.filter(a=>a!==s);try{this.
save()}catch{}}close(){this.closed=!0;const s=this.record.holds.length===0,a=[this.stopFile,`${this.file}.${this.record.pid}`,...s?[this.file]:[]];this.changing(()=>a.forEach(i=>w.rmSync(i,{force:!0}))),
!s&&(this.record.born="ended",this.save())}askToStop(){this.changing(()=>w.writeFileSync(this.stopFile,""))}save(){this.changing(()=>{w.mkdirSync(this.folder,{recursive:!0,mode:448}),b(w.statSync(this.
folder)),(0,T.f8)(this.file,JSON.stringify(this.record),384)})}changing(s){try{s()}catch(a){throw B(this.folder,a)}}}function l(e,s){const a=e.locks.find(i=>s.includes(i))??"";if(!R(e)){const i="Run `\
chaos-action stop`: it tries again, and prints the commands to remove it by hand.";return new f.Nj(`Run ${e.run} left a fault on ${a} that could not be removed.`,i)}return new f.Nj(`Another run holds ${a}\
: "${e.experiment}", run ${e.run}, pid ${e.pid}.`,"Wait for it to end, or end it with `chaos-action stop`.",{kind:"retryable",verdict:"blocked"})}})};
