// The sentences that the answer card adds to a reason: what would have passed, and what is easily misread.
#include "explain/findings/findings.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"
#include "explain/topics/check/reason.h"
#include "explain/what_if.h"

enum { ANCESTORS_TRIED = 12 };

static bool has_step_that(const StepNode *span, bool (*holds)(const StepNode *node)) {
  for (const StepNode *child = span->first_child; child; child = child->next) {
    if (holds(child) || has_step_that(child, holds)) return true;
  }
  return false;
}

static bool asks_programs_child(const StepNode *node) {
  return node->step.kind == STEP_ABC_SUBCLASS && is_users(type_or_null(node->step.member));
}

static bool ends_in_later_member(const StepNode *check) {
  const StepNode *last = last_child_of_kind(check, STEP_TUPLE_ITEM);
  return last && last->step.index > 0;
}

// Without an ABC, an object of the program's own could have posed as a class by having __bases__.
static bool is_rejected_by_abc(const StepNode *node) {
  return node->step.kind == STEP_NOT_A_CLASS && node->parent->step.kind != STEP_DEFAULT_RULE &&
         is_users(type_of(node->step.value));
}

// A class of the program's that is an ancestor of the examined class, and a base of the target.
static Type *parent_of_target(const Reason *reason) {
  const Tuple *bases = as_type(reason->target)->bases;
  for (int i = 0; i < bases->count; i++) {
    Type *base = type_at(bases, i);
    if (is_subtype(reason->type, base)) return is_users(base) ? base : NULL;
  }
  return NULL;
}

static bool is_type_or_object(const Vm *vm, Object *object) {
  return as_type(object) == vm->types.type || as_type(object) == vm->types.object;
}

// ---- A "no" that comes near to a "yes" ----

static void put_lacking(Explainer *ex, const ReasonRecord *record, const List *lacking, const char *kin) {
  put_text(record->fields, "kin", kin);
  put_all_names(ex, record->fields, "lacking", lacking);
  put_text(record->remarks, NULL, "lacking");
}

static void put_passes(Explainer *ex, const ReasonRecord *record, const List *labels) {
  if (labels->count == 0) return;
  put_all_names(ex, record->fields, "passes", labels);
  put_text(record->remarks, NULL, "passes-for");
}

static bool is_ancestor_of_any(const Type *ancestor, const List *classes) {
  for (int i = 0; i < classes->count; i++) {
    if (is_subtype(type_at(classes, i), ancestor)) return true;
  }
  return false;
}

// ABC, Generic and Protocol say how a class was declared, and nothing about its instances.
static bool describes_instances(const Type *type) {
  const Str *name = type->name;
  return type->abc && (is_users(type) || !(str_is(name, "ABC") || str_is(name, "Generic") || str_is(name, "Protocol")));
}

static void remark_on_abc(Explainer *ex, const Reason *reason, const ReasonRecord *record) {
  Vm *vm = ex->vm;
  Type *abc = as_type(reason->target);
  const List *lacking = names_absent_from(vm, reason->type, abstract_methods(vm, abc));
  if (reason->kind == BECAUSE_ABC_NO && lacking->count) put_lacking(ex, record, lacking, label_of(ex, abc));
  List *passed = list_new(vm), *labels = list_new(vm);
  for (int i = 1; i < abc->mro->count && i < ANCESTORS_TRIED; i++) {
    Type *wider = type_at(abc->mro, i);
    if (!describes_instances(wider) || is_ancestor_of_any(wider, passed)) continue;
    if (would_pass(ex, reason->type, wider) != OUTCOME_YES) continue;
    list_append(vm, passed, wider);
    list_append(vm, labels, str_from(vm, label_of(ex, wider)));
  }
  put_passes(ex, record, labels);
}

static bool has_method(Vm *vm, Type *type, const char *name) {
  Object *found = type_lookup(vm, type, intern_text(vm, name));
  return found && found != vm->none;
}

// The small ABCs need only one method each, so they can be named without loading their module.
static List *small_abcs_passed(Vm *vm, Type *type) {
  static const char *const needs[][2] = {{"Sized", "__len__"}, {"Iterable", "__iter__"}, {"Container", "__contains__"}};
  enum { COUNT = sizeof needs / sizeof *needs };
  List *names = list_new(vm);
  for (int i = 0; i < COUNT; i++) {
    if (has_method(vm, type, needs[i][1])) list_append(vm, names, str_from(vm, needs[i][0]));
  }
  return names->count == COUNT ? list_from(vm, (Object *[]){as_object(str_from(vm, "Collection"))}, 1) : names;
}

// For a class of the program's that is indexed as a dict is.
static void remark_on_dict(Explainer *ex, Type *type, const ReasonRecord *record) {
  static const char *const needs[] = {"__getitem__", "__iter__", "__len__"};
  Vm *vm = ex->vm;
  if (!users_class_defining(vm, type, intern_text(vm, needs[0])) || type->storage != STORAGE_PLAIN) return;
  put_text(record->remarks, NULL, "subclasses-only");
  if (is_mapping(ex, type)) return; // a finding says so
  List *lacking = list_new(vm);
  for (size_t i = 0; i < sizeof needs / sizeof *needs; i++) {
    if (!has_method(vm, type, needs[i])) list_append(vm, lacking, str_from(vm, needs[i]));
  }
  if (lacking->count) {
    put_lacking(ex, record, lacking, "Mapping");
  } else {
    put_text(record->fields, "kin", "Mapping");
    put_text(record->remarks, NULL, "needs-to-declare");
  }
  put_passes(ex, record, small_abcs_passed(vm, type));
}

static bool lost_hash_by_equality(Explainer *ex, const Reason *reason) {
  if (reason->kind != BECAUSE_LACKS_METHOD || !str_is(reason->name, "__hash__")) return false;
  Object *owner = who_sets_to_none(ex, reason);
  return is_users(type_or_null(owner)) && own_value(ex->vm, owner, "__eq__");
}

// KeyboardInterrupt, SystemExit and their kind.
static bool is_kept_outside_exception(const Vm *vm, const Reason *reason) {
  const Type *target = as_type(reason->target);
  if (is_users(target) || !str_is(target->tp_name, "Exception") || reason->type->storage != STORAGE_EXCEPTION)
    return false;
  const Type *builtin = reason->type;
  while (is_users(builtin)) builtin = step_to_base(builtin);
  return builtin != vm->types.base_exception;
}

static void remark_on_refusal(Explainer *ex, const Reason *reason, const ReasonRecord *record) {
  if (lost_hash_by_equality(ex, reason)) put_text(record->remarks, NULL, "hash-dropped");
  if (is_abc_refusal(reason) && is_type(reason->target)) remark_on_abc(ex, reason, record);
  if (reason->kind != BECAUSE_NOT_IN_MRO) return;
  if (as_type(reason->target) == ex->vm->types.dict) remark_on_dict(ex, reason->type, record);
  if (is_kept_outside_exception(ex->vm, reason)) put_text(record->remarks, NULL, "outside-exception");
}

void put_remarks(Explainer *ex, const Reason *reason, const ReasonRecord *record) {
  const Topic *topic = ex->topic;
  const StepNode *root = topic->root;
  Record *remarks = record->remarks;
  if (reason->is_cached && reason->kind != BECAUSE_REMEMBERED) put_text(remarks, NULL, "cached");
  if (root->outcome == OUTCOME_NO && !reason->is_posing) remark_on_refusal(ex, reason, record);
  bool names_type = root->outcome != OUTCOME_RAISED && reason->kind != BECAUSE_HOOK;
  Type *type = claimed_class_of(ex, reason) ? type_of(topic->subject) : reason->type;
  if (names_type && is_mock_class(ex->vm, type)) put_text(remarks, NULL, "own-mock-class");
  if (root->outcome == OUTCOME_YES && strcmp(topic_name(ex), "pattern") == 0) put_text(remarks, NULL, "only-the-class");
  if (root->outcome == OUTCOME_NO && reason->kind == BECAUSE_HOOK && has_step_that(root, asks_programs_child))
    put_text(remarks, NULL, "asked-children");
  if (root->outcome == OUTCOME_RAISED && ends_in_later_member(root)) put_text(remarks, NULL, "later-member");
  if (root->outcome == OUTCOME_RAISED && has_step_that(root, is_rejected_by_abc))
    put_text(remarks, NULL, "abc-needs-class");
  Type *parent = reason->kind == BECAUSE_NOT_IN_MRO && !has_findings(ex) ? parent_of_target(reason) : NULL;
  if (parent) put_text(remarks, NULL, "one-way");
  put_label(ex, record->fields, "parent", parent);
  if (is_type_or_object(ex->vm, topic->subject) && is_type_or_object(ex->vm, topic->target))
    put_text(remarks, NULL, "type-and-object");
}
