/* One walk over the record finds what identifies the entity, and outlines the answer: the record's
 * own layout, cut down to the gaps. */
#include "enrich/question.h"

#include "base/template.h"
#include "enrich/answer_schema.h"
#include "enrich/candidates.h"

#include <string.h>

struct questioner {
    annotator *annotations;
    const constraint *root;
    const place *domains;
};

/* A place in the answer. All the items of a list share one. */
typedef struct outline {
    slice key;
    LIST(struct outline *) members;
    map *by_key;
    struct outline *item;
    slice schema; /* of a gap */
    bool required;
} outline;

typedef struct {
    arena *memory;
    answer_writer writer;
    domain_question *question;
    map *gaps_within; /* from the path of each container above a gap, to the gaps right in it */
    buffer pointer;
    size_t key_count;
} inquiry;

typedef LIST(const schemac_gap *) gap_list;

/* A value of the record. */
typedef struct {
    const place *value;
    constraint_list schemas;
    bool in_domain;
    bool in_key;
    bool preserved;
} known_value;

questioner *questioner_new(arena *memory, const checked_schema *schema) {
    questioner *asker = ARENA_NEW(memory, questioner);
    *asker = (questioner){annotator_new(memory, schema), schema->constraints.root,
                          schema->input->domains};
    return asker;
}

static slice parent_of(slice pointer) {
    const char *slash = memrchr(pointer.data, '/', pointer.size);
    return (slice){pointer.data, slash ? (size_t)(slash - pointer.data) : 0};
}

bool question_covers(const domain_question *question, slice pointer) {
    while (pointer.size && !map_get(question->gaps, pointer)) {
        pointer = parent_of(pointer);
    }
    return pointer.size;
}

static void add_gap(inquiry *state, const schemac_gap *gap) {
    slice above = {gap->path, gap->path_size};
    map_put(state->question->gaps, above, gap);
    for (bool is_parent = true; above.size; is_parent = false) {
        above = parent_of(above);
        gap_list *gaps = map_get(state->gaps_within, above);
        if (!gaps) {
            gaps = ARENA_NEW(state->memory, gap_list);
            map_put(state->gaps_within, above, gaps);
        }
        if (is_parent) {
            LIST_PUSH(state->memory, *gaps, gap);
        }
    }
}

static slice last_key(arena *memory, const schemac_gap *gap) {
    buffer key = buffer_new(memory);
    for (size_t i = parent_of((slice){gap->path, gap->path_size}).size + 1; i < gap->path_size;
         i++) {
        const bool escapes = gap->path[i] == '~';
        i += escapes;
        buffer_append(&key, (slice){escapes ? &"~/"[gap->path[i] - '0'] : &gap->path[i], 1});
    }
    return buffer_slice(&key);
}

static outline *outline_member(arena *memory, outline *parent, slice key) {
    parent->by_key = parent->by_key ? parent->by_key : map_new(memory);
    outline *member = map_get(parent->by_key, key);
    if (!member) {
        member = ARENA_NEW(memory, outline);
        member->key = key;
        map_put(parent->by_key, key, member);
        LIST_PUSH(memory, parent->members, member);
    }
    return member;
}

static void outline_gap(inquiry *state, outline *parent, const known_value *object,
                        constraint_list rules, const schemac_gap *gap) {
    outline *member = outline_member(state->memory, parent, last_key(state->memory, gap));
    if (member->schema.size) {
        return;
    }
    buffer schema = buffer_new(state->memory);
    state->writer.has_list = false;
    write_answer_schema(&state->writer, &schema, schemas_for_key(state->memory, rules, member->key),
                        object->in_domain);
    member->schema = buffer_slice(&schema);
    member->required = gap->required;
    if (state->writer.has_list) {
        LIST_PUSH(state->memory, state->question->new_lists, (slice){gap->path, gap->path_size});
    }
}

static known_value known_part(const inquiry *state, const known_value *outer, const place *value,
                              constraint_list schemas) {
    const annotations marks = joint_annotations(state->writer.annotations, schemas);
    return (known_value){value, schemas,
                         marks.expertise ? slice_equals(marks.expertise->text, state->writer.domain)
                                         : outer->in_domain,
                         marks.is_key || (outer->in_key && !marks.preserved),
                         marks.preserved || outer->preserved};
}

static outline *outline_part(arena *memory, outline *parent, const place *part) {
    if (json_is_object(part->parent->json)) {
        return outline_member(memory, parent, part->key);
    }
    parent->item = parent->item ? parent->item : ARENA_NEW(memory, outline);
    return parent->item;
}

static bool write_known(inquiry *state, buffer *out, const known_value *known, outline *answer);

/* Gives whether it says anything. `answer` is that of the container, or NULL. */
static bool write_part(inquiry *state, buffer *out, const known_value *part, outline *answer) {
    const size_t outer_size = state->pointer.size;
    place_write_pointer(&state->pointer, part->value->parent, part->value);
    const bool has_gaps = answer && map_get(state->gaps_within, buffer_slice(&state->pointer));
    const bool says = write_known(
        state, out, part, has_gaps ? outline_part(state->memory, answer, part->value) : NULL);
    state->pointer.size = outer_size;
    return says || has_gaps;
}

static void begin_part(buffer *out, const place *part) {
    buffer_puts(out, strchr("[{", out->data[out->size - 1]) ? "" : ", ");
    if (json_is_object(part->parent->json)) {
        buffer_json_string(out, part->key);
        buffer_puts(out, ": ");
    }
}

/* An object that has gaps and no keys is told apart by its plain values. */
static void write_plain_values(inquiry *state, buffer *out, const known_value *object,
                               constraint_list rules) {
    for (size_t i = 0; i < object->value->children.count; i++) {
        const place *value = object->value->children.items[i];
        const known_value part =
            known_part(state, object, value, schemas_for_key(state->memory, rules, value->key));
        if (part.schemas.count && !part.preserved && !part.in_key && !place_is_container(value) &&
            !json_is_null(value->json)) {
            begin_part(out, value);
            place_write_json(out, value);
        }
    }
}

/* Every item of a list with gaps is written, since the answer's items go by their places. */
static bool write_parts(inquiry *state, buffer *out, const known_value *known,
                        constraint_list rules, outline *answer) {
    const bool is_object = json_is_object(known->value->json);
    bool says = false;
    for (size_t i = 0; i < known->value->children.count; i++) {
        const place *value = known->value->children.items[i];
        const known_value part =
            known_part(state, known, value,
                       is_object ? schemas_for_key(state->memory, rules, value->key)
                                 : schemas_for_item(state->memory, rules, i));
        const size_t size = out->size;
        begin_part(out, value);
        const bool part_says = write_part(state, out, &part, answer);
        out->size = part_says || (answer && !is_object) ? out->size : size;
        says |= part_says;
    }
    return says;
}

/* Writes the keys in a value, and gives whether there are any. `answer` is NULL if no gap lies
 * within. */
static bool write_known(inquiry *state, buffer *out, const known_value *known, outline *answer) {
    const bool is_object = json_is_object(known->value->json);
    if (!place_is_container(known->value) || (!is_object && !answer && !known->in_key)) {
        const bool is_key = known->in_key && !json_is_null(known->value->json);
        state->key_count += is_key;
        if (is_key) {
            place_write_json(out, known->value);
        } else {
            buffer_puts(out, "null");
        }
        return is_key;
    }
    const constraint_list rules = rules_for_parts(state->memory, known->schemas);
    const gap_list *gaps =
        answer ? map_get(state->gaps_within, buffer_slice(&state->pointer)) : NULL;
    for (size_t i = 0; gaps && i < gaps->count; i++) {
        outline_gap(state, answer, known, rules, gaps->items[i]);
    }
    const size_t key_count = state->key_count;
    buffer_putc(out, is_object ? '{' : '[');
    const bool says = write_parts(state, out, known, rules, answer);
    if (is_object && answer && state->key_count == key_count) {
        write_plain_values(state, out, known, rules);
    }
    buffer_putc(out, is_object ? '}' : ']');
    return says;
}

/* Items differ in their gaps, so nothing is required of them. */
static void write_outline(buffer *out, const outline *part, bool in_list) {
    if (part->schema.size) {
        buffer_append(out, part->schema);
        return;
    }
    if (part->item) {
        buffer_puts(out, "{\"type\":\"array\",\"items\":");
        write_outline(out, part->item, true);
        buffer_putc(out, '}');
        return;
    }
    buffer required = buffer_new(out->memory);
    buffer_puts(out, "{\"type\":\"object\",\"properties\":{");
    for (size_t i = 0; i < part->members.count; i++) {
        const outline *member = part->members.items[i];
        buffer_puts(out, i ? "," : "");
        buffer_json_string(out, member->key);
        buffer_putc(out, ':');
        write_outline(out, member, in_list);
        if (member->required && !in_list) {
            buffer_puts(&required, required.size ? "," : "");
            buffer_json_string(&required, member->key);
        }
    }
    buffer_printf(out, "},\"required\":[%s],\"additionalProperties\":false}", required.data);
}

static const char *text_or(const place *object, const char *key, const char *otherwise) {
    const place *value = place_member(object, key);
    return value && json_is_string(value->json) ? value->text.data : otherwise;
}

domain_question question_for(questioner *asker, arena *memory, const place *record,
                             const schemac_findings *findings, const char *domain) {
    domain_question question = {.gaps = map_new(memory)};
    inquiry state = {.memory = memory,
                     .writer = {.memory = memory,
                                .annotations = asker->annotations,
                                .domain = slice_of(domain),
                                .open = map_new(memory)},
                     .question = &question,
                     .gaps_within = map_new(memory),
                     .pointer = buffer_new(memory)};
    buffer paths = buffer_new(memory);
    for (size_t i = 0; i < findings->gap_count; i++) {
        const schemac_gap *gap = &findings->gaps[i];
        if (gap->domain && strcmp(gap->domain, domain) == 0) {
            add_gap(&state, gap);
            buffer_puts(&paths, paths.size ? ", " : "");
            buffer_json_string(&paths, (slice){gap->path, gap->path_size});
        }
    }
    const known_value whole =
        known_part(&state, &(known_value){0}, record, (constraint_list){&asker->root, 1, 1});
    outline answer = {0};
    buffer known = buffer_new(memory);
    (void)write_known(&state, &known, &whole, &answer);

    const place *about = place_member(asker->domains, domain);
    const place *root = asker->root->place;
    buffer instructions = buffer_new(memory);
    buffer text = buffer_new(memory);
    buffer schema = buffer_new(memory);
    TEMPLATE(&instructions, "enrich/instructions.txt", {"domain", domain},
             {"name", text_or(about, "name", domain)},
             {"description", text_or(about, "description", "")});
    TEMPLATE(&text, "enrich/question.txt",
             {"entity", text_or(root, "title", text_or(root, "name", "record"))},
             {"known", known.data}, {"gaps", paths.data});
    write_outline(&schema, &answer, false);
    question.instructions = buffer_slice(&instructions);
    question.text = buffer_slice(&text);
    question.answer_schema = buffer_slice(&schema);
    return question;
}
