export const id=831,ids=[831],modules={1831:((H,D,e)=>{e.r(D),e.d(D,{openHttpRelay:()=>B});var P=e(78474),I=e.n(P),l=e(37067),U=e.n(l),v=e(77030),W=e.n(v),i=e(57075),m=e.n(i),A=e(32307);function C({path:n},d=""){
const[s=""]=d.split("?");return n===void 0||(n.includes("*")?(0,A.k)(n,s):s.startsWith(n))}const h=n=>n.filter((d,s)=>!/^(connection|keep-alive|transfer-encoding)$/i.test(n[s-s%2]??"")),f=()=>{};async function B(n){
const d=new Map,s=new l.Agent({keepAlive:!0,timeout:4e3});function O({url:o}){for(const[t,r]of d)if(!(!C(t,o)||Math.random()>=t.share))return d.set(t,r+1),t.status}const T=2**20,R={requestTimeout:0,keepAliveTimeout:0,
maxHeaderSize:T,noDelay:!0},_=(0,l.createServer)(R,(o,t)=>{const r=O(o);if(r)return void t.writeHead(r,{"content-type":"text/plain"}).end(`Injected by chaos-action
`);const{method:u,url:M,rawHeaders:c}=o,a=(0,l.request)({...n,agent:s,maxHeaderSize:T,method:u,path:M,headers:c},E=>{(0,i.pipeline)(E,t.writeHead(Math.max(E.statusCode??502,100),h(E.rawHeaders)),f)});
a.on("error",()=>t.destroy()),t.on("close",()=>t.writableFinished||a.destroy()),o.pipe(a)});return _.on("upgrade",(o,t,r)=>{const u=O(o);if(u)return void t.on("error",f).end(`HTTP/1.1 ${u} ${l.STATUS_CODES[u]??
""}\r
\r
`);const M=o.rawHeaders.map((a,E)=>E%2?`${a}\r
`:`${a}: `).join(""),c=(0,v.connect)(n);c.write(Buffer.concat([Buffer.from(`${o.method} ${o.url} HTTP/1.1\r
${M}\r
`),r])),(0,i.pipeline)(t,c,t,f)}),await(0,P.once)(_.listen(0,"127.0.0.1"),"listening"),{at:{host:"127.0.0.1",port:_.address().port},rules:d,close(){_.close().closeAllConnections(),s.destroy()}}}})};
