export const id=351,ids=[351],modules={61351:((e,o,t)=>{t.r(o),t.d(o,{context:()=>c,getOctokit:()=>i});var s=t(37157),n=t(48282);const c=new s.o;function i(u,O,..._){const d=n.GitHub.plugin(..._);return new d(
(0,n.getOctokitOptions)(u,O))}})};
