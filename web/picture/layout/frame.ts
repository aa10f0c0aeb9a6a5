// Sets the columns side by side and the ranks one below another. Gutters and gaps grow to hold the arrows in them.

import { append, groupBy, lookUp } from "../collections.ts";
import { assignTracks, largest } from "../geometry.ts";
import { type Column, type PlacedBox, ROLES } from "./diagram.ts";
import type { Ranks } from "./ranks.ts";
import type { Port, Way } from "./ways.ts";

/** Room for the headings, and for the marker's tag over a box of the top rank. */
const TOP_MARGIN = 54;
const BOTTOM_MARGIN = 14;
const SIDE_MARGIN = 12;
const LEAST_GAP = { aboveClasses: 42, aboveInstances: 32 };
/** Between boxes and the nearest lane or track: room for an arrow's head and a corner. */
const VERGE = 18;
const LANE = 9;
/** A column is as wide as its heading. */
const LEAST_COLUMN = { instance: 52, class: 52, metaclass: 72 };

export interface Widths {
  columns: Column[];
  /** Where each column's boxes start. */
  lefts: number[];
  /** Where a way runs down its gutter. */
  trackOf(way: Way): number;
  total: number;
}

export interface Heights {
  /** The height at which a bundle runs along a gap. */
  laneOf(gap: number, bundle: string): number;
  total: number;
}

/** For each gap and each bundle that runs along it, the places where it comes and goes. */
export type Crossings = Map<number, Map<string, number[]>>;

export const isStraight = ({ tail, tip }: Way): boolean => tail.facing === tip && tail.level === tip.level;

function tracksIn(gutter: number, ways: readonly Way[], ranks: Ranks): Map<string, number> {
  // Heights are not known yet, so ranks and gaps are counted in turn, far enough apart not to seem to overlap.
  const depthOf = ({ box, gap }: Port) => 10 * (gap === undefined ? 2 * lookUp(ranks, box.id) + 1 : 2 * gap);
  const stretches = new Map<string, number[]>();
  // Of two lines that step down side by side, the lower turns first; of two that step up, the higher.
  const turn = ({ tail, tip }: Way) => {
    const left = tail.side === "right" ? tail : tip;
    return left.isUpward ? left.level : -left.level;
  };
  const turning = ways.filter((way) => way.gutter === gutter && !isStraight(way));
  for (const { tail, tip } of turning.sort((a, b) => turn(a) - turn(b))) {
    for (const port of [tail, tip]) append(stretches, port.bundle, depthOf(port));
  }
  return assignTracks(stretches);
}

/** `contents` are the widths of the three columns' boxes. A column with none takes no room. */
export function lineUpColumns(contents: readonly number[], ways: readonly Way[], ranks: Ranks): Widths {
  const columns: Column[] = [];
  const lefts: number[] = [];
  const trackPlaces = new Map<string, number>();
  let x = 0;
  for (const [index, role] of ROLES.entries()) {
    const content = contents[index] as number;
    const width = content > 0 ? Math.max(LEAST_COLUMN[role], content) : 0;
    if (x === 0 && width > 0) x = SIDE_MARGIN;
    lefts.push(x + (width - content) / 2);
    const edge = columns.reduce((sum, column) => sum + column.width, 0);
    x += width;

    const tracks = tracksIn(index, ways, ranks);
    const isBeforeBoxes = contents.slice(index + 1).some((each) => each > 0);
    const firstTrack = x === 0 ? SIDE_MARGIN : x + (isBeforeBoxes ? VERGE : VERGE + LANE);
    for (const [bundle, track] of tracks) trackPlaces.set(`${index} ${bundle}`, firstTrack + track * LANE);
    // The edge of a column's band lies beside the tracks, not under one.
    if (width > 0) columns.push({ role, x: edge, width: x + SIDE_MARGIN - edge });
    if (tracks.size > 0 || (width > 0 && isBeforeBoxes)) {
      x = firstTrack + largest([...tracks.values()]) * LANE + (isBeforeBoxes ? VERGE : 0);
    }
  }
  const total = x + SIDE_MARGIN;
  const last = columns.at(-1);
  if (last) last.width = total - last.x;
  return { columns, lefts, total, trackOf: ({ gutter, tip }) => lookUp(trackPlaces, `${gutter} ${tip.bundle}`) };
}

/** Sets `y` for every box. */
export function stackRanks(boxes: readonly PlacedBox[], ranks: Ranks, crossings: Crossings): Heights {
  const byRank = groupBy(boxes, ({ id }) => lookUp(ranks, id));
  const lanes = new Map([...crossings].map(([gap, stretches]) => [gap, assignTracks(stretches)]));
  const laneRoom = (gap: number) => {
    const inGap = lanes.get(gap);
    return inGap ? 2 * VERGE + 2 + largest([...inGap.values()]) * LANE : 0;
  };

  const gapTops: number[] = [];
  const firstRank = Math.min(...byRank.keys());
  const lastRank = largest([...byRank.keys()]);
  let y = TOP_MARGIN;
  for (let rank = firstRank; rank <= lastRank; rank++) {
    const members = byRank.get(rank) ?? [];
    const least = members.some(({ role }) => role !== "instance") ? LEAST_GAP.aboveClasses : LEAST_GAP.aboveInstances;
    gapTops[rank] = y;
    y += Math.max(rank === firstRank || members.length === 0 ? 0 : least, laneRoom(rank));
    for (const box of members) box.y = y;
    y += largest(members.map((box) => box.height));
  }
  gapTops[lastRank + 1] = y;
  return {
    laneOf: (gap, bundle) => (gapTops[gap] as number) + VERGE + 3 + lookUp(lookUp(lanes, gap), bundle) * LANE,
    total: y + Math.max(BOTTOM_MARGIN, laneRoom(lastRank + 1)),
  };
}
