// Prints results as Markdown tables, a row at a time.

const FIRST_WIDTH = 38;
const LEAST_WIDTH = 8;

function show(cell) {
  if (typeof cell !== "number") return cell ?? "";
  if (!Number.isFinite(cell)) return "n/a";
  return cell.toFixed(cell >= 100 ? 0 : cell >= 0.1 ? 2 : 4);
}

// Prints the head, and gives a function that prints a row.
export function startTable(title, headings) {
  const widths = headings.map(({ length }, i) => Math.max(length, i ? LEAST_WIDTH : FIRST_WIDTH));
  const printRow = (cells) => {
    const padded = widths.map((width, i) => show(cells[i])[i ? "padStart" : "padEnd"](width));
    console.log(`| ${padded.join(" | ")} |`);
  };
  console.log(`\n### ${title}\n`);
  printRow(headings);
  printRow(widths.map((width, i) => "-".repeat(width - 1) + (i ? ":" : "-")));
  return printRow;
}

// Each leaves out the figures that are missing.
export function geometricMean(figures) {
  const known = figures.filter(Number.isFinite);
  return Math.exp(known.reduce((sum, figure) => sum + Math.log(figure), 0) / known.length);
}

export const least = (figures) => Math.min(...figures.filter(Number.isFinite));
