/* What the files of this stage share. */
#ifndef EMIT_EMITTER_H
#define EMIT_EMITTER_H

#include "emit/code.h"
#include "emit/emit.h"

typedef struct {
    const char *rows;
    const char *checks; /* the name of the array, or "NULL" */
} model_text;

struct emitter {
    arena *memory;
    const plan *plan;
    simplified *terms;
    const char *prefix; /* of every name in the file */
    const place *root;
    map *identifiers; /* those that are taken */
    map *constants_by_content;
    const char **reader_names; /* by id */
    const char **body_names;
    const char **decoder_names;
    map *default_names; /* by field: the function that decodes its default */
    const char *root_decoder;
    slice_list headers;
    slice_list public_headers; /* for NAME.h */
    code declarations;
    buffer constants;
    buffer functions;
    model_text model;
    buffer more_header; /* after NAME_validate, in each file */
    buffer more_source;
};

/* A set of bits in generated code: one uint64_t, or an array of them. */
typedef struct {
    const char *name;
    size_t words;
    bool is_pointer;
} bit_variable;

/* The function of one body while it is written. It declares the variables that get used. */
typedef struct {
    emitter *file;
    arena *memory;
    const body *body;
    const char *subject; /* the words that name it and its tables */
    bit_variable failed;
    bit_variable seen;
    bit_variable inner; /* the results of the readers that it calls */
    bool uses_start;
    bool uses_count;
    bool uses_key;
    bool reads_failed;
    bool uses_value; /* the start of a part, to store it */
    bool uses_mark;  /* the same, to read it again */
    bool uses_item;
    bool fills;
    bool meets_others;
} function;

/* naming.c */
const char *subject_of(const emitter *file, place_list origins);
/* PREFIX_words, with a number if that is taken. */
const char *new_identifier(emitter *file, const char *words);
/* The same for a whole name. */
const char *distinct_identifier(emitter *file, const char *base);
const char *origin_comment(const emitter *file, place_list origins);
/* Folders are left out of the output, so that it is the same on every machine. */
const char *file_name(const char *path);

/* constants.c: each gives the name of something that it defines once */
void need_header(emitter *file, const char *header);
/* `type` and `bounds` stand before and after the name. */
void define_array(emitter *file, const char *type, const char *name, const char *bounds,
                  const code *entries);
/* These two are for schemac_look_up, which needs no hash for a few names. */
const char *names_table(function *owner);
/* Sorts the names first. */
const char *sorted_names_table(emitter *file, known_names names, const char *words,
                               const char *kind);
const char *texts_table(emitter *file, slice_list texts, const char *words, const char *kind);
const char *failures_table(function *owner);
const char *pattern_function(emitter *file, const pattern *compiled, const char *words);
const char *format_function(emitter *file, const format_check *format);

/* bits.c */
size_t words_for(size_t bit_count);
uint64_t mask_in_word(index_list bits, size_t word);
const char *c_mask(arena *memory, uint64_t mask);
const char *word_of(arena *memory, bit_variable variable, size_t word);
const char *bit_test(arena *memory, bit_variable variable, size_t bit);
void declare_bits(code *out, bit_variable variable);
/* `where` is the C expression for the place of a refusal. */
void emit_effect(function *owner, code *out, effect failure, const char *where);
void emit_effect_if(function *owner, code *out, const char *condition, effect failure,
                    const char *where);

/* The expression for the start of the value that the body reads. */
const char *value_start(function *owner);
const char *place_if_fatal(function *owner, effect failure);

/* results.c */
void emit_results(function *owner, code *out);

/* tests.c */
void emit_tests(function *owner, code *out);
/* The C condition under which a test fails. */
const char *failure_of(function *owner, const term *atom);
const char *count_failure(arena *memory, const term *atom, const char *counter);
const char *failing_relation(schemac_kind bound);
const char *contains_counter(const function *owner, const term *atom);

/* route.c */
void emit_route(function *owner, code *out, const route *path);
/* The call of the route's reader, and what follows from its results. */
void emit_reading(function *owner, code *out, const route *path);

/* body.c */
void emit_body(emitter *file, const body *planned);

/* reader.c */
void name_functions(emitter *file);
const char *signature(const emitter *file, const char *name, bool for_key, size_t result_count);
/* Writes nothing for a reader that is a body or a function of the runtime. */
void emit_reader(emitter *file, const reader *planned);

/* model.c */
model_text emit_model(emitter *file, constraint_graph graph);

#endif
