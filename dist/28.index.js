export const id=28,ids=[28],modules={71028:((g,E,n)=>{n.r(E),n.d(E,{ask:()=>P,hasColor:()=>r,print:()=>d,printFailure:()=>I,printJson:()=>i,printProblems:()=>h,showEvents:()=>O,warn:()=>c});var e=n(87206),
u=n(12960),f=n(18991),l=n(65655);const _="\r\x1B[K",d=s=>{process.stdout.write(`${s}
`)},i=s=>d(JSON.stringify(s,null,2)),c=s=>{process.stderr.write(`Warning: ${(0,l.pj)(s)}
`)},r=s=>s.isTTY&&s.hasColors();function h(s){for(const p of s)process.stderr.write(`${(0,l.yM)(p)}
`)}function I(s,p=!1){const o=(0,e.H_)(s);return p?i({verdict:o.verdict,errors:(0,e.GW)(o)}):h((0,e.GW)(o)),u.ai[o.verdict]}function O(s){const p=s.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",o=(0,f.
O)(r(s),Date.now);return t=>{if(p&&(t.type==="progress"||t.type==="phase")){const $=(0,f.o)(t.type==="phase"?{type:"progress",phase:t.phase,left:t.length}:t);return void s.write(_+$.slice(0,(s.columns||
80)-1))}const a=o(t);p&&s.write(_),a!==void 0&&(t.type==="warning"?process.stderr:s).write(`${a}
`)}}async function P(s){const{createInterface:p}=await Promise.resolve().then(n.t.bind(n,80481,23)),o=p({input:process.stdin,output:process.stderr});o.on("SIGINT",()=>(o.close(),process.emit("SIGINT",
"SIGINT")));const t=await new Promise(a=>{o.on("close",()=>a("")).question(`${(0,l.pj)(s)} [y/N] `,a)});return o.close(),/^y(es)?$/i.test(t.trim())}}),18991:((g,E,n)=>{n.d(E,{O:()=>_,o:()=>l});var e=n(
18766),u=n(65655);const f=1e4;function l({phase:d,left:i,latency:c,errorRate:r}){return`  ${[d,i!==void 0&&`${(0,e.a3)(Math.ceil(i/1e3)*1e3||1e3)} left`,c!==void 0&&`p95 ${(0,e.a3)(c)}`,r!==void 0&&`e\
rrors ${(0,e.l9)(r)}`].filter(Boolean).join(" \xB7 ")}`}function _(d,i){let c=0;return r=>{if(!(r.type==="progress"&&i()-c<f))switch(c=i(),r.type){case"progress":return l(r);case"phase":return`  ${r.phase}${r.
length?` (${(0,e.a3)(r.length)})`:""}`;case"experiment":return`Experiment: ${(0,u.pj)(r.name)}`;case"outcome":return`
${(0,u.yz)(r.result,{color:d})}
`;case"warning":return`Warning: ${(0,u.pj)(r.message)}`}}}})};
