// Marks the instructions that a reader can select in the editor. See lang/site.h.
#include "lang/compile/compiler.h"
#include "lang/vm/interpreter.h"

void mark_site(Compiler *c, const Node *expression, const Node *subject, const char *token, const char *token_end) {
  if (!c->source->is_in_editor) return;
  CodeSite *site = scratch_take(sizeof(CodeSite));
  *site = (CodeSite){.expression = expression->at,
                     .subject = subject->at.start,
                     .subject_end = subject->at.end,
                     .token = token,
                     .token_end = token_end};
  Interpreter *interpreter = c->vm->interpreter;
  if (interpreter->last_site)
    interpreter->last_site->next = site;
  else
    interpreter->first_site = site;
  last_instruction(c)->site = interpreter->last_site = site;
}

const char *first_token_past(const Node *node) {
  const char *at = node->at.end;
  while (*at && strchr(") \t\f\\\n#", *at)) at = *at == '#' ? strchr(at, '\n') : at + 1;
  return at;
}

void mark_use(Compiler *c, const Node *expression, SiteUse use) {
  if (expression->kind == NODE_ATTRIBUTE && last_instruction(c)->site) last_instruction(c)->site->use = use;
}

void mark_attribute_site(Compiler *c, const Node *attribute) {
  if (!c->source->is_in_editor) return;
  CodeSite *owner = attribute->value->kind == NODE_ATTRIBUTE ? (last_instruction(c) - 1)->site : NULL;
  if (owner) {
    owner->use = USE_METHOD_OWNER;
    owner->method = attribute->name;
  }
  const char *name = attribute->at.end;
  while (name > attribute->at.start && !strchr(". \t\f\n", name[-1])) name--;
  mark_site(c, attribute, attribute->value, name, attribute->at.end);
}

// `Dog(...)` is known by its name. In `dog.bark(...)` the name is the lookup's, so the call has the parenthesis.
void mark_call_site(Compiler *c, const Node *call) {
  if (!c->source->is_in_editor) return;
  const Node *callee = call->value;
  if (callee->kind == NODE_NAME) {
    mark_site(c, call, callee, callee->at.start, callee->at.end);
    return;
  }
  const char *parenthesis = first_token_past(callee);
  mark_site(c, call, callee->kind == NODE_ATTRIBUTE ? callee->value : callee, parenthesis, parenthesis + 1);
  if (callee->kind == NODE_ATTRIBUTE) last_instruction(c)->site->method = mangled(c, callee->name);
}
