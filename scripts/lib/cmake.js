// Builds the C code, in one folder under build/ for each configuration.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";
import { run } from "./process.js";
import { ensurePrograms } from "./tools.js";

const CONFIGURATIONS = {
  native: ["-DCMAKE_BUILD_TYPE=Debug"],
  sanitized: ["-DCMAKE_BUILD_TYPE=Debug", "-DTYPELENS_SANITIZE=ON"],
  fuzz: ["-DCMAKE_BUILD_TYPE=Debug", "-DTYPELENS_SANITIZE=ON", "-DTYPELENS_FUZZ=ON", "-DCMAKE_C_COMPILER=clang"],
  wasm: ["-DCMAKE_BUILD_TYPE=MinSizeRel"],
  "wasm-dev": ["-DCMAKE_BUILD_TYPE=Debug"],
};

/**
 * Brings a target up to date, and returns the build folder.
 * @param {keyof typeof CONFIGURATIONS} configuration
 */
export function buildC(configuration, target = "all") {
  const folder = join(root, "build", configuration);
  const isWasm = configuration.startsWith("wasm");
  ensurePrograms(["cmake", "ninja", isWasm ? "emcc" : "cc"]);
  if (!existsSync(join(folder, "build.ninja"))) {
    const args = ["-S", root, "-B", folder, "-G", "Ninja", ...CONFIGURATIONS[configuration]];
    if (isWasm) run("emcmake", ["cmake", ...args], { quiet: true });
    else run("cmake", args, { quiet: true });
  }
  run("ninja", ["-C", folder, "--quiet", "-k", "0", target], { quiet: true });
  return folder;
}
