// Skulpt: a compiler from Python to JavaScript.
import { globals, type Load, loadScripts } from "./adapter.ts";

export const load: Load = async (urls) => {
  await loadScripts(urls);
  const { Sk } = globals;
  let stdout = "";
  Sk.configure({
    __future__: Sk.python3,
    output(text: string) {
      stdout += text;
    },
    read(path: string) {
      if (path in Sk.builtinFiles.files) return Sk.builtinFiles.files[path];
      throw new Error(`File not found: '${path}'`);
    },
  });
  return async (source) => {
    stdout = "";
    await Sk.misceval.asyncToPromise(() => Sk.importMainWithBody("<stdin>", false, source, true));
    return stdout;
  };
};
