// Converts tools for each vendor. The result must pass `check` and convert to itself. A valid call
// must stay valid, and an invalid one invalid unless a note says that the tool was loosened.
// ajv labels the calls by the original schema; run_cases judges them by the converted one.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Random } from "../support/random.mjs";
import { asReadByXai, callMaker, nullSpeller } from "./calls.mjs";
import { makeTool } from "./tools.mjs";

const CALLS = 30;
// One tool to a request stays within Anthropic's limits, so that its strict mode is reached.
const TARGETS = [
  { target: "openai", schemaOf: (tool) => tool.parameters, spellsNull: true },
  { target: "xai", schemaOf: (tool) => asReadByXai(tool.parameters) },
  { target: "anthropic", schemaOf: (tool) => tool.input_schema, oneByOne: true },
  { target: "gemini", schemaOf: (tool) => tool.parametersJsonSchema },
];

const {
  values: options,
  positionals: [schemac, runCases],
} = parseArgs({
  allowPositionals: true,
  options: {
    folder: { type: "string" },
    tools: { type: "string" },
    count: { type: "string" },
    seed: { type: "string", default: "1" },
  },
});

function save(name, text) {
  const path = `${options.folder}/${name}`;
  writeFileSync(path, text);
  return path;
}

function run(...words) {
  const result = spawnSync(schemac, words, { encoding: "utf8", maxBuffer: 1 << 28 });
  const errors = result.stderr.split("\n").filter((line) => /error|Sanitizer/.test(line));
  assert.equal(result.status, 0, `schemac ${words.join(" ")}\n${errors.join("\n")}`);
  return result;
}

// Each converted tool, with the notes that name it.
function convert(tools, target) {
  const source = save("tools.json", JSON.stringify(tools, null, 1));
  const { stdout, stderr } = run("convert", source, "--target", target);
  const converted = save(`${target}.json`, stdout);
  run("check", converted, "--target", target);
  const again = run("convert", converted, "--target", target).stdout;
  assert.equal(again, stdout, `${converted} changes when it is converted again`);
  const list = JSON.parse(stdout);
  return (list.functionDeclarations ?? list).map((definition) => ({
    definition,
    notes: stderr.split("\n").filter((line) => line.includes(`note: ${definition.name}: `)),
  }));
}

function groupFor({ target, schemaOf, spellsNull }, { definition, notes }, calls) {
  const description = `${definition.name} for ${target}`;
  const says = (words) => notes.some((note) => note.includes(words));
  if (spellsNull) assert.equal(says("not strict"), !definition.strict, description);
  const schema = schemaOf(definition);
  const spell = spellsNull && definition.strict ? nullSpeller(schema) : (call) => call;
  // A required field that may be null is no longer missing once it is spelled.
  const staysInvalid = ({ lacksMember }) => !says("description") && !(lacksMember && spellsNull);
  const tests = calls
    .filter((call) => call.valid || staysInvalid(call))
    .map(({ data, valid }) => ({ data: spell(data), valid }));
  return { description, schema, tests };
}

mkdirSync(options.folder, { recursive: true });
const random = new Random(options.seed);
const tools = options.tools
  ? JSON.parse(readFileSync(options.tools, "utf8")).tools
  : Array.from({ length: Number(options.count) }, (_, i) => makeTool(random, `generated_${i}`));
const calls = tools.map(({ inputSchema }) =>
  random.several(CALLS, CALLS, callMaker(random, inputSchema)).flat(),
);

const groups = TARGETS.flatMap((vendor) => {
  const requests = vendor.oneByOne ? tools.map((tool) => [tool]) : [tools];
  const converted = requests.flatMap((request) => convert(request, vendor.target));
  assert.equal(converted.length, tools.length);
  const strict = converted.filter(({ definition }) => definition.strict).length;
  console.log(`${vendor.target}: ${strict} of ${tools.length} tools are strict`);
  assert.ok(vendor.target === "gemini" || strict > tools.length / 3);
  return converted.map((each, i) => groupFor(vendor, each, calls[i]));
});

const verdicts = groups.flatMap(({ tests }) => tests.map(({ valid }) => valid));
assert.ok(verdicts.includes(true) && verdicts.includes(false));
console.log(`${verdicts.filter(Boolean).length} of ${verdicts.length} calls are valid`);
const cases = groups.filter(({ tests }) => tests.length > 0);
execFileSync(runCases, ["--flag=-O0", save("cases.json", JSON.stringify(cases))], {
  stdio: "inherit",
});
