// Guess-first: what stays hidden until the reader has committed to an answer.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Result, RunReply } from "../../wasm-bindings/protocol.ts";
import { keyOf, type Selection } from "./selection.ts";

export function createGuessing(run: ReadonlySignal<RunReply | undefined>, atFirst: boolean) {
  const enabled = signal(atFirst);
  /** By the key of what was guessed at. */
  const guesses = signal<ReadonlyMap<string, Result | "skipped">>(new Map());
  /** The choice made at the lesson's question. While it is "open", every answer is hidden. */
  const lessonChoice = signal<number | "open" | "skipped">("skipped");

  const hides = (selection: Selection | null) =>
    selection !== null && (lessonChoice.value === "open" || (enabled.value && !guesses.value.has(keyOf(selection))));

  /** The output would give away every check, so it waits for them all. */
  const hidesOutput = computed(() => {
    if (lessonChoice.value === "open") return true;
    if (!enabled.value) return false;
    return guesses.value.size === 0 || (run.value?.checks ?? []).some((_, index) => hides({ list: "check", index }));
  });

  function guess(selection: Selection | null, answer: Result | "skipped"): void {
    if (!selection || !hides(selection)) return;
    batch(() => {
      if (lessonChoice.value === "open") lessonChoice.value = "skipped";
      guesses.value = new Map(guesses.value).set(keyOf(selection), answer);
    });
  }

  function forget(): void {
    guesses.value = new Map();
  }

  function enable(on: boolean): void {
    batch(() => {
      forget();
      enabled.value = on;
      if (!on && lessonChoice.value === "open") lessonChoice.value = "skipped";
    });
  }

  return { enabled, guesses, lessonChoice, hides, hidesOutput, guess, forget, enable };
}
