/* The eight rules: schemas and samples beside the messages that they get. */
#include "load/fixture.h"
#include "rules/rules.h"

#define DOMAIN "expertise_domains: {d: {}}\n"

/* A letter for each rule: Passed, Failed or Skipped. `sample` may be NULL. */
static const char *states(job *work, const char *schema, const char *sample) {
    restart(work)->settings.schema = write_file("schema.yaml", schema);
    if (sample) {
        LIST_PUSH(work->memory, work->settings.samples, write_file("sample.yaml", sample));
    }
    const subject *input = load_subject(work);
    assert_non_null(input);
    const rule_outcomes outcomes = rules_check(work, input, resolve_subject(work, input));
    buffer letters = buffer_new(work->memory);
    for (size_t i = 0; i < RULE_COUNT; i++) {
        buffer_putc(&letters, "PFS"[outcomes.rules[i].state]);
    }
    return letters.data;
}

/* `messages` has a line for each diagnostic of that rule. */
static void expect(job *work, unsigned rule, const char *schema, const char *sample,
                   const char *messages) {
    states(work, schema, sample);
    const diagnostic_list all = diagnostics_list(work->diagnostics);
    buffer lines = buffer_new(work->memory);
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i]->rule == rule) {
            buffer_printf(&lines, "%s%s\n",
                          all.items[i]->severity == SEVERITY_WARNING ? "warning: " : "",
                          all.items[i]->message);
        }
    }
    assert_string_equal(lines.data, messages);
}

static void kind_and_scope_choose_the_rules(void **state) {
    const char *enrichment = DOMAIN "properties: {a: {expertise: d}}";
    assert_string_equal(states(*state, enrichment, "a: 1"), "PPPPPPPP");
    assert_string_equal(states(*state, enrichment, NULL), "SPPPPSSS");
    assert_string_equal(states(*state, "properties: {a: {}}", "a: 1"), "SSPPSSPP");
    assert_string_equal(states(*state, "{name: f, parameters: {type: object}}", NULL), "SSPPSSSS");
    assert_string_equal(
        states(*state,
               "expertise_domains: {d: {}, e: {}}\n"
               "properties: {a: {type: int}, b: {$ref: '#/x'}, c: {type: string, expertise: f}}",
               "{c: 1, z: 1}"),
        "FPFFFFFF");
}

static void rule_1_counts_each_property_once(void **state) {
    job *work = *state;
    const char *eleven = "expertise_domains: {d: {}, e: {}}\n"
                         "$defs: {P: {properties: {a: {}, b: {}, c: {}, d: {}}}}\n"
                         "anyOf: [{properties: {a: {}}}]\n"
                         "properties: {a: {$ref: '#/$defs/P'}, b: {$ref: '#/$defs/P'},\n"
                         "  c: {items: {properties: {a: {}, b: {}, c: {}, d: {}}}}";
    expect(work, 1, arena_printf(work->memory, "%s}", eleven), "{}",
           "Too many expertise domains: 2 defined, maximum is 1\n");
    expect(work, 1, arena_printf(work->memory, "%s, d: {}}", eleven), "{}", "");
}

static void rule_2_wants_a_property(void **state) {
    expect(*state, 2, DOMAIN "$defs: {P: {properties: {a: {}}}}", NULL,
           "Schema must have at least one property\n");
    expect(*state, 2, DOMAIN "$defs: {P: {properties: {a: {}}}}\n$ref: '#/$defs/P'", NULL, "");
    expect(*state, 2, "{type: object, title: t, properties: {}}", NULL,
           "warning: Schema must have at least one property\n");
    expect(*state, 2, "{type: object, additionalProperties: {type: string}}", NULL, "");
    expect(*state, 2, "type: string", NULL, "");
}

static void rule_3_finds_types_wherever_schemas_are(void **state) {
    expect(*state, 3,
           "type: dict\n"
           "properties:\n"
           "  type: {default: {type: x}, enum: [{type: y}]}\n"
           "  a: {items: {anyOf: [{properties: {b: {type: [string, str]}}}]}}\n"
           "  c: {additionalProperties: {$ref: '#/$defs/Used'}}\n"
           "$defs: {Used: {type: long}, Spare: {properties: {e: {type: text}}}}",
           NULL,
           "(root): invalid type 'dict'\n"
           "a[].b: invalid type 'str'\n"
           "c.*: invalid type 'long'\n"
           "warning: $defs.Spare.e: invalid type 'text'\n");
    expect(*state, 3, DOMAIN "$defs: {Spare: {type: text}}", NULL,
           "$defs.Spare: invalid type 'text'\n");
}

static void hints_name_what_was_meant(void **state) {
    static const char *const examples[][2] = {
        {"type: float", "'number'"},
        {"type: dict", "'object'"},
        {"type: Int64", "'integer'"},
        {"type: List[str]", "'array'"},
        {"type: STRING", "'string'"},
        {"type: boolaen", "'boolean'"},
        {"type: any", "leave out"},
        {"type: ''", "or a list of them"},
        {"{$ref: '#/$defs/Adress', $defs: {Address: {}}}", "'#/$defs/Address'"},
        {"{expertise_domains: {law: {}, tax_law: {}}, properties: {a: {expertise: TaxLaw}}}",
         "'tax_law'"},
    };
    for (size_t i = 0; i < COUNT(examples); i++) {
        states(*state, examples[i][0], NULL);
        assert_contains(only_diagnostic(*state, SEVERITY_ERROR, "")->hint, examples[i][1]);
    }
}

static void rule_4_wants_targets(void **state) {
    expect(*state, 4,
           "{properties: {maker: {$ref: '#/$defs/Firm'}, self: {$ref: '#'}}, $defs: {Spare: {$ref: "
           "gone.json}}}",
           NULL,
           "maker: $ref '#/$defs/Firm' references undefined definition\n"
           "warning: $defs.Spare: $ref 'gone.json' references undefined definition\n");
}

static void rule_5_lists_the_domains(void **state) {
    expect(*state, 5,
           "x-expertiseDomains: {z: {}, a: {}}\nproperties: {p: {expertise: b}, q: {expertise: a}}",
           NULL, "p: expertise 'b' not in defined domains: ['z', 'a']\n");
    expect(*state, 5, "properties: {p: {expertise: b}, q: {expertise: 7}}", NULL,
           "p: expertise 'b' not in defined domains: []\nq: expertise '7' not in defined domains: "
           "[]\n");
}

static void rule_6_spares_objects_and_what_is_preserved(void **state) {
    expect(*state, 6,
           DOMAIN "properties:\n"
                  "  object: {type: [object, 'null']}\n"
                  "  untyped: {properties: {a: {expertise: d}}}\n"
                  "  optional: {anyOf: [{$ref: '#/$defs/Tree'}, {type: 'null'}]}\n"
                  "  grid: {type: array, items: {type: array, items: {$ref: '#/$defs/Tree'}}}\n"
                  "  money: {$ref: '#/$defs/Money'}\n"
                  "  kept: {preserve: true, items: {$ref: '#/$defs/Raw'}}\n"
                  "if: {properties: {tested: {const: 1}}}\n"
                  "then: {properties: {money: {minimum: 1}}}\n"
                  "$defs:\n"
                  "  Tree: {type: object, properties: {twigs: {items: {$ref: '#/$defs/Tree'}}}}\n"
                  "  Money: {type: number, expertise: d}\n"
                  "  Raw: {properties: {id: {type: string}}}",
           "{}", "");
}

static void rule_6_finds_fields_without_expertise(void **state) {
    expect(*state, 6,
           DOMAIN "properties:\n"
                  "  tags: {type: array, items: {type: string}}\n"
                  "  either: {anyOf: [{type: object}, {type: string}]}\n"
                  "  kept: {preserve: true, $ref: '#/$defs/Site'}\n"
                  "  sites: {expertise: d, items: {$ref: '#/$defs/Site'}}\n"
                  "$defs: {Site: {properties: {city: {type: string, preserve: false}}}}",
           "{}",
           "tags: expertise is required for non-object types\n"
           "either: expertise is required for non-object types\n"
           "sites[].city: expertise is required for non-object types\n");
}

static void rule_7_follows_the_table(void **state) {
    const char *schema =
        "properties: {s: {type: [string, 'null']}, i: {type: integer}, n: {type: number}}";
    expect(*state, 7, schema, "{s: a, i: 2.0, n: 1}", "");
    expect(*state, 7, schema, "{s: null, i: null, n: null}", "");
    expect(*state, 7, schema, "{s: 1.5, i: true, n: '1'}",
           "s: type mismatch - input is number but schema says 'string'\n"
           "i: type mismatch - input is boolean but schema says 'integer'\n"
           "n: type mismatch - input is string but schema says 'number'\n");
    expect(*state, 7, schema, "i: 2.5",
           "warning: i: input has a fraction, which the validator refuses for 'integer'\n");
}

static void rule_7_goes_through_items_references_and_combinators(void **state) {
    const char *schema =
        "properties:\n"
        "  kids: {items: {$ref: '#'}}\n"
        "  pair: {prefixItems: [{type: string}], items: {type: boolean}}\n"
        "  word: {type: string, multilingual: true}\n"
        "  both: {minLength: 1}\n"
        "allOf: [{properties: {both: {type: string}}}]\n"
        "oneOf: [{properties: {v: {type: string}}}, {properties: {v: {type: array}}}]\n"
        "not: {properties: {w: {type: string}}}";
    expect(*state, 7, schema, "{kids: [{v: a}, {v: []}], pair: [a, true], word: {fr: a}, w: 1}",
           "");
    expect(*state, 7, schema, "{kids: [{v: 1}, {v: 2}], pair: [a, b], word: {fr: []}, both: {}}",
           "kids[].v: type mismatch - input is integer but schema says 'string or array'\n"
           "pair[]: type mismatch - input is string but schema says 'boolean'\n"
           "word.fr: type mismatch - input is array but schema says 'string'\n"
           "both: type mismatch - input is object but schema says 'string'\n");
}

#define MISMATCH "v: type mismatch - input is integer but schema says 'string'\n"

static void rule_7_only_warns_where_another_branch_fits(void **state) {
    static const struct {
        const char *other_branch;
        const char *messages;
    } cases[] = {
        {"{properties: {w: {}}}", "warning: " MISMATCH},
        {"{properties: {kind: {enum: [a, b]}}, required: [kind]}", "warning: " MISMATCH},
        {"{if: {required: [w]}, then: false}", "warning: " MISMATCH},
        {"{if: {required: [kind]}, then: false}", MISMATCH},
        {"{dependentSchemas: {kind: {required: [w]}}}", MISMATCH},
        {"{type: array}", MISMATCH},
        {"{required: [w]}", MISMATCH},
        {"{properties: {kind: {const: b}}}", MISMATCH},
        {"{properties: {kind: {}}, additionalProperties: false}", MISMATCH},
    };
    job *work = *state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        expect(work, 7,
               arena_printf(work->memory, "anyOf: [{properties: {v: {type: string}}}, %s]",
                            cases[i].other_branch),
               "{kind: a, v: 1}", cases[i].messages);
    }
}

static void rule_8_knows_what_is_declared(void **state) {
    const char *schema =
        "patternProperties: {'^x-': {}}\n"
        "anyOf: [{properties: {branch: {}}}, {}]\n"
        "properties:\n"
        "  free: {type: object}\n"
        "  map: {properties: {a: {}}, additionalProperties: {properties: {a: {}}}}\n"
        "  kept: {preserve: true, properties: {a: {properties: {a: {}}}}}\n"
        "  word: {type: string, multilingual: true}\n"
        "  list: {items: {properties: {a: {}}, additionalProperties: true}}";
    expect(*state, 8, schema,
           "{x-a: 1, branch: 1, free: {z: 1}, map: {z: {a: 1}}, kept: {z: 1, a: {z: 1}}, word: "
           "{fr: a}}",
           "");
    expect(*state, 8, schema, "{z: {inner: 1}, map: {k: {z: 1}}, list: [{z: 1}, {z: null}]}",
           "Missing property from input: 'z'\n"
           "Missing property from input: 'map.k.z'\n"
           "Missing property from input: 'list[].z'\n");
    expect(*state, 8, "type: object", "z: 1", "Missing property from input: 'z'\n");
}

static void an_envelope_is_checked_like_its_root(void **state) {
    const char *envelope =
        DOMAIN "root: {name: R, type: object, properties: {\n"
               "  a: {type: null, $ref: '#/$defs/P', expertise: null},\n"
               "  b: {type: string, $ref: null, items: null, expertise: d}}}\n"
               "$defs: {P: {type: object, properties: {c: {type: string, expertise: null}}}}";
    assert_string_equal(states(*state, envelope, "{a: {c: x}, b: x}"), "PPPPPFPP");
    only_diagnostic(*state, SEVERITY_ERROR, "a.c: expertise is required");
}

static void a_broken_sample_is_not_the_fault_of_the_schema(void **state) {
    job *work = *state;
    assert_string_equal(states(work, "{}", "[1"), "SSPPSSSS");
    assert_int_equal(diagnostics_count(work->diagnostics, SEVERITY_FATAL), 1);
}

static void loops_and_sharing_end(void **state) {
    job *work = *state;
    buffer schema = buffer_new(work->memory);
    buffer_puts(&schema, DOMAIN "properties: {a: {$ref: '#/$defs/0'}}\n$defs:\n");
    for (int i = 1; i <= 3000; i++) {
        buffer_printf(&schema, "  %d: {oneOf: [{$ref: '#/$defs/%d'}, {$ref: '#/$defs/%d'}]}\n",
                      i - 1, i, i);
    }
    buffer_puts(&schema, "  3000: {$ref: '#/$defs/0', properties: {a: {$ref: '#/$defs/0'}, b: "
                         "{type: string, expertise: d}}}");
    expect(work, 7, schema.data, "a: {a: {a: {b: 1}}}",
           "a.a.a.b: type mismatch - input is integer but schema says 'string'\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(kind_and_scope_choose_the_rules),
        JOB_TEST(rule_1_counts_each_property_once),
        JOB_TEST(rule_2_wants_a_property),
        JOB_TEST(rule_3_finds_types_wherever_schemas_are),
        JOB_TEST(hints_name_what_was_meant),
        JOB_TEST(rule_4_wants_targets),
        JOB_TEST(rule_5_lists_the_domains),
        JOB_TEST(rule_6_spares_objects_and_what_is_preserved),
        JOB_TEST(rule_6_finds_fields_without_expertise),
        JOB_TEST(rule_7_follows_the_table),
        JOB_TEST(rule_7_goes_through_items_references_and_combinators),
        JOB_TEST(rule_7_only_warns_where_another_branch_fits),
        JOB_TEST(rule_8_knows_what_is_declared),
        JOB_TEST(an_envelope_is_checked_like_its_root),
        JOB_TEST(a_broken_sample_is_not_the_fault_of_the_schema),
        JOB_TEST(loops_and_sharing_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
