// The engine as a host page loads it.
import type { Engine } from "../../../wasm-bindings/protocol.ts";
import type { Load } from "./adapter.ts";

export const load: Load = async ([script = ""]) => {
  const engine: Engine = await (await import(script)).createEngine();
  return (source) => {
    const { stdout, error } = engine.run(source);
    if (error) throw new Error(`${error.type}: ${error.message}`);
    return stdout;
  };
};
