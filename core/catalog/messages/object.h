// Messages about objects, classes and the two checks.
#pragma once

// clang-format off
#define MSG_ISINSTANCE_NOT_A_TYPE "isinstance() arg 2 must be a type or tuple of types" \
  SINCE(10) "isinstance() arg 2 must be a type, a tuple of types, or a union"
#define MSG_ISSUBCLASS_NOT_A_CLASS "issubclass() arg 2 must be a class or tuple of classes" \
  SINCE(10) "issubclass() arg 2 must be a class, a tuple of classes, or a union"

#define MSG_CLASS_NOT_ASSIGNABLE "__class__ assignment only supported for heap types or ModuleType subclasses" \
  SINCE(10) "__class__ assignment only supported for mutable types or ModuleType subclasses"
#define MSG_MRO_CONFLICT "Cannot create a consistent method resolution\norder (MRO) for bases %S" \
  SINCE(13) "Cannot create a consistent method resolution order (MRO) for bases %S"
#define MSG_MRO_NON_CLASS "%_mro() returned a non-class ('%T')" SINCE(15) "%N.mro() returned a non-class ('%T')"
#define MSG_MRO_BAD_LAYOUT "%_mro() returned base with unsuitable layout ('%N')" \
  SINCE(15) "%N.mro() returned base with unsuitable layout ('%N')"
#define MSG_NAMESPACE_NOT_DICT "type.__new__() argument 3 must be dict, not %s" \
  SINCE(15) "type.__new__() argument 3 must be dict or frozendict, not %s"
#define MSG_TYPE_KEYWORDS "type() takes 1 or 3 arguments" SINCE(10) "type() takes no keyword arguments"
#define MSG_SECOND_WEAKREF "__weakref__ slot disallowed: either we already got one, or __itemsize__ != 0" \
  SINCE(12) "__weakref__ slot disallowed: we already got one"
#define MSG_SLOTS_UNSUPPORTED "nonempty __slots__ not supported for subtype of '%N'" \
  SINCE(15) "arbitrary __slots__ not supported for subtype of '%N'"
#define MSG_ABSTRACT "Can't instantiate abstract class %N with abstract method%n %S" \
  SINCE(12) "Can't instantiate abstract class %N without an implementation for abstract method%n '%S'"
#define MSG_TAKES_NO_ARGUMENTS "object() takes no parameters" SINCE(7) "%N() takes no arguments"
#define MSG_OBJECT_NEW_ARGUMENTS "object() takes no parameters" \
  SINCE(7) "object.__new__() takes exactly one argument (the type to instantiate)"
#define MSG_OBJECT_INIT_ARGUMENTS "object.__init__() takes no parameters" \
  SINCE(7) "%N.__init__() takes exactly one argument (the instance to initialize)"
#define MSG_SUPER_NOT_A_TYPE "super() argument 1 must be type, not %s" SINCE(11) "super() argument 1 must be a type, not %s"
#define MSG_SUPER_MISMATCH "super(type, obj): obj must be an instance or subtype of type" \
  SINCE(13) "super(type, obj): obj (%s %N) is not an instance or subtype of type (%N)."

#define MSG_IMMUTABLE_TYPE "%_can't set attributes of built-in/extension type '%N'" \
  SINCE(10) "cannot set '%S' attribute of immutable type '%N'"
#define MSG_NO_DICT "'%T' object has no attribute '%S'" \
  SINCE(13) "'%T' object has no attribute '%S' and no __dict__ for setting new attributes"
#define MSG_EMPTY_SLOT "%_%S" SINCE(10) "'%N' object has no attribute '%S'"
#define MSG_MODULE_STILL_LOADING "module '%S' has no attribute '%S'" \
  SINCE(8) "partially initialized module '%S' has no attribute '%S' (most likely due to a circular import)" SINCE(13) ""
#define MSG_PROPERTY_LACKS "%s attribute" SINCE(10) "%s attribute %R"
#define MSG_DESCRIPTOR_MISAPPLIED "descriptor '%S' for '%N' objects doesn't apply to '%T' object" \
  SINCE(8) "descriptor '%S' for '%N' objects doesn't apply to a '%T' object"
#define MSG_EXPECTED_ONE "expected 1 arguments, got %d" SINCE(8) "expected 1 argument, got %d"

#define MSG_BAD_BOOL "%___bool__ should return bool, returned %T" SINCE(15) "%Q.__bool__() must return a bool, not %T"
#define MSG_BAD_INDEX "%___index__ returned non-int (type %T)" SINCE(15) "%Q.__index__() must return an int, not %T"
#define MSG_BAD_TEXT "%_%S returned non-string (type %T)" SINCE(15) "%Q.%S() must return a str, not %T"
#define MSG_BAD_FORMAT "%_%S must return a str, not %T" SINCE(15) "%Q.%S() must return a str, not %T"
#define MSG_BAD_ITERATOR "%_iter() returned non-iterator of type '%T'" \
  SINCE(15) "%Q.__iter__() must return an iterator, not %T"
#define MSG_CLASS_NOT_SUBSCRIPTABLE "'%T' object is not subscriptable" SINCE(11) "%_type '%N' is not subscriptable"
#define MSG_NOT_INDEXABLE "'%T' object does not support indexing" SINCE(7) "'%T' object is not subscriptable"
#define MSG_NOT_SEARCHABLE "argument of type '%T' is not iterable" \
  SINCE(14) "argument of type '%T' is not a container or iterable"
// clang-format on
