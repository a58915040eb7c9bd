export const id=74,ids=[74],modules={8473:((V,W,l)=>{l.d(W,{SU:()=>_,WY:()=>I,hx:()=>G,yB:()=>P});var r=l(80144);const I=({run:$,undo:d})=>({commands:$.map(r.Tg),undo:d.map(r.Tg)}),P=($,d)=>({...I(d),
apply:async b=>({undo:await $.hold(d,b)})}),G=$=>({plumbing:()=>[],operation:$}),_=$=>$>0?{landed:!0,text:`${$} packets matched`}:{landed:!1,text:"no packet matched: check that the ports and addresses\
 carry traffic during the fault"}}),34071:((V,W,l)=>{l.d(W,{RZ:()=>x,U2:()=>p,Xd:()=>D,r2:()=>L});var r=l(80144),I=l(87206),P=l(84731),G=l(18766),_=l(60504),$=l(8473);const d="chaos-mesh.org",b=2e4,M=P.
_p/2,T=a=>`${a.toLowerCase()}.${d}`,N=({annotations:a})=>a?.[P.bw]?.match(/[^,]+/g)??[],K=a=>a.status?.experiment?.containerRecords??[];function L(a,{kind:i,name:h,namespace:e}){const n=[T(i),h,`--nam\
espace=${e}`,"--ignore-not-found"],s=(0,r.aL)(a.kubectl("get",...n,"--output=name").argv),u=(0,r.hD)("its finalizer is stuck, so Chaos Mesh has not recovered the pods. See `kubectl describe`.");return{
what:`${i} ${e}/${h}`,undo:[a.kubectl("delete",...n,"--wait=false")],gone:(0,r.sh)(`found=$(${s}) || exit; [ -z "$found" ] || { echo ${u} >&2; exit 1; }`,"kubectl"),patience:b}}async function R(a){const i=a.
kubectl("get",`--raw=/apis/${d}/v1alpha1`),{status:h,stdout:e,stderr:n}=await a.host.exec(i);if(n.includes("(NotFound)"))return[];const{resources:s}=JSON.parse(h===0?e:await a.host.read(i));return s.filter(
({name:u})=>/^(?!pod(network|io|http))\w+chaos$/.test(u)).map(({name:u})=>T(u))}async function p(a,i,h){const e=h??await R(a);if(e.length===0)return[];const n=Object.entries(P.Kf).map(B=>B.join("=")),
s=i===void 0?"--all-namespaces":`--namespace=${i}`,u=a.kubectl("get",e.join(),s,`--selector=${n.join()}`,"--output=json"),{status:f,stdout:v,stderr:O}=await a.host.exec(u),U=O.match(/\(Forbidden\)/g)?.
length??0;if(U>=e.length&&i===void 0)return p(a,a.namespace,e);const Z=f===0||U>0&&U<e.length,{items:Y}=JSON.parse(Z?v:await a.host.read(u));return Y.map(B=>({kind:B.kind,name:B.metadata.name,namespace:B.
metadata.namespace,run:B.metadata.labels[P.jQ]??"",pods:N(B.metadata),spent:B.status?.experiment?.desiredPhase==="Stop"&&K(B).every(H=>H.phase==="Not Injected")}))}async function D(a,i,h,e){const n=await p(
{...a,namespace:i}).catch(s=>/forbidden/i.test(s.message)?[]:Promise.reject(s));for(const s of n){const u=s.pods.find(f=>h.includes(f));if(!(!u||s.spent||s.run===e))throw new I.Nj(`Another run holds t\
he pod ${u}: ${s.kind} ${s.name}, from run ${s.run}.`,"Wait for it to end, or end it with `chaos-action stop`.",{kind:"retryable",verdict:"blocked"})}}async function j(a,i){const h=i.flatMap(({metadata:e})=>N(
e));for(const e of new Set(i.map(({metadata:n})=>n.namespace)))await D(a,e,h,i[0]?.metadata.labels[P.jQ])}function g({spec:a}){const{mode:i,selector:h}=a;return Object.entries(i==="all"&&h?.pods||{}).
flatMap(([n,s])=>s.map(u=>`${n}/${u}`))}function S(a,i){const h=K(a);if(h.length===0)return{landed:!1,text:a.status?.conditions?.some(({type:v,status:O})=>v==="Selected"&&O==="False")?"Chaos Mesh sele\
cted no pod":"Chaos Mesh wrote no records"};const e=g(i).find(f=>!h.some(({id:v})=>`${v}/`.startsWith(`${f}/`)));if(e)return{landed:!1,text:`Chaos Mesh did not select the pod ${e}`};const n=h.filter(f=>f.
phase==="Injected").length,s=`${n} of ${(0,G.LS)(h.length,"Chaos Mesh record")} injected`;if(n===h.length){const f=h.map(({id:v})=>v);return{landed:!0,text:`${s}: ${f.slice(0,5).join(", ")}${f.length>
5?", \u2026":""}`}}const u=h.flatMap(f=>f.events??[]).findLast(f=>f.type==="Failed");return{landed:!1,text:u?.message?`${s}: ${u.message}`:s}}async function k(a,i,h){let e;const n=({text:u})=>new I.Nj(
`${a} was not injected within ${(0,G.a3)(M)}: ${u}.`,"Check that Chaos Mesh's controller and daemon are running and may act in this namespace: `kubectl get events` gives their reason.",{verdict:"incon\
clusive"}),s=async()=>(e=await i().then(u=>u.landed?void 0:n(u),I.H_),!e);return await(0,_.u4)(s,{within:M,every:300,signal:h}),h.aborted?void 0:e}const x=async(a,{site:i})=>{const h=i,{host:e}=h,n=(f,...v)=>({
...h.kubectl("create",...v,"--validate=strict","--filename=-"),stdin:f.map(O=>JSON.stringify(O,null,2)).join(`
`)}),s=a.map(({manifest:f})=>f);await e.read(n(s,"--dry-run=server"));for(const{kind:f,metadata:v}of new Map(s.map(O=>[`${O.kind} ${O.metadata.namespace}`,O])).values())await h.may(["get","list","dele\
te"],T(f),v.namespace);let u;return(0,$.hx)(({manifest:f})=>{const{kind:v,metadata:O}=f,U={...L(h,{kind:v,...O}),run:[n([f])]},Z=h.kubectl("get",T(v),O.name,`--namespace=${O.namespace}`,"--ignore-not-\
found","--output=json"),Y=async()=>{const B=await e.read(Z);return B.trim()?S(JSON.parse(B),f):{landed:!1,text:`something else deleted ${U.what}`}};return{...(0,$.WY)(U),async apply(B,H){await(u??=j(h,
s).finally(()=>u=void 0)),H.throwIfAborted();const E=await e.hold(U,B),t=await k(U.what,Y,H);if(!t)return{undo:E,evidence:Y};throw await E(),t}}})}}),98074:((V,W,l)=>{l.d(W,{h5:()=>L,ds:()=>R,nR:()=>N});
var r=l(73024),I=l(34071),P=l(87206),G=l(60504),_=l(20780),$=l(79820),d=l(16561),b=l(15780);async function M(p,D,j){const g={removed:[],errors:[]},S=new b.S(j);for(const k of D){const x=new d.CQ(p,k),
a=new Set(k.holds.map(h=>h.address)),i=async h=>{const e=new $.j(h,{env:j,cwd:k.cwd});for(const n of k.holds.filter(s=>s.address===h).reverse())try{await e.sweep(n)&&g.removed.push(`${n.what} on ${e.label}\
, left by run ${k.run}`),x.remove(n)}catch(s){const{message:u,hint:f,kind:v}=S.hide((0,P.H_)(s).problem),O=`If it is gone and this goes on, delete ${x.file}.`;g.errors.push(new P.Nj(u,`${f}
${O}`,{kind:v}))}await e.close()};await Promise.all([...a].map(i)),(0,d.DG)(k)||x.close()}return g}const T=1e4;async function N(p,D){const j=(0,d.MT)(p),g=(0,d.xx)(j,D).filter(S=>!(0,d.DG)(S));return M(
j,g,p)}async function K(p,D){const{context:j,namespace:g}=p,S=j!==void 0||g!==void 0,k=new $.j(void 0,p);let x;try{return x=await(0,_.D)({context:j,namespace:g},k,p),await D(await(0,I.U2)(x,g),x,k)}catch(a){
if(S)throw a;x&&p.warn(`Could not look for faults in the context ${x.context}. ${(0,P.H_)(a).message}`);return}finally{await k.close()}}async function L(p){const D=(0,d.xx)((0,d.MT)(p.env),p.warn).map(
g=>{const{run:S,pid:k,started_at:x,experiment:a}=g,i=g.holds.map(({what:h,address:e})=>`${h} on ${e??"this machine"}`);return{run:S,live:(0,d.DG)(g),pid:k,started_at:x,experiment:a,holds:i}}),j=await K(
p,(g,{context:S})=>g.map(k=>({...k,context:S})));return{runs:D,resources:j??[]}}async function R(p){const D=(0,d.MT)(p.env),j=(0,d.xx)(D).filter(d.DG),g=j.map(({run:i})=>i);for(const i of j)(0,r.writeFileSync)(
new d.CQ(D,i).stopFile,"");const S=()=>(0,d.xx)(D).filter(i=>g.includes(i.run)&&(0,d.DG)(i));await(0,G.u4)(()=>S().length===0,{within:T});for(const{run:i,pid:h}of S())p.warn(`Run ${i} does not answer,\
 so its faults are removed for it. It keeps its lock until pid ${h} ends.`);const k=(0,d.xx)(D,p.warn).filter(i=>g.includes(i.run)||!(0,d.DG)(i)),x=await M(D,k,p.env),a=i=>x.errors.push((0,P.H_)(i));return await K(
p,(i,h,e)=>Promise.all(i.map(async n=>{const s=(0,I.r2)(h,n);await e.sweep(s).then(()=>x.removed.push(`${s.what} in ${h.context}, from run ${n.run}`),a)}))).catch(a),{...x,stopped:g}}}),60504:((V,W,l)=>{
l.d(W,{Tu:()=>G,Wh:()=>P,u4:()=>I,v7:()=>r});function r(_,$){return new Promise(d=>{if($?.aborted)return d();const b=()=>{clearTimeout(M),$?.removeEventListener("abort",b),d()},M=setTimeout(b,Math.min(
Math.max(0,_),2**31-1));$?.addEventListener("abort",b)})}async function I(_,{within:$,every:d=50,signal:b}){const M=performance.now()+$;for(;!await _();)if(performance.now()>=M||(await r(d,b),b?.aborted))
return!1;return!0}function P(_,$){return new Promise((d,b)=>{const M=()=>b($.reason);$.aborted&&M(),$.addEventListener("abort",M,{once:!0}),_.then(d,b).finally(()=>$.removeEventListener("abort",M))})}
async function G(_,$){const d=new AbortController;try{return await Promise.race([$,r(_,d.signal).then(()=>{})])}finally{d.abort()}}}),20780:((V,W,l)=>{l.d(W,{D:()=>b});var r=l(76760),I=l.n(r),P=l(87206),
G=l(75140);const _="in-cluster";function $(M){const[,T,N="",K]=/^([\d.]+(?:e\d+)?)([mkKMGTP]?)(i?)$/.exec(M??"")??[];if(T===void 0)return;const L=N==="m"?-1:N?"KMGTP".indexOf(N.toUpperCase())+1:0;return Number(
T)*(K?1024:1e3)**L}const d=({metadata:{name:M,namespace:T,uid:N},spec:K,status:L})=>({name:M,namespace:T,uid:N,ready:L?.conditions?.some(R=>R.type==="Ready"&&R.status==="True")??!1,containers:K.containers.
map(({name:R,resources:p})=>({name:R,cores:$(p?.limits?.cpu),memory:$(p?.limits?.memory)}))});async function b(M,T,{env:N,cwd:K}){const L=N.KUBECONFIG?.split(r.delimiter).filter(Boolean)??[],R=L.length>
0?["env",`KUBECONFIG=${L.map(a=>(0,r.resolve)(K,a)).join(r.delimiter)}`]:[],p=(...a)=>({argv:[...R,"kubectl",...a],as:"kubectl"});await T.need(["kubectl"],"kubectl");const D=JSON.parse(await T.read(p(
"config","view","--output=json"))),j=M.context??D["current-context"],g=D.contexts?.find(a=>a.name===j);if(!g&&(j||!N.KUBERNETES_SERVICE_HOST)){const a=(0,G.ZA)(j??"",D.contexts?.map(i=>i.name)??[]);throw new P.
Nj(j?`The kubeconfig has no context "${j}".`:"The kubeconfig has no current context.",`Set KUBECONFIG, and name a context that \`kubectl config get-contexts\` lists.${a}`)}const S=g?.name??_,k=M.namespace??
g?.context.namespace??"default",x=(...a)=>p(...g?[`--context=${S}`]:[],...a);return{kind:"kubernetes",label:`namespace ${k} in ${S}`,locks:[],host:T,context:S,namespace:k,containers:M.containers,pods:[],
kubectl:x,async find(a,i=""){const h=await T.read(x("get","pods",`--namespace=${a}`,`--selector=${i}`,"--output=json")),{items:e}=JSON.parse(h);return e.filter(s=>!s.metadata.deletionTimestamp&&!/Succeeded|Failed/.
test(s.status?.phase??"")).map(s=>({...d(s),selector:i}))},async may(a,i,h){const[e,...n]=i.split("."),s=a.map(O=>({apiVersion:"authorization.k8s.io/v1",kind:"SelfSubjectAccessReview",spec:{resourceAttributes:{
verb:O,resource:e,group:n.join("."),namespace:h}}})),u=await T.read({...x("create","--validate=false","--filename=-","--output=jsonpath={.status.allowed},"),stdin:s.map(O=>JSON.stringify(O)).join(`
`)}),f=a.filter((O,U)=>u.split(",")[U]?.trim()!=="true");if(f.length===0)return;const v=`Forbidden: the user of ${S} may not ${f.join(" or ")} ${i} in the namespace ${h}.`;throw new P.Nj(v,"Grant it t\
he Role in docs/kubernetes.md.")}}}}),79820:((V,W,l)=>{l.d(W,{j:()=>B,Q:()=>H});var r=l(80144),I=l(87206),P=l(60504),G=l(31421),_=l(77598),$=l(73024);const d=["sh","-c",'read -r s; eval "$(printf %b "\
$s")"',"chaos-guard"],b=-1,M=1e3,T=10,N=/.{1,500}/g,K=64*2**20,L=E=>Buffer.from(E).toString("latin1").replace(/[^ -[\]-~]/g,t=>`\\0${t.charCodeAt(0).toString(8).padStart(3,"0")}`),R=E=>Math.ceil(E/1e3);
class p{ended;alive=!0;child;mark=(0,_.randomBytes)(8).toString("hex");requests=[];unread={stdout:"",stderr:""};holds=0;constructor([t="",...o],c,w){this.child=(0,G.spawn)(t,o,{detached:!0,env:c});let y;
this.child.stdin.on("error",()=>{});for(const m of["stdout","stderr"])this.child[m].setEncoding("utf8").on("data",C=>this.receive(m,C));this.ended=new Promise(m=>{y=setInterval(()=>{this.send("beat");
const[C]=this.requests;C&&--C.patience<0&&m("it stopped answering")},M).unref(),this.child.on("error",C=>m(C.message)),this.child.on("close",()=>m((0,r.w$)(this.unread.stderr))),this.child.on("exit",()=>setTimeout(
()=>m((0,r.w$)(this.unread.stderr)),200).unref())}).then(m=>{this.alive=!1,clearInterval(y);for(const C of this.requests.splice(0))C.resolve({status:b,stdout:"",stderr:m});return this.disconnect(),m});
const A=(0,$.readFileSync)(l.ab+"guard.sh","utf8").replace(/^\s*#.*\n/gm,"");this.child.stdin.write(`${L(`set -- ${this.mark}
${A}`)}
`),this.send("prelude",w)}run(t,o){return this.ask(`run 0 ${R(o)}`,o,t)}hold(t,o,c){const w=++this.holds;return this.send(`hold ${w} ${R(o)} ${R(c)}`,t),()=>this.ask(`undo ${w}`,o)}async close(){this.
child.stdin.end(),await(0,P.Tu)(this.requests.length>0?0:500,this.ended),this.disconnect()}disconnect(){for(const t of[this.child.stdin,this.child.stdout,this.child.stderr])t.destroy();this.child.unref()}send(t,o=""){
const c=L(o).match(N)??[];this.child.stdin.writable&&this.child.stdin.write(`${c.map(w=>`+${w}
`).join("")}${t}
`)}async ask(t,o,c){return this.alive?(this.send(t,c),new Promise(w=>this.requests.push({resolve:w,patience:R(o)+T}))):{status:b,stdout:"",stderr:await this.ended}}receive(t,o){const c=(this.unread[t]+
o).slice(-K).split(new RegExp(`
${this.mark} (\\d+)
`));this.unread[t]=c.pop()??"";for(let w=0;w<c.length;w+=2){const y=this.requests.find(C=>C[t]===void 0);if(!y)return;y[t]=c[w];const{stdout:A,stderr:m}=y;A===void 0||m===void 0||(this.requests.shift(),
y.resolve({status:Number(c[w+1]),stdout:A,stderr:m}))}}}var D=l(5936);const j=["BatchMode=yes","StrictHostKeyChecking=yes","ConnectTimeout=10","ServerAliveInterval=2","ServerAliveCountMax=4","ClearAll\
Forwardings=yes","RemoteCommand=none"];function g(E,t=[]){const{user:o,host:c,port:w}=(0,D.UQ)(E);return["ssh",...t,...o?["-l",o]:[],...w?["-p",String(w)]:[],"--",c]}function S({address:E,as:t,sudo:o,
env:c,cwd:w}){const y=[...o?["sudo","-n"]:[],...d],A={...c,RUNNER_TRACKING_ID:void 0,"INPUT_GITHUB-TOKEN":void 0},m=t!==void 0&&t!=="root",C="export LC_ALL=C";if(E!==void 0){const X=g(E,["-T",...j.flatMap(
Q=>["-o",Q])]);return new p([...X,(0,r.aL)(y)],A,m?"":C)}const F=Object.entries(A).flatMap(([X,Q])=>Q!==void 0&&/^[a-z_]\w*$/i.test(X)?[`command export ${X}=${(0,r.hD)(Q)} 2>/dev/null`]:[]),J=`cd ${(0,r.
hD)(w)}${t==="script"?" || exit":" 2>/dev/null"}`,z=m?[...F,J]:[C,`PATH=$PATH:${(0,r.hD)(c.PATH??"/bin")}`];return new p(y,{PATH:c.PATH},z.join(`
`))}const k=[[/host key verification failed|host identification has changed/i,"Its host key is unknown or has changed. Check the key's fingerprint and add it to known_hosts."],[/permission denied \(/i,
"ssh must work without a prompt: load a key into the agent, or name it in ~/.ssh/config."],[/sudo/,"This step needs root: run as root, or allow this user passwordless sudo. A `proxy` fault needs neith\
er."],[/spawn ssh ENOENT/,"Install the OpenSSH client."],[/spawn sh ENOENT/,"This fault needs a POSIX shell. Only `proxy` faults and traffic_spike work without one."],[/ssh|connection|timeout/i,"Check\
 that the host is up and that `ssh` reaches it from here.","retryable"]],x=[[/forbidden/i,"Grant the Role in docs/kubernetes.md to this user, in this namespace."],[/unauthorized|logged in|provide credentials/i,
"The cluster refused the credentials: renew those in the kubeconfig."],[/unable to connect|connection.* refused|timeout|timed out|no route|EOF|unable to handle|connection reset/i,"Check that the clust\
er's API server is up and can be reached from here.","retryable"],[/no matches for kind|doesn't have a resource type|could not find the requested resource/i,"Install Chaos Mesh in the cluster. Only po\
d_kill works without it."],[/context/i,"Name a context that `kubectl config get-contexts` lists, in target.kubernetes.context."],[/invalid|denied the request|strict decoding|unable to parse/i,"Correct\
 the fault or selector as the message says."]],a=[[/permission denied/i,"Add this user to the docker group, or run as root."],[/cannot connect/i,"Start Docker, or point DOCKER_HOST at its socket.","re\
tryable"]],i=[[/operation not permitted/i,"This needs root with the NET_ADMIN capability, or a `proxy` fault, which needs neither."]],h=137;function e(E,t,o){const c=o.status===b,w=o.status===h?"it ti\
med out":`exit status ${o.status}`,y=(0,r.w$)(o.stderr)||(0,r.w$)(o.stdout)||(c?"the connection closed":w),A=c?k:t==="kubectl"?x:t==="docker"?a:i,[,m,C]=A.find(([J])=>J.test(y))??[],F=y.replace(/^spawn (\S+) ENOENT$/,
"$1 is not installed.");return new I.Nj(`${E}: ${F}`,m??"`chaos-action plan` shows the commands: try them by hand.",{kind:C})}const n=(E,t,o)=>new I.Nj(`Lost the guard on ${E} while it held ${t}${o?`:\
 ${o}`:"."}`,"It was killed, the link to it broke, or this process stalled. Run the experiment again.",{kind:"retryable"}),s={"stress-ng":"stress-ng",tc:"iproute2",ip:"iproute2",ss:"iproute2",nft:"nft\
ables",nsenter:"util-linux",setsid:"util-linux"},u=E=>[...new Set(E.flatMap(t=>s[t]??[]))];function f(E,t){const o=u(E).join(" ");return new I.Nj(`${E.join(" and ")} ${E.length>1?"are":"is"} not insta\
lled on ${t}.`,o?`Install it there, for example with \`sudo apt-get install ${o}\`.`:"Install it there and put it on the PATH.")}const v=2e4,O=1e3,U=E=>E.reduce((t,o)=>t+(o.timeout??v),0),Z=E=>E.map(t=>`\
{ ${(0,r.Tg)(t)}
} || exit`).join(`
`),Y=E=>["failed=0",...E.map(t=>`{ ${(0,r.Tg)(t)}
} || failed=$?`),"exit $failed"].join(`
`);class B{address;options;label;guards=new Map;launched=[];isRoot;closed=!1;constructor(t,o){this.address=t,this.options=o,this.label=t??"this machine"}async exec(t){const o=t.as==="script"?"reads":"\
changes";return(await this.guard(t.as,o)).run((0,r.Tg)(t),U([t]))}async read(t){const o=await this.exec(t);if(o.status===0)return o.stdout;const c=t.as==="kubectl"||t.as==="docker"?t.as:t.argv[0];throw e(
`${c==="sh"?"A command":c} failed on ${this.label}`,t.as,o)}async need(t,o){const c=(0,r.sh)(`for tool in ${(0,r.aL)(t)}; do command -v "$tool" >/dev/null || echo "$tool"; done`,o),w=async()=>(await this.
read(c)).match(/\S+/g)??[];await this.guard(o);let y=await w();if(u(y).length>0&&this.address===void 0&&this.options.install&&(await this.options.install(u(y)),y=await w()),y.length>0)throw f(y,this.label)}async hold({
what:t,run:o,undo:c,gone:w,patience:y},A){const{journal:m,onLost:C}=this.options;if(!m)throw new Error("a change was made without a journal");const F=o[0]?.as,J=await this.guard(F),z={what:t,address:this.
address,undo:c,gone:w,patience:y};m.add(z);const X=J.hold(Y(c),U(c)||v,A+U(o)),Q=async()=>{const q=await X();await(q.status===b?this.sweep(z):this.readBack(z,q)),m.remove(z)},tt=await J.run(Z(o),U(o));
if(tt.status!==0)throw await Q(),e(`Could not apply ${t} on ${this.label}`,F,tt);J.ended.then(q=>{!this.closed&&m.record.holds.includes(z)&&C?.(n(this.label,t,q))});let et;return()=>et??=Q()}async sweep(t){
const[o]=t.undo;try{if(!o||t.gone&&(await this.exec(t.gone)).status===0)return!1;const c=await this.guard(o.as);return await this.readBack(t,await c.run(Y(t.undo),U(t.undo))),!0}catch(c){throw c instanceof
I.Nj&&!(c instanceof H)?this.leftBehind(t,c.message,c.kind):c}}async close(){this.closed=!0,await Promise.all(this.launched.map(t=>t.close()))}async readBack(t,o){const{gone:c,patience:w=O}=t;let y=o;
const A=async()=>(c&&(y=await this.exec(c).catch(C=>({status:b,stdout:"",stderr:C.message}))),y.status===0);if(await(0,P.u4)(A,{within:c?w:0,every:w/50}))return;const m=(0,r.w$)(o.status===0?"":o.stderr)||
(0,r.w$)(y.stderr)||(0,r.w$)(y.stdout);throw this.leftBehind(t,m||"it is still there after its undo.",e("",c?.as,y).kind)}leftBehind({what:t,undo:o},c,w){const y=o.map(m=>{const C=m.stdin===void 0?(0,r.
aL)(m.argv):(0,r.Tg)(m),F=m.as==="root"?`sudo ${C}`:C;return this.address!==void 0?`${(0,r.aL)(g(this.address))} ${(0,r.hD)(F)}`:m.as==="script"?`cd ${(0,r.hD)(this.options.cwd)} && ${F}`:F}),A=`Could\
 not remove ${t} on ${this.label}: ${c}`;return new H(A,`Run \`chaos-action stop\`, or remove it by hand:
${y.join(`
`)}`,{kind:w})}async guard(t,o="changes"){const c=t==="root"&&await this.runsAsRoot()?void 0:t,w=`${c} ${o}`,y=this.guards.get(w),A=await y?.catch(()=>{});if(A?.alive)return A;const m=this.guards.get(
w);if(m&&m!==y)return m;const{inTurn:C}=this.options,F=y||!C?this.start(c):C(()=>this.start(c));return this.guards.set(w,F),F}runsAsRoot(){return this.address===void 0?Promise.resolve(process.getuid?.()===
0):this.isRoot??=this.read({argv:["id","-u"]}).then(t=>t.trim()==="0")}async start(t){if(this.closed)throw new I.Nj(`The connection to ${this.label} is closed.`,"Run the experiment again.");const o=S(
{...this.options,address:this.address,as:t,sudo:t==="root"});this.launched.push(o);const c=await o.run(":",v);if(c.status===0)return o;throw e(t==="root"?`Cannot become root on ${this.label}`:`Cannot \
reach ${this.label}`,t,c)}}class H extends I.Nj{}}),16561:((V,W,l)=>{l.d(W,{CQ:()=>i,DG:()=>g,MT:()=>R,xx:()=>a});var r=l(73024),I=l.n(r),P=l(48161),G=l.n(P),_=l(76760),$=l.n(_),d=l(28942),b=l(961),M=l(
80144),T=l(87206),N=l(60504);const K=M.y8.extend({what:d.YjP(),address:d.YjP().optional()}),L=d.Ikc({version:d.euz(1),run:d.YjP(),machine:d.YjP(),pid:d.aig(),born:d.YjP(),started_at:d.YjP(),cwd:d.YjP(),
experiment:d.YjP().optional(),locks:d.YOg(d.YjP()),holds:d.YOg(K)});function R(e){const n=e.XDG_STATE_HOME||(0,_.join)(e.HOME||(0,P.homedir)(),".local","state");return(0,_.resolve)(e.CHAOS_STATE_DIR||
(0,_.join)(n,"chaos-action"),"journal")}const p="/proc/sys/kernel/random/boot_id",D=()=>r.existsSync(p)?r.readFileSync(p,"utf8").trim():"";function j(e){try{if(process.platform!=="linux")return process.
kill(e,0)&&"";const n=r.readFileSync(`/proc/${e}/stat`,"utf8").replace(/.*\) /s,"").split(" ");return n[0]==="Z"?void 0:`${D()}:${n[19]}`}catch{return}}const g=e=>j(e.pid)===e.born;function S({uid:e,mode:n}){
if(process.getuid){if(e!==process.getuid())throw new Error("it belongs to another user");if(n&18)throw new Error("other users can write to it")}}function k(e){const n=r.openSync(e,"r");try{return S(r.
fstatSync(n)),r.readFileSync(n,"utf8")}finally{r.closeSync(n)}}const x=(e,n)=>new T.Nj(`The journal folder ${e} cannot be used: ${(0,T.bD)(n)}.`,"No fault runs without a journal. Set CHAOS_STATE_DIR t\
o a folder that you, and only you, can write to.");function a(e,n=()=>{}){let s;try{S(r.statSync(e)),s=r.readdirSync(e).filter(u=>u.endsWith(".json"))}catch(u){if((0,T.$N)(u)==="ENOENT")return[];throw x(
e,u)}return s.flatMap(u=>{try{const f=L.parse(JSON.parse(k((0,_.join)(e,u))));return f.machine===(0,P.hostname)()?[f]:[]}catch(f){if((0,T.$N)(f)==="ENOENT")return[];const O=f instanceof b.G||f instanceof
SyntaxError?"this version cannot read it":(0,T.bD)(f);return n(`The journal ${(0,_.join)(e,u)} is not swept: ${O}. Check what it lists, then delete it.`),[]}})}class i{folder;record;stopFile;file;closed=!1;constructor(n,s){
this.folder=n,this.record=s,this.file=(0,_.join)(n,`${s.run}.json`),this.stopFile=(0,_.join)(n,`${s.run}.stop`)}static begin(n,s,u){const f={machine:(0,P.hostname)(),pid:process.pid,born:j(process.pid)??
""},v=new Date().toISOString(),O=new i(n,{version:1,run:s,...f,started_at:v,cwd:u,locks:[],holds:[]});return O.save(),O}async lock(n,s){for(let u=1;!this.closed;u++){Object.assign(this.record,{experiment:n,
locks:s}),this.save();const f=a(this.folder).find(v=>v.run!==this.record.run&&v.locks.some(O=>s.includes(O))&&(g(v)||v.holds.length>0));if(!f)return;if(this.record.locks=[],this.save(),u===3)throw h(f,
s);await(0,N.v7)(Math.random()*100)}}add(n){this.record.holds.push(n);try{this.save()}catch(s){throw this.record.holds.pop(),s}}remove(n){this.record.holds=this.record.holds.filter(s=>s!==n);try{this.
save()}catch{}}close(){if(this.closed=!0,r.rmSync(this.stopFile,{force:!0}),r.rmSync(`${this.file}.${this.record.pid}`,{force:!0}),this.record.holds.length===0)return r.rmSync(this.file,{force:!0});this.
record.born="ended",this.save()}save(){try{r.mkdirSync(this.folder,{recursive:!0,mode:448}),S(r.statSync(this.folder));const n=`${this.file}.${process.pid}`;r.writeFileSync(n,JSON.stringify(this.record),
{mode:384}),r.renameSync(n,this.file)}catch(n){throw x(this.folder,n)}}}function h(e,n){const s=e.locks.find(u=>n.includes(u))??"";if(!g(e)){const u="Run `chaos-action stop`: it tries again, and print\
s the commands to remove it by hand.";return new T.Nj(`Run ${e.run} left a fault on ${s} that could not be removed.`,u)}return new T.Nj(`Another run holds ${s}: "${e.experiment}", run ${e.run}, pid ${e.
pid}.`,"Wait for it to end, or end it with `chaos-action stop`.",{kind:"retryable",verdict:"blocked"})}})};
