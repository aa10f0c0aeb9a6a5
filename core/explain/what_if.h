// What a check would have answered, had the program made it. Each is run for real, and then all that it did is undone.
// OUTCOME_NONE means that we cannot say: it raised, it was refused, or it cost too much.
#pragma once

#include "explain/explainer.h"

typedef struct WhatIf {
  Checkpoint checkpoint;
  int trial_count;
} WhatIf;

Outcome would_be_instance(Explainer *ex, Object *object, Type *cls);
Outcome would_pass(Explainer *ex, Type *type, Type *cls);            // issubclass
Outcome would_pass_afresh(Explainer *ex, Type *type, Type *abc);     // ABCMeta's own check, with every cache empty
Outcome would_hook_accept(Explainer *ex, Object *object, Type *cls); // its __instancecheck__, with no short cut
