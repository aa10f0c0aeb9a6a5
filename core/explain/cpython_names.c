// The function that takes each step in the real CPython, by version, and the file that holds it.
#include "explain/explainer.h"

#define ABSTRACT "Objects/abstract.c"
#define TYPES "Objects/typeobject.c"

typedef struct {
  const char *function, *file;
} Place;

static Place in_dispatcher(const Vm *vm, bool asks_subclass) {
  if (!has(vm, SOURCE_RENAMED_CHECKS))
    return (Place){asks_subclass ? "PyObject_IsSubclass" : "PyObject_IsInstance", ABSTRACT};
  return (Place){asks_subclass ? "object_issubclass" : "object_recursive_isinstance", ABSTRACT};
}

static Place in_default_rule(const Vm *vm) {
  return (Place){has(vm, SOURCE_RENAMED_CHECKS) ? "object_isinstance" : "recursive_isinstance", ABSTRACT};
}

static Place in_abc(const Vm *vm, bool asks_subclass) {
  if (has(vm, ABC_IN_PYTHON)) {
    return (Place){asks_subclass ? "ABCMeta.__subclasscheck__" : "ABCMeta.__instancecheck__", "Lib/abc.py"};
  }
  return (Place){asks_subclass ? "_abc__abc_subclasscheck_impl" : "_abc__abc_instancecheck_impl", "Modules/_abc.c"};
}

// A library's rule is named by its hook. Where that lives depends on the target.
static Place in_library_hook(Vm *vm, const Moment *moment) {
  const Step *step = &moment->step;
  Type *target = type_or_null(step->target);
  const char *hook = moment->asks_subclass ? "__subclasscheck__" : "__instancecheck__";
  if (base_named(type_of(step->target), "types.GenericAlias")) {
    return (Place){moment->asks_subclass ? "ga_subclasscheck" : "ga_instancecheck", "Objects/genericaliasobject.c"};
  }
  if (!target || !str_is(step->topic, "method-needed")) return (Place){hook, "Lib/typing.py"};
  const Str *module = is_users(target) ? NULL : type_module(vm, target);
  const char *name = !module ? "typing" : str_is(module, "collections.abc") ? "_collections_abc" : module->bytes;
  return (Place){is_type(step->subject) ? "__subclasshook__" : hook, str_format(vm, "Lib/%s.py", name)->bytes};
}

static const Place operations[] = {
    [OPERATION_SET_CLASS] = {"object_set_class", TYPES},
    [OPERATION_RAISE] = {"do_raise", "Python/ceval.c"},
    [OPERATION_UNBOUND] = {"PyMethodDescr_Type", "Objects/descrobject.c"},
    [OPERATION_BASES] = {"type_new", TYPES},
    [OPERATION_LIBRARY] = {"_is_dataclass_instance", "Lib/dataclasses.py"},
    [OPERATION_IS] = {"_PyEval_EvalFrameDefault", "Python/ceval.c"},
};

static Place place_of(Vm *vm, const Moment *moment) {
  bool asks_subclass = moment->asks_subclass;
  switch (moment->step.kind) {
    case STEP_ISINSTANCE: return (Place){"PyObject_IsInstance", ABSTRACT};
    case STEP_ISSUBCLASS: return (Place){"PyObject_IsSubclass", ABSTRACT};
    case STEP_HOOK_LOOKUP: return (Place){"_PyObject_LookupSpecial", TYPES};
    case STEP_HOOK_LINE: return (Place){"_PyEval_EvalFrameDefault", "Python/ceval.c"};
    case STEP_TRUTH: return (Place){"PyObject_IsTrue", "Objects/object.c"};
    case STEP_MRO_ITEM: return moment->in_abc ? in_abc(vm, true) : (Place){"PyType_IsSubtype", TYPES};
    case STEP_CLASS_ATTRIBUTE: return moment->in_abc ? in_abc(vm, false) : in_default_rule(vm);
    case STEP_BASES_ATTRIBUTE: return (Place){"abstract_get_bases", ABSTRACT};
    case STEP_NOT_A_CLASS: return moment->in_abc ? in_abc(vm, true) : (Place){"check_class", ABSTRACT};
    case STEP_ABC_DELEGATE: return in_abc(vm, false);
    case STEP_ABC_CACHE: return in_abc(vm, asks_subclass);
    case STEP_ABC_REGISTRY:
      return !has(vm, ABC_IN_PYTHON) ? (Place){"subclasscheck_check_registry", "Modules/_abc.c"} : in_abc(vm, true);
    case STEP_SUBCLASS_HOOK:
    case STEP_ABC_SUBCLASS: return in_abc(vm, true);
    case STEP_MODEL: return in_library_hook(vm, moment);
    case STEP_CLASS: return (Place){"builtin___build_class__", "Python/bltinmodule.c"};
    case STEP_METACLASS: return (Place){"_PyType_CalculateMetaclass", TYPES};
    case STEP_LAYOUT: return (Place){has(vm, SOURCE_FINDS_BEST_BASE) ? "find_best_base" : "best_base", TYPES};
    case STEP_MERGE: return (Place){"pmerge", TYPES};
    case STEP_EXCEPT: return (Place){"PyErr_GivenExceptionMatches", "Python/errors.c"};
    case STEP_TYPE_OF: return (Place){"type_call", TYPES};
    case STEP_OPERATION: return operations[moment->step.index];
    default: return in_dispatcher(vm, asks_subclass);
  }
}

void put_cpython_name(Vm *vm, Record *step, const Moment *moment) {
  Place place = place_of(vm, moment);
  put_text(step, "cpython", place.function);
  put_text(step, "cpythonFile", place.file);
}
