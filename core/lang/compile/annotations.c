// Annotations, which are evaluated at once, kept as text or evaluated on demand; and type parameters.
#include "lang/compile/compiler.h"

#define EXECUTED_IN_MODULE "__conditional_annotations__"
#define EXECUTED_IN_CLASS ".conditional"

static bool is_lazy(const Compiler *c) { return has(c->vm, LAZY_ANNOTATIONS) && !c->postpones_annotations; }

// Unlike any other function, such a scope sees the attributes of a class that it stands in.
static void enter_annotation_scope(Compiler *c, Str *name, const Node *node) {
  bool sees_class = c->scope->kind == SCOPE_CLASS || c->scope->sees_class;
  enter_scope(c, SCOPE_ANNOTATION, name, node->at.line)->sees_class = sees_class;
}

static void look_into_class(Compiler *c) {
  if (!c->scope->sees_class) return;
  emit_load_text(c, "__classdict__");
  emit(c, OP_USE_NAMESPACE, 0);
}

static void compile_type_expression(Compiler *c, Node *expression) {
  bool is_unpacked = expression->kind == NODE_STARRED;
  c->scope->is_in_annotation = true;
  compile_expression(c, is_unpacked ? expression->value : expression);
  c->scope->is_in_annotation = false;
  if (is_unpacked) emit(c, OP_UNPACK, 1);
}

static void compile_annotation(Compiler *c, Node *expression) {
  if (!c->postpones_annotations) {
    compile_type_expression(c, expression);
    return;
  }
  Str *text = unparse(c->vm, expression);
  emit_with(c, text ? OP_CONSTANT : OP_REFUSE, 0, text ? text : str_from(c->vm, "the text of this annotation"));
}

static void add_annotation(Compiler *c, Scope *holder, Str *name, Node *expression) {
  Annotation *annotation = allocate(c->vm, sizeof *annotation);
  *annotation = (Annotation){NULL, mangled(c, name), expression, -1};
  *(holder->annotations ? &holder->last_annotation->next : &holder->annotations) = annotation;
  holder->last_annotation = annotation;
}

static void compile_annotation_dict(Compiler *c, Annotation *annotations) {
  emit(c, OP_DICT, 0);
  for (Annotation *annotation = annotations; annotation; annotation = annotation->next) {
    Label skipped = {0};
    if (annotation->condition >= 0) {
      emit_constant(c, int_new(c->vm, annotation->condition));
      emit_load_text(c, c->scope->sees_class ? EXECUTED_IN_CLASS : EXECUTED_IN_MODULE);
      emit(c, OP_IN, 0);
      emit_jump(c, OP_JUMP_IF_FALSE, &skipped);
    }
    emit_constant(c, annotation->name);
    compile_annotation(c, annotation->expression);
    emit(c, OP_ADD_PAIR, 1);
    place(c, &skipped);
  }
}

// Makes `__annotate__(format, /)`, which knows only the formats that give values.
static void compile_annotate_function(Compiler *c, Annotation *annotations, const Node *owner) {
  enter_annotation_scope(c, c->vm->names[NAME_ANNOTATE], owner);
  Code *code = c->scope->code;
  // Folding changes the tree, so the texts are written first.
  code->annotation_texts = dict_new(c->vm);
  for (Annotation *annotation = annotations; annotation; annotation = annotation->next) {
    Str *text = unparse(c->vm, annotation->expression);
    dict_set_str(c->vm, code->annotation_texts, annotation->name, text ? as_object(text) : c->vm->none);
  }
  if (owner->kind == NODE_FUNCTION) {
    code->qualname = str_format(c->vm, "%S.__annotate__", qualified_name(c, owner->name));
  }
  code->positional_count = code->positional_only_count = 1;
  declare_parameter(c, owner, intern_text(c->vm, ".format"));
  look_into_class(c);
  Label is_known = {0};
  emit_load_text(c, ".format");
  emit_constant(c, int_new(c->vm, 2));
  emit(c, OP_COMPARE, COMPARE_GT);
  emit_jump(c, OP_JUMP_IF_FALSE, &is_known);
  emit_constant(c, native_type(c->vm, "NotImplementedError"));
  emit(c, OP_RAISE, 1);
  place(c, &is_known);
  compile_annotation_dict(c, annotations);
  leave_scope(c);
}

// Leaves what the function needs on the stack, and gives the offset of its field; 0 if there is nothing.
int compile_signature_annotations(Compiler *c, Node *function) {
  Scope holder = {0};
  for (int turn = 0; turn <= PARAMETER_DOUBLE_STAR; turn++) {
    int kind = turn <= PARAMETER_PLAIN && !has(c->vm, ANNOTATIONS_IN_WRITTEN_ORDER) ? PARAMETER_PLAIN - turn : turn;
    foreach (parameter, function->parameters) {
      if (parameter->annotation && parameter->op == kind)
        add_annotation(c, &holder, parameter->name, parameter->annotation);
    }
  }
  if (function->value) add_annotation(c, &holder, intern_text(c->vm, "return"), function->value);
  // Even a method with no annotations makes its class keep the cell that they would be read through.
  if (is_lazy(c) && c->scope->kind == SCOPE_CLASS) hidden_variable(c, ".__classdict__")->flags |= VARIABLE_CELL;
  if (!holder.annotations) return 0;
  if (!has(c->vm, LAZY_ANNOTATIONS)) {
    compile_annotation_dict(c, holder.annotations);
    return offsetof(Function, annotations);
  }
  compile_annotate_function(c, holder.annotations, function);
  return offsetof(Function, annotate);
}

static const char *executed_set_name(const Compiler *c) {
  return c->scope->kind == SCOPE_CLASS ? EXECUTED_IN_CLASS : EXECUTED_IN_MODULE;
}

static void defer_annotation(Compiler *c, Node *statement) {
  Scope *scope = c->scope;
  add_annotation(c, scope, statement->target->name, statement->annotation);
  if (scope->kind == SCOPE_CLASS && scope->branch_depth == 0) return;
  scope->last_annotation->condition = scope->condition_count++;
  emit_load_text(c, executed_set_name(c));
  emit_constant(c, int_new(c->vm, scope->last_annotation->condition));
  emit(c, OP_ADD, 1);
  emit(c, OP_POP, 1);
}

void compile_annotated(Compiler *c, Node *statement) {
  Node *target = statement->target;
  bool is_simple = target->kind == NODE_NAME && !target->is_parenthesized;
  if (statement->value) {
    compile_expression(c, statement->value);
    compile_store(c, target);
  } else if (target->kind == NODE_ATTRIBUTE || target->kind == NODE_SUBSCRIPT) {
    compile_expression(c, target->value);
    emit(c, OP_POP, 1);
  }
  if (is_simple && c->scope->kind != SCOPE_MODULE &&
      mention(c, c->scope, mangled(c, target->name), VARIABLE_BOUND)->declaration) {
    forbid(c, statement, "an annotated name can't be global or nonlocal");
  }
  if (c->scope->kind == SCOPE_FUNCTION) return;
  c->scope->has_annotations = true;
  if (is_lazy(c)) {
    if (is_simple) defer_annotation(c, statement);
    return;
  }
  compile_annotation(c, statement->annotation);
  if (is_simple) {
    emit_load(c, c->vm->names[NAME_ANNOTATIONS]);
    emit_constant(c, mangled(c, target->name));
  }
  emit(c, is_simple ? OP_STORE_ITEM : OP_POP, 1);
}

// What annotations need before the body runs is known only after it, so the body's first instruction,
// at `prologue`, becomes a jump to here.
void finish_annotations(Compiler *c, int prologue) {
  Scope *scope = c->scope;
  if (scope->has_annotations && !is_lazy(c)) instruction_at(c, prologue)->op = OP_SETUP_ANNOTATIONS;
  if (!scope->annotations) return;
  Node owner = {NODE_PASS, .at = {.line = scope->code->first_line}};
  if (scope->kind == SCOPE_CLASS) {
    compile_annotate_function(c, scope->annotations, &owner);
    emit_store(c, c->vm->names[NAME_ANNOTATE_FUNC]);
  }
  if (!scope->condition_count) return;
  Label end = {0};
  emit_jump(c, OP_JUMP, &end);
  instruction_at(c, prologue)->op = OP_JUMP;
  instruction_at(c, prologue)->arg = scope->instruction_count;
  if (scope->kind == SCOPE_MODULE) {
    compile_annotate_function(c, scope->annotations, &owner);
    emit_store(c, c->vm->names[NAME_ANNOTATE]);
  }
  emit(c, OP_SET, 0);
  emit_store_text(c, executed_set_name(c));
  emit(c, OP_JUMP, prologue + 1);
  place(c, &end);
}

// Makes a function of no arguments that evaluates the expression; None if there is no expression.
void compile_lazily(Compiler *c, Str *name, Node *expression) {
  if (!expression) {
    emit_constant(c, c->vm->none);
    return;
  }
  enter_annotation_scope(c, name, expression);
  look_into_class(c);
  compile_type_expression(c, expression);
  leave_scope(c);
}

static void compile_type_parameter(Compiler *c, Node *parameter) {
  bool is_plain = parameter->op == PARAMETER_PLAIN;
  if (is_plain) EMIT_MODEL(c, "_typing_syntax", "type_var");
  if (parameter->op == PARAMETER_STAR) EMIT_MODEL(c, "_typing_syntax", "type_var_tuple");
  if (parameter->op == PARAMETER_DOUBLE_STAR) EMIT_MODEL(c, "_typing_syntax", "param_spec");
  emit_constant(c, parameter->name);
  if (is_plain) {
    bool is_constrained = parameter->annotation && parameter->annotation->kind == NODE_TUPLE;
    compile_lazily(c, parameter->name, is_constrained ? NULL : parameter->annotation);
    compile_lazily(c, parameter->name, is_constrained ? parameter->annotation : NULL);
  }
  compile_lazily(c, parameter->name, parameter->value);
  emit(c, OP_CALL, is_plain ? 4 : 2);
  emit(c, OP_COPY, 1);
  if (mention(c, c->scope, mangled(c, parameter->name), 0)->flags & VARIABLE_BOUND) {
    forbid(c, parameter, "duplicate type parameter");
  }
  emit_store(c, parameter->name);
}

// Enters the scope of a generic definition, and leaves its parameters in the variable .type_params.
void compile_type_parameters(Compiler *c, Node *definition) {
  enter_annotation_scope(c, str_format(c->vm, "<generic parameters of %S>", definition->name), definition);
  look_into_class(c);
  foreach (parameter, definition->type_parameters) compile_type_parameter(c, parameter);
  emit(c, OP_TUPLE, count_nodes(definition->type_parameters));
  emit_store_text(c, ".type_params");
}
