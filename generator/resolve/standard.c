#include "resolve/standard.h"

#include "resolve/uri.h"

#include <string.h>

const standard_vocabulary standard_vocabularies[] = {
    {DRAFT_2019_09, "core", 1U << VOCABULARY_CORE, false},
    {DRAFT_2019_09, "applicator", 1U << VOCABULARY_APPLICATOR | 1U << VOCABULARY_UNEVALUATED,
     false},
    {DRAFT_2019_09, "validation", 1U << VOCABULARY_VALIDATION, false},
    {DRAFT_2019_09, "meta-data", 1U << VOCABULARY_META_DATA, false},
    {DRAFT_2019_09, "format", 1U << VOCABULARY_FORMAT, false},
    {DRAFT_2019_09, "content", 1U << VOCABULARY_CONTENT, false},
    {DRAFT_2020_12, "core", 1U << VOCABULARY_CORE, false},
    {DRAFT_2020_12, "applicator", 1U << VOCABULARY_APPLICATOR, false},
    {DRAFT_2020_12, "unevaluated", 1U << VOCABULARY_UNEVALUATED, false},
    {DRAFT_2020_12, "validation", 1U << VOCABULARY_VALIDATION, false},
    {DRAFT_2020_12, "meta-data", 1U << VOCABULARY_META_DATA, false},
    {DRAFT_2020_12, "format-annotation", 1U << VOCABULARY_FORMAT, false},
    {DRAFT_2020_12, "format-assertion", 1U << VOCABULARY_FORMAT, true},
    {DRAFT_2020_12, "content", 1U << VOCABULARY_CONTENT, false},
};

const size_t standard_vocabulary_count =
    sizeof standard_vocabularies / sizeof *standard_vocabularies;

const char *standard_base(draft version) {
    static const char *const bases[] = {
        [DRAFT_4] = "http://json-schema.org/draft-04/",
        [DRAFT_6] = "http://json-schema.org/draft-06/",
        [DRAFT_7] = "http://json-schema.org/draft-07/",
        [DRAFT_2019_09] = "https://json-schema.org/draft/2019-09/",
        [DRAFT_2020_12] = "https://json-schema.org/draft/2020-12/",
    };
    return bases[version];
}

const char *standard_path(const char *uri) {
    const char *path = text_after(uri, "http://json-schema.org/");
    return path ? path : text_after(uri, "https://json-schema.org/");
}

draft standard_draft(const char *uri, const char **rest) {
    const char *path = standard_path(uri);
    for (draft version = DRAFT_4; path && version <= DRAFT_2020_12; version++) {
        *rest = text_after(path, standard_path(standard_base(version)));
        if (*rest) {
            return version;
        }
    }
    return DRAFT_UNSTATED;
}

const standard_vocabulary *standard_vocabulary_at(const char *uri, const char *folder) {
    const char *rest = NULL;
    const draft version = standard_draft(uri, &rest);
    const char *name = rest ? text_after(rest, folder) : NULL;
    for (size_t i = 0; name && i < standard_vocabulary_count; i++) {
        const standard_vocabulary *each = &standard_vocabularies[i];
        if (each->draft == version && strcmp(each->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}
