import { t } from '@kings-corner/messages';
import { LIMITS, nameKey } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import type { PersonTrouble } from '../../base/session/calls.ts';
import { loadPerson, saveProfile, showPerson, usePersonState } from '../../base/session/person.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { type Trouble, useRoom } from '../../base/session/room.ts';
import { useIsOwnSeat } from '../../base/session/seats.ts';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { SavedField } from '../../parts/frame/saved-field.tsx';
import { FaceButton } from '../../parts/person/face-picker.tsx';
import { TroubleLine } from '../../parts/person/words.tsx';
import { NotifySwitch } from '../../parts/slow/notify-controls.tsx';
import { Devices } from './devices.tsx';

const ROWS = [
  ['record', 'scores'],
  ['offerCode', 'device'],
  ['enterCode', 'lock'],
] as const;

export function You(): ReactNode {
  const { send } = useRoom();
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
