// What a schema costs before its first document: `schemac compile`, then the C compiler.
import { readFileSync, statSync } from "node:fs";
import { ajvFor } from "../../support/ajv.mjs";
import { readJson } from "../../support/data_sets.mjs";
import { bestSecondsOf, run, secondsOf } from "../build.mjs";
import { geometricMean, startTable } from "../table.mjs";

// Without the start of Node and of ajv, and with ajv's own code warm after the first round.
function ajvSeconds(schemaFile) {
  const ajv = ajvFor(readJson(schemaFile));
  try {
    return secondsOf(() => ajv.compile(JSON.parse(readFileSync(schemaFile))));
  } catch {
    return NaN;
  }
}

export default function compiling({ workshop, sets, rounds }) {
  const headings = ["", "schemac ms", "ajv ms", "x ajv", "KB of C", "cc -O2 s", "object KB"];
  const printRow = startTable("Compiling", headings);
  // Node takes longer to start any program than schemac takes on a small schema.
  const starting = bestSecondsOf(10, () => run("true", []));
  const ratios = sets.map((set) => {
    const source = workshop.generate(set);
    const ours = bestSecondsOf(3 * rounds, () => workshop.generate(set)) - starting;
    const theirs = Math.min(...Array.from({ length: rounds }, () => ajvSeconds(set.schemaFile)));
    const compiler = workshop.measureCompiler(source);
    printRow([
      set.name,
      ours * 1e3,
      theirs * 1e3,
      theirs / ours,
      statSync(source).size / 1e3,
      compiler.seconds,
      compiler.bytes / 1e3,
    ]);
    return theirs / ours;
  });
  printRow(["geometric mean", "", "", geometricMean(ratios)]);
}
