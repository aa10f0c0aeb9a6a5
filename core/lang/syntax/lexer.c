// Cuts text into tokens: indentation, brackets, names, numbers and operators. It gives one token at a time, as the
// parser asks, so that the parser can read the inside of an f-string itself.
#include "lang/syntax/lexer.h"
#include "lang/syntax/letters.h"

#include <string.h>

#define SPELLING(name, spelling) spelling,
static const char spellings[][9] = {OPERATOR_TOKENS(SPELLING) KEYWORD_TOKENS(SPELLING)};

// The kinds whose spellings start alike form a chain, which ends in TOKEN_NAME.
static uint8_t first_starting_with[128], next_starting_alike[TOKEN_NAME];

static void chain_spellings(void) {
  memset(first_starting_with, TOKEN_NAME, sizeof first_starting_with);
  for (int kind = 0; kind < TOKEN_NAME; kind++) {
    uint8_t *first = &first_starting_with[(int)*spellings[kind]];
    next_starting_alike[kind] = *first;
    *first = (uint8_t)kind;
  }
}

// The operator or keyword with the longest spelling that the text starts with; TOKEN_NAME if there is none.
static TokenKind longest_match(const char *text, const char *end, int *longest) {
  TokenKind found = TOKEN_NAME;
  *longest = 0;
  for (TokenKind kind = first_starting_with[*text & 0x7F]; kind != TOKEN_NAME; kind = next_starting_alike[kind]) {
    const char *spelling = spellings[kind];
    int length = 0;
    while (text + length < end && spelling[length] && spelling[length] == text[length]) length++;
    if (spelling[length] || length < *longest) continue;
    *longest = length;
    found = kind;
  }
  return found;
}

enum { MAX_INDENTS = 100 };
static const Indent margin = {0};

const char *token_spelling(TokenKind kind) { return spellings[kind]; }

Lexer lexer_start(Vm *vm, const Source *source) {
  if (!first_starting_with[0]) chain_spellings();
  return (Lexer){.vm = vm,
                 .source = source,
                 .cursor = source->text,
                 .end = source->end,
                 .counted = {source->text, source->text, source->first_line, 1},
                 .indent = &margin,
                 .place = BEFORE_LINE};
}

// Brings `counted` up to the cursor. The end of the text counts as the end of its last line.
static void count_up_to_cursor(Lexer *lexer) {
  const char *at = lexer->counted.start, *end = lexer->cursor - (lexer->cursor == lexer->source->end);
  int column = lexer->counted.column;
  for (; at < end; at++) {
    column += (*at & 0xC0) != 0x80;
    if (*at != '\n') continue;
    lexer->counted.line++;
    column = 1;
  }
  lexer->counted.start = at;
  lexer->counted.column = column;
}

Extent locate_cursor(Lexer *lexer) {
  if (!lexer->source->is_library) count_up_to_cursor(lexer); // nobody sees a model's lines
  return (Extent){lexer->cursor, lexer->cursor, lexer->counted.line, lexer->counted.column};
}

static char peek(const Lexer *lexer, int ahead) {
  return lexer->end - lexer->cursor > ahead ? lexer->cursor[ahead] : '\0';
}

static TokenKind reject(Lexer *lexer, ProblemKind kind, const char *message) {
  note_problem(&lexer->problem, kind, locate_cursor(lexer), message);
  return TOKEN_END;
}

// The character at the cursor, once any comment there is passed.
static char skip_comment(Lexer *lexer) {
  const char *at = lexer->cursor;
  if (at < lexer->end && *at == '#') {
    while (at < lexer->end && *at != '\n') at++;
    lexer->cursor = at;
  }
  return at < lexer->end ? *at : '\0';
}

// Passes blank lines, and measures the indentation of the first line that holds a token.
static void measure_indentation(Lexer *lexer) {
  Indent found;
  for (;; lexer->cursor++) {
    const char *at = lexer->cursor;
    for (found = margin; at < lexer->end && (*at == ' ' || *at == '\t'); at++) {
      found.width += *at == ' ' ? 1 : 8 - found.width % 8;
      found.narrow_width++;
    }
    lexer->cursor = at;
    char c = skip_comment(lexer);
    if (c != '\n' && c != '\f') break;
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
    char c = skip_comment(lexer);
    if (c == '\\' && peek(lexer, 1) == '\n' && peek(lexer, 2)) {
      lexer->cursor++;
    } else if (c != ' ' && c != '\t' && c != '\f' && (c != '\n' || !lexer->bracket)) {
      return;
    }
  }
}

static void read_wide_letter(Lexer *lexer) {
  const char *after = lexer->cursor;
  uint32_t code = utf8_next(&after);
  if (is_never_in_name(code)) {
    reject(lexer, PROBLEM_SYNTAX, "invalid character");
  } else if (!is_name_letter(code)) {
    reject(lexer, PROBLEM_UNSUPPORTED, "this character in a name");
  }
  lexer->cursor = after;
}

static bool is_string_prefix(const Lexer *lexer, const char *word, int length) {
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
  for (;; read_wide_letter(lexer)) {
    const char *at = lexer->cursor;
    while (at < lexer->end && is_ascii_word_byte(*at)) at++;
    lexer->cursor = at;
    if (!(peek(lexer, 0) & 0x80)) break;
  }
  int length = (int)(lexer->cursor - word), matched;
  char quote = peek(lexer, 0);
  if ((quote == '"' || quote == '\'') && is_string_prefix(lexer, word, length)) {
    lexer->cursor += peek(lexer, 1) == quote && peek(lexer, 2) == quote ? 3 : 1;
    return TOKEN_STRING;
  }
  TokenKind keyword = longest_match(word, lexer->cursor, &matched);
  return matched == length && is_reserved(lexer, keyword) ? keyword : TOKEN_NAME;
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
  lexer->cursor = length == 1 ? at : lexer->end;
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

static TokenKind track_brackets(Lexer *lexer, const Token *token) {
  if (token->kind >= TOKEN_OPEN_PAREN && token->kind <= TOKEN_OPEN_BRACE) {
    Bracket *bracket = allocate_for(lexer->vm, lexer->source, sizeof *bracket);
    *bracket = (Bracket){lexer->bracket, token->at};
    lexer->bracket = bracket;
  } else if (token->kind >= TOKEN_CLOSE_PAREN && token->kind <= TOKEN_CLOSE_BRACE) {
    char opening = *spellings[token->kind - TOKEN_CLOSE_PAREN + TOKEN_OPEN_PAREN];
    if (!lexer->bracket || *lexer->bracket->at.start != opening) {
      return reject(lexer, PROBLEM_SYNTAX, "this closing bracket matches no opening one");
    }
    lexer->bracket = lexer->bracket->outer;
  }
  return token->kind;
}

static TokenKind read_operator(Lexer *lexer, Token *token) {
  int longest;
  token->kind = longest_match(lexer->cursor, lexer->end, &longest);
  if (*lexer->cursor == '\\' && lexer->cursor + 2 == lexer->source->end)
    return reject(lexer, PROBLEM_UNSUPPORTED, "a backslash at the end of the text");
  if (!longest) return reject(lexer, PROBLEM_SYNTAX, "invalid syntax");
  lexer->cursor += longest;
  if (token->kind > TOKEN_BAR || peek(lexer, 0) != '=') return track_brackets(lexer, token);
  lexer->cursor++;
  token->augments = token->kind;
  return TOKEN_AUGMENTED;
}

static TokenKind read_line_end(Lexer *lexer) {
  if (lexer->bracket) {
    Extent at = ALLOWS(lexer, ERRORS_POINT_AT_OPENING) ? lexer->bracket->at : locate_cursor(lexer);
    note_problem(&lexer->problem, PROBLEM_SYNTAX, at, "this bracket was never closed");
  }
  lexer->place = BEFORE_LINE;
  return TOKEN_NEWLINE;
}

static TokenKind read_token(Lexer *lexer, Token *token) {
  if (lexer->place == BEFORE_LINE) measure_indentation(lexer);
  TokenKind change = lexer->place == IN_LINE ? TOKEN_NEWLINE : follow_indentation(lexer);
  lexer->place = change == TOKEN_NEWLINE ? IN_LINE : IN_MARGIN;
  if (lexer->place == IN_LINE) skip_spaces(lexer);
  token->at = locate_cursor(lexer);
  if (lexer->place == IN_MARGIN) return change;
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
