import { currentLanguage, loadLanguage, setLanguage } from '@kings-corner/messages';

/** Waits for a part of the page that lies past the door, and for the messages that it shows. */
export async function withAllMessages<Part>(part: Promise<Part>): Promise<Part> {
  const [loaded, language] = await Promise.all([part, loadLanguage(currentLanguage().tag)]);
  setLanguage(language);
  return loaded;
}
