// The parts that one mounted component is waiting for. A download that fails is never an error of the program's:
// whatever needs the part goes on waiting, and the reader is offered a retry.
import { computed, signal, untracked } from "@preact/signals";
import type { Part } from "./part.ts";

interface Need {
  part: Part<unknown>;
  /** A view shows nothing meanwhile. A task, such as a run, has its own way to say that it is busy. */
  by: "view" | "task";
}

export function createNeeds() {
  const needs = signal<readonly Need[]>([]);
  const awaited = computed(() => needs.value.filter(({ part }) => part.content.value === undefined));
  const failed = computed(() => awaited.value.filter(({ part }) => part.hasFailed.value));

  /** Loads the part. Gives the function to call when it is no longer needed. */
  function need(part: Part<unknown>, by: Need["by"] = "view"): () => void {
    if (part.content.peek() !== undefined) return () => {};
    const entry = { part, by };
    untracked(part.load);
    needs.value = [...needs.peek(), entry];
    return () => {
      needs.value = needs.peek().filter((other) => other !== entry);
    };
  }

  /** Resolves when the part has arrived, through however many retries. Rejects when `signal` aborts. */
  function waitFor<Content>(part: Part<Content>, signal: AbortSignal): Promise<Content> {
    signal.throwIfAborted();
    const release = need(part, "task");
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
    isMissing: computed(() => failed.value.length > 0),
    isViewComing: computed(() => awaited.value.some(({ part, by }) => by === "view" && !part.hasFailed.value)),
    isTaskStuck: computed(() => failed.value.some(({ by }) => by === "task")),
    retry(): void {
      for (const { part } of failed.value) part.load();
    },
  };
}

export type Needs = ReturnType<typeof createNeeds>;
