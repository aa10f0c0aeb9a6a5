// The storage of numbers, strings, tuples and lists. Their Python methods are in builtins/.
// Each `is_` test accepts subclasses; compare `type_of` with vm->types for the exact type.
#pragma once

#include "object/vm.h"

typedef struct Int {
  Object head;
  int64_t value; // a result that needs more bits is refused
} Int;

typedef struct {
  Object head;
  double value;
} Float;

// Also the struct of bytes, whose length is its size.
struct Str {
  Object head;
  const char *bytes; // UTF-8, which may hold NULs. One follows it, except in a long string: see `with_nul`
  int size, length;  // in bytes; in code points
  uint32_t hash;     // 0 until needed
  bool is_interned, may_be_interned;
  uint16_t last_position;     // in the dict where it was last found, which is where it is sought first
  struct LongText *long_text; // what makes a long string quick to index and to extend; NULL until needed
};

// A tuple or a list, so that one piece of code serves both.
struct Sequence {
  Object head;
  Object **items;
  int count, capacity;
};

// A variable that an inner function shares.
typedef struct {
  Object head;
  Object *value; // NULL while unbound
} Cell;

static inline bool is_int(const Object *object) { return storage_of(object) == STORAGE_INT; }
static inline bool is_float(const Object *object) { return storage_of(object) == STORAGE_FLOAT; }
static inline bool is_str(const Object *object) { return storage_of(object) == STORAGE_STR; }
static inline bool is_bytes(const Object *object) { return storage_of(object) == STORAGE_BYTES; }
static inline bool is_tuple(const Object *object) { return storage_of(object) == STORAGE_TUPLE; }
static inline bool is_list(const Object *object) { return storage_of(object) == STORAGE_LIST; }

static inline int64_t int_value(const Object *object) { return ((const Int *)object)->value; }
static inline double float_value(const Object *object) { return ((const Float *)object)->value; }
static inline Str *as_str(Object *object) { return (Str *)object; }
static inline Sequence *as_sequence(Object *object) { return (Sequence *)object; }

void make_room_for_small_ints(Vm *vm);
Object *int_new(Vm *vm, int64_t value); // small ones are shared, as in CPython
Object *float_new(Vm *vm, double value);
static inline Object *bool_of(const Vm *vm, bool value) { return value ? vm->yes : vm->no; }
Object *verdict_object(const Vm *vm, Verdict verdict); // NULL if it raised
Object *none_if(const Vm *vm, bool succeeded);         // NULL if it did not

Str *str_new(Vm *vm, const char *bytes, size_t size); // copies; "" is shared
Str *str_from(Vm *vm, const char *text);
// A long string may share its bytes with a longer one that was made from it. This gives it a NUL of its own again.
Str *with_nul(Vm *vm, Str *text);
Str *bytes_new(Vm *vm, const char *bytes, size_t size);
Str *intern(Vm *vm, const char *bytes, size_t size);
Str *intern_text(Vm *vm, const char *text);
Str *intern_str(Vm *vm, Str *text);
uint32_t str_hash(Str *text);
bool str_equal(const Str *left, const Str *right);
bool str_is(const Str *text, const char *other);
bool is_identifier(const Str *text); // characters outside ASCII are taken on trust
int str_compare(const Str *left, const Str *right);
static inline bool is_latin1_character(const char *bytes, size_t size) {
  return size == 1 || (size == 2 && (bytes[0] & 0xfe) == 0xc2);
}
bool knows_identity(Vm *vm, Object *object); // refuses for text that CPython may or may not share
static inline bool is_utf8_continuation(char byte) { return (byte & 0xC0) == 0x80; }
uint32_t utf8_next(const char **at); // decodes one code point of valid text and steps past it

Tuple *tuple_new(Vm *vm, int count); // the caller fills it
Tuple *tuple_from(Vm *vm, Object *const *items, int count);
Tuple *tuple_pair(Vm *vm, void *first, void *second);
List *list_new(Vm *vm);
List *list_from(Vm *vm, Object *const *items, int count);
void list_reserve(Vm *vm, List *list, int capacity);
void list_append(Vm *vm, List *list, void *item);
void list_remove_at(List *list, int index);
int index_by_identity(const Sequence *sequence, const void *item); // -1 if absent
void sort_strs(Vm *vm, Sequence *strs);
