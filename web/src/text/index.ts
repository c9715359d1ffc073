/** The interface's words in the chosen language. */

import { computed } from "@preact/signals";
import { catalogue } from "sudokiln/slim";
import { en } from "./en";
import { language } from "./language";
import { zh } from "./zh";

export const t = computed(() => (language.value === "zh" ? zh : en));

/** The engine's names for levels, variants and techniques. */
export const names = computed(() => catalogue(language.value));
