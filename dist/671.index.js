export const id=671,ids=[671,581],modules={60776:((B,R,e)=>{e.d(R,{W:()=>O});const O=(g,{experiment:T=[],tags:y,only:d})=>({experiments:[...g,...T],tags:y,only:d})}),96657:((B,R,e)=>{e.d(R,{f:()=>c,z:()=>m});
var O=e(73024),g=e.n(O),T=e(76760),y=e.n(T),d=e(87206),I=e(65655);const c=u=>(0,d.Gq)(`${u} exists already.`,"Choose another --output, or add --force to replace it.");function m(u,f,{force:P,json:n}){
try{(0,O.mkdirSync)((0,T.dirname)(u),{recursive:!0}),(0,O.writeFileSync)(u,f,{flag:P?"w":"wx"})}catch(t){throw(0,d.$N)(t)==="EEXIST"?c(u):(0,d.Gq)(`${u} cannot be written: ${(0,d.bD)(t)}.`,"Choose ano\
ther --output.")}(n?process.stderr:process.stdout).write(`Wrote ${(0,I.pj)(u)}.
`)}}),94175:((B,R,e)=>{e.r(R),e.d(R,{merge:()=>n,run:()=>P,runAndShow:()=>f});var O=e(76760),g=e.n(O),T=e(7562),y=e(33487),d=e(12960),I=e(65655),c=e(72173),m=e(60776),u=e(71028);async function f(s,t){
const{env:r,stdin:o,stdout:E,stderr:w}=process,v=await(0,T.o)(s,{cwd:process.cwd(),env:r,signal:(0,c.y)(),emit:(0,u.showEvents)(t.json?w:E),workflow:(0,y.g)(r,r.GITHUB_TOKEN||r.GH_TOKEN),ask:o.isTTY&&
w.isTTY?u.ask:void 0});return t.json?(0,u.printJson)(v):((0,u.print)((0,I.gM)(v,{color:(0,u.hasColor)(E)})),(t.report||v.experiments.some(({phases:a})=>a.length>0))&&(0,u.print)(`Report: ${(0,I.pj)((0,O.
join)(t.reportDir,"report.html"))}`)),v}async function P(s,t,r){return(0,d.I$)(await f({...r,...(0,m.W)(t,r),mode:s},r),r.allow)}async function n(s,t){return(0,d.I$)(await f({...t,experiments:[],merge:s,
mode:"plan"},t),t.allow)}}),93397:((B,R,e)=>{e.r(R),e.d(R,{scan:()=>P});var O=e(73024),g=e.n(O),T=e(83547),y=e(87206),d=e(12960),I=e(84417),c=e(96657),m=e(94175),u=e(71028);function f({url:n,start:s}){
const t=new I.Sb(process.env);for(const r of[...n,...s])t.addScript(r);return[...n,...s].some(r=>t.hide(r)!==r&&!r.includes("${"))}async function P(n){const{url:s=[],start:t=[],compose:r,patience:o,accept:E,
output:w,force:v,environment:a}=n;if(E&&w===void 0)throw(0,y.Gq)("--accept needs a file to keep the findings in.","Add --output FILE.");if(w!==void 0&&!v&&(0,O.existsSync)(w))throw(0,c.f)(w);const h={
url:s,start:t,compose:r,patience:o,accept:E,isPlaced:a!==void 0},i=w===void 0?void 0:await(0,T.bt)(h),l=await(0,m.runAndShow)({...n,experiments:[],scan:h,mode:n.dryRun?"plan":"run"},n),_=l.experiments[0]?.
scan;return w===void 0||!i||(_&&["passed","failed","inconclusive"].includes(l.verdict)?((0,c.z)(w,(0,T.dk)(i,_,a),n),f(h)&&(0,u.warn)(`${w} holds a secret as you typed it. Put a variable such as \${TOK\
EN} in its place before you commit it.`)):(0,u.warn)(`${w} was not written, since the scan did not get to its end.`)),(0,d.I$)(l,n.allow)}}),71028:((B,R,e)=>{e.r(R),e.d(R,{ask:()=>s,hasColor:()=>u,print:()=>I,
printFailure:()=>P,printJson:()=>c,printProblems:()=>f,showEvents:()=>n,warn:()=>m});var O=e(87206),g=e(12960),T=e(18991),y=e(65655);const d="\r\x1B[K",I=t=>{process.stdout.write(`${t}
`)},c=t=>I(JSON.stringify(t,null,2)),m=t=>{process.stderr.write(`Warning: ${(0,y.pj)(t)}
`)},u=t=>t.isTTY&&t.hasColors();function f(t){for(const r of t)process.stderr.write(`${(0,y.yM)(r)}
`)}function P(t,r=!1){const o=(0,O.H_)(t);return r?c({verdict:o.verdict,errors:(0,O.GW)(o)}):f((0,O.GW)(o)),g.ai[o.verdict]}function n(t){const r=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",o=(0,T.
O)(u(t),Date.now);return E=>{if(r&&(E.type==="progress"||E.type==="phase")){const v=(0,T.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void t.write(d+v.slice(0,(t.columns||
80)-1))}const w=o(E);r&&t.write(d),w!==void 0&&(E.type==="warning"?process.stderr:t).write(`${w}
`)}}async function s(t){const{createInterface:r}=await Promise.resolve().then(e.t.bind(e,80481,23)),o=r({input:process.stdin,output:process.stderr});o.on("SIGINT",()=>(o.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(w=>{o.on("close",()=>w("")).question(`${(0,y.pj)(t)} [y/N] `,w)});return o.close(),/^y(es)?$/i.test(E.trim())}}),28943:((B,R,e)=>{e.d(R,{IV:()=>d,Ng:()=>u,Oz:()=>P,
Q9:()=>y,WE:()=>f,c2:()=>I});var O=e(58500),g=e.n(O),T=e(87206);const y=1e4,d="Set the `github-token` input to `${{ github.token }}`.",I=n=>n.response?n.status:void 0;function c(n,s={}){if(!(n!==403&&
n!==429))return s["retry-after"]?Number(s["retry-after"])*1e3:s["x-ratelimit-remaining"]==="0"?Number(s["x-ratelimit-reset"])*1e3-Date.now():n===429?6e4:void 0}async function m(n,s,t){const r=AbortSignal.
timeout(y);try{const o=await n(s,{...t,signal:r}),E=await o.arrayBuffer();return new Response(E.byteLength>0?E:null,{status:o.status,headers:[...o.headers]})}catch(o){throw r.aborted?new DOMException(
`no answer in ${y/1e3}s`,"AbortError"):o}}async function u({env:n},s,t=6e4){const[{getOctokit:r},{defaults:o},{retry:E}]=await Promise.all([Promise.all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),
Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),w=n.GITHUB_API_URL||"https://api.github.com",v=w===o.baseUrl?o.request?.fetch:fetch;async function a(i,l){const _=await m(
v,i,l),p=c(_.status,Object.fromEntries(_.headers));return p!==void 0&&p<=t?(await(0,O.setTimeout)(Math.max(p,0)),m(v,i,l)):_}return r(s,{baseUrl:w,request:{fetch:a},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},E)}function f(n,s,t){if(n instanceof T.Nj)return n;const r=I(n),o=(w,v,a)=>new T.Nj(`Could not ${s}: ${w}.`,v,{kind:a,verdict:"blocked"});if(r===void 0){
const w=(0,T.bD)(n).replace(/".*"|\S+@\S+/gs,"***");return o(`GitHub did not answer (${w})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(c(r,n.response?.headers)!==
void 0)return o("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const E=`GitHub answered ${r}`;return r===401?o(E,`The token is wrong or has expired. ${d}`,"user\
_fixable"):r===403||r===404?o(E,`Add \`${t}\` to the job's \`permissions\`.`,"user_fixable"):r>=500?o(E,"Run it again when GitHub has recovered.","retryable"):o(E,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const P=(n,s)=>t=>{throw f(t,n,s)}}),63644:((B,R,e)=>{e.d(R,{B:()=>I,c:()=>d});var O=e(73024),g=e.n(O),T=e(58904);function y(c){try{return{...JSON.parse(
(0,O.readFileSync)(c??"","utf8"))}}catch{return{}}}const d=(0,T.Bj)(c=>{const[m="",u=""]=(c.GITHUB_REPOSITORY??"").split("/");return{env:c,repository:{owner:m,repo:u},event:c.GITHUB_EVENT_NAME??"",payload:y(
c.GITHUB_EVENT_PATH)}}),I=({env:c},m)=>m?.full_name?.toLowerCase()!==(c.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((B,R,e)=>{e.d(R,{DQ:()=>T,_f:()=>c,iF:()=>d});var O=e(58904),g=e(28943);const T=async(m,u,f)=>(await m.
rest.pulls.get({...u.repository,pull_number:f})).data,y=(0,O.To)(),d=(m,u,f)=>y(u,()=>T(m,u,f)).then(({head:P})=>P,(0,g.Oz)(`read pull request #${f}`,"pull-requests: read"));async function I(m,u,f){if(!f)
return;const{data:P}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...u.repository,commit_sha:f,per_page:100}).catch((0,g.Oz)("find this commit's pull request","pull-requests: read")),n=P.filter(
t=>t.state==="open"),s=n.find(({head:t})=>t.sha===f)??n[0]??P.find(({merged_at:t})=>t);return s&&{number:s.number,sha:f}}async function c(m,u){const{pull_request:f,issue:P,merge_group:n,workflow_run:s}=u.
payload;if(f)return{number:f.number,sha:f.head?.sha};if(P?.pull_request)return{number:P.number,sha:(await d(m,u,P.number)).sha};const t=/\/pr-(\d+)-\w+$/.exec(n?.head_ref??"");return t?{number:Number(
t[1])}:s?.pull_requests?.[0]?{number:s.pull_requests[0].number,sha:s.head_sha}:I(m,u,u.event==="push"?u.env.GITHUB_SHA:s?.head_sha)}}),33487:((B,R,e)=>{e.d(R,{g:()=>v});var O=e(87206),g=e(28943),T=e(52524);
const y=({env:a})=>(a.GITHUB_RUN_ATTEMPT??"1")==="1";function d(a){return a.event!=="pull_request_review"?[a.env.GITHUB_ACTOR,a.env.GITHUB_TRIGGERING_ACTOR]:y(a)?[]:[a.env.GITHUB_TRIGGERING_ACTOR]}async function I(a,h){
if(!y(h))return[];const{data:i}=await a.rest.actions.getReviewsForRun({...h.repository,run_id:Number(h.env.GITHUB_RUN_ID)}).catch((0,g.Oz)("read this run's approvals","actions: read"));return i.filter(
({state:l,user:_})=>l==="approved"&&_.type!=="Bot").map(({user:l})=>({login:l.login}))}async function c(a,h,i){try{const{data:l}=await a.rest.repos.getCollaboratorPermissionLevel({...h.repository,username:i});
return l.permission==="write"||l.permission==="admin"}catch(l){if((0,g.c2)(l)===404)return!1;throw(0,g.WE)(l,`read the permission of ${i}`,"contents: read")}}async function m(a,h,i){const l={...h.repository,
pull_number:i.number},[_,p]=await Promise.all([(0,T.DQ)(a,h,i.number),a.paginate(a.rest.pulls.listReviews,{...l,per_page:100})]).catch((0,g.Oz)(`read the reviews of pull request #${i.number}`,"pull-re\
quests: read")),D=p.filter(({state:A})=>A!=="COMMENTED"&&A!=="PENDING"),M=new Map(D.map(A=>[A.user?.id,A])),C=[];for(const{user:A,state:U,commit_id:L,submitted_at:W}of M.values())!A||A.type==="Bot"||U!==
"APPROVED"||L!==(i.sha??_.head.sha)||await c(a,h,A.login)&&C.push({login:A.login,at:Date.parse(W??"")||0});return{author:_.user.login,reviews:C}}async function u(a,h,i){const[l,_]=await Promise.all([I(
a,h),i&&m(a,h,i)]),p=[_?.author,...d(h)].map(D=>D?.toLowerCase());return[...l,..._?.reviews??[]].filter(({login:D})=>!p.includes(D.toLowerCase()))}const f="contents: read";async function P(a,h,i){const l=`\
read ${i} from the default branch`,_=p=>a.rest.repos.getContent({...h.repository,path:p});try{const{data:p}=await _(i);if("encoding"in p&&p.encoding==="base64")return Buffer.from(p.content,"base64");const D=`\
On the default branch, ${i} is not a file of at most 1 MB.`;throw new O.Nj(D,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(p){if((0,g.c2)(p)!==404)throw(0,g.WE)(p,l,
f);await _("").catch((0,g.Oz)(l,f));return}}var n=e(63644);const s=100;function t(a,h,i){const l=new Map;async function _(M,C,A){const U=l.get(M);try{const L=await A(U?.etag?{"if-none-match":U.etag}:{});
return l.set(M,L),L.found}catch(L){if(U&&(0,g.c2)(L)===304)return U.found;throw(0,g.WE)(L,M,C)}}const p=(M,C)=>_(`look for the label ${M} on pull request #${C}`,"pull-requests: read",async A=>{const U={
...h.repository,issue_number:C,per_page:s,headers:A},{data:L,headers:W}=await a.rest.issues.listLabelsOnIssue(U);return{etag:W.etag,found:L.some(({name:G})=>G.toLowerCase()===M.toLowerCase())}}),D=M=>_(
`look for open issues with the label ${M}`,"issues: read",async C=>{const A={...h.repository,labels:M,state:"open",per_page:s,headers:C},{data:U,headers:L}=await a.rest.issues.listForRepo(A);return{etag:L.
etag,found:U.some(W=>!W.pull_request)||U.length===s}});return async M=>i!==void 0&&await p(M,i.number)||D(M)}var r=e(88343),o=e(81670);async function E(a){const{ACTIONS_ID_TOKEN_REQUEST_URL:h,ACTIONS_ID_TOKEN_REQUEST_TOKEN:i}=a,
l=(_,p,D)=>new O.Nj(`Could not learn the job's deployment environment: ${_}.`,p,{kind:D,verdict:"blocked"});if(!h||!i)throw l("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const _={audience:"chaos-action"},p=await(0,o.kA)(h,{params:_,headers:{authorization:`Bearer ${i}`},timeout:g.Q9}),{value:D}=(0,o.Wp)(r.Ikc({value:r.YjP()}),(0,o.EN)(p)),M=Buffer.from(D.split(".")[1]??
"","base64url").toString();return(0,o.Wp)(r.Ikc({environment:r.YjP().optional()}),M).environment}catch(_){throw l(`GitHub gave no OIDC token (${(0,O.bD)(_)})`,"Run it again when GitHub has recovered.",
"retryable")}}const w=5e3;function v(a,h){if(a.GITHUB_ACTIONS!=="true")return;const i=(0,n.c)(a);let l;async function _(p,D){if(h)return(0,g.Ng)(i,h,D);throw new O.Nj(`Could not read ${p}: there is no\
 GitHub token.`,g.IV,{verdict:"blocked"})}return{actor:a.GITHUB_TRIGGERING_ACTOR||a.GITHUB_ACTOR||"unknown",url:`${a.GITHUB_SERVER_URL||"https://github.com"}/${a.GITHUB_REPOSITORY}/actions/runs/${a.GITHUB_RUN_ID}`,
workspace:a.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:p,workflow_run:D,issue:M}=i.payload;if(i.event==="pull_request_target")return(0,n.B)(i,p?.head?.repo);if(i.event===
"workflow_run")return(0,n.B)(i,D?.head_repository);if(i.event!=="issue_comment"||M&&!M.pull_request)return!1;if(!M)return!0;const C=await _("whether the pull request is from a fork");return(0,n.B)(i,(await(0,T.
iF)(C,i,M.number)).repo)},readFromDefaultBranch:h?async p=>P(await(0,g.Ng)(i,h),i,p):void 0,environment:()=>E(a),async approvals(){const p=await _("approvals");return u(p,i,await(0,T._f)(p,i))},async hasLabel(p){
if(!l){const D=await _("labels",w);l=t(D,i,await(0,T._f)(D,i))}return l(p)}}}}),735:((B,R,e)=>{e.d(R,{Q:()=>g});function O(d){return d.length}function g(d,I){const c=I||{},m=(c.align||[]).concat(),u=c.
stringLength||O,f=[],P=[],n=[],s=[];let t=0,r=-1;for(;++r<d.length;){const a=[],h=[];let i=-1;for(d[r].length>t&&(t=d[r].length);++i<d[r].length;){const l=T(d[r][i]);if(c.alignDelimiters!==!1){const _=u(
l);h[i]=_,(s[i]===void 0||_>s[i])&&(s[i]=_)}a.push(l)}P[r]=a,n[r]=h}let o=-1;if(typeof m=="object"&&"length"in m)for(;++o<t;)f[o]=y(m[o]);else{const a=y(m);for(;++o<t;)f[o]=a}o=-1;const E=[],w=[];for(;++o<
t;){const a=f[o];let h="",i="";a===99?(h=":",i=":"):a===108?h=":":a===114&&(i=":");let l=c.alignDelimiters===!1?1:Math.max(1,s[o]-h.length-i.length);const _=h+"-".repeat(l)+i;c.alignDelimiters!==!1&&(l=
h.length+l+i.length,l>s[o]&&(s[o]=l),w[o]=l),E[o]=_}P.splice(1,0,E),n.splice(1,0,w),r=-1;const v=[];for(;++r<P.length;){const a=P[r],h=n[r],i=c.fillRows===!1?Math.max(1,P[r===1?0:r].length):t;o=-1;const l=[];
for(;++o<i;){const _=a[o]||"";let p="",D="";if(c.alignDelimiters!==!1){const M=s[o]-(h[o]||0),C=f[o];if(C===114)p=" ".repeat(M);else if(C===99){const A=M/2;M%2?(p=" ".repeat(A+.5),D=" ".repeat(A-.5)):
(p=" ".repeat(A),D=p)}else D=" ".repeat(M)}c.delimiterStart!==!1&&!o&&l.push("|"),c.padding!==!1&&!(c.alignDelimiters===!1&&_==="")&&(c.delimiterStart!==!1||o)&&l.push(" "),c.alignDelimiters!==!1&&l.push(
p),l.push(_),c.alignDelimiters!==!1&&l.push(D),c.padding!==!1&&l.push(" "),(c.delimiterEnd!==!1||o!==i-1)&&l.push("|")}v.push(c.delimiterEnd===!1?l.join("").replace(/ +$/,""):l.join(""))}return v.join(
`
`)}function T(d){return d==null?"":String(d)}function y(d){const I=typeof d=="string"?d.codePointAt(0):0;return I===67||I===99?99:I===76||I===108?108:I===82||I===114?114:0}}),72577:((B,R,e)=>{e.d(R,{C:()=>P});
function O(n,s){const t=s>2?~~(4294967296/s)*s:4294967296;let r=n.next()+2147483648;for(;r>=t;)r=n.next()+2147483648;return r%s}function g(n,s){if(s<0){const t=-s;n.sign=-1,n.data[0]=~~(t/4294967296),
n.data[1]=t>>>0}else n.sign=1,n.data[0]=~~(s/4294967296),n.data[1]=s>>>0;return n}function T(n,s,t){const r=s.data[1],o=s.data[0],E=s.sign,w=t.data[1],v=t.data[0],a=t.sign;if(n.sign=1,E===1&&a===-1){const M=r+
w,C=o+v+(M>4294967295?1:0);return n.data[0]=C>>>0,n.data[1]=M>>>0,n}let h=r,i=o,l=w,_=v;E===-1&&(h=w,i=v,l=r,_=o);let p=0,D=h-l;return D<0&&(p=1,D=D>>>0),n.data[0]=i-_-p,n.data[1]=D,n}function y(n,s,t){
const r=t[0]+1;for(s[0]=O(n,r),s[1]=O(n,4294967296);s[0]>=t[0]&&(s[0]!==t[0]||s[1]>=t[1]);)s[0]=O(n,r),s[1]=O(n,4294967296);return s}const d=Number.MAX_SAFE_INTEGER,I={sign:1,data:[0,0]},c={sign:1,data:[
0,0]},m={sign:1,data:[0,0]},u=[0,0];function f(n,s,t,r){const o=r<=d?g(m,r):T(m,g(I,t),g(c,s));return o.data[1]===4294967295?(o.data[0]+=1,o.data[1]=0):o.data[1]+=1,y(n,u,o.data),u[0]*4294967296+u[1]+
s}function P(n,s,t){const r=t-s;return r<=4294967295?O(n,r+1)+s:f(n,s,t,r)}}),19821:((B,R,e)=>{e.d(R,{b:()=>y});const O=[3639956645,3750757012,1261568508,386426335];var g=class N{constructor(I,c,m,u){
this.s01=I,this.s00=c,this.s11=m,this.s10=u}clone(){return new N(this.s01,this.s00,this.s11,this.s10)}next(){const I=this.s00+this.s10|0,c=this.s10^this.s00,m=this.s11^this.s01,u=this.s00,f=this.s01;return this.
s00=u<<24^f>>>8^c^c<<16,this.s01=f<<24^u>>>8^m^(m<<16|c>>>16),this.s10=m<<5^c>>>27,this.s11=c<<5^m>>>27,I}jump(){let I=0,c=0,m=0,u=0,f=this.s01,P=this.s00,n=this.s11,s=this.s10;for(let t=0;t!==4;++t){
const r=O[t];for(let o=1;o;o<<=1){r&o&&(I^=f,c^=P,m^=n,u^=s);const E=s^P,w=n^f,v=P,a=f;P=v<<24^a>>>8^E^E<<16,f=a<<24^v>>>8^w^(w<<16|E>>>16),s=w<<5^E>>>27,n=E<<5^w>>>27}}this.s01=I,this.s00=c,this.s11=
m,this.s10=u}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function T(d){if(d.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new g(
d[0],d[1],d[2],d[3])}function y(d){return new g(-1,~d,d|0,0)}})};
