// Sets how high on its box each port is, and how far out its riser runs.

import { groupBy } from "../collections.ts";
import { largest } from "../geometry.ts";
import { codeWidth, FONT } from "../text.ts";
import type { PlacedBox } from "./diagram.ts";
import { insideOf, ROW_HEIGHT } from "./label.ts";
import { PITCH } from "./untangle.ts";
import type { Grid, Port, Side, Way } from "./ways.ts";

/** Between two ports on one side: their heads must not touch. */
const APART = 10;
const APART_IN_ROW = 7;
/** Between a port's line and one that comes the other way from the next box. */
const CLEAR = 4;
const EDGE = 6;
/** The top left corner of a box is kept for its number. */
const HIGHEST = { left: 12, right: EDGE };
const TITLE_MIDDLE = 16;
/** The room that an arrow between neighbours adds to the space between them. */
const BRIDGE = 30;

/** The level that it wants, and how far from that it may go to be straight. A port leaves half of a shared row free. */
function wishOf({ box, row, side, isUpward }: Port, isShared: boolean): { level: number; slack: number } {
  const line = row === undefined ? undefined : insideOf(box).lines.find(({ id }) => id === row);
  if (!line) return { level: isShared && isUpward && side === "left" ? HIGHEST.left : TITLE_MIDDLE, slack: APART };
  return isShared
    ? { level: line.y + (ROW_HEIGHT - APART) / 2, slack: 0 }
    : { level: line.y + ROW_HEIGHT / 2, slack: CLEAR };
}

/** Sets the levels of one side's ports. `opposite` are those of the next box that face this side. */
function levelPorts(ports: readonly Port[], opposite: readonly Port[]): void {
  // On the left there is no room above the middle, so an upward arrow goes first, lest it cross the others.
  const urgency = ({ row, facing, side, isUpward }: Port) =>
    8 * Number(row !== undefined) + 2 * Number(facing !== undefined) + (side === "left" ? 4 : 1) * Number(isUpward);
  const done: Port[] = [];
  for (const port of ports.toSorted((a, b) => urgency(b) - urgency(a))) {
    const isFree = (level: number) =>
      level >= HIGHEST[port.side] &&
      done.every((other) => Math.abs(other.level - level) >= (port.row ? APART_IN_ROW : APART)) &&
      opposite.every((other) => other.bundle === port.bundle || Math.abs(other.level - level) >= CLEAR);
    const wish = wishOf(
      port,
      ports.some((other) => other !== port && other.row === port.row && !done.includes(other)),
    );
    const straight = opposite.find((other) => other === port.facing)?.level ?? Infinity;
    let level = Math.abs(straight - wish.level) <= wish.slack ? straight : wish.level;
    const way = port.isUpward ? -1 : 1;
    for (let offset = way; !isFree(level); offset += way) {
      level = isFree(wish.level + offset) ? wish.level + offset : wish.level - offset;
    }
    port.level = level;
    port.box.height = Math.max(port.box.height, level + EDGE);
    done.push(port);
  }
}

/** A riser that starts nearer to its gap is nearer to its box, so that the two do not cross. */
function spaceRisers(ports: readonly Port[], { ranks }: Grid, bridges: ReadonlyMap<Port, number>): number {
  const distanceToGap = ({ box, gap, level }: Port) => (gap === ranks.get(box.id) ? level : box.height - level);
  const risers = ports.filter(({ gap }) => gap !== undefined).sort((a, b) => distanceToGap(a) - distanceToGap(b));
  const crossing = ports.filter((port) => bridges.has(port));
  for (const [index, port] of [...risers, ...crossing].entries()) port.reach = (index + 1) * PITCH;
  return largest(ports.map((port) => Math.max(port.reach, bridges.get(port) ?? 0)));
}

/** Returns the room that each box needs on either side. A box grows if its ports need the height. */
export function placePorts(ways: readonly Way[], grid: Grid): (box: PlacedBox, side: Side) => number {
  const ports = [...new Set(ways.flatMap(({ tail, tip }) => [tail, tip]))];
  const onSide = (side: Side) =>
    groupBy(
      ports.filter((port) => port.side === side),
      ({ box }) => box,
    );
  const sides = { left: onSide("left"), right: onSide("right") };
  for (const ofBox of sides.left.values()) levelPorts(ofBox, []);
  for (const [box, ofBox] of sides.right) {
    const next = grid.neighbours.right.get(box);
    levelPorts(ofBox, (next && sides.left.get(next)) ?? []);
  }
  const betweenNeighbours = ways.filter(({ tail, gutter }) => tail.facing && gutter === undefined);
  const bridges = new Map(
    betweenNeighbours.map(({ arrow, tail }) => [tail, Math.max(BRIDGE, codeWidth(arrow.label ?? "", FONT))]),
  );
  return (box, side) => spaceRisers(sides[side].get(box) ?? [], grid, bridges);
}
