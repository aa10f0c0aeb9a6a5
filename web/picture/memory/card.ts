// One C struct as a card: a title, then a row for each field with its offset, name and value.

import type { Field, Struct } from "../../../wasm-bindings/protocol.ts";
import type { Words } from "../../wording/words.ts";
import { largest, type Rect } from "../geometry.ts";
import type { Layer } from "../scene.ts";
import { drawHalo, drawRect, drawText, translate } from "../shapes.ts";
import { codeWidth, wrapCode } from "../text.ts";

/** The size of `PyObject`, with which every object begins. */
const HEADER_BYTES = 16;
const FONT = 11.5;
const SMALL_FONT = 10;
const LINE = 18;
const PAD = 8;
const NAME_X = 34;
const WIDEST_VALUE = 104;
const WIDEST_LABEL = 170;
/** A break in the card, where fields are left out. */
const BREAK = 5;

export interface Row {
  field: Field;
  lines: string[];
  /** From the top of the card. */
  y: number;
  height: number;
}

export interface Card extends Rect {
  struct: Struct;
  title: string[];
  titleHeight: number;
  rows: Row[];
}

export const isInHeader = ({ offset }: Field): boolean => offset < HEADER_BYTES;

function shownValue({ value, immortal }: Field, words: Words["picture"]): string[] {
  const lines = wrapCode(value ?? words.unknown, FONT, WIDEST_VALUE);
  return immortal ? [...lines, words.immortal] : lines;
}

/** Sized, and at the origin. */
export function measureCard(struct: Struct, words: Words["picture"]): Card {
  const title = wrapCode(struct.label, FONT + 1, WIDEST_LABEL);
  const titleHeight = title.length * LINE + 22;
  let [y, nextOffset] = [titleHeight, 0];
  const rows = struct.fields.map((field) => {
    const lines = shownValue(field, words);
    const isAfterBreak = field.offset - nextOffset >= 8;
    const row = { field, lines, y: y + Number(isAfterBreak) * BREAK, height: LINE + (lines.length - 1) * (LINE - 4) };
    [y, nextOffset] = [row.y + row.height, field.offset + field.size];
    return row;
  });
  const widths = [
    ...rows.map(({ field, lines }) => NAME_X + largest(lines.map((line) => codeWidth(`${field.name} ${line}`, FONT)))),
    ...title.map((line) => PAD + codeWidth(line, FONT + 1)),
    PAD + codeWidth(`${struct.ctype} ${struct.address}`, SMALL_FONT),
  ];
  return { struct, title, titleHeight, rows, x: 0, y: 0, width: largest(widths) + PAD + 2, height: y + 4 };
}

export const rectOf = (card: Card, row: Row): Rect => ({ ...card, y: card.y + row.y, height: row.height });

function drawRow(parent: Layer, card: Card, row: Row): void {
  const { field, lines, y, height } = row;
  const group = parent.append("g").datum(field).attr("data-field", field.name);
  group.attr("class", `field ${isInHeader(field) ? "in-header" : "past-header"}`);
  drawRect(group, "field-back", { x: 1, y, width: card.width - 2, height });
  drawText(group, "field-offset", String(field.offset), { x: NAME_X - PAD, y: y + LINE / 2 });
  drawText(group, "field-name", field.name, { x: NAME_X, y: y + LINE / 2 });
  for (const [index, line] of lines.entries()) {
    const isRemark = field.value === null || (field.immortal && index === lines.length - 1);
    const kind = isRemark ? "is-remark" : field.to === undefined ? "" : "is-pointer";
    drawText(group, `field-value ${kind}`, line, { x: card.width - PAD, y: y + LINE / 2 + index * (LINE - 4) });
  }
}

export function drawCard(parent: Layer, card: Card): Layer {
  const { struct, width, height, titleHeight } = card;
  const group = parent.append("g").attr("class", "card").attr("transform", translate(card));
  group.attr("data-struct", struct.label);
  const outline = { x: 0, y: 0, width, height };
  drawHalo(group, outline, 6);
  drawRect(group, "shape", outline, 6);
  for (const [index, line] of card.title.entries())
    drawText(group, "card-title", line, { x: PAD, y: 13 + index * LINE });
  drawText(group, "card-note", struct.ctype, { x: PAD, y: titleHeight - 12 });
  drawText(group, "card-note card-address", struct.address, { x: width - PAD, y: titleHeight - 12 });
  let end = titleHeight;
  for (const row of card.rows) {
    if (row.y > end)
      group
        .append("path")
        .attr("class", "card-break")
        .attr("d", `M${PAD} ${(end + row.y) / 2}H${width - PAD}`);
    drawRow(group, card, row);
    end = row.y + row.height;
  }
  return group;
}
