import type { Inline, Text } from "../prose.js";
import { extend } from "./join.js";
import { locator, sliceText } from "./text.js";

const MAY_HOLD_ADDRESS = /https?:\/\/|www\./i;
/** It ends before the punctuation of its sentence, and holds only brackets that pair. */
const ADDRESS =
  /(?<![\w/@.])(?:https?:\/\/|www\.(?=[\w-]+\.\w))(?:[^\s<>()]|\([^\s<>()]{0,200}\)){0,2000}(?:[^\s<>()?!.,:;*_~'"’”\]]|\([^\s<>()]{0,200}\))/gi;

/** Makes links of bare web addresses. GFM's own search for them costs on every word. */
export function withAddresses(inlines: readonly Inline[]): Inline[] {
  const all: Inline[] = [];
  for (const inline of inlines) {
    if (inline.type === "text" && MAY_HOLD_ADDRESS.test(inline.text)) extend(all, divide(inline));
    else if (!("children" in inline) || inline.type === "link" || inline.type === "reference")
      all.push(inline);
    else all.push({ ...inline, children: withAddresses(inline.children) });
  }
  return all;
}

function divide(node: Text): Inline[] {
  const locate = locator(node);
  const parts: Inline[] = [];
  let done = 0;
  for (const { 0: address, index } of node.text.matchAll(ADDRESS)) {
    if (index > done) parts.push(sliceText(node, done, index, locate));
    done = index + address.length;
    const url = address.replace(/^www/i, "http://$&");
    parts.push({ type: "link", url, children: [sliceText(node, index, done, locate)] });
  }
  if (done === 0) return [node];
  return done < node.text.length
    ? [...parts, sliceText(node, done, node.text.length, locate)]
    : parts;
}
