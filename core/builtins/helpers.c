// Small steps that many builtin methods take: reading keywords, and turning a C answer into a Python object.
#include "builtins/helpers.h"

bool ignores_keywords(Vm *vm, const Args *args, Type *type, Type *owner, Name partner) {
  if (!args->keywords) return true;
  bool is_sequence = owner == vm->types.list || owner == vm->types.tuple;
  if (is_sequence && has(vm, SEQUENCES_TAKE_A_KEYWORD)) return refuse(vm, "a keyword argument for %N()", owner);
  bool is_overridden = type_lookup(vm, type, vm->names[partner]) != type_lookup(vm, owner, vm->names[partner]);
  if (is_overridden || (type != owner && has(vm, SUBCLASSES_IGNORE_KEYWORDS))) return true;
  return type_error(vm, MSG_TAKES_NO_KEYWORDS, owner);
}

bool read_keywords(Vm *vm, const Args *args, const char *function, const char *const *names, Object **values) {
  for (int i = 0; args->keywords && i < args->keywords->count; i++) {
    Str *keyword = as_str(args->keywords->items[i]);
    int place = 0;
    while (names[place] && !str_is(keyword, names[place])) place++;
    if (!names[place]) return type_error(vm, MSG_UNKNOWN_KEYWORD, keyword, function);
    values[place] = args->items[args->count + i];
  }
  return true;
}

Object *equality_result(const Vm *vm, const Args *args, Verdict equal) {
  return equal == VERDICT_RAISED ? NULL : bool_of(vm, equal == verdict_of(args->variant == COMPARE_EQ));
}

Object *length_object(Vm *vm, Object *object) {
  int64_t length = length_of(vm, object);
  return length < 0 ? NULL : int_new(vm, length);
}

Object *hash_object(Vm *vm, Object *object) {
  int64_t hash;
  return hash_of(vm, object, &hash) ? int_new(vm, hash) : NULL;
}

void *raise_get_from_nothing(Vm *vm) { return type_error(vm, "__get__(None, None) is invalid"); }
