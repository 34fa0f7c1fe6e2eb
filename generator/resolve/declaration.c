#include "resolve/declaration.h"

#include "load/diagnostics.h"
#include "resolve/locate.h"
#include "resolve/standard.h"
#include "resolve/uri.h"

#include <string.h>

/* Ends a chain of meta-schemas that describe each other. */
enum { MAX_META_SCHEMA_CHAIN = 16 };

#define OPENAPI_BASE "https://spec.openapis.org/oas/3."

static draft named_draft(const char *uri) {
    if (text_after(uri, OPENAPI_BASE) && strstr(uri, "/dialect/")) {
        return DRAFT_2020_12;
    }
    const char *rest = NULL;
    const draft version = standard_draft(uri, &rest);
    return rest && (strcmp(rest, "schema") == 0 || strcmp(rest, "hyper-schema") == 0)
               ? version
               : DRAFT_UNSTATED;
}

/* These have keywords of their own, such as `extends`, which would be passed over in silence. */
static bool is_before_draft_4(const char *path) {
    const char *number = text_after(path, "draft-0");
    return number && *number >= '0' && *number <= '3';
}

static void read_vocabularies(job *work, dialect *rules, const place *listed) {
    unsigned present = 1U << VOCABULARY_CORE;
    for (size_t i = 0; i < listed->children.count; i++) {
        const place *entry = listed->children.items[i];
        const char *uri = slice_copy(work->memory, entry->key).data;
        const standard_vocabulary *known = standard_vocabulary_at(uri, "vocab/");
        const bool required = json_is_true(entry->json);
        if (known) {
            present |= known->contents;
            rules->draft = known->draft;
            /* 2019-09 has one format vocabulary, which asserts where it is required. */
            rules->asserts_formats |=
                known->asserts_formats || (required && strcmp(known->name, "format") == 0);
        } else if (required && !text_after(uri, OPENAPI_BASE)) {
            report_key(work, SEVERITY_ERROR, entry,
                       "the meta-schema requires the unknown vocabulary '%s'", uri)
                ->hint = "set it to false if its keywords may be ignored";
        }
    }
    rules->omitted = ~present;
}

static void report_unknown(job *work, const dialect *outer, const place *declaration,
                           const char *hint) {
    report(work, SEVERITY_WARNING, declaration, "unknown $schema '%s': the schema is read as %s",
           declaration->text.data, draft_title(outer->draft))
        ->hint = hint;
}

static dialect follow(job *work, dialect outer, const place *declaration, const char *location,
                      unsigned steps_left) {
    if (!declaration || !json_is_string(declaration->json) || !steps_left) {
        return outer;
    }
    const char *uri =
        uri_resolve(work->memory, location, uri_split(work->memory, declaration->text).address);
    const char *path = uri ? standard_path(uri) : NULL;
    const draft version = uri ? named_draft(uri) : DRAFT_UNSTATED;
    if (version != DRAFT_UNSTATED) {
        outer.draft = version;
        outer.omitted = 0;
        outer.asserts_formats = false;
        return outer;
    }
    if (path && strcmp(path, "schema") == 0) {
        return outer; /* "the latest draft", whichever that was for the author */
    }
    if (path && is_before_draft_4(path)) {
        report(work, SEVERITY_ERROR, declaration, "drafts before draft 4 are not supported")->hint =
            "move the schema to draft 4, 6, 7, 2019-09 or 2020-12";
        return outer;
    }
    const located found = uri ? locate_file(work, uri, location) : (located){0};
    const document *meta = found.path ? load_file(work, found.path, declaration) : NULL;
    if (!meta) {
        report_unknown(work, &outer, declaration,
                       path ? "the drafts are 4, 6, 7, 2019-09 and 2020-12" : found.hint);
        return outer;
    }
    dialect rules = follow(work, outer, place_member(meta->root, "$schema"), uri, steps_left - 1);
    const place *listed = place_member(meta->root, "$vocabulary");
    /* Vocabularies are not inherited from the meta-schema's own meta-schema. */
    rules.omitted = 0;
    rules.asserts_formats = false;
    if (listed && json_is_object(listed->json)) {
        read_vocabularies(work, &rules, listed);
    }
    return rules;
}

dialect declared_dialect(job *work, dialect outer, const place *declaration, const char *location) {
    return follow(work, outer, declaration, location, MAX_META_SCHEMA_CHAIN);
}
