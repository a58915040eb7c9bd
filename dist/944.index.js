export const id=944,ids=[944],modules={50393:((Z,C)=>{var y;class N extends Error{constructor(e,n){super(e),this.message=e,this.token=n,Object.setPrototypeOf(this,new.target.prototype),this.name="JSON\
PathError",this.message=x(e,n)}}function x(f,e){return e.input.length<=9?`${f} ('${e.input}':${e.index})`:e.index>e.input.length-5?`${f} ('${e.input.slice(e.input.length-9)}':${e.index})`:e.index-4<0?
`${f} ('${e.input.slice(0,9)}':${e.index})`:`${f} ('${e.input.slice(e.index-4,e.index+5)}':${e.index})`}class E extends N{constructor(e,n){super(e,n),this.message=e,this.token=n,Object.setPrototypeOf(
this,new.target.prototype),this.name="JSONPathLexerError",this.message=x(e,n)}}class w extends N{constructor(e,n){super(e,n),this.message=e,this.token=n,Object.setPrototypeOf(this,new.target.prototype),
this.name="JSONPathTypeError",this.message=x(e,n)}}class b extends N{constructor(e,n){super(e,n),this.message=e,this.token=n,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPathIndexEr\
ror",this.message=x(e,n)}}class v extends N{constructor(e,n){super(e,n),this.message=e,this.token=n,Object.setPrototypeOf(this,new.target.prototype),this.name="UndefinedFilterFunctionError",this.message=
x(e,n)}}class g extends N{constructor(e,n){super(e,n),this.message=e,this.token=n,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPathSyntaxError",this.message=x(e,n)}}class m extends N{constructor(e,n){
super(e,n),this.message=e,this.token=n,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPathRecursionLimitError",this.message=x(e,n)}}class u extends Error{constructor(e){super(e),this.
message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="IRegexpError"}}function l(f){return Array.isArray(f)}function r(f){const e=typeof f;return f!==null&&e==="object"||e==="function"}
function i(f){return typeof f=="string"}function s(f){return typeof f=="number"}function o(f,e){if(f===e)return!0;if(Array.isArray(f)){if(Array.isArray(e)){if(f.length!==e.length)return!1;for(let n=0;n<
f.length;n++)if(!o(f[n],e[n]))return!1;return!0}return!1}else if(r(f)&&r(e)){const n=Object.keys(f),O=Object.keys(e);if(n.length!==O.length)return!1;for(const A of n)if(!o(f[A],e[A]))return!1;return!0}
return!1}let h=(function(f){return f.ValueType="ValueType",f.LogicalType="LogicalType",f.NodesType="NodesType",f})({});class d extends Error{constructor(e){super(e),this.message=e,Object.setPrototypeOf(
this,new.target.prototype),this.name="JSONPointerError"}}class $ extends d{constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPointerResolutionError"}}
class P extends ${constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPointerIndexError"}}class I extends ${constructor(e){super(e),this.message=e,Object.
setPrototypeOf(this,new.target.prototype),this.name="JSONPointerKeyError"}}class Q extends d{constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPoin\
terSyntaxError"}}class j extends ${constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPointerTypeError"}}const X=Symbol.for("jsonpointer.undefined");
class U{#e;constructor(e){this.tokens=this.parse(e),this.#e=U.encode(this.tokens)}static encode(e){return e.length?"/"+e.map(n=>n.replaceAll("~","~0").replaceAll("/","~1")).join("/"):""}resolve(e,n=X){
try{return this.tokens.reduce(this.getItem.bind(this),e)}catch(O){if(O instanceof $&&n!==X)return n;throw O}}resolveWithParent(e){if(!this.tokens.length)return[X,this.resolve(e)];const n=this.tokens.slice(
0,this.tokens.length-1).reduce(this.getItem.bind(this),e);try{return[n,this.getItem(n,this.tokens[this.tokens.length-1],this.tokens.length-1)]}catch(O){if(O instanceof P||O instanceof I)return[n,X];throw O}}toString(){
return this.#e}isRelativeTo(e){return e.tokens.length<this.tokens.length&&this.tokens.slice(0,e.tokens.length).every((n,O)=>n===e.tokens[O])}parse(e){if(e.length&&!e.startsWith("/"))throw new Q(`"${e}\
" pointers must start with a slash or be the empty string`);return e.split("/").map(n=>n.replaceAll("~1","/").replaceAll("~0","~")).slice(1)}getItem(e,n,O){if(l(e)){if(n!=="length"&&Object.hasOwn(e,n))
return e[Number(n)];if(n.startsWith("#")){const A=n.slice(1);if(z.test(A)&&Object.hasOwn(e,A))return Number(A);throw new P(`index out of range '${U.encode(this.tokens.slice(0,O+1))}'`)}else throw new P(
`index out of range '${U.encode(this.tokens.slice(0,O+1))}'`)}else if(r(e)){if(Object.hasOwn(e,n))return e[n];if(n.startsWith("#")&&Object.hasOwn(e,n.slice(1)))return n.slice(1);throw new I(`no such p\
roperty '${U.encode(this.tokens.slice(0,O+1))}'`)}throw new j(`found primitive value, expected an object '${U.encode(this.tokens.slice(0,O+1))}'`)}_join(e){if(!i(e))throw new j(`join() requires string\
 arguments, found ${typeof e}`);if(e.startsWith("/"))return new U(e);const n=this.tokens.concat(e.split("/").map(O=>O.replaceAll("~1","/").replaceAll("~0","~")));return new U(U.encode(n))}join(...e){if(!e.
length)return this;let n=this;for(const O of e)n=n._join(O);return n}exists(e){try{this.resolve(e)}catch(n){if(n instanceof $)return!1;throw n}return!0}parent(){return this.tokens.length?new U(U.encode(
this.tokens.slice(0,this.tokens.length-1))):this}to(e){return(i(e)?new te(e):e).to(this)}}const q=/(?<ORIGIN>\d+)(?<INDEX_G>(?<SIGN>[+-])(?<INDEX>\d))?(?<POINTER>.*)/s,z=/(0|[1-9]\d*)/;class te{constructor(e){
[this.origin,this.index,this.pointer]=this.parse(e)}toString(){const e=this.index>0?"+":"",n=this.index===0?"":`${e}${this.index}`;return`${this.origin}${n}${this.pointer}`}to(e){const n=i(e)?new U(e):
e;if(this.origin>n.tokens.length)throw new P(`origin (${this.origin}) exceeds root (${n.tokens.length})`);const O=this.origin<1?n.tokens.slice():n.tokens.slice(0,-this.origin);if(this.index&&O.length&&
this.isIntLike(O.at(-1))){const A=Number(O.at(-1))+this.index;if(A<0)throw new P(`index offset out of range (${A})`);O[O.length-1]=String(A)}return this.pointer instanceof U?O.push(...this.pointer.tokens):
O[O.length-1]=`#${O[O.length-1]}`,new U(U.encode(O))}parse(e){const n=q.exec(e);if(!n||!n.groups)throw new Q("failed to parse relative pointer");const O=this.parseInt(n.groups.ORIGIN);let A=0;if(n.groups.
INDEX_G){if(A=this.parseInt(n.groups.INDEX),A===0)throw new Q("index offset can't be zero");n.groups.SIGN==="-"&&(A=-A)}return n.groups.POINTER==="#"?[O,A,"#"]:[O,A,new U(n.groups.POINTER)]}parseInt(e){
if(e.startsWith("0")&&e.length>1)throw new Q("unexpected leading zero");if(z.test(e))return Number(e);throw new Q(`expected an integer, found '${e}'`)}isIntLike(e){return e===void 0||s(e)?!0:z.test(e)}}
function ie(f,e,n=X){return new U(f).resolve(e,n)}var oe=Object.freeze({__proto__:null,JSONPointer:U,JSONPointerError:d,JSONPointerIndexError:P,JSONPointerKeyError:I,JSONPointerResolutionError:$,JSONPointerSyntaxError:Q,
JSONPointerTypeError:j,RelativeJSONPointer:te,UNDEFINED:X,resolve:ie});const pe=/^[\p{ID_Start}_]\p{ID_Continue}*$/u;function Ee(f){return f.includes("'")&&!f.includes('"')?JSON.stringify(f):ve(f)}function ve(f){
return`'${JSON.stringify(f).slice(1,-1).replaceAll('\\"','"').replaceAll("'","\\'")}'`}function je(f){return pe.test(f)?f:null}const ge=Symbol.for("jsonpath.nothing");function ae(f,e){return r(f)&&Object.
hasOwn(f,e)}const xe="",we={form:"pretty"};class ce{constructor(e,n,O){this.value=e,this.location=n,this.root=O}get path(){return this.getPath({form:"canonical"})}getPath(e){const n={...we,...e};return"\
$"+this.location.map(O=>i(O)?this.decodeNameLocation(O,n):`[${O}]`).join("")}toPointer(){return this.location.length?new U(U.encode(this.location.map(String))):new U("")}decodeNameLocation(e,n){const O=n.
form==="canonical",A=O?ve:Ee,D=e.startsWith(xe);D&&(e=e.slice(1));const H=je(e);return D?O||H==null?`[~${A(e)}]`:`.~${H}`:O||H==null?`[${A(e)}]`:`.${H}`}}class Ae{constructor(e){this.nodes=e}[Symbol.iterator](){
return this.nodes[Symbol.iterator]()}empty(){return this.nodes.length===0}values(){return this.nodes.map(e=>e.value)}valuesOrSingular(){return this.nodes.length===1?this.nodes[0].value:this.nodes.map(
e=>e.value)}locations(){return this.nodes.map(e=>e.location)}paths(e){return this.nodes.map(n=>n.getPath(e))}pointers(){return this.nodes.map(e=>e.toPointer())}get length(){return this.nodes.length}}class Je{constructor(e){
this.token=e}}class Ie extends Je{}class Pt extends Ie{evaluate(){return null}toString(){return"null"}}class Wt extends Ie{constructor(e,n){super(e),this.token=e,this.value=n}evaluate(){return this.value}toString(){
return String(this.value)}}class ds extends Ie{constructor(e,n){super(e),this.token=e,this.value=n}evaluate(){return this.value}toString(){return ve(this.value)}}class qt extends Ie{constructor(e,n){super(
e),this.token=e,this.value=n}evaluate(){return this.value}toString(){return String(this.value)}}class Jt extends Je{constructor(e,n,O){super(e),this.token=e,this.operator=n,this.right=O}evaluate(e){if(this.
operator==="!"){const n=this.right.evaluate(e);return n instanceof Ae?n.nodes.length===0:!rt(n)}throw new w(`unknown operator '${this.operator}'`,this.token)}toString(e){return`${this.operator}${this.
right.toString(e)}`}}const ps=4,gs=5,ms=7;class Nt extends Je{constructor(e,n,O,A){super(e),this.token=e,this.left=n,this.operator=O,this.right=A,this.logical=O==="&&"||O==="||"}evaluate(e){let n=this.
left.evaluate(e);!this.logical&&n instanceof Ae&&n.nodes.length===1&&(n=n.nodes[0].value);let O=this.right.evaluate(e);return!this.logical&&O instanceof Ae&&O.nodes.length===1&&(O=O.nodes[0].value),this.
operator==="&&"?rt(n)&&rt(O):this.operator==="||"?rt(n)||rt(O):vt(n,this.operator,O)}toString(e){return this.logical?`(${this.left.toString(e)} ${this.operator} ${this.right.toString(e)})`:`${this.left.
toString(e)} ${this.operator} ${this.right.toString(e)}`}}class _t extends Je{constructor(e,n){super(e),this.token=e,this.expression=n}evaluate(e){const n=this.expression.evaluate(e);return n instanceof
Ae?n.nodes.length>0:rt(n)}toString(e){function n(O,A){if(O instanceof Nt){let D,H,fe,Fe;if(O.operator==="&&")D=gs,H="&&",fe=n(O.left,D),Fe=n(O.right,D);else if(O.operator==="||")D=ps,H="||",fe=n(O.left,
D),Fe=n(O.right,D);else return O.toString(e);const ye=`${fe} ${H} ${Fe}`;return D<A?`(${ye})`:ye}if(O instanceof Jt){const H=`!${n(O.right,ms)}`;return A>ms?`(${H})`:H}return O.toString(e)}return n(this.
expression,0)}}class ft extends Je{constructor(e,n){super(e),this.token=e,this.path=n}}class yt extends ft{evaluate(e){return e.lazy?new Ae(Array.from(this.path.lazyQuery(e.currentValue))):this.path.query(
e.currentValue)}toString(e){return`@${this.path.toString(e).slice(1)}`}}class Mt extends ft{evaluate(e){return e.lazy?new Ae(Array.from(this.path.lazyQuery(e.rootValue))):this.path.query(e.rootValue)}toString(e){
return this.path.toString(e)}}class St extends Je{constructor(e,n,O){super(e),this.token=e,this.name=n,this.args=O}evaluate(e){const n=e.environment.functionRegister.get(this.name);if(!n)throw new v(`\
filter function '${this.name}' is undefined`,this.token);const O=this.args.map(A=>A.evaluate(e)).map((A,D)=>n.argTypes[D]!==h.NodesType&&A instanceof Ae?this.unpack_node_list(A):A);return n.call(...O)}toString(e){
return`${this.name}(${this.args.map(n=>n.toString(e)).join(", ")})`}unpack_node_list(e){switch(e.length){case 0:return ge;case 1:return e.nodes[0].value;default:return e}}}function rt(f){return f instanceof
Ae&&f.empty()?!1:!(typeof f=="boolean"&&f===!1)}function vt(f,e,n){switch(e){case"==":return dt(f,n);case"!=":return!dt(f,n);case"<":return xt(f,n);case">":return xt(n,f);case">=":return xt(n,f)||dt(f,
n);case"<=":return xt(f,n)||dt(f,n);default:return!1}}function dt(f,e){if(e instanceof Ae&&([f,e]=[e,f]),f instanceof Ae){if(e instanceof Ae){if(f.empty()&&e.empty())return!0;if(f.nodes.length===1&&e.
nodes.length===1)return o(f.nodes[0].value,e.nodes[0].value)}return f.empty()?e===ge:f.nodes.length===1?o(f.nodes[0].value,e):!1}return f===ge&&e===ge?!0:o(f,e)}function xt(f,e){return i(f)&&i(e)||s(f)&&
s(e)?f<e:!1}var Bs=Object.freeze({__proto__:null,BooleanLiteral:Wt,FilterExpression:Je,FilterExpressionLiteral:Ie,FilterQuery:ft,FunctionExtension:St,InfixExpression:Nt,LogicalExpression:_t,NullLiteral:Pt,
NumberLiteral:qt,PrefixExpression:Jt,RelativeQuery:yt,RootQuery:Mt,StringLiteral:ds,compare:vt});class pt{argTypes=[h.NodesType];returnType=h.ValueType;call(e){return e.length}}class Os{argTypes=[h.ValueType];returnType=h.
ValueType;call(e){return l(e)||i(e)?e.length:r(e)?Object.keys(e).length:ge}}class ys extends Map{constructor(e=128,n){n!==void 0?super(n):super(),this.maxSize=e}get(e){const n=super.get(e);return this.
has(e)&&(this.delete(e),this.set(e,n)),n}set(e,n){if(this.has(e))this.delete(e);else if(this.size>=this.maxSize){const O=this.first();O!==void 0&&this.delete(O)}return super.set(e,n)}first(){return this.
keys().next().value}}function Rt(f){let e=!1,n=!1;const O=[];for(const A of f){if(e){O.push(A),e=!1;continue}switch(A){case".":n?O.push(A):O.push(`(?:(?![\r
])\\P{Cs}|\\p{Cs}\\p{Cs})`);break;case"\\":e=!0,O.push(A);break;case"[":n=!0,O.push(A);break;case"]":n=!1,O.push(A);break;default:O.push(A);break}}return O.join("")}function Zt(f){const e=[],n=f.startsWith(
"^"),O=f.endsWith("$");return!n&&!O&&e.push("^(?:"),e.push(Rt(f)),!n&&!O&&e.push(")$"),e.join("")}function js(f){return f<"'"||f===","||f==="-"||f>="/"&&f<=">"||f>="@"&&f<="Z"||f>="^"&&f<="z"||f>="~"&&
f<="\uD7FF"||f>="\uE000"}function We(f){return f<","||f>="."&&f<="Z"||f>="^"&&f<="\uD7FF"||f>="\uE000"}function Ht(f,e){function n(){this.constructor=f}n.prototype=e.prototype,f.prototype=new n}function lt(f,e,n,O){
var A=Error.call(this,f);return Object.setPrototypeOf&&Object.setPrototypeOf(A,lt.prototype),A.expected=e,A.found=n,A.location=O,A.name="SyntaxError",A}Ht(lt,Error);function es(f,e,n){return n=n||" ",
f.length>e?f:(e-=f.length,n+=n.repeat(e),f+n.slice(0,e))}lt.prototype.format=function(f){var e="Error: "+this.message;if(this.location){var n=null,O;for(O=0;O<f.length;O++)if(f[O].source===this.location.
source){n=f[O].text.split(/\r\n|\n|\r/g);break}var A=this.location.start,D=this.location.source&&typeof this.location.source.offset=="function"?this.location.source.offset(A):A,H=this.location.source+
":"+D.line+":"+D.column;if(n){var fe=this.location.end,Fe=es("",D.line.toString().length," "),ye=n[A.line-1],be=A.line===fe.line?fe.column:ye.length+1,Ge=be-A.column||1;e+=`
 --> `+H+`
`+Fe+` |
`+D.line+" | "+ye+`
`+Fe+" | "+es("",A.column-1," ")+es("",Ge,"^")}else e+=`
 at `+H}return e},lt.buildMessage=function(f,e){var n={literal:function(ye){return'"'+A(ye.text)+'"'},class:function(ye){var be=ye.parts.map(function(Ge){return Array.isArray(Ge)?D(Ge[0])+"-"+D(Ge[1]):
D(Ge)});return"["+(ye.inverted?"^":"")+be.join("")+"]"},any:function(){return"any character"},end:function(){return"end of input"},other:function(ye){return ye.description}};function O(ye){return ye.charCodeAt(
0).toString(16).toUpperCase()}function A(ye){return ye.replace(/\\/g,"\\\\").replace(/"/g,'\\"').replace(/\0/g,"\\0").replace(/\t/g,"\\t").replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/[\x00-\x0F]/g,
function(be){return"\\x0"+O(be)}).replace(/[\x10-\x1F\x7F-\x9F]/g,function(be){return"\\x"+O(be)})}function D(ye){return ye.replace(/\\/g,"\\\\").replace(/\]/g,"\\]").replace(/\^/g,"\\^").replace(/-/g,
"\\-").replace(/\0/g,"\\0").replace(/\t/g,"\\t").replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/[\x00-\x0F]/g,function(be){return"\\x0"+O(be)}).replace(/[\x10-\x1F\x7F-\x9F]/g,function(be){return"\
\\x"+O(be)})}function H(ye){return n[ye.type](ye)}function fe(ye){var be=ye.map(H),Ge,Qt;if(be.sort(),be.length>0){for(Ge=1,Qt=1;Ge<be.length;Ge++)be[Ge-1]!==be[Ge]&&(be[Qt]=be[Ge],Qt++);be.length=Qt}
switch(be.length){case 1:return be[0];case 2:return be[0]+" or "+be[1];default:return be.slice(0,-1).join(", ")+", or "+be[be.length-1]}}function Fe(ye){return ye?'"'+A(ye)+'"':"end of input"}return"E\
xpected "+fe(f)+" but "+Fe(e)+" found."};function Ys(f,e){e=e!==void 0?e:{};var n={},O=e.grammarSource,A={start:Nn},D=Nn,H="|",fe="{",Fe=",",ye="}",be="(",Ge=")",Qt=".",Qn="\\",Xn="[",Mn="^",Qs="-",Dn="\
]",bn="\\p{",wn="\\P{",Fn="L",Bn="M",jn="N",Yn="P",Un="Z",Kn="S",Vn="C",zn=/^[*-+?]/,cs=/^[0-9]/,Gn=/^[(-+\--.?[-\^nrt{-}]/,Wn=/^[l-mot-u]/,qn=/^[cen]/,Jn=/^[dlo]/,_n=/^[c-fios]/,Zn=/^[lps]/,Hn=/^[ckmo]/,
ei=/^[cfn-o]/,kn=Qe("|",!1),ti=at([["*","+"],"?"],!1,!1),si=Qe("{",!1),hs=at([["0","9"]],!1,!1),ni=Qe(",",!1),Xs=Qe("}",!1),ii=Qe("(",!1),ri=Qe(")",!1),$n=Ai(),oi=Qe(".",!1),ai=Qe("\\",!1),li=at([["(",
"+"],["-","."],"?",["[","^"],"n","r","t",["{","}"]],!1,!1),ci=Qe("[",!1),hi=Qe("^",!1),Ms=Qe("-",!1),ui=Qe("]",!1),fi=Qe("\\p{",!1),di=Qe("\\P{",!1),pi=Qe("L",!1),gi=at([["l","m"],"o",["t","u"]],!1,!1),
mi=Qe("M",!1),Oi=at(["c","e","n"],!1,!1),yi=Qe("N",!1),Si=at(["d","l","o"],!1,!1),vi=Qe("P",!1),bi=at([["c","f"],"i","o","s"],!1,!1),wi=Qe("Z",!1),ki=at(["l","p","s"],!1,!1),$i=Qe("S",!1),Ei=at(["c","\
k","m","o"],!1,!1),Pi=Qe("C",!1),Ni=at(["c","f",["n","o"]],!1,!1),xi=function(L){return js(L)},Ri=function(L){return We(L)},F=e.peg$currPos|0,Xt=[{line:1,column:1}],nt=F,us=e.peg$maxFailExpected||[],de=e.
peg$silentFails|0,Vt;if(e.startRule){if(!(e.startRule in A))throw new Error(`Can't start parsing from rule "`+e.startRule+'".');D=A[e.startRule]}function Qe(L,B){return{type:"literal",text:L,ignoreCase:B}}
function at(L,B,V){return{type:"class",parts:L,inverted:B,ignoreCase:V}}function Ai(){return{type:"any"}}function Ti(){return{type:"end"}}function En(L){var B=Xt[L],V;if(B)return B;if(L>=Xt.length)V=Xt.
length-1;else for(V=L;!Xt[--V];);for(B=Xt[V],B={line:B.line,column:B.column};V<L;)f.charCodeAt(V)===10?(B.line++,B.column=1):B.column++,V++;return Xt[L]=B,B}function Pn(L,B,V){var ne=En(L),me=En(B),De={
source:O,start:{offset:L,line:ne.line,column:ne.column},end:{offset:B,line:me.line,column:me.column}};return De}function ue(L){F<nt||(F>nt&&(nt=F,us=[]),us.push(L))}function Ci(L,B,V){return new lt(lt.
buildMessage(L,B),L,B,V)}function Nn(){var L;return L=xn(),L}function xn(){var L,B,V,ne,me,De;for(L=F,B=Ds(),V=[],ne=F,f.charCodeAt(F)===124?(me=H,F++):(me=n,de===0&&ue(kn)),me!==n?(De=Ds(),me=[me,De],
ne=me):(F=ne,ne=n);ne!==n;)V.push(ne),ne=F,f.charCodeAt(F)===124?(me=H,F++):(me=n,de===0&&ue(kn)),me!==n?(De=Ds(),me=[me,De],ne=me):(F=ne,ne=n);return B=[B,V],L=B,L}function Ds(){var L,B;for(L=[],B=Rn();B!==
n;)L.push(B),B=Rn();return L}function Rn(){var L,B,V;return L=F,B=Qi(),B!==n?(V=Li(),V===n&&(V=null),B=[B,V],L=B):(F=L,L=n),L}function Li(){var L;return L=f.charAt(F),zn.test(L)?F++:(L=n,de===0&&ue(ti)),
L===n&&(L=Ii()),L}function Ii(){var L,B,V,ne,me,De,He;if(L=F,f.charCodeAt(F)===123?(B=fe,F++):(B=n,de===0&&ue(si)),B!==n){if(V=[],ne=f.charAt(F),cs.test(ne)?F++:(ne=n,de===0&&ue(hs)),ne!==n)for(;ne!==
n;)V.push(ne),ne=f.charAt(F),cs.test(ne)?F++:(ne=n,de===0&&ue(hs));else V=n;if(V!==n){if(ne=F,f.charCodeAt(F)===44?(me=Fe,F++):(me=n,de===0&&ue(ni)),me!==n){for(De=[],He=f.charAt(F),cs.test(He)?F++:(He=
n,de===0&&ue(hs));He!==n;)De.push(He),He=f.charAt(F),cs.test(He)?F++:(He=n,de===0&&ue(hs));me=[me,De],ne=me}else F=ne,ne=n;ne===n&&(ne=null),f.charCodeAt(F)===125?(me=ye,F++):(me=n,de===0&&ue(Xs)),me!==
n?(B=[B,V,ne,me],L=B):(F=L,L=n)}else F=L,L=n}else F=L,L=n;return L}function Qi(){var L,B,V,ne;return L=Xi(),L===n&&(L=Mi(),L===n&&(L=F,f.charCodeAt(F)===40?(B=be,F++):(B=n,de===0&&ue(ii)),B!==n?(V=xn(),
V!==n?(f.charCodeAt(F)===41?(ne=Ge,F++):(ne=n,de===0&&ue(ri)),ne!==n?(B=[B,V,ne],L=B):(F=L,L=n)):(F=L,L=n)):(F=L,L=n))),L}function Xi(){var L,B,V;return L=F,f.length>F?(B=f.charAt(F),F++):(B=n,de===0&&
ue($n)),B!==n?(V=xi(B),V?V=void 0:V=n,V!==n?L=B:(F=L,L=n)):(F=L,L=n),L}function Mi(){var L;return f.charCodeAt(F)===46?(L=Qt,F++):(L=n,de===0&&ue(oi)),L===n&&(L=An(),L===n&&(L=Tn(),L===n&&(L=Di()))),L}
function An(){var L,B,V;return L=F,f.charCodeAt(F)===92?(B=Qn,F++):(B=n,de===0&&ue(ai)),B!==n?(V=f.charAt(F),Gn.test(V)?F++:(V=n,de===0&&ue(li)),V!==n?(B=[B,V],L=B):(F=L,L=n)):(F=L,L=n),L}function Tn(){
var L;return L=Fi(),L===n&&(L=Bi()),L}function Di(){var L,B,V,ne,me,De,He;if(L=F,f.charCodeAt(F)===91?(B=Xn,F++):(B=n,de===0&&ue(ci)),B!==n)if(f.charCodeAt(F)===94?(V=Mn,F++):(V=n,de===0&&ue(hi)),V===
n&&(V=null),f.charCodeAt(F)===45?(ne=Qs,F++):(ne=n,de===0&&ue(Ms)),ne===n&&(ne=Fs()),ne!==n){for(me=[],De=Fs();De!==n;)me.push(De),De=Fs();f.charCodeAt(F)===45?(De=Qs,F++):(De=n,de===0&&ue(Ms)),De===n&&
(De=null),f.charCodeAt(F)===93?(He=Dn,F++):(He=n,de===0&&ue(ui)),He!==n?(B=[B,V,ne,me,De,He],L=B):(F=L,L=n)}else F=L,L=n;else F=L,L=n;return L}function Fs(){var L,B,V,ne,me;return L=F,B=Cn(),B!==n?(V=
F,f.charCodeAt(F)===45?(ne=Qs,F++):(ne=n,de===0&&ue(Ms)),ne!==n?(me=Cn(),me!==n?(ne=[ne,me],V=ne):(F=V,V=n)):(F=V,V=n),V===n&&(V=null),B=[B,V],L=B):(F=L,L=n),L===n&&(L=Tn()),L}function Cn(){var L,B,V;
return L=F,f.length>F?(B=f.charAt(F),F++):(B=n,de===0&&ue($n)),B!==n?(V=Ri(B),V?V=void 0:V=n,V!==n?L=B:(F=L,L=n)):(F=L,L=n),L===n&&(L=An()),L}function Fi(){var L,B,V,ne;return L=F,f.substr(F,3)===bn?(B=
bn,F+=3):(B=n,de===0&&ue(fi)),B!==n?(V=Ln(),V!==n?(f.charCodeAt(F)===125?(ne=ye,F++):(ne=n,de===0&&ue(Xs)),ne!==n?(B=[B,V,ne],L=B):(F=L,L=n)):(F=L,L=n)):(F=L,L=n),L}function Bi(){var L,B,V,ne;return L=
F,f.substr(F,3)===wn?(B=wn,F+=3):(B=n,de===0&&ue(di)),B!==n?(V=Ln(),V!==n?(f.charCodeAt(F)===125?(ne=ye,F++):(ne=n,de===0&&ue(Xs)),ne!==n?(B=[B,V,ne],L=B):(F=L,L=n)):(F=L,L=n)):(F=L,L=n),L}function Ln(){
var L;return L=ji(),L===n&&(L=Yi(),L===n&&(L=Ui(),L===n&&(L=Ki(),L===n&&(L=Vi(),L===n&&(L=zi(),L===n&&(L=Gi())))))),L}function ji(){var L,B,V;return L=F,f.charCodeAt(F)===76?(B=Fn,F++):(B=n,de===0&&ue(
pi)),B!==n?(V=f.charAt(F),Wn.test(V)?F++:(V=n,de===0&&ue(gi)),V===n&&(V=null),B=[B,V],L=B):(F=L,L=n),L}function Yi(){var L,B,V;return L=F,f.charCodeAt(F)===77?(B=Bn,F++):(B=n,de===0&&ue(mi)),B!==n?(V=
f.charAt(F),qn.test(V)?F++:(V=n,de===0&&ue(Oi)),V===n&&(V=null),B=[B,V],L=B):(F=L,L=n),L}function Ui(){var L,B,V;return L=F,f.charCodeAt(F)===78?(B=jn,F++):(B=n,de===0&&ue(yi)),B!==n?(V=f.charAt(F),Jn.
test(V)?F++:(V=n,de===0&&ue(Si)),V===n&&(V=null),B=[B,V],L=B):(F=L,L=n),L}function Ki(){var L,B,V;return L=F,f.charCodeAt(F)===80?(B=Yn,F++):(B=n,de===0&&ue(vi)),B!==n?(V=f.charAt(F),_n.test(V)?F++:(V=
n,de===0&&ue(bi)),V===n&&(V=null),B=[B,V],L=B):(F=L,L=n),L}function Vi(){var L,B,V;return L=F,f.charCodeAt(F)===90?(B=Un,F++):(B=n,de===0&&ue(wi)),B!==n?(V=f.charAt(F),Zn.test(V)?F++:(V=n,de===0&&ue(ki)),
V===n&&(V=null),B=[B,V],L=B):(F=L,L=n),L}function zi(){var L,B,V;return L=F,f.charCodeAt(F)===83?(B=Kn,F++):(B=n,de===0&&ue($i)),B!==n?(V=f.charAt(F),Hn.test(V)?F++:(V=n,de===0&&ue(Ei)),V===n&&(V=null),
B=[B,V],L=B):(F=L,L=n),L}function Gi(){var L,B,V;return L=F,f.charCodeAt(F)===67?(B=Vn,F++):(B=n,de===0&&ue(Pi)),B!==n?(V=f.charAt(F),ei.test(V)?F++:(V=n,de===0&&ue(Ni)),V===n&&(V=null),B=[B,V],L=B):(F=
L,L=n),L}if(Vt=D(),e.peg$library)return{peg$result:Vt,peg$currPos:F,peg$FAILED:n,peg$maxFailExpected:us,peg$maxFailPos:nt};if(Vt!==n&&F===f.length)return Vt;throw Vt!==n&&F<f.length&&ue(Ti()),Ci(us,nt<
f.length?f.charAt(nt):null,nt<f.length?Pn(nt,nt+1):Pn(nt,nt))}var Us={StartRules:["start"],SyntaxError:lt,parse:Ys};const ts=Us;function Ks(f){try{ts.parse(f,{})}catch(e){if(e instanceof ts.SyntaxError)
return!1;throw e}return!0}var Vs={check:Ks},At=Vs.check;class zs{argTypes=[h.ValueType,h.ValueType];returnType=h.LogicalType;#e;constructor(e={}){this.options=e,this.cacheSize=e.cacheSize??10,this.throwErrors=
e.throwErrors??!1,this.iRegexpCheck=e.iRegexpCheck??!0,this.#e=new ys(this.cacheSize)}call(e,n){if(this.cacheSize>0){const O=this.#e.get(n);if(O)try{return O.test(e)}catch(A){if(this.throwErrors)throw A;
return!1}}if(!i(n)){if(this.throwErrors)throw new u(`match() expected a string pattern, found ${n}`);return!1}if(this.iRegexpCheck&&!At(n)){if(this.throwErrors)throw new u(`pattern ${n} is not a valid\
 I-Regexp pattern`);return!1}try{const O=new RegExp(Zt(n),"u");return this.cacheSize>0&&this.#e.set(n,O),O.test(e)}catch(O){if(this.throwErrors)throw O;return!1}}}class Tt{argTypes=[h.ValueType,h.ValueType];returnType=h.
LogicalType;#e;constructor(e={}){this.options=e,this.cacheSize=e.cacheSize??10,this.throwErrors=e.throwErrors??!1,this.iRegexpCheck=e.iRegexpCheck??!0,this.#e=new ys(this.cacheSize)}call(e,n){if(this.
cacheSize>0){const O=this.#e.get(n);if(O)try{return!!e.match(O)}catch(A){if(this.throwErrors)throw A;return!1}}if(!i(n)){if(this.throwErrors)throw new u(`match() expected a string pattern, found ${n}`);
return!1}if(this.iRegexpCheck&&!At(n)){if(this.throwErrors)throw new u(`pattern ${n} is not a valid I-Regexp pattern`);return!1}try{const O=new RegExp(Rt(n),"u");return this.cacheSize>0&&this.#e.set(n,
O),!!e.match(O)}catch(O){if(this.throwErrors)throw O;return!1}}}class tt{argTypes=[h.NodesType];returnType=h.ValueType;call(e){return e.length===1?e.nodes[0].value:ge}}let Y=(function(f){return f.AND=
"TOKEN_AND",f.COLON="TOKEN_COLON",f.COMMA="TOKEN_COMMA",f.CURRENT="TOKEN_CURRENT_VALUE",f.CURRENT_KEY="TOKEN_CURRENT_KEY",f.DDOT="TOKEN_DDOT",f.DOT="TOKEN_DOT",f.DOUBLE_QUOTE_STRING="TOKEN_DOUBLE_QUOT\
E_STRING",f.EOF="TOKEN_EOF",f.EQ="TOKEN_EQ",f.ERROR="TOKEN_ERROR",f.FALSE="TOKEN_FALSE",f.FILTER="TOKEN_FILTER_START",f.FUNCTION="TOKEN_FUNCTION",f.GE="TOKEN_GE",f.GT="TOKEN_GT",f.INDEX="TOKEN_INDEX",
f.KEY="TOKEN_KEY",f.KEY_DOUBLE_QUOTE_STRING="TOKEN_KEY_DOUBLE_QUOTE_STRING",f.KEY_SINGLE_QUOTE_STRING="TOKEN_KEY_SINGLE_QUOTE_STRING",f.KEYS="TOKEN_KEYS",f.KEYS_FILTER="TOKEN_KEYS_FILTER",f.LBRACKET="\
TOKEN_LBRACKET",f.LE="TOKEN_LE",f.LG="TOKEN_LG",f.LPAREN="TOKEN_LPAREN",f.LT="TOKEN_LT",f.NAME="TOKEN_NAME",f.NE="TOKEN_NE",f.NOT="TOKEN_NOT",f.NULL="TOKEN_NULL",f.NUMBER="NUMBER",f.OR="TOKEN_OR",f.RBRACKET=
"TOKEN_RBRACKET",f.ROOT="TOKEN_ROOT",f.RPAREN="TOKEN_RPAREN",f.SINGLE_QUOTE_STRING="TOKEN_SINGLE_QUOTE_STRING",f.TRUE="TOKEN_TRUE",f.WILD="TOKEN_WILD",f})({});class ot{constructor(e,n,O,A){this.kind=e,
this.value=n,this.index=O,this.input=A}}new ot(Y.EOF,"",-1,"");class Gs{#e=0;constructor(e){this.tokens=e}get current(){return this.tokens[this.#e]}get peek(){return this.#e>=this.tokens.length-1?this.
tokens[this.tokens.length-1]:this.tokens[this.#e+1]}next(){const e=this.current;return this.#e+=1,e}backup(){this.#e>0&&(this.#e-=1)}expect(e){if(this.current.kind!==e)throw new g(`expected token '${e}\
', found '${this.current.kind}'`,this.current)}expectPeek(e){const n=this.peek;if(n.kind!==e)throw new g(`expected token '${e}', found '${n.kind}'`,n)}expectPeekNot(e,n){const O=this.peek;if(O.kind===
e)throw new g(n,O)}}const _e=/[eE][+-]?\d+/y,Ws=/[a-z][a-z_0-9]*/y,Dt=/-?\d+/y,Ss=/-?\d+/y,Ft=/[\u0080-\uFFFFa-zA-Z_][\u0080-\uFFFFa-zA-Z0-9_-]*/y,qs=new Set([" ",`
`,"	","\r"]),ss=/[\u0080-\uFFFFa-zA-Z_]/;class Ct{filterLevel=0;funcCallStack=[];bracketStack=[];tokens=[];#e=0;#t=0;constructor(e,n){this.environment=e,this.path=n}get pos(){return this.#t}get start(){
return this.#e}run(){let e=Zs;for(;e;)e=e(this)}emit(e){this.tokens.push(new ot(e,this.path.slice(this.#e,this.#t),this.#e,this.path)),this.#e=this.#t}next(){if(this.#t>=this.path.length)return"";const e=this.
path[this.#t];return this.#t+=1,e}ignore(){this.#e=this.#t}backup(){if(this.#t<=this.#e){const e="can't backup beyond start";throw new E(e,new ot(Y.ERROR,e,this.#t,this.path))}this.#t-=1}peek(){const e=this.
next();return e&&this.backup(),e}peekMatch(e){const n=this.next();return n&&this.backup(),e.test(n)}accept(e){const n=this.next();return e.has(n)?!0:(n&&this.backup(),!1)}acceptMatch(e){const n=this.next();
return e.test(n)?!0:(n&&this.backup(),!1)}acceptRun(e){let n=!1,O=this.next();for(;e.has(O);)O=this.next(),n=!0;return O&&this.backup(),n}acceptMatchRun(e){e.lastIndex=this.#t;const n=e.exec(this.path);
return e.lastIndex=0,n?(this.#t+=n[0].length,!0):!1}ignoreWhitespace(){if(this.#t!==this.#e){const e=`must emit or ignore before consuming whitespace ('${this.path.slice(this.#e,this.#t)}':${this.pos}\
)`;throw new E(e,new ot(Y.ERROR,e,this.pos,this.path))}return this.acceptRun(qs)?(this.ignore(),!0):!1}error(e){this.tokens.push(new ot(Y.ERROR,e,this.#t,this.path))}}function Js(f,e){const n=new Ct(f,
e);return[n,n.tokens]}function _s(f,e){const[n,O]=Js(f,e);if(n.run(),O.length&&O[O.length-1].kind===Y.ERROR)throw new g(O[O.length-1].value,O[O.length-1]);if(n.bracketStack.length!==0){const[A,D]=n.bracketStack[n.
bracketStack.length-1],H="unbalanced brackets";throw new g(H,new ot(Y.ERROR,A,D,e))}return O}function Zs(f){const e=f.next();return e!=="$"?(f.backup(),f.error(`expected '$', found '${e}'`),null):(f.emit(
Y.ROOT),Ke)}function Ke(f){f.ignoreWhitespace()&&!f.peek()&&f.error("trailing whitespace");const e=f.next();switch(e){case"":return f.emit(Y.EOF),null;case".":return f.peek()==="."?(f.next(),f.emit(Y.
DDOT),Hs):en;case"[":return f.bracketStack.push(["[",f.start]),f.emit(Y.LBRACKET),_;default:return f.backup(),f.filterLevel?ct:(f.error(`expected '.', '..' or a bracketed selection, found '${e}'`),null)}}
function Hs(f){if(f.acceptMatchRun(Ft))return f.emit(Y.NAME),Ke;if(!f.environment.strict){if(f.environment.keysPattern.source==="~"&&f.peek()==="~")return f.next(),f.peekMatch(ss)?(f.ignore(),f.acceptMatchRun(
Ft),f.emit(Y.KEY),Ke):(f.emit(Y.KEYS),Ke);if(f.acceptMatchRun(f.environment.keysPattern))return f.emit(Y.KEYS),Ke}const e=f.next();switch(e){case"":return f.error("bald descendant segment"),null;case"\
*":return f.emit(Y.WILD),Ke;case"[":return f.bracketStack.push(["[",f.start]),f.emit(Y.LBRACKET),_;default:return f.backup(),f.error(`unexpected descendent selection token '${e}'`),null}}function en(f){
if(f.ignore(),f.ignoreWhitespace())return f.error("unexpected whitespace after dot"),null;if(!f.environment.strict){if(f.environment.keysPattern.source==="~"&&f.peek()==="~")return f.next(),f.peekMatch(
ss)?(f.ignore(),f.acceptMatchRun(Ft),f.emit(Y.KEY),Ke):(f.emit(Y.KEYS),Ke);if(f.acceptMatchRun(f.environment.keysPattern))return f.emit(Y.KEYS),Ke}if(f.acceptMatchRun(Ft))return f.emit(Y.NAME),Ke;const e=f.
next();return e==="*"?(f.emit(Y.WILD),Ke):(f.backup(),f.error(`unexpected shorthand selector '${e}'`),null)}function _(f){for(;;){if(f.ignoreWhitespace(),f.acceptMatchRun(Dt)){f.emit(Y.INDEX);continue}
if(!f.environment.strict&&f.acceptMatchRun(f.environment.keysPattern))switch(f.peek()){case"'":return f.ignore(),f.next(),ns(f);case'"':return f.ignore(),f.next(),st(f);case"?":return f.next(),f.emit(
Y.KEYS_FILTER),f.filterLevel+=1,ct;default:f.emit(Y.KEYS);continue}const e=f.next();switch(e){case"]":return f.bracketStack.length===0||f.bracketStack[f.bracketStack.length-1][0]!=="["?(f.backup(),f.error(
"unbalanced brackets"),null):(f.bracketStack.pop(),f.emit(Y.RBRACKET),Ke);case"":return f.error("unclosed bracketed selection"),null;case"*":f.emit(Y.WILD);continue;case"?":return f.emit(Y.FILTER),f.filterLevel+=
1,ct;case",":f.emit(Y.COMMA);continue;case":":f.emit(Y.COLON);continue;case"'":return vs;case'"':return bs;default:return f.backup(),f.error(`unexpected token '${e}' in bracketed selection`),null}}}function ct(f){
for(;;){f.ignoreWhitespace();const e=f.next();switch(e){case"":return f.error("unclosed bracketed selection"),null;case"]":return f.filterLevel-=1,f.backup(),_;case",":if(f.emit(Y.COMMA),f.funcCallStack.
length)continue;return f.filterLevel-=1,_;case"'":return ht;case'"':return Bt;case"(":f.bracketStack.push(["(",f.start]),f.emit(Y.LPAREN),f.funcCallStack.length&&(f.funcCallStack[f.funcCallStack.length-
1]+=1);continue;case")":if(f.bracketStack.length===0||f.bracketStack[f.bracketStack.length-1][0]!=="(")return f.backup(),f.error("unbalanced brackets"),null;f.bracketStack.pop(),f.emit(Y.RPAREN),f.funcCallStack.
length&&(f.funcCallStack[f.funcCallStack.length-1]===1?f.funcCallStack.pop():f.funcCallStack[f.funcCallStack.length-1]-=1);continue;case"$":return f.emit(Y.ROOT),Ke;case"@":return f.emit(Y.CURRENT),Ke;case"\
#":return f.environment.strict?(f.backup(),f.error(`unexpected filter selector token '${e}'`),null):(f.emit(Y.CURRENT_KEY),Ke);case".":return f.backup(),Ke;case"!":f.peek()==="="?(f.next(),f.emit(Y.NE)):
f.emit(Y.NOT);continue;case"=":if(f.peek()==="="){f.next(),f.emit(Y.EQ);continue}else return f.backup(),f.error(`unexpected filter selector token '${e}'`),null;case"<":f.peek()==="="?(f.next(),f.emit(
Y.LE)):f.emit(Y.LT);continue;case">":f.peek()==="="?(f.next(),f.emit(Y.GE)):f.emit(Y.GT);continue;default:if(f.backup(),f.acceptMatchRun(Ss)){if(f.peek()==="."&&(f.next(),!f.acceptMatchRun(Ss)))return f.
error("a fractional digit is required after a decimal point"),null;f.acceptMatchRun(_e),f.emit(Y.NUMBER);continue}if(f.acceptMatchRun(/&&/y)){f.emit(Y.AND);continue}if(f.acceptMatchRun(/\|\|/y)){f.emit(
Y.OR);continue}if(f.acceptMatchRun(/true/y)){f.emit(Y.TRUE);continue}if(f.acceptMatchRun(/false/y)){f.emit(Y.FALSE);continue}if(f.acceptMatchRun(/null/y)){f.emit(Y.NULL);continue}if(f.acceptMatchRun(Ws)&&
f.peek()==="("){f.funcCallStack.push(1),f.emit(Y.FUNCTION),f.bracketStack.push(["(",f.start]),f.next(),f.ignore();continue}}return f.error(`unexpected filter selector token '${e}'`),null}}function qe(f,e,n){
function O(A){if(A.ignore(),A.peek()===f)return A.emit(f==="'"?Y.SINGLE_QUOTE_STRING:Y.DOUBLE_QUOTE_STRING),A.next(),A.ignore(),e;for(;;){const D=A.path.slice(A.pos,A.pos+2),H=A.next();if(D==="\\\\"||
D===`\\${f}`){A.next();continue}else if(H==="\\"&&!D.match(/\\[bfnrtu/]/))return A.error("invalid escape"),null;if(!H)return A.error(`unclosed string starting at index ${A.start}`),null;if(H===f)return A.
backup(),A.emit(n),A.next(),A.ignore(),e}}return O}const vs=qe("'",_,Y.SINGLE_QUOTE_STRING),bs=qe('"',_,Y.DOUBLE_QUOTE_STRING),ht=qe("'",ct,Y.SINGLE_QUOTE_STRING),Bt=qe('"',ct,Y.DOUBLE_QUOTE_STRING),ns=qe(
"'",_,Y.KEY_SINGLE_QUOTE_STRING),st=qe('"',_,Y.KEY_DOUBLE_QUOTE_STRING);class Ye{constructor(e,n){this.environment=e,this.token=n}}class ze extends Ye{constructor(e,n,O){super(e,n),this.environment=e,
this.token=n,this.name=O}resolve(e){const n=[];return!l(e.value)&&ae(e.value,this.name)&&n.push(new ce(e.value[this.name],e.location.concat(this.name),e.root)),n}*lazyResolve(e){!l(e.value)&&ae(e.value,
this.name)&&(yield new ce(e.value[this.name],e.location.concat(this.name),e.root))}toString(e){const{form:n}={...we,...e};return n==="canonical"?ve(this.name):Ee(this.name)}shorthand(){return je(this.
name)}}class Ze extends Ye{constructor(e,n,O){if(super(e,n),this.environment=e,this.token=n,this.index=O,O<this.environment.minIntIndex||O>this.environment.maxIntIndex)throw new b("index out of range",
this.token)}resolve(e){const n=[];if(l(e.value)){const O=this.normalizedIndex(e.value.length);O in e.value&&n.push(new ce(e.value[O],e.location.concat(O),e.root))}return n}*lazyResolve(e){if(l(e.value)){
const n=this.normalizedIndex(e.value.length);n in e.value&&(yield new ce(e.value[n],e.location.concat(n),e.root))}}toString(){return String(this.index)}normalizedIndex(e){return this.index<0&&e>=Math.
abs(this.index)?e+this.index:this.index}}class jt extends Ye{constructor(e,n,O,A,D){super(e,n),this.environment=e,this.token=n,this.start=O,this.stop=A,this.step=D,this.checkRange(O,A,D)}resolve(e){const n=[];
if(!l(e.value))return n;for(const[O,A]of this.slice(e.value,this.start,this.stop,this.step))n.push(new ce(A,e.location.concat(O),e.root));return n}*lazyResolve(e){if(l(e.value))for(const[n,O]of this.lazySlice(
e.value,this.start,this.stop,this.step))yield new ce(O,e.location.concat(n),e.root)}toString(){const e=this.start?this.start:"",n=this.stop?this.stop:"",O=this.step?this.step:"1";return`${e}:${n}:${O}`}checkRange(...e){
for(const n of e)if(n!==void 0&&(n<this.environment.minIntIndex||n>this.environment.maxIntIndex))throw new b("index out of range",this.token)}slice(e,n,O,A){const D=e.length;if(A=A??1,A===0||!D)return[];
const H=[];let fe;if(A>0){fe=this.normalizeIndex(n,0,D,A);const Fe=this.normalizeIndex(O,D,D,A);for(;fe<Fe;fe+=A)H.push([fe,e[fe]])}else{fe=this.normalizeIndex(n,D-1,D,A);const Fe=this.normalizeIndex(
O,-1,D,A);for(;fe>Fe;fe+=A)H.push([fe,e[fe]])}return H}*lazySlice(e,n,O,A){const D=e.length;if(A=A??1,A===0||!D)return[];let H;if(A>0){H=this.normalizeIndex(n,0,D,A);const fe=this.normalizeIndex(O,D,D,
A);for(;H<fe;H+=A)yield[H,e[H]]}else{H=this.normalizeIndex(n,D-1,D,A);const fe=this.normalizeIndex(O,-1,D,A);for(;H>fe;H+=A)yield[H,e[H]]}}normalizeIndex(e,n,O,A){return e===void 0?n:e<0?A<0?Math.max(
e+O,-1):Math.max(e+O,0):A<0?Math.min(e,O-1):Math.min(e,O)}}class gt extends Ye{constructor(e,n){super(e,n),this.environment=e,this.token=n}resolve(e){const n=[];if(e.value instanceof String)return n;if(l(
e.value))for(let O=0;O<e.value.length;O++)n.push(new ce(e.value[O],e.location.concat(O),e.root));else if(r(e.value))for(const[O,A]of this.environment.entries(e.value))n.push(new ce(A,e.location.concat(
O),e.root));return n}*lazyResolve(e){if(l(e.value))for(let n=0;n<e.value.length;n++)yield new ce(e.value[n],e.location.concat(n),e.root);else if(r(e.value)&&!i(e.value))for(const[n,O]of this.environment.
entries(e.value))yield new ce(O,e.location.concat(n),e.root)}toString(){return"*"}}class Lt extends Ye{constructor(e,n,O){super(e,n),this.environment=e,this.token=n,this.expression=O}resolve(e){const n=[];
if(e.value instanceof String)return n;if(l(e.value))for(let O=0;O<e.value.length;O++){const A=e.value[O],D={environment:this.environment,currentValue:A,rootValue:e.root,currentKey:O};this.expression.evaluate(
D)&&n.push(new ce(A,e.location.concat(O),e.root))}else if(r(e.value))for(const[O,A]of this.environment.entries(e.value)){const D={environment:this.environment,currentValue:A,rootValue:e.root,currentKey:O};
this.expression.evaluate(D)&&n.push(new ce(A,e.location.concat(O),e.root))}return n}*lazyResolve(e){if(l(e.value))for(let n=0;n<e.value.length;n++){const O=e.value[n],A={environment:this.environment,currentValue:O,
rootValue:e.root,lazy:!0,currentKey:n};this.expression.evaluate(A)&&(yield new ce(O,e.location.concat(n),e.root))}else if(r(e.value)&&!i(e.value))for(const[n,O]of this.environment.entries(e.value)){const A={
environment:this.environment,currentValue:O,rootValue:e.root,lazy:!0,currentKey:n};this.expression.evaluate(A)&&(yield new ce(O,e.location.concat(n),e.root))}}toString(e){return`?${this.expression.toString(
e)}`}}var se=Object.freeze({__proto__:null,FilterSelector:Lt,IndexSelector:Ze,JSONPathSelector:Ye,NameSelector:ze,SliceSelector:jt,WildcardSelector:gt});class ws{constructor(e,n,O){this.environment=e,
this.token=n,this.selectors=O}}class tn extends ws{resolve(e){const n=[];for(const O of e)for(const A of this.selectors)n.push(...A.resolve(O));return n}*lazyResolve(e){for(const n of e)for(const O of this.
selectors)yield*O.resolve(n)}toString(e){const{form:n}={...we,...e};if(n==="pretty"&&this.selectors.length===1&&this.selectors[0]instanceof ze){const O=this.selectors[0].shorthand();if(O!=null)return`\
.${O}`}return`[${this.selectors.map(O=>O.toString(e)).join(", ")}]`}}class ks extends ws{resolve(e){const n=[],O=(this.environment.nondeterministic?this.nondeterministicVisit:this.visit).bind(this);for(const A of e)
for(const D of O(A))for(const H of this.selectors)n.push(...H.resolve(D));return n}*lazyResolve(e){for(const n of e)for(const O of this.visit(n))for(const A of this.selectors)yield*A.resolve(O)}toString(e){
return`..[${this.selectors.map(n=>n.toString(e)).join(", ")}]`}*visit(e,n=1){if(n>=this.environment.maxRecursionDepth)throw new m("recursion limit reached",this.token);if(yield e,l(e.value))for(let O=0;O<
e.value.length;O++){const A=new ce(e.value[O],e.location.concat(O),e.root);yield*this.visit(A,n+1)}else if(r(e.value))for(const[O,A]of this.environment.entries(e.value)){const D=new ce(A,e.location.concat(
O),e.root);yield*this.visit(D,n+1)}}*nondeterministicVisit(e,n=1){let O=Array.from(this.nondeterministicChildren(e)).map(A=>[A,n]);for(yield e;O.length;){const[A,D]=O.shift();if(yield A,D>=this.environment.
maxRecursionDepth)throw new m("recursion limit reached",this.token);const H=Math.random()<.5;for(const fe of this.nondeterministicChildren(A))if(H){yield fe;const Fe=Array.from(this.nondeterministicChildren(
fe)).map(ye=>[ye,D+2]);O=sn(O,Fe)}else O.push([fe,D+1])}}*nondeterministicChildren(e){if(!i(e.value)){if(l(e.value))for(let n=0;n<e.value.length;n++)yield new ce(e.value[n],e.location.concat(n),e.root);else if(r(
e.value))for(const[n,O]of this.environment.entries(e.value))yield new ce(O,e.location.concat(n),e.root)}}}function sn(f,e){if(f.length===0)return e;if(e.length===0)return f;const n=[],O=f[Symbol.iterator](),
A=e[Symbol.iterator]();for(let D=0;D<f.length;D++)n.push(O);for(let D=0;D<e.length;D++)n.push(A);return nn(n),n.map(D=>D.next().value)}function nn(f){for(let e=f.length-1;e>0;e--){const n=Math.floor(Math.
random()*(e+1));[f[e],f[n]]=[f[n],f[e]]}return f}class It{constructor(e,n){this.environment=e,this.segments=n}query(e){let n=[new ce(e,[],e)];for(const O of this.segments)n=O.resolve(n);return new Ae(
n)}lazyQuery(e){let n=[new ce(e,[],e)][Symbol.iterator]();for(const O of this.segments)n=O.lazyResolve(n);return n}match(e){const O=this.lazyQuery(e).next();if(!O.done)return O.value}toString(e){return`\
$${this.segments.map(n=>n.toString(e)).join("")}`}singularQuery(){for(const e of this.segments){if(e instanceof ks)return!1;if(!(e.selectors.length===1&&(e.selectors[0]instanceof ze||e.selectors[0]instanceof
Ze)))return!1}return!0}}class $s extends Je{evaluate(e){return e.currentKey??ge}toString(){return"#"}}class Es extends Ye{constructor(e,n,O){super(e,n),this.environment=e,this.token=n,this.key=O}resolve(e){
const n=[];return e.value instanceof String||l(e.value)||r(e.value)&&ae(e.value,this.key)&&n.push(new ce(this.key,e.location.concat(`${xe}${this.key}`),e.root)),n}*lazyResolve(e){!i(e.value)&&r(e.value)&&
ae(e.value,this.key)&&(yield new ce(this.key,e.location.concat(`${xe}${this.key}`),e.root))}toString(e){const{form:n}={...we,...e};return`~${(n==="canonical"?ve:Ee)(this.key)}`}}class Ps extends Ye{constructor(e,n){
super(e,n),this.environment=e,this.token=n}resolve(e){const n=[];if(e.value instanceof String||l(e.value))return n;if(r(e.value))for(const[O,A]of this.environment.entries(e.value))n.push(new ce(O,e.location.
concat(`${xe}${O}`),e.root));return n}*lazyResolve(e){if(r(e.value)&&!i(e.value)&&!l(e.value))for(const[n,O]of this.environment.entries(e.value))yield new ce(n,e.location.concat(`${xe}${n}`),e.root)}toString(){
return"~"}}class rn extends Ye{constructor(e,n,O){super(e,n),this.environment=e,this.token=n,this.expression=O}resolve(e){const n=[];if(e.value instanceof String||l(e.value))return n;if(r(e.value))for(const[
O,A]of this.environment.entries(e.value)){const D={environment:this.environment,currentValue:A,rootValue:e.root,currentKey:O};this.expression.evaluate(D)&&n.push(new ce(O,e.location.concat(`${xe}${O}`),
e.root))}return n}*lazyResolve(e){if(!(e.value instanceof String||l(e.value))&&r(e.value))for(const[n,O]of this.environment.entries(e.value)){const A={environment:this.environment,currentValue:O,rootValue:e.
root,lazy:!0,currentKey:n};this.expression.evaluate(A)&&(yield new ce(n,e.location.concat(`${xe}${n}`),e.root))}}toString(e){return`~?${this.expression.toString(e)}`}}const Yt=1,on=4,an=5,bt=6,Ns=7,xs=new Map(
[[Y.AND,an],[Y.EQ,bt],[Y.GE,bt],[Y.GT,bt],[Y.LE,bt],[Y.LT,bt],[Y.NE,bt],[Y.NOT,Ns],[Y.OR,on],[Y.RPAREN,Yt]]),Ut=new Map([[Y.AND,"&&"],[Y.EQ,"=="],[Y.GE,">="],[Y.GT,">"],[Y.LE,"<="],[Y.LT,"<"],[Y.NE,"!\
="],[Y.OR,"||"]]),ln=new Set(["==",">=",">","<=","<","!="]);class cn{constructor(e){this.environment=e,this.tokenMap=new Map([[Y.FALSE,this.parseBoolean],[Y.NUMBER,this.parseNumber],[Y.LPAREN,this.parseGroupedExpression],
[Y.NOT,this.parsePrefixExpression],[Y.NULL,this.parseNull],[Y.ROOT,this.parseRootQuery],[Y.CURRENT,this.parseRelativeQuery],[Y.SINGLE_QUOTE_STRING,this.parseString],[Y.DOUBLE_QUOTE_STRING,this.parseString],
[Y.TRUE,this.parseBoolean],[Y.FUNCTION,this.parseFunction],[Y.CURRENT_KEY,this.parseCurrentKey]])}parse(e){e.current.kind===Y.ROOT&&e.next();const n=this.parseQuery(e);if(e.current.kind!==Y.EOF)throw new g(
`unexpected token '${e.current.kind}'`,e.current);return n}parseQuery(e,n=!1){const O=[];e:for(;;){switch(e.current.kind){case Y.DDOT:{const A=e.next(),D=this.parseSelectors(e);O.push(new ks(this.environment,
A,D));break}case Y.LBRACKET:case Y.KEY:case Y.KEYS:case Y.NAME:case Y.WILD:{const A=e.current,D=this.parseSelectors(e);O.push(new tn(this.environment,A,D));break}default:{n&&e.backup();break e}}e.next()}
return O}parseSelectors(e){switch(e.current.kind){case Y.NAME:return[new ze(this.environment,e.current,e.current.value)];case Y.WILD:return[new gt(this.environment,e.current)];case Y.KEY:return[new Es(
this.environment,e.current,e.current.value)];case Y.KEYS:return[new Ps(this.environment,e.current)];case Y.LBRACKET:return this.parseBracketedSelection(e);default:return[]}}parseIndex(e){if(e.current.
value.length>1&&e.current.value.startsWith("0")||e.current.value.startsWith("-0"))throw new g("leading zero in index selector",e.current);return new Ze(this.environment,e.current,Number(e.current.value))}parseSlice(e){
const n=e.current,O=[];function A(D){if(D.kind===Y.INDEX){if(D.value.length>1&&D.value.startsWith("0")||D.value.startsWith("-0"))throw new g("leading zero in index selector",D);return!0}return!1}return A(
e.current)?(O.push(Number(e.current.value)),e.next(),e.expect(Y.COLON),e.next()):(O.push(void 0),e.expect(Y.COLON),e.next()),A(e.current)?(O.push(Number(e.current.value)),e.next(),e.current.kind===Y.COLON&&
e.next()):e.current.kind===Y.COLON&&(O.push(void 0),e.expect(Y.COLON),e.next()),A(e.current)&&(O.push(Number(e.current.value)),e.next()),e.backup(),new jt(this.environment,n,...O)}parseBracketedSelection(e){
const n=e.next(),O=[];for(;e.current.kind!==Y.RBRACKET;){switch(e.current.kind){case Y.SINGLE_QUOTE_STRING:case Y.DOUBLE_QUOTE_STRING:O.push(new ze(this.environment,e.current,this.decodeString(e.current)));
break;case Y.FILTER:O.push(this.parseFilter(e));break;case Y.INDEX:e.peek.kind===Y.COLON?O.push(this.parseSlice(e)):O.push(this.parseIndex(e));break;case Y.COLON:O.push(this.parseSlice(e));break;case Y.
WILD:O.push(new gt(this.environment,e.current));break;case Y.KEY_SINGLE_QUOTE_STRING:case Y.KEY_DOUBLE_QUOTE_STRING:O.push(new Es(this.environment,e.current,this.decodeString(e.current)));break;case Y.
KEYS_FILTER:O.push(this.parseFilter(e,!0));break;case Y.KEYS:O.push(new Ps(this.environment,e.current));break;case Y.EOF:throw new g("unexpected end of query",e.current);default:throw new g(`unexpecte\
d token in bracketed selection '${e.current.kind}'`,e.current)}e.peek.kind!==Y.RBRACKET&&(e.expectPeek(Y.COMMA),e.next(),e.expectPeekNot(Y.RBRACKET,"unexpected trailing comma")),e.next()}if(!O.length)
throw new g("empty bracketed segment",n);return O}parseFilter(e,n=!1){const O=e.next(),A=this.parseFilterExpression(e);if(A instanceof St){const D=this.environment.functionRegister.get(A.name);if(D&&D.
returnType===h.ValueType)throw new w(`result of ${A.name}()  must be compared`,A.token)}return this.throwForLiteral(A),n?new rn(this.environment,O,new _t(O,A)):new Lt(this.environment,O,new _t(O,A))}parseBoolean(e){
return e.current.kind===Y.FALSE?new Wt(e.current,!1):new Wt(e.current,!0)}parseNull(e){return new Pt(e.current)}parseString(e){return new ds(e.current,this.decodeString(e.current))}parseNumber(e){const n=e.
current.value;if(n.startsWith("0")&&n.length>1)throw new g(`invalid number literal '${n}'`,e.current);const O=Number(e.current.value);if(isNaN(O))throw new g(`invalid number literal '${n}'`,e.current);
return new qt(e.current,O)}parsePrefixExpression(e){return e.expect(Y.NOT),e.next(),new Jt(e.current,"!",this.parseFilterExpression(e,Ns))}parseInfixExpression(e,n){const O=e.next(),A=xs.get(O.kind)||
Yt,D=this.parseFilterExpression(e,A),H=Ut.get(O.kind);if(!H)throw new g(`unknown operator '${O.kind}'`,O);return ln.has(H)?(this.throwForNonComparable(n),this.throwForNonComparable(D)):(this.throwForLiteral(
n),this.throwForLiteral(D)),new Nt(O,n,H,D)}parseGroupedExpression(e){if(e.peek.kind===Y.RPAREN)throw new g("empty paren expression",e.current);e.next();let n=this.parseFilterExpression(e);for(e.next();e.
current.kind!==Y.RPAREN;){if(e.current.kind===Y.EOF)throw new g("unbalanced parentheses",e.current);if(!Ut.has(e.current.kind))throw new g(`expected an expression, found '${e.current.value}'`,e.current);
n=this.parseInfixExpression(e,n)}return e.expect(Y.RPAREN),n}parseRootQuery(e){const n=e.next();return new Mt(n,new It(this.environment,this.parseQuery(e,!0)))}parseRelativeQuery(e){const n=e.next();return new yt(
n,new It(this.environment,this.parseQuery(e,!0)))}parseCurrentKey(e){return new $s(e.current)}parseFunction(e){const n=[],O=e.next();for(;e.current.kind!==Y.RPAREN;){const A=this.tokenMap.get(e.current.
kind);if(!A)throw new g(`unexpected '${e.current.value}'`,e.current);let D=A.bind(this)(e),H=e.peek.kind;for(;Ut.has(H);)e.next(),D=this.parseInfixExpression(e,D),H=e.peek.kind;if(n.push(D),e.peek.kind!==
Y.RPAREN){if(e.peek.kind===Y.RBRACKET)break;e.expectPeek(Y.COMMA),e.next()}e.next()}return e.expect(Y.RPAREN),new St(O,O.value,this.environment.checkWellTypedness(O,n))}parseFilterExpression(e,n=Yt){const O=this.
tokenMap.get(e.current.kind);if(!O){let D;switch(e.current.kind){case Y.EOF:case Y.RBRACKET:D="end of expression";break;default:D=`'${e.current.value}'`}throw new g(`unexpected ${D}`,e.current)}let A=O.
bind(this)(e);for(;;){const D=e.peek.kind;if(D===Y.EOF||D===Y.RBRACKET||(xs.get(D)||Yt)<n)break;if(!Ut.has(D))return A;e.next(),A=this.parseInfixExpression(e,A)}return A}decodeString(e){return this.unescapeString(
e.kind===Y.SINGLE_QUOTE_STRING?e.value.replaceAll('"','\\"').replaceAll("\\'","'"):e.value,e)}unescapeString(e,n){const O=[],A=e.length;let D=0,H;for(;D<A;){const fe=e[D];if(fe==="\\")switch(D+=1,e[D]){case'\
"':O.push('"');break;case"\\":O.push("\\");break;case"/":O.push("/");break;case"b":O.push("\b");break;case"f":O.push("\f");break;case"n":O.push(`
`);break;case"r":O.push("\r");break;case"t":O.push("	");break;case"u":[H,D]=this.decodeHexChar(e,D,n),O.push(this.stringFromCodePoint(H,n));break;default:throw new g(`unknown escape sequence at index ${n.
index+D-1}`,n)}else this.stringFromCodePoint(fe.codePointAt(0),n),O.push(fe);D+=1}return O.join("")}decodeHexChar(e,n,O){const A=e.length;if(n+4>=A)throw new g(`incomplete escape sequence at index ${O.
index+n-1}`,O);n+=1;let D=this.parseHexDigits(e.slice(n,n+4),O);if(Rs(D))throw new g(`unexpected low surrogate codepoint at index ${O.index+n-2}`,O);if(hn(D)){if(!(n+9<A&&e[n+4]==="\\"&&e[n+5]==="u"))
throw new g(`incomplete escape sequence at index ${O.index+n-2}`,O);const H=this.parseHexDigits(e.slice(n+6,n+10),O);if(!Rs(H))throw new g(`unexpected codepoint at index ${O.index+n+4}`,O);return D=65536+
((D&1023)<<10|H&1023),[D,n+9]}return[D,n+3]}parseHexDigits(e,n){const O=new TextEncoder;let A=0;for(const D of O.encode(e))switch(A<<=4,D){case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:
A|=D-48;break;case 97:case 98:case 99:case 100:case 101:case 102:A|=D-97+10;break;case 65:case 66:case 67:case 68:case 69:case 70:A|=D-65+10;break;default:throw new g("invalid \\uXXXX escape sequence",
n)}return A}stringFromCodePoint(e,n){if(e===void 0||e<=31)throw new g("invalid character",n);try{return String.fromCodePoint(e)}catch{throw new g("invalid escape sequence",n)}}throwForNonComparable(e){
if((e instanceof Mt||e instanceof yt)&&!e.path.singularQuery())throw new w("non-singular query is not comparable",e.token);if(e instanceof St){const n=this.environment.functionRegister.get(e.name);if(n&&
n.returnType!==h.ValueType)throw new w(`result of ${e.name}() is not comparable`,e.token)}}throwForLiteral(e){if(e instanceof Ie)throw new g(`filter expression literals (${e.toString()}) must be compa\
red`,e.token)}}function hn(f){return f>=55296&&f<=56319}function Rs(f){return f>=56320&&f<=57343}class is{functionRegister=new Map;constructor(e={}){this.strict=e.strict??!0,this.maxIntIndex=e.maxIntIndex??
Math.pow(2,53)-1,this.minIntIndex=e.maxIntIndex??-Math.pow(2,53)+1,this.maxRecursionDepth=e.maxRecursionDepth??50,this.nondeterministic=e.nondeterministic??!1,this.keysPattern=e.keysPattern??/~/y,this.
parser=new cn(this),this.setupFilterFunctions()}compile(e){return new It(this,this.parser.parse(new Gs(_s(this,e))))}query(e,n){return this.compile(e).query(n)}lazyQuery(e,n){return this.compile(e).lazyQuery(
n)}match(e,n){return this.compile(e).match(n)}setupFilterFunctions(){this.functionRegister.set("count",new pt),this.functionRegister.set("length",new Os),this.functionRegister.set("search",new Tt),this.
functionRegister.set("match",new zs),this.functionRegister.set("value",new tt)}checkWellTypedness(e,n){const O=this.functionRegister.get(e.value);if(!O)throw new v(`no such function '${e.value}'`,e);if(n.
length!==O.argTypes.length)throw new w(`${e.value}() takes ${O.argTypes.length} argument${O.argTypes.length===1?"":"s"}, ${n.length} given`,e);for(const[A,D,H]of O.argTypes.map((fe,Fe)=>[fe,n[Fe],Fe]))
switch(A){case h.ValueType:if(!(D instanceof Ie||D instanceof $s||D instanceof ft&&D.path.singularQuery()||D instanceof St&&this.functionRegister.get(D.name)?.returnType===h.ValueType))throw new w(`${e.
value}() argument ${H} must be of ValueType`,D.token);break;case h.LogicalType:if(!(D instanceof ft||D instanceof Nt))throw new w(`${e.value}() argument ${H} must be of LogicalType`,D.token);break;case h.
NodesType:if(!(D instanceof ft||D instanceof St&&this.functionRegister.get(D.name)?.returnType===h.NodesType))throw new w(`${e.value}() argument ${H} must be of NodesType`,D.token)}return n}entries(e){
function n(O){for(let A=O.length-1;A>0;A--){const D=Math.floor(Math.random()*(A+1));[O[A],O[D]]=[O[D],O[A]]}return O}return this.nondeterministic?n(Object.entries(e)):Object.entries(e)}}class un{argTypes=[
h.ValueType,h.ValueType];returnType=h.LogicalType;#e;constructor(e={}){this.options=e,this.cacheSize=e.cacheSize??10,this.throwErrors=e.throwErrors??!1,this.iRegexpCheck=e.iRegexpCheck??!0,this.search=
e.search??!0,this.#e=new ys(this.cacheSize)}call(e,n){if(this.cacheSize>0){const O=this.#e.get(n);if(O)try{return r(e)?Object.keys(e).some(A=>!!A.match(O)):!1}catch(A){if(this.throwErrors)throw A;return!1}}
if(!i(n)){if(this.throwErrors)throw new u(`match() expected a string pattern, found ${n}`);return!1}if(this.iRegexpCheck&&!At(n)){if(this.throwErrors)throw new u(`pattern ${n} is not a valid I-Regexp \
pattern`);return!1}try{const O=this.search?new RegExp(Rt(n),"u"):new RegExp(Rt(Zt(n)),"u");return this.cacheSize>0&&this.#e.set(n,O),r(e)?Object.keys(e).some(A=>!!A.match(O)):!1}catch(O){if(this.throwErrors)
throw O;return!1}}}var fn=Object.freeze({__proto__:null,Count:pt,FunctionExpressionType:h,Has:un,Length:Os,Match:zs,Search:Tt,Value:tt});const wt=new is;function As(f,e){return wt.query(f,e)}function Ts(f,e){
return wt.lazyQuery(f,e)}function Cs(f){return wt.compile(f)}function dn(f,e){return wt.match(f,e)}var Ls=Object.freeze({__proto__:null,DEFAULT_ENVIRONMENT:wt,FunctionExpressionType:h,JSONPathEnvironment:is,
JSONPathError:N,JSONPathIndexError:b,JSONPathLexerError:E,JSONPathNode:ce,JSONPathNodeList:Ae,JSONPathQuery:It,JSONPathRecursionLimitError:m,JSONPathSegment:ws,JSONPathSelector:Ye,JSONPathSyntaxError:g,
JSONPathTypeError:w,KEY_MARK:xe,Nothing:ge,Token:ot,TokenKind:Y,compile:Cs,expressions:Bs,functions:fn,lazyQuery:Ts,match:dn,query:As,selectors:se});class ke extends Error{constructor(e){super(e),this.
message=e,Object.setPrototypeOf(this,new.target.prototype),this.name="JSONPatchError"}}class Kt extends ke{constructor(e){super(e),this.message=e,Object.setPrototypeOf(this,new.target.prototype),this.
name="JSONPatchTestFailure"}}class Is{name="add";constructor(e,n){this.path=e,this.value=n}apply(e,n){return rs(e,this.path,this.value,this.name,n)}toObject(){return{op:this.name,path:this.path.toString(),
value:this.value}}}class pn{name="remove";constructor(e){this.path=e}apply(e,n){return os(e,this.path,this.name,n),e}toObject(){return{op:this.name,path:this.path.toString()}}}class gn{name="replace";constructor(e,n){
this.path=e,this.value=n}apply(e,n){const[O,A]=this.path.resolveWithParent(e);if(O===X)return this.value;const D=this.path.tokens.at(-1);if(D===void 0)throw new ke(`unexpected operation on 'undefined'\
 (${this.name}:${n})`);if(l(O)){if(A===X)throw new ke(`can't replace nonexistent item (${this.name}:${n})`);return O.splice(Number(D),1,this.value),e}if(r(O)){if(A===X)throw new ke(`can't replace none\
xistent property (${this.name}:${n})`);return O[D]=this.value,e}throw new ke(`unexpected operation on '${typeof O}' (${this.name}:${n})`)}toObject(){return{op:this.name,path:this.path.toString(),value:this.
value}}}class mn{name="move";constructor(e,n){this.from=e,this.path=n}apply(e,n){if(this.path.isRelativeTo(this.from))throw new ke(`can't move object to one of its own children (${this.name}:${n})`);const O=os(
e,this.from,this.name,n);return rs(e,this.path,O,this.name,n)}toObject(){return{op:this.name,from:this.from.toString(),path:this.path.toString()}}}class On{name="copy";constructor(e,n){this.from=e,this.
path=n}apply(e,n){const[O,A]=this.from.resolveWithParent(e);if(A===X)throw new ke(`source object does not exist (${this.name}:${n})`);return rs(e,this.path,A,this.name,n)}toObject(){return{op:this.name,
from:this.from.toString(),path:this.path.toString()}}deepCopy(e){return JSON.parse(JSON.stringify(e))}}class yn{name="test";constructor(e,n){this.path=e,this.value=n}apply(e,n){const[O,A]=this.path.resolveWithParent(
e);if(!o(A,this.value))throw new Kt(`test failed (${this.name}:${n})`);return e}toObject(){return{op:this.name,path:this.path.toString(),value:this.value}}}function rs(f,e,n,O,A){const[D,H]=e.resolveWithParent(
f);if(D===X)return n;const fe=e.tokens.at(-1);if(fe===void 0)throw new ke(`unexpected operation on 'undefined' (${O}:${A})`);if(l(D)){if(H===X){if(!(fe==="-"||Number(fe)===D.length))throw new ke(`inde\
x out of range (${O}:${A})`);return D.push(n),f}return D.splice(Number(fe),0,n),f}if(r(D))return D[fe]=n,f;throw new ke(`unexpected operation on '${typeof D}' (${O}:${A})`)}function os(f,e,n,O){const[
A,D]=e.resolveWithParent(f);if(A===X)throw new ke(`can't remove root (${n}:${O})`);const H=e.tokens.at(-1);if(H===void 0)throw new ke(`unexpected operation on 'undefined' (${n}:${O})`);if(l(A)){if(D===
X)throw new ke(`can't ${n} nonexistent item (${n}:${O})`);return A.splice(Number(H),1),D}if(r(A)){if(D===X)throw new ke(`can't ${n} nonexistent property (${n}:${O})`);return delete A[H],D}throw new ke(
`unexpected operation on '${typeof A}' (${n}:${O})`)}class as{ops=[];constructor(e){e&&this.build(e)}*[Symbol.iterator](){for(const e of this.ops)yield e.toObject()}add(e,n){return this.ops.push(new Is(
this.ensurePointer(e,"add",this.ops.length),n)),this}remove(e){return this.ops.push(new pn(this.ensurePointer(e,"remove",this.ops.length))),this}replace(e,n){return this.ops.push(new gn(this.ensurePointer(
e,"replace",this.ops.length),n)),this}move(e,n){return this.ops.push(new mn(this.ensurePointer(e,"move",this.ops.length),this.ensurePointer(n,"move",this.ops.length))),this}copy(e,n){return this.ops.push(
new On(this.ensurePointer(e,"copy",this.ops.length),this.ensurePointer(n,"copy",this.ops.length))),this}test(e,n){return this.ops.push(new yn(this.ensurePointer(e,"test",this.ops.length),n)),this}apply(e){
let n=e;for(let O=0;O<this.ops.length;O++){const A=this.ops[O];try{n=A.apply(n,O)}catch(D){throw D instanceof $?new ke(`${D.message} (${A.name}:${O})`):D}}return n}toArray(){return this.ops.map(e=>e.toObject())}build(e){
for(let n=0;n<e.length;n++){const O=e[n];switch(O.op){case"add":this.add(this.opPointer(O,"path","add",n),this.opValue(O,"value","add",n));break;case"remove":this.remove(this.opPointer(O,"path","remov\
e",n));break;case"replace":this.replace(this.opPointer(O,"path","replace",n),this.opValue(O,"value","replace",n));break;case"move":this.move(this.opPointer(O,"from","move",n),this.opPointer(O,"path","\
move",n));break;case"copy":this.copy(this.opPointer(O,"from","copy",n),this.opPointer(O,"path","copy",n));break;case"test":this.test(this.opPointer(O,"path","test",n),this.opValue(O,"value","test",n));
break;default:throw new ke(`expected 'op' to be one of 'add', 'remove', 'replace', 'move', 'copy' or 'test' (${O.op}:${n})`)}}}opPointer(e,n,O,A){if(!Object.hasOwn(e,n))throw new ke(`missing property \
'${n}' (${O}:${A})`);const D=e[n];if(!i(D))throw new ke(`expected a JSON Pointer string for '${n}', found ${typeof D} (${O}:${A})`);try{return new U(D)}catch(H){throw H instanceof d?new ke(`${H.message}\
 (${O}:${A})`):H}}opValue(e,n,O,A){if(!Object.hasOwn(e,n))throw new ke(`missing property '${n}' (${O}:${A})`);return e[n]}ensurePointer(e,n,O){if(e instanceof U)return e;if(!i(e))throw new ke(`expecte\
d a JSON Pointer string, found ${typeof e} (${n}:${O})`);try{return new U(e)}catch(A){throw A instanceof d?new ke(`${A.message} (${n}:${O})`):A}}}function ls(f,e){return new as(f).apply(e)}var Sn=Object.
freeze({__proto__:null,JSONPatch:as,JSONPatchError:ke,JSONPatchTestFailure:Kt,apply:ls});const vn="2.3.1";y=wt,y=h,y=as,y=ke,y=Kt,y=is,y=N,y=b,y=E,y=ce,y=Ae,y=It,y=m,y=g,y=w,y=U,y=ge,y=te,y=ot,y=Y,y=X,
y=ls,C.wE=Cs,y=Sn,y=Ls,y=oe,y=Ts,y=As,y=ie,y=vn}),57349:((Z,C,y)=>{var N=y(41127),x=y(63301),E=y(84454),w=y(92223),b=y(87103),v=y(90334),g=y(13142);function m(l,r,i,s,o,h){const d=i.type==="block-map"?
b.resolveBlockMap(l,r,i,s,h):i.type==="block-seq"?v.resolveBlockSeq(l,r,i,s,h):g.resolveFlowCollection(l,r,i,s,h),$=d.constructor;return o==="!"||o===$.tagName?(d.tag=$.tagName,d):(o&&(d.tag=o),d)}function u(l,r,i,s,o){
const h=s.tag,d=h?r.directives.tagName(h.source,X=>o(h,"TAG_RESOLVE_FAILED",X)):null;if(i.type==="block-seq"){const{anchor:X,newlineAfterProp:U}=s,q=X&&h?X.offset>h.offset?X:h:X??h;q&&(!U||U.offset<q.
offset)&&o(q,"MISSING_CHAR","Missing newline after block sequence props")}const $=i.type==="block-map"?"map":i.type==="block-seq"?"seq":i.start.source==="{"?"map":"seq";if(!h||!d||d==="!"||d===E.YAMLMap.
tagName&&$==="map"||d===w.YAMLSeq.tagName&&$==="seq")return m(l,r,i,o,d);let P=r.schema.tags.find(X=>X.tag===d&&X.collection===$);if(!P){const X=r.schema.knownTags[d];if(X?.collection===$)r.schema.tags.
push(Object.assign({},X,{default:!1})),P=X;else return X?o(h,"BAD_COLLECTION_TYPE",`${X.tag} used for ${$} collection, but expects ${X.collection??"scalar"}`,!0):o(h,"TAG_RESOLVE_FAILED",`Unresolved t\
ag: ${d}`,!0),m(l,r,i,o,d)}const I=m(l,r,i,o,d,P),Q=P.resolve?.(I,X=>o(h,"TAG_RESOLVE_FAILED",X),r.options)??I,j=N.isNode(Q)?Q:new x.Scalar(Q);return j.range=I.range,j.tag=d,P?.format&&(j.format=P.format),
j}C.composeCollection=u}),23683:((Z,C,y)=>{var N=y(3021),x=y(45937),E=y(17788),w=y(34631);function b(v,g,{offset:m,start:u,value:l,end:r},i){const s=Object.assign({_directives:g},v),o=new N.Document(void 0,
s),h={atKey:!1,atRoot:!0,directives:o.directives,options:o.options,schema:o.schema},d=w.resolveProps(u,{indicator:"doc-start",next:l??r?.[0],offset:m,onError:i,parentIndent:0,startOnNewline:!0});d.found&&
(o.directives.docStart=!0,l&&(l.type==="block-map"||l.type==="block-seq")&&!d.hasNewline&&i(d.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),o.contents=l?
x.composeNode(h,l,d,i):x.composeEmptyNode(h,d.end,u,null,d,i);const $=o.contents.range[2],P=E.resolveEnd(r,$,!1,i);return P.comment&&(o.comment=P.comment),o.range=[m,$,P.offset],o}C.composeDoc=b}),45937:((Z,C,y)=>{
var N=y(4065),x=y(41127),E=y(57349),w=y(5413),b=y(17788),v=y(22599);const g={composeNode:m,composeEmptyNode:u};function m(r,i,s,o){const h=r.atKey,{spaceBefore:d,comment:$,anchor:P,tag:I}=s;let Q,j=!0;
switch(i.type){case"alias":Q=l(r,i,o),(P||I)&&o(i,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sca\
lar":Q=w.composeScalar(r,i,I,o),P&&(Q.anchor=P.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{Q=E.composeCollection(g,r,i,s,o),P&&(Q.anchor=P.source.substring(1))}catch(X){
const U=X instanceof Error?X.message:String(X);o(i,"RESOURCE_EXHAUSTION",U)}break;default:{const X=i.type==="error"?i.message:`Unsupported token (type: ${i.type})`;o(i,"UNEXPECTED_TOKEN",X),j=!1}}return Q??
(Q=u(r,i.offset,void 0,null,s,o)),P&&Q.anchor===""&&o(P,"BAD_ALIAS","Anchor cannot be an empty string"),h&&r.options.stringKeys&&(!x.isScalar(Q)||typeof Q.value!="string"||Q.tag&&Q.tag!=="tag:yaml.org\
,2002:str")&&o(I??i,"NON_STRING_KEY","With stringKeys, all keys must be strings"),d&&(Q.spaceBefore=!0),$&&(i.type==="scalar"&&i.source===""?Q.comment=$:Q.commentBefore=$),r.options.keepSourceTokens&&
j&&(Q.srcToken=i),Q}function u(r,i,s,o,{spaceBefore:h,comment:d,anchor:$,tag:P,end:I},Q){const j={type:"scalar",offset:v.emptyScalarPosition(i,s,o),indent:-1,source:""},X=w.composeScalar(r,j,P,Q);return $&&
(X.anchor=$.source.substring(1),X.anchor===""&&Q($,"BAD_ALIAS","Anchor cannot be an empty string")),h&&(X.spaceBefore=!0),d&&(X.comment=d,X.range[2]=I),X}function l({options:r},{offset:i,source:s,end:o},h){
const d=new N.Alias(s.substring(1));d.source===""&&h(i,"BAD_ALIAS","Alias cannot be an empty string"),d.source.endsWith(":")&&h(i+s.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const $=i+
s.length,P=b.resolveEnd(o,$,r.strict,h);return d.range=[i,$,P.offset],P.comment&&(d.comment=P.comment),d}C.composeEmptyNode=u,C.composeNode=m}),5413:((Z,C,y)=>{var N=y(41127),x=y(63301),E=y(48913),w=y(
76842);function b(m,u,l,r){const{value:i,type:s,comment:o,range:h}=u.type==="block-scalar"?E.resolveBlockScalar(m,u,r):w.resolveFlowScalar(u,m.options.strict,r),d=l?m.directives.tagName(l.source,I=>r(
l,"TAG_RESOLVE_FAILED",I)):null;let $;m.options.stringKeys&&m.atKey?$=m.schema[N.SCALAR]:d?$=v(m.schema,i,d,l,r):u.type==="scalar"?$=g(m,i,u,r):$=m.schema[N.SCALAR];let P;try{const I=$.resolve(i,Q=>r(
l??u,"TAG_RESOLVE_FAILED",Q),m.options);P=N.isScalar(I)?I:new x.Scalar(I)}catch(I){const Q=I instanceof Error?I.message:String(I);r(l??u,"TAG_RESOLVE_FAILED",Q),P=new x.Scalar(i)}return P.range=h,P.source=
i,s&&(P.type=s),d&&(P.tag=d),$.format&&(P.format=$.format),o&&(P.comment=o),P}function v(m,u,l,r,i){if(l==="!")return m[N.SCALAR];const s=[];for(const h of m.tags)if(!h.collection&&h.tag===l)if(h.default&&
h.test)s.push(h);else return h;for(const h of s)if(h.test?.test(u))return h;const o=m.knownTags[l];return o&&!o.collection?(m.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(r,"TAG_RESOL\
VE_FAILED",`Unresolved tag: ${l}`,l!=="tag:yaml.org,2002:str"),m[N.SCALAR])}function g({atKey:m,directives:u,schema:l},r,i,s){const o=l.tags.find(h=>(h.default===!0||m&&h.default==="key")&&h.test?.test(
r))||l[N.SCALAR];if(l.compat){const h=l.compat.find(d=>d.default&&d.test?.test(r))??l[N.SCALAR];if(o.tag!==h.tag){const d=u.tagString(o.tag),$=u.tagString(h.tag),P=`Value may be parsed as either ${d} \
or ${$}`;s(i,"TAG_RESOLVE_FAILED",P,!0)}}return o}C.composeScalar=b}),89984:((Z,C,y)=>{var N=y(932),x=y(61342),E=y(3021),w=y(91464),b=y(41127),v=y(23683),g=y(17788);function m(r){if(typeof r=="number")
return[r,r+1];if(Array.isArray(r))return r.length===2?r:[r[0],r[1]];const{offset:i,source:s}=r;return[i,i+(typeof s=="string"?s.length:1)]}function u(r){let i="",s=!1,o=!1;for(let h=0;h<r.length;++h){
const d=r[h];switch(d[0]){case"#":i+=(i===""?"":o?`

`:`
`)+(d.substring(1)||" "),s=!0,o=!1;break;case"%":r[h+1]?.[0]!=="#"&&(h+=1),s=!1;break;default:s||(o=!0),s=!1}}return{comment:i,afterEmptyLine:o}}class l{constructor(i={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(s,o,h,d)=>{const $=m(s);d?this.warnings.push(new w.YAMLWarning($,o,h)):this.errors.push(new w.YAMLParseError($,o,h))},this.directives=new x.
Directives({version:i.version||"1.2"}),this.options=i}decorate(i,s){const{comment:o,afterEmptyLine:h}=u(this.prelude);if(o){const d=i.contents;if(s)i.comment=i.comment?`${i.comment}
${o}`:o;else if(h||i.directives.docStart||!d)i.commentBefore=o;else if(b.isCollection(d)&&!d.flow&&d.items.length>0){let $=d.items[0];b.isPair($)&&($=$.key);const P=$.commentBefore;$.commentBefore=P?`${o}\

${P}`:o}else{const $=d.commentBefore;d.commentBefore=$?`${o}
${$}`:o}}if(s){for(let d=0;d<this.errors.length;++d)i.errors.push(this.errors[d]);for(let d=0;d<this.warnings.length;++d)i.warnings.push(this.warnings[d])}else i.errors=this.errors,i.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:u(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(i,s=!1,o=-1){for(const h of i)
yield*this.next(h);yield*this.end(s,o)}*next(i){switch(N.env.LOG_STREAM&&console.dir(i,{depth:null}),i.type){case"directive":this.directives.add(i.source,(s,o,h)=>{const d=m(i);d[0]+=s,this.onError(d,
"BAD_DIRECTIVE",o,h)}),this.prelude.push(i.source),this.atDirectives=!0;break;case"document":{const s=v.composeDoc(this.options,this.directives,i,this.onError);this.atDirectives&&!s.directives.docStart&&
this.onError(i,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(s,!1),this.doc&&(yield this.doc),this.doc=s,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(i.source);break;case"error":{const s=i.source?`${i.message}: ${JSON.stringify(i.source)}`:i.message,o=new w.YAMLParseError(m(i),"UNEXPECTED_TOKEN",s);
this.atDirectives||!this.doc?this.errors.push(o):this.doc.errors.push(o);break}case"doc-end":{if(!this.doc){const o="Unexpected doc-end without preceding document";this.errors.push(new w.YAMLParseError(
m(i),"UNEXPECTED_TOKEN",o));break}this.doc.directives.docEnd=!0;const s=g.resolveEnd(i.end,i.offset+i.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),s.comment){const o=this.
doc.comment;this.doc.comment=o?`${o}
${s.comment}`:s.comment}this.doc.range[2]=s.offset;break}default:this.errors.push(new w.YAMLParseError(m(i),"UNEXPECTED_TOKEN",`Unsupported token ${i.type}`))}}*end(i=!1,s=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(i){const o=Object.assign({_directives:this.directives},this.options),h=new E.Document(void 0,o);this.atDirectives&&this.onError(s,"MISSING_CHAR","Miss\
ing directives-end indicator line"),h.range=[0,s,s],this.decorate(h,!1),yield h}}}C.Composer=l}),87103:((Z,C,y)=>{var N=y(57165),x=y(84454),E=y(34631),w=y(9499),b=y(74051),v=y(81187);const g="All mapp\
ing items must start at the same column";function m({composeNode:u,composeEmptyNode:l},r,i,s,o){const h=o?.nodeClass??x.YAMLMap,d=new h(r.schema);r.atRoot&&(r.atRoot=!1);let $=i.offset,P=null;for(const I of i.
items){const{start:Q,key:j,sep:X,value:U}=I,q=E.resolveProps(Q,{indicator:"explicit-key-ind",next:j??X?.[0],offset:$,onError:s,parentIndent:i.indent,startOnNewline:!0}),z=!q.found;if(z){if(j&&(j.type===
"block-seq"?s($,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in j&&j.indent!==i.indent&&s($,"BAD_INDENT",g)),!q.anchor&&!q.tag&&!X){P=q.end,q.comment&&(d.
comment?d.comment+=`
`+q.comment:d.comment=q.comment);continue}(q.newlineAfterProp||w.containsNewline(j))&&s(j??Q[Q.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else q.found?.indent!==i.
indent&&s($,"BAD_INDENT",g);r.atKey=!0;const te=q.end,ie=j?u(r,j,q,s):l(r,te,Q,null,q,s);r.schema.compat&&b.flowIndentCheck(i.indent,j,s),r.atKey=!1,v.mapIncludes(r,d.items,ie)&&s(te,"DUPLICATE_KEY","\
Map keys must be unique");const oe=E.resolveProps(X??[],{indicator:"map-value-ind",next:U,offset:ie.range[2],onError:s,parentIndent:i.indent,startOnNewline:!j||j.type==="block-scalar"});if($=oe.end,oe.
found){z&&(U?.type==="block-map"&&!oe.hasNewline&&s($,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),r.options.strict&&q.start<oe.found.offset-1024&&s(ie.range,"KEY_OVE\
R_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const pe=U?u(r,U,oe,s):l(r,$,X,null,oe,s);r.schema.compat&&b.flowIndentCheck(i.indent,U,s),
$=pe.range[2];const Ee=new N.Pair(ie,pe);r.options.keepSourceTokens&&(Ee.srcToken=I),d.items.push(Ee)}else{z&&s(ie.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),oe.comment&&
(ie.comment?ie.comment+=`
`+oe.comment:ie.comment=oe.comment);const pe=new N.Pair(ie);r.options.keepSourceTokens&&(pe.srcToken=I),d.items.push(pe)}}return P&&P<$&&s(P,"IMPOSSIBLE","Map comment with trailing content"),d.range=[
i.offset,$,P??$],d}C.resolveBlockMap=m}),48913:((Z,C,y)=>{var N=y(63301);function x(b,v,g){const m=v.offset,u=E(v,b.options.strict,g);if(!u)return{value:"",type:null,comment:"",range:[m,m,m]};const l=u.
mode===">"?N.Scalar.BLOCK_FOLDED:N.Scalar.BLOCK_LITERAL,r=v.source?w(v.source):[];let i=r.length;for(let Q=r.length-1;Q>=0;--Q){const j=r[Q][1];if(j===""||j==="\r")i=Q;else break}if(i===0){const Q=u.chomp===
"+"&&r.length>0?`
`.repeat(Math.max(1,r.length-1)):"";let j=m+u.length;return v.source&&(j+=v.source.length),{value:Q,type:l,comment:u.comment,range:[m,j,j]}}let s=v.indent+u.indent,o=v.offset+u.length,h=0;for(let Q=0;Q<
i;++Q){const[j,X]=r[Q];if(X===""||X==="\r")u.indent===0&&j.length>s&&(s=j.length);else{j.length<s&&g(o+j.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explici\
t indentation indicator"),u.indent===0&&(s=j.length),h=Q,s===0&&!b.atRoot&&g(o,"BAD_INDENT","Block scalar values in collections must be indented");break}o+=j.length+X.length+1}for(let Q=r.length-1;Q>=
i;--Q)r[Q][0].length>s&&(i=Q+1);let d="",$="",P=!1;for(let Q=0;Q<h;++Q)d+=r[Q][0].slice(s)+`
`;for(let Q=h;Q<i;++Q){let[j,X]=r[Q];o+=j.length+X.length+1;const U=X[X.length-1]==="\r";if(U&&(X=X.slice(0,-1)),X&&j.length<s){const z=`Block scalar lines must not be less indented than their ${u.indent?
"explicit indentation indicator":"first line"}`;g(o-X.length-(U?2:1),"BAD_INDENT",z),j=""}l===N.Scalar.BLOCK_LITERAL?(d+=$+j.slice(s)+X,$=`
`):j.length>s||X[0]==="	"?($===" "?$=`
`:!P&&$===`
`&&($=`

`),d+=$+j.slice(s)+X,$=`
`,P=!0):X===""?$===`
`?d+=`
`:$=`
`:(d+=$+X,$=" ",P=!1)}switch(u.chomp){case"-":break;case"+":for(let Q=i;Q<r.length;++Q)d+=`
`+r[Q][0].slice(s);d[d.length-1]!==`
`&&(d+=`
`);break;default:d+=`
`}const I=m+u.length+v.source.length;return{value:d,type:l,comment:u.comment,range:[m,I,I]}}function E({offset:b,props:v},g,m){if(v[0].type!=="block-scalar-header")return m(v[0],"IMPOSSIBLE","Block sc\
alar header not found"),null;const{source:u}=v[0],l=u[0];let r=0,i="",s=-1;for(let $=1;$<u.length;++$){const P=u[$];if(!i&&(P==="-"||P==="+"))i=P;else{const I=Number(P);!r&&I?r=I:s===-1&&(s=b+$)}}s!==
-1&&m(s,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${u}`);let o=!1,h="",d=u.length;for(let $=1;$<v.length;++$){const P=v[$];switch(P.type){case"space":o=!0;case"newline":d+=P.source.
length;break;case"comment":g&&!o&&m(P,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),d+=P.source.length,h=P.source.substring(1);break;case"error":m(P,"UNEXPEC\
TED_TOKEN",P.message),d+=P.source.length;break;default:{const I=`Unexpected token in block scalar header: ${P.type}`;m(P,"UNEXPECTED_TOKEN",I);const Q=P.source;Q&&typeof Q=="string"&&(d+=Q.length)}}}return{
mode:l,indent:r,chomp:i,comment:h,length:d}}function w(b){const v=b.split(/\n( *)/),g=v[0],m=g.match(/^( *)/),l=[m?.[1]?[m[1],g.slice(m[1].length)]:["",g]];for(let r=1;r<v.length;r+=2)l.push([v[r],v[r+
1]]);return l}C.resolveBlockScalar=x}),90334:((Z,C,y)=>{var N=y(92223),x=y(34631),E=y(74051);function w({composeNode:b,composeEmptyNode:v},g,m,u,l){const r=l?.nodeClass??N.YAMLSeq,i=new r(g.schema);g.
atRoot&&(g.atRoot=!1),g.atKey&&(g.atKey=!1);let s=m.offset,o=null;for(const{start:h,value:d}of m.items){const $=x.resolveProps(h,{indicator:"seq-item-ind",next:d,offset:s,onError:u,parentIndent:m.indent,
startOnNewline:!0});if(!$.found)if($.anchor||$.tag||d)d?.type==="block-seq"?u($.end,"BAD_INDENT","All sequence items must start at the same column"):u(s,"MISSING_CHAR","Sequence item without - indicat\
or");else{o=$.end,$.comment&&(i.comment=$.comment);continue}const P=d?b(g,d,$,u):v(g,$.end,h,null,$,u);g.schema.compat&&E.flowIndentCheck(m.indent,d,u),s=P.range[2],i.items.push(P)}return i.range=[m.offset,
s,o??s],i}C.resolveBlockSeq=w}),17788:((Z,C)=>{function y(N,x,E,w){let b="";if(N){let v=!1,g="";for(const m of N){const{source:u,type:l}=m;switch(l){case"space":v=!0;break;case"comment":{E&&!v&&w(m,"M\
ISSING_CHAR","Comments must be separated from other tokens by white space characters");const r=u.substring(1)||" ";b?b+=g+r:b=r,g="";break}case"newline":b&&(g+=u),v=!0;break;default:w(m,"UNEXPECTED_TO\
KEN",`Unexpected ${l} at node end`)}x+=u.length}}return{comment:b,offset:x}}C.resolveEnd=y}),13142:((Z,C,y)=>{var N=y(41127),x=y(57165),E=y(84454),w=y(92223),b=y(17788),v=y(34631),g=y(9499),m=y(81187);
const u="Block collections are not allowed within flow collections",l=i=>i&&(i.type==="block-map"||i.type==="block-seq");function r({composeNode:i,composeEmptyNode:s},o,h,d,$){const P=h.start.source===
"{",I=P?"flow map":"flow sequence",Q=$?.nodeClass??(P?E.YAMLMap:w.YAMLSeq),j=new Q(o.schema);j.flow=!0;const X=o.atRoot;X&&(o.atRoot=!1),o.atKey&&(o.atKey=!1);let U=h.offset+h.start.source.length;for(let oe=0;oe<
h.items.length;++oe){const pe=h.items[oe],{start:Ee,key:ve,sep:je,value:ge}=pe,ae=v.resolveProps(Ee,{flow:I,indicator:"explicit-key-ind",next:ve??je?.[0],offset:U,onError:d,parentIndent:h.indent,startOnNewline:!1});
if(!ae.found){if(!ae.anchor&&!ae.tag&&!je&&!ge){oe===0&&ae.comma?d(ae.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${I}`):oe<h.items.length-1&&d(ae.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${I}`),
ae.comment&&(j.comment?j.comment+=`
`+ae.comment:j.comment=ae.comment),U=ae.end;continue}!P&&o.options.strict&&g.containsNewline(ve)&&d(ve,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(oe===
0)ae.comma&&d(ae.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${I}`);else if(ae.comma||d(ae.start,"MISSING_CHAR",`Missing , between ${I} items`),ae.comment){let xe="";e:for(const we of Ee)switch(we.type){case"\
comma":case"space":break;case"comment":xe=we.source.substring(1);break e;default:break e}if(xe){let we=j.items[j.items.length-1];N.isPair(we)&&(we=we.value??we.key),we.comment?we.comment+=`
`+xe:we.comment=xe,ae.comment=ae.comment.substring(xe.length+1)}}if(!P&&!je&&!ae.found){const xe=ge?i(o,ge,ae,d):s(o,ae.end,je,null,ae,d);j.items.push(xe),U=xe.range[2],l(ge)&&d(xe.range,"BLOCK_IN_FLO\
W",u)}else{o.atKey=!0;const xe=ae.end,we=ve?i(o,ve,ae,d):s(o,xe,Ee,null,ae,d);l(ve)&&d(we.range,"BLOCK_IN_FLOW",u),o.atKey=!1;const ce=v.resolveProps(je??[],{flow:I,indicator:"map-value-ind",next:ge,offset:we.
range[2],onError:d,parentIndent:h.indent,startOnNewline:!1});if(ce.found){if(!P&&!ae.found&&o.options.strict){if(je)for(const Ie of je){if(Ie===ce.found)break;if(Ie.type==="newline"){d(Ie,"MULTILINE_I\
MPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}ae.start<ce.found.offset-1024&&d(ce.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars afte\
r the start of an implicit flow sequence key")}}else ge&&("source"in ge&&ge.source?.[0]===":"?d(ge,"MISSING_CHAR",`Missing space after : in ${I}`):d(ce.start,"MISSING_CHAR",`Missing , or : between ${I}\
 items`));const Ae=ge?i(o,ge,ce,d):ce.found?s(o,ce.end,je,null,ce,d):null;Ae?l(ge)&&d(Ae.range,"BLOCK_IN_FLOW",u):ce.comment&&(we.comment?we.comment+=`
`+ce.comment:we.comment=ce.comment);const Je=new x.Pair(we,Ae);if(o.options.keepSourceTokens&&(Je.srcToken=pe),P){const Ie=j;m.mapIncludes(o,Ie.items,we)&&d(xe,"DUPLICATE_KEY","Map keys must be unique"),
Ie.items.push(Je)}else{const Ie=new E.YAMLMap(o.schema);Ie.flow=!0,Ie.items.push(Je);const Pt=(Ae??we).range;Ie.range=[we.range[0],Pt[1],Pt[2]],j.items.push(Ie)}U=Ae?Ae.range[2]:ce.end}}const q=P?"}":
"]",[z,...te]=h.end;let ie=U;if(z?.source===q)ie=z.offset+z.source.length;else{const oe=I[0].toUpperCase()+I.substring(1),pe=X?`${oe} must end with a ${q}`:`${oe} in block collection must be sufficien\
tly indented and end with a ${q}`;d(U,X?"MISSING_CHAR":"BAD_INDENT",pe),z&&z.source.length!==1&&te.unshift(z)}if(te.length>0){const oe=b.resolveEnd(te,ie,o.options.strict,d);oe.comment&&(j.comment?j.comment+=
`
`+oe.comment:j.comment=oe.comment),j.range=[h.offset,ie,oe.offset]}else j.range=[h.offset,ie,ie];return j}C.resolveFlowCollection=r}),76842:((Z,C,y)=>{var N=y(63301),x=y(17788);function E(r,i,s){const{
offset:o,type:h,source:d,end:$}=r;let P,I;const Q=(U,q,z)=>s(o+U,q,z);switch(h){case"scalar":P=N.Scalar.PLAIN,I=w(d,Q);break;case"single-quoted-scalar":P=N.Scalar.QUOTE_SINGLE,I=b(d,Q);break;case"doub\
le-quoted-scalar":P=N.Scalar.QUOTE_DOUBLE,I=g(d,Q);break;default:return s(r,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${h}`),{value:"",type:null,comment:"",range:[o,o+d.length,o+d.length]}}
const j=o+d.length,X=x.resolveEnd($,j,i,s);return{value:I,type:P,comment:X.comment,range:[o,j,X.offset]}}function w(r,i){let s="";switch(r[0]){case"	":s="a tab character";break;case",":s="flow indicat\
or character ,";break;case"%":s="directive indicator character %";break;case"|":case">":{s=`block scalar indicator ${r[0]}`;break}case"@":case"`":{s=`reserved character ${r[0]}`;break}}return s&&i(0,"\
BAD_SCALAR_START",`Plain value cannot start with ${s}`),v(r)}function b(r,i){return(r[r.length-1]!=="'"||r.length===1)&&i(r.length,"MISSING_CHAR","Missing closing 'quote"),v(r.slice(1,-1)).replace(/''/g,
"'")}function v(r){const i=/(.*?)\r?\n/sy;let s=i.exec(r);if(!s)return r;let o,h;try{o=new RegExp("(?<![ 	])[ 	]+$"),h=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{o=/[ \t]+$/,h=/^[ \t]+|[ \t]+$/g}let d=s[1].
replace(o,""),$=" ",P=i.lastIndex;for(;s=i.exec(r);){const Q=s[1].replace(h,"");Q===""?$===`
`?d+=$:$=`
`:(d+=$+Q,$=" "),P=i.lastIndex}const I=/[ \t]*(.*)/sy;return I.lastIndex=P,s=I.exec(r),d+$+(s?.[1]??"")}function g(r,i){let s="";for(let o=1;o<r.length-1;++o){const h=r[o];if(!(h==="\r"&&r[o+1]===`
`))if(h===`
`){const{fold:d,offset:$}=m(r,o);s+=d,o=$}else if(h==="\\"){let d=r[++o];const $=u[d];if($)s+=$;else if(d===`
`)for(d=r[o+1];d===" "||d==="	";)d=r[++o+1];else if(d==="\r"&&r[o+1]===`
`)for(d=r[++o+1];d===" "||d==="	";)d=r[++o+1];else if(d==="x"||d==="u"||d==="U"){const P=d==="x"?2:d==="u"?4:8;s+=l(r,o+1,P,i),o+=P}else{const P=r.substr(o-1,2);i(o-1,"BAD_DQ_ESCAPE",`Invalid escape s\
equence ${P}`),s+=P}}else if(h===" "||h==="	"){const d=o;let $=r[o+1];for(;$===" "||$==="	";)$=r[++o+1];$!==`
`&&!($==="\r"&&r[o+2]===`
`)&&(s+=o>d?r.slice(d,o+1):h)}else s+=h}return(r[r.length-1]!=='"'||r.length===1)&&i(r.length,"MISSING_CHAR",'Missing closing "quote'),s}function m(r,i){let s="",o=r[i+1];for(;(o===" "||o==="	"||o===`\

`||o==="\r")&&!(o==="\r"&&r[i+2]!==`
`);)o===`
`&&(s+=`
`),i+=1,o=r[i+1];return s||(s=" "),{fold:s,offset:i}}const u={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function l(r,i,s,o){const h=r.substr(i,s),$=h.length===s&&/^[0-9a-fA-F]+$/.test(h)?parseInt(h,16):
NaN;try{return String.fromCodePoint($)}catch{const P=r.substr(i-2,s+2);return o(i-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${P}`),P}}C.resolveFlowScalar=E}),34631:((Z,C)=>{function y(N,{flow:x,indicator:E,
next:w,offset:b,onError:v,parentIndent:g,startOnNewline:m}){let u=!1,l=m,r=m,i="",s="",o=!1,h=!1,d=null,$=null,P=null,I=null,Q=null,j=null,X=null;for(const z of N)switch(h&&(z.type!=="space"&&z.type!==
"newline"&&z.type!=="comma"&&v(z.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),h=!1),d&&(l&&z.type!=="comment"&&z.type!=="newline"&&v(d,"TAB_AS_INDENT",
"Tabs are not allowed as indentation"),d=null),z.type){case"space":!x&&(E!=="doc-start"||w?.type!=="flow-collection")&&z.source.includes("	")&&(d=z),r=!0;break;case"comment":{r||v(z,"MISSING_CHAR","Co\
mments must be separated from other tokens by white space characters");const te=z.source.substring(1)||" ";i?i+=s+te:i=te,s="",l=!1;break}case"newline":l?i?i+=z.source:(!j||E!=="seq-item-ind")&&(u=!0):
s+=z.source,l=!0,o=!0,($||P)&&(I=z),r=!0;break;case"anchor":$&&v(z,"MULTIPLE_ANCHORS","A node can have at most one anchor"),z.source.endsWith(":")&&v(z.offset+z.source.length-1,"BAD_ALIAS","Anchor end\
ing in : is ambiguous",!0),$=z,X??(X=z.offset),l=!1,r=!1,h=!0;break;case"tag":{P&&v(z,"MULTIPLE_TAGS","A node can have at most one tag"),P=z,X??(X=z.offset),l=!1,r=!1,h=!0;break}case E:($||P)&&v(z,"BA\
D_PROP_ORDER",`Anchors and tags must be after the ${z.source} indicator`),j&&v(z,"UNEXPECTED_TOKEN",`Unexpected ${z.source} in ${x??"collection"}`),j=z,l=E==="seq-item-ind"||E==="explicit-key-ind",r=!1;
break;case"comma":if(x){Q&&v(z,"UNEXPECTED_TOKEN",`Unexpected , in ${x}`),Q=z,l=!1,r=!1;break}default:v(z,"UNEXPECTED_TOKEN",`Unexpected ${z.type} token`),l=!1,r=!1}const U=N[N.length-1],q=U?U.offset+
U.source.length:b;return h&&w&&w.type!=="space"&&w.type!=="newline"&&w.type!=="comma"&&(w.type!=="scalar"||w.source!=="")&&v(w.offset,"MISSING_CHAR","Tags and anchors must be separated from the next t\
oken by white space"),d&&(l&&d.indent<=g||w?.type==="block-map"||w?.type==="block-seq")&&v(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:Q,found:j,spaceBefore:u,comment:i,hasNewline:o,
anchor:$,tag:P,newlineAfterProp:I,end:q,start:X??q}}C.resolveProps=y}),9499:((Z,C)=>{function y(N){if(!N)return null;switch(N.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quot\
ed-scalar":if(N.source.includes(`
`))return!0;if(N.end){for(const x of N.end)if(x.type==="newline")return!0}return!1;case"flow-collection":for(const x of N.items){for(const E of x.start)if(E.type==="newline")return!0;if(x.sep){for(const E of x.
sep)if(E.type==="newline")return!0}if(y(x.key)||y(x.value))return!0}return!1;default:return!0}}C.containsNewline=y}),22599:((Z,C)=>{function y(N,x,E){if(x){E??(E=x.length);for(let w=E-1;w>=0;--w){let b=x[w];
switch(b.type){case"space":case"comment":case"newline":N-=b.source.length;continue}for(b=x[++w];b?.type==="space";)N+=b.source.length,b=x[++w];break}}return N}C.emptyScalarPosition=y}),74051:((Z,C,y)=>{
var N=y(9499);function x(E,w,b){if(w?.type==="flow-collection"){const v=w.end[0];v.indent===E&&(v.source==="]"||v.source==="}")&&N.containsNewline(w)&&b(v,"BAD_INDENT","Flow end indicator should be mo\
re indented than parent",!0)}}C.flowIndentCheck=x}),81187:((Z,C,y)=>{var N=y(41127);function x(E,w,b){const{uniqueKeys:v}=E.options;if(v===!1)return!1;const g=typeof v=="function"?v:(m,u)=>m===u||N.isScalar(
m)&&N.isScalar(u)&&m.value===u.value;return w.some(m=>g(m.key,b))}C.mapIncludes=x}),3021:((Z,C,y)=>{var N=y(4065),x=y(40101),E=y(41127),w=y(57165),b=y(74043),v=y(45840),g=y(6829),m=y(71596),u=y(83661),
l=y(42404),r=y(61342);class i{constructor(h,d,$){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,E.NODE_TYPE,{value:E.DOC});let P=null;typeof d=="f\
unction"||Array.isArray(d)?P=d:$===void 0&&d&&($=d,d=void 0);const I=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.\
2"},$);this.options=I;let{version:Q}=I;$?._directives?(this.directives=$._directives.atDocument(),this.directives.yaml.explicit&&(Q=this.directives.yaml.version)):this.directives=new r.Directives({version:Q}),
this.setSchema(Q,$),this.contents=h===void 0?null:this.createNode(h,P,$)}clone(){const h=Object.create(i.prototype,{[E.NODE_TYPE]:{value:E.DOC}});return h.commentBefore=this.commentBefore,h.comment=this.
comment,h.errors=this.errors.slice(),h.warnings=this.warnings.slice(),h.options=Object.assign({},this.options),this.directives&&(h.directives=this.directives.clone()),h.schema=this.schema.clone(),h.contents=
E.isNode(this.contents)?this.contents.clone(h.schema):this.contents,this.range&&(h.range=this.range.slice()),h}add(h){s(this.contents)&&this.contents.add(h)}addIn(h,d){s(this.contents)&&this.contents.
addIn(h,d)}createAlias(h,d){if(!h.anchor){const $=m.anchorNames(this);h.anchor=!d||$.has(d)?m.findNewAnchor(d||"a",$):d}return new N.Alias(h.anchor)}createNode(h,d,$){let P;if(typeof d=="function")h=d.
call({"":h},"",h),P=d;else if(Array.isArray(d)){const Ee=je=>typeof je=="number"||je instanceof String||je instanceof Number,ve=d.filter(Ee).map(String);ve.length>0&&(d=d.concat(ve)),P=d}else $===void 0&&
d&&($=d,d=void 0);const{aliasDuplicateObjects:I,anchorPrefix:Q,flow:j,keepUndefined:X,onTagObj:U,tag:q}=$??{},{onAnchor:z,setAnchors:te,sourceObjects:ie}=m.createNodeAnchors(this,Q||"a"),oe={aliasDuplicateObjects:I??
!0,keepUndefined:X??!1,onAnchor:z,onTagObj:U,replacer:P,schema:this.schema,sourceObjects:ie},pe=l.createNode(h,q,oe);return j&&E.isCollection(pe)&&(pe.flow=!0),te(),pe}createPair(h,d,$={}){const P=this.
createNode(h,null,$),I=this.createNode(d,null,$);return new w.Pair(P,I)}delete(h){return s(this.contents)?this.contents.delete(h):!1}deleteIn(h){return x.isEmptyPath(h)?this.contents==null?!1:(this.contents=
null,!0):s(this.contents)?this.contents.deleteIn(h):!1}get(h,d){return E.isCollection(this.contents)?this.contents.get(h,d):void 0}getIn(h,d){return x.isEmptyPath(h)?!d&&E.isScalar(this.contents)?this.
contents.value:this.contents:E.isCollection(this.contents)?this.contents.getIn(h,d):void 0}has(h){return E.isCollection(this.contents)?this.contents.has(h):!1}hasIn(h){return x.isEmptyPath(h)?this.contents!==
void 0:E.isCollection(this.contents)?this.contents.hasIn(h):!1}set(h,d){this.contents==null?this.contents=x.collectionFromPath(this.schema,[h],d):s(this.contents)&&this.contents.set(h,d)}setIn(h,d){x.
isEmptyPath(h)?this.contents=d:this.contents==null?this.contents=x.collectionFromPath(this.schema,Array.from(h),d):s(this.contents)&&this.contents.setIn(h,d)}setSchema(h,d={}){typeof h=="number"&&(h=String(
h));let $;switch(h){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new r.Directives({version:"1.1"}),$={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":
this.directives?this.directives.yaml.version=h:this.directives=new r.Directives({version:h}),$={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,$=null;break;default:{
const P=JSON.stringify(h);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${P}`)}}if(d.schema instanceof Object)this.schema=d.schema;else if($)this.schema=new v.Schema(Object.
assign($,d));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:h,jsonArg:d,mapAsMap:$,maxAliasCount:P,onAnchor:I,reviver:Q}={}){const j={anchors:new Map,
doc:this,keep:!h,mapAsMap:$===!0,mapKeyWarned:!1,maxAliasCount:typeof P=="number"?P:100},X=b.toJS(this.contents,d??"",j);if(typeof I=="function")for(const{count:U,res:q}of j.anchors.values())I(q,U);return typeof Q==
"function"?u.applyReviver(Q,{"":X},"",X):X}toJSON(h,d){return this.toJS({json:!0,jsonArg:h,mapAsMap:!1,onAnchor:d})}toString(h={}){if(this.errors.length>0)throw new Error("Document with errors cannot \
be stringified");if("indent"in h&&(!Number.isInteger(h.indent)||Number(h.indent)<=0)){const d=JSON.stringify(h.indent);throw new Error(`"indent" option must be a positive integer, not ${d}`)}return g.
stringifyDocument(this,h)}}function s(o){if(E.isCollection(o))return!0;throw new Error("Expected a YAML collection as document contents")}C.Document=i}),71596:((Z,C,y)=>{var N=y(41127),x=y(10204);function E(g){
if(/[\x00-\x19\s,[\]{}]/.test(g)){const u=`Anchor must not contain whitespace or control characters: ${JSON.stringify(g)}`;throw new Error(u)}return!0}function w(g){const m=new Set;return x.visit(g,{Value(u,l){
l.anchor&&m.add(l.anchor)}}),m}function b(g,m){for(let u=1;;++u){const l=`${g}${u}`;if(!m.has(l))return l}}function v(g,m){const u=[],l=new Map;let r=null;return{onAnchor:i=>{u.push(i),r??(r=w(g));const s=b(
m,r);return r.add(s),s},setAnchors:()=>{for(const i of u){const s=l.get(i);if(typeof s=="object"&&s.anchor&&(N.isScalar(s.node)||N.isCollection(s.node)))s.node.anchor=s.anchor;else{const o=new Error("\
Failed to resolve repeated object (this should not happen)");throw o.source=i,o}}},sourceObjects:l}}C.anchorIsValid=E,C.anchorNames=w,C.createNodeAnchors=v,C.findNewAnchor=b}),83661:((Z,C)=>{function y(N,x,E,w){
if(w&&typeof w=="object")if(Array.isArray(w))for(let b=0,v=w.length;b<v;++b){const g=w[b],m=y(N,w,String(b),g);m===void 0?delete w[b]:m!==g&&(w[b]=m)}else if(w instanceof Map)for(const b of Array.from(
w.keys())){const v=w.get(b),g=y(N,w,b,v);g===void 0?w.delete(b):g!==v&&w.set(b,g)}else if(w instanceof Set)for(const b of Array.from(w)){const v=y(N,w,b,b);v===void 0?w.delete(b):v!==b&&(w.delete(b),w.
add(v))}else for(const[b,v]of Object.entries(w)){const g=y(N,w,b,v);g===void 0?delete w[b]:g!==v&&(w[b]=g)}return N.call(x,E,w)}C.applyReviver=y}),42404:((Z,C,y)=>{var N=y(4065),x=y(41127),E=y(63301);
const w="tag:yaml.org,2002:";function b(g,m,u){if(m){const l=u.filter(i=>i.tag===m),r=l.find(i=>!i.format)??l[0];if(!r)throw new Error(`Tag ${m} not found`);return r}return u.find(l=>l.identify?.(g)&&
!l.format)}function v(g,m,u){if(x.isDocument(g)&&(g=g.contents),x.isNode(g))return g;if(x.isPair(g)){const P=u.schema[x.MAP].createNode?.(u.schema,null,u);return P.items.push(g),P}(g instanceof String||
g instanceof Number||g instanceof Boolean||typeof BigInt<"u"&&g instanceof BigInt)&&(g=g.valueOf());const{aliasDuplicateObjects:l,onAnchor:r,onTagObj:i,schema:s,sourceObjects:o}=u;let h;if(l&&g&&typeof g==
"object"){if(h=o.get(g),h)return h.anchor??(h.anchor=r(g)),new N.Alias(h.anchor);h={anchor:null,node:null},o.set(g,h)}m?.startsWith("!!")&&(m=w+m.slice(2));let d=b(g,m,s.tags);if(!d){if(g&&typeof g.toJSON==
"function"&&(g=g.toJSON()),!g||typeof g!="object"){const P=new E.Scalar(g);return h&&(h.node=P),P}d=g instanceof Map?s[x.MAP]:Symbol.iterator in Object(g)?s[x.SEQ]:s[x.MAP]}i&&(i(d),delete u.onTagObj);
const $=d?.createNode?d.createNode(u.schema,g,u):typeof d?.nodeClass?.from=="function"?d.nodeClass.from(u.schema,g,u):new E.Scalar(g);return m?$.tag=m:d.default||($.tag=d.tag),h&&(h.node=$),$}C.createNode=
v}),61342:((Z,C,y)=>{var N=y(41127),x=y(10204);const E={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},w=v=>v.replace(/[!,[\]{}]/g,g=>E[g]);class b{constructor(g,m){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},b.defaultYaml,g),this.tags=Object.assign({},b.defaultTags,m)}clone(){const g=new b(this.yaml,this.tags);return g.docStart=this.docStart,g}atDocument(){const g=new b(
this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:b.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign(
{},b.defaultTags);break}return g}add(g,m){this.atNextDocument&&(this.yaml={explicit:b.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},b.defaultTags),this.atNextDocument=!1);const u=g.trim().
split(/[ \t]+/),l=u.shift();switch(l){case"%TAG":{if(u.length!==2&&(m(0,"%TAG directive should contain exactly two parts"),u.length<2))return!1;const[r,i]=u;return this.tags[r]=i,!0}case"%YAML":{if(this.
yaml.explicit=!0,u.length!==1)return m(0,"%YAML directive should contain exactly one part"),!1;const[r]=u;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{const i=/^\d+\.\d+$/.test(r);return m(6,
`Unsupported YAML version ${r}`,i),!1}}default:return m(0,`Unknown directive ${l}`,!0),!1}}tagName(g,m){if(g==="!")return"!";if(g[0]!=="!")return m(`Not a valid tag: ${g}`),null;if(g[1]==="<"){const i=g.
slice(2,-1);return i==="!"||i==="!!"?(m(`Verbatim tags aren't resolved, so ${g} is invalid.`),null):(g[g.length-1]!==">"&&m("Verbatim tags must end with a >"),i)}const[,u,l]=g.match(/^(.*!)([^!]*)$/s);
l||m(`The ${g} tag has no suffix`);const r=this.tags[u];if(r)try{return r+decodeURIComponent(l)}catch(i){return m(String(i)),null}return u==="!"?g:(m(`Could not resolve tag: ${g}`),null)}tagString(g){
for(const[m,u]of Object.entries(this.tags))if(g.startsWith(u))return m+w(g.substring(u.length));return g[0]==="!"?g:`!<${g}>`}toString(g){const m=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:
[],u=Object.entries(this.tags);let l;if(g&&u.length>0&&N.isNode(g.contents)){const r={};x.visit(g.contents,(i,s)=>{N.isNode(s)&&s.tag&&(r[s.tag]=!0)}),l=Object.keys(r)}else l=[];for(const[r,i]of u)r===
"!!"&&i==="tag:yaml.org,2002:"||(!g||l.some(s=>s.startsWith(i)))&&m.push(`%TAG ${r} ${i}`);return m.join(`
`)}}b.defaultYaml={explicit:!1,version:"1.2"},b.defaultTags={"!!":"tag:yaml.org,2002:"},C.Directives=b}),91464:((Z,C)=>{class y extends Error{constructor(b,v,g,m){super(),this.name=b,this.code=g,this.
message=m,this.pos=v}}class N extends y{constructor(b,v,g){super("YAMLParseError",b,v,g)}}class x extends y{constructor(b,v,g){super("YAMLWarning",b,v,g)}}const E=(w,b)=>v=>{if(v.pos[0]===-1)return;v.
linePos=v.pos.map(r=>b.linePos(r));const{line:g,col:m}=v.linePos[0];v.message+=` at line ${g}, column ${m}`;let u=m-1,l=w.substring(b.lineStarts[g-1],b.lineStarts[g]).replace(/[\n\r]+$/,"");if(u>=60&&
l.length>80){const r=Math.min(u-39,l.length-79);l="\u2026"+l.substring(r),u-=r-1}if(l.length>80&&(l=l.substring(0,79)+"\u2026"),g>1&&/^ *$/.test(l.substring(0,u))){let r=w.substring(b.lineStarts[g-2],
b.lineStarts[g-1]);r.length>80&&(r=r.substring(0,79)+`\u2026
`),l=r+l}if(/[^ ]/.test(l)){let r=1;const i=v.linePos[1];i?.line===g&&i.col>m&&(r=Math.max(1,Math.min(i.col-m,80-u)));const s=" ".repeat(u)+"^".repeat(r);v.message+=`:

${l}
${s}
`}};C.YAMLError=y,C.YAMLParseError=N,C.YAMLWarning=x,C.prettifyError=E}),38815:((Z,C,y)=>{var N,x=y(89984),E=y(3021),w=y(45840),b=y(91464),v=y(4065),g=y(41127),m=y(57165),u=y(63301),l=y(84454),r=y(92223),
i=y(3461),s=y(40361),o=y(66628),h=y(3456),d=y(84047),$=y(10204);N=x.Composer,N=E.Document,N=w.Schema,N=b.YAMLError,N=b.YAMLParseError,N=b.YAMLWarning,N=v.Alias,C.Vj=g.isAlias,N=g.isCollection,N=g.isDocument,
C.jh=g.isMap,N=g.isNode,N=g.isPair,C.jn=g.isScalar,C.oP=g.isSeq,N=m.Pair,N=u.Scalar,N=l.YAMLMap,C.Rw=r.YAMLSeq,N=i,N=s.Lexer,C.HN=o.LineCounter,N=h.Parser,C.parse=d.parse,C.hR=d.parseAllDocuments,N=d.
parseDocument,C.As=d.stringify,C.YR=$.visit,N=$.visitAsync}),57249:((Z,C,y)=>{var N=y(932);function x(w,...b){w==="debug"&&console.log(...b)}function E(w,b){(w==="debug"||w==="warn")&&(typeof N.emitWarning==
"function"?N.emitWarning(b):console.warn(b))}C.debug=x,C.warn=E}),4065:((Z,C,y)=>{var N=y(71596),x=y(10204),E=y(41127),w=y(66673),b=y(74043);class v extends w.NodeBase{constructor(u){super(E.ALIAS),this.
source=u,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(u,l){if(l?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let r;
l?.aliasResolveCache?r=l.aliasResolveCache:(r=[],x.visit(u,{Node:(s,o)=>{(E.isAlias(o)||E.hasAnchor(o))&&r.push(o)}}),l&&(l.aliasResolveCache=r));let i;for(const s of r){if(s===this)break;s.anchor===this.
source&&(i=s)}if(i&&l){const{anchors:s,doc:o,maxAliasCount:h}=l;let d=s.get(i);if(d||(b.toJS(i,null,l),d=s.get(i)),d?.res===void 0){const $="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(
$)}if(h>=0&&(d.count+=1,d.aliasCount===0&&(d.aliasCount=g(o,i,s)),d.count*d.aliasCount>h)){const $="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError($)}}return i}toJSON(u,l){
if(!l)return{source:this.source};const r=this.resolve(l.doc,l);if(!r){const i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return l.anchors.
get(r).res}toString(u,l,r){const i=`*${this.source}`;if(u){if(N.anchorIsValid(this.source),u.options.verifyAliasOrder&&!u.anchors.has(this.source)){const s=`Unresolved alias (the anchor must be set be\
fore the alias): ${this.source}`;throw new Error(s)}if(u.implicitKey)return`${i} `}return i}}function g(m,u,l){if(E.isAlias(u)){const r=u.resolve(m),i=l&&r&&l.get(r);return i?i.count*i.aliasCount:0}else if(E.
isCollection(u)){let r=0;for(const i of u.items){const s=g(m,i,l);s>r&&(r=s)}return r}else if(E.isPair(u)){const r=g(m,u.key,l),i=g(m,u.value,l);return Math.max(r,i)}return 1}C.Alias=v}),40101:((Z,C,y)=>{
var N=y(42404),x=y(41127),E=y(66673);function w(g,m,u){let l=u;for(let r=m.length-1;r>=0;--r){const i=m[r];if(typeof i=="number"&&Number.isInteger(i)&&i>=0){const s=[];s[i]=l,l=s}else l=new Map([[i,l]])}
return N.createNode(l,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:g,sourceObjects:new Map})}const b=g=>g==null||
typeof g=="object"&&!!g[Symbol.iterator]().next().done;class v extends E.NodeBase{constructor(m,u){super(m),Object.defineProperty(this,"schema",{value:u,configurable:!0,enumerable:!1,writable:!0})}clone(m){
const u=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return m&&(u.schema=m),u.items=u.items.map(l=>x.isNode(l)||x.isPair(l)?l.clone(m):l),this.range&&(u.range=this.
range.slice()),u}addIn(m,u){if(b(m))this.add(u);else{const[l,...r]=m,i=this.get(l,!0);if(x.isCollection(i))i.addIn(r,u);else if(i===void 0&&this.schema)this.set(l,w(this.schema,r,u));else throw new Error(
`Expected YAML collection at ${l}. Remaining path: ${r}`)}}deleteIn(m){const[u,...l]=m;if(l.length===0)return this.delete(u);const r=this.get(u,!0);if(x.isCollection(r))return r.deleteIn(l);throw new Error(
`Expected YAML collection at ${u}. Remaining path: ${l}`)}getIn(m,u){const[l,...r]=m,i=this.get(l,!0);return r.length===0?!u&&x.isScalar(i)?i.value:i:x.isCollection(i)?i.getIn(r,u):void 0}hasAllNullValues(m){
return this.items.every(u=>{if(!x.isPair(u))return!1;const l=u.value;return l==null||m&&x.isScalar(l)&&l.value==null&&!l.commentBefore&&!l.comment&&!l.tag})}hasIn(m){const[u,...l]=m;if(l.length===0)return this.
has(u);const r=this.get(u,!0);return x.isCollection(r)?r.hasIn(l):!1}setIn(m,u){const[l,...r]=m;if(r.length===0)this.set(l,u);else{const i=this.get(l,!0);if(x.isCollection(i))i.setIn(r,u);else if(i===
void 0&&this.schema)this.set(l,w(this.schema,r,u));else throw new Error(`Expected YAML collection at ${l}. Remaining path: ${r}`)}}}C.Collection=v,C.collectionFromPath=w,C.isEmptyPath=b}),66673:((Z,C,y)=>{
var N=y(83661),x=y(41127),E=y(74043);class w{constructor(v){Object.defineProperty(this,x.NODE_TYPE,{value:v})}clone(){const v=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(v.range=this.range.slice()),v}toJS(v,{mapAsMap:g,maxAliasCount:m,onAnchor:u,reviver:l}={}){if(!x.isDocument(v))throw new TypeError("A document argument is required");const r={
anchors:new Map,doc:v,keep:!0,mapAsMap:g===!0,mapKeyWarned:!1,maxAliasCount:typeof m=="number"?m:100},i=E.toJS(this,"",r);if(typeof u=="function")for(const{count:s,res:o}of r.anchors.values())u(o,s);return typeof l==
"function"?N.applyReviver(l,{"":i},"",i):i}}C.NodeBase=w}),57165:((Z,C,y)=>{var N=y(42404),x=y(59748),E=y(74723),w=y(41127);function b(g,m,u){const l=N.createNode(g,void 0,u),r=N.createNode(m,void 0,u);
return new v(l,r)}class v{constructor(m,u=null){Object.defineProperty(this,w.NODE_TYPE,{value:w.PAIR}),this.key=m,this.value=u}clone(m){let{key:u,value:l}=this;return w.isNode(u)&&(u=u.clone(m)),w.isNode(
l)&&(l=l.clone(m)),new v(u,l)}toJSON(m,u){const l=u?.mapAsMap?new Map:{};return E.addPairToJSMap(u,l,this)}toString(m,u,l){return m?.doc?x.stringifyPair(this,m,u,l):JSON.stringify(this)}}C.Pair=v,C.createPair=
b}),63301:((Z,C,y)=>{var N=y(41127),x=y(66673),E=y(74043);const w=v=>!v||typeof v!="function"&&typeof v!="object";class b extends x.NodeBase{constructor(g){super(N.SCALAR),this.value=g}toJSON(g,m){return m?.
keep?this.value:E.toJS(this.value,g,m)}toString(){return String(this.value)}}b.BLOCK_FOLDED="BLOCK_FOLDED",b.BLOCK_LITERAL="BLOCK_LITERAL",b.PLAIN="PLAIN",b.QUOTE_DOUBLE="QUOTE_DOUBLE",b.QUOTE_SINGLE=
"QUOTE_SINGLE",C.Scalar=b,C.isScalarValue=w}),84454:((Z,C,y)=>{var N=y(61212),x=y(74723),E=y(40101),w=y(41127),b=y(57165),v=y(63301);function g(u,l){const r=w.isScalar(l)?l.value:l;for(const i of u)if(w.
isPair(i)&&(i.key===l||i.key===r||w.isScalar(i.key)&&i.key.value===r))return i}class m extends E.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(l){super(w.MAP,l),this.items=
[]}static from(l,r,i){const{keepUndefined:s,replacer:o}=i,h=new this(l),d=($,P)=>{if(typeof o=="function")P=o.call(r,$,P);else if(Array.isArray(o)&&!o.includes($))return;(P!==void 0||s)&&h.items.push(
b.createPair($,P,i))};if(r instanceof Map)for(const[$,P]of r)d($,P);else if(r&&typeof r=="object")for(const $ of Object.keys(r))d($,r[$]);return typeof l.sortMapEntries=="function"&&h.items.sort(l.sortMapEntries),
h}add(l,r){let i;w.isPair(l)?i=l:!l||typeof l!="object"||!("key"in l)?i=new b.Pair(l,l?.value):i=new b.Pair(l.key,l.value);const s=g(this.items,i.key),o=this.schema?.sortMapEntries;if(s){if(!r)throw new Error(
`Key ${i.key} already set`);w.isScalar(s.value)&&v.isScalarValue(i.value)?s.value.value=i.value:s.value=i.value}else if(o){const h=this.items.findIndex(d=>o(i,d)<0);h===-1?this.items.push(i):this.items.
splice(h,0,i)}else this.items.push(i)}delete(l){const r=g(this.items,l);return r?this.items.splice(this.items.indexOf(r),1).length>0:!1}get(l,r){const s=g(this.items,l)?.value;return(!r&&w.isScalar(s)?
s.value:s)??void 0}has(l){return!!g(this.items,l)}set(l,r){this.add(new b.Pair(l,r),!0)}toJSON(l,r,i){const s=i?new i:r?.mapAsMap?new Map:{};r?.onCreate&&r.onCreate(s);for(const o of this.items)x.addPairToJSMap(
r,s,o);return s}toString(l,r,i){if(!l)return JSON.stringify(this);for(const s of this.items)if(!w.isPair(s))throw new Error(`Map items must all be pairs; found ${JSON.stringify(s)} instead`);return!l.
allNullValues&&this.hasAllNullValues(!1)&&(l=Object.assign({},l,{allNullValues:!0})),N.stringifyCollection(this,l,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:l.indent||"",onChompKeep:i,
onComment:r})}}C.YAMLMap=m,C.findPair=g}),92223:((Z,C,y)=>{var N=y(42404),x=y(61212),E=y(40101),w=y(41127),b=y(63301),v=y(74043);class g extends E.Collection{static get tagName(){return"tag:yaml.org,2\
002:seq"}constructor(l){super(w.SEQ,l),this.items=[]}add(l){this.items.push(l)}delete(l){const r=m(l);return typeof r!="number"?!1:this.items.splice(r,1).length>0}get(l,r){const i=m(l);if(typeof i!="n\
umber")return;const s=this.items[i];return!r&&w.isScalar(s)?s.value:s}has(l){const r=m(l);return typeof r=="number"&&r<this.items.length}set(l,r){const i=m(l);if(typeof i!="number")throw new Error(`Ex\
pected a valid index, not ${l}.`);const s=this.items[i];w.isScalar(s)&&b.isScalarValue(r)?s.value=r:this.items[i]=r}toJSON(l,r){const i=[];r?.onCreate&&r.onCreate(i);let s=0;for(const o of this.items)
i.push(v.toJS(o,String(s++),r));return i}toString(l,r,i){return l?x.stringifyCollection(this,l,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(l.indent||"")+"  ",onChompKeep:i,onComment:r}):
JSON.stringify(this)}static from(l,r,i){const{replacer:s}=i,o=new this(l);if(r&&Symbol.iterator in Object(r)){let h=0;for(let d of r){if(typeof s=="function"){const $=r instanceof Set?d:String(h++);d=
s.call(r,$,d)}o.items.push(N.createNode(d,void 0,i))}}return o}}function m(u){let l=w.isScalar(u)?u.value:u;return l&&typeof l=="string"&&(l=Number(l)),typeof l=="number"&&Number.isInteger(l)&&l>=0?l:
null}C.YAMLSeq=g}),74723:((Z,C,y)=>{var N=y(57249),x=y(90452),E=y(2148),w=y(41127),b=y(74043);function v(m,u,{key:l,value:r}){if(w.isNode(l)&&l.addToJSMap)l.addToJSMap(m,u,r);else if(x.isMergeKey(m,l))
x.addMergeToJSMap(m,u,r);else{const i=b.toJS(l,"",m);if(u instanceof Map)u.set(i,b.toJS(r,i,m));else if(u instanceof Set)u.add(i);else{const s=g(l,i,m),o=b.toJS(r,s,m);s in u?Object.defineProperty(u,s,
{value:o,writable:!0,enumerable:!0,configurable:!0}):u[s]=o}}return u}function g(m,u,l){if(u===null)return"";if(typeof u!="object")return String(u);if(w.isNode(m)&&l?.doc){const r=E.createStringifyContext(
l.doc,{});r.anchors=new Set;for(const s of l.anchors.keys())r.anchors.add(s.anchor);r.inFlow=!0,r.inStringifyKey=!0;const i=m.toString(r);if(!l.mapKeyWarned){let s=JSON.stringify(i);s.length>40&&(s=s.
substring(0,36)+'..."'),N.warn(l.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${s}. Set mapAsMap: true to use object keys.`),l.mapKeyWarned=!0}return i}
return JSON.stringify(u)}C.addPairToJSMap=v}),41127:((Z,C)=>{const y=Symbol.for("yaml.alias"),N=Symbol.for("yaml.document"),x=Symbol.for("yaml.map"),E=Symbol.for("yaml.pair"),w=Symbol.for("yaml.scalar"),
b=Symbol.for("yaml.seq"),v=Symbol.for("yaml.node.type"),g=d=>!!d&&typeof d=="object"&&d[v]===y,m=d=>!!d&&typeof d=="object"&&d[v]===N,u=d=>!!d&&typeof d=="object"&&d[v]===x,l=d=>!!d&&typeof d=="object"&&
d[v]===E,r=d=>!!d&&typeof d=="object"&&d[v]===w,i=d=>!!d&&typeof d=="object"&&d[v]===b;function s(d){if(d&&typeof d=="object")switch(d[v]){case x:case b:return!0}return!1}function o(d){if(d&&typeof d==
"object")switch(d[v]){case y:case x:case w:case b:return!0}return!1}const h=d=>(r(d)||s(d))&&!!d.anchor;C.ALIAS=y,C.DOC=N,C.MAP=x,C.NODE_TYPE=v,C.PAIR=E,C.SCALAR=w,C.SEQ=b,C.hasAnchor=h,C.isAlias=g,C.
isCollection=s,C.isDocument=m,C.isMap=u,C.isNode=o,C.isPair=l,C.isScalar=r,C.isSeq=i}),74043:((Z,C,y)=>{var N=y(41127);function x(E,w,b){if(Array.isArray(E))return E.map((v,g)=>x(v,String(g),b));if(E&&
typeof E.toJSON=="function"){if(!b||!N.hasAnchor(E))return E.toJSON(w,b);const v={aliasCount:0,count:1,res:void 0};b.anchors.set(E,v),b.onCreate=m=>{v.res=m,delete b.onCreate};const g=E.toJSON(w,b);return b.
onCreate&&b.onCreate(g),g}return typeof E=="bigint"&&!b?.keep?Number(E):E}C.toJS=x}),60110:((Z,C,y)=>{var N=y(48913),x=y(76842),E=y(91464),w=y(83069);function b(r,i=!0,s){if(r){const o=(h,d,$)=>{const P=typeof h==
"number"?h:Array.isArray(h)?h[0]:h.offset;if(s)s(P,d,$);else throw new E.YAMLParseError([P,P+1],d,$)};switch(r.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return x.resolveFlowScalar(
r,i,o);case"block-scalar":return N.resolveBlockScalar({options:{strict:i}},r,o)}}return null}function v(r,i){const{implicitKey:s=!1,indent:o,inFlow:h=!1,offset:d=-1,type:$="PLAIN"}=i,P=w.stringifyString(
{type:$,value:r},{implicitKey:s,indent:o>0?" ".repeat(o):"",inFlow:h,options:{blockQuote:!0,lineWidth:-1}}),I=i.end??[{type:"newline",offset:-1,indent:o,source:`
`}];switch(P[0]){case"|":case">":{const Q=P.indexOf(`
`),j=P.substring(0,Q),X=P.substring(Q+1)+`
`,U=[{type:"block-scalar-header",offset:d,indent:o,source:j}];return u(U,I)||U.push({type:"newline",offset:-1,indent:o,source:`
`}),{type:"block-scalar",offset:d,indent:o,props:U,source:X}}case'"':return{type:"double-quoted-scalar",offset:d,indent:o,source:P,end:I};case"'":return{type:"single-quoted-scalar",offset:d,indent:o,source:P,
end:I};default:return{type:"scalar",offset:d,indent:o,source:P,end:I}}}function g(r,i,s={}){let{afterKey:o=!1,implicitKey:h=!1,inFlow:d=!1,type:$}=s,P="indent"in r?r.indent:null;if(o&&typeof P=="numbe\
r"&&(P+=2),!$)switch(r.type){case"single-quoted-scalar":$="QUOTE_SINGLE";break;case"double-quoted-scalar":$="QUOTE_DOUBLE";break;case"block-scalar":{const Q=r.props[0];if(Q.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");$=Q.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:$="PLAIN"}const I=w.stringifyString({type:$,value:i},{implicitKey:h||P===null,indent:P!==
null&&P>0?" ".repeat(P):"",inFlow:d,options:{blockQuote:!0,lineWidth:-1}});switch(I[0]){case"|":case">":m(r,I);break;case'"':l(r,I,"double-quoted-scalar");break;case"'":l(r,I,"single-quoted-scalar");break;default:
l(r,I,"scalar")}}function m(r,i){const s=i.indexOf(`
`),o=i.substring(0,s),h=i.substring(s+1)+`
`;if(r.type==="block-scalar"){const d=r.props[0];if(d.type!=="block-scalar-header")throw new Error("Invalid block scalar header");d.source=o,r.source=h}else{const{offset:d}=r,$="indent"in r?r.indent:-1,
P=[{type:"block-scalar-header",offset:d,indent:$,source:o}];u(P,"end"in r?r.end:void 0)||P.push({type:"newline",offset:-1,indent:$,source:`
`});for(const I of Object.keys(r))I!=="type"&&I!=="offset"&&delete r[I];Object.assign(r,{type:"block-scalar",indent:$,props:P,source:h})}}function u(r,i){if(i)for(const s of i)switch(s.type){case"spac\
e":case"comment":r.push(s);break;case"newline":return r.push(s),!0}return!1}function l(r,i,s){switch(r.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":r.type=s,r.source=i;break;case"\
block-scalar":{const o=r.props.slice(1);let h=i.length;r.props[0].type==="block-scalar-header"&&(h-=r.props[0].source.length);for(const d of o)d.offset+=h;delete r.props,Object.assign(r,{type:s,source:i,
end:o});break}case"block-map":case"block-seq":{const h={type:"newline",offset:r.offset+i.length,indent:r.indent,source:`
`};delete r.items,Object.assign(r,{type:s,source:i,end:[h]});break}default:{const o="indent"in r?r.indent:-1,h="end"in r&&Array.isArray(r.end)?r.end.filter(d=>d.type==="space"||d.type==="comment"||d.type===
"newline"):[];for(const d of Object.keys(r))d!=="type"&&d!=="offset"&&delete r[d];Object.assign(r,{type:s,indent:o,source:i,end:h})}}}C.createScalarToken=v,C.resolveAsScalar=b,C.setScalarValue=g}),91733:((Z,C)=>{
const y=E=>"type"in E?N(E):x(E);function N(E){switch(E.type){case"block-scalar":{let w="";for(const b of E.props)w+=N(b);return w+E.source}case"block-map":case"block-seq":{let w="";for(const b of E.items)
w+=x(b);return w}case"flow-collection":{let w=E.start.source;for(const b of E.items)w+=x(b);for(const b of E.end)w+=b.source;return w}case"document":{let w=x(E);if(E.end)for(const b of E.end)w+=b.source;
return w}default:{let w=E.source;if("end"in E&&E.end)for(const b of E.end)w+=b.source;return w}}}function x({start:E,key:w,sep:b,value:v}){let g="";for(const m of E)g+=m.source;if(w&&(g+=N(w)),b)for(const m of b)
g+=m.source;return v&&(g+=N(v)),g}C.stringify=y}),97715:((Z,C)=>{const y=Symbol("break visit"),N=Symbol("skip children"),x=Symbol("remove item");function E(b,v){"type"in b&&b.type==="document"&&(b={start:b.
start,value:b.value}),w(Object.freeze([]),b,v)}E.BREAK=y,E.SKIP=N,E.REMOVE=x,E.itemAtPath=(b,v)=>{let g=b;for(const[m,u]of v){const l=g?.[m];if(l&&"items"in l)g=l.items[u];else return}return g},E.parentCollection=
(b,v)=>{const g=E.itemAtPath(b,v.slice(0,-1)),m=v[v.length-1][0],u=g?.[m];if(u&&"items"in u)return u;throw new Error("Parent collection not found")};function w(b,v,g){let m=g(v,b);if(typeof m=="symbol")
return m;for(const u of["key","value"]){const l=v[u];if(l&&"items"in l){for(let r=0;r<l.items.length;++r){const i=w(Object.freeze(b.concat([[u,r]])),l.items[r],g);if(typeof i=="number")r=i-1;else{if(i===
y)return y;i===x&&(l.items.splice(r,1),r-=1)}}typeof m=="function"&&u==="key"&&(m=m(v,b))}}return typeof m=="function"?m(v,b):m}C.visit=E}),3461:((Z,C,y)=>{var N=y(60110),x=y(91733),E=y(97715);const w="\
\uFEFF",b="",v="",g="",m=i=>!!i&&"items"in i,u=i=>!!i&&(i.type==="scalar"||i.type==="single-quoted-scalar"||i.type==="double-quoted-scalar"||i.type==="block-scalar");function l(i){switch(i){case w:
return"<BOM>";case b:return"<DOC>";case v:return"<FLOW_END>";case g:return"<SCALAR>";default:return JSON.stringify(i)}}function r(i){switch(i){case w:return"byte-order-mark";case b:return"doc-mode";case v:
return"flow-error-end";case g:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(i[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}C.createScalarToken=N.createScalarToken,C.resolveAsScalar=N.resolveAsScalar,
C.setScalarValue=N.setScalarValue,C.stringify=x.stringify,C.visit=E.visit,C.BOM=w,C.DOCUMENT=b,C.FLOW_END=v,C.SCALAR=g,C.isCollection=m,C.isScalar=u,C.prettyToken=l,C.tokenType=r}),40361:((Z,C,y)=>{var N=y(
3461);function x(u){switch(u){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const E=new Set("0123456789ABCDEFabcdef"),w=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),b=new Set(",[]{}"),
v=new Set(` ,[]{}
\r	`),g=u=>!u||v.has(u);class m{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(l,r=!1){if(l){if(typeof l!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+l:l,this.lineEndPos=null}this.atEnd=!r;
let i=this.next??"stream";for(;i&&(r||this.hasChars(1));)i=yield*this.parseNext(i)}atLineEnd(){let l=this.pos,r=this.buffer[l];for(;r===" "||r==="	";)r=this.buffer[++l];return!r||r==="#"||r===`
`?!0:r==="\r"?this.buffer[l+1]===`
`:!1}charAt(l){return this.buffer[this.pos+l]}continueScalar(l){let r=this.buffer[l];if(this.indentNext>0){let i=0;for(;r===" ";)r=this.buffer[++i+l];if(r==="\r"){const s=this.buffer[i+l+1];if(s===`
`||!s&&!this.atEnd)return l+i+1}return r===`
`||i>=this.indentNext||!r&&!this.atEnd?l+i:-1}if(r==="-"||r==="."){const i=this.buffer.substr(l,3);if((i==="---"||i==="...")&&x(this.buffer[l+3]))return-1}return l}getLine(){let l=this.lineEndPos;return(typeof l!=
"number"||l!==-1&&l<this.pos)&&(l=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=l),l===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[l-1]==="\r"&&(l-=1),this.buffer.substring(this.pos,l))}hasChars(l){return this.pos+l<=this.buffer.length}setNext(l){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=l,null}peek(l){return this.buffer.substr(this.pos,l)}*parseNext(l){switch(l){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let l=this.getLine();
if(l===null)return this.setNext("stream");if(l[0]===N.BOM&&(yield*this.pushCount(1),l=l.substring(1)),l[0]==="%"){let r=l.length,i=l.indexOf("#");for(;i!==-1;){const o=l[i-1];if(o===" "||o==="	"){r=i-
1;break}else i=l.indexOf("#",i+1)}for(;;){const o=l[r-1];if(o===" "||o==="	")r-=1;else break}const s=(yield*this.pushCount(r))+(yield*this.pushSpaces(!0));return yield*this.pushCount(l.length-s),this.
pushNewline(),"stream"}if(this.atLineEnd()){const r=yield*this.pushSpaces(!0);return yield*this.pushCount(l.length-r),yield*this.pushNewline(),"stream"}return yield N.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
const l=this.charAt(0);if(!l&&!this.atEnd)return this.setNext("line-start");if(l==="-"||l==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const r=this.peek(3);if((r==="---"||
r==="...")&&x(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,r==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!x(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[l,r]=this.peek(2);if(!r&&!this.atEnd)return this.setNext("block-start");if((l==="-"||l==="?"||
l===":")&&x(r)){const i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);const l=this.getLine();if(l===null)return this.setNext("doc");let r=yield*this.pushIndicators();switch(l[r]){case"#":yield*this.pushCount(l.length-r);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(g),"doc";case'\
"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return r+=yield*this.parseBlockScalarHeader(),r+=yield*this.pushSpaces(!0),yield*this.pushCount(l.length-r),yield*this.pushNewline(),yield*this.
parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let l,r,i=-1;do l=yield*this.pushNewline(),l>0?(r=yield*this.pushSpaces(!1),this.indentValue=i=r):r=0,r+=yield*this.
pushSpaces(!0);while(l+r>0);const s=this.getLine();if(s===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&s[0]!=="#"||i===0&&(s.startsWith("---")||s.startsWith("..."))&&x(s[3]))&&!(i===
this.indentNext-1&&this.flowLevel===1&&(s[0]==="]"||s[0]==="}")))return this.flowLevel=0,yield N.FLOW_END,yield*this.parseLineStart();let o=0;for(;s[o]===",";)o+=yield*this.pushCount(1),o+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(o+=yield*this.pushIndicators(),s[o]){case void 0:return"flow";case"#":return yield*this.pushCount(s.length-o),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(g),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const h=this.charAt(1);if(this.flowKey||x(h)||h===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),
"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const l=this.charAt(0);let r=this.buffer.indexOf(l,this.pos+1);if(l==="'")for(;r!==-1&&this.buffer[r+1]==="'";)
r=this.buffer.indexOf("'",r+2);else for(;r!==-1;){let o=0;for(;this.buffer[r-1-o]==="\\";)o+=1;if(o%2===0)break;r=this.buffer.indexOf('"',r+1)}const i=this.buffer.substring(0,r);let s=i.indexOf(`
`,this.pos);if(s!==-1){for(;s!==-1;){const o=this.continueScalar(s+1);if(o===-1)break;s=i.indexOf(`
`,o)}s!==-1&&(r=s-(i[s-1]==="\r"?2:1))}if(r===-1){if(!this.atEnd)return this.setNext("quoted-scalar");r=this.buffer.length}return yield*this.pushToIndex(r+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let l=this.pos;for(;;){const r=this.buffer[++l];if(r==="+")this.blockScalarKeep=!0;else if(r>"0"&&r<="9")this.blockScalarIndent=Number(r)-1;else if(r!==
"-")break}return yield*this.pushUntil(r=>x(r)||r==="#")}*parseBlockScalar(){let l=this.pos-1,r=0,i;e:for(let o=this.pos;i=this.buffer[o];++o)switch(i){case" ":r+=1;break;case`
`:l=o,r=0;break;case"\r":{const h=this.buffer[o+1];if(!h&&!this.atEnd)return this.setNext("block-scalar");if(h===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(r>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=r:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{const o=this.continueScalar(l+1);if(o===-1)break;l=this.buffer.indexOf(`
`,o)}while(l!==-1);if(l===-1){if(!this.atEnd)return this.setNext("block-scalar");l=this.buffer.length}}let s=l+1;for(i=this.buffer[s];i===" ";)i=this.buffer[++s];if(i==="	"){for(;i==="	"||i===" "||i===
"\r"||i===`
`;)i=this.buffer[++s];l=s-1}else if(!this.blockScalarKeep)do{let o=l-1,h=this.buffer[o];h==="\r"&&(h=this.buffer[--o]);const d=o;for(;h===" ";)h=this.buffer[--o];if(h===`
`&&o>=this.pos&&o+1+r>d)l=o;else break}while(!0);return yield N.SCALAR,yield*this.pushToIndex(l+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const l=this.flowLevel>0;let r=this.pos-1,i=this.pos-
1,s;for(;s=this.buffer[++i];)if(s===":"){const o=this.buffer[i+1];if(x(o)||l&&b.has(o))break;r=i}else if(x(s)){let o=this.buffer[i+1];if(s==="\r"&&(o===`
`?(i+=1,s=`
`,o=this.buffer[i+1]):r=i),o==="#"||l&&b.has(o))break;if(s===`
`){const h=this.continueScalar(i+1);if(h===-1)break;i=Math.max(i,h-2)}}else{if(l&&b.has(s))break;r=i}return!s&&!this.atEnd?this.setNext("plain-scalar"):(yield N.SCALAR,yield*this.pushToIndex(r+1,!0),l?
"flow":"doc")}*pushCount(l){return l>0?(yield this.buffer.substr(this.pos,l),this.pos+=l,l):0}*pushToIndex(l,r){const i=this.buffer.slice(this.pos,l);return i?(yield i,this.pos+=i.length,i.length):(r&&
(yield""),0)}*pushIndicators(){let l=0;e:for(;;){switch(this.charAt(0)){case"!":l+=yield*this.pushTag(),l+=yield*this.pushSpaces(!0);continue e;case"&":l+=yield*this.pushUntil(g),l+=yield*this.pushSpaces(
!0);continue e;case"-":case"?":case":":{const r=this.flowLevel>0,i=this.charAt(1);if(x(i)||r&&b.has(i)){r?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,l+=yield*this.pushCount(1),
l+=yield*this.pushSpaces(!0);continue e}}}break e}return l}*pushTag(){if(this.charAt(1)==="<"){let l=this.pos+2,r=this.buffer[l];for(;!x(r)&&r!==">";)r=this.buffer[++l];return yield*this.pushToIndex(r===
">"?l+1:l,!1)}else{let l=this.pos+1,r=this.buffer[l];for(;r;)if(w.has(r))r=this.buffer[++l];else if(r==="%"&&E.has(this.buffer[l+1])&&E.has(this.buffer[l+2]))r=this.buffer[l+=3];else break;return yield*this.
pushToIndex(l,!1)}}*pushNewline(){const l=this.buffer[this.pos];return l===`
`?yield*this.pushCount(1):l==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(l){let r=this.pos-1,i;do i=this.buffer[++r];while(i===" "||l&&i==="	");const s=r-this.pos;return s>0&&(yield this.buffer.substr(this.pos,s),this.pos=r),s}*pushUntil(l){
let r=this.pos,i=this.buffer[r];for(;!l(i);)i=this.buffer[++r];return yield*this.pushToIndex(r,!1)}}C.Lexer=m}),66628:((Z,C)=>{class y{constructor(){this.lineStarts=[],this.addNewLine=x=>this.lineStarts.
push(x),this.linePos=x=>{let E=0,w=this.lineStarts.length;for(;E<w;){const v=E+w>>1;this.lineStarts[v]<x?E=v+1:w=v}if(this.lineStarts[E]===x)return{line:E+1,col:1};if(E===0)return{line:0,col:x};const b=this.
lineStarts[E-1];return{line:E,col:x-b+1}}}}C.LineCounter=y}),3456:((Z,C,y)=>{var N=y(932),x=y(3461),E=y(40361);function w(i,s){for(let o=0;o<i.length;++o)if(i[o].type===s)return!0;return!1}function b(i){
for(let s=0;s<i.length;++s)switch(i[s].type){case"space":case"comment":case"newline":break;default:return s}return-1}function v(i){switch(i?.type){case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function g(i){switch(i.type){case"document":return i.start;case"block-map":{const s=i.items[i.items.length-1];return s.sep??s.start}case"\
block-seq":return i.items[i.items.length-1].start;default:return[]}}function m(i){if(i.length===0)return[];let s=i.length;e:for(;--s>=0;)switch(i[s].type){case"doc-start":case"explicit-key-ind":case"m\
ap-value-ind":case"seq-item-ind":case"newline":break e}for(;i[++s]?.type==="space";);return i.splice(s,i.length)}function u(i,s){if(s.length<1e5)Array.prototype.push.apply(i,s);else for(let o=0;o<s.length;++o)
i.push(s[o])}function l(i){if(i.start.type==="flow-seq-start")for(const s of i.items)s.sep&&!s.value&&!w(s.start,"explicit-key-ind")&&!w(s.sep,"map-value-ind")&&(s.key&&(s.value=s.key),delete s.key,v(
s.value)?s.value.end?u(s.value.end,s.sep):s.value.end=s.sep:u(s.start,s.sep),delete s.sep)}class r{constructor(s){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.
stack=[],this.source="",this.type="",this.lexer=new E.Lexer,this.onNewLine=s}*parse(s,o=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const h of this.lexer.lex(s,o))yield*this.next(h);o||
(yield*this.end())}*next(s){if(this.source=s,N.env.LOG_TOKENS&&console.log("|",x.prettyToken(s)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=s.length;return}const o=x.tokenType(s);if(o)
if(o==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=o,yield*this.step(),o){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+
s.length);break;case"space":this.atNewLine&&s[0]===" "&&(this.indent+=s.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=s.length);break;case"d\
oc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=s.length}else{const h=`Not a YAML token: ${s}`;yield*this.pop({type:"error",offset:this.offset,message:h,source:s}),this.offset+=
s.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const s=this.peek(1);if(this.type===
"doc-end"&&s?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!s)return yield*this.stream();switch(s.type){case"\
document":return yield*this.document(s);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(s);case"block-scalar":return yield*this.blockScalar(s);case"\
block-map":return yield*this.blockMap(s);case"block-seq":return yield*this.blockSequence(s);case"flow-collection":return yield*this.flowCollection(s);case"doc-end":return yield*this.documentEnd(s)}yield*this.
pop()}peek(s){return this.stack[this.stack.length-s]}*pop(s){const o=s??this.stack.pop();if(!o)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.
length===0)yield o;else{const h=this.peek(1);switch(o.type==="block-scalar"?o.indent="indent"in h?h.indent:0:o.type==="flow-collection"&&h.type==="document"&&(o.indent=0),o.type==="flow-collection"&&l(
o),h.type){case"document":h.value=o;break;case"block-scalar":h.props.push(o);break;case"block-map":{const d=h.items[h.items.length-1];if(d.value){h.items.push({start:[],key:o,sep:[]}),this.onKeyLine=!0;
return}else if(d.sep)d.value=o;else{Object.assign(d,{key:o,sep:[]}),this.onKeyLine=!d.explicitKey;return}break}case"block-seq":{const d=h.items[h.items.length-1];d.value?h.items.push({start:[],value:o}):
d.value=o;break}case"flow-collection":{const d=h.items[h.items.length-1];!d||d.value?h.items.push({start:[],key:o,sep:[]}):d.sep?d.value=o:Object.assign(d,{key:o,sep:[]});return}default:yield*this.pop(),
yield*this.pop(o)}if((h.type==="document"||h.type==="block-map"||h.type==="block-seq")&&(o.type==="block-map"||o.type==="block-seq")){const d=o.items[o.items.length-1];d&&!d.sep&&!d.value&&d.start.length>
0&&b(d.start)===-1&&(o.indent===0||d.start.every($=>$.type!=="comment"||$.indent<o.indent))&&(h.type==="document"?h.end=d.start:h.items.push({start:d.start}),o.items.splice(-1,1))}}}*stream(){switch(this.
type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mod\
e":case"doc-start":{const s={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&s.start.push(this.sourceToken),this.stack.push(s);return}}yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(s){if(s.value)return yield*this.lineEnd(s);switch(this.type){case"doc-start":{b(s.start)!==-1?(yield*this.pop(),yield*this.step()):
s.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":s.start.push(this.sourceToken);return}const o=this.startBlockValue(s);o?this.stack.push(o):yield{type:"\
error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(s){if(this.type==="map-value-ind"){const o=g(this.peek(2)),h=m(o);let d;s.end?(d=s.end,d.
push(this.sourceToken),delete s.end):d=[this.sourceToken];const $={type:"block-map",offset:s.offset,indent:s.indent,items:[{start:h,key:s,sep:d}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=$}else
yield*this.lineEnd(s)}*blockScalar(s){switch(this.type){case"space":case"comment":case"newline":s.props.push(this.sourceToken);return;case"scalar":if(s.source=this.source,this.atNewLine=!0,this.indent=
0,this.onNewLine){let o=this.source.indexOf(`
`)+1;for(;o!==0;)this.onNewLine(this.offset+o),o=this.source.indexOf(`
`,o)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(s){const o=s.items[s.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,o.value){const h="end"in o.
value?o.value.end:void 0;(Array.isArray(h)?h[h.length-1]:void 0)?.type==="comment"?h?.push(this.sourceToken):s.items.push({start:[this.sourceToken]})}else o.sep?o.sep.push(this.sourceToken):o.start.push(
this.sourceToken);return;case"space":case"comment":if(o.value)s.items.push({start:[this.sourceToken]});else if(o.sep)o.sep.push(this.sourceToken);else{if(this.atIndentedComment(o.start,s.indent)){const d=s.
items[s.items.length-2]?.value?.end;if(Array.isArray(d)){u(d,o.start),d.push(this.sourceToken),s.items.pop();return}}o.start.push(this.sourceToken)}return}if(this.indent>=s.indent){const h=!this.onKeyLine&&
this.indent===s.indent,d=h&&(o.sep||o.explicitKey)&&this.type!=="seq-item-ind";let $=[];if(d&&o.sep&&!o.value){const P=[];for(let I=0;I<o.sep.length;++I){const Q=o.sep[I];switch(Q.type){case"newline":
P.push(I);break;case"space":break;case"comment":Q.indent>s.indent&&(P.length=0);break;default:P.length=0}}P.length>=2&&($=o.sep.splice(P[1]))}switch(this.type){case"anchor":case"tag":d||o.value?($.push(
this.sourceToken),s.items.push({start:$}),this.onKeyLine=!0):o.sep?o.sep.push(this.sourceToken):o.start.push(this.sourceToken);return;case"explicit-key-ind":!o.sep&&!o.explicitKey?(o.start.push(this.sourceToken),
o.explicitKey=!0):d||o.value?($.push(this.sourceToken),s.items.push({start:$,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],
explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(o.explicitKey)if(o.sep)if(o.value)s.items.push({start:[],key:null,sep:[this.sourceToken]});else if(w(o.sep,"map-value-ind"))this.stack.
push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:$,key:null,sep:[this.sourceToken]}]});else if(v(o.key)&&!w(o.sep,"newline")){const P=m(o.start),I=o.key,Q=o.sep;Q.push(this.sourceToken),
delete o.key,delete o.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:P,key:I,sep:Q}]})}else $.length>0?o.sep=o.sep.concat($,this.sourceToken):o.sep.push(this.
sourceToken);else if(w(o.start,"newline"))Object.assign(o,{key:null,sep:[this.sourceToken]});else{const P=m(o.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:P,
key:null,sep:[this.sourceToken]}]})}else o.sep?o.value||d?s.items.push({start:$,key:null,sep:[this.sourceToken]}):w(o.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):o.sep.push(this.sourceToken):Object.assign(o,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"singl\
e-quoted-scalar":case"double-quoted-scalar":{const P=this.flowScalar(this.type);d||o.value?(s.items.push({start:$,key:P,sep:[]}),this.onKeyLine=!0):o.sep?this.stack.push(P):(Object.assign(o,{key:P,sep:[]}),
this.onKeyLine=!0);return}default:{const P=this.startBlockValue(s);if(P){if(P.type==="block-seq"){if(!o.explicitKey&&o.sep&&!w(o.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"\
Unexpected block-seq-ind on same line with key",source:this.source});return}}else h&&s.items.push({start:$});this.stack.push(P);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(s){const o=s.
items[s.items.length-1];switch(this.type){case"newline":if(o.value){const h="end"in o.value?o.value.end:void 0;(Array.isArray(h)?h[h.length-1]:void 0)?.type==="comment"?h?.push(this.sourceToken):s.items.
push({start:[this.sourceToken]})}else o.start.push(this.sourceToken);return;case"space":case"comment":if(o.value)s.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(o.start,s.indent)){
const d=s.items[s.items.length-2]?.value?.end;if(Array.isArray(d)){u(d,o.start),d.push(this.sourceToken),s.items.pop();return}}o.start.push(this.sourceToken)}return;case"anchor":case"tag":if(o.value||
this.indent<=s.indent)break;o.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==s.indent)break;o.value||w(o.start,"seq-item-ind")?s.items.push({start:[this.sourceToken]}):o.start.
push(this.sourceToken);return}if(this.indent>s.indent){const h=this.startBlockValue(s);if(h){this.stack.push(h);return}}yield*this.pop(),yield*this.step()}*flowCollection(s){const o=s.items[s.items.length-
1];if(this.type==="flow-error-end"){let h;do yield*this.pop(),h=this.peek(1);while(h?.type==="flow-collection")}else if(s.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!o||o.sep?
s.items.push({start:[this.sourceToken]}):o.start.push(this.sourceToken);return;case"map-value-ind":!o||o.value?s.items.push({start:[],key:null,sep:[this.sourceToken]}):o.sep?o.sep.push(this.sourceToken):
Object.assign(o,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!o||o.value?s.items.push({start:[this.sourceToken]}):o.sep?o.sep.push(this.sourceToken):
o.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const d=this.flowScalar(this.type);!o||o.value?s.items.push({start:[],key:d,sep:[]}):
o.sep?this.stack.push(d):Object.assign(o,{key:d,sep:[]});return}case"flow-map-end":case"flow-seq-end":s.end.push(this.sourceToken);return}const h=this.startBlockValue(s);h?this.stack.push(h):(yield*this.
pop(),yield*this.step())}else{const h=this.peek(2);if(h.type==="block-map"&&(this.type==="map-value-ind"&&h.indent===s.indent||this.type==="newline"&&!h.items[h.items.length-1].sep))yield*this.pop(),yield*this.
step();else if(this.type==="map-value-ind"&&h.type!=="flow-collection"){const d=g(h),$=m(d);l(s);const P=s.end.splice(1,s.end.length);P.push(this.sourceToken);const I={type:"block-map",offset:s.offset,
indent:s.indent,items:[{start:$,key:s,sep:P}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=I}else yield*this.lineEnd(s)}}flowScalar(s){if(this.onNewLine){let o=this.source.indexOf(`
`)+1;for(;o!==0;)this.onNewLine(this.offset+o),o=this.source.indexOf(`
`,o)+1}return{type:s,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(s){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;const o=g(s),h=m(o);return h.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:h,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;const o=g(s),h=m(o);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:h,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(s,o){return this.type!==
"comment"||this.indent<=o?!1:s.every(h=>h.type==="newline"||h.type==="space")}*documentEnd(s){this.type!=="doc-mode"&&(s.end?s.end.push(this.sourceToken):s.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(s){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:s.end?s.end.push(this.sourceToken):s.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}C.Parser=r}),84047:((Z,C,y)=>{var N=y(89984),x=y(3021),E=y(91464),
w=y(57249),b=y(41127),v=y(66628),g=y(3456);function m(s){const o=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||o&&new v.LineCounter||null,prettyErrors:o}}function u(s,o={}){const{lineCounter:h,
prettyErrors:d}=m(o),$=new g.Parser(h?.addNewLine),P=new N.Composer(o),I=Array.from(P.compose($.parse(s)));if(d&&h)for(const Q of I)Q.errors.forEach(E.prettifyError(s,h)),Q.warnings.forEach(E.prettifyError(
s,h));return I.length>0?I:Object.assign([],{empty:!0},P.streamInfo())}function l(s,o={}){const{lineCounter:h,prettyErrors:d}=m(o),$=new g.Parser(h?.addNewLine),P=new N.Composer(o);let I=null;for(const Q of P.
compose($.parse(s),!0,s.length))if(!I)I=Q;else if(I.options.logLevel!=="silent"){I.errors.push(new E.YAMLParseError(Q.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use Y\
AML.parseAllDocuments()"));break}return d&&h&&(I.errors.forEach(E.prettifyError(s,h)),I.warnings.forEach(E.prettifyError(s,h))),I}function r(s,o,h){let d;typeof o=="function"?d=o:h===void 0&&o&&typeof o==
"object"&&(h=o);const $=l(s,h);if(!$)return null;if($.warnings.forEach(P=>w.warn($.options.logLevel,P)),$.errors.length>0){if($.options.logLevel!=="silent")throw $.errors[0];$.errors=[]}return $.toJS(
Object.assign({reviver:d},h))}function i(s,o,h){let d=null;if(typeof o=="function"||Array.isArray(o)?d=o:h===void 0&&o&&(h=o),typeof h=="string"&&(h=h.length),typeof h=="number"){const $=Math.round(h);
h=$<1?void 0:$>8?{indent:8}:{indent:$}}if(s===void 0){const{keepUndefined:$}=h??o??{};if(!$)return}return b.isDocument(s)&&!d?s.toString(h):new x.Document(s,d,h).toString(h)}C.parse=r,C.parseAllDocuments=
u,C.parseDocument=l,C.stringify=i}),45840:((Z,C,y)=>{var N=y(41127),x=y(47451),E=y(1706),w=y(66464),b=y(90018);const v=(m,u)=>m.key<u.key?-1:m.key>u.key?1:0;class g{constructor({compat:u,customTags:l,
merge:r,resolveKnownTags:i,schema:s,sortMapEntries:o,toStringDefaults:h}){this.compat=Array.isArray(u)?b.getTags(u,"compat"):u?b.getTags(null,u):null,this.name=typeof s=="string"&&s||"core",this.knownTags=
i?b.coreKnownTags:{},this.tags=b.getTags(l,this.name,r),this.toStringOptions=h??null,Object.defineProperty(this,N.MAP,{value:x.map}),Object.defineProperty(this,N.SCALAR,{value:w.string}),Object.defineProperty(
this,N.SEQ,{value:E.seq}),this.sortMapEntries=typeof o=="function"?o:o===!0?v:null}clone(){const u=Object.create(g.prototype,Object.getOwnPropertyDescriptors(this));return u.tags=this.tags.slice(),u}}
C.Schema=g}),47451:((Z,C,y)=>{var N=y(41127),x=y(84454);const E={collection:"map",default:!0,nodeClass:x.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(w,b){return N.isMap(w)||b("Expected a mapping for t\
his tag"),w},createNode:(w,b,v)=>x.YAMLMap.from(w,b,v)};C.map=E}),73632:((Z,C,y)=>{var N=y(63301);const x={identify:E=>E==null,createNode:()=>new N.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",
test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new N.Scalar(null),stringify:({source:E},w)=>typeof E=="string"&&x.test.test(E)?E:w.options.nullStr};C.nullTag=x}),1706:((Z,C,y)=>{var N=y(41127),x=y(92223);const E={
collection:"seq",default:!0,nodeClass:x.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(w,b){return N.isSeq(w)||b("Expected a sequence for this tag"),w},createNode:(w,b,v)=>x.YAMLSeq.from(w,b,v)};C.seq=E}),
66464:((Z,C,y)=>{var N=y(83069);const x={identify:E=>typeof E=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:E=>E,stringify(E,w,b,v){return w=Object.assign({actualString:!0},w),N.stringifyString(
E,w,b,v)}};C.string=x}),73959:((Z,C,y)=>{var N=y(63301);const x={identify:E=>typeof E=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:E=>new N.Scalar(
E[0]==="t"||E[0]==="T"),stringify({source:E,value:w},b){if(E&&x.test.test(E)){const v=E[0]==="t"||E[0]==="T";if(w===v)return E}return w?b.options.trueStr:b.options.falseStr}};C.boolTag=x}),38405:((Z,C,y)=>{
var N=y(63301),x=y(28689);const E={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:v=>v.slice(-3).toLowerCase()===
"nan"?NaN:v[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:x.stringifyNumber},w={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:v=>parseFloat(v),stringify(v){const g=Number(v.value);return isFinite(g)?g.toExponential():x.stringifyNumber(v)}},b={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(v){const g=new N.Scalar(parseFloat(v)),m=v.indexOf(".");return m!==-1&&v[v.length-1]==="0"&&(g.minFractionDigits=v.length-m-1),g},stringify:x.stringifyNumber};C.float=b,C.floatExp=w,C.floatNaN=
E}),59874:((Z,C,y)=>{var N=y(28689);const x=m=>typeof m=="bigint"||Number.isInteger(m),E=(m,u,l,{intAsBigInt:r})=>r?BigInt(m):parseInt(m.substring(u),l);function w(m,u,l){const{value:r}=m;return x(r)&&
r>=0?l+r.toString(u):N.stringifyNumber(m)}const b={identify:m=>x(m)&&m>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(m,u,l)=>E(m,2,8,l),stringify:m=>w(m,8,"0o")},v={
identify:x,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(m,u,l)=>E(m,0,10,l),stringify:N.stringifyNumber},g={identify:m=>x(m)&&m>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"\
HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(m,u,l)=>E(m,2,16,l),stringify:m=>w(m,16,"0x")};C.int=v,C.intHex=g,C.intOct=b}),70896:((Z,C,y)=>{var N=y(47451),x=y(73632),E=y(1706),w=y(66464),b=y(73959),v=y(38405),
g=y(59874);const m=[N.map,E.seq,w.string,x.nullTag,b.boolTag,g.intOct,g.int,g.intHex,v.floatNaN,v.floatExp,v.float];C.schema=m}),33559:((Z,C,y)=>{var N=y(63301),x=y(47451),E=y(1706);function w(u){return typeof u==
"bigint"||Number.isInteger(u)}const b=({value:u})=>JSON.stringify(u),v=[{identify:u=>typeof u=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:u=>u,stringify:b},{identify:u=>u==null,createNode:()=>new N.
Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:b},{identify:u=>typeof u=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:u=>u===
"true",stringify:b},{identify:w,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(u,l,{intAsBigInt:r})=>r?BigInt(u):parseInt(u,10),stringify:({value:u})=>w(u)?u.toString():JSON.
stringify(u)},{identify:u=>typeof u=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:u=>parseFloat(u),stringify:b}],g={default:!0,
tag:"",test:/^/,resolve(u,l){return l(`Unresolved plain scalar ${JSON.stringify(u)}`),u}},m=[x.map,E.seq].concat(v,g);C.schema=m}),90018:((Z,C,y)=>{var N=y(47451),x=y(73632),E=y(1706),w=y(66464),b=y(73959),
v=y(38405),g=y(59874),m=y(70896),u=y(33559),l=y(56083),r=y(90452),i=y(50303),s=y(18385),o=y(35913),h=y(81528),d=y(46752);const $=new Map([["core",m.schema],["failsafe",[N.map,E.seq,w.string]],["json",
u.schema],["yaml11",o.schema],["yaml-1.1",o.schema]]),P={binary:l.binary,bool:b.boolTag,float:v.float,floatExp:v.floatExp,floatNaN:v.floatNaN,floatTime:d.floatTime,int:g.int,intHex:g.intHex,intOct:g.intOct,
intTime:d.intTime,map:N.map,merge:r.merge,null:x.nullTag,omap:i.omap,pairs:s.pairs,seq:E.seq,set:h.set,timestamp:d.timestamp},I={"tag:yaml.org,2002:binary":l.binary,"tag:yaml.org,2002:merge":r.merge,"\
tag:yaml.org,2002:omap":i.omap,"tag:yaml.org,2002:pairs":s.pairs,"tag:yaml.org,2002:set":h.set,"tag:yaml.org,2002:timestamp":d.timestamp};function Q(j,X,U){const q=$.get(X);if(q&&!j)return U&&!q.includes(
r.merge)?q.concat(r.merge):q.slice();let z=q;if(!z)if(Array.isArray(j))z=[];else{const te=Array.from($.keys()).filter(ie=>ie!=="yaml11").map(ie=>JSON.stringify(ie)).join(", ");throw new Error(`Unknown\
 schema "${X}"; use one of ${te} or define customTags array`)}if(Array.isArray(j))for(const te of j)z=z.concat(te);else typeof j=="function"&&(z=j(z.slice()));return U&&(z=z.concat(r.merge)),z.reduce(
(te,ie)=>{const oe=typeof ie=="string"?P[ie]:ie;if(!oe){const pe=JSON.stringify(ie),Ee=Object.keys(P).map(ve=>JSON.stringify(ve)).join(", ");throw new Error(`Unknown custom tag ${pe}; use one of ${Ee}`)}
return te.includes(oe)||te.push(oe),te},[])}C.coreKnownTags=I,C.getTags=Q}),56083:((Z,C,y)=>{var N=y(20181),x=y(63301),E=y(83069);const w={identify:b=>b instanceof Uint8Array,default:!1,tag:"tag:yaml.\
org,2002:binary",resolve(b,v){if(typeof N.Buffer=="function")return N.Buffer.from(b,"base64");if(typeof atob=="function"){const g=atob(b.replace(/[\n\r]/g,"")),m=new Uint8Array(g.length);for(let u=0;u<
g.length;++u)m[u]=g.charCodeAt(u);return m}else return v("This environment does not support reading binary tags; either Buffer or atob is required"),b},stringify({comment:b,type:v,value:g},m,u,l){if(!g)
return"";const r=g;let i;if(typeof N.Buffer=="function")i=r instanceof N.Buffer?r.toString("base64"):N.Buffer.from(r.buffer).toString("base64");else if(typeof btoa=="function"){let s="";for(let o=0;o<
r.length;++o)s+=String.fromCharCode(r[o]);i=btoa(s)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(v??(v=x.Scalar.BLOCK_LITERAL),v!==
x.Scalar.QUOTE_DOUBLE){const s=Math.max(m.options.lineWidth-m.indent.length,m.options.minContentWidth),o=Math.ceil(i.length/s),h=new Array(o);for(let d=0,$=0;d<o;++d,$+=s)h[d]=i.substr($,s);i=h.join(v===
x.Scalar.BLOCK_LITERAL?`
`:" ")}return E.stringifyString({comment:b,type:v,value:i},m,u,l)}};C.binary=w}),88398:((Z,C,y)=>{var N=y(63301);function x({value:b,source:v},g){return v&&(b?E:w).test.test(v)?v:b?g.options.trueStr:g.
options.falseStr}const E={identify:b=>b===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new N.Scalar(!0),stringify:x},w={identify:b=>b===!1,default:!0,
tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new N.Scalar(!1),stringify:x};C.falseTag=w,C.trueTag=E}),35782:((Z,C,y)=>{var N=y(63301),x=y(28689);const E={
identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:v=>v.slice(-3).toLowerCase()==="nan"?NaN:v[0]==="-"?Number.NEGATIVE_INFINITY:
Number.POSITIVE_INFINITY,stringify:x.stringifyNumber},w={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:v=>parseFloat(v.replace(/_/g,"")),stringify(v){const g=Number(v.value);return isFinite(g)?g.toExponential():x.stringifyNumber(v)}},b={identify:v=>typeof v=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(v){const g=new N.Scalar(parseFloat(v.replace(/_/g,""))),m=v.indexOf(".");if(m!==-1){const u=v.substring(m+1).replace(/_/g,"");u[u.length-
1]==="0"&&(g.minFractionDigits=u.length)}return g},stringify:x.stringifyNumber};C.float=b,C.floatExp=w,C.floatNaN=E}),10873:((Z,C,y)=>{var N=y(28689);const x=u=>typeof u=="bigint"||Number.isInteger(u);
function E(u,l,r,{intAsBigInt:i}){const s=u[0];if((s==="-"||s==="+")&&(l+=1),u=u.substring(l).replace(/_/g,""),i){switch(r){case 2:u=`0b${u}`;break;case 8:u=`0o${u}`;break;case 16:u=`0x${u}`;break}const h=BigInt(
u);return s==="-"?BigInt(-1)*h:h}const o=parseInt(u,r);return s==="-"?-1*o:o}function w(u,l,r){const{value:i}=u;if(x(i)){const s=i.toString(l);return i<0?"-"+r+s.substr(1):r+s}return N.stringifyNumber(
u)}const b={identify:x,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(u,l,r)=>E(u,2,2,r),stringify:u=>w(u,2,"0b")},v={identify:x,default:!0,tag:"tag:yaml.org,2002\
:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(u,l,r)=>E(u,1,8,r),stringify:u=>w(u,8,"0")},g={identify:x,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(u,l,r)=>E(u,0,10,
r),stringify:N.stringifyNumber},m={identify:x,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(u,l,r)=>E(u,2,16,r),stringify:u=>w(u,16,"0x")};C.int=g,C.intBin=
b,C.intHex=m,C.intOct=v}),90452:((Z,C,y)=>{var N=y(41127),x=y(63301);const E="<<",w={identify:u=>u===E||typeof u=="symbol"&&u.description===E,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.
assign(new x.Scalar(Symbol(E)),{addToJSMap:v}),stringify:()=>E},b=(u,l)=>(w.identify(l)||N.isScalar(l)&&(!l.type||l.type===x.Scalar.PLAIN)&&w.identify(l.value))&&u?.doc.schema.tags.some(r=>r.tag===w.tag&&
r.default);function v(u,l,r){const i=m(u,r);if(N.isSeq(i))for(const s of i.items)g(u,l,s);else if(Array.isArray(i))for(const s of i)g(u,l,s);else g(u,l,i)}function g(u,l,r){const i=m(u,r);if(!N.isMap(
i))throw new Error("Merge sources must be maps or map aliases");const s=i.toJSON(null,u,Map);for(const[o,h]of s)l instanceof Map?l.has(o)||l.set(o,h):l instanceof Set?l.add(o):Object.prototype.hasOwnProperty.
call(l,o)||Object.defineProperty(l,o,{value:h,writable:!0,enumerable:!0,configurable:!0});return l}function m(u,l){return u&&N.isAlias(l)?l.resolve(u.doc,u):l}C.addMergeToJSMap=v,C.isMergeKey=b,C.merge=
w}),50303:((Z,C,y)=>{var N=y(41127),x=y(74043),E=y(84454),w=y(92223),b=y(18385);class v extends w.YAMLSeq{constructor(){super(),this.add=E.YAMLMap.prototype.add.bind(this),this.delete=E.YAMLMap.prototype.
delete.bind(this),this.get=E.YAMLMap.prototype.get.bind(this),this.has=E.YAMLMap.prototype.has.bind(this),this.set=E.YAMLMap.prototype.set.bind(this),this.tag=v.tag}toJSON(u,l){if(!l)return super.toJSON(
u);const r=new Map;l?.onCreate&&l.onCreate(r);for(const i of this.items){let s,o;if(N.isPair(i)?(s=x.toJS(i.key,"",l),o=x.toJS(i.value,s,l)):s=x.toJS(i,"",l),r.has(s))throw new Error("Ordered maps mus\
t not include duplicate keys");r.set(s,o)}return r}static from(u,l,r){const i=b.createPairs(u,l,r),s=new this;return s.items=i.items,s}}v.tag="tag:yaml.org,2002:omap";const g={collection:"seq",identify:m=>m instanceof
Map,nodeClass:v,default:!1,tag:"tag:yaml.org,2002:omap",resolve(m,u){const l=b.resolvePairs(m,u),r=[];for(const{key:i}of l.items)N.isScalar(i)&&(r.includes(i.value)?u(`Ordered maps must not include du\
plicate keys: ${i.value}`):r.push(i.value));return Object.assign(new v,l)},createNode:(m,u,l)=>v.from(m,u,l)};C.YAMLOMap=v,C.omap=g}),18385:((Z,C,y)=>{var N=y(41127),x=y(57165),E=y(63301),w=y(92223);function b(m,u){
if(N.isSeq(m))for(let l=0;l<m.items.length;++l){let r=m.items[l];if(!N.isPair(r)){if(N.isMap(r)){r.items.length>1&&u("Each pair must have its own sequence indicator");const i=r.items[0]||new x.Pair(new E.
Scalar(null));if(r.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${r.commentBefore}
${i.key.commentBefore}`:r.commentBefore),r.comment){const s=i.value??i.key;s.comment=s.comment?`${r.comment}
${s.comment}`:r.comment}r=i}m.items[l]=N.isPair(r)?r:new x.Pair(r)}}else u("Expected a sequence for this tag");return m}function v(m,u,l){const{replacer:r}=l,i=new w.YAMLSeq(m);i.tag="tag:yaml.org,200\
2:pairs";let s=0;if(u&&Symbol.iterator in Object(u))for(let o of u){typeof r=="function"&&(o=r.call(u,String(s++),o));let h,d;if(Array.isArray(o))if(o.length===2)h=o[0],d=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){const $=Object.keys(o);if($.length===1)h=$[0],d=o[h];else throw new TypeError(`Expected tuple with one key, not ${$.length} keys`)}else
h=o;i.items.push(x.createPair(h,d,l))}return i}const g={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:b,createNode:v};C.createPairs=v,C.pairs=g,C.resolvePairs=b}),35913:((Z,C,y)=>{
var N=y(47451),x=y(73632),E=y(1706),w=y(66464),b=y(56083),v=y(88398),g=y(35782),m=y(10873),u=y(90452),l=y(50303),r=y(18385),i=y(81528),s=y(46752);const o=[N.map,E.seq,w.string,x.nullTag,v.trueTag,v.falseTag,
m.intBin,m.intOct,m.int,m.intHex,g.floatNaN,g.floatExp,g.float,b.binary,u.merge,l.omap,r.pairs,i.set,s.intTime,s.floatTime,s.timestamp];C.schema=o}),81528:((Z,C,y)=>{var N=y(41127),x=y(57165),E=y(84454);
class w extends E.YAMLMap{constructor(g){super(g),this.tag=w.tag}add(g){let m;N.isPair(g)?m=g:g&&typeof g=="object"&&"key"in g&&"value"in g&&g.value===null?m=new x.Pair(g.key,null):m=new x.Pair(g,null),
E.findPair(this.items,m.key)||this.items.push(m)}get(g,m){const u=E.findPair(this.items,g);return!m&&N.isPair(u)?N.isScalar(u.key)?u.key.value:u.key:u}set(g,m){if(typeof m!="boolean")throw new Error(`\
Expected boolean value for set(key, value) in a YAML set, not ${typeof m}`);const u=E.findPair(this.items,g);u&&!m?this.items.splice(this.items.indexOf(u),1):!u&&m&&this.items.push(new x.Pair(g))}toJSON(g,m){
return super.toJSON(g,m,Set)}toString(g,m,u){if(!g)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},g,{allNullValues:!0}),m,u);throw new Error("Set items\
 must all have null values")}static from(g,m,u){const{replacer:l}=u,r=new this(g);if(m&&Symbol.iterator in Object(m))for(let i of m)typeof l=="function"&&(i=l.call(m,i,i)),r.items.push(x.createPair(i,
null,u));return r}}w.tag="tag:yaml.org,2002:set";const b={collection:"map",identify:v=>v instanceof Set,nodeClass:w,default:!1,tag:"tag:yaml.org,2002:set",createNode:(v,g,m)=>w.from(v,g,m),resolve(v,g){
if(N.isMap(v)){if(v.hasAllNullValues(!0))return Object.assign(new w,v);g("Set items must all have null values")}else g("Expected a mapping for this tag");return v}};C.YAMLSet=w,C.set=b}),46752:((Z,C,y)=>{
var N=y(28689);function x(g,m){const u=g[0],l=u==="-"||u==="+"?g.substring(1):g,r=s=>m?BigInt(s):Number(s),i=l.replace(/_/g,"").split(":").reduce((s,o)=>s*r(60)+r(o),r(0));return u==="-"?r(-1)*i:i}function E(g){
let{value:m}=g,u=s=>s;if(typeof m=="bigint")u=s=>BigInt(s);else if(isNaN(m)||!isFinite(m))return N.stringifyNumber(g);let l="";m<0&&(l="-",m*=u(-1));const r=u(60),i=[m%r];return m<60?i.unshift(0):(m=(m-
i[0])/r,i.unshift(m%r),m>=60&&(m=(m-i[0])/r,i.unshift(m))),l+i.map(s=>String(s).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const w={identify:g=>typeof g=="bigint"||Number.isInteger(g),default:!0,
tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(g,m,{intAsBigInt:u})=>x(g,u),stringify:E},b={identify:g=>typeof g=="number",default:!0,tag:"tag:yaml.org,\
2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:g=>x(g,!1),stringify:E},v={identify:g=>g instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp(
"^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(g){const m=g.match(v.test);if(!m)throw new Error(
"!!timestamp expects a date, starting with yyyy-mm-dd");const[,u,l,r,i,s,o]=m.map(Number),h=m[7]?Number((m[7]+"00").substr(1,3)):0;let d=Date.UTC(u,l-1,r,i||0,s||0,o||0,h);const $=m[8];if($&&$!=="Z"){
let P=x($,!1);Math.abs(P)<30&&(P*=60),d-=6e4*P}return new Date(d)},stringify:({value:g})=>g?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};C.floatTime=b,C.intTime=w,C.timestamp=v}),34475:((Z,C)=>{
const y="flow",N="block",x="quoted";function E(b,v,g="flow",{indentAtStart:m,lineWidth:u=80,minContentWidth:l=20,onFold:r,onOverflow:i}={}){if(!u||u<0)return b;u<l&&(l=0);const s=Math.max(1+l,1+u-v.length);
if(b.length<=s)return b;const o=[],h={};let d=u-v.length;typeof m=="number"&&(m>u-Math.max(2,l)?o.push(0):d=u-m);let $,P,I=!1,Q=-1,j=-1,X=-1;g===N&&(Q=w(b,Q,v.length),Q!==-1&&(d=Q+s));for(let q;q=b[Q+=
1];){if(g===x&&q==="\\"){switch(j=Q,b[Q+1]){case"x":Q+=3;break;case"u":Q+=5;break;case"U":Q+=9;break;default:Q+=1}X=Q}if(q===`
`)g===N&&(Q=w(b,Q,v.length)),d=Q+v.length+s,$=void 0;else{if(q===" "&&P&&P!==" "&&P!==`
`&&P!=="	"){const z=b[Q+1];z&&z!==" "&&z!==`
`&&z!=="	"&&($=Q)}if(Q>=d)if($)o.push($),d=$+s,$=void 0;else if(g===x){for(;P===" "||P==="	";)P=q,q=b[Q+=1],I=!0;const z=Q>X+1?Q-2:j-1;if(h[z])return b;o.push(z),h[z]=!0,d=z+s,$=void 0}else I=!0}P=q}if(I&&
i&&i(),o.length===0)return b;r&&r();let U=b.slice(0,o[0]);for(let q=0;q<o.length;++q){const z=o[q],te=o[q+1]||b.length;z===0?U=`
${v}${b.slice(0,te)}`:(g===x&&h[z]&&(U+=`${b[z]}\\`),U+=`
${v}${b.slice(z+1,te)}`)}return U}function w(b,v,g){let m=v,u=v+1,l=b[u];for(;l===" "||l==="	";)if(v<u+g)l=b[++v];else{do l=b[++v];while(l&&l!==`
`);m=v,u=v+1,l=b[u]}return m}C.FOLD_BLOCK=N,C.FOLD_FLOW=y,C.FOLD_QUOTED=x,C.foldFlowLines=E}),2148:((Z,C,y)=>{var N=y(71596),x=y(41127),E=y(59799),w=y(83069);function b(u,l){const r=Object.assign({blockQuote:!0,
commentString:E.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,
lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},u.schema.toStringOptions,l);let i;switch(r.collectionStyle){case"bloc\
k":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:u,flowCollectionPadding:r.flowCollectionPadding?" ":"",indent:"",indentStep:typeof r.indent=="number"?" ".repeat(r.indent):
"  ",inFlow:i,options:r}}function v(u,l){if(l.tag){const s=u.filter(o=>o.tag===l.tag);if(s.length>0)return s.find(o=>o.format===l.format)??s[0]}let r,i;if(x.isScalar(l)){i=l.value;let s=u.filter(o=>o.
identify?.(i));if(s.length>1){const o=s.filter(h=>h.test);o.length>0&&(s=o)}r=s.find(o=>o.format===l.format)??s.find(o=>!o.format)}else i=l,r=u.find(s=>s.nodeClass&&i instanceof s.nodeClass);if(!r){const s=i?.
constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${s} value`)}return r}function g(u,l,{anchors:r,doc:i}){if(!i.directives)return"";const s=[],o=(x.isScalar(u)||x.isCollection(
u))&&u.anchor;o&&N.anchorIsValid(o)&&(r.add(o),s.push(`&${o}`));const h=u.tag??(l.default?null:l.tag);return h&&s.push(i.directives.tagString(h)),s.join(" ")}function m(u,l,r,i){if(x.isPair(u))return u.
toString(l,r,i);if(x.isAlias(u)){if(l.doc.directives)return u.toString(l);if(l.resolvedAliases?.has(u))throw new TypeError("Cannot stringify circular structure without alias nodes");l.resolvedAliases?
l.resolvedAliases.add(u):l.resolvedAliases=new Set([u]),u=u.resolve(l.doc)}let s;const o=x.isNode(u)?u:l.doc.createNode(u,{onTagObj:$=>s=$});s??(s=v(l.doc.schema.tags,o));const h=g(o,s,l);h.length>0&&
(l.indentAtStart=(l.indentAtStart??0)+h.length+1);const d=typeof s.stringify=="function"?s.stringify(o,l,r,i):x.isScalar(o)?w.stringifyString(o,l,r,i):o.toString(l,r,i);return h?x.isScalar(o)||d[0]===
"{"||d[0]==="["?`${h} ${d}`:`${h}
${l.indent}${d}`:d}C.createStringifyContext=b,C.stringify=m}),61212:((Z,C,y)=>{var N=y(41127),x=y(2148),E=y(59799);function w(m,u,l){return(u.inFlow??m.flow?v:b)(m,u,l)}function b({comment:m,items:u},l,{
blockItemPrefix:r,flowChars:i,itemIndent:s,onChompKeep:o,onComment:h}){const{indent:d,options:{commentString:$}}=l,P=Object.assign({},l,{indent:s,type:null});let I=!1;const Q=[];for(let X=0;X<u.length;++X){
const U=u[X];let q=null;if(N.isNode(U))!I&&U.spaceBefore&&Q.push(""),g(l,Q,U.commentBefore,I),U.comment&&(q=U.comment);else if(N.isPair(U)){const te=N.isNode(U.key)?U.key:null;te&&(!I&&te.spaceBefore&&
Q.push(""),g(l,Q,te.commentBefore,I))}I=!1;let z=x.stringify(U,P,()=>q=null,()=>I=!0);q&&(z+=E.lineComment(z,s,$(q))),I&&q&&(I=!1),Q.push(r+z)}let j;if(Q.length===0)j=i.start+i.end;else{j=Q[0];for(let X=1;X<
Q.length;++X){const U=Q[X];j+=U?`
${d}${U}`:`
`}}return m?(j+=`
`+E.indentComment($(m),d),h&&h()):I&&o&&o(),j}function v({items:m},u,{flowChars:l,itemIndent:r}){const{indent:i,indentStep:s,flowCollectionPadding:o,options:{commentString:h}}=u;r+=s;const d=Object.assign(
{},u,{indent:r,inFlow:!0,type:null});let $=!1,P=0;const I=[];for(let X=0;X<m.length;++X){const U=m[X];let q=null;if(N.isNode(U))U.spaceBefore&&I.push(""),g(u,I,U.commentBefore,!1),U.comment&&(q=U.comment);else if(N.
isPair(U)){const te=N.isNode(U.key)?U.key:null;te&&(te.spaceBefore&&I.push(""),g(u,I,te.commentBefore,!1),te.comment&&($=!0));const ie=N.isNode(U.value)?U.value:null;ie?(ie.comment&&(q=ie.comment),ie.
commentBefore&&($=!0)):U.value==null&&te?.comment&&(q=te.comment)}q&&($=!0);let z=x.stringify(U,d,()=>q=null);$||($=I.length>P||z.includes(`
`)),X<m.length-1?z+=",":u.options.trailingComma&&(u.options.lineWidth>0&&($||($=I.reduce((te,ie)=>te+ie.length+2,2)+(z.length+2)>u.options.lineWidth)),$&&(z+=",")),q&&(z+=E.lineComment(z,r,h(q))),I.push(
z),P=I.length}const{start:Q,end:j}=l;if(I.length===0)return Q+j;if(!$){const X=I.reduce((U,q)=>U+q.length+2,2);$=u.options.lineWidth>0&&X>u.options.lineWidth}if($){let X=Q;for(const U of I)X+=U?`
${s}${i}${U}`:`
`;return`${X}
${i}${j}`}else return`${Q}${o}${I.join(" ")}${o}${j}`}function g({indent:m,options:{commentString:u}},l,r,i){if(r&&i&&(r=r.replace(/^\n+/,"")),r){const s=E.indentComment(u(r),m);l.push(s.trimStart())}}
C.stringifyCollection=w}),59799:((Z,C)=>{const y=E=>E.replace(/^(?!$)(?: $)?/gm,"#");function N(E,w){return/^\n+$/.test(E)?E.substring(1):w?E.replace(/^(?! *$)/gm,w):E}const x=(E,w,b)=>E.endsWith(`
`)?N(b,w):b.includes(`
`)?`
`+N(b,w):(E.endsWith(" ")?"":" ")+b;C.indentComment=N,C.lineComment=x,C.stringifyComment=y}),6829:((Z,C,y)=>{var N=y(41127),x=y(2148),E=y(59799);function w(b,v){const g=[];let m=v.directives===!0;if(v.
directives!==!1&&b.directives){const s=b.directives.toString(b);s?(g.push(s),m=!0):b.directives.docStart&&(m=!0)}m&&g.push("---");const u=x.createStringifyContext(b,v),{commentString:l}=u.options;if(b.
commentBefore){g.length!==1&&g.unshift("");const s=l(b.commentBefore);g.unshift(E.indentComment(s,""))}let r=!1,i=null;if(b.contents){if(N.isNode(b.contents)){if(b.contents.spaceBefore&&m&&g.push(""),
b.contents.commentBefore){const h=l(b.contents.commentBefore);g.push(E.indentComment(h,""))}u.forceBlockIndent=!!b.comment,i=b.contents.comment}const s=i?void 0:()=>r=!0;let o=x.stringify(b.contents,u,
()=>i=null,s);i&&(o+=E.lineComment(o,"",l(i))),(o[0]==="|"||o[0]===">")&&g[g.length-1]==="---"?g[g.length-1]=`--- ${o}`:g.push(o)}else g.push(x.stringify(b.contents,u));if(b.directives?.docEnd)if(b.comment){
const s=l(b.comment);s.includes(`
`)?(g.push("..."),g.push(E.indentComment(s,""))):g.push(`... ${s}`)}else g.push("...");else{let s=b.comment;s&&r&&(s=s.replace(/^\n+/,"")),s&&((!r||i)&&g[g.length-1]!==""&&g.push(""),g.push(E.indentComment(
l(s),"")))}return g.join(`
`)+`
`}C.stringifyDocument=w}),28689:((Z,C)=>{function y({format:N,minFractionDigits:x,tag:E,value:w}){if(typeof w=="bigint")return String(w);const b=typeof w=="number"?w:Number(w);if(!isFinite(b))return isNaN(
b)?".nan":b<0?"-.inf":".inf";let v=Object.is(w,-0)?"-0":JSON.stringify(w);if(!N&&x&&(!E||E==="tag:yaml.org,2002:float")&&/^-?\d/.test(v)&&!v.includes("e")){let g=v.indexOf(".");g<0&&(g=v.length,v+=".");
let m=x-(v.length-g-1);for(;m-- >0;)v+="0"}return v}C.stringifyNumber=y}),59748:((Z,C,y)=>{var N=y(41127),x=y(63301),E=y(2148),w=y(59799);function b({key:v,value:g},m,u,l){const{allNullValues:r,doc:i,
indent:s,indentStep:o,options:{commentString:h,indentSeq:d,simpleKeys:$}}=m;let P=N.isNode(v)&&v.comment||null;if($){if(P)throw new Error("With simple keys, key nodes cannot have comments");if(N.isCollection(
v)||!N.isNode(v)&&typeof v=="object"){const pe="With simple keys, collection cannot be used as a key value";throw new Error(pe)}}let I=!$&&(!v||P&&g==null&&!m.inFlow||N.isCollection(v)||(N.isScalar(v)?
v.type===x.Scalar.BLOCK_FOLDED||v.type===x.Scalar.BLOCK_LITERAL:typeof v=="object"));m=Object.assign({},m,{allNullValues:!1,implicitKey:!I&&($||!r),indent:s+o});let Q=!1,j=!1,X=E.stringify(v,m,()=>Q=!0,
()=>j=!0);if(!I&&!m.inFlow&&X.length>1024){if($)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");I=!0}if(m.inFlow){if(r||g==null)return Q&&u&&u(),X===""?
"?":I?`? ${X}`:X}else if(r&&!$||g==null&&I)return X=`? ${X}`,P&&!Q?X+=w.lineComment(X,m.indent,h(P)):j&&l&&l(),X;Q&&(P=null),I?(P&&(X+=w.lineComment(X,m.indent,h(P))),X=`? ${X}
${s}:`):(X=`${X}:`,P&&(X+=w.lineComment(X,m.indent,h(P))));let U,q,z;N.isNode(g)?(U=!!g.spaceBefore,q=g.commentBefore,z=g.comment):(U=!1,q=null,z=null,g&&typeof g=="object"&&(g=i.createNode(g))),m.implicitKey=
!1,!I&&!P&&N.isScalar(g)&&(m.indentAtStart=X.length+1),j=!1,!d&&o.length>=2&&!m.inFlow&&!I&&N.isSeq(g)&&!g.flow&&!g.tag&&!g.anchor&&(m.indent=m.indent.substring(2));let te=!1;const ie=E.stringify(g,m,
()=>te=!0,()=>j=!0);let oe=" ";if(P||U||q){if(oe=U?`
`:"",q){const pe=h(q);oe+=`
${w.indentComment(pe,m.indent)}`}ie===""&&!m.inFlow?oe===`
`&&z&&(oe=`

`):oe+=`
${m.indent}`}else if(!I&&N.isCollection(g)){const pe=ie[0],Ee=ie.indexOf(`
`),ve=Ee!==-1,je=m.inFlow??g.flow??g.items.length===0;if(ve||!je){let ge=!1;if(ve&&(pe==="&"||pe==="!")){let ae=ie.indexOf(" ");pe==="&"&&ae!==-1&&ae<Ee&&ie[ae+1]==="!"&&(ae=ie.indexOf(" ",ae+1)),(ae===
-1||Ee<ae)&&(ge=!0)}ge||(oe=`
${m.indent}`)}}else(ie===""||ie[0]===`
`)&&(oe="");return X+=oe+ie,m.inFlow?te&&u&&u():z&&!te?X+=w.lineComment(X,m.indent,h(z)):j&&l&&l(),X}C.stringifyPair=b}),83069:((Z,C,y)=>{var N=y(63301),x=y(34475);const E=(s,o)=>({indentAtStart:o?s.indent.
length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),w=s=>/^(%|---|\.\.\.)/m.test(s);function b(s,o,h){if(!o||o<0)return!1;const d=o-h,$=s.length;if($<=d)return!1;
for(let P=0,I=0;P<$;++P)if(s[P]===`
`){if(P-I>d)return!0;if(I=P+1,$-I<=d)return!1}return!0}function v(s,o){const h=JSON.stringify(s);if(o.options.doubleQuotedAsJSON)return h;const{implicitKey:d}=o,$=o.options.doubleQuotedMinMultiLineLength,
P=o.indent||(w(s)?"  ":"");let I="",Q=0;for(let j=0,X=h[j];X;X=h[++j])if(X===" "&&h[j+1]==="\\"&&h[j+2]==="n"&&(I+=h.slice(Q,j)+"\\ ",j+=1,Q=j,X="\\"),X==="\\")switch(h[j+1]){case"u":{I+=h.slice(Q,j);
const U=h.substr(j+2,4);switch(U){case"0000":I+="\\0";break;case"0007":I+="\\a";break;case"000b":I+="\\v";break;case"001b":I+="\\e";break;case"0085":I+="\\N";break;case"00a0":I+="\\_";break;case"2028":
I+="\\L";break;case"2029":I+="\\P";break;default:U.substr(0,2)==="00"?I+="\\x"+U.substr(2):I+=h.substr(j,6)}j+=5,Q=j+1}break;case"n":if(d||h[j+2]==='"'||h.length<$)j+=1;else{for(I+=h.slice(Q,j)+`

`;h[j+2]==="\\"&&h[j+3]==="n"&&h[j+4]!=='"';)I+=`
`,j+=2;I+=P,h[j+2]===" "&&(I+="\\"),j+=1,Q=j+1}break;default:j+=1}return I=Q?I+h.slice(Q):h,d?I:x.foldFlowLines(I,P,x.FOLD_QUOTED,E(o,!1))}function g(s,o){if(o.options.singleQuote===!1||o.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return v(s,o);const h=o.indent||(w(s)?"  ":""),d="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${h}`)+"'";return o.implicitKey?d:x.foldFlowLines(d,h,x.FOLD_FLOW,E(o,!1))}function m(s,o){const{singleQuote:h}=o.options;let d;if(h===!1)d=v;else{const $=s.includes('"'),P=s.includes("'");$&&!P?d=g:P&&
!$?d=v:d=h?g:v}return d(s,o)}let u;try{u=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{u=/\n+(?!\n|$)/g}function l({comment:s,type:o,value:h},d,$,P){const{blockQuote:I,commentString:Q,lineWidth:j}=d.options;if(!I||/\n[\t ]+$/.test(h))return m(h,d);const X=d.indent||(d.forceBlockIndent||
w(h)?"  ":""),U=I==="literal"?!0:I==="folded"||o===N.Scalar.BLOCK_FOLDED?!1:o===N.Scalar.BLOCK_LITERAL?!0:!b(h,j,X.length);if(!h)return U?`|
`:`>
`;let q,z;for(z=h.length;z>0;--z){const ae=h[z-1];if(ae!==`
`&&ae!=="	"&&ae!==" ")break}let te=h.substring(z);const ie=te.indexOf(`
`);ie===-1?q="-":h===te||ie!==te.length-1?(q="+",P&&P()):q="",te&&(h=h.slice(0,-te.length),te[te.length-1]===`
`&&(te=te.slice(0,-1)),te=te.replace(u,`$&${X}`));let oe=!1,pe,Ee=-1;for(pe=0;pe<h.length;++pe){const ae=h[pe];if(ae===" ")oe=!0;else if(ae===`
`)Ee=pe;else break}let ve=h.substring(0,Ee<pe?Ee+1:pe);ve&&(h=h.substring(ve.length),ve=ve.replace(/\n+/g,`$&${X}`));let ge=(oe?X?"2":"1":"")+q;if(s&&(ge+=" "+Q(s.replace(/ ?[\r\n]+/g," ")),$&&$()),!U){
const ae=h.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${X}`);let xe=!1;const we=E(d,!0);I!=="folded"&&o!==N.Scalar.BLOCK_FOLDED&&(we.onOverflow=()=>{xe=!0});const ce=x.
foldFlowLines(`${ve}${ae}${te}`,X,x.FOLD_BLOCK,we);if(!xe)return`>${ge}
${X}${ce}`}return h=h.replace(/\n+/g,`$&${X}`),`|${ge}
${X}${ve}${h}${te}`}function r(s,o,h,d){const{type:$,value:P}=s,{actualString:I,implicitKey:Q,indent:j,indentStep:X,inFlow:U}=o;if(Q&&P.includes(`
`)||U&&/[[\]{},]/.test(P))return m(P,o);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(P))return Q||U||!P.includes(`
`)?m(P,o):l(s,o,h,d);if(!Q&&!U&&$!==N.Scalar.PLAIN&&P.includes(`
`))return l(s,o,h,d);if(w(P)){if(j==="")return o.forceBlockIndent=!0,l(s,o,h,d);if(Q&&j===X)return m(P,o)}const q=P.replace(/\n+/g,`$&
${j}`);if(I){const z=oe=>oe.default&&oe.tag!=="tag:yaml.org,2002:str"&&oe.test?.test(q),{compat:te,tags:ie}=o.doc.schema;if(ie.some(z)||te?.some(z))return m(P,o)}return Q?q:x.foldFlowLines(q,j,x.FOLD_FLOW,
E(o,!1))}function i(s,o,h,d){const{implicitKey:$,inFlow:P}=o,I=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)});let{type:Q}=s;Q!==N.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(I.value)&&(Q=N.Scalar.QUOTE_DOUBLE);const j=U=>{switch(U){case N.Scalar.BLOCK_FOLDED:case N.Scalar.BLOCK_LITERAL:return $||P?m(I.value,o):l(I,o,h,d);case N.Scalar.QUOTE_DOUBLE:return v(I.value,o);case N.
Scalar.QUOTE_SINGLE:return g(I.value,o);case N.Scalar.PLAIN:return r(I,o,h,d);default:return null}};let X=j(Q);if(X===null){const{defaultKeyType:U,defaultStringType:q}=o.options,z=$&&U||q;if(X=j(z),X===
null)throw new Error(`Unsupported default string type ${z}`)}return X}C.stringifyString=i}),10204:((Z,C,y)=>{var N=y(41127);const x=Symbol("break visit"),E=Symbol("skip children"),w=Symbol("remove nod\
e");function b(i,s){const o=u(s);N.isDocument(i)?v(null,i.contents,o,Object.freeze([i]))===w&&(i.contents=null):v(null,i,o,Object.freeze([]))}b.BREAK=x,b.SKIP=E,b.REMOVE=w;function v(i,s,o,h){const d=l(
i,s,o,h);if(N.isNode(d)||N.isPair(d))return r(i,h,d),v(i,d,o,h);if(typeof d!="symbol"){if(N.isCollection(s)){h=Object.freeze(h.concat(s));for(let $=0;$<s.items.length;++$){const P=v($,s.items[$],o,h);
if(typeof P=="number")$=P-1;else{if(P===x)return x;P===w&&(s.items.splice($,1),$-=1)}}}else if(N.isPair(s)){h=Object.freeze(h.concat(s));const $=v("key",s.key,o,h);if($===x)return x;$===w&&(s.key=null);
const P=v("value",s.value,o,h);if(P===x)return x;P===w&&(s.value=null)}}return d}async function g(i,s){const o=u(s);N.isDocument(i)?await m(null,i.contents,o,Object.freeze([i]))===w&&(i.contents=null):
await m(null,i,o,Object.freeze([]))}g.BREAK=x,g.SKIP=E,g.REMOVE=w;async function m(i,s,o,h){const d=await l(i,s,o,h);if(N.isNode(d)||N.isPair(d))return r(i,h,d),m(i,d,o,h);if(typeof d!="symbol"){if(N.
isCollection(s)){h=Object.freeze(h.concat(s));for(let $=0;$<s.items.length;++$){const P=await m($,s.items[$],o,h);if(typeof P=="number")$=P-1;else{if(P===x)return x;P===w&&(s.items.splice($,1),$-=1)}}}else if(N.
isPair(s)){h=Object.freeze(h.concat(s));const $=await m("key",s.key,o,h);if($===x)return x;$===w&&(s.key=null);const P=await m("value",s.value,o,h);if(P===x)return x;P===w&&(s.value=null)}}return d}function u(i){
return typeof i=="object"&&(i.Collection||i.Node||i.Value)?Object.assign({Alias:i.Node,Map:i.Node,Scalar:i.Node,Seq:i.Node},i.Value&&{Map:i.Value,Scalar:i.Value,Seq:i.Value},i.Collection&&{Map:i.Collection,
Seq:i.Collection},i):i}function l(i,s,o,h){if(typeof o=="function")return o(i,s,h);if(N.isMap(s))return o.Map?.(i,s,h);if(N.isSeq(s))return o.Seq?.(i,s,h);if(N.isPair(s))return o.Pair?.(i,s,h);if(N.isScalar(
s))return o.Scalar?.(i,s,h);if(N.isAlias(s))return o.Alias?.(i,s,h)}function r(i,s,o){const h=s[s.length-1];if(N.isCollection(h))h.items[i]=o;else if(N.isPair(h))i==="key"?h.key=o:h.value=o;else if(N.
isDocument(h))h.contents=o;else{const d=N.isAlias(h)?"alias":"scalar";throw new Error(`Cannot replace node with ${d} parent`)}}C.visit=b,C.visitAsync=g}),86828:((Z,C,y)=>{y.d(C,{K3D:()=>f});const N=1024;
let x=0;class E{constructor(t,a){this.from=t,this.to=a}}class w{constructor(t={}){this.id=x++,this.perNode=!!t.perNode,this.deserialize=t.deserialize||(()=>{throw new Error("This node type doesn't def\
ine a deserialize function")}),this.combine=t.combine||null}add(t){if(this.perNode)throw new RangeError("Can't add per-node props to node types");return typeof t!="function"&&(t=g.match(t)),a=>{let c=t(
a);return c===void 0?null:[this,c]}}}w.closedBy=new w({deserialize:T=>T.split(" ")}),w.openedBy=new w({deserialize:T=>T.split(" ")}),w.group=new w({deserialize:T=>T.split(" ")}),w.isolate=new w({deserialize:T=>{
if(T&&T!="rtl"&&T!="ltr"&&T!="auto")throw new RangeError("Invalid value for isolate: "+T);return T||"auto"}}),w.contextHash=new w({perNode:!0}),w.lookAhead=new w({perNode:!0}),w.mounted=new w({perNode:!0});
class b{constructor(t,a,c,p=!1){this.tree=t,this.overlay=a,this.parser=c,this.bracketed=p}static get(t){return t&&t.props&&t.props[w.mounted.id]}}const v=Object.create(null);class g{constructor(t,a,c,p=0){
this.name=t,this.props=a,this.id=c,this.flags=p}static define(t){let a=t.props&&t.props.length?Object.create(null):v,c=(t.top?1:0)|(t.skipped?2:0)|(t.error?4:0)|(t.name==null?8:0),p=new g(t.name||"",a,
t.id,c);if(t.props){for(let S of t.props)if(Array.isArray(S)||(S=S(p)),S){if(S[0].perNode)throw new RangeError("Can't store a per-node prop on a node type");a[S[0].id]=S[1]}}return p}prop(t){return this.
props[t.id]}get isTop(){return(this.flags&1)>0}get isSkipped(){return(this.flags&2)>0}get isError(){return(this.flags&4)>0}get isAnonymous(){return(this.flags&8)>0}is(t){if(typeof t=="string"){if(this.
name==t)return!0;let a=this.prop(w.group);return a?a.indexOf(t)>-1:!1}return this.id==t}static match(t){let a=Object.create(null);for(let c in t)for(let p of c.split(" "))a[p]=t[c];return c=>{for(let p=c.
prop(w.group),S=-1;S<(p?p.length:0);S++){let k=a[S<0?c.name:p[S]];if(k)return k}}}}g.none=new g("",Object.create(null),0,8);class m{constructor(t){this.types=t;for(let a=0;a<t.length;a++)if(t[a].id!=a)
throw new RangeError("Node type ids should correspond to array positions when creating a node set")}extend(...t){let a=[];for(let c of this.types){let p=null;for(let S of t){let k=S(c);if(k){p||(p=Object.
assign({},c.props));let R=k[1],M=k[0];M.combine&&M.id in p&&(R=M.combine(p[M.id],R)),p[M.id]=R}}a.push(p?new g(c.name,p,c.id,c.flags):c)}return new m(a)}}const u=new WeakMap,l=new WeakMap;var r;(function(T){
T[T.ExcludeBuffers=1]="ExcludeBuffers",T[T.IncludeAnonymous=2]="IncludeAnonymous",T[T.IgnoreMounts=4]="IgnoreMounts",T[T.IgnoreOverlays=8]="IgnoreOverlays",T[T.EnterBracketed=16]="EnterBracketed"})(r||
(r={}));class i{constructor(t,a,c,p,S){if(this.type=t,this.children=a,this.positions=c,this.length=p,this.props=null,S&&S.length){this.props=Object.create(null);for(let[k,R]of S)this.props[typeof k=="\
number"?k:k.id]=R}}toString(){let t=b.get(this);if(t&&!t.overlay)return t.tree.toString();let a="";for(let c of this.children){let p=c.toString();p&&(a&&(a+=","),a+=p)}return this.type.name?(/\W/.test(
this.type.name)&&!this.type.isError?JSON.stringify(this.type.name):this.type.name)+(a.length?"("+a+")":""):a}cursor(t=0){return new te(this.topNode,t)}cursorAt(t,a=0,c=0){let p=u.get(this)||this.topNode,
S=new te(p);return S.moveTo(t,a),u.set(this,S._tree),S}get topNode(){return new P(this,0,0,null)}resolve(t,a=0){let c=d(u.get(this)||this.topNode,t,a,!1);return u.set(this,c),c}resolveInner(t,a=0){let c=d(
l.get(this)||this.topNode,t,a,!0);return l.set(this,c),c}resolveStack(t,a=0){return z(this,t,a)}iterate(t){let{enter:a,leave:c,from:p=0,to:S=this.length}=t,k=t.mode||0,R=(k&r.IncludeAnonymous)>0;for(let M=this.
cursor(k|r.IncludeAnonymous);;){let K=!1;if(M.from<=S&&M.to>=p&&(!R&&M.type.isAnonymous||a(M)!==!1)){if(M.firstChild())continue;K=!0}for(;K&&c&&(R||!M.type.isAnonymous)&&c(M),!M.nextSibling();){if(!M.
parent())return;K=!0}}}prop(t){return t.perNode?this.props?this.props[t.id]:void 0:this.type.prop(t)}get propValues(){let t=[];if(this.props)for(let a in this.props)t.push([+a,this.props[a]]);return t}balance(t={}){
return this.children.length<=8?this:ve(g.none,this.children,this.positions,0,this.children.length,0,this.length,(a,c,p)=>new i(this.type,a,c,p,this.propValues),t.makeTree||((a,c,p)=>new i(g.none,a,c,p)))}static build(t){
return oe(t)}}i.empty=new i(g.none,[],[],0);class s{constructor(t,a){this.buffer=t,this.index=a}get id(){return this.buffer[this.index-4]}get start(){return this.buffer[this.index-3]}get end(){return this.
buffer[this.index-2]}get size(){return this.buffer[this.index-1]}get pos(){return this.index}next(){this.index-=4}fork(){return new s(this.buffer,this.index)}}class o{constructor(t,a,c){this.buffer=t,
this.length=a,this.set=c}get type(){return g.none}toString(){let t=[];for(let a=0;a<this.buffer.length;)t.push(this.childString(a)),a=this.buffer[a+3];return t.join(",")}childString(t){let a=this.buffer[t],
c=this.buffer[t+3],p=this.set.types[a],S=p.name;if(/\W/.test(S)&&!p.isError&&(S=JSON.stringify(S)),t+=4,c==t)return S;let k=[];for(;t<c;)k.push(this.childString(t)),t=this.buffer[t+3];return S+"("+k.join(
",")+")"}findChild(t,a,c,p,S){let{buffer:k}=this,R=-1;for(let M=t;M!=a&&!(h(S,p,k[M+1],k[M+2])&&(R=M,c>0));M=k[M+3]);return R}slice(t,a,c){let p=this.buffer,S=new Uint16Array(a-t),k=0;for(let R=t,M=0;R<
a;){S[M++]=p[R++],S[M++]=p[R++]-c;let K=S[M++]=p[R++]-c;S[M++]=p[R++]-t,k=Math.max(k,K)}return new o(S,k,this.set)}}function h(T,t,a,c){switch(T){case-2:return a<t;case-1:return c>=t&&a<t;case 0:return a<
t&&c>t;case 1:return a<=t&&c>t;case 2:return c>t;case 4:return!0}}function d(T,t,a,c){for(var p;T.from==T.to||(a<1?T.from>=t:T.from>t)||(a>-1?T.to<=t:T.to<t);){let k=!c&&T instanceof P&&T.index<0?null:
T.parent;if(!k)return T;T=k}let S=c?0:r.IgnoreOverlays;if(c)for(let k=T,R=k.parent;R;k=R,R=k.parent)k instanceof P&&k.index<0&&((p=R.enter(t,a,S))===null||p===void 0?void 0:p.from)!=k.from&&(T=R);for(;;){
let k=T.enter(t,a,S);if(!k)return T;T=k}}class ${cursor(t=0){return new te(this,t)}getChild(t,a=null,c=null){let p=I(this,t,a,c);return p.length?p[0]:null}getChildren(t,a=null,c=null){return I(this,t,
a,c)}resolve(t,a=0){return d(this,t,a,!1)}resolveInner(t,a=0){return d(this,t,a,!0)}matchContext(t){return Q(this.parent,t)}enterUnfinishedNodesBefore(t){let a=this.childBefore(t),c=this;for(;a;){let p=a.
lastChild;if(!p||p.to!=a.to)break;p.type.isError&&p.from==p.to?(c=a,a=p.prevSibling):a=p}return c}get node(){return this}get next(){return this.parent}}class P extends ${constructor(t,a,c,p){super(),this.
_tree=t,this.from=a,this.index=c,this._parent=p}get type(){return this._tree.type}get name(){return this._tree.type.name}get to(){return this.from+this._tree.length}nextChild(t,a,c,p,S=0){for(let k=this;;){
for(let{children:R,positions:M}=k._tree,K=a>0?R.length:-1;t!=K;t+=a){let J=R[t],G=M[t]+k.from,W;if(!(!(S&r.EnterBracketed&&J instanceof i&&(W=b.get(J))&&!W.overlay&&W.bracketed&&c>=G&&c<=G+J.length)&&
!h(p,c,G,G+J.length))){if(J instanceof o){if(S&r.ExcludeBuffers)continue;let ee=J.findChild(0,J.buffer.length,a,c-G,p);if(ee>-1)return new X(new j(k,J,t,G),null,ee)}else if(S&r.IncludeAnonymous||!J.type.
isAnonymous||ie(J)){let ee;if(!(S&r.IgnoreMounts)&&(ee=b.get(J))&&!ee.overlay)return new P(ee.tree,G,t,k);let re=new P(J,G,t,k);return S&r.IncludeAnonymous||!re.type.isAnonymous?re:re.nextChild(a<0?J.
children.length-1:0,a,c,p,S)}}}if(S&r.IncludeAnonymous||!k.type.isAnonymous||(k.index>=0?t=k.index+a:t=a<0?-1:k._parent._tree.children.length,k=k._parent,!k))return null}}get firstChild(){return this.
nextChild(0,1,0,4)}get lastChild(){return this.nextChild(this._tree.children.length-1,-1,0,4)}childAfter(t){return this.nextChild(0,1,t,2)}childBefore(t){return this.nextChild(this._tree.children.length-
1,-1,t,-2)}prop(t){return this._tree.prop(t)}enter(t,a,c=0){let p;if(!(c&r.IgnoreOverlays)&&(p=b.get(this._tree))&&p.overlay){let S=t-this.from,k=c&r.EnterBracketed&&p.bracketed;for(let{from:R,to:M}of p.
overlay)if((a>0||k?R<=S:R<S)&&(a<0||k?M>=S:M>S))return new P(p.tree,p.overlay[0].from+this.from,-1,this)}return this.nextChild(0,1,t,a,c)}nextSignificantParent(){let t=this;for(;t.type.isAnonymous&&t.
_parent;)t=t._parent;return t}get parent(){return this._parent?this._parent.nextSignificantParent():null}get nextSibling(){return this._parent&&this.index>=0?this._parent.nextChild(this.index+1,1,0,4):
null}get prevSibling(){return this._parent&&this.index>=0?this._parent.nextChild(this.index-1,-1,0,4):null}get tree(){return this._tree}toTree(){return this._tree}toString(){return this._tree.toString()}}
function I(T,t,a,c){let p=T.cursor(),S=[];if(!p.firstChild())return S;if(a!=null){for(let k=!1;!k;)if(k=p.type.is(a),!p.nextSibling())return S}for(;;){if(c!=null&&p.type.is(c))return S;if(p.type.is(t)&&
S.push(p.node),!p.nextSibling())return c==null?S:[]}}function Q(T,t,a=t.length-1){for(let c=T;a>=0;c=c.parent){if(!c)return!1;if(!c.type.isAnonymous){if(t[a]&&t[a]!=c.name)return!1;a--}}return!0}class j{constructor(t,a,c,p){
this.parent=t,this.buffer=a,this.index=c,this.start=p}}class X extends ${get name(){return this.type.name}get from(){return this.context.start+this.context.buffer.buffer[this.index+1]}get to(){return this.
context.start+this.context.buffer.buffer[this.index+2]}constructor(t,a,c){super(),this.context=t,this._parent=a,this.index=c,this.type=t.buffer.set.types[t.buffer.buffer[c]]}child(t,a,c){let{buffer:p}=this.
context,S=p.findChild(this.index+4,p.buffer[this.index+3],t,a-this.context.start,c);return S<0?null:new X(this.context,this,S)}get firstChild(){return this.child(1,0,4)}get lastChild(){return this.child(
-1,0,4)}childAfter(t){return this.child(1,t,2)}childBefore(t){return this.child(-1,t,-2)}prop(t){return this.type.prop(t)}enter(t,a,c=0){if(c&r.ExcludeBuffers)return null;let{buffer:p}=this.context,S=p.
findChild(this.index+4,p.buffer[this.index+3],a>0?1:-1,t-this.context.start,a);return S<0?null:new X(this.context,this,S)}get parent(){return this._parent||this.context.parent.nextSignificantParent()}externalSibling(t){
return this._parent?null:this.context.parent.nextChild(this.context.index+t,t,0,4)}get nextSibling(){let{buffer:t}=this.context,a=t.buffer[this.index+3];return a<(this._parent?t.buffer[this._parent.index+
3]:t.buffer.length)?new X(this.context,this._parent,a):this.externalSibling(1)}get prevSibling(){let{buffer:t}=this.context,a=this._parent?this._parent.index+4:0;return this.index==a?this.externalSibling(
-1):new X(this.context,this._parent,t.findChild(a,this.index,-1,0,4))}get tree(){return null}toTree(){let t=[],a=[],{buffer:c}=this.context,p=this.index+4,S=c.buffer[this.index+3];if(S>p){let k=c.buffer[this.
index+1];t.push(c.slice(p,S,k)),a.push(0)}return new i(this.type,t,a,this.to-this.from)}toString(){return this.context.buffer.childString(this.index)}}function U(T){if(!T.length)return null;let t=0,a=T[0];
for(let S=1;S<T.length;S++){let k=T[S];(k.from>a.from||k.to<a.to)&&(a=k,t=S)}let c=a instanceof P&&a.index<0?null:a.parent,p=T.slice();return c?p[t]=c:p.splice(t,1),new q(p,a)}class q{constructor(t,a){
this.heads=t,this.node=a}get next(){return U(this.heads)}}function z(T,t,a){let c=T.resolveInner(t,a),p=null;for(let S=c instanceof P?c:c.context.parent;S;S=S.parent)if(S.index<0){let k=S.parent;(p||(p=
[c])).push(k.resolve(t,a)),S=k}else{let k=b.get(S.tree);if(k&&k.overlay&&k.overlay[0].from<=t&&k.overlay[k.overlay.length-1].to>=t){let R=new P(k.tree,k.overlay[0].from+S.from,-1,S);(p||(p=[c])).push(
d(R,t,a,!1))}}return p?U(p):c}class te{get name(){return this.type.name}constructor(t,a=0){if(this.buffer=null,this.stack=[],this.index=0,this.bufferNode=null,this.mode=a&~r.EnterBracketed,t instanceof
P)this.yieldNode(t);else{this._tree=t.context.parent,this.buffer=t.context;for(let c=t._parent;c;c=c._parent)this.stack.unshift(c.index);this.bufferNode=t,this.yieldBuf(t.index)}}yieldNode(t){return t?
(this._tree=t,this.type=t.type,this.from=t.from,this.to=t.to,!0):!1}yieldBuf(t,a){this.index=t;let{start:c,buffer:p}=this.buffer;return this.type=a||p.set.types[p.buffer[t]],this.from=c+p.buffer[t+1],
this.to=c+p.buffer[t+2],!0}yield(t){return t?t instanceof P?(this.buffer=null,this.yieldNode(t)):(this.buffer=t.context,this.yieldBuf(t.index,t.type)):!1}toString(){return this.buffer?this.buffer.buffer.
childString(this.index):this._tree.toString()}enterChild(t,a,c){if(!this.buffer)return this.yield(this._tree.nextChild(t<0?this._tree._tree.children.length-1:0,t,a,c,this.mode));let{buffer:p}=this.buffer,
S=p.findChild(this.index+4,p.buffer[this.index+3],t,a-this.buffer.start,c);return S<0?!1:(this.stack.push(this.index),this.yieldBuf(S))}firstChild(){return this.enterChild(1,0,4)}lastChild(){return this.
enterChild(-1,0,4)}childAfter(t){return this.enterChild(1,t,2)}childBefore(t){return this.enterChild(-1,t,-2)}enter(t,a,c=this.mode){return this.buffer?c&r.ExcludeBuffers?!1:this.enterChild(1,t,a):this.
yield(this._tree.enter(t,a,c))}parent(){if(!this.buffer)return this.yieldNode(this.mode&r.IncludeAnonymous?this._tree._parent:this._tree.parent);if(this.stack.length)return this.yieldBuf(this.stack.pop());
let t=this.mode&r.IncludeAnonymous?this.buffer.parent:this.buffer.parent.nextSignificantParent();return this.buffer=null,this.yieldNode(t)}sibling(t){if(!this.buffer)return this._tree._parent?this.yield(
this._tree.index<0?null:this._tree._parent.nextChild(this._tree.index+t,t,0,4,this.mode)):!1;let{buffer:a}=this.buffer,c=this.stack.length-1;if(t<0){let p=c<0?0:this.stack[c]+4;if(this.index!=p)return this.
yieldBuf(a.findChild(p,this.index,-1,0,4))}else{let p=a.buffer[this.index+3];if(p<(c<0?a.buffer.length:a.buffer[this.stack[c]+3]))return this.yieldBuf(p)}return c<0?this.yield(this.buffer.parent.nextChild(
this.buffer.index+t,t,0,4,this.mode)):!1}nextSibling(){return this.sibling(1)}prevSibling(){return this.sibling(-1)}atLastNode(t){let a,c,{buffer:p}=this;if(p){if(t>0){if(this.index<p.buffer.buffer.length)
return!1}else for(let S=0;S<this.index;S++)if(p.buffer.buffer[S+3]<this.index)return!1;({index:a,parent:c}=p)}else({index:a,_parent:c}=this._tree);for(;c;{index:a,_parent:c}=c)if(a>-1)for(let S=a+t,k=t<
0?-1:c._tree.children.length;S!=k;S+=t){let R=c._tree.children[S];if(this.mode&r.IncludeAnonymous||R instanceof o||!R.type.isAnonymous||ie(R))return!1}return!0}move(t,a){if(a&&this.enterChild(t,0,4))return!0;
for(;;){if(this.sibling(t))return!0;if(this.atLastNode(t)||!this.parent())return!1}}next(t=!0){return this.move(1,t)}prev(t=!0){return this.move(-1,t)}moveTo(t,a=0){for(;(this.from==this.to||(a<1?this.
from>=t:this.from>t)||(a>-1?this.to<=t:this.to<t))&&this.parent(););for(;this.enterChild(1,t,a););return this}get node(){if(!this.buffer)return this._tree;let t=this.bufferNode,a=null,c=0;if(t&&t.context==
this.buffer)e:for(let p=this.index,S=this.stack.length;S>=0;){for(let k=t;k;k=k._parent)if(k.index==p){if(p==this.index)return k;a=k,c=S+1;break e}p=this.stack[--S]}for(let p=c;p<this.stack.length;p++)
a=new X(this.buffer,a,this.stack[p]);return this.bufferNode=new X(this.buffer,a,this.index)}get tree(){return this.buffer?null:this._tree._tree}iterate(t,a){for(let c=0;;){let p=!1;if(this.type.isAnonymous||
t(this)!==!1){if(this.firstChild()){c++;continue}this.type.isAnonymous||(p=!0)}for(;;){if(p&&a&&a(this),p=this.type.isAnonymous,!c)return;if(this.nextSibling())break;this.parent(),c--,p=!0}}}matchContext(t){
if(!this.buffer)return Q(this.node.parent,t);let{buffer:a}=this.buffer,{types:c}=a.set;for(let p=t.length-1,S=this.stack.length-1;p>=0;S--){if(S<0)return Q(this._tree,t,p);let k=c[a.buffer[this.stack[S]]];
if(!k.isAnonymous){if(t[p]&&t[p]!=k.name)return!1;p--}}return!0}}function ie(T){return T.children.some(t=>t instanceof o||!t.type.isAnonymous||ie(t))}function oe(T){var t;let{buffer:a,nodeSet:c,maxBufferLength:p=N,
reused:S=[],minRepeatType:k=c.types.length}=T,R=Array.isArray(a)?new s(a,a.length):a,M=c.types,K=0,J=0;function G(Se,$e,le,Le,Ne,Xe){let{id:Oe,start:he,end:Ce,size:Re}=R;if(Re<0)if(R.next(),Re==-1){let $t=S[Oe];
le.push($t),Le.push(he-Se);return}else if(Re==-3){K=Oe;return}else if(Re==-4){J=Oe;return}else throw new RangeError(`Unrecognized record size: ${Re}`);let Me=M[Oe],kt,mt,Wi=he-Se;if(Ce-he<=p&&(mt=Be(R.
pos-$e,Ne))){let $t=new Uint16Array(mt.size-mt.skip),In=R.pos-mt.size,zt=$t.length;for(;R.pos>In;)zt=Ve(mt.start,$t,zt);kt=new o($t,Ce-mt.start,c),Wi=mt.start-Se}else{let $t=J,In=K,zt=R.pos-Re;R.next();
let et=[],Et=[],ut=Oe>=k?Oe:-1,Ot=0,Gt=Ce,fs=$t;for(;R.pos>zt;)ut>=0&&R.id==ut&&R.size>=0?(R.end<=Gt-p&&(re(et,Et,he,Ot,R.end,Gt,ut,fs,K),Ot=et.length,Gt=R.end,fs=J),R.next()):Xe>2500?W(he,zt,et,Et):(ut>=
0&&R.size==-1&&S[R.id].type==c.types[ut]&&(Ot<et.length&&re(et,Et,he,Ot,R.end,Gt,ut,fs,K),Ot=et.length+1,Gt=R.start,fs=J),G(he,zt,et,Et,ut,Xe+1));if(ut>=0&&Ot>0&&Ot<et.length&&re(et,Et,he,Ot,he,Gt,ut,
fs,K),et.reverse(),Et.reverse(),ut>-1&&Ot>0){let qi=ee(Me);kt=ve(Me,et,Et,0,et.length,0,Ce-he,qi,qi)}else kt=Pe(Me,et,Et,Ce-he,$t-Ce,In)}le.push(kt),Le.push(Wi)}function W(Se,$e,le,Le){let Ne=[],Xe=0,
Oe=-1;for(;R.pos>$e;){let{id:he,start:Ce,end:Re,size:Me}=R;if(Me>4)R.next();else{if(Oe>-1&&Ce<Oe)break;Oe<0&&(Oe=Re-p),Ne.push(he,Ce,Re),Xe++,R.next()}}if(Xe){let he=new Uint16Array(Xe*4),Ce=Ne[Ne.length-
2];for(let Re=Ne.length-3,Me=0;Re>=0;Re-=3)he[Me++]=Ne[Re],he[Me++]=Ne[Re+1]-Ce,he[Me++]=Ne[Re+2]-Ce,he[Me++]=Me;le.push(new o(he,Ne[2]-Ce,c)),Le.push(Ce-Se)}}function ee(Se){return($e,le,Le)=>{var Ne;
let Xe=0,Oe=$e.length-1,he,Ce;if(Oe>=0&&(he=$e[Oe])instanceof i){if(!Oe&&he.type==Se&&he.length==Le)return he;(Ce=he.prop(w.lookAhead))&&(Xe=le[Oe]+he.length+Ce-Le)}let Re=0;for(let Me=0;Me<$e.length;Me++)
if($e[Me]instanceof i){Re=(Ne=$e[Me].prop(w.contextHash))!==null&&Ne!==void 0?Ne:0;break}return Pe(Se,$e,le,Le,Xe,Re)}}function re(Se,$e,le,Le,Ne,Xe,Oe,he,Ce){let Re=[],Me=[];for(;Se.length>Le;)Re.push(
Se.pop()),Me.push($e.pop()+le-Ne);Se.push(Pe(c.types[Oe],Re,Me,Xe-Ne,he-Xe,Ce)),$e.push(Ne-le)}function Pe(Se,$e,le,Le,Ne,Xe,Oe){if(Xe){let he=[w.contextHash,Xe];Oe=Oe?[he].concat(Oe):[he]}if(Ne>25){let he=[
w.lookAhead,Ne];Oe=Oe?[he].concat(Oe):[he]}return new i(Se,$e,le,Le,Oe)}function Be(Se,$e){let le=R.fork(),Le=0,Ne=0,Xe=0,Oe=le.end-p,he={size:0,start:0,skip:0};e:for(let Ce=le.pos-Se;le.pos>Ce;){let Re=le.
size;if(le.id==$e&&Re>=0){he.size=Le,he.start=Ne,he.skip=Xe,Xe+=4,Le+=4,le.next();continue}let Me=le.pos-Re;if(Re<0||Me<Ce||le.start<Oe)break;let kt=le.id>=k?4:0,mt=le.start;for(le.next();le.pos>Me;){
if(le.size<0)if(le.size==-3||le.size==-4)kt+=4;else break e;else le.id>=k&&(kt+=4);le.next()}Ne=mt,Le+=Re,Xe+=kt}return($e<0||Le==Se)&&(he.size=Le,he.start=Ne,he.skip=Xe),he.size>4?he:void 0}function Ve(Se,$e,le){
let{id:Le,start:Ne,end:Xe,size:Oe}=R;if(R.next(),Oe>=0&&Le<k){let he=le;if(Oe>4){let Ce=R.pos-(Oe-4);for(;R.pos>Ce;)le=Ve(Se,$e,le)}$e[--le]=he,$e[--le]=Xe-Se,$e[--le]=Ne-Se,$e[--le]=Le}else Oe==-3?K=
Le:Oe==-4&&(J=Le);return le}let Ue=[],Te=[];for(;R.pos>0;)G(T.start||0,T.bufferStart||0,Ue,Te,-1,0);let it=(t=T.length)!==null&&t!==void 0?t:Ue.length?Te[0]+Ue[0].length:0;return new i(M[T.topID],Ue.reverse(),
Te.reverse(),it)}const pe=new WeakMap;function Ee(T,t){if(!T.isAnonymous||t instanceof o||t.type!=T)return 1;let a=pe.get(t);if(a==null){a=1;for(let c of t.children){if(c.type!=T||!(c instanceof i)){a=
1;break}a+=Ee(T,c)}pe.set(t,a)}return a}function ve(T,t,a,c,p,S,k,R,M){let K=0;for(let re=c;re<p;re++)K+=Ee(T,t[re]);let J=Math.ceil(K*1.5/8),G=[],W=[];function ee(re,Pe,Be,Ve,Ue){for(let Te=Be;Te<Ve;){
let it=Te,Se=Pe[Te],$e=Ee(T,re[Te]);for(Te++;Te<Ve;Te++){let le=Ee(T,re[Te]);if($e+le>=J)break;$e+=le}if(Te==it+1){if($e>J){let le=re[it];ee(le.children,le.positions,0,le.children.length,Pe[it]+Ue);continue}
G.push(re[it])}else{let le=Pe[Te-1]+re[Te-1].length-Se;G.push(ve(T,re,Pe,it,Te,Se,le,null,M))}W.push(Se+Ue-S)}}return ee(t,a,c,p,0),(R||M)(G,W,k)}class je{constructor(){this.map=new WeakMap}setBuffer(t,a,c){
let p=this.map.get(t);p||this.map.set(t,p=new Map),p.set(a,c)}getBuffer(t,a){let c=this.map.get(t);return c&&c.get(a)}set(t,a){t instanceof X?this.setBuffer(t.context.buffer,t.index,a):t instanceof P&&
this.map.set(t.tree,a)}get(t){return t instanceof X?this.getBuffer(t.context.buffer,t.index):t instanceof P?this.map.get(t.tree):void 0}cursorSet(t,a){t.buffer?this.setBuffer(t.buffer.buffer,t.index,a):
this.map.set(t.tree,a)}cursorGet(t){return t.buffer?this.getBuffer(t.buffer.buffer,t.index):this.map.get(t.tree)}}class ge{constructor(t,a,c,p,S=!1,k=!1){this.from=t,this.to=a,this.tree=c,this.offset=
p,this.open=(S?1:0)|(k?2:0)}get openStart(){return(this.open&1)>0}get openEnd(){return(this.open&2)>0}static addTree(t,a=[],c=!1){let p=[new ge(0,t.length,t,0,!1,c)];for(let S of a)S.to>t.length&&p.push(
S);return p}static applyChanges(t,a,c=128){if(!a.length)return t;let p=[],S=1,k=t.length?t[0]:null;for(let R=0,M=0,K=0;;R++){let J=R<a.length?a[R]:null,G=J?J.fromA:1e9;if(G-M>=c)for(;k&&k.from<G;){let W=k;
if(M>=W.from||G<=W.to||K){let ee=Math.max(W.from,M)-K,re=Math.min(W.to,G)-K;W=ee>=re?null:new ge(ee,re,W.tree,W.offset+K,W.openStart||R>0,W.openEnd||!!J)}if(W&&p.push(W),k.to>G)break;k=S<t.length?t[S++]:
null}if(!J)break;M=J.toA,K=J.toA-J.toB}return p}}class ae{startParse(t,a,c){return typeof t=="string"&&(t=new xe(t)),c=c?c.length?c.map(p=>new E(p.from,p.to)):[new E(0,0)]:[new E(0,t.length)],this.createParse(
t,a||[],c)}parse(t,a,c){let p=this.startParse(t,a,c);for(;;){let S=p.advance();if(S)return S}}}class xe{constructor(t){this.string=t}get length(){return this.string.length}chunk(t){return this.string.
slice(t)}get lineChunks(){return!1}read(t,a){return this.string.slice(t,a)}}function we(T){return(t,a,c,p)=>new Wt(t,T,a,c,p)}class ce{constructor(t,a,c,p,S,k){this.parser=t,this.parse=a,this.overlay=
c,this.bracketed=p,this.target=S,this.from=k}}function Ae(T){if(!T.length||T.some(t=>t.from>=t.to))throw new RangeError("Invalid inner parse ranges given: "+JSON.stringify(T))}class Je{constructor(t,a,c,p,S,k,R,M){
this.parser=t,this.predicate=a,this.mounts=c,this.index=p,this.start=S,this.bracketed=k,this.target=R,this.prev=M,this.depth=0,this.ranges=[]}}const Ie=new w({perNode:!0});class Pt{constructor(t,a){this.
cursor=a,this.overlay=null,this.covered=null,this.fragmentCursor=new ms(t)}}class Wt{constructor(t,a,c,p,S){this.nest=a,this.input=c,this.fragments=p,this.ranges=S,this.inner=[],this.innerDone=0,this.
baseTree=null,this.scan=null,this.stoppedAt=null,this.baseParse=t}advance(){if(this.baseParse){let c=this.baseParse.advance();if(!c)return null;this.baseParse=null,this.baseTree=c,this.scan=new Pt(this.
fragments,new te(new P(c,this.ranges[0].from,0,null),r.IncludeAnonymous|r.IgnoreMounts))}if(this.scan){if(!this.scanInner())return null;if(this.scan=null,this.stoppedAt!=null)for(let c of this.inner)c.
parse.stopAt(this.stoppedAt)}if(this.innerDone==this.inner.length){let c=this.baseTree;return this.stoppedAt!=null&&(c=new i(c.type,c.children,c.positions,c.length,c.propValues.concat([[Ie,this.stoppedAt]]))),
c}let t=this.inner[this.innerDone],a=t.parse.advance();if(a){this.innerDone++;let c=Object.assign(Object.create(null),t.target.props);c[w.mounted.id]=new b(a,t.overlay,t.parser,t.bracketed),t.target.props=
c}return null}get parsedPos(){if(this.baseParse)return 0;let t=this.input.length;if(this.scan){t=this.scan.cursor.from;for(let a=this.scan.overlay;a;a=a.prev)t=Math.min(t,a.start)}for(let a=this.innerDone;a<
this.inner.length;a++)this.inner[a].from<t&&(t=Math.min(t,this.inner[a].parse.parsedPos));return t}stopAt(t){if(this.stoppedAt=t,this.baseParse)this.baseParse.stopAt(t);else for(let a=this.innerDone;a<
this.inner.length;a++)this.inner[a].parse.stopAt(t)}scanInner(){let t=this.scan,{fragmentCursor:a,cursor:c}=t,{overlay:p,covered:S}=t,k=0;e:for(let R,M;;){if(k>=2e3)return t.overlay=p,t.covered=S,!1;k++;
let K=!0,J;if(this.stoppedAt!=null&&c.from>=this.stoppedAt)K=!1;else if(a.hasNode(c)){if(p){let G=p.mounts.find(W=>W.frag.from<=c.from&&W.frag.to>=c.to&&W.mount.overlay);if(G)for(let W of G.mount.overlay){
let ee=W.from+G.pos,re=W.to+G.pos;ee>=c.from&&re<=c.to&&!p.ranges.some(Pe=>Pe.from<re&&Pe.to>ee)&&p.ranges.push({from:ee,to:re})}}K=!1}else if(S&&(M=ds(S.ranges,c.from,c.to)))K=M!=2;else if(!c.type.isAnonymous&&
(R=this.nest(c,this.input))&&(c.from<c.to||!R.overlay)){c.tree||(Jt(c),p&&p.depth++,S&&S.depth++);let G=a.findMounts(c.from,R.parser);if(typeof R.overlay=="function")p=new Je(R.parser,R.overlay,G,this.
inner.length,c.from,!!R.bracketed,c.tree,p);else{let W=Nt(this.ranges,R.overlay||(c.from<c.to?[new E(c.from,c.to)]:[]));W.length&&(Ae(W),k+=20),(W.length||!R.overlay)&&this.inner.push(new ce(R.parser,
W.length?R.parser.startParse(this.input,ft(G,W),W):R.parser.startParse(""),R.overlay?R.overlay.map(ee=>new E(ee.from-c.from,ee.to-c.from)):null,!!R.bracketed,c.tree,W.length?W[0].from:c.from)),R.overlay?
W.length&&(S={ranges:W,depth:0,prev:S}):K=!1}}else if(p&&(J=p.predicate(c))&&(J===!0&&(J=new E(c.from,c.to)),J.from<J.to)){let G=p.ranges.length-1;G>=0&&p.ranges[G].to==J.from?p.ranges[G]={from:p.ranges[G].
from,to:J.to}:p.ranges.push(J)}if(K&&c.firstChild())p&&p.depth++,S&&S.depth++;else for(;!c.nextSibling();){if(!c.parent())break e;if(p&&!--p.depth){let G=Nt(this.ranges,p.ranges);G.length&&(Ae(G),k+=20,
this.inner.splice(p.index,0,new ce(p.parser,p.parser.startParse(this.input,ft(p.mounts,G),G),p.ranges.map(W=>new E(W.from-p.start,W.to-p.start)),p.bracketed,p.target,G[0].from))),p=p.prev}S&&!--S.depth&&
(S=S.prev)}}return!0}}function ds(T,t,a){for(let c of T){if(c.from>=a)break;if(c.to>t)return c.from<=t&&c.to>=a?2:1}return 0}function qt(T,t,a,c,p,S){if(t<a){let k=T.buffer[t+1];c.push(T.slice(t,a,k)),
p.push(k-S)}}function Jt(T){let{node:t}=T,a=[],c=t.context.buffer;do a.push(T.index),T.parent();while(!T.tree);let p=T.tree,S=p.children.indexOf(c),k=p.children[S],R=k.buffer,M=[S];function K(J,G,W,ee,re,Pe){
let Be=a[Pe],Ve=[],Ue=[];qt(k,J,Be,Ve,Ue,ee);let Te=R[Be+1],it=R[Be+2];M.push(Ve.length);let Se=Pe?K(Be+4,R[Be+3],k.set.types[R[Be]],Te,it-Te,Pe-1):t.toTree();return Ve.push(Se),Ue.push(Te-ee),qt(k,R[Be+
3],G,Ve,Ue,ee),new i(W,Ve,Ue,re)}p.children[S]=K(0,R.length,g.none,0,k.length,a.length-1);for(let J of M){let G=T.tree.children[J],W=T.tree.positions[J];T.yield(new P(G,W+T.from,J,T._tree))}}class ps{constructor(t,a){
this.offset=a,this.done=!1,this.cursor=t.cursor(r.IncludeAnonymous|r.IgnoreMounts|r.ExcludeBuffers)}moveTo(t){let{cursor:a}=this,c=t-this.offset;for(;!this.done&&a.from<c;)if(!(a.to>=c&&a.enter(c,1,r.
IncludeAnonymous|r.IgnoreMounts|r.IgnoreOverlays|r.ExcludeBuffers)))if(a.to<=c)a.next(!1)||(this.done=!0);else break}hasNode(t){if(this.moveTo(t.from),!this.done&&this.cursor.from+this.offset==t.from&&
this.cursor.tree)for(let a=this.cursor.tree;;){if(a==t.tree)return!0;if(a.children.length&&a.positions[0]==0&&a.children[0]instanceof i)a=a.children[0];else break}return!1}}function gs(T){let t=T.tree.
prop(Ie);return t==null?T.to:Math.min(T.to,t-T.offset)}class ms{constructor(t){if(this.fragments=t,this.curTo=0,this.fragI=0,t.length){let a=this.curFrag=t[0];this.curTo=gs(a),this.inner=new ps(a.tree,
-a.offset)}else this.curFrag=this.inner=null}hasNode(t){for(;this.curFrag&&t.from>=this.curTo;)this.nextFrag();return this.curFrag&&this.curFrag.from<=t.from&&this.curTo>=t.to&&this.inner.hasNode(t)}nextFrag(){
if(this.fragI++,this.fragI==this.fragments.length)this.curFrag=this.inner=null;else{let t=this.curFrag=this.fragments[this.fragI];this.curTo=gs(t),this.inner=new ps(t.tree,-t.offset)}}findMounts(t,a){
var c;let p=[];if(this.inner){this.inner.cursor.moveTo(t,1);for(let S=this.inner.cursor.node;S;S=S.parent){let k=(c=S.tree)===null||c===void 0?void 0:c.prop(w.mounted);if(k&&k.parser==a)for(let R=this.
fragI;R<this.fragments.length;R++){let M=this.fragments[R];if(M.from>=S.to)break;M.tree==this.curFrag.tree&&p.push({frag:M,pos:S.from-M.offset,mount:k})}}}return p}}function Nt(T,t){let a=null,c=t;for(let p=1,
S=0;p<T.length;p++){let k=T[p-1].to,R=T[p].from;for(;S<c.length;S++){let M=c[S];if(M.from>=R)break;M.to<=k||(a||(c=a=t.slice()),M.from<k?(a[S]=new E(M.from,k),M.to>R&&a.splice(S+1,0,new E(R,M.to))):M.
to>R?a[S--]=new E(R,M.to):a.splice(S--,1))}}return c}function _t(T,t,a,c){let p=0,S=0,k=!1,R=!1,M=-1e9,K=[];for(;;){let J=p==T.length?1e9:k?T[p].to:T[p].from,G=S==t.length?1e9:R?t[S].to:t[S].from;if(k!=
R){let W=Math.max(M,a),ee=Math.min(J,G,c);W<ee&&K.push(new E(W,ee))}if(M=Math.min(J,G),M==1e9)break;J==M&&(k?(k=!1,p++):k=!0),G==M&&(R?(R=!1,S++):R=!0)}return K}function ft(T,t){let a=[];for(let{pos:c,
mount:p,frag:S}of T){let k=c+(p.overlay?p.overlay[0].from:0),R=k+p.tree.length,M=Math.max(S.from,k),K=Math.min(S.to,R);if(p.overlay){let J=p.overlay.map(W=>new E(W.from+c,W.to+c)),G=_t(t,J,M,K);for(let W=0,
ee=M;;W++){let re=W==G.length,Pe=re?K:G[W].from;if(Pe>ee&&a.push(new ge(ee,Pe,p.tree,-k,S.from>=ee||S.openStart,S.to<=Pe||S.openEnd)),re)break;ee=G[W].to}}else a.push(new ge(M,K,p.tree,-k,S.from>=k||S.
openStart,S.to<=R||S.openEnd))}return a}class yt{constructor(t,a,c,p,S,k,R,M,K,J=0,G){this.p=t,this.stack=a,this.state=c,this.reducePos=p,this.pos=S,this.score=k,this.buffer=R,this.bufferBase=M,this.curContext=
K,this.lookAhead=J,this.parent=G}toString(){return`[${this.stack.filter((t,a)=>a%3==0).concat(this.state)}]@${this.pos}${this.score?"!"+this.score:""}`}static start(t,a,c=0){let p=t.parser.context;return new yt(
t,[],a,c,c,0,[],0,p?new Mt(p,p.start):null,0,null)}get context(){return this.curContext?this.curContext.context:null}pushState(t,a){this.stack.push(this.state,a,this.bufferBase+this.buffer.length),this.
state=t}reduce(t){var a;let c=t>>19,p=t&65535,{parser:S}=this.p,k=this.reducePos<this.pos-25&&this.setLookAhead(this.pos),R=S.dynamicPrecedence(p);if(R&&(this.score+=R),c==0){p<S.minRepeatTerm&&this.reducePos<
this.pos&&(this.reducePos=this.pos),this.reduceContext(p,this.reducePos),this.pushState(S.getGoto(this.state,p,!0),this.reducePos),p<S.minRepeatTerm&&this.storeNode(p,this.reducePos,this.reducePos,k?8:
4,!0);return}let M=this.stack.length-(c-1)*3-(t&262144?6:0),K=M?this.stack[M-2]:this.p.ranges[0].from;p<S.minRepeatTerm&&K==this.reducePos&&this.reducePos<this.pos&&(this.reducePos=this.pos);let J=this.
reducePos-K;J>=2e3&&!(!((a=this.p.parser.nodeSet.types[p])===null||a===void 0)&&a.isAnonymous)&&(K==this.p.lastBigReductionStart?(this.p.bigReductionCount++,this.p.lastBigReductionSize=J):this.p.lastBigReductionSize<
J&&(this.p.bigReductionCount=1,this.p.lastBigReductionStart=K,this.p.lastBigReductionSize=J));let G=M?this.stack[M-1]:0,W=this.bufferBase+this.buffer.length-G;if(p<S.minRepeatTerm||t&131072){let ee=S.
stateFlag(this.state,1)?this.pos:this.reducePos;this.storeNode(p,K,ee,W+4,!0)}if(t&262144)this.state=this.stack[M];else{let ee=this.stack[M-3];this.state=S.getGoto(ee,p,!0)}for(;this.stack.length>M;)this.
stack.pop();this.reduceContext(p,K)}storeNode(t,a,c,p=4,S=!1){if(t==0&&(!this.stack.length||this.stack[this.stack.length-1]<this.buffer.length+this.bufferBase)){let k=this.buffer.length;if(k>0&&this.buffer[k-
4]==0&&this.buffer[k-1]>-1){if(a==c)return;if(this.buffer[k-2]>=a){this.buffer[k-2]=c;return}}}if(!S||this.pos==c)this.buffer.push(t,a,c,p);else{let k=this.buffer.length;if(k>0&&(this.buffer[k-4]!=0||
this.buffer[k-1]<0)){let R=!1;for(let M=k;M>0&&this.buffer[M-2]>c;M-=4)if(this.buffer[M-1]>=0){R=!0;break}if(R)for(;k>0&&this.buffer[k-2]>c;)this.buffer[k]=this.buffer[k-4],this.buffer[k+1]=this.buffer[k-
3],this.buffer[k+2]=this.buffer[k-2],this.buffer[k+3]=this.buffer[k-1],k-=4,p>4&&(p-=4)}this.buffer[k]=t,this.buffer[k+1]=a,this.buffer[k+2]=c,this.buffer[k+3]=p}}shift(t,a,c,p){if(t&131072)this.pushState(
t&65535,this.pos);else if((t&262144)==0){let S=t,{parser:k}=this.p;this.pos=p;let R=k.stateFlag(S,1);!R&&(p>c||a<=k.maxNode)&&(this.reducePos=p),this.shiftContext(a,c),this.pushState(S,R?c:Math.min(c,
this.reducePos)),a<=k.maxNode&&this.buffer.push(a,c,p,4)}else this.pos=p,this.shiftContext(a,c),a<=this.p.parser.maxNode&&this.buffer.push(a,c,p,4)}apply(t,a,c,p){t&65536?this.reduce(t):this.shift(t,a,
c,p)}useNode(t,a,c){let p=this.p.reused.length-1;(p<0||this.p.reused[p]!=t)&&(this.p.reused.push(t),p++);let S=this.reducePos=this.pos=c+t.length;this.pushState(a,c),this.buffer.push(p,c,S,-1),this.curContext&&
this.updateContext(this.curContext.tracker.reuse(this.curContext.context,t,this,this.p.stream,this.pos-t.length))}split(){let t=this,a=t.buffer.length;for(a&&t.buffer[a-4]==0&&(a-=4);a>0&&t.buffer[a-2]>
t.reducePos;)a-=4;let c=t.buffer.slice(a),p=t.bufferBase+a;for(;t&&p==t.bufferBase;)t=t.parent;return new yt(this.p,this.stack.slice(),this.state,this.reducePos,this.pos,this.score,c,p,this.curContext,
this.lookAhead,t)}recoverByDelete(t,a){let c=t<=this.p.parser.maxNode;c&&this.storeNode(t,this.pos,a,4),this.storeNode(0,this.pos,a,c?8:4),this.pos=this.reducePos=a,this.score-=190}canShift(t){for(let a=new St(
this);;){let c=this.p.parser.stateSlot(a.state,4)||this.p.parser.hasAction(a.state,t);if(c==0)return!1;if((c&65536)==0)return!0;a.reduce(c)}}recoverByInsert(t){if(this.stack.length>=300)return[];let a=this.
p.parser.nextStates(this.state);if(a.length>8||this.stack.length>=120){let p=[];for(let S=0,k;S<a.length;S+=2)(k=a[S+1])!=this.state&&this.p.parser.hasAction(k,t)&&p.push(a[S],k);if(this.stack.length<
120)for(let S=0;p.length<8&&S<a.length;S+=2){let k=a[S+1];p.some((R,M)=>M&1&&R==k)||p.push(a[S],k)}a=p}let c=[];for(let p=0;p<a.length&&c.length<4;p+=2){let S=a[p+1];if(S==this.state)continue;let k=this.
split();k.pushState(S,this.pos),k.storeNode(0,k.pos,k.pos,4,!0),k.shiftContext(a[p],this.pos),k.reducePos=this.pos,k.score-=200,c.push(k)}return c}forceReduce(){let{parser:t}=this.p,a=t.stateSlot(this.
state,5);if((a&65536)==0)return!1;if(!t.validAction(this.state,a)){let c=a>>19,p=a&65535,S=this.stack.length-c*3;if(S<0||t.getGoto(this.stack[S],p,!1)<0){let k=this.findForcedReduction();if(k==null)return!1;
a=k}this.storeNode(0,this.pos,this.pos,4,!0),this.score-=100}return this.reducePos=this.pos,this.reduce(a),!0}findForcedReduction(){let{parser:t}=this.p,a=[],c=(p,S)=>{if(!a.includes(p))return a.push(
p),t.allActions(p,k=>{if(!(k&393216))if(k&65536){let R=(k>>19)-S;if(R>1){let M=k&65535,K=this.stack.length-R*3;if(K>=0&&t.getGoto(this.stack[K],M,!1)>=0)return R<<19|65536|M}}else{let R=c(k,S+1);if(R!=
null)return R}})};return c(this.state,0)}forceAll(){for(;!this.p.parser.stateFlag(this.state,2);)if(!this.forceReduce()){this.storeNode(0,this.pos,this.pos,4,!0);break}return this}get deadEnd(){if(this.
stack.length!=3)return!1;let{parser:t}=this.p;return t.data[t.stateSlot(this.state,1)]==65535&&!t.stateSlot(this.state,4)}restart(){this.storeNode(0,this.pos,this.pos,4,!0),this.state=this.stack[0],this.
stack.length=0}sameState(t){if(this.state!=t.state||this.stack.length!=t.stack.length)return!1;for(let a=0;a<this.stack.length;a+=3)if(this.stack[a]!=t.stack[a])return!1;return!0}get parser(){return this.
p.parser}dialectEnabled(t){return this.p.parser.dialect.flags[t]}shiftContext(t,a){this.curContext&&this.updateContext(this.curContext.tracker.shift(this.curContext.context,t,this,this.p.stream,a))}reduceContext(t,a){
this.curContext&&this.updateContext(this.curContext.tracker.reduce(this.curContext.context,t,this,this.p.stream,a))}emitContext(){let t=this.buffer.length-1;(t<0||this.buffer[t]!=-3)&&this.storeNode(this.
curContext.hash,this.reducePos,this.reducePos,-3,!0)}emitLookAhead(){let t=this.buffer.length-1;(t<0||this.buffer[t]!=-4)&&this.buffer.push(this.lookAhead,this.pos,this.pos,-4)}updateContext(t){if(t!=
this.curContext.context){let a=new Mt(this.curContext.tracker,t);a.hash!=this.curContext.hash&&this.emitContext(),this.curContext=a}}setLookAhead(t){return t<=this.lookAhead?!1:(this.emitLookAhead(),this.
lookAhead=t,!0)}close(){this.curContext&&this.curContext.tracker.strict&&this.emitContext(),this.lookAhead>0&&this.emitLookAhead()}}class Mt{constructor(t,a){this.tracker=t,this.context=a,this.hash=t.
strict?t.hash(a):0}}class St{constructor(t){this.start=t,this.state=t.state,this.stack=t.stack,this.base=this.stack.length}reduce(t){let a=t&65535,c=t>>19;c==0?(this.stack==this.start.stack&&(this.stack=
this.stack.slice()),this.stack.push(this.state,0,0),this.base+=3):this.base-=(c-1)*3;let p=this.start.p.parser.getGoto(this.stack[this.base-3],a,!0);this.state=p}}class rt{constructor(t,a,c){this.stack=
t,this.pos=a,this.index=c,this.buffer=t.buffer,this.index==0&&this.maybeNext()}static create(t,a=t.bufferBase+t.buffer.length){return new rt(t,a,a-t.bufferBase)}maybeNext(){let t=this.stack.parent;t!=
null&&(this.index=this.stack.bufferBase-t.bufferBase,this.stack=t,this.buffer=t.buffer)}get id(){return this.buffer[this.index-4]}get start(){return this.buffer[this.index-3]}get end(){return this.buffer[this.
index-2]}get size(){return this.buffer[this.index-1]}next(){this.index-=4,this.pos-=4,this.index==0&&this.maybeNext()}fork(){return new rt(this.stack,this.pos,this.index)}}function vt(T,t=Uint16Array){
if(typeof T!="string")return T;let a=null;for(let c=0,p=0;c<T.length;){let S=0;for(;;){let k=T.charCodeAt(c++),R=!1;if(k==126){S=65535;break}k>=92&&k--,k>=34&&k--;let M=k-32;if(M>=46&&(M-=46,R=!0),S+=
M,R)break;S*=46}a?a[p++]=S:a=new t(S)}return a}class dt{constructor(){this.start=-1,this.value=-1,this.end=-1,this.extended=-1,this.lookAhead=0,this.mask=0,this.context=0}}const xt=new dt;class Bs{constructor(t,a){
this.input=t,this.ranges=a,this.chunk="",this.chunkOff=0,this.chunk2="",this.chunk2Pos=0,this.next=-1,this.token=xt,this.rangeIndex=0,this.pos=this.chunkPos=a[0].from,this.range=a[0],this.end=a[a.length-
1].to,this.readNext()}resolveOffset(t,a){let c=this.range,p=this.rangeIndex,S=this.pos+t;for(;S<c.from;){if(!p)return null;let k=this.ranges[--p];S-=c.from-k.to,c=k}for(;a<0?S>c.to:S>=c.to;){if(p==this.
ranges.length-1)return null;let k=this.ranges[++p];S+=k.from-c.to,c=k}return S}clipPos(t){if(t>=this.range.from&&t<this.range.to)return t;for(let a of this.ranges)if(a.to>t)return Math.max(t,a.from);return this.
end}peek(t){let a=this.chunkOff+t,c,p;if(a>=0&&a<this.chunk.length)c=this.pos+t,p=this.chunk.charCodeAt(a);else{let S=this.resolveOffset(t,1);if(S==null)return-1;if(c=S,c>=this.chunk2Pos&&c<this.chunk2Pos+
this.chunk2.length)p=this.chunk2.charCodeAt(c-this.chunk2Pos);else{let k=this.rangeIndex,R=this.range;for(;R.to<=c;)R=this.ranges[++k];this.chunk2=this.input.chunk(this.chunk2Pos=c),c+this.chunk2.length>
R.to&&(this.chunk2=this.chunk2.slice(0,R.to-c)),p=this.chunk2.charCodeAt(0)}}return c>=this.token.lookAhead&&(this.token.lookAhead=c+1),p}acceptToken(t,a=0){let c=a?this.resolveOffset(a,-1):this.pos;if(c==
null||c<this.token.start)throw new RangeError("Token end out of bounds");this.token.value=t,this.token.end=c}acceptTokenTo(t,a){this.token.value=t,this.token.end=a}getChunk(){if(this.pos>=this.chunk2Pos&&
this.pos<this.chunk2Pos+this.chunk2.length){let{chunk:t,chunkPos:a}=this;this.chunk=this.chunk2,this.chunkPos=this.chunk2Pos,this.chunk2=t,this.chunk2Pos=a,this.chunkOff=this.pos-this.chunkPos}else{this.
chunk2=this.chunk,this.chunk2Pos=this.chunkPos;let t=this.input.chunk(this.pos),a=this.pos+t.length;this.chunk=a>this.range.to?t.slice(0,this.range.to-this.pos):t,this.chunkPos=this.pos,this.chunkOff=
0}}readNext(){return this.chunkOff>=this.chunk.length&&(this.getChunk(),this.chunkOff==this.chunk.length)?this.next=-1:this.next=this.chunk.charCodeAt(this.chunkOff)}advance(t=1){for(this.chunkOff+=t;this.
pos+t>=this.range.to;){if(this.rangeIndex==this.ranges.length-1)return this.setDone();t-=this.range.to-this.pos,this.range=this.ranges[++this.rangeIndex],this.pos=this.range.from}return this.pos+=t,this.
pos>=this.token.lookAhead&&(this.token.lookAhead=this.pos+1),this.readNext()}setDone(){return this.pos=this.chunkPos=this.end,this.range=this.ranges[this.rangeIndex=this.ranges.length-1],this.chunk="",
this.next=-1}reset(t,a){if(a?(this.token=a,a.start=t,a.lookAhead=t+1,a.value=a.extended=-1):this.token=xt,this.pos!=t){if(this.pos=t,t==this.end)return this.setDone(),this;for(;t<this.range.from;)this.
range=this.ranges[--this.rangeIndex];for(;t>=this.range.to;)this.range=this.ranges[++this.rangeIndex];t>=this.chunkPos&&t<this.chunkPos+this.chunk.length?this.chunkOff=t-this.chunkPos:(this.chunk="",this.
chunkOff=0),this.readNext()}return this}read(t,a){if(t>=this.chunkPos&&a<=this.chunkPos+this.chunk.length)return this.chunk.slice(t-this.chunkPos,a-this.chunkPos);if(t>=this.chunk2Pos&&a<=this.chunk2Pos+
this.chunk2.length)return this.chunk2.slice(t-this.chunk2Pos,a-this.chunk2Pos);if(t>=this.range.from&&a<=this.range.to)return this.input.read(t,a);let c="";for(let p of this.ranges){if(p.from>=a)break;
p.to>t&&(c+=this.input.read(Math.max(p.from,t),Math.min(p.to,a)))}return c}}class pt{constructor(t,a){this.data=t,this.id=a}token(t,a){let{parser:c}=a.p;Rt(this.data,t,a,this.id,c.data,c.tokenPrecTable)}}
pt.prototype.contextual=pt.prototype.fallback=pt.prototype.extend=!1;class Os{constructor(t,a,c){this.precTable=a,this.elseToken=c,this.data=typeof t=="string"?vt(t):t}token(t,a){let c=t.pos,p=0;for(;;){
let S=t.next<0,k=t.resolveOffset(1,1);if(Rt(this.data,t,a,0,this.data,this.precTable),t.token.value>-1)break;if(this.elseToken==null)return;if(S||p++,k==null)break;t.reset(k,t.token)}p&&(t.reset(c,t.token),
t.acceptToken(this.elseToken,p))}}Os.prototype.contextual=pt.prototype.fallback=pt.prototype.extend=!1;class ys{constructor(t,a={}){this.token=t,this.contextual=!!a.contextual,this.fallback=!!a.fallback,
this.extend=!!a.extend}}function Rt(T,t,a,c,p,S){let k=0,R=1<<c,{dialect:M}=a.p.parser;e:for(;(R&T[k])!=0;){let K=T[k+1];for(let ee=k+3;ee<K;ee+=2)if((T[ee+1]&R)>0){let re=T[ee];if(M.allows(re)&&(t.token.
value==-1||t.token.value==re||js(re,t.token.value,p,S))){t.acceptToken(re);break}}let J=t.next,G=0,W=T[k+2];if(t.next<0&&W>G&&T[K+W*3-3]==65535){k=T[K+W*3-1];continue e}for(;G<W;){let ee=G+W>>1,re=K+ee+
(ee<<1),Pe=T[re],Be=T[re+1]||65536;if(J<Pe)W=ee;else if(J>=Be)G=ee+1;else{k=T[re+2],t.advance();continue e}}break}}function Zt(T,t,a){for(let c=t,p;(p=T[c])!=65535;c++)if(p==a)return c-t;return-1}function js(T,t,a,c){
let p=Zt(a,c,t);return p<0||Zt(a,c,T)<p}const We=typeof process<"u"&&process.env&&/\bparse\b/.test(process.env.LOG);let Ht=null;function lt(T,t,a){let c=T.cursor(r.IncludeAnonymous);for(c.moveTo(t);;)
if(!(a<0?c.childBefore(t):c.childAfter(t)))for(;;){if((a<0?c.to<t:c.from>t)&&!c.type.isError)return a<0?Math.max(0,Math.min(c.to-1,t-25)):Math.min(T.length,Math.max(c.from+1,t+25));if(a<0?c.prevSibling():
c.nextSibling())break;if(!c.parent())return a<0?0:T.length}}class es{constructor(t,a){this.fragments=t,this.minRepeat=a,this.i=0,this.fragment=null,this.safeFrom=-1,this.safeTo=-1,this.trees=[],this.start=
[],this.index=[],this.lastRepeat=null,this.lastRepeatPos=-1,this.nextFragment()}nextFragment(){let t=this.fragment=this.i==this.fragments.length?null:this.fragments[this.i++];if(t){for(this.safeFrom=t.
openStart?lt(t.tree,t.from+t.offset,1)-t.offset:t.from,this.safeTo=t.openEnd?lt(t.tree,t.to+t.offset,-1)-t.offset:t.to;this.trees.length;)this.trees.pop(),this.start.pop(),this.index.pop();this.trees.
push(t.tree),this.start.push(-t.offset),this.index.push(0),this.nextStart=this.safeFrom}else this.nextStart=1e9}nodeAt(t){if(t<this.nextStart)return null;for(;this.fragment&&this.safeTo<=t;)this.nextFragment();
if(!this.fragment)return null;for(;;){let a=this.trees.length-1;if(a<0)return this.nextFragment(),null;if(t<this.safeFrom)return null;let c=this.trees[a],p=this.index[a];if(p==c.children.length){this.
trees.pop(),this.start.pop(),this.index.pop();continue}let S=c.children[p],k=this.start[a]+c.positions[p];if(k>t)return this.nextStart=k,null;if(S instanceof i){let R=k>this.lastRepeatPos&&S.type.id>=
this.minRepeat;if(k==t||R){let M=k+S.length,K;if(k>=this.safeFrom&&M<=this.safeTo&&(!(K=S.prop(w.lookAhead))||M+K<this.fragment.to)&&(R&&(this.lastRepeat=S,this.lastRepeatPos=k),k==t))return S}this.index[a]++,
k+S.length>=Math.max(this.safeFrom,t)&&(this.trees.push(S),this.start.push(k),this.index.push(0))}else this.index[a]++,this.nextStart=k+S.length}}}class Ys{constructor(t,a){this.stream=a,this.tokens=[],
this.mainToken=null,this.actions=[],this.tokens=t.tokenizers.map(c=>new dt)}getActions(t){let a=0,c=null,{parser:p}=t.p,{tokenizers:S}=p,k=p.stateSlot(t.state,3),R=t.curContext?t.curContext.hash:0,M=0;
for(let K=0;K<S.length;K++){if((1<<K&k)==0)continue;let J=S[K],G=this.tokens[K];if(!(c&&!J.fallback)&&((J.contextual||G.start!=t.pos||G.mask!=k||G.context!=R)&&(this.updateCachedToken(G,J,t),G.mask=k,
G.context=R),G.lookAhead>G.end+25&&(M=Math.max(G.lookAhead,M)),G.value!=0)){let W=a;if(G.extended>-1&&(a=this.addActions(t,G.extended,G.end,a)),a=this.addActions(t,G.value,G.end,a),!J.extend&&(c=G,a>W))
break}}for(;this.actions.length>a;)this.actions.pop();return M&&t.setLookAhead(M),!c&&t.pos==this.stream.end&&(c=new dt,c.value=t.p.parser.eofTerm,c.start=c.end=t.pos,a=this.addActions(t,c.value,c.end,
a)),this.mainToken=c,this.actions}getMainToken(t){if(this.mainToken)return this.mainToken;let a=new dt,{pos:c,p}=t;return a.start=c,a.end=Math.min(c+1,p.stream.end),a.value=c==p.stream.end?p.parser.eofTerm:
0,a}updateCachedToken(t,a,c){let p=this.stream.clipPos(c.pos);if(a.token(this.stream.reset(p,t),c),t.value>-1){let{parser:S}=c.p;for(let k=0;k<S.specialized.length;k++)if(S.specialized[k]==t.value){let R=S.
specializers[k](this.stream.read(t.start,t.end),c);if(R>=0&&c.p.parser.dialect.allows(R>>1)){(R&1)==0?t.value=R>>1:t.extended=R>>1;break}}}else t.value=0,t.end=this.stream.clipPos(p+1)}putAction(t,a,c,p){
for(let S=0;S<p;S+=3)if(this.actions[S]==t)return p;return this.actions[p++]=t,this.actions[p++]=a,this.actions[p++]=c,p}addActions(t,a,c,p){let{state:S}=t,{parser:k}=t.p,{data:R}=k;for(let M=0;M<2;M++)
for(let K=k.stateSlot(S,M?2:1);;K+=3){if(R[K]==65535)if(R[K+1]==1)K=tt(R,K+2);else{p==0&&R[K+1]==2&&(p=this.putAction(tt(R,K+2),a,c,p));break}R[K]==a&&(p=this.putAction(tt(R,K+1),a,c,p))}return p}}class Us{constructor(t,a,c,p){
this.parser=t,this.input=a,this.ranges=p,this.recovering=0,this.nextStackID=9812,this.minStackPos=0,this.reused=[],this.stoppedAt=null,this.lastBigReductionStart=-1,this.lastBigReductionSize=0,this.bigReductionCount=
0,this.stream=new Bs(a,p),this.tokens=new Ys(t,this.stream),this.topTerm=t.top[1];let{from:S}=p[0];this.stacks=[yt.start(this,t.top[0],S)],this.fragments=c.length&&this.stream.end-S>t.bufferLength*4?new es(
c,t.minRepeatTerm):null}get parsedPos(){return this.minStackPos}advance(){let t=this.stacks,a=this.minStackPos,c=this.stacks=[],p,S;if(this.bigReductionCount>300&&t.length==1){let[k]=t;for(;k.forceReduce()&&
k.stack.length&&k.stack[k.stack.length-2]>=this.lastBigReductionStart;);this.bigReductionCount=this.lastBigReductionSize=0}for(let k=0;k<t.length;k++){let R=t[k];for(;;){if(this.tokens.mainToken=null,
R.pos>a)c.push(R);else{if(this.advanceStack(R,c,t))continue;{p||(p=[],S=[]),p.push(R);let M=this.tokens.getMainToken(R);S.push(M.value,M.end)}}break}}if(!c.length){let k=p&&Y(p);if(k)return We&&console.
log("Finish with "+this.stackID(k)),this.stackToTree(k);if(this.parser.strict)throw We&&p&&console.log("Stuck with token "+(this.tokens.mainToken?this.parser.getName(this.tokens.mainToken.value):"none")),
new SyntaxError("No parse at "+a);this.recovering||(this.recovering=5)}if(this.recovering&&p){let k=this.stoppedAt!=null&&p[0].pos>this.stoppedAt?p[0]:this.runRecovery(p,S,c);if(k)return We&&console.log(
"Force-finish "+this.stackID(k)),this.stackToTree(k.forceAll())}if(this.recovering){let k=this.recovering==1?1:this.recovering*3;if(c.length>k)for(c.sort((R,M)=>M.score-R.score);c.length>k;)c.pop();c.
some(R=>R.reducePos>a)&&this.recovering--}else if(c.length>1){e:for(let k=0;k<c.length-1;k++){let R=c[k];for(let M=k+1;M<c.length;M++){let K=c[M];if(R.sameState(K)||R.buffer.length>500&&K.buffer.length>
500)if((R.score-K.score||R.buffer.length-K.buffer.length)>0)c.splice(M--,1);else{c.splice(k--,1);continue e}}}c.length>12&&(c.sort((k,R)=>R.score-k.score),c.splice(12,c.length-12))}this.minStackPos=c[0].
pos;for(let k=1;k<c.length;k++)c[k].pos<this.minStackPos&&(this.minStackPos=c[k].pos);return null}stopAt(t){if(this.stoppedAt!=null&&this.stoppedAt<t)throw new RangeError("Can't move stoppedAt forward");
this.stoppedAt=t}tryReuse(t,a,c,p){if(!c)return null;let S=t.curContext&&t.curContext.tracker.strict,k=S?t.curContext.hash:0;for(;c;){let R=this.parser.nodeSet.types[c.type.id]!=c.type?-1:this.parser.
getGoto(t.state,c.type.id);if(R>-1&&c.length&&(!S||(c.prop(w.contextHash)||0)==k))return t.useNode(c,R,a),c;if(c.children.length==0||c.positions[0]>0)break;let M=c.children[0];if(M instanceof i&&(!p||
M.type.id>=this.parser.minRepeatTerm))c=M;else break}return null}advanceStack(t,a,c){let p=t.pos,{parser:S}=this,k=We?this.stackID(t)+" -> ":"";if(this.stoppedAt!=null&&p>this.stoppedAt)return t.forceReduce()?
t:null;if(this.fragments){let K=t.reducePos<p&&t.buffer.length&&t.buffer[t.buffer.length-2]<=t.reducePos&&this.fragments.lastRepeatPos==t.reducePos&&this.tryReuse(t,t.reducePos,this.fragments.lastRepeat,
!0)||this.tryReuse(t,p,this.fragments.nodeAt(p),!1);if(K)return We&&console.log(k+this.stackID(t)+` (via reuse of ${S.getName(K.type.id)})`),!0}let R=S.stateSlot(t.state,4);if(R>0)return t.reduce(R),We&&
console.log(k+this.stackID(t)+` (via always-reduce ${S.getName(R&65535)})`),!0;if(t.stack.length>=8400)for(;t.stack.length>6e3&&t.forceReduce(););let M=this.tokens.getActions(t);for(let K=0;K<M.length;){
let J=M[K++],G=M[K++],W=M[K++],ee=K==M.length||!c,re=ee?t:t.split(),Pe=this.tokens.mainToken;if(re.apply(J,G,Pe?Pe.start:re.pos,W),We&&console.log(k+this.stackID(re)+` (via ${(J&65536)==0?"shift":`red\
uce of ${S.getName(J&65535)}`} for ${S.getName(G)} @ ${p}${re==t?"":", split"})`),ee)return!0;re.pos>p?a.push(re):c.push(re)}return!1}advanceFully(t,a){let c=t.pos;for(;;){if(!this.advanceStack(t,null,
null))return!1;if(t.pos>c)return ts(t,a),!0}}runRecovery(t,a,c){let p=null,S=!1;for(let k=0;k<t.length;k++){let R=t[k],M=a[k<<1],K=a[(k<<1)+1],J=We?this.stackID(R)+" -> ":"";if(R.deadEnd&&(S||(S=!0,R.
restart(),We&&console.log(J+this.stackID(R)+" (restarted)"),this.advanceFully(R,c))))continue;let G=R.split(),W=J;for(let ee=0;ee<10&&G.forceReduce()&&(We&&console.log(W+this.stackID(G)+" (via force-r\
educe)"),!this.advanceFully(G,c));ee++)We&&(W=this.stackID(G)+" -> ");for(let ee of R.recoverByInsert(M))We&&console.log(J+this.stackID(ee)+" (via recover-insert)"),this.advanceFully(ee,c);this.stream.
end>R.pos?(K==R.pos&&(K++,M=0),R.recoverByDelete(M,K),We&&console.log(J+this.stackID(R)+` (via recover-delete ${this.parser.getName(M)})`),ts(R,c)):(!p||p.score<G.score)&&(p=G)}return p}stackToTree(t){
return t.close(),i.build({buffer:rt.create(t),nodeSet:this.parser.nodeSet,topID:this.topTerm,maxBufferLength:this.parser.bufferLength,reused:this.reused,start:this.ranges[0].from,length:t.pos-this.ranges[0].
from,minRepeatType:this.parser.minRepeatTerm})}stackID(t){let a=(Ht||(Ht=new WeakMap)).get(t);return a||Ht.set(t,a=String.fromCodePoint(this.nextStackID++)),a+t}}function ts(T,t){for(let a=0;a<t.length;a++){
let c=t[a];if(c.pos==T.pos&&c.sameState(T)){t[a].score<T.score&&(t[a]=T);return}}t.push(T)}class Ks{constructor(t,a,c){this.source=t,this.flags=a,this.disabled=c}allows(t){return!this.disabled||this.disabled[t]==
0}}const Vs=T=>T;function At(T){return T?T.length<3?T:(t,a,c,p,S)=>T(t,a,c,p.reset(S)):Vs}class zs{constructor(t){this.start=t.start,this.shift=At(t.shift),this.reduce=At(t.reduce),this.reuse=At(t.reuse),
this.hash=t.hash||(()=>0),this.strict=t.strict!==!1}}class Tt extends ae{constructor(t){if(super(),this.wrappers=[],t.version!=14)throw new RangeError(`Parser version (${t.version}) doesn't match runt\
ime version (14)`);let a=t.nodeNames.split(" ");this.minRepeatTerm=a.length;for(let R=0;R<t.repeatNodeCount;R++)a.push("");let c=Object.keys(t.topRules).map(R=>t.topRules[R][1]),p=[];for(let R=0;R<a.length;R++)
p.push([]);function S(R,M,K){p[R].push([M,M.deserialize(String(K))])}if(t.nodeProps)for(let R of t.nodeProps){let M=R[0];typeof M=="string"&&(M=w[M]);for(let K=1;K<R.length;){let J=R[K++];if(J>=0)S(J,
M,R[K++]);else{let G=R[K+-J];for(let W=-J;W>0;W--)S(R[K++],M,G);K++}}}this.nodeSet=new m(a.map((R,M)=>g.define({name:M>=this.minRepeatTerm?void 0:R,id:M,props:p[M],top:c.indexOf(M)>-1,error:M==0,skipped:t.
skippedNodes&&t.skippedNodes.indexOf(M)>-1}))),t.propSources&&(this.nodeSet=this.nodeSet.extend(...t.propSources)),this.strict=!1,this.bufferLength=N;let k=vt(t.tokenData);this.context=t.context,this.
specializerSpecs=t.specialized||[],this.specialized=new Uint16Array(this.specializerSpecs.length);for(let R=0;R<this.specializerSpecs.length;R++)this.specialized[R]=this.specializerSpecs[R].term;this.
specializers=this.specializerSpecs.map(ot),this.states=vt(t.states,Uint32Array),this.data=vt(t.stateData),this.goto=vt(t.goto),this.maxTerm=t.maxTerm,this.tokenizers=t.tokenizers.map(R=>typeof R=="num\
ber"?new pt(k,R):R),this.topRules=t.topRules,this.dialects=t.dialects||{},this.dynamicPrecedences=t.dynamicPrecedences||null,this.tokenPrecTable=t.tokenPrec,this.termNames=t.termNames||null,this.maxNode=
this.nodeSet.types.length-1,this.dialect=this.parseDialect(),this.top=this.topRules[Object.keys(this.topRules)[0]]}createParse(t,a,c){let p=new Us(this,t,a,c);for(let S of this.wrappers)p=S(p,t,a,c);return p}getGoto(t,a,c=!1){
let p=this.goto;if(a>=p[0])return-1;for(let S=p[a+1];;){let k=p[S++],R=k&1,M=p[S++];if(R&&c)return M;for(let K=S+(k>>1);S<K;S++)if(p[S]==t)return M;if(R)return-1}}hasAction(t,a){let c=this.data;for(let p=0;p<
2;p++)for(let S=this.stateSlot(t,p?2:1),k;;S+=3){if((k=c[S])==65535)if(c[S+1]==1)k=c[S=tt(c,S+2)];else{if(c[S+1]==2)return tt(c,S+2);break}if(k==a||k==0)return tt(c,S+1)}return 0}stateSlot(t,a){return this.
states[t*6+a]}stateFlag(t,a){return(this.stateSlot(t,0)&a)>0}validAction(t,a){return!!this.allActions(t,c=>c==a?!0:null)}allActions(t,a){let c=this.stateSlot(t,4),p=c?a(c):void 0;for(let S=this.stateSlot(
t,1);p==null;S+=3){if(this.data[S]==65535)if(this.data[S+1]==1)S=tt(this.data,S+2);else break;p=a(tt(this.data,S+1))}return p}nextStates(t){let a=[];for(let c=this.stateSlot(t,1);;c+=3){if(this.data[c]==
65535)if(this.data[c+1]==1)c=tt(this.data,c+2);else break;if((this.data[c+2]&1)==0){let p=this.data[c+1];a.some((S,k)=>k&1&&S==p)||a.push(this.data[c],p)}}return a}configure(t){let a=Object.assign(Object.
create(Tt.prototype),this);if(t.props&&(a.nodeSet=this.nodeSet.extend(...t.props)),t.top){let c=this.topRules[t.top];if(!c)throw new RangeError(`Invalid top rule name ${t.top}`);a.top=c}return t.tokenizers&&
(a.tokenizers=this.tokenizers.map(c=>{let p=t.tokenizers.find(S=>S.from==c);return p?p.to:c})),t.specializers&&(a.specializers=this.specializers.slice(),a.specializerSpecs=this.specializerSpecs.map((c,p)=>{
let S=t.specializers.find(R=>R.from==c.external);if(!S)return c;let k=Object.assign(Object.assign({},c),{external:S.to});return a.specializers[p]=ot(k),k})),t.contextTracker&&(a.context=t.contextTracker),
t.dialect&&(a.dialect=this.parseDialect(t.dialect)),t.strict!=null&&(a.strict=t.strict),t.wrap&&(a.wrappers=a.wrappers.concat(t.wrap)),t.bufferLength!=null&&(a.bufferLength=t.bufferLength),a}hasWrappers(){
return this.wrappers.length>0}getName(t){return this.termNames?this.termNames[t]:String(t<=this.maxNode&&this.nodeSet.types[t].name||t)}get eofTerm(){return this.maxNode+1}get topNode(){return this.nodeSet.
types[this.top[1]]}dynamicPrecedence(t){let a=this.dynamicPrecedences;return a==null?0:a[t]||0}parseDialect(t){let a=Object.keys(this.dialects),c=a.map(()=>!1);if(t)for(let S of t.split(" ")){let k=a.
indexOf(S);if(k<0)throw new Error(`Undefined dialect ${S} specified`);c[k]=!0}let p=null;for(let S=0;S<a.length;S++)if(!c[S])for(let k=this.dialects[a[S]],R;(R=this.data[k++])!=65535;)(p||(p=new Uint8Array(
this.maxTerm+1)))[R]=1;return new Ks(t,c,p)}static deserialize(t){return new Tt(t)}}function tt(T,t){return T[t]|T[t+1]<<16}function Y(T){let t=null;for(let a of T){let c=a.p.stoppedAt;(a.pos==a.p.stream.
end||c!=null&&a.pos>c)&&a.p.parser.stateFlag(a.state,2)&&(!t||t.score<a.score)&&(t=a)}return t}function ot(T){if(T.external){let t=T.extend?1:0;return(a,c)=>T.external(a,c)<<1|t}return T.get}let Gs=0;
class _e{constructor(t,a,c,p){this.name=t,this.set=a,this.base=c,this.modified=p,this.id=Gs++}toString(){let{name:t}=this;for(let a of this.modified)a.name&&(t=`${a.name}(${t})`);return t}static define(t,a){
let c=typeof t=="string"?t:"?";if(t instanceof _e&&(a=t),a?.base)throw new Error("Can not derive from a modified tag");let p=new _e(c,[],null,[]);if(p.set.push(p),a)for(let S of a.set)p.set.push(S);return p}static defineModifier(t){
let a=new Dt(t);return c=>c.modified.indexOf(a)>-1?c:Dt.get(c.base||c,c.modified.concat(a).sort((p,S)=>p.id-S.id))}}let Ws=0;class Dt{constructor(t){this.name=t,this.instances=[],this.id=Ws++}static get(t,a){
if(!a.length)return t;let c=a[0].instances.find(R=>R.base==t&&Ss(a,R.modified));if(c)return c;let p=[],S=new _e(t.name,p,t,a);for(let R of a)R.instances.push(S);let k=Ft(a);for(let R of t.set)if(!R.modified.
length)for(let M of k)p.push(Dt.get(R,M));return S}}function Ss(T,t){return T.length==t.length&&T.every((a,c)=>a==t[c])}function Ft(T){let t=[[]];for(let a=0;a<T.length;a++)for(let c=0,p=t.length;c<p;c++)
t.push(t[c].concat(T[a]));return t.sort((a,c)=>c.length-a.length)}function qs(T){let t=Object.create(null);for(let a in T){let c=T[a];Array.isArray(c)||(c=[c]);for(let p of a.split(" "))if(p){let S=[],
k=2,R=p;for(let G=0;;){if(R=="..."&&G>0&&G+3==p.length){k=1;break}let W=/^"(?:[^"\\]|\\.)*?"|[^\/!]+/.exec(R);if(!W)throw new RangeError("Invalid path: "+p);if(S.push(W[0]=="*"?"":W[0][0]=='"'?JSON.parse(
W[0]):W[0]),G+=W[0].length,G==p.length)break;let ee=p[G++];if(G==p.length&&ee=="!"){k=0;break}if(ee!="/")throw new RangeError("Invalid path: "+p);R=p.slice(G)}let M=S.length-1,K=S[M];if(!K)throw new RangeError(
"Invalid path: "+p);let J=new Ct(c,k,M>0?S.slice(0,M):null);t[K]=J.sort(t[K])}}return ss.add(t)}const ss=new w({combine(T,t){let a,c,p;for(;T||t;){if(!T||t&&T.depth<=t.depth?(p=t,t=t.next):(p=T,T=T.next),
a&&a.mode==p.mode&&!p.context&&!a.context)continue;let S=new Ct(p.tags,p.mode,p.context);a?a.next=S:c=S,a=S}return c}});class Ct{constructor(t,a,c,p){this.tags=t,this.mode=a,this.context=c,this.next=p}get opaque(){
return this.mode==0}get inherit(){return this.mode==1}sort(t){return!t||t.depth<this.depth?(this.next=t,this):(t.next=this.sort(t.next),t)}get depth(){return this.context?this.context.length:0}}Ct.empty=
new Ct([],2,null);function Js(T,t){let a=Object.create(null);for(let S of T)if(!Array.isArray(S.tag))a[S.tag.id]=S.class;else for(let k of S.tag)a[k.id]=S.class;let{scope:c,all:p=null}=t||{};return{style:S=>{
let k=p;for(let R of S)for(let M of R.set){let K=a[M.id];if(K){k=k?k+" "+K:K;break}}return k},scope:c}}function _s(T,t){let a=null;for(let c of T){let p=c.style(t);p&&(a=a?a+" "+p:p)}return a}function Zs(T,t,a,c=0,p=T.
length){let S=new Hs(c,Array.isArray(t)?t:[t],a);S.highlightRange(T.cursor(),c,p,"",S.highlighters),S.flush(p)}function Ke(T,t,a,c,p,S=0,k=T.length){let R=S;function M(K,J){if(!(K<=R)){for(let G=T.slice(
R,K),W=0;;){let ee=G.indexOf(`
`,W),re=ee<0?G.length:ee;if(re>W&&c(G.slice(W,re),J),ee<0)break;p(),W=ee+1}R=K}}Zs(t,a,(K,J,G)=>{M(K,""),M(J,G)},S,k),M(k,"")}class Hs{constructor(t,a,c){this.at=t,this.highlighters=a,this.span=c,this.
class=""}startSpan(t,a){a!=this.class&&(this.flush(t),t>this.at&&(this.at=t),this.class=a)}flush(t){t>this.at&&this.class&&this.span(this.at,t,this.class)}highlightRange(t,a,c,p,S){let{type:k,from:R,to:M}=t;
if(R>=c||M<=a)return;k.isTop&&(S=this.highlighters.filter(ee=>!ee.scope||ee.scope(k)));let K=p,J=en(t)||Ct.empty,G=_s(S,J.tags);if(G&&(K&&(K+=" "),K+=G,J.mode==1&&(p+=(p?" ":"")+G)),this.startSpan(Math.
max(a,R),K),J.opaque)return;let W=t.tree&&t.tree.prop(NodeProp.mounted);if(W&&W.overlay){let ee=t.node.enter(W.overlay[0].from+R,1),re=this.highlighters.filter(Be=>!Be.scope||Be.scope(W.tree.type)),Pe=t.
firstChild();for(let Be=0,Ve=R;;Be++){let Ue=Be<W.overlay.length?W.overlay[Be]:null,Te=Ue?Ue.from+R:M,it=Math.max(a,Ve),Se=Math.min(c,Te);if(it<Se&&Pe)for(;t.from<Se&&(this.highlightRange(t,it,Se,p,S),
this.startSpan(Math.min(Se,t.to),K),!(t.to>=Te||!t.nextSibling())););if(!Ue||Te>c)break;Ve=Ue.to+R,Ve>a&&(this.highlightRange(ee.cursor(),Math.max(a,Ue.from+R),Math.min(c,Ve),"",re),this.startSpan(Math.
min(c,Ve),K))}Pe&&t.parent()}else if(t.firstChild()){W&&(p="");do if(!(t.to<=a)){if(t.from>=c)break;this.highlightRange(t,a,c,p,S),this.startSpan(Math.min(c,t.to),K)}while(t.nextSibling());t.parent()}}}
function en(T){let t=T.type.prop(ss);for(;t&&t.context&&!T.matchContext(t.context);)t=t.next;return t||null}const _=_e.define,ct=_(),qe=_(),vs=_(qe),bs=_(qe),ht=_(),Bt=_(ht),ns=_(ht),st=_(),Ye=_(st),ze=_(),
Ze=_(),jt=_(),gt=_(jt),Lt=_(),se={comment:ct,lineComment:_(ct),blockComment:_(ct),docComment:_(ct),name:qe,variableName:_(qe),typeName:vs,tagName:_(vs),propertyName:bs,attributeName:_(bs),className:_(
qe),labelName:_(qe),namespace:_(qe),macroName:_(qe),literal:ht,string:Bt,docString:_(Bt),character:_(Bt),attributeValue:_(Bt),number:ns,integer:_(ns),float:_(ns),bool:_(ht),regexp:_(ht),escape:_(ht),color:_(
ht),url:_(ht),keyword:ze,self:_(ze),null:_(ze),atom:_(ze),unit:_(ze),modifier:_(ze),operatorKeyword:_(ze),controlKeyword:_(ze),definitionKeyword:_(ze),moduleKeyword:_(ze),operator:Ze,derefOperator:_(Ze),
arithmeticOperator:_(Ze),logicOperator:_(Ze),bitwiseOperator:_(Ze),compareOperator:_(Ze),updateOperator:_(Ze),definitionOperator:_(Ze),typeOperator:_(Ze),controlOperator:_(Ze),punctuation:jt,separator:_(
jt),bracket:gt,angleBracket:_(gt),squareBracket:_(gt),paren:_(gt),brace:_(gt),content:st,heading:Ye,heading1:_(Ye),heading2:_(Ye),heading3:_(Ye),heading4:_(Ye),heading5:_(Ye),heading6:_(Ye),contentSeparator:_(
st),list:_(st),quote:_(st),emphasis:_(st),strong:_(st),link:_(st),monospace:_(st),strikethrough:_(st),inserted:_(),deleted:_(),changed:_(),invalid:_(),meta:Lt,documentMeta:_(Lt),annotation:_(Lt),processingInstruction:_(
Lt),definition:_e.defineModifier("definition"),constant:_e.defineModifier("constant"),function:_e.defineModifier("function"),standard:_e.defineModifier("standard"),local:_e.defineModifier("local"),special:_e.
defineModifier("special")};for(let T in se){let t=se[T];t instanceof _e&&(t.name=T)}const ws=Js([{tag:se.link,class:"tok-link"},{tag:se.heading,class:"tok-heading"},{tag:se.emphasis,class:"tok-emphasi\
s"},{tag:se.strong,class:"tok-strong"},{tag:se.keyword,class:"tok-keyword"},{tag:se.atom,class:"tok-atom"},{tag:se.bool,class:"tok-bool"},{tag:se.url,class:"tok-url"},{tag:se.labelName,class:"tok-labe\
lName"},{tag:se.inserted,class:"tok-inserted"},{tag:se.deleted,class:"tok-deleted"},{tag:se.literal,class:"tok-literal"},{tag:se.string,class:"tok-string"},{tag:se.number,class:"tok-number"},{tag:[se.
regexp,se.escape,se.special(se.string)],class:"tok-string2"},{tag:se.variableName,class:"tok-variableName"},{tag:se.local(se.variableName),class:"tok-variableName tok-local"},{tag:se.definition(se.variableName),
class:"tok-variableName tok-definition"},{tag:se.special(se.variableName),class:"tok-variableName2"},{tag:se.definition(se.propertyName),class:"tok-propertyName tok-definition"},{tag:se.typeName,class:"\
tok-typeName"},{tag:se.namespace,class:"tok-namespace"},{tag:se.className,class:"tok-className"},{tag:se.macroName,class:"tok-macroName"},{tag:se.propertyName,class:"tok-propertyName"},{tag:se.operator,
class:"tok-operator"},{tag:se.comment,class:"tok-comment"},{tag:se.meta,class:"tok-meta"},{tag:se.invalid,class:"tok-invalid"},{tag:se.punctuation,class:"tok-punctuation"}]),tn=188,ks=189,sn=1,nn=2,It=3,
$s=4,Es=5,Ps=6,rn=7,Yt=8,on=9,an=10,bt=11,Ns=12,xs=13,Ut=14,ln=15,cn=16,hn=17,Rs=18,is=19,un=20,fn=21,wt=22,As=23,Ts=24,Cs=25,dn=26,Ls=27,ke=28,Kt=29,Is=30,pn=31,gn=32,mn=33,On=34,yn=35,rs={inf:tn,nan:ks,
bool:sn,ignoring:nn,on:It,group_left:$s,group_right:Es,offset:Ps},os=(T,t)=>rs[T.toLowerCase()]||-1,as={avg:Yt,atan2:rn,bottomk:on,count:an,count_values:bt,group:Ns,max:xs,min:Ut,quantile:ln,limitk:cn,
limit_ratio:hn,stddev:Rs,stdvar:is,sum:un,topk:fn,by:wt,without:As,and:Ts,or:Cs,unless:dn,smoothed:pn,anchored:gn,fill:mn,fill_left:On,fill_right:yn},ls=(T,t)=>{if(T==="start"&&t.canShift(Ls))return Ls;
if(T==="end"&&t.canShift(ke))return ke;if(T.toLowerCase()==="start"&&t.canShift(Kt))return Kt;if(T.toLowerCase()==="end"&&t.canShift(Is))return Is;const a=as[T.toLowerCase()];return a!==void 0&&t.canShift(
a)?a:-1},Sn=qs({LineComment:se.comment,LabelName:se.labelName,StringLiteral:se.string,NumberDurationLiteral:se.number,NumberDurationLiteralInDurationContext:se.number,Identifier:se.variableName,"Abs A\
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
vector:569,year:571,min_of:575,max_of:577},f=Tt.deserialize({version:14,states:"BnOYQPOOO(gQPOOOOQO'#DT'#DTO(lQPO'#DSOOQO'#Db'#DbO(wQPO'#FqQ0_QQOOOOQO'#Ds'#DsO(rQPO'#DrOYQPO'#F{OYQPO'#F}O1xQSO'#GPO2TQ\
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
PromQL:[0,37],MetricName:[1,183]},specialized:[{term:71,get:(T,t)=>os(T)<<1,external:os},{term:71,get:(T,t)=>ls(T,t)<<1|1,external:ls,extend:!0},{term:71,get:T=>vn[T]||-1}],tokenPrec:0}),e=188,n=189,O=1,
A=2,D=3,H=4,fe=5,Fe=6,ye=7,be=8,Ge=9,Qt=10,Qn=11,Xn=12,Mn=13,Qs=14,Dn=15,bn=16,wn=17,Fn=18,Bn=19,jn=20,Yn=21,Un=22,Kn=23,Vn=24,zn=25,cs=26,Gn=27,Wn=28,qn=29,Jn=30,_n=31,Zn=32,Hn=33,ei=34,kn=35,ti=36,si=37,
hs=38,ni=39,Xs=40,ii=41,ri=42,$n=43,oi=44,ai=45,li=46,ci=47,hi=48,Ms=49,ui=50,fi=51,di=52,pi=53,gi=54,mi=55,Oi=56,yi=57,Si=58,vi=59,bi=60,wi=61,ki=62,$i=63,Ei=64,Pi=65,Ni=66,xi=67,Ri=68,F=69,Xt=70,nt=71,
us=72,de=73,Vt=74,Qe=75,at=76,Ai=77,Ti=78,En=79,Pn=80,ue=81,Ci=82,Nn=83,xn=84,Ds=85,Rn=86,Li=87,Ii=88,Qi=89,Xi=90,Mi=91,An=92,Tn=93,Di=94,Fs=95,Cn=96,Fi=97,Bi=98,Ln=99,ji=100,Yi=101,Ui=102,Ki=103,Vi=104,
zi=105,Gi=106,L=107,B=108,V=109,ne=110,me=111,De=112,He=113,_i=114,Zi=115,Hi=116,er=117,tr=118,sr=119,nr=120,ir=121,rr=122,or=123,ar=124,lr=125,cr=126,hr=127,ur=128,fr=129,dr=130,pr=131,gr=132,mr=133,
Or=134,yr=135,Sr=136,vr=137,br=138,wr=139,kr=140,$r=141,Er=142,Pr=143,Nr=144,xr=145,Rr=146,Ar=147,Tr=148,Cr=149,Lr=150,Ir=151,Qr=152,Xr=153,Mr=154,Dr=155,Fr=156,Br=157,jr=158,Yr=159,Ur=160,Kr=161,Vr=162,
zr=163,Gr=164,Wr=165,qr=166,Jr=167,_r=168,Zr=169,Hr=170,eo=171,to=172,so=173,no=174,io=175,ro=176,oo=177,ao=178,lo=179,co=180,ho=181,uo=182,fo=183}),72577:((Z,C,y)=>{y.d(C,{C:()=>r});function N(i,s){const o=s>
2?~~(4294967296/s)*s:4294967296;let h=i.next()+2147483648;for(;h>=o;)h=i.next()+2147483648;return h%s}function x(i,s){if(s<0){const o=-s;i.sign=-1,i.data[0]=~~(o/4294967296),i.data[1]=o>>>0}else i.sign=
1,i.data[0]=~~(s/4294967296),i.data[1]=s>>>0;return i}function E(i,s,o){const h=s.data[1],d=s.data[0],$=s.sign,P=o.data[1],I=o.data[0],Q=o.sign;if(i.sign=1,$===1&&Q===-1){const ie=h+P,oe=d+I+(ie>4294967295?
1:0);return i.data[0]=oe>>>0,i.data[1]=ie>>>0,i}let j=h,X=d,U=P,q=I;$===-1&&(j=P,X=I,U=h,q=d);let z=0,te=j-U;return te<0&&(z=1,te=te>>>0),i.data[0]=X-q-z,i.data[1]=te,i}function w(i,s,o){const h=o[0]+
1;for(s[0]=N(i,h),s[1]=N(i,4294967296);s[0]>=o[0]&&(s[0]!==o[0]||s[1]>=o[1]);)s[0]=N(i,h),s[1]=N(i,4294967296);return s}const b=Number.MAX_SAFE_INTEGER,v={sign:1,data:[0,0]},g={sign:1,data:[0,0]},m={sign:1,
data:[0,0]},u=[0,0];function l(i,s,o,h){const d=h<=b?x(m,h):E(m,x(v,o),x(g,s));return d.data[1]===4294967295?(d.data[0]+=1,d.data[1]=0):d.data[1]+=1,w(i,u,d.data),u[0]*4294967296+u[1]+s}function r(i,s,o){
const h=o-s;return h<=4294967295?N(i,h+1)+s:l(i,s,o,h)}}),19821:((Z,C,y)=>{y.d(C,{b:()=>w});const N=[3639956645,3750757012,1261568508,386426335];var x=class Ji{constructor(v,g,m,u){this.s01=v,this.s00=
g,this.s11=m,this.s10=u}clone(){return new Ji(this.s01,this.s00,this.s11,this.s10)}next(){const v=this.s00+this.s10|0,g=this.s10^this.s00,m=this.s11^this.s01,u=this.s00,l=this.s01;return this.s00=u<<24^
l>>>8^g^g<<16,this.s01=l<<24^u>>>8^m^(m<<16|g>>>16),this.s10=m<<5^g>>>27,this.s11=g<<5^m>>>27,v}jump(){let v=0,g=0,m=0,u=0,l=this.s01,r=this.s00,i=this.s11,s=this.s10;for(let o=0;o!==4;++o){const h=N[o];
for(let d=1;d;d<<=1){h&d&&(v^=l,g^=r,m^=i,u^=s);const $=s^r,P=i^l,I=r,Q=l;r=I<<24^Q>>>8^$^$<<16,l=Q<<24^I>>>8^P^(P<<16|$>>>16),s=P<<5^$>>>27,i=$<<5^P>>>27}}this.s01=v,this.s00=g,this.s11=m,this.s10=u}getState(){
return[this.s01,this.s00,this.s11,this.s10]}};function E(b){if(b.length!==4)throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");return new x(b[0],b[1],b[2],b[3])}
function w(b){return new x(-1,~b,b|0,0)}})};
