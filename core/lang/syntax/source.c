// Prepares text for the lexer, and lends the memory for reading it.
#include "lang/syntax/source.h"

static int64_t workspace[sizeof(void *) << 13];
static size_t workspace_used;

size_t mark_workspace(void) { return workspace_used; }
void release_workspace(size_t mark) { workspace_used = mark; }

void *allocate_for(Vm *vm, const Source *source, size_t size) {
  size_t words = (size + sizeof(int64_t) - 1) / sizeof(int64_t);
  if (!source->is_transient || workspace_used + words > sizeof workspace / sizeof *workspace) return allocate(vm, size);
  workspace_used += words;
  return memset(workspace + workspace_used - words, 0, size);
}

Source *source_new(Vm *vm, const char *text, size_t size, Str *filename) {
  if (text[size]) text = allocate_copy(vm, text, size, size + 1); // the lexer stops at the NUL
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
