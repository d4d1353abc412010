import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** For whatever carries the `hyphen` package's patterns, whose own notices that package leaves out. */
export const PATTERNS_NOTICE = `Hyphenation patterns

The hyphen package took them from CTAN. Each language's patterns have their own authors and their own
licence, which may be the GPL or the LPPL. Both are named at the head of that language's file in
https://ctan.org/pkg/hyph-utf8
`;

/** The licences of the packages that a bundle was made from, which must travel with it. */
export function noticesFor(metafile) {
  const folders = Object.keys(metafile.inputs).map(
    (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0],
  );
  const notices = [...new Set(folders.filter(Boolean))].map((folder) => {
    const { name, version, license, author } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    // A few packages name their licence and ship no copy of it.
    const terms = file
      ? readFileSync(join(folder, file), "utf8").trim()
      : `Copyright ${author?.name ?? author ?? `the authors of ${name}`}. The terms are at https://spdx.org/licenses/${license}.html`;
    return `${name} ${version} (${license})\n\n${terms}\n`;
  });
  return notices.toSorted().join(`\n${"-".repeat(78)}\n\n`);
}
