export const id=739,ids=[739],modules={16739:((Qo,ji,S)=>{S.d(ji,{createTransport:()=>Ni});var V=S(78474),A=S(77030),q=S(73136);const X=2147483647,N=36,ke=1,ne=26,Ri=38,Pi=700,et=72,tt=128,it="-",Hi=/^xn--/,
zi=/[^\0-\x7F]/,Ui=/[\x2E\u3002\uFF0E\uFF61]/g,Di={overflow:"Overflow: input needs wider integers to process","not-basic":"Illegal input >= 0x80 (not a basic code point)","invalid-input":"Invalid inpu\
t"},Ie=N-ke,M=Math.floor,Oe=String.fromCharCode;function D(o){throw new RangeError(Di[o])}function Bi(o,e){const t=[];let s=o.length;for(;s--;)t[s]=e(o[s]);return t}function st(o,e){const t=o.split("@");
let s="";t.length>1&&(s=t[0]+"@",o=t[1]),o=o.replace(Ui,".");const i=o.split("."),n=Bi(i,e).join(".");return s+n}function nt(o){const e=[];let t=0;const s=o.length;for(;t<s;){const i=o.charCodeAt(t++);
if(i>=55296&&i<=56319&&t<s){const n=o.charCodeAt(t++);(n&64512)==56320?e.push(((i&1023)<<10)+(n&1023)+65536):(e.push(i),t--)}else e.push(i)}return e}const qi=o=>String.fromCodePoint(...o),Fi=function(o){
return o>=48&&o<58?26+(o-48):o>=65&&o<91?o-65:o>=97&&o<123?o-97:N},ot=function(o,e){return o+22+75*+(o<26)-(+(e!=0)<<5)},at=function(o,e,t){let s=0;for(o=t?M(o/Pi):o>>1,o+=M(o/e);o>Ie*ne>>1;s+=N)o=M(o/
Ie);return M(s+(Ie+1)*o/(o+Ri))},Gi=function(o){const e=[],t=o.length;let s=0,i=tt,n=et,a=o.lastIndexOf(it);a<0&&(a=0);for(let r=0;r<a;++r)o.charCodeAt(r)>=128&&D("not-basic"),e.push(o.charCodeAt(r));
for(let r=a>0?a+1:0;r<t;){const c=s;for(let l=1,d=N;;d+=N){r>=t&&D("invalid-input");const u=Fi(o.charCodeAt(r++));u>=N&&D("invalid-input"),u>M((X-s)/l)&&D("overflow"),s+=u*l;const f=d<=n?ke:d>=n+ne?ne:
d-n;if(u<f)break;const m=N-f;l>M(X/m)&&D("overflow"),l*=m}const p=e.length+1;n=at(s-c,p,c==0),M(s/p)>X-i&&D("overflow"),i+=M(s/p),s%=p,e.splice(s++,0,i)}return String.fromCodePoint(...e)},Qi=function(o){
const e=[],t=nt(o),s=t.length;let i=tt,n=0,a=et;for(const p of t)p<128&&e.push(Oe(p));const r=e.length;let c=r;for(r&&e.push(it);c<s;){let p=X;for(const d of t)d>=i&&d<p&&(p=d);const l=c+1;p-i>M((X-n)/
l)&&D("overflow"),n+=(p-i)*l,i=p;for(const d of t)if(d<i&&++n>X&&D("overflow"),d===i){let u=n;for(let f=N;;f+=N){const m=f<=a?ke:f>=a+ne?ne:f-a;if(u<m)break;const x=u-m,h=N-m;e.push(Oe(ot(m+x%h,0))),u=
M(x/h)}e.push(Oe(ot(u,0))),a=at(n,l,c===r),n=0,++c}++n,++i}return e.join("")},Ki=function(o){return st(o,function(e){return Hi.test(e)?Gi(e.slice(4).toLowerCase()):e})},rt=function(o){return st(o,function(e){
return zi.test(e)?"xn--"+Qi(e):e})},Ko="2.3.1",Wo={decode:nt,encode:qi},Wi=/^([a-zA-Z][a-zA-Z0-9+.-]*:)(?!\/\/)([\s\S]+)$/;function $i(o){let e=0,t=o.length;for(;e<t&&o.charCodeAt(e)<=32;)e++;for(;t>e&&
o.charCodeAt(t-1)<=32;)t--;return o.slice(e,t)}const Vi=/^[\x00-\x20\u00a0\ufeff]+/,Xi=/^([a-zA-Z0-9+.-]+:)?[\\/]{2}([^\\/?#]*)/,Yi=/[\x00-\x20#/:<>?@[\\\]^|\x7f]/,Ji=/[\x00-\x1f\x7f]/;function Zi(o){
const e=new TypeError("Invalid URL");return e.code="ERR_INVALID_URL",e.input=o,e}function Le(o,e,t,s){const i=q.parse(o,e,s),n=Xi.exec(o.replace(Vi,""));if(n&&(n[1]||i.hostname!==null)){const c=n[2].slice(
n[2].lastIndexOf("@")+1);if(!c||Ji.test(c)||(i.host||"").toLowerCase()!==rt(c.toLowerCase())||c.charAt(0)==="["&&!A.isIPv6(c.slice(1,c.indexOf("]"))))throw t}else if(i.hostname!==null)throw t;const a=i.
auth===null||i.auth===void 0?null:i.auth.split(":"),r=i;return r.username=a?a.shift():null,r.password=a&&a.length?a.join(":"):null,r}function Ne(o){try{return decodeURIComponent(o)}catch{return o}}function es(o,e){
const t=o||"";if(!t)return"";if(t.charAt(0)==="["&&t.charAt(t.length-1)==="]")return t.slice(1,-1);const s=Ne(t),i=Yi.test(s)?"":q.domainToASCII(s);if(!i)throw Zi(e);return i}const Y=(o,e)=>{o=$i(o||"");
const t=Wi.exec(o),s=t?t[1]+"//"+t[2]:o;let i;try{i=new URL(s)}catch(f){return Le(s,e,f)}const n=es(i.hostname,i.href),a=i.port||null,r=i.pathname||null,c=i.search||null;let p=null,l=null,d=null;(i.username||
i.password)&&(l=Ne(i.username),d=i.password?Ne(i.password):null,p=l+(d!==null?":"+d:""));let u;if(e){const f=Object.create(null);i.searchParams.forEach((m,x)=>{if(Object.prototype.hasOwnProperty.call(
f,x)){const h=f[x];Array.isArray(h)?h.push(m):f[x]=[h,m]}else f[x]=m}),u=f}else u=c?c.slice(1):null;return{protocol:i.protocol||null,host:i.host||null,hostname:n,port:a,pathname:r,search:c,path:(r||"")+
(c||"")||null,href:i.href,auth:p,username:l,password:d,query:u}},ts=(o,e)=>{try{return new URL(e,o).href}catch(t){return Le(o,!1,t,!0),Le(e,!1,t,!0),q.resolve(o,e)}};var ct=S(57975),oe=S(73024),is=S(37067),
ss=S(44708),ns=S(38522),b=S(57075);const pt=1800,os=/[\x09\x20-\x2F\x3B-\x40\x5B-\x60\x7B-\x7E]+/,as=/^(\d{1,2}):(\d{1,2}):(\d{1,2})(?:\D|$)/,rs=/^(\d{1,2})(?:\D|$)/,cs=/^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i,
ps=/^(\d{2,4})(?:\D|$)/,ls=["jan","feb","mar","apr","may","jun","jul","aug","sep","oct","nov","dec"];function ds(o){let e=null,t=null,s=null,i=null;for(const p of o.split(os)){if(!p)continue;let l;!e&&
(l=as.exec(p))?e=[Number(l[1]),Number(l[2]),Number(l[3])]:t===null&&(l=rs.exec(p))?t=Number(l[1]):s===null&&(l=cs.exec(p))?s=ls.indexOf(l[1].toLowerCase()):i===null&&(l=ps.exec(p))&&(i=Number(l[1]))}if(s===
null){const p=new Date(o);return isNaN(p.getTime())?null:p}if(!e||t===null||i===null)return null;i>=70&&i<=99?i+=1900:i>=0&&i<=69&&(i+=2e3);const[n,a,r]=e;if(t<1||t>31||i<1601||n>23||a>59||r>59)return null;
const c=new Date(Date.UTC(i,s,t,n,a,r));return c.getUTCDate()!==t?null:c}class hs{constructor(e){this.options=e||{},this.cookies=[]}set(e,t){const s=Y(t||""),i=this.parse(e);let n;return i.domain?(n=i.
domain.replace(/^\./,""),(s.hostname.length<n.length||n.indexOf(".")<0||n.endsWith(".")||A.isIP(s.hostname)||!("."+s.hostname).endsWith("."+n))&&(i.domain=s.hostname)):i.domain=s.hostname,i.path||(i.path=
this.getPath(s.pathname)),i.expires||(i.expires=new Date(Date.now()+(Number(this.options.sessionTimeout||pt)||pt)*1e3)),s.protocol!=="https:"&&(i.secure||this.cookies.some(a=>a.secure&&this.shadows(i,
a)))?!1:this.add(i)}get(e){return this.list(e).map(t=>t.name+"="+t.value).join("; ")}list(e){const t=[];for(let s=this.cookies.length-1;s>=0;s--){const i=this.cookies[s];if(this.isExpired(i)){this.cookies.
splice(s,1);continue}this.match(i,e)&&t.unshift(i)}return t}parse(e){const t={};let s=!1,i=!1;return(e||"").toString().split(";").forEach(n=>{if(!n.trim())return;const a=n.split("="),r=a.shift().trim();
let c=a.join("=").trim(),p;if(!s){s=!0,r&&(t.name=r,t.value=c);return}switch(r.toLowerCase()){case"expires":{const l=ds(c);l&&!i&&(t.expires=l);break}case"path":c.charAt(0)==="/"?t.path=c:delete t.path;
break;case"domain":p=c.toLowerCase(),p.length&&p.charAt(0)!=="."&&(p="."+p),t.domain=p;break;case"max-age":t.expires=new Date(Date.now()+(Number(c)||0)*1e3),i=!0;break;case"secure":t.secure=!0;break;case"\
httponly":t.httponly=!0;break}}),t}match(e,t){const s=Y(t||"");if(s.hostname!==e.domain&&(e.domain.charAt(0)!=="."||("."+s.hostname).substr(-e.domain.length)!==e.domain))return!1;const i=s.pathname||"\
/",n=e.path;return!(!(i===n||i.startsWith(n)&&(n.endsWith("/")||i.charAt(n.length)==="/"))||e.secure&&s.protocol!=="https:")}add(e){if(!e||!e.name)return!1;for(let t=0,s=this.cookies.length;t<s;t++)if(this.
compare(this.cookies[t],e))return this.isExpired(e)?(this.cookies.splice(t,1),!1):(this.cookies[t]=e,!0);return this.isExpired(e)||this.cookies.push(e),!0}compare(e,t){return e.name===t.name&&e.path===
t.path&&e.domain===t.domain}shadows(e,t){if(e.name!==t.name)return!1;const s=(e.domain||"").replace(/^\./,""),i=(t.domain||"").replace(/^\./,"");if(s!==i&&!s.endsWith("."+i)&&!i.endsWith("."+s))return!1;
const n=e.path||"/",a=t.path||"/";return n===a||n.startsWith(a)&&(a.endsWith("/")||n.charAt(a.length)==="/")}isExpired(e){return e.expires&&e.expires<new Date||!e.value}getPath(e){const t=(e||"/").split(
"/");t.pop();const s=t.join("/").trim();return s.charAt(0)!=="/"?"/":s}}const lt=hs,dt="nodemailer",O="10.6.7",ms="https://nodemailer.com/",$o={ECONNECTION:"Connection closed unexpectedly",ETIMEDOUT:"\
Connection or operation timed out",ESOCKET:"Socket-level error",EDNS:"DNS resolution failed",ETLS:"TLS handshake or STARTTLS failed",EREQUIRETLS:"REQUIRETLS not supported by server (RFC 8689)",EPROTOCOL:"\
Invalid SMTP server response",EENVELOPE:"Invalid mail envelope (sender or recipients)",EMESSAGE:"Message delivery error",EOTP:"Invalid one-time passcode data (otp option)",ESTREAM:"Stream processing e\
rror",EABORT:"Message sending aborted",EAUTH:"Authentication failed",ENOAUTH:"Authentication credentials not provided",EOAUTH2:"OAuth2 token generation or refresh error",EMAXLIMIT:"Pool resource limit\
 reached (max messages per connection)",EMAXRECIPIENTS:"Recipient count exceeds maxRecipients",ESENDMAIL:"Sendmail command error",ESES:"AWS SES transport error",ECONFIG:"Invalid configuration",EPROXY:"\
Proxy connection error",EFILEACCESS:"File access rejected (disableFileAccess is set)",EURLACCESS:"URL access rejected (disableUrlAccess is set)",EFETCH:"HTTP fetch error"},Me="ECONNECTION",ht="ETIMEDO\
UT",us="ESOCKET",Vo="EDNS",Xo="ETLS",Yo="EREQUIRETLS",Jo="EPROTOCOL",fs="EENVELOPE",xs="EMESSAGE",gs="EOTP",mt="ESTREAM",vs="EABORT",Zo="EAUTH",ut="ENOAUTH",F="EOAUTH2",ft="EMAXLIMIT",_s="EMAXRECIPIEN\
TS",je="ESENDMAIL",ws="ESES",de="ECONFIG",J="EPROXY",xt="EFILEACCESS",gt="EURLACCESS",Re="EFETCH",he=o=>{const e=new Error("Message sending aborted",{cause:o.reason});return e.name="AbortError",e.code=
vs,e},Pe=o=>o.responseCode===421||o.code===Me||o.code===us||o.code===ht,Es=o=>o>=500&&o<600&&o!==503,vt="ERR_ACCESS_DENIED",G=o=>o==="__proto__",T=(o,e,t)=>(Object.keys(e||{}).forEach(s=>{G(s)||t&&t(s)||
(o[s]=e[s])}),o),bs=5,_t=60*1e3,wt=120*1e3,ys=64*1024*1024,Ss=["ALPNProtocols","ca","cert","checkServerIdentity","ciphers","crl","dhparam","ecdhCurve","honorCipherOrder","key","maxVersion","minVersion",
"passphrase","pfx","rejectUnauthorized","secureContext","secureOptions","secureProtocol","servername","sessionIdContext","sigalgs"];function He(o){o.code!==vt&&(o.code=Re)}function Et(o){let e;try{e=Y(
o)}catch{return!1}return e.protocol!=="http:"&&e.protocol!=="https:"?!1:e}function ze(o){return o.port?Number(o.port):o.protocol==="https:"?443:80}function ae(o,e){e=e||{},e.fetchRes=e.fetchRes||new b.
PassThrough,e.cookies=e.cookies||new lt,e.redirects=e.redirects||0,e.maxRedirects=isNaN(e.maxRedirects)?bs:e.maxRedirects,e.deadline||(e.maxTime=typeof e.maxTime=="number"&&e.maxTime>=0?e.maxTime:wt,e.
deadline=e.maxTime?Date.now()+e.maxTime:0);const t=e.fetchRes,s=Et(o);if(!s)return e.body&&typeof e.body.destroy=="function"&&(e.body.on("error",()=>!1),e.body.destroy()),setImmediate(()=>{const h=new Error(
"Unsupported protocol for URL "+o);h.code=Re,h.sourceUrl=o,t.emit("error",h)}),t;e.cookie&&([].concat(e.cookie||[]).forEach(h=>{e.cookies.set(h,o)}),e.cookie=!1);let i=(e.method||"").toString().trim().
toUpperCase()||"GET",n=!1,a,r;const c=s.protocol==="https:"?ss:is,p={"accept-encoding":"gzip,deflate","user-agent":"nodemailer/"+O};if(Object.keys(e.headers||{}).forEach(h=>{G(h.toLowerCase().trim())||
(p[h.toLowerCase().trim()]=e.headers[h])}),e.userAgent&&(p["user-agent"]=e.userAgent),s.auth&&(p.Authorization="Basic "+Buffer.from(s.auth).toString("base64")),(a=e.cookies.get(o))&&(p.cookie=a),e.body){
if(e.contentType!==!1&&(p["Content-Type"]=e.contentType||"application/x-www-form-urlencoded"),typeof e.body.pipe=="function")p["Transfer-Encoding"]="chunked",r=e.body,r.on("error",h=>{n||(n=!0,He(h),h.
sourceUrl=o,t.emit("error",h))});else{if(e.body instanceof Buffer)r=e.body;else if(typeof e.body=="object")try{r=Buffer.from(Object.keys(e.body).map(h=>{const v=e.body[h].toString().trim();return encodeURIComponent(
h)+"="+encodeURIComponent(v)}).join("&"))}catch(h){return n=!0,h.code=Re,h.sourceUrl=o,setImmediate(()=>t.emit("error",h)),t}else r=Buffer.from(e.body.toString().trim());p["Content-Type"]=e.contentType||
"application/x-www-form-urlencoded",p["Content-Length"]=r.length}i=(e.method||"").toString().trim().toUpperCase()||"POST"}let l;const d={method:i,host:s.hostname,path:s.path,port:ze(s),headers:p,rejectUnauthorized:!0,
agent:!1};e.tls&&Object.keys(e.tls).forEach(h=>{Ss.includes(h)&&(d[h]=e.tls[h])}),s.protocol==="https:"&&s.hostname&&s.hostname!==d.host&&!A.isIP(s.hostname)&&!d.servername&&(d.servername=s.hostname);
try{l=c.request(d)}catch(h){return n=!0,setImmediate(()=>{He(h),h.sourceUrl=o,t.emit("error",h)}),t}let u;const f=()=>{u&&(clearTimeout(u),u=void 0)},m=(h,v=o)=>{n||(n=!0,f(),He(h),h.sourceUrl=v,t.emit(
"error",h),l.abort())},x=typeof e.timeout=="number"&&e.timeout>=0?e.timeout:_t;return x&&l.setTimeout(x,()=>m(new Error("Request Timeout"))),e.deadline&&(u=setTimeout(()=>m(new Error("Request exceeded\
 the allowed "+e.maxTime+" ms")),Math.max(e.deadline-Date.now(),1)),u.unref()),l.on("error",h=>m(h)),t.once("close",()=>{f(),!(n||t.readableEnded)&&(n=!0,l.destroy())}),l.on("response",h=>{let v;if(n)
return;switch(h.headers["content-encoding"]){case"gzip":case"deflate":v=ns.createUnzip();break}if(h.headers["set-cookie"]&&[].concat(h.headers["set-cookie"]||[]).forEach(w=>{e.cookies.set(w,o)}),[301,
302,303,307,308].includes(h.statusCode)&&h.headers.location){if(e.redirects++,e.redirects>e.maxRedirects)return m(new Error("Maximum redirect count exceeded"));e.method="GET",e.body=!1;let w;try{w=ts(
o,h.headers.location)}catch{w=h.headers.location}const y=Et(w);return y?((y.protocol!==s.protocol||y.hostname!==s.hostname||ze(y)!==ze(s))&&(e.headers={}),n=!0,f(),h.resume(),l.abort(),ae(w,e)):m(new Error(
"Unsupported protocol for URL "+w),w)}if(t.statusCode=h.statusCode,t.headers=h.headers,h.statusCode>=300&&!e.allowErrorResponse)return m(new Error("Invalid status code "+h.statusCode));h.on("error",w=>m(
w)),h.once("end",()=>f());const g=typeof e.maxBytes=="number"&&e.maxBytes>0?e.maxBytes:ys,_=v||h;let E=0;_.on("data",w=>{E+=w.length,!(E<=g||n)&&(_.unpipe(t),m(new Error("Response size exceeds the all\
owed "+g+" bytes")))}),v?(h.pipe(v).pipe(t),v.on("error",w=>m(w))):h.pipe(t)}),setImmediate(()=>{if(r)try{if(typeof r.pipe=="function")return r.pipe(l);l.write(r)}catch(h){return m(h)}l.end()}),t}ae.Cookies=
lt,ae.DEFAULT_TIMEOUT=_t,ae.DEFAULT_MAX_TIME=wt;const me=ae;var k=S(40610),bt=S(48161);const Ue=300*1e3,As=30*1e3,yt=1e3;let ue=0;const ea=()=>ue,ta=()=>{ue=0};let St,At=!1;const Ts=()=>{if(!At){At=!0;
try{St=bt.networkInterfaces()}catch{}}return St},Tt=(o,e)=>{const t=Object.values(Ts()||{}).flat();return t.length?t.filter(s=>!s.internal||e).some(s=>s.family==="IPv"+o||s.family===o):!0},Cs=(o,e,t,s)=>{
if(t=t||{},!Tt(o,t.allowInternalNetworkInterfaces))return s(null,[]),null;const i=k.Resolver?new k.Resolver(t):k;return i["resolve"+o](e,(n,a)=>{if(n){switch(n.code){case k.NODATA:case k.NOTFOUND:case k.
NOTIMP:case k.SERVFAIL:case k.CONNREFUSED:case k.REFUSED:case"EAI_AGAIN":return s(null,[])}return s(n)}return s(null,Array.isArray(a)?a:[].concat(a||[]))}),k.Resolver?i:null},j=new Map,Z=(o,e)=>{if(!o)
return Object.assign({},e||{});const t=o.addresses||[],s=t.length>0?t[Math.floor(Math.random()*t.length)]:null;return Object.assign({host:s,_addresses:t},e||{})},ks=(o,e)=>{if(o=o||{},!o.host&&o.servername&&
(o.host=o.servername),!o.host||A.isIP(o.host)){const v={addresses:[o.host]};return e(null,Z(v,{servername:o.servername||!1,cached:!1}))}const t=o.host,s=o.servername||t;let i;if(j.has(o.host)){i=j.get(
o.host);const v=Date.now();if(v-ue>As){ue=v;for(const[g,_]of j.entries())_.expires&&_.expires<v&&j.delete(g);if(j.size>yt){const g=Math.floor(yt*.1);Array.from(j.keys()).slice(0,g).forEach(E=>j.delete(
E))}}if(!i.expires||i.expires>=v)return e(null,Z(i.value,{servername:s,cached:!0}))}let n=!1,a;const r=(v,g)=>{n||(n=!0,clearTimeout(a),e(v,g))},c=v=>i?(j.set(t,{value:i.value,expires:Date.now()+(o.dnsTtl||
Ue)}),r(null,Z(i.value,{servername:s,cached:!0,error:v})),!0):!1,p=[],l=Number(o.timeout)||0;l>0&&(a=setTimeout(()=>{for(const g of p)typeof g.cancel=="function"&&g.cancel();const v=new Error("DNS loo\
kup for "+t+" timed out");v.code=k.TIMEOUT,c(v)||r(v)},l));let d=[],u=[],f=null,m=null,x=2;const h=()=>{if(--x||n)return;const v=d.concat(u);if(v.length){const g={addresses:v};return j.set(t,{value:g,
expires:Date.now()+(o.dnsTtl||Ue)}),r(null,Z(g,{servername:s,cached:!1}))}if(!(f&&m&&c(f)))try{k.lookup(t,{all:!0},(g,_)=>{if(g)return c(g)?void 0:r(g);const E=_?_.filter(y=>Tt(y.family)).map(y=>y.address):
[];if(_&&_.length&&!E.length&&console.warn(`Failed to resolve IPv${_[0].family} addresses with current network`),!E.length&&i)return r(null,Z(i.value,{servername:s,cached:!0}));const w={addresses:E.length?
E:[t]};return j.set(t,{value:w,expires:Date.now()+(o.dnsTtl||Ue)}),r(null,Z(w,{servername:s,cached:!1}))})}catch(g){return c(g)?void 0:r(f||m||g)}};for(const v of[4,6]){const g=Cs(v,t,o,(_,E)=>{v===4?
(f=_,d=E||[]):(m=_,u=E||[]),h()});g&&p.push(g)}},De=o=>{o=o||"";const e={},t=Y(o,!0);switch(t.protocol){case"smtp:":e.secure=!1;break;case"smtps:":e.secure=!0;break;case"direct:":e.direct=!0;break}return!isNaN(
t.port)&&Number(t.port)&&(e.port=Number(t.port)),t.hostname&&(e.host=t.hostname),(t.username||t.password)&&(e.auth={user:t.username||"",pass:t.password||""}),Object.keys(t.query||{}).forEach(s=>{let i=e,
n=s,a=t.query[s];switch(isNaN(a)||(a=Number(a)),a){case"true":a=!0;break;case"false":a=!1;break}if(s.indexOf("tls.")===0)n=s.substr(4),e.tls||(e.tls={}),i=e.tls;else if(s.indexOf(".")>=0)return;!G(n)&&
!(n in i)&&(i[n]=a)}),e},Is=(o,e,t,s,i,...n)=>{const a=Object.assign({},t||{},s||{});delete a.level;let r=e;typeof o[r]!="function"&&(r=["info","debug","log","trace","warn","error"].find(c=>typeof o[c]==
"function")),r&&o[r](a,i,...n)},H=(o,e)=>{o=o||{};const t={},s=["trace","debug","info","warn","error","fatal"];if(!o.logger)return s.forEach(n=>{t[n]=()=>!1}),t;const i=o.logger===!0?Ls(s):o.logger;return s.
forEach(n=>{t[n]=(...a)=>{const r=typeof a[0]=="string"?void 0:a.shift();Is(i,n,e,r,...a)}}),t},B=(o,e)=>function(...t){const s=t.shift();s?e(s):o(...t)},Be=o=>{if(typeof o!="string"||!/^data:/i.test(
o))return null;const e=o.indexOf(",");if(e===-1)return null;const t=o.substring(e+1),s=o.substring(5,e);let i;const n=s.split(";");if(n.length>0){const p=n[n.length-1].toLowerCase().trim();["base64","\
utf8","utf-8"].includes(p)&&p.indexOf("=")===-1&&(i=p,n.pop())}const a=n.length>0?n.shift():"application/octet-stream",r={};for(let p=0;p<n.length;p++){const l=n[p],d=l.indexOf("=");if(d>0){const u=l.
substring(0,d).trim(),f=l.substring(d+1).trim();u&&!G(u)&&(r[u]=f)}}let c;try{if(i==="base64"){const p=t.includes("%")?t.replace(/%([0-9a-f]{2})/gi,(l,d)=>String.fromCharCode(parseInt(d,16))):t;c=Buffer.
from(p,"base64")}else try{c=Buffer.from(decodeURIComponent(t))}catch{c=Buffer.from(t)}}catch{c=Buffer.alloc(0)}return{data:c,encoding:i||null,contentType:a||"application/octet-stream",params:r}};function Ct(o,e,t,s){
!s&&typeof t=="function"&&(s=t,t=!1),t=t||{};let i;return s||(i=new Promise((n,a)=>{s=B(n,a)})),Os(o,e,t,s),i}function Os(o,e,t,s){let i=o&&o[e]&&o[e].content||o[e];const n=(typeof o[e]=="object"&&o[e].
encoding||"utf8").toString().toLowerCase().replace(/[-_\s]/g,"");if(!i)return s(null,i);if(typeof i=="object"){if(typeof i.pipe=="function")return xe(i,(a,r)=>{if(a)return s(a);o[e].content?o[e].content=
r:o[e]=r,s(null,r)});if(/^data:/i.test(i.path||i.href)){const a=Be(i.path||i.href);return s(null,a&&a.data?a.data:Buffer.alloc(0))}else if(i.href||/^https?:\/\//i.test(i.path)){const a=i.href||i.path;
if(t.disableUrlAccess){setImmediate(()=>{const r=new Error("Url access rejected for "+a);r.code=gt,s(r)});return}return xe(me(a,{headers:i.httpHeaders,tls:i.tls}),s)}else if(i.path){if(t.disableFileAccess){
setImmediate(()=>{const a=new Error("File access rejected for "+i.path);a.code=xt,s(a)});return}return xe(oe.createReadStream(i.path),s)}}typeof o[e].content=="string"&&!["utf8","usascii","ascii"].includes(
n)&&(i=Buffer.from(o[e].content,n)),setImmediate(()=>s(null,i))}const Q=function(...o){const e=o.shift()||{};return o.forEach(t=>{Object.keys(t||{}).forEach(s=>{G(s)||(["tls","auth"].includes(s)&&t[s]&&
typeof t[s]=="object"?e[s]=T(e[s]||{},t[s]):e[s]=t[s])})}),e},fe=o=>{if(!/[^\x21-\x2A\x2C-\x3C\x3E-\x7E]/.test(o))return o;const e=Buffer.from(o);let t="";for(let s=0,i=e.length;s<i;s++){const n=e[s];
n<33||n>126||n===43||n===61?t+="+"+(n<16?"0":"")+n.toString(16).toUpperCase():t+=String.fromCharCode(n)}return t},qe=new WeakMap;function kt(o){o.on("error",e=>{qe.has(o)||qe.set(o,e)})}function re(o){
const e=o;e&&typeof e.pipe=="function"&&typeof e.destroy=="function"&&!e.destroyed&&e.destroy()}function It(o){const e=qe.get(o)||o.errored;if(e)return e;if(o.readableEnded||o.destroyed){const t=new Error(
"Content stream was already read or destroyed");return t.code=mt,t}return null}function xe(o,e){let t=!1;const s=(r,c)=>{t||(t=!0,e(r,c))},i=It(o);if(i){o.on("error",()=>!1),setImmediate(()=>s(i));return}
const n=[];let a=0;o.on("data",r=>{typeof r=="string"&&(r=Buffer.from(r)),n.push(r),a+=r.length}),(0,b.finished)(o,{writable:!1},r=>{if(r)return s(r);let c;try{c=Buffer.concat(n,a)}catch(p){return s(p)}
s(null,c)})}function Ls(o){const e=o.reduce((n,a)=>Math.max(n,a.length),0),t=new Map;o.forEach(n=>{let a=n.toUpperCase();a.length<e&&(a+=" ".repeat(e-a.length)),t.set(n,a)});const s=(n,a,r,...c)=>{let p="";
a&&(a.tnx==="server"?p="S: ":a.tnx==="client"&&(p="C: "),a.sid&&(p="["+a.sid+"] "+p),a.cid&&(p="[#"+a.cid+"] "+p)),r=ct.format(r,...c),r.split(/\r?\n/).forEach(l=>{console.log("[%s] %s %s",new Date().
toISOString().substr(0,19).replace(/T/," "),t.get(n),p+l)})},i={};return o.forEach(n=>{i[n]=s.bind(null,n)}),i}const Ns=/[/\\?#%\x00-\x20\x7F]/,Ms=253,js=63;function Rs(o){let e=0,t=0;for(const s of o)
if(e++,s==="."||s==="\u3002"||s==="\uFF0E"||s==="\uFF61")t=0;else if(++t>js)return!0;return e>Ms}function Ot(o,e){if(typeof q.domainToASCII=="function"&&typeof q.domainToUnicode=="function"&&!Ns.test(
o)){const t=q.domainToASCII(o),s=t&&e?q.domainToUnicode(t):t;if(s)return s}return o=o.toLowerCase(),Rs(o)?o:e?Ki(o):rt(o)}var Lt=S(76760);const Nt="application/octet-stream",Ps="bin",Mt=new Map([["app\
lication/acad","dwg"],["application/applixware","aw"],["application/arj","arj"],["application/atom+xml","xml"],["application/atomcat+xml","atomcat"],["application/atomsvc+xml","atomsvc"],["application\
/base64",["mm","mme"]],["application/binhex","hqx"],["application/binhex4","hqx"],["application/book",["book","boo"]],["application/ccxml+xml,","ccxml"],["application/cdf","cdf"],["application/cdmi-ca\
pability","cdmia"],["application/cdmi-container","cdmic"],["application/cdmi-domain","cdmid"],["application/cdmi-object","cdmio"],["application/cdmi-queue","cdmiq"],["application/clariscad","ccad"],["\
application/commonground","dp"],["application/cu-seeme","cu"],["application/davmount+xml","davmount"],["application/drafting","drw"],["application/dsptype","tsp"],["application/dssc+der","dssc"],["app\
lication/dssc+xml","xdssc"],["application/dxf","dxf"],["application/ecmascript",["js","es"]],["application/emma+xml","emma"],["application/envoy","evy"],["application/epub+zip","epub"],["application/e\
xcel",["xls","xl","xla","xlb","xlc","xld","xlk","xll","xlm","xlt","xlv","xlw"]],["application/exi","exi"],["application/font-tdpfr","pfr"],["application/fractals","fif"],["application/freeloader","frl"],
["application/futuresplash","spl"],["application/geo+json","geojson"],["application/gnutar","tgz"],["application/groupwise","vew"],["application/hlp","hlp"],["application/hta","hta"],["application/hyp\
erstudio","stk"],["application/i-deas","unv"],["application/iges",["iges","igs"]],["application/inf","inf"],["application/internet-property-stream","acx"],["application/ipfix","ipfix"],["application/j\
ava","class"],["application/java-archive","jar"],["application/java-byte-code","class"],["application/java-serialized-object","ser"],["application/java-vm","class"],["application/javascript","js"],["a\
pplication/json","json"],["application/lha","lha"],["application/lzx","lzx"],["application/mac-binary","bin"],["application/mac-binhex","hqx"],["application/mac-binhex40","hqx"],["application/mac-comp\
actpro","cpt"],["application/macbinary","bin"],["application/mads+xml","mads"],["application/marc","mrc"],["application/marcxml+xml","mrcx"],["application/mathematica","ma"],["application/mathml+xml",
"mathml"],["application/mbedlet","mbd"],["application/mbox","mbox"],["application/mcad","mcd"],["application/mediaservercontrol+xml","mscml"],["application/metalink4+xml","meta4"],["application/mets+x\
ml","mets"],["application/mime","aps"],["application/mods+xml","mods"],["application/mp21","m21"],["application/mp4","mp4"],["application/mspowerpoint",["ppt","pot","pps","ppz"]],["application/msword",
["doc","dot","w6w","wiz","word"]],["application/mswrite","wri"],["application/mxf","mxf"],["application/netmc","mcp"],["application/octet-stream",["*"]],["application/oda","oda"],["application/oebps-p\
ackage+xml","opf"],["application/ogg","ogx"],["application/olescript","axs"],["application/onenote","onetoc"],["application/patch-ops-error+xml","xer"],["application/pdf","pdf"],["application/pgp-encr\
ypted","asc"],["application/pgp-signature","pgp"],["application/pics-rules","prf"],["application/pkcs-12","p12"],["application/pkcs-crl","crl"],["application/pkcs10","p10"],["application/pkcs7-mime",[
"p7c","p7m"]],["application/pkcs7-signature","p7s"],["application/pkcs8","p8"],["application/pkix-attr-cert","ac"],["application/pkix-cert",["cer","crt"]],["application/pkix-crl","crl"],["application/\
pkix-pkipath","pkipath"],["application/pkixcmp","pki"],["application/plain","text"],["application/pls+xml","pls"],["application/postscript",["ps","ai","eps"]],["application/powerpoint","ppt"],["applic\
ation/pro_eng",["part","prt"]],["application/prs.cww","cww"],["application/pskc+xml","pskcxml"],["application/rdf+xml","rdf"],["application/reginfo+xml","rif"],["application/relax-ng-compact-syntax","\
rnc"],["application/resource-lists+xml","rl"],["application/resource-lists-diff+xml","rld"],["application/ringing-tones","rng"],["application/rls-services+xml","rs"],["application/rsd+xml","rsd"],["ap\
plication/rss+xml","xml"],["application/rtf",["rtf","rtx"]],["application/sbml+xml","sbml"],["application/scvp-cv-request","scq"],["application/scvp-cv-response","scs"],["application/scvp-vp-request",
"spq"],["application/scvp-vp-response","spp"],["application/sdp","sdp"],["application/sea","sea"],["application/set","set"],["application/set-payment-initiation","setpay"],["application/set-registrati\
on-initiation","setreg"],["application/shf+xml","shf"],["application/sla","stl"],["application/smil",["smi","smil"]],["application/smil+xml","smi"],["application/solids","sol"],["application/sounder",
"sdr"],["application/sparql-query","rq"],["application/sparql-results+xml","srx"],["application/srgs","gram"],["application/srgs+xml","grxml"],["application/sru+xml","sru"],["application/ssml+xml","ss\
ml"],["application/step",["step","stp"]],["application/streamingmedia","ssm"],["application/tei+xml","tei"],["application/thraud+xml","tfi"],["application/timestamped-data","tsd"],["application/toolbo\
ok","tbk"],["application/vda","vda"],["application/vnd.3gpp.pic-bw-large","plb"],["application/vnd.3gpp.pic-bw-small","psb"],["application/vnd.3gpp.pic-bw-var","pvb"],["application/vnd.3gpp2.tcap","tc\
ap"],["application/vnd.3m.post-it-notes","pwn"],["application/vnd.accpac.simply.aso","aso"],["application/vnd.accpac.simply.imp","imp"],["application/vnd.acucobol","acu"],["application/vnd.acucorp","a\
tc"],["application/vnd.adobe.air-application-installer-package+zip","air"],["application/vnd.adobe.fxp","fxp"],["application/vnd.adobe.xdp+xml","xdp"],["application/vnd.adobe.xfdf","xfdf"],["applicati\
on/vnd.ahead.space","ahead"],["application/vnd.airzip.filesecure.azf","azf"],["application/vnd.airzip.filesecure.azs","azs"],["application/vnd.amazon.ebook","azw"],["application/vnd.americandynamics.a\
cc","acc"],["application/vnd.amiga.ami","ami"],["application/vnd.android.package-archive","apk"],["application/vnd.anser-web-certificate-issue-initiation","cii"],["application/vnd.anser-web-funds-tran\
sfer-initiation","fti"],["application/vnd.antix.game-component","atx"],["application/vnd.apple.installer+xml","mpkg"],["application/vnd.apple.mpegurl","m3u8"],["application/vnd.aristanetworks.swi","sw\
i"],["application/vnd.audiograph","aep"],["application/vnd.blueice.multipass","mpm"],["application/vnd.bmi","bmi"],["application/vnd.businessobjects","rep"],["application/vnd.chemdraw+xml","cdxml"],["\
application/vnd.chipnuts.karaoke-mmd","mmd"],["application/vnd.cinderella","cdy"],["application/vnd.claymore","cla"],["application/vnd.cloanto.rp9","rp9"],["application/vnd.clonk.c4group","c4g"],["app\
lication/vnd.cluetrust.cartomobile-config","c11amc"],["application/vnd.cluetrust.cartomobile-config-pkg","c11amz"],["application/vnd.commonspace","csp"],["application/vnd.contact.cmsg","cdbcmsg"],["ap\
plication/vnd.cosmocaller","cmc"],["application/vnd.crick.clicker","clkx"],["application/vnd.crick.clicker.keyboard","clkk"],["application/vnd.crick.clicker.palette","clkp"],["application/vnd.crick.cl\
icker.template","clkt"],["application/vnd.crick.clicker.wordbank","clkw"],["application/vnd.criticaltools.wbs+xml","wbs"],["application/vnd.ctc-posml","pml"],["application/vnd.cups-ppd","ppd"],["appli\
cation/vnd.curl.car","car"],["application/vnd.curl.pcurl","pcurl"],["application/vnd.data-vision.rdz","rdz"],["application/vnd.denovo.fcselayout-link","fe_launch"],["application/vnd.dna","dna"],["appl\
ication/vnd.dolby.mlp","mlp"],["application/vnd.dpgraph","dpg"],["application/vnd.dreamfactory","dfac"],["application/vnd.dvb.ait","ait"],["application/vnd.dvb.service","svc"],["application/vnd.dynage\
o","geo"],["application/vnd.ecowin.chart","mag"],["application/vnd.enliven","nml"],["application/vnd.epson.esf","esf"],["application/vnd.epson.msf","msf"],["application/vnd.epson.quickanime","qam"],["\
application/vnd.epson.salt","slt"],["application/vnd.epson.ssf","ssf"],["application/vnd.eszigno3+xml","es3"],["application/vnd.ezpix-album","ez2"],["application/vnd.ezpix-package","ez3"],["applicatio\
n/vnd.fdf","fdf"],["application/vnd.fdsn.seed","seed"],["application/vnd.flographit","gph"],["application/vnd.fluxtime.clip","ftc"],["application/vnd.framemaker","fm"],["application/vnd.frogans.fnc","\
fnc"],["application/vnd.frogans.ltf","ltf"],["application/vnd.fsc.weblaunch","fsc"],["application/vnd.fujitsu.oasys","oas"],["application/vnd.fujitsu.oasys2","oa2"],["application/vnd.fujitsu.oasys3","\
oa3"],["application/vnd.fujitsu.oasysgp","fg5"],["application/vnd.fujitsu.oasysprs","bh2"],["application/vnd.fujixerox.ddd","ddd"],["application/vnd.fujixerox.docuworks","xdw"],["application/vnd.fujix\
erox.docuworks.binder","xbd"],["application/vnd.fuzzysheet","fzs"],["application/vnd.genomatix.tuxedo","txd"],["application/vnd.geogebra.file","ggb"],["application/vnd.geogebra.tool","ggt"],["applicat\
ion/vnd.geometry-explorer","gex"],["application/vnd.geonext","gxt"],["application/vnd.geoplan","g2w"],["application/vnd.geospace","g3w"],["application/vnd.gmx","gmx"],["application/vnd.google-earth.km\
l+xml","kml"],["application/vnd.google-earth.kmz","kmz"],["application/vnd.grafeq","gqf"],["application/vnd.groove-account","gac"],["application/vnd.groove-help","ghf"],["application/vnd.groove-identi\
ty-message","gim"],["application/vnd.groove-injector","grv"],["application/vnd.groove-tool-message","gtm"],["application/vnd.groove-tool-template","tpl"],["application/vnd.groove-vcard","vcg"],["appli\
cation/vnd.hal+xml","hal"],["application/vnd.handheld-entertainment+xml","zmm"],["application/vnd.hbci","hbci"],["application/vnd.hhe.lesson-player","les"],["application/vnd.hp-hpgl",["hgl","hpg","hpg\
l"]],["application/vnd.hp-hpid","hpid"],["application/vnd.hp-hps","hps"],["application/vnd.hp-jlyt","jlt"],["application/vnd.hp-pcl","pcl"],["application/vnd.hp-pclxl","pclxl"],["application/vnd.hydro\
statix.sof-data","sfd-hdstx"],["application/vnd.hzn-3d-crossword","x3d"],["application/vnd.ibm.minipay","mpy"],["application/vnd.ibm.modcap","afp"],["application/vnd.ibm.rights-management","irm"],["ap\
plication/vnd.ibm.secure-container","sc"],["application/vnd.iccprofile","icc"],["application/vnd.igloader","igl"],["application/vnd.immervision-ivp","ivp"],["application/vnd.immervision-ivu","ivu"],["\
application/vnd.insors.igm","igm"],["application/vnd.intercon.formnet","xpw"],["application/vnd.intergeo","i2g"],["application/vnd.intu.qbo","qbo"],["application/vnd.intu.qfx","qfx"],["application/vnd\
.ipunplugged.rcprofile","rcprofile"],["application/vnd.irepository.package+xml","irp"],["application/vnd.is-xpr","xpr"],["application/vnd.isac.fcs","fcs"],["application/vnd.jam","jam"],["application/v\
nd.jcp.javame.midlet-rms","rms"],["application/vnd.jisp","jisp"],["application/vnd.joost.joda-archive","joda"],["application/vnd.kahootz","ktz"],["application/vnd.kde.karbon","karbon"],["application/v\
nd.kde.kchart","chrt"],["application/vnd.kde.kformula","kfo"],["application/vnd.kde.kivio","flw"],["application/vnd.kde.kontour","kon"],["application/vnd.kde.kpresenter","kpr"],["application/vnd.kde.k\
spread","ksp"],["application/vnd.kde.kword","kwd"],["application/vnd.kenameaapp","htke"],["application/vnd.kidspiration","kia"],["application/vnd.kinar","kne"],["application/vnd.koan","skp"],["applica\
tion/vnd.kodak-descriptor","sse"],["application/vnd.las.las+xml","lasxml"],["application/vnd.llamagraphics.life-balance.desktop","lbd"],["application/vnd.llamagraphics.life-balance.exchange+xml","lbe"],
["application/vnd.lotus-1-2-3","123"],["application/vnd.lotus-approach","apr"],["application/vnd.lotus-freelance","pre"],["application/vnd.lotus-notes","nsf"],["application/vnd.lotus-organizer","org"],
["application/vnd.lotus-screencam","scm"],["application/vnd.lotus-wordpro","lwp"],["application/vnd.macports.portpkg","portpkg"],["application/vnd.mcd","mcd"],["application/vnd.medcalcdata","mc1"],["a\
pplication/vnd.mediastation.cdkey","cdkey"],["application/vnd.mfer","mwf"],["application/vnd.mfmp","mfm"],["application/vnd.micrografx.flo","flo"],["application/vnd.micrografx.igx","igx"],["applicatio\
n/vnd.mif","mif"],["application/vnd.mobius.daf","daf"],["application/vnd.mobius.dis","dis"],["application/vnd.mobius.mbk","mbk"],["application/vnd.mobius.mqy","mqy"],["application/vnd.mobius.msl","msl"],
["application/vnd.mobius.plc","plc"],["application/vnd.mobius.txf","txf"],["application/vnd.mophun.application","mpn"],["application/vnd.mophun.certificate","mpc"],["application/vnd.mozilla.xul+xml","\
xul"],["application/vnd.ms-artgalry","cil"],["application/vnd.ms-cab-compressed","cab"],["application/vnd.ms-excel",["xls","xla","xlc","xlm","xlt","xlw","xlb","xll"]],["application/vnd.ms-excel.addin.\
macroenabled.12","xlam"],["application/vnd.ms-excel.sheet.binary.macroenabled.12","xlsb"],["application/vnd.ms-excel.sheet.macroenabled.12","xlsm"],["application/vnd.ms-excel.template.macroenabled.12",
"xltm"],["application/vnd.ms-fontobject","eot"],["application/vnd.ms-htmlhelp","chm"],["application/vnd.ms-ims","ims"],["application/vnd.ms-lrm","lrm"],["application/vnd.ms-officetheme","thmx"],["appl\
ication/vnd.ms-outlook","msg"],["application/vnd.ms-pki.certstore","sst"],["application/vnd.ms-pki.pko","pko"],["application/vnd.ms-pki.seccat","cat"],["application/vnd.ms-pki.stl","stl"],["applicatio\
n/vnd.ms-pkicertstore","sst"],["application/vnd.ms-pkiseccat","cat"],["application/vnd.ms-pkistl","stl"],["application/vnd.ms-powerpoint",["ppt","pot","pps","ppa","pwz"]],["application/vnd.ms-powerpoi\
nt.addin.macroenabled.12","ppam"],["application/vnd.ms-powerpoint.presentation.macroenabled.12","pptm"],["application/vnd.ms-powerpoint.slide.macroenabled.12","sldm"],["application/vnd.ms-powerpoint.s\
lideshow.macroenabled.12","ppsm"],["application/vnd.ms-powerpoint.template.macroenabled.12","potm"],["application/vnd.ms-project","mpp"],["application/vnd.ms-word.document.macroenabled.12","docm"],["a\
pplication/vnd.ms-word.template.macroenabled.12","dotm"],["application/vnd.ms-works",["wks","wcm","wdb","wps"]],["application/vnd.ms-wpl","wpl"],["application/vnd.ms-xpsdocument","xps"],["application/\
vnd.mseq","mseq"],["application/vnd.musician","mus"],["application/vnd.muvee.style","msty"],["application/vnd.neurolanguage.nlu","nlu"],["application/vnd.noblenet-directory","nnd"],["application/vnd.n\
oblenet-sealer","nns"],["application/vnd.noblenet-web","nnw"],["application/vnd.nokia.configuration-message","ncm"],["application/vnd.nokia.n-gage.data","ngdat"],["application/vnd.nokia.n-gage.symbian\
.install","n-gage"],["application/vnd.nokia.radio-preset","rpst"],["application/vnd.nokia.radio-presets","rpss"],["application/vnd.nokia.ringing-tone","rng"],["application/vnd.novadigm.edm","edm"],["a\
pplication/vnd.novadigm.edx","edx"],["application/vnd.novadigm.ext","ext"],["application/vnd.oasis.opendocument.chart","odc"],["application/vnd.oasis.opendocument.chart-template","otc"],["application/\
vnd.oasis.opendocument.database","odb"],["application/vnd.oasis.opendocument.formula","odf"],["application/vnd.oasis.opendocument.formula-template","odft"],["application/vnd.oasis.opendocument.graphic\
s","odg"],["application/vnd.oasis.opendocument.graphics-template","otg"],["application/vnd.oasis.opendocument.image","odi"],["application/vnd.oasis.opendocument.image-template","oti"],["application/vn\
d.oasis.opendocument.presentation","odp"],["application/vnd.oasis.opendocument.presentation-template","otp"],["application/vnd.oasis.opendocument.spreadsheet","ods"],["application/vnd.oasis.opendocume\
nt.spreadsheet-template","ots"],["application/vnd.oasis.opendocument.text","odt"],["application/vnd.oasis.opendocument.text-master","odm"],["application/vnd.oasis.opendocument.text-template","ott"],["\
application/vnd.oasis.opendocument.text-web","oth"],["application/vnd.olpc-sugar","xo"],["application/vnd.oma.dd2+xml","dd2"],["application/vnd.openofficeorg.extension","oxt"],["application/vnd.openxm\
lformats-officedocument.presentationml.presentation","pptx"],["application/vnd.openxmlformats-officedocument.presentationml.slide","sldx"],["application/vnd.openxmlformats-officedocument.presentationm\
l.slideshow","ppsx"],["application/vnd.openxmlformats-officedocument.presentationml.template","potx"],["application/vnd.openxmlformats-officedocument.spreadsheetml.sheet","xlsx"],["application/vnd.ope\
nxmlformats-officedocument.spreadsheetml.template","xltx"],["application/vnd.openxmlformats-officedocument.wordprocessingml.document","docx"],["application/vnd.openxmlformats-officedocument.wordproces\
singml.template","dotx"],["application/vnd.osgeo.mapguide.package","mgp"],["application/vnd.osgi.dp","dp"],["application/vnd.palm","pdb"],["application/vnd.pawaafile","paw"],["application/vnd.pg.forma\
t","str"],["application/vnd.pg.osasli","ei6"],["application/vnd.picsel","efif"],["application/vnd.pmi.widget","wg"],["application/vnd.pocketlearn","plf"],["application/vnd.powerbuilder6","pbd"],["appl\
ication/vnd.previewsystems.box","box"],["application/vnd.proteus.magazine","mgz"],["application/vnd.publishare-delta-tree","qps"],["application/vnd.pvi.ptid1","ptid"],["application/vnd.quark.quarkxpre\
ss","qxd"],["application/vnd.realvnc.bed","bed"],["application/vnd.recordare.musicxml","mxl"],["application/vnd.recordare.musicxml+xml","musicxml"],["application/vnd.rig.cryptonote","cryptonote"],["ap\
plication/vnd.rim.cod","cod"],["application/vnd.rn-realmedia","rm"],["application/vnd.rn-realplayer","rnx"],["application/vnd.route66.link66+xml","link66"],["application/vnd.sailingtracker.track","st"],
["application/vnd.seemail","see"],["application/vnd.sema","sema"],["application/vnd.semd","semd"],["application/vnd.semf","semf"],["application/vnd.shana.informed.formdata","ifm"],["application/vnd.sh\
ana.informed.formtemplate","itp"],["application/vnd.shana.informed.interchange","iif"],["application/vnd.shana.informed.package","ipk"],["application/vnd.simtech-mindmapper","twd"],["application/vnd.s\
maf","mmf"],["application/vnd.smart.teacher","teacher"],["application/vnd.solent.sdkm+xml","sdkm"],["application/vnd.spotfire.dxp","dxp"],["application/vnd.spotfire.sfs","sfs"],["application/vnd.stard\
ivision.calc","sdc"],["application/vnd.stardivision.draw","sda"],["application/vnd.stardivision.impress","sdd"],["application/vnd.stardivision.math","smf"],["application/vnd.stardivision.writer","sdw"],
["application/vnd.stardivision.writer-global","sgl"],["application/vnd.stepmania.stepchart","sm"],["application/vnd.sun.xml.calc","sxc"],["application/vnd.sun.xml.calc.template","stc"],["application/v\
nd.sun.xml.draw","sxd"],["application/vnd.sun.xml.draw.template","std"],["application/vnd.sun.xml.impress","sxi"],["application/vnd.sun.xml.impress.template","sti"],["application/vnd.sun.xml.math","sx\
m"],["application/vnd.sun.xml.writer","sxw"],["application/vnd.sun.xml.writer.global","sxg"],["application/vnd.sun.xml.writer.template","stw"],["application/vnd.sus-calendar","sus"],["application/vnd.\
svd","svd"],["application/vnd.symbian.install","sis"],["application/vnd.syncml+xml","xsm"],["application/vnd.syncml.dm+wbxml","bdm"],["application/vnd.syncml.dm+xml","xdm"],["application/vnd.tao.inten\
t-module-archive","tao"],["application/vnd.tmobile-livetv","tmo"],["application/vnd.trid.tpt","tpt"],["application/vnd.triscape.mxs","mxs"],["application/vnd.trueapp","tra"],["application/vnd.ufdl","u\
fd"],["application/vnd.uiq.theme","utz"],["application/vnd.umajin","umj"],["application/vnd.unity","unityweb"],["application/vnd.uoml+xml","uoml"],["application/vnd.vcx","vcx"],["application/vnd.visio",
"vsd"],["application/vnd.visionary","vis"],["application/vnd.vsf","vsf"],["application/vnd.wap.wbxml","wbxml"],["application/vnd.wap.wmlc","wmlc"],["application/vnd.wap.wmlscriptc","wmlsc"],["applicat\
ion/vnd.webturbo","wtb"],["application/vnd.wolfram.player","nbp"],["application/vnd.wordperfect","wpd"],["application/vnd.wqd","wqd"],["application/vnd.wt.stf","stf"],["application/vnd.xara",["web","x\
ar"]],["application/vnd.xfdl","xfdl"],["application/vnd.yamaha.hv-dic","hvd"],["application/vnd.yamaha.hv-script","hvs"],["application/vnd.yamaha.hv-voice","hvp"],["application/vnd.yamaha.openscorefor\
mat","osf"],["application/vnd.yamaha.openscoreformat.osfpvg+xml","osfpvg"],["application/vnd.yamaha.smaf-audio","saf"],["application/vnd.yamaha.smaf-phrase","spf"],["application/vnd.yellowriver-custom\
-menu","cmp"],["application/vnd.zul","zir"],["application/vnd.zzazz.deck+xml","zaz"],["application/vocaltec-media-desc","vmd"],["application/vocaltec-media-file","vmf"],["application/voicexml+xml","vx\
ml"],["application/widget","wgt"],["application/winhlp","hlp"],["application/wordperfect",["wp","wp5","wp6","wpd"]],["application/wordperfect6.0",["w60","wp5"]],["application/wordperfect6.1","w61"],["\
application/wsdl+xml","wsdl"],["application/wspolicy+xml","wspolicy"],["application/x-123","wk1"],["application/x-7z-compressed","7z"],["application/x-abiword","abw"],["application/x-ace-compressed","\
ace"],["application/x-aim","aim"],["application/x-authorware-bin","aab"],["application/x-authorware-map","aam"],["application/x-authorware-seg","aas"],["application/x-bcpio","bcpio"],["application/x-b\
inary","bin"],["application/x-binhex40","hqx"],["application/x-bittorrent","torrent"],["application/x-bsh",["bsh","sh","shar"]],["application/x-bytecode.elisp","elc"],["application/x-bytecode.python",
"pyc"],["application/x-bzip","bz"],["application/x-bzip2",["boz","bz2"]],["application/x-cdf","cdf"],["application/x-cdlink","vcd"],["application/x-chat",["cha","chat"]],["application/x-chess-pgn","pg\
n"],["application/x-cmu-raster","ras"],["application/x-cocoa","cco"],["application/x-compactpro","cpt"],["application/x-compress","z"],["application/x-compressed",["tgz","gz","z","zip"]],["application\
/x-conference","nsc"],["application/x-cpio","cpio"],["application/x-cpt","cpt"],["application/x-csh","csh"],["application/x-debian-package","deb"],["application/x-deepv","deepv"],["application/x-direc\
tor",["dir","dcr","dxr"]],["application/x-doom","wad"],["application/x-dtbncx+xml","ncx"],["application/x-dtbook+xml","dtb"],["application/x-dtbresource+xml","res"],["application/x-dvi","dvi"],["appli\
cation/x-elc","elc"],["application/x-envoy",["env","evy"]],["application/x-esrehber","es"],["application/x-excel",["xls","xla","xlb","xlc","xld","xlk","xll","xlm","xlt","xlv","xlw"]],["application/x-f\
ont-bdf","bdf"],["application/x-font-ghostscript","gsf"],["application/x-font-linux-psf","psf"],["application/x-font-otf","otf"],["application/x-font-pcf","pcf"],["application/x-font-snf","snf"],["app\
lication/x-font-ttf","ttf"],["application/x-font-type1","pfa"],["application/x-font-woff","woff"],["application/x-frame","mif"],["application/x-freelance","pre"],["application/x-futuresplash","spl"],[
"application/x-gnumeric","gnumeric"],["application/x-gsp","gsp"],["application/x-gss","gss"],["application/x-gtar","gtar"],["application/x-gzip",["gz","gzip"]],["application/x-hdf","hdf"],["applicatio\
n/x-helpfile",["help","hlp"]],["application/x-httpd-imap","imap"],["application/x-ima","ima"],["application/x-internet-signup",["ins","isp"]],["application/x-internett-signup","ins"],["application/x-i\
nventor","iv"],["application/x-ip2","ip"],["application/x-iphone","iii"],["application/x-java-class","class"],["application/x-java-commerce","jcm"],["application/x-java-jnlp-file","jnlp"],["applicatio\
n/x-javascript","js"],["application/x-koan",["skd","skm","skp","skt"]],["application/x-ksh","ksh"],["application/x-latex",["latex","ltx"]],["application/x-lha","lha"],["application/x-lisp","lsp"],["ap\
plication/x-livescreen","ivy"],["application/x-lotus","wq1"],["application/x-lotusscreencam","scm"],["application/x-lzh","lzh"],["application/x-lzx","lzx"],["application/x-mac-binhex40","hqx"],["appli\
cation/x-macbinary","bin"],["application/x-magic-cap-package-1.0","mc$"],["application/x-mathcad","mcd"],["application/x-meme","mm"],["application/x-midi",["mid","midi"]],["application/x-mif","mif"],[
"application/x-mix-transfer","nix"],["application/x-mobipocket-ebook","prc"],["application/x-mplayer2","asx"],["application/x-ms-application","application"],["application/x-ms-wmd","wmd"],["applicatio\
n/x-ms-wmz","wmz"],["application/x-ms-xbap","xbap"],["application/x-msaccess","mdb"],["application/x-msbinder","obd"],["application/x-mscardfile","crd"],["application/x-msclip","clp"],["application/x-\
msdownload",["exe","dll"]],["application/x-msexcel",["xls","xla","xlw"]],["application/x-msmediaview",["mvb","m13","m14"]],["application/x-msmetafile","wmf"],["application/x-msmoney","mny"],["applicat\
ion/x-mspowerpoint","ppt"],["application/x-mspublisher","pub"],["application/x-msschedule","scd"],["application/x-msterminal","trm"],["application/x-mswrite","wri"],["application/x-navi-animation","an\
i"],["application/x-navidoc","nvd"],["application/x-navimap","map"],["application/x-navistyle","stl"],["application/x-netcdf",["cdf","nc"]],["application/x-newton-compatible-pkg","pkg"],["application/\
x-nokia-9000-communicator-add-on-software","aos"],["application/x-omc","omc"],["application/x-omcdatamaker","omcd"],["application/x-omcregerator","omcr"],["application/x-pagemaker",["pm4","pm5"]],["ap\
plication/x-pcl","pcl"],["application/x-perfmon",["pma","pmc","pml","pmr","pmw"]],["application/x-pixclscript","plx"],["application/x-pkcs10","p10"],["application/x-pkcs12",["p12","pfx"]],["applicatio\
n/x-pkcs7-certificates",["p7b","spc"]],["application/x-pkcs7-certreqresp","p7r"],["application/x-pkcs7-mime",["p7m","p7c"]],["application/x-pkcs7-signature",["p7s","p7a"]],["application/x-pointplus","\
css"],["application/x-portable-anymap","pnm"],["application/x-project",["mpc","mpt","mpv","mpx"]],["application/x-qpro","wb1"],["application/x-rar-compressed","rar"],["application/x-rtf","rtf"],["appl\
ication/x-sdp","sdp"],["application/x-sea","sea"],["application/x-seelogo","sl"],["application/x-sh","sh"],["application/x-shar",["shar","sh"]],["application/x-shockwave-flash","swf"],["application/x-\
silverlight-app","xap"],["application/x-sit","sit"],["application/x-sprite",["spr","sprite"]],["application/x-stuffit","sit"],["application/x-stuffitx","sitx"],["application/x-sv4cpio","sv4cpio"],["ap\
plication/x-sv4crc","sv4crc"],["application/x-tar","tar"],["application/x-tbook",["sbk","tbk"]],["application/x-tcl","tcl"],["application/x-tex","tex"],["application/x-tex-tfm","tfm"],["application/x-\
texinfo",["texi","texinfo"]],["application/x-troff",["roff","t","tr"]],["application/x-troff-man","man"],["application/x-troff-me","me"],["application/x-troff-ms","ms"],["application/x-troff-msvideo",
"avi"],["application/x-ustar","ustar"],["application/x-visio",["vsd","vst","vsw"]],["application/x-vnd.audioexplosion.mzz","mzz"],["application/x-vnd.ls-xpix","xpix"],["application/x-vrml","vrml"],["a\
pplication/x-wais-source",["src","wsrc"]],["application/x-winhelp","hlp"],["application/x-wintalk","wtk"],["application/x-world",["wrl","svr"]],["application/x-wpwin","wpd"],["application/x-wri","wri"],
["application/x-x509-ca-cert",["cer","crt","der"]],["application/x-x509-user-cert","crt"],["application/x-xfig","fig"],["application/x-xpinstall","xpi"],["application/x-zip-compressed","zip"],["applic\
ation/xcap-diff+xml","xdf"],["application/xenc+xml","xenc"],["application/xhtml+xml","xhtml"],["application/xml","xml"],["application/xml-dtd","dtd"],["application/xop+xml","xop"],["application/xslt+x\
ml","xslt"],["application/xspf+xml","xspf"],["application/xv+xml","mxml"],["application/yang","yang"],["application/yin+xml","yin"],["application/ynd.ms-pkipko","pko"],["application/zip","zip"],["audi\
o/adpcm","adp"],["audio/aiff",["aiff","aif","aifc"]],["audio/basic",["snd","au"]],["audio/it","it"],["audio/make",["funk","my","pfunk"]],["audio/make.my.funk","pfunk"],["audio/mid",["mid","rmi"]],["au\
dio/midi",["midi","kar","mid"]],["audio/mod","mod"],["audio/mp4","mp4a"],["audio/mpeg",["mpga","mp3","m2a","mp2","mpa","mpg"]],["audio/mpeg3","mp3"],["audio/nspaudio",["la","lma"]],["audio/ogg","oga"],
["audio/s3m","s3m"],["audio/tsp-audio","tsi"],["audio/tsplayer","tsp"],["audio/vnd.dece.audio","uva"],["audio/vnd.digital-winds","eol"],["audio/vnd.dra","dra"],["audio/vnd.dts","dts"],["audio/vnd.dts.\
hd","dtshd"],["audio/vnd.lucent.voice","lvp"],["audio/vnd.ms-playready.media.pya","pya"],["audio/vnd.nuera.ecelp4800","ecelp4800"],["audio/vnd.nuera.ecelp7470","ecelp7470"],["audio/vnd.nuera.ecelp9600",
"ecelp9600"],["audio/vnd.qcelp","qcp"],["audio/vnd.rip","rip"],["audio/voc","voc"],["audio/voxware","vox"],["audio/wav","wav"],["audio/webm","weba"],["audio/x-aac","aac"],["audio/x-adpcm","snd"],["aud\
io/x-aiff",["aiff","aif","aifc"]],["audio/x-au","au"],["audio/x-gsm",["gsd","gsm"]],["audio/x-jam","jam"],["audio/x-liveaudio","lam"],["audio/x-mid",["mid","midi"]],["audio/x-midi",["midi","mid"]],["a\
udio/x-mod","mod"],["audio/x-mpeg","mp2"],["audio/x-mpeg-3","mp3"],["audio/x-mpegurl","m3u"],["audio/x-mpequrl","m3u"],["audio/x-ms-wax","wax"],["audio/x-ms-wma","wma"],["audio/x-nspaudio",["la","lma"]],
["audio/x-pn-realaudio",["ra","ram","rm","rmm","rmp"]],["audio/x-pn-realaudio-plugin",["ra","rmp","rpm"]],["audio/x-psid","sid"],["audio/x-realaudio","ra"],["audio/x-twinvq","vqf"],["audio/x-twinvq-pl\
ugin",["vqe","vql"]],["audio/x-vnd.audioexplosion.mjuicemediafile","mjf"],["audio/x-voc","voc"],["audio/x-wav","wav"],["audio/xm","xm"],["chemical/x-cdx","cdx"],["chemical/x-cif","cif"],["chemical/x-c\
mdf","cmdf"],["chemical/x-cml","cml"],["chemical/x-csml","csml"],["chemical/x-pdb",["pdb","xyz"]],["chemical/x-xyz","xyz"],["drawing/x-dwf","dwf"],["i-world/i-vrml","ivr"],["image/bmp",["bmp","bm"]],[
"image/cgm","cgm"],["image/cis-cod","cod"],["image/cmu-raster",["ras","rast"]],["image/fif","fif"],["image/florian",["flo","turbot"]],["image/g3fax","g3"],["image/gif","gif"],["image/ief",["ief","iefs"]],
["image/jpeg",["jpeg","jpe","jpg","jfif","jfif-tbnl"]],["image/jutvision","jut"],["image/ktx","ktx"],["image/naplps",["nap","naplps"]],["image/pict",["pic","pict"]],["image/pipeg","jfif"],["image/pjpe\
g",["jfif","jpe","jpeg","jpg"]],["image/png",["png","x-png"]],["image/prs.btif","btif"],["image/svg+xml","svg"],["image/tiff",["tif","tiff"]],["image/vasa","mcf"],["image/vnd.adobe.photoshop","psd"],[
"image/vnd.dece.graphic","uvi"],["image/vnd.djvu","djvu"],["image/vnd.dvb.subtitle","sub"],["image/vnd.dwg",["dwg","dxf","svf"]],["image/vnd.dxf","dxf"],["image/vnd.fastbidsheet","fbs"],["image/vnd.fp\
x","fpx"],["image/vnd.fst","fst"],["image/vnd.fujixerox.edmics-mmr","mmr"],["image/vnd.fujixerox.edmics-rlc","rlc"],["image/vnd.ms-modi","mdi"],["image/vnd.net-fpx",["fpx","npx"]],["image/vnd.rn-realf\
lash","rf"],["image/vnd.rn-realpix","rp"],["image/vnd.wap.wbmp","wbmp"],["image/vnd.xiff","xif"],["image/webp","webp"],["image/x-cmu-raster","ras"],["image/x-cmx","cmx"],["image/x-dwg",["dwg","dxf","s\
vf"]],["image/x-freehand","fh"],["image/x-icon","ico"],["image/x-jg","art"],["image/x-jps","jps"],["image/x-niff",["niff","nif"]],["image/x-pcx","pcx"],["image/x-pict",["pct","pic"]],["image/x-portabl\
e-anymap","pnm"],["image/x-portable-bitmap","pbm"],["image/x-portable-graymap","pgm"],["image/x-portable-greymap","pgm"],["image/x-portable-pixmap","ppm"],["image/x-quicktime",["qif","qti","qtif"]],["\
image/x-rgb","rgb"],["image/x-tiff",["tif","tiff"]],["image/x-windows-bmp","bmp"],["image/x-xbitmap","xbm"],["image/x-xbm","xbm"],["image/x-xpixmap",["xpm","pm"]],["image/x-xwd","xwd"],["image/x-xwind\
owdump","xwd"],["image/xbm","xbm"],["image/xpm","xpm"],["message/rfc822",["eml","mht","mhtml","nws","mime"]],["model/iges",["iges","igs"]],["model/mesh","msh"],["model/vnd.collada+xml","dae"],["model/\
vnd.dwf","dwf"],["model/vnd.gdl","gdl"],["model/vnd.gtw","gtw"],["model/vnd.mts","mts"],["model/vnd.vtu","vtu"],["model/vrml",["vrml","wrl","wrz"]],["model/x-pov","pov"],["multipart/x-gzip","gzip"],["\
multipart/x-ustar","ustar"],["multipart/x-zip","zip"],["music/crescendo",["mid","midi"]],["music/x-karaoke","kar"],["paleovu/x-pv","pvu"],["text/asp","asp"],["text/calendar","ics"],["text/css","css"],
["text/csv","csv"],["text/ecmascript","js"],["text/h323","323"],["text/html",["html","htm","stm","acgi","htmls","htx","shtml"]],["text/iuls","uls"],["text/javascript","js"],["text/mcf","mcf"],["text/n\
3","n3"],["text/pascal","pas"],["text/plain",["txt","bas","c","h","c++","cc","com","conf","cxx","def","f","f90","for","g","hh","idc","jav","java","list","log","lst","m","mar","pl","sdml","text"]],["te\
xt/plain-bas","par"],["text/prs.lines.tag","dsc"],["text/richtext",["rtx","rt","rtf"]],["text/scriplet","wsc"],["text/scriptlet","sct"],["text/sgml",["sgm","sgml"]],["text/tab-separated-values","tsv"],
["text/troff","t"],["text/turtle","ttl"],["text/uri-list",["uni","unis","uri","uris"]],["text/vnd.abc","abc"],["text/vnd.curl","curl"],["text/vnd.curl.dcurl","dcurl"],["text/vnd.curl.mcurl","mcurl"],[
"text/vnd.curl.scurl","scurl"],["text/vnd.fly","fly"],["text/vnd.fmi.flexstor","flx"],["text/vnd.graphviz","gv"],["text/vnd.in3d.3dml","3dml"],["text/vnd.in3d.spot","spot"],["text/vnd.rn-realtext","rt"],
["text/vnd.sun.j2me.app-descriptor","jad"],["text/vnd.wap.wml","wml"],["text/vnd.wap.wmlscript","wmls"],["text/webviewhtml","htt"],["text/x-asm",["asm","s"]],["text/x-audiosoft-intra","aip"],["text/x-\
c",["c","cc","cpp"]],["text/x-component","htc"],["text/x-fortran",["for","f","f77","f90"]],["text/x-h",["h","hh"]],["text/x-java-source",["java","jav"]],["text/x-java-source,java","java"],["text/x-la-\
asf","lsx"],["text/x-m","m"],["text/x-pascal","p"],["text/x-script","hlb"],["text/x-script.csh","csh"],["text/x-script.elisp","el"],["text/x-script.guile","scm"],["text/x-script.ksh","ksh"],["text/x-s\
cript.lisp","lsp"],["text/x-script.perl","pl"],["text/x-script.perl-module","pm"],["text/x-script.phyton","py"],["text/x-script.rexx","rexx"],["text/x-script.scheme","scm"],["text/x-script.sh","sh"],[
"text/x-script.tcl","tcl"],["text/x-script.tcsh","tcsh"],["text/x-script.zsh","zsh"],["text/x-server-parsed-html",["shtml","ssi"]],["text/x-setext","etx"],["text/x-sgml",["sgm","sgml"]],["text/x-speec\
h",["spc","talk"]],["text/x-uil","uil"],["text/x-uuencode",["uu","uue"]],["text/x-vcalendar","vcs"],["text/x-vcard","vcf"],["text/xml","xml"],["video/3gpp","3gp"],["video/3gpp2","3g2"],["video/animafl\
ex","afl"],["video/avi","avi"],["video/avs-video","avs"],["video/dl","dl"],["video/fli","fli"],["video/gl","gl"],["video/h261","h261"],["video/h263","h263"],["video/h264","h264"],["video/jpeg","jpgv"],
["video/jpm","jpm"],["video/mj2","mj2"],["video/mp4","mp4"],["video/mpeg",["mpeg","mp2","mpa","mpe","mpg","mpv2","m1v","m2v","mp3"]],["video/msvideo","avi"],["video/ogg","ogv"],["video/quicktime",["mo\
v","qt","moov"]],["video/vdo","vdo"],["video/vivo",["viv","vivo"]],["video/vnd.dece.hd","uvh"],["video/vnd.dece.mobile","uvm"],["video/vnd.dece.pd","uvp"],["video/vnd.dece.sd","uvs"],["video/vnd.dece.\
video","uvv"],["video/vnd.fvt","fvt"],["video/vnd.mpegurl","mxu"],["video/vnd.ms-playready.media.pyv","pyv"],["video/vnd.rn-realvideo","rv"],["video/vnd.uvvu.mp4","uvu"],["video/vnd.vivo",["viv","vivo"]],
["video/vosaic","vos"],["video/webm","webm"],["video/x-amt-demorun","xdr"],["video/x-amt-showrun","xsr"],["video/x-atomic3d-feature","fmf"],["video/x-dl","dl"],["video/x-dv",["dif","dv"]],["video/x-f4\
v","f4v"],["video/x-fli","fli"],["video/x-flv","flv"],["video/x-gl","gl"],["video/x-isvideo","isu"],["video/x-la-asf",["lsf","lsx"]],["video/x-m4v","m4v"],["video/x-motion-jpeg","mjpg"],["video/x-mpeg",
["mp3","mp2"]],["video/x-mpeq2a","mp2"],["video/x-ms-asf",["asf","asr","asx"]],["video/x-ms-asf-plugin","asx"],["video/x-ms-wm","wm"],["video/x-ms-wmv","wmv"],["video/x-ms-wmx","wmx"],["video/x-ms-wvx",
"wvx"],["video/x-msvideo","avi"],["video/x-qtc","qtc"],["video/x-scm","scm"],["video/x-sgi-movie",["movie","mv"]],["windows/metafile","wmf"],["www/mime","mime"],["x-conference/x-cooltalk","ice"],["x-m\
usic/x-midi",["mid","midi"]],["x-world/x-3dmf",["3dm","3dmf","qd3","qd3d"]],["x-world/x-svr","svr"],["x-world/x-vrml",["flr","vrml","wrl","wrz","xaf","xof"]],["x-world/x-vrt","vrt"],["xgl/drawing","xg\
z"],["xgl/movie","xmz"]]),jt=new Map([["123","application/vnd.lotus-1-2-3"],["323","text/h323"],["*","application/octet-stream"],["3dm","x-world/x-3dmf"],["3dmf","x-world/x-3dmf"],["3dml","text/vnd.in\
3d.3dml"],["3g2","video/3gpp2"],["3gp","video/3gpp"],["7z","application/x-7z-compressed"],["a","application/octet-stream"],["aab","application/x-authorware-bin"],["aac","audio/x-aac"],["aam","applicat\
ion/x-authorware-map"],["aas","application/x-authorware-seg"],["abc","text/vnd.abc"],["abw","application/x-abiword"],["ac","application/pkix-attr-cert"],["acc","application/vnd.americandynamics.acc"],
["ace","application/x-ace-compressed"],["acgi","text/html"],["acu","application/vnd.acucobol"],["acx","application/internet-property-stream"],["adp","audio/adpcm"],["aep","application/vnd.audiograph"],
["afl","video/animaflex"],["afp","application/vnd.ibm.modcap"],["ahead","application/vnd.ahead.space"],["ai","application/postscript"],["aif",["audio/aiff","audio/x-aiff"]],["aifc",["audio/aiff","audi\
o/x-aiff"]],["aiff",["audio/aiff","audio/x-aiff"]],["aim","application/x-aim"],["aip","text/x-audiosoft-intra"],["air","application/vnd.adobe.air-application-installer-package+zip"],["ait","applicatio\
n/vnd.dvb.ait"],["ami","application/vnd.amiga.ami"],["ani","application/x-navi-animation"],["aos","application/x-nokia-9000-communicator-add-on-software"],["apk","application/vnd.android.package-archi\
ve"],["application","application/x-ms-application"],["apr","application/vnd.lotus-approach"],["aps","application/mime"],["arc","application/octet-stream"],["arj",["application/arj","application/octet-\
stream"]],["art","image/x-jg"],["asf","video/x-ms-asf"],["asm","text/x-asm"],["aso","application/vnd.accpac.simply.aso"],["asp","text/asp"],["asr","video/x-ms-asf"],["asx",["video/x-ms-asf","applicati\
on/x-mplayer2","video/x-ms-asf-plugin"]],["atc","application/vnd.acucorp"],["atomcat","application/atomcat+xml"],["atomsvc","application/atomsvc+xml"],["atx","application/vnd.antix.game-component"],["\
au",["audio/basic","audio/x-au"]],["avi",["video/avi","video/msvideo","application/x-troff-msvideo","video/x-msvideo"]],["avs","video/avs-video"],["aw","application/applixware"],["axs","application/ol\
escript"],["azf","application/vnd.airzip.filesecure.azf"],["azs","application/vnd.airzip.filesecure.azs"],["azw","application/vnd.amazon.ebook"],["bas","text/plain"],["bcpio","application/x-bcpio"],["\
bdf","application/x-font-bdf"],["bdm","application/vnd.syncml.dm+wbxml"],["bed","application/vnd.realvnc.bed"],["bh2","application/vnd.fujitsu.oasysprs"],["bin",["application/octet-stream","applicatio\
n/mac-binary","application/macbinary","application/x-macbinary","application/x-binary"]],["bm","image/bmp"],["bmi","application/vnd.bmi"],["bmp",["image/bmp","image/x-windows-bmp"]],["boo","applicatio\
n/book"],["book","application/book"],["box","application/vnd.previewsystems.box"],["boz","application/x-bzip2"],["bsh","application/x-bsh"],["btif","image/prs.btif"],["bz","application/x-bzip"],["bz2",
"application/x-bzip2"],["c",["text/plain","text/x-c"]],["c++","text/plain"],["c11amc","application/vnd.cluetrust.cartomobile-config"],["c11amz","application/vnd.cluetrust.cartomobile-config-pkg"],["c4\
g","application/vnd.clonk.c4group"],["cab","application/vnd.ms-cab-compressed"],["car","application/vnd.curl.car"],["cat",["application/vnd.ms-pkiseccat","application/vnd.ms-pki.seccat"]],["cc",["text\
/plain","text/x-c"]],["ccad","application/clariscad"],["cco","application/x-cocoa"],["ccxml","application/ccxml+xml,"],["cdbcmsg","application/vnd.contact.cmsg"],["cdf",["application/cdf","application\
/x-cdf","application/x-netcdf"]],["cdkey","application/vnd.mediastation.cdkey"],["cdmia","application/cdmi-capability"],["cdmic","application/cdmi-container"],["cdmid","application/cdmi-domain"],["cdm\
io","application/cdmi-object"],["cdmiq","application/cdmi-queue"],["cdx","chemical/x-cdx"],["cdxml","application/vnd.chemdraw+xml"],["cdy","application/vnd.cinderella"],["cer",["application/pkix-cert",
"application/x-x509-ca-cert"]],["cgm","image/cgm"],["cha","application/x-chat"],["chat","application/x-chat"],["chm","application/vnd.ms-htmlhelp"],["chrt","application/vnd.kde.kchart"],["cif","chemic\
al/x-cif"],["cii","application/vnd.anser-web-certificate-issue-initiation"],["cil","application/vnd.ms-artgalry"],["cla","application/vnd.claymore"],["class",["application/octet-stream","application/j\
ava","application/java-byte-code","application/java-vm","application/x-java-class"]],["clkk","application/vnd.crick.clicker.keyboard"],["clkp","application/vnd.crick.clicker.palette"],["clkt","applica\
tion/vnd.crick.clicker.template"],["clkw","application/vnd.crick.clicker.wordbank"],["clkx","application/vnd.crick.clicker"],["clp","application/x-msclip"],["cmc","application/vnd.cosmocaller"],["cmdf",
"chemical/x-cmdf"],["cml","chemical/x-cml"],["cmp","application/vnd.yellowriver-custom-menu"],["cmx","image/x-cmx"],["cod",["image/cis-cod","application/vnd.rim.cod"]],["com",["application/octet-strea\
m","text/plain"]],["conf","text/plain"],["cpio","application/x-cpio"],["cpp","text/x-c"],["cpt",["application/mac-compactpro","application/x-compactpro","application/x-cpt"]],["crd","application/x-msc\
ardfile"],["crl",["application/pkix-crl","application/pkcs-crl"]],["crt",["application/pkix-cert","application/x-x509-user-cert","application/x-x509-ca-cert"]],["cryptonote","application/vnd.rig.crypt\
onote"],["csh",["text/x-script.csh","application/x-csh"]],["csml","chemical/x-csml"],["csp","application/vnd.commonspace"],["css",["text/css","application/x-pointplus"]],["csv","text/csv"],["cu","appl\
ication/cu-seeme"],["curl","text/vnd.curl"],["cww","application/prs.cww"],["cxx","text/plain"],["dae","model/vnd.collada+xml"],["daf","application/vnd.mobius.daf"],["davmount","application/davmount+xm\
l"],["dcr","application/x-director"],["dcurl","text/vnd.curl.dcurl"],["dd2","application/vnd.oma.dd2+xml"],["ddd","application/vnd.fujixerox.ddd"],["deb","application/x-debian-package"],["deepv","appl\
ication/x-deepv"],["def","text/plain"],["der","application/x-x509-ca-cert"],["dfac","application/vnd.dreamfactory"],["dif","video/x-dv"],["dir","application/x-director"],["dis","application/vnd.mobius\
.dis"],["djvu","image/vnd.djvu"],["dl",["video/dl","video/x-dl"]],["dll","application/x-msdownload"],["dms","application/octet-stream"],["dna","application/vnd.dna"],["doc","application/msword"],["doc\
m","application/vnd.ms-word.document.macroenabled.12"],["docx","application/vnd.openxmlformats-officedocument.wordprocessingml.document"],["dot","application/msword"],["dotm","application/vnd.ms-word.\
template.macroenabled.12"],["dotx","application/vnd.openxmlformats-officedocument.wordprocessingml.template"],["dp",["application/commonground","application/vnd.osgi.dp"]],["dpg","application/vnd.dpgr\
aph"],["dra","audio/vnd.dra"],["drw","application/drafting"],["dsc","text/prs.lines.tag"],["dssc","application/dssc+der"],["dtb","application/x-dtbook+xml"],["dtd","application/xml-dtd"],["dts","audio\
/vnd.dts"],["dtshd","audio/vnd.dts.hd"],["dump","application/octet-stream"],["dv","video/x-dv"],["dvi","application/x-dvi"],["dwf",["model/vnd.dwf","drawing/x-dwf"]],["dwg",["application/acad","image/\
vnd.dwg","image/x-dwg"]],["dxf",["application/dxf","image/vnd.dwg","image/vnd.dxf","image/x-dwg"]],["dxp","application/vnd.spotfire.dxp"],["dxr","application/x-director"],["ecelp4800","audio/vnd.nuera\
.ecelp4800"],["ecelp7470","audio/vnd.nuera.ecelp7470"],["ecelp9600","audio/vnd.nuera.ecelp9600"],["edm","application/vnd.novadigm.edm"],["edx","application/vnd.novadigm.edx"],["efif","application/vnd.\
picsel"],["ei6","application/vnd.pg.osasli"],["el","text/x-script.elisp"],["elc",["application/x-elc","application/x-bytecode.elisp"]],["eml","message/rfc822"],["emma","application/emma+xml"],["env","\
application/x-envoy"],["eol","audio/vnd.digital-winds"],["eot","application/vnd.ms-fontobject"],["eps","application/postscript"],["epub","application/epub+zip"],["es",["application/ecmascript","applic\
ation/x-esrehber"]],["es3","application/vnd.eszigno3+xml"],["esf","application/vnd.epson.esf"],["etx","text/x-setext"],["evy",["application/envoy","application/x-envoy"]],["exe",["application/octet-st\
ream","application/x-msdownload"]],["exi","application/exi"],["ext","application/vnd.novadigm.ext"],["ez2","application/vnd.ezpix-album"],["ez3","application/vnd.ezpix-package"],["f",["text/plain","te\
xt/x-fortran"]],["f4v","video/x-f4v"],["f77","text/x-fortran"],["f90",["text/plain","text/x-fortran"]],["fbs","image/vnd.fastbidsheet"],["fcs","application/vnd.isac.fcs"],["fdf","application/vnd.fdf"],
["fe_launch","application/vnd.denovo.fcselayout-link"],["fg5","application/vnd.fujitsu.oasysgp"],["fh","image/x-freehand"],["fif",["application/fractals","image/fif"]],["fig","application/x-xfig"],["f\
li",["video/fli","video/x-fli"]],["flo",["image/florian","application/vnd.micrografx.flo"]],["flr","x-world/x-vrml"],["flv","video/x-flv"],["flw","application/vnd.kde.kivio"],["flx","text/vnd.fmi.flex\
stor"],["fly","text/vnd.fly"],["fm","application/vnd.framemaker"],["fmf","video/x-atomic3d-feature"],["fnc","application/vnd.frogans.fnc"],["for",["text/plain","text/x-fortran"]],["fpx",["image/vnd.fp\
x","image/vnd.net-fpx"]],["frl","application/freeloader"],["fsc","application/vnd.fsc.weblaunch"],["fst","image/vnd.fst"],["ftc","application/vnd.fluxtime.clip"],["fti","application/vnd.anser-web-fund\
s-transfer-initiation"],["funk","audio/make"],["fvt","video/vnd.fvt"],["fxp","application/vnd.adobe.fxp"],["fzs","application/vnd.fuzzysheet"],["g","text/plain"],["g2w","application/vnd.geoplan"],["g3",
"image/g3fax"],["g3w","application/vnd.geospace"],["gac","application/vnd.groove-account"],["gdl","model/vnd.gdl"],["geo","application/vnd.dynageo"],["geojson","application/geo+json"],["gex","applicat\
ion/vnd.geometry-explorer"],["ggb","application/vnd.geogebra.file"],["ggt","application/vnd.geogebra.tool"],["ghf","application/vnd.groove-help"],["gif","image/gif"],["gim","application/vnd.groove-ide\
ntity-message"],["gl",["video/gl","video/x-gl"]],["gmx","application/vnd.gmx"],["gnumeric","application/x-gnumeric"],["gph","application/vnd.flographit"],["gqf","application/vnd.grafeq"],["gram","appl\
ication/srgs"],["grv","application/vnd.groove-injector"],["grxml","application/srgs+xml"],["gsd","audio/x-gsm"],["gsf","application/x-font-ghostscript"],["gsm","audio/x-gsm"],["gsp","application/x-gsp"],
["gss","application/x-gss"],["gtar","application/x-gtar"],["gtm","application/vnd.groove-tool-message"],["gtw","model/vnd.gtw"],["gv","text/vnd.graphviz"],["gxt","application/vnd.geonext"],["gz",["app\
lication/x-gzip","application/x-compressed"]],["gzip",["multipart/x-gzip","application/x-gzip"]],["h",["text/plain","text/x-h"]],["h261","video/h261"],["h263","video/h263"],["h264","video/h264"],["hal",
"application/vnd.hal+xml"],["hbci","application/vnd.hbci"],["hdf","application/x-hdf"],["help","application/x-helpfile"],["hgl","application/vnd.hp-hpgl"],["hh",["text/plain","text/x-h"]],["hlb","text\
/x-script"],["hlp",["application/winhlp","application/hlp","application/x-helpfile","application/x-winhelp"]],["hpg","application/vnd.hp-hpgl"],["hpgl","application/vnd.hp-hpgl"],["hpid","application/\
vnd.hp-hpid"],["hps","application/vnd.hp-hps"],["hqx",["application/mac-binhex40","application/binhex","application/binhex4","application/mac-binhex","application/x-binhex40","application/x-mac-binhex\
40"]],["hta","application/hta"],["htc","text/x-component"],["htke","application/vnd.kenameaapp"],["htm","text/html"],["html","text/html"],["htmls","text/html"],["htt","text/webviewhtml"],["htx","text/\
html"],["hvd","application/vnd.yamaha.hv-dic"],["hvp","application/vnd.yamaha.hv-voice"],["hvs","application/vnd.yamaha.hv-script"],["i2g","application/vnd.intergeo"],["icc","application/vnd.iccprofil\
e"],["ice","x-conference/x-cooltalk"],["ico","image/x-icon"],["ics","text/calendar"],["idc","text/plain"],["ief","image/ief"],["iefs","image/ief"],["ifm","application/vnd.shana.informed.formdata"],["i\
ges",["application/iges","model/iges"]],["igl","application/vnd.igloader"],["igm","application/vnd.insors.igm"],["igs",["application/iges","model/iges"]],["igx","application/vnd.micrografx.igx"],["iif",
"application/vnd.shana.informed.interchange"],["iii","application/x-iphone"],["ima","application/x-ima"],["imap","application/x-httpd-imap"],["imp","application/vnd.accpac.simply.imp"],["ims","applica\
tion/vnd.ms-ims"],["inf","application/inf"],["ins",["application/x-internet-signup","application/x-internett-signup"]],["ip","application/x-ip2"],["ipfix","application/ipfix"],["ipk","application/vnd.\
shana.informed.package"],["irm","application/vnd.ibm.rights-management"],["irp","application/vnd.irepository.package+xml"],["isp","application/x-internet-signup"],["isu","video/x-isvideo"],["it","audi\
o/it"],["itp","application/vnd.shana.informed.formtemplate"],["iv","application/x-inventor"],["ivp","application/vnd.immervision-ivp"],["ivr","i-world/i-vrml"],["ivu","application/vnd.immervision-ivu"],
["ivy","application/x-livescreen"],["jad","text/vnd.sun.j2me.app-descriptor"],["jam",["application/vnd.jam","audio/x-jam"]],["jar","application/java-archive"],["jav",["text/plain","text/x-java-source"]],
["java",["text/plain","text/x-java-source,java","text/x-java-source"]],["jcm","application/x-java-commerce"],["jfif",["image/pipeg","image/jpeg","image/pjpeg"]],["jfif-tbnl","image/jpeg"],["jisp","app\
lication/vnd.jisp"],["jlt","application/vnd.hp-jlyt"],["jnlp","application/x-java-jnlp-file"],["joda","application/vnd.joost.joda-archive"],["jpe",["image/jpeg","image/pjpeg"]],["jpeg",["image/jpeg","\
image/pjpeg"]],["jpg",["image/jpeg","image/pjpeg"]],["jpgv","video/jpeg"],["jpm","video/jpm"],["jps","image/x-jps"],["js",["application/javascript","application/ecmascript","text/javascript","text/ecm\
ascript","application/x-javascript"]],["json","application/json"],["jut","image/jutvision"],["kar",["audio/midi","music/x-karaoke"]],["karbon","application/vnd.kde.karbon"],["kfo","application/vnd.kde\
.kformula"],["kia","application/vnd.kidspiration"],["kml","application/vnd.google-earth.kml+xml"],["kmz","application/vnd.google-earth.kmz"],["kne","application/vnd.kinar"],["kon","application/vnd.kde\
.kontour"],["kpr","application/vnd.kde.kpresenter"],["ksh",["application/x-ksh","text/x-script.ksh"]],["ksp","application/vnd.kde.kspread"],["ktx","image/ktx"],["ktz","application/vnd.kahootz"],["kwd",
"application/vnd.kde.kword"],["la",["audio/nspaudio","audio/x-nspaudio"]],["lam","audio/x-liveaudio"],["lasxml","application/vnd.las.las+xml"],["latex","application/x-latex"],["lbd","application/vnd.l\
lamagraphics.life-balance.desktop"],["lbe","application/vnd.llamagraphics.life-balance.exchange+xml"],["les","application/vnd.hhe.lesson-player"],["lha",["application/octet-stream","application/lha","\
application/x-lha"]],["lhx","application/octet-stream"],["link66","application/vnd.route66.link66+xml"],["list","text/plain"],["lma",["audio/nspaudio","audio/x-nspaudio"]],["log","text/plain"],["lrm",
"application/vnd.ms-lrm"],["lsf","video/x-la-asf"],["lsp",["application/x-lisp","text/x-script.lisp"]],["lst","text/plain"],["lsx",["video/x-la-asf","text/x-la-asf"]],["ltf","application/vnd.frogans.l\
tf"],["ltx","application/x-latex"],["lvp","audio/vnd.lucent.voice"],["lwp","application/vnd.lotus-wordpro"],["lzh",["application/octet-stream","application/x-lzh"]],["lzx",["application/lzx","applicat\
ion/octet-stream","application/x-lzx"]],["m",["text/plain","text/x-m"]],["m13","application/x-msmediaview"],["m14","application/x-msmediaview"],["m1v","video/mpeg"],["m21","application/mp21"],["m2a","\
audio/mpeg"],["m2v","video/mpeg"],["m3u",["audio/x-mpegurl","audio/x-mpequrl"]],["m3u8","application/vnd.apple.mpegurl"],["m4v","video/x-m4v"],["ma","application/mathematica"],["mads","application/mad\
s+xml"],["mag","application/vnd.ecowin.chart"],["man","application/x-troff-man"],["map","application/x-navimap"],["mar","text/plain"],["mathml","application/mathml+xml"],["mbd","application/mbedlet"],
["mbk","application/vnd.mobius.mbk"],["mbox","application/mbox"],["mc$","application/x-magic-cap-package-1.0"],["mc1","application/vnd.medcalcdata"],["mcd",["application/mcad","application/vnd.mcd","a\
pplication/x-mathcad"]],["mcf",["image/vasa","text/mcf"]],["mcp","application/netmc"],["mcurl","text/vnd.curl.mcurl"],["mdb","application/x-msaccess"],["mdi","image/vnd.ms-modi"],["me","application/x-\
troff-me"],["meta4","application/metalink4+xml"],["mets","application/mets+xml"],["mfm","application/vnd.mfmp"],["mgp","application/vnd.osgeo.mapguide.package"],["mgz","application/vnd.proteus.magazin\
e"],["mht","message/rfc822"],["mhtml","message/rfc822"],["mid",["audio/mid","audio/midi","music/crescendo","x-music/x-midi","audio/x-midi","application/x-midi","audio/x-mid"]],["midi",["audio/midi","m\
usic/crescendo","x-music/x-midi","audio/x-midi","application/x-midi","audio/x-mid"]],["mif",["application/vnd.mif","application/x-mif","application/x-frame"]],["mime",["message/rfc822","www/mime"]],["\
mj2","video/mj2"],["mjf","audio/x-vnd.audioexplosion.mjuicemediafile"],["mjpg","video/x-motion-jpeg"],["mlp","application/vnd.dolby.mlp"],["mm",["application/base64","application/x-meme"]],["mmd","app\
lication/vnd.chipnuts.karaoke-mmd"],["mme","application/base64"],["mmf","application/vnd.smaf"],["mmr","image/vnd.fujixerox.edmics-mmr"],["mny","application/x-msmoney"],["mod",["audio/mod","audio/x-mo\
d"]],["mods","application/mods+xml"],["moov","video/quicktime"],["mov","video/quicktime"],["movie","video/x-sgi-movie"],["mp2",["video/mpeg","audio/mpeg","video/x-mpeg","audio/x-mpeg","video/x-mpeq2a"]],
["mp3",["audio/mpeg","audio/mpeg3","video/mpeg","audio/x-mpeg-3","video/x-mpeg"]],["mp4",["video/mp4","application/mp4"]],["mp4a","audio/mp4"],["mpa",["video/mpeg","audio/mpeg"]],["mpc",["application/\
vnd.mophun.certificate","application/x-project"]],["mpe","video/mpeg"],["mpeg","video/mpeg"],["mpg",["video/mpeg","audio/mpeg"]],["mpga","audio/mpeg"],["mpkg","application/vnd.apple.installer+xml"],["\
mpm","application/vnd.blueice.multipass"],["mpn","application/vnd.mophun.application"],["mpp","application/vnd.ms-project"],["mpt","application/x-project"],["mpv","application/x-project"],["mpv2","vid\
eo/mpeg"],["mpx","application/x-project"],["mpy","application/vnd.ibm.minipay"],["mqy","application/vnd.mobius.mqy"],["mrc","application/marc"],["mrcx","application/marcxml+xml"],["ms","application/x-\
troff-ms"],["mscml","application/mediaservercontrol+xml"],["mseq","application/vnd.mseq"],["msf","application/vnd.epson.msf"],["msg","application/vnd.ms-outlook"],["msh","model/mesh"],["msl","applicat\
ion/vnd.mobius.msl"],["msty","application/vnd.muvee.style"],["mts","model/vnd.mts"],["mus","application/vnd.musician"],["musicxml","application/vnd.recordare.musicxml+xml"],["mv","video/x-sgi-movie"],
["mvb","application/x-msmediaview"],["mwf","application/vnd.mfer"],["mxf","application/mxf"],["mxl","application/vnd.recordare.musicxml"],["mxml","application/xv+xml"],["mxs","application/vnd.triscape\
.mxs"],["mxu","video/vnd.mpegurl"],["my","audio/make"],["mzz","application/x-vnd.audioexplosion.mzz"],["n-gage","application/vnd.nokia.n-gage.symbian.install"],["n3","text/n3"],["nap","image/naplps"],
["naplps","image/naplps"],["nbp","application/vnd.wolfram.player"],["nc","application/x-netcdf"],["ncm","application/vnd.nokia.configuration-message"],["ncx","application/x-dtbncx+xml"],["ngdat","appl\
ication/vnd.nokia.n-gage.data"],["nif","image/x-niff"],["niff","image/x-niff"],["nix","application/x-mix-transfer"],["nlu","application/vnd.neurolanguage.nlu"],["nml","application/vnd.enliven"],["nnd",
"application/vnd.noblenet-directory"],["nns","application/vnd.noblenet-sealer"],["nnw","application/vnd.noblenet-web"],["npx","image/vnd.net-fpx"],["nsc","application/x-conference"],["nsf","applicatio\
n/vnd.lotus-notes"],["nvd","application/x-navidoc"],["nws","message/rfc822"],["o","application/octet-stream"],["oa2","application/vnd.fujitsu.oasys2"],["oa3","application/vnd.fujitsu.oasys3"],["oas","\
application/vnd.fujitsu.oasys"],["obd","application/x-msbinder"],["oda","application/oda"],["odb","application/vnd.oasis.opendocument.database"],["odc","application/vnd.oasis.opendocument.chart"],["od\
f","application/vnd.oasis.opendocument.formula"],["odft","application/vnd.oasis.opendocument.formula-template"],["odg","application/vnd.oasis.opendocument.graphics"],["odi","application/vnd.oasis.open\
document.image"],["odm","application/vnd.oasis.opendocument.text-master"],["odp","application/vnd.oasis.opendocument.presentation"],["ods","application/vnd.oasis.opendocument.spreadsheet"],["odt","app\
lication/vnd.oasis.opendocument.text"],["oga","audio/ogg"],["ogv","video/ogg"],["ogx","application/ogg"],["omc","application/x-omc"],["omcd","application/x-omcdatamaker"],["omcr","application/x-omcreg\
erator"],["onetoc","application/onenote"],["opf","application/oebps-package+xml"],["org","application/vnd.lotus-organizer"],["osf","application/vnd.yamaha.openscoreformat"],["osfpvg","application/vnd.\
yamaha.openscoreformat.osfpvg+xml"],["otc","application/vnd.oasis.opendocument.chart-template"],["otf","application/x-font-otf"],["otg","application/vnd.oasis.opendocument.graphics-template"],["oth","\
application/vnd.oasis.opendocument.text-web"],["oti","application/vnd.oasis.opendocument.image-template"],["otp","application/vnd.oasis.opendocument.presentation-template"],["ots","application/vnd.oas\
is.opendocument.spreadsheet-template"],["ott","application/vnd.oasis.opendocument.text-template"],["oxt","application/vnd.openofficeorg.extension"],["p","text/x-pascal"],["p10",["application/pkcs10","\
application/x-pkcs10"]],["p12",["application/pkcs-12","application/x-pkcs12"]],["p7a","application/x-pkcs7-signature"],["p7b","application/x-pkcs7-certificates"],["p7c",["application/pkcs7-mime","appl\
ication/x-pkcs7-mime"]],["p7m",["application/pkcs7-mime","application/x-pkcs7-mime"]],["p7r","application/x-pkcs7-certreqresp"],["p7s",["application/pkcs7-signature","application/x-pkcs7-signature"]],
["p8","application/pkcs8"],["par","text/plain-bas"],["part","application/pro_eng"],["pas","text/pascal"],["paw","application/vnd.pawaafile"],["pbd","application/vnd.powerbuilder6"],["pbm","image/x-por\
table-bitmap"],["pcf","application/x-font-pcf"],["pcl",["application/vnd.hp-pcl","application/x-pcl"]],["pclxl","application/vnd.hp-pclxl"],["pct","image/x-pict"],["pcurl","application/vnd.curl.pcurl"],
["pcx","image/x-pcx"],["pdb",["application/vnd.palm","chemical/x-pdb"]],["pdf","application/pdf"],["pfa","application/x-font-type1"],["pfr","application/font-tdpfr"],["pfunk",["audio/make","audio/make\
.my.funk"]],["pfx","application/x-pkcs12"],["pgm",["image/x-portable-graymap","image/x-portable-greymap"]],["pgn","application/x-chess-pgn"],["pgp","application/pgp-signature"],["pic",["image/pict","i\
mage/x-pict"]],["pict","image/pict"],["pkg","application/x-newton-compatible-pkg"],["pki","application/pkixcmp"],["pkipath","application/pkix-pkipath"],["pko",["application/ynd.ms-pkipko","application\
/vnd.ms-pki.pko"]],["pl",["text/plain","text/x-script.perl"]],["plb","application/vnd.3gpp.pic-bw-large"],["plc","application/vnd.mobius.plc"],["plf","application/vnd.pocketlearn"],["pls","application\
/pls+xml"],["plx","application/x-pixclscript"],["pm",["text/x-script.perl-module","image/x-xpixmap"]],["pm4","application/x-pagemaker"],["pm5","application/x-pagemaker"],["pma","application/x-perfmon"],
["pmc","application/x-perfmon"],["pml",["application/vnd.ctc-posml","application/x-perfmon"]],["pmr","application/x-perfmon"],["pmw","application/x-perfmon"],["png","image/png"],["pnm",["application/x\
-portable-anymap","image/x-portable-anymap"]],["portpkg","application/vnd.macports.portpkg"],["pot",["application/vnd.ms-powerpoint","application/mspowerpoint"]],["potm","application/vnd.ms-powerpoint\
.template.macroenabled.12"],["potx","application/vnd.openxmlformats-officedocument.presentationml.template"],["pov","model/x-pov"],["ppa","application/vnd.ms-powerpoint"],["ppam","application/vnd.ms-p\
owerpoint.addin.macroenabled.12"],["ppd","application/vnd.cups-ppd"],["ppm","image/x-portable-pixmap"],["pps",["application/vnd.ms-powerpoint","application/mspowerpoint"]],["ppsm","application/vnd.ms-\
powerpoint.slideshow.macroenabled.12"],["ppsx","application/vnd.openxmlformats-officedocument.presentationml.slideshow"],["ppt",["application/vnd.ms-powerpoint","application/mspowerpoint","application\
/powerpoint","application/x-mspowerpoint"]],["pptm","application/vnd.ms-powerpoint.presentation.macroenabled.12"],["pptx","application/vnd.openxmlformats-officedocument.presentationml.presentation"],[
"ppz","application/mspowerpoint"],["prc","application/x-mobipocket-ebook"],["pre",["application/vnd.lotus-freelance","application/x-freelance"]],["prf","application/pics-rules"],["prt","application/pr\
o_eng"],["ps","application/postscript"],["psb","application/vnd.3gpp.pic-bw-small"],["psd",["application/octet-stream","image/vnd.adobe.photoshop"]],["psf","application/x-font-linux-psf"],["pskcxml","\
application/pskc+xml"],["ptid","application/vnd.pvi.ptid1"],["pub","application/x-mspublisher"],["pvb","application/vnd.3gpp.pic-bw-var"],["pvu","paleovu/x-pv"],["pwn","application/vnd.3m.post-it-note\
s"],["pwz","application/vnd.ms-powerpoint"],["py","text/x-script.phyton"],["pya","audio/vnd.ms-playready.media.pya"],["pyc","application/x-bytecode.python"],["pyv","video/vnd.ms-playready.media.pyv"],
["qam","application/vnd.epson.quickanime"],["qbo","application/vnd.intu.qbo"],["qcp","audio/vnd.qcelp"],["qd3","x-world/x-3dmf"],["qd3d","x-world/x-3dmf"],["qfx","application/vnd.intu.qfx"],["qif","im\
age/x-quicktime"],["qps","application/vnd.publishare-delta-tree"],["qt","video/quicktime"],["qtc","video/x-qtc"],["qti","image/x-quicktime"],["qtif","image/x-quicktime"],["qxd","application/vnd.quark.\
quarkxpress"],["ra",["audio/x-realaudio","audio/x-pn-realaudio","audio/x-pn-realaudio-plugin"]],["ram","audio/x-pn-realaudio"],["rar","application/x-rar-compressed"],["ras",["image/cmu-raster","applic\
ation/x-cmu-raster","image/x-cmu-raster"]],["rast","image/cmu-raster"],["rcprofile","application/vnd.ipunplugged.rcprofile"],["rdf","application/rdf+xml"],["rdz","application/vnd.data-vision.rdz"],["r\
ep","application/vnd.businessobjects"],["res","application/x-dtbresource+xml"],["rexx","text/x-script.rexx"],["rf","image/vnd.rn-realflash"],["rgb","image/x-rgb"],["rif","application/reginfo+xml"],["r\
ip","audio/vnd.rip"],["rl","application/resource-lists+xml"],["rlc","image/vnd.fujixerox.edmics-rlc"],["rld","application/resource-lists-diff+xml"],["rm",["application/vnd.rn-realmedia","audio/x-pn-re\
alaudio"]],["rmi","audio/mid"],["rmm","audio/x-pn-realaudio"],["rmp",["audio/x-pn-realaudio-plugin","audio/x-pn-realaudio"]],["rms","application/vnd.jcp.javame.midlet-rms"],["rnc","application/relax-n\
g-compact-syntax"],["rng",["application/ringing-tones","application/vnd.nokia.ringing-tone"]],["rnx","application/vnd.rn-realplayer"],["roff","application/x-troff"],["rp","image/vnd.rn-realpix"],["rp9",
"application/vnd.cloanto.rp9"],["rpm","audio/x-pn-realaudio-plugin"],["rpss","application/vnd.nokia.radio-presets"],["rpst","application/vnd.nokia.radio-preset"],["rq","application/sparql-query"],["rs",
"application/rls-services+xml"],["rsd","application/rsd+xml"],["rt",["text/richtext","text/vnd.rn-realtext"]],["rtf",["application/rtf","text/richtext","application/x-rtf"]],["rtx",["text/richtext","a\
pplication/rtf"]],["rv","video/vnd.rn-realvideo"],["s","text/x-asm"],["s3m","audio/s3m"],["saf","application/vnd.yamaha.smaf-audio"],["saveme","application/octet-stream"],["sbk","application/x-tbook"],
["sbml","application/sbml+xml"],["sc","application/vnd.ibm.secure-container"],["scd","application/x-msschedule"],["scm",["application/vnd.lotus-screencam","video/x-scm","text/x-script.guile","applicat\
ion/x-lotusscreencam","text/x-script.scheme"]],["scq","application/scvp-cv-request"],["scs","application/scvp-cv-response"],["sct","text/scriptlet"],["scurl","text/vnd.curl.scurl"],["sda","application\
/vnd.stardivision.draw"],["sdc","application/vnd.stardivision.calc"],["sdd","application/vnd.stardivision.impress"],["sdkm","application/vnd.solent.sdkm+xml"],["sdml","text/plain"],["sdp",["applicatio\
n/sdp","application/x-sdp"]],["sdr","application/sounder"],["sdw","application/vnd.stardivision.writer"],["sea",["application/sea","application/x-sea"]],["see","application/vnd.seemail"],["seed","appl\
ication/vnd.fdsn.seed"],["sema","application/vnd.sema"],["semd","application/vnd.semd"],["semf","application/vnd.semf"],["ser","application/java-serialized-object"],["set","application/set"],["setpay",
"application/set-payment-initiation"],["setreg","application/set-registration-initiation"],["sfd-hdstx","application/vnd.hydrostatix.sof-data"],["sfs","application/vnd.spotfire.sfs"],["sgl","applicati\
on/vnd.stardivision.writer-global"],["sgm",["text/sgml","text/x-sgml"]],["sgml",["text/sgml","text/x-sgml"]],["sh",["application/x-shar","application/x-bsh","application/x-sh","text/x-script.sh"]],["s\
har",["application/x-bsh","application/x-shar"]],["shf","application/shf+xml"],["shtml",["text/html","text/x-server-parsed-html"]],["sid","audio/x-psid"],["sis","application/vnd.symbian.install"],["si\
t",["application/x-stuffit","application/x-sit"]],["sitx","application/x-stuffitx"],["skd","application/x-koan"],["skm","application/x-koan"],["skp",["application/vnd.koan","application/x-koan"]],["sk\
t","application/x-koan"],["sl","application/x-seelogo"],["sldm","application/vnd.ms-powerpoint.slide.macroenabled.12"],["sldx","application/vnd.openxmlformats-officedocument.presentationml.slide"],["s\
lt","application/vnd.epson.salt"],["sm","application/vnd.stepmania.stepchart"],["smf","application/vnd.stardivision.math"],["smi",["application/smil","application/smil+xml"]],["smil","application/smil"],
["snd",["audio/basic","audio/x-adpcm"]],["snf","application/x-font-snf"],["sol","application/solids"],["spc",["text/x-speech","application/x-pkcs7-certificates"]],["spf","application/vnd.yamaha.smaf-p\
hrase"],["spl",["application/futuresplash","application/x-futuresplash"]],["spot","text/vnd.in3d.spot"],["spp","application/scvp-vp-response"],["spq","application/scvp-vp-request"],["spr","application\
/x-sprite"],["sprite","application/x-sprite"],["src","application/x-wais-source"],["sru","application/sru+xml"],["srx","application/sparql-results+xml"],["sse","application/vnd.kodak-descriptor"],["ss\
f","application/vnd.epson.ssf"],["ssi","text/x-server-parsed-html"],["ssm","application/streamingmedia"],["ssml","application/ssml+xml"],["sst",["application/vnd.ms-pkicertstore","application/vnd.ms-p\
ki.certstore"]],["st","application/vnd.sailingtracker.track"],["stc","application/vnd.sun.xml.calc.template"],["std","application/vnd.sun.xml.draw.template"],["step","application/step"],["stf","applic\
ation/vnd.wt.stf"],["sti","application/vnd.sun.xml.impress.template"],["stk","application/hyperstudio"],["stl",["application/vnd.ms-pkistl","application/sla","application/vnd.ms-pki.stl","application/\
x-navistyle"]],["stm","text/html"],["stp","application/step"],["str","application/vnd.pg.format"],["stw","application/vnd.sun.xml.writer.template"],["sub","image/vnd.dvb.subtitle"],["sus","application\
/vnd.sus-calendar"],["sv4cpio","application/x-sv4cpio"],["sv4crc","application/x-sv4crc"],["svc","application/vnd.dvb.service"],["svd","application/vnd.svd"],["svf",["image/vnd.dwg","image/x-dwg"]],["\
svg","image/svg+xml"],["svr",["x-world/x-svr","application/x-world"]],["swf","application/x-shockwave-flash"],["swi","application/vnd.aristanetworks.swi"],["sxc","application/vnd.sun.xml.calc"],["sxd",
"application/vnd.sun.xml.draw"],["sxg","application/vnd.sun.xml.writer.global"],["sxi","application/vnd.sun.xml.impress"],["sxm","application/vnd.sun.xml.math"],["sxw","application/vnd.sun.xml.writer"],
["t",["text/troff","application/x-troff"]],["talk","text/x-speech"],["tao","application/vnd.tao.intent-module-archive"],["tar","application/x-tar"],["tbk",["application/toolbook","application/x-tbook"]],
["tcap","application/vnd.3gpp2.tcap"],["tcl",["text/x-script.tcl","application/x-tcl"]],["tcsh","text/x-script.tcsh"],["teacher","application/vnd.smart.teacher"],["tei","application/tei+xml"],["tex","\
application/x-tex"],["texi","application/x-texinfo"],["texinfo","application/x-texinfo"],["text",["application/plain","text/plain"]],["tfi","application/thraud+xml"],["tfm","application/x-tex-tfm"],["\
tgz",["application/gnutar","application/x-compressed"]],["thmx","application/vnd.ms-officetheme"],["tif",["image/tiff","image/x-tiff"]],["tiff",["image/tiff","image/x-tiff"]],["tmo","application/vnd.t\
mobile-livetv"],["torrent","application/x-bittorrent"],["tpl","application/vnd.groove-tool-template"],["tpt","application/vnd.trid.tpt"],["tr","application/x-troff"],["tra","application/vnd.trueapp"],
["trm","application/x-msterminal"],["tsd","application/timestamped-data"],["tsi","audio/tsp-audio"],["tsp",["application/dsptype","audio/tsplayer"]],["tsv","text/tab-separated-values"],["ttf","applica\
tion/x-font-ttf"],["ttl","text/turtle"],["turbot","image/florian"],["twd","application/vnd.simtech-mindmapper"],["txd","application/vnd.genomatix.tuxedo"],["txf","application/vnd.mobius.txf"],["txt","\
text/plain"],["ufd","application/vnd.ufdl"],["uil","text/x-uil"],["uls","text/iuls"],["umj","application/vnd.umajin"],["uni","text/uri-list"],["unis","text/uri-list"],["unityweb","application/vnd.unit\
y"],["unv","application/i-deas"],["uoml","application/vnd.uoml+xml"],["uri","text/uri-list"],["uris","text/uri-list"],["ustar",["application/x-ustar","multipart/x-ustar"]],["utz","application/vnd.uiq.\
theme"],["uu",["application/octet-stream","text/x-uuencode"]],["uue","text/x-uuencode"],["uva","audio/vnd.dece.audio"],["uvh","video/vnd.dece.hd"],["uvi","image/vnd.dece.graphic"],["uvm","video/vnd.de\
ce.mobile"],["uvp","video/vnd.dece.pd"],["uvs","video/vnd.dece.sd"],["uvu","video/vnd.uvvu.mp4"],["uvv","video/vnd.dece.video"],["vcd","application/x-cdlink"],["vcf","text/x-vcard"],["vcg","applicatio\
n/vnd.groove-vcard"],["vcs","text/x-vcalendar"],["vcx","application/vnd.vcx"],["vda","application/vda"],["vdo","video/vdo"],["vew","application/groupwise"],["vis","application/vnd.visionary"],["viv",[
"video/vivo","video/vnd.vivo"]],["vivo",["video/vivo","video/vnd.vivo"]],["vmd","application/vocaltec-media-desc"],["vmf","application/vocaltec-media-file"],["voc",["audio/voc","audio/x-voc"]],["vos",
"video/vosaic"],["vox","audio/voxware"],["vqe","audio/x-twinvq-plugin"],["vqf","audio/x-twinvq"],["vql","audio/x-twinvq-plugin"],["vrml",["model/vrml","x-world/x-vrml","application/x-vrml"]],["vrt","x\
-world/x-vrt"],["vsd",["application/vnd.visio","application/x-visio"]],["vsf","application/vnd.vsf"],["vst","application/x-visio"],["vsw","application/x-visio"],["vtu","model/vnd.vtu"],["vxml","applic\
ation/voicexml+xml"],["w60","application/wordperfect6.0"],["w61","application/wordperfect6.1"],["w6w","application/msword"],["wad","application/x-doom"],["wav",["audio/wav","audio/x-wav"]],["wax","aud\
io/x-ms-wax"],["wb1","application/x-qpro"],["wbmp","image/vnd.wap.wbmp"],["wbs","application/vnd.criticaltools.wbs+xml"],["wbxml","application/vnd.wap.wbxml"],["wcm","application/vnd.ms-works"],["wdb",
"application/vnd.ms-works"],["web","application/vnd.xara"],["weba","audio/webm"],["webm","video/webm"],["webp","image/webp"],["wg","application/vnd.pmi.widget"],["wgt","application/widget"],["wiz","ap\
plication/msword"],["wk1","application/x-123"],["wks","application/vnd.ms-works"],["wm","video/x-ms-wm"],["wma","audio/x-ms-wma"],["wmd","application/x-ms-wmd"],["wmf",["windows/metafile","application\
/x-msmetafile"]],["wml","text/vnd.wap.wml"],["wmlc","application/vnd.wap.wmlc"],["wmls","text/vnd.wap.wmlscript"],["wmlsc","application/vnd.wap.wmlscriptc"],["wmv","video/x-ms-wmv"],["wmx","video/x-ms\
-wmx"],["wmz","application/x-ms-wmz"],["woff","application/x-font-woff"],["word","application/msword"],["wp","application/wordperfect"],["wp5",["application/wordperfect","application/wordperfect6.0"]],
["wp6","application/wordperfect"],["wpd",["application/wordperfect","application/vnd.wordperfect","application/x-wpwin"]],["wpl","application/vnd.ms-wpl"],["wps","application/vnd.ms-works"],["wq1","ap\
plication/x-lotus"],["wqd","application/vnd.wqd"],["wri",["application/mswrite","application/x-wri","application/x-mswrite"]],["wrl",["model/vrml","x-world/x-vrml","application/x-world"]],["wrz",["mod\
el/vrml","x-world/x-vrml"]],["wsc","text/scriplet"],["wsdl","application/wsdl+xml"],["wspolicy","application/wspolicy+xml"],["wsrc","application/x-wais-source"],["wtb","application/vnd.webturbo"],["wt\
k","application/x-wintalk"],["wvx","video/x-ms-wvx"],["x-png","image/png"],["x3d","application/vnd.hzn-3d-crossword"],["xaf","x-world/x-vrml"],["xap","application/x-silverlight-app"],["xar","applicati\
on/vnd.xara"],["xbap","application/x-ms-xbap"],["xbd","application/vnd.fujixerox.docuworks.binder"],["xbm",["image/xbm","image/x-xbm","image/x-xbitmap"]],["xdf","application/xcap-diff+xml"],["xdm","ap\
plication/vnd.syncml.dm+xml"],["xdp","application/vnd.adobe.xdp+xml"],["xdr","video/x-amt-demorun"],["xdssc","application/dssc+xml"],["xdw","application/vnd.fujixerox.docuworks"],["xenc","application/\
xenc+xml"],["xer","application/patch-ops-error+xml"],["xfdf","application/vnd.adobe.xfdf"],["xfdl","application/vnd.xfdl"],["xgz","xgl/drawing"],["xhtml","application/xhtml+xml"],["xif","image/vnd.xif\
f"],["xl","application/excel"],["xla",["application/vnd.ms-excel","application/excel","application/x-msexcel","application/x-excel"]],["xlam","application/vnd.ms-excel.addin.macroenabled.12"],["xlb",[
"application/excel","application/vnd.ms-excel","application/x-excel"]],["xlc",["application/vnd.ms-excel","application/excel","application/x-excel"]],["xld",["application/excel","application/x-excel"]],
["xlk",["application/excel","application/x-excel"]],["xll",["application/excel","application/vnd.ms-excel","application/x-excel"]],["xlm",["application/vnd.ms-excel","application/excel","application/x\
-excel"]],["xls",["application/vnd.ms-excel","application/excel","application/x-msexcel","application/x-excel"]],["xlsb","application/vnd.ms-excel.sheet.binary.macroenabled.12"],["xlsm","application/v\
nd.ms-excel.sheet.macroenabled.12"],["xlsx","application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"],["xlt",["application/vnd.ms-excel","application/excel","application/x-excel"]],["xltm",
"application/vnd.ms-excel.template.macroenabled.12"],["xltx","application/vnd.openxmlformats-officedocument.spreadsheetml.template"],["xlv",["application/excel","application/x-excel"]],["xlw",["applic\
ation/vnd.ms-excel","application/excel","application/x-msexcel","application/x-excel"]],["xm","audio/xm"],["xml",["application/xml","text/xml","application/atom+xml","application/rss+xml"]],["xmz","xg\
l/movie"],["xo","application/vnd.olpc-sugar"],["xof","x-world/x-vrml"],["xop","application/xop+xml"],["xpi","application/x-xpinstall"],["xpix","application/x-vnd.ls-xpix"],["xpm",["image/xpm","image/x\
-xpixmap"]],["xpr","application/vnd.is-xpr"],["xps","application/vnd.ms-xpsdocument"],["xpw","application/vnd.intercon.formnet"],["xslt","application/xslt+xml"],["xsm","application/vnd.syncml+xml"],["\
xspf","application/xspf+xml"],["xsr","video/x-amt-showrun"],["xul","application/vnd.mozilla.xul+xml"],["xwd",["image/x-xwd","image/x-xwindowdump"]],["xyz",["chemical/x-xyz","chemical/x-pdb"]],["yang",
"application/yang"],["yin","application/yin+xml"],["z",["application/x-compressed","application/x-compress"]],["zaz","application/vnd.zzazz.deck+xml"],["zip",["application/zip","multipart/x-zip","appl\
ication/x-zip-compressed","application/x-compressed"]],["zir","application/vnd.zul"],["zmm","application/vnd.handheld-entertainment+xml"],["zoo","application/octet-stream"],["zsh","text/x-script.zsh"]]);
function Hs(o){if(!o)return Nt;const e=Lt.parse(o),t=(e.ext.substr(1)||e.name||"").split("?").shift().trim().toLowerCase(),s=jt.has(t)?jt.get(t):Nt;return Array.isArray(s)?s[0]:s}function Rt(o){if(!o)
return Ps;const e=o.toLowerCase().trim().split("/"),t=e.shift().trim(),s=e.join("/").trim();if(Mt.has(t+"/"+s)){const i=Mt.get(t+"/"+s);return Array.isArray(i)?i[0]:i}return t==="text"?"txt":"bin"}var R=S(
77598);function ee(o){return typeof o=="string"&&(o=Buffer.from(o,"utf-8")),o.toString("base64")}function zs(o){const e=Math.floor(Number(o));return Number.isFinite(e)&&e>=1?e:76}function Us(o,e,t){const s=Math.
ceil(o.length/e),i=Math.max(s-1,0);let n=o.length-i*e;const a=Buffer.allocUnsafe(i*(e+2)+(t?n:0));let r=0;for(let c=0;c<i*e;c+=e)o.copy(a,r,c,c+e),r+=e,a[r++]=13,a[r++]=10;if(t&&(r+=o.copy(a,r,i*e),n=
0),r!==a.length)throw new Error("Unexpected wrapped length");return{output:a,rest:n}}function ia(o,e){if(o=(o||"").toString(),e=Math.max(Number(e)||76,1),o.length<=e)return o;const t=[];let s=0;const i=e*
1024,n=new RegExp(".{"+e+"}","g");for(;s<o.length;){const a=o.substr(s,i).replace(n,`$&\r
`).trim();t.push(a),s+=i}return t.join(`\r
`).trim()}class Ds extends b.Transform{constructor(e){super(),this.options=e||{},this.options.lineLength!==!1&&(this.options.lineLength=zs(this.options.lineLength)),this._curLine="",this._remainingBytes=
!1,this.inputBytes=0,this.outputBytes=0}_emit(e,t){const s=Buffer.from(this._curLine+e,"latin1");if(!s.length)return;let i=s;if(this.options.lineLength){const n=Us(s,this.options.lineLength,t);i=n.output,
this._curLine=n.rest?s.toString("latin1",s.length-n.rest):""}else this._curLine="";i.length&&(this.outputBytes+=i.length,this.push(i))}_transform(e,t,s){let i=t!=="buffer"?Buffer.from(e,t):e;if(!i||!i.
length)return s();this.inputBytes+=i.length,this._remainingBytes&&(i=Buffer.concat([this._remainingBytes,i],this._remainingBytes.length+i.length),this._remainingBytes=!1);const n=i.length%3;n&&(this._remainingBytes=
i.subarray(i.length-n),i=i.subarray(0,i.length-n)),this._emit(ee(i),!1),s()}_flush(e){this._emit(this._remainingBytes?ee(this._remainingBytes):"",!0),this._remainingBytes=!1,e()}}const Bs=4,qs=[[9],[10],
[13],[32,60],[62,126]],Pt=new Uint8Array(256);for(let o=0;o<256;o++)Pt[o]=Qs(o,qs)?1:0;const Ht=Buffer.from("0123456789ABCDEF","latin1"),zt=o=>o===32||o===9;function Fs(o){return Fe(typeof o=="string"?
Buffer.from(o,"utf-8"):o)}function Fe(o,e,t,s){const i=o.length,n=Buffer.allocUnsafe(i*3);let a=0;for(let r=0;r<i;r++){const c=o[r],p=r+1<i?o[r+1]:e,l=t&&(c===13||c===10)?c===13?p===10:(r>0?o[r-1]:s)===
13:!0;if(Pt[c]&&l&&!(zt(c)&&(p===void 0||p===10||p===13))){n[a++]=c;continue}n[a++]=61,n[a++]=Ht[Math.floor(c/16)],n[a++]=Ht[c%16]}return n.toString("latin1",0,a)}function Gs(o,e){if(o=(o||"").toString(),
e=Math.max(Number(e)||76,Bs),o.length<=e)return o;let t=0;const s=o.length;let i,n,a;const r=Math.floor(e/3);let c="";for(;t<s;){if(a=o.substr(t,e),i=a.match(/\r\n/)){a=a.substr(0,i.index+i[0].length),
c+=a,t+=a.length;continue}if(a.substr(-1)===`
`){c+=a,t+=a.length;continue}if(i=a.substr(-r).match(/\n.*?$/)){a=a.substr(0,a.length-(i[0].length-1)),c+=a,t+=a.length;continue}if(a.length>e-r&&(i=a.substr(-r).match(/[ \t.,!?][^ \t.,!?]*$/)))a=a.substr(
0,a.length-(i[0].length-1));else if(a.match(/[=][\da-f]{0,2}$/i))for((i=a.match(/[=][\da-f]{0,1}$/i))&&(a=a.substr(0,a.length-i[0].length));a.length>3&&a.length<s-t&&!a.match(/^(?:=[\da-f]{2}){1,4}$/i)&&
(i=a.match(/[=][\da-f]{2}$/gi))&&(n=parseInt(i[0].substr(1,2),16),!(n<128||(a=a.substr(0,a.length-3),n>=192))););a.length||(a=o.substr(t,e)),t+a.length<s&&a.substr(-1)!==`
`?(a.length===e&&a.match(/[=][\da-f]{2}$/i)?a=a.substr(0,a.length-3):a.length===e&&(a=a.substr(0,a.length-1)),t+=a.length,a+=`=\r
`):t+=a.length,c+=a}return c}function Qs(o,e){for(let t=e.length-1;t>=0;t--){const s=e[t];if(s.length&&(s.length===1&&o===s[0]||s.length===2&&o>=s[0]&&o<=s[1]))return!0}return!1}const Ge=64*1024;class Ks extends b.
Transform{constructor(e){super(),this.options=e||{},this.options.lineLength!==!1&&(this.options.lineLength=this.options.lineLength||76),this._curLine="",this._remainingBytes=!1,this._lastByte=void 0,this.
inputBytes=0,this.outputBytes=0}_transform(e,t,s){let i=t!=="buffer"?Buffer.from(e,t):e;if(!i||!i.length)return s();this.inputBytes+=i.length,this._remainingBytes&&(i=Buffer.concat([this._remainingBytes,
i],this._remainingBytes.length+i.length),this._remainingBytes=!1);let n=i.length;for(;n>0&&(zt(i[n-1])||this.options.binary&&i[n-1]===13);)n--;i.length-n<=Ge&&(this._remainingBytes=n<i.length?Buffer.from(
i.subarray(n)):!1,i=i.subarray(0,n)),this._encodeSlices(i),s()}_flush(e){this._remainingBytes&&(this._encodeSlices(this._remainingBytes),this._remainingBytes=!1),this._curLine&&(this.outputBytes+=this.
_curLine.length,this.push(this._curLine,"ascii"),this._curLine=""),e()}_encodeSlices(e){for(let t=0;t<e.length;t+=Ge){const s=Math.min(t+Ge,e.length);this._encodeSlice(e.subarray(t,s),s<e.length?e[s]:
void 0),this._lastByte=e[s-1]}}_encodeSlice(e,t){let s;if(this.options.lineLength){s=Gs(this._curLine+Fe(e,t,this.options.binary,this._lastByte),this.options.lineLength);const i=s.lastIndexOf(`
`);this._curLine=s.substring(i+1),s=s.substring(0,i+1),s&&(this.outputBytes+=s.length,this.push(s,"ascii"))}else s=Fe(e,t,this.options.binary,this._lastByte),this.outputBytes+=s.length,this.push(s,"as\
cii")}}function Qe(o,e){return typeof o=="string"&&!(e?/[\x00-\x1f\x7f"\u0080-\uFFFF]/:/[\x00-\x08\x0b\x0c\x0e-\x1f\u0080-\uFFFF]/).test(o)}function Ut(o){return Qe(o,!0)&&!o.includes("=?")}function ce(o){
return'"'+(o||"").toString().replace(/["\\]/g,"\\$&")+'"'}function Ws(o,e){return o.length>128*1024?!0:new RegExp("^.{"+(e+1)+",}","m").test(o)}function K(o,e,t){e=(e||"Q").toString().toUpperCase().trim().
charAt(0),t=t||0;let s;const i="UTF-8";if(t&&t>7+i.length&&(t-=7+i.length),e==="Q"?s=Fs(o).replace(/[^a-z0-9!*+\-/=]/gi,n=>{const a=n.charCodeAt(0).toString(16).toUpperCase();return n===" "?"_":"="+(a.
length===1?"0"+a:a)}):e==="B"&&(s=typeof o=="string"?o:o.toString("utf-8"),t=t?Math.max(3,(t-t%4)/4*3):0),t&&(e!=="B"?s:ee(o)).length>t)if(e==="Q")s=tn(s,t).join("?= =?"+i+"?"+e+"?");else{const n=[];let a="";
for(let r=0,c=s.length;r<c;r++){let p=s.charAt(r);/[\ud800-\udbff]/.test(p)&&/[\udc00-\udfff]/.test(s.charAt(r+1))&&(p+=s.charAt(++r)),Buffer.byteLength(a+p)<=t||r===0?a+=p:(n.push(ee(a)),a=p)}a&&n.push(
ee(a)),n.length>1?s=n.join("?= =?"+i+"?"+e+"?"):s=n.join("")}else e==="B"&&(s=ee(o));return"=?"+i+"?"+e+"?"+s+(s.substr(-2)==="?="?"":"?=")}const $s=/^=\?[^\s()<>@,;:"/[\]?.=]+\?[BbQq]\?[^?\s]+\?=$/,Dt=/[=]\?[^?]*\?[BbQq]\?[^?]*\?=/y;
function Vs(o,e){const t=o.length,s=c=>/\s/.test(o.charAt(c));let i=0,n=-1;const a=c=>{if(!(c<n)){for(i=c;i>0&&!s(i-1);)i--;for(n=c;n<t&&!s(n);)n++}};let r=o.indexOf("=?");for(;r>=0;){a(r);const c=i;Dt.
lastIndex=r;const p=Dt.exec(o),l=p?r+p[0].length:n;p&&l>n&&a(l-1);const d=o.substring(c,n),u=p?!0:c===r&&d.length>=4&&d.endsWith("?="),f=c===r&&n===l&&d.length<=75&&$s.test(d);u&&!f&&(e[0]=e[0]<0?c:Math.
min(e[0],c),e[1]=Math.max(e[1],n-1)),r=o.indexOf("=?",p?l:r+2)}return e}function Xs(o,e,t,s){t=t||0;let i=-1,n=-1;for(let c=0;c<o.length;c++){const p=o.charCodeAt(c);(p===34||p>=128)&&(i<0&&(i=c),n=c)}
if(o.indexOf("=?")>=0&&([i,n]=Vs(o,[i,n])),i<0)return o;if(s)return K(o,e,t);let a=i;for(;a>0&&!/\s/.test(o.charAt(a-1));)a--;let r=n+1;for(;r<o.length&&!/\s/.test(o.charAt(r));)r++;return(a?o.substr(
0,a):"")+K(o.substring(a,r),e||"Q",t)+(r<o.length?o.substr(r):"")}function Bt(o){const e=[];return Object.keys(o.params||{}).forEach(s=>{const i=o.params[s],n=s.replace(/[\x00-\x1f\x7f]/g,"");!Ut(i)||
i.length>=75?Ys(n,i,50).forEach(a=>{!/[\s"\\;:/=(),<>@[\]?]|^[-']|'$/.test(a.value)||a.key.substr(-1)==="*"?e.push(a.key+"="+a.value):e.push(a.key+"="+JSON.stringify(a.value))}):!i.length||/[\s'"\\;:/=(),<>@[\]?]|^-/.
test(i)?e.push(n+"="+JSON.stringify(i)):e.push(n+"="+i)}),(typeof o.value=="string"?o.value.replace(/[\x00-\x1f\x7f]/g,""):o.value)+(e.length?"; "+e.join("; "):"")}function Ys(o,e,t){const s=[];let i=typeof e==
"string"?e:(e||"").toString(),n,a,r=0,c,p;if(t=t||50,Ut(e)){if(i.length<=t)return[{key:o,value:i}];i=i.replace(new RegExp(".{"+t+"}","g"),l=>(s.push({line:l}),"")),i&&s.push({line:i})}else{if(/[\uD800-\uDBFF]/.
test(i)){const d=[];for(c=0,p=i.length;c<p;c++)n=i.charAt(c),/[\ud800-\udbff]/.test(n)&&/[\udc00-\udfff]/.test(i.charAt(c+1))?(n+=i.charAt(c+1),d.push(n),c++):d.push(n);i=d}a="utf-8''";let l=!0;for(r=
0,c=0,p=i.length;c<p;c++){if(n=i[c],l)n=ve(n);else if(n=n===" "?n:ve(n),n!==i[c])if((ve(a)+n).length>=t)s.push({line:a,encoded:l}),a="",l=!0;else{l=!0,c=r,a="";continue}(a+n).length>=t?(s.push({line:a,
encoded:l}),a=n=i[c]===" "?" ":ve(i[c]),n===i[c]?(l=!1,r=c-1):l=!0):a+=n}a&&s.push({line:a,encoded:l})}return s.map((l,d)=>({key:o+"*"+d+(l.encoded?"*":""),value:l.line}))}const Js=/^[^\x00-\x20\x7f()<>@,;:\\"/[\]?=]+$/;
function Zs(o,e){let t=0;for(let s=e,i=o.length;s<i;s++){const n=o.charAt(s);if(n==="\\")s++;else if(n==="(")t++;else if(n===")"&&--t===0)return s}return-1}function qt(o){return!!o&&!G(o)}function Ft(o,e){
const t={value:"",params:{}};let s=!!e?.stripComments;const i=(_,E)=>{_=_.toLowerCase(),qt(_)&&!Object.prototype.hasOwnProperty.call(t.params,_)&&(t.params[_]=E)};let n=!1,a="",r="value",c=!1,p=!1,l,d="",
u=!1;const f=()=>{a.length&&(a+=d),d=""},m=_=>{f(),a+=_},x=()=>{const _=a;return a="",d="",u=!1,_},h=()=>{const _=x();n===!1?t.value=_:i(n,_)},v=()=>{i(x().trim(),"")};for(let _=0,E=o.length;_<E;_++){
if(l=o.charAt(_),s&&l==="("&&!c&&!u&&!(r==="value"&&n!==!1&&!d)){let w=Zs(o,_);if(w<0&&o.indexOf(";",_)<0&&(w=E-1),w>=0){_=w;continue}s=!1}if(r==="key"){if(l==="="){n=x().trim(),r="value";continue}if(l===
";"){v();continue}a+=l}else{if(u&&l!==";"){p=!1;continue}if(p)m(l);else if(c&&l==="\\"){p=!0;continue}else c&&l===c?(c=!1,u=!0):!c&&l==='"'?(c=l,f()):!c&&l===";"?(h(),r="key"):!c&&(l===" "||l==="	")?d+=
l:m(l);p=!1}}r==="value"?h():v();const g=new Map;return Object.keys(t.params).forEach(_=>{const E=_.match(/(\*(\d+)|\*(\d+)\*|\*)$/);if(!E)return;const w=_.substr(0,E.index),y=Number(E[2]||E[3])||0,U=E[0].
substr(-1)==="*";let P=t.params[_];if(delete t.params[_],!qt(w))return;let L=g.get(w);L||(L={charset:!1,sections:[]},g.set(w,L));const C=y===0&&U?P.match(/^([^']*)'[^']*'(.*)$/):null;C&&(L.charset=Js.
test(C[1])?C[1]:"iso-8859-1",P=C[2]),L.sections.push({nr:y,value:P,encoded:U})}),g.forEach((_,E)=>{if(!Object.prototype.hasOwnProperty.call(t.params,E)){if(_.sections.sort((w,y)=>w.nr-y.nr),!_.charset){
t.params[E]=_.sections.map(w=>w.value).join("");return}t.params[E]="=?"+_.charset+"?Q?"+_.sections.map(en).join("")+"?="}}),t}function en(o){const e=o.encoded?/[=?_\s]/g:/[=?_\s%]/g;return o.value.replace(
e,t=>{const s=t.charCodeAt(0).toString(16);return t===" "?"_":"%"+(s.length<2?"0":"")+s}).replace(/%/g,"=")}function Gt(o){return Rt(o)}function ge(o){return Hs(o)}function Ke(o,e,t){o=(o||"").toString(),
e=e||76;let s=0;const i=o.length;let n="",a,r;for(;s<i;){if(a=o.substr(s,e),a.length<e){n+=a;break}if(r=a.match(/^[^\n\r]*(\r?\n|\r)/)){a=r[0],n+=a,s+=a.length;continue}else(r=a.match(/(\s+)[^\s]*$/))&&
r[0].length-(t?(r[1]||"").length:0)<a.length?a=a.substr(0,a.length-(r[0].length-(t?(r[1]||"").length:0))):(r=o.substr(s+a.length).match(/^[^\s]+(\s*)/))&&(a=a+r[0].substr(0,r[0].length-(t?0:(r[1]||"").
length)));n+=a,s+=a.length,s<i&&(n+=`\r
`)}return n}function tn(o,e){const t=[];let s,i,n,a,r;for(e=Math.max(e||0,12);o.length;){for(s=o.substr(0,e),(n=s.match(/[=][0-9A-F]?$/i))&&(s=s.substr(0,n.index)),i=s.length?s:o.substr(0,e),r=!1;!r&&
s.length;)r=!0,(n=o.substr(s.length).match(/^[=]([0-9A-F]{2})/i))&&(a=parseInt(n[1],16),a<194&&a>127&&(s=s.substr(0,s.length-3),r=!1));s.length||(s=i),t.push(s),o=o.substr(s.length)}return t}function sn(o){
let e="",t=o.charCodeAt(0).toString(16).toUpperCase();if(t.length%2&&(t="0"+t),t.length>2)for(let s=0,i=t.length/2;s<i;s++)e+="%"+t.substr(s,2);else e+="%"+t;return e}function ve(o){o=(o||"").toString();
try{o=encodeURIComponent(o)}catch{o=encodeURIComponent(Buffer.from(o,"utf-8").toString("utf-8"))}return o.replace(/[\x00-\x1F *'()<>@,;:\\"[\]?=\u007F-\uFFFF]/g,e=>sn(e))}const te=1,Qt=2,_e=4,Kt=8,Wt=16;
class nn{constructor(e){this.str=e,this.slots=new Int32Array(48),this.length=0,this.cleaned=new Map}push(e,t,s){if((this.length+1)*3>this.slots.length){const n=new Int32Array(this.slots.length*2);n.set(
this.slots),this.slots=n}const i=this.length*3;return this.slots[i]=e,this.slots[i+1]=t,this.slots[i+2]=s,this.length++}contentStart(e){let t=this.slots[e*3+1];const s=this.slots[e*3+2];for(;t<s&&Jt(this.
str.charCodeAt(t));)t++;return t}contentEnd(e){const t=this.slots[e*3+1];let s=this.slots[e*3+2];for(;s>t&&Jt(this.str.charCodeAt(s-1));)s--;return s}operatorAt(e){const t=e*3;return this.slots[t]&te?
this.str.charAt(this.slots[t+1]):""}isOperator(e){return(this.slots[e*3]&te)!==0}noBreak(e){return(this.slots[e*3]&Qt)!==0}value(e){const t=this.cleaned.get(e);return t!==void 0?t:this.str.slice(this.
slots[e*3+1],this.slots[e*3+2])}}const on=/@(\[[^[\]\\]*\])$/;function $t(o){const e=o.charAt(o.length-1)==="]"?on.exec(o):null;return e?o.length-e[1].length-1:o.lastIndexOf("@")}function Vt(o){const e=$t(
o);if(e<0)return o;const t=o.substr(0,e);return/^[^\s"(),:;<>@[\\\]]+$/.test(t)||/^"(?:[^"\\]|\\[\s\S])*"$/.test(t)?o:'"'+t.replace(/["\\]/g,"\\$&")+'"@'+o.substr(e+1)}const an=/\s/,rn=/^("(?:[^"\\]|\\[\s\S])*"@\S+)(?:\s+([\s\S]+))?$/,
cn=/^[^@\s]+@[^@\s]+$/,pn=/^[^@\s]+@\[[^[\]\\\s]*\]$/,ln=/^@(?:[^@\s"]+|\[[^[\]\\\s]*\])$/;function Xt(o){return cn.test(o)||pn.test(o)}const dn=/^[^@\s]+@\S+$/,Yt=/\s*\b[^@\s]+@[^\s]+\b\s*/y;function I(o){
return o===32||o>=9&&o<=13||o===160||o===5760||o>=8192&&o<=8202||o===8232||o===8233||o===8239||o===8287||o===12288||o===65279}function ie(o){return o===32||o===9||o===13||o===10}function We(o,e,t){for(let s=e;s<
t;s++)if(!ie(o.charCodeAt(s)))return!1;return!0}function Jt(o){return o<32||o===127||I(o)}function Zt(o){return o>=48&&o<=57||o>=65&&o<=90||o>=97&&o<=122||o===95}function ei(o,e){return Zt(o.charCodeAt(
e-1))!==Zt(o.charCodeAt(e))}function ti(o,e,t){for(let s=e;s<t;s++)if(o.charCodeAt(s)===64)return s;return-1}const hn=/^"(?:[^"\\]|\\[\s\S])*"/;function $e(o,e){if(e<0)return o;let t=e;for(;t>0&&I(o.charCodeAt(
t-1));)t--;let s=e+1;for(;s<o.length&&I(o.charCodeAt(s));)s++;const i=t===e&&s===e+1?o:o.slice(0,t)+"@"+o.slice(s);return un(mn(i,t),t)}const ii=new Uint8Array(128);for(let o=33;o<127;o++)ii[o]='()<>[\
]:;@\\,."'.indexOf(String.fromCharCode(o))<0?1:0;function z(o){return o<128?ii[o]===1:!I(o)}function si(o,e,t){let s="";for(let i=e;i<t;i++)ie(o.charCodeAt(i))||(s+=o.charAt(i));return s}function mn(o,e){
const t=o.length;let s=e+1,i=!1;for(;;){const n=s;for(;s<t&&z(o.charCodeAt(s));)s++;if(s===n)break;let a=s;for(;a<t&&ie(o.charCodeAt(a));)a++;if(o.charCodeAt(a)!==46)break;for(a++;a<t&&ie(o.charCodeAt(
a));)a++;if(a>=t||!z(o.charCodeAt(a)))break;i=i||a!==s+1,s=a}return i?o.slice(0,e+1)+si(o,e+1,s)+o.slice(s):o}function un(o,e){let t=e,s=!1;for(;;){const i=t;for(;t>0&&z(o.charCodeAt(t-1));)t--;if(t===
i)break;let n=t;for(;n>0&&ie(o.charCodeAt(n-1));)n--;if(n===0||o.charCodeAt(n-1)!==46)break;for(n--;n>0&&ie(o.charCodeAt(n-1));)n--;if(n===0||!z(o.charCodeAt(n-1)))break;s=s||n!==t-1,t=n}return s?o.slice(
0,t)+si(o,t,e)+o.slice(e):o}function ni(o){const e=hn.exec(o);if(e){let s=e[0].length;for(;s<o.length&&I(o.charCodeAt(s));)s++;if(o.charAt(s)==="@"&&o.indexOf("@",s+1)<0)return $e(o,s)}const t=o.indexOf(
"@");return t<0||o.indexOf("@",t+1)>=0||o.lastIndexOf('"')>t?o:$e(o,t)}function fn(o){const e=o.length;let t=0;for(;t<e;){for(;t<e&&I(o.charCodeAt(t));)t++;if(t>=e)break;const s=t;let i=t;for(;i<e&&!I(
o.charCodeAt(i));)i++;let n=ti(o,s,i);if(n>=0){let a=-1;for(let c=i;c>s;c--)if(ei(o,c)){a=c;break}let r=s;for(;a>=0&&n>=0;){if(n>r&&i>n+1&&a>n+1){for(let c=r;c<n;c++)if(ei(o,c)){if(c>s)return c;let p=s;
for(;p>0&&I(o.charCodeAt(p-1));)p--;return p}}r=n+1,n=ti(o,r,i)}}t=i}return-1}function xn(o){if(o.address=ni(o.address),!an.test(o.address))return!1;let e,t;const s=o.address.match(rn);if(s){if(!s[2])
return!1;e=s[1],t=[s[2]]}else{if(o.address.indexOf('"')>=0)return!1;const i=o.address.split(/\s+/);let n=i.findIndex(Xt);if(n<0&&(n=i.findIndex(a=>dn.test(a))),n<0)return!1;e=i.splice(n,1)[0],t=i}return o.
address=e,o.text=[o.text].concat(t).filter(i=>i).join(" "),t.some(i=>i!==e&&i.indexOf("@")>=0)}function gn(o){const e=[];let t=!1,s=!1,i=!1,n=!1,a=!1,r="",c="",p=0,l="",d="",u=!1,f="",m=!1,x=-1;for(let h=0,
v=o.length;h<v;h++){const g=o.charAt(h);if(p){g==="\\"&&h<v-1?c+=o.charAt(++h):g==="("?(p++,c+=g):g===")"&&!--p?(e.push(c.trim()),c="",u=d!=="@",i=s):c+=g;continue}if(i&&g!=="("&&(i=!1,!l&&!t&&z(o.charCodeAt(
h))&&(n=!0)),u&&g!=="("&&(u=!1,g!=="@"&&g!=="<"&&!I(o.charCodeAt(h))&&(r+=" ",d=" ")),l){if(g==="\\"&&l==='"'&&h<v-1){r+=g+o.charAt(++h),d=o.charAt(h);continue}g===l&&(l="")}else if(g==='"')l='"',m=!0;else if(g===
":"&&x<0&&f==="@"&&!m)x=r.length+1;else if(g==="[")l="]";else if(g==="("){p=1,s=u?i:!t&&d!==""&&z(d.charCodeAt(0));continue}else if(g==="@")t=!0,a=a||n;else if(g==="<"){r="",d="",e.length=0,f="",m=!1,
x=-1,t=!1,n=!1,a=!1;continue}r+=g,d=g,!f&&!I(o.charCodeAt(h))&&(f=g)}return x>=0&&r.indexOf("@",x)>=0&&(r=r.slice(x)),p&&e.push(c.trim()),{address:r.trim(),comments:e.filter(h=>h),ambiguous:a}}function oi(o,e,t){
let s="text";const i={address:[],comment:[],text:[],textWasQuoted:[],textEndsDot:[],quotedLocalAt:[],ambiguous:!1,atAfterAddress:!1};let n=!1,a=!1,r=!1,c=!1,p=!1,l=0,d=!0;const u={address:"",comment:"",
text:""};for(let m=e;m<t;m++){const x=o.value(m),h=m>e?o.operatorAt(m-1):"",v=m>e&&o.noBreak(m-1);if(o.isOperator(m))switch(x){case"<":s="address",n=!1,p=!1;break;case"(":h===")"&&v||(a=s==="text"&&p&&
z(u.text.charCodeAt(0))&&z(o.str.charCodeAt(o.contentStart(m)-1))),s="comment",n=!1,d=d&&We(o.str,l,o.contentStart(m));break;case'"':n=!n,s="text",p=!1;break;default:s="text",n=!1,x!==")"?p=!1:l=o.contentEnd(
m);break}else{const g=h==='"'&&v&&m>e+1&&o.operatorAt(m-2)==='"',_=i[s],E=x.indexOf("@"),w=c&&h===")"&&E>=0,y=!w&&p&&c&&h===")"&&(u.text==="."||x.charAt(0)===".")&&d&&We(o.str,l,o.contentStart(m)),U=u.
text==="."||x.charAt(0)===".",P=s==="text"&&!n&&p&&!c&&h===")"&&U&&E>=0&&d&&We(o.str,l,o.contentStart(m));s==="text"&&!n&&a&&p&&!c&&h===")"&&v&&!U&&E>0&&z(x.charCodeAt(0))&&(i.ambiguous=!0);const L=y||
P||!w&&v&&_.length>0&&(h!==")"||u[s]==="@"||x.charAt(0)==="@");if(L){const C=i[s].length-1;s==="text"&&!n&&(r&&x.charAt(0)==="@"&&(i.quotedLocalAt[C]=i.text[C].length),r=!1),i[s][C]+=x,u[s]=x.charAt(x.
length-1),s==="text"&&(n&&(i.textWasQuoted[C]=!0),i.textEndsDot[C]=!n&&u.text===".")}else i[s].push(x),u[s]=x.charAt(x.length-1),s==="text"&&(i.textWasQuoted.push(n||g),i.textEndsDot.push(!n&&u.text===
"."),i.quotedLocalAt.push(g&&x.charAt(0)==="@"?0:-1),r=n);s==="text"&&(i.address.length&&E>=0&&(i.atAfterAddress=!0),c=L&&c||!n&&E>=0,p=!0,l=o.contentEnd(m),d=!0)}}s==="comment"&&i.comment.length&&i.comment[i.
comment.length-1].indexOf("@")>=0&&(i.atAfterAddress=!0);let f=!1;return!i.text.length&&i.comment.length&&(i.text=i.comment,i.comment=[],f=!0),{data:i,textFromComment:f}}function vn(o,e,t){return oi(o,
e,t).data.text.join(" ")}function _n(o,e,t){return o.str.slice(o.contentStart(e),o.contentEnd(t-1)).replace(/\s+/g," ")}function wn(o,e,t){const s=oi(o,e,t),i=s.data;let n=s.textFromComment;const a=[],
r=[];let c=i.ambiguous||i.atAfterAddress;for(const f of i.address){const m=gn(f);c=c||m.ambiguous;for(const x of m.comments)a.push(x);m.address&&r.push(m.address)}i.address=r;const p=!i.address.length&&
i.text.length>0&&!n;let l=-1;if(p){const f=i.text.map(m=>ni(m));for(let m=0;m<i.text.length;m++){const x=i.quotedLocalAt[m],h=i.textWasQuoted[m]&&x>=0&&ln.test(i.text[m].slice(x))?Vt(i.text[m]):"";if(h||
!i.textWasQuoted[m]&&Xt(f[m])){c=c||m>0&&i.textEndsDot[m-1],l=m,i.address=[h||f[m]],i.text.splice(m,1),i.textWasQuoted.splice(m,1),i.textEndsDot.splice(m,1),i.quotedLocalAt.splice(m,1);break}}if(!i.address.
length){let m=!1;for(let x=0;x<i.text.length;x++)if(!i.textWasQuoted[x]){const h=f[x];let v=i.text[x];const g=fn(h);if(g>=0){Yt.lastIndex=g;const _=Yt.exec(h);_&&(i.address=[_[0].trim()],l=x,m=!0,v=h.
slice(0,g)+" "+h.slice(g+_[0].length),c=c||h.slice(0,g).trimEnd().endsWith("."))}if(i.text[x]=v.trim(),m)break}}}if(i.address.length&&p){const f=i.address[0];c=c||f.charAt(0)==="."||i.text.some((m,x)=>(x>=
l||!i.textWasQuoted[x])&&m!==f&&m.indexOf("@")>=0)}!i.text.length&&i.comment.length&&(i.text=i.comment,i.comment=[]),i.address.length>1&&(i.text=i.text.concat(i.address.splice(1)));const d=!i.address.
length&&i.textWasQuoted.some(f=>f);if(i.text=i.text.join(" "),i.address=i.address.join(" "),d&&i.text.indexOf("@")>=0&&(i.address=Vt($e(i.text,$t(i.text))),i.text=""),c=xn(i)||c,!i.text&&a.length&&(i.
text=a.join(" "),n=!0),c)return{address:"",name:_n(o,e,t)};const u={address:i.address||(n?"":i.text)||"",name:i.text||i.address||""};return u.address===u.name&&(/@/.test(u.address||"")?u.name="":u.address=
""),u}class En{constructor(e){this.str=(e||"").toString(),this.operatorCurrent="",this.operatorExpecting="",this.node=-1,this.escaped=!1,this.inDomainLiteral=!1,this.afterAt=!1,this.inGroup=!1,this.innerQuoted=
!1,this.innerComment=0,this.innerLiteral=!1,this.innerEscaped=!1,this.list=new nn(this.str),this.operators={'"':'"',"(":")","<":">",",":"",":":"",";":""}}tokenize(){const e=this.str,t=e.length;for(let a=0;a<
t;a++)this.checkChar(e.charAt(a),a);this._closeText(t);const s=this.list,i=s.slots;let n=0;for(let a=0,r=s.length;a<r;a++){const c=i[a*3];let p=i[a*3+1],l=i[a*3+2];if(c&_e){const d=this._cleanValue(p,
l,c).trim();if(!d)continue;s.cleaned.set(n,d)}else if(!(c&te)){for(;p<l&&I(e.charCodeAt(p));)p++;for(;l>p&&I(e.charCodeAt(l-1));)l--;if(p===l)continue}i[n*3]=c,i[n*3+1]=p,i[n*3+2]=l,n++}return s.length=
n,s}_closeText(e){this.node>=0&&(this.list.slots[this.node*3+2]=e,this.node=-1)}_cleanValue(e,t,s){const i=this.str,n=(s&Kt)!==0;let a=(s&Wt)!==0,r="";for(let c=e;c<t;c++){const p=i.charAt(c);if(n&&!a&&
p==="\\"){a=!0;continue}a=!1,p===`
`?r+=" ":(p.charCodeAt(0)>=33||p===" "||p==="	")&&(r+=p)}return r}checkChar(e,t){!this.escaped&&!this.operatorExpecting&&(!this.inDomainLiteral&&e==="["&&this.afterAt?this.inDomainLiteral=!0:this.inDomainLiteral&&
(e==="]"||e===","||e===";")&&(this.inDomainLiteral=!1));let s=!1;if(this.operatorExpecting===">"?(s=this._trackInner(e),!s&&e===";"&&this.inGroup&&(this._closeText(t),this.operatorExpecting="",this._resetInner())):
this.operatorExpecting===")"&&!this.escaped&&(e==="("?this.innerComment++:e===")"&&this.innerComment&&(this.innerComment--,s=!0)),!this.escaped){if(e===this.operatorExpecting&&!s){const i=this.str.charAt(
t+1);this._closeText(t),this.list.push(i&&![" ","	","\r",`
`,",",";"].includes(i)?te|Qt:te,t,t+1),e!==")"&&(this.afterAt=!1),this.operatorExpecting="",this.escaped=!1,this._resetInner();return}else if(!this.operatorExpecting&&!(this.inDomainLiteral&&e===":")&&
e in this.operators){this._closeText(t),this.list.push(te,t,t+1),e===":"?this.inGroup=!0:e===";"&&(this.inGroup=!1),e!=="("&&(this.afterAt=!1),this.operatorExpecting=this.operators[e],this.escaped=!1,
this._resetInner();return}else if(['"',"'",")"].includes(this.operatorExpecting)&&e==="\\"){this.escaped=!0,this.node>=0&&(this.list.slots[this.node*3]|=_e);return}}this.node<0&&(this.node=this.list.push(
(this.operatorExpecting==='"'||this.operatorExpecting===")"?Kt:0)|(this.escaped?Wt:0),t,t)),e===`
`&&(e=" ",this.list.slots[this.node*3]|=_e),e.charCodeAt(0)>=33||e===" "||e==="	"?!this.operatorExpecting&&e!==" "&&e!=="	"&&(this.afterAt=e==="@"):this.list.slots[this.node*3]|=_e,this.escaped=!1}_trackInner(e){
return this.innerEscaped?(this.innerEscaped=!1,!0):this.innerQuoted?(e==="\\"?this.innerEscaped=!0:e==='"'&&(this.innerQuoted=!1),!0):this.innerComment?(e==="\\"?this.innerEscaped=!0:e==="("?this.innerComment++:
e===")"&&this.innerComment--,!0):this.innerLiteral?(e==="]"&&(this.innerLiteral=!1),!0):e==='"'?(this.innerQuoted=!0,!0):e==="("?(this.innerComment=1,!0):e==="["&&this.afterAt?(this.innerLiteral=!0,!0):
(I(e.charCodeAt(0))||(this.afterAt=e==="@"),!1)}_resetInner(){this.innerQuoted=!1,this.innerComment=0,this.innerLiteral=!1,this.innerEscaped=!1}}function ai(o){const e=[];for(let t=o.length-1;t>=0;t--){
const s=o[t],i=e.length?e[e.length-1]:null;i&&s.address===""&&s.name&&!s.group&&i.address&&i.name?i.name=s.name+", "+i.name:e.push(s)}return e.reverse()}function bn(o){const e=new En(o).tokenize(),t=[];
let s=null,i=[],n=0;for(let a=0,r=e.length;a<=r;a++){const c=a<r?e.operatorAt(a):"";if(!(a<r&&c!==","&&c!==";"&&c!==":")){if(c===":"){s||(s={name:vn(e,n,a),group:[]},i=[]),n=a+1;continue}if(a>n){const p=wn(
e,n,a);s?i.push(p):t.push(p)}n=a+1,s&&(c===";"||a===r)&&(s.group=ai(i),t.push(s),s=null)}}return ai(t)}function yn(o,e){const t=bn(o);if(e?.flatten){const s=[],i=n=>{n.forEach(a=>{if(a.group)return i(
a.group);s.push(a)})};return i(t),s}return t}const Sn=yn;class An extends b.Transform{constructor(){super(),this.lastByte=!1}_transform(e,t,s){e.length&&(this.lastByte=e[e.length-1]),this.push(e),s()}_flush(e){
return this.lastByte===10?e():this.lastByte===13?(this.push(Buffer.from(`
`)),e()):(this.push(Buffer.from(`\r
`)),e())}}class we extends b.Transform{constructor(e){super(e),this.lastByte=!1}_transform(e,t,s){let i,n=0;for(let a=0,r=e.length;a<r;a++)e[a]===10&&(a&&e[a-1]!==13||!a&&this.lastByte!==13)&&(a>n&&(i=
e.slice(n,a),this.push(i)),this.push(Buffer.from(`\r
`)),n=a+1);n&&n<e.length?(i=e.slice(n),this.push(i)):n||this.push(e),this.lastByte=e[e.length-1],s()}}class Ve extends b.Transform{constructor(e){super(e)}_transform(e,t,s){let i,n=0;for(let a=0,r=e.length;a<
r;a++)e[a]===13&&(i=e.slice(n,a),n=a+1,this.push(i));n&&n<e.length?(i=e.slice(n),this.push(i)):n||this.push(e),s()}}const Tn=["From","Sender","To","Cc","Bcc","Reply-To","Date","References"],ri="[A-Za-\
z0-9!#$%&'*+\\-/=?^_`{|}~\\x80-\\uFFFF]",Cn=new RegExp("^"+ri+"+(?:\\."+ri+"+)*$"),kn=/^"(?:[^"\\]|\\[\s\S])*"$/,In=/^[^\s"(),:;<>@[\\\]]+@[^\s"(),:;<>@[\\\]]+$/,On=/@(\[[^[\]\\]*\])$/;function Ln(o){
let e="",t=0;for(;;){const s=o.indexOf("<",t);if(s<0)break;const i=o.indexOf(">",s+1);if(i<0)break;e+=o.slice(t,s)+o.slice(s,i+1).replace(/\s/g,""),t=i+1}return e+o.slice(t)}const ci=()=>!1;function pi(){
const o=new Error("Message stream was closed before the message was generated");return o.code=mt,o}function pe(o){return o.replace(/[\x00-\x1f\x7f]+/g,"")}class Ee{constructor(e,t){this.nodeCounter=0,
t=t||{},this.baseBoundary=pe(t.baseBoundary||R.randomBytes(8).toString("hex")),this.boundaryPrefix=pe(t.boundaryPrefix||"--_NmP"),this.disableFileAccess=!!t.disableFileAccess,this.disableUrlAccess=!!t.
disableUrlAccess,this.normalizeHeaderKey=t.normalizeHeaderKey,this.date=t.parentNode?null:new Date,this.rootNode=t.rootNode||this,this.keepBcc=!!t.keepBcc,t.filename&&(this.filename=t.filename,e||(e=ge(
this.filename.split(".").pop()))),this.textEncoding=(t.textEncoding||"").toString().trim().charAt(0).toUpperCase(),this.parentNode=t.parentNode,this.hostname=t.hostname,this.newline=t.newline,this.childNodes=
[],this._nodeId=++this.rootNode.nodeCounter,this._headers=[],this._isPlainText=!1,this._hasLongLines=!1,this._envelope=!1,this._raw=!1,this._transforms=[],this._processFuncs=[],e&&this.setHeader("Cont\
ent-Type",e)}createChild(e,t){!t&&typeof e=="object"&&(t=e,e=void 0);const s=new Ee(e,t);return this.appendChild(s),s}appendChild(e){return e.parentNode&&e.parentNode!==this&&e.remove(),e.rootNode!==this.
rootNode&&(e.rootNode=this.rootNode,e._nodeId=++this.rootNode.nodeCounter),e.parentNode=this,this.childNodes.push(e),e}replace(e){return e===this?this:(this.parentNode.childNodes.forEach((t,s)=>{t===this&&
(e.rootNode=this.rootNode,e.parentNode=this.parentNode,e._nodeId=this._nodeId,this.rootNode=this,this.parentNode=void 0,e.parentNode.childNodes[s]=e)}),e)}remove(){if(!this.parentNode)return this;for(let e=this.
parentNode.childNodes.length-1;e>=0;e--)if(this.parentNode.childNodes[e]===this)return this.parentNode.childNodes.splice(e,1),this.parentNode=void 0,this.rootNode=this,this}setHeader(e,t){let s=!1;if(!t&&
e&&typeof e=="object")return e.key&&"value"in e?this.setHeader(e.key,e.value):Array.isArray(e)?e.forEach(n=>{this.setHeader(n.key,n.value)}):Object.keys(e).forEach(n=>{this.setHeader(n,e[n])}),this;e=
this._normalizeHeaderKey(e);const i={key:e,value:t};for(let n=0,a=this._headers.length;n<a;n++)this._headers[n].key===e&&(s?(this._headers.splice(n,1),n--,a--):(this._headers[n]=i,s=!0));return s||this.
_headers.push(i),this}addHeader(e,t){return!t&&e&&typeof e=="object"?(e.key&&e.value?this.addHeader(e.key,e.value):Array.isArray(e)?e.forEach(s=>{this.addHeader(s.key,s.value)}):Object.keys(e).forEach(
s=>{this.addHeader(s,e[s])}),this):Array.isArray(t)?(t.forEach(s=>{this.addHeader(e,s)}),this):(this._headers.push({key:this._normalizeHeaderKey(e),value:t}),this)}getHeader(e){e=this._normalizeHeaderKey(
e);for(let t=0,s=this._headers.length;t<s;t++)if(this._headers[t].key===e)return this._headers[t].value}setContent(e){return this.content=e,typeof this.content.pipe=="function"?kt(this.content):typeof this.
content=="string"&&(this._isPlainText=Qe(this.content),this._isPlainText&&Ws(this.content,76)&&(this._hasLongLines=!0)),this}build(e){let t;e||(t=new Promise((c,p)=>{e=B(c,p)}));const s=e,i=this.createReadStream(),
n=[];let a=0,r=!1;return i.on("readable",()=>{let c;for(;(c=i.read())!==null;)n.push(c),a+=c.length}),i.once("error",c=>{if(!r)return r=!0,s(c)}),i.once("end",c=>{if(!r)return r=!0,c&&c.length&&(n.push(
c),a+=c.length),s(null,Buffer.concat(n,a))}),t}getTransferEncoding(){let e=!1;const t=(this.getHeader("Content-Type")||"").toString().toLowerCase().trim();return this.content&&(e=(this.getHeader("Cont\
ent-Transfer-Encoding")||"").toString().toLowerCase().trim(),(!e||!["base64","quoted-printable"].includes(e))&&(/^text\//i.test(t)?this._isPlainText&&!this._hasLongLines?e="7bit":typeof this.content==
"string"||this.content instanceof Buffer?e=this._getTextEncoding(this.content)==="Q"?"quoted-printable":"base64":e=this.textEncoding==="B"?"base64":"quoted-printable":/^(multipart|message)\//i.test(t)||
(e=e||"base64"))),e}buildHeaders(){const e=this.getTransferEncoding(),t=[];if(e&&this.setHeader("Content-Transfer-Encoding",e),this.filename&&!this.getHeader("Content-Disposition")&&this.setHeader("Co\
ntent-Disposition","attachment"),this.rootNode===this){this.getHeader("Date")||this.setHeader("Date",this.date.toUTCString().replace(/GMT/,"+0000")),this.messageId(),this.getHeader("MIME-Version")||this.
setHeader("MIME-Version","1.0");for(let s=this._headers.length-2;s>=0;s--){const i=this._headers[s];i.key==="Content-Type"&&(this._headers.splice(s,1),this._headers.push(i))}}return this._headers.forEach(
s=>{let i=s.key,n=s.value,a,r;const c={};if(!(n&&typeof n=="object"&&!Tn.includes(i)&&(T(c,n,l=>l==="value"),n=(n.value||"").toString(),!n.trim()))){if(c.prepared){c.foldLines?t.push(Ke(i+": "+n)):t.push(
i+": "+n);return}switch(s.key){case"Content-Disposition":a=Ft(n,{stripComments:!0}),this.filename&&(a.params.filename=this.filename),n=Bt(a);break;case"Content-Type":if(a=Ft(n,{stripComments:!0}),a.value=
(a.value||"").toString().replace(/[\x00-\x1f\x7f]/g,""),this._handleContentType(a),a.value.match(/^text\/plain\b/)&&typeof this.content=="string"&&/[\u0080-\uFFFF]/.test(this.content)&&(a.params.charset=
"utf-8"),this.filename)for(const l of Object.keys(a.params))/^name(\*|$)/i.test(l)&&delete a.params[l];n=Bt(a),this.filename&&(r=/[\x00-\x1f\x7f]/.test(this.filename)?K(this.filename,this._getTextEncoding(
this.filename),52):this._encodeWords(this.filename),(r!==this.filename||/[\s'"\\;:/=(),<>@[\]?]|^-/.test(r))&&(r=JSON.stringify(r)),n+="; name="+r);break;case"Bcc":if(!this.keepBcc)return;break}if(n=this.
encodeHeaderValue(i,n),!!(n||"").toString().trim()){if(typeof this.normalizeHeaderKey=="function"){const l=this.normalizeHeaderKey(i,n),d=typeof l=="string"?l.replace(/[\x00-\x1f\x7f]/g,""):"";d&&(i=d)}
t.push(Ke(i+": "+n,76))}}}),t.join(`\r
`)}createReadStream(e){e=e||{};const t=new b.PassThrough(e);this.stream(t,e,n=>{if(n){t.destroy(n);return}t.end()}),t.once("close",()=>{t.writableFinished||this._destroyContentStreams()});const s=[t];
for(const n of this._transforms)s.push(typeof n=="function"?n():n);s.push(new An);let i=(0,b.pipeline)(s,ci);for(const n of this._processFuncs){const a=i;i=n(a),i!==a&&(0,b.finished)(i,r=>{r&&a.destroy()})}
if(this.newline){const n=["win","windows","dos",`\r
`].includes(this.newline.toString().toLowerCase());i=(0,b.pipeline)(i,n?new we:new Ve,ci)}return i}transform(e){this._transforms.push(e)}processFunc(e){this._processFuncs.push(e)}stream(e,t,s){let i,n="";
try{i=this.getTransferEncoding(),this._raw||(n=this.buildHeaders())}catch(m){return s(m)}let a=[],r=!1;const c=m=>{r||(r=!0,e.removeListener("close",p),s(m))};function p(){for(const m of a)m.destroy();
return c(pi())}const l=(...m)=>{a.length||e.once("close",p),a=m},d=()=>e.destroyed?(c(pi()),!0):!1,u=()=>{let m=0;const x=()=>{if(d())return;if(m>=this.childNodes.length)return e.write(`\r
--`+this.boundary+`--\r
`),c();const h=this.childNodes[m++];e.write((m>1?`\r
`:"")+"--"+this.boundary+`\r
`),h.stream(e,t,v=>{if(v)return c(v);setImmediate(x)})};if(this.multipart)setImmediate(x);else return c()},f=()=>{if(d())return;if(!this.content)return setImmediate(u);const m=()=>{if(d())return;const x=this.
_takeStreamContent(this.content);if(x)return c(x);const h=this._getStream(this.content);if(["quoted-printable","base64"].includes(i)){const v=i==="base64"?new Ds(t):new Ks(Object.assign({},t,{binary:!/^text\//i.
test(this.contentType||"")}));l(h,v),v.pipe(e,{end:!1}),(0,b.pipeline)(h,v,g=>g&&c(g)),(0,b.finished)(v,{writable:!1},g=>g?c(g):u())}else l(h),h.pipe(e,{end:!1}),(0,b.finished)(h,{writable:!1},v=>v?c(
v):u())};if(this.content._resolve){const x=this._getStream(this.content);l(x),xe(x,(h,v)=>{if(h)return c(h);r||(this.content._resolve=!1,this.content._resolvedValue=v,setImmediate(m))})}else setImmediate(
m)};this._raw?setImmediate(()=>{if(d())return;const m=this._takeStreamContent(this._raw);if(m)return c(m);const x=this._getStream(this._raw);l(x),x.pipe(e,{end:!1}),(0,b.finished)(x,{writable:!1},h=>h?
c(h):u())}):(e.write(n+`\r
\r
`),setImmediate(f))}setEnvelope(e){let t;this._envelope={from:!1,to:[]},e.from&&(t=[],this._convertAddresses(this._parseEnvelopeAddresses(e.from),t),t=t.filter(a=>a&&a.address),t.length&&t[0]&&(this._envelope.
from=t[0].address));const s=new Set,i=[];["to","cc","bcc"].forEach(a=>{e[a]&&this._convertAddresses(this._parseEnvelopeAddresses(e[a]),i,s)}),this._envelope.to=i.map(a=>a.address).filter(a=>a);const n=[
"to","cc","bcc","from"];return T(this._envelope,e,a=>n.includes(a)),this}getAddresses(){const e={},t=new Map;return this._headers.forEach(s=>{const i=s.key.toLowerCase();["from","sender","reply-to","t\
o","cc","bcc"].includes(i)&&(Array.isArray(e[i])||(e[i]=[],t.set(i,new Set)),this._convertAddresses(this._parseAddresses(s.value),e[i],t.get(i)))}),e}getEnvelope(){if(this._envelope)return this._envelope;
const e={from:!1,to:[]},t=new Set,s=[];return this._headers.forEach(i=>{const n=[];i.key==="From"||!e.from&&["Reply-To","Sender"].includes(i.key)?(this._convertAddresses(this._parseAddresses(i.value),
n),n.length&&n[0]&&(e.from=n[0].address)):["To","Cc","Bcc"].includes(i.key)&&this._convertAddresses(this._parseAddresses(i.value),s,t)}),e.to=s.map(i=>i.address),e}messageId(){let e=this.getHeader("Me\
ssage-ID");return e||(e=this._generateMessageId(),this.setHeader("Message-ID",e)),e}setRaw(e){return this._raw=e,this._raw&&typeof this._raw.pipe=="function"&&kt(this._raw),this}_accessDisabled(e){let t=this;
for(;t;){if(t[e])return!0;t=t.parentNode}return!1}_destroyContentStreams(){re(this.content),re(this._raw);for(const e of this.childNodes)e._destroyContentStreams()}_takeStreamContent(e){return Object.
prototype.toString.call(e)==="[object Error]"?e:!e||typeof e.pipe!="function"||e._resolvedValue?null:It(e)}_getStream(e){let t;if(e._resolvedValue)return t=new b.PassThrough,setImmediate(()=>{try{t.end(
e._resolvedValue)}catch(s){t.emit("error",s)}}),t;if(typeof e.pipe=="function")return e;if(e&&typeof e.path=="string"&&!e.href){if(/^data:/i.test(e.path)){const s=Be(e.path);return t=new b.PassThrough,
setImmediate(()=>t.end(s?s.data:Buffer.alloc(0))),t}return this._accessDisabled("disableFileAccess")?(t=new b.PassThrough,setImmediate(()=>{const s=new Error("File access rejected for "+e.path);s.code=
xt,t.emit("error",s)}),t):oe.createReadStream(e.path)}return e&&typeof e.href=="string"?this._accessDisabled("disableUrlAccess")?(t=new b.PassThrough,setImmediate(()=>{const s=new Error("Url access re\
jected for "+e.href);s.code=gt,t.emit("error",s)}),t):me(e.href,{headers:e.httpHeaders,tls:e.tls}):(t=new b.PassThrough,setImmediate(()=>{try{t.end(e||"")}catch(s){t.emit("error",s)}}),t)}_parseAddresses(e){
const t=[],s=new WeakSet,i=[],n=a=>{s.has(a)||(s.add(a),i.push({list:a,pos:0}))};for(n(Array.isArray(e)?e:[e]);i.length;){const a=i[i.length-1];if(a.pos>=a.list.length){i.pop();continue}const r=a.list[a.
pos++];if(Array.isArray(r)){n(r);continue}if(r&&r.address){const p=this._normalizeAddress(r.address);if(p===r.address&&typeof r.name=="string"){t.push(r);continue}const l=T({},r);l.address=p,l.name=r.
name||"",t.push(l);continue}const c=this._normalizeParsedAddresses(Sn(r));for(let p=0;p<c.length;p++)t.push(c[p])}return t}_normalizeParsedAddresses(e){return e.forEach(t=>{t.address?t.address=this._normalizeAddress(
t.address):t.group&&this._normalizeParsedAddresses(t.group)}),e}_parseEnvelopeAddresses(e){return this._parseAddresses(e).map(t=>t.address||t.group||!t.name||/[\s@]/.test(t.name)?t:{address:this._normalizeAddress(
t.name),name:""})}_normalizeHeaderKey(e){return e=(e||"").toString().replace(/[\s\x00-\x20\x7f:]/g,"").toLowerCase().replace(/^X-SMTPAPI$|^(MIME|DKIM|ARC|BIMI)\b|^OTP(?=-Token$)|^[a-z]|-(SPF|FBL|ID|MD5)$|-[a-z]/gi,
t=>t.toUpperCase()).replace(/^Content-Features$/i,"Content-features"),e}_handleContentType(e){if(this.contentType=e.value.trim().toLowerCase(),this.multipart=/^multipart\//i.test(this.contentType)?this.
contentType.substr(this.contentType.indexOf("/")+1):!1,this.multipart){const t=pe(e.params.boundary||this.boundary||"");this.boundary=e.params.boundary=t||pe(this._generateBoundary())}else this.boundary=
!1}_generateBoundary(){return pe(this.rootNode.boundaryPrefix+"-"+this.rootNode.baseBoundary)+"-Part_"+this._nodeId}encodeHeaderValue(e,t){switch(e=this._normalizeHeaderKey(e),e){case"From":case"Sende\
r":case"To":case"Cc":case"Bcc":case"Reply-To":return this._convertAddresses(this._parseAddresses(t));case"Message-ID":case"In-Reply-To":case"Content-ID":return t=(t||"").toString().replace(/\r?\n|\r/g,
" ").replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g,"").trim(),t.charAt(0)!=="<"&&(t="<"+t),t.charAt(t.length-1)!==">"&&(t=t+">"),t;case"OTP-Token":return(t||"").toString().replace(/\r?\n|\r/g," ").replace(
/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g,"");case"References":{const s=[];for(const i of[].concat(t||"")){const n=(i||"").toString().replace(/\r?\n|\r/g," ").replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g,"").
trim();for(let a of Ln(n).split(/\s+/))a.charAt(0)!=="<"&&(a="<"+a),a.charAt(a.length-1)!==">"&&(a=a+">"),s.push(a)}return s.join(" ").trim()}case"Date":return Object.prototype.toString.call(t)==="[ob\
ject Date]"?t.toUTCString().replace(/GMT/,"+0000"):(t=(t||"").toString().replace(/\r?\n|\r/g," "),this._encodeHeaderText(t));case"Content-Type":case"Content-Disposition":return(t||"").toString().replace(
/\r?\n|\r/g," ");default:return t=(t||"").toString().replace(/\r?\n|\r/g," "),this._encodeHeaderText(t)}}static encodeHeaderValue(e,t,s){return new Ee(!1,{textEncoding:s?.textEncoding}).encodeHeaderValue(
e,t)}_encodeHeaderValue(e,t){return this.encodeHeaderValue(e,t)}_convertAddresses(e,t,s){const i=[];if(t=t||[],!s){s=new Set;for(let n=0;n<t.length;n++)s.add(t[n].address)}return[].concat(e||[]).forEach(
n=>{if(n.address)n.address=this._normalizeAddress(n.address),n.name?i.push(`${this._encodeAddressName(n.name)} <${n.address}>`):i.push(In.test(n.address)?n.address:`<${n.address}>`),s.has(n.address)||
(s.add(n.address),t.push(n));else if(n.group){const a=(n.group.length?this._convertAddresses(n.group,t,s):"").trim();i.push(`${this._encodeAddressName(n.name)}:${a};`)}}),i.join(", ")}_normalizeAddress(e){
if(e=(e||"").toString().replace(/[\x00-\x1F\x7F<>]+/g," ").trim(),!e)return e;const t=e.charAt(e.length-1)==="]"?On.exec(e):null,s=t?e.length-t[1].length-1:e.lastIndexOf("@");if(s<0)return this._normalizeLocalPart(
e);const i=e.substr(0,s),n=e.substr(s+1);let a=n;const r=/[\x80-\uFFFF]/.test(i);try{a=Ot(n,r)}catch{}return`${this._normalizeLocalPart(i)}@${a}`}_normalizeLocalPart(e){return Cn.test(e)||kn.test(e)?e:
ce(e)}_encodeAddressName(e){return/^[\w ]*$/.test(e)?e:/^[\x20-\x7e]*$/.test(e)?ce(e):K(e,this._getTextEncoding(e),52)}_encodeHeaderText(e){return/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/.test(e)?K(e,this._getTextEncoding(
e),52):this._encodeWords(e)}_encodeWords(e){return Xs(e,this._getTextEncoding(e),52,!0)}_getTextEncoding(e){if(e=(e||"").toString(),this.textEncoding)return this.textEncoding;let t=0,s=0;for(let i=0,n=e.
length;i<n;i++){const a=e.charCodeAt(i);a>=0&&a<=8||a===11||a===12||a>=14&&a<=31||a>=128?t++:(a>=65&&a<=90||a>=97&&a<=122)&&s++}return t<s?"Q":"B"}_generateMessageId(){return"<"+[2,2,2,6].reduce((e,t)=>e+
"-"+R.randomBytes(t).toString("hex"),R.randomBytes(4).toString("hex"))+"@"+(this.getEnvelope().from||this.hostname||"localhost").split("@").pop()+">"}}const W=Ee;function le(o){const e=o;return typeof o==
"object"&&!!(e.content||e.path||e.href||e.raw)}function Nn(o){let e,t;if(typeof o=="string")e=i=>o.charCodeAt(i),t=o.length;else if(Buffer.isBuffer(o))e=i=>o[i],t=o.length;else return!1;let s=0;for(let i=0;i<
t;i++){const n=e(i);if(n===0||n>127)return!1;if(n===10||n===13)s=0;else if(++s>998)return!1}return!0}class Mn{constructor(e){this.mail=e||{},this.message=!1}compile(){return this._alternatives=this.getAlternatives(),
this._htmlNode=this._alternatives.filter(e=>/^text\/html\b/i.test(e.contentType)).pop(),this._attachments=this.getAttachments(!!this._htmlNode),this._useRelated=!!(this._htmlNode&&this._attachments.related.
length),this._useAlternative=this._alternatives.length>1,this._useMixed=this._attachments.attached.length>1||this._alternatives.length&&this._attachments.attached.length===1,this.mail.raw?this.message=
new W("message/rfc822",{newline:this.mail.newline,disableUrlAccess:this.mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess}).setRaw(this.mail.raw):this._useMixed?this.message=this._createMixed():
this._useAlternative?this.message=this._createAlternative():this._useRelated?this.message=this._createRelated():this.message=this._createContentNode(!1,[].concat(this._alternatives||[]).concat(this._attachments.
attached||[]).shift()||{contentType:"text/plain",content:""}),this.mail.headers&&this.message.addHeader(this.mail.headers),this.mail.otp&&this.message.setHeader("OTP-Token",jn(this.mail.otp)),["from",
"sender","to","cc","bcc","reply-to","in-reply-to","references","subject","message-id","date"].forEach(e=>{const t=e.replace(/-(\w)/g,(s,i)=>i.toUpperCase());this.mail[t]&&this.message.setHeader(e,this.
mail[t])}),this.mail.envelope&&this.message.setEnvelope(this.mail.envelope),this.message.messageId(),this.message}getAttachments(e){let t;const s=[].concat(this.mail.attachments||[]).map((i,n)=>{/^data:/i.
test(i.path||i.href)&&(i=this._processDataUrl(i));const a=i.contentType||ge(i.filename||i.path||i.href||"bin"),r=/^image\//i.test(a),c=/^message\//i.test(a),p=i.contentDisposition||(c||r&&i.cid?"inlin\
e":"attachment");let l;"contentTransferEncoding"in i?l=i.contentTransferEncoding:c?l=!i.encoding&&Nn(i.content)?"7bit":"8bit":l="base64";const d={contentType:a,contentDisposition:p,contentTransferEncoding:l};
return i.filename?d.filename=i.filename:!c&&i.filename!==!1&&(d.filename=(i.path||i.href||"").split(/[/\\]/).pop().split("?").shift()||"attachment-"+(n+1),d.filename.indexOf(".")<0&&(d.filename+="."+Gt(
d.contentType))),/^https?:\/\//i.test(i.path)&&(i.href=i.path,i.path=void 0),i.cid&&(d.cid=i.cid),i.raw?d.raw=i.raw:i.path?d.content={path:i.path}:i.href?d.content={href:i.href,httpHeaders:i.httpHeaders,
tls:i.tls}:d.content=i.content||"",i.encoding&&(d.encoding=i.encoding),i.headers&&(d.headers=i.headers),d});return this.mail.icalEvent&&(t=Object.assign({},this._getIcalEvent()),t.contentType="applica\
tion/ics",t.headers||(t.headers={}),t.filename=t.filename||"invite.ics",t.headers["Content-Disposition"]="attachment",t.headers["Content-Transfer-Encoding"]="base64"),e?{attached:s.filter(i=>!i.cid).concat(
t||[]),related:s.filter(i=>!!i.cid)}:{attached:s.concat(t||[]),related:[]}}_getIcalEvent(){if(!this._icalEvent){let e;le(this.mail.icalEvent)?e=T({},this.mail.icalEvent):e={content:this.mail.icalEvent},
/^data:/i.test(e.path||e.href)&&(e=this._processDataUrl(e)),/^https?:\/\//i.test(e.path)&&(e.href=e.path,e.path=void 0),e.raw||(e.path?(e.content={path:e.path},e.path=void 0):e.href&&(e.content={href:e.
href,httpHeaders:e.httpHeaders,tls:e.tls},e.href=void 0)),e.content&&typeof e.content=="object"&&(e.content._resolve=!0),this._icalEvent=e}return this._icalEvent}getAlternatives(){const e=[];let t,s,i,
n,a;return this.mail.text&&(le(this.mail.text)?t=this.mail.text:t={content:this.mail.text},t.contentType="text/plain; charset=utf-8"),this.mail.watchHtml&&(le(this.mail.watchHtml)?i=this.mail.watchHtml:
i={content:this.mail.watchHtml},i.contentType="text/watch-html; charset=utf-8"),this.mail.amp&&(le(this.mail.amp)?n=this.mail.amp:n={content:this.mail.amp},n.contentType="text/x-amp-html; charset=utf-\
8"),this.mail.icalEvent&&(a=Object.assign({},this._getIcalEvent()),a.filename=!1,a.contentType="text/calendar; charset=utf-8; method="+(a.method||"PUBLISH").toString().trim().toUpperCase(),a.headers||
(a.headers={})),this.mail.html&&(le(this.mail.html)?s=this.mail.html:s={content:this.mail.html},s.contentType="text/html; charset=utf-8"),[].concat(t||[]).concat(i||[]).concat(n||[]).concat(s||[]).concat(
a||[]).concat(this.mail.alternatives||[]).forEach(r=>{/^data:/i.test(r.path||r.href)&&(r=this._processDataUrl(r));const c={contentType:r.contentType||ge(r.filename||r.path||r.href||"txt"),contentTransferEncoding:r.
contentTransferEncoding};r.filename&&(c.filename=r.filename),/^https?:\/\//i.test(r.path)&&(r.href=r.path,r.path=void 0),r.raw?c.raw=r.raw:r.path?c.content={path:r.path}:r.href?c.content={href:r.href,
httpHeaders:r.httpHeaders,tls:r.tls}:c.content=r.content||"",r.encoding&&(c.encoding=r.encoding),r.headers&&(c.headers=r.headers),e.push(c)}),e}_createMixed(e){const t=e?e.createChild("multipart/mixed",
{disableUrlAccess:this.mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.mail.normalizeHeaderKey,newline:this.mail.newline}):new W("multipart/mixed",{baseBoundary:this.
mail.baseBoundary,textEncoding:this.mail.textEncoding,boundaryPrefix:this.mail.boundaryPrefix,disableUrlAccess:this.mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.
mail.normalizeHeaderKey,newline:this.mail.newline});return this._useAlternative?this._createAlternative(t):this._useRelated&&this._createRelated(t),[].concat(!this._useAlternative&&this._alternatives||
[]).concat(this._attachments.attached||[]).forEach(s=>{(!this._useRelated||s!==this._htmlNode)&&this._createContentNode(t,s)}),t}_createAlternative(e){const t=e?e.createChild("multipart/alternative",{
disableUrlAccess:this.mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.mail.normalizeHeaderKey,newline:this.mail.newline}):new W("multipart/alternative",{baseBoundary:this.
mail.baseBoundary,textEncoding:this.mail.textEncoding,boundaryPrefix:this.mail.boundaryPrefix,disableUrlAccess:this.mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.
mail.normalizeHeaderKey,newline:this.mail.newline});return this._alternatives.forEach(s=>{this._useRelated&&this._htmlNode===s?this._createRelated(t):this._createContentNode(t,s)}),t}_createRelated(e){
const t=e?e.createChild('multipart/related; type="text/html"',{disableUrlAccess:this.mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.mail.normalizeHeaderKey,
newline:this.mail.newline}):new W('multipart/related; type="text/html"',{baseBoundary:this.mail.baseBoundary,textEncoding:this.mail.textEncoding,boundaryPrefix:this.mail.boundaryPrefix,disableUrlAccess:this.
mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.mail.normalizeHeaderKey,newline:this.mail.newline});return this._createContentNode(t,this._htmlNode),this._attachments.
related.forEach(s=>this._createContentNode(t,s)),t}_createContentNode(e,t){t=t||{},t.content=t.content||"";const s=(t.encoding||"utf8").toString().toLowerCase().replace(/[-_\s]/g,""),i=e?e.createChild(
t.contentType,{filename:t.filename,textEncoding:this.mail.textEncoding,disableUrlAccess:this.mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.mail.normalizeHeaderKey,
newline:this.mail.newline}):new W(t.contentType,{filename:t.filename,baseBoundary:this.mail.baseBoundary,textEncoding:this.mail.textEncoding,boundaryPrefix:this.mail.boundaryPrefix,disableUrlAccess:this.
mail.disableUrlAccess,disableFileAccess:this.mail.disableFileAccess,normalizeHeaderKey:this.mail.normalizeHeaderKey,newline:this.mail.newline});return t.headers&&i.addHeader(t.headers),t.cid&&i.setHeader(
"Content-Id","<"+t.cid.replace(/[<>]/g,"")+">"),t.contentTransferEncoding?i.setHeader("Content-Transfer-Encoding",t.contentTransferEncoding):this.mail.encoding&&/^text\//i.test(t.contentType)&&i.setHeader(
"Content-Transfer-Encoding",this.mail.encoding),(!/^text\//i.test(t.contentType)||t.contentDisposition)&&i.setHeader("Content-Disposition",t.contentDisposition||(t.cid&&/^image\//i.test(t.contentType)?
"inline":"attachment")),typeof t.content=="string"&&!["utf8","usascii","ascii"].includes(s)&&(t.content=Buffer.from(t.content,s)),t.raw?i.setRaw(t.raw):i.setContent(t.content),i}_processDataUrl(e){const t=e.
path||e.href;if(!t||typeof t!="string"||!/^data:/i.test(t))return e;const s=n=>Object.assign(T({},e),{path:!1,href:!1,content:Buffer.alloc(0),contentType:e.contentType||n});if(t.length>52428800){let n="\
application/octet-stream";const a=t.indexOf(",");if(a>0&&a<200){const c=t.substring(5,a).split(";");c[0]&&c[0].includes("/")&&(n=c[0].trim())}return s(n)}let i;try{i=Be(t)}catch{i=null}return i?(e.content=
i.data,e.contentType=e.contentType||i.contentType,"path"in e&&(e.path=!1),"href"in e&&(e.href=!1),e):s("application/octet-stream")}}function jn(o){if(typeof o.code!="string"||!/^[\x20-\x7e]+$/.test(o.
code))throw Xe("The otp code must be a non-empty string of printable ASCII characters");return ce(o.code)+"; origin="+ce(Rn(o.origin))}function Rn(o){let e;try{e=new URL(String(o))}catch{}if(!e||e.username||
e.password||!/^([a-z0-9_-]+\.)*[a-z0-9_-]+$|^\[[0-9a-f:.]+\]$/.test(e.hostname))throw Xe("The otp origin must be an absolute https URL");const t=/^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(
e.hostname);if(e.protocol!=="https:"&&!(e.protocol==="http:"&&t))throw Xe("The otp origin must be an https URL, or an http URL on a loopback host");return e.origin}function Xe(o){const e=new Error(o);
return e.code=gs,e}const Pn=Mn;function Hn(o){let e=0,t=o.length;for(;e<t&&(o.charCodeAt(e)===32||o.charCodeAt(e)===9);)e++;for(;t>e&&(o.charCodeAt(t-1)===32||o.charCodeAt(t-1)===9);)t--;return o.slice(
e,t)}class zn extends b.Transform{constructor(e){super(e),this.lastBytes=Buffer.alloc(4),this.headersParsed=!1,this.headerBytes=0,this.headerChunks=[],this.rawHeaders=!1,this.bodySize=0}updateLastBytes(e){
const t=this.lastBytes.length,s=Math.min(e.length,t);for(let i=0,n=t-s;i<n;i++)this.lastBytes[i]=this.lastBytes[i+s];for(let i=1;i<=s;i++)this.lastBytes[t-i]=e[e.length-i]}checkHeaders(e){if(this.headersParsed)
return!0;const t=this.lastBytes.length;let s=0;for(let i=0,n=this.lastBytes.length+e.length;i<n;i++){let a;if(i<t?a=this.lastBytes[i]:a=e[i-t],a===10&&i){const r=i-1<t?this.lastBytes[i-1]:e[i-1-t],c=i>
1?i-2<t?this.lastBytes[i-2]:e[i-2-t]:!1;if(r===10){this.headersParsed=!0,s=i-t+1,this.headerBytes+=s;break}else if(r===13&&c===10){this.headersParsed=!0,s=i-t+1,this.headerBytes+=s;break}}}if(this.headersParsed){
if(this.headerChunks.push(e.slice(0,s)),this.rawHeaders=Buffer.concat(this.headerChunks,this.headerBytes),this.headerChunks=null,this.emit("headers",this.parseHeaders()),e.length>s){const i=e.slice(s);
this.bodySize+=i.length,this.push(i)}return!1}return this.headerBytes+=e.length,this.headerChunks.push(e),this.updateLastBytes(e),!1}_transform(e,t,s){if(!e||!e.length)return s();typeof e=="string"&&(e=
Buffer.from(e,t));let i;try{i=this.checkHeaders(e)}catch(n){return s(n)}i&&(this.bodySize+=e.length,this.push(e)),s()}_flush(e){this.headerChunks&&(this.rawHeaders=Buffer.concat(this.headerChunks,this.
headerBytes),this.headerChunks=null,this.emit("headers",this.parseHeaders())),e()}parseHeaders(){const e=(this.rawHeaders||Buffer.alloc(0)).toString("binary").split(/\r?\n/),t=[];for(const s of e)t.length&&
/^[ \t]/.test(s)?t[t.length-1]+=`
`+s:t.push(s);return t.filter(s=>/[^ \t\r]/.test(s)).map(s=>({key:Hn(s.substr(0,s.indexOf(":"))).toLowerCase(),line:s}))}}const Un=zn,be=13,li=10,di=32,Dn=9,hi=Buffer.from(`\r
`),mi=Buffer.alloc(4096,hi);class Bn extends b.Transform{constructor(e){super(),e=e||{},this.bodyHash=R.createHash(e.hashAlgo||"sha256"),this.byteLength=0,this.debug=e.debug,this._debugBody=e.debug?[]:
!1,this._lineHasContent=!1,this._pendingWsp=!1,this._pendingCr=!1,this._pendingEmptyLines=0}_hashCanonical(e){e.length&&(this.bodyHash.update(e),this._debugBody&&this._debugBody.push(Buffer.from(e)))}_hashEmptyLines(){
for(;this._pendingEmptyLines>0;){const e=Math.min(this._pendingEmptyLines,mi.length/2);this._hashCanonical(mi.subarray(0,e*2)),this._pendingEmptyLines-=e}}_emitContent(e,t,s){return this._lineHasContent||
(this._pendingEmptyLines&&(this._hashCanonical(e.subarray(0,t)),t=0,this._hashEmptyLines()),this._lineHasContent=!0),this._pendingWsp&&(e[t++]=di,this._pendingWsp=!1),e[t++]=s,t}updateHash(e,t){const s=Buffer.
allocUnsafe(e.length*2+2);let i=0;for(let n=0;n<e.length;n++){const a=e[n];if(a===li){this._lineHasContent?(s[i++]=be,s[i++]=li,this._lineHasContent=!1):this._pendingEmptyLines++,this._pendingWsp=!1,this.
_pendingCr=!1;continue}this._pendingCr&&(i=this._emitContent(s,i,be),this._pendingCr=!1),a===be?this._pendingCr=!0:a===di||a===Dn?this._pendingWsp=!0:i=this._emitContent(s,i,a)}t&&this._pendingCr&&(i=
this._emitContent(s,i,be),this._pendingCr=!1),this._hashCanonical(s.subarray(0,i))}_transform(e,t,s){if(!e||!e.length)return s();typeof e=="string"&&(e=Buffer.from(e,t)),this.updateHash(e),this.byteLength+=
e.length,this.push(e),s()}_flush(e){this.updateHash(Buffer.alloc(0),!0),this._lineHasContent&&this._hashCanonical(hi),this.emit("hash",this.bodyHash.digest("base64"),this.debug?Buffer.concat(this._debugBody):
!1),e()}}const qn=Bn;function ui(o){const e=new Error('Unsupported DKIM hash algorithm "'+o+'"');return e.code=de,e}function Ye(o,e,t,s){s=s||{};const n=s.headerFieldNames||"From:Sender:Reply-To:Subje\
ct:Date:Message-ID:To:Cc:MIME-Version:Content-Type:Content-Transfer-Encoding:Content-ID:Content-Description:Resent-Date:Resent-From:Resent-Sender:Resent-To:Resent-Cc:Resent-Message-ID:In-Reply-To:Refe\
rences:List-Id:List-Help:List-Unsubscribe:List-Unsubscribe-Post:List-Subscribe:List-Post:List-Owner:List-Archive:OTP-Token",a=xi(o,n,s.skipFields),r=Fn(s.domainName,s.keySelector,a.fieldNames,e,t);a.headers+=
"dkim-signature:"+gi(r);let c;try{c=R.createSign(("rsa-"+e).toUpperCase())}catch{throw ui(e)}c.update(a.headers,"latin1");let p;try{p=c.sign(s.privateKey,"base64")}catch{return!1}return r+p.replace(/(^.{73}|.{75}(?!\r?\n|\r))/g,
`$&\r
 `).trim()}Ye.relaxedHeaders=xi,Ye.unsupportedHashAlgoError=ui;const fi=Ye;function Fn(o,e,t,s,i){const n=r=>(r||"").toString().replace(/[\x00-\x1f\x7f;=]/g,""),a=["v=1","a=rsa-"+s,"c=relaxed/relaxed",
"d="+Ot(n(o),!1),"q=dns/txt","s="+n(e),"bh="+i,"h="+n(t)].join("; ");return Ke("DKIM-Signature: "+a,76)+`;\r
 b=`}function xi(o,e,t){const s=new Set,i=new Set,n=new Map;(t||"").toLowerCase().split(":").forEach(c=>{i.add(c.trim())}),(e||"").toLowerCase().split(":").filter(c=>!i.has(c.trim())).forEach(c=>{s.add(
c.trim())});for(let c=o.length-1;c>=0;c--){const p=o[c];s.has(p.key)&&!n.has(p.key)&&n.set(p.key,gi(p.line))}const a=[],r=[];return s.forEach(c=>{n.has(c)&&(r.push(c),a.push(c+":"+n.get(c)))}),{headers:a.
join(`\r
`)+`\r
`,fieldNames:r.join(":")}}function gi(o){return o.substr(o.indexOf(":")+1).replace(/\r?\n/g,"").replace(/[ \t]+/g," ").replace(/^ | $/g,"")}const Gn="sha256",Qn=10*1024*1024;class Kn{constructor(e,t,s,i){
this.options=e||{},this.keys=t,this.cacheTreshold=Number(this.options.cacheTreshold)||Qn,this.hashAlgo=this.options.hashAlgo||Gn,this.cacheDir=this.options.cacheDir||!1,this.chunks=[],this.chunklen=0,
this.readPos=0,this.cachePath=this.cacheDir?Lt.join(this.cacheDir,"message."+Date.now()+"-"+R.randomBytes(14).toString("hex")):!1,this.cache=!1,this.headers=!1,this.bodyHash=!1,this.parser=!1,this.relaxedBody=
!1,this.input=s,this.output=i,this.output.usingCache=!1,this.hasErrored=!1,this.input.on("error",n=>this.fail(n)),this.output.once("close",()=>{this.output.writableFinished||(this.hasErrored=!0,this.input.
unpipe(),this.input.destroy(),this.cleanup())})}fail(e){this.hasErrored=!0,this.cleanup(),this.output.destroy(e)}cleanup(){if(!this.cache||!this.cachePath)return;const e=this.cache;this.cache=!1,e.destroy(),
oe.unlink(this.cachePath,()=>!1)}createReadCache(){this.cache=oe.createReadStream(this.cachePath),this.cache.once("error",e=>this.fail(e)),this.cache.once("close",()=>{this.cleanup()}),this.cache.pipe(
this.output)}sendNextChunk(){for(;!this.hasErrored;){if(this.readPos>=this.chunks.length){if(!this.cache){this.output.end();return}return this.createReadCache()}const e=this.chunks[this.readPos++];if(this.
output.write(e)===!1){this.output.once("drain",()=>{this.sendNextChunk()});return}}}sendSignedOutput(){if(this.hasErrored)return;let e=0;const t=()=>{if(e>=this.keys.length){this.output.write(this.parser.
rawHeaders),setImmediate(()=>this.sendNextChunk());return}const s=this.keys[e++];let i;try{i=fi(this.headers,this.hashAlgo,this.bodyHash,{domainName:s.domainName,keySelector:s.keySelector,privateKey:s.
privateKey,headerFieldNames:this.options.headerFieldNames,skipFields:this.options.skipFields})}catch(n){this.fail(n);return}i&&this.output.write(Buffer.from(i+`\r
`)),setImmediate(t)};if(this.bodyHash&&this.headers)return t();this.output.write(this.parser.rawHeaders),this.sendNextChunk()}createWriteCache(){this.output.usingCache=!0,this.cache=oe.createWriteStream(
this.cachePath,{mode:384}),this.cache.once("error",e=>{this.relaxedBody.unpipe(this.cache),this.relaxedBody.on("readable",()=>{for(;this.relaxedBody.read()!==null;);}),this.fail(e)}),this.cache.once("\
close",()=>{this.hasErrored||this.sendSignedOutput()}),this.relaxedBody.removeAllListeners("readable"),this.relaxedBody.pipe(this.cache)}signStream(){this.parser=new Un,this.relaxedBody=new qn({hashAlgo:this.
hashAlgo}),this.parser.on("headers",e=>{this.headers=e}),this.relaxedBody.on("hash",e=>{this.bodyHash=e}),this.relaxedBody.on("readable",()=>{let e;if(!this.cache){for(;(e=this.relaxedBody.read())!==null;)
if(this.chunks.push(e),this.chunklen+=e.length,this.chunklen>=this.cacheTreshold&&this.cachePath)return this.createWriteCache()}}),this.relaxedBody.on("end",()=>{this.cache||this.sendSignedOutput()}),
this.parser.pipe(this.relaxedBody),setImmediate(()=>this.input.pipe(this.parser))}}class Wn{constructor(e){this.options=e||{},this.keys=[].concat(this.options.keys||{domainName:e.domainName,keySelector:e.
keySelector,privateKey:e.privateKey})}sign(e,t){const s=new b.PassThrough;let i=e,n=!1;Buffer.isBuffer(e)?(n=e,i=new b.PassThrough):typeof e=="string"&&(n=Buffer.from(e),i=new b.PassThrough);let a=this.
options;t&&Object.keys(t).length&&(a=T({},t),T(a,this.options));const r=new Kn(a,this.keys,i,s);return setImmediate(()=>{try{r.signStream()}catch{r.fail(fi.unsupportedHashAlgoError(r.hashAlgo));return}
n&&setImmediate(()=>{i.end(n)})}),s}}const vi=Wn;var ye=S(41692);const $n=64*1024,_i=o=>typeof o=="string"&&o.startsWith("[")&&o.endsWith("]")?o.slice(1,-1):o;function wi(o,e,t,s,i){typeof s=="functio\
n"&&(i=s,s={}),s=s||{};const n=i;if(e=Number(e)||0,!e||/[\r\n]/.test(t)){const w=new Error("Invalid proxy destination");w.code=J,setImmediate(()=>n(w));return}const a=Y(o),r=(A.isIPv6(_i(t))?"["+_i(t)+
"]":t)+":"+e,c={host:a.hostname,port:Number(a.port)?Number(a.port):a.protocol==="https:"?443:80};let p;a.protocol==="https:"?(c.rejectUnauthorized=s.rejectUnauthorized!==!1,p=ye.connect.bind(ye)):p=A.
connect.bind(A);const l=Number(s.timeout)||wi.timeout||30*1e3;let d,u=!1,f;const m=()=>{clearTimeout(f),d.removeListener("data",E),d.removeListener("error",x),d.removeListener("close",h)};function x(w){
if(!u){u=!0,m();try{d.destroy()}catch{}n(w)}}function h(){const w=new Error("Proxy closed the connection before the tunnel was established");w.code=J,x(w)}const v=[];let g=0,_="";function E(w){if(u)return;
const y=_+w.toString("binary"),U=y.indexOf(`\r
\r
`);if(v.push(w),g+=w.length,_=y.slice(-3),U<0){if(g>$n){const $=new Error("Proxy response headers too large");$.code=J,x($)}return}d.removeListener("data",E),d.pause();const P=g-y.length+U,L=Buffer.concat(
v,g);L.length>P+4&&d.unshift(L.subarray(P+4));const C=L.toString("binary",0,P).match(/^HTTP\/\d+\.\d+ (\d+)/i);if(!C||(C[1]||"").charAt(0)!=="2"){const $=new Error("Invalid response from proxy"+(C&&":\
 "+C[1]||""));return $.code=J,x($)}u=!0,m();const Mi=$=>{$==="data"&&(d.removeListener("newListener",Mi),d.resume())};return d.on("newListener",Mi),n(null,d)}d=p(c,()=>{if(u)return;const w={Host:r,Connection:"\
close"};a.auth&&(w["Proxy-Authorization"]="Basic "+Buffer.from(a.auth).toString("base64")),d.write("CONNECT "+r+` HTTP/1.1\r
`+Object.keys(w).map(y=>y+": "+w[y]).join(`\r
`)+`\r
\r
`),d.on("data",E)}),f=setTimeout(()=>{const w=new Error("Proxy socket timed out");w.code=ht,x(w)},l),d.once("error",x),d.once("close",h)}const Vn=wi,Je=(o,e)=>Object.prototype.hasOwnProperty.call(o,e),
Ei=o=>o&&typeof o=="object"&&!Buffer.isBuffer(o)&&typeof o.pipe!="function"?T({},o):o;class Xn{constructor(e,t){this.mailer=e,this.data={},this.message=null,t=t||{};const s=e.options||{},i=e._defaults||
{};T(this.data,t),this.data.headers=this.data.headers||{},T(this.data,i,n=>Je(this.data,n)),T(this.data.headers,i.headers,n=>Je(this.data.headers,n));for(const n of["attachments","alternatives"]){const a=this.
data[n];a&&(this.data[n]=Array.isArray(a)?a.map(Ei):Ei(a))}["disableFileAccess","disableUrlAccess","normalizeHeaderKey","maxRecipients"].forEach(n=>{n in s&&(this.data[n]=s[n])}),["disableFileAccess",
"disableUrlAccess"].forEach(n=>{!(n in s)&&Je(i,n)&&(this.data[n]=this.data[n]||i[n])})}resolveContent(e,t,s,i){!i&&typeof s=="function"&&(i=s,s=!1),s=s||{};const n={disableFileAccess:this.data.disableFileAccess||
s.disableFileAccess,disableUrlAccess:this.data.disableUrlAccess||s.disableUrlAccess};return Ct(e,t,n,i)}resolveAll(e){let t;try{t=this._prepareResolve()}catch(n){return e(n)}let s=0;const i=()=>{if(s>=
t.length)return e(null,this.data);const n=t[s++];if(!n[0]||!n[0][n[1]])return i();Ct(...n,{disableFileAccess:this.data.disableFileAccess,disableUrlAccess:this.data.disableUrlAccess},(a,r)=>{if(a)return e(
a);const c={content:r};n[0][n[1]]&&typeof n[0][n[1]]=="object"&&!Buffer.isBuffer(n[0][n[1]])&&T(c,n[0][n[1]],p=>p in c||["content","path","href","raw"].includes(p)),n[0][n[1]]=c,i()})};setImmediate(()=>i())}_prepareResolve(){
const e=[[this.data,"html"],[this.data,"text"],[this.data,"watchHtml"],[this.data,"amp"],[this.data,"icalEvent"]];this.data.alternatives&&this.data.alternatives.length&&this.data.alternatives.forEach(
(n,a)=>{e.push([this.data.alternatives,a])}),this.data.attachments&&this.data.attachments.length&&this.data.attachments.forEach((n,a)=>{n.filename||(n.filename=(n.path||n.href||"").split(/[/\\]/).pop().
split("?").shift()||"attachment-"+(a+1),n.filename.indexOf(".")<0&&(n.filename+="."+Gt(n.contentType))),n.contentType||(n.contentType=ge(n.filename||n.path||n.href||"bin")),e.push([this.data.attachments,
a])});const t=new W;return["from","to","cc","bcc","sender","replyTo"].forEach(n=>{let a;this.message?a=[].concat(t._parseAddresses(this.message.getHeader(n==="replyTo"?"reply-to":n))||[]):this.data[n]&&
(a=[].concat(t._parseAddresses(this.data[n])||[])),a&&a.length?this.data[n]=a:n in this.data&&(this.data[n]=null)}),["from","sender"].forEach(n=>{this.data[n]&&(this.data[n]=this.data[n].shift())}),e}releaseStreams(){
const e=this.data,t=[e.html,e.text,e.watchHtml,e.amp,e.raw,e.icalEvent];for(const s of["attachments","alternatives"])if(Array.isArray(e[s]))for(const i of e[s])t.push(i);for(const s of t)s&&typeof s==
"object"&&(re(s),re(s.content),re(s.raw))}normalize(e){const t=this.message.getEnvelope(),s=this.message.messageId();this.resolveAll((i,n)=>{if(i)return e(i);n.envelope=t,n.messageId=s;try{this._normalizeResolved(
n)}catch(a){return e(a)}return e(null,n)})}_normalizeResolved(e){["html","text","watchHtml","amp"].forEach(t=>{e[t]&&e[t].content&&(typeof e[t].content=="string"?e[t]=e[t].content:Buffer.isBuffer(e[t].
content)&&(e[t]=e[t].content.toString()))}),e.icalEvent&&Buffer.isBuffer(e.icalEvent.content)&&(e.icalEvent.content=e.icalEvent.content.toString("base64"),e.icalEvent.encoding="base64"),e.alternatives&&
e.alternatives.length&&e.alternatives.forEach(t=>{t&&t.content&&Buffer.isBuffer(t.content)&&(t.content=t.content.toString("base64"),t.encoding="base64")}),e.attachments&&e.attachments.length&&e.attachments.
forEach(t=>{t&&t.content&&Buffer.isBuffer(t.content)&&(t.content=t.content.toString("base64"),t.encoding="base64")}),e.normalizedHeaders={},Object.keys(e.headers||{}).forEach(t=>{if(G(t))return;let s=[].
concat(e.headers[t]||[]).shift();s=s&&s.value||s,s&&(["references","in-reply-to","message-id","content-id"].includes(t)&&(s=this.message.encodeHeaderValue(t,s)),e.normalizedHeaders[t]=s)}),e.list&&typeof e.
list=="object"&&this._getListHeaders(e.list).forEach(s=>{e.normalizedHeaders[s.key]=s.value.map(i=>i&&i.value||i).join(", ")}),e.references&&(e.normalizedHeaders.references=this.message.encodeHeaderValue(
"references",e.references)),e.inReplyTo&&(e.normalizedHeaders["in-reply-to"]=this.message.encodeHeaderValue("in-reply-to",e.inReplyTo))}setMailerHeader(){!this.message||!this.data.xMailer||this.message.
setHeader("X-Mailer",this.data.xMailer)}setPriorityHeaders(){if(!(!this.message||!this.data.priority))switch((this.data.priority||"").toString().toLowerCase()){case"high":this.message.setHeader("X-Pri\
ority","1 (Highest)"),this.message.setHeader("X-MSMail-Priority","High"),this.message.setHeader("Importance","High");break;case"low":this.message.setHeader("X-Priority","5 (Lowest)"),this.message.setHeader(
"X-MSMail-Priority","Low"),this.message.setHeader("Importance","Low");break;default:}}setListHeaders(){!this.message||!this.data.list||typeof this.data.list!="object"||this._getListHeaders(this.data.list).
forEach(e=>{e.value.forEach(t=>{this.message.addHeader(e.key,t)})})}_getListHeaders(e){return Object.keys(e).map(t=>({key:"list-"+t.toLowerCase().trim(),value:[].concat(e[t]||[]).map(s=>({prepared:!0,
foldLines:!0,value:[].concat(s||[]).map(i=>{if(typeof i=="string"&&(i={url:i}),i&&i.url){let n=(i.comment||"").toString().replace(/\r?\n|\r/g," ");const a=!Qe(n)||/\x7f/.test(n);return t.toLowerCase().
trim()==="id"?(n=a?K(n):ce(n),(i.comment?n+" ":"")+this._formatListUrl(i.url).replace(/^<[^:]+:\/{0,2}/,"<")):(n=a?K(n):n.replace(/[()\\]/g,"\\$&"),this._formatListUrl(i.url)+(i.comment?" ("+n+")":""))}
return""}).filter(i=>i).join(", ")}))}))}_formatListUrl(e){return e=e.replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g,"").replace(/[\s<]+|[\s>]+/g,""),/^(https?|mailto|ftp):/.test(e)?"<"+e+">":/^[^@]+@[^@]+$/.
test(e)?"<mailto:"+e+">":"<http://"+e+">"}}const Yn=1e5;function Jn(o){return typeof o=="object"&&o!==null&&"aborted"in o&&typeof o.addEventListener=="function"&&typeof o.removeEventListener=="functio\
n"}class Zn extends V.EventEmitter{constructor(e,t,s){super(),this.options=t||{},this._defaults=s||{},this._defaultPlugins={compile:[(...i)=>this._convertDataImages(...i)],stream:[]},this._userPlugins=
{compile:[],stream:[]},this.meta=new Map,this.dkim=this.options.dkim?new vi(this.options.dkim):!1,this.transporter=e,this.transporter.mailer=this,this.logger=H(this.options,{component:this.options.component||
"mail"}),this.logger.debug({tnx:"create"},"Creating transport: %s",this.getVersionString()),typeof this.transporter.on=="function"&&(this.transporter.on("log",i=>{this.logger.debug({tnx:"transport"},"\
%s: %s",i.type,i.message)}),this.transporter.on("error",i=>{this.logger.error({err:i,tnx:"transport"},"Transport Error: %s",i.message),this.emit("error",i)}),this.transporter.on("idle",(...i)=>{this.emit(
"idle",...i)}),this.transporter.on("clear",(...i)=>{this.emit("clear",...i)})),["close","isIdle","verify"].forEach(i=>{this[i]=(...n)=>typeof this.transporter[i]=="function"?(i==="verify"&&typeof this.
getSocket=="function"&&(this.transporter.getSocket=this.getSocket,this.getSocket=!1),this.transporter[i](...n)):(this.logger.warn({tnx:"transport",methodName:i},"Non existing method %s called for tran\
sport",i),!1)}),this.options.proxy&&typeof this.options.proxy=="string"&&this.setupProxy(this.options.proxy)}use(e,t){return e=(e||"").toString(),this._userPlugins.hasOwnProperty(e)?this._userPlugins[e].
push(t):this._userPlugins[e]=[t],this}sendMail(e,t=null){let s;t||(s=new Promise((f,m)=>{t=B(f,m)}));const i=t;typeof this.getSocket=="function"&&(this.transporter.getSocket=this.getSocket,this.getSocket=
!1);const n=new Xn(this,e),a=n.data.signal,r=Jn(a)?a:void 0;let c=!1;const p=()=>r?.removeEventListener("abort",u),l=(f,m)=>{c||(c=!0,p(),f&&n.releaseStreams(),i(f,m))},d=f=>{l(f)};function u(){d(he(r))}
if(a!=null&&!r){const f=new Error("The signal option must be an AbortSignal");return f.code=de,setImmediate(()=>d(f)),s}return r&&(r.addEventListener("abort",u,{once:!0}),r.aborted)?(setImmediate(u),s):
(this.logger.debug({tnx:"transport",name:this.transporter.name,version:this.transporter.version,action:"send"},"Sending mail using %s/%s",this.transporter.name,this.transporter.version),this._processPlugins(
"compile",n,f=>{if(c)return;if(f)return this.logger.error({err:f,tnx:"plugin",action:"compile"},"PluginCompile Error: %s",f.message),d(f);let m;try{n.message=new Pn(n.data).compile(),n.setMailerHeader(),
n.setPriorityHeaders(),n.setListHeaders(),m=n.message.getEnvelope().to.length}catch(h){return this.logger.error({err:h,tnx:"transport",action:"send"},"Compile Error: %s",h.message),d(h)}const x=n.data.
maxRecipients===void 0?Yn:n.data.maxRecipients;if(x&&m>x){const h=new Error(`Message has ${m} recipients, which is over the ${x} allowed by maxRecipients`);return h.code=_s,this.logger.error({err:h,tnx:"\
transport",action:"send"},"Send Error: %s",h.message),d(h)}this._processPlugins("stream",n,h=>{if(!c){if(h)return this.logger.error({err:h,tnx:"plugin",action:"stream"},"PluginStream Error: %s",h.message),
d(h);(n.data.dkim||this.dkim)&&n.message.processFunc(v=>{const g=n.data.dkim?new vi(n.data.dkim):this.dkim;return this.logger.debug({tnx:"DKIM",messageId:n.message.messageId(),dkimDomains:g.keys.map(_=>_.
keySelector+"."+_.domainName).join(", ")},"Signing outgoing message with %s keys",g.keys.length),g.sign(v,n.data._dkim)}),p(),this.transporter.send(n,(v,g)=>{v&&this.logger.error({err:v,tnx:"transport",
action:"send"},"Send Error: %s",v.message),l(v||null,g)})}})}),s)}getVersionString(){return ct.format("%s (%s; +%s; %s/%s)",dt,O,ms,this.transporter.name,this.transporter.version)}_processPlugins(e,t,s){
if(e=(e||"").toString(),!this._userPlugins.hasOwnProperty(e))return s();const i=this._userPlugins[e]||[],n=this._defaultPlugins[e]||[];if(i.length&&this.logger.debug({tnx:"transaction",pluginCount:i.length,
step:e},"Using %s plugins for %s",i.length,e),i.length+n.length===0)return s();let a=0,r="default";const c=()=>{if(t.data.signal?.aborted)return s(he(t.data.signal));let p=r==="default"?n:i;if(a>=p.length)
if(r==="default"&&i.length)r="user",a=0,p=i;else return s();const l=p[a++];l(t,d=>{if(d)return s(d);c()})};c()}setupProxy(e){const t=Y(e);this.getSocket=(s,i)=>{const n=t.protocol.replace(/:$/,"").toLowerCase(),
a=Number(this.options.connectionTimeout)||0,r=Number(s.connectStartedAt)||Date.now(),c=a?Math.max(r+a-Date.now(),1):void 0;if(this.meta.has("proxy_handler_"+n))return this.meta.get("proxy_handler_"+n)(
t,s,i);switch(n){case"http":case"https":Vn(t.href,s.port,s.host,c?Object.assign({},this.options.tls,{timeout:c}):this.options.tls||{},(l,d)=>l?i(l):i(null,{connection:d}));return;case"socks":case"sock\
s5":case"socks4":case"socks4a":{if(!this.meta.has("proxy_socks_module")){let d=new Error("Socks module not loaded");return d.code=J,i(d)}const l=d=>{const u=!!this.meta.get("proxy_socks_module").SocksClient,
f=u?this.meta.get("proxy_socks_module").SocksClient:this.meta.get("proxy_socks_module"),m=Number(t.protocol.replace(/\D/g,""))||5,x={proxy:{ipaddress:d,port:Number(t.port),type:m},[u?"destination":"ta\
rget"]:{host:s.host,port:s.port},command:"connect"};if(c&&(x.timeout=c),t.username||t.password){const h=t.username||"",v=t.password||"";u?(x.proxy.userId=h,x.proxy.password=v):m===4?x.userid=h:x.authentication=
{username:h,password:v}}f.createConnection(x,(h,v)=>h?i(h):i(null,{connection:v.socket||v}))};return A.isIP(t.hostname)?l(t.hostname):k.lookup(t.hostname,(d,u)=>{if(d)return i(d);l(u)})}}let p=new Error(
"Unknown proxy configuration");p.code=J,i(p)}}_convertDataImages(e,t){if(!this.options.attachDataUrls&&!e.data.attachDataUrls||!e.data.html)return t();e.resolveContent(e.data,"html",{disableFileAccess:e.
data.disableFileAccess,disableUrlAccess:e.data.disableUrlAccess},(s,i)=>{if(s)return t(s);let n=0;i=(i||"").toString().replace(/(<img\b[^<>]{0,1024} src\s{0,20}=[\s"']{0,20})(data:([^;"'<>\s]{1,255});[^"'>\s]+)/gi,
(a,r,c,p)=>{if(c.indexOf(",")<0)return a;const l=R.randomBytes(10).toString("hex")+"@localhost";return e.data.attachments||(e.data.attachments=[]),Array.isArray(e.data.attachments)||(e.data.attachments=
[].concat(e.data.attachments||[])),e.data.attachments.push({path:c,cid:l,filename:"image-"+ ++n+"."+Rt(p)}),r+"cid:"+l}),e.data.html=i,t()})}set(e,t){return this.meta.set(e,t)}get(e){return this.meta.
get(e)}}const eo=Zn,to=Buffer.from(`
`),io=Buffer.from(`
.`),so=Buffer.from("\r"),no=Buffer.from(".");class oo extends b.Transform{constructor(e){super(e),this.options=e||{},this.inByteCount=0,this.outByteCount=0,this.lastByte=!1}_transform(e,t,s){const i=[];
let n=0,a,r,c=0,p;if(!e||!e.length)return s();for(typeof e=="string"&&(e=Buffer.from(e)),this.inByteCount+=e.length,a=0,r=e.length;a<r;a++){const l=e[a],d=a?e[a-1]:this.lastByte;let u=!1;d===13&&l!==10?
u=l===46?io:to:l===10&&d!==13?u=so:l===46&&(d===10||d===!1)&&(u=no),u&&(a>c&&(p=e.slice(c,a),i.push(p),n+=p.length),i.push(u),n+=u.length,c=a)}i.length?(c<e.length&&(p=e.slice(c),i.push(p),n+=p.length),
this.outByteCount+=n,this.push(Buffer.concat(i,n))):(this.outByteCount+=e.length,this.push(e)),this.lastByte=e[e.length-1],s()}_flush(e){let t;this.lastByte===10?t=Buffer.from(`.\r
`):this.lastByte===13?t=Buffer.from(`
.\r
`):t=Buffer.from(`\r
.\r
`),this.outByteCount+=t.length,this.push(t),e()}}const ao=/^250 2\.0\.0 OK (<[^<>\s]+\.prod\.outlook\.com>)/i,ro=/^250 Ok ([0-9a-f]+(?:-[0-9a-f]+)+)$/i,co=/^[a-z]{2}(?:-[a-z]+)+-\d+$/;function po(o){const e=o.
toLowerCase().replace(/\.$/,"").split("."),t=e.slice(-2).join(".");if(!(t!=="amazonaws.com"&&t!=="awsapps.com"))return e.slice(0,-2).find(s=>co.test(s))}function lo(o,e){const t=(o||"").toString().trim(),
s=t.match(ao);if(s)return s[1];const i=t.match(ro);if(i&&e){const n=po(e);if(n)return"<"+i[1].toLowerCase()+"@"+(n==="us-east-1"?"email":n)+".amazonses.com>"}}const ho=120*1e3,bi=600*1e3,mo=30*1e3,uo=30*
1e3,fo=5*1e3,xo=30*1e3,yi=()=>{};function Si(o){const e=o.slice();for(let t=e.length-1;t>0;t--){const s=Math.floor(Math.random()*(t+1));[e[t],e[s]]=[e[s],e[t]]}return e}function Se(o,e){const t=new Error(
o);return t.timeoutType=e,t}const go=1024*1024;function Ai(o){if(!o)return o;const e=Buffer.from(o,"binary").toString("utf8");return e.includes("\uFFFD")?o:e}function Ti(o){return Ci(o.slice(o.lastIndexOf(
`
`)+1))}function Ci(o){return/^\d+-/.test(o)}function vo(o){const e=(o||"").toString().match(/^AUTH\s+[^\s]+/i);return e?e[0].length===o.length?o:e[0]+" /* secret */":"/* secret */"}class _o extends V.
EventEmitter{constructor(e){super(e),this.id=R.randomBytes(8).toString("base64").replace(/\W/g,""),this.stage="init",this.options=e||{},this.options.requireTLS&&(this.options.ignoreTLS||this.options.opportunisticTLS)&&
(this.options=Object.assign({},this.options,{ignoreTLS:!1,opportunisticTLS:!1})),this.secureConnection=!!this.options.secure,this.alreadySecured=!!this.options.secured,this.port=Number(this.options.port)||
(this.secureConnection?465:587),this.host=this.options.host||"localhost",this.servername=this.options.servername?this.options.servername:A.isIP(this.host)?!1:this.host,this.allowInternalNetworkInterfaces=
this.options.allowInternalNetworkInterfaces||!1,typeof this.options.secure>"u"&&this.port===465&&(this.secureConnection=!0),this.name=(this.options.name||this._getHostname()).toString().replace(/[\r\n]+/g,
""),this.logger=H(this.options,{component:this.options.component||"smtp-connection",sid:this.id}),this.customAuth=new Map;for(const t of Object.keys(this.options.customAuth||{})){const s=(t||"").toString().
trim().toUpperCase();s&&this.customAuth.set(s,this.options.customAuth[t])}this.version=O,this.authenticated=!1,this.destroyed=!1,this.secure=!!this.secureConnection,this._remainder="",this._responseQueue=
[],this._responsePartial=!1,this.lastServerResponse=!1,this._socket=!1,this._supportedAuth=[],this.allowsAuth=!1,this._envelope=!1,this._supportedExtensions=[],this._maxAllowedSize=0,this._responseActions=
[],this._recipientQueue=[],this._phaseTimer=!1,this._plaintextEhlo=!1,this._destroyed=!1,this._closing=!1,this._currentDataStream=!1,this._pendingSend=!1,this._connectCallback=!1,this._onSocketData=t=>this.
_onData(t),this._onSocketError=t=>{this._drainResponseQueue(),this._onError(t,"ESOCKET",!1,"CONN")},this._onSocketClose=()=>this._onClose(),this._onSocketEnd=()=>this._onEnd(),this._onSocketTimeout=()=>this.
_onTimeout(),this._onConnectionSocketError=t=>this._onError(t,"ESOCKET",!1,"CONN")}connect(e){if(this._connectCalled&&!this._destroyed){const i=this._formatError("Cannot connect - connect() was alread\
y called for this connection","ECONNECTION",!1,"API");if(typeof e=="function"){setImmediate(()=>e(i));return}this.logger.warn({tnx:"smtp"},"%s",i.message);return}if(this._connectCalled=!0,typeof e=="f\
unction"){this._connectCallback=e,this.once("connect",()=>{this._connectCallback=!1,this.logger.debug({tnx:"smtp"},"SMTP handshake finished"),e()});const i=this._isDestroyedMessage("connect");if(i)return e(
this._formatError(i,"ECONNECTION",!1,"CONN"))}const t=this.options.connectionTimeout||ho;this._connectionDeadline=(this._connectStartedAt||Date.now())+t;let s={port:this.port,host:this.host,allowInternalNetworkInterfaces:this.
allowInternalNetworkInterfaces,timeout:Math.min(this.options.dnsTimeout||uo,t)};if(this.options.localAddress&&(s.localAddress=this.options.localAddress),this.options.connection){this._socket=this.options.
connection,this._setupConnectionHandlers(),this.secureConnection&&!this.alreadySecured?setImmediate(()=>this._upgradeConnection(i=>{if(i){this._onError(new Error("Error initiating TLS - "+(i.message||
i)),"ETLS",!1,"CONN");return}this._onConnect()})):setImmediate(()=>this._onConnect());return}else return this.options.socket?(this._socket=this.options.socket,this._resolveAndConnect(s,i=>{if(!(this._destroyed||
this._closing))try{this._socket.connect(this.port,this.host,()=>{if(this.secureConnection&&!this.alreadySecured)return this._upgradeConnection(n=>{if(n){this._onError(new Error("Error initiating TLS -\
 "+(n.message||n)),"ETLS",!1,"CONN");return}this._onConnect()});this._onConnect()}),this._setupConnectionHandlers()}catch(n){setImmediate(()=>this._onError(n,"ECONNECTION",!1,"CONN"));return}})):(this.
secureConnection&&(Object.assign(s,this.options.tls||{}),this.servername&&!s.servername&&(s.servername=this.servername)),this._resolveAndConnect(s,i=>{let n=i._addresses||[];if(s.localAddress){const a=A.
isIPv6(s.localAddress)?6:4,r=n.filter(c=>A.isIP(c)===a);n=r.length?r:n}if(n.length>1){const a=n.filter(p=>A.isIPv6(p)),r=n.filter(p=>!A.isIPv6(p)),c=Si(a).concat(Si(r));if(s.host=this.host,s.autoSelectFamily=
!0,!a.length||!r.length){const p=this._connectionDeadline-Date.now();s.autoSelectFamilyAttemptTimeout=Math.max(Math.floor(p/c.length),10)}s.lookup=((p,l,d)=>{if(l&&l.all){const u=c.map(f=>({address:f,
family:A.isIPv6(f)?6:4}));return setImmediate(()=>d(null,u))}setImmediate(()=>d(null,c[0],A.isIPv6(c[0])?6:4))})}else n.length&&(s.host=n[0]);this._connectToHost(s,this.secureConnection)}))}_resolveAndConnect(e,t){
return ks(e,(s,i)=>{if(s)return setImmediate(()=>this._onError(s,"EDNS",!1,"CONN"));this.logger.debug({tnx:"dns",source:e.host,resolved:i.host,cached:!!i.cached},"Resolved %s as %s [cache %s]",e.host,
i.host,i.cached?"hit":"miss");for(const n of Object.keys(i))n.charAt(0)!=="_"&&i[n]&&(e[n]=i[n]);t(i)})}_connectToHost(e,t){if(this._destroyed||this._closing)return;const s=t?ye.connect:A.connect;try{
this._socket=s(e,()=>this._onConnect()),this._setupConnectionHandlers()}catch(i){setImmediate(()=>this._onError(i,"ECONNECTION",!1,"CONN"));return}}_setupConnectionHandlers(){this._startPhase(Math.max(
(this._connectionDeadline||Date.now())-Date.now(),0),Se("Connection timeout","CONNECT_TIMEOUT")),this._socket.on("error",this._onConnectionSocketError)}_startPhase(e,t){this._clearPhase(),this._phaseTimer=
setTimeout(()=>{this._phaseTimer=!1,this._onError(t,"ETIMEDOUT",!1,"CONN")},e)}_remainingSetupTime(){return Math.min(this.options.greetingTimeout||mo,Math.max((this._connectionDeadline||1/0)-Date.now(),
1))}_clearPhase(){clearTimeout(this._phaseTimer),this._phaseTimer=!1}quit(){this._sendCommand("QUIT"),this._responseActions.push(this.close)}close(){if(this._clearPhase(),this._responseActions=[],this.
_closing)return;this._closing=!0;const e=this.options.socketCloseTimeout,t=typeof e=="number"&&Number.isFinite(e)&&e>=0?e:fo,s=this.stage==="init"||t===0?"destroy":"end";this.logger.debug({tnx:"smtp"},
'Closing connection to the server using "%s"',s);const i=this._socket;if(this._currentDataStream){try{this._currentDataStream.unpipe(this._socket)}catch{}this._currentDataStream=!1}if(this._pendingSend){
const{stream:n,onStreamError:a}=this._pendingSend;n&&(n.removeListener("error",a),n.on("error",yi),n.destroy()),this._pendingSend=!1}if(i&&!i.destroyed)try{if(i.setTimeout(0),i.removeListener("data",this.
_onSocketData),i.removeListener("timeout",this._onSocketTimeout),i.removeListener("close",this._onSocketClose),i.removeListener("end",this._onSocketEnd),i.removeListener("error",this._onSocketError),i.
removeListener("error",this._onConnectionSocketError),i.on("error",yi),i[s](),s==="end"){const n=setTimeout(()=>i.destroy(),t);typeof n.unref=="function"&&n.unref(),i.once("close",()=>clearTimeout(n))}}catch{}
this._destroy()}login(e,t){const s=this._isDestroyedMessage("login");if(s)return t(this._formatError(s,"ECONNECTION",!1,"API"));this._auth=e||{},this._authMethod=(this._auth.method||"").toString().trim().
toUpperCase()||!1;const i=!!this._auth.oauth2||this.customAuth.has("XOAUTH2");if(!this._authMethod&&this._auth.oauth2&&!this._auth.credentials)this._authMethod="XOAUTH2";else if(!this._authMethod||this.
_authMethod==="XOAUTH2"&&!this._auth.oauth2){const n=this._supportedAuth.find(a=>a!=="XOAUTH2"||i);this._authMethod=(n||"PLAIN").toUpperCase().trim()}if((this._authMethod!=="XOAUTH2"||this.customAuth.
has("XOAUTH2"))&&(!this._auth.credentials||!this._auth.credentials.user||!this._auth.credentials.pass))if(this._auth.user&&this._auth.pass||this.customAuth.has(this._authMethod))this._auth.credentials=
{user:this._auth.user,pass:this._auth.pass,options:this._auth.options};else return t(this._formatError('Missing credentials for "'+this._authMethod+'"',"EAUTH",!1,"API"));if(this.customAuth.has(this._authMethod)){
const n=this.customAuth.get(this._authMethod);let a,r=!1;const c=()=>{r||(r=!0,this.logger.info({tnx:"smtp",username:this._auth.user,action:"authenticated",method:this._authMethod},"User %s authentica\
ted",JSON.stringify(this._auth.user)),this.authenticated=!0,t(null,!0))},p=u=>{r||(r=!0,t(this._formatError(u,"EAUTH",a,"AUTH "+this._authMethod)))},l=(u,f)=>{let m;return f||(m=new Promise((x,h)=>{f=
B(x,h)})),this._responseActions.push(x=>{a=x;let h=x.match(/^(\d+)(?:\s(\d+\.\d+\.\d+))?\s/),v={command:u,response:x};h?(v.status=Number(h[1])||0,h[2]&&(v.code=h[2]),v.text=x.substr(h[0].length)):(v.text=
x,v.status=0),f(null,v)}),setImmediate(()=>this._sendCommand(u,vo(u))),m},d=n({auth:this._auth,method:this._authMethod,extensions:[].concat(this._supportedExtensions),authMethods:[].concat(this._supportedAuth),
maxAllowedSize:this._maxAllowedSize||!1,sendCommand:l,resolve:c,reject:p});d&&typeof d.catch=="function"&&d.then(c).catch(p);return}switch(this._authMethod){case"XOAUTH2":this._handleXOauth2Token(!1,t);
return;case"LOGIN":this._responseActions.push(n=>{this._actionAUTH_LOGIN_USER(n,t)}),this._sendCommand("AUTH LOGIN");return;case"PLAIN":this._responseActions.push(n=>{this._actionAUTHComplete(n,t)}),this.
_sendCommand("AUTH PLAIN "+Buffer.from("\0"+this._auth.credentials.user+"\0"+this._auth.credentials.pass,"utf-8").toString("base64"),"AUTH PLAIN "+Buffer.from("\0"+this._auth.credentials.user+"\0/* sec\
ret */","utf-8").toString("base64"));return;case"CRAM-MD5":this._responseActions.push(n=>{this._actionAUTH_CRAM_MD5(n,t)}),this._sendCommand("AUTH CRAM-MD5");return}return t(this._formatError('Unknown\
 authentication method "'+this._authMethod+'"',"EAUTH",!1,"API"))}send(e,t,s){let i=!1;const n=(p,l)=>{i||(i=!0,this._pendingSend&&this._pendingSend.callback===n&&(this._pendingSend=!1),s(p,l))};if(!t)
return n(this._formatError("Empty message","EMESSAGE",!1,"API"));const a=this._isDestroyedMessage("send message");if(a)return n(this._formatError(a,"ECONNECTION",!1,"API"));if(this._maxAllowedSize&&e.
size>this._maxAllowedSize){setImmediate(()=>{n(this._formatError("Message size larger than allowed "+this._maxAllowedSize,"EMESSAGE",!1,"MAIL FROM"))});return}const r={callback:n,stream:!1,onStreamError:p=>n(
this._formatError(p,"ESTREAM",!1,"API"))};typeof t.on=="function"&&(r.stream=t,r.stream.on("error",r.onStreamError)),this._pendingSend=r;const c=Date.now();this._setEnvelope(e,(p,l)=>{if(p)return typeof t.
destroy=="function"&&t.destroy(),n(p);const d=Date.now(),u=this._createSendStream((f,m)=>{if(f)return n(f);const x=l;x.envelopeTime=d-c,x.messageTime=Date.now()-d,x.messageSize=u.outByteCount,x.response=
m;const h=lo(x.response,this.options.host);h&&(x.serverMessageId=h);const v=this._envelope?.rejectedErrors;return!x.rejectedErrors&&v&&v.length&&(x.rejectedErrors=v),n(null,x)});typeof t.pipe=="functi\
on"?t.pipe(u):(u.write(t),u.end())})}reset(e){const t=this._isDestroyedMessage("reset");if(t)return e(this._formatError(t,"ECONNECTION",!1,"API"));this._sendCommand("RSET"),this._responseActions.push(
s=>s.charAt(0)!=="2"?e(this._formatError("Could not reset session state. response="+s,"EPROTOCOL",s,"RSET")):(this._envelope=!1,e(null,!0)))}_onConnect(){const e=this._socket;if(this._clearPhase(),this.
logger.info({tnx:"network",localAddress:e.localAddress,localPort:e.localPort,remoteAddress:e.remoteAddress,remotePort:e.remotePort},"%s established to %s:%s",this.secure?"Secure connection":"Connectio\
n",e.remoteAddress,e.remotePort),this._destroyed){this.close();return}this.stage="connected",e.removeListener("data",this._onSocketData),e.removeListener("timeout",this._onSocketTimeout),e.removeListener(
"close",this._onSocketClose),e.removeListener("end",this._onSocketEnd),e.removeListener("error",this._onConnectionSocketError),e.removeListener("error",this._onSocketError),e.on("error",this._onSocketError),
e.on("data",this._onSocketData),e.once("close",this._onSocketClose),e.once("end",this._onSocketEnd),e.setTimeout(this.options.socketTimeout||bi),e.on("timeout",this._onSocketTimeout),typeof e.setKeepAlive==
"function"&&e.setKeepAlive(!0,xo),typeof e.setNoDelay=="function"&&e.setNoDelay(!0),this._startPhase(this._remainingSetupTime(),Se("Greeting never received","GREETING_TIMEOUT")),this._responseActions.
push(this._actionGreeting),e.resume()}_onServerClosing(e){if(this._destroyed)return;const t=this._pendingSend;this._responseActions=[],this.close(),t&&t.callback(this._pipelinedRefusal()||this._formatError(
"Server closed the connection","ECONNECTION",e,"CONN"))}_pipelinedRefusal(){const e=this._envelope;return!e||!e.pipelined||!e.mailError&&(this._recipientQueue.length||!e.rejected.length)?null:this._envelopeError(
"")}_onData(e){if(this._destroyed||!e||!e.length)return;const t=this.options.maxResponseSize||go,s=e.toString("binary");if(!s.includes(`
`))return this._remainder+=s,this._remainder.length>t?this._onResponseTooLarge():void 0;const i=(this._remainder+s).split(/\r?\n/);this._remainder=i.pop();for(let n=0,a=i.length;n<a;n++)if(this._responsePartial?
this._responseQueue[this._responseQueue.length-1]+=`
`+i[n]:this._responseQueue.push(i[n]),this._responsePartial=Ci(i[n]),this._responsePartial&&this._responseQueue[this._responseQueue.length-1].length>t)return this._onResponseTooLarge();if(this._remainder.
length>t)return this._onResponseTooLarge();this._responsePartial||this._processResponse()}_onResponseTooLarge(){this._remainder="",this._responseQueue=[],this._responsePartial=!1,this._onError(new Error(
"Server response exceeds maximum allowed size"),"EPROTOCOL",!1,"CONN")}_onError(e,t,s,i){if(this._clearPhase(),this._destroyed)return;e=this._formatError(e,t,s,i),Pe(e)?this.logger.warn({tnx:"smtp",err:e},
"%s",e.message):this.logger.error({tnx:"smtp",err:e},"%s",e.message);const n=this._pendingSend,a=n&&this._pipelinedRefusal()||e;this.emit("error",a),this.close(),n&&n.callback(a)}_formatError(e,t,s,i){
let n;/Error\]$/i.test(Object.prototype.toString.call(e))?n=e:n=new Error(e),t&&t!=="Error"&&n.code!==vt&&(n.code&&n.code!==t&&!n.originalCode&&(n.originalCode=n.code),n.code=t),s&&(n.response=s,n.message+=
": "+s);const a=typeof s=="string"&&Number((s.match(/^\d+/)||[])[0])||!1;return a&&(n.responseCode=a,n.permanent=Es(a)),i&&(n.command=i),n}_onClose(){let e=!1;this._drainResponseQueue(),this._remainder&&
this._remainder.trim()&&(this.lastServerResponse=e=Ai(this._remainder.trim()),(this.options.debug||this.options.transactionLog)&&this.logger.debug({tnx:"server"},e)),this.logger.info({tnx:"network"},"\
Connection closed");const t=typeof e=="string"&&/^[45]\d{2}[ -]/.test(e)?e:!1;if(this.upgrading&&!this._destroyed)return this._onError(new Error("Connection closed unexpectedly"),"ETLS",t,"CONN");if(!t&&
this._responseActions[0]===this._actionGreeting&&this._connectCallback&&!this._destroyed){const s=this._connectCallback;this._connectCallback=!1;const i=this._formatError(new Error("Connection closed \
unexpectedly"),"ECONNECTION",!1,"CONN");this.logger.warn({tnx:"network"},i.message),s(i),this.close();return}if(!t&&this.stage==="connected"&&!this._responseActions.length&&!this._pendingSend&&!this._destroyed&&
!this._closing)return this.logger.info({tnx:"network"},"Server closed the idle connection"),this._destroy();if(t||this._responseActions[0]!==this.close&&!this._destroyed)return this._onError(new Error(
"Connection closed unexpectedly"),"ECONNECTION",t,"CONN");this._destroy()}_onEnd(){this._socket&&!this._socket.destroyed&&this._socket.end()}_onTimeout(){return this._onError(Se("Timeout","SOCKET_TIME\
OUT"),"ETIMEDOUT",!1,"CONN")}_destroy(){this._destroyed||(this._destroyed=!0,this.destroyed=!0,this._clearPhase(),this.emit("end"))}_upgradeConnection(e){if(this._destroyed||this._closing)return;const t=this.
_remainder.length+this._responseQueue.reduce((a,r)=>a+r.length,0);t&&this.logger.warn({tnx:"smtp",discarded:t},"Discarded %s bytes received in plaintext after the STARTTLS response",t),this._plaintextEhlo=
!1,this._remainder="",this._responseQueue=[],this._responsePartial=!1;const s=this._socket;s.removeListener("data",this._onSocketData),s.removeListener("timeout",this._onSocketTimeout),s.setTimeout(0);
const i=Object.assign({socket:s,host:this.host},this.options.tls||{});this.servername&&!i.servername&&(i.servername=this.servername);const n=()=>{s.removeListener("close",this._onSocketClose),s.removeListener(
"end",this._onSocketEnd),s.removeListener("error",this._onSocketError),s.removeListener("error",this._onConnectionSocketError)};this.upgrading=!0,this._startPhase(this._remainingSetupTime(),Se("TLS ha\
ndshake timed out","UPGRADE_TIMEOUT"));try{this._socket=ye.connect(i,()=>(this._clearPhase(),this.secure=!0,this.upgrading=!1,this._socket.on("data",this._onSocketData),n(),e(null,!0)))}catch(a){return this.
_clearPhase(),n(),e(a)}this._socket.on("error",this._onSocketError),this._socket.once("close",this._onSocketClose),this._socket.once("end",this._onSocketEnd),this._socket.setTimeout(this.options.socketTimeout||
bi),this._socket.on("timeout",this._onSocketTimeout),s.resume()}_drainResponseQueue(){for(;this._pendingSend&&!this._destroyed&&this._responseQueue.length&&!Ti(this._responseQueue[0]);)this._processResponse()}_processResponse(){
if(!this._responseQueue.length)return!1;const e=(this._responseQueue.shift()||"").toString();if(!e.trim()){setImmediate(()=>this._processResponse());return}if(Ti(e)){this._responseQueue.unshift(e);return}
const t=this.lastServerResponse=Ai(e);(this.options.debug||this.options.transactionLog)&&this.logger.debug({tnx:"server"},t.replace(/\r?\n$/,""));const s=this._responseActions.shift(),i=/^421[ -]/.test(
t);if(typeof s=="function"){if(s.call(this,t),i)return this._onServerClosing(t);setImmediate(()=>this._processResponse())}else if(i&&!this._pendingSend&&this.stage==="connected")this.logger.info({tnx:"\
smtp"},"Server closed the idle connection: %s",t),this.close();else return this._onError(new Error("Unexpected Response"),"EPROTOCOL",t,"CONN")}_sendCommand(e,t){if(this._destroyed)return;const s=this.
_socket;if(s.destroyed)return this._pendingSend?this._onError(new Error("Connection closed unexpectedly"),"ECONNECTION",!1,"CONN"):this.close();(this.options.debug||this.options.transactionLog)&&this.
logger.debug({tnx:"client"},(t||e||"").toString().replace(/\r?\n$/,"")),s.write(Buffer.from(e+`\r
`,"utf-8"))}_setEnvelope(e,t){const s=[];let i=!1;if(this._envelope=e||{},this._envelope.from=(this._envelope.from&&this._envelope.from.address||this._envelope.from||"").toString().trim(),this._envelope.
to=[].concat(this._envelope.to||[]).map(r=>(r&&r.address||r||"").toString().trim()),!this._envelope.to.length)return t(this._formatError("No recipients defined","EENVELOPE",!1,"API"));if(this._envelope.
from&&/[\r\n<>]/.test(this._envelope.from))return t(this._formatError("Invalid sender "+JSON.stringify(this._envelope.from),"EENVELOPE",!1,"API"));/[\x80-\uFFFF]/.test(this._envelope.from)&&(i=!0);for(let r=0,
c=this._envelope.to.length;r<c;r++){if(!this._envelope.to[r]||/[\r\n<>]/.test(this._envelope.to[r]))return t(this._formatError("Invalid recipient "+JSON.stringify(this._envelope.to[r]),"EENVELOPE",!1,
"API"));/[\x80-\uFFFF]/.test(this._envelope.to[r])&&(i=!0)}if(this._envelope.rcptQueue=[].concat(this._envelope.to||[]),this._envelope.rejected=[],this._envelope.rejectedErrors=[],this._envelope.accepted=
[],this._envelope.dsn)try{this._envelope.dsn=this._setDsnEnvelope(this._envelope.dsn)}catch(r){return t(this._formatError("Invalid DSN "+r.message,"EENVELOPE",!1,"API"))}if(this._envelope.requireTLSExtensionEnabled){
if(!this.secure)return t(this._formatError("REQUIRETLS can only be used over TLS connections (RFC 8689)","EREQUIRETLS",!1,"MAIL FROM"));if(!this._supportedExtensions.includes("REQUIRETLS"))return t(this.
_formatError("Server does not support REQUIRETLS extension (RFC 8689)","EREQUIRETLS",!1,"MAIL FROM"))}if(this._envelope.pipelined=this._supportedExtensions.includes("PIPELINING"),this._responseActions.
push(r=>{this._actionMAIL(r,t)}),i&&this._supportedExtensions.includes("SMTPUTF8")&&(s.push("SMTPUTF8"),this._usingSmtpUtf8=!0),this._envelope.use8BitMime&&this._supportedExtensions.includes("8BITMIME")&&
(s.push("BODY=8BITMIME"),this._using8BitMime=!0),this._envelope.size&&this._supportedExtensions.includes("SIZE")){const r=Number(this._envelope.size)||0;r>0&&s.push("SIZE="+r)}this._envelope.dsn&&this.
_supportedExtensions.includes("DSN")&&(this._envelope.dsn.ret&&s.push("RET="+fe(this._envelope.dsn.ret)),this._envelope.dsn.envid&&s.push("ENVID="+fe(this._envelope.dsn.envid))),this._envelope.requireTLSExtensionEnabled&&
s.push("REQUIRETLS");const n="MAIL FROM:<"+this._envelope.from+">"+(s.length?" "+s.join(" "):"");if(this._recipientQueue=[],!this._envelope.pipelined){this._sendCommand(n);return}const a=this._socket;
for(a.cork(),this._sendCommand(n);this._envelope.rcptQueue.length;)this._sendRcpt(this._envelope.rcptQueue.shift(),t);this._responseActions.push(r=>{this._actionDATA(r,t)}),this._sendCommand("DATA"),a.
uncork()}_sendRcpt(e,t){this._recipientQueue.push(e),this._responseActions.push(s=>{this._actionRCPT(s,t)}),this._sendCommand("RCPT TO:<"+e+">"+this._getDsnRcptToArgs())}_setDsnEnvelope(e){let t=(e.ret||
e.return||"").toString().toUpperCase()||null;if(t)switch(t){case"HDRS":case"HEADERS":t="HDRS";break;case"FULL":case"BODY":t="FULL";break}if(t&&!["FULL","HDRS"].includes(t))throw new Error("ret: "+JSON.
stringify(t));const s=(e.envid||e.id||"").toString()||null;let i=e.notify||null;if(i){typeof i=="string"&&(i=i.split(",")),i=i.map(c=>c.trim().toUpperCase());const a=["NEVER","SUCCESS","FAILURE","DELA\
Y"];if(i.filter(c=>!a.includes(c)).length||i.length>1&&i.includes("NEVER"))throw new Error("notify: "+JSON.stringify(i.join(",")));i=i.join(",")}let n=(e.recipient||e.orcpt||"").toString()||null;return n&&
n.indexOf(";")<0&&(n="rfc822;"+n),{ret:t,envid:s,notify:i,orcpt:n}}_getDsnRcptToArgs(){const e=this._envelope,t=[];return e.dsn&&this._supportedExtensions.includes("DSN")&&(e.dsn.notify&&t.push("NOTIF\
Y="+fe(e.dsn.notify)),e.dsn.orcpt&&t.push("ORCPT="+fe(e.dsn.orcpt))),t.length?" "+t.join(" "):""}_createSendStream(e){const t=this._envelope,s=new oo;if(this.options.lmtp?t.accepted.forEach((i,n)=>{const a=n===
t.accepted.length-1;this._responseActions.push(r=>{this._actionLMTPStream(i,a,r,e)})}):this._responseActions.push(i=>{this._actionSMTPStream(i,e)}),this._currentDataStream=s,s.pipe(this._socket,{end:!1}),
this.options.debug){const i=new b.PassThrough;i.on("readable",()=>{let n;for(;n=i.read();)this.logger.debug({tnx:"message"},n.toString("binary").replace(/\r?\n$/,""))}),s.pipe(i)}return s.once("end",()=>{
this._currentDataStream===s&&(this._currentDataStream=!1),this.logger.info({tnx:"message",inByteCount:s.inByteCount,outByteCount:s.outByteCount},"<%s bytes encoded mime message (source size %s bytes)>",
s.outByteCount,s.inByteCount)}),s}_actionGreeting(e){if(this._clearPhase(),e.substr(0,3)!=="220"){this._onError(new Error("Invalid greeting. response="+e),"EPROTOCOL",e,"CONN");return}this.options.lmtp?
(this._responseActions.push(this._actionLHLO),this._sendCommand("LHLO "+this.name)):(this._responseActions.push(this._actionEHLO),this._sendCommand("EHLO "+this.name))}_actionLHLO(e){if(e.charAt(0)!==
"2"){this._onError(new Error("Invalid LHLO. response="+e),"EPROTOCOL",e,"LHLO");return}this._actionEHLO(e)}_actionEHLO(e){if(e.substr(0,3)==="421"){this._onError(new Error("Server terminates connectio\
n. response="+e),"ECONNECTION",e,"EHLO");return}if(e.charAt(0)!=="2"){if(this.options.requireTLS){this._onError(new Error("EHLO failed but HELO does not support required STARTTLS. response="+e),"ECONN\
ECTION",e,"EHLO");return}this._responseActions.push(this._actionHELO),this._sendCommand("HELO "+this.name);return}if(!this.secure&&!this.options.ignoreTLS&&(/[ -]STARTTLS\b/im.test(e)||this.options.requireTLS)){
this._plaintextEhlo=e,this._sendCommand("STARTTLS"),this._responseActions.push(this._actionSTARTTLS);return}this._parseEhloExtensions(e),this.emit("connect")}_parseEhloExtensions(e){let t;this._ehloLines=
e.split(/\r?\n/).map(i=>i.replace(/^\d+[ -]/,"").trim()).filter(i=>i).slice(1),/[ -]SMTPUTF8\b/im.test(e)&&this._supportedExtensions.push("SMTPUTF8"),/[ -]DSN\b/im.test(e)&&this._supportedExtensions.push(
"DSN"),/[ -]8BITMIME\b/im.test(e)&&this._supportedExtensions.push("8BITMIME"),/[ -]REQUIRETLS\b/im.test(e)&&this._supportedExtensions.push("REQUIRETLS"),/[ -]PIPELINING\b/im.test(e)&&this._supportedExtensions.
push("PIPELINING"),/[ -]AUTH\b/i.test(e)&&(this.allowsAuth=!0);const s=new Set;for(const i of this._ehloLines){const n=/^AUTH[\s=](.*)/i.exec(i);if(n)for(const a of n[1].split(/[\s=]+/))s.add(a.toUpperCase())}
for(const i of["PLAIN","LOGIN","CRAM-MD5","XOAUTH2"])s.has(i)&&this._supportedAuth.push(i);(t=e.match(/[ -]SIZE(?:[ \t]+(\d+))?/im))&&(this._supportedExtensions.push("SIZE"),this._maxAllowedSize=Number(
t[1])||0)}_actionHELO(e){if(e.charAt(0)!=="2"){this._onError(new Error("Invalid HELO. response="+e),"EPROTOCOL",e,"HELO");return}this.allowsAuth=!0,this.emit("connect")}_actionSTARTTLS(e){if(e.charAt(
0)!=="2"){if(this.options.opportunisticTLS){this.logger.info({tnx:"smtp"},"Failed STARTTLS upgrade, continuing unencrypted"),this._plaintextEhlo&&(this._parseEhloExtensions(this._plaintextEhlo),this._plaintextEhlo=
!1,this.allowsAuth=!1,this._supportedAuth=[]),this.emit("connect");return}this._onError(new Error("Error upgrading connection with STARTTLS"),"ETLS",e,"STARTTLS");return}this._upgradeConnection((t,s)=>{
if(t){this._onError(new Error("Error initiating TLS - "+(t.message||t)),"ETLS",!1,"STARTTLS");return}this.logger.info({tnx:"smtp"},"Connection upgraded with STARTTLS"),s?this.options.lmtp?(this._responseActions.
push(this._actionLHLO),this._sendCommand("LHLO "+this.name)):(this._responseActions.push(this._actionEHLO),this._sendCommand("EHLO "+this.name)):this.emit("connect")})}_actionAUTH_LOGIN_USER(e,t){if(!/^334[ -]/.
test(e)){t(this._formatError('Invalid login sequence while waiting for "334 VXNlcm5hbWU6"',"EAUTH",e,"AUTH LOGIN"));return}this._responseActions.push(s=>{this._actionAUTH_LOGIN_PASS(s,t)}),this._sendCommand(
Buffer.from(this._auth.credentials.user+"","utf-8").toString("base64"))}_actionAUTH_CRAM_MD5(e,t){const s=e.match(/^334\s+(.+)$/);if(!s)return t(this._formatError("Invalid login sequence while waiting\
 for server challenge string","EAUTH",e,"AUTH CRAM-MD5"));const i=Buffer.from(s[1],"base64").toString("ascii"),n=R.createHmac("md5",this._auth.credentials.pass);n.update(i);const a=this._auth.credentials.
user+" "+n.digest("hex");this._responseActions.push(r=>{this._actionAUTH_CRAM_MD5_PASS(r,t)}),this._sendCommand(Buffer.from(a).toString("base64"),Buffer.from(this._auth.credentials.user+" /* secret */").
toString("base64"))}_actionAUTH_CRAM_MD5_PASS(e,t){if(!e.match(/^235\s+/))return t(this._formatError('Invalid login sequence while waiting for "235"',"EAUTH",e,"AUTH CRAM-MD5"));this.logger.info({tnx:"\
smtp",username:this._auth.user,action:"authenticated",method:this._authMethod},"User %s authenticated",JSON.stringify(this._auth.user)),this.authenticated=!0,t(null,!0)}_actionAUTH_LOGIN_PASS(e,t){if(!/^334[ -]/.
test(e))return t(this._formatError('Invalid login sequence while waiting for "334 UGFzc3dvcmQ6"',"EAUTH",e,"AUTH LOGIN"));this._responseActions.push(s=>{this._actionAUTHComplete(s,t)}),this._sendCommand(
Buffer.from((this._auth.credentials.pass||"").toString(),"utf-8").toString("base64"),Buffer.from("/* secret */","utf-8").toString("base64"))}_actionAUTHComplete(e,t,s){if(!s&&typeof t=="function"&&(s=
t,t=!1),e.substr(0,3)==="334"){this._responseActions.push(i=>{t||this._authMethod!=="XOAUTH2"?this._actionAUTHComplete(i,!0,s):setImmediate(()=>this._handleXOauth2Token(!0,s))}),this._sendCommand("");
return}if(e.charAt(0)!=="2")return this.logger.info({tnx:"smtp",username:this._auth.user,action:"authfail",method:this._authMethod},"User %s failed to authenticate",JSON.stringify(this._auth.user)),s(
this._formatError("Invalid login","EAUTH",e,"AUTH "+this._authMethod));this.logger.info({tnx:"smtp",username:this._auth.user,action:"authenticated",method:this._authMethod},"User %s authenticated",JSON.
stringify(this._auth.user)),this.authenticated=!0,s(null,!0)}_actionMAIL(e,t){const s=this._envelope;if(Number(e.charAt(0))!==2){const i=this._usingSmtpUtf8&&/^550 /.test(e)&&/[\x80-\uFFFF]/.test(s.from)?
"Internationalized mailbox name not allowed":"Mail command failed";s.mailError=this._formatError(i,"EENVELOPE",e,"MAIL FROM")}this._advanceEnvelope(e,t)}_actionRCPT(e,t){const s=this._envelope;let i;const n=this.
_recipientQueue.shift();if(Number(e.charAt(0))!==2){const a=this._usingSmtpUtf8&&/^553 /.test(e)&&/[\x80-\uFFFF]/.test(n)?"Internationalized mailbox name not allowed":"Recipient command failed";s.rejected.
push(n),i=this._formatError(a,"EENVELOPE",e,"RCPT TO"),i.recipient=n,s.rejectedErrors.push(i)}else s.accepted.push(n);this._advanceEnvelope(e,t)}_advanceEnvelope(e,t){const s=this._envelope;if(s.pipelined)
return;if(s.mailError)return t(s.mailError);if(s.rcptQueue.length)return this._sendRcpt(s.rcptQueue.shift(),t);if(this._recipientQueue.length)return;const i=this._envelopeError(e);if(i)return t(i);this.
_responseActions.push(n=>{this._actionDATA(n,t)}),this._sendCommand("DATA")}_envelopeError(e){const t=this._envelope;if(t.mailError)return t.mailError;if(t.accepted.length)return null;const s=t.rejectedErrors.
find(r=>r.responseCode&&r.responseCode<500),i=t.rejectedErrors[t.rejectedErrors.length-1],n=s?.response??(t.pipelined&&i?i.response:e),a=this._formatError("Can't send mail - all recipients were reject\
ed","EENVELOPE",n,"RCPT TO");return a.rejected=t.rejected,a.rejectedErrors=t.rejectedErrors,a}_actionDATA(e,t){const s=this._envelope;if(s.pipelined){const n=this._envelopeError(e);if(n){if(/^3/.test(
e)){if(s.mailError)return this.close(),t(n);this._responseActions.push(()=>t(n)),this._sendCommand(".");return}return t(n)}}if(!/^[23]/.test(e))return t(this._formatError("Data command failed","EENVEL\
OPE",e,"DATA"));const i={accepted:s.accepted,rejected:s.rejected};this._ehloLines&&this._ehloLines.length&&(i.ehlo=this._ehloLines),s.rejectedErrors.length&&(i.rejectedErrors=s.rejectedErrors),t(null,
i)}_actionSMTPStream(e,t){return Number(e.charAt(0))!==2?t(this._formatError("Message failed","EMESSAGE",e,"DATA")):t(null,e)}_actionLMTPStream(e,t,s,i){const n=this._envelope;let a;if(Number(s.charAt(
0))!==2){a=this._formatError("Message failed for recipient "+e,"EMESSAGE",s,"DATA"),a.recipient=e,n.rejected.push(e),n.rejectedErrors.push(a);for(let r=0,c=n.accepted.length;r<c;r++)n.accepted[r]===e&&
n.accepted.splice(r,1)}if(t)return i(null,s)}_handleXOauth2Token(e,t){this._auth.oauth2.getToken(e,(s,i)=>{if(s)return this.logger.info({tnx:"smtp",username:this._auth.user,action:"authfail",method:this.
_authMethod},"User %s failed to authenticate",JSON.stringify(this._auth.user)),t(this._formatError(s,"EAUTH",!1,"AUTH XOAUTH2"));this._responseActions.push(n=>{this._actionAUTHComplete(n,e,t)}),this._sendCommand(
"AUTH XOAUTH2 "+this._auth.oauth2.buildXOAuth2Token(i),"AUTH XOAUTH2 "+this._auth.oauth2.buildXOAuth2Token("/* secret */"))})}_isDestroyedMessage(e){if(this._destroyed)return"Cannot "+e+" - smtp conne\
ction is already destroyed.";if(this._socket){if(this._socket.destroyed)return"Cannot "+e+" - smtp connection socket is already destroyed.";if(!this._socket.writable)return"Cannot "+e+" - smtp connect\
ion socket is already half-closed."}}_getHostname(){let e;try{e=bt.hostname()||""}catch{e="localhost"}return(!e||e.indexOf(".")<0)&&(e="[127.0.0.1]"),e.match(/^\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}$/)&&(e=
"["+e+"]"),e}}const Ae=_o;class wo extends b.Stream{constructor(e,t){if(super(),this.options=e||{},this.configError=!1,e&&e.serviceClient){if(!e.privateKey||!e.user){const i=new Error('Options "privat\
eKey" and "user" are required for service account!');i.code=F,this.configError=i}const s=Math.min(Math.max(Number(this.options.serviceRequestTimeout)||0,0),3600);this.options.serviceRequestTimeout=s||
300}if(this.logger=H({logger:t},{component:this.options.component||"OAuth2"}),this.provisionCallback=typeof this.options.provisionCallback=="function"?this.options.provisionCallback:!1,this.options.accessUrl=
this.options.accessUrl||"https://accounts.google.com/o/oauth2/token",this.options.customHeaders=this.options.customHeaders||{},this.options.customParams=this.options.customParams||{},this.accessToken=
this.options.accessToken||!1,this.options.expires&&Number(this.options.expires))this.expires=this.options.expires;else{const s=Math.max(Number(this.options.timeout)||0,0);this.expires=s&&Date.now()+s*
1e3||0}this.renewing=!1,this.renewalQueue=[]}getToken(e,t){const s=t;if(this.configError)return s(this.configError);if(!e&&this.accessToken&&(!this.expires||this.expires>Date.now()))return this.logger.
debug({tnx:"OAUTH2",user:this.options.user,action:"reuse"},"Reusing existing access token for %s",this.options.user),t(null,this.accessToken);if(!this.provisionCallback&&!this.options.refreshToken&&!this.
options.serviceClient){if(this.accessToken)return this.logger.debug({tnx:"OAUTH2",user:this.options.user,action:"reuse"},"Reusing existing access token (no refresh capability) for %s",this.options.user),
t(null,this.accessToken);this.logger.error({tnx:"OAUTH2",user:this.options.user,action:"renew"},"Cannot renew access token for %s: No refresh mechanism available",this.options.user);const n=new Error(
"Can't create new access token for user");return n.code=F,s(n)}if(this.renewing){this.renewalQueue.push({renew:e,callback:s});return}this.renewing=!0;const i=(n,a)=>{this.renewalQueue.forEach(r=>r.callback(
n,a)),this.renewalQueue=[],this.renewing=!1,n?this.logger.error({err:n,tnx:"OAUTH2",user:this.options.user,action:"renew"},"Failed generating new Access Token for %s",this.options.user):this.logger.info(
{tnx:"OAUTH2",user:this.options.user,action:"renew"},"Generated new Access Token for %s",this.options.user),s(n,a)};this.provisionCallback?this.provisionCallback(this.options.user,!!e,(n,a,r)=>{!n&&a&&
(this.accessToken=a,this.expires=r||0),i(n,a)}):this.generateToken(i)}updateToken(e,t){this.accessToken=e,t=Math.max(Number(t)||0,0),this.expires=t&&Date.now()+t*1e3||0,this.emit("token",{user:this.options.
user,accessToken:e||"",expires:this.expires})}generateToken(e){const t=e;let s,i;if(this.options.serviceClient){const a=Math.floor(Date.now()/1e3),r={iss:this.options.serviceClient,scope:this.options.
scope||"https://mail.google.com/",sub:this.options.user,aud:this.options.accessUrl,iat:a,exp:a+this.options.serviceRequestTimeout};let c;try{c=this.jwtSignRS256(r)}catch{const l=new Error("Can't gener\
ate token. Check your auth options");return l.code=F,t(l)}s={grant_type:"urn:ietf:params:oauth:grant-type:jwt-bearer",assertion:c},i={grant_type:"urn:ietf:params:oauth:grant-type:jwt-bearer",assertion:r}}else{
if(!this.options.refreshToken){const a=new Error("Can't create new access token for user");return a.code=F,t(a)}s={client_id:this.options.clientId||"",client_secret:this.options.clientSecret||"",refresh_token:this.
options.refreshToken,grant_type:"refresh_token"},i={client_id:this.options.clientId||"",client_secret:(this.options.clientSecret||"").substr(0,6)+"...",refresh_token:(this.options.refreshToken||"").substr(
0,6)+"...",grant_type:"refresh_token"}}const n=this.options.customParams||{};Object.assign(s,n);for(const a of Object.keys(n)){const r=n[a];i[a]=(r==null?"":String(r)).substr(0,6)+"..."}this.logger.debug(
{tnx:"OAUTH2",user:this.options.user,action:"generate"},"Requesting token using: %s",JSON.stringify(i)),this.postRequest(this.options.accessUrl,s,this.options,(a,r)=>{let c;if(a)return t(a);try{c=JSON.
parse(r.toString())}catch(d){return t(d)}if(!c||typeof c!="object"){this.logger.debug({tnx:"OAUTH2",user:this.options.user,action:"post"},"Response: %s",(r||"").toString());const d=new Error("Invalid \
authentication response");return d.code=F,t(d)}const p=Object.assign({},c);if(p.access_token&&(p.access_token=(p.access_token||"").toString().substr(0,6)+"..."),this.logger.debug({tnx:"OAUTH2",user:this.
options.user,action:"post"},"Response: %s",JSON.stringify(p)),c.error){let d=c.error;c.error_description&&(d+=": "+c.error_description),c.error_uri&&(d+=" ("+c.error_uri+")");const u=new Error(d);return u.
code=F,t(u)}if(c.access_token)return this.updateToken(c.access_token,c.expires_in),e(null,this.accessToken);const l=new Error("No access token");return l.code=F,t(l)})}buildXOAuth2Token(e){const t=["u\
ser="+(this.options.user||""),"auth=Bearer "+(e||this.accessToken),"",""];return Buffer.from(t.join(""),"utf-8").toString("base64")}postRequest(e,t,s,i){let n=!1;const a=[];let r=0;const c={method:"p\
ost",headers:s.customHeaders,body:t,allowErrorResponse:!0,timeout:s.requestTimeout};/^https:/i.test(e)&&(c.tls=Object.assign({rejectUnauthorized:!0},s.tls||{}));const p=me(e,c);p.on("readable",()=>{let l;
for(;(l=p.read())!==null;)a.push(l),r+=l.length}),p.once("error",l=>{if(!n)return n=!0,i(l)}),p.once("end",()=>{if(!n)return n=!0,i(null,Buffer.concat(a,r))})}toBase64URL(e){return typeof e=="string"&&
(e=Buffer.from(e)),e.toString("base64").replace(/[=]+/g,"").replace(/\+/g,"-").replace(/\//g,"_")}jwtSignRS256(e){const t=['{"alg":"RS256","typ":"JWT"}',JSON.stringify(e)].map(i=>this.toBase64URL(i)).
join("."),s=R.createSign("RSA-SHA256").update(t).sign(this.options.privateKey);return t+"."+this.toBase64URL(s)}}const ki=wo;class Ii extends V.EventEmitter{constructor(e){if(super(),this.pool=e,this.
options=e.options,this.logger=this.pool.logger,this.options.auth)switch((this.options.auth.type||"").toString().toUpperCase()){case"OAUTH2":{const t=new ki(this.options.auth,this.logger);t.provisionCallback=
this.pool.mailer&&this.pool.mailer.get("oauth2_provision_cb")||t.provisionCallback,this.auth={type:"OAUTH2",user:this.options.auth.user,oauth2:t,method:"XOAUTH2"},t.on("token",s=>this.pool.mailer.emit(
"token",s)),t.on("error",s=>this._fail(s));break}default:if(!this.options.auth.user&&!this.options.auth.pass)break;this.auth={type:(this.options.auth.type||"").toString().toUpperCase()||"LOGIN",user:this.
options.auth.user,credentials:{user:this.options.auth.user||"",pass:this.options.auth.pass,options:this.options.auth.options},method:(this.options.auth.method||"").trim().toUpperCase()||this.options.authMethod||
!1}}this._connection=!1,this._connected=!1,this._closed=!1,this.messages=0,this.available=!0,this._failed=!1,this._sending=!1,this._idleTimer=!1}_fail(e){this._failed||(this._failed=!0,this.emit("erro\
r",e))}connect(e){const t=Date.now();this.pool.getSocket(Object.assign({},this.options,{connectStartedAt:t}),(s,i)=>{if(this._closed){i&&i.connection?.destroy();return}if(s)return this._fail(s),e(s);let n=!1,
a=this.options;i&&i.connection&&(this.logger.info({tnx:"proxy",remoteAddress:i.connection.remoteAddress,remotePort:i.connection.remotePort,destHost:a.host||"",destPort:a.port||"",action:"connected"},"\
Using proxied socket from %s:%s to %s:%s",i.connection.remoteAddress,i.connection.remotePort,a.host||"",a.port||""),a=Object.assign(Q(!1,a),i)),this.connection=new Ae(a),this.connection._connectStartedAt=
t,this.connection.on("error",r=>{if(!(this._closed||this._sending)){if(this._connected&&Pe(r)){this.logger.info({tnx:"pool",cid:this.id},"Connection #%s was closed by the server: %s",this.id,r.message);
return}if(this._fail(r),!(n||this._closed))return n=!0,e(r)}}),this.connection.once("end",()=>{this.close(),n=!0}),this.connection.connect(r=>{if(!(n||this._closed)){if(r){n=!0;return}if(this.auth&&(this.
connection.allowsAuth||a.forceAuth))this.connection.login(this.auth,c=>{if(!(n||this._closed)){if(n=!0,c)return this.connection.close(),this._fail(c),e(c);this._connected=!0,e(null,!0)}});else return n=
!0,this._connected=!0,e(null,!0)}})})}send(e,t){if(this._closed)return;if(!this._connected)return this.connect(c=>c?t(c):this.send(e,t));const s=e.message.getEnvelope(),i=e.message.messageId(),n=[].concat(
s.to||[]);n.length>3&&n.push("...and "+n.splice(2).length+" more"),this.logger.info({tnx:"send",messageId:i,cid:this.id},"Sending message %s using #%s to <%s>",i,this.id,n.join(", ")),e.data.dsn&&(s.dsn=
e.data.dsn),e.data.requireTLSExtensionEnabled&&(s.requireTLSExtensionEnabled=e.data.requireTLSExtensionEnabled),this._sending=!0;const a=this.messages>0,r=e.message.createReadStream();this.connection.
send(s,r,(c,p)=>{if(!e.data.signal?.aborted){if(this._sending=!1,this.messages++,c){if(a&&r.readableDidRead===!1&&Pe(c)){this.logger.info({tnx:"pool",cid:this.id,messageId:i},"Connection #%s was close\
d by the server before message %s was sent: %s",this.id,i,c.message),this.connection.close();return}return(c.code===fs||c.code===xs)&&c.responseCode!==421&&!this.connection._destroyed?(this.connection.
reset(l=>{if(l){this.connection.close();return}this._release()}),t(c)):(this.connection.close(),this._fail(c),t(c))}p.envelope={from:s.from,to:s.to},p.messageId=i,setImmediate(()=>this._release()),t(null,
p)}})}_release(){if(!this._closed){if(this.messages>=this.options.maxMessages){const e=new Error("Resource exhausted");e.code=ft,this.connection.close(),this._fail(e);return}this.pool._checkRateLimit(
()=>{this._closed||(this.available=!0,this._startIdleTimer(),this.emit("available"))})}}_startIdleTimer(){if(!(!this.options.idleTimeout||this.options.idleTimeout<0)){if(this._idleTimer&&typeof this._idleTimer.
refresh=="function"){this._idleTimer.refresh();return}clearTimeout(this._idleTimer),this._idleTimer=setTimeout(()=>{this.available&&(this.logger.debug({tnx:"pool",cid:this.id},"Closing connection #%s \
after it was idle for %sms",this.id,this.options.idleTimeout),this.available=!1,this.connection.quit())},this.options.idleTimeout),typeof this._idleTimer.unref=="function"&&this._idleTimer.unref()}}_stopIdleTimer(){
clearTimeout(this._idleTimer),this._idleTimer=!1}close(){this._closed||(this._closed=!0,this.available=!1,this._connected=!1,this._stopIdleTimer(),this.auth&&this.auth.oauth2&&this.auth.oauth2.removeAllListeners(),
this.connection&&this.connection.close(),this.emit("close"))}}const Oi={126:{description:"126 Mail (NetEase)",host:"smtp.126.com",port:465,secure:!0},163:{description:"163 Mail (NetEase)",host:"smtp.1\
63.com",port:465,secure:!0},"1und1":{description:"1&1 Mail (German hosting provider)",host:"smtp.1und1.de",port:465,secure:!0,authMethod:"LOGIN"},Aliyun:{description:"Alibaba Cloud Mail",domains:["ali\
yun.com"],host:"smtp.aliyun.com",port:465,secure:!0},AliyunQiye:{description:"Alibaba Cloud Enterprise Mail",host:"smtp.qiye.aliyun.com",port:465,secure:!0},AOL:{description:"AOL Mail",domains:["aol.c\
om"],host:"smtp.aol.com",port:587},Aruba:{description:"Aruba PEC (Italian email provider)",domains:["aruba.it","pec.aruba.it"],aliases:["Aruba PEC"],host:"smtps.aruba.it",port:465,secure:!0,authMethod:"\
LOGIN"},Bluewin:{description:"Bluewin (Swiss email provider)",host:"smtpauths.bluewin.ch",domains:["bluewin.ch"],port:465},BOL:{description:"BOL Mail (Brazilian provider)",domains:["bol.com.br"],host:"\
smtps.bol.com.br",port:587,requireTLS:!0},Bulko:{description:"Bulko SMTP relay",host:"smtp.bulko.io",port:587,requireTLS:!0},Coss:{description:"coss.com",host:"smtp.coss.com",port:465,secure:!0},DebugMail:{
description:"DebugMail (email testing service)",host:"debugmail.io",port:25},Disroot:{description:"Disroot (privacy-focused provider)",domains:["disroot.org"],host:"disroot.org",port:587,secure:!1,authMethod:"\
LOGIN"},DynectEmail:{description:"Dyn Email Delivery",aliases:["Dynect"],host:"smtp.dynect.net",port:25},ElasticEmail:{description:"Elastic Email",aliases:["Elastic Email"],host:"smtp.elasticemail.com",
port:465,secure:!0},Ethereal:{description:"Ethereal Email (email testing service)",aliases:["ethereal.email"],host:"smtp.ethereal.email",port:587},eusend:{description:"eusend",host:"smtp.eusend.dev",port:465,
secure:!0},FastMail:{description:"FastMail",domains:["fastmail.com","fastmail.fm"],host:"smtp.fastmail.com",port:465,secure:!0},"Feishu Mail":{description:"Feishu Mail (Lark)",aliases:["Feishu","Feish\
uMail"],domains:["www.feishu.cn"],host:"smtp.feishu.cn",port:465,secure:!0},"Forward Email":{description:"Forward Email (email forwarding service)",aliases:["FE","ForwardEmail"],domains:["forwardemail\
.net"],host:"smtp.forwardemail.net",port:465,secure:!0},GandiMail:{description:"Gandi Mail",aliases:["Gandi","Gandi Mail"],host:"mail.gandi.net",port:587},Gmail:{description:"Gmail",aliases:["Google M\
ail"],domains:["gmail.com","googlemail.com"],host:"smtp.gmail.com",port:465,secure:!0},GmailWorkspace:{description:"Gmail Workspace",aliases:["Google Workspace Mail"],host:"smtp-relay.gmail.com",port:465,
secure:!0},GMX:{description:"GMX Mail",domains:["gmx.com","gmx.net","gmx.de"],host:"mail.gmx.com",port:587},Godaddy:{description:"GoDaddy Email (US)",host:"smtpout.secureserver.net",port:465,secure:!0},
GodaddyAsia:{description:"GoDaddy Email (Asia)",host:"smtpout.asia.secureserver.net",port:465,secure:!0},GodaddyEurope:{description:"GoDaddy Email (Europe)",host:"smtpout.europe.secureserver.net",port:465,
secure:!0},Groundmail:{description:"Groundmail",host:"smtp.groundmail.dev",port:587,secure:!1,requireTLS:!0},"hot.ee":{description:"Hot.ee (Estonian email provider)",host:"mail.hot.ee"},Hotmail:{description:"\
Outlook.com / Hotmail",aliases:["Outlook","Outlook.com","Hotmail.com"],domains:["hotmail.com","outlook.com"],host:"smtp-mail.outlook.com",port:587},iCloud:{description:"iCloud Mail",aliases:["Me","Mac"],
domains:["icloud.com","me.com","mac.com"],host:"smtp.mail.me.com",port:587},Infomaniak:{description:"Infomaniak Mail (Swiss hosting provider)",host:"mail.infomaniak.com",domains:["ik.me","ikmail.com",
"etik.com"],port:587},KolabNow:{description:"KolabNow (secure email service)",domains:["kolabnow.com"],aliases:["Kolab"],host:"smtp.kolabnow.com",port:465,secure:!0,authMethod:"LOGIN"},Loopia:{description:"\
Loopia (Swedish hosting provider)",host:"mailcluster.loopia.se",port:465},Loops:{description:"Loops",host:"smtp.loops.so",port:587},"mail.ee":{description:"Mail.ee (Estonian email provider)",host:"smt\
p.mail.ee"},"Mail.ru":{description:"Mail.ru",host:"smtp.mail.ru",port:465,secure:!0},"Mailcatch.app":{description:"Mailcatch (email testing service)",host:"sandbox-smtp.mailcatch.app",port:2525},Maildev:{
description:"MailDev (local email testing)",port:1025,ignoreTLS:!0},MailerSend:{description:"MailerSend",host:"smtp.mailersend.net",port:587},Mailgun:{description:"Mailgun",host:"smtp.mailgun.org",port:465,
secure:!0},Mailjet:{description:"Mailjet",host:"in.mailjet.com",port:587},Mailosaur:{description:"Mailosaur (email testing service)",host:"mailosaur.io",port:25},MailSenpai:{description:"MailSenpai (S\
MTP Senpai, EU)",host:"relay.mailsenpai.com",port:2525,secure:!1},Mailtrap:{description:"Mailtrap",host:"live.smtp.mailtrap.io",port:587},Mandrill:{description:"Mandrill (by Mailchimp)",host:"smtp.man\
drillapp.com",port:587},Naver:{description:"Naver Mail (Korean email provider)",host:"smtp.naver.com",port:587},OhMySMTP:{description:"OhMySMTP (email delivery service)",host:"smtp.ohmysmtp.com",port:587,
secure:!1},One:{description:"One.com Email",host:"send.one.com",port:465,secure:!0},Outlook365:{description:"Microsoft 365 / Office 365",host:"smtp.office365.com",port:587,secure:!1},Oveyon:{description:"\
Oveyon",host:"smtp.oveyon.com",port:587,secure:!1,requireTLS:!0},Postmark:{description:"Postmark",aliases:["PostmarkApp"],host:"smtp.postmarkapp.com",port:2525},Proton:{description:"Proton Mail",aliases:[
"ProtonMail","Proton.me","Protonmail.com","Protonmail.ch"],domains:["proton.me","protonmail.com","pm.me","protonmail.ch"],host:"smtp.protonmail.ch",port:587,requireTLS:!0},"qiye.aliyun":{description:"\
Alibaba Mail Enterprise Edition",host:"smtp.mxhichina.com",port:"465",secure:!0},QQ:{description:"QQ Mail",domains:["qq.com"],host:"smtp.qq.com",port:465,secure:!0},QQex:{description:"QQ Enterprise Ma\
il",aliases:["QQ Enterprise"],domains:["exmail.qq.com"],host:"smtp.exmail.qq.com",port:465,secure:!0},Rasket:{description:"Rasket",host:"smtp.rasket.com",port:465,secure:!0},Resend:{description:"Resen\
d",host:"smtp.resend.com",port:465,secure:!0},Runbox:{description:"Runbox (Norwegian email provider)",domains:["runbox.com"],host:"smtp.runbox.com",port:465,secure:!0},SendCloud:{description:"SendClou\
d (Chinese email delivery)",host:"smtp.sendcloud.net",port:2525},SendGrid:{description:"SendGrid",host:"smtp.sendgrid.net",port:587},SendinBlue:{description:"Brevo (formerly Sendinblue)",aliases:["Bre\
vo"],host:"smtp-relay.brevo.com",port:587},Sendora:{description:"Sendora",host:"smtp.sendora.se",port:465,secure:!0},SendPulse:{description:"SendPulse",host:"smtp-pulse.com",port:465,secure:!0},SES:{description:"\
AWS SES US East (N. Virginia)",host:"email-smtp.us-east-1.amazonaws.com",port:465,secure:!0},"SES-AP-NORTHEAST-1":{description:"AWS SES Asia Pacific (Tokyo)",host:"email-smtp.ap-northeast-1.amazonaws.\
com",port:465,secure:!0},"SES-AP-NORTHEAST-2":{description:"AWS SES Asia Pacific (Seoul)",host:"email-smtp.ap-northeast-2.amazonaws.com",port:465,secure:!0},"SES-AP-NORTHEAST-3":{description:"AWS SES \
Asia Pacific (Osaka)",host:"email-smtp.ap-northeast-3.amazonaws.com",port:465,secure:!0},"SES-AP-SOUTH-1":{description:"AWS SES Asia Pacific (Mumbai)",host:"email-smtp.ap-south-1.amazonaws.com",port:465,
secure:!0},"SES-AP-SOUTHEAST-1":{description:"AWS SES Asia Pacific (Singapore)",host:"email-smtp.ap-southeast-1.amazonaws.com",port:465,secure:!0},"SES-AP-SOUTHEAST-2":{description:"AWS SES Asia Pacif\
ic (Sydney)",host:"email-smtp.ap-southeast-2.amazonaws.com",port:465,secure:!0},"SES-CA-CENTRAL-1":{description:"AWS SES Canada (Central)",host:"email-smtp.ca-central-1.amazonaws.com",port:465,secure:!0},
"SES-EU-CENTRAL-1":{description:"AWS SES Europe (Frankfurt)",host:"email-smtp.eu-central-1.amazonaws.com",port:465,secure:!0},"SES-EU-NORTH-1":{description:"AWS SES Europe (Stockholm)",host:"email-smt\
p.eu-north-1.amazonaws.com",port:465,secure:!0},"SES-EU-WEST-1":{description:"AWS SES Europe (Ireland)",host:"email-smtp.eu-west-1.amazonaws.com",port:465,secure:!0},"SES-EU-WEST-2":{description:"AWS \
SES Europe (London)",host:"email-smtp.eu-west-2.amazonaws.com",port:465,secure:!0},"SES-EU-WEST-3":{description:"AWS SES Europe (Paris)",host:"email-smtp.eu-west-3.amazonaws.com",port:465,secure:!0},"\
SES-SA-EAST-1":{description:"AWS SES South America (S\xE3o Paulo)",host:"email-smtp.sa-east-1.amazonaws.com",port:465,secure:!0},"SES-US-EAST-1":{description:"AWS SES US East (N. Virginia)",host:"emai\
l-smtp.us-east-1.amazonaws.com",port:465,secure:!0},"SES-US-EAST-2":{description:"AWS SES US East (Ohio)",host:"email-smtp.us-east-2.amazonaws.com",port:465,secure:!0},"SES-US-GOV-EAST-1":{description:"\
AWS SES GovCloud (US-East)",host:"email-smtp.us-gov-east-1.amazonaws.com",port:465,secure:!0},"SES-US-GOV-WEST-1":{description:"AWS SES GovCloud (US-West)",host:"email-smtp.us-gov-west-1.amazonaws.com",
port:465,secure:!0},"SES-US-WEST-1":{description:"AWS SES US West (N. California)",host:"email-smtp.us-west-1.amazonaws.com",port:465,secure:!0},"SES-US-WEST-2":{description:"AWS SES US West (Oregon)",
host:"email-smtp.us-west-2.amazonaws.com",port:465,secure:!0},Seznam:{description:"Seznam Email (Czech email provider)",aliases:["Seznam Email"],domains:["seznam.cz","email.cz","post.cz","spoluzaci.cz"],
host:"smtp.seznam.cz",port:465,secure:!0},SMTP2GO:{description:"SMTP2GO",host:"mail.smtp2go.com",port:2525},SpacePost:{description:"SpacePost",host:"smtp.spacepost.dev",port:25976,secure:!1,requireTLS:!0},
Sparkpost:{description:"SparkPost",aliases:["SparkPost","SparkPost Mail"],domains:["sparkpost.com"],host:"smtp.sparkpostmail.com",port:587,secure:!1},Teneo:{description:"Teneo (SMTP relay service)",host:"\
tlsrelay.teneo.be",port:587,requireTLS:!0},Tipimail:{description:"Tipimail (email delivery service)",host:"smtp.tipimail.com",port:587},TurboSMTP:{description:"TurboSMTP",host:"pro.turbo-smtp.com",port:465,
secure:!0},"TurboSMTP-EU":{description:"TurboSMTP (EU region)",host:"pro.eu.turbo-smtp.com",port:465,secure:!0},Yahoo:{description:"Yahoo Mail",domains:["yahoo.com"],host:"smtp.mail.yahoo.com",port:465,
secure:!0},Yandex:{description:"Yandex Mail",domains:["yandex.ru"],host:"smtp.yandex.ru",port:465,secure:!0},Zoho:{description:"Zoho Mail",host:"smtp.zoho.com",port:465,secure:!0,authMethod:"LOGIN"}},
Te={};Object.keys(Oi).forEach(o=>{const e=Oi[o],t=Eo(e);Te[Ce(o)]=t,[].concat(e.aliases||[]).forEach(s=>{Te[Ce(s)]=t}),[].concat(e.domains||[]).forEach(s=>{Te[Ce(s)]=t})});function Ce(o){return o.replace(
/[^a-zA-Z0-9.-]/g,"").toLowerCase()}function Eo(o){const e={};return Object.keys(o).forEach(t=>{["domains","aliases"].includes(t)||(e[t]=o[t])}),e}function Li(o){return o=Ce(o.split("@").pop()),Te[o]||
!1}const bo=50,yo=2e3;class So extends V.EventEmitter{constructor(e){super(),this.supportsAbortSignal=!0,e=e||{},typeof e=="string"&&(e={url:e});let t,s=e.service;typeof e.getSocket=="function"&&(this.
getSocket=e.getSocket),e.url&&(t=De(e.url),s=s||t.service),this.options=Q(!1,e,t,s&&Li(s)),this.options.maxConnections=this.options.maxConnections||5,this.options.maxMessages=this.options.maxMessages||
100,this.options.maxRequeues=typeof this.options.maxRequeues=="number"?this.options.maxRequeues:5,this.options.idleTimeout=typeof this.options.idleTimeout=="number"?this.options.idleTimeout:240*1e3,this.
logger=H(this.options,{component:this.options.component||"smtp-pool"}),this.name="SMTP (pool)",this.version=O+"[client:"+O+"]",this._rateLimit={counter:0,timeout:null,waiting:[],checkpoint:!1,delta:Number(
this.options.rateDelta)||1e3,limit:Number(this.options.rateLimit)||0},this._closed=!1,this._queue=[],this._connections=[],this._connectionCounter=0,this._pending=0,this.idling=!0,setImmediate(()=>{this.
idling&&this.emit("idle")})}getSocket(e,t){setImmediate(()=>t(null,!1))}send(e,t){if(this._closed){const r=new Error("Connection pool was closed");return r.code=Me,setImmediate(()=>t(r)),!1}let s=!0,i;
this._pending++;const n={mail:e,requeueAttempts:0,callback:(r,c)=>{s&&(s=!1,this._pending--,i?.(),n.resource=void 0,t(r,c))}};this._queue.push(n);const a=e.data.signal;return a&&(i=this._watchAbortSignal(
n,a,()=>s),a.aborted)||(this.idling&&this._queue.length>=this.options.maxConnections&&(this.idling=!1),setImmediate(()=>this._processMessages())),!0}_watchAbortSignal(e,t,s){const i=()=>{if(!s())return;
const n=this._queue.indexOf(e);n!==-1&&this._queue.splice(n,1);const a=e.resource;a&&a.queueEntry===e&&(a.queueEntry=!1,a.close());try{e.callback(he(t))}finally{setImmediate(()=>this._processMessages())}};
return t.addEventListener("abort",i,{once:!0}),t.aborted&&setImmediate(i),()=>t.removeEventListener("abort",i)}close(e){let t;const s=this._connections.length;if(this._closed=!0,this._clearRateLimit(),
!s&&!this._queue.length)return;const i=!!e?.force;for(let a=s-1;a>=0;a--)this._connections[a]&&(i||this._connections[a].available)&&(t=this._connections[a],t.close(),this.logger.info({tnx:"connection",
cid:t.id,action:"removed"},"Connection #%s removed",t.id));if(s&&!this._connections.length&&this.logger.debug({tnx:"connection"},"All connections removed"),!this._queue.length)return;const n=()=>{if(!this.
_queue.length){this.logger.debug({tnx:"connection"},"Pending queue entries cleared");return}const a=this._queue.shift();if(a&&typeof a.callback=="function")try{a.callback(new Error("Connection pool wa\
s closed"))}catch(r){this.logger.error({err:r,tnx:"callback"},"Callback error: %s",r.message)}setImmediate(n)};setImmediate(n)}_processMessages(){if(this._closed)return;if(!this._queue.length){this.idling||
(this.idling=!0,this.emit("idle"));return}let e=this._connections.find(i=>i.available);if(!e&&this._connections.length<this.options.maxConnections&&(e=this._createConnection()),!e){this.idling=!1;return}
!this.idling&&this._queue.length<this.options.maxConnections&&(this.idling=!0,this.emit("idle"));const t=e.queueEntry=this._queue.shift();t.resource=e;const s=e.queueEntry.mail.message.getHeader("mess\
age-id");t.messageId=typeof s=="string"?s.replace(/[<>\s]/g,""):"",e.available=!1,this.logger.debug({tnx:"pool",cid:e.id,messageId:t.messageId,action:"assign"},"Assigned message <%s> to #%s (%s)",t.messageId,
e.id,e.messages+1),this._rateLimit.limit&&(this._rateLimit.counter++,this._rateLimit.checkpoint||(this._rateLimit.checkpoint=Date.now())),e.send(t.mail,(i,n)=>{if(t===e.queueEntry){try{t.callback(i,n)}catch(a){
this.logger.error({err:a,tnx:"callback",cid:e.id},"Callback error for #%s: %s",e.id,a.message)}e.queueEntry=!1}})}_createConnection(){const e=new Ii(this);return e.id=++this._connectionCounter,this.logger.
info({tnx:"pool",cid:e.id,action:"conection"},"Created new pool resource #%s",e.id),e.on("available",()=>{this.logger.debug({tnx:"connection",cid:e.id,action:"available"},"Connection #%s became availa\
ble",e.id),this._closed?this.close():this._processMessages()}),e.once("error",t=>{if(t.code!==ft?this.logger.warn({err:t,tnx:"pool",cid:e.id},"Pool Error for #%s: %s",e.id,t.message):this.logger.debug(
{tnx:"pool",cid:e.id,action:"maxlimit"},"Max messages limit exchausted for #%s",e.id),e.queueEntry){try{e.queueEntry.callback(t)}catch(s){this.logger.error({err:s,tnx:"callback",cid:e.id},"Callback er\
ror for #%s: %s",e.id,s.message)}e.queueEntry=!1}this._removeConnection(e),this._continueProcessing()}),e.once("close",()=>{this.logger.info({tnx:"connection",cid:e.id,action:"closed"},"Connection #%s\
 was closed",e.id),this._removeConnection(e),e.queueEntry?setTimeout(()=>{let t=0;e.queueEntry&&(!this._closed&&this._shouldRequeuOnConnectionClose(e.queueEntry)?t=this._requeueEntryOnConnectionClose(
e):this._failDeliveryOnConnectionClose(e)),t?setTimeout(()=>this._continueProcessing(),t):this._continueProcessing()},50):(!this._closed&&this.idling&&!this._connections.length&&this.emit("clear"),this.
_continueProcessing())}),this._connections.push(e),e}_shouldRequeuOnConnectionClose(e){return this.options.maxRequeues<0?!0:e.requeueAttempts<this.options.maxRequeues}_failDeliveryOnConnectionClose(e){
if(e.queueEntry&&e.queueEntry.callback){try{const t=new Error("Reached maximum number of retries after connection was closed");t.code=Me,e.queueEntry.callback(t)}catch(t){this.logger.error({err:t,tnx:"\
callback",messageId:e.queueEntry.messageId,cid:e.id},"Callback error for #%s: %s",e.id,t.message)}e.queueEntry=!1}}_requeueEntryOnConnectionClose(e){const t=Math.min(bo*2**e.queueEntry.requeueAttempts,
yo);return e.queueEntry.requeueAttempts+=1,this.logger.debug({tnx:"pool",cid:e.id,messageId:e.queueEntry.messageId,action:"requeue"},"Re-queued message <%s> for #%s. Attempt: #%s",e.queueEntry.messageId,
e.id,e.queueEntry.requeueAttempts),e.queueEntry.resource=void 0,this._queue.unshift(e.queueEntry),e.queueEntry=!1,t}_continueProcessing(){this._closed?this.close():setTimeout(()=>this._processMessages(),
100)}_removeConnection(e){const t=this._connections.indexOf(e);t!==-1&&this._connections.splice(t,1)}_checkRateLimit(e){if(!this._rateLimit.limit)return e();const t=Date.now();if(this._rateLimit.counter<
this._rateLimit.limit)return e();if(this._rateLimit.waiting.push(e),this._rateLimit.checkpoint<=t-this._rateLimit.delta)return this._clearRateLimit();this._rateLimit.timeout||(this._rateLimit.timeout=
setTimeout(()=>this._clearRateLimit(),this._rateLimit.delta-(t-this._rateLimit.checkpoint)),this._rateLimit.checkpoint=t)}_clearRateLimit(){for(clearTimeout(this._rateLimit.timeout),this._rateLimit.timeout=
null,this._rateLimit.counter=0,this._rateLimit.checkpoint=!1;this._rateLimit.waiting.length;){const e=this._rateLimit.waiting.shift();setImmediate(e)}}isIdle(){return this.idling}pendingCount(){return this.
_pending}verify(e){let t;e||(t=new Promise((a,r)=>{e=B(a,r)}));const s=e,i=new Ii(this).auth,n=Date.now();return this.getSocket(Object.assign({},this.options,{connectStartedAt:n}),(a,r)=>{if(a)return s(
a);let c=this.options;r&&r.connection&&(this.logger.info({tnx:"proxy",remoteAddress:r.connection.remoteAddress,remotePort:r.connection.remotePort,destHost:c.host||"",destPort:c.port||"",action:"connec\
ted"},"Using proxied socket from %s:%s to %s:%s",r.connection.remoteAddress,r.connection.remotePort,c.host||"",c.port||""),c=Object.assign(Q(!1,c),r));const p=new Ae(c);p._connectStartedAt=n;let l=!1;
p.once("error",u=>{if(!l)return l=!0,p.close(),s(u)}),p.once("end",()=>{if(!l)return l=!0,s(new Error("Connection closed"))});const d=()=>{if(!l)return l=!0,p.quit(),s(null,!0)};p.connect(u=>{if(!l){if(u)
return l=!0,p.close(),s(u);if(i&&(p.allowsAuth||c.forceAuth))p.login(i,f=>{if(!l){if(f)return l=!0,p.close(),s(f);d()}});else if(!i&&p.allowsAuth&&c.forceAuth){const f=new Error("Authentication info w\
as not provided");return f.code=ut,l=!0,p.close(),s(f)}else d()}})}),t}}const Ao=So,To=["type","user","pass","accessToken","refreshToken","expires"];class Co extends V.EventEmitter{constructor(e){super(),
this.supportsAbortSignal=!0,e=e||{},typeof e=="string"&&(e={url:e});let t,s=e.service;typeof e.getSocket=="function"&&(this.getSocket=e.getSocket),e.url&&(t=De(e.url),s=s||t.service),this.options=Q(!1,
e,t,s&&Li(s)),this.logger=H(this.options,{component:this.options.component||"smtp-transport"}),this.name="SMTP",this.version=O+"[client:"+O+"]",this.options.auth&&(this.auth=this.getAuth({}))}getSocket(e,t){
setImmediate(()=>t(null,!1))}getAuth(e){if(!e)return this.auth&&this.auth.oauth2&&this.mailer&&(this.auth.oauth2.provisionCallback=this.mailer.get("oauth2_provision_cb")||this.auth.oauth2.provisionCallback),
this.auth;const t=Object.assign({},this.options.auth&&typeof this.options.auth=="object"?this.options.auth:{});if(typeof e=="object"&&T(t,e,s=>!To.includes(s)),Object.keys(t).length===0)return!1;switch((t.
type||"").toString().toUpperCase()){case"OAUTH2":{if(!t.service&&!t.user)return!1;const s=new ki(t,this.logger);return s.provisionCallback=this.mailer&&this.mailer.get("oauth2_provision_cb")||s.provisionCallback,
s.on("token",i=>this.mailer.emit("token",i)),s.on("error",i=>this.emit("error",i)),{type:"OAUTH2",user:t.user,oauth2:s,method:"XOAUTH2"}}default:return{type:(t.type||"").toString().toUpperCase()||"LOG\
IN",user:t.user,credentials:{user:t.user||"",pass:t.pass,options:t.options},method:(t.method||"").trim().toUpperCase()||this.options.authMethod||!1}}}send(e,t){const s=e.data.signal;let i=!1,n,a;const r=()=>{
a&&a!==this.auth&&a.oauth2&&a.oauth2.removeAllListeners(),a=null},c=(d,u)=>{i||(i=!0,s?.removeEventListener("abort",p),r(),n?.close(),t(d,u))};function p(){c(he(s))}if(s&&(s.addEventListener("abort",p,
{once:!0}),s.aborted)){setImmediate(p);return}const l=Date.now();this.getSocket(Object.assign({},this.options,{connectStartedAt:l}),(d,u)=>{if(i){u&&u.connection?.destroy();return}if(d)return c(d);let f=this.
options;u&&u.connection&&(this.logger.info({tnx:"proxy",remoteAddress:u.connection.remoteAddress,remotePort:u.connection.remotePort,destHost:f.host||"",destPort:f.port||"",action:"connected"},"Using p\
roxied socket from %s:%s to %s:%s",u.connection.remoteAddress,u.connection.remotePort,f.host||"",f.port||""),f=Object.assign(Q(!1,f),u));const m=n=new Ae(f);m._connectStartedAt=l,m.once("error",h=>c(h));
const x=()=>{const h=e.message.getEnvelope(),v=e.message.messageId(),g=[].concat(h.to||[]);g.length>3&&g.push("...and "+g.splice(2).length+" more"),e.data.dsn&&(h.dsn=e.data.dsn),e.data.requireTLSExtensionEnabled&&
(h.requireTLSExtensionEnabled=e.data.requireTLSExtensionEnabled),this.logger.info({tnx:"send",messageId:v},"Sending message %s to <%s>",v,g.join(", ")),m.send(h,e.message.createReadStream(),(_,E)=>{if(!i){
if(_)return this.logger.error({err:_,tnx:"send"},"Send error for %s: %s",v,_.message),c(_);E.envelope={from:h.from,to:h.to},E.messageId=v;try{return c(null,E)}catch(w){this.logger.error({err:w,tnx:"ca\
llback"},"Callback error for %s: %s",v,w.message)}}})};m.connect(h=>{if(!i){if(h)return c(h);a=this.getAuth(e.data.auth),a&&(m.allowsAuth||f.forceAuth)?m.login(a,v=>{if(r(),!i){if(v)return c(v);x()}}):
x()}})})}verify(e){let t;e||(t=new Promise((n,a)=>{e=B(n,a)}));const s=e,i=Date.now();return this.getSocket(Object.assign({},this.options,{connectStartedAt:i}),(n,a)=>{if(n)return s(n);let r=this.options;
a&&a.connection&&(this.logger.info({tnx:"proxy",remoteAddress:a.connection.remoteAddress,remotePort:a.connection.remotePort,destHost:r.host||"",destPort:r.port||"",action:"connected"},"Using proxied s\
ocket from %s:%s to %s:%s",a.connection.remoteAddress,a.connection.remotePort,r.host||"",r.port||""),r=Object.assign(Q(!1,r),a));const c=new Ae(r);c._connectStartedAt=i;let p=!1,l;const d=()=>{l&&l!==
this.auth&&l.oauth2&&l.oauth2.removeAllListeners(),l=null};c.once("error",f=>{if(!p)return p=!0,d(),c.close(),s(f)}),c.once("end",()=>{if(!p)return p=!0,d(),s(new Error("Connection closed"))});const u=()=>{
if(!p)return p=!0,d(),c.quit(),s(null,!0)};c.connect(f=>{if(!p){if(f)return p=!0,c.close(),s(f);if(l=this.getAuth({}),l&&(c.allowsAuth||r.forceAuth))c.login(l,m=>{if(d(),!p){if(m)return p=!0,c.close(),
s(m);u()}});else if(!l&&c.allowsAuth&&r.forceAuth){const m=new Error("Authentication info was not provided");return m.code=ut,p=!0,d(),c.close(),s(m)}else u()}})}),t}close(){this.auth&&this.auth.oauth2&&
this.auth.oauth2.removeAllListeners(),this.emit("close")}}const ko=Co;var Io=S(31421);const Oo=1e3;class Lo{constructor(e){e=e||{},this._spawn=Io.spawn,this.options=e,this.name="Sendmail",this.version=
O,this.path="sendmail",this.args=!1,this.logger=H(this.options,{component:this.options.component||"sendmail"}),typeof e=="string"?this.path=e:typeof e=="object"&&(e.path&&(this.path=e.path),Array.isArray(
e.args)&&(this.args=e.args)),this.winbreak=["win","windows","dos",`\r
`].includes((e.newline||"").toString().toLowerCase())}send(e,t){e.message.keepBcc=!0;const s=e.message.getEnvelope(),i=e.message.messageId();let n;if([].concat(s.from||[]).concat(s.to||[]).some(l=>/^"?-/.
test(l))){const l=new Error("Can not send mail. Invalid envelope addresses.");return l.code=je,t(l)}const r=this.args?["-i"].concat(this.args).concat(s.to):["-i"].concat(s.from?["-f",s.from]:[]).concat(
s.to),c=l=>{if(!n&&(n=!0,typeof t=="function"))return l?t(l):t(null,{envelope:s,messageId:i,response:"Messages queued for delivery"})};let p;try{p=this._spawn(this.path,r)}catch(l){return this.logger.
error({err:l,tnx:"spawn",messageId:i},"Error occurred while spawning sendmail. %s",l.message),c(l)}if(p){let l;const d=()=>!!l&&l.readableEnded;let u=null;const f=()=>{l&&!d()&&l.destroy()},m=g=>{f(),
c(g)};p.on("error",g=>{this.logger.error({err:g,tnx:"spawn",messageId:i},"Error occurred when sending message %s. %s",i,g.message),m(g)});const x=(g,_)=>{let E=null;if(g?E=new Error(g===127?"Sendmail \
command not found, process exited with code "+g:"Sendmail exited with code "+g):_?E=new Error("Sendmail was terminated by "+_):d()?u&&(E=u):E=new Error("Sendmail exited before the message was written"),
!E)return c();E.code=E.code||je,this.logger.error({err:E,tnx:"stdin",messageId:i},"Error sending message %s to sendmail. %s",i,E.message),m(E)};p.once("exit",x),p.once("close",x),p.stdin.on("error",g=>{
if(this.logger.error({err:g,tnx:"stdin",messageId:i},"Error occurred when piping message %s to sendmail. %s",i,g.message),u)return;u=g,f();const _=setTimeout(()=>m(g),Oo);p.once("exit",()=>clearTimeout(
_))});const h=[].concat(s.to||[]);h.length>3&&h.push("...and "+h.splice(2).length+" more"),this.logger.info({tnx:"send",messageId:i},"Sending message %s to <%s>",i,h.join(", "));const v=e.message.createReadStream();
l=v,this.options.newline&&(l=(0,b.pipeline)(v,this.winbreak?new we:new Ve,()=>!1)),l.once("error",g=>{this.logger.error({err:g,tnx:"stdin",messageId:i},"Error occurred when generating message %s. %s",
i,g.message),p.kill("SIGINT"),c(g)}),l.pipe(p.stdin)}else{const l=new Error("sendmail was not found");return l.code=je,c(l)}}}const No=Lo;class Mo{constructor(e){e=e||{},this.options=e,this.name="Stre\
amTransport",this.version=O,this.logger=H(this.options,{component:this.options.component||"stream-transport"}),this.winbreak=["win","windows","dos",`\r
`].includes((e.newline||"").toString().toLowerCase())}send(e,t){e.message.keepBcc=!0;const s=e.message.getEnvelope(),i=e.message.messageId(),n=[].concat(s.to||[]);n.length>3&&n.push("...and "+n.splice(
2).length+" more"),this.logger.info({tnx:"send",messageId:i},"Sending message %s to <%s> using %s line breaks",i,n.join(", "),this.winbreak?"<CR><LF>":"<LF>"),setImmediate(()=>{let a;try{if(a=e.message.
createReadStream(),this.options.newline){const p=a;a=p.pipe(this.winbreak?new we:new Ve),p.once("error",l=>a.emit("error",l))}}catch(p){return this.logger.error({err:p,tnx:"send",messageId:i},"Creatin\
g send stream failed for %s. %s",i,p.message),t(p)}if(!this.options.buffer)return a.once("error",p=>{this.logger.error({err:p,tnx:"send",messageId:i},"Failed creating message for %s. %s",i,p.message)}),
t(null,{envelope:s,messageId:i,message:a});const r=[];let c=0;a.on("readable",()=>{let p;for(;(p=a.read())!==null;)r.push(p),c+=p.length}),a.once("error",p=>(this.logger.error({err:p,tnx:"send",messageId:i},
"Failed creating message for %s. %s",i,p.message),t(p))),a.on("end",()=>t(null,{envelope:s,messageId:i,message:Buffer.concat(r,c)}))})}}const jo=Mo;class Ro{constructor(e){e=e||{},this.options=e,this.
name="JSONTransport",this.version=O,this.logger=H(this.options,{component:this.options.component||"json-transport"})}send(e,t){e.message.keepBcc=!0;const s=e.message.getEnvelope(),i=e.message.messageId(),
n=[].concat(s.to||[]);n.length>3&&n.push("...and "+n.splice(2).length+" more"),this.logger.info({tnx:"send",messageId:i},"Composing JSON structure of %s to <%s>",i,n.join(", ")),setImmediate(()=>{e.normalize(
(a,r)=>a?(this.logger.error({err:a,tnx:"send",messageId:i},"Failed building JSON structure for %s. %s",i,a.message),t(a)):(delete r.envelope,delete r.normalizedHeaders,delete r.signal,t(null,{envelope:s,
messageId:i,message:this.options.skipEncoding?r:JSON.stringify(r)})))})}}const Po=Ro;function Ze(o){return o&&typeof o=="object"&&!o.code&&(o.code=ws),o}class Ho extends V{constructor(e){if(super(),!e||
!e.SES||!e.SES.sesClient){const t=new Error("Missing SES configuration, expecting { sesClient, SendEmailCommand } from @aws-sdk/client-sesv2, see https://nodemailer.com/transports/ses");throw t.code=de,
t}this.options=e,this.ses=this.options.SES,this.name="SESTransport",this.version=O,this.logger=H(this.options,{component:this.options.component||"ses-transport"})}getRegion(e){if(this.ses.sesClient.config&&
typeof this.ses.sesClient.config.region=="function"){this.ses.sesClient.config.region().then(t=>e(null,t),t=>e(t));return}return e(null,!1)}send(e,t){let s=e.message._headers.find(c=>/^from$/i.test(c.
key));if(s){const c=new W("text/plain");s=c._convertAddresses(c._parseAddresses(s.value))}const i=e.message.getEnvelope(),n=e.message.messageId(),a=[].concat(i.to||[]);a.length>3&&a.push("...and "+a.splice(
2).length+" more"),this.logger.info({tnx:"send",messageId:n},"Sending message %s to <%s>",n,a.join(", "));const r=c=>{e.data._dkim||(e.data._dkim={}),e.data._dkim.skipFields&&typeof e.data._dkim.skipFields==
"string"?e.data._dkim.skipFields+=":date:message-id":e.data._dkim.skipFields="date:message-id";const p=e.message.createReadStream(),l=p.pipe(new we),d=[];let u=0;l.on("readable",()=>{let f;for(;(f=l.read())!==
null;)d.push(f),u+=f.length}),p.once("error",f=>l.emit("error",f)),l.once("error",f=>c(f)),l.once("end",()=>c(null,Buffer.concat(d,u)))};setImmediate(()=>r((c,p)=>{if(c)return this.logger.error({err:c,
tnx:"send",messageId:n},"Failed creating message for %s. %s",n,c.message),t(c);const l=T({Content:{Raw:{Data:p}},FromEmailAddress:s||i.from,Destination:{ToAddresses:i.to}},e.data.ses);this.getRegion((d,u)=>{
(d||!u)&&(u="us-east-1");let f;try{const m=new this.ses.SendEmailCommand(l);f=this.ses.sesClient.send(m)}catch(m){Ze(m),this.logger.error({err:m,tnx:"send"},"Send error for %s: %s",n,m.message),setImmediate(
()=>t(m));return}f.then(m=>{u==="us-east-1"&&(u="email");const x={envelope:{from:i.from,to:i.to},messageId:"<"+m.MessageId+(/@/.test(m.MessageId)?"":"@"+u+".amazonses.com")+">",response:m.MessageId,raw:p};
setImmediate(()=>t(null,x))}).catch(m=>{Ze(m),this.logger.error({err:m,tnx:"send"},"Send error for %s: %s",n,m.message),setImmediate(()=>t(m))})})}))}verify(e){let t;e||(t=new Promise((a,r)=>{e=B(a,r)}));
const s=e,i=a=>a&&!["InvalidParameterValue","MessageRejected"].includes(a.code||a.Code||a.name)?s(Ze(a)):s(null,!0),n={Content:{Raw:{Data:Buffer.from(`From: <invalid@invalid>\r
To: <invalid@invalid>\r
 Subject: Invalid\r
\r
Invalid`)}},FromEmailAddress:"invalid@invalid",Destination:{ToAddresses:["invalid@invalid"]}};return this.getRegion(()=>{let a;try{const r=new this.ses.SendEmailCommand(n);a=this.ses.sesClient.send(r)}catch(r){
setImmediate(()=>i(r));return}a.then(()=>setImmediate(()=>i(null))).catch(r=>setImmediate(()=>i(r)))}),t}}const zo=Ho,Uo=()=>(process.env.ETHEREAL_API||"https://api.nodemailer.com").replace(/\/+$/,""),
Do=()=>(process.env.ETHEREAL_WEB||"https://ethereal.email").replace(/\/+$/,""),Bo=()=>(process.env.ETHEREAL_API_KEY||"").replace(/\s*/g,"")||null,qo=()=>["true","yes","y","1"].includes((process.env.ETHEREAL_CACHE||
"yes").toString().trim().toLowerCase());let se=!1;function Ni(o,e){let t;if(typeof o=="object"&&typeof o.send!="function"||typeof o=="string"&&/^(smtps?|direct):/i.test(o)){const s=typeof o=="string"?
o:o.url;if(s){const i=De(s);t=typeof o=="object"?Q(!1,T({},o,n=>n==="url"),i):i}else t=o;if(t.pool)o=new Ao(t);else if(t.sendmail)o=new No(t);else if(t.streamTransport)o=new jo(t);else if(t.jsonTransport)
o=new Po(t);else if(t.SES){const i=t.SES;if(i.ses&&i.aws){const n=new Error("Using legacy SES configuration, expecting @aws-sdk/client-sesv2, see https://nodemailer.com/transports/ses");throw n.code=de,
n}o=new zo(t)}else o=new ko(t)}return new eo(o,t,e)}function Fo(o,e){let t;!e&&typeof o=="function"&&(e=o,o=!1),e||(t=new Promise((d,u)=>{e=B(d,u)}));const s=e;if(qo()&&se)return setImmediate(()=>s(null,
se)),t;o=o||Uo();const i=[];let n=0;const a={},r={requestor:dt,version:O},c=Bo();c&&(a.Authorization="Bearer "+c);const p={contentType:"application/json",method:"POST",headers:a,body:Buffer.from(JSON.
stringify(r))};/^https:/i.test(o)&&(p.tls={rejectUnauthorized:!0});const l=me(o+"/user",p);return l.on("readable",()=>{let d;for(;(d=l.read())!==null;)i.push(d),n+=d.length}),l.once("error",d=>s(d)),l.
once("end",()=>{const d=Buffer.concat(i,n);let u;try{u=JSON.parse(d.toString())}catch(f){return s(f)}if(u.status!=="success"||u.error)return s(new Error(u.error||"Request failed"));delete u.status,se=
u,s(null,se)}),t}function Go(o){if(!o||!o.response)return!1;const e=new Map,t=o.response.toString();if(t.length>2&&t.charAt(t.length-1)==="]"){const s=t.indexOf("[",t.lastIndexOf("]",t.length-2)+1);s>=
0&&s<t.length-2&&t.substring(s+1,t.length-1).replace(/\b([A-Z0-9]+)=([^\s]+)/g,(n,a,r)=>(e.set(a,r),n))}return e.has("STATUS")&&e.has("MSGID")?(se&&se.web||Do())+"/message/"+e.get("MSGID"):!1}const sa={
createTransport:Ni,createTestAccount:Fo,getTestMessageUrl:Go},na=null})};
