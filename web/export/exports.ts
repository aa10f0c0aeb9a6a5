// Each export, made from what a component is showing.

import { RELEASES, type Step } from "../../wasm-bindings/protocol.ts";
import { shownVerdict } from "../components/Answer.tsx";
import type { Shown } from "../model/analysis.ts";
import type { Lens } from "../model/lens.ts";
import { createPacer } from "../model/pacing.ts";
import type { Scene } from "../picture/scene.ts";
import { singleFile } from "../publish/single-file.ts";
import { currentSite, ownScript } from "../publish/site.ts";
import { writeLink } from "../scenario/link.ts";
import { PICTURE_FILE } from "../share/snippets.ts";
import { describeFinding, describeReason, describeStep } from "../wording/describe.ts";
import { plain, sentences } from "../wording/phrase.ts";
import { wordsIn } from "../wording/words.ts";
import { MOST_STEPS, toGif } from "./animation.ts";
import { toMarkdown } from "./markdown.ts";
import { paintQrCode } from "./qr.ts";
import { Refusal } from "./refusal.ts";
import { createSheet, type Sheet } from "./sheet.ts";
import type { Snapshot } from "./snapshot.ts";

interface Export {
  file: string;
  isOffered(lens: Lens): boolean;
  make(lens: Lens): Blob | Promise<Blob>;
}

export const titleOf = (lens: Lens): string => lens.shown.value?.trace.focus?.text ?? "typelens";

const textFile = (text: string, type: string) => new Blob([text], { type: `${type};charset=utf-8` });

function sheetFor(lens: Lens, steps: readonly number[]): Promise<Sheet> {
  const shown = lens.shown.value as Shown;
  const visible = lens.player.visible.value;
  const language = lens.language.value;
  const captionOf = (step: number) => ({
    sentence: plain(describeStep(shown.trace.steps[step] as Step, shown.trace, language).sentence),
    counter: wordsIn(language).share.stepOf(visible.indexOf(step) + 1, visible.length),
  });
  return createSheet({
    scene: lens.scene.value as Scene,
    theme: lens.theme.value,
    question: titleOf(lens),
    verdict: shown.trace.focus ? shownVerdict(lens, shown) : undefined,
    credit: `typelens · Python ${RELEASES[shown.python]}`,
    captions: new Map(steps.map((step) => [step, captionOf(step)])),
  });
}

async function currentPicture(lens: Lens): Promise<Snapshot> {
  const { step } = lens.scene.value as Scene;
  const sheet = await sheetFor(lens, step < 0 ? [] : [step]);
  return sheet.turnTo(step, true)(1).finally(sheet.remove);
}

export async function currentPng(lens: Lens): Promise<Blob> {
  const snapshot = await currentPicture(lens);
  return lens.engine.call(lens.lifetime, (service) => service.toPng(snapshot));
}

async function currentSvg(lens: Lens): Promise<Blob> {
  const snapshot = await currentPicture(lens);
  return textFile(await lens.engine.call(lens.lifetime, (service) => service.toSvg(snapshot)), "image/svg+xml");
}

async function animation(lens: Lens): Promise<Blob> {
  const steps = lens.player.visible.value;
  if (steps.length > MOST_STEPS) throw new Refusal("many-steps", MOST_STEPS);
  const sheet = await sheetFor(lens, steps);
  return toGif(lens, sheet, steps).finally(sheet.remove);
}

async function report(lens: Lens): Promise<Blob> {
  const shown = lens.shown.value as Shown;
  const { trace } = shown;
  const language = lens.language.value;
  const findings = trace.findings.map((finding) => describeFinding(finding, language));
  const { page, isPublic } = currentSite();
  const pause = createPacer();
  const steps = [];
  for (const step of lens.player.visible.value.map((index) => trace.steps[index] as Step)) {
    steps.push({ depth: step.depth, sentence: describeStep(step, trace, language).sentence });
    await pause();
  }
  const text = toMarkdown({
    code: shown.source,
    question: titleOf(lens),
    verdict: shownVerdict(lens, shown).text,
    release: RELEASES[shown.python],
    paragraphs: [
      describeReason(trace, language),
      ...findings.map(({ title, why, advice }) => sentences(language, [title, why, advice])),
    ],
    steps,
    link: isPublic ? { label: wordsIn(language).share.openLive, address: writeLink(page, lens.scenario()) } : undefined,
  });
  return textFile(text, "text/markdown");
}

function qrCode(lens: Lens): Promise<Blob> {
  const canvas = document.createElement("canvas");
  paintQrCode(writeLink(currentSite().page, lens.scenario()), canvas);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}

const hasPicture = (lens: Lens) => lens.scene.value !== null;
/** These give the answer away, so they wait for a guess. */
const hasAnswer = (lens: Lens) => lens.player.visible.value.length > 0 && !lens.concealed.value;

export const EXPORTS = {
  png: { file: PICTURE_FILE, isOffered: hasPicture, make: currentPng },
  svg: { file: "typelens.svg", isOffered: hasPicture, make: currentSvg },
  gif: { file: "typelens.gif", isOffered: hasAnswer, make: animation },
  markdown: { file: "typelens.md", isOffered: hasAnswer, make: report },
  qr: { file: "typelens-qr.png", isOffered: () => true, make: qrCode },
  html: {
    file: "typelens.html",
    isOffered: () => true,
    make: (lens) => textFile(singleFile(ownScript(), lens.scenario()), "text/html"),
  },
} satisfies Record<string, Export>;

export type Format = keyof typeof EXPORTS;
