// Diagrams to lay out: random ones, and the shapes that are hard on a layout.

import type { Arrow, Box, Diagram, Row } from "../../web/picture/layout/diagram.ts";
import { seeded } from "./random.ts";

const NAMES = [
  "A",
  "Bag",
  "Animal",
  "可迭代的容器",
  "AbstractRequestHandlerFactoryWithAVeryLongName",
  "__proto__",
  "🐍",
];

const HOOK: Row = {
  kind: "member",
  name: "__instancecheck__",
  id: "hook",
  items: [],
  moreItems: 0,
  states: ["found"],
  isGiven: true,
};

/** Starts with `object` and `type`. Each class is given as its name and its bases. */
export function diagramOf(classes: [string, string[]][]): Diagram {
  const all: [string, string[]][] = [["object", []], ["type", ["object"]], ...classes];
  return {
    boxes: all.map(([id]) => ({ id, name: id, role: id === "type" ? "metaclass" : "class", rows: [], moreRows: 0 })),
    arrows: all.flatMap(([from, bases]): Arrow[] => [
      { kind: "type", from, to: "type" },
      ...bases.map((to): Arrow => ({ kind: "base", from, to })),
    ]),
  };
}

export function family(count: number, basesOf: (index: number) => number[]): Diagram {
  const name = (index: number) => (index < 0 ? "object" : `C${index}`);
  return diagramOf(Array.from({ length: count }, (_, index) => [name(index), [...new Set(basesOf(index).map(name))]]));
}

export function randomDiagram(seed: number, size: number): Diagram {
  const { below, pick } = seeded(seed);
  const { boxes, arrows } = diagramOf([]);
  const ids = (...roles: Box["role"][]) => boxes.filter(({ role }) => roles.includes(role)).map(({ id }) => id);
  for (let index = 0; index < size; index++) {
    const role = pick(["class", "class", "class", "class", "metaclass", "instance", "instance"] as const);
    const from = `n${index}`;
    const link = (kind: Arrow["kind"], targets: string[]) =>
      arrows.push(...[...new Set(targets)].map((to) => ({ kind, from, to })));
    link("type", [role === "instance" ? pick(ids("class")) : pick(["type", pick(ids("metaclass"))])]);
    const extraBases = Array.from({ length: pick([0, 0, 0, 1, 1, 2]) }, () => pick(ids(pick([role, "class"]))));
    if (role !== "instance") link("base", [pick(ids(role)), ...extraBases]);
    if (role !== "instance" && below(6) === 0) link("registered", [pick(ids("class", "metaclass"))]);
    if (below(10) === 0) link("claims", [pick(ids("class", "metaclass"))]);
    const rows = below(3) === 0 ? [HOOK] : [];
    // A row has one arrow in and one out, as in a chain of super() calls.
    const previous = boxes.findLast((box) => box.rows.length > 0);
    if (rows.length > 0 && previous && below(3) > 0) {
      arrows.push({ kind: "next", from, fromRow: HOOK.id, to: previous.id, toRow: HOOK.id, label: "super()" });
    } else if (rows.length > 0) arrows.push({ kind: "holds", from, fromRow: HOOK.id, to: pick(boxes).id });
    const origin = below(10) === 0 ? { module: "models", line: index } : undefined;
    boxes.push({
      id: from,
      name: pick(NAMES),
      role,
      rows,
      moreRows: 0,
      origin,
      part: below(12) === 0 ? "target" : undefined,
    });
  }
  return { boxes, arrows };
}
