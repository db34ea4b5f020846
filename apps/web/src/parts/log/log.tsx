import { t } from '@kings-corner/messages';
import { teamOf } from '@kings-corner/rules';
import { Fragment, memo, type ReactNode, useState } from 'react';
import { CardBack, CardSymbol } from '../../base/cards/card.tsx';
import type { Scene } from '../../base/session/scene.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { type Deed, type LoggedTurn, lastOwnTurn, roundLog } from '../../base/words/log.ts';
import {
  type Cast,
  colorOf,
  likenessOf,
  playerName,
  seatName,
  who,
} from '../../base/words/people.ts';
import { MoveSymbols } from './move-symbols.tsx';
import { told } from './spoken-log.tsx';
import './log.css';

function DeedSymbols({ deed }: { deed: Deed }): ReactNode {
  switch (deed.kind) {
    case 'moved':
      return <MoveSymbols {...deed} />;
    case 'cornered':
      return (
        <span className="symbols">
          <small>{t('log.short.drew')}</small>
          <MoveSymbols {...deed} />
        </span>
      );
    case 'drew':
      return (
        <span className="symbols">
          <small>{t('log.short.drew')}</small>
          {deed.cards.map((card, index) =>
            card ? <CardSymbol key={index} card={card} /> : <CardBack key={index} />,
          )}
        </span>
      );
    case 'passed':
      return <small>{deed.fee > 0 ? t('log.short.paid', deed) : t('log.short.noPlay')}</small>;
    case 'timedOut':
      return <small className="log-mark">{t('log.short.timedOut')}</small>;
    case 'undid':
      return null;
  }
}

/** Who took over at this deed, if the one before it was someone else's. */
function newDoer({ mark }: Deed, before: Deed | undefined, player: string): string | null {
  if ((mark ?? null) === (before?.mark ?? null) || mark?.by === 'timer') return null;
  if (!mark) return player;
  return mark.by === 'standIn' ? t('log.short.standIn') : before ? playerName(mark) : null;
}

interface RowProps {
  cast: Cast;
  turn: LoggedTurn;
  isUnderWay: boolean;
}

const Row = memo(function Row({ cast, turn, isUnderWay }: RowProps): ReactNode {
  const { seat, deeds } = turn;
  const opener = deeds[0]?.mark;
  const isOthers =
    opener && (opener.by === 'predecessor' || playerName(opener) !== cast.names[seat]);
  const name = isOthers ? playerName(opener) : seatName(cast, seat);
  return (
    <li data-team={colorOf(cast, teamOf(cast.seating, seat))}>
      <Avatar {...(isOthers ? { name } : likenessOf(cast, seat))} />
      <span className="spoken">{told(cast, seat, deeds)}</span>
      <div aria-hidden="true">
        <span className="log-name">
          <bdi>{name}</bdi>
        </span>
        {deeds.map((deed, index) => {
          const doer = newDoer(deed, deeds[index - 1], seatName(cast, seat));
          return (
            <Fragment key={index}>
              {doer && <small className="log-mark">{doer}</small>}
              <DeedSymbols deed={deed} />
            </Fragment>
          );
        })}
        {isUnderWay && <small className="log-now">{t('log.short.now')}</small>}
      </div>
    </li>
  );
});

/** The round so far, a row a turn. It stays scrolled to the latest. */
export function Log({ scene }: { scene: Scene }): ReactNode {
  const { view, game, cast } = scene;
  const [checkpoints] = useState([]);
  const turns = roundLog(view, game.marks, checkpoints).filter(({ deeds }) => deeds.length > 0);
  const lastOwn = lastOwnTurn(view, game.marks);
  const firstNew =
    lastOwn >= 0 && view.turn !== null && turns.find(({ number }) => number > lastOwn);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section className="log" aria-label={t('log.thisRound')} tabIndex={0}>
      <ol>
        {turns.length === 0 && <li className="muted">{t('log.dealt', who(cast, view.dealer))}</li>}
        {turns.map((turn) => (
          <Fragment key={turn.number}>
            {turn === firstNew && <li className="log-divider">{t('log.sinceYourTurn')}</li>}
            <Row
              cast={cast}
              turn={turn}
              isUnderWay={view.turn !== null && turn.number === view.turns.length - 1}
            />
          </Fragment>
        ))}
      </ol>
    </section>
  );
}
