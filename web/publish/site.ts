// Where this copy of typelens is published, as far as it can tell.

import { isPrivateAddress } from "./reach.ts";

/** The `publicUrl` setting, put in by the build; empty if there is none. */
declare const PUBLIC_URL: string;

export interface Site {
  /** The address of the full page. */
  page: string;
  /** What a script tag on an author's page should load: typelens.js, or typelens.module.js if the site has it. */
  script: string;
  module: string | undefined;
  /** False if those addresses work on this machine alone. */
  isPublic: boolean;
}

/** The address of `name` in the published folder, if the build was told of one. */
export function publishedAt(name: string): string | undefined {
  const folder = PUBLIC_URL.replace(/\/index\.html$|\/$/, "");
  return folder ? `${folder}/${name}` : undefined;
}

let ownScript: string | undefined;

/** Says which script is running, unless it is inside a single HTML file. */
export function noteOwnScript(address: string | undefined): void {
  ownScript = address;
}

/** For the full page. */
export function currentSite(): Site {
  const page = publishedAt("") ?? location.href.replace(/[?#].*/s, "");
  const isPublic = !isPrivateAddress(page);
  // The single file has no script beside it, and an author cannot use one on localhost: both must host their own.
  const beside = isPublic ? ownScript : undefined;
  const addressOf = (name: string) => publishedAt(name) ?? (beside ? new URL(name, beside).href : name);
  // A published page that has fallen back on the one file is on a host without the parts.
  const lacksModule = !publishedAt("") && beside?.endsWith("/typelens.js");
  const module = lacksModule ? undefined : addressOf("typelens.module.js");
  return { page, isPublic, script: addressOf("typelens.js"), module };
}

/** The fragment to open with: the address's own, or else the one that a single file was saved with. */
export function startingFragment(): string {
  return location.hash || (document.querySelector<HTMLElement>("[data-typelens-page]")?.dataset.typelensPage ?? "");
}
