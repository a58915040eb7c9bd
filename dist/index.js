import{createRequire as r}from"module";var x={42613:(e=>{e.exports=r(import.meta.url)("assert")}),20181:(e=>{e.exports=r(import.meta.url)("buffer")}),35317:(e=>{e.exports=r(import.meta.url)("child_pro\
cess")}),76982:(e=>{e.exports=r(import.meta.url)("crypto")}),2053:(e=>{e.exports=r(import.meta.url)("events")}),79896:(e=>{e.exports=r(import.meta.url)("fs")}),58611:(e=>{e.exports=r(import.meta.url)(
"http")}),85675:(e=>{e.exports=r(import.meta.url)("http2")}),65692:(e=>{e.exports=r(import.meta.url)("https")}),73339:(e=>{e.exports=r(import.meta.url)("module")}),69278:(e=>{e.exports=r(import.meta.url)(
"net")}),34589:(e=>{e.exports=r(import.meta.url)("node:assert")}),16698:(e=>{e.exports=r(import.meta.url)("node:async_hooks")}),4573:(e=>{e.exports=r(import.meta.url)("node:buffer")}),31421:(e=>{e.exports=
r(import.meta.url)("node:child_process")}),37540:(e=>{e.exports=r(import.meta.url)("node:console")}),77598:(e=>{e.exports=r(import.meta.url)("node:crypto")}),41314:(e=>{e.exports=r(import.meta.url)("n\
ode:dgram")}),53053:(e=>{e.exports=r(import.meta.url)("node:diagnostics_channel")}),40610:(e=>{e.exports=r(import.meta.url)("node:dns")}),78474:(e=>{e.exports=r(import.meta.url)("node:events")}),73024:(e=>{
e.exports=r(import.meta.url)("node:fs")}),51455:(e=>{e.exports=r(import.meta.url)("node:fs/promises")}),37067:(e=>{e.exports=r(import.meta.url)("node:http")}),32467:(e=>{e.exports=r(import.meta.url)("\
node:http2")}),44708:(e=>{e.exports=r(import.meta.url)("node:https")}),77030:(e=>{e.exports=r(import.meta.url)("node:net")}),48161:(e=>{e.exports=r(import.meta.url)("node:os")}),76760:(e=>{e.exports=r(
import.meta.url)("node:path")}),643:(e=>{e.exports=r(import.meta.url)("node:perf_hooks")}),1708:(e=>{e.exports=r(import.meta.url)("node:process")}),41792:(e=>{e.exports=r(import.meta.url)("node:querys\
tring")}),80481:(e=>{e.exports=r(import.meta.url)("node:readline")}),57075:(e=>{e.exports=r(import.meta.url)("node:stream")}),58500:(e=>{e.exports=r(import.meta.url)("node:timers/promises")}),41692:(e=>{
e.exports=r(import.meta.url)("node:tls")}),73136:(e=>{e.exports=r(import.meta.url)("node:url")}),57975:(e=>{e.exports=r(import.meta.url)("node:util")}),73429:(e=>{e.exports=r(import.meta.url)("node:ut\
il/types")}),78877:(e=>{e.exports=r(import.meta.url)("node:v8")}),75919:(e=>{e.exports=r(import.meta.url)("node:worker_threads")}),38522:(e=>{e.exports=r(import.meta.url)("node:zlib")}),70857:(e=>{e.exports=
r(import.meta.url)("os")}),16928:(e=>{e.exports=r(import.meta.url)("path")}),932:(e=>{e.exports=r(import.meta.url)("process")}),2203:(e=>{e.exports=r(import.meta.url)("stream")}),13193:(e=>{e.exports=
r(import.meta.url)("string_decoder")}),53557:(e=>{e.exports=r(import.meta.url)("timers")}),64756:(e=>{e.exports=r(import.meta.url)("tls")}),52018:(e=>{e.exports=r(import.meta.url)("tty")}),87016:(e=>{
e.exports=r(import.meta.url)("url")}),39023:(e=>{e.exports=r(import.meta.url)("util")}),43106:(e=>{e.exports=r(import.meta.url)("zlib")})},d={};function t(e){var s=d[e];if(s!==void 0)return s.exports;
var o=d[e]={exports:{}},a=!0;try{x[e].call(o.exports,o,o.exports,t),a=!1}finally{a&&delete d[e]}return o.exports}t.m=x,typeof t<"u"&&(t.ab=decodeURIComponent(new URL(".",import.meta.url).pathname).slice(
import.meta.url.match(/^file:\/\/\/\w:/)?1:0,-1)+"/"),t.n=e=>{var s=e&&e.__esModule?()=>e.default:()=>e;return t.d(s,{a:s}),s},(()=>{var e=Object.getPrototypeOf?o=>Object.getPrototypeOf(o):o=>o.__proto__,
s;t.t=function(o,a){if(a&1&&(o=this(o)),a&8||typeof o=="object"&&o&&(a&4&&o.__esModule||a&16&&typeof o.then=="function"))return o;var i=Object.create(null);t.r(i);var m={};s=s||[null,e({}),e([]),e(e)];
for(var p=a&2&&o;typeof p=="object"&&!~s.indexOf(p);p=e(p))Object.getOwnPropertyNames(p).forEach(n=>m[n]=()=>o[n]);return m.default=()=>o,t.d(i,m),i}})(),t.d=(e,s)=>{for(var o in s)t.o(s,o)&&!t.o(e,o)&&
Object.defineProperty(e,o,{enumerable:!0,get:s[o]})},t.f={},t.e=e=>Promise.all(Object.keys(t.f).reduce((s,o)=>(t.f[o](e,s),s),[])),t.u=e=>""+e+".index.js",t.o=(e,s)=>Object.prototype.hasOwnProperty.call(
e,s),t.r=e=>{typeof Symbol<"u"&&Symbol.toStringTag&&Object.defineProperty(e,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(e,"__esModule",{value:!0})},(()=>{var e={792:0},s=o=>{var{ids:a,modules:i,
runtime:m}=o,p,n,u=0;for(p in i)t.o(i,p)&&(t.m[p]=i[p]);for(m&&m(t);u<a.length;u++)n=a[u],t.o(e,n)&&e[n]&&e[n][0](),e[a[u]]=0};t.f.j=(o,a)=>{var i=t.o(e,o)?e[o]:void 0;if(i!==0)if(i)a.push(i[1]);else{
var m=import("./"+t.u(o)).then(s,p=>{throw e[o]!==0&&(e[o]=void 0),p}),m=Promise.race([m,new Promise(p=>i=e[o]=[p])]);a.push(i[1]=m)}}})();var l={};t.d(l,{Ee:()=>h,XI:()=>b,_S:()=>y,bE:()=>w,xw:()=>f});
async function c(e){for(const o of[process.stdout,process.stderr])o.on("error",()=>{});const s=await e;await Promise.all([process.stdout,process.stderr].map(o=>new Promise(a=>o.write("",a)))),process.
exit(s)}const _=async e=>(await Promise.all([t.e(190),t.e(944),t.e(894),t.e(397),t.e(593),t.e(655),t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),t.e(522),t.e(734),t.e(202),t.e(87),t.e(305)]).then(t.bind(
t,30692))).serve(e),f=async e=>c((await Promise.all([t.e(179),t.e(806)]).then(t.bind(t,66806))).main(process.argv.slice(2),{root:e,serveMcp:_})),b=async()=>c((await Promise.all([t.e(190),t.e(944),t.e(
894),t.e(752),t.e(264),t.e(593),t.e(655),t.e(577),t.e(624),t.e(72),t.e(964),t.e(583),t.e(522),t.e(734),t.e(202),t.e(656)]).then(t.bind(t,51204))).main()),h=async()=>(await Promise.all([t.e(624),t.e(153)]).
then(t.bind(t,53153))).serve(async(e,s)=>new(await Promise.all([t.e(190),t.e(894),t.e(593),t.e(624),t.e(583),t.e(232)]).then(t.bind(t,31216))).Gateway(e,s)),y=async()=>(await Promise.all([t.e(190),t.e(
593),t.e(624),t.e(583),t.e(536)]).then(t.bind(t,91592))).main(),w=async()=>c((await Promise.all([t.e(190),t.e(752),t.e(264),t.e(593),t.e(655),t.e(577),t.e(964),t.e(509)]).then(t.bind(t,27718))).post());
var v=l.XI,P=l.xw,g=l.bE,O=l.Ee,j=l._S;export{v as action,P as cli,g as post,O as relay,j as sandbox};
