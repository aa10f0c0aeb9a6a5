// What the files of this folder share. The explainer listens to a run's steps. It runs no Python and
// changes no object, and its work is not charged to the run (object/budget.h).
#pragma once

#include "check/abc.h"
#include "check/check.h"
#include "explain/explain.h"
#include "explain/table.h"
#include "lang/code.h"
#include "lang/lang.h"
#include "object/core.h"

enum { LISTED_LIMIT = 500, STEP_LIMIT = 20000, ATTEMPTS_KEPT = 16 };

// In the order of their names in reason.c.
typedef enum {
  BECAUSE_LIBRARY, // a library's own rule, which is what remains when no step decided
  BECAUSE_EXACT_TYPE,
  BECAUSE_INHERITS,
  BECAUSE_NOT_IN_MRO,
  BECAUSE_NO_MEMBER,
  BECAUSE_CLAIMED_CLASS,
  BECAUSE_HOOK,
  BECAUSE_HAS_METHODS,
  BECAUSE_LACKS_METHOD,
  BECAUSE_REGISTERED,
  BECAUSE_ABC_CHILD,
  BECAUSE_ABC_NO,
  BECAUSE_BASES_WALK,
  BECAUSE_RAISED,
  BECAUSE_CLASS_MADE,
  BECAUSE_TYPE_OF,
  BECAUSE_OTHER_CLASS,
} Because;

// What has decided so far. Each step may replace it, and a span hands it outward as it closes.
typedef struct {
  Because kind;
  Outcome answer;
  Object *target;
  Type *type;       // the class that was examined
  Type *owner;      // where the hook is defined; the ABC that took a registration; the child that was asked
  Type *claimed;    // set if the answer is about the class that __class__ named
  Object *evidence; // the registered class; the argument that is no class
  Object *value;    // what the hook returned
  Str *name;        // of the hook, of the missing method, or of the protocol's rule
  Object *alias;    // what stood for the target
  int argument;     // which argument was no class
  bool is_cached;
} Reason;

// A step that has opened and not yet closed. A *topic* is a span that the user can select: one of their
// checks, a class statement, an except clause, a type() call or a failed operation. Every other span is
// part of one.
typedef struct Span {
  struct Span *outer, *spare; // `spare` is reused for the next span inside this one
  struct Span *topic;
  Step opening;
  Reason reason;
  bool asks_subclass;  // the innermost question is an issubclass
  bool is_aside;       // inside the user's code or an ABC's search, so not what the topic itself asked
  int hook_depth;      // how many of the user's hooks are running
  int attempts_before; // to tell whether a question was passed on to others
  Type *hook_owner;    // the class where the search for a hook ended
  Type *called_owner;  // set if this span calls a hook of the user's
  Str *called_name;
  Type *claimed; // what __class__ named, if not the real type
  Str *missing;  // the method that the target looked for in vain
  int depth;     // of the steps inside it
  struct Moment *moment;

  // Only for a topic.
  int number; // among the checks, or among the events
  Site site;
  bool is_focus, has_text;
  Detail detail_outside;
  CallText text;
  Record *entry; // in the list of a run
} Span;

// A step of the focus, kept until the focus closes.
typedef struct Moment {
  struct Moment *next;
  Step step;
  Type *type_read; // the type of the operand that the step examined, as it was then
  Type *owner;     // of the hook that it calls or is part of
  Str *hook_name;
  int number, depth, fold;
  bool asks_subclass, calls_user, in_abc;
} Moment;

typedef struct {
  Observer observer;
  Vm *vm;
  const Request *request;
  Record *reply;

  // watch.c
  Detail detail;                  // what we want to hear after this step
  Exception *raised;              // the one on its way up at this step, unless the run has halted
  Span root, *span;               // `span` is the innermost open one, or the root
  Span *check;                    // the user's check that is under way
  Span *topic;                    // the one being described: its arguments are labelled as the program spells them
  Reason attempts[ATTEMPTS_KEPT]; // the classes that the check tried; the last cell holds the latest
  int attempt_count;
  bool has_ended_run; // because all that was wanted was one answer, and it came
  Reason runaway;     // the hook that was running at the greatest depth, if that was suspiciously great
  Table claims;       // object -> the class that its __class__ named
  Table strangers;    // object, class: calling the class returned the object, which is no instance of it
  Table needs;        // ABC -> the methods that it was seen to look for
  int64_t work_done;  // before this step

  // summary.c
  int check_count, event_count;
  Table sites, lines, occurrences;
  Site site; // of the latest check
  struct SiteTotals *at_site;
  Record *checks, *events;
  struct LineTotals *first_line, *last_line;
  List *classes; // the first ones that the program made

  // findings.c
  Record *findings;
  Table reported, examined, hooks_examined;

  // trace.c
  bool was_reached, is_truncated;
  Moment *first_moment, *last_moment;
  int moment_count, merge_items;

  // graph.c
  Table nodes;
  struct Box *first_node, *last_node;
  Dict *node_ids;
  int omitted;
} Explainer;

static inline bool is_question(StepKind kind) { return kind == STEP_ISINSTANCE || kind == STEP_ISSUBCLASS; }
static inline bool is_users(const Type *type) { return type != NULL && type->origin == ORIGIN_USER; }
static inline Type *type_or_null(Object *object) { return object && is_type(object) ? as_type(object) : NULL; }
static inline Type *type_at(const Tuple *classes, int index) { return as_type(classes->items[index]); }

// watch.c: the observer.
void watch_step(Vm *vm, Observer *observer, const Step *step);
void stop_watching(Vm *vm);         // lets us use the core freely, also after the run has halted
bool is_tired(const Explainer *ex); // its own limit on work is reached, so it looks no further than it must

// summary.c: numbers the topics, and lists them for a run.
void open_topic(Explainer *ex, Span *topic);
void close_topic(Explainer *ex, Span *topic, const Step *closing);
void note_class(Explainer *ex, Type *made);
void note_output(Explainer *ex);
void put_line_totals(Explainer *ex);
const char *topic_kind(Explainer *ex, Span *topic);
const char *topic_text(Explainer *ex, Span *topic);
Str *written_argument(Explainer *ex, int index); // of the topic that is being described; NULL if unknown
int occurrence_of(Explainer *ex, Type *type);

// weigh.c and reason.c
void refine(Explainer *ex, Reason *reason);
void weigh_opening(Explainer *ex, Span *span);
void weigh_step(Explainer *ex, Span *span, const Step *step);
void weigh_closing(Explainer *ex, Span *span, const Step *step);
void put_reason(Explainer *ex, Span *topic, const Step *closing);
Str *hook_name(Vm *vm, bool asks_subclass);

// label.c: short texts for values.
const char *label_of(Explainer *ex, void *object);    // by the name that the program uses, if there is one
const char *value_label(Explainer *ex, void *object); // by what it is
const char *shortened(Vm *vm, const char *bytes, size_t size, size_t limit);
const char *short_text(Vm *vm, const Str *text, size_t limit);
Str *variable_holding(Explainer *ex, Object *object);
void put_label(Explainer *ex, Record *parent, const char *key, void *object); // nothing for NULL
void put_name(Explainer *ex, Record *parent, const char *key, void *text);    // a Str, without quotes
void put_all_names(Explainer *ex, Record *parent, const char *key, const List *texts);
const char *subject_label(Explainer *ex);
const char *target_label(Explainer *ex, void *target); // empty for NULL
void put_origin(Explainer *ex, Record *parent, const char *key, Type *type);

// facts.c: what can be known about objects without running them.
Object *own_value(Vm *vm, Object *object, const char *name);
bool is_variable_name(Object *key);           // an identifier that is not one of Python's own, like __name__
Tuple *group_members(Vm *vm, Object *object); // of a tuple or a union; else NULL
bool is_users_hook(Vm *vm, Type *owner, Str *name);
Type *users_class_defining(Vm *vm, Type *type, Str *name); // NULL if the library's definition comes first
int hook_line(Vm *vm, Type *owner, Str *name);             // 0 if it is not a function in the editor
void note_claim(Explainer *ex, Object *object, Type *claimed);
Type *claim_of(Explainer *ex, Object *object);
bool is_believed(Explainer *ex, const Reason *reason, Object *subject); // did the claim change the answer?
bool is_hint(Vm *vm, Object *object);
Object *hint_part(Vm *vm, Object *hint, const char *part); // its "name", "form", "origin" or "args"
Type *base_named(const Type *type, const char *tp_name);   // the library's class of that name in the MRO
AbcAnswer *abc_entry(const Dict *entries, const void *type);
List *abstract_methods(Vm *vm, Type *type);
void note_needed_method(Explainer *ex, Object *abc, Str *name);
List *needed_methods(Explainer *ex, Type *abc); // empty unless the ABC goes by methods
Str *first_missing(Vm *vm, Type *type, const List *methods);
Outcome would_pass(Explainer *ex, Type *type, Type *target); // OUTCOME_NONE if a user's hook has a say

// findings.c and its neighbours. `add_finding` gives NULL if the cause has been reported.
Record *add_finding(Explainer *ex, const char *kind, const Key *cause, void *target, int cause_line);
bool can_examine_more(const Explainer *ex);
bool is_new_question(Explainer *ex, const void *subject, const void *target, int variant);
void examine_check(Explainer *ex, Span *check);
void examine_hooks(Explainer *ex, const Reason *attempt, Type *target);
Record *add_hook_finding(Explainer *ex, const char *kind, Type *owner, Str *name, void *target);
void examine_runaway_hook(Explainer *ex);
void examine_ancestry(Explainer *ex, const Reason *attempt, Type *target);
void examine_same_name(Explainer *ex, Type *type, Type *target);
void examine_abc(Explainer *ex, const Reason *attempt, Type *target);
void examine_argument(Explainer *ex, Object *culprit, int argument);
void examine_py2_metaclass(Explainer *ex, Type *type);
void examine_class_step(Explainer *ex, const Step *step);
void examine_except(Explainer *ex, const Step *closing);
void examine_operation(Explainer *ex, const Step *closing);
void note_stranger(Explainer *ex, const Step *step);
Type *layout_owner(Type *type);

// trace.c and steps.c
void keep_step(Explainer *ex, Span *span, const Step *step);
void put_trace(Explainer *ex, Span *focus, const Step *closing);
void put_steps(Explainer *ex, Span *focus);
void put_operand(Explainer *ex, Record *parent, const char *key, void *object, bool is_touched);
void put_cpython_name(Vm *vm, Record *step, const Moment *moment);

// graph.c, memory.c and references.c
typedef struct Box {
  struct Box *next;
  Object *object;
  const char *id, *name;
  bool is_touched;
  Record *record;
} Box;

enum { ITEMS_SHOWN = 24 };

Box *add_node(Explainer *ex, void *object, bool is_touched); // NULL once the graph is full
const char *node_id(Explainer *ex, const void *object);      // NULL if it has no node
const char *edge_id(Explainer *ex, const char *kind, const void *from, const void *to);
void put_graph(Explainer *ex, bool has_focus);
void put_expressions(Explainer *ex);
void put_memory(Explainer *ex);
const char *tuple_id(Explainer *ex, Type *owner, const char *attribute);
void count_references(Explainer *ex, Table *counts);
int references_to(const Table *counts, Object *object); // 0 if we cannot know
