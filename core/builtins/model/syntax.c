// The syntax tree of a text, for the models that propose fixes. They need to know where each node stands, which is
// why they use our own parser and not the text alone.
#include "builtins/running/running.h"
#include "lang/syntax/ast.h"

// No fix looks for the other kinds.
static const char *const kind_names[] = {
    [NODE_CONSTANT] = "constant",
    [NODE_NAME] = "name",
    [NODE_ATTRIBUTE] = "attribute",
    [NODE_SUBSCRIPT] = "subscript",
    [NODE_CALL] = "call",
    [NODE_KEYWORD] = "keyword",
    [NODE_STARRED] = "starred",
    [NODE_DOUBLE_STARRED] = "double-starred",
    [NODE_TUPLE] = "tuple",
    [NODE_LIST] = "list",
    [NODE_SET] = "set",
    [NODE_BINARY] = "binary",
    [NODE_COMPARISON] = "comparison",
    [NODE_EXPRESSION] = "expression",
    [NODE_ASSIGN] = "assignment",
    [NODE_AUGMENTED] = "augmented",
    [NODE_ANNOTATED] = "annotated",
    [NODE_RETURN] = "return",
    [NODE_IMPORT] = "import",
    [NODE_IMPORT_FROM] = "import-from",
    [NODE_FUNCTION] = "function",
    [NODE_CLASS] = "class",
    [NODE_CLASS_PATTERN] = "class-pattern",
};

typedef struct {
  Vm *vm;
  const Source *source;
  int *lines, *columns; // of each byte of the text
  List *rows;
} Listing;

static void locate_bytes(Listing *listing) {
  const char *text = listing->source->text;
  size_t size = (size_t)(listing->source->end - text);
  listing->lines = allocate(listing->vm, (size + 1) * sizeof(int));
  listing->columns = allocate(listing->vm, (size + 1) * sizeof(int));
  int line = 1, column = 1;
  for (size_t i = 0; i <= size; i++) {
    listing->lines[i] = line;
    listing->columns[i] = column;
    bool starts_character = (text[i] & 0xC0) != 0x80;
    if (starts_character) column++;
    if (text[i] == '\n') {
      line++;
      column = 1;
    }
  }
}

static Object *place_of(const Listing *listing, const char *at) {
  Vm *vm = listing->vm;
  ptrdiff_t offset = at - listing->source->text;
  return as_object(tuple_pair(vm, int_new(vm, listing->lines[offset]), int_new(vm, listing->columns[offset])));
}

static Object *name_of(Vm *vm, const Node *node) {
  bool has_name = node->kind != NODE_CONSTANT && node->kind != NODE_IMAGINARY && node->name;
  return as_object(has_name ? node->name : str_from(vm, ""));
}

static void list_nodes(Listing *listing, Node *first, int parent, const char *part) {
  Vm *vm = listing->vm;
  foreach (node, first) {
    if (vm->halt) return;
    int index = listing->rows->count;
    Object *row[] = {
        as_object(intern_text(vm, kind_names[node->kind] ? kind_names[node->kind] : "other")),
        name_of(vm, node),
        place_of(listing, node->at.start),
        place_of(listing, node->at.end),
        as_object(str_new(vm, node->at.start, (size_t)(node->at.end - node->at.start))),
        int_new(vm, parent),
        as_object(intern_text(vm, part)),
    };
    list_append(vm, listing->rows, tuple_from(vm, row, sizeof row / sizeof *row));
    list_nodes(listing, node->value, index, "value");
    list_nodes(listing, node->arguments, index, "arguments");
    list_nodes(listing, node->items, index, "items");
    list_nodes(listing, node->decorators, index, "decorators");
    list_nodes(listing, node->finally, index, "finally");
  }
}

static Object *syntax_nodes(Vm *vm, const Args *args) {
  const Str *text = as_str(args->items[0]);
  Listing listing = {
      .vm = vm,
      .source = source_new(vm, text->bytes, (size_t)text->size, intern_text(vm, "<string>")),
      .rows = list_new(vm),
  };
  Problem problem;
  Node *tree = parse_module(vm, listing.source, &problem);
  locate_bytes(&listing);
  if (!problem.kind) list_nodes(&listing, tree, -1, "items");
  return vm->halt ? NULL : as_object(listing.rows);
}

const MethodDef syntax_primitives[] = {
    {"syntax_nodes", syntax_nodes, 1, 1},
    {0},
};
