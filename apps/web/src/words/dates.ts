import { currentLanguage } from '@kings-corner/messages';

/** In the page's language, and by the customs of the reader's region if the browser names one. */
export function dateText(time: number | string, options?: Intl.DateTimeFormatOptions): string {
  const { tag } = currentLanguage();
  const regional = navigator.languages.find((one) => one.startsWith(`${tag}-`));
  return new Intl.DateTimeFormat(regional ?? tag, options).format(new Date(time));
}
