// How much room text needs. Layout runs where no font can be measured, so these are upper bounds for common fonts.

const MONOSPACE_EM = 0.61;
const PROPORTIONAL_EM = 0.56;
const FULL_WIDTH_EM = 1.03;
const EMOJI_EM = 1.4;

function emsOf(character: string, narrow: number): number {
  if (character < "\u0530") return narrow; // Latin, Greek and Cyrillic
  return /\p{Extended_Pictographic}/u.test(character) ? EMOJI_EM : FULL_WIDTH_EM;
}

function widthOf(text: string, fontSize: number, narrow: number): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character, narrow);
  return Math.ceil(ems * fontSize);
}

export const codeWidth = (text: string, fontSize: number): number => widthOf(text, fontSize, MONOSPACE_EM);
export const proseWidth = (text: string, fontSize: number): number => widthOf(text, fontSize, PROPORTIONAL_EM);

function wrap(parts: readonly string[], fits: (text: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const part of parts.flatMap((whole) => (fits(whole) ? [whole] : [...whole]))) {
    if (line && !fits(line + part)) {
      lines.push(line);
      line = "";
    }
    line += part;
  }
  return [...lines, line];
}

/** Breaks code into lines no wider than `width`, between words or parts of a name where it can. Nothing is dropped. */
export function wrapCode(text: string, fontSize: number, width: number): string[] {
  return wrap(
    text.split(/(?<=[ .,])(?![ .,])|(?<=[a-z]_)(?=[a-z])|(?<=[a-z])(?=[A-Z])/),
    (line) => codeWidth(line, fontSize) <= width,
  );
}

/** The same for a sentence, which may break after a space or before a Chinese character. */
export function wrapProse(text: string, fontSize: number, width: number): string[] {
  return wrap(text.split(/(?<= )|(?=\p{Script=Han})/u), (line) => proseWidth(line, fontSize) <= width);
}
