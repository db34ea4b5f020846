// Kept tiny, so that the language is asked for while the rest of the script is still arriving.
import '../base/styles/fonts.css';
import '../base/styles/tokens.css';
import '../base/styles/base.css';
import '../base/styles/parts.css';
import { t } from '@kings-corner/messages';
import { needMessages } from '../base/words/language.ts';

/** Safari gained the first in 15.4, and Firefox the second in 125. */
function isRecentEnough(): boolean {
  return CSS.supports('selector(:has(a))') && 'Segmenter' in Intl;
}

async function start(): Promise<void> {
  await needMessages('door');
  const notice = document.querySelector('.not-loaded');
  if (isRecentEnough()) (await import('./app.tsx')).showApp();
  else if (notice) {
    notice.textContent = t('server.tooOld');
    notice.className = 'too-old';
  }
}

void start();
