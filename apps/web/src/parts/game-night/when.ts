import { dateText } from '../../base/words/language.ts';

/** In the reader's zone, where even the weekday may differ from the host's. */
export function whenText(at: string): string {
  return dateText(at, {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

/** What this device's clock shows at an instant, as date and time fields hold it. */
export function fieldsAt(instant: Date): { day: string; time: string } {
  const two = (part: number): string => String(part).padStart(2, '0');
  return {
    day: `${instant.getFullYear()}-${two(instant.getMonth() + 1)}-${two(instant.getDate())}`,
    time: `${two(instant.getHours())}:${two(instant.getMinutes())}`,
  };
}
