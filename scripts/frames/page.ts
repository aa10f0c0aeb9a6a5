// The page on which frames.ts draws: the live picture, under its question.
import "../../web/styles/theme.css";
import "../../web/picture/picture.css";
import "./page.css";
import { select } from "d3-selection";
import { createPicture, heightWanted, type Scene } from "../../web/picture/picture.ts";

export interface Frame {
  file: string;
  scene: Scene;
  width: number;
  theme: string;
}

declare global {
  interface Window {
    showFrames(frames: Frame[]): Promise<void>;
  }
}

function questionOf({ trace: { focus, result, raised }, isConcealed }: Scene): string {
  const isTest = focus && !["class", "type-call", "operation"].includes(focus.kind);
  const answer = raised?.type ?? (isTest ? String(result).replace(/^./, (first) => first.toUpperCase()) : "");
  return `${focus?.text ?? ""}${answer && !isConcealed ? `  →  ${answer}` : ""}`;
}

function addFrame({ scene, width, theme }: Frame): void {
  const frame = select("body").append("div").attr("class", "typelens").attr("data-theme", theme);
  frame.style("width", `${width}px`).append("header").text(questionOf(scene));
  const stage = frame.append("section").style("height", `${heightWanted(scene, width)}px`);
  const host = stage.append("div").attr("class", "drawing").node() as HTMLElement;
  createPicture(host, { embedded: true, onPick() {}, prefersStillness: () => true }).show(scene, 0);
}

window.showFrames = async (frames) => {
  document.body.replaceChildren();
  frames.forEach(addFrame);
  // A picture learns its size after one frame, and is drawn for it in the next.
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
};
