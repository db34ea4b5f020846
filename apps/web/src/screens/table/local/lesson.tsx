import { t } from '@kings-corner/messages';
import type { Action, Move } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { CardBack, PlayingCard } from '../../../base/cards/card.tsx';
import { Crown } from '../../../base/cards/emblems.tsx';
import { isOwnTurn, type Scene } from '../../../base/session/scene.ts';
import { Avatar } from '../../../base/ui/avatar.tsx';
import { Icon } from '../../../base/ui/icon.tsx';
import { likenessOf } from '../../../base/words/people.ts';
import { type LessonStep, STEPS, stepsTaken, takesStep } from '../../../parts/local/lesson.ts';
import './lesson.css';

export interface Lesson {
  readonly notice: ReactNode;
  readonly guide: Move | undefined;
  onAction(action: Action): void;
}

function Picture({ picture }: Pick<LessonStep, 'picture'>): ReactNode {
  if (!picture) return <CardBack />;
  const [card, place] = picture;
  const isEmpty = place === 'corner' || place === 'gap';
  return (
    <>
      <PlayingCard card={card} />
      <Icon name="next" />
      {isEmpty ? (
        <span className="lesson-place" data-is={place}>
          {place === 'corner' && <Crown />}
        </span>
      ) : (
        <PlayingCard card={place} />
      )}
    </>
  );
}

/** Null for any other game. A move that is not the step's own only shakes the picture. */
export function useLesson(scene: Scene | null, move: (action: Action) => void): Lesson | null {
  const [strayed, setStrayed] = useState({ at: -1, times: 0 });
  if (!scene) return null;
  const { view, cast, game } = scene;
  const taken = stepsTaken(view);
  const step = isOwnTurn(view) ? STEPS[taken] : undefined;
  const hasStrayed = strayed.at === taken;
  const computer = likenessOf(cast, 1);
  const idle = game.result ? t('lesson.done') : t('lesson.watch', computer);

  function onAction(action: Action): void {
    if (action.kind === 'undo' || (step && takesStep(step, action))) move(action);
    else setStrayed({ at: taken, times: strayed.times + 1 });
  }

  const notice = (
    <div
      key={strayed.times}
      className="lesson-step paper"
      data-step={step?.name}
      data-strayed={hasStrayed || undefined}
    >
      <span className="lesson-picture" aria-hidden="true">
        {step ? <Picture {...step} /> : game.result ? <Crown /> : <Avatar {...computer} />}
      </span>
      <p>
        {hasStrayed && <b>{t('lesson.first')} </b>}
        {step ? t(`lesson.${step.name}`) : idle}
      </p>
      <span
        role="progressbar"
        aria-label={t('lesson.progress')}
        aria-valuemax={STEPS.length}
        aria-valuenow={taken}
        style={{ width: `${(100 * taken) / STEPS.length}%` }}
      />
    </div>
  );
  return { notice, guide: step && 'to' in step.action ? step.action : undefined, onAction };
}
