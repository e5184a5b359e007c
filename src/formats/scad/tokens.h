/* The words and signs of an OpenSCAD file, without its comments. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_COMMA_NUMBER, /* such as 3,175 outside all brackets, where OpenSCAD allows no comma */
    TOKEN_STRING,       /* with its quotes */
    TOKEN_SIGN,
    TOKEN_USE, /* these two hold the whole of `use <file>` or `include <file>` */
    TOKEN_INCLUDE,
} TokenType;

typedef struct {
    TokenType type;
    const char *text; /* in the file's text, so no NUL ends it */
    int length;
    int line;
    int to_partner; /* from an opening bracket, how many tokens on its closing one is; else 0 */
} Token;

/* A run of tokens with matching brackets. `end` is just past it, and is a token too. */
typedef struct {
    const Token *first, *end;
} Phrase;

typedef LIST(Token) Tokens;

/* The tokens point into `text`, and end with a TOKEN_END. Free `tokens->at` even after a failure. */
bool scad_tokenize(const char *text, Tokens *tokens, Error *error);

/* As in OpenSCAD, letter case counts. */
bool token_is(const Token *token, const char *text);

/* The caller frees it. */
char *token_text(const Token *token);

/* The next token; after an opening bracket, the one that follows its partner. */
const Token *token_skip(const Token *token);

/* What stands between an opening bracket and its partner. */
Phrase token_inside(const Token *bracket);

/* Takes the first item off a list with commas. False if none is left. */
bool phrase_next_item(Phrase *list, Phrase *item);

/* The start of its text on one line, for a message. The caller frees it. */
char *phrase_quote(Phrase phrase);

/* Its tokens, each followed by one space, however the file spaces them. The caller frees it. */
char *phrase_words(Phrase phrase);
bool phrase_is(Phrase phrase, const char *words);
