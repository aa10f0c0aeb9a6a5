// The syntax tree. Lists are chained through `next`, and so are runs of operators and of elifs,
// which keeps the tree shallow however long they are.
#pragma once

#include "lang/syntax/lexer.h"

typedef enum {
  // Expressions
  NODE_CONSTANT,       // constant
  NODE_IMAGINARY,      // constant: the float before the j
  NODE_UNMODELLED,     // name: what is refused if this is ever evaluated
  NODE_NAME,           // name
  NODE_ATTRIBUTE,      // value.name
  NODE_SUBSCRIPT,      // value[key]
  NODE_SLICE,          // items: three of them
  NODE_CALL,           // value(arguments); the compiler keeps the keywords' names in constant
  NODE_KEYWORD,        // name=value
  NODE_STARRED,        // *value
  NODE_DOUBLE_STARRED, // **value
  NODE_PAIR,           // key: value
  NODE_TUPLE,          // items
  NODE_LIST,           // items
  NODE_SET,            // items
  NODE_DICT,           // items: pairs and double-starred
  NODE_COMPREHENSION,  // value for items; op is the NodeKind built, NODE_YIELD for a generator
  NODE_FOR_CLAUSE,     // for target in value if items
  NODE_UNARY,          // op value
  NODE_BINARY,         // value, then items: operands, applied from the left
  NODE_COMPARISON,     // value, then items: operands
  NODE_BOOLEAN,        // value, then items: operands
  NODE_OPERAND,        // op value; is_negated for `is not` and `not in`
  NODE_CONDITIONAL,    // value if test else orelse
  NODE_WALRUS,         // target := value
  NODE_LAMBDA,         // lambda parameters: value
  NODE_AWAIT,          // value
  NODE_YIELD,          // value?
  NODE_YIELD_FROM,     // value
  NODE_FSTRING,        // items: constants and fields
  NODE_FIELD,          // {value!op:key}

  // Statements
  NODE_EXPRESSION, // value
  NODE_ASSIGN,     // items = value
  NODE_AUGMENTED,  // target op= value
  NODE_ANNOTATED,  // target: annotation = value?
  NODE_DELETE,     // target
  NODE_PASS,
  NODE_BREAK,
  NODE_CONTINUE,
  NODE_RETURN,      // value?
  NODE_RAISE,       // value? from key?
  NODE_ASSERT,      // test, value?
  NODE_DECLARE,     // op (global or nonlocal) items
  NODE_IMPORT,      // items: aliases
  NODE_IMPORT_FROM, // from name import items; name keeps its leading dots; no items for *
  NODE_ALIAS,       // name as target?
  NODE_IF,          // items: branches; orelse
  NODE_BRANCH,      // test: body
  NODE_WHILE,       // test: body; orelse
  NODE_FOR,         // target in value: body; orelse
  NODE_WITH,        // value as target?: body; several managers nest
  NODE_TRY,         // body; handlers; orelse; finally; op is TOKEN_STAR for except*
  NODE_HANDLER,     // except value? as target?: body
  NODE_FUNCTION,    // decorators name[type_parameters](parameters) -> value?: body
  NODE_PARAMETER,   // name: annotation? = value?; op is a ParameterKind
  NODE_CLASS,       // decorators name[type_parameters](arguments): body
  NODE_TYPE_ALIAS,  // type name[type_parameters] = value
  NODE_UNREAD,      // the body of a library function; op is true if it may need the __class__ cell
  NODE_MATCH,       // value: items
  NODE_CASE,        // case target if value?: body

  // Patterns. Any expression among them is a value to compare with.
  NODE_CAPTURE_PATTERN,  // value? as name?; with neither it is the wildcard
  NODE_OR_PATTERN,       // items
  NODE_SEQUENCE_PATTERN, // items; a starred one holds a capture
  NODE_MAPPING_PATTERN,  // items: pairs; **name?
  NODE_CLASS_PATTERN,    // value(arguments)
} NodeKind;

// In the order in which they may be written. Type parameters use the plain and the starred kinds.
typedef enum {
  PARAMETER_POSITIONAL_ONLY,
  PARAMETER_PLAIN,
  PARAMETER_STAR,
  PARAMETER_KEYWORD_ONLY,
  PARAMETER_DOUBLE_STAR,
} ParameterKind;

typedef struct Node Node;
struct Node {
  uint8_t kind; // NodeKind
  uint8_t op;   // a TokenKind, unless the kind says otherwise
  bool is_parenthesized : 1, is_folded : 1, is_unfoldable : 1;
  union {
    bool is_async, is_negated;
  };
  Extent at;
  Node *next;
  Node *value;
  union {
    Node *target, *test, *key, *arguments, *parameters, *handlers;
  };
  union {
    Node *items, *body;
  };
  union {
    Node *orelse, *decorators, *annotation;
  };
  union {
    Node *finally, *type_parameters;
  };
  union {
    Str *name;
    Object *constant;
  };
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): `item` is being declared
#define foreach(item, list) for (Node *item = (list); item; (item) = (item)->next)

static inline bool is_docstring(const Node *statement) {
  if (!statement || statement->kind != NODE_EXPRESSION) return false;
  return statement->value->kind == NODE_CONSTANT && is_str(statement->value->constant);
}

static inline bool is_future_import(const Node *statement) {
  return statement->kind == NODE_IMPORT_FROM && str_is(statement->name, "__future__");
}

static inline int count_nodes(const Node *list) {
  int count = 0;
  for (; list; list = list->next) count++;
  return count;
}

static inline Node *find_node(Node *list, NodeKind kind) {
  while (list && list->kind != kind) list = list->next;
  return list;
}

// The statements of a module. The tree means nothing if `problem` was filled in.
Node *parse_module(Vm *vm, const Source *source, Problem *problem);
// A run calls few of a library's functions, so their bodies are skipped: each is a NODE_UNREAD until this reads it.
Node *parse_unread_function(Vm *vm, const Source *source, Extent text, Problem *problem);
// The text given to eval, as one expression.
Node *parse_expression_input(Vm *vm, const Source *source, Problem *problem);
// An annotation in CPython's canonical spelling; NULL for syntax that has no place in one.
Str *unparse(Vm *vm, const Node *expression);

// How tightly things bind. RANK_BITS is that of |, the loosest binary operator.
typedef enum {
  RANK_TUPLE,
  RANK_ANY,
  RANK_OR,
  RANK_AND,
  RANK_NOT,
  RANK_COMPARISON,
  RANK_BITS,
  RANK_XOR,
  RANK_BIT_AND,
  RANK_SHIFT,
  RANK_SUM,
  RANK_PRODUCT,
  RANK_UNARY,
  RANK_POWER,
  RANK_ATOM,
} Rank;
// Of a token that stands between two operands; RANK_TUPLE for any other.
Rank infix_rank(TokenKind kind);
