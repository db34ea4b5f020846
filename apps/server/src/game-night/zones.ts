import type { TimeZones } from '@kings-corner/room';

/** The library is loaded when a table first needs it. */
export function timeZones(): TimeZones {
  let library: typeof import('temporal-polyfill') | undefined;
  return {
    async load() {
      library ??= await import('temporal-polyfill');
    },
    instantOf(wallTime, zone) {
      if (!library) throw new Error('Time zones have not been loaded');
      try {
        // As in RFC 5545: a skipped time moves on by the gap, and a repeated one is its first.
        return library.Temporal.PlainDateTime.from(wallTime).toZonedDateTime(zone, {
          disambiguation: 'compatible',
        }).epochMilliseconds;
      } catch (error) {
        if (error instanceof RangeError) return null;
        throw error;
      }
    },
  };
}
