// Which boxes and arrows a step lights, in terms of the layout, where a folded chain is one box.

import type { NodeId, Step } from "../../../wasm-bindings/protocol.ts";
import { byId } from "../collections.ts";
import type { Point } from "../geometry.ts";
import { arrowId, type PlacedArrow, type PlacedBox } from "../layout/diagram.ts";
import { latestQuestion, type Scene, stepsSoFar } from "../scene.ts";

export interface Lights {
  step: Step | undefined;
  /** Where the step ends up. */
  current: PlacedBox | undefined;
  lit: Set<PlacedBox>;
  visited: Set<PlacedBox>;
  followed: Set<PlacedArrow>;
  trail: Set<PlacedArrow>;
  /** The places, from 1, of the classes that the latest scan of an MRO has compared. */
  places: Map<PlacedBox, number>;
  /** The hook that was last looked for or called. */
  hook: string | undefined;
  markerRoute: Point[];
}

/** Where the marker and the numbers sit: on the top left corner, which a pill has further in. */
export function cornerOf({ x, y, role }: PlacedBox): Point {
  return role === "instance" ? { x: x + 5, y: y + 3 } : { x, y };
}

const isPresent = <T>(value: T | undefined): value is T => value !== undefined;

function latestScan(steps: readonly Step[]): Step[] {
  const items = latestQuestion(steps).filter(({ kind }) => kind === "mro-item");
  return items.slice(items.findLastIndex(({ index }) => index === 0));
}

export function lightsFor({ trace, layout }: Scene): (scene: Scene) => Lights {
  const boxes = new Map(layout.boxes.flatMap((box) => (box.folded ?? [box.id]).map((id) => [id, box] as const)));
  const placed = byId(layout.arrows);
  const shownId = (id: NodeId) => boxes.get(id)?.id ?? id;
  const arrows = new Map(
    trace.graph.edges.map(({ id, kind, from, to }) => [
      id,
      placed.get(arrowId({ kind, from: shownId(from), to: shownId(to) })),
    ]),
  );
  const boxesOf = (step: Step | undefined) => (step?.nodes ?? []).map((id) => boxes.get(id)).filter(isPresent);
  const arrowsOf = (step: Step | undefined) => (step?.edges ?? []).map((id) => arrows.get(id)).filter(isPresent);

  return (scene) => {
    const steps = stepsSoFar(scene);
    const step = steps.at(-1);
    const lit = boxesOf(step);
    const followed = arrowsOf(step);
    const [before] = boxesOf(steps.slice(0, -1).findLast((earlier) => boxesOf(earlier).length > 0));
    const current = lit[0] ?? before;
    const departure = followed.length > 0 ? followed.flatMap(({ route }) => route) : before ? [cornerOf(before)] : [];
    const scanned = latestScan(steps).map(({ detail, index = 0 }) => [boxes.get(detail?.node ?? ""), index + 1]);
    return {
      step,
      current,
      lit: new Set(lit),
      visited: new Set(steps.flatMap((each) => boxesOf(each).slice(0, 1))),
      followed: new Set(followed),
      trail: new Set(steps.flatMap(arrowsOf)),
      places: new Map(scanned.filter((entry): entry is [PlacedBox, number] => entry[0] !== undefined)),
      hook: hookAt(steps),
      markerRoute: current ? [...departure, cornerOf(current)] : [],
    };
  };
}

function hookAt(steps: readonly Step[]): string | undefined {
  const step = steps.at(-1);
  if (step?.kind === "subclass-hook") return "__subclasshook__";
  const isInHook = step?.kind === "hook-line" || step?.kind === "truth";
  return isInHook ? steps.findLast(({ kind, depth }) => kind === "hook-call" && depth <= step.depth)?.name : step?.name;
}
