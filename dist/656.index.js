export const id=656,ids=[656],modules={51204:((Z,x,t)=>{t.r(x),t.d(x,{main:()=>dt});var P=t(73024),$=t(76760),u=t(57264),A=t(17964),T=t(98036),I=t(72731),a=t(77598),m=t(28943),B=t(63644),R=t(52524);const U=65536,
f=`

\u2026 cut short: the job summary has the rest.`,h="pull-requests: write",v="The result was not posted as a comment",p=r=>`<!-- chaos-action ${(0,a.createHash)("sha256").update(r).digest("hex").slice(
0,16)} -->
`,o=(r,i)=>r.length<=i?r:r.slice(0,i-f.length).replace(/[\uD800-\uDBFF]$/,"")+f;function H({key:r,body:i},{sha:w}){const y=w?`

<sub>Commit ${w}</sub>`:"";return o(p(r)+i.trimEnd(),U-y.length)+y}async function j(r){try{return(await r.rest.users.getAuthenticated()).data.login}catch(i){if((0,m.c2)(i)!==403)throw i;return r.graphql(
"{ viewer { login } }").then(({viewer:w})=>w.login.replace(/(\[bot\])?$/,"[bot]")).catch(()=>"github-actions[bot]")}}async function z(r,i,w,y,O=!0){const D=H(y,w),G={...i.repository,issue_number:w.number},
k=(await r.paginate(r.rest.issues.listComments,{...G,per_page:100})).filter(M=>M.body?.startsWith(p(y.key).trim())),Y=k.length>0&&await j(r),W=k.find(({user:M})=>M?.login===Y);if(!W&&y.onlyUpdate)return;
const{state:X,head:S}=await(0,R.DQ)(r,i,w.number);if(w.sha&&X==="open"&&S.sha!==w.sha)return S.sha;try{W?await r.rest.issues.updateComment({...i.repository,comment_id:W.id,body:D}):await r.rest.issues.
createComment({...G,body:D,request:{retries:0}});return}catch(M){const Q=W?(0,m.c2)(M)===404:((0,m.c2)(M)??500)>=500;if(!O||!Q)throw M;return z(r,i,w,y,!1)}}function n(r,i){const{message:w,hint:y,kind:O}=(0,m.
WE)(r,"post the result as a comment",h);if((0,m.c2)(r)!==403||O==="retryable")return`${w} ${y}`;const{pull_request:D}=i.payload;return D&&i.event!=="pull_request_target"&&(0,B.B)(i,D.head?.repo)?`${v}\
: a pull request from a fork gets a read-only token. Read the job summary, or post summary.md from a \`workflow_run\` workflow.`:i.env.GITHUB_ACTOR==="dependabot[bot]"?`${v}: Dependabot's token is rea\
d-only. ${y}`:`${w} ${y}`}async function c(r,i,w){const y=D=>w.onlyUpdate?void 0:`${v}: ${D}`;if(!i)return y(`there is no GitHub token. ${m.IV}`);const O=(0,B.c)(r);try{const D=await(0,m.Ng)(O,i),G=await(0,R.
_f)(D,O);if(!G)return y("this run has no pull request. Read the job summary, and set `comment: never`.");const L=await z(D,O,G,w);return L&&y(`the pull request has moved on to commit ${L.slice(0,7)}, \
whose run will comment.`)}catch(D){return n(D,O)}}var e=t(33487),s=t(87206),d=t(12960),l=t(87335),E=t(18991),g=t(65655),b=t(25594),C=t(72173),F=t(85460),K=t(48584),V=t(18490);const N=r=>(0,u.V4)(r)||void 0;
function rt(){const r=(0,u.V4)("url").match(/\S+/g)??[],i=N("start"),w=N("compose");if(!(r.length===0&&!i&&!w))return{url:r,start:i?[i]:[],compose:w,isPlaced:N("environment")!==void 0}}function ot(r){
const i=[];function w(J,q,nt){const st=nt.find(ft=>ft===q?.toLowerCase());return q!==void 0&&!st&&i.push({message:`The input ${J} cannot be "${q}".`,hint:`Give ${new Intl.ListFormat("en-GB",{type:"dis\
junction"}).format(nt)}.`,kind:"user_fixable"}),st}const y=(J,q)=>w(J,N(J),q),O=rt(),D=(0,V.ry)((0,u.V4)("experiments")),G=O&&D.join()===F.X?[]:D,L=(0,V.ry)((0,u.V4)("tags")),k=(0,u.q3)("only").filter(
Boolean),Y=(0,V.ry)((0,u.V4)("merge")),W=Y.length>0?Y:void 0,X=(0,V.uK)((0,u.V4)("shard"));if(N("shard")!==void 0&&(!X||W)){const J=`The input shard cannot be "${N("shard")}"${W?" beside merge":""}.`;
i.push({message:J,hint:W?"Merge in a job of its own.":V.X9,kind:"user_fixable"})}const S=y("install-tools",["true","false"]),M=(0,V.ry)((0,u.V4)("allow").replace(/\s+/g,",")).flatMap(J=>w("allow",J,["\
failed","inconclusive"])??[]),Q=y("comment",["always","on-failure","never"])??"always",tt=[G,L];return k.length>0&&tt.push(k),O&&tt.push(O.url,O.start[0],O.compose),{request:{mode:y("mode",["plan","ru\
n"])??"plan",experiments:G,scan:O,tags:L,only:k,shard:X,merge:W,environment:N("environment"),safetyConfig:N("safety-config"),confirm:(0,V.UT)((0,u.V4)("confirm")),changeTicket:N("change-ticket"),monitoringUrl:N(
"monitoring-url"),compareTo:N("compare-to"),reportDir:N("report-dir")??"reports",mistakes:i},modeUnset:N("mode")===void 0&&!W,allow:M,comment:N("shard")===void 0?Q:"never",commentKey:N("comment-key")??
JSON.stringify([r.GITHUB_WORKFLOW,r.GITHUB_JOB,...tt]),installTools:S?S==="true":(0,K.eU)(r),token:N("github-token")}}var it=t(81260),at=t(42090);function et(...r){const i=["env","DEBIAN_FRONTEND=noni\
nteractive","apt-get","-qq","-o","DPkg::Lock::Timeout=60",...r],[w="",...y]=process.getuid?.()===0?i:["sudo","-n",...i];return(0,it.H)(w,y,{silent:!0,ignoreReturnCode:!0}).then(({exitCode:O,stderr:D})=>O===
0?void 0:(0,at.w$)(D)||`exit status ${O}`,s.bD)}async function lt(r){(0,u.pq)(`  installing ${r.join(" ")}`);const i=()=>et("install","-y","--no-install-recommends",...r);if(await i()===void 0)return;
await et("update");const w=await i();if(w===void 0)return;const y="Install it in an earlier step, and set `install-tools: false`.";throw new s.Nj(`Could not install ${r.join(" and ")}: ${w}`,y,{kind:"\
retryable"})}const _=r=>u.$e((0,g.pj)(r));function ut({errors:r,experiments:i},w){for(const{message:y,hint:O,file:D,line:G,column:L}of r)u.z3((0,g.pj)(`${y}
${O}`),{file:D,startLine:G,startColumn:L});for(const y of i.filter(b.qE)){const{name:O,reason:D,file:G,line:L}=y;u.$e((0,g.pj)(`${(0,b.wt)(y)}
${D}`),{title:(0,g.pj)(`${O}: known failure`),file:G,startLine:L})}for(const{name:y,verdict:O,reason:D,error:G,violations:L,file:k,line:Y}of i.filter(b.N6)){const W=[G??[],L].flat().map(({hint:S})=>S);
(w.includes(O)?u.$e:u.z3)((0,g.pj)([D,...W].join(`
`)),{title:(0,g.pj)(`${y}: ${O}`),...k&&{file:k,startLine:Y}})}}function ct(r,i){try{i&&(0,P.appendFileSync)(i,(0,l.B)(r))}catch(w){_(`The job summary could not be written: ${(0,s.bD)(w)}`)}}async function dt(){
const{env:r}=process,{request:i,modeUnset:w,allow:y,comment:O,commentKey:D,installTools:G,token:L}=ot(r);w&&_("No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject t\
he faults."),u.LZ("owner",(0,A.a1)());const k=(0,e.g)(r,L),Y=(0,E.O)(!1,Date.now),W=M=>{const Q=Y(M);M.type==="warning"?_(M.message):Q!==void 0&&u.pq(Q)},X=G?lt:void 0,S=await(0,I.o)(i,{cwd:process.cwd(),
env:r,signal:(0,C.y)(),emit:W,workflow:k,install:X});if(u.pq((0,g.gM)(S,{color:!1})),ut(S,y),u.uH("verdict",S.verdict),u.uH("score",S.score??""),u.uH("report-dir",(0,$.resolve)(i.reportDir)),u.uH("res\
ult-file",(0,$.resolve)(i.reportDir,T.FX)),ct(S,r.GITHUB_STEP_SUMMARY),O!=="never"){const M=O==="on-failure"&&d.ai[S.verdict]===0,Q=await c(r,L,{key:D,body:(0,l.w)(S,{runUrl:k?.url}),onlyUpdate:M});Q&&
_(Q)}return(0,d.I$)(S,y)}}),28943:((Z,x,t)=>{t.d(x,{IV:()=>T,Ng:()=>B,Oz:()=>U,Q9:()=>A,WE:()=>R,c2:()=>I});var P=t(58500),$=t.n(P),u=t(87206);const A=1e4,T="Set the `github-token` input to `${{ githu\
b.token }}`.",I=f=>f.response?f.status:void 0;function a(f,h={}){if(!(f!==403&&f!==429))return h["retry-after"]?Number(h["retry-after"])*1e3:h["x-ratelimit-remaining"]==="0"?Number(h["x-ratelimit-rese\
t"])*1e3-Date.now():f===429?6e4:void 0}async function m(f,h,v){const p=AbortSignal.timeout(A);try{const o=await f(h,{...v,signal:p}),H=await o.arrayBuffer();return new Response(H.byteLength>0?H:null,{
status:o.status,headers:[...o.headers]})}catch(o){throw p.aborted?new DOMException(`no answer in ${A/1e3}s`,"AbortError"):o}}async function B({env:f},h,v=6e4){const[{getOctokit:p},{defaults:o},{retry:H}]=await Promise.
all([Promise.all([t.e(752),t.e(282),t.e(351)]).then(t.bind(t,61351)),Promise.all([t.e(752),t.e(282)]).then(t.bind(t,48282)),t.e(735).then(t.bind(t,49735))]),j=f.GITHUB_API_URL||"https://api.github.com",
z=j===o.baseUrl?o.request?.fetch:fetch;async function n(e,s){const d=await m(z,e,s),l=a(d.status,Object.fromEntries(d.headers));return l!==void 0&&l<=v?(await(0,P.setTimeout)(Math.max(l,0)),m(z,e,s)):
d}return p(h,{baseUrl:j,request:{fetch:n},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},H)}function R(f,h,v){if(f instanceof u.Nj)return f;const p=I(f),o=(j,z,n)=>new u.
Nj(`Could not ${h}: ${j}.`,z,{kind:n,verdict:"blocked"});if(p===void 0){const j=(0,u.bD)(f).replace(/".*"|\S+@\S+/gs,"***");return o(`GitHub did not answer (${j})`,"Check that the runner can reach the\
 GitHub API, then run it again.","retryable")}if(a(p,f.response?.headers)!==void 0)return o("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const H=`GitHub answe\
red ${p}`;return p===401?o(H,`The token is wrong or has expired. ${T}`,"user_fixable"):p===403||p===404?o(H,`Add \`${v}\` to the job's \`permissions\`.`,"user_fixable"):p>=500?o(H,"Run it again when G\
itHub has recovered.","retryable"):o(H,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const U=(f,h)=>v=>{throw R(v,f,h)}}),63644:((Z,x,t)=>{t.d(x,{B:()=>I,c:()=>T});
var P=t(73024),$=t.n(P),u=t(58904);function A(a){try{return{...JSON.parse((0,P.readFileSync)(a??"","utf8"))}}catch{return{}}}const T=(0,u.Bj)(a=>{const[m="",B=""]=(a.GITHUB_REPOSITORY??"").split("/");
return{env:a,repository:{owner:m,repo:B},event:a.GITHUB_EVENT_NAME??"",payload:A(a.GITHUB_EVENT_PATH)}}),I=({env:a},m)=>m?.full_name?.toLowerCase()!==(a.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((Z,x,t)=>{
t.d(x,{DQ:()=>u,_f:()=>a,iF:()=>T});var P=t(58904),$=t(28943);const u=async(m,B,R)=>(await m.rest.pulls.get({...B.repository,pull_number:R})).data,A=(0,P.To)(),T=(m,B,R)=>A(B,()=>u(m,B,R)).then(({head:U})=>U,
(0,$.Oz)(`read pull request #${R}`,"pull-requests: read"));async function I(m,B,R){if(!R)return;const{data:U}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...B.repository,commit_sha:R,per_page:100}).
catch((0,$.Oz)("find this commit's pull request","pull-requests: read")),f=U.filter(v=>v.state==="open"),h=f.find(({head:v})=>v.sha===R)??f[0]??U.find(({merged_at:v})=>v);return h&&{number:h.number,sha:R}}
async function a(m,B){const{pull_request:R,issue:U,merge_group:f,workflow_run:h}=B.payload;if(R)return{number:R.number,sha:R.head?.sha};if(U?.pull_request)return{number:U.number,sha:(await T(m,B,U.number)).
sha};const v=/\/pr-(\d+)-\w+$/.exec(f?.head_ref??"");return v?{number:Number(v[1])}:h?.pull_requests?.[0]?{number:h.pull_requests[0].number,sha:h.head_sha}:I(m,B,B.event==="push"?B.env.GITHUB_SHA:h?.head_sha)}}),
33487:((Z,x,t)=>{t.d(x,{g:()=>z});var P=t(87206),$=t(28943),u=t(52524);const A=({env:n})=>(n.GITHUB_RUN_ATTEMPT??"1")==="1";function T(n){return n.event!=="pull_request_review"?[n.env.GITHUB_ACTOR,n.env.
GITHUB_TRIGGERING_ACTOR]:A(n)?[]:[n.env.GITHUB_TRIGGERING_ACTOR]}async function I(n,c){if(!A(c))return[];const{data:e}=await n.rest.actions.getReviewsForRun({...c.repository,run_id:Number(c.env.GITHUB_RUN_ID)}).
catch((0,$.Oz)("read this run's approvals","actions: read"));return e.filter(({state:s,user:d})=>s==="approved"&&d.type!=="Bot").map(({user:s})=>({login:s.login}))}async function a(n,c,e){try{const{data:s}=await n.
rest.repos.getCollaboratorPermissionLevel({...c.repository,username:e});return s.permission==="write"||s.permission==="admin"}catch(s){if((0,$.c2)(s)===404)return!1;throw(0,$.WE)(s,`read the permissio\
n of ${e}`,"contents: read")}}async function m(n,c,e){const s={...c.repository,pull_number:e.number},[d,l]=await Promise.all([(0,u.DQ)(n,c,e.number),n.paginate(n.rest.pulls.listReviews,{...s,per_page:100})]).
catch((0,$.Oz)(`read the reviews of pull request #${e.number}`,"pull-requests: read")),E=l.filter(({state:C})=>C!=="COMMENTED"&&C!=="PENDING"),g=new Map(E.map(C=>[C.user?.id,C])),b=[];for(const{user:C,
state:F,commit_id:K,submitted_at:V}of g.values())!C||C.type==="Bot"||F!=="APPROVED"||K!==(e.sha??d.head.sha)||await a(n,c,C.login)&&b.push({login:C.login,at:Date.parse(V??"")||0});return{author:d.user.
login,reviews:b}}async function B(n,c,e){const[s,d]=await Promise.all([I(n,c),e&&m(n,c,e)]),l=[d?.author,...T(c)].map(E=>E?.toLowerCase());return[...s,...d?.reviews??[]].filter(({login:E})=>!l.includes(
E.toLowerCase()))}const R="contents: read";async function U(n,c,e){const s=`read ${e} from the default branch`,d=l=>n.rest.repos.getContent({...c.repository,path:l});try{const{data:l}=await d(e);if("e\
ncoding"in l&&l.encoding==="base64")return Buffer.from(l.content,"base64");const E=`On the default branch, ${e} is not a file of at most 1 MB.`;throw new P.Nj(E,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(l){if((0,$.c2)(l)!==404)throw(0,$.WE)(l,s,R);await d("").catch((0,$.Oz)(s,R));return}}var f=t(63644);const h=100;function v(n,c,e){const s=new Map;async function d(g,b,C){
const F=s.get(g);try{const K=await C(F?.etag?{"if-none-match":F.etag}:{});return s.set(g,K),K.found}catch(K){if(F&&(0,$.c2)(K)===304)return F.found;throw(0,$.WE)(K,g,b)}}const l=(g,b)=>d(`look for the\
 label ${g} on pull request #${b}`,"pull-requests: read",async C=>{const F={...c.repository,issue_number:b,per_page:h,headers:C},{data:K,headers:V}=await n.rest.issues.listLabelsOnIssue(F);return{etag:V.
etag,found:K.some(({name:N})=>N.toLowerCase()===g.toLowerCase())}}),E=g=>d(`look for open issues with the label ${g}`,"issues: read",async b=>{const C={...c.repository,labels:g,state:"open",per_page:h,
headers:b},{data:F,headers:K}=await n.rest.issues.listForRepo(C);return{etag:K.etag,found:F.some(V=>!V.pull_request)||F.length===h}});return async g=>e!==void 0&&await l(g,e.number)||E(g)}var p=t(88343),
o=t(81670);async function H(n){const{ACTIONS_ID_TOKEN_REQUEST_URL:c,ACTIONS_ID_TOKEN_REQUEST_TOKEN:e}=n,s=(d,l,E)=>new P.Nj(`Could not learn the job's deployment environment: ${d}.`,l,{kind:E,verdict:"\
blocked"});if(!c||!e)throw s("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");try{const d={audience:"chaos-action"},l=await(0,o.kA)(c,{params:d,headers:{authorization:`Beare\
r ${e}`},timeout:$.Q9}),{value:E}=(0,o.Wp)(p.Ikc({value:p.YjP()}),(0,o.EN)(l)),g=Buffer.from(E.split(".")[1]??"","base64url").toString();return(0,o.Wp)(p.Ikc({environment:p.YjP().optional()}),g).environment}catch(d){
throw s(`GitHub gave no OIDC token (${(0,P.bD)(d)})`,"Run it again when GitHub has recovered.","retryable")}}const j=5e3;function z(n,c){if(n.GITHUB_ACTIONS!=="true")return;const e=(0,f.c)(n);let s;async function d(l,E){
if(c)return(0,$.Ng)(e,c,E);throw new P.Nj(`Could not read ${l}: there is no GitHub token.`,$.IV,{verdict:"blocked"})}return{actor:n.GITHUB_TRIGGERING_ACTOR||n.GITHUB_ACTOR||"unknown",url:`${n.GITHUB_SERVER_URL||
"https://github.com"}/${n.GITHUB_REPOSITORY}/actions/runs/${n.GITHUB_RUN_ID}`,workspace:n.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:l,workflow_run:E,issue:g}=e.payload;
if(e.event==="pull_request_target")return(0,f.B)(e,l?.head?.repo);if(e.event==="workflow_run")return(0,f.B)(e,E?.head_repository);if(e.event!=="issue_comment"||g&&!g.pull_request)return!1;if(!g)return!0;
const b=await d("whether the pull request is from a fork");return(0,f.B)(e,(await(0,u.iF)(b,e,g.number)).repo)},readFromDefaultBranch:c?async l=>U(await(0,$.Ng)(e,c),e,l):void 0,environment:()=>H(n),async approvals(){
const l=await d("approvals");return B(l,e,await(0,u._f)(l,e))},async hasLabel(l){if(!s){const E=await d("labels",j);s=v(E,e,await(0,u._f)(E,e))}return s(l)}}}}),18490:((Z,x,t)=>{t.d(x,{UT:()=>$,X9:()=>T,
ry:()=>P,uK:()=>A});const P=I=>I.split(/\r?\n|,(?![^{]*\})/).map(a=>a.trim()).filter(Boolean);function $(I){return/^(true|false|)$/i.test(I.trim())?I.trim().toLowerCase()==="true":[...P(I),...I.split(
`
`).map(a=>a.trim())]}const u=256;function A(I){const[a=0,m=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(I)??[]).slice(1).map(Number);return a>=1&&a<=m&&m<=u?{index:a,count:m}:void 0}const T=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${u}.`}),735:((Z,x,t)=>{t.d(x,{Q:()=>$});function P(T){return T.length}function $(T,I){const a=I||{},m=(a.align||[]).concat(),B=a.stringLength||
P,R=[],U=[],f=[],h=[];let v=0,p=-1;for(;++p<T.length;){const n=[],c=[];let e=-1;for(T[p].length>v&&(v=T[p].length);++e<T[p].length;){const s=u(T[p][e]);if(a.alignDelimiters!==!1){const d=B(s);c[e]=d,(h[e]===
void 0||d>h[e])&&(h[e]=d)}n.push(s)}U[p]=n,f[p]=c}let o=-1;if(typeof m=="object"&&"length"in m)for(;++o<v;)R[o]=A(m[o]);else{const n=A(m);for(;++o<v;)R[o]=n}o=-1;const H=[],j=[];for(;++o<v;){const n=R[o];
let c="",e="";n===99?(c=":",e=":"):n===108?c=":":n===114&&(e=":");let s=a.alignDelimiters===!1?1:Math.max(1,h[o]-c.length-e.length);const d=c+"-".repeat(s)+e;a.alignDelimiters!==!1&&(s=c.length+s+e.length,
s>h[o]&&(h[o]=s),j[o]=s),H[o]=d}U.splice(1,0,H),f.splice(1,0,j),p=-1;const z=[];for(;++p<U.length;){const n=U[p],c=f[p],e=a.fillRows===!1?Math.max(1,U[p===1?0:p].length):v;o=-1;const s=[];for(;++o<e;){
const d=n[o]||"";let l="",E="";if(a.alignDelimiters!==!1){const g=h[o]-(c[o]||0),b=R[o];if(b===114)l=" ".repeat(g);else if(b===99){const C=g/2;g%2?(l=" ".repeat(C+.5),E=" ".repeat(C-.5)):(l=" ".repeat(
C),E=l)}else E=" ".repeat(g)}a.delimiterStart!==!1&&!o&&s.push("|"),a.padding!==!1&&!(a.alignDelimiters===!1&&d==="")&&(a.delimiterStart!==!1||o)&&s.push(" "),a.alignDelimiters!==!1&&s.push(l),s.push(
d),a.alignDelimiters!==!1&&s.push(E),a.padding!==!1&&s.push(" "),(a.delimiterEnd!==!1||o!==e-1)&&s.push("|")}z.push(a.delimiterEnd===!1?s.join("").replace(/ +$/,""):s.join(""))}return z.join(`
`)}function u(T){return T==null?"":String(T)}function A(T){const I=typeof T=="string"?T.codePointAt(0):0;return I===67||I===99?99:I===76||I===108?108:I===82||I===114?114:0}})};
