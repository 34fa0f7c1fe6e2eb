// node reduce.mjs FILE RUNNER...: prints a small schema and document for each group of a
// `schemas` case file on which schemac and Hyperjump differ.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { readJson } from "../support/data_sets.mjs";
import { slotsOf } from "../support/mutate.mjs";
import { oracleFor } from "./oracle.mjs";

const [file, runner, ...options] = process.argv.slice(2);
const trialFile = `${file}.trial.json`;
const AT_ONCE = 24;

// The numbers of the groups that have a miss.
function failing(groups) {
  writeFileSync(trialFile, JSON.stringify(groups.map((g, i) => ({ ...g, description: `#${i}#` }))));
  const words = [...options, "--show", "1000000", trialFile];
  const { stdout } = spawnSync(runner, words, { encoding: "utf8", maxBuffer: Infinity });
  const misses = stdout.matchAll(/#(\d+)#.*\n(?!\s+refused)/g);
  return [...new Set([...misses].map(([, number]) => Number(number)))];
}

// The group with one part left out, or with a part in its parent's place.
function smaller({ schema, values }) {
  const changed = (index, change) => {
    const copy = structuredClone({ schema, values });
    change(...slotsOf(copy)[index]);
    return copy;
  };
  const remove = (holder, key) =>
    Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key];
  const half = values.length >> 1;
  const halves = [values.slice(0, half), values.slice(half)].map((part) => ({ schema, values: part }));
  if (half) return halves;
  return slotsOf({ schema, values })
    .flatMap(([holder, key], index) => [
      changed(index, remove),
      ...slotsOf(holder[key])
        .filter(([inner, name]) => typeof inner[name] === "object")
        .slice(0, 4)
        .map(([inner, name]) => changed(index, (to) => (to[key] = inner[name]))),
    ])
    .filter((each) => each.schema?.$schema && Array.isArray(each.values) && each.values.length)
    .sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
}

async function judged({ schema, values }) {
  try {
    const judge = await oracleFor(schema);
    return [{ schema, values, tests: values.map((data) => ({ data, ...judge(data) })) }];
  } catch {
    return []; // the change broke the schema
  }
}

async function reduced(group) {
  const candidates = smaller(group);
  while (candidates.length) {
    const groups = [];
    for (const each of candidates.splice(0, AT_ONCE)) groups.push(...(await judged(each)));
    const [first] = groups.length ? failing(groups) : [];
    if (first !== undefined) return reduced(groups[first]);
  }
  return group;
}

const groups = readJson(file);
for (const number of failing(groups)) {
  const { description, schema, tests } = groups[number];
  const small = await reduced({ schema, values: tests.map(({ text }) => JSON.parse(text)) });
  console.log(JSON.stringify({ description, schema: small.schema, tests: small.tests }));
}
