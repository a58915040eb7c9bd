export const id=656,ids=[656],modules={51204:((ee,x,e)=>{e.r(x),e.d(x,{main:()=>ye});var A=e(73024),B=e(76760),a=e(57264),L=e(17964),O=e(98036),R=e(35573),u=e(77598),h=e(28943),D=e(63644),C=e(52524);const b=65536,
p=`

\u2026 cut short: the job summary has the rest.`,y="The result is in an earlier comment.",E="pull-requests: write",g="The result was not posted as a comment",i=n=>`<!-- chaos-action ${(0,u.createHash)(
"sha256").update(n).digest("hex").slice(0,16)} -->
`,S=(n,o)=>n.length<=o?n:n.slice(0,o-p.length).replace(/[\uD800-\uDBFF]$/,"")+p;function W({key:n,body:o},{sha:f}){const l=f?`

<sub>Commit ${f}</sub>`:"";return S(i(n)+o.trimEnd(),b-l.length)+l}async function K(n){try{return(await n.rest.users.getAuthenticated()).data.login}catch(o){if((0,h.c2)(o)!==403)throw o;return n.graphql(
"{ viewer { login } }").then(({viewer:f})=>f.login.replace(/(\[bot\])?$/,"[bot]")).catch(()=>"github-actions[bot]")}}async function s(n,o,f,l){const w={...o.repository,issue_number:f.number,per_page:100},
U=(await n.paginate(n.rest.issues.listComments,w)).filter(({body:H})=>H?.startsWith(i(l).trim())),I=U.length>0&&await K(n);return U.filter(({user:H})=>H?.login===I).sort((H,k)=>H.id-k.id)}async function c(n,o,f,l){
const w=i(f)+y;for(const T of l){const U={...o.repository,comment_id:T.id};await n.rest.issues.deleteComment(U).catch(async I=>{(0,h.c2)(I)!==404&&T.body!==w&&await n.rest.issues.updateComment({...U,body:w})}).
catch(I=>{(0,h.c2)(I)!==404&&(0,h.Oz)("remove a second comment with an older result",E)(I)})}}async function t(n,o,f,l,{retry:w=!0,created:T}={}){const U=W(l,f),[I,...H]=await s(n,o,f,l.key);if(!I&&(l.
onlyUpdate||T)||I&&I.id===T&&H.length===0)return;const{state:k,head:Z}=await(0,C.DQ)(n,o,f.number);if(f.sha&&k==="open"&&Z.sha!==f.sha){const V=H.filter(({id:q})=>q===T);return await c(n,o,l.key,V),Z.
sha}const j={...o.repository,issue_number:f.number};let F;try{F=I?await n.rest.issues.updateComment({...o.repository,comment_id:I.id,body:U}):await n.rest.issues.createComment({...j,body:U,request:{retries:0}})}catch(V){
const q=I?(0,h.c2)(V)===404:((0,h.c2)(V)??500)>=500;if(!w||!q)throw V;return t(n,o,f,l,{retry:!1})}if(await c(n,o,l.key,H),!I)return t(n,o,f,l,{retry:w,created:F.data.id}).catch((0,h.Oz)("check that t\
he new comment is the only one",E))}function r(n,o){const{message:f,hint:l,kind:w}=(0,h.WE)(n,"post the result as a comment",E);if((0,h.c2)(n)!==403||w==="retryable")return`${f} ${l}`;const{pull_request:T}=o.
payload;return T&&o.event!=="pull_request_target"&&(0,D.B)(o,T.head?.repo)?`${g}: a pull request from a fork gets a read-only token. Read the job summary, or post summary.md from a \`workflow_run\` work\
flow.`:o.env.GITHUB_ACTOR==="dependabot[bot]"?`${g}: Dependabot's token is read-only. ${l}`:`${f} ${l}`}async function m(n,o,f){const l=T=>f.onlyUpdate?void 0:`${g}: ${T}`;if(!o)return l(`there is no \
GitHub token. ${h.IV}`);const w=(0,D.c)(n);try{const T=await(0,h.Ng)(w,o),U=await(0,C._f)(T,w);if(!U)return l("this run has no pull request. Read the job summary, and set `comment: never`.");const I=await t(
T,w,U,f);return I&&l(`the pull request has moved on to commit ${I.slice(0,7)}, whose run will comment.`)}catch(T){return r(T,w)}}var d=e(33487),v=e(87206),$=e(32943),M=e(47088),N=e(87335),z=e(18991),G=e(
87479),J=e(25594),se=e(72173),ae=e(85460),le=e(48584),X=e(18490);const P=n=>(0,a.V4)(n)||void 0,ue=["headers","rate","ready-timeout","sandbox"];function ce(n){const o=(0,a.V4)("url").match(/\S+/g)??[],
f=P("start"),l=(0,a.q3)("compose").filter(Boolean);if(!(o.length===0&&!f&&l.length===0))return{url:o,start:f?[f]:[],compose:l,header:(0,a.q3)("headers").filter(Boolean),rate:P("rate"),readyTimeout:P("\
ready-timeout"),sandbox:n,isPlaced:P("environment")!==void 0}}function de(n){const o=[];function f(Y,te,oe){const ie=oe.find(we=>we===te?.toLowerCase());return te!==void 0&&!ie&&o.push({message:`The i\
nput ${Y} cannot be "${te}".`,hint:`Give ${new Intl.ListFormat("en-GB",{type:"disjunction"}).format(oe)}.`,kind:"user_fixable"}),ie}const l=(Y,te)=>f(Y,P(Y),te),w=ce(l("sandbox",["true","false"])!=="f\
alse");for(const Y of w?[]:ue.filter(P))o.push({message:`The input ${Y} is only for a scan of a \`url\`.`,hint:"Give `url` too, or set it in the scan's file.",kind:"user_fixable"});const T=(0,X.ry)((0,a.
V4)("experiments")),U=w&&T.join()===ae.XE?[]:T,I=(0,X.ry)((0,a.V4)("tags")),H=(0,a.q3)("only").filter(Boolean),k={trials:(0,X.ry)((0,a.V4)("trials")),skip:(0,X.ry)((0,a.V4)("skip")),copies:P("copies"),
watch:P("watch"),liveness:P("liveness"),readiness:P("readiness")},Z=(0,X.ry)((0,a.V4)("merge")),j=Z.length>0?Z:void 0,F=(0,X.uK)((0,a.V4)("shard"));if(P("shard")!==void 0&&(!F||j)){const Y=`The input \
shard cannot be "${P("shard")}"${j?" beside merge":""}.`;o.push({message:Y,hint:j?"Merge in a job of its own.":X.X9,kind:"user_fixable"})}const V=l("install-tools",["true","false"]),q=(0,X.ry)((0,a.V4)(
"allow").replace(/\s+/g,",")).flatMap(Y=>f("allow",Y,["failed","inconclusive"])??[]),_=l("comment",["always","on-failure","never"])??"always",Q=[U,I];return H.length>0&&Q.push(H),w&&Q.push(w.url,w.start[0],
P("compose")),k.trials.length+k.skip.length>0&&Q.push(k.trials,k.skip),{request:{mode:l("mode",["plan","run"])??"plan",experiments:U,scan:w,overrides:k,tags:I,only:H,shard:F,merge:j,environment:P("env\
ironment"),safetyConfig:P("safety-config"),confirm:(0,X.UT)((0,a.V4)("confirm")),changeTicket:P("change-ticket"),monitoringUrl:P("monitoring-url"),compareTo:P("compare-to"),reportDir:P("report-dir")??
"reports",mistakes:o},modeUnset:P("mode")===void 0&&!j,allow:q,comment:P("shard")===void 0?_:"never",commentKey:P("comment-key")??JSON.stringify([n.GITHUB_WORKFLOW,n.GITHUB_JOB,...Q]),installTools:V?V===
"true":(0,le.eU)(n),token:P("github-token")}}var fe=e(81260),he=e(42090);function re(...n){const o=["env","DEBIAN_FRONTEND=noninteractive","apt-get","-qq","-o","DPkg::Lock::Timeout=60",...n],[f="",...l]=process.
getuid?.()===0?o:["sudo","-n",...o];return(0,fe.H)(f,l,{silent:!0,ignoreReturnCode:!0}).then(({exitCode:w,stderr:T})=>w===0?void 0:(0,he.w$)(T)||`exit status ${w}`,v.bD)}async function me(n){(0,a.pq)(
`  installing ${n.join(" ")}`);const o=()=>re("install","-y","--no-install-recommends",...n);if(await o()===void 0)return;await re("update");const f=await o();if(f===void 0)return;const l="Install it \
in an earlier step, and set `install-tools: false`.";throw new v.Nj(`Could not install ${n.join(" and ")}: ${f}`,l,{kind:"retryable"})}const ne=n=>a.$e((0,G.pj)(n));function pe({errors:n,experiments:o},f){
for(const{message:l,hint:w,file:T,line:U,column:I}of n)a.z3((0,G.pj)(`${l}
${w}`),{file:T,startLine:U,startColumn:I});for(const l of o.filter(J.qE)){const{name:w,reason:T,file:U,line:I}=l;a.$e((0,G.pj)(`${(0,J.wt)(l)}
${T}`),{title:(0,G.pj)(`${w}: known failure`),file:U,startLine:I})}for(const{name:l,verdict:w,reason:T,error:U,violations:I,file:H,line:k}of o.filter(J.N6)){const Z=[U??[],I].flat().map(({hint:F})=>F);
(f.includes(w)?a.$e:a.z3)((0,G.pj)([T,...Z].join(`
`)),{title:(0,G.pj)(`${l}: ${w}`),...H&&{file:H,startLine:k}})}}function ge(n,o){try{o&&(0,A.appendFileSync)(o,(0,N.B)(n))}catch(f){ne(`The job summary could not be written: ${(0,v.bD)(f)}`)}}async function ye(){
const{env:n}=process,{request:o,modeUnset:f,allow:l,comment:w,commentKey:T,installTools:U,token:I}=de(n);f&&ne("No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject \
the faults."),a.LZ("owner",(0,L.a1)());const H=(0,d.g)(n,I),k=(0,z.OG)(!1,Date.now),Z=_=>{const Q=k(_);_.type==="warning"?ne(_.message):Q!==void 0&&a.pq(Q)},j=U?me:void 0,{result:F,shown:V,folder:q}=await(0,R.
o)(o,{cwd:process.cwd(),env:n,signal:(0,se.y)(),emit:Z,workflow:H,install:j});if(a.pq((0,G.gM)(V,{color:!1})),pe(F,l),a.uH("verdict",F.verdict),a.uH("score",F.score??""),a.uH("report-dir",q),a.uH("res\
ult-file",(0,B.join)(q,O.FX)),ge(V,n.GITHUB_STEP_SUMMARY),w!=="never"){const _=w==="on-failure"&&M.ai[F.verdict]===0,Q=await m(n,I,{key:T,body:(0,N.w)(V,{runUrl:H?.url}),onlyUpdate:_});Q&&ne(Q)}return(0,$.
I)(F,l)}}),28943:((ee,x,e)=>{e.d(x,{IV:()=>O,Ng:()=>D,Oz:()=>b,Q9:()=>L,WE:()=>C,c2:()=>R});var A=e(58500),B=e.n(A),a=e(87206);const L=1e4,O="Set the `github-token` input to `${{ github.token }}`.",R=p=>p.
response?p.status:void 0;function u(p,y={}){if(!(p!==403&&p!==429))return y["retry-after"]?Number(y["retry-after"])*1e3:y["x-ratelimit-remaining"]==="0"?Number(y["x-ratelimit-reset"])*1e3-Date.now():p===
429?6e4:void 0}async function h(p,y,E){const g=AbortSignal.timeout(L);try{const i=await p(y,{...E,signal:g}),S=await i.arrayBuffer();return new Response(S.byteLength>0?S:null,{status:i.status,headers:[
...i.headers]})}catch(i){throw g.aborted?new DOMException(`no answer in ${L/1e3}s`,"AbortError"):i}}async function D({env:p},y,E=6e4){const[{getOctokit:g},{defaults:i},{retry:S}]=await Promise.all([Promise.
all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),W=p.GITHUB_API_URL||"https://api.github.com",K=W===i.baseUrl?
i.request?.fetch:fetch;async function s(t,r){const m=await h(K,t,r),d=u(m.status,Object.fromEntries(m.headers));return d!==void 0&&d<=E?(await(0,A.setTimeout)(Math.max(d,0)),h(K,t,r)):m}return g(y,{baseUrl:W,
request:{fetch:s},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},S)}function C(p,y,E){if(p instanceof a.Nj)return p;const g=R(p),i=(W,K,s)=>new a.Nj(`Could not\
 ${y}: ${W}.`,K,{kind:s,verdict:"blocked"});if(g===void 0){const W=(0,a.bD)(p).replace(/".*"|\S+@\S+/gs,"***");return i(`GitHub did not answer (${W})`,"Check that the runner can reach the GitHub API, \
then run it again.","retryable")}if(u(g,p.response?.headers)!==void 0)return i("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const S=`GitHub answered ${g}`;return g===
401?i(S,`The token is wrong or has expired. ${O}`,"user_fixable"):g===403||g===404?i(S,`Add \`${E}\` to the job's \`permissions\`.`,"user_fixable"):g>=500?i(S,"Run it again when GitHub has recovered.",
"retryable"):i(S,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const b=(p,y)=>E=>{throw C(E,p,y)}}),63644:((ee,x,e)=>{e.d(x,{B:()=>R,c:()=>O});var A=e(73024),B=e.
n(A),a=e(58904);function L(u){try{return{...JSON.parse((0,A.readFileSync)(u??"","utf8"))}}catch{return{}}}const O=(0,a.Bj)(u=>{const[h="",D=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{
owner:h,repo:D},event:u.GITHUB_EVENT_NAME??"",payload:L(u.GITHUB_EVENT_PATH)}}),R=({env:u},h)=>h?.full_name?.toLowerCase()!==(u.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((ee,x,e)=>{e.d(x,{DQ:()=>a,
_f:()=>u,iF:()=>O});var A=e(58904),B=e(28943);const a=async(h,D,C)=>(await h.rest.pulls.get({...D.repository,pull_number:C})).data,L=(0,A.To)(),O=(h,D,C)=>L(D,()=>a(h,D,C)).then(({head:b})=>b,(0,B.Oz)(
`read pull request #${C}`,"pull-requests: read"));async function R(h,D,C){if(!C)return;const{data:b}=await h.rest.repos.listPullRequestsAssociatedWithCommit({...D.repository,commit_sha:C,per_page:100}).
catch((0,B.Oz)("find this commit's pull request","pull-requests: read")),p=b.filter(E=>E.state==="open"),y=p.find(({head:E})=>E.sha===C)??p[0]??b.find(({merged_at:E})=>E);return y&&{number:y.number,sha:C}}
async function u(h,D){const{pull_request:C,issue:b,merge_group:p,workflow_run:y}=D.payload;if(C)return{number:C.number,sha:C.head?.sha};if(b?.pull_request)return{number:b.number,sha:(await O(h,D,b.number)).
sha};const E=/\/pr-(\d+)-\w+$/.exec(p?.head_ref??"");return E?{number:Number(E[1])}:y?.pull_requests?.[0]?{number:y.pull_requests[0].number,sha:y.head_sha}:R(h,D,D.event==="push"?D.env.GITHUB_SHA:y?.head_sha)}}),
33487:((ee,x,e)=>{e.d(x,{g:()=>K});var A=e(87206),B=e(28943),a=e(52524);const L=({env:s})=>(s.GITHUB_RUN_ATTEMPT??"1")==="1";function O(s){return s.event!=="pull_request_review"?[s.env.GITHUB_ACTOR,s.
env.GITHUB_TRIGGERING_ACTOR]:L(s)?[]:[s.env.GITHUB_TRIGGERING_ACTOR]}async function R(s,c){if(!L(c))return[];const{data:t}=await s.rest.actions.getReviewsForRun({...c.repository,run_id:Number(c.env.GITHUB_RUN_ID)}).
catch((0,B.Oz)("read this run's approvals","actions: read"));return t.filter(({state:r,user:m})=>r==="approved"&&m.type!=="Bot").map(({user:r})=>({login:r.login}))}async function u(s,c,t){try{const{data:r}=await s.
rest.repos.getCollaboratorPermissionLevel({...c.repository,username:t});return r.permission==="write"||r.permission==="admin"}catch(r){if((0,B.c2)(r)===404)return!1;throw(0,B.WE)(r,`read the permissio\
n of ${t}`,"contents: read")}}async function h(s,c,t){const r={...c.repository,pull_number:t.number},[m,d]=await Promise.all([(0,a.DQ)(s,c,t.number),s.paginate(s.rest.pulls.listReviews,{...r,per_page:100})]).
catch((0,B.Oz)(`read the reviews of pull request #${t.number}`,"pull-requests: read")),v=d.filter(({state:N})=>N!=="COMMENTED"&&N!=="PENDING"),$=new Map(v.map(N=>[N.user?.id,N])),M=[];for(const{user:N,
state:z,commit_id:G,submitted_at:J}of $.values())!N||N.type==="Bot"||z!=="APPROVED"||G!==(t.sha??m.head.sha)||await u(s,c,N.login)&&M.push({login:N.login,at:Date.parse(J??"")||0});return{author:m.user.
login,reviews:M}}async function D(s,c,t){const[r,m]=await Promise.all([R(s,c),t&&h(s,c,t)]),d=[m?.author,...O(c)].map(v=>v?.toLowerCase());return[...r,...m?.reviews??[]].filter(({login:v})=>!d.includes(
v.toLowerCase()))}const C="contents: read";async function b(s,c,t){const r=`read ${t} from the default branch`,m=d=>s.rest.repos.getContent({...c.repository,path:d});try{const{data:d}=await m(t);if("e\
ncoding"in d&&d.encoding==="base64")return Buffer.from(d.content,"base64");const v=`On the default branch, ${t} is not a file of at most 1 MB.`;throw new A.Nj(v,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(d){if((0,B.c2)(d)!==404)throw(0,B.WE)(d,r,C);await m("").catch((0,B.Oz)(r,C));return}}var p=e(63644);const y=100;function E(s,c,t){const r=new Map;async function m($,M,N){
const z=r.get($);try{const G=await N(z?.etag?{"if-none-match":z.etag}:{});return r.set($,G),G.found}catch(G){if(z&&(0,B.c2)(G)===304)return z.found;throw(0,B.WE)(G,$,M)}}const d=($,M)=>m(`look for the\
 label ${$} on pull request #${M}`,"pull-requests: read",async N=>{const z={...c.repository,issue_number:M,per_page:y,headers:N},{data:G,headers:J}=await s.rest.issues.listLabelsOnIssue(z);return{etag:J.
etag,found:G.some(({name:se})=>se.toLowerCase()===$.toLowerCase())}}),v=$=>m(`look for open issues with the label ${$}`,"issues: read",async M=>{const N={...c.repository,labels:$,state:"open",per_page:y,
headers:M},{data:z,headers:G}=await s.rest.issues.listForRepo(N);return{etag:G.etag,found:z.some(J=>!J.pull_request)||z.length===y}});return async $=>t!==void 0&&await d($,t.number)||v($)}var g=e(88343),
i=e(81670);async function S(s){const{ACTIONS_ID_TOKEN_REQUEST_URL:c,ACTIONS_ID_TOKEN_REQUEST_TOKEN:t}=s,r=(m,d,v)=>new A.Nj(`Could not learn the job's deployment environment: ${m}.`,d,{kind:v,verdict:"\
blocked"});if(!c||!t)throw r("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const m={audience:"chaos-action"},d=await(0,i.kA)(c,{params:m,headers:{authorization:`Beare\
r ${t}`},timeout:B.Q9}),{value:v}=(0,i.Wp)(g.Ikc({value:g.YjP()}),(0,i.EN)(d)),$=Buffer.from(v.split(".")[1]??"","base64url").toString();return(0,i.Wp)(g.Ikc({environment:g.YjP().optional()}),$).environment}catch(m){
throw r(`GitHub gave no OIDC token (${(0,A.bD)(m)})`,"Run it again when GitHub has recovered.","retryable")}}const W=5e3;function K(s,c){if(s.GITHUB_ACTIONS!=="true")return;const t=(0,p.c)(s);let r;async function m(d,v){
if(c)return(0,B.Ng)(t,c,v);throw new A.Nj(`Could not read ${d}: there is no GitHub token.`,B.IV,{verdict:"blocked"})}return{actor:s.GITHUB_TRIGGERING_ACTOR||s.GITHUB_ACTOR||"unknown",url:`${s.GITHUB_SERVER_URL||
"https://github.com"}/${s.GITHUB_REPOSITORY}/actions/runs/${s.GITHUB_RUN_ID}`,workspace:s.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:d,workflow_run:v,issue:$}=t.payload;
if(t.event==="pull_request_target")return(0,p.B)(t,d?.head?.repo);if(t.event==="workflow_run")return(0,p.B)(t,v?.head_repository);if(t.event!=="issue_comment"||$&&!$.pull_request)return!1;if(!$)return!0;
const M=await m("whether the pull request is from a fork");return(0,p.B)(t,(await(0,a.iF)(M,t,$.number)).repo)},readFromDefaultBranch:c?async d=>b(await(0,B.Ng)(t,c),t,d):void 0,environment:()=>S(s),async approvals(){
const d=await m("approvals");return D(d,t,await(0,a._f)(d,t))},async hasLabel(d){if(!r){const v=await m("labels",W);r=E(v,t,await(0,a._f)(v,t))}return r(d)}}}}),18490:((ee,x,e)=>{e.d(x,{UT:()=>B,X9:()=>O,
ry:()=>A,uK:()=>L});const A=R=>R.split(/\r?\n|,(?![^{]*\})/).map(u=>u.trim()).filter(Boolean);function B(R){return/^(true|false|)$/i.test(R.trim())?R.trim().toLowerCase()==="true":[...A(R),...R.split(
`
`).map(u=>u.trim())]}const a=256;function L(R){const[u=0,h=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(R)??[]).slice(1).map(Number);return u>=1&&u<=h&&h<=a?{index:u,count:h}:void 0}const O=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${a}.`}),735:((ee,x,e)=>{e.d(x,{Q:()=>B});function A(O){return O.length}function B(O,R){const u=R||{},h=(u.align||[]).concat(),D=u.stringLength||
A,C=[],b=[],p=[],y=[];let E=0,g=-1;for(;++g<O.length;){const s=[],c=[];let t=-1;for(O[g].length>E&&(E=O[g].length);++t<O[g].length;){const r=a(O[g][t]);if(u.alignDelimiters!==!1){const m=D(r);c[t]=m,(y[t]===
void 0||m>y[t])&&(y[t]=m)}s.push(r)}b[g]=s,p[g]=c}let i=-1;if(typeof h=="object"&&"length"in h)for(;++i<E;)C[i]=L(h[i]);else{const s=L(h);for(;++i<E;)C[i]=s}i=-1;const S=[],W=[];for(;++i<E;){const s=C[i];
let c="",t="";s===99?(c=":",t=":"):s===108?c=":":s===114&&(t=":");let r=u.alignDelimiters===!1?1:Math.max(1,y[i]-c.length-t.length);const m=c+"-".repeat(r)+t;u.alignDelimiters!==!1&&(r=c.length+r+t.length,
r>y[i]&&(y[i]=r),W[i]=r),S[i]=m}b.splice(1,0,S),p.splice(1,0,W),g=-1;const K=[];for(;++g<b.length;){const s=b[g],c=p[g],t=u.fillRows===!1?Math.max(1,b[g===1?0:g].length):E;i=-1;const r=[];for(;++i<t;){
const m=s[i]||"";let d="",v="";if(u.alignDelimiters!==!1){const $=y[i]-(c[i]||0),M=C[i];if(M===114)d=" ".repeat($);else if(M===99){const N=$/2;$%2?(d=" ".repeat(N+.5),v=" ".repeat(N-.5)):(d=" ".repeat(
N),v=d)}else v=" ".repeat($)}u.delimiterStart!==!1&&!i&&r.push("|"),u.padding!==!1&&!(u.alignDelimiters===!1&&m==="")&&(u.delimiterStart!==!1||i)&&r.push(" "),u.alignDelimiters!==!1&&r.push(d),r.push(
m),u.alignDelimiters!==!1&&r.push(v),u.padding!==!1&&r.push(" "),(u.delimiterEnd!==!1||i!==t-1)&&r.push("|")}K.push(u.delimiterEnd===!1?r.join("").replace(/ +$/,""):r.join(""))}return K.join(`
`)}function a(O){return O==null?"":String(O)}function L(O){const R=typeof O=="string"?O.codePointAt(0):0;return R===67||R===99?99:R===76||R===108?108:R===82||R===114?114:0}})};
