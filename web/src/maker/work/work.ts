/** The open plan and the earlier ones. Every change is stored at once. */

import { computed, signal } from "@preact/signals";
import { askToKeep, Collection, newId } from "../../storage/store";
import { namedFiles } from "../plan/file-names";
import { presetDraft } from "../plan/presets";
import { OFF, type Table, withValue } from "../plan/table";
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

/** What the last change took out of the plan, and the plan as it was before. */
export const removal = signal<{ name: string; before: Draft } | undefined>(undefined);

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
  removal.value = undefined;
  if (earlier.id === next.id) return;
  // Each tab comes back to its own plan.
  history.replaceState({ plan: next.id }, "");
  if (!earlier.touched) plans.delete(earlier.id);
}

/** Deletes the bytes of the files that no plan has. Until then a removal can be taken back. */
export async function tidyFiles(): Promise<void> {
  const stored = await storedFileIds();
  if (hasUnreadableWorks()) return;
  const kept = allWorks().flatMap(({ files }) => files.map((it) => "id" in it && it.id));
  await deleteBytes(stored.filter((id) => !kept.includes(id)));
}

/** Begins a new plan. The one that was open stays in the list, unless it is an unused preset. */
export function begin(draft: Draft): void {
  const { plan, files, preset } = draft;
  store({ version: 1, id: newId(), updated: 0, touched: !preset, preset, plan, files });
}

export function resume(earlier: Work): void {
  store(earlier);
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
  removal.value = undefined;
  void tidyFiles();
}

/** Takes over what another tab has made of the open plan. */
export function catchUp(): void {
  const stored = plans.get(work.peek().id);
  if (stored && stored.updated >= work.peek().updated) work.value = stored;
}

/** Changes the open plan. A file goes when the last key that named it does. */
export function revise(change: Partial<Draft>): void {
  const [before, after] = [work.peek(), { ...work.peek(), ...change, touched: true }];
  const names = ({ plan }: Draft) => [...namedFiles(plan), ...namedFiles(plan, OFF)];
  const dropped = names(before).filter((name) => !names(after).includes(name));
  askToKeep();
  store({ ...after, files: after.files.filter(({ name }) => !dropped.includes(name)) });
}

/** Makes a change that takes out the thing of that name, and offers to take it back. */
export function remove(name: string, change: () => void): void {
  const { plan, files } = work.peek();
  change();
  removal.value = { name, before: { plan, files } };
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
