// Searches from the program's variables for an object, to show that the program still holds it.
//
// A search notes how it reached each object. The next question about that object follows the notes back to a variable,
// and searches again only if a link has broken. Reading 2,000 weak references therefore takes one search.
#include "builtins/containers/set.h"
#include "builtins/freeing/freeing.h"
#include "lang/lang.h"

enum { NO_POSITION = -1 };

// How an object was last reached.
typedef struct Link {
  Object head;
  Object *object;
  const struct Link *holder; // NULL if a variable held it
  int position;              // among the items of a holder that is a container
  uint32_t search;           // the number of the search that reached it
  struct Link *next;         // in that search's queue
} Link;

typedef struct Links {
  Dict by_address;
  uint32_t search_count;
} Links;

// A look at what one object holds, or at what the variables hold.
typedef struct Scan {
  Vm *vm;
  void (*meet)(struct Scan *scan, Object *held, int position);
  Object *target;
  bool has_met_target;
  const Link *holder;
  Link *last_queued;
} Scan;

static void meet_field(void *scan, Str *name, Object *held) {
  if (held && spend(((Scan *)scan)->vm, 1)) ((Scan *)scan)->meet(scan, held, NO_POSITION);
}

static void scan_variables(Scan *scan) {
  for (Activation *frame = scan->vm->frame; frame; frame = frame->back) {
    if (frame->is_library) continue;
    visit_locals(scan->vm, frame, meet_field, scan);
    meet_field(scan, NULL, as_object(frame->globals));
  }
  meet_field(scan, NULL, as_object(scan->vm->modules));
}

static void scan_fields(Scan *scan, Object *object) {
  Vm *vm = scan->vm;
  Type *type = type_of(object);
  if (type->origin == ORIGIN_USER) meet_field(scan, NULL, as_object(type));
  if (object->extras) meet_field(scan, NULL, as_object(object->extras->dict));
  for (int i = 0; object->extras && object->extras->slots && i < type->slot_count; i++)
    meet_field(scan, NULL, object->extras->slots[i]);
  if (is_type(object) && as_type(object)->origin == ORIGIN_USER) {
    meet_field(scan, NULL, as_object(as_type(object)->dict));
    meet_field(scan, NULL, as_object(as_type(object)->bases));
  } else if (type == vm->types.cell) {
    meet_field(scan, NULL, ((Cell *)object)->value);
  } else if (type == vm->types.method) {
    meet_field(scan, NULL, ((Method *)object)->function);
    meet_field(scan, NULL, ((Method *)object)->self);
  } else {
    visit_function(vm, object, meet_field, scan);
  }
}

static int count_positions(Object *object) {
  if (is_list(object) || is_tuple(object)) return as_sequence(object)->count;
  if (is_dict(object)) return 2 * as_dict(object)->used; // keys and values take turns
  return is_set(object) ? as_set(object)->size : 0;
}

// NULL where a dict or a set has a gap.
static Object *item_at(Object *container, int position) {
  if (is_set(container)) return as_set(container)->cells[position].key;
  if (!is_dict(container)) return as_sequence(container)->items[position];
  const DictEntry *entry = &as_dict(container)->entries[position / 2];
  return entry->key && position % 2 ? entry->value : entry->key;
}

static void scan_items(Scan *scan, Object *object) {
  for (int i = 0, count = count_positions(object); i < count && spend(scan->vm, 1); i++) {
    Object *item = item_at(object, i);
    if (item) scan->meet(scan, item, i);
  }
}

static Link *link_to(Vm *vm, Object *object) {
  if (!vm->links) vm->links = allocate(vm, sizeof(Links));
  int64_t hash = (intptr_t)object / 8; // no two objects share it, so none is ever compared
  DictEntry *entry;
  if (dict_find(vm, &vm->links->by_address, object, hash, &entry) == VERDICT_YES) return (Link *)entry->value;
  Link *link = allocate(vm, sizeof(Link));
  link->object = object;
  dict_add(vm, &vm->links->by_address, object, as_object(link), hash);
  return link;
}

static void notice_target(Scan *scan, Object *held, int position) { scan->has_met_target |= held == scan->target; }

static bool still_holds(Vm *vm, const Link *link) {
  Object *holder = link->holder ? link->holder->object : NULL;
  if (holder && link->position != NO_POSITION)
    return link->position < count_positions(holder) && item_at(holder, link->position) == link->object;
  Scan scan = {vm, notice_target, link->object};
  if (holder) {
    scan_fields(&scan, holder);
  } else {
    scan_variables(&scan);
  }
  return scan.has_met_target;
}

// A link leads to one of the same search or a later one, so the way back has no loop.
static bool is_held_as_before(Vm *vm, const Link *link) {
  if (!link->search) return false;
  while (link && spend(vm, 1) && still_holds(vm, link)) link = link->holder;
  return link == NULL;
}

static void enqueue(Scan *scan, Object *held, int position) {
  Vm *vm = scan->vm;
  notice_target(scan, held, position);
  bool holds_nothing = type_of(held) == vm->types.integer || type_of(held) == vm->types.str || is_opaque(held);
  if (holds_nothing && held != scan->target) return;
  Link *link = link_to(vm, held);
  if (link->search == vm->links->search_count) return;
  *link = (Link){.object = held, .holder = scan->holder, .position = position, .search = vm->links->search_count};
  scan->last_queued = scan->last_queued->next = link;
}

static bool search_for(Vm *vm, Object *target) {
  Link start = {0};
  Scan scan = {vm, enqueue, target, .last_queued = &start};
  vm->links->search_count++;
  scan_variables(&scan);
  for (scan.holder = start.next; scan.holder && !scan.has_met_target && !failed(vm); scan.holder = scan.holder->next) {
    scan_fields(&scan, scan.holder->object);
    scan_items(&scan, scan.holder->object);
  }
  return scan.has_met_target;
}

bool is_reachable(Vm *vm, Object *target) {
  if (is_type(target)) return true; // classes are never collected
  return is_held_as_before(vm, link_to(vm, target)) || search_for(vm, target);
}
