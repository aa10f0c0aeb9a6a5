// The function that takes each step of a check in the real CPython, by version, and the file that holds it.
#include "explain/objects.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"

static CPythonPlace in_dispatcher(const Vm *vm, bool is_for_subclass) {
  if (!has(vm, SOURCE_RENAMED_CHECKS))
    return IN_ABSTRACT_C(is_for_subclass ? "PyObject_IsSubclass" : "PyObject_IsInstance");
  return IN_ABSTRACT_C(is_for_subclass ? "object_issubclass" : "object_recursive_isinstance");
}

static CPythonPlace in_default_rule(const Vm *vm) {
  return IN_ABSTRACT_C(has(vm, SOURCE_RENAMED_CHECKS) ? "object_isinstance" : "recursive_isinstance");
}

static CPythonPlace in_abc_instance_check(const Vm *vm) {
  if (has(vm, ABC_IN_PYTHON)) return (CPythonPlace){"ABCMeta.__instancecheck__", "Lib/abc.py"};
  return (CPythonPlace){"_abc__abc_instancecheck_impl", "Modules/_abc.c"};
}

static CPythonPlace in_abc_subclass_check(const Vm *vm) {
  if (has(vm, ABC_IN_PYTHON)) return (CPythonPlace){"ABCMeta.__subclasscheck__", "Lib/abc.py"};
  return (CPythonPlace){"_abc__abc_subclasscheck_impl", "Modules/_abc.c"};
}

static CPythonPlace in_abc_registry(const Vm *vm) {
  if (has(vm, ABC_IN_PYTHON)) return in_abc_subclass_check(vm);
  return (CPythonPlace){"subclasscheck_check_registry", "Modules/_abc.c"};
}

static const char *file_of_class(Vm *vm, Type *type) {
  const Str *module = is_users(type) ? NULL : type_module(vm, type);
  if (!module) return "Lib/typing.py"; // a protocol of the program's, whose hook typing planted
  return str_is(module, "collections.abc") ? "Lib/_collections_abc.py" : str_format(vm, "Lib/%S.py", module)->bytes;
}

// A library's rule is named by its hook. Where that lives depends on the target.
static CPythonPlace in_library_hook(Vm *vm, const StepNode *node, bool is_for_subclass) {
  const Step *step = &node->step;
  bool is_in_subclass_hook = node->parent && node->parent->step.kind == STEP_SUBCLASS_HOOK;
  Type *target = type_or_null(step->target);
  if (base_named(type_of(step->target), "types.GenericAlias"))
    return (CPythonPlace){is_for_subclass ? "ga_subclasscheck" : "ga_instancecheck", "Objects/genericaliasobject.c"};
  const char *hook = hook_name(vm, is_for_subclass)->bytes;
  if (!target || (step->kind != STEP_METHOD_NEEDED && !is_in_subclass_hook))
    return (CPythonPlace){hook, "Lib/typing.py"};
  // typing plants the __subclasshook__ of a protocol under another name.
  bool is_planted = is_protocol(vm, target) && base_named(target, "Protocol");
  if (is_in_subclass_hook) hook = is_planted ? "_proto_hook" : "__subclasshook__";
  return (CPythonPlace){hook, file_of_class(vm, target)};
}

CPythonPlace place_in_cpython(Vm *vm, const StepNode *node) {
  StepKind around = node->parent ? node->parent->step.kind : node->step.kind;
  bool is_for_subclass = around == STEP_ABC_DELEGATE || is_about_classes(node);
  bool is_in_abc = around == STEP_HOOK_CALL || around == STEP_ABC_DELEGATE; // the default rule has a span of its own
  switch (node->step.kind) {
    case STEP_ISINSTANCE: return IN_ABSTRACT_C("PyObject_IsInstance");
    case STEP_ISSUBCLASS: return IN_ABSTRACT_C("PyObject_IsSubclass");
    case STEP_HOOK_LOOKUP: return IN_TYPEOBJECT_C("_PyObject_LookupSpecial");
    case STEP_TRUTH: return IN_OBJECT_C("PyObject_IsTrue");
    case STEP_MRO_ITEM: return is_in_abc ? in_abc_subclass_check(vm) : IN_TYPEOBJECT_C("PyType_IsSubtype");
    case STEP_CLASS_ATTRIBUTE: return is_in_abc ? in_abc_instance_check(vm) : in_default_rule(vm);
    case STEP_BASES_ATTRIBUTE: return IN_ABSTRACT_C("abstract_get_bases");
    case STEP_NOT_A_CLASS: return is_in_abc ? in_abc_subclass_check(vm) : IN_ABSTRACT_C("check_class");
    case STEP_ABC_DELEGATE: return in_abc_instance_check(vm);
    case STEP_ABC_CACHE: return is_for_subclass ? in_abc_subclass_check(vm) : in_abc_instance_check(vm);
    case STEP_ABC_REGISTRY: return in_abc_registry(vm);
    case STEP_SUBCLASS_HOOK:
    case STEP_ABC_SUBCLASS: return in_abc_subclass_check(vm);
    case STEP_ALIAS_ORIGIN:
    case STEP_METHOD_NEEDED:
    case STEP_GETTER_RUN:
    case STEP_PROTOCOL_RULE:
    case STEP_NOT_CHECKABLE: return in_library_hook(vm, node, is_for_subclass);
    default: return in_dispatcher(vm, is_for_subclass);
  }
}
