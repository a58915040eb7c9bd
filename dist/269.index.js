export const id=269,ids=[269],modules={71155:((U,v,n)=>{n.r(v),n.d(v,{demo:()=>y});var M=n(77598),S=n.n(M),P=n(78474),O=n.n(P),c=n(73024),g=n.n(c),a=n(77030),T=n.n(a),R=n(48161),I=n.n(R),p=n(76760),w=n.
n(p),m=n(35573),_=n(87206),t=n(47088),e=n(87479),i=n(72173),l=n(80285);const u="examples/demo/scan.yml";async function h(d=0){const f=(0,a.createServer)(E=>{E.on("error",()=>E.destroy()),E.unref().pipe(
E)});return await(0,P.once)(f.listen(d,"127.0.0.1").unref(),"listening"),f}const s=()=>h((0,M.randomInt)(1e4,2e4)).catch(d=>(0,_.$N)(d)==="EADDRINUSE"?s():Promise.reject(d)),r=d=>d.address().port;async function o(d,f,E){
const[A,x,B]=await Promise.all([h(),h(),s()]),L={...process.env,FIXED:String(f==="fixed"),SHOP_PORT:String(r(B)),CACHE_URL:`tcp://127.0.0.1:${r(A)}`,DATABASE_URL:`tcp://127.0.0.1:${r(x)}`,NODE:process.
execPath,CHAOS_STATE_DIR:(0,p.join)(d,`${f}-state`)};await(0,P.once)(B.close(),"close");const{result:C}=await(0,m.o)({mode:"run",experiments:[u],safetyConfig:"default",contained:!0,reportDir:(0,p.join)(
d,f)},{...E,env:L});return(0,c.rmSync)(L.CHAOS_STATE_DIR,{recursive:!0,force:!0}),C}function D(d,f){return(0,l.print)((0,e.gM)(d,{color:(0,l.hasColor)(process.stdout)})),d.verdict!=="aborted"&&(0,l.print)(
`The demo expected "${f}".`),t.ai[d.verdict]||t.ai.failed}async function y(d){const f=(0,c.mkdtempSync)((0,p.join)((0,R.tmpdir)(),"chaos-action-demo-")),E=(0,l.showEvents)(process.stdout),A={cwd:d,signal:(0,i.
y)()};(0,l.print)(`A small shop uses a cache and a database. The scan breaks each in turn, which takes about 50 seconds.
`);const x=[],[B,L]=await Promise.all([o(f,"buggy",{...A,emit:E}),o(f,"fixed",{...A,emit:C=>x.push(C)})]);if(B.verdict!=="failed")return D(B,"failed");(0,l.print)("Meanwhile the same scan ran on the s\
hop with both fixes, an error handler and a timeout:");for(const C of x)C.type==="outcome"&&E(C);if(L.verdict!=="passed")return D(L,"passed");(0,l.print)("The scan named the bugs of the shop, and the \
fixed shop passed. The reports:");for(const C of["buggy","fixed"])(0,l.print)(`  ${(0,p.join)(f,C,"report.html")}`);return(0,l.print)(`
Now scan your own: chaos-action scan --start 'npm start' --url http://127.0.0.1:8080/checkout`),0}}),80285:((U,v,n)=>{n.r(v),n.d(v,{ask:()=>_,hasColor:()=>I,print:()=>a,printFailure:()=>w,printJson:()=>T,
printProblems:()=>p,showEvents:()=>m,warn:()=>R});var M=n(87206),S=n(47088),P=n(18991),O=n(87479);const c=t=>`\r${t>1?`\x1B[${t-1}A`:""}\x1B[J`;function g(t,e){let i=[],l="",u=0;function h(){const s=Math.
max(2,(t.rows||24)-3);return[...i.length>s?[...i.slice(0,s-1),`  and ${i.length-s+1} more`]:i,l].map(o=>o.slice(0,(t.columns||80)-1))}return s=>{let r=c(u);if(s.type==="trials")i=(0,O.u8)(s.table).split(
`
`).filter(Boolean),l=(0,P.Eq)(s);else if(s.type==="progress"){if(i.length>0)return;l=(0,P.oz)(s)}else if(s.type==="phase")l=(0,P.oz)({type:"progress",phase:s.phase,left:s.length});else{if(s.type==="st\
ep"&&s.isInTable)return;s.type==="outcome"&&(i=[]),i.length===0&&(l=""),t.write(r),r="",e(s)}const o=h();u=o.length,t.write(r+o.join(`
`))}}const a=t=>{process.stdout.write(`${t}
`)},T=t=>a(JSON.stringify(t,null,2)),R=t=>{process.stderr.write(`Warning: ${(0,O.pj)(t)}
`)},I=t=>t.isTTY&&t.hasColors();function p(t){for(const e of t)process.stderr.write(`${(0,O.yM)(e)}
`)}function w(t,e=!1){const i=(0,M.H_)(t);return e?T({verdict:i.verdict,errors:(0,M.GW)(i)}):p((0,M.GW)(i)),S.ai[i.verdict]}function m(t){const e=(0,P.OG)(I(t),Date.now),i=l=>{const u=e(l);u!==void 0&&
(l.type==="warning"?process.stderr:t).write(`${u}
`)};return t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?g(t,i):i}async function _(t){const{createInterface:e}=await Promise.resolve().then(n.t.bind(n,80481,23)),i=e({input:process.stdin,output:process.
stderr});i.on("SIGINT",()=>(i.close(),process.emit("SIGINT","SIGINT")));const l=await new Promise(u=>{i.on("close",()=>u("")).question(`${(0,O.pj)(t)} [y/N] `,u)});return i.close(),/^y(es)?$/i.test(l.
trim())}}),735:((U,v,n)=>{n.d(v,{Q:()=>S});function M(c){return c.length}function S(c,g){const a=g||{},T=(a.align||[]).concat(),R=a.stringLength||M,I=[],p=[],w=[],m=[];let _=0,t=-1;for(;++t<c.length;){
const h=[],s=[];let r=-1;for(c[t].length>_&&(_=c[t].length);++r<c[t].length;){const o=P(c[t][r]);if(a.alignDelimiters!==!1){const D=R(o);s[r]=D,(m[r]===void 0||D>m[r])&&(m[r]=D)}h.push(o)}p[t]=h,w[t]=
s}let e=-1;if(typeof T=="object"&&"length"in T)for(;++e<_;)I[e]=O(T[e]);else{const h=O(T);for(;++e<_;)I[e]=h}e=-1;const i=[],l=[];for(;++e<_;){const h=I[e];let s="",r="";h===99?(s=":",r=":"):h===108?s=
":":h===114&&(r=":");let o=a.alignDelimiters===!1?1:Math.max(1,m[e]-s.length-r.length);const D=s+"-".repeat(o)+r;a.alignDelimiters!==!1&&(o=s.length+o+r.length,o>m[e]&&(m[e]=o),l[e]=o),i[e]=D}p.splice(
1,0,i),w.splice(1,0,l),t=-1;const u=[];for(;++t<p.length;){const h=p[t],s=w[t],r=a.fillRows===!1?Math.max(1,p[t===1?0:t].length):_;e=-1;const o=[];for(;++e<r;){const D=h[e]||"";let y="",d="";if(a.alignDelimiters!==
!1){const f=m[e]-(s[e]||0),E=I[e];if(E===114)y=" ".repeat(f);else if(E===99){const A=f/2;f%2?(y=" ".repeat(A+.5),d=" ".repeat(A-.5)):(y=" ".repeat(A),d=y)}else d=" ".repeat(f)}a.delimiterStart!==!1&&!e&&
o.push("|"),a.padding!==!1&&!(a.alignDelimiters===!1&&D==="")&&(a.delimiterStart!==!1||e)&&o.push(" "),a.alignDelimiters!==!1&&o.push(y),o.push(D),a.alignDelimiters!==!1&&o.push(d),a.padding!==!1&&o.push(
" "),(a.delimiterEnd!==!1||e!==r-1)&&o.push("|")}u.push(a.delimiterEnd===!1?o.join("").replace(/ +$/,""):o.join(""))}return u.join(`
`)}function P(c){return c==null?"":String(c)}function O(c){const g=typeof c=="string"?c.codePointAt(0):0;return g===67||g===99?99:g===76||g===108?108:g===82||g===114?114:0}})};
