#include <schemac/dispatch/arguments.h>

#include <schemac/compiler.h>
#include <schemac/syntax.h>
#include <schemac/unescape.h>
#include <schemac/walk.h>

schemac_status schemac_adopt_arguments(schemac_arguments *arguments, size_t size) {
    schemac_context *const context = &arguments->context;
    if (size > context->arena_size) {
        return SCHEMAC_LIMIT;
    }
    arguments->size = size;
    if (size) {
        arguments->json = context->arena;
        context->arena = (char *)context->arena + size;
        context->arena_size -= size;
    }
    return SCHEMAC_OK;
}

static bool is_blank(const schemac_arguments *arguments) {
    for (size_t i = 0; i < arguments->size; i++) {
        const char byte = arguments->json[i];
        if (byte != ' ' && byte != '\n' && byte != '\r' && byte != '\t') {
            return false;
        }
    }
    return true;
}

static void set_text(schemac_arguments *arguments, schemac_span text) {
    arguments->json = text.begin;
    arguments->size = schemac_span_size(text);
}

/* Narrows the text to its value. False if it is not JSON. */
SCHEMAC_NOINLINE static bool trim(schemac_arguments *arguments) {
    size_t start;
    if (is_blank(arguments)) {
        set_text(arguments, SCHEMAC_SPAN("{}"));
        return true;
    }
    if (schemac_check_syntax(arguments->json, arguments->size, 0, &start) != SCHEMAC_OK) {
        return false;
    }
    const char *const begin = arguments->json + start;
    const schemac_span value = {begin, schemac_value_end(begin, arguments->json + arguments->size)};
    set_text(arguments, *begin == 'n' ? SCHEMAC_SPAN("{}") : value);
    return true;
}

static bool starts_with(const schemac_arguments *arguments, char byte) {
    return arguments->size && *arguments->json == byte;
}

schemac_status schemac_unwrap_arguments(schemac_arguments *arguments, bool checked) {
    if (starts_with(arguments, '{')) {
        return SCHEMAC_OK;
    }
    if (!(checked && starts_with(arguments, '"')) &&
        !(trim(arguments) && starts_with(arguments, '"'))) {
        return SCHEMAC_OK;
    }
    const schemac_span text = schemac_unquoted(arguments->json, arguments->json + arguments->size);
    const schemac_status status = schemac_adopt_arguments(
        arguments, schemac_unescape(text, arguments->context.arena, arguments->context.arena_size));
    if (status == SCHEMAC_OK && !starts_with(arguments, '{')) {
        (void)trim(arguments);
    }
    return status;
}
