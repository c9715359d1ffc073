/** The maker's words in the chosen language. */

import { catalogues } from "virtual:catalogue";
import { computed } from "@preact/signals";
import { language } from "../../text/language";
import { en } from "./en";
import { zh } from "./zh";

export const t = computed(() => (language.value === "zh" ? zh : en));

/** The engine's names for levels, variants and techniques. */
export const names = computed(() => catalogues[language.value]);
