// `schemac validate` beside the C function that it calls, and beside Blaze's command.
import { appendFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Random } from "../../support/random.mjs";
import { bestSecondsOf, run } from "../build.mjs";
import { blazeProgram, bytesOf, schemacAndSimdjson } from "../contenders.mjs";
import { order, orderSchema } from "../documents.mjs";
import { startTable } from "../table.mjs";

const name = "command";

function manyLines({ workshop, quick, rounds }, job, quietly) {
  const { schemac } = schemacAndSimdjson(workshop, job, { seconds: 1, alone: true })();
  const functionSpeed = bytesOf(job.texts) / 1e6 / schemac;
  const block = `${job.texts.join("\n")}\n`;
  const copies = Math.ceil((quick ? 1e8 : 1e9) / block.length);
  const file = workshop.write(name, "large.jsonl", "");
  for (let i = 0; i < copies; i++) appendFileSync(file, block);

  const megabytes = (copies * block.length) / 1e6;
  const cores = availableParallelism();
  const printRow = startTable(`validate --lines on ${megabytes.toFixed(0)} MB, ${cores} cores`, [
    "",
    "MB/s",
    "% of the function on each core",
  ]);
  printRow(["the C function, one core", functionSpeed]);
  const scripts = {
    "from a file": '"$0" validate "$1" --formats off --lines "$2"',
    "from a file, --output json": '"$0" validate "$1" --formats off --lines --output json "$2"',
    "from a pipe": 'cat "$2" | "$0" validate "$1" --formats off --lines',
  };
  for (const [title, script] of Object.entries(scripts)) {
    const validate = () => quietly("sh", ["-c", script, workshop.schemac, job.schemaFile, file]);
    const speed = megabytes / bestSecondsOf(rounds, validate);
    printRow([title, speed, (100 * speed) / (functionSpeed * cores)]);
  }
  rmSync(file);
}

// A shell loop starts the commands, since Node is slow to.
function oneSmallFile({ workshop, sets, rounds }, quietly) {
  const calls = 20;
  const loop = `for i in $(seq ${calls}); do "$@" || exit; done`;
  const printRow = startTable("One small file, cache warm (ms)", [
    "",
    "schemac",
    "Blaze",
    "x Blaze",
  ]);
  for (const set of sets.filter(({ texts }) => texts.length > 0)) {
    const file = workshop.write(set.name, "small.json", set.texts[0]);
    const milliseconds = (program, ...options) => {
      const args = ["validate", set.schemaFile, file, ...options];
      quietly(program, args);
      const repeat = () => quietly("sh", ["-c", loop, "sh", program, ...args]);
      return (1e3 * bestSecondsOf(rounds, repeat)) / calls;
    };
    const ours = milliseconds(workshop.schemac, "--formats", "off");
    const theirs = milliseconds(blazeProgram(), "--fast");
    printRow([set.name, ours, theirs, theirs / ours]);
  }
}

export default function command(bench) {
  const { workshop } = bench;
  const env = { ...process.env, XDG_CACHE_HOME: `${workshop.folder}/cache` };
  const quietly = (program, args) =>
    run(program, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  const random = new Random(name);
  const schemaFile = workshop.write(name, "schema.json", JSON.stringify(orderSchema));
  const texts = random.several(5000, 5000, () => JSON.stringify(order(random)));
  manyLines(bench, { name, schemaFile, texts }, quietly);
  oneSmallFile(bench, quietly);
}
