/* Sets of bits, and the statements that record a failure. */
#include "emit/emitter.h"

#include <inttypes.h>

size_t words_for(size_t bit_count) {
    return (bit_count + 63) / 64;
}

uint64_t mask_in_word(index_list bits, size_t word) {
    uint64_t mask = 0;
    for (size_t i = 0; i < bits.count; i++) {
        mask |= (uint64_t)(bits.items[i] / 64 == word) << bits.items[i] % 64;
    }
    return mask;
}

const char *c_mask(arena *memory, uint64_t mask) {
    return mask ? arena_printf(memory, "0x%" PRIX64 "u", mask) : "0";
}

const char *word_of(arena *memory, bit_variable variable, size_t word) {
    if (variable.words > 1) {
        return arena_printf(memory, "%s[%zu]", variable.name, word);
    }
    return variable.is_pointer ? arena_printf(memory, "*%s", variable.name) : variable.name;
}

const char *bit_test(arena *memory, bit_variable variable, size_t bit) {
    return arena_printf(memory, "%s & %s", word_of(memory, variable, bit / 64),
                        c_mask(memory, UINT64_C(1) << bit % 64));
}

void declare_bits(code *out, bit_variable variable) {
    if (variable.words > 1) {
        line(out, "uint64_t %s[%zu] = {0};", variable.name, variable.words);
    } else if (variable.words) {
        line(out, "uint64_t %s = 0;", variable.name);
    }
}

void emit_effect(function *owner, code *out, effect failure, const char *where) {
    if (failure.fatal) {
        line(out, "return schemac_refuse(in, %s);", where);
        return;
    }
    for (size_t word = 0; word < owner->failed.words; word++) {
        const uint64_t mask = mask_in_word(failure.bits, word);
        if (mask) {
            line(out, "%s |= %s;", word_of(owner->memory, owner->failed, word),
                 c_mask(owner->memory, mask));
        }
    }
}

void emit_effect_if(function *owner, code *out, const char *condition, effect failure,
                    const char *where) {
    line(out, "if (%s) {", condition);
    emit_effect(owner, out, failure, where);
    line(out, "}");
}

const char *value_start(function *owner) {
    owner->uses_start = true;
    return owner->body->for_key ? "text.begin" : "start";
}

const char *place_if_fatal(function *owner, effect failure) {
    return failure.fatal ? value_start(owner) : NULL;
}
