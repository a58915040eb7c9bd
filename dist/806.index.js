export const id=806,ids=[806],modules={66806:((L,h,n)=>{n.r(h),n.d(h,{buildProgram:()=>R,main:()=>U});var c=n(73024),g=n.n(c),r=n(76760),f=n.n(r),t=n(48179),w=n(70264);const D=2,P=["failed","inconclus\
ive"],E=(a,l=[])=>[...l,...(0,w.r)(a)];function T(a,l){const i=E(a.toLowerCase(),l);if(i.every(d=>P.includes(d)))return i;throw new t.Di(`Only ${P.join(" and ")} can be allowed.`)}function j(a,l){const i=(0,w.
U)(a);return Array.isArray(i)&&Array.isArray(l)?[...l,...i]:l===!0||i}const M={experiment:()=>new t.c$("--experiment <path>","an experiment file, folder or glob; may be repeated").argParser((a,l=[])=>[
...l,a]),tags:()=>new t.c$("--tags <tags>","only experiments with one of these tags").argParser(E),environment:()=>new t.c$("--environment <name>","the environment that you claim to be in"),safetyConfig:()=>new t.
c$("--safety-config <policy>","a policy file, or the preset default, dev or enterprise"),confirm:()=>new t.c$("--confirm [names]","confirm every experiment, or those named").argParser(j),changeTicket:()=>new t.
c$("--change-ticket <id>","the change ticket, if the policy asks for one"),monitoringUrl:()=>new t.c$("--monitoring-url <url>","the Prometheus that probes ask by default"),monitor:()=>new t.c$("--moni\
tor","add the service's http_requests_total rate as a probe"),allow:()=>new t.c$("--allow <verdicts>","exit 0 on failed and/or inconclusive").argParser(T),compareTo:()=>new t.c$("--compare-to <path>",
"an earlier result.json, or a folder of them"),reportDir:()=>new t.c$("--report-dir <folder>","where the reports and the audit log go").default("reports"),report:()=>new t.c$("--report","print the pat\
h of the HTML report, whatever the verdict"),dryRun:()=>new t.c$("--dry-run","only plan"),json:()=>new t.c$("--json","print only the result, as JSON, on stdout"),type:()=>new t.c$("--type <type>","a f\
ault type, or cpu, memory or network"),policy:()=>new t.c$("--policy <preset>","default, dev or enterprise"),output:()=>new t.c$("--output <file>","write it to this file"),force:()=>new t.c$("--force",
"replace the file if it exists"),context:()=>new t.c$("--context <name>","the Kubernetes context to look in; the current one by default"),namespace:()=>new t.c$("--namespace <name>","the namespace to \
look in; all by default"),allowRun:()=>new t.c$("--allow-run","let calls with dry_run: false inject faults"),allowShell:()=>new t.c$("--allow-shell","offer the tools and keys that run shell commands")},
$=["experiment","tags"],x=[...$,"environment","safetyConfig","confirm","changeTicket","reportDir","json"],A=[...x,"monitoringUrl","monitor","compareTo","allow","report"],O=["context","namespace","json"];
function R({root:a,serveMcp:l},i){const{version:d}=JSON.parse((0,c.readFileSync)((0,r.join)(a,"package.json"),"utf8")),y=new t.uB("chaos-action").description("Breaks a service on purpose, measures wha\
t happens, and fails when the service does not hold.").version(d).exitOverride().showHelpAfterError("Add --help to see the usage.");function o(s,e,S,B){const u=y.command(s).description(e);for(const v of S)
u.addOption(M[v]());u.action(async()=>{const v=u.opts();i(await B(u.args,v).catch(async I=>(await Promise.all([n.e(687),n.e(220),n.e(28)]).then(n.bind(n,71028))).printFailure(I,v.json)))})}const m=()=>Promise.
all([n.e(687),n.e(815),n.e(220),n.e(508),n.e(74),n.e(699),n.e(778),n.e(581)]).then(n.bind(n,94175)),C=()=>Promise.all([n.e(687),n.e(815),n.e(220),n.e(508),n.e(395)]).then(n.bind(n,98395)),p=()=>Promise.
all([n.e(687),n.e(815),n.e(220),n.e(508),n.e(74),n.e(699),n.e(819)]).then(n.bind(n,69819));return o("run [files...]","run experiments (.github/chaos by default)",[...A,"dryRun"],async(s,e)=>(await m()).
run(e.dryRun?"plan":"run",s,e)),o("plan [files...]","show the commands, their undo and the policy's decision; change nothing",A,async(s,e)=>(await m()).run("plan",s,e)),o("validate [files...]","check \
experiment files",[...$,"json"],async(s,e)=>(await C()).validate(s,e)),o("validate-safety [files...]","check the policy, and whether it allows these experiments",x,async(s,e)=>s.length>0||(e.experiment??
e.tags)?(await m()).run("authorize",s,e):(await p()).showPolicy(e)),o("template","print an experiment or a policy to start from",["type","policy","output","force"],async(s,e)=>(await C()).template(e)),
o("env-info","show the environment, the policy in force and the faults that can run here",["environment","safetyConfig","json"],async(s,e)=>(await p()).showEnvironment(e)),o("status","list live runs, \
and what dead ones left",O,async(s,e)=>(await p()).showStatus(e)),o("stop","end live runs, and remove what any run left",O,async(s,e)=>(await p()).stopAll(e)),o("demo","watch one experiment fail and t\
hen pass; needs no root and no tools",[],async()=>(await Promise.all([n.e(687),n.e(815),n.e(220),n.e(508),n.e(74),n.e(699),n.e(778),n.e(425)]).then(n.bind(n,71155))).demo(a)),o("mcp","serve the Model \
Context Protocol on stdio",["allowRun","allowShell","environment","safetyConfig","changeTicket","monitoringUrl","reportDir"],(s,e)=>l({...e,version:d,allowRun:e.allowRun??!1,allowShell:e.allowShell??!1})),
y}async function U(a,l){let i=0;const d=(o="")=>(0,c.existsSync)(o)||/\.(ya?ml|json)$/.test(o),y=a.map((o,m)=>o==="--confirm"&&d(a[m+1])?"--confirm=true":o);try{return await R(l,o=>i=o).parseAsync(y,{
from:"user"}),i}catch(o){if(o instanceof t.b7)return o.exitCode&&D;throw o}}}),70264:((L,h,n)=>{n.d(h,{U:()=>g,r:()=>c});const c=r=>r.split(/\r?\n|,(?![^{]*\})/).map(f=>f.trim()).filter(Boolean);function g(r){
return/^(true|false|)$/i.test(r.trim())?r.trim().toLowerCase()==="true":[...c(r),...r.split(`
`).map(f=>f.trim())]}})};
