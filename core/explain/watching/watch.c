// Hears each step of the run. A step that starts a topic opens one, and the steps that follow are added to its tree.
// When the topic ends, it is examined for findings and, if it is the one that was asked for, described.
#include "explain/watching/watch.h"
#include "explain/report/listing.h"
#include "explain/report/steps.h"
#include "explain/report/trace.h"
#include "explain/topics/topic.h"
#include "explain/watching/history.h"

enum { EXPLAINER_WORK_LIMIT = 5000000 };

// Some steps only group others and are never shown, so a tree holds more than a trace does.
enum { TRACED_NODE_LIMIT = 2 * STEP_LIMIT, UNTRACED_NODE_LIMIT = 2000 };

static bool is_traced(const Explainer *ex) { return ex->request->want == WANT_TRACE && ex->topic->is_focus; }

// A run gives the findings of all its topics, and a trace those of its own.
static bool wants_findings(const Explainer *ex) { return ex->request->want == WANT_RUN || is_traced(ex); }

static Detail detail_inside(const Explainer *ex) {
  if (is_traced(ex)) return DETAIL_ALL;
  return wants_findings(ex) && !is_over_budget(ex) ? DETAIL_DECIDING : DETAIL_OUTLINE;
}

static void add_step(Explainer *ex, const Step *step) {
  Topic *topic = ex->topic;
  int limit = is_traced(ex) ? TRACED_NODE_LIMIT : UNTRACED_NODE_LIMIT;
  StepNode *node = add_step_node(&ex->watch->steps, topic->open_span, step, limit);
  if (!topic->root) topic->root = node;
  if (is_span(node)) topic->open_span = node;
  if (topic->kind->note) topic->kind->note(ex, node);
}

static void open_topic(Explainer *ex, const TopicKind *kind, const Step *step) {
  Watch *watch = ex->watch;
  Topic **place = ex->topic ? &ex->topic->inner : &watch->outermost;
  if (!*place) *place = scratch_take_zeroed(sizeof(Topic));
  **place = (Topic){
      .kind = kind,
      .subject = step->subject,
      .target = step->target,
      .site = current_site(ex->vm),
      .detail_outside = watch->detail,
      .outer = ex->topic,
      .inner = (*place)->inner,
  };
  ex->topic = *place;
  add_step(ex, step);
  list_topic(ex);
  watch->detail = detail_inside(ex);
}

static void close_topic(Explainer *ex) {
  Topic *topic = ex->topic;
  list_result(ex);
  if (topic->kind->examine && wants_findings(ex) && !is_over_budget(ex)) topic->kind->examine(ex);
  if (topic->is_focus && ex->request->want != WANT_RUN) put_trace(ex);
  drop_step_tree(&ex->watch->steps, topic->root);
  ex->watch->detail = topic->detail_outside;
  ex->topic = topic->outer;
}

static void see_closing(Explainer *ex, const Step *step) {
  if (!ex->topic) return;
  StepNode *span = ex->topic->open_span;
  if (span->ignored_spans > 0) {
    span->ignored_spans--;
    return;
  }
  close_step_node(&ex->watch->steps, span, step);
  ex->topic->open_span = span->parent;
  if (!span->parent) close_topic(ex);
}

static void see_step(Explainer *ex, const Step *step) {
  if (step->phase == PHASE_CLOSE) {
    see_closing(ex, step);
    return;
  }
  remember_step(ex, step);
  if (step->kind == STEP_OUTPUT) list_output(ex);

  const TopicKind *kind = topic_started_by(ex, step);
  if (kind) {
    open_topic(ex, kind, step);
    if (step->phase == PHASE_ALONE) close_topic(ex);
  } else if (ex->topic && has_step(ex->topic->kind, step->kind)) {
    add_step(ex, step);
  } else if (ex->topic && step->phase == PHASE_OPEN) {
    ex->topic->open_span->ignored_spans++;
  }
}

// The core refuses to work while an error is on its way, and must not report the explainer's own calls.
static void suspend_run(Vm *vm, SavedBudget *saved) {
  pause_budget(vm, saved);
  vm->halt = RUNNING;
  vm->raised = NULL;
  vm->wanted_detail = DETAIL_NONE;
}

static int64_t work_done(const Explainer *ex) {
  return ex->watch->work_done + (UNCHARGED_ALLOWANCE - ex->vm->work_left);
}

bool is_over_budget(const Explainer *ex) { return work_done(ex) > EXPLAINER_WORK_LIMIT; }

// The run must find everything as it left it, so that it ends the same way whatever is being traced.
static void watch_step(Vm *vm, Observer *observer, const Step *step) {
  Explainer *ex = (Explainer *)observer;
  Watch *watch = ex->watch;
  Halt halt = vm->halt;
  Exception *raised = vm->raised;
  watch->raised = halt == RUNNING ? raised : NULL;
  watch->detail = vm->wanted_detail;
  SavedBudget saved;
  suspend_run(vm, &saved);

  see_step(ex, step);

  watch->work_done = work_done(ex);
  vm->wanted_detail = watch->detail;
  vm->raised = raised;
  vm->halt = halt;
  resume_budget(vm, &saved);
  if (ex->has_met_focus && ex->request->want == WANT_ANSWER && halt == RUNNING) {
    watch->has_ended_run = true;
    halt_at_limit(vm, "");
  }
}

void start_watching(Explainer *ex) {
  ex->observer.see = watch_step;
  ex->vm->observer = &ex->observer;
  ex->vm->wanted_detail = DETAIL_OUTLINE;
}

void stop_watching(Explainer *ex) {
  suspend_run(ex->vm, &(SavedBudget){0});
  ex->topic = NULL;
}
