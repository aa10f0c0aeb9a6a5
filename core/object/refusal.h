// The text of a refusal says which of its parts are operands, such as a name from the program. The rest is its kind,
// which the page can word in another language. scripts/models/refusals.js marks the operands of the models likewise.
#pragma once

#include "object/buffer.h"

enum { OPERAND_OPENS = 2, OPERAND_CLOSES = 3 };

// As `str_format`, with each field marked as an operand. It is for a refusal that may come later.
Str *refusal_text(Vm *vm, const char *format, ...);
Str *refusal_vtext(Vm *vm, const char *format, va_list *fields);

typedef struct {
  Str *words;                // the text without its marks
  Str *kind;                 // the same, with {0}, {1} and so on in place of the operands
  struct Sequence *operands; // of Str
} Refusal;

Refusal read_refusal(Vm *vm, const Str *text);
