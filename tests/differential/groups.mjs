// The three kinds of differential test. Each yields groups for the case runner.
import { compileWithAjv } from "../support/ajv.mjs";
import { dataSets, readJson } from "../support/data_sets.mjs";
import { isObject, mutated, slotsOf } from "../support/mutate.mjs";
import { Random } from "../support/random.mjs";
import { oracleFor } from "./oracle.mjs";
import { Maker } from "./schemas.mjs";
import { reading, Repeated, spelled } from "./spelling.mjs";

const LEAST_OF_A_KIND = 5;
const FIRST_CANDIDATES = 200;

// `count` changed documents for each data set.
export function* mutations({ seed, count, corpus }) {
  for (const { name, schemaFile, texts } of dataSets(corpus).filter(({ texts }) => texts.length)) {
    const random = new Random(`${seed} ${name}`);
    const schema = readJson(schemaFile);
    const validate = compileWithAjv(schema);
    if (!validate) throw new Error(`ajv cannot compile ${schemaFile}`);
    const tests = random.several(count, count, (index) => {
      const value = mutated(random, JSON.parse(random.pick(texts)));
      return {
        description: `change ${index}`,
        text: spelled(random, value),
        valid: validate(value),
      };
    });
    yield { description: name, schema, options: ["--formats", "off"], tests };
  }
}

// Chance seldom hits a valid value, so many candidates are changes to those that were.
function judgeMore({ random, maker, judge }, { seen, accepted, refused }, count) {
  for (let i = 0; i < count; i++) {
    const changed = accepted.length > 0 && random.chance(0.4);
    const value = changed ? mutated(random, random.pick(accepted).value) : maker.value();
    const text = JSON.stringify(value);
    if (seen.has(text)) continue;
    seen.add(text);
    const verdict = judge(value);
    (verdict.valid ? accepted : refused).push({ value, ...verdict });
  }
}

// Up to `most` values, half of them valid. None unless the schema both accepts and refuses some.
function judgedValues(trial, most) {
  const found = { seen: new Set(), accepted: [], refused: [] };
  judgeMore(trial, found, FIRST_CANDIDATES);
  if (Math.min(found.accepted.length, found.refused.length) < LEAST_OF_A_KIND) return [];
  judgeMore(trial, found, 2 * most - FIRST_CANDIDATES);
  return [found.accepted, found.refused].flatMap((values) => values.slice(0, most / 2));
}

async function* generated({ seed, count, documents }, testsFor) {
  for (let index = 0, left = count; left > 0; index++) {
    const random = new Random(`${seed} ${index}`);
    const maker = new Maker(random);
    const schema = maker.schema();
    const trial = { random, maker, judge: await oracleFor(schema) };
    const tests = testsFor(trial, judgedValues(trial, documents));
    if (tests.length > 0) {
      left--;
      yield { description: `seed ${seed}, schema ${index}.`, schema, tests };
    }
  }
}

export const schemas = (settings) =>
  generated(settings, ({ random }, judged) =>
    judged.map(({ value, ...test }) => ({ ...test, text: spelled(random, value) })),
  );

function withRepeatedKeys({ random, maker }, original) {
  const value = structuredClone(original);
  const members = slotsOf(value).filter(([container]) => isObject(container));
  for (const [object, key] of random.subset(members, 1, 2)) {
    const other = random.chance(0.2) ? reading(object[key], "first") : maker.value(1);
    object[key] = new Repeated(...random.shuffled([object[key], other]));
  }
  return members.length > 0 ? [value] : [];
}

// A repeated key may always be refused, so only documents with an invalid reading are tests.
function repeatTests(trial, judged) {
  const byInvalidReadings = { first: [], last: [], "first or last": [] };
  const candidates = [...judged, ...judged, ...judged];
  for (const value of candidates.flatMap(({ value }) => withRepeatedKeys(trial, value))) {
    const invalid = ["first", "last"].filter((which) => !trial.judge(reading(value, which)).valid);
    byInvalidReadings[invalid.join(" or ")]?.push(value);
  }
  return Object.entries(byInvalidReadings).flatMap(([which, values]) =>
    values.slice(0, judged.length / 2).map((value) => ({
      description: `invalid if the ${which} wins`,
      text: spelled(trial.random, value),
      valid: false,
    })),
  );
}

export const repeats = (settings) => generated(settings, repeatTests);
