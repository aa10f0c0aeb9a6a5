// Findings about a class statement: bases that cannot be combined, and a metaclass that is ignored.
#include "explain/findings/class_statement.h"
#include "explain/findings/check.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/topics/topic.h"
#include "explain/watching/watch.h"

static const Tuple *written_bases(const Explainer *ex) { return ex->topic->root->step.bases; }

static Record *add_conflict(Explainer *ex, const char *kind) {
  const Tuple *bases = written_bases(ex); // one line in a function may fail for many different bases
  Key cause = {bases->count ? bases->items[0] : NULL, bases->count ? bases->items[bases->count - 1] : NULL,
               ex->topic->site.line};
  return add_finding(ex, kind, &cause, NULL, 0);
}

static void put_two(Explainer *ex, Record *finding, const char *key, void *first, void *second) {
  Record *list = put_list(finding, key);
  put_label(ex, list, NULL, first);
  put_label(ex, list, NULL, second);
}

static void report_metaclass_conflict(Explainer *ex, Object *base, Type *winner) {
  Record *finding = is_type(base) ? add_conflict(ex, "metaclass-conflict") : NULL;
  if (!finding) return;
  const Tuple *bases = written_bases(ex);
  int earlier = 0;
  while (earlier < bases->count && type_of(bases->items[earlier]) != winner) earlier++;
  Record *names = put_list(finding, "bases");
  if (earlier < bases->count)
    put_label(ex, names, NULL, bases->items[earlier]);
  else
    put_text(names, NULL, str_format(ex->vm, "metaclass=%s", label_of(ex, winner))->bytes);
  put_label(ex, names, NULL, base);
  put_two(ex, finding, "metaclasses", winner, type_of(base));
}

static void report_mro_conflict(Explainer *ex) {
  enum { BASES_COMPARED = 40 };
  Record *finding = add_conflict(ex, "mro-conflict");
  if (!finding) return;
  const Tuple *bases = written_bases(ex);
  Record *names = put_list(finding, "bases");
  bool is_named = false;
  for (int later = 0; later < bases->count && later < BASES_COMPARED; later++) {
    Type *child = type_or_null(bases->items[later]);
    put_label(ex, names, NULL, bases->items[later]);
    for (int earlier = 0; child && !is_named && earlier < later; earlier++) {
      Type *parent = type_or_null(bases->items[earlier]);
      is_named = parent && is_subtype(child, parent);
      if (!is_named) continue;
      put_label(ex, finding, "parent", parent);
      put_label(ex, finding, "child", child);
    }
  }
}

static void find_base_that_is_no_class(Explainer *ex) {
  const Tuple *bases = written_bases(ex);
  for (int i = 0; raised_error(ex) && base_named(type_of(raised_error(ex)), TYPE_ERROR) && i < bases->count; i++) {
    Object *base = bases->items[i];
    if (is_type(base) || is_hint(ex->vm, base) || find_special(ex->vm, base, NAME_MRO_ENTRIES)) continue;
    if (is_new_question(ex, base, NULL, 0)) examine_argument(ex, base, 0);
    return;
  }
}

static void report_layout_conflict(Explainer *ex, Type *base, Type *chosen) {
  Record *finding = add_conflict(ex, "layout-conflict");
  if (!finding) return;
  put_two(ex, finding, "bases", chosen, base);
  put_two(ex, finding, "layouts", layout_owner(chosen), layout_owner(base));
}

void examine_class_statement(Explainer *ex) {
  const StepNode *statement = ex->topic->root;
  for (const StepNode *node = statement->first_child; node; node = node->next) {
    const Step *step = &node->step;
    if (step->kind == STEP_METACLASS && node->outcome == OUTCOME_NO)
      report_metaclass_conflict(ex, step->member, as_type(step->target));
    if (step->kind == STEP_LAYOUT_CONFLICT) report_layout_conflict(ex, as_type(step->member), as_type(step->target));
    if (step->kind == STEP_MERGE_STUCK) report_mro_conflict(ex);
  }
  if (!statement->result)
    find_base_that_is_no_class(ex);
  else if (is_type(statement->result))
    examine_py2_metaclass(ex, as_type(statement->result));
}
