/* Reads files, and picks the reader for their text. */
#include "load/diagnostics.h"
#include "load/position.h"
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

/* A name such as /dev/stdin says nothing, and then the first character decides. */
static bool is_meant_as_yaml(const document *file) {
    if (path_is_yaml(file->path) || has_ending(file->path, ".json")) {
        return path_is_yaml(file->path);
    }
    const char *start = file->text.data + text_start(file->text);
    return !strchr("{[/`", start[strspn(start, " \t\r\n")]);
}

/* `text` is followed by a NUL. The root is NULL if the text is at fault. */
static document *read_document(job *work, const char *path, slice text) {
    document *file = ARENA_NEW(work->memory, document);
    file->path = slice_copy(work->memory, slice_of(path)).data;
    if (text.size > MAX_FILE_SIZE) {
        report(work, SEVERITY_ERROR, NULL, "%s is larger than the limit of %d MiB", path,
               MAX_FILE_SIZE >> 20);
        return file;
    }
    file->text = text;
    file->milestones = position_milestones(work->memory, text);
    /* All JSON is YAML 1.2, but libyaml refuses some of it. */
    const bool needs_yaml = is_meant_as_yaml(file) && !is_json(text);
    file->root = needs_yaml ? read_yaml(work, file) : read_json(work, file);
    return file;
}

static const document *if_whole(const document *file) {
    return file->root ? file : NULL;
}

const document *load_text(job *work, const char *path, slice text) {
    const slice kept = text.size > MAX_FILE_SIZE ? text : slice_copy(work->memory, text);
    return if_whole(read_document(work, path, kept));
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
                                         int error) {
    report(work, wanted_by ? SEVERITY_ERROR : SEVERITY_FATAL, wanted_by, "cannot read %s: %s", path,
           strerror(error));
    return NULL;
}

const document *load_file(job *work, const char *path, const place *wanted_by) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return report_unreadable(work, path, wanted_by, errno);
    }
    for (size_t i = 0; i < work->documents.count; i++) {
        const document *known = work->documents.items[i];
        if (known->device == status.st_dev && known->inode == status.st_ino) {
            return if_whole(known);
        }
    }
    buffer text = buffer_new(work->memory);
    const int error = read_bytes(path, &text);
    if (error) {
        return report_unreadable(work, path, wanted_by, error);
    }
    document *file = read_document(work, path, buffer_slice(&text));
    file->device = status.st_dev;
    file->inode = status.st_ino;
    LIST_PUSH(work->memory, work->documents, file);
    return if_whole(file);
}
