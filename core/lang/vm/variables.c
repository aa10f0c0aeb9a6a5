// Variables that are reached by name: those of a module or a class body, and the builtins. A function's own are reached
// by position, in run.c. The errors for a variable with no value are here too, and so is locals().
#include "lang/vm/interpreter.h"

static void *raise_about_name(Vm *vm, const char *type, const char *format, Str *name) {
  raise_error(vm, type, format, name);
  if (vm->raised && type[0] == 'N') set_private_field(vm, as_object(vm->raised), "__name", name);
  return NULL;
}

static void *raise_undefined(Vm *vm, Str *name) {
  // A script has a __file__, and text typed at a prompt has none.
  if (name == vm->names[NAME_FILE]) return refuse(vm, "the program's __file__");
  const Frame *frame = current_frame(vm);
  if (namespace_may_omit(vm, frame->activation.globals, name)) return NULL;
  if (frame->namespace && namespace_may_omit(vm, as_dict(frame->namespace), name)) return NULL;
  return raise_about_name(vm, NAME_ERROR, "name '%S' is not defined", name);
}

void *raise_unbound(Vm *vm, const Variable *variable) {
  if (variable->flags & VARIABLE_FREE) return raise_about_name(vm, NAME_ERROR, MSG_UNBOUND_FREE, variable->name);
  return raise_error(vm, "UnboundLocalError", MSG_UNBOUND_LOCAL, variable->name);
}

Object *namespace_get(Vm *vm, Object *namespace, Str *name) {
  if (type_of(namespace) == vm->types.dict) return dict_get_str(as_dict(namespace), name);
  Object *value = get_item(vm, namespace, as_object(name));
  if (!value) catch_error(vm, KEY_ERROR);
  return value;
}

Object *load_name(Vm *vm, const Frame *frame, const Instruction *instruction) {
  const Variable *variable = instruction->operand;
  Str *name = variable->name;
  Dict *globals = frame->activation.globals;
  Object *namespace = instruction->op == OP_LOAD_GLOBAL ? as_object(globals) : frame->namespace;
  Object *value = namespace_get(vm, namespace, name);
  if (!value && failed(vm)) return NULL;
  if (!value && instruction->op == OP_LOAD_NAME_OR_CELL) {
    value = ((Cell *)frame->slots[instruction->arg])->value;
    return value ? value : raise_unbound(vm, variable);
  }
  if (!value && namespace != as_object(globals)) value = dict_get_str(globals, name);
  if (!value && !(value = dict_get_str(frame->function->builtins, name))) return raise_undefined(vm, name);
  return is_placeholder(vm, value) && sample_of_its_type(vm, value) == value ? resolve_placeholder(vm, value) : value;
}

bool store_variable(Vm *vm, Frame *frame, const Instruction *instruction, Object *value) {
  const Variable *variable = instruction->operand;
  if (instruction->op == OP_STORE_CELL) {
    Cell *cell = (Cell *)frame->slots[instruction->arg];
    if (!value && !cell->value) return raise_unbound(vm, variable);
    if (vm->addresses) note_still_alive(vm, cell->value);
    cell->value = value;
    return true;
  }
  if (variable->binding) *variable->binding = (Binding){instruction->line, instruction->arg};
  Object *namespace = instruction->op == OP_STORE_NAME ? frame->namespace : as_object(frame->activation.globals);
  if (instruction->op == OP_STORE_NAME && type_of(namespace) != vm->types.dict) {
    if (set_item(vm, namespace, as_object(variable->name), value)) return true;
    return !value && catch_error(vm, "BaseException") && raise_undefined(vm, variable->name);
  }
  if (vm->addresses) note_still_alive(vm, dict_get_str(as_dict(namespace), variable->name));
  if (!value) return dict_remove_str(as_dict(namespace), variable->name) || raise_undefined(vm, variable->name);
  dict_set_str(vm, as_dict(namespace), variable->name, value);
  return true;
}

static bool is_listed(const Variable *variable, int kind) {
  if (kind) return variable->flags & kind;
  return (variable->flags & VARIABLE_PARAMETER) || !(variable->flags & (VARIABLE_CELL | VARIABLE_FREE));
}

Tuple *variable_names(Vm *vm, const Code *code, int kind) {
  List names = {0};
  for (int i = 0; i < code->slot_count; i++) {
    const Variable *variable = code->variables[i];
    // Of the compiler's own variables, CPython shows the iterator that a comprehension is given.
    bool is_shown = !is_hidden(variable) || (str_is(variable->name, ".0") && !(code->flags & CODE_INLINED));
    if (is_shown && is_listed(variable, kind)) list_append(vm, &names, variable->name);
  }
  if (kind && has(vm, CELLS_KEPT_APART)) sort_strs(vm, &names);
  return tuple_from(vm, names.items, names.count);
}

static void copy_variables(Vm *vm, const Frame *frame, int kind, Dict *into) {
  const Tuple *names = variable_names(vm, frame->code, kind);
  for (int i = 0; i < names->count && spend(vm, frame->code->slot_count); i++) {
    Str *name = as_str(names->items[has(vm, LOCALS_REVERSED) ? names->count - 1 - i : i]);
    int slot = 0;
    while (frame->code->variables[slot]->name != name) slot++;
    if (!kind && (frame->code->variables[slot]->flags & VARIABLE_CELL) && has(vm, CELLS_KEPT_APART)) continue;
    Object *value = variable_value(frame, slot);
    if (value) {
      dict_set_str(vm, into, name, value);
    } else {
      dict_remove_str(into, name);
    }
  }
}

Object *locals_of(Vm *vm, Frame *frame) {
  if (!(frame->code->flags & CODE_FUNCTION))
    return namespace_may_omit(vm, as_dict(frame->namespace), NULL) ? NULL : frame->namespace;
  Dict *locals = NULL;
  if (frame->code->flags & CODE_INLINED) {
    Object *around = locals_of(vm, (Frame *)frame->activation.back);
    if (!around || !is_dict(around)) return around ? refuse(vm, "locals() in this comprehension") : NULL;
    locals = dict_copy(vm, as_dict(around));
  } else if (has(vm, LOCALS_ARE_SNAPSHOTS)) {
    locals = dict_new(vm);
  } else {
    if (!frame->namespace) frame->namespace = as_object(dict_new(vm));
    locals = as_dict(frame->namespace);
  }
  copy_variables(vm, frame, 0, locals);
  copy_variables(vm, frame, VARIABLE_CELL, locals);
  copy_variables(vm, frame, VARIABLE_FREE, locals);
  return vm->halt ? NULL : as_object(locals);
}
