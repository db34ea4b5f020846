import { t } from '@kings-corner/messages';
import { charactersOf, LIMITS, nameKey, tidyText } from '@kings-corner/protocol';
import { type HouseRules, resolveRules, setupProblem } from '@kings-corner/rules';
import { houseRulesSchema } from '@kings-corner/rules/schemas';
import { usePreferences } from '../../../base/session/preferences.ts';
import { type Choices, lastChoices, type OpenKind, type Seat, usualChoices } from '../choices.ts';

const NAMELESS_FACE = '🙂';

/** Choices that have been checked. */
export interface Setup extends Choices {
  readonly rules: HouseRules;
  readonly ourRules: HouseRules | null;
}

export function isPerson(seat: Seat): seat is Extract<Seat, { name: string }> {
  return 'name' in seat;
}

/** The device's own person, as they are called today. */
export function ownSeat(): Seat {
  const { name, face } = usePreferences.getState();
  return { name: name || t('home.playerName'), face: face ?? (name ? null : NAMELESS_FACE) };
}

/** Whoever gave no name is called by their number. */
export function withName(seat: Seat, index: number): Seat {
  if (!isPerson(seat)) return seat;
  const name = tidyText(seat.name);
  return { ...seat, name: nameKey(name) ? name : t('local.player', { number: index + 1 }) };
}

export function hasLongName(seat: Seat): boolean {
  return isPerson(seat) && charactersOf(tidyText(seat.name)).length > LIMITS.nameLength;
}

export function parseSetup(choices: Choices): Setup {
  return {
    ...choices,
    rules: houseRulesSchema.safeParse(choices.rules).data ?? { preset: 'classic' },
    ourRules: houseRulesSchema.safeParse(choices.ourRules).data ?? null,
  };
}

/** The last choices, or the usual ones where those cannot be played. */
export function lastSetup(kind: OpenKind): Setup {
  const last = parseSetup(lastChoices(kind));
  const { seats, teams, rules } = last;
  const players = seats.length;
  const isPlayable =
    seats.some(isPerson) &&
    !seats.some(hasLongName) &&
    !setupProblem(resolveRules(rules, players), { players, teams });
  return isPlayable ? last : parseSetup(usualChoices(kind));
}
