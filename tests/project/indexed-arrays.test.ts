import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import { ARRAY_HELPERS, withIndexedArrays } from "../../scripts/indexed-arrays.js";

const run = (body: string): unknown =>
  runInThisContext(`(() => {"use strict";${ARRAY_HELPERS}const out=[];${body};return out})()`);

test.each([
  "for(const x of[1,,2])out.push(x)",
  'for(const x of"a\u{1f409}")out.push(x)',
  "for(const[k,v]of new Map([[1,2],[3,4]]))out.push(v,k)",
  "const a=[1];for(const x of a)x<4&&a.push(x+1);out.push(a)",
  "const s=new Set([1]);for(const x of s)x<4&&s.add(x+1);out.push(s)",
  "const f=[];for(const x of[1,2])f.push(()=>x);out.push(f.map((g)=>g()))",
  "a:for(const x of[1,2,3])for(const y of[1,2]){if(y>x)continue a;if(x>2)break a;out.push(y)}",
  'for(const x of"k"in{}?[1]:[2])if(x)for(var y of[x])out.push(y);else out.push(0)',
  "for(const x of[1]){const x=2;out.push(x)}",
  "const __t=1,__s=2,__i=3;for(const x of[0])out.push(x,__t,__s,__i)",
  "function*g(){for(const x of[1,2])yield x}const[a,b,c]=g();out.push(a,b,c)",
  "function*g(){for(let i=0;;i++)out.push(i),yield i}const[,b]=g();out.push(b)",
  'const[a=5,,[b,c],{length:d}]=[void 0,0,new Set([1,2]),"ab"];out.push(a,b,c,d)',
  'const[a,b]="\u{1f409}x",[c]=Uint8Array.of(7);out.push(a,b,c)',
  "out.push([[1,2],new Set([3,4])].map(([a,b],i)=>({sum:a+b+i})))",
  "out.push((([a])=>([b,...c])=>{return[a,b,c]})([1])([2,3]))",
])("%s keeps its meaning", (body) => {
  const respelt = withIndexedArrays(body);
  expect(respelt).not.toBe(body);
  expect(run(respelt)).toStrictEqual(run(body));
});

test.each([
  "const[a,...b]=c",
  "for(x of y);",
  "for(const[a=1]of y);",
  "for(const{[k]:a}of y);",
  "f(([a],b=a)=>b)",
  "f(([{[k]:a}])=>{const k=1})",
  "f(([a])=>{function a(){}})",
])("%s is left alone", (code) => expect(withIndexedArrays(code)).toBe(code));

test.each([
  ["function*g(){try{yield}finally{f()}}", /"finally"/],
  ["i={next(){},return(){f()}}", /"return"/],
  ["i={next(){},return:()=>f()}", /"return"/],
  ["class I{next(){}return(){f()}}", /"return"/],
  ["class A extends Array{*[Symbol.iterator](){}}", /of its own/],
])("%s is refused", (code, reason) => expect(() => withIndexedArrays(code)).toThrow(reason));
