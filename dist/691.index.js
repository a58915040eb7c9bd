export const id=691,ids=[691,369],modules={60776:((L,R,e)=>{e.d(R,{W:()=>O});const O=(T,{experiment:w=[],tags:D,only:m,trial:g,skip:u,copies:_,watch:f})=>({experiments:[...T,...w],overrides:{trials:g,
skip:u,copies:_,watch:f},tags:D,only:m})}),96657:((L,R,e)=>{e.d(R,{f:()=>u,z:()=>_});var O=e(73024),T=e.n(O),w=e(76760),D=e.n(w),m=e(87206),g=e(65655);const u=f=>(0,m.Gq)(`${f} exists already.`,"Choos\
e another --output, or add --force to replace it.");function _(f,E,{force:P,json:a}){try{(0,O.mkdirSync)((0,w.dirname)(f),{recursive:!0}),(0,O.writeFileSync)(f,E,{flag:P?"w":"wx"})}catch(l){throw(0,m.
$N)(l)==="EEXIST"?u(f):(0,m.Gq)(`${f} cannot be written: ${(0,m.bD)(l)}.`,"Choose another --output.")}(a?process.stderr:process.stdout).write(`Wrote ${(0,g.pj)(f)}.
`)}}),94175:((L,R,e)=>{e.r(R),e.d(R,{merge:()=>a,run:()=>P,runAndShow:()=>E});var O=e(76760),T=e.n(O),w=e(41314),D=e(33487),m=e(32943),g=e(65655),u=e(72173),_=e(60776),f=e(80285);async function E(c,l){
const{env:t,stdin:s,stdout:h,stderr:I}=process,{result:y,shown:o,folder:r}=await(0,w.o)(c,{cwd:process.cwd(),env:t,signal:(0,u.y)(),emit:(0,f.showEvents)(l.json?I:h),workflow:(0,D.g)(t,t.GITHUB_TOKEN||
t.GH_TOKEN),ask:s.isTTY&&I.isTTY?f.ask:void 0});return l.json?(0,f.printJson)(y):((0,f.print)((0,g.gM)(o,{color:(0,f.hasColor)(h)})),(l.report||y.experiments.some(({phases:n})=>n.length>0))&&(0,f.print)(
`Report: ${(0,g.pj)((0,O.join)(l.reportDir,(0,O.relative)(l.reportDir,r),"report.html"))}`)),y}async function P(c,l,t){return(0,m.I)(await E({...t,...(0,_.W)(l,t),mode:c},t),t.allow)}async function a(c,l){
return(0,m.I)(await E({...l,experiments:[],merge:c,mode:"plan"},l),l.allow)}}),93397:((L,R,e)=>{e.r(R),e.d(R,{scan:()=>P});var O=e(73024),T=e.n(O),w=e(83547),D=e(87206),m=e(32943),g=e(29373),u=e(17396),
_=e(96657),f=e(94175),E=e(80285);async function P(a){const{url:c=[],start:l=[],accept:t,output:s,force:h,environment:I}=a;if(t&&s===void 0)throw(0,D.Gq)("--accept needs a file to keep the findings in.",
"Add --output FILE.");if(s!==void 0&&a.shard)throw(0,D.Gq)("--output needs the whole scan, and a shard makes a part of it.","Leave --shard out.");if(s!==void 0&&!h&&(0,O.existsSync)(s))throw(0,_.f)(s);
const y={...a,url:c,start:l,trials:a.trial,isPlaced:I!==void 0},o=new g.S(process.env);for(const p of(0,u.l)(l,process.cwd()))o.addVariables(p);const r=s===void 0?void 0:await(0,w.bt)(y,o),n=await(0,f.
runAndShow)({...a,experiments:[],scan:y,mode:a.dryRun?"plan":"run"},a),i=n.experiments[0]?.scan;if(s===void 0||!r)return(0,m.I)(n,a.allow);if(i&&["passed","failed","inconclusive"].includes(n.verdict)){
const{text:p,variables:d}=(0,w.dk)(r,i,I,o);(0,_.z)(s,p,a),d.length>0&&(0,E.warn)(`${s} has a variable in the place of each secret. Set ${d.join(", ")} where it runs.`)}else(0,E.warn)(`${s} was not wr\
itten, since the scan did not get to its end.`);return(0,m.I)(n,a.allow)}}),80285:((L,R,e)=>{e.r(R),e.d(R,{ask:()=>l,hasColor:()=>E,print:()=>u,printFailure:()=>a,printJson:()=>_,printProblems:()=>P,showEvents:()=>c,
warn:()=>f});var O=e(87206),T=e(47088),w=e(18991),D=e(65655);const m=t=>`\r${t>1?`\x1B[${t-1}A`:""}\x1B[J`;function g(t,s){let h=[],I="",y=0;function o(){const r=Math.max(2,(t.rows||24)-3);return[...h.
length>r?[...h.slice(0,r-1),`  and ${h.length-r+1} more`]:h,I].map(i=>i.slice(0,(t.columns||80)-1))}return r=>{let n=m(y);if(r.type==="trials")h=(0,D.u8)(r.table).split(`
`).filter(Boolean),I=(0,w.Eq)(r);else if(r.type==="progress"){if(h.length>0)return;I=(0,w.oz)(r)}else if(r.type==="phase")I=(0,w.oz)({type:"progress",phase:r.phase,left:r.length});else{if(r.type==="st\
ep"&&r.isInTable)return;r.type==="outcome"&&(h=[]),h.length===0&&(I=""),t.write(n),n="",s(r)}const i=o();y=i.length,t.write(n+i.join(`
`))}}const u=t=>{process.stdout.write(`${t}
`)},_=t=>u(JSON.stringify(t,null,2)),f=t=>{process.stderr.write(`Warning: ${(0,D.pj)(t)}
`)},E=t=>t.isTTY&&t.hasColors();function P(t){for(const s of t)process.stderr.write(`${(0,D.yM)(s)}
`)}function a(t,s=!1){const h=(0,O.H_)(t);return s?_({verdict:h.verdict,errors:(0,O.GW)(h)}):P((0,O.GW)(h)),T.ai[h.verdict]}function c(t){const s=(0,w.OG)(E(t),Date.now),h=I=>{const y=s(I);y!==void 0&&
(I.type==="warning"?process.stderr:t).write(`${y}
`)};return t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?g(t,h):h}async function l(t){const{createInterface:s}=await Promise.resolve().then(e.t.bind(e,80481,23)),h=s({input:process.stdin,output:process.
stderr});h.on("SIGINT",()=>(h.close(),process.emit("SIGINT","SIGINT")));const I=await new Promise(y=>{h.on("close",()=>y("")).question(`${(0,D.pj)(t)} [y/N] `,y)});return h.close(),/^y(es)?$/i.test(I.
trim())}}),28943:((L,R,e)=>{e.d(R,{IV:()=>m,Ng:()=>f,Oz:()=>P,Q9:()=>D,WE:()=>E,c2:()=>g});var O=e(58500),T=e.n(O),w=e(87206);const D=1e4,m="Set the `github-token` input to `${{ github.token }}`.",g=a=>a.
response?a.status:void 0;function u(a,c={}){if(!(a!==403&&a!==429))return c["retry-after"]?Number(c["retry-after"])*1e3:c["x-ratelimit-remaining"]==="0"?Number(c["x-ratelimit-reset"])*1e3-Date.now():a===
429?6e4:void 0}async function _(a,c,l){const t=AbortSignal.timeout(D);try{const s=await a(c,{...l,signal:t}),h=await s.arrayBuffer();return new Response(h.byteLength>0?h:null,{status:s.status,headers:[
...s.headers]})}catch(s){throw t.aborted?new DOMException(`no answer in ${D/1e3}s`,"AbortError"):s}}async function f({env:a},c,l=6e4){const[{getOctokit:t},{defaults:s},{retry:h}]=await Promise.all([Promise.
all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),I=a.GITHUB_API_URL||"https://api.github.com",y=I===s.baseUrl?
s.request?.fetch:fetch;async function o(n,i){const p=await _(y,n,i),d=u(p.status,Object.fromEntries(p.headers));return d!==void 0&&d<=l?(await(0,O.setTimeout)(Math.max(d,0)),_(y,n,i)):p}return t(c,{baseUrl:I,
request:{fetch:o},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},h)}function E(a,c,l){if(a instanceof w.Nj)return a;const t=g(a),s=(I,y,o)=>new w.Nj(`Could not\
 ${c}: ${I}.`,y,{kind:o,verdict:"blocked"});if(t===void 0){const I=(0,w.bD)(a).replace(/".*"|\S+@\S+/gs,"***");return s(`GitHub did not answer (${I})`,"Check that the runner can reach the GitHub API, \
then run it again.","retryable")}if(u(t,a.response?.headers)!==void 0)return s("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const h=`GitHub answered ${t}`;return t===
401?s(h,`The token is wrong or has expired. ${m}`,"user_fixable"):t===403||t===404?s(h,`Add \`${l}\` to the job's \`permissions\`.`,"user_fixable"):t>=500?s(h,"Run it again when GitHub has recovered.",
"retryable"):s(h,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const P=(a,c)=>l=>{throw E(l,a,c)}}),63644:((L,R,e)=>{e.d(R,{B:()=>g,c:()=>m});var O=e(73024),T=e.
n(O),w=e(58904);function D(u){try{return{...JSON.parse((0,O.readFileSync)(u??"","utf8"))}}catch{return{}}}const m=(0,w.Bj)(u=>{const[_="",f=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{
owner:_,repo:f},event:u.GITHUB_EVENT_NAME??"",payload:D(u.GITHUB_EVENT_PATH)}}),g=({env:u},_)=>_?.full_name?.toLowerCase()!==(u.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((L,R,e)=>{e.d(R,{DQ:()=>w,
_f:()=>u,iF:()=>m});var O=e(58904),T=e(28943);const w=async(_,f,E)=>(await _.rest.pulls.get({...f.repository,pull_number:E})).data,D=(0,O.To)(),m=(_,f,E)=>D(f,()=>w(_,f,E)).then(({head:P})=>P,(0,T.Oz)(
`read pull request #${E}`,"pull-requests: read"));async function g(_,f,E){if(!E)return;const{data:P}=await _.rest.repos.listPullRequestsAssociatedWithCommit({...f.repository,commit_sha:E,per_page:100}).
catch((0,T.Oz)("find this commit's pull request","pull-requests: read")),a=P.filter(l=>l.state==="open"),c=a.find(({head:l})=>l.sha===E)??a[0]??P.find(({merged_at:l})=>l);return c&&{number:c.number,sha:E}}
async function u(_,f){const{pull_request:E,issue:P,merge_group:a,workflow_run:c}=f.payload;if(E)return{number:E.number,sha:E.head?.sha};if(P?.pull_request)return{number:P.number,sha:(await m(_,f,P.number)).
sha};const l=/\/pr-(\d+)-\w+$/.exec(a?.head_ref??"");return l?{number:Number(l[1])}:c?.pull_requests?.[0]?{number:c.pull_requests[0].number,sha:c.head_sha}:g(_,f,f.event==="push"?f.env.GITHUB_SHA:c?.head_sha)}}),
33487:((L,R,e)=>{e.d(R,{g:()=>y});var O=e(87206),T=e(28943),w=e(52524);const D=({env:o})=>(o.GITHUB_RUN_ATTEMPT??"1")==="1";function m(o){return o.event!=="pull_request_review"?[o.env.GITHUB_ACTOR,o.env.
GITHUB_TRIGGERING_ACTOR]:D(o)?[]:[o.env.GITHUB_TRIGGERING_ACTOR]}async function g(o,r){if(!D(r))return[];const{data:n}=await o.rest.actions.getReviewsForRun({...r.repository,run_id:Number(r.env.GITHUB_RUN_ID)}).
catch((0,T.Oz)("read this run's approvals","actions: read"));return n.filter(({state:i,user:p})=>i==="approved"&&p.type!=="Bot").map(({user:i})=>({login:i.login}))}async function u(o,r,n){try{const{data:i}=await o.
rest.repos.getCollaboratorPermissionLevel({...r.repository,username:n});return i.permission==="write"||i.permission==="admin"}catch(i){if((0,T.c2)(i)===404)return!1;throw(0,T.WE)(i,`read the permissio\
n of ${n}`,"contents: read")}}async function _(o,r,n){const i={...r.repository,pull_number:n.number},[p,d]=await Promise.all([(0,w.DQ)(o,r,n.number),o.paginate(o.rest.pulls.listReviews,{...i,per_page:100})]).
catch((0,T.Oz)(`read the reviews of pull request #${n.number}`,"pull-requests: read")),v=d.filter(({state:C})=>C!=="COMMENTED"&&C!=="PENDING"),M=new Map(v.map(C=>[C.user?.id,C])),A=[];for(const{user:C,
state:B,commit_id:U,submitted_at:W}of M.values())!C||C.type==="Bot"||B!=="APPROVED"||U!==(n.sha??p.head.sha)||await u(o,r,C.login)&&A.push({login:C.login,at:Date.parse(W??"")||0});return{author:p.user.
login,reviews:A}}async function f(o,r,n){const[i,p]=await Promise.all([g(o,r),n&&_(o,r,n)]),d=[p?.author,...m(r)].map(v=>v?.toLowerCase());return[...i,...p?.reviews??[]].filter(({login:v})=>!d.includes(
v.toLowerCase()))}const E="contents: read";async function P(o,r,n){const i=`read ${n} from the default branch`,p=d=>o.rest.repos.getContent({...r.repository,path:d});try{const{data:d}=await p(n);if("e\
ncoding"in d&&d.encoding==="base64")return Buffer.from(d.content,"base64");const v=`On the default branch, ${n} is not a file of at most 1 MB.`;throw new O.Nj(v,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(d){if((0,T.c2)(d)!==404)throw(0,T.WE)(d,i,E);await p("").catch((0,T.Oz)(i,E));return}}var a=e(63644);const c=100;function l(o,r,n){const i=new Map;async function p(M,A,C){
const B=i.get(M);try{const U=await C(B?.etag?{"if-none-match":B.etag}:{});return i.set(M,U),U.found}catch(U){if(B&&(0,T.c2)(U)===304)return B.found;throw(0,T.WE)(U,M,A)}}const d=(M,A)=>p(`look for the\
 label ${M} on pull request #${A}`,"pull-requests: read",async C=>{const B={...r.repository,issue_number:A,per_page:c,headers:C},{data:U,headers:W}=await o.rest.issues.listLabelsOnIssue(B);return{etag:W.
etag,found:U.some(({name:G})=>G.toLowerCase()===M.toLowerCase())}}),v=M=>p(`look for open issues with the label ${M}`,"issues: read",async A=>{const C={...r.repository,labels:M,state:"open",per_page:c,
headers:A},{data:B,headers:U}=await o.rest.issues.listForRepo(C);return{etag:U.etag,found:B.some(W=>!W.pull_request)||B.length===c}});return async M=>n!==void 0&&await d(M,n.number)||v(M)}var t=e(88343),
s=e(81670);async function h(o){const{ACTIONS_ID_TOKEN_REQUEST_URL:r,ACTIONS_ID_TOKEN_REQUEST_TOKEN:n}=o,i=(p,d,v)=>new O.Nj(`Could not learn the job's deployment environment: ${p}.`,d,{kind:v,verdict:"\
blocked"});if(!r||!n)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const p={audience:"chaos-action"},d=await(0,s.kA)(r,{params:p,headers:{authorization:`Beare\
r ${n}`},timeout:T.Q9}),{value:v}=(0,s.Wp)(t.Ikc({value:t.YjP()}),(0,s.EN)(d)),M=Buffer.from(v.split(".")[1]??"","base64url").toString();return(0,s.Wp)(t.Ikc({environment:t.YjP().optional()}),M).environment}catch(p){
throw i(`GitHub gave no OIDC token (${(0,O.bD)(p)})`,"Run it again when GitHub has recovered.","retryable")}}const I=5e3;function y(o,r){if(o.GITHUB_ACTIONS!=="true")return;const n=(0,a.c)(o);let i;async function p(d,v){
if(r)return(0,T.Ng)(n,r,v);throw new O.Nj(`Could not read ${d}: there is no GitHub token.`,T.IV,{verdict:"blocked"})}return{actor:o.GITHUB_TRIGGERING_ACTOR||o.GITHUB_ACTOR||"unknown",url:`${o.GITHUB_SERVER_URL||
"https://github.com"}/${o.GITHUB_REPOSITORY}/actions/runs/${o.GITHUB_RUN_ID}`,workspace:o.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:d,workflow_run:v,issue:M}=n.payload;
if(n.event==="pull_request_target")return(0,a.B)(n,d?.head?.repo);if(n.event==="workflow_run")return(0,a.B)(n,v?.head_repository);if(n.event!=="issue_comment"||M&&!M.pull_request)return!1;if(!M)return!0;
const A=await p("whether the pull request is from a fork");return(0,a.B)(n,(await(0,w.iF)(A,n,M.number)).repo)},readFromDefaultBranch:r?async d=>P(await(0,T.Ng)(n,r),n,d):void 0,environment:()=>h(o),async approvals(){
const d=await p("approvals");return f(d,n,await(0,w._f)(d,n))},async hasLabel(d){if(!i){const v=await p("labels",I);i=l(v,n,await(0,w._f)(v,n))}return i(d)}}}}),735:((L,R,e)=>{e.d(R,{Q:()=>T});function O(m){
return m.length}function T(m,g){const u=g||{},_=(u.align||[]).concat(),f=u.stringLength||O,E=[],P=[],a=[],c=[];let l=0,t=-1;for(;++t<m.length;){const o=[],r=[];let n=-1;for(m[t].length>l&&(l=m[t].length);++n<
m[t].length;){const i=w(m[t][n]);if(u.alignDelimiters!==!1){const p=f(i);r[n]=p,(c[n]===void 0||p>c[n])&&(c[n]=p)}o.push(i)}P[t]=o,a[t]=r}let s=-1;if(typeof _=="object"&&"length"in _)for(;++s<l;)E[s]=
D(_[s]);else{const o=D(_);for(;++s<l;)E[s]=o}s=-1;const h=[],I=[];for(;++s<l;){const o=E[s];let r="",n="";o===99?(r=":",n=":"):o===108?r=":":o===114&&(n=":");let i=u.alignDelimiters===!1?1:Math.max(1,
c[s]-r.length-n.length);const p=r+"-".repeat(i)+n;u.alignDelimiters!==!1&&(i=r.length+i+n.length,i>c[s]&&(c[s]=i),I[s]=i),h[s]=p}P.splice(1,0,h),a.splice(1,0,I),t=-1;const y=[];for(;++t<P.length;){const o=P[t],
r=a[t],n=u.fillRows===!1?Math.max(1,P[t===1?0:t].length):l;s=-1;const i=[];for(;++s<n;){const p=o[s]||"";let d="",v="";if(u.alignDelimiters!==!1){const M=c[s]-(r[s]||0),A=E[s];if(A===114)d=" ".repeat(
M);else if(A===99){const C=M/2;M%2?(d=" ".repeat(C+.5),v=" ".repeat(C-.5)):(d=" ".repeat(C),v=d)}else v=" ".repeat(M)}u.delimiterStart!==!1&&!s&&i.push("|"),u.padding!==!1&&!(u.alignDelimiters===!1&&p===
"")&&(u.delimiterStart!==!1||s)&&i.push(" "),u.alignDelimiters!==!1&&i.push(d),i.push(p),u.alignDelimiters!==!1&&i.push(v),u.padding!==!1&&i.push(" "),(u.delimiterEnd!==!1||s!==n-1)&&i.push("|")}y.push(
u.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return y.join(`
`)}function w(m){return m==null?"":String(m)}function D(m){const g=typeof m=="string"?m.codePointAt(0):0;return g===67||g===99?99:g===76||g===108?108:g===82||g===114?114:0}})};
