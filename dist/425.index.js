export const id=425,ids=[425],modules={71155:((y,T,a)=>{a.r(T),a.d(T,{demo:()=>P});var m=a(78474),v=a.n(m),C=a(73024),x=a.n(C),c=a(77030),f=a.n(c),r=a(48161),_=a.n(r),h=a(76760),p=a.n(h),g=a(14179),o=a(
47088),e=a(65655),t=a(72173),s=a(71028);const n="examples/demo/scan.yml";async function d(){const l=(0,c.createServer)(i=>{i.on("error",()=>i.destroy()),i.unref().pipe(i)});return await(0,m.once)(l.listen(
0,"127.0.0.1").unref(),"listening"),l}const u=l=>l.address().port;async function M(l,i,D){const[w,O,I]=await Promise.all([d(),d(),d()]),R={...process.env,FIXED:String(i==="fixed"),SHOP_PORT:String(u(I)),
CACHE_URL:`tcp://127.0.0.1:${u(w)}`,DATABASE_URL:`tcp://127.0.0.1:${u(O)}`,NODE:process.execPath,CHAOS_STATE_DIR:(0,h.join)(l,`${i}-state`)};await(0,m.once)(I.close(),"close");const{result:A}=await(0,g.
o)({mode:"run",experiments:[n],safetyConfig:"default",contained:!0,reportDir:(0,h.join)(l,i)},{...D,env:R});return(0,C.rmSync)(R.CHAOS_STATE_DIR,{recursive:!0,force:!0}),A}function E(l,i){return(0,s.print)(
(0,e.gM)(l,{color:(0,s.hasColor)(process.stdout)})),l.verdict!=="aborted"&&(0,s.print)(`The demo expected "${i}".`),o.ai[l.verdict]||o.ai.failed}async function P(l){const i=(0,C.mkdtempSync)((0,h.join)(
(0,r.tmpdir)(),"chaos-action-demo-")),D=(0,s.showEvents)(process.stdout),w={cwd:l,signal:(0,t.y)()};(0,s.print)(`A small shop uses a cache and a database. The scan breaks each in turn, which takes abo\
ut 50 seconds.
`);const O=[],[I,R]=await Promise.all([M(i,"buggy",{...w,emit:D}),M(i,"fixed",{...w,emit:A=>O.push(A)})]);if(I.verdict!=="failed")return E(I,"failed");(0,s.print)("Meanwhile the same scan ran on the s\
hop with both fixes, an error handler and a timeout:");for(const A of O)A.type==="outcome"&&D(A);if(R.verdict!=="passed")return E(R,"passed");(0,s.print)("The scan named the bugs of the shop, and the \
fixed shop passed. The reports:");for(const A of["buggy","fixed"])(0,s.print)(`  ${(0,h.join)(i,A,"report.html")}`);return(0,s.print)(`
Now scan your own: chaos-action scan --start 'npm start' --url http://127.0.0.1:8080/checkout`),0}}),71028:((y,T,a)=>{a.r(T),a.d(T,{ask:()=>e,hasColor:()=>h,print:()=>f,printFailure:()=>g,printJson:()=>r,
printProblems:()=>p,showEvents:()=>o,warn:()=>_});var m=a(87206),v=a(47088),C=a(18991),x=a(65655);const c="\r\x1B[K",f=t=>{process.stdout.write(`${t}
`)},r=t=>f(JSON.stringify(t,null,2)),_=t=>{process.stderr.write(`Warning: ${(0,x.pj)(t)}
`)},h=t=>t.isTTY&&t.hasColors();function p(t){for(const s of t)process.stderr.write(`${(0,x.yM)(s)}
`)}function g(t,s=!1){const n=(0,m.H_)(t);return s?r({verdict:n.verdict,errors:(0,m.GW)(n)}):p((0,m.GW)(n)),v.ai[n.verdict]}function o(t){const s=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",n=(0,C.
O)(h(t),Date.now);return d=>{if(s&&(d.type==="progress"||d.type==="phase")){const M=(0,C.o)(d.type==="phase"?{type:"progress",phase:d.phase,left:d.length}:d);return void t.write(c+M.slice(0,(t.columns||
80)-1))}const u=n(d);s&&t.write(c),u!==void 0&&(d.type==="warning"?process.stderr:t).write(`${u}
`)}}async function e(t){const{createInterface:s}=await Promise.resolve().then(a.t.bind(a,80481,23)),n=s({input:process.stdin,output:process.stderr});n.on("SIGINT",()=>(n.close(),process.emit("SIGINT",
"SIGINT")));const d=await new Promise(u=>{n.on("close",()=>u("")).question(`${(0,x.pj)(t)} [y/N] `,u)});return n.close(),/^y(es)?$/i.test(d.trim())}}),735:((y,T,a)=>{a.d(T,{Q:()=>v});function m(c){return c.
length}function v(c,f){const r=f||{},_=(r.align||[]).concat(),h=r.stringLength||m,p=[],g=[],o=[],e=[];let t=0,s=-1;for(;++s<c.length;){const E=[],P=[];let l=-1;for(c[s].length>t&&(t=c[s].length);++l<c[s].
length;){const i=C(c[s][l]);if(r.alignDelimiters!==!1){const D=h(i);P[l]=D,(e[l]===void 0||D>e[l])&&(e[l]=D)}E.push(i)}g[s]=E,o[s]=P}let n=-1;if(typeof _=="object"&&"length"in _)for(;++n<t;)p[n]=x(_[n]);else{
const E=x(_);for(;++n<t;)p[n]=E}n=-1;const d=[],u=[];for(;++n<t;){const E=p[n];let P="",l="";E===99?(P=":",l=":"):E===108?P=":":E===114&&(l=":");let i=r.alignDelimiters===!1?1:Math.max(1,e[n]-P.length-
l.length);const D=P+"-".repeat(i)+l;r.alignDelimiters!==!1&&(i=P.length+i+l.length,i>e[n]&&(e[n]=i),u[n]=i),d[n]=D}g.splice(1,0,d),o.splice(1,0,u),s=-1;const M=[];for(;++s<g.length;){const E=g[s],P=o[s],
l=r.fillRows===!1?Math.max(1,g[s===1?0:s].length):t;n=-1;const i=[];for(;++n<l;){const D=E[n]||"";let w="",O="";if(r.alignDelimiters!==!1){const I=e[n]-(P[n]||0),R=p[n];if(R===114)w=" ".repeat(I);else if(R===
99){const A=I/2;I%2?(w=" ".repeat(A+.5),O=" ".repeat(A-.5)):(w=" ".repeat(A),O=w)}else O=" ".repeat(I)}r.delimiterStart!==!1&&!n&&i.push("|"),r.padding!==!1&&!(r.alignDelimiters===!1&&D==="")&&(r.delimiterStart!==
!1||n)&&i.push(" "),r.alignDelimiters!==!1&&i.push(w),i.push(D),r.alignDelimiters!==!1&&i.push(O),r.padding!==!1&&i.push(" "),(r.delimiterEnd!==!1||n!==l-1)&&i.push("|")}M.push(r.delimiterEnd===!1?i.join(
"").replace(/ +$/,""):i.join(""))}return M.join(`
`)}function C(c){return c==null?"":String(c)}function x(c){const f=typeof c=="string"?c.codePointAt(0):0;return f===67||f===99?99:f===76||f===108?108:f===82||f===114?114:0}}),72577:((y,T,a)=>{a.d(T,{C:()=>g});
function m(o,e){const t=e>2?~~(4294967296/e)*e:4294967296;let s=o.next()+2147483648;for(;s>=t;)s=o.next()+2147483648;return s%e}function v(o,e){if(e<0){const t=-e;o.sign=-1,o.data[0]=~~(t/4294967296),
o.data[1]=t>>>0}else o.sign=1,o.data[0]=~~(e/4294967296),o.data[1]=e>>>0;return o}function C(o,e,t){const s=e.data[1],n=e.data[0],d=e.sign,u=t.data[1],M=t.data[0],E=t.sign;if(o.sign=1,d===1&&E===-1){const I=s+
u,R=n+M+(I>4294967295?1:0);return o.data[0]=R>>>0,o.data[1]=I>>>0,o}let P=s,l=n,i=u,D=M;d===-1&&(P=u,l=M,i=s,D=n);let w=0,O=P-i;return O<0&&(w=1,O=O>>>0),o.data[0]=l-D-w,o.data[1]=O,o}function x(o,e,t){
const s=t[0]+1;for(e[0]=m(o,s),e[1]=m(o,4294967296);e[0]>=t[0]&&(e[0]!==t[0]||e[1]>=t[1]);)e[0]=m(o,s),e[1]=m(o,4294967296);return e}const c=Number.MAX_SAFE_INTEGER,f={sign:1,data:[0,0]},r={sign:1,data:[
0,0]},_={sign:1,data:[0,0]},h=[0,0];function p(o,e,t,s){const n=s<=c?v(_,s):C(_,v(f,t),v(r,e));return n.data[1]===4294967295?(n.data[0]+=1,n.data[1]=0):n.data[1]+=1,x(o,h,n.data),h[0]*4294967296+h[1]+
e}function g(o,e,t){const s=t-e;return s<=4294967295?m(o,s+1)+e:p(o,e,t,s)}}),19821:((y,T,a)=>{a.d(T,{b:()=>x});const m=[3639956645,3750757012,1261568508,386426335];var v=class L{constructor(f,r,_,h){
this.s01=f,this.s00=r,this.s11=_,this.s10=h}clone(){return new L(this.s01,this.s00,this.s11,this.s10)}next(){const f=this.s00+this.s10|0,r=this.s10^this.s00,_=this.s11^this.s01,h=this.s00,p=this.s01;return this.
s00=h<<24^p>>>8^r^r<<16,this.s01=p<<24^h>>>8^_^(_<<16|r>>>16),this.s10=_<<5^r>>>27,this.s11=r<<5^_>>>27,f}jump(){let f=0,r=0,_=0,h=0,p=this.s01,g=this.s00,o=this.s11,e=this.s10;for(let t=0;t!==4;++t){
const s=m[t];for(let n=1;n;n<<=1){s&n&&(f^=p,r^=g,_^=o,h^=e);const d=e^g,u=o^p,M=g,E=p;g=M<<24^E>>>8^d^d<<16,p=E<<24^M>>>8^u^(u<<16|d>>>16),e=u<<5^d>>>27,o=d<<5^u>>>27}}this.s01=f,this.s00=r,this.s11=
_,this.s10=h}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function C(c){if(c.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new v(
c[0],c[1],c[2],c[3])}function x(c){return new v(-1,~c,c|0,0)}})};
