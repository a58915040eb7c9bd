export const id=718,ids=[718],modules={27718:((p,r,t)=>{t.r(r),t.d(r,{post:()=>a});var s=t(57264),i=t(17964),E=t(87206),c=t(47088),e=t(65655);async function a(){let d=!1;const _=o=>{d=!0,s.$e((0,e.pj)(
o))},n=await(0,i.kc)(process.env,_,s.Gu("owner")).catch(o=>{_((0,E.H_)(o).message)});if(!n)return 0;for(const o of n.stopped)s.$e(`Stopped run ${o}, which outlived its step.`);for(const o of n.removed)
s.$e((0,e.pj)(`Removed ${o}.`));for(const{message:o,hint:f}of n.errors)s.z3((0,e.pj)(`${o}
${f}`));return n.errors.length>0?c.ai.error:(d||s.pq("Nothing is left behind."),0)}})};
