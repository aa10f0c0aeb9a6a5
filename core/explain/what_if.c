// A finding often rests on a question that the program did not ask: would the skipped hook have said no? Only running
// the program's code can tell. All of a run's state lies in its arena, so a copy of that undoes whatever the code does.
#include "explain/what_if.h"
#include "check/abc.h"
#include "check/steps.h"
#include "explain/objects.h"
#include "explain/watching/watch.h"

enum { TRIAL_LIMIT = 150, WORK_OF_COPYING = 5000, TRIAL_WORK_LIMIT = 100000 };

// A kept state holds library code that was compiled ahead, so the arena's size must not decide whether a trial is made.
// What the program was charged does, and COPY_LIMIT leaves ample room on top of that.
enum { PROGRAM_MEMORY_LIMIT = 4 << 20, COPY_LIMIT = 20 << 20, TRIAL_MEMORY_LIMIT = 512 << 10 };

// A trial starts on top of the run's own C stack, so it is made only where that is short, and may add only so much.
enum { MOST_REENTRIES = 12, TRIAL_DEPTH_LIMIT = C_DEPTH_LIMIT / 4 };

typedef Verdict (*Trial)(Vm *vm, Object *subject, Object *cls);

static Outcome try_and_undo(Explainer *ex, Trial trial, void *subject, Type *cls) {
  Vm *vm = ex->vm;
  WhatIf *state = ex->what_if;
  if (state->trial_count == TRIAL_LIMIT || vm->reentries > MOST_REENTRIES || is_over_budget(ex)) return OUTCOME_NONE;
  if (ex->watch->memory_charged > PROGRAM_MEMORY_LIMIT) return OUTCOME_NONE;
  state->trial_count++;
  if (!arena_checkpoint(vm, &state->checkpoint, COPY_LIMIT)) return OUTCOME_NONE;
  vm->work_left = TRIAL_WORK_LIMIT;
  vm->arena.left = TRIAL_MEMORY_LIMIT;
  vm->c_depth = C_DEPTH_LIMIT - TRIAL_DEPTH_LIMIT;
  Verdict verdict = trial(vm, subject, as_object(cls));
  bool has_answer = !failed(vm);
  int64_t work = vm->work_left < 0 ? TRIAL_WORK_LIMIT : TRIAL_WORK_LIMIT - vm->work_left;
  arena_roll_back(&state->checkpoint);
  vm->work_left -= work + WORK_OF_COPYING;
  return has_answer ? (Outcome)verdict : OUTCOME_NONE;
}

Outcome would_be_instance(Explainer *ex, Object *object, Type *cls) {
  return try_and_undo(ex, silently_is_instance, object, cls);
}

Outcome would_pass(Explainer *ex, Type *type, Type *cls) {
  if (type_of(cls) == ex->vm->types.type) return is_subtype(type, cls) ? OUTCOME_YES : OUTCOME_NO;
  return try_and_undo(ex, silently_is_subclass, type, cls);
}

// Going down only from each class's `base` reaches every class once.
static void empty_caches(Vm *vm, Type *type) {
  if (!spend(vm, 1) || !descend(vm)) return;
  if (type->abc) {
    dict_clear(type->abc->cache);
    dict_clear(type->abc->negative_cache);
  }
  for (int i = 0; type->subclasses && i < type->subclasses->count; i++) {
    if (type_at(type->subclasses, i)->base == type) empty_caches(vm, type_at(type->subclasses, i));
  }
  ascend(vm);
}

static Verdict ask_abc_afresh(Vm *vm, Object *type, Object *abc) {
  empty_caches(vm, vm->types.object);
  Object *answer = failed(vm) ? NULL : abc_subclass_check(vm, abc, type);
  return answer ? truth_of(vm, answer) : VERDICT_RAISED;
}

Outcome would_pass_afresh(Explainer *ex, Type *type, Type *abc) { return try_and_undo(ex, ask_abc_afresh, type, abc); }

static Verdict ask_instance_hook(Vm *vm, Object *object, Object *cls) {
  Hook hook = find_hook(vm, cls, NAME_INSTANCECHECK);
  return ask_hook(vm, &hook, object, cls);
}

Outcome would_hook_accept(Explainer *ex, Object *object, Type *cls) {
  return try_and_undo(ex, ask_instance_hook, object, cls);
}
