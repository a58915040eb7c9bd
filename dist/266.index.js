export const id=266,ids=[266],modules={71028:((A,w,l)=>{l.r(w),l.d(w,{ask:()=>n,hasColor:()=>a,print:()=>_,printFailure:()=>E,printJson:()=>c,printProblems:()=>o,showEvents:()=>t,warn:()=>i});var h=l(
87206),p=l(47088),I=l(18991),m=l(65655);const u="\r\x1B[K",_=s=>{process.stdout.write(`${s}
`)},c=s=>_(JSON.stringify(s,null,2)),i=s=>{process.stderr.write(`Warning: ${(0,m.pj)(s)}
`)},a=s=>s.isTTY&&s.hasColors();function o(s){for(const r of s)process.stderr.write(`${(0,m.yM)(r)}
`)}function E(s,r=!1){const e=(0,h.H_)(s);return r?c({verdict:e.verdict,errors:(0,h.GW)(e)}):o((0,h.GW)(e)),p.ai[e.verdict]}function t(s){const r=s.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",e=(0,I.
O)(a(s),Date.now);return d=>{if(r&&(d.type==="progress"||d.type==="phase")){const g=(0,I.o)(d.type==="phase"?{type:"progress",phase:d.phase,left:d.length}:d);return void s.write(u+g.slice(0,(s.columns||
80)-1))}const f=e(d);r&&s.write(u),f!==void 0&&(d.type==="warning"?process.stderr:s).write(`${f}
`)}}async function n(s){const{createInterface:r}=await Promise.resolve().then(l.t.bind(l,80481,23)),e=r({input:process.stdin,output:process.stderr});e.on("SIGINT",()=>(e.close(),process.emit("SIGINT",
"SIGINT")));const d=await new Promise(f=>{e.on("close",()=>f("")).question(`${(0,m.pj)(s)} [y/N] `,f)});return e.close(),/^y(es)?$/i.test(d.trim())}}),18991:((A,w,l)=>{l.d(w,{O:()=>_,o:()=>u});var h=l(
97104),p=l(65655),I=l(25594);const m=1e4;function u({phase:c,left:i,latency:a,errorRate:o,waitingFor:E}){const t=[E===void 0?c:`waiting for ${(0,p.pj)(E)}`,i!==void 0&&`${(0,h.a3)(Math.ceil(i/1e3)*1e3||
1e3)} left`,a!==void 0&&`p95 ${(0,h.a3)(a)}`,o!==void 0&&`errors ${(0,h.l9)(o)}`];return`  ${(0,I.fj)(t," \xB7 ")}`}function _(c,i){let a=0;return o=>{if(!(o.type==="progress"&&i()-a<m))switch(a=i(),o.
type){case"progress":return u(o);case"phase":return`  ${o.phase}${o.length?` (${(0,h.a3)(o.length)})`:""}`;case"step":return`  ${(0,p.pj)(o.text)}`;case"experiment":return`Experiment: ${(0,p.pj)(o.name)}`;case"\
outcome":return`
${(0,p.yz)(o.result,{color:c})}
`;case"warning":return`Warning: ${(0,p.pj)(o.message)}`}}}}),72577:((A,w,l)=>{l.d(w,{C:()=>E});function h(t,n){const s=n>2?~~(4294967296/n)*n:4294967296;let r=t.next()+2147483648;for(;r>=s;)r=t.next()+
2147483648;return r%n}function p(t,n){if(n<0){const s=-n;t.sign=-1,t.data[0]=~~(s/4294967296),t.data[1]=s>>>0}else t.sign=1,t.data[0]=~~(n/4294967296),t.data[1]=n>>>0;return t}function I(t,n,s){const r=n.
data[1],e=n.data[0],d=n.sign,f=s.data[1],g=s.data[0],M=s.sign;if(t.sign=1,d===1&&M===-1){const D=r+f,C=e+g+(D>4294967295?1:0);return t.data[0]=C>>>0,t.data[1]=D>>>0,t}let T=r,x=e,O=f,$=g;d===-1&&(T=f,
x=g,O=r,$=e);let j=0,P=T-O;return P<0&&(j=1,P=P>>>0),t.data[0]=x-$-j,t.data[1]=P,t}function m(t,n,s){const r=s[0]+1;for(n[0]=h(t,r),n[1]=h(t,4294967296);n[0]>=s[0]&&(n[0]!==s[0]||n[1]>=s[1]);)n[0]=h(t,
r),n[1]=h(t,4294967296);return n}const u=Number.MAX_SAFE_INTEGER,_={sign:1,data:[0,0]},c={sign:1,data:[0,0]},i={sign:1,data:[0,0]},a=[0,0];function o(t,n,s,r){const e=r<=u?p(i,r):I(i,p(_,s),p(c,n));return e.
data[1]===4294967295?(e.data[0]+=1,e.data[1]=0):e.data[1]+=1,m(t,a,e.data),a[0]*4294967296+a[1]+n}function E(t,n,s){const r=s-n;return r<=4294967295?h(t,r+1)+n:o(t,n,s,r)}}),19821:((A,w,l)=>{l.d(w,{b:()=>m});
const h=[3639956645,3750757012,1261568508,386426335];var p=class L{constructor(_,c,i,a){this.s01=_,this.s00=c,this.s11=i,this.s10=a}clone(){return new L(this.s01,this.s00,this.s11,this.s10)}next(){const _=this.
s00+this.s10|0,c=this.s10^this.s00,i=this.s11^this.s01,a=this.s00,o=this.s01;return this.s00=a<<24^o>>>8^c^c<<16,this.s01=o<<24^a>>>8^i^(i<<16|c>>>16),this.s10=i<<5^c>>>27,this.s11=c<<5^i>>>27,_}jump(){
let _=0,c=0,i=0,a=0,o=this.s01,E=this.s00,t=this.s11,n=this.s10;for(let s=0;s!==4;++s){const r=h[s];for(let e=1;e;e<<=1){r&e&&(_^=o,c^=E,i^=t,a^=n);const d=n^E,f=t^o,g=E,M=o;E=g<<24^M>>>8^d^d<<16,o=M<<
24^g>>>8^f^(f<<16|d>>>16),n=f<<5^d>>>27,t=d<<5^f>>>27}}this.s01=_,this.s00=c,this.s11=i,this.s10=a}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function I(u){if(u.length!==4)throw new Error(
"The state must have been produced by a xoroshiro128plus RandomGenerator");return new p(u[0],u[1],u[2],u[3])}function m(u){return new p(-1,~u,u|0,0)}})};
