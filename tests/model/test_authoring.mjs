// The self-correction loop of `infer --model` and `edit`.
import assert from "node:assert/strict";
import test from "node:test";
import { assertFailed, schemac } from "./program.mjs";
import { issuesIn, says, serve } from "./server.mjs";

const object = (properties, more) => ({ type: "object", properties, ...more });
const domain = (name) => ({ name, description: `Knows ${name}` });
const messagesIn = (request) => issuesIn(request).map((issue) => issue.replace(/ \(.*\)$/, ""));
const questionIn = (request) => request.body.messages[1].content;

const sample = { name: "Fern", height: 1.5 };
const plain = object({ name: { type: "string" }, height: { type: "number" } });
const enrichment = object(
  { name: { type: "string", expertise: "botany" }, height: { type: "number", expertise: "botany" } },
  { expertise_domains: { botany: domain("plants") } },
);

// The model gives each answer in turn. The last must pass.
async function converse(t, args, files, ...answers) {
  const { options, requests } = await serve(t, ...answers.map((answer) => says(answer)));
  const run = await schemac([...args, ...options], { files });
  assert.equal(run.status, 0, run.stderr);
  assert.equal(requests.length, answers.length);
  const last = answers.at(-1);
  assert.deepEqual(JSON.parse(run.stdout), typeof last === "string" ? JSON.parse(last) : last);
  return { run, requests };
}

const infer = (t, options, ...answers) =>
  converse(t, ["infer", "a.json", ...options], { "a.json": sample }, ...answers);

const edit = (t, original, ...answers) =>
  converse(t, ["edit", "s.json", "do it"], { "s.json": original }, ...answers);

test("a plain schema gets rules 3, 4, 7 and 8 together", async (t) => {
  const bad = object({ name: { type: "boolean" }, a: { type: "float" }, b: { $ref: "#/$defs/B" } });
  const { requests } = await infer(t, [], bad, plain);
  assert.ok(questionIn(requests[0]).includes(JSON.stringify(sample)));
  assert.deepEqual(JSON.parse(requests[1].body.messages[2].content), bad);
  assert.deepEqual(messagesIn(requests[1]), [
    "a: invalid type 'float'",
    "b: $ref '#/$defs/B' references undefined definition",
    "name: type mismatch - input is string but schema says 'boolean'",
    "Missing property from input: 'height'",
  ]);
});

test("an enrichment schema gets rules 1, 5 and 6 as well", async (t) => {
  const bad = object(
    { name: { type: "string", expertise: "art" }, height: { type: "number" } },
    { expertise_domains: { a: domain("a"), b: domain("b") } },
  );
  const { requests } = await infer(t, ["--kind", "enrichment"], bad, plain, enrichment);
  assert.match(requests[0].body.messages[0].content, /expertise_domains/);
  assert.deepEqual(messagesIn(requests[1]), [
    "Too many expertise domains: 2 defined, maximum is 1",
    "name: expertise 'art' not in defined domains: ['a', 'b']",
    "height: expertise is required for non-object types",
  ]);
  assert.equal(issuesIn(requests[2]).length, 2);
});

test("the sixth attempt is the last", async (t) => {
  const bad = (n) => object({ ...plain.properties, [`try${n}`]: { type: "float" } });
  await infer(t, [], ...[1, 2, 3, 4, 5].map(bad), plain);
  const script = [...[1, 2, 3, 4, 5, 6].map(bad), plain].map((answer) => says(answer));
  const { options, requests } = await serve(t, ...script);
  const run = await schemac(["infer", ...options], { input: JSON.stringify(sample) });
  assertFailed(run, 1, /6 attempts.*\n {2}try6: invalid type 'float'/);
  assert.doesNotMatch(run.stderr, /try5/);
  assert.equal(requests.length, 6);
});

test("what is no schema or does not compile is a failed attempt", async (t) => {
  const backReference = object({ ...plain.properties, code: { pattern: "(a)\\1" } });
  const { requests } = await edit(t, plain, backReference, { error: "sorry" }, true, [], plain);
  assert.match(issuesIn(requests[1])[0], /^#\/properties\/code\/pattern: /);
  assert.match(issuesIn(requests[2])[0], /no schema/);
});

test("numbers keep their spelling on the way out and back", async (t) => {
  const exact = '{"type":"number","maximum":18446744073709551615,"multipleOf":0.10,"minimum":1E-2}';
  const { run, requests } = await edit(t, exact, exact);
  assert.ok(questionIn(requests[0]).includes(exact));
  assert.equal(run.stdout.replace(/\s/g, ""), exact);
});

test("an edit gets rules 2 to 5, and keeps its kind", async (t) => {
  const loose = object({ a: { type: "string" } }, { expertise_domains: { a: {}, b: {} } });
  const { requests } = await edit(t, enrichment, object({}), loose);
  assert.match(questionIn(requests[0]), /do it/);
  assert.deepEqual(messagesIn(requests[1]), ["Schema must have at least one property"]);
});

test("a schema that breaks rules can be mended, but one that cannot be read is not sent", async (t) => {
  await edit(t, object({ height: { type: "float" } }), plain);
  const { options, requests } = await serve(t, says(plain));
  const files = { "s.json": "{" };
  assertFailed(await schemac(["edit", "s.json", "x", ...options], { files }), 2, /not valid JSON/);
  assertFailed(await schemac(["edit", "none.json", "x", ...options]), 2, /cannot read/);
  assertFailed(await schemac(["infer", "s.json", ...options], { files }), 1, /not valid JSON/);
  assert.equal(requests.length, 0);
});

test("a place is edited alone, and checked within its file", async (t) => {
  const files = { "api.yaml": "defs:\n  Id: {type: integer, title: unsent}\n  Pot: {type: object}\n" };
  const refersTo = (name) => object({ id: { $ref: `#/defs/${name}` } });
  const args = ["edit", "api.yaml#/defs/Pot", "add an id"];
  const { requests } = await converse(t, args, files, refersTo("None"), refersTo("Id"));
  assert.doesNotMatch(requests[1].text, /unsent/);
});

test("each tool of a file is checked", async (t) => {
  const tools = (type) => ["a", "b"].map((name) => ({ name, parameters: object({ [name]: { type } }) }));
  const { requests } = await edit(t, tools("string"), tools("dict"), tools("integer"));
  assert.deepEqual(messagesIn(requests[1]), ["a: invalid type 'dict'", "b: invalid type 'dict'"]);
});

test("an answer reaches the files that the original did, and no other", async (t) => {
  const refersTo = (file) => object({ id: { $ref: file } });
  const files = {
    "s.json": refersTo("id.json"),
    "id.json": { type: "integer" },
    "private.json": { type: "not for the model" },
  };
  const answers = [refersTo("private.json"), refersTo("./id.json")];
  const { requests } = await converse(t, ["edit", "s.json", "x"], files, ...answers);
  assert.match(issuesIn(requests[1]).join(), /no further file/);
  assert.doesNotMatch(requests[1].text, /not for the model/);
});

test("of many samples few are sent, and a late key still counts", async (t) => {
  const lines = `${JSON.stringify(sample)}\n`.repeat(50000) + '{"name": "Ivy", "climbs": true}\n';
  const full = object({ ...plain.properties, climbs: { type: "boolean" } });
  const { requests } = await converse(t, ["infer", "a.jsonl"], { "a.jsonl": lines }, plain, full);
  assert.ok(requests[0].text.length < 10000);
  assert.match(questionIn(requests[0]), /Ivy/);
  assert.deepEqual(messagesIn(requests[1]), ["Missing property from input: 'climbs'"]);
});
