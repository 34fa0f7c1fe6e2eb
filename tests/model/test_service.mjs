// The endpoint: requests, retries, odd replies and the key.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertFailed, schemac } from "./program.mjs";
import { completion, fails, hangs, hangsUp, issuesIn, refuses, says, serve } from "./server.mjs";

const schema = { type: "object", properties: { id: { type: "integer", description: "a ``` b" } } };
const good = says(schema);
const key = "made-up-key-0123456789";
const now = { "retry-after-ms": "1" };

const infer = (options, env) => schemac(["infer", ...options], { input: '{"id": 1}', env });

// Runs against the script, expects the schema, and gives the requests.
async function passes(t, ...script) {
  const { options, requests } = await serve(t, ...script);
  const run = await infer(options);
  assert.deepEqual([run.status, run.stderr], [0, ""]);
  assert.deepEqual(JSON.parse(run.stdout), schema);
  return requests;
}

async function ends(t, script, status, pattern, requestCount) {
  const { options, requests } = await serve(t, ...script);
  const run = await infer(options, { SCHEMAC_API_KEY: key });
  assertFailed(run, status, pattern);
  assert.equal(requests.length, requestCount);
  assert.ok(!run.stderr.includes(key.slice(0, 12)));
}

const gap = (requests, i) => requests[i].time - requests[i - 1].time;

describe("the endpoint", { concurrency: 4 }, () => {
  test("a request has the model, the messages and no key unless one is set", async (t) => {
    const [{ url, headers, body }] = await passes(t, good);
    assert.equal(url, "/v1/chat/completions");
    assert.equal(headers["content-type"], "application/json");
    assert.equal(headers.authorization, undefined);
    assert.equal(body.model, "scripted");
    assert.deepEqual(body.messages.map(({ role }) => role), ["system", "user"]);
    assert.deepEqual(body.response_format, { type: "json_object" });
  });

  test("the path is added once, before a query", async (t) => {
    const { endpoint, requests } = await serve(t, good);
    for (const ending of ["/", "/chat/completions", "/?v=1"]) {
      await infer(["--model", "m", "--endpoint", endpoint + ending]);
    }
    const path = "/v1/chat/completions";
    assert.deepEqual(requests.map(({ url }) => url), [path, path, `${path}?v=1`]);
  });

  test("the key is a bearer token, and nothing else", async (t) => {
    const { options, requests } = await serve(t, good);
    await infer(options, { SCHEMAC_API_KEY: ` ${key}\r\n` });
    assert.equal(requests[0].headers.authorization, `Bearer ${key}`);
    assert.ok(!requests[0].text.includes(key));
    assertFailed(await infer(options, { SCHEMAC_API_KEY: "a\r\nX-More: b" }), 2, /one line/);
    assert.equal(requests.length, 1);
  });

  test("an endpoint must be a web address", async (t) => {
    const { endpoint } = await serve(t, good);
    const run = await infer(["--model", "m", "--endpoint", endpoint.replace("http://", "")]);
    assertFailed(run, 2, /starts with http/);
  });

  test("an echo of the key is never shown", async (t) => {
    await ends(t, [fails(401, { message: `bad key ${key}` })], 2, /401: bad key \[key\]/, 1);
    await ends(t, [fails(401, { message: ".".repeat(950) + key })], 2, /\.\.\./, 1);
    await ends(t, [refuses(key)], 1, /refused: \[key\]/, 2);
    await ends(t, [says({ ...schema, title: key })], 1, /holds the service's key/, 6);
  });

  test("a redirect is reported and not followed", async (t) => {
    const other = await serve(t, good);
    const moved = { status: 307, headers: { location: `${other.endpoint}/chat/completions` } };
    await ends(t, [moved], 2, /307: it redirects to http:/, 1);
    assert.equal(other.connections, 0);
  });

  for (const status of [408, 409, 429, 500, 503]) {
    test(`${status} is tried twice more`, async (t) => {
      const failure = fails(status, {}, now);
      assert.equal((await passes(t, failure, failure, good)).length, 3);
      await ends(t, [failure], 2, /it went wrong \(tried 3 times\)/, 3);
    });
  }

  test("what waiting does not clear is not tried again", async (t) => {
    await ends(t, [fails(400, { code: 400, message: "too long" })], 2, /400: too long/, 1);
    await ends(t, [{ status: 404, body: { error: "no such model" } }], 2, /no such model/, 1);
    await ends(t, [fails(429, { type: "insufficient_quota" }, now)], 2, /429/, 1);
    await ends(t, [fails(429, {}, { "Retry-After": "121" })], 2, /wait of 121 s/, 1);
    const later = new Date(Date.now() + 3600e3).toUTCString();
    await ends(t, [fails(503, {}, { "Retry-After": later })], 2, /wait of 3\d{3} s/, 1);
    await ends(t, [{ body: "<p>\x1b[2J" }], 2, /not a chat completion: '<p>\\u001b/, 1);
    await ends(t, [{ body: " ".repeat(17 << 20) }], 2, /limit of 16 MiB/, 1);
  });

  test("waits are as asked, or else double", async (t) => {
    const inSeconds = fails(429, {}, { "Retry-After": "1" });
    const inMilliseconds = fails(429, {}, { "Retry-After": "999", "retry-after-ms": "1200" });
    const [asked, unasked] = await Promise.all([
      passes(t, inSeconds, inMilliseconds, good),
      passes(t, hangsUp, fails(500), good),
    ]);
    assert.ok(gap(asked, 1) >= 1000 && gap(asked, 2) >= 1200);
    assert.ok(gap(unasked, 1) >= 500 && gap(unasked, 2) >= 1000);
  });

  test("silence ends in a time-out", async (t) => {
    const { options } = await serve(t, hangs);
    assertFailed(await infer([...options, "--timeout", "1"]), 2, /timed out.*tried 3 times/);
  });

  test("retries do not use up attempts", async (t) => {
    const flaky = Array(5).fill([fails(500, {}, now), says("no")]).flat();
    assert.equal((await passes(t, ...flaky, good)).length, 11);
  });

  test("a service without response_format is asked without it", async (t) => {
    const requests = await passes(t, fails(400, { param: "response_format" }), says("no"), good);
    assert.deepEqual(requests.map(({ body }) => "response_format" in body), [true, false, false]);
  });

  test("JSON is found in fences, after thoughts and in parts", async (t) => {
    const json = JSON.stringify(schema);
    const fence = "```";
    const contents = [
      `${fence}json\n${json}\n${fence}`,
      `Here it is:\r\n${fence}\r\n${json}\r\n${fence}\r\nAnything else?`,
      `${fence}JSON ${json}${fence}`,
      `<think>${fence}{}${fence}</think>\n${json}`,
      `\ufeff${json}`,
      [json.slice(0, 9), json.slice(9)].map((text) => ({ type: "text", text })),
    ];
    for (const content of contents) {
      assert.equal((await passes(t, completion({ content }), fails(400))).length, 1);
    }
  });

  test("a reply that is cut off, empty or refused is a failed attempt", async (t) => {
    const bad = [says(schema, "length"), completion({ content: null }), refuses("No."), says("{")];
    const issues = (await passes(t, ...bad, good)).slice(1).flatMap(issuesIn);
    const patterns = [/cut off/, /empty/, /refused: No\./, /not valid JSON/];
    assert.equal(issues.length, patterns.length);
    patterns.forEach((pattern, i) => assert.match(issues[i], pattern));
  });

  test("a second refusal in a row is final", async (t) => {
    await ends(t, [refuses("Not this.")], 1, /refused: Not this\./, 2);
    await ends(t, [says(schema, "content_filter")], 1, /content filter/, 2);
  });

  test("a conversation keeps its connection", async (t) => {
    const service = await serve(t, says("no"), says("no"), good);
    assert.equal((await infer(service.options)).status, 0);
    assert.equal(service.connections, 1);
  });
});
