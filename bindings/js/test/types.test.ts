/** The types say what the Rust records say. Those of names are generated, and need no test. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const types = readFileSync("src/types.ts", "utf8");

function bodyOf(source: string, heading: string): string {
  const body = new RegExp(`${heading} \\{\\n(.*?)\\n\\}`, "s").exec(source)?.[1];
  if (body === undefined) throw new Error(`there is no ${heading}`);
  return body;
}

const rust = (file: string) => readFileSync(`../../crates/sudokiln/src/${file}.rs`, "utf8");

/** The JSON names of a struct's own fields, with `?` after those that may be left out. */
function rustFields(file: string, name: string): string[] {
  const fields = bodyOf(rust(file), `pub struct ${name}`).matchAll(
    /(#\[serde\(.*\)\]\s+)?pub (\w+):/g,
  );
  return [...fields].flatMap(([, serde = "", field]) => {
    const key = /rename = "(\w+)"/.exec(serde)?.[1] ?? field;
    return serde.includes("flatten")
      ? []
      : `${key}${serde.includes("skip_serializing_if") ? "?" : ""}`;
  });
}

function typedFields(name: string): string[] {
  return [...bodyOf(types, `interface ${name}`).matchAll(/^ {2}(\w+\??):/gm)].map(([, field]) =>
    String(field),
  );
}

test.each([
  // These are optional in Rust only for the sake of input.
  ["format/record", "Record", "PuzzleRecord", ["format", "size", "clues"]],
  ["generate/request", "Request", "Request", ["size"]],
  ["format/record", "Practice", "Practice", []],
  ["model/rules", "Cage", "Cage", []],
  ["model/cell", "Candidate", "Candidate", []],
  ["model/house", "House", "House", []],
  ["technique/step", "Group", "Group", []],
  ["technique/step", "Fact", "Fact", []],
  ["technique/step", "Link", "Link", []],
  ["technique/step", "Chain", "Chain", []],
  ["explain/hint", "Hint", "Hint", []],
])("%s: %s", (file, rustName, name, present: string[]) => {
  const fields = rustFields(file, rustName).map(
    (field) => present.find((key) => `${key}?` === field) ?? field,
  );
  expect(typedFields(name)).toEqual(fields);
});

test("a step is the library's step with its words", () => {
  expect(typedFields("Step")).toEqual([
    ...rustFields("technique/step", "Step"),
    ...rustFields("format/record", "WordedStep"),
  ]);
});

test.each([
  ["game/action", "Action", /type Action =.*?\};\n/s],
  ["technique/step", "Reason", /reason: .*/],
])("%s: every case of %s", (file, name, declaration) => {
  const cases = bodyOf(rust(file), `pub enum ${name}`).match(/(?<=^ {4})[A-Z]\w+/gm) ?? [];
  const words = declaration.exec(types)?.[0].match(/[a-z-]+/g);
  expect(cases.length).toBeGreaterThan(3);
  expect(words).toEqual(
    expect.arrayContaining(cases.map((word) => word.replace(/\B[A-Z]/g, "-$&").toLowerCase())),
  );
});

test("every field of a request is an option", () => {
  const options = readFileSync("src/options.ts", "utf8");
  const declared =
    bodyOf(options, "interface RuleOptions .*?") + bodyOf(options, "interface RequestOptions .*?");
  for (const field of rustFields("generate/request", "Request"))
    expect(declared).toContain(`  ${field}:`);
});
