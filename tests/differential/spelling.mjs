// Writes a value as JSON in one of its many spellings.
import { isObject } from "../support/mutate.mjs";

// The value of a key that is written twice.
export class Repeated {
  constructor(first, last) {
    Object.assign(this, { first, last });
  }
}

// What a reader sees that keeps the "first" or the "last" of repeated keys.
export const reading = (value, which) =>
  JSON.parse(JSON.stringify(value, (_, each) => (each instanceof Repeated ? each[which] : each)));

const escaped = (character) =>
  character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");

class Speller {
  constructor(random) {
    this.random = random;
    this.oddness = random.pick([0, 0, 0.1, 0.4]);
  }

  odd() {
    return this.random.chance(this.oddness);
  }

  // Long runs move the tokens about in the scanner's blocks.
  spaced(token) {
    const space = () =>
      this.odd() ? this.random.pick([" ", "\r\n\t", " ".repeat(this.random.between(2, 70))]) : "";
    return space() + token + space();
  }

  string(text) {
    const spell = (character) =>
      this.odd() ? escaped(character) : JSON.stringify(character).slice(1, -1);
    return `"${[...text].map(spell).join("")}"`;
  }

  number(number) {
    const plain = JSON.stringify(number);
    if (!this.odd() || plain.includes("e")) return plain;
    const padded = plain.includes(".") ? `${plain}00` : `${plain}.0`;
    return this.random.pick([padded, `${plain}E+0`, number.toExponential()]);
  }

  object(object) {
    const members = Object.entries(object).map(([key, item]) => [
      key,
      item instanceof Repeated ? item.first : item,
    ]);
    for (const [key, item] of Object.entries(object)) {
      if (item instanceof Repeated) {
        const after = members.findIndex(([other]) => other === key) + 1;
        members.splice(this.random.between(after, members.length), 0, [key, item.last]);
      }
    }
    return `{${members.map(([key, item]) => `${this.value(key)}:${this.value(item)}`) + this.spaced("")}}`;
  }

  token(value) {
    if (Array.isArray(value)) return `[${value.map((item) => this.value(item)) + this.spaced("")}]`;
    if (isObject(value)) return this.object(value);
    if (typeof value === "string") return this.string(value);
    return typeof value === "number" ? this.number(value) : String(value);
  }

  value(value) {
    return this.spaced(this.token(value));
  }
}

export const spelled = (random, value) => new Speller(random).value(value);
