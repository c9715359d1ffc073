/** A `class` attribute: the fixed names, and those whose condition holds. */
export function classes(fixed: string, conditional: Record<string, unknown>): string {
  return [fixed, ...Object.keys(conditional).filter((name) => conditional[name])].join(" ");
}
