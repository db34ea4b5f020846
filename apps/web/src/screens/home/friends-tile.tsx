import type { Created } from '@kings-corner/client';
import { t } from '@kings-corner/messages';
import { type Intent, PATHS } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useConfig } from '../../base/browser/config.ts';
import { navigate } from '../../base/browser/route.ts';
import { introduce, useOwnFace } from '../../base/session/person.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { type Room, type Trouble, useRoom } from '../../base/session/room.ts';
import { Faces } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { TextField } from '../../base/ui/fields.tsx';
import { troubleText } from '../../base/words/troubles.ts';
import { NameField } from '../../parts/person/name-field.tsx';
import { Tile } from './tile.tsx';

/** Their names only choose their colors. */
const FAMILY = [
  { name: 'a', face: '👵🏼' },
  { name: 'b', face: '👦🏻' },
  { name: 'f', face: '👩🏾' },
];

/** Starts from the host's last rules, or from the usual ones if the server will not have those. */
async function hostRoom({ create }: Room, host: Intent<'create'>): Promise<Created> {
  const created = await create({ ...host, rules: usePreferences.getState().lastRules });
  const isRefused = 'trouble' in created && created.trouble === 'bad-intent';
  return isRefused ? create(host) : created;
}

interface FriendsSheetProps {
  onClose: () => void;
  /** What follows the form. */
  children?: ReactNode;
}

function FriendsSheet({ onClose, children }: FriendsSheetProps): ReactNode {
  const client = useRoom();
  const [name, setName] = useState(usePreferences.getState().name);
  const face = useOwnFace();
  const [password, setPassword] = useState<string>();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [isBusy, setBusy] = useState(false);
  const { needsPassword } = useConfig();
  const isPasswordWrong = trouble === 'wrong-password';

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    // With no network it is still worth trying, since the server may be on this device.
    setTrouble(navigator.onLine ? null : 'offline');
    const created = await hostRoom(client, { name, face, password });
    setBusy(false);
    if ('trouble' in created) return setTrouble(created.trouble);
    navigate(PATHS.room(created.code));
    introduce(name, face);
  }

  return (
    <Dialog title={t('home.withFriends')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{t('home.createAbout')}</p>
        <NameField name={name} trouble={isPasswordWrong ? null : trouble} onChange={setName} />
        {(needsPassword || isPasswordWrong) && (
          <TextField
            label={t('home.password')}
            type="password"
            autoComplete="current-password"
            value={password ?? ''}
            error={isPasswordWrong ? troubleText('wrong-password') : null}
            onChange={setPassword}
          />
        )}
        <Button type="submit" look="main" disabled={isBusy}>
          {t('home.create')}
        </Button>
      </form>
      {children}
    </Dialog>
  );
}

export function FriendsTile({
  isMain,
  children,
}: {
  isMain: boolean;
  children?: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tile
        title={t('home.withFriends')}
        about={t('home.friendsAbout')}
        art={<Faces people={FAMILY} />}
        isMain={isMain}
        onClick={() => setOpen(true)}
      />
      {isOpen && <FriendsSheet onClose={() => setOpen(false)}>{children}</FriendsSheet>}
    </>
  );
}
