// Lengths of time, as people say them.

const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

/** @param {number} number @param {string} unit */
function amount(number, unit) {
  return `${number} ${unit}${number === 1 ? "" : "s"}`;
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
    return hours % 24 ? `${days} ${hours % 24} h` : days;
  }
  if (hours >= 1) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** For a list that is not redrawn every second. @param {number} seconds */
export function timeLeft(seconds) {
  if (seconds < 60) return "under a minute left";
  return `${seconds < 3600 ? amount(Math.floor(seconds / 60), "minute") : clock(seconds)} left`;
}

/** @param {number} seconds */
export function ago(seconds) {
  if (seconds < 60) return "just now";
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? UNITS[3];
  return `${amount(Math.floor(seconds / length), unit)} ago`;
}
