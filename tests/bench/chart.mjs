// Draws the first table of docs/speed.md: node tests/bench/chart.mjs < docs/speed.md > docs/speed.svg
import { readFileSync } from "node:fs";

const [LEFT, TOP, ROW, SCALE] = [170, 34, 20, 220];

const table = readFileSync(0, "utf8").match(/(^\|.*\n)+/m)[0];
const [headings, , ...rows] = table
  .trimEnd()
  .split("\n")
  .map((line) => line.split("|").map((cell) => cell.replaceAll("*", "").trim()));
const column = headings.indexOf("× simdjson");
const bars = rows.map((cells) => ({ name: cells[1], ratio: Number(cells[column]) }));
bars.sort((a, b) => b.ratio - a.ratio);

const [width, height] = [LEFT + Math.ceil(bars[0].ratio * SCALE) + 50, TOP + bars.length * ROW + 10];
const shapes = bars.map(({ name, ratio }, index) => {
  const [y, size] = [TOP + index * ROW, Math.round(ratio * SCALE)];
  const colour = name === "Geometric mean" ? "#c2571a" : "#2f6f9f";
  return `<text x="${LEFT - 8}" y="${y + 13}" text-anchor="end">${name}</text>
<rect x="${LEFT}" y="${y + 2}" width="${size}" height="${ROW - 5}" fill="${colour}"/>
<text x="${LEFT + size - 4}" y="${y + 13}" text-anchor="end" fill="white">${ratio.toFixed(2)}</text>`;
});
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="12">
<rect width="${width}" height="${height}" fill="white"/>
<path d="M${LEFT + SCALE} ${TOP - 8}V${height - 6}" stroke="black" stroke-dasharray="3 3"/>
<text x="${LEFT + SCALE}" y="${TOP - 14}" text-anchor="middle">simdjson, parsing alone</text>
${shapes.join("\n")}
</svg>`);
