// Writes a case file with the peers' verdicts, and gives it to the case runner if one is named.
import { spawnSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as kinds from "./groups.mjs";

const usage = `usage: node main.mjs KIND FILE [--seed TEXT] [--count N] [--documents N]
  [--corpus DIR] [-- RUNNER...]
  KIND is one of: ${Object.keys(kinds).join(", ")}`;

const {
  values,
  positionals: [kind, file, runner, ...runnerOptions],
} = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "100" },
    documents: { type: "string", default: "80" },
    corpus: { type: "string" },
  },
});
if (!file || !kinds[kind] || (kind === "mutations" && !values.corpus)) {
  console.error(usage);
  process.exit(2);
}

let separator = "";
writeFileSync(file, "[");
const settings = { ...values, count: Number(values.count), documents: Number(values.documents) };
for await (const group of kinds[kind](settings)) {
  appendFileSync(file, `${separator}\n${JSON.stringify(group)}`);
  separator = ",";
}
appendFileSync(file, "\n]\n");

if (runner) {
  process.exitCode = spawnSync(runner, [...runnerOptions, file], { stdio: "inherit" }).status ?? 2;
}
