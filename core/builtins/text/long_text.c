// Keeps the cost of long strings in proportion.
//
// Strings are UTF-8, so finding the nth character of Chinese text would mean walking from its start; a long one gets
// an index instead. And nothing is ever freed, so `s += "abc"` in a loop would fill the memory with old copies; a long
// sum gets room after it instead, and the next sum is written there and shares the bytes before it.
#include "builtins/text/text.h"

enum { CHARACTERS_PER_MARK = 32, LEAST_SIZE_TO_SHARE = 1024 };

typedef struct LongText {
  int *marks; // where every 32nd character starts; NULL until a character is sought
  int room;   // how many bytes may be written after the string; only one string has a claim to them
} LongText;

static LongText *long_text_of(Vm *vm, Str *text) {
  if (!text->long_text) text->long_text = allocate(vm, sizeof(LongText));
  return text->long_text;
}

static const int *marks_of(Vm *vm, Str *text) {
  LongText *known = long_text_of(vm, text);
  if (known->marks) return known->marks;
  int count = text->length / CHARACTERS_PER_MARK + 1;
  spend_on_bytes(vm, text->size);
  known->marks = allocate(vm, count * sizeof(int));
  for (int i = 1; i < count; i++)
    known->marks[i] = (int)(skip_characters(text->bytes + known->marks[i - 1], CHARACTERS_PER_MARK) - text->bytes);
  return known->marks;
}

const char *character_at(Vm *vm, Str *text, int64_t index) {
  if (is_ascii(text)) return text->bytes + index;
  if (index < CHARACTERS_PER_MARK) return skip_characters(text->bytes, index);
  if (text->length - index < CHARACTERS_PER_MARK) return skip_characters(piece_of(text).end, index - text->length);
  spend(vm, CHARACTERS_PER_MARK / BYTES_PER_UNIT);
  return skip_characters(text->bytes + marks_of(vm, text)[index / CHARACTERS_PER_MARK], index % CHARACTERS_PER_MARK);
}

int index_of_character(Vm *vm, Str *text, const char *at) {
  int offset = (int)(at - text->bytes);
  if (is_ascii(text)) return offset;
  if (offset < CHARACTERS_PER_MARK) return count_characters((Piece){text->bytes, at});
  const int *marks = marks_of(vm, text);
  int low = 0, high = text->length / CHARACTERS_PER_MARK;
  while (low < high) {
    int middle = (low + high + 1) / 2;
    if (marks[middle] <= offset) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  spend(vm, CHARACTERS_PER_MARK / BYTES_PER_UNIT);
  return low * CHARACTERS_PER_MARK + count_characters((Piece){text->bytes + marks[low], at});
}

Str *concatenate(Vm *vm, Str *left, const Str *right) {
  int64_t size = (int64_t)left->size + right->size;
  bool is_appending = left->size >= LEAST_SIZE_TO_SHARE && right->size < left->size;
  bool has_room = left->long_text && left->long_text->room >= right->size;
  int room = 0;
  char *bytes;
  if (has_room) {
    if (!spend_on_bytes(vm, right->size)) return NULL;
    bytes = (char *)left->bytes;
    room = left->long_text->room - right->size;
    left->long_text->room = 0;
  } else {
    // Only a string that was itself appended to is likely to grow again.
    if (is_appending && left->long_text) room = left->size / 2;
    if (!afford(vm, 1, size + room) || !spend_on_bytes(vm, size)) return NULL;
    bytes = allocate_copy(vm, left->bytes, left->size, (size_t)(size + room) + 1);
  }
  memcpy(bytes + left->size, right->bytes, right->size);
  Str *sum = instance_new(vm, vm->types.str);
  sum->bytes = bytes;
  sum->size = (int)size;
  sum->length = left->length + right->length;
  if (is_appending) long_text_of(vm, sum)->room = room;
  return sum;
}
