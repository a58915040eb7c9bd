export const id=269,ids=[269],modules={71155:((w,C,i)=>{i.r(C),i.d(C,{demo:()=>h});var D=i(78474),L=i.n(D),O=i(73024),A=i.n(O),l=i(77030),f=i.n(l),r=i(48161),R=i.n(r),u=i(76760),T=i.n(u),P=i(53784),I=i(
47088),E=i(65655),s=i(72173),n=i(71028);const t="examples/demo/scan.yml";async function a(){const o=(0,l.createServer)(e=>{e.on("error",()=>e.destroy()),e.unref().pipe(e)});return await(0,D.once)(o.listen(
0,"127.0.0.1").unref(),"listening"),o}const p=o=>o.address().port;async function y(o,e,d){const[g,M,m]=await Promise.all([a(),a(),a()]),v={...process.env,FIXED:String(e==="fixed"),SHOP_PORT:String(p(m)),
CACHE_URL:`tcp://127.0.0.1:${p(g)}`,DATABASE_URL:`tcp://127.0.0.1:${p(M)}`,NODE:process.execPath,CHAOS_STATE_DIR:(0,u.join)(o,`${e}-state`)};await(0,D.once)(m.close(),"close");const{result:_}=await(0,P.
o)({mode:"run",experiments:[t],safetyConfig:"default",contained:!0,reportDir:(0,u.join)(o,e)},{...d,env:v});return(0,O.rmSync)(v.CHAOS_STATE_DIR,{recursive:!0,force:!0}),_}function c(o,e){return(0,n.print)(
(0,E.gM)(o,{color:(0,n.hasColor)(process.stdout)})),o.verdict!=="aborted"&&(0,n.print)(`The demo expected "${e}".`),I.ai[o.verdict]||I.ai.failed}async function h(o){const e=(0,O.mkdtempSync)((0,u.join)(
(0,r.tmpdir)(),"chaos-action-demo-")),d=(0,n.showEvents)(process.stdout),g={cwd:o,signal:(0,s.y)()};(0,n.print)(`A small shop uses a cache and a database. The scan breaks each in turn, which takes abo\
ut 50 seconds.
`);const M=[],[m,v]=await Promise.all([y(e,"buggy",{...g,emit:d}),y(e,"fixed",{...g,emit:_=>M.push(_)})]);if(m.verdict!=="failed")return c(m,"failed");(0,n.print)("Meanwhile the same scan ran on the s\
hop with both fixes, an error handler and a timeout:");for(const _ of M)_.type==="outcome"&&d(_);if(v.verdict!=="passed")return c(v,"passed");(0,n.print)("The scan named the bugs of the shop, and the \
fixed shop passed. The reports:");for(const _ of["buggy","fixed"])(0,n.print)(`  ${(0,u.join)(e,_,"report.html")}`);return(0,n.print)(`
Now scan your own: chaos-action scan --start 'npm start' --url http://127.0.0.1:8080/checkout`),0}}),71028:((w,C,i)=>{i.r(C),i.d(C,{ask:()=>E,hasColor:()=>u,print:()=>f,printFailure:()=>P,printJson:()=>r,
printProblems:()=>T,showEvents:()=>I,warn:()=>R});var D=i(87206),L=i(47088),O=i(18991),A=i(65655);const l="\r\x1B[K",f=s=>{process.stdout.write(`${s}
`)},r=s=>f(JSON.stringify(s,null,2)),R=s=>{process.stderr.write(`Warning: ${(0,A.pj)(s)}
`)},u=s=>s.isTTY&&s.hasColors();function T(s){for(const n of s)process.stderr.write(`${(0,A.yM)(n)}
`)}function P(s,n=!1){const t=(0,D.H_)(s);return n?r({verdict:t.verdict,errors:(0,D.GW)(t)}):T((0,D.GW)(t)),L.ai[t.verdict]}function I(s){const n=s.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",t=(0,O.
O)(u(s),Date.now);return a=>{if(n&&(a.type==="progress"||a.type==="phase")){const y=(0,O.o)(a.type==="phase"?{type:"progress",phase:a.phase,left:a.length}:a);return void s.write(l+y.slice(0,(s.columns||
80)-1))}const p=t(a);n&&s.write(l),p!==void 0&&(a.type==="warning"?process.stderr:s).write(`${p}
`)}}async function E(s){const{createInterface:n}=await Promise.resolve().then(i.t.bind(i,80481,23)),t=n({input:process.stdin,output:process.stderr});t.on("SIGINT",()=>(t.close(),process.emit("SIGINT",
"SIGINT")));const a=await new Promise(p=>{t.on("close",()=>p("")).question(`${(0,A.pj)(s)} [y/N] `,p)});return t.close(),/^y(es)?$/i.test(a.trim())}}),735:((w,C,i)=>{i.d(C,{Q:()=>L});function D(l){return l.
length}function L(l,f){const r=f||{},R=(r.align||[]).concat(),u=r.stringLength||D,T=[],P=[],I=[],E=[];let s=0,n=-1;for(;++n<l.length;){const c=[],h=[];let o=-1;for(l[n].length>s&&(s=l[n].length);++o<l[n].
length;){const e=O(l[n][o]);if(r.alignDelimiters!==!1){const d=u(e);h[o]=d,(E[o]===void 0||d>E[o])&&(E[o]=d)}c.push(e)}P[n]=c,I[n]=h}let t=-1;if(typeof R=="object"&&"length"in R)for(;++t<s;)T[t]=A(R[t]);else{
const c=A(R);for(;++t<s;)T[t]=c}t=-1;const a=[],p=[];for(;++t<s;){const c=T[t];let h="",o="";c===99?(h=":",o=":"):c===108?h=":":c===114&&(o=":");let e=r.alignDelimiters===!1?1:Math.max(1,E[t]-h.length-
o.length);const d=h+"-".repeat(e)+o;r.alignDelimiters!==!1&&(e=h.length+e+o.length,e>E[t]&&(E[t]=e),p[t]=e),a[t]=d}P.splice(1,0,a),I.splice(1,0,p),n=-1;const y=[];for(;++n<P.length;){const c=P[n],h=I[n],
o=r.fillRows===!1?Math.max(1,P[n===1?0:n].length):s;t=-1;const e=[];for(;++t<o;){const d=c[t]||"";let g="",M="";if(r.alignDelimiters!==!1){const m=E[t]-(h[t]||0),v=T[t];if(v===114)g=" ".repeat(m);else if(v===
99){const _=m/2;m%2?(g=" ".repeat(_+.5),M=" ".repeat(_-.5)):(g=" ".repeat(_),M=g)}else M=" ".repeat(m)}r.delimiterStart!==!1&&!t&&e.push("|"),r.padding!==!1&&!(r.alignDelimiters===!1&&d==="")&&(r.delimiterStart!==
!1||t)&&e.push(" "),r.alignDelimiters!==!1&&e.push(g),e.push(d),r.alignDelimiters!==!1&&e.push(M),r.padding!==!1&&e.push(" "),(r.delimiterEnd!==!1||t!==o-1)&&e.push("|")}y.push(r.delimiterEnd===!1?e.join(
"").replace(/ +$/,""):e.join(""))}return y.join(`
`)}function O(l){return l==null?"":String(l)}function A(l){const f=typeof l=="string"?l.codePointAt(0):0;return f===67||f===99?99:f===76||f===108?108:f===82||f===114?114:0}})};
