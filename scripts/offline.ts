// npm run offline: writes the built page as one file with no program in it, which is what a release carries.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { singleFile } from "../web/publish/single-file.ts";
import { read, root } from "./lib/paths.js";

mkdirSync(join(root, "build"), { recursive: true });
writeFileSync(join(root, "build/typelens.html"), singleFile(read("dist/typelens.js"), {}));
console.log("Wrote build/typelens.html");
