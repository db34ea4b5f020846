import { t } from '@kings-corner/messages';
import { LIMITS, nameKey } from '@kings-corner/protocol';
import type { Profile } from '@kings-corner/protocol/person';
import { type ReactNode, useEffect, useState } from 'react';
import { navigate } from '../browser/route.ts';
import { useOpenIdentity } from '../connection/identity.ts';
import { send } from '../connection/intents.ts';
import type { Trouble } from '../connection/store.ts';
import { SavedField } from '../frame/saved-field.tsx';
import { forgetLocalGames } from '../local/forget.ts';
import { forgetIdentities } from '../memory/identities.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { NotifySwitch } from '../slow/notify-controls.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Icon } from '../ui/icon.tsx';
import { dateText } from '../words/language.ts';
import { callPerson, type Outcome, type PersonTrouble } from './calls.ts';
import { FaceButton } from './face-picker.tsx';
import { SeatQuestions } from './seat-questions.tsx';
import { loadPerson, saveProfile, showPerson, usePersonState } from './store.ts';
import { deviceName, TroubleLine } from './words.tsx';

const ROWS = [
  ['record', 'scores'],
  ['offerCode', 'device'],
  ['enterCode', 'lock'],
] as const;

type Device = Profile['devices'][number];

/** Leaves nothing of the person for whoever uses the device next. */
function clearDevice(): void {
  forgetIdentities(({ whose }) => whose === 'own');
  void forgetLocalGames();
  prefer({ name: '', face: null });
  usePersonState.setState({ profile: null, sheet: null });
  navigate('');
}

function Devices({ profile: { devices } }: { profile: Profile }): ReactNode {
  const [asked, setAsked] = useState<Device | 'everything' | null>(null);
  const [trouble, setTrouble] = useState<PersonTrouble | null>(null);

  async function finish(call: Promise<Outcome<unknown>>, endsThisDevice: boolean): Promise<void> {
    const answer = await call;
    setTrouble(answer.ok ? null : answer.trouble);
    if (answer.ok && endsThisDevice) clearDevice();
    else await loadPerson();
  }

  return (
    <section className="stack">
      <h3>{t('person.devices')}</h3>
      <ul className="stack">
        {devices.map((device) => (
          <li key={device.id} className="setting">
            <span>
              {deviceName(device.label)}{' '}
              <small>
                {device.isThis
                  ? t('person.device.this')
                  : t('person.device.used', {
                      date: dateText(device.usedAt, { dateStyle: 'medium' }),
                    })}
              </small>
            </span>
            {devices.length > 1 && (
              <Button
                aria-label={t('person.signOut.label', {
                  isThis: device.isThis,
                  device: deviceName(device.label),
                })}
                onClick={() => setAsked(device)}
              >
                {t('person.signOut.yes')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <TroubleLine trouble={trouble} />
      <div className="menu">
        <Button look="row" className="grave" onClick={() => setAsked('everything')}>
          {t('person.forget.label')}
        </Button>
      </div>
      {asked === 'everything' && (
        <Confirm
          title={t('person.forget.title')}
          text={t('person.forget.text')}
          yes={t('person.forget.yes')}
          onYes={() => finish(callPerson('forget', {}), true)}
          onClose={() => setAsked(null)}
        />
      )}
      {asked && asked !== 'everything' && (
        <Confirm
          title={t('person.signOut.title', {
            isThis: asked.isThis,
            device: deviceName(asked.label),
          })}
          text={t('person.signOut.text')}
          yes={t('person.signOut.yes')}
          onYes={() => finish(callPerson('signOut', { device: asked.id }), asked.isThis)}
          onClose={() => setAsked(null)}
        />
      )}
    </section>
  );
}

export function You(): ReactNode {
  const { name, face } = usePreferences();
  const profile = usePersonState((state) => state.profile);
  const isAtTable = useOpenIdentity()?.whose === 'own';
  const [trouble, setTrouble] = useState<PersonTrouble | null>(null);
  useEffect(() => void loadPerson(), []);

  async function rename(typed: string): Promise<Trouble | null> {
    if (nameKey(typed) === '') return 'bad-name';
    const refused = await saveProfile({ name: typed.trim() });
    if (refused) return refused === 'bad-name' || refused === 'offline' ? refused : 'unavailable';
    return isAtTable ? send('join', { name: typed }) : null;
  }

  return (
    <>
      <div className="name-and-face">
        <FaceButton
          name={name}
          face={face}
          onChoose={async (chosen) => setTrouble(await saveProfile({ face: chosen }))}
        />
        <SavedField
          label={t('door.yourName')}
          value={name}
          longest={LIMITS.nameLength}
          onSave={rename}
        />
      </div>
      <TroubleLine trouble={trouble} />
      <SeatQuestions />
      <NotifySwitch />
      <div className="menu">
        {ROWS.map(([sheet, icon]) => (
          <Button key={sheet} look="row" onClick={() => showPerson(sheet)}>
            <Icon name={icon} />
            {t(`person.title.${sheet}`)}
          </Button>
        ))}
      </div>
      {profile && <Devices profile={profile} />}
    </>
  );
}
