export const id=806,ids=[806],modules={66806:((U,p,t)=>{t.r(p),t.d(p,{buildProgram:()=>L,main:()=>H});var h=t(73024),E=t.n(h),y=t(76760),w=t.n(y),n=t(48179),i=t(18490);const c=2,m=100,A=["failed","inc\
onclusive"],R=(s,r=[])=>[...r,...(0,i.ry)(s)];function j(s,r){const l=R(s.toLowerCase(),r);if(l.every(d=>A.includes(d)))return l;throw new n.Di(`Only ${A.join(" and ")} can be allowed.`)}function B(s,r){
const l=(0,i.UT)(s);return Array.isArray(l)&&Array.isArray(r)?[...r,...l]:r===!0||l}function I(s){const r=(0,i.uK)(s);if(r)return r;throw new n.Di(i.X9)}function K(s){if(/^\d+$/.test(s)&&Number(s)>=1&&
Number(s)<=m)return Number(s);throw new n.Di(`Give a whole number from 1 to ${m}.`)}const u=(s,r)=>()=>new n.c$(s,`${r}; may be repeated`).argParser((l,d=[])=>[...d,l]),N={experiment:u("--experiment <\
path>","an experiment file, folder or glob"),url:u("--url <url>","a URL that makes the service use its dependencies"),start:u("--start <command>","a command that starts the service, and stays in the f\
oreground"),compose:u("--compose <file>","a Compose file to bring up first"),patience:()=>new n.c$("--patience <time>","how long a request may wait before it has hung (default: 10s)"),accept:()=>new n.
c$("--accept","save today's findings as known, in the --output file"),tags:()=>new n.c$("--tags <tags>","only experiments with one of these tags").argParser(R),only:u("--only <name>","only experiments\
 with this name, or that match this glob"),repeat:()=>new n.c$("--repeat <times>","run each so many times, and say how often the verdicts agreed").argParser(K),shard:()=>new n.c$("--shard <i/n>","only\
 this share of the suite, such as 2/4").argParser(I),environment:()=>new n.c$("--environment <name>","the environment that you claim to be in"),safetyConfig:()=>new n.c$("--safety-config <policy>","a \
policy file, or the preset default, dev or enterprise"),confirm:()=>new n.c$("--confirm [names]","confirm every experiment, or those named").argParser(B),changeTicket:()=>new n.c$("--change-ticket <id\
>","the change ticket, if the policy asks for one"),monitoringUrl:()=>new n.c$("--monitoring-url <url>","the Prometheus that probes ask by default"),monitor:()=>new n.c$("--monitor","add the service's\
 http_requests_total rate as a probe"),allow:()=>new n.c$("--allow <verdicts>","exit 0 on failed and/or inconclusive").argParser(j),compareTo:()=>new n.c$("--compare-to <path>","an earlier result.json\
, or a folder of them"),reportDir:()=>new n.c$("--report-dir <folder>","where the reports and the audit log go").default("reports"),report:()=>new n.c$("--report","print the path of the HTML report, w\
hatever the verdict"),dryRun:()=>new n.c$("--dry-run","only plan"),json:()=>new n.c$("--json","print only the result, as JSON, on stdout"),type:()=>new n.c$("--type <type>","a fault type, or cpu, memo\
ry, network, flow or scan"),policy:()=>new n.c$("--policy <preset>","default, dev or enterprise"),output:()=>new n.c$("--output <file>","write it to this file"),force:()=>new n.c$("--force","replace t\
he file if it exists"),context:()=>new n.c$("--context <name>","the Kubernetes context to look in; the current one by default"),namespace:()=>new n.c$("--namespace <name>","the namespace to look in; a\
ll by default"),allowRun:()=>new n.c$("--allow-run","let calls with dry_run: false inject faults"),allowShell:()=>new n.c$("--allow-shell","offer the tools and keys that run shell commands")},x=["expe\
riment","tags","only"],O=["environment","safetyConfig","confirm","changeTicket","reportDir","json"],S=["monitoringUrl","monitor","compareTo","allow","report"],T=[...x,...O],D=[...T,...S,"shard"],W=["u\
rl","start","compose","patience","output","accept","force",...O,...S,"repeat","dryRun"],C=["context","namespace","json"];function L({root:s,serveMcp:r},l){const{version:d}=JSON.parse((0,h.readFileSync)(
(0,y.join)(s,"package.json"),"utf8")),g=new n.uB("chaos-action").description("Breaks a service on purpose, measures what happens, and fails when the service does not hold.").version(d).exitOverride().
showHelpAfterError("Add --help to see the usage.");function o(a,e,F,G){const $=g.command(a).description(e);for(const P of F)$.addOption(N[P]());$.action(async()=>{const P=$.opts();l(await G($.args,P).
catch(async J=>(await Promise.all([t.e(190),t.e(220),t.e(28)]).then(t.bind(t,71028))).printFailure(J,P.json)))})}const f=()=>Promise.all([t.e(190),t.e(170),t.e(220),t.e(376),t.e(437),t.e(964),t.e(734),
t.e(522),t.e(67),t.e(581)]).then(t.bind(t,94175)),M=()=>Promise.all([t.e(190),t.e(170),t.e(220),t.e(376),t.e(437),t.e(734),t.e(183)]).then(t.bind(t,98395)),v=()=>Promise.all([t.e(190),t.e(170),t.e(220),
t.e(376),t.e(437),t.e(964),t.e(522),t.e(87),t.e(819)]).then(t.bind(t,69819));return o("scan","find a service's dependencies, break each in turn, and name its bugs",W,async(a,e)=>(await Promise.all([t.
e(190),t.e(170),t.e(220),t.e(376),t.e(437),t.e(964),t.e(734),t.e(522),t.e(67),t.e(671)]).then(t.bind(t,93397))).scan(e)),o("run [files...]","run experiments (.github/chaos by default)",[...D,"repeat",
"dryRun"],async(a,e)=>(await f()).run(e.dryRun?"plan":"run",a,e)),o("plan [files...]","show the commands, their undo and the policy's decision; change nothing",D,async(a,e)=>(await f()).run("plan",a,e)),
o("merge <folders...>","make one result and report from the shards' report folders",["reportDir","compareTo","allow","report","json"],async(a,e)=>(await f()).merge(a,e)),o("validate [files...]","check\
 experiment files",[...x,"json"],async(a,e)=>(await M()).validate(a,e)),o("validate-safety [files...]","check the policy, and whether it allows these experiments",T,async(a,e)=>a.length>0||(e.experiment??
e.tags??e.only)?(await f()).run("authorize",a,e):(await v()).showPolicy(e)),o("template","print an experiment or a policy to start from",["type","policy","output","force"],async(a,e)=>(await M()).template(
e)),o("env-info","show the environment, the policy in force and the faults that can run here",["environment","safetyConfig","json"],async(a,e)=>(await v()).showEnvironment(e)),o("status","list live ru\
ns, and what dead ones left",C,async(a,e)=>(await v()).showStatus(e)),o("stop","end live runs, and remove what any run left",C,async(a,e)=>(await v()).stopAll(e)),o("demo","watch a scan find a small s\
hop's bugs; needs no root and no tools",[],async()=>(await Promise.all([t.e(190),t.e(170),t.e(220),t.e(376),t.e(437),t.e(964),t.e(734),t.e(522),t.e(67),t.e(425)]).then(t.bind(t,71155))).demo(s)),o("mc\
p","serve the Model Context Protocol on stdio",["allowRun","allowShell","environment","safetyConfig","changeTicket","monitoringUrl","reportDir"],(a,e)=>r({...e,version:d,allowRun:e.allowRun??!1,allowShell:e.
allowShell??!1})),g}async function H(s,r){let l=0;const d=(o="")=>(0,h.existsSync)(o)||/\.(ya?ml|json)$/.test(o),g=s.map((o,f)=>o==="--confirm"&&d(s[f+1])?"--confirm=true":o);try{return await L(r,o=>l=
o).parseAsync(g,{from:"user"}),l}catch(o){if(o instanceof n.b7)return o.exitCode&&c;throw o}}}),18490:((U,p,t)=>{t.d(p,{UT:()=>E,X9:()=>n,ry:()=>h,uK:()=>w});const h=i=>i.split(/\r?\n|,(?![^{]*\})/).map(
c=>c.trim()).filter(Boolean);function E(i){return/^(true|false|)$/i.test(i.trim())?i.trim().toLowerCase()==="true":[...h(i),...i.split(`
`).map(c=>c.trim())]}const y=256;function w(i){const[c=0,m=0]=(/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(i)??[]).slice(1).map(Number);return c>=1&&c<=m&&m<=y?{index:c,count:m}:void 0}const n=`Write it like 2/\
4: this shard, counted from 1, and how many there are, up to ${y}.`})};
