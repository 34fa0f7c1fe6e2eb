/* What a program that calls a generated validator needs: statuses, errors and the context. */
#ifndef SCHEMAC_SCHEMAC_H
#define SCHEMAC_SCHEMAC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes whenever generated code and the runtime stop fitting each other. */
#define SCHEMAC_RUNTIME_VERSION 1

/* The deepest nesting of arrays and objects. To change it, define it for the runtime and the
 * generated code alike. */
#ifndef SCHEMAC_MAX_DEPTH
#define SCHEMAC_MAX_DEPTH 512
#endif

typedef enum {
    SCHEMAC_OK = 0,
    SCHEMAC_INVALID,   /* JSON that the schema refuses */
    SCHEMAC_MALFORMED, /* not JSON */
    SCHEMAC_LIMIT      /* too deep, or too large for the scratch memory: no verdict */
} schemac_status;

/* The strings lie in the text room given to schemac_keep_errors, and end with a NUL. A key may
 * hold NUL too, so the locations also have sizes. */
typedef struct {
    const char *instance_location; /* JSON Pointer into the document */
    size_t instance_location_size;
    const char *keyword_location; /* JSON Pointer through the schema, $ref steps included */
    size_t keyword_location_size;
    const char *message; /* such as "must be at least 1, got 0" */
    size_t offset;       /* in bytes, from the start of the document */
} schemac_error;

struct schemac_refusal;

/* Start from all zeros. One context serves any validator, one call at a time. */
typedef struct schemac_context {
    size_t max_depth; /* lowers the nesting limit; 0 means SCHEMAC_MAX_DEPTH */
    void *scratch;    /* for uniqueItems on very long arrays; see schemac_scratch_size */
    size_t scratch_size;

    void *arena; /* where NAME_decode puts strings and arrays that have no bound */
    size_t arena_size;

    /* Set by each call. */
    size_t arena_used;
    size_t error_count;
    bool out_of_room; /* an error was left out, or its text was cut */
    size_t offset;    /* where a malformed document or one past a limit stopped */

    /* Set by schemac_keep_errors. */
    schemac_error *errors;
    size_t error_capacity;
    char *text;
    size_t text_capacity;
    void (*explain)(struct schemac_context *context, const struct schemac_refusal *refusal);
} schemac_context;

/* Asks for errors: the first one if `error_capacity` is 1, else all that fit. A program that never
 * calls this links none of the code that words them. */
void schemac_keep_errors(schemac_context *context, schemac_error *errors, size_t error_capacity,
                         char *text, size_t text_capacity);

/* For generated headers. A schema's model serves only to word errors. Under -Os, each caller of
 * NAME_validate names the model itself, unless the compiler sees that it asks for no errors, so
 * that the linker can drop a model that nothing names. */
#define SCHEMAC_LINK_MODEL_ON_DEMAND(name)                                                         \
    extern const struct schemac_model name##_model;                                                \
    schemac_status name##_validate_with(const char *json, size_t size, schemac_context *context,   \
                                        const struct schemac_model *model);                        \
    SCHEMAC_NAME_MODEL_IN_CALLER(name##_validate, name##_validate_with, name##_model)

#if defined(__GNUC__) && defined(__OPTIMIZE_SIZE__)
#define SCHEMAC_NAME_MODEL_IN_CALLER(validate, validate_with, model)                               \
    extern inline __attribute__((gnu_inline, always_inline)) schemac_status validate(              \
        const char *json, size_t size, schemac_context *context) {                                 \
        return validate_with(json, size, context, context && context->explain ? &(model) : NULL);  \
    }
#else
#define SCHEMAC_NAME_MODEL_IN_CALLER(validate, validate_with, model)
#endif

/* Scratch memory that is enough for any document of `document_size` bytes. */
size_t schemac_scratch_size(size_t document_size);

/* "valid", "invalid", "malformed" or "past a limit". */
const char *schemac_status_name(schemac_status status);

#ifdef __cplusplus
}
#endif

#endif
