// The lexer: indentation, brackets, names, numbers and operators.
#include "lang/syntax/lexer.h"

#include <string.h>

#define SPELLING(name, spelling) spelling,
static const char spellings[][9] = {OPERATOR_TOKENS(SPELLING) KEYWORD_TOKENS(SPELLING)};

#define INITIAL(name, spelling) (spelling)[0],
static const char initials[] = {OPERATOR_TOKENS(INITIAL) KEYWORD_TOKENS(INITIAL)};

// The first kind from `kind` on whose spelling starts so; TOKEN_NAME if there is none.
static TokenKind next_starting_with(char initial, TokenKind kind) {
  const char *found = memchr(initials + kind, initial, sizeof initials - kind);
  return found ? (TokenKind)(found - initials) : TOKEN_NAME;
}

typedef struct {
  uint32_t first, last;
} CodeRange;

// Letters that every version accepts in a name and that NFKC leaves alone.
static const CodeRange letters[] = {{0xC0, 0xD6},
                                    {0xD8, 0xF6},
                                    {0xF8, 0x131},
                                    {0x134, 0x13E},
                                    {0x141, 0x148},
                                    {0x14A, 0x17E},
                                    {0x180, 0x1C3},
                                    {0x1CD, 0x1F0},
                                    {0x1F4, 0x2AF},
                                    {0x38E, 0x3A1},
                                    {0x3A3, 0x3CE},
                                    {0x400, 0x481},
                                    {0x48A, 0x52F},
                                    {0x5D0, 0x5EA},
                                    {0x620, 0x64A},
                                    {0x1EA0, 0x1EFF},
                                    {0x3041, 0x3096},
                                    {0x30A1, 0x30FA},
                                    {0x30FC, 0x30FE},
                                    {0x3400, 0x4DB5},
                                    {0x4E00, 0x9FD5},
                                    {0xAC00, 0xD7A3},
                                    {0, 0}};

// Spaces, punctuation and symbols that no version accepts in a name.
static const CodeRange symbols[] = {
    {0x80, 0xA9},     {0xAB, 0xB4},     {0xBB, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},       {0x2000, 0x200B},
    {0x200E, 0x203E}, {0x20A0, 0x20BF}, {0x2190, 0x2BFF}, {0x3000, 0x3004}, {0x3008, 0x3020},   {0xFEFF, 0xFF0F},
    {0xFF1A, 0xFF20}, {0xFF3B, 0xFF3E}, {0xFF5B, 0xFF64}, {0xFFE0, 0xFFFD}, {0x1F300, 0x1FAFF}, {0, 0}};

enum { MAX_INDENTS = 100 };
static const Indent margin = {0};

const char *token_spelling(TokenKind kind) { return spellings[kind]; }

Lexer lexer_start(Vm *vm, const Source *source) {
  return (Lexer){.vm = vm,
                 .source = source,
                 .cursor = source->text,
                 .end = source->end,
                 .counted = {source->text, source->text, source->first_line, 1},
                 .indent = &margin,
                 .at_line_start = true};
}

Extent locate_cursor(Lexer *lexer) {
  Extent *at = &lexer->counted;
  if (lexer->source->is_library) at->start = lexer->cursor; // nobody sees its lines
  // The end of the text counts as the end of its last line.
  for (; at->start < lexer->cursor && at->start + 1 < lexer->source->end; at->start++) {
    at->line += *at->start == '\n';
    at->column = *at->start == '\n' ? 1 : at->column + ((*at->start & 0xC0) != 0x80);
  }
  return (Extent){lexer->cursor, lexer->cursor, at->line, at->column};
}

static char peek(const Lexer *lexer, int ahead) {
  return lexer->end - lexer->cursor > ahead ? lexer->cursor[ahead] : '\0';
}

static TokenKind reject(Lexer *lexer, ProblemKind kind, const char *message) {
  note_problem(&lexer->problem, kind, locate_cursor(lexer), message);
  return TOKEN_END;
}

static void skip_comment(Lexer *lexer) {
  if (peek(lexer, 0) != '#') return;
  while (lexer->cursor < lexer->end && *lexer->cursor != '\n') lexer->cursor++;
}

// Passes blank lines, and measures the indentation of the first line that holds a token.
static void measure_indentation(Lexer *lexer) {
  Indent found = margin;
  for (;; lexer->cursor++) {
    skip_comment(lexer);
    char c = peek(lexer, 0);
    if (c == ' ' || c == '\t') {
      found.width += c == ' ' ? 1 : 8 - found.width % 8;
      found.narrow_width++;
    } else if (c == '\n' || c == '\f') {
      found = margin;
    } else {
      break;
    }
  }
  lexer->line_indent = lexer->cursor < lexer->end ? found : margin;
  if (peek(lexer, 0) == '\\' && peek(lexer, 1) == '\n')
    reject(lexer, PROBLEM_UNSUPPORTED, "a backslash on a line of its own");
}

// One INDENT or DEDENT towards the line's indentation, or TOKEN_NEWLINE once it is reached.
static TokenKind follow_indentation(Lexer *lexer) {
  const Indent *current = lexer->indent;
  Indent wanted = lexer->line_indent;
  if (wanted.width < current->width) {
    lexer->indent = current->outer;
    if (wanted.width <= lexer->indent->width) return TOKEN_DEDENT;
    return reject(lexer, PROBLEM_INDENTATION, "unindent does not match any outer indentation level");
  }
  bool deeper = wanted.width > current->width;
  if (deeper ? wanted.narrow_width <= current->narrow_width : wanted.narrow_width != current->narrow_width) {
    return reject(lexer, PROBLEM_TABS, "inconsistent use of tabs and spaces in indentation");
  }
  if (!deeper) return TOKEN_NEWLINE;
  int depth = 0;
  for (const Indent *open = current; open; open = open->outer) depth++;
  if (depth >= MAX_INDENTS) return reject(lexer, PROBLEM_INDENTATION, "too many levels of indentation");
  Indent *inner = allocate_for(lexer->vm, lexer->source, sizeof *inner);
  *inner = (Indent){current, wanted.width, wanted.narrow_width};
  lexer->indent = inner;
  return TOKEN_INDENT;
}

static void skip_spaces(Lexer *lexer) {
  for (;; lexer->cursor++) {
    skip_comment(lexer);
    char c = peek(lexer, 0);
    if (c == '\\' && peek(lexer, 1) == '\n' && peek(lexer, 2)) {
      lexer->cursor++;
    } else if (c != ' ' && c != '\t' && c != '\f' && (c != '\n' || !lexer->bracket)) {
      return;
    }
  }
}

static bool in_ranges(const CodeRange *range, uint32_t code) {
  while (range->last && (code < range->first || code > range->last)) range++;
  return range->last != 0;
}

static void read_wide_letter(Lexer *lexer) {
  const char *after = lexer->cursor;
  uint32_t code = utf8_next(&after);
  if (in_ranges(symbols, code)) {
    reject(lexer, PROBLEM_SYNTAX, "invalid character");
  } else if (!in_ranges(letters, code)) {
    reject(lexer, PROBLEM_UNSUPPORTED, "this character in a name");
  }
  lexer->cursor = after;
}

static bool is_string_prefix(const Lexer *lexer, const char *word, size_t length) {
  if (length == 0 || length > 2) return length == 0;
  char kind = (char)(word[0] | ' ');
  if (length == 1 && (kind == 'r' || kind == 'u')) return true;
  if (length == 2) {
    char second = (char)(word[1] | ' ');
    if (kind != 'r' && second != 'r') return false;
    if (kind == 'r') kind = second;
  }
  return kind == 'b' || kind == 'f' || (kind == 't' && ALLOWS(lexer, TEMPLATE_STRINGS));
}

// Until 3.7, async and await were ordinary names outside an `async def`.
static bool is_reserved(const Lexer *lexer, TokenKind keyword) {
  if (keyword != TOKEN_ASYNC && keyword != TOKEN_AWAIT) return true;
  if (lexer->in_async_def || (ALLOWS(lexer, ASYNC_IS_KEYWORD) && !lexer->source->async_is_name)) return true;
  int ahead = 0;
  while (peek(lexer, ahead) == ' ') ahead++;
  return peek(lexer, ahead + 3) == ' ' && memcmp(lexer->cursor + ahead, "def", 3) == 0;
}

static TokenKind read_word(Lexer *lexer) {
  const char *word = lexer->cursor;
  while (is_word_byte(peek(lexer, 0))) {
    if (*lexer->cursor & 0x80) {
      read_wide_letter(lexer);
    } else {
      lexer->cursor++;
    }
  }
  size_t length = (size_t)(lexer->cursor - word);
  char quote = peek(lexer, 0);
  if ((quote == '"' || quote == '\'') && is_string_prefix(lexer, word, length)) {
    lexer->cursor += peek(lexer, 1) == quote && peek(lexer, 2) == quote ? 3 : 1;
    return TOKEN_STRING;
  }
  if (length >= sizeof *spellings) return TOKEN_NAME;
  for (TokenKind kind = TOKEN_FALSE; (kind = next_starting_with(*word, kind)) != TOKEN_NAME; kind++) {
    const char *keyword = spellings[kind];
    if (!keyword[length] && memcmp(keyword, word, length) == 0) {
      return is_reserved(lexer, kind) ? kind : TOKEN_NAME;
    }
  }
  return TOKEN_NAME;
}

int quote_length(Extent opening) {
  return opening.end - opening.start >= 3 && opening.end[-2] == opening.end[-1] ? 3 : 1;
}

const char *find_closing_quote(Lexer *lexer, Extent opening) {
  int length = quote_length(opening);
  char quote = opening.end[-1];
  const char *at = opening.end;
  for (; lexer->end - at >= length; at++) {
    if (*at == quote && (length == 1 || (at[1] == quote && at[2] == quote))) return at;
    if (*at == '\n' && length == 1) break;
    if (*at == '\\' && at + 1 < lexer->end) at++;
  }
  lexer->cursor = at;
  if (!ALLOWS(lexer, ERRORS_POINT_AT_OPENING)) opening = locate_cursor(lexer);
  note_problem(&lexer->problem, PROBLEM_SYNTAX, opening, "unterminated string literal");
  return NULL;
}

int number_base(const char *number) {
  int marker = number[0] == '0' ? number[1] | ' ' : 0;
  if (marker == 'x') return 16;
  if (marker == 'o') return 8;
  return marker == 'b' ? 2 : 10;
}

// Digits with single underscores between them. Says whether there were any.
static bool read_digits(Lexer *lexer, int base) {
  const char *start = lexer->cursor;
  while (digit_value(peek(lexer, 0)) < base) {
    lexer->cursor += peek(lexer, 1) == '_' && digit_value(peek(lexer, 2)) < base ? 2 : 1;
  }
  return lexer->cursor > start;
}

static TokenKind read_number(Lexer *lexer) {
  const char *start = lexer->cursor;
  int base = peek(lexer, 1) ? number_base(start) : 10;
  if (base != 10) {
    lexer->cursor += peek(lexer, 2) == '_' ? 3 : 2;
    return read_digits(lexer, base) ? TOKEN_NUMBER : reject(lexer, PROBLEM_SYNTAX, "invalid number");
  }
  read_digits(lexer, 10);
  const char *whole_end = lexer->cursor;
  if (peek(lexer, 0) == '.') {
    lexer->cursor++;
    read_digits(lexer, 10);
  }
  int exponent = peek(lexer, 1) == '+' || peek(lexer, 1) == '-' ? 2 : 1;
  if ((peek(lexer, 0) | ' ') == 'e' && is_decimal_digit(peek(lexer, exponent))) {
    lexer->cursor += exponent;
    read_digits(lexer, 10);
  }
  if ((peek(lexer, 0) | ' ') == 'j') lexer->cursor++;
  if (lexer->cursor == whole_end && *start == '0' && start + strspn(start, "0_") < whole_end) {
    return reject(lexer, PROBLEM_SYNTAX, "leading zeros in decimal integer literals are not permitted");
  }
  return TOKEN_NUMBER;
}

static TokenKind track_brackets(Lexer *lexer, Token token) {
  if (token.kind >= TOKEN_OPEN_PAREN && token.kind <= TOKEN_OPEN_BRACE) {
    Bracket *bracket = allocate_for(lexer->vm, lexer->source, sizeof *bracket);
    *bracket = (Bracket){lexer->bracket, token.at};
    lexer->bracket = bracket;
  } else if (token.kind >= TOKEN_CLOSE_PAREN && token.kind <= TOKEN_CLOSE_BRACE) {
    char opening = *spellings[token.kind - TOKEN_CLOSE_PAREN + TOKEN_OPEN_PAREN];
    if (!lexer->bracket || *lexer->bracket->at.start != opening) {
      return reject(lexer, PROBLEM_SYNTAX, "this closing bracket matches no opening one");
    }
    lexer->bracket = lexer->bracket->outer;
  }
  return token.kind;
}

static TokenKind read_operator(Lexer *lexer, Token *token) {
  int longest = 0;
  char first = *lexer->cursor;
  for (TokenKind kind = 0; (kind = next_starting_with(first, kind)) != TOKEN_NAME; kind++) {
    const char *spelling = spellings[kind];
    int length = 1;
    while (spelling[length] && spelling[length] == peek(lexer, length)) length++;
    if (!spelling[length] && length > longest) {
      longest = length;
      token->kind = kind;
    }
  }
  if (first == '\\' && lexer->cursor + 2 == lexer->source->end)
    return reject(lexer, PROBLEM_UNSUPPORTED, "a backslash at the end of the text");
  if (!longest) return reject(lexer, PROBLEM_SYNTAX, "invalid syntax");
  lexer->cursor += longest;
  if (token->kind > TOKEN_BAR || peek(lexer, 0) != '=') return track_brackets(lexer, *token);
  lexer->cursor++;
  token->operator= token->kind;
  return TOKEN_AUGMENTED;
}

static TokenKind read_line_end(Lexer *lexer) {
  if (lexer->bracket) {
    Extent at = ALLOWS(lexer, ERRORS_POINT_AT_OPENING) ? lexer->bracket->at : locate_cursor(lexer);
    note_problem(&lexer->problem, PROBLEM_SYNTAX, at, "this bracket was never closed");
  }
  lexer->at_line_start = true;
  return TOKEN_NEWLINE;
}

static TokenKind read_token(Lexer *lexer, Token *token) {
  if (lexer->at_line_start) {
    measure_indentation(lexer);
    lexer->at_line_start = false;
  }
  TokenKind change = follow_indentation(lexer);
  if (change == TOKEN_NEWLINE) skip_spaces(lexer);
  token->at = locate_cursor(lexer);
  if (change != TOKEN_NEWLINE) return change;
  if (lexer->cursor == lexer->source->end && !lexer->bracket) return TOKEN_END;
  if (lexer->cursor == lexer->end || *lexer->cursor == '\n') return read_line_end(lexer);
  char c = *lexer->cursor;
  if (is_decimal_digit(c) || (c == '.' && is_decimal_digit(peek(lexer, 1)))) return read_number(lexer);
  if (is_word_byte(c) || c == '"' || c == '\'') return read_word(lexer);
  return read_operator(lexer, token);
}

Token next_token(Lexer *lexer) {
  Token token = {.at = lexer->counted};
  TokenKind kind = lexer->problem.kind || !spend(lexer->vm, 1) ? TOKEN_END : read_token(lexer, &token);
  token.kind = lexer->problem.kind ? TOKEN_END : kind;
  token.at.end = lexer->cursor;
  return token;
}
