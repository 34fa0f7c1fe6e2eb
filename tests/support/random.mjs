// Seeded choices, so that a run can be repeated.
import { createHash } from "node:crypto";

export class Random {
  #state;

  // Any text or number is a seed.
  constructor(seed) {
    this.#state = createHash("sha256").update(String(seed)).digest().readInt32LE() || 1;
  }

  // In [0, 1), by xorshift.
  fraction() {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  several(least, most, make) {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }

  shuffled(items) {
    return items
      .map((item) => [this.fraction(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  subset(items, least, most) {
    return this.shuffled(items).slice(0, this.between(least, most));
  }
}
