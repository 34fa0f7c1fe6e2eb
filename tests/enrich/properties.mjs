// Seeded properties of NAME_enrich and NAME_merge. driver.c checks those that need no model of
// JSON: success implies validity, and enriching twice equals enriching once.
//
//   properties.mjs generated COUNT [SEED]    generated schemas with defaults and domains
//   properties.mjs real EVERY CORPUS         each EVERYth schema of corpus/real
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Maker } from "../differential/schemas.mjs";
import { readJson } from "../support/data_sets.mjs";
import { loosened } from "../support/loosen.mjs";
import { isObject, mutated, slotsOf } from "../support/mutate.mjs";
import { Random } from "../support/random.mjs";
import { build, isAccepted } from "./subject.mjs";

const tally = {};
const count = (what) => (tally[what] = (tally[what] ?? 0) + 1);
const isContainer = (value) => typeof value === "object" && value !== null;

// Whether `after` has all that `before` has, with `same` for the scalars. A null may go.
function keeps(before, after, same) {
  if (!isContainer(before)) return same(before, after);
  if (!isContainer(after) || Array.isArray(before) !== Array.isArray(after)) return false;
  if (Array.isArray(before) && before.length !== after.length) return false;
  return Object.entries(before).every(
    ([key, part]) => (part === null && isObject(before)) || keeps(part, after[key], same),
  );
}

function isReading(before, after) {
  if (before === after) return true;
  if (typeof before !== "string") return before !== null && after === JSON.stringify(before);
  if (isContainer(after)) return keeps(JSON.parse(before), after, isReading);
  if (typeof after === "number") return JSON.parse(before) === after;
  return before.toLowerCase() === String(after).toLowerCase();
}

const spellings = [(value) => JSON.stringify(value), (value) => JSON.stringify(value, null, 2)];

function checkEnrichment(random, enrich, records) {
  const calls = records.map(({ value }) => ({ record: random.pick(spellings)(value) }));
  const cut = calls.slice(0, 20).map(({ record }) => ({ record: ` ${record}`.slice(0, -2) }));
  enrich(cut).forEach(({ status }, i) => {
    if (/^ [[{"]/.test(cut[i].record)) assert.equal(status, "malformed", cut[i].record);
  });
  return enrich(calls).map(({ status, tries, text }, index) => {
    const { kind, value } = records[index];
    const about = `${calls[index].record} gave ${status} ${text}`;
    count(`${kind}: ${status}`);
    if (tries > 2) count("needed more room than it had asked for");
    if (status !== "valid" && status !== "partial") return undefined;
    const same = kind === "valid" && status === "valid" ? Object.is : isReading;
    assert.ok(keeps(JSON.parse(calls[index].record), JSON.parse(text), same), about);
    if (!isDeepStrictEqual(value, JSON.parse(text))) count(`${kind}: changed`);
    return text;
  });
}

function variants(random, values) {
  return values.flatMap((value) => [
    { kind: "loosened", value: loosened(random, value, 0.1) },
    { kind: "loosened", value: loosened(random, value, 0.6) },
    { kind: "mutated", value: loosened(random, mutated(random, value), 0.1) },
  ]);
}

// Throughout a schema, a key is preserved or has one domain, so a merge can be judged by its keys.
function annotate(random, maker, schema, withDefaults) {
  const roles = new Map(maker.keys.map((key) => [key, random.pick(["x", "x", "y", "preserve"])]));
  const typed = { type: [maker.favourites[1], "null"].slice(0, random.between(1, 2)) };
  schema.properties = { [maker.keys[0]]: typed, [maker.keys[1]]: {}, ...schema.properties };
  for (const [parent, keyword] of slotsOf(schema)) {
    for (const [key, field] of keyword === "properties" ? Object.entries(parent[keyword]) : []) {
      if (!isObject(field)) continue;
      const role = roles.get(key) ?? "x";
      Object.assign(field, role === "preserve" ? { preserve: true } : { expertise: role });
      if (withDefaults && random.chance(0.4)) field.default = maker.value(1);
    }
  }
  schema.expertise_domains = { x: { name: "X" }, y: { name: "Y" } };
  return roles;
}

function checkMerges(random, maker, merge, texts, roles) {
  const calls = texts.filter((text) => /^[[{]/.test(text ?? "")).map((record) => ({
    record,
    domain: "x",
    answer: JSON.stringify(loosened(random, maker.value(), 0.2)),
  }));
  merge(calls).forEach(({ status, text }, index) => {
    count(`merge: ${status}`);
    if (status !== "valid") return;
    const [before, after] = [calls[index].record, text].map((json) => JSON.parse(json));
    const about = `${JSON.stringify(calls[index])} gave ${text}`;
    assert.ok(keeps(before, after, Object.is), about);
    if (!isDeepStrictEqual(before, after)) count("merge: changed");
    for (const key of isObject(after) ? Object.keys(after) : []) {
      const isOthers = roles.get(key) === "preserve" && !Object.hasOwn(before, key);
      assert.ok(!isOthers, about);
    }
  });
}

function generated(schemas, seed = 1) {
  for (let index = 0; index < schemas; index++) {
    const random = new Random(`${seed} ${index}`);
    const maker = new Maker(random);
    const schema = maker.schema();
    const roles = annotate(random, maker, schema, index % 3 > 0);
    const values = random.several(100, 100, () => maker.value());
    const records = [...values.map((value) => ({ kind: "any", value })), ...variants(random, values)];
    blaming(`schema ${index}: ${JSON.stringify(schema)}`, () => {
      const call = build(JSON.stringify(schema));
      checkMerges(random, maker, call, checkEnrichment(random, call, records), roles);
    });
  }
}

function real(every, corpus) {
  const folder = `${corpus}/corpus/real`;
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  for (const file of files.sort().filter((_, index) => index % every === 0)) {
    const random = new Random(file);
    for (const { schema, tests } of readJson(`${folder}/${file}`)) {
      const text = JSON.stringify(schema);
      const given = tests.map(({ data, valid }) => ({ kind: valid ? "valid" : "invalid", value: data }));
      const good = given.filter(({ kind }) => kind === "valid").map(({ value }) => value);
      count(isAccepted(text) ? "schemas" : "refused schemas");
      if (!isAccepted(text)) continue;
      blaming(file, () => {
        const texts = checkEnrichment(random, build(text), [...given, ...variants(random, good)]);
        if (given.some(({ kind }, i) => kind === "valid" && !texts[i])) console.log(`${file}: a valid document fails`);
      });
    }
  }
}

function blaming(subject, check) {
  try {
    check();
  } catch (error) {
    console.error(`${subject}\n${(error.stderr || error.message).slice(0, 3000)}\n`);
    process.exitCode = 1;
  }
}

const [kind, number, more] = process.argv.slice(2);
({ generated, real })[kind](Number(number), more);
console.log(Object.fromEntries(Object.entries(tally).sort()));
assert.ok(tally["loosened: changed"], "nothing was repaired");
