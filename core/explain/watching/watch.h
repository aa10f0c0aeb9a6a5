// The observer: opens and closes topics, and gives each the steps that belong to it.
#pragma once

#include "explain/explainer.h"
#include "explain/watching/step_tree.h"

// A span that has opened and not yet closed. These are reused too.
typedef struct OpenSpan {
  struct Topic *keeper;     // the topic whose tree it is in, or NULL
  struct Topic *site_topic; // that of the innermost site, or NULL if that site is no topic
  struct OpenSpan *outer, *inner;
} OpenSpan;

typedef struct Watch {
  struct Topic *outermost; // topics are reused, each for the next one at the same depth
  OpenSpan *span;          // the innermost, or one that stands for none
  bool is_trace_full;      // so the steps that only a trace shows are no longer wanted
  Exception *raised;       // the one on its way up at this step, unless the run has halted
  bool is_at_limit;        // the run has halted at a limit
  int64_t work_done;       // by the explainer, before this step
  int64_t memory_charged;  // to the program, in bytes
  bool has_ended_run;      // because all that was wanted was one answer, and it came
} Watch;

void start_watching(Explainer *ex);
void stop_watching(Explainer *ex); // lets us use the core freely, also after the run has halted

// The exception that is on its way up. NULL also if it was the model that stopped, and not Python.
static inline Exception *raised_error(const Explainer *ex) { return ex->watch->raised; }
