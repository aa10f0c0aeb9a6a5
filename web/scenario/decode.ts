// Turns the bytes of a user's file into text, or says where they are not what they should be. Nothing is guessed.

/** The line, from 1, of the character at `offset`. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** No text holds a NUL, but UTF-16 that is read as UTF-8 is full of them. */
export function decodeStrictly(bytes: Uint8Array, encoding: string): { text: string } | { badLine: number } {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? { badLine: lineAt(text, text.indexOf("\0")) } : { text };
  } catch {
    const garbled = new TextDecoder(encoding).decode(bytes);
    return { badLine: lineAt(garbled, garbled.indexOf("\uFFFD")) };
  }
}

/** Python looks on the first line, and on the second if the first holds no code. */
const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;

/** The encoding that a Python file names. `raw` has a character for each of its bytes. */
export const declaredEncoding = (raw: string): string | undefined => raw.match(CODING_LINE)?.[1];

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");
