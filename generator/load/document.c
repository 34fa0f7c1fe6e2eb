/* Reads files, and picks the reader for their text. */
#include "load/diagnostics.h"
#include "load/json_lines.h"
#include "load/readers.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

bool path_is_yaml(const char *path) {
    return has_ending(path, ".yaml") || has_ending(path, ".yml");
}

bool path_is_lines(const char *path) {
    return has_ending(path, ".jsonl") || has_ending(path, ".ndjson");
}

/* A name such as /dev/stdin says nothing, and then the first character decides. */
static bool is_meant_as_yaml(const document *file) {
    if (path_is_yaml(file->path) || has_ending(file->path, ".json")) {
        return path_is_yaml(file->path);
    }
    const char *start = file->text.data + text_start(file->text);
    return !strchr("{[/`", start[strspn(start, " \t\r\n")]);
}

static size_t count_values(const place *value) {
    size_t count = 1;
    for (size_t i = 0; i < value->children.count; i++) {
        count += count_values(value->children.items[i]);
    }
    return count;
}

static const place *read_line(job *work, const document *file, slice text, size_t lines_before) {
    document *line = ARENA_NEW(work->memory, document);
    *line = (document){.path = file->path,
                       .text = slice_copy(work->memory, text),
                       .milestones = position_milestones(work->memory, text),
                       .lines_before = lines_before};
    line->root = read_json(work, line);
    return line->root;
}

static place_list read_lines(job *work, const document *file) {
    place_list values = {0};
    size_t value_count = 0;
    slice rest = file->text;
    for (size_t passed = 0; rest.size; passed++) {
        const slice line = line_take(&rest);
        if (line_is_blank(line)) {
            continue;
        }
        const place *value = read_line(work, file, line, passed);
        if (!value) {
            return (place_list){0};
        }
        value_count += count_values(value);
        if (value_count > MAX_FILE_VALUES) {
            report(work, SEVERITY_ERROR, NULL, "%s has more than the limit of %d values",
                   file->path, MAX_FILE_VALUES);
            return (place_list){0};
        }
        LIST_PUSH(work->memory, values, value);
    }
    if (!values.count) {
        report(work, SEVERITY_ERROR, NULL, "%s is empty", file->path);
    }
    return values;
}

/* `text` is followed by a NUL. The root is NULL if the text is at fault. */
static document *read_document(job *work, const char *path, slice text, bool by_lines) {
    document *file = ARENA_NEW(work->memory, document);
    file->path = slice_copy(work->memory, slice_of(path)).data;
    file->by_lines = by_lines;
    if (text.size > MAX_FILE_SIZE) {
        report(work, SEVERITY_ERROR, NULL, "%s is larger than the limit of %d MiB", path,
               MAX_FILE_SIZE >> 20);
        return file;
    }
    file->text = text;
    if (by_lines) {
        file->lines = read_lines(work, file);
        return file;
    }
    file->milestones = position_milestones(work->memory, text);
    /* All JSON is YAML 1.2, but libyaml refuses some of it. */
    const bool needs_yaml = is_meant_as_yaml(file) && !is_json(text);
    file->root = needs_yaml ? read_yaml(work, file) : read_json(work, file);
    return file;
}

static const document *if_whole(const document *file) {
    return file && file->root ? file : NULL;
}

static document *read_copy(job *work, const char *path, slice text, bool by_lines) {
    const slice kept = text.size > MAX_FILE_SIZE ? text : slice_copy(work->memory, text);
    return read_document(work, path, kept, by_lines);
}

const document *load_text(job *work, const char *path, slice text) {
    return if_whole(read_copy(work, path, text, false));
}

/* Stops once past the limit, as a pipe may never end. Gives errno's value, or 0. */
static int read_bytes(const char *path, buffer *text) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return errno;
    }
    char chunk[BUFSIZ];
    while (text->size <= MAX_FILE_SIZE && !feof(stream) && !ferror(stream)) {
        buffer_append(text, (slice){chunk, fread(chunk, 1, sizeof chunk, stream)});
    }
    const int error = ferror(stream) ? errno : 0;
    (void)fclose(stream);
    return error;
}

static const document *report_unreadable(job *work, const char *path, const place *wanted_by,
                                         const char *cause) {
    report(work, wanted_by ? SEVERITY_ERROR : SEVERITY_FATAL, wanted_by, "cannot read %s: %s", path,
           cause);
    return NULL;
}

static const document *keep(job *work, document *file, const struct stat *status) {
    file->device = status->st_dev;
    file->inode = status->st_ino;
    LIST_PUSH(work->memory, work->documents, file);
    return file;
}

static const document *fetch(job *work, const char *path, const place *wanted_by, bool by_lines) {
    struct stat status;
    int error = stat(path, &status) == 0 ? 0 : errno;
    for (size_t i = 0; i < work->documents.count; i++) {
        const document *known = work->documents.items[i];
        const bool same =
            (known->supplied && strcmp(known->path, path) == 0) ||
            (!error && known->device == status.st_dev && known->inode == status.st_ino);
        if (same && known->by_lines == by_lines) {
            return known;
        }
    }
    if (work->documents.count && work->documents.items[0]->supplied) {
        return report_unreadable(work, path, wanted_by, "no further file may be referred to");
    }
    buffer text = buffer_new(work->memory);
    error = error ? error : read_bytes(path, &text);
    return error ? report_unreadable(work, path, wanted_by, strerror(error))
                 : keep(work, read_document(work, path, buffer_slice(&text), by_lines), &status);
}

const document *load_file(job *work, const char *path, const place *wanted_by) {
    return if_whole(fetch(work, path, wanted_by, false));
}

place_list load_values(job *work, const char *path) {
    const document *file = fetch(work, path, NULL, path_is_lines(path));
    place_list values = file ? file->lines : (place_list){0};
    if (if_whole(file)) {
        LIST_PUSH(work->memory, values, file->root);
    }
    return values;
}

static void supply(job *work, const char *path, slice text, bool by_lines) {
    struct stat status = {0}; /* of the file that it stands in for, if there is one */
    (void)stat(path, &status);
    document *file = read_copy(work, path, text, by_lines);
    file->supplied = true;
    keep(work, file, &status);
}

void supply_file(job *work, const char *path, slice text) {
    supply(work, path, text, false);
}

void supply_lines(job *work, const char *path, slice text) {
    supply(work, path, text, true);
}
