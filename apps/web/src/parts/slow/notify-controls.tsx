// The two ways to ask for notifications: an offer at the table, and a switch.
import { t } from '@kings-corner/messages';
import { type ReactNode, useState } from 'react';
import { showPerson } from '../../base/session/person.ts';
import { prefer, usePreferences } from '../../base/session/preferences.ts';
import { Button, IconButton } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Switch } from '../../base/ui/fields.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { Notice } from '../../base/ui/notice.tsx';
import { rich } from '../../base/words/rich.ts';
import { turnOff, turnOn, useNotifications } from './notifications.ts';
import './slow.css';

function HomeScreenSteps({ onClose }: { onClose: () => void }): ReactNode {
  function showCode(): void {
    onClose();
    showPerson('offerCode');
  }

  return (
    <Dialog title={t('slow.homeScreen.title')} onClose={onClose}>
      <p>{t('slow.homeScreen.why')}</p>
      <ol className="steps">
        <li>{rich('slow.homeScreen.add', { icon: <Icon name="share" /> })}</li>
        <li>{t('slow.homeScreen.open')}</li>
        <li>{t('slow.homeScreen.code')}</li>
      </ol>
      <Button onClick={showCode}>{t('slow.homeScreen.getCode')}</Button>
    </Dialog>
  );
}

function NotifyButton({ needsHomeScreen }: { needsHomeScreen: boolean }): ReactNode {
  const [isExplaining, setExplaining] = useState(false);
  return (
    <>
      <Button look="main" onClick={needsHomeScreen ? () => setExplaining(true) : turnOn}>
        {t('slow.notify.yes')}
      </Button>
      {isExplaining && <HomeScreenSteps onClose={() => setExplaining(false)} />}
    </>
  );
}

/** Null once it has been taken up or turned down. */
export function useNotifyOffer(): ReactNode {
  const state = useNotifications();
  const isDeclined = usePreferences(({ declinedNotifications }) => declinedNotifications);
  const isOpen = state === 'off' || state === 'failed' || state === 'needsHomeScreen';
  if (!isOpen || isDeclined) return null;
  return (
    <Notice
      key="notify"
      isAside
      text={t(state === 'failed' ? 'slow.notify.failed' : 'slow.notify.offer')}
    >
      <NotifyButton needsHomeScreen={state === 'needsHomeScreen'} />
      <IconButton
        icon="close"
        label={t('slow.notify.no')}
        onClick={() => prefer({ declinedNotifications: true })}
      />
    </Notice>
  );
}

export function NotifySwitch({ about = t('slow.notify.about') }: { about?: string }): ReactNode {
  const state = useNotifications();
  const [wish, setWish] = useState<boolean | null>(null);
  const [isExplaining, setExplaining] = useState(false);
  if (state === 'unknown' || state === 'impossible') return null;

  async function change(isOn: boolean): Promise<void> {
    if (state === 'needsHomeScreen') return setExplaining(true);
    if (wish !== null) return;
    setWish(isOn);
    prefer({ declinedNotifications: !isOn });
    await (isOn ? turnOn() : turnOff());
    setWish(null);
  }

  return (
    <>
      <Switch
        label={t('slow.notify.label')}
        about={state === 'blocked' || state === 'failed' ? t(`slow.notify.${state}`) : about}
        value={wish ?? state === 'on'}
        disabled={state === 'blocked'}
        onChange={change}
      />
      {isExplaining && <HomeScreenSteps onClose={() => setExplaining(false)} />}
    </>
  );
}
