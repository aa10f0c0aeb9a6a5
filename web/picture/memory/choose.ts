// Chooses the structs of the memory view, and the few fields of each that it opens on.

import type { Field, Struct } from "../../../wasm-bindings/protocol.ts";
import { byId, groupBy } from "../collections.ts";
import type { Scene } from "../scene.ts";
import { isEssential, isInHeader } from "./card.ts";

export interface ShownStruct {
  /** With only the fields that are shown. */
  struct: Struct;
  /** How many fields it shows only when it is unfolded. */
  foldable: number;
  isUnfolded: boolean;
}

/** Each struct is large, so no more are drawn. Choosing a pointer's value leads on to the others. */
const MOST_STRUCTS = 14;
const TELLING_FIELDS = ["tp_name", "tp_base"];
/** A struct with no more fields than this, such as an int's, is not worth folding. */
const FEW_FIELDS = 4;

/** An array is shown whole. To stop where the search stopped would tell its answer. */
const arrayOf = (name: string) => name.replace(/\[\d+\]$/, "");

/** The object in focus and its types, whatever the steps read, and what the pointers of an unfolded struct lead to. */
export function chooseStructs({ trace, layout, focus, unfolded = [] }: Scene): ShownStruct[] {
  const { memory, graph, steps } = trace;
  const structs = byId(memory);
  const pointee = ({ to }: Field) => structs.get(to ?? "");
  const firstInstance = graph.nodes.find(({ role }) => role === "instance")?.id;
  const start = structs.get(focus ?? "") ?? structs.get(trace.focus?.subject?.node ?? firstInstance ?? "") ?? memory[0];
  // The fields of every step, so that nothing moves from one step to the next.
  const reads = groupBy(
    layout.beats.flatMap(({ step }) => steps[step]?.fields ?? []),
    ({ struct }) => struct,
  );

  const chosen = new Set([start]);
  for (const struct of chosen) for (const field of struct?.fields.filter(isInHeader) ?? []) chosen.add(pointee(field));
  for (const id of reads.keys()) chosen.add(structs.get(id));
  for (const id of unfolded) for (const field of structs.get(id)?.fields ?? []) chosen.add(pointee(field));

  return [...chosen]
    .filter((struct) => struct !== undefined)
    .slice(0, MOST_STRUCTS)
    .map((struct) => {
      const names = new Set([...TELLING_FIELDS, ...(reads.get(struct.id) ?? []).map(({ field }) => arrayOf(field))]);
      const matters = (field: Field) =>
        struct.fields.length <= FEW_FIELDS || isEssential(field) || names.has(arrayOf(field.name));
      const few = struct.fields.filter(matters);
      const isUnfolded = unfolded.includes(struct.id);
      return {
        struct: isUnfolded ? struct : { ...struct, fields: few },
        foldable: struct.fields.length - few.length,
        isUnfolded,
      };
    });
}
