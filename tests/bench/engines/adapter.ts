// What each engine's adapter offers. An adapter runs in the page, and gives every run fresh module globals.

/** Gives what the program printed, and throws if it raised. */
export type Run = (source: string) => string | Promise<string>;

/** `urls` are those of the engine's files, which the page has begun to load. */
export type Load = (urls: string[]) => Promise<Run>;

// biome-ignore lint/suspicious/noExplicitAny: the peers are not installed when types are checked
export const globals: any = globalThis;

export async function loadScripts(urls: string[]): Promise<void> {
  for (const src of urls) {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  }
}
