// Bundles typelens.js, which has everything in one classic script.
import { classicScript } from "./esbuild.js";
import { noticesOf } from "./notices.js";

/**
 * The script is copied alone into HTML files and notebooks, so it carries the notices of what is in it. The HTML export
 * reads it back, notices and all, from the function around it.
 * @param {boolean} minify
 */
export async function oneFileScript(minify) {
  const { text, packages } = await classicScript("web/main.ts", minify);
  const notices = noticesOf(packages)
    .replaceAll("*/", "* /")
    .replaceAll("©", "(c)")
    .replace(/[^ -~\n]/g, "");
  return `(function typelensScript(){\n/*!\n${notices}*/\n${text}\n})();`;
}
