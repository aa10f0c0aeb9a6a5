// The parts that one mounted component is waiting for. A download that fails is never an error of the program's:
// whatever needs the part goes on waiting, and the reader is offered a retry.
import { computed, signal, untracked } from "@preact/signals";
import type { Part } from "./part.ts";

export function createNeeds() {
  const needs = signal<readonly { part: Part<unknown> }[]>([]);
  const awaited = computed(() =>
    needs.value.map(({ part }) => part).filter(({ content }) => content.value === undefined),
  );

  /** Loads the part. Gives the function to call when it is no longer needed. */
  function need(part: Part<unknown>): () => void {
    if (part.content.peek() !== undefined) return () => {};
    const entry = { part };
    untracked(part.load);
    needs.value = [...needs.peek(), entry];
    return () => {
      needs.value = needs.peek().filter((other) => other !== entry);
    };
  }

  /** Resolves when the part has arrived, through however many retries. Rejects when `signal` aborts. */
  function waitFor<Content>(part: Part<Content>, signal: AbortSignal): Promise<Content> {
    signal.throwIfAborted();
    const release = need(part);
    const over = new AbortController();
    return new Promise<Content>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      part.arrival.then(resolve);
    }).finally(() => {
      over.abort();
      release();
    });
  }

  return {
    need,
    waitFor,
    isWaiting: computed(() => awaited.value.length > 0),
    isMissing: computed(() => awaited.value.some(({ hasFailed }) => hasFailed.value)),
    retry(): void {
      for (const part of awaited.value) part.load();
    },
  };
}

export type Needs = ReturnType<typeof createNeeds>;
