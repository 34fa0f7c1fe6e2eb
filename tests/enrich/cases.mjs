// What NAME_enrich and NAME_merge make of chosen records, to the byte. The expected texts are
// model-labelled.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "./subject.mjs";

const INVALID = { status: "invalid" };
const KEPT = Symbol("the record as it came");
const partial = (text) => ({ status: "partial", text });

function check(call, rows) {
  const outcomes = call(rows.map(([given]) => given));
  rows.forEach(([given, wanted], index) => {
    const expected = wanted.status ? wanted : { status: "valid", text: wanted };
    const { status, text, tries } = outcomes[index];
    const about = JSON.stringify(given).slice(0, 300);
    assert.equal(status, expected.status, about);
    if (expected.text) assert.equal(text, expected.text === KEPT ? given.record : expected.text, about);
    assert.ok(tries <= 2, `the room that it asked for was too small: ${about}`);
  });
}

const enriches = (call, rows) => check(call, rows.map(([record, wanted]) => [{ record }, wanted]));

// For the values of one field: each row has the field, its value, and what that becomes.
const converts = (call, rows) =>
  enriches(
    call,
    rows.map(([field, value, wanted]) => {
      const record = (json) => `{"${field}":${json}}`;
      return [record(value), typeof wanted === "string" ? record(wanted) : wanted];
    }),
  );

const typed = (type, more) => ({ type, ...more });
const [integer, string, boolean] = ["integer", "string", "boolean"].map((type) => typed(type));
const object = (properties, more) => ({ type: "object", properties, ...more });
const list = (items, more) => ({ type: "array", items, ...more });
const tagged = (kind, properties) =>
  object({ kind: { const: kind }, ...properties }, { required: ["kind"] });
const fields = (properties, more) => build(JSON.stringify(object(properties, more)));

test("scalars have one lossless reading or none", () => {
  const call = fields({
    i: integer,
    n: typed("number", { minimum: 0 }),
    b: boolean,
    s: typed("string", { maxLength: 8 }),
    e: { enum: ["Red", "KÖLN", "ΣΟΦΟΣ", "ab", "AB", 'a"b', 7] },
    either: { anyOf: [boolean, { enum: ["TRUE"] }, integer, typed("number")] },
    one: { oneOf: [integer, typed("number")] },
    any: {},
  });
  converts(call, [
    ["i", '"42"', "42"],
    ["i", '"-7"', "-7"],
    ["i", '"\\u0034\\u0032"', "42"],
    ["i", '"123456789012345678901234567890"', "123456789012345678901234567890"],
    ["i", "1.0", KEPT],
    ["n", '"1.50"', "1.50"],
    ["n", '"1E+400"', "1E+400"],
    ...["3.14", '"3.14"', '"007"', '"1,5"', '" 1"', '"1 "', '"+1"', '""', '"-"', '"0x10"', "true", "[1]"].map(
      (value) => ["i", value, INVALID],
    ),
    ...['"-1"', '".5"', '"5."', '"NaN"', '"1 2"'].map((value) => ["n", value, INVALID]),
    ["b", '"True"', "true"],
    ["b", '"false"', "false"],
    ...["1", "0", '"1"', '"yes"', '"true "', '"tru"'].map((value) => ["b", value, INVALID]),
    ["s", "75001", '"75001"'],
    ["s", "1.50", '"1.50"'],
    ["s", "true", '"true"'],
    ["s", '"42"', KEPT],
    ...["123456789", "{}", "[]"].map((value) => ["s", value, INVALID]),
    ["e", '"RED"', '"Red"'],
    ["e", '"köln"', '"KÖLN"'],
    ["e", '"σοφος"', '"ΣΟΦΟΣ"'],
    ["e", '"A\\"B"', '"a\\"b"'],
    ["e", '"7"', "7"],
    ["e", '"AB"', KEPT],
    ...['"Ab"', '"Re"', '"Redd"', '"koln"'].map((value) => ["e", value, INVALID]),
    ["either", '"42"', "42"],
    ["either", '"false"', "false"],
    ["either", '"true"', INVALID],
    ["one", '"1.5"', "1.5"],
    ["one", '"1"', INVALID],
    ["any", '"[1]"', KEPT],
  ]);
  enriches(call, [
    ['\uFEFF {"i" : "1" , "x": [ 1e2 ]}\r\n', '{"i" : 1 , "x": [ 1e2 ]}'],
    ['{"\\u0069":"1"}', '{"\\u0069":1}'],
    ['"{\\"i\\":\\"1\\"}"', '{"i":1}'],
    ...["", '{"i":"1"', '{"i":"1', '{"i":null,', '{"i":"1"} x', '{"i":nul}'].map((text) => [
      text,
      { status: "malformed" },
    ]),
    [`{"any":${"[".repeat(600)}${"]".repeat(600)}}`, { status: "past a limit" }],
  ]);
});

test("containers are looked into, and unpacked from strings", () => {
  const call = fields({
    list: list(integer, { uniqueItems: true }),
    pair: { prefixItems: [string, integer], items: boolean },
    map: { patternProperties: { "^n": integer }, additionalProperties: string, properties: { no: { minimum: 2 } } },
    closed: object({ a: integer }, { additionalProperties: false }),
    both: { allOf: [object({ a: integer }), object({ a: { minimum: 2 }, b: boolean })] },
    tree: { $ref: "#" },
  });
  const long = Array.from({ length: 500 }, (_, index) => index);
  converts(call, [
    ["list", '["1",2]', "[1,2]"],
    ["list", '"[\\n \\"1\\", 2 ]"', "[1,2]"],
    ["list", JSON.stringify(JSON.stringify(long.map(String))), JSON.stringify(long)],
    ...['["1",1]', '"[1,"', '"[1] 2"', '"1"', "1", "[null]", '"{}"'].map((value) => ["list", value, INVALID]),
    ["pair", '[1,"2","true"]', '["1",2,true]'],
    ["map", '{"n1":"1","x":2,"no":"3","y":null}', '{"n1":1,"x":"2","no":3}'],
    ["map", '{"no":"1"}', INVALID],
    ["map", '{"x":"a","x":null}', INVALID],
    ["closed", '{"a":"1","b":1}', INVALID],
    ["closed", '{"b":null}', INVALID],
    ["both", '{"a":"2","b":"true"}', '{"a":2,"b":true}'],
    ["both", '{"a":"1"}', INVALID],
    ["tree", JSON.stringify(JSON.stringify({ tree: JSON.stringify({ list: '["1"]' }) })), '{"tree":{"list":[1]}}'],
  ]);
});

test("nulls go, defaults come, and preserved values stay", () => {
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`p${i}`, integer]));
  const call = fields({
    plain: object({ a: integer, b: integer, c: typed(["integer", "null"], { default: 1 }) }, { required: ["c"] }),
    nulls: object({ a: integer, b: integer, c: integer }),
    needed: object({ a: integer }, { required: ["a"] }),
    nested: object({ inner: object({ x: { default: "é" } }, { default: {} }) }),
    kept: object({ id: typed("string", { preserve: true, default: "x" }), all: object({ x: integer, y: { default: 1 } }, { preserve: true }) }),
    wrong: object({ a: typed("integer", { default: "1" }), b: typed("string", { pattern: "^a", default: "b" }) }),
    endless: { $ref: "#/$defs/endless" },
    across: object({ a: { default: 1 } }, { maxProperties: 1 }),
    wide: object({ ...many, last: { default: 1 } }, { required: ["p299"] }),
  }, { $defs: { endless: object({ next: { $ref: "#/$defs/endless", default: {} } }) } });
  converts(call, [
    ["plain", "{}", '{"c":1}'],
    ["plain", '{"c":null}', KEPT],
    ["plain", '{"a":null}', '{"c":1}'],
    ["plain", '{\n  "a": null,\n  "b": 2\n}', '{\n  "b": 2,\n  "c": 1\n}'],
    ["plain", '{"a":1,"b":null}', '{"a":1,"c":1}'],
    ["nulls", '{"a":null,"b":null,"c":null}', "{}"],
    ["nulls", '{"a":null, "b":1, "c":null}', '{"b":1}'],
    ["nulls", '{"a":1, "b":null, "c":null, "z":null}', '{"a":1, "z":null}'],
    ["nulls", '{"a":1,"a":null}', INVALID],
    ["nulls", '{"a":null,"a":1}', INVALID],
    ["needed", '{"a":null}', partial('{"needed":{}}')],
    ["nested", "{}", '{"inner":{"x":"é"}}'],
    ["nested", '{"inner":null}', '{"inner":{"x":"é"}}'],
    ["kept", '{"all":{ "x" : 1.0, "\\u007a":"\\/" }}', KEPT],
    ...['{"id":7}', '{"id":null}', '{"all":{"x":"1"}}', '{"all":"{}"}'].map((value) => ["kept", value, INVALID]),
    ["wrong", "{}", KEPT],
    ["endless", "{}", KEPT],
    ["across", '{"b":1}', INVALID],
    ["wide", '{"p299":"1"}', '{"p299":1,"last":1}'],
    ["wide", '{"last":2}', partial(KEPT)],
  ]);
});

test("a union's branch is never guessed", () => {
  const expression = { $ref: "#/$defs/expression" };
  const twins = { $ref: "#/$defs/twins" };
  const call = fields({
    shape: { oneOf: [tagged("circle", { r: integer, unit: { default: "m" } }), tagged("label", { r: string })] },
    unsure: { anyOf: [object({ v: integer }), object({ w: boolean })] },
    agreed: { anyOf: [object({ v: integer }), object({ v: typed("number") })] },
    deep: { oneOf: ["a", "b"].map((kind) => object({ meta: tagged(kind), v: kind === "a" ? integer : boolean })) },
    conditional: object({ kind: { enum: ["a", "b"], default: "b" } }, {
      if: { properties: { kind: { const: "a" } } },
      then: { properties: { v: integer, x: { default: 1 } } },
      else: { properties: { v: string } },
      dependentSchemas: { w: { properties: { y: { default: 2 } } } },
    }),
    closed: object({ a: { default: 1 } }, { oneOf: ["b", "c"].map((key) => ({ required: [key], ...(key === "b" && { properties: { a: false } }) })) }),
    vetoed: object({ a: { default: 1 } }, { dependentSchemas: { b: { properties: { a: { minimum: 2, type: "integer" } } } } }),
    expression,
    twins,
  }, {
    $defs: {
      expression: { oneOf: [integer, ...["add", "mul", "neg"].map((kind) => tagged(kind, { of: list(expression) }))] },
      twins: { anyOf: ["x", "y"].map((key) => object({ next: twins, v: integer, [key]: boolean })) },
    },
  });
  const nest = (depth, before, core, after) => before.repeat(depth) + core + after.repeat(depth);
  const sum = (core) => nest(200, '{"of":[', core, '],"kind":"neg"}');
  converts(call, [
    ["shape", '{"r":"1","kind":"Circle"}', '{"r":1,"kind":"circle","unit":"m"}'],
    ["shape", '{"kind":"label","r":1}', '{"kind":"label","r":"1"}'],
    ["shape", '{"kind":"circle"}', '{"kind":"circle","unit":"m"}'],
    ["shape", '{"r":"1"}', partial(KEPT)],
    ["unsure", '{"v":"1"}', KEPT],
    ["unsure", '{"v":"1","w":"true"}', INVALID],
    ["unsure", '{"v":"1","w":5}', '{"v":1,"w":5}'],
    ["agreed", '{"v":"1"}', '{"v":1}'],
    ["deep", '{"meta":{"kind":"A"}}', '{"meta":{"kind":"a"}}'],
    ["conditional", '{"v":"1","kind":"A"}', '{"v":1,"kind":"a","x":1}'],
    ["conditional", '{"v":1}', '{"v":"1","kind":"b"}'],
    ["conditional", '{"kind":"b","w":0}', '{"kind":"b","w":0,"y":2}'],
    ["vetoed", '{"b":0}', KEPT],
    ["closed", '{"b":0}', KEPT],
    ["closed", '{"c":0}', '{"c":0,"a":1}'],
    ["expression", sum('"1"'), sum("1")],
    ["expression", sum('"x"'), INVALID],
    ["twins", nest(5, '{"next":', '{"v":"1"}', "}"), nest(5, '{"next":', '{"v":1}', "}")],
    ["twins", nest(60, '{"next":', '{"v":"1"}', "}"), { status: "past a limit" }],
  ]);
});

test("an answer fills its own domain's gaps and nothing else", () => {
  const of = (expertise, schema) => ({ ...schema, expertise });
  const site = object({ id: { preserve: true }, town: of("geo", string), rent: of("money", integer) });
  const call = fields({
    id: { preserve: true },
    name: of("geo", { ...string, multilingual: true }),
    seat: site,
    sites: list(site),
    sales: of("money", { ...integer, nullable: true }),
    unit: of("money", { ...string, default: "EUR" }),
    note: { default: "" },
  }, { expertise_domains: { geo: {}, money: {} } });
  const merges = (domain, rows) =>
    check(call, rows.map(([record, answer, wanted]) => [{ record, domain, answer }, wanted]));
  const known = '"note":"n"';
  merges("geo", [
    ["{}", "{}", '{"note":""}'],
    [`{${known}}`, '{ "name": {"en": 1} }', `{${known},"name":{"en":"1"}}`],
    [`{${known}}`, '{"id":1,"sales":1,"note":"x","other":1,"name":null}', KEPT],
    [`{${known},"name":{"en":"a"}}`, '{"name":{"en":"b","de":"c"}}', KEPT],
    [`{${known}}`, '{"seat":{"id":1,"rent":2,"town":"T","x":3}}', `{${known},"seat":{"town":"T"}}`],
    [`{${known}}`, JSON.stringify({ seat: '{"id":1,"town":"T"}' }), `{${known},"seat":{"town":"T"}}`],
    [`{${known}}`, '{"seat":{"rent":2,"town":null}}', KEPT],
    [`{${known}}`, '{"sites":[]}', `{${known},"sites":[]}`],
    [`{${known}}`, '{"sites":[{"town":"A","id":1}]}', `{${known},"sites":[{"town":"A"}]}`],
    [
      `{"sites":[{"town":"A"},{"id":1}],${known}}`,
      '{"sites":[{"town":"B"},{"id":2,"town":"C"},{"town":"D"}]}',
      `{"sites":[{"town":"A"},{"id":1,"town":"C"}],${known}}`,
    ],
    ...['{"name":[]}', '{"seat":"T"}', "[]", '"x"', '{"name":"a","name":"b"}'].map((answer) => ["{}", answer, INVALID]),
    ["{}", '{"name":', { status: "malformed" }],
    ['{"name":1}', "{}", INVALID],
    ["{", "{}", { status: "malformed" }],
  ]);
  merges("money", [
    [`{${known}}`, "{}", `{${known},"unit":"EUR"}`],
    [`{"sales":null,${known}}`, '{"unit":"CHF","sales":"5"}', `{"sales":5,${known},"unit":"CHF"}`],
  ]);
  merges("nobody", [["{}", "{}", INVALID]]);
});
