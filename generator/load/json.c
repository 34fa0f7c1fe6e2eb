/* Reads JSON: the runtime's scanner checks the text, then one walk over it fills the model. */
#include "load/readers.h"
#include "load/tree.h"

#include <schemac/syntax.h>
#include <schemac/walk.h>

typedef struct {
    tree built;
    const char *at; /* the next token */
    const char *end;
} json_reader;

static size_t offset_of(const json_reader *in) {
    return (size_t)(in->at - in->built.file->text.data);
}

static slice read_string(json_reader *in) {
    const char *end = schemac_string_end(in->at, in->end);
    const schemac_span escaped = schemac_unquoted(in->at, end);
    const size_t room = schemac_span_size(escaped);
    char *text = ARENA_ARRAY(in->built.work->memory, char, room + 1);
    in->at = end;
    return (slice){text, schemac_text_copy(escaped, text, room)};
}

static slice read_word(json_reader *in) {
    const char *begin = in->at;
    in->at = schemac_value_end(begin, in->end);
    return slice_copy(in->built.work->memory, (slice){begin, (size_t)(in->at - begin)});
}

static place *read_value(json_reader *in, size_t depth);

static bool read_entry(json_reader *in, place *container, size_t depth) {
    const bool keyed = json_is_object(container->json);
    const size_t key_offset = offset_of(in);
    const slice key = keyed ? read_string(in) : slice_of("");
    place *value = read_value(in, depth);
    if (value && keyed) {
        tree_add_member(&in->built, container, key, key_offset, value);
    } else if (value) {
        tree_add_item(&in->built, container, value);
    }
    return value;
}

static place *read_container(json_reader *in, json_type type, size_t depth) {
    place *container = tree_value(&in->built, type, slice_of(""), offset_of(in));
    in->at = schemac_next_token(in->at + 1);
    while (*in->at != ']' && *in->at != '}') {
        if (!read_entry(in, container, depth)) {
            return NULL;
        }
        in->at = schemac_next_token(in->at);
    }
    in->at++;
    return container;
}

static place *read_value(json_reader *in, size_t depth) {
    in->at = schemac_next_token(in->at);
    const size_t offset = offset_of(in);
    if (!tree_admits(&in->built, depth, offset)) {
        return NULL;
    }
    switch (*in->at) {
    case '{':
        return read_container(in, JSON_OBJECT, depth + 1);
    case '[':
        return read_container(in, JSON_ARRAY, depth + 1);
    case '"':
        return tree_value(&in->built, JSON_STRING, read_string(in), offset);
    case 't':
        return tree_value(&in->built, JSON_TRUE, read_word(in), offset);
    case 'f':
        return tree_value(&in->built, JSON_FALSE, read_word(in), offset);
    case 'n':
        return tree_value(&in->built, JSON_NULL, read_word(in), offset);
    default:
        return tree_value(&in->built, JSON_REAL, read_word(in), offset);
    }
}

bool is_json(slice text) {
    size_t offset;
    return schemac_check_syntax(text.data, text.size, MAX_FILE_DEPTH, &offset) == SCHEMAC_OK;
}

const place *read_json(job *work, const document *file) {
    const slice text = file->text;
    json_reader in = {.built = {.work = work, .file = file}, .end = text.data + text.size};
    in.built.unique_keys = path_is_yaml(file->path);
    size_t offset;
    switch (schemac_check_syntax(text.data, text.size, MAX_FILE_DEPTH, &offset)) {
    case SCHEMAC_OK:
        break;
    case SCHEMAC_LIMIT:
        tree_report_depth(&in.built, offset);
        return NULL;
    default:
        report_offset(work, SEVERITY_ERROR, file, offset, "not valid JSON: %s",
                      schemac_syntax_message(text.data, text.size, offset));
        return NULL;
    }
    in.at = text.data + offset;
    const place *root = read_value(&in, 0);
    return in.built.failed ? NULL : root;
}
