/* Names types, fields and constants, so that they are distinct and valid in C and in C++. */
#include "base/c_text.h"
#include "emit/structs.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* Keywords, and the macros in lower case that compilers and C libraries define. */
static const char reserved_words[] =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class"
    " co_await co_return co_yield compl complex concept const const_cast consteval constexpr"
    " constinit continue decltype default delete do double dynamic_cast else enum errno explicit"
    " export extern false float for friend goto i386 if imaginary inline int linux long"
    " math_errhandling mips mutable namespace new noexcept noreturn not not_eq nullptr operator or"
    " or_eq powerpc private protected public register reinterpret_cast requires restrict return"
    " short signed sizeof sparc st_atime st_ctime st_mtime static static_assert static_cast stderr"
    " stdin stdout struct sun switch template this thread_local throw true try typedef typeid"
    " typename typeof typeof_unqual union unix unsigned using virtual void volatile while xor"
    " xor_eq d_fileno h_addr h_errno ifr_addr ifr_flags ifr_mtu ifr_name s6_addr sa_handler"
    " sa_sigaction sched_priority si_addr si_band si_fd si_int si_overrun si_pid si_ptr si_status"
    " si_stime si_syscall si_timerid si_uid si_utime si_value ";

const char *upper_case(arena *memory, const char *text) {
    buffer upper = buffer_new(memory);
    for (; *text; text++) {
        buffer_putc(&upper, (char)toupper((unsigned char)*text));
    }
    return upper.data;
}

static const char *words_of(arena *memory, slice text, const char *otherwise) {
    buffer words = buffer_new(memory);
    c_words(&words, text);
    return words.size ? words.data : otherwise;
}

/* For a text without letters, such as "<=" or one in another script: its code points. */
static const char *spelled_out(arena *memory, slice text) {
    enum { MOST_SPELLED = 4 };
    static const char signs[] = "<>=!+-*/%^&|~?@#$.:";
    static const char *const names[] = {"less",  "greater", "equal", "not",      "plus",
                                        "minus", "star",    "slash", "percent",  "caret",
                                        "and",   "or",      "tilde", "question", "at",
                                        "hash",  "dollar",  "dot",   "colon"};
    const slice escaped = json_escaped(memory, text);
    buffer words = buffer_new(memory);
    const char *at = escaped.data;
    for (int i = 0; i < MOST_SPELLED && at < escaped.data + escaped.size; i++) {
        const uint32_t character = schemac_text_next(&at);
        const char *sign = character && character < 0x80 ? strchr(signs, (int)character) : NULL;
        buffer_puts(&words, i ? "_" : "");
        if (sign) {
            buffer_puts(&words, names[sign - signs]);
        } else {
            buffer_printf(&words, "u%04" PRIx32, character);
        }
    }
    return words.size ? words.data : "empty";
}

static const char *words_for_key(arena *memory, slice key) {
    return words_of(memory, key, spelled_out(memory, key));
}

/* In C++ a field may not have the name of a type that its struct uses. */
static bool is_reserved(const emitter *file, const char *name) {
    const size_t size = strlen(name);
    return strstr(reserved_words, arena_printf(file->memory, " %s ", name)) ||
           (size > 2 && strcmp(name + size - 2, "_t") == 0) || strstr(name, "schemac_") == name ||
           map_get(file->identifiers, slice_of(name));
}

static void name_field(const emitter *file, map *taken, c_field *field) {
    arena *memory = file->memory;
    const char *words = words_for_key(memory, field->key);
    const char *base = arena_printf(memory, "%s%s%s", isdigit((unsigned char)*words) ? "n" : "",
                                    words, is_reserved(file, words) ? "_" : "");
    size_t *uses = map_get(taken, slice_of(base));
    uses = uses ? uses : ARENA_NEW(memory, size_t);
    field->name = base;
    while (map_get(taken, slice_of(field->name)) ||
           (field->optional &&
            map_get(taken, slice_of(arena_printf(memory, "has_%s", field->name))))) {
        field->name = arena_printf(memory, "%s_%zu", base, ++*uses + 1);
    }
    map_put(taken, slice_of(field->name), uses);
    if (field->optional) {
        map_put(taken, slice_of(arena_printf(memory, "has_%s", field->name)), uses);
    }
}

/* A key that is a name already gets it, whatever stands before it: a_b beside a-b. */
static void name_fields(const emitter *file, c_type *type) {
    map *taken = map_new(file->memory);
    const char *const own[] = {"others", "entries", "entry_count"};
    for (size_t i = 0; i < 3; i++) {
        if (i ? type->item.type != NULL : type->keeps_others) {
            map_put(taken, slice_of(own[i]), ARENA_NEW(file->memory, size_t));
        }
    }
    const size_t count = type->fields.count;
    for (size_t i = 0; i < 2 * count; i++) {
        c_field *field = &type->fields.items[i < count ? i : i - count];
        const bool is_name = slice_is(field->key, words_for_key(file->memory, field->key));
        if (is_name == (i < count)) {
            name_field(file, taken, field);
        }
    }
}

const char *type_words(const emitter *file, const c_type *type) {
    return type->name ? type->name + strlen(file->prefix) + 1
                      : words_of(file->memory, type->title, "value");
}

static const char *own_words(arena *memory, const c_type *type) {
    const char *words = words_of(memory, type->title, "value");
    return type->kind == TYPE_NULLABLE && type->parent ? arena_printf(memory, "%s_or_null", words)
                                                       : words;
}

/* `shared` has the words that several types have. Each of those is named after its parent too. */
static void name_type(emitter *file, const map *shared, c_type *type) {
    arena *memory = file->memory;
    const char *words = own_words(memory, type);
    const c_type *holder = type->parent;
    holder = holder && holder->kind == TYPE_NULLABLE ? holder->parent : holder;
    if (holder && holder->parent && map_get(shared, slice_of(words))) {
        words = arena_printf(memory, "%s_%s", words_of(memory, holder->title, "value"), words);
    }
    /* Tables have helpers whose names are not entered anywhere. */
    const bool may_clash = strstr(words, "_keys_") || strstr(words, "_choices_") ||
                           strstr(words, "_matches_") || strcmp(words, "t") == 0;
    type->name =
        type->parent
            ? new_identifier(file, arena_printf(memory, "%s%s", words, may_clash ? "_type" : ""))
            : arena_printf(memory, "%s_document", file->prefix);
}

static void name_constants(emitter *file, c_type *type) {
    const bool is_enum = type->kind == TYPE_ENUM;
    const size_t count = is_enum ? type->values.count : type->fields.count;
    type->constants = ARENA_ARRAY(file->memory, const char *, count);
    for (size_t i = 0; i < count; i++) {
        const slice text = is_enum ? type->values.items[i] : slice_of(type->fields.items[i].name);
        const char *name = arena_printf(file->memory, "%s_%s%s", type->name, is_enum ? "" : "is_",
                                        words_for_key(file->memory, text));
        type->constants[i] = distinct_identifier(file, upper_case(file->memory, name));
    }
}

void name_types(emitter *file, type_graph *types) {
    map *met = map_new(file->memory);
    map *shared = map_new(file->memory);
    for (size_t i = 0; i < types->types.count; i++) {
        const c_type *type = types->types.items[i];
        const slice words = slice_of(own_words(file->memory, type));
        if (type->kind >= TYPE_ENUM) {
            map_put(map_get(met, words) ? shared : met, words, type);
        }
    }
    for (size_t i = 0; i < types->types.count; i++) {
        c_type *type = types->types.items[i];
        if (type->kind >= TYPE_ENUM) {
            name_type(file, shared, type);
        }
    }
    for (size_t i = 0; i < types->types.count; i++) {
        c_type *type = types->types.items[i];
        name_fields(file, type);
        if (type->kind == TYPE_ENUM || type->kind == TYPE_CHOICE) {
            name_constants(file, type);
        }
    }
}

const char *kind_constant(const c_type *choice, const c_field *alternative) {
    return choice->constants[alternative - choice->fields.items];
}

const char *declaration(arena *memory, const c_type *type, const char *declarator) {
    static const char *const names[] = {[TYPE_RAW] = "schemac_json",
                                        [TYPE_BOOLEAN] = "bool",
                                        [TYPE_DOUBLE] = "double",
                                        [TYPE_STRING] = "schemac_string"};
    if (type->kind == TYPE_INTEGER) {
        return arena_printf(memory, "%sint%u_t %s", type->is_signed ? "" : "u", type->bits,
                            declarator);
    }
    if (type->kind == TYPE_TEXT) {
        return arena_printf(memory,
                            *declarator == '*' ? "char (%s)[%" PRIu64 "]" : "char %s[%" PRIu64 "]",
                            declarator, type->capacity);
    }
    return arena_printf(memory, "%s %s", type->name ? type->name : names[type->kind], declarator);
}
