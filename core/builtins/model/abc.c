// The functions of `_model` that lib/stdlib/abc/abc.py builds ABCMeta from.
#include "check/abc.h"
#include "builtins/objects/objects.h"

static Object *model_abc_init(Vm *vm, const Args *args) {
  if (!is_type(args->items[0])) return refuse(vm, "an ABCMeta whose __new__ makes no class");
  return none_if(vm, abc_init(vm, as_type(args->items[0])));
}

static Object *model_abc_register(Vm *vm, const Args *args) { return abc_register(vm, args->items[0], args->items[1]); }

enum { ABOUT_INSTANCE, ABOUT_CLASS };

// Where CPython may or may not still have a cached "no", a fresh check must come to the same, with nothing to show.
static Object *model_abc_check(Vm *vm, const Args *args) {
  Object *cls = args->items[0], *subject = resolve_placeholder(vm, args->items[1]);
  const Abc *abc = subject && is_known(subject) ? abc_state(vm, cls) : NULL;
  if (!abc) return NULL;
  bool is_about_instance = args->variant == ABOUT_INSTANCE;
  bool is_doubtful = abc_forget_doubtful_no(vm, abc, is_about_instance ? as_object(type_of(subject)) : subject);
  uint32_t calls_before = vm->program_calls;
  size_t output_before = vm->output.size;
  Object *answer = is_about_instance ? abc_instance_check(vm, cls, subject) : abc_subclass_check(vm, cls, subject);
  if (!is_doubtful || (answer == vm->no && vm->program_calls == calls_before)) return answer;
  vm->output.size = output_before;
  return refuse(vm, "whether an import has cleared the answer that %N had cached", cls);
}

static Object *model_preregister(Vm *vm, const Args *args) {
  return none_if(vm, abc_add_to_registry(vm, as_type(args->items[0]), args->items[1]));
}

static Object *model_abc_version(Vm *vm, const Args *args) { return int_new(vm, vm->abc_version); }

static Object *model_abc_clear_caches(Vm *vm, const Args *args) {
  Abc *abc = abc_state(vm, args->items[0]);
  if (!abc) return NULL;
  dict_clear(abc->cache);
  dict_clear(abc->negative_cache);
  return vm->none;
}

static Object *model_abc_share(Vm *vm, const Args *args) {
  as_type(args->items[0])->abc = abc_state(vm, args->items[1]);
  return none_if(vm, !failed(vm));
}

const MethodDef abc_primitives[] = {
    {"abc_init", model_abc_init, 1, 1},
    {"abc_register", model_abc_register, 2, 2},
    {"abc_instance_check", model_abc_check, 2, 2, ABOUT_INSTANCE},
    {"abc_subclass_check", model_abc_check, 2, 2, ABOUT_CLASS},
    {"abc_clear_caches", model_abc_clear_caches, 1, 1},
    {"abc_share", model_abc_share, 2, 2},
    {"abc_version", model_abc_version},
    {"preregister", model_preregister, 2, 2},
    {0},
};
