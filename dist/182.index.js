export const id=182,ids=[182],modules={51204:((Y,W,n)=>{n.r(W),n.d(W,{main:()=>pt});var A=n(73024),b=n(76760),h=n(57264),S=n(17964),v=n(98036),T=n(14179),a=n(77598),d=n(28943),E=n(63644),I=n(52524);const D=65536,
t=`

\u2026 cut short: the job summary has the rest.`,e="The result is in an earlier comment.",u="pull-requests: write",l="The result was not posted as a comment",o=i=>`<!-- chaos-action ${(0,a.createHash)(
"sha256").update(i).digest("hex").slice(0,16)} -->
`,N=(i,f)=>i.length<=f?i:i.slice(0,f-t.length).replace(/[\uD800-\uDBFF]$/,"")+t;function U({key:i,body:f},{sha:w}){const y=w?`

<sub>Commit ${w}</sub>`:"";return N(o(i)+f.trimEnd(),D-y.length)+y}async function H(i){try{return(await i.rest.users.getAuthenticated()).data.login}catch(f){if((0,d.c2)(f)!==403)throw f;return i.graphql(
"{ viewer { login } }").then(({viewer:w})=>w.login.replace(/(\[bot\])?$/,"[bot]")).catch(()=>"github-actions[bot]")}}async function r(i,f,w,y){const R={...f.repository,issue_number:w.number,per_page:100},
P=(await i.paginate(i.rest.issues.listComments,R)).filter(({body:x})=>x?.startsWith(o(y).trim())),B=P.length>0&&await H(i);return P.filter(({user:x})=>x?.login===B).sort((x,Q)=>x.id-Q.id)}async function m(i,f,w,y){
const R=o(w)+e;for(const C of y){const P={...f.repository,comment_id:C.id};await i.rest.issues.deleteComment(P).catch(async B=>{(0,d.c2)(B)!==404&&C.body!==R&&await i.rest.issues.updateComment({...P,body:R})}).
catch(B=>{(0,d.c2)(B)!==404&&(0,d.Oz)("remove a second comment with an older result",u)(B)})}}async function s(i,f,w,y,{retry:R=!0,created:C}={}){const P=U(y,w),[B,...x]=await r(i,f,w,y.key);if(!B&&(y.
onlyUpdate||C)||B&&B.id===C&&x.length===0)return;const{state:Q,head:V}=await(0,I.DQ)(i,f,w.number);if(w.sha&&Q==="open"&&V.sha!==w.sha){const z=x.filter(({id:J})=>J===C);return await m(i,f,y.key,z),V.
sha}const _={...f.repository,issue_number:w.number};let K;try{K=B?await i.rest.issues.updateComment({...f.repository,comment_id:B.id,body:P}):await i.rest.issues.createComment({..._,body:P,request:{retries:0}})}catch(z){
const J=B?(0,d.c2)(z)===404:((0,d.c2)(z)??500)>=500;if(!R||!J)throw z;return s(i,f,w,y,{retry:!1})}if(await m(i,f,y.key,x),!B)return s(i,f,w,y,{retry:R,created:K.data.id}).catch((0,d.Oz)("check that t\
he new comment is the only one",u))}function c(i,f){const{message:w,hint:y,kind:R}=(0,d.WE)(i,"post the result as a comment",u);if((0,d.c2)(i)!==403||R==="retryable")return`${w} ${y}`;const{pull_request:C}=f.
payload;return C&&f.event!=="pull_request_target"&&(0,E.B)(f,C.head?.repo)?`${l}: a pull request from a fork gets a read-only token. Read the job summary, or post summary.md from a \`workflow_run\` work\
flow.`:f.env.GITHUB_ACTOR==="dependabot[bot]"?`${l}: Dependabot's token is read-only. ${y}`:`${w} ${y}`}async function g(i,f,w){const y=C=>w.onlyUpdate?void 0:`${l}: ${C}`;if(!f)return y(`there is no \
GitHub token. ${d.IV}`);const R=(0,E.c)(i);try{const C=await(0,d.Ng)(R,f),P=await(0,I._f)(C,R);if(!P)return y("this run has no pull request. Read the job summary, and set `comment: never`.");const B=await s(
C,R,P,w);return B&&y(`the pull request has moved on to commit ${B.slice(0,7)}, whose run will comment.`)}catch(C){return c(C,R)}}var p=n(33487),O=n(87206),$=n(12960),L=n(87335),G=n(18991),M=n(65655),k=n(
25594),Z=n(72173),nt=n(85460),at=n(48584),q=n(18490);const F=i=>(0,h.V4)(i)||void 0;function lt(){const i=(0,h.V4)("url").match(/\S+/g)??[],f=F("start"),w=(0,h.q3)("compose").filter(Boolean);if(!(i.length===
0&&!f&&w.length===0))return{url:i,start:f?[f]:[],compose:w,isPlaced:F("environment")!==void 0}}function ct(i){const f=[];function w(j,tt,ot){const rt=ot.find(gt=>gt===tt?.toLowerCase());return tt!==void 0&&
!rt&&f.push({message:`The input ${j} cannot be "${tt}".`,hint:`Give ${new Intl.ListFormat("en-GB",{type:"disjunction"}).format(ot)}.`,kind:"user_fixable"}),rt}const y=(j,tt)=>w(j,F(j),tt),R=lt(),C=(0,q.
ry)((0,h.V4)("experiments")),P=R&&C.join()===nt.X?[]:C,B=(0,q.ry)((0,h.V4)("tags")),x=(0,h.q3)("only").filter(Boolean),Q=(0,q.ry)((0,h.V4)("merge")),V=Q.length>0?Q:void 0,_=(0,q.uK)((0,h.V4)("shard"));
if(F("shard")!==void 0&&(!_||V)){const j=`The input shard cannot be "${F("shard")}"${V?" beside merge":""}.`;f.push({message:j,hint:V?"Merge in a job of its own.":q.X9,kind:"user_fixable"})}const K=y(
"install-tools",["true","false"]),z=(0,q.ry)((0,h.V4)("allow").replace(/\s+/g,",")).flatMap(j=>w("allow",j,["failed","inconclusive"])??[]),J=y("comment",["always","on-failure","never"])??"always",X=[P,
B];return x.length>0&&X.push(x),R&&X.push(R.url,R.start[0],F("compose")),{request:{mode:y("mode",["plan","run"])??"plan",experiments:P,scan:R,tags:B,only:x,shard:_,merge:V,environment:F("environment"),
safetyConfig:F("safety-config"),confirm:(0,q.UT)((0,h.V4)("confirm")),changeTicket:F("change-ticket"),monitoringUrl:F("monitoring-url"),compareTo:F("compare-to"),reportDir:F("report-dir")??"reports",mistakes:f},
modeUnset:F("mode")===void 0&&!V,allow:z,comment:F("shard")===void 0?J:"never",commentKey:F("comment-key")??JSON.stringify([i.GITHUB_WORKFLOW,i.GITHUB_JOB,...X]),installTools:K?K==="true":(0,at.eU)(i),
token:F("github-token")}}var ut=n(81260),dt=n(42090);function st(...i){const f=["env","DEBIAN_FRONTEND=noninteractive","apt-get","-qq","-o","DPkg::Lock::Timeout=60",...i],[w="",...y]=process.getuid?.()===
0?f:["sudo","-n",...f];return(0,ut.H)(w,y,{silent:!0,ignoreReturnCode:!0}).then(({exitCode:R,stderr:C})=>R===0?void 0:(0,dt.w$)(C)||`exit status ${R}`,O.bD)}async function ft(i){(0,h.pq)(`  installing\
 ${i.join(" ")}`);const f=()=>st("install","-y","--no-install-recommends",...i);if(await f()===void 0)return;await st("update");const w=await f();if(w===void 0)return;const y="Install it in an earlier\
 step, and set `install-tools: false`.";throw new O.Nj(`Could not install ${i.join(" and ")}: ${w}`,y,{kind:"retryable"})}const et=i=>h.$e((0,M.pj)(i));function ht({errors:i,experiments:f},w){for(const{
message:y,hint:R,file:C,line:P,column:B}of i)h.z3((0,M.pj)(`${y}
${R}`),{file:C,startLine:P,startColumn:B});for(const y of f.filter(k.qE)){const{name:R,reason:C,file:P,line:B}=y;h.$e((0,M.pj)(`${(0,k.wt)(y)}
${C}`),{title:(0,M.pj)(`${R}: known failure`),file:P,startLine:B})}for(const{name:y,verdict:R,reason:C,error:P,violations:B,file:x,line:Q}of f.filter(k.N6)){const V=[P??[],B].flat().map(({hint:K})=>K);
(w.includes(R)?h.$e:h.z3)((0,M.pj)([C,...V].join(`
`)),{title:(0,M.pj)(`${y}: ${R}`),...x&&{file:x,startLine:Q}})}}function mt(i,f){try{f&&(0,A.appendFileSync)(f,(0,L.B)(i))}catch(w){et(`The job summary could not be written: ${(0,O.bD)(w)}`)}}async function pt(){
const{env:i}=process,{request:f,modeUnset:w,allow:y,comment:R,commentKey:C,installTools:P,token:B}=ct(i);w&&et("No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject \
the faults."),h.LZ("owner",(0,S.a1)());const x=(0,p.g)(i,B),Q=(0,G.O)(!1,Date.now),V=X=>{const j=Q(X);X.type==="warning"?et(X.message):j!==void 0&&h.pq(j)},_=P?ft:void 0,{result:K,shown:z,folder:J}=await(0,T.
o)(f,{cwd:process.cwd(),env:i,signal:(0,Z.y)(),emit:V,workflow:x,install:_});if(h.pq((0,M.gM)(z,{color:!1})),ht(K,y),h.uH("verdict",K.verdict),h.uH("score",K.score??""),h.uH("report-dir",J),h.uH("resu\
lt-file",(0,b.join)(J,v.FX)),mt(z,i.GITHUB_STEP_SUMMARY),R!=="never"){const X=R==="on-failure"&&$.ai[K.verdict]===0,j=await g(i,B,{key:C,body:(0,L.w)(z,{runUrl:x?.url}),onlyUpdate:X});j&&et(j)}return(0,$.
I$)(K,y)}}),28943:((Y,W,n)=>{n.d(W,{IV:()=>v,Ng:()=>E,Oz:()=>D,Q9:()=>S,WE:()=>I,c2:()=>T});var A=n(58500),b=n.n(A),h=n(87206);const S=1e4,v="Set the `github-token` input to `${{ github.token }}`.",T=t=>t.
response?t.status:void 0;function a(t,e={}){if(!(t!==403&&t!==429))return e["retry-after"]?Number(e["retry-after"])*1e3:e["x-ratelimit-remaining"]==="0"?Number(e["x-ratelimit-reset"])*1e3-Date.now():t===
429?6e4:void 0}async function d(t,e,u){const l=AbortSignal.timeout(S);try{const o=await t(e,{...u,signal:l}),N=await o.arrayBuffer();return new Response(N.byteLength>0?N:null,{status:o.status,headers:[
...o.headers]})}catch(o){throw l.aborted?new DOMException(`no answer in ${S/1e3}s`,"AbortError"):o}}async function E({env:t},e,u=6e4){const[{getOctokit:l},{defaults:o},{retry:N}]=await Promise.all([Promise.
all([n.e(752),n.e(282),n.e(351)]).then(n.bind(n,61351)),Promise.all([n.e(752),n.e(282)]).then(n.bind(n,48282)),n.e(735).then(n.bind(n,49735))]),U=t.GITHUB_API_URL||"https://api.github.com",H=U===o.baseUrl?
o.request?.fetch:fetch;async function r(s,c){const g=await d(H,s,c),p=a(g.status,Object.fromEntries(g.headers));return p!==void 0&&p<=u?(await(0,A.setTimeout)(Math.max(p,0)),d(H,s,c)):g}return l(e,{baseUrl:U,
request:{fetch:r},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},N)}function I(t,e,u){if(t instanceof h.Nj)return t;const l=T(t),o=(U,H,r)=>new h.Nj(`Could not\
 ${e}: ${U}.`,H,{kind:r,verdict:"blocked"});if(l===void 0){const U=(0,h.bD)(t).replace(/".*"|\S+@\S+/gs,"***");return o(`GitHub did not answer (${U})`,"Check that the runner can reach the GitHub API, \
then run it again.","retryable")}if(a(l,t.response?.headers)!==void 0)return o("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const N=`GitHub answered ${l}`;return l===
401?o(N,`The token is wrong or has expired. ${v}`,"user_fixable"):l===403||l===404?o(N,`Add \`${u}\` to the job's \`permissions\`.`,"user_fixable"):l>=500?o(N,"Run it again when GitHub has recovered.",
"retryable"):o(N,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const D=(t,e)=>u=>{throw I(u,t,e)}}),63644:((Y,W,n)=>{n.d(W,{B:()=>T,c:()=>v});var A=n(73024),b=n.
n(A),h=n(58904);function S(a){try{return{...JSON.parse((0,A.readFileSync)(a??"","utf8"))}}catch{return{}}}const v=(0,h.Bj)(a=>{const[d="",E=""]=(a.GITHUB_REPOSITORY??"").split("/");return{env:a,repository:{
owner:d,repo:E},event:a.GITHUB_EVENT_NAME??"",payload:S(a.GITHUB_EVENT_PATH)}}),T=({env:a},d)=>d?.full_name?.toLowerCase()!==(a.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((Y,W,n)=>{n.d(W,{DQ:()=>h,
_f:()=>a,iF:()=>v});var A=n(58904),b=n(28943);const h=async(d,E,I)=>(await d.rest.pulls.get({...E.repository,pull_number:I})).data,S=(0,A.To)(),v=(d,E,I)=>S(E,()=>h(d,E,I)).then(({head:D})=>D,(0,b.Oz)(
`read pull request #${I}`,"pull-requests: read"));async function T(d,E,I){if(!I)return;const{data:D}=await d.rest.repos.listPullRequestsAssociatedWithCommit({...E.repository,commit_sha:I,per_page:100}).
catch((0,b.Oz)("find this commit's pull request","pull-requests: read")),t=D.filter(u=>u.state==="open"),e=t.find(({head:u})=>u.sha===I)??t[0]??D.find(({merged_at:u})=>u);return e&&{number:e.number,sha:I}}
async function a(d,E){const{pull_request:I,issue:D,merge_group:t,workflow_run:e}=E.payload;if(I)return{number:I.number,sha:I.head?.sha};if(D?.pull_request)return{number:D.number,sha:(await v(d,E,D.number)).
sha};const u=/\/pr-(\d+)-\w+$/.exec(t?.head_ref??"");return u?{number:Number(u[1])}:e?.pull_requests?.[0]?{number:e.pull_requests[0].number,sha:e.head_sha}:T(d,E,E.event==="push"?E.env.GITHUB_SHA:e?.head_sha)}}),
33487:((Y,W,n)=>{n.d(W,{g:()=>H});var A=n(87206),b=n(28943),h=n(52524);const S=({env:r})=>(r.GITHUB_RUN_ATTEMPT??"1")==="1";function v(r){return r.event!=="pull_request_review"?[r.env.GITHUB_ACTOR,r.env.
GITHUB_TRIGGERING_ACTOR]:S(r)?[]:[r.env.GITHUB_TRIGGERING_ACTOR]}async function T(r,m){if(!S(m))return[];const{data:s}=await r.rest.actions.getReviewsForRun({...m.repository,run_id:Number(m.env.GITHUB_RUN_ID)}).
catch((0,b.Oz)("read this run's approvals","actions: read"));return s.filter(({state:c,user:g})=>c==="approved"&&g.type!=="Bot").map(({user:c})=>({login:c.login}))}async function a(r,m,s){try{const{data:c}=await r.
rest.repos.getCollaboratorPermissionLevel({...m.repository,username:s});return c.permission==="write"||c.permission==="admin"}catch(c){if((0,b.c2)(c)===404)return!1;throw(0,b.WE)(c,`read the permissio\
n of ${s}`,"contents: read")}}async function d(r,m,s){const c={...m.repository,pull_number:s.number},[g,p]=await Promise.all([(0,h.DQ)(r,m,s.number),r.paginate(r.rest.pulls.listReviews,{...c,per_page:100})]).
catch((0,b.Oz)(`read the reviews of pull request #${s.number}`,"pull-requests: read")),O=p.filter(({state:G})=>G!=="COMMENTED"&&G!=="PENDING"),$=new Map(O.map(G=>[G.user?.id,G])),L=[];for(const{user:G,
state:M,commit_id:k,submitted_at:Z}of $.values())!G||G.type==="Bot"||M!=="APPROVED"||k!==(s.sha??g.head.sha)||await a(r,m,G.login)&&L.push({login:G.login,at:Date.parse(Z??"")||0});return{author:g.user.
login,reviews:L}}async function E(r,m,s){const[c,g]=await Promise.all([T(r,m),s&&d(r,m,s)]),p=[g?.author,...v(m)].map(O=>O?.toLowerCase());return[...c,...g?.reviews??[]].filter(({login:O})=>!p.includes(
O.toLowerCase()))}const I="contents: read";async function D(r,m,s){const c=`read ${s} from the default branch`,g=p=>r.rest.repos.getContent({...m.repository,path:p});try{const{data:p}=await g(s);if("e\
ncoding"in p&&p.encoding==="base64")return Buffer.from(p.content,"base64");const O=`On the default branch, ${s} is not a file of at most 1 MB.`;throw new A.Nj(O,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(p){if((0,b.c2)(p)!==404)throw(0,b.WE)(p,c,I);await g("").catch((0,b.Oz)(c,I));return}}var t=n(63644);const e=100;function u(r,m,s){const c=new Map;async function g($,L,G){
const M=c.get($);try{const k=await G(M?.etag?{"if-none-match":M.etag}:{});return c.set($,k),k.found}catch(k){if(M&&(0,b.c2)(k)===304)return M.found;throw(0,b.WE)(k,$,L)}}const p=($,L)=>g(`look for the\
 label ${$} on pull request #${L}`,"pull-requests: read",async G=>{const M={...m.repository,issue_number:L,per_page:e,headers:G},{data:k,headers:Z}=await r.rest.issues.listLabelsOnIssue(M);return{etag:Z.
etag,found:k.some(({name:nt})=>nt.toLowerCase()===$.toLowerCase())}}),O=$=>g(`look for open issues with the label ${$}`,"issues: read",async L=>{const G={...m.repository,labels:$,state:"open",per_page:e,
headers:L},{data:M,headers:k}=await r.rest.issues.listForRepo(G);return{etag:k.etag,found:M.some(Z=>!Z.pull_request)||M.length===e}});return async $=>s!==void 0&&await p($,s.number)||O($)}var l=n(88343),
o=n(81670);async function N(r){const{ACTIONS_ID_TOKEN_REQUEST_URL:m,ACTIONS_ID_TOKEN_REQUEST_TOKEN:s}=r,c=(g,p,O)=>new A.Nj(`Could not learn the job's deployment environment: ${g}.`,p,{kind:O,verdict:"\
blocked"});if(!m||!s)throw c("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const g={audience:"chaos-action"},p=await(0,o.kA)(m,{params:g,headers:{authorization:`Beare\
r ${s}`},timeout:b.Q9}),{value:O}=(0,o.Wp)(l.Ikc({value:l.YjP()}),(0,o.EN)(p)),$=Buffer.from(O.split(".")[1]??"","base64url").toString();return(0,o.Wp)(l.Ikc({environment:l.YjP().optional()}),$).environment}catch(g){
throw c(`GitHub gave no OIDC token (${(0,A.bD)(g)})`,"Run it again when GitHub has recovered.","retryable")}}const U=5e3;function H(r,m){if(r.GITHUB_ACTIONS!=="true")return;const s=(0,t.c)(r);let c;async function g(p,O){
if(m)return(0,b.Ng)(s,m,O);throw new A.Nj(`Could not read ${p}: there is no GitHub token.`,b.IV,{verdict:"blocked"})}return{actor:r.GITHUB_TRIGGERING_ACTOR||r.GITHUB_ACTOR||"unknown",url:`${r.GITHUB_SERVER_URL||
"https://github.com"}/${r.GITHUB_REPOSITORY}/actions/runs/${r.GITHUB_RUN_ID}`,workspace:r.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:p,workflow_run:O,issue:$}=s.payload;
if(s.event==="pull_request_target")return(0,t.B)(s,p?.head?.repo);if(s.event==="workflow_run")return(0,t.B)(s,O?.head_repository);if(s.event!=="issue_comment"||$&&!$.pull_request)return!1;if(!$)return!0;
const L=await g("whether the pull request is from a fork");return(0,t.B)(s,(await(0,h.iF)(L,s,$.number)).repo)},readFromDefaultBranch:m?async p=>D(await(0,b.Ng)(s,m),s,p):void 0,environment:()=>N(r),async approvals(){
const p=await g("approvals");return E(p,s,await(0,h._f)(p,s))},async hasLabel(p){if(!c){const O=await g("labels",U);c=u(O,s,await(0,h._f)(O,s))}return c(p)}}}}),18490:((Y,W,n)=>{n.d(W,{UT:()=>b,X9:()=>v,
ry:()=>A,uK:()=>S});const A=T=>T.split(/\r?\n|,(?![^{]*\})/).map(a=>a.trim()).filter(Boolean);function b(T){return/^(true|false|)$/i.test(T.trim())?T.trim().toLowerCase()==="true":[...A(T),...T.split(
`
`).map(a=>a.trim())]}const h=256;function S(T){const[a=0,d=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(T)??[]).slice(1).map(Number);return a>=1&&a<=d&&d<=h?{index:a,count:d}:void 0}const v=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${h}.`}),735:((Y,W,n)=>{n.d(W,{Q:()=>b});function A(v){return v.length}function b(v,T){const a=T||{},d=(a.align||[]).concat(),E=a.stringLength||
A,I=[],D=[],t=[],e=[];let u=0,l=-1;for(;++l<v.length;){const r=[],m=[];let s=-1;for(v[l].length>u&&(u=v[l].length);++s<v[l].length;){const c=h(v[l][s]);if(a.alignDelimiters!==!1){const g=E(c);m[s]=g,(e[s]===
void 0||g>e[s])&&(e[s]=g)}r.push(c)}D[l]=r,t[l]=m}let o=-1;if(typeof d=="object"&&"length"in d)for(;++o<u;)I[o]=S(d[o]);else{const r=S(d);for(;++o<u;)I[o]=r}o=-1;const N=[],U=[];for(;++o<u;){const r=I[o];
let m="",s="";r===99?(m=":",s=":"):r===108?m=":":r===114&&(s=":");let c=a.alignDelimiters===!1?1:Math.max(1,e[o]-m.length-s.length);const g=m+"-".repeat(c)+s;a.alignDelimiters!==!1&&(c=m.length+c+s.length,
c>e[o]&&(e[o]=c),U[o]=c),N[o]=g}D.splice(1,0,N),t.splice(1,0,U),l=-1;const H=[];for(;++l<D.length;){const r=D[l],m=t[l],s=a.fillRows===!1?Math.max(1,D[l===1?0:l].length):u;o=-1;const c=[];for(;++o<s;){
const g=r[o]||"";let p="",O="";if(a.alignDelimiters!==!1){const $=e[o]-(m[o]||0),L=I[o];if(L===114)p=" ".repeat($);else if(L===99){const G=$/2;$%2?(p=" ".repeat(G+.5),O=" ".repeat(G-.5)):(p=" ".repeat(
G),O=p)}else O=" ".repeat($)}a.delimiterStart!==!1&&!o&&c.push("|"),a.padding!==!1&&!(a.alignDelimiters===!1&&g==="")&&(a.delimiterStart!==!1||o)&&c.push(" "),a.alignDelimiters!==!1&&c.push(p),c.push(
g),a.alignDelimiters!==!1&&c.push(O),a.padding!==!1&&c.push(" "),(a.delimiterEnd!==!1||o!==s-1)&&c.push("|")}H.push(a.delimiterEnd===!1?c.join("").replace(/ +$/,""):c.join(""))}return H.join(`
`)}function h(v){return v==null?"":String(v)}function S(v){const T=typeof v=="string"?v.codePointAt(0):0;return T===67||T===99?99:T===76||T===108?108:T===82||T===114?114:0}}),72577:((Y,W,n)=>{n.d(W,{C:()=>D});
function A(t,e){const u=e>2?~~(4294967296/e)*e:4294967296;let l=t.next()+2147483648;for(;l>=u;)l=t.next()+2147483648;return l%e}function b(t,e){if(e<0){const u=-e;t.sign=-1,t.data[0]=~~(u/4294967296),
t.data[1]=u>>>0}else t.sign=1,t.data[0]=~~(e/4294967296),t.data[1]=e>>>0;return t}function h(t,e,u){const l=e.data[1],o=e.data[0],N=e.sign,U=u.data[1],H=u.data[0],r=u.sign;if(t.sign=1,N===1&&r===-1){const $=l+
U,L=o+H+($>4294967295?1:0);return t.data[0]=L>>>0,t.data[1]=$>>>0,t}let m=l,s=o,c=U,g=H;N===-1&&(m=U,s=H,c=l,g=o);let p=0,O=m-c;return O<0&&(p=1,O=O>>>0),t.data[0]=s-g-p,t.data[1]=O,t}function S(t,e,u){
const l=u[0]+1;for(e[0]=A(t,l),e[1]=A(t,4294967296);e[0]>=u[0]&&(e[0]!==u[0]||e[1]>=u[1]);)e[0]=A(t,l),e[1]=A(t,4294967296);return e}const v=Number.MAX_SAFE_INTEGER,T={sign:1,data:[0,0]},a={sign:1,data:[
0,0]},d={sign:1,data:[0,0]},E=[0,0];function I(t,e,u,l){const o=l<=v?b(d,l):h(d,b(T,u),b(a,e));return o.data[1]===4294967295?(o.data[0]+=1,o.data[1]=0):o.data[1]+=1,S(t,E,o.data),E[0]*4294967296+E[1]+
e}function D(t,e,u){const l=u-e;return l<=4294967295?A(t,l+1)+e:I(t,e,u,l)}}),19821:((Y,W,n)=>{n.d(W,{b:()=>S});const A=[3639956645,3750757012,1261568508,386426335];var b=class it{constructor(T,a,d,E){
this.s01=T,this.s00=a,this.s11=d,this.s10=E}clone(){return new it(this.s01,this.s00,this.s11,this.s10)}next(){const T=this.s00+this.s10|0,a=this.s10^this.s00,d=this.s11^this.s01,E=this.s00,I=this.s01;
return this.s00=E<<24^I>>>8^a^a<<16,this.s01=I<<24^E>>>8^d^(d<<16|a>>>16),this.s10=d<<5^a>>>27,this.s11=a<<5^d>>>27,T}jump(){let T=0,a=0,d=0,E=0,I=this.s01,D=this.s00,t=this.s11,e=this.s10;for(let u=0;u!==
4;++u){const l=A[u];for(let o=1;o;o<<=1){l&o&&(T^=I,a^=D,d^=t,E^=e);const N=e^D,U=t^I,H=D,r=I;D=H<<24^r>>>8^N^N<<16,I=r<<24^H>>>8^U^(U<<16|N>>>16),e=U<<5^N>>>27,t=N<<5^U>>>27}}this.s01=T,this.s00=a,this.
s11=d,this.s10=E}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function h(v){if(v.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new b(
v[0],v[1],v[2],v[3])}function S(v){return new b(-1,~v,v|0,0)}})};
