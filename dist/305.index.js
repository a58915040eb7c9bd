export const id=305,ids=[305],modules={30692:((be,A,c)=>{c.r(A),c.d(A,{serve:()=>bt});var I=c(58500),D=c(14264),S=c(71403),G=c(33487),d=c(87206),p=c(12960),f=c(18991),P=c(65655),k=c(64199),Z=c(84417),
Oe=c(72173),s=c(88343),j=c(7722),L=c(76760),Ye=c(26863),Se=c(77915),Pe=c(83547),$e=c(85460),Te=c(30029),Ee=c(17056),q=c(91851),_=c(92413),ee=c(97104),te=c(98439),Yt=c(16540),St=c(91623);const ne="http\
s://json-schema.org/draft/2020-12/schema",C={"^(x-|\\$schema$)":!0};function x(e){const t=te.bl(s.rej(e),{io:"input",override({zodSchema:n,jsonSchema:r}){n===q.u&&(r.$ref="#/$defs/probe")}});return delete t.
$schema,{...t,properties:t.properties??{}}}const Ae=(e,t)=>({if:{properties:{type:{type:"string",pattern:`^${anyCase(e)}$`}},required:["type"]},then:t}),Ie=e=>({anyOf:[{enum:e},{type:"string",pattern:pattern(
e.map(anyCase).join("|"))}]}),re=e=>({type:"object",required:["type"],properties:{type:Ie(e.map(([t])=>t))},allOf:e.map(([t,n])=>Ae(t,n))});function ke(e,{shape:t,strength:n},r){const{properties:o,required:i=[],
...a}=x(t),u=Object.entries(TINY_KEYS).filter(([,l])=>l.type===e);if(isRecord(o.manifest)&&(o.manifest={anyOf:[{type:"string"},o.manifest]}),n){const l=o[n.key],m={type:"object",required:["from","to"],
properties:{from:l,to:l},additionalProperties:!1};o[n.key]={anyOf:[l,m]}}return{...a,properties:{...Object.fromEntries(r.map(l=>[l,!0])),...o,...Object.fromEntries(u.map(([l])=>[l,{type:["number","str\
ing"]}]))},required:i.filter(l=>!u.some(([,m])=>m.key===l)),...Object.fromEntries(u.map(([l,{key:m}])=>["oneOf",[{required:[m]},{required:[l]}]]))}}const se=()=>re([...PROBES].map(([e,{shape:t}])=>{const n=x(
t);return[e,{...n,properties:{type:!0,...n.properties}}]}));function Ne(){const{properties:e}=x(experimentShape),t=x(scheduleShape).properties,n=(i,a={})=>re([...FAULTS].map(([u,l])=>[u,{...ke(u,l,["t\
ype",...i]),...a}])),r=n(Object.keys(t)),o=Object.keys(e);return{type:"object",required:["name"],properties:{...e,faults:{...e.faults,items:{$ref:"#/$defs/fault"}}},anyOf:[{required:["extends"]},{if:{
required:["type"]},then:n(o.filter(i=>i!=="faults"&&i!=="scan"),{patternProperties:C}),else:{oneOf:[{required:["faults"]},{required:["scan"]}],properties:Object.fromEntries(o.map(i=>[i,!0])),patternProperties:C,
additionalProperties:!1}}],$defs:{fault:{...r,properties:{...r.properties,...t}},probe:se()}}}const Pt=()=>({experiment:{$schema:ne,title:"A chaos-action experiment",...Ne()},policy:{$schema:ne,title:"\
A chaos-action safety policy",...x(policyShape),patternProperties:C,$defs:{probe:se()}},result:{title:"A chaos-action result",...z.toJSONSchema(resultSchema,{io:"input"})}}),He=[["50/s",{type:"number",
pattern:void 0,maxLength:void 0}],["1m30s",{pattern:"^([0-9.]+(ms|s|m|h))+$"}],["1kbit",{pattern:"^[0-9.]+[kmg]bit$"}],["256MB",{pattern:"^[0-9.]+([MG]B|%)$"}],["50%",{type:["number","string"],pattern:"\
^[0-9.]+%$",minimum:0,maximum:100}]];function Me({pattern:e,type:t}){if(typeof e!="string")return{};const[,n]=He.find(([r])=>new RegExp(e).test(r))??[];return n?{pattern:e,maxLength:void 0,minimum:void 0,
maximum:void 0,...n}:{pattern:Array.isArray(t)?void 0:e}}function oe(e){const{anyOf:t,type:n,properties:r,items:o,additionalProperties:i}=e,[a]=Array.isArray(t)?t:[];return{...e,type:Array.isArray(n)?
n[0]:n,...a?.enum!==void 0&&{anyOf:void 0,type:"string",enum:a.enum},...Me(e),items:(0,j.u4)(o)?oe(o):void 0,properties:(0,j.u4)(r)&&i===!1?ie(r):void 0,additionalProperties:void 0,propertyNames:void 0,
minLength:void 0,minItems:void 0}}const ie=e=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,oe(n)]));function y(e){const{properties:t,required:n}=x(e);return{type:"object",properties:ie(t),required:n}}
function ae({type:e,items:t}){return{type:e,...(0,j.u4)(t)&&{items:ae(t)}}}function Re({properties:e,required:t}){const n=Object.entries(e).map(([r,o])=>[r,ae(o)]);return{type:"object",properties:Object.
fromEntries(n),required:t}}const De=p.FD.shape.errors.element.pick({message:!0,hint:!0,kind:!0});function b(e){const t=s.Ikc({...e,errors:s.YOg(De),warnings:s.YOg(s.YjP())}).partial(),{properties:n}=te.
bl(t,{io:"input"});return{type:"object",properties:n}}var U=c(73024),K=c(41957),Ge=c(97235),Le=c(32968);const Ce=e=>K.E.flatMap(t=>(0,_.$f)(t,e)).filter(({holds:t,value:n})=>t==="file"&&!(0,j.u4)(n)&&
!/^\s*-----BEGIN/.test(String(n))).map(({path:t})=>({path:t,what:String(t.at(-1))}));function ce(e,t,n,r){if(t.length!==0)throw new d.o9(t.map(({path:o,what:i})=>({...e.locate(o),message:`${i} ${n}`,hint:r,
kind:"user_fixable"})))}const le=(e,t)=>(0,K.s)(e,{...t,env:{}});function Ue(e,t){const n=Ce((0,Le.m)(e.value,{}));return ce(e,n,"cannot name a file in a tool call.","Give its content in place of the \
path."),le(e,t)}function Ke(e,t){const{value:n}=e;if((0,j.u4)(n)&&["faults","type","scan"].some(r=>r in n))return(0,K.s)(e,t);throw(0,d.Gq)(`${e.file} is not an experiment.`,"An experiment has `name` \
and `faults`.")}const B=(e,{allowShell:t})=>(n,r)=>{const o=e(n,r);return t||ce(n,o.shell,"runs commands, which this server does not allow.","Leave it out, or ask the user to restart the server with -\
-allow-shell."),o};function ze(e,t){try{const n=(0,U.realpathSync)((0,L.resolve)(t,e));return!(0,L.isAbsolute)((0,Ge.Gt)((0,U.realpathSync)(t),n))&&((0,U.statSync)(n).isDirectory()||/\.(ya?ml|json)$/i.
test(n))}catch{return!1}}const ue=(e,t)=>({experiments:[],inline:e,read:B(Ue,t)}),Be=(e,t)=>({experiments:[],inline:JSON.stringify(e),read:B(le,t)});function Fe(e,t,n){if(ze(e,n))return{experiments:[e],
read:B(Ke,t)};throw(0,d.Gq)(`${e} is not a YAML or JSON file, or a folder, inside the server's working folder.`,"Check the path, or give the text as `experiment`.")}const $={readOnlyHint:!0,destructiveHint:!1},
N=({allowRun:e})=>e?{readOnlyHint:!1,destructiveHint:!0}:$,g={dry_run:s.zMY().default(!0).describe("false does it for real"),confirm:s.zMY().default(!1).describe("The user has agreed")},de="Ask the us\
er, then call again with confirm: true.",pe=({allowRun:e})=>e?void 0:new d.Nj("This server only plans: it was started without --allow-run.","Leave out dry_run to get a plan, or ask the user to restart\
 the server with --allow-run.",{verdict:"blocked"});function v(e,t){const n=e.safeParse(t);if(n.success)return n.data;throw new d.o9(n.error.issues.map(({path:r,message:o})=>({message:`${r.join(".")||
"The arguments"}: ${o}.`,hint:"Follow the tool's input schema.",kind:"user_fixable"})))}const F={experiment:s.YjP().max(ee.MB).optional().describe("The YAML or JSON text of one or more experiments"),path:s.
YjP().max(4096).optional().describe("A file or folder inside the server's working folder")},Je={local:[],container:["container"],ssh:["hosts","mode","value"],kubernetes:["kubernetes","mode","value"]},
{verdict:me,reason:fe,score:We}=p.FD.shape,J=b({verdict:me,reason:fe,score:We,report_dir:s.YjP(),experiments:s.YOg(s.Ikc({name:s.YjP(),verdict:me,reason:fe}).describe("As in result.json, less timeline\
s"))});function Qe({error:e,violations:t}){const n=t.map(({type:r,message:o,hint:i})=>({message:o,hint:r===p.oD?de:i,kind:"user_fixable"}));return e?[e,...n]:n}const Ve=({probes:e,metrics:t,...n})=>({
...n,probes:e.map(r=>({...r,timeline:void 0})),metrics:t.map(r=>({...r,timeline:void 0}))});async function W(e,t,{options:n,world:r}){const o=t.dry_run?void 0:pe(n),i=t.dry_run||o?"plan":"run",a=await(0,Te.
o)({...n,...e,mode:i,refusal:o,confirm:t.confirm,folderPerRun:!0},r),u=a.experiments.filter(({verdict:l})=>!["failed","inconclusive"].includes(l));return{verdict:a.verdict,reason:a.reason,score:a.score,
report_dir:(0,L.resolve)(r.cwd,n.reportDir,a.run),experiments:a.experiments.map(Ve),errors:[...a.errors,...u.flatMap(Qe)]}}const Xe=({allowShell:e})=>[...q._].filter(([t])=>e||t!=="command"),Ze={duration:{
type:"string"},probes:{type:"array",items:{type:"object"}},success_criteria:{type:"array",items:{type:"string"}}},qe=({sites:e})=>({type:"object",description:[...new Set(["environment","service",...e.
flatMap(t=>Je[t])])].join(", ")}),_e={dependencies:{type:"array",items:{type:"object"},description:"Each is { name, address }, and `client` for a container"}};function et(e,t,n){const{properties:r,required:o=[]}=y(
{...t.shape,...g});return r.manifest&&(r.manifest.description="The manifest itself, not a path"),{name:e,description:`${t.use}${t.confirm?" Needs confirm.":""}`,guide:`It also takes the keys of an exp\
eriment, less \`faults\` and \`scan\`. ${ye(n)}`,input:{type:"object",properties:{...r,..."dependency"in t.shape&&_e,target:qe(t),...Ze},required:[...o,"duration"]},output:J,annotations:N(n),async call(i,a){
const{dry_run:u,confirm:l,...m}=v(s._H3(g),i),T=JSON.stringify({name:e,...m,type:e}),w=await W(ue(T,n),{dry_run:u,confirm:l},a);return{...w,errors:w.errors.map(({message:O,hint:X,kind:h})=>({message:O,
hint:X,kind:h}))}}}}function he(e,{options:t,world:n}){const r=s.rej(F).refine(a=>Object.keys(a).length===1,"give exactly one of `experiment` and `path`"),{experiment:o="",path:i}=v(r,e);return i===void 0?
ue(o,t):Fe(i,t,n.cwd)}function ye(e){const t=Object.keys(Se.Rd).filter(r=>!/^(extends|isolated|known_failure)$/.test(r)&&(e.allowShell||!/^(checks|background|setup|teardown|compose)$/.test(r))),n=Xe(e).
map(([r,{shape:o}])=>`${r} (${Object.keys(o).join(", ")})`);return[`The keys of an experiment: ${t.join(", ")}.`,"A fault has `type`, the parameters of the tool of that name, and may have `target`, `s\
tart_after` and `duration`.",`The probes, by \`type\`: ${n.join("; ")}.`,'Criteria read like "error_rate < 1%", "latency_p95 < 2x baseline after" and "recovery_time < 5s".',"A pass needs a probe and a\
 criterion. The target is this machine unless it has hosts, container or kubernetes.","`hosts` is a list of ssh hosts, and `kubernetes` has context, namespace, selector and containers.","Text in a cal\
l cannot use the server's variables or files."].join(" ")}const tt=e=>({name:"run_experiment",description:"Plan or run whole experiments, from text or a file. Use it for several faults at once, or for\
 the team's own files.",guide:ye(e),input:y({...F,...g}),output:J,annotations:N(e),call(t,n){const{dry_run:r,confirm:o,...i}=v(s._H3(g),t);return W(he(i,n),{dry_run:r,confirm:o},n)}}),Q={url:s.YOg(s.YjP().
max(4096)).min(1).max(20).describe("URLs that make it use its dependencies"),patience:s.YjP().max(20).optional().describe("When a request has hung. Default: 10s"),start:s.YOg(s.YjP().max(4096)).max(20).
default([]).describe("Commands that start it"),compose:s.YjP().max(4096).optional().describe("A Compose file to bring up first")};function nt(e){const{url:t,patience:n}=Q;return{name:"scan",description:"\
Start here: finds a service's dependencies, breaks each in turn, and names its resilience bugs. It takes minutes.",input:y({...e.allowShell?Q:{url:t,patience:n},...g}),output:J,annotations:N(e),async call(r,o){
const{dry_run:i,confirm:a,...u}=v(s.rej({...Q,...g}),r),l=await(0,Pe.bt)({...u,isPlaced:e.environment!==void 0});return W(Be(l,e),{dry_run:i,confirm:a},o)}}}const rt={name:"validate",description:"Chec\
k experiments for mistakes, each with its line and a hint. Use it while writing one: it asks neither the policy nor a target.",input:y(F),output:b({verdict:s.k5n(["valid","invalid","error"]),experiments:s.
YOg(s.Ikc({name:s.YjP(),file:s.YjP(),faults:s.YOg(s.YjP())}))}),annotations:$,async call(e,t){const n=new Z.Sb(t.world.env);try{const r=await(0,$e.p)(he(e,t),{...t.world,secrets:n}),o=r.map(({name:i,file:a,
faults:u})=>({name:i,file:a,faults:u.map(({type:l,summary:m})=>`${l} (${m})`)}));return n.hide((0,Ye.N)(r,(0,ee.Ec)())).forEach(t.warn),n.hide({verdict:"valid",experiments:o})}catch(r){return n.hide({
verdict:"invalid",errors:(0,d.GW)((0,d.H_)(r))})}}},st=({shape:e,example:t})=>(0,_.$f)((0,j.HP)(e),t).some(({holds:n})=>n==="shell");function ot(e){const t=[...Ee.y].filter(([,n])=>e.allowShell||!st(n));
return[nt(e),tt(e),rt,...t.map(([n,r])=>et(n,r,e))]}var it=c(99739),ge=c(39543),at=c(17964),ct=c(5936);const{context:lt,namespace:ut}=ct.tX.shape.kubernetes.unwrap().shape,H={context:lt.describe("The \
Kubernetes context to look in; the current one by default"),namespace:ut.describe("The namespace to look in; all by default")},V=s.YOg(s.YjP()),ve={runs:s.YOg(s.Ikc({run:s.YjP(),live:s.zMY(),experiment:s.
YjP().optional(),holds:V})),resources:s.YOg(s.Ikc({kind:s.YjP(),name:s.YjP(),context:s.YjP()}))},dt={name:"env_info",description:"Show this machine's environment, the policy in force, and which faults\
 are allowed and can run here. Use it first.",input:y({}),output:b({hostname:s.YjP(),allow_run:s.zMY(),allow_shell:s.zMY(),environments:s.YOg(s.Ikc({name:s.YjP(),source:s.YjP()})),policy:s.Ikc({source:s.
YjP(),rules:s.YOg(s.Ikc({environment:s.YjP()}))}),faults:s.YOg(s.Ikc({type:s.YjP(),allowed:s.zMY(),available:s.zMY(),detail:s.YjP()}))}),annotations:$,async call(e,{options:t,world:n,warn:r}){return v(
s.rej({}),e),{...await(0,it.M)(t,{...n,warn:r}),allow_run:t.allowRun,allow_shell:t.allowShell}}},pt={name:"status",description:"List live runs, the faults they hold, and what dead runs left. Use it wh\
en a target is busy, or to see that nothing is left.",input:y(H),output:b(ve),annotations:$,async call(e,{world:t,warn:n}){const r=v(s.rej(H),e);return{...await(0,ge.h)({...t,warn:n,...r})}}},mt=e=>({
name:"stop",description:"End all of this user's runs, not only this server's, and remove what any run left. Use it in an emergency. Needs confirm. A dry run lists what it would end.",input:y({...H,...g}),
output:b({dry_run:s.zMY(),stopped:V,removed:V,...ve}),annotations:{...N(e),idempotentHint:!0},async call(t,{world:n,warn:r}){const{dry_run:o,confirm:i,...a}=v(s.rej({...H,...g}),t),u={...n,warn:r,...a};
if(o)return{dry_run:o,...await(0,ge.h)(u)};const l=pe(e);if(l)throw l;if(!i)throw new d.Nj("stop needs confirmation.",de,{verdict:"blocked"});const{errors:m,...T}=await(0,at.ds)(u);return{dry_run:o,...T,
errors:m.map(w=>w.problem)}}}),ft=e=>[dt,pt,mt(e)];function je(e,t){const n=t.find(o=>o.name===e);if(n)return n;const r=t.map(o=>o.name);throw(0,d.Gq)(`This server has no tool "${e}".${(0,j.ZA)(e,r)}`,
`Its tools are ${r.join(", ")}.`)}const we={tool:s.YjP().max(100).describe("The name of a tool")},ht={name:"describe",description:"Get a tool's full schemas, and how to write probes and criteria. Use \
it before a fault's tool or run_experiment, which only plan unless dry_run is false.",input:y(we),output:b({name:s.YjP(),description:s.YjP(),guide:s.YjP(),input_schema:s._H3({}),output_schema:s._H3({})}),
annotations:$,call(e,{options:t}){const{tool:n}=v(s.rej(we),e),{name:r,description:o,guide:i,input:a,output:u}=je(n,xe(t));return{name:r,description:o,guide:i,input_schema:a,output_schema:u}}},xe=e=>[
...ft(e),ht,...ot(e)],yt=({name:e,description:t,input:n,annotations:r})=>({name:e,description:t,inputSchema:Re(n),annotations:r}),gt=1e3,vt=({allowRun:e})=>["Injects real faults and judges whether a s\
ervice holds, under the team's safety policy.","Start with env_info. A call only plans, and shows the commands and their undo.",e?"With dry_run: false it runs, and answers when the run is over. Cancel\
ling a call undoes its fault.":"This server cannot run anything: it was started without --allow-run.","describe explains a tool's arguments, and the keys that the fault tools share. Every error has a \
kind and a hint."].join(" ");function jt({mcpReq:e}){const t=e._meta?.progressToken;let n=0,r=0;function o(i){if(t===void 0)return;n+=1;const a={progressToken:t,progress:n,message:i};e.notify({method:"\
notifications/progress",params:a}).catch(()=>{})}return i=>{if(i.type==="step")return o(i.text);const a=Date.now()-r>=gt;(i.type==="phase"||i.type==="progress"&&a)&&(r=Date.now(),o((0,f.o)({...i,type:"\
progress"}).trim()))}}async function wt(e,t,n){const r=[],o=a=>{r.push(a)},i=a=>a.type==="warning"?o(a.message):n.emit(a);try{return{...await e({options:t,world:{...n,emit:i},warn:o}),warnings:r}}catch(a){
const u=(0,d.H_)(a);return new Z.Sb(n.env).hide({verdict:u.verdict,errors:(0,d.GW)(u),warnings:r})}}const xt=e=>({content:[{type:"text",text:JSON.stringify(e)}],structuredContent:e,isError:!!e.errors?.
length});async function bt(e){const{env:t,stdin:n,stderr:r}=process,o={cwd:process.cwd(),env:t,workflow:(0,G.g)(t,t.GITHUB_TOKEN||t.GH_TOKEN)},i=xe(e),a=(0,Oe.y)(),u=new k.DK(a),l=new Set;async function m(h,E){
const Y=new k.DK(u.signal);(0,k.eG)(E.mcpReq.signal,()=>Y.end((0,d.QH)("The client cancelled the call.")));const M=wt(h,e,{...o,signal:Y.signal,emit:jt(E)});l.add(M);const R=await M;if(l.delete(M),Y.signal.
aborted)for(const Ot of R.errors??[])r.write(`${(0,P.yM)(Ot)}
`);return Y.close(),R}function T(){const h=new D.r({name:"chaos-action",version:e.version},{capabilities:{tools:{}},instructions:vt(e)});return h.setRequestHandler("tools/list",()=>({tools:i.map(yt)})),
h.setRequestHandler("tools/call",async({params:E},Y)=>xt(await m(R=>je(E.name,i).call(E.arguments??{},R),Y))),h}const w=()=>u.end((0,d.QH)("The client closed the connection."));n.on("error",w);const O=new S.
S,X=O.close.bind(O);for(O.close=()=>Promise.resolve(w()),(0,S.L)(T,{transport:O}),await new Promise(h=>(0,k.eG)(u.signal,h));l.size>0;)await Promise.all(l);return await(0,I.setImmediate)(),await X(),a.
aborted?p.ai.aborted:0}}),18490:((be,A,c)=>{c.d(A,{UT:()=>D,X9:()=>d,ry:()=>I,uK:()=>G});const I=p=>p.split(/\r?\n|,(?![^{]*\})/).map(f=>f.trim()).filter(Boolean);function D(p){return/^(true|false|)$/i.
test(p.trim())?p.trim().toLowerCase()==="true":[...I(p),...p.split(`
`).map(f=>f.trim())]}const S=256;function G(p){const[f=0,P=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(p)??[]).slice(1).map(Number);return f>=1&&f<=P&&P<=S?{index:f,count:P}:void 0}const d=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${S}.`})};
