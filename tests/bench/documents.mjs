// Seeded documents of kinds that the corpus lacks.

const LATIN = "etaoinshrdlucmfw";
export const alphabets = {
  latin: [...LATIN],
  cyrillic: [..."оеаинтсрвлкмдпуя"],
  japanese: [..."のにはをたがでてとし日本語文字列🙂"],
  escapes: [...LATIN.slice(0, 8), "\n", "\t", '"', "\\", "\u0001"],
};

const closed = (properties) => ({
  type: "object",
  required: Object.keys(properties),
  additionalProperties: false,
  properties,
});

export const orderSchema = closed({
  id: { type: "string", format: "uuid" },
  placed: { type: "string", format: "date-time" },
  state: { enum: ["open", "paid", "shipped", "returned"] },
  customer: closed({
    name: { type: "string", minLength: 1, maxLength: 200 },
    email: { type: "string", format: "email" },
    page: { type: "string", format: "uri" },
    address: { type: "string", format: "ipv4" },
  }),
  note: { type: ["string", "null"] },
  lines: {
    type: "array",
    minItems: 1,
    items: closed({
      sku: { type: "string", pattern: "^[A-Z]{2}-[0-9]+$" },
      title: { type: "string" },
      quantity: { type: "integer", minimum: 1, maximum: 1000 },
      price: { type: "number", exclusiveMinimum: 0 },
    }),
  },
});

const word = (random, letters = LATIN) => random.several(3, 9, () => random.pick(letters)).join("");
const words = (random, most, letters) =>
  random.several(1, most, () => word(random, letters)).join(" ");

export function order(random, { letters = alphabets.latin, noteWords = 12 } = {}) {
  const hex = (length) => random.several(length, length, () => random.pick("0123456789abcdef"));
  return {
    id: [8, 4, 4, 4, 12].map((length) => hex(length).join("")).join("-"),
    placed: new Date(random.between(1.5e12, 1.8e12)).toISOString(),
    state: random.pick(orderSchema.properties.state.enum),
    customer: {
      name: words(random, 3, letters),
      email: `${word(random)}@${word(random)}.example`,
      page: `https://${word(random)}.example/${word(random)}?page=${random.between(1, 99)}`,
      address: `192.0.2.${random.between(1, 254)}`,
    },
    note: random.chance(0.8) ? words(random, noteWords, letters) : null,
    lines: random.several(1, 6, () => ({
      sku: `${random.pick(["AB", "KX", "ZT"])}-${random.between(1, 99999)}`,
      title: words(random, 5, letters),
      quantity: random.between(1, 40),
      price: random.between(1, 99999) / 100,
    })),
  };
}

export function featureCollection(random) {
  const degrees = (most) =>
    Number(((random.fraction() * 2 - 1) * most).toFixed(random.between(5, 13)));
  const position = () => [degrees(180), degrees(90)];
  const line = () => random.several(4, 60, position);
  const shapes = {
    Point: position,
    LineString: line,
    Polygon: () => random.several(1, 2, line),
    MultiPolygon: () => random.several(1, 3, () => [line()]),
  };
  const features = random.several(5, 40, (id) => {
    const type = random.pick(Object.keys(shapes));
    const geometry = { type, coordinates: shapes[type]() };
    return { type: "Feature", id, properties: { name: word(random) }, geometry };
  });
  return { type: "FeatureCollection", features };
}

export function apiDescription(random) {
  const named = (least, most, key, make) =>
    Object.fromEntries(random.several(least, most, () => [key(), make()]));
  const scalar = () => ({
    type: random.pick(["string", "integer"]),
    description: words(random, 9),
  });
  const record = () => ({ type: "object", properties: named(2, 12, () => word(random), scalar) });
  const schemas = named(10, 30, () => word(random), record);
  const content = () => ({
    "application/json": {
      schema: { $ref: `#/components/schemas/${random.pick(Object.keys(schemas))}` },
    },
  });
  const response = () => ({ description: words(random, 8), content: content() });
  const operation = () => ({
    operationId: word(random),
    summary: words(random, 10),
    tags: [word(random)],
    parameters: random.several(0, 4, () => ({
      name: word(random),
      in: random.pick(["query", "header"]),
      schema: scalar(),
    })),
    responses: named(1, 3, () => random.pick(["200", "404", "5XX"]), response),
  });
  const path = () => named(1, 3, () => random.pick(["get", "put", "post", "delete"]), operation);
  return {
    openapi: "3.1.0",
    info: { title: words(random, 4), version: "1.0.0" },
    paths: named(10, 40, () => `/${word(random)}/${word(random)}`, path),
    components: { schemas },
  };
}
