// Findings about code that was written for Python 2, whose classes worked differently.
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/topic.h"
#include "explain/watching/history.h"

void examine_py2_metaclass(Explainer *ex, Type *type) {
  Vm *vm = ex->vm;
  Type *owner = users_class_defining(vm, type, vm->names[NAME_METACLASS]);
  if (!owner) return;
  Object *wanted = dict_get_str(type_dict(vm, owner), vm->names[NAME_METACLASS]);
  if (is_type(wanted) && is_a(as_object(type), as_type(wanted))) return; // it has that metaclass anyway
  void *target = is_in_check(ex) ? type : NULL;
  Record *finding = add_finding(ex, "py2-metaclass", &(Key){.number = owner->site.line}, target, owner->site.line);
  if (!finding) return;
  put_label(ex, finding, "owner", owner);
  put_text(finding, "wanted", value_label(ex, wanted));
  put_label(ex, finding, "metaclass", type_of(owner));
}

// In Python 2 a class was classic unless it descended from `object` or named a metaclass.
static bool was_classic(Explainer *ex, Type *type) {
  Vm *vm = ex->vm;
  if (!is_users(type) || !type->mro || type_of(type) != vm->types.type) return false;
  if (dict_get_str(main_globals(vm), vm->names[NAME_METACLASS])) return false;
  for (int i = 0; i < type->mro->count - 1; i++, charge(1)) {
    Type *base = type_at(type->mro, i);
    bool is_root = index_by_identity(base->bases, vm->types.object) >= 0;
    if (!is_users(base) || (is_root && !was_written_without_bases(ex, base))) return false;
  }
  return true;
}

void examine_classic_class(Explainer *ex, Object *subject, bool does_it_matter) {
  Type *type = is_type(subject) ? as_type(subject) : type_of(subject);
  if (!is_python2_text(ex->vm) || !was_classic(ex, type)) return;
  Key cause = {does_it_matter ? type : NULL};
  Record *finding = add_finding(ex, "classic-class", &cause, NULL, type->site.line);
  if (!finding) return;
  put_label(ex, finding, "owner", type);
  if (!does_it_matter) mark_routine(finding);
}
