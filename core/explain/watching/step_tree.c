// Builds the tree of a topic's steps. Nodes are reused, so a loop of a million checks needs no more than one does.
#include "explain/watching/step_tree.h"
#include "object/arena.h"

static StepNode *push_node(StepStack *stack) {
  StepNode *below = stack->top ? stack->top : &stack->base;
  if (!below->above) {
    below->above = scratch_take_zeroed(sizeof(StepNode));
    below->above->below = below;
  }
  return stack->top = below->above;
}

// Forgets this step, and every one that was taken after it.
void drop_step_tree(StepStack *stack, StepNode *root) {
  stack->top = root->below;
  if (root->previous) root->previous->next = NULL;
  if (!root->parent) return;
  root->parent->last_child = root->previous;
  if (!root->previous) root->parent->first_child = NULL;
}

static void drop_repeated_step(StepStack *stack, const StepNode *parent, StepKind kind) {
  for (StepNode *child = parent->last_child; child && child->is_past_limit; child = child->previous) {
    if (child->step.kind != kind) continue;
    drop_step_tree(stack, child);
    return;
  }
}

StepNode *add_step_node(StepStack *stack, StepNode *parent, const Step *step, int limit) {
  int number = parent ? stack->top->number + 1 : 0;
  if (parent && number >= limit) drop_repeated_step(stack, parent, step->kind);
  StepNode *node = push_node(stack);
  *node = (StepNode){
      .step = *step,
      .outcome = step->outcome,
      .closed_in = step->source_file,
      .closed_at = step->source_line,
      .is_past_limit = number >= limit,
      .parent = parent,
      .previous = parent ? parent->last_child : NULL,
      .number = number < limit ? number : limit,
      .below = node->below,
      .above = node->above,
  };
  if (node->previous) node->previous->next = node;
  if (parent && !parent->first_child) parent->first_child = node;
  if (parent) parent->last_child = node;
  return node;
}

void close_step_node(StepStack *stack, StepNode *span, const Step *closing) {
  span->outcome = closing->outcome;
  span->result = closing->value;
  span->closed_in = closing->source_file;
  span->closed_at = closing->source_line;
  // The program's code can branch without end, and unless it raised, only its result bears on the answer.
  bool is_disposable = span->is_past_limit && span->runs_program_code && span->outcome != OUTCOME_RAISED;
  if (is_disposable && span->first_child) drop_step_tree(stack, span->first_child);
}

const StepNode *last_child_of_kind(const StepNode *span, StepKind kind) {
  const StepNode *child = span->last_child;
  while (child && child->step.kind != kind) child = child->previous;
  return child;
}

const StepNode *next_in_tree(const StepNode *node, const StepNode *root) {
  if (node->first_child) return node->first_child;
  while (node != root && !node->next) node = node->parent;
  return node == root ? NULL : node->next;
}
