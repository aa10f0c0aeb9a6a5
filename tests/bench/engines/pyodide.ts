// Pyodide: CPython in wasm. It keeps its imports between runs.
import type { Load } from "./adapter.ts";

const RUNNER = `import sys
def run(source):
    main = sys.modules["__main__"] = type(sys)("__main__")
    exec(compile(source, "<program>", "exec"), main.__dict__)
    sys.__stdout__.flush()
run`;

export const load: Load = async ([script = ""]) => {
  const python = await (await import(script)).loadPyodide({ indexURL: script.replace(/[^/]*$/, "") });
  const decoder = new TextDecoder();
  let stdout = "";
  python.setStdout({
    write(bytes: Uint8Array) {
      stdout += decoder.decode(bytes, { stream: true });
      return bytes.length;
    },
  });
  const run = python.runPython(RUNNER, { globals: python.toPy({}) });
  return (source) => {
    stdout = "";
    run(source);
    return stdout;
  };
};
