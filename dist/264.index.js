export const id=264,ids=[264],modules={20770:((ue,M,A)=>{ue.exports=A(20218)}),20218:((ue,M,A)=>{var I=A(69278),B=A(64756),z=A(58611),W=A(65692),F=A(2053),le=A(42613),ne=A(39023);M.httpOverHttp=K,M.httpsOverHttp=
de,M.httpOverHttps=fe,M.httpsOverHttps=H;function K(R){var v=new q(R);return v.request=z.request,v}function de(R){var v=new q(R);return v.request=z.request,v.createSocket=re,v.defaultPort=443,v}function fe(R){
var v=new q(R);return v.request=W.request,v}function H(R){var v=new q(R);return v.request=W.request,v.createSocket=re,v.defaultPort=443,v}function q(R){var v=this;v.options=R||{},v.proxyOptions=v.options.
proxy||{},v.maxSockets=v.options.maxSockets||z.Agent.defaultMaxSockets,v.requests=[],v.sockets=[],v.on("free",function(T,U,$,y){for(var O=ie(U,$,y),b=0,P=v.requests.length;b<P;++b){var G=v.requests[b];
if(G.host===O.host&&G.port===O.port){v.requests.splice(b,1),G.request.onSocket(T);return}}T.destroy(),v.removeSocket(T)})}ne.inherits(q,F.EventEmitter),q.prototype.addRequest=function(v,N,T,U){var $=this,
y=se({request:v},$.options,ie(N,T,U));if($.sockets.length>=this.maxSockets){$.requests.push(y);return}$.createSocket(y,function(O){O.on("free",b),O.on("close",P),O.on("agentRemove",P),v.onSocket(O);function b(){
$.emit("free",O,y)}function P(G){$.removeSocket(O),O.removeListener("free",b),O.removeListener("close",P),O.removeListener("agentRemove",P)}})},q.prototype.createSocket=function(v,N){var T=this,U={};T.
sockets.push(U);var $=se({},T.proxyOptions,{method:"CONNECT",path:v.host+":"+v.port,agent:!1,headers:{host:v.host+":"+v.port}});v.localAddress&&($.localAddress=v.localAddress),$.proxyAuth&&($.headers=
$.headers||{},$.headers["Proxy-Authorization"]="Basic "+new Buffer($.proxyAuth).toString("base64")),V("making CONNECT request");var y=T.request($);y.useChunkedEncodingByDefault=!1,y.once("response",O),
y.once("upgrade",b),y.once("connect",P),y.once("error",G),y.end();function O(D){D.upgrade=!0}function b(D,L,Q){process.nextTick(function(){P(D,L,Q)})}function P(D,L,Q){if(y.removeAllListeners(),L.removeAllListeners(),
D.statusCode!==200){V("tunneling socket could not be established, statusCode=%d",D.statusCode),L.destroy();var Y=new Error("tunneling socket could not be established, statusCode="+D.statusCode);Y.code=
"ECONNRESET",v.request.emit("error",Y),T.removeSocket(U);return}if(Q.length>0){V("got illegal response body from proxy"),L.destroy();var Y=new Error("got illegal response body from proxy");Y.code="ECO\
NNRESET",v.request.emit("error",Y),T.removeSocket(U);return}return V("tunneling connection has established"),T.sockets[T.sockets.indexOf(U)]=L,N(L)}function G(D){y.removeAllListeners(),V(`tunneling so\
cket could not be established, cause=%s
`,D.message,D.stack);var L=new Error("tunneling socket could not be established, cause="+D.message);L.code="ECONNRESET",v.request.emit("error",L),T.removeSocket(U)}},q.prototype.removeSocket=function(v){
var N=this.sockets.indexOf(v);if(N!==-1){this.sockets.splice(N,1);var T=this.requests.shift();T&&this.createSocket(T,function(U){T.request.onSocket(U)})}};function re(R,v){var N=this;q.prototype.createSocket.
call(N,R,function(T){var U=R.request.getHeader("host"),$=se({},N.options,{socket:T,servername:U?U.replace(/:.*$/,""):R.host}),y=B.connect(0,$);N.sockets[N.sockets.indexOf(T)]=y,v(y)})}function ie(R,v,N){
return typeof R=="string"?{host:R,port:v,localAddress:N}:R}function se(R){for(var v=1,N=arguments.length;v<N;++v){var T=arguments[v];if(typeof T=="object")for(var U=Object.keys(T),$=0,y=U.length;$<y;++$){
var O=U[$];T[O]!==void 0&&(R[O]=T[O])}}return R}var V;process.env.NODE_DEBUG&&/\btunnel\b/.test(process.env.NODE_DEBUG)?V=function(){var R=Array.prototype.slice.call(arguments);typeof R[0]=="string"?R[0]=
"TUNNEL: "+R[0]:R.unshift("TUNNEL:"),console.error.apply(console,R)}:V=function(){},M.debug=V}),57264:((ue,M,A)=>{A.d(M,{z3:()=>Ce,V4:()=>Re,q3:()=>Pe,Gu:()=>Fe,pq:()=>Le,LZ:()=>qe,uH:()=>Ne,$e:()=>De});
var I=A(70857);function B(n){return n==null?"":typeof n=="string"||n instanceof String?n:JSON.stringify(n)}function z(n){return Object.keys(n).length?{title:n.title,file:n.file,line:n.startLine,endLine:n.
endLine,col:n.startColumn,endColumn:n.endColumn}:{}}function W(n,e,t){const r=new ne(n,e,t);process.stdout.write(r.toString()+I.EOL)}function F(n,e=""){W(n,{},e)}const le="::";class ne{constructor(e,t,r){
e||(e="missing.command"),this.command=e,this.properties=t,this.message=r}toString(){let e=le+this.command;if(this.properties&&Object.keys(this.properties).length>0){e+=" ";let t=!0;for(const r in this.
properties)if(this.properties.hasOwnProperty(r)){const c=this.properties[r];c&&(t?t=!1:e+=",",e+=`${r}=${de(c)}`)}}return e+=`${le}${K(this.message)}`,e}}function K(n){return B(n).replace(/%/g,"%25").
replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function de(n){return B(n).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var fe=A(76982),H=A(79896);function q(n,e){
const t=process.env[`GITHUB_${n}`];if(!t)throw new Error(`Unable to find environment variable for file command ${n}`);if(!H.existsSync(t))throw new Error(`Missing file at path: ${t}`);H.appendFileSync(
t,`${B(e)}${I.EOL}`,{encoding:"utf8"})}function re(n,e){const t=`ghadelimiter_${fe.randomUUID()}`,r=B(e);if(n.includes(t))throw new Error(`Unexpected input: name should not contain the delimiter "${t}\
"`);if(r.includes(t))throw new Error(`Unexpected input: value should not contain the delimiter "${t}"`);return`${n}<<${t}${I.EOL}${r}${I.EOL}${t}`}var ie=A(16928),se=A(58611),V=A(65692);function R(n){
const e=n.protocol==="https:";if(v(n))return;const t=e?process.env.https_proxy||process.env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY;if(t)try{return new T(t)}catch{if(!t.startsWith("\
http://")&&!t.startsWith("https://"))return new T(`http://${t}`)}else return}function v(n){if(!n.hostname)return!1;const e=n.hostname;if(N(e))return!0;const t=process.env.no_proxy||process.env.NO_PROXY||
"";if(!t)return!1;let r;n.port?r=Number(n.port):n.protocol==="http:"?r=80:n.protocol==="https:"&&(r=443);const c=[n.hostname.toUpperCase()];typeof r=="number"&&c.push(`${c[0]}:${r}`);for(const o of t.
split(",").map(d=>d.trim().toUpperCase()).filter(d=>d))if(o==="*"||c.some(d=>d===o||d.endsWith(`.${o}`)||o.startsWith(".")&&d.endsWith(`${o}`)))return!0;return!1}function N(n){const e=n.toLowerCase();
return e==="localhost"||e.startsWith("127.")||e.startsWith("[::1]")||e.startsWith("[0:0:0:0:0:0:0:1]")}class T extends URL{constructor(e,t){super(e,t),this._decodedUsername=decodeURIComponent(super.username),
this._decodedPassword=decodeURIComponent(super.password)}get username(){return this._decodedUsername}get password(){return this._decodedPassword}}var U=A(20770),$=A(24371),y=function(n,e,t,r){function c(o){
return o instanceof t?o:new t(function(d){d(o)})}return new(t||(t=Promise))(function(o,d){function E(p){try{m(r.next(p))}catch(_){d(_)}}function S(p){try{m(r.throw(p))}catch(_){d(_)}}function m(p){p.done?
o(p.value):c(p.value).then(E,S)}m((r=r.apply(n,e||[])).next())})},O;(function(n){n[n.OK=200]="OK",n[n.MultipleChoices=300]="MultipleChoices",n[n.MovedPermanently=301]="MovedPermanently",n[n.ResourceMoved=
302]="ResourceMoved",n[n.SeeOther=303]="SeeOther",n[n.NotModified=304]="NotModified",n[n.UseProxy=305]="UseProxy",n[n.SwitchProxy=306]="SwitchProxy",n[n.TemporaryRedirect=307]="TemporaryRedirect",n[n.
PermanentRedirect=308]="PermanentRedirect",n[n.BadRequest=400]="BadRequest",n[n.Unauthorized=401]="Unauthorized",n[n.PaymentRequired=402]="PaymentRequired",n[n.Forbidden=403]="Forbidden",n[n.NotFound=
404]="NotFound",n[n.MethodNotAllowed=405]="MethodNotAllowed",n[n.NotAcceptable=406]="NotAcceptable",n[n.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",n[n.RequestTimeout=408]="RequestT\
imeout",n[n.Conflict=409]="Conflict",n[n.Gone=410]="Gone",n[n.TooManyRequests=429]="TooManyRequests",n[n.InternalServerError=500]="InternalServerError",n[n.NotImplemented=501]="NotImplemented",n[n.BadGateway=
502]="BadGateway",n[n.ServiceUnavailable=503]="ServiceUnavailable",n[n.GatewayTimeout=504]="GatewayTimeout"})(O||(O={}));var b;(function(n){n.Accept="accept",n.ContentType="content-type"})(b||(b={}));
var P;(function(n){n.ApplicationJson="application/json"})(P||(P={}));function G(n){const e=pm.getProxyUrl(new URL(n));return e?e.href:""}const D=[O.MovedPermanently,O.ResourceMoved,O.SeeOther,O.TemporaryRedirect,
O.PermanentRedirect],L=[O.BadGateway,O.ServiceUnavailable,O.GatewayTimeout],Q=null,Y=10,J=5;class he extends Error{constructor(e,t){super(e),this.name="HttpClientError",this.statusCode=t,Object.setPrototypeOf(
this,he.prototype)}}class Ae{constructor(e){this.message=e}readBody(){return y(this,void 0,void 0,function*(){return new Promise(e=>y(this,void 0,void 0,function*(){let t=Buffer.alloc(0);this.message.
on("data",r=>{t=Buffer.concat([t,r])}),this.message.on("end",()=>{e(t.toString())})}))})}readBodyBuffer(){return y(this,void 0,void 0,function*(){return new Promise(e=>y(this,void 0,void 0,function*(){
const t=[];this.message.on("data",r=>{t.push(r)}),this.message.on("end",()=>{e(Buffer.concat(t))})}))})}}function Te(n){return new URL(n).protocol==="https:"}class we{constructor(e,t,r){this._ignoreSslError=
!1,this._allowRedirects=!0,this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this._disposed=!1,this.userAgent=this._getUserAgentWithOrchestrationId(
e),this.handlers=t||[],this.requestOptions=r,r&&(r.ignoreSslError!=null&&(this._ignoreSslError=r.ignoreSslError),this._socketTimeout=r.socketTimeout,r.allowRedirects!=null&&(this._allowRedirects=r.allowRedirects),
r.allowRedirectDowngrade!=null&&(this._allowRedirectDowngrade=r.allowRedirectDowngrade),r.maxRedirects!=null&&(this._maxRedirects=Math.max(r.maxRedirects,0)),r.keepAlive!=null&&(this._keepAlive=r.keepAlive),
r.allowRetries!=null&&(this._allowRetries=r.allowRetries),r.maxRetries!=null&&(this._maxRetries=r.maxRetries))}options(e,t){return y(this,void 0,void 0,function*(){return this.request("OPTIONS",e,null,
t||{})})}get(e,t){return y(this,void 0,void 0,function*(){return this.request("GET",e,null,t||{})})}del(e,t){return y(this,void 0,void 0,function*(){return this.request("DELETE",e,null,t||{})})}post(e,t,r){
return y(this,void 0,void 0,function*(){return this.request("POST",e,t,r||{})})}patch(e,t,r){return y(this,void 0,void 0,function*(){return this.request("PATCH",e,t,r||{})})}put(e,t,r){return y(this,void 0,
void 0,function*(){return this.request("PUT",e,t,r||{})})}head(e,t){return y(this,void 0,void 0,function*(){return this.request("HEAD",e,null,t||{})})}sendStream(e,t,r,c){return y(this,void 0,void 0,function*(){
return this.request(e,t,r,c)})}getJson(e){return y(this,arguments,void 0,function*(t,r={}){r[b.Accept]=this._getExistingOrDefaultHeader(r,b.Accept,P.ApplicationJson);const c=yield this.get(t,r);return this.
_processResponse(c,this.requestOptions)})}postJson(e,t){return y(this,arguments,void 0,function*(r,c,o={}){const d=JSON.stringify(c,null,2);o[b.Accept]=this._getExistingOrDefaultHeader(o,b.Accept,P.ApplicationJson),
o[b.ContentType]=this._getExistingOrDefaultContentTypeHeader(o,P.ApplicationJson);const E=yield this.post(r,d,o);return this._processResponse(E,this.requestOptions)})}putJson(e,t){return y(this,arguments,
void 0,function*(r,c,o={}){const d=JSON.stringify(c,null,2);o[b.Accept]=this._getExistingOrDefaultHeader(o,b.Accept,P.ApplicationJson),o[b.ContentType]=this._getExistingOrDefaultContentTypeHeader(o,P.
ApplicationJson);const E=yield this.put(r,d,o);return this._processResponse(E,this.requestOptions)})}patchJson(e,t){return y(this,arguments,void 0,function*(r,c,o={}){const d=JSON.stringify(c,null,2);
o[b.Accept]=this._getExistingOrDefaultHeader(o,b.Accept,P.ApplicationJson),o[b.ContentType]=this._getExistingOrDefaultContentTypeHeader(o,P.ApplicationJson);const E=yield this.patch(r,d,o);return this.
_processResponse(E,this.requestOptions)})}request(e,t,r,c){return y(this,void 0,void 0,function*(){if(this._disposed)throw new Error("Client has already been disposed.");const o=new URL(t);let d=this.
_prepareRequest(e,o,c);const E=this._allowRetries&&Q.includes(e)?this._maxRetries+1:1;let S=0,m;do{if(m=yield this.requestRaw(d,r),m&&m.message&&m.message.statusCode===O.Unauthorized){let _;for(const j of this.
handlers)if(j.canHandleAuthentication(m)){_=j;break}return _?_.handleAuthentication(this,d,r):m}let p=this._maxRedirects;for(;m.message.statusCode&&D.includes(m.message.statusCode)&&this._allowRedirects&&
p>0;){const _=m.message.headers.location;if(!_)break;const j=new URL(_);if(o.protocol==="https:"&&o.protocol!==j.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP pr\
otocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");if(yield m.readBody(),j.hostname!==o.hostname)for(const ke in c)
ke.toLowerCase()==="authorization"&&delete c[ke];d=this._prepareRequest(e,j,c),m=yield this.requestRaw(d,r),p--}if(!m.message.statusCode||!L.includes(m.message.statusCode))return m;S+=1,S<E&&(yield m.
readBody(),yield this._performExponentialBackoff(S))}while(S<E);return m})}dispose(){this._agent&&this._agent.destroy(),this._disposed=!0}requestRaw(e,t){return y(this,void 0,void 0,function*(){return new Promise(
(r,c)=>{function o(d,E){d?c(d):E?r(E):c(new Error("Unknown error"))}this.requestRawWithCallback(e,t,o)})})}requestRawWithCallback(e,t,r){typeof t=="string"&&(e.options.headers||(e.options.headers={}),
e.options.headers["Content-Length"]=Buffer.byteLength(t,"utf8"));let c=!1;function o(S,m){c||(c=!0,r(S,m))}const d=e.httpModule.request(e.options,S=>{const m=new Ae(S);o(void 0,m)});let E;d.on("socket",
S=>{E=S}),d.setTimeout(this._socketTimeout||3*6e4,()=>{E&&E.end(),o(new Error(`Request timeout: ${e.options.path}`))}),d.on("error",function(S){o(S)}),t&&typeof t=="string"&&d.write(t,"utf8"),t&&typeof t!=
"string"?(t.on("close",function(){d.end()}),t.pipe(d)):d.end()}getAgent(e){const t=new URL(e);return this._getAgent(t)}getAgentDispatcher(e){const t=new URL(e),r=pm.getProxyUrl(t);if(r&&r.hostname)return this.
_getProxyAgentDispatcher(t,r)}_prepareRequest(e,t,r){const c={};c.parsedUrl=t;const o=c.parsedUrl.protocol==="https:";c.httpModule=o?https:http;const d=o?443:80;if(c.options={},c.options.host=c.parsedUrl.
hostname,c.options.port=c.parsedUrl.port?parseInt(c.parsedUrl.port):d,c.options.path=(c.parsedUrl.pathname||"")+(c.parsedUrl.search||""),c.options.method=e,c.options.headers=this._mergeHeaders(r),this.
userAgent!=null&&(c.options.headers["user-agent"]=this.userAgent),c.options.agent=this._getAgent(c.parsedUrl),this.handlers)for(const E of this.handlers)E.prepareRequest(c.options);return c}_mergeHeaders(e){
return this.requestOptions&&this.requestOptions.headers?Object.assign({},X(this.requestOptions.headers),X(e||{})):X(e||{})}_getExistingOrDefaultHeader(e,t,r){let c;if(this.requestOptions&&this.requestOptions.
headers){const d=X(this.requestOptions.headers)[t];d&&(c=typeof d=="number"?d.toString():d)}const o=e[t];return o!==void 0?typeof o=="number"?o.toString():o:c!==void 0?c:r}_getExistingOrDefaultContentTypeHeader(e,t){
let r;if(this.requestOptions&&this.requestOptions.headers){const o=X(this.requestOptions.headers)[b.ContentType];o&&(typeof o=="number"?r=String(o):Array.isArray(o)?r=o.join(", "):r=o)}const c=e[b.ContentType];
return c!==void 0?typeof c=="number"?String(c):Array.isArray(c)?c.join(", "):c:r!==void 0?r:t}_getAgent(e){let t;const r=pm.getProxyUrl(e),c=r&&r.hostname;if(this._keepAlive&&c&&(t=this._proxyAgent),c||
(t=this._agent),t)return t;const o=e.protocol==="https:";let d=100;if(this.requestOptions&&(d=this.requestOptions.maxSockets||http.globalAgent.maxSockets),r&&r.hostname){const E={maxSockets:d,keepAlive:this.
_keepAlive,proxy:Object.assign(Object.assign({},(r.username||r.password)&&{proxyAuth:`${r.username}:${r.password}`}),{host:r.hostname,port:r.port})};let S;const m=r.protocol==="https:";o?S=m?tunnel.httpsOverHttps:
tunnel.httpsOverHttp:S=m?tunnel.httpOverHttps:tunnel.httpOverHttp,t=S(E),this._proxyAgent=t}if(!t){const E={keepAlive:this._keepAlive,maxSockets:d};t=o?new https.Agent(E):new http.Agent(E),this._agent=
t}return o&&this._ignoreSslError&&(t.options=Object.assign(t.options||{},{rejectUnauthorized:!1})),t}_getProxyAgentDispatcher(e,t){let r;if(this._keepAlive&&(r=this._proxyAgentDispatcher),r)return r;const c=e.
protocol==="https:";return r=new ProxyAgent(Object.assign({uri:t.href,pipelining:this._keepAlive?1:0},(t.username||t.password)&&{token:`Basic ${Buffer.from(`${t.username}:${t.password}`).toString("bas\
e64")}`})),this._proxyAgentDispatcher=r,c&&this._ignoreSslError&&(r.options=Object.assign(r.options.requestTls||{},{rejectUnauthorized:!1})),r}_getUserAgentWithOrchestrationId(e){const t=e||"actions/h\
ttp-client",r=process.env.ACTIONS_ORCHESTRATION_ID;if(r){const c=r.replace(/[^a-z0-9_.-]/gi,"_");return`${t} actions_orchestration_id/${c}`}return t}_performExponentialBackoff(e){return y(this,void 0,
void 0,function*(){e=Math.min(Y,e);const t=J*Math.pow(2,e);return new Promise(r=>setTimeout(()=>r(),t))})}_processResponse(e,t){return y(this,void 0,void 0,function*(){return new Promise((r,c)=>y(this,
void 0,void 0,function*(){const o=e.message.statusCode||0,d={statusCode:o,result:null,headers:{}};o===O.NotFound&&r(d);function E(p,_){if(typeof _=="string"){const j=new Date(_);if(!isNaN(j.valueOf()))
return j}return _}let S,m;try{m=yield e.readBody(),m&&m.length>0&&(t&&t.deserializeDates?S=JSON.parse(m,E):S=JSON.parse(m),d.result=S),d.headers=e.message.headers}catch{}if(o>299){let p;S&&S.message?p=
S.message:m&&m.length>0?p=m:p=`Failed request: (${o})`;const _=new he(p,o);_.result=d.result,c(_)}else r(d)}))})}}const X=n=>Object.keys(n).reduce((e,t)=>(e[t.toLowerCase()]=n[t],e),{});var oe=function(n,e,t,r){
function c(o){return o instanceof t?o:new t(function(d){d(o)})}return new(t||(t=Promise))(function(o,d){function E(p){try{m(r.next(p))}catch(_){d(_)}}function S(p){try{m(r.throw(p))}catch(_){d(_)}}function m(p){
p.done?o(p.value):c(p.value).then(E,S)}m((r=r.apply(n,e||[])).next())})};class be{constructor(e,t){this.username=e,this.password=t}prepareRequest(e){if(!e.headers)throw Error("The request has no heade\
rs");e.headers.Authorization=`Basic ${Buffer.from(`${this.username}:${this.password}`).toString("base64")}`}canHandleAuthentication(){return!1}handleAuthentication(){return oe(this,void 0,void 0,function*(){
throw new Error("not implemented")})}}class ge{constructor(e){this.token=e}prepareRequest(e){if(!e.headers)throw Error("The request has no headers");e.headers.Authorization=`Bearer ${this.token}`}canHandleAuthentication(){
return!1}handleAuthentication(){return oe(this,void 0,void 0,function*(){throw new Error("not implemented")})}}class ye{constructor(e){this.token=e}prepareRequest(e){if(!e.headers)throw Error("The req\
uest has no headers");e.headers.Authorization=`Basic ${Buffer.from(`PAT:${this.token}`).toString("base64")}`}canHandleAuthentication(){return!1}handleAuthentication(){return oe(this,void 0,void 0,function*(){
throw new Error("not implemented")})}}var pe=function(n,e,t,r){function c(o){return o instanceof t?o:new t(function(d){d(o)})}return new(t||(t=Promise))(function(o,d){function E(p){try{m(r.next(p))}catch(_){
d(_)}}function S(p){try{m(r.throw(p))}catch(_){d(_)}}function m(p){p.done?o(p.value):c(p.value).then(E,S)}m((r=r.apply(n,e||[])).next())})};class Z{static createHttpClient(e=!0,t=10){const r={allowRetries:e,
maxRetries:t};return new HttpClient("actions/oidc-client",[new BearerCredentialHandler(Z.getRequestToken())],r)}static getRequestToken(){const e=process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN;if(!e)throw new Error(
"Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");return e}static getIDTokenUrl(){const e=process.env.ACTIONS_ID_TOKEN_REQUEST_URL;if(!e)throw new Error("Unable to get ACTIONS_ID_TOKEN_REQU\
EST_URL env variable");return e}static getCall(e){return pe(this,void 0,void 0,function*(){var t;const o=(t=(yield Z.createHttpClient().getJson(e).catch(d=>{throw new Error(`Failed to get ID Token. 
 
        Error Code : ${d.statusCode}
 
        Error Message: ${d.message}`)})).result)===null||t===void 0?void 0:t.value;if(!o)throw new Error("Response json body do not have ID Token field");return o})}static getIDToken(e){return pe(this,
void 0,void 0,function*(){try{let t=Z.getIDTokenUrl();if(e){const c=encodeURIComponent(e);t=`${t}&audience=${c}`}debug(`ID token url is ${t}`);const r=yield Z.getCall(t);return setSecret(r),r}catch(t){
throw new Error(`Error message: ${t.message}`)}})}}var ee=function(n,e,t,r){function c(o){return o instanceof t?o:new t(function(d){d(o)})}return new(t||(t=Promise))(function(o,d){function E(p){try{m(
r.next(p))}catch(_){d(_)}}function S(p){try{m(r.throw(p))}catch(_){d(_)}}function m(p){p.done?o(p.value):c(p.value).then(E,S)}m((r=r.apply(n,e||[])).next())})};const{access:Ee,appendFile:_e,writeFile:ce}=H.
promises,ae="GITHUB_STEP_SUMMARY",Ue="https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary";class xe{constructor(){this._buffer=""}filePath(){return ee(
this,void 0,void 0,function*(){if(this._filePath)return this._filePath;const e=process.env[ae];if(!e)throw new Error(`Unable to find environment variable for $${ae}. Check if your runtime environment \
supports job summaries.`);try{yield Ee(e,H.constants.R_OK|H.constants.W_OK)}catch{throw new Error(`Unable to access summary file: '${e}'. Check if the file has correct read/write permissions.`)}return this.
_filePath=e,this._filePath})}wrap(e,t,r={}){const c=Object.entries(r).map(([o,d])=>` ${o}="${d}"`).join("");return t?`<${e}${c}>${t}</${e}>`:`<${e}${c}>`}write(e){return ee(this,void 0,void 0,function*(){
const t=!!e?.overwrite,r=yield this.filePath();return yield(t?ce:_e)(r,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return ee(this,void 0,void 0,function*(){return this.emptyBuffer().write(
{overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){return this._buffer="",this}addRaw(e,t=!1){return this._buffer+=e,t?this.addEOL():this}addEOL(){
return this.addRaw(I.EOL)}addCodeBlock(e,t){const r=Object.assign({},t&&{lang:t}),c=this.wrap("pre",this.wrap("code",e),r);return this.addRaw(c).addEOL()}addList(e,t=!1){const r=t?"ol":"ul",c=e.map(d=>this.
wrap("li",d)).join(""),o=this.wrap(r,c);return this.addRaw(o).addEOL()}addTable(e){const t=e.map(c=>{const o=c.map(d=>{if(typeof d=="string")return this.wrap("td",d);const{header:E,data:S,colspan:m,rowspan:p}=d,
_=E?"th":"td",j=Object.assign(Object.assign({},m&&{colspan:m}),p&&{rowspan:p});return this.wrap(_,S,j)}).join("");return this.wrap("tr",o)}).join(""),r=this.wrap("table",t);return this.addRaw(r).addEOL()}addDetails(e,t){
const r=this.wrap("details",this.wrap("summary",e)+t);return this.addRaw(r).addEOL()}addImage(e,t,r){const{width:c,height:o}=r||{},d=Object.assign(Object.assign({},c&&{width:c}),o&&{height:o}),E=this.
wrap("img",null,Object.assign({src:e,alt:t},d));return this.addRaw(E).addEOL()}addHeading(e,t){const r=`h${t}`,c=["h1","h2","h3","h4","h5","h6"].includes(r)?r:"h1",o=this.wrap(c,e);return this.addRaw(
o).addEOL()}addSeparator(){const e=this.wrap("hr",null);return this.addRaw(e).addEOL()}addBreak(){const e=this.wrap("br",null);return this.addRaw(e).addEOL()}addQuote(e,t){const r=Object.assign({},t&&
{cite:t}),c=this.wrap("blockquote",e,r);return this.addRaw(c).addEOL()}addLink(e,t){const r=this.wrap("a",e,{href:t});return this.addRaw(r).addEOL()}}const u=new xe,i=null,s=null;function a(n){return n.
replace(/[\\]/g,"/")}function l(n){return n.replace(/[/]/g,"\\")}function f(n){return n.replace(/[/\\]/g,path.sep)}var h=A(81260),x=function(n,e,t,r){function c(o){return o instanceof t?o:new t(function(d){
d(o)})}return new(t||(t=Promise))(function(o,d){function E(p){try{m(r.next(p))}catch(_){d(_)}}function S(p){try{m(r.throw(p))}catch(_){d(_)}}function m(p){p.done?o(p.value):c(p.value).then(E,S)}m((r=r.
apply(n,e||[])).next())})};const C=()=>x(void 0,void 0,void 0,function*(){const{stdout:n}=yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"',void 0,
{silent:!0}),{stdout:e}=yield exec.getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"',void 0,{silent:!0});return{name:e.trim(),version:n.trim()}}),w=()=>x(
void 0,void 0,void 0,function*(){var n,e,t,r;const{stdout:c}=yield exec.getExecOutput("sw_vers",void 0,{silent:!0}),o=(e=(n=c.match(/ProductVersion:\s*(.+)/))===null||n===void 0?void 0:n[1])!==null&&e!==
void 0?e:"";return{name:(r=(t=c.match(/ProductName:\s*(.+)/))===null||t===void 0?void 0:t[1])!==null&&r!==void 0?r:"",version:o}}),g=()=>x(void 0,void 0,void 0,function*(){const{stdout:n}=yield exec.getExecOutput(
"lsb_release",["-i","-r","-s"],{silent:!0}),[e,t]=n.trim().split(`
`);return{name:e,version:t}}),k=I.platform(),Se=I.arch(),me=k==="win32",ve=k==="darwin",te=k==="linux";function je(){return x(this,void 0,void 0,function*(){return Object.assign(Object.assign({},yield me?
C():ve?w():g()),{platform:k,arch:Se,isWindows:me,isMacOS:ve,isLinux:te})})}var $e=function(n,e,t,r){function c(o){return o instanceof t?o:new t(function(d){d(o)})}return new(t||(t=Promise))(function(o,d){
function E(p){try{m(r.next(p))}catch(_){d(_)}}function S(p){try{m(r.throw(p))}catch(_){d(_)}}function m(p){p.done?o(p.value):c(p.value).then(E,S)}m((r=r.apply(n,e||[])).next())})},Oe;(function(n){n[n.
Success=0]="Success",n[n.Failure=1]="Failure"})(Oe||(Oe={}));function Me(n,e){const t=toCommandValue(e);if(process.env[n]=t,process.env.GITHUB_ENV||"")return issueFileCommand("ENV",prepareKeyValueMessage(
n,e));issueCommand("set-env",{name:n},t)}function We(n){issueCommand("add-mask",{},n)}function Ve(n){process.env.GITHUB_PATH||""?issueFileCommand("PATH",n):issueCommand("add-path",{},n),process.env.PATH=
`${n}${path.delimiter}${process.env.PATH}`}function Re(n,e){const t=process.env[`INPUT_${n.replace(/ /g,"_").toUpperCase()}`]||"";if(e&&e.required&&!t)throw new Error(`Input required and not supplied:\
 ${n}`);return e&&e.trimWhitespace===!1?t:t.trim()}function Pe(n,e){const t=Re(n,e).split(`
`).filter(r=>r!=="");return e&&e.trimWhitespace===!1?t:t.map(r=>r.trim())}function Ge(n,e){const t=["true","True","TRUE"],r=["false","False","FALSE"],c=Re(n,e);if(t.includes(c))return!0;if(r.includes(
c))return!1;throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${n}
Support boolean input list: \`true | True | TRUE | false | False | FALSE\``)}function Ne(n,e){if(process.env.GITHUB_OUTPUT||"")return q("OUTPUT",re(n,e));process.stdout.write(I.EOL),W("set-output",{name:n},
B(e))}function Je(n){issue("echo",n?"on":"off")}function ze(n){process.exitCode=Oe.Failure,Ce(n)}function He(){return process.env.RUNNER_DEBUG==="1"}function Ke(n){issueCommand("debug",{},n)}function Ce(n,e={}){
W("error",z(e),n instanceof Error?n.toString():n)}function De(n,e={}){W("warning",z(e),n instanceof Error?n.toString():n)}function Qe(n,e={}){issueCommand("notice",toCommandProperties(e),n instanceof Error?
n.toString():n)}function Le(n){process.stdout.write(n+I.EOL)}function Ie(n){issue("group",n)}function Be(){issue("endgroup")}function Ye(n,e){return $e(this,void 0,void 0,function*(){Ie(n);let t;try{t=
yield e()}finally{Be()}return t})}function qe(n,e){if(process.env.GITHUB_STATE||"")return q("STATE",re(n,e));W("save-state",{name:n},B(e))}function Fe(n){return process.env[`STATE_${n}`]||""}function Xe(n){
return $e(this,void 0,void 0,function*(){return yield OidcClient.getIDToken(n)})}}),81260:((ue,M,A)=>{A.d(M,{H:()=>xe});var I=A(13193),B=A(70857),z=A(2053),W=A(35317),F=A(16928),le=A(42613),ne=A(79896),
K=function(u,i,s,a){function l(f){return f instanceof s?f:new s(function(h){h(f)})}return new(s||(s=Promise))(function(f,h){function x(g){try{w(a.next(g))}catch(k){h(k)}}function C(g){try{w(a.throw(g))}catch(k){
h(k)}}function w(g){g.done?f(g.value):l(g.value).then(x,C)}w((a=a.apply(u,i||[])).next())})};const{chmod:de,copyFile:fe,lstat:H,mkdir:q,open:re,readdir:ie,rename:se,rm:V,rmdir:R,stat:v,symlink:N,unlink:T}=ne.
promises,U=process.platform==="win32";function $(u){return K(this,void 0,void 0,function*(){const i=yield fs.promises.readlink(u);return U&&!i.endsWith("\\")?`${i}\\`:i})}const y=268435456,O=ne.constants.
O_RDONLY;function b(u){return K(this,void 0,void 0,function*(){try{yield v(u)}catch(i){if(i.code==="ENOENT")return!1;throw i}return!0})}function P(u){return K(this,arguments,void 0,function*(i,s=!1){return(s?
yield v(i):yield H(i)).isDirectory()})}function G(u){if(u=L(u),!u)throw new Error('isRooted() parameter "p" cannot be empty');return U?u.startsWith("\\")||/^[A-Z]:/i.test(u):u.startsWith("/")}function D(u,i){
return K(this,void 0,void 0,function*(){let s;try{s=yield v(u)}catch(l){l.code!=="ENOENT"&&console.log(`Unexpected error attempting to determine if executable file exists '${u}': ${l}`)}if(s&&s.isFile()){
if(U){const l=F.extname(u).toUpperCase();if(i.some(f=>f.toUpperCase()===l))return u}else if(Q(s))return u}const a=u;for(const l of i){u=a+l,s=void 0;try{s=yield v(u)}catch(f){f.code!=="ENOENT"&&console.
log(`Unexpected error attempting to determine if executable file exists '${u}': ${f}`)}if(s&&s.isFile()){if(U){try{const f=F.dirname(u),h=F.basename(u).toUpperCase();for(const x of yield ie(f))if(h===
x.toUpperCase()){u=F.join(f,x);break}}catch(f){console.log(`Unexpected error attempting to determine the actual case of the file '${u}': ${f}`)}return u}else if(Q(s))return u}}return""})}function L(u){
return u=u||"",U?(u=u.replace(/\//g,"\\"),u.replace(/\\\\+/g,"\\")):u.replace(/\/\/+/g,"/")}function Q(u){return(u.mode&1)>0||(u.mode&8)>0&&process.getgid!==void 0&&u.gid===process.getgid()||(u.mode&64)>
0&&process.getuid!==void 0&&u.uid===process.getuid()}function Y(){var u;return(u=process.env.COMSPEC)!==null&&u!==void 0?u:"cmd.exe"}var J=function(u,i,s,a){function l(f){return f instanceof s?f:new s(
function(h){h(f)})}return new(s||(s=Promise))(function(f,h){function x(g){try{w(a.next(g))}catch(k){h(k)}}function C(g){try{w(a.throw(g))}catch(k){h(k)}}function w(g){g.done?f(g.value):l(g.value).then(
x,C)}w((a=a.apply(u,i||[])).next())})};function he(u,i){return J(this,arguments,void 0,function*(s,a,l={}){const{force:f,recursive:h,copySourceDirectory:x}=be(l),C=(yield ioUtil.exists(a))?yield ioUtil.
stat(a):null;if(C&&C.isFile()&&!f)return;const w=C&&C.isDirectory()&&x?path.join(a,path.basename(s)):a;if(!(yield ioUtil.exists(s)))throw new Error(`no such file or directory: ${s}`);if((yield ioUtil.
stat(s)).isDirectory())if(h)yield ge(s,w,0,f);else throw new Error(`Failed to copy. ${s} is a directory, but tried to copy without recursive flag.`);else{if(path.relative(s,w)==="")throw new Error(`'${w}\
' and '${s}' are the same file`);yield ye(s,w,f)}})}function Ae(u,i){return J(this,arguments,void 0,function*(s,a,l={}){if(yield ioUtil.exists(a)){let f=!0;if((yield ioUtil.isDirectory(a))&&(a=path.join(
a,path.basename(s)),f=yield ioUtil.exists(a)),f)if(l.force==null||l.force)yield Te(a);else throw new Error("Destination already exists")}yield we(path.dirname(a)),yield ioUtil.rename(s,a)})}function Te(u){
return J(this,void 0,void 0,function*(){if(ioUtil.IS_WINDOWS&&/[*"<>|]/.test(u))throw new Error('File path must not contain `*`, `"`, `<`, `>` or `|` on Windows');try{yield ioUtil.rm(u,{force:!0,maxRetries:3,
recursive:!0,retryDelay:300})}catch(i){throw new Error(`File was unable to be removed ${i}`)}})}function we(u){return J(this,void 0,void 0,function*(){ok(u,"a path argument must be provided"),yield ioUtil.
mkdir(u,{recursive:!0})})}function X(u,i){return J(this,void 0,void 0,function*(){if(!u)throw new Error("parameter 'tool' is required");if(i){const a=yield X(u,!1);if(!a)throw U?new Error(`Unable to l\
ocate executable file: ${u}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extensio\
n for an executable file.`):new Error(`Unable to locate executable file: ${u}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment v\
ariable. Also check the file mode to verify the file is executable.`);return a}const s=yield oe(u);return s&&s.length>0?s[0]:""})}function oe(u){return J(this,void 0,void 0,function*(){if(!u)throw new Error(
"parameter 'tool' is required");const i=[];if(U&&process.env.PATHEXT)for(const l of process.env.PATHEXT.split(F.delimiter))l&&i.push(l);if(G(u)){const l=yield D(u,i);return l?[l]:[]}if(u.includes(F.sep))
return[];const s=[];if(process.env.PATH)for(const l of process.env.PATH.split(F.delimiter))l&&s.push(l);const a=[];for(const l of s){const f=yield D(F.join(l,u),i);f&&a.push(f)}return a})}function be(u){
const i=u.force==null?!0:u.force,s=!!u.recursive,a=u.copySourceDirectory==null?!0:!!u.copySourceDirectory;return{force:i,recursive:s,copySourceDirectory:a}}function ge(u,i,s,a){return J(this,void 0,void 0,
function*(){if(s>=255)return;s++,yield we(i);const l=yield ioUtil.readdir(u);for(const f of l){const h=`${u}/${f}`,x=`${i}/${f}`;(yield ioUtil.lstat(h)).isDirectory()?yield ge(h,x,s,a):yield ye(h,x,a)}
yield ioUtil.chmod(i,(yield ioUtil.stat(u)).mode)})}function ye(u,i,s){return J(this,void 0,void 0,function*(){if((yield ioUtil.lstat(u)).isSymbolicLink()){try{yield ioUtil.lstat(i),yield ioUtil.unlink(
i)}catch(l){l.code==="EPERM"&&(yield ioUtil.chmod(i,"0666"),yield ioUtil.unlink(i))}const a=yield ioUtil.readlink(u);yield ioUtil.symlink(a,i,ioUtil.IS_WINDOWS?"junction":null)}else(!(yield ioUtil.exists(
i))||s)&&(yield ioUtil.copyFile(u,i))})}var pe=A(53557),Z=function(u,i,s,a){function l(f){return f instanceof s?f:new s(function(h){h(f)})}return new(s||(s=Promise))(function(f,h){function x(g){try{w(
a.next(g))}catch(k){h(k)}}function C(g){try{w(a.throw(g))}catch(k){h(k)}}function w(g){g.done?f(g.value):l(g.value).then(x,C)}w((a=a.apply(u,i||[])).next())})};const ee=process.platform==="win32";class Ee extends z.
EventEmitter{constructor(i,s,a){if(super(),!i)throw new Error("Parameter 'toolPath' cannot be null or empty.");this.toolPath=i,this.args=s||[],this.options=a||{}}_debug(i){this.options.listeners&&this.
options.listeners.debug&&this.options.listeners.debug(i)}_getCommandString(i,s){const a=this._getSpawnFileName(),l=this._getSpawnArgs(i);let f=s?"":"[command]";if(ee)if(this._isCmdFile()){f+=a;for(const h of l)
f+=` ${h}`}else if(i.windowsVerbatimArguments){f+=`"${a}"`;for(const h of l)f+=` ${h}`}else{f+=this._windowsQuoteCmdArg(a);for(const h of l)f+=` ${this._windowsQuoteCmdArg(h)}`}else{f+=a;for(const h of l)
f+=` ${h}`}return f}_processLineBuffer(i,s,a){try{let l=s+i.toString(),f=l.indexOf(B.EOL);for(;f>-1;){const h=l.substring(0,f);a(h),l=l.substring(f+B.EOL.length),f=l.indexOf(B.EOL)}return l}catch(l){return this.
_debug(`error processing line. Failed with error ${l}`),""}}_getSpawnFileName(){return ee&&this._isCmdFile()?process.env.COMSPEC||"cmd.exe":this.toolPath}_getSpawnArgs(i){if(ee&&this._isCmdFile()){let s=`\
/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;for(const a of this.args)s+=" ",s+=i.windowsVerbatimArguments?a:this._windowsQuoteCmdArg(a);return s+='"',[s]}return this.args}_endsWith(i,s){return i.
endsWith(s)}_isCmdFile(){const i=this.toolPath.toUpperCase();return this._endsWith(i,".CMD")||this._endsWith(i,".BAT")}_windowsQuoteCmdArg(i){if(!this._isCmdFile())return this._uvQuoteCmdArg(i);if(!i)
return'""';const s=[" ","	","&","(",")","[","]","{","}","^","=",";","!","'","+",",","`","~","|","<",">",'"'];let a=!1;for(const h of i)if(s.some(x=>x===h)){a=!0;break}if(!a)return i;let l='"',f=!0;for(let h=i.
length;h>0;h--)l+=i[h-1],f&&i[h-1]==="\\"?l+="\\":i[h-1]==='"'?(f=!0,l+='"'):f=!1;return l+='"',l.split("").reverse().join("")}_uvQuoteCmdArg(i){if(!i)return'""';if(!i.includes(" ")&&!i.includes("	")&&
!i.includes('"'))return i;if(!i.includes('"')&&!i.includes("\\"))return`"${i}"`;let s='"',a=!0;for(let l=i.length;l>0;l--)s+=i[l-1],a&&i[l-1]==="\\"?s+="\\":i[l-1]==='"'?(a=!0,s+="\\"):a=!1;return s+=
'"',s.split("").reverse().join("")}_cloneExecOptions(i){i=i||{};const s={cwd:i.cwd||process.cwd(),env:i.env||process.env,silent:i.silent||!1,windowsVerbatimArguments:i.windowsVerbatimArguments||!1,failOnStdErr:i.
failOnStdErr||!1,ignoreReturnCode:i.ignoreReturnCode||!1,delay:i.delay||1e4};return s.outStream=i.outStream||process.stdout,s.errStream=i.errStream||process.stderr,s}_getSpawnOptions(i,s){i=i||{};const a={};
return a.cwd=i.cwd,a.env=i.env,a.windowsVerbatimArguments=i.windowsVerbatimArguments||this._isCmdFile(),i.windowsVerbatimArguments&&(a.argv0=`"${s}"`),a}exec(){return Z(this,void 0,void 0,function*(){
return!G(this.toolPath)&&(this.toolPath.includes("/")||ee&&this.toolPath.includes("\\"))&&(this.toolPath=F.resolve(process.cwd(),this.options.cwd||process.cwd(),this.toolPath)),this.toolPath=yield X(this.
toolPath,!0),new Promise((i,s)=>Z(this,void 0,void 0,function*(){this._debug(`exec tool: ${this.toolPath}`),this._debug("arguments:");for(const w of this.args)this._debug(`   ${w}`);const a=this._cloneExecOptions(
this.options);!a.silent&&a.outStream&&a.outStream.write(this._getCommandString(a)+B.EOL);const l=new ce(a,this.toolPath);if(l.on("debug",w=>{this._debug(w)}),this.options.cwd&&!(yield b(this.options.cwd)))
return s(new Error(`The cwd: ${this.options.cwd} does not exist!`));const f=this._getSpawnFileName(),h=W.spawn(f,this._getSpawnArgs(a),this._getSpawnOptions(this.options,f));let x="";h.stdout&&h.stdout.
on("data",w=>{this.options.listeners&&this.options.listeners.stdout&&this.options.listeners.stdout(w),!a.silent&&a.outStream&&a.outStream.write(w),x=this._processLineBuffer(w,x,g=>{this.options.listeners&&
this.options.listeners.stdline&&this.options.listeners.stdline(g)})});let C="";if(h.stderr&&h.stderr.on("data",w=>{l.processStderr=!0,this.options.listeners&&this.options.listeners.stderr&&this.options.
listeners.stderr(w),!a.silent&&a.errStream&&a.outStream&&(a.failOnStdErr?a.errStream:a.outStream).write(w),C=this._processLineBuffer(w,C,g=>{this.options.listeners&&this.options.listeners.errline&&this.
options.listeners.errline(g)})}),h.on("error",w=>{l.processError=w.message,l.processExited=!0,l.processClosed=!0,l.CheckComplete()}),h.on("exit",w=>{l.processExitCode=w,l.processExited=!0,this._debug(
`Exit code ${w} received from tool '${this.toolPath}'`),l.CheckComplete()}),h.on("close",w=>{l.processExitCode=w,l.processExited=!0,l.processClosed=!0,this._debug(`STDIO streams have closed for tool '${this.
toolPath}'`),l.CheckComplete()}),l.on("done",(w,g)=>{x.length>0&&this.emit("stdline",x),C.length>0&&this.emit("errline",C),h.removeAllListeners(),w?s(w):i(g)}),this.options.input){if(!h.stdin)throw new Error(
"child process missing stdin");h.stdin.end(this.options.input)}}))})}}function _e(u){const i=[];let s=!1,a=!1,l="";function f(h){a&&h!=='"'&&(l+="\\"),l+=h,a=!1}for(let h=0;h<u.length;h++){const x=u.charAt(
h);if(x==='"'){a?f(x):s=!s;continue}if(x==="\\"&&a){f(x);continue}if(x==="\\"&&s){a=!0;continue}if(x===" "&&!s){l.length>0&&(i.push(l),l="");continue}f(x)}return l.length>0&&i.push(l.trim()),i}class ce extends z.
EventEmitter{constructor(i,s){if(super(),this.processClosed=!1,this.processError="",this.processExitCode=0,this.processExited=!1,this.processStderr=!1,this.delay=1e4,this.done=!1,this.timeout=null,!s)
throw new Error("toolPath must not be empty");this.options=i,this.toolPath=s,i.delay&&(this.delay=i.delay)}CheckComplete(){this.done||(this.processClosed?this._setResult():this.processExited&&(this.timeout=
(0,pe.setTimeout)(ce.HandleTimeout,this.delay,this)))}_debug(i){this.emit("debug",i)}_setResult(){let i;this.processExited&&(this.processError?i=new Error(`There was an error when attempting to execut\
e the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`):this.processExitCode!==0&&!this.options.ignoreReturnCode?i=new Error(`The process '${this.
toolPath}' failed with exit code ${this.processExitCode}`):this.processStderr&&this.options.failOnStdErr&&(i=new Error(`The process '${this.toolPath}' failed because one or more lines were written to \
the STDERR stream`))),this.timeout&&(clearTimeout(this.timeout),this.timeout=null),this.done=!0,this.emit("done",i,this.processExitCode)}static HandleTimeout(i){if(!i.done){if(!i.processClosed&&i.processExited){
const s=`The STDIO streams did not close within ${i.delay/1e3} seconds of the exit event from process '${i.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exi\
ted.`;i._debug(s)}i._setResult()}}}var ae=function(u,i,s,a){function l(f){return f instanceof s?f:new s(function(h){h(f)})}return new(s||(s=Promise))(function(f,h){function x(g){try{w(a.next(g))}catch(k){
h(k)}}function C(g){try{w(a.throw(g))}catch(k){h(k)}}function w(g){g.done?f(g.value):l(g.value).then(x,C)}w((a=a.apply(u,i||[])).next())})};function Ue(u,i,s){return ae(this,void 0,void 0,function*(){
const a=_e(u);if(a.length===0)throw new Error("Parameter 'commandLine' cannot be null or empty.");const l=a[0];return i=a.slice(1).concat(i||[]),new Ee(l,i,s).exec()})}function xe(u,i,s){return ae(this,
void 0,void 0,function*(){var a,l;let f="",h="";const x=new I.StringDecoder("utf8"),C=new I.StringDecoder("utf8"),w=(a=s?.listeners)===null||a===void 0?void 0:a.stdout,g=(l=s?.listeners)===null||l===void 0?
void 0:l.stderr,k=te=>{h+=C.write(te),g&&g(te)},Se=te=>{f+=x.write(te),w&&w(te)},me=Object.assign(Object.assign({},s?.listeners),{stdout:Se,stderr:k}),ve=yield Ue(u,i,Object.assign(Object.assign({},s),
{listeners:me}));return f+=x.end(),h+=C.end(),{exitCode:ve,stdout:f,stderr:h}})}})};
