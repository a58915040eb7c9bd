export const id=425,ids=[425],modules={71155:((L,I,r)=>{r.r(I),r.d(I,{demo:()=>O});var g=r(78474),v=r.n(g),T=r(73024),w=r.n(T),a=r(77030),f=r.n(a),i=r(48161),p=r.n(i),h=r(76760),m=r.n(h),D=r(95751),o=r(
90692),n=r(12960),s=r(65655),e=r(71028);const t="examples/demo/slow-cache.yml",c=[{version:"naive",expected:"failed",story:"The naive shop waits for its cache, however long that takes."},{version:"res\
ilient",expected:"passed",story:"The resilient shop gives its cache 50ms, and then reads the database."}];async function E(u){const _=u.map(()=>(0,a.createServer)().listen(0,"127.0.0.1"));await Promise.
all(_.map(l=>(0,g.once)(l,"listening")));const d=_.map(l=>String(l.address().port));return await Promise.all(_.map(l=>(0,g.once)(l.close(),"close"))),Object.fromEntries(u.map((l,P)=>[l,d[P]??""]))}async function O(u){
const _=(0,T.mkdtempSync)((0,h.join)((0,i.tmpdir)(),"chaos-action-demo-")),d=(0,h.join)(_,"state"),l=(0,D.y)();(0,e.print)(`${t} slows a shop's cache by 600ms. It runs against two versions of the shop\
.
`);for(const[P,{version:A,expected:M,story:R}]of c.entries()){(0,e.print)(`${P+1} of ${c.length}. ${R}
`);const C=await E(["SHOP_PORT","CACHE_PORT","PROXY_PORT"]),x={...process.env,...C,SHOP_VERSION:A,NODE:process.execPath,CHAOS_STATE_DIR:d},y=await(0,o.o)({mode:"run",experiments:[t],safetyConfig:"defa\
ult",reportDir:(0,h.join)(_,A)},{cwd:u,env:x,signal:l,emit:(0,e.showEvents)(process.stdout)});if((0,T.rmSync)(d,{recursive:!0,force:!0}),y.verdict!==M)return(0,e.print)(`${(0,s.gM)(y,{color:!1})}
The demo expected "${M}".`),n.ai[y.verdict]||n.ai.failed}(0,e.print)("The same experiment failed for the naive shop and passed for the resilient one, as it should. The reports:");for(const{version:P}of c)
(0,e.print)(`  ${(0,h.join)(_,P,"report.html")}`);return 0}}),71028:((L,I,r)=>{r.r(I),r.d(I,{ask:()=>n,hasColor:()=>h,print:()=>f,printFailure:()=>D,printJson:()=>i,printProblems:()=>m,showEvents:()=>o,
warn:()=>p});var g=r(87206),v=r(12960),T=r(18991),w=r(65655);const a="\r\x1B[K",f=s=>{process.stdout.write(`${s}
`)},i=s=>f(JSON.stringify(s,null,2)),p=s=>{process.stderr.write(`Warning: ${(0,w.pj)(s)}
`)},h=s=>s.isTTY&&s.hasColors();function m(s){for(const e of s)process.stderr.write(`${(0,w.yM)(e)}
`)}function D(s,e=!1){const t=(0,g.H_)(s);return e?i({verdict:t.verdict,errors:(0,g.GW)(t)}):m((0,g.GW)(t)),v.ai[t.verdict]}function o(s){const e=s.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",t=(0,T.
O)(h(s),Date.now);return c=>{if(e&&(c.type==="progress"||c.type==="phase")){const O=(0,T.o)(c.type==="phase"?{type:"progress",phase:c.phase,left:c.length}:c);return void s.write(a+O.slice(0,(s.columns||
80)-1))}const E=t(c);e&&s.write(a),E!==void 0&&(c.type==="warning"?process.stderr:s).write(`${E}
`)}}async function n(s){const{createInterface:e}=await Promise.resolve().then(r.t.bind(r,80481,23)),t=e({input:process.stdin,output:process.stderr});t.on("SIGINT",()=>(t.close(),process.emit("SIGINT",
"SIGINT")));const c=await new Promise(E=>{t.on("close",()=>E("")).question(`${(0,w.pj)(s)} [y/N] `,E)});return t.close(),/^y(es)?$/i.test(c.trim())}}),735:((L,I,r)=>{r.d(I,{Q:()=>v});function g(a){return a.
length}function v(a,f){const i=f||{},p=(i.align||[]).concat(),h=i.stringLength||g,m=[],D=[],o=[],n=[];let s=0,e=-1;for(;++e<a.length;){const u=[],_=[];let d=-1;for(a[e].length>s&&(s=a[e].length);++d<a[e].
length;){const l=T(a[e][d]);if(i.alignDelimiters!==!1){const P=h(l);_[d]=P,(n[d]===void 0||P>n[d])&&(n[d]=P)}u.push(l)}D[e]=u,o[e]=_}let t=-1;if(typeof p=="object"&&"length"in p)for(;++t<s;)m[t]=w(p[t]);else{
const u=w(p);for(;++t<s;)m[t]=u}t=-1;const c=[],E=[];for(;++t<s;){const u=m[t];let _="",d="";u===99?(_=":",d=":"):u===108?_=":":u===114&&(d=":");let l=i.alignDelimiters===!1?1:Math.max(1,n[t]-_.length-
d.length);const P=_+"-".repeat(l)+d;i.alignDelimiters!==!1&&(l=_.length+l+d.length,l>n[t]&&(n[t]=l),E[t]=l),c[t]=P}D.splice(1,0,c),o.splice(1,0,E),e=-1;const O=[];for(;++e<D.length;){const u=D[e],_=o[e],
d=i.fillRows===!1?Math.max(1,D[e===1?0:e].length):s;t=-1;const l=[];for(;++t<d;){const P=u[t]||"";let A="",M="";if(i.alignDelimiters!==!1){const R=n[t]-(_[t]||0),C=m[t];if(C===114)A=" ".repeat(R);else if(C===
99){const x=R/2;R%2?(A=" ".repeat(x+.5),M=" ".repeat(x-.5)):(A=" ".repeat(x),M=A)}else M=" ".repeat(R)}i.delimiterStart!==!1&&!t&&l.push("|"),i.padding!==!1&&!(i.alignDelimiters===!1&&P==="")&&(i.delimiterStart!==
!1||t)&&l.push(" "),i.alignDelimiters!==!1&&l.push(A),l.push(P),i.alignDelimiters!==!1&&l.push(M),i.padding!==!1&&l.push(" "),(i.delimiterEnd!==!1||t!==d-1)&&l.push("|")}O.push(i.delimiterEnd===!1?l.join(
"").replace(/ +$/,""):l.join(""))}return O.join(`
`)}function T(a){return a==null?"":String(a)}function w(a){const f=typeof a=="string"?a.codePointAt(0):0;return f===67||f===99?99:f===76||f===108?108:f===82||f===114?114:0}}),72577:((L,I,r)=>{r.d(I,{C:()=>D});
function g(o,n){const s=n>2?~~(4294967296/n)*n:4294967296;let e=o.next()+2147483648;for(;e>=s;)e=o.next()+2147483648;return e%n}function v(o,n){if(n<0){const s=-n;o.sign=-1,o.data[0]=~~(s/4294967296),
o.data[1]=s>>>0}else o.sign=1,o.data[0]=~~(n/4294967296),o.data[1]=n>>>0;return o}function T(o,n,s){const e=n.data[1],t=n.data[0],c=n.sign,E=s.data[1],O=s.data[0],u=s.sign;if(o.sign=1,c===1&&u===-1){const R=e+
E,C=t+O+(R>4294967295?1:0);return o.data[0]=C>>>0,o.data[1]=R>>>0,o}let _=e,d=t,l=E,P=O;c===-1&&(_=E,d=O,l=e,P=t);let A=0,M=_-l;return M<0&&(A=1,M=M>>>0),o.data[0]=d-P-A,o.data[1]=M,o}function w(o,n,s){
const e=s[0]+1;for(n[0]=g(o,e),n[1]=g(o,4294967296);n[0]>=s[0]&&(n[0]!==s[0]||n[1]>=s[1]);)n[0]=g(o,e),n[1]=g(o,4294967296);return n}const a=Number.MAX_SAFE_INTEGER,f={sign:1,data:[0,0]},i={sign:1,data:[
0,0]},p={sign:1,data:[0,0]},h=[0,0];function m(o,n,s,e){const t=e<=a?v(p,e):T(p,v(f,s),v(i,n));return t.data[1]===4294967295?(t.data[0]+=1,t.data[1]=0):t.data[1]+=1,w(o,h,t.data),h[0]*4294967296+h[1]+
n}function D(o,n,s){const e=s-n;return e<=4294967295?g(o,e+1)+n:m(o,n,s,e)}}),19821:((L,I,r)=>{r.d(I,{b:()=>w});const g=[3639956645,3750757012,1261568508,386426335];var v=class j{constructor(f,i,p,h){
this.s01=f,this.s00=i,this.s11=p,this.s10=h}clone(){return new j(this.s01,this.s00,this.s11,this.s10)}next(){const f=this.s00+this.s10|0,i=this.s10^this.s00,p=this.s11^this.s01,h=this.s00,m=this.s01;return this.
s00=h<<24^m>>>8^i^i<<16,this.s01=m<<24^h>>>8^p^(p<<16|i>>>16),this.s10=p<<5^i>>>27,this.s11=i<<5^p>>>27,f}jump(){let f=0,i=0,p=0,h=0,m=this.s01,D=this.s00,o=this.s11,n=this.s10;for(let s=0;s!==4;++s){
const e=g[s];for(let t=1;t;t<<=1){e&t&&(f^=m,i^=D,p^=o,h^=n);const c=n^D,E=o^m,O=D,u=m;D=O<<24^u>>>8^c^c<<16,m=u<<24^O>>>8^E^(E<<16|c>>>16),n=E<<5^c>>>27,o=c<<5^E>>>27}}this.s01=f,this.s00=i,this.s11=
p,this.s10=h}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function T(a){if(a.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new v(
a[0],a[1],a[2],a[3])}function w(a){return new v(-1,~a,a|0,0)}})};
