#include <schemac/names.h>

SCHEMAC_NOINLINE const schemac_name *schemac_search(schemac_span text, const schemac_names *table) {
    uint32_t low = 1;
    uint32_t high = table->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const schemac_name *name = &table->names[middle];
        const int order = schemac_text_compare(text, schemac_span_of(name->text, name->size));
        if (!order) {
            return name;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return table->names;
}

SCHEMAC_INLINE bool has_escape(schemac_span text) {
    while (text.begin < text.end && *text.begin != '\\') {
        text.begin++;
    }
    return text.begin < text.end;
}

SCHEMAC_INLINE bool is_name(const schemac_name *name, schemac_span text, schemac_name_ends ends) {
    const size_t size = schemac_span_size(text);
    if (name->size != size) {
        return false;
    }
    const schemac_name_ends own = schemac_ends_of(name->text, size);
    uint64_t different = (own.head ^ ends.head) | (own.tail ^ ends.tail);
    for (size_t i = 8; i + 8 < size; i += 8) {
        different |= schemac_load_word(name->text + i) ^ schemac_load_word(text.begin + i);
    }
    return !different;
}

const schemac_name *schemac_find(const schemac_reader *in, schemac_span text,
                                 const schemac_names *table) {
    if (SCHEMAC_UNLIKELY(in->cause)) {
        return table->names;
    }
    if (!SCHEMAC_FOR_SPEED || SCHEMAC_UNLIKELY(!table->slots || in->end - text.begin < 8)) {
        return schemac_search(text, table);
    }
    const size_t size = schemac_span_size(text);
    const schemac_name_ends ends = schemac_ends_of(text.begin, size);
    for (uint32_t slot = schemac_name_hash(ends, size, table->seed);; slot++) {
        const uint16_t index = table->slots[slot & table->slot_mask];
        if (!index) {
            return SCHEMAC_UNLIKELY(in->may_escape) && has_escape(text)
                       ? schemac_search(text, table)
                       : table->names;
        }
        if (SCHEMAC_LIKELY(is_name(&table->names[index], text, ends))) {
            return &table->names[index];
        }
    }
}
