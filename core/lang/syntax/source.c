// Prepares text for the lexer.
#include "lang/syntax/source.h"

Source *source_new(Vm *vm, const char *text, size_t size, Str *filename) {
  if (size == 0 || text[size - 1] != '\n' || memchr(text, '\r', size)) {
    char *copy = allocate(vm, size + 2);
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
      bool is_crlf = text[i] == '\r' && i + 1 < size && text[i + 1] == '\n';
      if (!is_crlf) copy[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    if (kept == 0 || copy[kept - 1] != '\n') copy[kept++] = '\n';
    text = copy;
    size = kept;
  }
  Source *source = allocate(vm, sizeof *source);
  *source = (Source){.text = text, .end = text + size, .first_line = 1, .filename = filename};
  return source;
}
