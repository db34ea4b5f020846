import './styles/tokens.css';
import './styles/base.css';
import './styles/parts.css';
import { bestLanguage, loadLanguage, setLanguage } from '@kings-corner/messages';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { resumeSound, unlockSound } from './browser/sound.ts';
import { type Preferences, usePreferences } from './memory/preferences.ts';

function applyLook({ felt, largeCards, hollowRed, leftHanded }: Preferences): void {
  const page = document.documentElement;
  page.dataset.felt = felt;
  page.toggleAttribute('data-large-cards', largeCards);
  page.toggleAttribute('data-hollow-red', hollowRed);
  page.toggleAttribute('data-left-handed', leftHanded);
}

applyLook(usePreferences.getState());
usePreferences.subscribe(applyLook);

addEventListener('click', unlockSound);
document.addEventListener('visibilitychange', resumeSound);

void loadLanguage(bestLanguage(navigator.languages)).then((language) => {
  setLanguage(language);
  document.documentElement.lang = language.tag;
  document.documentElement.dir = language.direction;
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<App />);
});
