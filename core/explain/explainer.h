// The explainer listens to the steps of a run, and writes the reply to a request. It has four parts:
//
//   watching/  hears the steps, and keeps those of each topic as a tree
//   topics/    one entry for each kind of thing that can be selected and explained
//   findings/  names the causes of surprises
//   report/    writes labels, steps, the graph and the structs into the reply
//
// It leaves the program's objects as it found them, and its work is not charged to the run (object/budget.h).
// Where it must know what a hook would have said, what_if.h runs the hook and undoes it.
#pragma once

#include "explain/explain.h"
#include "object/core.h"

typedef struct {
  Observer observer;
  Vm *vm;
  const Request *request;
  Record *reply;
  struct Topic *topic; // the innermost one under way, or NULL
  bool has_met_focus;  // the topic that the request asks for has been described

  // Each part keeps its own state.
  struct Watch *watch;
  struct Sites *sites;
  struct History *history;
  struct Findings *findings;
  struct Listing *listing;
  struct Graph *graph;
  struct WhatIf *what_if;
} Explainer;

// Once the explainer has used up its own limit on work, it looks no further than it must.
bool is_over_budget(const Explainer *ex);
