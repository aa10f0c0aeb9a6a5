// The few things that a program may do with an opaque value: read a dotted name, rename it by `import ... as`, and
// use it in an annotation. Each gives another opaque value.
#include "lang/vm/interpreter.h"

Catching catching_here(const Vm *vm) {
  Catching most = CATCHES_NOTHING;
  for (const Frame *frame = current_frame(vm); frame; frame = (const Frame *)frame->activation.back) {
    for (int index = frame->at->region; index; index = frame->code->regions[index].outer) {
      Catching catching = frame->code->regions[index].catching;
      if (catching > most && !frame->activation.is_library) most = catching;
    }
  }
  return most;
}

// Only the catalog can say that a name is missing. A program that would catch the error wants to know just that.
Object *read_opaque_name(Vm *vm, const Opaque *owner, Str *name, bool is_import) {
  Str *written = is_import ? name : str_format(vm, "%S.%S", owner->written, name);
  Opaque *value = opaque_new(vm, written, owner->module);
  if (owner->standard) {
    Object *place = as_object(tuple_pair(vm, owner->standard, name));
    return is_import ? call_model(vm, "_opaque", "imported_name", place, as_object(value))
                     : call_model(vm, "_opaque", "dotted_name", place, as_object(value));
  }
  Catching catching = catching_here(vm);
  bool would_be_caught = is_import ? catching == CATCHES_IMPORT_ERROR : catching != CATCHES_NOTHING;
  return would_be_caught && !is_known(as_object(value)) ? NULL : as_object(value);
}

Object *with_written_name(Vm *vm, Object *value, Str *name) {
  if (!is_opaque(value) || !as_opaque(value)->module) return value;
  Opaque *renamed = opaque_new(vm, name, as_opaque(value)->module);
  renamed->standard = as_opaque(value)->standard;
  renamed->outline = as_opaque(value)->outline;
  return as_object(renamed);
}

// A hint, or the tuple or list of a subscript, with `object` for each opaque value. `*first` becomes the first of
// those.
static Object *with_stand_ins(Vm *vm, Object *hint, Opaque **first) {
  if (is_opaque(hint)) {
    if (!*first) *first = as_opaque(hint);
    return as_object(vm->types.object);
  }
  bool is_group = type_of(hint) == vm->types.tuple || type_of(hint) == vm->types.list;
  if (!is_group || !descend(vm)) return hint;
  List *items = list_new(vm);
  for (int i = 0; i < as_sequence(hint)->count && spend(vm, 1); i++)
    list_append(vm, items, with_stand_ins(vm, as_sequence(hint)->items[i], first));
  ascend(vm);
  return as_object(is_list(hint) ? items : tuple_from(vm, items->items, items->count));
}

static Object *combine(Vm *vm, Operation op, Object *left, Object *right) {
  return op == OP_HINT_ITEM ? get_item(vm, left, right) : binary_op(vm, BINARY_OR, left, right);
}

// `Optional[np.ndarray]` is tried as `Optional[object]`. If the library takes that, it takes the real class too.
Object *combine_hints(Vm *vm, Operation op, Object *left, Object *right) {
  if (!vm->has_opaque_values) return combine(vm, op, left, right);
  if (op == OP_HINT_ITEM && is_opaque(left)) {
    Opaque *item = opaque_new(vm, str_format(vm, "%S[...]", as_opaque(left)->written), as_opaque(left)->module);
    item->outline = as_opaque(left)->outline;
    return as_object(item);
  }
  Opaque *first = NULL;
  Object *plain_left = with_stand_ins(vm, left, &first), *plain_right = with_stand_ins(vm, right, &first);
  bool is_container = !is_type(plain_left) && storage_of(plain_left) != STORAGE_PLAIN;
  if (!first || is_container) return combine(vm, op, left, right);

  uint32_t calls_before = vm->program_calls;
  size_t output_before = vm->output.size;
  Object *outline = combine(vm, op, plain_left, plain_right);
  if (!outline || vm->program_calls != calls_before) {
    vm->output.size = output_before;
    refuse_opaque(&first->type);
    return NULL;
  }
  Opaque *hint = opaque_new(vm, first->written, first->module);
  hint->outline = outline;
  return as_object(hint);
}
