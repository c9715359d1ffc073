/** The settings. */

import { changeSettings, settings } from "../storage/settings";
import { t } from "../text";
import { common } from "../text/common";
import { Dialog } from "../ui/Dialog";
import { LookChoices } from "../ui/LookChoices";
import "../ui/flag.css";

const FLAGS = [
  "showPeers",
  "showEqual",
  "showConflicts",
  "showMistakes",
  "autoClear",
  "showRemaining",
  "showTimer",
] as const;

export function SettingsDialog() {
  const words = t.value.settings;
  return (
    <Dialog title={common.value.settings}>
      <LookChoices />
      <div>
        {FLAGS.map((flag) => (
          <label key={flag} class="flag">
            {words[flag]}
            <input
              type="checkbox"
              checked={settings.value[flag]}
              onChange={(event) => changeSettings({ [flag]: event.currentTarget.checked })}
            />
          </label>
        ))}
      </div>
    </Dialog>
  );
}
