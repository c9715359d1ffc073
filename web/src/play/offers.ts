/** Asks the generator which requests it takes. A worker does so for variants, which can be slow. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type GenerateOptions, generateMany, SudokilnError } from "sudokiln/slim";
import * as worker from "sudokiln/slim/worker";

const answers = signal<Record<string, boolean>>({});
let isAsking = false;

/** Whether the generator takes this request. Asking for zero puzzles only validates it. */
export function isOffered(options: GenerateOptions): boolean {
  try {
    generateMany(0, options);
    return true;
  } catch {
    return false;
  }
}

/**
 * Like `isOffered`, but without blocking. A request counts as offered until the worker answers, and
 * then the component renders again. Requests are checked one at a time, in the order of use.
 */
export function useOffers(): (options: GenerateOptions) => boolean {
  const known = answers.value;
  const open: GenerateOptions[] = [];
  useEffect(() => void ask(open[0]));
  return (options) => {
    if (!options.variants?.length) return isOffered(options);
    const answer = known[keyOf(options)];
    if (answer === undefined) open.push(options);
    return answer ?? true;
  };
}

function keyOf({ variants = [], ...rest }: GenerateOptions): string {
  return JSON.stringify([variants.toSorted(), rest]);
}

async function ask(options: GenerateOptions | undefined): Promise<void> {
  if (!options || isAsking) return;
  isAsking = true;
  // Any other failure says nothing about the request, and pressing Play will report it.
  const isRefusal = (error: unknown) =>
    error instanceof SudokilnError && ["impossible", "invalid-argument"].includes(error.code);
  const answer = await worker.generateMany(0, options).then(
    () => true,
    (error) => !isRefusal(error),
  );
  isAsking = false;
  answers.value = { ...answers.value, [keyOf(options)]: answer };
}
