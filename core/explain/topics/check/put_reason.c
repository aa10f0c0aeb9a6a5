// Writes the reason of a check, and the remarks that the answer card adds to it.
#include "explain/findings/findings.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/check/abc_facts.h"
#include "explain/topics/check/check.h"
#include "explain/topics/check/reason.h"

enum { METHODS_SHOWN = 60 };

static const char *const reason_names[] = {
    [BECAUSE_EXACT_TYPE] = "exact-type",
    [BECAUSE_INHERITS] = "inherits",
    [BECAUSE_NOT_IN_MRO] = "not-in-mro",
    [BECAUSE_NO_MEMBER] = "no-member",
    [BECAUSE_HOOK] = "hook",
    [BECAUSE_HAS_METHODS] = "has-methods",
    [BECAUSE_LACKS_METHOD] = "lacks-method",
    [BECAUSE_REGISTERED] = "registered",
    [BECAUSE_ABC_CHILD] = "abc-child",
    [BECAUSE_ABC_NO] = "abc-no",
    [BECAUSE_BASES_WALK] = "bases-walk",
    [BECAUSE_LIBRARY] = "library",
    [BECAUSE_RAISED] = "raised",
};

bool is_believed(Explainer *ex, const Reason *reason) {
  Type *target = type_or_null(reason->target);
  return target && claimed_class_of(reason) && would_pass(ex, type_of(ex->topic->subject), target) == OUTCOME_NO;
}

static void put_members(Explainer *ex, Record *names, const Reason *reason) {
  const Tuple *members = group_members(ex->vm, reason->target);
  if (members) {
    put_labels(ex, names, members->items, members->count, NULL);
    return;
  }
  Attempts attempts = {0};
  collect_attempts(reason->question, &attempts);
  for (int i = 0; i < attempts.count; i++) put_label(ex, names, NULL, attempts.items[i]->step.target);
}

static void put_methods(Explainer *ex, Record *names, Type *abc) {
  const List *methods = needed_methods(ex, abc);
  for (int i = 0; i < methods->count && i < METHODS_SHOWN; i++) put_name(ex, names, NULL, methods->items[i]);
}

static void put_names(Explainer *ex, Record *names, const Reason *reason) {
  switch (reason->kind) {
    case BECAUSE_INHERITS:
    case BECAUSE_NOT_IN_MRO: put_ancestors(ex, names, reason->type, reason->target); break;
    case BECAUSE_HOOK:
    case BECAUSE_LACKS_METHOD: put_name(ex, names, NULL, reason->name); break;
    case BECAUSE_REGISTERED: put_label(ex, names, NULL, reason->evidence); break;
    case BECAUSE_HAS_METHODS: put_methods(ex, names, as_type(reason->target)); break;
    case BECAUSE_NO_MEMBER: put_members(ex, names, reason); break;
    default: break;
  }
}

// The outermost typing alias that stood for the class that decided.
static Object *alias_behind(const Reason *reason) {
  Object *alias = NULL;
  for (const StepNode *node = reason->question; node; node = node->parent) {
    const StepNode *origin = last_child_of_kind(node, STEP_ALIAS_ORIGIN);
    if (origin) alias = origin->step.subject;
  }
  return alias;
}

static ReasonRecord put_claimed_class(Explainer *ex, const Reason *reason) {
  ReasonRecord record = start_reason(ex, "claimed-class", reason->target, type_of(ex->topic->subject));
  put_label(ex, record.fields, "owner", reason->type);
  return record;
}

static ReasonRecord put_deciding_step(Explainer *ex, const Reason *reason) {
  // What only poses as a class is examined as it is.
  bool is_posing = reason->kind == BECAUSE_BASES_WALK && asks_subclass(ex);
  void *examined = is_posing ? ex->topic->subject : as_object(reason->type);
  ReasonRecord record = start_reason(ex, reason_names[reason->kind], reason->target, examined);
  put_names(ex, record.names, reason);
  put_label(ex, record.fields, "owner", reason->owner);
  if (reason->kind == BECAUSE_HOOK) {
    put_text(record.fields, "value", value_label(ex, reason->value));
    put_nonzero(record.fields, "line", hook_line(ex->vm, reason->owner, reason->name));
  }
  return record;
}

ReasonRecord put_reason(Explainer *ex, const Reason *reason) {
  ReasonRecord record = is_believed(ex, reason) ? put_claimed_class(ex, reason) : put_deciding_step(ex, reason);
  put_label(ex, record.fields, "alias", alias_behind(reason));
  if (reason->is_cached) put_flag(record.fields, "cached", true);
  return record;
}

// ---- Remarks ----

static bool has_step_that(const StepNode *span, bool (*holds)(const StepNode *node)) {
  for (const StepNode *child = span->first_child; child; child = child->next) {
    if (holds(child) || has_step_that(child, holds)) return true;
  }
  return false;
}

static bool asks_programs_child(const StepNode *node) {
  return node->step.kind == STEP_ABC_SUBCLASS && is_users(type_or_null(node->step.member));
}

static bool is_later_member(const StepNode *node) { return node->step.kind == STEP_TUPLE_ITEM && node->step.index > 0; }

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

void put_remarks(Explainer *ex, const Reason *reason, const ReasonRecord *record) {
  const Topic *topic = ex->topic;
  const StepNode *root = topic->root;
  Record *remarks = record->remarks;
  if (reason->is_cached) put_text(remarks, NULL, "cached");
  if (root->outcome == OUTCOME_NO && reason->kind == BECAUSE_HOOK && has_step_that(root, asks_programs_child))
    put_text(remarks, NULL, "asked-children");
  if (root->outcome == OUTCOME_RAISED && has_step_that(root, is_later_member)) put_text(remarks, NULL, "later-member");
  if (root->outcome == OUTCOME_RAISED && has_step_that(root, is_rejected_by_abc))
    put_text(remarks, NULL, "abc-needs-class");
  Type *parent = reason->kind == BECAUSE_NOT_IN_MRO && !has_findings(ex) ? parent_of_target(reason) : NULL;
  if (parent) put_text(remarks, NULL, "one-way");
  put_label(ex, record->fields, "parent", parent);
  if (is_type_or_object(ex->vm, topic->subject) && is_type_or_object(ex->vm, topic->target))
    put_text(remarks, NULL, "type-and-object");
}
