// What the files for str, bytes and formatting share.
#pragma once

#include "object/core.h"

// Copying or scanning this many bytes costs one unit of work.
enum { BYTES_PER_UNIT = 8 };
static inline bool spend_on_bytes(Vm *vm, int64_t size) { return spend(vm, size / BYTES_PER_UNIT); }

// Part of a string's UTF-8.
typedef struct {
  const char *start, *end;
} Piece;

static inline Piece piece_of(const Str *text) { return (Piece){text->bytes, text->bytes + text->size}; }
static inline size_t piece_size(Piece piece) { return (size_t)(piece.end - piece.start); }
static inline bool is_ascii(const Str *text) { return text->size == text->length; }

Object *piece_to_str(Vm *vm, Piece piece);
Object *part_of(Vm *vm, Object *text, Piece piece);  // `text` itself if that is all of a plain str
Object *finished_text(Vm *vm, const Buffer *out);    // NULL if the run failed on the way
Object *retyped_text(Vm *vm, Str *text, Type *type); // the same str or bytes, as an instance of `type`
int count_characters(Piece piece);
const char *skip_characters(const char *at, int64_t count); // backward if `count` is negative
const char *character_at(Vm *vm, Str *text, int64_t index);
int index_of_character(Vm *vm, Str *text, const char *at);
Str *concatenate(Vm *vm, Str *left, const Str *right); // NULL if that passes a limit
enum { CODE_LIMIT = 0x110000 };
Object *character_new(Vm *vm, int64_t code);
void add_repeated(Vm *vm, Buffer *out, uint32_t code, int64_t count);

// Methods of str from the other files.
enum { FROM_LEFT = 1, FROM_RIGHT = 2, MUST_FIND = 4 };
Object *str_contains(Vm *vm, const Args *args);
Object *str_find(Vm *vm, const Args *args);
Object *str_count(Vm *vm, const Args *args);
Object *str_has_affix(Vm *vm, const Args *args);
Object *str_replace(Vm *vm, const Args *args);
Object *str_split(Vm *vm, const Args *args);
Object *str_strip(Vm *vm, const Args *args);

Object *str_repr(Vm *vm, const Args *args);
Object *str_change_case(Vm *vm, const Args *args); // to the CharClass in its variant
Object *str_has_case(Vm *vm, const Args *args);
Object *str_is_all(Vm *vm, const Args *args); // its variant is a set of CharClass bits
Object *str_is_identifier(Vm *vm, const Args *args);
Str *ascii_of(Vm *vm, Object *object);

Object *str_format_fields(Vm *vm, const Args *args); // format, or with a variant format_map
Object *str_format_percent(Vm *vm, const Args *args);

// How a value is to be laid out: a parsed format specification, or the flags after a %.
typedef struct {
  uint32_t fill, type;
  char align, sign, grouping;
  bool is_alternate, drops_zero_sign;
  int width;
  int precision; // negative if not given; for an int, the fewest digits
} Format;

Object *format_method(Vm *vm, const Args *args);    // __format__ of int, float and str
int read_count(Vm *vm, Piece *rest);                // a run of digits; negative if there is none
char take_one_of(Piece *rest, const char *choices); // 0 if the next character is none of them
// The text of `out`; if that is all `last_piece` (the template, or the last value put in), then that very object.
Object *filled_template(Vm *vm, const Buffer *out, Str *last_piece);
Str *convert_for_format(Vm *vm, Object *value, uint32_t conversion); // by str, repr or ascii
void add_formatted_text(Vm *vm, Buffer *out, const Format *format, const Str *text);
void add_formatted_int(Vm *vm, Buffer *out, const Format *format, int64_t value);
void add_formatted_float(Vm *vm, Buffer *out, const Format *format, double value);
