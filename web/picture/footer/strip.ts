// Draws the lists of a C3 merge as rows of chips. The strip's height is the same at every step.

import { wordsIn } from "../../wording/words.ts";
import { clamp, largest } from "../geometry.ts";
import type { Layer, Scene } from "../scene.ts";
import { drawRect, drawSign, drawText, translate } from "../shapes.ts";
import { codeWidth, FONT, shorten } from "../text.ts";
import { type Chip, mergeAt } from "./merge.ts";

const CAPTION = 20;
const CHIP = { height: 20, space: 3, padding: 6, sign: 13, longest: 24 };
/** The room for "+12", which stands for chips that do not fit. */
const MORE = 32;
const LIST = { padding: 3, space: 6, height: CHIP.height + 6, mostRows: 3 };

const textOf = ({ text }: Chip) => shorten(text, CHIP.longest);
const chipWidth = (chip: Chip) =>
  codeWidth(textOf(chip), FONT) + 2 * CHIP.padding + (chip.tone === "neutral" ? 0 : CHIP.sign);
const runWidth = (chips: readonly Chip[]) => chips.reduce((sum, chip) => sum + chipWidth(chip) + CHIP.space, 0);

/** The run of chips around number `at` that fits, as its start and its end. */
function visibleRun(chips: readonly Chip[], at: number, width: number): [number, number] {
  const fits = (start: number, end: number) => {
    const counters = (Number(start > 0) + Number(end < chips.length)) * MORE;
    return runWidth(chips.slice(start, end)) + counters <= width;
  };
  if (fits(0, chips.length)) return [0, chips.length];
  let [start, end] = [at, at + 1];
  while (start > 0 && fits(start - 1, end)) start--;
  while (end < chips.length && fits(start, end + 1)) end++;
  return [start, end];
}

function drawChip(row: Layer, chip: Chip, x: number): void {
  const width = chipWidth(chip);
  const y = LIST.height / 2;
  const group = row.append("g").attr("class", `chip tone-${chip.tone}`).classed("is-current", chip.isCurrent);
  drawRect(group, "", { x, y: LIST.padding, width, height: CHIP.height }, 4);
  drawText(group, "", textOf(chip), { x: x + CHIP.padding, y });
  if (chip.tone !== "neutral") drawSign(group, chip.tone, { x: x + width - CHIP.sign + 3, y });
}

function drawList(row: Layer, chips: readonly Chip[], width: number): void {
  const crossed = chips.findIndex(({ tone }) => tone === "no");
  const [start, end] = visibleRun(chips, Math.max(0, crossed), width - LIST.padding);
  let x = LIST.padding;
  const drawMore = (count: number) => {
    if (count <= 0) return;
    drawText(row, "strip-more", `+${count}`, { x: x + (MORE - CHIP.space) / 2, y: LIST.height / 2 });
    x += MORE;
  };
  drawMore(start);
  for (const chip of chips.slice(start, end)) {
    drawChip(row, chip, x);
    x += chipWidth(chip) + CHIP.space;
  }
  drawMore(chips.length - end);
  drawRect(row, "merge-list", { x: 0, y: 0, width: x, height: LIST.height }, 6);
}

/** Sets the lists out in a grid that suits those that the merge began with. Returns its height, 0 without a merge. */
export function drawStrip(layer: Layer, scene: Scene, width: number): number {
  const merge = mergeAt(scene);
  if (!merge) return 0;
  const { starting, lists, isStuck } = merge;
  const words = wordsIn(scene.language).picture;
  drawText(layer, "strip-prose", words.lists, { x: 0, y: CAPTION / 2 - 1 });
  const cell = Math.min(width, largest(starting.map(runWidth)) + 2 * CHIP.sign + LIST.padding);
  const across = clamp(Math.floor((width + LIST.space) / (cell + LIST.space)), 1, starting.length);
  const down = Math.min(LIST.mostRows, Math.ceil(starting.length / across));
  const telling = lists.findIndex((chips) => chips.some(({ tone }) => tone !== "neutral"));
  const first = Math.max(0, telling + 1 - across * down);
  for (const [index, chips] of lists.slice(first, first + across * down).entries()) {
    const x = (index % across) * (cell + LIST.space);
    const y = CAPTION + Math.floor(index / across) * (LIST.height + CHIP.space);
    drawList(layer.append("g").attr("transform", translate({ x, y })), chips, cell);
  }
  const end = CAPTION + down * (LIST.height + CHIP.space);
  drawText(layer, "strip-prose", isStuck ? words.stuck : words.listsLeft, { x: 0, y: end + CAPTION / 2 - 1 });
  return end + CAPTION;
}
