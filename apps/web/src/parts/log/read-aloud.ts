import { t } from '@kings-corner/messages';
import { itemAt, teamOf } from '@kings-corner/rules';
import { useEffect, useRef, useState } from 'react';
import { speak, stopSpeaking, unlockSpeech, useHasVoice } from '../../base/browser/speech.ts';
import { isOwnTurn, roundKey, type Scene } from '../../base/session/scene.ts';
import { deedSentence, type LoggedTurn, newDeeds, roundLog } from '../../base/words/log.ts';
import { who } from '../../base/words/people.ts';
import { gameHeadline, roundVerdict, totalText } from '../../base/words/results.ts';

/** Whose turn it is, or the result. */
function standing({ game, view, cast, credited }: Scene): string[] {
  if (game.result) {
    const own = view.seat === null ? [] : [itemAt(view.totals, teamOf(view.seating, view.seat))];
    return [
      game.winners ? gameHeadline(credited, game.winners) : roundVerdict(cast, game.result),
      ...own.map((total) => t('log.yourTotal', { total: totalText(view.rules, total) })),
    ];
  }
  if (game.paused) return [t('moves.paused')];
  if (view.turn === null) return [];
  return [isOwnTurn(view) ? t('table.yourTurn') : t('table.playing', who(cast, view.turn))];
}

/** Draws are left out, since the others may be in the room or on the call. */
function played({ cast }: Scene, was: readonly LoggedTurn[], log: readonly LoggedTurn[]): string[] {
  return newDeeds(was, log).flatMap(({ seat, deeds }) =>
    deeds.filter(({ kind }) => kind !== 'drew').map((deed) => deedSentence(who(cast, seat), deed)),
  );
}

interface Heard {
  readonly round: string;
  readonly log: readonly LoggedTurn[];
  readonly standing: string;
}

/** Says each play as it is made, and then whose turn it is or the result, if that has changed. */
export function ReadAloud({ scene }: { scene: Scene }): null {
  const hasVoice = useHasVoice();
  const heard = useRef<Heard | null>(null);
  const [checkpoints] = useState([]);

  useEffect(() => {
    if (!hasVoice) return undefined;
    addEventListener('click', unlockSpeech, { once: true });
    return () => {
      removeEventListener('click', unlockSpeech);
      stopSpeaking();
      heard.current = null;
    };
  }, [hasVoice]);

  useEffect(() => {
    if (!hasVoice) return;
    const { game, view } = scene;
    const round = roundKey(game);
    const log = roundLog(view, game.marks, checkpoints);
    const state = standing(scene);
    const was = heard.current?.round === round ? heard.current : null;
    const now = { round, log, standing: `${view.turns.length} ${state}` };
    speak([
      ...(was ? played(scene, was.log, log) : []),
      ...(was?.standing === now.standing ? [] : state),
    ]);
    heard.current = now;
  }, [scene, hasVoice, checkpoints]);

  return null;
}
