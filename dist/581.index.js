export const id=581,ids=[581],modules={60776:((U,A,o)=>{o.d(A,{W:()=>w});const w=(g,{experiment:R=[],tags:D,only:c})=>({experiments:[...g,...R],tags:D,only:c})}),94175:((U,A,o)=>{o.r(A),o.d(A,{merge:()=>r,
run:()=>O,runAndShow:()=>p});var w=o(76760),g=o.n(w),R=o(14179),D=o(33487),c=o(12960),I=o(65655),u=o(72173),m=o(60776),h=o(71028);async function p(e,t){const{env:s,stdin:n,stdout:_,stderr:y}=process,{
result:v,shown:a,folder:d}=await(0,R.o)(e,{cwd:process.cwd(),env:s,signal:(0,u.y)(),emit:(0,h.showEvents)(t.json?y:_),workflow:(0,D.g)(s,s.GITHUB_TOKEN||s.GH_TOKEN),ask:n.isTTY&&y.isTTY?h.ask:void 0});
return t.json?(0,h.printJson)(v):((0,h.print)((0,I.gM)(a,{color:(0,h.hasColor)(_)})),(t.report||v.experiments.some(({phases:i})=>i.length>0))&&(0,h.print)(`Report: ${(0,I.pj)((0,w.join)(t.reportDir,(0,w.
relative)(t.reportDir,d),"report.html"))}`)),v}async function O(e,t,s){return(0,c.I$)(await p({...s,...(0,m.W)(t,s),mode:e},s),s.allow)}async function r(e,t){return(0,c.I$)(await p({...t,experiments:[],
merge:e,mode:"plan"},t),t.allow)}}),71028:((U,A,o)=>{o.r(A),o.d(A,{ask:()=>e,hasColor:()=>h,print:()=>I,printFailure:()=>O,printJson:()=>u,printProblems:()=>p,showEvents:()=>r,warn:()=>m});var w=o(87206),
g=o(12960),R=o(18991),D=o(65655);const c="\r\x1B[K",I=t=>{process.stdout.write(`${t}
`)},u=t=>I(JSON.stringify(t,null,2)),m=t=>{process.stderr.write(`Warning: ${(0,D.pj)(t)}
`)},h=t=>t.isTTY&&t.hasColors();function p(t){for(const s of t)process.stderr.write(`${(0,D.yM)(s)}
`)}function O(t,s=!1){const n=(0,w.H_)(t);return s?u({verdict:n.verdict,errors:(0,w.GW)(n)}):p((0,w.GW)(n)),g.ai[n.verdict]}function r(t){const s=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",n=(0,R.
O)(h(t),Date.now);return _=>{if(s&&(_.type==="progress"||_.type==="phase")){const v=(0,R.o)(_.type==="phase"?{type:"progress",phase:_.phase,left:_.length}:_);return void t.write(c+v.slice(0,(t.columns||
80)-1))}const y=n(_);s&&t.write(c),y!==void 0&&(_.type==="warning"?process.stderr:t).write(`${y}
`)}}async function e(t){const{createInterface:s}=await Promise.resolve().then(o.t.bind(o,80481,23)),n=s({input:process.stdin,output:process.stderr});n.on("SIGINT",()=>(n.close(),process.emit("SIGINT",
"SIGINT")));const _=await new Promise(y=>{n.on("close",()=>y("")).question(`${(0,D.pj)(t)} [y/N] `,y)});return n.close(),/^y(es)?$/i.test(_.trim())}}),28943:((U,A,o)=>{o.d(A,{IV:()=>c,Ng:()=>h,Oz:()=>O,
Q9:()=>D,WE:()=>p,c2:()=>I});var w=o(58500),g=o.n(w),R=o(87206);const D=1e4,c="Set the `github-token` input to `${{ github.token }}`.",I=r=>r.response?r.status:void 0;function u(r,e={}){if(!(r!==403&&
r!==429))return e["retry-after"]?Number(e["retry-after"])*1e3:e["x-ratelimit-remaining"]==="0"?Number(e["x-ratelimit-reset"])*1e3-Date.now():r===429?6e4:void 0}async function m(r,e,t){const s=AbortSignal.
timeout(D);try{const n=await r(e,{...t,signal:s}),_=await n.arrayBuffer();return new Response(_.byteLength>0?_:null,{status:n.status,headers:[...n.headers]})}catch(n){throw s.aborted?new DOMException(
`no answer in ${D/1e3}s`,"AbortError"):n}}async function h({env:r},e,t=6e4){const[{getOctokit:s},{defaults:n},{retry:_}]=await Promise.all([Promise.all([o.e(752),o.e(282),o.e(351)]).then(o.bind(o,61351)),
Promise.all([o.e(752),o.e(282)]).then(o.bind(o,48282)),o.e(735).then(o.bind(o,49735))]),y=r.GITHUB_API_URL||"https://api.github.com",v=y===n.baseUrl?n.request?.fetch:fetch;async function a(i,l){const E=await m(
v,i,l),f=u(E.status,Object.fromEntries(E.headers));return f!==void 0&&f<=t?(await(0,w.setTimeout)(Math.max(f,0)),m(v,i,l)):E}return s(e,{baseUrl:y,request:{fetch:a},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},_)}function p(r,e,t){if(r instanceof R.Nj)return r;const s=I(r),n=(y,v,a)=>new R.Nj(`Could not ${e}: ${y}.`,v,{kind:a,verdict:"blocked"});if(s===void 0){
const y=(0,R.bD)(r).replace(/".*"|\S+@\S+/gs,"***");return n(`GitHub did not answer (${y})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(u(s,r.response?.headers)!==
void 0)return n("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const _=`GitHub answered ${s}`;return s===401?n(_,`The token is wrong or has expired. ${c}`,"user\
_fixable"):s===403||s===404?n(_,`Add \`${t}\` to the job's \`permissions\`.`,"user_fixable"):s>=500?n(_,"Run it again when GitHub has recovered.","retryable"):n(_,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const O=(r,e)=>t=>{throw p(t,r,e)}}),63644:((U,A,o)=>{o.d(A,{B:()=>I,c:()=>c});var w=o(73024),g=o.n(w),R=o(58904);function D(u){try{return{...JSON.parse(
(0,w.readFileSync)(u??"","utf8"))}}catch{return{}}}const c=(0,R.Bj)(u=>{const[m="",h=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{owner:m,repo:h},event:u.GITHUB_EVENT_NAME??"",payload:D(
u.GITHUB_EVENT_PATH)}}),I=({env:u},m)=>m?.full_name?.toLowerCase()!==(u.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((U,A,o)=>{o.d(A,{DQ:()=>R,_f:()=>u,iF:()=>c});var w=o(58904),g=o(28943);const R=async(m,h,p)=>(await m.
rest.pulls.get({...h.repository,pull_number:p})).data,D=(0,w.To)(),c=(m,h,p)=>D(h,()=>R(m,h,p)).then(({head:O})=>O,(0,g.Oz)(`read pull request #${p}`,"pull-requests: read"));async function I(m,h,p){if(!p)
return;const{data:O}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...h.repository,commit_sha:p,per_page:100}).catch((0,g.Oz)("find this commit's pull request","pull-requests: read")),r=O.filter(
t=>t.state==="open"),e=r.find(({head:t})=>t.sha===p)??r[0]??O.find(({merged_at:t})=>t);return e&&{number:e.number,sha:p}}async function u(m,h){const{pull_request:p,issue:O,merge_group:r,workflow_run:e}=h.
payload;if(p)return{number:p.number,sha:p.head?.sha};if(O?.pull_request)return{number:O.number,sha:(await c(m,h,O.number)).sha};const t=/\/pr-(\d+)-\w+$/.exec(r?.head_ref??"");return t?{number:Number(
t[1])}:e?.pull_requests?.[0]?{number:e.pull_requests[0].number,sha:e.head_sha}:I(m,h,h.event==="push"?h.env.GITHUB_SHA:e?.head_sha)}}),33487:((U,A,o)=>{o.d(A,{g:()=>v});var w=o(87206),g=o(28943),R=o(52524);
const D=({env:a})=>(a.GITHUB_RUN_ATTEMPT??"1")==="1";function c(a){return a.event!=="pull_request_review"?[a.env.GITHUB_ACTOR,a.env.GITHUB_TRIGGERING_ACTOR]:D(a)?[]:[a.env.GITHUB_TRIGGERING_ACTOR]}async function I(a,d){
if(!D(d))return[];const{data:i}=await a.rest.actions.getReviewsForRun({...d.repository,run_id:Number(d.env.GITHUB_RUN_ID)}).catch((0,g.Oz)("read this run's approvals","actions: read"));return i.filter(
({state:l,user:E})=>l==="approved"&&E.type!=="Bot").map(({user:l})=>({login:l.login}))}async function u(a,d,i){try{const{data:l}=await a.rest.repos.getCollaboratorPermissionLevel({...d.repository,username:i});
return l.permission==="write"||l.permission==="admin"}catch(l){if((0,g.c2)(l)===404)return!1;throw(0,g.WE)(l,`read the permission of ${i}`,"contents: read")}}async function m(a,d,i){const l={...d.repository,
pull_number:i.number},[E,f]=await Promise.all([(0,R.DQ)(a,d,i.number),a.paginate(a.rest.pulls.listReviews,{...l,per_page:100})]).catch((0,g.Oz)(`read the reviews of pull request #${i.number}`,"pull-re\
quests: read")),T=f.filter(({state:M})=>M!=="COMMENTED"&&M!=="PENDING"),P=new Map(T.map(M=>[M.user?.id,M])),C=[];for(const{user:M,state:B,commit_id:N,submitted_at:G}of P.values())!M||M.type==="Bot"||B!==
"APPROVED"||N!==(i.sha??E.head.sha)||await u(a,d,M.login)&&C.push({login:M.login,at:Date.parse(G??"")||0});return{author:E.user.login,reviews:C}}async function h(a,d,i){const[l,E]=await Promise.all([I(
a,d),i&&m(a,d,i)]),f=[E?.author,...c(d)].map(T=>T?.toLowerCase());return[...l,...E?.reviews??[]].filter(({login:T})=>!f.includes(T.toLowerCase()))}const p="contents: read";async function O(a,d,i){const l=`\
read ${i} from the default branch`,E=f=>a.rest.repos.getContent({...d.repository,path:f});try{const{data:f}=await E(i);if("encoding"in f&&f.encoding==="base64")return Buffer.from(f.content,"base64");const T=`\
On the default branch, ${i} is not a file of at most 1 MB.`;throw new w.Nj(T,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(f){if((0,g.c2)(f)!==404)throw(0,g.WE)(f,l,
p);await E("").catch((0,g.Oz)(l,p));return}}var r=o(63644);const e=100;function t(a,d,i){const l=new Map;async function E(P,C,M){const B=l.get(P);try{const N=await M(B?.etag?{"if-none-match":B.etag}:{});
return l.set(P,N),N.found}catch(N){if(B&&(0,g.c2)(N)===304)return B.found;throw(0,g.WE)(N,P,C)}}const f=(P,C)=>E(`look for the label ${P} on pull request #${C}`,"pull-requests: read",async M=>{const B={
...d.repository,issue_number:C,per_page:e,headers:M},{data:N,headers:G}=await a.rest.issues.listLabelsOnIssue(B);return{etag:G.etag,found:N.some(({name:b})=>b.toLowerCase()===P.toLowerCase())}}),T=P=>E(
`look for open issues with the label ${P}`,"issues: read",async C=>{const M={...d.repository,labels:P,state:"open",per_page:e,headers:C},{data:B,headers:N}=await a.rest.issues.listForRepo(M);return{etag:N.
etag,found:B.some(G=>!G.pull_request)||B.length===e}});return async P=>i!==void 0&&await f(P,i.number)||T(P)}var s=o(88343),n=o(81670);async function _(a){const{ACTIONS_ID_TOKEN_REQUEST_URL:d,ACTIONS_ID_TOKEN_REQUEST_TOKEN:i}=a,
l=(E,f,T)=>new w.Nj(`Could not learn the job's deployment environment: ${E}.`,f,{kind:T,verdict:"blocked"});if(!d||!i)throw l("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const E={audience:"chaos-action"},f=await(0,n.kA)(d,{params:E,headers:{authorization:`Bearer ${i}`},timeout:g.Q9}),{value:T}=(0,n.Wp)(s.Ikc({value:s.YjP()}),(0,n.EN)(f)),P=Buffer.from(T.split(".")[1]??
"","base64url").toString();return(0,n.Wp)(s.Ikc({environment:s.YjP().optional()}),P).environment}catch(E){throw l(`GitHub gave no OIDC token (${(0,w.bD)(E)})`,"Run it again when GitHub has recovered.",
"retryable")}}const y=5e3;function v(a,d){if(a.GITHUB_ACTIONS!=="true")return;const i=(0,r.c)(a);let l;async function E(f,T){if(d)return(0,g.Ng)(i,d,T);throw new w.Nj(`Could not read ${f}: there is no\
 GitHub token.`,g.IV,{verdict:"blocked"})}return{actor:a.GITHUB_TRIGGERING_ACTOR||a.GITHUB_ACTOR||"unknown",url:`${a.GITHUB_SERVER_URL||"https://github.com"}/${a.GITHUB_REPOSITORY}/actions/runs/${a.GITHUB_RUN_ID}`,
workspace:a.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:f,workflow_run:T,issue:P}=i.payload;if(i.event==="pull_request_target")return(0,r.B)(i,f?.head?.repo);if(i.event===
"workflow_run")return(0,r.B)(i,T?.head_repository);if(i.event!=="issue_comment"||P&&!P.pull_request)return!1;if(!P)return!0;const C=await E("whether the pull request is from a fork");return(0,r.B)(i,(await(0,R.
iF)(C,i,P.number)).repo)},readFromDefaultBranch:d?async f=>O(await(0,g.Ng)(i,d),i,f):void 0,environment:()=>_(a),async approvals(){const f=await E("approvals");return h(f,i,await(0,R._f)(f,i))},async hasLabel(f){
if(!l){const T=await E("labels",y);l=t(T,i,await(0,R._f)(T,i))}return l(f)}}}}),735:((U,A,o)=>{o.d(A,{Q:()=>g});function w(c){return c.length}function g(c,I){const u=I||{},m=(u.align||[]).concat(),h=u.
stringLength||w,p=[],O=[],r=[],e=[];let t=0,s=-1;for(;++s<c.length;){const a=[],d=[];let i=-1;for(c[s].length>t&&(t=c[s].length);++i<c[s].length;){const l=R(c[s][i]);if(u.alignDelimiters!==!1){const E=h(
l);d[i]=E,(e[i]===void 0||E>e[i])&&(e[i]=E)}a.push(l)}O[s]=a,r[s]=d}let n=-1;if(typeof m=="object"&&"length"in m)for(;++n<t;)p[n]=D(m[n]);else{const a=D(m);for(;++n<t;)p[n]=a}n=-1;const _=[],y=[];for(;++n<
t;){const a=p[n];let d="",i="";a===99?(d=":",i=":"):a===108?d=":":a===114&&(i=":");let l=u.alignDelimiters===!1?1:Math.max(1,e[n]-d.length-i.length);const E=d+"-".repeat(l)+i;u.alignDelimiters!==!1&&(l=
d.length+l+i.length,l>e[n]&&(e[n]=l),y[n]=l),_[n]=E}O.splice(1,0,_),r.splice(1,0,y),s=-1;const v=[];for(;++s<O.length;){const a=O[s],d=r[s],i=u.fillRows===!1?Math.max(1,O[s===1?0:s].length):t;n=-1;const l=[];
for(;++n<i;){const E=a[n]||"";let f="",T="";if(u.alignDelimiters!==!1){const P=e[n]-(d[n]||0),C=p[n];if(C===114)f=" ".repeat(P);else if(C===99){const M=P/2;P%2?(f=" ".repeat(M+.5),T=" ".repeat(M-.5)):
(f=" ".repeat(M),T=f)}else T=" ".repeat(P)}u.delimiterStart!==!1&&!n&&l.push("|"),u.padding!==!1&&!(u.alignDelimiters===!1&&E==="")&&(u.delimiterStart!==!1||n)&&l.push(" "),u.alignDelimiters!==!1&&l.push(
f),l.push(E),u.alignDelimiters!==!1&&l.push(T),u.padding!==!1&&l.push(" "),(u.delimiterEnd!==!1||n!==i-1)&&l.push("|")}v.push(u.delimiterEnd===!1?l.join("").replace(/ +$/,""):l.join(""))}return v.join(
`
`)}function R(c){return c==null?"":String(c)}function D(c){const I=typeof c=="string"?c.codePointAt(0):0;return I===67||I===99?99:I===76||I===108?108:I===82||I===114?114:0}}),72577:((U,A,o)=>{o.d(A,{C:()=>O});
function w(r,e){const t=e>2?~~(4294967296/e)*e:4294967296;let s=r.next()+2147483648;for(;s>=t;)s=r.next()+2147483648;return s%e}function g(r,e){if(e<0){const t=-e;r.sign=-1,r.data[0]=~~(t/4294967296),
r.data[1]=t>>>0}else r.sign=1,r.data[0]=~~(e/4294967296),r.data[1]=e>>>0;return r}function R(r,e,t){const s=e.data[1],n=e.data[0],_=e.sign,y=t.data[1],v=t.data[0],a=t.sign;if(r.sign=1,_===1&&a===-1){const P=s+
y,C=n+v+(P>4294967295?1:0);return r.data[0]=C>>>0,r.data[1]=P>>>0,r}let d=s,i=n,l=y,E=v;_===-1&&(d=y,i=v,l=s,E=n);let f=0,T=d-l;return T<0&&(f=1,T=T>>>0),r.data[0]=i-E-f,r.data[1]=T,r}function D(r,e,t){
const s=t[0]+1;for(e[0]=w(r,s),e[1]=w(r,4294967296);e[0]>=t[0]&&(e[0]!==t[0]||e[1]>=t[1]);)e[0]=w(r,s),e[1]=w(r,4294967296);return e}const c=Number.MAX_SAFE_INTEGER,I={sign:1,data:[0,0]},u={sign:1,data:[
0,0]},m={sign:1,data:[0,0]},h=[0,0];function p(r,e,t,s){const n=s<=c?g(m,s):R(m,g(I,t),g(u,e));return n.data[1]===4294967295?(n.data[0]+=1,n.data[1]=0):n.data[1]+=1,D(r,h,n.data),h[0]*4294967296+h[1]+
e}function O(r,e,t){const s=t-e;return s<=4294967295?w(r,s+1)+e:p(r,e,t,s)}}),19821:((U,A,o)=>{o.d(A,{b:()=>D});const w=[3639956645,3750757012,1261568508,386426335];var g=class L{constructor(I,u,m,h){
this.s01=I,this.s00=u,this.s11=m,this.s10=h}clone(){return new L(this.s01,this.s00,this.s11,this.s10)}next(){const I=this.s00+this.s10|0,u=this.s10^this.s00,m=this.s11^this.s01,h=this.s00,p=this.s01;return this.
s00=h<<24^p>>>8^u^u<<16,this.s01=p<<24^h>>>8^m^(m<<16|u>>>16),this.s10=m<<5^u>>>27,this.s11=u<<5^m>>>27,I}jump(){let I=0,u=0,m=0,h=0,p=this.s01,O=this.s00,r=this.s11,e=this.s10;for(let t=0;t!==4;++t){
const s=w[t];for(let n=1;n;n<<=1){s&n&&(I^=p,u^=O,m^=r,h^=e);const _=e^O,y=r^p,v=O,a=p;O=v<<24^a>>>8^_^_<<16,p=a<<24^v>>>8^y^(y<<16|_>>>16),e=y<<5^_>>>27,r=_<<5^y>>>27}}this.s01=I,this.s00=u,this.s11=
m,this.s10=h}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function R(c){if(c.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new g(
c[0],c[1],c[2],c[3])}function D(c){return new g(-1,~c,c|0,0)}})};
