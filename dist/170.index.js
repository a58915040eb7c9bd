export const id=170,ids=[170],modules={50393:((_,C)=>{var y;class P extends Error{constructor(e,s){super(e),this.message=e,this.token=s,Object.setPrototypeOf(this,new.target.prototype),this.name="JSON\
PathError",this.message=R(e,s)}}function R(u,e){return e.input.length<=9?`${u} ('${e.input}':${e.index})`:e.index>e.input.length-5?`${u} ('${e.input.slice(e.input.length-9)}':${e.index})`:e.index-4<0?
`${u} ('${e.input.slice(0,9)}':${e.index})`:`${u} ('${e.input.slice(e.index-4,e.index+5)}':${e.index})`}class E extends P{constructor(e,s){super(e,s),this.message=e,this.token=s,Object.setPrototypeOf(
this,new.target.prototype),this.name="JSONPathLexerError",this.message=R(e,s)}}class w extends P{constructor(e,s){super(e,s),this.message=e,this.token=s,Object.setPrototypeOf(this,new.target.prototype),
this.name="JSONPathTypeError",this.message=R(e,s)}}class b extends P{constructor(e,s){super(e,s),this.message=e,this.token=s,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPathIndexEr\
ror",this.message=R(e,s)}}class v extends P{constructor(e,s){super(e,s),this.message=e,this.token=s,Object.setPrototypeOf(this,new.target.prototype),this.name="UndefinedFilterFunctionError",this.message=
R(e,s)}}class g extends P{constructor(e,s){super(e,s),this.message=e,this.token=s,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPathSyntaxError",this.message=R(e,s)}}class m extends P{constructor(e,s){
super(e,s),this.message=e,this.token=s,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPathRecursionLimitError",this.message=R(e,s)}}class f extends Error{constructor(e){super(e),this.
message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="IRegexpError"}}function l(u){return Array.isArray(u)}function i(u){const e=typeof u;return u!==null&&e==="object"||e==="function"}
function o(u){return typeof u=="string"}function n(u){return typeof u=="number"}function a(u,e){if(u===e)return!0;if(Array.isArray(u)){if(Array.isArray(e)){if(u.length!==e.length)return!1;for(let s=0;s<
u.length;s++)if(!a(u[s],e[s]))return!1;return!0}return!1}else if(i(u)&&i(e)){const s=Object.keys(u),O=Object.keys(e);if(s.length!==O.length)return!1;for(const T of s)if(!a(u[T],e[T]))return!1;return!0}
return!1}let h=(function(u){return u.ValueType="ValueType",u.LogicalType="LogicalType",u.NodesType="NodesType",u})({});class d extends Error{constructor(e){super(e),this.message=e,Object.setPrototypeOf(
this,new.target.prototype),this.name="JSONPointerError"}}class $ extends d{constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPointerResolutionError"}}
class N extends ${constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPointerIndexError"}}class I extends ${constructor(e){super(e),this.message=e,Object.
setPrototypeOf(this,new.target.prototype),this.name="JSONPointerKeyError"}}class Q extends d{constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPoin\
terSyntaxError"}}class Y extends ${constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPointerTypeError"}}const X=Symbol.for("jsonpointer.undefined");
class K{#e;constructor(e){this.tokens=this.parse(e),this.#e=K.encode(this.tokens)}static encode(e){return e.length?"/"+e.map(s=>s.replaceAll("~","~0").replaceAll("/","~1")).join("/"):""}resolve(e,s=X){
try{return this.tokens.reduce(this.getItem.bind(this),e)}catch(O){if(O instanceof $&&s!==X)return s;throw O}}resolveWithParent(e){if(!this.tokens.length)return[X,this.resolve(e)];const s=this.tokens.slice(
0,this.tokens.length-1).reduce(this.getItem.bind(this),e);try{return[s,this.getItem(s,this.tokens[this.tokens.length-1],this.tokens.length-1)]}catch(O){if(O instanceof N||O instanceof I)return[s,X];throw O}}toString(){
return this.#e}isRelativeTo(e){return e.tokens.length<this.tokens.length&&this.tokens.slice(0,e.tokens.length).every((s,O)=>s===e.tokens[O])}parse(e){if(e.length&&!e.startsWith("/"))throw new Q(`"${e}\
" pointers must start with a slash or be the empty string`);return e.split("/").map(s=>s.replaceAll("~1","/").replaceAll("~0","~")).slice(1)}getItem(e,s,O){if(l(e)){if(s!=="length"&&Object.hasOwn(e,s))
return e[Number(s)];if(s.startsWith("#")){const T=s.slice(1);if(V.test(T)&&Object.hasOwn(e,T))return Number(T);throw new N(`index out of range '${K.encode(this.tokens.slice(0,O+1))}'`)}else throw new N(
`index out of range '${K.encode(this.tokens.slice(0,O+1))}'`)}else if(i(e)){if(Object.hasOwn(e,s))return e[s];if(s.startsWith("#")&&Object.hasOwn(e,s.slice(1)))return s.slice(1);throw new I(`no such p\
roperty '${K.encode(this.tokens.slice(0,O+1))}'`)}throw new Y(`found primitive value, expected an object '${K.encode(this.tokens.slice(0,O+1))}'`)}_join(e){if(!o(e))throw new Y(`join() requires string\
 arguments, found ${typeof e}`);if(e.startsWith("/"))return new K(e);const s=this.tokens.concat(e.split("/").map(O=>O.replaceAll("~1","/").replaceAll("~0","~")));return new K(K.encode(s))}join(...e){if(!e.
length)return this;let s=this;for(const O of e)s=s._join(O);return s}exists(e){try{this.resolve(e)}catch(s){if(s instanceof $)return!1;throw s}return!0}parent(){return this.tokens.length?new K(K.encode(
this.tokens.slice(0,this.tokens.length-1))):this}to(e){return(o(e)?new te(e):e).to(this)}}const J=/(?<ORIGIN>\d+)(?<INDEX_G>(?<SIGN>[+-])(?<INDEX>\d))?(?<POINTER>.*)/s,V=/(0|[1-9]\d*)/;class te{constructor(e){
[this.origin,this.index,this.pointer]=this.parse(e)}toString(){const e=this.index>0?"+":"",s=this.index===0?"":`${e}${this.index}`;return`${this.origin}${s}${this.pointer}`}to(e){const s=o(e)?new K(e):
e;if(this.origin>s.tokens.length)throw new N(`origin (${this.origin}) exceeds root (${s.tokens.length})`);const O=this.origin<1?s.tokens.slice():s.tokens.slice(0,-this.origin);if(this.index&&O.length&&
this.isIntLike(O.at(-1))){const T=Number(O.at(-1))+this.index;if(T<0)throw new N(`index offset out of range (${T})`);O[O.length-1]=String(T)}return this.pointer instanceof K?O.push(...this.pointer.tokens):
O[O.length-1]=`#${O[O.length-1]}`,new K(K.encode(O))}parse(e){const s=J.exec(e);if(!s||!s.groups)throw new Q("failed to parse relative pointer");const O=this.parseInt(s.groups.ORIGIN);let T=0;if(s.groups.
INDEX_G){if(T=this.parseInt(s.groups.INDEX),T===0)throw new Q("index offset can't be zero");s.groups.SIGN==="-"&&(T=-T)}return s.groups.POINTER==="#"?[O,T,"#"]:[O,T,new K(s.groups.POINTER)]}parseInt(e){
if(e.startsWith("0")&&e.length>1)throw new Q("unexpected leading zero");if(V.test(e))return Number(e);throw new Q(`expected an integer, found '${e}'`)}isIntLike(e){return e===void 0||n(e)?!0:V.test(e)}}
function ie(u,e,s=X){return new K(u).resolve(e,s)}var oe=Object.freeze({__proto__:null,JSONPointer:K,JSONPointerError:d,JSONPointerIndexError:N,JSONPointerKeyError:I,JSONPointerResolutionError:$,JSONPointerSyntaxError:Q,
JSONPointerTypeError:Y,RelativeJSONPointer:te,UNDEFINED:X,resolve:ie});const pe=/^[\p{ID_Start}_]\p{ID_Continue}*$/u;function Ee(u){return u.includes("'")&&!u.includes('"')?JSON.stringify(u):ve(u)}function ve(u){
return`'${JSON.stringify(u).slice(1,-1).replaceAll('\\"','"').replaceAll("'","\\'")}'`}function je(u){return pe.test(u)?u:null}const ge=Symbol.for("jsonpath.nothing");function ae(u,e){return i(u)&&Object.
hasOwn(u,e)}const Re="",we={form:"pretty"};class ce{constructor(e,s,O){this.value=e,this.location=s,this.root=O}get path(){return this.getPath({form:"canonical"})}getPath(e){const s={...we,...e};return"\
$"+this.location.map(O=>o(O)?this.decodeNameLocation(O,s):`[${O}]`).join("")}toPointer(){return this.location.length?new K(K.encode(this.location.map(String))):new K("")}decodeNameLocation(e,s){const O=s.
form==="canonical",T=O?ve:Ee,D=e.startsWith(Re);D&&(e=e.slice(1));const H=je(e);return D?O||H==null?`[~${T(e)}]`:`.~${H}`:O||H==null?`[${T(e)}]`:`.${H}`}}class Te{constructor(e){this.nodes=e}[Symbol.iterator](){
return this.nodes[Symbol.iterator]()}empty(){return this.nodes.length===0}values(){return this.nodes.map(e=>e.value)}valuesOrSingular(){return this.nodes.length===1?this.nodes[0].value:this.nodes.map(
e=>e.value)}locations(){return this.nodes.map(e=>e.location)}paths(e){return this.nodes.map(s=>s.getPath(e))}pointers(){return this.nodes.map(e=>e.toPointer())}get length(){return this.nodes.length}}class Je{constructor(e){
this.token=e}}class Ie extends Je{}class Pt extends Ie{evaluate(){return null}toString(){return"null"}}class Wt extends Ie{constructor(e,s){super(e),this.token=e,this.value=s}evaluate(){return this.value}toString(){
return String(this.value)}}class ds extends Ie{constructor(e,s){super(e),this.token=e,this.value=s}evaluate(){return this.value}toString(){return ve(this.value)}}class qt extends Ie{constructor(e,s){super(
e),this.token=e,this.value=s}evaluate(){return this.value}toString(){return String(this.value)}}class Jt extends Je{constructor(e,s,O){super(e),this.token=e,this.operator=s,this.right=O}evaluate(e){if(this.
operator==="!"){const s=this.right.evaluate(e);return s instanceof Te?s.nodes.length===0:!rt(s)}throw new w(`unknown operator '${this.operator}'`,this.token)}toString(e){return`${this.operator}${this.
right.toString(e)}`}}const ps=4,gs=5,ms=7;class Nt extends Je{constructor(e,s,O,T){super(e),this.token=e,this.left=s,this.operator=O,this.right=T,this.logical=O==="&&"||O==="||"}evaluate(e){let s=this.
left.evaluate(e);!this.logical&&s instanceof Te&&s.nodes.length===1&&(s=s.nodes[0].value);let O=this.right.evaluate(e);return!this.logical&&O instanceof Te&&O.nodes.length===1&&(O=O.nodes[0].value),this.
operator==="&&"?rt(s)&&rt(O):this.operator==="||"?rt(s)||rt(O):vt(s,this.operator,O)}toString(e){return this.logical?`(${this.left.toString(e)} ${this.operator} ${this.right.toString(e)})`:`${this.left.
toString(e)} ${this.operator} ${this.right.toString(e)}`}}class Zt extends Je{constructor(e,s){super(e),this.token=e,this.expression=s}evaluate(e){const s=this.expression.evaluate(e);return s instanceof
Te?s.nodes.length>0:rt(s)}toString(e){function s(O,T){if(O instanceof Nt){let D,H,fe,Fe;if(O.operator==="&&")D=gs,H="&&",fe=s(O.left,D),Fe=s(O.right,D);else if(O.operator==="||")D=ps,H="||",fe=s(O.left,
D),Fe=s(O.right,D);else return O.toString(e);const ye=`${fe} ${H} ${Fe}`;return D<T?`(${ye})`:ye}if(O instanceof Jt){const H=`!${s(O.right,ms)}`;return T>ms?`(${H})`:H}return O.toString(e)}return s(this.
expression,0)}}class ft extends Je{constructor(e,s){super(e),this.token=e,this.path=s}}class yt extends ft{evaluate(e){return e.lazy?new Te(Array.from(this.path.lazyQuery(e.currentValue))):this.path.query(
e.currentValue)}toString(e){return`@${this.path.toString(e).slice(1)}`}}class Mt extends ft{evaluate(e){return e.lazy?new Te(Array.from(this.path.lazyQuery(e.rootValue))):this.path.query(e.rootValue)}toString(e){
return this.path.toString(e)}}class St extends Je{constructor(e,s,O){super(e),this.token=e,this.name=s,this.args=O}evaluate(e){const s=e.environment.functionRegister.get(this.name);if(!s)throw new v(`\
filter function '${this.name}' is undefined`,this.token);const O=this.args.map(T=>T.evaluate(e)).map((T,D)=>s.argTypes[D]!==h.NodesType&&T instanceof Te?this.unpack_node_list(T):T);return s.call(...O)}toString(e){
return`${this.name}(${this.args.map(s=>s.toString(e)).join(", ")})`}unpack_node_list(e){switch(e.length){case 0:return ge;case 1:return e.nodes[0].value;default:return e}}}function rt(u){return u instanceof
Te&&u.empty()?!1:!(typeof u=="boolean"&&u===!1)}function vt(u,e,s){switch(e){case"==":return dt(u,s);case"!=":return!dt(u,s);case"<":return Rt(u,s);case">":return Rt(s,u);case">=":return Rt(s,u)||dt(u,
s);case"<=":return Rt(u,s)||dt(u,s);default:return!1}}function dt(u,e){if(e instanceof Te&&([u,e]=[e,u]),u instanceof Te){if(e instanceof Te){if(u.empty()&&e.empty())return!0;if(u.nodes.length===1&&e.
nodes.length===1)return a(u.nodes[0].value,e.nodes[0].value)}return u.empty()?e===ge:u.nodes.length===1?a(u.nodes[0].value,e):!1}return u===ge&&e===ge?!0:a(u,e)}function Rt(u,e){return o(u)&&o(e)||n(u)&&
n(e)?u<e:!1}var Bs=Object.freeze({__proto__:null,BooleanLiteral:Wt,FilterExpression:Je,FilterExpressionLiteral:Ie,FilterQuery:ft,FunctionExtension:St,InfixExpression:Nt,LogicalExpression:Zt,NullLiteral:Pt,
NumberLiteral:qt,PrefixExpression:Jt,RelativeQuery:yt,RootQuery:Mt,StringLiteral:ds,compare:vt});class pt{argTypes=[h.NodesType];returnType=h.ValueType;call(e){return e.length}}class Os{argTypes=[h.ValueType];returnType=h.
ValueType;call(e){return l(e)||o(e)?e.length:i(e)?Object.keys(e).length:ge}}class ys extends Map{constructor(e=128,s){s!==void 0?super(s):super(),this.maxSize=e}get(e){const s=super.get(e);return this.
has(e)&&(this.delete(e),this.set(e,s)),s}set(e,s){if(this.has(e))this.delete(e);else if(this.size>=this.maxSize){const O=this.first();O!==void 0&&this.delete(O)}return super.set(e,s)}first(){return this.
keys().next().value}}function xt(u){let e=!1,s=!1;const O=[];for(const T of u){if(e){O.push(T),e=!1;continue}switch(T){case".":s?O.push(T):O.push(`(?:(?![\r
])\\P{Cs}|\\p{Cs}\\p{Cs})`);break;case"\\":e=!0,O.push(T);break;case"[":s=!0,O.push(T);break;case"]":s=!1,O.push(T);break;default:O.push(T);break}}return O.join("")}function _t(u){const e=[],s=u.startsWith(
"^"),O=u.endsWith("$");return!s&&!O&&e.push("^(?:"),e.push(xt(u)),!s&&!O&&e.push(")$"),e.join("")}function js(u){return u<"'"||u===","||u==="-"||u>="/"&&u<=">"||u>="@"&&u<="Z"||u>="^"&&u<="z"||u>="~"&&
u<="\uD7FF"||u>="\uE000"}function We(u){return u<","||u>="."&&u<="Z"||u>="^"&&u<="\uD7FF"||u>="\uE000"}function Ht(u,e){function s(){this.constructor=u}s.prototype=e.prototype,u.prototype=new s}function lt(u,e,s,O){
var T=Error.call(this,u);return Object.setPrototypeOf&&Object.setPrototypeOf(T,lt.prototype),T.expected=e,T.found=s,T.location=O,T.name="SyntaxError",T}Ht(lt,Error);function es(u,e,s){return s=s||" ",
u.length>e?u:(e-=u.length,s+=s.repeat(e),u+s.slice(0,e))}lt.prototype.format=function(u){var e="Error: "+this.message;if(this.location){var s=null,O;for(O=0;O<u.length;O++)if(u[O].source===this.location.
source){s=u[O].text.split(/\r\n|\n|\r/g);break}var T=this.location.start,D=this.location.source&&typeof this.location.source.offset=="function"?this.location.source.offset(T):T,H=this.location.source+
":"+D.line+":"+D.column;if(s){var fe=this.location.end,Fe=es("",D.line.toString().length," "),ye=s[T.line-1],be=T.line===fe.line?fe.column:ye.length+1,Ge=be-T.column||1;e+=`
 --> `+H+`
`+Fe+` |
`+D.line+" | "+ye+`
`+Fe+" | "+es("",T.column-1," ")+es("",Ge,"^")}else e+=`
 at `+H}return e},lt.buildMessage=function(u,e){var s={literal:function(ye){return'"'+T(ye.text)+'"'},class:function(ye){var be=ye.parts.map(function(Ge){return Array.isArray(Ge)?D(Ge[0])+"-"+D(Ge[1]):
D(Ge)});return"["+(ye.inverted?"^":"")+be.join("")+"]"},any:function(){return"any character"},end:function(){return"end of input"},other:function(ye){return ye.description}};function O(ye){return ye.charCodeAt(
0).toString(16).toUpperCase()}function T(ye){return ye.replace(/\\/g,"\\\\").replace(/"/g,'\\"').replace(/\0/g,"\\0").replace(/\t/g,"\\t").replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/[\x00-\x0F]/g,
function(be){return"\\x0"+O(be)}).replace(/[\x10-\x1F\x7F-\x9F]/g,function(be){return"\\x"+O(be)})}function D(ye){return ye.replace(/\\/g,"\\\\").replace(/\]/g,"\\]").replace(/\^/g,"\\^").replace(/-/g,
"\\-").replace(/\0/g,"\\0").replace(/\t/g,"\\t").replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/[\x00-\x0F]/g,function(be){return"\\x0"+O(be)}).replace(/[\x10-\x1F\x7F-\x9F]/g,function(be){return"\
\\x"+O(be)})}function H(ye){return s[ye.type](ye)}function fe(ye){var be=ye.map(H),Ge,Qt;if(be.sort(),be.length>0){for(Ge=1,Qt=1;Ge<be.length;Ge++)be[Ge-1]!==be[Ge]&&(be[Qt]=be[Ge],Qt++);be.length=Qt}
switch(be.length){case 1:return be[0];case 2:return be[0]+" or "+be[1];default:return be.slice(0,-1).join(", ")+", or "+be[be.length-1]}}function Fe(ye){return ye?'"'+T(ye)+'"':"end of input"}return"E\
xpected "+fe(u)+" but "+Fe(e)+" found."};function Ys(u,e){e=e!==void 0?e:{};var s={},O=e.grammarSource,T={start:Nn},D=Nn,H="|",fe="{",Fe=",",ye="}",be="(",Ge=")",Qt=".",Qn="\\",Xn="[",Mn="^",Qs="-",Dn="\
]",bn="\\p{",wn="\\P{",Fn="L",Bn="M",jn="N",Yn="P",Un="Z",Kn="S",zn="C",Vn=/^[*-+?]/,cs=/^[0-9]/,Gn=/^[(-+\--.?[-\^nrt{-}]/,Wn=/^[l-mot-u]/,qn=/^[cen]/,Jn=/^[dlo]/,Zn=/^[c-fios]/,_n=/^[lps]/,Hn=/^[ckmo]/,
ei=/^[cfn-o]/,kn=Qe("|",!1),ti=at([["*","+"],"?"],!1,!1),si=Qe("{",!1),hs=at([["0","9"]],!1,!1),ni=Qe(",",!1),Xs=Qe("}",!1),ii=Qe("(",!1),ri=Qe(")",!1),$n=Ti(),oi=Qe(".",!1),ai=Qe("\\",!1),li=at([["(",
"+"],["-","."],"?",["[","^"],"n","r","t",["{","}"]],!1,!1),ci=Qe("[",!1),hi=Qe("^",!1),Ms=Qe("-",!1),ui=Qe("]",!1),fi=Qe("\\p{",!1),di=Qe("\\P{",!1),pi=Qe("L",!1),gi=at([["l","m"],"o",["t","u"]],!1,!1),
mi=Qe("M",!1),Oi=at(["c","e","n"],!1,!1),yi=Qe("N",!1),Si=at(["d","l","o"],!1,!1),vi=Qe("P",!1),bi=at([["c","f"],"i","o","s"],!1,!1),wi=Qe("Z",!1),ki=at(["l","p","s"],!1,!1),$i=Qe("S",!1),Ei=at(["c","\
k","m","o"],!1,!1),Pi=Qe("C",!1),Ni=at(["c","f",["n","o"]],!1,!1),Ri=function(L){return js(L)},xi=function(L){return We(L)},F=e.peg$currPos|0,Xt=[{line:1,column:1}],nt=F,us=e.peg$maxFailExpected||[],de=e.
peg$silentFails|0,zt;if(e.startRule){if(!(e.startRule in T))throw new Error(`Can't start parsing from rule "`+e.startRule+'".');D=T[e.startRule]}function Qe(L,B){return{type:"literal",text:L,ignoreCase:B}}
function at(L,B,z){return{type:"class",parts:L,inverted:B,ignoreCase:z}}function Ti(){return{type:"any"}}function Ai(){return{type:"end"}}function En(L){var B=Xt[L],z;if(B)return B;if(L>=Xt.length)z=Xt.
length-1;else for(z=L;!Xt[--z];);for(B=Xt[z],B={line:B.line,column:B.column};z<L;)u.charCodeAt(z)===10?(B.line++,B.column=1):B.column++,z++;return Xt[L]=B,B}function Pn(L,B,z){var ne=En(L),me=En(B),De={
source:O,start:{offset:L,line:ne.line,column:ne.column},end:{offset:B,line:me.line,column:me.column}};return De}function ue(L){F<nt||(F>nt&&(nt=F,us=[]),us.push(L))}function Ci(L,B,z){return new lt(lt.
buildMessage(L,B),L,B,z)}function Nn(){var L;return L=Rn(),L}function Rn(){var L,B,z,ne,me,De;for(L=F,B=Ds(),z=[],ne=F,u.charCodeAt(F)===124?(me=H,F++):(me=s,de===0&&ue(kn)),me!==s?(De=Ds(),me=[me,De],
ne=me):(F=ne,ne=s);ne!==s;)z.push(ne),ne=F,u.charCodeAt(F)===124?(me=H,F++):(me=s,de===0&&ue(kn)),me!==s?(De=Ds(),me=[me,De],ne=me):(F=ne,ne=s);return B=[B,z],L=B,L}function Ds(){var L,B;for(L=[],B=xn();B!==
s;)L.push(B),B=xn();return L}function xn(){var L,B,z;return L=F,B=Qi(),B!==s?(z=Li(),z===s&&(z=null),B=[B,z],L=B):(F=L,L=s),L}function Li(){var L;return L=u.charAt(F),Vn.test(L)?F++:(L=s,de===0&&ue(ti)),
L===s&&(L=Ii()),L}function Ii(){var L,B,z,ne,me,De,He;if(L=F,u.charCodeAt(F)===123?(B=fe,F++):(B=s,de===0&&ue(si)),B!==s){if(z=[],ne=u.charAt(F),cs.test(ne)?F++:(ne=s,de===0&&ue(hs)),ne!==s)for(;ne!==
s;)z.push(ne),ne=u.charAt(F),cs.test(ne)?F++:(ne=s,de===0&&ue(hs));else z=s;if(z!==s){if(ne=F,u.charCodeAt(F)===44?(me=Fe,F++):(me=s,de===0&&ue(ni)),me!==s){for(De=[],He=u.charAt(F),cs.test(He)?F++:(He=
s,de===0&&ue(hs));He!==s;)De.push(He),He=u.charAt(F),cs.test(He)?F++:(He=s,de===0&&ue(hs));me=[me,De],ne=me}else F=ne,ne=s;ne===s&&(ne=null),u.charCodeAt(F)===125?(me=ye,F++):(me=s,de===0&&ue(Xs)),me!==
s?(B=[B,z,ne,me],L=B):(F=L,L=s)}else F=L,L=s}else F=L,L=s;return L}function Qi(){var L,B,z,ne;return L=Xi(),L===s&&(L=Mi(),L===s&&(L=F,u.charCodeAt(F)===40?(B=be,F++):(B=s,de===0&&ue(ii)),B!==s?(z=Rn(),
z!==s?(u.charCodeAt(F)===41?(ne=Ge,F++):(ne=s,de===0&&ue(ri)),ne!==s?(B=[B,z,ne],L=B):(F=L,L=s)):(F=L,L=s)):(F=L,L=s))),L}function Xi(){var L,B,z;return L=F,u.length>F?(B=u.charAt(F),F++):(B=s,de===0&&
ue($n)),B!==s?(z=Ri(B),z?z=void 0:z=s,z!==s?L=B:(F=L,L=s)):(F=L,L=s),L}function Mi(){var L;return u.charCodeAt(F)===46?(L=Qt,F++):(L=s,de===0&&ue(oi)),L===s&&(L=Tn(),L===s&&(L=An(),L===s&&(L=Di()))),L}
function Tn(){var L,B,z;return L=F,u.charCodeAt(F)===92?(B=Qn,F++):(B=s,de===0&&ue(ai)),B!==s?(z=u.charAt(F),Gn.test(z)?F++:(z=s,de===0&&ue(li)),z!==s?(B=[B,z],L=B):(F=L,L=s)):(F=L,L=s),L}function An(){
var L;return L=Fi(),L===s&&(L=Bi()),L}function Di(){var L,B,z,ne,me,De,He;if(L=F,u.charCodeAt(F)===91?(B=Xn,F++):(B=s,de===0&&ue(ci)),B!==s)if(u.charCodeAt(F)===94?(z=Mn,F++):(z=s,de===0&&ue(hi)),z===
s&&(z=null),u.charCodeAt(F)===45?(ne=Qs,F++):(ne=s,de===0&&ue(Ms)),ne===s&&(ne=Fs()),ne!==s){for(me=[],De=Fs();De!==s;)me.push(De),De=Fs();u.charCodeAt(F)===45?(De=Qs,F++):(De=s,de===0&&ue(Ms)),De===s&&
(De=null),u.charCodeAt(F)===93?(He=Dn,F++):(He=s,de===0&&ue(ui)),He!==s?(B=[B,z,ne,me,De,He],L=B):(F=L,L=s)}else F=L,L=s;else F=L,L=s;return L}function Fs(){var L,B,z,ne,me;return L=F,B=Cn(),B!==s?(z=
F,u.charCodeAt(F)===45?(ne=Qs,F++):(ne=s,de===0&&ue(Ms)),ne!==s?(me=Cn(),me!==s?(ne=[ne,me],z=ne):(F=z,z=s)):(F=z,z=s),z===s&&(z=null),B=[B,z],L=B):(F=L,L=s),L===s&&(L=An()),L}function Cn(){var L,B,z;
return L=F,u.length>F?(B=u.charAt(F),F++):(B=s,de===0&&ue($n)),B!==s?(z=xi(B),z?z=void 0:z=s,z!==s?L=B:(F=L,L=s)):(F=L,L=s),L===s&&(L=Tn()),L}function Fi(){var L,B,z,ne;return L=F,u.substr(F,3)===bn?(B=
bn,F+=3):(B=s,de===0&&ue(fi)),B!==s?(z=Ln(),z!==s?(u.charCodeAt(F)===125?(ne=ye,F++):(ne=s,de===0&&ue(Xs)),ne!==s?(B=[B,z,ne],L=B):(F=L,L=s)):(F=L,L=s)):(F=L,L=s),L}function Bi(){var L,B,z,ne;return L=
F,u.substr(F,3)===wn?(B=wn,F+=3):(B=s,de===0&&ue(di)),B!==s?(z=Ln(),z!==s?(u.charCodeAt(F)===125?(ne=ye,F++):(ne=s,de===0&&ue(Xs)),ne!==s?(B=[B,z,ne],L=B):(F=L,L=s)):(F=L,L=s)):(F=L,L=s),L}function Ln(){
var L;return L=ji(),L===s&&(L=Yi(),L===s&&(L=Ui(),L===s&&(L=Ki(),L===s&&(L=zi(),L===s&&(L=Vi(),L===s&&(L=Gi())))))),L}function ji(){var L,B,z;return L=F,u.charCodeAt(F)===76?(B=Fn,F++):(B=s,de===0&&ue(
pi)),B!==s?(z=u.charAt(F),Wn.test(z)?F++:(z=s,de===0&&ue(gi)),z===s&&(z=null),B=[B,z],L=B):(F=L,L=s),L}function Yi(){var L,B,z;return L=F,u.charCodeAt(F)===77?(B=Bn,F++):(B=s,de===0&&ue(mi)),B!==s?(z=
u.charAt(F),qn.test(z)?F++:(z=s,de===0&&ue(Oi)),z===s&&(z=null),B=[B,z],L=B):(F=L,L=s),L}function Ui(){var L,B,z;return L=F,u.charCodeAt(F)===78?(B=jn,F++):(B=s,de===0&&ue(yi)),B!==s?(z=u.charAt(F),Jn.
test(z)?F++:(z=s,de===0&&ue(Si)),z===s&&(z=null),B=[B,z],L=B):(F=L,L=s),L}function Ki(){var L,B,z;return L=F,u.charCodeAt(F)===80?(B=Yn,F++):(B=s,de===0&&ue(vi)),B!==s?(z=u.charAt(F),Zn.test(z)?F++:(z=
s,de===0&&ue(bi)),z===s&&(z=null),B=[B,z],L=B):(F=L,L=s),L}function zi(){var L,B,z;return L=F,u.charCodeAt(F)===90?(B=Un,F++):(B=s,de===0&&ue(wi)),B!==s?(z=u.charAt(F),_n.test(z)?F++:(z=s,de===0&&ue(ki)),
z===s&&(z=null),B=[B,z],L=B):(F=L,L=s),L}function Vi(){var L,B,z;return L=F,u.charCodeAt(F)===83?(B=Kn,F++):(B=s,de===0&&ue($i)),B!==s?(z=u.charAt(F),Hn.test(z)?F++:(z=s,de===0&&ue(Ei)),z===s&&(z=null),
B=[B,z],L=B):(F=L,L=s),L}function Gi(){var L,B,z;return L=F,u.charCodeAt(F)===67?(B=zn,F++):(B=s,de===0&&ue(Pi)),B!==s?(z=u.charAt(F),ei.test(z)?F++:(z=s,de===0&&ue(Ni)),z===s&&(z=null),B=[B,z],L=B):(F=
L,L=s),L}if(zt=D(),e.peg$library)return{peg$result:zt,peg$currPos:F,peg$FAILED:s,peg$maxFailExpected:us,peg$maxFailPos:nt};if(zt!==s&&F===u.length)return zt;throw zt!==s&&F<u.length&&ue(Ai()),Ci(us,nt<
u.length?u.charAt(nt):null,nt<u.length?Pn(nt,nt+1):Pn(nt,nt))}var Us={StartRules:["start"],SyntaxError:lt,parse:Ys};const ts=Us;function Ks(u){try{ts.parse(u,{})}catch(e){if(e instanceof ts.SyntaxError)
return!1;throw e}return!0}var zs={check:Ks},Tt=zs.check;class Vs{argTypes=[h.ValueType,h.ValueType];returnType=h.LogicalType;#e;constructor(e={}){this.options=e,this.cacheSize=e.cacheSize??10,this.throwErrors=
e.throwErrors??!1,this.iRegexpCheck=e.iRegexpCheck??!0,this.#e=new ys(this.cacheSize)}call(e,s){if(this.cacheSize>0){const O=this.#e.get(s);if(O)try{return O.test(e)}catch(T){if(this.throwErrors)throw T;
return!1}}if(!o(s)){if(this.throwErrors)throw new f(`match() expected a string pattern, found ${s}`);return!1}if(this.iRegexpCheck&&!Tt(s)){if(this.throwErrors)throw new f(`pattern ${s} is not a valid\
 I-Regexp pattern`);return!1}try{const O=new RegExp(_t(s),"u");return this.cacheSize>0&&this.#e.set(s,O),O.test(e)}catch(O){if(this.throwErrors)throw O;return!1}}}class At{argTypes=[h.ValueType,h.ValueType];returnType=h.
LogicalType;#e;constructor(e={}){this.options=e,this.cacheSize=e.cacheSize??10,this.throwErrors=e.throwErrors??!1,this.iRegexpCheck=e.iRegexpCheck??!0,this.#e=new ys(this.cacheSize)}call(e,s){if(this.
cacheSize>0){const O=this.#e.get(s);if(O)try{return!!e.match(O)}catch(T){if(this.throwErrors)throw T;return!1}}if(!o(s)){if(this.throwErrors)throw new f(`match() expected a string pattern, found ${s}`);
return!1}if(this.iRegexpCheck&&!Tt(s)){if(this.throwErrors)throw new f(`pattern ${s} is not a valid I-Regexp pattern`);return!1}try{const O=new RegExp(xt(s),"u");return this.cacheSize>0&&this.#e.set(s,
O),!!e.match(O)}catch(O){if(this.throwErrors)throw O;return!1}}}class tt{argTypes=[h.NodesType];returnType=h.ValueType;call(e){return e.length===1?e.nodes[0].value:ge}}let j=(function(u){return u.AND=
"TOKEN_AND",u.COLON="TOKEN_COLON",u.COMMA="TOKEN_COMMA",u.CURRENT="TOKEN_CURRENT_VALUE",u.CURRENT_KEY="TOKEN_CURRENT_KEY",u.DDOT="TOKEN_DDOT",u.DOT="TOKEN_DOT",u.DOUBLE_QUOTE_STRING="TOKEN_DOUBLE_QUOT\
E_STRING",u.EOF="TOKEN_EOF",u.EQ="TOKEN_EQ",u.ERROR="TOKEN_ERROR",u.FALSE="TOKEN_FALSE",u.FILTER="TOKEN_FILTER_START",u.FUNCTION="TOKEN_FUNCTION",u.GE="TOKEN_GE",u.GT="TOKEN_GT",u.INDEX="TOKEN_INDEX",
u.KEY="TOKEN_KEY",u.KEY_DOUBLE_QUOTE_STRING="TOKEN_KEY_DOUBLE_QUOTE_STRING",u.KEY_SINGLE_QUOTE_STRING="TOKEN_KEY_SINGLE_QUOTE_STRING",u.KEYS="TOKEN_KEYS",u.KEYS_FILTER="TOKEN_KEYS_FILTER",u.LBRACKET="\
TOKEN_LBRACKET",u.LE="TOKEN_LE",u.LG="TOKEN_LG",u.LPAREN="TOKEN_LPAREN",u.LT="TOKEN_LT",u.NAME="TOKEN_NAME",u.NE="TOKEN_NE",u.NOT="TOKEN_NOT",u.NULL="TOKEN_NULL",u.NUMBER="NUMBER",u.OR="TOKEN_OR",u.RBRACKET=
"TOKEN_RBRACKET",u.ROOT="TOKEN_ROOT",u.RPAREN="TOKEN_RPAREN",u.SINGLE_QUOTE_STRING="TOKEN_SINGLE_QUOTE_STRING",u.TRUE="TOKEN_TRUE",u.WILD="TOKEN_WILD",u})({});class ot{constructor(e,s,O,T){this.kind=e,
this.value=s,this.index=O,this.input=T}}new ot(j.EOF,"",-1,"");class Gs{#e=0;constructor(e){this.tokens=e}get current(){return this.tokens[this.#e]}get peek(){return this.#e>=this.tokens.length-1?this.
tokens[this.tokens.length-1]:this.tokens[this.#e+1]}next(){const e=this.current;return this.#e+=1,e}backup(){this.#e>0&&(this.#e-=1)}expect(e){if(this.current.kind!==e)throw new g(`expected token '${e}\
', found '${this.current.kind}'`,this.current)}expectPeek(e){const s=this.peek;if(s.kind!==e)throw new g(`expected token '${e}', found '${s.kind}'`,s)}expectPeekNot(e,s){const O=this.peek;if(O.kind===
e)throw new g(s,O)}}const Ze=/[eE][+-]?\d+/y,Ws=/[a-z][a-z_0-9]*/y,Dt=/-?\d+/y,Ss=/-?\d+/y,Ft=/[\u0080-\uFFFFa-zA-Z_][\u0080-\uFFFFa-zA-Z0-9_-]*/y,qs=new Set([" ",`
`,"	","\r"]),ss=/[\u0080-\uFFFFa-zA-Z_]/;class Ct{filterLevel=0;funcCallStack=[];bracketStack=[];tokens=[];#e=0;#t=0;constructor(e,s){this.environment=e,this.path=s}get pos(){return this.#t}get start(){
return this.#e}run(){let e=_s;for(;e;)e=e(this)}emit(e){this.tokens.push(new ot(e,this.path.slice(this.#e,this.#t),this.#e,this.path)),this.#e=this.#t}next(){if(this.#t>=this.path.length)return"";const e=this.
path[this.#t];return this.#t+=1,e}ignore(){this.#e=this.#t}backup(){if(this.#t<=this.#e){const e="can't backup beyond start";throw new E(e,new ot(j.ERROR,e,this.#t,this.path))}this.#t-=1}peek(){const e=this.
next();return e&&this.backup(),e}peekMatch(e){const s=this.next();return s&&this.backup(),e.test(s)}accept(e){const s=this.next();return e.has(s)?!0:(s&&this.backup(),!1)}acceptMatch(e){const s=this.next();
return e.test(s)?!0:(s&&this.backup(),!1)}acceptRun(e){let s=!1,O=this.next();for(;e.has(O);)O=this.next(),s=!0;return O&&this.backup(),s}acceptMatchRun(e){e.lastIndex=this.#t;const s=e.exec(this.path);
return e.lastIndex=0,s?(this.#t+=s[0].length,!0):!1}ignoreWhitespace(){if(this.#t!==this.#e){const e=`must emit or ignore before consuming whitespace ('${this.path.slice(this.#e,this.#t)}':${this.pos}\
)`;throw new E(e,new ot(j.ERROR,e,this.pos,this.path))}return this.acceptRun(qs)?(this.ignore(),!0):!1}error(e){this.tokens.push(new ot(j.ERROR,e,this.#t,this.path))}}function Js(u,e){const s=new Ct(u,
e);return[s,s.tokens]}function Zs(u,e){const[s,O]=Js(u,e);if(s.run(),O.length&&O[O.length-1].kind===j.ERROR)throw new g(O[O.length-1].value,O[O.length-1]);if(s.bracketStack.length!==0){const[T,D]=s.bracketStack[s.
bracketStack.length-1],H="unbalanced brackets";throw new g(H,new ot(j.ERROR,T,D,e))}return O}function _s(u){const e=u.next();return e!=="$"?(u.backup(),u.error(`expected '$', found '${e}'`),null):(u.emit(
j.ROOT),Ke)}function Ke(u){u.ignoreWhitespace()&&!u.peek()&&u.error("trailing whitespace");const e=u.next();switch(e){case"":return u.emit(j.EOF),null;case".":return u.peek()==="."?(u.next(),u.emit(j.
DDOT),Hs):en;case"[":return u.bracketStack.push(["[",u.start]),u.emit(j.LBRACKET),Z;default:return u.backup(),u.filterLevel?ct:(u.error(`expected '.', '..' or a bracketed selection, found '${e}'`),null)}}
function Hs(u){if(u.acceptMatchRun(Ft))return u.emit(j.NAME),Ke;if(!u.environment.strict){if(u.environment.keysPattern.source==="~"&&u.peek()==="~")return u.next(),u.peekMatch(ss)?(u.ignore(),u.acceptMatchRun(
Ft),u.emit(j.KEY),Ke):(u.emit(j.KEYS),Ke);if(u.acceptMatchRun(u.environment.keysPattern))return u.emit(j.KEYS),Ke}const e=u.next();switch(e){case"":return u.error("bald descendant segment"),null;case"\
*":return u.emit(j.WILD),Ke;case"[":return u.bracketStack.push(["[",u.start]),u.emit(j.LBRACKET),Z;default:return u.backup(),u.error(`unexpected descendent selection token '${e}'`),null}}function en(u){
if(u.ignore(),u.ignoreWhitespace())return u.error("unexpected whitespace after dot"),null;if(!u.environment.strict){if(u.environment.keysPattern.source==="~"&&u.peek()==="~")return u.next(),u.peekMatch(
ss)?(u.ignore(),u.acceptMatchRun(Ft),u.emit(j.KEY),Ke):(u.emit(j.KEYS),Ke);if(u.acceptMatchRun(u.environment.keysPattern))return u.emit(j.KEYS),Ke}if(u.acceptMatchRun(Ft))return u.emit(j.NAME),Ke;const e=u.
next();return e==="*"?(u.emit(j.WILD),Ke):(u.backup(),u.error(`unexpected shorthand selector '${e}'`),null)}function Z(u){for(;;){if(u.ignoreWhitespace(),u.acceptMatchRun(Dt)){u.emit(j.INDEX);continue}
if(!u.environment.strict&&u.acceptMatchRun(u.environment.keysPattern))switch(u.peek()){case"'":return u.ignore(),u.next(),ns(u);case'"':return u.ignore(),u.next(),st(u);case"?":return u.next(),u.emit(
j.KEYS_FILTER),u.filterLevel+=1,ct;default:u.emit(j.KEYS);continue}const e=u.next();switch(e){case"]":return u.bracketStack.length===0||u.bracketStack[u.bracketStack.length-1][0]!=="["?(u.backup(),u.error(
"unbalanced brackets"),null):(u.bracketStack.pop(),u.emit(j.RBRACKET),Ke);case"":return u.error("unclosed bracketed selection"),null;case"*":u.emit(j.WILD);continue;case"?":return u.emit(j.FILTER),u.filterLevel+=
1,ct;case",":u.emit(j.COMMA);continue;case":":u.emit(j.COLON);continue;case"'":return vs;case'"':return bs;default:return u.backup(),u.error(`unexpected token '${e}' in bracketed selection`),null}}}function ct(u){
for(;;){u.ignoreWhitespace();const e=u.next();switch(e){case"":return u.error("unclosed bracketed selection"),null;case"]":return u.filterLevel-=1,u.backup(),Z;case",":if(u.emit(j.COMMA),u.funcCallStack.
length)continue;return u.filterLevel-=1,Z;case"'":return ht;case'"':return Bt;case"(":u.bracketStack.push(["(",u.start]),u.emit(j.LPAREN),u.funcCallStack.length&&(u.funcCallStack[u.funcCallStack.length-
1]+=1);continue;case")":if(u.bracketStack.length===0||u.bracketStack[u.bracketStack.length-1][0]!=="(")return u.backup(),u.error("unbalanced brackets"),null;u.bracketStack.pop(),u.emit(j.RPAREN),u.funcCallStack.
length&&(u.funcCallStack[u.funcCallStack.length-1]===1?u.funcCallStack.pop():u.funcCallStack[u.funcCallStack.length-1]-=1);continue;case"$":return u.emit(j.ROOT),Ke;case"@":return u.emit(j.CURRENT),Ke;case"\
#":return u.environment.strict?(u.backup(),u.error(`unexpected filter selector token '${e}'`),null):(u.emit(j.CURRENT_KEY),Ke);case".":return u.backup(),Ke;case"!":u.peek()==="="?(u.next(),u.emit(j.NE)):
u.emit(j.NOT);continue;case"=":if(u.peek()==="="){u.next(),u.emit(j.EQ);continue}else return u.backup(),u.error(`unexpected filter selector token '${e}'`),null;case"<":u.peek()==="="?(u.next(),u.emit(
j.LE)):u.emit(j.LT);continue;case">":u.peek()==="="?(u.next(),u.emit(j.GE)):u.emit(j.GT);continue;default:if(u.backup(),u.acceptMatchRun(Ss)){if(u.peek()==="."&&(u.next(),!u.acceptMatchRun(Ss)))return u.
error("a fractional digit is required after a decimal point"),null;u.acceptMatchRun(Ze),u.emit(j.NUMBER);continue}if(u.acceptMatchRun(/&&/y)){u.emit(j.AND);continue}if(u.acceptMatchRun(/\|\|/y)){u.emit(
j.OR);continue}if(u.acceptMatchRun(/true/y)){u.emit(j.TRUE);continue}if(u.acceptMatchRun(/false/y)){u.emit(j.FALSE);continue}if(u.acceptMatchRun(/null/y)){u.emit(j.NULL);continue}if(u.acceptMatchRun(Ws)&&
u.peek()==="("){u.funcCallStack.push(1),u.emit(j.FUNCTION),u.bracketStack.push(["(",u.start]),u.next(),u.ignore();continue}}return u.error(`unexpected filter selector token '${e}'`),null}}function qe(u,e,s){
function O(T){if(T.ignore(),T.peek()===u)return T.emit(u==="'"?j.SINGLE_QUOTE_STRING:j.DOUBLE_QUOTE_STRING),T.next(),T.ignore(),e;for(;;){const D=T.path.slice(T.pos,T.pos+2),H=T.next();if(D==="\\\\"||
D===`\\${u}`){T.next();continue}else if(H==="\\"&&!D.match(/\\[bfnrtu/]/))return T.error("invalid escape"),null;if(!H)return T.error(`unclosed string starting at index ${T.start}`),null;if(H===u)return T.
backup(),T.emit(s),T.next(),T.ignore(),e}}return O}const vs=qe("'",Z,j.SINGLE_QUOTE_STRING),bs=qe('"',Z,j.DOUBLE_QUOTE_STRING),ht=qe("'",ct,j.SINGLE_QUOTE_STRING),Bt=qe('"',ct,j.DOUBLE_QUOTE_STRING),ns=qe(
"'",Z,j.KEY_SINGLE_QUOTE_STRING),st=qe('"',Z,j.KEY_DOUBLE_QUOTE_STRING);class Ye{constructor(e,s){this.environment=e,this.token=s}}class Ve extends Ye{constructor(e,s,O){super(e,s),this.environment=e,
this.token=s,this.name=O}resolve(e){const s=[];return!l(e.value)&&ae(e.value,this.name)&&s.push(new ce(e.value[this.name],e.location.concat(this.name),e.root)),s}*lazyResolve(e){!l(e.value)&&ae(e.value,
this.name)&&(yield new ce(e.value[this.name],e.location.concat(this.name),e.root))}toString(e){const{form:s}={...we,...e};return s==="canonical"?ve(this.name):Ee(this.name)}shorthand(){return je(this.
name)}}class _e extends Ye{constructor(e,s,O){if(super(e,s),this.environment=e,this.token=s,this.index=O,O<this.environment.minIntIndex||O>this.environment.maxIntIndex)throw new b("index out of range",
this.token)}resolve(e){const s=[];if(l(e.value)){const O=this.normalizedIndex(e.value.length);O in e.value&&s.push(new ce(e.value[O],e.location.concat(O),e.root))}return s}*lazyResolve(e){if(l(e.value)){
const s=this.normalizedIndex(e.value.length);s in e.value&&(yield new ce(e.value[s],e.location.concat(s),e.root))}}toString(){return String(this.index)}normalizedIndex(e){return this.index<0&&e>=Math.
abs(this.index)?e+this.index:this.index}}class jt extends Ye{constructor(e,s,O,T,D){super(e,s),this.environment=e,this.token=s,this.start=O,this.stop=T,this.step=D,this.checkRange(O,T,D)}resolve(e){const s=[];
if(!l(e.value))return s;for(const[O,T]of this.slice(e.value,this.start,this.stop,this.step))s.push(new ce(T,e.location.concat(O),e.root));return s}*lazyResolve(e){if(l(e.value))for(const[s,O]of this.lazySlice(
e.value,this.start,this.stop,this.step))yield new ce(O,e.location.concat(s),e.root)}toString(){const e=this.start?this.start:"",s=this.stop?this.stop:"",O=this.step?this.step:"1";return`${e}:${s}:${O}`}checkRange(...e){
for(const s of e)if(s!==void 0&&(s<this.environment.minIntIndex||s>this.environment.maxIntIndex))throw new b("index out of range",this.token)}slice(e,s,O,T){const D=e.length;if(T=T??1,T===0||!D)return[];
const H=[];let fe;if(T>0){fe=this.normalizeIndex(s,0,D,T);const Fe=this.normalizeIndex(O,D,D,T);for(;fe<Fe;fe+=T)H.push([fe,e[fe]])}else{fe=this.normalizeIndex(s,D-1,D,T);const Fe=this.normalizeIndex(
O,-1,D,T);for(;fe>Fe;fe+=T)H.push([fe,e[fe]])}return H}*lazySlice(e,s,O,T){const D=e.length;if(T=T??1,T===0||!D)return[];let H;if(T>0){H=this.normalizeIndex(s,0,D,T);const fe=this.normalizeIndex(O,D,D,
T);for(;H<fe;H+=T)yield[H,e[H]]}else{H=this.normalizeIndex(s,D-1,D,T);const fe=this.normalizeIndex(O,-1,D,T);for(;H>fe;H+=T)yield[H,e[H]]}}normalizeIndex(e,s,O,T){return e===void 0?s:e<0?T<0?Math.max(
e+O,-1):Math.max(e+O,0):T<0?Math.min(e,O-1):Math.min(e,O)}}class gt extends Ye{constructor(e,s){super(e,s),this.environment=e,this.token=s}resolve(e){const s=[];if(e.value instanceof String)return s;if(l(
e.value))for(let O=0;O<e.value.length;O++)s.push(new ce(e.value[O],e.location.concat(O),e.root));else if(i(e.value))for(const[O,T]of this.environment.entries(e.value))s.push(new ce(T,e.location.concat(
O),e.root));return s}*lazyResolve(e){if(l(e.value))for(let s=0;s<e.value.length;s++)yield new ce(e.value[s],e.location.concat(s),e.root);else if(i(e.value)&&!o(e.value))for(const[s,O]of this.environment.
entries(e.value))yield new ce(O,e.location.concat(s),e.root)}toString(){return"*"}}class Lt extends Ye{constructor(e,s,O){super(e,s),this.environment=e,this.token=s,this.expression=O}resolve(e){const s=[];
if(e.value instanceof String)return s;if(l(e.value))for(let O=0;O<e.value.length;O++){const T=e.value[O],D={environment:this.environment,currentValue:T,rootValue:e.root,currentKey:O};this.expression.evaluate(
D)&&s.push(new ce(T,e.location.concat(O),e.root))}else if(i(e.value))for(const[O,T]of this.environment.entries(e.value)){const D={environment:this.environment,currentValue:T,rootValue:e.root,currentKey:O};
this.expression.evaluate(D)&&s.push(new ce(T,e.location.concat(O),e.root))}return s}*lazyResolve(e){if(l(e.value))for(let s=0;s<e.value.length;s++){const O=e.value[s],T={environment:this.environment,currentValue:O,
rootValue:e.root,lazy:!0,currentKey:s};this.expression.evaluate(T)&&(yield new ce(O,e.location.concat(s),e.root))}else if(i(e.value)&&!o(e.value))for(const[s,O]of this.environment.entries(e.value)){const T={
environment:this.environment,currentValue:O,rootValue:e.root,lazy:!0,currentKey:s};this.expression.evaluate(T)&&(yield new ce(O,e.location.concat(s),e.root))}}toString(e){return`?${this.expression.toString(
e)}`}}var se=Object.freeze({__proto__:null,FilterSelector:Lt,IndexSelector:_e,JSONPathSelector:Ye,NameSelector:Ve,SliceSelector:jt,WildcardSelector:gt});class ws{constructor(e,s,O){this.environment=e,
this.token=s,this.selectors=O}}class tn extends ws{resolve(e){const s=[];for(const O of e)for(const T of this.selectors)s.push(...T.resolve(O));return s}*lazyResolve(e){for(const s of e)for(const O of this.
selectors)yield*O.resolve(s)}toString(e){const{form:s}={...we,...e};if(s==="pretty"&&this.selectors.length===1&&this.selectors[0]instanceof Ve){const O=this.selectors[0].shorthand();if(O!=null)return`\
.${O}`}return`[${this.selectors.map(O=>O.toString(e)).join(", ")}]`}}class ks extends ws{resolve(e){const s=[],O=(this.environment.nondeterministic?this.nondeterministicVisit:this.visit).bind(this);for(const T of e)
for(const D of O(T))for(const H of this.selectors)s.push(...H.resolve(D));return s}*lazyResolve(e){for(const s of e)for(const O of this.visit(s))for(const T of this.selectors)yield*T.resolve(O)}toString(e){
return`..[${this.selectors.map(s=>s.toString(e)).join(", ")}]`}*visit(e,s=1){if(s>=this.environment.maxRecursionDepth)throw new m("recursion limit reached",this.token);if(yield e,l(e.value))for(let O=0;O<
e.value.length;O++){const T=new ce(e.value[O],e.location.concat(O),e.root);yield*this.visit(T,s+1)}else if(i(e.value))for(const[O,T]of this.environment.entries(e.value)){const D=new ce(T,e.location.concat(
O),e.root);yield*this.visit(D,s+1)}}*nondeterministicVisit(e,s=1){let O=Array.from(this.nondeterministicChildren(e)).map(T=>[T,s]);for(yield e;O.length;){const[T,D]=O.shift();if(yield T,D>=this.environment.
maxRecursionDepth)throw new m("recursion limit reached",this.token);const H=Math.random()<.5;for(const fe of this.nondeterministicChildren(T))if(H){yield fe;const Fe=Array.from(this.nondeterministicChildren(
fe)).map(ye=>[ye,D+2]);O=sn(O,Fe)}else O.push([fe,D+1])}}*nondeterministicChildren(e){if(!o(e.value)){if(l(e.value))for(let s=0;s<e.value.length;s++)yield new ce(e.value[s],e.location.concat(s),e.root);else if(i(
e.value))for(const[s,O]of this.environment.entries(e.value))yield new ce(O,e.location.concat(s),e.root)}}}function sn(u,e){if(u.length===0)return e;if(e.length===0)return u;const s=[],O=u[Symbol.iterator](),
T=e[Symbol.iterator]();for(let D=0;D<u.length;D++)s.push(O);for(let D=0;D<e.length;D++)s.push(T);return nn(s),s.map(D=>D.next().value)}function nn(u){for(let e=u.length-1;e>0;e--){const s=Math.floor(Math.
random()*(e+1));[u[e],u[s]]=[u[s],u[e]]}return u}class It{constructor(e,s){this.environment=e,this.segments=s}query(e){let s=[new ce(e,[],e)];for(const O of this.segments)s=O.resolve(s);return new Te(
s)}lazyQuery(e){let s=[new ce(e,[],e)][Symbol.iterator]();for(const O of this.segments)s=O.lazyResolve(s);return s}match(e){const O=this.lazyQuery(e).next();if(!O.done)return O.value}toString(e){return`\
$${this.segments.map(s=>s.toString(e)).join("")}`}singularQuery(){for(const e of this.segments){if(e instanceof ks)return!1;if(!(e.selectors.length===1&&(e.selectors[0]instanceof Ve||e.selectors[0]instanceof
_e)))return!1}return!0}}class $s extends Je{evaluate(e){return e.currentKey??ge}toString(){return"#"}}class Es extends Ye{constructor(e,s,O){super(e,s),this.environment=e,this.token=s,this.key=O}resolve(e){
const s=[];return e.value instanceof String||l(e.value)||i(e.value)&&ae(e.value,this.key)&&s.push(new ce(this.key,e.location.concat(`${Re}${this.key}`),e.root)),s}*lazyResolve(e){!o(e.value)&&i(e.value)&&
ae(e.value,this.key)&&(yield new ce(this.key,e.location.concat(`${Re}${this.key}`),e.root))}toString(e){const{form:s}={...we,...e};return`~${(s==="canonical"?ve:Ee)(this.key)}`}}class Ps extends Ye{constructor(e,s){
super(e,s),this.environment=e,this.token=s}resolve(e){const s=[];if(e.value instanceof String||l(e.value))return s;if(i(e.value))for(const[O,T]of this.environment.entries(e.value))s.push(new ce(O,e.location.
concat(`${Re}${O}`),e.root));return s}*lazyResolve(e){if(i(e.value)&&!o(e.value)&&!l(e.value))for(const[s,O]of this.environment.entries(e.value))yield new ce(s,e.location.concat(`${Re}${s}`),e.root)}toString(){
return"~"}}class rn extends Ye{constructor(e,s,O){super(e,s),this.environment=e,this.token=s,this.expression=O}resolve(e){const s=[];if(e.value instanceof String||l(e.value))return s;if(i(e.value))for(const[
O,T]of this.environment.entries(e.value)){const D={environment:this.environment,currentValue:T,rootValue:e.root,currentKey:O};this.expression.evaluate(D)&&s.push(new ce(O,e.location.concat(`${Re}${O}`),
e.root))}return s}*lazyResolve(e){if(!(e.value instanceof String||l(e.value))&&i(e.value))for(const[s,O]of this.environment.entries(e.value)){const T={environment:this.environment,currentValue:O,rootValue:e.
root,lazy:!0,currentKey:s};this.expression.evaluate(T)&&(yield new ce(s,e.location.concat(`${Re}${s}`),e.root))}}toString(e){return`~?${this.expression.toString(e)}`}}const Yt=1,on=4,an=5,bt=6,Ns=7,Rs=new Map(
[[j.AND,an],[j.EQ,bt],[j.GE,bt],[j.GT,bt],[j.LE,bt],[j.LT,bt],[j.NE,bt],[j.NOT,Ns],[j.OR,on],[j.RPAREN,Yt]]),Ut=new Map([[j.AND,"&&"],[j.EQ,"=="],[j.GE,">="],[j.GT,">"],[j.LE,"<="],[j.LT,"<"],[j.NE,"!\
="],[j.OR,"||"]]),ln=new Set(["==",">=",">","<=","<","!="]);class cn{constructor(e){this.environment=e,this.tokenMap=new Map([[j.FALSE,this.parseBoolean],[j.NUMBER,this.parseNumber],[j.LPAREN,this.parseGroupedExpression],
[j.NOT,this.parsePrefixExpression],[j.NULL,this.parseNull],[j.ROOT,this.parseRootQuery],[j.CURRENT,this.parseRelativeQuery],[j.SINGLE_QUOTE_STRING,this.parseString],[j.DOUBLE_QUOTE_STRING,this.parseString],
[j.TRUE,this.parseBoolean],[j.FUNCTION,this.parseFunction],[j.CURRENT_KEY,this.parseCurrentKey]])}parse(e){e.current.kind===j.ROOT&&e.next();const s=this.parseQuery(e);if(e.current.kind!==j.EOF)throw new g(
`unexpected token '${e.current.kind}'`,e.current);return s}parseQuery(e,s=!1){const O=[];e:for(;;){switch(e.current.kind){case j.DDOT:{const T=e.next(),D=this.parseSelectors(e);O.push(new ks(this.environment,
T,D));break}case j.LBRACKET:case j.KEY:case j.KEYS:case j.NAME:case j.WILD:{const T=e.current,D=this.parseSelectors(e);O.push(new tn(this.environment,T,D));break}default:{s&&e.backup();break e}}e.next()}
return O}parseSelectors(e){switch(e.current.kind){case j.NAME:return[new Ve(this.environment,e.current,e.current.value)];case j.WILD:return[new gt(this.environment,e.current)];case j.KEY:return[new Es(
this.environment,e.current,e.current.value)];case j.KEYS:return[new Ps(this.environment,e.current)];case j.LBRACKET:return this.parseBracketedSelection(e);default:return[]}}parseIndex(e){if(e.current.
value.length>1&&e.current.value.startsWith("0")||e.current.value.startsWith("-0"))throw new g("leading zero in index selector",e.current);return new _e(this.environment,e.current,Number(e.current.value))}parseSlice(e){
const s=e.current,O=[];function T(D){if(D.kind===j.INDEX){if(D.value.length>1&&D.value.startsWith("0")||D.value.startsWith("-0"))throw new g("leading zero in index selector",D);return!0}return!1}return T(
e.current)?(O.push(Number(e.current.value)),e.next(),e.expect(j.COLON),e.next()):(O.push(void 0),e.expect(j.COLON),e.next()),T(e.current)?(O.push(Number(e.current.value)),e.next(),e.current.kind===j.COLON&&
e.next()):e.current.kind===j.COLON&&(O.push(void 0),e.expect(j.COLON),e.next()),T(e.current)&&(O.push(Number(e.current.value)),e.next()),e.backup(),new jt(this.environment,s,...O)}parseBracketedSelection(e){
const s=e.next(),O=[];for(;e.current.kind!==j.RBRACKET;){switch(e.current.kind){case j.SINGLE_QUOTE_STRING:case j.DOUBLE_QUOTE_STRING:O.push(new Ve(this.environment,e.current,this.decodeString(e.current)));
break;case j.FILTER:O.push(this.parseFilter(e));break;case j.INDEX:e.peek.kind===j.COLON?O.push(this.parseSlice(e)):O.push(this.parseIndex(e));break;case j.COLON:O.push(this.parseSlice(e));break;case j.
WILD:O.push(new gt(this.environment,e.current));break;case j.KEY_SINGLE_QUOTE_STRING:case j.KEY_DOUBLE_QUOTE_STRING:O.push(new Es(this.environment,e.current,this.decodeString(e.current)));break;case j.
KEYS_FILTER:O.push(this.parseFilter(e,!0));break;case j.KEYS:O.push(new Ps(this.environment,e.current));break;case j.EOF:throw new g("unexpected end of query",e.current);default:throw new g(`unexpecte\
d token in bracketed selection '${e.current.kind}'`,e.current)}e.peek.kind!==j.RBRACKET&&(e.expectPeek(j.COMMA),e.next(),e.expectPeekNot(j.RBRACKET,"unexpected trailing comma")),e.next()}if(!O.length)
throw new g("empty bracketed segment",s);return O}parseFilter(e,s=!1){const O=e.next(),T=this.parseFilterExpression(e);if(T instanceof St){const D=this.environment.functionRegister.get(T.name);if(D&&D.
returnType===h.ValueType)throw new w(`result of ${T.name}()  must be compared`,T.token)}return this.throwForLiteral(T),s?new rn(this.environment,O,new Zt(O,T)):new Lt(this.environment,O,new Zt(O,T))}parseBoolean(e){
return e.current.kind===j.FALSE?new Wt(e.current,!1):new Wt(e.current,!0)}parseNull(e){return new Pt(e.current)}parseString(e){return new ds(e.current,this.decodeString(e.current))}parseNumber(e){const s=e.
current.value;if(s.startsWith("0")&&s.length>1)throw new g(`invalid number literal '${s}'`,e.current);const O=Number(e.current.value);if(isNaN(O))throw new g(`invalid number literal '${s}'`,e.current);
return new qt(e.current,O)}parsePrefixExpression(e){return e.expect(j.NOT),e.next(),new Jt(e.current,"!",this.parseFilterExpression(e,Ns))}parseInfixExpression(e,s){const O=e.next(),T=Rs.get(O.kind)||
Yt,D=this.parseFilterExpression(e,T),H=Ut.get(O.kind);if(!H)throw new g(`unknown operator '${O.kind}'`,O);return ln.has(H)?(this.throwForNonComparable(s),this.throwForNonComparable(D)):(this.throwForLiteral(
s),this.throwForLiteral(D)),new Nt(O,s,H,D)}parseGroupedExpression(e){if(e.peek.kind===j.RPAREN)throw new g("empty paren expression",e.current);e.next();let s=this.parseFilterExpression(e);for(e.next();e.
current.kind!==j.RPAREN;){if(e.current.kind===j.EOF)throw new g("unbalanced parentheses",e.current);if(!Ut.has(e.current.kind))throw new g(`expected an expression, found '${e.current.value}'`,e.current);
s=this.parseInfixExpression(e,s)}return e.expect(j.RPAREN),s}parseRootQuery(e){const s=e.next();return new Mt(s,new It(this.environment,this.parseQuery(e,!0)))}parseRelativeQuery(e){const s=e.next();return new yt(
s,new It(this.environment,this.parseQuery(e,!0)))}parseCurrentKey(e){return new $s(e.current)}parseFunction(e){const s=[],O=e.next();for(;e.current.kind!==j.RPAREN;){const T=this.tokenMap.get(e.current.
kind);if(!T)throw new g(`unexpected '${e.current.value}'`,e.current);let D=T.bind(this)(e),H=e.peek.kind;for(;Ut.has(H);)e.next(),D=this.parseInfixExpression(e,D),H=e.peek.kind;if(s.push(D),e.peek.kind!==
j.RPAREN){if(e.peek.kind===j.RBRACKET)break;e.expectPeek(j.COMMA),e.next()}e.next()}return e.expect(j.RPAREN),new St(O,O.value,this.environment.checkWellTypedness(O,s))}parseFilterExpression(e,s=Yt){const O=this.
tokenMap.get(e.current.kind);if(!O){let D;switch(e.current.kind){case j.EOF:case j.RBRACKET:D="end of expression";break;default:D=`'${e.current.value}'`}throw new g(`unexpected ${D}`,e.current)}let T=O.
bind(this)(e);for(;;){const D=e.peek.kind;if(D===j.EOF||D===j.RBRACKET||(Rs.get(D)||Yt)<s)break;if(!Ut.has(D))return T;e.next(),T=this.parseInfixExpression(e,T)}return T}decodeString(e){return this.unescapeString(
e.kind===j.SINGLE_QUOTE_STRING?e.value.replaceAll('"','\\"').replaceAll("\\'","'"):e.value,e)}unescapeString(e,s){const O=[],T=e.length;let D=0,H;for(;D<T;){const fe=e[D];if(fe==="\\")switch(D+=1,e[D]){case'\
"':O.push('"');break;case"\\":O.push("\\");break;case"/":O.push("/");break;case"b":O.push("\b");break;case"f":O.push("\f");break;case"n":O.push(`
`);break;case"r":O.push("\r");break;case"t":O.push("	");break;case"u":[H,D]=this.decodeHexChar(e,D,s),O.push(this.stringFromCodePoint(H,s));break;default:throw new g(`unknown escape sequence at index ${s.
index+D-1}`,s)}else this.stringFromCodePoint(fe.codePointAt(0),s),O.push(fe);D+=1}return O.join("")}decodeHexChar(e,s,O){const T=e.length;if(s+4>=T)throw new g(`incomplete escape sequence at index ${O.
index+s-1}`,O);s+=1;let D=this.parseHexDigits(e.slice(s,s+4),O);if(xs(D))throw new g(`unexpected low surrogate codepoint at index ${O.index+s-2}`,O);if(hn(D)){if(!(s+9<T&&e[s+4]==="\\"&&e[s+5]==="u"))
throw new g(`incomplete escape sequence at index ${O.index+s-2}`,O);const H=this.parseHexDigits(e.slice(s+6,s+10),O);if(!xs(H))throw new g(`unexpected codepoint at index ${O.index+s+4}`,O);return D=65536+
((D&1023)<<10|H&1023),[D,s+9]}return[D,s+3]}parseHexDigits(e,s){const O=new TextEncoder;let T=0;for(const D of O.encode(e))switch(T<<=4,D){case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:
T|=D-48;break;case 97:case 98:case 99:case 100:case 101:case 102:T|=D-97+10;break;case 65:case 66:case 67:case 68:case 69:case 70:T|=D-65+10;break;default:throw new g("invalid \\uXXXX escape sequence",
s)}return T}stringFromCodePoint(e,s){if(e===void 0||e<=31)throw new g("invalid character",s);try{return String.fromCodePoint(e)}catch{throw new g("invalid escape sequence",s)}}throwForNonComparable(e){
if((e instanceof Mt||e instanceof yt)&&!e.path.singularQuery())throw new w("non-singular query is not comparable",e.token);if(e instanceof St){const s=this.environment.functionRegister.get(e.name);if(s&&
s.returnType!==h.ValueType)throw new w(`result of ${e.name}() is not comparable`,e.token)}}throwForLiteral(e){if(e instanceof Ie)throw new g(`filter expression literals (${e.toString()}) must be compa\
red`,e.token)}}function hn(u){return u>=55296&&u<=56319}function xs(u){return u>=56320&&u<=57343}class is{functionRegister=new Map;constructor(e={}){this.strict=e.strict??!0,this.maxIntIndex=e.maxIntIndex??
Math.pow(2,53)-1,this.minIntIndex=e.maxIntIndex??-Math.pow(2,53)+1,this.maxRecursionDepth=e.maxRecursionDepth??50,this.nondeterministic=e.nondeterministic??!1,this.keysPattern=e.keysPattern??/~/y,this.
parser=new cn(this),this.setupFilterFunctions()}compile(e){return new It(this,this.parser.parse(new Gs(Zs(this,e))))}query(e,s){return this.compile(e).query(s)}lazyQuery(e,s){return this.compile(e).lazyQuery(
s)}match(e,s){return this.compile(e).match(s)}setupFilterFunctions(){this.functionRegister.set("count",new pt),this.functionRegister.set("length",new Os),this.functionRegister.set("search",new At),this.
functionRegister.set("match",new Vs),this.functionRegister.set("value",new tt)}checkWellTypedness(e,s){const O=this.functionRegister.get(e.value);if(!O)throw new v(`no such function '${e.value}'`,e);if(s.
length!==O.argTypes.length)throw new w(`${e.value}() takes ${O.argTypes.length} argument${O.argTypes.length===1?"":"s"}, ${s.length} given`,e);for(const[T,D,H]of O.argTypes.map((fe,Fe)=>[fe,s[Fe],Fe]))
switch(T){case h.ValueType:if(!(D instanceof Ie||D instanceof $s||D instanceof ft&&D.path.singularQuery()||D instanceof St&&this.functionRegister.get(D.name)?.returnType===h.ValueType))throw new w(`${e.
value}() argument ${H} must be of ValueType`,D.token);break;case h.LogicalType:if(!(D instanceof ft||D instanceof Nt))throw new w(`${e.value}() argument ${H} must be of LogicalType`,D.token);break;case h.
NodesType:if(!(D instanceof ft||D instanceof St&&this.functionRegister.get(D.name)?.returnType===h.NodesType))throw new w(`${e.value}() argument ${H} must be of NodesType`,D.token)}return s}entries(e){
function s(O){for(let T=O.length-1;T>0;T--){const D=Math.floor(Math.random()*(T+1));[O[T],O[D]]=[O[D],O[T]]}return O}return this.nondeterministic?s(Object.entries(e)):Object.entries(e)}}class un{argTypes=[
h.ValueType,h.ValueType];returnType=h.LogicalType;#e;constructor(e={}){this.options=e,this.cacheSize=e.cacheSize??10,this.throwErrors=e.throwErrors??!1,this.iRegexpCheck=e.iRegexpCheck??!0,this.search=
e.search??!0,this.#e=new ys(this.cacheSize)}call(e,s){if(this.cacheSize>0){const O=this.#e.get(s);if(O)try{return i(e)?Object.keys(e).some(T=>!!T.match(O)):!1}catch(T){if(this.throwErrors)throw T;return!1}}
if(!o(s)){if(this.throwErrors)throw new f(`match() expected a string pattern, found ${s}`);return!1}if(this.iRegexpCheck&&!Tt(s)){if(this.throwErrors)throw new f(`pattern ${s} is not a valid I-Regexp \
pattern`);return!1}try{const O=this.search?new RegExp(xt(s),"u"):new RegExp(xt(_t(s)),"u");return this.cacheSize>0&&this.#e.set(s,O),i(e)?Object.keys(e).some(T=>!!T.match(O)):!1}catch(O){if(this.throwErrors)
throw O;return!1}}}var fn=Object.freeze({__proto__:null,Count:pt,FunctionExpressionType:h,Has:un,Length:Os,Match:Vs,Search:At,Value:tt});const wt=new is;function Ts(u,e){return wt.query(u,e)}function As(u,e){
return wt.lazyQuery(u,e)}function Cs(u){return wt.compile(u)}function dn(u,e){return wt.match(u,e)}var Ls=Object.freeze({__proto__:null,DEFAULT_ENVIRONMENT:wt,FunctionExpressionType:h,JSONPathEnvironment:is,
JSONPathError:P,JSONPathIndexError:b,JSONPathLexerError:E,JSONPathNode:ce,JSONPathNodeList:Te,JSONPathQuery:It,JSONPathRecursionLimitError:m,JSONPathSegment:ws,JSONPathSelector:Ye,JSONPathSyntaxError:g,
JSONPathTypeError:w,KEY_MARK:Re,Nothing:ge,Token:ot,TokenKind:j,compile:Cs,expressions:Bs,functions:fn,lazyQuery:As,match:dn,query:Ts,selectors:se});class ke extends Error{constructor(e){super(e),this.
message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPatchError"}}class Kt extends ke{constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.
name="JSONPatchTestFailure"}}class Is{name="add";constructor(e,s){this.path=e,this.value=s}apply(e,s){return rs(e,this.path,this.value,this.name,s)}toObject(){return{op:this.name,path:this.path.toString(),
value:this.value}}}class pn{name="remove";constructor(e){this.path=e}apply(e,s){return os(e,this.path,this.name,s),e}toObject(){return{op:this.name,path:this.path.toString()}}}class gn{name="replace";constructor(e,s){
this.path=e,this.value=s}apply(e,s){const[O,T]=this.path.resolveWithParent(e);if(O===X)return this.value;const D=this.path.tokens.at(-1);if(D===void 0)throw new ke(`unexpected operation on 'undefined'\
 (${this.name}:${s})`);if(l(O)){if(T===X)throw new ke(`can't replace nonexistent item (${this.name}:${s})`);return O.splice(Number(D),1,this.value),e}if(i(O)){if(T===X)throw new ke(`can't replace none\
xistent property (${this.name}:${s})`);return O[D]=this.value,e}throw new ke(`unexpected operation on '${typeof O}' (${this.name}:${s})`)}toObject(){return{op:this.name,path:this.path.toString(),value:this.
value}}}class mn{name="move";constructor(e,s){this.from=e,this.path=s}apply(e,s){if(this.path.isRelativeTo(this.from))throw new ke(`can't move object to one of its own children (${this.name}:${s})`);const O=os(
e,this.from,this.name,s);return rs(e,this.path,O,this.name,s)}toObject(){return{op:this.name,from:this.from.toString(),path:this.path.toString()}}}class On{name="copy";constructor(e,s){this.from=e,this.
path=s}apply(e,s){const[O,T]=this.from.resolveWithParent(e);if(T===X)throw new ke(`source object does not exist (${this.name}:${s})`);return rs(e,this.path,T,this.name,s)}toObject(){return{op:this.name,
from:this.from.toString(),path:this.path.toString()}}deepCopy(e){return JSON.parse(JSON.stringify(e))}}class yn{name="test";constructor(e,s){this.path=e,this.value=s}apply(e,s){const[O,T]=this.path.resolveWithParent(
e);if(!a(T,this.value))throw new Kt(`test failed (${this.name}:${s})`);return e}toObject(){return{op:this.name,path:this.path.toString(),value:this.value}}}function rs(u,e,s,O,T){const[D,H]=e.resolveWithParent(
u);if(D===X)return s;const fe=e.tokens.at(-1);if(fe===void 0)throw new ke(`unexpected operation on 'undefined' (${O}:${T})`);if(l(D)){if(H===X){if(!(fe==="-"||Number(fe)===D.length))throw new ke(`inde\
x out of range (${O}:${T})`);return D.push(s),u}return D.splice(Number(fe),0,s),u}if(i(D))return D[fe]=s,u;throw new ke(`unexpected operation on '${typeof D}' (${O}:${T})`)}function os(u,e,s,O){const[
T,D]=e.resolveWithParent(u);if(T===X)throw new ke(`can't remove root (${s}:${O})`);const H=e.tokens.at(-1);if(H===void 0)throw new ke(`unexpected operation on 'undefined' (${s}:${O})`);if(l(T)){if(D===
X)throw new ke(`can't ${s} nonexistent item (${s}:${O})`);return T.splice(Number(H),1),D}if(i(T)){if(D===X)throw new ke(`can't ${s} nonexistent property (${s}:${O})`);return delete T[H],D}throw new ke(
`unexpected operation on '${typeof T}' (${s}:${O})`)}class as{ops=[];constructor(e){e&&this.build(e)}*[Symbol.iterator](){for(const e of this.ops)yield e.toObject()}add(e,s){return this.ops.push(new Is(
this.ensurePointer(e,"add",this.ops.length),s)),this}remove(e){return this.ops.push(new pn(this.ensurePointer(e,"remove",this.ops.length))),this}replace(e,s){return this.ops.push(new gn(this.ensurePointer(
e,"replace",this.ops.length),s)),this}move(e,s){return this.ops.push(new mn(this.ensurePointer(e,"move",this.ops.length),this.ensurePointer(s,"move",this.ops.length))),this}copy(e,s){return this.ops.push(
new On(this.ensurePointer(e,"copy",this.ops.length),this.ensurePointer(s,"copy",this.ops.length))),this}test(e,s){return this.ops.push(new yn(this.ensurePointer(e,"test",this.ops.length),s)),this}apply(e){
let s=e;for(let O=0;O<this.ops.length;O++){const T=this.ops[O];try{s=T.apply(s,O)}catch(D){throw D instanceof $?new ke(`${D.message} (${T.name}:${O})`):D}}return s}toArray(){return this.ops.map(e=>e.toObject())}build(e){
for(let s=0;s<e.length;s++){const O=e[s];switch(O.op){case"add":this.add(this.opPointer(O,"path","add",s),this.opValue(O,"value","add",s));break;case"remove":this.remove(this.opPointer(O,"path","remov\
e",s));break;case"replace":this.replace(this.opPointer(O,"path","replace",s),this.opValue(O,"value","replace",s));break;case"move":this.move(this.opPointer(O,"from","move",s),this.opPointer(O,"path","\
move",s));break;case"copy":this.copy(this.opPointer(O,"from","copy",s),this.opPointer(O,"path","copy",s));break;case"test":this.test(this.opPointer(O,"path","test",s),this.opValue(O,"value","test",s));
break;default:throw new ke(`expected 'op' to be one of 'add', 'remove', 'replace', 'move', 'copy' or 'test' (${O.op}:${s})`)}}}opPointer(e,s,O,T){if(!Object.hasOwn(e,s))throw new ke(`missing property \
'${s}' (${O}:${T})`);const D=e[s];if(!o(D))throw new ke(`expected a JSON Pointer string for '${s}', found ${typeof D} (${O}:${T})`);try{return new K(D)}catch(H){throw H instanceof d?new ke(`${H.message}\
 (${O}:${T})`):H}}opValue(e,s,O,T){if(!Object.hasOwn(e,s))throw new ke(`missing property '${s}' (${O}:${T})`);return e[s]}ensurePointer(e,s,O){if(e instanceof K)return e;if(!o(e))throw new ke(`expecte\
d a JSON Pointer string, found ${typeof e} (${s}:${O})`);try{return new K(e)}catch(T){throw T instanceof d?new ke(`${T.message} (${s}:${O})`):T}}}function ls(u,e){return new as(u).apply(e)}var Sn=Object.
freeze({__proto__:null,JSONPatch:as,JSONPatchError:ke,JSONPatchTestFailure:Kt,apply:ls});const vn="2.3.1";y=wt,y=h,y=as,y=ke,y=Kt,y=is,y=P,y=b,y=E,y=ce,y=Te,y=It,y=m,y=g,y=w,y=K,y=ge,y=te,y=ot,y=j,y=X,
y=ls,C.wE=Cs,y=Sn,y=Ls,y=oe,y=As,y=Ts,y=ie,y=vn}),57349:((_,C,y)=>{var P=y(41127),R=y(63301),E=y(84454),w=y(92223),b=y(87103),v=y(90334),g=y(13142);function m(l,i,o,n,a,h){const d=o.type==="block-map"?
b.resolveBlockMap(l,i,o,n,h):o.type==="block-seq"?v.resolveBlockSeq(l,i,o,n,h):g.resolveFlowCollection(l,i,o,n,h),$=d.constructor;return a==="!"||a===$.tagName?(d.tag=$.tagName,d):(a&&(d.tag=a),d)}function f(l,i,o,n,a){
const h=n.tag,d=h?i.directives.tagName(h.source,X=>a(h,"TAG_RESOLVE_FAILED",X)):null;if(o.type==="block-seq"){const{anchor:X,newlineAfterProp:K}=n,J=X&&h?X.offset>h.offset?X:h:X??h;J&&(!K||K.offset<J.
offset)&&a(J,"MISSING_CHAR","Missing newline after block sequence props")}const $=o.type==="block-map"?"map":o.type==="block-seq"?"seq":o.start.source==="{"?"map":"seq";if(!h||!d||d==="!"||d===E.YAMLMap.
tagName&&$==="map"||d===w.YAMLSeq.tagName&&$==="seq")return m(l,i,o,a,d);let N=i.schema.tags.find(X=>X.tag===d&&X.collection===$);if(!N){const X=i.schema.knownTags[d];if(X?.collection===$)i.schema.tags.
push(Object.assign({},X,{default:!1})),N=X;else return X?a(h,"BAD_COLLECTION_TYPE",`${X.tag} used for ${$} collection, but expects ${X.collection??"scalar"}`,!0):a(h,"TAG_RESOLVE_FAILED",`Unresolved t\
ag: ${d}`,!0),m(l,i,o,a,d)}const I=m(l,i,o,a,d,N),Q=N.resolve?.(I,X=>a(h,"TAG_RESOLVE_FAILED",X),i.options)??I,Y=P.isNode(Q)?Q:new R.Scalar(Q);return Y.range=I.range,Y.tag=d,N?.format&&(Y.format=N.format),
Y}C.composeCollection=f}),23683:((_,C,y)=>{var P=y(3021),R=y(45937),E=y(17788),w=y(34631);function b(v,g,{offset:m,start:f,value:l,end:i},o){const n=Object.assign({_directives:g},v),a=new P.Document(void 0,
n),h={atKey:!1,atRoot:!0,directives:a.directives,options:a.options,schema:a.schema},d=w.resolveProps(f,{indicator:"doc-start",next:l??i?.[0],offset:m,onError:o,parentIndent:0,startOnNewline:!0});d.found&&
(a.directives.docStart=!0,l&&(l.type==="block-map"||l.type==="block-seq")&&!d.hasNewline&&o(d.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=l?
R.composeNode(h,l,d,o):R.composeEmptyNode(h,d.end,f,null,d,o);const $=a.contents.range[2],N=E.resolveEnd(i,$,!1,o);return N.comment&&(a.comment=N.comment),a.range=[m,$,N.offset],a}C.composeDoc=b}),45937:((_,C,y)=>{
var P=y(4065),R=y(41127),E=y(57349),w=y(5413),b=y(17788),v=y(22599);const g={composeNode:m,composeEmptyNode:f};function m(i,o,n,a){const h=i.atKey,{spaceBefore:d,comment:$,anchor:N,tag:I}=n;let Q,Y=!0;
switch(o.type){case"alias":Q=l(i,o,a),(N||I)&&a(o,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sca\
lar":Q=w.composeScalar(i,o,I,a),N&&(Q.anchor=N.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{Q=E.composeCollection(g,i,o,n,a),N&&(Q.anchor=N.source.substring(1))}catch(X){
const K=X instanceof Error?X.message:String(X);a(o,"RESOURCE_EXHAUSTION",K)}break;default:{const X=o.type==="error"?o.message:`Unsupported token (type: ${o.type})`;a(o,"UNEXPECTED_TOKEN",X),Y=!1}}return Q??
(Q=f(i,o.offset,void 0,null,n,a)),N&&Q.anchor===""&&a(N,"BAD_ALIAS","Anchor cannot be an empty string"),h&&i.options.stringKeys&&(!R.isScalar(Q)||typeof Q.value!="string"||Q.tag&&Q.tag!=="tag:yaml.org\
,2002:str")&&a(I??o,"NON_STRING_KEY","With stringKeys, all keys must be strings"),d&&(Q.spaceBefore=!0),$&&(o.type==="scalar"&&o.source===""?Q.comment=$:Q.commentBefore=$),i.options.keepSourceTokens&&
Y&&(Q.srcToken=o),Q}function f(i,o,n,a,{spaceBefore:h,comment:d,anchor:$,tag:N,end:I},Q){const Y={type:"scalar",offset:v.emptyScalarPosition(o,n,a),indent:-1,source:""},X=w.composeScalar(i,Y,N,Q);return $&&
(X.anchor=$.source.substring(1),X.anchor===""&&Q($,"BAD_ALIAS","Anchor cannot be an empty string")),h&&(X.spaceBefore=!0),d&&(X.comment=d,X.range[2]=I),X}function l({options:i},{offset:o,source:n,end:a},h){
const d=new P.Alias(n.substring(1));d.source===""&&h(o,"BAD_ALIAS","Alias cannot be an empty string"),d.source.endsWith(":")&&h(o+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const $=o+
n.length,N=b.resolveEnd(a,$,i.strict,h);return d.range=[o,$,N.offset],N.comment&&(d.comment=N.comment),d}C.composeEmptyNode=f,C.composeNode=m}),5413:((_,C,y)=>{var P=y(41127),R=y(63301),E=y(48913),w=y(
76842);function b(m,f,l,i){const{value:o,type:n,comment:a,range:h}=f.type==="block-scalar"?E.resolveBlockScalar(m,f,i):w.resolveFlowScalar(f,m.options.strict,i),d=l?m.directives.tagName(l.source,I=>i(
l,"TAG_RESOLVE_FAILED",I)):null;let $;m.options.stringKeys&&m.atKey?$=m.schema[P.SCALAR]:d?$=v(m.schema,o,d,l,i):f.type==="scalar"?$=g(m,o,f,i):$=m.schema[P.SCALAR];let N;try{const I=$.resolve(o,Q=>i(
l??f,"TAG_RESOLVE_FAILED",Q),m.options);N=P.isScalar(I)?I:new R.Scalar(I)}catch(I){const Q=I instanceof Error?I.message:String(I);i(l??f,"TAG_RESOLVE_FAILED",Q),N=new R.Scalar(o)}return N.range=h,N.source=
o,n&&(N.type=n),d&&(N.tag=d),$.format&&(N.format=$.format),a&&(N.comment=a),N}function v(m,f,l,i,o){if(l==="!")return m[P.SCALAR];const n=[];for(const h of m.tags)if(!h.collection&&h.tag===l)if(h.default&&
h.test)n.push(h);else return h;for(const h of n)if(h.test?.test(f))return h;const a=m.knownTags[l];return a&&!a.collection?(m.tags.push(Object.assign({},a,{default:!1,test:void 0})),a):(o(i,"TAG_RESOL\
VE_FAILED",`Unresolved tag: ${l}`,l!=="tag:yaml.org,2002:str"),m[P.SCALAR])}function g({atKey:m,directives:f,schema:l},i,o,n){const a=l.tags.find(h=>(h.default===!0||m&&h.default==="key")&&h.test?.test(
i))||l[P.SCALAR];if(l.compat){const h=l.compat.find(d=>d.default&&d.test?.test(i))??l[P.SCALAR];if(a.tag!==h.tag){const d=f.tagString(a.tag),$=f.tagString(h.tag),N=`Value may be parsed as either ${d} \
or ${$}`;n(o,"TAG_RESOLVE_FAILED",N,!0)}}return a}C.composeScalar=b}),89984:((_,C,y)=>{var P=y(932),R=y(61342),E=y(3021),w=y(91464),b=y(41127),v=y(23683),g=y(17788);function m(i){if(typeof i=="number")
return[i,i+1];if(Array.isArray(i))return i.length===2?i:[i[0],i[1]];const{offset:o,source:n}=i;return[o,o+(typeof n=="string"?n.length:1)]}function f(i){let o="",n=!1,a=!1;for(let h=0;h<i.length;++h){
const d=i[h];switch(d[0]){case"#":o+=(o===""?"":a?`

`:`
`)+(d.substring(1)||" "),n=!0,a=!1;break;case"%":i[h+1]?.[0]!=="#"&&(h+=1),n=!1;break;default:n||(a=!0),n=!1}}return{comment:o,afterEmptyLine:a}}class l{constructor(o={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,a,h,d)=>{const $=m(n);d?this.warnings.push(new w.YAMLWarning($,a,h)):this.errors.push(new w.YAMLParseError($,a,h))},this.directives=new R.
Directives({version:o.version||"1.2"}),this.options=o}decorate(o,n){const{comment:a,afterEmptyLine:h}=f(this.prelude);if(a){const d=o.contents;if(n)o.comment=o.comment?`${o.comment}
${a}`:a;else if(h||o.directives.docStart||!d)o.commentBefore=a;else if(b.isCollection(d)&&!d.flow&&d.items.length>0){let $=d.items[0];b.isPair($)&&($=$.key);const N=$.commentBefore;$.commentBefore=N?`${a}\

${N}`:a}else{const $=d.commentBefore;d.commentBefore=$?`${a}
${$}`:a}}if(n){for(let d=0;d<this.errors.length;++d)o.errors.push(this.errors[d]);for(let d=0;d<this.warnings.length;++d)o.warnings.push(this.warnings[d])}else o.errors=this.errors,o.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:f(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(o,n=!1,a=-1){for(const h of o)
yield*this.next(h);yield*this.end(n,a)}*next(o){switch(P.env.LOG_STREAM&&console.dir(o,{depth:null}),o.type){case"directive":this.directives.add(o.source,(n,a,h)=>{const d=m(o);d[0]+=n,this.onError(d,
"BAD_DIRECTIVE",a,h)}),this.prelude.push(o.source),this.atDirectives=!0;break;case"document":{const n=v.composeDoc(this.options,this.directives,o,this.onError);this.atDirectives&&!n.directives.docStart&&
this.onError(o,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(o.source);break;case"error":{const n=o.source?`${o.message}: ${JSON.stringify(o.source)}`:o.message,a=new w.YAMLParseError(m(o),"UNEXPECTED_TOKEN",n);
this.atDirectives||!this.doc?this.errors.push(a):this.doc.errors.push(a);break}case"doc-end":{if(!this.doc){const a="Unexpected doc-end without preceding document";this.errors.push(new w.YAMLParseError(
m(o),"UNEXPECTED_TOKEN",a));break}this.doc.directives.docEnd=!0;const n=g.resolveEnd(o.end,o.offset+o.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),n.comment){const a=this.
doc.comment;this.doc.comment=a?`${a}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new w.YAMLParseError(m(o),"UNEXPECTED_TOKEN",`Unsupported token ${o.type}`))}}*end(o=!1,n=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(o){const a=Object.assign({_directives:this.directives},this.options),h=new E.Document(void 0,a);this.atDirectives&&this.onError(n,"MISSING_CHAR","Miss\
ing directives-end indicator line"),h.range=[0,n,n],this.decorate(h,!1),yield h}}}C.Composer=l}),87103:((_,C,y)=>{var P=y(57165),R=y(84454),E=y(34631),w=y(9499),b=y(74051),v=y(81187);const g="All mapp\
ing items must start at the same column";function m({composeNode:f,composeEmptyNode:l},i,o,n,a){const h=a?.nodeClass??R.YAMLMap,d=new h(i.schema);i.atRoot&&(i.atRoot=!1);let $=o.offset,N=null;for(const I of o.
items){const{start:Q,key:Y,sep:X,value:K}=I,J=E.resolveProps(Q,{indicator:"explicit-key-ind",next:Y??X?.[0],offset:$,onError:n,parentIndent:o.indent,startOnNewline:!0}),V=!J.found;if(V){if(Y&&(Y.type===
"block-seq"?n($,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in Y&&Y.indent!==o.indent&&n($,"BAD_INDENT",g)),!J.anchor&&!J.tag&&!X){N=J.end,J.comment&&(d.
comment?d.comment+=`
`+J.comment:d.comment=J.comment);continue}(J.newlineAfterProp||w.containsNewline(Y))&&n(Y??Q[Q.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else J.found?.indent!==o.
indent&&n($,"BAD_INDENT",g);i.atKey=!0;const te=J.end,ie=Y?f(i,Y,J,n):l(i,te,Q,null,J,n);i.schema.compat&&b.flowIndentCheck(o.indent,Y,n),i.atKey=!1,v.mapIncludes(i,d.items,ie)&&n(te,"DUPLICATE_KEY","\
Map keys must be unique");const oe=E.resolveProps(X??[],{indicator:"map-value-ind",next:K,offset:ie.range[2],onError:n,parentIndent:o.indent,startOnNewline:!Y||Y.type==="block-scalar"});if($=oe.end,oe.
found){V&&(K?.type==="block-map"&&!oe.hasNewline&&n($,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),i.options.strict&&J.start<oe.found.offset-1024&&n(ie.range,"KEY_OVE\
R_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const pe=K?f(i,K,oe,n):l(i,$,X,null,oe,n);i.schema.compat&&b.flowIndentCheck(o.indent,K,n),
$=pe.range[2];const Ee=new P.Pair(ie,pe);i.options.keepSourceTokens&&(Ee.srcToken=I),d.items.push(Ee)}else{V&&n(ie.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),oe.comment&&
(ie.comment?ie.comment+=`
`+oe.comment:ie.comment=oe.comment);const pe=new P.Pair(ie);i.options.keepSourceTokens&&(pe.srcToken=I),d.items.push(pe)}}return N&&N<$&&n(N,"IMPOSSIBLE","Map comment with trailing content"),d.range=[
o.offset,$,N??$],d}C.resolveBlockMap=m}),48913:((_,C,y)=>{var P=y(63301);function R(b,v,g){const m=v.offset,f=E(v,b.options.strict,g);if(!f)return{value:"",type:null,comment:"",range:[m,m,m]};const l=f.
mode===">"?P.Scalar.BLOCK_FOLDED:P.Scalar.BLOCK_LITERAL,i=v.source?w(v.source):[];let o=i.length;for(let Q=i.length-1;Q>=0;--Q){const Y=i[Q][1];if(Y===""||Y==="\r")o=Q;else break}if(o===0){const Q=f.chomp===
"+"&&i.length>0?`
`.repeat(Math.max(1,i.length-1)):"";let Y=m+f.length;return v.source&&(Y+=v.source.length),{value:Q,type:l,comment:f.comment,range:[m,Y,Y]}}let n=v.indent+f.indent,a=v.offset+f.length,h=0;for(let Q=0;Q<
o;++Q){const[Y,X]=i[Q];if(X===""||X==="\r")f.indent===0&&Y.length>n&&(n=Y.length);else{Y.length<n&&g(a+Y.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explici\
t indentation indicator"),f.indent===0&&(n=Y.length),h=Q,n===0&&!b.atRoot&&g(a,"BAD_INDENT","Block scalar values in collections must be indented");break}a+=Y.length+X.length+1}for(let Q=i.length-1;Q>=
o;--Q)i[Q][0].length>n&&(o=Q+1);let d="",$="",N=!1;for(let Q=0;Q<h;++Q)d+=i[Q][0].slice(n)+`
`;for(let Q=h;Q<o;++Q){let[Y,X]=i[Q];a+=Y.length+X.length+1;const K=X[X.length-1]==="\r";if(K&&(X=X.slice(0,-1)),X&&Y.length<n){const V=`Block scalar lines must not be less indented than their ${f.indent?
"explicit indentation indicator":"first line"}`;g(a-X.length-(K?2:1),"BAD_INDENT",V),Y=""}l===P.Scalar.BLOCK_LITERAL?(d+=$+Y.slice(n)+X,$=`
`):Y.length>n||X[0]==="	"?($===" "?$=`
`:!N&&$===`
`&&($=`

`),d+=$+Y.slice(n)+X,$=`
`,N=!0):X===""?$===`
`?d+=`
`:$=`
`:(d+=$+X,$=" ",N=!1)}switch(f.chomp){case"-":break;case"+":for(let Q=o;Q<i.length;++Q)d+=`
`+i[Q][0].slice(n);d[d.length-1]!==`
`&&(d+=`
`);break;default:d+=`
`}const I=m+f.length+v.source.length;return{value:d,type:l,comment:f.comment,range:[m,I,I]}}function E({offset:b,props:v},g,m){if(v[0].type!=="block-scalar-header")return m(v[0],"IMPOSSIBLE","Block sc\
alar header not found"),null;const{source:f}=v[0],l=f[0];let i=0,o="",n=-1;for(let $=1;$<f.length;++$){const N=f[$];if(!o&&(N==="-"||N==="+"))o=N;else{const I=Number(N);!i&&I?i=I:n===-1&&(n=b+$)}}n!==
-1&&m(n,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${f}`);let a=!1,h="",d=f.length;for(let $=1;$<v.length;++$){const N=v[$];switch(N.type){case"space":a=!0;case"newline":d+=N.source.
length;break;case"comment":g&&!a&&m(N,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),d+=N.source.length,h=N.source.substring(1);break;case"error":m(N,"UNEXPEC\
TED_TOKEN",N.message),d+=N.source.length;break;default:{const I=`Unexpected token in block scalar header: ${N.type}`;m(N,"UNEXPECTED_TOKEN",I);const Q=N.source;Q&&typeof Q=="string"&&(d+=Q.length)}}}return{
mode:l,indent:i,chomp:o,comment:h,length:d}}function w(b){const v=b.split(/\n( *)/),g=v[0],m=g.match(/^( *)/),l=[m?.[1]?[m[1],g.slice(m[1].length)]:["",g]];for(let i=1;i<v.length;i+=2)l.push([v[i],v[i+
1]]);return l}C.resolveBlockScalar=R}),90334:((_,C,y)=>{var P=y(92223),R=y(34631),E=y(74051);function w({composeNode:b,composeEmptyNode:v},g,m,f,l){const i=l?.nodeClass??P.YAMLSeq,o=new i(g.schema);g.
atRoot&&(g.atRoot=!1),g.atKey&&(g.atKey=!1);let n=m.offset,a=null;for(const{start:h,value:d}of m.items){const $=R.resolveProps(h,{indicator:"seq-item-ind",next:d,offset:n,onError:f,parentIndent:m.indent,
startOnNewline:!0});if(!$.found)if($.anchor||$.tag||d)d?.type==="block-seq"?f($.end,"BAD_INDENT","All sequence items must start at the same column"):f(n,"MISSING_CHAR","Sequence item without - indicat\
or");else{a=$.end,$.comment&&(o.comment=$.comment);continue}const N=d?b(g,d,$,f):v(g,$.end,h,null,$,f);g.schema.compat&&E.flowIndentCheck(m.indent,d,f),n=N.range[2],o.items.push(N)}return o.range=[m.offset,
n,a??n],o}C.resolveBlockSeq=w}),17788:((_,C)=>{function y(P,R,E,w){let b="";if(P){let v=!1,g="";for(const m of P){const{source:f,type:l}=m;switch(l){case"space":v=!0;break;case"comment":{E&&!v&&w(m,"M\
ISSING_CHAR","Comments must be separated from other tokens by white space characters");const i=f.substring(1)||" ";b?b+=g+i:b=i,g="";break}case"newline":b&&(g+=f),v=!0;break;default:w(m,"UNEXPECTED_TO\
KEN",`Unexpected ${l} at node end`)}R+=f.length}}return{comment:b,offset:R}}C.resolveEnd=y}),13142:((_,C,y)=>{var P=y(41127),R=y(57165),E=y(84454),w=y(92223),b=y(17788),v=y(34631),g=y(9499),m=y(81187);
const f="Block collections are not allowed within flow collections",l=o=>o&&(o.type==="block-map"||o.type==="block-seq");function i({composeNode:o,composeEmptyNode:n},a,h,d,$){const N=h.start.source===
"{",I=N?"flow map":"flow sequence",Q=$?.nodeClass??(N?E.YAMLMap:w.YAMLSeq),Y=new Q(a.schema);Y.flow=!0;const X=a.atRoot;X&&(a.atRoot=!1),a.atKey&&(a.atKey=!1);let K=h.offset+h.start.source.length;for(let oe=0;oe<
h.items.length;++oe){const pe=h.items[oe],{start:Ee,key:ve,sep:je,value:ge}=pe,ae=v.resolveProps(Ee,{flow:I,indicator:"explicit-key-ind",next:ve??je?.[0],offset:K,onError:d,parentIndent:h.indent,startOnNewline:!1});
if(!ae.found){if(!ae.anchor&&!ae.tag&&!je&&!ge){oe===0&&ae.comma?d(ae.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${I}`):oe<h.items.length-1&&d(ae.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${I}`),
ae.comment&&(Y.comment?Y.comment+=`
`+ae.comment:Y.comment=ae.comment),K=ae.end;continue}!N&&a.options.strict&&g.containsNewline(ve)&&d(ve,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(oe===
0)ae.comma&&d(ae.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${I}`);else if(ae.comma||d(ae.start,"MISSING_CHAR",`Missing , between ${I} items`),ae.comment){let Re="";e:for(const we of Ee)switch(we.type){case"\
comma":case"space":break;case"comment":Re=we.source.substring(1);break e;default:break e}if(Re){let we=Y.items[Y.items.length-1];P.isPair(we)&&(we=we.value??we.key),we.comment?we.comment+=`
`+Re:we.comment=Re,ae.comment=ae.comment.substring(Re.length+1)}}if(!N&&!je&&!ae.found){const Re=ge?o(a,ge,ae,d):n(a,ae.end,je,null,ae,d);Y.items.push(Re),K=Re.range[2],l(ge)&&d(Re.range,"BLOCK_IN_FLO\
W",f)}else{a.atKey=!0;const Re=ae.end,we=ve?o(a,ve,ae,d):n(a,Re,Ee,null,ae,d);l(ve)&&d(we.range,"BLOCK_IN_FLOW",f),a.atKey=!1;const ce=v.resolveProps(je??[],{flow:I,indicator:"map-value-ind",next:ge,offset:we.
range[2],onError:d,parentIndent:h.indent,startOnNewline:!1});if(ce.found){if(!N&&!ae.found&&a.options.strict){if(je)for(const Ie of je){if(Ie===ce.found)break;if(Ie.type==="newline"){d(Ie,"MULTILINE_I\
MPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}ae.start<ce.found.offset-1024&&d(ce.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars afte\
r the start of an implicit flow sequence key")}}else ge&&("source"in ge&&ge.source?.[0]===":"?d(ge,"MISSING_CHAR",`Missing space after : in ${I}`):d(ce.start,"MISSING_CHAR",`Missing , or : between ${I}\
 items`));const Te=ge?o(a,ge,ce,d):ce.found?n(a,ce.end,je,null,ce,d):null;Te?l(ge)&&d(Te.range,"BLOCK_IN_FLOW",f):ce.comment&&(we.comment?we.comment+=`
`+ce.comment:we.comment=ce.comment);const Je=new R.Pair(we,Te);if(a.options.keepSourceTokens&&(Je.srcToken=pe),N){const Ie=Y;m.mapIncludes(a,Ie.items,we)&&d(Re,"DUPLICATE_KEY","Map keys must be unique"),
Ie.items.push(Je)}else{const Ie=new E.YAMLMap(a.schema);Ie.flow=!0,Ie.items.push(Je);const Pt=(Te??we).range;Ie.range=[we.range[0],Pt[1],Pt[2]],Y.items.push(Ie)}K=Te?Te.range[2]:ce.end}}const J=N?"}":
"]",[V,...te]=h.end;let ie=K;if(V?.source===J)ie=V.offset+V.source.length;else{const oe=I[0].toUpperCase()+I.substring(1),pe=X?`${oe} must end with a ${J}`:`${oe} in block collection must be sufficien\
tly indented and end with a ${J}`;d(K,X?"MISSING_CHAR":"BAD_INDENT",pe),V&&V.source.length!==1&&te.unshift(V)}if(te.length>0){const oe=b.resolveEnd(te,ie,a.options.strict,d);oe.comment&&(Y.comment?Y.comment+=
`
`+oe.comment:Y.comment=oe.comment),Y.range=[h.offset,ie,oe.offset]}else Y.range=[h.offset,ie,ie];return Y}C.resolveFlowCollection=i}),76842:((_,C,y)=>{var P=y(63301),R=y(17788);function E(i,o,n){const{
offset:a,type:h,source:d,end:$}=i;let N,I;const Q=(K,J,V)=>n(a+K,J,V);switch(h){case"scalar":N=P.Scalar.PLAIN,I=w(d,Q);break;case"single-quoted-scalar":N=P.Scalar.QUOTE_SINGLE,I=b(d,Q);break;case"doub\
le-quoted-scalar":N=P.Scalar.QUOTE_DOUBLE,I=g(d,Q);break;default:return n(i,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${h}`),{value:"",type:null,comment:"",range:[a,a+d.length,a+d.length]}}
const Y=a+d.length,X=R.resolveEnd($,Y,o,n);return{value:I,type:N,comment:X.comment,range:[a,Y,X.offset]}}function w(i,o){let n="";switch(i[0]){case"	":n="a tab character";break;case",":n="flow indicat\
or character ,";break;case"%":n="directive indicator character %";break;case"|":case">":{n=`block scalar indicator ${i[0]}`;break}case"@":case"`":{n=`reserved character ${i[0]}`;break}}return n&&o(0,"\
BAD_SCALAR_START",`Plain value cannot start with ${n}`),v(i)}function b(i,o){return(i[i.length-1]!=="'"||i.length===1)&&o(i.length,"MISSING_CHAR","Missing closing 'quote"),v(i.slice(1,-1)).replace(/''/g,
"'")}function v(i){const o=/(.*?)\r?\n/sy;let n=o.exec(i);if(!n)return i;let a,h;try{a=new RegExp("(?<![ 	])[ 	]+$"),h=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{a=/[ \t]+$/,h=/^[ \t]+|[ \t]+$/g}let d=n[1].
replace(a,""),$=" ",N=o.lastIndex;for(;n=o.exec(i);){const Q=n[1].replace(h,"");Q===""?$===`
`?d+=$:$=`
`:(d+=$+Q,$=" "),N=o.lastIndex}const I=/[ \t]*(.*)/sy;return I.lastIndex=N,n=I.exec(i),d+$+(n?.[1]??"")}function g(i,o){let n="";for(let a=1;a<i.length-1;++a){const h=i[a];if(!(h==="\r"&&i[a+1]===`
`))if(h===`
`){const{fold:d,offset:$}=m(i,a);n+=d,a=$}else if(h==="\\"){let d=i[++a];const $=f[d];if($)n+=$;else if(d===`
`)for(d=i[a+1];d===" "||d==="	";)d=i[++a+1];else if(d==="\r"&&i[a+1]===`
`)for(d=i[++a+1];d===" "||d==="	";)d=i[++a+1];else if(d==="x"||d==="u"||d==="U"){const N=d==="x"?2:d==="u"?4:8;n+=l(i,a+1,N,o),a+=N}else{const N=i.substr(a-1,2);o(a-1,"BAD_DQ_ESCAPE",`Invalid escape s\
equence ${N}`),n+=N}}else if(h===" "||h==="	"){const d=a;let $=i[a+1];for(;$===" "||$==="	";)$=i[++a+1];$!==`
`&&!($==="\r"&&i[a+2]===`
`)&&(n+=a>d?i.slice(d,a+1):h)}else n+=h}return(i[i.length-1]!=='"'||i.length===1)&&o(i.length,"MISSING_CHAR",'Missing closing "quote'),n}function m(i,o){let n="",a=i[o+1];for(;(a===" "||a==="	"||a===`\

`||a==="\r")&&!(a==="\r"&&i[o+2]!==`
`);)a===`
`&&(n+=`
`),o+=1,a=i[o+1];return n||(n=" "),{fold:n,offset:o}}const f={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function l(i,o,n,a){const h=i.substr(o,n),$=h.length===n&&/^[0-9a-fA-F]+$/.test(h)?parseInt(h,16):
NaN;try{return String.fromCodePoint($)}catch{const N=i.substr(o-2,n+2);return a(o-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${N}`),N}}C.resolveFlowScalar=E}),34631:((_,C)=>{function y(P,{flow:R,indicator:E,
next:w,offset:b,onError:v,parentIndent:g,startOnNewline:m}){let f=!1,l=m,i=m,o="",n="",a=!1,h=!1,d=null,$=null,N=null,I=null,Q=null,Y=null,X=null;for(const V of P)switch(h&&(V.type!=="space"&&V.type!==
"newline"&&V.type!=="comma"&&v(V.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),h=!1),d&&(l&&V.type!=="comment"&&V.type!=="newline"&&v(d,"TAB_AS_INDENT",
"Tabs are not allowed as indentation"),d=null),V.type){case"space":!R&&(E!=="doc-start"||w?.type!=="flow-collection")&&V.source.includes("	")&&(d=V),i=!0;break;case"comment":{i||v(V,"MISSING_CHAR","Co\
mments must be separated from other tokens by white space characters");const te=V.source.substring(1)||" ";o?o+=n+te:o=te,n="",l=!1;break}case"newline":l?o?o+=V.source:(!Y||E!=="seq-item-ind")&&(f=!0):
n+=V.source,l=!0,a=!0,($||N)&&(I=V),i=!0;break;case"anchor":$&&v(V,"MULTIPLE_ANCHORS","A node can have at most one anchor"),V.source.endsWith(":")&&v(V.offset+V.source.length-1,"BAD_ALIAS","Anchor end\
ing in : is ambiguous",!0),$=V,X??(X=V.offset),l=!1,i=!1,h=!0;break;case"tag":{N&&v(V,"MULTIPLE_TAGS","A node can have at most one tag"),N=V,X??(X=V.offset),l=!1,i=!1,h=!0;break}case E:($||N)&&v(V,"BA\
D_PROP_ORDER",`Anchors and tags must be after the ${V.source} indicator`),Y&&v(V,"UNEXPECTED_TOKEN",`Unexpected ${V.source} in ${R??"collection"}`),Y=V,l=E==="seq-item-ind"||E==="explicit-key-ind",i=!1;
break;case"comma":if(R){Q&&v(V,"UNEXPECTED_TOKEN",`Unexpected , in ${R}`),Q=V,l=!1,i=!1;break}default:v(V,"UNEXPECTED_TOKEN",`Unexpected ${V.type} token`),l=!1,i=!1}const K=P[P.length-1],J=K?K.offset+
K.source.length:b;return h&&w&&w.type!=="space"&&w.type!=="newline"&&w.type!=="comma"&&(w.type!=="scalar"||w.source!=="")&&v(w.offset,"MISSING_CHAR","Tags and anchors must be separated from the next t\
oken by white space"),d&&(l&&d.indent<=g||w?.type==="block-map"||w?.type==="block-seq")&&v(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:Q,found:Y,spaceBefore:f,comment:o,hasNewline:a,
anchor:$,tag:N,newlineAfterProp:I,end:J,start:X??J}}C.resolveProps=y}),9499:((_,C)=>{function y(P){if(!P)return null;switch(P.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quot\
ed-scalar":if(P.source.includes(`
`))return!0;if(P.end){for(const R of P.end)if(R.type==="newline")return!0}return!1;case"flow-collection":for(const R of P.items){for(const E of R.start)if(E.type==="newline")return!0;if(R.sep){for(const E of R.
sep)if(E.type==="newline")return!0}if(y(R.key)||y(R.value))return!0}return!1;default:return!0}}C.containsNewline=y}),22599:((_,C)=>{function y(P,R,E){if(R){E??(E=R.length);for(let w=E-1;w>=0;--w){let b=R[w];
switch(b.type){case"space":case"comment":case"newline":P-=b.source.length;continue}for(b=R[++w];b?.type==="space";)P+=b.source.length,b=R[++w];break}}return P}C.emptyScalarPosition=y}),74051:((_,C,y)=>{
var P=y(9499);function R(E,w,b){if(w?.type==="flow-collection"){const v=w.end[0];v.indent===E&&(v.source==="]"||v.source==="}")&&P.containsNewline(w)&&b(v,"BAD_INDENT","Flow end indicator should be mo\
re indented than parent",!0)}}C.flowIndentCheck=R}),81187:((_,C,y)=>{var P=y(41127);function R(E,w,b){const{uniqueKeys:v}=E.options;if(v===!1)return!1;const g=typeof v=="function"?v:(m,f)=>m===f||P.isScalar(
m)&&P.isScalar(f)&&m.value===f.value;return w.some(m=>g(m.key,b))}C.mapIncludes=R}),3021:((_,C,y)=>{var P=y(4065),R=y(40101),E=y(41127),w=y(57165),b=y(74043),v=y(45840),g=y(6829),m=y(71596),f=y(83661),
l=y(42404),i=y(61342);class o{constructor(h,d,$){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,E.NODE_TYPE,{value:E.DOC});let N=null;typeof d=="f\
unction"||Array.isArray(d)?N=d:$===void 0&&d&&($=d,d=void 0);const I=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.\
2"},$);this.options=I;let{version:Q}=I;$?._directives?(this.directives=$._directives.atDocument(),this.directives.yaml.explicit&&(Q=this.directives.yaml.version)):this.directives=new i.Directives({version:Q}),
this.setSchema(Q,$),this.contents=h===void 0?null:this.createNode(h,N,$)}clone(){const h=Object.create(o.prototype,{[E.NODE_TYPE]:{value:E.DOC}});return h.commentBefore=this.commentBefore,h.comment=this.
comment,h.errors=this.errors.slice(),h.warnings=this.warnings.slice(),h.options=Object.assign({},this.options),this.directives&&(h.directives=this.directives.clone()),h.schema=this.schema.clone(),h.contents=
E.isNode(this.contents)?this.contents.clone(h.schema):this.contents,this.range&&(h.range=this.range.slice()),h}add(h){n(this.contents)&&this.contents.add(h)}addIn(h,d){n(this.contents)&&this.contents.
addIn(h,d)}createAlias(h,d){if(!h.anchor){const $=m.anchorNames(this);h.anchor=!d||$.has(d)?m.findNewAnchor(d||"a",$):d}return new P.Alias(h.anchor)}createNode(h,d,$){let N;if(typeof d=="function")h=d.
call({"":h},"",h),N=d;else if(Array.isArray(d)){const Ee=je=>typeof je=="number"||je instanceof String||je instanceof Number,ve=d.filter(Ee).map(String);ve.length>0&&(d=d.concat(ve)),N=d}else $===void 0&&
d&&($=d,d=void 0);const{aliasDuplicateObjects:I,anchorPrefix:Q,flow:Y,keepUndefined:X,onTagObj:K,tag:J}=$??{},{onAnchor:V,setAnchors:te,sourceObjects:ie}=m.createNodeAnchors(this,Q||"a"),oe={aliasDuplicateObjects:I??
!0,keepUndefined:X??!1,onAnchor:V,onTagObj:K,replacer:N,schema:this.schema,sourceObjects:ie},pe=l.createNode(h,J,oe);return Y&&E.isCollection(pe)&&(pe.flow=!0),te(),pe}createPair(h,d,$={}){const N=this.
createNode(h,null,$),I=this.createNode(d,null,$);return new w.Pair(N,I)}delete(h){return n(this.contents)?this.contents.delete(h):!1}deleteIn(h){return R.isEmptyPath(h)?this.contents==null?!1:(this.contents=
null,!0):n(this.contents)?this.contents.deleteIn(h):!1}get(h,d){return E.isCollection(this.contents)?this.contents.get(h,d):void 0}getIn(h,d){return R.isEmptyPath(h)?!d&&E.isScalar(this.contents)?this.
contents.value:this.contents:E.isCollection(this.contents)?this.contents.getIn(h,d):void 0}has(h){return E.isCollection(this.contents)?this.contents.has(h):!1}hasIn(h){return R.isEmptyPath(h)?this.contents!==
void 0:E.isCollection(this.contents)?this.contents.hasIn(h):!1}set(h,d){this.contents==null?this.contents=R.collectionFromPath(this.schema,[h],d):n(this.contents)&&this.contents.set(h,d)}setIn(h,d){R.
isEmptyPath(h)?this.contents=d:this.contents==null?this.contents=R.collectionFromPath(this.schema,Array.from(h),d):n(this.contents)&&this.contents.setIn(h,d)}setSchema(h,d={}){typeof h=="number"&&(h=String(
h));let $;switch(h){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new i.Directives({version:"1.1"}),$={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":
this.directives?this.directives.yaml.version=h:this.directives=new i.Directives({version:h}),$={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,$=null;break;default:{
const N=JSON.stringify(h);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${N}`)}}if(d.schema instanceof Object)this.schema=d.schema;else if($)this.schema=new v.Schema(Object.
assign($,d));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:h,jsonArg:d,mapAsMap:$,maxAliasCount:N,onAnchor:I,reviver:Q}={}){const Y={anchors:new Map,
doc:this,keep:!h,mapAsMap:$===!0,mapKeyWarned:!1,maxAliasCount:typeof N=="number"?N:100},X=b.toJS(this.contents,d??"",Y);if(typeof I=="function")for(const{count:K,res:J}of Y.anchors.values())I(J,K);return typeof Q==
"function"?f.applyReviver(Q,{"":X},"",X):X}toJSON(h,d){return this.toJS({json:!0,jsonArg:h,mapAsMap:!1,onAnchor:d})}toString(h={}){if(this.errors.length>0)throw new Error("Document with errors cannot \
be stringified");if("indent"in h&&(!Number.isInteger(h.indent)||Number(h.indent)<=0)){const d=JSON.stringify(h.indent);throw new Error(`"indent" option must be a positive integer, not ${d}`)}return g.
stringifyDocument(this,h)}}function n(a){if(E.isCollection(a))return!0;throw new Error("Expected a YAML collection as document contents")}C.Document=o}),71596:((_,C,y)=>{var P=y(41127),R=y(10204);function E(g){
if(/[\x00-\x19\s,[\]{}]/.test(g)){const f=`Anchor must not contain whitespace or control characters: ${JSON.stringify(g)}`;throw new Error(f)}return!0}function w(g){const m=new Set;return R.visit(g,{Value(f,l){
l.anchor&&m.add(l.anchor)}}),m}function b(g,m){for(let f=1;;++f){const l=`${g}${f}`;if(!m.has(l))return l}}function v(g,m){const f=[],l=new Map;let i=null;return{onAnchor:o=>{f.push(o),i??(i=w(g));const n=b(
m,i);return i.add(n),n},setAnchors:()=>{for(const o of f){const n=l.get(o);if(typeof n=="object"&&n.anchor&&(P.isScalar(n.node)||P.isCollection(n.node)))n.node.anchor=n.anchor;else{const a=new Error("\
Failed to resolve repeated object (this should not happen)");throw a.source=o,a}}},sourceObjects:l}}C.anchorIsValid=E,C.anchorNames=w,C.createNodeAnchors=v,C.findNewAnchor=b}),83661:((_,C)=>{function y(P,R,E,w){
if(w&&typeof w=="object")if(Array.isArray(w))for(let b=0,v=w.length;b<v;++b){const g=w[b],m=y(P,w,String(b),g);m===void 0?delete w[b]:m!==g&&(w[b]=m)}else if(w instanceof Map)for(const b of Array.from(
w.keys())){const v=w.get(b),g=y(P,w,b,v);g===void 0?w.delete(b):g!==v&&w.set(b,g)}else if(w instanceof Set)for(const b of Array.from(w)){const v=y(P,w,b,b);v===void 0?w.delete(b):v!==b&&(w.delete(b),w.
add(v))}else for(const[b,v]of Object.entries(w)){const g=y(P,w,b,v);g===void 0?delete w[b]:g!==v&&(w[b]=g)}return P.call(R,E,w)}C.applyReviver=y}),42404:((_,C,y)=>{var P=y(4065),R=y(41127),E=y(63301);
const w="tag:yaml.org,2002:";function b(g,m,f){if(m){const l=f.filter(o=>o.tag===m),i=l.find(o=>!o.format)??l[0];if(!i)throw new Error(`Tag ${m} not found`);return i}return f.find(l=>l.identify?.(g)&&
!l.format)}function v(g,m,f){if(R.isDocument(g)&&(g=g.contents),R.isNode(g))return g;if(R.isPair(g)){const N=f.schema[R.MAP].createNode?.(f.schema,null,f);return N.items.push(g),N}(g instanceof String||
g instanceof Number||g instanceof Boolean||typeof BigInt<"u"&&g instanceof BigInt)&&(g=g.valueOf());const{aliasDuplicateObjects:l,onAnchor:i,onTagObj:o,schema:n,sourceObjects:a}=f;let h;if(l&&g&&typeof g==
"object"){if(h=a.get(g),h)return h.anchor??(h.anchor=i(g)),new P.Alias(h.anchor);h={anchor:null,node:null},a.set(g,h)}m?.startsWith("!!")&&(m=w+m.slice(2));let d=b(g,m,n.tags);if(!d){if(g&&typeof g.toJSON==
"function"&&(g=g.toJSON()),!g||typeof g!="object"){const N=new E.Scalar(g);return h&&(h.node=N),N}d=g instanceof Map?n[R.MAP]:Symbol.iterator in Object(g)?n[R.SEQ]:n[R.MAP]}o&&(o(d),delete f.onTagObj);
const $=d?.createNode?d.createNode(f.schema,g,f):typeof d?.nodeClass?.from=="function"?d.nodeClass.from(f.schema,g,f):new E.Scalar(g);return m?$.tag=m:d.default||($.tag=d.tag),h&&(h.node=$),$}C.createNode=
v}),61342:((_,C,y)=>{var P=y(41127),R=y(10204);const E={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},w=v=>v.replace(/[!,[\]{}]/g,g=>E[g]);class b{constructor(g,m){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},b.defaultYaml,g),this.tags=Object.assign({},b.defaultTags,m)}clone(){const g=new b(this.yaml,this.tags);return g.docStart=this.docStart,g}atDocument(){const g=new b(
this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:b.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign(
{},b.defaultTags);break}return g}add(g,m){this.atNextDocument&&(this.yaml={explicit:b.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},b.defaultTags),this.atNextDocument=!1);const f=g.trim().
split(/[ \t]+/),l=f.shift();switch(l){case"%TAG":{if(f.length!==2&&(m(0,"%TAG directive should contain exactly two parts"),f.length<2))return!1;const[i,o]=f;return this.tags[i]=o,!0}case"%YAML":{if(this.
yaml.explicit=!0,f.length!==1)return m(0,"%YAML directive should contain exactly one part"),!1;const[i]=f;if(i==="1.1"||i==="1.2")return this.yaml.version=i,!0;{const o=/^\d+\.\d+$/.test(i);return m(6,
`Unsupported YAML version ${i}`,o),!1}}default:return m(0,`Unknown directive ${l}`,!0),!1}}tagName(g,m){if(g==="!")return"!";if(g[0]!=="!")return m(`Not a valid tag: ${g}`),null;if(g[1]==="<"){const o=g.
slice(2,-1);return o==="!"||o==="!!"?(m(`Verbatim tags aren't resolved, so ${g} is invalid.`),null):(g[g.length-1]!==">"&&m("Verbatim tags must end with a >"),o)}const[,f,l]=g.match(/^(.*!)([^!]*)$/s);
l||m(`The ${g} tag has no suffix`);const i=this.tags[f];if(i)try{return i+decodeURIComponent(l)}catch(o){return m(String(o)),null}return f==="!"?g:(m(`Could not resolve tag: ${g}`),null)}tagString(g){
for(const[m,f]of Object.entries(this.tags))if(g.startsWith(f))return m+w(g.substring(f.length));return g[0]==="!"?g:`!<${g}>`}toString(g){const m=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:
[],f=Object.entries(this.tags);let l;if(g&&f.length>0&&P.isNode(g.contents)){const i={};R.visit(g.contents,(o,n)=>{P.isNode(n)&&n.tag&&(i[n.tag]=!0)}),l=Object.keys(i)}else l=[];for(const[i,o]of f)i===
"!!"&&o==="tag:yaml.org,2002:"||(!g||l.some(n=>n.startsWith(o)))&&m.push(`%TAG ${i} ${o}`);return m.join(`
`)}}b.defaultYaml={explicit:!1,version:"1.2"},b.defaultTags={"!!":"tag:yaml.org,2002:"},C.Directives=b}),91464:((_,C)=>{class y extends Error{constructor(b,v,g,m){super(),this.name=b,this.code=g,this.
message=m,this.pos=v}}class P extends y{constructor(b,v,g){super("YAMLParseError",b,v,g)}}class R extends y{constructor(b,v,g){super("YAMLWarning",b,v,g)}}const E=(w,b)=>v=>{if(v.pos[0]===-1)return;v.
linePos=v.pos.map(i=>b.linePos(i));const{line:g,col:m}=v.linePos[0];v.message+=` at line ${g}, column ${m}`;let f=m-1,l=w.substring(b.lineStarts[g-1],b.lineStarts[g]).replace(/[\n\r]+$/,"");if(f>=60&&
l.length>80){const i=Math.min(f-39,l.length-79);l="\u2026"+l.substring(i),f-=i-1}if(l.length>80&&(l=l.substring(0,79)+"\u2026"),g>1&&/^ *$/.test(l.substring(0,f))){let i=w.substring(b.lineStarts[g-2],
b.lineStarts[g-1]);i.length>80&&(i=i.substring(0,79)+`\u2026
`),l=i+l}if(/[^ ]/.test(l)){let i=1;const o=v.linePos[1];o?.line===g&&o.col>m&&(i=Math.max(1,Math.min(o.col-m,80-f)));const n=" ".repeat(f)+"^".repeat(i);v.message+=`:

${l}
${n}
`}};C.YAMLError=y,C.YAMLParseError=P,C.YAMLWarning=R,C.prettifyError=E}),38815:((_,C,y)=>{var P,R=y(89984),E=y(3021),w=y(45840),b=y(91464),v=y(4065),g=y(41127),m=y(57165),f=y(63301),l=y(84454),i=y(92223),
o=y(3461),n=y(40361),a=y(66628),h=y(3456),d=y(84047),$=y(10204);P=R.Composer,P=E.Document,P=w.Schema,P=b.YAMLError,P=b.YAMLParseError,P=b.YAMLWarning,P=v.Alias,C.Vj=g.isAlias,P=g.isCollection,P=g.isDocument,
C.jh=g.isMap,P=g.isNode,P=g.isPair,C.jn=g.isScalar,C.oP=g.isSeq,P=m.Pair,P=f.Scalar,P=l.YAMLMap,C.Rw=i.YAMLSeq,P=o,P=n.Lexer,C.HN=a.LineCounter,P=h.Parser,C.parse=d.parse,C.hR=d.parseAllDocuments,P=d.
parseDocument,C.As=d.stringify,C.YR=$.visit,P=$.visitAsync}),57249:((_,C,y)=>{var P=y(932);function R(w,...b){w==="debug"&&console.log(...b)}function E(w,b){(w==="debug"||w==="warn")&&(typeof P.emitWarning==
"function"?P.emitWarning(b):console.warn(b))}C.debug=R,C.warn=E}),4065:((_,C,y)=>{var P=y(71596),R=y(10204),E=y(41127),w=y(66673),b=y(74043);class v extends w.NodeBase{constructor(f){super(E.ALIAS),this.
source=f,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(f,l){if(l?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;
l?.aliasResolveCache?i=l.aliasResolveCache:(i=[],R.visit(f,{Node:(n,a)=>{(E.isAlias(a)||E.hasAnchor(a))&&i.push(a)}}),l&&(l.aliasResolveCache=i));let o;for(const n of i){if(n===this)break;n.anchor===this.
source&&(o=n)}if(o&&l){const{anchors:n,doc:a,maxAliasCount:h}=l;let d=n.get(o);if(d||(b.toJS(o,null,l),d=n.get(o)),d?.res===void 0){const $="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(
$)}if(h>=0&&(d.count+=1,d.aliasCount===0&&(d.aliasCount=g(a,o,n)),d.count*d.aliasCount>h)){const $="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError($)}}return o}toJSON(f,l){
if(!l)return{source:this.source};const i=this.resolve(l.doc,l);if(!i){const o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(o)}return l.anchors.
get(i).res}toString(f,l,i){const o=`*${this.source}`;if(f){if(P.anchorIsValid(this.source),f.options.verifyAliasOrder&&!f.anchors.has(this.source)){const n=`Unresolved alias (the anchor must be set be\
fore the alias): ${this.source}`;throw new Error(n)}if(f.implicitKey)return`${o} `}return o}}function g(m,f,l){if(E.isAlias(f)){const i=f.resolve(m),o=l&&i&&l.get(i);return o?o.count*o.aliasCount:0}else if(E.
isCollection(f)){let i=0;for(const o of f.items){const n=g(m,o,l);n>i&&(i=n)}return i}else if(E.isPair(f)){const i=g(m,f.key,l),o=g(m,f.value,l);return Math.max(i,o)}return 1}C.Alias=v}),40101:((_,C,y)=>{
var P=y(42404),R=y(41127),E=y(66673);function w(g,m,f){let l=f;for(let i=m.length-1;i>=0;--i){const o=m[i];if(typeof o=="number"&&Number.isInteger(o)&&o>=0){const n=[];n[o]=l,l=n}else l=new Map([[o,l]])}
return P.createNode(l,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:g,sourceObjects:new Map})}const b=g=>g==null||
typeof g=="object"&&!!g[Symbol.iterator]().next().done;class v extends E.NodeBase{constructor(m,f){super(m),Object.defineProperty(this,"schema",{value:f,configurable:!0,enumerable:!1,writable:!0})}clone(m){
const f=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return m&&(f.schema=m),f.items=f.items.map(l=>R.isNode(l)||R.isPair(l)?l.clone(m):l),this.range&&(f.range=this.
range.slice()),f}addIn(m,f){if(b(m))this.add(f);else{const[l,...i]=m,o=this.get(l,!0);if(R.isCollection(o))o.addIn(i,f);else if(o===void 0&&this.schema)this.set(l,w(this.schema,i,f));else throw new Error(
`Expected YAML collection at ${l}. Remaining path: ${i}`)}}deleteIn(m){const[f,...l]=m;if(l.length===0)return this.delete(f);const i=this.get(f,!0);if(R.isCollection(i))return i.deleteIn(l);throw new Error(
`Expected YAML collection at ${f}. Remaining path: ${l}`)}getIn(m,f){const[l,...i]=m,o=this.get(l,!0);return i.length===0?!f&&R.isScalar(o)?o.value:o:R.isCollection(o)?o.getIn(i,f):void 0}hasAllNullValues(m){
return this.items.every(f=>{if(!R.isPair(f))return!1;const l=f.value;return l==null||m&&R.isScalar(l)&&l.value==null&&!l.commentBefore&&!l.comment&&!l.tag})}hasIn(m){const[f,...l]=m;if(l.length===0)return this.
has(f);const i=this.get(f,!0);return R.isCollection(i)?i.hasIn(l):!1}setIn(m,f){const[l,...i]=m;if(i.length===0)this.set(l,f);else{const o=this.get(l,!0);if(R.isCollection(o))o.setIn(i,f);else if(o===
void 0&&this.schema)this.set(l,w(this.schema,i,f));else throw new Error(`Expected YAML collection at ${l}. Remaining path: ${i}`)}}}C.Collection=v,C.collectionFromPath=w,C.isEmptyPath=b}),66673:((_,C,y)=>{
var P=y(83661),R=y(41127),E=y(74043);class w{constructor(v){Object.defineProperty(this,R.NODE_TYPE,{value:v})}clone(){const v=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(v.range=this.range.slice()),v}toJS(v,{mapAsMap:g,maxAliasCount:m,onAnchor:f,reviver:l}={}){if(!R.isDocument(v))throw new TypeError("A document argument is required");const i={
anchors:new Map,doc:v,keep:!0,mapAsMap:g===!0,mapKeyWarned:!1,maxAliasCount:typeof m=="number"?m:100},o=E.toJS(this,"",i);if(typeof f=="function")for(const{count:n,res:a}of i.anchors.values())f(a,n);return typeof l==
"function"?P.applyReviver(l,{"":o},"",o):o}}C.NodeBase=w}),57165:((_,C,y)=>{var P=y(42404),R=y(59748),E=y(74723),w=y(41127);function b(g,m,f){const l=P.createNode(g,void 0,f),i=P.createNode(m,void 0,f);
return new v(l,i)}class v{constructor(m,f=null){Object.defineProperty(this,w.NODE_TYPE,{value:w.PAIR}),this.key=m,this.value=f}clone(m){let{key:f,value:l}=this;return w.isNode(f)&&(f=f.clone(m)),w.isNode(
l)&&(l=l.clone(m)),new v(f,l)}toJSON(m,f){const l=f?.mapAsMap?new Map:{};return E.addPairToJSMap(f,l,this)}toString(m,f,l){return m?.doc?R.stringifyPair(this,m,f,l):JSON.stringify(this)}}C.Pair=v,C.createPair=
b}),63301:((_,C,y)=>{var P=y(41127),R=y(66673),E=y(74043);const w=v=>!v||typeof v!="function"&&typeof v!="object";class b extends R.NodeBase{constructor(g){super(P.SCALAR),this.value=g}toJSON(g,m){return m?.
keep?this.value:E.toJS(this.value,g,m)}toString(){return String(this.value)}}b.BLOCK_FOLDED="BLOCK_FOLDED",b.BLOCK_LITERAL="BLOCK_LITERAL",b.PLAIN="PLAIN",b.QUOTE_DOUBLE="QUOTE_DOUBLE",b.QUOTE_SINGLE=
"QUOTE_SINGLE",C.Scalar=b,C.isScalarValue=w}),84454:((_,C,y)=>{var P=y(61212),R=y(74723),E=y(40101),w=y(41127),b=y(57165),v=y(63301);function g(f,l){const i=w.isScalar(l)?l.value:l;for(const o of f)if(w.
isPair(o)&&(o.key===l||o.key===i||w.isScalar(o.key)&&o.key.value===i))return o}class m extends E.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(l){super(w.MAP,l),this.items=
[]}static from(l,i,o){const{keepUndefined:n,replacer:a}=o,h=new this(l),d=($,N)=>{if(typeof a=="function")N=a.call(i,$,N);else if(Array.isArray(a)&&!a.includes($))return;(N!==void 0||n)&&h.items.push(
b.createPair($,N,o))};if(i instanceof Map)for(const[$,N]of i)d($,N);else if(i&&typeof i=="object")for(const $ of Object.keys(i))d($,i[$]);return typeof l.sortMapEntries=="function"&&h.items.sort(l.sortMapEntries),
h}add(l,i){let o;w.isPair(l)?o=l:!l||typeof l!="object"||!("key"in l)?o=new b.Pair(l,l?.value):o=new b.Pair(l.key,l.value);const n=g(this.items,o.key),a=this.schema?.sortMapEntries;if(n){if(!i)throw new Error(
`Key ${o.key} already set`);w.isScalar(n.value)&&v.isScalarValue(o.value)?n.value.value=o.value:n.value=o.value}else if(a){const h=this.items.findIndex(d=>a(o,d)<0);h===-1?this.items.push(o):this.items.
splice(h,0,o)}else this.items.push(o)}delete(l){const i=g(this.items,l);return i?this.items.splice(this.items.indexOf(i),1).length>0:!1}get(l,i){const n=g(this.items,l)?.value;return(!i&&w.isScalar(n)?
n.value:n)??void 0}has(l){return!!g(this.items,l)}set(l,i){this.add(new b.Pair(l,i),!0)}toJSON(l,i,o){const n=o?new o:i?.mapAsMap?new Map:{};i?.onCreate&&i.onCreate(n);for(const a of this.items)R.addPairToJSMap(
i,n,a);return n}toString(l,i,o){if(!l)return JSON.stringify(this);for(const n of this.items)if(!w.isPair(n))throw new Error(`Map items must all be pairs; found ${JSON.stringify(n)} instead`);return!l.
allNullValues&&this.hasAllNullValues(!1)&&(l=Object.assign({},l,{allNullValues:!0})),P.stringifyCollection(this,l,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:l.indent||"",onChompKeep:o,
onComment:i})}}C.YAMLMap=m,C.findPair=g}),92223:((_,C,y)=>{var P=y(42404),R=y(61212),E=y(40101),w=y(41127),b=y(63301),v=y(74043);class g extends E.Collection{static get tagName(){return"tag:yaml.org,2\
002:seq"}constructor(l){super(w.SEQ,l),this.items=[]}add(l){this.items.push(l)}delete(l){const i=m(l);return typeof i!="number"?!1:this.items.splice(i,1).length>0}get(l,i){const o=m(l);if(typeof o!="n\
umber")return;const n=this.items[o];return!i&&w.isScalar(n)?n.value:n}has(l){const i=m(l);return typeof i=="number"&&i<this.items.length}set(l,i){const o=m(l);if(typeof o!="number")throw new Error(`Ex\
pected a valid index, not ${l}.`);const n=this.items[o];w.isScalar(n)&&b.isScalarValue(i)?n.value=i:this.items[o]=i}toJSON(l,i){const o=[];i?.onCreate&&i.onCreate(o);let n=0;for(const a of this.items)
o.push(v.toJS(a,String(n++),i));return o}toString(l,i,o){return l?R.stringifyCollection(this,l,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(l.indent||"")+"  ",onChompKeep:o,onComment:i}):
JSON.stringify(this)}static from(l,i,o){const{replacer:n}=o,a=new this(l);if(i&&Symbol.iterator in Object(i)){let h=0;for(let d of i){if(typeof n=="function"){const $=i instanceof Set?d:String(h++);d=
n.call(i,$,d)}a.items.push(P.createNode(d,void 0,o))}}return a}}function m(f){let l=w.isScalar(f)?f.value:f;return l&&typeof l=="string"&&(l=Number(l)),typeof l=="number"&&Number.isInteger(l)&&l>=0?l:
null}C.YAMLSeq=g}),74723:((_,C,y)=>{var P=y(57249),R=y(90452),E=y(2148),w=y(41127),b=y(74043);function v(m,f,{key:l,value:i}){if(w.isNode(l)&&l.addToJSMap)l.addToJSMap(m,f,i);else if(R.isMergeKey(m,l))
R.addMergeToJSMap(m,f,i);else{const o=b.toJS(l,"",m);if(f instanceof Map)f.set(o,b.toJS(i,o,m));else if(f instanceof Set)f.add(o);else{const n=g(l,o,m),a=b.toJS(i,n,m);n in f?Object.defineProperty(f,n,
{value:a,writable:!0,enumerable:!0,configurable:!0}):f[n]=a}}return f}function g(m,f,l){if(f===null)return"";if(typeof f!="object")return String(f);if(w.isNode(m)&&l?.doc){const i=E.createStringifyContext(
l.doc,{});i.anchors=new Set;for(const n of l.anchors.keys())i.anchors.add(n.anchor);i.inFlow=!0,i.inStringifyKey=!0;const o=m.toString(i);if(!l.mapKeyWarned){let n=JSON.stringify(o);n.length>40&&(n=n.
substring(0,36)+'..."'),P.warn(l.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${n}. Set mapAsMap: true to use object keys.`),l.mapKeyWarned=!0}return o}
return JSON.stringify(f)}C.addPairToJSMap=v}),41127:((_,C)=>{const y=Symbol.for("yaml.alias"),P=Symbol.for("yaml.document"),R=Symbol.for("yaml.map"),E=Symbol.for("yaml.pair"),w=Symbol.for("yaml.scalar"),
b=Symbol.for("yaml.seq"),v=Symbol.for("yaml.node.type"),g=d=>!!d&&typeof d=="object"&&d[v]===y,m=d=>!!d&&typeof d=="object"&&d[v]===P,f=d=>!!d&&typeof d=="object"&&d[v]===R,l=d=>!!d&&typeof d=="object"&&
d[v]===E,i=d=>!!d&&typeof d=="object"&&d[v]===w,o=d=>!!d&&typeof d=="object"&&d[v]===b;function n(d){if(d&&typeof d=="object")switch(d[v]){case R:case b:return!0}return!1}function a(d){if(d&&typeof d==
"object")switch(d[v]){case y:case R:case w:case b:return!0}return!1}const h=d=>(i(d)||n(d))&&!!d.anchor;C.ALIAS=y,C.DOC=P,C.MAP=R,C.NODE_TYPE=v,C.PAIR=E,C.SCALAR=w,C.SEQ=b,C.hasAnchor=h,C.isAlias=g,C.
isCollection=n,C.isDocument=m,C.isMap=f,C.isNode=a,C.isPair=l,C.isScalar=i,C.isSeq=o}),74043:((_,C,y)=>{var P=y(41127);function R(E,w,b){if(Array.isArray(E))return E.map((v,g)=>R(v,String(g),b));if(E&&
typeof E.toJSON=="function"){if(!b||!P.hasAnchor(E))return E.toJSON(w,b);const v={aliasCount:0,count:1,res:void 0};b.anchors.set(E,v),b.onCreate=m=>{v.res=m,delete b.onCreate};const g=E.toJSON(w,b);return b.
onCreate&&b.onCreate(g),g}return typeof E=="bigint"&&!b?.keep?Number(E):E}C.toJS=R}),60110:((_,C,y)=>{var P=y(48913),R=y(76842),E=y(91464),w=y(83069);function b(i,o=!0,n){if(i){const a=(h,d,$)=>{const N=typeof h==
"number"?h:Array.isArray(h)?h[0]:h.offset;if(n)n(N,d,$);else throw new E.YAMLParseError([N,N+1],d,$)};switch(i.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return R.resolveFlowScalar(
i,o,a);case"block-scalar":return P.resolveBlockScalar({options:{strict:o}},i,a)}}return null}function v(i,o){const{implicitKey:n=!1,indent:a,inFlow:h=!1,offset:d=-1,type:$="PLAIN"}=o,N=w.stringifyString(
{type:$,value:i},{implicitKey:n,indent:a>0?" ".repeat(a):"",inFlow:h,options:{blockQuote:!0,lineWidth:-1}}),I=o.end??[{type:"newline",offset:-1,indent:a,source:`
`}];switch(N[0]){case"|":case">":{const Q=N.indexOf(`
`),Y=N.substring(0,Q),X=N.substring(Q+1)+`
`,K=[{type:"block-scalar-header",offset:d,indent:a,source:Y}];return f(K,I)||K.push({type:"newline",offset:-1,indent:a,source:`
`}),{type:"block-scalar",offset:d,indent:a,props:K,source:X}}case'"':return{type:"double-quoted-scalar",offset:d,indent:a,source:N,end:I};case"'":return{type:"single-quoted-scalar",offset:d,indent:a,source:N,
end:I};default:return{type:"scalar",offset:d,indent:a,source:N,end:I}}}function g(i,o,n={}){let{afterKey:a=!1,implicitKey:h=!1,inFlow:d=!1,type:$}=n,N="indent"in i?i.indent:null;if(a&&typeof N=="numbe\
r"&&(N+=2),!$)switch(i.type){case"single-quoted-scalar":$="QUOTE_SINGLE";break;case"double-quoted-scalar":$="QUOTE_DOUBLE";break;case"block-scalar":{const Q=i.props[0];if(Q.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");$=Q.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:$="PLAIN"}const I=w.stringifyString({type:$,value:o},{implicitKey:h||N===null,indent:N!==
null&&N>0?" ".repeat(N):"",inFlow:d,options:{blockQuote:!0,lineWidth:-1}});switch(I[0]){case"|":case">":m(i,I);break;case'"':l(i,I,"double-quoted-scalar");break;case"'":l(i,I,"single-quoted-scalar");break;default:
l(i,I,"scalar")}}function m(i,o){const n=o.indexOf(`
`),a=o.substring(0,n),h=o.substring(n+1)+`
`;if(i.type==="block-scalar"){const d=i.props[0];if(d.type!=="block-scalar-header")throw new Error("Invalid block scalar header");d.source=a,i.source=h}else{const{offset:d}=i,$="indent"in i?i.indent:-1,
N=[{type:"block-scalar-header",offset:d,indent:$,source:a}];f(N,"end"in i?i.end:void 0)||N.push({type:"newline",offset:-1,indent:$,source:`
`});for(const I of Object.keys(i))I!=="type"&&I!=="offset"&&delete i[I];Object.assign(i,{type:"block-scalar",indent:$,props:N,source:h})}}function f(i,o){if(o)for(const n of o)switch(n.type){case"spac\
e":case"comment":i.push(n);break;case"newline":return i.push(n),!0}return!1}function l(i,o,n){switch(i.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":i.type=n,i.source=o;break;case"\
block-scalar":{const a=i.props.slice(1);let h=o.length;i.props[0].type==="block-scalar-header"&&(h-=i.props[0].source.length);for(const d of a)d.offset+=h;delete i.props,Object.assign(i,{type:n,source:o,
end:a});break}case"block-map":case"block-seq":{const h={type:"newline",offset:i.offset+o.length,indent:i.indent,source:`
`};delete i.items,Object.assign(i,{type:n,source:o,end:[h]});break}default:{const a="indent"in i?i.indent:-1,h="end"in i&&Array.isArray(i.end)?i.end.filter(d=>d.type==="space"||d.type==="comment"||d.type===
"newline"):[];for(const d of Object.keys(i))d!=="type"&&d!=="offset"&&delete i[d];Object.assign(i,{type:n,indent:a,source:o,end:h})}}}C.createScalarToken=v,C.resolveAsScalar=b,C.setScalarValue=g}),91733:((_,C)=>{
const y=E=>"type"in E?P(E):R(E);function P(E){switch(E.type){case"block-scalar":{let w="";for(const b of E.props)w+=P(b);return w+E.source}case"block-map":case"block-seq":{let w="";for(const b of E.items)
w+=R(b);return w}case"flow-collection":{let w=E.start.source;for(const b of E.items)w+=R(b);for(const b of E.end)w+=b.source;return w}case"document":{let w=R(E);if(E.end)for(const b of E.end)w+=b.source;
return w}default:{let w=E.source;if("end"in E&&E.end)for(const b of E.end)w+=b.source;return w}}}function R({start:E,key:w,sep:b,value:v}){let g="";for(const m of E)g+=m.source;if(w&&(g+=P(w)),b)for(const m of b)
g+=m.source;return v&&(g+=P(v)),g}C.stringify=y}),97715:((_,C)=>{const y=Symbol("break visit"),P=Symbol("skip children"),R=Symbol("remove item");function E(b,v){"type"in b&&b.type==="document"&&(b={start:b.
start,value:b.value}),w(Object.freeze([]),b,v)}E.BREAK=y,E.SKIP=P,E.REMOVE=R,E.itemAtPath=(b,v)=>{let g=b;for(const[m,f]of v){const l=g?.[m];if(l&&"items"in l)g=l.items[f];else return}return g},E.parentCollection=
(b,v)=>{const g=E.itemAtPath(b,v.slice(0,-1)),m=v[v.length-1][0],f=g?.[m];if(f&&"items"in f)return f;throw new Error("Parent collection not found")};function w(b,v,g){let m=g(v,b);if(typeof m=="symbol")
return m;for(const f of["key","value"]){const l=v[f];if(l&&"items"in l){for(let i=0;i<l.items.length;++i){const o=w(Object.freeze(b.concat([[f,i]])),l.items[i],g);if(typeof o=="number")i=o-1;else{if(o===
y)return y;o===R&&(l.items.splice(i,1),i-=1)}}typeof m=="function"&&f==="key"&&(m=m(v,b))}}return typeof m=="function"?m(v,b):m}C.visit=E}),3461:((_,C,y)=>{var P=y(60110),R=y(91733),E=y(97715);const w="\
\uFEFF",b="",v="",g="",m=o=>!!o&&"items"in o,f=o=>!!o&&(o.type==="scalar"||o.type==="single-quoted-scalar"||o.type==="double-quoted-scalar"||o.type==="block-scalar");function l(o){switch(o){case w:
return"<BOM>";case b:return"<DOC>";case v:return"<FLOW_END>";case g:return"<SCALAR>";default:return JSON.stringify(o)}}function i(o){switch(o){case w:return"byte-order-mark";case b:return"doc-mode";case v:
return"flow-error-end";case g:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(o[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}C.createScalarToken=P.createScalarToken,C.resolveAsScalar=P.resolveAsScalar,
C.setScalarValue=P.setScalarValue,C.stringify=R.stringify,C.visit=E.visit,C.BOM=w,C.DOCUMENT=b,C.FLOW_END=v,C.SCALAR=g,C.isCollection=m,C.isScalar=f,C.prettyToken=l,C.tokenType=i}),40361:((_,C,y)=>{var P=y(
3461);function R(f){switch(f){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const E=new Set("0123456789ABCDEFabcdef"),w=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),b=new Set(",[]{}"),
v=new Set(` ,[]{}
\r	`),g=f=>!f||v.has(f);class m{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(l,i=!1){if(l){if(typeof l!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+l:l,this.lineEndPos=null}this.atEnd=!i;
let o=this.next??"stream";for(;o&&(i||this.hasChars(1));)o=yield*this.parseNext(o)}atLineEnd(){let l=this.pos,i=this.buffer[l];for(;i===" "||i==="	";)i=this.buffer[++l];return!i||i==="#"||i===`
`?!0:i==="\r"?this.buffer[l+1]===`
`:!1}charAt(l){return this.buffer[this.pos+l]}continueScalar(l){let i=this.buffer[l];if(this.indentNext>0){let o=0;for(;i===" ";)i=this.buffer[++o+l];if(i==="\r"){const n=this.buffer[o+l+1];if(n===`
`||!n&&!this.atEnd)return l+o+1}return i===`
`||o>=this.indentNext||!i&&!this.atEnd?l+o:-1}if(i==="-"||i==="."){const o=this.buffer.substr(l,3);if((o==="---"||o==="...")&&R(this.buffer[l+3]))return-1}return l}getLine(){let l=this.lineEndPos;return(typeof l!=
"number"||l!==-1&&l<this.pos)&&(l=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=l),l===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[l-1]==="\r"&&(l-=1),this.buffer.substring(this.pos,l))}hasChars(l){return this.pos+l<=this.buffer.length}setNext(l){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=l,null}peek(l){return this.buffer.substr(this.pos,l)}*parseNext(l){switch(l){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let l=this.getLine();
if(l===null)return this.setNext("stream");if(l[0]===P.BOM&&(yield*this.pushCount(1),l=l.substring(1)),l[0]==="%"){let i=l.length,o=l.indexOf("#");for(;o!==-1;){const a=l[o-1];if(a===" "||a==="	"){i=o-
1;break}else o=l.indexOf("#",o+1)}for(;;){const a=l[i-1];if(a===" "||a==="	")i-=1;else break}const n=(yield*this.pushCount(i))+(yield*this.pushSpaces(!0));return yield*this.pushCount(l.length-n),this.
pushNewline(),"stream"}if(this.atLineEnd()){const i=yield*this.pushSpaces(!0);return yield*this.pushCount(l.length-i),yield*this.pushNewline(),"stream"}return yield P.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
const l=this.charAt(0);if(!l&&!this.atEnd)return this.setNext("line-start");if(l==="-"||l==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const i=this.peek(3);if((i==="---"||
i==="...")&&R(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,i==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!R(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[l,i]=this.peek(2);if(!i&&!this.atEnd)return this.setNext("block-start");if((l==="-"||l==="?"||
l===":")&&R(i)){const o=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=o,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);const l=this.getLine();if(l===null)return this.setNext("doc");let i=yield*this.pushIndicators();switch(l[i]){case"#":yield*this.pushCount(l.length-i);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(g),"doc";case'\
"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return i+=yield*this.parseBlockScalarHeader(),i+=yield*this.pushSpaces(!0),yield*this.pushCount(l.length-i),yield*this.pushNewline(),yield*this.
parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let l,i,o=-1;do l=yield*this.pushNewline(),l>0?(i=yield*this.pushSpaces(!1),this.indentValue=o=i):i=0,i+=yield*this.
pushSpaces(!0);while(l+i>0);const n=this.getLine();if(n===null)return this.setNext("flow");if((o!==-1&&o<this.indentNext&&n[0]!=="#"||o===0&&(n.startsWith("---")||n.startsWith("..."))&&R(n[3]))&&!(o===
this.indentNext-1&&this.flowLevel===1&&(n[0]==="]"||n[0]==="}")))return this.flowLevel=0,yield P.FLOW_END,yield*this.parseLineStart();let a=0;for(;n[a]===",";)a+=yield*this.pushCount(1),a+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(a+=yield*this.pushIndicators(),n[a]){case void 0:return"flow";case"#":return yield*this.pushCount(n.length-a),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(g),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const h=this.charAt(1);if(this.flowKey||R(h)||h===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),
"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const l=this.charAt(0);let i=this.buffer.indexOf(l,this.pos+1);if(l==="'")for(;i!==-1&&this.buffer[i+1]==="'";)
i=this.buffer.indexOf("'",i+2);else for(;i!==-1;){let a=0;for(;this.buffer[i-1-a]==="\\";)a+=1;if(a%2===0)break;i=this.buffer.indexOf('"',i+1)}const o=this.buffer.substring(0,i);let n=o.indexOf(`
`,this.pos);if(n!==-1){for(;n!==-1;){const a=this.continueScalar(n+1);if(a===-1)break;n=o.indexOf(`
`,a)}n!==-1&&(i=n-(o[n-1]==="\r"?2:1))}if(i===-1){if(!this.atEnd)return this.setNext("quoted-scalar");i=this.buffer.length}return yield*this.pushToIndex(i+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let l=this.pos;for(;;){const i=this.buffer[++l];if(i==="+")this.blockScalarKeep=!0;else if(i>"0"&&i<="9")this.blockScalarIndent=Number(i)-1;else if(i!==
"-")break}return yield*this.pushUntil(i=>R(i)||i==="#")}*parseBlockScalar(){let l=this.pos-1,i=0,o;e:for(let a=this.pos;o=this.buffer[a];++a)switch(o){case" ":i+=1;break;case`
`:l=a,i=0;break;case"\r":{const h=this.buffer[a+1];if(!h&&!this.atEnd)return this.setNext("block-scalar");if(h===`
`)break}default:break e}if(!o&&!this.atEnd)return this.setNext("block-scalar");if(i>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=i:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{const a=this.continueScalar(l+1);if(a===-1)break;l=this.buffer.indexOf(`
`,a)}while(l!==-1);if(l===-1){if(!this.atEnd)return this.setNext("block-scalar");l=this.buffer.length}}let n=l+1;for(o=this.buffer[n];o===" ";)o=this.buffer[++n];if(o==="	"){for(;o==="	"||o===" "||o===
"\r"||o===`
`;)o=this.buffer[++n];l=n-1}else if(!this.blockScalarKeep)do{let a=l-1,h=this.buffer[a];h==="\r"&&(h=this.buffer[--a]);const d=a;for(;h===" ";)h=this.buffer[--a];if(h===`
`&&a>=this.pos&&a+1+i>d)l=a;else break}while(!0);return yield P.SCALAR,yield*this.pushToIndex(l+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const l=this.flowLevel>0;let i=this.pos-1,o=this.pos-
1,n;for(;n=this.buffer[++o];)if(n===":"){const a=this.buffer[o+1];if(R(a)||l&&b.has(a))break;i=o}else if(R(n)){let a=this.buffer[o+1];if(n==="\r"&&(a===`
`?(o+=1,n=`
`,a=this.buffer[o+1]):i=o),a==="#"||l&&b.has(a))break;if(n===`
`){const h=this.continueScalar(o+1);if(h===-1)break;o=Math.max(o,h-2)}}else{if(l&&b.has(n))break;i=o}return!n&&!this.atEnd?this.setNext("plain-scalar"):(yield P.SCALAR,yield*this.pushToIndex(i+1,!0),l?
"flow":"doc")}*pushCount(l){return l>0?(yield this.buffer.substr(this.pos,l),this.pos+=l,l):0}*pushToIndex(l,i){const o=this.buffer.slice(this.pos,l);return o?(yield o,this.pos+=o.length,o.length):(i&&
(yield""),0)}*pushIndicators(){let l=0;e:for(;;){switch(this.charAt(0)){case"!":l+=yield*this.pushTag(),l+=yield*this.pushSpaces(!0);continue e;case"&":l+=yield*this.pushUntil(g),l+=yield*this.pushSpaces(
!0);continue e;case"-":case"?":case":":{const i=this.flowLevel>0,o=this.charAt(1);if(R(o)||i&&b.has(o)){i?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,l+=yield*this.pushCount(1),
l+=yield*this.pushSpaces(!0);continue e}}}break e}return l}*pushTag(){if(this.charAt(1)==="<"){let l=this.pos+2,i=this.buffer[l];for(;!R(i)&&i!==">";)i=this.buffer[++l];return yield*this.pushToIndex(i===
">"?l+1:l,!1)}else{let l=this.pos+1,i=this.buffer[l];for(;i;)if(w.has(i))i=this.buffer[++l];else if(i==="%"&&E.has(this.buffer[l+1])&&E.has(this.buffer[l+2]))i=this.buffer[l+=3];else break;return yield*this.
pushToIndex(l,!1)}}*pushNewline(){const l=this.buffer[this.pos];return l===`
`?yield*this.pushCount(1):l==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(l){let i=this.pos-1,o;do o=this.buffer[++i];while(o===" "||l&&o==="	");const n=i-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),this.pos=i),n}*pushUntil(l){
let i=this.pos,o=this.buffer[i];for(;!l(o);)o=this.buffer[++i];return yield*this.pushToIndex(i,!1)}}C.Lexer=m}),66628:((_,C)=>{class y{constructor(){this.lineStarts=[],this.addNewLine=R=>this.lineStarts.
push(R),this.linePos=R=>{let E=0,w=this.lineStarts.length;for(;E<w;){const v=E+w>>1;this.lineStarts[v]<R?E=v+1:w=v}if(this.lineStarts[E]===R)return{line:E+1,col:1};if(E===0)return{line:0,col:R};const b=this.
lineStarts[E-1];return{line:E,col:R-b+1}}}}C.LineCounter=y}),3456:((_,C,y)=>{var P=y(932),R=y(3461),E=y(40361);function w(o,n){for(let a=0;a<o.length;++a)if(o[a].type===n)return!0;return!1}function b(o){
for(let n=0;n<o.length;++n)switch(o[n].type){case"space":case"comment":case"newline":break;default:return n}return-1}function v(o){switch(o?.type){case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function g(o){switch(o.type){case"document":return o.start;case"block-map":{const n=o.items[o.items.length-1];return n.sep??n.start}case"\
block-seq":return o.items[o.items.length-1].start;default:return[]}}function m(o){if(o.length===0)return[];let n=o.length;e:for(;--n>=0;)switch(o[n].type){case"doc-start":case"explicit-key-ind":case"m\
ap-value-ind":case"seq-item-ind":case"newline":break e}for(;o[++n]?.type==="space";);return o.splice(n,o.length)}function f(o,n){if(n.length<1e5)Array.prototype.push.apply(o,n);else for(let a=0;a<n.length;++a)
o.push(n[a])}function l(o){if(o.start.type==="flow-seq-start")for(const n of o.items)n.sep&&!n.value&&!w(n.start,"explicit-key-ind")&&!w(n.sep,"map-value-ind")&&(n.key&&(n.value=n.key),delete n.key,v(
n.value)?n.value.end?f(n.value.end,n.sep):n.value.end=n.sep:f(n.start,n.sep),delete n.sep)}class i{constructor(n){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.
stack=[],this.source="",this.type="",this.lexer=new E.Lexer,this.onNewLine=n}*parse(n,a=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const h of this.lexer.lex(n,a))yield*this.next(h);a||
(yield*this.end())}*next(n){if(this.source=n,P.env.LOG_TOKENS&&console.log("|",R.prettyToken(n)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=n.length;return}const a=R.tokenType(n);if(a)
if(a==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=a,yield*this.step(),a){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+
n.length);break;case"space":this.atNewLine&&n[0]===" "&&(this.indent+=n.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=n.length);break;case"d\
oc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=n.length}else{const h=`Not a YAML token: ${n}`;yield*this.pop({type:"error",offset:this.offset,message:h,source:n}),this.offset+=
n.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const n=this.peek(1);if(this.type===
"doc-end"&&n?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!n)return yield*this.stream();switch(n.type){case"\
document":return yield*this.document(n);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(n);case"block-scalar":return yield*this.blockScalar(n);case"\
block-map":return yield*this.blockMap(n);case"block-seq":return yield*this.blockSequence(n);case"flow-collection":return yield*this.flowCollection(n);case"doc-end":return yield*this.documentEnd(n)}yield*this.
pop()}peek(n){return this.stack[this.stack.length-n]}*pop(n){const a=n??this.stack.pop();if(!a)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.
length===0)yield a;else{const h=this.peek(1);switch(a.type==="block-scalar"?a.indent="indent"in h?h.indent:0:a.type==="flow-collection"&&h.type==="document"&&(a.indent=0),a.type==="flow-collection"&&l(
a),h.type){case"document":h.value=a;break;case"block-scalar":h.props.push(a);break;case"block-map":{const d=h.items[h.items.length-1];if(d.value){h.items.push({start:[],key:a,sep:[]}),this.onKeyLine=!0;
return}else if(d.sep)d.value=a;else{Object.assign(d,{key:a,sep:[]}),this.onKeyLine=!d.explicitKey;return}break}case"block-seq":{const d=h.items[h.items.length-1];d.value?h.items.push({start:[],value:a}):
d.value=a;break}case"flow-collection":{const d=h.items[h.items.length-1];!d||d.value?h.items.push({start:[],key:a,sep:[]}):d.sep?d.value=a:Object.assign(d,{key:a,sep:[]});return}default:yield*this.pop(),
yield*this.pop(a)}if((h.type==="document"||h.type==="block-map"||h.type==="block-seq")&&(a.type==="block-map"||a.type==="block-seq")){const d=a.items[a.items.length-1];d&&!d.sep&&!d.value&&d.start.length>
0&&b(d.start)===-1&&(a.indent===0||d.start.every($=>$.type!=="comment"||$.indent<a.indent))&&(h.type==="document"?h.end=d.start:h.items.push({start:d.start}),a.items.splice(-1,1))}}}*stream(){switch(this.
type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mod\
e":case"doc-start":{const n={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&n.start.push(this.sourceToken),this.stack.push(n);return}}yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(n){if(n.value)return yield*this.lineEnd(n);switch(this.type){case"doc-start":{b(n.start)!==-1?(yield*this.pop(),yield*this.step()):
n.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":n.start.push(this.sourceToken);return}const a=this.startBlockValue(n);a?this.stack.push(a):yield{type:"\
error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(n){if(this.type==="map-value-ind"){const a=g(this.peek(2)),h=m(a);let d;n.end?(d=n.end,d.
push(this.sourceToken),delete n.end):d=[this.sourceToken];const $={type:"block-map",offset:n.offset,indent:n.indent,items:[{start:h,key:n,sep:d}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=$}else
yield*this.lineEnd(n)}*blockScalar(n){switch(this.type){case"space":case"comment":case"newline":n.props.push(this.sourceToken);return;case"scalar":if(n.source=this.source,this.atNewLine=!0,this.indent=
0,this.onNewLine){let a=this.source.indexOf(`
`)+1;for(;a!==0;)this.onNewLine(this.offset+a),a=this.source.indexOf(`
`,a)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(n){const a=n.items[n.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,a.value){const h="end"in a.
value?a.value.end:void 0;(Array.isArray(h)?h[h.length-1]:void 0)?.type==="comment"?h?.push(this.sourceToken):n.items.push({start:[this.sourceToken]})}else a.sep?a.sep.push(this.sourceToken):a.start.push(
this.sourceToken);return;case"space":case"comment":if(a.value)n.items.push({start:[this.sourceToken]});else if(a.sep)a.sep.push(this.sourceToken);else{if(this.atIndentedComment(a.start,n.indent)){const d=n.
items[n.items.length-2]?.value?.end;if(Array.isArray(d)){f(d,a.start),d.push(this.sourceToken),n.items.pop();return}}a.start.push(this.sourceToken)}return}if(this.indent>=n.indent){const h=!this.onKeyLine&&
this.indent===n.indent,d=h&&(a.sep||a.explicitKey)&&this.type!=="seq-item-ind";let $=[];if(d&&a.sep&&!a.value){const N=[];for(let I=0;I<a.sep.length;++I){const Q=a.sep[I];switch(Q.type){case"newline":
N.push(I);break;case"space":break;case"comment":Q.indent>n.indent&&(N.length=0);break;default:N.length=0}}N.length>=2&&($=a.sep.splice(N[1]))}switch(this.type){case"anchor":case"tag":d||a.value?($.push(
this.sourceToken),n.items.push({start:$}),this.onKeyLine=!0):a.sep?a.sep.push(this.sourceToken):a.start.push(this.sourceToken);return;case"explicit-key-ind":!a.sep&&!a.explicitKey?(a.start.push(this.sourceToken),
a.explicitKey=!0):d||a.value?($.push(this.sourceToken),n.items.push({start:$,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],
explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(a.explicitKey)if(a.sep)if(a.value)n.items.push({start:[],key:null,sep:[this.sourceToken]});else if(w(a.sep,"map-value-ind"))this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:$,key:null,sep:[this.sourceToken]}]});else if(v(a.key)&&!w(a.sep,"newline")){const N=m(a.start),I=a.key,Q=a.sep;Q.push(this.sourceToken),
delete a.key,delete a.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:N,key:I,sep:Q}]})}else $.length>0?a.sep=a.sep.concat($,this.sourceToken):a.sep.push(this.
sourceToken);else if(w(a.start,"newline"))Object.assign(a,{key:null,sep:[this.sourceToken]});else{const N=m(a.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:N,
key:null,sep:[this.sourceToken]}]})}else a.sep?a.value||d?n.items.push({start:$,key:null,sep:[this.sourceToken]}):w(a.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):a.sep.push(this.sourceToken):Object.assign(a,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"singl\
e-quoted-scalar":case"double-quoted-scalar":{const N=this.flowScalar(this.type);d||a.value?(n.items.push({start:$,key:N,sep:[]}),this.onKeyLine=!0):a.sep?this.stack.push(N):(Object.assign(a,{key:N,sep:[]}),
this.onKeyLine=!0);return}default:{const N=this.startBlockValue(n);if(N){if(N.type==="block-seq"){if(!a.explicitKey&&a.sep&&!w(a.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"\
Unexpected block-seq-ind on same line with key",source:this.source});return}}else h&&n.items.push({start:$});this.stack.push(N);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(n){const a=n.
items[n.items.length-1];switch(this.type){case"newline":if(a.value){const h="end"in a.value?a.value.end:void 0;(Array.isArray(h)?h[h.length-1]:void 0)?.type==="comment"?h?.push(this.sourceToken):n.items.
push({start:[this.sourceToken]})}else a.start.push(this.sourceToken);return;case"space":case"comment":if(a.value)n.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(a.start,n.indent)){
const d=n.items[n.items.length-2]?.value?.end;if(Array.isArray(d)){f(d,a.start),d.push(this.sourceToken),n.items.pop();return}}a.start.push(this.sourceToken)}return;case"anchor":case"tag":if(a.value||
this.indent<=n.indent)break;a.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==n.indent)break;a.value||w(a.start,"seq-item-ind")?n.items.push({start:[this.sourceToken]}):a.start.
push(this.sourceToken);return}if(this.indent>n.indent){const h=this.startBlockValue(n);if(h){this.stack.push(h);return}}yield*this.pop(),yield*this.step()}*flowCollection(n){const a=n.items[n.items.length-
1];if(this.type==="flow-error-end"){let h;do yield*this.pop(),h=this.peek(1);while(h?.type==="flow-collection")}else if(n.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!a||a.sep?
n.items.push({start:[this.sourceToken]}):a.start.push(this.sourceToken);return;case"map-value-ind":!a||a.value?n.items.push({start:[],key:null,sep:[this.sourceToken]}):a.sep?a.sep.push(this.sourceToken):
Object.assign(a,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!a||a.value?n.items.push({start:[this.sourceToken]}):a.sep?a.sep.push(this.sourceToken):
a.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const d=this.flowScalar(this.type);!a||a.value?n.items.push({start:[],key:d,sep:[]}):
a.sep?this.stack.push(d):Object.assign(a,{key:d,sep:[]});return}case"flow-map-end":case"flow-seq-end":n.end.push(this.sourceToken);return}const h=this.startBlockValue(n);h?this.stack.push(h):(yield*this.
pop(),yield*this.step())}else{const h=this.peek(2);if(h.type==="block-map"&&(this.type==="map-value-ind"&&h.indent===n.indent||this.type==="newline"&&!h.items[h.items.length-1].sep))yield*this.pop(),yield*this.
step();else if(this.type==="map-value-ind"&&h.type!=="flow-collection"){const d=g(h),$=m(d);l(n);const N=n.end.splice(1,n.end.length);N.push(this.sourceToken);const I={type:"block-map",offset:n.offset,
indent:n.indent,items:[{start:$,key:n,sep:N}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=I}else yield*this.lineEnd(n)}}flowScalar(n){if(this.onNewLine){let a=this.source.indexOf(`
`)+1;for(;a!==0;)this.onNewLine(this.offset+a),a=this.source.indexOf(`
`,a)+1}return{type:n,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(n){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;const a=g(n),h=m(a);return h.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:h,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;const a=g(n),h=m(a);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:h,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(n,a){return this.type!==
"comment"||this.indent<=a?!1:n.every(h=>h.type==="newline"||h.type==="space")}*documentEnd(n){this.type!=="doc-mode"&&(n.end?n.end.push(this.sourceToken):n.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(n){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:n.end?n.end.push(this.sourceToken):n.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}C.Parser=i}),84047:((_,C,y)=>{var P=y(89984),R=y(3021),E=y(91464),
w=y(57249),b=y(41127),v=y(66628),g=y(3456);function m(n){const a=n.prettyErrors!==!1;return{lineCounter:n.lineCounter||a&&new v.LineCounter||null,prettyErrors:a}}function f(n,a={}){const{lineCounter:h,
prettyErrors:d}=m(a),$=new g.Parser(h?.addNewLine),N=new P.Composer(a),I=Array.from(N.compose($.parse(n)));if(d&&h)for(const Q of I)Q.errors.forEach(E.prettifyError(n,h)),Q.warnings.forEach(E.prettifyError(
n,h));return I.length>0?I:Object.assign([],{empty:!0},N.streamInfo())}function l(n,a={}){const{lineCounter:h,prettyErrors:d}=m(a),$=new g.Parser(h?.addNewLine),N=new P.Composer(a);let I=null;for(const Q of N.
compose($.parse(n),!0,n.length))if(!I)I=Q;else if(I.options.logLevel!=="silent"){I.errors.push(new E.YAMLParseError(Q.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use Y\
AML.parseAllDocuments()"));break}return d&&h&&(I.errors.forEach(E.prettifyError(n,h)),I.warnings.forEach(E.prettifyError(n,h))),I}function i(n,a,h){let d;typeof a=="function"?d=a:h===void 0&&a&&typeof a==
"object"&&(h=a);const $=l(n,h);if(!$)return null;if($.warnings.forEach(N=>w.warn($.options.logLevel,N)),$.errors.length>0){if($.options.logLevel!=="silent")throw $.errors[0];$.errors=[]}return $.toJS(
Object.assign({reviver:d},h))}function o(n,a,h){let d=null;if(typeof a=="function"||Array.isArray(a)?d=a:h===void 0&&a&&(h=a),typeof h=="string"&&(h=h.length),typeof h=="number"){const $=Math.round(h);
h=$<1?void 0:$>8?{indent:8}:{indent:$}}if(n===void 0){const{keepUndefined:$}=h??a??{};if(!$)return}return b.isDocument(n)&&!d?n.toString(h):new R.Document(n,d,h).toString(h)}C.parse=i,C.parseAllDocuments=
f,C.parseDocument=l,C.stringify=o}),45840:((_,C,y)=>{var P=y(41127),R=y(47451),E=y(1706),w=y(66464),b=y(90018);const v=(m,f)=>m.key<f.key?-1:m.key>f.key?1:0;class g{constructor({compat:f,customTags:l,
merge:i,resolveKnownTags:o,schema:n,sortMapEntries:a,toStringDefaults:h}){this.compat=Array.isArray(f)?b.getTags(f,"compat"):f?b.getTags(null,f):null,this.name=typeof n=="string"&&n||"core",this.knownTags=
o?b.coreKnownTags:{},this.tags=b.getTags(l,this.name,i),this.toStringOptions=h??null,Object.defineProperty(this,P.MAP,{value:R.map}),Object.defineProperty(this,P.SCALAR,{value:w.string}),Object.defineProperty(
this,P.SEQ,{value:E.seq}),this.sortMapEntries=typeof a=="function"?a:a===!0?v:null}clone(){const f=Object.create(g.prototype,Object.getOwnPropertyDescriptors(this));return f.tags=this.tags.slice(),f}}
C.Schema=g}),47451:((_,C,y)=>{var P=y(41127),R=y(84454);const E={collection:"map",default:!0,nodeClass:R.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(w,b){return P.isMap(w)||b("Expected a mapping for t\
his tag"),w},createNode:(w,b,v)=>R.YAMLMap.from(w,b,v)};C.map=E}),73632:((_,C,y)=>{var P=y(63301);const R={identify:E=>E==null,createNode:()=>new P.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",
test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new P.Scalar(null),stringify:({source:E},w)=>typeof E=="string"&&R.test.test(E)?E:w.options.nullStr};C.nullTag=R}),1706:((_,C,y)=>{var P=y(41127),R=y(92223);const E={
collection:"seq",default:!0,nodeClass:R.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(w,b){return P.isSeq(w)||b("Expected a sequence for this tag"),w},createNode:(w,b,v)=>R.YAMLSeq.from(w,b,v)};C.seq=E}),
66464:((_,C,y)=>{var P=y(83069);const R={identify:E=>typeof E=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:E=>E,stringify(E,w,b,v){return w=Object.assign({actualString:!0},w),P.stringifyString(
E,w,b,v)}};C.string=R}),73959:((_,C,y)=>{var P=y(63301);const R={identify:E=>typeof E=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:E=>new P.Scalar(
E[0]==="t"||E[0]==="T"),stringify({source:E,value:w},b){if(E&&R.test.test(E)){const v=E[0]==="t"||E[0]==="T";if(w===v)return E}return w?b.options.trueStr:b.options.falseStr}};C.boolTag=R}),38405:((_,C,y)=>{
var P=y(63301),R=y(28689);const E={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:v=>v.slice(-3).toLowerCase()===
"nan"?NaN:v[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:R.stringifyNumber},w={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:v=>parseFloat(v),stringify(v){const g=Number(v.value);return isFinite(g)?g.toExponential():R.stringifyNumber(v)}},b={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(v){const g=new P.Scalar(parseFloat(v)),m=v.indexOf(".");return m!==-1&&v[v.length-1]==="0"&&(g.minFractionDigits=v.length-m-1),g},stringify:R.stringifyNumber};C.float=b,C.floatExp=w,C.floatNaN=
E}),59874:((_,C,y)=>{var P=y(28689);const R=m=>typeof m=="bigint"||Number.isInteger(m),E=(m,f,l,{intAsBigInt:i})=>i?BigInt(m):parseInt(m.substring(f),l);function w(m,f,l){const{value:i}=m;return R(i)&&
i>=0?l+i.toString(f):P.stringifyNumber(m)}const b={identify:m=>R(m)&&m>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(m,f,l)=>E(m,2,8,l),stringify:m=>w(m,8,"0o")},v={
identify:R,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(m,f,l)=>E(m,0,10,l),stringify:P.stringifyNumber},g={identify:m=>R(m)&&m>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"\
HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(m,f,l)=>E(m,2,16,l),stringify:m=>w(m,16,"0x")};C.int=v,C.intHex=g,C.intOct=b}),70896:((_,C,y)=>{var P=y(47451),R=y(73632),E=y(1706),w=y(66464),b=y(73959),v=y(38405),
g=y(59874);const m=[P.map,E.seq,w.string,R.nullTag,b.boolTag,g.intOct,g.int,g.intHex,v.floatNaN,v.floatExp,v.float];C.schema=m}),33559:((_,C,y)=>{var P=y(63301),R=y(47451),E=y(1706);function w(f){return typeof f==
"bigint"||Number.isInteger(f)}const b=({value:f})=>JSON.stringify(f),v=[{identify:f=>typeof f=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:f=>f,stringify:b},{identify:f=>f==null,createNode:()=>new P.
Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:b},{identify:f=>typeof f=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:f=>f===
"true",stringify:b},{identify:w,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(f,l,{intAsBigInt:i})=>i?BigInt(f):parseInt(f,10),stringify:({value:f})=>w(f)?f.toString():JSON.
stringify(f)},{identify:f=>typeof f=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:f=>parseFloat(f),stringify:b}],g={default:!0,
tag:"",test:/^/,resolve(f,l){return l(`Unresolved plain scalar ${JSON.stringify(f)}`),f}},m=[R.map,E.seq].concat(v,g);C.schema=m}),90018:((_,C,y)=>{var P=y(47451),R=y(73632),E=y(1706),w=y(66464),b=y(73959),
v=y(38405),g=y(59874),m=y(70896),f=y(33559),l=y(56083),i=y(90452),o=y(50303),n=y(18385),a=y(35913),h=y(81528),d=y(46752);const $=new Map([["core",m.schema],["failsafe",[P.map,E.seq,w.string]],["json",
f.schema],["yaml11",a.schema],["yaml-1.1",a.schema]]),N={binary:l.binary,bool:b.boolTag,float:v.float,floatExp:v.floatExp,floatNaN:v.floatNaN,floatTime:d.floatTime,int:g.int,intHex:g.intHex,intOct:g.intOct,
intTime:d.intTime,map:P.map,merge:i.merge,null:R.nullTag,omap:o.omap,pairs:n.pairs,seq:E.seq,set:h.set,timestamp:d.timestamp},I={"tag:yaml.org,2002:binary":l.binary,"tag:yaml.org,2002:merge":i.merge,"\
tag:yaml.org,2002:omap":o.omap,"tag:yaml.org,2002:pairs":n.pairs,"tag:yaml.org,2002:set":h.set,"tag:yaml.org,2002:timestamp":d.timestamp};function Q(Y,X,K){const J=$.get(X);if(J&&!Y)return K&&!J.includes(
i.merge)?J.concat(i.merge):J.slice();let V=J;if(!V)if(Array.isArray(Y))V=[];else{const te=Array.from($.keys()).filter(ie=>ie!=="yaml11").map(ie=>JSON.stringify(ie)).join(", ");throw new Error(`Unknown\
 schema "${X}"; use one of ${te} or define customTags array`)}if(Array.isArray(Y))for(const te of Y)V=V.concat(te);else typeof Y=="function"&&(V=Y(V.slice()));return K&&(V=V.concat(i.merge)),V.reduce(
(te,ie)=>{const oe=typeof ie=="string"?N[ie]:ie;if(!oe){const pe=JSON.stringify(ie),Ee=Object.keys(N).map(ve=>JSON.stringify(ve)).join(", ");throw new Error(`Unknown custom tag ${pe}; use one of ${Ee}`)}
return te.includes(oe)||te.push(oe),te},[])}C.coreKnownTags=I,C.getTags=Q}),56083:((_,C,y)=>{var P=y(20181),R=y(63301),E=y(83069);const w={identify:b=>b instanceof Uint8Array,default:!1,tag:"tag:yaml.\
org,2002:binary",resolve(b,v){if(typeof P.Buffer=="function")return P.Buffer.from(b,"base64");if(typeof atob=="function"){const g=atob(b.replace(/[\n\r]/g,"")),m=new Uint8Array(g.length);for(let f=0;f<
g.length;++f)m[f]=g.charCodeAt(f);return m}else return v("This environment does not support reading binary tags; either Buffer or atob is required"),b},stringify({comment:b,type:v,value:g},m,f,l){if(!g)
return"";const i=g;let o;if(typeof P.Buffer=="function")o=i instanceof P.Buffer?i.toString("base64"):P.Buffer.from(i.buffer).toString("base64");else if(typeof btoa=="function"){let n="";for(let a=0;a<
i.length;++a)n+=String.fromCharCode(i[a]);o=btoa(n)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(v??(v=R.Scalar.BLOCK_LITERAL),v!==
R.Scalar.QUOTE_DOUBLE){const n=Math.max(m.options.lineWidth-m.indent.length,m.options.minContentWidth),a=Math.ceil(o.length/n),h=new Array(a);for(let d=0,$=0;d<a;++d,$+=n)h[d]=o.substr($,n);o=h.join(v===
R.Scalar.BLOCK_LITERAL?`
`:" ")}return E.stringifyString({comment:b,type:v,value:o},m,f,l)}};C.binary=w}),88398:((_,C,y)=>{var P=y(63301);function R({value:b,source:v},g){return v&&(b?E:w).test.test(v)?v:b?g.options.trueStr:g.
options.falseStr}const E={identify:b=>b===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new P.Scalar(!0),stringify:R},w={identify:b=>b===!1,default:!0,
tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new P.Scalar(!1),stringify:R};C.falseTag=w,C.trueTag=E}),35782:((_,C,y)=>{var P=y(63301),R=y(28689);const E={
identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:v=>v.slice(-3).toLowerCase()==="nan"?NaN:v[0]==="-"?Number.NEGATIVE_INFINITY:
Number.POSITIVE_INFINITY,stringify:R.stringifyNumber},w={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:v=>parseFloat(v.replace(/_/g,"")),stringify(v){const g=Number(v.value);return isFinite(g)?g.toExponential():R.stringifyNumber(v)}},b={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(v){const g=new P.Scalar(parseFloat(v.replace(/_/g,""))),m=v.indexOf(".");if(m!==-1){const f=v.substring(m+1).replace(/_/g,"");f[f.length-
1]==="0"&&(g.minFractionDigits=f.length)}return g},stringify:R.stringifyNumber};C.float=b,C.floatExp=w,C.floatNaN=E}),10873:((_,C,y)=>{var P=y(28689);const R=f=>typeof f=="bigint"||Number.isInteger(f);
function E(f,l,i,{intAsBigInt:o}){const n=f[0];if((n==="-"||n==="+")&&(l+=1),f=f.substring(l).replace(/_/g,""),o){switch(i){case 2:f=`0b${f}`;break;case 8:f=`0o${f}`;break;case 16:f=`0x${f}`;break}const h=BigInt(
f);return n==="-"?BigInt(-1)*h:h}const a=parseInt(f,i);return n==="-"?-1*a:a}function w(f,l,i){const{value:o}=f;if(R(o)){const n=o.toString(l);return o<0?"-"+i+n.substr(1):i+n}return P.stringifyNumber(
f)}const b={identify:R,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(f,l,i)=>E(f,2,2,i),stringify:f=>w(f,2,"0b")},v={identify:R,default:!0,tag:"tag:yaml.org,2002\
:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(f,l,i)=>E(f,1,8,i),stringify:f=>w(f,8,"0")},g={identify:R,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(f,l,i)=>E(f,0,10,
i),stringify:P.stringifyNumber},m={identify:R,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(f,l,i)=>E(f,2,16,i),stringify:f=>w(f,16,"0x")};C.int=g,C.intBin=
b,C.intHex=m,C.intOct=v}),90452:((_,C,y)=>{var P=y(41127),R=y(63301);const E="<<",w={identify:f=>f===E||typeof f=="symbol"&&f.description===E,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.
assign(new R.Scalar(Symbol(E)),{addToJSMap:v}),stringify:()=>E},b=(f,l)=>(w.identify(l)||P.isScalar(l)&&(!l.type||l.type===R.Scalar.PLAIN)&&w.identify(l.value))&&f?.doc.schema.tags.some(i=>i.tag===w.tag&&
i.default);function v(f,l,i){const o=m(f,i);if(P.isSeq(o))for(const n of o.items)g(f,l,n);else if(Array.isArray(o))for(const n of o)g(f,l,n);else g(f,l,o)}function g(f,l,i){const o=m(f,i);if(!P.isMap(
o))throw new Error("Merge sources must be maps or map aliases");const n=o.toJSON(null,f,Map);for(const[a,h]of n)l instanceof Map?l.has(a)||l.set(a,h):l instanceof Set?l.add(a):Object.prototype.hasOwnProperty.
call(l,a)||Object.defineProperty(l,a,{value:h,writable:!0,enumerable:!0,configurable:!0});return l}function m(f,l){return f&&P.isAlias(l)?l.resolve(f.doc,f):l}C.addMergeToJSMap=v,C.isMergeKey=b,C.merge=
w}),50303:((_,C,y)=>{var P=y(41127),R=y(74043),E=y(84454),w=y(92223),b=y(18385);class v extends w.YAMLSeq{constructor(){super(),this.add=E.YAMLMap.prototype.add.bind(this),this.delete=E.YAMLMap.prototype.
delete.bind(this),this.get=E.YAMLMap.prototype.get.bind(this),this.has=E.YAMLMap.prototype.has.bind(this),this.set=E.YAMLMap.prototype.set.bind(this),this.tag=v.tag}toJSON(f,l){if(!l)return super.toJSON(
f);const i=new Map;l?.onCreate&&l.onCreate(i);for(const o of this.items){let n,a;if(P.isPair(o)?(n=R.toJS(o.key,"",l),a=R.toJS(o.value,n,l)):n=R.toJS(o,"",l),i.has(n))throw new Error("Ordered maps mus\
t not include duplicate keys");i.set(n,a)}return i}static from(f,l,i){const o=b.createPairs(f,l,i),n=new this;return n.items=o.items,n}}v.tag="tag:yaml.org,2002:omap";const g={collection:"seq",identify:m=>m instanceof
Map,nodeClass:v,default:!1,tag:"tag:yaml.org,2002:omap",resolve(m,f){const l=b.resolvePairs(m,f),i=[];for(const{key:o}of l.items)P.isScalar(o)&&(i.includes(o.value)?f(`Ordered maps must not include du\
plicate keys: ${o.value}`):i.push(o.value));return Object.assign(new v,l)},createNode:(m,f,l)=>v.from(m,f,l)};C.YAMLOMap=v,C.omap=g}),18385:((_,C,y)=>{var P=y(41127),R=y(57165),E=y(63301),w=y(92223);function b(m,f){
if(P.isSeq(m))for(let l=0;l<m.items.length;++l){let i=m.items[l];if(!P.isPair(i)){if(P.isMap(i)){i.items.length>1&&f("Each pair must have its own sequence indicator");const o=i.items[0]||new R.Pair(new E.
Scalar(null));if(i.commentBefore&&(o.key.commentBefore=o.key.commentBefore?`${i.commentBefore}
${o.key.commentBefore}`:i.commentBefore),i.comment){const n=o.value??o.key;n.comment=n.comment?`${i.comment}
${n.comment}`:i.comment}i=o}m.items[l]=P.isPair(i)?i:new R.Pair(i)}}else f("Expected a sequence for this tag");return m}function v(m,f,l){const{replacer:i}=l,o=new w.YAMLSeq(m);o.tag="tag:yaml.org,200\
2:pairs";let n=0;if(f&&Symbol.iterator in Object(f))for(let a of f){typeof i=="function"&&(a=i.call(f,String(n++),a));let h,d;if(Array.isArray(a))if(a.length===2)h=a[0],d=a[1];else throw new TypeError(
`Expected [key, value] tuple: ${a}`);else if(a&&a instanceof Object){const $=Object.keys(a);if($.length===1)h=$[0],d=a[h];else throw new TypeError(`Expected tuple with one key, not ${$.length} keys`)}else
h=a;o.items.push(R.createPair(h,d,l))}return o}const g={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:b,createNode:v};C.createPairs=v,C.pairs=g,C.resolvePairs=b}),35913:((_,C,y)=>{
var P=y(47451),R=y(73632),E=y(1706),w=y(66464),b=y(56083),v=y(88398),g=y(35782),m=y(10873),f=y(90452),l=y(50303),i=y(18385),o=y(81528),n=y(46752);const a=[P.map,E.seq,w.string,R.nullTag,v.trueTag,v.falseTag,
m.intBin,m.intOct,m.int,m.intHex,g.floatNaN,g.floatExp,g.float,b.binary,f.merge,l.omap,i.pairs,o.set,n.intTime,n.floatTime,n.timestamp];C.schema=a}),81528:((_,C,y)=>{var P=y(41127),R=y(57165),E=y(84454);
class w extends E.YAMLMap{constructor(g){super(g),this.tag=w.tag}add(g){let m;P.isPair(g)?m=g:g&&typeof g=="object"&&"key"in g&&"value"in g&&g.value===null?m=new R.Pair(g.key,null):m=new R.Pair(g,null),
E.findPair(this.items,m.key)||this.items.push(m)}get(g,m){const f=E.findPair(this.items,g);return!m&&P.isPair(f)?P.isScalar(f.key)?f.key.value:f.key:f}set(g,m){if(typeof m!="boolean")throw new Error(`\
Expected boolean value for set(key, value) in a YAML set, not ${typeof m}`);const f=E.findPair(this.items,g);f&&!m?this.items.splice(this.items.indexOf(f),1):!f&&m&&this.items.push(new R.Pair(g))}toJSON(g,m){
return super.toJSON(g,m,Set)}toString(g,m,f){if(!g)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},g,{allNullValues:!0}),m,f);throw new Error("Set items\
 must all have null values")}static from(g,m,f){const{replacer:l}=f,i=new this(g);if(m&&Symbol.iterator in Object(m))for(let o of m)typeof l=="function"&&(o=l.call(m,o,o)),i.items.push(R.createPair(o,
null,f));return i}}w.tag="tag:yaml.org,2002:set";const b={collection:"map",identify:v=>v instanceof Set,nodeClass:w,default:!1,tag:"tag:yaml.org,2002:set",createNode:(v,g,m)=>w.from(v,g,m),resolve(v,g){
if(P.isMap(v)){if(v.hasAllNullValues(!0))return Object.assign(new w,v);g("Set items must all have null values")}else g("Expected a mapping for this tag");return v}};C.YAMLSet=w,C.set=b}),46752:((_,C,y)=>{
var P=y(28689);function R(g,m){const f=g[0],l=f==="-"||f==="+"?g.substring(1):g,i=n=>m?BigInt(n):Number(n),o=l.replace(/_/g,"").split(":").reduce((n,a)=>n*i(60)+i(a),i(0));return f==="-"?i(-1)*o:o}function E(g){
let{value:m}=g,f=n=>n;if(typeof m=="bigint")f=n=>BigInt(n);else if(isNaN(m)||!isFinite(m))return P.stringifyNumber(g);let l="";m<0&&(l="-",m*=f(-1));const i=f(60),o=[m%i];return m<60?o.unshift(0):(m=(m-
o[0])/i,o.unshift(m%i),m>=60&&(m=(m-o[0])/i,o.unshift(m))),l+o.map(n=>String(n).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const w={identify:g=>typeof g=="bigint"||Number.isInteger(g),default:!0,
tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(g,m,{intAsBigInt:f})=>R(g,f),stringify:E},b={identify:g=>typeof g=="number",default:!0,tag:"tag:yaml.org,\
2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:g=>R(g,!1),stringify:E},v={identify:g=>g instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp(
"^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(g){const m=g.match(v.test);if(!m)throw new Error(
"!!timestamp expects a date, starting with yyyy-mm-dd");const[,f,l,i,o,n,a]=m.map(Number),h=m[7]?Number((m[7]+"00").substr(1,3)):0;let d=Date.UTC(f,l-1,i,o||0,n||0,a||0,h);const $=m[8];if($&&$!=="Z"){
let N=R($,!1);Math.abs(N)<30&&(N*=60),d-=6e4*N}return new Date(d)},stringify:({value:g})=>g?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};C.floatTime=b,C.intTime=w,C.timestamp=v}),34475:((_,C)=>{
const y="flow",P="block",R="quoted";function E(b,v,g="flow",{indentAtStart:m,lineWidth:f=80,minContentWidth:l=20,onFold:i,onOverflow:o}={}){if(!f||f<0)return b;f<l&&(l=0);const n=Math.max(1+l,1+f-v.length);
if(b.length<=n)return b;const a=[],h={};let d=f-v.length;typeof m=="number"&&(m>f-Math.max(2,l)?a.push(0):d=f-m);let $,N,I=!1,Q=-1,Y=-1,X=-1;g===P&&(Q=w(b,Q,v.length),Q!==-1&&(d=Q+n));for(let J;J=b[Q+=
1];){if(g===R&&J==="\\"){switch(Y=Q,b[Q+1]){case"x":Q+=3;break;case"u":Q+=5;break;case"U":Q+=9;break;default:Q+=1}X=Q}if(J===`
`)g===P&&(Q=w(b,Q,v.length)),d=Q+v.length+n,$=void 0;else{if(J===" "&&N&&N!==" "&&N!==`
`&&N!=="	"){const V=b[Q+1];V&&V!==" "&&V!==`
`&&V!=="	"&&($=Q)}if(Q>=d)if($)a.push($),d=$+n,$=void 0;else if(g===R){for(;N===" "||N==="	";)N=J,J=b[Q+=1],I=!0;const V=Q>X+1?Q-2:Y-1;if(h[V])return b;a.push(V),h[V]=!0,d=V+n,$=void 0}else I=!0}N=J}if(I&&
o&&o(),a.length===0)return b;i&&i();let K=b.slice(0,a[0]);for(let J=0;J<a.length;++J){const V=a[J],te=a[J+1]||b.length;V===0?K=`
${v}${b.slice(0,te)}`:(g===R&&h[V]&&(K+=`${b[V]}\\`),K+=`
${v}${b.slice(V+1,te)}`)}return K}function w(b,v,g){let m=v,f=v+1,l=b[f];for(;l===" "||l==="	";)if(v<f+g)l=b[++v];else{do l=b[++v];while(l&&l!==`
`);m=v,f=v+1,l=b[f]}return m}C.FOLD_BLOCK=P,C.FOLD_FLOW=y,C.FOLD_QUOTED=R,C.foldFlowLines=E}),2148:((_,C,y)=>{var P=y(71596),R=y(41127),E=y(59799),w=y(83069);function b(f,l){const i=Object.assign({blockQuote:!0,
commentString:E.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,
lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},f.schema.toStringOptions,l);let o;switch(i.collectionStyle){case"bloc\
k":o=!1;break;case"flow":o=!0;break;default:o=null}return{anchors:new Set,doc:f,flowCollectionPadding:i.flowCollectionPadding?" ":"",indent:"",indentStep:typeof i.indent=="number"?" ".repeat(i.indent):
"  ",inFlow:o,options:i}}function v(f,l){if(l.tag){const n=f.filter(a=>a.tag===l.tag);if(n.length>0)return n.find(a=>a.format===l.format)??n[0]}let i,o;if(R.isScalar(l)){o=l.value;let n=f.filter(a=>a.
identify?.(o));if(n.length>1){const a=n.filter(h=>h.test);a.length>0&&(n=a)}i=n.find(a=>a.format===l.format)??n.find(a=>!a.format)}else o=l,i=f.find(n=>n.nodeClass&&o instanceof n.nodeClass);if(!i){const n=o?.
constructor?.name??(o===null?"null":typeof o);throw new Error(`Tag not resolved for ${n} value`)}return i}function g(f,l,{anchors:i,doc:o}){if(!o.directives)return"";const n=[],a=(R.isScalar(f)||R.isCollection(
f))&&f.anchor;a&&P.anchorIsValid(a)&&(i.add(a),n.push(`&${a}`));const h=f.tag??(l.default?null:l.tag);return h&&n.push(o.directives.tagString(h)),n.join(" ")}function m(f,l,i,o){if(R.isPair(f))return f.
toString(l,i,o);if(R.isAlias(f)){if(l.doc.directives)return f.toString(l);if(l.resolvedAliases?.has(f))throw new TypeError("Cannot stringify circular structure without alias nodes");l.resolvedAliases?
l.resolvedAliases.add(f):l.resolvedAliases=new Set([f]),f=f.resolve(l.doc)}let n;const a=R.isNode(f)?f:l.doc.createNode(f,{onTagObj:$=>n=$});n??(n=v(l.doc.schema.tags,a));const h=g(a,n,l);h.length>0&&
(l.indentAtStart=(l.indentAtStart??0)+h.length+1);const d=typeof n.stringify=="function"?n.stringify(a,l,i,o):R.isScalar(a)?w.stringifyString(a,l,i,o):a.toString(l,i,o);return h?R.isScalar(a)||d[0]===
"{"||d[0]==="["?`${h} ${d}`:`${h}
${l.indent}${d}`:d}C.createStringifyContext=b,C.stringify=m}),61212:((_,C,y)=>{var P=y(41127),R=y(2148),E=y(59799);function w(m,f,l){return(f.inFlow??m.flow?v:b)(m,f,l)}function b({comment:m,items:f},l,{
blockItemPrefix:i,flowChars:o,itemIndent:n,onChompKeep:a,onComment:h}){const{indent:d,options:{commentString:$}}=l,N=Object.assign({},l,{indent:n,type:null});let I=!1;const Q=[];for(let X=0;X<f.length;++X){
const K=f[X];let J=null;if(P.isNode(K))!I&&K.spaceBefore&&Q.push(""),g(l,Q,K.commentBefore,I),K.comment&&(J=K.comment);else if(P.isPair(K)){const te=P.isNode(K.key)?K.key:null;te&&(!I&&te.spaceBefore&&
Q.push(""),g(l,Q,te.commentBefore,I))}I=!1;let V=R.stringify(K,N,()=>J=null,()=>I=!0);J&&(V+=E.lineComment(V,n,$(J))),I&&J&&(I=!1),Q.push(i+V)}let Y;if(Q.length===0)Y=o.start+o.end;else{Y=Q[0];for(let X=1;X<
Q.length;++X){const K=Q[X];Y+=K?`
${d}${K}`:`
`}}return m?(Y+=`
`+E.indentComment($(m),d),h&&h()):I&&a&&a(),Y}function v({items:m},f,{flowChars:l,itemIndent:i}){const{indent:o,indentStep:n,flowCollectionPadding:a,options:{commentString:h}}=f;i+=n;const d=Object.assign(
{},f,{indent:i,inFlow:!0,type:null});let $=!1,N=0;const I=[];for(let X=0;X<m.length;++X){const K=m[X];let J=null;if(P.isNode(K))K.spaceBefore&&I.push(""),g(f,I,K.commentBefore,!1),K.comment&&(J=K.comment);else if(P.
isPair(K)){const te=P.isNode(K.key)?K.key:null;te&&(te.spaceBefore&&I.push(""),g(f,I,te.commentBefore,!1),te.comment&&($=!0));const ie=P.isNode(K.value)?K.value:null;ie?(ie.comment&&(J=ie.comment),ie.
commentBefore&&($=!0)):K.value==null&&te?.comment&&(J=te.comment)}J&&($=!0);let V=R.stringify(K,d,()=>J=null);$||($=I.length>N||V.includes(`
`)),X<m.length-1?V+=",":f.options.trailingComma&&(f.options.lineWidth>0&&($||($=I.reduce((te,ie)=>te+ie.length+2,2)+(V.length+2)>f.options.lineWidth)),$&&(V+=",")),J&&(V+=E.lineComment(V,i,h(J))),I.push(
V),N=I.length}const{start:Q,end:Y}=l;if(I.length===0)return Q+Y;if(!$){const X=I.reduce((K,J)=>K+J.length+2,2);$=f.options.lineWidth>0&&X>f.options.lineWidth}if($){let X=Q;for(const K of I)X+=K?`
${n}${o}${K}`:`
`;return`${X}
${o}${Y}`}else return`${Q}${a}${I.join(" ")}${a}${Y}`}function g({indent:m,options:{commentString:f}},l,i,o){if(i&&o&&(i=i.replace(/^\n+/,"")),i){const n=E.indentComment(f(i),m);l.push(n.trimStart())}}
C.stringifyCollection=w}),59799:((_,C)=>{const y=E=>E.replace(/^(?!$)(?: $)?/gm,"#");function P(E,w){return/^\n+$/.test(E)?E.substring(1):w?E.replace(/^(?! *$)/gm,w):E}const R=(E,w,b)=>E.endsWith(`
`)?P(b,w):b.includes(`
`)?`
`+P(b,w):(E.endsWith(" ")?"":" ")+b;C.indentComment=P,C.lineComment=R,C.stringifyComment=y}),6829:((_,C,y)=>{var P=y(41127),R=y(2148),E=y(59799);function w(b,v){const g=[];let m=v.directives===!0;if(v.
directives!==!1&&b.directives){const n=b.directives.toString(b);n?(g.push(n),m=!0):b.directives.docStart&&(m=!0)}m&&g.push("---");const f=R.createStringifyContext(b,v),{commentString:l}=f.options;if(b.
commentBefore){g.length!==1&&g.unshift("");const n=l(b.commentBefore);g.unshift(E.indentComment(n,""))}let i=!1,o=null;if(b.contents){if(P.isNode(b.contents)){if(b.contents.spaceBefore&&m&&g.push(""),
b.contents.commentBefore){const h=l(b.contents.commentBefore);g.push(E.indentComment(h,""))}f.forceBlockIndent=!!b.comment,o=b.contents.comment}const n=o?void 0:()=>i=!0;let a=R.stringify(b.contents,f,
()=>o=null,n);o&&(a+=E.lineComment(a,"",l(o))),(a[0]==="|"||a[0]===">")&&g[g.length-1]==="---"?g[g.length-1]=`--- ${a}`:g.push(a)}else g.push(R.stringify(b.contents,f));if(b.directives?.docEnd)if(b.comment){
const n=l(b.comment);n.includes(`
`)?(g.push("..."),g.push(E.indentComment(n,""))):g.push(`... ${n}`)}else g.push("...");else{let n=b.comment;n&&i&&(n=n.replace(/^\n+/,"")),n&&((!i||o)&&g[g.length-1]!==""&&g.push(""),g.push(E.indentComment(
l(n),"")))}return g.join(`
`)+`
`}C.stringifyDocument=w}),28689:((_,C)=>{function y({format:P,minFractionDigits:R,tag:E,value:w}){if(typeof w=="bigint")return String(w);const b=typeof w=="number"?w:Number(w);if(!isFinite(b))return isNaN(
b)?".nan":b<0?"-.inf":".inf";let v=Object.is(w,-0)?"-0":JSON.stringify(w);if(!P&&R&&(!E||E==="tag:yaml.org,2002:float")&&/^-?\d/.test(v)&&!v.includes("e")){let g=v.indexOf(".");g<0&&(g=v.length,v+=".");
let m=R-(v.length-g-1);for(;m-- >0;)v+="0"}return v}C.stringifyNumber=y}),59748:((_,C,y)=>{var P=y(41127),R=y(63301),E=y(2148),w=y(59799);function b({key:v,value:g},m,f,l){const{allNullValues:i,doc:o,
indent:n,indentStep:a,options:{commentString:h,indentSeq:d,simpleKeys:$}}=m;let N=P.isNode(v)&&v.comment||null;if($){if(N)throw new Error("With simple keys, key nodes cannot have comments");if(P.isCollection(
v)||!P.isNode(v)&&typeof v=="object"){const pe="With simple keys, collection cannot be used as a key value";throw new Error(pe)}}let I=!$&&(!v||N&&g==null&&!m.inFlow||P.isCollection(v)||(P.isScalar(v)?
v.type===R.Scalar.BLOCK_FOLDED||v.type===R.Scalar.BLOCK_LITERAL:typeof v=="object"));m=Object.assign({},m,{allNullValues:!1,implicitKey:!I&&($||!i),indent:n+a});let Q=!1,Y=!1,X=E.stringify(v,m,()=>Q=!0,
()=>Y=!0);if(!I&&!m.inFlow&&X.length>1024){if($)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");I=!0}if(m.inFlow){if(i||g==null)return Q&&f&&f(),X===""?
"?":I?`? ${X}`:X}else if(i&&!$||g==null&&I)return X=`? ${X}`,N&&!Q?X+=w.lineComment(X,m.indent,h(N)):Y&&l&&l(),X;Q&&(N=null),I?(N&&(X+=w.lineComment(X,m.indent,h(N))),X=`? ${X}
${n}:`):(X=`${X}:`,N&&(X+=w.lineComment(X,m.indent,h(N))));let K,J,V;P.isNode(g)?(K=!!g.spaceBefore,J=g.commentBefore,V=g.comment):(K=!1,J=null,V=null,g&&typeof g=="object"&&(g=o.createNode(g))),m.implicitKey=
!1,!I&&!N&&P.isScalar(g)&&(m.indentAtStart=X.length+1),Y=!1,!d&&a.length>=2&&!m.inFlow&&!I&&P.isSeq(g)&&!g.flow&&!g.tag&&!g.anchor&&(m.indent=m.indent.substring(2));let te=!1;const ie=E.stringify(g,m,
()=>te=!0,()=>Y=!0);let oe=" ";if(N||K||J){if(oe=K?`
`:"",J){const pe=h(J);oe+=`
${w.indentComment(pe,m.indent)}`}ie===""&&!m.inFlow?oe===`
`&&V&&(oe=`

`):oe+=`
${m.indent}`}else if(!I&&P.isCollection(g)){const pe=ie[0],Ee=ie.indexOf(`
`),ve=Ee!==-1,je=m.inFlow??g.flow??g.items.length===0;if(ve||!je){let ge=!1;if(ve&&(pe==="&"||pe==="!")){let ae=ie.indexOf(" ");pe==="&"&&ae!==-1&&ae<Ee&&ie[ae+1]==="!"&&(ae=ie.indexOf(" ",ae+1)),(ae===
-1||Ee<ae)&&(ge=!0)}ge||(oe=`
${m.indent}`)}}else(ie===""||ie[0]===`
`)&&(oe="");return X+=oe+ie,m.inFlow?te&&f&&f():V&&!te?X+=w.lineComment(X,m.indent,h(V)):Y&&l&&l(),X}C.stringifyPair=b}),83069:((_,C,y)=>{var P=y(63301),R=y(34475);const E=(n,a)=>({indentAtStart:a?n.indent.
length:n.indentAtStart,lineWidth:n.options.lineWidth,minContentWidth:n.options.minContentWidth}),w=n=>/^(%|---|\.\.\.)/m.test(n);function b(n,a,h){if(!a||a<0)return!1;const d=a-h,$=n.length;if($<=d)return!1;
for(let N=0,I=0;N<$;++N)if(n[N]===`
`){if(N-I>d)return!0;if(I=N+1,$-I<=d)return!1}return!0}function v(n,a){const h=JSON.stringify(n);if(a.options.doubleQuotedAsJSON)return h;const{implicitKey:d}=a,$=a.options.doubleQuotedMinMultiLineLength,
N=a.indent||(w(n)?"  ":"");let I="",Q=0;for(let Y=0,X=h[Y];X;X=h[++Y])if(X===" "&&h[Y+1]==="\\"&&h[Y+2]==="n"&&(I+=h.slice(Q,Y)+"\\ ",Y+=1,Q=Y,X="\\"),X==="\\")switch(h[Y+1]){case"u":{I+=h.slice(Q,Y);
const K=h.substr(Y+2,4);switch(K){case"0000":I+="\\0";break;case"0007":I+="\\a";break;case"000b":I+="\\v";break;case"001b":I+="\\e";break;case"0085":I+="\\N";break;case"00a0":I+="\\_";break;case"2028":
I+="\\L";break;case"2029":I+="\\P";break;default:K.substr(0,2)==="00"?I+="\\x"+K.substr(2):I+=h.substr(Y,6)}Y+=5,Q=Y+1}break;case"n":if(d||h[Y+2]==='"'||h.length<$)Y+=1;else{for(I+=h.slice(Q,Y)+`

`;h[Y+2]==="\\"&&h[Y+3]==="n"&&h[Y+4]!=='"';)I+=`
`,Y+=2;I+=N,h[Y+2]===" "&&(I+="\\"),Y+=1,Q=Y+1}break;default:Y+=1}return I=Q?I+h.slice(Q):h,d?I:R.foldFlowLines(I,N,R.FOLD_QUOTED,E(a,!1))}function g(n,a){if(a.options.singleQuote===!1||a.implicitKey&&
n.includes(`
`)||/[ \t]\n|\n[ \t]/.test(n))return v(n,a);const h=a.indent||(w(n)?"  ":""),d="'"+n.replace(/'/g,"''").replace(/\n+/g,`$&
${h}`)+"'";return a.implicitKey?d:R.foldFlowLines(d,h,R.FOLD_FLOW,E(a,!1))}function m(n,a){const{singleQuote:h}=a.options;let d;if(h===!1)d=v;else{const $=n.includes('"'),N=n.includes("'");$&&!N?d=g:N&&
!$?d=v:d=h?g:v}return d(n,a)}let f;try{f=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{f=/\n+(?!\n|$)/g}function l({comment:n,type:a,value:h},d,$,N){const{blockQuote:I,commentString:Q,lineWidth:Y}=d.options;if(!I||/\n[\t ]+$/.test(h))return m(h,d);const X=d.indent||(d.forceBlockIndent||
w(h)?"  ":""),K=I==="literal"?!0:I==="folded"||a===P.Scalar.BLOCK_FOLDED?!1:a===P.Scalar.BLOCK_LITERAL?!0:!b(h,Y,X.length);if(!h)return K?`|
`:`>
`;let J,V;for(V=h.length;V>0;--V){const ae=h[V-1];if(ae!==`
`&&ae!=="	"&&ae!==" ")break}let te=h.substring(V);const ie=te.indexOf(`
`);ie===-1?J="-":h===te||ie!==te.length-1?(J="+",N&&N()):J="",te&&(h=h.slice(0,-te.length),te[te.length-1]===`
`&&(te=te.slice(0,-1)),te=te.replace(f,`$&${X}`));let oe=!1,pe,Ee=-1;for(pe=0;pe<h.length;++pe){const ae=h[pe];if(ae===" ")oe=!0;else if(ae===`
`)Ee=pe;else break}let ve=h.substring(0,Ee<pe?Ee+1:pe);ve&&(h=h.substring(ve.length),ve=ve.replace(/\n+/g,`$&${X}`));let ge=(oe?X?"2":"1":"")+J;if(n&&(ge+=" "+Q(n.replace(/ ?[\r\n]+/g," ")),$&&$()),!K){
const ae=h.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${X}`);let Re=!1;const we=E(d,!0);I!=="folded"&&a!==P.Scalar.BLOCK_FOLDED&&(we.onOverflow=()=>{Re=!0});const ce=R.
foldFlowLines(`${ve}${ae}${te}`,X,R.FOLD_BLOCK,we);if(!Re)return`>${ge}
${X}${ce}`}return h=h.replace(/\n+/g,`$&${X}`),`|${ge}
${X}${ve}${h}${te}`}function i(n,a,h,d){const{type:$,value:N}=n,{actualString:I,implicitKey:Q,indent:Y,indentStep:X,inFlow:K}=a;if(Q&&N.includes(`
`)||K&&/[[\]{},]/.test(N))return m(N,a);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(N))return Q||K||!N.includes(`
`)?m(N,a):l(n,a,h,d);if(!Q&&!K&&$!==P.Scalar.PLAIN&&N.includes(`
`))return l(n,a,h,d);if(w(N)){if(Y==="")return a.forceBlockIndent=!0,l(n,a,h,d);if(Q&&Y===X)return m(N,a)}const J=N.replace(/\n+/g,`$&
${Y}`);if(I){const V=oe=>oe.default&&oe.tag!=="tag:yaml.org,2002:str"&&oe.test?.test(J),{compat:te,tags:ie}=a.doc.schema;if(ie.some(V)||te?.some(V))return m(N,a)}return Q?J:R.foldFlowLines(J,Y,R.FOLD_FLOW,
E(a,!1))}function o(n,a,h,d){const{implicitKey:$,inFlow:N}=a,I=typeof n.value=="string"?n:Object.assign({},n,{value:String(n.value)});let{type:Q}=n;Q!==P.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(I.value)&&(Q=P.Scalar.QUOTE_DOUBLE);const Y=K=>{switch(K){case P.Scalar.BLOCK_FOLDED:case P.Scalar.BLOCK_LITERAL:return $||N?m(I.value,a):l(I,a,h,d);case P.Scalar.QUOTE_DOUBLE:return v(I.value,a);case P.
Scalar.QUOTE_SINGLE:return g(I.value,a);case P.Scalar.PLAIN:return i(I,a,h,d);default:return null}};let X=Y(Q);if(X===null){const{defaultKeyType:K,defaultStringType:J}=a.options,V=$&&K||J;if(X=Y(V),X===
null)throw new Error(`Unsupported default string type ${V}`)}return X}C.stringifyString=o}),10204:((_,C,y)=>{var P=y(41127);const R=Symbol("break visit"),E=Symbol("skip children"),w=Symbol("remove nod\
e");function b(o,n){const a=f(n);P.isDocument(o)?v(null,o.contents,a,Object.freeze([o]))===w&&(o.contents=null):v(null,o,a,Object.freeze([]))}b.BREAK=R,b.SKIP=E,b.REMOVE=w;function v(o,n,a,h){const d=l(
o,n,a,h);if(P.isNode(d)||P.isPair(d))return i(o,h,d),v(o,d,a,h);if(typeof d!="symbol"){if(P.isCollection(n)){h=Object.freeze(h.concat(n));for(let $=0;$<n.items.length;++$){const N=v($,n.items[$],a,h);
if(typeof N=="number")$=N-1;else{if(N===R)return R;N===w&&(n.items.splice($,1),$-=1)}}}else if(P.isPair(n)){h=Object.freeze(h.concat(n));const $=v("key",n.key,a,h);if($===R)return R;$===w&&(n.key=null);
const N=v("value",n.value,a,h);if(N===R)return R;N===w&&(n.value=null)}}return d}async function g(o,n){const a=f(n);P.isDocument(o)?await m(null,o.contents,a,Object.freeze([o]))===w&&(o.contents=null):
await m(null,o,a,Object.freeze([]))}g.BREAK=R,g.SKIP=E,g.REMOVE=w;async function m(o,n,a,h){const d=await l(o,n,a,h);if(P.isNode(d)||P.isPair(d))return i(o,h,d),m(o,d,a,h);if(typeof d!="symbol"){if(P.
isCollection(n)){h=Object.freeze(h.concat(n));for(let $=0;$<n.items.length;++$){const N=await m($,n.items[$],a,h);if(typeof N=="number")$=N-1;else{if(N===R)return R;N===w&&(n.items.splice($,1),$-=1)}}}else if(P.
isPair(n)){h=Object.freeze(h.concat(n));const $=await m("key",n.key,a,h);if($===R)return R;$===w&&(n.key=null);const N=await m("value",n.value,a,h);if(N===R)return R;N===w&&(n.value=null)}}return d}function f(o){
return typeof o=="object"&&(o.Collection||o.Node||o.Value)?Object.assign({Alias:o.Node,Map:o.Node,Scalar:o.Node,Seq:o.Node},o.Value&&{Map:o.Value,Scalar:o.Value,Seq:o.Value},o.Collection&&{Map:o.Collection,
Seq:o.Collection},o):o}function l(o,n,a,h){if(typeof a=="function")return a(o,n,h);if(P.isMap(n))return a.Map?.(o,n,h);if(P.isSeq(n))return a.Seq?.(o,n,h);if(P.isPair(n))return a.Pair?.(o,n,h);if(P.isScalar(
n))return a.Scalar?.(o,n,h);if(P.isAlias(n))return a.Alias?.(o,n,h)}function i(o,n,a){const h=n[n.length-1];if(P.isCollection(h))h.items[o]=a;else if(P.isPair(h))o==="key"?h.key=a:h.value=a;else if(P.
isDocument(h))h.contents=a;else{const d=P.isAlias(h)?"alias":"scalar";throw new Error(`Cannot replace node with ${d} parent`)}}C.visit=b,C.visitAsync=g}),86828:((_,C,y)=>{y.d(C,{K3D:()=>u});const P=1024;
let R=0;class E{constructor(t,r){this.from=t,this.to=r}}class w{constructor(t={}){this.id=R++,this.perNode=!!t.perNode,this.deserialize=t.deserialize||(()=>{throw new Error("This node type doesn't def\
ine a deserialize function")}),this.combine=t.combine||null}add(t){if(this.perNode)throw new RangeError("Can't add per-node props to node types");return typeof t!="function"&&(t=g.match(t)),r=>{let c=t(
r);return c===void 0?null:[this,c]}}}w.closedBy=new w({deserialize:A=>A.split(" ")}),w.openedBy=new w({deserialize:A=>A.split(" ")}),w.group=new w({deserialize:A=>A.split(" ")}),w.isolate=new w({deserialize:A=>{
if(A&&A!="rtl"&&A!="ltr"&&A!="auto")throw new RangeError("Invalid value for isolate: "+A);return A||"auto"}}),w.contextHash=new w({perNode:!0}),w.lookAhead=new w({perNode:!0}),w.mounted=new w({perNode:!0});
class b{constructor(t,r,c,p=!1){this.tree=t,this.overlay=r,this.parser=c,this.bracketed=p}static get(t){return t&&t.props&&t.props[w.mounted.id]}}const v=Object.create(null);class g{constructor(t,r,c,p=0){
this.name=t,this.props=r,this.id=c,this.flags=p}static define(t){let r=t.props&&t.props.length?Object.create(null):v,c=(t.top?1:0)|(t.skipped?2:0)|(t.error?4:0)|(t.name==null?8:0),p=new g(t.name||"",r,
t.id,c);if(t.props){for(let S of t.props)if(Array.isArray(S)||(S=S(p)),S){if(S[0].perNode)throw new RangeError("Can't store a per-node prop on a node type");r[S[0].id]=S[1]}}return p}prop(t){return this.
props[t.id]}get isTop(){return(this.flags&1)>0}get isSkipped(){return(this.flags&2)>0}get isError(){return(this.flags&4)>0}get isAnonymous(){return(this.flags&8)>0}is(t){if(typeof t=="string"){if(this.
name==t)return!0;let r=this.prop(w.group);return r?r.indexOf(t)>-1:!1}return this.id==t}static match(t){let r=Object.create(null);for(let c in t)for(let p of c.split(" "))r[p]=t[c];return c=>{for(let p=c.
prop(w.group),S=-1;S<(p?p.length:0);S++){let k=r[S<0?c.name:p[S]];if(k)return k}}}}g.none=new g("",Object.create(null),0,8);class m{constructor(t){this.types=t;for(let r=0;r<t.length;r++)if(t[r].id!=r)
throw new RangeError("Node type ids should correspond to array positions when creating a node set")}extend(...t){let r=[];for(let c of this.types){let p=null;for(let S of t){let k=S(c);if(k){p||(p=Object.
assign({},c.props));let x=k[1],M=k[0];M.combine&&M.id in p&&(x=M.combine(p[M.id],x)),p[M.id]=x}}r.push(p?new g(c.name,p,c.id,c.flags):c)}return new m(r)}}const f=new WeakMap,l=new WeakMap;var i;(function(A){
A[A.ExcludeBuffers=1]="ExcludeBuffers",A[A.IncludeAnonymous=2]="IncludeAnonymous",A[A.IgnoreMounts=4]="IgnoreMounts",A[A.IgnoreOverlays=8]="IgnoreOverlays",A[A.EnterBracketed=16]="EnterBracketed"})(i||
(i={}));class o{constructor(t,r,c,p,S){if(this.type=t,this.children=r,this.positions=c,this.length=p,this.props=null,S&&S.length){this.props=Object.create(null);for(let[k,x]of S)this.props[typeof k=="\
number"?k:k.id]=x}}toString(){let t=b.get(this);if(t&&!t.overlay)return t.tree.toString();let r="";for(let c of this.children){let p=c.toString();p&&(r&&(r+=","),r+=p)}return this.type.name?(/\W/.test(
this.type.name)&&!this.type.isError?JSON.stringify(this.type.name):this.type.name)+(r.length?"("+r+")":""):r}cursor(t=0){return new te(this.topNode,t)}cursorAt(t,r=0,c=0){let p=f.get(this)||this.topNode,
S=new te(p);return S.moveTo(t,r),f.set(this,S._tree),S}get topNode(){return new N(this,0,0,null)}resolve(t,r=0){let c=d(f.get(this)||this.topNode,t,r,!1);return f.set(this,c),c}resolveInner(t,r=0){let c=d(
l.get(this)||this.topNode,t,r,!0);return l.set(this,c),c}resolveStack(t,r=0){return V(this,t,r)}iterate(t){let{enter:r,leave:c,from:p=0,to:S=this.length}=t,k=t.mode||0,x=(k&i.IncludeAnonymous)>0;for(let M=this.
cursor(k|i.IncludeAnonymous);;){let U=!1;if(M.from<=S&&M.to>=p&&(!x&&M.type.isAnonymous||r(M)!==!1)){if(M.firstChild())continue;U=!0}for(;U&&c&&(x||!M.type.isAnonymous)&&c(M),!M.nextSibling();){if(!M.
parent())return;U=!0}}}prop(t){return t.perNode?this.props?this.props[t.id]:void 0:this.type.prop(t)}get propValues(){let t=[];if(this.props)for(let r in this.props)t.push([+r,this.props[r]]);return t}balance(t={}){
return this.children.length<=8?this:ve(g.none,this.children,this.positions,0,this.children.length,0,this.length,(r,c,p)=>new o(this.type,r,c,p,this.propValues),t.makeTree||((r,c,p)=>new o(g.none,r,c,p)))}static build(t){
return oe(t)}}o.empty=new o(g.none,[],[],0);class n{constructor(t,r){this.buffer=t,this.index=r}get id(){return this.buffer[this.index-4]}get start(){return this.buffer[this.index-3]}get end(){return this.
buffer[this.index-2]}get size(){return this.buffer[this.index-1]}get pos(){return this.index}next(){this.index-=4}fork(){return new n(this.buffer,this.index)}}class a{constructor(t,r,c){this.buffer=t,
this.length=r,this.set=c}get type(){return g.none}toString(){let t=[];for(let r=0;r<this.buffer.length;)t.push(this.childString(r)),r=this.buffer[r+3];return t.join(",")}childString(t){let r=this.buffer[t],
c=this.buffer[t+3],p=this.set.types[r],S=p.name;if(/\W/.test(S)&&!p.isError&&(S=JSON.stringify(S)),t+=4,c==t)return S;let k=[];for(;t<c;)k.push(this.childString(t)),t=this.buffer[t+3];return S+"("+k.join(
",")+")"}findChild(t,r,c,p,S){let{buffer:k}=this,x=-1;for(let M=t;M!=r&&!(h(S,p,k[M+1],k[M+2])&&(x=M,c>0));M=k[M+3]);return x}slice(t,r,c){let p=this.buffer,S=new Uint16Array(r-t),k=0;for(let x=t,M=0;x<
r;){S[M++]=p[x++],S[M++]=p[x++]-c;let U=S[M++]=p[x++]-c;S[M++]=p[x++]-t,k=Math.max(k,U)}return new a(S,k,this.set)}}function h(A,t,r,c){switch(A){case-2:return r<t;case-1:return c>=t&&r<t;case 0:return r<
t&&c>t;case 1:return r<=t&&c>t;case 2:return c>t;case 4:return!0}}function d(A,t,r,c){for(var p;A.from==A.to||(r<1?A.from>=t:A.from>t)||(r>-1?A.to<=t:A.to<t);){let k=!c&&A instanceof N&&A.index<0?null:
A.parent;if(!k)return A;A=k}let S=c?0:i.IgnoreOverlays;if(c)for(let k=A,x=k.parent;x;k=x,x=k.parent)k instanceof N&&k.index<0&&((p=x.enter(t,r,S))===null||p===void 0?void 0:p.from)!=k.from&&(A=x);for(;;){
let k=A.enter(t,r,S);if(!k)return A;A=k}}class ${cursor(t=0){return new te(this,t)}getChild(t,r=null,c=null){let p=I(this,t,r,c);return p.length?p[0]:null}getChildren(t,r=null,c=null){return I(this,t,
r,c)}resolve(t,r=0){return d(this,t,r,!1)}resolveInner(t,r=0){return d(this,t,r,!0)}matchContext(t){return Q(this.parent,t)}enterUnfinishedNodesBefore(t){let r=this.childBefore(t),c=this;for(;r;){let p=r.
lastChild;if(!p||p.to!=r.to)break;p.type.isError&&p.from==p.to?(c=r,r=p.prevSibling):r=p}return c}get node(){return this}get next(){return this.parent}}class N extends ${constructor(t,r,c,p){super(),this.
_tree=t,this.from=r,this.index=c,this._parent=p}get type(){return this._tree.type}get name(){return this._tree.type.name}get to(){return this.from+this._tree.length}nextChild(t,r,c,p,S=0){for(let k=this;;){
for(let{children:x,positions:M}=k._tree,U=r>0?x.length:-1;t!=U;t+=r){let q=x[t],G=M[t]+k.from,W;if(!(!(S&i.EnterBracketed&&q instanceof o&&(W=b.get(q))&&!W.overlay&&W.bracketed&&c>=G&&c<=G+q.length)&&
!h(p,c,G,G+q.length))){if(q instanceof a){if(S&i.ExcludeBuffers)continue;let ee=q.findChild(0,q.buffer.length,r,c-G,p);if(ee>-1)return new X(new Y(k,q,t,G),null,ee)}else if(S&i.IncludeAnonymous||!q.type.
isAnonymous||ie(q)){let ee;if(!(S&i.IgnoreMounts)&&(ee=b.get(q))&&!ee.overlay)return new N(ee.tree,G,t,k);let re=new N(q,G,t,k);return S&i.IncludeAnonymous||!re.type.isAnonymous?re:re.nextChild(r<0?q.
children.length-1:0,r,c,p,S)}}}if(S&i.IncludeAnonymous||!k.type.isAnonymous||(k.index>=0?t=k.index+r:t=r<0?-1:k._parent._tree.children.length,k=k._parent,!k))return null}}get firstChild(){return this.
nextChild(0,1,0,4)}get lastChild(){return this.nextChild(this._tree.children.length-1,-1,0,4)}childAfter(t){return this.nextChild(0,1,t,2)}childBefore(t){return this.nextChild(this._tree.children.length-
1,-1,t,-2)}prop(t){return this._tree.prop(t)}enter(t,r,c=0){let p;if(!(c&i.IgnoreOverlays)&&(p=b.get(this._tree))&&p.overlay){let S=t-this.from,k=c&i.EnterBracketed&&p.bracketed;for(let{from:x,to:M}of p.
overlay)if((r>0||k?x<=S:x<S)&&(r<0||k?M>=S:M>S))return new N(p.tree,p.overlay[0].from+this.from,-1,this)}return this.nextChild(0,1,t,r,c)}nextSignificantParent(){let t=this;for(;t.type.isAnonymous&&t.
_parent;)t=t._parent;return t}get parent(){return this._parent?this._parent.nextSignificantParent():null}get nextSibling(){return this._parent&&this.index>=0?this._parent.nextChild(this.index+1,1,0,4):
null}get prevSibling(){return this._parent&&this.index>=0?this._parent.nextChild(this.index-1,-1,0,4):null}get tree(){return this._tree}toTree(){return this._tree}toString(){return this._tree.toString()}}
function I(A,t,r,c){let p=A.cursor(),S=[];if(!p.firstChild())return S;if(r!=null){for(let k=!1;!k;)if(k=p.type.is(r),!p.nextSibling())return S}for(;;){if(c!=null&&p.type.is(c))return S;if(p.type.is(t)&&
S.push(p.node),!p.nextSibling())return c==null?S:[]}}function Q(A,t,r=t.length-1){for(let c=A;r>=0;c=c.parent){if(!c)return!1;if(!c.type.isAnonymous){if(t[r]&&t[r]!=c.name)return!1;r--}}return!0}class Y{constructor(t,r,c,p){
this.parent=t,this.buffer=r,this.index=c,this.start=p}}class X extends ${get name(){return this.type.name}get from(){return this.context.start+this.context.buffer.buffer[this.index+1]}get to(){return this.
context.start+this.context.buffer.buffer[this.index+2]}constructor(t,r,c){super(),this.context=t,this._parent=r,this.index=c,this.type=t.buffer.set.types[t.buffer.buffer[c]]}child(t,r,c){let{buffer:p}=this.
context,S=p.findChild(this.index+4,p.buffer[this.index+3],t,r-this.context.start,c);return S<0?null:new X(this.context,this,S)}get firstChild(){return this.child(1,0,4)}get lastChild(){return this.child(
-1,0,4)}childAfter(t){return this.child(1,t,2)}childBefore(t){return this.child(-1,t,-2)}prop(t){return this.type.prop(t)}enter(t,r,c=0){if(c&i.ExcludeBuffers)return null;let{buffer:p}=this.context,S=p.
findChild(this.index+4,p.buffer[this.index+3],r>0?1:-1,t-this.context.start,r);return S<0?null:new X(this.context,this,S)}get parent(){return this._parent||this.context.parent.nextSignificantParent()}externalSibling(t){
return this._parent?null:this.context.parent.nextChild(this.context.index+t,t,0,4)}get nextSibling(){let{buffer:t}=this.context,r=t.buffer[this.index+3];return r<(this._parent?t.buffer[this._parent.index+
3]:t.buffer.length)?new X(this.context,this._parent,r):this.externalSibling(1)}get prevSibling(){let{buffer:t}=this.context,r=this._parent?this._parent.index+4:0;return this.index==r?this.externalSibling(
-1):new X(this.context,this._parent,t.findChild(r,this.index,-1,0,4))}get tree(){return null}toTree(){let t=[],r=[],{buffer:c}=this.context,p=this.index+4,S=c.buffer[this.index+3];if(S>p){let k=c.buffer[this.
index+1];t.push(c.slice(p,S,k)),r.push(0)}return new o(this.type,t,r,this.to-this.from)}toString(){return this.context.buffer.childString(this.index)}}function K(A){if(!A.length)return null;let t=0,r=A[0];
for(let S=1;S<A.length;S++){let k=A[S];(k.from>r.from||k.to<r.to)&&(r=k,t=S)}let c=r instanceof N&&r.index<0?null:r.parent,p=A.slice();return c?p[t]=c:p.splice(t,1),new J(p,r)}class J{constructor(t,r){
this.heads=t,this.node=r}get next(){return K(this.heads)}}function V(A,t,r){let c=A.resolveInner(t,r),p=null;for(let S=c instanceof N?c:c.context.parent;S;S=S.parent)if(S.index<0){let k=S.parent;(p||(p=
[c])).push(k.resolve(t,r)),S=k}else{let k=b.get(S.tree);if(k&&k.overlay&&k.overlay[0].from<=t&&k.overlay[k.overlay.length-1].to>=t){let x=new N(k.tree,k.overlay[0].from+S.from,-1,S);(p||(p=[c])).push(
d(x,t,r,!1))}}return p?K(p):c}class te{get name(){return this.type.name}constructor(t,r=0){if(this.buffer=null,this.stack=[],this.index=0,this.bufferNode=null,this.mode=r&~i.EnterBracketed,t instanceof
N)this.yieldNode(t);else{this._tree=t.context.parent,this.buffer=t.context;for(let c=t._parent;c;c=c._parent)this.stack.unshift(c.index);this.bufferNode=t,this.yieldBuf(t.index)}}yieldNode(t){return t?
(this._tree=t,this.type=t.type,this.from=t.from,this.to=t.to,!0):!1}yieldBuf(t,r){this.index=t;let{start:c,buffer:p}=this.buffer;return this.type=r||p.set.types[p.buffer[t]],this.from=c+p.buffer[t+1],
this.to=c+p.buffer[t+2],!0}yield(t){return t?t instanceof N?(this.buffer=null,this.yieldNode(t)):(this.buffer=t.context,this.yieldBuf(t.index,t.type)):!1}toString(){return this.buffer?this.buffer.buffer.
childString(this.index):this._tree.toString()}enterChild(t,r,c){if(!this.buffer)return this.yield(this._tree.nextChild(t<0?this._tree._tree.children.length-1:0,t,r,c,this.mode));let{buffer:p}=this.buffer,
S=p.findChild(this.index+4,p.buffer[this.index+3],t,r-this.buffer.start,c);return S<0?!1:(this.stack.push(this.index),this.yieldBuf(S))}firstChild(){return this.enterChild(1,0,4)}lastChild(){return this.
enterChild(-1,0,4)}childAfter(t){return this.enterChild(1,t,2)}childBefore(t){return this.enterChild(-1,t,-2)}enter(t,r,c=this.mode){return this.buffer?c&i.ExcludeBuffers?!1:this.enterChild(1,t,r):this.
yield(this._tree.enter(t,r,c))}parent(){if(!this.buffer)return this.yieldNode(this.mode&i.IncludeAnonymous?this._tree._parent:this._tree.parent);if(this.stack.length)return this.yieldBuf(this.stack.pop());
let t=this.mode&i.IncludeAnonymous?this.buffer.parent:this.buffer.parent.nextSignificantParent();return this.buffer=null,this.yieldNode(t)}sibling(t){if(!this.buffer)return this._tree._parent?this.yield(
this._tree.index<0?null:this._tree._parent.nextChild(this._tree.index+t,t,0,4,this.mode)):!1;let{buffer:r}=this.buffer,c=this.stack.length-1;if(t<0){let p=c<0?0:this.stack[c]+4;if(this.index!=p)return this.
yieldBuf(r.findChild(p,this.index,-1,0,4))}else{let p=r.buffer[this.index+3];if(p<(c<0?r.buffer.length:r.buffer[this.stack[c]+3]))return this.yieldBuf(p)}return c<0?this.yield(this.buffer.parent.nextChild(
this.buffer.index+t,t,0,4,this.mode)):!1}nextSibling(){return this.sibling(1)}prevSibling(){return this.sibling(-1)}atLastNode(t){let r,c,{buffer:p}=this;if(p){if(t>0){if(this.index<p.buffer.buffer.length)
return!1}else for(let S=0;S<this.index;S++)if(p.buffer.buffer[S+3]<this.index)return!1;({index:r,parent:c}=p)}else({index:r,_parent:c}=this._tree);for(;c;{index:r,_parent:c}=c)if(r>-1)for(let S=r+t,k=t<
0?-1:c._tree.children.length;S!=k;S+=t){let x=c._tree.children[S];if(this.mode&i.IncludeAnonymous||x instanceof a||!x.type.isAnonymous||ie(x))return!1}return!0}move(t,r){if(r&&this.enterChild(t,0,4))return!0;
for(;;){if(this.sibling(t))return!0;if(this.atLastNode(t)||!this.parent())return!1}}next(t=!0){return this.move(1,t)}prev(t=!0){return this.move(-1,t)}moveTo(t,r=0){for(;(this.from==this.to||(r<1?this.
from>=t:this.from>t)||(r>-1?this.to<=t:this.to<t))&&this.parent(););for(;this.enterChild(1,t,r););return this}get node(){if(!this.buffer)return this._tree;let t=this.bufferNode,r=null,c=0;if(t&&t.context==
this.buffer)e:for(let p=this.index,S=this.stack.length;S>=0;){for(let k=t;k;k=k._parent)if(k.index==p){if(p==this.index)return k;r=k,c=S+1;break e}p=this.stack[--S]}for(let p=c;p<this.stack.length;p++)
r=new X(this.buffer,r,this.stack[p]);return this.bufferNode=new X(this.buffer,r,this.index)}get tree(){return this.buffer?null:this._tree._tree}iterate(t,r){for(let c=0;;){let p=!1;if(this.type.isAnonymous||
t(this)!==!1){if(this.firstChild()){c++;continue}this.type.isAnonymous||(p=!0)}for(;;){if(p&&r&&r(this),p=this.type.isAnonymous,!c)return;if(this.nextSibling())break;this.parent(),c--,p=!0}}}matchContext(t){
if(!this.buffer)return Q(this.node.parent,t);let{buffer:r}=this.buffer,{types:c}=r.set;for(let p=t.length-1,S=this.stack.length-1;p>=0;S--){if(S<0)return Q(this._tree,t,p);let k=c[r.buffer[this.stack[S]]];
if(!k.isAnonymous){if(t[p]&&t[p]!=k.name)return!1;p--}}return!0}}function ie(A){return A.children.some(t=>t instanceof a||!t.type.isAnonymous||ie(t))}function oe(A){var t;let{buffer:r,nodeSet:c,maxBufferLength:p=P,
reused:S=[],minRepeatType:k=c.types.length}=A,x=Array.isArray(r)?new n(r,r.length):r,M=c.types,U=0,q=0;function G(Se,$e,le,Le,Ne,Xe){let{id:Oe,start:he,end:Ce,size:xe}=x;if(xe<0)if(x.next(),xe==-1){let $t=S[Oe];
le.push($t),Le.push(he-Se);return}else if(xe==-3){U=Oe;return}else if(xe==-4){q=Oe;return}else throw new RangeError(`Unrecognized record size: ${xe}`);let Me=M[Oe],kt,mt,Wi=he-Se;if(Ce-he<=p&&(mt=Be(x.
pos-$e,Ne))){let $t=new Uint16Array(mt.size-mt.skip),In=x.pos-mt.size,Vt=$t.length;for(;x.pos>In;)Vt=ze(mt.start,$t,Vt);kt=new a($t,Ce-mt.start,c),Wi=mt.start-Se}else{let $t=q,In=U,Vt=x.pos-xe;x.next();
let et=[],Et=[],ut=Oe>=k?Oe:-1,Ot=0,Gt=Ce,fs=$t;for(;x.pos>Vt;)ut>=0&&x.id==ut&&x.size>=0?(x.end<=Gt-p&&(re(et,Et,he,Ot,x.end,Gt,ut,fs,U),Ot=et.length,Gt=x.end,fs=q),x.next()):Xe>2500?W(he,Vt,et,Et):(ut>=
0&&x.size==-1&&S[x.id].type==c.types[ut]&&(Ot<et.length&&re(et,Et,he,Ot,x.end,Gt,ut,fs,U),Ot=et.length+1,Gt=x.start,fs=q),G(he,Vt,et,Et,ut,Xe+1));if(ut>=0&&Ot>0&&Ot<et.length&&re(et,Et,he,Ot,he,Gt,ut,
fs,U),et.reverse(),Et.reverse(),ut>-1&&Ot>0){let qi=ee(Me);kt=ve(Me,et,Et,0,et.length,0,Ce-he,qi,qi)}else kt=Pe(Me,et,Et,Ce-he,$t-Ce,In)}le.push(kt),Le.push(Wi)}function W(Se,$e,le,Le){let Ne=[],Xe=0,
Oe=-1;for(;x.pos>$e;){let{id:he,start:Ce,end:xe,size:Me}=x;if(Me>4)x.next();else{if(Oe>-1&&Ce<Oe)break;Oe<0&&(Oe=xe-p),Ne.push(he,Ce,xe),Xe++,x.next()}}if(Xe){let he=new Uint16Array(Xe*4),Ce=Ne[Ne.length-
2];for(let xe=Ne.length-3,Me=0;xe>=0;xe-=3)he[Me++]=Ne[xe],he[Me++]=Ne[xe+1]-Ce,he[Me++]=Ne[xe+2]-Ce,he[Me++]=Me;le.push(new a(he,Ne[2]-Ce,c)),Le.push(Ce-Se)}}function ee(Se){return($e,le,Le)=>{var Ne;
let Xe=0,Oe=$e.length-1,he,Ce;if(Oe>=0&&(he=$e[Oe])instanceof o){if(!Oe&&he.type==Se&&he.length==Le)return he;(Ce=he.prop(w.lookAhead))&&(Xe=le[Oe]+he.length+Ce-Le)}let xe=0;for(let Me=0;Me<$e.length;Me++)
if($e[Me]instanceof o){xe=(Ne=$e[Me].prop(w.contextHash))!==null&&Ne!==void 0?Ne:0;break}return Pe(Se,$e,le,Le,Xe,xe)}}function re(Se,$e,le,Le,Ne,Xe,Oe,he,Ce){let xe=[],Me=[];for(;Se.length>Le;)xe.push(
Se.pop()),Me.push($e.pop()+le-Ne);Se.push(Pe(c.types[Oe],xe,Me,Xe-Ne,he-Xe,Ce)),$e.push(Ne-le)}function Pe(Se,$e,le,Le,Ne,Xe,Oe){if(Xe){let he=[w.contextHash,Xe];Oe=Oe?[he].concat(Oe):[he]}if(Ne>25){let he=[
w.lookAhead,Ne];Oe=Oe?[he].concat(Oe):[he]}return new o(Se,$e,le,Le,Oe)}function Be(Se,$e){let le=x.fork(),Le=0,Ne=0,Xe=0,Oe=le.end-p,he={size:0,start:0,skip:0};e:for(let Ce=le.pos-Se;le.pos>Ce;){let xe=le.
size;if(le.id==$e&&xe>=0){he.size=Le,he.start=Ne,he.skip=Xe,Xe+=4,Le+=4,le.next();continue}let Me=le.pos-xe;if(xe<0||Me<Ce||le.start<Oe)break;let kt=le.id>=k?4:0,mt=le.start;for(le.next();le.pos>Me;){
if(le.size<0)if(le.size==-3||le.size==-4)kt+=4;else break e;else le.id>=k&&(kt+=4);le.next()}Ne=mt,Le+=xe,Xe+=kt}return($e<0||Le==Se)&&(he.size=Le,he.start=Ne,he.skip=Xe),he.size>4?he:void 0}function ze(Se,$e,le){
let{id:Le,start:Ne,end:Xe,size:Oe}=x;if(x.next(),Oe>=0&&Le<k){let he=le;if(Oe>4){let Ce=x.pos-(Oe-4);for(;x.pos>Ce;)le=ze(Se,$e,le)}$e[--le]=he,$e[--le]=Xe-Se,$e[--le]=Ne-Se,$e[--le]=Le}else Oe==-3?U=
Le:Oe==-4&&(q=Le);return le}let Ue=[],Ae=[];for(;x.pos>0;)G(A.start||0,A.bufferStart||0,Ue,Ae,-1,0);let it=(t=A.length)!==null&&t!==void 0?t:Ue.length?Ae[0]+Ue[0].length:0;return new o(M[A.topID],Ue.reverse(),
Ae.reverse(),it)}const pe=new WeakMap;function Ee(A,t){if(!A.isAnonymous||t instanceof a||t.type!=A)return 1;let r=pe.get(t);if(r==null){r=1;for(let c of t.children){if(c.type!=A||!(c instanceof o)){r=
1;break}r+=Ee(A,c)}pe.set(t,r)}return r}function ve(A,t,r,c,p,S,k,x,M){let U=0;for(let re=c;re<p;re++)U+=Ee(A,t[re]);let q=Math.ceil(U*1.5/8),G=[],W=[];function ee(re,Pe,Be,ze,Ue){for(let Ae=Be;Ae<ze;){
let it=Ae,Se=Pe[Ae],$e=Ee(A,re[Ae]);for(Ae++;Ae<ze;Ae++){let le=Ee(A,re[Ae]);if($e+le>=q)break;$e+=le}if(Ae==it+1){if($e>q){let le=re[it];ee(le.children,le.positions,0,le.children.length,Pe[it]+Ue);continue}
G.push(re[it])}else{let le=Pe[Ae-1]+re[Ae-1].length-Se;G.push(ve(A,re,Pe,it,Ae,Se,le,null,M))}W.push(Se+Ue-S)}}return ee(t,r,c,p,0),(x||M)(G,W,k)}class je{constructor(){this.map=new WeakMap}setBuffer(t,r,c){
let p=this.map.get(t);p||this.map.set(t,p=new Map),p.set(r,c)}getBuffer(t,r){let c=this.map.get(t);return c&&c.get(r)}set(t,r){t instanceof X?this.setBuffer(t.context.buffer,t.index,r):t instanceof N&&
this.map.set(t.tree,r)}get(t){return t instanceof X?this.getBuffer(t.context.buffer,t.index):t instanceof N?this.map.get(t.tree):void 0}cursorSet(t,r){t.buffer?this.setBuffer(t.buffer.buffer,t.index,r):
this.map.set(t.tree,r)}cursorGet(t){return t.buffer?this.getBuffer(t.buffer.buffer,t.index):this.map.get(t.tree)}}class ge{constructor(t,r,c,p,S=!1,k=!1){this.from=t,this.to=r,this.tree=c,this.offset=
p,this.open=(S?1:0)|(k?2:0)}get openStart(){return(this.open&1)>0}get openEnd(){return(this.open&2)>0}static addTree(t,r=[],c=!1){let p=[new ge(0,t.length,t,0,!1,c)];for(let S of r)S.to>t.length&&p.push(
S);return p}static applyChanges(t,r,c=128){if(!r.length)return t;let p=[],S=1,k=t.length?t[0]:null;for(let x=0,M=0,U=0;;x++){let q=x<r.length?r[x]:null,G=q?q.fromA:1e9;if(G-M>=c)for(;k&&k.from<G;){let W=k;
if(M>=W.from||G<=W.to||U){let ee=Math.max(W.from,M)-U,re=Math.min(W.to,G)-U;W=ee>=re?null:new ge(ee,re,W.tree,W.offset+U,W.openStart||x>0,W.openEnd||!!q)}if(W&&p.push(W),k.to>G)break;k=S<t.length?t[S++]:
null}if(!q)break;M=q.toA,U=q.toA-q.toB}return p}}class ae{startParse(t,r,c){return typeof t=="string"&&(t=new Re(t)),c=c?c.length?c.map(p=>new E(p.from,p.to)):[new E(0,0)]:[new E(0,t.length)],this.createParse(
t,r||[],c)}parse(t,r,c){let p=this.startParse(t,r,c);for(;;){let S=p.advance();if(S)return S}}}class Re{constructor(t){this.string=t}get length(){return this.string.length}chunk(t){return this.string.
slice(t)}get lineChunks(){return!1}read(t,r){return this.string.slice(t,r)}}function we(A){return(t,r,c,p)=>new Wt(t,A,r,c,p)}class ce{constructor(t,r,c,p,S,k){this.parser=t,this.parse=r,this.overlay=
c,this.bracketed=p,this.target=S,this.from=k}}function Te(A){if(!A.length||A.some(t=>t.from>=t.to))throw new RangeError("Invalid inner parse ranges given: "+JSON.stringify(A))}class Je{constructor(t,r,c,p,S,k,x,M){
this.parser=t,this.predicate=r,this.mounts=c,this.index=p,this.start=S,this.bracketed=k,this.target=x,this.prev=M,this.depth=0,this.ranges=[]}}const Ie=new w({perNode:!0});class Pt{constructor(t,r){this.
cursor=r,this.overlay=null,this.covered=null,this.fragmentCursor=new ms(t)}}class Wt{constructor(t,r,c,p,S){this.nest=r,this.input=c,this.fragments=p,this.ranges=S,this.inner=[],this.innerDone=0,this.
baseTree=null,this.scan=null,this.stoppedAt=null,this.baseParse=t}advance(){if(this.baseParse){let c=this.baseParse.advance();if(!c)return null;this.baseParse=null,this.baseTree=c,this.scan=new Pt(this.
fragments,new te(new N(c,this.ranges[0].from,0,null),i.IncludeAnonymous|i.IgnoreMounts))}if(this.scan){if(!this.scanInner())return null;if(this.scan=null,this.stoppedAt!=null)for(let c of this.inner)c.
parse.stopAt(this.stoppedAt)}if(this.innerDone==this.inner.length){let c=this.baseTree;return this.stoppedAt!=null&&(c=new o(c.type,c.children,c.positions,c.length,c.propValues.concat([[Ie,this.stoppedAt]]))),
c}let t=this.inner[this.innerDone],r=t.parse.advance();if(r){this.innerDone++;let c=Object.assign(Object.create(null),t.target.props);c[w.mounted.id]=new b(r,t.overlay,t.parser,t.bracketed),t.target.props=
c}return null}get parsedPos(){if(this.baseParse)return 0;let t=this.input.length;if(this.scan){t=this.scan.cursor.from;for(let r=this.scan.overlay;r;r=r.prev)t=Math.min(t,r.start)}for(let r=this.innerDone;r<
this.inner.length;r++)this.inner[r].from<t&&(t=Math.min(t,this.inner[r].parse.parsedPos));return t}stopAt(t){if(this.stoppedAt=t,this.baseParse)this.baseParse.stopAt(t);else for(let r=this.innerDone;r<
this.inner.length;r++)this.inner[r].parse.stopAt(t)}scanInner(){let t=this.scan,{fragmentCursor:r,cursor:c}=t,{overlay:p,covered:S}=t,k=0;e:for(let x,M;;){if(k>=2e3)return t.overlay=p,t.covered=S,!1;k++;
let U=!0,q;if(this.stoppedAt!=null&&c.from>=this.stoppedAt)U=!1;else if(r.hasNode(c)){if(p){let G=p.mounts.find(W=>W.frag.from<=c.from&&W.frag.to>=c.to&&W.mount.overlay);if(G)for(let W of G.mount.overlay){
let ee=W.from+G.pos,re=W.to+G.pos;ee>=c.from&&re<=c.to&&!p.ranges.some(Pe=>Pe.from<re&&Pe.to>ee)&&p.ranges.push({from:ee,to:re})}}U=!1}else if(S&&(M=ds(S.ranges,c.from,c.to)))U=M!=2;else if(!c.type.isAnonymous&&
(x=this.nest(c,this.input))&&(c.from<c.to||!x.overlay)){c.tree||(Jt(c),p&&p.depth++,S&&S.depth++);let G=r.findMounts(c.from,x.parser);if(typeof x.overlay=="function")p=new Je(x.parser,x.overlay,G,this.
inner.length,c.from,!!x.bracketed,c.tree,p);else{let W=Nt(this.ranges,x.overlay||(c.from<c.to?[new E(c.from,c.to)]:[]));W.length&&(Te(W),k+=20),(W.length||!x.overlay)&&this.inner.push(new ce(x.parser,
W.length?x.parser.startParse(this.input,ft(G,W),W):x.parser.startParse(""),x.overlay?x.overlay.map(ee=>new E(ee.from-c.from,ee.to-c.from)):null,!!x.bracketed,c.tree,W.length?W[0].from:c.from)),x.overlay?
W.length&&(S={ranges:W,depth:0,prev:S}):U=!1}}else if(p&&(q=p.predicate(c))&&(q===!0&&(q=new E(c.from,c.to)),q.from<q.to)){let G=p.ranges.length-1;G>=0&&p.ranges[G].to==q.from?p.ranges[G]={from:p.ranges[G].
from,to:q.to}:p.ranges.push(q)}if(U&&c.firstChild())p&&p.depth++,S&&S.depth++;else for(;!c.nextSibling();){if(!c.parent())break e;if(p&&!--p.depth){let G=Nt(this.ranges,p.ranges);G.length&&(Te(G),k+=20,
this.inner.splice(p.index,0,new ce(p.parser,p.parser.startParse(this.input,ft(p.mounts,G),G),p.ranges.map(W=>new E(W.from-p.start,W.to-p.start)),p.bracketed,p.target,G[0].from))),p=p.prev}S&&!--S.depth&&
(S=S.prev)}}return!0}}function ds(A,t,r){for(let c of A){if(c.from>=r)break;if(c.to>t)return c.from<=t&&c.to>=r?2:1}return 0}function qt(A,t,r,c,p,S){if(t<r){let k=A.buffer[t+1];c.push(A.slice(t,r,k)),
p.push(k-S)}}function Jt(A){let{node:t}=A,r=[],c=t.context.buffer;do r.push(A.index),A.parent();while(!A.tree);let p=A.tree,S=p.children.indexOf(c),k=p.children[S],x=k.buffer,M=[S];function U(q,G,W,ee,re,Pe){
let Be=r[Pe],ze=[],Ue=[];qt(k,q,Be,ze,Ue,ee);let Ae=x[Be+1],it=x[Be+2];M.push(ze.length);let Se=Pe?U(Be+4,x[Be+3],k.set.types[x[Be]],Ae,it-Ae,Pe-1):t.toTree();return ze.push(Se),Ue.push(Ae-ee),qt(k,x[Be+
3],G,ze,Ue,ee),new o(W,ze,Ue,re)}p.children[S]=U(0,x.length,g.none,0,k.length,r.length-1);for(let q of M){let G=A.tree.children[q],W=A.tree.positions[q];A.yield(new N(G,W+A.from,q,A._tree))}}class ps{constructor(t,r){
this.offset=r,this.done=!1,this.cursor=t.cursor(i.IncludeAnonymous|i.IgnoreMounts|i.ExcludeBuffers)}moveTo(t){let{cursor:r}=this,c=t-this.offset;for(;!this.done&&r.from<c;)if(!(r.to>=c&&r.enter(c,1,i.
IncludeAnonymous|i.IgnoreMounts|i.IgnoreOverlays|i.ExcludeBuffers)))if(r.to<=c)r.next(!1)||(this.done=!0);else break}hasNode(t){if(this.moveTo(t.from),!this.done&&this.cursor.from+this.offset==t.from&&
this.cursor.tree)for(let r=this.cursor.tree;;){if(r==t.tree)return!0;if(r.children.length&&r.positions[0]==0&&r.children[0]instanceof o)r=r.children[0];else break}return!1}}function gs(A){let t=A.tree.
prop(Ie);return t==null?A.to:Math.min(A.to,t-A.offset)}class ms{constructor(t){if(this.fragments=t,this.curTo=0,this.fragI=0,t.length){let r=this.curFrag=t[0];this.curTo=gs(r),this.inner=new ps(r.tree,
-r.offset)}else this.curFrag=this.inner=null}hasNode(t){for(;this.curFrag&&t.from>=this.curTo;)this.nextFrag();return this.curFrag&&this.curFrag.from<=t.from&&this.curTo>=t.to&&this.inner.hasNode(t)}nextFrag(){
if(this.fragI++,this.fragI==this.fragments.length)this.curFrag=this.inner=null;else{let t=this.curFrag=this.fragments[this.fragI];this.curTo=gs(t),this.inner=new ps(t.tree,-t.offset)}}findMounts(t,r){
var c;let p=[];if(this.inner){this.inner.cursor.moveTo(t,1);for(let S=this.inner.cursor.node;S;S=S.parent){let k=(c=S.tree)===null||c===void 0?void 0:c.prop(w.mounted);if(k&&k.parser==r)for(let x=this.
fragI;x<this.fragments.length;x++){let M=this.fragments[x];if(M.from>=S.to)break;M.tree==this.curFrag.tree&&p.push({frag:M,pos:S.from-M.offset,mount:k})}}}return p}}function Nt(A,t){let r=null,c=t;for(let p=1,
S=0;p<A.length;p++){let k=A[p-1].to,x=A[p].from;for(;S<c.length;S++){let M=c[S];if(M.from>=x)break;M.to<=k||(r||(c=r=t.slice()),M.from<k?(r[S]=new E(M.from,k),M.to>x&&r.splice(S+1,0,new E(x,M.to))):M.
to>x?r[S--]=new E(x,M.to):r.splice(S--,1))}}return c}function Zt(A,t,r,c){let p=0,S=0,k=!1,x=!1,M=-1e9,U=[];for(;;){let q=p==A.length?1e9:k?A[p].to:A[p].from,G=S==t.length?1e9:x?t[S].to:t[S].from;if(k!=
x){let W=Math.max(M,r),ee=Math.min(q,G,c);W<ee&&U.push(new E(W,ee))}if(M=Math.min(q,G),M==1e9)break;q==M&&(k?(k=!1,p++):k=!0),G==M&&(x?(x=!1,S++):x=!0)}return U}function ft(A,t){let r=[];for(let{pos:c,
mount:p,frag:S}of A){let k=c+(p.overlay?p.overlay[0].from:0),x=k+p.tree.length,M=Math.max(S.from,k),U=Math.min(S.to,x);if(p.overlay){let q=p.overlay.map(W=>new E(W.from+c,W.to+c)),G=Zt(t,q,M,U);for(let W=0,
ee=M;;W++){let re=W==G.length,Pe=re?U:G[W].from;if(Pe>ee&&r.push(new ge(ee,Pe,p.tree,-k,S.from>=ee||S.openStart,S.to<=Pe||S.openEnd)),re)break;ee=G[W].to}}else r.push(new ge(M,U,p.tree,-k,S.from>=k||S.
openStart,S.to<=x||S.openEnd))}return r}class yt{constructor(t,r,c,p,S,k,x,M,U,q=0,G){this.p=t,this.stack=r,this.state=c,this.reducePos=p,this.pos=S,this.score=k,this.buffer=x,this.bufferBase=M,this.curContext=
U,this.lookAhead=q,this.parent=G}toString(){return`[${this.stack.filter((t,r)=>r%3==0).concat(this.state)}]@${this.pos}${this.score?"!"+this.score:""}`}static start(t,r,c=0){let p=t.parser.context;return new yt(
t,[],r,c,c,0,[],0,p?new Mt(p,p.start):null,0,null)}get context(){return this.curContext?this.curContext.context:null}pushState(t,r){this.stack.push(this.state,r,this.bufferBase+this.buffer.length),this.
state=t}reduce(t){var r;let c=t>>19,p=t&65535,{parser:S}=this.p,k=this.reducePos<this.pos-25&&this.setLookAhead(this.pos),x=S.dynamicPrecedence(p);if(x&&(this.score+=x),c==0){p<S.minRepeatTerm&&this.reducePos<
this.pos&&(this.reducePos=this.pos),this.reduceContext(p,this.reducePos),this.pushState(S.getGoto(this.state,p,!0),this.reducePos),p<S.minRepeatTerm&&this.storeNode(p,this.reducePos,this.reducePos,k?8:
4,!0);return}let M=this.stack.length-(c-1)*3-(t&262144?6:0),U=M?this.stack[M-2]:this.p.ranges[0].from;p<S.minRepeatTerm&&U==this.reducePos&&this.reducePos<this.pos&&(this.reducePos=this.pos);let q=this.
reducePos-U;q>=2e3&&!(!((r=this.p.parser.nodeSet.types[p])===null||r===void 0)&&r.isAnonymous)&&(U==this.p.lastBigReductionStart?(this.p.bigReductionCount++,this.p.lastBigReductionSize=q):this.p.lastBigReductionSize<
q&&(this.p.bigReductionCount=1,this.p.lastBigReductionStart=U,this.p.lastBigReductionSize=q));let G=M?this.stack[M-1]:0,W=this.bufferBase+this.buffer.length-G;if(p<S.minRepeatTerm||t&131072){let ee=S.
stateFlag(this.state,1)?this.pos:this.reducePos;this.storeNode(p,U,ee,W+4,!0)}if(t&262144)this.state=this.stack[M];else{let ee=this.stack[M-3];this.state=S.getGoto(ee,p,!0)}for(;this.stack.length>M;)this.
stack.pop();this.reduceContext(p,U)}storeNode(t,r,c,p=4,S=!1){if(t==0&&(!this.stack.length||this.stack[this.stack.length-1]<this.buffer.length+this.bufferBase)){let k=this.buffer.length;if(k>0&&this.buffer[k-
4]==0&&this.buffer[k-1]>-1){if(r==c)return;if(this.buffer[k-2]>=r){this.buffer[k-2]=c;return}}}if(!S||this.pos==c)this.buffer.push(t,r,c,p);else{let k=this.buffer.length;if(k>0&&(this.buffer[k-4]!=0||
this.buffer[k-1]<0)){let x=!1;for(let M=k;M>0&&this.buffer[M-2]>c;M-=4)if(this.buffer[M-1]>=0){x=!0;break}if(x)for(;k>0&&this.buffer[k-2]>c;)this.buffer[k]=this.buffer[k-4],this.buffer[k+1]=this.buffer[k-
3],this.buffer[k+2]=this.buffer[k-2],this.buffer[k+3]=this.buffer[k-1],k-=4,p>4&&(p-=4)}this.buffer[k]=t,this.buffer[k+1]=r,this.buffer[k+2]=c,this.buffer[k+3]=p}}shift(t,r,c,p){if(t&131072)this.pushState(
t&65535,this.pos);else if((t&262144)==0){let S=t,{parser:k}=this.p;this.pos=p;let x=k.stateFlag(S,1);!x&&(p>c||r<=k.maxNode)&&(this.reducePos=p),this.shiftContext(r,c),this.pushState(S,x?c:Math.min(c,
this.reducePos)),r<=k.maxNode&&this.buffer.push(r,c,p,4)}else this.pos=p,this.shiftContext(r,c),r<=this.p.parser.maxNode&&this.buffer.push(r,c,p,4)}apply(t,r,c,p){t&65536?this.reduce(t):this.shift(t,r,
c,p)}useNode(t,r,c){let p=this.p.reused.length-1;(p<0||this.p.reused[p]!=t)&&(this.p.reused.push(t),p++);let S=this.reducePos=this.pos=c+t.length;this.pushState(r,c),this.buffer.push(p,c,S,-1),this.curContext&&
this.updateContext(this.curContext.tracker.reuse(this.curContext.context,t,this,this.p.stream,this.pos-t.length))}split(){let t=this,r=t.buffer.length;for(r&&t.buffer[r-4]==0&&(r-=4);r>0&&t.buffer[r-2]>
t.reducePos;)r-=4;let c=t.buffer.slice(r),p=t.bufferBase+r;for(;t&&p==t.bufferBase;)t=t.parent;return new yt(this.p,this.stack.slice(),this.state,this.reducePos,this.pos,this.score,c,p,this.curContext,
this.lookAhead,t)}recoverByDelete(t,r){let c=t<=this.p.parser.maxNode;c&&this.storeNode(t,this.pos,r,4),this.storeNode(0,this.pos,r,c?8:4),this.pos=this.reducePos=r,this.score-=190}canShift(t){for(let r=new St(
this);;){let c=this.p.parser.stateSlot(r.state,4)||this.p.parser.hasAction(r.state,t);if(c==0)return!1;if((c&65536)==0)return!0;r.reduce(c)}}recoverByInsert(t){if(this.stack.length>=300)return[];let r=this.
p.parser.nextStates(this.state);if(r.length>8||this.stack.length>=120){let p=[];for(let S=0,k;S<r.length;S+=2)(k=r[S+1])!=this.state&&this.p.parser.hasAction(k,t)&&p.push(r[S],k);if(this.stack.length<
120)for(let S=0;p.length<8&&S<r.length;S+=2){let k=r[S+1];p.some((x,M)=>M&1&&x==k)||p.push(r[S],k)}r=p}let c=[];for(let p=0;p<r.length&&c.length<4;p+=2){let S=r[p+1];if(S==this.state)continue;let k=this.
split();k.pushState(S,this.pos),k.storeNode(0,k.pos,k.pos,4,!0),k.shiftContext(r[p],this.pos),k.reducePos=this.pos,k.score-=200,c.push(k)}return c}forceReduce(){let{parser:t}=this.p,r=t.stateSlot(this.
state,5);if((r&65536)==0)return!1;if(!t.validAction(this.state,r)){let c=r>>19,p=r&65535,S=this.stack.length-c*3;if(S<0||t.getGoto(this.stack[S],p,!1)<0){let k=this.findForcedReduction();if(k==null)return!1;
r=k}this.storeNode(0,this.pos,this.pos,4,!0),this.score-=100}return this.reducePos=this.pos,this.reduce(r),!0}findForcedReduction(){let{parser:t}=this.p,r=[],c=(p,S)=>{if(!r.includes(p))return r.push(
p),t.allActions(p,k=>{if(!(k&393216))if(k&65536){let x=(k>>19)-S;if(x>1){let M=k&65535,U=this.stack.length-x*3;if(U>=0&&t.getGoto(this.stack[U],M,!1)>=0)return x<<19|65536|M}}else{let x=c(k,S+1);if(x!=
null)return x}})};return c(this.state,0)}forceAll(){for(;!this.p.parser.stateFlag(this.state,2);)if(!this.forceReduce()){this.storeNode(0,this.pos,this.pos,4,!0);break}return this}get deadEnd(){if(this.
stack.length!=3)return!1;let{parser:t}=this.p;return t.data[t.stateSlot(this.state,1)]==65535&&!t.stateSlot(this.state,4)}restart(){this.storeNode(0,this.pos,this.pos,4,!0),this.state=this.stack[0],this.
stack.length=0}sameState(t){if(this.state!=t.state||this.stack.length!=t.stack.length)return!1;for(let r=0;r<this.stack.length;r+=3)if(this.stack[r]!=t.stack[r])return!1;return!0}get parser(){return this.
p.parser}dialectEnabled(t){return this.p.parser.dialect.flags[t]}shiftContext(t,r){this.curContext&&this.updateContext(this.curContext.tracker.shift(this.curContext.context,t,this,this.p.stream,r))}reduceContext(t,r){
this.curContext&&this.updateContext(this.curContext.tracker.reduce(this.curContext.context,t,this,this.p.stream,r))}emitContext(){let t=this.buffer.length-1;(t<0||this.buffer[t]!=-3)&&this.storeNode(this.
curContext.hash,this.reducePos,this.reducePos,-3,!0)}emitLookAhead(){let t=this.buffer.length-1;(t<0||this.buffer[t]!=-4)&&this.buffer.push(this.lookAhead,this.pos,this.pos,-4)}updateContext(t){if(t!=
this.curContext.context){let r=new Mt(this.curContext.tracker,t);r.hash!=this.curContext.hash&&this.emitContext(),this.curContext=r}}setLookAhead(t){return t<=this.lookAhead?!1:(this.emitLookAhead(),this.
lookAhead=t,!0)}close(){this.curContext&&this.curContext.tracker.strict&&this.emitContext(),this.lookAhead>0&&this.emitLookAhead()}}class Mt{constructor(t,r){this.tracker=t,this.context=r,this.hash=t.
strict?t.hash(r):0}}class St{constructor(t){this.start=t,this.state=t.state,this.stack=t.stack,this.base=this.stack.length}reduce(t){let r=t&65535,c=t>>19;c==0?(this.stack==this.start.stack&&(this.stack=
this.stack.slice()),this.stack.push(this.state,0,0),this.base+=3):this.base-=(c-1)*3;let p=this.start.p.parser.getGoto(this.stack[this.base-3],r,!0);this.state=p}}class rt{constructor(t,r,c){this.stack=
t,this.pos=r,this.index=c,this.buffer=t.buffer,this.index==0&&this.maybeNext()}static create(t,r=t.bufferBase+t.buffer.length){return new rt(t,r,r-t.bufferBase)}maybeNext(){let t=this.stack.parent;t!=
null&&(this.index=this.stack.bufferBase-t.bufferBase,this.stack=t,this.buffer=t.buffer)}get id(){return this.buffer[this.index-4]}get start(){return this.buffer[this.index-3]}get end(){return this.buffer[this.
index-2]}get size(){return this.buffer[this.index-1]}next(){this.index-=4,this.pos-=4,this.index==0&&this.maybeNext()}fork(){return new rt(this.stack,this.pos,this.index)}}function vt(A,t=Uint16Array){
if(typeof A!="string")return A;let r=null;for(let c=0,p=0;c<A.length;){let S=0;for(;;){let k=A.charCodeAt(c++),x=!1;if(k==126){S=65535;break}k>=92&&k--,k>=34&&k--;let M=k-32;if(M>=46&&(M-=46,x=!0),S+=
M,x)break;S*=46}r?r[p++]=S:r=new t(S)}return r}class dt{constructor(){this.start=-1,this.value=-1,this.end=-1,this.extended=-1,this.lookAhead=0,this.mask=0,this.context=0}}const Rt=new dt;class Bs{constructor(t,r){
this.input=t,this.ranges=r,this.chunk="",this.chunkOff=0,this.chunk2="",this.chunk2Pos=0,this.next=-1,this.token=Rt,this.rangeIndex=0,this.pos=this.chunkPos=r[0].from,this.range=r[0],this.end=r[r.length-
1].to,this.readNext()}resolveOffset(t,r){let c=this.range,p=this.rangeIndex,S=this.pos+t;for(;S<c.from;){if(!p)return null;let k=this.ranges[--p];S-=c.from-k.to,c=k}for(;r<0?S>c.to:S>=c.to;){if(p==this.
ranges.length-1)return null;let k=this.ranges[++p];S+=k.from-c.to,c=k}return S}clipPos(t){if(t>=this.range.from&&t<this.range.to)return t;for(let r of this.ranges)if(r.to>t)return Math.max(t,r.from);return this.
end}peek(t){let r=this.chunkOff+t,c,p;if(r>=0&&r<this.chunk.length)c=this.pos+t,p=this.chunk.charCodeAt(r);else{let S=this.resolveOffset(t,1);if(S==null)return-1;if(c=S,c>=this.chunk2Pos&&c<this.chunk2Pos+
this.chunk2.length)p=this.chunk2.charCodeAt(c-this.chunk2Pos);else{let k=this.rangeIndex,x=this.range;for(;x.to<=c;)x=this.ranges[++k];this.chunk2=this.input.chunk(this.chunk2Pos=c),c+this.chunk2.length>
x.to&&(this.chunk2=this.chunk2.slice(0,x.to-c)),p=this.chunk2.charCodeAt(0)}}return c>=this.token.lookAhead&&(this.token.lookAhead=c+1),p}acceptToken(t,r=0){let c=r?this.resolveOffset(r,-1):this.pos;if(c==
null||c<this.token.start)throw new RangeError("Token end out of bounds");this.token.value=t,this.token.end=c}acceptTokenTo(t,r){this.token.value=t,this.token.end=r}getChunk(){if(this.pos>=this.chunk2Pos&&
this.pos<this.chunk2Pos+this.chunk2.length){let{chunk:t,chunkPos:r}=this;this.chunk=this.chunk2,this.chunkPos=this.chunk2Pos,this.chunk2=t,this.chunk2Pos=r,this.chunkOff=this.pos-this.chunkPos}else{this.
chunk2=this.chunk,this.chunk2Pos=this.chunkPos;let t=this.input.chunk(this.pos),r=this.pos+t.length;this.chunk=r>this.range.to?t.slice(0,this.range.to-this.pos):t,this.chunkPos=this.pos,this.chunkOff=
0}}readNext(){return this.chunkOff>=this.chunk.length&&(this.getChunk(),this.chunkOff==this.chunk.length)?this.next=-1:this.next=this.chunk.charCodeAt(this.chunkOff)}advance(t=1){for(this.chunkOff+=t;this.
pos+t>=this.range.to;){if(this.rangeIndex==this.ranges.length-1)return this.setDone();t-=this.range.to-this.pos,this.range=this.ranges[++this.rangeIndex],this.pos=this.range.from}return this.pos+=t,this.
pos>=this.token.lookAhead&&(this.token.lookAhead=this.pos+1),this.readNext()}setDone(){return this.pos=this.chunkPos=this.end,this.range=this.ranges[this.rangeIndex=this.ranges.length-1],this.chunk="",
this.next=-1}reset(t,r){if(r?(this.token=r,r.start=t,r.lookAhead=t+1,r.value=r.extended=-1):this.token=Rt,this.pos!=t){if(this.pos=t,t==this.end)return this.setDone(),this;for(;t<this.range.from;)this.
range=this.ranges[--this.rangeIndex];for(;t>=this.range.to;)this.range=this.ranges[++this.rangeIndex];t>=this.chunkPos&&t<this.chunkPos+this.chunk.length?this.chunkOff=t-this.chunkPos:(this.chunk="",this.
chunkOff=0),this.readNext()}return this}read(t,r){if(t>=this.chunkPos&&r<=this.chunkPos+this.chunk.length)return this.chunk.slice(t-this.chunkPos,r-this.chunkPos);if(t>=this.chunk2Pos&&r<=this.chunk2Pos+
this.chunk2.length)return this.chunk2.slice(t-this.chunk2Pos,r-this.chunk2Pos);if(t>=this.range.from&&r<=this.range.to)return this.input.read(t,r);let c="";for(let p of this.ranges){if(p.from>=r)break;
p.to>t&&(c+=this.input.read(Math.max(p.from,t),Math.min(p.to,r)))}return c}}class pt{constructor(t,r){this.data=t,this.id=r}token(t,r){let{parser:c}=r.p;xt(this.data,t,r,this.id,c.data,c.tokenPrecTable)}}
pt.prototype.contextual=pt.prototype.fallback=pt.prototype.extend=!1;class Os{constructor(t,r,c){this.precTable=r,this.elseToken=c,this.data=typeof t=="string"?vt(t):t}token(t,r){let c=t.pos,p=0;for(;;){
let S=t.next<0,k=t.resolveOffset(1,1);if(xt(this.data,t,r,0,this.data,this.precTable),t.token.value>-1)break;if(this.elseToken==null)return;if(S||p++,k==null)break;t.reset(k,t.token)}p&&(t.reset(c,t.token),
t.acceptToken(this.elseToken,p))}}Os.prototype.contextual=pt.prototype.fallback=pt.prototype.extend=!1;class ys{constructor(t,r={}){this.token=t,this.contextual=!!r.contextual,this.fallback=!!r.fallback,
this.extend=!!r.extend}}function xt(A,t,r,c,p,S){let k=0,x=1<<c,{dialect:M}=r.p.parser;e:for(;(x&A[k])!=0;){let U=A[k+1];for(let ee=k+3;ee<U;ee+=2)if((A[ee+1]&x)>0){let re=A[ee];if(M.allows(re)&&(t.token.
value==-1||t.token.value==re||js(re,t.token.value,p,S))){t.acceptToken(re);break}}let q=t.next,G=0,W=A[k+2];if(t.next<0&&W>G&&A[U+W*3-3]==65535){k=A[U+W*3-1];continue e}for(;G<W;){let ee=G+W>>1,re=U+ee+
(ee<<1),Pe=A[re],Be=A[re+1]||65536;if(q<Pe)W=ee;else if(q>=Be)G=ee+1;else{k=A[re+2],t.advance();continue e}}break}}function _t(A,t,r){for(let c=t,p;(p=A[c])!=65535;c++)if(p==r)return c-t;return-1}function js(A,t,r,c){
let p=_t(r,c,t);return p<0||_t(r,c,A)<p}const We=typeof process<"u"&&process.env&&/\bparse\b/.test(process.env.LOG);let Ht=null;function lt(A,t,r){let c=A.cursor(i.IncludeAnonymous);for(c.moveTo(t);;)
if(!(r<0?c.childBefore(t):c.childAfter(t)))for(;;){if((r<0?c.to<t:c.from>t)&&!c.type.isError)return r<0?Math.max(0,Math.min(c.to-1,t-25)):Math.min(A.length,Math.max(c.from+1,t+25));if(r<0?c.prevSibling():
c.nextSibling())break;if(!c.parent())return r<0?0:A.length}}class es{constructor(t,r){this.fragments=t,this.minRepeat=r,this.i=0,this.fragment=null,this.safeFrom=-1,this.safeTo=-1,this.trees=[],this.start=
[],this.index=[],this.lastRepeat=null,this.lastRepeatPos=-1,this.nextFragment()}nextFragment(){let t=this.fragment=this.i==this.fragments.length?null:this.fragments[this.i++];if(t){for(this.safeFrom=t.
openStart?lt(t.tree,t.from+t.offset,1)-t.offset:t.from,this.safeTo=t.openEnd?lt(t.tree,t.to+t.offset,-1)-t.offset:t.to;this.trees.length;)this.trees.pop(),this.start.pop(),this.index.pop();this.trees.
push(t.tree),this.start.push(-t.offset),this.index.push(0),this.nextStart=this.safeFrom}else this.nextStart=1e9}nodeAt(t){if(t<this.nextStart)return null;for(;this.fragment&&this.safeTo<=t;)this.nextFragment();
if(!this.fragment)return null;for(;;){let r=this.trees.length-1;if(r<0)return this.nextFragment(),null;if(t<this.safeFrom)return null;let c=this.trees[r],p=this.index[r];if(p==c.children.length){this.
trees.pop(),this.start.pop(),this.index.pop();continue}let S=c.children[p],k=this.start[r]+c.positions[p];if(k>t)return this.nextStart=k,null;if(S instanceof o){let x=k>this.lastRepeatPos&&S.type.id>=
this.minRepeat;if(k==t||x){let M=k+S.length,U;if(k>=this.safeFrom&&M<=this.safeTo&&(!(U=S.prop(w.lookAhead))||M+U<this.fragment.to)&&(x&&(this.lastRepeat=S,this.lastRepeatPos=k),k==t))return S}this.index[r]++,
k+S.length>=Math.max(this.safeFrom,t)&&(this.trees.push(S),this.start.push(k),this.index.push(0))}else this.index[r]++,this.nextStart=k+S.length}}}class Ys{constructor(t,r){this.stream=r,this.tokens=[],
this.mainToken=null,this.actions=[],this.tokens=t.tokenizers.map(c=>new dt)}getActions(t){let r=0,c=null,{parser:p}=t.p,{tokenizers:S}=p,k=p.stateSlot(t.state,3),x=t.curContext?t.curContext.hash:0,M=0;
for(let U=0;U<S.length;U++){if((1<<U&k)==0)continue;let q=S[U],G=this.tokens[U];if(!(c&&!q.fallback)&&((q.contextual||G.start!=t.pos||G.mask!=k||G.context!=x)&&(this.updateCachedToken(G,q,t),G.mask=k,
G.context=x),G.lookAhead>G.end+25&&(M=Math.max(G.lookAhead,M)),G.value!=0)){let W=r;if(G.extended>-1&&(r=this.addActions(t,G.extended,G.end,r)),r=this.addActions(t,G.value,G.end,r),!q.extend&&(c=G,r>W))
break}}for(;this.actions.length>r;)this.actions.pop();return M&&t.setLookAhead(M),!c&&t.pos==this.stream.end&&(c=new dt,c.value=t.p.parser.eofTerm,c.start=c.end=t.pos,r=this.addActions(t,c.value,c.end,
r)),this.mainToken=c,this.actions}getMainToken(t){if(this.mainToken)return this.mainToken;let r=new dt,{pos:c,p}=t;return r.start=c,r.end=Math.min(c+1,p.stream.end),r.value=c==p.stream.end?p.parser.eofTerm:
0,r}updateCachedToken(t,r,c){let p=this.stream.clipPos(c.pos);if(r.token(this.stream.reset(p,t),c),t.value>-1){let{parser:S}=c.p;for(let k=0;k<S.specialized.length;k++)if(S.specialized[k]==t.value){let x=S.
specializers[k](this.stream.read(t.start,t.end),c);if(x>=0&&c.p.parser.dialect.allows(x>>1)){(x&1)==0?t.value=x>>1:t.extended=x>>1;break}}}else t.value=0,t.end=this.stream.clipPos(p+1)}putAction(t,r,c,p){
for(let S=0;S<p;S+=3)if(this.actions[S]==t)return p;return this.actions[p++]=t,this.actions[p++]=r,this.actions[p++]=c,p}addActions(t,r,c,p){let{state:S}=t,{parser:k}=t.p,{data:x}=k;for(let M=0;M<2;M++)
for(let U=k.stateSlot(S,M?2:1);;U+=3){if(x[U]==65535)if(x[U+1]==1)U=tt(x,U+2);else{p==0&&x[U+1]==2&&(p=this.putAction(tt(x,U+2),r,c,p));break}x[U]==r&&(p=this.putAction(tt(x,U+1),r,c,p))}return p}}class Us{constructor(t,r,c,p){
this.parser=t,this.input=r,this.ranges=p,this.recovering=0,this.nextStackID=9812,this.minStackPos=0,this.reused=[],this.stoppedAt=null,this.lastBigReductionStart=-1,this.lastBigReductionSize=0,this.bigReductionCount=
0,this.stream=new Bs(r,p),this.tokens=new Ys(t,this.stream),this.topTerm=t.top[1];let{from:S}=p[0];this.stacks=[yt.start(this,t.top[0],S)],this.fragments=c.length&&this.stream.end-S>t.bufferLength*4?new es(
c,t.minRepeatTerm):null}get parsedPos(){return this.minStackPos}advance(){let t=this.stacks,r=this.minStackPos,c=this.stacks=[],p,S;if(this.bigReductionCount>300&&t.length==1){let[k]=t;for(;k.forceReduce()&&
k.stack.length&&k.stack[k.stack.length-2]>=this.lastBigReductionStart;);this.bigReductionCount=this.lastBigReductionSize=0}for(let k=0;k<t.length;k++){let x=t[k];for(;;){if(this.tokens.mainToken=null,
x.pos>r)c.push(x);else{if(this.advanceStack(x,c,t))continue;{p||(p=[],S=[]),p.push(x);let M=this.tokens.getMainToken(x);S.push(M.value,M.end)}}break}}if(!c.length){let k=p&&j(p);if(k)return We&&console.
log("Finish with "+this.stackID(k)),this.stackToTree(k);if(this.parser.strict)throw We&&p&&console.log("Stuck with token "+(this.tokens.mainToken?this.parser.getName(this.tokens.mainToken.value):"none")),
new SyntaxError("No parse at "+r);this.recovering||(this.recovering=5)}if(this.recovering&&p){let k=this.stoppedAt!=null&&p[0].pos>this.stoppedAt?p[0]:this.runRecovery(p,S,c);if(k)return We&&console.log(
"Force-finish "+this.stackID(k)),this.stackToTree(k.forceAll())}if(this.recovering){let k=this.recovering==1?1:this.recovering*3;if(c.length>k)for(c.sort((x,M)=>M.score-x.score);c.length>k;)c.pop();c.
some(x=>x.reducePos>r)&&this.recovering--}else if(c.length>1){e:for(let k=0;k<c.length-1;k++){let x=c[k];for(let M=k+1;M<c.length;M++){let U=c[M];if(x.sameState(U)||x.buffer.length>500&&U.buffer.length>
500)if((x.score-U.score||x.buffer.length-U.buffer.length)>0)c.splice(M--,1);else{c.splice(k--,1);continue e}}}c.length>12&&(c.sort((k,x)=>x.score-k.score),c.splice(12,c.length-12))}this.minStackPos=c[0].
pos;for(let k=1;k<c.length;k++)c[k].pos<this.minStackPos&&(this.minStackPos=c[k].pos);return null}stopAt(t){if(this.stoppedAt!=null&&this.stoppedAt<t)throw new RangeError("Can't move stoppedAt forward");
this.stoppedAt=t}tryReuse(t,r,c,p){if(!c)return null;let S=t.curContext&&t.curContext.tracker.strict,k=S?t.curContext.hash:0;for(;c;){let x=this.parser.nodeSet.types[c.type.id]!=c.type?-1:this.parser.
getGoto(t.state,c.type.id);if(x>-1&&c.length&&(!S||(c.prop(w.contextHash)||0)==k))return t.useNode(c,x,r),c;if(c.children.length==0||c.positions[0]>0)break;let M=c.children[0];if(M instanceof o&&(!p||
M.type.id>=this.parser.minRepeatTerm))c=M;else break}return null}advanceStack(t,r,c){let p=t.pos,{parser:S}=this,k=We?this.stackID(t)+" -> ":"";if(this.stoppedAt!=null&&p>this.stoppedAt)return t.forceReduce()?
t:null;if(this.fragments){let U=t.reducePos<p&&t.buffer.length&&t.buffer[t.buffer.length-2]<=t.reducePos&&this.fragments.lastRepeatPos==t.reducePos&&this.tryReuse(t,t.reducePos,this.fragments.lastRepeat,
!0)||this.tryReuse(t,p,this.fragments.nodeAt(p),!1);if(U)return We&&console.log(k+this.stackID(t)+` (via reuse of ${S.getName(U.type.id)})`),!0}let x=S.stateSlot(t.state,4);if(x>0)return t.reduce(x),We&&
console.log(k+this.stackID(t)+` (via always-reduce ${S.getName(x&65535)})`),!0;if(t.stack.length>=8400)for(;t.stack.length>6e3&&t.forceReduce(););let M=this.tokens.getActions(t);for(let U=0;U<M.length;){
let q=M[U++],G=M[U++],W=M[U++],ee=U==M.length||!c,re=ee?t:t.split(),Pe=this.tokens.mainToken;if(re.apply(q,G,Pe?Pe.start:re.pos,W),We&&console.log(k+this.stackID(re)+` (via ${(q&65536)==0?"shift":`red\
uce of ${S.getName(q&65535)}`} for ${S.getName(G)} @ ${p}${re==t?"":", split"})`),ee)return!0;re.pos>p?r.push(re):c.push(re)}return!1}advanceFully(t,r){let c=t.pos;for(;;){if(!this.advanceStack(t,null,
null))return!1;if(t.pos>c)return ts(t,r),!0}}runRecovery(t,r,c){let p=null,S=!1;for(let k=0;k<t.length;k++){let x=t[k],M=r[k<<1],U=r[(k<<1)+1],q=We?this.stackID(x)+" -> ":"";if(x.deadEnd&&(S||(S=!0,x.
restart(),We&&console.log(q+this.stackID(x)+" (restarted)"),this.advanceFully(x,c))))continue;let G=x.split(),W=q;for(let ee=0;ee<10&&G.forceReduce()&&(We&&console.log(W+this.stackID(G)+" (via force-r\
educe)"),!this.advanceFully(G,c));ee++)We&&(W=this.stackID(G)+" -> ");for(let ee of x.recoverByInsert(M))We&&console.log(q+this.stackID(ee)+" (via recover-insert)"),this.advanceFully(ee,c);this.stream.
end>x.pos?(U==x.pos&&(U++,M=0),x.recoverByDelete(M,U),We&&console.log(q+this.stackID(x)+` (via recover-delete ${this.parser.getName(M)})`),ts(x,c)):(!p||p.score<G.score)&&(p=G)}return p}stackToTree(t){
return t.close(),o.build({buffer:rt.create(t),nodeSet:this.parser.nodeSet,topID:this.topTerm,maxBufferLength:this.parser.bufferLength,reused:this.reused,start:this.ranges[0].from,length:t.pos-this.ranges[0].
from,minRepeatType:this.parser.minRepeatTerm})}stackID(t){let r=(Ht||(Ht=new WeakMap)).get(t);return r||Ht.set(t,r=String.fromCodePoint(this.nextStackID++)),r+t}}function ts(A,t){for(let r=0;r<t.length;r++){
let c=t[r];if(c.pos==A.pos&&c.sameState(A)){t[r].score<A.score&&(t[r]=A);return}}t.push(A)}class Ks{constructor(t,r,c){this.source=t,this.flags=r,this.disabled=c}allows(t){return!this.disabled||this.disabled[t]==
0}}const zs=A=>A;function Tt(A){return A?A.length<3?A:(t,r,c,p,S)=>A(t,r,c,p.reset(S)):zs}class Vs{constructor(t){this.start=t.start,this.shift=Tt(t.shift),this.reduce=Tt(t.reduce),this.reuse=Tt(t.reuse),
this.hash=t.hash||(()=>0),this.strict=t.strict!==!1}}class At extends ae{constructor(t){if(super(),this.wrappers=[],t.version!=14)throw new RangeError(`Parser version (${t.version}) doesn't match runt\
ime version (14)`);let r=t.nodeNames.split(" ");this.minRepeatTerm=r.length;for(let x=0;x<t.repeatNodeCount;x++)r.push("");let c=Object.keys(t.topRules).map(x=>t.topRules[x][1]),p=[];for(let x=0;x<r.length;x++)
p.push([]);function S(x,M,U){p[x].push([M,M.deserialize(String(U))])}if(t.nodeProps)for(let x of t.nodeProps){let M=x[0];typeof M=="string"&&(M=w[M]);for(let U=1;U<x.length;){let q=x[U++];if(q>=0)S(q,
M,x[U++]);else{let G=x[U+-q];for(let W=-q;W>0;W--)S(x[U++],M,G);U++}}}this.nodeSet=new m(r.map((x,M)=>g.define({name:M>=this.minRepeatTerm?void 0:x,id:M,props:p[M],top:c.indexOf(M)>-1,error:M==0,skipped:t.
skippedNodes&&t.skippedNodes.indexOf(M)>-1}))),t.propSources&&(this.nodeSet=this.nodeSet.extend(...t.propSources)),this.strict=!1,this.bufferLength=P;let k=vt(t.tokenData);this.context=t.context,this.
specializerSpecs=t.specialized||[],this.specialized=new Uint16Array(this.specializerSpecs.length);for(let x=0;x<this.specializerSpecs.length;x++)this.specialized[x]=this.specializerSpecs[x].term;this.
specializers=this.specializerSpecs.map(ot),this.states=vt(t.states,Uint32Array),this.data=vt(t.stateData),this.goto=vt(t.goto),this.maxTerm=t.maxTerm,this.tokenizers=t.tokenizers.map(x=>typeof x=="num\
ber"?new pt(k,x):x),this.topRules=t.topRules,this.dialects=t.dialects||{},this.dynamicPrecedences=t.dynamicPrecedences||null,this.tokenPrecTable=t.tokenPrec,this.termNames=t.termNames||null,this.maxNode=
this.nodeSet.types.length-1,this.dialect=this.parseDialect(),this.top=this.topRules[Object.keys(this.topRules)[0]]}createParse(t,r,c){let p=new Us(this,t,r,c);for(let S of this.wrappers)p=S(p,t,r,c);return p}getGoto(t,r,c=!1){
let p=this.goto;if(r>=p[0])return-1;for(let S=p[r+1];;){let k=p[S++],x=k&1,M=p[S++];if(x&&c)return M;for(let U=S+(k>>1);S<U;S++)if(p[S]==t)return M;if(x)return-1}}hasAction(t,r){let c=this.data;for(let p=0;p<
2;p++)for(let S=this.stateSlot(t,p?2:1),k;;S+=3){if((k=c[S])==65535)if(c[S+1]==1)k=c[S=tt(c,S+2)];else{if(c[S+1]==2)return tt(c,S+2);break}if(k==r||k==0)return tt(c,S+1)}return 0}stateSlot(t,r){return this.
states[t*6+r]}stateFlag(t,r){return(this.stateSlot(t,0)&r)>0}validAction(t,r){return!!this.allActions(t,c=>c==r?!0:null)}allActions(t,r){let c=this.stateSlot(t,4),p=c?r(c):void 0;for(let S=this.stateSlot(
t,1);p==null;S+=3){if(this.data[S]==65535)if(this.data[S+1]==1)S=tt(this.data,S+2);else break;p=r(tt(this.data,S+1))}return p}nextStates(t){let r=[];for(let c=this.stateSlot(t,1);;c+=3){if(this.data[c]==
65535)if(this.data[c+1]==1)c=tt(this.data,c+2);else break;if((this.data[c+2]&1)==0){let p=this.data[c+1];r.some((S,k)=>k&1&&S==p)||r.push(this.data[c],p)}}return r}configure(t){let r=Object.assign(Object.
create(At.prototype),this);if(t.props&&(r.nodeSet=this.nodeSet.extend(...t.props)),t.top){let c=this.topRules[t.top];if(!c)throw new RangeError(`Invalid top rule name ${t.top}`);r.top=c}return t.tokenizers&&
(r.tokenizers=this.tokenizers.map(c=>{let p=t.tokenizers.find(S=>S.from==c);return p?p.to:c})),t.specializers&&(r.specializers=this.specializers.slice(),r.specializerSpecs=this.specializerSpecs.map((c,p)=>{
let S=t.specializers.find(x=>x.from==c.external);if(!S)return c;let k=Object.assign(Object.assign({},c),{external:S.to});return r.specializers[p]=ot(k),k})),t.contextTracker&&(r.context=t.contextTracker),
t.dialect&&(r.dialect=this.parseDialect(t.dialect)),t.strict!=null&&(r.strict=t.strict),t.wrap&&(r.wrappers=r.wrappers.concat(t.wrap)),t.bufferLength!=null&&(r.bufferLength=t.bufferLength),r}hasWrappers(){
return this.wrappers.length>0}getName(t){return this.termNames?this.termNames[t]:String(t<=this.maxNode&&this.nodeSet.types[t].name||t)}get eofTerm(){return this.maxNode+1}get topNode(){return this.nodeSet.
types[this.top[1]]}dynamicPrecedence(t){let r=this.dynamicPrecedences;return r==null?0:r[t]||0}parseDialect(t){let r=Object.keys(this.dialects),c=r.map(()=>!1);if(t)for(let S of t.split(" ")){let k=r.
indexOf(S);if(k<0)throw new Error(`Undefined dialect ${S} specified`);c[k]=!0}let p=null;for(let S=0;S<r.length;S++)if(!c[S])for(let k=this.dialects[r[S]],x;(x=this.data[k++])!=65535;)(p||(p=new Uint8Array(
this.maxTerm+1)))[x]=1;return new Ks(t,c,p)}static deserialize(t){return new At(t)}}function tt(A,t){return A[t]|A[t+1]<<16}function j(A){let t=null;for(let r of A){let c=r.p.stoppedAt;(r.pos==r.p.stream.
end||c!=null&&r.pos>c)&&r.p.parser.stateFlag(r.state,2)&&(!t||t.score<r.score)&&(t=r)}return t}function ot(A){if(A.external){let t=A.extend?1:0;return(r,c)=>A.external(r,c)<<1|t}return A.get}let Gs=0;
class Ze{constructor(t,r,c,p){this.name=t,this.set=r,this.base=c,this.modified=p,this.id=Gs++}toString(){let{name:t}=this;for(let r of this.modified)r.name&&(t=`${r.name}(${t})`);return t}static define(t,r){
let c=typeof t=="string"?t:"?";if(t instanceof Ze&&(r=t),r?.base)throw new Error("Can not derive from a modified tag");let p=new Ze(c,[],null,[]);if(p.set.push(p),r)for(let S of r.set)p.set.push(S);return p}static defineModifier(t){
let r=new Dt(t);return c=>c.modified.indexOf(r)>-1?c:Dt.get(c.base||c,c.modified.concat(r).sort((p,S)=>p.id-S.id))}}let Ws=0;class Dt{constructor(t){this.name=t,this.instances=[],this.id=Ws++}static get(t,r){
if(!r.length)return t;let c=r[0].instances.find(x=>x.base==t&&Ss(r,x.modified));if(c)return c;let p=[],S=new Ze(t.name,p,t,r);for(let x of r)x.instances.push(S);let k=Ft(r);for(let x of t.set)if(!x.modified.
length)for(let M of k)p.push(Dt.get(x,M));return S}}function Ss(A,t){return A.length==t.length&&A.every((r,c)=>r==t[c])}function Ft(A){let t=[[]];for(let r=0;r<A.length;r++)for(let c=0,p=t.length;c<p;c++)
t.push(t[c].concat(A[r]));return t.sort((r,c)=>c.length-r.length)}function qs(A){let t=Object.create(null);for(let r in A){let c=A[r];Array.isArray(c)||(c=[c]);for(let p of r.split(" "))if(p){let S=[],
k=2,x=p;for(let G=0;;){if(x=="..."&&G>0&&G+3==p.length){k=1;break}let W=/^"(?:[^"\\]|\\.)*?"|[^\/!]+/.exec(x);if(!W)throw new RangeError("Invalid path: "+p);if(S.push(W[0]=="*"?"":W[0][0]=='"'?JSON.parse(
W[0]):W[0]),G+=W[0].length,G==p.length)break;let ee=p[G++];if(G==p.length&&ee=="!"){k=0;break}if(ee!="/")throw new RangeError("Invalid path: "+p);x=p.slice(G)}let M=S.length-1,U=S[M];if(!U)throw new RangeError(
"Invalid path: "+p);let q=new Ct(c,k,M>0?S.slice(0,M):null);t[U]=q.sort(t[U])}}return ss.add(t)}const ss=new w({combine(A,t){let r,c,p;for(;A||t;){if(!A||t&&A.depth<=t.depth?(p=t,t=t.next):(p=A,A=A.next),
r&&r.mode==p.mode&&!p.context&&!r.context)continue;let S=new Ct(p.tags,p.mode,p.context);r?r.next=S:c=S,r=S}return c}});class Ct{constructor(t,r,c,p){this.tags=t,this.mode=r,this.context=c,this.next=p}get opaque(){
return this.mode==0}get inherit(){return this.mode==1}sort(t){return!t||t.depth<this.depth?(this.next=t,this):(t.next=this.sort(t.next),t)}get depth(){return this.context?this.context.length:0}}Ct.empty=
new Ct([],2,null);function Js(A,t){let r=Object.create(null);for(let S of A)if(!Array.isArray(S.tag))r[S.tag.id]=S.class;else for(let k of S.tag)r[k.id]=S.class;let{scope:c,all:p=null}=t||{};return{style:S=>{
let k=p;for(let x of S)for(let M of x.set){let U=r[M.id];if(U){k=k?k+" "+U:U;break}}return k},scope:c}}function Zs(A,t){let r=null;for(let c of A){let p=c.style(t);p&&(r=r?r+" "+p:p)}return r}function _s(A,t,r,c=0,p=A.
length){let S=new Hs(c,Array.isArray(t)?t:[t],r);S.highlightRange(A.cursor(),c,p,"",S.highlighters),S.flush(p)}function Ke(A,t,r,c,p,S=0,k=A.length){let x=S;function M(U,q){if(!(U<=x)){for(let G=A.slice(
x,U),W=0;;){let ee=G.indexOf(`
`,W),re=ee<0?G.length:ee;if(re>W&&c(G.slice(W,re),q),ee<0)break;p(),W=ee+1}x=U}}_s(t,r,(U,q,G)=>{M(U,""),M(q,G)},S,k),M(k,"")}class Hs{constructor(t,r,c){this.at=t,this.highlighters=r,this.span=c,this.
class=""}startSpan(t,r){r!=this.class&&(this.flush(t),t>this.at&&(this.at=t),this.class=r)}flush(t){t>this.at&&this.class&&this.span(this.at,t,this.class)}highlightRange(t,r,c,p,S){let{type:k,from:x,to:M}=t;
if(x>=c||M<=r)return;k.isTop&&(S=this.highlighters.filter(ee=>!ee.scope||ee.scope(k)));let U=p,q=en(t)||Ct.empty,G=Zs(S,q.tags);if(G&&(U&&(U+=" "),U+=G,q.mode==1&&(p+=(p?" ":"")+G)),this.startSpan(Math.
max(r,x),U),q.opaque)return;let W=t.tree&&t.tree.prop(NodeProp.mounted);if(W&&W.overlay){let ee=t.node.enter(W.overlay[0].from+x,1),re=this.highlighters.filter(Be=>!Be.scope||Be.scope(W.tree.type)),Pe=t.
firstChild();for(let Be=0,ze=x;;Be++){let Ue=Be<W.overlay.length?W.overlay[Be]:null,Ae=Ue?Ue.from+x:M,it=Math.max(r,ze),Se=Math.min(c,Ae);if(it<Se&&Pe)for(;t.from<Se&&(this.highlightRange(t,it,Se,p,S),
this.startSpan(Math.min(Se,t.to),U),!(t.to>=Ae||!t.nextSibling())););if(!Ue||Ae>c)break;ze=Ue.to+x,ze>r&&(this.highlightRange(ee.cursor(),Math.max(r,Ue.from+x),Math.min(c,ze),"",re),this.startSpan(Math.
min(c,ze),U))}Pe&&t.parent()}else if(t.firstChild()){W&&(p="");do if(!(t.to<=r)){if(t.from>=c)break;this.highlightRange(t,r,c,p,S),this.startSpan(Math.min(c,t.to),U)}while(t.nextSibling());t.parent()}}}
function en(A){let t=A.type.prop(ss);for(;t&&t.context&&!A.matchContext(t.context);)t=t.next;return t||null}const Z=Ze.define,ct=Z(),qe=Z(),vs=Z(qe),bs=Z(qe),ht=Z(),Bt=Z(ht),ns=Z(ht),st=Z(),Ye=Z(st),Ve=Z(),
_e=Z(),jt=Z(),gt=Z(jt),Lt=Z(),se={comment:ct,lineComment:Z(ct),blockComment:Z(ct),docComment:Z(ct),name:qe,variableName:Z(qe),typeName:vs,tagName:Z(vs),propertyName:bs,attributeName:Z(bs),className:Z(
qe),labelName:Z(qe),namespace:Z(qe),macroName:Z(qe),literal:ht,string:Bt,docString:Z(Bt),character:Z(Bt),attributeValue:Z(Bt),number:ns,integer:Z(ns),float:Z(ns),bool:Z(ht),regexp:Z(ht),escape:Z(ht),color:Z(
ht),url:Z(ht),keyword:Ve,self:Z(Ve),null:Z(Ve),atom:Z(Ve),unit:Z(Ve),modifier:Z(Ve),operatorKeyword:Z(Ve),controlKeyword:Z(Ve),definitionKeyword:Z(Ve),moduleKeyword:Z(Ve),operator:_e,derefOperator:Z(_e),
arithmeticOperator:Z(_e),logicOperator:Z(_e),bitwiseOperator:Z(_e),compareOperator:Z(_e),updateOperator:Z(_e),definitionOperator:Z(_e),typeOperator:Z(_e),controlOperator:Z(_e),punctuation:jt,separator:Z(
jt),bracket:gt,angleBracket:Z(gt),squareBracket:Z(gt),paren:Z(gt),brace:Z(gt),content:st,heading:Ye,heading1:Z(Ye),heading2:Z(Ye),heading3:Z(Ye),heading4:Z(Ye),heading5:Z(Ye),heading6:Z(Ye),contentSeparator:Z(
st),list:Z(st),quote:Z(st),emphasis:Z(st),strong:Z(st),link:Z(st),monospace:Z(st),strikethrough:Z(st),inserted:Z(),deleted:Z(),changed:Z(),invalid:Z(),meta:Lt,documentMeta:Z(Lt),annotation:Z(Lt),processingInstruction:Z(
Lt),definition:Ze.defineModifier("definition"),constant:Ze.defineModifier("constant"),function:Ze.defineModifier("function"),standard:Ze.defineModifier("standard"),local:Ze.defineModifier("local"),special:Ze.
defineModifier("special")};for(let A in se){let t=se[A];t instanceof Ze&&(t.name=A)}const ws=Js([{tag:se.link,class:"tok-link"},{tag:se.heading,class:"tok-heading"},{tag:se.emphasis,class:"tok-emphasi\
s"},{tag:se.strong,class:"tok-strong"},{tag:se.keyword,class:"tok-keyword"},{tag:se.atom,class:"tok-atom"},{tag:se.bool,class:"tok-bool"},{tag:se.url,class:"tok-url"},{tag:se.labelName,class:"tok-labe\
lName"},{tag:se.inserted,class:"tok-inserted"},{tag:se.deleted,class:"tok-deleted"},{tag:se.literal,class:"tok-literal"},{tag:se.string,class:"tok-string"},{tag:se.number,class:"tok-number"},{tag:[se.
regexp,se.escape,se.special(se.string)],class:"tok-string2"},{tag:se.variableName,class:"tok-variableName"},{tag:se.local(se.variableName),class:"tok-variableName tok-local"},{tag:se.definition(se.variableName),
class:"tok-variableName tok-definition"},{tag:se.special(se.variableName),class:"tok-variableName2"},{tag:se.definition(se.propertyName),class:"tok-propertyName tok-definition"},{tag:se.typeName,class:"\
tok-typeName"},{tag:se.namespace,class:"tok-namespace"},{tag:se.className,class:"tok-className"},{tag:se.macroName,class:"tok-macroName"},{tag:se.propertyName,class:"tok-propertyName"},{tag:se.operator,
class:"tok-operator"},{tag:se.comment,class:"tok-comment"},{tag:se.meta,class:"tok-meta"},{tag:se.invalid,class:"tok-invalid"},{tag:se.punctuation,class:"tok-punctuation"}]),tn=188,ks=189,sn=1,nn=2,It=3,
$s=4,Es=5,Ps=6,rn=7,Yt=8,on=9,an=10,bt=11,Ns=12,Rs=13,Ut=14,ln=15,cn=16,hn=17,xs=18,is=19,un=20,fn=21,wt=22,Ts=23,As=24,Cs=25,dn=26,Ls=27,ke=28,Kt=29,Is=30,pn=31,gn=32,mn=33,On=34,yn=35,rs={inf:tn,nan:ks,
bool:sn,ignoring:nn,on:It,group_left:$s,group_right:Es,offset:Ps},os=(A,t)=>rs[A.toLowerCase()]||-1,as={avg:Yt,atan2:rn,bottomk:on,count:an,count_values:bt,group:Ns,max:Rs,min:Ut,quantile:ln,limitk:cn,
limit_ratio:hn,stddev:xs,stdvar:is,sum:un,topk:fn,by:wt,without:Ts,and:As,or:Cs,unless:dn,smoothed:pn,anchored:gn,fill:mn,fill_left:On,fill_right:yn},ls=(A,t)=>{if(A==="start"&&t.canShift(Ls))return Ls;
if(A==="end"&&t.canShift(ke))return ke;if(A.toLowerCase()==="start"&&t.canShift(Kt))return Kt;if(A.toLowerCase()==="end"&&t.canShift(Is))return Is;const r=as[A.toLowerCase()];return r!==void 0&&t.canShift(
r)?r:-1},Sn=qs({LineComment:se.comment,LabelName:se.labelName,StringLiteral:se.string,NumberDurationLiteral:se.number,NumberDurationLiteralInDurationContext:se.number,Identifier:se.variableName,"Abs A\
bsent AbsentOverTime Acos Acosh Asin Asinh Atan Atanh AvgOverTime Ceil Changes Clamp ClampMax ClampMin Cos Cosh CountOverTime DaysInMonth DayOfMonth DayOfWeek DayOfYear Deg Delta Deriv EndFn Exp Floor\
 HistogramAvg HistogramCount HistogramFraction HistogramQuantile HistogramSum DoubleExponentialSmoothing Hour Idelta Increase Irate LabelReplace LabelJoin LastOverTime Ln Log10 Log2 MaxOverTime MinOve\
rTime Minute Month Pi PredictLinear PresentOverTime QuantileOverTime Rad Range Rate Resets Round Scalar Sgn Sin Sinh Sort SortDesc SortByLabel SortByLabelDesc Sqrt StartFn Step StddevOverTime StdvarOv\
erTime SumOverTime Tan Tanh Time Timestamp Vector Year":se.function(se.variableName),"Avg Bottomk Count Count_values Group LimitK LimitRatio Max Min Quantile Stddev Stdvar Sum Topk":se.operatorKeyword,
"AtModifierPreprocessors By Without Bool On Ignoring GroupLeft GroupRight Offset Smoothed Anchored":se.modifier,"DurationExpr/DurationStep DurationExpr/DurationRange DurationExpr/DurationMinOf Duratio\
nExpr/DurationMaxOf OffsetDurationExpr/DurationStep OffsetDurationExpr/DurationRange OffsetDurationExpr/DurationMinOf OffsetDurationExpr/DurationMaxOf":se.function(se.variableName),"And Unless Or":se.
logicOperator,"Sub Add Mul Mod Div Atan2 Eql Neq Lte Lss Gte Gtr EqlRegex EqlSingle NeqRegex Pow At":se.operator,UnaryOp:se.arithmeticOperator,"( )":se.paren,"[ ]":se.squareBracket,"{ }":se.brace,"\u26A0":se.
invalid}),vn={__proto__:null,absent_over_time:401,absent:403,abs:405,acos:407,acosh:409,asin:411,asinh:413,atan:415,atanh:417,avg_over_time:419,ceil:421,changes:423,clamp:425,clamp_max:427,clamp_min:429,
cos:431,cosh:433,count_over_time:435,days_in_month:437,day_of_month:439,day_of_week:441,day_of_year:443,deg:445,delta:447,deriv:449,exp:451,first_over_time:453,floor:455,histogram_count:457,histogram_fraction:459,
histogram_quantile:461,histogram_quantiles:463,histogram_stddev:465,histogram_stdvar:467,histogram_sum:469,histogram_avg:471,double_exponential_smoothing:473,hour:475,idelta:477,increase:479,info:481,
irate:483,label_replace:485,label_join:487,last_over_time:489,ln:491,log10:493,log2:495,mad_over_time:497,max_over_time:499,min_over_time:501,ts_of_first_over_time:503,ts_of_max_over_time:505,ts_of_min_over_time:507,
ts_of_last_over_time:509,minute:511,month:513,pi:515,predict_linear:517,present_over_time:519,quantile_over_time:521,rad:523,rate:525,resets:527,round:529,scalar:531,sgn:533,sin:535,sinh:537,sort:539,
sort_desc:541,sort_by_label:543,sort_by_label_desc:545,start_timestamp:547,range:549,step:551,sqrt:553,stddev_over_time:555,stdvar_over_time:557,sum_over_time:559,tan:561,tanh:563,timestamp:565,time:567,
vector:569,year:571,min_of:575,max_of:577},u=At.deserialize({version:14,states:"BnOYQPOOO(gQPOOOOQO'#DT'#DTO(lQPO'#DSOOQO'#Db'#DbO(wQPO'#FqQ0_QQOOOOQO'#Ds'#DsO(rQPO'#DrOYQPO'#F{OYQPO'#F}O1xQSO'#GPO2TQ\
QO'#GOOOQO'#GO'#GOOOQO'#Gd'#GdOOQO'#Dt'#DtOOQO'#Dv'#DvOOQO'#Dw'#DwOOQO'#Dx'#DxOOQO'#Dy'#DyOOQO'#Dz'#DzOOQO'#D{'#D{OOQO'#D|'#D|OOQO'#D}'#D}OOQO'#EO'#EOOOQO'#EP'#EPOOQO'#EQ'#EQOOQO'#ER'#EROOQO'#ES'#ESOO\
QO'#ET'#ETOOQO'#EU'#EUOOQO'#EV'#EVOOQO'#EW'#EWOOQO'#EX'#EXOOQO'#EY'#EYOOQO'#EZ'#EZOOQO'#E['#E[OOQO'#E]'#E]OOQO'#E^'#E^OOQO'#E_'#E_OOQO'#E`'#E`OOQO'#Ea'#EaOOQO'#Eb'#EbOOQO'#Ec'#EcOOQO'#Ed'#EdOOQO'#Ee'#\
EeOOQO'#Ef'#EfOOQO'#Eg'#EgOOQO'#Eh'#EhOOQO'#Ei'#EiOOQO'#Ej'#EjOOQO'#Ek'#EkOOQO'#El'#ElOOQO'#Em'#EmOOQO'#En'#EnOOQO'#Eo'#EoOOQO'#Ep'#EpOOQO'#Eq'#EqOOQO'#Er'#ErOOQO'#Es'#EsOOQO'#Et'#EtOOQO'#Eu'#EuOOQO'#\
Ev'#EvOOQO'#Ew'#EwOOQO'#Ex'#ExOOQO'#Ey'#EyOOQO'#Ez'#EzOOQO'#E{'#E{OOQO'#E|'#E|OOQO'#E}'#E}OOQO'#FO'#FOOOQO'#FP'#FPOOQO'#FQ'#FQOOQO'#FR'#FROOQO'#FS'#FSOOQO'#FT'#FTOOQO'#FU'#FUOOQO'#FV'#FVOOQO'#FW'#FWOO\
QO'#FX'#FXOOQO'#FY'#FYOOQO'#FZ'#FZOOQO'#F['#F[OOQO'#F]'#F]OOQO'#F^'#F^OOQO'#F_'#F_OOQO'#F`'#F`OOQO'#Fa'#FaOOQO'#Fb'#FbOOQO'#Fc'#FcOOQO'#Fd'#FdOOQO'#Fe'#FeOOQO'#Ff'#FfOOQO'#Fg'#FgOOQO'#Fh'#FhOOQO'#Fi'#\
FiOOQO'#Fj'#FjOOQO'#Fk'#FkOOQO'#Fl'#FlOOQO'#Fm'#FmOOQO'#Fn'#FnQOQPOOO3zQPO'#DUO4PQPO'#DZO(rQPO,59nO4WQQO,59nOOQO,59|,59|O6QQPO,59vO6QQPO,59vO6QQPO,59vO6QQPO,59vO6QQPO,59vO=qQPO,5<ZO>cQPO,5<cOOQO,5<e,5\
<eOOQO,5<f,5<fO?fQPO,5<rOOQO,5:^,5:^O?pQQO,5<gO?wQQO,5<iOOQO'#DX'#DXOAkQPO'#GQOAyQPO,5<kOOQO,5<k,5<kOBVQPO,5<kOOQO,5<j,5<jOB_QSO'#DVOOQO,59p,59pOOQO,59u,59uOBjQQO,59uOOQO1G/Y1G/YOOQO'#D^'#D^O3zQPO'#D_\
OBtQPO'#DaOByQPO'#DcOCOQPO'#DdOOQO'#D`'#D`OJbQPO'#D`OJiQPO'#D`OOQO'#Gh'#GhOJpQPO'#GhO!$WQPO'#GhOYQPO1G/bOYQPO1G/bOYQPO1G/bOYQPO1G/bOYQPO1G/bOOQO'#Fq'#FqOOQO'#Fv'#FvO!$bQSO1G1uO=qQPO'#FpOOQO'#Fr'#FrOOQ\
O'#Fs'#FsOOQO'#Ft'#FtOOQO'#Fu'#FuO!$|QPO'#FpO!%RQPO'#FpO=qQPO'#FpOOQO'#Fp'#FpO>cQPO'#FxOOQO1G1}1G1}O!%WQPO'#FxO!%]QPO'#FxO=qQPO'#FxOOQO'#Fx'#FxO!%bQPO'#DbOOQO'#GY'#GYOOQO1G2^1G2^O!%mQPO1G2^OOQO1G2R1G2\
ROOQO'#GR'#GRO!%rQPO,5<lO!%wQPO,5<qO!%|QSO1G2VO!&XQPO1G2VOOQO1G2V1G2VOOQO,59q,59qO!&aQPO,59qOYQPO'#G]O!&iQPO1G/aOOQO1G/a1G/aO!&qQPO,59yO?TQPO,59{O?TQPO,59}O?TQPO,5:OOOQO,59z,59zOOQO,5=S,5=SO!._QPO,5=S\
O!7]QQO7+$|O!7mQQO7+$|O!9XQQO7+$|O!9uQQO7+$|O!;jQQO7+$|O=qQPO,5<[O=qQPO,5<[OOQO7+'a7+'aO!<ZQPO7+'nO!<vQSO,5<[O!=QQPO,5<[O=qQPO,5<[O!=kQQO,5<[OOQO,5<d,5<dO!=rQPO,5<dO=qQPO,5<dO!=wQQO,5<dO!>OQPO7+'xOOQO\
1G2W1G2WOOQO1G2]1G2]O!>TQPO,5<xOOQO,5<x,5<xOOQO7+'q7+'qO!>iQSO7+'qOOQO-E:[-E:[O!>tQSO1G/]O!?PQPO1G/]OOQO1G/]1G/]O!?XQQO,5<wOOQO-E:Z-E:ZOOQO7+${7+${O!?cQPO1G/eO!FyQPO1G/gO!GOQPO1G/iO!GTQPO1G/jOOQO1G2n1\
G2nO!GnQSO1G1vO!GxQSO1G1vO!HdQQO<<KYOOQO<<KY<<KYOOQO1G1v1G1vO!HkQQO1G1vO!HrQQO,5<[OOQO1G2O1G2OO!IPQQO1G2OOOQO<<Kd<<KdOOQO<<K]<<K]P!IWQSO'#G^OOQO,5<v,5<vOOQO7+$w7+$wO!I`QSO7+$wOOQO-E:Y-E:YOOQO7+%P7+%PO\
OQO7+%R7+%ROOQO7+%T7+%TOOQO7+%U7+%UOOQOAN@tAN@tO=qQPO7+'bO!IkQQO1G1vO!IxQQO1G1vO=qQPO7+'jOOQO<<Hc<<HcP!JgQSO'#G[O!JoQQO<<J|O!JvQQO<<KUOOQOAN@hAN@hOOQOAN@pAN@pO=qQPO'#FpO=qQPO,5<[O=qQPO,5<[",stateData:"\
!J}~O%VOStOS~OWQOXQOYQOZQO[QO]QO^QO_QO`QOaQObQOcQOdQOeQOkVOlVO|^O!i[O%SSO%TSO%XXO%]TO%^TO%_SO%`_O%a`O%baO%cbO%dcO%edO%feO%gfO%hgO%ihO%jiO%kjO%lkO%mlO%nmO%onO%poO%qpO%rqO%srO%tsO%utO%vuO%wvO%xwO%yxO%zy\
O%{zO%|{O%}|O&O}O&P!OO&Q!PO&R!QO&S!RO&T!SO&U!TO&V!UO&W!VO&X!WO&Y!XO&Z!YO&[!ZO&]![O&^!]O&_!^O&`!_O&a!`O&b!aO&c!bO&d!cO&e!dO&f!eO&g!fO&h!gO&i!hO&j!iO&k!jO&l!kO&m!lO&n!mO&o!nO&p!oO&q!pO&r!qO&s!rO&t!sO&u!\
tO&v!uO&w!vO&x!wO&y!xO&z!yO&{!zO&|!{O&}!|O'O!}O'P#OO'Q#PO'R#QO'S#RO'T#SO'U#TO'V#UO'W#VO'X#WO'_ZO~O!i#XO~Of#YOg#YO%X#ZO~O%S#^O%T#^O%_#^OW$eXX$eXY$eXZ$eX[$eX]$eX^$eX_$eX`$eXa$eXb$eXc$eXd$eXe$eXk$eXl$eX|\
$eX!i$eX%S$eX%T$eX%X$eX%]$eX%^$eX%_$eX%`$eX%a$eX%b$eX%c$eX%d$eX%e$eX%f$eX%g$eX%h$eX%i$eX%j$eX%k$eX%l$eX%m$eX%n$eX%o$eX%p$eX%q$eX%r$eX%s$eX%t$eX%u$eX%v$eX%w$eX%x$eX%y$eX%z$eX%{$eX%|$eX%}$eX&O$eX&P$eX&Q\
$eX&R$eX&S$eX&T$eX&U$eX&V$eX&W$eX&X$eX&Y$eX&Z$eX&[$eX&]$eX&^$eX&_$eX&`$eX&a$eX&b$eX&c$eX&d$eX&e$eX&f$eX&g$eX&h$eX&i$eX&j$eX&k$eX&l$eX&m$eX&n$eX&o$eX&p$eX&q$eX&r$eX&s$eX&t$eX&u$eX&v$eX&w$eX&x$eX&y$eX&z\
$eX&{$eX&|$eX&}$eX'O$eX'P$eX'Q$eX'R$eX'S$eX'T$eX'U$eX'V$eX'W$eX'X$eX'_$eX~OU#eOV#_Oh#bOi#cOj#bOo#gOp#fO!P#_O!X#_O!Y#_O!Z#_O![#`O!]#`O!^#aO!_#aO!`#aO!a#aO!b#aO!c#aO!d#aO!e#aO${#hO'Y#dO~Oz#mO|#lO'`#oO~O\
'_ZOU$rXV$rXh$rXi$rXj$rXo$rXp$rX!P$rX!X$rX!Y$rX!Z$rX![$rX!]$rX!^$rX!_$rX!`$rX!a$rX!b$rX!c$rX!d$rX!e$rX${$rX%R$rX'Y$rX%Z$rX%Y$rX~O%X#rO~O%Z#tO~PYOf#YOg#YOUvaVvahvaivajvaovapva!Pva!Xva!Yva!Zva![va!]va!^\
va!_va!`va!ava!bva!cva!dva!eva${va%Rva'Yva%Zva%Yva~OP#wOQ#xOR#xOq#yOr#zOs#{OW%[PX%[PY%[PZ%[P[%[P]%[P^%[P_%[P`%[Pa%[Pb%[Pc%[Pd%[Pe%[Pk%[Pl%[P|%[P!i%[P%S%[P%T%[P%X%[P%]%[P%^%[P%_%[P%`%[P%a%[P%b%[P%c%[P%\
d%[P%e%[P%f%[P%g%[P%h%[P%i%[P%j%[P%k%[P%l%[P%m%[P%n%[P%o%[P%p%[P%q%[P%r%[P%s%[P%t%[P%u%[P%v%[P%w%[P%x%[P%y%[P%z%[P%{%[P%|%[P%}%[P&O%[P&P%[P&Q%[P&R%[P&S%[P&T%[P&U%[P&V%[P&W%[P&X%[P&Y%[P&Z%[P&[%[P&]%[P&\
^%[P&_%[P&`%[P&a%[P&b%[P&c%[P&d%[P&e%[P&f%[P&g%[P&h%[P&i%[P&j%[P&k%[P&l%[P&m%[P&n%[P&o%[P&p%[P&q%[P&r%[P&s%[P&t%[P&u%[P&v%[P&w%[P&x%[P&y%[P&z%[P&{%[P&|%[P&}%[P'O%[P'P%[P'Q%[P'R%[P'S%[P'T%[P'U%[P'V%[P'\
W%[P'X%[P'_%[P~O%S$YO%T$YO%X$cO%]$XO%^$XO%_$YO&|$^O&}$]O'Z$_O'[$`O~O%S$YO%T$YO%X$iO%]$XO%^$XO%_$YO&|$^O&}$]O'Z$_O'[$`O~O%SSO%TSO%]$kO%^$kO%_SO~Om$lOn$lO~P?TO%Z$oO~P0_O!P#_OU$qaV$qah$qai$qaj$qao$qap$qa\
!X$qa!Y$qa!Z$qa![$qa!]$qa!^$qa!_$qa!`$qa!a$qa!b$qa!c$qa!d$qa!e$qa${$qa%R$qa'Y$qa%Z$qa%Y$qa~O!e$pO$v$pO$w$pO$x$pO~O!e$pO$v$pO$w$pO$x$pO%Y$sO'`$uO~Oz$wO|#lO%Z$vO~O%Y$xO%Z$zO~P0_O%X$|O~O%X$}O~O%X%OO~OW!S\
XX!SXY!SXZ!SX[!SX]!SX^!SX_!SX`!SXa!SXb!SXc!SXd!SXe!SXk!SXl!SX|!SX!i!SX%S!SX%T!SX%X!SX%]!SX%^!SX%_!SX%`!SX%a!SX%b!SX%c!SX%d!SX%e!SX%f!SX%g!SX%h!SX%i!SX%j!SX%k!SX%l!SX%m!SX%n!SX%o!SX%p!SX%q!SX%r!SX%s!SX\
%t!SX%u!SX%v!SX%w!SX%x!SX%y!SX%z!SX%{!SX%|!SX%}!SX&O!SX&P!SX&Q!SX&R!SX&S!SX&T!SX&U!SX&V!SX&W!SX&X!SX&Y!SX&Z!SX&[!SX&]!SX&^!SX&_!SX&`!SX&a!SX&b!SX&c!SX&d!SX&e!SX&f!SX&g!SX&h!SX&i!SX&j!SX&k!SX&l!SX&m!SX\
&n!SX&o!SX&p!SX&q!SX&r!SX&s!SX&t!SX&u!SX&v!SX&w!SX&x!SX&y!SX&z!SX&{!SX&|!SX&}!SX'O!SX'P!SX'Q!SX'R!SX'S!SX'T!SX'U!SX'V!SX'W!SX'X!SX'_!SX~Os#{O~PCTOr#zO~PCTOq#yOr#zOs#{OW%[XX%[XY%[XZ%[X[%[X]%[X^%[X_%[X`\
%[Xa%[Xb%[Xc%[Xd%[Xe%[Xk%[Xl%[X|%[X!i%[X%S%[X%T%[X%X%[X%]%[X%^%[X%_%[X%`%[X%a%[X%b%[X%c%[X%d%[X%e%[X%f%[X%g%[X%h%[X%i%[X%j%[X%k%[X%l%[X%m%[X%n%[X%o%[X%p%[X%q%[X%r%[X%s%[X%t%[X%u%[X%v%[X%w%[X%x%[X%y%[X\
%z%[X%{%[X%|%[X%}%[X&O%[X&P%[X&Q%[X&R%[X&S%[X&T%[X&U%[X&V%[X&W%[X&X%[X&Y%[X&Z%[X&[%[X&]%[X&^%[X&_%[X&`%[X&a%[X&b%[X&c%[X&d%[X&e%[X&f%[X&g%[X&h%[X&i%[X&j%[X&k%[X&l%[X&m%[X&n%[X&o%[X&p%[X&q%[X&r%[X&s%[X\
&t%[X&u%[X&v%[X&w%[X&x%[X&y%[X&z%[X&{%[X&|%[X&}%[X'O%[X'P%[X'Q%[X'R%[X'S%[X'T%[X'U%[X'V%[X'W%[X'X%[X'_%[X~OQ#xOR#xO~PJpO!P%XO!X%XO!Y%XO!Z%XO![%YO!]%YO']%ZO'^%[O~O%X%^O~O%X%_O~O%X%bO~O%X%cO~O%S#^O%T#^O\
%_#^O~O%X%eO~O|%fO~O|%gO~Oz#mO|#lO'`%jO~O%Y%kO'`%jO~O%Y%mO%Z%oO~O%Y$xO%Z%rO~OS%sOT%sOW!RaX!RaY!RaZ!Ra[!Ra]!Ra^!Ra_!Ra`!Raa!Rab!Rac!Rad!Rae!Rak!Ral!Raq!Rar!Ras!Ra|!Ra!i!Ra%S!Ra%T!Ra%X!Ra%]!Ra%^!Ra%_!Ra\
%`!Ra%a!Ra%b!Ra%c!Ra%d!Ra%e!Ra%f!Ra%g!Ra%h!Ra%i!Ra%j!Ra%k!Ra%l!Ra%m!Ra%n!Ra%o!Ra%p!Ra%q!Ra%r!Ra%s!Ra%t!Ra%u!Ra%v!Ra%w!Ra%x!Ra%y!Ra%z!Ra%{!Ra%|!Ra%}!Ra&O!Ra&P!Ra&Q!Ra&R!Ra&S!Ra&T!Ra&U!Ra&V!Ra&W!Ra&X!Ra\
&Y!Ra&Z!Ra&[!Ra&]!Ra&^!Ra&_!Ra&`!Ra&a!Ra&b!Ra&c!Ra&d!Ra&e!Ra&f!Ra&g!Ra&h!Ra&i!Ra&j!Ra&k!Ra&l!Ra&m!Ra&n!Ra&o!Ra&p!Ra&q!Ra&r!Ra&s!Ra&t!Ra&u!Ra&v!Ra&w!Ra&x!Ra&y!Ra&z!Ra&{!Ra&|!Ra&}!Ra'O!Ra'P!Ra'Q!Ra'R!Ra\
'S!Ra'T!Ra'U!Ra'V!Ra'W!Ra'X!Ra'_!Ra~Oq#yOr#zOs#{OW%[aX%[aY%[aZ%[a[%[a]%[a^%[a_%[a`%[aa%[ab%[ac%[ad%[ae%[ak%[al%[a|%[a!i%[a%S%[a%T%[a%X%[a%]%[a%^%[a%_%[a%`%[a%a%[a%b%[a%c%[a%d%[a%e%[a%f%[a%g%[a%h%[a%i%\
[a%j%[a%k%[a%l%[a%m%[a%n%[a%o%[a%p%[a%q%[a%r%[a%s%[a%t%[a%u%[a%v%[a%w%[a%x%[a%y%[a%z%[a%{%[a%|%[a%}%[a&O%[a&P%[a&Q%[a&R%[a&S%[a&T%[a&U%[a&V%[a&W%[a&X%[a&Y%[a&Z%[a&[%[a&]%[a&^%[a&_%[a&`%[a&a%[a&b%[a&c%\
[a&d%[a&e%[a&f%[a&g%[a&h%[a&i%[a&j%[a&k%[a&l%[a&m%[a&n%[a&o%[a&p%[a&q%[a&r%[a&s%[a&t%[a&u%[a&v%[a&w%[a&x%[a&y%[a&z%[a&{%[a&|%[a&}%[a'O%[a'P%[a'Q%[a'R%[a'S%[a'T%[a'U%[a'V%[a'W%[a'X%[a'_%[a~O!P#_OU!Oqh!\
Oqi!Oqj!Oqo!Oqp!Oq![!Oq!]!Oq!^!Oq!_!Oq!`!Oq!a!Oq!b!Oq!c!Oq!d!Oq!e!Oq${!Oq%R!Oq'Y!Oq%Z!Oq%Y!Oq~OV!Oq!X!Oq!Y!Oq!Z!Oq~P!5uOV#_O!X#_O!Y#_O!Z#_O~P!5uOV#_O!P#_O!X#_O!Y#_O!Z#_O![#`O!]#`OU!Oqh!Oqi!Oqj!Oqo!Oqp\
!Oq${!Oq%R!Oq'Y!Oq%Z!Oq%Y!Oq~O!^!Oq!_!Oq!`!Oq!a!Oq!b!Oq!c!Oq!d!Oq!e!Oq~P!7}O!^#aO!_#aO!`#aO!a#aO!b#aO!c#aO!d#aO!e#aO~P!7}OV#_Oh#bOj#bO!P#_O!X#_O!Y#_O!Z#_O![#`O!]#`O!^#aO!_#aO!`#aO!a#aO!b#aO!c#aO!d#aO!\
e#aO~OU!Oqi!Oqo!Oqp!Oq${!Oq%R!Oq'Y!Oq%Z!Oq%Y!Oq~P!:cO']%{O~P=qO!X$da!Y$da!Z$da![$da!]$da']$da~O!P%XO'^$da~P!<bO%Z%|O~O!P&jO!X&jO!Y&jO!Z&jO![&kO!]&kO~O%Z%|O~P!=VO%Z&PO~O%Z&PO~P!=VO%Z&RO~O!e$pO$v$pO$w$p\
O$x$pO%Y%Qa'`%Qa~Oz#mO|#lO'`&SO~Oz&UO|#lO%Z&VO~O%Y&WO%Z&VO~O%Y%Pa%Z%Pa~P0_O%X#rOW!RiX!RiY!RiZ!Ri[!Ri]!Ri^!Ri_!Ri`!Ria!Rib!Ric!Rid!Rie!Rik!Ril!Riq!Rir!Ris!Ri|!Ri!i!Ri%S!Ri%T!Ri%]!Ri%^!Ri%_!Ri%`!Ri%a!Ri\
%b!Ri%c!Ri%d!Ri%e!Ri%f!Ri%g!Ri%h!Ri%i!Ri%j!Ri%k!Ri%l!Ri%m!Ri%n!Ri%o!Ri%p!Ri%q!Ri%r!Ri%s!Ri%t!Ri%u!Ri%v!Ri%w!Ri%x!Ri%y!Ri%z!Ri%{!Ri%|!Ri%}!Ri&O!Ri&P!Ri&Q!Ri&R!Ri&S!Ri&T!Ri&U!Ri&V!Ri&W!Ri&X!Ri&Y!Ri&Z!Ri\
&[!Ri&]!Ri&^!Ri&_!Ri&`!Ri&a!Ri&b!Ri&c!Ri&d!Ri&e!Ri&f!Ri&g!Ri&h!Ri&i!Ri&j!Ri&k!Ri&l!Ri&m!Ri&n!Ri&o!Ri&p!Ri&q!Ri&r!Ri&s!Ri&t!Ri&u!Ri&v!Ri&w!Ri&x!Ri&y!Ri&z!Ri&{!Ri&|!Ri&}!Ri'O!Ri'P!Ri'Q!Ri'R!Ri'S!Ri'T!Ri\
'U!Ri'V!Ri'W!Ri'X!Ri'_!Ri~O%Z&ZO~O%Z&[O~O%Z&]O~O!X$di!Y$di!Z$di![$di!]$di']$di~O!P%XO'^$di~P!GYO!P%XO!X%XO!Y%XO!Z%XO![$di!]$di']$di'^$di~O']&^O~P!=VO%Y&_O~P!=VO!P&jO%Z$da%Y$da~P!<bO%Y&bO~P!=VOz#mO|#lO\
~Oz&UO|#lO%Z&cO~O!P&jO%Z$di%Y$di~P!GYO!P&jO!X&jO!Y&jO!Z&jO![$di!]$di%Z$di']$di%Y$di~Oz&UO|#lO~O%Z&gO~P!=VO%Z&hO~P!=VO",goto:".b%]PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP%^%j%v%|P&VP&g%^P&p&w'R'a'k(T(bPP\
PPPPPPPPPPP%^(o({P({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({({%^)X*T*w*w+]\
+]+q%^,V%^%^%^%^%^%^,],l,tPPP,l%^P,{P-O-U-[PPPPP-cPPP.Re^OXY#Z$S$T$U$V$W$xeROXY#Z$S$T$U$V$W$xQ#[RR#v#]Q#s#YQ${#xR&Y%sQ#nZQ$w#rU%h$s%k&TV&U%m&W&dQ#]RQ#iWR#v#[Z$R#_#`#a#b#cY$Q#_#`#a#b#cR%R$RY$P#_#`#a#b#\
cS%Q$Q$RR%w%Ra#|#_#`#a#b#c$Q$R%Rd^OXY#Z$S$T$U$V$W$xQ$m#hQ%t$|Q%u$}R%v%O`#}#_#`#a#b#c$Q$R%RR%P$O`$O#_#`#a#b#c$Q$R%RR%P#}eWOXY#Z$S$T$U$V$W$xeVOXY#Z$S$T$U$V$W$xQ$Z#dQ%]$[Q%`$cQ%d$iQ%x%XQ%y%YQ%z%[Q%}%_Q&O\
&iQ&Q%cQ&`&jQ&a&kQ&e&_R&f&bdYOXY#Z$S$T$U$V$W$xW$[#d$[%X%YS$e#e$ee&i$c$i%[%_%c&_&b&i&j&kl$a#d$[$c$i%X%Y%[%_%c&_&b&i&j&kT$g#e$el$b#d$[$c$i%X%Y%[%_%c&_&b&i&j&kT$h#e$el$d#d$[$c$i%X%Y%[%_%c&_&b&i&j&kT$j#e$\
eQ$f#eR%a$ed]OXY#Z$S$T$U$V$W$xR#q[Q#pZV%i$s%k&TQ$q#mT$r#n%hR$n#hQ%n$wR&X%nQ$y#uR%q$yS$t#n#pR%l$tQUOQ#jXQ#kYQ#u#ZQ%S$SQ%T$TQ%U$UQ%V$VQ%W$WR%p$xQ$S#_Q$T#`Q$U#aQ$V#bR$W#c",nodeNames:"\u26A0 Bool Ignoring On G\
roupLeft GroupRight Offset Atan2 Avg Bottomk Count CountValues Group Max Min Quantile LimitK LimitRatio Stddev Stdvar Sum Topk By Without And Or Unless StartFn EndFn AtStart AtEnd Smoothed Anchored Fi\
ll FillLeft FillRight LineComment PromQL AggregateExpr AggregateOp AggregateModifier GroupingLabels LabelName QuotedLabelName StringLiteral FunctionCallBody BinaryExpr Pow BoolModifier MatchingModifie\
rClause FillModifier FillClause NumberDurationLiteral FillLeftClause FillRightClause Mul Div Mod Add Sub Eql Gte Gtr TrimUpper TrimLower Lte Lss Neq FunctionCall FunctionIdentifier AbsentOverTime Iden\
tifier Absent Abs Acos Acosh Asin Asinh Atan Atanh AvgOverTime Ceil Changes Clamp ClampMax ClampMin Cos Cosh CountOverTime DaysInMonth DayOfMonth DayOfWeek DayOfYear Deg Delta Deriv Exp FirstOverTime \
Floor HistogramCount HistogramFraction HistogramQuantile HistogramQuantiles HistogramStdDev HistogramStdVar HistogramSum HistogramAvg DoubleExponentialSmoothing Hour Idelta Increase Info Irate LabelRe\
place LabelJoin LastOverTime Ln Log10 Log2 MadOverTime MaxOverTime MinOverTime TsOfFirstOverTime TsOfMaxOverTime TsOfMinOverTime TsOfLastOverTime Minute Month Pi PredictLinear PresentOverTime Quantile\
OverTime Rad Rate Resets Round Scalar Sgn Sin Sinh Sort SortDesc SortByLabel SortByLabelDesc StartTimestamp Range Step Sqrt StddevOverTime StdvarOverTime SumOverTime Tan Tanh Timestamp Time Vector Yea\
r MatrixSelector DurationExpr UnaryOp DurationStep DurationRange DurationMinOf DurationMaxOf NumberDurationLiteralInDurationContext OffsetExpr OffsetDurationExpr AnchoredExpr SmoothedExpr ParenExpr Su\
bqueryExpr UnaryExpr VectorSelector LabelMatchers UnquotedLabelMatcher MatchOp EqlSingle EqlRegex NeqRegex QuotedLabelMatcher StepInvariantExpr At AtModifierPreprocessors MetricName",maxTerm:292,nodeProps:[
["group",-14,38,44,46,52,68,157,165,167,168,169,170,171,172,180,"Expr"]],propSources:[Sn],skippedNodes:[0,36],repeatNodeCount:3,tokenData:"4{~RwX^#lpq#lqr$ars$tst&luv'Twx'Yxy({yz)Qz{)V{|)[|})c}!O)h!O!\
P)o!P!Q*u!Q!R*z!R![+u![!]1O!^!_1z!_!`2a!`!a2v!b!c3]!c!}3b!}#O3x#P#Q3}#Q#R4S#R#S3b#S#T4X#T#o3b#o#p4q#q#r4v#y#z#l$f$g#l#BY#BZ#l$IS$I_#l$I|$JO#l$JT$JU#l$KV$KW#l&FU&FV#l~#qY%V~X^#lpq#l#y#z#l$f$g#l#BY#BZ#l\
$IS$I_#l$I|$JO#l$JT$JU#l$KV$KW#l&FU&FV#l~$dQ!_!`$j#r#s$o~$oO!e~~$tO$x~~$yW|~OY$tZr$trs%cs#O$t#O#P%h#P;'S$t;'S;=`&f<%lO$t~%hO|~~%kRO;'S$t;'S;=`%t;=`O$t~%yX|~OY$tZr$trs%cs#O$t#O#P%h#P;'S$t;'S;=`&f;=`<%l\
$t<%lO$t~&iP;=`<%l$t~&qSt~OY&lZ;'S&l;'S;=`&}<%lO&l~'QP;=`<%l&l~'YO!Z~~'_W|~OY'YZw'Ywx%cx#O'Y#O#P'w#P;'S'Y;'S;=`(u<%lO'Y~'zRO;'S'Y;'S;=`(T;=`O'Y~(YX|~OY'YZw'Ywx%cx#O'Y#O#P'w#P;'S'Y;'S;=`(u;=`<%l'Y<%lO'\
Y~(xP;=`<%l'Y~)QO%X~~)VO%Z~~)[O!X~V)cO%^P![U~)hO%Y~V)oO%]P!]U~)rP!Q![)u~)zS%_~!Q![)u!g!h*W#R#S)o#X#Y*W~*ZR{|*d}!O*d!Q![*j~*gP!Q![*j~*oQ%_~!Q![*j#R#S*d~*zO!Y~~+P[%_~!O!P)o!Q![+u!g!h*W#R#S,m#W#X-X#X#Y*W\
#[#]-p#a#b.U#g#h.x#k#l/Z#l#m0d#m#n/u~+zZ%_~!O!P)o!Q![+u!g!h*W#R#S,m#W#X-X#X#Y*W#[#]-p#a#b.U#g#h.x#k#l/Z#m#n/u~,pP!Q![,s~,xT%_~!O!P)o!Q![,s!g!h*W#R#S,m#X#Y*W~-^P%_~!Q![-a~-dS!Q![-a#[#]-p#a#b.U#g#h.x~-u\
P%_~!Q![-x~-{R!Q![-x#a#b.U#g#h.x~.ZQ%_~!Q![.a#g#h.s~.dR!Q![.a#a#b.m#g#h.x~.pP#g#h.s~.xO%_~~.}P%_~!Q![/Q~/TQ!Q![/Q#a#b.m~/`P%_~!Q![/c~/fT!Q![/c#W#X-X#[#]-p#a#b.U#g#h.x~/zP%_~!Q![/}~0QU!Q![/}#W#X-X#[#]-\
p#a#b.U#g#h.x#k#l/Z~0gR!Q![0p!c!i0p#T#Z0p~0uR%_~!Q![0p!c!i0p#T#Z0pV1VT'^S!iR!Q![1f![!]1f!c!}1f#R#S1f#T#o1fR1kT!iR!Q![1f![!]1f!c!}1f#R#S1f#T#o1f~2PQ!d~!P!Q2V!_!`2[~2[O!a~~2aO!c~~2fQ$vP!_!`2l#r#s2qQ2qO!\
^Q~2vO$w~~2{Q!`~!P!Q3R!_!`3W~3WO!b~~3]O!_~~3bO${~V3iT!iRzS!Q![3b![!]1f!c!}3b#R#S3b#T#o3b~3}O'Y~~4SO']~~4XO!P~~4[TO#S4X#S#T%c#T;'S4X;'S;=`4k<%lO4X~4nP;=`<%l4X~4vO'_~~4{O'`~",tokenizers:[0,1,2],topRules:{
PromQL:[0,37],MetricName:[1,183]},specialized:[{term:71,get:(A,t)=>os(A)<<1,external:os},{term:71,get:(A,t)=>ls(A,t)<<1|1,external:ls,extend:!0},{term:71,get:A=>vn[A]||-1}],tokenPrec:0}),e=188,s=189,O=1,
T=2,D=3,H=4,fe=5,Fe=6,ye=7,be=8,Ge=9,Qt=10,Qn=11,Xn=12,Mn=13,Qs=14,Dn=15,bn=16,wn=17,Fn=18,Bn=19,jn=20,Yn=21,Un=22,Kn=23,zn=24,Vn=25,cs=26,Gn=27,Wn=28,qn=29,Jn=30,Zn=31,_n=32,Hn=33,ei=34,kn=35,ti=36,si=37,
hs=38,ni=39,Xs=40,ii=41,ri=42,$n=43,oi=44,ai=45,li=46,ci=47,hi=48,Ms=49,ui=50,fi=51,di=52,pi=53,gi=54,mi=55,Oi=56,yi=57,Si=58,vi=59,bi=60,wi=61,ki=62,$i=63,Ei=64,Pi=65,Ni=66,Ri=67,xi=68,F=69,Xt=70,nt=71,
us=72,de=73,zt=74,Qe=75,at=76,Ti=77,Ai=78,En=79,Pn=80,ue=81,Ci=82,Nn=83,Rn=84,Ds=85,xn=86,Li=87,Ii=88,Qi=89,Xi=90,Mi=91,Tn=92,An=93,Di=94,Fs=95,Cn=96,Fi=97,Bi=98,Ln=99,ji=100,Yi=101,Ui=102,Ki=103,zi=104,
Vi=105,Gi=106,L=107,B=108,z=109,ne=110,me=111,De=112,He=113,Ji=114,Zi=115,_i=116,Hi=117,er=118,tr=119,sr=120,nr=121,ir=122,rr=123,or=124,ar=125,lr=126,cr=127,hr=128,ur=129,fr=130,dr=131,pr=132,gr=133,
mr=134,Or=135,yr=136,Sr=137,vr=138,br=139,wr=140,kr=141,$r=142,Er=143,Pr=144,Nr=145,Rr=146,xr=147,Tr=148,Ar=149,Cr=150,Lr=151,Ir=152,Qr=153,Xr=154,Mr=155,Dr=156,Fr=157,Br=158,jr=159,Yr=160,Ur=161,Kr=162,
zr=163,Vr=164,Gr=165,Wr=166,qr=167,Jr=168,Zr=169,_r=170,Hr=171,eo=172,to=173,so=174,no=175,io=176,ro=177,oo=178,ao=179,lo=180,co=181,ho=182,uo=183})};
