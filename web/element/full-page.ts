// Where an element's "Open in the full page" leads.

import { type ReadonlySignal, signal } from "@preact/signals";
import { publishedAt } from "../publish/site.ts";

/** The address of the full page, once it is known that there is one. */
export type FullPage = ReadonlySignal<string | undefined>;

/** Only a web page or a file may be the full page: a "javascript:" address would run when the reader clicks. */
export function pageAt(address: string | undefined): FullPage {
  const link = Object.assign(document.createElement("a"), { href: address });
  return signal(address && /^(https?|file):$/.test(link.protocol) ? link.href : undefined);
}

async function isTypelens(page: URL): Promise<boolean> {
  try {
    if (page.protocol !== "file:") return (await (await fetch(page)).text()).includes("<div data-typelens-page");
    // A file cannot be read, but the page's icon, which is published with it, can be shown.
    await Object.assign(new Image(), { src: new URL("icon.svg", page).href }).decode();
    return true;
  } catch {
    return false;
  }
}

/**
 * A script on the article's own site may have been put there alone. Then index.html beside it is that site's home
 * page, so it is looked at first. A script from another site comes from a published copy.
 */
function pageBeside(script: string): FullPage {
  const page = new URL("index.html", script);
  if (page.origin !== new URL(location.href).origin) return pageAt(page.href);
  const found = signal<string | undefined>(undefined);
  isTypelens(page).then((isOurs) => {
    found.value = isOurs ? page.href : undefined;
  });
  return found;
}

/** For the elements that name no page. `script` is the address of typelens.js. Nothing is fetched until one asks. */
export function defaultPageOf(script: string | undefined): () => FullPage {
  let page: FullPage | undefined;
  return () => {
    const published = publishedAt("");
    page ??= !published && script && /^(https?|file):/.test(script) ? pageBeside(script) : pageAt(published);
    return page;
  };
}
