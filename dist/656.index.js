export const id=656,ids=[656],modules={51204:((_,W,e)=>{e.r(W),e.d(W,{main:()=>ge});var b=e(73024),B=e(76760),l=e(57264),L=e(17964),O=e(98036),R=e(53784),u=e(77598),m=e(28943),D=e(63644),C=e(52524);const U=65536,
p=`

\u2026 cut short: the job summary has the rest.`,y="The result is in an earlier comment.",E="pull-requests: write",g="The result was not posted as a comment",i=n=>`<!-- chaos-action ${(0,u.createHash)(
"sha256").update(n).digest("hex").slice(0,16)} -->
`,S=(n,r)=>n.length<=r?n:n.slice(0,r-p.length).replace(/[\uD800-\uDBFF]$/,"")+p;function z({key:n,body:r},{sha:f}){const a=f?`

<sub>Commit ${f}</sub>`:"";return S(i(n)+r.trimEnd(),U-a.length)+a}async function j(n){try{return(await n.rest.users.getAuthenticated()).data.login}catch(r){if((0,m.c2)(r)!==403)throw r;return n.graphql(
"{ viewer { login } }").then(({viewer:f})=>f.login.replace(/(\[bot\])?$/,"[bot]")).catch(()=>"github-actions[bot]")}}async function s(n,r,f,a){const w={...r.repository,issue_number:f.number,per_page:100},
P=(await n.paginate(n.rest.issues.listComments,w)).filter(({body:H})=>H?.startsWith(i(a).trim())),I=P.length>0&&await j(n);return P.filter(({user:H})=>H?.login===I).sort((H,Q)=>H.id-Q.id)}async function c(n,r,f,a){
const w=i(f)+y;for(const T of a){const P={...r.repository,comment_id:T.id};await n.rest.issues.deleteComment(P).catch(async I=>{(0,m.c2)(I)!==404&&T.body!==w&&await n.rest.issues.updateComment({...P,body:w})}).
catch(I=>{(0,m.c2)(I)!==404&&(0,m.Oz)("remove a second comment with an older result",E)(I)})}}async function t(n,r,f,a,{retry:w=!0,created:T}={}){const P=z(a,f),[I,...H]=await s(n,r,f,a.key);if(!I&&(a.
onlyUpdate||T)||I&&I.id===T&&H.length===0)return;const{state:Q,head:k}=await(0,C.DQ)(n,r,f.number);if(f.sha&&Q==="open"&&k.sha!==f.sha){const V=H.filter(({id:X})=>X===T);return await c(n,r,a.key,V),k.
sha}const q={...r.repository,issue_number:f.number};let K;try{K=I?await n.rest.issues.updateComment({...r.repository,comment_id:I.id,body:P}):await n.rest.issues.createComment({...q,body:P,request:{retries:0}})}catch(V){
const X=I?(0,m.c2)(V)===404:((0,m.c2)(V)??500)>=500;if(!w||!X)throw V;return t(n,r,f,a,{retry:!1})}if(await c(n,r,a.key,H),!I)return t(n,r,f,a,{retry:w,created:K.data.id}).catch((0,m.Oz)("check that t\
he new comment is the only one",E))}function o(n,r){const{message:f,hint:a,kind:w}=(0,m.WE)(n,"post the result as a comment",E);if((0,m.c2)(n)!==403||w==="retryable")return`${f} ${a}`;const{pull_request:T}=r.
payload;return T&&r.event!=="pull_request_target"&&(0,D.B)(r,T.head?.repo)?`${g}: a pull request from a fork gets a read-only token. Read the job summary, or post summary.md from a \`workflow_run\` work\
flow.`:r.env.GITHUB_ACTOR==="dependabot[bot]"?`${g}: Dependabot's token is read-only. ${a}`:`${f} ${a}`}async function h(n,r,f){const a=T=>f.onlyUpdate?void 0:`${g}: ${T}`;if(!r)return a(`there is no \
GitHub token. ${m.IV}`);const w=(0,D.c)(n);try{const T=await(0,m.Ng)(w,r),P=await(0,C._f)(T,w);if(!P)return a("this run has no pull request. Read the job summary, and set `comment: never`.");const I=await t(
T,w,P,f);return I&&a(`the pull request has moved on to commit ${I.slice(0,7)}, whose run will comment.`)}catch(T){return o(T,w)}}var d=e(33487),v=e(87206),$=e(32943),M=e(47088),N=e(87335),F=e(18991),A=e(
65655),Y=e(25594),ne=e(72173),ie=e(85460),ae=e(48584),Z=e(18490);const G=n=>(0,l.V4)(n)||void 0,le=["headers","rate","ready-timeout","sandbox"];function ue(n){const r=(0,l.V4)("url").match(/\S+/g)??[],
f=G("start"),a=(0,l.q3)("compose").filter(Boolean);if(!(r.length===0&&!f&&a.length===0))return{url:r,start:f?[f]:[],compose:a,header:(0,l.q3)("headers").filter(Boolean),rate:G("rate"),readyTimeout:G("\
ready-timeout"),sandbox:n,isPlaced:G("environment")!==void 0}}function ce(n){const r=[];function f(x,ee,oe){const re=oe.find(ye=>ye===ee?.toLowerCase());return ee!==void 0&&!re&&r.push({message:`The i\
nput ${x} cannot be "${ee}".`,hint:`Give ${new Intl.ListFormat("en-GB",{type:"disjunction"}).format(oe)}.`,kind:"user_fixable"}),re}const a=(x,ee)=>f(x,G(x),ee),w=ue(a("sandbox",["true","false"])!=="f\
alse");for(const x of w?[]:le.filter(G))r.push({message:`The input ${x} is only for a scan of a \`url\`.`,hint:"Give `url` too, or set it in the scan's file.",kind:"user_fixable"});const T=(0,Z.ry)((0,l.
V4)("experiments")),P=w&&T.join()===ie.X?[]:T,I=(0,Z.ry)((0,l.V4)("tags")),H=(0,l.q3)("only").filter(Boolean),Q=(0,Z.ry)((0,l.V4)("merge")),k=Q.length>0?Q:void 0,q=(0,Z.uK)((0,l.V4)("shard"));if(G("sh\
ard")!==void 0&&(!q||k)){const x=`The input shard cannot be "${G("shard")}"${k?" beside merge":""}.`;r.push({message:x,hint:k?"Merge in a job of its own.":Z.X9,kind:"user_fixable"})}const K=a("install\
-tools",["true","false"]),V=(0,Z.ry)((0,l.V4)("allow").replace(/\s+/g,",")).flatMap(x=>f("allow",x,["failed","inconclusive"])??[]),X=a("comment",["always","on-failure","never"])??"always",J=[P,I];return H.
length>0&&J.push(H),w&&J.push(w.url,w.start[0],G("compose")),{request:{mode:a("mode",["plan","run"])??"plan",experiments:P,scan:w,tags:I,only:H,shard:q,merge:k,environment:G("environment"),safetyConfig:G(
"safety-config"),confirm:(0,Z.UT)((0,l.V4)("confirm")),changeTicket:G("change-ticket"),monitoringUrl:G("monitoring-url"),compareTo:G("compare-to"),reportDir:G("report-dir")??"reports",mistakes:r},modeUnset:G(
"mode")===void 0&&!k,allow:V,comment:G("shard")===void 0?X:"never",commentKey:G("comment-key")??JSON.stringify([n.GITHUB_WORKFLOW,n.GITHUB_JOB,...J]),installTools:K?K==="true":(0,ae.eU)(n),token:G("gi\
thub-token")}}var de=e(81260),fe=e(42090);function se(...n){const r=["env","DEBIAN_FRONTEND=noninteractive","apt-get","-qq","-o","DPkg::Lock::Timeout=60",...n],[f="",...a]=process.getuid?.()===0?r:["s\
udo","-n",...r];return(0,de.H)(f,a,{silent:!0,ignoreReturnCode:!0}).then(({exitCode:w,stderr:T})=>w===0?void 0:(0,fe.w$)(T)||`exit status ${w}`,v.bD)}async function me(n){(0,l.pq)(`  installing ${n.join(
" ")}`);const r=()=>se("install","-y","--no-install-recommends",...n);if(await r()===void 0)return;await se("update");const f=await r();if(f===void 0)return;const a="Install it in an earlier step, and\
 set `install-tools: false`.";throw new v.Nj(`Could not install ${n.join(" and ")}: ${f}`,a,{kind:"retryable"})}const te=n=>l.$e((0,A.pj)(n));function he({errors:n,experiments:r},f){for(const{message:a,
hint:w,file:T,line:P,column:I}of n)l.z3((0,A.pj)(`${a}
${w}`),{file:T,startLine:P,startColumn:I});for(const a of r.filter(Y.qE)){const{name:w,reason:T,file:P,line:I}=a;l.$e((0,A.pj)(`${(0,Y.wt)(a)}
${T}`),{title:(0,A.pj)(`${w}: known failure`),file:P,startLine:I})}for(const{name:a,verdict:w,reason:T,error:P,violations:I,file:H,line:Q}of r.filter(Y.N6)){const k=[P??[],I].flat().map(({hint:K})=>K);
(f.includes(w)?l.$e:l.z3)((0,A.pj)([T,...k].join(`
`)),{title:(0,A.pj)(`${a}: ${w}`),...H&&{file:H,startLine:Q}})}}function pe(n,r){try{r&&(0,b.appendFileSync)(r,(0,N.B)(n))}catch(f){te(`The job summary could not be written: ${(0,v.bD)(f)}`)}}async function ge(){
const{env:n}=process,{request:r,modeUnset:f,allow:a,comment:w,commentKey:T,installTools:P,token:I}=ce(n);f&&te("No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject \
the faults."),l.LZ("owner",(0,L.a1)());const H=(0,d.g)(n,I),Q=(0,F.O)(!1,Date.now),k=J=>{const x=Q(J);J.type==="warning"?te(J.message):x!==void 0&&l.pq(x)},q=P?me:void 0,{result:K,shown:V,folder:X}=await(0,R.
o)(r,{cwd:process.cwd(),env:n,signal:(0,ne.y)(),emit:k,workflow:H,install:q});if(l.pq((0,A.gM)(V,{color:!1})),he(K,a),l.uH("verdict",K.verdict),l.uH("score",K.score??""),l.uH("report-dir",X),l.uH("res\
ult-file",(0,B.join)(X,O.FX)),pe(V,n.GITHUB_STEP_SUMMARY),w!=="never"){const J=w==="on-failure"&&M.ai[K.verdict]===0,x=await h(n,I,{key:T,body:(0,N.w)(V,{runUrl:H?.url}),onlyUpdate:J});x&&te(x)}return(0,$.
I)(K,a)}}),28943:((_,W,e)=>{e.d(W,{IV:()=>O,Ng:()=>D,Oz:()=>U,Q9:()=>L,WE:()=>C,c2:()=>R});var b=e(58500),B=e.n(b),l=e(87206);const L=1e4,O="Set the `github-token` input to `${{ github.token }}`.",R=p=>p.
response?p.status:void 0;function u(p,y={}){if(!(p!==403&&p!==429))return y["retry-after"]?Number(y["retry-after"])*1e3:y["x-ratelimit-remaining"]==="0"?Number(y["x-ratelimit-reset"])*1e3-Date.now():p===
429?6e4:void 0}async function m(p,y,E){const g=AbortSignal.timeout(L);try{const i=await p(y,{...E,signal:g}),S=await i.arrayBuffer();return new Response(S.byteLength>0?S:null,{status:i.status,headers:[
...i.headers]})}catch(i){throw g.aborted?new DOMException(`no answer in ${L/1e3}s`,"AbortError"):i}}async function D({env:p},y,E=6e4){const[{getOctokit:g},{defaults:i},{retry:S}]=await Promise.all([Promise.
all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),z=p.GITHUB_API_URL||"https://api.github.com",j=z===i.baseUrl?
i.request?.fetch:fetch;async function s(t,o){const h=await m(j,t,o),d=u(h.status,Object.fromEntries(h.headers));return d!==void 0&&d<=E?(await(0,b.setTimeout)(Math.max(d,0)),m(j,t,o)):h}return g(y,{baseUrl:z,
request:{fetch:s},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},S)}function C(p,y,E){if(p instanceof l.Nj)return p;const g=R(p),i=(z,j,s)=>new l.Nj(`Could not\
 ${y}: ${z}.`,j,{kind:s,verdict:"blocked"});if(g===void 0){const z=(0,l.bD)(p).replace(/".*"|\S+@\S+/gs,"***");return i(`GitHub did not answer (${z})`,"Check that the runner can reach the GitHub API, \
then run it again.","retryable")}if(u(g,p.response?.headers)!==void 0)return i("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const S=`GitHub answered ${g}`;return g===
401?i(S,`The token is wrong or has expired. ${O}`,"user_fixable"):g===403||g===404?i(S,`Add \`${E}\` to the job's \`permissions\`.`,"user_fixable"):g>=500?i(S,"Run it again when GitHub has recovered.",
"retryable"):i(S,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const U=(p,y)=>E=>{throw C(E,p,y)}}),63644:((_,W,e)=>{e.d(W,{B:()=>R,c:()=>O});var b=e(73024),B=e.
n(b),l=e(58904);function L(u){try{return{...JSON.parse((0,b.readFileSync)(u??"","utf8"))}}catch{return{}}}const O=(0,l.Bj)(u=>{const[m="",D=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{
owner:m,repo:D},event:u.GITHUB_EVENT_NAME??"",payload:L(u.GITHUB_EVENT_PATH)}}),R=({env:u},m)=>m?.full_name?.toLowerCase()!==(u.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((_,W,e)=>{e.d(W,{DQ:()=>l,
_f:()=>u,iF:()=>O});var b=e(58904),B=e(28943);const l=async(m,D,C)=>(await m.rest.pulls.get({...D.repository,pull_number:C})).data,L=(0,b.To)(),O=(m,D,C)=>L(D,()=>l(m,D,C)).then(({head:U})=>U,(0,B.Oz)(
`read pull request #${C}`,"pull-requests: read"));async function R(m,D,C){if(!C)return;const{data:U}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...D.repository,commit_sha:C,per_page:100}).
catch((0,B.Oz)("find this commit's pull request","pull-requests: read")),p=U.filter(E=>E.state==="open"),y=p.find(({head:E})=>E.sha===C)??p[0]??U.find(({merged_at:E})=>E);return y&&{number:y.number,sha:C}}
async function u(m,D){const{pull_request:C,issue:U,merge_group:p,workflow_run:y}=D.payload;if(C)return{number:C.number,sha:C.head?.sha};if(U?.pull_request)return{number:U.number,sha:(await O(m,D,U.number)).
sha};const E=/\/pr-(\d+)-\w+$/.exec(p?.head_ref??"");return E?{number:Number(E[1])}:y?.pull_requests?.[0]?{number:y.pull_requests[0].number,sha:y.head_sha}:R(m,D,D.event==="push"?D.env.GITHUB_SHA:y?.head_sha)}}),
33487:((_,W,e)=>{e.d(W,{g:()=>j});var b=e(87206),B=e(28943),l=e(52524);const L=({env:s})=>(s.GITHUB_RUN_ATTEMPT??"1")==="1";function O(s){return s.event!=="pull_request_review"?[s.env.GITHUB_ACTOR,s.env.
GITHUB_TRIGGERING_ACTOR]:L(s)?[]:[s.env.GITHUB_TRIGGERING_ACTOR]}async function R(s,c){if(!L(c))return[];const{data:t}=await s.rest.actions.getReviewsForRun({...c.repository,run_id:Number(c.env.GITHUB_RUN_ID)}).
catch((0,B.Oz)("read this run's approvals","actions: read"));return t.filter(({state:o,user:h})=>o==="approved"&&h.type!=="Bot").map(({user:o})=>({login:o.login}))}async function u(s,c,t){try{const{data:o}=await s.
rest.repos.getCollaboratorPermissionLevel({...c.repository,username:t});return o.permission==="write"||o.permission==="admin"}catch(o){if((0,B.c2)(o)===404)return!1;throw(0,B.WE)(o,`read the permissio\
n of ${t}`,"contents: read")}}async function m(s,c,t){const o={...c.repository,pull_number:t.number},[h,d]=await Promise.all([(0,l.DQ)(s,c,t.number),s.paginate(s.rest.pulls.listReviews,{...o,per_page:100})]).
catch((0,B.Oz)(`read the reviews of pull request #${t.number}`,"pull-requests: read")),v=d.filter(({state:N})=>N!=="COMMENTED"&&N!=="PENDING"),$=new Map(v.map(N=>[N.user?.id,N])),M=[];for(const{user:N,
state:F,commit_id:A,submitted_at:Y}of $.values())!N||N.type==="Bot"||F!=="APPROVED"||A!==(t.sha??h.head.sha)||await u(s,c,N.login)&&M.push({login:N.login,at:Date.parse(Y??"")||0});return{author:h.user.
login,reviews:M}}async function D(s,c,t){const[o,h]=await Promise.all([R(s,c),t&&m(s,c,t)]),d=[h?.author,...O(c)].map(v=>v?.toLowerCase());return[...o,...h?.reviews??[]].filter(({login:v})=>!d.includes(
v.toLowerCase()))}const C="contents: read";async function U(s,c,t){const o=`read ${t} from the default branch`,h=d=>s.rest.repos.getContent({...c.repository,path:d});try{const{data:d}=await h(t);if("e\
ncoding"in d&&d.encoding==="base64")return Buffer.from(d.content,"base64");const v=`On the default branch, ${t} is not a file of at most 1 MB.`;throw new b.Nj(v,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(d){if((0,B.c2)(d)!==404)throw(0,B.WE)(d,o,C);await h("").catch((0,B.Oz)(o,C));return}}var p=e(63644);const y=100;function E(s,c,t){const o=new Map;async function h($,M,N){
const F=o.get($);try{const A=await N(F?.etag?{"if-none-match":F.etag}:{});return o.set($,A),A.found}catch(A){if(F&&(0,B.c2)(A)===304)return F.found;throw(0,B.WE)(A,$,M)}}const d=($,M)=>h(`look for the\
 label ${$} on pull request #${M}`,"pull-requests: read",async N=>{const F={...c.repository,issue_number:M,per_page:y,headers:N},{data:A,headers:Y}=await s.rest.issues.listLabelsOnIssue(F);return{etag:Y.
etag,found:A.some(({name:ne})=>ne.toLowerCase()===$.toLowerCase())}}),v=$=>h(`look for open issues with the label ${$}`,"issues: read",async M=>{const N={...c.repository,labels:$,state:"open",per_page:y,
headers:M},{data:F,headers:A}=await s.rest.issues.listForRepo(N);return{etag:A.etag,found:F.some(Y=>!Y.pull_request)||F.length===y}});return async $=>t!==void 0&&await d($,t.number)||v($)}var g=e(88343),
i=e(81670);async function S(s){const{ACTIONS_ID_TOKEN_REQUEST_URL:c,ACTIONS_ID_TOKEN_REQUEST_TOKEN:t}=s,o=(h,d,v)=>new b.Nj(`Could not learn the job's deployment environment: ${h}.`,d,{kind:v,verdict:"\
blocked"});if(!c||!t)throw o("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const h={audience:"chaos-action"},d=await(0,i.kA)(c,{params:h,headers:{authorization:`Beare\
r ${t}`},timeout:B.Q9}),{value:v}=(0,i.Wp)(g.Ikc({value:g.YjP()}),(0,i.EN)(d)),$=Buffer.from(v.split(".")[1]??"","base64url").toString();return(0,i.Wp)(g.Ikc({environment:g.YjP().optional()}),$).environment}catch(h){
throw o(`GitHub gave no OIDC token (${(0,b.bD)(h)})`,"Run it again when GitHub has recovered.","retryable")}}const z=5e3;function j(s,c){if(s.GITHUB_ACTIONS!=="true")return;const t=(0,p.c)(s);let o;async function h(d,v){
if(c)return(0,B.Ng)(t,c,v);throw new b.Nj(`Could not read ${d}: there is no GitHub token.`,B.IV,{verdict:"blocked"})}return{actor:s.GITHUB_TRIGGERING_ACTOR||s.GITHUB_ACTOR||"unknown",url:`${s.GITHUB_SERVER_URL||
"https://github.com"}/${s.GITHUB_REPOSITORY}/actions/runs/${s.GITHUB_RUN_ID}`,workspace:s.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:d,workflow_run:v,issue:$}=t.payload;
if(t.event==="pull_request_target")return(0,p.B)(t,d?.head?.repo);if(t.event==="workflow_run")return(0,p.B)(t,v?.head_repository);if(t.event!=="issue_comment"||$&&!$.pull_request)return!1;if(!$)return!0;
const M=await h("whether the pull request is from a fork");return(0,p.B)(t,(await(0,l.iF)(M,t,$.number)).repo)},readFromDefaultBranch:c?async d=>U(await(0,B.Ng)(t,c),t,d):void 0,environment:()=>S(s),async approvals(){
const d=await h("approvals");return D(d,t,await(0,l._f)(d,t))},async hasLabel(d){if(!o){const v=await h("labels",z);o=E(v,t,await(0,l._f)(v,t))}return o(d)}}}}),18490:((_,W,e)=>{e.d(W,{UT:()=>B,X9:()=>O,
ry:()=>b,uK:()=>L});const b=R=>R.split(/\r?\n|,(?![^{]*\})/).map(u=>u.trim()).filter(Boolean);function B(R){return/^(true|false|)$/i.test(R.trim())?R.trim().toLowerCase()==="true":[...b(R),...R.split(
`
`).map(u=>u.trim())]}const l=256;function L(R){const[u=0,m=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(R)??[]).slice(1).map(Number);return u>=1&&u<=m&&m<=l?{index:u,count:m}:void 0}const O=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${l}.`}),735:((_,W,e)=>{e.d(W,{Q:()=>B});function b(O){return O.length}function B(O,R){const u=R||{},m=(u.align||[]).concat(),D=u.stringLength||
b,C=[],U=[],p=[],y=[];let E=0,g=-1;for(;++g<O.length;){const s=[],c=[];let t=-1;for(O[g].length>E&&(E=O[g].length);++t<O[g].length;){const o=l(O[g][t]);if(u.alignDelimiters!==!1){const h=D(o);c[t]=h,(y[t]===
void 0||h>y[t])&&(y[t]=h)}s.push(o)}U[g]=s,p[g]=c}let i=-1;if(typeof m=="object"&&"length"in m)for(;++i<E;)C[i]=L(m[i]);else{const s=L(m);for(;++i<E;)C[i]=s}i=-1;const S=[],z=[];for(;++i<E;){const s=C[i];
let c="",t="";s===99?(c=":",t=":"):s===108?c=":":s===114&&(t=":");let o=u.alignDelimiters===!1?1:Math.max(1,y[i]-c.length-t.length);const h=c+"-".repeat(o)+t;u.alignDelimiters!==!1&&(o=c.length+o+t.length,
o>y[i]&&(y[i]=o),z[i]=o),S[i]=h}U.splice(1,0,S),p.splice(1,0,z),g=-1;const j=[];for(;++g<U.length;){const s=U[g],c=p[g],t=u.fillRows===!1?Math.max(1,U[g===1?0:g].length):E;i=-1;const o=[];for(;++i<t;){
const h=s[i]||"";let d="",v="";if(u.alignDelimiters!==!1){const $=y[i]-(c[i]||0),M=C[i];if(M===114)d=" ".repeat($);else if(M===99){const N=$/2;$%2?(d=" ".repeat(N+.5),v=" ".repeat(N-.5)):(d=" ".repeat(
N),v=d)}else v=" ".repeat($)}u.delimiterStart!==!1&&!i&&o.push("|"),u.padding!==!1&&!(u.alignDelimiters===!1&&h==="")&&(u.delimiterStart!==!1||i)&&o.push(" "),u.alignDelimiters!==!1&&o.push(d),o.push(
h),u.alignDelimiters!==!1&&o.push(v),u.padding!==!1&&o.push(" "),(u.delimiterEnd!==!1||i!==t-1)&&o.push("|")}j.push(u.delimiterEnd===!1?o.join("").replace(/ +$/,""):o.join(""))}return j.join(`
`)}function l(O){return O==null?"":String(O)}function L(O){const R=typeof O=="string"?O.codePointAt(0):0;return R===67||R===99?99:R===76||R===108?108:R===82||R===114?114:0}})};
