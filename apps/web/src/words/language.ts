import { currentLanguage, loadLanguage, setLanguage } from '@kings-corner/messages';

/** Waits for a part of the page that lies past the door, and for the messages that it shows. */
export async function withAllMessages<Part>(part: Promise<Part>): Promise<Part> {
  const [loaded, language] = await Promise.all([part, loadLanguage(currentLanguage().tag)]);
  setLanguage(language);
  return loaded;
}

/** In the page's language, and by the customs of the reader's region if the browser names one. */
export function dateText(time: number | string, options?: Intl.DateTimeFormatOptions): string {
  const { tag } = currentLanguage();
  const regional = navigator.languages.find((one) => one.startsWith(`${tag}-`));
  return new Intl.DateTimeFormat(regional ?? tag, options).format(new Date(time));
}
