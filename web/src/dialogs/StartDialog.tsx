/** The four ways to a new game, as tabs of one dialog. */

import { show } from "../play/screen";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { DailyForm } from "./DailyForm";
import { EnterForm } from "./EnterForm";
import { NewForm } from "./NewForm";
import { PracticeForm } from "./PracticeForm";
import "./start-dialog.css";

const FORMS = { new: NewForm, daily: DailyForm, practice: PracticeForm, enter: EnterForm };

type Way = keyof typeof FORMS;

export function StartDialog({ way }: { way: Way }) {
  const Form = FORMS[way];
  return (
    <Dialog title={t.value.start.title}>
      <div class="ways">
        {(Object.keys(FORMS) as Way[]).map((it) => (
          <button key={it} type="button" aria-pressed={it === way} onClick={() => show(it)}>
            {t.value.start[it]}
          </button>
        ))}
      </div>
      <Form />
    </Dialog>
  );
}
