// Slow games written straight into a store, since their deadlines take days to come by playing.
import { newCode } from '@kings-corner/protocol';
import { dealtRoom, type Room } from '@kings-corner/room';
import { dealCards, gameFromDeal, type Random, resolveRules } from '@kings-corner/rules';
import { keyFor } from '../../../apps/server/src/people/tickets.ts';

const PLAYERS = 3;

export function secretOf(name: string): string {
  return `the-secret-of-${name}`.padEnd(32, '-');
}

/** Ann has had the turn since `since`. A computer follows her, and then Ben. */
export function slowRoom(deadline: 1 | 7, since: number, random: Random): Room {
  const code = newCode(random);
  const person = (name: string) => ({ name, face: null, key: keyFor(code, secretOf(name)) });
  const players = [person('Ann'), { level: 'normal' } as const, person('Ben')];
  const rules = resolveRules({ preset: 'classic' }, PLAYERS);
  const deal = dealCards(rules, PLAYERS, PLAYERS - 1, random);
  const game = gameFromDeal(rules, { players: PLAYERS, teams: 0 }, deal);
  const room = dealtRoom(code, { players, game }, since, random);
  return { ...room, settings: { ...room.settings, slow: true, deadline } };
}
