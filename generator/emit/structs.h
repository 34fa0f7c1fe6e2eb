/* What the files that write structs, decoders and encoders share. */
#ifndef EMIT_STRUCTS_H
#define EMIT_STRUCTS_H

#include "emit/emitter.h"

/* type_names.c */
void name_types(emitter *file, type_graph *types);
/* Such as "uint8_t count" or "char (*items)[11]", for the declarator "count" or "*items". */
const char *declaration(arena *memory, const c_type *type, const char *declarator);
/* The words that name the functions of a type. */
const char *type_words(const emitter *file, const c_type *type);
const char *kind_constant(const c_type *choice, const c_field *alternative);
const char *upper_case(arena *memory, const char *text);

/* types.c */
void emit_types(emitter *file, const type_graph *types);
/* The expression for a field of the struct that `holder` points to. */
const char *field_access(arena *memory, const char *holder, const c_type *type,
                         const c_field *field);

/* store.c: reads a value along a route, into `target` or through it if the field is indirect */
void emit_filling(function *owner, code *out, const route *path, const char *target);
/* Declares what the fillings of one value have used. */
void declare_value_start(const function *owner, code *out);

/* fill.c: what a body with a type does besides validating */
void emit_fill_variables(const function *owner, code *out);
void emit_fill_route(function *owner, code *out, const route *path);
void emit_fill_ending(function *owner, code *out);

/* decode.c */
void emit_decode(emitter *file);
const char *decoder_signature(const emitter *file, const char *name, const c_type *type);

/* encode.c */
void emit_encode(emitter *file, const type_graph *types);

/* encode_checks.c: the condition under which `value`, written from `start` on, is in doubt */
const char *scalar_doubt(function *owner, code *out, const c_type *type);
const char *count_doubt(const emitter *file, const c_type *array);

#endif
