export const id=182,ids=[182],modules={51204:((J,x,t)=>{t.r(x),t.d(x,{main:()=>gt});var A=t(73024),$=t(76760),h=t(57264),S=t(17964),v=t(98036),T=t(14179),a=t(77598),d=t(28943),E=t(63644),I=t(52524);const D=65536,
e=`

\u2026 cut short: the job summary has the rest.`,n="The result is in an earlier comment.",u="pull-requests: write",l="The result was not posted as a comment",o=i=>`<!-- chaos-action ${(0,a.createHash)(
"sha256").update(i).digest("hex").slice(0,16)} -->
`,N=(i,f)=>i.length<=f?i:i.slice(0,f-e.length).replace(/[\uD800-\uDBFF]$/,"")+e;function G({key:i,body:f},{sha:w}){const y=w?`

<sub>Commit ${w}</sub>`:"";return N(o(i)+f.trimEnd(),D-y.length)+y}async function H(i){try{return(await i.rest.users.getAuthenticated()).data.login}catch(f){if((0,d.c2)(f)!==403)throw f;return i.graphql(
"{ viewer { login } }").then(({viewer:w})=>w.login.replace(/(\[bot\])?$/,"[bot]")).catch(()=>"github-actions[bot]")}}async function r(i,f,w,y){const R={...f.repository,issue_number:w.number,per_page:100},
U=(await i.paginate(i.rest.issues.listComments,R)).filter(({body:M})=>M?.startsWith(o(y).trim())),B=U.length>0&&await H(i);return U.filter(({user:M})=>M?.login===B).sort((M,Q)=>M.id-Q.id)}async function m(i,f,w,y){
const R=o(w)+n;for(const b of y){const U={...f.repository,comment_id:b.id};await i.rest.issues.deleteComment(U).catch(async B=>{(0,d.c2)(B)!==404&&b.body!==R&&await i.rest.issues.updateComment({...U,body:R})}).
catch(B=>{(0,d.c2)(B)!==404&&(0,d.Oz)("remove a second comment with an older result",u)(B)})}}async function s(i,f,w,y,{retry:R=!0,created:b}={}){const U=G(y,w),[B,...M]=await r(i,f,w,y.key);if(!B&&(y.
onlyUpdate||b)||B&&B.id===b&&M.length===0)return;const{state:Q,head:V}=await(0,I.DQ)(i,f,w.number);if(w.sha&&Q==="open"&&V.sha!==w.sha){const z=M.filter(({id:Z})=>Z===b);return await m(i,f,y.key,z),V.
sha}const _={...f.repository,issue_number:w.number};let K;try{K=B?await i.rest.issues.updateComment({...f.repository,comment_id:B.id,body:U}):await i.rest.issues.createComment({..._,body:U,request:{retries:0}})}catch(z){
const Z=B?(0,d.c2)(z)===404:((0,d.c2)(z)??500)>=500;if(!R||!Z)throw z;return s(i,f,w,y,{retry:!1})}if(await m(i,f,y.key,M),!B)return s(i,f,w,y,{retry:R,created:K.data.id}).catch((0,d.Oz)("check that t\
he new comment is the only one",u))}function c(i,f){const{message:w,hint:y,kind:R}=(0,d.WE)(i,"post the result as a comment",u);if((0,d.c2)(i)!==403||R==="retryable")return`${w} ${y}`;const{pull_request:b}=f.
payload;return b&&f.event!=="pull_request_target"&&(0,E.B)(f,b.head?.repo)?`${l}: a pull request from a fork gets a read-only token. Read the job summary, or post summary.md from a \`workflow_run\` work\
flow.`:f.env.GITHUB_ACTOR==="dependabot[bot]"?`${l}: Dependabot's token is read-only. ${y}`:`${w} ${y}`}async function g(i,f,w){const y=b=>w.onlyUpdate?void 0:`${l}: ${b}`;if(!f)return y(`there is no \
GitHub token. ${d.IV}`);const R=(0,E.c)(i);try{const b=await(0,d.Ng)(R,f),U=await(0,I._f)(b,R);if(!U)return y("this run has no pull request. Read the job summary, and set `comment: never`.");const B=await s(
b,R,U,w);return B&&y(`the pull request has moved on to commit ${B.slice(0,7)}, whose run will comment.`)}catch(b){return c(b,R)}}var p=t(33487),O=t(87206),C=t(32943),W=t(47088),P=t(87335),k=t(18991),L=t(
65655),X=t(25594),nt=t(72173),at=t(85460),lt=t(48584),q=t(18490);const F=i=>(0,h.V4)(i)||void 0;function ct(){const i=(0,h.V4)("url").match(/\S+/g)??[],f=F("start"),w=(0,h.q3)("compose").filter(Boolean);
if(!(i.length===0&&!f&&w.length===0))return{url:i,start:f?[f]:[],compose:w,isPlaced:F("environment")!==void 0}}function ut(i){const f=[];function w(j,tt,ot){const rt=ot.find(wt=>wt===tt?.toLowerCase());
return tt!==void 0&&!rt&&f.push({message:`The input ${j} cannot be "${tt}".`,hint:`Give ${new Intl.ListFormat("en-GB",{type:"disjunction"}).format(ot)}.`,kind:"user_fixable"}),rt}const y=(j,tt)=>w(j,F(
j),tt),R=ct(),b=(0,q.ry)((0,h.V4)("experiments")),U=R&&b.join()===at.X?[]:b,B=(0,q.ry)((0,h.V4)("tags")),M=(0,h.q3)("only").filter(Boolean),Q=(0,q.ry)((0,h.V4)("merge")),V=Q.length>0?Q:void 0,_=(0,q.uK)(
(0,h.V4)("shard"));if(F("shard")!==void 0&&(!_||V)){const j=`The input shard cannot be "${F("shard")}"${V?" beside merge":""}.`;f.push({message:j,hint:V?"Merge in a job of its own.":q.X9,kind:"user_fi\
xable"})}const K=y("install-tools",["true","false"]),z=(0,q.ry)((0,h.V4)("allow").replace(/\s+/g,",")).flatMap(j=>w("allow",j,["failed","inconclusive"])??[]),Z=y("comment",["always","on-failure","neve\
r"])??"always",Y=[U,B];return M.length>0&&Y.push(M),R&&Y.push(R.url,R.start[0],F("compose")),{request:{mode:y("mode",["plan","run"])??"plan",experiments:U,scan:R,tags:B,only:M,shard:_,merge:V,environment:F(
"environment"),safetyConfig:F("safety-config"),confirm:(0,q.UT)((0,h.V4)("confirm")),changeTicket:F("change-ticket"),monitoringUrl:F("monitoring-url"),compareTo:F("compare-to"),reportDir:F("report-dir")??
"reports",mistakes:f},modeUnset:F("mode")===void 0&&!V,allow:z,comment:F("shard")===void 0?Z:"never",commentKey:F("comment-key")??JSON.stringify([i.GITHUB_WORKFLOW,i.GITHUB_JOB,...Y]),installTools:K?K===
"true":(0,lt.eU)(i),token:F("github-token")}}var dt=t(81260),ft=t(42090);function st(...i){const f=["env","DEBIAN_FRONTEND=noninteractive","apt-get","-qq","-o","DPkg::Lock::Timeout=60",...i],[w="",...y]=process.
getuid?.()===0?f:["sudo","-n",...f];return(0,dt.H)(w,y,{silent:!0,ignoreReturnCode:!0}).then(({exitCode:R,stderr:b})=>R===0?void 0:(0,ft.w$)(b)||`exit status ${R}`,O.bD)}async function ht(i){(0,h.pq)(
`  installing ${i.join(" ")}`);const f=()=>st("install","-y","--no-install-recommends",...i);if(await f()===void 0)return;await st("update");const w=await f();if(w===void 0)return;const y="Install it \
in an earlier step, and set `install-tools: false`.";throw new O.Nj(`Could not install ${i.join(" and ")}: ${w}`,y,{kind:"retryable"})}const et=i=>h.$e((0,L.pj)(i));function mt({errors:i,experiments:f},w){
for(const{message:y,hint:R,file:b,line:U,column:B}of i)h.z3((0,L.pj)(`${y}
${R}`),{file:b,startLine:U,startColumn:B});for(const y of f.filter(X.qE)){const{name:R,reason:b,file:U,line:B}=y;h.$e((0,L.pj)(`${(0,X.wt)(y)}
${b}`),{title:(0,L.pj)(`${R}: known failure`),file:U,startLine:B})}for(const{name:y,verdict:R,reason:b,error:U,violations:B,file:M,line:Q}of f.filter(X.N6)){const V=[U??[],B].flat().map(({hint:K})=>K);
(w.includes(R)?h.$e:h.z3)((0,L.pj)([b,...V].join(`
`)),{title:(0,L.pj)(`${y}: ${R}`),...M&&{file:M,startLine:Q}})}}function pt(i,f){try{f&&(0,A.appendFileSync)(f,(0,P.B)(i))}catch(w){et(`The job summary could not be written: ${(0,O.bD)(w)}`)}}async function gt(){
const{env:i}=process,{request:f,modeUnset:w,allow:y,comment:R,commentKey:b,installTools:U,token:B}=ut(i);w&&et("No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject \
the faults."),h.LZ("owner",(0,S.a1)());const M=(0,p.g)(i,B),Q=(0,k.O)(!1,Date.now),V=Y=>{const j=Q(Y);Y.type==="warning"?et(Y.message):j!==void 0&&h.pq(j)},_=U?ht:void 0,{result:K,shown:z,folder:Z}=await(0,T.
o)(f,{cwd:process.cwd(),env:i,signal:(0,nt.y)(),emit:V,workflow:M,install:_});if(h.pq((0,L.gM)(z,{color:!1})),mt(K,y),h.uH("verdict",K.verdict),h.uH("score",K.score??""),h.uH("report-dir",Z),h.uH("res\
ult-file",(0,$.join)(Z,v.FX)),pt(z,i.GITHUB_STEP_SUMMARY),R!=="never"){const Y=R==="on-failure"&&W.ai[K.verdict]===0,j=await g(i,B,{key:b,body:(0,P.w)(z,{runUrl:M?.url}),onlyUpdate:Y});j&&et(j)}return(0,C.
I)(K,y)}}),28943:((J,x,t)=>{t.d(x,{IV:()=>v,Ng:()=>E,Oz:()=>D,Q9:()=>S,WE:()=>I,c2:()=>T});var A=t(58500),$=t.n(A),h=t(87206);const S=1e4,v="Set the `github-token` input to `${{ github.token }}`.",T=e=>e.
response?e.status:void 0;function a(e,n={}){if(!(e!==403&&e!==429))return n["retry-after"]?Number(n["retry-after"])*1e3:n["x-ratelimit-remaining"]==="0"?Number(n["x-ratelimit-reset"])*1e3-Date.now():e===
429?6e4:void 0}async function d(e,n,u){const l=AbortSignal.timeout(S);try{const o=await e(n,{...u,signal:l}),N=await o.arrayBuffer();return new Response(N.byteLength>0?N:null,{status:o.status,headers:[
...o.headers]})}catch(o){throw l.aborted?new DOMException(`no answer in ${S/1e3}s`,"AbortError"):o}}async function E({env:e},n,u=6e4){const[{getOctokit:l},{defaults:o},{retry:N}]=await Promise.all([Promise.
all([t.e(752),t.e(282),t.e(351)]).then(t.bind(t,61351)),Promise.all([t.e(752),t.e(282)]).then(t.bind(t,48282)),t.e(735).then(t.bind(t,49735))]),G=e.GITHUB_API_URL||"https://api.github.com",H=G===o.baseUrl?
o.request?.fetch:fetch;async function r(s,c){const g=await d(H,s,c),p=a(g.status,Object.fromEntries(g.headers));return p!==void 0&&p<=u?(await(0,A.setTimeout)(Math.max(p,0)),d(H,s,c)):g}return l(n,{baseUrl:G,
request:{fetch:r},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},N)}function I(e,n,u){if(e instanceof h.Nj)return e;const l=T(e),o=(G,H,r)=>new h.Nj(`Could not\
 ${n}: ${G}.`,H,{kind:r,verdict:"blocked"});if(l===void 0){const G=(0,h.bD)(e).replace(/".*"|\S+@\S+/gs,"***");return o(`GitHub did not answer (${G})`,"Check that the runner can reach the GitHub API, \
then run it again.","retryable")}if(a(l,e.response?.headers)!==void 0)return o("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const N=`GitHub answered ${l}`;return l===
401?o(N,`The token is wrong or has expired. ${v}`,"user_fixable"):l===403||l===404?o(N,`Add \`${u}\` to the job's \`permissions\`.`,"user_fixable"):l>=500?o(N,"Run it again when GitHub has recovered.",
"retryable"):o(N,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const D=(e,n)=>u=>{throw I(u,e,n)}}),63644:((J,x,t)=>{t.d(x,{B:()=>T,c:()=>v});var A=t(73024),$=t.
n(A),h=t(58904);function S(a){try{return{...JSON.parse((0,A.readFileSync)(a??"","utf8"))}}catch{return{}}}const v=(0,h.Bj)(a=>{const[d="",E=""]=(a.GITHUB_REPOSITORY??"").split("/");return{env:a,repository:{
owner:d,repo:E},event:a.GITHUB_EVENT_NAME??"",payload:S(a.GITHUB_EVENT_PATH)}}),T=({env:a},d)=>d?.full_name?.toLowerCase()!==(a.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((J,x,t)=>{t.d(x,{DQ:()=>h,
_f:()=>a,iF:()=>v});var A=t(58904),$=t(28943);const h=async(d,E,I)=>(await d.rest.pulls.get({...E.repository,pull_number:I})).data,S=(0,A.To)(),v=(d,E,I)=>S(E,()=>h(d,E,I)).then(({head:D})=>D,(0,$.Oz)(
`read pull request #${I}`,"pull-requests: read"));async function T(d,E,I){if(!I)return;const{data:D}=await d.rest.repos.listPullRequestsAssociatedWithCommit({...E.repository,commit_sha:I,per_page:100}).
catch((0,$.Oz)("find this commit's pull request","pull-requests: read")),e=D.filter(u=>u.state==="open"),n=e.find(({head:u})=>u.sha===I)??e[0]??D.find(({merged_at:u})=>u);return n&&{number:n.number,sha:I}}
async function a(d,E){const{pull_request:I,issue:D,merge_group:e,workflow_run:n}=E.payload;if(I)return{number:I.number,sha:I.head?.sha};if(D?.pull_request)return{number:D.number,sha:(await v(d,E,D.number)).
sha};const u=/\/pr-(\d+)-\w+$/.exec(e?.head_ref??"");return u?{number:Number(u[1])}:n?.pull_requests?.[0]?{number:n.pull_requests[0].number,sha:n.head_sha}:T(d,E,E.event==="push"?E.env.GITHUB_SHA:n?.head_sha)}}),
33487:((J,x,t)=>{t.d(x,{g:()=>H});var A=t(87206),$=t(28943),h=t(52524);const S=({env:r})=>(r.GITHUB_RUN_ATTEMPT??"1")==="1";function v(r){return r.event!=="pull_request_review"?[r.env.GITHUB_ACTOR,r.env.
GITHUB_TRIGGERING_ACTOR]:S(r)?[]:[r.env.GITHUB_TRIGGERING_ACTOR]}async function T(r,m){if(!S(m))return[];const{data:s}=await r.rest.actions.getReviewsForRun({...m.repository,run_id:Number(m.env.GITHUB_RUN_ID)}).
catch((0,$.Oz)("read this run's approvals","actions: read"));return s.filter(({state:c,user:g})=>c==="approved"&&g.type!=="Bot").map(({user:c})=>({login:c.login}))}async function a(r,m,s){try{const{data:c}=await r.
rest.repos.getCollaboratorPermissionLevel({...m.repository,username:s});return c.permission==="write"||c.permission==="admin"}catch(c){if((0,$.c2)(c)===404)return!1;throw(0,$.WE)(c,`read the permissio\
n of ${s}`,"contents: read")}}async function d(r,m,s){const c={...m.repository,pull_number:s.number},[g,p]=await Promise.all([(0,h.DQ)(r,m,s.number),r.paginate(r.rest.pulls.listReviews,{...c,per_page:100})]).
catch((0,$.Oz)(`read the reviews of pull request #${s.number}`,"pull-requests: read")),O=p.filter(({state:P})=>P!=="COMMENTED"&&P!=="PENDING"),C=new Map(O.map(P=>[P.user?.id,P])),W=[];for(const{user:P,
state:k,commit_id:L,submitted_at:X}of C.values())!P||P.type==="Bot"||k!=="APPROVED"||L!==(s.sha??g.head.sha)||await a(r,m,P.login)&&W.push({login:P.login,at:Date.parse(X??"")||0});return{author:g.user.
login,reviews:W}}async function E(r,m,s){const[c,g]=await Promise.all([T(r,m),s&&d(r,m,s)]),p=[g?.author,...v(m)].map(O=>O?.toLowerCase());return[...c,...g?.reviews??[]].filter(({login:O})=>!p.includes(
O.toLowerCase()))}const I="contents: read";async function D(r,m,s){const c=`read ${s} from the default branch`,g=p=>r.rest.repos.getContent({...m.repository,path:p});try{const{data:p}=await g(s);if("e\
ncoding"in p&&p.encoding==="base64")return Buffer.from(p.content,"base64");const O=`On the default branch, ${s} is not a file of at most 1 MB.`;throw new A.Nj(O,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(p){if((0,$.c2)(p)!==404)throw(0,$.WE)(p,c,I);await g("").catch((0,$.Oz)(c,I));return}}var e=t(63644);const n=100;function u(r,m,s){const c=new Map;async function g(C,W,P){
const k=c.get(C);try{const L=await P(k?.etag?{"if-none-match":k.etag}:{});return c.set(C,L),L.found}catch(L){if(k&&(0,$.c2)(L)===304)return k.found;throw(0,$.WE)(L,C,W)}}const p=(C,W)=>g(`look for the\
 label ${C} on pull request #${W}`,"pull-requests: read",async P=>{const k={...m.repository,issue_number:W,per_page:n,headers:P},{data:L,headers:X}=await r.rest.issues.listLabelsOnIssue(k);return{etag:X.
etag,found:L.some(({name:nt})=>nt.toLowerCase()===C.toLowerCase())}}),O=C=>g(`look for open issues with the label ${C}`,"issues: read",async W=>{const P={...m.repository,labels:C,state:"open",per_page:n,
headers:W},{data:k,headers:L}=await r.rest.issues.listForRepo(P);return{etag:L.etag,found:k.some(X=>!X.pull_request)||k.length===n}});return async C=>s!==void 0&&await p(C,s.number)||O(C)}var l=t(88343),
o=t(81670);async function N(r){const{ACTIONS_ID_TOKEN_REQUEST_URL:m,ACTIONS_ID_TOKEN_REQUEST_TOKEN:s}=r,c=(g,p,O)=>new A.Nj(`Could not learn the job's deployment environment: ${g}.`,p,{kind:O,verdict:"\
blocked"});if(!m||!s)throw c("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const g={audience:"chaos-action"},p=await(0,o.kA)(m,{params:g,headers:{authorization:`Beare\
r ${s}`},timeout:$.Q9}),{value:O}=(0,o.Wp)(l.Ikc({value:l.YjP()}),(0,o.EN)(p)),C=Buffer.from(O.split(".")[1]??"","base64url").toString();return(0,o.Wp)(l.Ikc({environment:l.YjP().optional()}),C).environment}catch(g){
throw c(`GitHub gave no OIDC token (${(0,A.bD)(g)})`,"Run it again when GitHub has recovered.","retryable")}}const G=5e3;function H(r,m){if(r.GITHUB_ACTIONS!=="true")return;const s=(0,e.c)(r);let c;async function g(p,O){
if(m)return(0,$.Ng)(s,m,O);throw new A.Nj(`Could not read ${p}: there is no GitHub token.`,$.IV,{verdict:"blocked"})}return{actor:r.GITHUB_TRIGGERING_ACTOR||r.GITHUB_ACTOR||"unknown",url:`${r.GITHUB_SERVER_URL||
"https://github.com"}/${r.GITHUB_REPOSITORY}/actions/runs/${r.GITHUB_RUN_ID}`,workspace:r.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:p,workflow_run:O,issue:C}=s.payload;
if(s.event==="pull_request_target")return(0,e.B)(s,p?.head?.repo);if(s.event==="workflow_run")return(0,e.B)(s,O?.head_repository);if(s.event!=="issue_comment"||C&&!C.pull_request)return!1;if(!C)return!0;
const W=await g("whether the pull request is from a fork");return(0,e.B)(s,(await(0,h.iF)(W,s,C.number)).repo)},readFromDefaultBranch:m?async p=>D(await(0,$.Ng)(s,m),s,p):void 0,environment:()=>N(r),async approvals(){
const p=await g("approvals");return E(p,s,await(0,h._f)(p,s))},async hasLabel(p){if(!c){const O=await g("labels",G);c=u(O,s,await(0,h._f)(O,s))}return c(p)}}}}),18490:((J,x,t)=>{t.d(x,{UT:()=>$,X9:()=>v,
ry:()=>A,uK:()=>S});const A=T=>T.split(/\r?\n|,(?![^{]*\})/).map(a=>a.trim()).filter(Boolean);function $(T){return/^(true|false|)$/i.test(T.trim())?T.trim().toLowerCase()==="true":[...A(T),...T.split(
`
`).map(a=>a.trim())]}const h=256;function S(T){const[a=0,d=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(T)??[]).slice(1).map(Number);return a>=1&&a<=d&&d<=h?{index:a,count:d}:void 0}const v=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${h}.`}),735:((J,x,t)=>{t.d(x,{Q:()=>$});function A(v){return v.length}function $(v,T){const a=T||{},d=(a.align||[]).concat(),E=a.stringLength||
A,I=[],D=[],e=[],n=[];let u=0,l=-1;for(;++l<v.length;){const r=[],m=[];let s=-1;for(v[l].length>u&&(u=v[l].length);++s<v[l].length;){const c=h(v[l][s]);if(a.alignDelimiters!==!1){const g=E(c);m[s]=g,(n[s]===
void 0||g>n[s])&&(n[s]=g)}r.push(c)}D[l]=r,e[l]=m}let o=-1;if(typeof d=="object"&&"length"in d)for(;++o<u;)I[o]=S(d[o]);else{const r=S(d);for(;++o<u;)I[o]=r}o=-1;const N=[],G=[];for(;++o<u;){const r=I[o];
let m="",s="";r===99?(m=":",s=":"):r===108?m=":":r===114&&(s=":");let c=a.alignDelimiters===!1?1:Math.max(1,n[o]-m.length-s.length);const g=m+"-".repeat(c)+s;a.alignDelimiters!==!1&&(c=m.length+c+s.length,
c>n[o]&&(n[o]=c),G[o]=c),N[o]=g}D.splice(1,0,N),e.splice(1,0,G),l=-1;const H=[];for(;++l<D.length;){const r=D[l],m=e[l],s=a.fillRows===!1?Math.max(1,D[l===1?0:l].length):u;o=-1;const c=[];for(;++o<s;){
const g=r[o]||"";let p="",O="";if(a.alignDelimiters!==!1){const C=n[o]-(m[o]||0),W=I[o];if(W===114)p=" ".repeat(C);else if(W===99){const P=C/2;C%2?(p=" ".repeat(P+.5),O=" ".repeat(P-.5)):(p=" ".repeat(
P),O=p)}else O=" ".repeat(C)}a.delimiterStart!==!1&&!o&&c.push("|"),a.padding!==!1&&!(a.alignDelimiters===!1&&g==="")&&(a.delimiterStart!==!1||o)&&c.push(" "),a.alignDelimiters!==!1&&c.push(p),c.push(
g),a.alignDelimiters!==!1&&c.push(O),a.padding!==!1&&c.push(" "),(a.delimiterEnd!==!1||o!==s-1)&&c.push("|")}H.push(a.delimiterEnd===!1?c.join("").replace(/ +$/,""):c.join(""))}return H.join(`
`)}function h(v){return v==null?"":String(v)}function S(v){const T=typeof v=="string"?v.codePointAt(0):0;return T===67||T===99?99:T===76||T===108?108:T===82||T===114?114:0}}),72577:((J,x,t)=>{t.d(x,{C:()=>D});
function A(e,n){const u=n>2?~~(4294967296/n)*n:4294967296;let l=e.next()+2147483648;for(;l>=u;)l=e.next()+2147483648;return l%n}function $(e,n){if(n<0){const u=-n;e.sign=-1,e.data[0]=~~(u/4294967296),
e.data[1]=u>>>0}else e.sign=1,e.data[0]=~~(n/4294967296),e.data[1]=n>>>0;return e}function h(e,n,u){const l=n.data[1],o=n.data[0],N=n.sign,G=u.data[1],H=u.data[0],r=u.sign;if(e.sign=1,N===1&&r===-1){const C=l+
G,W=o+H+(C>4294967295?1:0);return e.data[0]=W>>>0,e.data[1]=C>>>0,e}let m=l,s=o,c=G,g=H;N===-1&&(m=G,s=H,c=l,g=o);let p=0,O=m-c;return O<0&&(p=1,O=O>>>0),e.data[0]=s-g-p,e.data[1]=O,e}function S(e,n,u){
const l=u[0]+1;for(n[0]=A(e,l),n[1]=A(e,4294967296);n[0]>=u[0]&&(n[0]!==u[0]||n[1]>=u[1]);)n[0]=A(e,l),n[1]=A(e,4294967296);return n}const v=Number.MAX_SAFE_INTEGER,T={sign:1,data:[0,0]},a={sign:1,data:[
0,0]},d={sign:1,data:[0,0]},E=[0,0];function I(e,n,u,l){const o=l<=v?$(d,l):h(d,$(T,u),$(a,n));return o.data[1]===4294967295?(o.data[0]+=1,o.data[1]=0):o.data[1]+=1,S(e,E,o.data),E[0]*4294967296+E[1]+
n}function D(e,n,u){const l=u-n;return l<=4294967295?A(e,l+1)+n:I(e,n,u,l)}}),19821:((J,x,t)=>{t.d(x,{b:()=>S});const A=[3639956645,3750757012,1261568508,386426335];var $=class it{constructor(T,a,d,E){
this.s01=T,this.s00=a,this.s11=d,this.s10=E}clone(){return new it(this.s01,this.s00,this.s11,this.s10)}next(){const T=this.s00+this.s10|0,a=this.s10^this.s00,d=this.s11^this.s01,E=this.s00,I=this.s01;
return this.s00=E<<24^I>>>8^a^a<<16,this.s01=I<<24^E>>>8^d^(d<<16|a>>>16),this.s10=d<<5^a>>>27,this.s11=a<<5^d>>>27,T}jump(){let T=0,a=0,d=0,E=0,I=this.s01,D=this.s00,e=this.s11,n=this.s10;for(let u=0;u!==
4;++u){const l=A[u];for(let o=1;o;o<<=1){l&o&&(T^=I,a^=D,d^=e,E^=n);const N=n^D,G=e^I,H=D,r=I;D=H<<24^r>>>8^N^N<<16,I=r<<24^H>>>8^G^(G<<16|N>>>16),n=G<<5^N>>>27,e=N<<5^G>>>27}}this.s01=T,this.s00=a,this.
s11=d,this.s10=E}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function h(v){if(v.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new $(
v[0],v[1],v[2],v[3])}function S(v){return new $(-1,~v,v|0,0)}})};
