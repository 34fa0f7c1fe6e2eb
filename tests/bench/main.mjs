// The benchmark's sections and options. docs/testing.md describes them.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { dataSets } from "../support/data_sets.mjs";
import { project, Workshop } from "./build.mjs";
import { invalid, made, real, respelled, speed } from "./inputs.mjs";

const sections = { speed, made, respelled, invalid, real };

// features/NAME.mjs exports the section NAME as its default.
const features = new URL("features/", import.meta.url);
for (const file of readdirSync(features).filter((name) => name.endsWith(".mjs"))) {
  sections[file.slice(0, -".mjs".length)] = (await import(new URL(file, features))).default;
}

const usage = `usage: tests/bench/run CORPUS [SECTION]... [OPTION]...
  CORPUS        the folder that holds corpus/
  SECTION       ${Object.keys(sections).join(", ")} or all; speed by default
  --sets A,B    only these data sets
  --quick       no peer but simdjson
  --rounds N    turns for each contender (3)
  --build DIR   where to build (build-bench)`;

function main() {
  const {
    values,
    positionals: [corpus, ...named],
  } = parseArgs({
    allowPositionals: true,
    options: {
      sets: { type: "string" },
      quick: { type: "boolean", default: false },
      rounds: { type: "string", default: "3" },
      build: { type: "string", default: `${project}build-bench` },
    },
  });
  const chosen = named.includes("all") ? Object.keys(sections) : named.length ? named : ["speed"];
  if (!corpus || !chosen.every((name) => Object.hasOwn(sections, name))) throw new Error(usage);

  const bench = {
    corpus: resolve(corpus),
    sets: dataSets(resolve(corpus), values.sets?.split(",")),
    quick: values.quick,
    rounds: Number(values.rounds),
    workshop: new Workshop(resolve(values.build)),
  };
  console.log(`${cpus()[0].model}, best of ${bench.rounds} rounds`);
  for (const name of chosen) sections[name](bench);
  console.log(
    `\nTo profile a set: cd ${values.build}/sets/SET; perf record ./timer documents --alone`,
  );
}

try {
  main();
} catch (error) {
  console.error(`${error.message}${error.stdout ?? ""}`);
  process.exitCode = 1;
}
