import { t } from '@kings-corner/messages';
import {
  type HouseRules,
  isInForce,
  packCount,
  type Rules,
  resolveRules,
} from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Button } from '../../base/ui/button.tsx';
import { edited, fittingFor } from './changes.ts';
import { AMOUNTS, lengthWith } from './fitting.ts';

/** With this many on one pack, a round is often over within a turn or two each. */
const CROWDED = 5;

interface Advice {
  readonly text: string;
  readonly action: string;
  readonly changes: Partial<Rules>;
}

function adviceFor(house: HouseRules, players: number): Advice[] {
  const rules = resolveRules(house, players);
  const advice: Advice[] = [];
  if (players >= CROWDED && packCount(rules, players) === 1) {
    advice.push({
      text: t('rules.advice.crowded', { players }),
      action: t('rules.advice.twoPacks'),
      changes: { twoPacksFrom: CROWDED },
    });
  }
  for (const option of AMOUNTS.filter((one) => isInForce(rules, one))) {
    const amount = fittingFor(house, option, players);
    const length = lengthWith(rules[option], amount);
    if (length === 'fine' || rules.rounds === 1 || (length === 'tooLong' && rules.rounds !== null))
      continue;
    advice.push({
      text: t(`rules.advice.${length}`),
      action: t(`rules.advice.${option}`, { amount }),
      changes: { [option]: amount },
    });
  }
  return advice;
}

interface AdviceProps {
  house: HouseRules;
  players: number;
  onChange: (house: HouseRules) => void;
}

/** What would make a better game for these players, each with the press that makes it so. */
export function RulesAdvice({ house, players, onChange }: AdviceProps): ReactNode {
  return adviceFor(house, players).map(({ text, action, changes }) => (
    <div key={text} className="rules-advice">
      <p>{text}</p>
      <Button onClick={() => onChange(edited(house, changes, players))}>{action}</Button>
    </div>
  ));
}
