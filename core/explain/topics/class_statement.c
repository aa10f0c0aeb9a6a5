// The topic of a class statement: the choice of the metaclass, the layout, and the C3 merge that gives the MRO.
#include "explain/findings/class_statement.h"
#include "explain/objects.h"
#include "explain/report/label.h"
#include "explain/report/listing.h"
#include "explain/report/memory.h"
#include "explain/report/steps.h"
#include "explain/report/trace.h"
#include "explain/topics/class_stages.h"
#include "object/layout.h"

enum { MERGE_ITEM_LIMIT = 100000 };

static void put_operands(StepWriter *writer, Record *parent, const char *key, const Sequence *objects) {
  Record *list = put_list(parent, key);
  for (int i = 0; i < objects->count && i < LISTED_LIMIT; i++)
    put_operand(writer->ex, list, NULL, objects->items[i], true);
}

static const CPythonPlace build_class_place = {"builtin___build_class__", "Python/bltinmodule.c"};

static void show_statement(StepWriter *writer, const StepNode *node) {
  const Tuple *bases = node->step.bases;
  ShownStep shown = {"class", .name = subject_label(writer->ex), .cpython = build_class_place};
  put_operands(writer, put_list(show_step(writer, node, &shown), "lists"), NULL, bases);
  for (int i = 0; i < bases->count && i < ITEMS_SHOWN; i++) light_box(writer, bases->items[i]);
}

static void show_result(StepWriter *writer, const StepNode *node) {
  show_decorators(writer, node);
  show_step(writer, node,
            &(ShownStep){"verdict", .subject = node->result, .name = "class", .cpython = build_class_place});
}

static void show_metaclass(StepWriter *writer, const StepNode *node) {
  const Step *step = &node->step;
  CPythonPlace place = IN_TYPEOBJECT_C("_PyType_CalculateMetaclass");
  if (!node->previous || node->previous->step.kind != STEP_METACLASS)
    show_step(writer, node,
              &(ShownStep){"metaclass-start", .target = step->target, .cpython = place, .tests_nothing = true});
  Object *winner = step->value ? step->value : step->target;
  show_step(writer, node,
            &(ShownStep){"metaclass-base", .subject = step->member, .target = winner, .detail = step->type,
                         .cpython = place});
  follow_type(writer, step->member, step->type);
}

static void show_layout_conflict(StepWriter *writer, const StepNode *node) {
  Type *base = as_type(node->step.member), *chosen = as_type(node->step.target);
  CPythonPlace place = IN_TYPEOBJECT_C(has(writer->ex->vm, SOURCE_FINDS_BEST_BASE) ? "find_best_base" : "best_base");
  show_step(writer, node,
            &(ShownStep){"layout-base", .subject = base, .target = solid_base(writer->ex->vm, chosen),
                         .detail = solid_base(writer->ex->vm, base), .cpython = place});
  light_field(writer, base, "tp_basicsize");
  light_field(writer, chosen, "tp_basicsize");
}

// The MRO that the steps before this one have built.
static List *merged_before(Vm *vm, const StepNode *node) {
  List *merged = list_new(vm);
  for (const StepNode *earlier = node->parent->first_child; earlier != node; earlier = earlier->next) {
    if (earlier->step.kind == STEP_MERGE_HEAD && earlier->outcome == OUTCOME_YES)
      list_append(vm, merged, earlier->step.member);
  }
  return merged;
}

static void show_merge(StepWriter *writer, const StepNode *node, const char *kind) {
  const List *lists = node->step.lists;
  // The MRO of a single base is simply copied, which comes to the same as merging it.
  bool is_copied = lists->count == 2 && !has(writer->ex->vm, SINGLE_BASE_IS_MERGED);
  CPythonPlace place = IN_TYPEOBJECT_C(is_copied ? "mro_implementation" : "pmerge");
  Record *record = show_step(writer, node, &(ShownStep){kind, .subject = node->step.member, .cpython = place});
  Record *shown_lists = put_list(record, "lists");
  for (int i = 0; i < lists->count; i++) put_operands(writer, shown_lists, NULL, as_sequence(lists->items[i]));
  put_operands(writer, record, "merged", merged_before(writer->ex->vm, node));
}

static void show_merge_head(StepWriter *writer, const StepNode *node) {
  show_merge(writer, node, "merge-head");
  if (node->outcome == OUTCOME_YES) return;
  put_number(writer->record, "index", list_that_blocks(node->step.lists, node->step.member));
}

static void show_merge_stuck(StepWriter *writer, const StepNode *node) {
  show_merge(writer, node, "merge-stuck");
  for (int i = 0; i < node->step.lists->count; i++) {
    const List *rest = as_sequence(node->step.lists->items[i]);
    if (rest->count) light_box(writer, rest->items[0]);
  }
}

static const StepForm class_steps[STEP_KIND_COUNT] = {
    [STEP_CLASS] = {show_statement, show_result},    [STEP_METACLASS] = {show_metaclass},
    [STEP_LAYOUT_CONFLICT] = {show_layout_conflict}, [STEP_MERGE_HEAD] = {show_merge_head},
    [STEP_MERGE_STUCK] = {show_merge_stuck},         [STEP_CLASS_STAGE] = {show_stage},
};

// The merge goes on changing its lists, so each of its steps keeps a copy, for as long as there is room.
static void copy_merge_lists(Explainer *ex, StepNode *node) {
  const List *lists = node->step.lists;
  for (int i = 0; i < lists->count && ex->topic->items_copied <= MERGE_ITEM_LIMIT; i++)
    ex->topic->items_copied += as_sequence(lists->items[i])->count + 1;
  node->is_past_limit |= ex->topic->items_copied > MERGE_ITEM_LIMIT;
  if (node->is_past_limit) return;
  List *copy = list_new(ex->vm);
  for (int i = 0; i < lists->count; i++) {
    const Sequence *rest = as_sequence(lists->items[i]);
    list_append(ex->vm, copy, list_from(ex->vm, rest->items, rest->count));
  }
  node->step.lists = copy;
}

static void note(Explainer *ex, StepNode *node) {
  if (node->step.kind == STEP_MERGE_HEAD) copy_merge_lists(ex, node);
  if (node->step.kind == STEP_CLASS_STAGE) note_stage(ex, node);
}

static Str *class_text(Explainer *ex) { return str_format(ex->vm, "class %s", subject_label(ex)); }

static void put_class_focus(Explainer *ex, Record *focus) {
  put_operand(ex, focus, "subject", ex->topic->root->result, true);
}

static void put_class_reason(Explainer *ex) {
  Object *made = ex->topic->root->result;
  if (!made) {
    start_reason(ex, "raised", NULL, NULL);
    return;
  }
  if (!is_type(made)) {
    put_text(start_reason(ex, "no-class-made", NULL, type_of(made)).fields, "value", value_label(ex, made));
    return;
  }
  Type *type = as_type(made);
  ReasonRecord reason = start_reason(ex, "class-made", NULL, type);
  put_ancestors(ex, reason.names, type, NULL);
  put_label(ex, reason.fields, "owner", type_of(made));
}

const TopicKind class_topic = {
    .name = "class",
    .numbering = LISTED_AS_EVENT,
    .first_step = STEP_CLASS,
    .steps = class_steps,
    .note = note,
    .text = class_text,
    .examine = examine_class_statement,
    .put_focus = put_class_focus,
    .put_reason = put_class_reason,
};
