// The geometry that every layout must have.

import assert from "node:assert/strict";
import { byId, lookUp } from "../../web/picture/collections.ts";
import { around, bottom, dot, overlap, type Point, pairs, type Rect, right } from "../../web/picture/geometry.ts";
import type { GraphLayout, PlacedArrow } from "../../web/picture/layout/diagram.ts";
import { rectOf } from "../../web/picture/layout/label.ts";

/** Two lines nearer than this would look like one: the thickest is 2.4 wide. */
const TOUCHING = 3.5;

type Line = Pick<PlacedArrow, "id" | "to" | "toRow" | "route"> & { kind: string };

const legsOf = ({ route }: Line) => pairs(route).map((ends) => around(ends.map(dot)));

function assertBoxesApart({ boxes, columns, height }: GraphLayout, label: string): void {
  for (const box of boxes) {
    const column = columns.find(({ role }) => role === box.role);
    assert.ok(
      column && box.x >= column.x && right(box) <= column.x + column.width,
      `${label}: ${box.id} left its column`,
    );
    assert.ok(box.y >= 0 && bottom(box) <= height, `${label}: ${box.id} is outside`);
    const touched = boxes.find((other) => other !== box && overlap(box, other, 8));
    assert.equal(touched?.id, undefined, `${label}: ${box.id} overlaps`);
  }
  for (const { role } of columns)
    assert.ok(
      boxes.some((box) => box.role === role),
      `${label}: no ${role} in its column`,
    );
}

function assertArrowsJoin(layout: GraphLayout, label: string): void {
  const boxes = byId(layout.boxes);
  const isWithin = ({ x, y }: Point) => x >= 0 && y >= 0 && x <= layout.width && y <= layout.height;
  for (const arrow of layout.arrows) {
    const { id, from, to, fromRow, toRow, route } = arrow;
    const [tail, tip] = [rectOf(lookUp(boxes, from), { row: fromRow }), rectOf(lookUp(boxes, to), { row: toRow })];
    assert.ok(route.every(isWithin), `${label}: ${id} is outside`);
    assert.ok(overlap(dot(route[0] as Point), tail, 0.1), `${label}: ${id} starts in the air`);
    assert.ok(overlap(dot(route.at(-1) as Point), tip, 0.1), `${label}: ${id} ends in the air`);
    for (const leg of legsOf(arrow)) {
      assert.ok(leg.width === 0 || leg.height === 0, `${label}: ${id} slants`);
      // An arrow meets a pill where that curves in.
      const crossed = layout.boxes.find((box) => overlap(leg, box, box.id === from || box.id === to ? -4 : 3));
      if (crossed) assert.fail(`${label}: ${id} crosses ${crossed.id}`);
    }
  }
}

/** Legs that run the same way may not come near each other, unless their arrows have the same head. */
export function assertNoSharedStretch(arrows: readonly Line[], label: string): void {
  const legs = arrows.flatMap((arrow) =>
    legsOf(arrow).map((leg) => ({ leg, arrow, head: `${arrow.kind} ${arrow.to} ${arrow.toRow}` })),
  );
  for (const [across, thickness] of [
    ["x", "width"],
    ["y", "height"],
  ] as const) {
    const parallel = legs.filter(({ leg }) => leg[thickness] === 0).sort((a, b) => a.leg[across] - b.leg[across]);
    const isNear = (a: Rect, b: Rect | undefined) => b !== undefined && b[across] - a[across] < TOUCHING;
    for (const [index, one] of parallel.entries()) {
      for (let next = index + 1; isNear(one.leg, parallel[next]?.leg); next++) {
        const other = parallel[next] as typeof one;
        if (one.head !== other.head && overlap(one.leg, other.leg, TOUCHING)) {
          assert.fail(`${label}: ${one.arrow.id} touches ${other.arrow.id}`);
        }
      }
    }
  }
}

export function assertSound(layout: GraphLayout, label: string): void {
  assertBoxesApart(layout, label);
  assertArrowsJoin(layout, label);
  assertNoSharedStretch(layout.arrows, label);
}
