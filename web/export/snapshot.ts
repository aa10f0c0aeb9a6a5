// Copies a drawn SVG into a plain list of marks with their styles resolved. A file made from the list needs no style
// sheet, and a canvas can paint it without loading an image, which a strict Content Security Policy would forbid.

import type { Size } from "../picture/geometry.ts";

export interface Paint {
  /** As "#rrggbb". */
  colour: string;
  opacity: number;
}

export interface Mark {
  matrix: DOMMatrix;
  fill: Paint | null;
  stroke: Paint | null;
  line: { width: number; dashes: number[]; cap: CanvasLineCap; join: CanvasLineJoin };
  shape: { path: string } | Lettering;
}

export interface Lettering {
  text: string;
  x: number;
  y: number;
  anchor: "start" | "middle" | "end";
  font: { family: string; size: string; weight: string; style: string };
}

export interface Snapshot extends Size {
  title: string;
  marks: Mark[];
}

const numbersIn = (text: string) => (text.match(/[\d.]+(e-?\d+)?/g) ?? []).map(Number);

/** A computed colour is "none", "rgb(…)", "rgba(…)" or, after color-mix, "color(srgb …)" on a scale of 1. */
function paintOf(computed: string, dimming: number): Paint | null {
  const [red, green = 0, blue = 0, opacity = 1] = numbersIn(computed);
  if (red === undefined || opacity === 0) return null;
  const scale = computed.startsWith("color(") ? 255 : 1;
  const hex = (part: number) =>
    Math.round(part * scale)
      .toString(16)
      .padStart(2, "0");
  return { colour: `#${[red, green, blue].map(hex).join("")}`, opacity: opacity * dimming };
}

function roundedRect(x: number, y: number, width: number, height: number, radius: number): string {
  const arc = (dx: number, dy: number) => (radius ? `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}` : "");
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

function shapeOf(element: Element, style: CSSStyleDeclaration): Mark["shape"] {
  const read = (name: string) => Number(element.getAttribute(name));
  const [x, y, radius] = [read("x"), read("y"), read("r")];
  switch (element.localName) {
    case "rect":
      return { path: roundedRect(x, y, read("width"), read("height"), read("rx")) };
    case "circle":
      return { path: roundedRect(-radius, -radius, 2 * radius, 2 * radius, radius) };
    case "path":
      return { path: element.getAttribute("d") ?? "" };
    default: {
      const font = { family: style.fontFamily, size: style.fontSize, weight: style.fontWeight, style: style.fontStyle };
      return { text: element.textContent, x, y, anchor: style.textAnchor as Lettering["anchor"], font };
    }
  }
}

export function marksOf(svg: SVGSVGElement): Mark[] {
  const marks = [...svg.querySelectorAll<SVGGraphicsElement>("rect, circle, path, text")].map((element): Mark => {
    const style = getComputedStyle(element);
    const line = {
      width: Number.parseFloat(style.strokeWidth),
      dashes: numbersIn(style.strokeDasharray),
      cap: style.strokeLinecap as CanvasLineCap,
      join: style.strokeLinejoin as CanvasLineJoin,
    };
    const dimming = Number(getComputedStyle(element.parentElement as Element).opacity);
    const [fill, stroke] = [paintOf(style.fill, dimming), paintOf(style.stroke, dimming)];
    return { matrix: element.getCTM() as DOMMatrix, fill, stroke, line, shape: shapeOf(element, style) };
  });
  return marks.filter(({ fill, stroke }) => fill || stroke);
}
