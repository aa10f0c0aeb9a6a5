// Draws several classes as one box: the middle of a long line of single inheritance, and a library's inner workings.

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
  for (const { id, part, origin, hooks, folded } of boxes) {
    const [fromChild, ...others] = arriving.get(id) ?? [];
    const [base, ...moreBases] = targets(id, "base");
    if (part || origin || folded || hooks.length > 0 || fromChild?.kind !== "base" || others.length > 0) continue;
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

/** For each class that is folded away, the box that stands for it. */
type StandIns = Map<string, Box>;

function chainStandIns(diagram: Diagram): StandIns {
  const boxes = byId(diagram.boxes);
  const standIns: StandIns = new Map();
  for (const chain of findChains(diagram).filter(({ length }) => length >= SHORTEST_CHAIN)) {
    const folded = chain.slice(1, -1);
    const [top, last] = [folded[0], folded.at(-1)].map((id) => lookUp(boxes, id as string)) as [Box, Box];
    const standIn = { ...top, name: `${last.name} … ${top.name}`, folded };
    for (const id of folded) standIns.set(id, standIn);
  }
  return standIns;
}

/** A library's private class takes in the private bases that nothing else in the picture uses. */
function privateStandIns({ boxes, arrows }: Diagram): StandIns {
  const leaving = groupBy(arrows, (arrow) => arrow.from);
  const arriving = groupBy(arrows, (arrow) => arrow.to);
  const hidden = byId(boxes.filter((box) => box.isPrivate && !box.part));
  const standIns: StandIns = new Map();
  for (const box of hidden.values()) {
    if (arriving.get(box.id)?.some(({ kind, from }) => kind === "base" && hidden.has(from))) continue;
    const family = new Set([box.id]);
    const isOnlyOurs = (id: string) =>
      lookUp(arriving, id).every(({ kind, from }) => kind === "base" && family.has(from));
    for (const id of family) {
      for (const { to } of leaving.get(id) ?? []) if (hidden.has(to) && isOnlyOurs(to)) family.add(to);
    }
    const standIn = { ...box, folded: [...family] };
    if (family.size > 1) for (const id of family) standIns.set(id, standIn);
  }
  return standIns;
}

function replace(diagram: Diagram, standIns: StandIns): Diagram {
  const shownId = (id: string) => standIns.get(id)?.id ?? id;
  const arrows = diagram.arrows
    .map((arrow) => ({ ...arrow, from: shownId(arrow.from), to: shownId(arrow.to) }))
    .filter(({ from, to }) => from !== to || !standIns.has(from));
  return {
    boxes: [...new Set(diagram.boxes.map((box) => standIns.get(box.id) ?? box))],
    arrows: [...new Map(arrows.map((arrow) => [arrowId(arrow), arrow])).values()],
  };
}

export function fold(diagram: Diagram): Diagram {
  const shortened = replace(diagram, privateStandIns(diagram));
  return replace(shortened, chainStandIns(shortened));
}
