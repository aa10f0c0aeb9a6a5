// A finding names the cause of a surprise. A topic's `examine` looks for them, and each cause is reported once.
#pragma once

#include "explain/explainer.h"
#include "explain/table.h"

typedef struct Findings {
  Record *list;
  Table reported, examined, hooks_examined;
} Findings;

// Starts a finding about ex->topic, to which the caller adds the operands of its kind. `cause` tells it from others of
// that kind, and `cause_line` is the line to mark, or 0. NULL if the cause has been reported, or too many have.
Record *add_finding(Explainer *ex, const char *kind, const Key *cause, void *target, int cause_line);
static inline bool has_findings(const Explainer *ex) { return ex->findings->reported.count > 0; }

// A loop asks the same question many times, and only the first is worth examining.
bool is_new_question(Explainer *ex, const void *subject, const void *target, int variant);
bool can_examine_more(const Explainer *ex);
