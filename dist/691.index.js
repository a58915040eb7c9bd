export const id=691,ids=[691,369],modules={60776:((L,y,e)=>{e.d(y,{W:()=>m});const m=(w,{experiment:T=[],tags:v,only:f})=>({experiments:[...w,...T],tags:v,only:f})}),96657:((L,y,e)=>{e.d(y,{f:()=>u,z:()=>E});
var m=e(73024),w=e.n(m),T=e(76760),v=e.n(T),f=e(87206),D=e(65655);const u=h=>(0,f.Gq)(`${h} exists already.`,"Choose another --output, or add --force to replace it.");function E(h,_,{force:g,json:a}){
try{(0,m.mkdirSync)((0,T.dirname)(h),{recursive:!0}),(0,m.writeFileSync)(h,_,{flag:g?"w":"wx"})}catch(n){throw(0,f.$N)(n)==="EEXIST"?u(h):(0,f.Gq)(`${h} cannot be written: ${(0,f.bD)(n)}.`,"Choose ano\
ther --output.")}(a?process.stderr:process.stdout).write(`Wrote ${(0,D.pj)(h)}.
`)}}),94175:((L,y,e)=>{e.r(y),e.d(y,{merge:()=>a,run:()=>g,runAndShow:()=>_});var m=e(76760),w=e.n(m),T=e(75350),v=e(33487),f=e(32943),D=e(65655),u=e(72173),E=e(60776),h=e(71028);async function _(l,n){
const{env:o,stdin:s,stdout:O,stderr:R}=process,{result:A,shown:r,folder:c}=await(0,T.o)(l,{cwd:process.cwd(),env:o,signal:(0,u.y)(),emit:(0,h.showEvents)(n.json?R:O),workflow:(0,v.g)(o,o.GITHUB_TOKEN||
o.GH_TOKEN),ask:s.isTTY&&R.isTTY?h.ask:void 0});return n.json?(0,h.printJson)(A):((0,h.print)((0,D.gM)(r,{color:(0,h.hasColor)(O)})),(n.report||A.experiments.some(({phases:t})=>t.length>0))&&(0,h.print)(
`Report: ${(0,D.pj)((0,m.join)(n.reportDir,(0,m.relative)(n.reportDir,c),"report.html"))}`)),A}async function g(l,n,o){return(0,f.I)(await _({...o,...(0,E.W)(n,o),mode:l},o),o.allow)}async function a(l,n){
return(0,f.I)(await _({...n,experiments:[],merge:l,mode:"plan"},n),n.allow)}}),93397:((L,y,e)=>{e.r(y),e.d(y,{scan:()=>g});var m=e(73024),w=e.n(m),T=e(83547),v=e(87206),f=e(32943),D=e(29373),u=e(17396),
E=e(96657),h=e(94175),_=e(71028);async function g(a){const{url:l=[],start:n=[],compose:o,patience:s,header:O,rate:R,readyTimeout:A,sandbox:r,accept:c,output:t,force:i,environment:p}=a;if(c&&t===void 0)
throw(0,v.Gq)("--accept needs a file to keep the findings in.","Add --output FILE.");if(t!==void 0&&!i&&(0,m.existsSync)(t))throw(0,E.f)(t);const d={url:l,start:n,compose:o,patience:s,header:O,rate:R,
readyTimeout:A,sandbox:r,accept:c,isPlaced:p!==void 0},P=new D.S(process.env);for(const B of(0,u.l)(n,process.cwd()))P.addVariables(B);const I=t===void 0?void 0:await(0,T.bt)(d,P),C=await(0,h.runAndShow)(
{...a,experiments:[],scan:d,mode:a.dryRun?"plan":"run"},a),M=C.experiments[0]?.scan;if(t===void 0||!I)return(0,f.I)(C,a.allow);if(M&&["passed","failed","inconclusive"].includes(C.verdict)){const{text:B,
variables:U}=(0,T.dk)(I,M,p,P);(0,E.z)(t,B,a),U.length>0&&(0,_.warn)(`${t} has a variable in the place of each secret. Set ${U.join(", ")} where it runs.`)}else(0,_.warn)(`${t} was not written, since \
the scan did not get to its end.`);return(0,f.I)(C,a.allow)}}),71028:((L,y,e)=>{e.r(y),e.d(y,{ask:()=>l,hasColor:()=>h,print:()=>D,printFailure:()=>g,printJson:()=>u,printProblems:()=>_,showEvents:()=>a,
warn:()=>E});var m=e(87206),w=e(47088),T=e(18991),v=e(65655);const f="\r\x1B[K",D=n=>{process.stdout.write(`${n}
`)},u=n=>D(JSON.stringify(n,null,2)),E=n=>{process.stderr.write(`Warning: ${(0,v.pj)(n)}
`)},h=n=>n.isTTY&&n.hasColors();function _(n){for(const o of n)process.stderr.write(`${(0,v.yM)(o)}
`)}function g(n,o=!1){const s=(0,m.H_)(n);return o?u({verdict:s.verdict,errors:(0,m.GW)(s)}):_((0,m.GW)(s)),w.ai[s.verdict]}function a(n){const o=n.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",s=(0,T.
O)(h(n),Date.now);return O=>{if(o&&(O.type==="progress"||O.type==="phase")){const A=(0,T.o)(O.type==="phase"?{type:"progress",phase:O.phase,left:O.length}:O);return void n.write(f+A.slice(0,(n.columns||
80)-1))}const R=s(O);o&&n.write(f),R!==void 0&&(O.type==="warning"?process.stderr:n).write(`${R}
`)}}async function l(n){const{createInterface:o}=await Promise.resolve().then(e.t.bind(e,80481,23)),s=o({input:process.stdin,output:process.stderr});s.on("SIGINT",()=>(s.close(),process.emit("SIGINT",
"SIGINT")));const O=await new Promise(R=>{s.on("close",()=>R("")).question(`${(0,v.pj)(n)} [y/N] `,R)});return s.close(),/^y(es)?$/i.test(O.trim())}}),28943:((L,y,e)=>{e.d(y,{IV:()=>f,Ng:()=>h,Oz:()=>g,
Q9:()=>v,WE:()=>_,c2:()=>D});var m=e(58500),w=e.n(m),T=e(87206);const v=1e4,f="Set the `github-token` input to `${{ github.token }}`.",D=a=>a.response?a.status:void 0;function u(a,l={}){if(!(a!==403&&
a!==429))return l["retry-after"]?Number(l["retry-after"])*1e3:l["x-ratelimit-remaining"]==="0"?Number(l["x-ratelimit-reset"])*1e3-Date.now():a===429?6e4:void 0}async function E(a,l,n){const o=AbortSignal.
timeout(v);try{const s=await a(l,{...n,signal:o}),O=await s.arrayBuffer();return new Response(O.byteLength>0?O:null,{status:s.status,headers:[...s.headers]})}catch(s){throw o.aborted?new DOMException(
`no answer in ${v/1e3}s`,"AbortError"):s}}async function h({env:a},l,n=6e4){const[{getOctokit:o},{defaults:s},{retry:O}]=await Promise.all([Promise.all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),
Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),R=a.GITHUB_API_URL||"https://api.github.com",A=R===s.baseUrl?s.request?.fetch:fetch;async function r(t,i){const p=await E(
A,t,i),d=u(p.status,Object.fromEntries(p.headers));return d!==void 0&&d<=n?(await(0,m.setTimeout)(Math.max(d,0)),E(A,t,i)):p}return o(l,{baseUrl:R,request:{fetch:r},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},O)}function _(a,l,n){if(a instanceof T.Nj)return a;const o=D(a),s=(R,A,r)=>new T.Nj(`Could not ${l}: ${R}.`,A,{kind:r,verdict:"blocked"});if(o===void 0){
const R=(0,T.bD)(a).replace(/".*"|\S+@\S+/gs,"***");return s(`GitHub did not answer (${R})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(u(o,a.response?.headers)!==
void 0)return s("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const O=`GitHub answered ${o}`;return o===401?s(O,`The token is wrong or has expired. ${f}`,"user\
_fixable"):o===403||o===404?s(O,`Add \`${n}\` to the job's \`permissions\`.`,"user_fixable"):o>=500?s(O,"Run it again when GitHub has recovered.","retryable"):s(O,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const g=(a,l)=>n=>{throw _(n,a,l)}}),63644:((L,y,e)=>{e.d(y,{B:()=>D,c:()=>f});var m=e(73024),w=e.n(m),T=e(58904);function v(u){try{return{...JSON.parse(
(0,m.readFileSync)(u??"","utf8"))}}catch{return{}}}const f=(0,T.Bj)(u=>{const[E="",h=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{owner:E,repo:h},event:u.GITHUB_EVENT_NAME??"",payload:v(
u.GITHUB_EVENT_PATH)}}),D=({env:u},E)=>E?.full_name?.toLowerCase()!==(u.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((L,y,e)=>{e.d(y,{DQ:()=>T,_f:()=>u,iF:()=>f});var m=e(58904),w=e(28943);const T=async(E,h,_)=>(await E.
rest.pulls.get({...h.repository,pull_number:_})).data,v=(0,m.To)(),f=(E,h,_)=>v(h,()=>T(E,h,_)).then(({head:g})=>g,(0,w.Oz)(`read pull request #${_}`,"pull-requests: read"));async function D(E,h,_){if(!_)
return;const{data:g}=await E.rest.repos.listPullRequestsAssociatedWithCommit({...h.repository,commit_sha:_,per_page:100}).catch((0,w.Oz)("find this commit's pull request","pull-requests: read")),a=g.filter(
n=>n.state==="open"),l=a.find(({head:n})=>n.sha===_)??a[0]??g.find(({merged_at:n})=>n);return l&&{number:l.number,sha:_}}async function u(E,h){const{pull_request:_,issue:g,merge_group:a,workflow_run:l}=h.
payload;if(_)return{number:_.number,sha:_.head?.sha};if(g?.pull_request)return{number:g.number,sha:(await f(E,h,g.number)).sha};const n=/\/pr-(\d+)-\w+$/.exec(a?.head_ref??"");return n?{number:Number(
n[1])}:l?.pull_requests?.[0]?{number:l.pull_requests[0].number,sha:l.head_sha}:D(E,h,h.event==="push"?h.env.GITHUB_SHA:l?.head_sha)}}),33487:((L,y,e)=>{e.d(y,{g:()=>A});var m=e(87206),w=e(28943),T=e(52524);
const v=({env:r})=>(r.GITHUB_RUN_ATTEMPT??"1")==="1";function f(r){return r.event!=="pull_request_review"?[r.env.GITHUB_ACTOR,r.env.GITHUB_TRIGGERING_ACTOR]:v(r)?[]:[r.env.GITHUB_TRIGGERING_ACTOR]}async function D(r,c){
if(!v(c))return[];const{data:t}=await r.rest.actions.getReviewsForRun({...c.repository,run_id:Number(c.env.GITHUB_RUN_ID)}).catch((0,w.Oz)("read this run's approvals","actions: read"));return t.filter(
({state:i,user:p})=>i==="approved"&&p.type!=="Bot").map(({user:i})=>({login:i.login}))}async function u(r,c,t){try{const{data:i}=await r.rest.repos.getCollaboratorPermissionLevel({...c.repository,username:t});
return i.permission==="write"||i.permission==="admin"}catch(i){if((0,w.c2)(i)===404)return!1;throw(0,w.WE)(i,`read the permission of ${t}`,"contents: read")}}async function E(r,c,t){const i={...c.repository,
pull_number:t.number},[p,d]=await Promise.all([(0,T.DQ)(r,c,t.number),r.paginate(r.rest.pulls.listReviews,{...i,per_page:100})]).catch((0,w.Oz)(`read the reviews of pull request #${t.number}`,"pull-re\
quests: read")),P=d.filter(({state:M})=>M!=="COMMENTED"&&M!=="PENDING"),I=new Map(P.map(M=>[M.user?.id,M])),C=[];for(const{user:M,state:B,commit_id:U,submitted_at:W}of I.values())!M||M.type==="Bot"||B!==
"APPROVED"||U!==(t.sha??p.head.sha)||await u(r,c,M.login)&&C.push({login:M.login,at:Date.parse(W??"")||0});return{author:p.user.login,reviews:C}}async function h(r,c,t){const[i,p]=await Promise.all([D(
r,c),t&&E(r,c,t)]),d=[p?.author,...f(c)].map(P=>P?.toLowerCase());return[...i,...p?.reviews??[]].filter(({login:P})=>!d.includes(P.toLowerCase()))}const _="contents: read";async function g(r,c,t){const i=`\
read ${t} from the default branch`,p=d=>r.rest.repos.getContent({...c.repository,path:d});try{const{data:d}=await p(t);if("encoding"in d&&d.encoding==="base64")return Buffer.from(d.content,"base64");const P=`\
On the default branch, ${t} is not a file of at most 1 MB.`;throw new m.Nj(P,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(d){if((0,w.c2)(d)!==404)throw(0,w.WE)(d,i,
_);await p("").catch((0,w.Oz)(i,_));return}}var a=e(63644);const l=100;function n(r,c,t){const i=new Map;async function p(I,C,M){const B=i.get(I);try{const U=await M(B?.etag?{"if-none-match":B.etag}:{});
return i.set(I,U),U.found}catch(U){if(B&&(0,w.c2)(U)===304)return B.found;throw(0,w.WE)(U,I,C)}}const d=(I,C)=>p(`look for the label ${I} on pull request #${C}`,"pull-requests: read",async M=>{const B={
...c.repository,issue_number:C,per_page:l,headers:M},{data:U,headers:W}=await r.rest.issues.listLabelsOnIssue(B);return{etag:W.etag,found:U.some(({name:N})=>N.toLowerCase()===I.toLowerCase())}}),P=I=>p(
`look for open issues with the label ${I}`,"issues: read",async C=>{const M={...c.repository,labels:I,state:"open",per_page:l,headers:C},{data:B,headers:U}=await r.rest.issues.listForRepo(M);return{etag:U.
etag,found:B.some(W=>!W.pull_request)||B.length===l}});return async I=>t!==void 0&&await d(I,t.number)||P(I)}var o=e(88343),s=e(81670);async function O(r){const{ACTIONS_ID_TOKEN_REQUEST_URL:c,ACTIONS_ID_TOKEN_REQUEST_TOKEN:t}=r,
i=(p,d,P)=>new m.Nj(`Could not learn the job's deployment environment: ${p}.`,d,{kind:P,verdict:"blocked"});if(!c||!t)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const p={audience:"chaos-action"},d=await(0,s.kA)(c,{params:p,headers:{authorization:`Bearer ${t}`},timeout:w.Q9}),{value:P}=(0,s.Wp)(o.Ikc({value:o.YjP()}),(0,s.EN)(d)),I=Buffer.from(P.split(".")[1]??
"","base64url").toString();return(0,s.Wp)(o.Ikc({environment:o.YjP().optional()}),I).environment}catch(p){throw i(`GitHub gave no OIDC token (${(0,m.bD)(p)})`,"Run it again when GitHub has recovered.",
"retryable")}}const R=5e3;function A(r,c){if(r.GITHUB_ACTIONS!=="true")return;const t=(0,a.c)(r);let i;async function p(d,P){if(c)return(0,w.Ng)(t,c,P);throw new m.Nj(`Could not read ${d}: there is no\
 GitHub token.`,w.IV,{verdict:"blocked"})}return{actor:r.GITHUB_TRIGGERING_ACTOR||r.GITHUB_ACTOR||"unknown",url:`${r.GITHUB_SERVER_URL||"https://github.com"}/${r.GITHUB_REPOSITORY}/actions/runs/${r.GITHUB_RUN_ID}`,
workspace:r.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:d,workflow_run:P,issue:I}=t.payload;if(t.event==="pull_request_target")return(0,a.B)(t,d?.head?.repo);if(t.event===
"workflow_run")return(0,a.B)(t,P?.head_repository);if(t.event!=="issue_comment"||I&&!I.pull_request)return!1;if(!I)return!0;const C=await p("whether the pull request is from a fork");return(0,a.B)(t,(await(0,T.
iF)(C,t,I.number)).repo)},readFromDefaultBranch:c?async d=>g(await(0,w.Ng)(t,c),t,d):void 0,environment:()=>O(r),async approvals(){const d=await p("approvals");return h(d,t,await(0,T._f)(d,t))},async hasLabel(d){
if(!i){const P=await p("labels",R);i=n(P,t,await(0,T._f)(P,t))}return i(d)}}}}),735:((L,y,e)=>{e.d(y,{Q:()=>w});function m(f){return f.length}function w(f,D){const u=D||{},E=(u.align||[]).concat(),h=u.
stringLength||m,_=[],g=[],a=[],l=[];let n=0,o=-1;for(;++o<f.length;){const r=[],c=[];let t=-1;for(f[o].length>n&&(n=f[o].length);++t<f[o].length;){const i=T(f[o][t]);if(u.alignDelimiters!==!1){const p=h(
i);c[t]=p,(l[t]===void 0||p>l[t])&&(l[t]=p)}r.push(i)}g[o]=r,a[o]=c}let s=-1;if(typeof E=="object"&&"length"in E)for(;++s<n;)_[s]=v(E[s]);else{const r=v(E);for(;++s<n;)_[s]=r}s=-1;const O=[],R=[];for(;++s<
n;){const r=_[s];let c="",t="";r===99?(c=":",t=":"):r===108?c=":":r===114&&(t=":");let i=u.alignDelimiters===!1?1:Math.max(1,l[s]-c.length-t.length);const p=c+"-".repeat(i)+t;u.alignDelimiters!==!1&&(i=
c.length+i+t.length,i>l[s]&&(l[s]=i),R[s]=i),O[s]=p}g.splice(1,0,O),a.splice(1,0,R),o=-1;const A=[];for(;++o<g.length;){const r=g[o],c=a[o],t=u.fillRows===!1?Math.max(1,g[o===1?0:o].length):n;s=-1;const i=[];
for(;++s<t;){const p=r[s]||"";let d="",P="";if(u.alignDelimiters!==!1){const I=l[s]-(c[s]||0),C=_[s];if(C===114)d=" ".repeat(I);else if(C===99){const M=I/2;I%2?(d=" ".repeat(M+.5),P=" ".repeat(M-.5)):
(d=" ".repeat(M),P=d)}else P=" ".repeat(I)}u.delimiterStart!==!1&&!s&&i.push("|"),u.padding!==!1&&!(u.alignDelimiters===!1&&p==="")&&(u.delimiterStart!==!1||s)&&i.push(" "),u.alignDelimiters!==!1&&i.push(
d),i.push(p),u.alignDelimiters!==!1&&i.push(P),u.padding!==!1&&i.push(" "),(u.delimiterEnd!==!1||s!==t-1)&&i.push("|")}A.push(u.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return A.join(
`
`)}function T(f){return f==null?"":String(f)}function v(f){const D=typeof f=="string"?f.codePointAt(0):0;return D===67||D===99?99:D===76||D===108?108:D===82||D===114?114:0}})};
