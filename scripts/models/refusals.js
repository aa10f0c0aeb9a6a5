// Marks the operands in a model's refusals, as core/object/refusal.h describes. They are the fields of an f-string.

/** A call that refuses now or later: its name, an "f" if its text has fields, and that text. */
export const REFUSING_CALL = /\b(refuse|unmodelled|unmodelled_warning)\(\s*(f?)"((?:\\.|[^"\\])*)"/g;
export const FIELD = /\{[^{}]*\}/g;

/** @param {string} source */
export function markOperands(source) {
  return source.replace(REFUSING_CALL, (call, name, hasFields, text) =>
    hasFields ? `${name}(f"${text.replace(FIELD, "\\x02$&\\x03")}"` : call,
  );
}
