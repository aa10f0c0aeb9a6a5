// The table of modules in docs/python.md, made by asking the engine for every public name.
import { readCatalog } from "./data.js";
import { namesIn, walkModule } from "./walk.js";

const PYTHON = "3.14";

/** @param {string[]} names */
const listed = (names) => names.map((name) => `\`${name}\``).join(", ");

/**
 * @param {import("../lib/engines.js").Runner} engine
 * @param {string} page
 */
export async function withModuleTable(engine, page) {
  const rows = [`| Module | Names that can be fetched in ${PYTHON} |`, "|---|---|"];
  for (const [module, entries] of readCatalog().modules) {
    const names = namesIn(entries, PYTHON).filter((name) => !name.startsWith("_"));
    const { working } = await walkModule(engine, PYTHON, module, names.sort());
    const refused = names.filter((name) => !working.includes(name));
    const summary = refused.length < working.length ? `all but ${listed(refused)}` : listed(working);
    if (working.length > 0) rows.push(`| \`${module}\` | ${refused.length === 0 ? "all" : summary} |`);
  }
  const between = /(?<=<!-- modules: written by npm run docs -->\n).*?(?=<!-- end of modules -->)/s;
  if (!between.test(page)) throw new Error("docs/python.md has lost the comments around its table of modules.");
  return page.replace(between, `\n${rows.join("\n")}\n\n`);
}
