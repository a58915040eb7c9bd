export const id=138,ids=[138],modules={71028:((P,O,_)=>{_.r(O),_.d(O,{ask:()=>t,hasColor:()=>u,print:()=>d,printFailure:()=>p,printJson:()=>c,printProblems:()=>h,showEvents:()=>s,warn:()=>o});var l=_(
87206),w=_(47088),y=_(18991),g=_(65655);const r="\r\x1B[K",d=e=>{process.stdout.write(`${e}
`)},c=e=>d(JSON.stringify(e,null,2)),o=e=>{process.stderr.write(`Warning: ${(0,g.pj)(e)}
`)},u=e=>e.isTTY&&e.hasColors();function h(e){for(const a of e)process.stderr.write(`${(0,g.yM)(a)}
`)}function p(e,a=!1){const m=(0,l.H_)(e);return a?c({verdict:m.verdict,errors:(0,l.GW)(m)}):h((0,l.GW)(m)),w.ai[m.verdict]}function s(e){const a=e.isTTY&&!process.env.CI&&process.env.TERM!=="dumb",m=(0,y.
O)(u(e),Date.now);return E=>{if(a&&(E.type==="progress"||E.type==="phase")){const L=(0,y.o)(E.type==="phase"?{type:"progress",phase:E.phase,left:E.length}:E);return void e.write(r+L.slice(0,(e.columns||
80)-1))}const b=m(E);a&&e.write(r),b!==void 0&&(E.type==="warning"?process.stderr:e).write(`${b}
`)}}async function t(e){const{createInterface:a}=await Promise.resolve().then(_.t.bind(_,80481,23)),m=a({input:process.stdin,output:process.stderr});m.on("SIGINT",()=>(m.close(),process.emit("SIGINT",
"SIGINT")));const E=await new Promise(b=>{m.on("close",()=>b("")).question(`${(0,g.pj)(e)} [y/N] `,b)});return m.close(),/^y(es)?$/i.test(E.trim())}}),87206:((P,O,_)=>{_.d(O,{$N:()=>d,B2:()=>u,GW:()=>s,
Gq:()=>y,H_:()=>p,Nj:()=>l,QH:()=>g,Se:()=>h,bD:()=>r,o9:()=>w});class l extends Error{hint;kind;verdict;excusesFailures;constructor(e,a,{kind:m="user_fixable",verdict:E="error",excusesFailures:b}={}){
super(e),this.hint=a,this.kind=m,this.verdict=E,this.excusesFailures=b}get problem(){return{message:this.message,hint:this.hint,kind:this.kind}}get interruption(){return{...this.problem,verdict:this.verdict,
excusesFailures:this.excusesFailures}}}class w extends l{problems;constructor(e){super(e[0]?.message??"Invalid input.",e[0]?.hint??"",{verdict:"invalid"}),this.problems=e}}const y=(t,e)=>new w([{message:t,
hint:e,kind:"user_fixable"}]),g=t=>new l(t,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),r=t=>t instanceof Error?t.message:String(t),d=t=>t instanceof Error&&"code"in t&&typeof t.
code=="string"?t.code:void 0,c="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",o={ENOSPC:"The disk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The di\
sk is read-only. ",EMFILE:c,ENFILE:c},u=t=>o[d(t)??""];function h(t,e){if(o[t??""]!==c)return;const a=`${e} ran out of file descriptors (${t}), so what it saw says nothing about the service.`;return new l(
a,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function p(t){if(t instanceof l)return t;const e=u(t);if(e)return new l(`${r(t)}.`,`${e}Run it again once that is mended.`);
const a="This looks like a bug in chaos-action: please report it with this message.";return new l(`Unexpected failure: ${r(t)}`,a,{kind:"fatal"})}const s=t=>t instanceof w?t.problems:[t.problem]}),62607:((P,O,_)=>{
_.d(O,{Ap:()=>g,EF:()=>p,OD:()=>u,U9:()=>d,XA:()=>c,Zu:()=>y,gR:()=>r});var l=_(77030),w=_.n(l);const y=s=>Object.assign({},...s);function g(s){const[,t="",e="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(s)??
[],a=(0,l.isIP)(t);return Number(e)<=(a===4?32:128)?a:0}function r(s,t){const e=g(s);if(e===0||e!==g(t))return s===t;const[a="",m=e===4?32:128]=s.split("/"),E=e===4?"ipv4":"ipv6",b=new l.BlockList;return b.
addSubnet(a,Number(m),E),b.check(t.split("/")[0]??"",E)}const d=s=>s==="localhost"||r("127.0.0.0/8",s)||r("::1",s),c=s=>Number(s.split("/")[1])<8,o=s=>[...new Set(s)].sort().join(),u=s=>`${o(s.ports)}\
 ${o(s.addresses)}`;function h(s,t,e=(a,m)=>a===m){return s.length===0||t.length===0||s.some(a=>t.some(m=>e(a,m)))}const p=(s,t)=>h(s.interfaces,t.interfaces)&&h(s.ports,t.ports)&&h(s.addresses,t.addresses,
(e,a)=>r(e,a)||r(a,e))}),18991:((P,O,_)=>{_.d(O,{O:()=>d,o:()=>r});var l=_(97104),w=_(65655),y=_(25594);const g=1e4;function r({phase:c,left:o,latency:u,errorRate:h,waitingFor:p}){const s=[p===void 0?
c:`waiting for ${(0,w.pj)(p)}`,o!==void 0&&`${(0,l.a3)(Math.ceil(o/1e3)*1e3||1e3)} left`,u!==void 0&&`p95 ${(0,l.a3)(u)}`,h!==void 0&&`errors ${(0,l.l9)(h)}`];return`  ${(0,y.fj)(s," \xB7 ")}`}function d(c,o){
let u=0;return h=>{if(!(h.type==="progress"&&o()-u<g))switch(u=o(),h.type){case"progress":return r(h);case"phase":return`  ${h.phase}${h.length?` (${(0,l.a3)(h.length)})`:""}`;case"step":return`  ${(0,w.
pj)(h.text)}`;case"experiment":return`Experiment: ${(0,w.pj)(h.name)}`;case"outcome":return`
${(0,w.yz)(h.result,{color:c})}
`;case"warning":return`Warning: ${(0,w.pj)(h.message)}`}}}}),58904:((P,O,_)=>{_.d(O,{Bj:()=>w,To:()=>l,oq:()=>y});function l(){const g=new WeakMap,r=new Map;return(d,c)=>{const o=typeof d=="object"?g:
r;return o.has(d)||o.set(d,c()),o.get(d)}}function w(g){const r=l();return d=>r(d,()=>g(d))}function y(g){let r=Promise.resolve(),d;function c(){d=void 0;const o=g();return r=o,o}return()=>d??=r.then(
c,c)}}),7722:((P,O,_)=>{_.d(O,{Bk:()=>K,FQ:()=>r,HP:()=>V,Jt:()=>C,K$:()=>e,Oh:()=>R,Qq:()=>t,T0:()=>Y,T1:()=>o,Tj:()=>S,Uy:()=>s,VK:()=>J,Y_:()=>G,ZA:()=>h,aB:()=>v,d_:()=>p,h9:()=>x,n8:()=>a,n9:()=>u,
nd:()=>D,p_:()=>A,q3:()=>L,rv:()=>Q,sR:()=>H,u4:()=>k,vd:()=>E,wC:()=>m,yL:()=>N});var l=_(21916),w=_(88532),y=_(88343),g=_(92413);w.$W({jitless:!0});class r extends Error{}const d='Give one value. A \
`matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',c="\\$\\{.+\\}",o=n=>`^\\s*(${n})\\s*$|${c}`,u=n=>n.replace(/[a-z]/g,i=>`[${i}${i.
toUpperCase()}]`);function h(n,i){if(i.length===0)return"";const f=(0,l.kp)(n.toLowerCase(),i);return(0,l.Io)(n.toLowerCase(),f.toLowerCase())<=Math.max(2,n.length/3)?` Did you mean "${f}"?`:""}function p(n,i,f){
return y.L5J().transform(($,M)=>{try{if(typeof $=="string"||typeof $=="number"||typeof $=="boolean")return f(String($));throw $===void 0?new r(`is required: give ${n}.`):$===null?new r(`is empty: give\
 ${n}.`):Array.isArray($)?new r(`must be ${n}, but is a list. ${d}`):new r(`must be ${n}, but is a map. Quote text that holds ": ".`)}catch(I){if(!(I instanceof r))throw I;return M.issues.push({code:"\
custom",message:I.message,input:$}),w.tm}}).meta(i)}function s(n,i,f=4096){return p(n,{type:["string","number","boolean"],minLength:1,maxLength:f},$=>{if($.trim()==="")throw new r(`is empty: give ${n}\
.`);if($.length>f)throw new r(`is longer than ${f} characters.`);if($.includes("\0"))throw new r("holds a NUL character: remove it.");return i($)})}const t=s("some text",n=>n,65536),e=(0,g.G)("shell",
t),a=s("one line of text",n=>{if(/[\r\n]/.test(n.trim()))throw new r("must be one line of text.");return n.trim()});function m(n,i){return s(n,f=>{if(!i.test(f.trim()))throw new r(`"${f}" is not ${n}.`);
return f.trim()})}const E=s("a date such as 2027-03-01",n=>{const i=n.trim(),f=Date.parse(i);if(Number.isNaN(f)||new Date(f).toISOString().slice(0,10)!==i)throw new r(`"${n}" is not a date. Write it l\
ike 2027-03-01.`);return i}),b=s("an http:// or https:// URL",n=>{const i=URL.canParse(n.trim())?new URL(n.trim()):void 0;if(!i||!/^https?:$/.test(i.protocol))throw new r("must be a URL that starts wi\
th http:// or https://.");return i.href}),L=(0,g.G)("host",b),T=["true","yes","on"],j=["false","no","off"],C=p("true or false",{type:["boolean","string"],pattern:o([...T,...j].map(u).join("|"))},n=>{const i=n.
trim().toLowerCase();if(![...T,...j].includes(i))throw new r(`must be true or false, not "${n}".`);return T.includes(i)});function D(n,i){const f=`a whole number from ${n} to ${i}`;return p(f,{type:["\
integer","string"],minimum:n,maximum:i,pattern:o("\\d+(\\.0+)?")},$=>{const M=/^\s*\d+(\.0+)?\s*$/.test($)?Number($):NaN;if(!(M>=n&&M<=i))throw new r(`must be ${f}, not "${$}".`);return M})}const R=D(
1,65535);function N(n){const i=`one of ${n.join(", ")}`,f=n.map($=>u($.toLowerCase())).join("|");return p(i,{anyOf:[{enum:[...n]},{type:"string",pattern:o(f)}]},$=>{const M=n.find(I=>I.toLowerCase()===
$.trim().toLowerCase());if(!M)throw new r(`must be ${i}, not "${$}".${h($,n)}`);return M})}function A(n,{min:i=0,max:f=500}={}){return y.YOg(n,{error:'must be a list: write [a, b], or one "- item" on \
each line.'}).min(i,{error:`needs at least ${i} item.`}).max(f,{error:`has more than the limit of ${f} items.`})}const x=(n,i={min:1})=>y.vkY(f=>Array.isArray(f)?f:[f],A(n,i)).meta({type:["array","str\
ing","number","boolean"]}),S=n=>y.g1P(y.YjP(),n,{error:'must be a map of "name: value" pairs.'});function V(n){const i=Object.keys(n).join(", ");return y.rej(n,{error:f=>f.code==="unrecognized_keys"?i:
`${f.input===void 0?"is required:":"must be"} a map with the keys ${i}.`})}function J(n,i=f=>h(f,[...n.keys()])){const f=`The types are ${[...n.keys()].join(", ")}.`,$=I=>k(I)&&typeof I.type=="string"?
I.type.trim().toLowerCase():void 0,M=y.L5J().transform((I,W)=>{const U=$(I),B=n.get(U??"")?.safeParse(I);return B?.success?B.data:(B?W.issues.push(...B.error.issues):U===void 0?W.issues.push({code:"cu\
stom",input:I,message:`needs a \`type\`. ${f}`}):W.issues.push({code:"custom",input:I,path:["type"],message:`"${U}" is not a type.${i(U)||` ${f}`}`}),w.tm)});return(0,g.bO)(M,I=>n.get($(I)??""))}function K(n){
const i=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(n.trim()),f=Number(i?.[3]);if(!i||f<1||f>65535)throw new r(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${n.replace(/.*@/,
"")}".`);return{host:i[1]??i[2]??"",port:f}}const H=(0,g.G)("host",s("host:port",K)),G=({host:n,port:i})=>i===0&&/^[/@]/.test(n),Y=({host:n,port:i})=>G({host:n,port:i})?n:`${n.includes(":")?`[${n}]`:n}\
:${i}`,k=n=>typeof n=="object"&&n!==null&&!Array.isArray(n),Q="\0",v=n=>JSON.stringify(n).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((P,O,_)=>{_.d(O,{$f:()=>d,G:()=>g,bO:()=>r});var l=_(29396);const w=l.
u5(),y=new WeakMap;function g(c,o){const u=o.clone();return w.add(u,{holds:c}),u}function r(c,o){return y.set(c.def,o),c}function d(c,o,u=[]){if(!c||o===void 0||o===null)return[];const h=w.get(c);if(h)
return[{holds:h.holds,path:u,value:o}];const{def:p}=c._zod,s=y.get(p);return s?d(s(o),o,u):"innerType"in p?d(p.innerType,o,u):p.type==="pipe"?[p.in,p.out].flatMap(t=>d(t,o,u)):typeof o!="object"?[]:Object.
entries(o).flatMap(([t,e])=>p.type==="array"?d(p.element,e,[...u,Number(t)]):p.type==="record"?d(p.valueType,e,[...u,t]):p.type==="object"&&Object.hasOwn(p.shape,t)?d(p.shape[t],e,[...u,t]):[])}}),72577:((P,O,_)=>{
_.d(O,{C:()=>p});function l(s,t){const e=t>2?~~(4294967296/t)*t:4294967296;let a=s.next()+2147483648;for(;a>=e;)a=s.next()+2147483648;return a%t}function w(s,t){if(t<0){const e=-t;s.sign=-1,s.data[0]=
~~(e/4294967296),s.data[1]=e>>>0}else s.sign=1,s.data[0]=~~(t/4294967296),s.data[1]=t>>>0;return s}function y(s,t,e){const a=t.data[1],m=t.data[0],E=t.sign,b=e.data[1],L=e.data[0],T=e.sign;if(s.sign=1,
E===1&&T===-1){const x=a+b,S=m+L+(x>4294967295?1:0);return s.data[0]=S>>>0,s.data[1]=x>>>0,s}let j=a,C=m,D=b,R=L;E===-1&&(j=b,C=L,D=a,R=m);let N=0,A=j-D;return A<0&&(N=1,A=A>>>0),s.data[0]=C-R-N,s.data[1]=
A,s}function g(s,t,e){const a=e[0]+1;for(t[0]=l(s,a),t[1]=l(s,4294967296);t[0]>=e[0]&&(t[0]!==e[0]||t[1]>=e[1]);)t[0]=l(s,a),t[1]=l(s,4294967296);return t}const r=Number.MAX_SAFE_INTEGER,d={sign:1,data:[
0,0]},c={sign:1,data:[0,0]},o={sign:1,data:[0,0]},u=[0,0];function h(s,t,e,a){const m=a<=r?w(o,a):y(o,w(d,e),w(c,t));return m.data[1]===4294967295?(m.data[0]+=1,m.data[1]=0):m.data[1]+=1,g(s,u,m.data),
u[0]*4294967296+u[1]+t}function p(s,t,e){const a=e-t;return a<=4294967295?l(s,a+1)+t:h(s,t,e,a)}}),19821:((P,O,_)=>{_.d(O,{b:()=>g});const l=[3639956645,3750757012,1261568508,386426335];var w=class F{constructor(d,c,o,u){
this.s01=d,this.s00=c,this.s11=o,this.s10=u}clone(){return new F(this.s01,this.s00,this.s11,this.s10)}next(){const d=this.s00+this.s10|0,c=this.s10^this.s00,o=this.s11^this.s01,u=this.s00,h=this.s01;return this.
s00=u<<24^h>>>8^c^c<<16,this.s01=h<<24^u>>>8^o^(o<<16|c>>>16),this.s10=o<<5^c>>>27,this.s11=c<<5^o>>>27,d}jump(){let d=0,c=0,o=0,u=0,h=this.s01,p=this.s00,s=this.s11,t=this.s10;for(let e=0;e!==4;++e){
const a=l[e];for(let m=1;m;m<<=1){a&m&&(d^=h,c^=p,o^=s,u^=t);const E=t^p,b=s^h,L=p,T=h;p=L<<24^T>>>8^E^E<<16,h=T<<24^L>>>8^b^(b<<16|E>>>16),t=b<<5^E>>>27,s=E<<5^b>>>27}}this.s01=d,this.s00=c,this.s11=
o,this.s10=u}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function y(r){if(r.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new w(
r[0],r[1],r[2],r[3])}function g(r){return new w(-1,~r,r|0,0)}})};
