// The words inside a box.
import type { Origin } from "../../../wasm-bindings/protocol.ts";
import { origin } from "../origin.ts";

export const label = {
  subject: { instance: "the object", class: "asked about", metaclass: "asked about" },
  target: "asked for",
  made: "being made",
  origin: (where: Origin) => origin(where, (line) => `line ${line}`),
  folded: (count: number) => `${count} classes`,
};
