export const id=671,ids=[671,581],modules={60776:((B,R,e)=>{e.d(R,{W:()=>w});const w=(g,{experiment:v=[],tags:M,only:d})=>({experiments:[...g,...v],tags:M,only:d})}),96657:((B,R,e)=>{e.d(R,{f:()=>l,z:()=>m});
var w=e(73024),g=e.n(w),v=e(76760),M=e.n(v),d=e(87206),I=e(65655);const l=u=>(0,d.Gq)(`${u} exists already.`,"Choose another --output, or add --force to replace it.");function m(u,f,{force:T,json:n}){
try{(0,w.mkdirSync)((0,v.dirname)(u),{recursive:!0}),(0,w.writeFileSync)(u,f,{flag:T?"w":"wx"})}catch(t){throw(0,d.$N)(t)==="EEXIST"?l(u):(0,d.Gq)(`${u} cannot be written: ${(0,d.bD)(t)}.`,"Choose ano\
ther --output.")}(n?process.stderr:process.stdout).write(`Wrote ${(0,I.pj)(u)}.
`)}}),94175:((B,R,e)=>{e.r(R),e.d(R,{merge:()=>n,run:()=>T,runAndShow:()=>f});var w=e(76760),g=e.n(w),v=e(14179),M=e(33487),d=e(32943),I=e(65655),l=e(72173),m=e(60776),u=e(71028);async function f(s,t){
const{env:o,stdin:r,stdout:E,stderr:O}=process,{result:y,shown:a,folder:h}=await(0,v.o)(s,{cwd:process.cwd(),env:o,signal:(0,l.y)(),emit:(0,u.showEvents)(t.json?O:E),workflow:(0,M.g)(o,o.GITHUB_TOKEN||
o.GH_TOKEN),ask:r.isTTY&&O.isTTY?u.ask:void 0});return t.json?(0,u.printJson)(y):((0,u.print)((0,I.gM)(a,{color:(0,u.hasColor)(E)})),(t.report||y.experiments.some(({phases:i})=>i.length>0))&&(0,u.print)(
`Report: ${(0,I.pj)((0,w.join)(t.reportDir,(0,w.relative)(t.reportDir,h),"report.html"))}`)),y}async function T(s,t,o){return(0,d.I)(await f({...o,...(0,m.W)(t,o),mode:s},o),o.allow)}async function n(s,t){
return(0,d.I)(await f({...t,experiments:[],merge:s,mode:"plan"},t),t.allow)}}),93397:((B,R,e)=>{e.r(R),e.d(R,{scan:()=>T});var w=e(73024),g=e.n(w),v=e(83547),M=e(87206),d=e(32943),I=e(29373),l=e(17396),
m=e(96657),u=e(94175),f=e(71028);async function T(n){const{url:s=[],start:t=[],compose:o,patience:r,accept:E,output:O,force:y,environment:a}=n;if(E&&O===void 0)throw(0,M.Gq)("--accept needs a file to \
keep the findings in.","Add --output FILE.");if(O!==void 0&&!y&&(0,w.existsSync)(O))throw(0,m.f)(O);const h={url:s,start:t,compose:o,patience:r,accept:E,isPlaced:a!==void 0},i=new I.S(process.env);for(const P of(0,l.
l)(t,process.cwd()))i.addVariables(P);const c=O===void 0?void 0:await(0,v.bt)(h,i),p=await(0,u.runAndShow)({...n,experiments:[],scan:h,mode:n.dryRun?"plan":"run"},n),_=p.experiments[0]?.scan;if(O===void 0||
!c)return(0,d.I)(p,n.allow);if(_&&["passed","failed","inconclusive"].includes(p.verdict)){const{text:P,variables:D}=(0,v.dk)(c,_,a,i);(0,m.z)(O,P,n),D.length>0&&(0,f.warn)(`${O} has a variable in the \
place of each secret. Set ${D.join(", ")} where it runs.`)}else(0,f.warn)(`${O} was not written, since the scan did not get to its end.`);return(0,d.I)(p,n.allow)}}),71028:((B,R,e)=>{e.r(R),e.d(R,{ask:()=>s,
hasColor:()=>u,print:()=>I,printFailure:()=>T,printJson:()=>l,printProblems:()=>f,showEvents:()=>n,warn:()=>m});var w=e(87206),g=e(47088),v=e(18991),M=e(65655);const d="\r\x1B[K",I=t=>{process.stdout.
write(`${t}
`)},l=t=>I(JSON.stringify(t,null,2)),m=t=>{process.stderr.write(`Warning: ${(0,M.pj)(t)}
`)},u=t=>t.isTTY&&t.hasColors();function f(t){for(const o of t)process.stderr.write(`${(0,M.yM)(o)}
`)}function T(t,o=!1){const r=(0,w.H_)(t);return o?l({verdict:r.verdict,errors:(0,w.GW)(r)}):f((0,w.GW)(r)),g.ai[r.verdict]}function n(t){const o=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",r=(0,v.
O)(u(t),Date.now);return E=>{if(o&&(E.type==="progress"||E.type==="phase")){const y=(0,v.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void t.write(d+y.slice(0,(t.columns||
80)-1))}const O=r(E);o&&t.write(d),O!==void 0&&(E.type==="warning"?process.stderr:t).write(`${O}
`)}}async function s(t){const{createInterface:o}=await Promise.resolve().then(e.t.bind(e,80481,23)),r=o({input:process.stdin,output:process.stderr});r.on("SIGINT",()=>(r.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(O=>{r.on("close",()=>O("")).question(`${(0,M.pj)(t)} [y/N] `,O)});return r.close(),/^y(es)?$/i.test(E.trim())}}),28943:((B,R,e)=>{e.d(R,{IV:()=>d,Ng:()=>u,Oz:()=>T,
Q9:()=>M,WE:()=>f,c2:()=>I});var w=e(58500),g=e.n(w),v=e(87206);const M=1e4,d="Set the `github-token` input to `${{ github.token }}`.",I=n=>n.response?n.status:void 0;function l(n,s={}){if(!(n!==403&&
n!==429))return s["retry-after"]?Number(s["retry-after"])*1e3:s["x-ratelimit-remaining"]==="0"?Number(s["x-ratelimit-reset"])*1e3-Date.now():n===429?6e4:void 0}async function m(n,s,t){const o=AbortSignal.
timeout(M);try{const r=await n(s,{...t,signal:o}),E=await r.arrayBuffer();return new Response(E.byteLength>0?E:null,{status:r.status,headers:[...r.headers]})}catch(r){throw o.aborted?new DOMException(
`no answer in ${M/1e3}s`,"AbortError"):r}}async function u({env:n},s,t=6e4){const[{getOctokit:o},{defaults:r},{retry:E}]=await Promise.all([Promise.all([e.e(752),e.e(282),e.e(351)]).then(e.bind(e,61351)),
Promise.all([e.e(752),e.e(282)]).then(e.bind(e,48282)),e.e(735).then(e.bind(e,49735))]),O=n.GITHUB_API_URL||"https://api.github.com",y=O===r.baseUrl?r.request?.fetch:fetch;async function a(i,c){const p=await m(
y,i,c),_=l(p.status,Object.fromEntries(p.headers));return _!==void 0&&_<=t?(await(0,w.setTimeout)(Math.max(_,0)),m(y,i,c)):p}return o(s,{baseUrl:O,request:{fetch:a},retry:{retries:2,retryAfterBaseValue:300,
doNotRetry:[400,401,403,404,410,422,429,451]}},E)}function f(n,s,t){if(n instanceof v.Nj)return n;const o=I(n),r=(O,y,a)=>new v.Nj(`Could not ${s}: ${O}.`,y,{kind:a,verdict:"blocked"});if(o===void 0){
const O=(0,v.bD)(n).replace(/".*"|\S+@\S+/gs,"***");return r(`GitHub did not answer (${O})`,"Check that the runner can reach the GitHub API, then run it again.","retryable")}if(l(o,n.response?.headers)!==
void 0)return r("GitHub's rate limit is used up","Run it again when the limit has reset.","retryable");const E=`GitHub answered ${o}`;return o===401?r(E,`The token is wrong or has expired. ${d}`,"user\
_fixable"):o===403||o===404?r(E,`Add \`${t}\` to the job's \`permissions\`.`,"user_fixable"):o>=500?r(E,"Run it again when GitHub has recovered.","retryable"):r(E,"This looks like a bug in chaos-actio\
n: please report it with this message.","fatal")}const T=(n,s)=>t=>{throw f(t,n,s)}}),63644:((B,R,e)=>{e.d(R,{B:()=>I,c:()=>d});var w=e(73024),g=e.n(w),v=e(58904);function M(l){try{return{...JSON.parse(
(0,w.readFileSync)(l??"","utf8"))}}catch{return{}}}const d=(0,v.Bj)(l=>{const[m="",u=""]=(l.GITHUB_REPOSITORY??"").split("/");return{env:l,repository:{owner:m,repo:u},event:l.GITHUB_EVENT_NAME??"",payload:M(
l.GITHUB_EVENT_PATH)}}),I=({env:l},m)=>m?.full_name?.toLowerCase()!==(l.GITHUB_REPOSITORY??"").toLowerCase()}),52524:((B,R,e)=>{e.d(R,{DQ:()=>v,_f:()=>l,iF:()=>d});var w=e(58904),g=e(28943);const v=async(m,u,f)=>(await m.
rest.pulls.get({...u.repository,pull_number:f})).data,M=(0,w.To)(),d=(m,u,f)=>M(u,()=>v(m,u,f)).then(({head:T})=>T,(0,g.Oz)(`read pull request #${f}`,"pull-requests: read"));async function I(m,u,f){if(!f)
return;const{data:T}=await m.rest.repos.listPullRequestsAssociatedWithCommit({...u.repository,commit_sha:f,per_page:100}).catch((0,g.Oz)("find this commit's pull request","pull-requests: read")),n=T.filter(
t=>t.state==="open"),s=n.find(({head:t})=>t.sha===f)??n[0]??T.find(({merged_at:t})=>t);return s&&{number:s.number,sha:f}}async function l(m,u){const{pull_request:f,issue:T,merge_group:n,workflow_run:s}=u.
payload;if(f)return{number:f.number,sha:f.head?.sha};if(T?.pull_request)return{number:T.number,sha:(await d(m,u,T.number)).sha};const t=/\/pr-(\d+)-\w+$/.exec(n?.head_ref??"");return t?{number:Number(
t[1])}:s?.pull_requests?.[0]?{number:s.pull_requests[0].number,sha:s.head_sha}:I(m,u,u.event==="push"?u.env.GITHUB_SHA:s?.head_sha)}}),33487:((B,R,e)=>{e.d(R,{g:()=>y});var w=e(87206),g=e(28943),v=e(52524);
const M=({env:a})=>(a.GITHUB_RUN_ATTEMPT??"1")==="1";function d(a){return a.event!=="pull_request_review"?[a.env.GITHUB_ACTOR,a.env.GITHUB_TRIGGERING_ACTOR]:M(a)?[]:[a.env.GITHUB_TRIGGERING_ACTOR]}async function I(a,h){
if(!M(h))return[];const{data:i}=await a.rest.actions.getReviewsForRun({...h.repository,run_id:Number(h.env.GITHUB_RUN_ID)}).catch((0,g.Oz)("read this run's approvals","actions: read"));return i.filter(
({state:c,user:p})=>c==="approved"&&p.type!=="Bot").map(({user:c})=>({login:c.login}))}async function l(a,h,i){try{const{data:c}=await a.rest.repos.getCollaboratorPermissionLevel({...h.repository,username:i});
return c.permission==="write"||c.permission==="admin"}catch(c){if((0,g.c2)(c)===404)return!1;throw(0,g.WE)(c,`read the permission of ${i}`,"contents: read")}}async function m(a,h,i){const c={...h.repository,
pull_number:i.number},[p,_]=await Promise.all([(0,v.DQ)(a,h,i.number),a.paginate(a.rest.pulls.listReviews,{...c,per_page:100})]).catch((0,g.Oz)(`read the reviews of pull request #${i.number}`,"pull-re\
quests: read")),P=_.filter(({state:A})=>A!=="COMMENTED"&&A!=="PENDING"),D=new Map(P.map(A=>[A.user?.id,A])),C=[];for(const{user:A,state:U,commit_id:L,submitted_at:W}of D.values())!A||A.type==="Bot"||U!==
"APPROVED"||L!==(i.sha??p.head.sha)||await l(a,h,A.login)&&C.push({login:A.login,at:Date.parse(W??"")||0});return{author:p.user.login,reviews:C}}async function u(a,h,i){const[c,p]=await Promise.all([I(
a,h),i&&m(a,h,i)]),_=[p?.author,...d(h)].map(P=>P?.toLowerCase());return[...c,...p?.reviews??[]].filter(({login:P})=>!_.includes(P.toLowerCase()))}const f="contents: read";async function T(a,h,i){const c=`\
read ${i} from the default branch`,p=_=>a.rest.repos.getContent({...h.repository,path:_});try{const{data:_}=await p(i);if("encoding"in _&&_.encoding==="base64")return Buffer.from(_.content,"base64");const P=`\
On the default branch, ${i} is not a file of at most 1 MB.`;throw new w.Nj(P,"Name an ordinary file, not a folder or a submodule.",{verdict:"invalid"})}catch(_){if((0,g.c2)(_)!==404)throw(0,g.WE)(_,c,
f);await p("").catch((0,g.Oz)(c,f));return}}var n=e(63644);const s=100;function t(a,h,i){const c=new Map;async function p(D,C,A){const U=c.get(D);try{const L=await A(U?.etag?{"if-none-match":U.etag}:{});
return c.set(D,L),L.found}catch(L){if(U&&(0,g.c2)(L)===304)return U.found;throw(0,g.WE)(L,D,C)}}const _=(D,C)=>p(`look for the label ${D} on pull request #${C}`,"pull-requests: read",async A=>{const U={
...h.repository,issue_number:C,per_page:s,headers:A},{data:L,headers:W}=await a.rest.issues.listLabelsOnIssue(U);return{etag:W.etag,found:L.some(({name:G})=>G.toLowerCase()===D.toLowerCase())}}),P=D=>p(
`look for open issues with the label ${D}`,"issues: read",async C=>{const A={...h.repository,labels:D,state:"open",per_page:s,headers:C},{data:U,headers:L}=await a.rest.issues.listForRepo(A);return{etag:L.
etag,found:U.some(W=>!W.pull_request)||U.length===s}});return async D=>i!==void 0&&await _(D,i.number)||P(D)}var o=e(88343),r=e(81670);async function E(a){const{ACTIONS_ID_TOKEN_REQUEST_URL:h,ACTIONS_ID_TOKEN_REQUEST_TOKEN:i}=a,
c=(p,_,P)=>new w.Nj(`Could not learn the job's deployment environment: ${p}.`,_,{kind:P,verdict:"blocked"});if(!h||!i)throw c("it has no OIDC token","Add `id-token: write` to the job's `permissions`.");
try{const p={audience:"chaos-action"},_=await(0,r.kA)(h,{params:p,headers:{authorization:`Bearer ${i}`},timeout:g.Q9}),{value:P}=(0,r.Wp)(o.Ikc({value:o.YjP()}),(0,r.EN)(_)),D=Buffer.from(P.split(".")[1]??
"","base64url").toString();return(0,r.Wp)(o.Ikc({environment:o.YjP().optional()}),D).environment}catch(p){throw c(`GitHub gave no OIDC token (${(0,w.bD)(p)})`,"Run it again when GitHub has recovered.",
"retryable")}}const O=5e3;function y(a,h){if(a.GITHUB_ACTIONS!=="true")return;const i=(0,n.c)(a);let c;async function p(_,P){if(h)return(0,g.Ng)(i,h,P);throw new w.Nj(`Could not read ${_}: there is no\
 GitHub token.`,g.IV,{verdict:"blocked"})}return{actor:a.GITHUB_TRIGGERING_ACTOR||a.GITHUB_ACTOR||"unknown",url:`${a.GITHUB_SERVER_URL||"https://github.com"}/${a.GITHUB_REPOSITORY}/actions/runs/${a.GITHUB_RUN_ID}`,
workspace:a.GITHUB_WORKSPACE||process.cwd(),async privilegedFork(){const{pull_request:_,workflow_run:P,issue:D}=i.payload;if(i.event==="pull_request_target")return(0,n.B)(i,_?.head?.repo);if(i.event===
"workflow_run")return(0,n.B)(i,P?.head_repository);if(i.event!=="issue_comment"||D&&!D.pull_request)return!1;if(!D)return!0;const C=await p("whether the pull request is from a fork");return(0,n.B)(i,(await(0,v.
iF)(C,i,D.number)).repo)},readFromDefaultBranch:h?async _=>T(await(0,g.Ng)(i,h),i,_):void 0,environment:()=>E(a),async approvals(){const _=await p("approvals");return u(_,i,await(0,v._f)(_,i))},async hasLabel(_){
if(!c){const P=await p("labels",O);c=t(P,i,await(0,v._f)(P,i))}return c(_)}}}}),735:((B,R,e)=>{e.d(R,{Q:()=>g});function w(d){return d.length}function g(d,I){const l=I||{},m=(l.align||[]).concat(),u=l.
stringLength||w,f=[],T=[],n=[],s=[];let t=0,o=-1;for(;++o<d.length;){const a=[],h=[];let i=-1;for(d[o].length>t&&(t=d[o].length);++i<d[o].length;){const c=v(d[o][i]);if(l.alignDelimiters!==!1){const p=u(
c);h[i]=p,(s[i]===void 0||p>s[i])&&(s[i]=p)}a.push(c)}T[o]=a,n[o]=h}let r=-1;if(typeof m=="object"&&"length"in m)for(;++r<t;)f[r]=M(m[r]);else{const a=M(m);for(;++r<t;)f[r]=a}r=-1;const E=[],O=[];for(;++r<
t;){const a=f[r];let h="",i="";a===99?(h=":",i=":"):a===108?h=":":a===114&&(i=":");let c=l.alignDelimiters===!1?1:Math.max(1,s[r]-h.length-i.length);const p=h+"-".repeat(c)+i;l.alignDelimiters!==!1&&(c=
h.length+c+i.length,c>s[r]&&(s[r]=c),O[r]=c),E[r]=p}T.splice(1,0,E),n.splice(1,0,O),o=-1;const y=[];for(;++o<T.length;){const a=T[o],h=n[o],i=l.fillRows===!1?Math.max(1,T[o===1?0:o].length):t;r=-1;const c=[];
for(;++r<i;){const p=a[r]||"";let _="",P="";if(l.alignDelimiters!==!1){const D=s[r]-(h[r]||0),C=f[r];if(C===114)_=" ".repeat(D);else if(C===99){const A=D/2;D%2?(_=" ".repeat(A+.5),P=" ".repeat(A-.5)):
(_=" ".repeat(A),P=_)}else P=" ".repeat(D)}l.delimiterStart!==!1&&!r&&c.push("|"),l.padding!==!1&&!(l.alignDelimiters===!1&&p==="")&&(l.delimiterStart!==!1||r)&&c.push(" "),l.alignDelimiters!==!1&&c.push(
_),c.push(p),l.alignDelimiters!==!1&&c.push(P),l.padding!==!1&&c.push(" "),(l.delimiterEnd!==!1||r!==i-1)&&c.push("|")}y.push(l.delimiterEnd===!1?c.join("").replace(/ +$/,""):c.join(""))}return y.join(
`
`)}function v(d){return d==null?"":String(d)}function M(d){const I=typeof d=="string"?d.codePointAt(0):0;return I===67||I===99?99:I===76||I===108?108:I===82||I===114?114:0}}),72577:((B,R,e)=>{e.d(R,{C:()=>T});
function w(n,s){const t=s>2?~~(4294967296/s)*s:4294967296;let o=n.next()+2147483648;for(;o>=t;)o=n.next()+2147483648;return o%s}function g(n,s){if(s<0){const t=-s;n.sign=-1,n.data[0]=~~(t/4294967296),
n.data[1]=t>>>0}else n.sign=1,n.data[0]=~~(s/4294967296),n.data[1]=s>>>0;return n}function v(n,s,t){const o=s.data[1],r=s.data[0],E=s.sign,O=t.data[1],y=t.data[0],a=t.sign;if(n.sign=1,E===1&&a===-1){const D=o+
O,C=r+y+(D>4294967295?1:0);return n.data[0]=C>>>0,n.data[1]=D>>>0,n}let h=o,i=r,c=O,p=y;E===-1&&(h=O,i=y,c=o,p=r);let _=0,P=h-c;return P<0&&(_=1,P=P>>>0),n.data[0]=i-p-_,n.data[1]=P,n}function M(n,s,t){
const o=t[0]+1;for(s[0]=w(n,o),s[1]=w(n,4294967296);s[0]>=t[0]&&(s[0]!==t[0]||s[1]>=t[1]);)s[0]=w(n,o),s[1]=w(n,4294967296);return s}const d=Number.MAX_SAFE_INTEGER,I={sign:1,data:[0,0]},l={sign:1,data:[
0,0]},m={sign:1,data:[0,0]},u=[0,0];function f(n,s,t,o){const r=o<=d?g(m,o):v(m,g(I,t),g(l,s));return r.data[1]===4294967295?(r.data[0]+=1,r.data[1]=0):r.data[1]+=1,M(n,u,r.data),u[0]*4294967296+u[1]+
s}function T(n,s,t){const o=t-s;return o<=4294967295?w(n,o+1)+s:f(n,s,t,o)}}),19821:((B,R,e)=>{e.d(R,{b:()=>M});const w=[3639956645,3750757012,1261568508,386426335];var g=class N{constructor(I,l,m,u){
this.s01=I,this.s00=l,this.s11=m,this.s10=u}clone(){return new N(this.s01,this.s00,this.s11,this.s10)}next(){const I=this.s00+this.s10|0,l=this.s10^this.s00,m=this.s11^this.s01,u=this.s00,f=this.s01;return this.
s00=u<<24^f>>>8^l^l<<16,this.s01=f<<24^u>>>8^m^(m<<16|l>>>16),this.s10=m<<5^l>>>27,this.s11=l<<5^m>>>27,I}jump(){let I=0,l=0,m=0,u=0,f=this.s01,T=this.s00,n=this.s11,s=this.s10;for(let t=0;t!==4;++t){
const o=w[t];for(let r=1;r;r<<=1){o&r&&(I^=f,l^=T,m^=n,u^=s);const E=s^T,O=n^f,y=T,a=f;T=y<<24^a>>>8^E^E<<16,f=a<<24^y>>>8^O^(O<<16|E>>>16),s=O<<5^E>>>27,n=E<<5^O>>>27}}this.s01=I,this.s00=l,this.s11=
m,this.s10=u}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function v(d){if(d.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new g(
d[0],d[1],d[2],d[3])}function M(d){return new g(-1,~d,d|0,0)}})};
