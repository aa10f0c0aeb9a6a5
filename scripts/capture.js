// npm run capture [-- PART...]: the slow tests of the Python package, against real libraries and every CPython.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildC } from "./lib/cmake.js";
import { cpython, VERSIONS } from "./lib/cpython.js";
import { buildDist } from "./lib/dist.js";
import { root } from "./lib/paths.js";
import { Failure, main, run, runSteps } from "./lib/process.js";
import { condaProgram } from "./lib/tools.js";
import { wasmPieces } from "./lib/wasm.js";

const LIBRARIES = "django numpy pandas pydantic sqlalchemy typing_extensions wrapt";
const TOOLS = "ipykernel nbclient pip python-build setuptools";

/** In 3.12, typing_extensions still has a Protocol of its own. */
const withLibraries = () => condaProgram("python", `python=3.12 ${LIBRARIES} ${TOOLS}`.split(" "), "capture");

/**
 * @param {string} python
 * @param {string} tests A module in tests/capture.
 */
const unittest = (python, tests) => run(python, ["-m", "unittest", tests], { cwd: join(root, "tests/capture") });

/** @type {Record<string, () => unknown>} */
const PARTS = {
  libraries: () => unittest(withLibraries(), "libraries"),
  standard: () => unittest(withLibraries(), "standard_modules"),
  versions: () =>
    runSteps(VERSIONS.slice(2).map((version) => [`Python ${version}`, () => unittest(cpython(version), "quick")])),
  random: () => run("node", ["--import", "tsx", "tests/capture/random.ts"]),
  async wheel() {
    await buildDist({ web: existsSync(wasmPieces) });
    run("node", ["--import", "tsx", "--test", "--test-reporter=spec", "tests/capture/wheel.ts"]);
  },
};

await main(() => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Failure(`There is no part named ${unknown}. The parts: ${Object.keys(PARTS).join(", ")}.`);
  process.env.TYPELENS_DRIVER = join(buildC("native"), "driver");
  process.env.CAPTURE_PYTHON = withLibraries();
  return runSteps(Object.entries(PARTS).filter(([name]) => chosen.includes(name)));
});
