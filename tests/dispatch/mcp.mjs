// Drives examples/mcp-server, whose program is the argument: with the official client, and with
// lines that the client would never send.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const command = process.argv[2];
const line = { description: 'Bolts "M6" 螺栓', quantity: 3, unit_cents: 250 };

function withClient(name, action) {
  test(name, async () => {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new StdioClientTransport({ command }));
    const call = async (tool, args) => {
      const { isError, content } = await client.callTool({ name: tool, arguments: args });
      return [isError, content[0].text];
    };
    const bill = (args) => call("create_invoice", { client_id: "CLI-00042", lines: [line], ...args });
    await action(client, bill).finally(() => client.close());
  });
}

withClient("initialise, ping and list", async (client) => {
  assert.equal(client.getServerVersion().name, "billing");
  assert.deepEqual(client.getServerCapabilities(), { tools: {} });
  assert.deepEqual(await client.ping(), {});
  const { tools } = await client.listTools();
  assert.deepEqual(tools.map(({ name }) => name), ["create_invoice", "get_balance"]);
  assert.deepEqual(tools[0].inputSchema.required, ["client_id", "lines"]);
});

withClient("good calls, with a default and a repair", async (client, bill) => {
  assert.deepEqual(await bill({}), [false, "Invoice 1 for 750 cents is due in 30 days."]);
  assert.deepEqual(await bill({ lines: [{ ...line, quantity: "5" }], due_days: 60 }), [
    false,
    "Invoice 2 for 1250 cents is due in 60 days.",
  ]);
  await client.listTools(); // the client then holds results to their outputSchema
  const balance = await client.callTool({ name: "get_balance", arguments: { client_id: "CLI-00042" } });
  assert.deepEqual(balance.structuredContent, { owed_cents: 2000, limit_cents: 500000 });
});

withClient("bad arguments reach no handler", async (_, bill) => {
  const [failed, text] = await bill({ lines: [{ ...line, quantity: 0 }], due_days: 7 });
  assert.equal(failed, true);
  assert.match(text, /\/lines\/0\/quantity: must be at least 1, got 0/);
  assert.match(text, /\/due_days: .*30, 60, 90/);
  assert.match((await bill({}))[1], /^Invoice 1 /);
});

withClient("refusals", async (_, bill) => {
  assert.deepEqual(await bill({ client_id: "CLI-99999" }), [true, "No such customer: CLI-99999"]);
  assert.deepEqual(await bill({ client_id: "CLI-00107", lines: [{ ...line, quantity: 21 }] }), [
    true,
    "The invoice exceeds the customer's credit. Cents left: 5000",
  ]);
});

withClient("an unknown tool", (client) =>
  assert.rejects(client.callTool({ name: "make_invoice" }), {
    code: -32602,
    message: /"make_invoice".*create_invoice/,
  }),
);

const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const replies = (...lines) =>
  execFileSync(command, { input: lines.join("\r\n"), encoding: "utf8" })
    .split("\n")
    .filter(Boolean)
    .map((reply) => JSON.parse(reply));

test("versions are negotiated", () => {
  const asked = ["2024-11-05", "2025-06-18", "1999-01-01", 7, undefined];
  assert.deepEqual(
    replies(...asked.map((protocolVersion) => request(1, "initialize", { protocolVersion }))).map(
      ({ result, error }) => result?.protocolVersion ?? error.code,
    ),
    ["2024-11-05", "2025-06-18", "2025-11-25", -32602, -32602],
  );
});

test("each request gets one response with its id, and nothing else gets any", () => {
  const answered = replies(
    `\ufeff${request("a\n", "ping")}`,
    "",
    request(undefined, "notifications/initialized"),
    request(undefined, "ping"),
    '{"jsonrpc":"2.0","id":9,"result":{}}',
    request(0, "resources/list"),
    '{"jsonrpc":"2.0","id":3,"method":',
    request(null, "ping"),
    `[${request(4, "ping")}]`,
    request(5, "ping", { padding: "x".repeat(1 << 20) }),
    request(-6, "ping"),
  );
  assert.deepEqual(
    answered.map(({ id, error }) => [id, error?.code]),
    [["a\n", undefined], [0, -32601], [null, -32700], [null, -32600], [null, -32600], [null, -32600], [-6, undefined]],
  );
});
