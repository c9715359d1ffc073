/** The settings. */

import type { Settings } from "../storage/schema";
import { changeSettings, settings } from "../storage/settings";
import { t } from "../text";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import "./settings-dialog.css";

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
  const languages = { auto: words.auto, en: "English", zh: "简体中文" };
  return (
    <Dialog title={words.title}>
      <Choices<Settings["theme"]>
        legend={words.theme}
        options={["auto", "light", "dark"]}
        chosen={settings.value.theme}
        name={(theme) => words[theme]}
        onPick={(theme) => changeSettings({ theme })}
      />
      <Choices<Settings["language"]>
        legend={words.language}
        options={["auto", "en", "zh"]}
        chosen={settings.value.language}
        name={(language) => languages[language]}
        onPick={(language) => changeSettings({ language })}
      />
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
