export const id=581,ids=[581],modules={60776:((N,D,o)=>{o.d(D,{W:()=>I});const I=(T,{experiment:P=[],tags:y})=>({experiments:[...T,...P],tags:y})}),94175:((N,D,o)=>{o.r(D),o.d(D,{run:()=>_});var I=o(76760),
T=o.n(I),P=o(95751),y=o(90692),h=o(33487),u=o(12960),c=o(65655),w=o(60776),g=o(71028);async function _(A,r,e){const{env:n,stdin:i,stdout:t,stderr:m}=process,s=await(0,y.o)({...e,...(0,w.W)(r,e),mode:A},
{cwd:process.cwd(),env:n,signal:(0,P.y)(),emit:(0,g.showEvents)(e.json?m:t),workflow:(0,h.g)(n,n.GITHUB_TOKEN||n.GH_TOKEN),ask:i.isTTY&&m.isTTY?g.ask:void 0});return e.json?(0,g.printJson)(s):((0,g.print)(
(0,c.gM)(s,{color:(0,g.hasColor)(t)})),(e.report||s.experiments.some(({phases:d})=>d.length>0))&&(0,g.print)(`Report: ${(0,c.pj)((0,I.join)(e.reportDir,"report.html"))}`)),(0,u.I$)(s,e.allow)}}),71028:((N,D,o)=>{
o.r(D),o.d(D,{ask:()=>e,hasColor:()=>g,print:()=>u,printFailure:()=>A,printJson:()=>c,printProblems:()=>_,showEvents:()=>r,warn:()=>w});var I=o(87206),T=o(12960),P=o(18991),y=o(65655);const h="\r\x1B[K",
u=n=>{process.stdout.write(`${n}
`)},c=n=>u(JSON.stringify(n,null,2)),w=n=>{process.stderr.write(`Warning: ${(0,y.pj)(n)}
`)},g=n=>n.isTTY&&n.hasColors();function _(n){for(const i of n)process.stderr.write(`${(0,y.yM)(i)}
`)}function A(n,i=!1){const t=(0,I.H_)(n);return i?c({verdict:t.verdict,errors:(0,I.GW)(t)}):_((0,I.GW)(t)),T.ai[t.verdict]}function r(n){const i=n.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",t=(0,P.
O)(g(n),Date.now);return m=>{if(i&&(m.type==="progress"||m.type==="phase")){const d=(0,P.o)(m.type==="phase"?{type:"progress",phase:m.phase,left:m.length}:m);return void n.write(h+d.slice(0,(n.columns||
80)-1))}const s=t(m);i&&n.write(h),s!==void 0&&(m.type==="warning"?process.stderr:n).write(`${s}
`)}}async function e(n){const{createInterface:i}=await Promise.resolve().then(o.t.bind(o,80481,23)),t=i({input:process.stdin,output:process.stderr});t.on("SIGINT",()=>(t.close(),process.emit("SIGINT",
"SIGINT")));const m=await new Promise(s=>{t.on("close",()=>s("")).question(`${(0,y.pj)(n)} [y/N] `,s)});return t.close(),/^y(es)?$/i.test(m.trim())}}),28943:((N,D,o)=>{o.d(D,{IV:()=>h,Ng:()=>g,Oz:()=>A,
Q9:()=>y,WE:()=>_,c2:()=>u});var I=o(58500),T=o.n(I),P=o(87206);const y=1e4,h="Set the `github-token` input to `${{ github.token }}`.",u=r=>r.response?r.status:void 0;function c(r,e={}){if(!(r!==403&&
r!==429))return e["retry-after"]?Number(e["retry-after"])*1e3:e["x-ratelimit-remaining"]==="0"?Number(e["x-ratelimit-reset"])*1e3-Date.now():r===429?6e4:void 0}async function w(r,e,n){const i=AbortSignal.
timeout(y);try{const t=await r(e,{...n,signal:i}),m=await t.arrayBuffer();return new Response(m.byteLength>0?m:null,{status:t.status,headers:[...t.headers]})}catch(t){throw i.aborted?new DOMException(
`no answer in ${y/1e3}s`,"AbortError"):t}}async function g({env:r},e,n=6e4){const[{getOctokit:i},{defaults:t},{retry:m}]=await Promise.all([Promise.all([o.e(752),o.e(282),o.e(351)]).then(o.bind(o,61351)),
Promise.all([o.e(752),o.e(282)]).then(o.bind(o,48282)),o.e(735).then(o.bind(o,49735))]),s=r.GITHUB_API_URL||"https://api.github.com",d=s===t.baseUrl?t.request?.fetch:fetch;async function l(p,a){const E=await w(
d,p,a),O=c(E.status,Object.fromEntries(E.headers));return O===void 0||!(O<=n)?E:(await(0,I.setTimeout)(Math.max(O,0)),w(d,p,a))}return i(e,{baseUrl:s,request:{fetch:l},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},m)}function _(r,e,n){if(r instanceof P.Nj)return r;const i=u(r),t=(s,d,l)=>new P.Nj(`Could not ${e}: ${s}.`,d,{kind:l,verdict:"blocked"});if(i===void 0){
const s=(0,P.bD)(r).replace(/".*"|\S+@\S+/gs,"***");return t(`GitHub did not answer (${s})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(c(i,r.response?.headers)!==
void 0)return t("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const m=`GitHub answered ${i}`;return i===401?t(m,`The token is wrong or has expired. ${h}`,"user\
_fixable"):i===403||i===404?t(m,`Add \`${n}\` to the job's \`permissions\`.`,"user_fixable"):i>=500?t(m,"Run it again when GitHub has recovered.","retryable"):t(m,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const A=(r,e)=>n=>{throw _(n,r,e)}}),63644:((N,D,o)=>{o.d(D,{c:()=>y,t:()=>h});var I=o(73024),T=o.n(I);function P(u){try{return{...JSON.parse((0,I.readFileSync)(
u??"","utf8"))}}catch{return{}}}function y(u){const[c="",w=""]=(u.GITHUB_REPOSITORY??"").split("/");return{env:u,repository:{owner:c,repo:w},event:u.GITHUB_EVENT_NAME??"",payload:P(u.GITHUB_EVENT_PATH)}}
const h=({payload:u,env:c})=>u.pull_request?.head?.repo?.full_name?.toLowerCase()!==(c.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((N,D,o)=>{o.d(D,{_:()=>P});var I=o(28943);async function T(y,h,u){if(!u)
return;const{data:c}=await y.rest.repos.listPullRequestsAssociatedWithCommit({...h.repository,commit_sha:u,per_page:100}).catch((0,I.Oz)("find this commit's pull request","pull-requests: read")),w=c.filter(
_=>_.state==="open"),g=w.find(({head:_})=>_.sha===u)??w[0]??c.find(({merged_at:_})=>_);return g&&{number:g.number,sha:u}}async function P(y,h){const{pull_request:u,issue:c,merge_group:w,workflow_run:g}=h.
payload;if(u)return{number:u.number,sha:u.head?.sha};if(c?.pull_request)return{number:c.number};const _=/\/pr-(\d+)-\w+$/.exec(w?.head_ref??"");return _?{number:Number(_[1])}:g?.pull_requests?.[0]?{number:g.
pull_requests[0].number,sha:g.head_sha}:T(y,h,h.event==="push"?h.env.GITHUB_SHA:g?.head_sha)}}),33487:((N,D,o)=>{o.d(D,{g:()=>m});var I=o(87206),T=o(28943);const P=({env:s})=>(s.GITHUB_RUN_ATTEMPT??"1")===
"1";function y(s){return s.event!=="pull_request_review"?[s.env.GITHUB_ACTOR,s.env.GITHUB_TRIGGERING_ACTOR]:P(s)?[]:[s.env.GITHUB_TRIGGERING_ACTOR]}async function h(s,d){if(!P(d))return[];const{data:l}=await s.
rest.actions.getReviewsForRun({...d.repository,run_id:Number(d.env.GITHUB_RUN_ID)}).catch((0,T.Oz)("read this run's approvals","actions: read"));return l.filter(({state:f,user:p})=>f==="approved"&&p.type!==
"Bot").map(({user:f})=>({login:f.login}))}async function u(s,d,l){try{const{data:f}=await s.rest.repos.getCollaboratorPermissionLevel({...d.repository,username:l});return f.permission==="write"||f.permission===
"admin"}catch(f){if((0,T.c2)(f)===404)return!1;throw(0,T.WE)(f,`read the permission of ${l}`,"contents: read")}}async function c(s,d,l){const f={...d.repository,pull_number:l.number},[{data:p},a]=await Promise.
all([s.rest.pulls.get(f),s.paginate(s.rest.pulls.listReviews,{...f,per_page:100})]).catch((0,T.Oz)(`read the reviews of pull request #${l.number}`,"pull-requests: read")),E=a.filter(({state:R})=>R!=="\
COMMENTED"&&R!=="PENDING"),O=new Map(E.map(R=>[R.user?.id,R])),v=[];for(const{user:R,state:C,commit_id:M,submitted_at:B}of O.values())!R||R.type==="Bot"||C!=="APPROVED"||M!==(l.sha??p.head.sha)||await u(
s,d,R.login)&&v.push({login:R.login,at:Date.parse(B??"")||0});return{author:p.user.login,reviews:v}}async function w(s,d,l){const[f,p]=await Promise.all([h(s,d),l&&c(s,d,l)]),a=[p?.author,...y(d)].map(
E=>E?.toLowerCase());return[...f,...p?.reviews??[]].filter(({login:E})=>!a.includes(E.toLowerCase()))}const g="contents: read";async function _(s,d,l){const f=`read ${l} from the default branch`,p=a=>s.
rest.repos.getContent({...d.repository,path:a});try{const{data:a}=await p(l);if("encoding"in a&&a.encoding==="base64")return Buffer.from(a.content,"base64");const E=`On the default branch, ${l} is not\
 a file of at most 1 MB.`;throw new I.Nj(E,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(a){if((0,T.c2)(a)!==404)throw(0,T.WE)(a,f,g);await p("").catch((0,T.Oz)(f,g));
return}}var A=o(63644);const r=100;function e(s,d,l){const f=new Map;async function p(O,v,R){const C=f.get(O);try{const M=await R(C?.etag?{"if-none-match":C.etag}:{});return f.set(O,M),M.found}catch(M){
if(C&&(0,T.c2)(M)===304)return C.found;throw(0,T.WE)(M,O,v)}}const a=(O,v)=>p(`look for the label ${O} on pull request #${v}`,"pull-requests: read",async R=>{const C={...d.repository,issue_number:v,per_page:r,
headers:R},{data:M,headers:B}=await s.rest.issues.listLabelsOnIssue(C);return{etag:B.etag,found:M.some(({name:G})=>G.toLowerCase()===O.toLowerCase())}}),E=O=>p(`look for open issues with the label ${O}`,
"issues: read",async v=>{const R={...d.repository,labels:O,state:"open",per_page:r,headers:v},{data:C,headers:M}=await s.rest.issues.listForRepo(R);return{etag:M.etag,found:C.some(B=>!B.pull_request)||
C.length===r}});return async O=>l!==void 0&&await a(O,l.number)||E(O)}async function n(s){const{ACTIONS_ID_TOKEN_REQUEST_URL:d,ACTIONS_ID_TOKEN_REQUEST_TOKEN:l}=s,f=(a,E,O)=>new I.Nj(`Could not learn \
the job's deployment environment: ${a}.`,E,{kind:O,verdict:"blocked"});if(!d||!l)throw f("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");const{default:p}=await o.e(789).then(
o.bind(o,89789));try{const{data:a}=await p.get(d,{params:{audience:"chaos-action"},headers:{authorization:`Bearer ${l}`},maxRedirects:0,signal:AbortSignal.timeout(T.Q9)}),E=Buffer.from(a.value.split("\
.")[1]??"","base64url").toString();return JSON.parse(E).environment}catch(a){const E=p.isAxiosError(a)&&a.response?.status||(0,I.$N)(a)||"not a token";throw f(`GitHub gave no OIDC token (${E})`,"Run i\
t again when GitHub has recovered.","retryable")}}var i=o(52524);const t=5e3;function m(s,d){if(s.GITHUB_ACTIONS!=="true")return;const l=(0,A.c)(s);let f;async function p(a,E){if(d)return(0,T.Ng)(l,d,
E);throw new I.Nj(`Could not read ${a}: there is no GitHub token.`,T.IV,{verdict:"blocked"})}return{actor:s.GITHUB_TRIGGERING_ACTOR||s.GITHUB_ACTOR||"unknown",url:`${s.GITHUB_SERVER_URL||"https://gith\
ub.com"}/${s.GITHUB_REPOSITORY}/actions/runs/${s.GITHUB_RUN_ID}`,workspace:s.GITHUB_WORKSPACE||process.cwd(),privilegedFork:l.event==="pull_request_target"&&(0,A.t)(l),readFromDefaultBranch:d?async a=>_(
await(0,T.Ng)(l,d),l,a):void 0,environment:()=>n(s),async approvals(){const a=await p("approvals");return w(a,l,await(0,i._)(a,l))},async hasLabel(a){if(!f){const E=await p("labels",t);f=e(E,l,await(0,i.
_)(E,l))}return f(a)}}}}),735:((N,D,o)=>{o.d(D,{Q:()=>T});function I(h){return h.length}function T(h,u){const c=u||{},w=(c.align||[]).concat(),g=c.stringLength||I,_=[],A=[],r=[],e=[];let n=0,i=-1;for(;++i<
h.length;){const l=[],f=[];let p=-1;for(h[i].length>n&&(n=h[i].length);++p<h[i].length;){const a=P(h[i][p]);if(c.alignDelimiters!==!1){const E=g(a);f[p]=E,(e[p]===void 0||E>e[p])&&(e[p]=E)}l.push(a)}A[i]=
l,r[i]=f}let t=-1;if(typeof w=="object"&&"length"in w)for(;++t<n;)_[t]=y(w[t]);else{const l=y(w);for(;++t<n;)_[t]=l}t=-1;const m=[],s=[];for(;++t<n;){const l=_[t];let f="",p="";l===99?(f=":",p=":"):l===
108?f=":":l===114&&(p=":");let a=c.alignDelimiters===!1?1:Math.max(1,e[t]-f.length-p.length);const E=f+"-".repeat(a)+p;c.alignDelimiters!==!1&&(a=f.length+a+p.length,a>e[t]&&(e[t]=a),s[t]=a),m[t]=E}A.
splice(1,0,m),r.splice(1,0,s),i=-1;const d=[];for(;++i<A.length;){const l=A[i],f=r[i],p=c.fillRows===!1?Math.max(1,A[i===1?0:i].length):n;t=-1;const a=[];for(;++t<p;){const E=l[t]||"";let O="",v="";if(c.
alignDelimiters!==!1){const R=e[t]-(f[t]||0),C=_[t];if(C===114)O=" ".repeat(R);else if(C===99){const M=R/2;R%2?(O=" ".repeat(M+.5),v=" ".repeat(M-.5)):(O=" ".repeat(M),v=O)}else v=" ".repeat(R)}c.delimiterStart!==
!1&&!t&&a.push("|"),c.padding!==!1&&!(c.alignDelimiters===!1&&E==="")&&(c.delimiterStart!==!1||t)&&a.push(" "),c.alignDelimiters!==!1&&a.push(O),a.push(E),c.alignDelimiters!==!1&&a.push(v),c.padding!==
!1&&a.push(" "),(c.delimiterEnd!==!1||t!==p-1)&&a.push("|")}d.push(c.delimiterEnd===!1?a.join("").replace(/ +$/,""):a.join(""))}return d.join(`
`)}function P(h){return h==null?"":String(h)}function y(h){const u=typeof h=="string"?h.codePointAt(0):0;return u===67||u===99?99:u===76||u===108?108:u===82||u===114?114:0}}),72577:((N,D,o)=>{o.d(D,{C:()=>A});
function I(r,e){const n=e>2?~~(4294967296/e)*e:4294967296;let i=r.next()+2147483648;for(;i>=n;)i=r.next()+2147483648;return i%e}function T(r,e){if(e<0){const n=-e;r.sign=-1,r.data[0]=~~(n/4294967296),
r.data[1]=n>>>0}else r.sign=1,r.data[0]=~~(e/4294967296),r.data[1]=e>>>0;return r}function P(r,e,n){const i=e.data[1],t=e.data[0],m=e.sign,s=n.data[1],d=n.data[0],l=n.sign;if(r.sign=1,m===1&&l===-1){const R=i+
s,C=t+d+(R>4294967295?1:0);return r.data[0]=C>>>0,r.data[1]=R>>>0,r}let f=i,p=t,a=s,E=d;m===-1&&(f=s,p=d,a=i,E=t);let O=0,v=f-a;return v<0&&(O=1,v=v>>>0),r.data[0]=p-E-O,r.data[1]=v,r}function y(r,e,n){
const i=n[0]+1;for(e[0]=I(r,i),e[1]=I(r,4294967296);e[0]>=n[0]&&(e[0]!==n[0]||e[1]>=n[1]);)e[0]=I(r,i),e[1]=I(r,4294967296);return e}const h=Number.MAX_SAFE_INTEGER,u={sign:1,data:[0,0]},c={sign:1,data:[
0,0]},w={sign:1,data:[0,0]},g=[0,0];function _(r,e,n,i){const t=i<=h?T(w,i):P(w,T(u,n),T(c,e));return t.data[1]===4294967295?(t.data[0]+=1,t.data[1]=0):t.data[1]+=1,y(r,g,t.data),g[0]*4294967296+g[1]+
e}function A(r,e,n){const i=n-e;return i<=4294967295?I(r,i+1)+e:_(r,e,n,i)}}),19821:((N,D,o)=>{o.d(D,{b:()=>y});const I=[3639956645,3750757012,1261568508,386426335];var T=class U{constructor(u,c,w,g){
this.s01=u,this.s00=c,this.s11=w,this.s10=g}clone(){return new U(this.s01,this.s00,this.s11,this.s10)}next(){const u=this.s00+this.s10|0,c=this.s10^this.s00,w=this.s11^this.s01,g=this.s00,_=this.s01;return this.
s00=g<<24^_>>>8^c^c<<16,this.s01=_<<24^g>>>8^w^(w<<16|c>>>16),this.s10=w<<5^c>>>27,this.s11=c<<5^w>>>27,u}jump(){let u=0,c=0,w=0,g=0,_=this.s01,A=this.s00,r=this.s11,e=this.s10;for(let n=0;n!==4;++n){
const i=I[n];for(let t=1;t;t<<=1){i&t&&(u^=_,c^=A,w^=r,g^=e);const m=e^A,s=r^_,d=A,l=_;A=d<<24^l>>>8^m^m<<16,_=l<<24^d>>>8^s^(s<<16|m>>>16),e=s<<5^m>>>27,r=m<<5^s>>>27}}this.s01=u,this.s00=c,this.s11=
w,this.s10=g}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function P(h){if(h.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new T(
h[0],h[1],h[2],h[3])}function y(h){return new T(-1,~h,h|0,0)}})};
