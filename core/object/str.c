// The storage of str and bytes, and the table of interned strings.
#include "object/core.h"

static int count_code_points(const char *bytes, size_t size) {
  int length = 0;
  for (size_t i = 0; i < size; i++) length += (bytes[i] & 0xc0) != 0x80;
  return length;
}

static Str *text_new(Vm *vm, Type *type, const char *bytes, size_t size, int length) {
  vm->work_left -= (int64_t)(size / 16);
  Str *text = allocate(vm, sizeof(Str) + size + 1);
  *text = (Str){.head.type = type, .bytes = (char *)(text + 1), .size = (int)size, .length = length};
  if (size) memcpy(text + 1, bytes, size);
  return text;
}

Str *str_new(Vm *vm, const char *bytes, size_t size) {
  int length = count_code_points(bytes, size);
  bool is_shared = size == 0 || (length == 1 && (uint8_t)bytes[0] <= 0xc3);
  return is_shared ? intern(vm, bytes, size) : text_new(vm, vm->types.str, bytes, size, length);
}

Str *str_from(Vm *vm, const char *text) { return str_new(vm, text, strlen(text)); }

Str *bytes_new(Vm *vm, const char *bytes, size_t size) {
  if (size > 1) return text_new(vm, vm->types.bytes, bytes, size, (int)size);
  enum { EMPTY = 256 };
  if (!vm->short_bytes) vm->short_bytes = allocate(vm, (EMPTY + 1) * sizeof(Str *));
  Str **shared = &vm->short_bytes[size ? (uint8_t)bytes[0] : EMPTY];
  if (!*shared) *shared = text_new(vm, vm->types.bytes, bytes, size, (int)size);
  return *shared;
}

static Str *add_interned(Vm *vm, Str *text) {
  text->is_interned = true;
  dict_set_str(vm, vm->interned, text, text);
  return text;
}

Str *intern(Vm *vm, const char *bytes, size_t size) {
  Str probe = {.bytes = size ? bytes : "", .size = (int)size};
  Object *known = dict_get_str(vm->interned, &probe);
  if (known) return as_str(known);
  Str *text = text_new(vm, vm->types.str, bytes, size, count_code_points(bytes, size));
  text->hash = probe.hash;
  return add_interned(vm, text);
}

Str *intern_text(Vm *vm, const char *text) { return intern(vm, text, strlen(text)); }

Str *intern_str(Vm *vm, Str *text) {
  if (text->is_interned) return text;
  if (type_of(text) != vm->types.str) return intern(vm, text->bytes, text->size);
  Object *known = dict_get_str(vm->interned, text);
  return known ? as_str(known) : add_interned(vm, text);
}

// FNV-1a. CPython's hash of a string changes from run to run, so any is right, except for "", which is 0.
uint32_t str_hash(Str *text) {
  if (text->hash || !text->size) return text->hash;
  uint32_t hash = 2166136261U;
  for (int i = 0; i < text->size; i++) hash = (hash ^ (uint8_t)text->bytes[i]) * 16777619U;
  return text->hash = hash;
}

bool str_equal(const Str *left, const Str *right) {
  return left == right || (left->size == right->size && str_compare(left, right) == 0);
}

bool str_is(const Str *text, const char *other) {
  return strcmp(text->bytes, other) == 0 && strlen(other) == (size_t)text->size;
}

// UTF-8 sorts as its code points do.
int str_compare(const Str *left, const Str *right) {
  int shared = left->size < right->size ? left->size : right->size;
  charge(shared / 8);
  int order = shared ? memcmp(left->bytes, right->bytes, shared) : 0;
  return order ? order : left->size - right->size;
}

uint32_t utf8_next(const char **at) {
  uint32_t code_point = (uint8_t) * (*at)++;
  if (code_point < 0x80) return code_point;
  int following = code_point < 0xe0 ? 1 : code_point < 0xf0 ? 2 : 3;
  code_point &= 0x3fU >> following;
  while (following--) code_point = code_point << 6 | (*(*at)++ & 0x3f);
  return code_point;
}
