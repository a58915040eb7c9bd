export const id=819,ids=[819],modules={69819:(($,M,e)=>{e.r(M),e.d(M,{showEnvironment:()=>d,showPolicy:()=>T,showStatus:()=>P,stopAll:()=>A});var h=e(98074),E=e(82862),R=e(33487),I=e(12960),y=e(18766),
f=e(65655),_=e(71028);function O({context:r,namespace:s}){const{env:c}=process;return{cwd:process.cwd(),env:c,warn:_.warn,context:r,namespace:s,workflow:(0,R.g)(c,c.GITHUB_TOKEN||c.GH_TOKEN)}}function v(r,s,c){
return r.json?(0,_.printJson)(s):(0,_.print)((0,f.pj)(c.join(`
`))),0}async function P(r){const s=await(0,h.h5)(O(r)),c=[...s.runs.flatMap(({run:t,live:a,pid:i,started_at:o,experiment:u="starting",holds:n})=>[`Run ${t} (${u}), started ${o}: ${a?`running as pid ${i}`:
"dead; `chaos-action stop` sweeps it"}`,...n.map(l=>`  ${a?"holds":"may have left"} ${l}`)]),...s.resources.map(({kind:t,namespace:a,name:i,context:o,run:u})=>`${t} ${a}/${i} in ${o}, from run ${u}`)];
return v(r,s,c.length>0?c:["No run is active, and nothing is left behind."])}async function A(r){const{stopped:s,removed:c,errors:t}=await(0,h.ds)(O(r)),a=t.map(o=>o.problem),i=[...s.map(o=>`Stopped r\
un ${o}.`),...c.map(o=>`Removed ${o}.`)];return v(r,{stopped:s,removed:c,errors:a},[...i,t.length>0?"Not everything could be removed.":"Nothing is left."]),r.json||(0,_.printProblems)(a),t.length>0?I.
ai.error:0}const p=({source:r,digest:s,rules:c})=>[`Policy: ${r} (${s.slice(0,19)})`,...c.map(t=>{const a=[t.allowed_experiment_types.includes("*")?"any fault":t.allowed_experiment_types.join(", ")||"\
no fault",t.max_duration!==void 0&&`at most ${(0,y.a3)(t.max_duration)}`,t.require_confirmation&&"confirmation",t.required_approvals>0&&(0,y.LS)(t.required_approvals,"approval"),t.protected_services.length>
0&&`protects ${t.protected_services.join(", ")}`];return`  ${t.environment}: ${t.enabled?a.filter(Boolean).join("; "):"disabled"}`})];async function T(r){const s=await(0,E.w)(r.safetyConfig,O(r));return v(
r,{verdict:"valid",policy:s},[...p(s),"The policy is valid."])}async function d(r){const s=await(0,E.F)(r,O(r));return v(r,s,[`Machine: ${s.hostname}`,...s.environments.map(({name:c,source:t})=>`Envir\
onment: ${c} (${t})`),...p(s.policy),"Faults:",...s.faults.map(({type:c,allowed:t,available:a,detail:i})=>{const o=a?t?"ready":"forbidden":"lacking";return`  ${c.padEnd(18)} ${o.padEnd(10)} ${i}`})])}}),
71028:(($,M,e)=>{e.r(M),e.d(M,{ask:()=>T,hasColor:()=>v,print:()=>f,printFailure:()=>A,printJson:()=>_,printProblems:()=>P,showEvents:()=>p,warn:()=>O});var h=e(87206),E=e(12960),R=e(18991),I=e(65655);
const y="\r\x1B[K",f=d=>{process.stdout.write(`${d}
`)},_=d=>f(JSON.stringify(d,null,2)),O=d=>{process.stderr.write(`Warning: ${(0,I.pj)(d)}
`)},v=d=>d.isTTY&&d.hasColors();function P(d){for(const r of d)process.stderr.write(`${(0,I.yM)(r)}
`)}function A(d,r=!1){const s=(0,h.H_)(d);return r?_({verdict:s.verdict,errors:(0,h.GW)(s)}):P((0,h.GW)(s)),E.ai[s.verdict]}function p(d){const r=d.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",s=(0,R.
O)(v(d),Date.now);return c=>{if(r&&(c.type==="progress"||c.type==="phase")){const a=(0,R.o)(c.type==="phase"?{type:"progress",phase:c.phase,left:c.length}:c);return void d.write(y+a.slice(0,(d.columns||
80)-1))}const t=s(c);r&&d.write(y),t!==void 0&&(c.type==="warning"?process.stderr:d).write(`${t}
`)}}async function T(d){const{createInterface:r}=await Promise.resolve().then(e.t.bind(e,80481,23)),s=r({input:process.stdin,output:process.stderr});s.on("SIGINT",()=>(s.close(),process.emit("SIGINT",
"SIGINT")));const c=await new Promise(t=>{s.on("close",()=>t("")).question(`${(0,I.pj)(d)} [y/N] `,t)});return s.close(),/^y(es)?$/i.test(c.trim())}}),82862:(($,M,e)=>{e.d(M,{F:()=>i,w:()=>t});var h=e(
48161),E=e.n(h),R=e(29617),I=e(17328),y=e(98650),f=e(26203),_=e(87206),O=e(75140),v=e(32307),P=e(15780),A=e(36919),p=e(91821),T=e(3142),d=e(19596),r=e(20980);const s=(o,u)=>({source:o.source,digest:o.
digest,rules:u.map(n=>({environment:n.environment,enabled:(0,T._)(o,n,"").length===0,max_duration:n.max_duration,allowed_experiment_types:n.allowed_experiment_types??["*"],protected_services:n.protected_services??
[],require_confirmation:n.require_confirmation??!1,required_approvals:n.required_approvals}))});function c(o,u){const n=new P.S(u.env);return(0,R.t)(o,{...u,secrets:n}).catch(l=>{throw l instanceof _.
o9?new _.o9(n.hide(l.problems)):l})}async function t(o,u){const n=await c(o,u),l=(0,p.M)(n);return s(n,l.map(m=>(0,p.N)(n,m==="default"?f.HV:(0,f.b6)(m,l))))}async function a(o,{local:u}){const n=y.y.
get(o);if(n?.sites.includes("local")){const m=n.bind(o,(0,O.HP)(n.shape).parse(n.example),"local").fault,w={site:u,run:"trial",tag:"trial",duration:1e3,keptCores:0,inWorkflow:!1,early:!0};return(await m.
plan(w)).mechanism}const l=n?.sites.includes("container")?"docker":"kubectl";return await u.host.need([l],l),l==="docker"?"docker, on a container target":"kubectl, on a kubernetes target"}async function i(o,u){
const n=await c(o.safetyConfig,u),l=await(0,I.n2)(n,{env:u.env,hostname:(0,h.hostname)()}),m=(0,r.uL)([...(0,r.B7)(n,o.environment,"the environment flag"),...l]),w=s(n,(0,A.f)(n,m)),g=new d.Ly(u),C=[];
for(const D of y.y.keys()){const B=w.rules.every(U=>U.enabled&&U.allowed_experiment_types.some(N=>(0,v.k)(N,D))),L=U=>({available:!1,detail:`${(0,_.H_)(U).message} ${(0,_.H_)(U).hint}`});C.push({type:D,
allowed:B,...await a(D,g).then(U=>({available:!0,detail:U}),L)})}return await g.close(),{hostname:(0,h.hostname)(),environments:m,policy:w,faults:C}}}),28943:(($,M,e)=>{e.d(M,{IV:()=>y,Ng:()=>v,Oz:()=>A,
Q9:()=>I,WE:()=>P,c2:()=>f});var h=e(58500),E=e.n(h),R=e(87206);const I=1e4,y="Set the `github-token` input to `${{ github.token }}`.",f=p=>p.response?p.status:void 0;function _(p,T={}){if(!(p!==403&&
p!==429))return T["retry-after"]?Number(T["retry-after"])*1e3:T["x-ratelimit-remaining"]==="0"?Number(T["x-ratelimit-reset"])*1e3-Date.now():p===429?6e4:void 0}async function O(p,T,d){const r=AbortSignal.
timeout(I);try{const s=await p(T,{...d,signal:r}),c=await s.arrayBuffer();return new Response(c.byteLength>0?c:null,{status:s.status,headers:[...s.headers]})}catch(s){throw r.aborted?new DOMException(
`no answer in ${I/1e3}s`,"AbortError"):s}}async function v({env:p},T,d=6e4){const[{getOctokit:r},{defaults:s},{retry:c}]=await Promise.all([Promise.all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),
Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),t=p.GITHUB_API_URL||"https://api.github.com",a=t===s.baseUrl?s.request?.fetch:fetch;async function i(u,n){const l=await O(
a,u,n),m=_(l.status,Object.fromEntries(l.headers));return m===void 0||!(m<=d)?l:(await(0,h.setTimeout)(Math.max(m,0)),O(a,u,n))}return r(T,{baseUrl:t,request:{fetch:i},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},c)}function P(p,T,d){if(p instanceof R.Nj)return p;const r=f(p),s=(t,a,i)=>new R.Nj(`Could not ${T}: ${t}.`,a,{kind:i,verdict:"blocked"});if(r===void 0){
const t=(0,R.bD)(p).replace(/".*"|\S+@\S+/gs,"***");return s(`GitHub did not answer (${t})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(_(r,p.response?.headers)!==
void 0)return s("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const c=`GitHub answered ${r}`;return r===401?s(c,`The token is wrong or has expired. ${y}`,"user\
_fixable"):r===403||r===404?s(c,`Add \`${d}\` to the job's \`permissions\`.`,"user_fixable"):r>=500?s(c,"Run it again when GitHub has recovered.","retryable"):s(c,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const A=(p,T)=>d=>{throw P(d,p,T)}}),63644:(($,M,e)=>{e.d(M,{c:()=>I,t:()=>y});var h=e(73024),E=e.n(h);function R(f){try{return{...JSON.parse((0,h.readFileSync)(
f??"","utf8"))}}catch{return{}}}function I(f){const[_="",O=""]=(f.GITHUB_REPOSITORY??"").split("/");return{env:f,repository:{owner:_,repo:O},event:f.GITHUB_EVENT_NAME??"",payload:R(f.GITHUB_EVENT_PATH)}}
const y=({payload:f,env:_})=>f.pull_request?.head?.repo?.full_name?.toLowerCase()!==(_.GITHUB_REPOSITORY??"").toLowerCase()}),52524:(($,M,e)=>{e.d(M,{_:()=>R});var h=e(28943);async function E(I,y,f){if(!f)
return;const{data:_}=await I.rest.repos.listPullRequestsAssociatedWithCommit({...y.repository,commit_sha:f,per_page:100}).catch((0,h.Oz)("find this commit's pull request","pull-requests: read")),O=_.filter(
P=>P.state==="open"),v=O.find(({head:P})=>P.sha===f)??O[0]??_.find(({merged_at:P})=>P);return v&&{number:v.number,sha:f}}async function R(I,y){const{pull_request:f,issue:_,merge_group:O,workflow_run:v}=y.
payload;if(f)return{number:f.number,sha:f.head?.sha};if(_?.pull_request)return{number:_.number};const P=/\/pr-(\d+)-\w+$/.exec(O?.head_ref??"");return P?{number:Number(P[1])}:v?.pull_requests?.[0]?{number:v.
pull_requests[0].number,sha:v.head_sha}:E(I,y,y.event==="push"?y.env.GITHUB_SHA:v?.head_sha)}}),33487:(($,M,e)=>{e.d(M,{g:()=>c});var h=e(87206),E=e(28943);const R=({env:t})=>(t.GITHUB_RUN_ATTEMPT??"1")===
"1";function I(t){return t.event!=="pull_request_review"?[t.env.GITHUB_ACTOR,t.env.GITHUB_TRIGGERING_ACTOR]:R(t)?[]:[t.env.GITHUB_TRIGGERING_ACTOR]}async function y(t,a){if(!R(a))return[];const{data:i}=await t.
rest.actions.getReviewsForRun({...a.repository,run_id:Number(a.env.GITHUB_RUN_ID)}).catch((0,E.Oz)("read this run's approvals","actions: read"));return i.filter(({state:o,user:u})=>o==="approved"&&u.type!==
"Bot").map(({user:o})=>({login:o.login}))}async function f(t,a,i){try{const{data:o}=await t.rest.repos.getCollaboratorPermissionLevel({...a.repository,username:i});return o.permission==="write"||o.permission===
"admin"}catch(o){if((0,E.c2)(o)===404)return!1;throw(0,E.WE)(o,`read the permission of ${i}`,"contents: read")}}async function _(t,a,i){const o={...a.repository,pull_number:i.number},[{data:u},n]=await Promise.
all([t.rest.pulls.get(o),t.paginate(t.rest.pulls.listReviews,{...o,per_page:100})]).catch((0,E.Oz)(`read the reviews of pull request #${i.number}`,"pull-requests: read")),l=n.filter(({state:g})=>g!=="\
COMMENTED"&&g!=="PENDING"),m=new Map(l.map(g=>[g.user?.id,g])),w=[];for(const{user:g,state:C,commit_id:D,submitted_at:B}of m.values())!g||g.type==="Bot"||C!=="APPROVED"||D!==(i.sha??u.head.sha)||await f(
t,a,g.login)&&w.push({login:g.login,at:Date.parse(B??"")||0});return{author:u.user.login,reviews:w}}async function O(t,a,i){const[o,u]=await Promise.all([y(t,a),i&&_(t,a,i)]),n=[u?.author,...I(a)].map(
l=>l?.toLowerCase());return[...o,...u?.reviews??[]].filter(({login:l})=>!n.includes(l.toLowerCase()))}const v="contents: read";async function P(t,a,i){const o=`read ${i} from the default branch`,u=n=>t.
rest.repos.getContent({...a.repository,path:n});try{const{data:n}=await u(i);if("encoding"in n&&n.encoding==="base64")return Buffer.from(n.content,"base64");const l=`On the default branch, ${i} is not\
 a file of at most 1 MB.`;throw new h.Nj(l,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(n){if((0,E.c2)(n)!==404)throw(0,E.WE)(n,o,v);await u("").catch((0,E.Oz)(o,v));
return}}var A=e(63644);const p=100;function T(t,a,i){const o=new Map;async function u(m,w,g){const C=o.get(m);try{const D=await g(C?.etag?{"if-none-match":C.etag}:{});return o.set(m,D),D.found}catch(D){
if(C&&(0,E.c2)(D)===304)return C.found;throw(0,E.WE)(D,m,w)}}const n=(m,w)=>u(`look for the label ${m} on pull request #${w}`,"pull-requests: read",async g=>{const C={...a.repository,issue_number:w,per_page:p,
headers:g},{data:D,headers:B}=await t.rest.issues.listLabelsOnIssue(C);return{etag:B.etag,found:D.some(({name:L})=>L.toLowerCase()===m.toLowerCase())}}),l=m=>u(`look for open issues with the label ${m}`,
"issues: read",async w=>{const g={...a.repository,labels:m,state:"open",per_page:p,headers:w},{data:C,headers:D}=await t.rest.issues.listForRepo(g);return{etag:D.etag,found:C.some(B=>!B.pull_request)||
C.length===p}});return async m=>i!==void 0&&await n(m,i.number)||l(m)}async function d(t){const{ACTIONS_ID_TOKEN_REQUEST_URL:a,ACTIONS_ID_TOKEN_REQUEST_TOKEN:i}=t,o=(n,l,m)=>new h.Nj(`Could not learn \
the job's deployment environment: ${n}.`,l,{kind:m,verdict:"blocked"});if(!a||!i)throw o("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");const{default:u}=await e.e(789).then(
e.bind(e,89789));try{const{data:n}=await u.get(a,{params:{audience:"chaos-action"},headers:{authorization:`Bearer ${i}`},maxRedirects:0,signal:AbortSignal.timeout(E.Q9)}),l=Buffer.from(n.value.split("\
.")[1]??"","base64url").toString();return JSON.parse(l).environment}catch(n){const l=u.isAxiosError(n)&&n.response?.status||(0,h.$N)(n)||"not a token";throw o(`GitHub gave no OIDC token (${l})`,"Run i\
t again when GitHub has recovered.","retryable")}}var r=e(52524);const s=5e3;function c(t,a){if(t.GITHUB_ACTIONS!=="true")return;const i=(0,A.c)(t);let o;async function u(n,l){if(a)return(0,E.Ng)(i,a,
l);throw new h.Nj(`Could not read ${n}: there is no GitHub token.`,E.IV,{verdict:"blocked"})}return{actor:t.GITHUB_TRIGGERING_ACTOR||t.GITHUB_ACTOR||"unknown",url:`${t.GITHUB_SERVER_URL||"https://gith\
ub.com"}/${t.GITHUB_REPOSITORY}/actions/runs/${t.GITHUB_RUN_ID}`,workspace:t.GITHUB_WORKSPACE||process.cwd(),privilegedFork:i.event==="pull_request_target"&&(0,A.t)(i),readFromDefaultBranch:a?async n=>P(
await(0,E.Ng)(i,a),i,n):void 0,environment:()=>d(t),async approvals(){const n=await u("approvals");return O(n,i,await(0,r._)(n,i))},async hasLabel(n){if(!o){const l=await u("labels",s);o=T(l,i,await(0,r.
_)(l,i))}return o(n)}}}})};
