// The kinds of random choice that the generator makes.
import { seeded } from "../picture/random.ts";

export class Chooser {
  readonly below;
  readonly pick;

  constructor(seed: number) {
    ({ below: this.below, pick: this.pick } = seeded(seed));
  }

  chance(probability: number) {
    return this.below(1000) < probability * 1000;
  }

  times<T>(count: number, make: () => T): T[] {
    return Array.from({ length: count }, make);
  }

  /** At most `count` of the choices, with no repeats. */
  some<T>(choices: T[], count: number): T[] {
    return [...new Set(this.times(Math.min(count, choices.length), () => this.pick(choices)))];
  }

  weighted<T>(choices: [weight: number, choice: T][]): T {
    return this.pick(choices.flatMap(([weight, choice]) => this.times(weight, () => choice)));
  }
}
