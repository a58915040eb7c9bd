export const id=692,ids=[692],modules={30692:((Ne,A,c)=>{c.r(A),c.d(A,{serve:()=>Ct});var E=c(58500),I=c(96055),k=c(14264),N=c(71403),M=c(33487),u=c(87206),f=c(47088),j=c(18991),Re=c(87479),R=c(64199),
ne=c(29373),He=c(72173),r=c(88343),p=c(7722),De=c(26863),Me=c(77915),Ge=c(85460),Le=c(25965),ze=c(45195),G=c(12960),L=c(42368),re=c(5936),se=c(55242),oe=c(92413),ae=c(18490),ie=c(97104),ce=c(98439),Ce=c(
98371),Fe=c(290),Ft=c(16540),Kt=c(91623);const le="https://json-schema.org/draft/2020-12/schema",z={"^(x-|\\$schema$)":!0};function b(e){const t=ce.bl(r.rej(e),{io:"input",override({zodSchema:n,jsonSchema:s}){
n===se.u&&(s.$ref="#/$defs/probe")}});return delete t.$schema,{...t,properties:t.properties??{}}}const de=e=>ce.bl(e,{io:"input",override({zodSchema:t,jsonSchema:n}){t._zod.def===L.k._zod.def&&(n.enum=
Fe.a.map(({id:s})=>s)),t._zod.def===L.zK._zod.def&&(n.enum=Ce.T.map(({id:s})=>s))}}),Ke=(e,t)=>({if:{properties:{type:{type:"string",pattern:`^${anyCase(e)}$`}},required:["type"]},then:t}),Ue=e=>({anyOf:[
{enum:e},{type:"string",pattern:pattern(e.map(anyCase).join("|"))}]}),ue=e=>({type:"object",required:["type"],properties:{type:Ue(e.map(([t])=>t))},allOf:e.map(([t,n])=>Ke(t,n))});function Be(e,{shape:t,
strength:n},s){const{properties:o,required:a=[],...i}=b(t),d=Object.entries(TINY_KEYS).filter(([,l])=>l.type===e);if(isRecord(o.manifest)&&(o.manifest={anyOf:[{type:"string"},o.manifest]}),n){const l=o[n.
key],m={type:"object",required:["from","to"],properties:{from:l,to:l},additionalProperties:!1};o[n.key]={anyOf:[l,m]}}return{...i,properties:{...Object.fromEntries(s.map(l=>[l,!0])),...o,...Object.fromEntries(
d.map(([l])=>[l,{type:["number","string"]}]))},required:a.filter(l=>!d.some(([,m])=>m.key===l)),...Object.fromEntries(d.map(([l,{key:m}])=>["oneOf",[{required:[m]},{required:[l]}]]))}}const me=()=>ue(
[...PROBES].map(([e,{shape:t}])=>{const n=b(t);return[e,{...n,properties:{type:!0,...n.properties}}]}));function We(){const{properties:e}=b(experimentShape),t=b(scheduleShape).properties,n=(a,i={})=>ue(
[...FAULTS].map(([d,l])=>[d,{...Be(d,l,["type",...a]),...i}])),s=n(Object.keys(t)),o=Object.keys(e);return{type:"object",required:["name"],properties:{...e,faults:{...e.faults,items:{$ref:"#/$defs/fau\
lt"}}},anyOf:[{required:["extends"]},{if:{required:["type"]},then:n(o.filter(a=>a!=="faults"&&a!=="scan"),{patternProperties:z}),else:{oneOf:[{required:["faults"]},{required:["scan"]}],properties:Object.
fromEntries(o.map(a=>[a,!0])),patternProperties:z,additionalProperties:!1}}],$defs:{fault:{...s,properties:{...s.properties,...t}},probe:me()}}}const Ut=()=>({experiment:{$schema:le,title:"A chaos-act\
ion experiment",...We()},policy:{$schema:le,title:"A chaos-action safety policy",...b(policyShape),patternProperties:z,$defs:{probe:me()}},result:{title:"A chaos-action result",...de(resultSchema)}}),
Je=[["50/s",{type:"number",pattern:void 0,maxLength:void 0}],["1m30s",{pattern:"^([0-9.]+(ms|s|m|h))+$"}],["1kbit",{pattern:"^[0-9.]+[kmg]bit$"}],["256MB",{pattern:"^[0-9.]+([MG]B|%)$"}],["50%",{type:[
"number","string"],pattern:"^[0-9.]+%$",minimum:0,maximum:100}]];function Xe({pattern:e,type:t}){if(typeof e!="string")return{};const[,n]=Je.find(([s])=>new RegExp(e).test(s))??[];return n?{pattern:e,
maxLength:void 0,minimum:void 0,maximum:void 0,...n}:{pattern:Array.isArray(t)?void 0:e}}function pe(e){const{anyOf:t,type:n,properties:s,items:o,additionalProperties:a}=e,[i]=Array.isArray(t)?t:[];return{
...e,type:Array.isArray(n)?n[0]:n,...i?.enum!==void 0&&{anyOf:void 0,type:"string",enum:i.enum},...Xe(e),items:(0,p.u4)(o)?pe(o):void 0,properties:(0,p.u4)(s)&&a===!1?fe(s):void 0,additionalProperties:void 0,
propertyNames:void 0,minLength:void 0,minItems:void 0}}const fe=e=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,pe(n)]));function y(e){const{properties:t,required:n}=b(e);return{type:"object",
properties:fe(t),required:n}}function C({type:e,enum:t,anyOf:n,items:s,properties:o}){if(Array.isArray(n))return{anyOf:n.map(C)};const a=Object.entries((0,p.u4)(o)?o:{}).filter(([,i])=>(0,p.u4)(i)&&i.
enum);return{type:e,...Array.isArray(t)&&{enum:t},...(0,p.u4)(s)&&{items:C(s)},...a.length>0&&{properties:he(Object.fromEntries(a))}}}const he=e=>Object.fromEntries(Object.entries(e).map(([t,n])=>[t,C(
n)])),Qe=({properties:e,required:t})=>({type:"object",properties:he(e),required:t}),Ze=G.FD.shape.errors.element.pick({message:!0,hint:!0,kind:!0});function w(e,t=[]){const n=r.Ikc({...e,errors:r.YOg(
Ze),warnings:r.YOg(r.YjP())}),{properties:s}=de(n);return{type:"object",properties:s,required:[...t,"warnings"]}}function F({type:e,enum:t,anyOf:n,items:s,properties:o}){const a=i=>Object.entries(i).map(
([d,l])=>[d,F(l)]);return{type:Array.isArray(n)?n.map(i=>i.type):e,...Array.isArray(t)&&{enum:t},...(0,p.u4)(s)&&{items:F(s)},...(0,p.u4)(o)&&{properties:Object.fromEntries(a(o))}}}const Ve=e=>({...F(
{...e}),type:"object",required:e.required});var K=c(73024),ye=c(76760),U=c(41957),qe=c(97235),_e=c(79183);const et=e=>U.E.flatMap(t=>(0,oe.$f)(t,e)).filter(({holds:t,value:n})=>t==="file"&&!(0,p.u4)(n)&&
!/^\s*-----BEGIN/.test(String(n))).map(({path:t})=>({path:t,what:String(t.at(-1))}));function ge(e,t,n,s){if(t.length!==0)throw new u.o9(t.map(({path:o,what:a})=>({...e.locate(o),message:`${a} ${n}`,hint:s,
kind:"user_fixable"})))}const ve=(e,t)=>(0,U.s)(e,{...t,env:{}});function tt(e,t){const n=et((0,_e.m)(e.value,{}));return ge(e,n,"cannot name a file in a tool call.","Give its content in place of the \
path."),ve(e,t)}function nt(e,t){const{value:n}=e;if((0,p.u4)(n)&&["faults","type","scan"].some(s=>s in n))return(0,U.s)(e,t);throw(0,u.Gq)(`${e.file} is not an experiment.`,"An experiment has `name` \
and `faults`.")}const B=(e,{allowShell:t})=>(n,s)=>{const o=e(n,s);return t||ge(n,o.shell,"runs commands, which this server does not allow.","Leave it out, or ask the user to restart the server with -\
-allow-shell."),o};function rt(e,t){try{const n=(0,K.realpathSync)((0,ye.resolve)(t,e));return!(0,ye.isAbsolute)((0,qe.Gt)((0,K.realpathSync)(t),n))&&((0,K.statSync)(n).isDirectory()||/\.(ya?ml|json)$/i.
test(n))}catch{return!1}}const xe=(e,t)=>({experiments:[],inline:e,read:B(tt,t)}),st=(e,t)=>({experiments:[],scan:e,read:B(ve,t)});function ot(e,t,n){if(rt(e,n))return{experiments:[e],read:B(nt,t)};throw(0,u.
Gq)(`${e} is not a YAML or JSON file, or a folder, inside the server's working folder.`,"Check the path, or give the text as `experiment`.")}const P={readOnlyHint:!0,destructiveHint:!1},H=({allowRun:e})=>e?
{readOnlyHint:!1,destructiveHint:!0}:P,g={dry_run:r.zMY().default(!0).describe("false does it for real"),confirm:r.zMY().default(!1).describe("The user has agreed")},je="Ask the user, then call again \
with confirm: true.",be=({allowRun:e})=>e?void 0:new u.Nj("This server only plans: it was started without --allow-run.","Leave out dry_run to get a plan, or ask the user to restart the server with --a\
llow-run.",{verdict:"blocked"});function v(e,t){const n=e.safeParse(t);if(n.success)return n.data;const{issues:s}=n.error,o=s.filter(({path:a},i)=>a.join()!==s[i-1]?.path.join());throw new u.o9(o.map(
({path:a,message:i})=>({message:`${a.join(".")||"The arguments"}: ${i}.`,hint:"Follow the tool's input schema.",kind:"user_fixable"})))}const W={experiment:r.YjP().max(ie.MB).optional().describe("The \
YAML or JSON text of one or more experiments"),path:r.YjP().max(4096).optional().describe("A file or folder inside the server's working folder")},at={local:[],container:["container"],ssh:["hosts","mod\
e","value"],kubernetes:["kubernetes","mode","value"]},{verdict:J,reason:X,score:it,experiments:ct}=G.FD.shape,{name:we,criteria:Ye,faults:lt}=ct.element.shape,Q=e=>w({verdict:J,reason:X,score:it,report_dir:r.
YjP(),experiments:r.YOg(r.Ikc(e).describe("As in result.json, less timelines"))},["verdict"]),Oe=Q({name:we,verdict:J,reason:X,criteria:r.YOg(Ye.element.pick({text:!0,status:!0,observed:!0})),faults:r.
YOg(lt.element.pick({type:!0,commands:!0,undo:!0,landed:!0,removed:!0}))}),dt=Q({criteria:r.YOg(Ye.element.pick({text:!0,status:!0}))}),ut=L.Fo.shape.findings.element.pick({finding:!0,level:!0,dependency:!0,
message:!0,hint:!0,command:!0}),mt=Q({name:we,verdict:J,reason:X,scan:r.Ikc({findings:r.YOg(ut)}).optional()});function pt({error:e,violations:t}){const n=t.map(({type:s,message:o,hint:a})=>({message:o,
hint:s===G.oD?je:a,kind:"user_fixable"}));return e?[e,...n]:n}const ft=({probes:e,metrics:t,...n})=>({...n,probes:e.map(s=>({...s,timeline:void 0})),metrics:t.map(s=>({...s,timeline:void 0}))});async function Z(e,t,{
options:n,world:s}){const o=t.dry_run?void 0:be(n),a=t.dry_run||o?"plan":"run",{result:i,folder:d}=await(0,Le.o)({...n,...e,mode:a,refusal:o,confirm:t.confirm,folderPerRun:!0},s),l=i.experiments.filter(
({verdict:m})=>!["failed","inconclusive"].includes(m));return{verdict:i.verdict,reason:i.reason,score:i.score,report_dir:d,experiments:i.experiments.map(ft),errors:[...i.errors,...l.flatMap(pt)]}}const Pe=({
allowShell:e})=>[...se._].filter(([t])=>e||t!=="command"),Se=(e,t)=>({type:"object",properties:{[e]:{type:"string",enum:t}}}),ht=e=>({duration:{type:"string"},probes:{type:"array",items:Se("type",Pe(e).
map(([t])=>t))},success_criteria:{type:"array",items:{type:"string"}}});function yt({sites:e}){const t=new Set(["environment","service",...e.flatMap(n=>at[n])]);return{type:"object",description:[...t].
join(", "),...t.has("mode")&&Se("mode",re.FN)}}const gt={dependencies:{type:"array",items:{type:"object"},description:"Each is { name, address }, and `client` for a container"}};function vt(e,t,n){const{
properties:s,required:o=[]}=y({...t.shape,...g});return s.manifest&&(s.manifest.description="The manifest itself, not a path"),{name:e,description:`${t.use}${t.confirm?" Needs confirm.":""}`,guide:`It\
 also takes the keys of an experiment, less \`faults\` and \`scan\`. ${$e(n)}`,input:{type:"object",properties:{...s,..."dependency"in t.shape&&gt,target:yt(t),...ht(n)},required:[...o,"duration"]},output:Oe,
listedOutput:dt,annotations:H(n),async call(a,i){const{dry_run:d,confirm:l,...m}=v(r._H3(g),a),S=JSON.stringify({name:e,...m,type:e}),x=await Z(xe(S,n),{dry_run:d,confirm:l},i);return{...x,errors:x.errors.
map(({message:Y,hint:_,kind:h})=>({message:Y,hint:_,kind:h}))}}}}function Te(e,{options:t,world:n}){const s=r.rej(W).refine(i=>Object.keys(i).length===1,"give exactly one of `experiment` and `path`"),
{experiment:o="",path:a}=v(s,e);return a===void 0?xe(o,t):ot(a,t,n.cwd)}function $e(e){const t=Object.keys(Me.Rd).filter(s=>!/^(extends|isolated|known_failure)$/.test(s)&&(e.allowShell||!/^(checks|background|setup|teardown|compose)$/.
test(s))),n=Pe(e).map(([s,{shape:o}])=>`${s} (${Object.keys(o).join(", ")})`);return[`The keys of an experiment: ${t.join(", ")}.`,"A fault has `type`, the parameters of the tool of that name, and may\
 have `target`, `start_after` and `duration`.",`The probes, by \`type\`: ${n.join("; ")}.`,'Criteria read like "error_rate < 1%", "latency_p95 < 2x baseline after" and "recovery_time < 5s".',"A pass n\
eeds a probe and a criterion. The target is this machine unless it has hosts, container or kubernetes.","`hosts` is a list of ssh hosts, and `kubernetes` has context, namespace, selector and container\
s.","Text in a call cannot use the server's variables or files."].join(" ")}const xt=e=>({name:"run_experiment",description:"Plan or run whole experiments, from text or a file. Use it for several faul\
ts at once, or for the team's own files.",guide:$e(e),input:y({...W,...g}),output:Oe,annotations:H(e),call(t,n){const{dry_run:s,confirm:o,...a}=v(r._H3(g),t);return Z(Te(a,n),{dry_run:s,confirm:o},n)}}),
V={url:r.YOg(r.YjP().max(4096)).min(1).max(20).describe("URLs that make it use its dependencies"),patience:r.YjP().max(20).optional().describe("When a request has hung. Default: 10s"),headers:r.YOg(r.
YjP().max(8192)).max(50).optional().describe('Each as "Name: value"'),rate:r.aig().optional().describe("Requests a second. Default: what it carries, up to 10"),ready_timeout:r.YjP().max(20).optional().
describe("For its start. Default: 3m"),sandbox:r.zMY().optional().describe("False starts it outside any sandbox"),trials:r.YOg(r.YjP().max(4096)).max(100).optional().describe('Only these, as "redis/ha\
ng", with globs'),skip:r.YOg(r.YjP().max(4096)).max(100).optional().describe("All trials but these"),copies:r.aig().optional().describe("For trials side by side. Default: what fits"),watch:r.YjP().max(
20).optional().describe("For late dependencies. Default: 30s"),liveness:r.YjP().max(4096).optional().describe("URL that must not fail for a dependency"),readiness:r.YjP().max(4096).optional().describe(
"URL that says when it is ready"),shard:r.YjP().max(20).optional().describe('A share of the trials, as "2/4"'),start:r.YOg(r.YjP().max(4096)).max(20).default([]).describe("Commands that start it"),compose:r.
KCZ([r.YjP().max(4096),r.YOg(r.YjP().max(4096)).max(20)]).optional().describe("A Compose file to bring up first, or several to merge")},jt=["start","compose","sandbox","copies"];function bt(e){const t=Object.
fromEntries(Object.entries(V).filter(([n])=>!jt.includes(n)));return{name:"scan",description:"Start here: finds a service's dependencies, breaks each, and names its resilience bugs. It takes a minute \
or more.",input:y({...e.allowShell?V:t,...g}),output:mt,annotations:H(e),async call(n,s){const{dry_run:o,confirm:a,...i}=v(r.rej({...V,...g}),n),d=e.environment!==void 0,l=(0,ae.uK)(i.shard??"");if(i.
shard!==void 0&&!l)throw(0,u.Gq)(`shard cannot be "${i.shard}".`,ae.X9);const m={...i,header:i.headers,readyTimeout:i.ready_timeout,isPlaced:d};return Z({...st(m,e),shard:l},{dry_run:o,confirm:a},s)}}}
const wt={name:"validate",description:"Check experiments for mistakes, each with its line and a hint. Use it while writing one: it asks neither the policy nor a target.",input:y(W),output:w({verdict:r.
k5n(["valid","invalid","error"]),experiments:r.YOg(r.Ikc({name:r.YjP(),file:r.YjP(),faults:r.YOg(r.YjP())}))},["verdict"]),annotations:P,async call(e,t){const n=new ne.S(t.world.env);try{const s=await(0,Ge.
p1)(Te(e,t),{...t.world,secrets:n}),o=s.map(({name:a,file:i,faults:d})=>({name:a,file:i,faults:d.map(({type:l,summary:m})=>`${l} (${m})`)}));return n.hide((0,De.N)(s,(0,ie.Ec)())).forEach(t.warn),n.hide(
{verdict:"valid",experiments:o})}catch(s){return n.hide({verdict:"invalid",errors:(0,u.GW)((0,u.H_)(s))})}}},Yt=({shape:e,example:t})=>(0,oe.$f)((0,p.HP)(e),t).some(({holds:n})=>n==="shell");function Ot(e){
const t=[...ze.y].filter(([,n])=>e.allowShell||!Yt(n));return[bt(e),xt(e),wt,...t.map(([n,s])=>vt(n,s,e))]}var Pt=c(99739),Ae=c(39543),St=c(17964);const{context:Tt,namespace:$t}=re.tX.shape.kubernetes.
unwrap().shape,D={context:Tt.describe("The Kubernetes context to look in; the current one by default"),namespace:$t.describe("The namespace to look in; all by default")},q=r.YOg(r.YjP()),Ee={runs:r.YOg(
r.Ikc({run:r.YjP(),live:r.zMY(),experiment:r.YjP().optional(),holds:q})),resources:r.YOg(r.Ikc({kind:r.YjP(),name:r.YjP(),context:r.YjP()}))},At={name:"env_info",description:"Show this machine's envir\
onment, the policy in force, and which faults are allowed and can run here. Use it first.",input:y({}),output:w({hostname:r.YjP(),allow_run:r.zMY(),allow_shell:r.zMY(),environments:r.YOg(r.Ikc({name:r.
YjP(),source:r.YjP()})),policy:r.Ikc({source:r.YjP(),rules:r.YOg(r.Ikc({environment:r.YjP()}))}),faults:r.YOg(r.Ikc({type:r.YjP(),allowed:r.zMY(),available:r.zMY(),detail:r.YjP()}))}),annotations:P,async call(e,{
options:t,world:n,warn:s}){return v(r.rej({}),e),{...await(0,Pt.M)(t,{...n,warn:s}),allow_run:t.allowRun,allow_shell:t.allowShell}}},Et={name:"status",description:"List live runs, the faults they hold\
, and what dead runs left. Use it when a target is busy, or to see that nothing is left.",input:y(D),output:w(Ee),annotations:P,async call(e,{world:t,warn:n}){const s=v(r.rej(D),e);return{...await(0,Ae.
h)({...t,warn:n,...s})}}},It=e=>({name:"stop",description:"End all of this user's runs, not only this server's, and remove what any run left. Use it in an emergency. Needs confirm. A dry run lists wha\
t it would end.",input:y({...D,...g}),output:w({dry_run:r.zMY(),stopped:q,removed:q,...Ee}),annotations:{...H(e),idempotentHint:!0},async call(t,{world:n,warn:s}){const{dry_run:o,confirm:a,...i}=v(r.rej(
{...D,...g}),t),d={...n,warn:s,...i};if(o)return{dry_run:o,...await(0,Ae.h)(d)};const l=be(e);if(l)throw l;if(!a)throw new u.Nj("stop needs confirmation.",je,{verdict:"blocked"});const{errors:m,...S}=await(0,St.
ds)(d);return{dry_run:o,...S,errors:m.map(x=>x.problem)}}}),kt=e=>[At,Et,It(e)];function Ie(e,t){const n=t.find(o=>o.name===e);if(n)return n;const s=t.map(o=>o.name);throw(0,u.Gq)(`This server has no \
tool "${e}".${(0,p.ZA)(e,s)}`,`Its tools are ${s.join(", ")}.`)}const Nt=e=>({name:"describe",description:"Get a tool's full schemas, and how to write probes and criteria. Use it before a fault's tool\
 or run_experiment, which only plan unless dry_run is false.",input:y({tool:r.k5n([...e.map(({name:t})=>t),"describe"]).describe("The name of a tool")}),output:w({name:r.YjP(),description:r.YjP(),guide:r.
YjP(),input_schema:r._H3({}),output_schema:r._H3({})}),annotations:P,call(t,{options:n}){const{tool:s}=v(r.rej({tool:r.YjP().max(100)}),t),{name:o,description:a,guide:i,input:d,output:l}=Ie(s,ke(n));return{
name:o,description:a,guide:i,input_schema:d,output_schema:l}}});function ke(e){const t=kt(e),n=Ot(e);return[...t,Nt([...t,...n]),...n]}const Rt=({name:e,description:t,input:n,output:s,listedOutput:o=s,
annotations:a})=>({name:e,description:t,inputSchema:Qe(n),outputSchema:Ve(o),annotations:a}),Ht=1e3,Dt=({allowRun:e})=>["Injects real faults and judges whether a service holds, under the team's safety\
 policy.","Start with env_info. A call only plans, and shows the commands and their undo.",e?"With dry_run: false it runs, and answers when the run is over. Cancelling a call undoes its fault.":"This \
server cannot run anything: it was started without --allow-run.","describe explains a tool's arguments, and the keys that the fault tools share. Every error has a kind and a hint."].join(" ");function Mt({
mcpReq:e}){const t=e._meta?.progressToken;let n=0,s=0;function o(a){if(t===void 0)return;n+=1;const i={progressToken:t,progress:n,message:a};e.notify({method:"notifications/progress",params:i}).catch(
()=>{})}return a=>{if(a.type==="step")return o(a.text);const i=Date.now()-s>=Ht;(a.type==="phase"||(a.type==="progress"||a.type==="trials")&&i)&&(s=Date.now(),o((a.type==="trials"?(0,j.Eq)(a):(0,j.oz)(
{...a,type:"progress"})).trim()))}}async function Gt(e,t,n){const s=[],o=i=>{s.push(i)},a=i=>i.type==="warning"?o(i.message):n.emit(i);try{return{...await e({options:t,world:{...n,emit:a},warn:o}),warnings:s}}catch(i){
const d=(0,u.H_)(i);return new ne.S(n.env).hide({verdict:d.verdict,errors:(0,u.GW)(d),warnings:s})}}function Lt(e,t){try{return Ie(e,t)}catch(n){const{message:s,hint:o}=(0,u.H_)(n);throw new I.Tt(I.kt.
InvalidParams,`${s} ${o}`)}}const zt=e=>({content:[{type:"text",text:JSON.stringify(e)}],structuredContent:e,isError:!!e.errors?.length});async function Ct(e){const{env:t,stdin:n,stderr:s}=process,o={
cwd:process.cwd(),env:t,workflow:(0,M.g)(t,t.GITHUB_TOKEN||t.GH_TOKEN)},a=ke(e),i=(0,He.y)(),d=new R.DK(i),l=new Set;async function m(h,T){const O=new R.DK(d.signal);(0,R.eG)(T.mcpReq.signal,()=>O.end(
(0,u.QH)("The client cancelled the call.")));const $=Gt(h,e,{...o,signal:O.signal,emit:Mt(T)});l.add($);const ee=await $;if(l.delete($),O.signal.aborted)for(const te of ee.errors??[])s.write(`${(0,Re.
yM)(te)}
`);return O.close(),ee}function S(){const h=new k.r({name:"chaos-action",version:e.version},{capabilities:{tools:{}},instructions:Dt(e)});return h.setRequestHandler("tools/list",()=>({tools:a.map(Rt)})),
h.setRequestHandler("tools/call",async({params:T},O)=>{const $=Lt(T.name,a);return zt(await m(te=>$.call(T.arguments??{},te),O))}),h}const x=()=>d.end((0,u.QH)("The client closed the connection."));n.
on("error",x);const Y=new N.S,_=Y.close.bind(Y);for(Y.close=()=>Promise.resolve(x()),(0,N.L)(S,{transport:Y}),await new Promise(h=>(0,R.eG)(d.signal,h));l.size>0;)await Promise.all(l);return await(0,E.
setImmediate)(),await _(),i.aborted?f.ai.aborted:0}}),18490:((Ne,A,c)=>{c.d(A,{UT:()=>I,X9:()=>M,ry:()=>E,uK:()=>N});const E=u=>u.split(/\r?\n|,(?![^{]*\})/).map(f=>f.trim()).filter(Boolean);function I(u){
return/^(true|false|)$/i.test(u.trim())?u.trim().toLowerCase()==="true":[...E(u),...u.split(`
`).map(f=>f.trim())]}const k=256;function N(u){const[f=0,j=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(u)??[]).slice(1).map(Number);return f>=1&&f<=j&&j<=k?{index:f,count:j}:void 0}const M=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${k}.`})};
