// Runs in the build, under Node. It renders what main.tsx hydrates on a first visit.
import {
  LANGUAGE_TAGS,
  type Language,
  type LanguageTag,
  loadLanguage,
} from '@kings-corner/messages';
import { parseRoute } from '@kings-corner/protocol';
import { renderToString } from 'react-dom/server';
import { useRoute } from '../base/browser/route.ts';
import { needMessages, startLanguage } from '../base/words/language.ts';
import { App, fetchFirstScreen } from './app.tsx';
import { createHostedRoom } from './hosted-room.ts';

/** Nothing connects until a component has mounted, which none does here. */
const room = createHostedRoom({ origin: '', pathname: '/' });

export function loadLanguages(): Promise<Language[]> {
  return Promise.all(LANGUAGE_TAGS.map((tag) => loadLanguage(tag)));
}

export async function prerender(path: string, language: LanguageTag): Promise<string> {
  useRoute.setState(parseRoute(path), true);
  startLanguage(language);
  await Promise.all([needMessages('home'), fetchFirstScreen()]);
  return renderToString(<App room={room} />);
}
