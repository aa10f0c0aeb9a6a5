// What a host may ask of the component, and what it hears back.
import type { Result } from "../../wasm-bindings/protocol.ts";
import type { FigurePart, Scenario } from "../scenario/scenario.ts";
import type { Language } from "../wording/language.ts";

export type Theme = "light" | "dark";

export interface MountOptions {
  /** The program, and all that is to be on screen with it. */
  scenario?: Scenario;
  /** "auto", the default, follows the system. */
  theme?: Theme | "auto";
  /** The form for an article's column: no toolbar, and no keys until it has the focus. */
  compact?: boolean;
  /** The parts of the compact form to show. With them it is as high as its content, unless its host has a height. */
  show?: readonly FigurePart[];
  /** The author's own line under the compact form. */
  caption?: string;
  readOnly?: boolean;
  /** Plays the first check once, unless the reader asks for reduced motion. */
  autoplay?: boolean;
  guessFirst?: boolean;
  /** The address of a scenario in the full page. Without one, the compact form shows no links. */
  fullPageUrl?: (scenario: Scenario) => string | null;
  /** Opens a lesson that the reader chose. The default loads it in place. */
  navigate?: (scenario: Scenario) => void;
}

export interface LensState {
  scenario: Scenario;
  stepCount: number;
  /** Null also while there is no answer yet, or the reader has still to guess. */
  result: Result;
  playing: boolean;
}

export interface LensEvents {
  /** Anything in the state changed. */
  change: LensState;
  /** The reader changed the program. */
  edit: Scenario;
  /** The `edit` that follows puts another program in the place of this one. */
  replace: undefined;
  /** The reader chose a language or a theme. */
  prefer: { lang?: Language; theme?: Theme };
  /** A Content Security Policy keeps the engine from starting. */
  blocked: undefined;
}

export interface Handle {
  scenario(): Scenario;
  /** Starts afresh on another scenario. */
  load(scenario: Scenario): void;
  /** Changes the fields that are given, and leaves the rest. */
  set(changes: Scenario & { theme?: Theme | "auto" }): void;
  next(): void;
  previous(): void;
  play(): void;
  pause(): void;
  /** Returns the function that removes the listener. */
  on<Name extends keyof LensEvents>(name: Name, listener: (detail: LensEvents[Name]) => void): () => void;
  unmount(): void;
}

export function createEmitter() {
  const listeners = new Set<{ name: keyof LensEvents; listener: (detail: never) => void }>();
  return {
    /** Returns the function that removes the listener. */
    on<Name extends keyof LensEvents>(name: Name, listener: (detail: LensEvents[Name]) => void): () => void {
      const entry = { name, listener };
      listeners.add(entry);
      return () => listeners.delete(entry);
    },
    emit<Name extends keyof LensEvents>(name: Name, detail: LensEvents[Name]): void {
      for (const entry of listeners) if (entry.name === name) entry.listener(detail as never);
    },
  };
}
