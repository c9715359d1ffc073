/** The examples in the documentation run. */

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const examples = ["bindings/js/README.md", "docs/javascript.md"].flatMap((file) =>
  [...readFileSync(`../../${file}`, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(
    ([, code], index) => ({
      file,
      index,
      code,
    }),
  ),
);

test.each(examples)("$file, example $index", ({ code }) => {
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input: code,
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
