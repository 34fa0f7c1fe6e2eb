#include <schemac/judge_keywords.h>

#include <schemac/unique.h>
#include <schemac/walk.h>
#include <schemac/wording.h>

/* What a branch gains or loses by one property. A constant tells more than an enum. */
enum { CONSTANT_WEIGHT = 20, ENUM_WEIGHT = 6, MISSING_KEY_WEIGHT = 3 };

static unsigned types_of(schemac_span json) {
    switch (*json.begin) {
    case '{':
        return SCHEMAC_OBJECT;
    case '[':
        return SCHEMAC_ARRAY;
    case '"':
        return SCHEMAC_STRING;
    case 't':
    case 'f':
        return SCHEMAC_BOOLEAN;
    case 'n':
        return SCHEMAC_NULL;
    default:
        break;
    }
    const char *at = json.begin + 1;
    while (at < json.end && schemac_is_digit(*at)) {
        at++;
    }
    if (at == json.end) {
        return SCHEMAC_NUMBER | SCHEMAC_INTEGER | SCHEMAC_PLAIN_INTEGER;
    }
    return schemac_decimal_is_integer(json) ? SCHEMAC_NUMBER | SCHEMAC_INTEGER : SCHEMAC_NUMBER;
}

static void end_with_value(const schemac_trial *trial) {
    if (!trial->state->joining) {
        schemac_word_got(trial->state->report, trial->value->json);
    }
    schemac_end_complaint(trial, &trial->trail);
}

void schemac_complain_of_type(const schemac_trial *trial, unsigned wanted_types) {
    if (schemac_complain(trial, trial->value)) {
        schemac_word_types(trial->state->report, wanted_types);
        end_with_value(trial);
    }
}

SCHEMAC_NOINLINE static schemac_fit type_fit(const schemac_trial *trial) {
    schemac_fit fit = schemac_fit_of(types_of(trial->value->json) & trial->row->first);
    if (!fit.holds) {
        fit.wrong_type = true;
        fit.wanted_types = (uint8_t)trial->row->first;
        schemac_complain_of_type(trial, trial->row->first);
    }
    return fit;
}

SCHEMAC_NOINLINE static schemac_fit enum_fit(const schemac_trial *trial) {
    schemac_judgement *const state = trial->state;
    const schemac_row *const row = trial->row;
    const schemac_span values = schemac_span_of_string(row->text);
    bool found = false;
    schemac_spend(state, schemac_span_size(values));
    for (schemac_walk walk = schemac_walk_into(values.begin, values.end);
         !found && schemac_walk_next(&walk);) {
        found = schemac_compare_values(walk.value, trial->value->json, state->report->context)
                    .likeness != SCHEMAC_DISTINCT;
    }
    schemac_fit fit = schemac_fit_of(found);
    fit.tag_weight = row->count == 1 ? CONSTANT_WEIGHT : ENUM_WEIGHT;
    fit.wrong_tag = found ? NULL : trial->value->json.begin;
    if (!found && state->listing == trial->value->json.begin) {
        schemac_word_values(state->report, row->text, &state->listed);
    } else if (!found && schemac_complain(trial, trial->value)) {
        size_t listed = 0;
        schemac_say(state->report, !row->count       ? "no value is allowed here"
                                   : row->count == 1 ? "must be "
                                                     : "must be one of ");
        schemac_word_values(state->report, row->text, &listed);
        end_with_value(trial);
    }
    return fit;
}

static schemac_fit scalar_fit(const schemac_trial *trial, bool holds) {
    if (!holds && schemac_complain(trial, trial->value)) {
        schemac_word_scalar(trial->state->report, trial->row);
        end_with_value(trial);
    }
    return schemac_fit_of(holds);
}

static schemac_fit count_fit(const schemac_trial *trial, uint64_t count) {
    const schemac_range range = schemac_range_of(trial->row);
    const bool holds = range.least <= count && count <= range.most;
    if (!holds && schemac_complain(trial, trial->value)) {
        schemac_word_count(trial->state->report, trial->row, count);
        if (!trial->state->joining) {
            schemac_say(trial->state->report, ", got ");
            schemac_say_count(trial->state->report, count);
        }
        schemac_end_complaint(trial, &trial->trail);
    }
    return schemac_fit_of(holds);
}

static bool passes(const schemac_trial *trial, const schemac_row *check, schemac_span text) {
    const schemac_model *const model = trial->state->refusal->model;
    return model->checks ? model->checks[check->first](text)
                         : model->interpret(model, check->first, text);
}

SCHEMAC_INLINE schemac_parts parts_of(const schemac_trial *trial) {
    schemac_judgement *const state = trial->state;
    schemac_spend(state, schemac_span_size(trial->value->json));
    return schemac_parts_of(state->parts, trial->value->json.begin, state->refusal->document.end);
}

/* Of the parts that start before `limit`. */
static size_t count_parts(const schemac_trial *trial, const char *limit) {
    size_t count = 0;
    for (schemac_parts parts = parts_of(trial);
         schemac_next_part(&parts) && parts.walk.value.begin < limit;) {
        count++;
    }
    return count;
}

SCHEMAC_NOINLINE static schemac_fit unique_fit(const schemac_trial *trial) {
    schemac_report *const report = trial->state->report;
    const schemac_span array = trial->value->json;
    const size_t count = count_parts(trial, array.end);
    if (count < 2) {
        return schemac_fit_of(true);
    }
    const schemac_repeat repeat =
        schemac_find_repeated_item(array.begin, array.end, count, report->context);
    if (repeat.likeness == SCHEMAC_EQUAL && schemac_complain(trial, trial->value)) {
        schemac_say(report, "must have unique items, but ");
        schemac_say_count(report, count_parts(trial, repeat.first));
        schemac_say(report, " and ");
        schemac_say_count(report, count_parts(trial, repeat.second));
        schemac_say(report, " are equal");
        schemac_end_complaint(trial, &trial->trail);
    }
    return schemac_fit_of(repeat.likeness != SCHEMAC_EQUAL);
}

bool schemac_has_key(const schemac_trial *trial, schemac_span key) {
    schemac_parts parts = parts_of(trial);
    while (schemac_next_part(&parts)) {
        const schemac_span own = parts.walk.key;
        /* No escape is shorter than the schema's, which are the shortest. */
        if (schemac_span_size(own) >= schemac_span_size(key) &&
            schemac_text_compare(own, key) == 0) {
            return true;
        }
    }
    return false;
}

SCHEMAC_NOINLINE static schemac_fit required_fit(const schemac_trial *trial) {
    schemac_report *const report = trial->state->report;
    const schemac_span names = schemac_span_of_string(trial->row->text);
    schemac_fit fit = schemac_fit_of(true);
    for (schemac_walk walk = schemac_walk_into(names.begin, names.end);
         trial->state->work_left && schemac_walk_next(&walk);) {
        if (schemac_has_key(trial, schemac_unquoted(walk.value.begin, walk.value.end))) {
            fit.score++;
            continue;
        }
        fit.holds = false;
        fit.score -= MISSING_KEY_WEIGHT;
        if (schemac_complain(trial, trial->value)) {
            const schemac_judgement *const state = trial->state;
            schemac_say(report,
                        state->joining && state->listed > 1 ? "" : "missing required property ");
            schemac_say_json(report, walk.value);
            if (state->needed_by) {
                schemac_say(report, ", which goes with \"");
                schemac_say_json(report, schemac_span_of_string(state->needed_by));
                schemac_say(report, "\"");
            }
            schemac_end_complaint(trial, &trial->trail);
        }
    }
    return fit;
}

/* Most comparisons end within a few plain bytes. Neither a closing quote nor a NUL matches. */
static int compare_to_name(schemac_span key, const char *name) {
    while (*key.begin == *name && *name != '\\') {
        key.begin++;
        name++;
    }
    if (*key.begin == '\\' || *name == '\\') {
        return schemac_text_compare(key, schemac_span_of_string(name));
    }
    return (key.begin < key.end ? (unsigned char)*key.begin : 0) - (unsigned char)*name;
}

/* The operand of a PROPERTIES row that has this name, or NULL. */
static const schemac_row *row_named(const schemac_trial *trial, const schemac_row *properties,
                                    schemac_span key) {
    const schemac_row *low = &trial->state->rows[properties->first];
    for (const schemac_row *high = low + properties->count; low < high;) {
        const schemac_row *const middle = low + (high - low) / 2;
        const int order = compare_to_name(key, middle->text);
        if (!order) {
            return middle;
        }
        high = order < 0 ? middle : high;
        low = order < 0 ? low : middle + 1;
    }
    return NULL;
}

/* The row that the trial applies to one part, or NULL. */
SCHEMAC_NOINLINE static const schemac_row *row_for_part(const schemac_trial *trial,
                                                        const schemac_path *part) {
    const schemac_row *const row = trial->row;
    bool selected = true;
    if (row->kind == SCHEMAC_PROPERTIES) {
        return row_named(trial, row, part->key);
    }
    if (row->kind == SCHEMAC_ITEMS) {
        const schemac_range range = schemac_range_of(row);
        selected = range.least <= part->index && part->index <= range.most;
    } else if (row->kind == SCHEMAC_PATTERN_PROPERTIES) {
        selected = passes(trial, schemac_operand(trial, 1), part->key);
    } else if (row->kind == SCHEMAC_OTHER_PROPERTIES) {
        selected = !row_named(trial, schemac_operand(trial, 1), part->key);
        for (size_t i = 2; i < row->count && selected; i++) {
            selected = !passes(trial, schemac_operand(trial, i), part->key);
        }
    }
    return selected ? schemac_operand(trial, 0) : NULL;
}

SCHEMAC_NOINLINE static schemac_fit forbidden_part_fit(const schemac_trial *trial,
                                                       const schemac_row *row, schemac_value part) {
    schemac_report *const report = trial->state->report;
    const schemac_trail trail = {&trial->trail, row->step};
    const bool is_member = part.path->key.begin;
    if (is_member) {
        part.json.begin = part.path->key.begin - 1;
        part.is_key = false;
    }
    if (schemac_complain(trial, &part)) {
        if (trial->row->kind == SCHEMAC_OTHER_PROPERTIES) {
            const schemac_row *const names = schemac_operand(trial, 1);
            schemac_word_unknown_key(report, &trial->state->rows[names->first], names->count);
        } else {
            schemac_say(report,
                        is_member ? "this property is not allowed" : "no item is allowed here");
        }
        schemac_end_complaint(trial, &trail);
    }
    schemac_fit fit = schemac_fit_of(false);
    fit.wrong_type = true;
    return fit;
}

static void add_part(const schemac_trial *trial, schemac_fit *whole, schemac_fit part,
                     const char *value) {
    const bool is_named = trial->row->kind == SCHEMAC_PROPERTIES;
    const int32_t tag_weight = is_named ? part.tag_weight : 0;
    if (part.holds) {
        whole->score += is_named + tag_weight;
    } else if (whole->holds || is_named) {
        /* A fault deep inside says less against a branch than one at its surface. */
        whole->score -= (part.wrong_type ? MISSING_KEY_WEIGHT : 1) + tag_weight;
    }
    if (is_named && part.wrong_tag == value &&
        (!whole->wrong_tag || tag_weight == CONSTANT_WEIGHT)) {
        whole->wrong_tag = value;
    }
    whole->holds &= part.holds;
    whole->unsure |= part.unsure;
}

SCHEMAC_NOINLINE static schemac_fit parts_fit(const schemac_trial *trial) {
    const schemac_judgement *const state = trial->state;
    const char *const stopped_at = state->refusal->document.begin + state->refusal->offset;
    schemac_fit whole = schemac_fit_of(true);
    schemac_path path = {trial->value->path, {NULL, NULL}, 0};
    size_t contained = 0;
    for (schemac_parts parts = parts_of(trial);
         state->work_left && (whole.holds || !state->hasty) && schemac_next_part(&parts);
         path.index++) {
        const schemac_walk walk = parts.walk;
        schemac_value part = {walk.value, &path, trial->row->kind == SCHEMAC_PROPERTY_NAMES};
        if (walk.in_object) {
            path.key = walk.key;
        }
        if (trial->row->kind == SCHEMAC_CONTAINS) {
            const schemac_fit fit = schemac_try_quietly(trial, schemac_operand(trial, 0), &part);
            contained += fit.holds;
            whole.unsure |= fit.holds && fit.unsure;
            continue;
        }
        const schemac_row *const row =
            state->mandatory && walk.value.end < stopped_at ? NULL : row_for_part(trial, &path);
        if (part.is_key) {
            part.json = schemac_span_of(walk.key.begin - 1, schemac_span_size(walk.key) + 2);
        }
        if (row) {
            const bool is_false = row->kind == SCHEMAC_ANY && !row->count;
            add_part(trial, &whole,
                     is_false ? forbidden_part_fit(trial, row, part)
                              : schemac_try(trial, row, &part),
                     part.json.begin);
        }
    }
    return trial->row->kind == SCHEMAC_CONTAINS && !whole.unsure ? count_fit(trial, contained)
                                                                 : whole;
}

static unsigned type_concerned(schemac_kind kind) {
    if (kind <= SCHEMAC_MULTIPLE_OF) {
        return SCHEMAC_NUMBER;
    }
    if (kind <= SCHEMAC_FORMAT) {
        return SCHEMAC_STRING;
    }
    return kind <= SCHEMAC_CONTAINS ? SCHEMAC_ARRAY : SCHEMAC_OBJECT;
}

schemac_fit schemac_judge_keyword(const schemac_trial *trial) {
    const schemac_row *const row = trial->row;
    const schemac_kind kind = (schemac_kind)row->kind;
    const schemac_span json = trial->value->json;
    if (kind == SCHEMAC_TYPE || kind == SCHEMAC_ENUM) {
        return kind == SCHEMAC_TYPE ? type_fit(trial) : enum_fit(trial);
    }
    if (!(types_of(json) & type_concerned(kind))) {
        return schemac_fit_of(true);
    }
    if (kind >= SCHEMAC_ITEM_COUNT && trial->state->glanced &&
        trial->state->glanced != json.begin) {
        return schemac_unsure_fit();
    }
    switch (kind) {
    case SCHEMAC_MINIMUM:
    case SCHEMAC_MAXIMUM:
    case SCHEMAC_EXCLUSIVE_MINIMUM:
    case SCHEMAC_EXCLUSIVE_MAXIMUM:
        return scalar_fit(
            trial, schemac_relation_holds(
                       kind, schemac_decimal_compare(json, schemac_span_of_string(row->text))));
    case SCHEMAC_MULTIPLE_OF:
        return scalar_fit(trial,
                          schemac_decimal_is_multiple(json, schemac_span_of_string(row->text)));
    case SCHEMAC_LENGTH:
        return count_fit(trial, schemac_text_length(schemac_unquoted(json.begin, json.end)));
    case SCHEMAC_PATTERN:
    case SCHEMAC_FORMAT:
        schemac_spend(trial->state, schemac_span_size(json));
        return scalar_fit(trial, passes(trial, row, schemac_unquoted(json.begin, json.end)));
    case SCHEMAC_ITEM_COUNT:
    case SCHEMAC_PROPERTY_COUNT:
        return count_fit(trial, count_parts(trial, json.end));
    case SCHEMAC_UNIQUE_ITEMS:
        return unique_fit(trial);
    case SCHEMAC_REQUIRED:
        return required_fit(trial);
    default:
        return parts_fit(trial);
    }
}
