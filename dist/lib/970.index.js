export const id=970,ids=[970],modules={3025:((A,j,t)=>{t.d(j,{A:()=>N,R:()=>S});const c=()=>!0,m=(s,e)=>s.repository_excerpts.some(({path:p,text:l,removed:y})=>e.includes(p)&&(l!==""||y!==void 0)),g=(s,{observed_facts:e})=>m(s,e.scope_paths),E=(s,e)=>m(s,(e.tests??[]).map(({path:p})=>p)),h={candidate:c,report:c,citations:c,"reference-index":c,scope:c,inventory:c,"missing-evidence":c,truncation:c,source:g,
excerpts:g,tests:E,test:E,guidance:s=>s.repository_excerpts.some(({roles:e})=>e.includes("guidance")),verification:(s,e)=>!!(e.verification??e.tests)||s.limits.truncation.candidate_details_compacted&&s.reference_index.verification.length>0,history:(s,{history:e})=>e!==void 0,change:(s,{change:e})=>e!==void 0,relationships:(s,{observed_facts:e})=>e.relationships!==void 0,clusters:(s,{observed_facts:e})=>e.
clusters!==void 0},N=Object.keys(h);function S(s,e,p){return s.filter(l=>!(Object.hasOwn(h,l)&&h[l]?.(e,p)))}}),33970:((A,j,t)=>{t.r(j),t.d(j,{init:()=>W,test:()=>K,validate:()=>F});var c=t(73024),m=t(76760),g=t(3025),E=t(11236),h=t(87422),N=t(94141),S=t(81720),s=t(18732),e=t(39408),p=t(95639),l=t(7211),y=t(76701);async function I(n){const d=new Set([...n.manifest.rules,...p.w.rules].map(({id:i})=>i)),
o=[],a=new Set;for(const{path:i,text:u}of n.goldenFiles){const r={...(0,l.DH)(n.folder),subject:(0,N._z)(n.folder,i)};for(const{id:v,evaluations:$,expected_aggregate:w}of(0,S.fj)(y.dh,await(0,e.hN)(u,r),r).cases){const f=(0,s.O)($.map(({verdict:x})=>x)),Q=[...a.has(v)?["its id is used twice"]:[],...$.filter(({rule_id:x})=>!d.has(x)).map(({rule_id:x})=>`there is no rule ${x}`),...f===w?[]:[`the agg\
regate is ${f}, not ${w}`]];a.add(v),o.push({id:v,faults:Q})}}return o}function L(n){return{[y.ir]:`schema_version: 1
id: ${n}
name: Team rules
description: What advice about this repository must respect.
version: 0.1.0
license: UNLICENSED
min_git_slop_version: 0.16.0
entrypoints: [policies/guidance.md]
applicability: [advise]
tests: [tests/cases.yaml]
rules:
  - id: ${n}.stable-api
    text: Keep the names and signatures of exported functions as they are.
    applicability: [advise]
    severity: error
    consequence: revise
    required_evidence: [source]
    insufficient_evidence: abstain
    # paths: ["src/public/**"]
`,"policies/guidance.md":`Other projects import this code, so a renamed export breaks their builds.
`,"tests/cases.yaml":`schema_version: 1
cases:
  - id: a-renamed-export-needs-revision
    evaluations:
      - { rule_id: ${n}.stable-api, verdict: revise }
    expected_aggregate: revise
`}}var b=t(42101),z=t(17426),T=t(36288),C=t(53620),D=t(46342);function O(n,d){const o=n.files.locate(d);return(0,l.eC)((0,b.bz)(new z.m((0,m.dirname)(o)),n.files),(0,m.basename)(o))}function W(n,d,[o=""]){const a=n.files.locate(o),i=d.id??`local.${(0,m.basename)(a).toLowerCase().match(/[a-z\d]+/g)?.join("-")??"rules"}`;if(!(0,y.RQ)(i)||(0,l.mQ)(i))throw(0,D.Wp)(`${i} cannot be a pack's id.`,"Pass \
--id in lower case with dots, as in com.example.rules.");if((0,c.existsSync)(a)&&(0,c.readdirSync)(a).length>0)throw(0,D.Wp)(`${o} is not empty.`,"Name a new folder.");for(const[u,r]of Object.entries(L(i)))(0,T.f8)((0,m.join)(a,u),r,{audience:"project"});return{text:`Created the pack ${i} in ${o}. Edit it, then run: slop-advisor policy add ${o}
`}}async function F(n,d,[o=""]){const{id:a,version:i,contentDigest:u,rules:r}=await O(n,o),$=(0,E.Am)(r.flatMap(({evidence:f})=>f)).filter(f=>!g.A.includes(f)).map(f=>`No context holds evidence of the kind "${f}", so a rule that requires it is never approved. The kinds are ${g.A.join(", ")}.`),w=[`${a} ${i} is valid: ${(0,h.LS)(r.length,"rule")} for advice, digest ${u}`,...$];return(0,C.d7)(d.format,
{id:a,version:i,content_digest:u,warnings:$},w)}async function K(n,d,[o=""]){const a=await I(await O(n,o)),i=a.filter(({faults:r})=>r.length>0),u=[...i.map(({id:r,faults:v})=>`${r}: ${v.join("; ")}`),`${a.length-i.length} of ${(0,h.LS)(a.length,"golden case")} hold.`];return{...(0,C.d7)(d.format,{cases:a},u),failed:i.length>0}}})};
