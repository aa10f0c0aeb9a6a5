// How the lines of a code view wrap. A wrapped line hangs its indent, but a text area cannot do that, and the editor's
// lies unseen over its lines. So they hang only while the text area is not in use.
import type { PrismEditor } from "prism-code-editor";
import { hangOf, widthInEms } from "./line-shape.ts";

/** The room for tags is kept only if one of the `marked` lines needs it, which code.css works out from this. */
export function widestOf(code: string, marked: readonly number[] = []): string {
  const lines = code.split("\n");
  return `${marked.reduce((most, line) => Math.max(most, widthInEms(lines[line - 1] ?? "")), 0)}em`;
}

/** Call it when the text has been changed from outside. */
export function hangLines({ container, textarea, lines, value }: PrismEditor): void {
  const focused = textarea.matches(":focus");
  container.classList.toggle("is-hanging", !focused);
  if (focused) return;
  for (const [index, text] of value.split("\n").entries()) {
    (lines[index + 1] as HTMLElement).style.setProperty("--hang", hangOf(text));
  }
}

function columnAt(line: Element, x: number, y: number): number {
  const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  const character = new Range();
  let column = 0;
  for (let text = texts.nextNode() as Text | null; text; text = texts.nextNode() as Text | null) {
    for (let offset = 0; offset < text.length && text.data[offset] !== "\n"; offset++, column++) {
      character.setStart(text, offset);
      character.setEnd(text, offset + 1);
      const { left, top, width, height } = character.getBoundingClientRect();
      const halfRow = 0.8 * height;
      const below = top + height / 2 - y;
      if (below > halfRow || (below > -halfRow && left + width / 2 > x)) return column;
    }
  }
  return column;
}

/** The place in the text that the reader pointed at, as the lines are shown now. */
function offsetAt({ lines, value }: PrismEditor, { clientX, clientY }: MouseEvent): number {
  const shown = [...lines].slice(1);
  const index = shown.findIndex((line) => line.getBoundingClientRect().bottom > clientY);
  if (index < 0) return value.length;
  const start = value.split("\n", index).reduce((length, text) => length + text.length + 1, 0);
  return start + columnAt(shown[index] as Element, clientX, clientY);
}

/** Stops the hanging when the reader comes to the text area, and starts it again once they have left. */
export function hangWhileReading(editor: PrismEditor, signal: AbortSignal): void {
  const { container, textarea } = editor;
  let pointedAt: number | undefined;
  textarea.addEventListener("focus", () => container.classList.remove("is-hanging"));
  textarea.addEventListener("mousedown", (event) => {
    pointedAt = container.matches(".is-hanging") ? offsetAt(editor, event) : undefined;
  });
  // The text area has placed the caret by its own wrapping, which is not the one that the reader saw.
  textarea.addEventListener("mouseup", () => {
    if (pointedAt === undefined || textarea.selectionStart !== textarea.selectionEnd) return;
    textarea.setSelectionRange(pointedAt, pointedAt);
  });
  // Not at once on losing the focus: whatever is being pressed would move away before the button came up.
  for (const name of ["click", "keyup"]) {
    container
      .getRootNode()
      .addEventListener(name, () => container.matches(".is-hanging") || hangLines(editor), { signal });
  }
}
