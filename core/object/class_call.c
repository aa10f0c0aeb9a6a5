// Calling a class. A class is an object too, so `Dog()` runs the __call__ of its type, the metaclass. Unless a
// metaclass has replaced it, that is type.__call__, which is here:
//
//   1. __new__ makes the object. In the end that is object.__new__ or another builtin's.
//   2. __init__ sets it up, but only if it is an instance of the class that was called.
//
// Both get the same arguments.
#include "object/core.h"

static bool can_have_instances(Vm *vm, Type *cls, Object *new_method) {
  bool lacks_own_new = cls->origin == ORIGIN_NATIVE && cls->base == vm->types.object &&
                       !(cls->flags & FLAG_HEAP_TYPE) && !is_native_of(vm, new_method, cls);
  return new_method && !(cls->flags & FLAG_NO_INSTANCES) && !lacks_own_new;
}

// There is no object yet, so __new__ is sought in the class itself, and gets the class as its first argument.
static Object *call_new(Vm *vm, Type *cls, const Args *args) {
  Str *name = vm->names[NAME_NEW];
  Object *method = type_lookup(vm, cls, name);
  if (!can_have_instances(vm, cls, method)) return type_error(vm, "cannot create '%N' instances", cls);
  TEST(vm, STEP_SPECIAL_LOOKUP, true, .subject = as_object(cls), .type = cls, .name = name, .value = method);
  Object *callable = is_native(vm, method) ? method : get_attr(vm, as_object(cls), name);
  if (!callable) return NULL;

  OPEN_SPAN(vm, STEP_SPECIAL_CALL, .subject = as_object(cls), .member = method);
  Object *object = call_with_self(vm, callable, as_object(cls), args);
  CLOSE_SPAN(vm, STEP_SPECIAL_CALL, outcome_of(object), .value = object);
  return object;
}

// It is the __init__ of the object's own type that runs, which may be a subclass of the class that was called.
static bool call_init(Vm *vm, Object *object, const Args *args) {
  Object *method = seek_special(vm, HERE, object, NAME_INIT);
  Object *result = method ? call_special_with(vm, HERE, method, object, args) : vm->none;
  if (result && result != vm->none) return type_error(vm, "__init__() should return None, not '%T'", result);
  return result != NULL;
}

static Object *instantiate(Vm *vm, Type *cls, const Args *args) {
  STEP(vm, STEP_INSTANTIATE, .subject = as_object(cls));
  bool makes_class = is_call_of_metaclass(vm, as_object(cls), args);
  if (makes_class) STAGE(vm, STAGE_NEW, .type = cls, .name = vm->names[NAME_NEW]);
  Object *object = call_new(vm, cls, args);
  if (!object) return NULL;

  // Only the MRO counts here: no __instancecheck__ is asked.
  bool is_instance = is_a(object, cls);
  TEST(vm, STEP_NEEDS_INIT, is_instance, .subject = object, .target = as_object(cls));
  if (!is_instance) {
    STEP(vm, STEP_OTHER_INSTANCE, .type = cls, .value = object);
    return object;
  }
  if (makes_class) STAGE(vm, STAGE_INIT, .type = type_of(object), .name = vm->names[NAME_INIT]);
  return call_init(vm, object, args) ? object : NULL;
}

// With one argument, `type` makes nothing, and only reads the object's pointer to its type.
static Object *type_of_argument(Vm *vm, const Args *args) {
  if (args->keywords) return type_error(vm, MSG_TYPE_KEYWORDS);
  Object *object = resolve_placeholder(vm, sample_of_its_type(vm, args->items[0]));
  if (!object || !is_known(object)) return NULL;
  if (!in_library(vm)) TEST(vm, STEP_TYPE_OF, OUTCOME_YES, .subject = object, .type = type_of(object));
  return as_object(type_of(object));
}

// The program calls a metaclass itself, with no class statement.
static bool describes_new_class(Vm *vm, const Args *args) {
  if (args->count != 3 || !is_str(args->items[0]) || !is_tuple(args->items[1]) || in_library(vm)) return false;
  return !vm->statement || !str_equal(vm->statement->name, as_str(args->items[0]));
}

static Object *call_type(Vm *vm, Type *cls, const Args *given) {
  Args args = without_self(vm, given);
  if (cls == vm->types.type && args.count == 1) return type_of_argument(vm, &args);
  if (cls == vm->types.type && args.count != 3) return type_error(vm, "type() takes 1 or 3 arguments");
  if (is_subtype(cls, vm->types.type) && describes_new_class(vm, &args)) {
    ClassStatement *outer = open_statement(vm, &args);
    vm->statement->is_call = true;
    return close_statement(vm, outer, instantiate(vm, cls, &args));
  }
  Object *object = instantiate(vm, cls, &args);
  if (!object && cls == vm->types.type && is_type(args.items[1])) FAILED(vm, OPERATION_BASES, .subject = args.items[1]);
  return object;
}

// A class can be its own __new__ or __init__, so this may recurse without any Python function between.
Object *type_call(Vm *vm, Object *callee, const Args *given) {
  if (!descend_by(vm, DEPTH_OF_CALL)) return NULL;
  Object *result = call_type(vm, as_type(callee), given);
  ascend_by(vm, DEPTH_OF_CALL);
  return result;
}
