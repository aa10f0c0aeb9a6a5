// node tests/engine/record.js: writes recorded/layouts.json from the ten CPythons. It needs a C compiler.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cpython, VERSIONS } from "../../scripts/lib/cpython.js";

const recorder = join(import.meta.dirname, "record_layouts.py");
const lines = VERSIONS.map(
  (version) => `"${version}": ${execFileSync(cpython(version), [recorder]).toString().trim()}`,
);
writeFileSync(join(import.meta.dirname, "recorded", "layouts.json"), `{\n${lines.join(",\n")}\n}\n`);
