// ajv, set up to read any schema as the specification does.
import Ajv7 from "ajv";
import Ajv4 from "ajv-draft-04";
import addFormats from "ajv-formats";
import Ajv2019 from "ajv/dist/2019.js";
import Ajv2020 from "ajv/dist/2020.js";

// Real schemas have needless escapes, which RegExp refuses in its Unicode mode.
function regExp(pattern, flags) {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

function classFor({ $schema = "" }) {
  const classes = [
    ["draft-04", Ajv4],
    ["draft-0", Ajv7],
    ["2019-09", Ajv2019],
    ["", Ajv2020],
  ];
  return classes.find(([mark]) => $schema.includes(mark))[1];
}

export function ajvFor(schema, { formats = false, allErrors = false } = {}) {
  const ajv = new (classFor(schema))({
    strict: false,
    logger: false,
    meta: false, // a bundle may bring its own copy
    validateSchema: false,
    validateFormats: formats,
    allErrors,
    code: { regExp },
  });
  if (!(ajv instanceof Ajv4)) ajv.removeKeyword("id"); // unknown, and so ignored, after draft 4
  return formats ? addFormats(ajv) : ajv;
}

// A function from a value to its verdict, or null if ajv cannot compile the schema.
export function compileWithAjv(schema, options) {
  try {
    return ajvFor(schema, options).compile(schema);
  } catch {
    return null;
  }
}
