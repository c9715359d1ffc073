/** The open plan and the earlier ones. Every change is stored at once. */

import { computed, signal } from "@preact/signals";
import { askToKeep, Collection, newId } from "../../storage/store";
import { namedFiles } from "../plan/file-names";
import { presetDraft } from "../plan/presets";
import { haveSamePuzzles } from "../plan/puzzles";
import { switchedOffValues, type Table, withSwitchedOffValues, withValue } from "../plan/table";
import { deleteBytes, storedFileIds } from "./blobs";
import { type Attachment, type Draft, type Work, WorkSchema } from "./schema";

const plans = new Collection<Work>("plan", WorkSchema);

export const work = signal<Work>({
  version: 1,
  id: "",
  updated: 0,
  touched: false,
  plan: {},
  files: [],
});
export const plan = computed(() => work.value.plan);

/** The downloaded plan that the last change of puzzles left in the list. */
export const leftBehind = signal<Work | undefined>(undefined);

/** The latest first. */
export function allWorks(): Work[] {
  return plans.all().sort((one, other) => other.updated - one.updated);
}

export function hasUnreadableWorks(): boolean {
  return plans.unreadableKeys().length > 0;
}

function store(next: Work): void {
  const earlier = work.peek();
  work.value = { ...next, updated: Date.now() };
  plans.put(work.peek());
  if (earlier.id === next.id) return;
  leftBehind.value = undefined;
  // The history entry belongs to this tab, so after a reload each tab opens its own plan.
  history.replaceState({ plan: next.id }, "");
  if (!earlier.touched) plans.delete(earlier.id);
}

/** Deletes the bytes of the files that no stored plan has, and that no Undo could bring back. */
export async function tidyFiles(): Promise<void> {
  const stored = await storedFileIds();
  if (hasUnreadableWorks()) return;
  const files = allWorks().flatMap(({ files, undo }) => [...files, ...(undo?.files ?? [])]);
  const kept = files.flatMap((file) => ("id" in file ? file.id : []));
  await deleteBytes(stored.filter((id) => !kept.includes(id)));
}

/** Begins a new plan. The one that was open stays in the list, unless it is an unused preset. */
export function begin(draft: Draft): void {
  const { plan, files, preset } = draft;
  store({ version: 1, id: newId(), updated: 0, touched: !preset, preset, plan, files });
}

export function resume(earlier: Work): void {
  store(plans.get(earlier.id) ?? earlier);
}

/** Opens the plan that this tab had, or else the latest, or else a worksheet. */
export function resumeAny(): void {
  const earlier = plans.get(String(history.state?.plan)) ?? allWorks()[0];
  if (earlier) resume(earlier);
  else begin(presetDraft("worksheet"));
}

export function deleteWork({ id }: Work): void {
  plans.delete(id);
  if (id === work.peek().id) resumeAny();
  if (id === leftBehind.peek()?.id) leftBehind.value = undefined;
  void tidyFiles();
}

/** Takes over what another tab has made of the open plan. */
export function catchUp(): void {
  const stored = plans.get(work.peek().id);
  if (stored && stored.updated >= work.peek().updated) work.value = stored;
}

/** Marks the open plan as one that stays in the list when another begins. */
export function keep(): void {
  update({});
}

function update(change: Partial<Work>): void {
  askToKeep();
  store({ ...work.peek(), ...change, touched: true });
}

export function recordDownload(kind: string): void {
  leftBehind.value = undefined;
  update({ downloads: { ...work.peek().downloads, [kind]: "current" } });
}

/**
 * Gives the open plan other contents. Puzzles that were downloaded may still need their answers or
 * cover, so if they change, the plan as it was stays in the list. The old version gets the new
 * id, because a new id for the open plan would rebuild the form while the user types.
 */
function replace({ plan, files }: Draft): void {
  const before = work.peek();
  const { downloads } = before;
  if (downloads && !haveSamePuzzles(before.plan, plan)) {
    const downloaded = { ...before, id: newId(), undo: undefined };
    plans.put(downloaded);
    leftBehind.value = downloaded;
    update({ plan, files, undo: undefined, downloads: undefined });
  } else {
    const outdated = Object.keys(downloads ?? {}).map((kind) => [kind, "outdated"] as const);
    update({ plan, files, undo: undefined, downloads: downloads && Object.fromEntries(outdated) });
  }
}

/** Changes the open plan. A file is dropped together with the last key that named it. */
export function revise(change: Partial<Draft>): void {
  const { plan, files } = { ...work.peek(), ...change };
  const stillNamed = namedFiles(plan);
  const dropped = namedFiles(work.peek().plan).filter((name) => !stillNamed.includes(name));
  replace({ plan, files: files.filter(({ name }) => !dropped.includes(name)) });
}

function offerUndo(change: () => void, removed?: string): void {
  const { plan, files } = work.peek();
  change();
  update({ undo: { removed, plan, files } });
}

/** Makes a change that takes out the thing of that name, and offers to take it back. */
export function remove(name: string, change: () => void): void {
  offerUndo(change, name);
}

/**
 * Takes over a plan that was edited as text. The text shows neither the files nor the choices that
 * are switched off, so all of those stay.
 */
export function rewrite(typed: Table): void {
  const { plan, files } = work.peek();
  offerUndo(() => replace({ plan: withSwitchedOffValues(typed, switchedOffValues(plan)), files }));
}

export function undo(): void {
  const before = work.peek().undo;
  if (before) replace(before);
}

export function edit(change: (plan: Table) => Table): void {
  revise({ plan: change(plan.peek()) });
}

/** Empty text and an empty list take the key out. */
export function set(place: string, value: unknown): void {
  const isEmpty = value === "" || (Array.isArray(value) && value.length === 0);
  edit((it) => withValue(it, place, isEmpty ? undefined : value));
}

/** The open plan's files with these, which replace any of the same names. */
export function filesWith(added: Attachment[]): Attachment[] {
  const isReplaced = ({ name }: Attachment) => added.some((file) => file.name === name);
  return [...work.peek().files.filter((file) => !isReplaced(file)), ...added];
}
