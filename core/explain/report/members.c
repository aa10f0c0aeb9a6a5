// The rows of a box: those of an object's own names that the answer turns on.
#include "explain/report/members.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/topic.h"

static Object *own_member(Vm *vm, Object *object, Str *name) {
  return is_type(object) ? dict_get_str(type_dict(vm, as_type(object)), name) : own_attribute(vm, object, name);
}

static bool is_traced(const Explainer *ex) { return ex->topic->is_focus && ex->request->want == WANT_TRACE; }

void add_member(Explainer *ex, void *object, Str *name) {
  Box *box = object && is_traced(ex) && own_member(ex->vm, object, name) ? add_node(ex, object, true) : NULL;
  if (!box) return;
  if (!box->member_names) box->member_names = list_new(ex->vm);
  add_name_once(ex->vm, box->member_names, as_object(name));
}

void add_definition(Explainer *ex, Type *type, Str *name) {
  if (type && is_traced(ex)) add_member(ex, type_defining(ex->vm, type, intern_str(ex->vm, name)), name);
}

void add_definitions(Explainer *ex, Type *type, const List *names) {
  for (int i = 0; i < names->count; i++) add_definition(ex, type, as_str(names->items[i]));
}

// The name of a method or a property says all that there is to say.
static bool is_worth_showing(Vm *vm, Object *holder, Object *value) {
  return !is_type(holder) || !(is_native(vm, value) || find_special(vm, value, NAME_GET));
}

void put_box_members(Explainer *ex, const Box *box) {
  if (!box->member_names) return;
  Record *members = put_list(box->record, "members");
  for (int i = 0; i < box->member_names->count; i++) {
    Str *name = as_str(box->member_names->items[i]);
    Object *value = own_member(ex->vm, box->object, name);
    Record *member = put_fields(members, NULL);
    put_name(ex, member, "name", name);
    if (value && is_worth_showing(ex->vm, box->object, value)) put_text(member, "value", value_label(ex, value));
  }
}
