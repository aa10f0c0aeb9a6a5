// Gives each class and metaclass a row below all of its bases. The two columns share their rows, so that the gaps
// between rows run clear across the picture.

import { byId, groupBy, lookUp } from "../collections.ts";
import { largest } from "../geometry.ts";
import type { Arrow, Box, Diagram } from "./diagram.ts";

const MANY_CLASSES = 20;
const SIBLINGS_IN_A_ROW = { ofFew: 4, withChildren: 8 };

/** Siblings past this many spill into lower rows, so that a large family is a block and not one long line. */
function rowCapacity(siblingCount: number, classCount: number, hasChildren: boolean): number {
  const least = hasChildren ? SIBLINGS_IN_A_ROW.withChildren : classCount > MANY_CLASSES ? 2 : SIBLINGS_IN_A_ROW.ofFew;
  return Math.max(least, Math.round(1.2 * Math.sqrt(siblingCount)));
}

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
  return [...new Set([...order, ...classes])];
}

export function assignRows({ boxes, arrows }: Diagram): Map<string, number> {
  const classes = boxes.filter((box) => box.role !== "instance");
  const ids = new Set(classes.map((box) => box.id));
  const bases = arrows.filter(({ kind, from, to }) => kind === "base" && ids.has(from) && ids.has(to));
  const basesOf = groupBy(bases, (arrow) => arrow.from);
  const parents = new Set(bases.map((arrow) => arrow.to));
  const familyOf = ({ id, role }: Box) => `${role} ${parents.has(id)} ${basesOf.get(id)?.[0]?.to}`;
  const families = groupBy(classes, familyOf);

  const rows = new Map<string, number>();
  const filled = new Map<string, number>();
  for (const box of basesFirst(classes, bases)) {
    const family = familyOf(box);
    const capacity = rowCapacity(lookUp(families, family).length, classes.length, parents.has(box.id));
    let row = largest((basesOf.get(box.id) ?? []).map(({ to }) => (rows.get(to) ?? -1) + 1));
    if (box.isPrivate && box.folded) row++; // it stands for more than one row, and its name is long
    while (filled.get(`${row} ${family}`) === capacity) row++;
    filled.set(`${row} ${family}`, (filled.get(`${row} ${family}`) ?? 0) + 1);
    rows.set(box.id, row);
  }
  return rows;
}
