// node embed.js OUTPUT.h: writes the constant data that core/catalog/catalog.c includes.
import { writeFileSync } from "node:fs";
import { modelWords } from "../models/read.js";
import { readCatalog } from "./data.js";
import { pack } from "./pack.js";
import { select } from "./select.js";

const catalog = readCatalog();
const { classes, modules } = select(catalog, modelWords());
const standardLibrary = { name: "", names: catalog.standardModules, omits: 0 };
const { tags, stringCount, bytes } = pack(classes, [standardLibrary, ...modules]);

writeFileSync(
  String(process.argv[2]),
  `// Generated from core/catalog/catalog.json by scripts/catalog/embed.js.
enum { STRING_COUNT = ${stringCount}, CLASS_COUNT = ${classes.length}, MODULE_COUNT = ${modules.length + 1} };
static const uint32_t tags[] = {${tags}};
static const uint8_t packed[] = {${bytes}};
`,
);
