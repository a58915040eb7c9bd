export const id=138,ids=[138],modules={71028:((P,O,m)=>{m.r(O),m.d(O,{ask:()=>t,hasColor:()=>u,print:()=>d,printFailure:()=>i,printJson:()=>h,printProblems:()=>_,showEvents:()=>s,warn:()=>o});var l=m(
87206),w=m(47088),y=m(18991),g=m(65655);const r="\r\x1B[K",d=e=>{process.stdout.write(`${e}
`)},h=e=>d(JSON.stringify(e,null,2)),o=e=>{process.stderr.write(`Warning: ${(0,g.pj)(e)}
`)},u=e=>e.isTTY&&e.hasColors();function _(e){for(const c of e)process.stderr.write(`${(0,g.yM)(c)}
`)}function i(e,c=!1){const p=(0,l.H_)(e);return c?h({verdict:p.verdict,errors:(0,l.GW)(p)}):_((0,l.GW)(p)),w.ai[p.verdict]}function s(e){const c=e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",p=(0,y.
O)(u(e),Date.now);return E=>{if(c&&(E.type==="progress"||E.type==="phase")){const L=(0,y.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void e.write(r+L.slice(0,(e.columns||
80)-1))}const b=p(E);c&&e.write(r),b!==void 0&&(E.type==="warning"?process.stderr:e).write(`${b}
`)}}async function t(e){const{createInterface:c}=await Promise.resolve().then(m.t.bind(m,80481,23)),p=c({input:process.stdin,output:process.stderr});p.on("SIGINT",()=>(p.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(b=>{p.on("close",()=>b("")).question(`${(0,g.pj)(e)} [y/N] `,b)});return p.close(),/^y(es)?$/i.test(E.trim())}}),87206:((P,O,m)=>{m.d(O,{$N:()=>d,B2:()=>u,GW:()=>s,
Gq:()=>y,H_:()=>i,Nj:()=>l,QH:()=>g,Se:()=>_,bD:()=>r,o9:()=>w});class l extends Error{hint;kind;verdict;excusesFailures;constructor(e,c,{kind:p="user_fixable",verdict:E="error",excusesFailures:b}={}){
super(e),this.hint=c,this.kind=p,this.verdict=E,this.excusesFailures=b}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,
excusesFailures:this.excusesFailures}}}class w extends l{problems;constructor(e){super(e[0]?.message??"Invalid input.",e[0]?.hint??"",{verdict:"invalid"}),this.problems=e}}const y=(t,e)=>new w([{message:t,
hint:e,kind:"user_fixable"}]),g=t=>new l(t,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),r=t=>t instanceof Error?t.message:String(t),d=t=>t instanceof Error&&"code"in t&&typeof t.
code=="string"?t.code:void 0,h="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",o={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The di\
sk is read-only. ",EMFILE:h,ENFILE:h},u=t=>o[d(t)??""];function _(t,e){if(o[t??""]!==h)return;const c=`${e} ran out of file descriptors (${t}), so what it saw says nothing about the service.`;return new l(
c,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function i(t){if(t instanceof l)return t;const e=u(t);if(e)return new l(`${r(t)}.`,`${e}Run it again once that is mended.`);
const c="This looks like a bug in chaos-action: please report it with this message.";return new l(`Unexpected failure: ${r(t)}`,c,{kind:"fatal"})}const s=t=>t instanceof w?t.problems:[t.problem]}),62607:((P,O,m)=>{
m.d(O,{Ap:()=>g,EF:()=>i,OD:()=>u,U9:()=>d,XA:()=>h,Zu:()=>y,gR:()=>r});var l=m(77030),w=m.n(l);const y=s=>Object.assign({},...s);function g(s){const[,t="",e="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(s)??
[],c=(0,l.isIP)(t);return Number(e)<=(c===4?32:128)?c:0}function r(s,t){const e=g(s);if(e===0||e!==g(t))return s===t;const[c="",p=e===4?32:128]=s.split("/"),E=e===4?"ipv4":"ipv6",b=new l.BlockList;return b.
addSubnet(c,Number(p),E),b.check(t.split("/")[0]??"",E)}const d=s=>s==="localhost"||r("127.0.0.0/8",s)||r("::1",s),h=s=>Number(s.split("/")[1])<8,o=s=>[...new Set(s)].sort().join(),u=s=>`${o(s.ports)}\
 ${o(s.addresses)}`;function _(s,t,e=(c,p)=>c===p){return s.length===0||t.length===0||s.some(c=>t.some(p=>e(c,p)))}const i=(s,t)=>_(s.interfaces,t.interfaces)&&_(s.ports,t.ports)&&_(s.addresses,t.addresses,
(e,c)=>r(e,c)||r(c,e))}),18991:((P,O,m)=>{m.d(O,{O:()=>h,o:()=>r});var l=m(97104),w=m(65655),y=m(25594);const g=1e4;function r({phase:o,left:u,latency:_,errorRate:i,waitingFor:s}){const t=[s===void 0?
o:`waiting for ${(0,w.pj)(s)}`,u!==void 0&&`${(0,l.a3)(Math.ceil(u/1e3)*1e3||1e3)} left`,_!==void 0&&`p95 ${(0,l.a3)(_)}`,i!==void 0&&`errors ${(0,l.l9)(i)}`];return`  ${(0,y.fj)(t," \xB7 ")}`}const d=({
left:o,latency:u,errorRate:_,waitingFor:i})=>(o??u??_??i)===void 0;function h(o,u){let _=0;return i=>{if(!(i.type==="progress"&&(u()-_<g||d(i))))switch(_=u(),i.type){case"progress":return r(i);case"ph\
ase":return`  ${i.phase}${i.length?` (${(0,l.a3)(i.length)})`:""}`;case"step":return`  ${(0,w.pj)(i.text)}`;case"experiment":return`Experiment: ${(0,w.pj)(i.name)}`;case"outcome":return`
${(0,w.yz)(i.result,{color:o})}
`;case"warning":return`Warning: ${(0,w.pj)(i.message)}`}}}}),58904:((P,O,m)=>{m.d(O,{Bj:()=>w,To:()=>l,oq:()=>y});function l(){const g=new WeakMap,r=new Map;return(d,h)=>{const o=typeof d=="object"?g:
r;return o.has(d)||o.set(d,h()),o.get(d)}}function w(g){const r=l();return d=>r(d,()=>g(d))}function y(g){let r=Promise.resolve(),d;function h(){d=void 0;const o=g();return r=o,o}return()=>d??=r.then(
h,h)}}),7722:((P,O,m)=>{m.d(O,{Bk:()=>K,FQ:()=>r,HP:()=>V,Jt:()=>C,K$:()=>e,Oh:()=>R,Qq:()=>t,T0:()=>Y,T1:()=>o,Tj:()=>S,Uy:()=>s,VK:()=>J,Y_:()=>G,ZA:()=>_,aB:()=>v,d_:()=>i,h9:()=>x,n8:()=>c,n9:()=>u,
nd:()=>D,p_:()=>A,q3:()=>L,rv:()=>Q,sR:()=>H,u4:()=>k,vd:()=>E,wC:()=>p,yL:()=>N});var l=m(21916),w=m(88532),y=m(88343),g=m(92413);w.$W({jitless:!0});class r extends Error{}const d='Give one value. A \
`matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',h="\\$\\{.+\\}",o=n=>`^\\s*(${n})\\s*$|${h}`,u=n=>n.replace(/[a-z]/g,a=>`[${a}${a.
toUpperCase()}]`);function _(n,a){if(a.length===0)return"";const f=(0,l.kp)(n.toLowerCase(),a);return(0,l.Io)(n.toLowerCase(),f.toLowerCase())<=Math.max(2,n.length/3)?` Did you mean "${f}"?`:""}function i(n,a,f){
return y.L5J().transform(($,M)=>{try{if(typeof $=="string"||typeof $=="number"||typeof $=="boolean")return f(String($));throw $===void 0?new r(`is required: give ${n}.`):$===null?new r(`is empty: give\
 ${n}.`):Array.isArray($)?new r(`must be ${n}, but is a list. ${d}`):new r(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(I){if(!(I instanceof r))throw I;return M.issues.push({code:"\
custom",message:I.message,input:$}),w.tm}}).meta(a)}function s(n,a,f=4096){return i(n,{type:["string","number","boolean"],minLength:1,maxLength:f},$=>{if($.trim()==="")throw new r(`is empty: give ${n}\
.`);if($.length>f)throw new r(`is longer than ${f} characters.`);if($.includes("\0"))throw new r("holds a NUL character: remove it.");return a($)})}const t=s("some text",n=>n,65536),e=(0,g.G)("shell",
t),c=s("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new r("must be one line of text.");return n.trim()});function p(n,a){return s(n,f=>{if(!a.test(f.trim()))throw new r(`"${f}" is not ${n}.`);
return f.trim()})}const E=s("a date such as 2027-03-01",n=>{const a=n.trim(),f=Date.parse(a);if(Number.isNaN(f)||new Date(f).toISOString().slice(0,10)!==a)throw new r(`"${n}" is not a date. Write it l\
ike 2027-03-01.`);return a}),b=s("an http:// or https:// URL",n=>{const a=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!a||!/^https?:$/.test(a.protocol))throw new r("must be a URL that starts wi\
th http:// or https://.");return a.href}),L=(0,g.G)("host",b),T=["true","yes","on"],j=["false","no","off"],C=i("true or false",{type:["boolean","string"],pattern:o([...T,...j].map(u).join("|"))},n=>{const a=n.
trim().toLowerCase();if(![...T,...j].includes(a))throw new r(`must be true or false, not "${n}".`);return T.includes(a)});function D(n,a){const f=`a whole number from ${n} to ${a}`;return i(f,{type:["\
integer","string"],minimum:n,maximum:a,pattern:o("\\d+(\\.0+)?")},$=>{const M=/^\s*\d+(\.0+)?\s*$/.test($)?Number($):NaN;if(!(M>=n&&M<=a))throw new r(`must be ${f}, not "${$}".`);return M})}const R=D(
1,65535);function N(n){const a=`one of ${n.join(", ")}`,f=n.map($=>u($.toLowerCase())).join("|");return i(a,{anyOf:[{enum:[...n]},{type:"string",pattern:o(f)}]},$=>{const M=n.find(I=>I.toLowerCase()===
$.trim().toLowerCase());if(!M)throw new r(`must be ${a}, not "${$}".${_($,n)}`);return M})}function A(n,{min:a=0,max:f=500}={}){return y.YOg(n,{error:'must be a list: write [a, b], or one "- item" on \
each line.'}).min(a,{error:`needs at least ${a} item.`}).max(f,{error:`has more than the limit of ${f} items.`})}const x=(n,a={min:1})=>y.vkY(f=>Array.isArray(f)?f:[f],A(n,a)).meta({type:["array","str\
ing","number","boolean"]}),S=n=>y.g1P(y.YjP(),n,{error:'must be a map of "name: value" pairs.'});function V(n){const a=Object.keys(n).join(", ");return y.rej(n,{error:f=>f.code==="unrecognized_keys"?a:
`${f.input===void 0?"is required:":"must be"} a map with the keys ${a}.`})}function J(n,a=f=>_(f,[...n.keys()])){const f=`The types are ${[...n.keys()].join(", ")}.`,$=I=>k(I)&&typeof I.type=="string"?
I.type.trim().toLowerCase():void 0,M=y.L5J().transform((I,W)=>{const U=$(I),B=n.get(U??"")?.safeParse(I);return B?.success?B.data:(B?W.issues.push(...B.error.issues):U===void 0?W.issues.push({code:"cu\
stom",input:I,message:`needs a \`type\`. ${f}`}):W.issues.push({code:"custom",input:I,path:["type"],message:`"${U}" is not a type.${a(U)||` ${f}`}`}),w.tm)});return(0,g.bO)(M,I=>n.get($(I)??""))}function K(n){
const a=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),f=Number(a?.[3]);if(!a||f<1||f>65535)throw new r(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${n.replace(/.*@/,
"")}".`);return{host:a[1]??a[2]??"",port:f}}const H=(0,g.G)("host",s("host:port",K)),G=({host:n,port:a})=>a===0&&/^[/@]/.test(n),Y=({host:n,port:a})=>G({host:n,port:a})?n:`${n.includes(":")?`[${n}]`:n}\
:${a}`,k=n=>typeof n=="object"&&n!==null&&!Array.isArray(n),Q="\0",v=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((P,O,m)=>{m.d(O,{$f:()=>d,G:()=>g,bO:()=>r});var l=m(29396);const w=l.
u5(),y=new WeakMap;function g(h,o){const u=o.clone();return w.add(u,{holds:h}),u}function r(h,o){return y.set(h.def,o),h}function d(h,o,u=[]){if(!h||o===void 0||o===null)return[];const _=w.get(h);if(_)
return[{holds:_.holds,path:u,value:o}];const{def:i}=h._zod,s=y.get(i);return s?d(s(o),o,u):"innerType"in i?d(i.innerType,o,u):i.type==="pipe"?[i.in,i.out].flatMap(t=>d(t,o,u)):typeof o!="object"?[]:Object.
entries(o).flatMap(([t,e])=>i.type==="array"?d(i.element,e,[...u,Number(t)]):i.type==="record"?d(i.valueType,e,[...u,t]):i.type==="object"&&Object.hasOwn(i.shape,t)?d(i.shape[t],e,[...u,t]):[])}}),72577:((P,O,m)=>{
m.d(O,{C:()=>i});function l(s,t){const e=t>2?~~(4294967296/t)*t:4294967296;let c=s.next()+2147483648;for(;c>=e;)c=s.next()+2147483648;return c%t}function w(s,t){if(t<0){const e=-t;s.sign=-1,s.data[0]=
~~(e/4294967296),s.data[1]=e>>>0}else s.sign=1,s.data[0]=~~(t/4294967296),s.data[1]=t>>>0;return s}function y(s,t,e){const c=t.data[1],p=t.data[0],E=t.sign,b=e.data[1],L=e.data[0],T=e.sign;if(s.sign=1,
E===1&&T===-1){const x=c+b,S=p+L+(x>4294967295?1:0);return s.data[0]=S>>>0,s.data[1]=x>>>0,s}let j=c,C=p,D=b,R=L;E===-1&&(j=b,C=L,D=c,R=p);let N=0,A=j-D;return A<0&&(N=1,A=A>>>0),s.data[0]=C-R-N,s.data[1]=
A,s}function g(s,t,e){const c=e[0]+1;for(t[0]=l(s,c),t[1]=l(s,4294967296);t[0]>=e[0]&&(t[0]!==e[0]||t[1]>=e[1]);)t[0]=l(s,c),t[1]=l(s,4294967296);return t}const r=Number.MAX_SAFE_INTEGER,d={sign:1,data:[
0,0]},h={sign:1,data:[0,0]},o={sign:1,data:[0,0]},u=[0,0];function _(s,t,e,c){const p=c<=r?w(o,c):y(o,w(d,e),w(h,t));return p.data[1]===4294967295?(p.data[0]+=1,p.data[1]=0):p.data[1]+=1,g(s,u,p.data),
u[0]*4294967296+u[1]+t}function i(s,t,e){const c=e-t;return c<=4294967295?l(s,c+1)+t:_(s,t,e,c)}}),19821:((P,O,m)=>{m.d(O,{b:()=>g});const l=[3639956645,3750757012,1261568508,386426335];var w=class F{constructor(d,h,o,u){
this.s01=d,this.s00=h,this.s11=o,this.s10=u}clone(){return new F(this.s01,this.s00,this.s11,this.s10)}next(){const d=this.s00+this.s10|0,h=this.s10^this.s00,o=this.s11^this.s01,u=this.s00,_=this.s01;return this.
s00=u<<24^_>>>8^h^h<<16,this.s01=_<<24^u>>>8^o^(o<<16|h>>>16),this.s10=o<<5^h>>>27,this.s11=h<<5^o>>>27,d}jump(){let d=0,h=0,o=0,u=0,_=this.s01,i=this.s00,s=this.s11,t=this.s10;for(let e=0;e!==4;++e){
const c=l[e];for(let p=1;p;p<<=1){c&p&&(d^=_,h^=i,o^=s,u^=t);const E=t^i,b=s^_,L=i,T=_;i=L<<24^T>>>8^E^E<<16,_=T<<24^L>>>8^b^(b<<16|E>>>16),t=b<<5^E>>>27,s=E<<5^b>>>27}}this.s01=d,this.s00=h,this.s11=
o,this.s10=u}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function y(r){if(r.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new w(
r[0],r[1],r[2],r[3])}function g(r){return new w(-1,~r,r|0,0)}})};
