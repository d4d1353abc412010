/*
 * `for…of` and `[a, b] =` walk an array through an iterator, which is slow until the optimiser has
 * seen it. So a bundle uses an index where it meets an array, and the iterator for all else.
 */
import { respelt } from "./respell.js";

/** What a bundle must declare. */
export const ARRAY_HELPERS = `
var __isArray = Array.isArray;
function __iteratorOf(items) {
  return __isArray(items) ? null : items[Symbol.iterator]();
}
function __first(items, count) {
  if (__isArray(items)) return items;
  const first = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}`;

/** @param {string} code */
export function withIndexedArrays(code) {
  return withIndexedPatterns(withPatternsInBodies(withIndexedLoops(code)));
}

/** A loop that ends early no longer closes its iterator, so no generator may count on that. */
function withIndexedLoops(code) {
  const textOf = ({ start, end }) => code.slice(start, end);
  const refuseFinally = (node) => {
    if (node.generator && /\bfinally\s*\{/.test(textOf(node)))
      throw new Error(`A generator must do without "finally": ${textOf(node).slice(0, 200)}`);
  };
  return respelt(code, (edit) => ({
    FunctionDeclaration: refuseFinally,
    FunctionExpression: refuseFinally,
    ForOfStatement({ start, await: isAsync, left, right, body }) {
      // Its names move, and a default value among them might hold a loop of its own.
      if (isAsync || left.type !== "VariableDeclaration" || textOf(left).includes("=")) return;
      const test = "__t===null?__i<__s.length:!(__i=__t.next()).done";
      const item = `${textOf(left)}=__t===null?__s[__i++]:__i.value`;
      edit(start, right.start, "for(let __s=(");
      edit(right.end, body.start, `),__t=__iteratorOf(__s),__i=0;${test};){${item};`);
      edit(body.end, body.end, "}");
    },
  }));
}

/** Turns `([a, b]) => …` into a function that takes its argument apart in a declaration. */
function withPatternsInBodies(code) {
  const textOf = ({ start, end }) => code.slice(start, end);
  const isMovable = (param) => param.type === "ArrayPattern" && !textOf(param).includes("=");
  return respelt(code, (edit) => ({
    ArrowFunctionExpression({ params, body }) {
      const moved = params.filter(isMovable);
      if (moved.length === 0) return;
      if (!params.every((param) => param.type === "Identifier" || isMovable(param))) return;
      moved.forEach(({ start, end }, i) => edit(start, end, `__p${i}`));
      const declaration = `var ${moved.map((param, i) => `${textOf(param)}=__p${i}`).join()};`;
      if (body.type === "BlockStatement") return edit(body.start + 1, body.start + 1, declaration);
      edit(body.start, body.start, `{${declaration}return `);
      edit(body.end, body.end, "}");
    },
  }));
}

/** Turns `const [a, , b] = items` into `const { 0: a, 2: b } = __first(items, 3)`. */
function withIndexedPatterns(code) {
  return respelt(code, (edit) => ({
    VariableDeclarator({ id, init }) {
      const last = init && id.type === "ArrayPattern" && id.elements.at(-1);
      if (!last || last.type === "RestElement") return;
      let from = id.start;
      id.elements.forEach((element, i) => {
        if (!element) return;
        edit(from, element.start, `${from === id.start ? " {" : ","}${i}:`);
        from = element.end;
      });
      edit(from, init.start, "}=__first(");
      edit(init.end, init.end, `,${id.elements.length})`);
    },
  }));
}
