// object.name, in CPython's order. The first step that finds something gives the value.
//
// The lines in capitals decide nothing. They tell the page what has just happened: TEST reports a test with its
// outcome, and OPEN_SPAN and CLOSE_SPAN stand around a step that has steps of its own.
#include "object/lookup/lookup.h"

Object *read_attribute_of(Vm *vm, Object *object, Str *name, Lookup *lookup) {
  // 1. The type's __getattribute__ does the reading. Few classes replace the standard one.
  Object *hook = find_special(vm, object, NAME_GETATTRIBUTE);
  *lookup = lookup_performed_by(vm, hook, object);
  if (vm->halt) return NULL;
  bool is_custom = *lookup == LOOKUP_CUSTOM;
  TEST(vm, STEP_ACCESS_HOOK, is_custom, .subject = object, .name = vm->names[NAME_GETATTRIBUTE]);
  Object *value =
      is_custom ? call_hook(vm, hook, NAME_GETATTRIBUTE, object, name, NULL) : standard_read(vm, *lookup, object, name);
  if (value) return value;

  // 2. __getattr__ is the last resort. It runs after any AttributeError, even one from inside a property.
  Object *fallback = find_special(vm, object, NAME_GETATTR);
  Object *discarded = as_object(vm->raised);
  if (failed(vm) && !(fallback && is_absent(vm))) return NULL;
  TEST(vm, STEP_FALLBACK, fallback != NULL, .subject = object, .name = vm->names[NAME_GETATTR], .value = discarded);
  return fallback ? call_hook(vm, fallback, NAME_GETATTR, object, name, NULL) : NULL;
}

// A data descriptor, such as a property or a slot, has __set__ or __delete__. If it can be read too, it comes first.
static bool comes_first(Vm *vm, Object *found) {
  bool is_data = is_data_descriptor(vm, found) && has_getter(vm, found);
  TEST(vm, STEP_DATA_DESCRIPTOR, is_data, .member = found);
  return is_data;
}

// What object.__getattribute__ does.
Object *read_from_instance(Vm *vm, Object *object, Str *name) {
  // 1. The class is searched first, although the instance usually wins.
  Type *type = type_of(object);
  Object *found = find_in_mro(vm, type, name);
  if (found && comes_first(vm, found)) return use_class_attribute(vm, found, object, type);

  // 2. Then comes the object's own dictionary. What is there is never bound, and its __get__ is never called.
  Object *own = own_attribute(vm, object, name);
  TEST(vm, STEP_OWN_DICT, own != NULL, .subject = object, .name = name, .value = own);
  if (own) return own;

  // 3. Only now does a method or a plain class attribute count.
  return found ? use_class_attribute(vm, found, object, type) : NULL;
}

// What type.__getattribute__ does. A class is an instance of its metaclass, so the steps are the same, but the whole
// MRO of the class takes the place of one dictionary.
static Object *read_from_class(Vm *vm, Type *cls, Str *name) {
  // 1. A data descriptor of the metaclass comes first.
  Type *metaclass = type_of(cls);
  Object *on_metaclass = find_in_mro(vm, metaclass, name);
  if (on_metaclass && comes_first(vm, on_metaclass))
    return use_class_attribute(vm, on_metaclass, as_object(cls), metaclass);

  // 2. Then come the class and its bases. There is no instance to bind to.
  Object *found = find_in_mro(vm, cls, name);
  if (found) return use_class_attribute(vm, found, NULL, cls);

  // 3. Then comes anything else that the metaclass has.
  return on_metaclass ? use_class_attribute(vm, on_metaclass, as_object(cls), metaclass) : NULL;
}

// A module is an instance that may keep a function called __getattr__ among its own names.
static Object *read_from_module(Vm *vm, Object *module, Str *name) {
  Object *value = read_from_instance(vm, module, name);
  if (value || !is_absent(vm) || module_may_omit(vm, module, name)) return value;
  Object *fallback = has(vm, MODULE_GETATTR) ? own_attribute(vm, module, vm->names[NAME_GETATTR]) : NULL;
  if (!fallback) return NULL;
  OPEN_SPAN(vm, STEP_MODULE_FALLBACK, .subject = module, .member = fallback, .name = vm->names[NAME_GETATTR]);
  value = call(vm, fallback, as_object(name), NULL);
  CLOSE_SPAN(vm, STEP_MODULE_FALLBACK, outcome_of(value), .value = value);
  return value;
}

Object *standard_read(Vm *vm, Lookup lookup, Object *object, Str *name) {
  switch (lookup) {
    case LOOKUP_CLASS: return read_from_class(vm, as_type(object), name);
    case LOOKUP_MODULE: return read_from_module(vm, object, name);
    case LOOKUP_SUPER: return read_from_super(vm, object, name);
    default: return read_from_instance(vm, object, name);
  }
}

// The first value of `name` in the dictionaries of the classes of an MRO, from left to right. As in CPython, a cache
// stands in front of the search, and is emptied when a class changes.
Object *find_in_mro(Vm *vm, Type *type, Str *name) {
  Object *found = type_lookup(vm, type, name);
  TEST(vm, STEP_MRO_LOOKUP, found != NULL, .type = type, .name = name, .owner = type_defining(vm, type, name));
  return found;
}

// If what the class holds has a __get__, that makes the value. This is how a function becomes a bound method, and how
// a property runs its getter. `object` is NULL if the attribute is read from the class itself.
Object *use_class_attribute(Vm *vm, Object *found, Object *object, Type *type) {
  OPEN_SPAN(vm, STEP_DESCRIPTOR_CALL, .member = found, .subject = object, .type = type, .name = vm->names[NAME_GET]);
  Object *value = bind(vm, found, object, type);
  CLOSE_SPAN(vm, STEP_DESCRIPTOR_CALL, outcome_of(value), .value = value);
  return value;
}

// Calls the type's __getattribute__, __getattr__, __setattr__ or __delattr__. Only __setattr__ takes a `value`.
Object *call_hook(Vm *vm, Object *hook, Name hook_name, Object *object, Str *name, Object *value) {
  OPEN_SPAN(vm, STEP_ACCESS_HOOK_CALL, .member = hook, .subject = object, .name = vm->names[hook_name]);
  Object *result = call_found(vm, hook, object, as_object(name), value);
  CLOSE_SPAN(vm, STEP_ACCESS_HOOK_CALL, outcome_of(result), .value = result);
  return result;
}
