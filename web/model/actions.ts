// What a reader or a host can do to the state.
import { batch } from "@preact/signals";
import { type Insertion, placesForStatement } from "./insertion.ts";
import type { LensEvents } from "./options.ts";
import { scenarioOf, select, setSource } from "./scenario.ts";
import type { State } from "./state.ts";

const TYPING_PAUSE_MS = 150;

export function edit(state: State, text: string): void {
  state.source.value = text;
  clearTimeout(state.pending.typing);
  state.pending.typing = setTimeout(setSource, TYPING_PAUSE_MS, state, text);
  state.emit("edit", scenarioOf(state));
}

async function firstReached({ engine, lifetime, python }: State, places: Insertion[]): Promise<Insertion | undefined> {
  for (const place of places) {
    const run = await engine.call(lifetime, (service) => service.run(place.source, python.value)).catch(() => null);
    if (run?.lines.some(({ line }) => line === place.line)) return place;
  }
  return undefined;
}

/** Adds a check of that pair to the program, at the last place where the run reaches it. */
export async function ask(state: State, object: string, cls: string): Promise<void> {
  const run = state.latest.value?.run;
  const typed = state.source.value;
  const places = run ? placesForStatement(typed, run, `print(isinstance(${object}, ${cls}))`) : [];
  const chosen = (await firstReached(state, places)) ?? places[0];
  if (!chosen || state.source.value !== typed || state.lifetime.aborted) return;
  batch(() => {
    edit(state, chosen.source);
    setSource(state, chosen.source);
    select(state, { line: chosen.line });
    state.focus.value = null;
  });
}

export function prefer({ language, themeWanted, emit }: State, choice: LensEvents["prefer"]): void {
  language.value = choice.lang ?? language.value;
  themeWanted.value = choice.theme ?? themeWanted.value;
  emit("prefer", choice);
}
