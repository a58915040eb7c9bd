export const id=837,ids=[837],modules={80285:((P,L,w)=>{w.r(L),w.d(L,{ask:()=>e,hasColor:()=>g,print:()=>u,printFailure:()=>s,printJson:()=>i,printProblems:()=>c,showEvents:()=>t,warn:()=>m});var p=w(
87206),$=w(47088),b=w(18991),y=w(87479);const o=n=>`\r${n>1?`\x1B[${n-1}A`:""}\x1B[J`;function d(n,h){let l=[],E="",I=0;function j(){const O=Math.max(2,(n.rows||24)-3);return[...l.length>O?[...l.slice(
0,O-1),`  and ${l.length-O+1} more`]:l,E].map(A=>A.slice(0,(n.columns||80)-1))}return O=>{let N=o(I);if(O.type==="trials")l=(0,y.u8)(O.table).split(`
`).filter(Boolean),E=(0,b.Eq)(O);else if(O.type==="progress"){if(l.length>0)return;E=(0,b.oz)(O)}else if(O.type==="phase")E=(0,b.oz)({type:"progress",phase:O.phase,left:O.length});else{if(O.type==="st\
ep"&&O.isInTable)return;O.type==="outcome"&&(l=[]),l.length===0&&(E=""),n.write(N),N="",h(O)}const A=j();I=A.length,n.write(N+A.join(`
`))}}const u=n=>{process.stdout.write(`${n}
`)},i=n=>u(JSON.stringify(n,null,2)),m=n=>{process.stderr.write(`Warning: ${(0,y.pj)(n)}
`)},g=n=>n.isTTY&&n.hasColors();function c(n){for(const h of n)process.stderr.write(`${(0,y.yM)(h)}
`)}function s(n,h=!1){const l=(0,p.H_)(n);return h?i({verdict:l.verdict,errors:(0,p.GW)(l)}):c((0,p.GW)(l)),$.ai[l.verdict]}function t(n){const h=(0,b.OG)(g(n),Date.now),l=E=>{const I=h(E);I!==void 0&&
(E.type==="warning"?process.stderr:n).write(`${I}
`)};return n.isTTY&&!process.env.CI&&process.env.TERM!=="dumb"?d(n,l):l}async function e(n){const{createInterface:h}=await Promise.resolve().then(w.t.bind(w,80481,23)),l=h({input:process.stdin,output:process.
stderr});l.on("SIGINT",()=>(l.close(),process.emit("SIGINT","SIGINT")));const E=await new Promise(I=>{l.on("close",()=>I("")).question(`${(0,y.pj)(n)} [y/N] `,I)});return l.close(),/^y(es)?$/i.test(E.
trim())}}),87206:((P,L,w)=>{w.d(L,{$N:()=>d,B2:()=>m,Dw:()=>t,GW:()=>s,Gq:()=>b,H_:()=>c,Nj:()=>p,QH:()=>y,Se:()=>g,bD:()=>o,o9:()=>$});class p extends Error{hint;kind;verdict;excusesFailures;constructor(n,h,{
kind:l="user_fixable",verdict:E="error",excusesFailures:I}={}){super(n),this.hint=h,this.kind=l,this.verdict=E,this.excusesFailures=I}get problem(){return{message:this.message,hint:this.hint,kind:this.
kind}}get interruption(){return{...this.problem,verdict:this.verdict,excusesFailures:this.excusesFailures}}}class $ extends p{problems;constructor(n){super(n[0]?.message??"Invalid input.",n[0]?.hint??
"",{verdict:"invalid"}),this.problems=n}}const b=(e,n)=>new $([{message:e,hint:n,kind:"user_fixable"}]),y=e=>new p(e,"Run it again when you are ready.",{kind:"retryable",verdict:"aborted"}),o=e=>e instanceof
Error?e.message:String(e),d=e=>e instanceof Error&&"code"in e&&typeof e.code=="string"?e.code:void 0,u="This process has no file descriptors left. Raise the limit with `ulimit -n`. ",i={ENOSPC:"The di\
sk is full. ",EDQUOT:"This user's disk quota is used up. ",EROFS:"The disk is read-only. ",EMFILE:u,ENFILE:u},m=e=>i[d(e)??""];function g(e,n){if(i[e??""]!==u)return;const h=`${n} ran out of file desc\
riptors (${e}), so what it saw says nothing about the service.`;return new p(h,"Raise the limit with `ulimit -n`, or lower a probe's `rate` or `timeout`.")}function c(e){if(e instanceof p)return e;const n=m(
e);if(n)return new p(`${o(e)}.`,`${n}Run it again once that is mended.`);const h="This looks like a bug in chaos-action: please report it with this message.";return new p(`Unexpected failure: ${o(e)}`,
h,{kind:"fatal"})}const s=e=>e instanceof $?e.problems:[e.problem],t="Nothing was injected."}),62607:((P,L,w)=>{w.d(L,{Ap:()=>y,EF:()=>c,OD:()=>m,U9:()=>d,XA:()=>u,Zu:()=>b,gR:()=>o});var p=w(77030),$=w.
n(p);const b=s=>Object.assign({},...s);function y(s){const[,t="",e="0"]=/^([^/%]+)(?:\/(\d{1,3}))?$/.exec(s)??[],n=(0,p.isIP)(t);return Number(e)<=(n===4?32:128)?n:0}function o(s,t){const e=y(s);if(e===
0||e!==y(t))return s===t;const[n="",h=e===4?32:128]=s.split("/"),l=e===4?"ipv4":"ipv6",E=new p.BlockList;return E.addSubnet(n,Number(h),l),E.check(t.split("/")[0]??"",l)}const d=s=>s==="localhost"||o(
"127.0.0.0/8",s)||o("::1",s),u=s=>Number(s.split("/")[1])<8,i=s=>[...new Set(s)].sort().join(),m=s=>`${i(s.ports)} ${i(s.addresses)}`;function g(s,t,e=(n,h)=>n===h){return s.length===0||t.length===0||
s.some(n=>t.some(h=>e(n,h)))}const c=(s,t)=>g(s.interfaces,t.interfaces)&&g(s.ports,t.ports)&&g(s.addresses,t.addresses,(e,n)=>o(e,n)||o(n,e))}),18991:((P,L,w)=>{w.d(L,{Eq:()=>d,OG:()=>m,oz:()=>u});var p=w(
97104),$=w(87479),b=w(25594);const y=1e4,o=g=>`${(0,p.a3)(Math.ceil(g/1e3)*1e3||1e3)} left`;function d({done:g,total:c,left:s,running:t}){const e=t.length>2?`${t.length} running`:(0,$.pj)(t.join(", "));
return`  ${(0,b.fj)([`${g} of ${c} trials`,`about ${o(s)}`,e]," \xB7 ")}`}function u({phase:g,left:c,latency:s,errorRate:t,waitingFor:e}){const n=[e===void 0?g:`waiting for ${(0,$.pj)(e)}`,c!==void 0&&
o(c),s!==void 0&&`p95 ${(0,p.a3)(s)}`,t!==void 0&&`errors ${(0,p.l9)(t)}`];return`  ${(0,b.fj)(n," \xB7 ")}`}const i=({left:g,latency:c,errorRate:s,waitingFor:t})=>(g??c??s??t)===void 0;function m(g,c){
let s=0;return t=>{const e=c()-s<y;if(!(t.type==="progress"?e||i(t):t.type==="trials"&&e))switch(s=c(),t.type){case"progress":return u(t);case"trials":return d(t);case"phase":return`  ${t.phase}${t.length?
` (${(0,p.a3)(t.length)})`:""}`;case"step":return`  ${(0,$.pj)(t.text)}`;case"experiment":return`Experiment: ${(0,$.pj)(t.name)}`;case"outcome":return`
${(0,$.yz)(t.result,{color:g})}
`;case"warning":return`Warning: ${(0,$.pj)(t.message)}`}}}}),58904:((P,L,w)=>{w.d(L,{Bj:()=>$,To:()=>p,oq:()=>b});function p(){const y=new WeakMap,o=new Map;return(d,u)=>{const i=typeof d=="object"?y:
o;return i.has(d)||i.set(d,u()),i.get(d)}}function $(y){const o=p();return d=>o(d,()=>y(d))}function b(y){let o=Promise.resolve(),d;function u(){d=void 0;const i=y();return o=i,i}return()=>d??=o.then(
u,u)}}),7722:((P,L,w)=>{w.d(L,{Bk:()=>W,FQ:()=>o,HP:()=>J,Jt:()=>N,K$:()=>e,Oh:()=>C,Qq:()=>t,T0:()=>Y,T1:()=>i,Tj:()=>S,Uy:()=>s,VK:()=>V,Y_:()=>k,ZA:()=>g,aB:()=>Q,d_:()=>c,h9:()=>R,n8:()=>n,n9:()=>m,
nd:()=>A,p_:()=>x,q3:()=>I,rv:()=>z,sR:()=>H,u4:()=>F,vd:()=>l,wC:()=>h,yL:()=>D});var p=w(21916),$=w(88532),b=w(88343),y=w(92413);$.$W({jitless:!0});class o extends Error{}const d='Give one value. A \
`matrix` tries several, and a strength can be a range, as in `{ from: 10ms, to: 1s }`. Quote text that starts with "[".',u="\\$\\{.+\\}",i=r=>`^\\s*(${r})\\s*$|${u}`,m=r=>r.replace(/[a-z]/g,a=>`[${a}${a.
toUpperCase()}]`);function g(r,a){if(a.length===0)return"";const f=(0,p.kp)(r.toLowerCase(),a);return(0,p.Io)(r.toLowerCase(),f.toLowerCase())<=Math.max(2,r.length/3)?` Did you mean "${f}"?`:""}function c(r,a,f){
return b.L5J().transform((_,M)=>{try{if(typeof _=="string"||typeof _=="number"||typeof _=="boolean")return f(String(_));throw _===void 0?new o(`is required: give ${r}.`):_===null?new o(`is empty: give\
 ${r}.`):Array.isArray(_)?new o(`must be ${r}, but is a list. ${d}`):new o(`must be ${r}, but is a map. Quote text that holds ": ".`)}catch(T){if(!(T instanceof o))throw T;return M.issues.push({code:"\
custom",message:T.message,input:_}),$.tm}}).meta(a)}function s(r,a,f=4096){return c(r,{type:["string","number","boolean"],minLength:1,maxLength:f},_=>{if(_.trim()==="")throw new o(`is empty: give ${r}\
.`);if(_.length>f)throw new o(`is longer than ${f} characters.`);if(_.includes("\0"))throw new o("holds a NUL character: remove it.");return a(_)})}const t=s("some text",r=>r,65536),e=(0,y.G)("shell",
t),n=s("one line of text",r=>{if(/[\r\n]/.test(r.trim()))throw new o("must be one line of text.");return r.trim()});function h(r,a){return s(r,f=>{if(!a.test(f.trim()))throw new o(`"${f}" is not ${r}.`);
return f.trim()})}const l=s("a date such as 2027-03-01",r=>{const a=r.trim(),f=Date.parse(a);if(Number.isNaN(f)||new Date(f).toISOString().slice(0,10)!==a)throw new o(`"${r}" is not a date. Write it l\
ike 2027-03-01.`);return a}),E=s("an http:// or https:// URL",r=>{const a=URL.canParse(r.trim())?new URL(r.trim()):void 0;if(!a||!/^https?:$/.test(a.protocol))throw new o("must be a URL that starts wi\
th http:// or https://.");return a.href}),I=(0,y.G)("host",E),j=["true","yes","on"],O=["false","no","off"],N=c("true or false",{type:["boolean","string"],pattern:i([...j,...O].map(m).join("|"))},r=>{const a=r.
trim().toLowerCase();if(![...j,...O].includes(a))throw new o(`must be true or false, not "${r}".`);return j.includes(a)});function A(r,a){const f=`a whole number from ${r} to ${a}`;return c(f,{type:["\
integer","string"],minimum:r,maximum:a,pattern:i("\\d+(\\.0+)?")},_=>{const M=/^\s*\d+(\.0+)?\s*$/.test(_)?Number(_):NaN;if(!(M>=r&&M<=a))throw new o(`must be ${f}, not "${_}".`);return M})}const C=A(
1,65535);function D(r){const a=`one of ${r.join(", ")}`,f=r.map(_=>m(_.toLowerCase())).join("|");return c(a,{anyOf:[{enum:[...r]},{type:"string",pattern:i(f)}]},_=>{const M=r.find(T=>T.toLowerCase()===
_.trim().toLowerCase());if(!M)throw new o(`must be ${a}, not "${_}".${g(_,r)}`);return M})}function x(r,{min:a=0,max:f=500}={}){return b.YOg(r,{error:'must be a list: write [a, b], or one "- item" on \
each line.'}).min(a,{error:`needs at least ${a} item.`}).max(f,{error:`has more than the limit of ${f} items.`})}const R=(r,a={min:1})=>b.vkY(f=>Array.isArray(f)?f:[f],x(r,a)).meta({type:["array","str\
ing","number","boolean"]}),S=r=>b.g1P(b.YjP(),r,{error:'must be a map of "name: value" pairs.'});function J(r){const a=Object.keys(r).join(", ");return b.rej(r,{error:f=>f.code==="unrecognized_keys"?a:
`${f.input===void 0?"is required:":"must be"} a map with the keys ${a}.`})}function V(r,a=f=>g(f,[...r.keys()])){const f=`The types are ${[...r.keys()].join(", ")}.`,_=T=>F(T)&&typeof T.type=="string"?
T.type.trim().toLowerCase():void 0,M=b.L5J().transform((T,G)=>{const B=_(T),U=r.get(B??"")?.safeParse(T);return U?.success?U.data:(U?G.issues.push(...U.error.issues):B===void 0?G.issues.push({code:"cu\
stom",input:T,message:`needs a \`type\`. ${f}`}):G.issues.push({code:"custom",input:T,path:["type"],message:`"${B}" is not a type.${a(B)||` ${f}`}`}),$.tm)});return(0,y.bO)(M,T=>r.get(_(T)??""))}function W(r){
const a=/^(?:\[([\da-f:.]+)\]|(\w[\w.-]*)):(\d{1,5})$/i.exec(r.trim()),f=Number(a?.[3]);if(!a||f<1||f>65535)throw new o(`must be host:port, such as 127.0.0.1:6379 or [::1]:6379, not "${r.replace(/.*@/,
"")}".`);return{host:a[1]??a[2]??"",port:f}}const H=(0,y.G)("host",s("host:port",W)),k=({host:r,port:a})=>a===0&&/^[/@]/.test(r),Y=({host:r,port:a})=>k({host:r,port:a})?r:`${r.includes(":")?`[${r}]`:r}\
:${a}`,F=r=>typeof r=="object"&&r!==null&&!Array.isArray(r),z="\0",Q=r=>JSON.stringify(r).replace(/"\\u0000([-\d.e+]+)"/gi,"$1")}),92413:((P,L,w)=>{w.d(L,{$f:()=>d,G:()=>y,bO:()=>o});var p=w(29396);const $=p.
u5(),b=new WeakMap;function y(u,i){const m=i.clone();return $.add(m,{holds:u}),m}function o(u,i){return b.set(u.def,i),u}function d(u,i,m=[]){if(!u||i===void 0||i===null)return[];const g=$.get(u);if(g)
return[{holds:g.holds,path:m,value:i}];const{def:c}=u._zod,s=b.get(c);return s?d(s(i),i,m):"innerType"in c?d(c.innerType,i,m):c.type==="pipe"?[c.in,c.out].flatMap(t=>d(t,i,m)):typeof i!="object"?[]:Object.
entries(i).flatMap(([t,e])=>c.type==="array"?d(c.element,e,[...m,Number(t)]):c.type==="record"?d(c.valueType,e,[...m,t]):c.type==="object"&&Object.hasOwn(c.shape,t)?d(c.shape[t],e,[...m,t]):[])}}),72577:((P,L,w)=>{
w.d(L,{C:()=>c});function p(s,t){const e=t>2?~~(4294967296/t)*t:4294967296;let n=s.next()+2147483648;for(;n>=e;)n=s.next()+2147483648;return n%t}function $(s,t){if(t<0){const e=-t;s.sign=-1,s.data[0]=
~~(e/4294967296),s.data[1]=e>>>0}else s.sign=1,s.data[0]=~~(t/4294967296),s.data[1]=t>>>0;return s}function b(s,t,e){const n=t.data[1],h=t.data[0],l=t.sign,E=e.data[1],I=e.data[0],j=e.sign;if(s.sign=1,
l===1&&j===-1){const R=n+E,S=h+I+(R>4294967295?1:0);return s.data[0]=S>>>0,s.data[1]=R>>>0,s}let O=n,N=h,A=E,C=I;l===-1&&(O=E,N=I,A=n,C=h);let D=0,x=O-A;return x<0&&(D=1,x=x>>>0),s.data[0]=N-C-D,s.data[1]=
x,s}function y(s,t,e){const n=e[0]+1;for(t[0]=p(s,n),t[1]=p(s,4294967296);t[0]>=e[0]&&(t[0]!==e[0]||t[1]>=e[1]);)t[0]=p(s,n),t[1]=p(s,4294967296);return t}const o=Number.MAX_SAFE_INTEGER,d={sign:1,data:[
0,0]},u={sign:1,data:[0,0]},i={sign:1,data:[0,0]},m=[0,0];function g(s,t,e,n){const h=n<=o?$(i,n):b(i,$(d,e),$(u,t));return h.data[1]===4294967295?(h.data[0]+=1,h.data[1]=0):h.data[1]+=1,y(s,m,h.data),
m[0]*4294967296+m[1]+t}function c(s,t,e){const n=e-t;return n<=4294967295?p(s,n+1)+t:g(s,t,e,n)}}),19821:((P,L,w)=>{w.d(L,{b:()=>y});const p=[3639956645,3750757012,1261568508,386426335];var $=class K{constructor(d,u,i,m){
this.s01=d,this.s00=u,this.s11=i,this.s10=m}clone(){return new K(this.s01,this.s00,this.s11,this.s10)}next(){const d=this.s00+this.s10|0,u=this.s10^this.s00,i=this.s11^this.s01,m=this.s00,g=this.s01;return this.
s00=m<<24^g>>>8^u^u<<16,this.s01=g<<24^m>>>8^i^(i<<16|u>>>16),this.s10=i<<5^u>>>27,this.s11=u<<5^i>>>27,d}jump(){let d=0,u=0,i=0,m=0,g=this.s01,c=this.s00,s=this.s11,t=this.s10;for(let e=0;e!==4;++e){
const n=p[e];for(let h=1;h;h<<=1){n&h&&(d^=g,u^=c,i^=s,m^=t);const l=t^c,E=s^g,I=c,j=g;c=I<<24^j>>>8^l^l<<16,g=j<<24^I>>>8^E^(E<<16|l>>>16),t=E<<5^l>>>27,s=l<<5^E>>>27}}this.s01=d,this.s00=u,this.s11=
i,this.s10=m}getState(){return[this.s01,this.s00,this.s11,this.s10]}};function b(o){if(o.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new $(
o[0],o[1],o[2],o[3])}function y(o){return new $(-1,~o,o|0,0)}})};
