/* What the libFuzzer targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include "base/text.h"

#include <schemac/syntax.h>
#include <schemac/text.h>

#include <stdio.h>
#include <stdlib.h>

/* Each target defines this. `input` has no room around it, and `memory` is freed afterwards. */
void fuzz(arena *memory, slice input);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* Room of just this size, so that a sanitizer sees one byte too many. */
void *fuzz_room(arena *memory, size_t size);

bool fuzz_is_json(slice text);

/* Spells `text` as the contents of a JSON string, in room of its own. False unless it is UTF-8. */
bool fuzz_spell(arena *memory, slice text, schemac_span *contents);
/* The same characters, each as a \u escape. */
schemac_span fuzz_escape(arena *memory, schemac_span contents);

/* A context with scratch memory, and with room for errors that varies with the input. */
schemac_context fuzz_context(arena *memory, slice input);
/* Checks that the errors of a call are in bounds, and that only a refusal has any. */
void fuzz_check_errors(const schemac_context *context, schemac_status status, slice input);

#endif
