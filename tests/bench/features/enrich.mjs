// NAME_enrich beside NAME_validate, and beside ajv: JSON.parse, coerceTypes with useDefaults, and
// JSON.stringify. Then `enrich --lines` beside the function that it calls.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { ajvFor } from "../../support/ajv.mjs";
import { readJson } from "../../support/data_sets.mjs";
import { loosened } from "../../support/loosen.mjs";
import { Random } from "../../support/random.mjs";
import { bestSecondsOf, run } from "../build.mjs";
import { bytesOf } from "../contenders.mjs";
import { order, orderSchema } from "../documents.mjs";
import { geometricMean, least, startTable } from "../table.mjs";

const compiler = process.env.CC ?? "cc";
const adapter = readFileSync(new URL("enrich.c.in", import.meta.url), "utf8");
const CALLS = ["subject_validate", "enrich", "enrich_with_report"];
const LOOSENESS = 0.5;

const address = {
  type: "object",
  properties: {
    town: { type: "string" },
    postcode: { type: "string" },
    staff: { type: "integer", minimum: 0 },
    owned: { type: "boolean", default: false },
  },
};
const companySchema = {
  type: "object",
  required: ["account", "name"],
  properties: {
    account: { type: "string" },
    name: { type: "string" },
    founded: { type: "integer", minimum: 1000 },
    turnover: { type: ["number", "null"], minimum: 0 },
    currency: { enum: ["CHF", "EUR", "USD"], default: "EUR" },
    listed: { type: "boolean", default: false },
    seat: address,
    branches: { type: "array", items: address },
  },
};

function company(random, branches) {
  const name = () => random.several(4, 14, () => random.pick("etaoinshrdlu")).join("");
  const maybe = (members) => (random.chance(0.5) ? members : {});
  const place = () => ({
    town: name(),
    postcode: String(random.between(1000, 99999)),
    staff: random.between(1, 900),
    ...maybe({ owned: true }),
  });
  return {
    account: `00${random.between(1, 99999)}`,
    name: `${name()} ${name()}`,
    founded: random.between(1850, 2020),
    turnover: random.between(1, 999999) / 100,
    ...maybe({ currency: "USD" }),
    ...maybe({ listed: true }),
    seat: place(),
    branches: random.several(branches, branches, place),
  };
}

function madeSets(workshop) {
  const random = new Random("enrich");
  const made = (name, schema, count, make) => ({
    name,
    schemaFile: workshop.write(`enrich ${name}`, "schema.json", JSON.stringify(schema)),
    texts: random.several(count, count, () => JSON.stringify(make())),
  });
  return [
    made("company, small", companySchema, 5000, () => company(random, 1)),
    made("company, large", companySchema, 2, () => company(random, 15000)),
    made("order", orderSchema, 2000, () => order(random)),
  ];
}

const environment = (workshop) => ({ ...process.env, XDG_CACHE_HOME: `${workshop.folder}/cache` });

// Gives a function that times one of CALLS on some texts.
function timerFor(workshop, { name, schemaFile }) {
  const set = `enrich ${name}`;
  const cwd = workshop.folderFor(set);
  const options = ["--name", "subject", "--with", "enrich", "--formats", "off"];
  run(workshop.schemac, ["compile", schemaFile, ...options], { cwd });
  workshop.write(set, "adapter.c", adapter);
  run(compiler, ["-O2", workshop.include, "-c", "subject.c"], { cwd });
  for (const call of CALLS) {
    run(compiler, ["-O2", workshop.include, `-DCALL=${call}`, "-c", "adapter.c"], { cwd });
    const objects = [workshop.timer, "subject.o", "adapter.o", workshop.runtime];
    run("c++", [...objects, "-lsimdjson", "-o", call], { cwd });
  }
  return (call, kind, texts) => {
    const file = workshop.write(set, kind, `${texts.join("\0")}\0`);
    return JSON.parse(run(`${cwd}/${call}`, [file, "--alone", "--seconds=0.15"])).schemac;
  };
}

// Those of the texts that can be enriched, and what they become.
function enriched(workshop, { schemaFile }, texts) {
  const args = ["enrich", schemaFile, "--formats", "off", "--lines", "--output", "json"];
  const options = { encoding: "utf8", maxBuffer: Infinity };
  const linesOf = (text) => text.split("\n").filter(Boolean);
  const call = (input) =>
    spawnSync(workshop.schemac, args, { ...options, input, env: environment(workshop) });
  const reports = linesOf(call(texts.join("\n")).stderr).filter((line) => line.startsWith('{"file'));
  const before = texts.filter((_, index) => JSON.parse(reports[index]).valid);
  return { before, after: linesOf(call(before.join("\n")).stdout) };
}

// ajv need not succeed: it cannot make every repair, and is timed all the same.
function peerFor(schemaFile) {
  const schema = readJson(schemaFile);
  const ajv = ajvFor(schema);
  Object.assign(ajv.opts, { coerceTypes: true, useDefaults: true });
  const repair = ajv.compile(schema);
  return (texts) => {
    const buffers = texts.map((text) => Buffer.from(text));
    const pass = () =>
      buffers.map((bytes) => {
        const value = JSON.parse(bytes);
        repair(value);
        return JSON.stringify(value).length;
      });
    return bestSecondsOf(Math.ceil(5e6 / Math.max(1e6, bytesOf(texts))), pass);
  };
}

function measure({ workshop, rounds }, set) {
  const random = new Random(set.name);
  const loose = set.texts.map((text) => JSON.stringify(loosened(random, JSON.parse(text), LOOSENESS)));
  const clean = enriched(workshop, set, set.texts).after;
  const repair = enriched(workshop, set, loose).before;
  const [time, peer] = [timerFor(workshop, set), peerFor(set.schemaFile)];
  const contenders = {
    validate: [clean, () => time("subject_validate", "clean", clean)],
    clean: [clean, () => time("enrich", "clean", clean)],
    reported: [clean, () => time("enrich_with_report", "clean", clean)],
    cleanPeer: [clean, () => peer(clean)],
    repair: [repair, () => time("enrich", "repair", repair)],
    repairPeer: [repair, () => peer(repair)],
  };
  const speeds = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, [texts, seconds]] of Object.entries(contenders)) {
      if (texts.length) speeds[name] = Math.max(speeds[name] ?? 0, bytesOf(texts) / 1e6 / seconds());
    }
  }
  return { ...speeds, texts: { clean, repair }, time };
}

const columns = {
  clean: (speed) => speed.clean,
  "x validate": (speed) => speed.clean / speed.validate,
  "x ajv": (speed) => speed.clean / speed.cleanPeer,
  "with report": (speed) => speed.reported,
  "in need of repair": (speed) => speed.repair,
  "x ajv ": (speed) => speed.repair / speed.repairPeer,
};

function compare(bench, title, sets) {
  const printRow = startTable(`${title} (MB/s)`, ["", ...Object.keys(columns)]);
  const results = sets.map((set) => {
    const speeds = measure(bench, set);
    const row = Object.values(columns).map((figure) => figure(speeds));
    printRow([set.name, ...row]);
    return { ...speeds, row };
  });
  const byColumn = Object.keys(columns).map((_, index) => results.map(({ row }) => row[index]));
  printRow(["geometric mean", ...byColumn.map(geometricMean)]);
  printRow(["worst", ...byColumn.map(least)]);
  return results;
}

// The command always reports, so it stands beside the function with a report.
function manyLines({ workshop, quick, rounds }, { schemaFile }, { texts, time }) {
  const cores = availableParallelism();
  const size = quick ? 1e8 : 1e9;
  const printRow = startTable(`enrich --lines on ${size / 1e6} MB, ${cores} cores`, [
    "",
    "MB/s",
    "% of the function on each core",
  ]);
  const scripts = {
    "from a file": '"$0" enrich "$1" --formats off --lines "$2"',
    "from a pipe": 'cat "$2" | "$0" enrich "$1" --formats off --lines',
  };
  for (const [kind, lines] of Object.entries(texts)) {
    const functionSpeed = bytesOf(lines) / 1e6 / time("enrich_with_report", kind, lines);
    const block = `${lines.join("\n")}\n`;
    const copies = Math.ceil(size / block.length);
    const file = workshop.write("enrich", "large.jsonl", "");
    for (let i = 0; i < copies; i++) appendFileSync(file, block);
    printRow([`${kind}: the C function, one core`, functionSpeed]);
    for (const [title, script] of Object.entries(scripts)) {
      const args = ["-c", script, workshop.schemac, schemaFile, file];
      const command = () => run("sh", args, { env: environment(workshop), stdio: "ignore" });
      const speed = (copies * block.length) / 1e6 / bestSecondsOf(rounds, command);
      printRow([`${kind}: ${title}`, speed, (100 * speed) / (functionSpeed * cores)]);
    }
    rmSync(file);
  }
}

export default function enrich(bench) {
  const made = madeSets(bench.workshop);
  const results = compare(bench, "Enrichment of made records", made);
  const real = bench.sets.filter(({ texts }) => texts.length);
  compare(bench, "Enrichment of corpus/speed", real);
  manyLines(bench, made[0], results[0]);
}
