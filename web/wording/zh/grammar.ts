// What goes between the items of a list, and between sentences, in Chinese.
import type * as en from "../en/grammar.ts";

export const grammar: typeof en.grammar = {
  comma: "、",
  and: " 和 ",
  semicolon: "；",
  betweenSentences: "",
};
