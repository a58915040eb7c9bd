export const id=581,ids=[581],modules={60776:((U,A,o)=>{o.d(A,{W:()=>I});const I=(w,{experiment:R=[],tags:D,only:c})=>({experiments:[...w,...R],tags:D,only:c})}),94175:((U,A,o)=>{o.r(A),o.d(A,{merge:()=>r,
run:()=>O,runAndShow:()=>f});var I=o(76760),w=o.n(I),R=o(7562),D=o(33487),c=o(12960),g=o(65655),u=o(72173),m=o(60776),d=o(71028);async function f(e,t){const{env:s,stdin:n,stdout:_,stderr:y}=process,v=await(0,R.
o)(e,{cwd:process.cwd(),env:s,signal:(0,u.y)(),emit:(0,d.showEvents)(t.json?y:_),workflow:(0,D.g)(s,s.GITHUB_TOKEN||s.GH_TOKEN),ask:n.isTTY&&y.isTTY?d.ask:void 0});return t.json?(0,d.printJson)(v):((0,d.
print)((0,g.gM)(v,{color:(0,d.hasColor)(_)})),(t.report||v.experiments.some(({phases:a})=>a.length>0))&&(0,d.print)(`Report: ${(0,g.pj)((0,I.join)(t.reportDir,"report.html"))}`)),v}async function O(e,t,s){
return(0,c.I$)(await f({...s,...(0,m.W)(t,s),mode:e},s),s.allow)}async function r(e,t){return(0,c.I$)(await f({...t,experiments:[],merge:e,mode:"plan"},t),t.allow)}}),71028:((U,A,o)=>{o.r(A),o.d(A,{ask:()=>e,
hasColor:()=>d,print:()=>g,printFailure:()=>O,printJson:()=>u,printProblems:()=>f,showEvents:()=>r,warn:()=>m});var I=o(87206),w=o(12960),R=o(18991),D=o(65655);const c="\r\x1B[K",g=t=>{process.stdout.
write(`${t}
`)},u=t=>g(JSON.stringify(t,null,2)),m=t=>{process.stderr.write(`Warning: ${(0,D.pj)(t)}
`)},d=t=>t.isTTY&&t.hasColors();function f(t){for(const s of t)process.stderr.write(`${(0,D.yM)(s)}
`)}function O(t,s=!1){const n=(0,I.H_)(t);return s?u({verdict:n.verdict,errors:(0,I.GW)(n)}):f((0,I.GW)(n)),w.ai[n.verdict]}function r(t){const s=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",n=(0,R.
O)(d(t),Date.now);return _=>{if(s&&(_.type==="progress"||_.type==="phase")){const v=(0,R.o)(_.type==="phase"?{type:"progress",phase:_.phase,left:_.length}:_);return void t.write(c+v.slice(0,(t.columns||
80)-1))}const y=n(_);s&&t.write(c),y!==void 0&&(_.type==="warning"?process.stderr:t).write(`${y}
`)}}async function e(t){const{createInterface:s}=await Promise.resolve().then(o.t.bind(o,80481,23)),n=s({input:process.stdin,output:process.stderr});n.on("SIGINT",()=>(n.close(),process.emit("SIGINT",
"SIGINT")));const _=await new Promise(y=>{n.on("close",()=>y("")).question(`${(0,D.pj)(t)} [y/N] `,y)});return n.close(),/^y(es)?$/i.test(_.trim())}}),28943:((U,A,o)=>{o.d(A,{IV:()=>c,Ng:()=>d,Oz:()=>O,
Q9:()=>D,WE:()=>f,c2:()=>g});var I=o(58500),w=o.n(I),R=o(87206);const D=1e4,c="Set the `github-token` input to `${{ github.token }}`.",g=r=>r.response?r.status:void 0;function u(r,e={}){if(!(r!==403&&
r!==429))return e["retry-after"]?Number(e["retry-after"])*1e3:e["x-ratelimit-remaining"]==="0"?Number(e["x-ratelimit-reset"])*1e3-Date.now():r===429?6e4:void 0}async function m(r,e,t){const s=AbortSignal.
timeout(D);try{const n=await r(e,{...t,signal:s}),_=await n.arrayBuffer();return new Response(_.byteLength>0?_:null,{status:n.status,headers:[...n.headers]})}catch(n){throw s.aborted?new DOMException(
`no answer in ${D/1e3}s`,"AbortError"):n}}async function d({env:r},e,t=6e4){const[{getOctokit:s},{defaults:n},{retry:_}]=await Promise.all([Promise.all([o.e(752),o.e(282),o.e(351)]).then(o.bind(o,61351)),
Promise.all([o.e(752),o.e(282)]).then(o.bind(o,48282)),o.e(735).then(o.bind(o,49735))]),y=r.GITHUB_API_URL||"https://api.github.com",v=y===n.baseUrl?n.request?.fetch:fetch;async function a(i,l){const E=await m(
v,i,l),h=u(E.status,Object.fromEntries(E.headers));return h!==void 0&&h<=t?(await(0,I.setTimeout)(Math.max(h,0)),m(v,i,l)):E}return s(e,{baseUrl:y,request:{fetch:a},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},_)}function f(r,e,t){if(r instanceof R.Nj)return r;const s=g(r),n=(y,v,a)=>new R.Nj(`Could not ${e}: ${y}.`,v,{kind:a,verdict:"blocked"});if(s===void 0){
const y=(0,R.bD)(r).replace(/".*"|\S+@\S+/gs,"***");return n(`GitHub did not answer (${y})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(u(s,r.response?.headers)!==
void 0)return n("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const _=`GitHub answered ${s}`;return s===401?n(_,`The token is wrong or has expired. ${c}`,"user\
_fixable"):s===403||s===404?n(_,`Add \`${t}\` to the job's \`permissions\`.`,"user_fixable"):s>=500?n(_,"Run it again when GitHub has recovered.","retryable"):n(_,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const O=(r,e)=>t=>{throw f(t,r,e)}}),63644:((U,A,o)=>{o.d(A,{B:()=>g,c:()=>c});var I=o(73024),w=o.n(I),R=o(58904);function D(u){try{return{...JSON.parse(
(0,I.readFileSync)(u??"","utf8"))}}catch{return{}}}const c=(0,R.Bj)(u=>{const[m="",d=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{owner:m,repo:d},event:u.GITHUB_EVENT_NAME??"",payload:D(
u.GITHUB_EVENT_PATH)}}),g=({env:u},m)=>m?.full_name?.toLowerCase()!==(u.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((U,A,o)=>{o.d(A,{DQ:()=>R,_f:()=>u,iF:()=>c});var I=o(58904),w=o(28943);const R=async(m,d,f)=>(await m.
rest.pulls.get({...d.repository,pull_number:f})).data,D=(0,I.To)(),c=(m,d,f)=>D(d,()=>R(m,d,f)).then(({head:O})=>O,(0,w.Oz)(`read pull request #${f}`,"pull-requests: read"));async function g(m,d,f){if(!f)
return;const{data:O}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...d.repository,commit_sha:f,per_page:100}).catch((0,w.Oz)("find this commit's pull request","pull-requests: read")),r=O.filter(
t=>t.state==="open"),e=r.find(({head:t})=>t.sha===f)??r[0]??O.find(({merged_at:t})=>t);return e&&{number:e.number,sha:f}}async function u(m,d){const{pull_request:f,issue:O,merge_group:r,workflow_run:e}=d.
payload;if(f)return{number:f.number,sha:f.head?.sha};if(O?.pull_request)return{number:O.number,sha:(await c(m,d,O.number)).sha};const t=/\/pr-(\d+)-\w+$/.exec(r?.head_ref??"");return t?{number:Number(
t[1])}:e?.pull_requests?.[0]?{number:e.pull_requests[0].number,sha:e.head_sha}:g(m,d,d.event==="push"?d.env.GITHUB_SHA:e?.head_sha)}}),33487:((U,A,o)=>{o.d(A,{g:()=>v});var I=o(87206),w=o(28943),R=o(52524);
const D=({env:a})=>(a.GITHUB_RUN_ATTEMPT??"1")==="1";function c(a){return a.event!=="pull_request_review"?[a.env.GITHUB_ACTOR,a.env.GITHUB_TRIGGERING_ACTOR]:D(a)?[]:[a.env.GITHUB_TRIGGERING_ACTOR]}async function g(a,p){
if(!D(p))return[];const{data:i}=await a.rest.actions.getReviewsForRun({...p.repository,run_id:Number(p.env.GITHUB_RUN_ID)}).catch((0,w.Oz)("read this run's approvals","actions: read"));return i.filter(
({state:l,user:E})=>l==="approved"&&E.type!=="Bot").map(({user:l})=>({login:l.login}))}async function u(a,p,i){try{const{data:l}=await a.rest.repos.getCollaboratorPermissionLevel({...p.repository,username:i});
return l.permission==="write"||l.permission==="admin"}catch(l){if((0,w.c2)(l)===404)return!1;throw(0,w.WE)(l,`read the permission of ${i}`,"contents: read")}}async function m(a,p,i){const l={...p.repository,
pull_number:i.number},[E,h]=await Promise.all([(0,R.DQ)(a,p,i.number),a.paginate(a.rest.pulls.listReviews,{...l,per_page:100})]).catch((0,w.Oz)(`read the reviews of pull request #${i.number}`,"pull-re\
quests: read")),T=h.filter(({state:M})=>M!=="COMMENTED"&&M!=="PENDING"),P=new Map(T.map(M=>[M.user?.id,M])),C=[];for(const{user:M,state:B,commit_id:N,submitted_at:G}of P.values())!M||M.type==="Bot"||B!==
"APPROVED"||N!==(i.sha??E.head.sha)||await u(a,p,M.login)&&C.push({login:M.login,at:Date.parse(G??"")||0});return{author:E.user.login,reviews:C}}async function d(a,p,i){const[l,E]=await Promise.all([g(
a,p),i&&m(a,p,i)]),h=[E?.author,...c(p)].map(T=>T?.toLowerCase());return[...l,...E?.reviews??[]].filter(({login:T})=>!h.includes(T.toLowerCase()))}const f="contents: read";async function O(a,p,i){const l=`\
read ${i} from the default branch`,E=h=>a.rest.repos.getContent({...p.repository,path:h});try{const{data:h}=await E(i);if("encoding"in h&&h.encoding==="base64")return Buffer.from(h.content,"base64");const T=`\
On the default branch, ${i} is not a file of at most 1 MB.`;throw new I.Nj(T,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(h){if((0,w.c2)(h)!==404)throw(0,w.WE)(h,l,
f);await E("").catch((0,w.Oz)(l,f));return}}var r=o(63644);const e=100;function t(a,p,i){const l=new Map;async function E(P,C,M){const B=l.get(P);try{const N=await M(B?.etag?{"if-none-match":B.etag}:{});
return l.set(P,N),N.found}catch(N){if(B&&(0,w.c2)(N)===304)return B.found;throw(0,w.WE)(N,P,C)}}const h=(P,C)=>E(`look for the label ${P} on pull request #${C}`,"pull-requests: read",async M=>{const B={
...p.repository,issue_number:C,per_page:e,headers:M},{data:N,headers:G}=await a.rest.issues.listLabelsOnIssue(B);return{etag:G.etag,found:N.some(({name:b})=>b.toLowerCase()===P.toLowerCase())}}),T=P=>E(
`look for open issues with the label ${P}`,"issues: read",async C=>{const M={...p.repository,labels:P,state:"open",per_page:e,headers:C},{data:B,headers:N}=await a.rest.issues.listForRepo(M);return{etag:N.
etag,found:B.some(G=>!G.pull_request)||B.length===e}});return async P=>i!==void 0&&await h(P,i.number)||T(P)}var s=o(88343),n=o(81670);async function _(a){const{ACTIONS_ID_TOKEN_REQUEST_URL:p,ACTIONS_ID_TOKEN_REQUEST_TOKEN:i}=a,
l=(E,h,T)=>new I.Nj(`Could not learn the job's deployment environment: ${E}.`,h,{kind:T,verdict:"blocked"});if(!p||!i)throw l("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const E={audience:"chaos-action"},h=await(0,n.kA)(p,{params:E,headers:{authorization:`Bearer ${i}`},timeout:w.Q9}),{value:T}=(0,n.Wp)(s.Ikc({value:s.YjP()}),(0,n.EN)(h)),P=Buffer.from(T.split(".")[1]??
"","base64url").toString();return(0,n.Wp)(s.Ikc({environment:s.YjP().optional()}),P).environment}catch(E){throw l(`GitHub gave no OIDC token (${(0,I.bD)(E)})`,"Run it again when GitHub has recovered.",
"retryable")}}const y=5e3;function v(a,p){if(a.GITHUB_ACTIONS!=="true")return;const i=(0,r.c)(a);let l;async function E(h,T){if(p)return(0,w.Ng)(i,p,T);throw new I.Nj(`Could not read ${h}: there is no\
 GitHub token.`,w.IV,{verdict:"blocked"})}return{actor:a.GITHUB_TRIGGERING_ACTOR||a.GITHUB_ACTOR||"unknown",url:`${a.GITHUB_SERVER_URL||"https://github.com"}/${a.GITHUB_REPOSITORY}/actions/runs/${a.GITHUB_RUN_ID}`,
workspace:a.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:h,workflow_run:T,issue:P}=i.payload;if(i.event==="pull_request_target")return(0,r.B)(i,h?.head?.repo);if(i.event===
"workflow_run")return(0,r.B)(i,T?.head_repository);if(i.event!=="issue_comment"||P&&!P.pull_request)return!1;if(!P)return!0;const C=await E("whether the pull request is from a fork");return(0,r.B)(i,(await(0,R.
iF)(C,i,P.number)).repo)},readFromDefaultBranch:p?async h=>O(await(0,w.Ng)(i,p),i,h):void 0,environment:()=>_(a),async approvals(){const h=await E("approvals");return d(h,i,await(0,R._f)(h,i))},async hasLabel(h){
if(!l){const T=await E("labels",y);l=t(T,i,await(0,R._f)(T,i))}return l(h)}}}}),735:((U,A,o)=>{o.d(A,{Q:()=>w});function I(c){return c.length}function w(c,g){const u=g||{},m=(u.align||[]).concat(),d=u.
stringLength||I,f=[],O=[],r=[],e=[];let t=0,s=-1;for(;++s<c.length;){const a=[],p=[];let i=-1;for(c[s].length>t&&(t=c[s].length);++i<c[s].length;){const l=R(c[s][i]);if(u.alignDelimiters!==!1){const E=d(
l);p[i]=E,(e[i]===void 0||E>e[i])&&(e[i]=E)}a.push(l)}O[s]=a,r[s]=p}let n=-1;if(typeof m=="object"&&"length"in m)for(;++n<t;)f[n]=D(m[n]);else{const a=D(m);for(;++n<t;)f[n]=a}n=-1;const _=[],y=[];for(;++n<
t;){const a=f[n];let p="",i="";a===99?(p=":",i=":"):a===108?p=":":a===114&&(i=":");let l=u.alignDelimiters===!1?1:Math.max(1,e[n]-p.length-i.length);const E=p+"-".repeat(l)+i;u.alignDelimiters!==!1&&(l=
p.length+l+i.length,l>e[n]&&(e[n]=l),y[n]=l),_[n]=E}O.splice(1,0,_),r.splice(1,0,y),s=-1;const v=[];for(;++s<O.length;){const a=O[s],p=r[s],i=u.fillRows===!1?Math.max(1,O[s===1?0:s].length):t;n=-1;const l=[];
for(;++n<i;){const E=a[n]||"";let h="",T="";if(u.alignDelimiters!==!1){const P=e[n]-(p[n]||0),C=f[n];if(C===114)h=" ".repeat(P);else if(C===99){const M=P/2;P%2?(h=" ".repeat(M+.5),T=" ".repeat(M-.5)):
(h=" ".repeat(M),T=h)}else T=" ".repeat(P)}u.delimiterStart!==!1&&!n&&l.push("|"),u.padding!==!1&&!(u.alignDelimiters===!1&&E==="")&&(u.delimiterStart!==!1||n)&&l.push(" "),u.alignDelimiters!==!1&&l.push(
h),l.push(E),u.alignDelimiters!==!1&&l.push(T),u.padding!==!1&&l.push(" "),(u.delimiterEnd!==!1||n!==i-1)&&l.push("|")}v.push(u.delimiterEnd===!1?l.join("").replace(/ +$/,""):l.join(""))}return v.join(
`
`)}function R(c){return c==null?"":String(c)}function D(c){const g=typeof c=="string"?c.codePointAt(0):0;return g===67||g===99?99:g===76||g===108?108:g===82||g===114?114:0}}),72577:((U,A,o)=>{o.d(A,{C:()=>O});
function I(r,e){const t=e>2?~~(4294967296/e)*e:4294967296;let s=r.next()+2147483648;for(;s>=t;)s=r.next()+2147483648;return s%e}function w(r,e){if(e<0){const t=-e;r.sign=-1,r.data[0]=~~(t/4294967296),
r.data[1]=t>>>0}else r.sign=1,r.data[0]=~~(e/4294967296),r.data[1]=e>>>0;return r}function R(r,e,t){const s=e.data[1],n=e.data[0],_=e.sign,y=t.data[1],v=t.data[0],a=t.sign;if(r.sign=1,_===1&&a===-1){const P=s+
y,C=n+v+(P>4294967295?1:0);return r.data[0]=C>>>0,r.data[1]=P>>>0,r}let p=s,i=n,l=y,E=v;_===-1&&(p=y,i=v,l=s,E=n);let h=0,T=p-l;return T<0&&(h=1,T=T>>>0),r.data[0]=i-E-h,r.data[1]=T,r}function D(r,e,t){
const s=t[0]+1;for(e[0]=I(r,s),e[1]=I(r,4294967296);e[0]>=t[0]&&(e[0]!==t[0]||e[1]>=t[1]);)e[0]=I(r,s),e[1]=I(r,4294967296);return e}const c=Number.MAX_SAFE_INTEGER,g={sign:1,data:[0,0]},u={sign:1,data:[
0,0]},m={sign:1,data:[0,0]},d=[0,0];function f(r,e,t,s){const n=s<=c?w(m,s):R(m,w(g,t),w(u,e));return n.data[1]===4294967295?(n.data[0]+=1,n.data[1]=0):n.data[1]+=1,D(r,d,n.data),d[0]*4294967296+d[1]+
e}function O(r,e,t){const s=t-e;return s<=4294967295?I(r,s+1)+e:f(r,e,t,s)}}),19821:((U,A,o)=>{o.d(A,{b:()=>D});const I=[3639956645,3750757012,1261568508,386426335];var w=class L{constructor(g,u,m,d){
this.s01=g,this.s00=u,this.s11=m,this.s10=d}clone(){return new L(this.s01,this.s00,this.s11,this.s10)}next(){const g=this.s00+this.s10|0,u=this.s10^this.s00,m=this.s11^this.s01,d=this.s00,f=this.s01;return this.
s00=d<<24^f>>>8^u^u<<16,this.s01=f<<24^d>>>8^m^(m<<16|u>>>16),this.s10=m<<5^u>>>27,this.s11=u<<5^m>>>27,g}jump(){let g=0,u=0,m=0,d=0,f=this.s01,O=this.s00,r=this.s11,e=this.s10;for(let t=0;t!==4;++t){
const s=I[t];for(let n=1;n;n<<=1){s&n&&(g^=f,u^=O,m^=r,d^=e);const _=e^O,y=r^f,v=O,a=f;O=v<<24^a>>>8^_^_<<16,f=a<<24^v>>>8^y^(y<<16|_>>>16),e=y<<5^_>>>27,r=_<<5^y>>>27}}this.s01=g,this.s00=u,this.s11=
m,this.s10=d}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function R(c){if(c.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new w(
c[0],c[1],c[2],c[3])}function D(c){return new w(-1,~c,c|0,0)}})};
