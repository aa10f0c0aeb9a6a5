// The observer: keeps the stack of open spans, and passes each step to the parts that care.
#include "explain/explainer.h"

enum { EXAMINING_LIMIT = 5000000 };

// Whether the user's own code asked, rather than an ABC or a library passing the question on.
static bool is_asked_by_user(const Vm *vm, const Span *outer) {
  return !in_library(vm) && outer->opening.kind != STEP_ABC_REGISTRY && outer->opening.kind != STEP_ABC_SUBCLASS;
}

static bool is_event(StepKind kind) {
  return kind == STEP_CLASS || kind == STEP_EXCEPT || kind == STEP_TYPE_OF || kind == STEP_OPERATION;
}

static Span *push_span(Explainer *ex, const Step *step) {
  Span *outer = ex->span;
  Span *span = outer->spare ? outer->spare : scratch_take_zeroed(sizeof(Span));
  *span = (Span){
      .outer = outer,
      .spare = span->spare,
      .topic = outer->topic,
      .opening = *step,
      .reason.answer = OUTCOME_NONE,
      .asks_subclass = outer->asks_subclass,
      .is_aside = outer->is_aside || step->kind == STEP_ABC_REGISTRY || step->kind == STEP_ABC_SUBCLASS,
      .hook_depth = outer->hook_depth,
      .attempts_before = ex->attempt_count,
      .depth = outer->depth,
  };
  return ex->span = outer->spare = span;
}

static Detail detail_inside(const Explainer *ex, const Span *topic) {
  if (ex->request->want == WANT_TRACE && topic->is_focus) return DETAIL_ALL;
  bool may_find = ex->request->want == WANT_RUN && (topic != ex->check || can_examine_more(ex));
  return may_find ? DETAIL_DECIDING : DETAIL_OUTLINE;
}

static void open_span(Explainer *ex, const Step *step) {
  Span *span = push_span(ex, step);
  if (is_question(step->kind)) {
    span->asks_subclass = step->kind == STEP_ISSUBCLASS;
    span->topic = ex->check;
    if (ex->check) {
      span->is_aside |= is_asked_by_user(ex->vm, span->outer);
    } else if (!in_library(ex->vm)) {
      span->topic = ex->check = span;
      span->is_aside = false;
      span->hook_depth = span->attempts_before = ex->attempt_count = 0;
      ex->runaway.owner = NULL;
    }
  } else if (is_event(step->kind)) {
    span->topic = ex->check ? NULL : span; // inside a check it is a hook's own business
    span->asks_subclass = false;
    span->is_aside = true;
  }
  if (span->topic == span) {
    open_topic(ex, span);
    span->detail_outside = ex->detail;
    ex->detail = detail_inside(ex, span);
  }
  if (ex->detail > DETAIL_OUTLINE) weigh_opening(ex, span);
  if (ex->detail == DETAIL_ALL) keep_step(ex, span, step);
}

static void close_span(Explainer *ex, const Step *step) {
  Span *span = ex->span;
  if (ex->detail > DETAIL_OUTLINE) weigh_closing(ex, span, step);
  if (ex->detail == DETAIL_ALL) keep_step(ex, span, step);
  if (span->topic == span) {
    close_topic(ex, span, step);
    ex->detail = span->detail_outside;
  }
  if (ex->check == span) ex->check = NULL;
  ex->span = span->outer;
}

static void see_lone_step(Explainer *ex, const Step *step) {
  if (step->kind == STEP_STRANGER) {
    note_stranger(ex, step);
    return;
  }
  // What a library tries and fails at is its own business, unless it says otherwise.
  if (step->kind == STEP_OPERATION && (ex->check || (in_library(ex->vm) && step->index != OPERATION_LIBRARY))) return;
  if (is_event(step->kind)) {
    Step opening = *step, closing = *step; // it is a topic, so it is treated as a span
    opening.phase = PHASE_OPEN;
    opening.outcome = OUTCOME_NONE;
    closing.phase = PHASE_CLOSE;
    open_span(ex, &opening);
    close_span(ex, &closing);
    return;
  }
  if (step->kind == STEP_CLASS_MADE) note_class(ex, as_type(step->subject));
  ex->topic = ex->span->topic;
  if (!ex->topic) return;
  if (ex->topic->opening.kind == STEP_CLASS) examine_class_step(ex, step);
  weigh_step(ex, ex->span, step);
  if (ex->detail == DETAIL_ALL) keep_step(ex, ex->span, step);
}

static void look_away(Vm *vm) {
  vm->halt = RUNNING;
  vm->raised = NULL;
  vm->wanted_detail = DETAIL_NONE;
}

void stop_watching(Vm *vm) {
  pause_budget(vm, &(SavedBudget){0});
  look_away(vm);
}

static int64_t work_done(const Explainer *ex) { return ex->work_done + (UNCHARGED_ALLOWANCE - ex->vm->work_left); }
bool is_tired(const Explainer *ex) { return work_done(ex) > EXAMINING_LIMIT; }

void watch_step(Vm *vm, Observer *observer, const Step *step) {
  Explainer *ex = (Explainer *)observer;
  // The run must find everything as it left it, so that it ends the same way whatever is being traced.
  Halt halt = vm->halt;
  Exception *raised = vm->raised;
  ex->raised = halt == RUNNING ? raised : NULL;
  ex->detail = vm->wanted_detail;
  SavedBudget saved;
  pause_budget(vm, &saved);
  look_away(vm);

  if (step->kind == STEP_OUTPUT)
    note_output(ex);
  else if (step->phase == PHASE_OPEN)
    open_span(ex, step);
  else if (step->phase == PHASE_CLOSE)
    close_span(ex, step);
  else
    see_lone_step(ex, step);

  ex->work_done = work_done(ex);
  vm->wanted_detail = ex->detail;
  vm->raised = raised;
  vm->halt = halt;
  resume_budget(vm, &saved);
  if (ex->was_reached && ex->request->want == WANT_ANSWER && halt == RUNNING) {
    ex->has_ended_run = true;
    halt_at_limit(vm, "");
  }
}
