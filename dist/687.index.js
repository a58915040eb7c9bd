export const id=687,ids=[687],modules={21916:((at,Ne)=>{var oe;oe=!0,Ne.Io=Ne.kp=void 0;var $=new Uint32Array(65536),v=function(ue,H){for(var he=ue.length,se=H.length,ae=1<<he-1,ie=-1,G=0,ge=he,ne=he;ne--;)
$[ue.charCodeAt(ne)]|=1<<ne;for(ne=0;ne<se;ne++){var Oe=$[H.charCodeAt(ne)],pe=Oe|G;Oe|=(Oe&ie)+ie^ie,G|=~(Oe|ie),ie&=Oe,G&ae&&ge++,ie&ae&&ge--,G=G<<1|1,ie=ie<<1|~(pe|G),G&=pe}for(ne=he;ne--;)$[ue.charCodeAt(
ne)]=0;return ge},w=function(ue,H){for(var he=H.length,se=ue.length,ae=[],ie=[],G=Math.ceil(he/32),ge=Math.ceil(se/32),ne=0;ne<G;ne++)ie[ne]=-1,ae[ne]=0;for(var Oe=0;Oe<ge-1;Oe++){for(var pe=0,ce=-1,le=Oe*
32,_=Math.min(32,se)+le,k=le;k<_;k++)$[ue.charCodeAt(k)]|=1<<k;for(var ne=0;ne<he;ne++){var b=$[H.charCodeAt(ne)],C=ie[ne/32|0]>>>ne&1,m=ae[ne/32|0]>>>ne&1,Z=b|pe,A=((b|m)&ce)+ce^ce|b|m,O=pe|~(A|ce),K=ce&
A;O>>>31^C&&(ie[ne/32|0]^=1<<ne),K>>>31^m&&(ae[ne/32|0]^=1<<ne),O=O<<1|C,K=K<<1|m,ce=K|~(Z|O),pe=O&Z}for(var k=le;k<_;k++)$[ue.charCodeAt(k)]=0}for(var U=0,re=-1,we=Oe*32,T=Math.min(32,se-we)+we,k=we;k<
T;k++)$[ue.charCodeAt(k)]|=1<<k;for(var g=se,ne=0;ne<he;ne++){var b=$[H.charCodeAt(ne)],C=ie[ne/32|0]>>>ne&1,m=ae[ne/32|0]>>>ne&1,Z=b|U,A=((b|m)&re)+re^re|b|m,O=U|~(A|re),K=re&A;g+=O>>>se-1&1,g-=K>>>se-
1&1,O>>>31^C&&(ie[ne/32|0]^=1<<ne),K>>>31^m&&(ae[ne/32|0]^=1<<ne),O=O<<1|C,K=K<<1|m,re=K|~(Z|O),U=O&Z}for(var k=we;k<T;k++)$[ue.charCodeAt(k)]=0;return g},J=function(ue,H){if(ue.length<H.length){var he=H;
H=ue,ue=he}return H.length===0?ue.length:ue.length<=32?v(ue,H):w(ue,H)};Ne.Io=J;var I=function(ue,H){for(var he=1/0,se=0,ae=0;ae<H.length;ae++){var ie=J(ue,H[ae]);ie<he&&(he=ie,se=ae)}return H[se]};Ne.
kp=I}),961:((at,Ne,oe)=>{oe.d(Ne,{G:()=>H,g:()=>he});var $=oe(37428),v=oe(88532),w=oe(54723);const J=new WeakSet([Object.prototype,Error.prototype]);function I(se,ae,ie){Object.defineProperty(se,ae,{configurable:!0,
enumerable:!1,get(){const G=ie(this);return Object.defineProperty(this,ae,{value:G,configurable:!0,writable:!0}),G},set(G){Object.defineProperty(this,ae,{value:G,configurable:!0,writable:!0})}})}const ue=(se,ae)=>{
$.a$.init(se,ae),se.name="ZodError";const ie=Object.getPrototypeOf(se);J.has(ie)||(J.add(ie),I(ie,"format",G=>ge=>$.Wk(G,ge)),I(ie,"flatten",G=>ge=>$.JM(G,ge)),I(ie,"addIssue",G=>ge=>{G.issues.push(ge),
G.message=JSON.stringify(G.issues,w.k8,2)}),I(ie,"addIssues",G=>ge=>{G.issues.push(...ge),G.message=JSON.stringify(G.issues,w.k8,2)}),Object.defineProperty(ie,"isEmpty",{configurable:!0,enumerable:!1,
get(){return this.issues.length===0}}))},H=v.xI("ZodError",ue),he=v.xI("ZodError",ue,void 0,{Parent:Error})}),28942:((at,Ne,oe)=>{oe.d(Ne,{You:()=>lt,YOg:()=>t,zMY:()=>Ht,IeY:()=>or,gMt:()=>be,k5n:()=>qt,
E$q:()=>de,euz:()=>Zn,_H3:()=>p,chJ:()=>De,aig:()=>dn,Ikc:()=>c,lqM:()=>yn,vkY:()=>ur,g1P:()=>ht,rej:()=>i,YjP:()=>ct,PVZ:()=>Me,KCZ:()=>L,L5J:()=>Zt});var $=oe(88532),v=oe(54723);class w extends Error{constructor(){
super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}}const J="~memo",I=[];function ue(e){return e!==null&&typeof e=="object"}function H(e){return e.map(r=>r.
path?{...r,path:r.path.slice()}:{...r})}const he=new WeakMap,se=0,ae=1,ie=2;function G(e,r,y){const R=he.get(e);if(R!==void 0)return R?ie:se;if(r.has(e))return ie;r.add(e);let D=se;const V=Ke=>{if(D!==
ie&&Ke?._zod){const ot=G(Ke,r,y);ot>D&&(D=ot)}},ye=(Ke,ot)=>{let it=se;for(const Pt of Reflect.ownKeys(Ke)){const en=Object.getOwnPropertyDescriptor(Ke,Pt);if(ot&&!en.enumerable)continue;const Dt=en.get?
ae:en.value?._zod?G(en.value,r,y):se;Dt>it&&(it=Dt)}return it},rt=Ke=>{Ke>D&&(D=Ke)},Te=e._zod.def,St=Te.type;switch(St){case"object":{const Ke=v.MO(Te);rt(Ke?ye(Ke,!0):ae),V(Te.catchall);break}case"a\
rray":V(Te.element);break;case"tuple":for(const Ke of Te.items)V(Ke);V(Te.rest);break;case"record":case"map":V(Te.keyType),V(Te.valueType);break;case"set":V(Te.valueType);break;case"union":for(const Ke of Te.
options)V(Ke);break;case"intersection":V(Te.left),V(Te.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":
V(Te.innerType);break;case"pipe":V(Te.in),V(Te.out);break;case"function":V(Te.input),V(Te.output);break;case"lazy":{const Ke=Te._cachedInner??(y?e._zod.innerType:void 0);rt(Ke?G(Ke,r,!1):ae);break}case"\
template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"\
literal":case"file":case"transform":case"custom":break;default:for(const Ke in Te){const ot=Object.getOwnPropertyDescriptor(Te,Ke);if(!ot||ot.get)continue;const it=ot.value;if(!(!it||typeof it!="objec\
t")){if(it._zod)V(it);else if(Array.isArray(it))for(const Pt of it)V(Pt)}}}return r.delete(e),ge(e,D)}function ge(e,r){return r!==ae&&he.set(e,r===ie),r}function ne(e){return G(e,new Set,!0)!==se}function Oe(e,r){
let y=e.buckets.get(r);return y||(y=new WeakMap,e.buckets.set(r,y)),y}let pe;const ce=[],le={alloc(e,r,y){const R=pe;if(!R)return y;pe=void 0;const D={value:y,issues:null};return R.set(r.value,D),ce.push(
D),y},guard(e){var r;(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred.push(()=>{const y=e._zod.parse,R=(D,V)=>{if(V.direction!=="backward"&&k(V,D.value))throw new w;return y(D,V)};e._zod.parse=R,e.
_zod.run===y&&(e._zod.run=R)})},attach(e){var r;let y,R=!1,D,V;(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred.push(()=>{const ye=e._zod.parse,rt=(Te,St)=>{if(y===void 0){const tn=G(e,new Set,!1);
if(tn===se)return e._zod.parse=ye,e._zod.run===rt&&(e._zod.run=ye),ye(Te,St);tn===ie||R?y=!0:R=!0}const Ke=Te.value;if(!ue(Ke))return ye(Te,St);let ot=St[J];ot||(ot={buckets:new WeakMap,backEdges:void 0},
St[J]=ot);let it;D===St?it=V:(it=Oe(ot,e),D=St,V=it);const Pt=it.get(Ke);if(Pt)return Te.value=Pt.value,Pt.issues?Pt.issues.length&&Te.issues.push(...H(Pt.issues)):(Te.memo=!0,ot.backEdges??(ot.backEdges=
new WeakSet),ot.backEdges.add(Pt.value)),Te;pe=it;const en=ce.length,Dt=ye(Te,St);pe=void 0;const gn=ce.length>en?ce.pop():void 0;return Dt instanceof Promise?Dt.then(tn=>(gn&&(gn.issues=tn.issues.length?
H(tn.issues):I),tn)):(gn&&(gn.issues=Dt.issues.length?H(Dt.issues):I),Dt)};e._zod.parse=rt,e._zod.run===ye&&(e._zod.run=rt)})}};function _(){return le}function k(e,r){const y=e[J]?.backEdges;return y!==
void 0&&ue(r)&&y.has(r)}var b=oe(56985),C=oe(29396),m=oe(43759),Z=oe(98439),A=oe(87509);const O=()=>{const e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"\
items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function r(V){return e[V]??null}const y={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"\
UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO du\
ration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",
e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},R={nan:"NaN"};function D(V,ye){return V==="number"&&typeof ye=="numbe\
r"&&!Number.isFinite(ye)?String(ye):R[V]??V}return V=>{switch(V.code){case"invalid_type":{const ye=D(V.expected),rt=v.GW(V.input),Te=D(rt,V.input);return`Invalid input: expected ${ye}, received ${Te}`}case"\
invalid_value":return V.values.length===1?`Invalid input: expected ${v.B7(V.values[0])}`:`Invalid option: expected one of ${v.jw(V.values,"|")}`;case"too_big":{const ye=V.exact?"exactly ":V.inclusive?
"<=":"<",rt=r(V.origin);return rt?`Too big: expected ${V.origin??"value"} to have ${ye}${V.maximum.toString()} ${rt.unit??"elements"}`:`Too big: expected ${V.origin??"value"} to be ${ye}${V.maximum.toString()}`}case"\
too_small":{const ye=V.exact?"exactly ":V.inclusive?">=":">",rt=r(V.origin);return rt?`Too small: expected ${V.origin} to have ${ye}${V.minimum.toString()} ${rt.unit}`:`Too small: expected ${V.origin}\
 to be ${ye}${V.minimum.toString()}`}case"invalid_format":{const ye=V;return ye.format==="starts_with"?`Invalid string: must start with "${ye.prefix}"`:ye.format==="ends_with"?`Invalid string: must en\
d with "${ye.suffix}"`:ye.format==="includes"?`Invalid string: must include "${ye.includes}"`:ye.format==="regex"?`Invalid string: must match pattern ${ye.pattern}`:`Invalid ${y[ye.format]??V.format}`}case"\
not_multiple_of":return`Invalid number: must be a multiple of ${V.divisor}`;case"unrecognized_keys":return`Unrecognized key${V.keys.length>1?"s":""}: ${v.jw(V.keys,", ")}`;case"invalid_key":return`Inv\
alid key in ${V.origin}`;case"invalid_union":return V.options&&Array.isArray(V.options)&&V.options.length>0?`Invalid discriminator value. Expected ${V.options.map(rt=>`'${rt}'`).join(" | ")}`:V.inclusive===
!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${V.origin}`;default:return"Invalid input"}}};function K(){return{localeError:O()}}var U=oe(
4196),re=oe(961);const we=U.Tj(re.g),T=U.Rb(re.g),g=U.Od(re.g),W=U.wG(re.g),te=U.Mv(re.g),M=U.e2(re.g),Y=U.GW(re.g),q=U.or(re.g),ee=U.rh(re.g),_e=U.VS(re.g),ve=U.v_(re.g),Je=U.R3(re.g);function je(){$.
cr.localeError||$.$W(K())}function Ce(){$.cr.memoizer||$.$W({memoizer:_()})}const $e=$.xI("ZodType",(e,r)=>(je(),b.W4.init(e,r),e.def=r,e.type=r.type,e),{check(...e){const r=this.def;return this.clone(
v.zM(r,{checks:[...r.checks??[],...e.map(y=>typeof y=="function"?{_zod:{check:y,def:{check:"custom"},onattach:[]}}:y)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,r){return v.o8(this,e,
r)},brand(){return this},register(e,r){return e.add(this,r),this},refine(e,r){return this.check(ir(e,r))},superRefine(e,r){return this.check(sr(e,r))},overwrite(e){return this.check(m.bS(e))},optional(){
return yn(this)},exactOptional(){return Mn(this)},nullable(){return In(this)},nullish(){return yn(In(this))},nonoptional(e){return Jn(this,e)},array(){return t(this)},or(e){return L([this,e])},and(e){
return de(this,e)},transform(e){return jn(this,Tn(e))},default(e){return Un(this,e)},prefault(e){return Kn(this,e)},catch(e){return Gn(this,e)},pipe(e){return jn(this,e)},readonly(){return Qn(this)},describe(e){
const r=this.clone();return C.fd.add(r,{description:e}),r},meta(...e){if(e.length===0)return C.fd.get(this);const r=this.clone();return C.fd.add(r,e[0]),r},isOptional(){return this.safeParse(void 0).success},
isNullable(){return this.safeParse(null).success},apply(e,...r){return r.length===0?e(this):e(this,...r)},get"~standard"(){return v.jD(this,"~standard",{...b.YK(this),jsonSchema:{input:(0,A.uE)(this,"\
input"),output:(0,A.uE)(this,"output")}})},set"~standard"(e){v.qh(this,"~standard",e)},parse:function e(r,y){return we(this,r,y,{callee:e})},parseAsync:async function e(r,y){return await T(this,r,y,{callee:e})},
safeParse(e,r){return g(this,e,r)},async safeParseAsync(e,r){return W(this,e,r)},get spa(){return this?.safeParseAsync},set spa(e){v.qh(this,"spa",e)},validate(e,r){return U.tf(this,e,r)},validateAsync(e,r){
return U.F0(this,e,r)},encode:function e(r,y){return te(this,r,y,{callee:e})},decode:function e(r,y){return M(this,r,y,{callee:e})},encodeAsync:async function e(r,y){return await Y(this,r,y,{callee:e})},
decodeAsync:async function e(r,y){return await q(this,r,y,{callee:e})},safeEncode(e,r){return ee(this,e,r)},safeDecode(e,r){return _e(this,e,r)},async safeEncodeAsync(e,r){return ve(this,e,r)},async safeDecodeAsync(e,r){
return Je(this,e,r)},toJSONSchema(e){return(0,A.OA)(this,{})(e)},get description(){return C.fd.get(this)?.description},get _def(){return this._zod.def}}),dt=$.xI("_ZodString",(e,r)=>{b.$v.init(e,r),$e.
init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.SW(e,y,R,D)},v.un({format:e=>Z.Fs(e).format??null,minLength:e=>Z.Fs(e).minimum??null,maxLength:e=>Z.Fs(e).maximum??null},{regex(...e){return this.check(m.
Fk(...e))},includes(...e){return this.check(m.dR(...e))},startsWith(...e){return this.check(m.$S(...e))},endsWith(...e){return this.check(m.ER(...e))},min(...e){return this.check(m.m9(...e))},max(...e){
return this.check(m.Eb(...e))},length(...e){return this.check(m.YA(...e))},nonempty(...e){return this.check(m.m9(1,...e))},lowercase(e){return this.check(m.hH(e))},uppercase(e){return this.check(m.qF(
e))},trim(){return this.check(m.WN())},normalize(...e){return this.check(m.lo(...e))},toLowerCase(){return this.check(m.Il())},toUpperCase(){return this.check(m.xY())},slugify(){return this.check(m.TL())}})),
st=$.xI("ZodString",(e,r)=>{b.$v.init(e,r),dt.init(e,r)},{email(e){return this.check(m.Mu(yt,e))},url(e){return this.check(m.Fn(qe,e))},jwt(e){return this.check(m.rk(Ye,e))},emoji(e){return this.check(
m.aC(bt,e))},guid(e){return this.check(m.tB(mt,e))},uuid(e){return this.check(m.Be(tt,e))},uuidv4(e){return this.check(m.nA(tt,e))},uuidv6(e){return this.check(m.pY(tt,e))},uuidv7(e){return this.check(
m.wA(tt,e))},nanoid(e){return this.check(m.Dl(h,e))},cuid(e){return this.check(m.fs(S,e))},cuid2(e){return this.check(m.Bj(d,e))},ulid(e){return this.check(m.Ct(B,e))},base64(e){return this.check(m.rt(
Lt,e))},base64url(e){return this.check(m.cU(Wt,e))},xid(e){return this.check(m.Pw(ke,e))},ksuid(e){return this.check(m._z(Pe,e))},ipv4(e){return this.check(m.Ny(He,e))},ipv6(e){return this.check(m.$O(
et,e))},cidrv4(e){return this.check(m.Uy(kt,e))},cidrv6(e){return this.check(m.gP(nt,e))},e164(e){return this.check(m.KB(s,e))},datetime(e){return this.check(m.G1(lt,e))},date(e){return this.check(m.db(
_t,e))},time(e){return this.check(m.Kn(ft,e))},duration(e){return this.check(m.f2(pt,e))}});function ct(e){return m.Rl(st,e)}const Ee=$.xI("ZodStringFormat",(e,r)=>{b.EY.init(e,r),dt.init(e,r)}),lt=$.
xI("ZodISODateTime",(e,r)=>{b.Ko.init(e,r),Ee.init(e,r)}),_t=$.xI("ZodISODate",(e,r)=>{b.v1.init(e,r),Ee.init(e,r)}),ft=$.xI("ZodISOTime",(e,r)=>{b.Ax.init(e,r),Ee.init(e,r)}),pt=$.xI("ZodISODuration",
(e,r)=>{b.$N.init(e,r),Ee.init(e,r)}),yt=$.xI("ZodEmail",(e,r)=>{b.qG.init(e,r),Ee.init(e,r)});function wt(e){return core._email(yt,e)}const mt=$.xI("ZodGUID",(e,r)=>{b.Zc.init(e,r),Ee.init(e,r)});function It(e){
return core._guid(mt,e)}const tt=$.xI("ZodUUID",(e,r)=>{b.Zn.init(e,r),Ee.init(e,r)});function Et(e){return core._uuid(tt,e)}function Ot(e){return core._uuidv4(tt,e)}function gt(e){return core._uuidv6(
tt,e)}function $t(e){return core._uuidv7(tt,e)}const qe=$.xI("ZodURL",(e,r)=>{b.VY.init(e,r),Ee.init(e,r)});function vt(e){return core._url(qe,e)}function Mt(e){return core._url(qe,{protocol:regexes.httpProtocol,
hostname:regexes.domain,...util.normalizeParams(e)})}const bt=$.xI("ZodEmoji",(e,r)=>{b.cG.init(e,r),Ee.init(e,r)});function Jt(e){return core._emoji(bt,e)}const h=$.xI("ZodNanoID",(e,r)=>{b.Py.init(e,
r),Ee.init(e,r)});function a(e){return core._nanoid(h,e)}const S=$.xI("ZodCUID",(e,r)=>{b.bl.init(e,r),Ee.init(e,r)});function N(e){return core._cuid(S,e)}const d=$.xI("ZodCUID2",(e,r)=>{b.Zu.init(e,r),
Ee.init(e,r)});function P(e){return core._cuid2(d,e)}const B=$.xI("ZodULID",(e,r)=>{b.g5.init(e,r),Ee.init(e,r)});function Se(e){return core._ulid(B,e)}const ke=$.xI("ZodXID",(e,r)=>{b.TF.init(e,r),Ee.
init(e,r)});function Ae(e){return core._xid(ke,e)}const Pe=$.xI("ZodKSUID",(e,r)=>{b.GY.init(e,r),Ee.init(e,r)});function We(e){return core._ksuid(Pe,e)}const He=$.xI("ZodIPv4",(e,r)=>{b.Lc.init(e,r),
Ee.init(e,r)});function Le(e){return core._ipv4(He,e)}const xe=null;function Ve(e){return core._mac(xe,e)}const et=$.xI("ZodIPv6",(e,r)=>{b.Zy.init(e,r),Ee.init(e,r)});function Ue(e){return core._ipv6(
et,e)}const kt=$.xI("ZodCIDRv4",(e,r)=>{b.CI.init(e,r),Ee.init(e,r)});function Tt(e){return core._cidrv4(kt,e)}const nt=$.xI("ZodCIDRv6",(e,r)=>{b.Cn.init(e,r),Ee.init(e,r)});function Ft(e){return core.
_cidrv6(nt,e)}const Lt=$.xI("ZodBase64",(e,r)=>{b.Dq.init(e,r),Ee.init(e,r)});function nn(e){return core._base64(Lt,e)}const Wt=$.xI("ZodBase64URL",(e,r)=>{b.CQ.init(e,r),Ee.init(e,r)});function Vt(e){
return core._base64url(Wt,e)}const s=$.xI("ZodE164",(e,r)=>{b.Oy.init(e,r),Ee.init(e,r)});function l(e){return core._e164(s,e)}const z=null;function x(e){return core._creditCard(z,e)}const fe=null;function ze(e){
return core._iban(fe,e)}const Ye=$.xI("ZodJWT",(e,r)=>{b.h8.init(e,r),Ee.init(e,r)});function Xe(e){return core._jwt(Ye,e)}const Qe=null;function rn(e,r,y={}){return core._stringFormat(Qe,e,r,y)}function fn(e){
return core._stringFormat(Qe,"hostname",regexes.hostname,e)}function xn(e){return core._stringFormat(Qe,"hex",regexes.hex,e)}function En(e){return core._stringFormat(Qe,"currency_code",regexes.currencyCode,
e)}function vn(e,r){const y=r?.enc??"hex",R=`${e}_${y}`,D=core.regexes[R];if(!D)throw new Error(`Unrecognized hash format: ${R}`);return core._stringFormat(Qe,R,D,r)}const on=$.xI("ZodNumber",(e,r)=>{
b.vz.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.Wg(e,y,R,D),e.isFinite=!0},v.un({minValue:e=>{const{minimum:r,exclusiveMinimum:y}=Z.Fs(e);return Math.max(r??Number.NEGATIVE_INFINITY,y??
Number.NEGATIVE_INFINITY)},maxValue:e=>{const{maximum:r,exclusiveMaximum:y}=Z.Fs(e);return Math.min(r??Number.POSITIVE_INFINITY,y??Number.POSITIVE_INFINITY)},isInt:e=>{const{isInt:r,multipleOf:y}=Z.Fs(
e);return!!r||!!y?.some(Number.isSafeInteger)},format:e=>Z.Fs(e).format??null},{gt(e,r){return this.check(m.Tx(e,r))},gte(e,r){return this.check(m.qm(e,r))},min(e,r){return this.check(m.qm(e,r))},lt(e,r){
return this.check(m.Au(e,r))},lte(e,r){return this.check(m.Zm(e,r))},max(e,r){return this.check(m.Zm(e,r))},int(e){return this.check(Gt(e))},safe(e){return this.check(Gt(e))},positive(e){return this.check(
m.Tx(0,e))},nonnegative(e){return this.check(m.qm(0,e))},negative(e){return this.check(m.Au(0,e))},nonpositive(e){return this.check(m.Zm(0,e))},multipleOf(e,r){return this.check(m.Hi(e,r))},step(e,r){
return this.check(m.Hi(e,r))},finite(){return this}}));function dn(e){return m.F7(on,e)}const Nt=$.xI("ZodNumberFormat",(e,r)=>{b.I.init(e,r),on.init(e,r)});function Gt(e){return m.LK(Nt,e)}function pn(e){
return core._float32(Nt,e)}function bn(e){return core._float64(Nt,e)}function zn(e){return core._int32(Nt,e)}function wn(e){return core._uint32(Nt,e)}const Ut=$.xI("ZodBoolean",(e,r)=>{b.sF.init(e,r),
$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.dO(e,y,R,D)});function Ht(e){return m._L(Ut,e)}const sn=$.xI("ZodBigInt",(e,r)=>{b.BN.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.Y8(e,y,
R,D)},v.un({minValue:e=>Z.Fs(e).minimum??null,maxValue:e=>Z.Fs(e).maximum??null,format:e=>Z.Fs(e).format??null},{gte(e,r){return this.check(m.qm(e,r))},min(e,r){return this.check(m.qm(e,r))},gt(e,r){return this.
check(m.Tx(e,r))},lt(e,r){return this.check(m.Au(e,r))},lte(e,r){return this.check(m.Zm(e,r))},max(e,r){return this.check(m.Zm(e,r))},positive(e){return this.check(m.Tx(BigInt(0),e))},negative(e){return this.
check(m.Au(BigInt(0),e))},nonpositive(e){return this.check(m.Zm(BigInt(0),e))},nonnegative(e){return this.check(m.qm(BigInt(0),e))},multipleOf(e,r){return this.check(m.Hi(e,r))}}));function cn(e){return core.
_bigint(sn,e)}const un=null;function an(e){return core._int64(un,e)}function $n(e){return core._uint64(un,e)}const kn=null;function u(e){return core._symbol(kn,e)}const f=null;function X(e){return core.
_undefined(f,e)}const Ie=$.xI("ZodNull",(e,r)=>{b.x8.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.In(e,y,R,D)});function De(e){return m.jw(Ie,e)}const Be=null;function Ct(){return core._any(
Be)}const Rt=$.xI("ZodUnknown",(e,r)=>{b.GP.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.NV(e,y,R,D)});function Zt(){return m.em(Rt)}const Yt=$.xI("ZodNever",(e,r)=>{b.Um.init(e,r),$e.init(
e,r),e._zod.processJSONSchema=(y,R,D)=>Z.RH(e,y,R,D)});function ln(e){return m.G8(Yt,e)}const mn=null;function Bt(e){return core._void(mn,e)}const ut=$.xI("ZodDate",(e,r)=>{b.o5.init(e,r),$e.init(e,r),
e._zod.processJSONSchema=(y,R,D)=>Z.Fl(e,y,R,D),e.min=(y,R)=>e.check(m.qm(y,R)),e.max=(y,R)=>e.check(m.Zm(y,R))},v.un({minDate:e=>{const{minimum:r}=Z.Fs(e);return r?new Date(r):null},maxDate:e=>{const{
maximum:r}=Z.Fs(e);return r?new Date(r):null}},{}));function Xt(e){return core._date(ut,e)}const At=$.xI("ZodArray",(e,r)=>{Ce(),b.$p.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.cY(e,y,
R,D),e.element=r.element},{min(e,r){return this.check(m.m9(e,r))},nonempty(e){return this.check(m.m9(1,e))},max(e,r){return this.check(m.Eb(e,r))},length(e,r){return this.check(m.YA(e,r))},unwrap(){return this.
element}});function t(e,r){return m.dZ(At,e,r)}function n(e){const r=e._zod.def.shape;return qt(Object.keys(r))}const o=$.xI("ZodObject",(e,r)=>{Ce(),b.w.init(e,r),$e.init(e,r),e._zod.processJSONSchema=
(y,R,D)=>Z.Ec(e,y,R,D),v.X(e,"shape",y=>y._zod.def.shape,!1)},{keyof(){return qt(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(v.zM(this._zod.def,{catchall:e}))},passthrough(){return this.
clone(v.zM(this._zod.def,{catchall:Zt()}))},loose(){return this.clone(v.zM(this._zod.def,{catchall:Zt()}))},strict(){return this.clone(v.zM(this._zod.def,{catchall:ln()}))},strip(){return this.clone(v.
zM(this._zod.def,{catchall:void 0}))},extend(e){return v.X$(this,e)},safeExtend(e){return v.W0(this,e)},merge(e){return v.h1(this,e)},pick(e){return v.Up(this,e)},omit(e){return v.cJ(this,e)},partial(...e){
return v.OH(Pn,this,e[0])},exactPartial(...e){return v.OH(Nn,this,e[0],"exactPartial")},required(...e){return v.mw(Cn,this,e[0])}});function c(e,r){const y={type:"object",shape:e??{},...v.A2(r)};return new o(
y)}function i(e,r){return new o({type:"object",shape:e,catchall:ln(),...v.A2(r)})}function p(e,r){return new o({type:"object",shape:e,catchall:Zt(),...v.A2(r)})}const E=$.xI("ZodUnion",(e,r)=>{b.cu.init(
e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.iC(e,y,R,D),e.options=r.options});function L(e,r){return new E({type:"union",options:e,...v.A2(r)})}const Q=null;function j(e,r){return new Q({type:"\
union",options:e,inclusive:!1,...util.normalizeParams(r)})}const F=$.xI("ZodDiscriminatedUnion",(e,r)=>{E.init(e,r),b.P0.init(e,r)});function be(e,r,y){return new F({type:"union",options:r,discriminator:e,
...v.A2(y)})}const Ze=$.xI("ZodIntersection",(e,r)=>{b.LJ.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.i_(e,y,R,D)});function de(e,r){return new Ze({type:"intersection",left:e,right:r})}
const me=$.xI("ZodTuple",(e,r)=>{Ce(),b.G3.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.CN(e,y,R,D)},{rest(e){return this.clone({...this._zod.def,rest:e})},partial(){const e=this._zod.def;
if(e.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return this.clone({...e,items:e.items.map(r=>new Pn({type:"optional",innerType:r}))})}});function Me(e,r,y){
const R=r instanceof b.W4,D=R?y:r,V=R?r:null;return new me({type:"tuple",items:e,rest:V,...v.A2(D)})}const Fe=$.xI("ZodRecord",(e,r)=>{Ce(),b.h.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.
GC(e,y,R,D),e.keyType=r.keyType,e.valueType=r.valueType});function ht(e,r,y){return!r||!r._zod?new Fe({type:"record",keyType:ct(),valueType:e,...v.A2(r)}):new Fe({type:"record",keyType:e,valueType:r,...v.
A2(y)})}function xt(e,r,y){return new Fe({type:"record",keyType:e,valueType:r,...util.normalizeParams(y),partial:!0})}function Qt(e,r,y){return new Fe({type:"record",keyType:e,valueType:r,mode:"loose",
...util.normalizeParams(y)})}const Kt=null;function Ge(e,r,y){return new Kt({type:"map",keyType:e,valueType:r,...util.normalizeParams(y)})}const Re=null;function zt(e,r){return new Re({type:"set",valueType:e,
...util.normalizeParams(r)})}const jt=$.xI("ZodEnum",(e,r)=>{b.VO.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(R,D,V)=>Z.C0(e,R,D,V),e.enum=r.entries,e.options=[...e._zod.values];const y=new Set(Object.
keys(r.entries));e.extract=(R,D)=>{const V={};for(const ye of R)if(y.has(ye))V[ye]=r.entries[ye];else throw new Error(`Key ${ye} not found in enum`);return new jt({...r,checks:[],...v.A2(D),entries:V})},
e.exclude=(R,D)=>{const V={...r.entries};for(const ye of R)if(y.has(ye))delete V[ye];else throw new Error(`Key ${ye} not found in enum`);return new jt({...r,checks:[],...v.A2(D),entries:V})}});function qt(e,r){
const y=Array.isArray(e)?Object.fromEntries(e.map(R=>[R,R])):e;return new jt({type:"enum",entries:y,...v.A2(r)})}function hn(e,r){return new jt({type:"enum",entries:e,...util.normalizeParams(r)})}const _n=$.
xI("ZodLiteral",(e,r)=>{b.nu.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.Yv(e,y,R,D),e.values=new Set(r.values),Object.defineProperty(e,"value",{get(){if(r.values.length>1)throw new Error(
"This schema contains multiple valid literal values. Use `.values` instead.");return r.values[0]}})});function Zn(e,r){return new _n({type:"literal",values:Array.isArray(e)?e:[e],...v.A2(r)})}const Sn=null;
function ar(e){return core._file(Sn,e)}const Dn=$.xI("ZodTransform",(e,r)=>{Ce(),b.Wc.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.xi(e,y,R,D),e._zod.parse=(y,R)=>{if(R.direction==="back\
ward")throw new $.cV(e.constructor.name);y.addIssue=V=>{if(typeof V=="string")y.issues.push(v.sn(V,y.value,r));else{const ye=V;ye.fatal&&(ye.continue=!1),ye.code??(ye.code="custom"),"input"in ye||(ye.
input=y.value),ye.inst??(ye.inst=e),y.issues.push(v.sn(ye))}};const D=r.transform(y.value,y);return D instanceof Promise?D.then(V=>(y.value=V,y)):(y.value=D,y)}});function Tn(e){return new Dn({type:"t\
ransform",transform:e})}const Pn=$.xI("ZodOptional",(e,r)=>{b.ig.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.$k(e,y,R,D),e.unwrap=()=>e._zod.def.innerType});function yn(e){return new Pn(
{type:"optional",innerType:e})}const Nn=$.xI("ZodExactOptional",(e,r)=>{b.RL.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.$k(e,y,R,D),e.unwrap=()=>e._zod.def.innerType});function Mn(e){return new Nn(
{type:"optional",innerType:e})}const Fn=$.xI("ZodNullable",(e,r)=>{b.qc.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.yq(e,y,R,D),e.unwrap=()=>e._zod.def.innerType});function In(e){return new Fn(
{type:"nullable",innerType:e})}function lr(e){return yn(In(e))}const Ln=$.xI("ZodDefault",(e,r)=>{b.rv.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.mh(e,y,R,D),e.unwrap=()=>e._zod.def.innerType,
e.removeDefault=e.unwrap});function Un(e,r){return new Ln({type:"default",innerType:e,get defaultValue(){return typeof r=="function"?r():v.yG(r)}})}const Bn=$.xI("ZodPrefault",(e,r)=>{b.VF.init(e,r),$e.
init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.A(e,y,R,D),e.unwrap=()=>e._zod.def.innerType});function Kn(e,r){return new Bn({type:"prefault",innerType:e,get defaultValue(){return typeof r=="function"?
r():v.yG(r)}})}const Cn=$.xI("ZodNonOptional",(e,r)=>{b.N$.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.cR(e,y,R,D),e.unwrap=()=>e._zod.def.innerType});function Jn(e,r){return new Cn({type:"\
nonoptional",innerType:e,...v.A2(r)})}const Wn=null;function fr(e){return new Wn({type:"success",innerType:e})}const Vn=$.xI("ZodCatch",(e,r)=>{b.t$.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.
Q9(e,y,R,D),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function Gn(e,r){return new Vn({type:"catch",innerType:e,catchValue:typeof r=="function"?r:v.SS(r)})}const Hn=null;function dr(e){
return core._nan(Hn,e)}const Rn=$.xI("ZodPipe",(e,r)=>{b._m.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.fs(e,y,R,D),e.in=r.in,e.out=r.out});function jn(e,r){return new Rn({type:"pipe",in:e,
out:r})}const On=null;function pr(e,r,y){return new On({type:"pipe",in:e,out:r,transform:y.decode,reverseTransform:y.encode})}function mr(e){const r=e._zod.def;return new On({type:"pipe",in:r.out,out:r.
in,transform:r.reverseTransform,reverseTransform:r.transform})}const Yn=$.xI("ZodPreprocess",(e,r)=>{Rn.init(e,r),b.KX.init(e,r)}),Xn=$.xI("ZodReadonly",(e,r)=>{b.Sb.init(e,r),$e.init(e,r),e._zod.processJSONSchema=
(y,R,D)=>Z.$X(e,y,R,D),e.unwrap=()=>e._zod.def.innerType});function Qn(e){return new Xn({type:"readonly",innerType:e})}const qn=null;function hr(e,r){return new qn({type:"template_literal",parts:e,...util.
normalizeParams(r)})}const er=null;function tr(e){return new er({type:"lazy",getter:e})}const nr=null;function _r(e){return new nr({type:"promise",innerType:e})}const rr=null;function yr(e){return new rr(
{type:"function",input:Array.isArray(e?.input)?Me(e?.input):e?.input??t(Zt()),output:e?.output??Zt()})}const An=$.xI("ZodCustom",(e,r)=>{b.b0.init(e,r),$e.init(e,r),e._zod.processJSONSchema=(y,R,D)=>Z.
A6(e,y,R,D)});function gr(e){const r=new core.$ZodCheck({check:"custom"});return r._zod.check=e,r}function or(e,r){return m.FO(An,e??(()=>!0),r)}function ir(e,r={}){return m.fU(An,e,r)}function sr(e,r){
return m.MB(e,r)}const vr=m.q0,br=m.mI,cr=$.xI("ZodInstanceOf",(e,r)=>{An.init(e,r)},{properties(e,r){return this.check(m.T2(e,r))}});function zr(e,r={}){const y=new cr({type:"custom",check:"custom",fn:R=>R instanceof
e,abort:!0,...util.normalizeParams(r)});return y._zod.bag.Class=e,y._zod.check=R=>{R.value instanceof e||R.issues.push({code:"invalid_type",expected:e.name,input:R.value,inst:y,path:[...y._zod.def.path??
[]]})},y}const wr=(...e)=>core._stringbool({Codec:On,Boolean:Ut,String:st},...e);function $r(e){const r=tr(()=>L([ct(e),dn(),Ht(),De(),t(r),ht(ct(),r)]));return r}function ur(e,r){return new Yn({type:"\
pipe",in:Tn(e),out:r})}}),43759:((at,Ne,oe)=>{oe.d(Ne,{$O:()=>C,$S:()=>He,Au:()=>gt,Be:()=>se,Bj:()=>ce,Ct:()=>le,Dl:()=>Oe,ER:()=>Le,Eb:()=>P,F7:()=>q,FO:()=>Ut,Fk:()=>ke,Fn:()=>ge,G1:()=>W,G8:()=>mt,
Hi:()=>a,Il:()=>nt,KB:()=>U,Kn:()=>M,LK:()=>_e,MB:()=>sn,Mu:()=>H,Ny:()=>b,Pw:()=>_,Rl:()=>I,T2:()=>Ve,TL:()=>Lt,Tx:()=>qe,Uy:()=>Z,WN:()=>Tt,YA:()=>Se,Zm:()=>$t,_L:()=>$e,_z:()=>k,aC:()=>ne,bS:()=>Ue,
cU:()=>K,dR:()=>We,dZ:()=>nn,db:()=>te,em:()=>wt,f2:()=>Y,fU:()=>Ht,fs:()=>pe,gP:()=>A,hH:()=>Ae,jw:()=>pt,lo:()=>kt,m9:()=>B,mI:()=>an,nA:()=>ae,pY:()=>ie,q0:()=>un,qF:()=>Pe,qm:()=>vt,rk:()=>T,rt:()=>O,
tB:()=>he,wA:()=>G,xY:()=>Ft});var $=oe(44890),v=oe(29396),w=oe(54723);function J(u){return u.checks&&(u.checks=[...u.checks]),u}function I(u,f){return new u(J({type:"string",...w.A2(f)}))}function ue(u,f){
return new u(J({type:"string",coerce:!0,...util.normalizeParams(f)}))}function H(u,f){return new u({type:"string",format:"email",check:"string_format",abort:!1,...w.A2(f)})}function he(u,f){return new u(
{type:"string",format:"guid",check:"string_format",abort:!1,...w.A2(f)})}function se(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,...w.A2(f)})}function ae(u,f){return new u(
{type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...w.A2(f)})}function ie(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...w.A2(f)})}
function G(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...w.A2(f)})}function ge(u,f){return new u({type:"string",format:"url",check:"string_format",abort:!1,
...w.A2(f)})}function ne(u,f){return new u({type:"string",format:"emoji",check:"string_format",abort:!1,...w.A2(f)})}function Oe(u,f){return new u({type:"string",format:"nanoid",check:"string_format",
abort:!1,...w.A2(f)})}function pe(u,f){return new u({type:"string",format:"cuid",check:"string_format",abort:!1,...w.A2(f)})}function ce(u,f){return new u({type:"string",format:"cuid2",check:"string_f\
ormat",abort:!1,...w.A2(f)})}function le(u,f){return new u({type:"string",format:"ulid",check:"string_format",abort:!1,...w.A2(f)})}function _(u,f){return new u({type:"string",format:"xid",check:"stri\
ng_format",abort:!1,...w.A2(f)})}function k(u,f){return new u({type:"string",format:"ksuid",check:"string_format",abort:!1,...w.A2(f)})}function b(u,f){return new u({type:"string",format:"ipv4",check:"\
string_format",abort:!1,...w.A2(f)})}function C(u,f){return new u({type:"string",format:"ipv6",check:"string_format",abort:!1,...w.A2(f)})}function m(u,f){return new u({type:"string",format:"mac",check:"\
string_format",abort:!1,...util.normalizeParams(f)})}function Z(u,f){return new u({type:"string",format:"cidrv4",check:"string_format",abort:!1,...w.A2(f)})}function A(u,f){return new u({type:"string",
format:"cidrv6",check:"string_format",abort:!1,...w.A2(f)})}function O(u,f){return new u({type:"string",format:"base64",check:"string_format",abort:!1,...w.A2(f)})}function K(u,f){return new u({type:"\
string",format:"base64url",check:"string_format",abort:!1,...w.A2(f)})}function U(u,f){return new u({type:"string",format:"e164",check:"string_format",abort:!1,...w.A2(f)})}function re(u,f){return new u(
{type:"string",format:"credit_card",check:"string_format",abort:!1,...util.normalizeParams(f)})}function we(u,f){return new u({type:"string",format:"iban",check:"string_format",abort:!1,...util.normalizeParams(
f)})}function T(u,f){return new u({type:"string",format:"jwt",check:"string_format",abort:!1,...w.A2(f)})}const g={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function W(u,f){return new u(
{type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...w.A2(f)})}function te(u,f){return new u({type:"string",format:"date",check:"string_format",...w.A2(f)})}function M(u,f){
return new u({type:"string",format:"time",check:"string_format",precision:null,...w.A2(f)})}function Y(u,f){return new u({type:"string",format:"duration",check:"string_format",...w.A2(f)})}function q(u,f){
return new u(J({type:"number",checks:[],...w.A2(f)}))}function ee(u,f){return new u(J({type:"number",coerce:!0,checks:[],...util.normalizeParams(f)}))}function _e(u,f){return new u({type:"number",check:"\
number_format",abort:!1,format:"safeint",...w.A2(f)})}function ve(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"float32",...util.normalizeParams(f)})}function Je(u,f){return new u(
{type:"number",check:"number_format",abort:!1,format:"float64",...util.normalizeParams(f)})}function je(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"int32",...util.normalizeParams(
f)})}function Ce(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"uint32",...util.normalizeParams(f)})}function $e(u,f){return new u({type:"boolean",...w.A2(f)})}function dt(u,f){
return new u({type:"boolean",coerce:!0,...util.normalizeParams(f)})}function st(u,f){return new u({type:"bigint",...util.normalizeParams(f)})}function ct(u,f){return new u({type:"bigint",coerce:!0,...util.
normalizeParams(f)})}function Ee(u,f){return new u({type:"bigint",check:"bigint_format",abort:!1,format:"int64",...util.normalizeParams(f)})}function lt(u,f){return new u({type:"bigint",check:"bigint_\
format",abort:!1,format:"uint64",...util.normalizeParams(f)})}function _t(u,f){return new u({type:"symbol",...util.normalizeParams(f)})}function ft(u,f){return new u({type:"undefined",...util.normalizeParams(
f)})}function pt(u,f){return new u({type:"null",...w.A2(f)})}function yt(u){return new u({type:"any"})}function wt(u){return new u({type:"unknown"})}function mt(u,f){return new u({type:"never",...w.A2(
f)})}function It(u,f){return new u({type:"void",...util.normalizeParams(f)})}function tt(u,f){return new u({type:"date",...util.normalizeParams(f)})}function Et(u,f){return new u({type:"date",coerce:!0,
...util.normalizeParams(f)})}function Ot(u,f){return new u({type:"nan",...util.normalizeParams(f)})}function gt(u,f){return new $.sm({check:"less_than",...w.A2(f),value:u,inclusive:!1})}function $t(u,f){
return new $.sm({check:"less_than",...w.A2(f),value:u,inclusive:!0})}function qe(u,f){return new $.J_({check:"greater_than",...w.A2(f),value:u,inclusive:!1})}function vt(u,f){return new $.J_({check:"g\
reater_than",...w.A2(f),value:u,inclusive:!0})}function Mt(u){return qe(0,u)}function bt(u){return gt(0,u)}function Jt(u){return $t(0,u)}function h(u){return vt(0,u)}function a(u,f){return new $.Jk({check:"\
multiple_of",...w.A2(f),value:u})}function S(u,f){return new checks.$ZodCheckMaxSize({check:"max_size",...util.normalizeParams(f),maximum:u})}function N(u,f){return new checks.$ZodCheckMinSize({check:"\
min_size",...util.normalizeParams(f),minimum:u})}function d(u,f){return new checks.$ZodCheckSizeEquals({check:"size_equals",...util.normalizeParams(f),size:u})}function P(u,f){return new $.Yk({check:"\
max_length",...w.A2(f),maximum:u})}function B(u,f){return new $.Kk({check:"min_length",...w.A2(f),minimum:u})}function Se(u,f){return new $.RM({check:"length_equals",...w.A2(f),length:u})}function ke(u,f){
return new $.DG({check:"string_format",format:"regex",...w.A2(f),pattern:u})}function Ae(u){return new $.NI({check:"string_format",format:"lowercase",...w.A2(u)})}function Pe(u){return new $.kH({check:"\
string_format",format:"uppercase",...w.A2(u)})}function We(u,f){return new $.Tt({check:"string_format",format:"includes",...w.A2(f),includes:u})}function He(u,f){return new $.J({check:"string_format",
format:"starts_with",...w.A2(f),prefix:u})}function Le(u,f){return new $.E6({check:"string_format",format:"ends_with",...w.A2(f),suffix:u})}function xe(u,f,X){return new checks.$ZodCheckProperty({check:"\
property",property:u,schema:f,...util.normalizeParams(X)})}function Ve(u,f){return new $.nJ({check:"properties",shape:u,...w.A2(f)})}function et(u,f){return new checks.$ZodCheckMimeType({check:"mime_t\
ype",mime:u,...util.normalizeParams(f)})}function Ue(u){return new $.v$({check:"overwrite",tx:u})}function kt(u){return Ue(f=>f.normalize(u))}function Tt(){return Ue(u=>u.trim())}function nt(){return Ue(
u=>u.toLowerCase())}function Ft(){return Ue(u=>u.toUpperCase())}function Lt(){return Ue(u=>w.Yv(u))}function nn(u,f,X){return new u({type:"array",element:f,...w.A2(X)})}function Wt(u,f,X){return new u(
{type:"union",options:f,...util.normalizeParams(X)})}function Vt(u,f,X){return new u({type:"union",options:f,inclusive:!1,...util.normalizeParams(X)})}function s(u,f,X,Ie){return new u({type:"union",options:X,
discriminator:f,...util.normalizeParams(Ie)})}function l(u,f,X){return new u({type:"intersection",left:f,right:X})}function z(u,f,X,Ie){const De=X instanceof schemas.$ZodType,Be=De?Ie:X,Ct=De?X:null;return new u(
{type:"tuple",items:f,rest:Ct,...util.normalizeParams(Be)})}function x(u,f,X,Ie){return new u({type:"record",keyType:f,valueType:X,...util.normalizeParams(Ie)})}function fe(u,f,X,Ie){return new u({type:"\
map",keyType:f,valueType:X,...util.normalizeParams(Ie)})}function ze(u,f,X){return new u({type:"set",valueType:f,...util.normalizeParams(X)})}function Ye(u,f,X){const Ie=Array.isArray(f)?Object.fromEntries(
f.map(De=>[De,De])):f;return new u({type:"enum",entries:Ie,...util.normalizeParams(X)})}function Xe(u,f,X){return new u({type:"enum",entries:f,...util.normalizeParams(X)})}function Qe(u,f,X){return new u(
{type:"literal",values:Array.isArray(f)?f:[f],...util.normalizeParams(X)})}function rn(u,f){return new u({type:"file",...util.normalizeParams(f)})}function fn(u,f){return new u({type:"transform",transform:f})}
function xn(u,f){return new u({type:"optional",innerType:f})}function En(u,f){return new u({type:"nullable",innerType:f})}function vn(u,f,X){return new u({type:"default",innerType:f,get defaultValue(){
return typeof X=="function"?X():util.shallowClone(X)}})}function on(u,f,X){return new u({type:"nonoptional",innerType:f,...util.normalizeParams(X)})}function dn(u,f){return new u({type:"success",innerType:f})}
function Nt(u,f,X){return new u({type:"catch",innerType:f,catchValue:typeof X=="function"?X:util.constantCatch(X)})}function Gt(u,f,X){return new u({type:"pipe",in:f,out:X})}function pn(u,f){return new u(
{type:"readonly",innerType:f})}function bn(u,f,X){return new u({type:"template_literal",parts:f,...util.normalizeParams(X)})}function zn(u,f){return new u({type:"lazy",getter:f})}function wn(u,f){return new u(
{type:"promise",innerType:f})}function Ut(u,f,X){const Ie=w.A2(X);return Ie.abort??(Ie.abort=!0),new u({type:"custom",check:"custom",fn:f,...Ie})}function Ht(u,f,X){return new u({type:"custom",check:"\
custom",fn:f,...w.A2(X)})}function sn(u,f){const X=cn(Ie=>(Ie.addIssue=De=>{if(typeof De=="string")Ie.issues.push(w.sn(De,Ie.value,X._zod.def));else{const Be=De;Be.fatal&&(Be.continue=!1),Be.code??(Be.
code="custom"),"input"in Be||(Be.input=Ie.value),Be.inst??(Be.inst=X),Be.continue??(Be.continue=!X._zod.def.abort),Ie.issues.push(w.sn(Be))}},u(Ie.value,Ie)),f);return X}function cn(u,f){const X=new $.
QP({check:"custom",...w.A2(f)});return X._zod.check=u,X}function un(u){const f=new $.QP({check:"describe"});return f._zod.onattach=[X=>{const Ie=v.fd.get(X)??{};v.fd.add(X,{...Ie,description:u})}],f._zod.
check=()=>{},f}function an(u){const f=new $.QP({check:"meta"});return f._zod.onattach=[X=>{const Ie=v.fd.get(X)??{};v.fd.add(X,{...Ie,...u})}],f._zod.check=()=>{},f}function $n(u,f){const X=util.normalizeParams(
f);let Ie=X.truthy??["true","1","yes","on","y","enabled"],De=X.falsy??["false","0","no","off","n","disabled"];X.case!=="sensitive"&&(Ie=Ie.map(ut=>typeof ut=="string"?ut.toLowerCase():ut),De=De.map(ut=>typeof ut==
"string"?ut.toLowerCase():ut));const Be=new Set(Ie),Ct=new Set(De),Rt=u.Codec??schemas.$ZodCodec,Zt=u.Boolean??schemas.$ZodBoolean,Yt=u.String??schemas.$ZodString,ln=new Yt({type:"string",error:X.error}),
mn=new Zt({type:"boolean",error:X.error}),Bt=new Rt({type:"pipe",in:ln,out:mn,transform:((ut,Xt)=>{let At=ut;return X.case!=="sensitive"&&(At=At.toLowerCase()),Be.has(At)?!0:Ct.has(At)?!1:(Xt.issues.push(
{code:"invalid_value",expected:"stringbool",values:[...Be,...Ct],input:Xt.value,inst:Bt,continue:!1}),{})}),reverseTransform:((ut,Xt)=>ut===!0?Ie[0]||"true":De[0]||"false"),error:X.error});return Bt._zod.
bag.truthy=Ie,Bt._zod.bag.falsy=De,Bt._zod.bag.case=X.case??"insensitive",Bt}function kn(u,f,X,Ie={}){const De=util.normalizeParams(Ie),Be={check:"string_format",type:"string",format:f,fn:typeof X=="f\
unction"?X:Rt=>X.test(Rt),...De};return X instanceof RegExp&&(Be.pattern=X),new u(Be)}}),44890:((at,Ne,oe)=>{oe.d(Ne,{DG:()=>k,E6:()=>A,J:()=>Z,J_:()=>se,Jk:()=>ae,KH:()=>ie,Kk:()=>ce,NI:()=>b,QP:()=>J,
RM:()=>le,Tt:()=>m,Yk:()=>pe,kH:()=>C,nJ:()=>U,ql:()=>_,sm:()=>he,v$:()=>we});var $=oe(88532),v=oe(23908),w=oe(54723);const J=$.xI("$ZodCheck",(T,g)=>{var W;T._zod??(T._zod={}),T._zod.def=g,(W=T._zod).
onattach??(W.onattach=[])}),I=T=>{const g=T.value;return!util.nullish(g)&&g.size!==void 0},ue=T=>{const g=T.value;return!w.cl(g)&&g.length!==void 0},H={number:"number",bigint:"bigint",object:"date"},he=$.
xI("$ZodCheckLessThan",(T,g)=>{J.init(T,g);const W=H[typeof g.value];T._zod.check=te=>{(g.inclusive?te.value<=g.value:te.value<g.value)||te.issues.push({origin:H[typeof te.value]??W,code:"too_big",maximum:typeof g.
value=="object"?g.value.getTime():g.value,input:te.value,inclusive:g.inclusive,inst:T,continue:!g.abort})}}),se=$.xI("$ZodCheckGreaterThan",(T,g)=>{J.init(T,g);const W=H[typeof g.value];T._zod.check=te=>{
(g.inclusive?te.value>=g.value:te.value>g.value)||te.issues.push({origin:H[typeof te.value]??W,code:"too_small",minimum:typeof g.value=="object"?g.value.getTime():g.value,input:te.value,inclusive:g.inclusive,
inst:T,continue:!g.abort})}}),ae=$.xI("$ZodCheckMultipleOf",(T,g)=>{J.init(T,g),T._zod.check=W=>{if(typeof W.value!=typeof g.value)throw new Error("Cannot mix number and bigint in multiple_of check.");
(typeof W.value=="bigint"?g.value!==BigInt(0)&&W.value%g.value===BigInt(0):w.LG(W.value,g.value)===0)||W.issues.push({origin:typeof W.value,code:"not_multiple_of",divisor:g.value,input:W.value,inst:T,
continue:!g.abort})}}),ie=$.xI("$ZodCheckNumberFormat",(T,g)=>{J.init(T,g),g.format=g.format||"float64";const W=g.format?.includes("int"),te=W?"int":"number",[M,Y]=w.zH[g.format];T._zod.check=q=>{const ee=q.
value;if(W){if(!Number.isInteger(ee)){q.issues.push({expected:te,format:g.format,code:"invalid_type",continue:!1,input:ee,inst:T});return}if(!Number.isSafeInteger(ee)){ee>0?q.issues.push({input:ee,code:"\
too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:T,origin:te,inclusive:!0,continue:!g.abort}):q.issues.push({input:ee,code:"too_small",minimum:Number.
MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:T,origin:te,inclusive:!0,continue:!g.abort});return}}ee<M&&q.issues.push({origin:"number",input:ee,code:"too_small",minimum:M,
inclusive:!0,inst:T,continue:!g.abort}),ee>Y&&q.issues.push({origin:"number",input:ee,code:"too_big",maximum:Y,inclusive:!0,inst:T,continue:!g.abort})}}),G=null,ge=null,ne=null,Oe=null,pe=$.xI("$ZodCh\
eckMaxLength",(T,g)=>{var W;J.init(T,g),(W=T._zod.def).when??(W.when=ue),T._zod.check=te=>{const M=te.value,Y=M.length;if((typeof M=="string"&&Y>g.maximum?w.O7(M):Y)<=g.maximum)return;const ee=w.Rc(M);
te.issues.push({origin:ee,code:"too_big",maximum:g.maximum,inclusive:!0,input:M,inst:T,continue:!g.abort})}}),ce=$.xI("$ZodCheckMinLength",(T,g)=>{var W;J.init(T,g),(W=T._zod.def).when??(W.when=ue),T.
_zod.check=te=>{const M=te.value,Y=M.length;if((typeof M=="string"&&Y>=g.minimum&&Y<g.minimum*2?w.O7(M):Y)>=g.minimum)return;const ee=w.Rc(M);te.issues.push({origin:ee,code:"too_small",minimum:g.minimum,
inclusive:!0,input:M,inst:T,continue:!g.abort})}}),le=$.xI("$ZodCheckLengthEquals",(T,g)=>{var W;J.init(T,g),(W=T._zod.def).when??(W.when=ue),T._zod.check=te=>{const M=te.value,Y=M.length,q=typeof M==
"string"&&Y>=g.length&&Y<=g.length*2?w.O7(M):Y;if(q===g.length)return;const ee=w.Rc(M),_e=q>g.length;te.issues.push({origin:ee,..._e?{code:"too_big",maximum:g.length}:{code:"too_small",minimum:g.length},
inclusive:!0,exact:!0,input:te.value,inst:T,continue:!g.abort})}}),_=$.xI("$ZodCheckStringFormat",(T,g)=>{var W,te;J.init(T,g),g.pattern?(W=T._zod).check??(W.check=M=>{g.pattern.lastIndex=0,!g.pattern.
test(M.value)&&M.issues.push({origin:"string",code:"invalid_format",format:g.format,input:M.value,...g.pattern?{pattern:g.pattern.toString()}:{},inst:T,continue:!g.abort})}):(te=T._zod).check??(te.check=
()=>{})}),k=$.xI("$ZodCheckRegex",(T,g)=>{_.init(T,g),T._zod.check=W=>{g.pattern.lastIndex=0,!g.pattern.test(W.value)&&W.issues.push({origin:"string",code:"invalid_format",format:"regex",input:W.value,
pattern:g.pattern.toString(),inst:T,continue:!g.abort})}}),b=$.xI("$ZodCheckLowerCase",(T,g)=>{g.pattern??(g.pattern=v.AC),_.init(T,g)}),C=$.xI("$ZodCheckUpperCase",(T,g)=>{g.pattern??(g.pattern=v.Zv),
_.init(T,g)}),m=$.xI("$ZodCheckIncludes",(T,g)=>{J.init(T,g);const W=w.sD(g.includes),te=new RegExp(typeof g.position=="number"?`^.{${g.position},}${W}`:W);g.pattern=te,T._zod.check=M=>{M.value.includes(
g.includes,g.position)||M.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:g.includes,input:M.value,inst:T,continue:!g.abort})}}),Z=$.xI("$ZodCheckStartsWith",(T,g)=>{J.init(
T,g);const W=new RegExp(`^${w.sD(g.prefix)}.*`);g.pattern??(g.pattern=W),T._zod.check=te=>{te.value.startsWith(g.prefix)||te.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:g.
prefix,input:te.value,inst:T,continue:!g.abort})}}),A=$.xI("$ZodCheckEndsWith",(T,g)=>{J.init(T,g);const W=new RegExp(`.*${w.sD(g.suffix)}$`);g.pattern??(g.pattern=W),T._zod.check=te=>{te.value.endsWith(
g.suffix)||te.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:g.suffix,input:te.value,inst:T,continue:!g.abort})}});function O(T,g,W){T.issues.length&&g.issues.push(...w.lQ(
W,T.issues))}const K=null,U=$.xI("$ZodCheckProperties",(T,g)=>{J.init(T,g),w.jD(T,Symbol.iterator,function*(){yield T});let W;T._zod.check=te=>{if(te.value==null){te.issues.push({expected:"object",code:"\
invalid_type",input:te.value,inst:T});return}W??(W=Reflect.ownKeys(g.shape).map(q=>[q,g.shape[q]]));const M=te.value;let Y;for(const[q,ee]of W){const _e=ee._zod.run({value:M[q],issues:[]},{});_e instanceof
Promise?(Y??(Y=[]),Y.push(_e.then(ve=>O(ve,te,q)))):O(_e,te,q)}if(Y)return Promise.all(Y).then(()=>{})}}),re=null,we=$.xI("$ZodCheckOverwrite",(T,g)=>{J.init(T,g),T._zod.check=W=>{W.value=g.tx(W.value)}})}),
88532:((at,Ne,oe)=>{oe.d(Ne,{$W:()=>G,GT:()=>se,cV:()=>ae,cr:()=>ie,tm:()=>w,xI:()=>H});var $=oe(54723),v;const w=Object.freeze({status:"aborted"}),J={value:void 0,enumerable:!1};let I="captureStackTr\
ace"in Error?Error:null;function ue(ge){const ne=I;if(ne){const Oe=ne.stackTraceLimit;if(typeof Oe=="number"){try{ne.stackTraceLimit=0}catch{return I=null,new ge}try{return new ge}finally{ne.stackTraceLimit=
Oe}}}return new ge}function H(ge,ne,Oe,pe){const ce={};function le(A){this.def=A,this.constr=Z,this.traits=new Set}le.prototype=ce;const _=Oe,k=_&&new WeakSet;function b(A,O){if(A._zod){if(A._zod.traits.
has(ge))return}else{J.value=new le(O);try{Object.defineProperty(A,"_zod",J)}finally{J.value=void 0}}if(A._zod.traits.add(ge),ne(A,O),k){const U=Object.getPrototypeOf(A),re=A._zod.constr.prototype;let we=U;
for(;we&&we!==re;)we=Object.getPrototypeOf(we);const T=we??U;k.has(T)||(k.add(T),(0,$.ol)(T,_))}const K=Z.prototype;for(const U in K)Object.prototype.hasOwnProperty.call(K,U)&&(U in A||(A[U]=K[U].bind(
A)))}const C=pe?.Parent??Object;class m extends C{}Object.defineProperty(m,"name",{value:ge});function Z(A){const O=pe?.Parent?ue(m):this;b(O,A);const K=O._zod.deferred;if(K){for(const re of K)re();O.
_zod.deferred=void 0}const U=globalThis.__zod_globalConfig?.postProcessor;return U&&U(O),O}return Object.defineProperty(Z,"init",{value:b}),Object.defineProperty(Z,Symbol.hasInstance,{value:A=>pe?.Parent&&
A instanceof pe.Parent?!0:A?._zod?.traits?.has(ge)}),Object.defineProperty(Z,"name",{value:ge}),Z}const he=null;class se extends Error{constructor(){super("Encountered Promise during synchronous parse\
. Use .parseAsync() instead.")}}class ae extends Error{constructor(ne){super(`Encountered unidirectional transform during encode: ${ne}`),this.name="ZodEncodeError"}}(v=globalThis).__zod_globalConfig??
(v.__zod_globalConfig={});const ie=globalThis.__zod_globalConfig;function G(ge){return ge&&Object.assign(ie,ge),ie}}),37428:((at,Ne,oe)=>{oe.d(Ne,{JM:()=>G,Kd:()=>ae,Wk:()=>ge,a$:()=>se});var $=oe(88532),
v=oe(54723);function w(){const ce=this._zod;return ce.message??(ce.message=JSON.stringify(ce.def,v.k8,2)),ce.message}function J(ce){this._zod.message=ce}const I={get:w,set:J,enumerable:!0,configurable:!0},
ue={value:void 0,enumerable:!1},H=new WeakSet([Object.prototype,Error.prototype]),he=(ce,le)=>{ce.name="$ZodError",ue.value=le,Object.defineProperty(ce,"issues",ue),ue.value=void 0,Object.defineProperty(
ce,"message",I);const _=Object.getPrototypeOf(ce);H.has(_)||(H.add(_),Object.defineProperty(_,"toString",{configurable:!0,enumerable:!1,get(){const k=()=>this.message;return Object.defineProperty(this,
"toString",{value:k,configurable:!0,writable:!0}),k},set(k){Object.defineProperty(this,"toString",{value:k,configurable:!0,writable:!0})}}))},se=(0,$.xI)("$ZodError",he),ae=(0,$.xI)("$ZodError",he,void 0,
{Parent:Error});function ie(ce,le,_){return Object.prototype.hasOwnProperty.call(ce,le)||(le==="__proto__"?Object.defineProperty(ce,le,{value:_(),writable:!0,enumerable:!0,configurable:!0}):ce[le]=_()),
ce[le]}function G(ce,le=_=>_.message){const _={},k=[];for(const b of ce.issues)b.path.length>0?ie(_,b.path[0],()=>[]).push(le(b)):k.push(le(b));return{formErrors:k,fieldErrors:_}}function ge(ce,le=_=>_.
message){const _={_errors:[]},k=(b,C=[])=>{for(const m of b.issues)if(m.code==="invalid_union"&&m.errors.length)m.errors.map(Z=>k({issues:Z},[...C,...m.path]));else if(m.code==="invalid_key")k({issues:m.
issues},[...C,...m.path]);else if(m.code==="invalid_element")k({issues:m.issues},[...C,...m.path]);else{const Z=[...C,...m.path];if(Z.length===0)_._errors.push(le(m));else{let A=_,O=0;for(;O<Z.length;){
const K=Z[O],U=O===Z.length-1;if(K==="_errors"){U&&A._errors.push(le(m)),O++;continue}Object.prototype.hasOwnProperty.call(A,K)||Object.defineProperty(A,K,{value:{_errors:[]},enumerable:!0,writable:!0,
configurable:!0});const re=A[K];U&&re._errors.push(le(m)),A=re,O++}}}};return k(ce),_}function ne(ce,le=_=>_.message){const _={errors:[]},k=(b,C=[])=>{var m;for(const Z of b.issues)if(Z.code==="invali\
d_union"&&Z.errors.length)Z.errors.map(A=>k({issues:A},[...C,...Z.path]));else if(Z.code==="invalid_key")k({issues:Z.issues},[...C,...Z.path]);else if(Z.code==="invalid_element")k({issues:Z.issues},[...C,
...Z.path]);else{const A=[...C,...Z.path];if(A.length===0){_.errors.push(le(Z));continue}let O=_,K=0;for(;K<A.length;){const U=A[K],re=K===A.length-1;typeof U=="string"?(O.properties??(O.properties={}),
Object.prototype.hasOwnProperty.call(O.properties,U)||Object.defineProperty(O.properties,U,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),O=O.properties[U]):(O.items??(O.items=[]),(m=O.
items)[U]??(m[U]={errors:[]}),O=O.items[U]),re&&O.errors.push(le(Z)),K++}}};return k(ce),_}function Oe(ce){const le=[],_=ce.map(k=>typeof k=="object"?k.key:k);for(const k of _)typeof k=="number"?le.push(
`[${k}]`):typeof k=="symbol"?le.push(`[${JSON.stringify(String(k))}]`):/[^\w$]/.test(k)?le.push(`[${JSON.stringify(k)}]`):(le.length&&le.push("."),le.push(k));return le.join("")}function pe(ce){const le=[],
_=[...ce.issues].sort((k,b)=>(k.path??[]).length-(b.path??[]).length);for(const k of _)le.push(`\u2716 ${k.message}`),k.path?.length&&le.push(`  \u2192 at ${Oe(k.path)}`);return le.join(`
`)}}),98439:((at,Ne,oe)=>{oe.d(Ne,{$X:()=>$t,$k:()=>vt,A:()=>Et,A6:()=>ee,C0:()=>g,CN:()=>Ee,Ec:()=>dt,Fl:()=>T,Fs:()=>pe,GC:()=>pt,In:()=>A,NV:()=>we,Q9:()=>Ot,RH:()=>U,SW:()=>k,Wg:()=>b,Y8:()=>m,Yv:()=>W,
bl:()=>Jt,cR:()=>wt,cY:()=>Ce,dO:()=>C,fs:()=>gt,iC:()=>st,i_:()=>ct,mh:()=>tt,xi:()=>ve,yq:()=>yt});var $=oe(23908),v=oe(56985),w=oe(87509),J=oe(54723);const I=(h,a,S)=>{(h[a]===void 0||S>h[a])&&(h[a]=
S)},ue=(h,a,S)=>{(h[a]===void 0||S<h[a])&&(h[a]=S)},H=(h,a)=>{I(h,"minimum",a),ue(h,"maximum",a)},he=(h,a)=>{h.multipleOf??(h.multipleOf=[]),h.multipleOf.includes(a)||h.multipleOf.push(a)},se=(h,a)=>{
h.patterns??(h.patterns=new Set),h.patterns.add(a)},ae=(h,a)=>{h.mime=h.mime?h.mime.filter(S=>a.includes(S)):[...a]},ie=(h,a)=>{h.format=a,a.includes("int")&&(h.isInt=!0)},G=(h,a)=>I(h,"minimum",a.minimum),
ge=(h,a)=>ue(h,"maximum",a.maximum),ne=h=>(a,S)=>{ie(a,S.format);const[N,d]=h[S.format];I(a,"minimum",N),ue(a,"maximum",d)},Oe={greater_than:(h,a)=>I(h,a.inclusive?"minimum":"exclusiveMinimum",a.value),
less_than:(h,a)=>ue(h,a.inclusive?"maximum":"exclusiveMaximum",a.value),multiple_of:(h,a)=>he(h,a.value),number_format:ne(J.zH),bigint_format:ne(J.NR),min_length:G,max_length:ge,length_equals:(h,a)=>H(
h,a.length),min_size:G,max_size:ge,size_equals:(h,a)=>H(h,a.size),string_format:(h,a)=>{ie(h,a.format),a.pattern&&se(h,a.pattern),(a.format==="base64"||a.format==="base64url")&&(h.contentEncoding=a.format),
(a.local||a.precision===-1)&&(h.laxFormat=!0)},mime_type:(h,a)=>ae(h,a.mime)};function pe(h){const a={},S=h._zod.def,N=h._zod.traits.has("$ZodCheck")?[h,...S.checks??[]]:S.checks??[];for(const P of N)
Oe[P._zod.def.check]?.(a,P._zod.def);const d=h._zod.bag;d.minimum!==void 0&&I(a,"minimum",d.minimum),d.exclusiveMinimum!==void 0&&I(a,"exclusiveMinimum",d.exclusiveMinimum),d.maximum!==void 0&&ue(a,"m\
aximum",d.maximum),d.exclusiveMaximum!==void 0&&ue(a,"exclusiveMaximum",d.exclusiveMaximum),d.multipleOf!==void 0&&he(a,d.multipleOf),d.format!==void 0&&(a.format??(a.format=d.format),d.format.includes(
"int")&&(a.isInt=!0)),d.mime&&ae(a,d.mime);for(const P of d.patterns??[])se(a,P);return a}const ce={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},le=new Map([[v.cq,$.K3],
[v.xE,$.r0]]),_=h=>le.get(h)??h,k=(h,a,S,N)=>{const d=S;d.type="string";const{minimum:P,maximum:B,format:Se,patterns:ke,contentEncoding:Ae,laxFormat:Pe}=pe(h);if(typeof P=="number"&&(d.minLength=P),typeof B==
"number"&&(d.maxLength=B),Se&&(d.format=ce[Se]??Se,d.format===""&&delete d.format,(Se==="time"||Pe)&&delete d.format),Ae&&(d.contentEncoding=Ae),ke&&ke.size>0){const We=[...ke].map(_);We.length===1?d.
pattern=We[0].source:We.length>1&&(d.allOf=[...We.map(He=>({...a.target==="draft-07"||a.target==="draft-04"||a.target==="openapi-3.0"?{type:"string"}:{},pattern:He.source}))])}},b=(h,a,S,N)=>{const d=S,
{minimum:P,maximum:B,multipleOf:Se,exclusiveMaximum:ke,exclusiveMinimum:Ae,isInt:Pe}=pe(h);d.type=Pe?"integer":"number";const We=typeof Ae=="number"&&Ae>=(P??Number.NEGATIVE_INFINITY),He=typeof ke=="n\
umber"&&ke<=(B??Number.POSITIVE_INFINITY),Le=a.target==="draft-04"||a.target==="openapi-3.0";if(We?Le?(d.minimum=Ae,d.exclusiveMinimum=!0):d.exclusiveMinimum=Ae:typeof P=="number"&&(d.minimum=P),He?Le?
(d.maximum=ke,d.exclusiveMaximum=!0):d.exclusiveMaximum=ke:typeof B=="number"&&(d.maximum=B),Se){const xe=new Set;for(const Ue of Se)Number.isFinite(Ue)&&Ue!==0?xe.add(Math.abs(Ue)):(0,w._S)(h,a,d,N,`\
A multipleOf divisor of ${Ue} cannot be represented in JSON Schema`);const[Ve,...et]=xe;Ve!==void 0&&(d.multipleOf=Ve),et.length&&(d.allOf=[...d.allOf??[],...et.map(Ue=>({multipleOf:Ue}))])}},C=(h,a,S,N)=>{
S.type="boolean"},m=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"BigInt cannot be represented in JSON Schema")},Z=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Symbols cannot be represented in JSON Schema")},A=(h,a,S,N)=>{a.target===
"openapi-3.0"?(S.type="string",S.nullable=!0,S.enum=[null]):S.type="null"},O=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Undefined cannot be represented in JSON Schema")},K=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Void cannot\
 be represented in JSON Schema")},U=(h,a,S,N)=>{S.not={}},re=(h,a,S,N)=>{},we=(h,a,S,N)=>{},T=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Date cannot be represented in JSON Schema")},g=(h,a,S,N)=>{const d=h._zod.def,
P=(0,J.w5)(d.entries);if(P.length===0){S.not={};return}P.every(B=>typeof B=="number")&&(S.type="number"),P.every(B=>typeof B=="string")&&(S.type="string"),S.enum=P},W=(h,a,S,N)=>{const d=h._zod.def;if(d.
values.length===0){S.not={};return}const P=[];for(const B of d.values)if(B===void 0){if((0,w._S)(h,a,S,N,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof B=="bigint"){
if((0,w._S)(h,a,S,N,"BigInt literals cannot be represented in JSON Schema"))return;P.push(Number(B))}else P.push(B);if(P.length!==0)if(P.length===1){const B=P[0];S.type=B===null?"null":typeof B,a.target===
"draft-04"||a.target==="openapi-3.0"?S.enum=[B]:S.const=B}else P.every(B=>typeof B=="number")&&(S.type="number"),P.every(B=>typeof B=="string")&&(S.type="string"),P.every(B=>typeof B=="boolean")&&(S.type=
"boolean"),P.every(B=>B===null)&&(S.type="null"),S.enum=P},te=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"NaN cannot be represented in JSON Schema")},M=(h,a,S,N)=>{const d=S,P=h._zod.pattern;if(!P)throw new Error("\
Pattern not found in template literal");d.type="string",d.pattern=P.source},Y=(h,a,S,N)=>{const d=S;d.type="string",d.format="binary",d.contentEncoding="binary";const{minimum:P,maximum:B,mime:Se}=pe(h);
P!==void 0&&(d.minLength=P),B!==void 0&&(d.maxLength=B),Se&&(Se.length===0?d.not={}:Se.length===1?d.contentMediaType=Se[0]:d.anyOf=Se.map(ke=>({contentMediaType:ke})))},q=(h,a,S,N)=>{S.type="boolean"},
ee=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Custom types cannot be represented in JSON Schema")},_e=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Function types cannot be represented in JSON Schema")},ve=(h,a,S,N)=>{(0,w._S)(h,
a,S,N,"Transforms cannot be represented in JSON Schema")},Je=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Map cannot be represented in JSON Schema")},je=(h,a,S,N)=>{(0,w._S)(h,a,S,N,"Set cannot be represented in JSO\
N Schema")},Ce=(h,a,S,N)=>{const d=S,P=h._zod.def,{minimum:B,maximum:Se}=pe(h);typeof B=="number"&&(d.minItems=B),typeof Se=="number"&&(d.maxItems=Se),d.type="array",d.items=(0,w.Lp)(P.element,a,{...N,
path:[...N.path,"items"]})};function $e(h){const a=h._zod.def;return a.type==="pipe"&&a.in._zod.traits.has("$ZodTransform")?$e(a.out):a.type==="catch"?$e(a.innerType):h._zod.optin}const dt=(h,a,S,N)=>{
const d=S,P=h._zod.def,B=P.shape;if(Object.getOwnPropertySymbols(B).length&&(0,w._S)(h,a,d,N,"Symbol keys cannot be represented in JSON Schema"))return;d.type="object",d.properties={};for(const Ae in B)
(0,J.Vy)(d.properties,Ae,(0,w.Lp)(B[Ae],a,{...N,path:[...N.path,"properties",Ae]}));const ke=[];for(const Ae of Object.keys(B)){const Pe=P.shape[Ae];(a.io==="input"?$e(Pe)===void 0:Pe._zod.optout===void 0)&&
ke.push(Ae)}ke.length>0&&(d.required=ke),P.catchall?._zod.def.type==="never"?d.additionalProperties=!1:P.catchall?P.catchall&&(d.additionalProperties=(0,w.Lp)(P.catchall,a,{...N,path:[...N.path,"addit\
ionalProperties"]})):a.io==="output"&&(d.additionalProperties=!1)},st=(h,a,S,N)=>{const d=h._zod.def,P=d.inclusive===!1,B=d.options.map((Se,ke)=>(0,w.Lp)(Se,a,{...N,path:[...N.path,P?"oneOf":"anyOf",ke]}));
P?S.oneOf=B:S.anyOf=B},ct=(h,a,S,N)=>{const d=h._zod.def,P=(0,w.Lp)(d.left,a,{...N,path:[...N.path,"allOf",0]}),B=(0,w.Lp)(d.right,a,{...N,path:[...N.path,"allOf",1]}),Se=Ae=>"allOf"in Ae&&Object.keys(
Ae).length===1,ke=[...Se(P)?P.allOf:[P],...Se(B)?B.allOf:[B]];S.allOf=ke,a.intersections.push(ke)},Ee=(h,a,S,N)=>{const d=S,P=h._zod.def;d.type="array";const B=a.target==="draft-2020-12"?"prefixItems":
"items",Se=a.target==="draft-2020-12"||a.target==="openapi-3.0"?"items":"additionalItems",ke=P.items.map((Ve,et)=>(0,w.Lp)(Ve,a,{...N,path:[...N.path,B,et]})),Ae=P.rest?(0,w.Lp)(P.rest,a,{...N,path:[...N.
path,Se,...a.target==="openapi-3.0"?[P.items.length]:[]]}):null;let Pe=P.items.length;for(;Pe>0;){const Ve=P.items[Pe-1];if(!(a.io==="input"?$e(Ve)!==void 0:Ve._zod.optout==="optional"))break;Pe--}const We=P.
items.length,He=!P.rest;a.target==="draft-2020-12"?(d.prefixItems=ke,He?d.items=!1:Ae&&(d.items=Ae),Pe>0&&(d.minItems=Pe),He&&(d.maxItems=We)):a.target==="openapi-3.0"?(d.items={anyOf:ke},Ae&&d.items.
anyOf.push(Ae),Pe>0&&(d.minItems=Pe),He&&(d.maxItems=We)):(d.items=ke,He?d.additionalItems=!1:Ae&&(d.additionalItems=Ae),Pe>0&&(d.minItems=Pe),He&&(d.maxItems=We));const{minimum:Le,maximum:xe}=pe(h);typeof Le==
"number"&&(d.minItems=Le),typeof xe=="number"&&(d.maxItems=xe)};function lt(h,a,S){if(a.$ref){if(S.has(a))return a;S.add(a);const xe=h.get(a)?.def;if(!xe)return a;const Ve=lt(h,xe,S);return Ve===xe?a:
Ve}for(const xe of["anyOf","oneOf"]){const Ve=a[xe];if(!Array.isArray(Ve))continue;const et=Ve.map(Ue=>lt(h,Ue,S));et.some((Ue,kt)=>Ue!==Ve[kt])&&(a={...a,[xe]:et})}const N=Array.isArray(a.type)?a.type:
[a.type],d=!N.includes("string")&&N.some(xe=>xe==="number"||xe==="integer"),P=a.enum??(a.const!==void 0?[a.const]:void 0);if(!d&&!P?.some(xe=>typeof xe=="number"))return a;const{minimum:B,maximum:Se,exclusiveMinimum:ke,
exclusiveMaximum:Ae,multipleOf:Pe,format:We,id:He,...Le}=a;return Le.enum?Le.enum=Le.enum.map(xe=>typeof xe=="number"?String(xe):xe):typeof Le.const=="number"&&(Le.const=String(Le.const)),d&&(Le.type=
"string",P||(Le.pattern=(N.includes("number")?$.ai:$.nd).source)),Le}const _t=new WeakMap;function ft(h){const a=new Map;for(const N of h.seen.values())N.def&&!a.has(N.schema)&&a.set(N.schema,N);const S=new Map;
for(const N of _t.get(h)??[]){const d=h.seen.get(N),P=(d?.def??d?.schema)?.propertyNames;if(!P||P===!0||S.has(P))continue;const B=lt(a,P,new Set);B!==P&&S.set(P,B)}if(S.size)for(const N of h.seen.values())
for(const d of[N.schema,N.def]){const P=d&&S.get(d.propertyNames);P&&(d.propertyNames=P)}}const pt=(h,a,S,N)=>{const d=S,P=h._zod.def;d.type="object";const B=P.keyType,Se=pe(B).patterns;if(P.mode==="l\
oose"&&Se&&Se.size>0){const Pe=(0,w.Lp)(P.valueType,a,{...N,path:[...N.path,"patternProperties","*"]});d.patternProperties={};for(const We of Se)(0,J.Vy)(d.patternProperties,_(We).source,Pe)}else{if(a.
target==="draft-07"||a.target==="draft-2020-12"){d.propertyNames=(0,w.Lp)(P.keyType,a,{...N,path:[...N.path,"propertyNames"]});let Pe=_t.get(a);Pe||(Pe=[],_t.set(a,Pe),a.deferred.push(()=>ft(a))),Pe.push(
h)}d.additionalProperties=(0,w.Lp)(P.valueType,a,{...N,path:[...N.path,"additionalProperties"]})}const ke=B._zod.values,Ae=a.io==="input"&&$e(P.valueType)!==void 0;if(ke&&!P.partial&&!Ae){const Pe=[...ke].
filter(We=>typeof We=="string"||typeof We=="number");Pe.length>0&&(d.required=Pe.map(String))}},yt=(h,a,S,N)=>{const d=h._zod.def,P=(0,w.Lp)(d.innerType,a,N),B=a.seen.get(h);a.target==="openapi-3.0"?(B.
ref=d.innerType,S.nullable=!0):S.anyOf=[P,{type:"null"}]},wt=(h,a,S,N)=>{const d=h._zod.def;(0,w.Lp)(d.innerType,a,N);const P=a.seen.get(h);P.ref=d.innerType},mt=Symbol();function It(h,a,S,N,d){let P=!1;
const B=JSON.stringify(h,(Se,ke)=>typeof ke!="bigint"?ke:(P=!0,null));return P?((0,w._S)(a,S,N,d,"BigInt defaults cannot be represented in JSON Schema"),mt):JSON.parse(B)}const tt=(h,a,S,N)=>{const d=h.
_zod.def;(0,w.Lp)(d.innerType,a,N);const P=a.seen.get(h);P.ref=d.innerType;const B=It(d.defaultValue,h,a,S,N);B!==mt&&(S.default=B)},Et=(h,a,S,N)=>{const d=h._zod.def;(0,w.Lp)(d.innerType,a,N);const P=a.
seen.get(h);if(P.ref=d.innerType,a.io!=="input")return;const B=It(d.defaultValue,h,a,S,N);B!==mt&&(S._prefault=B)},Ot=(h,a,S,N)=>{const d=h._zod.def;(0,w.Lp)(d.innerType,a,N);const P=a.seen.get(h);P.ref=
d.innerType;let B;try{B=d.catchValue(void 0)}catch{(0,w._S)(h,a,S,N,"Dynamic catch values are not supported in JSON Schema");return}S.default=B},gt=(h,a,S,N)=>{const d=h._zod.def,P=d.in._zod.traits.has(
"$ZodTransform"),B=a.io==="input"?P?d.out:d.in:d.out;(0,w.Lp)(B,a,N);const Se=a.seen.get(h);Se.ref=B},$t=(h,a,S,N)=>{const d=h._zod.def;(0,w.Lp)(d.innerType,a,N);const P=a.seen.get(h);P.ref=d.innerType,
S.readOnly=!0},qe=(h,a,S,N)=>{const d=h._zod.def;(0,w.Lp)(d.innerType,a,N);const P=a.seen.get(h);P.ref=d.innerType},vt=(h,a,S,N)=>{const d=h._zod.def;(0,w.Lp)(d.innerType,a,N);const P=a.seen.get(h);P.
ref=d.innerType},bt={string:k,number:b,boolean:C,bigint:m,symbol:Z,null:A,undefined:O,void:K,never:U,any:re,unknown:we,date:T,enum:g,literal:W,nan:te,template_literal:M,file:Y,success:q,custom:ee,function:_e,
transform:ve,map:Je,set:je,array:Ce,object:dt,union:st,intersection:ct,tuple:Ee,record:pt,nullable:yt,nonoptional:wt,default:tt,prefault:Et,catch:Ot,pipe:gt,readonly:$t,promise:qe,optional:vt,lazy:(h,a,S,N)=>{
const d=h._zod.innerType;(0,w.Lp)(d,a,N);const P=a.seen.get(h);P.ref=d}};function Jt(h,a){if("_idmap"in h){const N=h,d=(0,w.az)({...a,processors:bt}),P={};for(const ke of N._idmap.entries()){const[Ae,
Pe]=ke;(0,w.Lp)(Pe,d)}const B={},Se={registry:N,uri:a?.uri,defs:P};d.external=Se;for(const ke of N._idmap.entries()){const[Ae,Pe]=ke;(0,w.Wb)(d,Pe),(0,J.Vy)(B,Ae,(0,w.jE)(d,Pe))}if(Object.keys(P).length>
0){const ke=d.target==="draft-2020-12"?"$defs":"definitions";B.__shared={[ke]:P}}return{schemas:B}}const S=(0,w.az)({...a,processors:bt});return(0,w.Lp)(h,S),(0,w.Wb)(S,h),(0,w.jE)(S,h)}}),4196:((at,Ne,oe)=>{
oe.d(Ne,{F0:()=>le,GW:()=>m,Mv:()=>_,Od:()=>se,R3:()=>W,Rb:()=>H,Tj:()=>I,VS:()=>re,e2:()=>b,or:()=>A,rh:()=>K,tf:()=>pe,v_:()=>T,wG:()=>G,xL:()=>ae});var $=oe(88532),v=oe(37428),w=oe(54723);function J(M,Y){
return{callee:Y?.callee??M,Err:Y?.Err}}const I=M=>{const Y=(q,ee,_e,ve)=>{const Je=_e?{..._e,async:!1}:{async:!1},je=q._zod.run({value:ee,issues:[]},Je);if(je instanceof Promise)throw new $.GT;if(je.issues.
length){const Ce=new(ve?.Err??M)(je.issues.map($e=>w.iR($e,Je,$.$W())));throw w.gx(Ce,ve?.callee??Y),Ce}return je.value};return Y},ue=I(v.Kd),H=M=>{const Y=async(q,ee,_e,ve)=>{const Je=_e?{..._e,async:!0}:
{async:!0};let je=q._zod.run({value:ee,issues:[]},Je);if(je instanceof Promise&&(je=await je),je.issues.length){const Ce=new(ve?.Err??M)(je.issues.map($e=>w.iR($e,Je,$.$W())));throw w.gx(Ce,ve?.callee??
Y),Ce}return je.value};return Y},he=H(v.Kd),se=M=>(Y,q,ee)=>{const _e=ee?{...ee,async:!1}:{async:!1},ve=Y._zod.run({value:q,issues:[]},_e);if(ve instanceof Promise)throw new $.GT;return ve.issues.length?
ie(M,ve.issues,_e):{success:!0,data:ve.value}},ae=se(v.Kd);function ie(M,Y,q){let ee;return{success:!1,get error(){return ee||(ee=new M(Y.map(_e=>w.iR(_e,q,$.$W()))),Y=void 0,q=void 0),ee},set error(_e){
ee=_e,Y=void 0,q=void 0}}}const G=M=>async(Y,q,ee)=>{const _e=ee?{...ee,async:!0}:{async:!0};let ve=Y._zod.run({value:q,issues:[]},_e);return ve instanceof Promise&&(ve=await ve),ve.issues.length?ie(M,
ve.issues,_e):{success:!0,data:ve.value}},ge=G(v.Kd),ne=Symbol.for("zod.compile.invalid"),Oe=Symbol.for("zod.compile.fallback"),pe=((M,Y,q)=>{const ee=M._zod.bag.validator;if(ee!==void 0){if(ee(Y)!==ne)
return!0;if(ee.definite===!0&&q===void 0)return!1}return ce(M,Y,q)});function ce(M,Y,q){const ee=q?{...q,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},_e=M._zod.bag.fallbackRun;let ve;if(_e?(ee[Oe]=
!0,ve=_e({value:Y,issues:[]},ee)):ve=M._zod.run({value:Y,issues:[]},ee),ve instanceof Promise)throw new $.GT;return ve.issues.length===0}const le=async(M,Y,q)=>{const ee=q?{...q,async:!0,abortEarly:!0}:
{async:!0,abortEarly:!0};let _e=M._zod.run({value:Y,issues:[]},ee);return _e instanceof Promise&&(_e=await _e),_e.issues.length===0},_=M=>{const Y=I(M),q=(ee,_e,ve,Je)=>{const je=ve?{...ve,direction:"\
backward"}:{direction:"backward"};return Y(ee,_e,je,J(q,Je))};return q},k=_(v.Kd),b=M=>{const Y=I(M),q=(ee,_e,ve,Je)=>Y(ee,_e,ve,J(q,Je));return q},C=b(v.Kd),m=M=>{const Y=H(M),q=async(ee,_e,ve,Je)=>{
const je=ve?{...ve,direction:"backward"}:{direction:"backward"};return await Y(ee,_e,je,J(q,Je))};return q},Z=m(v.Kd),A=M=>{const Y=H(M),q=async(ee,_e,ve,Je)=>await Y(ee,_e,ve,J(q,Je));return q},O=A(v.
Kd),K=M=>(Y,q,ee)=>{const _e=ee?{...ee,direction:"backward"}:{direction:"backward"};return se(M)(Y,q,_e)},U=K(v.Kd),re=M=>(Y,q,ee)=>se(M)(Y,q,ee),we=re(v.Kd),T=M=>async(Y,q,ee)=>{const _e=ee?{...ee,direction:"\
backward"}:{direction:"backward"};return G(M)(Y,q,_e)},g=T(v.Kd),W=M=>async(Y,q,ee)=>G(M)(Y,q,ee),te=W(v.Kd)}),23908:((at,Ne,oe)=>{oe.d(Ne,{AC:()=>ft,Ak:()=>ue,D2:()=>H,F:()=>g,Gl:()=>v,K3:()=>U,Os:()=>ae,
Rp:()=>Oe,Z0:()=>w,Zg:()=>C,Zv:()=>pt,ai:()=>ct,ch:()=>lt,fO:()=>I,gF:()=>$,gp:()=>Ce,hQ:()=>W,kB:()=>Je,kM:()=>J,l7:()=>K,nd:()=>st,o:()=>dt,p0:()=>he,p6:()=>_e,r0:()=>re,uR:()=>ie,uX:()=>m,ug:()=>Z,
w$:()=>je,zM:()=>Ee,zr:()=>O});const $=/^[cC][0-9a-z]{6,}$/,v=/^[0-9a-z]+$/,w=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,J=/^[0-9a-vA-V]{20}$/,I=/^[A-Za-z0-9]{27}$/,ue=/^[a-zA-Z0-9_-]{21}$/;function H(d){
return new RegExp(`^[a-zA-Z0-9_-]{${d}}$`)}const he=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,se=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
ae=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,ie=d=>d?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${d}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
G=null,ge=null,ne=null,Oe=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,pe=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
ce=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,le=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,_=null,k=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
b="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function C(){return new RegExp(b,"u")}const m=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
Z=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
A=d=>{const P=util.escapeRegex(d??":");return new RegExp(`^(?:[0-9A-F]{2}${P}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${P}){5}[0-9a-f]{2}$`)},O=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
K=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
U=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,re=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,we=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
T=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,g=/^https?$/,W=/^\+[1-9]\d{6,14}$/,te=/^\d(?:[ -]?\d){11,18}$/,M=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
Y=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,q="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-\
(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function ee(d){return new RegExp(`^${d}$`)}const _e=ee(q);function ve(d){const P="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof d.precision=="number"?
d.precision===-1?`${P}`:d.precision===0?`${P}:[0-5]\\d`:`${P}:[0-5]\\d\\.\\d{${d.precision}}`:d.seconds?`${P}:[0-5]\\d(?:\\.\\d+)?`:`${P}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Je(d){return new RegExp(`^${ve(
d)}$`)}function je(d){const P=["Z"];d.offset&&P.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const B=`${ve({precision:d.precision,seconds:!0})}(?:${P.join("|")})`,Se=d.local?`${B}|${ve({precision:d.precision})}`:
B;return new RegExp(`^${q}T(?:${Se})$`)}const Ce=/^[\s\S]{0,}$/,$e=d=>{const P=d?`[\\s\\S]{${d?.minimum??0},${d?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${P}$`)},dt=/^-?\d+n?$/,st=/^-?\d+$/,ct=/^-?\d+(?:\.\d+)?$/,
Ee=/^(?:true|false)$/i,lt=/^null$/i,_t=/^undefined$/i,ft=/^[^A-Z]*$/,pt=/^[^a-z]*$/,yt=/^[0-9a-fA-F]*$/;function wt(d,P){return new RegExp(`^[A-Za-z0-9+/]{${d}}${P}$`)}function mt(d){return new RegExp(
`^[A-Za-z0-9_-]{${d}}$`)}const It=/^[0-9a-fA-F]{32}$/,tt=null,Et=null,Ot=/^[0-9a-fA-F]{40}$/,gt=null,$t=null,qe=/^[0-9a-fA-F]{64}$/,vt=null,Mt=null,bt=/^[0-9a-fA-F]{96}$/,Jt=null,h=null,a=/^[0-9a-fA-F]{128}$/,
S=null,N=null}),29396:((at,Ne,oe)=>{oe.d(Ne,{fd:()=>ue});var $;const v=null,w=null;class J{constructor(){this._map=new WeakMap,this._idmap=new Map}add(he,...se){const ae=se[0];return this._map.set(he,
ae),ae&&typeof ae=="object"&&"id"in ae&&this._idmap.set(ae.id,he),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(he){const se=this._map.get(he);return se&&typeof se=="object"&&
"id"in se&&this._idmap.delete(se.id),this._map.delete(he),this}get(he){const se=he._zod.parent;if(se){const ae={...this.get(se)??{}};delete ae.id;const ie={...ae,...this._map.get(he)};return Object.keys(
ie).length?ie:void 0}return this._map.get(he)}has(he){return this._map.has(he)}}function I(){return new J}($=globalThis).__zod_globalRegistry??($.__zod_globalRegistry=I());const ue=globalThis.__zod_globalRegistry}),
56985:((at,Ne,oe)=>{oe.d(Ne,{$p:()=>Le,Dq:()=>ct,CQ:()=>_t,BN:()=>bt,sF:()=>Mt,CI:()=>je,Cn:()=>$e,bl:()=>U,Zu:()=>re,t$:()=>$n,b0:()=>Xt,o5:()=>Se,rv:()=>wn,P0:()=>s,Oy:()=>ft,qG:()=>Oe,cG:()=>O,VO:()=>vn,
RL:()=>bn,Zc:()=>ge,Lc:()=>q,Zy:()=>ve,v1:()=>te,Ko:()=>W,$N:()=>Y,Ax:()=>M,LJ:()=>l,h8:()=>gt,GY:()=>g,nu:()=>on,Py:()=>K,Um:()=>P,N$:()=>sn,x8:()=>S,qc:()=>zn,vz:()=>qe,I:()=>vt,w:()=>Tt,ig:()=>pn,_m:()=>u,
VF:()=>Ht,KX:()=>Be,Sb:()=>Ct,h:()=>Qe,$v:()=>ie,EY:()=>G,Wc:()=>Nt,G3:()=>fe,W4:()=>H,g5:()=>we,VY:()=>A,Zn:()=>ne,cu:()=>Ft,GP:()=>d,TF:()=>T,cq:()=>st,xE:()=>Ee,YK:()=>ae});var $=oe(44890),v=oe(88532);
class w{constructor(n=[],o={}){this.content=[],this.indent=0,this.args=n,this.closed=o}indented(n){this.indent+=1;try{n(this)}finally{this.indent-=1}}write(n){if(typeof n=="function"){n(this,{execution:"\
sync"}),n(this,{execution:"async"});return}const c=n.split(`
`).filter(E=>E),i=Math.min(...c.map(E=>E.length-E.trimStart().length)),p=c.map(E=>E.slice(i)).map(E=>" ".repeat(this.indent*2)+E);for(const E of p)this.content.push(E)}compile(){const n=Function,o=this?.
content??[""];return new n(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${o.join(`
`)}
};`)(...Object.values(this.closed))}}var J=oe(23908),I=oe(54723);const ue={major:4,minor:6,patch:7},H=v.xI("$ZodType",(t,n)=>{var o;t??(t={}),t._zod.def=n,t._zod.bag=t._zod.bag||{},t._zod.version=ue;const c=t.
_zod.def.checks,i=t._zod.traits.has("$ZodCheck")?[t,...c??[]]:c?.length?[...c]:[];for(const p of i)for(const E of p._zod.onattach)E(t);if(i.length===0)(o=t._zod).deferred??(o.deferred=[]),t._zod.deferred?.
push(()=>{t._zod.run=t._zod.parse});else{const p=(L,Q,j)=>{if(L.memo)return L;let F=I.QH(L),be;for(const Ze of Q){if(Ze._zod.def.when){if(I.rL(L)||!Ze._zod.def.when(L))continue}else if(F)continue;const de=L.
issues.length,me=Ze._zod.check(L);if(me instanceof Promise&&j?.async===!1)throw new v.GT;if(be||me instanceof Promise)be=(be??Promise.resolve()).then(async()=>{await me,L.issues.length!==de&&(I.d3(L.issues,
de,t),F||(F=I.QH(L,de)))});else{if(L.issues.length===de)continue;I.d3(L.issues,de,t),F||(F=I.QH(L,de))}}return be?be.then(()=>L):L},E=(L,Q,j)=>{if(I.QH(L))return L.aborted=!0,L;const F=p(Q,i,j);if(F instanceof
Promise){if(j.async===!1)throw new v.GT;return F.then(be=>t._zod.parse(be,j))}return t._zod.parse(F,j)};t._zod.run=(L,Q)=>{if(Q.skipChecks)return t._zod.parse(L,Q);if(Q.direction==="backward"){const F=t.
_zod.parse({value:L.value,issues:[]},{...Q,skipChecks:!0});return F instanceof Promise?F.then(be=>E(be,L,Q)):E(F,L,Q)}const j=t._zod.parse(L,Q);if(j instanceof Promise){if(Q.async===!1)throw new v.GT;
return j.then(F=>p(F,i,Q))}return p(j,i,Q)}}},{get"~standard"(){return I.jD(this,"~standard",ae(this))},set"~standard"(t){I.qh(this,"~standard",t)}}),he=(t,n)=>t.issues.length?{issues:t.issues.map(o=>I.
iR(o,n,v.$W()))}:{value:t.value};async function se(t,n){const o={async:!0};return he(await t._zod.run({value:n,issues:[]},o),o)}function ae(t){return{validate:n=>{const o={async:!1};try{const c=t._zod.
run({value:n,issues:[]},o);if(!(c instanceof Promise))return he(c,o)}catch{}return se(t,n)},vendor:"zod",version:1}}const ie=v.xI("$ZodString",(t,n)=>{H.init(t,n),t._zod.pattern=n.pattern??J.gp,t._zod.
parse=(o,c)=>{if(n.coerce)try{o.value=String(o.value)}catch{}return typeof o.value=="string"||o.issues.push({expected:"string",code:"invalid_type",input:o.value,inst:t}),o}}),G=v.xI("$ZodStringFormat",
(t,n)=>{$.ql.init(t,n),ie.init(t,n)}),ge=v.xI("$ZodGUID",(t,n)=>{n.pattern??(n.pattern=J.Os),G.init(t,n)}),ne=v.xI("$ZodUUID",(t,n)=>{if(n.version){const c={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[n.
version];if(c===void 0)throw new Error(`Invalid UUID version: "${n.version}"`);n.pattern??(n.pattern=J.uR(c))}else n.pattern??(n.pattern=J.uR());G.init(t,n)}),Oe=v.xI("$ZodEmail",(t,n)=>{n.pattern??(n.
pattern=J.Rp),G.init(t,n)}),pe=1,ce=2;function le(t){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(t):(new URL(t),!0)}catch{return!1}}function _(t,n){return!("normalize"in n)&&
!("hostname"in n)&&!("protocol"in n)?le(t)||ce:k(t,n)}function k(t,n){if(!n.normalize&&n.protocol?.source===J.F.source&&!/^https?:\/\//i.test(t))return pe;try{if(typeof URL<"u"){const o=URL;if(typeof o.
parse=="function")return o.parse(t)??ce}return new URL(t)}catch{return ce}}const b=/[\t\n\r]/g;function C(t){return t.replace(b,"")}function m(t,n){return n.lastIndex=0,n.test(t.hostname)}function Z(t,n){
return n.lastIndex=0,n.test(t.protocol.endsWith(":")?t.protocol.slice(0,-1):t.protocol)}const A=v.xI("$ZodURL",(t,n)=>{G.init(t,n),t._zod.check=o=>{try{const c=o.value.trim(),i=_(c,n);if(i===pe){o.issues.
push({code:"invalid_format",format:"url",note:"Invalid URL format",input:o.value,inst:t,continue:!n.abort});return}if(i===ce){o.issues.push({code:"invalid_format",format:"url",input:o.value,inst:t,continue:!n.
abort});return}if(i===!0){o.value=C(c);return}n.hostname&&!m(i,n.hostname)&&o.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:n.hostname.source,input:o.value,inst:t,continue:!n.
abort}),n.protocol&&!Z(i,n.protocol)&&o.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:n.protocol.source,input:o.value,inst:t,continue:!n.abort}),o.value=n.normalize?i.
href:C(c);return}catch{o.issues.push({code:"invalid_format",format:"url",input:o.value,inst:t,continue:!n.abort})}}}),O=v.xI("$ZodEmoji",(t,n)=>{n.pattern??(n.pattern=J.Zg()),G.init(t,n)}),K=v.xI("$Zo\
dNanoID",(t,n)=>{if(n.length!==void 0&&(!Number.isInteger(n.length)||n.length<1))throw new Error(`Invalid nanoid length: ${n.length}`);n.pattern??(n.pattern=n.length===void 0?J.Ak:J.D2(n.length)),G.init(
t,n)}),U=v.xI("$ZodCUID",(t,n)=>{n.pattern??(n.pattern=J.gF),G.init(t,n)}),re=v.xI("$ZodCUID2",(t,n)=>{n.pattern??(n.pattern=J.Gl),G.init(t,n)}),we=v.xI("$ZodULID",(t,n)=>{n.pattern??(n.pattern=J.Z0),
G.init(t,n)}),T=v.xI("$ZodXID",(t,n)=>{n.pattern??(n.pattern=J.kM),G.init(t,n)}),g=v.xI("$ZodKSUID",(t,n)=>{n.pattern??(n.pattern=J.fO),G.init(t,n)}),W=v.xI("$ZodISODateTime",(t,n)=>{n.pattern??(n.pattern=
J.w$(n)),G.init(t,n)}),te=v.xI("$ZodISODate",(t,n)=>{n.pattern??(n.pattern=J.p6),G.init(t,n)}),M=v.xI("$ZodISOTime",(t,n)=>{n.pattern??(n.pattern=J.kB(n)),G.init(t,n)}),Y=v.xI("$ZodISODuration",(t,n)=>{
n.pattern??(n.pattern=J.p0),G.init(t,n)}),q=v.xI("$ZodIPv4",(t,n)=>{n.pattern??(n.pattern=J.uX),G.init(t,n)}),ee=/^[0-9a-fA-F:.]+$/;function _e(t){return ee.test(t)?le(`http://[${t}]`):!1}const ve=v.xI(
"$ZodIPv6",(t,n)=>{n.pattern??(n.pattern=J.ug),G.init(t,n),t._zod.check=o=>{_e(o.value)||o.issues.push({code:"invalid_format",format:"ipv6",input:o.value,inst:t,continue:!n.abort})}}),Je=null,je=v.xI(
"$ZodCIDRv4",(t,n)=>{n.pattern??(n.pattern=J.zr),G.init(t,n)});function Ce(t){const n=t.split("/");if(n.length!==2)return!1;const[o,c]=n;if(!c)return!1;const i=Number(c);return`${i}`!==c||i<0||i>128?!1:
_e(o)}const $e=v.xI("$ZodCIDRv6",(t,n)=>{n.pattern??(n.pattern=J.l7),G.init(t,n),t._zod.check=o=>{Ce(o.value)||o.issues.push({code:"invalid_format",format:"cidrv6",input:o.value,inst:t,continue:!n.abort})}});
function dt(t){if(t==="")return!0;if(/\s/.test(t)||t.length%4!==0)return!1;try{return atob(t),!0}catch{return!1}}const st=/^[0-9a-zA-Z+/]*={0,2}$/,ct=v.xI("$ZodBase64",(t,n)=>{n.pattern??(n.pattern=st),
G.init(t,n),t._zod.check=o=>{dt(o.value)||o.issues.push({code:"invalid_format",format:"base64",input:o.value,inst:t,continue:!n.abort})}}),Ee=/^[A-Za-z0-9_-]*$/;function lt(t){if(!Ee.test(t))return!1;
const n=t.replace(/[-_]/g,c=>c==="-"?"+":"/"),o=n.padEnd(Math.ceil(n.length/4)*4,"=");return dt(o)}const _t=v.xI("$ZodBase64URL",(t,n)=>{n.pattern??(n.pattern=Ee),G.init(t,n),t._zod.check=o=>{lt(o.value)||
o.issues.push({code:"invalid_format",format:"base64url",input:o.value,inst:t,continue:!n.abort})}}),ft=v.xI("$ZodE164",(t,n)=>{n.pattern??(n.pattern=J.hQ),G.init(t,n)}),pt=/[- ]/g;function yt(t){let n=t.
length,o=1,c=0;for(;n;){const i=t.charCodeAt(--n)-48;o^=1,c+=o?[0,2,4,6,8,1,3,5,7,9][i]:i}return c%10===0}function wt(t){return regexes.creditCard.test(t)?yt(t.replace(pt,"")):!1}const mt=null;function It(t){
let n=0;const o=t.length;for(let c=4;c<o;c++){const i=t.charCodeAt(c);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}for(let c=0;c<4;c++){const i=t.charCodeAt(c);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}return n===
1}function tt(t){return regexes.iban.test(t)?It(t):!1}const Et=null;function Ot(t,n=null){try{const o=t.split(".");if(o.length!==3)return!1;const[c]=o;if(!c)return!1;const i=JSON.parse(atob(c));return!("\
typ"in i&&i?.typ!=="JWT"||!i.alg||n&&(!("alg"in i)||i.alg!==n))}catch{return!1}}const gt=v.xI("$ZodJWT",(t,n)=>{G.init(t,n),t._zod.check=o=>{Ot(o.value,n.alg)||o.issues.push({code:"invalid_format",format:"\
jwt",input:o.value,inst:t,continue:!n.abort})}}),$t=null,qe=v.xI("$ZodNumber",(t,n)=>{H.init(t,n),t._zod.pattern=J.ai,t._zod.parse=(o,c)=>{if(n.coerce)try{o.value=Number(o.value)}catch{}const i=o.value;
if(typeof i=="number"&&!Number.isNaN(i)&&Number.isFinite(i))return o;const p=typeof i=="number"?Number.isNaN(i)?"NaN":Number.isFinite(i)?void 0:String(i):void 0;return o.issues.push({expected:"number",
code:"invalid_type",input:i,inst:t,...p?{received:p}:{}}),o}}),vt=v.xI("$ZodNumberFormat",(t,n)=>{$.KH.init(t,n),qe.init(t,n)}),Mt=v.xI("$ZodBoolean",(t,n)=>{H.init(t,n),t._zod.pattern=J.zM,t._zod.parse=
(o,c)=>{if(n.coerce)try{o.value=!!o.value}catch{}const i=o.value;return typeof i=="boolean"||o.issues.push({expected:"boolean",code:"invalid_type",input:i,inst:t}),o}}),bt=v.xI("$ZodBigInt",(t,n)=>{H.
init(t,n),t._zod.pattern=J.o,t._zod.parse=(o,c)=>{if(n.coerce)try{o.value=BigInt(o.value)}catch{}return typeof o.value=="bigint"||o.issues.push({expected:"bigint",code:"invalid_type",input:o.value,inst:t}),
o}}),Jt=null,h=null,a=null,S=v.xI("$ZodNull",(t,n)=>{H.init(t,n),t._zod.pattern=J.ch,t._zod.values=new Set([null]),t._zod.parse=(o,c)=>{const i=o.value;return i===null||o.issues.push({expected:"null",
code:"invalid_type",input:i,inst:t}),o}}),N=null,d=v.xI("$ZodUnknown",(t,n)=>{H.init(t,n),t._zod.parse=o=>o}),P=v.xI("$ZodNever",(t,n)=>{H.init(t,n),t._zod.parse=(o,c)=>(o.issues.push({expected:"never",
code:"invalid_type",input:o.value,inst:t}),o)}),B=null,Se=v.xI("$ZodDate",(t,n)=>{H.init(t,n),t._zod.parse=(o,c)=>{if(n.coerce)try{o.value=new Date(o.value)}catch{}const i=o.value,p=i instanceof Date;
return p&&!Number.isNaN(i.getTime())||o.issues.push({expected:"date",code:"invalid_type",input:i,...p?{received:"Invalid Date"}:{},inst:t}),o}});function ke(t,n){const o=I.hi(t._zod.def.checks);if(!o.
length)return;const c=Math.min(...o.map(p=>p[0])),i=t._zod.parse;t._zod.parse=(p,E)=>{const L=n(p.value);if(L>c&&!E?.skipChecks&&E?.direction!=="backward"){for(const[Q,j]of I.hi(t._zod.def.checks))if(L>
Q&&j._zod.def.when(p)){const F=p.issues.length;return j._zod.check(p),p.issues[F].continue=!1,I.d3(p.issues,F,t),p}}return i(p,E)}}const Ae=t=>Array.isArray(t)?t.length:-1,Pe=t=>t instanceof Map?t.size:
-1,We=t=>t instanceof Set?t.size:-1;function He(t,n,o){t.issues.length&&n.issues.push(...I.lQ(o,t.issues)),n.value[o]=t.value}const Le=v.xI("$ZodArray",(t,n)=>{H.init(t,n);const o=v.cr.memoizer;o?.attach(
t),t._zod.parse=(c,i)=>{const p=c.value;if(!Array.isArray(p))return c.issues.push({expected:"array",code:"invalid_type",input:p,inst:t}),c;c.value=o?o.alloc(t,c,Array(p.length),i):Array(p.length);const E=[],
L=i?.abortEarly;for(let Q=0;Q<p.length;Q++){const j=p[Q],F=n.element._zod.run({value:j,issues:[]},i);if(F instanceof Promise)E.push(F.then(be=>He(be,c,Q)));else if(He(F,c,Q),L&&F.issues.length!==0&&I.
QH(F))break}return E.length?Promise.all(E).then(()=>c):c},ke(t,Ae)});function xe(t,n,o,c,i,p){const E=o in c,L=p==="optional";if(!(!E&&L&&i==="optional")){if(t.issues.length){if(i!==void 0&&L&&!E)return;
n.issues.push(...I.lQ(o,t.issues))}if(!E&&i===void 0){t.issues.length||n.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[o]});return}t.value===void 0?(E||i==="defaulted"&&!L)&&
(n.value[o]=void 0):n.value[o]=t.value}}const Ve=[];function et(t){const n=Object.keys(t.shape),o=Object.getOwnPropertySymbols(t.shape),c=o.length?o:Ve,i=c.length?[...n,...c]:n;for(const E of i)if(!t.
shape?.[E]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(E)}": expected a Zod schema`);const p=I.NM(t.shape);return{...t,allKeys:i,symbolKeys:c,keySet:new Set(n),numKeys:n.
length,optionalKeys:new Set(p)}}function Ue(t,n,o,c,i,p,E){const L=[],Q=i.keySet,j=i.catchall._zod,F=j.def.type,be=j.optin,Ze=j.optout;let de=0;for(const me in n){if(E&&o.issues.length!==de){if(I.QH(o,
de))break;de=o.issues.length}if(Q.has(me))continue;if(me==="__proto__"){F==="never"&&L.push(me);continue}if(F==="never"){L.push(me);continue}const Me=j.run({value:n[me],issues:[]},c);Me instanceof Promise?
t.push(Me.then(Fe=>xe(Fe,o,me,n,be,Ze))):xe(Me,o,me,n,be,Ze)}return L.length&&o.issues.push({code:"unrecognized_keys",keys:L,input:n,inst:p,continue:!0}),t.length?Promise.all(t).then(()=>o):o}const kt=v.
xI("$ZodObject",(t,n)=>{H.init(t,n);const o=Object.getOwnPropertyDescriptor(n,"shape"),c=o?.get?o.get.raw:n.shape??{};if(c){const j=()=>{const F={...c};return Object.defineProperty(n,"shape",{value:F}),
j.raw=F,F};j.raw=c,Object.defineProperty(n,"shape",{get:j})}const i=I.PO(()=>et(n));I.v5(t,"propValues",j=>{const F=j.def.shape,be={};for(const Ze in F){const de=F[Ze]._zod;if(de.values){Object.prototype.
hasOwnProperty.call(be,Ze)||I.Vy(be,Ze,new Set);for(const me of de.values)be[Ze].add(me);de.optin!==void 0&&be[Ze].add(void 0)}}return be});const p=I.Gv,E=n.catchall;let L;const Q=v.cr.memoizer;Q?.attach(
t),t._zod.parse=(j,F)=>{L??(L=i.value);const be=j.value;if(!p(be))return j.issues.push({expected:"object",code:"invalid_type",input:be,inst:t}),j;j.value=Q?Q.alloc(t,j,{},F):{};const Ze=[],de=L.shape,
me=F?.abortEarly;let Me=j.issues.length;for(const Fe of L.allKeys){if(me&&j.issues.length!==Me){if(I.QH(j,Me))break;Me=j.issues.length}if(Fe==="__proto__")continue;const ht=de[Fe],xt=ht._zod.optin,Qt=ht.
_zod.optout,Kt=ht._zod.run({value:be[Fe],issues:[]},F);Kt instanceof Promise?Ze.push(Kt.then(Ge=>xe(Ge,j,Fe,be,xt,Qt))):xe(Kt,j,Fe,be,xt,Qt)}return E?Ue(Ze,be,j,F,i.value,t,me===!0):Ze.length?Promise.
all(Ze).then(()=>j):j}}),Tt=v.xI("$ZodObjectJIT",(t,n)=>{kt.init(t,n);const o=t._zod.parse,c=I.PO(()=>et(n)),i=v.cr.memoizer,p=de=>{const me=c.value,Me=me.symbolKeys,Fe=new w(["payload","ctx"],{shape:de,
inst:t,memo:i,syms:Me}),ht=Ge=>`shape[${Ge}]._zod.run({ value: input[${Ge}], issues: [] }, ctx)`,xt=(Ge,Re)=>`
          let ${Ge}_ab = false;
          for (let i = 0; i < ${Ge}.issues.length; i++) {
            const iss = ${Ge}.issues[i];
            iss.path = iss.path ? [${Re}, ...iss.path] : [${Re}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${Ge}_ab = true;
          }
          if (${Ge}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;Fe.write("const input = payload.value;");const Qt=Object.create(null);let Kt=0;for(const Ge of me.allKeys)Qt[Ge]=`key_${Kt++}`;Fe.write(i?"const newResult = memo.alloc(inst, payload, {}, \
ctx);":"const newResult = {};");for(const Ge of me.allKeys){if(Ge==="__proto__")continue;const Re=Qt[Ge],zt=typeof Ge=="symbol"?`syms[${Me.indexOf(Ge)}]`:I.UQ(Ge),jt=`${zt} in input`,qt=de[Ge],hn=qt?.
_zod?.optin,_n=hn!==void 0,Zn=qt?._zod?.optout==="optional";if(Fe.write(`const ${Re} = ${ht(zt)};`),_n&&Zn){const Sn=hn==="optional"?`${Re}_present`:`${Re}.value !== undefined || ${Re}_present`;Fe.write(
`
        const ${Re}_present = ${jt};
        if (!${Re}.issues.length || ${Re}_present) {
          if (${Re}.issues.length) {${xt(Re,zt)}
          }

          if (${Sn}) {
            newResult[${zt}] = ${Re}.value;
          }
        }

      `)}else _n?(Fe.write(`
        if (${Re}.issues.length) {${xt(Re,zt)}
        }
      `),hn==="defaulted"?Fe.write(`newResult[${zt}] = ${Re}.value;`):Fe.write(`
        if (${Re}.value !== undefined || ${jt}) {
          newResult[${zt}] = ${Re}.value;
        }
      `)):Fe.write(`
        const ${Re}_present = ${jt};
        if (${Re}.issues.length) {${xt(Re,zt)}
        }
        if (!${Re}_present && !${Re}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${zt}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${Re}_present) {
          newResult[${zt}] = ${Re}.value;
        }

      `)}return Fe.write("payload.value = newResult;"),Fe.write("return payload;"),Fe.compile()};let E;const L=I.Gv,Q=!v.cr.jitless,j=I.hI,F=Q&&j.value,be=n.catchall;let Ze;t._zod.parse=(de,me)=>{Ze??
(Ze=c.value);const Me=de.value;return L(Me)?Q&&F&&me?.async===!1&&me.jitless!==!0?(E||(E=p(n.shape)),de=E(de,me),be?Ue([],Me,de,me,Ze,t,me?.abortEarly===!0):de):o(de,me):(de.issues.push({expected:"obj\
ect",code:"invalid_type",input:Me,inst:t}),de)}});function nt(t,n,o,c){for(const p of t)if(p.issues.length===0)return n.value=p.value,n;const i=t.filter(p=>!I.QH(p));return i.length===1?(n.value=i[0].
value,i[0]):(n.issues.push({code:"invalid_union",input:n.value,inst:o,errors:t.map(p=>p.issues.map(E=>I.iR(E,c,v.$W())))}),n)}const Ft=v.xI("$ZodUnion",(t,n)=>{H.init(t,n),I.v5(t,"optin",c=>c.def.options.
some(i=>i._zod.optin==="defaulted")?"defaulted":c.def.options.some(i=>i._zod.optin!==void 0)?"optional":void 0),I.v5(t,"optout",c=>c.def.options.some(i=>i._zod.optout==="optional")?"optional":void 0),
I.v5(t,"values",c=>{if(c.def.options.every(i=>i._zod.values))return new Set(c.def.options.flatMap(i=>Array.from(i._zod.values)))}),I.v5(t,"pattern",c=>{if(c.def.options.every(i=>i._zod.pattern)){const i=c.
def.options.map(p=>p._zod.pattern);return new RegExp(`^(${i.map(p=>I.p6(p.source)).join("|")})$`)}});const o=n.options.length===1?n.options[0]._zod.run:null;t._zod.parse=(c,i)=>{if(o)return o(c,i);let p=!1;
const E=[];for(const L of n.options){const Q=L._zod.run({value:c.value,issues:[]},i);if(Q instanceof Promise)E.push(Q),p=!0;else{if(Q.issues.length===0)return Q;E.push(Q)}}return p?Promise.all(E).then(
L=>nt(L,c,t,i)):nt(E,c,t,i)}});function Lt(t,n,o,c){const i=[];for(let p=0;p<t.length;p++)t[p].issues.length===0&&i.push(p);return i.length===1?(n.value=t[i[0]].value,n):(i.length===0?n.issues.push({code:"\
invalid_union",input:n.value,inst:o,errors:t.map(p=>p.issues.map(E=>util.finalizeIssue(E,c,core.config())))}):n.issues.push({code:"invalid_union",input:n.value,inst:o,errors:[],inclusive:!1,matches:i}),
n)}const nn=null;function Wt(t,n){const o=t._zod;let c=o.bag.optionsMap;c||(c=Vt(o.def),o.bag.optionsMap=c);const i=c.get(n);if(i===null)throw new Error(`Ambiguous discriminator value "${String(n)}"`);
return i}function Vt(t){const n=new Map;for(const o of t.options){const c=o._zod.propValues?.[t.discriminator];if(!c||c.size===0)throw new Error(`Invalid discriminated union option at index "${t.options.
indexOf(o)}"`);for(const i of c)if(n.has(i)){if(i!==void 0)throw new Error(`Duplicate discriminator value "${String(i)}"`);n.set(i,null)}else n.set(i,o)}return n}const s=v.xI("$ZodDiscriminatedUnion",
(t,n)=>{n.inclusive=!1,Ft.init(t,n);const o=t._zod.parse;I.v5(t,"propValues",i=>{const p={};let E=0;for(const L of i.def.options){const Q=L._zod.propValues;if(!Q||Object.keys(Q).length===0)throw new Error(
`Invalid discriminated union option at index "${i.def.options.indexOf(L)}"`);Q[i.def.discriminator]?.has(void 0)&&E++;for(const[j,F]of Object.entries(Q)){Object.prototype.hasOwnProperty.call(p,j)||I.Vy(
p,j,new Set);for(const be of F)p[j].add(be)}}return!i.def.unionFallback&&E>1&&p[i.def.discriminator]?.delete(void 0),p}),n.options.forEach((i,p)=>{const E=I.MO(i._zod.def);if(E&&!Object.prototype.hasOwnProperty.
call(E,n.discriminator))throw new Error(`Invalid discriminated union option at index "${p}"`)});const c=I.PO(()=>Vt(n));t._zod.parse=(i,p)=>{const E=i.value;if(!I.Gv(E))return i.issues.push({code:"inv\
alid_type",expected:"object",input:E,inst:t}),i;const L=E?.[n.discriminator],Q=c.value.get(L);return Q&&(L!==void 0||p.direction!=="backward")?Q._zod.run(i,p):n.unionFallback||p.direction==="backward"?
o(i,p):(i.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:n.discriminator,options:Array.from(c.value.keys()).filter(j=>c.value.get(j)!==null),input:E,path:[n.
discriminator],inst:t}),i)}}),l=v.xI("$ZodIntersection",(t,n)=>{H.init(t,n),t._zod.parse=(o,c)=>{const i=o.value,p=n.left._zod.run({value:i,issues:[]},c),E=n.right._zod.run({value:i,issues:[]},c);return p instanceof
Promise||E instanceof Promise?Promise.all([p,E]).then(([Q,j])=>x(o,Q,j)):x(o,p,E)}});function z(t,n){if(t===n)return{valid:!0,data:t};if(t instanceof Date&&n instanceof Date&&+t==+n)return{valid:!0,data:t};
if(I.Qd(t)&&I.Qd(n)){const o=Object.keys(n),c=Object.keys(t).filter(p=>o.indexOf(p)!==-1),i={...t,...n};Object.prototype.hasOwnProperty.call(i,"__proto__")&&delete i.__proto__;for(const p of c){if(p===
"__proto__")continue;const E=z(t[p],n[p]);if(!E.valid)return{valid:!1,mergeErrorPath:[p,...E.mergeErrorPath]};i[p]=E.data}return{valid:!0,data:i}}if(Array.isArray(t)&&Array.isArray(n)){if(t.length!==n.
length)return{valid:!1,mergeErrorPath:[]};const o=[];for(let c=0;c<t.length;c++){const i=t[c],p=n[c],E=z(i,p);if(!E.valid)return{valid:!1,mergeErrorPath:[c,...E.mergeErrorPath]};o.push(E.data)}return{
valid:!0,data:o}}return{valid:!1,mergeErrorPath:[]}}function x(t,n,o){const c=new Map;let i;const p=new Map,E=(j,F)=>{let be;if(j.code==="unrecognized_keys"&&!j.path?.length)i??(i=j),be=j.keys;else if(j.
code==="invalid_key"&&j.origin==="record"&&j.path?.length===1){const Ze=String(j.path[0]);p.has(Ze)||p.set(Ze,j),be=[Ze]}else return!1;for(const Ze of be)c.has(Ze)||c.set(Ze,{}),c.get(Ze)[F]=!0;return!0};
for(const j of n.issues)E(j,"l")||t.issues.push(j);for(const j of o.issues)E(j,"r")||t.issues.push(j);const L=[...c].filter(([,j])=>j.l&&j.r).map(([j])=>j);if(L.length){const j=i?L.filter(F=>i.keys.includes(
F)):[];j.length&&t.issues.push({...i,keys:j});for(const F of L)!j.includes(F)&&p.has(F)&&t.issues.push(p.get(F))}const Q=z(n.value,o.value);if(!Q.valid){if(I.QH(t))return t;throw new Error(`Unmergable\
 intersection. Error path: ${JSON.stringify(Q.mergeErrorPath)}`)}return t.value=Q.data,t}const fe=v.xI("$ZodTuple",(t,n)=>{H.init(t,n);const o=n.items,c=v.cr.memoizer;c?.attach(t),t._zod.parse=(i,p)=>{
const E=i.value;if(!Array.isArray(E))return i.issues.push({input:E,inst:t,expected:"tuple",code:"invalid_type"}),i;i.value=c?c.alloc(t,i,[],p):[];const L=[],Q=ze(o,"optin"),j=ze(o,"optout");if(!n.rest){
if(E.length<Q)return i.issues.push({code:"too_small",minimum:Q,inclusive:!0,input:E,inst:t,origin:"array"}),i;E.length>o.length&&i.issues.push({code:"too_big",maximum:o.length,inclusive:!0,input:E,inst:t,
origin:"array"})}const F=new Array(o.length),be=n.rest?p?.abortEarly:void 0;let Ze=!1;for(let de=0;de<o.length;de++){const me=o[de]._zod.run({value:E[de],issues:[]},p);me instanceof Promise?L.push(me.
then(Me=>{F[de]=Me})):(F[de]=me,be&&!Ze&&me.issues.length&&(Ze=I.QH(me)))}if(n.rest&&!Ze){let de=o.length-1;const me=E.slice(o.length);let Me=i.issues.length;for(const Fe of me){if(be&&i.issues.length!==
Me){if(I.QH(i,Me))break;Me=i.issues.length}de++;const ht=n.rest._zod.run({value:Fe,issues:[]},p);ht instanceof Promise?L.push(ht.then(xt=>Ye(xt,i,de))):Ye(ht,i,de)}}return L.length?Promise.all(L).then(
()=>Xe(F,i,o,E,j)):Xe(F,i,o,E,j)}});function ze(t,n){for(let o=t.length-1;o>=0;o--)if(!(n==="optin"?t[o]._zod.optin!==void 0:t[o]._zod.optout==="optional"))return o+1;return 0}function Ye(t,n,o){t.issues.
length&&n.issues.push(...I.lQ(o,t.issues)),n.value[o]=t.value}function Xe(t,n,o,c,i){for(let p=0;p<o.length;p++){const E=t[p],L=p<c.length;if(!L&&p>=i&&o[p]._zod.optin==="optional"){n.value.length=p;break}
if(E.issues.length){if(!L&&p>=i){n.value.length=p;break}n.issues.push(...I.lQ(p,E.issues))}n.value[p]=E.value}for(let p=n.value.length-1;p>=c.length&&(o[p]._zod.optout==="optional"&&n.value[p]===void 0);p--)
n.value.length=p;return n}const Qe=v.xI("$ZodRecord",(t,n)=>{H.init(t,n);const o=v.cr.memoizer;o?.attach(t),t._zod.parse=(c,i)=>{const p=c.value;if(!I.Qd(p))return c.issues.push({expected:"record",code:"\
invalid_type",input:p,inst:t}),c;const E=[],L=n.keyType._zod.values;if(L&&!n.partial){c.value=o?o.alloc(t,c,{},i):{};const Q=new Set;for(const F of L)if(typeof F=="string"||typeof F=="number"||typeof F==
"symbol"){if(Q.add(typeof F=="number"?F.toString():F),F==="__proto__")continue;const be=n.keyType._zod.run({value:F,issues:[]},i);if(be instanceof Promise)throw new Error("Async schemas not supported \
in object keys currently");if(be.issues.length){c.issues.push({code:"invalid_key",origin:"record",issues:be.issues.map(me=>I.iR(me,i,v.$W())),input:F,path:[F],inst:t});continue}const Ze=be.value;if(Ze===
"__proto__")continue;const de=n.valueType._zod.run({value:p[F],issues:[]},i);de instanceof Promise?E.push(de.then(me=>{me.issues.length&&c.issues.push(...I.lQ(F,me.issues)),c.value[Ze]=me.value})):(de.
issues.length&&c.issues.push(...I.lQ(F,de.issues)),c.value[Ze]=de.value)}let j;for(const F in p)if(!Q.has(F))if(n.mode==="loose"){if(F==="__proto__")continue;c.value[F]=p[F]}else j=j??[],j.push(F);j&&
j.length>0&&c.issues.push({code:"unrecognized_keys",input:p,inst:t,keys:j,continue:!0})}else{c.value=o?o.alloc(t,c,{},i):{};let Q;for(const j of Reflect.ownKeys(p)){if(j==="__proto__"||!Object.prototype.
propertyIsEnumerable.call(p,j))continue;let F=n.keyType._zod.run({value:j,issues:[]},i);if(F instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof j=="st\
ring"&&J.ai.test(j)&&F.issues.length){const me=n.keyType._zod.run({value:Number(j),issues:[]},i);if(me instanceof Promise)throw new Error("Async schemas not supported in object keys currently");me.issues.
length===0&&(F=me)}if(F.issues.length){n.mode==="loose"?c.value[j]=p[j]:L?(Q=Q??[],Q.push(j)):c.issues.push({code:"invalid_key",origin:"record",issues:F.issues.map(me=>I.iR(me,i,v.$W())),input:j,path:[
j],inst:t});continue}const Ze=F.value;if(Ze==="__proto__")continue;const de=n.valueType._zod.run({value:p[j],issues:[]},i);de instanceof Promise?E.push(de.then(me=>{me.issues.length&&c.issues.push(...I.
lQ(j,me.issues)),c.value[Ze]=me.value})):(de.issues.length&&c.issues.push(...I.lQ(j,de.issues)),c.value[Ze]=de.value)}Q&&Q.length>0&&c.issues.push({code:"unrecognized_keys",input:p,inst:t,keys:Q,continue:!0})}
return E.length?Promise.all(E).then(()=>c):c}}),rn=null;function fn(t,n,o,c,i,p,E){t.issues.length&&(util.propertyKeyTypes.has(typeof c)?o.issues.push(...util.prefixIssues(c,t.issues)):o.issues.push({
code:"invalid_key",origin:"map",input:i,inst:p,issues:t.issues.map(L=>util.finalizeIssue(L,E,core.config()))})),n.issues.length&&(util.propertyKeyTypes.has(typeof c)?o.issues.push(...util.prefixIssues(
c,n.issues)):o.issues.push({origin:"map",code:"invalid_element",input:i,inst:p,key:c,issues:n.issues.map(L=>util.finalizeIssue(L,E,core.config()))})),o.value.set(t.value,n.value)}const xn=null;function En(t,n){
t.issues.length&&n.issues.push(...t.issues),n.value.add(t.value)}const vn=v.xI("$ZodEnum",(t,n)=>{H.init(t,n);const o=I.w5(n.entries),c=new Set(o);t._zod.values=c,I.v5(t,"pattern",i=>{const p=I.w5(i.def.
entries).filter(E=>I.qQ.has(typeof E));return new RegExp(p.length?`^(${p.map(E=>I.sD(E.toString())).join("|")})$`:"^[^\\s\\S]$")}),t._zod.parse=(i,p)=>{const E=i.value;return c.has(E)||i.issues.push({
code:"invalid_value",values:o,input:E,inst:t}),i}}),on=v.xI("$ZodLiteral",(t,n)=>{H.init(t,n);const o=new Set(n.values);t._zod.values=o,I.v5(t,"pattern",c=>{const i=c.def.values;return new RegExp(i.length?
`^(${i.map(p=>typeof p=="string"?I.sD(p):p?I.sD(p.toString()):String(p)).join("|")})$`:"^[^\\s\\S]$")}),t._zod.parse=(c,i)=>{const p=c.value;return o.has(p)||c.issues.push({code:"invalid_value",values:n.
values,input:p,inst:t}),c}}),dn=null,Nt=v.xI("$ZodTransform",(t,n)=>{H.init(t,n),t._zod.optin="optional",v.cr.memoizer?.guard(t),t._zod.parse=(o,c)=>{if(c.direction==="backward")throw new v.cV(t.constructor.
name);const i=n.transform(o.value,o);if(c.async)return(i instanceof Promise?i:Promise.resolve(i)).then(E=>(o.value=E,o));if(i instanceof Promise)throw new v.GT;return o.value=i,o}});function Gt(t,n){return t.
value=n.issues.length?void 0:n.value,t}const pn=v.xI("$ZodOptional",(t,n)=>{H.init(t,n),I.v5(t,"optin",o=>o.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),t._zod.optout="optional",I.v5(
t,"values",o=>{const c=o.def.innerType._zod.values;return c?new Set([...c,void 0]):void 0}),I.v5(t,"pattern",o=>{const c=o.def.innerType._zod.pattern;return c?new RegExp(`^(${I.p6(c.source)})?$`):void 0}),
t._zod.parse=(o,c)=>{if(o.value===void 0){if(n.innerType._zod.optin!=="defaulted")return o;const i=n.innerType._zod.run({value:o.value,issues:[]},c);return i instanceof Promise?i.then(p=>Gt(o,p)):Gt(o,
i)}return n.innerType._zod.run(o,c)}}),bn=v.xI("$ZodExactOptional",(t,n)=>{pn.init(t,n),I.v5(t,"values",o=>o.def.innerType._zod.values),I.v5(t,"pattern",o=>o.def.innerType._zod.pattern),t._zod.parse=(o,c)=>n.
innerType._zod.run(o,c)}),zn=v.xI("$ZodNullable",(t,n)=>{H.init(t,n),I.v5(t,"optin",o=>o.def.innerType._zod.optin),I.v5(t,"optout",o=>o.def.innerType._zod.optout),I.v5(t,"pattern",o=>{const c=o.def.innerType.
_zod.pattern;return c?new RegExp(`^(${I.p6(c.source)}|null)$`):void 0}),I.v5(t,"values",o=>o.def.innerType._zod.values?new Set([...o.def.innerType._zod.values,null]):void 0),t._zod.parse=(o,c)=>o.value===
null?o:n.innerType._zod.run(o,c)}),wn=v.xI("$ZodDefault",(t,n)=>{H.init(t,n),t._zod.optin="defaulted",I.v5(t,"values",o=>o.def.innerType._zod.values),t._zod.parse=(o,c)=>{if(c.direction==="backward")return n.
innerType._zod.run(o,c);if(o.value===void 0)return o.value=n.defaultValue,o;const i=n.innerType._zod.run(o,c);return i instanceof Promise?i.then(p=>Ut(p,n)):Ut(i,n)}});function Ut(t,n){return t.value===
void 0&&(t.value=n.defaultValue),t}const Ht=v.xI("$ZodPrefault",(t,n)=>{H.init(t,n),t._zod.optin="defaulted",I.v5(t,"values",o=>o.def.innerType._zod.values),t._zod.parse=(o,c)=>(c.direction==="backwar\
d"||o.value===void 0&&(o.value=n.defaultValue),n.innerType._zod.run(o,c))}),sn=v.xI("$ZodNonOptional",(t,n)=>{H.init(t,n),I.v5(t,"values",o=>{const c=o.def.innerType._zod.values;return c?new Set([...c].
filter(i=>i!==void 0)):void 0}),t._zod.parse=(o,c)=>{const i=n.innerType._zod.run(o,c);return i instanceof Promise?i.then(p=>cn(p,t)):cn(i,t)}});function cn(t,n){return!t.issues.length&&t.value===void 0&&
t.issues.push({code:"invalid_type",expected:"nonoptional",input:t.value,inst:n}),t}const un=null;function an(t,n,o,c){return n.issues.length?(t.value=o.catchValue({...n,value:t.value,error:{issues:n.issues.
map(i=>I.iR(i,c,v.$W()))},input:t.value}),t):(t.value=n.value,n.memo&&(t.memo=!0),t)}const $n=v.xI("$ZodCatch",(t,n)=>{H.init(t,n),I.v5(t,"optin",o=>o.def.innerType._zod.optin==="defaulted"?"defaulted":
"optional"),I.v5(t,"optout",o=>o.def.innerType._zod.optout),I.v5(t,"values",o=>o.def.innerType._zod.values),t._zod.parse=(o,c)=>{if(c.direction==="backward")return n.innerType._zod.run(o,c);const i=n.
innerType._zod.run({value:o.value,issues:[]},c);return i instanceof Promise?i.then(p=>an(o,p,n,c)):an(o,i,n,c)}}),kn=null,u=v.xI("$ZodPipe",(t,n)=>{H.init(t,n),I.v5(t,"values",o=>o.def.in._zod.values),
I.v5(t,"optin",o=>o.def.in._zod.optin),I.v5(t,"optout",o=>o.def.out._zod.optout),I.v5(t,"propValues",o=>o.def.in._zod.propValues),t._zod.parse=(o,c)=>{if(c.direction==="backward"){const p=n.out._zod.run(
o,c);return p instanceof Promise?p.then(E=>f(E,n.in,c)):f(p,n.in,c)}const i=n.in._zod.run(o,c);return i instanceof Promise?i.then(p=>f(p,n.out,c)):f(i,n.out,c)}});function f(t,n,o){return t.issues.some(
c=>c.code!=="unrecognized_keys")?(t.aborted=!0,t):n._zod.run({value:t.value,issues:t.issues},o)}const X=null;function Ie(t,n,o){if(t.issues.length)return t.aborted=!0,t;if((o.direction||"forward")==="\
forward"){const i=n.transform(t.value,t);return i instanceof Promise?i.then(p=>De(t,p,n.out,o)):De(t,i,n.out,o)}else{const i=n.reverseTransform(t.value,t);return i instanceof Promise?i.then(p=>De(t,p,
n.in,o)):De(t,i,n.in,o)}}function De(t,n,o,c){return t.issues.length?(t.aborted=!0,t):o._zod.run({value:n,issues:t.issues},c)}const Be=v.xI("$ZodPreprocess",(t,n)=>{u.init(t,n)}),Ct=v.xI("$ZodReadonly",
(t,n)=>{H.init(t,n),I.v5(t,"propValues",o=>o.def.innerType._zod.propValues),I.v5(t,"values",o=>o.def.innerType._zod.values),I.v5(t,"optin",o=>o.def.innerType?._zod?.optin),I.v5(t,"optout",o=>o.def.innerType?.
_zod?.optout),t._zod.parse=(o,c)=>{if(c.direction==="backward")return n.innerType._zod.run(o,c);const i=n.innerType._zod.run(o,c);return i instanceof Promise?i.then(Rt):Rt(i)}});function Rt(t){return t.
memo||(t.value=Object.freeze(t.value)),t}function Zt(t){const n=t._zod.def;let o=n.pattern,c=!!n.format?.includes("int"),i,p;for(const L of n.checks??[]){const Q=L._zod.def;Q.pattern&&(o=Q.pattern),c||
(c=!!Q.format?.includes("int"));const j=Q.minimum??Q.length,F=Q.maximum??Q.length;j!==void 0&&(i===void 0||j>i)&&(i=j),F!==void 0&&(p===void 0||F<p)&&(p=F)}if(o)return o.source;if(i!==void 0&&p!==void 0&&
i>p)return"(?!)";if(i!==void 0||p!==void 0)return regexes.string({minimum:i,maximum:p}).source;const E=t._zod.pattern;return(c&&E===regexes.number?regexes.integer:E)?.source}function Yt(t){const n=t._zod.
def,o=t._zod.pattern?.source,c=n.innerType??t._zod.innerType;if(c){const i=c._zod.pattern?.source,p=Yt(c);return o&&i&&p&&p!==i?o.replace(util.cleanRegex(i),()=>util.cleanRegex(p)):o}if(n.options){const i=n.
options.map(Yt);if(i.every(Boolean))return`^(${i.map(p=>util.cleanRegex(p)).join("|")})$`}return Zt(t)}const ln=null,mn=null,Bt=null,ut=null,Xt=v.xI("$ZodCustom",(t,n)=>{$.QP.init(t,n),H.init(t,n),t._zod.
parse=(o,c)=>o,t._zod.check=o=>{const c=o.value,i=n.fn(c);if(i instanceof Promise)return i.then(p=>At(p,o,c,t));At(i,o,c,t)}});function At(t,n,o,c){if(!t){const i={code:"custom",input:o,inst:c,path:[...c.
_zod.def.path??[]],continue:!c._zod.def.abort};c._zod.def.params&&(i.params=c._zod.def.params),n.issues.push(I.sn(i))}}}),87509:((at,Ne,oe)=>{oe.d(Ne,{Lp:()=>ue,OA:()=>ce,Wb:()=>he,_S:()=>I,az:()=>J,jE:()=>Oe,
uE:()=>le});var $=oe(29396),v=oe(54723);function w(_,...k){for(const b of k)for(const C of Reflect.ownKeys(b))Object.prototype.propertyIsEnumerable.call(b,C)&&(0,v.Vy)(_,C,b[C]);return _}function J(_){
let k=_?.target??"draft-2020-12";return k==="draft-4"&&(k="draft-04"),k==="draft-7"&&(k="draft-07"),{processors:_.processors??{},metadataRegistry:_?.metadata??$.fd,target:k,unrepresentable:_?.unrepresentable??
"throw",override:_?.override??(()=>{}),io:_?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:_?.cycles??"ref",reused:_?.reused??"inline",intersections:[],
deferred:[],external:_?.external??void 0}}function I(_,k,b,C,m){const Z=typeof k.unrepresentable=="function"?k.unrepresentable({zodSchema:_,path:C.path,message:m}):k.unrepresentable;if(Z==="any")return!1;
if(Z===void 0||Z==="throw")throw new Error(m);return Object.assign(b,Z),!0}function ue(_,k,b={path:[],schemaPath:[]}){var C;const m=_._zod.def,Z=k.seen.get(_);if(Z)return Z.count++,b.schemaPath.includes(
_)&&(Z.cycle=b.path),Z.schema;const A={schema:{},count:1,cycle:void 0,path:b.path};k.seen.set(_,A),k.sharedDefsExtractedFor=void 0,k.sharedEmitDoneFor=void 0;const O=_._zod.toJSONSchema?.();if(O)A.schema=
O;else{const re={...b,schemaPath:[...b.schemaPath,_],path:b.path};if(_._zod.processJSONSchema)_._zod.processJSONSchema(k,A.schema,re);else{const T=A.schema,g=k.processors[m.type];if(!g)throw new Error(
`[toJSONSchema]: Non-representable type encountered: ${m.type}`);g(_,k,T,re)}const we=_._zod.parent;we&&(A.ref||(A.ref=we),ue(we,k,re),k.seen.get(we).isParent=!0)}const K=k.metadataRegistry.get(_);return K&&
w(A.schema,K),k.io==="input"&&pe(_)&&(delete A.schema.examples,delete A.schema.default),k.io==="input"&&"_prefault"in A.schema&&((C=A.schema).default??(C.default=A.schema._prefault)),delete A.schema._prefault,
k.seen.get(_).schema}function H(_){return _.replace(/~/g,"~0").replace(/\//g,"~1")}function he(_,k){const b=_.seen.get(k);if(!b)throw new Error("Unprocessed schema. This is a bug in Zod.");if(_.external&&
_.sharedDefsExtractedFor===_.external)return;const C=new Map;for(const A of _.seen.entries()){const O=_.metadataRegistry.get(A[0])?.id;if(O){const K=C.get(O);if(K&&K!==A[0])throw new Error(`Duplicate \
schema id "${O}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);C.set(O,A[0])}}const m=A=>{const O=_.target==="draft-2020-12"?"$defs":
"definitions";if(_.external){const we=_.external.registry.get(A[0])?.id,T=_.external.uri??(W=>W);if(we)return{ref:T(we)};const g=A[1].defId??A[1].schema.id??`schema${_.counter++}`;return A[1].defId=g,
{defId:g,ref:`${T("__shared")}#/${O}/${H(g)}`}}const K="#",U=`${K}/${O}/`;if(A[1]===b&&!A[1].schema.id)return{ref:K};const re=A[1].schema.id??`__schema${_.counter++}`;return{defId:re,ref:U+H(re)}},Z=A=>{
if(A[1].schema.$ref)return;const O=A[1],{ref:K,defId:U}=m(A);O.def={...O.schema},U&&(O.defId=U);const re=O.schema;for(const we in re)delete re[we];re.$ref=K};if(_.cycles==="throw")for(const A of _.seen.
entries()){const O=A[1];if(O.cycle)throw new Error(`Cycle detected: #/${O.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const A of _.seen.entries()){const O=A[1];if(k===A[0]){Z(A);continue}if(_.external){const U=_.external.registry.get(
A[0])?.id;if(k!==A[0]&&U){Z(A);continue}}if(_.metadataRegistry.get(A[0])?.id){Z(A);continue}if(O.cycle){Z(A);continue}O.count>1&&_.reused==="ref"&&Z(A)}_.external&&(_.sharedDefsExtractedFor=_.external)}
function se(_){const k=_.anyOf;if(!Array.isArray(k)||k.length===0||_.type!==void 0)return;const b=[];for(const C of k){if(!C||typeof C!="object")return;se(C);const m=Object.keys(C);if(m.length!==1||m[0]!==
"type")return;const Z=C.type;for(const A of Array.isArray(Z)?Z:[Z]){if(typeof A!="string")return;b.includes(A)||b.push(A)}}delete _.anyOf,_.type=b.length===1?b[0]:b}const ae=new Set(["type","propertie\
s","required","additionalProperties"]),ie=["oneOf","anyOf"];function G(_){const k=_.additionalProperties;return k===void 0||k===!1||typeof k!="object"||k===null?null:Object.keys(k).length?k:null}function ge(_){
const k=[];for(const Z of _){if(typeof Z!="object"||Z.type!=="object")return null;for(const A in Z)if(!ae.has(A))return null;k.push(Z)}const b={},C=new Set;for(const Z of k){for(const A in Z.properties){
if(Object.prototype.hasOwnProperty.call(b,A))continue;const O=[];for(const U of k){const re=U.properties?.[A]??G(U);re!=null&&(O.some(we=>JSON.stringify(we)===JSON.stringify(re))||O.push(re))}const K=O.
length===1?O[0]:ge(O)??{allOf:O};(0,v.Vy)(b,A,K)}for(const A of Z.required??[])C.add(A)}const m={type:"object",properties:b};if(C.size&&(m.required=[...C]),k.every(Z=>Z.additionalProperties===!1))m.additionalProperties=
!1;else{const Z=[];for(const A of k){const O=G(A);O&&!Z.some(K=>JSON.stringify(K)===JSON.stringify(O))&&Z.push(O)}Z.length===1?m.additionalProperties=Z[0]:Z.length>1&&(m.additionalProperties={allOf:Z})}
return m}function ne(_){const k=_.allOf;if(!Array.isArray(k)||k.length<2)return;for(const m of ae)if(m in _)return;const b=k.filter(m=>ie.some(Z=>Array.isArray(m[Z])));let C=null;if(!b.length)C=ge(k);else{
const m=b[0],Z=ie.find(K=>Array.isArray(m[K]));if(Object.keys(m).length!==1)return;const A=k.filter(K=>K!==m),O=m[Z].map(K=>ge([...A,K]));if(O.some(K=>!K))return;C={[Z]:O}}C&&(delete _.allOf,w(_,C))}function Oe(_,k){
const b=_.seen.get(k);if(!b)throw new Error("Unprocessed schema. This is a bug in Zod.");const C=O=>{const K=_.seen.get(O);if(K.ref===null)return;const U=K.def??K.schema,re={...U},we=K.ref;if(K.ref=null,
we){C(we);const g=_.seen.get(we),W=g.schema;if(W.$ref&&(_.target==="draft-07"||_.target==="draft-04"||_.target==="openapi-3.0")?(U.allOf=U.allOf??[],U.allOf.push(W)):w(U,W),w(U,re),O._zod.parent===we)
for(const M in U)M==="$ref"||M==="allOf"||M in re||delete U[M];if(W.$ref&&g.def)for(const M in U)M==="$ref"||M==="allOf"||M in g.def&&JSON.stringify(U[M])===JSON.stringify(g.def[M])&&delete U[M]}const T=O.
_zod.parent;if(T&&T!==we){C(T);const g=_.seen.get(T);if(g?.schema.$ref&&(U.$ref=g.schema.$ref,g.def))for(const W in U)W==="$ref"||W==="allOf"||W in g.def&&JSON.stringify(U[W])===JSON.stringify(g.def[W])&&
delete U[W]}_.override({zodSchema:O,jsonSchema:U,path:K.path??[]})};if(!_.external||_.sharedEmitDoneFor!==_.external){for(const O of[..._.seen.entries()].reverse())C(O[0]);if(_.target!=="openapi-3.0")
for(const O of _.seen.entries())se(O[1].def??O[1].schema);for(const O of _.deferred)O();if(_.intersections.length){const O=new Map;for(const K of _.seen.values())for(const U of[K.schema,K.def]){const re=U?.
allOf;if(!Array.isArray(re))continue;const we=O.get(re);we?we.push(U):O.set(re,[U])}for(const K of _.intersections)for(const U of O.get(K)??[])ne(U)}}const m={};if(_.target==="draft-2020-12"?m.$schema=
"https://json-schema.org/draft/2020-12/schema":_.target==="draft-07"?m.$schema="http://json-schema.org/draft-07/schema#":_.target==="draft-04"?m.$schema="http://json-schema.org/draft-04/schema#":_.target,
_.external?.uri){const O=_.external.registry.get(k)?.id;if(!O)throw new Error("Schema is missing an `id` property");m.$id=_.external.uri(O)}w(m,b.defId?b.schema:b.def??b.schema);const Z=_.metadataRegistry.
get(k)?.id;Z!==void 0&&m.id===Z&&delete m.id;const A=_.external?.defs??{};if(!_.external||_.sharedEmitDoneFor!==_.external)for(const O of _.seen.entries()){const K=O[1];K.def&&K.defId&&(K.def.id===K.defId&&
delete K.def.id,(0,v.Vy)(A,K.defId,K.def))}_.external&&(_.sharedEmitDoneFor=_.external),_.external||Object.keys(A).length>0&&(_.target==="draft-2020-12"?m.$defs=A:m.definitions=A);try{const O=JSON.parse(
JSON.stringify(m));return Object.defineProperty(O,"~standard",{value:{...k["~standard"],jsonSchema:{input:le(k,"input",_.processors),output:le(k,"output",_.processors)}},enumerable:!1,writable:!1}),O}catch{
throw new Error("Error converting schema to JSON.")}}function pe(_,k){const b=k??{seen:new Set};if(b.seen.has(_))return!1;b.seen.add(_);const C=_._zod.def;if(C.type==="transform")return!0;if(C.type===
"array")return pe(C.element,b);if(C.type==="set")return pe(C.valueType,b);if(C.type==="lazy")return pe(C.getter(),b);if(C.type==="promise"||C.type==="optional"||C.type==="nonoptional"||C.type==="nulla\
ble"||C.type==="readonly"||C.type==="default"||C.type==="prefault"||C.type==="catch")return pe(C.innerType,b);if(C.type==="intersection")return pe(C.left,b)||pe(C.right,b);if(C.type==="record"||C.type===
"map")return pe(C.keyType,b)||pe(C.valueType,b);if(C.type==="pipe")return _._zod.traits.has("$ZodCodec")?!0:pe(C.in,b)||pe(C.out,b);if(C.type==="object"){for(const m in C.shape)if(pe(C.shape[m],b))return!0;
return!1}if(C.type==="union"){for(const m of C.options)if(pe(m,b))return!0;return!1}if(C.type==="tuple"){for(const m of C.items)if(pe(m,b))return!0;return!!(C.rest&&pe(C.rest,b))}return!1}const ce=(_,k={})=>b=>{
const C=J({...b,processors:k});return ue(_,C),he(C,_),Oe(C,_)},le=(_,k,b={})=>C=>{const{libraryOptions:m,target:Z}=C??{},A=J({...m??{},target:Z,io:k,processors:b});return ue(_,A),he(A,_),Oe(A,_)}}),54723:((at,Ne,oe)=>{
oe.d(Ne,{A2:()=>$e,B7:()=>st,GW:()=>N,Gv:()=>te,LG:()=>Oe,MO:()=>k,NM:()=>ct,NR:()=>lt,O7:()=>a,OH:()=>tt,PO:()=>G,QH:()=>Ot,Qd:()=>Y,Rc:()=>S,SS:()=>Vt,UQ:()=>T,Up:()=>_t,Vy:()=>_,W0:()=>mt,X:()=>nn,
X$:()=>yt,Yv:()=>g,cJ:()=>pt,cl:()=>ge,d3:()=>Mt,gx:()=>W,h1:()=>It,hI:()=>M,hi:()=>vt,iR:()=>bt,jD:()=>Ve,jw:()=>se,k8:()=>ae,lQ:()=>$t,mw:()=>Et,o8:()=>Ce,ol:()=>Le,p6:()=>ne,qQ:()=>ve,qh:()=>xe,rL:()=>gt,
sD:()=>je,sn:()=>d,un:()=>et,v5:()=>Lt,w5:()=>he,yG:()=>q,zH:()=>Ee,zM:()=>O});var $=oe(88532);function v(s){return s}function w(s){return s}function J(){return s=>s}function I(s){}function ue(s){throw new Error(
"Unexpected value in exhaustive check")}function H(s){}function he(s){const l=Object.values(s).filter(x=>typeof x=="number");return Object.entries(s).filter(([x,fe])=>l.indexOf(+x)===-1).map(([x,fe])=>fe)}
function se(s,l="|"){return s.map(z=>st(z)).join(l)}function ae(s,l){return typeof l=="bigint"?l.toString():l}class ie{constructor(l){this._getter=l,this._value=void 0}get value(){const l=this._getter;
return l!==void 0&&(this._value=l(),this._getter=void 0),this._value}}function G(s){return new ie(s)}function ge(s){return s==null}function ne(s){const l=s.startsWith("^")?1:0,z=s.endsWith("$")?s.length-
1:s.length;return s.slice(l,z)}function Oe(s,l){const z=s/l,x=Math.round(z),fe=4*Number.EPSILON*Math.max(Math.abs(z),1);return Math.abs(z-x)<fe?0:z-x}const pe=null;function ce(s,l,z){let x;Object.defineProperty(
s,l,{get(){if(x!==pe)return x===void 0&&(x=pe,x=z()),x},set(fe){Object.defineProperty(s,l,{value:fe})},configurable:!0})}function le(s){return Object.create(Object.getPrototypeOf(s),Object.getOwnPropertyDescriptors(
s))}function _(s,l,z){Object.defineProperty(s,l,{value:z,writable:!0,enumerable:!0,configurable:!0})}function k(s){const l=Object.getOwnPropertyDescriptor(s,"shape");return l?.get?l.get.raw:l?.value}function b(s){
return k(s._zod.def)??s._zod.def.shape}function C(s,l,z){Object.defineProperty(s,l,{get(){const x=z();return _(this,l,x),x},enumerable:!0,configurable:!0})}function m(s,l,z){l in s?_(s,l,z):s[l]=z}function Z(s,l,z,x){
const fe=b(l);for(const ze of z){const Ye=Object.getOwnPropertyDescriptor(fe,ze);Ye.enumerable&&(Ye.get?C(s,ze,()=>{const Xe=l._zod.def.shape[ze];return x?x(Xe,ze):Xe}):m(s,ze,x?x(Ye.value,ze):Ye.value))}}
function A(s,l){for(const z of Reflect.ownKeys(l)){const x=Object.getOwnPropertyDescriptor(l,z);x.enumerable&&(x.get?C(s,z,()=>l[z]):m(s,z,x.value))}}function O(...s){const l={};for(const z of s){const x=Object.
getOwnPropertyDescriptors(z);Object.assign(l,x)}return Object.defineProperties({},l)}function K(s){return O(s._zod.def)}function U(s,l){return l?l.reduce((z,x)=>z?.[x],s):s}function re(s){const l=Object.
keys(s),z=l.map(x=>s[x]);return Promise.all(z).then(x=>{const fe={};for(let ze=0;ze<l.length;ze++)fe[l[ze]]=x[ze];return fe})}function we(s=10){const l="abcdefghijklmnopqrstuvwxyz";let z="";for(let x=0;x<
s;x++)z+=l[Math.floor(Math.random()*l.length)];return z}function T(s){return JSON.stringify(s)}function g(s){return s.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,
"")}const W="captureStackTrace"in Error?Error.captureStackTrace:(...s)=>{};function te(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}const M=G(()=>{if($.cr.jitless||typeof navigator<"u"&&navigator?.
userAgent?.includes("Cloudflare"))return!1;try{const s=Function;return new s(""),!0}catch{return!1}});function Y(s){if(te(s)===!1)return!1;const l=s.constructor;if(l===void 0||typeof l!="function")return!0;
const z=l.prototype;return!(te(z)===!1||Object.prototype.hasOwnProperty.call(z,"isPrototypeOf")===!1)}function q(s){return Y(s)?{...s}:Array.isArray(s)?[...s]:s instanceof Map?new Map(s):s instanceof Set?
new Set(s):s}function ee(s){let l=0;for(const z in s)Object.prototype.hasOwnProperty.call(s,z)&&l++;return l}const _e=s=>{const l=typeof s;switch(l){case"undefined":return"undefined";case"string":return"\
string";case"number":return Number.isNaN(s)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.
isArray(s)?"array":s===null?"null":s.then&&typeof s.then=="function"&&s.catch&&typeof s.catch=="function"?"promise":typeof Map<"u"&&s instanceof Map?"map":typeof Set<"u"&&s instanceof Set?"set":typeof Date<
"u"&&s instanceof Date?"date":typeof File<"u"&&s instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${l}`)}},ve=new Set(["string","number","symbol"]),Je=new Set(["string","num\
ber","bigint","boolean","symbol","undefined"]);function je(s){return s.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function Ce(s,l,z){const x=new s._zod.constr(l??s._zod.def);return(!l||z?.parent)&&(x._zod.
parent=s),x}function $e(s){const l=s;if(!l)return{};if(typeof l=="string")return{error:()=>l};if(l?.message!==void 0){if(l?.error!==void 0)throw new Error("Cannot specify both `message` and `error` pa\
rams");l.error=l.message}return delete l.message,typeof l.error=="string"?{...l,error:()=>l.error}:l}function dt(s){let l;return new Proxy({},{get(z,x,fe){return l??(l=s()),Reflect.get(l,x,fe)},set(z,x,fe,ze){
return l??(l=s()),Reflect.set(l,x,fe,ze)},has(z,x){return l??(l=s()),Reflect.has(l,x)},deleteProperty(z,x){return l??(l=s()),Reflect.deleteProperty(l,x)},ownKeys(z){return l??(l=s()),Reflect.ownKeys(l)},
getOwnPropertyDescriptor(z,x){return l??(l=s()),Reflect.getOwnPropertyDescriptor(l,x)},defineProperty(z,x,fe){return l??(l=s()),Reflect.defineProperty(l,x,fe)}})}function st(s){return typeof s=="bigin\
t"?s.toString()+"n":typeof s=="string"?`"${s}"`:`${s}`}function ct(s){return Object.keys(s).filter(l=>s[l]._zod.optin!==void 0&&s[l]._zod.optout==="optional")}const Ee={safeint:[Number.MIN_SAFE_INTEGER,
Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},lt={int64:[BigInt("-922\
3372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function _t(s,l){const z=s._zod.def,x=z.checks;if(x&&x.length>0)throw new Error(".pick() cannot be \
used on object schemas containing refinements");const ze={};return Z(ze,s,ft(s,l)),Ce(s,O(z,{shape:ze,checks:[]}))}function ft(s,l){const z=b(s),x=[];for(const fe of Reflect.ownKeys(l)){if(!Object.getOwnPropertyDescriptor(
z,fe)?.enumerable)throw new Error(`Unrecognized key: "${String(fe)}"`);l[fe]&&x.push(fe)}return x}function pt(s,l){const z=s._zod.def,x=z.checks;if(x&&x.length>0)throw new Error(".omit() cannot be use\
d on object schemas containing refinements");const ze=new Set(ft(s,l)),Ye={};return Z(Ye,s,Reflect.ownKeys(b(s)).filter(Xe=>!ze.has(Xe))),Ce(s,O(z,{shape:Ye,checks:[]}))}function yt(s,l){if(!Y(l))throw new Error(
"Invalid input to extend: expected a plain object");const z=s._zod.def.checks;if(z&&z.length>0){const fe=b(s);for(const ze of Reflect.ownKeys(l))if(Object.getOwnPropertyDescriptor(fe,ze)!==void 0)throw new Error(
"Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return Ce(s,O(s._zod.def,{shape:wt(s,l)}))}function wt(s,l){const z={};return Z(z,s,Reflect.ownKeys(b(s))),
A(z,l),z}function mt(s,l){if(!Y(l))throw new Error("Invalid input to safeExtend: expected a plain object");return Ce(s,O(s._zod.def,{shape:wt(s,l)}))}function It(s,l){if(!l?._zod?.def)throw new Error(
"Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(s._zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refine\
ments. Use .safeExtend() instead.");const z={};Z(z,s,Reflect.ownKeys(b(s))),Z(z,l,Reflect.ownKeys(b(l)));const x=O(s._zod.def,{shape:z,get catchall(){return l._zod.def.catchall},checks:l._zod.def.checks??
[]});return Ce(s,x)}function tt(s,l,z,x="partial"){const ze=l._zod.def.checks;if(ze&&ze.length>0)throw new Error(`.${x}() cannot be used on object schemas containing refinements`);const Xe=z?new Set(ft(
l,z)):void 0,Qe={};return Z(Qe,l,Reflect.ownKeys(b(l)),s&&((rn,fn)=>Xe&&!Xe.has(fn)?rn:new s({type:"optional",innerType:rn}))),Ce(l,O(l._zod.def,{shape:Qe,checks:[]}))}function Et(s,l,z){const x=z?new Set(
ft(l,z)):void 0,fe={};return Z(fe,l,Reflect.ownKeys(b(l)),(ze,Ye)=>x&&!x.has(Ye)?ze:new s({type:"nonoptional",innerType:ze})),Ce(l,O(l._zod.def,{shape:fe}))}function Ot(s,l=0){if(s.aborted===!0)return!0;
for(let z=l;z<s.issues.length;z++)if(s.issues[z]?.continue!==!0)return!0;return!1}function gt(s,l=0){if(s.aborted===!0)return!0;for(let z=l;z<s.issues.length;z++)if(s.issues[z]?.continue===!1)return!0;
return!1}function $t(s,l){return l.map(z=>{var x;return(x=z).path??(x.path=[]),z.path.unshift(s),z})}function qe(s){return typeof s=="string"?s:s?.message}function vt(s){const l=[];for(const z of s??[]){
const x=z._zod.def;if(!/_(length|size)$|_equals$/.test(x.check))break;const fe=x.maximum??x.length??x.size;fe>=0&&l.push([fe,z])}return l}function Mt(s,l,z){var x;for(let fe=l;fe<s.length;fe++)(x=s[fe]).
schema??(x.schema=z)}function bt(s,l,z){var x;const fe=s.inst?._zod?.traits;fe?.has("$ZodType")&&(fe.has("$ZodCheck")?(x=s).schema??(x.schema=s.inst):s.schema=s.inst);const ze=s.schema!==s.inst?s.schema?.
_zod.def?.error:void 0,Ye=s.message?s.message:qe(s.inst?._zod.def?.error?.(s))??qe(ze?.(s))??qe(l?.error?.(s))??qe(z.customError?.(s))??qe(z.localeError?.(s))??"Invalid input",Xe={};for(const Qe of Object.
keys(s))Qe==="inst"||Qe==="schema"||Qe==="continue"||Qe==="input"||Qe==="__proto__"||(Xe[Qe]=s[Qe]);return Xe.path??(Xe.path=[]),Xe.message=Ye,l?.reportInput&&(Xe.input=s.input),Xe}function Jt(s){return s instanceof
Set?"set":s instanceof Map?"map":s instanceof File?"file":"unknown"}const h=/[\uD800-\uDBFF]/;function a(s){const l=s.length;if(!h.test(s))return l;let z=l;for(let x=0;x<l-1;x++)(s.charCodeAt(x)&64512)===
55296&&(s.charCodeAt(x+1)&64512)===56320&&(z--,x++);return z}function S(s){return Array.isArray(s)?"array":typeof s=="string"?"string":"unknown"}function N(s){const l=typeof s;switch(l){case"number":return Number.
isNaN(s)?"nan":"number";case"object":{if(s===null)return"null";if(Array.isArray(s))return"array";const z=s;if(z&&Object.getPrototypeOf(z)!==Object.prototype&&"constructor"in z&&z.constructor)return z.
constructor.name}}return l}function d(...s){const[l,z,x]=s;return typeof l=="string"?{message:l,code:"custom",input:z,inst:x}:{...l}}function P(s){return Object.entries(s).filter(([l,z])=>Number.isNaN(
Number.parseInt(l,10))).map(l=>l[1])}function B(s){const l=atob(s),z=new Uint8Array(l.length);for(let x=0;x<l.length;x++)z[x]=l.charCodeAt(x);return z}function Se(s){let l="";for(let z=0;z<s.length;z++)
l+=String.fromCharCode(s[z]);return btoa(l)}function ke(s){const l=s.replace(/-/g,"+").replace(/_/g,"/"),z="=".repeat((4-l.length%4)%4);return B(l+z)}function Ae(s){return Se(s).replace(/\+/g,"-").replace(
/\//g,"_").replace(/=/g,"")}function Pe(s){const l=s.replace(/^0x/,"");if(l.length%2!==0)throw new Error("Invalid hex string length");const z=new Uint8Array(l.length/2);for(let x=0;x<l.length;x+=2)z[x/
2]=Number.parseInt(l.slice(x,x+2),16);return z}function We(s){return Array.from(s).map(l=>l.toString(16).padStart(2,"0")).join("")}class He{constructor(...l){}}function Le(s,l){for(const z in l){const x=Object.
getOwnPropertyDescriptor(l,z);x.get?Object.defineProperty(s,z,{...x,enumerable:!1}):Ue(s,z,x.value)}}function xe(s,l,z,x=!0){return Object.defineProperty(s,l,{configurable:!0,writable:!0,enumerable:x,
value:z}),z}function Ve(s,l,z){return xe(s,l,z,!1)}function et(s,l){for(const z in s){const x=s[z];Object.defineProperty(l,z,{configurable:!0,enumerable:!0,get(){return xe(this,z,x(this))},set(fe){xe(
this,z,fe)}})}return l}function Ue(s,l,z){Object.defineProperty(s,l,{configurable:!0,get(){return this==null?z:xe(this,l,z.bind(this))},set(x){xe(this,l,x)}})}function kt(s,l){const z=Object.getPrototypeOf(
s);return l in z?void 0:z}let Tt,nt=!1;const Ft={configurable:!0,get(){nt=!0}};function Lt(s,l,z){const x=Object.getPrototypeOf(s._zod);if(l in x&&Tt!==s._zod){Tt=void 0;return}Tt=s._zod,Object.defineProperty(
x,l,{configurable:!0,get(){Object.defineProperty(this,l,Ft);const fe=nt;nt=!1;try{const ze=z(this);return nt?delete this[l]:Object.defineProperty(this,l,{configurable:!0,writable:!0,value:ze}),nt=nt||
fe,ze}catch(ze){throw delete this[l],nt=nt||fe,ze}},set(fe){Object.defineProperty(this,l,{configurable:!0,writable:!0,value:fe})}})}function nn(s,l,z,x){const fe=kt(s,l);fe&&Object.defineProperty(fe,l,
{configurable:!0,get(){const ze={configurable:!0,writable:!0,enumerable:x,value:void 0};return Object.defineProperty(this,l,ze),ze.value=z(this),Object.defineProperty(this,l,ze),ze.value},set(ze){Object.
defineProperty(this,l,{configurable:!0,writable:!0,enumerable:x,value:ze})}})}const Wt="~constantCatch";function Vt(s){const l=()=>s;return l[Wt]=!0,l}})};
