/*
 * `for…of` and `[a, b] =` walk an array through an iterator, which is slow until the optimiser has
 * seen it. So a bundle uses an index where it meets an array, and the iterator for all else.
 */
import { respelt } from "./respell.js";

/** A bundle must declare these. */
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

/** A default value or a computed key runs code, which may mean something else in another place. */
function canMove(pattern) {
  if (pattern === null || pattern.type === "Identifier") return true;
  if (pattern.type === "AssignmentPattern" || pattern.computed) return false;
  return (pattern.elements ?? pattern.properties ?? [pattern.value ?? pattern.argument]).every(
    canMove,
  );
}

/**
 * A loop that ends early no longer closes its iterator, and no array is asked for one. This visitor
 * refuses code that would notice. It can't see a generator that one loop leaves and another resumes.
 */
function refusalsFor(textOf) {
  const refuse = (node, reason) => {
    throw new Error(`${reason}: ${textOf(node).slice(0, 200)}`);
  };
  const checkFunction = (node) => {
    if (node.generator && /\bfinally\s*\{/.test(textOf(node)))
      refuse(node, 'A generator must do without "finally"');
  };
  const checkMember = (node) => {
    if (node.key.name === "return" && node.value?.params)
      refuse(node, 'An iterator must do without "return"');
  };
  const checkClass = (node) => {
    if (node.superClass?.name === "Array" && textOf(node).includes("[Symbol.iterator]"))
      refuse(node, "An array must do without an iterator of its own");
  };
  return {
    FunctionDeclaration: checkFunction,
    FunctionExpression: checkFunction,
    Property: checkMember,
    MethodDefinition: checkMember,
    ClassDeclaration: checkClass,
    ClassExpression: checkClass,
  };
}

/** Turns `for (const item of items)` into a loop that steps an index or an iterator. */
function withIndexedLoops(code) {
  const textOf = ({ start, end }) => code.slice(start, end);
  return respelt(code, (edit) => ({
    ...refusalsFor(textOf),
    ForOfStatement({ start, await: isAsync, left, right, body }) {
      if (isAsync || left.type !== "VariableDeclaration" || !canMove(left.declarations[0].id))
        return;
      // The minifier uses names of up to three characters, `__t` among them, so these have four.
      const test = "__it===null?__ix<__of.length:!(__ix=__it.next()).done";
      const item = `${textOf(left)}=__it===null?__of[__ix++]:__ix.value`;
      edit(start, right.start, "for(let __of=(");
      edit(right.end, body.start, `),__it=__iteratorOf(__of),__ix=0;${test};){${item};`);
      edit(body.end, body.end, "}");
    },
  }));
}

/** Turns `([a, b]) => …` into a function that takes its argument apart in a declaration. */
function withPatternsInBodies(code) {
  const textOf = ({ start, end }) => code.slice(start, end);
  const isMovable = (param) => param.type === "ArrayPattern" && canMove(param);
  return respelt(code, (edit) => ({
    ArrowFunctionExpression({ params, body }) {
      const moved = params.filter(isMovable);
      if (moved.length === 0) return;
      if (!params.every((param) => param.type === "Identifier" || isMovable(param))) return;
      // A function that the body declares would replace a parameter of its name, but not a variable.
      const names = moved.flatMap((param) => textOf(param).split(/[^\w$]+/));
      const statements = body.type === "BlockStatement" ? body.body : [];
      if (statements.some(({ id }) => names.includes(id?.name))) return;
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
