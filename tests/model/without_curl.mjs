import test from "node:test";
import { assertFailed, schemac } from "./program.mjs";
import { says, serve } from "./server.mjs";

test("a build without libcurl says what --model needs", async (t) => {
  const { options } = await serve(t, says({}));
  assertFailed(await schemac(["infer", ...options], { input: "{}" }), 2, /built without it/);
});
