// How C inherits: a Teacher begins with a Person, just as every Python object begins with a PyObject, so a pointer to
// the larger struct can be read as a pointer to the smaller.

import type { Field, Struct } from "../../../wasm-bindings/protocol.ts";
import { wordsIn } from "../../wording/words.ts";
import { bottom, largest, right } from "../geometry.ts";
import { roomAt } from "../room.ts";
import type { Figure, Layer, Scene } from "../scene.ts";
import { drawRect, drawText } from "../shapes.ts";
import { codeWidth, FONT } from "../text.ts";
import { type Card, drawCard, isEssential, isInHeader, measureCard, type Row } from "./card.ts";

interface Cast {
  whole: Struct;
  /** The C type of its first member. */
  first: string;
  /** The field to read through the cast. */
  read: string;
}

/** `struct Person { char *name; long age; }` happens to be as long as a PyObject. */
const TEACHER: Struct = {
  id: "teacher",
  label: "teacher",
  ctype: "Teacher",
  address: "0x1000",
  fields: [
    { name: "name", offset: 0, size: 8, value: '"Ada"' },
    { name: "age", offset: 8, size: 8, value: "36" },
    { name: "subject", offset: 16, size: 8, value: '"maths"' },
    { name: "pupils", offset: 24, size: 8, value: "28" },
  ],
};

const MARGIN = 12;
const BRIDGE = 20;
const MOST_FIELDS = 7;

function castsIn({ trace }: Scene): Cast[] {
  const object = trace.memory.find(({ ctype }) => ctype === "PyLongObject") ?? trace.memory[0];
  const teacher = { whole: TEACHER, first: "Person", read: "age" };
  return object ? [teacher, { whole: object, first: "PyObject", read: "ob_type" }] : [teacher];
}

/** On a phone, a field inside a member goes by its own name alone. */
function fieldsOf({ fields }: Struct, isBrief: boolean): Field[] {
  const first = fields.slice(0, MOST_FIELDS);
  if (!isBrief) return first;
  const kept = first.filter((field) => isEssential(field) || !isInHeader(field));
  return kept.map((field) => ({ ...field, name: field.name.replace(/^.*\./, "") }));
}

function seenThroughCast(whole: Struct, { first }: Cast): Struct {
  const fields = whole.fields.filter(isInHeader);
  return { ...whole, label: `(${first} *)p`, ctype: first, fields };
}

function reading({ whole, first, read }: Cast): string {
  return `((${first} *)p)->${read}  →  ${whole.fields.find(({ name }) => name === read)?.value}`;
}

/** Draws a struct beside its first member, with a bridge between the bytes that they share. */
function drawPair(root: Layer, cast: Cast, [whole, part]: [Card, Card]): void {
  const [firstRow, lastRow] = [part.rows[0], part.rows.at(-1)] as [Row, Row];
  const shared = {
    x: right(whole),
    y: part.y + firstRow.y,
    width: BRIDGE,
    height: lastRow.y + lastRow.height - firstRow.y,
  };
  drawRect(root, "bridge", shared);
  drawText(root, "label label-name", "=", { x: shared.x + BRIDGE / 2, y: shared.y + shared.height / 2 });
  for (const card of [whole, part]) {
    drawCard(root, card)
      .selectAll<SVGGElement, Field>(".field")
      .classed("is-read-by-cast", ({ name }) => name === cast.read);
  }
  drawText(root, "cast-code", reading(cast), { x: MARGIN, y: bottom(whole) + 16 });
}

export function drawCasts(root: Layer, scene: Scene, width: number): Figure {
  const isBrief = roomAt(width) > 1;
  const words = wordsIn(scene.language).picture;
  const casts = castsIn(scene).map((cast) => {
    const whole = { ...cast.whole, label: `p → ${cast.whole.label}`, fields: fieldsOf(cast.whole, isBrief) };
    return {
      cast,
      cards: [measureCard(whole, words, isBrief), measureCard(seenThroughCast(whole, cast), words, isBrief)] as [
        Card,
        Card,
      ],
    };
  });
  const widthOf = (side: 0 | 1) => largest(casts.map(({ cards }) => cards[side].width));
  const [wholeWidth, partWidth] = [widthOf(0), widthOf(1)];
  let y = MARGIN;
  for (const { cast, cards } of casts) {
    const [whole, part] = cards;
    // The shared bytes are level, whichever title is the higher.
    Object.assign(whole, { x: MARGIN, y: y + Math.max(0, part.titleHeight - whole.titleHeight), width: wholeWidth });
    Object.assign(part, {
      x: right(whole) + BRIDGE,
      y: whole.y + whole.titleHeight - part.titleHeight,
      width: partWidth,
    });
    drawPair(root, cast, cards);
    y = bottom(whole) + 48;
  }
  const widths = [wholeWidth + BRIDGE + partWidth, ...casts.map(({ cast }) => codeWidth(reading(cast), FONT))];
  return {
    x: 0,
    y: 0,
    width: largest(widths) + 2 * MARGIN,
    height: y - MARGIN,
    light: () => ({ spot: undefined, move() {} }),
  };
}
