// The less frequent instructions that compute or store a value.
#include "check/check.h"
#include "lang/vm/interpreter.h"

static Event replace(Frame *frame, int taken, void *result) {
  frame->top -= taken;
  push(frame, result);
  return event_if(result);
}

static Object *answer(Vm *vm, Verdict verdict, bool is_negated) {
  return verdict == VERDICT_RAISED ? NULL : bool_of(vm, (verdict == VERDICT_YES) != is_negated);
}

static Object *make_function(Vm *vm, const Frame *frame, Code *code) {
  Function *function = function_new(vm, code, frame->activation.globals, frame->function->builtins);
  if (code->free_count) function->closure = tuple_new(vm, code->free_count);
  Variable **free = code->variables + code->slot_count - code->free_count;
  for (int i = 0; i < code->free_count; i++) function->closure->items[i] = frame->slots[free[i]->outer->slot];
  return as_object(function);
}

static Dict *make_dict(Vm *vm, Object *const *items, int count) {
  Dict *dict = dict_new(vm);
  for (int i = 0; i < count; i += 2) {
    if (!dict_set(vm, dict, items[i], items[i + 1])) return NULL;
  }
  return dict;
}

static Str *join_strings(Vm *vm, Object *const *parts, int count) {
  if (count == 1) return as_str(parts[0]);
  Buffer text = {0};
  for (int i = 0; i < count; i++) buffer_add_str(vm, &text, as_str(parts[i]));
  return buffer_to_str(vm, &text);
}

static Str *format_field(Vm *vm, Object *value, int conversion, Object *spec) {
  if (conversion == 'r') value = as_object(repr_of(vm, value));
  if (conversion == 's') value = as_object(str_of(vm, value));
  if (conversion == 'a') value = call_model(vm, "_syntax", "to_ascii", value, NULL);
  return value ? format_object(vm, value, as_str(spec)) : NULL;
}

static Object *match_class(Vm *vm, Object *subject, Object *cls) {
  return is_type(cls) ? verdict_object(vm, is_instance(vm, subject, cls)) : type_error(vm, MSG_NOT_A_CLASS_PATTERN);
}

static Object *publish_cell(Vm *vm, Frame *frame, const Instruction *instruction) {
  const Variable *variable = instruction->operand;
  if (!(variable->flags & VARIABLE_CELL)) return vm->none;
  Object *cell = frame->slots[variable->slot];
  return set_item(vm, frame->namespace, as_object(vm->names[instruction->arg]), cell) ? cell : NULL;
}

static bool set_up_annotations(Vm *vm, Object *namespace) {
  Str *name = vm->names[NAME_ANNOTATIONS];
  if (namespace_get(vm, namespace, name)) return true;
  return !failed(vm) && set_item(vm, namespace, as_object(name), as_object(dict_new(vm)));
}

static bool show_value(Vm *vm, const Frame *frame, const Instruction *instruction, Object *value) {
  if (value == vm->none) return true;
  if (instruction->arg) return call_model(vm, "_syntax", "echo", value, NULL);
  vm->interpreter->line_values[instruction->line] = value;
  return true;
}

static Object *load_build_class(Vm *vm, const Frame *frame) {
  Object *builder = dict_get_text(vm, frame->function->builtins, "__build_class__");
  return builder ? resolve_placeholder(vm, builder) : raise_error(vm, NAME_ERROR, "__build_class__ not found");
}

// What only takes from the stack, or rearranges it.
static Event execute_store(Vm *vm, Frame *frame, const Instruction *instruction) {
  Object **top = frame->top;
  int arg = instruction->arg;
  switch (instruction->op) {
    case OP_NOP: return EVENT_NONE;
    case OP_SWAP: {
      Object *deeper = top[-arg];
      top[-arg] = top[-1];
      top[-1] = deeper;
      return EVENT_NONE;
    }
    case OP_SET_DEPTH: frame->top = stack_of(frame) + arg; return EVENT_NONE;
    case OP_STORE_ATTRIBUTE: frame->top -= 2; return event_if(set_attr(vm, top[-1], instruction->operand, top[-2]));
    case OP_STORE_PRIVATE:
      frame->top -= 2;
      set_private(vm, top[-1], instruction->operand, top[-2]);
      return EVENT_NONE;
    case OP_STORE_ITEM: frame->top -= 3; return event_if(set_item(vm, top[-2], top[-1], top[-3]));
    case OP_SET_FUNCTION_FIELD: *(Object **)((char *)top[-1] + arg) = top[-2]; return replace(frame, 2, top[-1]);
    case OP_USE_NAMESPACE: frame->namespace = pop(frame); return EVENT_NONE;
    case OP_SETUP_ANNOTATIONS: return event_if(set_up_annotations(vm, frame->namespace));
    case OP_ADD:
    case OP_ADD_ALL:
    case OP_ADD_PAIR:
    case OP_ADD_PAIRS:
    case OP_ADD_ARGUMENTS:
    case OP_ADD_KEYWORDS: return event_if(add_to_container(vm, frame, instruction));
    case OP_UNPACK: return event_if(unpack(vm, frame, instruction));
    case OP_SHOW: return event_if(show_value(vm, frame, instruction, pop(frame)));
    default: return execute_control(vm, frame, instruction);
  }
}

// An __eq__ that insists on one class turns away its own kind when a subclass inherits it.
static void report_exact_class(Vm *vm, const Frame *frame, Type *own, Object *wanted) {
  if (!str_is(frame->code->name, "__eq__") || !is_type(wanted) || !is_subtype(own, as_type(wanted))) return;
  const Object *self = frame->slots[0];
  if (self && self->type == own)
    TEST(vm, STEP_OPERATION, OUTCOME_NO, .operation = OPERATION_IS, .subject = as_object(own), .target = wanted);
}

static bool is_equal_text(Object *left, Object *right) {
  return type_of(left) == type_of(right) && (is_str(left) || is_bytes(left)) && str_equal(as_str(left), as_str(right));
}

// A model's own marker for "not given" is a bare `object` that no other module has.
static bool is_private_marker(const Vm *vm, const Object *object) {
  return in_library(vm) && type_of(object) == vm->types.object;
}

static Verdict is_same_object(Vm *vm, const Frame *frame, Object *left, Object *right) {
  if (is_private_marker(vm, left) || is_private_marker(vm, right)) return verdict_of(left == right);
  if (!is_known(left) || !is_known(right)) return VERDICT_RAISED;
  if (left == right) return VERDICT_YES;
  if (is_equal_text(left, right) && !(knows_identity(vm, left) && knows_identity(vm, right))) return VERDICT_RAISED;
  if (is_type(left)) report_exact_class(vm, frame, as_type(left), right);
  return VERDICT_NO;
}

static Object *has_flag(Vm *vm, const Object *object, uint32_t flag) {
  return is_known(object) ? bool_of(vm, type_of(object)->flags & flag) : NULL;
}

Event execute_operation(Vm *vm, Frame *frame, const Instruction *instruction) {
  Object **top = frame->top;
  int arg = instruction->arg;
  void *operand = instruction->operand;
  switch (instruction->op) {
    case OP_LOAD_PRIVATE: return replace(frame, 1, get_private(vm, top[-1], operand));
    case OP_LOAD_NAMESPACE: return replace(frame, 0, frame->namespace);
    case OP_LOAD_MODEL: return replace(frame, 0, model_value(vm, operand, strchr(operand, '\0') + 1));
    case OP_LOAD_BUILD_CLASS: return replace(frame, 0, load_build_class(vm, frame));
    case OP_PUBLISH_CELL: return replace(frame, 0, publish_cell(vm, frame, instruction));
    case OP_UNARY: return replace(frame, 1, unary_op(vm, (UnaryOp)arg, top[-1]));
    case OP_NOT: return replace(frame, 1, answer(vm, truth_of(vm, top[-1]), true));
    case OP_IS: return replace(frame, 2, answer(vm, is_same_object(vm, frame, top[-2], top[-1]), arg));
    case OP_IN: return replace(frame, 2, answer(vm, contains(vm, top[-1], top[-2]), arg));
    case OP_HAS_FLAG: return replace(frame, 1, has_flag(vm, top[-1], (uint32_t)arg));
    case OP_MATCH_CLASS: return replace(frame, 0, match_class(vm, top[-2], top[-1]));
    case OP_MATCH_EXCEPTION:
      return replace(frame, 1, verdict_object(vm, exception_matches(vm, as_exception(top[-2]), top[-1])));
    case OP_TUPLE: return replace(frame, arg, tuple_from(vm, top - arg, arg));
    case OP_LIST: return replace(frame, arg, list_from(vm, top - arg, arg));
    case OP_DICT: return replace(frame, 2 * arg, make_dict(vm, top - (ptrdiff_t)2 * arg, 2 * arg));
    case OP_SET: return replace(frame, 0, instance_new(vm, vm->types.set));
    case OP_STRING: return replace(frame, arg, join_strings(vm, top - arg, arg));
    case OP_LIST_TO_TUPLE: return replace(frame, 1, to_tuple(vm, top[-1]));
    case OP_FORMAT: return replace(frame, 2, format_field(vm, top[-2], arg, top[-1]));
    case OP_FUNCTION: return replace(frame, 0, make_function(vm, frame, operand));
    case OP_GET_ITER: return replace(frame, 1, get_iter(vm, top[-1]));
    case OP_IMPORT: return replace(frame, 1, import_statement(vm, frame, operand, top[-1]));
    case OP_IMPORT_NAME: return replace(frame, 0, import_name(vm, top[-1], operand));
    case OP_IMPORT_AS: return replace(frame, 1, with_written_name(vm, top[-1], operand));
    case OP_HINT_ITEM:
    case OP_HINT_UNION: return replace(frame, 2, combine_hints(vm, instruction->op, top[-2], top[-1]));
    case OP_REFUSE: return event_if(refuse(vm, "%S", operand));
    default: return execute_store(vm, frame, instruction);
  }
}
