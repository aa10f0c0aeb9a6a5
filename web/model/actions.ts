// What a reader or a host can do to the state.
import { batch } from "@preact/signals";
import { DEFAULT_VERSION, type PythonVersion, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { findLesson } from "../lessons/course.ts";
import { type Lesson, lessonCode, VIEWS } from "../lessons/format.ts";
import { oneOf, type Scenario } from "../share/scenario.ts";
import { problemNotice } from "../wording/describe.ts";
import { LANGUAGES } from "../wording/language.ts";
import { EXAMPLE } from "./example.ts";
import { type Insertion, placesForStatement } from "./insertion.ts";
import type { LensEvents } from "./options.ts";
import { keyOf, type Wanted } from "./selection.ts";
import type { State } from "./state.ts";

const TYPING_PAUSE_MS = 150;

/** What a link must hold to bring the reader back here. */
export function scenarioOf({ lesson: { value: lesson }, shown, source, python, player, view, focus }: State): Scenario {
  const selection = shown.value?.selection;
  const fields: Scenario = {
    lesson: lesson?.id,
    code: lesson?.id && lessonCode(lesson) === source.value ? undefined : source.value,
    python: python.value,
    check: selection?.list === "check" ? selection.index : undefined,
    target: selection?.list === "event" ? keyOf(selection) : undefined,
    step: player.step.value || undefined,
    view: view.value === (lesson?.view ?? "graph") ? undefined : view.value,
    focus: focus.value ?? undefined,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function wantedBy({ check, target }: Scenario): Wanted {
  const event = target?.match(/^event:(\d+)$/)?.[1];
  if (event) return { list: "event", index: Number(event) };
  return check === undefined ? null : { list: "check", index: check };
}

export function select({ pending, wanted }: State, next: Wanted): void {
  pending.followed = null;
  wanted.value = next && { ...next }; // a new object, so that the same choice is looked for afresh
}

/** An author names a box; the engine's ids are opaque. */
export function setFocus({ shown, focus }: State, idOrName: string | null): void {
  const nodes = shown.value?.trace.graph.nodes ?? [];
  const node = nodes.find(({ id }) => id === idOrName) ?? nodes.find(({ name }) => name === idOrName);
  focus.value = node?.id ?? idOrName;
}

function setSource({ pending, source, settled }: State, text: string): void {
  clearTimeout(pending.typing);
  source.value = text;
  settled.value = text;
}

/** The check on view stays selected, though another would be the first to surprise in the new version. */
function setVersion({ pending, python, shown }: State, version: PythonVersion | undefined): void {
  if (!version || version === python.value) return;
  pending.followed ??= shown.value?.item;
  python.value = version;
}

export function edit(state: State, text: string): void {
  state.source.value = text;
  clearTimeout(state.pending.typing);
  state.pending.typing = setTimeout(setSource, TYPING_PAUSE_MS, state, text);
  state.emit("edit", scenarioOf(state));
}

/** Changes what a scenario names, and leaves the rest. */
export function set(state: State, changes: Scenario): void {
  const inputs = () => [state.settled.value, state.python.value, state.wanted.value];
  batch(() => {
    const before = inputs();
    if (changes.code !== undefined) setSource(state, changes.code);
    setVersion(state, oneOf(VERSIONS, changes.python));
    state.view.value = oneOf(VIEWS, changes.view) ?? state.view.value;
    state.language.value = oneOf(LANGUAGES, changes.lang) ?? state.language.value;
    if ("focus" in changes) setFocus(state, changes.focus ?? null);
    if (wantedBy(changes)) select(state, wantedBy(changes));
    if (changes.step === undefined) return;
    const awaitsTrace = state.busy.value || !state.shown.value || inputs().some((now, place) => now !== before[place]);
    if (awaitsTrace) state.pending.step = changes.step;
    else state.player.goTo(changes.step);
  });
}

/** Starts afresh on a scenario. `lesson` may be one from a file. */
export function load(state: State, next: Scenario, lesson: Lesson | undefined = findLesson(next.lesson)): void {
  const asksQuestion = lesson && !state.options.compact && next.code === undefined && !next.step;
  batch(() => {
    state.player.pause();
    state.clear();
    state.lesson.value = lesson;
    state.notice.value = next.lesson && !lesson ? problemNotice("unknownLesson", { id: next.lesson }) : null;
    state.guessing.lessonChoice.value = asksQuestion ? "open" : "skipped";
    state.python.value = oneOf(VERSIONS, lesson?.python) ?? DEFAULT_VERSION;
    state.view.value = oneOf(VIEWS, lesson?.view) ?? "graph";
    state.showAll.value = false;
    state.question.value = {};
    state.player.opened.value = []; // a new array, which asks for a run even if nothing else changed
    state.pending.step = undefined;
    select(state, lesson?.line ? { line: lesson.line } : null);
    set(state, { ...next, code: next.code ?? (lesson ? lessonCode(lesson) : EXAMPLE), focus: next.focus });
  });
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
