export const id=190,ids=[190],modules={21916:((ot,xe)=>{var re;re=!0,xe.Io=xe.kp=void 0;var z=new Uint32Array(65536),_=function(ce,G){for(var fe=ce.length,ie=G.length,ae=1<<fe-1,oe=-1,H=0,ge=fe,ne=fe;ne--;)
z[ce.charCodeAt(ne)]|=1<<ne;for(ne=0;ne<ie;ne++){var Oe=z[G.charCodeAt(ne)],me=Oe|H;Oe|=(Oe&oe)+oe^oe,H|=~(Oe|oe),oe&=Oe,H&ae&&ge++,oe&ae&&ge--,H=H<<1|1,oe=oe<<1|~(me|H),H&=me}for(ne=fe;ne--;)z[ce.charCodeAt(
ne)]=0;return ge},$=function(ce,G){for(var fe=G.length,ie=ce.length,ae=[],oe=[],H=Math.ceil(fe/32),ge=Math.ceil(ie/32),ne=0;ne<H;ne++)oe[ne]=-1,ae[ne]=0;for(var Oe=0;Oe<ge-1;Oe++){for(var me=0,ue=-1,de=Oe*
32,y=Math.min(32,ie)+de,Z=de;Z<y;Z++)z[ce.charCodeAt(Z)]|=1<<Z;for(var ne=0;ne<fe;ne++){var b=z[G.charCodeAt(ne)],R=oe[ne/32|0]>>>ne&1,h=ae[ne/32|0]>>>ne&1,k=b|me,A=((b|h)&ue)+ue^ue|b|h,O=me|~(A|ue),K=ue&
A;O>>>31^R&&(oe[ne/32|0]^=1<<ne),K>>>31^h&&(ae[ne/32|0]^=1<<ne),O=O<<1|R,K=K<<1|h,ue=K|~(k|O),me=O&k}for(var Z=de;Z<y;Z++)z[ce.charCodeAt(Z)]=0}for(var W=0,pe=-1,$e=Oe*32,E=Math.min(32,ie-$e)+$e,Z=$e;Z<
E;Z++)z[ce.charCodeAt(Z)]|=1<<Z;for(var d=ie,ne=0;ne<fe;ne++){var b=z[G.charCodeAt(ne)],R=oe[ne/32|0]>>>ne&1,h=ae[ne/32|0]>>>ne&1,k=b|W,A=((b|h)&pe)+pe^pe|b|h,O=W|~(A|pe),K=pe&A;d+=O>>>ie-1&1,d-=K>>>ie-
1&1,O>>>31^R&&(oe[ne/32|0]^=1<<ne),K>>>31^h&&(ae[ne/32|0]^=1<<ne),O=O<<1|R,K=K<<1|h,pe=K|~(k|O),W=O&k}for(var Z=$e;Z<E;Z++)z[ce.charCodeAt(Z)]=0;return d},U=function(ce,G){if(ce.length<G.length){var fe=G;
G=ce,ce=fe}return G.length===0?ce.length:ce.length<=32?_(ce,G):$(ce,G)};xe.Io=U;var S=function(ce,G){for(var fe=1/0,ie=0,ae=0;ae<G.length;ae++){var oe=U(ce,G[ae]);oe<fe&&(fe=oe,ie=ae)}return G[ie]};xe.
kp=S}),961:((ot,xe,re)=>{re.d(xe,{G:()=>G,g:()=>fe});var z=re(37428),_=re(88532),$=re(54723);const U=new WeakSet([Object.prototype,Error.prototype]);function S(ie,ae,oe){Object.defineProperty(ie,ae,{configurable:!0,
enumerable:!1,get(){const H=oe(this);return Object.defineProperty(this,ae,{value:H,configurable:!0,writable:!0}),H},set(H){Object.defineProperty(this,ae,{value:H,configurable:!0,writable:!0})}})}const ce=(ie,ae)=>{
z.a$.init(ie,ae),ie.name="ZodError";const oe=Object.getPrototypeOf(ie);U.has(oe)||(U.add(oe),S(oe,"format",H=>ge=>z.Wk(H,ge)),S(oe,"flatten",H=>ge=>z.JM(H,ge)),S(oe,"addIssue",H=>ge=>{H.issues.push(ge),
H.message=JSON.stringify(H.issues,$.k8,2)}),S(oe,"addIssues",H=>ge=>{H.issues.push(...ge),H.message=JSON.stringify(H.issues,$.k8,2)}),Object.defineProperty(oe,"isEmpty",{configurable:!0,enumerable:!1,
get(){return this.issues.length===0}}))},G=_.xI("ZodError",ce),fe=_.xI("ZodError",ce,void 0,{Parent:Error})}),69171:((ot,xe,re)=>{re.d(xe,{D4:()=>fe,EJ:()=>U,EM:()=>ge,Re:()=>ae,X$:()=>ie,bp:()=>ce,ex:()=>H,
lF:()=>G,qg:()=>$,wy:()=>oe,xL:()=>S,yR:()=>ne});var z=re(4196),_=re(961);const $=z.Tj(_.g),U=z.Rb(_.g),S=z.Od(_.g),ce=z.wG(_.g),G=z.Mv(_.g),fe=z.e2(_.g),ie=z.GW(_.g),ae=z.or(_.g),oe=z.rh(_.g),H=z.VS(
_.g),ge=z.v_(_.g),ne=z.R3(_.g)}),88343:((ot,xe,re)=>{re.d(xe,{Brp:()=>ee,You:()=>q,rSt:()=>w,bzn:()=>cn,YOg:()=>Ne,zMY:()=>pn,gMt:()=>Tt,Rpp:()=>Ce,k5n:()=>le,E$q:()=>n,RZV:()=>Tn,euz:()=>Le,_H3:()=>Xt,
chJ:()=>Gt,aig:()=>x,Ikc:()=>Dt,lqM:()=>Te,vkY:()=>Xn,g1P:()=>m,rej:()=>an,YjP:()=>F,PVZ:()=>c,KCZ:()=>Qt,L5J:()=>Et,OZ5:()=>ut});var z=re(88532),_=re(54723);class $ extends Error{constructor(){super(
"Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}}const U="~memo",S=[];function ce(e){return e!==null&&typeof e=="object"}function G(e){return e.map(r=>r.path?
{...r,path:r.path.slice()}:{...r})}const fe=new WeakMap,ie=0,ae=1,oe=2;function H(e,r,v){const C=fe.get(e);if(C!==void 0)return C?oe:ie;if(r.has(e))return oe;r.add(e);let j=ie;const Y=Be=>{if(j!==oe&&
Be?._zod){const tt=H(Be,r,v);tt>j&&(j=tt)}},ye=(Be,tt)=>{let nt=ie;for(const It of Reflect.ownKeys(Be)){const qt=Object.getOwnPropertyDescriptor(Be,It);if(tt&&!qt.enumerable)continue;const Ft=qt.get?ae:
qt.value?._zod?H(qt.value,r,v):ie;Ft>nt&&(nt=Ft)}return nt},et=Be=>{Be>j&&(j=Be)},Ee=e._zod.def,Pt=Ee.type;switch(Pt){case"object":{const Be=_.MO(Ee);et(Be?ye(Be,!0):ae),Y(Ee.catchall);break}case"arra\
y":Y(Ee.element);break;case"tuple":for(const Be of Ee.items)Y(Be);Y(Ee.rest);break;case"record":case"map":Y(Ee.keyType),Y(Ee.valueType);break;case"set":Y(Ee.valueType);break;case"union":for(const Be of Ee.
options)Y(Be);break;case"intersection":Y(Ee.left),Y(Ee.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":
Y(Ee.innerType);break;case"pipe":Y(Ee.in),Y(Ee.out);break;case"function":Y(Ee.input),Y(Ee.output);break;case"lazy":{const Be=Ee._cachedInner??(v?e._zod.innerType:void 0);et(Be?H(Be,r,!1):ae);break}case"\
template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"\
literal":case"file":case"transform":case"custom":break;default:for(const Be in Ee){const tt=Object.getOwnPropertyDescriptor(Ee,Be);if(!tt||tt.get)continue;const nt=tt.value;if(!(!nt||typeof nt!="objec\
t")){if(nt._zod)Y(nt);else if(Array.isArray(nt))for(const It of nt)Y(It)}}}return r.delete(e),ge(e,j)}function ge(e,r){return r!==ae&&fe.set(e,r===oe),r}function ne(e){return H(e,new Set,!0)!==ie}function Oe(e,r){
let v=e.buckets.get(r);return v||(v=new WeakMap,e.buckets.set(r,v)),v}let me;const ue=[],de={alloc(e,r,v){const C=me;if(!C)return v;me=void 0;const j={value:v,issues:null};return C.set(r.value,j),ue.push(
j),v},guard(e){var r;(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred.push(()=>{const v=e._zod.parse,C=(j,Y)=>{if(Y.direction!=="backward"&&Z(Y,j.value))throw new $;return v(j,Y)};e._zod.parse=C,e.
_zod.run===v&&(e._zod.run=C)})},attach(e){var r;let v,C=!1,j,Y;(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred.push(()=>{const ye=e._zod.parse,et=(Ee,Pt)=>{if(v===void 0){const en=H(e,new Set,!1);
if(en===ie)return e._zod.parse=ye,e._zod.run===et&&(e._zod.run=ye),ye(Ee,Pt);en===oe||C?v=!0:C=!0}const Be=Ee.value;if(!ce(Be))return ye(Ee,Pt);let tt=Pt[U];tt||(tt={buckets:new WeakMap,backEdges:void 0},
Pt[U]=tt);let nt;j===Pt?nt=Y:(nt=Oe(tt,e),j=Pt,Y=nt);const It=nt.get(Be);if(It)return Ee.value=It.value,It.issues?It.issues.length&&Ee.issues.push(...G(It.issues)):(Ee.memo=!0,tt.backEdges??(tt.backEdges=
new WeakSet),tt.backEdges.add(It.value)),Ee;me=nt;const qt=ue.length,Ft=ye(Ee,Pt);me=void 0;const yn=ue.length>qt?ue.pop():void 0;return Ft instanceof Promise?Ft.then(en=>(yn&&(yn.issues=en.issues.length?
G(en.issues):S),en)):(yn&&(yn.issues=Ft.issues.length?G(Ft.issues):S),Ft)};e._zod.parse=et,e._zod.run===ye&&(e._zod.run=et)})}};function y(){return de}function Z(e,r){const v=e[U]?.backEdges;return v!==
void 0&&ce(r)&&v.has(r)}var b=re(56985),R=re(29396),h=re(43759),k=re(98439),A=re(87509);const O=()=>{const e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"\
items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function r(Y){return e[Y]??null}const v={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"\
UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO du\
ration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",
e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},C={nan:"NaN"};function j(Y,ye){return Y==="number"&&typeof ye=="numbe\
r"&&!Number.isFinite(ye)?String(ye):C[Y]??Y}return Y=>{switch(Y.code){case"invalid_type":{const ye=j(Y.expected),et=_.GW(Y.input),Ee=j(et,Y.input);return`Invalid input: expected ${ye}, received ${Ee}`}case"\
invalid_value":return Y.values.length===1?`Invalid input: expected ${_.B7(Y.values[0])}`:`Invalid option: expected one of ${_.jw(Y.values,"|")}`;case"too_big":{const ye=Y.exact?"exactly ":Y.inclusive?
"<=":"<",et=r(Y.origin);return et?`Too big: expected ${Y.origin??"value"} to have ${ye}${Y.maximum.toString()} ${et.unit??"elements"}`:`Too big: expected ${Y.origin??"value"} to be ${ye}${Y.maximum.toString()}`}case"\
too_small":{const ye=Y.exact?"exactly ":Y.inclusive?">=":">",et=r(Y.origin);return et?`Too small: expected ${Y.origin} to have ${ye}${Y.minimum.toString()} ${et.unit}`:`Too small: expected ${Y.origin}\
 to be ${ye}${Y.minimum.toString()}`}case"invalid_format":{const ye=Y;return ye.format==="starts_with"?`Invalid string: must start with "${ye.prefix}"`:ye.format==="ends_with"?`Invalid string: must en\
d with "${ye.suffix}"`:ye.format==="includes"?`Invalid string: must include "${ye.includes}"`:ye.format==="regex"?`Invalid string: must match pattern ${ye.pattern}`:`Invalid ${v[ye.format]??Y.format}`}case"\
not_multiple_of":return`Invalid number: must be a multiple of ${Y.divisor}`;case"unrecognized_keys":return`Unrecognized key${Y.keys.length>1?"s":""}: ${_.jw(Y.keys,", ")}`;case"invalid_key":return`Inv\
alid key in ${Y.origin}`;case"invalid_union":return Y.options&&Array.isArray(Y.options)&&Y.options.length>0?`Invalid discriminator value. Expected ${Y.options.map(et=>`'${et}'`).join(" | ")}`:Y.inclusive===
!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${Y.origin}`;default:return"Invalid input"}}};function K(){return{localeError:O()}}var W=re(
69171),pe=re(4196);function $e(){z.cr.localeError||z.$W(K())}function E(){z.cr.memoizer||z.$W({memoizer:y()})}const d=z.xI("ZodType",(e,r)=>($e(),b.W4.init(e,r),e.def=r,e.type=r.type,e),{check(...e){const r=this.
def;return this.clone(_.zM(r,{checks:[...r.checks??[],...e.map(v=>typeof v=="function"?{_zod:{check:v,def:{check:"custom"},onattach:[]}}:v)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,r){
return _.o8(this,e,r)},brand(){return this},register(e,r){return e.add(this,r),this},refine(e,r){return this.check(Gn(e,r))},superRefine(e,r){return this.check(Hn(e,r))},overwrite(e){return this.check(
h.bS(e))},optional(){return Te(this)},exactOptional(){return fn(this)},nullable(){return Kt(this)},nullish(){return Te(Kt(this))},nonoptional(e){return Rn(this,e)},array(){return Ne(this)},or(e){return Qt(
[this,e])},and(e){return n(this,e)},transform(e){return En(this,Mt(e))},default(e){return Sn(this,e)},prefault(e){return Cn(this,e)},catch(e){return Mn(this,e)},pipe(e){return En(this,e)},readonly(){return Bn(
this)},describe(e){const r=this.clone();return R.fd.add(r,{description:e}),r},meta(...e){if(e.length===0)return R.fd.get(this);const r=this.clone();return R.fd.add(r,e[0]),r},isOptional(){return this.
safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...r){return r.length===0?e(this):e(this,...r)},get"~standard"(){return _.jD(this,"~standard",{...b.YK(this),jsonSchema:{
input:(0,A.uE)(this,"input"),output:(0,A.uE)(this,"output")}})},set"~standard"(e){_.qh(this,"~standard",e)},parse:function e(r,v){return W.qg(this,r,v,{callee:e})},parseAsync:async function e(r,v){return await W.
EJ(this,r,v,{callee:e})},safeParse(e,r){return W.xL(this,e,r)},async safeParseAsync(e,r){return W.bp(this,e,r)},get spa(){return this?.safeParseAsync},set spa(e){_.qh(this,"spa",e)},validate(e,r){return pe.
tf(this,e,r)},validateAsync(e,r){return pe.F0(this,e,r)},encode:function e(r,v){return W.lF(this,r,v,{callee:e})},decode:function e(r,v){return W.D4(this,r,v,{callee:e})},encodeAsync:async function e(r,v){
return await W.X$(this,r,v,{callee:e})},decodeAsync:async function e(r,v){return await W.Re(this,r,v,{callee:e})},safeEncode(e,r){return W.wy(this,e,r)},safeDecode(e,r){return W.ex(this,e,r)},async safeEncodeAsync(e,r){
return W.EM(this,e,r)},async safeDecodeAsync(e,r){return W.yR(this,e,r)},toJSONSchema(e){return(0,A.OA)(this,{})(e)},get description(){return R.fd.get(this)?.description},get _def(){return this._zod.def}}),
J=z.xI("_ZodString",(e,r)=>{b.$v.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.SW(e,v,C,j)},_.un({format:e=>k.Fs(e).format??null,minLength:e=>k.Fs(e).minimum??null,maxLength:e=>k.Fs(e).maximum??
null},{regex(...e){return this.check(h.Fk(...e))},includes(...e){return this.check(h.dR(...e))},startsWith(...e){return this.check(h.$S(...e))},endsWith(...e){return this.check(h.ER(...e))},min(...e){
return this.check(h.m9(...e))},max(...e){return this.check(h.Eb(...e))},length(...e){return this.check(h.YA(...e))},nonempty(...e){return this.check(h.m9(1,...e))},lowercase(e){return this.check(h.hH(
e))},uppercase(e){return this.check(h.qF(e))},trim(){return this.check(h.WN())},normalize(...e){return this.check(h.lo(...e))},toLowerCase(){return this.check(h.Il())},toUpperCase(){return this.check(
h.xY())},slugify(){return this.check(h.TL())}})),te=z.xI("ZodString",(e,r)=>{b.$v.init(e,r),J.init(e,r)},{email(e){return this.check(h.Mu(je,e))},url(e){return this.check(h.Fn(ct,e))},jwt(e){return this.
check(h.rk(qe,e))},emoji(e){return this.check(h.aC(pt,e))},guid(e){return this.check(h.tB(Re,e))},uuid(e){return this.check(h.Be(He,e))},uuidv4(e){return this.check(h.nA(He,e))},uuidv6(e){return this.
check(h.pY(He,e))},uuidv7(e){return this.check(h.wA(He,e))},nanoid(e){return this.check(h.Dl(mt,e))},cuid(e){return this.check(h.fs(Zt,e))},cuid2(e){return this.check(h.Bj(yt,e))},ulid(e){return this.
check(h.Ct(ht,e))},base64(e){return this.check(h.rt(Se,e))},base64url(e){return this.check(h.cU(Ve,e))},xid(e){return this.check(h.Pw(at,e))},ksuid(e){return this.check(h._z(bt,e))},ipv4(e){return this.
check(h.Ny(g,e))},ipv6(e){return this.check(h.$O(p,e))},cidrv4(e){return this.check(h.Uy(B,e))},cidrv6(e){return this.check(h.gP(ke,e))},e164(e){return this.check(h.KB(Pe,e))},datetime(e){return this.
check(h.G1(q,e))},date(e){return this.check(h.db(ee,e))},time(e){return this.check(h.Kn(he,e))},duration(e){return this.check(h.f2(ve,e))}});function F(e){return h.Rl(te,e)}const M=z.xI("ZodStringForm\
at",(e,r)=>{b.EY.init(e,r),J.init(e,r)}),q=z.xI("ZodISODateTime",(e,r)=>{b.Ko.init(e,r),M.init(e,r)}),ee=z.xI("ZodISODate",(e,r)=>{b.v1.init(e,r),M.init(e,r)}),he=z.xI("ZodISOTime",(e,r)=>{b.Ax.init(e,
r),M.init(e,r)}),ve=z.xI("ZodISODuration",(e,r)=>{b.$N.init(e,r),M.init(e,r)}),je=z.xI("ZodEmail",(e,r)=>{b.qG.init(e,r),M.init(e,r)});function Ce(e){return h.Mu(je,e)}const Re=z.xI("ZodGUID",(e,r)=>{
b.Zc.init(e,r),M.init(e,r)});function Ye(e){return core._guid(Re,e)}const He=z.xI("ZodUUID",(e,r)=>{b.Zn.init(e,r),M.init(e,r)});function ft(e){return core._uuid(He,e)}function $t(e){return core._uuidv4(
He,e)}function dt(e){return core._uuidv6(He,e)}function _t(e){return core._uuidv7(He,e)}const ct=z.xI("ZodURL",(e,r)=>{b.VY.init(e,r),M.init(e,r)});function ut(e){return h.Fn(ct,e)}function gt(e){return core.
_url(ct,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(e)})}const pt=z.xI("ZodEmoji",(e,r)=>{b.cG.init(e,r),M.init(e,r)});function kt(e){return core._emoji(pt,e)}const mt=z.
xI("ZodNanoID",(e,r)=>{b.Py.init(e,r),M.init(e,r)});function Ot(e){return core._nanoid(mt,e)}const Zt=z.xI("ZodCUID",(e,r)=>{b.bl.init(e,r),M.init(e,r)});function Ct(e){return core._cuid(Zt,e)}const yt=z.
xI("ZodCUID2",(e,r)=>{b.Zu.init(e,r),M.init(e,r)});function vt(e){return core._cuid2(yt,e)}const ht=z.xI("ZodULID",(e,r)=>{b.g5.init(e,r),M.init(e,r)});function rt(e){return core._ulid(ht,e)}const at=z.
xI("ZodXID",(e,r)=>{b.TF.init(e,r),M.init(e,r)});function At(e){return core._xid(at,e)}const bt=z.xI("ZodKSUID",(e,r)=>{b.GY.init(e,r),M.init(e,r)});function Jt(e){return core._ksuid(bt,e)}const g=z.xI(
"ZodIPv4",(e,r)=>{b.Lc.init(e,r),M.init(e,r)});function a(e){return core._ipv4(g,e)}const P=null;function T(e){return core._mac(P,e)}const p=z.xI("ZodIPv6",(e,r)=>{b.Zy.init(e,r),M.init(e,r)});function I(e){
return core._ipv6(p,e)}const B=z.xI("ZodCIDRv4",(e,r)=>{b.CI.init(e,r),M.init(e,r)});function Ze(e){return core._cidrv4(B,e)}const ke=z.xI("ZodCIDRv6",(e,r)=>{b.Cn.init(e,r),M.init(e,r)});function Ae(e){
return core._cidrv6(ke,e)}const Se=z.xI("ZodBase64",(e,r)=>{b.Dq.init(e,r),M.init(e,r)});function Je(e){return core._base64(Se,e)}const Ve=z.xI("ZodBase64URL",(e,r)=>{b.CQ.init(e,r),M.init(e,r)});function Me(e){
return core._base64url(Ve,e)}const Pe=z.xI("ZodE164",(e,r)=>{b.Oy.init(e,r),M.init(e,r)});function We(e){return core._e164(Pe,e)}const Qe=null;function Fe(e){return core._creditCard(Qe,e)}const xt=null;
function Rt(e){return core._iban(xt,e)}const qe=z.xI("ZodJWT",(e,r)=>{b.h8.init(e,r),M.init(e,r)});function Lt(e){return core._jwt(qe,e)}const St=null;function tn(e,r,v={}){return core._stringFormat(St,
e,r,v)}function dn(e){return core._stringFormat(St,"hostname",regexes.hostname,e)}function Wt(e){return core._stringFormat(St,"hex",regexes.hex,e)}function s(e){return core._stringFormat(St,"currency_\
code",regexes.currencyCode,e)}function l(e,r){const v=r?.enc??"hex",C=`${e}_${v}`,j=core.regexes[C];if(!j)throw new Error(`Unrecognized hash format: ${C}`);return core._stringFormat(St,C,j,r)}const w=z.
xI("ZodNumber",(e,r)=>{b.vz.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.Wg(e,v,C,j),e.isFinite=!0},_.un({minValue:e=>{const{minimum:r,exclusiveMinimum:v}=k.Fs(e);return Math.max(r??Number.
NEGATIVE_INFINITY,v??Number.NEGATIVE_INFINITY)},maxValue:e=>{const{maximum:r,exclusiveMaximum:v}=k.Fs(e);return Math.min(r??Number.POSITIVE_INFINITY,v??Number.POSITIVE_INFINITY)},isInt:e=>{const{isInt:r,
multipleOf:v}=k.Fs(e);return!!r||!!v?.some(Number.isSafeInteger)},format:e=>k.Fs(e).format??null},{gt(e,r){return this.check(h.Tx(e,r))},gte(e,r){return this.check(h.qm(e,r))},min(e,r){return this.check(
h.qm(e,r))},lt(e,r){return this.check(h.Au(e,r))},lte(e,r){return this.check(h.Zm(e,r))},max(e,r){return this.check(h.Zm(e,r))},int(e){return this.check(be(e))},safe(e){return this.check(be(e))},positive(e){
return this.check(h.Tx(0,e))},nonnegative(e){return this.check(h.qm(0,e))},negative(e){return this.check(h.Au(0,e))},nonpositive(e){return this.check(h.Zm(0,e))},multipleOf(e,r){return this.check(h.Hi(
e,r))},step(e,r){return this.check(h.Hi(e,r))},finite(){return this}}));function x(e){return h.F7(w,e)}const se=z.xI("ZodNumberFormat",(e,r)=>{b.I.init(e,r),w.init(e,r)});function be(e){return h.LK(se,
e)}function Xe(e){return core._float32(se,e)}function Ge(e){return core._float64(se,e)}function it(e){return core._int32(se,e)}function nn(e){return core._uint32(se,e)}const Vt=z.xI("ZodBoolean",(e,r)=>{
b.sF.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.dO(e,v,C,j)});function pn(e){return h._L(Vt,e)}const vn=z.xI("ZodBigInt",(e,r)=>{b.BN.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.
Y8(e,v,C,j)},_.un({minValue:e=>k.Fs(e).minimum??null,maxValue:e=>k.Fs(e).maximum??null,format:e=>k.Fs(e).format??null},{gte(e,r){return this.check(h.qm(e,r))},min(e,r){return this.check(h.qm(e,r))},gt(e,r){
return this.check(h.Tx(e,r))},lt(e,r){return this.check(h.Au(e,r))},lte(e,r){return this.check(h.Zm(e,r))},max(e,r){return this.check(h.Zm(e,r))},positive(e){return this.check(h.Tx(BigInt(0),e))},negative(e){
return this.check(h.Au(BigInt(0),e))},nonpositive(e){return this.check(h.Zm(BigInt(0),e))},nonnegative(e){return this.check(h.qm(BigInt(0),e))},multipleOf(e,r){return this.check(h.Hi(e,r))}}));function bn(e){
return core._bigint(vn,e)}const rn=null;function On(e){return core._int64(rn,e)}function zn(e){return core._uint64(rn,e)}const on=null;function mn(e){return core._symbol(on,e)}const hn=null;function wn(e){
return core._undefined(hn,e)}const _n=z.xI("ZodNull",(e,r)=>{b.x8.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.In(e,v,C,j)});function Gt(e){return h.jw(_n,e)}const sn=z.xI("ZodAny",(e,r)=>{
b.Gb.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.NX(e,v,C,j)});function cn(){return h.KA(sn)}const Ht=z.xI("ZodUnknown",(e,r)=>{b.GP.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.
NV(e,v,C,j)});function Et(){return h.em(Ht)}const Yt=z.xI("ZodNever",(e,r)=>{b.Um.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.RH(e,v,C,j)});function un(e){return h.G8(Yt,e)}const $n=null;
function u(e){return core._void($n,e)}const f=z.xI("ZodDate",(e,r)=>{b.o5.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.Fl(e,v,C,j),e.min=(v,C)=>e.check(h.qm(v,C)),e.max=(v,C)=>e.check(h.Zm(
v,C))},_.un({minDate:e=>{const{minimum:r}=k.Fs(e);return r?new Date(r):null},maxDate:e=>{const{maximum:r}=k.Fs(e);return r?new Date(r):null}},{}));function X(e){return core._date(f,e)}const Ie=z.xI("Z\
odArray",(e,r)=>{E(),b.$p.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.cY(e,v,C,j),e.element=r.element},{min(e,r){return this.check(h.m9(e,r))},nonempty(e){return this.check(h.m9(1,e))},max(e,r){
return this.check(h.Eb(e,r))},length(e,r){return this.check(h.YA(e,r))},unwrap(){return this.element}});function Ne(e,r){return h.dZ(Ie,e,r)}function Ke(e){const r=e._zod.def.shape;return le(Object.keys(
r))}const zt=z.xI("ZodObject",(e,r)=>{E(),b.w.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.Ec(e,v,C,j),_.X(e,"shape",v=>v._zod.def.shape,!1)},{keyof(){return le(Object.keys(this._zod.def.
shape))},catchall(e){return this.clone(_.zM(this._zod.def,{catchall:e}))},passthrough(){return this.clone(_.zM(this._zod.def,{catchall:Et()}))},loose(){return this.clone(_.zM(this._zod.def,{catchall:Et()}))},
strict(){return this.clone(_.zM(this._zod.def,{catchall:un()}))},strip(){return this.clone(_.zM(this._zod.def,{catchall:void 0}))},extend(e){return _.X$(this,e)},safeExtend(e){return _.W0(this,e)},merge(e){
return _.h1(this,e)},pick(e){return _.Up(this,e)},omit(e){return _.cJ(this,e)},partial(...e){return _.OH(Ue,this,e[0])},exactPartial(...e){return _.OH(lt,this,e[0],"exactPartial")},required(...e){return _.
mw(An,this,e[0])}});function Dt(e,r){const v={type:"object",shape:e??{},..._.A2(r)};return new zt(v)}function an(e,r){return new zt({type:"object",shape:e,catchall:un(),..._.A2(r)})}function Xt(e,r){return new zt(
{type:"object",shape:e,catchall:Et(),..._.A2(r)})}const ln=z.xI("ZodUnion",(e,r)=>{b.cu.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.iC(e,v,C,j),e.options=r.options});function Qt(e,r){return new ln(
{type:"union",options:e,..._.A2(r)})}const jt=null;function st(e,r){return new jt({type:"union",options:e,inclusive:!1,...util.normalizeParams(r)})}const Ut=z.xI("ZodDiscriminatedUnion",(e,r)=>{ln.init(
e,r),b.P0.init(e,r)});function Tt(e,r,v){return new Ut({type:"union",options:r,discriminator:e,..._.A2(v)})}const t=z.xI("ZodIntersection",(e,r)=>{b.LJ.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.
i_(e,v,C,j)});function n(e,r){return new t({type:"intersection",left:e,right:r})}const o=z.xI("ZodTuple",(e,r)=>{E(),b.G3.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.CN(e,v,C,j)},{rest(e){
return this.clone({...this._zod.def,rest:e})},partial(){const e=this._zod.def;if(e.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return this.clone(
{...e,items:e.items.map(r=>new Ue({type:"optional",innerType:r}))})}});function c(e,r,v){const C=r instanceof b.W4,j=C?v:r,Y=C?r:null;return new o({type:"tuple",items:e,rest:Y,..._.A2(j)})}const i=z.xI(
"ZodRecord",(e,r)=>{E(),b.h.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.GC(e,v,C,j),e.keyType=r.keyType,e.valueType=r.valueType});function m(e,r,v){return!r||!r._zod?new i({type:"record",
keyType:F(),valueType:e,..._.A2(r)}):new i({type:"record",keyType:e,valueType:r,..._.A2(v)})}function N(e,r,v){return new i({type:"record",keyType:e,valueType:r,...util.normalizeParams(v),partial:!0})}
function V(e,r,v){return new i({type:"record",keyType:e,valueType:r,mode:"loose",...util.normalizeParams(v)})}const Q=null;function D(e,r,v){return new Q({type:"map",keyType:e,valueType:r,...util.normalizeParams(
v)})}const L=null;function ze(e,r){return new L({type:"set",valueType:e,...util.normalizeParams(r)})}const we=z.xI("ZodEnum",(e,r)=>{b.VO.init(e,r),d.init(e,r),e._zod.processJSONSchema=(C,j,Y)=>k.C0(e,
C,j,Y),e.enum=r.entries,e.options=[...e._zod.values];const v=new Set(Object.keys(r.entries));e.extract=(C,j)=>{const Y={};for(const ye of C)if(v.has(ye))Y[ye]=r.entries[ye];else throw new Error(`Key ${ye}\
 not found in enum`);return new we({...r,checks:[],..._.A2(j),entries:Y})},e.exclude=(C,j)=>{const Y={...r.entries};for(const ye of C)if(v.has(ye))delete Y[ye];else throw new Error(`Key ${ye} not foun\
d in enum`);return new we({...r,checks:[],..._.A2(j),entries:Y})}});function le(e,r){const v=Array.isArray(e)?Object.fromEntries(e.map(C=>[C,C])):e;return new we({type:"enum",entries:v,..._.A2(r)})}function _e(e,r){
return new we({type:"enum",entries:e,...util.normalizeParams(r)})}const De=z.xI("ZodLiteral",(e,r)=>{b.nu.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.Yv(e,v,C,j),e.values=new Set(r.values),
Object.defineProperty(e,"value",{get(){if(r.values.length>1)throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");return r.values[0]}})});function Le(e,r){return new De(
{type:"literal",values:Array.isArray(e)?e:[e],..._.A2(r)})}const wt=null;function Nt(e){return core._file(wt,e)}const Bt=z.xI("ZodTransform",(e,r)=>{E(),b.Wc.init(e,r),d.init(e,r),e._zod.processJSONSchema=
(v,C,j)=>k.xi(e,v,C,j),e._zod.parse=(v,C)=>{if(C.direction==="backward")throw new z.cV(e.constructor.name);v.addIssue=Y=>{if(typeof Y=="string")v.issues.push(_.sn(Y,v.value,r));else{const ye=Y;ye.fatal&&
(ye.continue=!1),ye.code??(ye.code="custom"),"input"in ye||(ye.input=v.value),ye.inst??(ye.inst=e),v.issues.push(_.sn(ye))}};const j=r.transform(v.value,v);return j instanceof Promise?j.then(Y=>(v.value=
Y,v)):(v.value=j,v)}});function Mt(e){return new Bt({type:"transform",transform:e})}const Ue=z.xI("ZodOptional",(e,r)=>{b.ig.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.$k(e,v,C,j),e.unwrap=
()=>e._zod.def.innerType});function Te(e){return new Ue({type:"optional",innerType:e})}const lt=z.xI("ZodExactOptional",(e,r)=>{b.RL.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.$k(e,v,C,
j),e.unwrap=()=>e._zod.def.innerType});function fn(e){return new lt({type:"optional",innerType:e})}const gn=z.xI("ZodNullable",(e,r)=>{b.qc.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.yq(
e,v,C,j),e.unwrap=()=>e._zod.def.innerType});function Kt(e){return new gn({type:"nullable",innerType:e})}function kn(e){return Te(Kt(e))}const Zn=z.xI("ZodDefault",(e,r)=>{b.rv.init(e,r),d.init(e,r),e.
_zod.processJSONSchema=(v,C,j)=>k.mh(e,v,C,j),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function Sn(e,r){return new Zn({type:"default",innerType:e,get defaultValue(){return typeof r==
"function"?r():_.yG(r)}})}const Nn=z.xI("ZodPrefault",(e,r)=>{b.VF.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.A(e,v,C,j),e.unwrap=()=>e._zod.def.innerType});function Cn(e,r){return new Nn(
{type:"prefault",innerType:e,get defaultValue(){return typeof r=="function"?r():_.yG(r)}})}const An=z.xI("ZodNonOptional",(e,r)=>{b.N$.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.cR(e,v,
C,j),e.unwrap=()=>e._zod.def.innerType});function Rn(e,r){return new An({type:"nonoptional",innerType:e,..._.A2(r)})}const Dn=null;function Qn(e){return new Dn({type:"success",innerType:e})}const jn=z.
xI("ZodCatch",(e,r)=>{b.t$.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.Q9(e,v,C,j),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function Mn(e,r){return new jn({type:"catch",
innerType:e,catchValue:typeof r=="function"?r:_.SS(r)})}const Fn=null;function qn(e){return core._nan(Fn,e)}const xn=z.xI("ZodPipe",(e,r)=>{b._m.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.
fs(e,v,C,j),e.in=r.in,e.out=r.out});function En(e,r){return new xn({type:"pipe",in:e,out:r})}const Pn=null;function er(e,r,v){return new Pn({type:"pipe",in:e,out:r,transform:v.decode,reverseTransform:v.
encode})}function tr(e){const r=e._zod.def;return new Pn({type:"pipe",in:r.out,out:r.in,transform:r.reverseTransform,reverseTransform:r.transform})}const Ln=z.xI("ZodPreprocess",(e,r)=>{xn.init(e,r),b.
KX.init(e,r)}),Un=z.xI("ZodReadonly",(e,r)=>{b.Sb.init(e,r),d.init(e,r),e._zod.processJSONSchema=(v,C,j)=>k.$X(e,v,C,j),e.unwrap=()=>e._zod.def.innerType});function Bn(e){return new Un({type:"readonly",
innerType:e})}const Kn=null;function nr(e,r){return new Kn({type:"template_literal",parts:e,...util.normalizeParams(r)})}const Jn=z.xI("ZodLazy",(e,r)=>{b.kU.init(e,r),d.init(e,r),e._zod.processJSONSchema=
(v,C,j)=>k.Tr(e,v,C,j),e.unwrap=()=>e._zod.def.getter()});function Tn(e){return new Jn({type:"lazy",getter:e})}const Wn=null;function rr(e){return new Wn({type:"promise",innerType:e})}const Vn=null;function or(e){
return new Vn({type:"function",input:Array.isArray(e?.input)?c(e?.input):e?.input??Ne(Et()),output:e?.output??Et()})}const In=z.xI("ZodCustom",(e,r)=>{b.b0.init(e,r),d.init(e,r),e._zod.processJSONSchema=
(v,C,j)=>k.A6(e,v,C,j)});function ir(e){const r=new core.$ZodCheck({check:"custom"});return r._zod.check=e,r}function sr(e,r){return core._custom(In,e??(()=>!0),r)}function Gn(e,r={}){return h.fU(In,e,
r)}function Hn(e,r){return h.MB(e,r)}const cr=h.q0,ur=h.mI,Yn=z.xI("ZodInstanceOf",(e,r)=>{In.init(e,r)},{properties(e,r){return this.check(h.T2(e,r))}});function ar(e,r={}){const v=new Yn({type:"cust\
om",check:"custom",fn:C=>C instanceof e,abort:!0,...util.normalizeParams(r)});return v._zod.bag.Class=e,v._zod.check=C=>{C.value instanceof e||C.issues.push({code:"invalid_type",expected:e.name,input:C.
value,inst:v,path:[...v._zod.def.path??[]]})},v}const lr=(...e)=>core._stringbool({Codec:Pn,Boolean:Vt,String:te},...e);function fr(e){const r=Tn(()=>Qt([F(e),x(),pn(),Gt(),Ne(r),m(F(),r)]));return r}
function Xn(e,r){return new Ln({type:"pipe",in:Mt(e),out:r})}}),43759:((ot,xe,re)=>{re.d(xe,{$O:()=>R,$S:()=>Ve,Au:()=>vt,Be:()=>ie,Bj:()=>ue,Ct:()=>de,Dl:()=>Oe,ER:()=>Me,Eb:()=>I,F7:()=>q,Fk:()=>ke,
Fn:()=>ge,G1:()=>J,G8:()=>mt,Hi:()=>a,Il:()=>qe,KA:()=>pt,KB:()=>W,Kn:()=>F,LK:()=>he,MB:()=>cn,Mu:()=>G,Ny:()=>b,Pw:()=>y,Rl:()=>S,T2:()=>We,TL:()=>St,Tx:()=>rt,Uy:()=>k,WN:()=>Rt,YA:()=>Ze,Zm:()=>ht,
_L:()=>Ye,_z:()=>Z,aC:()=>ne,bS:()=>Fe,cU:()=>K,dR:()=>Je,dZ:()=>tn,db:()=>te,em:()=>kt,f2:()=>M,fU:()=>sn,fs:()=>me,gP:()=>A,hH:()=>Ae,jw:()=>gt,lo:()=>xt,m9:()=>B,mI:()=>Yt,nA:()=>ae,pY:()=>oe,q0:()=>Et,
qF:()=>Se,qG:()=>ee,qm:()=>at,rk:()=>E,rt:()=>O,tB:()=>fe,wA:()=>H,xY:()=>Lt});var z=re(44890),_=re(29396),$=re(54723);function U(u){return u.checks&&(u.checks=[...u.checks]),u}function S(u,f){return new u(
U({type:"string",...$.A2(f)}))}function ce(u,f){return new u(U({type:"string",coerce:!0,...util.normalizeParams(f)}))}function G(u,f){return new u({type:"string",format:"email",check:"string_format",abort:!1,
...$.A2(f)})}function fe(u,f){return new u({type:"string",format:"guid",check:"string_format",abort:!1,...$.A2(f)})}function ie(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,
...$.A2(f)})}function ae(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...$.A2(f)})}function oe(u,f){return new u({type:"string",format:"uuid",check:"strin\
g_format",abort:!1,version:"v6",...$.A2(f)})}function H(u,f){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...$.A2(f)})}function ge(u,f){return new u({type:"str\
ing",format:"url",check:"string_format",abort:!1,...$.A2(f)})}function ne(u,f){return new u({type:"string",format:"emoji",check:"string_format",abort:!1,...$.A2(f)})}function Oe(u,f){return new u({type:"\
string",format:"nanoid",check:"string_format",abort:!1,...$.A2(f)})}function me(u,f){return new u({type:"string",format:"cuid",check:"string_format",abort:!1,...$.A2(f)})}function ue(u,f){return new u(
{type:"string",format:"cuid2",check:"string_format",abort:!1,...$.A2(f)})}function de(u,f){return new u({type:"string",format:"ulid",check:"string_format",abort:!1,...$.A2(f)})}function y(u,f){return new u(
{type:"string",format:"xid",check:"string_format",abort:!1,...$.A2(f)})}function Z(u,f){return new u({type:"string",format:"ksuid",check:"string_format",abort:!1,...$.A2(f)})}function b(u,f){return new u(
{type:"string",format:"ipv4",check:"string_format",abort:!1,...$.A2(f)})}function R(u,f){return new u({type:"string",format:"ipv6",check:"string_format",abort:!1,...$.A2(f)})}function h(u,f){return new u(
{type:"string",format:"mac",check:"string_format",abort:!1,...util.normalizeParams(f)})}function k(u,f){return new u({type:"string",format:"cidrv4",check:"string_format",abort:!1,...$.A2(f)})}function A(u,f){
return new u({type:"string",format:"cidrv6",check:"string_format",abort:!1,...$.A2(f)})}function O(u,f){return new u({type:"string",format:"base64",check:"string_format",abort:!1,...$.A2(f)})}function K(u,f){
return new u({type:"string",format:"base64url",check:"string_format",abort:!1,...$.A2(f)})}function W(u,f){return new u({type:"string",format:"e164",check:"string_format",abort:!1,...$.A2(f)})}function pe(u,f){
return new u({type:"string",format:"credit_card",check:"string_format",abort:!1,...util.normalizeParams(f)})}function $e(u,f){return new u({type:"string",format:"iban",check:"string_format",abort:!1,...util.
normalizeParams(f)})}function E(u,f){return new u({type:"string",format:"jwt",check:"string_format",abort:!1,...$.A2(f)})}const d={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function J(u,f){
return new u({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...$.A2(f)})}function te(u,f){return new u({type:"string",format:"date",check:"string_format",...$.
A2(f)})}function F(u,f){return new u({type:"string",format:"time",check:"string_format",precision:null,...$.A2(f)})}function M(u,f){return new u({type:"string",format:"duration",check:"string_format",
...$.A2(f)})}function q(u,f){return new u(U({type:"number",checks:[],...$.A2(f)}))}function ee(u,f){return new u(U({type:"number",coerce:!0,checks:[],...$.A2(f)}))}function he(u,f){return new u({type:"\
number",check:"number_format",abort:!1,format:"safeint",...$.A2(f)})}function ve(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"float32",...util.normalizeParams(f)})}function je(u,f){
return new u({type:"number",check:"number_format",abort:!1,format:"float64",...util.normalizeParams(f)})}function Ce(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"int32",...util.
normalizeParams(f)})}function Re(u,f){return new u({type:"number",check:"number_format",abort:!1,format:"uint32",...util.normalizeParams(f)})}function Ye(u,f){return new u({type:"boolean",...$.A2(f)})}
function He(u,f){return new u({type:"boolean",coerce:!0,...util.normalizeParams(f)})}function ft(u,f){return new u({type:"bigint",...util.normalizeParams(f)})}function $t(u,f){return new u({type:"bigi\
nt",coerce:!0,...util.normalizeParams(f)})}function dt(u,f){return new u({type:"bigint",check:"bigint_format",abort:!1,format:"int64",...util.normalizeParams(f)})}function _t(u,f){return new u({type:"\
bigint",check:"bigint_format",abort:!1,format:"uint64",...util.normalizeParams(f)})}function ct(u,f){return new u({type:"symbol",...util.normalizeParams(f)})}function ut(u,f){return new u({type:"undef\
ined",...util.normalizeParams(f)})}function gt(u,f){return new u({type:"null",...$.A2(f)})}function pt(u){return new u({type:"any"})}function kt(u){return new u({type:"unknown"})}function mt(u,f){return new u(
{type:"never",...$.A2(f)})}function Ot(u,f){return new u({type:"void",...util.normalizeParams(f)})}function Zt(u,f){return new u({type:"date",...util.normalizeParams(f)})}function Ct(u,f){return new u(
{type:"date",coerce:!0,...util.normalizeParams(f)})}function yt(u,f){return new u({type:"nan",...util.normalizeParams(f)})}function vt(u,f){return new z.sm({check:"less_than",...$.A2(f),value:u,inclusive:!1})}
function ht(u,f){return new z.sm({check:"less_than",...$.A2(f),value:u,inclusive:!0})}function rt(u,f){return new z.J_({check:"greater_than",...$.A2(f),value:u,inclusive:!1})}function at(u,f){return new z.
J_({check:"greater_than",...$.A2(f),value:u,inclusive:!0})}function At(u){return rt(0,u)}function bt(u){return vt(0,u)}function Jt(u){return ht(0,u)}function g(u){return at(0,u)}function a(u,f){return new z.
Jk({check:"multiple_of",...$.A2(f),value:u})}function P(u,f){return new checks.$ZodCheckMaxSize({check:"max_size",...util.normalizeParams(f),maximum:u})}function T(u,f){return new checks.$ZodCheckMinSize(
{check:"min_size",...util.normalizeParams(f),minimum:u})}function p(u,f){return new checks.$ZodCheckSizeEquals({check:"size_equals",...util.normalizeParams(f),size:u})}function I(u,f){return new z.Yk(
{check:"max_length",...$.A2(f),maximum:u})}function B(u,f){return new z.Kk({check:"min_length",...$.A2(f),minimum:u})}function Ze(u,f){return new z.RM({check:"length_equals",...$.A2(f),length:u})}function ke(u,f){
return new z.DG({check:"string_format",format:"regex",...$.A2(f),pattern:u})}function Ae(u){return new z.NI({check:"string_format",format:"lowercase",...$.A2(u)})}function Se(u){return new z.kH({check:"\
string_format",format:"uppercase",...$.A2(u)})}function Je(u,f){return new z.Tt({check:"string_format",format:"includes",...$.A2(f),includes:u})}function Ve(u,f){return new z.J({check:"string_format",
format:"starts_with",...$.A2(f),prefix:u})}function Me(u,f){return new z.E6({check:"string_format",format:"ends_with",...$.A2(f),suffix:u})}function Pe(u,f,X){return new checks.$ZodCheckProperty({check:"\
property",property:u,schema:f,...util.normalizeParams(X)})}function We(u,f){return new z.nJ({check:"properties",shape:u,...$.A2(f)})}function Qe(u,f){return new checks.$ZodCheckMimeType({check:"mime_t\
ype",mime:u,...util.normalizeParams(f)})}function Fe(u){return new z.v$({check:"overwrite",tx:u})}function xt(u){return Fe(f=>f.normalize(u))}function Rt(){return Fe(u=>u.trim())}function qe(){return Fe(
u=>u.toLowerCase())}function Lt(){return Fe(u=>u.toUpperCase())}function St(){return Fe(u=>$.Yv(u))}function tn(u,f,X){return new u({type:"array",element:f,...$.A2(X)})}function dn(u,f,X){return new u(
{type:"union",options:f,...util.normalizeParams(X)})}function Wt(u,f,X){return new u({type:"union",options:f,inclusive:!1,...util.normalizeParams(X)})}function s(u,f,X,Ie){return new u({type:"union",options:X,
discriminator:f,...util.normalizeParams(Ie)})}function l(u,f,X){return new u({type:"intersection",left:f,right:X})}function w(u,f,X,Ie){const Ne=X instanceof schemas.$ZodType,Ke=Ne?Ie:X,zt=Ne?X:null;return new u(
{type:"tuple",items:f,rest:zt,...util.normalizeParams(Ke)})}function x(u,f,X,Ie){return new u({type:"record",keyType:f,valueType:X,...util.normalizeParams(Ie)})}function se(u,f,X,Ie){return new u({type:"\
map",keyType:f,valueType:X,...util.normalizeParams(Ie)})}function be(u,f,X){return new u({type:"set",valueType:f,...util.normalizeParams(X)})}function Xe(u,f,X){const Ie=Array.isArray(f)?Object.fromEntries(
f.map(Ne=>[Ne,Ne])):f;return new u({type:"enum",entries:Ie,...util.normalizeParams(X)})}function Ge(u,f,X){return new u({type:"enum",entries:f,...util.normalizeParams(X)})}function it(u,f,X){return new u(
{type:"literal",values:Array.isArray(f)?f:[f],...util.normalizeParams(X)})}function nn(u,f){return new u({type:"file",...util.normalizeParams(f)})}function Vt(u,f){return new u({type:"transform",transform:f})}
function pn(u,f){return new u({type:"optional",innerType:f})}function vn(u,f){return new u({type:"nullable",innerType:f})}function bn(u,f,X){return new u({type:"default",innerType:f,get defaultValue(){
return typeof X=="function"?X():util.shallowClone(X)}})}function rn(u,f,X){return new u({type:"nonoptional",innerType:f,...util.normalizeParams(X)})}function On(u,f){return new u({type:"success",innerType:f})}
function zn(u,f,X){return new u({type:"catch",innerType:f,catchValue:typeof X=="function"?X:util.constantCatch(X)})}function on(u,f,X){return new u({type:"pipe",in:f,out:X})}function mn(u,f){return new u(
{type:"readonly",innerType:f})}function hn(u,f,X){return new u({type:"template_literal",parts:f,...util.normalizeParams(X)})}function wn(u,f){return new u({type:"lazy",getter:f})}function _n(u,f){return new u(
{type:"promise",innerType:f})}function Gt(u,f,X){const Ie=util.normalizeParams(X);return Ie.abort??(Ie.abort=!0),new u({type:"custom",check:"custom",fn:f,...Ie})}function sn(u,f,X){return new u({type:"\
custom",check:"custom",fn:f,...$.A2(X)})}function cn(u,f){const X=Ht(Ie=>(Ie.addIssue=Ne=>{if(typeof Ne=="string")Ie.issues.push($.sn(Ne,Ie.value,X._zod.def));else{const Ke=Ne;Ke.fatal&&(Ke.continue=!1),
Ke.code??(Ke.code="custom"),"input"in Ke||(Ke.input=Ie.value),Ke.inst??(Ke.inst=X),Ke.continue??(Ke.continue=!X._zod.def.abort),Ie.issues.push($.sn(Ke))}},u(Ie.value,Ie)),f);return X}function Ht(u,f){
const X=new z.QP({check:"custom",...$.A2(f)});return X._zod.check=u,X}function Et(u){const f=new z.QP({check:"describe"});return f._zod.onattach=[X=>{const Ie=_.fd.get(X)??{};_.fd.add(X,{...Ie,description:u})}],
f._zod.check=()=>{},f}function Yt(u){const f=new z.QP({check:"meta"});return f._zod.onattach=[X=>{const Ie=_.fd.get(X)??{};_.fd.add(X,{...Ie,...u})}],f._zod.check=()=>{},f}function un(u,f){const X=util.
normalizeParams(f);let Ie=X.truthy??["true","1","yes","on","y","enabled"],Ne=X.falsy??["false","0","no","off","n","disabled"];X.case!=="sensitive"&&(Ie=Ie.map(st=>typeof st=="string"?st.toLowerCase():
st),Ne=Ne.map(st=>typeof st=="string"?st.toLowerCase():st));const Ke=new Set(Ie),zt=new Set(Ne),Dt=u.Codec??schemas.$ZodCodec,an=u.Boolean??schemas.$ZodBoolean,Xt=u.String??schemas.$ZodString,ln=new Xt(
{type:"string",error:X.error}),Qt=new an({type:"boolean",error:X.error}),jt=new Dt({type:"pipe",in:ln,out:Qt,transform:((st,Ut)=>{let Tt=st;return X.case!=="sensitive"&&(Tt=Tt.toLowerCase()),Ke.has(Tt)?
!0:zt.has(Tt)?!1:(Ut.issues.push({code:"invalid_value",expected:"stringbool",values:[...Ke,...zt],input:Ut.value,inst:jt,continue:!1}),{})}),reverseTransform:((st,Ut)=>st===!0?Ie[0]||"true":Ne[0]||"fa\
lse"),error:X.error});return jt._zod.bag.truthy=Ie,jt._zod.bag.falsy=Ne,jt._zod.bag.case=X.case??"insensitive",jt}function $n(u,f,X,Ie={}){const Ne=util.normalizeParams(Ie),Ke={check:"string_format",type:"\
string",format:f,fn:typeof X=="function"?X:Dt=>X.test(Dt),...Ne};return X instanceof RegExp&&(Ke.pattern=X),new u(Ke)}}),44890:((ot,xe,re)=>{re.d(xe,{DG:()=>Z,E6:()=>A,J:()=>k,J_:()=>ie,Jk:()=>ae,KH:()=>oe,
Kk:()=>ue,NI:()=>b,QP:()=>U,RM:()=>de,Tt:()=>h,Yk:()=>me,kH:()=>R,nJ:()=>W,ql:()=>y,sm:()=>fe,v$:()=>$e});var z=re(88532),_=re(23908),$=re(54723);const U=z.xI("$ZodCheck",(E,d)=>{var J;E._zod??(E._zod=
{}),E._zod.def=d,(J=E._zod).onattach??(J.onattach=[])}),S=E=>{const d=E.value;return!util.nullish(d)&&d.size!==void 0},ce=E=>{const d=E.value;return!$.cl(d)&&d.length!==void 0},G={number:"number",bigint:"\
bigint",object:"date"},fe=z.xI("$ZodCheckLessThan",(E,d)=>{U.init(E,d);const J=G[typeof d.value];E._zod.check=te=>{(d.inclusive?te.value<=d.value:te.value<d.value)||te.issues.push({origin:G[typeof te.
value]??J,code:"too_big",maximum:typeof d.value=="object"?d.value.getTime():d.value,input:te.value,inclusive:d.inclusive,inst:E,continue:!d.abort})}}),ie=z.xI("$ZodCheckGreaterThan",(E,d)=>{U.init(E,d);
const J=G[typeof d.value];E._zod.check=te=>{(d.inclusive?te.value>=d.value:te.value>d.value)||te.issues.push({origin:G[typeof te.value]??J,code:"too_small",minimum:typeof d.value=="object"?d.value.getTime():
d.value,input:te.value,inclusive:d.inclusive,inst:E,continue:!d.abort})}}),ae=z.xI("$ZodCheckMultipleOf",(E,d)=>{U.init(E,d),E._zod.check=J=>{if(typeof J.value!=typeof d.value)throw new Error("Cannot \
mix number and bigint in multiple_of check.");(typeof J.value=="bigint"?d.value!==BigInt(0)&&J.value%d.value===BigInt(0):$.LG(J.value,d.value)===0)||J.issues.push({origin:typeof J.value,code:"not_mult\
iple_of",divisor:d.value,input:J.value,inst:E,continue:!d.abort})}}),oe=z.xI("$ZodCheckNumberFormat",(E,d)=>{U.init(E,d),d.format=d.format||"float64";const J=d.format?.includes("int"),te=J?"int":"numb\
er",[F,M]=$.zH[d.format];E._zod.check=q=>{const ee=q.value;if(J){if(!Number.isInteger(ee)){q.issues.push({expected:te,format:d.format,code:"invalid_type",continue:!1,input:ee,inst:E});return}if(!Number.
isSafeInteger(ee)){ee>0?q.issues.push({input:ee,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:E,origin:te,inclusive:!0,continue:!d.abort}):
q.issues.push({input:ee,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:E,origin:te,inclusive:!0,continue:!d.abort});return}}ee<F&&q.issues.
push({origin:"number",input:ee,code:"too_small",minimum:F,inclusive:!0,inst:E,continue:!d.abort}),ee>M&&q.issues.push({origin:"number",input:ee,code:"too_big",maximum:M,inclusive:!0,inst:E,continue:!d.
abort})}}),H=null,ge=null,ne=null,Oe=null,me=z.xI("$ZodCheckMaxLength",(E,d)=>{var J;U.init(E,d),(J=E._zod.def).when??(J.when=ce),E._zod.check=te=>{const F=te.value,M=F.length;if((typeof F=="string"&&
M>d.maximum?$.O7(F):M)<=d.maximum)return;const ee=$.Rc(F);te.issues.push({origin:ee,code:"too_big",maximum:d.maximum,inclusive:!0,input:F,inst:E,continue:!d.abort})}}),ue=z.xI("$ZodCheckMinLength",(E,d)=>{
var J;U.init(E,d),(J=E._zod.def).when??(J.when=ce),E._zod.check=te=>{const F=te.value,M=F.length;if((typeof F=="string"&&M>=d.minimum&&M<d.minimum*2?$.O7(F):M)>=d.minimum)return;const ee=$.Rc(F);te.issues.
push({origin:ee,code:"too_small",minimum:d.minimum,inclusive:!0,input:F,inst:E,continue:!d.abort})}}),de=z.xI("$ZodCheckLengthEquals",(E,d)=>{var J;U.init(E,d),(J=E._zod.def).when??(J.when=ce),E._zod.
check=te=>{const F=te.value,M=F.length,q=typeof F=="string"&&M>=d.length&&M<=d.length*2?$.O7(F):M;if(q===d.length)return;const ee=$.Rc(F),he=q>d.length;te.issues.push({origin:ee,...he?{code:"too_big",
maximum:d.length}:{code:"too_small",minimum:d.length},inclusive:!0,exact:!0,input:te.value,inst:E,continue:!d.abort})}}),y=z.xI("$ZodCheckStringFormat",(E,d)=>{var J,te;U.init(E,d),d.pattern?(J=E._zod).
check??(J.check=F=>{d.pattern.lastIndex=0,!d.pattern.test(F.value)&&F.issues.push({origin:"string",code:"invalid_format",format:d.format,input:F.value,...d.pattern?{pattern:d.pattern.toString()}:{},inst:E,
continue:!d.abort})}):(te=E._zod).check??(te.check=()=>{})}),Z=z.xI("$ZodCheckRegex",(E,d)=>{y.init(E,d),E._zod.check=J=>{d.pattern.lastIndex=0,!d.pattern.test(J.value)&&J.issues.push({origin:"string",
code:"invalid_format",format:"regex",input:J.value,pattern:d.pattern.toString(),inst:E,continue:!d.abort})}}),b=z.xI("$ZodCheckLowerCase",(E,d)=>{d.pattern??(d.pattern=_.AC),y.init(E,d)}),R=z.xI("$Zod\
CheckUpperCase",(E,d)=>{d.pattern??(d.pattern=_.Zv),y.init(E,d)}),h=z.xI("$ZodCheckIncludes",(E,d)=>{U.init(E,d);const J=$.sD(d.includes),te=new RegExp(typeof d.position=="number"?`^.{${d.position},}${J}`:
J);d.pattern=te,E._zod.check=F=>{F.value.includes(d.includes,d.position)||F.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:d.includes,input:F.value,inst:E,continue:!d.abort})}}),
k=z.xI("$ZodCheckStartsWith",(E,d)=>{U.init(E,d);const J=new RegExp(`^${$.sD(d.prefix)}.*`);d.pattern??(d.pattern=J),E._zod.check=te=>{te.value.startsWith(d.prefix)||te.issues.push({origin:"string",code:"\
invalid_format",format:"starts_with",prefix:d.prefix,input:te.value,inst:E,continue:!d.abort})}}),A=z.xI("$ZodCheckEndsWith",(E,d)=>{U.init(E,d);const J=new RegExp(`.*${$.sD(d.suffix)}$`);d.pattern??(d.
pattern=J),E._zod.check=te=>{te.value.endsWith(d.suffix)||te.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:d.suffix,input:te.value,inst:E,continue:!d.abort})}});function O(E,d,J){
E.issues.length&&d.issues.push(...$.lQ(J,E.issues))}const K=null,W=z.xI("$ZodCheckProperties",(E,d)=>{U.init(E,d),$.jD(E,Symbol.iterator,function*(){yield E});let J;E._zod.check=te=>{if(te.value==null){
te.issues.push({expected:"object",code:"invalid_type",input:te.value,inst:E});return}J??(J=Reflect.ownKeys(d.shape).map(q=>[q,d.shape[q]]));const F=te.value;let M;for(const[q,ee]of J){const he=ee._zod.
run({value:F[q],issues:[]},{});he instanceof Promise?(M??(M=[]),M.push(he.then(ve=>O(ve,te,q)))):O(he,te,q)}if(M)return Promise.all(M).then(()=>{})}}),pe=null,$e=z.xI("$ZodCheckOverwrite",(E,d)=>{U.init(
E,d),E._zod.check=J=>{J.value=d.tx(J.value)}})}),88532:((ot,xe,re)=>{re.d(xe,{$W:()=>H,GT:()=>ie,cV:()=>ae,cr:()=>oe,tm:()=>$,xI:()=>G});var z=re(54723),_;const $=Object.freeze({status:"aborted"}),U={
value:void 0,enumerable:!1};let S="captureStackTrace"in Error?Error:null;function ce(ge){const ne=S;if(ne){const Oe=ne.stackTraceLimit;if(typeof Oe=="number"){try{ne.stackTraceLimit=0}catch{return S=null,
new ge}try{return new ge}finally{ne.stackTraceLimit=Oe}}}return new ge}function G(ge,ne,Oe,me){const ue={};function de(A){this.def=A,this.constr=k,this.traits=new Set}de.prototype=ue;const y=Oe,Z=y&&new WeakSet;
function b(A,O){if(A._zod){if(A._zod.traits.has(ge))return}else{U.value=new de(O);try{Object.defineProperty(A,"_zod",U)}finally{U.value=void 0}}if(A._zod.traits.add(ge),ne(A,O),Z){const W=Object.getPrototypeOf(
A),pe=A._zod.constr.prototype;let $e=W;for(;$e&&$e!==pe;)$e=Object.getPrototypeOf($e);const E=$e??W;Z.has(E)||(Z.add(E),(0,z.ol)(E,y))}const K=k.prototype;for(const W in K)Object.prototype.hasOwnProperty.
call(K,W)&&(W in A||(A[W]=K[W].bind(A)))}const R=me?.Parent??Object;class h extends R{}Object.defineProperty(h,"name",{value:ge});function k(A){const O=me?.Parent?ce(h):this;b(O,A);const K=O._zod.deferred;
if(K){for(const pe of K)pe();O._zod.deferred=void 0}const W=globalThis.__zod_globalConfig?.postProcessor;return W&&W(O),O}return Object.defineProperty(k,"init",{value:b}),Object.defineProperty(k,Symbol.
hasInstance,{value:A=>me?.Parent&&A instanceof me.Parent?!0:A?._zod?.traits?.has(ge)}),Object.defineProperty(k,"name",{value:ge}),k}const fe=null;class ie extends Error{constructor(){super("Encountere\
d Promise during synchronous parse. Use .parseAsync() instead.")}}class ae extends Error{constructor(ne){super(`Encountered unidirectional transform during encode: ${ne}`),this.name="ZodEncodeError"}}
(_=globalThis).__zod_globalConfig??(_.__zod_globalConfig={});const oe=globalThis.__zod_globalConfig;function H(ge){return ge&&Object.assign(oe,ge),oe}}),37428:((ot,xe,re)=>{re.d(xe,{JM:()=>H,Kd:()=>ae,
Wk:()=>ge,a$:()=>ie});var z=re(88532),_=re(54723);function $(){const ue=this._zod;return ue.message??(ue.message=JSON.stringify(ue.def,_.k8,2)),ue.message}function U(ue){this._zod.message=ue}const S={
get:$,set:U,enumerable:!0,configurable:!0},ce={value:void 0,enumerable:!1},G=new WeakSet([Object.prototype,Error.prototype]),fe=(ue,de)=>{ue.name="$ZodError",ce.value=de,Object.defineProperty(ue,"issu\
es",ce),ce.value=void 0,Object.defineProperty(ue,"message",S);const y=Object.getPrototypeOf(ue);G.has(y)||(G.add(y),Object.defineProperty(y,"toString",{configurable:!0,enumerable:!1,get(){const Z=()=>this.
message;return Object.defineProperty(this,"toString",{value:Z,configurable:!0,writable:!0}),Z},set(Z){Object.defineProperty(this,"toString",{value:Z,configurable:!0,writable:!0})}}))},ie=(0,z.xI)("$Zo\
dError",fe),ae=(0,z.xI)("$ZodError",fe,void 0,{Parent:Error});function oe(ue,de,y){return Object.prototype.hasOwnProperty.call(ue,de)||(de==="__proto__"?Object.defineProperty(ue,de,{value:y(),writable:!0,
enumerable:!0,configurable:!0}):ue[de]=y()),ue[de]}function H(ue,de=y=>y.message){const y={},Z=[];for(const b of ue.issues)b.path.length>0?oe(y,b.path[0],()=>[]).push(de(b)):Z.push(de(b));return{formErrors:Z,
fieldErrors:y}}function ge(ue,de=y=>y.message){const y={_errors:[]},Z=(b,R=[])=>{for(const h of b.issues)if(h.code==="invalid_union"&&h.errors.length)h.errors.map(k=>Z({issues:k},[...R,...h.path]));else if(h.
code==="invalid_key")Z({issues:h.issues},[...R,...h.path]);else if(h.code==="invalid_element")Z({issues:h.issues},[...R,...h.path]);else{const k=[...R,...h.path];if(k.length===0)y._errors.push(de(h));else{
let A=y,O=0;for(;O<k.length;){const K=k[O],W=O===k.length-1;if(K==="_errors"){W&&A._errors.push(de(h)),O++;continue}Object.prototype.hasOwnProperty.call(A,K)||Object.defineProperty(A,K,{value:{_errors:[]},
enumerable:!0,writable:!0,configurable:!0});const pe=A[K];W&&pe._errors.push(de(h)),A=pe,O++}}}};return Z(ue),y}function ne(ue,de=y=>y.message){const y={errors:[]},Z=(b,R=[])=>{var h;for(const k of b.
issues)if(k.code==="invalid_union"&&k.errors.length)k.errors.map(A=>Z({issues:A},[...R,...k.path]));else if(k.code==="invalid_key")Z({issues:k.issues},[...R,...k.path]);else if(k.code==="invalid_eleme\
nt")Z({issues:k.issues},[...R,...k.path]);else{const A=[...R,...k.path];if(A.length===0){y.errors.push(de(k));continue}let O=y,K=0;for(;K<A.length;){const W=A[K],pe=K===A.length-1;typeof W=="string"?(O.
properties??(O.properties={}),Object.prototype.hasOwnProperty.call(O.properties,W)||Object.defineProperty(O.properties,W,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),O=O.properties[W]):
(O.items??(O.items=[]),(h=O.items)[W]??(h[W]={errors:[]}),O=O.items[W]),pe&&O.errors.push(de(k)),K++}}};return Z(ue),y}function Oe(ue){const de=[],y=ue.map(Z=>typeof Z=="object"?Z.key:Z);for(const Z of y)
typeof Z=="number"?de.push(`[${Z}]`):typeof Z=="symbol"?de.push(`[${JSON.stringify(String(Z))}]`):/[^\w$]/.test(Z)?de.push(`[${JSON.stringify(Z)}]`):(de.length&&de.push("."),de.push(Z));return de.join(
"")}function me(ue){const de=[],y=[...ue.issues].sort((Z,b)=>(Z.path??[]).length-(b.path??[]).length);for(const Z of y)de.push(`\u2716 ${Z.message}`),Z.path?.length&&de.push(`  \u2192 at ${Oe(Z.path)}`);
return de.join(`
`)}}),98439:((ot,xe,re)=>{re.d(xe,{$X:()=>ht,$k:()=>at,A:()=>Ct,A6:()=>ee,C0:()=>d,CN:()=>dt,Ec:()=>He,Fl:()=>E,Fs:()=>me,GC:()=>gt,In:()=>A,NV:()=>$e,NX:()=>pe,Q9:()=>yt,RH:()=>W,SW:()=>Z,Tr:()=>At,Wg:()=>b,
Y8:()=>h,Yv:()=>J,bl:()=>Jt,cR:()=>kt,cY:()=>Re,dO:()=>R,fs:()=>vt,iC:()=>ft,i_:()=>$t,mh:()=>Zt,xi:()=>ve,yq:()=>pt});var z=re(23908),_=re(56985),$=re(87509),U=re(54723);const S=(g,a,P)=>{(g[a]===void 0||
P>g[a])&&(g[a]=P)},ce=(g,a,P)=>{(g[a]===void 0||P<g[a])&&(g[a]=P)},G=(g,a)=>{S(g,"minimum",a),ce(g,"maximum",a)},fe=(g,a)=>{g.multipleOf??(g.multipleOf=[]),g.multipleOf.includes(a)||g.multipleOf.push(
a)},ie=(g,a)=>{g.patterns??(g.patterns=new Set),g.patterns.add(a)},ae=(g,a)=>{g.mime=g.mime?g.mime.filter(P=>a.includes(P)):[...a]},oe=(g,a)=>{g.format=a,a.includes("int")&&(g.isInt=!0)},H=(g,a)=>S(g,
"minimum",a.minimum),ge=(g,a)=>ce(g,"maximum",a.maximum),ne=g=>(a,P)=>{oe(a,P.format);const[T,p]=g[P.format];S(a,"minimum",T),ce(a,"maximum",p)},Oe={greater_than:(g,a)=>S(g,a.inclusive?"minimum":"excl\
usiveMinimum",a.value),less_than:(g,a)=>ce(g,a.inclusive?"maximum":"exclusiveMaximum",a.value),multiple_of:(g,a)=>fe(g,a.value),number_format:ne(U.zH),bigint_format:ne(U.NR),min_length:H,max_length:ge,
length_equals:(g,a)=>G(g,a.length),min_size:H,max_size:ge,size_equals:(g,a)=>G(g,a.size),string_format:(g,a)=>{oe(g,a.format),a.pattern&&ie(g,a.pattern),(a.format==="base64"||a.format==="base64url")&&
(g.contentEncoding=a.format),(a.local||a.precision===-1)&&(g.laxFormat=!0)},mime_type:(g,a)=>ae(g,a.mime)};function me(g){const a={},P=g._zod.def,T=g._zod.traits.has("$ZodCheck")?[g,...P.checks??[]]:P.
checks??[];for(const I of T)Oe[I._zod.def.check]?.(a,I._zod.def);const p=g._zod.bag;p.minimum!==void 0&&S(a,"minimum",p.minimum),p.exclusiveMinimum!==void 0&&S(a,"exclusiveMinimum",p.exclusiveMinimum),
p.maximum!==void 0&&ce(a,"maximum",p.maximum),p.exclusiveMaximum!==void 0&&ce(a,"exclusiveMaximum",p.exclusiveMaximum),p.multipleOf!==void 0&&fe(a,p.multipleOf),p.format!==void 0&&(a.format??(a.format=
p.format),p.format.includes("int")&&(a.isInt=!0)),p.mime&&ae(a,p.mime);for(const I of p.patterns??[])ie(a,I);return a}const ue={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
de=new Map([[_.cq,z.K3],[_.xE,z.r0]]),y=g=>de.get(g)??g,Z=(g,a,P,T)=>{const p=P;p.type="string";const{minimum:I,maximum:B,format:Ze,patterns:ke,contentEncoding:Ae,laxFormat:Se}=me(g);if(typeof I=="num\
ber"&&(p.minLength=I),typeof B=="number"&&(p.maxLength=B),Ze&&(p.format=ue[Ze]??Ze,p.format===""&&delete p.format,(Ze==="time"||Se)&&delete p.format),Ae&&(p.contentEncoding=Ae),ke&&ke.size>0){const Je=[
...ke].map(y);Je.length===1?p.pattern=Je[0].source:Je.length>1&&(p.allOf=[...Je.map(Ve=>({...a.target==="draft-07"||a.target==="draft-04"||a.target==="openapi-3.0"?{type:"string"}:{},pattern:Ve.source}))])}},
b=(g,a,P,T)=>{const p=P,{minimum:I,maximum:B,multipleOf:Ze,exclusiveMaximum:ke,exclusiveMinimum:Ae,isInt:Se}=me(g);p.type=Se?"integer":"number";const Je=typeof Ae=="number"&&Ae>=(I??Number.NEGATIVE_INFINITY),
Ve=typeof ke=="number"&&ke<=(B??Number.POSITIVE_INFINITY),Me=a.target==="draft-04"||a.target==="openapi-3.0";if(Je?Me?(p.minimum=Ae,p.exclusiveMinimum=!0):p.exclusiveMinimum=Ae:typeof I=="number"&&(p.
minimum=I),Ve?Me?(p.maximum=ke,p.exclusiveMaximum=!0):p.exclusiveMaximum=ke:typeof B=="number"&&(p.maximum=B),Ze){const Pe=new Set;for(const Fe of Ze)Number.isFinite(Fe)&&Fe!==0?Pe.add(Math.abs(Fe)):(0,$.
_S)(g,a,p,T,`A multipleOf divisor of ${Fe} cannot be represented in JSON Schema`);const[We,...Qe]=Pe;We!==void 0&&(p.multipleOf=We),Qe.length&&(p.allOf=[...p.allOf??[],...Qe.map(Fe=>({multipleOf:Fe}))])}},
R=(g,a,P,T)=>{P.type="boolean"},h=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"BigInt cannot be represented in JSON Schema")},k=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"Symbols cannot be represented in JSON Schema")},A=(g,a,P,T)=>{
a.target==="openapi-3.0"?(P.type="string",P.nullable=!0,P.enum=[null]):P.type="null"},O=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"Undefined cannot be represented in JSON Schema")},K=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"\
Void cannot be represented in JSON Schema")},W=(g,a,P,T)=>{P.not={}},pe=(g,a,P,T)=>{},$e=(g,a,P,T)=>{},E=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"Date cannot be represented in JSON Schema")},d=(g,a,P,T)=>{const p=g.
_zod.def,I=(0,U.w5)(p.entries);if(I.length===0){P.not={};return}I.every(B=>typeof B=="number")&&(P.type="number"),I.every(B=>typeof B=="string")&&(P.type="string"),P.enum=I},J=(g,a,P,T)=>{const p=g._zod.
def;if(p.values.length===0){P.not={};return}const I=[];for(const B of p.values)if(B===void 0){if((0,$._S)(g,a,P,T,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof B=="\
bigint"){if((0,$._S)(g,a,P,T,"BigInt literals cannot be represented in JSON Schema"))return;I.push(Number(B))}else I.push(B);if(I.length!==0)if(I.length===1){const B=I[0];P.type=B===null?"null":typeof B,
a.target==="draft-04"||a.target==="openapi-3.0"?P.enum=[B]:P.const=B}else I.every(B=>typeof B=="number")&&(P.type="number"),I.every(B=>typeof B=="string")&&(P.type="string"),I.every(B=>typeof B=="bool\
ean")&&(P.type="boolean"),I.every(B=>B===null)&&(P.type="null"),P.enum=I},te=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"NaN cannot be represented in JSON Schema")},F=(g,a,P,T)=>{const p=P,I=g._zod.pattern;if(!I)throw new Error(
"Pattern not found in template literal");p.type="string",p.pattern=I.source},M=(g,a,P,T)=>{const p=P;p.type="string",p.format="binary",p.contentEncoding="binary";const{minimum:I,maximum:B,mime:Ze}=me(
g);I!==void 0&&(p.minLength=I),B!==void 0&&(p.maxLength=B),Ze&&(Ze.length===0?p.not={}:Ze.length===1?p.contentMediaType=Ze[0]:p.anyOf=Ze.map(ke=>({contentMediaType:ke})))},q=(g,a,P,T)=>{P.type="boolea\
n"},ee=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"Custom types cannot be represented in JSON Schema")},he=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"Function types cannot be represented in JSON Schema")},ve=(g,a,P,T)=>{(0,$._S)(
g,a,P,T,"Transforms cannot be represented in JSON Schema")},je=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"Map cannot be represented in JSON Schema")},Ce=(g,a,P,T)=>{(0,$._S)(g,a,P,T,"Set cannot be represented in J\
SON Schema")},Re=(g,a,P,T)=>{const p=P,I=g._zod.def,{minimum:B,maximum:Ze}=me(g);typeof B=="number"&&(p.minItems=B),typeof Ze=="number"&&(p.maxItems=Ze),p.type="array",p.items=(0,$.Lp)(I.element,a,{...T,
path:[...T.path,"items"]})};function Ye(g){const a=g._zod.def;return a.type==="pipe"&&a.in._zod.traits.has("$ZodTransform")?Ye(a.out):a.type==="catch"?Ye(a.innerType):g._zod.optin}const He=(g,a,P,T)=>{
const p=P,I=g._zod.def,B=I.shape;if(Object.getOwnPropertySymbols(B).length&&(0,$._S)(g,a,p,T,"Symbol keys cannot be represented in JSON Schema"))return;p.type="object",p.properties={};for(const Ae in B)
(0,U.Vy)(p.properties,Ae,(0,$.Lp)(B[Ae],a,{...T,path:[...T.path,"properties",Ae]}));const ke=[];for(const Ae of Object.keys(B)){const Se=I.shape[Ae];(a.io==="input"?Ye(Se)===void 0:Se._zod.optout===void 0)&&
ke.push(Ae)}ke.length>0&&(p.required=ke),I.catchall?._zod.def.type==="never"?p.additionalProperties=!1:I.catchall?I.catchall&&(p.additionalProperties=(0,$.Lp)(I.catchall,a,{...T,path:[...T.path,"addit\
ionalProperties"]})):a.io==="output"&&(p.additionalProperties=!1)},ft=(g,a,P,T)=>{const p=g._zod.def,I=p.inclusive===!1,B=p.options.map((Ze,ke)=>(0,$.Lp)(Ze,a,{...T,path:[...T.path,I?"oneOf":"anyOf",ke]}));
I?P.oneOf=B:P.anyOf=B},$t=(g,a,P,T)=>{const p=g._zod.def,I=(0,$.Lp)(p.left,a,{...T,path:[...T.path,"allOf",0]}),B=(0,$.Lp)(p.right,a,{...T,path:[...T.path,"allOf",1]}),Ze=Ae=>"allOf"in Ae&&Object.keys(
Ae).length===1,ke=[...Ze(I)?I.allOf:[I],...Ze(B)?B.allOf:[B]];P.allOf=ke,a.intersections.push(ke)},dt=(g,a,P,T)=>{const p=P,I=g._zod.def;p.type="array";const B=a.target==="draft-2020-12"?"prefixItems":
"items",Ze=a.target==="draft-2020-12"||a.target==="openapi-3.0"?"items":"additionalItems",ke=I.items.map((We,Qe)=>(0,$.Lp)(We,a,{...T,path:[...T.path,B,Qe]})),Ae=I.rest?(0,$.Lp)(I.rest,a,{...T,path:[...T.
path,Ze,...a.target==="openapi-3.0"?[I.items.length]:[]]}):null;let Se=I.items.length;for(;Se>0;){const We=I.items[Se-1];if(!(a.io==="input"?Ye(We)!==void 0:We._zod.optout==="optional"))break;Se--}const Je=I.
items.length,Ve=!I.rest;a.target==="draft-2020-12"?(p.prefixItems=ke,Ve?p.items=!1:Ae&&(p.items=Ae),Se>0&&(p.minItems=Se),Ve&&(p.maxItems=Je)):a.target==="openapi-3.0"?(p.items={anyOf:ke},Ae&&p.items.
anyOf.push(Ae),Se>0&&(p.minItems=Se),Ve&&(p.maxItems=Je)):(p.items=ke,Ve?p.additionalItems=!1:Ae&&(p.additionalItems=Ae),Se>0&&(p.minItems=Se),Ve&&(p.maxItems=Je));const{minimum:Me,maximum:Pe}=me(g);typeof Me==
"number"&&(p.minItems=Me),typeof Pe=="number"&&(p.maxItems=Pe)};function _t(g,a,P){if(a.$ref){if(P.has(a))return a;P.add(a);const Pe=g.get(a)?.def;if(!Pe)return a;const We=_t(g,Pe,P);return We===Pe?a:
We}for(const Pe of["anyOf","oneOf"]){const We=a[Pe];if(!Array.isArray(We))continue;const Qe=We.map(Fe=>_t(g,Fe,P));Qe.some((Fe,xt)=>Fe!==We[xt])&&(a={...a,[Pe]:Qe})}const T=Array.isArray(a.type)?a.type:
[a.type],p=!T.includes("string")&&T.some(Pe=>Pe==="number"||Pe==="integer"),I=a.enum??(a.const!==void 0?[a.const]:void 0);if(!p&&!I?.some(Pe=>typeof Pe=="number"))return a;const{minimum:B,maximum:Ze,exclusiveMinimum:ke,
exclusiveMaximum:Ae,multipleOf:Se,format:Je,id:Ve,...Me}=a;return Me.enum?Me.enum=Me.enum.map(Pe=>typeof Pe=="number"?String(Pe):Pe):typeof Me.const=="number"&&(Me.const=String(Me.const)),p&&(Me.type=
"string",I||(Me.pattern=(T.includes("number")?z.ai:z.nd).source)),Me}const ct=new WeakMap;function ut(g){const a=new Map;for(const T of g.seen.values())T.def&&!a.has(T.schema)&&a.set(T.schema,T);const P=new Map;
for(const T of ct.get(g)??[]){const p=g.seen.get(T),I=(p?.def??p?.schema)?.propertyNames;if(!I||I===!0||P.has(I))continue;const B=_t(a,I,new Set);B!==I&&P.set(I,B)}if(P.size)for(const T of g.seen.values())
for(const p of[T.schema,T.def]){const I=p&&P.get(p.propertyNames);I&&(p.propertyNames=I)}}const gt=(g,a,P,T)=>{const p=P,I=g._zod.def;p.type="object";const B=I.keyType,Ze=me(B).patterns;if(I.mode==="l\
oose"&&Ze&&Ze.size>0){const Se=(0,$.Lp)(I.valueType,a,{...T,path:[...T.path,"patternProperties","*"]});p.patternProperties={};for(const Je of Ze)(0,U.Vy)(p.patternProperties,y(Je).source,Se)}else{if(a.
target==="draft-07"||a.target==="draft-2020-12"){p.propertyNames=(0,$.Lp)(I.keyType,a,{...T,path:[...T.path,"propertyNames"]});let Se=ct.get(a);Se||(Se=[],ct.set(a,Se),a.deferred.push(()=>ut(a))),Se.push(
g)}p.additionalProperties=(0,$.Lp)(I.valueType,a,{...T,path:[...T.path,"additionalProperties"]})}const ke=B._zod.values,Ae=a.io==="input"&&Ye(I.valueType)!==void 0;if(ke&&!I.partial&&!Ae){const Se=[...ke].
filter(Je=>typeof Je=="string"||typeof Je=="number");Se.length>0&&(p.required=Se.map(String))}},pt=(g,a,P,T)=>{const p=g._zod.def,I=(0,$.Lp)(p.innerType,a,T),B=a.seen.get(g);a.target==="openapi-3.0"?(B.
ref=p.innerType,P.nullable=!0):P.anyOf=[I,{type:"null"}]},kt=(g,a,P,T)=>{const p=g._zod.def;(0,$.Lp)(p.innerType,a,T);const I=a.seen.get(g);I.ref=p.innerType},mt=Symbol();function Ot(g,a,P,T,p){let I=!1;
const B=JSON.stringify(g,(Ze,ke)=>typeof ke!="bigint"?ke:(I=!0,null));return I?((0,$._S)(a,P,T,p,"BigInt defaults cannot be represented in JSON Schema"),mt):JSON.parse(B)}const Zt=(g,a,P,T)=>{const p=g.
_zod.def;(0,$.Lp)(p.innerType,a,T);const I=a.seen.get(g);I.ref=p.innerType;const B=Ot(p.defaultValue,g,a,P,T);B!==mt&&(P.default=B)},Ct=(g,a,P,T)=>{const p=g._zod.def;(0,$.Lp)(p.innerType,a,T);const I=a.
seen.get(g);if(I.ref=p.innerType,a.io!=="input")return;const B=Ot(p.defaultValue,g,a,P,T);B!==mt&&(P._prefault=B)},yt=(g,a,P,T)=>{const p=g._zod.def;(0,$.Lp)(p.innerType,a,T);const I=a.seen.get(g);I.ref=
p.innerType;let B;try{B=p.catchValue(void 0)}catch{(0,$._S)(g,a,P,T,"Dynamic catch values are not supported in JSON Schema");return}P.default=B},vt=(g,a,P,T)=>{const p=g._zod.def,I=p.in._zod.traits.has(
"$ZodTransform"),B=a.io==="input"?I?p.out:p.in:p.out;(0,$.Lp)(B,a,T);const Ze=a.seen.get(g);Ze.ref=B},ht=(g,a,P,T)=>{const p=g._zod.def;(0,$.Lp)(p.innerType,a,T);const I=a.seen.get(g);I.ref=p.innerType,
P.readOnly=!0},rt=(g,a,P,T)=>{const p=g._zod.def;(0,$.Lp)(p.innerType,a,T);const I=a.seen.get(g);I.ref=p.innerType},at=(g,a,P,T)=>{const p=g._zod.def;(0,$.Lp)(p.innerType,a,T);const I=a.seen.get(g);I.
ref=p.innerType},At=(g,a,P,T)=>{const p=g._zod.innerType;(0,$.Lp)(p,a,T);const I=a.seen.get(g);I.ref=p},bt={string:Z,number:b,boolean:R,bigint:h,symbol:k,null:A,undefined:O,void:K,never:W,any:pe,unknown:$e,
date:E,enum:d,literal:J,nan:te,template_literal:F,file:M,success:q,custom:ee,function:he,transform:ve,map:je,set:Ce,array:Re,object:He,union:ft,intersection:$t,tuple:dt,record:gt,nullable:pt,nonoptional:kt,
default:Zt,prefault:Ct,catch:yt,pipe:vt,readonly:ht,promise:rt,optional:at,lazy:At};function Jt(g,a){if("_idmap"in g){const T=g,p=(0,$.az)({...a,processors:bt}),I={};for(const ke of T._idmap.entries()){
const[Ae,Se]=ke;(0,$.Lp)(Se,p)}const B={},Ze={registry:T,uri:a?.uri,defs:I};p.external=Ze;for(const ke of T._idmap.entries()){const[Ae,Se]=ke;(0,$.Wb)(p,Se),(0,U.Vy)(B,Ae,(0,$.jE)(p,Se))}if(Object.keys(
I).length>0){const ke=p.target==="draft-2020-12"?"$defs":"definitions";B.__shared={[ke]:I}}return{schemas:B}}const P=(0,$.az)({...a,processors:bt});return(0,$.Lp)(g,P),(0,$.Wb)(P,g),(0,$.jE)(P,g)}}),4196:((ot,xe,re)=>{
re.d(xe,{F0:()=>de,GW:()=>h,Mv:()=>y,Od:()=>ie,R3:()=>J,Rb:()=>G,Tj:()=>S,VS:()=>pe,e2:()=>b,or:()=>A,rh:()=>K,tf:()=>me,v_:()=>E,wG:()=>H});var z=re(88532),_=re(37428),$=re(54723);function U(F,M){return{
callee:M?.callee??F,Err:M?.Err}}const S=F=>{const M=(q,ee,he,ve)=>{const je=he?{...he,async:!1}:{async:!1},Ce=q._zod.run({value:ee,issues:[]},je);if(Ce instanceof Promise)throw new z.GT;if(Ce.issues.length){
const Re=new(ve?.Err??F)(Ce.issues.map(Ye=>$.iR(Ye,je,z.$W())));throw $.gx(Re,ve?.callee??M),Re}return Ce.value};return M},ce=S(_.Kd),G=F=>{const M=async(q,ee,he,ve)=>{const je=he?{...he,async:!0}:{async:!0};
let Ce=q._zod.run({value:ee,issues:[]},je);if(Ce instanceof Promise&&(Ce=await Ce),Ce.issues.length){const Re=new(ve?.Err??F)(Ce.issues.map(Ye=>$.iR(Ye,je,z.$W())));throw $.gx(Re,ve?.callee??M),Re}return Ce.
value};return M},fe=G(_.Kd),ie=F=>(M,q,ee)=>{const he=ee?{...ee,async:!1}:{async:!1},ve=M._zod.run({value:q,issues:[]},he);if(ve instanceof Promise)throw new z.GT;return ve.issues.length?oe(F,ve.issues,
he):{success:!0,data:ve.value}},ae=ie(_.Kd);function oe(F,M,q){let ee;return{success:!1,get error(){return ee||(ee=new F(M.map(he=>$.iR(he,q,z.$W()))),M=void 0,q=void 0),ee},set error(he){ee=he,M=void 0,
q=void 0}}}const H=F=>async(M,q,ee)=>{const he=ee?{...ee,async:!0}:{async:!0};let ve=M._zod.run({value:q,issues:[]},he);return ve instanceof Promise&&(ve=await ve),ve.issues.length?oe(F,ve.issues,he):
{success:!0,data:ve.value}},ge=H(_.Kd),ne=Symbol.for("zod.compile.invalid"),Oe=Symbol.for("zod.compile.fallback"),me=((F,M,q)=>{const ee=F._zod.bag.validator;if(ee!==void 0){if(ee(M)!==ne)return!0;if(ee.
definite===!0&&q===void 0)return!1}return ue(F,M,q)});function ue(F,M,q){const ee=q?{...q,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},he=F._zod.bag.fallbackRun;let ve;if(he?(ee[Oe]=!0,ve=he({value:M,
issues:[]},ee)):ve=F._zod.run({value:M,issues:[]},ee),ve instanceof Promise)throw new z.GT;return ve.issues.length===0}const de=async(F,M,q)=>{const ee=q?{...q,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};
let he=F._zod.run({value:M,issues:[]},ee);return he instanceof Promise&&(he=await he),he.issues.length===0},y=F=>{const M=S(F),q=(ee,he,ve,je)=>{const Ce=ve?{...ve,direction:"backward"}:{direction:"ba\
ckward"};return M(ee,he,Ce,U(q,je))};return q},Z=y(_.Kd),b=F=>{const M=S(F),q=(ee,he,ve,je)=>M(ee,he,ve,U(q,je));return q},R=b(_.Kd),h=F=>{const M=G(F),q=async(ee,he,ve,je)=>{const Ce=ve?{...ve,direction:"\
backward"}:{direction:"backward"};return await M(ee,he,Ce,U(q,je))};return q},k=h(_.Kd),A=F=>{const M=G(F),q=async(ee,he,ve,je)=>await M(ee,he,ve,U(q,je));return q},O=A(_.Kd),K=F=>(M,q,ee)=>{const he=ee?
{...ee,direction:"backward"}:{direction:"backward"};return ie(F)(M,q,he)},W=K(_.Kd),pe=F=>(M,q,ee)=>ie(F)(M,q,ee),$e=pe(_.Kd),E=F=>async(M,q,ee)=>{const he=ee?{...ee,direction:"backward"}:{direction:"\
backward"};return H(F)(M,q,he)},d=E(_.Kd),J=F=>async(M,q,ee)=>H(F)(M,q,ee),te=J(_.Kd)}),23908:((ot,xe,re)=>{re.d(xe,{AC:()=>ut,Ak:()=>ce,D2:()=>G,F:()=>d,Gl:()=>_,K3:()=>W,Os:()=>ae,Rp:()=>Oe,Z0:()=>$,
Zg:()=>R,Zv:()=>gt,ai:()=>$t,ch:()=>_t,fO:()=>S,gF:()=>z,gp:()=>Re,hQ:()=>J,kB:()=>je,kM:()=>U,l7:()=>K,nd:()=>ft,o:()=>He,p0:()=>fe,p6:()=>he,r0:()=>pe,uR:()=>oe,uX:()=>h,ug:()=>k,w$:()=>Ce,zM:()=>dt,
zr:()=>O});const z=/^[cC][0-9a-z]{6,}$/,_=/^[0-9a-z]+$/,$=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,U=/^[0-9a-vA-V]{20}$/,S=/^[A-Za-z0-9]{27}$/,ce=/^[a-zA-Z0-9_-]{21}$/;function G(p){return new RegExp(
`^[a-zA-Z0-9_-]{${p}}$`)}const fe=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,ie=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
ae=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,oe=p=>p?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${p}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
H=null,ge=null,ne=null,Oe=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,me=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
ue=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,de=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,y=null,Z=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
b="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function R(){return new RegExp(b,"u")}const h=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
k=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
A=p=>{const I=util.escapeRegex(p??":");return new RegExp(`^(?:[0-9A-F]{2}${I}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${I}){5}[0-9a-f]{2}$`)},O=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
K=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
W=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,pe=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,$e=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
E=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,d=/^https?$/,J=/^\+[1-9]\d{6,14}$/,te=/^\d(?:[ -]?\d){11,18}$/,F=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
M=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,q="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-\
(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function ee(p){return new RegExp(`^${p}$`)}const he=ee(q);function ve(p){const I="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof p.precision=="number"?
p.precision===-1?`${I}`:p.precision===0?`${I}:[0-5]\\d`:`${I}:[0-5]\\d\\.\\d{${p.precision}}`:p.seconds?`${I}:[0-5]\\d(?:\\.\\d+)?`:`${I}(?::[0-5]\\d(?:\\.\\d+)?)?`}function je(p){return new RegExp(`^${ve(
p)}$`)}function Ce(p){const I=["Z"];p.offset&&I.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const B=`${ve({precision:p.precision,seconds:!0})}(?:${I.join("|")})`,Ze=p.local?`${B}|${ve({precision:p.precision})}`:
B;return new RegExp(`^${q}T(?:${Ze})$`)}const Re=/^[\s\S]{0,}$/,Ye=p=>{const I=p?`[\\s\\S]{${p?.minimum??0},${p?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${I}$`)},He=/^-?\d+n?$/,ft=/^-?\d+$/,$t=/^-?\d+(?:\.\d+)?$/,
dt=/^(?:true|false)$/i,_t=/^null$/i,ct=/^undefined$/i,ut=/^[^A-Z]*$/,gt=/^[^a-z]*$/,pt=/^[0-9a-fA-F]*$/;function kt(p,I){return new RegExp(`^[A-Za-z0-9+/]{${p}}${I}$`)}function mt(p){return new RegExp(
`^[A-Za-z0-9_-]{${p}}$`)}const Ot=/^[0-9a-fA-F]{32}$/,Zt=null,Ct=null,yt=/^[0-9a-fA-F]{40}$/,vt=null,ht=null,rt=/^[0-9a-fA-F]{64}$/,at=null,At=null,bt=/^[0-9a-fA-F]{96}$/,Jt=null,g=null,a=/^[0-9a-fA-F]{128}$/,
P=null,T=null}),29396:((ot,xe,re)=>{re.d(xe,{fd:()=>ce,u5:()=>S});var z;const _=null,$=null;class U{constructor(){this._map=new WeakMap,this._idmap=new Map}add(fe,...ie){const ae=ie[0];return this._map.
set(fe,ae),ae&&typeof ae=="object"&&"id"in ae&&this._idmap.set(ae.id,fe),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(fe){const ie=this._map.get(fe);return ie&&typeof ie==
"object"&&"id"in ie&&this._idmap.delete(ie.id),this._map.delete(fe),this}get(fe){const ie=fe._zod.parent;if(ie){const ae={...this.get(ie)??{}};delete ae.id;const oe={...ae,...this._map.get(fe)};return Object.
keys(oe).length?oe:void 0}return this._map.get(fe)}has(fe){return this._map.has(fe)}}function S(){return new U}(z=globalThis).__zod_globalRegistry??(z.__zod_globalRegistry=S());const ce=globalThis.__zod_globalRegistry}),
56985:((ot,xe,re)=>{re.d(xe,{Gb:()=>T,$p:()=>Me,Dq:()=>$t,CQ:()=>ct,BN:()=>bt,sF:()=>At,CI:()=>Ce,Cn:()=>Ye,bl:()=>W,Zu:()=>pe,t$:()=>un,b0:()=>Ut,o5:()=>Ze,rv:()=>_n,P0:()=>s,Oy:()=>ut,qG:()=>Oe,cG:()=>O,
VO:()=>bn,RL:()=>hn,Zc:()=>ge,Lc:()=>q,Zy:()=>ve,v1:()=>te,Ko:()=>J,$N:()=>M,Ax:()=>F,LJ:()=>l,h8:()=>vt,GY:()=>d,kU:()=>st,nu:()=>rn,Py:()=>K,Um:()=>I,N$:()=>cn,x8:()=>P,qc:()=>wn,vz:()=>rt,I:()=>at,
w:()=>Rt,ig:()=>mn,_m:()=>u,VF:()=>sn,KX:()=>Ke,Sb:()=>zt,h:()=>it,$v:()=>oe,EY:()=>H,Wc:()=>zn,G3:()=>se,W4:()=>G,g5:()=>$e,VY:()=>A,Zn:()=>ne,cu:()=>Lt,GP:()=>p,TF:()=>E,cq:()=>ft,xE:()=>dt,YK:()=>ae});
var z=re(44890),_=re(88532);class ${constructor(n=[],o={}){this.content=[],this.indent=0,this.args=n,this.closed=o}indented(n){this.indent+=1;try{n(this)}finally{this.indent-=1}}write(n){if(typeof n==
"function"){n(this,{execution:"sync"}),n(this,{execution:"async"});return}const c=n.split(`
`).filter(N=>N),i=Math.min(...c.map(N=>N.length-N.trimStart().length)),m=c.map(N=>N.slice(i)).map(N=>" ".repeat(this.indent*2)+N);for(const N of m)this.content.push(N)}compile(){const n=Function,o=this?.
content??[""];return new n(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${o.join(`
`)}
};`)(...Object.values(this.closed))}}var U=re(23908),S=re(54723);const ce={major:4,minor:6,patch:7},G=_.xI("$ZodType",(t,n)=>{var o;t??(t={}),t._zod.def=n,t._zod.bag=t._zod.bag||{},t._zod.version=ce;const c=t.
_zod.def.checks,i=t._zod.traits.has("$ZodCheck")?[t,...c??[]]:c?.length?[...c]:[];for(const m of i)for(const N of m._zod.onattach)N(t);if(i.length===0)(o=t._zod).deferred??(o.deferred=[]),t._zod.deferred?.
push(()=>{t._zod.run=t._zod.parse});else{const m=(V,Q,D)=>{if(V.memo)return V;let L=S.QH(V),ze;for(const we of Q){if(we._zod.def.when){if(S.rL(V)||!we._zod.def.when(V))continue}else if(L)continue;const le=V.
issues.length,_e=we._zod.check(V);if(_e instanceof Promise&&D?.async===!1)throw new _.GT;if(ze||_e instanceof Promise)ze=(ze??Promise.resolve()).then(async()=>{await _e,V.issues.length!==le&&(S.d3(V.issues,
le,t),L||(L=S.QH(V,le)))});else{if(V.issues.length===le)continue;S.d3(V.issues,le,t),L||(L=S.QH(V,le))}}return ze?ze.then(()=>V):V},N=(V,Q,D)=>{if(S.QH(V))return V.aborted=!0,V;const L=m(Q,i,D);if(L instanceof
Promise){if(D.async===!1)throw new _.GT;return L.then(ze=>t._zod.parse(ze,D))}return t._zod.parse(L,D)};t._zod.run=(V,Q)=>{if(Q.skipChecks)return t._zod.parse(V,Q);if(Q.direction==="backward"){const L=t.
_zod.parse({value:V.value,issues:[]},{...Q,skipChecks:!0});return L instanceof Promise?L.then(ze=>N(ze,V,Q)):N(L,V,Q)}const D=t._zod.parse(V,Q);if(D instanceof Promise){if(Q.async===!1)throw new _.GT;
return D.then(L=>m(L,i,Q))}return m(D,i,Q)}}},{get"~standard"(){return S.jD(this,"~standard",ae(this))},set"~standard"(t){S.qh(this,"~standard",t)}}),fe=(t,n)=>t.issues.length?{issues:t.issues.map(o=>S.
iR(o,n,_.$W()))}:{value:t.value};async function ie(t,n){const o={async:!0};return fe(await t._zod.run({value:n,issues:[]},o),o)}function ae(t){return{validate:n=>{const o={async:!1};try{const c=t._zod.
run({value:n,issues:[]},o);if(!(c instanceof Promise))return fe(c,o)}catch{}return ie(t,n)},vendor:"zod",version:1}}const oe=_.xI("$ZodString",(t,n)=>{G.init(t,n),t._zod.pattern=n.pattern??U.gp,t._zod.
parse=(o,c)=>{if(n.coerce)try{o.value=String(o.value)}catch{}return typeof o.value=="string"||o.issues.push({expected:"string",code:"invalid_type",input:o.value,inst:t}),o}}),H=_.xI("$ZodStringFormat",
(t,n)=>{z.ql.init(t,n),oe.init(t,n)}),ge=_.xI("$ZodGUID",(t,n)=>{n.pattern??(n.pattern=U.Os),H.init(t,n)}),ne=_.xI("$ZodUUID",(t,n)=>{if(n.version){const c={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[n.
version];if(c===void 0)throw new Error(`Invalid UUID version: "${n.version}"`);n.pattern??(n.pattern=U.uR(c))}else n.pattern??(n.pattern=U.uR());H.init(t,n)}),Oe=_.xI("$ZodEmail",(t,n)=>{n.pattern??(n.
pattern=U.Rp),H.init(t,n)}),me=1,ue=2;function de(t){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(t):(new URL(t),!0)}catch{return!1}}function y(t,n){return!("normalize"in n)&&
!("hostname"in n)&&!("protocol"in n)?de(t)||ue:Z(t,n)}function Z(t,n){if(!n.normalize&&n.protocol?.source===U.F.source&&!/^https?:\/\//i.test(t))return me;try{if(typeof URL<"u"){const o=URL;if(typeof o.
parse=="function")return o.parse(t)??ue}return new URL(t)}catch{return ue}}const b=/[\t\n\r]/g;function R(t){return t.replace(b,"")}function h(t,n){return n.lastIndex=0,n.test(t.hostname)}function k(t,n){
return n.lastIndex=0,n.test(t.protocol.endsWith(":")?t.protocol.slice(0,-1):t.protocol)}const A=_.xI("$ZodURL",(t,n)=>{H.init(t,n),t._zod.check=o=>{try{const c=o.value.trim(),i=y(c,n);if(i===me){o.issues.
push({code:"invalid_format",format:"url",note:"Invalid URL format",input:o.value,inst:t,continue:!n.abort});return}if(i===ue){o.issues.push({code:"invalid_format",format:"url",input:o.value,inst:t,continue:!n.
abort});return}if(i===!0){o.value=R(c);return}n.hostname&&!h(i,n.hostname)&&o.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:n.hostname.source,input:o.value,inst:t,continue:!n.
abort}),n.protocol&&!k(i,n.protocol)&&o.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:n.protocol.source,input:o.value,inst:t,continue:!n.abort}),o.value=n.normalize?i.
href:R(c);return}catch{o.issues.push({code:"invalid_format",format:"url",input:o.value,inst:t,continue:!n.abort})}}}),O=_.xI("$ZodEmoji",(t,n)=>{n.pattern??(n.pattern=U.Zg()),H.init(t,n)}),K=_.xI("$Zo\
dNanoID",(t,n)=>{if(n.length!==void 0&&(!Number.isInteger(n.length)||n.length<1))throw new Error(`Invalid nanoid length: ${n.length}`);n.pattern??(n.pattern=n.length===void 0?U.Ak:U.D2(n.length)),H.init(
t,n)}),W=_.xI("$ZodCUID",(t,n)=>{n.pattern??(n.pattern=U.gF),H.init(t,n)}),pe=_.xI("$ZodCUID2",(t,n)=>{n.pattern??(n.pattern=U.Gl),H.init(t,n)}),$e=_.xI("$ZodULID",(t,n)=>{n.pattern??(n.pattern=U.Z0),
H.init(t,n)}),E=_.xI("$ZodXID",(t,n)=>{n.pattern??(n.pattern=U.kM),H.init(t,n)}),d=_.xI("$ZodKSUID",(t,n)=>{n.pattern??(n.pattern=U.fO),H.init(t,n)}),J=_.xI("$ZodISODateTime",(t,n)=>{n.pattern??(n.pattern=
U.w$(n)),H.init(t,n)}),te=_.xI("$ZodISODate",(t,n)=>{n.pattern??(n.pattern=U.p6),H.init(t,n)}),F=_.xI("$ZodISOTime",(t,n)=>{n.pattern??(n.pattern=U.kB(n)),H.init(t,n)}),M=_.xI("$ZodISODuration",(t,n)=>{
n.pattern??(n.pattern=U.p0),H.init(t,n)}),q=_.xI("$ZodIPv4",(t,n)=>{n.pattern??(n.pattern=U.uX),H.init(t,n)}),ee=/^[0-9a-fA-F:.]+$/;function he(t){return ee.test(t)?de(`http://[${t}]`):!1}const ve=_.xI(
"$ZodIPv6",(t,n)=>{n.pattern??(n.pattern=U.ug),H.init(t,n),t._zod.check=o=>{he(o.value)||o.issues.push({code:"invalid_format",format:"ipv6",input:o.value,inst:t,continue:!n.abort})}}),je=null,Ce=_.xI(
"$ZodCIDRv4",(t,n)=>{n.pattern??(n.pattern=U.zr),H.init(t,n)});function Re(t){const n=t.split("/");if(n.length!==2)return!1;const[o,c]=n;if(!c)return!1;const i=Number(c);return`${i}`!==c||i<0||i>128?!1:
he(o)}const Ye=_.xI("$ZodCIDRv6",(t,n)=>{n.pattern??(n.pattern=U.l7),H.init(t,n),t._zod.check=o=>{Re(o.value)||o.issues.push({code:"invalid_format",format:"cidrv6",input:o.value,inst:t,continue:!n.abort})}});
function He(t){if(t==="")return!0;if(/\s/.test(t)||t.length%4!==0)return!1;try{return atob(t),!0}catch{return!1}}const ft=/^[0-9a-zA-Z+/]*={0,2}$/,$t=_.xI("$ZodBase64",(t,n)=>{n.pattern??(n.pattern=ft),
H.init(t,n),t._zod.check=o=>{He(o.value)||o.issues.push({code:"invalid_format",format:"base64",input:o.value,inst:t,continue:!n.abort})}}),dt=/^[A-Za-z0-9_-]*$/;function _t(t){if(!dt.test(t))return!1;
const n=t.replace(/[-_]/g,c=>c==="-"?"+":"/"),o=n.padEnd(Math.ceil(n.length/4)*4,"=");return He(o)}const ct=_.xI("$ZodBase64URL",(t,n)=>{n.pattern??(n.pattern=dt),H.init(t,n),t._zod.check=o=>{_t(o.value)||
o.issues.push({code:"invalid_format",format:"base64url",input:o.value,inst:t,continue:!n.abort})}}),ut=_.xI("$ZodE164",(t,n)=>{n.pattern??(n.pattern=U.hQ),H.init(t,n)}),gt=/[- ]/g;function pt(t){let n=t.
length,o=1,c=0;for(;n;){const i=t.charCodeAt(--n)-48;o^=1,c+=o?[0,2,4,6,8,1,3,5,7,9][i]:i}return c%10===0}function kt(t){return regexes.creditCard.test(t)?pt(t.replace(gt,"")):!1}const mt=null;function Ot(t){
let n=0;const o=t.length;for(let c=4;c<o;c++){const i=t.charCodeAt(c);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}for(let c=0;c<4;c++){const i=t.charCodeAt(c);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}return n===
1}function Zt(t){return regexes.iban.test(t)?Ot(t):!1}const Ct=null;function yt(t,n=null){try{const o=t.split(".");if(o.length!==3)return!1;const[c]=o;if(!c)return!1;const i=JSON.parse(atob(c));return!("\
typ"in i&&i?.typ!=="JWT"||!i.alg||n&&(!("alg"in i)||i.alg!==n))}catch{return!1}}const vt=_.xI("$ZodJWT",(t,n)=>{H.init(t,n),t._zod.check=o=>{yt(o.value,n.alg)||o.issues.push({code:"invalid_format",format:"\
jwt",input:o.value,inst:t,continue:!n.abort})}}),ht=null,rt=_.xI("$ZodNumber",(t,n)=>{G.init(t,n),t._zod.pattern=U.ai,t._zod.parse=(o,c)=>{if(n.coerce)try{o.value=Number(o.value)}catch{}const i=o.value;
if(typeof i=="number"&&!Number.isNaN(i)&&Number.isFinite(i))return o;const m=typeof i=="number"?Number.isNaN(i)?"NaN":Number.isFinite(i)?void 0:String(i):void 0;return o.issues.push({expected:"number",
code:"invalid_type",input:i,inst:t,...m?{received:m}:{}}),o}}),at=_.xI("$ZodNumberFormat",(t,n)=>{z.KH.init(t,n),rt.init(t,n)}),At=_.xI("$ZodBoolean",(t,n)=>{G.init(t,n),t._zod.pattern=U.zM,t._zod.parse=
(o,c)=>{if(n.coerce)try{o.value=!!o.value}catch{}const i=o.value;return typeof i=="boolean"||o.issues.push({expected:"boolean",code:"invalid_type",input:i,inst:t}),o}}),bt=_.xI("$ZodBigInt",(t,n)=>{G.
init(t,n),t._zod.pattern=U.o,t._zod.parse=(o,c)=>{if(n.coerce)try{o.value=BigInt(o.value)}catch{}return typeof o.value=="bigint"||o.issues.push({expected:"bigint",code:"invalid_type",input:o.value,inst:t}),
o}}),Jt=null,g=null,a=null,P=_.xI("$ZodNull",(t,n)=>{G.init(t,n),t._zod.pattern=U.ch,t._zod.values=new Set([null]),t._zod.parse=(o,c)=>{const i=o.value;return i===null||o.issues.push({expected:"null",
code:"invalid_type",input:i,inst:t}),o}}),T=_.xI("$ZodAny",(t,n)=>{G.init(t,n),t._zod.parse=o=>o}),p=_.xI("$ZodUnknown",(t,n)=>{G.init(t,n),t._zod.parse=o=>o}),I=_.xI("$ZodNever",(t,n)=>{G.init(t,n),t.
_zod.parse=(o,c)=>(o.issues.push({expected:"never",code:"invalid_type",input:o.value,inst:t}),o)}),B=null,Ze=_.xI("$ZodDate",(t,n)=>{G.init(t,n),t._zod.parse=(o,c)=>{if(n.coerce)try{o.value=new Date(o.
value)}catch{}const i=o.value,m=i instanceof Date;return m&&!Number.isNaN(i.getTime())||o.issues.push({expected:"date",code:"invalid_type",input:i,...m?{received:"Invalid Date"}:{},inst:t}),o}});function ke(t,n){
const o=S.hi(t._zod.def.checks);if(!o.length)return;const c=Math.min(...o.map(m=>m[0])),i=t._zod.parse;t._zod.parse=(m,N)=>{const V=n(m.value);if(V>c&&!N?.skipChecks&&N?.direction!=="backward"){for(const[
Q,D]of S.hi(t._zod.def.checks))if(V>Q&&D._zod.def.when(m)){const L=m.issues.length;return D._zod.check(m),m.issues[L].continue=!1,S.d3(m.issues,L,t),m}}return i(m,N)}}const Ae=t=>Array.isArray(t)?t.length:
-1,Se=t=>t instanceof Map?t.size:-1,Je=t=>t instanceof Set?t.size:-1;function Ve(t,n,o){t.issues.length&&n.issues.push(...S.lQ(o,t.issues)),n.value[o]=t.value}const Me=_.xI("$ZodArray",(t,n)=>{G.init(
t,n);const o=_.cr.memoizer;o?.attach(t),t._zod.parse=(c,i)=>{const m=c.value;if(!Array.isArray(m))return c.issues.push({expected:"array",code:"invalid_type",input:m,inst:t}),c;c.value=o?o.alloc(t,c,Array(
m.length),i):Array(m.length);const N=[],V=i?.abortEarly;for(let Q=0;Q<m.length;Q++){const D=m[Q],L=n.element._zod.run({value:D,issues:[]},i);if(L instanceof Promise)N.push(L.then(ze=>Ve(ze,c,Q)));else if(Ve(
L,c,Q),V&&L.issues.length!==0&&S.QH(L))break}return N.length?Promise.all(N).then(()=>c):c},ke(t,Ae)});function Pe(t,n,o,c,i,m){const N=o in c,V=m==="optional";if(!(!N&&V&&i==="optional")){if(t.issues.
length){if(i!==void 0&&V&&!N)return;n.issues.push(...S.lQ(o,t.issues))}if(!N&&i===void 0){t.issues.length||n.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[o]});return}t.value===
void 0?(N||i==="defaulted"&&!V)&&(n.value[o]=void 0):n.value[o]=t.value}}const We=[];function Qe(t){const n=Object.keys(t.shape),o=Object.getOwnPropertySymbols(t.shape),c=o.length?o:We,i=c.length?[...n,
...c]:n;for(const N of i)if(!t.shape?.[N]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(N)}": expected a Zod schema`);const m=S.NM(t.shape);return{...t,allKeys:i,symbolKeys:c,
keySet:new Set(n),numKeys:n.length,optionalKeys:new Set(m)}}function Fe(t,n,o,c,i,m,N){const V=[],Q=i.keySet,D=i.catchall._zod,L=D.def.type,ze=D.optin,we=D.optout;let le=0;for(const _e in n){if(N&&o.issues.
length!==le){if(S.QH(o,le))break;le=o.issues.length}if(Q.has(_e))continue;if(_e==="__proto__"){L==="never"&&V.push(_e);continue}if(L==="never"){V.push(_e);continue}const De=D.run({value:n[_e],issues:[]},
c);De instanceof Promise?t.push(De.then(Le=>Pe(Le,o,_e,n,ze,we))):Pe(De,o,_e,n,ze,we)}return V.length&&o.issues.push({code:"unrecognized_keys",keys:V,input:n,inst:m,continue:!0}),t.length?Promise.all(
t).then(()=>o):o}const xt=_.xI("$ZodObject",(t,n)=>{G.init(t,n);const o=Object.getOwnPropertyDescriptor(n,"shape"),c=o?.get?o.get.raw:n.shape??{};if(c){const D=()=>{const L={...c};return Object.defineProperty(
n,"shape",{value:L}),D.raw=L,L};D.raw=c,Object.defineProperty(n,"shape",{get:D})}const i=S.PO(()=>Qe(n));S.v5(t,"propValues",D=>{const L=D.def.shape,ze={};for(const we in L){const le=L[we]._zod;if(le.
values){Object.prototype.hasOwnProperty.call(ze,we)||S.Vy(ze,we,new Set);for(const _e of le.values)ze[we].add(_e);le.optin!==void 0&&ze[we].add(void 0)}}return ze});const m=S.Gv,N=n.catchall;let V;const Q=_.
cr.memoizer;Q?.attach(t),t._zod.parse=(D,L)=>{V??(V=i.value);const ze=D.value;if(!m(ze))return D.issues.push({expected:"object",code:"invalid_type",input:ze,inst:t}),D;D.value=Q?Q.alloc(t,D,{},L):{};const we=[],
le=V.shape,_e=L?.abortEarly;let De=D.issues.length;for(const Le of V.allKeys){if(_e&&D.issues.length!==De){if(S.QH(D,De))break;De=D.issues.length}if(Le==="__proto__")continue;const wt=le[Le],Nt=wt._zod.
optin,Bt=wt._zod.optout,Mt=wt._zod.run({value:ze[Le],issues:[]},L);Mt instanceof Promise?we.push(Mt.then(Ue=>Pe(Ue,D,Le,ze,Nt,Bt))):Pe(Mt,D,Le,ze,Nt,Bt)}return N?Fe(we,ze,D,L,i.value,t,_e===!0):we.length?
Promise.all(we).then(()=>D):D}}),Rt=_.xI("$ZodObjectJIT",(t,n)=>{xt.init(t,n);const o=t._zod.parse,c=S.PO(()=>Qe(n)),i=_.cr.memoizer,m=le=>{const _e=c.value,De=_e.symbolKeys,Le=new $(["payload","ctx"],
{shape:le,inst:t,memo:i,syms:De}),wt=Ue=>`shape[${Ue}]._zod.run({ value: input[${Ue}], issues: [] }, ctx)`,Nt=(Ue,Te)=>`
          let ${Ue}_ab = false;
          for (let i = 0; i < ${Ue}.issues.length; i++) {
            const iss = ${Ue}.issues[i];
            iss.path = iss.path ? [${Te}, ...iss.path] : [${Te}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${Ue}_ab = true;
          }
          if (${Ue}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;Le.write("const input = payload.value;");const Bt=Object.create(null);let Mt=0;for(const Ue of _e.allKeys)Bt[Ue]=`key_${Mt++}`;Le.write(i?"const newResult = memo.alloc(inst, payload, {}, \
ctx);":"const newResult = {};");for(const Ue of _e.allKeys){if(Ue==="__proto__")continue;const Te=Bt[Ue],lt=typeof Ue=="symbol"?`syms[${De.indexOf(Ue)}]`:S.UQ(Ue),fn=`${lt} in input`,gn=le[Ue],Kt=gn?.
_zod?.optin,kn=Kt!==void 0,Zn=gn?._zod?.optout==="optional";if(Le.write(`const ${Te} = ${wt(lt)};`),kn&&Zn){const Sn=Kt==="optional"?`${Te}_present`:`${Te}.value !== undefined || ${Te}_present`;Le.write(
`
        const ${Te}_present = ${fn};
        if (!${Te}.issues.length || ${Te}_present) {
          if (${Te}.issues.length) {${Nt(Te,lt)}
          }

          if (${Sn}) {
            newResult[${lt}] = ${Te}.value;
          }
        }

      `)}else kn?(Le.write(`
        if (${Te}.issues.length) {${Nt(Te,lt)}
        }
      `),Kt==="defaulted"?Le.write(`newResult[${lt}] = ${Te}.value;`):Le.write(`
        if (${Te}.value !== undefined || ${fn}) {
          newResult[${lt}] = ${Te}.value;
        }
      `)):Le.write(`
        const ${Te}_present = ${fn};
        if (${Te}.issues.length) {${Nt(Te,lt)}
        }
        if (!${Te}_present && !${Te}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${lt}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${Te}_present) {
          newResult[${lt}] = ${Te}.value;
        }

      `)}return Le.write("payload.value = newResult;"),Le.write("return payload;"),Le.compile()};let N;const V=S.Gv,Q=!_.cr.jitless,D=S.hI,L=Q&&D.value,ze=n.catchall;let we;t._zod.parse=(le,_e)=>{we??
(we=c.value);const De=le.value;return V(De)?Q&&L&&_e?.async===!1&&_e.jitless!==!0?(N||(N=m(n.shape)),le=N(le,_e),ze?Fe([],De,le,_e,we,t,_e?.abortEarly===!0):le):o(le,_e):(le.issues.push({expected:"obj\
ect",code:"invalid_type",input:De,inst:t}),le)}});function qe(t,n,o,c){for(const m of t)if(m.issues.length===0)return n.value=m.value,n;const i=t.filter(m=>!S.QH(m));return i.length===1?(n.value=i[0].
value,i[0]):(n.issues.push({code:"invalid_union",input:n.value,inst:o,errors:t.map(m=>m.issues.map(N=>S.iR(N,c,_.$W())))}),n)}const Lt=_.xI("$ZodUnion",(t,n)=>{G.init(t,n),S.v5(t,"optin",c=>c.def.options.
some(i=>i._zod.optin==="defaulted")?"defaulted":c.def.options.some(i=>i._zod.optin!==void 0)?"optional":void 0),S.v5(t,"optout",c=>c.def.options.some(i=>i._zod.optout==="optional")?"optional":void 0),
S.v5(t,"values",c=>{if(c.def.options.every(i=>i._zod.values))return new Set(c.def.options.flatMap(i=>Array.from(i._zod.values)))}),S.v5(t,"pattern",c=>{if(c.def.options.every(i=>i._zod.pattern)){const i=c.
def.options.map(m=>m._zod.pattern);return new RegExp(`^(${i.map(m=>S.p6(m.source)).join("|")})$`)}});const o=n.options.length===1?n.options[0]._zod.run:null;t._zod.parse=(c,i)=>{if(o)return o(c,i);let m=!1;
const N=[];for(const V of n.options){const Q=V._zod.run({value:c.value,issues:[]},i);if(Q instanceof Promise)N.push(Q),m=!0;else{if(Q.issues.length===0)return Q;N.push(Q)}}return m?Promise.all(N).then(
V=>qe(V,c,t,i)):qe(N,c,t,i)}});function St(t,n,o,c){const i=[];for(let m=0;m<t.length;m++)t[m].issues.length===0&&i.push(m);return i.length===1?(n.value=t[i[0]].value,n):(i.length===0?n.issues.push({code:"\
invalid_union",input:n.value,inst:o,errors:t.map(m=>m.issues.map(N=>util.finalizeIssue(N,c,core.config())))}):n.issues.push({code:"invalid_union",input:n.value,inst:o,errors:[],inclusive:!1,matches:i}),
n)}const tn=null;function dn(t,n){const o=t._zod;let c=o.bag.optionsMap;c||(c=Wt(o.def),o.bag.optionsMap=c);const i=c.get(n);if(i===null)throw new Error(`Ambiguous discriminator value "${String(n)}"`);
return i}function Wt(t){const n=new Map;for(const o of t.options){const c=o._zod.propValues?.[t.discriminator];if(!c||c.size===0)throw new Error(`Invalid discriminated union option at index "${t.options.
indexOf(o)}"`);for(const i of c)if(n.has(i)){if(i!==void 0)throw new Error(`Duplicate discriminator value "${String(i)}"`);n.set(i,null)}else n.set(i,o)}return n}const s=_.xI("$ZodDiscriminatedUnion",
(t,n)=>{n.inclusive=!1,Lt.init(t,n);const o=t._zod.parse;S.v5(t,"propValues",i=>{const m={};let N=0;for(const V of i.def.options){const Q=V._zod.propValues;if(!Q||Object.keys(Q).length===0)throw new Error(
`Invalid discriminated union option at index "${i.def.options.indexOf(V)}"`);Q[i.def.discriminator]?.has(void 0)&&N++;for(const[D,L]of Object.entries(Q)){Object.prototype.hasOwnProperty.call(m,D)||S.Vy(
m,D,new Set);for(const ze of L)m[D].add(ze)}}return!i.def.unionFallback&&N>1&&m[i.def.discriminator]?.delete(void 0),m}),n.options.forEach((i,m)=>{const N=S.MO(i._zod.def);if(N&&!Object.prototype.hasOwnProperty.
call(N,n.discriminator))throw new Error(`Invalid discriminated union option at index "${m}"`)});const c=S.PO(()=>Wt(n));t._zod.parse=(i,m)=>{const N=i.value;if(!S.Gv(N))return i.issues.push({code:"inv\
alid_type",expected:"object",input:N,inst:t}),i;const V=N?.[n.discriminator],Q=c.value.get(V);return Q&&(V!==void 0||m.direction!=="backward")?Q._zod.run(i,m):n.unionFallback||m.direction==="backward"?
o(i,m):(i.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:n.discriminator,options:Array.from(c.value.keys()).filter(D=>c.value.get(D)!==null),input:N,path:[n.
discriminator],inst:t}),i)}}),l=_.xI("$ZodIntersection",(t,n)=>{G.init(t,n),t._zod.parse=(o,c)=>{const i=o.value,m=n.left._zod.run({value:i,issues:[]},c),N=n.right._zod.run({value:i,issues:[]},c);return m instanceof
Promise||N instanceof Promise?Promise.all([m,N]).then(([Q,D])=>x(o,Q,D)):x(o,m,N)}});function w(t,n){if(t===n)return{valid:!0,data:t};if(t instanceof Date&&n instanceof Date&&+t==+n)return{valid:!0,data:t};
if(S.Qd(t)&&S.Qd(n)){const o=Object.keys(n),c=Object.keys(t).filter(m=>o.indexOf(m)!==-1),i={...t,...n};Object.prototype.hasOwnProperty.call(i,"__proto__")&&delete i.__proto__;for(const m of c){if(m===
"__proto__")continue;const N=w(t[m],n[m]);if(!N.valid)return{valid:!1,mergeErrorPath:[m,...N.mergeErrorPath]};i[m]=N.data}return{valid:!0,data:i}}if(Array.isArray(t)&&Array.isArray(n)){if(t.length!==n.
length)return{valid:!1,mergeErrorPath:[]};const o=[];for(let c=0;c<t.length;c++){const i=t[c],m=n[c],N=w(i,m);if(!N.valid)return{valid:!1,mergeErrorPath:[c,...N.mergeErrorPath]};o.push(N.data)}return{
valid:!0,data:o}}return{valid:!1,mergeErrorPath:[]}}function x(t,n,o){const c=new Map;let i;const m=new Map,N=(D,L)=>{let ze;if(D.code==="unrecognized_keys"&&!D.path?.length)i??(i=D),ze=D.keys;else if(D.
code==="invalid_key"&&D.origin==="record"&&D.path?.length===1){const we=String(D.path[0]);m.has(we)||m.set(we,D),ze=[we]}else return!1;for(const we of ze)c.has(we)||c.set(we,{}),c.get(we)[L]=!0;return!0};
for(const D of n.issues)N(D,"l")||t.issues.push(D);for(const D of o.issues)N(D,"r")||t.issues.push(D);const V=[...c].filter(([,D])=>D.l&&D.r).map(([D])=>D);if(V.length){const D=i?V.filter(L=>i.keys.includes(
L)):[];D.length&&t.issues.push({...i,keys:D});for(const L of V)!D.includes(L)&&m.has(L)&&t.issues.push(m.get(L))}const Q=w(n.value,o.value);if(!Q.valid){if(S.QH(t))return t;throw new Error(`Unmergable\
 intersection. Error path: ${JSON.stringify(Q.mergeErrorPath)}`)}return t.value=Q.data,t}const se=_.xI("$ZodTuple",(t,n)=>{G.init(t,n);const o=n.items,c=_.cr.memoizer;c?.attach(t),t._zod.parse=(i,m)=>{
const N=i.value;if(!Array.isArray(N))return i.issues.push({input:N,inst:t,expected:"tuple",code:"invalid_type"}),i;i.value=c?c.alloc(t,i,[],m):[];const V=[],Q=be(o,"optin"),D=be(o,"optout");if(!n.rest){
if(N.length<Q)return i.issues.push({code:"too_small",minimum:Q,inclusive:!0,input:N,inst:t,origin:"array"}),i;N.length>o.length&&i.issues.push({code:"too_big",maximum:o.length,inclusive:!0,input:N,inst:t,
origin:"array"})}const L=new Array(o.length),ze=n.rest?m?.abortEarly:void 0;let we=!1;for(let le=0;le<o.length;le++){const _e=o[le]._zod.run({value:N[le],issues:[]},m);_e instanceof Promise?V.push(_e.
then(De=>{L[le]=De})):(L[le]=_e,ze&&!we&&_e.issues.length&&(we=S.QH(_e)))}if(n.rest&&!we){let le=o.length-1;const _e=N.slice(o.length);let De=i.issues.length;for(const Le of _e){if(ze&&i.issues.length!==
De){if(S.QH(i,De))break;De=i.issues.length}le++;const wt=n.rest._zod.run({value:Le,issues:[]},m);wt instanceof Promise?V.push(wt.then(Nt=>Xe(Nt,i,le))):Xe(wt,i,le)}}return V.length?Promise.all(V).then(
()=>Ge(L,i,o,N,D)):Ge(L,i,o,N,D)}});function be(t,n){for(let o=t.length-1;o>=0;o--)if(!(n==="optin"?t[o]._zod.optin!==void 0:t[o]._zod.optout==="optional"))return o+1;return 0}function Xe(t,n,o){t.issues.
length&&n.issues.push(...S.lQ(o,t.issues)),n.value[o]=t.value}function Ge(t,n,o,c,i){for(let m=0;m<o.length;m++){const N=t[m],V=m<c.length;if(!V&&m>=i&&o[m]._zod.optin==="optional"){n.value.length=m;break}
if(N.issues.length){if(!V&&m>=i){n.value.length=m;break}n.issues.push(...S.lQ(m,N.issues))}n.value[m]=N.value}for(let m=n.value.length-1;m>=c.length&&(o[m]._zod.optout==="optional"&&n.value[m]===void 0);m--)
n.value.length=m;return n}const it=_.xI("$ZodRecord",(t,n)=>{G.init(t,n);const o=_.cr.memoizer;o?.attach(t),t._zod.parse=(c,i)=>{const m=c.value;if(!S.Qd(m))return c.issues.push({expected:"record",code:"\
invalid_type",input:m,inst:t}),c;const N=[],V=n.keyType._zod.values;if(V&&!n.partial){c.value=o?o.alloc(t,c,{},i):{};const Q=new Set;for(const L of V)if(typeof L=="string"||typeof L=="number"||typeof L==
"symbol"){if(Q.add(typeof L=="number"?L.toString():L),L==="__proto__")continue;const ze=n.keyType._zod.run({value:L,issues:[]},i);if(ze instanceof Promise)throw new Error("Async schemas not supported \
in object keys currently");if(ze.issues.length){c.issues.push({code:"invalid_key",origin:"record",issues:ze.issues.map(_e=>S.iR(_e,i,_.$W())),input:L,path:[L],inst:t});continue}const we=ze.value;if(we===
"__proto__")continue;const le=n.valueType._zod.run({value:m[L],issues:[]},i);le instanceof Promise?N.push(le.then(_e=>{_e.issues.length&&c.issues.push(...S.lQ(L,_e.issues)),c.value[we]=_e.value})):(le.
issues.length&&c.issues.push(...S.lQ(L,le.issues)),c.value[we]=le.value)}let D;for(const L in m)if(!Q.has(L))if(n.mode==="loose"){if(L==="__proto__")continue;c.value[L]=m[L]}else D=D??[],D.push(L);D&&
D.length>0&&c.issues.push({code:"unrecognized_keys",input:m,inst:t,keys:D,continue:!0})}else{c.value=o?o.alloc(t,c,{},i):{};let Q;for(const D of Reflect.ownKeys(m)){if(D==="__proto__"||!Object.prototype.
propertyIsEnumerable.call(m,D))continue;let L=n.keyType._zod.run({value:D,issues:[]},i);if(L instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof D=="st\
ring"&&U.ai.test(D)&&L.issues.length){const _e=n.keyType._zod.run({value:Number(D),issues:[]},i);if(_e instanceof Promise)throw new Error("Async schemas not supported in object keys currently");_e.issues.
length===0&&(L=_e)}if(L.issues.length){n.mode==="loose"?c.value[D]=m[D]:V?(Q=Q??[],Q.push(D)):c.issues.push({code:"invalid_key",origin:"record",issues:L.issues.map(_e=>S.iR(_e,i,_.$W())),input:D,path:[
D],inst:t});continue}const we=L.value;if(we==="__proto__")continue;const le=n.valueType._zod.run({value:m[D],issues:[]},i);le instanceof Promise?N.push(le.then(_e=>{_e.issues.length&&c.issues.push(...S.
lQ(D,_e.issues)),c.value[we]=_e.value})):(le.issues.length&&c.issues.push(...S.lQ(D,le.issues)),c.value[we]=le.value)}Q&&Q.length>0&&c.issues.push({code:"unrecognized_keys",input:m,inst:t,keys:Q,continue:!0})}
return N.length?Promise.all(N).then(()=>c):c}}),nn=null;function Vt(t,n,o,c,i,m,N){t.issues.length&&(util.propertyKeyTypes.has(typeof c)?o.issues.push(...util.prefixIssues(c,t.issues)):o.issues.push({
code:"invalid_key",origin:"map",input:i,inst:m,issues:t.issues.map(V=>util.finalizeIssue(V,N,core.config()))})),n.issues.length&&(util.propertyKeyTypes.has(typeof c)?o.issues.push(...util.prefixIssues(
c,n.issues)):o.issues.push({origin:"map",code:"invalid_element",input:i,inst:m,key:c,issues:n.issues.map(V=>util.finalizeIssue(V,N,core.config()))})),o.value.set(t.value,n.value)}const pn=null;function vn(t,n){
t.issues.length&&n.issues.push(...t.issues),n.value.add(t.value)}const bn=_.xI("$ZodEnum",(t,n)=>{G.init(t,n);const o=S.w5(n.entries),c=new Set(o);t._zod.values=c,S.v5(t,"pattern",i=>{const m=S.w5(i.def.
entries).filter(N=>S.qQ.has(typeof N));return new RegExp(m.length?`^(${m.map(N=>S.sD(N.toString())).join("|")})$`:"^[^\\s\\S]$")}),t._zod.parse=(i,m)=>{const N=i.value;return c.has(N)||i.issues.push({
code:"invalid_value",values:o,input:N,inst:t}),i}}),rn=_.xI("$ZodLiteral",(t,n)=>{G.init(t,n);const o=new Set(n.values);t._zod.values=o,S.v5(t,"pattern",c=>{const i=c.def.values;return new RegExp(i.length?
`^(${i.map(m=>typeof m=="string"?S.sD(m):m?S.sD(m.toString()):String(m)).join("|")})$`:"^[^\\s\\S]$")}),t._zod.parse=(c,i)=>{const m=c.value;return o.has(m)||c.issues.push({code:"invalid_value",values:n.
values,input:m,inst:t}),c}}),On=null,zn=_.xI("$ZodTransform",(t,n)=>{G.init(t,n),t._zod.optin="optional",_.cr.memoizer?.guard(t),t._zod.parse=(o,c)=>{if(c.direction==="backward")throw new _.cV(t.constructor.
name);const i=n.transform(o.value,o);if(c.async)return(i instanceof Promise?i:Promise.resolve(i)).then(N=>(o.value=N,o));if(i instanceof Promise)throw new _.GT;return o.value=i,o}});function on(t,n){return t.
value=n.issues.length?void 0:n.value,t}const mn=_.xI("$ZodOptional",(t,n)=>{G.init(t,n),S.v5(t,"optin",o=>o.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),t._zod.optout="optional",S.v5(
t,"values",o=>{const c=o.def.innerType._zod.values;return c?new Set([...c,void 0]):void 0}),S.v5(t,"pattern",o=>{const c=o.def.innerType._zod.pattern;return c?new RegExp(`^(${S.p6(c.source)})?$`):void 0}),
t._zod.parse=(o,c)=>{if(o.value===void 0){if(n.innerType._zod.optin!=="defaulted")return o;const i=n.innerType._zod.run({value:o.value,issues:[]},c);return i instanceof Promise?i.then(m=>on(o,m)):on(o,
i)}return n.innerType._zod.run(o,c)}}),hn=_.xI("$ZodExactOptional",(t,n)=>{mn.init(t,n),S.v5(t,"values",o=>o.def.innerType._zod.values),S.v5(t,"pattern",o=>o.def.innerType._zod.pattern),t._zod.parse=(o,c)=>n.
innerType._zod.run(o,c)}),wn=_.xI("$ZodNullable",(t,n)=>{G.init(t,n),S.v5(t,"optin",o=>o.def.innerType._zod.optin),S.v5(t,"optout",o=>o.def.innerType._zod.optout),S.v5(t,"pattern",o=>{const c=o.def.innerType.
_zod.pattern;return c?new RegExp(`^(${S.p6(c.source)}|null)$`):void 0}),S.v5(t,"values",o=>o.def.innerType._zod.values?new Set([...o.def.innerType._zod.values,null]):void 0),t._zod.parse=(o,c)=>o.value===
null?o:n.innerType._zod.run(o,c)}),_n=_.xI("$ZodDefault",(t,n)=>{G.init(t,n),t._zod.optin="defaulted",S.v5(t,"values",o=>o.def.innerType._zod.values),t._zod.parse=(o,c)=>{if(c.direction==="backward")return n.
innerType._zod.run(o,c);if(o.value===void 0)return o.value=n.defaultValue,o;const i=n.innerType._zod.run(o,c);return i instanceof Promise?i.then(m=>Gt(m,n)):Gt(i,n)}});function Gt(t,n){return t.value===
void 0&&(t.value=n.defaultValue),t}const sn=_.xI("$ZodPrefault",(t,n)=>{G.init(t,n),t._zod.optin="defaulted",S.v5(t,"values",o=>o.def.innerType._zod.values),t._zod.parse=(o,c)=>(c.direction==="backwar\
d"||o.value===void 0&&(o.value=n.defaultValue),n.innerType._zod.run(o,c))}),cn=_.xI("$ZodNonOptional",(t,n)=>{G.init(t,n),S.v5(t,"values",o=>{const c=o.def.innerType._zod.values;return c?new Set([...c].
filter(i=>i!==void 0)):void 0}),t._zod.parse=(o,c)=>{const i=n.innerType._zod.run(o,c);return i instanceof Promise?i.then(m=>Ht(m,t)):Ht(i,t)}});function Ht(t,n){return!t.issues.length&&t.value===void 0&&
t.issues.push({code:"invalid_type",expected:"nonoptional",input:t.value,inst:n}),t}const Et=null;function Yt(t,n,o,c){return n.issues.length?(t.value=o.catchValue({...n,value:t.value,error:{issues:n.issues.
map(i=>S.iR(i,c,_.$W()))},input:t.value}),t):(t.value=n.value,n.memo&&(t.memo=!0),t)}const un=_.xI("$ZodCatch",(t,n)=>{G.init(t,n),S.v5(t,"optin",o=>o.def.innerType._zod.optin==="defaulted"?"defaulted":
"optional"),S.v5(t,"optout",o=>o.def.innerType._zod.optout),S.v5(t,"values",o=>o.def.innerType._zod.values),t._zod.parse=(o,c)=>{if(c.direction==="backward")return n.innerType._zod.run(o,c);const i=n.
innerType._zod.run({value:o.value,issues:[]},c);return i instanceof Promise?i.then(m=>Yt(o,m,n,c)):Yt(o,i,n,c)}}),$n=null,u=_.xI("$ZodPipe",(t,n)=>{G.init(t,n),S.v5(t,"values",o=>o.def.in._zod.values),
S.v5(t,"optin",o=>o.def.in._zod.optin),S.v5(t,"optout",o=>o.def.out._zod.optout),S.v5(t,"propValues",o=>o.def.in._zod.propValues),t._zod.parse=(o,c)=>{if(c.direction==="backward"){const m=n.out._zod.run(
o,c);return m instanceof Promise?m.then(N=>f(N,n.in,c)):f(m,n.in,c)}const i=n.in._zod.run(o,c);return i instanceof Promise?i.then(m=>f(m,n.out,c)):f(i,n.out,c)}});function f(t,n,o){return t.issues.some(
c=>c.code!=="unrecognized_keys")?(t.aborted=!0,t):n._zod.run({value:t.value,issues:t.issues},o)}const X=null;function Ie(t,n,o){if(t.issues.length)return t.aborted=!0,t;if((o.direction||"forward")==="\
forward"){const i=n.transform(t.value,t);return i instanceof Promise?i.then(m=>Ne(t,m,n.out,o)):Ne(t,i,n.out,o)}else{const i=n.reverseTransform(t.value,t);return i instanceof Promise?i.then(m=>Ne(t,m,
n.in,o)):Ne(t,i,n.in,o)}}function Ne(t,n,o,c){return t.issues.length?(t.aborted=!0,t):o._zod.run({value:n,issues:t.issues},c)}const Ke=_.xI("$ZodPreprocess",(t,n)=>{u.init(t,n)}),zt=_.xI("$ZodReadonly",
(t,n)=>{G.init(t,n),S.v5(t,"propValues",o=>o.def.innerType._zod.propValues),S.v5(t,"values",o=>o.def.innerType._zod.values),S.v5(t,"optin",o=>o.def.innerType?._zod?.optin),S.v5(t,"optout",o=>o.def.innerType?.
_zod?.optout),t._zod.parse=(o,c)=>{if(c.direction==="backward")return n.innerType._zod.run(o,c);const i=n.innerType._zod.run(o,c);return i instanceof Promise?i.then(Dt):Dt(i)}});function Dt(t){return t.
memo||(t.value=Object.freeze(t.value)),t}function an(t){const n=t._zod.def;let o=n.pattern,c=!!n.format?.includes("int"),i,m;for(const V of n.checks??[]){const Q=V._zod.def;Q.pattern&&(o=Q.pattern),c||
(c=!!Q.format?.includes("int"));const D=Q.minimum??Q.length,L=Q.maximum??Q.length;D!==void 0&&(i===void 0||D>i)&&(i=D),L!==void 0&&(m===void 0||L<m)&&(m=L)}if(o)return o.source;if(i!==void 0&&m!==void 0&&
i>m)return"(?!)";if(i!==void 0||m!==void 0)return regexes.string({minimum:i,maximum:m}).source;const N=t._zod.pattern;return(c&&N===regexes.number?regexes.integer:N)?.source}function Xt(t){const n=t._zod.
def,o=t._zod.pattern?.source,c=n.innerType??t._zod.innerType;if(c){const i=c._zod.pattern?.source,m=Xt(c);return o&&i&&m&&m!==i?o.replace(util.cleanRegex(i),()=>util.cleanRegex(m)):o}if(n.options){const i=n.
options.map(Xt);if(i.every(Boolean))return`^(${i.map(m=>util.cleanRegex(m)).join("|")})$`}return an(t)}const ln=null,Qt=null,jt=null,st=_.xI("$ZodLazy",(t,n)=>{G.init(t,n),S.gJ(t._zod,"innerType",()=>{
const o=n;return o._cachedInner||(o._cachedInner=n.getter()),o._cachedInner}),S.v5(t,"pattern",o=>o.innerType?._zod?.pattern),S.v5(t,"propValues",o=>o.innerType?._zod?.propValues),S.v5(t,"optin",o=>o.
innerType?._zod?.optin??void 0),S.v5(t,"optout",o=>o.innerType?._zod?.optout??void 0),t._zod.parse=(o,c)=>t._zod.innerType._zod.run(o,c)}),Ut=_.xI("$ZodCustom",(t,n)=>{z.QP.init(t,n),G.init(t,n),t._zod.
parse=(o,c)=>o,t._zod.check=o=>{const c=o.value,i=n.fn(c);if(i instanceof Promise)return i.then(m=>Tt(m,o,c,t));Tt(i,o,c,t)}});function Tt(t,n,o,c){if(!t){const i={code:"custom",input:o,inst:c,path:[...c.
_zod.def.path??[]],continue:!c._zod.def.abort};c._zod.def.params&&(i.params=c._zod.def.params),n.issues.push(S.sn(i))}}}),87509:((ot,xe,re)=>{re.d(xe,{Lp:()=>ce,OA:()=>ue,Wb:()=>fe,_S:()=>S,az:()=>U,jE:()=>Oe,
uE:()=>de});var z=re(29396),_=re(54723);function $(y,...Z){for(const b of Z)for(const R of Reflect.ownKeys(b))Object.prototype.propertyIsEnumerable.call(b,R)&&(0,_.Vy)(y,R,b[R]);return y}function U(y){
let Z=y?.target??"draft-2020-12";return Z==="draft-4"&&(Z="draft-04"),Z==="draft-7"&&(Z="draft-07"),{processors:y.processors??{},metadataRegistry:y?.metadata??z.fd,target:Z,unrepresentable:y?.unrepresentable??
"throw",override:y?.override??(()=>{}),io:y?.io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:y?.cycles??"ref",reused:y?.reused??"inline",intersections:[],
deferred:[],external:y?.external??void 0}}function S(y,Z,b,R,h){const k=typeof Z.unrepresentable=="function"?Z.unrepresentable({zodSchema:y,path:R.path,message:h}):Z.unrepresentable;if(k==="any")return!1;
if(k===void 0||k==="throw")throw new Error(h);return Object.assign(b,k),!0}function ce(y,Z,b={path:[],schemaPath:[]}){var R;const h=y._zod.def,k=Z.seen.get(y);if(k)return k.count++,b.schemaPath.includes(
y)&&(k.cycle=b.path),k.schema;const A={schema:{},count:1,cycle:void 0,path:b.path};Z.seen.set(y,A),Z.sharedDefsExtractedFor=void 0,Z.sharedEmitDoneFor=void 0;const O=y._zod.toJSONSchema?.();if(O)A.schema=
O;else{const pe={...b,schemaPath:[...b.schemaPath,y],path:b.path};if(y._zod.processJSONSchema)y._zod.processJSONSchema(Z,A.schema,pe);else{const E=A.schema,d=Z.processors[h.type];if(!d)throw new Error(
`[toJSONSchema]: Non-representable type encountered: ${h.type}`);d(y,Z,E,pe)}const $e=y._zod.parent;$e&&(A.ref||(A.ref=$e),ce($e,Z,pe),Z.seen.get($e).isParent=!0)}const K=Z.metadataRegistry.get(y);return K&&
$(A.schema,K),Z.io==="input"&&me(y)&&(delete A.schema.examples,delete A.schema.default),Z.io==="input"&&"_prefault"in A.schema&&((R=A.schema).default??(R.default=A.schema._prefault)),delete A.schema._prefault,
Z.seen.get(y).schema}function G(y){return y.replace(/~/g,"~0").replace(/\//g,"~1")}function fe(y,Z){const b=y.seen.get(Z);if(!b)throw new Error("Unprocessed schema. This is a bug in Zod.");if(y.external&&
y.sharedDefsExtractedFor===y.external)return;const R=new Map;for(const A of y.seen.entries()){const O=y.metadataRegistry.get(A[0])?.id;if(O){const K=R.get(O);if(K&&K!==A[0])throw new Error(`Duplicate \
schema id "${O}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);R.set(O,A[0])}}const h=A=>{const O=y.target==="draft-2020-12"?"$defs":
"definitions";if(y.external){const $e=y.external.registry.get(A[0])?.id,E=y.external.uri??(J=>J);if($e)return{ref:E($e)};const d=A[1].defId??A[1].schema.id??`schema${y.counter++}`;return A[1].defId=d,
{defId:d,ref:`${E("__shared")}#/${O}/${G(d)}`}}const K="#",W=`${K}/${O}/`;if(A[1]===b&&!A[1].schema.id)return{ref:K};const pe=A[1].schema.id??`__schema${y.counter++}`;return{defId:pe,ref:W+G(pe)}},k=A=>{
if(A[1].schema.$ref)return;const O=A[1],{ref:K,defId:W}=h(A);O.def={...O.schema},W&&(O.defId=W);const pe=O.schema;for(const $e in pe)delete pe[$e];pe.$ref=K};if(y.cycles==="throw")for(const A of y.seen.
entries()){const O=A[1];if(O.cycle)throw new Error(`Cycle detected: #/${O.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const A of y.seen.entries()){const O=A[1];if(Z===A[0]){k(A);continue}if(y.external){const W=y.external.registry.get(
A[0])?.id;if(Z!==A[0]&&W){k(A);continue}}if(y.metadataRegistry.get(A[0])?.id){k(A);continue}if(O.cycle){k(A);continue}O.count>1&&y.reused==="ref"&&k(A)}y.external&&(y.sharedDefsExtractedFor=y.external)}
function ie(y){const Z=y.anyOf;if(!Array.isArray(Z)||Z.length===0||y.type!==void 0)return;const b=[];for(const R of Z){if(!R||typeof R!="object")return;ie(R);const h=Object.keys(R);if(h.length!==1||h[0]!==
"type")return;const k=R.type;for(const A of Array.isArray(k)?k:[k]){if(typeof A!="string")return;b.includes(A)||b.push(A)}}delete y.anyOf,y.type=b.length===1?b[0]:b}const ae=new Set(["type","propertie\
s","required","additionalProperties"]),oe=["oneOf","anyOf"];function H(y){const Z=y.additionalProperties;return Z===void 0||Z===!1||typeof Z!="object"||Z===null?null:Object.keys(Z).length?Z:null}function ge(y){
const Z=[];for(const k of y){if(typeof k!="object"||k.type!=="object")return null;for(const A in k)if(!ae.has(A))return null;Z.push(k)}const b={},R=new Set;for(const k of Z){for(const A in k.properties){
if(Object.prototype.hasOwnProperty.call(b,A))continue;const O=[];for(const W of Z){const pe=W.properties?.[A]??H(W);pe!=null&&(O.some($e=>JSON.stringify($e)===JSON.stringify(pe))||O.push(pe))}const K=O.
length===1?O[0]:ge(O)??{allOf:O};(0,_.Vy)(b,A,K)}for(const A of k.required??[])R.add(A)}const h={type:"object",properties:b};if(R.size&&(h.required=[...R]),Z.every(k=>k.additionalProperties===!1))h.additionalProperties=
!1;else{const k=[];for(const A of Z){const O=H(A);O&&!k.some(K=>JSON.stringify(K)===JSON.stringify(O))&&k.push(O)}k.length===1?h.additionalProperties=k[0]:k.length>1&&(h.additionalProperties={allOf:k})}
return h}function ne(y){const Z=y.allOf;if(!Array.isArray(Z)||Z.length<2)return;for(const h of ae)if(h in y)return;const b=Z.filter(h=>oe.some(k=>Array.isArray(h[k])));let R=null;if(!b.length)R=ge(Z);else{
const h=b[0],k=oe.find(K=>Array.isArray(h[K]));if(Object.keys(h).length!==1)return;const A=Z.filter(K=>K!==h),O=h[k].map(K=>ge([...A,K]));if(O.some(K=>!K))return;R={[k]:O}}R&&(delete y.allOf,$(y,R))}function Oe(y,Z){
const b=y.seen.get(Z);if(!b)throw new Error("Unprocessed schema. This is a bug in Zod.");const R=O=>{const K=y.seen.get(O);if(K.ref===null)return;const W=K.def??K.schema,pe={...W},$e=K.ref;if(K.ref=null,
$e){R($e);const d=y.seen.get($e),J=d.schema;if(J.$ref&&(y.target==="draft-07"||y.target==="draft-04"||y.target==="openapi-3.0")?(W.allOf=W.allOf??[],W.allOf.push(J)):$(W,J),$(W,pe),O._zod.parent===$e)
for(const F in W)F==="$ref"||F==="allOf"||F in pe||delete W[F];if(J.$ref&&d.def)for(const F in W)F==="$ref"||F==="allOf"||F in d.def&&JSON.stringify(W[F])===JSON.stringify(d.def[F])&&delete W[F]}const E=O.
_zod.parent;if(E&&E!==$e){R(E);const d=y.seen.get(E);if(d?.schema.$ref&&(W.$ref=d.schema.$ref,d.def))for(const J in W)J==="$ref"||J==="allOf"||J in d.def&&JSON.stringify(W[J])===JSON.stringify(d.def[J])&&
delete W[J]}y.override({zodSchema:O,jsonSchema:W,path:K.path??[]})};if(!y.external||y.sharedEmitDoneFor!==y.external){for(const O of[...y.seen.entries()].reverse())R(O[0]);if(y.target!=="openapi-3.0")
for(const O of y.seen.entries())ie(O[1].def??O[1].schema);for(const O of y.deferred)O();if(y.intersections.length){const O=new Map;for(const K of y.seen.values())for(const W of[K.schema,K.def]){const pe=W?.
allOf;if(!Array.isArray(pe))continue;const $e=O.get(pe);$e?$e.push(W):O.set(pe,[W])}for(const K of y.intersections)for(const W of O.get(K)??[])ne(W)}}const h={};if(y.target==="draft-2020-12"?h.$schema=
"https://json-schema.org/draft/2020-12/schema":y.target==="draft-07"?h.$schema="http://json-schema.org/draft-07/schema#":y.target==="draft-04"?h.$schema="http://json-schema.org/draft-04/schema#":y.target,
y.external?.uri){const O=y.external.registry.get(Z)?.id;if(!O)throw new Error("Schema is missing an `id` property");h.$id=y.external.uri(O)}$(h,b.defId?b.schema:b.def??b.schema);const k=y.metadataRegistry.
get(Z)?.id;k!==void 0&&h.id===k&&delete h.id;const A=y.external?.defs??{};if(!y.external||y.sharedEmitDoneFor!==y.external)for(const O of y.seen.entries()){const K=O[1];K.def&&K.defId&&(K.def.id===K.defId&&
delete K.def.id,(0,_.Vy)(A,K.defId,K.def))}y.external&&(y.sharedEmitDoneFor=y.external),y.external||Object.keys(A).length>0&&(y.target==="draft-2020-12"?h.$defs=A:h.definitions=A);try{const O=JSON.parse(
JSON.stringify(h));return Object.defineProperty(O,"~standard",{value:{...Z["~standard"],jsonSchema:{input:de(Z,"input",y.processors),output:de(Z,"output",y.processors)}},enumerable:!1,writable:!1}),O}catch{
throw new Error("Error converting schema to JSON.")}}function me(y,Z){const b=Z??{seen:new Set};if(b.seen.has(y))return!1;b.seen.add(y);const R=y._zod.def;if(R.type==="transform")return!0;if(R.type===
"array")return me(R.element,b);if(R.type==="set")return me(R.valueType,b);if(R.type==="lazy")return me(R.getter(),b);if(R.type==="promise"||R.type==="optional"||R.type==="nonoptional"||R.type==="nulla\
ble"||R.type==="readonly"||R.type==="default"||R.type==="prefault"||R.type==="catch")return me(R.innerType,b);if(R.type==="intersection")return me(R.left,b)||me(R.right,b);if(R.type==="record"||R.type===
"map")return me(R.keyType,b)||me(R.valueType,b);if(R.type==="pipe")return y._zod.traits.has("$ZodCodec")?!0:me(R.in,b)||me(R.out,b);if(R.type==="object"){for(const h in R.shape)if(me(R.shape[h],b))return!0;
return!1}if(R.type==="union"){for(const h of R.options)if(me(h,b))return!0;return!1}if(R.type==="tuple"){for(const h of R.items)if(me(h,b))return!0;return!!(R.rest&&me(R.rest,b))}return!1}const ue=(y,Z={})=>b=>{
const R=U({...b,processors:Z});return ce(y,R),fe(R,y),Oe(R,y)},de=(y,Z,b={})=>R=>{const{libraryOptions:h,target:k}=R??{},A=U({...h??{},target:k,io:Z,processors:b});return ce(y,A),fe(A,y),Oe(A,y)}}),54723:((ot,xe,re)=>{
re.d(xe,{A2:()=>Ye,B7:()=>ft,GW:()=>T,Gv:()=>te,LG:()=>Oe,MO:()=>Z,NM:()=>$t,NR:()=>_t,O7:()=>a,OH:()=>Zt,PO:()=>H,QH:()=>yt,Qd:()=>M,Rc:()=>P,SS:()=>Wt,UQ:()=>E,Up:()=>ct,Vy:()=>y,W0:()=>mt,X:()=>tn,
X$:()=>pt,Yv:()=>d,cJ:()=>gt,cl:()=>ge,d3:()=>At,gJ:()=>ue,gx:()=>J,h1:()=>Ot,hI:()=>F,hi:()=>at,iR:()=>bt,jD:()=>We,jw:()=>ie,k8:()=>ae,lQ:()=>ht,mw:()=>Ct,o8:()=>Re,ol:()=>Me,p6:()=>ne,qQ:()=>ve,qh:()=>Pe,
rL:()=>vt,sD:()=>Ce,sn:()=>p,un:()=>Qe,v5:()=>St,w5:()=>fe,yG:()=>q,zH:()=>dt,zM:()=>O});var z=re(88532);function _(s){return s}function $(s){return s}function U(){return s=>s}function S(s){}function ce(s){
throw new Error("Unexpected value in exhaustive check")}function G(s){}function fe(s){const l=Object.values(s).filter(x=>typeof x=="number");return Object.entries(s).filter(([x,se])=>l.indexOf(+x)===-1).
map(([x,se])=>se)}function ie(s,l="|"){return s.map(w=>ft(w)).join(l)}function ae(s,l){return typeof l=="bigint"?l.toString():l}class oe{constructor(l){this._getter=l,this._value=void 0}get value(){const l=this.
_getter;return l!==void 0&&(this._value=l(),this._getter=void 0),this._value}}function H(s){return new oe(s)}function ge(s){return s==null}function ne(s){const l=s.startsWith("^")?1:0,w=s.endsWith("$")?
s.length-1:s.length;return s.slice(l,w)}function Oe(s,l){const w=s/l,x=Math.round(w),se=4*Number.EPSILON*Math.max(Math.abs(w),1);return Math.abs(w-x)<se?0:w-x}const me=Symbol("evaluating");function ue(s,l,w){
let x;Object.defineProperty(s,l,{get(){if(x!==me)return x===void 0&&(x=me,x=w()),x},set(se){Object.defineProperty(s,l,{value:se})},configurable:!0})}function de(s){return Object.create(Object.getPrototypeOf(
s),Object.getOwnPropertyDescriptors(s))}function y(s,l,w){Object.defineProperty(s,l,{value:w,writable:!0,enumerable:!0,configurable:!0})}function Z(s){const l=Object.getOwnPropertyDescriptor(s,"shape");
return l?.get?l.get.raw:l?.value}function b(s){return Z(s._zod.def)??s._zod.def.shape}function R(s,l,w){Object.defineProperty(s,l,{get(){const x=w();return y(this,l,x),x},enumerable:!0,configurable:!0})}
function h(s,l,w){l in s?y(s,l,w):s[l]=w}function k(s,l,w,x){const se=b(l);for(const be of w){const Xe=Object.getOwnPropertyDescriptor(se,be);Xe.enumerable&&(Xe.get?R(s,be,()=>{const Ge=l._zod.def.shape[be];
return x?x(Ge,be):Ge}):h(s,be,x?x(Xe.value,be):Xe.value))}}function A(s,l){for(const w of Reflect.ownKeys(l)){const x=Object.getOwnPropertyDescriptor(l,w);x.enumerable&&(x.get?R(s,w,()=>l[w]):h(s,w,x.
value))}}function O(...s){const l={};for(const w of s){const x=Object.getOwnPropertyDescriptors(w);Object.assign(l,x)}return Object.defineProperties({},l)}function K(s){return O(s._zod.def)}function W(s,l){
return l?l.reduce((w,x)=>w?.[x],s):s}function pe(s){const l=Object.keys(s),w=l.map(x=>s[x]);return Promise.all(w).then(x=>{const se={};for(let be=0;be<l.length;be++)se[l[be]]=x[be];return se})}function $e(s=10){
const l="abcdefghijklmnopqrstuvwxyz";let w="";for(let x=0;x<s;x++)w+=l[Math.floor(Math.random()*l.length)];return w}function E(s){return JSON.stringify(s)}function d(s){return s.toLowerCase().trim().replace(
/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}const J="captureStackTrace"in Error?Error.captureStackTrace:(...s)=>{};function te(s){return typeof s=="object"&&s!==null&&!Array.isArray(
s)}const F=H(()=>{if(z.cr.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{const s=Function;return new s(""),!0}catch{return!1}});function M(s){if(te(s)===!1)return!1;
const l=s.constructor;if(l===void 0||typeof l!="function")return!0;const w=l.prototype;return!(te(w)===!1||Object.prototype.hasOwnProperty.call(w,"isPrototypeOf")===!1)}function q(s){return M(s)?{...s}:
Array.isArray(s)?[...s]:s instanceof Map?new Map(s):s instanceof Set?new Set(s):s}function ee(s){let l=0;for(const w in s)Object.prototype.hasOwnProperty.call(s,w)&&l++;return l}const he=s=>{const l=typeof s;
switch(l){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(s)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"\
bigint";case"symbol":return"symbol";case"object":return Array.isArray(s)?"array":s===null?"null":s.then&&typeof s.then=="function"&&s.catch&&typeof s.catch=="function"?"promise":typeof Map<"u"&&s instanceof
Map?"map":typeof Set<"u"&&s instanceof Set?"set":typeof Date<"u"&&s instanceof Date?"date":typeof File<"u"&&s instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${l}`)}},ve=new Set(
["string","number","symbol"]),je=new Set(["string","number","bigint","boolean","symbol","undefined"]);function Ce(s){return s.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function Re(s,l,w){const x=new s._zod.
constr(l??s._zod.def);return(!l||w?.parent)&&(x._zod.parent=s),x}function Ye(s){const l=s;if(!l)return{};if(typeof l=="string")return{error:()=>l};if(l?.message!==void 0){if(l?.error!==void 0)throw new Error(
"Cannot specify both `message` and `error` params");l.error=l.message}return delete l.message,typeof l.error=="string"?{...l,error:()=>l.error}:l}function He(s){let l;return new Proxy({},{get(w,x,se){
return l??(l=s()),Reflect.get(l,x,se)},set(w,x,se,be){return l??(l=s()),Reflect.set(l,x,se,be)},has(w,x){return l??(l=s()),Reflect.has(l,x)},deleteProperty(w,x){return l??(l=s()),Reflect.deleteProperty(
l,x)},ownKeys(w){return l??(l=s()),Reflect.ownKeys(l)},getOwnPropertyDescriptor(w,x){return l??(l=s()),Reflect.getOwnPropertyDescriptor(l,x)},defineProperty(w,x,se){return l??(l=s()),Reflect.defineProperty(
l,x,se)}})}function ft(s){return typeof s=="bigint"?s.toString()+"n":typeof s=="string"?`"${s}"`:`${s}`}function $t(s){return Object.keys(s).filter(l=>s[l]._zod.optin!==void 0&&s[l]._zod.optout==="opt\
ional")}const dt={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,
Number.MAX_VALUE]},_t={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function ct(s,l){const w=s._zod.def,x=w.checks;if(x&&x.length>
0)throw new Error(".pick() cannot be used on object schemas containing refinements");const be={};return k(be,s,ut(s,l)),Re(s,O(w,{shape:be,checks:[]}))}function ut(s,l){const w=b(s),x=[];for(const se of Reflect.
ownKeys(l)){if(!Object.getOwnPropertyDescriptor(w,se)?.enumerable)throw new Error(`Unrecognized key: "${String(se)}"`);l[se]&&x.push(se)}return x}function gt(s,l){const w=s._zod.def,x=w.checks;if(x&&x.
length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");const be=new Set(ut(s,l)),Xe={};return k(Xe,s,Reflect.ownKeys(b(s)).filter(Ge=>!be.has(Ge))),Re(s,O(w,{shape:Xe,
checks:[]}))}function pt(s,l){if(!M(l))throw new Error("Invalid input to extend: expected a plain object");const w=s._zod.def.checks;if(w&&w.length>0){const se=b(s);for(const be of Reflect.ownKeys(l))
if(Object.getOwnPropertyDescriptor(se,be)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return Re(s,O(s._zod.def,{shape:kt(s,
l)}))}function kt(s,l){const w={};return k(w,s,Reflect.ownKeys(b(s))),A(w,l),w}function mt(s,l){if(!M(l))throw new Error("Invalid input to safeExtend: expected a plain object");return Re(s,O(s._zod.def,
{shape:kt(s,l)}))}function Ot(s,l){if(!l?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(s._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");const w={};k(w,s,Reflect.ownKeys(b(s))),k(w,l,Reflect.ownKeys(b(l)));const x=O(s._zod.def,{shape:w,get catchall(){
return l._zod.def.catchall},checks:l._zod.def.checks??[]});return Re(s,x)}function Zt(s,l,w,x="partial"){const be=l._zod.def.checks;if(be&&be.length>0)throw new Error(`.${x}() cannot be used on object\
 schemas containing refinements`);const Ge=w?new Set(ut(l,w)):void 0,it={};return k(it,l,Reflect.ownKeys(b(l)),s&&((nn,Vt)=>Ge&&!Ge.has(Vt)?nn:new s({type:"optional",innerType:nn}))),Re(l,O(l._zod.def,
{shape:it,checks:[]}))}function Ct(s,l,w){const x=w?new Set(ut(l,w)):void 0,se={};return k(se,l,Reflect.ownKeys(b(l)),(be,Xe)=>x&&!x.has(Xe)?be:new s({type:"nonoptional",innerType:be})),Re(l,O(l._zod.
def,{shape:se}))}function yt(s,l=0){if(s.aborted===!0)return!0;for(let w=l;w<s.issues.length;w++)if(s.issues[w]?.continue!==!0)return!0;return!1}function vt(s,l=0){if(s.aborted===!0)return!0;for(let w=l;w<
s.issues.length;w++)if(s.issues[w]?.continue===!1)return!0;return!1}function ht(s,l){return l.map(w=>{var x;return(x=w).path??(x.path=[]),w.path.unshift(s),w})}function rt(s){return typeof s=="string"?
s:s?.message}function at(s){const l=[];for(const w of s??[]){const x=w._zod.def;if(!/_(length|size)$|_equals$/.test(x.check))break;const se=x.maximum??x.length??x.size;se>=0&&l.push([se,w])}return l}function At(s,l,w){
var x;for(let se=l;se<s.length;se++)(x=s[se]).schema??(x.schema=w)}function bt(s,l,w){var x;const se=s.inst?._zod?.traits;se?.has("$ZodType")&&(se.has("$ZodCheck")?(x=s).schema??(x.schema=s.inst):s.schema=
s.inst);const be=s.schema!==s.inst?s.schema?._zod.def?.error:void 0,Xe=s.message?s.message:rt(s.inst?._zod.def?.error?.(s))??rt(be?.(s))??rt(l?.error?.(s))??rt(w.customError?.(s))??rt(w.localeError?.(
s))??"Invalid input",Ge={};for(const it of Object.keys(s))it==="inst"||it==="schema"||it==="continue"||it==="input"||it==="__proto__"||(Ge[it]=s[it]);return Ge.path??(Ge.path=[]),Ge.message=Xe,l?.reportInput&&
(Ge.input=s.input),Ge}function Jt(s){return s instanceof Set?"set":s instanceof Map?"map":s instanceof File?"file":"unknown"}const g=/[\uD800-\uDBFF]/;function a(s){const l=s.length;if(!g.test(s))return l;
let w=l;for(let x=0;x<l-1;x++)(s.charCodeAt(x)&64512)===55296&&(s.charCodeAt(x+1)&64512)===56320&&(w--,x++);return w}function P(s){return Array.isArray(s)?"array":typeof s=="string"?"string":"unknown"}
function T(s){const l=typeof s;switch(l){case"number":return Number.isNaN(s)?"nan":"number";case"object":{if(s===null)return"null";if(Array.isArray(s))return"array";const w=s;if(w&&Object.getPrototypeOf(
w)!==Object.prototype&&"constructor"in w&&w.constructor)return w.constructor.name}}return l}function p(...s){const[l,w,x]=s;return typeof l=="string"?{message:l,code:"custom",input:w,inst:x}:{...l}}function I(s){
return Object.entries(s).filter(([l,w])=>Number.isNaN(Number.parseInt(l,10))).map(l=>l[1])}function B(s){const l=atob(s),w=new Uint8Array(l.length);for(let x=0;x<l.length;x++)w[x]=l.charCodeAt(x);return w}
function Ze(s){let l="";for(let w=0;w<s.length;w++)l+=String.fromCharCode(s[w]);return btoa(l)}function ke(s){const l=s.replace(/-/g,"+").replace(/_/g,"/"),w="=".repeat((4-l.length%4)%4);return B(l+w)}
function Ae(s){return Ze(s).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function Se(s){const l=s.replace(/^0x/,"");if(l.length%2!==0)throw new Error("Invalid hex string length");const w=new Uint8Array(
l.length/2);for(let x=0;x<l.length;x+=2)w[x/2]=Number.parseInt(l.slice(x,x+2),16);return w}function Je(s){return Array.from(s).map(l=>l.toString(16).padStart(2,"0")).join("")}class Ve{constructor(...l){}}
function Me(s,l){for(const w in l){const x=Object.getOwnPropertyDescriptor(l,w);x.get?Object.defineProperty(s,w,{...x,enumerable:!1}):Fe(s,w,x.value)}}function Pe(s,l,w,x=!0){return Object.defineProperty(
s,l,{configurable:!0,writable:!0,enumerable:x,value:w}),w}function We(s,l,w){return Pe(s,l,w,!1)}function Qe(s,l){for(const w in s){const x=s[w];Object.defineProperty(l,w,{configurable:!0,enumerable:!0,
get(){return Pe(this,w,x(this))},set(se){Pe(this,w,se)}})}return l}function Fe(s,l,w){Object.defineProperty(s,l,{configurable:!0,get(){return this==null?w:Pe(this,l,w.bind(this))},set(x){Pe(this,l,x)}})}
function xt(s,l){const w=Object.getPrototypeOf(s);return l in w?void 0:w}let Rt,qe=!1;const Lt={configurable:!0,get(){qe=!0}};function St(s,l,w){const x=Object.getPrototypeOf(s._zod);if(l in x&&Rt!==s.
_zod){Rt=void 0;return}Rt=s._zod,Object.defineProperty(x,l,{configurable:!0,get(){Object.defineProperty(this,l,Lt);const se=qe;qe=!1;try{const be=w(this);return qe?delete this[l]:Object.defineProperty(
this,l,{configurable:!0,writable:!0,value:be}),qe=qe||se,be}catch(be){throw delete this[l],qe=qe||se,be}},set(se){Object.defineProperty(this,l,{configurable:!0,writable:!0,value:se})}})}function tn(s,l,w,x){
const se=xt(s,l);se&&Object.defineProperty(se,l,{configurable:!0,get(){const be={configurable:!0,writable:!0,enumerable:x,value:void 0};return Object.defineProperty(this,l,be),be.value=w(this),Object.
defineProperty(this,l,be),be.value},set(be){Object.defineProperty(this,l,{configurable:!0,writable:!0,enumerable:x,value:be})}})}const dn="~constantCatch";function Wt(s){const l=()=>s;return l[dn]=!0,
l}})};
