export const id=182,ids=[182],modules={51204:((k,x,t)=>{t.r(x),t.d(x,{main:()=>nt});var b=t(73024),I=t(76760),g=t(57264),U=t(94191),p=t(95751),h=t(90692),l=t(77598),y=t(28943),R=t(63644),O=t(52524);const G=65536,
e=`

\u2026 cut short: the job summary has the rest.`,s="pull-requests: write",d="The result was not posted as a comment",a=m=>`<!-- chaos-action ${(0,l.createHash)("sha256").update(m).digest("hex").slice(
0,16)} -->
`,r=m=>m.length<=G?m:m.slice(0,G-e.length).replace(/[\uD800-\uDBFF]$/,"")+e;async function N(m){try{return(await m.rest.users.getAuthenticated()).data.login}catch(T){if((0,y.c2)(T)!==403)throw T;return m.
graphql("{ viewer { login } }").then(({viewer:v})=>v.login.replace(/(\[bot\])?$/,"[bot]")).catch(()=>"github-actions[bot]")}}async function o(m,T,v,A,B=!0){const D=a(A.key),S=r(D+A.body),F={...T.repository,
issue_number:v},W=(await m.paginate(m.rest.issues.listComments,{...F,per_page:100})).filter(H=>H.body?.startsWith(D.trim())),V=W.length>0&&await N(m),j=W.find(({user:H})=>H?.login===V);j&&await m.rest.
issues.updateComment({...T.repository,comment_id:j.id,body:S}),!(j||A.onlyUpdate)&&await m.rest.issues.createComment({...F,body:S,request:{retries:0}}).catch(H=>{if(!B||((0,y.c2)(H)??500)<500)throw H;
return o(m,T,v,A,!1)})}function f(m,T){const{message:v,hint:A,kind:B}=(0,y.WE)(m,"post the result as a comment",s);return(0,y.c2)(m)!==403||B==="retryable"?`${v} ${A}`:T.payload.pull_request&&T.event!==
"pull_request_target"&&(0,R.t)(T)?`${d}: a pull request from a fork gets a read-only token. Read the job summary, or post summary.md from a \`workflow_run\` workflow.`:T.env.GITHUB_ACTOR==="dependabot\
[bot]"?`${d}: Dependabot's token is read-only. ${A}`:`${v} ${A}`}async function i(m,T,v){const A=D=>v.onlyUpdate?void 0:`${d}: ${D}`;if(!T)return A(`there is no GitHub token. ${y.IV}`);const B=(0,R.c)(
m);try{const D=await(0,y.Ng)(B,T),S=await(0,O._)(D,B);if(!S)return A("this run has no pull request. Read the job summary, and set `comment: never`.");await o(D,B,S.number,v);return}catch(D){return f(D,
B)}}var u=t(33487),c=t(87206),n=t(12960),w=t(80281),E=t(18991),C=t(65655),$=t(25594),L=t(26203),P=t(70264);function K(m){const T=[],v=M=>(0,g.V4)(M)||void 0;function A(M,W,V){const j=V.find(H=>H===W?.
toLowerCase());return W!==void 0&&!j&&T.push({message:`The input ${M} cannot be "${W}".`,hint:`Give ${new Intl.ListFormat("en-GB",{type:"disjunction"}).format(V)}.`,kind:"user_fixable"}),j}const B=(M,W)=>A(
M,v(M),W),D=(0,P.r)((0,g.V4)("experiments")),S=(0,P.r)((0,g.V4)("tags")),F=B("install-tools",["true","false"]);return{request:{mode:B("mode",["plan","run"])??"plan",experiments:D,tags:S,environment:v(
"environment"),safetyConfig:v("safety-config"),confirm:(0,P.U)((0,g.V4)("confirm")),changeTicket:v("change-ticket"),monitoringUrl:v("monitoring-url"),compareTo:v("compare-to"),reportDir:v("report-dir")??
"reports",mistakes:T},modeUnset:v("mode")===void 0,allow:(0,P.r)((0,g.V4)("allow").replace(/\s+/g,",")).flatMap(M=>A("allow",M,["failed","inconclusive"])??[]),comment:B("comment",["always","on-failure",
"never"])??"always",commentKey:v("comment-key")??JSON.stringify([m.GITHUB_WORKFLOW,m.GITHUB_JOB,D,S]),installTools:F?F==="true":(0,L.eU)(m),token:v("github-token")}}var X=t(81260),q=t(80144);function Y(...m){
const T=["env","DEBIAN_FRONTEND=noninteractive","apt-get","-qq","-o","DPkg::Lock::Timeout=60",...m],[v="",...A]=process.getuid?.()===0?T:["sudo","-n",...T];return(0,X.H)(v,A,{silent:!0,ignoreReturnCode:!0}).
then(({exitCode:B,stderr:D})=>B===0?void 0:(0,q.w$)(D)||`exit status ${B}`,c.bD)}async function _(m){(0,g.pq)(`  installing ${m.join(" ")}`);const T=()=>Y("install","-y","--no-install-recommends",...m);
if(await T()===void 0)return;await Y("update");const v=await T();if(v===void 0)return;const A="Install it in an earlier step, and set `install-tools: false`.";throw new c.Nj(`Could not install ${m.join(
" and ")}: ${v}`,A,{kind:"retryable"})}const Q=m=>g.$e((0,C.pj)(m));function tt({errors:m,experiments:T},v){for(const{message:A,hint:B,file:D,line:S,column:F}of m)g.z3((0,C.pj)(`${A}
${B}`),{file:D,startLine:S,startColumn:F});for(const{name:A,verdict:B,reason:D,error:S,violations:F,file:M,line:W}of T.filter($.N6)){const V=[S??[],F].flat().map(({hint:H})=>H);(v.includes(B)?g.$e:g.z3)(
(0,C.pj)([D,...V].join(`
`)),{title:(0,C.pj)(`${A}: ${B}`),file:M,startLine:W})}}function et(m,T){try{T&&(0,b.appendFileSync)(T,(0,w.B)(m))}catch(v){Q(`The job summary could not be written: ${(0,c.bD)(v)}`)}}async function nt(){
const{env:m}=process,{request:T,modeUnset:v,allow:A,comment:B,commentKey:D,installTools:S,token:F}=K(m);v&&Q("No `mode` is set, so this step only plans and nothing is run. Set `mode: run` to inject th\
e faults.");const M=(0,u.g)(m,F),W=(0,E.O)(!1,Date.now),V=z=>{const J=W(z);z.type==="warning"?Q(z.message):J!==void 0&&g.pq(J)},j=S?_:void 0,H=await(0,h.o)(T,{cwd:process.cwd(),env:m,signal:(0,p.y)(),
emit:V,workflow:M,install:j});if(g.pq((0,C.gM)(H,{color:!1})),tt(H,A),g.uH("verdict",H.verdict),g.uH("score",H.score??""),g.uH("report-dir",(0,I.resolve)(T.reportDir)),g.uH("result-file",(0,I.resolve)(
(0,I.join)(T.reportDir,U.FX))),et(H,m.GITHUB_STEP_SUMMARY),B!=="never"){const z=B==="on-failure"&&n.ai[H.verdict]===0,J=await i(m,F,{key:D,body:(0,w.w)(H,{runUrl:M?.url}),onlyUpdate:z});J&&Q(J)}return(0,n.
I$)(H,A)}}),28943:((k,x,t)=>{t.d(x,{IV:()=>p,Ng:()=>R,Oz:()=>G,Q9:()=>U,WE:()=>O,c2:()=>h});var b=t(58500),I=t.n(b),g=t(87206);const U=1e4,p="Set the `github-token` input to `${{ github.token }}`.",h=e=>e.
response?e.status:void 0;function l(e,s={}){if(!(e!==403&&e!==429))return s["retry-after"]?Number(s["retry-after"])*1e3:s["x-ratelimit-remaining"]==="0"?Number(s["x-ratelimit-reset"])*1e3-Date.now():e===
429?6e4:void 0}async function y(e,s,d){const a=AbortSignal.timeout(U);try{const r=await e(s,{...d,signal:a}),N=await r.arrayBuffer();return new Response(N.byteLength>0?N:null,{status:r.status,headers:[
...r.headers]})}catch(r){throw a.aborted?new DOMException(`no answer in ${U/1e3}s`,"AbortError"):r}}async function R({env:e},s,d=6e4){const[{getOctokit:a},{defaults:r},{retry:N}]=await Promise.all([Promise.
all([t.e(752),t.e(282),t.e(351)]).then(t.bind(t,61351)),Promise.all([t.e(752),t.e(282)]).then(t.bind(t,48282)),t.e(735).then(t.bind(t,49735))]),o=e.GITHUB_API_URL||"https://api.github.com",f=o===r.baseUrl?
r.request?.fetch:fetch;async function i(c,n){const w=await y(f,c,n),E=l(w.status,Object.fromEntries(w.headers));return E===void 0||!(E<=d)?w:(await(0,b.setTimeout)(Math.max(E,0)),y(f,c,n))}return a(s,
{baseUrl:o,request:{fetch:i},retry:{retries:2,retryAfterBaseValue:300,doNotRetry:[400,401,403,404,410,422,429,451]}},N)}function O(e,s,d){if(e instanceof g.Nj)return e;const a=h(e),r=(o,f,i)=>new g.Nj(
`Could not ${s}: ${o}.`,f,{kind:i,verdict:"blocked"});if(a===void 0){const o=(0,g.bD)(e).replace(/".*"|\S+@\S+/gs,"***");return r(`GitHub did not answer (${o})`,"Check that the runner can reach the Gi\
tHub API, then run it again.","retryable")}if(l(a,e.response?.headers)!==void 0)return r("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const N=`GitHub answered\
 ${a}`;return a===401?r(N,`The token is wrong or has expired. ${p}`,"user_fixable"):a===403||a===404?r(N,`Add \`${d}\` to the job's \`permissions\`.`,"user_fixable"):a>=500?r(N,"Run it again when GitH\
ub has recovered.","retryable"):r(N,"This looks like a bug in chaos-action: please report it with this message.","fatal")}const G=(e,s)=>d=>{throw O(d,e,s)}}),63644:((k,x,t)=>{t.d(x,{c:()=>U,t:()=>p});
var b=t(73024),I=t.n(b);function g(h){try{return{...JSON.parse((0,b.readFileSync)(h??"","utf8"))}}catch{return{}}}function U(h){const[l="",y=""]=(h.GITHUB_REPOSITORY??"").split("/");return{env:h,repository:{
owner:l,repo:y},event:h.GITHUB_EVENT_NAME??"",payload:g(h.GITHUB_EVENT_PATH)}}const p=({payload:h,env:l})=>h.pull_request?.head?.repo?.full_name?.toLowerCase()!==(l.GITHUB_REPOSITORY??"").toLowerCase()}),
52524:((k,x,t)=>{t.d(x,{_:()=>g});var b=t(28943);async function I(U,p,h){if(!h)return;const{data:l}=await U.rest.repos.listPullRequestsAssociatedWithCommit({...p.repository,commit_sha:h,per_page:100}).
catch((0,b.Oz)("find this commit's pull request","pull-requests: read")),y=l.filter(O=>O.state==="open"),R=y.find(({head:O})=>O.sha===h)??y[0]??l.find(({merged_at:O})=>O);return R&&{number:R.number,sha:h}}
async function g(U,p){const{pull_request:h,issue:l,merge_group:y,workflow_run:R}=p.payload;if(h)return{number:h.number,sha:h.head?.sha};if(l?.pull_request)return{number:l.number};const O=/\/pr-(\d+)-\w+$/.
exec(y?.head_ref??"");return O?{number:Number(O[1])}:R?.pull_requests?.[0]?{number:R.pull_requests[0].number,sha:R.head_sha}:I(U,p,p.event==="push"?p.env.GITHUB_SHA:R?.head_sha)}}),33487:((k,x,t)=>{t.
d(x,{g:()=>N});var b=t(87206),I=t(28943);const g=({env:o})=>(o.GITHUB_RUN_ATTEMPT??"1")==="1";function U(o){return o.event!=="pull_request_review"?[o.env.GITHUB_ACTOR,o.env.GITHUB_TRIGGERING_ACTOR]:g(
o)?[]:[o.env.GITHUB_TRIGGERING_ACTOR]}async function p(o,f){if(!g(f))return[];const{data:i}=await o.rest.actions.getReviewsForRun({...f.repository,run_id:Number(f.env.GITHUB_RUN_ID)}).catch((0,I.Oz)("\
read this run's approvals","actions: read"));return i.filter(({state:u,user:c})=>u==="approved"&&c.type!=="Bot").map(({user:u})=>({login:u.login}))}async function h(o,f,i){try{const{data:u}=await o.rest.
repos.getCollaboratorPermissionLevel({...f.repository,username:i});return u.permission==="write"||u.permission==="admin"}catch(u){if((0,I.c2)(u)===404)return!1;throw(0,I.WE)(u,`read the permission of ${i}`,
"contents: read")}}async function l(o,f,i){const u={...f.repository,pull_number:i.number},[{data:c},n]=await Promise.all([o.rest.pulls.get(u),o.paginate(o.rest.pulls.listReviews,{...u,per_page:100})]).
catch((0,I.Oz)(`read the reviews of pull request #${i.number}`,"pull-requests: read")),w=n.filter(({state:$})=>$!=="COMMENTED"&&$!=="PENDING"),E=new Map(w.map($=>[$.user?.id,$])),C=[];for(const{user:$,
state:L,commit_id:P,submitted_at:K}of E.values())!$||$.type==="Bot"||L!=="APPROVED"||P!==(i.sha??c.head.sha)||await h(o,f,$.login)&&C.push({login:$.login,at:Date.parse(K??"")||0});return{author:c.user.
login,reviews:C}}async function y(o,f,i){const[u,c]=await Promise.all([p(o,f),i&&l(o,f,i)]),n=[c?.author,...U(f)].map(w=>w?.toLowerCase());return[...u,...c?.reviews??[]].filter(({login:w})=>!n.includes(
w.toLowerCase()))}const R="contents: read";async function O(o,f,i){const u=`read ${i} from the default branch`,c=n=>o.rest.repos.getContent({...f.repository,path:n});try{const{data:n}=await c(i);if("e\
ncoding"in n&&n.encoding==="base64")return Buffer.from(n.content,"base64");const w=`On the default branch, ${i} is not a file of at most 1 MB.`;throw new b.Nj(w,"Name an ordinary file, not a folder or\
 a submodule.",{verdict:"invalid"})}catch(n){if((0,I.c2)(n)!==404)throw(0,I.WE)(n,u,R);await c("").catch((0,I.Oz)(u,R));return}}var G=t(63644);const e=100;function s(o,f,i){const u=new Map;async function c(E,C,$){
const L=u.get(E);try{const P=await $(L?.etag?{"if-none-match":L.etag}:{});return u.set(E,P),P.found}catch(P){if(L&&(0,I.c2)(P)===304)return L.found;throw(0,I.WE)(P,E,C)}}const n=(E,C)=>c(`look for the\
 label ${E} on pull request #${C}`,"pull-requests: read",async $=>{const L={...f.repository,issue_number:C,per_page:e,headers:$},{data:P,headers:K}=await o.rest.issues.listLabelsOnIssue(L);return{etag:K.
etag,found:P.some(({name:X})=>X.toLowerCase()===E.toLowerCase())}}),w=E=>c(`look for open issues with the label ${E}`,"issues: read",async C=>{const $={...f.repository,labels:E,state:"open",per_page:e,
headers:C},{data:L,headers:P}=await o.rest.issues.listForRepo($);return{etag:P.etag,found:L.some(K=>!K.pull_request)||L.length===e}});return async E=>i!==void 0&&await n(E,i.number)||w(E)}async function d(o){
const{ACTIONS_ID_TOKEN_REQUEST_URL:f,ACTIONS_ID_TOKEN_REQUEST_TOKEN:i}=o,u=(n,w,E)=>new b.Nj(`Could not learn the job's deployment environment: ${n}.`,w,{kind:E,verdict:"blocked"});if(!f||!i)throw u("\
it has no OIDC token","Add `id-token: write` to the job's `permissions`.");const{default:c}=await t.e(789).then(t.bind(t,89789));try{const{data:n}=await c.get(f,{params:{audience:"chaos-action"},headers:{
authorization:`Bearer ${i}`},maxRedirects:0,signal:AbortSignal.timeout(I.Q9)}),w=Buffer.from(n.value.split(".")[1]??"","base64url").toString();return JSON.parse(w).environment}catch(n){const w=c.isAxiosError(
n)&&n.response?.status||(0,b.$N)(n)||"not a token";throw u(`GitHub gave no OIDC token (${w})`,"Run it again when GitHub has recovered.","retryable")}}var a=t(52524);const r=5e3;function N(o,f){if(o.GITHUB_ACTIONS!==
"true")return;const i=(0,G.c)(o);let u;async function c(n,w){if(f)return(0,I.Ng)(i,f,w);throw new b.Nj(`Could not read ${n}: there is no GitHub token.`,I.IV,{verdict:"blocked"})}return{actor:o.GITHUB_TRIGGERING_ACTOR||
o.GITHUB_ACTOR||"unknown",url:`${o.GITHUB_SERVER_URL||"https://github.com"}/${o.GITHUB_REPOSITORY}/actions/runs/${o.GITHUB_RUN_ID}`,workspace:o.GITHUB_WORKSPACE||process.cwd(),privilegedFork:i.event===
"pull_request_target"&&(0,G.t)(i),readFromDefaultBranch:f?async n=>O(await(0,I.Ng)(i,f),i,n):void 0,environment:()=>d(o),async approvals(){const n=await c("approvals");return y(n,i,await(0,a._)(n,i))},
async hasLabel(n){if(!u){const w=await c("labels",r);u=s(w,i,await(0,a._)(w,i))}return u(n)}}}}),70264:((k,x,t)=>{t.d(x,{U:()=>I,r:()=>b});const b=g=>g.split(/\r?\n|,(?![^{]*\})/).map(U=>U.trim()).filter(
Boolean);function I(g){return/^(true|false|)$/i.test(g.trim())?g.trim().toLowerCase()==="true":[...b(g),...g.split(`
`).map(U=>U.trim())]}}),735:((k,x,t)=>{t.d(x,{Q:()=>I});function b(p){return p.length}function I(p,h){const l=h||{},y=(l.align||[]).concat(),R=l.stringLength||b,O=[],G=[],e=[],s=[];let d=0,a=-1;for(;++a<
p.length;){const i=[],u=[];let c=-1;for(p[a].length>d&&(d=p[a].length);++c<p[a].length;){const n=g(p[a][c]);if(l.alignDelimiters!==!1){const w=R(n);u[c]=w,(s[c]===void 0||w>s[c])&&(s[c]=w)}i.push(n)}G[a]=
i,e[a]=u}let r=-1;if(typeof y=="object"&&"length"in y)for(;++r<d;)O[r]=U(y[r]);else{const i=U(y);for(;++r<d;)O[r]=i}r=-1;const N=[],o=[];for(;++r<d;){const i=O[r];let u="",c="";i===99?(u=":",c=":"):i===
108?u=":":i===114&&(c=":");let n=l.alignDelimiters===!1?1:Math.max(1,s[r]-u.length-c.length);const w=u+"-".repeat(n)+c;l.alignDelimiters!==!1&&(n=u.length+n+c.length,n>s[r]&&(s[r]=n),o[r]=n),N[r]=w}G.
splice(1,0,N),e.splice(1,0,o),a=-1;const f=[];for(;++a<G.length;){const i=G[a],u=e[a],c=l.fillRows===!1?Math.max(1,G[a===1?0:a].length):d;r=-1;const n=[];for(;++r<c;){const w=i[r]||"";let E="",C="";if(l.
alignDelimiters!==!1){const $=s[r]-(u[r]||0),L=O[r];if(L===114)E=" ".repeat($);else if(L===99){const P=$/2;$%2?(E=" ".repeat(P+.5),C=" ".repeat(P-.5)):(E=" ".repeat(P),C=E)}else C=" ".repeat($)}l.delimiterStart!==
!1&&!r&&n.push("|"),l.padding!==!1&&!(l.alignDelimiters===!1&&w==="")&&(l.delimiterStart!==!1||r)&&n.push(" "),l.alignDelimiters!==!1&&n.push(E),n.push(w),l.alignDelimiters!==!1&&n.push(C),l.padding!==
!1&&n.push(" "),(l.delimiterEnd!==!1||r!==c-1)&&n.push("|")}f.push(l.delimiterEnd===!1?n.join("").replace(/ +$/,""):n.join(""))}return f.join(`
`)}function g(p){return p==null?"":String(p)}function U(p){const h=typeof p=="string"?p.codePointAt(0):0;return h===67||h===99?99:h===76||h===108?108:h===82||h===114?114:0}}),72577:((k,x,t)=>{t.d(x,{C:()=>G});
function b(e,s){const d=s>2?~~(4294967296/s)*s:4294967296;let a=e.next()+2147483648;for(;a>=d;)a=e.next()+2147483648;return a%s}function I(e,s){if(s<0){const d=-s;e.sign=-1,e.data[0]=~~(d/4294967296),
e.data[1]=d>>>0}else e.sign=1,e.data[0]=~~(s/4294967296),e.data[1]=s>>>0;return e}function g(e,s,d){const a=s.data[1],r=s.data[0],N=s.sign,o=d.data[1],f=d.data[0],i=d.sign;if(e.sign=1,N===1&&i===-1){const $=a+
o,L=r+f+($>4294967295?1:0);return e.data[0]=L>>>0,e.data[1]=$>>>0,e}let u=a,c=r,n=o,w=f;N===-1&&(u=o,c=f,n=a,w=r);let E=0,C=u-n;return C<0&&(E=1,C=C>>>0),e.data[0]=c-w-E,e.data[1]=C,e}function U(e,s,d){
const a=d[0]+1;for(s[0]=b(e,a),s[1]=b(e,4294967296);s[0]>=d[0]&&(s[0]!==d[0]||s[1]>=d[1]);)s[0]=b(e,a),s[1]=b(e,4294967296);return s}const p=Number.MAX_SAFE_INTEGER,h={sign:1,data:[0,0]},l={sign:1,data:[
0,0]},y={sign:1,data:[0,0]},R=[0,0];function O(e,s,d,a){const r=a<=p?I(y,a):g(y,I(h,d),I(l,s));return r.data[1]===4294967295?(r.data[0]+=1,r.data[1]=0):r.data[1]+=1,U(e,R,r.data),R[0]*4294967296+R[1]+
s}function G(e,s,d){const a=d-s;return a<=4294967295?b(e,a+1)+s:O(e,s,d,a)}}),19821:((k,x,t)=>{t.d(x,{b:()=>U});const b=[3639956645,3750757012,1261568508,386426335];var I=class Z{constructor(h,l,y,R){
this.s01=h,this.s00=l,this.s11=y,this.s10=R}clone(){return new Z(this.s01,this.s00,this.s11,this.s10)}next(){const h=this.s00+this.s10|0,l=this.s10^this.s00,y=this.s11^this.s01,R=this.s00,O=this.s01;return this.
s00=R<<24^O>>>8^l^l<<16,this.s01=O<<24^R>>>8^y^(y<<16|l>>>16),this.s10=y<<5^l>>>27,this.s11=l<<5^y>>>27,h}jump(){let h=0,l=0,y=0,R=0,O=this.s01,G=this.s00,e=this.s11,s=this.s10;for(let d=0;d!==4;++d){
const a=b[d];for(let r=1;r;r<<=1){a&r&&(h^=O,l^=G,y^=e,R^=s);const N=s^G,o=e^O,f=G,i=O;G=f<<24^i>>>8^N^N<<16,O=i<<24^f>>>8^o^(o<<16|N>>>16),s=o<<5^N>>>27,e=N<<5^o>>>27}}this.s01=h,this.s00=l,this.s11=
y,this.s10=R}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function g(p){if(p.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new I(
p[0],p[1],p[2],p[3])}function U(p){return new I(-1,~p,p|0,0)}})};
