import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useState } from 'react';
import * as v from 'valibot';
import { isHomeScreenApp } from '../../base/browser/page.ts';
import { stored } from '../../base/browser/storage.ts';
import { loadPerson, showPerson } from '../../base/session/person.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';

const wasAsked = stored('localStorage', 'asked-at-launch', v.boolean(), false);

/** For the page of a first visit, which goes away by itself if the cookie came along. */
export function FirstLaunch(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (isHomeScreenApp() && !wasAsked.read()) void loadPerson().then(() => setOpen(true));
  }, []);
  if (!isOpen) return null;

  function close(): void {
    wasAsked.write(true);
    setOpen(false);
  }

  function enterCode(): void {
    close();
    showPerson('enterCode');
  }

  const footer = (
    <>
      <Button onClick={close}>{t('home.launch.no')}</Button>
      <Button look="main" onClick={enterCode}>
        {t('home.launch.yes')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('home.launch.title')} footer={footer} onClose={close}>
      <p>{t('home.launch.text')}</p>
    </Dialog>
  );
}
