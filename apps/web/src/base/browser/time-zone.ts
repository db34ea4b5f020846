/** Null where the browser has no name for the device's zone, and gives `Etc/Unknown` or `+03:00`. */
export function namedZone(): string | null {
  const { timeZone = '' } = new Intl.DateTimeFormat().resolvedOptions();
  return /^(?!Etc\/Unknown)[a-z]/i.test(timeZone) ? timeZone : null;
}

/** The device's zone, or else the nearest with a name. In those names, + is west of Greenwich. */
export function nearestZone(): string {
  const hoursWest = Math.round(new Date().getTimezoneOffset() / 60);
  return namedZone() ?? `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
}
