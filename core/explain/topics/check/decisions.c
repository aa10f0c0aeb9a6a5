// The decisions of the outermost check come in a fixed order. The page numbers them, and lists those never reached.
#include "explain/report/label.h"
#include "explain/topics/check/check.h"

typedef enum {
  DECISION_EXACT_TYPE,
  DECISION_PLAIN_METACLASS,
  DECISION_TUPLE,
  DECISION_HOOK,
  DECISION_DEFAULT,
  NO_DECISION
} Decision;

static const char *const decision_names[] = {
    [DECISION_EXACT_TYPE] = "exact-type", [DECISION_PLAIN_METACLASS] = "plain-metaclass",
    [DECISION_TUPLE] = "tuple",           [DECISION_HOOK] = "hook",
    [DECISION_DEFAULT] = "default",
};

static bool follows_hook_lookup(const StepNode *node) {
  return node->previous && node->previous->step.kind == STEP_HOOK_LOOKUP;
}

// For a step of the outermost check.
static Decision decision_begun_by(const StepNode *node) {
  switch (node->step.kind) {
    case STEP_EXACT_TYPE: return DECISION_EXACT_TYPE;
    case STEP_PLAIN_METACLASS: return DECISION_PLAIN_METACLASS;
    case STEP_IS_GROUP: return DECISION_TUPLE;
    case STEP_HOOK_LOOKUP: return follows_hook_lookup(node) ? NO_DECISION : DECISION_HOOK;
    case STEP_DEFAULT_RULE: return follows_hook_lookup(node) ? DECISION_DEFAULT : NO_DECISION;
    default: return NO_DECISION;
  }
}

static void put_decisions_from(Record *list, Decision first) {
  for (Decision decision = first; decision < NO_DECISION; decision++) put_text(list, NULL, decision_names[decision]);
}

void put_decisions(Explainer *ex, Record *focus) {
  put_decisions_from(put_list(focus, "decisions"), asks_subclass(ex) ? DECISION_PLAIN_METACLASS : DECISION_EXACT_TYPE);
  put_name(ex, focus, "hook", hook_name(ex->vm, asks_subclass(ex)));
}

void mark_decision(StepWriter *writer, const StepNode *node) {
  // The default rule has no step of its own, so the first step inside it stands for it.
  if (node->parent && node->parent->step.kind == STEP_DEFAULT_RULE && !node->previous) node = node->parent;
  Decision decision = node->parent == writer->ex->topic->root ? decision_begun_by(node) : NO_DECISION;
  if (decision != NO_DECISION) put_text(writer->record, "decision", decision_names[decision]);
}

void put_decisions_not_reached(StepWriter *writer) {
  Decision last = DECISION_EXACT_TYPE;
  for (const StepNode *node = writer->ex->topic->root->first_child; node; node = node->next) {
    if (decision_begun_by(node) != NO_DECISION) last = decision_begun_by(node);
  }
  put_decisions_from(writer->not_reached, last + 1);
}
