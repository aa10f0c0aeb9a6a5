// The Python on PATH, which `npm test` may rely on, and the version of the engine that models it.
import { execFileSync } from "node:child_process";
import type { PythonVersion } from "../../wasm-bindings/protocol.ts";

export const INTERPRETER = "python3";

export const MINOR = Number(execFileSync(INTERPRETER, ["-c", "import sys; print(sys.version_info.minor)"]));

export const python = `3.${MINOR}` as PythonVersion;
