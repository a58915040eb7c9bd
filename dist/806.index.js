export const id=806,ids=[806],modules={66806:((w,g,t)=>{t.r(g),t.d(g,{buildProgram:()=>U,main:()=>F});var c=t(73024),x=t.n(c),v=t(76760),A=t.n(v),n=t(48179),i=t(18490);const r=2,m=100,R=["failed","inc\
onclusive"],u=(s,l=[])=>[...l,...(0,i.ry)(s)];function B(s,l){const d=u(s.toLowerCase(),l);if(d.every(h=>R.includes(h)))return d;throw new n.Di(`Only ${R.join(" and ")} can be allowed.`)}function I(s,l){
const d=(0,i.UT)(s);return Array.isArray(d)&&Array.isArray(l)?[...l,...d]:l===!0||d}function N(s){const l=(0,i.uK)(s);if(l)return l;throw new n.Di(i.X9)}function K(s){if(/^\d+$/.test(s)&&Number(s)>=1&&
Number(s)<=m)return Number(s);throw new n.Di(`Give a whole number from 1 to ${m}.`)}const f=(s,l)=>()=>new n.c$(s,`${l}; may be repeated`).argParser((d,h=[])=>[...h,d]),W={experiment:f("--experiment <\
path>","an experiment file, folder or glob"),url:f("--url <url>","a URL that makes the service use its dependencies"),start:f("--start <command>","a command that starts the service, and stays in the f\
oreground"),compose:f("--compose <file>","a Compose file to bring up first"),patience:()=>new n.c$("--patience <time>","how long a request may wait before it has hung (default: 10s)"),header:f("--head\
er <header>","sent with every probe, as 'Name: value'"),rate:()=>new n.c$("--rate <rate>","requests a second to each URL (default: what the service carries, up to 10)"),readyTimeout:()=>new n.c$("--re\
ady-timeout <time>","how long the service may take to start (default: 3m)"),sandbox:()=>new n.c$("--no-sandbox","start the service outside any sandbox, and watch it from there"),trial:()=>new n.c$("--\
trial <trial>","only this trial of a scan, such as redis/hang; takes globs, and may be repeated").argParser(u),skip:()=>new n.c$("--skip <trial>","all trials of a scan but this, such as '*/down'; may \
be repeated").argParser(u),copies:()=>new n.c$("--copies <n>","how many copies make trials side by side (default: what the machine carries)"),watch:()=>new n.c$("--watch <time>","how long a scan watch\
es one start at least (default: 30s)"),accept:()=>new n.c$("--accept","save today's errors as known, in the scan's file or the --output file"),liveness:()=>new n.c$("--liveness <url>","the service's l\
iveness check, which must not fail for a dependency"),readiness:()=>new n.c$("--readiness <url>","its readiness check, which must succeed after each trial"),tags:()=>new n.c$("--tags <tags>","only exp\
eriments with one of these tags").argParser(u),only:f("--only <name>","only experiments with this name, or that match this glob"),repeat:()=>new n.c$("--repeat <times>","run each so many times, and sa\
y how often the verdicts agreed").argParser(K),shard:()=>new n.c$("--shard <i/n>","only this share of the experiments and of a scan's trials, such as 2/4").argParser(N),environment:()=>new n.c$("--env\
ironment <name>","the environment that you claim to be in"),safetyConfig:()=>new n.c$("--safety-config <policy>","a policy file, or the preset default, dev or enterprise"),confirm:()=>new n.c$("--conf\
irm [names]","confirm every experiment, or those named").argParser(I),changeTicket:()=>new n.c$("--change-ticket <id>","the change ticket, if the policy asks for one"),monitoringUrl:()=>new n.c$("--mo\
nitoring-url <url>","the Prometheus that probes ask by default"),monitor:()=>new n.c$("--monitor","add the service's http_requests_total rate as a probe"),allow:()=>new n.c$("--allow <verdicts>","exit\
 0 on failed and/or inconclusive").argParser(B),compareTo:()=>new n.c$("--compare-to <path>","an earlier result.json, or a folder of them"),reportDir:()=>new n.c$("--report-dir <folder>","where the re\
ports and the audit log go").default("reports"),report:()=>new n.c$("--report","print the path of the HTML report, whatever the verdict"),dryRun:()=>new n.c$("--dry-run","only plan"),json:()=>new n.c$(
"--json","print only the result, as JSON, on stdout"),type:()=>new n.c$("--type <type>","a fault type, or cpu, memory, network, flow or scan"),policy:()=>new n.c$("--policy <preset>","default, dev or \
enterprise"),output:()=>new n.c$("--output <file>","write it to this file"),force:()=>new n.c$("--force","replace the file if it exists"),context:()=>new n.c$("--context <name>","the Kubernetes contex\
t to look in; the current one by default"),namespace:()=>new n.c$("--namespace <name>","the namespace to look in; all by default"),allowRun:()=>new n.c$("--allow-run","let calls with dry_run: false in\
ject faults"),allowShell:()=>new n.c$("--allow-shell","offer the tools and keys that run shell commands")},T=["experiment","tags","only"],S=["environment","safetyConfig","confirm","changeTicket","repo\
rtDir","json"],O=["monitoringUrl","monitor","compareTo","allow","report"],D=[...T,...S],L=["trial","skip","copies","watch","liveness","readiness","shard"],C=[...D,...O,...L],H=["url","start","compose",
"header","rate","patience","readyTimeout","sandbox",...L,"output","accept","force",...S,...O,"repeat","dryRun"],M=["context","namespace","json"];function U({root:s,serveMcp:l},d){const{version:h}=JSON.
parse((0,c.readFileSync)((0,v.join)(s,"package.json"),"utf8")),$=new n.uB("chaos-action").description("Breaks a service on purpose, measures what happens, and fails when the service does not hold.").version(
h).exitOverride().showHelpAfterError("Add --help to see the usage.");function o(a,e,G,J){const P=$.command(a).description(e);for(const E of G)P.addOption(W[E]());P.action(async()=>{const E=P.opts();d(
await J(P.args,E).catch(async X=>(await Promise.all([t.e(190),t.e(479),t.e(837)]).then(t.bind(t,80285))).printFailure(X,E.json)))})}const y=()=>Promise.all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(479),
t.e(623),t.e(577),t.e(977),t.e(964),t.e(583),t.e(734),t.e(522),t.e(882),t.e(705),t.e(369)]).then(t.bind(t,94175)),j=()=>Promise.all([t.e(190),t.e(944),t.e(593),t.e(479),t.e(577),t.e(977),t.e(734),t.e(
424)]).then(t.bind(t,98395)),p=()=>Promise.all([t.e(190),t.e(944),t.e(593),t.e(479),t.e(577),t.e(977),t.e(964),t.e(522),t.e(87),t.e(432)]).then(t.bind(t,69819));return o("scan [file]","find a service'\
s dependencies, break each, and name its bugs",H,async([a],e)=>a===void 0?(await Promise.all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(479),t.e(623),t.e(577),t.e(977),t.e(964),t.e(583),t.e(734),t.e(522),
t.e(882),t.e(705),t.e(369),t.e(778)]).then(t.bind(t,93397))).scan(e):(await Promise.all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(479),t.e(623),t.e(577),t.e(977),t.e(964),t.e(583),t.e(734),t.e(522),t.e(
882),t.e(705),t.e(369),t.e(743)]).then(t.bind(t,65743))).scanSaved(a,e)),o("run [files...]","run experiments (.github/chaos by default)",[...C,"repeat","dryRun"],async(a,e)=>(await y()).run(e.dryRun?"\
plan":"run",a,e)),o("plan [files...]","show the commands, their undo and the policy's decision; change nothing",C,async(a,e)=>(await y()).run("plan",a,e)),o("merge <folders...>","make one result and r\
eport from the shards' report folders",["reportDir","compareTo","allow","report","json"],async(a,e)=>(await y()).merge(a,e)),o("validate [files...]","check experiment files",[...T,"json"],async(a,e)=>(await j()).
validate(a,e)),o("validate-safety [files...]","check the policy, and whether it allows these experiments",D,async(a,e)=>a.length>0||(e.experiment??e.tags??e.only)?(await y()).run("authorize",a,e):(await p()).
showPolicy(e)),o("template","print an experiment or a policy to start from",["type","policy","output","force"],async(a,e)=>(await j()).template(e)),o("env-info","show the environment, the policy in fo\
rce and the faults that can run here",["environment","safetyConfig","json"],async(a,e)=>(await p()).showEnvironment(e)),o("status","list live runs, and what dead ones left",M,async(a,e)=>(await p()).showStatus(
e)),o("stop","end live runs, and remove what any run left",M,async(a,e)=>(await p()).stopAll(e)),o("demo","watch a scan find a small shop's bugs; needs no root and no tools",[],async()=>(await Promise.
all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(479),t.e(623),t.e(577),t.e(977),t.e(964),t.e(583),t.e(734),t.e(522),t.e(882),t.e(705),t.e(269)]).then(t.bind(t,71155))).demo(s)),o("mcp","serve the Model C\
ontext Protocol on stdio",["allowRun","allowShell","environment","safetyConfig","changeTicket","monitoringUrl","reportDir"],(a,e)=>l({...e,version:h,allowRun:e.allowRun??!1,allowShell:e.allowShell??!1})),
$}async function F(s,l){let d=0;const h=(o="")=>(0,c.existsSync)(o)||/\.(ya?ml|json)$/.test(o),$=s.map((o,y)=>o==="--confirm"&&h(s[y+1])?"--confirm=true":o);try{return await U(l,o=>d=o).parseAsync($,{
from:"user"}),d}catch(o){if(o instanceof n.b7)return o.exitCode&&r;throw o}}}),18490:((w,g,t)=>{t.d(g,{UT:()=>x,X9:()=>n,ry:()=>c,uK:()=>A});const c=i=>i.split(/\r?\n|,(?![^{]*\})/).map(r=>r.trim()).filter(
Boolean);function x(i){return/^(true|false|)$/i.test(i.trim())?i.trim().toLowerCase()==="true":[...c(i),...i.split(`
`).map(r=>r.trim())]}const v=256;function A(i){const[r=0,m=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(i)??[]).slice(1).map(Number);return r>=1&&r<=m&&m<=v?{index:r,count:m}:void 0}const n=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${v}.`})};
