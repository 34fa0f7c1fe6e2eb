#include <schemac/enrich/offsets.h>

#include <schemac/walk.h>

/* Whether `token`, one step of a JSON Pointer, names the walk's entry. */
static bool names(schemac_span token, const schemac_walk *walk, size_t index) {
    if (!walk->in_object) {
        size_t named = 0;
        while (token.begin < token.end) {
            named = named * 10 + (size_t)(*token.begin++ - '0');
        }
        return named == index;
    }
    schemac_span key = walk->key;
    while (key.begin < key.end && token.begin < token.end) {
        uint32_t wanted = (unsigned char)*token.begin;
        if (wanted < 0x80) {
            token.begin++;
            wanted = wanted != '~' ? wanted : *token.begin++ == '0' ? '~' : '/';
        } else {
            wanted = schemac_text_next(&token.begin);
        }
        if (schemac_text_next(&key.begin) != wanted) {
            return false;
        }
    }
    return key.begin == key.end && token.begin == token.end;
}

static const char *follow(schemac_span json, schemac_span pointer, bool to_key) {
    const char *at = json.begin;
    while ((unsigned char)*at <= ' ' || *at & 0x80) {
        at++; /* white space and a byte order mark */
    }
    while (pointer.begin < pointer.end && (*at == '{' || *at == '[')) {
        schemac_span token = {pointer.begin + 1, pointer.begin + 1};
        while (token.end < pointer.end && *token.end != '/') {
            token.end++;
        }
        schemac_walk walk = schemac_walk_into(at, json.end);
        size_t index = 0;
        do {
            if (!schemac_walk_next(&walk)) {
                return at;
            }
        } while (!names(token, &walk, index++));
        pointer.begin = token.end;
        at = to_key && walk.in_object && token.end == pointer.end ? walk.key.begin - 1
                                                                  : walk.value.begin;
    }
    return at;
}

void schemac_move_errors(schemac_context *context, schemac_span judged, schemac_span given) {
    for (size_t i = 0; i < context->error_count; i++) {
        schemac_error *const error = &context->errors[i];
        const schemac_span pointer =
            schemac_span_of(error->instance_location, error->instance_location_size);
        const bool to_key = pointer.begin < pointer.end &&
                            follow(judged, pointer, true) == judged.begin + error->offset;
        error->offset = (size_t)(follow(given, pointer, to_key) - given.begin);
    }
    context->offset = context->error_count ? context->errors[0].offset : 0;
}
