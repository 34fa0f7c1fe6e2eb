// Spells values as forms and language models do: with the right meaning and the wrong type.
import { isObject } from "./mutate.mjs";

function respelled(random, value) {
  if (typeof value === "boolean") return random.pick([`${value}`, value ? "True" : "FALSE"]);
  if (typeof value !== "string") return value === null ? null : JSON.stringify(value);
  return value && String(Number(value)) === value && isFinite(value) ? Number(value) : value;
}

// Each scalar is respelled with the chance `rate`, and each inner container with a tenth of it.
export function loosened(random, value, rate) {
  const part = (inner) => {
    const loose = loosened(random, inner, rate);
    return random.chance(typeof inner === "object" ? rate / 10 : rate)
      ? respelled(random, loose)
      : loose;
  };
  if (Array.isArray(value)) return value.map(part);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, part(inner)]));
}
