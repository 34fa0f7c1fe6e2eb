/* Gathers diagnostics. printing.c shows them. */
#include "load/diagnostics.h"

struct diagnostics {
    diagnostic_list list;
    map *by_place_and_message;
    size_t counts[SEVERITY_FATAL + 1];
};

diagnostics *diagnostics_new(arena *memory) {
    diagnostics *all = ARENA_NEW(memory, diagnostics);
    all->by_place_and_message = map_new(memory);
    return all;
}

__attribute__((format(printf, 5, 0))) static diagnostic *add(job *work, severity level,
                                                             const document *file, size_t offset,
                                                             const char *format,
                                                             va_list arguments) {
    diagnostics *all = work->diagnostics;
    buffer key = buffer_new(work->memory);
    buffer_printf(&key, "%d %p %zu ", (int)level, (const void *)file, offset);
    const size_t message_start = key.size;
    buffer_vprintf(&key, format, arguments);

    diagnostic *added = map_get(all->by_place_and_message, buffer_slice(&key));
    if (!added) {
        added = ARENA_NEW(work->memory, diagnostic);
        *added = (diagnostic){level, file, offset, key.data + message_start, NULL, 0};
        map_put(all->by_place_and_message, buffer_slice(&key), added);
        LIST_PUSH(work->memory, all->list, added);
        all->counts[level]++;
    }
    return added;
}

diagnostic *report(job *work, severity level, const place *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostic *added =
        add(work, level, at ? at->document : NULL, at ? at->offset : 0, format, arguments);
    va_end(arguments);
    return added;
}

diagnostic *report_key(job *work, severity level, const place *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostic *added =
        add(work, level, at ? at->document : NULL, at ? at->key_offset : 0, format, arguments);
    va_end(arguments);
    return added;
}

diagnostic *report_offset(job *work, severity level, const document *file, size_t offset,
                          const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostic *added = add(work, level, file, offset, format, arguments);
    va_end(arguments);
    return added;
}

const char *shown(arena *memory, slice text) {
    buffer out = buffer_new(memory);
    for (size_t i = 0; i < text.size; i++) {
        buffer_append(&out, text.data[i] ? (slice){text.data + i, 1} : slice_of("\\u0000"));
    }
    return out.data;
}

const char *severity_name(severity level) {
    static const char *const names[] = {[SEVERITY_NOTE] = "note",
                                        [SEVERITY_WARNING] = "warning",
                                        [SEVERITY_ERROR] = "error",
                                        [SEVERITY_FATAL] = "error"};
    return names[level];
}

diagnostic_list diagnostics_list(const diagnostics *all) {
    return all->list;
}

size_t diagnostics_count(const diagnostics *all, severity at_least) {
    size_t count = 0;
    for (size_t level = at_least; level <= SEVERITY_FATAL; level++) {
        count += all->counts[level];
    }
    return count;
}
