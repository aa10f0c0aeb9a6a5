// The state of one mounted component.
import { computed, signal } from "@preact/signals";
import { DEFAULT_VERSION, type NodeId } from "../../wasm-bindings/protocol.ts";
import { connect } from "../engine/client.ts";
import type { Lesson } from "../lessons/format.ts";
import type { View } from "../picture/picture.ts";
import type { Notice } from "../wording/describe.ts";
import { createAnalysis } from "./analysis.ts";
import { createAppearance } from "./appearance.ts";
import { createGuessing } from "./guessing.ts";
import { createEmitter, type MountOptions } from "./options.ts";
import { createPlayer } from "./player.ts";
import type { Wanted } from "./selection.ts";

/** What is carried from a request to its reply. No view shows it. */
interface Pending {
  typing?: ReturnType<typeof setTimeout>;
  /** The step that a scenario asked for. */
  step?: number;
  play?: boolean;
  /** The chosen item as it read when it was found, so that it can be followed through edits. */
  followed?: Wanted;
}

export function createState(host: Element, options: MountOptions, lifetime: AbortSignal) {
  const engine = connect();
  const appearance = createAppearance(host, options, lifetime);
  const analysis = createAnalysis(engine);
  const run = computed(() => analysis.latest.value?.run);
  const guessing = createGuessing(run, options.guessFirst ?? false);
  const pending: Pending = { play: options.autoplay && !options.guessFirst && !appearance.reducedMotion.value };
  return {
    ...appearance,
    ...analysis,
    ...createEmitter(),
    options,
    lifetime,
    engine,
    pending,
    guessing,
    player: createPlayer(computed(() => analysis.shown.value?.trace.steps ?? [])),
    /** The text in the editor. */
    source: signal(""),
    /** Follows `source` when the typing pauses. */
    settled: signal(""),
    python: signal(DEFAULT_VERSION),
    wanted: signal<Wanted>(null),
    showAll: signal(false),
    view: signal<View>("graph"),
    isCast: signal(false),
    focus: signal<NodeId | null>(null),
    lesson: signal<Lesson | undefined>(undefined),
    notice: signal<Notice | null>(null),
    /** The expressions chosen for Ask. */
    question: signal<{ object?: string; cls?: string }>({}),
    /** The reader has still to guess at what is shown. */
    concealed: computed(() => guessing.hides(analysis.shown.value?.selection ?? null)),
  };
}

export type State = ReturnType<typeof createState>;
