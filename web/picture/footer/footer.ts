// Draws what lies under a figure: the strip and the legend. Its height is the same at every step of a trace.

import type { EdgeKind } from "../../../wasm-bindings/protocol.ts";
import { wordsIn } from "../../wording/words.ts";
import { addArrows } from "../arrows.ts";
import { clamp, largest, type Point } from "../geometry.ts";
import type { Layer, Scene } from "../scene.ts";
import { drawRect, drawText, SIGNS, translate } from "../shapes.ts";
import { codeWidth, proseWidth } from "../text.ts";
import { type Chip, type ChipRun, startingLists, stripAt } from "./strip.ts";

const MARGIN = 12;
const CAPTION = 20;
const CHIP = { height: 22, space: 4, padding: 8, sign: 14, font: 12 };
const CHIP_ROW = CHIP.height + CHIP.space;
/** The room for "+12", which stands for chips that do not fit. */
const MORE = 34;
const LIST = { padding: 3, space: 6, height: CHIP.height + 6, mostRows: 3 };
const LEGEND = { row: 18, sample: 22, font: 11 };
/** Between the entries of the legend. English text is narrower than its estimate, which makes up the rest. */
const LEGEND_SPACE = { en: 4, zh: 14 };

const chipWidth = ({ text, tone }: Chip) =>
  codeWidth(text, CHIP.font) + 2 * CHIP.padding + (tone === "neutral" ? 0 : CHIP.sign);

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
  const group = row.append("g").attr("class", `chip tone-${chip.tone}`).classed("is-current", chip.isCurrent);
  drawRect(group, "", { x, y: 0, width, height: CHIP.height }, 5);
  drawText(group, "", chip.text, { x: x + CHIP.padding, y: CHIP.height / 2 });
  if (chip.tone === "neutral") return;
  const place = translate({ x: x + width - CHIP.sign + 2, y: CHIP.height / 2 });
  group.append("path").attr("class", "sign").attr("transform", place).attr("d", SIGNS[chip.tone]);
}

/** Each of these returns the width that it used. */
function drawChips(row: Layer, { chips, at }: ChipRun, width: number): number {
  const [start, end] = visibleRun(chips, at, width);
  let x = 0;
  const drawMore = (count: number) => {
    if (count <= 0) return;
    drawText(row, "strip-more", `+${count}`, { x: x + (MORE - CHIP.space) / 2, y: CHIP.height / 2 });
    x += MORE;
  };
  drawMore(start);
  for (const chip of chips.slice(start, end)) {
    drawChip(row, chip, x);
    x += chipWidth(chip) + CHIP.space;
  }
  drawMore(chips.length - end);
  return x;
}

function drawCaption(row: Layer, code: string, prose: string): number {
  const x = code ? codeWidth(code, CHIP.font) + 10 : 0;
  drawText(row, "strip-code", code, { x: 0, y: CAPTION / 2 - 1 });
  drawText(row, "strip-prose", prose, { x, y: CAPTION / 2 - 1 });
  return x + proseWidth(prose, CHIP.font);
}

function drawList(row: Layer, list: ChipRun, width: number): number {
  const chips = row.append("g").attr("transform", translate({ x: LIST.padding, y: LIST.padding }));
  const used = drawChips(chips, list, width - 2 * LIST.padding) - CHIP.space + 2 * LIST.padding;
  drawRect(row, "merge-list", { x: 0, y: 0, width: used, height: LIST.height }, 7);
  return used;
}

/** What is too long for its place is made smaller, not cut. */
function drawWithin(layer: Layer, place: Point, width: number, draw: (row: Layer) => number): void {
  const row = layer.append("g");
  row.attr("transform", `${translate(place)} scale(${Math.min(1, width / draw(row)).toFixed(3)})`);
}

/** Sets the merge's lists out in a grid that suits the lists it began with. Returns the grid's height. */
function drawLists(
  layer: Layer,
  lists: readonly ChipRun[],
  starting: readonly Chip[][],
  top: number,
  width: number,
): number {
  const widest = largest(starting.map((chips) => runWidth(chips))) + CHIP.sign + 2 * LIST.padding;
  const across = clamp(Math.floor((width + LIST.space) / (widest + LIST.space)), 1, starting.length);
  const down = Math.min(LIST.mostRows, Math.ceil(starting.length / across));
  const cell = Math.min(widest, width);
  const telling = lists.findIndex(({ chips }) => chips.some(({ tone }) => tone !== "neutral"));
  const first = Math.max(0, telling + 1 - across * down);
  for (const [index, list] of lists.slice(first, first + across * down).entries()) {
    const place = {
      x: (index % across) * (cell + LIST.space),
      y: top + Math.floor(index / across) * (LIST.height + CHIP.space),
    };
    drawWithin(layer, place, cell, (row) => drawList(row, list, cell));
  }
  return down * (LIST.height + CHIP.space);
}

/** Returns its height. */
function drawStrip(layer: Layer, scene: Scene, width: number): number {
  const { code, prose, merge, ...run } = stripAt(scene);
  drawWithin(layer, { x: 0, y: 0 }, width, (row) => drawCaption(row, code, prose));
  drawWithin(layer, { x: 0, y: CAPTION }, width, (row) => drawChips(row, run, width));
  const y = CAPTION + CHIP_ROW;
  const starting = startingLists(scene.trace);
  if (starting.length === 0) return y;
  drawWithin(layer, { x: 0, y }, width, (row) => drawCaption(row, "", merge?.prose ?? ""));
  return y + CAPTION + drawLists(layer, merge?.lists ?? [], starting, y + CAPTION, width);
}

type LegendEntry = [sample: EdgeKind | "pointer" | "header" | null, text: string];

function legendOf({ view, layout, language }: Scene): LegendEntry[] {
  const words = wordsIn(language).picture;
  const madeUp: LegendEntry = [null, words.madeUp];
  if (view === "cast") return [["header", words.sharedStart], madeUp];
  if (view === "memory") return [["header", words.header], ["type", "ob_type"], ["pointer", words.pointer], madeUp];
  const drawn = new Set<string>(layout.arrows.map(({ kind }) => kind));
  return (Object.entries(words.arrows) as [EdgeKind, string][]).filter(([kind]) => drawn.has(kind));
}

/** Returns its height. */
function drawLegend(layer: Layer, scene: Scene, width: number): number {
  let [x, y] = [0, LEGEND.row / 2];
  for (const [sample, text] of legendOf(scene)) {
    const indent = sample ? LEGEND.sample + 5 : 0;
    const needed = indent + proseWidth(text, LEGEND.font);
    if (x > 0 && x + needed > width) [x, y] = [0, y + LEGEND.row];
    if (sample === "header") drawRect(layer, "legend-header", { x, y: y - 6, width: LEGEND.sample, height: 12 }, 2);
    else if (sample) {
      const route = [x, x + LEGEND.sample].map((x) => ({ x, y }));
      addArrows(layer, [{ kind: sample, route }])(() => "plain");
    }
    drawText(layer, "legend-text", text, { x: x + indent, y });
    x += needed + LEGEND_SPACE[scene.language];
  }
  return y + LEGEND.row / 2;
}

/** Returns its height. The legend leaves `corner` pixels free on its right. */
export function drawFooter(layer: Layer, scene: Scene, fullWidth: number, corner = 0): number {
  layer.selectChildren().remove();
  const width = fullWidth - 2 * MARGIN;
  const part = (className: string, y: number) =>
    layer
      .append("g")
      .attr("class", className)
      .attr("transform", translate({ x: MARGIN, y }));
  const y = 5 + (scene.view === "graph" ? drawStrip(part("mro-strip", 5), scene, width) + 2 : 0);
  return y + drawLegend(part("legend", y), scene, width - corner) + 7;
}
