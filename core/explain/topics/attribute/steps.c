// How each step of a lookup is shown, and which function of CPython takes it.
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/report/members.h"
#include "explain/topics/attribute/attribute.h"

static const StepNode *access_around(const StepNode *node) {
  while (!traits_of(node->step.kind).opens_site) node = node->parent;
  return node;
}

// The lookups that a builtin descriptor or hook makes for its own ends are no part of this one.
static bool is_incidental(const StepNode *node) { return !traits_of(node->parent->step.kind).opens_site; }

static CPythonPlace in_standard_rule(const Vm *vm, const StepNode *node) {
  const StepNode *root = access_around(node);
  bool is_class = type_or_null(root->step.subject) != NULL;
  if (access_of(root) != ACCESS_GET)
    return is_class ? IN_TYPEOBJECT_C("type_setattro") : IN_OBJECT_C("_PyObject_GenericSetAttrWithDict");
  if (!is_class) return IN_OBJECT_C("_PyObject_GenericGetAttrWithDict");
  return IN_TYPEOBJECT_C(has(vm, SOURCE_EXPORTS_GETATTRO) ? "_Py_type_getattro" : "type_getattro");
}

static CPythonPlace in_access(const StepNode *root) {
  return IN_OBJECT_C(access_of(root) == ACCESS_GET ? "PyObject_GetAttr" : "PyObject_SetAttr");
}

static CPythonPlace in_hook_slot(Vm *vm, const Step *step) {
  if (step->name == vm->names[NAME_SETATTR] || step->name == vm->names[NAME_DELATTR])
    return IN_TYPEOBJECT_C("slot_tp_setattro");
  bool is_exported = has(vm, SOURCE_EXPORTS_GETATTRO);
  if (type_lookup(vm, step->type, vm->names[NAME_GETATTR]))
    return IN_TYPEOBJECT_C(is_exported ? "_Py_slot_tp_getattr_hook" : "slot_tp_getattr_hook");
  return IN_TYPEOBJECT_C(is_exported ? "_Py_slot_tp_getattro" : "slot_tp_getattro");
}

static const char *builtin_getter(const Vm *vm, const Type *type, bool is_read) {
  if (type == vm->types.property) return is_read ? "property_descr_get" : "property_descr_set";
  if (type == vm->types.member_descriptor) return is_read ? "member_get" : "member_set";
  if (type == vm->types.getset_descriptor) return is_read ? "getset_get" : "getset_set";
  if (type == vm->types.method_descriptor) return "method_get";
  if (type == vm->types.wrapper_descriptor) return "wrapperdescr_get";
  return type == vm->types.classmethod_descriptor ? "classmethod_get" : NULL;
}

static CPythonPlace in_descriptor(Vm *vm, const StepNode *call) {
  const Type *type = type_of(call->step.member);
  bool is_read = call->step.name == vm->names[NAME_GET];
  if (type == vm->types.function) return (CPythonPlace){"func_descr_get", "Objects/funcobject.c"};
  if (type == vm->types.classmethod) return (CPythonPlace){"cm_descr_get", "Objects/funcobject.c"};
  if (type == vm->types.staticmethod) return (CPythonPlace){"sm_descr_get", "Objects/funcobject.c"};
  if (builtin_getter(vm, type, is_read))
    return (CPythonPlace){builtin_getter(vm, type, is_read), "Objects/descrobject.c"};
  if (type->origin == ORIGIN_NATIVE || (is_read && kind_held(vm, call->step.member) == HELD_PLAIN))
    return in_standard_rule(vm, call);
  return IN_TYPEOBJECT_C(is_read ? "slot_tp_descr_get" : "slot_tp_descr_set");
}

// Every step names the attribute that is sought.
static Record *show(StepWriter *writer, const StepNode *node, const ShownStep *shown) {
  Record *record = show_step(writer, node, shown);
  put_name(writer->ex, record, "attribute", access_around(node)->step.name);
  return record;
}

static void put_value_of(StepWriter *writer, Object *value) {
  if (value) put_text(writer->record, "value", value_label(writer->ex, value));
}

static void show_mangling(StepWriter *writer, const StepNode *root) {
  Explainer *ex = writer->ex;
  const Str *written = root == ex->topic->root ? name_before_mangling(ex) : NULL;
  if (!written) return;
  const char *file = has(ex->vm, SOURCE_EXPORTS_GETATTRO) ? "Python/symtable.c" : "Python/compile.c";
  writer->depth++;
  show(writer, root,
       &(ShownStep){"mangle", ex->topic->subject, .name = name_label(ex, written), .cpython = {"_Py_Mangle", file},
                    .has_no_source = true});
  writer->depth--;
}

static void show_access(StepWriter *writer, const StepNode *root) {
  static const char *const kinds[] = {
      [ACCESS_GET] = "read-attribute", [ACCESS_SET] = "write-attribute", [ACCESS_DELETE] = "delete-attribute"};
  const Super *super = super_of(writer->ex->vm, root->step.subject);
  ShownStep shown = {kinds[access_of(root)], root->step.subject, .cpython = in_access(root), .has_no_source = true};
  if (super && access_of(root) == ACCESS_GET) {
    shown = (ShownStep){"super-start",     super->self,           super->this_class,
                        super->self_class, .has_no_source = true, .cpython = IN_TYPEOBJECT_C("super_getattro")};
  } else if (root->parent) {
    shown.kind = "standard-access";
    shown.detail = as_native(root->step.member)->owner;
    shown.name = name_label(writer->ex, as_native(root->step.member)->name);
    shown.cpython = in_standard_rule(writer->ex->vm, root);
  }
  show(writer, root, &shown);
  put_value_of(writer, root->step.value);
  show_mangling(writer, root);
}

Object *value_read(const StepNode *root) {
  if (access_of(root) != ACCESS_GET) return NULL;
  // To call a method the VM leaves it unbound, so the bound method is found only in the step that made it.
  const StepNode *last = root->last_child;
  bool was_bound = root->step.kind == STEP_READ_SITE && last && last->step.kind == STEP_DESCRIPTOR_CALL;
  return was_bound && root->result == last->step.member ? last->result : root->result;
}

static void show_end(StepWriter *writer, const StepNode *root) {
  if (!root->parent) show_value_verdict(writer, root, writer->ex->topic->subject, value_read(root), in_access(root));
}

static void show_access_hook(StepWriter *writer, const StepNode *node) {
  const Step *step = &node->step;
  if (is_incidental(node) || super_of(writer->ex->vm, step->subject)) return;
  Type *owner = node->outcome == OUTCOME_YES ? step->owner : NULL;
  show(writer, node,
       &(ShownStep){"access-hook", step->subject, step->type, owner, step->name->bytes, in_access(node->parent)});
  follow_type(writer, step->subject, step->type);
}

static void put_line_of(StepWriter *writer, const StepNode *call) {
  Object *function = programs_function(writer->ex->vm, &call->step);
  if (function) put_number(writer->record, "line", function_line(writer->ex->vm, function));
}

static CPythonPlace in_hook_call(Vm *vm, const StepNode *call) {
  if (call->step.kind == STEP_MODULE_FALLBACK)
    return (CPythonPlace){has(vm, SOURCE_EXPORTS_GETATTRO) ? "_Py_module_getattro" : "module_getattro",
                          "Objects/moduleobject.c"};
  if (call->step.kind == STEP_DESCRIPTOR_CALL) return in_descriptor(vm, call);
  return is_native(vm, call->step.member) ? in_access(call->parent) : in_hook_slot(vm, &call->step);
}

static void show_hook_call(StepWriter *writer, const StepNode *node) {
  const Step *step = &node->step;
  if (is_incidental(node)) return;
  void *holder = step->kind == STEP_MODULE_FALLBACK ? step->subject : as_object(step->owner);
  show(writer, node,
       &(ShownStep){"access-hook-call", step->subject, .detail = holder, .name = step->name->bytes,
                    .cpython = in_hook_call(writer->ex->vm, node)});
  put_line_of(writer, node);
}

static void show_returned(StepWriter *writer, const StepNode *call) {
  bool is_read = access_of(access_around(call)) == ACCESS_GET;
  if (is_incidental(call) || !call->runs_program_code || (!is_read && call->outcome != OUTCOME_RAISED)) return;
  const char *kind = call->outcome == OUTCOME_RAISED ? "hook-raised" : "hook-returned";
  show(writer, call, &(ShownStep){kind, .cpython = in_hook_call(writer->ex->vm, call), .tests_nothing = true});
  put_value_of(writer, call->result);
}

// The search went through these classes in order, and ended at the step's `owner` if it has one.
static void show_classes_searched(StepWriter *writer, const StepNode *node, int first, CPythonPlace place) {
  const Step *step = &node->step;
  const Tuple *mro = step->type->mro;
  for (int i = first; mro && i < mro->count && writer->count < STEP_LIMIT - 2; i++) {
    Type *ancestor = type_at(mro, i);
    Record *record = show_step(writer, node,
                               &(ShownStep){"mro-lookup", step->type, .detail = ancestor,
                                            .name = name_label(writer->ex, step->name), place, .tests_nothing = true});
    put_flag(record, "outcome", ancestor == step->owner);
    follow_mro(writer, step->type, ancestor);
    light_field(writer, ancestor, "tp_dict");
    if (ancestor == step->owner) break;
  }
  add_member(writer->ex, step->owner, step->name);
}

void show_mro_lookup(StepWriter *writer, const StepNode *node) {
  bool has_own_function = has(writer->ex->vm, SOURCE_FINDS_NAME_IN_MRO);
  show_classes_searched(writer, node, 0, IN_TYPEOBJECT_C(has_own_function ? "find_name_in_mro" : "_PyType_Lookup"));
}

// A search that `super` has given up goes on among the names of `super` itself, which seldom bear on the program.
static bool is_fruitless_on_super(const Vm *vm, const StepNode *node) {
  return super_of(vm, node->parent->step.subject) && node->outcome == OUTCOME_NO;
}

static void show_search(StepWriter *writer, const StepNode *node) {
  if (!is_incidental(node) && !is_fruitless_on_super(writer->ex->vm, node)) show_mro_lookup(writer, node);
}

static void show_super_search(StepWriter *writer, const StepNode *node) {
  if (is_incidental(node) || !node->step.type->mro) return;
  int first = index_by_identity(node->step.type->mro, node->step.target) + 1;
  show_classes_searched(writer, node, first, IN_TYPEOBJECT_C("super_getattro"));
}

// A function, a slot or a plain value is only a row of its class. A descriptor with code of its own has a box too.
static Object *descriptor_with_box(Vm *vm, Object *held) {
  bool has_box = type_of(held) == vm->types.property ||
                 (type_of(held)->origin != ORIGIN_NATIVE && (has_getter(vm, held) || is_data_descriptor(vm, held)));
  return has_box ? held : NULL;
}

static void show_data_descriptor(StepWriter *writer, const StepNode *node) {
  Vm *vm = writer->ex->vm;
  const Step *step = &node->step;
  if (is_incidental(node)) return;
  show(writer, node,
       &(ShownStep){"data-descriptor", .target = descriptor_with_box(vm, step->member), .detail = step->owner,
                    .cpython = in_standard_rule(vm, node)});
}

static void show_descriptor_call(StepWriter *writer, const StepNode *node) {
  Vm *vm = writer->ex->vm;
  const Step *step = &node->step;
  if (is_incidental(node)) return;
  Record *record = show(writer, node,
                        &(ShownStep){"descriptor-call", step->subject ? step->subject : as_object(step->type),
                                     descriptor_with_box(vm, step->member), step->owner, step->name->bytes,
                                     in_descriptor(vm, node)});
  put_text(record, "binding", binding_name(vm, node));
  put_value_of(writer, step->value ? step->value : node->result);
  put_line_of(writer, node);
}

// For the steps whose operands are the object and a value.
static void show_on_object(StepWriter *writer, const StepNode *node) {
  static const char *const kinds[STEP_KIND_COUNT] = {
      [STEP_OWN_DICT] = "own-dict",
      [STEP_NO_DICT] = "no-dict",
      [STEP_STORE] = "store",
      [STEP_REMOVE] = "remove",
      [STEP_IMMUTABLE_CLASS] = "immutable-class",
  };
  Vm *vm = writer->ex->vm;
  const Step *step = &node->step;
  if (is_incidental(node) || is_fruitless_on_super(vm, node)) return;
  ShownStep shown = {kinds[step->kind], step->subject, .cpython = in_standard_rule(vm, node)};
  if (step->kind == STEP_OWN_DICT && !has_instance_dict(type_of(step->subject))) {
    shown.kind = "no-dict";
    shown.tests_nothing = true;
  }
  show(writer, node, &shown);
  put_value_of(writer, step->value);
  add_member(writer->ex, step->subject, step->name);
}

static void show_fallback(StepWriter *writer, const StepNode *node) {
  Vm *vm = writer->ex->vm;
  const Step *step = &node->step;
  if (is_incidental(node) || is_fruitless_on_super(vm, node)) return;
  CPythonPlace place = step->owner ? in_hook_slot(vm, step) : in_access(node->parent);
  show(writer, node,
       &(ShownStep){"getattr-fallback", step->subject, step->type, step->owner, step->name->bytes, place});
}

const StepForm attribute_steps[STEP_KIND_COUNT] = {
    [STEP_READ_SITE] = {show_access, show_end},
    [STEP_WRITE_SITE] = {show_access, show_end},
    [STEP_CALL_SITE] = {show_access, show_end},
    [STEP_ACCESS_HOOK] = {show_access_hook},
    [STEP_ACCESS_HOOK_CALL] = {show_hook_call, show_returned},
    [STEP_MODULE_FALLBACK] = {show_hook_call, show_returned},
    [STEP_MRO_LOOKUP] = {show_search},
    [STEP_SUPER_SEARCH] = {show_super_search},
    [STEP_DATA_DESCRIPTOR] = {show_data_descriptor},
    [STEP_DESCRIPTOR_CALL] = {show_descriptor_call, show_returned},
    [STEP_OWN_DICT] = {show_on_object},
    [STEP_NO_DICT] = {show_on_object},
    [STEP_STORE] = {show_on_object},
    [STEP_REMOVE] = {show_on_object},
    [STEP_IMMUTABLE_CLASS] = {show_on_object},
    [STEP_FALLBACK] = {show_fallback},
    [STEP_HOOK_LINE] = {show_line},
};
