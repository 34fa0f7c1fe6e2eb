// The corpus's 117 tools in one dispatcher, against ajv's verdicts on generated calls.
//
//   corpus.mjs CORPUS SCHEMAC CC RUNTIME [FLAG]...
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { compileWithAjv } from "../support/ajv.mjs";
import { shapes, valueFor } from "../support/calls.mjs";
import { readJson } from "../support/data_sets.mjs";
import { Random } from "../support/random.mjs";

const [corpus, schemac, compiler, runtime, ...flags] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const run = (program, args, input) =>
  execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

const file = `${corpus}/corpus/tools/github-mcp.json`;
const { tools } = readJson(file);
const random = new Random("calls");

// A third of them have one member of some other value.
const calls = tools.flatMap(({ name, inputSchema }) => {
  const accepts = compileWithAjv(inputSchema, { formats: true });
  return random.several(30, 30, () => {
    const args = valueFor(random, inputSchema);
    if (random.chance(1 / 3)) args[random.pick(["x", ...Object.keys(args)])] = random.pick([-1, "", [0], {}]);
    return { name, args, valid: accepts(args) };
  });
});

const outputOf = (program, lines) =>
  run(program, [], lines.map((line) => JSON.stringify(line)).join("\n"))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

// `argumentsOf` is given a call and the definitions.
function dispatch(vendor, options, argumentsOf) {
  const strictness = ["-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"];
  run(schemac, ["compile", file, "-o", vendor, "--name", "tools", ...options]);
  copyFileSync(here("echo.c.in"), `${vendor}/echo.c`);
  run(compiler, [
    ...[...flags, ...strictness, "-O0", `-I${here("../../include")}`],
    `-DVENDOR=SCHEMAC_${vendor.toUpperCase()}`,
    ...[`${vendor}/tools.c`, `${vendor}/echo.c`, runtime, "-o", `${vendor}/echo`],
  ]);
  const [definitions] = outputOf(`${vendor}/echo`, []);
  const wrapped = (call) => shapes[vendor].wrap(random, call.name, argumentsOf(call, definitions));
  return [definitions, outputOf(`${vendor}/echo`, calls.map(wrapped)).slice(1)];
}

test("as written", () => {
  const [definitions, replies] = dispatch("mcp", [], ({ args }) => args);
  assert.deepEqual(definitions, tools);
  assert.deepEqual(
    replies.map(({ result }) => !result.isError && JSON.parse(result.content[0].text)),
    calls.map(({ args, valid }) => valid && args),
  );
});

test("strict for openai, with null for what is absent", () => {
  const spelledOut = ({ name, args, valid }, definitions) => {
    const { strict, parameters } = definitions.find((tool) => tool.name === name);
    const nulls = strict && valid ? parameters.required.map((key) => [key, null]) : [];
    return { ...Object.fromEntries(nulls), ...args };
  };
  const [definitions, replies] = dispatch("openai", ["--target", "openai"], spelledOut);
  assert.ok(definitions.filter(({ strict }) => strict).length > tools.length / 2);
  assert.deepEqual(
    replies.map(({ output }) => !output.startsWith("Error: ") && JSON.parse(output)),
    calls.map(({ args, valid }) => valid && args),
  );
});

test("each invented type is reported with its tool and a hint", () => {
  const invented = `${corpus}/corpus/tools/bfcl.json`;
  const { status, stderr } = spawnSync(schemac, ["check", invented], { encoding: "utf8" });
  const faults = [...stderr.matchAll(/error: tool '(.+?)': .*invalid type.*\[rule 3\]\n.*\n.*\n  hint/g)];
  const types = JSON.stringify(readJson(invented)).match(/"type":"(dict|float|tuple|any)"/g);
  assert.equal(status, 1);
  assert.equal(faults.length, types.length);
  assert.equal(new Set(faults.map(([, name]) => name)).size, readJson(invented).length);
});
