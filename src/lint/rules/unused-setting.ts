import { lackOf } from "../../host/image.js";
import { openCover, openPicture } from "../../host/picture.js";
import { creditsOf } from "../../syntax/front-matter/credits.js";
import { allBlocks, allInlines, runsOf } from "../../syntax/walk.js";
import { example, frontMatter, room } from "../examples.js";
import type { Rule } from "../rule.js";

const HALL = room("1. Hall", "room 30x20");
const HINT = "Put the picture in the dungeon's folder, and give its path from there.";

export const unusedSetting: Rule = {
  severity: "hint",
  isStrict: true,
  summary: "A setting that other tools may share can't be used.",
  explanation: `It is ignored. Other tools use keys such as \`cover\`, \`style\` and \`strict\` too, so this is
only a hint; \`check --strict\` makes it a warning. If the key is meant for another tool, write
\`lint: {unused-setting: off}\`.`,
  faulty: [
    example(frontMatter("font-size: 10pt"), HALL),
    example(frontMatter("cover: art/cover.jpg"), HALL),
    example(frontMatter("paper: digest", "margins: {inner: 2in, outer: 2in}"), HALL),
  ],
  sound: [example(frontMatter("cover: map", "style: {size: 10pt}"), HALL)],

  *find({ dungeon: { settings }, folder }) {
    const { cover, backCover, credits } = settings.design;
    const covers = { cover: cover === "map" ? null : cover, "back cover": backCover };
    for (const [what, file] of Object.entries(covers)) {
      const image = file && openCover(folder, file);
      if (!file || !image) continue;
      if ("bytes" in image) {
        if (image.lacks) yield { span: file.span, ...lackOf(image) };
        continue;
      }
      const message = `The ${what} "${file.path.slice(0, 80)}" ${image.reason}, so the book has none.`;
      yield { span: file.span, message, hint: image.hint ?? HINT };
    }
    const runs = allBlocks(creditsOf(settings).prose).flatMap(runsOf);
    for (const inline of allInlines(runs.flat())) {
      if (inline.type !== "picture") continue;
      const image = openPicture(folder, inline);
      if ("bytes" in image) {
        if (image.lacks) yield { span: credits!.span, ...lackOf(image) };
        continue;
      }
      const message = `The picture "${inline.source.slice(0, 80)}" in the credits ${image.reason}.`;
      yield { span: credits!.span, message, hint: image.hint ?? HINT };
    }
  },
};
