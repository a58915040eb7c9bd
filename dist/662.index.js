export const id=662,ids=[662],modules={8473:((E,l,a)=>{a.d(l,{Pk:()=>d,SU:()=>m,WY:()=>u,yB:()=>c,zj:()=>f});var o=a(42090);const u=({run:t,undo:n})=>({commands:t.map(o.Tg),undo:n.map(o.Tg)}),c=(t,n)=>({
...u(n),apply:async r=>({undo:await t.hold(n,r)})}),f=t=>({fixtures:()=>[],operation:t}),d=(t,n,r)=>({state:"on",traffic:t,text:t>0?n:r}),m=t=>d(t,`${t} packets matched`,"no packet matched: check that\
 the ports and addresses carry traffic during the fault. For traffic between containers, declare the other side under `dependencies`")}),52518:((E,l,a)=>{a.d(l,{M8:()=>m,RR:()=>t,YY:()=>r,fy:()=>d,v7:()=>n});
var o=a(48161),u=a.n(o),c=a(62607);const f=/^(docker|br-|podman)/,d=e=>(0,c.U9)(e)||["0.0.0.0","::"].includes(e)||e.endsWith(".localhost"),m=e=>/^(127\.0\.0\.1|::1?|0\.0\.0\.0|(.+\.)?localhost)$/.test(
e);function t(e,_){return _.GITHUB_WORKSPACE?.startsWith("/__w/")?Object.values((0,o.networkInterfaces)()).some((s=[])=>s.some(({cidr:i})=>i&&(0,c.gR)(i,e))):!1}function n(e){const _=Object.values((0,o.
networkInterfaces)()).flatMap((s=[])=>s);return d(e)||e===(0,o.hostname)().toLowerCase()||_.some(({address:s})=>(0,c.gR)(e,s))}function r(e){const _=Object.entries((0,o.networkInterfaces)()).flatMap(([
s,i=[]])=>f.test(s)?i:[]);return n(e)||_.some(({cidr:s})=>s!==null&&(0,c.gR)(s,e))}})};
