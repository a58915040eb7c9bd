export const id=581,ids=[581],modules={60776:((U,A,o)=>{o.d(A,{W:()=>w});const w=(g,{experiment:R=[],tags:v,only:u})=>({experiments:[...g,...R],tags:v,only:u})}),94175:((U,A,o)=>{o.r(A),o.d(A,{merge:()=>r,
run:()=>O,runAndShow:()=>p});var w=o(76760),g=o.n(w),R=o(14179),v=o(33487),u=o(32943),I=o(65655),c=o(72173),m=o(60776),h=o(71028);async function p(e,t){const{env:s,stdin:n,stdout:E,stderr:y}=process,{
result:D,shown:a,folder:d}=await(0,R.o)(e,{cwd:process.cwd(),env:s,signal:(0,c.y)(),emit:(0,h.showEvents)(t.json?y:E),workflow:(0,v.g)(s,s.GITHUB_TOKEN||s.GH_TOKEN),ask:n.isTTY&&y.isTTY?h.ask:void 0});
return t.json?(0,h.printJson)(D):((0,h.print)((0,I.gM)(a,{color:(0,h.hasColor)(E)})),(t.report||D.experiments.some(({phases:i})=>i.length>0))&&(0,h.print)(`Report: ${(0,I.pj)((0,w.join)(t.reportDir,(0,w.
relative)(t.reportDir,d),"report.html"))}`)),D}async function O(e,t,s){return(0,u.I)(await p({...s,...(0,m.W)(t,s),mode:e},s),s.allow)}async function r(e,t){return(0,u.I)(await p({...t,experiments:[],
merge:e,mode:"plan"},t),t.allow)}}),71028:((U,A,o)=>{o.r(A),o.d(A,{ask:()=>e,hasColor:()=>h,print:()=>I,printFailure:()=>O,printJson:()=>c,printProblems:()=>p,showEvents:()=>r,warn:()=>m});var w=o(87206),
g=o(47088),R=o(18991),v=o(65655);const u="\r\x1B[K",I=t=>{process.stdout.write(`${t}
`)},c=t=>I(JSON.stringify(t,null,2)),m=t=>{process.stderr.write(`Warning: ${(0,v.pj)(t)}
`)},h=t=>t.isTTY&&t.hasColors();function p(t){for(const s of t)process.stderr.write(`${(0,v.yM)(s)}
`)}function O(t,s=!1){const n=(0,w.H_)(t);return s?c({verdict:n.verdict,errors:(0,w.GW)(n)}):p((0,w.GW)(n)),g.ai[n.verdict]}function r(t){const s=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",n=(0,R.
O)(h(t),Date.now);return E=>{if(s&&(E.type==="progress"||E.type==="phase")){const D=(0,R.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void t.write(u+D.slice(0,(t.columns||
80)-1))}const y=n(E);s&&t.write(u),y!==void 0&&(E.type==="warning"?process.stderr:t).write(`${y}
`)}}async function e(t){const{createInterface:s}=await Promise.resolve().then(o.t.bind(o,80481,23)),n=s({input:process.stdin,output:process.stderr});n.on("SIGINT",()=>(n.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(y=>{n.on("close",()=>y("")).question(`${(0,v.pj)(t)} [y/N] `,y)});return n.close(),/^y(es)?$/i.test(E.trim())}}),28943:((U,A,o)=>{o.d(A,{IV:()=>u,Ng:()=>h,Oz:()=>O,
Q9:()=>v,WE:()=>p,c2:()=>I});var w=o(58500),g=o.n(w),R=o(87206);const v=1e4,u="Set the `github-token` input to `${{ github.token }}`.",I=r=>r.response?r.status:void 0;function c(r,e={}){if(!(r!==403&&
r!==429))return e["retry-after"]?Number(e["retry-after"])*1e3:e["x-ratelimit-remaining"]==="0"?Number(e["x-ratelimit-reset"])*1e3-Date.now():r===429?6e4:void 0}async function m(r,e,t){const s=AbortSignal.
timeout(v);try{const n=await r(e,{...t,signal:s}),E=await n.arrayBuffer();return new Response(E.byteLength>0?E:null,{status:n.status,headers:[...n.headers]})}catch(n){throw s.aborted?new DOMException(
`no answer in ${v/1e3}s`,"AbortError"):n}}async function h({env:r},e,t=6e4){const[{getOctokit:s},{defaults:n},{retry:E}]=await Promise.all([Promise.all([o.e(752),o.e(282),o.e(351)]).then(o.bind(o,61351)),
Promise.all([o.e(752),o.e(282)]).then(o.bind(o,48282)),o.e(735).then(o.bind(o,49735))]),y=r.GITHUB_API_URL||"https://api.github.com",D=y===n.baseUrl?n.request?.fetch:fetch;async function a(i,l){const _=await m(
D,i,l),f=c(_.status,Object.fromEntries(_.headers));return f!==void 0&&f<=t?(await(0,w.setTimeout)(Math.max(f,0)),m(D,i,l)):_}return s(e,{baseUrl:y,request:{fetch:a},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},E)}function p(r,e,t){if(r instanceof R.Nj)return r;const s=I(r),n=(y,D,a)=>new R.Nj(`Could not ${e}: ${y}.`,D,{kind:a,verdict:"blocked"});if(s===void 0){
const y=(0,R.bD)(r).replace(/".*"|\S+@\S+/gs,"***");return n(`GitHub did not answer (${y})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(c(s,r.response?.headers)!==
void 0)return n("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const E=`GitHub answered ${s}`;return s===401?n(E,`The token is wrong or has expired. ${u}`,"user\
_fixable"):s===403||s===404?n(E,`Add \`${t}\` to the job's \`permissions\`.`,"user_fixable"):s>=500?n(E,"Run it again when GitHub has recovered.","retryable"):n(E,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const O=(r,e)=>t=>{throw p(t,r,e)}}),63644:((U,A,o)=>{o.d(A,{B:()=>I,c:()=>u});var w=o(73024),g=o.n(w),R=o(58904);function v(c){try{return{...JSON.parse(
(0,w.readFileSync)(c??"","utf8"))}}catch{return{}}}const u=(0,R.Bj)(c=>{const[m="",h=""]=(c.GITHUB_REPOSITORY??"").split("/");return{env:c,repository:{owner:m,repo:h},event:c.GITHUB_EVENT_NAME??"",payload:v(
c.GITHUB_EVENT_PATH)}}),I=({env:c},m)=>m?.full_name?.toLowerCase()!==(c.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((U,A,o)=>{o.d(A,{DQ:()=>R,_f:()=>c,iF:()=>u});var w=o(58904),g=o(28943);const R=async(m,h,p)=>(await m.
rest.pulls.get({...h.repository,pull_number:p})).data,v=(0,w.To)(),u=(m,h,p)=>v(h,()=>R(m,h,p)).then(({head:O})=>O,(0,g.Oz)(`read pull request #${p}`,"pull-requests: read"));async function I(m,h,p){if(!p)
return;const{data:O}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...h.repository,commit_sha:p,per_page:100}).catch((0,g.Oz)("find this commit's pull request","pull-requests: read")),r=O.filter(
t=>t.state==="open"),e=r.find(({head:t})=>t.sha===p)??r[0]??O.find(({merged_at:t})=>t);return e&&{number:e.number,sha:p}}async function c(m,h){const{pull_request:p,issue:O,merge_group:r,workflow_run:e}=h.
payload;if(p)return{number:p.number,sha:p.head?.sha};if(O?.pull_request)return{number:O.number,sha:(await u(m,h,O.number)).sha};const t=/\/pr-(\d+)-\w+$/.exec(r?.head_ref??"");return t?{number:Number(
t[1])}:e?.pull_requests?.[0]?{number:e.pull_requests[0].number,sha:e.head_sha}:I(m,h,h.event==="push"?h.env.GITHUB_SHA:e?.head_sha)}}),33487:((U,A,o)=>{o.d(A,{g:()=>D});var w=o(87206),g=o(28943),R=o(52524);
const v=({env:a})=>(a.GITHUB_RUN_ATTEMPT??"1")==="1";function u(a){return a.event!=="pull_request_review"?[a.env.GITHUB_ACTOR,a.env.GITHUB_TRIGGERING_ACTOR]:v(a)?[]:[a.env.GITHUB_TRIGGERING_ACTOR]}async function I(a,d){
if(!v(d))return[];const{data:i}=await a.rest.actions.getReviewsForRun({...d.repository,run_id:Number(d.env.GITHUB_RUN_ID)}).catch((0,g.Oz)("read this run's approvals","actions: read"));return i.filter(
({state:l,user:_})=>l==="approved"&&_.type!=="Bot").map(({user:l})=>({login:l.login}))}async function c(a,d,i){try{const{data:l}=await a.rest.repos.getCollaboratorPermissionLevel({...d.repository,username:i});
return l.permission==="write"||l.permission==="admin"}catch(l){if((0,g.c2)(l)===404)return!1;throw(0,g.WE)(l,`read the permission of ${i}`,"contents: read")}}async function m(a,d,i){const l={...d.repository,
pull_number:i.number},[_,f]=await Promise.all([(0,R.DQ)(a,d,i.number),a.paginate(a.rest.pulls.listReviews,{...l,per_page:100})]).catch((0,g.Oz)(`read the reviews of pull request #${i.number}`,"pull-re\
quests: read")),T=f.filter(({state:M})=>M!=="COMMENTED"&&M!=="PENDING"),P=new Map(T.map(M=>[M.user?.id,M])),C=[];for(const{user:M,state:B,commit_id:N,submitted_at:G}of P.values())!M||M.type==="Bot"||B!==
"APPROVED"||N!==(i.sha??_.head.sha)||await c(a,d,M.login)&&C.push({login:M.login,at:Date.parse(G??"")||0});return{author:_.user.login,reviews:C}}async function h(a,d,i){const[l,_]=await Promise.all([I(
a,d),i&&m(a,d,i)]),f=[_?.author,...u(d)].map(T=>T?.toLowerCase());return[...l,..._?.reviews??[]].filter(({login:T})=>!f.includes(T.toLowerCase()))}const p="contents: read";async function O(a,d,i){const l=`\
read ${i} from the default branch`,_=f=>a.rest.repos.getContent({...d.repository,path:f});try{const{data:f}=await _(i);if("encoding"in f&&f.encoding==="base64")return Buffer.from(f.content,"base64");const T=`\
On the default branch, ${i} is not a file of at most 1 MB.`;throw new w.Nj(T,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(f){if((0,g.c2)(f)!==404)throw(0,g.WE)(f,l,
p);await _("").catch((0,g.Oz)(l,p));return}}var r=o(63644);const e=100;function t(a,d,i){const l=new Map;async function _(P,C,M){const B=l.get(P);try{const N=await M(B?.etag?{"if-none-match":B.etag}:{});
return l.set(P,N),N.found}catch(N){if(B&&(0,g.c2)(N)===304)return B.found;throw(0,g.WE)(N,P,C)}}const f=(P,C)=>_(`look for the label ${P} on pull request #${C}`,"pull-requests: read",async M=>{const B={
...d.repository,issue_number:C,per_page:e,headers:M},{data:N,headers:G}=await a.rest.issues.listLabelsOnIssue(B);return{etag:G.etag,found:N.some(({name:b})=>b.toLowerCase()===P.toLowerCase())}}),T=P=>_(
`look for open issues with the label ${P}`,"issues: read",async C=>{const M={...d.repository,labels:P,state:"open",per_page:e,headers:C},{data:B,headers:N}=await a.rest.issues.listForRepo(M);return{etag:N.
etag,found:B.some(G=>!G.pull_request)||B.length===e}});return async P=>i!==void 0&&await f(P,i.number)||T(P)}var s=o(88343),n=o(81670);async function E(a){const{ACTIONS_ID_TOKEN_REQUEST_URL:d,ACTIONS_ID_TOKEN_REQUEST_TOKEN:i}=a,
l=(_,f,T)=>new w.Nj(`Could not learn the job's deployment environment: ${_}.`,f,{kind:T,verdict:"blocked"});if(!d||!i)throw l("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const _={audience:"chaos-action"},f=await(0,n.kA)(d,{params:_,headers:{authorization:`Bearer ${i}`},timeout:g.Q9}),{value:T}=(0,n.Wp)(s.Ikc({value:s.YjP()}),(0,n.EN)(f)),P=Buffer.from(T.split(".")[1]??
"","base64url").toString();return(0,n.Wp)(s.Ikc({environment:s.YjP().optional()}),P).environment}catch(_){throw l(`GitHub gave no OIDC token (${(0,w.bD)(_)})`,"Run it again when GitHub has recovered.",
"retryable")}}const y=5e3;function D(a,d){if(a.GITHUB_ACTIONS!=="true")return;const i=(0,r.c)(a);let l;async function _(f,T){if(d)return(0,g.Ng)(i,d,T);throw new w.Nj(`Could not read ${f}: there is no\
 GitHub token.`,g.IV,{verdict:"blocked"})}return{actor:a.GITHUB_TRIGGERING_ACTOR||a.GITHUB_ACTOR||"unknown",url:`${a.GITHUB_SERVER_URL||"https://github.com"}/${a.GITHUB_REPOSITORY}/actions/runs/${a.GITHUB_RUN_ID}`,
workspace:a.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:f,workflow_run:T,issue:P}=i.payload;if(i.event==="pull_request_target")return(0,r.B)(i,f?.head?.repo);if(i.event===
"workflow_run")return(0,r.B)(i,T?.head_repository);if(i.event!=="issue_comment"||P&&!P.pull_request)return!1;if(!P)return!0;const C=await _("whether the pull request is from a fork");return(0,r.B)(i,(await(0,R.
iF)(C,i,P.number)).repo)},readFromDefaultBranch:d?async f=>O(await(0,g.Ng)(i,d),i,f):void 0,environment:()=>E(a),async approvals(){const f=await _("approvals");return h(f,i,await(0,R._f)(f,i))},async hasLabel(f){
if(!l){const T=await _("labels",y);l=t(T,i,await(0,R._f)(T,i))}return l(f)}}}}),735:((U,A,o)=>{o.d(A,{Q:()=>g});function w(u){return u.length}function g(u,I){const c=I||{},m=(c.align||[]).concat(),h=c.
stringLength||w,p=[],O=[],r=[],e=[];let t=0,s=-1;for(;++s<u.length;){const a=[],d=[];let i=-1;for(u[s].length>t&&(t=u[s].length);++i<u[s].length;){const l=R(u[s][i]);if(c.alignDelimiters!==!1){const _=h(
l);d[i]=_,(e[i]===void 0||_>e[i])&&(e[i]=_)}a.push(l)}O[s]=a,r[s]=d}let n=-1;if(typeof m=="object"&&"length"in m)for(;++n<t;)p[n]=v(m[n]);else{const a=v(m);for(;++n<t;)p[n]=a}n=-1;const E=[],y=[];for(;++n<
t;){const a=p[n];let d="",i="";a===99?(d=":",i=":"):a===108?d=":":a===114&&(i=":");let l=c.alignDelimiters===!1?1:Math.max(1,e[n]-d.length-i.length);const _=d+"-".repeat(l)+i;c.alignDelimiters!==!1&&(l=
d.length+l+i.length,l>e[n]&&(e[n]=l),y[n]=l),E[n]=_}O.splice(1,0,E),r.splice(1,0,y),s=-1;const D=[];for(;++s<O.length;){const a=O[s],d=r[s],i=c.fillRows===!1?Math.max(1,O[s===1?0:s].length):t;n=-1;const l=[];
for(;++n<i;){const _=a[n]||"";let f="",T="";if(c.alignDelimiters!==!1){const P=e[n]-(d[n]||0),C=p[n];if(C===114)f=" ".repeat(P);else if(C===99){const M=P/2;P%2?(f=" ".repeat(M+.5),T=" ".repeat(M-.5)):
(f=" ".repeat(M),T=f)}else T=" ".repeat(P)}c.delimiterStart!==!1&&!n&&l.push("|"),c.padding!==!1&&!(c.alignDelimiters===!1&&_==="")&&(c.delimiterStart!==!1||n)&&l.push(" "),c.alignDelimiters!==!1&&l.push(
f),l.push(_),c.alignDelimiters!==!1&&l.push(T),c.padding!==!1&&l.push(" "),(c.delimiterEnd!==!1||n!==i-1)&&l.push("|")}D.push(c.delimiterEnd===!1?l.join("").replace(/ +$/,""):l.join(""))}return D.join(
`
`)}function R(u){return u==null?"":String(u)}function v(u){const I=typeof u=="string"?u.codePointAt(0):0;return I===67||I===99?99:I===76||I===108?108:I===82||I===114?114:0}}),72577:((U,A,o)=>{o.d(A,{C:()=>O});
function w(r,e){const t=e>2?~~(4294967296/e)*e:4294967296;let s=r.next()+2147483648;for(;s>=t;)s=r.next()+2147483648;return s%e}function g(r,e){if(e<0){const t=-e;r.sign=-1,r.data[0]=~~(t/4294967296),
r.data[1]=t>>>0}else r.sign=1,r.data[0]=~~(e/4294967296),r.data[1]=e>>>0;return r}function R(r,e,t){const s=e.data[1],n=e.data[0],E=e.sign,y=t.data[1],D=t.data[0],a=t.sign;if(r.sign=1,E===1&&a===-1){const P=s+
y,C=n+D+(P>4294967295?1:0);return r.data[0]=C>>>0,r.data[1]=P>>>0,r}let d=s,i=n,l=y,_=D;E===-1&&(d=y,i=D,l=s,_=n);let f=0,T=d-l;return T<0&&(f=1,T=T>>>0),r.data[0]=i-_-f,r.data[1]=T,r}function v(r,e,t){
const s=t[0]+1;for(e[0]=w(r,s),e[1]=w(r,4294967296);e[0]>=t[0]&&(e[0]!==t[0]||e[1]>=t[1]);)e[0]=w(r,s),e[1]=w(r,4294967296);return e}const u=Number.MAX_SAFE_INTEGER,I={sign:1,data:[0,0]},c={sign:1,data:[
0,0]},m={sign:1,data:[0,0]},h=[0,0];function p(r,e,t,s){const n=s<=u?g(m,s):R(m,g(I,t),g(c,e));return n.data[1]===4294967295?(n.data[0]+=1,n.data[1]=0):n.data[1]+=1,v(r,h,n.data),h[0]*4294967296+h[1]+
e}function O(r,e,t){const s=t-e;return s<=4294967295?w(r,s+1)+e:p(r,e,t,s)}}),19821:((U,A,o)=>{o.d(A,{b:()=>v});const w=[3639956645,3750757012,1261568508,386426335];var g=class L{constructor(I,c,m,h){
this.s01=I,this.s00=c,this.s11=m,this.s10=h}clone(){return new L(this.s01,this.s00,this.s11,this.s10)}next(){const I=this.s00+this.s10|0,c=this.s10^this.s00,m=this.s11^this.s01,h=this.s00,p=this.s01;return this.
s00=h<<24^p>>>8^c^c<<16,this.s01=p<<24^h>>>8^m^(m<<16|c>>>16),this.s10=m<<5^c>>>27,this.s11=c<<5^m>>>27,I}jump(){let I=0,c=0,m=0,h=0,p=this.s01,O=this.s00,r=this.s11,e=this.s10;for(let t=0;t!==4;++t){
const s=w[t];for(let n=1;n;n<<=1){s&n&&(I^=p,c^=O,m^=r,h^=e);const E=e^O,y=r^p,D=O,a=p;O=D<<24^a>>>8^E^E<<16,p=a<<24^D>>>8^y^(y<<16|E>>>16),e=y<<5^E>>>27,r=E<<5^y>>>27}}this.s01=I,this.s00=c,this.s11=
m,this.s10=h}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function R(u){if(u.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new g(
u[0],u[1],u[2],u[3])}function v(u){return new g(-1,~u,u|0,0)}})};
