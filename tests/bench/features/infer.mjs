// `schemac infer --lines` beside a program that only parses the same lines with jansson.
import { rmSync } from "node:fs";
import { withShuffledKeys } from "../../support/mutate.mjs";
import { Random } from "../../support/random.mjs";
import { project, run, secondsOf } from "../build.mjs";
import { bytesOf } from "../contenders.mjs";
import { alphabets, order } from "../documents.mjs";
import { geometricMean, least, startTable } from "../table.mjs";

const name = "infer";

// Each source gives the line with a number.
const inTurn = (texts) => (number) => texts[number % texts.length];

function madeSources(random) {
  const made = (make) => inTurn(random.several(5000, 5000, () => JSON.stringify(make())));
  const point = () => [random.fraction() * 360 - 180, random.fraction() * 180 - 90];
  return [
    ["orders", made(() => order(random))],
    ["orders, shuffled keys", made(() => withShuffledKeys(random, order(random)))],
    ["orders, other scripts", made(() => order(random, { letters: alphabets.cyrillic }))],
    ["numbers", made(() => random.several(20, 40, point))],
    ["tiny lines", (number) => `{"n":${number}}`],
    ["ever-new keys", (number) => `{"id":${number},"seen":{"user${number}":{"visits":3}}}`],
  ];
}

function writeLines(workshop, lineOf, bytes) {
  const lines = [];
  for (let size = 0; size < bytes; size += bytesOf(lines.slice(-1)) + 1) {
    lines.push(lineOf(lines.length));
  }
  return workshop.write(name, "lines.jsonl", `${lines.join("\n")}\n`);
}

export default function infer({ workshop, sets, quick, rounds }) {
  const peer = `${workshop.folderFor(name)}/jansson_lines`;
  run("cc", ["-O2", `${project}tests/bench/features/jansson_lines.c`, "-ljansson", "-o", peer]);
  const megabytes = quick ? 10 : 100;
  const printRow = startTable(`infer --lines on ${megabytes} MB (MB/s)`, [
    "",
    "schemac",
    "jansson",
    "x jansson",
  ]);
  const real = sets.filter(({ texts }) => texts.length).map((set) => [set.name, inTurn(set.texts)]);
  const ratios = [...madeSources(new Random(name)), ...real].map(([title, lineOf]) => {
    const file = writeLines(workshop, lineOf, megabytes * 1e6);
    const secondsFor = (...command) =>
      secondsOf(() => run("sh", ["-c", '"$@" <"$0"', file, ...command]));
    const turns = Array.from({ length: rounds }, () => [
      secondsFor(workshop.schemac, "infer", "--lines"),
      secondsFor(peer),
    ]);
    rmSync(file);
    const [ours, theirs] = [0, 1].map((i) => least(turns.map((turn) => turn[i])));
    printRow([title, megabytes / ours, megabytes / theirs, theirs / ours]);
    return theirs / ours;
  });
  printRow(["geometric mean", "", "", geometricMean(ratios)]);
  printRow(["worst", "", "", least(ratios)]);
}
