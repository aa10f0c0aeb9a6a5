// Small pieces from which a last frame is put together.

import type { Context } from "./context.ts";
import { type CalloutName, callout, type Ending, mark, member, type RowState, type Spot, type Tone } from "./marks.ts";

export function at(spot: Spot, tone: Tone, words: CalloutName, state?: RowState): Ending {
  return { callouts: [callout(spot, tone, words)], marks: state ? [mark(spot, state)] : [] };
}

export function both(...endings: (Ending | undefined)[]): Ending {
  const given = endings.filter((each) => each !== undefined);
  return {
    callouts: given.flatMap(({ callouts }) => callouts),
    marks: given.flatMap(({ marks = [] }) => marks),
    links: given.flatMap(({ links = [] }) => links),
    numbered: given.find(({ numbered }) => numbered)?.numbered,
  };
}

export const rowIn = ({ named }: Context, owner: string | undefined, name = "") => member(named(owner), name);
