/** Starts the maker. */

import "../styles/theme.css";
import "../styles/base.css";
import "../styles/controls.css";
import "./maker.css";

import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { loadSettings } from "../storage/settings";
import { PREFIX, revision } from "../storage/store";
import { language } from "../text/language";
import { applyAppearance } from "../ui/appearance";
import { follow } from "./engine/making";
import { Form } from "./form/Form";
import { notice, report } from "./notice";
import { Bar } from "./panel/Bar";
import { download } from "./panel/downloads";
import { Header } from "./panel/Header";
import { draftIn, isLink } from "./plan/link";
import { isPreset, presetDraft } from "./plan/presets";
import { Preview } from "./preview/Preview";
import { t } from "./text";
import { begin, catchUp, hasUnreadableWorks, resumeAny, tidyFiles, work } from "./work/work";

async function openLink(): Promise<void> {
  const { hash, pathname, search } = location;
  if (!isLink(hash)) return;
  // Otherwise a reload would come back to the link after its plan was changed.
  history.replaceState(history.state, "", pathname + search);
  await draftIn(hash).then(begin, report);
}

function followStorage(): void {
  revision.value++;
  loadSettings();
  catchUp();
}

/** A notice is about an earlier step, so it goes once the plan changes or another is opened. */
function clearNoticeOnChange(): void {
  const state = computed(() => JSON.stringify([work.value.id, work.value.plan]));
  // An effect's cleanup runs at each change, and not at the start.
  effect(() => {
    void state.value;
    return () => (notice.value = undefined);
  });
}

/** An unused preset begins again in the new language. */
function followLanguage(): void {
  const { preset, touched, plan } = work.peek();
  if (!touched && isPreset(preset) && plan.lang !== language.peek()) begin(presetDraft(preset));
}

loadSettings();
effect(applyAppearance);
effect(() => {
  document.title = `${t.value.title} · Sudokiln`;
});
resumeAny();
void tidyFiles();
if (hasUnreadableWorks()) notice.value = { text: t.value.errors.unreadable };
await openLink();
language.subscribe(followLanguage);
work.subscribe(follow);
clearNoticeOnChange();
addEventListener("hashchange", openLink);
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  // The browser would print the form, but the user wants the pages.
  event.preventDefault();
  void download("book");
});
addEventListener("pageshow", followStorage);
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && followStorage());

render(
  <div class="maker">
    <Header />
    <main>
      <div class="workspace">
        <Preview />
        <Form />
      </div>
      <Bar />
    </main>
  </div>,
  document.getElementById("app") ?? document.body,
);

if (import.meta.env.PROD) {
  // Where service workers are forbidden, the maker still works online.
  navigator.serviceWorker?.register("sw.js").catch(() => {});
}
