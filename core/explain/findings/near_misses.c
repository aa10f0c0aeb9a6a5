// Findings about an attribute that was not found: where the thing that the program meant really is.
#include "explain/findings/attribute.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/report/members.h"
#include "lang/code.h"

// ---- Private names ----

// The `__x` of `_Class__x` or of `__x`; NULL for a name that is not private.
static const char *private_part(const Str *name) {
  const char *part = name->bytes[0] == '_' ? strstr(name->bytes, "__") : NULL;
  bool is_special = name->size >= 2 && strcmp(name->bytes + name->size - 2, "__") == 0;
  return is_special ? NULL : part;
}

static Str *other_spelling_in(const Dict *dict, const Str *name) {
  const DictEntry *entry;
  for (int at = 0; dict && (entry = dict_next(dict, &at)); charge(1)) {
    Str *key = is_str(entry->key) ? as_str(entry->key) : NULL;
    const char *part = key && !str_equal(key, name) ? private_part(key) : NULL;
    if (part && strcmp(part, private_part(name)) == 0) return key;
  }
  return NULL;
}

static bool report_other_spelling(Explainer *ex, Object *holder) {
  const Dict *dict = own_dict_of(ex->vm, holder);
  const Str *name = ex->topic->root->step.name, *written = name_before_mangling(ex);
  Str *stored = private_part(name) ? other_spelling_in(dict, name) : NULL;
  if (!stored) return false;
  Record *finding = add_attribute_finding(ex, "name-mangling", type_of(ex->topic->subject), 0);
  if (!finding) return true;
  put_name(ex, finding, "written", (Str *)(written ? written : name));
  put_name(ex, finding, "stored", stored);
  put_label(ex, finding, "holder", holder);
  add_member(ex, holder, stored);
  return true;
}

// Two classes that each keep their own `__x` are what mangling is for. Outside a class, `obj.__x = 1` misses its aim.
void examine_new_private_name(Explainer *ex) {
  const Str *name = ex->topic->root->step.name;
  if (strncmp(name->bytes, "__", 2) == 0) report_other_spelling(ex, ex->topic->subject);
}

static bool find_mangled_name(Explainer *ex, const Tuple *mro) {
  if (!is_type(ex->topic->subject) && report_other_spelling(ex, ex->topic->subject)) return true;
  for (int i = 0; i < mro->count; i++) {
    if (is_users(type_at(mro, i)) && report_other_spelling(ex, mro->items[i])) return true;
  }
  return false;
}

// ---- An __init__ that would have set it ----

static Object *programs_function_in(Vm *vm, Type *cls, Str *name) {
  Object *function = is_users(cls) ? own_attribute(vm, as_object(cls), name) : NULL;
  return function && function_line(vm, function) ? function : NULL;
}

// The instruction of `self.name = ...` in a function, where `self` is its first parameter.
static const Instruction *store_on_self(Object *function, const Str *name) {
  const Code *code = ((Function *)function)->code;
  charge(code->instruction_count);
  for (int i = 1; code->positional_count && i < code->instruction_count; i++) {
    const Instruction *store = &code->instructions[i], *load = store - 1;
    bool is_on_self = (load->op == OP_LOAD_FAST || load->op == OP_LOAD_CELL) && load->arg == 0;
    if (store->op == OP_STORE_ATTRIBUTE && store->operand == name && is_on_self) return store;
  }
  return NULL;
}

// The first class before `setter` whose __init__ calls no other. All before it must go on through super().
static Type *end_of_chain(Vm *vm, const Tuple *mro, const Type *setter) {
  Str *name = vm->names[NAME_INIT];
  for (int i = 0; type_at(mro, i) != setter; i++) {
    if (!own_attribute(vm, mro->items[i], name)) continue;
    Object *init = programs_function_in(vm, type_at(mro, i), name);
    if (init && !loads_attribute(init, name)) return type_at(mro, i);
    if (!init || !((Function *)init)->closure) return NULL; // a bare super() needs the cell of its class
  }
  return NULL;
}

static void report_init(Explainer *ex, Type *setter, const Instruction *store, const char *why, Type *blocker,
                        Str *method) {
  Record *finding = add_attribute_finding(ex, "init-skipped", setter, store->line);
  if (!finding) return;
  put_text(finding, "why", why);
  put_label(ex, finding, "blocker", blocker);
  put_name(ex, finding, "hook", method);
  add_member(ex, setter, method);
  add_member(ex, blocker, method);
}

static bool find_skipped_init(Explainer *ex, const Tuple *mro, Type *setter) {
  Vm *vm = ex->vm;
  Str *name = vm->names[NAME_INIT];
  Object *init = programs_function_in(vm, setter, name);
  const Instruction *store = init ? store_on_self(init, ex->topic->root->step.name) : NULL;
  if (!store) return false;
  Type *first = type_defining(vm, type_of(ex->topic->subject), name), *last = end_of_chain(vm, mro, setter);
  if (last) {
    report_init(ex, setter, store, "replaced", last, name);
    return true;
  }
  if (first == setter || has_been_called(vm, init)) return false;
  Object *first_init = programs_function_in(vm, first, name);
  report_init(ex, setter, store, first_init && is_running(vm, first_init) ? "not-yet" : "replaced", first, name);
  return true;
}

static bool find_misspelt_init(Explainer *ex, Type *cls) {
  static const char *const spellings[] = {"_init_",     "__int__",   "__init_",  "_init__",
                                          "___init___", "__innit__", "__Init__", "init"};
  Vm *vm = ex->vm;
  for (size_t i = 0; i < sizeof spellings / sizeof *spellings && !own_value(vm, as_object(cls), "__init__"); i++) {
    Str *name = mangle(vm, cls->name, intern_text(vm, spellings[i]));
    Object *method = programs_function_in(vm, cls, name);
    const Instruction *store =
        method && !has_been_called(vm, method) ? store_on_self(method, ex->topic->root->step.name) : NULL;
    if (!store) continue;
    report_init(ex, cls, store, "misspelt", NULL, name);
    return true;
  }
  return false;
}

static bool find_instance_attribute(Explainer *ex, Type *setter) {
  Object *init = programs_function_in(ex->vm, setter, ex->vm->names[NAME_INIT]);
  const Instruction *store = init ? store_on_self(init, ex->topic->root->step.name) : NULL;
  Record *finding = store ? add_attribute_finding(ex, "class-not-instance", setter, store->line) : NULL;
  if (finding) put_text(finding, "given", "class-for-attribute");
  return store != NULL;
}

void examine_missing_attribute(Explainer *ex) {
  Object *subject = ex->topic->subject;
  Type *type = is_type(subject) ? as_type(subject) : type_of(subject);
  if (!type->mro || find_mangled_name(ex, type->mro)) return;
  for (int i = 0; i < type->mro->count && !is_over_budget(ex); i++) {
    Type *cls = type_at(type->mro, i);
    if (!is_users(cls)) continue;
    if (is_type(subject) ? find_instance_attribute(ex, cls)
                         : find_skipped_init(ex, type->mro, cls) || find_misspelt_init(ex, cls))
      return;
  }
  Type *metaclass = is_type(subject) ? NULL : type_defining(ex->vm, type_of(type), ex->topic->root->step.name);
  if (metaclass) add_attribute_finding(ex, "metaclass-attribute-from-instance", metaclass, 0);
}
