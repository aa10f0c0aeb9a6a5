// The topics isinstance and issubclass: what their files share with one another and with their findings.
#pragma once

#include "explain/report/steps.h"

static inline bool is_question(const StepNode *node) {
  return node->step.kind == STEP_ISINSTANCE || node->step.kind == STEP_ISSUBCLASS;
}

// An ABC is asking one of its registered classes or one of its children.
static inline bool is_abc_search(const StepNode *node) {
  return node->step.kind == STEP_ABC_REGISTRY || node->step.kind == STEP_ABC_SUBCLASS;
}

static inline bool asks_subclass(const Explainer *ex) { return ex->topic->kind == &issubclass_topic; }
bool is_about_classes(const StepNode *node); // the innermost question around it, or itself, is an issubclass
Str *hook_name(Vm *vm, bool is_for_subclass);

extern const StepForm check_steps[STEP_KIND_COUNT];
void show_mro_item(StepWriter *writer, const StepNode *node);
CPythonPlace place_in_cpython(Vm *vm, const StepNode *node);

// The five decisions of the outermost check, which the page numbers.
void put_decisions(Explainer *ex, Record *focus);
void mark_decision(StepWriter *writer, const StepNode *node); // on the latest step, if that begins one
void put_decisions_not_reached(StepWriter *writer);
