import { readFileSync } from "node:fs";

/** In the order of fontkit's index, since a later one takes over a script. */
const SHAPERS = ["Universal", "Arabic", "Indic", "Hangul", "Hebrew", "Myanmar", "Thai"];
const registration = (name) => `registerShaper(require("./${name}Shaper.js").${name}Shaper);`;

/**
 * What libraries prepare and nothing here uses, or prepare again and again.
 * @type {[file: RegExp, found: string | RegExp, put: string][]}
 */
const CUTS = [
  // Our lexer runs in safe mode, which doesn't sort tokens by their first characters.
  [/chevrotain.lib.src.scan.lexer\.js$/, "initCharCodeToOptimizedIndexMap();", ""],
  // Our parser is changed right after it is made fast, and that makes each change slow.
  [/chevrotain.lib.src.parse.parser.parser\.js$/, "toFastProperties(this);", ""],
  // No command is another program.
  [/commander.lib.command\.js$/, "require('node:child_process')", "null"],
  // No PDF is encrypted.
  [/pdfkit\.node\.mjs$/, /(?<=^const \w+ = )(?:genTtable|wrapMacConstructor)\(.*/gm, "null;"],
  // A book has a hundred thousand numbers and strings, which needn't take the longest way.
  [
    /pdfkit\.node\.mjs$/,
    "static convert(object, encryptFn = null) {",
    `$&
      if (typeof object === "number") return PDFObject.number(object);
      if (object instanceof String && /^[ -'*-[\\]-~]*$/.test(object.valueOf()))
        return "(" + object.valueOf() + ")";`,
  ],
  // Node makes bytes of a string at once, from a pool, and in the form that its streams want.
  [
    /pdfkit\.node\.mjs$/,
    "const fromBinaryString = str => {",
    '$& return Buffer.from(str, "latin1");',
  ],
  // A subset copies a simple glyph as it is, so its points needn't be read.
  [
    /fontkit.dist.node.formats.TTFFont\.js$/,
    /(?<=_addGlyph\(gid\) \{\s+let glyph = .*\s+let glyf = )glyph\._decode\(\)/,
    "glyph._decode(!this.font._variationProcessor)",
  ],
  [
    /fontkit.dist.node.formats.TTFFont\.js$/,
    /_decode\(\) \{([^]{0,600}?\.numberOfContours > 0\)) /,
    "_decode(isCopied) {$1 isCopied || ",
  ],
  // No glyph is asked for its name.
  [/fontkit.dist.node.formats.TTFFont\.js$/, /(?<=^\t2: \{)[^}]*glyphNameIndex[^}]*/m, ""],
  // A subset copies the hinting tables as they are, so their bytes needn't be read one by one.
  [
    /fontkit.dist.node.formats.TTFFont\.js$/,
    /(?<=\{ (?:controlValues|instructions|controlValueProgram): )new r\.Array\(r\.\w+\)(?= \}\))/g,
    "new r.Buffer((table) => table._length)",
  ],
  // Most books have only Latin letters, which need none of these shapers.
  [/fontkit.dist.node.index\.js$/, /^(?:import \{ [A-Z]\w+Shaper .*|registerShaper\(.*)$/gm, ""],
  [
    /fontkit.dist.node.shapers.DefaultShaper\.js$/,
    "function choose(script) {",
    `$& if (script !== "latn" && !SHAPERS.has("arab")) { ${SHAPERS.map(registration).join("")} }`,
  ],
  // Only shaping asks for a character's properties.
  [/unicode-properties.index\.js$/, "const trie = new UnicodeTrie(getBinaryTrie());", "let trie;"],
  [
    /unicode-properties.index\.js$/,
    /\btrie(?=\.get\()/g,
    "(trie ??= new UnicodeTrie(getBinaryTrie()))",
  ],
  // Remark starts once for each room, with the same extensions.
  [
    /micromark.lib.parse\.js$/,
    "combineExtensions([defaultConstructs,",
    "(settings.extensions ?? {}).combined ??= combineExtensions([defaultConstructs,",
  ],
  // No handler keeps or changes the copy of the context that it is given.
  [
    /mdast-util-from-markdown.lib.index\.js$/,
    /\{\s+\.\.\.context,\s+sliceSerialize: (\S+)\s+\}/g,
    "(context.sliceSerialize = $1, context)",
  ],
];

/**
 * Leaves that out of a bundle. This touches internals, so a cut that finds nothing fails.
 * @type {import("esbuild").Plugin}
 */
export const leanLibraries = {
  name: "lean-libraries",
  setup(bundler) {
    for (const [filter] of CUTS)
      bundler.onLoad({ filter }, ({ path }) => {
        let contents = readFileSync(path, "utf8");
        for (const [, found, put] of CUTS.filter(([file]) => file.test(path))) {
          const cut = contents.replace(found, put);
          if (cut === contents) throw new Error(`${path} no longer has ${found}.`);
          contents = cut;
        }
        return { contents };
      });
  },
};

/** A cut is never tried on a file that its library has renamed, so this fails for that. */
export function checkCuts({ inputs }) {
  for (const [file] of CUTS)
    if (!Object.keys(inputs).some((path) => file.test(path)))
      throw new Error(`No bundled file matches ${file}.`);
}
