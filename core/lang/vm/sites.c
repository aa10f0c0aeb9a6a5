// Reports an occurrence of a site as a span around its one instruction. See lang/site.h.
#include "lang/vm/interpreter.h"

CodeSite *first_site(const Vm *vm) { return vm->interpreter->first_site; }

static Site place_in_text(const Extent *around, const char *inside) {
  Site place = {around->line, around->column};
  for (const char *at = around->start; at < inside; at++) {
    if (*at == '\n')
      place = (Site){place.line + 1, 1};
    else if (!is_utf8_continuation(*at))
      place.column++;
  }
  return place;
}

Site place_of_site(CodeSite *site) {
  if (!site->place.line) site->place = place_in_text(&site->expression, site->token);
  return site->place;
}

Occurrence running_occurrence(const Vm *vm) {
  const Frame *frame = current_frame(vm);
  return (Occurrence){frame->at->site, frame->occurrence};
}

int occurrences_in_traceback(Vm *vm, const Exception *error, Occurrence **occurrences) {
  int count = 0;
  for (const Traceback *entry = (Traceback *)error->traceback; entry; entry = (Traceback *)entry->next) count++;
  Occurrence *next = *occurrences = allocate(vm, count * sizeof(Occurrence));
  for (const Traceback *entry = (Traceback *)error->traceback; entry; entry = (Traceback *)entry->next)
    *next++ = entry->occurrence;
  return count;
}

static StepKind kind_of_site(const Instruction *instruction) {
  switch (instruction->op) {
    case OP_LOAD_ATTRIBUTE:
    case OP_LOAD_METHOD: return STEP_READ_SITE;
    case OP_STORE_ATTRIBUTE: return STEP_WRITE_SITE;
    default: return STEP_CALL_SITE;
  }
}

static void open_call(Vm *vm, const Instruction *call, Object **top) {
  if (call->op == OP_CALL_UNPACKED) {
    OPEN_SPAN(vm, STEP_CALL_SITE, .subject = top[-3]);
    return;
  }
  Args args;
  Object **callee = read_call(call, top, &args);
  OPEN_SPAN(vm, STEP_CALL_SITE, .subject = *callee, .args = &args);
}

const Instruction *open_site(Vm *vm, Frame *frame, Object **top) {
  static const Instruction closing = {OP_CLOSE_SITE};
  const Instruction *at = frame->watched = frame->at;
  frame->activation.is_watched = true;
  switch (kind_of_site(at)) {
    case STEP_READ_SITE: OPEN_SPAN(vm, STEP_READ_SITE, .subject = top[-1], .name = at->operand); break;
    case STEP_WRITE_SITE:
      OPEN_SPAN(vm, STEP_WRITE_SITE, .subject = top[-1], .name = at->operand, .value = top[-2]);
      break;
    default: open_call(vm, at, top); break;
  }
  return &closing;
}

// What the instruction has left on the stack.
static Object *result_of(const Instruction *instruction, Object **top) {
  if (instruction->op == OP_STORE_ATTRIBUTE) return NULL;
  return instruction->op == OP_LOAD_METHOD ? top[-2] : top[-1];
}

const Instruction *close_site(Vm *vm, Frame *frame, Object **top) {
  const Instruction *at = frame->at = frame->watched;
  CLOSE_SPAN(vm, kind_of_site(at), outcome_of(top), .value = top ? result_of(at, top) : NULL);
  frame->activation.is_watched = false;
  frame->watched = NULL;
  return at + 1;
}
