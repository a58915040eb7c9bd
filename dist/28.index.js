export const id=28,ids=[28],modules={71028:((P,_,n)=>{n.r(_),n.d(_,{ask:()=>I,hasColor:()=>i,print:()=>h,printFailure:()=>O,printJson:()=>u,printProblems:()=>r,showEvents:()=>g,warn:()=>p});var e=n(87206),
d=n(47088),f=n(18991),a=n(65655);const l="\r\x1B[K",h=s=>{process.stdout.write(`${s}
`)},u=s=>h(JSON.stringify(s,null,2)),p=s=>{process.stderr.write(`Warning: ${(0,a.pj)(s)}
`)},i=s=>s.isTTY&&s.hasColors();function r(s){for(const c of s)process.stderr.write(`${(0,a.yM)(c)}
`)}function O(s,c=!1){const t=(0,e.H_)(s);return c?u({verdict:t.verdict,errors:(0,e.GW)(t)}):r((0,e.GW)(t)),d.ai[t.verdict]}function g(s){const c=s.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",t=(0,f.
O)(i(s),Date.now);return o=>{if(c&&(o.type==="progress"||o.type==="phase")){const M=(0,f.o)(o.type==="phase"?{type:"progress",phase:o.phase,left:o.length}:o);return void s.write(l+M.slice(0,(s.columns||
80)-1))}const E=t(o);c&&s.write(l),E!==void 0&&(o.type==="warning"?process.stderr:s).write(`${E}
`)}}async function I(s){const{createInterface:c}=await Promise.resolve().then(n.t.bind(n,80481,23)),t=c({input:process.stdin,output:process.stderr});t.on("SIGINT",()=>(t.close(),process.emit("SIGINT",
"SIGINT")));const o=await new Promise(E=>{t.on("close",()=>E("")).question(`${(0,a.pj)(s)} [y/N] `,E)});return t.close(),/^y(es)?$/i.test(o.trim())}}),18991:((P,_,n)=>{n.d(_,{O:()=>h,o:()=>l});var e=n(
97104),d=n(65655),f=n(25594);const a=1e4;function l({phase:u,left:p,latency:i,errorRate:r}){const O=[u,p!==void 0&&`${(0,e.a3)(Math.ceil(p/1e3)*1e3||1e3)} left`,i!==void 0&&`p95 ${(0,e.a3)(i)}`,r!==void 0&&
`errors ${(0,e.l9)(r)}`];return`  ${(0,f.fj)(O," \xB7 ")}`}function h(u,p){let i=0;return r=>{if(!(r.type==="progress"&&p()-i<a))switch(i=p(),r.type){case"progress":return l(r);case"phase":return`  ${r.
phase}${r.length?` (${(0,e.a3)(r.length)})`:""}`;case"step":return`  ${(0,d.pj)(r.text)}`;case"experiment":return`Experiment: ${(0,d.pj)(r.name)}`;case"outcome":return`
${(0,d.yz)(r.result,{color:u})}
`;case"warning":return`Warning: ${(0,d.pj)(r.message)}`}}}})};
