import type { Card, Face, Rules } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { CardRow } from '../cards/card.tsx';
import { Crown } from '../cards/emblems.tsx';
import { Icon } from '../ui/icon.tsx';
import { aim, scoring, turnRules } from '../words/how-to-play.ts';
import './how-to-play.css';

interface Lesson {
  readonly title: string;
  readonly text: string;
  /** The picture: these cards are moved, and this is the pile that comes of it, or none for an empty corner. */
  readonly moved: readonly (Card | Face)[];
  readonly result: readonly Face[];
  readonly applies?: (rules: Rules) => boolean;
}

const LESSONS: readonly Lesson[] = [
  {
    title: 'Play a card',
    text: 'It goes on a card one higher, of the other color. Aces are lowest.',
    moved: ['7H'],
    result: ['9D', '8S', '7H'],
  },
  {
    title: 'Open a corner',
    text: 'Only a king can start a pile in a corner. Corner piles never move.',
    moved: ['KC'],
    result: [],
  },
  {
    title: 'Move a pile',
    text: 'A whole side pile moves if its bottom card fits on another pile. The gap it leaves takes any card from your hand.',
    moved: ['5C', '4D'],
    result: ['6H', '5C', '4D'],
  },
  {
    title: 'Slip a card under',
    text: 'While there is a gap, a card can go under a side pile whose bottom card fits on it.',
    moved: ['JH'],
    result: ['JH', 'TS', '9D'],
    applies: ({ slipUnder }) => slipUnder,
  },
  {
    title: 'Play a joker',
    text: 'It becomes any card you like, and stays that card for the round.',
    moved: ['*'],
    result: ['TC', '*9r'],
    applies: ({ jokers }) => jokers,
  },
];

export function HowToPlay({
  rules,
  hasPartners,
}: {
  rules: Rules;
  hasPartners: boolean;
}): ReactNode {
  return (
    <>
      <p>{aim(rules, hasPartners)}</p>
      {LESSONS.filter(({ applies }) => applies?.(rules) ?? true).map(
        ({ title, text, moved, result }) => (
          <section key={title} className="lesson">
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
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
        ),
      )}
      <h3>Drawing and ending your turn</h3>
      <p>{turnRules(rules)}</p>
      <h3>Scoring</h3>
      {scoring(rules, hasPartners).map((text) => (
        <p key={text}>{text}</p>
      ))}
      <h3>Moving the cards</h3>
      <p>
        Tap a card or a side pile and then its place, or drag it there. Tap a corner, or any pile
        while others play, to see all its cards.
      </p>
      <p>
        By keyboard, Tab moves between the piles, your hand and the buttons, and the arrow keys
        within them. Enter picks up and puts down, and Escape lets go. Shift with an arrow key moves
        a card along your hand.
      </p>
    </>
  );
}
