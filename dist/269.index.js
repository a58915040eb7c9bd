export const id=269,ids=[269],modules={71155:((x,A,i)=>{i.r(A),i.d(A,{demo:()=>o});var O=i(78474),R=i.n(O),m=i(73024),I=i.n(m),a=i(77030),u=i.n(a),l=i(48161),w=i.n(l),T=i(76760),y=i.n(T),E=i(35573),C=i(
47088),g=i(87479),D=i(72173),t=i(80285);const n="examples/demo/scan.yml";async function r(){const s=(0,a.createServer)(e=>{e.on("error",()=>e.destroy()),e.unref().pipe(e)});return await(0,O.once)(s.listen(
0,"127.0.0.1").unref(),"listening"),s}const c=s=>s.address().port;async function f(s,e,h){const[P,_,M]=await Promise.all([r(),r(),r()]),v={...process.env,FIXED:String(e==="fixed"),SHOP_PORT:String(c(M)),
CACHE_URL:`tcp://127.0.0.1:${c(P)}`,DATABASE_URL:`tcp://127.0.0.1:${c(_)}`,NODE:process.execPath,CHAOS_STATE_DIR:(0,T.join)(s,`${e}-state`)};await(0,O.once)(M.close(),"close");const{result:p}=await(0,E.
o)({mode:"run",experiments:[n],safetyConfig:"default",contained:!0,reportDir:(0,T.join)(s,e)},{...h,env:v});return(0,m.rmSync)(v.CHAOS_STATE_DIR,{recursive:!0,force:!0}),p}function d(s,e){return(0,t.print)(
(0,g.gM)(s,{color:(0,t.hasColor)(process.stdout)})),s.verdict!=="aborted"&&(0,t.print)(`The demo expected "${e}".`),C.ai[s.verdict]||C.ai.failed}async function o(s){const e=(0,m.mkdtempSync)((0,T.join)(
(0,l.tmpdir)(),"chaos-action-demo-")),h=(0,t.showEvents)(process.stdout),P={cwd:s,signal:(0,D.y)()};(0,t.print)(`A small shop uses a cache and a database. The scan breaks each in turn, which takes abo\
ut 50 seconds.
`);const _=[],[M,v]=await Promise.all([f(e,"buggy",{...P,emit:h}),f(e,"fixed",{...P,emit:p=>_.push(p)})]);if(M.verdict!=="failed")return d(M,"failed");(0,t.print)("Meanwhile the same scan ran on the s\
hop with both fixes, an error handler and a timeout:");for(const p of _)p.type==="outcome"&&h(p);if(v.verdict!=="passed")return d(v,"passed");(0,t.print)("The scan named the bugs of the shop, and the \
fixed shop passed. The reports:");for(const p of["buggy","fixed"])(0,t.print)(`  ${(0,T.join)(e,p,"report.html")}`);return(0,t.print)(`
Now scan your own: chaos-action scan --start 'npm start' --url http://127.0.0.1:8080/checkout`),0}}),80285:((x,A,i)=>{i.r(A),i.d(A,{ask:()=>D,hasColor:()=>y,print:()=>l,printFailure:()=>C,printJson:()=>w,
printProblems:()=>E,showEvents:()=>g,warn:()=>T});var O=i(87206),R=i(47088),m=i(18991),I=i(87479);const a=t=>`\r${t>1?`\x1B[${t-1}A`:""}\x1B[J`;function u(t,n){let r=[],c="",f=0;function d(){const o=Math.
max(2,(t.rows||24)-3);return[...r.length>o?[...r.slice(0,o-1),`  and ${r.length-o+1} more`]:r,c].map(e=>e.slice(0,(t.columns||80)-1))}return o=>{let s=a(f);if(o.type==="trials")r=(0,I.u8)(o.table).split(
`
`).filter(Boolean),c=(0,m.Eq)(o);else if(o.type==="progress"){if(r.length>0)return;c=(0,m.oz)(o)}else if(o.type==="phase")c=(0,m.oz)({type:"progress",phase:o.phase,left:o.length});else{if(o.type==="st\
ep"&&o.isInTable)return;o.type==="outcome"&&(r=[]),r.length===0&&(c=""),t.write(s),s="",n(o)}const e=d();f=e.length,t.write(s+e.join(`
`))}}const l=t=>{process.stdout.write(`${t}
`)},w=t=>l(JSON.stringify(t,null,2)),T=t=>{process.stderr.write(`Warning: ${(0,I.pj)(t)}
`)},y=t=>t.isTTY&&t.hasColors();function E(t){for(const n of t)process.stderr.write(`${(0,I.yM)(n)}
`)}function C(t,n=!1){const r=(0,O.H_)(t);return n?w({verdict:r.verdict,errors:(0,O.GW)(r)}):E((0,O.GW)(r)),R.ai[r.verdict]}function g(t){const n=(0,m.OG)(y(t),Date.now),r=c=>{const f=n(c);f!==void 0&&
(c.type==="warning"?process.stderr:t).write(`${f}
`)};return t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?u(t,r):r}async function D(t){const{createInterface:n}=await Promise.resolve().then(i.t.bind(i,80481,23)),r=n({input:process.stdin,output:process.
stderr});r.on("SIGINT",()=>(r.close(),process.emit("SIGINT","SIGINT")));const c=await new Promise(f=>{r.on("close",()=>f("")).question(`${(0,I.pj)(t)} [y/N] `,f)});return r.close(),/^y(es)?$/i.test(c.
trim())}}),735:((x,A,i)=>{i.d(A,{Q:()=>R});function O(a){return a.length}function R(a,u){const l=u||{},w=(l.align||[]).concat(),T=l.stringLength||O,y=[],E=[],C=[],g=[];let D=0,t=-1;for(;++t<a.length;){
const d=[],o=[];let s=-1;for(a[t].length>D&&(D=a[t].length);++s<a[t].length;){const e=m(a[t][s]);if(l.alignDelimiters!==!1){const h=T(e);o[s]=h,(g[s]===void 0||h>g[s])&&(g[s]=h)}d.push(e)}E[t]=d,C[t]=
o}let n=-1;if(typeof w=="object"&&"length"in w)for(;++n<D;)y[n]=I(w[n]);else{const d=I(w);for(;++n<D;)y[n]=d}n=-1;const r=[],c=[];for(;++n<D;){const d=y[n];let o="",s="";d===99?(o=":",s=":"):d===108?o=
":":d===114&&(s=":");let e=l.alignDelimiters===!1?1:Math.max(1,g[n]-o.length-s.length);const h=o+"-".repeat(e)+s;l.alignDelimiters!==!1&&(e=o.length+e+s.length,e>g[n]&&(g[n]=e),c[n]=e),r[n]=h}E.splice(
1,0,r),C.splice(1,0,c),t=-1;const f=[];for(;++t<E.length;){const d=E[t],o=C[t],s=l.fillRows===!1?Math.max(1,E[t===1?0:t].length):D;n=-1;const e=[];for(;++n<s;){const h=d[n]||"";let P="",_="";if(l.alignDelimiters!==
!1){const M=g[n]-(o[n]||0),v=y[n];if(v===114)P=" ".repeat(M);else if(v===99){const p=M/2;M%2?(P=" ".repeat(p+.5),_=" ".repeat(p-.5)):(P=" ".repeat(p),_=P)}else _=" ".repeat(M)}l.delimiterStart!==!1&&!n&&
e.push("|"),l.padding!==!1&&!(l.alignDelimiters===!1&&h==="")&&(l.delimiterStart!==!1||n)&&e.push(" "),l.alignDelimiters!==!1&&e.push(P),e.push(h),l.alignDelimiters!==!1&&e.push(_),l.padding!==!1&&e.push(
" "),(l.delimiterEnd!==!1||n!==s-1)&&e.push("|")}f.push(l.delimiterEnd===!1?e.join("").replace(/ +$/,""):e.join(""))}return f.join(`
`)}function m(a){return a==null?"":String(a)}function I(a){const u=typeof a=="string"?a.codePointAt(0):0;return u===67||u===99?99:u===76||u===108?108:u===82||u===114?114:0}})};
