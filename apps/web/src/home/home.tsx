import { t } from '@kings-corner/messages';
import { BOT_LEVELS } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTitle } from '../browser/hooks.ts';
import { CONFIG } from '../browser/page.ts';
import { navigate } from '../browser/route.ts';
import { CardFan } from '../cards/card.tsx';
import type { Created } from '../connection/intents.ts';
import type { Trouble } from '../connection/store.ts';
import { JoinByCode, NameField } from '../door/fields.tsx';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { Button } from '../ui/button.tsx';
import { Choice, TextField } from '../ui/fields.tsx';
import { Link } from '../ui/links.tsx';

import { troubleText } from '../words/troubles.ts';
import { hostRoom, playComputer } from './new-room.ts';
import { YourRooms } from './your-rooms.tsx';
import './home.css';

function NewGame(): ReactNode {
  const botLevel = usePreferences((preferences) => preferences.botLevel);
  const [name, setName] = useState(usePreferences.getState().name);
  const [password, setPassword] = useState<string>();
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [isBusy, setBusy] = useState(false);
  const isPasswordWrong = trouble === 'wrong-password' && CONFIG.needsPassword;

  async function begin(create: () => Promise<Created>): Promise<void> {
    setBusy(true);
    const created = await create();
    setBusy(false);
    if ('trouble' in created) return setTrouble(created.trouble);
    prefer({ name });
    navigate(`t/${created.code}`);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void begin(() => hostRoom(name, password));
  }

  return (
    <>
      <form className="panel" onSubmit={submit}>
        <h2>{t('home.withFriends')}</h2>
        <NameField name={name} trouble={isPasswordWrong ? null : trouble} onChange={setName} />
        {CONFIG.needsPassword && (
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
      <div className="panel">
        <Choice
          label={t('home.alone')}
          options={BOT_LEVELS.map((value) => ({ value, label: t(`names.level.${value}`) }))}
          value={botLevel}
          onChange={(level) => prefer({ botLevel: level })}
        />
        <Button
          disabled={isBusy}
          onClick={() => begin(() => playComputer(name, botLevel, password))}
        >
          {t('home.playComputer')}
        </Button>
      </div>
    </>
  );
}

export function Home(): ReactNode {
  useTitle(null);
  return (
    <main className="home">
      <div className="hero">
        <CardFan cards={['KS', 'QH', 'JC', 'TD', '9S']} />
        <h1>{t('ui.appName')}</h1>
        <p>{t('home.about')}</p>
        <div className="cluster centered">
          <HowToPlayButton inWords />
          <Link to="review" look="link">
            {t('home.openSaved')}
          </Link>
        </div>
      </div>
      <div className="stack">
        <NewGame />
        <div className="panel">
          <JoinByCode />
        </div>
        <YourRooms />
      </div>
    </main>
  );
}
