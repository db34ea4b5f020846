// The two ways to start a game, and the sheets that they open.
import { t } from '@kings-corner/messages';
import { BOT_LEVELS } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { CONFIG } from '../browser/page.ts';
import { navigate } from '../browser/route.ts';
import type { Created } from '../connection/intents.ts';
import type { Trouble } from '../connection/store.ts';
import { JoinByCode, NameField } from '../door/fields.tsx';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { introduce } from '../person/store.ts';
import { Avatar, Faces } from '../ui/avatar.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, TextField } from '../ui/fields.tsx';
import { troubleText } from '../words/troubles.ts';
import { hostRoom, playComputer } from './new-room.ts';
import { Tile } from './tile.tsx';

/** Their names only choose their colors. */
const FAMILY = [
  { name: 'a', face: '👵🏼' },
  { name: 'b', face: '👦🏻' },
  { name: 'f', face: '👩🏾' },
];

interface Start {
  readonly trouble: Trouble | null;
  readonly isBusy: boolean;
  /** The field for the server's password, if it has one. */
  readonly passwordField: ReactNode;
  /** Says whether the table was made. */
  begin(): Promise<boolean>;
}

function useStart(create: (password?: string) => Promise<Created>): Start {
  const [password, setPassword] = useState<string>();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [isBusy, setBusy] = useState(false);
  const isPasswordWrong = trouble === 'wrong-password' && CONFIG.needsPassword;
  return {
    trouble: isPasswordWrong ? null : trouble,
    isBusy,
    passwordField: CONFIG.needsPassword && (
      <TextField
        label={t('home.password')}
        type="password"
        autoComplete="current-password"
        value={password ?? ''}
        error={isPasswordWrong ? troubleText('wrong-password') : null}
        onChange={setPassword}
      />
    ),
    async begin() {
      setBusy(true);
      setTrouble(null);
      const created = await create(password);
      setBusy(false);
      if ('trouble' in created) setTrouble(created.trouble);
      else navigate(`t/${created.code}`);
      return 'code' in created;
    },
  };
}

function FriendsSheet({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState(usePreferences.getState().name);
  const { trouble, isBusy, passwordField, begin } = useStart((password) =>
    hostRoom(name, password),
  );

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (await begin()) introduce(name);
  }

  return (
    <Dialog title={t('home.withFriends')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <p>{t('home.createAbout')}</p>
        <NameField name={name} trouble={trouble} onChange={setName} />
        {passwordField}
        <Button type="submit" look="main" disabled={isBusy}>
          {t('home.create')}
        </Button>
      </form>
      <hr />
      <JoinByCode />
    </Dialog>
  );
}

export function FriendsTile({ isMain }: { isMain: boolean }): ReactNode {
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
      {isOpen && <FriendsSheet onClose={() => setOpen(false)} />}
    </>
  );
}

/** It deals at one press. The sheet is for another level, a password, or to say what went wrong. */
export function ComputerTile(): ReactNode {
  const { name, botLevel } = usePreferences();
  const [isOpen, setOpen] = useState(false);
  const { trouble, isBusy, passwordField, begin } = useStart((password) =>
    playComputer(name, botLevel, password),
  );
  const level = t(`names.level.${botLevel}`);

  async function press(): Promise<void> {
    if (CONFIG.needsPassword || !(await begin())) setOpen(true);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void begin();
  }

  return (
    <>
      <Tile
        title={t('home.playComputer')}
        about={level}
        art={<Avatar name="c" isBot />}
        onClick={press}
      >
        <IconButton
          icon="settings"
          label={t('home.computer.label', { level })}
          onClick={() => setOpen(true)}
        />
      </Tile>
      {isOpen && (
        <Dialog title={t('home.computer.title')} onClose={() => setOpen(false)}>
          <form className="stack" onSubmit={submit}>
            <Choice
              label={t('home.computer.level')}
              options={BOT_LEVELS.map((value) => ({ value, label: t(`names.level.${value}`) }))}
              value={botLevel}
              onChange={(chosen) => prefer({ botLevel: chosen })}
            />
            {passwordField}
            {trouble && (
              <p className="error" role="alert">
                {troubleText(trouble)}
              </p>
            )}
            <Button type="submit" look="main" disabled={isBusy}>
              {t('home.computer.deal')}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
