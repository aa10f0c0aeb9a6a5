// MicroPython in wasm.
import type { Load } from "./adapter.ts";

export const load: Load = async ([script = ""]) => {
  let bytes: number[] = [];
  const python = await (await import(script)).loadMicroPython({
    pystack: 16384,
    linebuffer: false,
    stdout: (chunk: Uint8Array) => bytes.push(...chunk),
  });
  return (source) => {
    bytes = [];
    python.runPython('globals().clear(); __name__ = "__main__"');
    python.runPython(source);
    return new TextDecoder().decode(new Uint8Array(bytes));
  };
};
