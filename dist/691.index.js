export const id=691,ids=[691,369],modules={60776:((L,R,e)=>{e.d(R,{W:()=>E});const E=(I,{experiment:P=[],tags:v,only:f})=>({experiments:[...I,...P],tags:v,only:f})}),96657:((L,R,e)=>{e.d(R,{f:()=>c,z:()=>m});
var E=e(73024),I=e.n(E),P=e(76760),v=e.n(P),f=e(87206),T=e(65655);const c=h=>(0,f.Gq)(`${h} exists already.`,"Choose another --output, or add --force to replace it.");function m(h,p,{force:w,json:a}){
try{(0,E.mkdirSync)((0,P.dirname)(h),{recursive:!0}),(0,E.writeFileSync)(h,p,{flag:w?"w":"wx"})}catch(n){throw(0,f.$N)(n)==="EEXIST"?c(h):(0,f.Gq)(`${h} cannot be written: ${(0,f.bD)(n)}.`,"Choose ano\
ther --output.")}(a?process.stderr:process.stdout).write(`Wrote ${(0,T.pj)(h)}.
`)}}),94175:((L,R,e)=>{e.r(R),e.d(R,{merge:()=>a,run:()=>w,runAndShow:()=>p});var E=e(76760),I=e.n(E),P=e(53784),v=e(33487),f=e(32943),T=e(65655),c=e(72173),m=e(60776),h=e(71028);async function p(l,n){
const{env:o,stdin:t,stdout:O,stderr:M}=process,{result:C,shown:r,folder:u}=await(0,P.o)(l,{cwd:process.cwd(),env:o,signal:(0,c.y)(),emit:(0,h.showEvents)(n.json?M:O),workflow:(0,v.g)(o,o.GITHUB_TOKEN||
o.GH_TOKEN),ask:t.isTTY&&M.isTTY?h.ask:void 0});return n.json?(0,h.printJson)(C):((0,h.print)((0,T.gM)(r,{color:(0,h.hasColor)(O)})),(n.report||C.experiments.some(({phases:s})=>s.length>0))&&(0,h.print)(
`Report: ${(0,T.pj)((0,E.join)(n.reportDir,(0,E.relative)(n.reportDir,u),"report.html"))}`)),C}async function w(l,n,o){return(0,f.I)(await p({...o,...(0,m.W)(n,o),mode:l},o),o.allow)}async function a(l,n){
return(0,f.I)(await p({...n,experiments:[],merge:l,mode:"plan"},n),n.allow)}}),93397:((L,R,e)=>{e.r(R),e.d(R,{scan:()=>w});var E=e(73024),I=e.n(E),P=e(83547),v=e(87206),f=e(32943),T=e(29373),c=e(17396),
m=e(96657),h=e(94175),p=e(71028);async function w(a){const{url:l=[],start:n=[],accept:o,output:t,force:O,environment:M}=a;if(o&&t===void 0)throw(0,v.Gq)("--accept needs a file to keep the findings in.",
"Add --output FILE.");if(t!==void 0&&!O&&(0,E.existsSync)(t))throw(0,m.f)(t);const C={...a,url:l,start:n,isPlaced:M!==void 0},r=new T.S(process.env);for(const _ of(0,c.l)(n,process.cwd()))r.addVariables(
_);const u=t===void 0?void 0:await(0,P.bt)(C,r),s=await(0,h.runAndShow)({...a,experiments:[],scan:C,mode:a.dryRun?"plan":"run"},a),i=s.experiments[0]?.scan;if(t===void 0||!u)return(0,f.I)(s,a.allow);if(i&&
["passed","failed","inconclusive"].includes(s.verdict)){const{text:_,variables:d}=(0,P.dk)(u,i,M,r);(0,m.z)(t,_,a),d.length>0&&(0,p.warn)(`${t} has a variable in the place of each secret. Set ${d.join(
", ")} where it runs.`)}else(0,p.warn)(`${t} was not written, since the scan did not get to its end.`);return(0,f.I)(s,a.allow)}}),71028:((L,R,e)=>{e.r(R),e.d(R,{ask:()=>l,hasColor:()=>h,print:()=>T,printFailure:()=>w,
printJson:()=>c,printProblems:()=>p,showEvents:()=>a,warn:()=>m});var E=e(87206),I=e(47088),P=e(18991),v=e(65655);const f="\r\x1B[K",T=n=>{process.stdout.write(`${n}
`)},c=n=>T(JSON.stringify(n,null,2)),m=n=>{process.stderr.write(`Warning: ${(0,v.pj)(n)}
`)},h=n=>n.isTTY&&n.hasColors();function p(n){for(const o of n)process.stderr.write(`${(0,v.yM)(o)}
`)}function w(n,o=!1){const t=(0,E.H_)(n);return o?c({verdict:t.verdict,errors:(0,E.GW)(t)}):p((0,E.GW)(t)),I.ai[t.verdict]}function a(n){const o=n.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",t=(0,P.
O)(h(n),Date.now);return O=>{if(o&&(O.type==="progress"||O.type==="phase")){const C=(0,P.o)(O.type==="phase"?{type:"progress",phase:O.phase,left:O.length}:O);return void n.write(f+C.slice(0,(n.columns||
80)-1))}const M=t(O);o&&n.write(f),M!==void 0&&(O.type==="warning"?process.stderr:n).write(`${M}
`)}}async function l(n){const{createInterface:o}=await Promise.resolve().then(e.t.bind(e,80481,23)),t=o({input:process.stdin,output:process.stderr});t.on("SIGINT",()=>(t.close(),process.emit("SIGINT",
"SIGINT")));const O=await new Promise(M=>{t.on("close",()=>M("")).question(`${(0,v.pj)(n)} [y/N] `,M)});return t.close(),/^y(es)?$/i.test(O.trim())}}),28943:((L,R,e)=>{e.d(R,{IV:()=>f,Ng:()=>h,Oz:()=>w,
Q9:()=>v,WE:()=>p,c2:()=>T});var E=e(58500),I=e.n(E),P=e(87206);const v=1e4,f="Set the `github-token` input to `${{ github.token }}`.",T=a=>a.response?a.status:void 0;function c(a,l={}){if(!(a!==403&&
a!==429))return l["retry-after"]?Number(l["retry-after"])*1e3:l["x-ratelimit-remaining"]==="0"?Number(l["x-ratelimit-reset"])*1e3-Date.now():a===429?6e4:void 0}async function m(a,l,n){const o=AbortSignal.
timeout(v);try{const t=await a(l,{...n,signal:o}),O=await t.arrayBuffer();return new Response(O.byteLength>0?O:null,{status:t.status,headers:[...t.headers]})}catch(t){throw o.aborted?new DOMException(
`no answer in ${v/1e3}s`,"AbortError"):t}}async function h({env:a},l,n=6e4){const[{getOctokit:o},{defaults:t},{retry:O}]=await Promise.all([Promise.all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),
Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),M=a.GITHUB_API_URL||"https://api.github.com",C=M===t.baseUrl?t.request?.fetch:fetch;async function r(s,i){const _=await m(
C,s,i),d=c(_.status,Object.fromEntries(_.headers));return d!==void 0&&d<=n?(await(0,E.setTimeout)(Math.max(d,0)),m(C,s,i)):_}return o(l,{baseUrl:M,request:{fetch:r},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},O)}function p(a,l,n){if(a instanceof P.Nj)return a;const o=T(a),t=(M,C,r)=>new P.Nj(`Could not ${l}: ${M}.`,C,{kind:r,verdict:"blocked"});if(o===void 0){
const M=(0,P.bD)(a).replace(/".*"|\S+@\S+/gs,"***");return t(`GitHub did not answer (${M})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(c(o,a.response?.headers)!==
void 0)return t("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const O=`GitHub answered ${o}`;return o===401?t(O,`The token is wrong or has expired. ${f}`,"user\
_fixable"):o===403||o===404?t(O,`Add \`${n}\` to the job's \`permissions\`.`,"user_fixable"):o>=500?t(O,"Run it again when GitHub has recovered.","retryable"):t(O,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const w=(a,l)=>n=>{throw p(n,a,l)}}),63644:((L,R,e)=>{e.d(R,{B:()=>T,c:()=>f});var E=e(73024),I=e.n(E),P=e(58904);function v(c){try{return{...JSON.parse(
(0,E.readFileSync)(c??"","utf8"))}}catch{return{}}}const f=(0,P.Bj)(c=>{const[m="",h=""]=(c.GITHUB_REPOSITORY??"").split("/");return{env:c,repository:{owner:m,repo:h},event:c.GITHUB_EVENT_NAME??"",payload:v(
c.GITHUB_EVENT_PATH)}}),T=({env:c},m)=>m?.full_name?.toLowerCase()!==(c.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((L,R,e)=>{e.d(R,{DQ:()=>P,_f:()=>c,iF:()=>f});var E=e(58904),I=e(28943);const P=async(m,h,p)=>(await m.
rest.pulls.get({...h.repository,pull_number:p})).data,v=(0,E.To)(),f=(m,h,p)=>v(h,()=>P(m,h,p)).then(({head:w})=>w,(0,I.Oz)(`read pull request #${p}`,"pull-requests: read"));async function T(m,h,p){if(!p)
return;const{data:w}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...h.repository,commit_sha:p,per_page:100}).catch((0,I.Oz)("find this commit's pull request","pull-requests: read")),a=w.filter(
n=>n.state==="open"),l=a.find(({head:n})=>n.sha===p)??a[0]??w.find(({merged_at:n})=>n);return l&&{number:l.number,sha:p}}async function c(m,h){const{pull_request:p,issue:w,merge_group:a,workflow_run:l}=h.
payload;if(p)return{number:p.number,sha:p.head?.sha};if(w?.pull_request)return{number:w.number,sha:(await f(m,h,w.number)).sha};const n=/\/pr-(\d+)-\w+$/.exec(a?.head_ref??"");return n?{number:Number(
n[1])}:l?.pull_requests?.[0]?{number:l.pull_requests[0].number,sha:l.head_sha}:T(m,h,h.event==="push"?h.env.GITHUB_SHA:l?.head_sha)}}),33487:((L,R,e)=>{e.d(R,{g:()=>C});var E=e(87206),I=e(28943),P=e(52524);
const v=({env:r})=>(r.GITHUB_RUN_ATTEMPT??"1")==="1";function f(r){return r.event!=="pull_request_review"?[r.env.GITHUB_ACTOR,r.env.GITHUB_TRIGGERING_ACTOR]:v(r)?[]:[r.env.GITHUB_TRIGGERING_ACTOR]}async function T(r,u){
if(!v(u))return[];const{data:s}=await r.rest.actions.getReviewsForRun({...u.repository,run_id:Number(u.env.GITHUB_RUN_ID)}).catch((0,I.Oz)("read this run's approvals","actions: read"));return s.filter(
({state:i,user:_})=>i==="approved"&&_.type!=="Bot").map(({user:i})=>({login:i.login}))}async function c(r,u,s){try{const{data:i}=await r.rest.repos.getCollaboratorPermissionLevel({...u.repository,username:s});
return i.permission==="write"||i.permission==="admin"}catch(i){if((0,I.c2)(i)===404)return!1;throw(0,I.WE)(i,`read the permission of ${s}`,"contents: read")}}async function m(r,u,s){const i={...u.repository,
pull_number:s.number},[_,d]=await Promise.all([(0,P.DQ)(r,u,s.number),r.paginate(r.rest.pulls.listReviews,{...i,per_page:100})]).catch((0,I.Oz)(`read the reviews of pull request #${s.number}`,"pull-re\
quests: read")),D=d.filter(({state:y})=>y!=="COMMENTED"&&y!=="PENDING"),g=new Map(D.map(y=>[y.user?.id,y])),A=[];for(const{user:y,state:B,commit_id:U,submitted_at:W}of g.values())!y||y.type==="Bot"||B!==
"APPROVED"||U!==(s.sha??_.head.sha)||await c(r,u,y.login)&&A.push({login:y.login,at:Date.parse(W??"")||0});return{author:_.user.login,reviews:A}}async function h(r,u,s){const[i,_]=await Promise.all([T(
r,u),s&&m(r,u,s)]),d=[_?.author,...f(u)].map(D=>D?.toLowerCase());return[...i,..._?.reviews??[]].filter(({login:D})=>!d.includes(D.toLowerCase()))}const p="contents: read";async function w(r,u,s){const i=`\
read ${s} from the default branch`,_=d=>r.rest.repos.getContent({...u.repository,path:d});try{const{data:d}=await _(s);if("encoding"in d&&d.encoding==="base64")return Buffer.from(d.content,"base64");const D=`\
On the default branch, ${s} is not a file of at most 1 MB.`;throw new E.Nj(D,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(d){if((0,I.c2)(d)!==404)throw(0,I.WE)(d,i,
p);await _("").catch((0,I.Oz)(i,p));return}}var a=e(63644);const l=100;function n(r,u,s){const i=new Map;async function _(g,A,y){const B=i.get(g);try{const U=await y(B?.etag?{"if-none-match":B.etag}:{});
return i.set(g,U),U.found}catch(U){if(B&&(0,I.c2)(U)===304)return B.found;throw(0,I.WE)(U,g,A)}}const d=(g,A)=>_(`look for the label ${g} on pull request #${A}`,"pull-requests: read",async y=>{const B={
...u.repository,issue_number:A,per_page:l,headers:y},{data:U,headers:W}=await r.rest.issues.listLabelsOnIssue(B);return{etag:W.etag,found:U.some(({name:N})=>N.toLowerCase()===g.toLowerCase())}}),D=g=>_(
`look for open issues with the label ${g}`,"issues: read",async A=>{const y={...u.repository,labels:g,state:"open",per_page:l,headers:A},{data:B,headers:U}=await r.rest.issues.listForRepo(y);return{etag:U.
etag,found:B.some(W=>!W.pull_request)||B.length===l}});return async g=>s!==void 0&&await d(g,s.number)||D(g)}var o=e(88343),t=e(81670);async function O(r){const{ACTIONS_ID_TOKEN_REQUEST_URL:u,ACTIONS_ID_TOKEN_REQUEST_TOKEN:s}=r,
i=(_,d,D)=>new E.Nj(`Could not learn the job's deployment environment: ${_}.`,d,{kind:D,verdict:"blocked"});if(!u||!s)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const _={audience:"chaos-action"},d=await(0,t.kA)(u,{params:_,headers:{authorization:`Bearer ${s}`},timeout:I.Q9}),{value:D}=(0,t.Wp)(o.Ikc({value:o.YjP()}),(0,t.EN)(d)),g=Buffer.from(D.split(".")[1]??
"","base64url").toString();return(0,t.Wp)(o.Ikc({environment:o.YjP().optional()}),g).environment}catch(_){throw i(`GitHub gave no OIDC token (${(0,E.bD)(_)})`,"Run it again when GitHub has recovered.",
"retryable")}}const M=5e3;function C(r,u){if(r.GITHUB_ACTIONS!=="true")return;const s=(0,a.c)(r);let i;async function _(d,D){if(u)return(0,I.Ng)(s,u,D);throw new E.Nj(`Could not read ${d}: there is no\
 GitHub token.`,I.IV,{verdict:"blocked"})}return{actor:r.GITHUB_TRIGGERING_ACTOR||r.GITHUB_ACTOR||"unknown",url:`${r.GITHUB_SERVER_URL||"https://github.com"}/${r.GITHUB_REPOSITORY}/actions/runs/${r.GITHUB_RUN_ID}`,
workspace:r.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:d,workflow_run:D,issue:g}=s.payload;if(s.event==="pull_request_target")return(0,a.B)(s,d?.head?.repo);if(s.event===
"workflow_run")return(0,a.B)(s,D?.head_repository);if(s.event!=="issue_comment"||g&&!g.pull_request)return!1;if(!g)return!0;const A=await _("whether the pull request is from a fork");return(0,a.B)(s,(await(0,P.
iF)(A,s,g.number)).repo)},readFromDefaultBranch:u?async d=>w(await(0,I.Ng)(s,u),s,d):void 0,environment:()=>O(r),async approvals(){const d=await _("approvals");return h(d,s,await(0,P._f)(d,s))},async hasLabel(d){
if(!i){const D=await _("labels",M);i=n(D,s,await(0,P._f)(D,s))}return i(d)}}}}),735:((L,R,e)=>{e.d(R,{Q:()=>I});function E(f){return f.length}function I(f,T){const c=T||{},m=(c.align||[]).concat(),h=c.
stringLength||E,p=[],w=[],a=[],l=[];let n=0,o=-1;for(;++o<f.length;){const r=[],u=[];let s=-1;for(f[o].length>n&&(n=f[o].length);++s<f[o].length;){const i=P(f[o][s]);if(c.alignDelimiters!==!1){const _=h(
i);u[s]=_,(l[s]===void 0||_>l[s])&&(l[s]=_)}r.push(i)}w[o]=r,a[o]=u}let t=-1;if(typeof m=="object"&&"length"in m)for(;++t<n;)p[t]=v(m[t]);else{const r=v(m);for(;++t<n;)p[t]=r}t=-1;const O=[],M=[];for(;++t<
n;){const r=p[t];let u="",s="";r===99?(u=":",s=":"):r===108?u=":":r===114&&(s=":");let i=c.alignDelimiters===!1?1:Math.max(1,l[t]-u.length-s.length);const _=u+"-".repeat(i)+s;c.alignDelimiters!==!1&&(i=
u.length+i+s.length,i>l[t]&&(l[t]=i),M[t]=i),O[t]=_}w.splice(1,0,O),a.splice(1,0,M),o=-1;const C=[];for(;++o<w.length;){const r=w[o],u=a[o],s=c.fillRows===!1?Math.max(1,w[o===1?0:o].length):n;t=-1;const i=[];
for(;++t<s;){const _=r[t]||"";let d="",D="";if(c.alignDelimiters!==!1){const g=l[t]-(u[t]||0),A=p[t];if(A===114)d=" ".repeat(g);else if(A===99){const y=g/2;g%2?(d=" ".repeat(y+.5),D=" ".repeat(y-.5)):
(d=" ".repeat(y),D=d)}else D=" ".repeat(g)}c.delimiterStart!==!1&&!t&&i.push("|"),c.padding!==!1&&!(c.alignDelimiters===!1&&_==="")&&(c.delimiterStart!==!1||t)&&i.push(" "),c.alignDelimiters!==!1&&i.push(
d),i.push(_),c.alignDelimiters!==!1&&i.push(D),c.padding!==!1&&i.push(" "),(c.delimiterEnd!==!1||t!==s-1)&&i.push("|")}C.push(c.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return C.join(
`
`)}function P(f){return f==null?"":String(f)}function v(f){const T=typeof f=="string"?f.codePointAt(0):0;return T===67||T===99?99:T===76||T===108?108:T===82||T===114?114:0}})};
