import { currentLanguage } from "../../speech/reader";

/** A moment in the past: the time of day alone, if it was today. */
export function when(time: number, timeStyle: "short" | "medium" = "short"): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const dateStyle = isToday ? undefined : "medium";
  return date.toLocaleString(currentLanguage(), { dateStyle, timeStyle });
}
