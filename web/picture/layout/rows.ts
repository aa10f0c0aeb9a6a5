// Gives each class and metaclass a row below all of its bases. The two columns share their rows, so that the gaps
// between rows run clear across the picture.

import { byId, groupBy, lookUp } from "../collections.ts";
import { largest } from "../geometry.ts";
import type { Arrow, Box, Diagram } from "./diagram.ts";

/** Siblings past this many spill into lower rows, which keeps a large family near the shape of a screen. */
const rowCapacity = (classCount: number): number => Math.max(4, Math.ceil(Math.sqrt(classCount) * 1.1));

/** Bases before their children. A forged `__bases__` can make a cycle, whose members come last. */
function basesFirst(classes: readonly Box[], bases: readonly Arrow[]): Box[] {
  const boxes = byId(classes);
  const fromChildren = groupBy(bases, (arrow) => arrow.to);
  const waitingFor = new Map([...groupBy(bases, (arrow) => arrow.from)].map(([id, own]) => [id, own.length]));
  const order = classes.filter(({ id }) => !waitingFor.has(id));
  for (const { id } of order) {
    for (const { from } of fromChildren.get(id) ?? []) {
      waitingFor.set(from, lookUp(waitingFor, from) - 1);
      if (waitingFor.get(from) === 0) order.push(lookUp(boxes, from));
    }
  }
  // Childless classes go last, so that they are the ones to spill.
  const isChildless = ({ id, part }: Box) => Number(!fromChildren.has(id) && !part);
  return [...new Set([...order, ...classes])].sort((a, b) => isChildless(a) - isChildless(b));
}

export function assignRows({ boxes, arrows }: Diagram): Map<string, number> {
  const classes = boxes.filter((box) => box.role !== "instance");
  const ids = new Set(classes.map((box) => box.id));
  const bases = arrows.filter(({ kind, from, to }) => kind === "base" && ids.has(from) && ids.has(to));
  const basesOf = groupBy(bases, (arrow) => arrow.from);
  const capacity = rowCapacity(classes.length);

  const rows = new Map<string, number>();
  const filled = new Map<string, number>();
  for (const { id, role } of basesFirst(classes, bases)) {
    let row = largest((basesOf.get(id) ?? []).map(({ to }) => (rows.get(to) ?? -1) + 1));
    while (filled.get(role + row) === capacity) row++;
    filled.set(role + row, (filled.get(role + row) ?? 0) + 1);
    rows.set(id, row);
  }
  return rows;
}
