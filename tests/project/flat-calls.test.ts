import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import { FLAT_LOOPS, withFlatLoops } from "../../scripts/flat-calls.js";

const run = (body: string): unknown => runInThisContext(`(() => {${FLAT_LOOPS}${body}})()`);

test.each([
  ["return[1,2].flatMap((x,i,all)=>[x,[i],all.length])", true],
  ["return[[1],,[2,,undefined],undefined].flat()", true],
  ["return(0,[[1],[2]]).flat().flatMap((x)=>[[x].flat()]).flat()", true],
  ["return[1].flatMap((0,(x)=>[x]))", true],
  ["const a=[1,2];return a.flatMap((x)=>a.push(x))", true],
  ["return{flatMap:(f)=>f(3),flat:()=>4}.flatMap((x)=>[x])", true],
  ["return[[1]].flat()?.length", true],
  ["return null?.a.flatMap((x)=>x)", false],
  ["return[[[1]]].flat(2)", false],
  ["return[1].flatMap(function(){return this.a},{a:2})", false],
])("%s keeps its meaning", (body, isRespelt) => {
  const respelt = withFlatLoops(`()=>{${body}}`).slice(5, -1);
  expect(respelt !== body).toBe(isRespelt);
  expect(run(respelt)).toStrictEqual(run(body));
});
