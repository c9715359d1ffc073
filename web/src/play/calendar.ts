/** Local dates as `YYYY-MM-DD`. */

import { twoDigits } from "../text/format";

export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** Days since 1970. The date is read as UTC, where every day is as long as the next. */
export function dayNumber(day: string): number {
  return Date.parse(day) / 86_400_000;
}
