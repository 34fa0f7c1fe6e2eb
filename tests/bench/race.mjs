// Bytes to verdict beside the peers. All take turns and each keeps its best time, so that a busy
// moment on the machine harms nobody.
import { ajv, blaze, bytesOf, schemacAndSimdjson } from "./contenders.mjs";
import { geometricMean, least, startTable } from "./table.mjs";

// The composed peer is simdjson's parse and then Blaze's validation.
const columns = [
  { heading: "schemac", figure: (time, megabytes) => megabytes / time.schemac },
  { heading: "simdjson", figure: (time, megabytes) => megabytes / time.simdjson },
  { heading: "Blaze", full: true, figure: (time, megabytes) => megabytes / time.blaze },
  { heading: "ajv", full: true, figure: (time, megabytes) => megabytes / time.ajv },
  { heading: "x simdjson", figure: (time) => time.simdjson / time.schemac },
  {
    heading: "x composed",
    full: true,
    figure: (time) => (time.simdjson + time.blaze) / time.schemac,
  },
];

function bestTimes({ workshop, quick, rounds }, job) {
  const contenders = [schemacAndSimdjson(workshop, job, { seconds: quick ? 0.1 : 0.2 })];
  if (!quick) contenders.push(blaze(workshop, job), ajv(job));
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, seconds] of contenders.flatMap((runRound) => Object.entries(runRound()))) {
      best[name] = Math.min(best[name] ?? Infinity, seconds);
    }
  }
  return best;
}

export function race(bench, title, jobs) {
  const shown = columns.filter(({ full }) => !full || !bench.quick);
  const printRow = startTable(`${title} (MB/s)`, ["", ...shown.map(({ heading }) => heading)]);
  const rows = [];
  for (const job of jobs) {
    const time = bestTimes(bench, job);
    const megabytes = bytesOf(job.texts) / 1e6;
    rows.push(shown.map(({ figure }) => figure(time, megabytes)));
    printRow([job.name, ...rows.at(-1)]);
  }
  const byColumn = shown.map((_, index) => rows.map((row) => row[index]));
  printRow(["geometric mean", ...byColumn.map(geometricMean)]);
  printRow(["worst", ...byColumn.map(least)]);
}
