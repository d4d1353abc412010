import { parseSync, Visitor } from "rolldown/utils";

/**
 * Walks a script's syntax tree, and makes the edits that the visitor asks for. They may not overlap.
 * @param {string} code
 * @param {(edit: (start: number, end: number, text: string) => void) => object} visitorFor
 */
export function respelt(code, visitorFor) {
  const { program, errors } = parseSync("bundle.js", code);
  if (errors.length > 0) throw new Error(errors[0].message);
  const edits = [];
  new Visitor(visitorFor((start, end, text) => edits.push({ start, end, text }))).visit(program);
  edits.sort((a, b) => a.start - b.start || a.end - b.end);
  const pieces = edits.map(
    ({ start, text }, i) => code.slice(edits[i - 1]?.end ?? 0, start) + text,
  );
  return pieces.join("") + code.slice(edits.at(-1)?.end ?? 0);
}
