// The program, the answer and the steps as Markdown. A pure function, usable from Node.

import { escapeMarkdown, markdownCode, markdownLink, markdownProgram } from "../publish/escape.ts";
import type { Phrase } from "../wording/phrase.ts";

export interface Report {
  code: string;
  question: string;
  verdict: string;
  /** The exact release, as "3.14.8". */
  release: string;
  /** The reason, then a paragraph for each finding. */
  paragraphs: Phrase[];
  steps: { depth: number; sentence: Phrase }[];
  link?: { label: string; address: string };
}

/** Renderers give up on lists nested much deeper. */
const DEEPEST = 6;

function inline(phrase: Phrase): string {
  return phrase.map(({ kind, text }) => (kind === "code" ? markdownCode(text) : escapeMarkdown(text))).join("");
}

function stepList(steps: Report["steps"]): string {
  let level = -1;
  const items = steps.map(({ depth, sentence }) => {
    // An item indented by more than one level would be read as code.
    level = Math.min(depth, level + 1, DEEPEST);
    return `${"    ".repeat(level)}- ${inline(sentence)}`;
  });
  return items.join("\n");
}

export function toMarkdown({ code, question, verdict, release, paragraphs, steps, link }: Report): string {
  const blocks = [
    markdownProgram(code),
    `${markdownCode(question)} → **${escapeMarkdown(verdict)}** (Python ${release})`,
    ...paragraphs.map(inline),
    stepList(steps),
    ...(link ? [markdownLink(escapeMarkdown(link.label), link.address)] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
