import { t } from '@kings-corner/messages';
import type { PersonAnswer, PersonRecord } from '@kings-corner/protocol/person';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import { callPerson } from '../../base/session/calls.ts';
import { useRecord } from '../../base/session/fetched.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import { roomName } from '../../base/words/people.ts';
import { useResultsSent } from '../../parts/local/results.ts';
import {
  PastGame,
  PastGames,
  playerLikeness,
  Tallies,
  type TallyRow,
} from '../../parts/person/past-games.tsx';
import { Download } from '../../parts/scores/download.tsx';
import { YourProgress } from './progress.tsx';
import './record.css';

const StoredGame = onDemand(
  async () => (await import('../../parts/replay/stored-game.tsx')).StoredGame,
);

type Games = PersonAnswer<'games'>;
type Game = Games['games'][number];

async function fetchGames(before?: string): Promise<Games | null> {
  const answer = await callPerson('games', { before });
  if (answer.ok) return answer.value;
  return answer.trouble === 'no-person' ? { games: [], next: null } : null;
}

function Totals({
  record: { games, wins, streak, bestStreak, cardsLeft },
}: {
  record: PersonRecord;
}): ReactNode {
  const totals = [
    [t('person.record.wins', { wins, games }), wins],
    [t('person.record.streak'), streak],
    [t('person.record.bestStreak'), bestStreak],
    [t('person.record.cardsLeft'), cardsLeft],
  ] as const;
  return (
    <ul className="totals">
      {totals.map(
        ([label, figure]) =>
          figure !== null && (
            <li key={label}>
              <b>{t('person.number', { figure })}</b> {label}
            </li>
          ),
      )}
    </ul>
  );
}

/** A column for each recent game: as tall as the cards that were left, and crowned for a win. */
function FormPlot({ form }: Pick<PersonRecord, 'form'>): ReactNode {
  const most = Math.max(1, ...form.map(({ cardsLeft }) => cardsLeft ?? 0));
  const heightOf = (cardsLeft: number): CSSProperties => ({
    height: `${(cardsLeft / most) * 3.5}rem`,
  });
  const wins = form.filter(({ won }) => won).length;
  return (
    <figure className="form-plot panel">
      <figcaption>
        <b>{t('person.form.title', { wins, games: form.length })}</b>{' '}
        <small>{t('person.form.key')}</small>
      </figcaption>
      <ol>
        {form.map(({ won, cardsLeft }, index) => (
          <li key={index} data-won={won || undefined}>
            <span className="spoken">
              {t('person.form.game', {
                hasWon: won,
                isCounted: cardsLeft !== null,
                figure: cardsLeft ?? 0,
              })}
            </span>
            {won && <Crown />}
            <i style={heightOf(cardsLeft ?? 0)} />
          </li>
        ))}
      </ol>
    </figure>
  );
}

function rowOf(other: PersonRecord['rivals'][number], figures: number[]): TallyRow {
  const { name, bot } = other;
  const shown = bot ? t('person.record.computer', { level: t(`names.level.${bot}`) }) : name;
  return { people: [playerLikeness(other)], name: shown, figures };
}

function Company({ record: { rivals, partners } }: { record: PersonRecord }): ReactNode {
  const [played, youWon] = [t('person.played'), t('person.record.youWon')];
  return (
    <>
      <Tallies
        heads={[t('person.record.against'), played, youWon, t('person.record.theyWon')]}
        rows={rivals.map((one) => rowOf(one, [one.games, one.wins, one.theirWins]))}
      />
      <Tallies
        heads={[t('person.record.with'), played, youWon]}
        rows={partners.map((one) => rowOf(one, [one.games, one.wins]))}
      />
    </>
  );
}

function OwnGame({ game, onOpen }: { game: Game; onOpen: () => void }): ReactNode {
  const { table, isOnDevice, result, review } = game;
  return (
    <PastGame result={result} place={table ? roomName(table) : undefined}>
      {review && (
        <>
          <Button look="link" onClick={onOpen}>
            {t('person.game.open')}
          </Button>
          <Download source={{ id: review }} game={result.number} />
        </>
      )}
      {!isOnDevice && !review && <small>{t('person.game.noReplay')}</small>}
    </PastGame>
  );
}

export function YourRecord(): ReactNode {
  const record = useRecord();
  const { unsent } = useResultsSent();
  const [opened, open] = useState<Game | null>(null);
  return (
    <>
      {unsent > 0 && <p>{t('home.record.unsent', { count: unsent })}</p>}
      {record && (
        <>
          <Totals record={record} />
          <FormPlot form={record.form} />
          <YourProgress />
          <Company record={record} />
        </>
      )}
      <PastGames key={unsent} name="games" fetchPage={fetchGames} none={t('person.record.none')}>
        {(game) => <OwnGame key={game.id} game={game} onOpen={() => open(game)} />}
      </PastGames>
      {opened?.review && (
        <Dialog title={t('menu.review')} size="full" onClose={() => open(null)}>
          <SafetyNet>
            <StoredGame source={{ id: opened.review }} round={1} seat={opened.seat ?? null} />
          </SafetyNet>
        </Dialog>
      )}
    </>
  );
}
