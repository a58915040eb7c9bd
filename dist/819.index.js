export const id=819,ids=[819],modules={69819:((L,P,e)=>{e.r(P),e.d(P,{showEnvironment:()=>m,showPolicy:()=>c,showStatus:()=>t,stopAll:()=>l});var h=e(99739),j=e(39543),O=e(17964),$=e(33487),D=e(48584),
T=e(47088),g=e(65655),I=e(97104),_=e(71028);const M="Something may be left: see the warnings.",w="No environment is claimed, and the policy runs nothing without one. Name it in target.environment, or \
with --environment.";function v({context:o,namespace:s}){const{env:r}=process,n=[];return{cwd:process.cwd(),env:r,warnings:n,warn(i){n.push(i),(0,_.warn)(i)},context:o,namespace:s,workflow:(0,$.g)(r,r.
GITHUB_TOKEN||r.GH_TOKEN)}}function f(o,s,r){return o.json?(0,_.printJson)(s):(0,_.print)((0,g.pj)(r.join(`
`))),0}async function t(o){const s=v(o),r=await(0,j.h)(s),{warnings:n}=s,i=[...r.runs.flatMap(({run:u,live:p,pid:E,started_at:d,experiment:C="starting",holds:R})=>[`Run ${u} (${C}), started ${d}: ${p?
`running as pid ${E}`:"dead; `chaos-action stop` sweeps it"}`,...R.map(A=>`  ${p?"holds":"may have left"} ${A}`)]),...r.resources.map(({kind:u,namespace:p,name:E,context:d,run:C})=>`${u} ${p}/${E} in ${d}\
, from run ${C}`)],y=`No run is active${n.length>0?`. ${M}`:", and nothing is left behind."}`;return f(o,{...r,warnings:n},i.length>0?i:[y])}async function l(o){const s=v(o),{stopped:r,removed:n,errors:i}=await(0,O.
ds)(s),{warnings:y}=s,u=y.length>0?M:"Nothing is left.",p=i.map(d=>d.problem),E=[...r.map(d=>`Stopped run ${d}.`),...n.map(d=>`Removed ${d}.`)];return f(o,{stopped:r,removed:n,errors:p,warnings:y},[...E,
i.length>0?"Not everything could be removed.":u]),o.json||(0,_.printProblems)(p),i.length>0?T.ai.error:0}const a=({source:o,digest:s,rules:r})=>[`Policy: ${o} (${s.slice(0,19)})`,...r.map(n=>{const i=[
n.allowed_experiment_types.includes("*")?"any fault":n.allowed_experiment_types.join(", ")||"no fault",n.max_duration!==void 0&&`at most ${(0,I.a3)(n.max_duration)}`,!n.allow_shell&&"no shell",n.require_confirmation&&
"confirmation",n.required_approvals>0&&(0,I.LS)(n.required_approvals,"approval"),n.protected_services.length>0&&`protects ${n.protected_services.join(", ")}`];return`  ${n.environment}: ${n.enabled?i.
filter(Boolean).join("; "):"disabled"}`})];async function c(o){const s=await(0,h.w)(o.safetyConfig,v(o));return f(o,{verdict:"valid",policy:s},[...a(s),"The policy is valid."])}async function m(o){const s=await(0,h.
M)(o,v(o)),r=s.policy.rules.every(({environment:n,enabled:i})=>n===D.HV&&!i);return f(o,s,[`Machine: ${s.hostname}`,...s.environments.map(({name:n,source:i})=>`Environment: ${n} (${i})`),...a(s.policy),
"Faults:",...s.faults.map(({type:n,allowed:i,available:y,detail:u})=>{const E=y?i||r?"ready":"forbidden":"lacking";return`  ${n.padEnd(18)} ${E.padEnd(10)} ${u}`}),...r?[w]:[]])}}),71028:((L,P,e)=>{e.
r(P),e.d(P,{ask:()=>f,hasColor:()=>_,print:()=>T,printFailure:()=>w,printJson:()=>g,printProblems:()=>M,showEvents:()=>v,warn:()=>I});var h=e(87206),j=e(47088),O=e(18991),$=e(65655);const D="\r\x1B[K",
T=t=>{process.stdout.write(`${t}
`)},g=t=>T(JSON.stringify(t,null,2)),I=t=>{process.stderr.write(`Warning: ${(0,$.pj)(t)}
`)},_=t=>t.isTTY&&t.hasColors();function M(t){for(const l of t)process.stderr.write(`${(0,$.yM)(l)}
`)}function w(t,l=!1){const a=(0,h.H_)(t);return l?g({verdict:a.verdict,errors:(0,h.GW)(a)}):M((0,h.GW)(a)),j.ai[a.verdict]}function v(t){const l=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",a=(0,O.
O)(_(t),Date.now);return c=>{if(l&&(c.type==="progress"||c.type==="phase")){const o=(0,O.o)(c.type==="phase"?{type:"progress",phase:c.phase,left:c.length}:c);return void t.write(D+o.slice(0,(t.columns||
80)-1))}const m=a(c);l&&t.write(D),m!==void 0&&(c.type==="warning"?process.stderr:t).write(`${m}
`)}}async function f(t){const{createInterface:l}=await Promise.resolve().then(e.t.bind(e,80481,23)),a=l({input:process.stdin,output:process.stderr});a.on("SIGINT",()=>(a.close(),process.emit("SIGINT",
"SIGINT")));const c=await new Promise(m=>{a.on("close",()=>m("")).question(`${(0,$.pj)(t)} [y/N] `,m)});return a.close(),/^y(es)?$/i.test(c.trim())}})};
