// node embed.js OUTPUT.c: writes the C behind core/catalog/models.h from the Python in core/lib/.
import { writeFileSync } from "node:fs";
import { filesUnder, read } from "../lib/paths.js";
import { main } from "../lib/process.js";
import { inlineConstants, parseDifferences, parseMessages } from "./constants.js";
import { namesKnownOutside, readModels } from "./read.js";
import { rename } from "./rename.js";

/** @param {RegExp} pattern */
const readAll = (pattern) => filesUnder("core/catalog", pattern).map(read).join("\n");

await main(() => {
  const tables = { has: parseDifferences(readAll(/\.def$/)), message: parseMessages(readAll(/\/messages\/.*\.h$/)) };
  const models = readModels();
  const sources = rename(
    models.map(({ path, source }) => inlineConstants(source, tables, path)),
    ...namesKnownOutside(),
  );
  const rows = models.map(({ path, module }, index) => {
    const lines = String(sources[index]).split(/(?<=\n)/);
    const literal = lines.map((line) => JSON.stringify(line)).join("\n     ");
    return `    {"${module}", ${path.endsWith("/__init__.py")},\n     ${literal}},\n`;
  });
  writeFileSync(
    String(process.argv[2]),
    `// Generated from core/lib/ by scripts/models/embed.js.
#include "catalog/models.h"

#include <string.h>

static const struct Model {
  const char *module;
  bool is_package;
  const char *source;
} models[] = {
${rows.join("")}    {0},
};

const char *model_source(const char *module, bool *is_package) {
  const struct Model *model = models;
  while (model->module && strcmp(model->module, module) != 0) model++;
  *is_package = model->is_package;
  return model->source;
}
`,
  );
});
