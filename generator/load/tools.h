/* Reads tool definitions in each vendor's form: one, an array of them, or {"tools": [...]}. */
#ifndef LOAD_TOOLS_H
#define LOAD_TOOLS_H

#include "load/document.h"

typedef struct {
    const place *definition; /* the object that holds the name, the description and the schema */
    slice name;
    const place *arguments; /* a JSON Schema, or NULL if the definition gives none */
} tool;

typedef LIST(tool) tool_list;

/* Whether `value` is a tool definition or a list of tools, rather than a schema. */
bool holds_tools(const place *value);

/* Every tool in file order, less the vendor's built-in ones. Reports entries of the wrong form. */
tool_list list_tools(job *work, const place *value);

/* The vendor's built-in tools among the same entries. One that shares an object with Gemini's
 * declarations is given as that member. */
place_list list_built_ins(job *work, const place *value);

/* The array of entries that `value` is or has, or NULL if it is one definition. */
const place *listed_entries(const place *value);

/* Whether `entry` stands in Gemini's `functionDeclarations`. */
bool is_gemini_declaration(const place *entry);

/* The nearest of `value` and its ancestors that is a tool's arguments, or NULL. */
const place *enclosing_arguments(const place *value);

#endif
