export const id=964,ids=[964],modules={8473:((nt,Y,c)=>{c.d(Y,{Pk:()=>G,SU:()=>L,WY:()=>x,yB:()=>N,zj:()=>o});var g=c(42090);const x=({run:S,undo:j})=>({commands:S.map(g.Tg),undo:j.map(g.Tg)}),N=(S,j)=>({
...x(j),apply:async U=>({undo:await S.hold(j,U)})}),o=S=>({fixtures:()=>[],operation:S}),G=(S,j,U)=>({state:"on",traffic:S,text:S>0?j:U}),L=S=>G(S,`${S} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),34071:((nt,Y,c)=>{c.d(Y,{RZ:()=>R,U2:()=>v,Xd:()=>M,r2:()=>F});
var g=c(87206),x=c(84731),N=c(19842),o=c(42090),G=c(97104),L=c(8473);class S extends g.Nj{}const j="chaos-mesh.org",U=2e4,K=x._p/2,W=h=>`${h.toLowerCase()}.${j}`,k=({annotations:h})=>h?.[x.bw]?.match(
/[^,]+/g)??[],C=h=>h.status?.experiment?.containerRecords??[];function F(h,{kind:e,name:s,namespace:i}){const a=[W(e),s,`--namespace=${i}`,"--ignore-not-found"],m=(0,o.aL)(h.kubectl("get",...a,'--outp\
ut=jsonpath={.metadata.name}{range .status.experiment.containerRecords[*].events[?(@.type=="Failed")]}{"\\n"}{.message}{end}').argv),p=`kubectl annotate ${a.slice(0,3).join(" ")} chaos-mesh.chaos-mesh\
.org/cleanFinalizer=forced`,$=`found=$(${m}) || exit
[ -n "$found" ] || exit 0
why=$(printf '%s\\n' "$found" | sed 1d | tail -n 1 | cut -c 1-240)
printf 'its finalizer is stuck, so Chaos Mesh has not recovered the pods%s. %s\\n' "\${why:+, and says: $why}" ${(0,o.hD)(`Mend that, or run \`${p}\` and restart the pods.`)} >&2
exit 1`;return{what:`${e} ${i}/${s}`,undo:[h.kubectl("delete",...a,"--wait=false")],gone:(0,o.sh)($,"kubectl"),patience:U}}async function P(h){const e=h.kubectl("get",`--raw=/apis/${j}/v1alpha1`),{status:s,
stdout:i,stderr:a}=await h.host.exec(e);if(a.includes("(NotFound)"))return[];const{resources:d}=JSON.parse(s===0?i:await h.host.read(e));return d.filter(({name:m})=>/^(?!pod(network|io|http))\w+chaos$/.
test(m)).map(({name:m})=>W(m))}async function v(h,e,s){const i=s??await P(h);if(i.length===0)return[];const a=Object.entries(x.Kf).map(H=>H.join("=")),d=e===void 0?"--all-namespaces":`--namespace=${e}`,
m=h.kubectl("get",i.join(),d,`--selector=${a.join()}`,"--output=json"),{status:p,stdout:$,stderr:_}=await h.host.exec(m),B=_.match(/\(Forbidden\)/g)?.length??0;if(B>=i.length&&e===void 0)return v(h,h.
namespace,i);if(B>=i.length){const H="Grant the Role in docs/kubernetes.md to this user, in this namespace.";throw new S(`kubectl failed on ${h.host.label}: ${(0,o.w$)(_)}`,H)}const Z=p===0||B>0,{items:q}=JSON.
parse(Z?$:await h.host.read(m));return q.map(H=>({kind:H.kind,name:H.metadata.name,namespace:H.metadata.namespace,run:H.metadata.labels[x.jQ]??"",pods:k(H.metadata),spent:H.status?.experiment?.desiredPhase===
"Stop"&&C(H).every(ot=>ot.phase==="Not Injected")}))}async function M(h,e,s,i){const a=await v({...h,namespace:e}).catch(d=>d instanceof S?[]:Promise.reject(d));for(const d of a){const m=d.pods.find(p=>s.
includes(p));if(!(!m||d.spent||d.run===i))throw new g.Nj(`Another run holds the pod ${m}: ${d.kind} ${d.name}, from run ${d.run}.`,"Wait for it to end, or end it with `chaos-action stop`.",{kind:"retr\
yable",verdict:"blocked"})}}async function y(h,e){const s=e.flatMap(({metadata:i})=>k(i));for(const i of new Set(e.map(({metadata:a})=>a.namespace)))await M(h,i,s,e[0]?.metadata.labels[x.jQ])}function I({
spec:h}){const{mode:e,selector:s}=h;return Object.entries(e==="all"&&s?.pods||{}).flatMap(([a,d])=>d.map(m=>`${a}/${m}`))}function O(h,e){const s=C(h);if(s.length===0)return{state:"off",text:h.status?.
conditions?.some(({type:$,status:_})=>$==="Selected"&&_==="False")?"Chaos Mesh selected no pod":"Chaos Mesh wrote no records"};const i=I(e).find(p=>!s.some(({id:$})=>`${$}/`.startsWith(`${p}/`)));if(i)
return{state:"off",text:`Chaos Mesh did not select the pod ${i}`};const a=s.filter(p=>p.phase==="Injected").length,d=`${a} of ${(0,G.LS)(s.length,"Chaos Mesh record")} injected`;if(a===s.length){const p=s.
map(({id:$})=>$);return{state:"on",text:`${d}: ${p.slice(0,5).join(", ")}${p.length>5?", \u2026":""}`}}const m=s.flatMap(p=>p.events??[]).findLast(p=>p.type==="Failed");return{state:a>0?"weak":"off",text:m?.
message?`${d}: ${m.message}`:d}}async function D(h,e){const s=[...new Set(e.map(a=>a.replace(/\/.*/,"")))];return(await Promise.all(s.map(a=>h.find(a)))).flat().filter(({namespace:a,name:d})=>e.includes(
`${a}/${d}`))}async function A(h,e,s){const i=C(e).map(({id:a})=>a);for(const a of await D(h,i)){const d=s.find(({uid:p})=>p===a.uid)?.containers??[],m=a.containers.find(({name:p,running:$})=>$&&d.some(
_=>_.name===p&&_.running===$));if(m)return`the container ${m.name} of ${a.name}`}}async function z(h,e,s,i){let a;const d=({text:p})=>new g.Nj(`${h} was not injected within ${(0,G.a3)(s)}: ${p}.`,"Che\
ck that Chaos Mesh's controller and daemon are running and may act in this namespace: `kubectl get events` gives their reason.",{verdict:"inconclusive"}),m=async()=>(a=await e().then(p=>p.state==="on"?
void 0:d(p),g.H_),!a);return await(0,N.u4)(m,{within:s,every:300,signal:i}),i.aborted?void 0:a}const R=async(h,{site:e})=>{const s=e,{host:i}=s,a=($,..._)=>({...s.kubectl("create",..._,"--validate=str\
ict","--filename=-"),stdin:$.map(B=>JSON.stringify(B,null,2)).join(`
`)}),d=h.map(({manifest:$})=>$);await i.read(a(d,"--dry-run=server"));const m=new Map(d.map($=>[`${$.kind} ${$.metadata.namespace}`,$]));for(const{kind:$,metadata:_}of m.values())await s.may(["get","l\
ist","delete"],W($),_.namespace);let p;return(0,L.zj)(({manifest:$,grace:_})=>{const{kind:B,metadata:Z}=$,q={...F(s,{kind:B,...Z}),run:[a([$])]},H=s.kubectl("get",W(B),Z.name,`--namespace=${Z.namespace}`,
"--ignore-not-found","--output=json"),ot=async tt=>{const et=await i.read(H);if(!et.trim())return{state:"lost",text:`something else deleted ${q.what}`};const it=JSON.parse(et),Q=O(it,$),V=tt&&Q.state===
"on"&&await A(s,it,tt);return V?{state:"off",text:`${V} still runs`}:Q};return{...(0,L.WY)(q),async apply(tt,et){p??=y(s,d).finally(()=>p=void 0),await p,et.throwIfAborted();const it=_===void 0?void 0:
await D(s,k(Z)),Q=await i.hold(q,tt+(_??0)),V=await z(q.what,()=>ot(it),K+(_??0),et);if(!V)return{undo:Q,evidence:ot};throw await Q(),V}}})}}),59687:((nt,Y,c)=>{c.d(Y,{K:()=>G});var g=c(34071),x=c(87206),
N=c(20780),o=c(32751);async function G(L,S){const{context:j,namespace:U}=L,K=j!==void 0||U!==void 0,W=new o.j(void 0,L);let k;try{return k=await(0,N.D)({context:j,namespace:U},W,L),await S(await(0,g.U2)(
k,U),k,W)}catch(C){if(K)throw C;k&&L.warn(`Could not look for faults in the context ${k.context}. ${(0,x.H_)(C).message}`);return}finally{await W.close()}}}),17964:((nt,Y,c)=>{c.d(Y,{kc:()=>k,a1:()=>W,
ds:()=>F,nR:()=>C});var g=c(34071),x=c(87206),N=c(19842),o=c(44744),G=c(29373),L=c(32751);async function S(P,v,M){const y={removed:[],errors:[]},I=new G.S(M);for(const O of v){const D=new o.CQ(P,O),A=new Set(
O.holds.map(R=>R.address)),z=async R=>{const h=new L.j(R,{env:M,cwd:O.cwd});for(const e of O.holds.filter(s=>s.address===R).reverse())try{await h.sweep(e)&&y.removed.push(`${e.what} on ${h.label}, lef\
t by run ${O.run}`),D.remove(e)}catch(s){const{message:i,hint:a,kind:d}=I.hide((0,x.H_)(s).problem),m=`If it is gone and this goes on, delete ${D.file}.`;y.errors.push(new x.Nj(i,`${a}
${m}`,{kind:d}))}await h.close()};await Promise.all([...A].map(z));try{(0,o.DG)(O)||D.close()}catch(R){y.errors.push((0,x.H_)(R))}}return y}var j=c(59687);const U=1e4;async function K(P,v,M){const y=(0,o.
MT)(P),I=(0,o.xx)(y).filter(e=>(0,o.DG)(e)&&M(e)),O=I.map(({run:e})=>e),D=[];for(const e of I)try{new o.CQ(y,e).askToStop()}catch(s){D.push((0,x.H_)(s))}const A=()=>(0,o.xx)(y).filter(e=>O.includes(e.
run)&&(0,o.DG)(e));await(0,N.u4)(()=>A().length===0,{within:D.length>0?0:U});for(const{run:e,pid:s}of A())v(`Run ${e} does not answer, so its faults are removed for it. It keeps its lock until pid ${s}\
 ends.`);const z=(0,o.xx)(y,v).filter(e=>O.includes(e.run)||!(0,o.DG)(e)),{removed:R,errors:h}=await S(y,z,P);return{removed:R,errors:[...D,...h],stopped:O}}const W=o.WF,k=(P,v,M)=>K(P,v,y=>(0,o.bf)(y)===
M),C=(P,v)=>K(P,v,()=>!1);async function F(P){const v=await K(P.env,P.warn,()=>!0),M=y=>v.errors.push((0,x.H_)(y));return await(0,j.K)(P,(y,I,O)=>Promise.all(y.map(async D=>{const A=(0,g.r2)(I,D);await O.
sweep(A).then(()=>v.removed.push(`${A.what} in ${I.context}, from run ${D.run}`),M)}))).catch(M),v}}),20780:((nt,Y,c)=>{c.d(Y,{D:()=>W});var g=c(76760),x=c.n(g),N=c(87206),o=c(62607),G=c(58904),L=c(7722);
const S="in-cluster";function j(k){const[,C,F="",P]=/^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(k??"")??[];if(C===void 0)return;const v=F==="m"?-1:["","K","M","G","T","P"].indexOf(F.toUpperCase());return Number(
C)*(P?1024:1e3)**v}const U=k=>k?.state?.running&&`${k.containerID} ${k.restartCount}`,K=({metadata:{name:k,namespace:C,uid:F,labels:P={}},spec:v,status:M})=>({name:k,namespace:C,uid:F,labels:P,grace:(v.
terminationGracePeriodSeconds??30)*1e3,ready:M?.conditions?.some(y=>y.type==="Ready"&&y.status==="True")??!1,containers:v.containers.map(({name:y,resources:I})=>({name:y,cores:j(I?.limits?.cpu),memory:j(
I?.limits?.memory),running:U(M?.containerStatuses?.find(O=>O.name===y))}))});async function W(k,C,{env:F,cwd:P}){const v=F.KUBECONFIG?.split(g.delimiter).filter(Boolean)??[],M=v.length>0?["env",`KUBEC\
ONFIG=${v.map(e=>(0,g.resolve)(P,e)).join(g.delimiter)}`]:[],y=(...e)=>({argv:[...M,"kubectl",...e],as:"kubectl"});await C.need(["kubectl"],"kubectl");const I=JSON.parse(await C.read(y("config","view",
"--output=json"))),O=k.context??I["current-context"],D=I.contexts?.find(e=>e.name===O);if(!D&&(O||!F.KUBERNETES_SERVICE_HOST)){const e=(0,L.ZA)(O??"",I.contexts?.map(s=>s.name)??[]);throw new N.Nj(O?`\
The kubeconfig has no context "${O}".`:"The kubeconfig has no current context.",`Set KUBECONFIG, and name a context that \`kubectl config get-contexts\` lists.${e}`)}const A=D?.name??S,z=k.namespace??
D?.context.namespace??"default",R=(...e)=>y(...D?[`--context=${A}`]:[],...e);async function h(e,s,...i){const a=await C.read(R("get",e,`--namespace=${s}`,...i,"--output=json"));return JSON.parse(a).items}
return{kind:"kubernetes",label:`namespace ${z} in ${A}`,locks:[],host:C,context:A,namespace:z,containers:k.containers,pods:[],kubectl:R,async find(e,s=""){return(await h("pods",e,`--selector=${s}`)).filter(
d=>!d.metadata.deletionTimestamp&&!/Succeeded|Failed/.test(d.status?.phase??"")).map(d=>({...K(d),selector:s}))},services:(0,G.Bj)(async e=>(await h("services",e)).map(({metadata:s,spec:i})=>({name:s.
name,address:i.clusterIPs?.find(a=>(0,o.Ap)(a)===4),selector:i.selector??{}}))),async may(e,s,i){const[a,...d]=s.split("."),m=e.map(B=>({apiVersion:"authorization.k8s.io/v1",kind:"SelfSubjectAccessRev\
iew",spec:{resourceAttributes:{verb:B,resource:a,group:d.join("."),namespace:i}}})),p=await C.read({...R("create","--validate=false","--filename=-","--output=jsonpath={.status.allowed},"),stdin:m.map(
B=>JSON.stringify(B)).join(`
`)}),$=e.filter((B,Z)=>p.split(",")[Z]?.trim()!=="true");if($.length===0)return;const _=`Forbidden: the user of ${A} may not ${$.join(" or ")} ${s} in the namespace ${i}.`;throw new N.Nj(_,"Grant it t\
he Role in docs/kubernetes.md.")}}}}),32751:((nt,Y,c)=>{c.d(Y,{j:()=>wt,Q:()=>ct});var g=c(87206),x=c(19842),N=c(58904),o=c(42090),G=c(31421),L=c(77598),S=c(73024);class j{mark;kept;pieces=[];size=0;undecided="";ending;constructor(t,n){
this.mark=t,this.kept=n,this.ending=new RegExp(`
${t} (\\d+)
`)}add(t){const n=(this.undecided+t).split(this.ending),r=n.pop()??"",f=[];for(let w=0;w<n.length;w+=2)f.push({output:this.pieces.join("")+n[w],status:Number(n[w+1])}),this.pieces=[],this.size=0;const l=Math.
max(0,r.length-this.mark.length-6);for(this.undecided=r.slice(l),this.pieces.push(r.slice(0,l)),this.size+=l;this.size-(this.pieces[0]?.length??0)>this.kept;){const w=this.pieces.shift()??"";this.size-=
w.length}return f}rest(){return this.pieces.join("")+this.undecided}}const U=["sh","-c",'read -r s; eval "$(printf %b "$s")"',"chaos-guard"],K=-1,W=1e3,k=10,C=/.{1,500}/g,F=64*2**20,P=u=>Buffer.from(u).
toString("latin1").replace(/[^ -[\]-~]/g,t=>`\\0${t.charCodeAt(0).toString(8).padStart(3,"0")}`),v=u=>Math.ceil(u/1e3);class M{ended;alive=!0;child;mark=(0,L.randomBytes)(8).toString("hex");requests=[];unread;holds=0;constructor([
t="",...n],r,f,l=F){this.unread={stdout:new j(this.mark,l),stderr:new j(this.mark,l)},this.child=(0,G.spawn)(t,n,{detached:!0,env:r});let w;this.child.stdin.on("error",()=>{});for(const E of["stdout",
"stderr"])this.child[E].setEncoding("utf8").on("data",b=>this.receive(E,b));this.ended=new Promise(E=>{w=setInterval(()=>{this.send("beat");const[X]=this.requests;X&&--X.patience<0&&E("it stopped answ\
ering")},W).unref(),this.child.on("error",X=>E(X.message));const b=()=>E((0,o.w$)(this.unread.stderr.rest()));this.child.on("close",b),this.child.on("exit",()=>setTimeout(b,200).unref())}).then(E=>{this.
alive=!1,clearInterval(w);for(const b of this.requests.splice(0))b.resolve({status:K,stdout:"",stderr:E});return this.disconnect(),E});const T=(0,S.readFileSync)(c.ab+"guard.sh","utf8").replace(/^\s*#.*\n/gm,
"");this.child.stdin.write(`${P(`set -- ${this.mark}
${T}`)}
`),this.send("prelude",f)}run(t,n){return this.ask(`run 0 ${v(n)}`,n,t)}hold(t,n,r){const f=++this.holds;return this.send(`hold ${f} ${v(n)} ${v(r)}`,t),()=>this.ask(`undo ${f}`,n)}async close(){this.
child.stdin.end(),await(0,x.Tu)(this.requests.length>0?0:500,this.ended),this.disconnect()}disconnect(){for(const t of[this.child.stdin,this.child.stdout,this.child.stderr])t.destroy();this.child.unref()}send(t,n=""){
const r=P(n).match(C)??[];this.child.stdin.writable&&this.child.stdin.write(`${r.map(f=>`+${f}
`).join("")}${t}
`)}async ask(t,n,r){return this.alive?(this.send(t,r),new Promise(f=>this.requests.push({resolve:f,patience:v(n)+k}))):{status:K,stdout:"",stderr:await this.ended}}receive(t,n){for(const{output:r,status:f}of this.
unread[t].add(n)){const l=this.requests.find(E=>E[t]===void 0);if(!l)return;l[t]=r;const{stdout:w,stderr:T}=l;w===void 0||T===void 0||(this.requests.shift(),l.resolve({status:f,stdout:w,stderr:T}))}}}
var y=c(48584),I=c(5936);const O=["BatchMode=yes","StrictHostKeyChecking=yes","ConnectTimeout=10","ServerAliveInterval=2","ServerAliveCountMax=4","ClearAllForwardings=yes","RemoteCommand=none"],D=64*1024;
function A(u,t=[]){const{user:n,host:r,port:f}=(0,I.UQ)(u);return["ssh",...t,...n?["-l",n]:[],...f?["-p",String(f)]:[],"--",r]}function z({address:u,as:t,sudo:n,env:r,cwd:f}){const l=[...n?["sudo","-n"]:
[],...U],w={...(0,y.Sw)(r),RUNNER_TRACKING_ID:void 0},T=t!==void 0&&t!=="root",E=t==="script"?D:void 0,b="export LC_ALL=C";if(u!==void 0){const at=A(u,["-T",...O.flatMap(J=>["-o",J])]);return new M([...at,
(0,o.aL)(l)],w,T?"":b,E)}const X=(0,o.v1)(w),rt=`cd ${(0,o.hD)(f)}${t==="script"?" || exit":" 2>/dev/null"}`,dt=T?[...X,rt]:[b,`PATH=$PATH:${(0,o.hD)(r.PATH??"/bin")}`];return new M(l,{PATH:r.PATH},dt.
join(`
`),E)}var R=c(80003);const h=(u,t)=>(0,R.eh)(u)||t.includes("@")?"set":(0,L.createHash)("sha256").update(t).digest("hex").slice(0,8),e=["PWD","OLDPWD","PATH","IFS","SHLVL","_"];function s({undo:u,gone:t},n){
const f=[...[...u,t].flatMap(l=>l?.argv??[]).join(`
`).matchAll(/\$\{?([a-z_]\w*)/gi)].map(([,l=""])=>l);return Object.fromEntries(f.flatMap(l=>{const w=Object.hasOwn(n,l)&&!e.includes(l)&&n[l];return w?[[l,h(l,w)]]:[]}))}function i({what:u,variables:t={}},n){
const r=Object.entries(t).flatMap(([f,l])=>{const w=n[f];return w?l==="set"||l===h(f,w)?[]:`${f} has another value`:`${f} is not set`});if(r.length!==0)throw new g.Nj(`Could not remove ${u} on this ma\
chine: its script uses the run's variables, and here ${r.join(" and ")}.`,"Set them as they were in the run, and run `chaos-action stop` again.")}const a=[[/host key verification failed|host identification has changed/i,
"Its host key is unknown or has changed. Check the key's fingerprint and add it to known_hosts."],[/permission denied \(/i,"ssh must work without a prompt: load a key into the agent, or name it in ~/.\
ssh/config."],[/sudo/,"This step needs root: run as root, or allow this user passwordless sudo. A `proxy` fault needs neither."],[/spawn ssh ENOENT/,"Install the OpenSSH client."],[/spawn sh ENOENT/,"\
This fault needs a POSIX shell. Only `proxy` faults and traffic_spike work without one."],[/ssh|connection|timeout/i,"Check that the host is up and that `ssh` reaches it from here.","retryable"],[/stopped answering/,
"Check that the machine is up and not overloaded.","retryable"]],d=[[/forbidden/i,"Grant the Role in docs/kubernetes.md to this user, in this namespace."],[/unauthorized|logged in|provide credentials/i,
"The cluster refused the credentials: renew those in the kubeconfig."],[/unable to connect|connection.* refused|timeout|timed out|no route|EOF|unable to handle|connection reset/i,"Check that the clust\
er's API server is up and can be reached from here.","retryable"],[/no matches for kind|doesn't have a resource type|could not find the requested resource/i,"Install Chaos Mesh in the cluster. Only po\
d_kill works without it."],[/context/i,"Name a context that `kubectl config get-contexts` lists, in target.kubernetes.context."],[/invalid|denied the request|strict decoding|unable to parse/i,"Correct\
 the fault or selector as the message says."]],m=[[/permission denied/i,"Add this user to the docker group, or run as root."],[/cannot connect/i,"Start Docker, or point DOCKER_HOST at its socket.","re\
tryable"]],p=[[/operation not permitted/i,"This needs root with the NET_ADMIN capability, or a `proxy` fault, which needs neither."]],$=137;function _(u){return u==="kubectl"?d:u==="docker"?m:p}function B(u,t,n){
const r=n.status===K,f=n.status===$?"it timed out":`exit status ${n.status}`,l=(0,o.w$)(n.stderr)||(0,o.w$)(n.stdout)||(r?"the connection closed":f),w=r?a:_(t),[,T,E]=w.find(([X])=>X.test(l))??[],b=l.
replace(/^spawn (\S+) ENOENT$/,"$1 is not installed.");return new g.Nj(`${u}: ${b}`,T??"`chaos-action plan` shows the commands: try them by hand.",{kind:E})}const Z=(u,t,n)=>new g.Nj(`Lost the guard o\
n ${u} while it held ${t}${n?`: ${n}`:"."}`,"It was killed, the link to it broke, or this process stalled. Run the experiment again.",{kind:"retryable"}),q={"stress-ng":"stress-ng",tc:"iproute2",ip:"i\
proute2",ss:"iproute2",nft:"nftables",nsenter:"util-linux",setsid:"util-linux"},H=u=>[...new Set(u.flatMap(t=>q[t]??[]))];function ot(u,t){const n=H(u).join(" ");return new g.Nj(`${u.join(" and ")} ${u.
length>1?"are":"is"} not installed on ${t}.`,n?`Install it there, for example with \`sudo apt-get install ${n}\`.`:"Install it there and put it on the PATH.")}const tt=2e4,et=1e3,it=3,Q=({undo:u})=>u.
some(({as:t})=>t==="script"),V=u=>u.reduce((t,n)=>t+(n.timeout??tt),0),mt=u=>u.map(t=>`{ ${(0,o.Tg)(t)}
} || exit`).join(`
`),ht=u=>["failed=0",...u.map(t=>`{ ${(0,o.Tg)(t)}
} || failed=$?`),"exit $failed"].join(`
`);function gt(u){const t=ht(u.undo);return u.gone&&!Q(u)?`(${t}) || { ${(0,o.Tg)(u.gone)}
} >/dev/null 2>&1`:t}class wt{address;options;label;guards=new Map;launched=[];answered=(0,N.To)();isRoot;closed=!1;installs=0;scriptLanes={started:0,taken:0};constructor(t,n){this.address=t,this.options=
n,this.label=t??"this machine"}async exec(t){const n=t.as==="script"?"reads":0,r=async()=>(await this.guard(t.as,n)).run((0,o.Tg)(t),V([t]));return this.options.remembers?this.answered(`${this.installs}\
 ${t.as} ${(0,o.Tg)(t)}`,r):r()}async read(t){const n=await this.exec(t);if(n.status===0)return n.stdout;const r=t.as==="kubectl"||t.as==="docker"?t.as:t.argv[0];throw B(`${r==="sh"?"A command":r} fai\
led on ${this.label}`,t.as,n)}async need(t,n){const r=(0,o.sh)(`for tool in ${(0,o.aL)(t)}; do command -v "$tool" >/dev/null || echo "$tool"; done`,n),f=async()=>(await this.read(r)).match(/\S+/g)??[],
l=n==="script"&&this.options.journal?this.scriptLanes.started++:0;await this.guard(n,l);let w=await f();if(H(w).length>0&&this.address===void 0&&this.options.install&&(await this.options.install(H(w)),
this.installs++,w=await f()),w.length>0)throw ot(w,this.label)}async hold({what:t,run:n,undo:r,gone:f,patience:l},w){const{journal:T,onLost:E}=this.options;if(!T)throw new Error("a change was made wit\
hout a journal");const b=n[0]?.as,{scriptLanes:X,address:rt}=this,dt=b==="script"?X.taken++%Math.max(1,X.started):0,at=await this.guard(b,dt),J={what:t,address:rt,undo:r,gone:f,patience:l};Q(J)&&rt===
void 0&&(J.variables=s(J,this.options.env)),T.add(J);const lt=at.hold(gt(J),V(r)||tt,w+V(n)),ut=async()=>{let st=await lt();const vt=()=>Q(J)&&st.status>0&&st.status!==$;for(let pt=1;pt<it&&vt();pt++)
await(0,x.v7)(et/4),st=await lt();await(st.status===K?this.sweep(J):this.readBack(J,st)),T.remove(J)},ft=await at.run(mt(n),V(n));if(ft.status!==0)throw await ut(),B(`Could not apply ${t} on ${this.label}`,
b,ft);at.ended.then(st=>{!this.closed&&T.record.holds.includes(J)&&E?.(Z(this.label,t,st))});let $t;return()=>$t??=ut()}async sweep(t){const[n]=t.undo;i(t,this.options.env);try{const r=t.gone!==void 0&&
n!==void 0&&(await this.exec(t.gone)).status===0;if(!n||r&&!Q(t))return!1;const f=await this.guard(n.as);return await this.readBack(t,await f.run(ht(t.undo),V(t.undo))),!r}catch(r){throw r instanceof ct||
!(r instanceof g.Nj)?r:this.leftBehind(t,r.message,r.kind)}}async close(){this.closed=!0,await Promise.all(this.launched.map(t=>t.close()))}async readBack(t,n){const{gone:r,patience:f=et}=t;if(Q(t)&&n.
status!==0){const E=(0,o.w$)(n.stderr)||(0,o.w$)(n.stdout),b=n.status===$?"timed out":`exited with status ${n.status}`;throw this.leftBehind(t,`its undo ${b}${E?`: ${E}`:"."}`,"user_fixable")}let l=n;
const w=async()=>(r&&(l=await this.exec(r).catch(E=>({status:K,stdout:"",stderr:E.message}))),l.status===0);if(await(0,x.u4)(w,{within:r?f:0,every:f/50}))return;const T=(0,o.w$)(n.status===0?"":n.stderr)||
(0,o.w$)(l.stderr)||(0,o.w$)(l.stdout);throw this.leftBehind(t,T||"it is still there after its undo.",B("",r?.as,l).kind)}leftBehind({what:t,undo:n},r,f){const l=n.map(T=>{const E=T.stdin===void 0?(0,o.
aL)(T.argv):(0,o.Tg)(T),b=T.as==="root"?`sudo ${E}`:E;return this.address!==void 0?`${(0,o.aL)(A(this.address))} ${(0,o.hD)(b)}`:T.as==="script"?`cd ${(0,o.hD)(this.options.cwd)} && ${b}`:b}),w=`Could\
 not remove ${t} on ${this.label}: ${r}`;return new ct(w,`Run \`chaos-action stop\`, or remove it by hand:
${l.join(`
`)}`,{kind:f})}async guard(t,n=0){const r=t==="root"&&await this.runsAsRoot()?void 0:t,f=`${r} ${n}`,l=this.guards.get(f),w=await l?.catch(()=>{});if(w?.alive)return w;const T=this.guards.get(f);if(T&&
T!==l)return T;const{inTurn:E}=this.options,b=l||!E?this.start(r):E(()=>this.start(r));return this.guards.set(f,b),b}runsAsRoot(){return this.address===void 0?Promise.resolve(process.getuid?.()===0):(this.
isRoot??=this.read({argv:["id","-u"]}).then(t=>t.trim()==="0"),this.isRoot)}async start(t){if(this.closed)throw new g.Nj(`The connection to ${this.label} is closed.`,"Run the experiment again.");const n=z(
{...this.options,address:this.address,as:t,sudo:t==="root"});this.launched.push(n);const r=await n.run(":",tt);if(r.status===0)return n;throw B(t==="root"?`Cannot become root on ${this.label}`:`Cannot\
 reach ${this.label}`,t,r)}}class ct extends g.Nj{}}),44744:((nt,Y,c)=>{c.d(Y,{CQ:()=>R,DG:()=>I,MT:()=>C,bf:()=>y,xx:()=>z,WF:()=>M});var g=c(73024),x=c(48161),N=c(76760),o=c(88343),G=c(961);const L=o.
Ikc({argv:o.YOg(o.YjP()),stdin:o.YjP().optional(),as:o.k5n(["root","docker","kubectl","script"]).optional(),timeout:o.aig().optional()}),S=o.Ikc({undo:o.YOg(L),gone:L.optional(),patience:o.aig().optional()});
var j=c(87206),U=c(19842),K=c(42191);const W=S.extend({what:o.YjP(),address:o.YjP().optional(),variables:o.g1P(o.YjP(),o.YjP()).optional()}),k=o.Ikc({version:o.euz(1),run:o.YjP(),machine:o.YjP(),pid:o.
aig(),born:o.YjP(),started_at:o.YjP(),cwd:o.YjP(),experiment:o.YjP().optional(),locks:o.YOg(o.YjP()),holds:o.YOg(W)});function C(e){const s=e.XDG_STATE_HOME||(0,N.join)(e.HOME||(0,x.homedir)(),".local",
"state");return(0,N.resolve)(e.CHAOS_STATE_DIR||(0,N.join)(s,"chaos-action"),"journal")}const F="/proc/sys/kernel/random/boot_id",P=()=>g.existsSync(F)?g.readFileSync(F,"utf8").trim():"";function v(e){
try{if(process.platform!=="linux")return process.kill(e,0)&&"";const s=g.readFileSync(`/proc/${e}/stat`,"utf8").replace(/.*\) /s,"").split(" ");return s[0]==="Z"?void 0:`${P()}:${s[19]}`}catch{return}}
const M=()=>`${process.pid} ${v(process.pid)??""}`,y=({pid:e,born:s})=>`${e} ${s}`,I=e=>v(e.pid)===e.born;function O({uid:e,mode:s}){if(process.getuid){if(e!==process.getuid())throw new Error("it belo\
ngs to another user");if(s&18)throw new Error("other users can write to it")}}function D(e){const s=g.openSync(e,"r");try{return O(g.fstatSync(s)),g.readFileSync(s,"utf8")}finally{g.closeSync(s)}}const A=(e,s)=>new j.
Nj(`The journal folder ${e} cannot be used: ${(0,j.bD)(s)}.`,`No fault runs without a journal. ${(0,j.B2)(s)??""}Set CHAOS_STATE_DIR to a folder that you, and only you, can write to.`);function z(e,s=()=>{}){
let i;try{O(g.statSync(e)),i=g.readdirSync(e).filter(a=>a.endsWith(".json"))}catch(a){if((0,j.$N)(a)==="ENOENT")return[];throw A(e,a)}return i.flatMap(a=>{try{const d=k.parse(JSON.parse(D((0,N.join)(e,
a))));if(d.machine===(0,x.hostname)())return[d];const m=d.holds.map(({what:$})=>$).join(", ");return m&&s(`The journal ${(0,N.join)(e,a)} is not swept: it lists ${m}, from the host ${d.machine}. If th\
at was this machine, set "machine" in it to the present name and run \`chaos-action stop\`.`),[]}catch(d){if((0,j.$N)(d)==="ENOENT")return[];const p=d instanceof G.G||d instanceof SyntaxError?"this ve\
rsion cannot read it":(0,j.bD)(d);return s(`The journal ${(0,N.join)(e,a)} is not swept: ${p}. Check what it lists, then delete it.`),[]}})}class R{folder;record;stopFile;file;closed=!1;constructor(s,i){
this.folder=s,this.record=i,this.file=(0,N.join)(s,`${i.run}.json`),this.stopFile=(0,N.join)(s,`${i.run}.stop`)}static begin(s,i,a){const d={machine:(0,x.hostname)(),pid:process.pid,born:v(process.pid)??
""},m=new Date().toISOString(),p=new R(s,{version:1,run:i,...d,started_at:m,cwd:a,locks:[],holds:[]});return p.save(),p}async lock(s,i){for(let a=1;!this.closed;a++){Object.assign(this.record,{experiment:s,
locks:i}),this.save();const d=z(this.folder).find(m=>m.run!==this.record.run&&m.locks.some(p=>i.includes(p))&&(I(m)||m.holds.length>0));if(!d)return;if(this.record.locks=[],this.save(),a===3)throw h(d,
i);await(0,U.v7)(Math.random()*100)}}add(s){this.record.holds.push(s);try{this.save()}catch(i){throw this.record.holds.pop(),i}}remove(s){this.record.holds=this.record.holds.filter(i=>i!==s);try{this.
save()}catch{}}close(){this.closed=!0;const s=this.record.holds.length===0,i=[this.stopFile,`${this.file}.${this.record.pid}`,...s?[this.file]:[]];this.changing(()=>i.forEach(a=>g.rmSync(a,{force:!0}))),
!s&&(this.record.born="ended",this.save())}askToStop(){this.changing(()=>g.writeFileSync(this.stopFile,""))}save(){this.changing(()=>{g.mkdirSync(this.folder,{recursive:!0,mode:448}),O(g.statSync(this.
folder)),(0,K.f8)(this.file,JSON.stringify(this.record),384)})}changing(s){try{s()}catch(i){throw A(this.folder,i)}}}function h(e,s){const i=e.locks.find(a=>s.includes(a))??"";if(!I(e)){const a="Run `\
chaos-action stop`: it tries again, and prints the commands to remove it by hand.";return new j.Nj(`Run ${e.run} left a fault on ${i} that could not be removed.`,a)}return new j.Nj(`Another run holds ${i}\
: "${e.experiment}", run ${e.run}, pid ${e.pid}.`,"Wait for it to end, or end it with `chaos-action stop`.",{kind:"retryable",verdict:"blocked"})}})};
