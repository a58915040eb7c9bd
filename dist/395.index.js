export const id=395,ids=[395],modules={98395:((S,m,t)=>{t.r(m),t.d(m,{template:()=>c,validate:()=>a});var f=t(73024),v=t(76760),h=t(30914),u=t(41032),x=t(38815),$=t(98650),i=t(87206),y=t(91623);const w={
local:{},ssh:{},container:{container:"redis"},kubernetes:{kubernetes:{namespace:"default"}}};function g(s){const r=Object.hasOwn(y._W,s)?y._W[s]??s:s,n=$.y.get(r);if(!n){const d=[...$.y.keys()];throw(0,i.
Gq)(`"${s}" is not a fault type.`,`${(0,y.Wc)(s,d)} The types are ${d.join(", ")}.`.trim())}const E={name:`Checkout survives ${r}`,target:{environment:"test",service:"checkout",...w[n.sites[0]??"local"]},
faults:[{type:r,...n.example}],duration:"30s",probes:[{name:"service",type:"http",url:"http://127.0.0.1:8080/"}],success_criteria:["error_rate < 1%","latency_p95 < 500ms","recovery_time < 5s"],stop_conditions:[
"error_rate > 25%"]};return`# ${n.use}
${n.confirm?`# This fault needs confirmation.
`:""}${(0,x.As)(E)}`}var I=t(15780),P=t(18766),j=t(65655),e=t(60776),o=t(71028);async function a(s,r){const n=new I.S(process.env),E=await(0,u.p)((0,e.W)(s,r),{cwd:process.cwd(),env:process.env,secrets:n}).
catch(l=>Promise.reject(new i.o9(n.hide((0,i.GW)((0,i.H_)(l)))))),d=n.hide(E.map(({name:l,file:T,line:W,duration:C,faults:G,probes:O,checks:D,success_criteria:M})=>({name:l,file:T,line:W,duration:C,faults:G.
map(({type:p,summary:A})=>({type:p,summary:A})),probes:O.map(p=>p.name),criteria:[...M.filter(({subject:p})=>p).map(({text:p})=>p),...D.map(p=>p.name)]})));for(const{name:l}of d.filter(({criteria:T})=>T.
length===0))(0,o.warn)(`"${l}" has nothing that can be checked, so it cannot pass. Add a criterion such as "error_rate < 1%", or a check.`);if(r.json)(0,o.printJson)({verdict:"valid",experiments:d});else{
for(const{file:l,line:T,name:W,faults:C}of d)(0,o.print)((0,j.pj)(`  ${l}:${T}: ${W}: ${C.map(({type:G,summary:O})=>`${G} (${O})`).join(", ")}`));(0,o.print)(`${(0,P.LS)(d.length,"experiment")} valid.`)}
return 0}function c({type:s,policy:r,output:n,force:E}){if(s===void 0==(r===void 0))throw(0,i.Gq)("Say which template you want.","Give either --type <fault type> or --policy <preset>.");if(r!==void 0&&
!(0,h.S1)(r))throw(0,i.Gq)(`"${r}" is not a preset.`,`The presets are ${h.fG.join(", ")}.`);const d=r===void 0?g(s??""):(0,h.n$)(r);if(n===void 0)return process.stdout.write(d),0;try{(0,f.mkdirSync)((0,v.
dirname)(n),{recursive:!0}),(0,f.writeFileSync)(n,d,{flag:E?"w":"wx"})}catch(l){throw(0,i.$N)(l)==="EEXIST"?(0,i.Gq)(`${n} exists already.`,"Choose another --output, or add --force to replace it."):(0,i.
Gq)(`${n} cannot be written: ${(0,i.bD)(l)}.`,"Choose another --output.")}return(0,o.print)(`Wrote ${(0,j.pj)(n)}.`),0}}),60776:((S,m,t)=>{t.d(m,{W:()=>f});const f=(v,{experiment:h=[],tags:u})=>({experiments:[
...v,...h],tags:u})}),71028:((S,m,t)=>{t.r(m),t.d(m,{ask:()=>j,hasColor:()=>w,print:()=>$,printFailure:()=>I,printJson:()=>i,printProblems:()=>g,showEvents:()=>P,warn:()=>y});var f=t(87206),v=t(12960),
h=t(18991),u=t(65655);const x="\r\x1B[K",$=e=>{process.stdout.write(`${e}
`)},i=e=>$(JSON.stringify(e,null,2)),y=e=>{process.stderr.write(`Warning: ${(0,u.pj)(e)}
`)},w=e=>e.isTTY&&e.hasColors();function g(e){for(const o of e)process.stderr.write(`${(0,u.yM)(o)}
`)}function I(e,o=!1){const a=(0,f.H_)(e);return o?i({verdict:a.verdict,errors:(0,f.GW)(a)}):g((0,f.GW)(a)),v.ai[a.verdict]}function P(e){const o=e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",a=(0,h.
O)(w(e),Date.now);return c=>{if(o&&(c.type==="progress"||c.type==="phase")){const r=(0,h.o)(c.type==="phase"?{type:"progress",phase:c.phase,left:c.length}:c);return void e.write(x+r.slice(0,(e.columns||
80)-1))}const s=a(c);o&&e.write(x),s!==void 0&&(c.type==="warning"?process.stderr:e).write(`${s}
`)}}async function j(e){const{createInterface:o}=await Promise.resolve().then(t.t.bind(t,80481,23)),a=o({input:process.stdin,output:process.stderr});a.on("SIGINT",()=>(a.close(),process.emit("SIGINT",
"SIGINT")));const c=await new Promise(s=>{a.on("close",()=>s("")).question(`${(0,u.pj)(e)} [y/N] `,s)});return a.close(),/^y(es)?$/i.test(c.trim())}})};
