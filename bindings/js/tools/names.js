/** Writes the types of the library's names from the engine's own lists, so that they cannot drift. */

const TYPES = {
  difficulties: "Difficulty",
  variants: "Variant",
  techniques: "Technique",
  symmetries: "Symmetry",
  formats: "Format",
  symbols: "Symbols",
  languages: "Language",
  houseKinds: "HouseKind",
  hintKinds: "HintKind",
  roles: "Role",
};

/** @param {import("../src/instance.js").Instance} instance */
export function nameTypes(instance) {
  /** @type {Record<string, unknown[]>} */
  const lists = {};
  instance({ input: "catalogue\n{}\n", timeout: Number.POSITIVE_INFINITY }, (json) => {
    const [key, list] = JSON.parse(json);
    lists[key] = list;
  });
  const declarations = Object.entries(TYPES).map(([key, type]) => {
    const names = lists[key]?.map((item) => JSON.stringify([item].flat()[0]));
    if (names === undefined) throw new Error(`the engine lists no ${key}`);
    return `export type ${type} = ${names.join(" | ")};\n`;
  });
  return `// Made by tools/names.js.\n${declarations.join("")}`;
}
