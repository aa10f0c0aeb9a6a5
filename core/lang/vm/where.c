// Questions about the running program: where it is, and what its frames and functions hold.
#include "lang/vm/interpreter.h"

Frame *host_frame(Frame *frame) {
  while ((frame->code->flags & CODE_INLINED) && frame->activation.back) frame = (Frame *)frame->activation.back;
  return frame;
}

Frame *user_frame(Frame *frame) {
  while (frame && frame->activation.is_library) frame = (Frame *)frame->activation.back;
  return frame;
}

Object *frame_view(Vm *vm, Frame *frame) {
  if (!frame) return vm->none;
  if (!frame->view) {
    frame->view = instance_new(vm, native_type(vm, "frame"));
    ((FrameView *)frame->view)->frame = frame;
  }
  return frame->view;
}

static bool is_same_value(const Object *left, const Object *right) {
  if (left == right || !left || !right || type_of(left) != type_of(right)) return left == right;
  if (is_str(left)) return str_equal((const Str *)left, (const Str *)right);
  return is_int(left) && int_value(left) == int_value(right);
}

// Each call has its own *args and **kwargs, so those are compared by what they hold.
static bool is_same_argument(Object *left, Object *right) {
  if (left == right || !left || !right || type_of(left) != type_of(right)) return left == right;
  bool is_same = true;
  if (is_tuple(left) && as_sequence(left)->count == as_sequence(right)->count) {
    for (int i = 0; i < as_sequence(left)->count; i++)
      is_same &= is_same_value(as_sequence(left)->items[i], as_sequence(right)->items[i]);
  } else if (is_dict(left) && as_dict(left)->used == as_dict(right)->used) {
    for (int i = 0; i < as_dict(left)->used; i++)
      is_same &= is_same_value(as_dict(left)->entries[i].value, as_dict(right)->entries[i].value);
  } else {
    is_same = is_same_value(left, right);
  }
  return is_same;
}

Object *variable_value(const Frame *frame, int slot) {
  Object *held = frame->slots[slot];
  return frame->code->variables[slot]->flags & (VARIABLE_CELL | VARIABLE_FREE) ? ((Cell *)held)->value : held;
}

// Two closures of one code may differ in what they hold, so it must be the very same function.
static bool is_third_repeat(const Frame *inner) {
  int repeats = 0;
  for (const Frame *outer = inner; outer; outer = (const Frame *)outer->activation.back) {
    bool is_same = outer->function == inner->function;
    for (int i = 0; is_same && i < parameter_count(inner->code); i++) {
      is_same = is_same_argument(variable_value(inner, i), variable_value(outer, i));
    }
    repeats += is_same;
  }
  return repeats >= 3;
}

// The circle may pass through a few frames that are new each time round, such as a generator expression's.
bool is_going_in_circles(const Vm *vm) {
  enum { FRAMES_TRIED = 4 };
  const Frame *frame = user_frame(current_frame(vm));
  for (int tried = 0; frame && tried < FRAMES_TRIED; tried++) {
    if (is_third_repeat(frame)) return true;
    frame = user_frame((Frame *)frame->activation.back);
  }
  return false;
}

static const Node *running_node(const Frame *frame) {
  return frame->at->op <= OP_MATCH_EXCEPTION ? frame->at->operand : NULL;
}

Site site_of(const Activation *activation) {
  const Frame *frame = (const Frame *)activation;
  if (!frame->code->source->is_in_editor) return (Site){0};
  const Node *node = running_node(frame);
  return node ? (Site){node->at.line, node->at.column} : (Site){frame->at->line, 1};
}

static Str *text_of(Vm *vm, const Node *node) {
  return node ? str_new(vm, node->at.start, (size_t)(node->at.end - node->at.start)) : NULL;
}

CallText current_call(Vm *vm) {
  const Frame *frame = current_frame(vm);
  while (frame && !frame->code->source->is_in_editor) frame = (const Frame *)frame->activation.back;
  const Node *node = frame ? running_node(frame) : NULL;
  if (!node) return (CallText){0};
  if (node->kind != NODE_CALL)
    return (CallText){text_of(vm, node), {NULL, text_of(vm, node->value)}, node->kind == NODE_CLASS_PATTERN};
  const Node *first = frame->at->op == OP_CALL_UNPACKED ? NULL : node->arguments;
  return (CallText){text_of(vm, node), {text_of(vm, first), text_of(vm, first ? first->next : NULL)}};
}

int binding_line(Vm *vm, Dict *globals, Str *name, bool *by_decorated_class) {
  for (const Frame *frame = current_frame(vm); frame; frame = (const Frame *)frame->activation.back) {
    if (frame->activation.globals != globals || !frame->code->source->is_in_editor) continue;
    const Binding *binding = find_binding(vm, frame->code->source->filename, name);
    *by_decorated_class = binding && binding->by_decorated_class;
    return binding ? binding->line : 0;
  }
  *by_decorated_class = false;
  return 0;
}

int function_line(Vm *vm, Object *function) {
  const Code *code = type_of(function) == vm->types.function ? ((Function *)function)->code : NULL;
  return code && code->source->is_in_editor ? code->header_line : 0;
}

void visit_locals(Vm *vm, Activation *activation, Visit visit, void *context) {
  const Frame *frame = (const Frame *)activation;
  for (int i = 0; i < frame->code->slot_count; i++) {
    const Variable *variable = frame->code->variables[i];
    if (frame->slots[i] && !is_hidden(variable)) visit(context, variable->name, frame->slots[i]);
  }
}

bool visit_function(Vm *vm, Object *object, Visit visit, void *context) {
  if (type_of(object) != vm->types.function) return false;
  const Function *function = (const Function *)object;
  Object *held[] = {function->defaults, function->keyword_defaults, function->annotations,
                    as_object(function->closure)};
  for (size_t i = 0; i < sizeof held / sizeof *held; i++) {
    if (held[i]) visit(context, NULL, held[i]);
  }
  return true;
}

bool implicit_super(Vm *vm, Object **type, Object **first_argument) {
  const Frame *frame = host_frame(current_frame(vm));
  const Code *code = frame->code;
  if (code->positional_count == 0) return raise_error(vm, RUNTIME_ERROR, "super(): no arguments");
  *first_argument = variable_value(frame, 0);
  if (!*first_argument) return raise_error(vm, RUNTIME_ERROR, "super(): arg[0] deleted");
  for (int i = code->slot_count - code->free_count; i < code->slot_count; i++) {
    if (code->variables[i]->name != vm->names[NAME_CLASS]) continue;
    *type = variable_value(frame, i);
    if (!*type) return raise_error(vm, RUNTIME_ERROR, "super(): empty __class__ cell");
    return is_type(*type) || raise_error(vm, RUNTIME_ERROR, "super(): __class__ is not a type (%T)", *type);
  }
  return raise_error(vm, RUNTIME_ERROR, "super(): __class__ cell not found");
}
