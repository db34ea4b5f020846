// Sending a round to a friend, and how the two of them did.
import { t } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import type { Rules } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { usePreferences } from '../../../base/session/preferences.ts';
import type { Scene } from '../../../base/session/scene.ts';
import { Button } from '../../../base/ui/button.tsx';
import { Dialog } from '../../../base/ui/dialog.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { totalText, unitOf } from '../../../base/words/results.ts';
import { type Challenge, type Score, verdictOn } from '../../../parts/challenge/challenge.ts';
import { formatChallenge } from '../../../parts/challenge/link.ts';
import { challengeOf } from '../../../parts/challenge/of-round.ts';
import { useLinkTo } from '../../../parts/invite/invite-link.ts';
import { ReachNote } from '../../../parts/invite/reach-note.tsx';
import { SendLink } from '../../../parts/invite/send-link.tsx';
import type { SavedGame } from '../../../parts/local/engine/saved-games.ts';
import type { Sitting } from '../../../parts/local/engine/sitting.ts';
import { useSavedGame } from './use-saved-game.ts';

function ChallengeLink({ challenge }: { challenge: Challenge }): ReactNode {
  const address = useLinkTo(PATHS.play('challenge'));
  const link = `${address.toSend}#${formatChallenge(challenge)}`;
  return (
    <div className="stack">
      <p>{t('challenge.about')}</p>
      <SendLink
        title={t('local.title.challenge')}
        label={t('challenge.link')}
        link={link}
        look="main"
      />
      <ReachNote {...address} />
    </div>
  );
}

/** Nothing, for a round that cannot be sent. */
export function ChallengeButton({ saved, round }: { saved: SavedGame; round: number }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const name = usePreferences((preferences) => preferences.name);
  const challenge = challengeOf(saved, round, name);
  if (!challenge) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('challenge.send')}</Button>
      {isOpen && (
        <Dialog title={t('challenge.send')} onClose={() => setOpen(false)}>
          <ChallengeLink challenge={challenge} />
        </Dialog>
      )}
    </>
  );
}

function senderOf({ name }: Challenge): string {
  return name || t('challenge.friend');
}

function scoreText(rules: Rules, name: string, { won, cardsLeft, lead }: Score): string {
  const outcome = won ? t('challenge.won', { name }) : t('challenge.left', { name, cardsLeft });
  if (lead === 0 || unitOf(rules) === 'wins') return outcome;
  const amount = totalText(rules, Math.abs(lead));
  return t('challenge.lead', { outcome, isAhead: lead > 0, amount });
}

function BothScores({ challenge, own }: { challenge: Challenge; own: Score }): ReactNode {
  const { game, score } = challenge;
  const name = senderOf(challenge);
  return (
    <>
      <b>{t('challenge.verdict', { verdict: verdictOn(own, score) })}</b>
      <br />
      {scoreText(game.rules, t('names.seat', { isYou: true, name }), own)}
      <br />
      {scoreText(game.rules, name, score)}
    </>
  );
}

function ChallengeOffer({ sitting, round }: { sitting: Sitting; round: number }): ReactNode {
  const saved = useSavedGame(sitting);
  const own = saved && challengeOf(saved, round, '');
  if (!own) return null;
  const { challenge } = sitting;
  const text = challenge ? (
    <BothScores challenge={challenge} own={own.score} />
  ) : (
    t('challenge.offer')
  );
  return (
    <Notice text={text} isAside>
      <ChallengeButton saved={saved} round={round} />
    </Notice>
  );
}

export function ChallengeNotice({ sitting, scene }: { sitting: Sitting; scene: Scene }): ReactNode {
  const { game, view } = scene;
  const { challenge } = sitting;
  if (game.result) return <ChallengeOffer sitting={sitting} round={game.round} />;
  const isFirstTurn = view.turns.length <= view.seating.players;
  return (
    challenge && isFirstTurn && <Notice text={t('challenge.from', { name: senderOf(challenge) })} />
  );
}
