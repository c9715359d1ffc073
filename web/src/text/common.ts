/** The words that the player and the maker share, in both languages. */

import { computed } from "@preact/signals";
import { language } from "./language";

/** Each language is named in its own script, whatever the language of the page. */
export const LANGUAGE_NAMES = { en: "English", zh: "简体中文" };

const en = {
  close: "Close",
  cancel: "Cancel",
  settings: "Settings",
  language: "Language",
  theme: "Theme",
  auto: "Automatic",
  light: "Light",
  dark: "Dark",
  share: "Share",
  copy: "Copy link",
  copied: "Copied",
  send: "Send",
  failure: "Something went wrong.",
};

const zh: typeof en = {
  close: "关闭",
  cancel: "取消",
  settings: "设置",
  language: "语言",
  theme: "主题",
  auto: "自动",
  light: "浅色",
  dark: "深色",
  share: "分享",
  copy: "复制链接",
  copied: "已复制",
  send: "发送",
  failure: "出错了。",
};

export const common = computed(() => (language.value === "zh" ? zh : en));
