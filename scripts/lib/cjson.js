// Fetches the distribution's patched source of cJSON through apt, leaving the system's own apt state alone.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { cache } from "./paths.js";
import { run } from "./process.js";
import { ensurePrograms, updateAptLists } from "./tools.js";

/**
 * Copies the distribution's own package lists, turned into lists of source packages.
 * @param {string} folder
 */
function writeSourceLists(folder) {
  const parts = "/etc/apt/sources.list.d";
  const lists = ["/etc/apt/sources.list", ...readdirSync(parts).map((name) => join(parts, name))];
  for (const list of lists.filter((path) => /\.(list|sources)$/.test(path) && existsSync(path))) {
    const text = readFileSync(list, "utf8");
    if (!/debian|ubuntu/.test(text)) continue;
    const sources = text.replace(/^deb /gm, "deb-src ").replace(/^Types:.*/gm, "Types: deb-src");
    writeFileSync(join(folder, basename(list)), sources);
  }
}

/** The folder that holds cJSON.c. */
export function cjsonFromApt() {
  const folder = join(cache, "cjson");
  if (existsSync(folder)) return folder;
  ensurePrograms(["dpkg-source"]);
  console.log("Fetching cJSON's source package with apt");
  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, "apt-"));
  try {
    for (const name of ["parts", "lists/partial", "cache"]) mkdirSync(join(work, name), { recursive: true });
    writeSourceLists(join(work, "parts"));
    const settings = [
      "-oDir::Etc::SourceList=/dev/null",
      `-oDir::Etc::SourceParts=${work}/parts`,
      `-oDir::State::Lists=${work}/lists`,
      `-oDir::Cache=${work}/cache`,
    ];
    updateAptLists("apt-get", settings);
    run("apt-get", [...settings, "source", "cjson"], { quiet: true, cwd: work });
    const unpacked = readdirSync(work).find((name) => name.startsWith("cjson-"));
    renameSync(join(work, String(unpacked)), folder);
  } finally {
    rmSync(work, { recursive: true });
  }
  return folder;
}
