// Lengths of time, as people say them.

import { language, t } from "./language.js";

const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

/** @param {number} number @param {string} unit */
function amount(number, unit) {
  return number.toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
    useGrouping: false,
  });
}

/** A setting, exactly: "90 seconds", "3 days". @param {number} seconds */
export function duration(seconds) {
  const [unit, length] = UNITS.find(([, each]) => seconds % each === 0) ?? UNITS[3];
  return amount(seconds / length, unit);
}

/** A countdown: "1:05", "3 h 20 min", "2 days 23 h". @param {number} exact In seconds. */
export function clock(exact) {
  const seconds = Math.ceil(exact);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) {
    const days = amount(Math.floor(hours / 24), "day");
    return hours % 24 ? t("{days} {hours} h", { days, hours: hours % 24 }) : days;
  }
  if (hours >= 1) return t("{hours} h {minutes} min", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** For a list that is not redrawn every second. @param {number} seconds */
export function timeLeft(seconds) {
  if (seconds < 60) return t("under a minute left");
  const time = seconds < 3600 ? amount(Math.floor(seconds / 60), "minute") : clock(seconds);
  return t("{time} left", { time });
}

/** @param {number} seconds */
export function ago(seconds) {
  if (seconds < 60) return t("just now");
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(language).format(-Math.floor(seconds / length), unit);
}
