export const id=138,ids=[138],modules={71028:((T,O,m)=>{m.r(O),m.d(O,{ask:()=>e,hasColor:()=>u,print:()=>d,printFailure:()=>c,printJson:()=>h,printProblems:()=>_,showEvents:()=>s,warn:()=>i});var p=m(
87206),w=m(47088),y=m(18991),g=m(65655);const o="\r\x1B[K",d=t=>{process.stdout.write(`${t}
`)},h=t=>d(JSON.stringify(t,null,2)),i=t=>{process.stderr.write(`Warning: ${(0,g.pj)(t)}
`)},u=t=>t.isTTY&&t.hasColors();function _(t){for(const r of t)process.stderr.write(`${(0,g.yM)(r)}
`)}function c(t,r=!1){const f=(0,p.H_)(t);return r?h({verdict:f.verdict,errors:(0,p.GW)(f)}):_((0,p.GW)(f)),w.ai[f.verdict]}function s(t){const r=t.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",f=(0,y.
O)(u(t),Date.now);return E=>{if(r&&(E.type==="progress"||E.type==="phase")){const L=(0,y.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void t.write(o+L.slice(0,(t.columns||
80)-1))}const b=f(E);r&&t.write(o),b!==void 0&&(E.type==="warning"?process.stderr:t).write(`${b}
`)}}async function e(t){const{createInterface:r}=await Promise.resolve().then(m.t.bind(m,80481,23)),f=r({input:process.stdin,output:process.stderr});f.on("SIGINT",()=>(f.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(b=>{f.on("close",()=>b("")).question(`${(0,g.pj)(t)} [y/N] `,b)});return f.close(),/^y(es)?$/i.test(E.trim())}}),87206:((T,O,m)=>{m.d(O,{$N:()=>d,B2:()=>u,Dw:()=>e,
GW:()=>s,Gq:()=>y,H_:()=>c,Nj:()=>p,QH:()=>g,Se:()=>_,bD:()=>o,o9:()=>w});class p extends Error{hint;kind;verdict;excusesFailures;constructor(r,f,{kind:E="user_fixable",verdict:b="error",excusesFailures:L}={}){
super(r),this.hint=f,this.kind=E,this.verdict=b,this.excusesFailures=L}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,
excusesFailures:this.excusesFailures}}}class w extends p{problems;constructor(r){super(r[0]?.message??"Invalid input.",r[0]?.hint??"",{verdict:"invalid"}),this.problems=r}}const y=(t,r)=>new w([{message:t,
hint:r,kind:"user_fixable"}]),g=t=>new p(t,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),o=t=>t instanceof Error?t.message:String(t),d=t=>t instanceof Error&&"code"in t&&typeof t.
code=="string"?t.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",i={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The di\
sk is read-only. ",EMFILE:h,ENFILE:h},u=t=>i[d(t)??""];function _(t,r){if(i[t??""]!==h)return;const f=`${r} ran out of file descriptors (${t}), so what it saw says nothing about the service.`;return new p(
f,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function c(t){if(t instanceof p)return t;const r=u(t);if(r)return new p(`${o(t)}.`,`${r}Run it again once that is mended.`);
const f="This looks like a bug in chaos-action: please report it with this message.";return new p(`Unexpected failure: ${o(t)}`,f,{kind:"fatal"})}const s=t=>t instanceof w?t.problems:[t.problem],e="No\
thing was injected."}),62607:((T,O,m)=>{m.d(O,{Ap:()=>g,EF:()=>c,OD:()=>u,U9:()=>d,XA:()=>h,Zu:()=>y,gR:()=>o});var p=m(77030),w=m.n(p);const y=s=>Object.assign({},...s);function g(s){const[,e="",t="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.
exec(s)??[],r=(0,p.isIP)(e);return Number(t)<=(r===4?32:128)?r:0}function o(s,e){const t=g(s);if(t===0||t!==g(e))return s===e;const[r="",f=t===4?32:128]=s.split("/"),E=t===4?"ipv4":"ipv6",b=new p.BlockList;
return b.addSubnet(r,Number(f),E),b.check(e.split("/")[0]??"",E)}const d=s=>s==="localhost"||o("127.0.0.0/8",s)||o("::1",s),h=s=>Number(s.split("/")[1])<8,i=s=>[...new Set(s)].sort().join(),u=s=>`${i(
s.ports)} ${i(s.addresses)}`;function _(s,e,t=(r,f)=>r===f){return s.length===0||e.length===0||s.some(r=>e.some(f=>t(r,f)))}const c=(s,e)=>_(s.interfaces,e.interfaces)&&_(s.ports,e.ports)&&_(s.addresses,
e.addresses,(t,r)=>o(t,r)||o(r,t))}),18991:((T,O,m)=>{m.d(O,{O:()=>h,o:()=>o});var p=m(97104),w=m(65655),y=m(25594);const g=1e4;function o({phase:i,left:u,latency:_,errorRate:c,waitingFor:s}){const e=[
s===void 0?i:`waiting for ${(0,w.pj)(s)}`,u!==void 0&&`${(0,p.a3)(Math.ceil(u/1e3)*1e3||1e3)} left`,_!==void 0&&`p95 ${(0,p.a3)(_)}`,c!==void 0&&`errors ${(0,p.l9)(c)}`];return`  ${(0,y.fj)(e," \xB7 ")}`}
const d=({left:i,latency:u,errorRate:_,waitingFor:c})=>(i??u??_??c)===void 0;function h(i,u){let _=0;return c=>{if(!(c.type==="progress"&&(u()-_<g||d(c))))switch(_=u(),c.type){case"progress":return o(
c);case"phase":return`  ${c.phase}${c.length?` (${(0,p.a3)(c.length)})`:""}`;case"step":return`  ${(0,w.pj)(c.text)}`;case"experiment":return`Experiment: ${(0,w.pj)(c.name)}`;case"outcome":return`
${(0,w.yz)(c.result,{color:i})}
`;case"warning":return`Warning: ${(0,w.pj)(c.message)}`}}}}),58904:((T,O,m)=>{m.d(O,{Bj:()=>w,To:()=>p,oq:()=>y});function p(){const g=new WeakMap,o=new Map;return(d,h)=>{const i=typeof d=="object"?g:
o;return i.has(d)||i.set(d,h()),i.get(d)}}function w(g){const o=p();return d=>o(d,()=>g(d))}function y(g){let o=Promise.resolve(),d;function h(){d=void 0;const i=g();return o=i,i}return()=>d??=o.then(
h,h)}}),7722:((T,O,m)=>{m.d(O,{Bk:()=>G,FQ:()=>o,HP:()=>J,Jt:()=>C,K$:()=>t,Oh:()=>N,Qq:()=>e,T0:()=>Y,T1:()=>i,Tj:()=>S,Uy:()=>s,VK:()=>V,Y_:()=>K,ZA:()=>_,aB:()=>v,d_:()=>c,h9:()=>x,n8:()=>r,n9:()=>u,
nd:()=>j,p_:()=>A,q3:()=>L,rv:()=>Q,sR:()=>H,u4:()=>k,vd:()=>E,wC:()=>f,yL:()=>R});var p=m(21916),w=m(88532),y=m(88343),g=m(92413);w.$W({jitless:!0});class o extends Error{}const d='Give one value. A \
`matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',h="\\$\\{.+\\}",i=n=>`^\\s*(${n})\\s*$|${h}`,u=n=>n.replace(/[a-z]/g,a=>`[${a}${a.
toUpperCase()}]`);function _(n,a){if(a.length===0)return"";const l=(0,p.kp)(n.toLowerCase(),a);return(0,p.Io)(n.toLowerCase(),l.toLowerCase())<=Math.max(2,n.length/3)?` Did you mean "${l}"?`:""}function c(n,a,l){
return y.L5J().transform(($,M)=>{try{if(typeof $=="string"||typeof $=="number"||typeof $=="boolean")return l(String($));throw $===void 0?new o(`is required: give ${n}.`):$===null?new o(`is empty: give\
 ${n}.`):Array.isArray($)?new o(`must be ${n}, but is a list. ${d}`):new o(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(I){if(!(I instanceof o))throw I;return M.issues.push({code:"\
custom",message:I.message,input:$}),w.tm}}).meta(a)}function s(n,a,l=4096){return c(n,{type:["string","number","boolean"],minLength:1,maxLength:l},$=>{if($.trim()==="")throw new o(`is empty: give ${n}\
.`);if($.length>l)throw new o(`is longer than ${l} characters.`);if($.includes("\0"))throw new o("holds a NUL character: remove it.");return a($)})}const e=s("some text",n=>n,65536),t=(0,g.G)("shell",
e),r=s("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new o("must be one line of text.");return n.trim()});function f(n,a){return s(n,l=>{if(!a.test(l.trim()))throw new o(`"${l}" is not ${n}.`);
return l.trim()})}const E=s("a date such as 2027-03-01",n=>{const a=n.trim(),l=Date.parse(a);if(Number.isNaN(l)||new Date(l).toISOString().slice(0,10)!==a)throw new o(`"${n}" is not a date. Write it l\
ike 2027-03-01.`);return a}),b=s("an http:// or https:// URL",n=>{const a=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!a||!/^https?:$/.test(a.protocol))throw new o("must be a URL that starts wi\
th http:// or https://.");return a.href}),L=(0,g.G)("host",b),P=["true","yes","on"],D=["false","no","off"],C=c("true or false",{type:["boolean","string"],pattern:i([...P,...D].map(u).join("|"))},n=>{const a=n.
trim().toLowerCase();if(![...P,...D].includes(a))throw new o(`must be true or false, not "${n}".`);return P.includes(a)});function j(n,a){const l=`a whole number from ${n} to ${a}`;return c(l,{type:["\
integer","string"],minimum:n,maximum:a,pattern:i("\\d+(\\.0+)?")},$=>{const M=/^\s*\d+(\.0+)?\s*$/.test($)?Number($):NaN;if(!(M>=n&&M<=a))throw new o(`must be ${l}, not "${$}".`);return M})}const N=j(
1,65535);function R(n){const a=`one of ${n.join(", ")}`,l=n.map($=>u($.toLowerCase())).join("|");return c(a,{anyOf:[{enum:[...n]},{type:"string",pattern:i(l)}]},$=>{const M=n.find(I=>I.toLowerCase()===
$.trim().toLowerCase());if(!M)throw new o(`must be ${a}, not "${$}".${_($,n)}`);return M})}function A(n,{min:a=0,max:l=500}={}){return y.YOg(n,{error:'must be a list: write [a, b], or one "- item" on \
each line.'}).min(a,{error:`needs at least ${a} item.`}).max(l,{error:`has more than the limit of ${l} items.`})}const x=(n,a={min:1})=>y.vkY(l=>Array.isArray(l)?l:[l],A(n,a)).meta({type:["array","str\
ing","number","boolean"]}),S=n=>y.g1P(y.YjP(),n,{error:'must be a map of "name: value" pairs.'});function J(n){const a=Object.keys(n).join(", ");return y.rej(n,{error:l=>l.code==="unrecognized_keys"?a:
`${l.input===void 0?"is required:":"must be"} a map with the keys ${a}.`})}function V(n,a=l=>_(l,[...n.keys()])){const l=`The types are ${[...n.keys()].join(", ")}.`,$=I=>k(I)&&typeof I.type=="string"?
I.type.trim().toLowerCase():void 0,M=y.L5J().transform((I,W)=>{const U=$(I),B=n.get(U??"")?.safeParse(I);return B?.success?B.data:(B?W.issues.push(...B.error.issues):U===void 0?W.issues.push({code:"cu\
stom",input:I,message:`needs a \`type\`. ${l}`}):W.issues.push({code:"custom",input:I,path:["type"],message:`"${U}" is not a type.${a(U)||` ${l}`}`}),w.tm)});return(0,g.bO)(M,I=>n.get($(I)??""))}function G(n){
const a=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),l=Number(a?.[3]);if(!a||l<1||l>65535)throw new o(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${n.replace(/.*@/,
"")}".`);return{host:a[1]??a[2]??"",port:l}}const H=(0,g.G)("host",s("host:port",G)),K=({host:n,port:a})=>a===0&&/^[/@]/.test(n),Y=({host:n,port:a})=>K({host:n,port:a})?n:`${n.includes(":")?`[${n}]`:n}\
:${a}`,k=n=>typeof n=="object"&&n!==null&&!Array.isArray(n),Q="\0",v=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((T,O,m)=>{m.d(O,{$f:()=>d,G:()=>g,bO:()=>o});var p=m(29396);const w=p.
u5(),y=new WeakMap;function g(h,i){const u=i.clone();return w.add(u,{holds:h}),u}function o(h,i){return y.set(h.def,i),h}function d(h,i,u=[]){if(!h||i===void 0||i===null)return[];const _=w.get(h);if(_)
return[{holds:_.holds,path:u,value:i}];const{def:c}=h._zod,s=y.get(c);return s?d(s(i),i,u):"innerType"in c?d(c.innerType,i,u):c.type==="pipe"?[c.in,c.out].flatMap(e=>d(e,i,u)):typeof i!="object"?[]:Object.
entries(i).flatMap(([e,t])=>c.type==="array"?d(c.element,t,[...u,Number(e)]):c.type==="record"?d(c.valueType,t,[...u,e]):c.type==="object"&&Object.hasOwn(c.shape,e)?d(c.shape[e],t,[...u,e]):[])}}),72577:((T,O,m)=>{
m.d(O,{C:()=>c});function p(s,e){const t=e>2?~~(4294967296/e)*e:4294967296;let r=s.next()+2147483648;for(;r>=t;)r=s.next()+2147483648;return r%e}function w(s,e){if(e<0){const t=-e;s.sign=-1,s.data[0]=
~~(t/4294967296),s.data[1]=t>>>0}else s.sign=1,s.data[0]=~~(e/4294967296),s.data[1]=e>>>0;return s}function y(s,e,t){const r=e.data[1],f=e.data[0],E=e.sign,b=t.data[1],L=t.data[0],P=t.sign;if(s.sign=1,
E===1&&P===-1){const x=r+b,S=f+L+(x>4294967295?1:0);return s.data[0]=S>>>0,s.data[1]=x>>>0,s}let D=r,C=f,j=b,N=L;E===-1&&(D=b,C=L,j=r,N=f);let R=0,A=D-j;return A<0&&(R=1,A=A>>>0),s.data[0]=C-N-R,s.data[1]=
A,s}function g(s,e,t){const r=t[0]+1;for(e[0]=p(s,r),e[1]=p(s,4294967296);e[0]>=t[0]&&(e[0]!==t[0]||e[1]>=t[1]);)e[0]=p(s,r),e[1]=p(s,4294967296);return e}const o=Number.MAX_SAFE_INTEGER,d={sign:1,data:[
0,0]},h={sign:1,data:[0,0]},i={sign:1,data:[0,0]},u=[0,0];function _(s,e,t,r){const f=r<=o?w(i,r):y(i,w(d,t),w(h,e));return f.data[1]===4294967295?(f.data[0]+=1,f.data[1]=0):f.data[1]+=1,g(s,u,f.data),
u[0]*4294967296+u[1]+e}function c(s,e,t){const r=t-e;return r<=4294967295?p(s,r+1)+e:_(s,e,t,r)}}),19821:((T,O,m)=>{m.d(O,{b:()=>g});const p=[3639956645,3750757012,1261568508,386426335];var w=class F{constructor(d,h,i,u){
this.s01=d,this.s00=h,this.s11=i,this.s10=u}clone(){return new F(this.s01,this.s00,this.s11,this.s10)}next(){const d=this.s00+this.s10|0,h=this.s10^this.s00,i=this.s11^this.s01,u=this.s00,_=this.s01;return this.
s00=u<<24^_>>>8^h^h<<16,this.s01=_<<24^u>>>8^i^(i<<16|h>>>16),this.s10=i<<5^h>>>27,this.s11=h<<5^i>>>27,d}jump(){let d=0,h=0,i=0,u=0,_=this.s01,c=this.s00,s=this.s11,e=this.s10;for(let t=0;t!==4;++t){
const r=p[t];for(let f=1;f;f<<=1){r&f&&(d^=_,h^=c,i^=s,u^=e);const E=e^c,b=s^_,L=c,P=_;c=L<<24^P>>>8^E^E<<16,_=P<<24^L>>>8^b^(b<<16|E>>>16),e=b<<5^E>>>27,s=E<<5^b>>>27}}this.s01=d,this.s00=h,this.s11=
i,this.s10=u}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function y(o){if(o.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new w(
o[0],o[1],o[2],o[3])}function g(o){return new w(-1,~o,o|0,0)}})};
