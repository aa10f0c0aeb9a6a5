// The table of modules in docs/python.md, made by asking the engine for every public name.
import { readCatalog } from "./data.js";
import { namesIn } from "./walk.js";

const PYTHON = "3.14";

/** @param {string[]} names */
const listed = (names) => names.map((name) => `\`${name}\``).join(", ");

/**
 * A function that CPython writes in C can be fetched even if we have no code for it, so it has to be called.
 * @param {import("../lib/engines.js").Runner} engine
 * @param {string} module
 * @param {import("./data.js").Entry[]} entries
 * @param {string} name
 */
async function isModelled(engine, module, entries, name) {
  const functions = entries.filter(({ kind }) => kind === "function");
  const calls = namesIn(functions, PYTHON).includes(name) ? "(), (None,)" : "";
  const attempt = `for arguments in [${calls}]:\n  try: value(*arguments)\n  except Exception: pass`;
  // Asking for the type refuses a name that is only an opaque value.
  const { status, error } = await engine.run(
    `import ${module}\nvalue = getattr(${module}, "${name}")\ntype(value)\n${attempt}`,
    PYTHON,
  );
  return status !== "unsupported" || (calls !== "" && !error?.message.includes(`${name} is not modelled`));
}

/**
 * @param {import("../lib/engines.js").Runner} engine
 * @param {string} page
 */
export async function withModuleTable(engine, page) {
  const rows = [`| Module | Names modelled in ${PYTHON} |`, "|---|---|"];
  for (const [module, entries] of readCatalog().modules) {
    const names = namesIn(entries, PYTHON)
      .filter((name) => !name.startsWith("_"))
      .sort();
    /** @type {string[]} */
    const working = [];
    for (const name of names) if (await isModelled(engine, module, entries, name)) working.push(name);
    const refused = names.filter((name) => !working.includes(name));
    const summary = refused.length < working.length ? `all but ${listed(refused)}` : listed(working);
    if (working.length > 0) rows.push(`| \`${module}\` | ${refused.length === 0 ? "all" : summary} |`);
  }
  const between = /(?<=<!-- modules: written by npm run docs -->\n).*?(?=<!-- end of modules -->)/s;
  if (!between.test(page)) throw new Error("docs/python.md has lost the comments around its table of modules.");
  return page.replace(between, `\n${rows.join("\n")}\n\n`);
}
