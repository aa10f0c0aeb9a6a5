// Draws the last frame of each program as a PNG: the question and the picture, without the caption. Someone who sees
// only that should be able to say why. Needs a built engine.
//
//   npm run frames -- OUT_FOLDER PROGRAM... [--width 680] [--language zh] [--dark] [--steps] [--guess] [--sheet 6]
//
// A program is a file or the id of a lesson; PROGRAM:LINE selects a line. --steps draws every step, --guess draws them
// as under Guess first, and --sheet puts that many frames in each PNG.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { createEngine, type PythonVersion } from "../wasm-bindings/engine.ts";
import { findLesson } from "../web/lessons/course.ts";
import { lessonCode } from "../web/lessons/format.ts";
import { choose, traceOptionsOf } from "../web/model/selection.ts";
import { prepareDrawing } from "../web/picture/layout/layout.ts";
import type { Scene, View } from "../web/picture/scene.ts";
import type { Language } from "../web/wording/language.ts";
import type { Frame } from "./frames/page.ts";
import { dist } from "./lib/paths.js";
import { chromiumPath } from "./lib/tools.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    width: { type: "string", default: "680" },
    language: { type: "string", default: "en" },
    view: { type: "string", default: "graph" },
    sheet: { type: "string", default: "1" },
    dark: { type: "boolean" },
    steps: { type: "boolean" },
    guess: { type: "boolean" },
  },
});
const [folder = ".", ...programs] = positionals;
const engine = await createEngine({ wasm: readFileSync(join(dist, "typelens.wasm")) });

function framesOf(program: string): Frame[] {
  const [name = "", chosenLine] = program.split(":");
  const lesson = existsSync(name) ? undefined : findLesson(name);
  const source = lesson ? lessonCode(lesson) : readFileSync(name, "utf8");
  const line = Number(chosenLine ?? lesson?.line);
  const python = (lesson?.python ?? "3.14") as PythonVersion;
  const selection = choose(engine.run(source, { python, sites: true }), line ? { line } : null);
  const trace = engine.trace(source, { python, ...traceOptionsOf(selection) });
  if (trace.graph.nodes.length === 0) return [];
  const layout = prepareDrawing(trace);
  const steps = layout.beats.length > 0 ? layout.beats.map(({ step }) => step) : [-1];
  return (values.steps ? steps : steps.slice(-1)).map((step) => {
    const scene: Scene = {
      trace,
      layout,
      step,
      view: values.view as View,
      language: values.language as Language,
      focus: null,
      isConcealed: values.guess,
    };
    const file = basename(name, ".py") + (values.steps ? `-${step}` : "");
    return { file, scene, width: Number(values.width), theme: values.dark ? "dark" : "light" };
  });
}

const entryPoints = [new URL("frames/page.ts", import.meta.url).pathname];
const { outputFiles } = await build({ entryPoints, bundle: true, write: false, outdir: "frames" });
const browser = await chromium.launch({ executablePath: chromiumPath() });
const perSheet = Number(values.sheet);
const across = Math.min(perSheet, Math.floor(2100 / Number(values.width)));
const page = await browser.newPage({ viewport: { width: across * (Number(values.width) + 8), height: 600 } });
page.on("pageerror", console.error);
for (const { path, text: content } of outputFiles) {
  await (path.endsWith(".css") ? page.addStyleTag({ content }) : page.addScriptTag({ content }));
}

mkdirSync(folder, { recursive: true });
const frames = programs.flatMap(framesOf);
for (let first = 0; first < frames.length; first += perSheet) {
  const sheet = frames.slice(first, first + perSheet);
  await page.evaluate((text) => window.showFrames(JSON.parse(text)), JSON.stringify(sheet));
  const path = join(folder, `${perSheet > 1 ? `sheet-${first / perSheet + 1}` : sheet[0]?.file}.png`);
  await page.locator("body").screenshot({ path });
}
await browser.close();
