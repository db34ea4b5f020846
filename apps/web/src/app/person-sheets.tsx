import { LANGUAGES, t } from '@kings-corner/messages';
import { type ReactNode, useEffect } from 'react';
import { useLanguageTag } from '../base/browser/hooks.ts';
import {
  loadPerson,
  openDeviceLink,
  saveProfile,
  showPerson,
  usePersonState,
} from '../base/session/person.ts';
import { Dialog } from '../base/ui/dialog.tsx';
import { onDemand } from '../base/ui/on-demand.tsx';
import { SafetyNet } from '../base/ui/safety-net.tsx';
import { chooseLanguage, chosenLanguage } from '../base/words/language.ts';

const PersonScreens = onDemand(
  async () => (await import('../screens/you/screens.tsx')).PersonScreens,
);
const SignedOut = onDemand(async () => (await import('../screens/you/screens.tsx')).SignedOut);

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
  const isSignedOut = usePersonState((state) => state.isSignedOut);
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
    usePersonState.setState({ isSignedOut: false });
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
