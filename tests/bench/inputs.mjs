// Inputs that the validators are not tuned to: other shapes, other spellings, other schemas.
import { readdirSync } from "node:fs";
import { compileWithAjv } from "../support/ajv.mjs";
import { dataSets, readJson } from "../support/data_sets.mjs";
import { mutated, withShuffledKeys } from "../support/mutate.mjs";
import { Random } from "../support/random.mjs";
import { alphabets, apiDescription, featureCollection, order, orderSchema } from "./documents.mjs";
import { race } from "./race.mjs";

const $schema = "https://json-schema.org/draft/2020-12/schema";
const REAL_SCHEMAS = 24;

const minified = (value) => JSON.stringify(value);
const pretty = (value) => JSON.stringify(value, null, 4);
const inAscii = (value) =>
  minified(value).replace(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function textsOf(megabytes, make, spell = minified) {
  const random = new Random("inputs");
  const texts = [];
  for (let size = 0; size < megabytes * 1e6; size += Buffer.byteLength(texts.at(-1))) {
    texts.push(spell(make(random)));
  }
  return texts;
}

function* madeJobs({ workshop, corpus }) {
  const write = (name, schema) =>
    workshop.write(name, "schema.json", minified({ $schema, ...schema }));
  const orders = (name, style, spell) => ({
    name,
    schemaFile: write(name, orderSchema),
    texts: textsOf(2, (random) => order(random, style), spell),
  });
  yield orders("orders");
  yield orders("orders, pretty-printed", {}, pretty);
  yield orders("orders, Cyrillic", { letters: alphabets.cyrillic });
  yield orders("orders, Japanese", { letters: alphabets.japanese });
  yield orders("orders, Japanese as escapes", { letters: alphabets.japanese }, inAscii);
  yield orders("orders, long strings", { noteWords: 3000 });
  yield orders("orders, many escapes", { letters: alphabets.escapes, noteWords: 300 });
  yield { ...orders("orders, formats on"), formats: true };
  for (const megabytes of [10, 100]) {
    const name = `orders, one array of ${megabytes} MB`;
    const schemaFile = write(name, { type: "array", items: orderSchema });
    yield { name, schemaFile, texts: [`[${textsOf(megabytes, order)}]`] };
  }
  const [geojson, openapi] = dataSets(corpus, ["geojson", "openapi"]);
  yield { ...geojson, texts: textsOf(2, featureCollection) };
  yield { ...openapi, texts: textsOf(2, apiDescription) };
}

export const made = (bench) => race(bench, "Documents made from a seed", madeJobs(bench));

const withDocuments = (sets) => sets.filter(({ texts }) => texts.length > 0);

export const speed = (bench) => race(bench, "Bytes to verdict", withDocuments(bench.sets));

export function respelled(bench) {
  const random = new Random("keys");
  const spellings = {
    Minified: minified,
    "Pretty-printed": pretty,
    "Keys shuffled": (value) => minified(withShuffledKeys(random, value)),
  };
  for (const [title, spell] of Object.entries(spellings)) {
    const respell = (set) => ({ ...set, texts: set.texts.map((text) => spell(JSON.parse(text))) });
    race(bench, title, withDocuments(bench.sets).map(respell));
  }
}

// One change to each document, kept if ajv then refuses it.
function spoiled(set) {
  const random = new Random(set.name);
  const validate = compileWithAjv(readJson(set.schemaFile));
  const values = validate ? set.texts.map((text) => JSON.parse(text)).filter(validate) : [];
  const changed = values.map((value) => mutated(random, value));
  return {
    ...set,
    expect: "invalid",
    texts: changed.filter((value) => !validate(value)).map(minified),
  };
}

export function invalid(bench) {
  const jobs = withDocuments(withDocuments(bench.sets).map(spoiled));
  race(
    bench,
    "Invalid, with the first error",
    jobs.map((job) => ({ ...job, errors: 1 })),
  );
  race(
    bench,
    "Invalid, with all errors",
    jobs.map((job) => ({ ...job, errors: 100 })),
  );
}

export function real(bench) {
  const folder = `${bench.corpus}/corpus/real/schemastore`;
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const groups = new Random("real")
    .shuffled(files.sort())
    .map((name) => readJson(`${folder}/${name}`)[0]);
  const jobs = groups
    .map(({ description, schema, tests }) => ({
      name: description,
      schema,
      texts: tests.filter(({ valid }) => valid).map(({ data }) => minified(data)),
    }))
    .filter(({ texts }) => texts.join("").length >= 2000)
    .slice(0, REAL_SCHEMAS)
    .map((job) => ({
      ...job,
      schemaFile: bench.workshop.write(job.name, "schema.json", minified(job.schema)),
    }));
  race(bench, "Other real schemas", jobs);
}
