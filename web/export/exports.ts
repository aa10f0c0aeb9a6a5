// Each export, made from what a component is showing.

import { RELEASES, type Step } from "../../wasm-bindings/protocol.ts";
import { shownVerdict } from "../components/Answer.tsx";
import type { Shown } from "../model/analysis.ts";
import type { Lens } from "../model/lens.ts";
import type { Scene } from "../picture/scene.ts";
import { writeLink } from "../share/link.ts";
import { currentSite, ownScript } from "../share/site.ts";
import { PICTURE_FILE } from "../share/snippets.ts";
import { shareWords } from "../share/words.ts";
import { describeFinding, describeReason, describeStep } from "../wording/describe.ts";
import { plain, sentences } from "../wording/phrase.ts";
import { MOST_STEPS, toGif } from "./gif.ts";
import { toMarkdown } from "./markdown.ts";
import { paintQrCode } from "./qr.ts";
import { paint, toPng } from "./raster.ts";
import { Refusal } from "./refusal.ts";
import { createSheet, type Sheet } from "./sheet.ts";
import { singleFile } from "./single-file.ts";
import type { Snapshot } from "./snapshot.ts";
import { toSvg } from "./vector.ts";

interface Export {
  file: string;
  isOffered(lens: Lens): boolean;
  make(lens: Lens): Blob | Promise<Blob>;
}

export const titleOf = (lens: Lens): string => lens.shown.value?.trace.focus?.text ?? "typelens";

function sentenceOf(lens: Lens, step: number) {
  const { trace } = lens.shown.value as Shown;
  return describeStep(trace.steps[step] as Step, trace, lens.language.value).sentence;
}

function sheetFor(lens: Lens, steps: readonly number[]): Sheet {
  const shown = lens.shown.value as Shown;
  const visible = lens.player.visible.value;
  const counter = (step: number) => shareWords[lens.language.value].stepOf(visible.indexOf(step) + 1, visible.length);
  return createSheet({
    scene: lens.scene.value as Scene,
    theme: lens.theme.value,
    question: titleOf(lens),
    verdict: shown.trace.focus ? shownVerdict(lens, shown) : undefined,
    credit: `typelens · Python ${RELEASES[shown.python]}`,
    captions: new Map(steps.map((step) => [step, { sentence: plain(sentenceOf(lens, step)), counter: counter(step) }])),
  });
}

export function currentPicture(lens: Lens): Snapshot {
  const { step } = lens.scene.value as Scene;
  const sheet = sheetFor(lens, step < 0 ? [] : [step]);
  const snapshot = sheet.turnTo(step, true)(1);
  sheet.remove();
  return snapshot;
}

function animation(lens: Lens): Promise<Blob> {
  const steps = lens.player.visible.value;
  if (steps.length > MOST_STEPS) throw new Refusal("many-steps", MOST_STEPS);
  const sheet = sheetFor(lens, steps);
  return toGif(sheet, steps).finally(sheet.remove);
}

function report(lens: Lens): string {
  const shown = lens.shown.value as Shown;
  const { trace } = shown;
  const language = lens.language.value;
  const findings = trace.findings.map((finding) => describeFinding(finding, language));
  const { page, isPublic } = currentSite();
  return toMarkdown({
    code: shown.source,
    question: titleOf(lens),
    verdict: shownVerdict(lens, shown).text,
    release: RELEASES[shown.python],
    paragraphs: [
      describeReason(trace, language),
      ...findings.map(({ title, why, advice }) => sentences(language, [title, why, advice])),
    ],
    steps: lens.player.visible.value.map((step) => ({
      depth: trace.steps[step]?.depth ?? 0,
      sentence: sentenceOf(lens, step),
    })),
    link: isPublic ? { label: shareWords[language].openLive, address: writeLink(page, lens.scenario()) } : undefined,
  });
}

function pngOf(draw: (canvas: HTMLCanvasElement) => unknown): Promise<Blob> {
  const canvas = document.createElement("canvas");
  draw(canvas);
  return toPng(canvas);
}

const textFile = (text: string, type: string) => new Blob([text], { type: `${type};charset=utf-8` });
const hasPicture = (lens: Lens) => lens.scene.value !== null;
/** These give the answer away, so they wait for a guess. */
const hasAnswer = (lens: Lens) => lens.player.visible.value.length > 0 && !lens.concealed.value;

export const EXPORTS = {
  png: {
    file: PICTURE_FILE,
    isOffered: hasPicture,
    make: (lens) => pngOf((canvas) => paint(currentPicture(lens), canvas, 2)),
  },
  svg: {
    file: "typelens.svg",
    isOffered: hasPicture,
    make: (lens) => textFile(toSvg(currentPicture(lens)), "image/svg+xml"),
  },
  gif: { file: "typelens.gif", isOffered: hasAnswer, make: animation },
  markdown: { file: "typelens.md", isOffered: hasAnswer, make: (lens) => textFile(report(lens), "text/markdown") },
  qr: {
    file: "typelens-qr.png",
    isOffered: () => true,
    make: (lens) => pngOf((canvas) => paintQrCode(writeLink(currentSite().page, lens.scenario()), canvas)),
  },
  html: {
    file: "typelens.html",
    isOffered: () => true,
    make: (lens) => textFile(singleFile(ownScript(), lens.scenario()), "text/html"),
  },
} satisfies Record<string, Export>;

export type Format = keyof typeof EXPORTS;
