import { t } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { awaitsYou } from '../../base/browser/badge.ts';
import { CardFan } from '../../base/cards/card.tsx';
import { forgetTable, type YourTable } from '../../base/session/tables.ts';
import { Faces, type Likeness } from '../../base/ui/avatar.tsx';
import { Button, IconButton } from '../../base/ui/button.tsx';
import { Confirm } from '../../base/ui/confirm.tsx';
import { timeLeftText } from '../../base/ui/countdown.tsx';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { Link } from '../../base/ui/links.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { dateText } from '../../base/words/language.ts';
import { playerName, roomName } from '../../base/words/people.ts';
import './your-tables.css';

const GameNights = onDemand(
  async () => (await import('../../parts/game-night/at-home.tsx')).GameNightsAtHome,
);

/** More would push the ways to start a game off a phone's screen. */
const ROWS_AT_FIRST = 2;
const MOST_FACES = 3;

function othersAt({ players, you }: YourTable): Likeness[] {
  return players
    .filter(({ id }) => !you.includes(id))
    .map(({ name, face, bot }) => ({ name: playerName({ name, bot }), face, isBot: bot !== null }));
}

/** A table is known by its company, unless someone has named it or they are too many to list. */
function titleOf(table: YourTable): string {
  const names = othersAt(table).map(({ name }) => name);
  const isListed = names.length > 0 && names.length <= MOST_FACES;
  return table.namedAfter && isListed ? t('home.with', { names }) : roomName(table);
}

function stateOf({ isDisplaced, isYourTurn, phase, slow }: YourTable): string {
  if (isDisplaced || isYourTurn) return t(`home.state.${isDisplaced ? 'displaced' : 'yourTurn'}`);
  if (slow?.hasUnseen) return t('home.state.unseen');
  if (slow?.waitingFor) return t('home.state.waitingFor', { name: slow.waitingFor });
  return t(`home.state.${phase}`);
}

function deadlineOf({ isYourTurn, slow }: YourTable): string | null {
  return isYourTurn && typeof slow?.remaining === 'number' ? timeLeftText(slow.remaining) : null;
}

function lineOf(table: YourTable): string {
  const date = deadlineOf(table) ?? dateText(table.usedAt, { month: 'short', day: 'numeric' });
  return t('home.tableLine', { state: stateOf(table), date });
}

function Company({ table }: { table: YourTable }): ReactNode {
  const others = othersAt(table).slice(0, MOST_FACES);
  return <Faces people={others.length > 0 ? others : [{ name: roomName(table) }]} />;
}

function NextTurn({ table }: { table: YourTable }): ReactNode {
  const deadline = deadlineOf(table);
  return (
    <div className="next-turn paper">
      <div className="next-turn-art">
        <Company table={table} />
        <CardFan cards={['KS', 'QH', 'JC']} />
      </div>
      <div className="stack">
        <h3 dir="auto">{titleOf(table)}</h3>
        {table.score && (
          <p>
            {t('home.score', {
              ...table.score,
              hasPartner: table.score.sides < table.players.length,
            })}
          </p>
        )}
        {deadline && <small>{deadline}</small>}
        <Link to={PATHS.room(table.code)} look="main">
          {t('home.takeTurn')}
        </Link>
      </div>
    </div>
  );
}

function Row({ table, onForget }: { table: YourTable; onForget: () => void }): ReactNode {
  return (
    <li className="paper" data-urgent={table.isYourTurn || table.isDisplaced || undefined}>
      <Link to={PATHS.room(table.code)} look="row">
        <Company table={table} />
        <span>
          <bdi>{titleOf(table)}</bdi> <small>{lineOf(table)}</small>
        </span>
      </Link>
      <IconButton
        icon="close"
        label={t('home.forget.label', { name: roomName(table) })}
        onClick={onForget}
      />
    </li>
  );
}

/** It leads with a table that is waiting for the reader, if there is one. */
export function YourTables({ tables }: { tables: readonly YourTable[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const [toForget, setToForget] = useState<YourTable | null>(null);
  const [hasFailed, setFailed] = useState(false);
  const next = tables.find(({ isYourTurn }) => isYourTurn);
  // The count in the title. For one, the heading has no number.
  const count = tables.filter(awaitsYou).length || 1;
  const rest = tables.filter((table) => table !== next);
  const rows = showsAll || rest.length <= ROWS_AT_FIRST + 1 ? rest : rest.slice(0, ROWS_AT_FIRST);

  return (
    <section className="stack">
      <h2>{next ? t('home.yourTurn', { count }) : t('home.yourTables')}</h2>
      {next && <NextTurn table={next} />}
      {rows.length > 0 && (
        <ul className="your-tables stack">
          {rows.map((table) => (
            <Row key={table.code} table={table} onForget={() => setToForget(table)} />
          ))}
        </ul>
      )}
      {rows.length < rest.length && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {t('home.showAll', { count: rest.length - rows.length })}
        </Button>
      )}
      {tables.some(({ gameNight }) => gameNight) && (
        <SafetyNet>
          <GameNights tables={tables} />
        </SafetyNet>
      )}
      <ErrorLine text={hasFailed && t('home.forget.failed')} />
      {toForget && (
        <Confirm
          title={t('home.forget.title', { name: roomName(toForget) })}
          text={t('home.forget.text')}
          yes={t('home.forget.yes')}
          onYes={async () => setFailed(!(await forgetTable(toForget.code)))}
          onClose={() => setToForget(null)}
        />
      )}
    </section>
  );
}
