/** The whole form: its parts, in their order. */

import { isBook, isSheet } from "../plan/style";
import { t } from "../text";
import { plan, work } from "../work/work";
import { BookFields } from "./BookFields";
import { ClassFields } from "./ClassFields";
import { CoverFields } from "./CoverFields";
import { InkFields } from "./InkFields";
import { LanguageFields } from "./LanguageFields";
import { PageFields } from "./PageFields";
import { Presets } from "./Presets";
import { RepeatFields } from "./RepeatFields";
import { Sections } from "./Sections";
import { UnusedFiles } from "./UnusedFiles";
import "../../ui/flag.css";
import "./form.css";

export function Form() {
  const words = t.value;
  // An opened plan may leave the style to the engine, and then has the fields of both.
  const [mayBeBook, mayBeSheet] = [!isSheet(plan.value), !isBook(plan.value)];
  const isForClass = work.value.preset === "classSet";
  return (
    <section id="form" tabIndex={-1} class="form" aria-label={words.form}>
      <Presets />
      {mayBeSheet && isForClass && <ClassFields />}
      <Sections />
      <PageFields />
      {mayBeSheet && !isForClass && <ClassFields />}
      {mayBeBook && <BookFields />}
      {mayBeBook && <CoverFields />}
      <InkFields />
      <LanguageFields />
      <RepeatFields />
      <UnusedFiles />
    </section>
  );
}
