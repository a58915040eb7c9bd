export const id=691,ids=[691,369],modules={60776:((L,R,t)=>{t.d(R,{W:()=>_});const _=(T,{experiment:I=[],tags:M,only:f})=>({experiments:[...T,...I],tags:M,only:f})}),96657:((L,R,t)=>{t.d(R,{f:()=>u,z:()=>O});
var _=t(73024),T=t.n(_),I=t(76760),M=t.n(I),f=t(87206),w=t(65655);const u=d=>(0,f.Gq)(`${d} exists already.`,"Choose another --output, or add --force to replace it.");function O(d,p,{force:g,json:a}){
try{(0,_.mkdirSync)((0,I.dirname)(d),{recursive:!0}),(0,_.writeFileSync)(d,p,{flag:g?"w":"wx"})}catch(e){throw(0,f.$N)(e)==="EEXIST"?u(d):(0,f.Gq)(`${d} cannot be written: ${(0,f.bD)(e)}.`,"Choose ano\
ther --output.")}(a?process.stderr:process.stdout).write(`Wrote ${(0,w.pj)(d)}.
`)}}),94175:((L,R,t)=>{t.r(R),t.d(R,{merge:()=>a,run:()=>g,runAndShow:()=>p});var _=t(76760),T=t.n(_),I=t(72731),M=t(33487),f=t(12960),w=t(65655),u=t(72173),O=t(60776),d=t(71028);async function p(l,e){
const{env:r,stdin:s,stdout:E,stderr:P}=process,C=await(0,I.o)(l,{cwd:process.cwd(),env:r,signal:(0,u.y)(),emit:(0,d.showEvents)(e.json?P:E),workflow:(0,M.g)(r,r.GITHUB_TOKEN||r.GH_TOKEN),ask:s.isTTY&&
P.isTTY?d.ask:void 0});return e.json?(0,d.printJson)(C):((0,d.print)((0,w.gM)(C,{color:(0,d.hasColor)(E)})),(e.report||C.experiments.some(({phases:o})=>o.length>0))&&(0,d.print)(`Report: ${(0,w.pj)((0,_.
join)(e.reportDir,"report.html"))}`)),C}async function g(l,e,r){return(0,f.I$)(await p({...r,...(0,O.W)(e,r),mode:l},r),r.allow)}async function a(l,e){return(0,f.I$)(await p({...e,experiments:[],merge:l,
mode:"plan"},e),e.allow)}}),93397:((L,R,t)=>{t.r(R),t.d(R,{scan:()=>g});var _=t(73024),T=t.n(_),I=t(83547),M=t(87206),f=t(12960),w=t(84417),u=t(96657),O=t(94175),d=t(71028);function p({url:a,start:l}){
const e=new w.Sb(process.env);for(const r of[...a,...l])e.addScript(r);return[...a,...l].some(r=>e.hide(r)!==r&&!r.includes("${"))}async function g(a){const{url:l=[],start:e=[],compose:r,patience:s,accept:E,
output:P,force:C,environment:o}=a;if(E&&P===void 0)throw(0,M.Gq)("--accept needs a file to keep the findings in.","Add --output FILE.");if(P!==void 0&&!C&&(0,_.existsSync)(P))throw(0,u.f)(P);const c={
url:l,start:e,compose:r,patience:s,accept:E,isPlaced:o!==void 0},n=P===void 0?void 0:await(0,I.bt)(c),i=await(0,O.runAndShow)({...a,experiments:[],scan:c,mode:a.dryRun?"plan":"run"},a),h=i.experiments[0]?.
scan;return P===void 0||!n||(h&&["passed","failed","inconclusive"].includes(i.verdict)?((0,u.z)(P,(0,I.dk)(n,h,o),a),p(c)&&(0,d.warn)(`${P} holds a secret as you typed it. Put a variable such as \${TOK\
EN} in its place before you commit it.`)):(0,d.warn)(`${P} was not written, since the scan did not get to its end.`)),(0,f.I$)(i,a.allow)}}),71028:((L,R,t)=>{t.r(R),t.d(R,{ask:()=>l,hasColor:()=>d,print:()=>w,
printFailure:()=>g,printJson:()=>u,printProblems:()=>p,showEvents:()=>a,warn:()=>O});var _=t(87206),T=t(12960),I=t(18991),M=t(65655);const f="\r\x1B[K",w=e=>{process.stdout.write(`${e}
`)},u=e=>w(JSON.stringify(e,null,2)),O=e=>{process.stderr.write(`Warning: ${(0,M.pj)(e)}
`)},d=e=>e.isTTY&&e.hasColors();function p(e){for(const r of e)process.stderr.write(`${(0,M.yM)(r)}
`)}function g(e,r=!1){const s=(0,_.H_)(e);return r?u({verdict:s.verdict,errors:(0,_.GW)(s)}):p((0,_.GW)(s)),T.ai[s.verdict]}function a(e){const r=e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",s=(0,I.
O)(d(e),Date.now);return E=>{if(r&&(E.type==="progress"||E.type==="phase")){const C=(0,I.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void e.write(f+C.slice(0,(e.columns||
80)-1))}const P=s(E);r&&e.write(f),P!==void 0&&(E.type==="warning"?process.stderr:e).write(`${P}
`)}}async function l(e){const{createInterface:r}=await Promise.resolve().then(t.t.bind(t,80481,23)),s=r({input:process.stdin,output:process.stderr});s.on("SIGINT",()=>(s.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(P=>{s.on("close",()=>P("")).question(`${(0,M.pj)(e)} [y/N] `,P)});return s.close(),/^y(es)?$/i.test(E.trim())}}),28943:((L,R,t)=>{t.d(R,{IV:()=>f,Ng:()=>d,Oz:()=>g,
Q9:()=>M,WE:()=>p,c2:()=>w});var _=t(58500),T=t.n(_),I=t(87206);const M=1e4,f="Set the `github-token` input to `${{ github.token }}`.",w=a=>a.response?a.status:void 0;function u(a,l={}){if(!(a!==403&&
a!==429))return l["retry-after"]?Number(l["retry-after"])*1e3:l["x-ratelimit-remaining"]==="0"?Number(l["x-ratelimit-reset"])*1e3-Date.now():a===429?6e4:void 0}async function O(a,l,e){const r=AbortSignal.
timeout(M);try{const s=await a(l,{...e,signal:r}),E=await s.arrayBuffer();return new Response(E.byteLength>0?E:null,{status:s.status,headers:[...s.headers]})}catch(s){throw r.aborted?new DOMException(
`no answer in ${M/1e3}s`,"AbortError"):s}}async function d({env:a},l,e=6e4){const[{getOctokit:r},{defaults:s},{retry:E}]=await Promise.all([Promise.all([t.e(752),t.e(282),t.e(351)]).then(t.bind(t,61351)),
Promise.all([t.e(752),t.e(282)]).then(t.bind(t,48282)),t.e(735).then(t.bind(t,49735))]),P=a.GITHUB_API_URL||"https://api.github.com",C=P===s.baseUrl?s.request?.fetch:fetch;async function o(n,i){const h=await O(
C,n,i),m=u(h.status,Object.fromEntries(h.headers));return m!==void 0&&m<=e?(await(0,_.setTimeout)(Math.max(m,0)),O(C,n,i)):h}return r(l,{baseUrl:P,request:{fetch:o},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},E)}function p(a,l,e){if(a instanceof I.Nj)return a;const r=w(a),s=(P,C,o)=>new I.Nj(`Could not ${l}: ${P}.`,C,{kind:o,verdict:"blocked"});if(r===void 0){
const P=(0,I.bD)(a).replace(/".*"|\S+@\S+/gs,"***");return s(`GitHub did not answer (${P})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(u(r,a.response?.headers)!==
void 0)return s("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const E=`GitHub answered ${r}`;return r===401?s(E,`The token is wrong or has expired. ${f}`,"user\
_fixable"):r===403||r===404?s(E,`Add \`${e}\` to the job's \`permissions\`.`,"user_fixable"):r>=500?s(E,"Run it again when GitHub has recovered.","retryable"):s(E,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const g=(a,l)=>e=>{throw p(e,a,l)}}),63644:((L,R,t)=>{t.d(R,{B:()=>w,c:()=>f});var _=t(73024),T=t.n(_),I=t(58904);function M(u){try{return{...JSON.parse(
(0,_.readFileSync)(u??"","utf8"))}}catch{return{}}}const f=(0,I.Bj)(u=>{const[O="",d=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{owner:O,repo:d},event:u.GITHUB_EVENT_NAME??"",payload:M(
u.GITHUB_EVENT_PATH)}}),w=({env:u},O)=>O?.full_name?.toLowerCase()!==(u.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((L,R,t)=>{t.d(R,{DQ:()=>I,_f:()=>u,iF:()=>f});var _=t(58904),T=t(28943);const I=async(O,d,p)=>(await O.
rest.pulls.get({...d.repository,pull_number:p})).data,M=(0,_.To)(),f=(O,d,p)=>M(d,()=>I(O,d,p)).then(({head:g})=>g,(0,T.Oz)(`read pull request #${p}`,"pull-requests: read"));async function w(O,d,p){if(!p)
return;const{data:g}=await O.rest.repos.listPullRequestsAssociatedWithCommit({...d.repository,commit_sha:p,per_page:100}).catch((0,T.Oz)("find this commit's pull request","pull-requests: read")),a=g.filter(
e=>e.state==="open"),l=a.find(({head:e})=>e.sha===p)??a[0]??g.find(({merged_at:e})=>e);return l&&{number:l.number,sha:p}}async function u(O,d){const{pull_request:p,issue:g,merge_group:a,workflow_run:l}=d.
payload;if(p)return{number:p.number,sha:p.head?.sha};if(g?.pull_request)return{number:g.number,sha:(await f(O,d,g.number)).sha};const e=/\/pr-(\d+)-\w+$/.exec(a?.head_ref??"");return e?{number:Number(
e[1])}:l?.pull_requests?.[0]?{number:l.pull_requests[0].number,sha:l.head_sha}:w(O,d,d.event==="push"?d.env.GITHUB_SHA:l?.head_sha)}}),33487:((L,R,t)=>{t.d(R,{g:()=>C});var _=t(87206),T=t(28943),I=t(52524);
const M=({env:o})=>(o.GITHUB_RUN_ATTEMPT??"1")==="1";function f(o){return o.event!=="pull_request_review"?[o.env.GITHUB_ACTOR,o.env.GITHUB_TRIGGERING_ACTOR]:M(o)?[]:[o.env.GITHUB_TRIGGERING_ACTOR]}async function w(o,c){
if(!M(c))return[];const{data:n}=await o.rest.actions.getReviewsForRun({...c.repository,run_id:Number(c.env.GITHUB_RUN_ID)}).catch((0,T.Oz)("read this run's approvals","actions: read"));return n.filter(
({state:i,user:h})=>i==="approved"&&h.type!=="Bot").map(({user:i})=>({login:i.login}))}async function u(o,c,n){try{const{data:i}=await o.rest.repos.getCollaboratorPermissionLevel({...c.repository,username:n});
return i.permission==="write"||i.permission==="admin"}catch(i){if((0,T.c2)(i)===404)return!1;throw(0,T.WE)(i,`read the permission of ${n}`,"contents: read")}}async function O(o,c,n){const i={...c.repository,
pull_number:n.number},[h,m]=await Promise.all([(0,I.DQ)(o,c,n.number),o.paginate(o.rest.pulls.listReviews,{...i,per_page:100})]).catch((0,T.Oz)(`read the reviews of pull request #${n.number}`,"pull-re\
quests: read")),D=m.filter(({state:v})=>v!=="COMMENTED"&&v!=="PENDING"),y=new Map(D.map(v=>[v.user?.id,v])),A=[];for(const{user:v,state:B,commit_id:U,submitted_at:W}of y.values())!v||v.type==="Bot"||B!==
"APPROVED"||U!==(n.sha??h.head.sha)||await u(o,c,v.login)&&A.push({login:v.login,at:Date.parse(W??"")||0});return{author:h.user.login,reviews:A}}async function d(o,c,n){const[i,h]=await Promise.all([w(
o,c),n&&O(o,c,n)]),m=[h?.author,...f(c)].map(D=>D?.toLowerCase());return[...i,...h?.reviews??[]].filter(({login:D})=>!m.includes(D.toLowerCase()))}const p="contents: read";async function g(o,c,n){const i=`\
read ${n} from the default branch`,h=m=>o.rest.repos.getContent({...c.repository,path:m});try{const{data:m}=await h(n);if("encoding"in m&&m.encoding==="base64")return Buffer.from(m.content,"base64");const D=`\
On the default branch, ${n} is not a file of at most 1 MB.`;throw new _.Nj(D,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(m){if((0,T.c2)(m)!==404)throw(0,T.WE)(m,i,
p);await h("").catch((0,T.Oz)(i,p));return}}var a=t(63644);const l=100;function e(o,c,n){const i=new Map;async function h(y,A,v){const B=i.get(y);try{const U=await v(B?.etag?{"if-none-match":B.etag}:{});
return i.set(y,U),U.found}catch(U){if(B&&(0,T.c2)(U)===304)return B.found;throw(0,T.WE)(U,y,A)}}const m=(y,A)=>h(`look for the label ${y} on pull request #${A}`,"pull-requests: read",async v=>{const B={
...c.repository,issue_number:A,per_page:l,headers:v},{data:U,headers:W}=await o.rest.issues.listLabelsOnIssue(B);return{etag:W.etag,found:U.some(({name:N})=>N.toLowerCase()===y.toLowerCase())}}),D=y=>h(
`look for open issues with the label ${y}`,"issues: read",async A=>{const v={...c.repository,labels:y,state:"open",per_page:l,headers:A},{data:B,headers:U}=await o.rest.issues.listForRepo(v);return{etag:U.
etag,found:B.some(W=>!W.pull_request)||B.length===l}});return async y=>n!==void 0&&await m(y,n.number)||D(y)}var r=t(88343),s=t(81670);async function E(o){const{ACTIONS_ID_TOKEN_REQUEST_URL:c,ACTIONS_ID_TOKEN_REQUEST_TOKEN:n}=o,
i=(h,m,D)=>new _.Nj(`Could not learn the job's deployment environment: ${h}.`,m,{kind:D,verdict:"blocked"});if(!c||!n)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const h={audience:"chaos-action"},m=await(0,s.kA)(c,{params:h,headers:{authorization:`Bearer ${n}`},timeout:T.Q9}),{value:D}=(0,s.Wp)(r.Ikc({value:r.YjP()}),(0,s.EN)(m)),y=Buffer.from(D.split(".")[1]??
"","base64url").toString();return(0,s.Wp)(r.Ikc({environment:r.YjP().optional()}),y).environment}catch(h){throw i(`GitHub gave no OIDC token (${(0,_.bD)(h)})`,"Run it again when GitHub has recovered.",
"retryable")}}const P=5e3;function C(o,c){if(o.GITHUB_ACTIONS!=="true")return;const n=(0,a.c)(o);let i;async function h(m,D){if(c)return(0,T.Ng)(n,c,D);throw new _.Nj(`Could not read ${m}: there is no\
 GitHub token.`,T.IV,{verdict:"blocked"})}return{actor:o.GITHUB_TRIGGERING_ACTOR||o.GITHUB_ACTOR||"unknown",url:`${o.GITHUB_SERVER_URL||"https://github.com"}/${o.GITHUB_REPOSITORY}/actions/runs/${o.GITHUB_RUN_ID}`,
workspace:o.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:m,workflow_run:D,issue:y}=n.payload;if(n.event==="pull_request_target")return(0,a.B)(n,m?.head?.repo);if(n.event===
"workflow_run")return(0,a.B)(n,D?.head_repository);if(n.event!=="issue_comment"||y&&!y.pull_request)return!1;if(!y)return!0;const A=await h("whether the pull request is from a fork");return(0,a.B)(n,(await(0,I.
iF)(A,n,y.number)).repo)},readFromDefaultBranch:c?async m=>g(await(0,T.Ng)(n,c),n,m):void 0,environment:()=>E(o),async approvals(){const m=await h("approvals");return d(m,n,await(0,I._f)(m,n))},async hasLabel(m){
if(!i){const D=await h("labels",P);i=e(D,n,await(0,I._f)(D,n))}return i(m)}}}}),735:((L,R,t)=>{t.d(R,{Q:()=>T});function _(f){return f.length}function T(f,w){const u=w||{},O=(u.align||[]).concat(),d=u.
stringLength||_,p=[],g=[],a=[],l=[];let e=0,r=-1;for(;++r<f.length;){const o=[],c=[];let n=-1;for(f[r].length>e&&(e=f[r].length);++n<f[r].length;){const i=I(f[r][n]);if(u.alignDelimiters!==!1){const h=d(
i);c[n]=h,(l[n]===void 0||h>l[n])&&(l[n]=h)}o.push(i)}g[r]=o,a[r]=c}let s=-1;if(typeof O=="object"&&"length"in O)for(;++s<e;)p[s]=M(O[s]);else{const o=M(O);for(;++s<e;)p[s]=o}s=-1;const E=[],P=[];for(;++s<
e;){const o=p[s];let c="",n="";o===99?(c=":",n=":"):o===108?c=":":o===114&&(n=":");let i=u.alignDelimiters===!1?1:Math.max(1,l[s]-c.length-n.length);const h=c+"-".repeat(i)+n;u.alignDelimiters!==!1&&(i=
c.length+i+n.length,i>l[s]&&(l[s]=i),P[s]=i),E[s]=h}g.splice(1,0,E),a.splice(1,0,P),r=-1;const C=[];for(;++r<g.length;){const o=g[r],c=a[r],n=u.fillRows===!1?Math.max(1,g[r===1?0:r].length):e;s=-1;const i=[];
for(;++s<n;){const h=o[s]||"";let m="",D="";if(u.alignDelimiters!==!1){const y=l[s]-(c[s]||0),A=p[s];if(A===114)m=" ".repeat(y);else if(A===99){const v=y/2;y%2?(m=" ".repeat(v+.5),D=" ".repeat(v-.5)):
(m=" ".repeat(v),D=m)}else D=" ".repeat(y)}u.delimiterStart!==!1&&!s&&i.push("|"),u.padding!==!1&&!(u.alignDelimiters===!1&&h==="")&&(u.delimiterStart!==!1||s)&&i.push(" "),u.alignDelimiters!==!1&&i.push(
m),i.push(h),u.alignDelimiters!==!1&&i.push(D),u.padding!==!1&&i.push(" "),(u.delimiterEnd!==!1||s!==n-1)&&i.push("|")}C.push(u.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return C.join(
`
`)}function I(f){return f==null?"":String(f)}function M(f){const w=typeof f=="string"?f.codePointAt(0):0;return w===67||w===99?99:w===76||w===108?108:w===82||w===114?114:0}})};
