// The peers' verdicts on generated schemas.
import { registerSchema, unregisterSchema, validate } from "@hyperjump/json-schema/draft-2020-12";
import { compileWithAjv } from "../support/ajv.mjs";

// ajv counts what a failed branch evaluated, and does not track `contains` by item. So where the
// peers differ, Hyperjump's verdict is the expected one, and the test's description says so.
export async function oracleFor(schema) {
  const name = "urn:example:generated";
  registerSchema(schema, name);
  const hyperjump = await validate(name).finally(() => unregisterSchema(name));
  const ajv = compileWithAjv(schema);
  const ajvAgrees = (value, valid) => {
    try {
      return ajv(value) === valid;
    } catch {
      return false; // ajv refused the schema, or its own code failed
    }
  };
  return (value) => {
    const { valid } = hyperjump(value);
    return {
      valid,
      description: ajvAgrees(value, valid) ? "both peers" : "Hyperjump, against ajv",
    };
  };
}
