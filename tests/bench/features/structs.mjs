// Decoding beside simdjson On-Demand, which fills the same structs with no checks, and encoding
// beside RapidJSON's Writer. structs.cpp.in has the peers' code for each schema.
import { fileURLToPath } from "node:url";
import { Random } from "../../support/random.mjs";
import { project, run } from "../build.mjs";
import { bytesOf } from "../contenders.mjs";
import { alphabets, order, orderSchema } from "../documents.mjs";
import { geometricMean, least, startTable } from "../table.mjs";

const closed = (properties) => ({ ...orderSchema, required: Object.keys(properties), properties });
const listOf = (items) => ({ type: "array", items });
const point = closed({
  time: { type: "integer", minimum: 0 },
  x: { type: "number" },
  y: { type: "number" },
  moving: { type: "boolean" },
});

function invoice(random, mostLines) {
  const { lines } = order(random);
  return {
    client_id: `CLI-${String(random.between(1, 99999)).padStart(5, "0")}`,
    lines: random.several(1, mostLines, () => {
      const { title, quantity, price } = random.pick(lines);
      return { description: title, quantity, unit_price: price };
    }),
    ...(random.chance(0.7) && { currency: random.pick(["EUR", "USD", "GBP"]) }),
    ...(random.chance(0.7) && { due_days: random.pick([30, 45, 60, 90]) }),
  };
}

const position = (random, digits) => ({
  time: random.between(1.5e12, 1.8e12),
  x: Number((random.fraction() * 360 - 180).toPrecision(digits)),
  y: Number((random.fraction() * 180 - 90).toPrecision(digits)),
  moving: random.chance(0.5),
});

const many = (random, count, make) => random.several(count, count, make);
const inputs = (random) => [
  ["invoice", "invoices of 1 to 3 lines", many(random, 2000, () => invoice(random, 3))],
  ["invoice", "invoices of 1 to 16 lines", many(random, 1000, () => invoice(random, 16))],
  ["orders", "single orders", many(random, 2000, () => [order(random)])],
  ["orders", "10 MB of orders", [many(random, 17000, () => order(random))]],
  [
    "orders",
    "orders in Cyrillic",
    [many(random, 2000, () => order(random, { letters: alphabets.cyrillic }))],
  ],
  ["track", "positions of 7 digits", [many(random, 20000, () => position(random, 7))]],
  ["track", "positions of 17 digits", [many(random, 20000, () => position(random, 17))]],
];

function buildTimer(workshop) {
  const folder = workshop.folderFor("structs");
  const write = (name, schema) => workshop.write("structs", `${name}.json`, JSON.stringify(schema));
  const schemas = {
    invoice: `${project}examples/firmware/invoice.tool.json`,
    orders: write("orders", listOf(orderSchema)),
    track: write("track", listOf(point)),
  };
  const objects = Object.entries(schemas).map(([name, file]) => {
    const options = ["--name", name, "--with=decode,encode", "--formats=off"];
    run(workshop.schemac, ["compile", file, "-o", folder, ...options]);
    const stem = `${folder}/${name}`;
    run(process.env.CC ?? "cc", ["-O2", workshop.include, "-c", `${stem}.c`, "-o", `${stem}.o`]);
    return `${stem}.o`;
  });
  // On-Demand picks its instructions when it is compiled, so it is given this processor's.
  const source = fileURLToPath(new URL("structs.cpp.in", import.meta.url));
  run("c++", [
    ...["-O2", "-march=native", "-std=c++17", "-DNDEBUG", workshop.include, `-I${folder}`],
    ...["-x", "c++", source, "-x", "none", ...objects, workshop.runtime],
    ...["-lsimdjson", "-o", `${folder}/timer`],
  ]);
  return `${folder}/timer`;
}

export default function structs({ workshop, rounds }) {
  const timer = buildTimer(workshop);
  const headings = ["", "decode", "On-Demand", "ratio", "encode", "RapidJSON", "ratio"];
  const printRow = startTable("Structs (MB/s)", headings);
  const rows = inputs(new Random("structs")).map(([schema, name, values]) => {
    const texts = values.map((value) => JSON.stringify(value));
    const file = workshop.write("structs", name, `${texts.join("\0")}\0`);
    const seconds = JSON.parse(run(timer, [schema, file, String(0.5 * rounds)]));
    const [decode, parser, encode, writer] = seconds.map((time) => bytesOf(texts) / 1e6 / time);
    const row = [decode, parser, decode / parser, encode, writer, encode / writer];
    printRow([name, ...row]);
    return row;
  });
  const byColumn = headings.slice(1).map((_, index) => rows.map((row) => row[index]));
  printRow(["geometric mean", ...byColumn.map(geometricMean)]);
  printRow(["worst", ...byColumn.map(least)]);
}
