import type { ProseTerm } from "../terms.js";

export function recast(term: ProseTerm, is: ProseTerm["is"], means = term.text): ProseTerm {
  return { ...term, is, means } as ProseTerm;
}
