import{createRequire as r}from"module";var x={42613:(e=>{e.exports=r(import.meta.url)("assert")}),20181:(e=>{e.exports=r(import.meta.url)("buffer")}),35317:(e=>{e.exports=r(import.meta.url)("child_pro\
cess")}),76982:(e=>{e.exports=r(import.meta.url)("crypto")}),2053:(e=>{e.exports=r(import.meta.url)("events")}),79896:(e=>{e.exports=r(import.meta.url)("fs")}),58611:(e=>{e.exports=r(import.meta.url)(
"http")}),85675:(e=>{e.exports=r(import.meta.url)("http2")}),65692:(e=>{e.exports=r(import.meta.url)("https")}),73339:(e=>{e.exports=r(import.meta.url)("module")}),69278:(e=>{e.exports=r(import.meta.url)(
"net")}),34589:(e=>{e.exports=r(import.meta.url)("node:assert")}),16698:(e=>{e.exports=r(import.meta.url)("node:async_hooks")}),4573:(e=>{e.exports=r(import.meta.url)("node:buffer")}),31421:(e=>{e.exports=
r(import.meta.url)("node:child_process")}),37540:(e=>{e.exports=r(import.meta.url)("node:console")}),77598:(e=>{e.exports=r(import.meta.url)("node:crypto")}),53053:(e=>{e.exports=r(import.meta.url)("n\
ode:diagnostics_channel")}),40610:(e=>{e.exports=r(import.meta.url)("node:dns")}),78474:(e=>{e.exports=r(import.meta.url)("node:events")}),73024:(e=>{e.exports=r(import.meta.url)("node:fs")}),51455:(e=>{
e.exports=r(import.meta.url)("node:fs/promises")}),37067:(e=>{e.exports=r(import.meta.url)("node:http")}),32467:(e=>{e.exports=r(import.meta.url)("node:http2")}),44708:(e=>{e.exports=r(import.meta.url)(
"node:https")}),77030:(e=>{e.exports=r(import.meta.url)("node:net")}),48161:(e=>{e.exports=r(import.meta.url)("node:os")}),76760:(e=>{e.exports=r(import.meta.url)("node:path")}),643:(e=>{e.exports=r(import.meta.
url)("node:perf_hooks")}),1708:(e=>{e.exports=r(import.meta.url)("node:process")}),41792:(e=>{e.exports=r(import.meta.url)("node:querystring")}),80481:(e=>{e.exports=r(import.meta.url)("node:readline")}),
57075:(e=>{e.exports=r(import.meta.url)("node:stream")}),58500:(e=>{e.exports=r(import.meta.url)("node:timers/promises")}),41692:(e=>{e.exports=r(import.meta.url)("node:tls")}),73136:(e=>{e.exports=r(
import.meta.url)("node:url")}),57975:(e=>{e.exports=r(import.meta.url)("node:util")}),73429:(e=>{e.exports=r(import.meta.url)("node:util/types")}),78877:(e=>{e.exports=r(import.meta.url)("node:v8")}),
75919:(e=>{e.exports=r(import.meta.url)("node:worker_threads")}),38522:(e=>{e.exports=r(import.meta.url)("node:zlib")}),70857:(e=>{e.exports=r(import.meta.url)("os")}),16928:(e=>{e.exports=r(import.meta.
url)("path")}),932:(e=>{e.exports=r(import.meta.url)("process")}),2203:(e=>{e.exports=r(import.meta.url)("stream")}),13193:(e=>{e.exports=r(import.meta.url)("string_decoder")}),53557:(e=>{e.exports=r(
import.meta.url)("timers")}),64756:(e=>{e.exports=r(import.meta.url)("tls")}),52018:(e=>{e.exports=r(import.meta.url)("tty")}),87016:(e=>{e.exports=r(import.meta.url)("url")}),39023:(e=>{e.exports=r(import.meta.
url)("util")}),43106:(e=>{e.exports=r(import.meta.url)("zlib")})},c={};function t(e){var p=c[e];if(p!==void 0)return p.exports;var o=c[e]={exports:{}},s=!0;try{x[e].call(o.exports,o,o.exports,t),s=!1}finally{
s&&delete c[e]}return o.exports}t.m=x,typeof t<"u"&&(t.ab=decodeURIComponent(new URL(".",import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/)?1:0,-1)+"/"),t.n=e=>{var p=e&&e.__esModule?
()=>e.default:()=>e;return t.d(p,{a:p}),p},(()=>{var e=Object.getPrototypeOf?o=>Object.getPrototypeOf(o):o=>o.__proto__,p;t.t=function(o,s){if(s&1&&(o=this(o)),s&8||typeof o=="object"&&o&&(s&4&&o.__esModule||
s&16&&typeof o.then=="function"))return o;var i=Object.create(null);t.r(i);var m={};p=p||[null,e({}),e([]),e(e)];for(var a=s&2&&o;typeof a=="object"&&!~p.indexOf(a);a=e(a))Object.getOwnPropertyNames(a).
forEach(n=>m[n]=()=>o[n]);return m.default=()=>o,t.d(i,m),i}})(),t.d=(e,p)=>{for(var o in p)t.o(p,o)&&!t.o(e,o)&&Object.defineProperty(e,o,{enumerable:!0,get:p[o]})},t.f={},t.e=e=>Promise.all(Object.keys(
t.f).reduce((p,o)=>(t.f[o](e,p),p),[])),t.u=e=>""+e+".index.js",t.o=(e,p)=>Object.prototype.hasOwnProperty.call(e,p),t.r=e=>{typeof Symbol<"u"&&Symbol.toStringTag&&Object.defineProperty(e,Symbol.toStringTag,
{value:"Module"}),Object.defineProperty(e,"__esModule",{value:!0})},(()=>{var e={792:0},p=o=>{var{ids:s,modules:i,runtime:m}=o,a,n,u=0;for(a in i)t.o(i,a)&&(t.m[a]=i[a]);for(m&&m(t);u<s.length;u++)n=s[u],
t.o(e,n)&&e[n]&&e[n][0](),e[s[u]]=0};t.f.j=(o,s)=>{var i=t.o(e,o)?e[o]:void 0;if(i!==0)if(i)s.push(i[1]);else{var m=import("./"+t.u(o)).then(p,a=>{throw e[o]!==0&&(e[o]=void 0),a}),m=Promise.race([m,new Promise(
a=>i=e[o]=[a])]);s.push(i[1]=m)}}})();var l={};t.d(l,{Ee:()=>h,XI:()=>b,bE:()=>y,xw:()=>_});async function d(e){for(const o of[process.stdout,process.stderr])o.on("error",()=>{});const p=await e;await Promise.
all([process.stdout,process.stderr].map(o=>new Promise(s=>o.write("",s)))),process.exit(p)}const f=async e=>(await Promise.all([t.e(190),t.e(170),t.e(681),t.e(220),t.e(376),t.e(437),t.e(964),t.e(734),
t.e(522),t.e(67),t.e(87),t.e(305)]).then(t.bind(t,30692))).serve(e),_=async e=>d((await Promise.all([t.e(179),t.e(806)]).then(t.bind(t,66806))).main(process.argv.slice(2),{root:e,serveMcp:f})),b=async()=>d(
(await Promise.all([t.e(190),t.e(170),t.e(752),t.e(264),t.e(220),t.e(376),t.e(437),t.e(964),t.e(734),t.e(522),t.e(67),t.e(182)]).then(t.bind(t,51204))).main()),h=async()=>(await t.e(577).then(t.bind(t,
4577))).serve(),y=async()=>d((await Promise.all([t.e(190),t.e(752),t.e(264),t.e(220),t.e(376),t.e(964),t.e(718)]).then(t.bind(t,27718))).post());var w=l.XI,v=l.xw,P=l.bE,g=l.Ee;export{w as action,v as cli,
P as post,g as relay};
