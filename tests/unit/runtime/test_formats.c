/* The formats: chosen cases, and random text against libc and the RFCs' grammars. Each text is
 * tried as it is and with every character escaped. */
#include "made_up.h"
#include "testing.h"

#include <schemac/formats/ascii_hostname.h>
#include <schemac/formats/email.h>
#include <schemac/formats/hostname.h>
#include <schemac/formats/idn.h>
#include <schemac/formats/ip.h>
#include <schemac/formats/pointer.h>
#include <schemac/formats/time.h>
#include <schemac/formats/uri.h>
#include <schemac/formats/uri_template.h>
#include <schemac/formats/uuid.h>

#include <arpa/inet.h>
#include <regex.h>
#include <time.h>

typedef bool format_function(schemac_span text);

static slice escaped(arena *memory, schemac_span text) {
    buffer out = buffer_new(memory);
    while (text.begin < text.end) {
        const uint32_t point = schemac_text_next(&text.begin);
        if (point < 0x10000) {
            buffer_printf(&out, "\\u%04x", point);
        } else {
            buffer_printf(&out, "\\u%X\\u%X", 0xD7C0 + (point >> 10), 0xDC00 + (point & 0x3FF));
        }
    }
    return buffer_slice(&out);
}

static void expect(format_function *format, const char *text, bool valid) {
    arena *memory = arena_new();
    buffer json = buffer_new(memory);
    for (const char *at = text; *at; at++) {
        const bool is_plain = (unsigned char)*at >= ' ' && *at != '"' && *at != '\\';
        buffer_printf(&json, is_plain ? "%c" : "\\u%04x", *at);
    }
    const schemac_span plain = exact_span(memory, buffer_slice(&json));
    const bool agrees =
        format(plain) == valid && format(exact_span(memory, escaped(memory, plain))) == valid;
    arena_free(memory);
    if (!agrees) {
        fail_msg("\"%s\" should be %s", text, valid ? "valid" : "invalid");
    }
}

static void expect_all(format_function *format, const char *const *texts, bool valid) {
    for (; *texts; texts++) {
        expect(format, *texts, valid);
    }
}

#define LIST_OF(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ACCEPTS(name, ...) expect_all(schemac_format_##name, LIST_OF(__VA_ARGS__), true)
#define REFUSES(name, ...) expect_all(schemac_format_##name, LIST_OF(__VA_ARGS__), false)

static const char *repeated(arena *memory, const char *piece, int count, const char *tail) {
    return count ? arena_printf(memory, "%s%s", piece, repeated(memory, piece, count - 1, tail))
                 : tail;
}

static void dates_agree_with_the_calendar(void **state) {
    static const int years[] = {0, 1900, 2000, 2023, 2024, 9999};
    for (size_t i = 0; i < COUNT_OF(years); i++) {
        for (int month = 0; month <= 13; month++) {
            for (int day = 0; day <= 32; day++) {
                struct tm date = {.tm_year = years[i] - 1900, .tm_mon = month - 1, .tm_mday = day};
                (void)timegm(&date);
                expect(schemac_format_date,
                       arena_printf(*state, "%04d-%02d-%02d", years[i], month, day),
                       date.tm_mon == month - 1 && date.tm_mday == day);
            }
        }
    }
    REFUSES(date, "", "2024-1-05", "2024-01-5", "2024-01-055", "24-01-05", "2024/01/05");
}

static void times_and_leap_seconds(void **state) {
    (void)state;
    ACCEPTS(time, "00:00:00z", "23:59:59.000001-23:59", "23:59:60Z", "05:44:60+05:45");
    REFUSES(time, "", "10:00:00", "10:00Z", "10:00:00.Z", "24:00:00Z", "10:00:00+24:00",
            "10:00:00+0100", "23:59:60+00:01", "10:00:00Z ");
    ACCEPTS(date_time, "2024-02-29t10:00:00Z", "2016-12-31T23:59:60Z", "2015-06-30T19:59:60-04:00",
            "2017-01-01T08:59:60+09:00");
    REFUSES(date_time, "2024-02-29 10:00:00Z", "2023-02-29T10:00:00Z", "2024-02-29T",
            "2016-12-30T23:59:60Z", "2016-12-31T08:59:60+09:00");
}

static void uuids(void **state) {
    (void)state;
    ACCEPTS(uuid, "0123abcd-ABCD-0000-ffff-0123456789aB");
    REFUSES(uuid, "", "0123abcd-ABCD-0000-ffff-0123456789a",
            "0123abcd-ABCD-0000-ffff-0123456789aBc", "0123abcg-ABCD-0000-ffff-0123456789aB",
            "0123abcdABCD0000ffff0123456789aB");
}

static void host_names(void **state) {
    ACCEPTS(hostname, "a", "3com.example", "r4---edge.example", "XN--Bcher-kva.example");
    REFUSES(hostname, "", "a.", ".a", "a..b", "a-.b", "a.-b", "a_b", "bücher.example", "xn--a",
            "xn--99999999999a", "xn---kva", "xn--bucher-xyd", "1a.xn--4db");
    ACCEPTS(ascii_hostname, "xn--a");
    ACCEPTS(hostname, repeated(*state, "a", 63, ""), repeated(*state, "a.", 126, "a"));
    REFUSES(hostname, repeated(*state, "a", 64, ""), repeated(*state, "a.", 126, "ab"));
}

static void international_host_names(void **state) {
    ACCEPTS(idn_hostname, "bücher.EXAMPLE", "straße。例え", "𠀀", "ab--c.example", "col·legi",
            "āă");
    REFUSES(idn_hostname, "", "Bücher", "Ā", "☃", "ü.", "-ü", "üb--c", "ab--c.ü", "co·legi");
    /* Joiners, then direction. */
    ACCEPTS(idn_hostname, "\u0644\u064E\u200C\u0627", "\u0915\u094D\u200D", "\u05D01.a1");
    REFUSES(idn_hostname, "\u0627\u200C\u0644", "\u0644\u200C", "a\u200Db", "\u05D0.1a", "\u05D0a",
            "\u0644\u0661\u06F1");
    /* Normal form. */
    ACCEPTS(idn_hostname, "\u1EB9\u0301", "x\u0323\u0301", "a\u0305\u0301");
    REFUSES(idn_hostname, "e\u0301", "\u00E9\u0323", "x\u0301\u0323", "\u0995\u09C7\u09BE");
    /* Sizes are those of the A-labels. */
    ACCEPTS(idn_hostname, repeated(*state, "ü", 57, ""), repeated(*state, "ü.", 31, "abcde"));
    REFUSES(idn_hostname, repeated(*state, "ü", 58, ""), repeated(*state, "ü.", 31, "abcdef"),
            repeated(*state, "ü", 64, ""));
}

static void mail_addresses(void **state) {
    (void)state;
    ACCEPTS(email, "a@b", "o'neil+tag@mail.example", "\"a \\\" @\"@b", "\"\"@b", "a@[010.0.0.1]",
            "a@[ipv6:1::8]");
    REFUSES(email, "", "a", "a@", "@b", "a.@b", "a@b.", "a@b_c", "a@-b", "é@b", "\"a@b", "\"a\"b@c",
            "\"\t\"@b", "a@[::1]", "a@[IPv6:1:2:3:4:5:6::8]", "a@[tag:x]", "a@[1.2.3.4]x");
    ACCEPTS(email_addr_spec, "a@b_c", "\"\t\"@b", "a@[any thing]");
    REFUSES(email_addr_spec, "a@b..c", "a@b c", "a@[[]", "a(note)@b", "é@b");
    ACCEPTS(idn_email, "é@b", "\"é é\"@bücher.example", "a@e\u0301", "é@[1.2.3.4]");
    REFUSES(idn_email, "é", "é@", "é..é@b", "\"\\é\"@b", "a@☃", "a@ü。b");
}

static void international_identifiers(void **state) {
    (void)state;
    ACCEPTS(iri, "x://ü@例え/😀?\uE000#é");
    REFUSES(iri, "é:a", "/é", "x:\uE000", "x:#\uE000", "x:\uFFFE", "x:\U0001FFFF", "x:a\u200Eb",
            "x://[v1.é]");
    ACCEPTS(iri_reference, "é", "./é:a");
    REFUSES(iri_reference, "é:a");
    REFUSES(uri_reference, "é", "//é", "?é");
    ACCEPTS(uri_template, "é\uE000{a}");
    REFUSES(uri_template, "{é}");
}

/* --- Random text --- */

enum { TRIALS = 10000 };

static const char *jumble(arena *memory, dice *luck, const char *const *pieces, size_t most) {
    size_t count = 0;
    while (pieces[count]) {
        count++;
    }
    buffer text = buffer_new(memory);
    for (int left = 1 + roll(luck, most); left && count; left--) {
        buffer_puts(&text, pieces[roll(luck, count)]);
    }
    return text.data;
}

static void addresses_agree_with_inet_pton(void **state) {
    dice luck = {3};
    struct in6_addr address;
    for (int i = 0; i < TRIALS; i++) {
        const char *four = jumble(*state, &luck, LIST_OF("1.", "0.255.", "0", "25", "6", "."), 5);
        expect(schemac_format_ipv4, four, inet_pton(AF_INET, four, &address) == 1);
        const char *six =
            jumble(*state, &luck, LIST_OF("1:", "a:B:c:", "::", ":", "fFf", "0", "1.2.3.4"), 7);
        expect(schemac_format_ipv6, six, inet_pton(AF_INET6, six, &address) == 1);
    }
}

static void agree(arena *memory, format_function *format, const char *grammar,
                  const char *const *pieces) {
    regex_t oracle;
    assert_int_equal(regcomp(&oracle, arena_printf(memory, "^(%s)$", grammar),
                             REG_EXTENDED | REG_ICASE | REG_NOSUB),
                     0);
    dice luck = {4};
    int valid_count = 0;
    for (int i = 0; i < TRIALS; i++) {
        const char *text = jumble(memory, &luck, pieces, 7);
        const bool valid = regexec(&oracle, text, 0, NULL, 0) == 0;
        expect(format, text, valid);
        valid_count += valid;
    }
    regfree(&oracle);
    assert_in_range(valid_count, TRIALS / 200, TRIALS - TRIALS / 200);
}

#define ESCAPE "%[0-9a-f]{2}"
#define NAME_OR(more) "([-a-z0-9._~!$&'()*+,;=" more "]|" ESCAPE ")"
#define HOST "(\\[(::1|v1\\.a:)]|" NAME_OR("") "*)"
#define SEGMENTS "(/" NAME_OR(":@") "*)*"
#define AUTHORITY "//(" NAME_OR(":") "*@)?" HOST "(:[0-9]*)?"
#define HIERARCHY(first)                                                                           \
    "(" AUTHORITY SEGMENTS "|/(" NAME_OR(":@") "+" SEGMENTS ")?|" first "+" SEGMENTS ")?"
#define TAIL "(\\?" NAME_OR(":@/?") "*)?(#" NAME_OR(":@/?") "*)?"
#define URI "[a-z][-a-z0-9+.]*:" HIERARCHY(NAME_OR(":@")) TAIL

static void uris_agree_with_their_grammar(void **state) {
    const char *const *pieces = LIST_OF("a:", "a://", "//", "/", "B", "1", ":", "@", "?", "#", "%",
                                        "%4f", "+", "_", "[::1]", "[v1.a:]", "[1]", " ");
    agree(*state, schemac_format_uri, URI, pieces);
    agree(*state, schemac_format_uri_reference, URI "|" HIERARCHY(NAME_OR("@")) TAIL, pieces);
}

#define VARIABLE_PART "([a-z0-9_]|" ESCAPE ")+"
#define VARIABLE VARIABLE_PART "(\\." VARIABLE_PART ")*(\\*|:[1-9][0-9]{0,3})?"

static void templates_agree_with_their_grammar(void **state) {
    agree(*state, schemac_format_uri_template,
          "([a-z0-9.,*:+]|" ESCAPE "|\\{[+.,]?" VARIABLE "(," VARIABLE ")*})*",
          LIST_OF("{", "{a", "}", "a}", "0}", ".", ",", "*", ":", ":100", "+", "%", "%41", "<"));
}

#define DURATION_TIME "t([0-9]+h([0-9]+m([0-9]+s)?)?|[0-9]+m([0-9]+s)?|[0-9]+s)"
#define DURATION_DATE "([0-9]+y([0-9]+m([0-9]+d)?)?|[0-9]+m([0-9]+d)?|[0-9]+d)"

static void durations_agree_with_their_grammar(void **state) {
    agree(*state, schemac_format_duration,
          "p([0-9]+w|" DURATION_TIME "|" DURATION_DATE "(" DURATION_TIME ")?)",
          LIST_OF("P", "P1Y", "PT1H", "P2W", "T", "2M", "30d", "T4M", "5S", "6"));
}

#define POINTER "(/([^~]|~[01])*)?"
#define INTEGER "(0|[1-9][0-9]*)"

static void pointers_agree_with_their_grammar(void **state) {
    const char *const *pieces = LIST_OF("/", "~", "0", "1", "2", "#", "+", "-", "a");
    agree(*state, schemac_format_json_pointer, POINTER, pieces);
    agree(*state, schemac_format_unshifted_relative_json_pointer, INTEGER "(#|" POINTER ")",
          pieces);
    agree(*state, schemac_format_relative_json_pointer, INTEGER "([-+]" INTEGER ")?(#|" POINTER ")",
          pieces);
    ACCEPTS(json_pointer, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(dates_agree_with_the_calendar),
                                       cmocka_unit_test(times_and_leap_seconds),
                                       cmocka_unit_test(uuids),
                                       cmocka_unit_test(host_names),
                                       cmocka_unit_test(international_host_names),
                                       cmocka_unit_test(mail_addresses),
                                       cmocka_unit_test(international_identifiers),
                                       cmocka_unit_test(addresses_agree_with_inet_pton),
                                       cmocka_unit_test(uris_agree_with_their_grammar),
                                       cmocka_unit_test(templates_agree_with_their_grammar),
                                       cmocka_unit_test(durations_agree_with_their_grammar),
                                       cmocka_unit_test(pointers_agree_with_their_grammar)};
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}
