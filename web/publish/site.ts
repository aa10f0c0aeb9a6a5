// Where this copy of typelens is published, as far as it can tell.

import { isPrivateAddress } from "./reach.ts";

/** The `publicUrl` setting, put in by the build; empty if there is none. */
declare const PUBLIC_URL: string;
/** The build wraps the whole script in this function. */
declare function typelensScript(): void;

export interface Site {
  /** The address of the full page. */
  page: string;
  /** What a script tag on an author's page should load. */
  script: string;
  /** False if those addresses work on this machine alone. */
  isPublic: boolean;
}

/** The address of `name` in the published folder, if the build was told of one. */
export function publishedAt(name: string): string | undefined {
  const folder = PUBLIC_URL.replace(/\/index\.html$|\/$/, "");
  return folder ? `${folder}/${name}` : undefined;
}

/** For the full page. */
export function currentSite(): Site {
  const page = publishedAt("") ?? location.href.replace(/[?#].*/s, "");
  const isPublic = !isPrivateAddress(page);
  // The single file has no script beside it, and an author cannot use one on localhost: both must host their own.
  const beside = document.querySelector<HTMLScriptElement>("script[src$='typelens.js']")?.src;
  return { page, isPublic, script: publishedAt("typelens.js") ?? ((isPublic && beside) || "typelens.js") };
}

/** The fragment to open with: the address's own, or else the one that a single file was saved with. */
export function startingFragment(): string {
  return location.hash || (document.querySelector<HTMLElement>("[data-typelens-page]")?.dataset.typelensPage ?? "");
}

/** The text of the running script. A page opened from a file cannot fetch it. */
export const ownScript = (): string => `(${typelensScript})();`;
