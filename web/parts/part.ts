// A part of typelens that typelens.module.js downloads when it is first needed. In typelens.js it is there already.
//
// Where code must be able to read a part without waiting, its file imports it plainly, and has a twin named
// NAME.split.ts. The bundle in parts gets the twin.
// Only the core of the signals is used, as the rest looks for a browser when it is imported.
import { type ReadonlySignal, signal } from "@preact/signals-core";

export interface Part<Content> {
  /** Undefined until it has arrived. */
  content: ReadonlySignal<Content | undefined>;
  /** The last attempt to download it failed. */
  hasFailed: ReadonlySignal<boolean>;
  /** Starts a download, unless one is under way or has succeeded. Resolves to undefined if it fails. */
  load(): Promise<Content | undefined>;
  /** Resolves when some attempt has succeeded. */
  arrival: Promise<Content>;
}

/** The parts that the full page fetches when it is idle. */
const forOffline = new Set<Part<unknown>>();

export function presentPart<Content>(content: Content): Part<Content> {
  const arrival = Promise.resolve(content);
  return { content: signal(content), hasFailed: signal(false), load: () => arrival, arrival };
}

/** A part that is redundant has nothing that the others lack. */
export function lazyPart<Content>(download: () => Promise<Content>, { isRedundant = false } = {}): Part<Content> {
  const content = signal<Content | undefined>(undefined);
  const hasFailed = signal(false);
  let attempt: Promise<Content | undefined> | undefined;
  let announce: (arrived: Content) => void;
  const arrival = new Promise<Content>((resolve) => {
    announce = resolve;
  });

  async function tryOnce(): Promise<Content | undefined> {
    hasFailed.value = false;
    try {
      content.value = await download();
      announce(content.value);
    } catch (error) {
      console.warn(error);
      attempt = undefined;
      hasFailed.value = true;
    }
    return content.peek();
  }

  const part = { content, hasFailed, arrival, load: () => (attempt ??= tryOnce()) };
  if (!isRedundant) forOffline.add(part);
  return part;
}

/** One at a time, to leave the line free. A part may declare more parts, which the loop then reaches too. */
export async function loadAllParts(): Promise<void> {
  for (const part of forOffline) await part.load();
}
