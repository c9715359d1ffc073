/** The choices of theme and language, which hold for the player and the maker alike. */

import type { Settings } from "../storage/schema";
import { changeSettings, settings } from "../storage/settings";
import { common, LANGUAGE_NAMES } from "../text/common";
import { Choices } from "./Choices";

export function LookChoices() {
  const words = common.value;
  const languages = { auto: words.auto, ...LANGUAGE_NAMES };
  return (
    <>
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
    </>
  );
}
