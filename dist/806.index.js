export const id=806,ids=[806],modules={66806:((U,v,t)=>{t.r(v),t.d(v,{buildProgram:()=>L,main:()=>H});var c=t(73024),E=t.n(c),u=t(76760),x=t.n(u),n=t(48179),i=t(18490);const d=2,m=100,A=["failed","inc\
onclusive"],R=(s,l=[])=>[...l,...(0,i.ry)(s)];function j(s,l){const r=R(s.toLowerCase(),l);if(r.every(h=>A.includes(h)))return r;throw new n.Di(`Only ${A.join(" and ")} can be allowed.`)}function B(s,l){
const r=(0,i.UT)(s);return Array.isArray(r)&&Array.isArray(l)?[...l,...r]:l===!0||r}function N(s){const l=(0,i.uK)(s);if(l)return l;throw new n.Di(i.X9)}function I(s){if(/^\d+$/.test(s)&&Number(s)>=1&&
Number(s)<=m)return Number(s);throw new n.Di(`Give a whole number from 1 to ${m}.`)}const f=(s,l)=>()=>new n.c$(s,`${l}; may be repeated`).argParser((r,h=[])=>[...h,r]),K={experiment:f("--experiment <\
path>","an experiment file, folder or glob"),url:f("--url <url>","a URL that makes the service use its dependencies"),start:f("--start <command>","a command that starts the service, and stays in the f\
oreground"),compose:f("--compose <file>","a Compose file to bring up first"),patience:()=>new n.c$("--patience <time>","how long a request may wait before it has hung (default: 10s)"),header:f("--head\
er <header>","sent with every probe, as 'Name: value'"),rate:()=>new n.c$("--rate <rate>","requests a second to each URL (default: what the service carries, up to 10)"),readyTimeout:()=>new n.c$("--re\
ady-timeout <time>","how long the service may take to start (default: 3m)"),sandbox:()=>new n.c$("--no-sandbox","start the service outside any sandbox, and watch it from there"),accept:()=>new n.c$("-\
-accept","save today's findings as known, in the --output file"),tags:()=>new n.c$("--tags <tags>","only experiments with one of these tags").argParser(R),only:f("--only <name>","only experiments with\
 this name, or that match this glob"),repeat:()=>new n.c$("--repeat <times>","run each so many times, and say how often the verdicts agreed").argParser(I),shard:()=>new n.c$("--shard <i/n>","only this\
 share of the suite, such as 2/4").argParser(N),environment:()=>new n.c$("--environment <name>","the environment that you claim to be in"),safetyConfig:()=>new n.c$("--safety-config <policy>","a polic\
y file, or the preset default, dev or enterprise"),confirm:()=>new n.c$("--confirm [names]","confirm every experiment, or those named").argParser(B),changeTicket:()=>new n.c$("--change-ticket <id>","t\
he change ticket, if the policy asks for one"),monitoringUrl:()=>new n.c$("--monitoring-url <url>","the Prometheus that probes ask by default"),monitor:()=>new n.c$("--monitor","add the service's http\
_requests_total rate as a probe"),allow:()=>new n.c$("--allow <verdicts>","exit 0 on failed and/or inconclusive").argParser(j),compareTo:()=>new n.c$("--compare-to <path>","an earlier result.json, or \
a folder of them"),reportDir:()=>new n.c$("--report-dir <folder>","where the reports and the audit log go").default("reports"),report:()=>new n.c$("--report","print the path of the HTML report, whatev\
er the verdict"),dryRun:()=>new n.c$("--dry-run","only plan"),json:()=>new n.c$("--json","print only the result, as JSON, on stdout"),type:()=>new n.c$("--type <type>","a fault type, or cpu, memory, n\
etwork, flow or scan"),policy:()=>new n.c$("--policy <preset>","default, dev or enterprise"),output:()=>new n.c$("--output <file>","write it to this file"),force:()=>new n.c$("--force","replace the fi\
le if it exists"),context:()=>new n.c$("--context <name>","the Kubernetes context to look in; the current one by default"),namespace:()=>new n.c$("--namespace <name>","the namespace to look in; all by\
 default"),allowRun:()=>new n.c$("--allow-run","let calls with dry_run: false inject faults"),allowShell:()=>new n.c$("--allow-shell","offer the tools and keys that run shell commands")},T=["experimen\
t","tags","only"],O=["environment","safetyConfig","confirm","changeTicket","reportDir","json"],S=["monitoringUrl","monitor","compareTo","allow","report"],D=[...T,...O],w=[...D,...S,"shard"],W=["url","\
start","compose","header","rate","patience","readyTimeout","sandbox","output","accept","force",...O,...S,"repeat","dryRun"],C=["context","namespace","json"];function L({root:s,serveMcp:l},r){const{version:h}=JSON.
parse((0,c.readFileSync)((0,u.join)(s,"package.json"),"utf8")),p=new n.uB("chaos-action").description("Breaks a service on purpose, measures what happens, and fails when the service does not hold.").version(
h).exitOverride().showHelpAfterError("Add --help to see the usage.");function o(a,e,F,G){const $=p.command(a).description(e);for(const P of F)$.addOption(K[P]());$.action(async()=>{const P=$.opts();r(
await G($.args,P).catch(async J=>(await Promise.all([t.e(190),t.e(655),t.e(138)]).then(t.bind(t,71028))).printFailure(J,P.json)))})}const y=()=>Promise.all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(655),
t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),t.e(522),t.e(734),t.e(202),t.e(369)]).then(t.bind(t,94175)),M=()=>Promise.all([t.e(190),t.e(944),t.e(593),t.e(655),t.e(577),t.e(72),t.e(734),t.e(424)]).then(
t.bind(t,98395)),g=()=>Promise.all([t.e(190),t.e(944),t.e(593),t.e(655),t.e(577),t.e(72),t.e(964),t.e(522),t.e(87),t.e(432)]).then(t.bind(t,69819));return o("scan","find a service's dependencies, brea\
k each in turn, and name its bugs",W,async(a,e)=>(await Promise.all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(655),t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),t.e(522),t.e(734),t.e(202),t.e(691)]).then(
t.bind(t,93397))).scan(e)),o("run [files...]","run experiments (.github/chaos by default)",[...w,"repeat","dryRun"],async(a,e)=>(await y()).run(e.dryRun?"plan":"run",a,e)),o("plan [files...]","show th\
e commands, their undo and the policy's decision; change nothing",w,async(a,e)=>(await y()).run("plan",a,e)),o("merge <folders...>","make one result and report from the shards' report folders",["repor\
tDir","compareTo","allow","report","json"],async(a,e)=>(await y()).merge(a,e)),o("validate [files...]","check experiment files",[...T,"json"],async(a,e)=>(await M()).validate(a,e)),o("validate-safety \
[files...]","check the policy, and whether it allows these experiments",D,async(a,e)=>a.length>0||(e.experiment??e.tags??e.only)?(await y()).run("authorize",a,e):(await g()).showPolicy(e)),o("template",
"print an experiment or a policy to start from",["type","policy","output","force"],async(a,e)=>(await M()).template(e)),o("env-info","show the environment, the policy in force and the faults that can \
run here",["environment","safetyConfig","json"],async(a,e)=>(await g()).showEnvironment(e)),o("status","list live runs, and what dead ones left",C,async(a,e)=>(await g()).showStatus(e)),o("stop","end \
live runs, and remove what any run left",C,async(a,e)=>(await g()).stopAll(e)),o("demo","watch a scan find a small shop's bugs; needs no root and no tools",[],async()=>(await Promise.all([t.e(190),t.e(
944),t.e(894),t.e(593),t.e(655),t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),t.e(522),t.e(734),t.e(202),t.e(269)]).then(t.bind(t,71155))).demo(s)),o("mcp","serve the Model Context Protocol on stdio",["\
allowRun","allowShell","environment","safetyConfig","changeTicket","monitoringUrl","reportDir"],(a,e)=>l({...e,version:h,allowRun:e.allowRun??!1,allowShell:e.allowShell??!1})),p}async function H(s,l){
let r=0;const h=(o="")=>(0,c.existsSync)(o)||/\.(ya?ml|json)$/.test(o),p=s.map((o,y)=>o==="--confirm"&&h(s[y+1])?"--confirm=true":o);try{return await L(l,o=>r=o).parseAsync(p,{from:"user"}),r}catch(o){
if(o instanceof n.b7)return o.exitCode&&d;throw o}}}),18490:((U,v,t)=>{t.d(v,{UT:()=>E,X9:()=>n,ry:()=>c,uK:()=>x});const c=i=>i.split(/\r?\n|,(?![^{]*\})/).map(d=>d.trim()).filter(Boolean);function E(i){
return/^(true|false|)$/i.test(i.trim())?i.trim().toLowerCase()==="true":[...c(i),...i.split(`
`).map(d=>d.trim())]}const u=256;function x(i){const[d=0,m=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(i)??[]).slice(1).map(Number);return d>=1&&d<=m&&m<=u?{index:d,count:m}:void 0}const n=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${u}.`})};
