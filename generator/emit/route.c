/* The call that reads one member or item, and what follows from its results. */
#include "emit/structs.h"

/* Results that move to `failed` by one shift. */
typedef struct {
    size_t from_word;
    size_t to_word;
    int distance;
    uint64_t mask;
} move;

typedef LIST(move) move_list;

static const char *guard_text(function *owner, const term *guard) {
    const bool others = guard->kind == TERM_OTHER_PROPERTIES;
    buffer text = buffer_new(owner->memory);
    owner->uses_key = true;
    for (size_t i = 0; i < guard->patterns.count; i++) {
        buffer_printf(&text, " && %s%s(key)", others ? "!" : "",
                      pattern_function(owner->file, guard->patterns.items[i], owner->subject));
    }
    return text.data;
}

static void add_move(arena *memory, move_list *moves, size_t from, size_t to) {
    const move added = {from / 64, to / 64, (int)(to % 64) - (int)(from % 64),
                        UINT64_C(1) << from % 64};
    for (size_t i = 0; i < moves->count; i++) {
        move *each = &moves->items[i];
        if (each->from_word == added.from_word && each->to_word == added.to_word &&
            each->distance == added.distance) {
            each->mask |= added.mask;
            return;
        }
    }
    LIST_PUSH(memory, *moves, added);
}

static void emit_move(function *owner, code *out, move each, bool is_whole) {
    arena *memory = owner->memory;
    const char *value = word_of(memory, owner->inner, each.from_word);
    if (!is_whole) {
        value = arena_printf(memory, each.distance ? "(%s & %s)" : "%s & %s", value,
                             c_mask(memory, each.mask));
    }
    if (each.distance) {
        value = arena_printf(memory, "%s %s %d", value, each.distance > 0 ? "<<" : ">>",
                             each.distance > 0 ? each.distance : -each.distance);
    }
    line(out, "%s |= %s;", word_of(memory, owner->failed, each.to_word), value);
}

static void emit_links(function *owner, code *out, const route *path) {
    arena *memory = owner->memory;
    const char *where = path->reader->for_key ? "key.begin" : "at";
    move_list moves = {0};
    for (size_t i = 0; i < path->links.count; i++) {
        const route_link *each = &path->links.items[i];
        const char *failed = bit_test(memory, owner->inner, each->want);
        if (each->contains) {
            line(out, "%s += !(%s);", contains_counter(owner, each->contains), failed);
        } else if (each->guard) {
            emit_effect_if(owner, out,
                           arena_printf(memory, "(%s)%s", failed, guard_text(owner, each->guard)),
                           each->failure, where);
        } else if (each->failure.fatal || each->failure.bits.count != 1) {
            emit_effect_if(owner, out, failed, each->failure, where);
        } else {
            add_move(memory, &moves, each->want, each->failure.bits.items[0]);
        }
    }
    /* With one move for all links, the reader sets no bit that the move leaves behind. */
    const bool is_whole = moves.count == 1 &&
                          (size_t)__builtin_popcountll(moves.items[0].mask) == path->links.count &&
                          path->reader->origins.count;
    for (size_t i = 0; i < moves.count; i++) {
        emit_move(owner, out, moves.items[i], is_whole);
    }
}

void emit_reading(function *owner, code *out, const route *path) {
    const char *results = owner->inner.words > 1 ? ", inner" : ", &inner";
    owner->uses_key |= path->reader->for_key;
    line(out, "at = %s(in, at%s%s);", owner->file->reader_names[path->reader->id],
         path->reader->for_key ? ", key" : "", path->reader->result_count ? results : "");
    emit_links(owner, out, path);
}

void emit_route(function *owner, code *out, const route *path) {
    emit_effect(owner, out, path->on_arrival, "at");
    if (!path->on_arrival.fatal) {
        const bool fills = owner->body->type && path != owner->body->key_check;
        (fills ? emit_fill_route : emit_reading)(owner, out, path);
    }
}
