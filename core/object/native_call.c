// Calling native code: the receiver, the arity and the keywords are checked here, once, for every table.
#include "object/core.h"

enum { MOST_PARAMETERS = 10 };

static Str *name_in_errors(Vm *vm, const Native *native, Object *self) {
  if (!has(vm, NATIVE_ERRORS_QUALIFIED)) return native->name;
  if (native->owner) {
    // Whether CPython names the receiver's class or the owner depends on how the call was written.
    bool is_certain = !self || native->kind == ENTRY_CLASS_METHOD || native->self || type_of(self) == native->owner;
    return is_certain ? native_qualname(vm, native) : NULL;
  }
  return str_is(native->module, "builtins") ? native->name : NULL;
}

static bool raise_expected_count(Vm *vm, const Str *name, const MethodDef *def, int count) {
  bool is_too_many = count > def->max_args;
  int bound = is_too_many ? def->max_args : def->min_args;
  const char *how = is_too_many ? "at most " : "at least ";
  if (def->min_args == def->max_args) how = "";
  return !type_error(vm, "%S expected %s%d argument%n, got %d", name, how, bound, bound, count);
}

// People meet these when they inherit from a builtin type, or from a module by mistake.
static bool raise_too_many_to_construct(Vm *vm, const Native *native, int count) {
  const Type *owner = native->owner;
  if (!owner || count <= native->def->max_args) return false;
  if (owner == vm->types.tuple || owner == vm->types.list || owner == vm->types.dict || owner == vm->types.floating)
    return raise_expected_count(vm, owner->name, native->def, count);
  bool is_plain = (owner == vm->types.integer || owner == vm->types.str) && !has(vm, CONSTRUCTORS_SKIP_NEW);
  if (!is_plain && owner != vm->types.module) return false;
  return !type_error(vm, "%N() takes at most %d arguments (%d given)", owner, native->def->max_args, count);
}

// True if it raised: for the builtins whose wording follows from their row.
static bool raise_wrong_count(Vm *vm, const Native *native, const Args *args) {
  const Type *owner = native->owner;
  if (!native->def || args->keywords || !has(vm, ARITY_ERRORS_REGULAR)) return false;
  if (native->name == vm->names[NAME_NEW] || native->name == vm->names[NAME_INIT])
    return raise_too_many_to_construct(vm, native, args->count);
  bool is_regular = owner ? owner == vm->types.list || owner == vm->types.dict : str_is(native->module, "builtins");
  return is_regular && native->kind != ENTRY_SLOT_WRAPPER && native->convention == TAKES_POSITIONAL &&
         raise_expected_count(vm, native->name, native->def, args->count);
}

static void *wrong_call(Vm *vm, const Native *native, const Args *args) {
  const MethodDef *def = native->def;
  Convention convention = native->convention;
  if (raise_wrong_count(vm, native, args)) return NULL;
  if (native->kind == ENTRY_SLOT_WRAPPER) {
    bool is_plain = def && def->min_args == def->max_args && def->max_args <= 1 && !args->keywords;
    if (!is_plain || native->name == vm->names[NAME_INIT]) return raise_unworded(vm, TYPE_ERROR);
    return type_error(vm, def->max_args ? MSG_EXPECTED_ONE : "expected 0 arguments, got %d", args->count);
  }
  Str *name = name_in_errors(vm, native, args->self);
  if (!name || convention == TAKES_KEYWORDS) return raise_unworded(vm, TYPE_ERROR);
  bool is_fixed = convention == TAKES_NOTHING || convention == TAKES_ONE;
  if (args->keywords && (is_fixed || !native->owner)) return type_error(vm, "%S() takes no keyword arguments", name);
  if (!is_fixed) return raise_unworded(vm, TYPE_ERROR);
  return type_error(vm, "%S() takes %s (%d given)", name,
                    convention == TAKES_ONE ? "exactly one argument" : "no arguments", args->count);
}

// Whether CPython's own calling convention lets these arguments reach the function at all.
static bool fits_convention(const Vm *vm, const Native *native, const Args *args) {
  if (native->kind == ENTRY_SLOT_WRAPPER)
    return !args->keywords || native->name == vm->names[NAME_INIT] || native->name == vm->names[NAME_CALL];
  if (native->convention == TAKES_KEYWORDS) return true;
  if (args->keywords) return false;
  return native->convention == TAKES_POSITIONAL || args->count == (native->convention == TAKES_ONE);
}

// The position of a parameter among those that follow a row's name, or -1.
static int position_of_parameter(const char *parameters, const Str *name) {
  for (int position = 0; *parameters++ != ')';) {
    size_t size = strcspn(parameters, " )");
    if (size == (size_t)name->size && *parameters >= 'A' && memcmp(parameters, name->bytes, size) == 0) return position;
    position += *parameters != '*';
    parameters += size;
  }
  return -1;
}

static Object *call_with_keywords(Vm *vm, const Native *native, const Args *args, const char *parameters) {
  const MethodDef *def = native->def;
  Object *items[MOST_PARAMETERS] = {0};
  Args placed = {args->self, items, args->count, NULL, def->variant};
  if (!parameters || args->count > MOST_PARAMETERS) return wrong_call(vm, native, args);
  for (int i = 0; i < args->count; i++) items[i] = args->items[i];
  for (int i = 0; i < args->keywords->count; i++) {
    int position = position_of_parameter(parameters, as_str(args->keywords->items[i]));
    if (position < 0 || items[position]) return wrong_call(vm, native, args);
    items[position] = args->items[args->count + i];
    if (position >= placed.count) placed.count = position + 1;
  }
  for (int i = 0; i < def->min_args; i++)
    if (!items[i]) return wrong_call(vm, native, args);
  return def->code(vm, &placed);
}

static bool is_for_models(const Native *native) { return native->module && str_is(native->module, "_model"); }

static Object *run_code(Vm *vm, Native *native, Args *args) {
  if (!fits_convention(vm, native, args)) return wrong_call(vm, native, args);
  if (!native->def && !find_code(vm, native)) return NULL;
  if (native->model) return call_object(vm, unwrap(vm, native->model), args);
  const MethodDef *def = native->def;
  if (!def) return refuse_native(vm, native);
  if (vm->has_opaque_values && !is_for_models(native) && !knows_arguments(native->name, args)) return NULL;
  if (args->count > def->max_args && def->max_args != ANY_COUNT) return wrong_call(vm, native, args);
  const char *parameters = args->keywords ? strchr(def->name, '(') : NULL;
  if (args->keywords && !(parameters && strcmp(parameters, "(**)") == 0))
    return call_with_keywords(vm, native, args, parameters);
  if (args->count < def->min_args) return wrong_call(vm, native, args);
  args->variant = def->variant;
  return def->code(vm, args);
}

// X.__new__(cls) must not skip a native type between X and cls that builds its instances differently.
static bool is_safe_new(Vm *vm, Type *owner, Object *cls) {
  if (!is_type(cls)) return type_error(vm, "%N.__new__(X): X is not a type object (%T)", owner, cls);
  if (!is_subtype(as_type(cls), owner))
    return type_error(vm, "%N.__new__(%N): %N is not a subtype of %N", owner, cls, cls, owner);
  Type *builder = as_type(cls);
  while (builder->origin != ORIGIN_NATIVE) builder = step_to_base(builder);
  if (builder == owner || in_library(vm) || (owner->storage == STORAGE_EXCEPTION && owner->size == builder->size))
    return true;
  if (is_native_of(vm, type_lookup(vm, builder, vm->names[NAME_NEW]), owner) && builder->size == owner->size)
    return true;
  return type_error(vm, "%N.__new__(%N) is not safe, use %N.__new__()", owner, cls, builder);
}

static void *missing_receiver(Vm *vm, const Native *native) {
  if (native->kind == ENTRY_FUNCTION) return type_error(vm, "%N.__new__(): not enough arguments", native->owner);
  if (native->kind == ENTRY_METHOD && has(vm, NATIVE_ERRORS_QUALIFIED))
    return type_error(vm, "unbound method %S() needs an argument", native_qualname(vm, native));
  return type_error(vm, "descriptor '%S' of '%N' object needs an argument", native->name, native->owner);
}

// `type` is a class and a metaclass at once, so a method fetched from it is unbound where others' are bound.
static void report_unbound(Vm *vm, const Native *native) {
  if (native->owner == vm->types.type && native->kind == ENTRY_METHOD)
    FAILED(vm, OPERATION_UNBOUND, .subject = as_object(native->owner), .name = native->name);
}

static bool accepts_receiver(Vm *vm, const Native *native, Object *self) {
  if (native->kind == ENTRY_FUNCTION) return is_safe_new(vm, native->owner, self);
  if (native->kind == ENTRY_CLASS_METHOD)
    return (is_type(self) && is_subtype(as_type(self), native->owner)) || raise_unworded(vm, TYPE_ERROR);
  if (type_of(self) == native->owner || is_a(self, native->owner)) return true;
  if (native->kind == ENTRY_METHOD && !has(vm, METHODS_REQUIRE_RECEIVER)) return native_applies_to(vm, native, self);
  return type_error(vm, "descriptor '%S' requires a '%N' object but received a '%T'", native->name, native->owner,
                    self);
}

// dict.copy and its kind know nothing of subclasses.
static void report_plain_result(Vm *vm, const Native *native, const Args *args, Object *result) {
  if (!args->self || type_of(args->self)->origin != ORIGIN_USER || is_type(args->self)) return;
  STEP(vm, STEP_PLAIN_RESULT, .subject = args->self, .name = native->name, .member = optional_arg(args, 0),
       .value = result);
}

Object *native_call(Vm *vm, Object *callee, const Args *given) {
  Native *native = as_native(callee);
  bool needs_receiver = native->owner && !native->self && native->kind != ENTRY_STATIC_METHOD;
  Args args = needs_receiver || !given->self ? *given : without_self(vm, given);
  if (!needs_receiver) args.self = native->self;
  if (needs_receiver && !args.self) {
    if (args.count == 0) {
      missing_receiver(vm, native);
      report_unbound(vm, native);
      return NULL;
    }
    args = (Args){args.items[0], args.items + 1, args.count - 1, args.keywords};
  }
  Depth depth = native->kind == ENTRY_SLOT_WRAPPER ? DEPTH_OF_DISPATCH : DEPTH_OF_CALL;
  if ((needs_receiver && !accepts_receiver(vm, native, args.self)) || !descend_by(vm, depth)) return NULL;
  Object *result = run_code(vm, native, &args);
  ascend_by(vm, depth);
  if (result && type_of(result) == native->owner) report_plain_result(vm, native, &args, result);
  if (!result && needs_receiver && !given->self && args.count == 0 && native->convention == TAKES_ONE)
    report_unbound(vm, native);
  return result;
}
