/** Local dates as `YYYY-MM-DD`, and durations as a clock shows them. */

const pad = (value: number) => String(value).padStart(2, "0");

export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${pad(now.getMonth() + 1)}-${pad(now.getDate())}`;
}

/** Days since 1970. The date is read as UTC, where every day is as long as the next. */
export function dayNumber(day: string): number {
  return Date.parse(day) / 86_400_000;
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${start}:${pad(seconds % 60)}`;
}
