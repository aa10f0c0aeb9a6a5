// Finds an element's program: in a child code block, or at its `src` address.

import { SOURCE_LIMIT } from "../scenario/link.ts";

/** What highlighters put inside a code block that is not code. */
const DECORATIONS = ".linenos, .lineno, .line-numbers-rows, button";

export function programInside(element: Element): string | undefined {
  const block = element.querySelector("pre code") ?? element.querySelector("pre:not(.linenos *)");
  if (!block) return undefined;
  const copy = block.cloneNode(true) as Element;
  for (const decoration of copy.querySelectorAll(DECORATIONS)) decoration.remove();
  for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("\n");
  return copy.textContent.replace(/^\n/, "").trimEnd();
}

/** Reads no more than the engine would take. */
export async function fetchProgram(
  address: string,
  signal: AbortSignal,
): Promise<{ code: string } | { problem: "unreadable" | "tooLarge" }> {
  try {
    const response = await fetch(address, { signal });
    if (!response.ok || !response.body) return { problem: "unreadable" };
    const reader = response.body.getReader();
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      size += piece.value.length;
      if (size > SOURCE_LIMIT) return reader.cancel().then(() => ({ problem: "tooLarge" }));
    }
    return { code: await new Blob(pieces).text() };
  } catch {
    return { problem: "unreadable" };
  }
}
