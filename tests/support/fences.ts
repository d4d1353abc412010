/** The outermost code fences of a Markdown page. */
export function fencesIn(text: string) {
  return [...text.matchAll(/^(`{3,})([^`\n]*)\n([^]*?)^\1$/gm)].map((match) => ({
    info: match[2]!.trim(),
    body: match[3]!,
    line: text.slice(0, match.index).split("\n").length,
  }));
}
