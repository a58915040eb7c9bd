export const id=432,ids=[432],modules={69819:((L,M,e)=>{e.r(M),e.d(M,{showEnvironment:()=>$,showPolicy:()=>p,showStatus:()=>t,stopAll:()=>_});var h=e(99739),C=e(39543),E=e(17964),w=e(33487),D=e(48584),
I=e(47088),v=e(65655),i=e(97104),s=e(71028);const a="Something may be left: see the warnings.",u="No environment is claimed, and the policy runs nothing without one. Name it in target.environment, or \
with --environment.";function m({context:o,namespace:r}){const{env:c}=process,n=[];return{cwd:process.cwd(),env:c,warnings:n,warn(l){n.push(l),(0,s.warn)(l)},context:o,namespace:r,workflow:(0,w.g)(c,c.
GITHUB_TOKEN||c.GH_TOKEN)}}function y(o,r,c){return o.json?(0,s.printJson)(r):(0,s.print)((0,v.pj)(c.join(`
`))),0}async function t(o){const r=m(o),c=await(0,C.h)(r),{warnings:n}=r,l=[...c.runs.flatMap(({run:O,live:P,pid:T,started_at:f,experiment:j="starting",holds:A})=>[`Run ${O} (${j}), started ${f}: ${P?
`running as pid ${T}`:"dead; `chaos-action stop` sweeps it"}`,...A.map(R=>`  ${P?"holds":"may have left"} ${R}`)]),...c.resources.map(({kind:O,namespace:P,name:T,context:f,run:j})=>`${O} ${P}/${T} in ${f}\
, from run ${j}`)],g=`No run is active${n.length>0?`. ${a}`:", and nothing is left behind."}`;return y(o,{...c,warnings:n},l.length>0?l:[g])}async function _(o){const r=m(o),{stopped:c,removed:n,errors:l}=await(0,E.
ds)(r),{warnings:g}=r,O=g.length>0?a:"Nothing is left.",P=l.map(f=>f.problem),T=[...c.map(f=>`Stopped run ${f}.`),...n.map(f=>`Removed ${f}.`)];return y(o,{stopped:c,removed:n,errors:P,warnings:g},[...T,
l.length>0?"Not everything could be removed.":O]),o.json||(0,s.printProblems)(P),l.length>0?I.ai.error:0}const d=({source:o,digest:r,rules:c})=>[`Policy: ${o} (${r.slice(0,19)})`,...c.map(n=>{const l=[
n.allowed_experiment_types.includes("*")?"any fault":n.allowed_experiment_types.join(", ")||"no fault",n.max_duration!==void 0&&`at most ${(0,i.a3)(n.max_duration)}`,!n.allow_shell&&"no shell",n.require_confirmation&&
"confirmation",n.required_approvals>0&&(0,i.LS)(n.required_approvals,"approval"),n.protected_services.length>0&&`protects ${n.protected_services.join(", ")}`];return`  ${n.environment}: ${n.enabled?l.
filter(Boolean).join("; "):"disabled"}`})];async function p(o){const r=await(0,h.w)(o.safetyConfig,m(o));return y(o,{verdict:"valid",policy:r},[...d(r),"The policy is valid."])}async function $(o){const r=await(0,h.
M)(o,m(o)),c=r.policy.rules.every(({environment:n,enabled:l})=>n===D.HV&&!l);return y(o,r,[`Machine: ${r.hostname}`,...r.environments.map(({name:n,source:l})=>`Environment: ${n} (${l})`),...d(r.policy),
"Faults:",...r.faults.map(({type:n,allowed:l,available:g,detail:O})=>{const T=g?l||c?"ready":"forbidden":"lacking";return`  ${n.padEnd(18)} ${T.padEnd(10)} ${O}`}),...c?[u]:[]])}}),71028:((L,M,e)=>{e.
r(M),e.d(M,{ask:()=>y,hasColor:()=>s,print:()=>I,printFailure:()=>u,printJson:()=>v,printProblems:()=>a,showEvents:()=>m,warn:()=>i});var h=e(87206),C=e(47088),E=e(18991),w=e(65655);const D="\r\x1B[K",
I=t=>{process.stdout.write(`${t}
`)},v=t=>I(JSON.stringify(t,null,2)),i=t=>{process.stderr.write(`Warning: ${(0,w.pj)(t)}
`)},s=t=>t.isTTY&&t.hasColors();function a(t){for(const _ of t)process.stderr.write(`${(0,w.yM)(_)}
`)}function u(t,_=!1){const d=(0,h.H_)(t);return _?v({verdict:d.verdict,errors:(0,h.GW)(d)}):a((0,h.GW)(d)),C.ai[d.verdict]}function m(t){const _=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",d=(0,E.
O)(s(t),Date.now);return p=>{if(_&&(p.type==="progress"||p.type==="phase")){const o=(0,E.o)(p.type==="phase"?{type:"progress",phase:p.phase,left:p.length}:p);return void t.write(D+o.slice(0,(t.columns||
80)-1))}const $=d(p);_&&t.write(D),$!==void 0&&(p.type==="warning"?process.stderr:t).write(`${$}
`)}}async function y(t){const{createInterface:_}=await Promise.resolve().then(e.t.bind(e,80481,23)),d=_({input:process.stdin,output:process.stderr});d.on("SIGINT",()=>(d.close(),process.emit("SIGINT",
"SIGINT")));const p=await new Promise($=>{d.on("close",()=>$("")).question(`${(0,w.pj)(t)} [y/N] `,$)});return d.close(),/^y(es)?$/i.test(p.trim())}}),19842:((L,M,e)=>{e.d(M,{Tu:()=>I,ml:()=>E,u4:()=>D,
v7:()=>w,zD:()=>h});class h{now;after;constructor({now:i,after:s}){this.now=i,this.after=s}pause=(i,s)=>new Promise(a=>{if(s?.aborted)return a();const u=()=>{m(),s?.removeEventListener("abort",u),a()},
m=this.after(i,u);s?.addEventListener("abort",u)});eventually=async(i,s)=>{const{within:a,every:u=50,signal:m}=s,y=this.now()+a;for(;!await i();)if(this.now()>=y||(await this.pause(u,m),m?.aborted))return!1;
return!0};atMost=async(i,s)=>{const a=new AbortController;try{return await Promise.race([s,this.pause(i,a.signal).then(()=>{})])}finally{a.abort()}};repeat(i,s){const a=()=>{u=this.after(i,a),s()};let u=this.
after(i,a);return()=>u()}}const C=2**31-1,E=new h({now:()=>performance.now(),after(v,i){if(v<=0){const a=setImmediate(i);return()=>clearImmediate(a)}const s=setTimeout(i,Math.min(v,C));return()=>clearTimeout(
s)}}),w=E.pause,D=E.eventually,I=E.atMost})};
