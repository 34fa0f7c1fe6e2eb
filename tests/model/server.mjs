// A chat-completions service on loopback that answers from a script.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

export const completion = (message, finish_reason = "stop") => ({
  body: { choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason }] },
});

// The model says a text, or a value as JSON.
export const says = (content, ending) => completion({ content: asText(content) }, ending);

export const refuses = (refusal) => completion({ content: null, refusal });

export const fails = (status, error = {}, headers = {}) => ({
  status,
  headers,
  body: { error: { message: "it went wrong", type: "server_error", ...error } },
});

export const hangs = () => new Promise(() => {});

export const hangsUp = { hangUp: true };

// Each step of the script answers one request, and the last step all that follow. A step is a
// response `{status, headers, body}` or a function, maybe async, from the request to one.
// The server lasts as long as `test`, and keeps `requests`: `{url, headers, text, body, time}`.
export async function serve(test, ...script) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const request = { url: incoming.url, headers: incoming.headers, text: await text(incoming) };
    Object.assign(request, { body: JSON.parse(request.text), time: performance.now() });
    const step = script[requests.push(request) - 1] ?? script.at(-1);
    const { status = 200, headers, body = "", hangUp } = step.call ? await step(request) : step;
    if (hangUp) incoming.socket.destroy();
    else outgoing.writeHead(status, headers).end(asText(body));
  });
  const service = { requests, connections: 0 };
  server.on("connection", () => service.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  service.endpoint = `http://127.0.0.1:${server.address().port}/v1`;
  service.options = ["--model", "scripted", "--endpoint", service.endpoint];
  return service;
}

// The list in a request's last message, "Fix these issues: [...]".
export const issuesIn = (request) =>
  JSON.parse(request.body.messages.at(-1).content.match(/^Fix these issues: (\[.*\])$/s)[1]);
