// Gives the Python package what it cannot be built without: the page, as a template, and the licence.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tsImport } from "tsx/esm/api";
import { read, root } from "./paths.js";

/** The template is the page's own single file, with slots that capture/typelens/_page.py fills. */
export async function completeCapturePackage() {
  const { singleFile } = await tsImport("../../web/publish/single-file.ts", import.meta.url);
  const page = singleFile(read("dist/typelens.js"), { code: "@PROGRAM@" });
  writeFileSync(join(root, "capture/typelens/page.html"), page.replace(/(?<=data-typelens-page=")[^"]*/, "@FRAGMENT@"));
  copyFileSync(join(root, "LICENSE"), join(root, "capture/LICENSE"));
}
