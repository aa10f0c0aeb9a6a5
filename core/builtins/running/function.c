// Functions, bound methods and cells, as Python sees them.
#include "builtins/running/running.h"

static Function *as_function(Object *object) { return (Function *)object; }

static Object **field_at(const Args *args) { return (Object **)((char *)args->self + args->variant); }

Object *name_field(Vm *vm, const Args *args) {
  if (args->count == 0) return *field_at(args);
  if (!args->items[0] || !is_str(args->items[0])) return raise_unworded(vm, TYPE_ERROR);
  *field_at(args) = args->items[0];
  return vm->none;
}

static Object *any_field(Vm *vm, const Args *args) {
  if (args->count == 0) return read_field(vm, args);
  *field_at(args) = or_none(vm, args->items[0]);
  return vm->none;
}

// A field that holds None or else one kind of container.
static Object *container_field(Vm *vm, const Args *args, Storage storage) {
  if (args->count == 0) return read_field(vm, args);
  Object *value = unless_none(vm, args->items[0]);
  if (value && storage_of(value) != storage) return raise_unworded(vm, TYPE_ERROR);
  *field_at(args) = value;
  return vm->none;
}

static Object *function_defaults(Vm *vm, const Args *args) { return container_field(vm, args, STORAGE_TUPLE); }
static Object *function_keyword_defaults(Vm *vm, const Args *args) { return container_field(vm, args, STORAGE_DICT); }

static Object *function_type_parameters(Vm *vm, const Args *args) {
  if (!*field_at(args)) *field_at(args) = as_object(vm->empty_tuple);
  if (args->count && or_none(vm, args->items[0]) == vm->none) return raise_unworded(vm, TYPE_ERROR);
  return container_field(vm, args, STORAGE_TUPLE);
}

static Object *function_doc(Vm *vm, const Args *args) {
  const Function *function = as_function(args->self);
  if (args->count || function->doc || !function->code->source->is_library) return any_field(vm, args);
  // A library may copy it, as functools.wraps does, but nobody may read it.
  Object *unknown = as_object(placeholder_new(vm, as_str(function->qualname), vm->names[NAME_DOC]));
  return in_library(vm) ? unknown : resolve_placeholder(vm, unknown);
}

static Object *function_annotations(Vm *vm, const Args *args) {
  Function *function = as_function(args->self);
  if (args->count) {
    function->annotate = NULL;
    return container_field(vm, args, STORAGE_DICT);
  }
  if (!function->annotations) {
    Object *made = function->annotate ? call(vm, function->annotate, int_new(vm, 1), NULL) : as_object(dict_new(vm));
    if (!made || !is_dict(made)) return made ? raise_unworded(vm, TYPE_ERROR) : NULL;
    function->annotations = made;
  }
  return function->annotations;
}

static Object *function_annotate(Vm *vm, const Args *args) {
  if (args->count == 0) return read_field(vm, args);
  Function *function = as_function(args->self);
  Object *value = args->items[0];
  if (value != vm->none && (!value || !is_callable(vm, value))) return raise_unworded(vm, TYPE_ERROR);
  function->annotate = unless_none(vm, value);
  if (function->annotate) function->annotations = NULL;
  return vm->none;
}

static Object *function_code(Vm *vm, const Args *args) {
  Function *function = as_function(args->self);
  if (args->count == 0) return is_ready(vm, function->code) ? as_object(function->code) : NULL;
  Code *code = (Code *)args->items[0];
  if (!code || type_of(code) != vm->types.code) return raise_unworded(vm, TYPE_ERROR);
  if (code->free_count != function->code->free_count) return raise_unworded(vm, VALUE_ERROR);
  function->code = code;
  return vm->none;
}

static Object *function_get(Vm *vm, const Args *args) {
  if (!is_known(args->items[0])) return NULL; // it might be None
  if (args->items[0] != vm->none) return method_new(vm, args->self, args->items[0]);
  if (or_none(vm, optional_arg(args, 1)) != vm->none) return args->self;
  return raise_get_from_nothing(vm);
}

// A model's lambda, inner function or helper (which the build calls Ab or the like) has a name of our making, unless
// the model gave it CPython's. A model disowns any other name by making it "?".
static bool refuse_made_up_name(Vm *vm, const Function *function, const Object *name) {
  const Code *code = function->code;
  if (!code->source->is_library || in_library(vm)) return false;
  bool is_made_up = strchr(code->qualname->bytes, '<') || code->qualname->size <= 2;
  bool is_as_written =
      name == as_object(code->qualname) || (name == as_object(code->name) && strncmp(code->name->bytes, "__", 2) != 0);
  if (!(is_made_up && is_as_written) && !str_is((const Str *)name, "?")) return false;
  refuse(vm, "the name of this library function");
  return true;
}

static Object *function_name(Vm *vm, const Args *args) {
  return !args->count && refuse_made_up_name(vm, as_function(args->self), *field_at(args)) ? NULL
                                                                                           : name_field(vm, args);
}

static Object *function_repr(Vm *vm, const Args *args) {
  if (refuse_made_up_name(vm, as_function(args->self), as_function(args->self)->qualname)) return NULL;
  return as_object(str_format(vm, "<function %S at %p>", as_function(args->self)->qualname, args->self));
}

static bool fits_closure(const Vm *vm, const Code *code, Object *closure) {
  if (closure == vm->none) return code->free_count == 0;
  if (!is_tuple(closure) || as_sequence(closure)->count != code->free_count) return false;
  for (int i = 0; i < code->free_count; i++) {
    if (type_of(as_sequence(closure)->items[i]) != vm->types.cell) return false;
  }
  return true;
}

static Object *function_create(Vm *vm, const Args *args) {
  Code *code = (Code *)args->items[0];
  Object *name = or_none(vm, optional_arg(args, 2));
  Object *defaults = or_none(vm, optional_arg(args, 3));
  Object *closure = or_none(vm, optional_arg(args, 4));
  // This is what inheriting from a function comes to.
  if (type_of(code) != vm->types.code)
    return type_error(vm, MSG_FUNCTION_NEEDS_CODE, name_in_argument_error(vm, args->items[0]));
  if (!is_dict(args->items[1]) || (name != vm->none && !is_str(name)) ||
      (defaults != vm->none && !is_tuple(defaults)) || !fits_closure(vm, code, closure) || optional_arg(args, 5)) {
    return refuse(vm, "making a function from these arguments");
  }
  Function *function = function_new(vm, code, as_dict(args->items[1]), vm->builtins);
  if (!has(vm, CODE_HAS_QUALNAME)) function->qualname = function->name;
  if (name != vm->none) function->name = name;
  if (defaults != vm->none) function->defaults = defaults;
  if (closure != vm->none) function->closure = as_sequence(closure);
  return as_object(function);
}

static const MethodDef function_methods[] = {
    {"__new__(code globals name argdefs closure kwdefaults)", function_create, 2, 6},
    {"__repr__", function_repr},
    {"__get__", function_get, 1, 2},
    {"__name__", function_name, 0, 1, offsetof(Function, name)},
    {"__qualname__", function_name, 0, 1, offsetof(Function, qualname)},
    {"__module__", any_field, 0, 1, offsetof(Function, module)},
    {"__doc__", function_doc, 0, 1, offsetof(Function, doc)},
    {"__defaults__", function_defaults, 0, 1, offsetof(Function, defaults)},
    {"__kwdefaults__", function_keyword_defaults, 0, 1, offsetof(Function, keyword_defaults)},
    {"__annotations__", function_annotations, 0, 1, offsetof(Function, annotations)},
    {"__annotate__", function_annotate, 0, 1, offsetof(Function, annotate)},
    {"__type_params__", function_type_parameters, 0, 1, offsetof(Function, type_parameters)},
    {"__closure__", read_field, 0, 0, offsetof(Function, closure)},
    {"__globals__", read_field, 0, 0, offsetof(Function, globals)},
    {"__builtins__", read_field, 0, 0, offsetof(Function, builtins)},
    {"__code__", function_code, 0, 1},
    {"__dict__", get_or_set_dict, 0, 1},
    {0},
};
const TypeDef function_def = {"function", function_methods, .size = sizeof(Function), .call = call_function};

static Method *as_method(Object *object) { return (Method *)object; }

static Object *method_create(Vm *vm, const Args *args) {
  if (!is_callable(vm, args->items[0])) return type_error(vm, "first argument must be callable");
  if (!is_known(args->items[1])) return NULL; // it might be None
  return args->items[1] == vm->none ? raise_unworded(vm, TYPE_ERROR) : method_new(vm, args->items[0], args->items[1]);
}

static Object *method_call(Vm *vm, Object *callee, const Args *args) {
  return call_with_self(vm, as_method(callee)->function, as_method(callee)->self, args);
}

// What the method's own type lacks is read from its function.
static Object *method_get_attribute(Vm *vm, const Args *args) {
  if (!is_str(args->items[0])) return raise_unworded(vm, TYPE_ERROR);
  Str *name = as_str(args->items[0]);
  Object *found = type_lookup(vm, vm->types.method, name);
  return found ? bind(vm, found, args->self, vm->types.method) : get_attr(vm, as_method(args->self)->function, name);
}

static Object *method_doc(Vm *vm, const Args *args) {
  return get_attr(vm, as_method(args->self)->function, vm->names[NAME_DOC]);
}

static Object *method_repr(Vm *vm, const Args *args) {
  const Method *method = as_method(args->self);
  Object *name = NULL;
  Verdict found = find_attr(vm, method->function, vm->names[NAME_QUALNAME], &name);
  if (found == VERDICT_NO) found = find_attr(vm, method->function, vm->names[NAME_NAME], &name);
  if (found == VERDICT_RAISED) return NULL;
  const char *shown = found == VERDICT_YES && is_str(name) ? as_str(name)->bytes : "?";
  return as_object(str_format(vm, "<bound method %s of %R>", shown, method->self));
}

static Object *method_compare(Vm *vm, const Args *args) {
  if (!asks_equality(args) || type_of(args->items[0]) != vm->types.method) return vm->not_implemented;
  const Method *left = as_method(args->self);
  const Method *right = as_method(args->items[0]);
  Verdict same = same_or_equal(vm, left->function, right->function);
  if (same == VERDICT_YES) {
    same = has(vm, METHODS_EQUAL_BY_IDENTITY) ? verdict_of(left->self == right->self)
                                              : same_or_equal(vm, left->self, right->self);
  }
  return equality_result(vm, args, same);
}

static Object *method_hash(Vm *vm, const Args *args) {
  const Method *method = as_method(args->self);
  int64_t of_self = id_of(vm, method->self);
  int64_t of_function = 0;
  if (!has(vm, METHODS_EQUAL_BY_IDENTITY) && !hash_of(vm, method->self, &of_self)) return NULL;
  return hash_of(vm, method->function, &of_function) ? int_new(vm, (of_self ^ of_function) & INT64_MAX) : NULL;
}

static const MethodDef method_methods[] = {
    {"__new__", method_create, 2, 2},
    {"__getattribute__", method_get_attribute, 1, 1},
    {"__get__", return_self, 1, 2},
    {"__repr__", method_repr},
    {"__hash__", method_hash},
    COMPARISON_METHODS(method_compare),
    {"__func__", read_field, 0, 0, offsetof(Method, function)},
    {"__self__", read_field, 0, 0, offsetof(Method, self)},
    {"__doc__", method_doc},
    {0},
};
const TypeDef method_def = {"method", method_methods, .size = sizeof(Method), .call = method_call};

static Object *cell_create(Vm *vm, const Args *args) { return as_object(cell_new(vm, optional_arg(args, 0))); }

static Object *cell_contents(Vm *vm, const Args *args) {
  Cell *cell = (Cell *)args->self;
  if (args->count == 0) return cell->value ? cell->value : raise_error(vm, VALUE_ERROR, "Cell is empty");
  if (!has(vm, CELLS_ARE_WRITABLE)) return raise_unworded(vm, ATTRIBUTE_ERROR);
  cell->value = args->items[0];
  return vm->none;
}

static Object *cell_repr(Vm *vm, const Args *args) {
  Object *value = ((Cell *)args->self)->value;
  return as_object(
      str_format(vm, value ? "<cell at %p: %T object at %p>" : "<cell at %p: empty>", args->self, value, value));
}

static const MethodDef cell_methods[] = {
    {"__new__", cell_create, 0, 1},
    {"__repr__", cell_repr},
    {"cell_contents", cell_contents, 0, 1},
    {0},
};
const TypeDef cell_def = {"cell", cell_methods, .size = sizeof(Cell)};
