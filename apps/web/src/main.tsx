// Kept tiny, so that the language is asked for while the rest of the script is still arriving.
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/parts.css';
import { bestLanguage, loadLanguage, setLanguage } from '@kings-corner/messages';

async function start(): Promise<void> {
  const language = await loadLanguage(bestLanguage(navigator.languages), 'door');
  setLanguage(language);
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
  (await import('./app.tsx')).showApp();
}

void start();
