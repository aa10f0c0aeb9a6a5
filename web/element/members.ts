// What a script may do with a <type-lens>.

import type { Scenario } from "../scenario/scenario.ts";

/** Each method starts the element if it is not yet in view, takes its turn, and resolves when it has taken effect. */
export interface TypeLensElement extends HTMLElement {
  readonly scenario: Scenario;
  /** Changes the parts that are given, and leaves the rest. */
  show(changes: Scenario): Promise<void>;
  next(): Promise<void>;
  previous(): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "type-lens": TypeLensElement;
  }
}
