import { t } from '@kings-corner/messages';
import type { Card, Face, Rules, Seating } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { CardRow } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { aim, scoring, turnRules } from '../../base/words/how-to-play.ts';
import { Printout } from '../print/printout.tsx';
import { LessonButton } from './lesson-button.tsx';
import './how-to-play.css';

interface Lesson {
  readonly name: 'play' | 'corner' | 'pile' | 'slip' | 'joker';
  /** The picture: these cards are moved, and this is the pile that comes of it, or none for an empty corner. */
  readonly moved: readonly (Card | Face)[];
  readonly result: readonly Face[];
  readonly applies?: (rules: Rules) => boolean;
}

const LESSONS: readonly Lesson[] = [
  {
    name: 'play',
    moved: ['7H'],
    result: ['9D', '8S', '7H'],
  },
  {
    name: 'corner',
    moved: ['KC'],
    result: [],
  },
  {
    name: 'pile',
    moved: ['5C', '4D'],
    result: ['6H', '5C', '4D'],
  },
  {
    name: 'slip',
    moved: ['JH'],
    result: ['JH', 'TS', '9D'],
    applies: ({ slipUnder }) => slipUnder,
  },
  {
    name: 'joker',
    moved: ['*'],
    result: ['TC', '*9r'],
    applies: ({ jokers }) => jokers,
  },
];

interface HowToPlayProps {
  rules: Rules;
  seating: Seating;
}

function Explanation({ rules, seating }: HowToPlayProps): ReactNode {
  return (
    <>
      {LESSONS.filter(({ applies }) => applies?.(rules) ?? true).map(({ name, moved, result }) => (
        <section key={name} className="lesson">
          <div>
            <h3>{t(`howToPlay.move.${name}.title`)}</h3>
            <p>{t(`howToPlay.move.${name}.text`)}</p>
          </div>
          <figure>
            <CardRow cards={moved} />
            <Icon name="next" />
            {result.length > 0 ? (
              <CardRow cards={result} />
            ) : (
              <span className="lesson-corner">
                <Crown />
              </span>
            )}
          </figure>
        </section>
      ))}
      <h3>{t('howToPlay.turn.title')}</h3>
      <p>{turnRules(rules)}</p>
      <h3>{t('howToPlay.scoring.title')}</h3>
      {scoring(rules, seating).map((text) => (
        <p key={text}>{text}</p>
      ))}
      <h3>{t('howToPlay.fair.title')}</h3>
      <p>{t('howToPlay.fair.text')}</p>
      <h3>{t('howToPlay.input.title')}</h3>
      <p>{t('howToPlay.input.touch')}</p>
      <p>{t('howToPlay.input.keyboard')}</p>
    </>
  );
}

export function HowToPlay(props: HowToPlayProps): ReactNode {
  const opening = <p>{aim(props.rules, props.seating)}</p>;
  return (
    <>
      {opening}
      <LessonButton look="plain" />
      <Explanation {...props} />
      <div className="cluster">
        <Printout title={t('ui.howToPlay')}>
          {opening}
          <Explanation {...props} />
        </Printout>
      </div>
    </>
  );
}
