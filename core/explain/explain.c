// One request, from starting the run to the outermost fields of its reply.
#include "explain/explainer.h"

static const char *status_of(const Vm *vm, const Ending *ending) {
  if (vm->halt != RUNNING) return vm->halt == HALT_LIMIT ? "limit" : "unsupported";
  return ending->error_type ? "exception" : "ok";
}

static void put_error(Record *reply, const Vm *vm, const Ending *ending) {
  bool halted = vm->halt != RUNNING;
  if (!halted && !ending->error_type) {
    put_null(reply, "error");
    return;
  }
  Record *error = put_fields(reply, "error");
  const Str *message = halted ? vm->halt_message : ending->error_message;
  int line = halted ? vm->halt_line : ending->error_line;
  put_text(error, "type", halted ? status_of(vm, ending) : ending->error_type->bytes);
  put_bytes(error, "message", message->bytes, message->size);
  put_nonzero(error, "line", line);
  if (!line) put_null(error, "line");
  put_nonzero(error, "column", ending->error_column);
  put_text(error, "file", ending->error_file);
  put_text(error, "damage", ending->damage);
  put_text(error, "offer", ending->offer);
}

static void put_summary(Explainer *ex, const Ending *ending) {
  Record *reply = ex->reply;
  const Str *output = buffer_to_str(ex->vm, &ex->vm->output);
  put_bytes(reply, "stdout", output->bytes, output->size);
  put_number(reply, "checkCount", ex->check_count);
  put_line_totals(ex);
  put_text(reply, "withSessions", ending->with_sessions);
  Record *notes = put_list(reply, "notes"), *values = put_list(reply, "values");
  for (int i = 0; i < ending->note_count; i++) {
    Record *note = put_fields(notes, NULL);
    put_text(note, "kind", ending->notes[i].kind);
    put_number(note, "line", ending->notes[i].line);
  }
  for (int i = 0; i < ending->value_count && i < LISTED_LIMIT; i++) {
    Record *value = put_fields(values, NULL);
    put_number(value, "line", ending->values[i].line);
    put_text(value, "text", value_label(ex, ending->values[i].value));
  }
}

// With no focus, a trace is the graph at the end of the run.
static void put_empty_trace(Explainer *ex) {
  put_null(ex->reply, "focus");
  put_null(ex->reply, "reason");
  put_list(ex->reply, "steps");
  put_list(ex->reply, "notReached");
  put_flag(ex->reply, "truncated", false);
  put_graph(ex, false);
}

static const Ending *run_request(Vm *vm, const Request *request) {
  static const Ending never_started;
  if (request->size > SOURCE_LIMIT) {
    halt_at_limit(vm, "the source is longer than 1 MB");
  } else if (request->unreadable_line) {
    refuse(vm, "a NUL or a lone surrogate in the source");
    vm->halt_line = request->unreadable_line;
  }
  const Ending *ending = vm->halt == RUNNING ? run_program(vm, request->source, request->size) : &never_started;
  if (ending->error_type && ending->error_type->size + ending->error_message->size > OUTPUT_LIMIT)
    halt_at_limit(vm, "the program's error is more than 1 MB of output");
  return ending;
}

Record *explain(Vm *vm, const Request *request) {
  Explainer ex = {
      .observer = {watch_step},
      .vm = vm,
      .request = request,
      .reply = put_fields(NULL, NULL),
      .span = &ex.root,
      .classes = list_new(vm),
      .node_ids = dict_new(vm),
  };
  if (request->want == WANT_RUN) {
    ex.checks = put_list(ex.reply, "checks");
    ex.events = put_list(ex.reply, "events");
  }
  if (request->want != WANT_ANSWER) ex.findings = put_list(ex.reply, "findings");
  vm->observer = &ex.observer;
  vm->wanted_detail = DETAIL_OUTLINE;
  const Ending *ending = run_request(vm, request);
  if (ex.has_ended_run) vm->halt = RUNNING;
  put_text(ex.reply, "status", status_of(vm, ending));
  if (request->want != WANT_TRACE) put_error(ex.reply, vm, ending);

  stop_watching(vm);
  ex.topic = NULL;
  if (request->want == WANT_RUN) put_summary(&ex, ending);
  if (request->want != WANT_RUN && !ex.was_reached) put_null(ex.reply, "result");
  if (request->want == WANT_ANSWER) put_flag(ex.reply, "reached", ex.was_reached);
  if (request->want == WANT_TRACE) {
    if (!ex.was_reached) put_empty_trace(&ex);
    put_expressions(&ex);
  }
  return ex.reply;
}
