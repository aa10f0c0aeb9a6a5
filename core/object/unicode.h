// What Unicode says about a character, in the edition that the run's version of Python has.
// The table covers Latin, Greek, Cyrillic, Chinese, Japanese and Korean text, punctuation, symbols and emoji.
#pragma once

#include "object/vm.h"

// From CHAR_VISIBLE on, repr() prints the character as it is. lib/builtins/str.py knows these numbers too.
typedef enum {
  CHAR_UNKNOWN, // not in the table
  CHAR_CONTROL, // also what is invisible or not assigned
  CHAR_SPACE,
  CHAR_VISIBLE, // fits no class below, so that is all we know of it
  CHAR_SYMBOL,
  CHAR_MARK,   // may continue a name, but is no letter or digit
  CHAR_LETTER, // without case
  CHAR_UPPER,
  CHAR_LOWER,
  CHAR_DECIMAL,
  CHAR_DIGIT,   // ²
  CHAR_NUMERIC, // ½
} CharClass;

CharClass char_class(const Vm *vm, uint32_t code);
CharClass known_char_class(Vm *vm, uint32_t code); // refuses the run in place of CHAR_UNKNOWN and CHAR_VISIBLE
