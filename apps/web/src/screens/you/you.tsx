import { t } from '@kings-corner/messages';
import { LIMITS, nameKey } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import type { PersonTrouble } from '../../base/session/calls.ts';
import { openAsSomeoneElse } from '../../base/session/opening.ts';
import { loadPerson, saveProfile, showPerson, usePersonState } from '../../base/session/person.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { type Trouble, useRoom, useRoomState } from '../../base/session/room.ts';
import { useIsOwnSeat } from '../../base/session/seats.ts';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { LanguageChoice } from '../../parts/frame/language-choice.tsx';
import { showOverlay } from '../../parts/frame/overlay.ts';
import { SavedField } from '../../parts/frame/saved-field.tsx';
import { FaceButton } from '../../parts/person/face-picker.tsx';
import { TroubleLine } from '../../parts/person/words.tsx';
import { NotifySwitch } from '../../parts/slow/notify-controls.tsx';
import { Devices } from './devices.tsx';

/** At a table, another device is brought to that table, and someone else may take this one. */
function Rows(): ReactNode {
  const client = useRoom();
  const code = useRoomState(({ known }) => known?.room.you && known.room.code);

  function offerCode(): void {
    showPerson(code ? null : 'offerCode');
    if (code) showOverlay('device');
  }

  function handOver(table: string): void {
    showPerson(null);
    openAsSomeoneElse(client, table);
  }

  return (
    <div className="menu">
      <LanguageChoice look="row" />
      <Button look="row" onClick={() => showPerson('record')}>
        <Icon name="scores" />
        {t('person.title.record')}
      </Button>
      <Button look="row" onClick={offerCode}>
        <Icon name="device" />
        {t('person.title.offerCode')}
      </Button>
      <Button look="row" onClick={() => showPerson('enterCode')}>
        <Icon name="lock" />
        {t('person.title.enterCode')}
      </Button>
      {code && (
        <Button look="row" onClick={() => handOver(code)}>
          <Icon name="swap" />
          {t('door.someoneElse')}
        </Button>
      )}
    </div>
  );
}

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
      <Rows />
      {profile && <Devices profile={profile} />}
    </>
  );
}
