// The messages of typing, enum and dataclasses whose words depend on the version.
#pragma once

// clang-format off
#define MSG_FORM_AS_BASE "Cannot subclass <class 'typing._SpecialForm'>" \
  SINCE(9) "__init__() takes 2 positional arguments but 4 were given" SINCE(10) "Cannot subclass {0}"
#define MSG_ENUM_CALLER "__call__" SINCE(10) "EnumMeta.__call__" SINCE(11) "EnumType.__call__"
#define MSG_BYTE_STRING_DEPRECATED \
  "'collections.abc.ByteString' is deprecated and slated for removal in Python 3.14" \
  SINCE(13) "'collections.abc.ByteString' is deprecated and slated for removal in Python 3.17"
#define MSG_TYPE_ARGUMENT_COUNT \
  "Too {0} parameters for {1}; actual {2}, expected {3}" \
  SINCE(10) "Too {0} arguments for {1}; actual {2}, expected {3}"
#define MSG_ONLY_TYPE_VARIABLES \
  "Parameters to {0}[...] must all be type variables" \
  SINCE(10) "Parameters to {0}[...] must all be type variables or parameter specification variables."
#define MSG_GENERIC_TWICE \
  "Cannot inherit from Generic[...] multiple types." \
  SINCE(11) "Cannot inherit from Generic[...] multiple times."
#define MSG_OPTIONAL_TAKES_ONE \
  "Optional[t] requires a single type." \
  SINCE(9) "typing.Optional requires a single type."
#define MSG_FORM_TAKES_ONE \
  "{0} accepts only single type." \
  SINCE(9) "typing.{0} accepts only single type."
#define MSG_NO_TYPE_HINTS \
  "{0} is not a module, class, method, or function." \
  SINCE(14) "{0} does not have annotations"
#define MSG_DATA_PROTOCOL \
  "Protocols with non-method members don't support issubclass()" \
  SINCE(13) "Protocols with non-method members don't support issubclass(). Non-method members: {0}."
#define MSG_NAMED_TUPLE_ORDER \
  "Non-default namedtuple field {0} cannot follow default field(s) {1}" \
  SINCE(9) "Non-default namedtuple field {0} cannot follow default field{2} {1}"

#define MSG_ENUM_RESERVED_NAME \
  "_names_ are reserved for future Enum use" \
  SINCE(11) "_sunder_ names, such as '{0}', are reserved for future Enum use"
#define MSG_ENUM_NAME_REUSED \
  "Attempted to reuse key: '{0}'" \
  SINCE(11) "'{0}' already defined as {1}"
#define MSG_ENUM_EXTENDED \
  "Cannot extend enumerations" \
  SINCE(8) "{0}: cannot extend enumeration '{1}'" \
  SINCE(11) "<enum {3}> cannot extend {2}"
#define MSG_ENUM_BASE_ORDER \
  "new enumerations must be created as `ClassName([mixin_type,] enum_type)`" \
  SINCE(7) "new enumerations should be created as `EnumName([mixin_type, ...] [data_type,] enum_type)`"
#define MSG_ENUM_MEMBER_SET \
  "Cannot reassign members." \
  SINCE(11) "cannot reassign member '{0}'"
#define MSG_ENUM_MEMBER_DELETED \
  "{0}: cannot delete Enum member." \
  SINCE(11) "'{0}' cannot delete member '{1}'."

#define MSG_DATACLASS_ORDER \
  "non-default argument '{0}' follows default argument" \
  SINCE(13) "non-default argument '{0}' follows default argument '{1}'"
