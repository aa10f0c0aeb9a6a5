// What depends on the kind of each character: repr, case and the predicates.
#include "builtins/numbers/numbers.h"
#include "builtins/text/text.h"
#include "object/unicode.h"
#include <string.h>

enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

static void add_hex_escape(Vm *vm, Buffer *out, const char *prefix, uint32_t code, int digits) {
  buffer_add_text(vm, out, prefix);
  while (digits-- > 0) add_digits(vm, out, (code >> (4 * digits)) & 15, 'x');
}

static void add_escape(Vm *vm, Buffer *out, uint32_t code) {
  if (code < 0x100) {
    add_hex_escape(vm, out, "\\x", code, 2);
  } else if (code < 0x10000) {
    add_hex_escape(vm, out, "\\u", code, 4);
  } else {
    add_hex_escape(vm, out, "\\U", code, 8);
  }
}

// The letter after the backslash, for a character that is escaped by one; else the character.
static uint32_t escape_letter(uint32_t code) {
  switch (code) {
    case '\n': return 'n';
    case '\r': return 'r';
    case '\t': return 't';
    default: return code;
  }
}

static bool is_printable(Vm *vm, uint32_t code) {
  if (code < 128) return code >= ' ' && code <= '~';
  return char_class(vm, code) == CHAR_VISIBLE || known_char_class(vm, code) > CHAR_VISIBLE;
}

Object *str_repr(Vm *vm, const Args *args) {
  const Str *text = as_str(args->self);
  if (!spend(vm, text->length)) return NULL;
  uint32_t quote = memchr(text->bytes, '\'', text->size) && !memchr(text->bytes, '"', text->size) ? '"' : '\'';
  Buffer out = {0};
  buffer_add_code_point(vm, &out, quote);
  for (Piece rest = piece_of(text); rest.start < rest.end;) {
    uint32_t code = utf8_next(&rest.start);
    uint32_t letter = escape_letter(code);
    if (letter != code || code == quote || code == '\\')
      buffer_format(vm, &out, "\\%c", letter);
    else if (is_printable(vm, code))
      buffer_add_code_point(vm, &out, code);
    else
      add_escape(vm, &out, code);
  }
  buffer_add_code_point(vm, &out, quote);
  return finished_text(vm, &out);
}

Str *ascii_of(Vm *vm, Object *object) {
  Str *text = repr_of(vm, object);
  if (!text || is_ascii(text)) return text;
  if (!spend(vm, text->length)) return NULL;
  Buffer out = {0};
  for (Piece rest = piece_of(text); rest.start < rest.end;) {
    uint32_t code = utf8_next(&rest.start);
    if (code < 128) {
      buffer_add_code_point(vm, &out, code);
    } else {
      add_escape(vm, &out, code);
    }
  }
  return as_str(finished_text(vm, &out));
}

// The runs of capitals whose small letters lie 32 further on: ASCII, Latin-1, Greek, Cyrillic and full-width.
// Sigma is left out, because its small form depends on its place in the word.
static bool is_simple_capital(uint32_t code) {
  static const uint16_t runs[][2] = {{'A', 'Z'},     {0xC0, 0xD6},   {0xD8, 0xDE},    {0x391, 0x3A1},
                                     {0x3A4, 0x3AB}, {0x410, 0x42F}, {0xFF21, 0xFF3A}};
  for (size_t i = 0; i < sizeof runs / sizeof *runs; i++)
    if (code >= runs[i][0] && code <= runs[i][1]) return true;
  return false;
}

static void add_other_case(Vm *vm, Buffer *out, uint32_t code, CharClass wanted) {
  if (wanted == CHAR_LOWER && is_simple_capital(code))
    buffer_add_code_point(vm, out, code + 32);
  else if (wanted == CHAR_UPPER && is_simple_capital(code - 32))
    buffer_add_code_point(vm, out, code - 32);
  else if (code == u'ß')
    buffer_add_text(vm, out, "SS");
  else if (code == u'ÿ' || code == u'µ')
    buffer_add_code_point(vm, out, code == u'ÿ' ? u'Ÿ' : u'Μ');
  else if (code == u'ª' || code == u'º')
    buffer_add_code_point(vm, out, code);
  else
    refuse(vm, "the other case of the letter %c", code);
}

static CharClass opposite_case(CharClass class) { return class == CHAR_LOWER ? CHAR_UPPER : CHAR_LOWER; }

Object *str_change_case(Vm *vm, const Args *args) {
  Buffer out = {0};
  for (Piece rest = piece_of(as_str(args->self)); rest.start < rest.end && spend(vm, 1);) {
    uint32_t code = utf8_next(&rest.start);
    if (known_char_class(vm, code) == opposite_case(args->variant))
      add_other_case(vm, &out, code, args->variant);
    else
      buffer_add_code_point(vm, &out, code);
  }
  return finished_text(vm, &out);
}

// The classes of the text's characters, one bit for each.
static int classes_in(Vm *vm, Object *text) {
  int classes = 0;
  for (Piece rest = piece_of(as_str(text)); rest.start < rest.end && spend(vm, 1);)
    classes |= 1 << known_char_class(vm, utf8_next(&rest.start));
  return classes;
}

Object *str_has_case(Vm *vm, const Args *args) {
  int cases = classes_in(vm, args->self) & (1 << CHAR_UPPER | 1 << CHAR_LOWER);
  return failed(vm) ? NULL : bool_of(vm, cases == 1 << args->variant);
}

Object *str_is_all(Vm *vm, const Args *args) {
  int classes = classes_in(vm, args->self);
  return failed(vm) ? NULL : bool_of(vm, classes != 0 && (classes & ~args->variant) == 0);
}

Object *str_is_identifier(Vm *vm, const Args *args) {
  const Str *text = as_str(args->self);
  for (Piece rest = piece_of(text); rest.start < rest.end;) {
    bool is_first = rest.start == text->bytes;
    uint32_t code = utf8_next(&rest.start);
    CharClass class = known_char_class(vm, code);
    if (code == u'\u200C' || code == u'\u200D') refuse(vm, "a joiner in a name");
    if (!spend(vm, 1)) return NULL;
    bool starts = code == '_' || (class >= CHAR_LETTER && class <= CHAR_LOWER);
    if (!starts && (is_first || (class != CHAR_MARK && class != CHAR_DECIMAL))) return vm->no;
  }
  return bool_of(vm, text->size > 0);
}

Object *character_new(Vm *vm, int64_t code) {
  if (code < 0 || code >= CODE_LIMIT) return raise_unworded(vm, OVERFLOW_ERROR);
  if (code >= FIRST_SURROGATE && code <= LAST_SURROGATE) return refuse(vm, "a lone surrogate");
  return piece_to_str(vm, piece_of(str_format(vm, "%c", (uint32_t)code)));
}
