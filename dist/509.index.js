export const id=509,ids=[509],modules={27718:((A,w,d)=>{d.r(w),d.d(w,{post:()=>f});var h=d(57264),_=d(17964),m=d(87206),v=d(47088),l=d(87479);async function f(){let a=!1;const n=r=>{a=!0,h.$e((0,l.pj)(
r))},e=await(0,_.kc)(process.env,n,h.Gu("owner")).catch(r=>{n((0,m.H_)(r).message)});if(!e)return 0;for(const r of e.stopped)h.$e(`Stopped run ${r}, which outlived its step.`);for(const r of e.removed)
h.$e((0,l.pj)(`Removed ${r}.`));for(const{message:r,hint:t}of e.errors)h.z3((0,l.pj)(`${r}
${t}`));return e.errors.length>0?v.ai.error:(a||h.pq("Nothing is left behind."),0)}}),19842:((A,w,d)=>{d.d(w,{Tu:()=>f,ml:()=>m,u4:()=>l,v7:()=>v,zD:()=>h});class h{now;after;constructor({now:n,after:o}){
this.now=n,this.after=o}pause=(n,o)=>new Promise(e=>{if(o?.aborted)return e();const r=()=>{t(),o?.removeEventListener("abort",r),e()},t=this.after(n,r);o?.addEventListener("abort",r)});eventually=async(n,o)=>{
const{within:e,every:r=50,signal:t}=o,s=this.now()+e;for(;!await n();)if(this.now()>=s||(await this.pause(r,t),t?.aborted))return!1;return!0};atMost=async(n,o)=>{const e=new AbortController;try{return await Promise.
race([o,this.pause(n,e.signal).then(()=>{})])}finally{e.abort()}};repeat(n,o){const e=()=>{r=this.after(n,e),o()};let r=this.after(n,e);return()=>r()}}const _=2**31-1,m=new h({now:()=>performance.now(),
after(a,n){if(a<=0){const e=setImmediate(n);return()=>clearImmediate(e)}const o=setTimeout(n,Math.min(a,_));return()=>clearTimeout(o)}}),v=m.pause,l=m.eventually,f=m.atMost}),72577:((A,w,d)=>{d.d(w,{C:()=>r});
function h(t,s){const i=s>2?~~(4294967296/s)*s:4294967296;let c=t.next()+2147483648;for(;c>=i;)c=t.next()+2147483648;return c%s}function _(t,s){if(s<0){const i=-s;t.sign=-1,t.data[0]=~~(i/4294967296),
t.data[1]=i>>>0}else t.sign=1,t.data[0]=~~(s/4294967296),t.data[1]=s>>>0;return t}function m(t,s,i){const c=s.data[1],u=s.data[0],p=s.sign,E=i.data[1],M=i.data[0],I=i.sign;if(t.sign=1,p===1&&I===-1){const O=c+
E,j=u+M+(O>4294967295?1:0);return t.data[0]=j>>>0,t.data[1]=O>>>0,t}let P=c,T=u,b=E,x=M;p===-1&&(P=E,T=M,b=c,x=u);let D=0,g=P-b;return g<0&&(D=1,g=g>>>0),t.data[0]=T-x-D,t.data[1]=g,t}function v(t,s,i){
const c=i[0]+1;for(s[0]=h(t,c),s[1]=h(t,4294967296);s[0]>=i[0]&&(s[0]!==i[0]||s[1]>=i[1]);)s[0]=h(t,c),s[1]=h(t,4294967296);return s}const l=Number.MAX_SAFE_INTEGER,f={sign:1,data:[0,0]},a={sign:1,data:[
0,0]},n={sign:1,data:[0,0]},o=[0,0];function e(t,s,i,c){const u=c<=l?_(n,c):m(n,_(f,i),_(a,s));return u.data[1]===4294967295?(u.data[0]+=1,u.data[1]=0):u.data[1]+=1,v(t,o,u.data),o[0]*4294967296+o[1]+
s}function r(t,s,i){const c=i-s;return c<=4294967295?h(t,c+1)+s:e(t,s,i,c)}}),19821:((A,w,d)=>{d.d(w,{b:()=>v});const h=[3639956645,3750757012,1261568508,386426335];var _=class y{constructor(f,a,n,o){
this.s01=f,this.s00=a,this.s11=n,this.s10=o}clone(){return new y(this.s01,this.s00,this.s11,this.s10)}next(){const f=this.s00+this.s10|0,a=this.s10^this.s00,n=this.s11^this.s01,o=this.s00,e=this.s01;return this.
s00=o<<24^e>>>8^a^a<<16,this.s01=e<<24^o>>>8^n^(n<<16|a>>>16),this.s10=n<<5^a>>>27,this.s11=a<<5^n>>>27,f}jump(){let f=0,a=0,n=0,o=0,e=this.s01,r=this.s00,t=this.s11,s=this.s10;for(let i=0;i!==4;++i){
const c=h[i];for(let u=1;u;u<<=1){c&u&&(f^=e,a^=r,n^=t,o^=s);const p=s^r,E=t^e,M=r,I=e;r=M<<24^I>>>8^p^p<<16,e=I<<24^M>>>8^E^(E<<16|p>>>16),s=E<<5^p>>>27,t=p<<5^E>>>27}}this.s01=f,this.s00=a,this.s11=
n,this.s10=o}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function m(l){if(l.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new _(
l[0],l[1],l[2],l[3])}function v(l){return new _(-1,~l,l|0,0)}})};
