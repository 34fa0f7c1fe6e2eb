// Those who are timed. Each takes a job, prepares for it, and gives a function that runs one round
// and returns times in seconds for all the job's documents.
//
// A job has a `name`, a `schemaFile` and `texts`. It may have `expect` (a status other than
// "valid"), `errors` (how many to keep), `scratch` and `formats`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { compileWithAjv } from "../support/ajv.mjs";
import { readJson } from "../support/data_sets.mjs";
import { bestSecondsOf, project, run } from "./build.mjs";

export const bytesOf = (texts) => texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);

export function schemacAndSimdjson(workshop, job, { seconds, alone = false }) {
  const timer = workshop.timerFor(job);
  const args = [
    workshop.write(job.name, "documents", `${job.texts.join("\0")}\0`),
    `--seconds=${seconds}`,
    `--expect=${job.expect ?? "valid"}`,
    `--errors=${job.errors ?? 0}`,
    ...(job.scratch ? ["--scratch"] : []),
    ...(alone ? ["--alone"] : []),
  ];
  return () => JSON.parse(run(timer, args));
}

// The program itself, without the Node script that npm puts in front of it.
export function blazeProgram() {
  const folder = `${project}tests/node_modules/@sourcemeta/jsonschema/build/github-releases`;
  const machine = `${process.platform}-${process.arch === "x64" ? "x86_64" : process.arch}`;
  return `${folder}/${readdirSync(folder).find((name) => name.endsWith(machine))}`;
}

function blazeArguments(workshop, job) {
  const withoutFormat = (key, value) =>
    key === "format" && typeof value === "string" ? undefined : value;
  const schema = JSON.stringify(readJson(job.schemaFile), job.formats ? null : withoutFormat);
  const lines = job.texts.map((text) => `${text.replace(/[\r\n]/g, "")}\n`).join("");
  const loops = Math.max(2, Math.min(100, Math.round(1e8 / lines.length)));
  return [
    "validate",
    workshop.write(job.name, "blaze.json", schema),
    workshop.write(job.name, "blaze.jsonl", lines),
    ...["--benchmark", "--continue", "--loop", String(loops)],
    ...(job.errors > 1 ? [] : ["--fast"]),
    ...(job.formats ? ["--format-assertion"] : []),
  ];
}

// Validation alone, on a parsed tree. Blaze reports a mean for each document, which one
// interruption spoils, so each document keeps its best round.
export function blaze(workshop, job) {
  const args = blazeArguments(workshop, job);
  let best = job.texts.map(() => Infinity);
  return () => {
    const { stdout } = spawnSync(blazeProgram(), args, { encoding: "utf8", maxBuffer: Infinity });
    const results = [...stdout.matchAll(/: (?:PASS|FAIL) (-?[\d.]+) \+-/g)];
    if (results.length !== best.length) return {};
    best = results.map(([, micros], index) => Math.min(best[index], Math.max(0, micros / 1e6)));
    return { blaze: best.reduce((sum, seconds) => sum + seconds) };
  };
}

// From bytes, as a server gets them. A peer that gives a wrong verdict gets no time.
export function ajv(job) {
  const options = { formats: job.formats, allErrors: job.errors > 1 };
  const validate = compileWithAjv(readJson(job.schemaFile), options);
  const buffers = job.texts.map((text) => Buffer.from(text));
  const pass = () => buffers.every((bytes) => validate(JSON.parse(bytes)) === !job.expect);
  const passes = Math.ceil(1e7 / Math.max(1e6, bytesOf(job.texts)));
  return validate && pass() ? () => ({ ajv: bestSecondsOf(passes, pass) }) : () => ({});
}
