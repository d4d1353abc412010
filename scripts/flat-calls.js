/* Node 20's `flatMap` and `flat` take ten times as long as a loop, so a bundle calls loops instead. */
import { respelt } from "./respell.js";

/** What a bundle must declare. As the methods do, they pass over holes. */
export const FLAT_LOOPS = `
function __flatMap(items, make) {
  if (!Array.isArray(items)) return items.flatMap(make);
  const all = [];
  for (let i = 0, count = items.length; i < count; i++) {
    const item = items[i];
    if (item === undefined && !(i in items)) continue;
    const made = make(item, i, items);
    if (!Array.isArray(made)) all.push(made);
    else for (let k = 0; k < made.length; k++) if (made[k] !== undefined || k in made) all.push(made[k]);
  }
  return all;
}
function __flat(items) {
  return Array.isArray(items) ? __flatMap(items, (item) => item) : items.flat();
}`;

/** How many arguments each method must be given. */
const ARITY = new Map([
  ["flatMap", 1],
  ["flat", 0],
]);

/** @param {string} code */
export function withFlatLoops(code) {
  return respelt(code, (edit) => ({
    CallExpression(call) {
      const { type, computed, object, property } = call.callee;
      if (type !== "MemberExpression" || computed || property.type !== "Identifier") return;
      const [first] = call.arguments;
      if (ARITY.get(property.name) !== call.arguments.length) return;
      if (first?.type === "SpreadElement" || object.type === "Super" || mayBeSkipped(call)) return;
      edit(call.start, call.start, ` __${property.name}(`);
      edit(object.end, first?.start ?? call.end, first ? "," : ")");
    },
  }));
}

/** It comes after a `?.`. */
function mayBeSkipped(node) {
  const before = node.type === "CallExpression" ? node.callee : node.object;
  return node.optional || (before !== undefined && mayBeSkipped(before));
}
