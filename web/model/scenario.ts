// The state as a scenario, and a scenario as the state. Links, snippets, files and saved programs all go through here.
import { batch } from "@preact/signals";
import { DEFAULT_VERSION, type PythonVersion, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { isProgramOf, type Lesson, lessonCode, readLessons, VIEWS } from "../lessons/format.ts";
import { oneOf, PANES, type Scenario, SPEEDS, withoutBlanks } from "../scenario/scenario.ts";
import { problemNotice } from "../wording/describe.ts";
import { LANGUAGES } from "../wording/language.ts";
import { EXAMPLE } from "./example.ts";
import { keyOf, selectionOfKey, type Wanted } from "./selection.ts";
import type { State } from "./state.ts";

/** The parts of a scenario that are on or off, each with the signal of its name in the state. */
const SWITCHES = ["showAll", "asHeader", "cSource"] as const;

/**
 * A lesson opens on its question, unless the scenario is about something further on: another program, or a step
 * of a built-in lesson. Homework always asks, wherever its teacher had got to.
 */
function asksByItself(lesson: Lesson, { code, step, lessons, guessFirst }: Scenario): boolean {
  if (code !== undefined && !isProgramOf(lesson, code)) return false;
  return Boolean(lessons || guessFirst || !step);
}

/** The parts that say which lesson is open. */
function lessonPartsOf({ lesson, lessons }: State): Scenario {
  const index = lesson.value && lessons.value?.indexOf(lesson.value);
  return withoutBlanks({ lesson: lesson.value?.id, lessons: lessons.value, lessonIndex: index || undefined });
}

/** Before the first picture, this is what was asked for. */
function selectionPartsOf({ shown, wanted, pending, player }: State): Scenario {
  const asked = wanted.value && "list" in wanted.value ? wanted.value : null;
  const selection = shown.value ? shown.value.selection : asked;
  return {
    check: selection?.list === "check" ? selection.index : undefined,
    target: selection && selection.list !== "check" ? keyOf(selection) : undefined,
    step: (shown.value ? player.step.value : pending.step) || undefined,
    opened: player.opened.value.length > 0 ? [...player.opened.value] : undefined,
  };
}

/** All that `load` needs to bring a reader back here. */
export function scenarioOf(state: State): Scenario {
  const { source, view, player, guessing } = state;
  const lesson = state.lesson.value;
  const scenario: Scenario = {
    ...lessonPartsOf(state),
    code: lesson && isProgramOf(lesson, source.value) ? undefined : source.value,
    python: state.python.value,
    ...selectionPartsOf(state),
    speed: player.speed.value === 1 ? undefined : player.speed.value,
    view: view.value === (lesson?.view ?? "graph") ? undefined : view.value,
    pane: state.pane.value,
    focus: state.focus.value ?? undefined,
    ...Object.fromEntries(SWITCHES.map((name) => [name, state[name].value])),
    guessFirst: guessing.enabled.value,
    present: state.presenting.value,
  };
  const unanswered = lesson && guessing.lessonChoice.value === "open" && !asksByItself(lesson, scenario);
  return withoutBlanks({ ...scenario, unanswered });
}

/** The scenario for someone else. Where they will have to guess, it leaves out the steps that were taken after a guess. */
export function scenarioToShare(state: State): Scenario {
  const scenario = scenarioOf(state);
  const lesson = state.lesson.value;
  const asksThem = scenario.guessFirst || (lesson && !state.options.compact && asksByItself(lesson, scenario));
  if (!asksThem || state.concealed.value) return scenario;
  return withoutBlanks({ ...scenario, step: undefined, opened: undefined });
}

function wantedBy({ check, target }: Scenario): Wanted {
  const selection = target && selectionOfKey(target);
  if (selection) return selection;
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

export function setSource({ pending, source, settled }: State, text: string): void {
  clearTimeout(pending.typing);
  source.value = text;
  settled.value = text;
}

/** A program that the host gives. The reader can undo it, in case it came in the middle of their edit. */
function setProgram(state: State, code: string, wanted: Wanted): void {
  if (code !== state.source.value) state.undoStack.record(state.source.value, { text: code, replaces: true });
  state.isRewritten.value = false;
  state.original.value = { code, wanted: wanted ?? state.wanted.value };
  setSource(state, code);
}

/** The check on view stays selected, though another would be the first to surprise in the new version. */
function setVersion({ pending, python, shown }: State, version: PythonVersion | undefined): void {
  if (!version || version === python.value) return;
  pending.followed ??= shown.value?.item;
  python.value = version;
}

/** How things are shown, which needs no new selection or step. */
function setLook(state: State, changes: Scenario): void {
  const view = oneOf(VIEWS, changes.view);
  state.view.value = view ?? state.view.value;
  if (view || "pane" in changes) state.pane.value = oneOf(PANES, changes.pane); // a view is chosen to be seen
  if ("focus" in changes) setFocus(state, changes.focus ?? null);
  for (const name of SWITCHES) if (name in changes) state[name].value = Boolean(changes[name]);
  if ("speed" in changes) state.player.speed.value = oneOf(SPEEDS, changes.speed) ?? 1;
  if ("present" in changes) state.presenting.value = Boolean(changes.present) && !state.options.compact;
  state.languageWanted.value = oneOf(LANGUAGES, changes.lang) ?? state.languageWanted.value;
}

/** Changes what a scenario names, and leaves the rest. */
export function set(state: State, changes: Scenario): void {
  const { pending, player } = state;
  const inputs = () => [state.settled.value, state.python.value, state.wanted.value, player.opened.value];
  batch(() => {
    const before = inputs();
    if (changes.code !== undefined) setProgram(state, changes.code, wantedBy(changes));
    setVersion(state, oneOf(VERSIONS, changes.python));
    setLook(state, changes);
    if (wantedBy(changes)) select(state, wantedBy(changes));
    if ("guessFirst" in changes) state.guessing.enable(Boolean(changes.guessFirst));
    if ("opened" in changes) {
      player.opened.value = [...new Set(changes.opened)]; // a new array, which asks for a run even if nothing else changed
      pending.keepsOpened = true;
    }
    if (changes.step === undefined) return;
    const awaitsTrace = state.busy.value || !state.shown.value || inputs().some((now, place) => now !== before[place]);
    if (awaitsTrace) pending.step = changes.step;
    else player.goTo(changes.step);
  });
}

function openLesson(state: State, next: Scenario): Lesson | undefined {
  const reading = next.lessons && readLessons(next.lessons);
  const lessons = reading && "lessons" in reading ? reading.lessons : undefined;
  const lesson = lessons ? (lessons[next.lessonIndex ?? 0] ?? lessons[0]) : state.options.findLesson(next.lesson);
  state.lessons.value = lessons;
  state.lesson.value = lesson;
  state.notice.value = next.lesson && !lesson ? problemNotice("unknownLesson", { id: next.lesson }) : null;
  return lesson;
}

/**
 * Starts afresh on a scenario. Guess first and Present stay as they are unless it names them, so that a class
 * goes from one lesson to the next in the same mode.
 */
export function load(state: State, next: Scenario): void {
  batch(() => {
    state.player.pause();
    state.clear();
    const lesson = openLesson(state, next);
    state.question.value = {};
    state.pending.step = undefined;
    const lessonLine = lesson?.line ? { line: lesson.line } : null;
    select(state, lessonLine);
    const whole: Scenario = {
      opened: [],
      focus: undefined,
      ...Object.fromEntries(SWITCHES.map((name) => [name, false])),
      ...next,
      code: next.code ?? (lesson ? lessonCode(lesson) : EXAMPLE),
      python: oneOf(VERSIONS, next.python) ?? oneOf(VERSIONS, lesson?.python) ?? DEFAULT_VERSION,
      view: oneOf(VIEWS, next.view) ?? oneOf(VIEWS, lesson?.view) ?? "graph",
      guessFirst: next.guessFirst ?? state.guessing.enabled.value,
    };
    set(state, whole);
    state.undoStack.clear();
    // A lesson goes back to its own program, even where it was opened with an edited one.
    if (lesson && !state.options.compact) state.original.value = { code: lessonCode(lesson), wanted: lessonLine };
    const asks = lesson && !state.options.compact && (next.unanswered || asksByItself(lesson, whole));
    state.guessing.lessonChoice.value = asks ? "open" : "skipped";
  });
}
