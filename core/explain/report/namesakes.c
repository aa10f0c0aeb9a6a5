// "User is User: no" explains nothing. When a topic has ended, its classes are gathered and grouped by name, and each
// group gets the first kind of label under which its classes differ.
#include "explain/report/namesakes.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/topic.h"
#include "explain/watching/history.h"

enum { CLASS_LIMIT = 1000, GROUP_LIMIT = 50 };

typedef struct Namesakes {
  Table groups;         // the hash of a name -> the List of classes that have it
  Table labels;         // class -> its label, once its group has been given them
  Table seen, operands; // the classes and the operands that have been gathered
} Namesakes;

static Key key_of_name(const Type *type) { return (Key){.number = str_hash(type->name)}; }

static void add_class(Explainer *ex, Namesakes *all, Type *type) {
  if (all->seen.count >= CLASS_LIMIT || !table_add(&all->seen, &(Key){type})) return;
  if (arguments_of_class(ex->vm, type)) return; // its brackets tell it apart
  Key name = key_of_name(type);
  List **group = table_entry(&all->groups, &name, sizeof(List *));
  if (!*group) *group = list_new(ex->vm);
  bool has_its_name = (*group)->count == 0 || str_equal(type_at(*group, 0)->name, type->name);
  if (has_its_name) list_append(ex->vm, *group, type);
}

static void add_ancestors(Explainer *ex, Namesakes *all, Type *type) {
  add_class(ex, all, type);
  for (int i = 0; type->mro && i < type->mro->count && all->seen.count < CLASS_LIMIT; i++)
    add_class(ex, all, type_at(type->mro, i));
}

// As in the graph, an object brings its type, and a class its ancestors.
static void add_object(Explainer *ex, Namesakes *all, void *object) {
  if (!object || !table_add(&all->operands, &(Key){object})) return;
  if (is_type(object)) add_ancestors(ex, all, object);
  add_ancestors(ex, all, type_of(object));
  add_ancestors(ex, all, type_of(type_of(object)));
  const Tuple *members = group_members(ex->vm, object);
  for (int i = 0; members && i < members->count && i < CLASS_LIMIT; i++) {
    if (is_type(members->items[i])) add_object(ex, all, members->items[i]);
  }
}

static void add_operands(Explainer *ex, Namesakes *all, const StepNode *node) {
  const Step *step = &node->step;
  void *operands[] = {step->subject, step->target, step->type, step->owner, step->member, step->value, node->result};
  for (size_t i = 0; i < sizeof operands / sizeof *operands; i++) add_object(ex, all, operands[i]);
  for (int i = 0; step->kind == STEP_CLASS && i < step->bases->count; i++) add_object(ex, all, step->bases->items[i]);
  for (const StepNode *child = node->first_child; child; child = child->next) add_operands(ex, all, child);
}

// The function in which a class was made is no part of any way to write it.
static const char *by_outer_class(Explainer *ex, Type *type) {
  const char *path = name_label(ex, type->qualname), *in_function = strrchr(path, '>');
  return in_function && in_function[1] == '.' ? in_function + 2 : path;
}

static const char *by_module(Explainer *ex, Type *type) {
  const Str *module = type_module(ex->vm, type);
  if (!module || str_is(module, "__main__")) return by_outer_class(ex, type);
  return str_format(ex->vm, "%s.%s", name_label(ex, module), by_outer_class(ex, type))->bytes;
}

// The program's classes of a name are counted in the order of their making, so a number holds from check to check.
static const char *by_number(Explainer *ex, Type *type) {
  if (!type->site.line) return by_module(ex, type);
  const List *made = ex->history->classes;
  int number = 0;
  for (int i = 0; i < made->count; i++) {
    number += str_equal(type_at(made, i)->name, type->name);
    if (type_at(made, i) == type) return str_format(ex->vm, "%s#%d", name_label(ex, type->name), number)->bytes;
  }
  return str_format(ex->vm, "%s#%d", name_label(ex, type->name), (int)type->serial)->bytes;
}

typedef const char *(*Naming)(Explainer *ex, Type *type);

static bool tells_apart(Explainer *ex, Naming naming, const List *group) {
  if (group->count > GROUP_LIMIT) return false;
  const char *labels[GROUP_LIMIT];
  for (int i = 0; i < group->count; i++) {
    labels[i] = naming(ex, type_at(group, i));
    for (int earlier = 0; earlier < i; earlier++) {
      if (strcmp(labels[earlier], labels[i]) == 0) return false;
    }
  }
  return true;
}

static void label_group(Explainer *ex, Namesakes *all, const List *group) {
  Naming naming = by_number;
  if (tells_apart(ex, by_module, group)) naming = by_module;
  if (tells_apart(ex, by_outer_class, group)) naming = by_outer_class;
  for (int i = 0; i < group->count; i++) {
    const char **label = table_entry(&all->labels, &(Key){group->items[i]}, sizeof(char *));
    *label = naming(ex, type_at(group, i));
  }
}

const char *distinct_label(Explainer *ex, const Type *type) {
  Topic *topic = ex->topic;
  if (!topic || !topic->has_ended) return NULL;
  if (!topic->namesakes) {
    topic->namesakes = scratch_take_zeroed(sizeof(Namesakes));
    add_operands(ex, topic->namesakes, topic->root);
  }
  Namesakes *all = topic->namesakes;
  Key name = key_of_name(type);
  List **group = table_find(&all->groups, &name);
  if (!group || (*group)->count < 2) return NULL;
  if (!table_find(&all->labels, &(Key){(*group)->items[0]})) label_group(ex, all, *group);
  const char **label = table_find(&all->labels, &(Key){type});
  return label ? *label : NULL;
}
