// Small changes to a document, of the kinds that a schema is there to catch.

export const isObject = (value) => typeof value === "object" && value && !Array.isArray(value);

const strangers = [null, true, false, 0, -1, 2.5, 1e6, "", "x", "été", [], [0], ["a", "a"], {}];

// Every [container, key] in the value.
export function slotsOf(value) {
  if (typeof value !== "object" || !value) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

function nearby(random, value) {
  if (typeof value === "number") return random.pick([value + 1, value - 1, value + 0.5, -value]);
  if (typeof value === "boolean") return !value;
  if (typeof value === "string") {
    const shorter = [...value].slice(1).join("");
    return random.pick([`${value} `, shorter, value.toUpperCase(), value.repeat(9)]);
  }
  if (Array.isArray(value)) return random.pick([[], [...value, ...value.slice(0, 1)]]);
  return { ...value, [random.pick(["extra", "x-extra", "", "$id"])]: random.pick(strangers) };
}

function remove(container, key) {
  if (Array.isArray(container)) container.splice(Number(key), 1);
  else delete container[key];
}

export function mutated(random, original) {
  const holder = [structuredClone(original)];
  const slots = slotsOf(holder);
  const [container, key] = random.pick(slots);
  const [otherContainer, otherKey] = random.pick(slots);
  const value = container[key];
  const put = (other) => (container[key] = structuredClone(other));
  random.pick([
    () => put(random.pick(strangers)),
    () => put(nearby(random, value)),
    () => put(otherContainer[otherKey]),
    () => put([value]),
    () => remove(container, key),
    () => {
      remove(container, key);
      if (isObject(container)) container[random.pick([`${key}s`, otherKey])] = value;
    },
  ])();
  return holder[0] ?? null;
}

export function withShuffledKeys(random, value) {
  if (Array.isArray(value)) return value.map((item) => withShuffledKeys(random, item));
  if (!isObject(value)) return value;
  const members = random.shuffled(Object.entries(value));
  return Object.fromEntries(members.map(([key, item]) => [key, withShuffledKeys(random, item)]));
}
