export const id=369,ids=[369],modules={60776:((N,C,e)=>{e.d(C,{W:()=>O});const O=(T,{experiment:y=[],tags:R,only:h})=>({experiments:[...T,...y],tags:R,only:h})}),94175:((N,C,e)=>{e.r(C),e.d(C,{merge:()=>d,
run:()=>P,runAndShow:()=>p});var O=e(76760),T=e.n(O),y=e(72731),R=e(33487),h=e(12960),I=e(65655),c=e(72173),g=e(60776),m=e(71028);async function p(a,t){const{env:o,stdin:n,stdout:E,stderr:D}=process,M=await(0,y.
o)(a,{cwd:process.cwd(),env:o,signal:(0,c.y)(),emit:(0,m.showEvents)(t.json?D:E),workflow:(0,R.g)(o,o.GITHUB_TOKEN||o.GH_TOKEN),ask:n.isTTY&&D.isTTY?m.ask:void 0});return t.json?(0,m.printJson)(M):((0,m.
print)((0,I.gM)(M,{color:(0,m.hasColor)(E)})),(t.report||M.experiments.some(({phases:r})=>r.length>0))&&(0,m.print)(`Report: ${(0,I.pj)((0,O.join)(t.reportDir,"report.html"))}`)),M}async function P(a,t,o){
return(0,h.I$)(await p({...o,...(0,g.W)(t,o),mode:a},o),o.allow)}async function d(a,t){return(0,h.I$)(await p({...t,experiments:[],merge:a,mode:"plan"},t),t.allow)}}),71028:((N,C,e)=>{e.r(C),e.d(C,{ask:()=>a,
hasColor:()=>m,print:()=>I,printFailure:()=>P,printJson:()=>c,printProblems:()=>p,showEvents:()=>d,warn:()=>g});var O=e(87206),T=e(12960),y=e(18991),R=e(65655);const h="\r\x1B[K",I=t=>{process.stdout.
write(`${t}
`)},c=t=>I(JSON.stringify(t,null,2)),g=t=>{process.stderr.write(`Warning: ${(0,R.pj)(t)}
`)},m=t=>t.isTTY&&t.hasColors();function p(t){for(const o of t)process.stderr.write(`${(0,R.yM)(o)}
`)}function P(t,o=!1){const n=(0,O.H_)(t);return o?c({verdict:n.verdict,errors:(0,O.GW)(n)}):p((0,O.GW)(n)),T.ai[n.verdict]}function d(t){const o=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",n=(0,y.
O)(m(t),Date.now);return E=>{if(o&&(E.type==="progress"||E.type==="phase")){const M=(0,y.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void t.write(h+M.slice(0,(t.columns||
80)-1))}const D=n(E);o&&t.write(h),D!==void 0&&(E.type==="warning"?process.stderr:t).write(`${D}
`)}}async function a(t){const{createInterface:o}=await Promise.resolve().then(e.t.bind(e,80481,23)),n=o({input:process.stdin,output:process.stderr});n.on("SIGINT",()=>(n.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(D=>{n.on("close",()=>D("")).question(`${(0,R.pj)(t)} [y/N] `,D)});return n.close(),/^y(es)?$/i.test(E.trim())}}),28943:((N,C,e)=>{e.d(C,{IV:()=>h,Ng:()=>m,Oz:()=>P,
Q9:()=>R,WE:()=>p,c2:()=>I});var O=e(58500),T=e.n(O),y=e(87206);const R=1e4,h="Set the `github-token` input to `${{ github.token }}`.",I=d=>d.response?d.status:void 0;function c(d,a={}){if(!(d!==403&&
d!==429))return a["retry-after"]?Number(a["retry-after"])*1e3:a["x-ratelimit-remaining"]==="0"?Number(a["x-ratelimit-reset"])*1e3-Date.now():d===429?6e4:void 0}async function g(d,a,t){const o=AbortSignal.
timeout(R);try{const n=await d(a,{...t,signal:o}),E=await n.arrayBuffer();return new Response(E.byteLength>0?E:null,{status:n.status,headers:[...n.headers]})}catch(n){throw o.aborted?new DOMException(
`no answer in ${R/1e3}s`,"AbortError"):n}}async function m({env:d},a,t=6e4){const[{getOctokit:o},{defaults:n},{retry:E}]=await Promise.all([Promise.all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),
Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),D=d.GITHUB_API_URL||"https://api.github.com",M=D===n.baseUrl?n.request?.fetch:fetch;async function r(s,i){const f=await g(
M,s,i),l=c(f.status,Object.fromEntries(f.headers));return l!==void 0&&l<=t?(await(0,O.setTimeout)(Math.max(l,0)),g(M,s,i)):f}return o(a,{baseUrl:D,request:{fetch:r},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},E)}function p(d,a,t){if(d instanceof y.Nj)return d;const o=I(d),n=(D,M,r)=>new y.Nj(`Could not ${a}: ${D}.`,M,{kind:r,verdict:"blocked"});if(o===void 0){
const D=(0,y.bD)(d).replace(/".*"|\S+@\S+/gs,"***");return n(`GitHub did not answer (${D})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(c(o,d.response?.headers)!==
void 0)return n("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const E=`GitHub answered ${o}`;return o===401?n(E,`The token is wrong or has expired. ${h}`,"user\
_fixable"):o===403||o===404?n(E,`Add \`${t}\` to the job's \`permissions\`.`,"user_fixable"):o>=500?n(E,"Run it again when GitHub has recovered.","retryable"):n(E,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const P=(d,a)=>t=>{throw p(t,d,a)}}),63644:((N,C,e)=>{e.d(C,{B:()=>I,c:()=>h});var O=e(73024),T=e.n(O),y=e(58904);function R(c){try{return{...JSON.parse(
(0,O.readFileSync)(c??"","utf8"))}}catch{return{}}}const h=(0,y.Bj)(c=>{const[g="",m=""]=(c.GITHUB_REPOSITORY??"").split("/");return{env:c,repository:{owner:g,repo:m},event:c.GITHUB_EVENT_NAME??"",payload:R(
c.GITHUB_EVENT_PATH)}}),I=({env:c},g)=>g?.full_name?.toLowerCase()!==(c.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((N,C,e)=>{e.d(C,{DQ:()=>y,_f:()=>c,iF:()=>h});var O=e(58904),T=e(28943);const y=async(g,m,p)=>(await g.
rest.pulls.get({...m.repository,pull_number:p})).data,R=(0,O.To)(),h=(g,m,p)=>R(m,()=>y(g,m,p)).then(({head:P})=>P,(0,T.Oz)(`read pull request #${p}`,"pull-requests: read"));async function I(g,m,p){if(!p)
return;const{data:P}=await g.rest.repos.listPullRequestsAssociatedWithCommit({...m.repository,commit_sha:p,per_page:100}).catch((0,T.Oz)("find this commit's pull request","pull-requests: read")),d=P.filter(
t=>t.state==="open"),a=d.find(({head:t})=>t.sha===p)??d[0]??P.find(({merged_at:t})=>t);return a&&{number:a.number,sha:p}}async function c(g,m){const{pull_request:p,issue:P,merge_group:d,workflow_run:a}=m.
payload;if(p)return{number:p.number,sha:p.head?.sha};if(P?.pull_request)return{number:P.number,sha:(await h(g,m,P.number)).sha};const t=/\/pr-(\d+)-\w+$/.exec(d?.head_ref??"");return t?{number:Number(
t[1])}:a?.pull_requests?.[0]?{number:a.pull_requests[0].number,sha:a.head_sha}:I(g,m,m.event==="push"?m.env.GITHUB_SHA:a?.head_sha)}}),33487:((N,C,e)=>{e.d(C,{g:()=>M});var O=e(87206),T=e(28943),y=e(52524);
const R=({env:r})=>(r.GITHUB_RUN_ATTEMPT??"1")==="1";function h(r){return r.event!=="pull_request_review"?[r.env.GITHUB_ACTOR,r.env.GITHUB_TRIGGERING_ACTOR]:R(r)?[]:[r.env.GITHUB_TRIGGERING_ACTOR]}async function I(r,u){
if(!R(u))return[];const{data:s}=await r.rest.actions.getReviewsForRun({...u.repository,run_id:Number(u.env.GITHUB_RUN_ID)}).catch((0,T.Oz)("read this run's approvals","actions: read"));return s.filter(
({state:i,user:f})=>i==="approved"&&f.type!=="Bot").map(({user:i})=>({login:i.login}))}async function c(r,u,s){try{const{data:i}=await r.rest.repos.getCollaboratorPermissionLevel({...u.repository,username:s});
return i.permission==="write"||i.permission==="admin"}catch(i){if((0,T.c2)(i)===404)return!1;throw(0,T.WE)(i,`read the permission of ${s}`,"contents: read")}}async function g(r,u,s){const i={...u.repository,
pull_number:s.number},[f,l]=await Promise.all([(0,y.DQ)(r,u,s.number),r.paginate(r.rest.pulls.listReviews,{...i,per_page:100})]).catch((0,T.Oz)(`read the reviews of pull request #${s.number}`,"pull-re\
quests: read")),w=l.filter(({state:v})=>v!=="COMMENTED"&&v!=="PENDING"),_=new Map(w.map(v=>[v.user?.id,v])),B=[];for(const{user:v,state:A,commit_id:U,submitted_at:G}of _.values())!v||v.type==="Bot"||A!==
"APPROVED"||U!==(s.sha??f.head.sha)||await c(r,u,v.login)&&B.push({login:v.login,at:Date.parse(G??"")||0});return{author:f.user.login,reviews:B}}async function m(r,u,s){const[i,f]=await Promise.all([I(
r,u),s&&g(r,u,s)]),l=[f?.author,...h(u)].map(w=>w?.toLowerCase());return[...i,...f?.reviews??[]].filter(({login:w})=>!l.includes(w.toLowerCase()))}const p="contents: read";async function P(r,u,s){const i=`\
read ${s} from the default branch`,f=l=>r.rest.repos.getContent({...u.repository,path:l});try{const{data:l}=await f(s);if("encoding"in l&&l.encoding==="base64")return Buffer.from(l.content,"base64");const w=`\
On the default branch, ${s} is not a file of at most 1 MB.`;throw new O.Nj(w,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(l){if((0,T.c2)(l)!==404)throw(0,T.WE)(l,i,
p);await f("").catch((0,T.Oz)(i,p));return}}var d=e(63644);const a=100;function t(r,u,s){const i=new Map;async function f(_,B,v){const A=i.get(_);try{const U=await v(A?.etag?{"if-none-match":A.etag}:{});
return i.set(_,U),U.found}catch(U){if(A&&(0,T.c2)(U)===304)return A.found;throw(0,T.WE)(U,_,B)}}const l=(_,B)=>f(`look for the label ${_} on pull request #${B}`,"pull-requests: read",async v=>{const A={
...u.repository,issue_number:B,per_page:a,headers:v},{data:U,headers:G}=await r.rest.issues.listLabelsOnIssue(A);return{etag:G.etag,found:U.some(({name:L})=>L.toLowerCase()===_.toLowerCase())}}),w=_=>f(
`look for open issues with the label ${_}`,"issues: read",async B=>{const v={...u.repository,labels:_,state:"open",per_page:a,headers:B},{data:A,headers:U}=await r.rest.issues.listForRepo(v);return{etag:U.
etag,found:A.some(G=>!G.pull_request)||A.length===a}});return async _=>s!==void 0&&await l(_,s.number)||w(_)}var o=e(88343),n=e(81670);async function E(r){const{ACTIONS_ID_TOKEN_REQUEST_URL:u,ACTIONS_ID_TOKEN_REQUEST_TOKEN:s}=r,
i=(f,l,w)=>new O.Nj(`Could not learn the job's deployment environment: ${f}.`,l,{kind:w,verdict:"blocked"});if(!u||!s)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const f={audience:"chaos-action"},l=await(0,n.kA)(u,{params:f,headers:{authorization:`Bearer ${s}`},timeout:T.Q9}),{value:w}=(0,n.Wp)(o.Ikc({value:o.YjP()}),(0,n.EN)(l)),_=Buffer.from(w.split(".")[1]??
"","base64url").toString();return(0,n.Wp)(o.Ikc({environment:o.YjP().optional()}),_).environment}catch(f){throw i(`GitHub gave no OIDC token (${(0,O.bD)(f)})`,"Run it again when GitHub has recovered.",
"retryable")}}const D=5e3;function M(r,u){if(r.GITHUB_ACTIONS!=="true")return;const s=(0,d.c)(r);let i;async function f(l,w){if(u)return(0,T.Ng)(s,u,w);throw new O.Nj(`Could not read ${l}: there is no\
 GitHub token.`,T.IV,{verdict:"blocked"})}return{actor:r.GITHUB_TRIGGERING_ACTOR||r.GITHUB_ACTOR||"unknown",url:`${r.GITHUB_SERVER_URL||"https://github.com"}/${r.GITHUB_REPOSITORY}/actions/runs/${r.GITHUB_RUN_ID}`,
workspace:r.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:l,workflow_run:w,issue:_}=s.payload;if(s.event==="pull_request_target")return(0,d.B)(s,l?.head?.repo);if(s.event===
"workflow_run")return(0,d.B)(s,w?.head_repository);if(s.event!=="issue_comment"||_&&!_.pull_request)return!1;if(!_)return!0;const B=await f("whether the pull request is from a fork");return(0,d.B)(s,(await(0,y.
iF)(B,s,_.number)).repo)},readFromDefaultBranch:u?async l=>P(await(0,T.Ng)(s,u),s,l):void 0,environment:()=>E(r),async approvals(){const l=await f("approvals");return m(l,s,await(0,y._f)(l,s))},async hasLabel(l){
if(!i){const w=await f("labels",D);i=t(w,s,await(0,y._f)(w,s))}return i(l)}}}}),735:((N,C,e)=>{e.d(C,{Q:()=>T});function O(h){return h.length}function T(h,I){const c=I||{},g=(c.align||[]).concat(),m=c.
stringLength||O,p=[],P=[],d=[],a=[];let t=0,o=-1;for(;++o<h.length;){const r=[],u=[];let s=-1;for(h[o].length>t&&(t=h[o].length);++s<h[o].length;){const i=y(h[o][s]);if(c.alignDelimiters!==!1){const f=m(
i);u[s]=f,(a[s]===void 0||f>a[s])&&(a[s]=f)}r.push(i)}P[o]=r,d[o]=u}let n=-1;if(typeof g=="object"&&"length"in g)for(;++n<t;)p[n]=R(g[n]);else{const r=R(g);for(;++n<t;)p[n]=r}n=-1;const E=[],D=[];for(;++n<
t;){const r=p[n];let u="",s="";r===99?(u=":",s=":"):r===108?u=":":r===114&&(s=":");let i=c.alignDelimiters===!1?1:Math.max(1,a[n]-u.length-s.length);const f=u+"-".repeat(i)+s;c.alignDelimiters!==!1&&(i=
u.length+i+s.length,i>a[n]&&(a[n]=i),D[n]=i),E[n]=f}P.splice(1,0,E),d.splice(1,0,D),o=-1;const M=[];for(;++o<P.length;){const r=P[o],u=d[o],s=c.fillRows===!1?Math.max(1,P[o===1?0:o].length):t;n=-1;const i=[];
for(;++n<s;){const f=r[n]||"";let l="",w="";if(c.alignDelimiters!==!1){const _=a[n]-(u[n]||0),B=p[n];if(B===114)l=" ".repeat(_);else if(B===99){const v=_/2;_%2?(l=" ".repeat(v+.5),w=" ".repeat(v-.5)):
(l=" ".repeat(v),w=l)}else w=" ".repeat(_)}c.delimiterStart!==!1&&!n&&i.push("|"),c.padding!==!1&&!(c.alignDelimiters===!1&&f==="")&&(c.delimiterStart!==!1||n)&&i.push(" "),c.alignDelimiters!==!1&&i.push(
l),i.push(f),c.alignDelimiters!==!1&&i.push(w),c.padding!==!1&&i.push(" "),(c.delimiterEnd!==!1||n!==s-1)&&i.push("|")}M.push(c.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return M.join(
`
`)}function y(h){return h==null?"":String(h)}function R(h){const I=typeof h=="string"?h.codePointAt(0):0;return I===67||I===99?99:I===76||I===108?108:I===82||I===114?114:0}})};
