import type { RootContent } from "mdast";
import { parseWithRemark, type Dialect } from "./remark.js";

export function parseMarkdown(text: string, dialect: Dialect = "markdown"): RootContent[] {
  return parseWithRemark(text, dialect);
}
