// Calls. Each kind of callee is reached without making a bound method where none is needed.
#include "object/core.h"

Object *method_new(Vm *vm, Object *function, Object *self) {
  Method *method = allocate(vm, sizeof(Method));
  *method = (Method){{vm->types.method}, function, self};
  return as_object(method);
}

Args without_self(Vm *vm, const Args *args) {
  if (!args->self) return *args;
  int total = args->count + (args->keywords ? args->keywords->count : 0);
  Object **items = allocate(vm, (total + 1) * sizeof(Object *));
  items[0] = args->self;
  for (int i = 0; i < total; i++) items[i + 1] = args->items[i];
  return (Args){NULL, items, args->count + 1, args->keywords};
}

Object *call_with_self(Vm *vm, Object *callee, Object *self, const Args *args) {
  if (!args->self) return call_object(vm, callee, &(Args){self, args->items, args->count, args->keywords});
  Args longer = without_self(vm, args);
  longer.self = self;
  return call_object(vm, callee, &longer);
}

// A callee that passes the call on to another can do so in a circle.
static Object *call_indirectly(Vm *vm, Object *callee, const Args *args) {
  if (type_of(callee) == vm->types.method) {
    Method *method = (Method *)callee;
    return call_with_self(vm, method->function, method->self, args);
  }
  if (is_placeholder(vm, callee))
    return resolve_placeholder(vm, callee) ? call_object(vm, resolve_placeholder(vm, callee), args) : NULL;
  // For a class, this finds the __call__ of its metaclass.
  Object *hook = seek_special(vm, HERE, callee, NAME_CALL);
  if (!hook) return type_error(vm, "'%T' object is not callable", callee);
  Object *result = call_special_with(vm, HERE, hook, callee, args);
  if (result && is_type(callee) && !is_a(result, as_type(callee)))
    STEP(vm, STEP_OTHER_INSTANCE, .type = as_type(callee), .value = result);
  return result;
}

Object *call_object(Vm *vm, Object *callee, const Args *args) {
  Type *type = type_of(callee);
  if (type->def->call && type != vm->types.method) return type->def->call(vm, callee, args);
  if (!descend(vm)) return NULL;
  Object *result = call_indirectly(vm, callee, args);
  ascend(vm);
  return result;
}

bool is_callable(Vm *vm, Object *object) { return find_special(vm, object, NAME_CALL) != NULL; }

static Args args_of(Object *self, Object *pair[2]) {
  return (Args){.self = self, .items = pair, .count = pair[0] ? 1 + (pair[1] != NULL) : 0};
}

Object *call(Vm *vm, Object *callee, Object *first, Object *second) {
  Object *pair[] = {first, second};
  Args args = args_of(NULL, pair);
  return call_object(vm, callee, &args);
}

Object *call_method(Vm *vm, Object *object, const char *name, Object *first, Object *second) {
  Object *pair[] = {first, second};
  Args args = args_of(NULL, pair);
  Object *callee = get_method(vm, object, intern_text(vm, name), &args.self);
  return callee ? call_object(vm, callee, &args) : NULL;
}

Object *model_value(Vm *vm, const char *module, const char *name) {
  Object *value = dict_get_text(vm, vm->runtime->load_model(vm, module), name);
  return value || failed(vm) ? value : refuse(vm, "%s.%s", module, name);
}

Object *call_model(Vm *vm, const char *module, const char *function, Object *first, Object *second) {
  Object *callee = model_value(vm, module, function);
  return callee ? call(vm, callee, first, second) : NULL;
}

Object *find_special(Vm *vm, Object *object, Name name) {
  if (is_placeholder(vm, object))
    return sample_if_type_lacks(vm, object, vm->names[name]) == object ? refuse_placeholder(vm, object) : NULL;
  return type_lookup(vm, type_of(object), vm->names[name]);
}

bool takes_self(const Vm *vm, const Object *found) {
  const Type *type = found->type;
  return type == vm->types.function || type == vm->types.wrapper_descriptor || type == vm->types.method_descriptor;
}

Object *call_found_with(Vm *vm, Object *found, Object *object, const Args *args) {
  if (takes_self(vm, found)) return call_with_self(vm, found, object, args);
  vm->program_calls++; // only a program makes a special method of anything else, such as a mock
  Object *bound = bind(vm, found, object, type_of(object));
  return bound ? call_object(vm, bound, args) : NULL;
}

Object *call_found(Vm *vm, Object *found, Object *object, Object *first, Object *second) {
  Object *pair[] = {first, second};
  bool is_direct = takes_self(vm, found);
  Args args = args_of(is_direct ? object : NULL, pair);
  return is_direct ? call_object(vm, found, &args) : call_found_with(vm, found, object, &args);
}

Dict *keywords_to_dict(Vm *vm, const Args *args) {
  Dict *dict = dict_new(vm);
  for (int i = 0; args->keywords && i < args->keywords->count; i++)
    dict_set_str(vm, dict, as_str(args->keywords->items[i]), args->items[args->count + i]);
  return dict;
}
