import type { Folder } from "../files/folder.js";
import { Fonts } from "../frame/fonts.js";
import type { Settings } from "../syntax/settings.js";

export function fontsOf(_settings: Settings, _folder: Folder): Fonts {
  return new Fonts();
}
