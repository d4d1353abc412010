/* The pieces that the rules write their examples with. */

export function example(...parts: string[]): string {
  return `${parts.join("\n\n")}\n`;
}

export function frontMatter(...lines: string[]): string {
  return ["---", ...lines, "---"].join("\n");
}

export function fence(language: string, text: string): string {
  return ["```" + language, text, "```"].join("\n");
}

/** `map` is null for an entry with no block. */
export function room(heading: string, map: string | null, prose = "Dust and silence."): string {
  return section(`### ${heading}`, map, prose);
}

export function level(heading: string, map: string | null = null): string {
  return section(`## ${heading}`, map, "");
}

function section(heading: string, map: string | null, prose: string): string {
  return [heading, map === null ? "" : fence("map", map), prose].filter(Boolean).join("\n\n");
}
