export const id=806,ids=[806],modules={66806:((j,p,t)=>{t.r(p),t.d(p,{buildProgram:()=>M,main:()=>F});var c=t(73024),w=t.n(c),u=t(76760),x=t.n(u),n=t(48179),l=t(18490);const d=2,m=100,A=["failed","inc\
onclusive"],g=(s,i=[])=>[...i,...(0,l.ry)(s)];function B(s,i){const r=g(s.toLowerCase(),i);if(r.every(h=>A.includes(h)))return r;throw new n.Di(`Only ${A.join(" and ")} can be allowed.`)}function I(s,i){
const r=(0,l.UT)(s);return Array.isArray(r)&&Array.isArray(i)?[...i,...r]:i===!0||r}function N(s){const i=(0,l.uK)(s);if(i)return i;throw new n.Di(l.X9)}function K(s){if(/^\d+$/.test(s)&&Number(s)>=1&&
Number(s)<=m)return Number(s);throw new n.Di(`Give a whole number from 1 to ${m}.`)}const f=(s,i)=>()=>new n.c$(s,`${i}; may be repeated`).argParser((r,h=[])=>[...h,r]),W={experiment:f("--experiment <\
path>","an experiment file, folder or glob"),url:f("--url <url>","a URL that makes the service use its dependencies"),start:f("--start <command>","a command that starts the service, and stays in the f\
oreground"),compose:f("--compose <file>","a Compose file to bring up first"),patience:()=>new n.c$("--patience <time>","how long a request may wait before it has hung (default: 10s)"),header:f("--head\
er <header>","sent with every probe, as 'Name: value'"),rate:()=>new n.c$("--rate <rate>","requests a second to each URL (default: what the service carries, up to 10)"),readyTimeout:()=>new n.c$("--re\
ady-timeout <time>","how long the service may take to start (default: 3m)"),sandbox:()=>new n.c$("--no-sandbox","start the service outside any sandbox, and watch it from there"),trial:()=>new n.c$("--\
trial <trial>","only this trial of a scan, such as redis/hang; takes globs, and may be repeated").argParser(g),skip:()=>new n.c$("--skip <trial>","all trials of a scan but this, such as '*/down'; may \
be repeated").argParser(g),copies:()=>new n.c$("--copies <n>","how many copies make trials side by side (default: what the machine carries)"),watch:()=>new n.c$("--watch <time>","how long a scan watch\
es one start at least (default: 30s)"),accept:()=>new n.c$("--accept","save today's findings as known, in the --output file"),tags:()=>new n.c$("--tags <tags>","only experiments with one of these tags").
argParser(g),only:f("--only <name>","only experiments with this name, or that match this glob"),repeat:()=>new n.c$("--repeat <times>","run each so many times, and say how often the verdicts agreed").
argParser(K),shard:()=>new n.c$("--shard <i/n>","only this share of the experiments and of a scan's trials, such as 2/4").argParser(N),environment:()=>new n.c$("--environment <name>","the environment \
that you claim to be in"),safetyConfig:()=>new n.c$("--safety-config <policy>","a policy file, or the preset default, dev or enterprise"),confirm:()=>new n.c$("--confirm [names]","confirm every experi\
ment, or those named").argParser(I),changeTicket:()=>new n.c$("--change-ticket <id>","the change ticket, if the policy asks for one"),monitoringUrl:()=>new n.c$("--monitoring-url <url>","the Prometheu\
s that probes ask by default"),monitor:()=>new n.c$("--monitor","add the service's http_requests_total rate as a probe"),allow:()=>new n.c$("--allow <verdicts>","exit 0 on failed and/or inconclusive").
argParser(B),compareTo:()=>new n.c$("--compare-to <path>","an earlier result.json, or a folder of them"),reportDir:()=>new n.c$("--report-dir <folder>","where the reports and the audit log go").default(
"reports"),report:()=>new n.c$("--report","print the path of the HTML report, whatever the verdict"),dryRun:()=>new n.c$("--dry-run","only plan"),json:()=>new n.c$("--json","print only the result, as \
JSON, on stdout"),type:()=>new n.c$("--type <type>","a fault type, or cpu, memory, network, flow or scan"),policy:()=>new n.c$("--policy <preset>","default, dev or enterprise"),output:()=>new n.c$("--\
output <file>","write it to this file"),force:()=>new n.c$("--force","replace the file if it exists"),context:()=>new n.c$("--context <name>","the Kubernetes context to look in; the current one by def\
ault"),namespace:()=>new n.c$("--namespace <name>","the namespace to look in; all by default"),allowRun:()=>new n.c$("--allow-run","let calls with dry_run: false inject faults"),allowShell:()=>new n.c$(
"--allow-shell","offer the tools and keys that run shell commands")},R=["experiment","tags","only"],T=["environment","safetyConfig","confirm","changeTicket","reportDir","json"],O=["monitoringUrl","mon\
itor","compareTo","allow","report"],S=[...R,...T],D=["trial","skip","copies","watch","shard"],L=[...S,...O,...D],H=["url","start","compose","header","rate","patience","readyTimeout","sandbox",...D,"ou\
tput","accept","force",...T,...O,"repeat","dryRun"],C=["context","namespace","json"];function M({root:s,serveMcp:i},r){const{version:h}=JSON.parse((0,c.readFileSync)((0,u.join)(s,"package.json"),"utf8")),
v=new n.uB("chaos-action").description("Breaks a service on purpose, measures what happens, and fails when the service does not hold.").version(h).exitOverride().showHelpAfterError("Add --help to see \
the usage.");function o(a,e,G,J){const P=v.command(a).description(e);for(const E of G)P.addOption(W[E]());P.action(async()=>{const E=P.opts();r(await J(P.args,E).catch(async X=>(await Promise.all([t.e(
190),t.e(655),t.e(837)]).then(t.bind(t,80285))).printFailure(X,E.json)))})}const y=()=>Promise.all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(655),t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),t.e(522),t.
e(734),t.e(882),t.e(658),t.e(369)]).then(t.bind(t,94175)),U=()=>Promise.all([t.e(190),t.e(944),t.e(593),t.e(655),t.e(577),t.e(72),t.e(734),t.e(424)]).then(t.bind(t,98395)),$=()=>Promise.all([t.e(190),
t.e(944),t.e(593),t.e(655),t.e(577),t.e(72),t.e(964),t.e(522),t.e(87),t.e(432)]).then(t.bind(t,69819));return o("scan","find a service's dependencies, break each, and name its bugs",H,async(a,e)=>(await Promise.
all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(655),t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),t.e(522),t.e(734),t.e(882),t.e(658),t.e(691)]).then(t.bind(t,93397))).scan(e)),o("run [files...]","run exp\
eriments (.github/chaos by default)",[...L,"repeat","dryRun"],async(a,e)=>(await y()).run(e.dryRun?"plan":"run",a,e)),o("plan [files...]","show the commands, their undo and the policy's decision; chan\
ge nothing",L,async(a,e)=>(await y()).run("plan",a,e)),o("merge <folders...>","make one result and report from the shards' report folders",["reportDir","compareTo","allow","report","json"],async(a,e)=>(await y()).
merge(a,e)),o("validate [files...]","check experiment files",[...R,"json"],async(a,e)=>(await U()).validate(a,e)),o("validate-safety [files...]","check the policy, and whether it allows these experime\
nts",S,async(a,e)=>a.length>0||(e.experiment??e.tags??e.only)?(await y()).run("authorize",a,e):(await $()).showPolicy(e)),o("template","print an experiment or a policy to start from",["type","policy",
"output","force"],async(a,e)=>(await U()).template(e)),o("env-info","show the environment, the policy in force and the faults that can run here",["environment","safetyConfig","json"],async(a,e)=>(await $()).
showEnvironment(e)),o("status","list live runs, and what dead ones left",C,async(a,e)=>(await $()).showStatus(e)),o("stop","end live runs, and remove what any run left",C,async(a,e)=>(await $()).stopAll(
e)),o("demo","watch a scan find a small shop's bugs; needs no root and no tools",[],async()=>(await Promise.all([t.e(190),t.e(944),t.e(894),t.e(593),t.e(655),t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),
t.e(522),t.e(734),t.e(882),t.e(658),t.e(269)]).then(t.bind(t,71155))).demo(s)),o("mcp","serve the Model Context Protocol on stdio",["allowRun","allowShell","environment","safetyConfig","changeTicket",
"monitoringUrl","reportDir"],(a,e)=>i({...e,version:h,allowRun:e.allowRun??!1,allowShell:e.allowShell??!1})),v}async function F(s,i){let r=0;const h=(o="")=>(0,c.existsSync)(o)||/\.(ya?ml|json)$/.test(
o),v=s.map((o,y)=>o==="--confirm"&&h(s[y+1])?"--confirm=true":o);try{return await M(i,o=>r=o).parseAsync(v,{from:"user"}),r}catch(o){if(o instanceof n.b7)return o.exitCode&&d;throw o}}}),18490:((j,p,t)=>{
t.d(p,{UT:()=>w,X9:()=>n,ry:()=>c,uK:()=>x});const c=l=>l.split(/\r?\n|,(?![^{]*\})/).map(d=>d.trim()).filter(Boolean);function w(l){return/^(true|false|)$/i.test(l.trim())?l.trim().toLowerCase()==="t\
rue":[...c(l),...l.split(`
`).map(d=>d.trim())]}const u=256;function x(l){const[d=0,m=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(l)??[]).slice(1).map(Number);return d>=1&&d<=m&&m<=u?{index:d,count:m}:void 0}const n=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${u}.`})};
