// The geometry of the graph: nothing overlaps, and every arrow joins its two boxes without crossing any.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byId, lookUp } from "../../web/picture/collections.ts";
import { bottom, centre } from "../../web/picture/geometry.ts";
import type { Diagram, GraphLayout } from "../../web/picture/layout/diagram.ts";
import { fold } from "../../web/picture/layout/fold.ts";
import { placeDiagram } from "../../web/picture/layout/place.ts";
import { ROOMS } from "../../web/picture/room.ts";
import { codeWidth, wrapCode } from "../../web/picture/text.ts";
import { diagramOf, family, randomDiagram } from "./diagrams.ts";
import { assertSound } from "./soundness.ts";

function placeSoundly(diagram: Diagram, label: string, room: number = ROOMS[0]): GraphLayout {
  const layout = placeDiagram(fold(diagram), room);
  assertSound(layout, label);
  return layout;
}

test("random graphs keep every box and arrow, bases above children, and nothing crossed", () => {
  const sizes = [...Array.from({ length: 400 }, (_, index) => 1 + (index % 20)), 40, 60, 60, 90, 120, 420];
  for (const [seed, size] of sizes.entries()) {
    const diagram = randomDiagram(seed, size);
    const { boxes, arrows } = placeSoundly(diagram, `seed ${seed}`, ROOMS[seed % ROOMS.length]);
    assert.deepEqual([boxes.length, arrows.length], [diagram.boxes.length, diagram.arrows.length]);
    const placed = byId(boxes);
    for (const { id, from, to } of arrows.filter(({ kind }) => kind === "base")) {
      assert.ok(bottom(lookUp(placed, to)) < lookUp(placed, from).y, `seed ${seed}: ${id} does not point up`);
    }
  }
});

test("the first base is leftmost, in whatever order the bases were made", () => {
  for (const order of ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"]) {
    const bases = [..."ABC"].map((name): [string, string[]] => [name, ["object"]]);
    const { boxes } = placeSoundly(diagramOf([...bases, ["D", [...order]]]), order);
    const fromLeft = boxes.filter(({ id }) => order.includes(id)).sort((a, b) => centre(a).x - centre(b).x);
    assert.equal(fromLeft.map(({ id }) => id).join(""), order);
  }
});

test("two classes may list the same bases in opposite orders", () => {
  const layout = placeSoundly(
    family(4, (index) => [[-1], [-1], [0, 1], [1, 0]][index] ?? []),
    "opposite",
  );
  const boxes = byId(layout.boxes);
  assert.ok(lookUp(boxes, "C0").x < lookUp(boxes, "C1").x);
});

test("a long chain is folded, and its ends stay", () => {
  const { boxes } = placeSoundly(
    family(300, (index) => [index - 1]),
    "chain",
  );
  assert.deepEqual(
    boxes.map(({ name }) => name),
    ["object", "type", "C0", "C297 … C1", "C298", "C299"],
  );
  assert.equal(boxes[3]?.folded?.length, 297);
});

test("the class asked for is never folded away", () => {
  const diagram = family(40, (index) => [index - 1]);
  lookUp(byId(diagram.boxes), "C20").part = "target";
  const { boxes } = placeSoundly(diagram, "target");
  assert.deepEqual(
    boxes.filter(({ folded }) => folded).map(({ name }) => name),
    ["C18 … C1", "C37 … C22"],
  );
});

test("sixty siblings spill into rows instead of one long line", () => {
  const { width, height } = placeSoundly(
    family(60, () => [-1]),
    "siblings",
  );
  assert.ok(width < 1300 && height < 900, `${width} by ${height}`);
});

test("ladders, wide diamonds and shared mixins are sound", () => {
  placeSoundly(
    family(300, (index) => [index - 1, index - 2]),
    "ladder",
  );
  placeSoundly(
    family(300, (index) => (index === 299 ? [...Array(299).keys()] : [-1])),
    "diamond",
  );
  placeSoundly(
    family(80, (index) => (index < 2 ? [-1] : [index - 1, 0])),
    "mixin",
  );
});

test("the many like bases of one class are one box", () => {
  const { boxes } = placeSoundly(
    family(300, (index) => (index === 299 ? [...Array(299).keys()] : [-1])),
    "many bases",
  );
  assert.deepEqual(
    boxes.map(({ name }) => name),
    ["object", "type", "C0 … C298", "C299"],
  );
});

test("a column with no box takes no room", () => {
  const { boxes, arrows } = family(2, (index) => [index - 1]);
  const classes = {
    boxes: boxes.filter(({ id }) => id !== "type"),
    arrows: arrows.filter(({ from, to }) => ![from, to].includes("type")),
  };
  const { columns, width } = placeSoundly(classes, "classes only");
  assert.deepEqual(columns, [{ role: "class", x: 0, width }]);
  assert.ok(width < 130, String(width));
});

test("a cycle of forged bases is still drawn", () => {
  assert.equal(
    placeSoundly(
      family(3, (index) => [(index + 1) % 3]),
      "cycle",
    ).arrows.length,
    9,
  );
});

test("a long name is wrapped and never cut", () => {
  for (const name of ["AbstractRequestHandlerFactory".repeat(3), "很长的类名".repeat(12), "x".repeat(100)]) {
    const lines = wrapCode(name, 13, 200);
    assert.equal(lines.join(""), name);
    assert.ok(lines.every((line) => codeWidth(line, 13) <= 200));
  }
});
