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
    case OP_CALL:
    case OP_CALL_METHOD:
    case OP_CALL_UNPACKED: return STEP_CALL_SITE;
    default: return STEP_OPERATOR_SITE;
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

// Of a dict display's keys, the first that is not a plain string or number.
static Object *most_telling_key(const Vm *vm, Object *const *pairs, int count) {
  for (int i = 0; i < count; i++, pairs += 2) {
    if (type_of(*pairs) != vm->types.str && type_of(*pairs) != vm->types.integer) return *pairs;
  }
  return pairs[-2];
}

static void open_syntax(Vm *vm, OperatorSyntax syntax, Name name, Object *subject, Object *other) {
  OPEN_SPAN(vm, STEP_OPERATOR_SITE, .syntax = syntax, .name = vm->names[name], .subject = subject, .target = other);
}

static void open_operator(Vm *vm, const Instruction *at, Object **top) {
  bool is_equality = at->arg == COMPARE_EQ || at->arg == COMPARE_NE;
  switch (at->op) {
    case OP_BINARY:
    case OP_INPLACE:
      open_syntax(vm, SYNTAX_OPERATOR, name_of_operator((BinaryOp)at->arg, at->op == OP_INPLACE), top[-2], top[-1]);
      break;
    case OP_COMPARE:
      open_syntax(vm, is_equality ? SYNTAX_EQUALITY : SYNTAX_OPERATOR, NAME_LT + at->arg, top[-2], top[-1]);
      break;
    case OP_IS: open_syntax(vm, SYNTAX_IS, at->arg ? NAME_NE : NAME_EQ, top[-2], top[-1]); break;
    case OP_IN: open_syntax(vm, SYNTAX_OPERATOR, NAME_CONTAINS, top[-1], top[-2]); break;
    case OP_UNARY: open_syntax(vm, SYNTAX_OPERATOR, NAME_NEG + at->arg, top[-1], NULL); break;
    case OP_LOAD_ITEM: open_syntax(vm, SYNTAX_OPERATOR, NAME_GETITEM, top[-2], top[-1]); break;
    case OP_STORE_ITEM:
      open_syntax(vm, SYNTAX_OPERATOR, top[-3] ? NAME_SETITEM : NAME_DELITEM, top[-2], top[-1]);
      break;
    case OP_GET_ITER: open_syntax(vm, SYNTAX_OPERATOR, NAME_ITER, top[-1], NULL); break;
    case OP_ADD: open_syntax(vm, SYNTAX_KEY, NAME_HASH, top[-1], NULL); break;
    case OP_ADD_PAIR: open_syntax(vm, SYNTAX_KEY, NAME_HASH, top[-2], NULL); break;
    case OP_DICT:
      open_syntax(vm, SYNTAX_KEY, NAME_HASH, most_telling_key(vm, top - (ptrdiff_t)2 * at->arg, at->arg), NULL);
      break;
    case OP_HAS_FLAG:
      OPEN_SPAN(vm, STEP_OPERATOR_SITE, .syntax = at->arg == FLAG_SEQUENCE ? SYNTAX_SEQUENCE : SYNTAX_MAPPING,
                .subject = top[-1]);
      break;
    default: open_syntax(vm, SYNTAX_TRUTH, NAME_BOOL, top[-1], NULL); break;
  }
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
    case STEP_OPERATOR_SITE: open_operator(vm, at, top); break;
    default: open_call(vm, at, top); break;
  }
  return &closing;
}

// What the instruction has left on the stack.
static Object *result_of(const Instruction *instruction, Object **top) {
  switch (instruction->op) {
    case OP_STORE_ATTRIBUTE:
    case OP_STORE_ITEM:
    case OP_ADD:
    case OP_ADD_PAIR:
    case OP_DICT: return NULL;
    case OP_LOAD_METHOD: return top[-2];
    default: return top[-1];
  }
}

const Instruction *close_site(Vm *vm, Frame *frame, Object **top) {
  const Instruction *at = frame->at = frame->watched;
  CLOSE_SPAN(vm, kind_of_site(at), outcome_of(top), .value = top ? result_of(at, top) : NULL);
  frame->activation.is_watched = false;
  frame->watched = NULL;
  return at + 1;
}

// A jump does not go on to the closing instruction, and leaves nothing on the stack.
const Instruction *close_condition(Vm *vm, Frame *frame, Verdict truth) {
  bool is_negated = strncmp(frame->watched->site->token, "not", strlen("not")) == 0;
  Object *result = bool_of(vm, (truth == VERDICT_YES) != is_negated);
  return close_site(vm, frame, &result + 1);
}
