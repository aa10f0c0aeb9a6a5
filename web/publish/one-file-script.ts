// The text of typelens.js, for the HTML export. A page that was opened from a file cannot fetch it.

/** The build wraps the whole of typelens.js in this function. */
declare function typelensScript(): void;

/** Undefined if it could not be downloaded. */
export async function oneFileScript(): Promise<string | undefined> {
  return `(${typelensScript})();`;
}
