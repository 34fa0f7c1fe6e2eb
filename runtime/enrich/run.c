#include <schemac/enrich/run.h>

#include <schemac/inference.h>

enum { WORK_FOR_EACH_TRIAL = 64 };

/* --- Sets --- */

bool schemac_set_has(schemac_set set, uint32_t id) {
    while (set.count && set.ids[set.count - 1] != id) {
        set.count--;
    }
    return set.count;
}

void schemac_set_add(schemac_run *run, schemac_set *set, uint32_t id) {
    if (schemac_set_has(*set, id)) {
        return;
    }
    uint32_t *const top = run->pool + run->pooled;
    const size_t moved = set->count && set->ids + set->count != top ? set->count : 0;
    if (SCHEMAC_POOL_SIZE - run->pooled <= moved) {
        run->halt = SCHEMAC_EXHAUSTED;
        return;
    }
    for (size_t i = 0; i < moved; i++) {
        top[i] = set->ids[i];
    }
    top[moved] = id;
    run->pooled += moved + 1;
    set->ids = top + moved - set->count;
    set->count++;
}

/* --- Output --- */

void schemac_copy_to(schemac_source *from, const char *end) {
    if (from->copied < end) {
        const schemac_span rest = {from->copied, end};
        schemac_put(from->run, rest);
        from->copied = end;
    }
}

void schemac_cut(schemac_source *from, schemac_span old) {
    schemac_copy_to(from, old.begin);
    from->copied = old.end;
    from->run->done.edits++;
}

schemac_span schemac_written(const schemac_run *run, size_t start) {
    return schemac_span_of(run->result->text + start, run->done.size - start);
}

char *schemac_borrow(schemac_run *run, size_t size, char small[SCHEMAC_SMALL_ROOM]) {
    if (small && size <= SCHEMAC_SMALL_ROOM) {
        return small;
    }
    run->borrowed += size;
    if (!schemac_note_room(run)) {
        run->guessed = true;
        return NULL;
    }
    return run->result->text + run->result->capacity - run->borrowed;
}

/* --- The report --- */

/* `begin` is NULL if the entry is not kept. */
static schemac_span keep_path(schemac_run *run, const schemac_path *path, bool has_entry) {
    const schemac_findings *const findings = run->result->findings;
    schemac_span kept = {NULL, NULL};
    if (has_entry && !run->done.out_of_room && run->done.path_bytes < findings->text_capacity) {
        schemac_report writer = {.next = findings->text + run->done.path_bytes,
                                 .left = findings->text_capacity - run->done.path_bytes - 1};
        schemac_say_path(&writer, path);
        if (!writer.cut) {
            kept.begin = findings->text + run->done.path_bytes;
            kept.end = writer.next;
            *writer.next = '\0';
            run->done.path_bytes += schemac_span_size(kept) + 1;
        }
    }
    run->done.out_of_room |= !kept.begin;
    return kept;
}

void schemac_keep_change(schemac_run *run, const schemac_path *path, schemac_span old,
                         schemac_action action) {
    const schemac_findings *const findings = run->result->findings;
    const schemac_span kept =
        keep_path(run, path, run->done.change_count < findings->change_capacity);
    if (kept.begin) {
        const schemac_change change = {kept.begin, schemac_span_size(kept),
                                       schemac_infer(old)->name, action};
        findings->changes[run->done.change_count++] = change;
    }
}

void schemac_note_gap(schemac_run *run, const schemac_path *path, uint32_t domain, unsigned flags) {
    if (!schemac_is_reported(run)) {
        return;
    }
    const schemac_findings *const findings = run->result->findings;
    const schemac_span kept = keep_path(run, path, run->done.gap_count < findings->gap_capacity);
    if (kept.begin) {
        const schemac_gap gap = {kept.begin, schemac_span_size(kept), run->tables->domains[domain],
                                 flags & SCHEMAC_IS_REQUIRED, flags & SCHEMAC_IS_PRESERVED};
        findings->gaps[run->done.gap_count++] = gap;
    }
}

/* --- Reading --- */

void schemac_charge(schemac_run *run, size_t work) {
    if (run->work_left < (uint64_t)work + WORK_FOR_EACH_TRIAL) {
        run->halt = SCHEMAC_EXHAUSTED;
    } else {
        run->work_left -= (uint64_t)work + WORK_FOR_EACH_TRIAL;
    }
}

void schemac_go_back(schemac_source *from, schemac_mark mark) {
    if (from->in.cause == SCHEMAC_NO_SCRATCH) {
        from->run->halt = SCHEMAC_UNREADABLE;
    }
    if (from->run->halt) {
        (void)schemac_refuse(&from->in, from->end);
    } else {
        schemac_rewind(&from->in, mark, from->end);
    }
}

const char *schemac_fault(schemac_source *from, const char *end) {
    from->run->done.faults++;
    return from->run->mode == SCHEMAC_FOR_REAL ? end : schemac_refuse(&from->in, end);
}

bool schemac_accepts(schemac_source *from, schemac_read_function *read, const char *at) {
    if (from->in.cause) {
        return false;
    }
    const schemac_mark mark = schemac_mark_of(&from->in);
    const char *const end = read(&from->in, at);
    const bool accepted = !from->in.cause;
    schemac_charge_trial(from->run, (size_t)((accepted ? end : from->in.stopped_at) - at));
    schemac_go_back(from, mark);
    return accepted;
}

bool schemac_is_valid(schemac_source *from, const schemac_part *part) {
    for (size_t i = 0; i < part->fields.count; i++) {
        if (!schemac_accepts(from, schemac_field_in(from->run, part->fields, i)->read, part->at)) {
            return false;
        }
    }
    return true;
}

bool schemac_would_pass(const schemac_source *from, schemac_set fields, schemac_span json) {
    const schemac_mark start = {.string_ends = schemac_no_string_ends,
                                .depth_left = from->in.depth_left};
    schemac_reader in = {.context = from->run->context};
    for (size_t i = 0; i < fields.count; i++) {
        schemac_read_function *const read = schemac_field_in(from->run, fields, i)->read;
        if (schemac_opens(json.begin) && start.depth_left) {
            schemac_read_document(&in, json.begin, schemac_span_size(json), start.depth_left, read);
        } else { /* a scalar is too short to gain from an index */
            schemac_rewind(&in, start, json.end);
            if (read(&in, json.begin) != json.end) {
                return false;
            }
        }
        if (in.cause) {
            return false;
        }
    }
    return true;
}

typedef struct {
    schemac_source source;
    schemac_part part;
    schemac_visitor *visit;
    void *detail;
} visit_order;

static const char *start_visit(schemac_reader *in, const char *at) {
    visit_order *const order = (visit_order *)(void *)in; /* its first member's first */
    if (in->cause) {
        return at;
    }
    order->part.at = order->source.copied = order->source.doubted = at;
    at = order->visit(&order->source, &order->part, order->detail);
    if (!in->cause) {
        schemac_copy_to(&order->source, at);
    }
    return at;
}

bool schemac_visit(schemac_run *run, schemac_span json, size_t depth_left, schemac_part part,
                   schemac_visitor *visit, void *detail) {
    visit_order order;
    order.source.in.context = run->context;
    order.source.run = run;
    order.source.end = json.end;
    order.part = part;
    order.visit = visit;
    order.detail = detail;
    schemac_read_document(&order.source.in, json.begin, schemac_span_size(json), depth_left,
                          start_visit);
    return !order.source.in.cause;
}
