import { BOT_LEVELS, formatCode } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTitle } from '../browser/hooks.ts';
import { CONFIG } from '../browser/page.ts';
import { navigate } from '../browser/route.ts';
import { CardFan } from '../cards/card.tsx';
import type { Created } from '../connection/intents.ts';
import type { Trouble } from '../connection/store.ts';
import { knownTables } from '../memory/identities.ts';
import { prefer, usePreferences } from '../memory/preferences.ts';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { Button } from '../ui/button.tsx';
import { Choice, TextField } from '../ui/fields.tsx';
import { Link } from '../ui/links.tsx';
import { LEVEL_NAMES } from '../words/people.ts';
import { TROUBLES } from '../words/troubles.ts';
import { JoinByCode } from './join-by-code.tsx';
import { NameField } from './name-field.tsx';
import { hostTable, playComputer } from './new-table.ts';
import './home.css';

const LEVELS = BOT_LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] }));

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
    void begin(() => hostTable(name, password));
  }

  return (
    <>
      <form className="panel" onSubmit={submit}>
        <h2>Play with friends</h2>
        <NameField name={name} trouble={isPasswordWrong ? null : trouble} onChange={setName} />
        {CONFIG.needsPassword && (
          <TextField
            label="This server’s password"
            type="password"
            autoComplete="current-password"
            value={password ?? ''}
            error={isPasswordWrong ? TROUBLES['wrong-password'] : null}
            onChange={setPassword}
          />
        )}
        <Button type="submit" look="main" disabled={isBusy}>
          Create table
        </Button>
      </form>
      <div className="panel">
        <Choice
          label="Or play by yourself"
          options={LEVELS}
          value={botLevel}
          onChange={(level) => prefer({ botLevel: level })}
        />
        <Button
          disabled={isBusy}
          onClick={() => begin(() => playComputer(name, botLevel, password))}
        >
          Play the computer
        </Button>
      </div>
    </>
  );
}

function YourTables(): ReactNode {
  const [tables] = useState(knownTables);
  if (tables.length === 0) return null;
  return (
    <div className="panel">
      <h2>Your tables</h2>
      <ul className="your-tables">
        {tables.map(({ code, tableName, seenAt }) => (
          <li key={code}>
            <Link to={`t/${code}`} look="row">
              <bdi className="clipped">{tableName}</bdi>
              <small>
                {formatCode(code)} ·{' '}
                {new Date(seenAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}
              </small>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Home(): ReactNode {
  useTitle(null);
  return (
    <main className="home">
      <div className="hero">
        <CardFan cards={['KS', 'QH', 'JC', 'TD', '9S']} />
        <h1>Kings Corner</h1>
        <p>Kings in the Corner for two to six, by your own family’s rules. Send a link and play.</p>
        <div className="cluster centred">
          <HowToPlayButton inWords />
          <Link to="review" look="link">
            Open a saved game
          </Link>
        </div>
      </div>
      <div className="stack">
        <NewGame />
        <div className="panel">
          <JoinByCode />
        </div>
        <YourTables />
      </div>
    </main>
  );
}
