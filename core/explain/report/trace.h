// The reply to a trace: the topic that was asked for, as it stands at the moment when it ends.
#pragma once

#include "explain/explainer.h"

void put_trace(Explainer *ex);
void put_empty_trace(Explainer *ex); // with no focus, a trace is the graph at the end of the run

// A topic's `put_reason` starts with this, and adds what its kind of reason has.
typedef struct {
  Record *fields, *names, *remarks;
} ReasonRecord;

ReasonRecord start_reason(Explainer *ex, const char *kind, void *target, void *type); // either may be NULL

// Adds the labels of the MRO of `type` after itself, as far as `last` or else to its end.
void put_ancestors(Explainer *ex, Record *names, const Type *type, const Object *last);
void put_labels(Explainer *ex, Record *names, Object *const *items, int count, const void *left_out);
