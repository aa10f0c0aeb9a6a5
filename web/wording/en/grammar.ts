// What goes between the items of a list, and between sentences.

/** Not from Intl, whose first use loads its data and holds up the first picture. */
export const grammar = {
  comma: ", ",
  and: " and ",
  semicolon: "; ",
  betweenSentences: " ",
};
