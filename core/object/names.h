// The names that the core itself looks up, interned once.
#pragma once

// clang-format off
#define OPERATOR_NAMES(X, ID, name) X(ID, name) X(R##ID, r##name) X(I##ID, i##name)

// Operators come in the order of BinaryOp, CompareOp and UnaryOp, so that arithmetic finds their names.
#define SPECIAL_NAMES(X) \
  OPERATOR_NAMES(X, ADD, add) OPERATOR_NAMES(X, SUB, sub) OPERATOR_NAMES(X, MUL, mul) \
  OPERATOR_NAMES(X, MATMUL, matmul) OPERATOR_NAMES(X, TRUEDIV, truediv) OPERATOR_NAMES(X, FLOORDIV, floordiv) \
  OPERATOR_NAMES(X, MOD, mod) OPERATOR_NAMES(X, POW, pow) OPERATOR_NAMES(X, LSHIFT, lshift) \
  OPERATOR_NAMES(X, RSHIFT, rshift) OPERATOR_NAMES(X, AND, and) OPERATOR_NAMES(X, XOR, xor) \
  OPERATOR_NAMES(X, OR, or) X(DIVMOD, divmod) X(RDIVMOD, rdivmod) \
  X(LT, lt) X(LE, le) X(EQ, eq) X(NE, ne) X(GT, gt) X(GE, ge) \
  X(NEG, neg) X(POS, pos) X(INVERT, invert) X(ABS, abs) \
  X(ABSTRACTMETHODS, abstractmethods) X(AENTER, aenter) X(AEXIT, aexit) X(AITER, aiter) \
  X(ANEXT, anext) X(ANNOTATE, annotate) X(ANNOTATE_FUNC, annotate_func) X(ANNOTATIONS, annotations) \
  X(AWAIT, await) X(BASES, bases) X(BOOL, bool) X(BUILTINS, builtins) \
  X(CALL, call) X(CLASS, class) X(CLASS_GETITEM, class_getitem) X(CLASSCELL, classcell) \
  X(CLASSDICTCELL, classdictcell) X(CONTAINS, contains) X(DEL, del) X(DELATTR, delattr) X(DELETE, delete) \
  X(DELITEM, delitem) X(DICT, dict) X(DIR, dir) X(DOC, doc) X(ENTER, enter) X(EXIT, exit) X(FILE, file) \
  X(FIRSTLINENO, firstlineno) X(FLOAT, float) X(FORMAT, format) X(GET, get) X(GETATTR, getattr) \
  X(GETATTRIBUTE, getattribute) X(GETITEM, getitem) X(HASH, hash) X(INDEX, index) X(INIT, init) \
  X(INIT_SUBCLASS, init_subclass) X(INSTANCECHECK, instancecheck) X(INT, int) \
  X(ISABSTRACTMETHOD, isabstractmethod) X(ITER, iter) X(LEN, len) \
  X(METACLASS, metaclass) X(MISSING, missing) X(MODULE, module) X(MRO, mro) X(MRO_ENTRIES, mro_entries) \
  X(NAME, name) X(NEW, new) X(NEXT, next) X(ORIG_BASES, orig_bases) X(PACKAGE, package) \
  X(PREPARE, prepare) X(QUALNAME, qualname) X(REPR, repr) X(REVERSED, reversed) X(ROUND, round) X(SET, set) \
  X(SET_NAME, set_name) X(SETATTR, setattr) X(SETITEM, setitem) X(SLOTS, slots) \
  X(STATIC_ATTRIBUTES, static_attributes) X(STR, str) X(SUBCLASSCHECK, subclasscheck) X(SUBCLASSES, subclasses) \
  X(SUBCLASSHOOK, subclasshook) X(TYPE_PARAMS, type_params) X(WEAKREF, weakref) X(WRAPPED, wrapped)
// clang-format on

// NAME_INIT stands for "__init__", and vm->names[NAME_INIT] is that string.
#define AS_NAME(id, name) NAME_##id,
typedef enum { SPECIAL_NAMES(AS_NAME) SPECIAL_NAME_COUNT } Name;
#undef AS_NAME
