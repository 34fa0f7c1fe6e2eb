// Runs the program under test, SCHEMAC, as a user does.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { text } from "node:stream/consumers";

const top = mkdtempSync(`${tmpdir()}/schemac-`);
process.on("exit", () => rmSync(top, { recursive: true }));

// Runs in a new folder that holds `files`: each a text, or a value to be written as JSON.
// Neither the user's key nor a proxy takes part.
export async function schemac(args, { files = {}, input = "", env = {} } = {}) {
  const cwd = mkdtempSync(`${top}/run-`);
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(`${cwd}/${name}`, typeof content === "string" ? content : JSON.stringify(content));
  }
  const own = { SCHEMAC_API_KEY: undefined, no_proxy: "*", XDG_CACHE_HOME: `${top}/cache` };
  const child = spawn(process.env.SCHEMAC, args, { cwd, env: { ...process.env, ...own, ...env } });
  child.stdin.on("error", () => {}).end(input); // the program need not read it
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  assert.doesNotMatch(stderr, /Sanitizer/);
  return { status, stdout, stderr };
}

// The run gave `status`, said `pattern` and printed no result.
export function assertFailed(run, status, pattern) {
  assert.match(run.stderr, pattern);
  assert.deepEqual([run.status, run.stdout], [status, ""]);
}
