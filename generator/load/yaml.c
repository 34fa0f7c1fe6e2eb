/* Reads YAML by recursive descent over its events. An alias becomes a copy, since each place has
 * one parent. A read_ function starts on the first event of what it reads and ends on the last. */
#include "load/readers.h"
#include "load/tree.h"
#include "load/yaml_events.h"
#include "load/yaml_scalar.h"

#include <string.h>

typedef struct {
    const place *value; /* NULL while it is being read */
} anchor;

typedef struct {
    tree built;
    yaml_events events;
    arena *memory;
    map *anchors; /* by name, the latest of each */
    size_t aliased_values;
    size_t aliased_bytes;
} yaml_reader;

/* Of a mapping. The value of a merge key is a mapping, or a sequence of them. */
typedef struct {
    const place *key;
    place *value;
    bool merges;
} entry;

typedef LIST(entry) entry_list;

static place *refuse(yaml_reader *in, size_t offset, const char *message) {
    report_offset(in->built.work, SEVERITY_ERROR, in->built.file, offset, "%s", message);
    return NULL;
}

static bool admits_copy(yaml_reader *in, const place *original, size_t depth) {
    in->aliased_bytes += original->key.size + original->text.size;
    if (++in->aliased_values > MAX_ALIASED_VALUES || in->aliased_bytes > MAX_FILE_SIZE) {
        return refuse(in, in->events.offset,
                      arena_printf(in->memory,
                                   "aliases expand past the limit of %d values or %d MiB of text",
                                   MAX_ALIASED_VALUES, MAX_FILE_SIZE >> 20));
    }
    return tree_admits(&in->built, depth + place_is_container(original), in->events.offset);
}

static place *copy(yaml_reader *in, const place *original, size_t depth) {
    if (!admits_copy(in, original, depth)) {
        return NULL;
    }
    place *twin = ARENA_NEW(in->memory, place);
    *twin = *original; /* the JSON value and the table of keys are shared */
    twin->children.items = ARENA_ARRAY(in->memory, const place *, original->children.count);
    twin->children.capacity = original->children.count;
    for (size_t i = 0; i < original->children.count; i++) {
        place *child = copy(in, original->children.items[i], depth + 1);
        if (!child) {
            return NULL;
        }
        child->parent = twin;
        child->index = i;
        twin->children.items[i] = child;
    }
    return twin;
}

static place *read_alias(yaml_reader *in, size_t depth) {
    const char *name = (const char *)in->events.event.data.alias.anchor;
    const anchor *named = map_get(in->anchors, slice_of(name));
    if (!named || !named->value) {
        return refuse(in, in->events.offset,
                      arena_printf(in->memory, "the alias *%s %s", name,
                                   named ? "stands inside its own anchor; use $ref for recursion"
                                         : "has no anchor before it"));
    }
    place *twin = copy(in, named->value, depth);
    if (twin) {
        twin->key = slice_of("");
        twin->offset = twin->key_offset = in->events.offset;
    }
    return twin;
}

static place *read_scalar(yaml_reader *in) {
    const yaml_event_t *event = &in->events.event;
    const char *tag = (const char *)event->data.scalar.tag;
    const slice text = slice_copy(
        in->memory, (slice){(const char *)event->data.scalar.value, event->data.scalar.length});
    yaml_scalar scalar = {.type = JSON_STRING, .text = text};
    if (tag) {
        scalar = yaml_tagged_scalar(in->memory, text, tag);
    } else if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
        scalar = yaml_plain_scalar(in->memory, text);
    }
    return scalar.fault ? refuse(in, in->events.offset, scalar.fault)
                        : tree_value(&in->built, scalar.type, scalar.text, in->events.offset);
}

static place *open_container(yaml_reader *in, json_type type, const yaml_char_t *tagged) {
    const char *tag = tagged ? (const char *)tagged : "!";
    if (strcmp(tag, "!") != 0 &&
        strcmp(tag, type == JSON_ARRAY ? YAML_SEQ_TAG : YAML_MAP_TAG) != 0) {
        return refuse(in, in->events.offset, yaml_tag_fault(in->memory, tag));
    }
    return tree_value(&in->built, type, slice_of(""), in->events.offset);
}

static place *read_node(yaml_reader *in, size_t depth);

static place *read_sequence(yaml_reader *in, size_t depth) {
    place *array = open_container(in, JSON_ARRAY, in->events.event.data.sequence_start.tag);
    while (array && yaml_events_next(&in->events)) {
        if (in->events.event.type == YAML_SEQUENCE_END_EVENT) {
            return array;
        }
        place *item = read_node(in, depth);
        if (!item) {
            break;
        }
        tree_add_item(&in->built, array, item);
    }
    return NULL;
}

static bool is_merge_key(const yaml_event_t *event) {
    return event->type == YAML_SCALAR_EVENT && !event->data.scalar.tag &&
           event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           strcmp((const char *)event->data.scalar.value, "<<") == 0;
}

static bool read_entry(yaml_reader *in, entry_list *entries, size_t depth) {
    entry read = {.merges = is_merge_key(&in->events.event)};
    read.key = read_node(in, depth);
    if (read.key && place_is_container(read.key)) {
        return refuse(in, read.key->offset,
                      "a key must be a scalar, since JSON has only strings as keys");
    }
    if (!read.key || !yaml_events_next(&in->events)) {
        return false;
    }
    read.value = read_node(in, depth);
    LIST_PUSH(in->memory, *entries, read);
    return read.value;
}

/* The mapping's own keys win, wherever they stand; then the earlier source does. */
static bool merge(yaml_reader *in, place *object, const place *source, const map *own_keys,
                  size_t depth) {
    if (!json_is_object(source->json)) {
        return refuse(in, source->offset, "the merge key << takes a mapping or a list of mappings");
    }
    for (size_t i = 0; i < source->children.count; i++) {
        const place *member = source->children.items[i];
        if (map_get(own_keys, member->key) || place_find(object, member->key)) {
            continue;
        }
        place *twin = copy(in, member, depth);
        if (!twin) {
            return false;
        }
        tree_add_member(&in->built, object, member->key, member->key_offset, twin);
    }
    return true;
}

static bool merge_all(yaml_reader *in, place *object, const place *sources, const map *own_keys,
                      size_t depth) {
    if (!json_is_array(sources->json)) {
        return merge(in, object, sources, own_keys, depth);
    }
    for (size_t i = 0; i < sources->children.count; i++) {
        if (!merge(in, object, sources->children.items[i], own_keys, depth)) {
            return false;
        }
    }
    return true;
}

static map *own_keys_of(yaml_reader *in, entry_list entries) {
    map *keys = map_new(in->memory);
    for (size_t i = 0; i < entries.count; i++) {
        if (!entries.items[i].merges) {
            map_put(keys, entries.items[i].key->text, entries.items[i].value);
        }
    }
    return keys;
}

static place *fill_mapping(yaml_reader *in, place *object, entry_list entries, size_t depth) {
    const map *own_keys = NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const entry each = entries.items[i];
        if (!each.merges) {
            tree_add_member(&in->built, object, each.key->text, each.key->offset, each.value);
            continue;
        }
        own_keys = own_keys ? own_keys : own_keys_of(in, entries);
        if (!merge_all(in, object, each.value, own_keys, depth)) {
            return NULL;
        }
    }
    return object;
}

static place *read_mapping(yaml_reader *in, size_t depth) {
    place *object = open_container(in, JSON_OBJECT, in->events.event.data.mapping_start.tag);
    entry_list entries = {0};
    while (object && yaml_events_next(&in->events)) {
        if (in->events.event.type == YAML_MAPPING_END_EVENT) {
            return fill_mapping(in, object, entries, depth);
        }
        if (!read_entry(in, &entries, depth)) {
            break;
        }
    }
    return NULL;
}

static const yaml_char_t *anchor_name(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor;
    default:
        return event->data.mapping_start.anchor;
    }
}

static place *read_content(yaml_reader *in, size_t depth) {
    const yaml_event_type_t type = in->events.event.type;
    if (!tree_admits(&in->built, depth + (type != YAML_SCALAR_EVENT), in->events.offset)) {
        return NULL;
    }
    if (type == YAML_SCALAR_EVENT) {
        return read_scalar(in);
    }
    return type == YAML_SEQUENCE_START_EVENT ? read_sequence(in, depth + 1)
                                             : read_mapping(in, depth + 1);
}

static place *read_node(yaml_reader *in, size_t depth) {
    if (in->events.event.type == YAML_ALIAS_EVENT) {
        return read_alias(in, depth);
    }
    const char *name = (const char *)anchor_name(&in->events.event);
    if (!name) {
        return read_content(in, depth);
    }
    anchor *named = ARENA_NEW(in->memory, anchor);
    map_put(in->anchors, slice_of(name), named);
    place *value = read_content(in, depth);
    named->value = value;
    return value;
}

/* Passes an event that only opens or closes the stream or a document. */
static bool pass_frame(yaml_reader *in) {
    const bool passed = yaml_events_next(&in->events);
    return passed && yaml_events_next(&in->events);
}

static const place *read_stream(yaml_reader *in) {
    if (!pass_frame(in)) {
        return NULL;
    }
    if (in->events.event.type == YAML_STREAM_END_EVENT) {
        return refuse(in, 0, "the document is empty");
    }
    const place *root = yaml_events_next(&in->events) ? read_node(in, 0) : NULL;
    if (!root || !pass_frame(in)) {
        return NULL;
    }
    if (in->events.event.type != YAML_STREAM_END_EVENT) {
        return refuse(in, in->events.offset,
                      "a second YAML document starts here; a file may hold only one");
    }
    return root;
}

const place *read_yaml(job *work, const document *file) {
    yaml_reader in = {.built = {.work = work, .file = file, .unique_keys = true},
                      .memory = work->memory,
                      .anchors = map_new(work->memory)};
    const place *root = yaml_events_open(&in.events, work, file) ? read_stream(&in) : NULL;
    yaml_events_close(&in.events);
    return in.built.failed ? NULL : root;
}
