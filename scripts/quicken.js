/*
 * Respells three things in a bundle that cost Node 20 much time, and keeps their meaning. A short
 * run ends before the optimiser has seen most of the code, so it pays for what is written.
 */
import { respelt } from "./respell.js";

const BEYOND_ASCII = /[^\0-~]/g;

/** @param {string} code */
export function quickened(code) {
  return respelt(code, (edit) => visitorFor(code, edit));
}

function visitorFor(code, edit) {
  const textOf = ({ start, end }) => code.slice(start, end);
  const respell = (node, pattern, spell) => {
    for (const { 0: found, index } of textOf(node).matchAll(pattern))
      edit(node.start + index, node.start + index + found.length, spell(found));
  };
  return {
    // Each object made as `{ ...old, added }` gets a hidden class of its own, which slows all that reads it.
    ObjectExpression({ properties: [first, second] }) {
      if (second && first.type === "SpreadElement") edit(first.start, first.start, "...null,");
    },
    // `const [a, b] = [x, y]` makes an array and an iterator, where `const a = x, b = y` makes neither.
    VariableDeclaration({ kind, declarations }) {
      for (const { id, init } of declarations) {
        if (!isPairwise(id, init)) continue;
        // A `var` can be read before it is declared, so a later value might read an earlier name.
        const names = id.elements.map(textOf);
        const words = kind === "var" ? textOf(init).split(/[^\w$]+/) : [];
        if (words.some((word) => names.includes(word))) continue;
        init.elements.forEach(({ start }, i) =>
          edit(init.elements[i - 1]?.end ?? id.start, start, `${i ? "," : " "}${names[i]}=`),
        );
        edit(init.elements.at(-1).end, init.end, "");
      }
    },
    // A file in ASCII needs no decoding. esbuild escapes strings, but not patterns or raw templates.
    Literal(node) {
      if (node.regex)
        respell(node, /\\?[^\0-~]|\\\\/g, (found) =>
          found === "\\\\" ? found : escaped(found.at(-1)),
        );
    },
    TaggedTemplateExpression({ tag, quasi }) {
      if (textOf(tag) !== "String.raw") return;
      for (const part of quasi.quasis)
        respell(
          part,
          /\\*[^\0-~]/g,
          (found) => `\${${JSON.stringify(found).replace(BEYOND_ASCII, escaped)}}`,
        );
    },
  };
}

function isPairwise(names, values) {
  return (
    names.type === "ArrayPattern" &&
    values?.type === "ArrayExpression" &&
    names.elements.length === values.elements.length &&
    names.elements.length > 0 &&
    names.elements.every((name) => name?.type === "Identifier") &&
    values.elements.every((value) => value && value.type !== "SpreadElement")
  );
}

function escaped(unit) {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
