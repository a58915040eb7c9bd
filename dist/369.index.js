export const id=369,ids=[369],modules={60776:((N,C,n)=>{n.d(C,{W:()=>O});const O=(T,{experiment:y=[],tags:R,only:h})=>({experiments:[...T,...y],tags:R,only:h})}),94175:((N,C,n)=>{n.r(C),n.d(C,{merge:()=>d,
run:()=>P,runAndShow:()=>p});var O=n(76760),T=n.n(O),y=n(53784),R=n(33487),h=n(32943),I=n(65655),c=n(72173),g=n(60776),m=n(71028);async function p(a,e){const{env:o,stdin:s,stdout:E,stderr:D}=process,{
result:M,shown:r,folder:l}=await(0,y.o)(a,{cwd:process.cwd(),env:o,signal:(0,c.y)(),emit:(0,m.showEvents)(e.json?D:E),workflow:(0,R.g)(o,o.GITHUB_TOKEN||o.GH_TOKEN),ask:s.isTTY&&D.isTTY?m.ask:void 0});
return e.json?(0,m.printJson)(M):((0,m.print)((0,I.gM)(r,{color:(0,m.hasColor)(E)})),(e.report||M.experiments.some(({phases:t})=>t.length>0))&&(0,m.print)(`Report: ${(0,I.pj)((0,O.join)(e.reportDir,(0,O.
relative)(e.reportDir,l),"report.html"))}`)),M}async function P(a,e,o){return(0,h.I)(await p({...o,...(0,g.W)(e,o),mode:a},o),o.allow)}async function d(a,e){return(0,h.I)(await p({...e,experiments:[],
merge:a,mode:"plan"},e),e.allow)}}),71028:((N,C,n)=>{n.r(C),n.d(C,{ask:()=>a,hasColor:()=>m,print:()=>I,printFailure:()=>P,printJson:()=>c,printProblems:()=>p,showEvents:()=>d,warn:()=>g});var O=n(87206),
T=n(47088),y=n(18991),R=n(65655);const h="\r\x1B[K",I=e=>{process.stdout.write(`${e}
`)},c=e=>I(JSON.stringify(e,null,2)),g=e=>{process.stderr.write(`Warning: ${(0,R.pj)(e)}
`)},m=e=>e.isTTY&&e.hasColors();function p(e){for(const o of e)process.stderr.write(`${(0,R.yM)(o)}
`)}function P(e,o=!1){const s=(0,O.H_)(e);return o?c({verdict:s.verdict,errors:(0,O.GW)(s)}):p((0,O.GW)(s)),T.ai[s.verdict]}function d(e){const o=e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",s=(0,y.
O)(m(e),Date.now);return E=>{if(o&&(E.type==="progress"||E.type==="phase")){const M=(0,y.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void e.write(h+M.slice(0,(e.columns||
80)-1))}const D=s(E);o&&e.write(h),D!==void 0&&(E.type==="warning"?process.stderr:e).write(`${D}
`)}}async function a(e){const{createInterface:o}=await Promise.resolve().then(n.t.bind(n,80481,23)),s=o({input:process.stdin,output:process.stderr});s.on("SIGINT",()=>(s.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(D=>{s.on("close",()=>D("")).question(`${(0,R.pj)(e)} [y/N] `,D)});return s.close(),/^y(es)?$/i.test(E.trim())}}),28943:((N,C,n)=>{n.d(C,{IV:()=>h,Ng:()=>m,Oz:()=>P,
Q9:()=>R,WE:()=>p,c2:()=>I});var O=n(58500),T=n.n(O),y=n(87206);const R=1e4,h="Set the `github-token` input to `${{ github.token }}`.",I=d=>d.response?d.status:void 0;function c(d,a={}){if(!(d!==403&&
d!==429))return a["retry-after"]?Number(a["retry-after"])*1e3:a["x-ratelimit-remaining"]==="0"?Number(a["x-ratelimit-reset"])*1e3-Date.now():d===429?6e4:void 0}async function g(d,a,e){const o=AbortSignal.
timeout(R);try{const s=await d(a,{...e,signal:o}),E=await s.arrayBuffer();return new Response(E.byteLength>0?E:null,{status:s.status,headers:[...s.headers]})}catch(s){throw o.aborted?new DOMException(
`no answer in ${R/1e3}s`,"AbortError"):s}}async function m({env:d},a,e=6e4){const[{getOctokit:o},{defaults:s},{retry:E}]=await Promise.all([Promise.all([n.e(752),n.e(282),n.e(351)]).then(n.bind(n,61351)),
Promise.all([n.e(752),n.e(282)]).then(n.bind(n,48282)),n.e(735).then(n.bind(n,49735))]),D=d.GITHUB_API_URL||"https://api.github.com",M=D===s.baseUrl?s.request?.fetch:fetch;async function r(t,i){const f=await g(
M,t,i),u=c(f.status,Object.fromEntries(f.headers));return u!==void 0&&u<=e?(await(0,O.setTimeout)(Math.max(u,0)),g(M,t,i)):f}return o(a,{baseUrl:D,request:{fetch:r},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},E)}function p(d,a,e){if(d instanceof y.Nj)return d;const o=I(d),s=(D,M,r)=>new y.Nj(`Could not ${a}: ${D}.`,M,{kind:r,verdict:"blocked"});if(o===void 0){
const D=(0,y.bD)(d).replace(/".*"|\S+@\S+/gs,"***");return s(`GitHub did not answer (${D})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(c(o,d.response?.headers)!==
void 0)return s("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const E=`GitHub answered ${o}`;return o===401?s(E,`The token is wrong or has expired. ${h}`,"user\
_fixable"):o===403||o===404?s(E,`Add \`${e}\` to the job's \`permissions\`.`,"user_fixable"):o>=500?s(E,"Run it again when GitHub has recovered.","retryable"):s(E,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const P=(d,a)=>e=>{throw p(e,d,a)}}),63644:((N,C,n)=>{n.d(C,{B:()=>I,c:()=>h});var O=n(73024),T=n.n(O),y=n(58904);function R(c){try{return{...JSON.parse(
(0,O.readFileSync)(c??"","utf8"))}}catch{return{}}}const h=(0,y.Bj)(c=>{const[g="",m=""]=(c.GITHUB_REPOSITORY??"").split("/");return{env:c,repository:{owner:g,repo:m},event:c.GITHUB_EVENT_NAME??"",payload:R(
c.GITHUB_EVENT_PATH)}}),I=({env:c},g)=>g?.full_name?.toLowerCase()!==(c.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((N,C,n)=>{n.d(C,{DQ:()=>y,_f:()=>c,iF:()=>h});var O=n(58904),T=n(28943);const y=async(g,m,p)=>(await g.
rest.pulls.get({...m.repository,pull_number:p})).data,R=(0,O.To)(),h=(g,m,p)=>R(m,()=>y(g,m,p)).then(({head:P})=>P,(0,T.Oz)(`read pull request #${p}`,"pull-requests: read"));async function I(g,m,p){if(!p)
return;const{data:P}=await g.rest.repos.listPullRequestsAssociatedWithCommit({...m.repository,commit_sha:p,per_page:100}).catch((0,T.Oz)("find this commit's pull request","pull-requests: read")),d=P.filter(
e=>e.state==="open"),a=d.find(({head:e})=>e.sha===p)??d[0]??P.find(({merged_at:e})=>e);return a&&{number:a.number,sha:p}}async function c(g,m){const{pull_request:p,issue:P,merge_group:d,workflow_run:a}=m.
payload;if(p)return{number:p.number,sha:p.head?.sha};if(P?.pull_request)return{number:P.number,sha:(await h(g,m,P.number)).sha};const e=/\/pr-(\d+)-\w+$/.exec(d?.head_ref??"");return e?{number:Number(
e[1])}:a?.pull_requests?.[0]?{number:a.pull_requests[0].number,sha:a.head_sha}:I(g,m,m.event==="push"?m.env.GITHUB_SHA:a?.head_sha)}}),33487:((N,C,n)=>{n.d(C,{g:()=>M});var O=n(87206),T=n(28943),y=n(52524);
const R=({env:r})=>(r.GITHUB_RUN_ATTEMPT??"1")==="1";function h(r){return r.event!=="pull_request_review"?[r.env.GITHUB_ACTOR,r.env.GITHUB_TRIGGERING_ACTOR]:R(r)?[]:[r.env.GITHUB_TRIGGERING_ACTOR]}async function I(r,l){
if(!R(l))return[];const{data:t}=await r.rest.actions.getReviewsForRun({...l.repository,run_id:Number(l.env.GITHUB_RUN_ID)}).catch((0,T.Oz)("read this run's approvals","actions: read"));return t.filter(
({state:i,user:f})=>i==="approved"&&f.type!=="Bot").map(({user:i})=>({login:i.login}))}async function c(r,l,t){try{const{data:i}=await r.rest.repos.getCollaboratorPermissionLevel({...l.repository,username:t});
return i.permission==="write"||i.permission==="admin"}catch(i){if((0,T.c2)(i)===404)return!1;throw(0,T.WE)(i,`read the permission of ${t}`,"contents: read")}}async function g(r,l,t){const i={...l.repository,
pull_number:t.number},[f,u]=await Promise.all([(0,y.DQ)(r,l,t.number),r.paginate(r.rest.pulls.listReviews,{...i,per_page:100})]).catch((0,T.Oz)(`read the reviews of pull request #${t.number}`,"pull-re\
quests: read")),w=u.filter(({state:v})=>v!=="COMMENTED"&&v!=="PENDING"),_=new Map(w.map(v=>[v.user?.id,v])),B=[];for(const{user:v,state:A,commit_id:U,submitted_at:G}of _.values())!v||v.type==="Bot"||A!==
"APPROVED"||U!==(t.sha??f.head.sha)||await c(r,l,v.login)&&B.push({login:v.login,at:Date.parse(G??"")||0});return{author:f.user.login,reviews:B}}async function m(r,l,t){const[i,f]=await Promise.all([I(
r,l),t&&g(r,l,t)]),u=[f?.author,...h(l)].map(w=>w?.toLowerCase());return[...i,...f?.reviews??[]].filter(({login:w})=>!u.includes(w.toLowerCase()))}const p="contents: read";async function P(r,l,t){const i=`\
read ${t} from the default branch`,f=u=>r.rest.repos.getContent({...l.repository,path:u});try{const{data:u}=await f(t);if("encoding"in u&&u.encoding==="base64")return Buffer.from(u.content,"base64");const w=`\
On the default branch, ${t} is not a file of at most 1 MB.`;throw new O.Nj(w,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(u){if((0,T.c2)(u)!==404)throw(0,T.WE)(u,i,
p);await f("").catch((0,T.Oz)(i,p));return}}var d=n(63644);const a=100;function e(r,l,t){const i=new Map;async function f(_,B,v){const A=i.get(_);try{const U=await v(A?.etag?{"if-none-match":A.etag}:{});
return i.set(_,U),U.found}catch(U){if(A&&(0,T.c2)(U)===304)return A.found;throw(0,T.WE)(U,_,B)}}const u=(_,B)=>f(`look for the label ${_} on pull request #${B}`,"pull-requests: read",async v=>{const A={
...l.repository,issue_number:B,per_page:a,headers:v},{data:U,headers:G}=await r.rest.issues.listLabelsOnIssue(A);return{etag:G.etag,found:U.some(({name:L})=>L.toLowerCase()===_.toLowerCase())}}),w=_=>f(
`look for open issues with the label ${_}`,"issues: read",async B=>{const v={...l.repository,labels:_,state:"open",per_page:a,headers:B},{data:A,headers:U}=await r.rest.issues.listForRepo(v);return{etag:U.
etag,found:A.some(G=>!G.pull_request)||A.length===a}});return async _=>t!==void 0&&await u(_,t.number)||w(_)}var o=n(88343),s=n(81670);async function E(r){const{ACTIONS_ID_TOKEN_REQUEST_URL:l,ACTIONS_ID_TOKEN_REQUEST_TOKEN:t}=r,
i=(f,u,w)=>new O.Nj(`Could not learn the job's deployment environment: ${f}.`,u,{kind:w,verdict:"blocked"});if(!l||!t)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const f={audience:"chaos-action"},u=await(0,s.kA)(l,{params:f,headers:{authorization:`Bearer ${t}`},timeout:T.Q9}),{value:w}=(0,s.Wp)(o.Ikc({value:o.YjP()}),(0,s.EN)(u)),_=Buffer.from(w.split(".")[1]??
"","base64url").toString();return(0,s.Wp)(o.Ikc({environment:o.YjP().optional()}),_).environment}catch(f){throw i(`GitHub gave no OIDC token (${(0,O.bD)(f)})`,"Run it again when GitHub has recovered.",
"retryable")}}const D=5e3;function M(r,l){if(r.GITHUB_ACTIONS!=="true")return;const t=(0,d.c)(r);let i;async function f(u,w){if(l)return(0,T.Ng)(t,l,w);throw new O.Nj(`Could not read ${u}: there is no\
 GitHub token.`,T.IV,{verdict:"blocked"})}return{actor:r.GITHUB_TRIGGERING_ACTOR||r.GITHUB_ACTOR||"unknown",url:`${r.GITHUB_SERVER_URL||"https://github.com"}/${r.GITHUB_REPOSITORY}/actions/runs/${r.GITHUB_RUN_ID}`,
workspace:r.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:u,workflow_run:w,issue:_}=t.payload;if(t.event==="pull_request_target")return(0,d.B)(t,u?.head?.repo);if(t.event===
"workflow_run")return(0,d.B)(t,w?.head_repository);if(t.event!=="issue_comment"||_&&!_.pull_request)return!1;if(!_)return!0;const B=await f("whether the pull request is from a fork");return(0,d.B)(t,(await(0,y.
iF)(B,t,_.number)).repo)},readFromDefaultBranch:l?async u=>P(await(0,T.Ng)(t,l),t,u):void 0,environment:()=>E(r),async approvals(){const u=await f("approvals");return m(u,t,await(0,y._f)(u,t))},async hasLabel(u){
if(!i){const w=await f("labels",D);i=e(w,t,await(0,y._f)(w,t))}return i(u)}}}}),735:((N,C,n)=>{n.d(C,{Q:()=>T});function O(h){return h.length}function T(h,I){const c=I||{},g=(c.align||[]).concat(),m=c.
stringLength||O,p=[],P=[],d=[],a=[];let e=0,o=-1;for(;++o<h.length;){const r=[],l=[];let t=-1;for(h[o].length>e&&(e=h[o].length);++t<h[o].length;){const i=y(h[o][t]);if(c.alignDelimiters!==!1){const f=m(
i);l[t]=f,(a[t]===void 0||f>a[t])&&(a[t]=f)}r.push(i)}P[o]=r,d[o]=l}let s=-1;if(typeof g=="object"&&"length"in g)for(;++s<e;)p[s]=R(g[s]);else{const r=R(g);for(;++s<e;)p[s]=r}s=-1;const E=[],D=[];for(;++s<
e;){const r=p[s];let l="",t="";r===99?(l=":",t=":"):r===108?l=":":r===114&&(t=":");let i=c.alignDelimiters===!1?1:Math.max(1,a[s]-l.length-t.length);const f=l+"-".repeat(i)+t;c.alignDelimiters!==!1&&(i=
l.length+i+t.length,i>a[s]&&(a[s]=i),D[s]=i),E[s]=f}P.splice(1,0,E),d.splice(1,0,D),o=-1;const M=[];for(;++o<P.length;){const r=P[o],l=d[o],t=c.fillRows===!1?Math.max(1,P[o===1?0:o].length):e;s=-1;const i=[];
for(;++s<t;){const f=r[s]||"";let u="",w="";if(c.alignDelimiters!==!1){const _=a[s]-(l[s]||0),B=p[s];if(B===114)u=" ".repeat(_);else if(B===99){const v=_/2;_%2?(u=" ".repeat(v+.5),w=" ".repeat(v-.5)):
(u=" ".repeat(v),w=u)}else w=" ".repeat(_)}c.delimiterStart!==!1&&!s&&i.push("|"),c.padding!==!1&&!(c.alignDelimiters===!1&&f==="")&&(c.delimiterStart!==!1||s)&&i.push(" "),c.alignDelimiters!==!1&&i.push(
u),i.push(f),c.alignDelimiters!==!1&&i.push(w),c.padding!==!1&&i.push(" "),(c.delimiterEnd!==!1||s!==t-1)&&i.push("|")}M.push(c.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return M.join(
`
`)}function y(h){return h==null?"":String(h)}function R(h){const I=typeof h=="string"?h.codePointAt(0):0;return I===67||I===99?99:I===76||I===108?108:I===82||I===114?114:0}})};
