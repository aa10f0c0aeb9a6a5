// Brython: a compiler from Python to JavaScript.
import { globals, type Load, loadScripts } from "./adapter.ts";

// `_sys` and `browser` are built in, so this works without the standard library's bundle.
const CAPTURE = `import _sys
from browser import window
class Out:
    write = staticmethod(window.captureStdout)
    def flush(self): pass
_sys.stdout = Out()`;

export const load: Load = async (urls) => {
  await loadScripts(urls);
  const brython = globals.__BRYTHON__;
  let stdout = "";
  globals.captureStdout = (text: string) => {
    stdout += text;
  };
  brython.runPythonSource(CAPTURE, { id: "capture" });
  return (source) => {
    stdout = "";
    try {
      brython.runPythonSource(source, { id: "__main__" });
    } catch (error) {
      throw new Error(brython.class_name(error));
    }
    return stdout;
  };
};
