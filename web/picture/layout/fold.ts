// Folds the middle of a long line of single inheritance into one box.

import { byId, groupBy, lookUp } from "../collections.ts";
import { type Arrow, arrowId, type Box, type Diagram } from "./diagram.ts";

/** A shorter run of plain links is drawn in full. */
const SHORTEST_CHAIN = 7;

/** The ids of the runs of classes that have one base, one child and nothing else to show, each from the top down. */
function findChains({ boxes, arrows }: Diagram): string[][] {
  const leaving = groupBy(arrows, (arrow) => arrow.from);
  const arriving = groupBy(arrows, (arrow) => arrow.to);
  const targets = (id: string, kind: Arrow["kind"]) =>
    (leaving.get(id) ?? []).filter((arrow) => arrow.kind === kind).map((arrow) => arrow.to);

  const childOf = new Map<string, string>();
  for (const { id, part, origin, hooks } of boxes) {
    const [fromChild, ...others] = arriving.get(id) ?? [];
    const [base, ...moreBases] = targets(id, "base");
    if (part || origin || hooks.length > 0 || fromChild?.kind !== "base" || others.length > 0) continue;
    if (base === undefined || moreBases.length > 0 || targets(id, "registered").length > 0) continue;
    if (targets(id, "type")[0] === targets(base, "type")[0]) childOf.set(id, fromChild.from);
  }

  const continuations = new Set(childOf.values());
  return [...childOf.keys()]
    .filter((id) => !continuations.has(id))
    .map((top) => {
      const chain: string[] = [];
      for (let id = top; childOf.has(id); id = lookUp(childOf, id)) chain.push(id);
      return chain;
    });
}

export function foldChains(diagram: Diagram): Diagram {
  const boxes = byId(diagram.boxes);
  const standIns = new Map<string, Box>();
  for (const chain of findChains(diagram).filter(({ length }) => length >= SHORTEST_CHAIN)) {
    const folded = chain.slice(1, -1);
    const [top, last] = [folded[0], folded.at(-1)].map((id) => lookUp(boxes, id as string)) as [Box, Box];
    const standIn = { ...top, name: `${last.name} … ${top.name}`, folded };
    for (const id of folded) standIns.set(id, standIn);
  }

  const shownId = (id: string) => standIns.get(id)?.id ?? id;
  const arrows = diagram.arrows
    .map((arrow) => ({ ...arrow, from: shownId(arrow.from), to: shownId(arrow.to) }))
    .filter(({ from, to }) => from !== to || !standIns.has(from));
  return {
    boxes: [...new Set(diagram.boxes.map((box) => standIns.get(box.id) ?? box))],
    arrows: [...new Map(arrows.map((arrow) => [arrowId(arrow), arrow])).values()],
  };
}
