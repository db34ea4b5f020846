import { LANGUAGES, t } from '@kings-corner/messages';
import { DEVICE_LINK } from '@kings-corner/protocol';
import { type ReactNode, useEffect } from 'react';
import { useLanguageTag } from '../browser/hooks.ts';
import { onDemand } from '../frame/on-demand.tsx';
import { SafetyNet } from '../frame/safety-net.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { chooseLanguage, chosenLanguage } from '../words/language.ts';
import { loadPerson, saveProfile, showPerson, usePersonState, useSignOuts } from './store.ts';

const PersonScreens = onDemand(async () => (await import('./screens.tsx')).PersonScreens);
const SignedOut = onDemand(async () => (await import('./screens.tsx')).SignedOut);

/** Opens the sheet for a link that holds a device code, and says whether it was one. */
export function openDeviceLink(link: string): boolean {
  const code = link.split(DEVICE_LINK)[1];
  if (code !== undefined) showPerson('enterCode', { code: code.trim() });
  return code !== undefined;
}

function takeDeviceLink(): void {
  if (openDeviceLink(location.hash)) history.replaceState(null, '', location.pathname);
}

/** A language that someone chose goes with their person, to a device where none was chosen. */
function usePersonLanguage(): void {
  const shown = useLanguageTag();
  const kept = usePersonState(({ profile }) => profile?.language);
  useEffect(() => {
    if (kept === undefined || kept === shown) return;
    const language = LANGUAGES.find(({ tag }) => tag === kept);
    if (chosenLanguage() === shown) void saveProfile({ language: shown });
    else if (chosenLanguage() === '' && language) void chooseLanguage(language.tag);
  }, [kept, shown]);
}

/** Finds the device's person as the page starts, and shows their screens over any page. */
export function PersonSheets(): ReactNode {
  const sheet = usePersonState((state) => state.sheet);
  const isSignedOut = useSignOuts(({ isNews }) => isNews);
  usePersonLanguage();
  useEffect(() => {
    void loadPerson();
    takeDeviceLink();
    addEventListener('hashchange', takeDeviceLink);
    return () => removeEventListener('hashchange', takeDeviceLink);
  }, []);
  if (!sheet && !isSignedOut) return null;
  // If the screens cannot be fetched, the table under them must stay.
  const close = (): void => {
    showPerson(null);
    useSignOuts.setState({ isNews: false });
  };
  const frame = (message: ReactNode): ReactNode => (
    <Dialog title={t('ui.failed.title')} onClose={close}>
      {message}
    </Dialog>
  );
  return (
    <SafetyNet frame={frame}>{sheet ? <PersonScreens sheet={sheet} /> : <SignedOut />}</SafetyNet>
  );
}
