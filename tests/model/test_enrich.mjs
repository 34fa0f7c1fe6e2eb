import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertFailed, schemac } from "./program.mjs";
import { fails, issuesIn, says, serve } from "./server.mjs";

const example = (name) =>
  readFileSync(new URL(`../../examples/company/${name}`, import.meta.url), "utf8");
const lead = { account: "secret-417", name: "Alpine Valves" };

const domainOf = (request) => request.body.messages[0].content.match(/\((\w+)\)\./)[1];
const schemaOf = (request) => request.body.response_format.json_schema.schema;
const questionOf = (request) => request.body.messages[1].content;
const requestsTo = (service, domain) => service.requests.filter((each) => domainOf(each) === domain);

// Each domain has a list of answers, of which the last is repeated.
function specialists(t, answers) {
  const left = structuredClone(answers);
  return serve(t, (request) => {
    const own = left[domainOf(request)];
    return says(own.length > 1 ? own.shift() : own[0]);
  });
}

const enrich = (service, input, { schema = example("company.yaml"), options = [] } = {}) =>
  schemac(["enrich", "schema.yaml", ...options, ...service.options], {
    files: { "schema.yaml": schema },
    input: typeof input === "string" ? input : JSON.stringify(input),
  });

test("the example's lead becomes a full record", async (t) => {
  const answers = { registry: [example("registry.json")], finance: [example("finance.json")] };
  const run = await enrich(await specialists(t, answers), example("lead.json"));
  assert.deepEqual(JSON.parse(run.stdout), {
    account: "00417",
    name: "Alpine Valves",
    founded: 1962,
    seat: { postcode: "3600", town: "Thun" },
    profile: { en: "Makes valves", de: "Baut Ventile" },
    branches: [{ town: "Lyon", postcode: "69002" }],
    turnover: 48.5,
    currency: "CHF",
    staff: 210,
    listed: false,
  });
  assert.equal(run.status, 0);
  assert.match(run.stderr, /\/account: string ignored in the answer/);
  assert.doesNotMatch(run.stderr, /gap/);
});

test("a domain is asked for its own gaps, with the keys and no preserved value", async (t) => {
  const service = await specialists(t, { registry: [{}], finance: [{}] });
  const record = { ...lead, staff: 7, note: "private", branches: [{ town: "Lyon" }] };
  const run = await enrich(service, record);
  assert.deepEqual(JSON.parse(run.stdout), { ...record, currency: "EUR", listed: false });
  const [[registry], [finance]] = ["registry", "finance"].map((name) => requestsTo(service, name));
  assert.deepEqual(schemaOf(finance).properties, {
    turnover: { anyOf: [{ type: "number", minimum: 0 }, { type: "null" }] },
    currency: { enum: ["CHF", "EUR", "USD"] },
    listed: { type: "boolean" },
  });
  const { branches, ...others } = schemaOf(registry).properties;
  assert.deepEqual(Object.keys(others), ["founded", "profile", "seat"]);
  assert.deepEqual(branches.items.properties, { postcode: { type: "string" } });
  assert.match(questionOf(finance), /^{"name": "Alpine Valves"}$/m);
  assert.match(questionOf(registry), /^{"name": "Alpine Valves", "branches": \[{"town": "Lyon"}\]}$/m);
  for (const { text } of service.requests) assert.doesNotMatch(text, /secret|private|account"/);
});

test("domains are asked side by side, and merged in order", async (t) => {
  let release;
  const financeWasAsked = new Promise((resolve) => (release = resolve));
  const service = await serve(t, async (request) => {
    if (domainOf(request) === "registry") return financeWasAsked.then(() => says({ founded: 1962 }));
    release();
    return says({ staff: 3, currency: "USD", listed: true });
  });
  const { stdout } = await enrich(service, lead);
  const filled = { founded: 1962, staff: 3, currency: "USD", listed: true };
  assert.equal(stdout, `${JSON.stringify({ ...lead, ...filled })}\n`);
});

test("a bad answer goes back with its errors, six times at most", async (t) => {
  const service = await specialists(t, {
    registry: [{ founded: 3.14, seat: "Thun" }, "no JSON", { founded: 1962 }],
    finance: [{ staff: -1 }],
  });
  const run = await enrich(service, lead);
  assert.deepEqual(issuesIn(requestsTo(service, "registry")[1]), [
    "/founded: must be an integer, got 3.14",
    '/seat: must be an object, got "Thun"',
  ]);
  assert.equal(requestsTo(service, "finance").length, 6);
  assert.match(run.stderr, /finance: no answer passed in 6 attempts.*\n.*\/staff: must be at least 0/);
  assert.deepEqual([run.status, JSON.parse(run.stdout)], [1, { ...lead, founded: 1962 }]);
});

const twoDomains = (properties, more) =>
  JSON.stringify({ expertise_domains: { a: {}, b: {} }, properties, ...more });

test("a required field is asked for again, and no error quotes a preserved value", async (t) => {
  const schema = twoDomains(
    {
      ids: { preserve: true, properties: { vat: { is_key: true }, own: {} } },
      x: { expertise: "a" },
      y: { expertise: "b", type: "integer" },
    },
    { required: ["x"], not: { required: ["y"], properties: { y: { const: 13 } } } },
  );
  const service = await specialists(t, { a: [{}, { x: 1 }], b: [{ y: 13 }, { y: 12 }] });
  const ids = { vat: "CHE-1", own: "secret" };
  const run = await enrich(service, { ids }, { schema });
  assert.deepEqual([run.status, JSON.parse(run.stdout)], [0, { ids, x: 1, y: 12 }]);
  assert.deepEqual(issuesIn(requestsTo(service, "a")[1]), ["/x: is required"]);
  assert.match(issuesIn(requestsTo(service, "b")[1])[0], /breaks the rule at \/not$/);
  for (const { text } of service.requests) assert.match(text, /^(?!.*secret).*CHE-1/s);
});

test("the second domain of a new list is asked about the items of the first", async (t) => {
  const item = { properties: { town: { expertise: "a" }, rent: { expertise: "b" } } };
  const schema = twoDomains({ sites: { type: "array", items: item } });
  const service = await specialists(t, {
    a: [{ sites: [{ town: "A" }, { town: "B" }] }],
    b: [{ sites: [{}, { rent: 2 }] }],
  });
  const run = await enrich(service, {}, { schema });
  assert.deepEqual(JSON.parse(run.stdout), { sites: [{ town: "A" }, { town: "B", rent: 2 }] });
  assert.deepEqual(Object.keys(schemaOf(service.requests[0]).properties.sites.items.properties), ["town"]);
  assert.match(questionOf(service.requests[1]), /\[{"town": "A"}, {"town": "B"}\]/);
});

test("lines go on past a bad record, and a full one asks nobody", async (t) => {
  const schema = twoDomains({ x: { expertise: "a", type: "integer" } });
  const service = await specialists(t, { a: [{ x: 2 }] });
  const options = ["--lines", "--output", "json"];
  const run = await enrich(service, '{"x":"1"}\n{"x":"one"}\n{}\n', { schema, options });
  assert.deepEqual([run.status, run.stdout, service.requests.length], [1, '{"x":1}\n{"x":2}\n', 1]);
  assert.deepEqual(JSON.parse(run.stderr.split("\n")[2]).changes, [
    { path: "/x", inferred: "integer", action: "filled from the answer" },
  ]);
});

test("a service that keeps failing is left alone", async (t) => {
  const schema = twoDomains({ x: { expertise: "a" } });
  const service = await serve(t, fails(401));
  const run = await enrich(service, "{}\n".repeat(5), { schema, options: ["--lines"] });
  assertFailed(run, 2, /-:5: no model was asked: the service keeps failing/);
  assert.equal(service.requests.length, 3);
  assertFailed(await enrich(service, {}, { schema: "{}" }), 2, /no expertise domains/);
});
