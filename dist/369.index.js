export const id=369,ids=[369],modules={60776:((N,C,n)=>{n.d(C,{W:()=>P});function P(I,R){const{experiment:_=[],tags:m,only:v,trial:l,skip:w,copies:g,watch:p,liveness:y,readiness:f}=R,a={trials:l,skip:w,
copies:g,watch:p,liveness:y,readiness:f};return{experiments:[...I,..._],overrides:a,tags:m,only:v}}}),94175:((N,C,n)=>{n.r(C),n.d(C,{merge:()=>f,run:()=>y,runAndShow:()=>p});var P=n(76760),I=n.n(P),R=n(
35573),_=n(33487),m=n(32943),v=n(87479),l=n(72173),w=n(60776),g=n(80285);async function p(a,u){const{env:e,stdin:r,stdout:c,stderr:O}=process,{result:D,shown:o,folder:s}=await(0,R.o)(a,{cwd:process.cwd(),
env:e,signal:(0,l.y)(),emit:(0,g.showEvents)(u.json?O:c),workflow:(0,_.g)(e,e.GITHUB_TOKEN||e.GH_TOKEN),ask:r.isTTY&&O.isTTY?g.ask:void 0});return u.json?(0,g.printJson)(D):((0,g.print)((0,v.gM)(o,{color:(0,g.
hasColor)(c)})),(u.report||D.experiments.some(({phases:t})=>t.length>0))&&(0,g.print)(`Report: ${(0,v.pj)((0,P.join)(u.reportDir,(0,P.relative)(u.reportDir,s),"report.html"))}`)),D}async function y(a,u,e){
return(0,m.I)(await p({...e,...(0,w.W)(u,e),mode:a},e),e.allow)}async function f(a,u){return(0,m.I)(await p({...u,experiments:[],merge:a,mode:"plan"},u),u.allow)}}),80285:((N,C,n)=>{n.r(C),n.d(C,{ask:()=>u,
hasColor:()=>p,print:()=>l,printFailure:()=>f,printJson:()=>w,printProblems:()=>y,showEvents:()=>a,warn:()=>g});var P=n(87206),I=n(47088),R=n(18991),_=n(87479);const m=e=>`\r${e>1?`\x1B[${e-1}A`:""}\x1B[\
J`;function v(e,r){let c=[],O="",D=0;function o(){const s=Math.max(2,(e.rows||24)-3);return[...c.length>s?[...c.slice(0,s-1),`  and ${c.length-s+1} more`]:c,O].map(i=>i.slice(0,(e.columns||80)-1))}return s=>{
let t=m(D);if(s.type==="trials")c=(0,_.u8)(s.table).split(`
`).filter(Boolean),O=(0,R.Eq)(s);else if(s.type==="progress"){if(c.length>0)return;O=(0,R.oz)(s)}else if(s.type==="phase")O=(0,R.oz)({type:"progress",phase:s.phase,left:s.length});else{if(s.type==="st\
ep"&&s.isInTable)return;s.type==="outcome"&&(c=[]),c.length===0&&(O=""),e.write(t),t="",r(s)}const i=o();D=i.length,e.write(t+i.join(`
`))}}const l=e=>{process.stdout.write(`${e}
`)},w=e=>l(JSON.stringify(e,null,2)),g=e=>{process.stderr.write(`Warning: ${(0,_.pj)(e)}
`)},p=e=>e.isTTY&&e.hasColors();function y(e){for(const r of e)process.stderr.write(`${(0,_.yM)(r)}
`)}function f(e,r=!1){const c=(0,P.H_)(e);return r?w({verdict:c.verdict,errors:(0,P.GW)(c)}):y((0,P.GW)(c)),I.ai[c.verdict]}function a(e){const r=(0,R.OG)(p(e),Date.now),c=O=>{const D=r(O);D!==void 0&&
(O.type==="warning"?process.stderr:e).write(`${D}
`)};return e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?v(e,c):c}async function u(e){const{createInterface:r}=await Promise.resolve().then(n.t.bind(n,80481,23)),c=r({input:process.stdin,output:process.
stderr});c.on("SIGINT",()=>(c.close(),process.emit("SIGINT","SIGINT")));const O=await new Promise(D=>{c.on("close",()=>D("")).question(`${(0,_.pj)(e)} [y/N] `,D)});return c.close(),/^y(es)?$/i.test(O.
trim())}}),28943:((N,C,n)=>{n.d(C,{IV:()=>m,Ng:()=>g,Oz:()=>y,Q9:()=>_,WE:()=>p,c2:()=>v});var P=n(58500),I=n.n(P),R=n(87206);const _=1e4,m="Set the `github-token` input to `${{ github.token }}`.",v=f=>f.
response?f.status:void 0;function l(f,a={}){if(!(f!==403&&f!==429))return a["retry-after"]?Number(a["retry-after"])*1e3:a["x-ratelimit-remaining"]==="0"?Number(a["x-ratelimit-reset"])*1e3-Date.now():f===
429?6e4:void 0}async function w(f,a,u){const e=AbortSignal.timeout(_);try{const r=await f(a,{...u,signal:e}),c=await r.arrayBuffer();return new Response(c.byteLength>0?c:null,{status:r.status,headers:[
...r.headers]})}catch(r){throw e.aborted?new DOMException(`no answer in ${_/1e3}s`,"AbortError"):r}}async function g({env:f},a,u=6e4){const[{getOctokit:e},{defaults:r},{retry:c}]=await Promise.all([Promise.
all([n.e(752),n.e(282),n.e(351)]).then(n.bind(n,61351)),Promise.all([n.e(752),n.e(282)]).then(n.bind(n,48282)),n.e(735).then(n.bind(n,49735))]),O=f.GITHUB_API_URL||"https://api.github.com",D=O===r.baseUrl?
r.request?.fetch:fetch;async function o(t,i){const h=await w(D,t,i),d=l(h.status,Object.fromEntries(h.headers));return d!==void 0&&d<=u?(await(0,P.setTimeout)(Math.max(d,0)),w(D,t,i)):h}return e(a,{baseUrl:O,
request:{fetch:o},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},c)}function p(f,a,u){if(f instanceof R.Nj)return f;const e=v(f),r=(O,D,o)=>new R.Nj(`Could not\
 ${a}: ${O}.`,D,{kind:o,verdict:"blocked"});if(e===void 0){const O=(0,R.bD)(f).replace(/".*"|\S+@\S+/gs,"***");return r(`GitHub did not answer (${O})`,"Check that the runner can reach the GitHub API, \
then run it again.","retryable")}if(l(e,f.response?.headers)!==void 0)return r("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const c=`GitHub answered ${e}`;return e===
401?r(c,`The token is wrong or has expired. ${m}`,"user_fixable"):e===403||e===404?r(c,`Add \`${u}\` to the job's \`permissions\`.`,"user_fixable"):e>=500?r(c,"Run it again when GitHub has recovered.",
"retryable"):r(c,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const y=(f,a)=>u=>{throw p(u,f,a)}}),63644:((N,C,n)=>{n.d(C,{B:()=>v,c:()=>m});var P=n(73024),I=n.
n(P),R=n(58904);function _(l){try{return{...JSON.parse((0,P.readFileSync)(l??"","utf8"))}}catch{return{}}}const m=(0,R.Bj)(l=>{const[w="",g=""]=(l.GITHUB_REPOSITORY??"").split("/");return{env:l,repository:{
owner:w,repo:g},event:l.GITHUB_EVENT_NAME??"",payload:_(l.GITHUB_EVENT_PATH)}}),v=({env:l},w)=>w?.full_name?.toLowerCase()!==(l.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((N,C,n)=>{n.d(C,{DQ:()=>R,
_f:()=>l,iF:()=>m});var P=n(58904),I=n(28943);const R=async(w,g,p)=>(await w.rest.pulls.get({...g.repository,pull_number:p})).data,_=(0,P.To)(),m=(w,g,p)=>_(g,()=>R(w,g,p)).then(({head:y})=>y,(0,I.Oz)(
`read pull request #${p}`,"pull-requests: read"));async function v(w,g,p){if(!p)return;const{data:y}=await w.rest.repos.listPullRequestsAssociatedWithCommit({...g.repository,commit_sha:p,per_page:100}).
catch((0,I.Oz)("find this commit's pull request","pull-requests: read")),f=y.filter(u=>u.state==="open"),a=f.find(({head:u})=>u.sha===p)??f[0]??y.find(({merged_at:u})=>u);return a&&{number:a.number,sha:p}}
async function l(w,g){const{pull_request:p,issue:y,merge_group:f,workflow_run:a}=g.payload;if(p)return{number:p.number,sha:p.head?.sha};if(y?.pull_request)return{number:y.number,sha:(await m(w,g,y.number)).
sha};const u=/\/pr-(\d+)-\w+$/.exec(f?.head_ref??"");return u?{number:Number(u[1])}:a?.pull_requests?.[0]?{number:a.pull_requests[0].number,sha:a.head_sha}:v(w,g,g.event==="push"?g.env.GITHUB_SHA:a?.head_sha)}}),
33487:((N,C,n)=>{n.d(C,{g:()=>D});var P=n(87206),I=n(28943),R=n(52524);const _=({env:o})=>(o.GITHUB_RUN_ATTEMPT??"1")==="1";function m(o){return o.event!=="pull_request_review"?[o.env.GITHUB_ACTOR,o.env.
GITHUB_TRIGGERING_ACTOR]:_(o)?[]:[o.env.GITHUB_TRIGGERING_ACTOR]}async function v(o,s){if(!_(s))return[];const{data:t}=await o.rest.actions.getReviewsForRun({...s.repository,run_id:Number(s.env.GITHUB_RUN_ID)}).
catch((0,I.Oz)("read this run's approvals","actions: read"));return t.filter(({state:i,user:h})=>i==="approved"&&h.type!=="Bot").map(({user:i})=>({login:i.login}))}async function l(o,s,t){try{const{data:i}=await o.
rest.repos.getCollaboratorPermissionLevel({...s.repository,username:t});return i.permission==="write"||i.permission==="admin"}catch(i){if((0,I.c2)(i)===404)return!1;throw(0,I.WE)(i,`read the permissio\
n of ${t}`,"contents: read")}}async function w(o,s,t){const i={...s.repository,pull_number:t.number},[h,d]=await Promise.all([(0,R.DQ)(o,s,t.number),o.paginate(o.rest.pulls.listReviews,{...i,per_page:100})]).
catch((0,I.Oz)(`read the reviews of pull request #${t.number}`,"pull-requests: read")),E=d.filter(({state:B})=>B!=="COMMENTED"&&B!=="PENDING"),T=new Map(E.map(B=>[B.user?.id,B])),M=[];for(const{user:B,
state:A,commit_id:U,submitted_at:G}of T.values())!B||B.type==="Bot"||A!=="APPROVED"||U!==(t.sha??h.head.sha)||await l(o,s,B.login)&&M.push({login:B.login,at:Date.parse(G??"")||0});return{author:h.user.
login,reviews:M}}async function g(o,s,t){const[i,h]=await Promise.all([v(o,s),t&&w(o,s,t)]),d=[h?.author,...m(s)].map(E=>E?.toLowerCase());return[...i,...h?.reviews??[]].filter(({login:E})=>!d.includes(
E.toLowerCase()))}const p="contents: read";async function y(o,s,t){const i=`read ${t} from the default branch`,h=d=>o.rest.repos.getContent({...s.repository,path:d});try{const{data:d}=await h(t);if("e\
ncoding"in d&&d.encoding==="base64")return Buffer.from(d.content,"base64");const E=`On the default branch, ${t} is not a file of at most 1 MB.`;throw new P.Nj(E,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(d){if((0,I.c2)(d)!==404)throw(0,I.WE)(d,i,p);await h("").catch((0,I.Oz)(i,p));return}}var f=n(63644);const a=100;function u(o,s,t){const i=new Map;async function h(T,M,B){
const A=i.get(T);try{const U=await B(A?.etag?{"if-none-match":A.etag}:{});return i.set(T,U),U.found}catch(U){if(A&&(0,I.c2)(U)===304)return A.found;throw(0,I.WE)(U,T,M)}}const d=(T,M)=>h(`look for the\
 label ${T} on pull request #${M}`,"pull-requests: read",async B=>{const A={...s.repository,issue_number:M,per_page:a,headers:B},{data:U,headers:G}=await o.rest.issues.listLabelsOnIssue(A);return{etag:G.
etag,found:U.some(({name:L})=>L.toLowerCase()===T.toLowerCase())}}),E=T=>h(`look for open issues with the label ${T}`,"issues: read",async M=>{const B={...s.repository,labels:T,state:"open",per_page:a,
headers:M},{data:A,headers:U}=await o.rest.issues.listForRepo(B);return{etag:U.etag,found:A.some(G=>!G.pull_request)||A.length===a}});return async T=>t!==void 0&&await d(T,t.number)||E(T)}var e=n(88343),
r=n(81670);async function c(o){const{ACTIONS_ID_TOKEN_REQUEST_URL:s,ACTIONS_ID_TOKEN_REQUEST_TOKEN:t}=o,i=(h,d,E)=>new P.Nj(`Could not learn the job's deployment environment: ${h}.`,d,{kind:E,verdict:"\
blocked"});if(!s||!t)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const h={audience:"chaos-action"},d=await(0,r.kA)(s,{params:h,headers:{authorization:`Beare\
r ${t}`},timeout:I.Q9}),{value:E}=(0,r.Wp)(e.Ikc({value:e.YjP()}),(0,r.EN)(d)),T=Buffer.from(E.split(".")[1]??"","base64url").toString();return(0,r.Wp)(e.Ikc({environment:e.YjP().optional()}),T).environment}catch(h){
throw i(`GitHub gave no OIDC token (${(0,P.bD)(h)})`,"Run it again when GitHub has recovered.","retryable")}}const O=5e3;function D(o,s){if(o.GITHUB_ACTIONS!=="true")return;const t=(0,f.c)(o);let i;async function h(d,E){
if(s)return(0,I.Ng)(t,s,E);throw new P.Nj(`Could not read ${d}: there is no GitHub token.`,I.IV,{verdict:"blocked"})}return{actor:o.GITHUB_TRIGGERING_ACTOR||o.GITHUB_ACTOR||"unknown",url:`${o.GITHUB_SERVER_URL||
"https://github.com"}/${o.GITHUB_REPOSITORY}/actions/runs/${o.GITHUB_RUN_ID}`,workspace:o.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:d,workflow_run:E,issue:T}=t.payload;
if(t.event==="pull_request_target")return(0,f.B)(t,d?.head?.repo);if(t.event==="workflow_run")return(0,f.B)(t,E?.head_repository);if(t.event!=="issue_comment"||T&&!T.pull_request)return!1;if(!T)return!0;
const M=await h("whether the pull request is from a fork");return(0,f.B)(t,(await(0,R.iF)(M,t,T.number)).repo)},readFromDefaultBranch:s?async d=>y(await(0,I.Ng)(t,s),t,d):void 0,environment:()=>c(o),async approvals(){
const d=await h("approvals");return g(d,t,await(0,R._f)(d,t))},async hasLabel(d){if(!i){const E=await h("labels",O);i=u(E,t,await(0,R._f)(E,t))}return i(d)}}}}),735:((N,C,n)=>{n.d(C,{Q:()=>I});function P(m){
return m.length}function I(m,v){const l=v||{},w=(l.align||[]).concat(),g=l.stringLength||P,p=[],y=[],f=[],a=[];let u=0,e=-1;for(;++e<m.length;){const o=[],s=[];let t=-1;for(m[e].length>u&&(u=m[e].length);++t<
m[e].length;){const i=R(m[e][t]);if(l.alignDelimiters!==!1){const h=g(i);s[t]=h,(a[t]===void 0||h>a[t])&&(a[t]=h)}o.push(i)}y[e]=o,f[e]=s}let r=-1;if(typeof w=="object"&&"length"in w)for(;++r<u;)p[r]=
_(w[r]);else{const o=_(w);for(;++r<u;)p[r]=o}r=-1;const c=[],O=[];for(;++r<u;){const o=p[r];let s="",t="";o===99?(s=":",t=":"):o===108?s=":":o===114&&(t=":");let i=l.alignDelimiters===!1?1:Math.max(1,
a[r]-s.length-t.length);const h=s+"-".repeat(i)+t;l.alignDelimiters!==!1&&(i=s.length+i+t.length,i>a[r]&&(a[r]=i),O[r]=i),c[r]=h}y.splice(1,0,c),f.splice(1,0,O),e=-1;const D=[];for(;++e<y.length;){const o=y[e],
s=f[e],t=l.fillRows===!1?Math.max(1,y[e===1?0:e].length):u;r=-1;const i=[];for(;++r<t;){const h=o[r]||"";let d="",E="";if(l.alignDelimiters!==!1){const T=a[r]-(s[r]||0),M=p[r];if(M===114)d=" ".repeat(
T);else if(M===99){const B=T/2;T%2?(d=" ".repeat(B+.5),E=" ".repeat(B-.5)):(d=" ".repeat(B),E=d)}else E=" ".repeat(T)}l.delimiterStart!==!1&&!r&&i.push("|"),l.padding!==!1&&!(l.alignDelimiters===!1&&h===
"")&&(l.delimiterStart!==!1||r)&&i.push(" "),l.alignDelimiters!==!1&&i.push(d),i.push(h),l.alignDelimiters!==!1&&i.push(E),l.padding!==!1&&i.push(" "),(l.delimiterEnd!==!1||r!==t-1)&&i.push("|")}D.push(
l.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return D.join(`
`)}function R(m){return m==null?"":String(m)}function _(m){const v=typeof m=="string"?m.codePointAt(0):0;return v===67||v===99?99:v===76||v===108?108:v===82||v===114?114:0}})};
