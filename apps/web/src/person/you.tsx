import { t } from '@kings-corner/messages';
import { LIMITS, nameKey } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { send } from '../connection/intents.ts';
import type { Trouble } from '../connection/store.ts';
import { SavedField } from '../frame/saved-field.tsx';
import { usePreferences } from '../memory/preferences.ts';
import { NotifySwitch } from '../slow/notify-controls.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import type { PersonTrouble } from './calls.ts';
import { Devices } from './devices.tsx';
import { FaceButton } from './face-picker.tsx';
import { useIsOwnSeat } from './seats.ts';
import { loadPerson, saveProfile, showPerson, usePersonState } from './store.ts';
import { TroubleLine } from './words.tsx';

const ROWS = [
  ['record', 'scores'],
  ['offerCode', 'device'],
  ['enterCode', 'lock'],
] as const;

export function You(): ReactNode {
  const { name, face } = usePreferences();
  const profile = usePersonState((state) => state.profile);
  const isAtTable = useIsOwnSeat();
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
