// The state of one mounted component, and everything that can be done to it. The views only read it and call it.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { DEFAULT_VERSION, type NodeId, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { connect } from "../engine/client.ts";
import { findLesson } from "../lessons/course.ts";
import { type Lesson, lessonCode, VIEWS } from "../lessons/format.ts";
import type { Scene, View } from "../picture/picture.ts";
import { oneOf, type Scenario } from "../share/scenario.ts";
import { INTERFACE } from "../wording/interface.ts";
import { LANGUAGES, type Language } from "../wording/language.ts";
import { type Phrase, say, type Values } from "../wording/phrase.ts";
import { PROBLEMS } from "../wording/problems.ts";
import { createAnalysis, type Shown } from "./analysis.ts";
import { createAppearance } from "./appearance.ts";
import { EXAMPLE } from "./example.ts";
import { createGuessing } from "./guessing.ts";
import { placesForStatement } from "./insertion.ts";
import { createEmitter, type LensEvents, type MountOptions } from "./options.ts";
import { createPlayer } from "./player.ts";
import { isSame, keyOf, type Wanted } from "./selection.ts";

const TYPING_PAUSE_MS = 150;

/** A message for the reader, worded late so that it follows a change of language. */
export type Notice = (language: Language) => Phrase;

export function problemNotice(key: keyof typeof PROBLEMS.en, values?: Values): Notice {
  return (language) => say(language, PROBLEMS[language][key], values);
}

function wantedBy({ check, target }: Scenario): Wanted {
  const event = target?.match(/^event:(\d+)$/)?.[1];
  if (event) return { list: "event", index: Number(event) };
  return check === undefined ? null : { list: "check", index: check };
}

function isSameQuestion(now: Shown, before: Shown | null): boolean {
  return (
    (now.source !== before?.source || isSame(now.selection, before.selection)) &&
    now.trace.focus?.text === before?.trace.focus?.text &&
    now.trace.steps.length === before?.trace.steps.length
  );
}

/** Everything stops when `lifetime` aborts. */
export function createLens(host: Element, options: MountOptions, lifetime: AbortSignal) {
  const engine = connect();
  const events = createEmitter();
  const appearance = createAppearance(host, options, lifetime);
  const analysis = createAnalysis(engine, arrive);
  const { shown, latest } = analysis;
  const player = createPlayer(computed(() => shown.value?.trace.steps ?? []));
  const guessing = createGuessing(
    computed(() => latest.value?.run),
    options.guessFirst ?? false,
  );

  /** The text in the editor. `settled` follows it when the typing pauses. */
  const source = signal("");
  const settled = signal("");
  const python = signal(DEFAULT_VERSION);
  const wanted = signal<Wanted>(null);
  const showAll = signal(false);
  const view = signal<View>("graph");
  const focus = signal<NodeId | null>(null);
  const lesson = signal<Lesson | undefined>(undefined);
  const notice = signal<Notice | null>(null);
  /** The expressions chosen for Ask. */
  const question = signal<{ object?: string; cls?: string }>({});
  const concealed = computed(() => guessing.hides(shown.value?.selection ?? null));

  let typing: ReturnType<typeof setTimeout> | undefined;
  /** The step that a scenario asked for, until its trace arrives. */
  let stepWanted: number | undefined;
  let playWanted = options.autoplay && !options.guessFirst && !appearance.reducedMotion.value;
  /** The chosen item as it read when it was found, so that it can be followed through edits. */
  let followed: Wanted = null;

  function arrive(now: Shown, before: Shown | null): void {
    if (wanted.value) followed ??= now.item ?? null;
    const ranAgain = now.run !== before?.run;
    if (ranAgain) guessing.forget();
    const isNew = !isSameQuestion(now, before) || (ranAgain && guessing.enabled.value);
    setFocus(focus.value);
    if (isNew && player.opened.value.length > 0) player.opened.value = [];
    if (isNew || stepWanted !== undefined) player.goTo(stepWanted ?? 0, false);
    stepWanted = undefined;
    if (playWanted) player.play();
    playWanted = false;
  }

  function select(next: Wanted): void {
    followed = null;
    wanted.value = next && { ...next };
  }

  /** An author names a box; the engine's ids are opaque. */
  function setFocus(idOrName: string | null): void {
    const nodes = shown.value?.trace.graph.nodes ?? [];
    const node = nodes.find(({ id }) => id === idOrName) ?? nodes.find(({ name }) => name === idOrName);
    focus.value = node?.id ?? idOrName;
  }

  function setSource(text: string): void {
    clearTimeout(typing);
    source.value = text;
    settled.value = text;
  }

  function edit(text: string): void {
    source.value = text;
    clearTimeout(typing);
    typing = setTimeout(setSource, TYPING_PAUSE_MS, text);
    events.emit("edit", scenario());
  }

  /** Changes what a scenario names, and leaves the rest. */
  function set(changes: Scenario): void {
    batch(() => {
      const before = [settled.value, python.value, wanted.value];
      if (changes.code !== undefined) setSource(changes.code);
      const version = oneOf(VERSIONS, changes.python) ?? python.value;
      if (version !== python.value) followed ??= shown.value?.item ?? null;
      python.value = version;
      view.value = oneOf(VIEWS, changes.view) ?? view.value;
      appearance.language.value = oneOf(LANGUAGES, changes.lang) ?? appearance.language.value;
      if ("focus" in changes) setFocus(changes.focus ?? null);
      if (wantedBy(changes)) select(wantedBy(changes));
      if (changes.step === undefined) return;
      const awaitsTrace = [settled.value, python.value, wanted.value].some((value, place) => value !== before[place]);
      if (awaitsTrace || analysis.busy.value || !shown.value) stepWanted = changes.step;
      else player.goTo(changes.step);
    });
  }

  /** Starts afresh on a scenario. `taught` may be a lesson from a file. */
  function load(next: Scenario, taught: Lesson | undefined = findLesson(next.lesson)): void {
    batch(() => {
      player.pause();
      analysis.clear();
      lesson.value = taught;
      notice.value = next.lesson !== undefined && !taught ? problemNotice("unknownLesson", { id: next.lesson }) : null;
      const asksQuestion = taught && !options.compact && next.code === undefined && !next.step;
      guessing.lessonChoice.value = asksQuestion ? "open" : "skipped";
      python.value = oneOf(VERSIONS, taught?.python) ?? DEFAULT_VERSION;
      view.value = oneOf(VIEWS, taught?.view) ?? "graph";
      showAll.value = false;
      question.value = {};
      player.opened.value = []; // a new array, which asks for a run even if nothing else changed
      select(taught?.line ? { line: taught.line } : null);
      stepWanted = undefined;
      set({ ...next, code: next.code ?? (taught ? lessonCode(taught) : EXAMPLE), focus: next.focus });
    });
  }

  /** What a link must hold to bring the reader back here. */
  function scenario(): Scenario {
    const id = lesson.value?.id;
    const selection = shown.value?.selection;
    const fields: Scenario = {
      lesson: id,
      code: id && lesson.value && lessonCode(lesson.value) === source.value ? undefined : source.value,
      python: python.value,
      check: selection?.list === "check" ? selection.index : undefined,
      target: selection?.list === "event" ? keyOf(selection) : undefined,
      step: player.step.value || undefined,
      view: view.value === (lesson.value?.view ?? "graph") ? undefined : view.value,
      focus: focus.value ?? undefined,
    };
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  }

  /** Adds a check of that pair to the program, at the last place where the run reaches it. */
  async function ask(object: string, cls: string): Promise<void> {
    const ran = latest.value;
    if (!ran) return;
    const typed = source.value;
    const places = placesForStatement(typed, ran.run, `print(isinstance(${object}, ${cls}))`);
    let chosen = places[0];
    for (const place of places) {
      const run = await engine.call(lifetime, (service) => service.run(place.source, ran.python)).catch(() => null);
      if (!run?.lines.some(({ line }) => line === place.line)) continue;
      chosen = place;
      break;
    }
    if (!chosen || source.value !== typed || lifetime.aborted) return;
    const { source: text, line } = chosen;
    batch(() => {
      edit(text);
      setSource(text);
      select({ line });
      focus.value = null;
    });
  }

  function prefer(choice: LensEvents["prefer"]): void {
    appearance.language.value = choice.lang ?? appearance.language.value;
    appearance.themeWanted.value = choice.theme ?? appearance.themeWanted.value;
    events.emit("prefer", choice);
  }

  load(options.scenario ?? {});

  const effects = [
    effect(() => {
      const extent = { showAll: showAll.value, opened: player.opened.value };
      const [text, version, chosen] = [settled.value, python.value, wanted.value];
      untracked(() => analysis.request({ source: text, python: version, wanted: followed ?? chosen, extent }));
    }),
    effect(() => {
      if (guessing.enabled.value) untracked(player.first);
    }),
    // Stepping to the end shows the answer, so there is nothing left to guess.
    effect(() => {
      if (player.step.value > 0 && player.atEnd.value) {
        untracked(() => guessing.guess(shown.value?.selection ?? null, "skipped"));
      }
    }),
    effect(() => {
      if (analysis.failure.value === "blocked") untracked(() => events.emit("blocked", undefined));
    }),
    effect(() => {
      const trace = shown.value?.trace;
      const result = concealed.value ? null : (trace?.result ?? null);
      const state = {
        scenario: scenario(),
        stepCount: trace?.steps.length ?? 0,
        result,
        playing: player.playing.value,
      };
      untracked(() => events.emit("change", state));
    }),
  ];

  lifetime.addEventListener("abort", () => {
    for (const dispose of effects) dispose();
    clearTimeout(typing);
    player.pause();
    analysis.cancel();
    engine.disconnect();
  });

  return {
    ...appearance,
    ...analysis,
    options,
    player,
    guessing,
    source,
    python,
    showAll,
    view,
    focus,
    lesson,
    notice,
    question,
    concealed,
    /** What is on view has yet to catch up with what was typed or chosen. */
    working: computed(() => analysis.busy.value || source.value !== settled.value),
    words: computed(() => INTERFACE[appearance.language.value]),
    /** What the picture and its exports draw. */
    scene: computed((): Scene | null => {
      if (!shown.value) return null;
      const { trace, layout } = shown.value;
      const step = trace.steps.length > 0 ? player.step.value : -1;
      return { trace, layout, step, view: view.value, language: appearance.language.value, focus: focus.value };
    }),
    say: (template: string, values?: Values) => say(appearance.language.value, template, values),
    on: events.on,
    open: (next: Scenario) => (options.navigate ?? load)(next),
    ask,
    edit,
    load,
    prefer,
    scenario,
    select,
    set,
  };
}

export type Lens = ReturnType<typeof createLens>;
