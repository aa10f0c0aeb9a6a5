// What the reader is told of a link that did not open.

import type { Notice } from "../wording/describe.ts";
import { parse } from "../wording/phrase.ts";
import { wordsIn } from "../wording/words.ts";
import type { FragmentReading } from "./link.ts";

/** Why a link did not open; null if it did, or if there was none. */
export function linkNotice({ status }: FragmentReading): Notice | null {
  return status === "ok" || status === "none" ? null : (language) => parse(wordsIn(language).share.linkProblem[status]);
}
