// Lists the container types and functions, and holds the helpers that their tables share.
#include "builtins/registry.h"
#include "builtins/containers/containers.h"

const TypeDef *const container_types[] = {
    &list_def,           &tuple_def,
    &index_iterator_def, &reverse_iterator_def,
    &dict_def,           &dict_view_def,
    &dict_iterator_def,  &set_def,
    &set_iterator_def,   &range_def,
    &range_iterator_def, &slice_def,
    &enumerate_def,      &zip_def,
    &filter_def,         &callable_iterator_def,
    &singleton_def,      &base_exception_def,
    &key_error_def,      &stop_iteration_def,
    &named_error_def,    NULL,
};

const FunctionTable container_functions[] = {
    {"builtins", object_inspection_functions},
    {"builtins", iteration_functions},
    {"builtins", print_functions},
    {"_model", dict_primitives},
    {"_model", library_primitives},
    {0},
};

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
