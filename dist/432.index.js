export const id=432,ids=[432],modules={69819:((L,M,i)=>{i.r(M),i.d(M,{showEnvironment:()=>m,showPolicy:()=>s,showStatus:()=>j,stopAll:()=>e});var y=i(99739),O=i(39543),h=i(17964),E=i(33487),I=i(48584),
D=i(47088),w=i(87479),l=i(97104),c=i(80285);const d="Something may be left: see the warnings.",u="No environment is claimed, and the policy runs nothing without one. Name it in target.environment, or \
with --environment.";function f({context:o,namespace:r}){const{env:t}=process,n=[];return{cwd:process.cwd(),env:t,warnings:n,warn(a){n.push(a),(0,c.warn)(a)},context:o,namespace:r,workflow:(0,E.g)(t,t.
GITHUB_TOKEN||t.GH_TOKEN)}}function $(o,r,t){return o.json?(0,c.printJson)(r):(0,c.print)((0,w.pj)(t.join(`
`))),0}async function j(o){const r=f(o),t=await(0,O.h)(r),{warnings:n}=r,a=[...t.runs.flatMap(({run:P,live:g,pid:T,started_at:v,experiment:C="starting",holds:N})=>[`Run ${P} (${C}), started ${v}: ${g?
`running as pid ${T}`:"dead; `chaos-action stop` sweeps it"}`,...N.map(A=>`  ${g?"holds":"may have left"} ${A}`)]),...t.resources.map(({kind:P,namespace:g,name:T,context:v,run:C})=>`${P} ${g}/${T} in ${v}\
, from run ${C}`)],_=`No run is active${n.length>0?`. ${d}`:", and nothing is left behind."}`;return $(o,{...t,warnings:n},a.length>0?a:[_])}async function e(o){const r=f(o),{stopped:t,removed:n,errors:a}=await(0,h.
ds)(r),{warnings:_}=r,P=_.length>0?d:"Nothing is left.",g=a.map(v=>v.problem),T=[...t.map(v=>`Stopped run ${v}.`),...n.map(v=>`Removed ${v}.`)];return $(o,{stopped:t,removed:n,errors:g,warnings:_},[...T,
a.length>0?"Not everything could be removed.":P]),o.json||(0,c.printProblems)(g),a.length>0?D.ai.error:0}const p=({source:o,digest:r,rules:t})=>[`Policy: ${o} (${r.slice(0,19)})`,...t.map(n=>{const a=[
n.allowed_experiment_types.includes("*")?"any fault":n.allowed_experiment_types.join(", ")||"no fault",n.max_duration!==void 0&&`at most ${(0,l.a3)(n.max_duration)}`,!n.allow_shell&&"no shell",n.require_confirmation&&
"confirmation",n.required_approvals>0&&(0,l.LS)(n.required_approvals,"approval"),n.protected_services.length>0&&`protects ${n.protected_services.join(", ")}`];return`  ${n.environment}: ${n.enabled?a.
filter(Boolean).join("; "):"disabled"}`})];async function s(o){const r=await(0,y.w)(o.safetyConfig,f(o));return $(o,{verdict:"valid",policy:r},[...p(r),"The policy is valid."])}async function m(o){const r=await(0,y.
M)(o,f(o)),t=r.policy.rules.every(({environment:n,enabled:a})=>n===I.HV&&!a);return $(o,r,[`Machine: ${r.hostname}`,...r.environments.map(({name:n,source:a})=>`Environment: ${n} (${a})`),...p(r.policy),
"Faults:",...r.faults.map(({type:n,allowed:a,available:_,detail:P})=>{const T=_?a||t?"ready":"forbidden":"lacking";return`  ${n.padEnd(18)} ${T.padEnd(10)} ${P}`}),...t?[u]:[]])}}),80285:((L,M,i)=>{i.
r(M),i.d(M,{ask:()=>j,hasColor:()=>d,print:()=>w,printFailure:()=>f,printJson:()=>l,printProblems:()=>u,showEvents:()=>$,warn:()=>c});var y=i(87206),O=i(47088),h=i(18991),E=i(87479);const I=e=>`\r${e>
1?`\x1B[${e-1}A`:""}\x1B[J`;function D(e,p){let s=[],m="",o=0;function r(){const t=Math.max(2,(e.rows||24)-3);return[...s.length>t?[...s.slice(0,t-1),`  and ${s.length-t+1} more`]:s,m].map(a=>a.slice(
0,(e.columns||80)-1))}return t=>{let n=I(o);if(t.type==="trials")s=(0,E.u8)(t.table).split(`
`).filter(Boolean),m=(0,h.Eq)(t);else if(t.type==="progress"){if(s.length>0)return;m=(0,h.oz)(t)}else if(t.type==="phase")m=(0,h.oz)({type:"progress",phase:t.phase,left:t.length});else{if(t.type==="st\
ep"&&t.isInTable)return;t.type==="outcome"&&(s=[]),s.length===0&&(m=""),e.write(n),n="",p(t)}const a=r();o=a.length,e.write(n+a.join(`
`))}}const w=e=>{process.stdout.write(`${e}
`)},l=e=>w(JSON.stringify(e,null,2)),c=e=>{process.stderr.write(`Warning: ${(0,E.pj)(e)}
`)},d=e=>e.isTTY&&e.hasColors();function u(e){for(const p of e)process.stderr.write(`${(0,E.yM)(p)}
`)}function f(e,p=!1){const s=(0,y.H_)(e);return p?l({verdict:s.verdict,errors:(0,y.GW)(s)}):u((0,y.GW)(s)),O.ai[s.verdict]}function $(e){const p=(0,h.OG)(d(e),Date.now),s=m=>{const o=p(m);o!==void 0&&
(m.type==="warning"?process.stderr:e).write(`${o}
`)};return e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?D(e,s):s}async function j(e){const{createInterface:p}=await Promise.resolve().then(i.t.bind(i,80481,23)),s=p({input:process.stdin,output:process.
stderr});s.on("SIGINT",()=>(s.close(),process.emit("SIGINT","SIGINT")));const m=await new Promise(o=>{s.on("close",()=>o("")).question(`${(0,E.pj)(e)} [y/N] `,o)});return s.close(),/^y(es)?$/i.test(m.
trim())}}),19842:((L,M,i)=>{i.d(M,{Tu:()=>D,ml:()=>h,u4:()=>I,v7:()=>E,zD:()=>y});class y{now;after;constructor({now:l,after:c}){this.now=l,this.after=c}pause=(l,c)=>new Promise(d=>{if(c?.aborted)return d();
const u=()=>{f(),c?.removeEventListener("abort",u),d()},f=this.after(l,u);c?.addEventListener("abort",u)});eventually=async(l,c)=>{const{within:d,every:u=50,signal:f}=c,$=this.now()+d;for(;!await l();)
if(this.now()>=$||(await this.pause(u,f),f?.aborted))return!1;return!0};atMost=async(l,c)=>{const d=new AbortController;try{return await Promise.race([c,this.pause(l,d.signal).then(()=>{})])}finally{d.
abort()}};repeat(l,c){const d=()=>{u=this.after(l,d),c()};let u=this.after(l,d);return()=>u()}}const O=2**31-1,h=new y({now:()=>performance.now(),after(w,l){if(w<=0){const d=setImmediate(l);return()=>clearImmediate(
d)}const c=setTimeout(l,Math.min(w,O));return()=>clearTimeout(c)}}),E=h.pause,I=h.eventually,D=h.atMost})};
