// Writes the steps of a trace. It walks the topic's tree, and the topic's StepForms say what each step shows.
#pragma once

#include "explain/topics/topic.h"

enum { STEP_LIMIT = 20000, LIT_BOX_LIMIT = 40 };

// The function that takes a step in the real CPython, and its file in CPython's repository.
typedef struct {
  const char *function, *file;
} CPythonPlace;

#define IN_ABSTRACT_C(function) ((CPythonPlace){function, "Objects/abstract.c"})
#define IN_OBJECT_C(function) ((CPythonPlace){function, "Objects/object.c"})
#define IN_TYPEOBJECT_C(function) ((CPythonPlace){function, "Objects/typeobject.c"})
#define IN_CEVAL_C(function) ((CPythonPlace){function, "Python/ceval.c"})

// One step as the page gets it. wasm-bindings/protocol.ts says what the operands of each kind are.
typedef struct {
  const char *kind;
  void *subject, *target, *detail; // each gets a box in the graph, and is lit
  const char *name;
  CPythonPlace cpython;
  bool has_no_source; // Python code took the step, and no line of our C
  bool tests_nothing; // it has no outcome, although its node has one
} ShownStep;

struct StepWriter {
  Explainer *ex;
  Record *steps, *not_reached;
  int count, depth;
  bool is_closing, is_in_fold, is_truncated;
  bool wants_indent, wants_fold; // for the span that is being described

  // The latest step.
  Record *record, *nodes, *edges, *fields;
  const char *lit[LIT_BOX_LIMIT];
  int lit_count;
};

void put_steps(Explainer *ex);

// For a StepForm. A test and the closing of a span get their outcome from `node`. Further fields go in the record.
Record *show_step(StepWriter *writer, const StepNode *node, const ShownStep *shown);
void show_nothing(StepWriter *writer, const StepNode *node); // for a span that only groups its steps
void show_line(StepWriter *writer, const StepNode *node);    // for STEP_HOOK_LINE

// Closes a topic that is found by its site, with the value that it gave, or NULL if it gives none.
void show_value_verdict(StepWriter *writer, const StepNode *root, void *subject, Object *value, CPythonPlace place);

// The steps inside a span stand one level deeper if its opening is shown. A form may also ask for these two.
void indent_steps(StepWriter *writer); // although the opening is not shown
void start_fold(StepWriter *writer);   // before it shows an opening whose steps decided nothing

// These add to the latest step.
void put_result(StepWriter *writer, Object *value); // as its detail: worth reading, but no part of the graph
void light_box(StepWriter *writer, void *object);
void light_field(StepWriter *writer, void *object, const char *field);
void follow_edge(StepWriter *writer, const char *kind, void *from, void *to);
void follow_type(StepWriter *writer, void *object, Type *type);
void follow_mro(StepWriter *writer, Type *type, Type *ancestor); // also gives the step the ancestor's `index`

// A label, with the object's box if it has one. Nothing for NULL.
void put_operand(Explainer *ex, Record *parent, const char *key, void *object, bool is_touched);
