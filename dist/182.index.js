export const id=182,ids=[182],modules={51204:((X,H,n)=>{n.r(H),n.d(H,{main:()=>ft});var b=n(73024),$=n(76760),f=n(57264),U=n(17964),w=n(98036),y=n(7562),a=n(77598),d=n(28943),I=n(63644),v=n(52524);const B=65536,
t=`

\u2026 cut short: the job summary has the rest.`,e="pull-requests: write",c="The result was not posted as a comment",l=u=>`<!-- chaos-action ${(0,a.createHash)("sha256").update(u).digest("hex").slice(
0,16)} -->
`,r=(u,m)=>u.length<=m?u:u.slice(0,m-t.length).replace(/[\uD800-\uDBFF]$/,"")+t;function C({key:u,body:m},{sha:E}){const R=E?`

<sub>Commit ${E}</sub>`:"";return r(l(u)+m.trimEnd(),B-R.length)+R}async function A(u){try{return(await u.rest.users.getAuthenticated()).data.login}catch(m){if((0,d.c2)(m)!==403)throw m;return u.graphql(
"{ viewer { login } }").then(({viewer:E})=>E.login.replace(/(\[bot\])?$/,"[bot]")).catch(()=>"github-actions[bot]")}}async function G(u,m,E,R,D=!0){const N=C(R,E),M={...m.repository,issue_number:E.number},
z=(await u.paginate(u.rest.issues.listComments,{...M,per_page:100})).filter(j=>j.body?.startsWith(l(R.key).trim())),Y=z.length>0&&await A(u),F=z.find(({user:j})=>j?.login===Y);if(!F&&R.onlyUpdate)return;
const{state:Z,head:x}=await(0,v.DQ)(u,m,E.number);if(E.sha&&Z==="open"&&x.sha!==E.sha)return x.sha;try{F?await u.rest.issues.updateComment({...m.repository,comment_id:F.id,body:N}):await u.rest.issues.
createComment({...M,body:N,request:{retries:0}});return}catch(j){const Q=F?(0,d.c2)(j)===404:((0,d.c2)(j)??500)>=500;if(!D||!Q)throw j;return G(u,m,E,R,!1)}}function o(u,m){const{message:E,hint:R,kind:D}=(0,d.
WE)(u,"post the result as a comment",e);if((0,d.c2)(u)!==403||D==="retryable")return`${E} ${R}`;const{pull_request:N}=m.payload;return N&&m.event!=="pull_request_target"&&(0,I.B)(m,N.head?.repo)?`${c}\
: a pull request from a fork gets a read-only token. Read the job summary, or post summary.md from a \`workflow_run\` workflow.`:m.env.GITHUB_ACTOR==="dependabot[bot]"?`${c}: Dependabot's token is rea\
d-only. ${R}`:`${E} ${R}`}async function p(u,m,E){const R=N=>E.onlyUpdate?void 0:`${c}: ${N}`;if(!m)return R(`there is no GitHub token. ${d.IV}`);const D=(0,I.c)(u);try{const N=await(0,d.Ng)(D,m),M=await(0,v.
_f)(N,D);if(!M)return R("this run has no pull request. Read the job summary, and set `comment: never`.");const W=await G(N,D,M,E);return W&&R(`the pull request has moved on to commit ${W.slice(0,7)}, \
whose run will comment.`)}catch(N){return o(N,D)}}var s=n(33487),i=n(87206),g=n(12960),h=n(87335),O=n(18991),T=n(65655),S=n(25594),P=n(72173),k=n(85460),K=n(48584),V=n(18490);const L=u=>(0,f.V4)(u)||void 0;
function ot(){const u=(0,f.V4)("url").match(/\S+/g)??[],m=L("start"),E=(0,f.q3)("compose").filter(Boolean);if(!(u.length===0&&!m&&E.length===0))return{url:u,start:m?[m]:[],compose:E,isPlaced:L("enviro\
nment")!==void 0}}function it(u){const m=[];function E(J,q,nt){const st=nt.find(ht=>ht===q?.toLowerCase());return q!==void 0&&!st&&m.push({message:`The input ${J} cannot be "${q}".`,hint:`Give ${new Intl.
ListFormat("en-GB",{type:"disjunction"}).format(nt)}.`,kind:"user_fixable"}),st}const R=(J,q)=>E(J,L(J),q),D=ot(),N=(0,V.ry)((0,f.V4)("experiments")),M=D&&N.join()===k.X?[]:N,W=(0,V.ry)((0,f.V4)("tags")),
z=(0,f.q3)("only").filter(Boolean),Y=(0,V.ry)((0,f.V4)("merge")),F=Y.length>0?Y:void 0,Z=(0,V.uK)((0,f.V4)("shard"));if(L("shard")!==void 0&&(!Z||F)){const J=`The input shard cannot be "${L("shard")}"${F?
" beside merge":""}.`;m.push({message:J,hint:F?"Merge in a job of its own.":V.X9,kind:"user_fixable"})}const x=R("install-tools",["true","false"]),j=(0,V.ry)((0,f.V4)("allow").replace(/\s+/g,",")).flatMap(
J=>E("allow",J,["failed","inconclusive"])??[]),Q=R("comment",["always","on-failure","never"])??"always",tt=[M,W];return z.length>0&&tt.push(z),D&&tt.push(D.url,D.start[0],L("compose")),{request:{mode:R(
"mode",["plan","run"])??"plan",experiments:M,scan:D,tags:W,only:z,shard:Z,merge:F,environment:L("environment"),safetyConfig:L("safety-config"),confirm:(0,V.UT)((0,f.V4)("confirm")),changeTicket:L("cha\
nge-ticket"),monitoringUrl:L("monitoring-url"),compareTo:L("compare-to"),reportDir:L("report-dir")??"reports",mistakes:m},modeUnset:L("mode")===void 0&&!F,allow:j,comment:L("shard")===void 0?Q:"never",
commentKey:L("comment-key")??JSON.stringify([u.GITHUB_WORKFLOW,u.GITHUB_JOB,...tt]),installTools:x?x==="true":(0,K.eU)(u),token:L("github-token")}}var at=n(81260),lt=n(42090);function et(...u){const m=[
"env","DEBIAN_FRONTEND=noninteractive","apt-get","-qq","-o","DPkg::Lock::Timeout=60",...u],[E="",...R]=process.getuid?.()===0?m:["sudo","-n",...m];return(0,at.H)(E,R,{silent:!0,ignoreReturnCode:!0}).then(
({exitCode:D,stderr:N})=>D===0?void 0:(0,lt.w$)(N)||`exit status ${D}`,i.bD)}async function ct(u){(0,f.pq)(`  installing ${u.join(" ")}`);const m=()=>et("install","-y","--no-install-recommends",...u);
if(await m()===void 0)return;await et("update");const E=await m();if(E===void 0)return;const R="Install it in an earlier step, and set `install-tools: false`.";throw new i.Nj(`Could not install ${u.join(
" and ")}: ${E}`,R,{kind:"retryable"})}const _=u=>f.$e((0,T.pj)(u));function ut({errors:u,experiments:m},E){for(const{message:R,hint:D,file:N,line:M,column:W}of u)f.z3((0,T.pj)(`${R}
${D}`),{file:N,startLine:M,startColumn:W});for(const R of m.filter(S.qE)){const{name:D,reason:N,file:M,line:W}=R;f.$e((0,T.pj)(`${(0,S.wt)(R)}
${N}`),{title:(0,T.pj)(`${D}: known failure`),file:M,startLine:W})}for(const{name:R,verdict:D,reason:N,error:M,violations:W,file:z,line:Y}of m.filter(S.N6)){const F=[M??[],W].flat().map(({hint:x})=>x);
(E.includes(D)?f.$e:f.z3)((0,T.pj)([N,...F].join(`
`)),{title:(0,T.pj)(`${R}: ${D}`),...z&&{file:z,startLine:Y}})}}function dt(u,m){try{m&&(0,b.appendFileSync)(m,(0,h.B)(u))}catch(E){_(`The job summary could not be written: ${(0,i.bD)(E)}`)}}async function ft(){
const{env:u}=process,{request:m,modeUnset:E,allow:R,comment:D,commentKey:N,installTools:M,token:W}=it(u);E&&_("No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject t\
he faults."),f.LZ("owner",(0,U.a1)());const z=(0,s.g)(u,W),Y=(0,O.O)(!1,Date.now),F=j=>{const Q=Y(j);j.type==="warning"?_(j.message):Q!==void 0&&f.pq(Q)},Z=M?ct:void 0,x=await(0,y.o)(m,{cwd:process.cwd(),
env:u,signal:(0,P.y)(),emit:F,workflow:z,install:Z});if(f.pq((0,T.gM)(x,{color:!1})),ut(x,R),f.uH("verdict",x.verdict),f.uH("score",x.score??""),f.uH("report-dir",(0,$.resolve)(m.reportDir)),f.uH("res\
ult-file",(0,$.resolve)(m.reportDir,w.FX)),dt(x,u.GITHUB_STEP_SUMMARY),D!=="never"){const j=D==="on-failure"&&g.ai[x.verdict]===0,Q=await p(u,W,{key:N,body:(0,h.w)(x,{runUrl:z?.url}),onlyUpdate:j});Q&&
_(Q)}return(0,g.I$)(x,R)}}),28943:((X,H,n)=>{n.d(H,{IV:()=>w,Ng:()=>I,Oz:()=>B,Q9:()=>U,WE:()=>v,c2:()=>y});var b=n(58500),$=n.n(b),f=n(87206);const U=1e4,w="Set the `github-token` input to `${{ githu\
b.token }}`.",y=t=>t.response?t.status:void 0;function a(t,e={}){if(!(t!==403&&t!==429))return e["retry-after"]?Number(e["retry-after"])*1e3:e["x-ratelimit-remaining"]==="0"?Number(e["x-ratelimit-rese\
t"])*1e3-Date.now():t===429?6e4:void 0}async function d(t,e,c){const l=AbortSignal.timeout(U);try{const r=await t(e,{...c,signal:l}),C=await r.arrayBuffer();return new Response(C.byteLength>0?C:null,{
status:r.status,headers:[...r.headers]})}catch(r){throw l.aborted?new DOMException(`no answer in ${U/1e3}s`,"AbortError"):r}}async function I({env:t},e,c=6e4){const[{getOctokit:l},{defaults:r},{retry:C}]=await Promise.
all([Promise.all([n.e(752),n.e(282),n.e(351)]).then(n.bind(n,61351)),Promise.all([n.e(752),n.e(282)]).then(n.bind(n,48282)),n.e(735).then(n.bind(n,49735))]),A=t.GITHUB_API_URL||"https://api.github.com",
G=A===r.baseUrl?r.request?.fetch:fetch;async function o(s,i){const g=await d(G,s,i),h=a(g.status,Object.fromEntries(g.headers));return h!==void 0&&h<=c?(await(0,b.setTimeout)(Math.max(h,0)),d(G,s,i)):
g}return l(e,{baseUrl:A,request:{fetch:o},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},C)}function v(t,e,c){if(t instanceof f.Nj)return t;const l=y(t),r=(A,G,o)=>new f.
Nj(`Could not ${e}: ${A}.`,G,{kind:o,verdict:"blocked"});if(l===void 0){const A=(0,f.bD)(t).replace(/".*"|\S+@\S+/gs,"***");return r(`GitHub did not answer (${A})`,"Check that the runner can reach the\
 GitHub API, then run it again.","retryable")}if(a(l,t.response?.headers)!==void 0)return r("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const C=`GitHub answe\
red ${l}`;return l===401?r(C,`The token is wrong or has expired. ${w}`,"user_fixable"):l===403||l===404?r(C,`Add \`${c}\` to the job's \`permissions\`.`,"user_fixable"):l>=500?r(C,"Run it again when G\
itHub has recovered.","retryable"):r(C,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const B=(t,e)=>c=>{throw v(c,t,e)}}),63644:((X,H,n)=>{n.d(H,{B:()=>y,c:()=>w});
var b=n(73024),$=n.n(b),f=n(58904);function U(a){try{return{...JSON.parse((0,b.readFileSync)(a??"","utf8"))}}catch{return{}}}const w=(0,f.Bj)(a=>{const[d="",I=""]=(a.GITHUB_REPOSITORY??"").split("/");
return{env:a,repository:{owner:d,repo:I},event:a.GITHUB_EVENT_NAME??"",payload:U(a.GITHUB_EVENT_PATH)}}),y=({env:a},d)=>d?.full_name?.toLowerCase()!==(a.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((X,H,n)=>{
n.d(H,{DQ:()=>f,_f:()=>a,iF:()=>w});var b=n(58904),$=n(28943);const f=async(d,I,v)=>(await d.rest.pulls.get({...I.repository,pull_number:v})).data,U=(0,b.To)(),w=(d,I,v)=>U(I,()=>f(d,I,v)).then(({head:B})=>B,
(0,$.Oz)(`read pull request #${v}`,"pull-requests: read"));async function y(d,I,v){if(!v)return;const{data:B}=await d.rest.repos.listPullRequestsAssociatedWithCommit({...I.repository,commit_sha:v,per_page:100}).
catch((0,$.Oz)("find this commit's pull request","pull-requests: read")),t=B.filter(c=>c.state==="open"),e=t.find(({head:c})=>c.sha===v)??t[0]??B.find(({merged_at:c})=>c);return e&&{number:e.number,sha:v}}
async function a(d,I){const{pull_request:v,issue:B,merge_group:t,workflow_run:e}=I.payload;if(v)return{number:v.number,sha:v.head?.sha};if(B?.pull_request)return{number:B.number,sha:(await w(d,I,B.number)).
sha};const c=/\/pr-(\d+)-\w+$/.exec(t?.head_ref??"");return c?{number:Number(c[1])}:e?.pull_requests?.[0]?{number:e.pull_requests[0].number,sha:e.head_sha}:y(d,I,I.event==="push"?I.env.GITHUB_SHA:e?.head_sha)}}),
33487:((X,H,n)=>{n.d(H,{g:()=>G});var b=n(87206),$=n(28943),f=n(52524);const U=({env:o})=>(o.GITHUB_RUN_ATTEMPT??"1")==="1";function w(o){return o.event!=="pull_request_review"?[o.env.GITHUB_ACTOR,o.env.
GITHUB_TRIGGERING_ACTOR]:U(o)?[]:[o.env.GITHUB_TRIGGERING_ACTOR]}async function y(o,p){if(!U(p))return[];const{data:s}=await o.rest.actions.getReviewsForRun({...p.repository,run_id:Number(p.env.GITHUB_RUN_ID)}).
catch((0,$.Oz)("read this run's approvals","actions: read"));return s.filter(({state:i,user:g})=>i==="approved"&&g.type!=="Bot").map(({user:i})=>({login:i.login}))}async function a(o,p,s){try{const{data:i}=await o.
rest.repos.getCollaboratorPermissionLevel({...p.repository,username:s});return i.permission==="write"||i.permission==="admin"}catch(i){if((0,$.c2)(i)===404)return!1;throw(0,$.WE)(i,`read the permissio\
n of ${s}`,"contents: read")}}async function d(o,p,s){const i={...p.repository,pull_number:s.number},[g,h]=await Promise.all([(0,f.DQ)(o,p,s.number),o.paginate(o.rest.pulls.listReviews,{...i,per_page:100})]).
catch((0,$.Oz)(`read the reviews of pull request #${s.number}`,"pull-requests: read")),O=h.filter(({state:P})=>P!=="COMMENTED"&&P!=="PENDING"),T=new Map(O.map(P=>[P.user?.id,P])),S=[];for(const{user:P,
state:k,commit_id:K,submitted_at:V}of T.values())!P||P.type==="Bot"||k!=="APPROVED"||K!==(s.sha??g.head.sha)||await a(o,p,P.login)&&S.push({login:P.login,at:Date.parse(V??"")||0});return{author:g.user.
login,reviews:S}}async function I(o,p,s){const[i,g]=await Promise.all([y(o,p),s&&d(o,p,s)]),h=[g?.author,...w(p)].map(O=>O?.toLowerCase());return[...i,...g?.reviews??[]].filter(({login:O})=>!h.includes(
O.toLowerCase()))}const v="contents: read";async function B(o,p,s){const i=`read ${s} from the default branch`,g=h=>o.rest.repos.getContent({...p.repository,path:h});try{const{data:h}=await g(s);if("e\
ncoding"in h&&h.encoding==="base64")return Buffer.from(h.content,"base64");const O=`On the default branch, ${s} is not a file of at most 1 MB.`;throw new b.Nj(O,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(h){if((0,$.c2)(h)!==404)throw(0,$.WE)(h,i,v);await g("").catch((0,$.Oz)(i,v));return}}var t=n(63644);const e=100;function c(o,p,s){const i=new Map;async function g(T,S,P){
const k=i.get(T);try{const K=await P(k?.etag?{"if-none-match":k.etag}:{});return i.set(T,K),K.found}catch(K){if(k&&(0,$.c2)(K)===304)return k.found;throw(0,$.WE)(K,T,S)}}const h=(T,S)=>g(`look for the\
 label ${T} on pull request #${S}`,"pull-requests: read",async P=>{const k={...p.repository,issue_number:S,per_page:e,headers:P},{data:K,headers:V}=await o.rest.issues.listLabelsOnIssue(k);return{etag:V.
etag,found:K.some(({name:L})=>L.toLowerCase()===T.toLowerCase())}}),O=T=>g(`look for open issues with the label ${T}`,"issues: read",async S=>{const P={...p.repository,labels:T,state:"open",per_page:e,
headers:S},{data:k,headers:K}=await o.rest.issues.listForRepo(P);return{etag:K.etag,found:k.some(V=>!V.pull_request)||k.length===e}});return async T=>s!==void 0&&await h(T,s.number)||O(T)}var l=n(88343),
r=n(81670);async function C(o){const{ACTIONS_ID_TOKEN_REQUEST_URL:p,ACTIONS_ID_TOKEN_REQUEST_TOKEN:s}=o,i=(g,h,O)=>new b.Nj(`Could not learn the job's deployment environment: ${g}.`,h,{kind:O,verdict:"\
blocked"});if(!p||!s)throw i("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const g={audience:"chaos-action"},h=await(0,r.kA)(p,{params:g,headers:{authorization:`Beare\
r ${s}`},timeout:$.Q9}),{value:O}=(0,r.Wp)(l.Ikc({value:l.YjP()}),(0,r.EN)(h)),T=Buffer.from(O.split(".")[1]??"","base64url").toString();return(0,r.Wp)(l.Ikc({environment:l.YjP().optional()}),T).environment}catch(g){
throw i(`GitHub gave no OIDC token (${(0,b.bD)(g)})`,"Run it again when GitHub has recovered.","retryable")}}const A=5e3;function G(o,p){if(o.GITHUB_ACTIONS!=="true")return;const s=(0,t.c)(o);let i;async function g(h,O){
if(p)return(0,$.Ng)(s,p,O);throw new b.Nj(`Could not read ${h}: there is no GitHub token.`,$.IV,{verdict:"blocked"})}return{actor:o.GITHUB_TRIGGERING_ACTOR||o.GITHUB_ACTOR||"unknown",url:`${o.GITHUB_SERVER_URL||
"https://github.com"}/${o.GITHUB_REPOSITORY}/actions/runs/${o.GITHUB_RUN_ID}`,workspace:o.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:h,workflow_run:O,issue:T}=s.payload;
if(s.event==="pull_request_target")return(0,t.B)(s,h?.head?.repo);if(s.event==="workflow_run")return(0,t.B)(s,O?.head_repository);if(s.event!=="issue_comment"||T&&!T.pull_request)return!1;if(!T)return!0;
const S=await g("whether the pull request is from a fork");return(0,t.B)(s,(await(0,f.iF)(S,s,T.number)).repo)},readFromDefaultBranch:p?async h=>B(await(0,$.Ng)(s,p),s,h):void 0,environment:()=>C(o),async approvals(){
const h=await g("approvals");return I(h,s,await(0,f._f)(h,s))},async hasLabel(h){if(!i){const O=await g("labels",A);i=c(O,s,await(0,f._f)(O,s))}return i(h)}}}}),18490:((X,H,n)=>{n.d(H,{UT:()=>$,X9:()=>w,
ry:()=>b,uK:()=>U});const b=y=>y.split(/\r?\n|,(?![^{]*\})/).map(a=>a.trim()).filter(Boolean);function $(y){return/^(true|false|)$/i.test(y.trim())?y.trim().toLowerCase()==="true":[...b(y),...y.split(
`
`).map(a=>a.trim())]}const f=256;function U(y){const[a=0,d=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(y)??[]).slice(1).map(Number);return a>=1&&a<=d&&d<=f?{index:a,count:d}:void 0}const w=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${f}.`}),735:((X,H,n)=>{n.d(H,{Q:()=>$});function b(w){return w.length}function $(w,y){const a=y||{},d=(a.align||[]).concat(),I=a.stringLength||
b,v=[],B=[],t=[],e=[];let c=0,l=-1;for(;++l<w.length;){const o=[],p=[];let s=-1;for(w[l].length>c&&(c=w[l].length);++s<w[l].length;){const i=f(w[l][s]);if(a.alignDelimiters!==!1){const g=I(i);p[s]=g,(e[s]===
void 0||g>e[s])&&(e[s]=g)}o.push(i)}B[l]=o,t[l]=p}let r=-1;if(typeof d=="object"&&"length"in d)for(;++r<c;)v[r]=U(d[r]);else{const o=U(d);for(;++r<c;)v[r]=o}r=-1;const C=[],A=[];for(;++r<c;){const o=v[r];
let p="",s="";o===99?(p=":",s=":"):o===108?p=":":o===114&&(s=":");let i=a.alignDelimiters===!1?1:Math.max(1,e[r]-p.length-s.length);const g=p+"-".repeat(i)+s;a.alignDelimiters!==!1&&(i=p.length+i+s.length,
i>e[r]&&(e[r]=i),A[r]=i),C[r]=g}B.splice(1,0,C),t.splice(1,0,A),l=-1;const G=[];for(;++l<B.length;){const o=B[l],p=t[l],s=a.fillRows===!1?Math.max(1,B[l===1?0:l].length):c;r=-1;const i=[];for(;++r<s;){
const g=o[r]||"";let h="",O="";if(a.alignDelimiters!==!1){const T=e[r]-(p[r]||0),S=v[r];if(S===114)h=" ".repeat(T);else if(S===99){const P=T/2;T%2?(h=" ".repeat(P+.5),O=" ".repeat(P-.5)):(h=" ".repeat(
P),O=h)}else O=" ".repeat(T)}a.delimiterStart!==!1&&!r&&i.push("|"),a.padding!==!1&&!(a.alignDelimiters===!1&&g==="")&&(a.delimiterStart!==!1||r)&&i.push(" "),a.alignDelimiters!==!1&&i.push(h),i.push(
g),a.alignDelimiters!==!1&&i.push(O),a.padding!==!1&&i.push(" "),(a.delimiterEnd!==!1||r!==s-1)&&i.push("|")}G.push(a.delimiterEnd===!1?i.join("").replace(/ +$/,""):i.join(""))}return G.join(`
`)}function f(w){return w==null?"":String(w)}function U(w){const y=typeof w=="string"?w.codePointAt(0):0;return y===67||y===99?99:y===76||y===108?108:y===82||y===114?114:0}}),72577:((X,H,n)=>{n.d(H,{C:()=>B});
function b(t,e){const c=e>2?~~(4294967296/e)*e:4294967296;let l=t.next()+2147483648;for(;l>=c;)l=t.next()+2147483648;return l%e}function $(t,e){if(e<0){const c=-e;t.sign=-1,t.data[0]=~~(c/4294967296),
t.data[1]=c>>>0}else t.sign=1,t.data[0]=~~(e/4294967296),t.data[1]=e>>>0;return t}function f(t,e,c){const l=e.data[1],r=e.data[0],C=e.sign,A=c.data[1],G=c.data[0],o=c.sign;if(t.sign=1,C===1&&o===-1){const T=l+
A,S=r+G+(T>4294967295?1:0);return t.data[0]=S>>>0,t.data[1]=T>>>0,t}let p=l,s=r,i=A,g=G;C===-1&&(p=A,s=G,i=l,g=r);let h=0,O=p-i;return O<0&&(h=1,O=O>>>0),t.data[0]=s-g-h,t.data[1]=O,t}function U(t,e,c){
const l=c[0]+1;for(e[0]=b(t,l),e[1]=b(t,4294967296);e[0]>=c[0]&&(e[0]!==c[0]||e[1]>=c[1]);)e[0]=b(t,l),e[1]=b(t,4294967296);return e}const w=Number.MAX_SAFE_INTEGER,y={sign:1,data:[0,0]},a={sign:1,data:[
0,0]},d={sign:1,data:[0,0]},I=[0,0];function v(t,e,c,l){const r=l<=w?$(d,l):f(d,$(y,c),$(a,e));return r.data[1]===4294967295?(r.data[0]+=1,r.data[1]=0):r.data[1]+=1,U(t,I,r.data),I[0]*4294967296+I[1]+
e}function B(t,e,c){const l=c-e;return l<=4294967295?b(t,l+1)+e:v(t,e,c,l)}}),19821:((X,H,n)=>{n.d(H,{b:()=>U});const b=[3639956645,3750757012,1261568508,386426335];var $=class rt{constructor(y,a,d,I){
this.s01=y,this.s00=a,this.s11=d,this.s10=I}clone(){return new rt(this.s01,this.s00,this.s11,this.s10)}next(){const y=this.s00+this.s10|0,a=this.s10^this.s00,d=this.s11^this.s01,I=this.s00,v=this.s01;
return this.s00=I<<24^v>>>8^a^a<<16,this.s01=v<<24^I>>>8^d^(d<<16|a>>>16),this.s10=d<<5^a>>>27,this.s11=a<<5^d>>>27,y}jump(){let y=0,a=0,d=0,I=0,v=this.s01,B=this.s00,t=this.s11,e=this.s10;for(let c=0;c!==
4;++c){const l=b[c];for(let r=1;r;r<<=1){l&r&&(y^=v,a^=B,d^=t,I^=e);const C=e^B,A=t^v,G=B,o=v;B=G<<24^o>>>8^C^C<<16,v=o<<24^G>>>8^A^(A<<16|C>>>16),e=A<<5^C>>>27,t=C<<5^A>>>27}}this.s01=y,this.s00=a,this.
s11=d,this.s10=I}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function f(w){if(w.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new $(
w[0],w[1],w[2],w[3])}function U(w){return new $(-1,~w,w|0,0)}})};
