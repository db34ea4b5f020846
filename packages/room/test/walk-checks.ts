// What must hold after every step of the walk.
import { deepStrictEqual } from 'node:assert';
import { applySnapshot, viewFrom } from '@kings-corner/protocol';
import { activeSeat, cardOf, legalActions, PLACES, shuffled, sum } from '@kings-corner/rules';
import { expect } from 'vitest';
import { decide } from '../src/decide.ts';
import { programWith } from '../src/decision.ts';
import { nextTask } from '../src/due.ts';
import { chatSince, snapshotsSince } from '../src/views.ts';

const connected = (tabs) => tabs.filter(({ state }) => state);

function cardsIn({ hands, layout, stock }) {
  const laid = PLACES.flatMap((place) => layout[place].map(cardOf));
  return [...hands.flat(), ...laid, ...stock].sort();
}

/** Time left is sent once, and counted down by the client. */
function withoutTimes({ version, room, play }) {
  const claim = room.claim && { ...room.claim, remaining: null };
  const people = room.people.map((one) => ({ ...one, answerWithin: one.answerWithin !== null }));
  return { version, room: { ...room, claim, people }, play: play && { ...play, remaining: null } };
}

/** The same room, with every card that this seat cannot see dealt afresh. A helper sees one more hand. */
function withOtherSecrets(room, seat, helped, random) {
  const { game } = room.match;
  const { hands, stock, turns, deal } = game.round;
  const { teams } = game.seating;
  const isOpen = game.rules.openPartners && teams > 0 && seat !== null;
  const isSeen = (other) => other === seat || (isOpen && other % teams === seat % teams);
  const isShown = (card) => game.rules.drawnKings === 'toCorner' && card.startsWith('K');
  const isHeldOpen = (other) => isSeen(other) || other === helped;
  const unseen = shuffled(
    [...hands.filter((_, other) => !isHeldOpen(other)).flat(), ...stock],
    random,
  );
  const round = {
    ...game.round,
    hands: hands.map((hand, other) => (isHeldOpen(other) ? hand : unseen.splice(0, hand.length))),
    stock: unseen,
    deal: { ...deal, hands: [], stock: [] },
    fines: hands.map(() => random(9)),
    turns: turns.map((turn, number) =>
      isSeen((deal.dealer + 1 + number) % hands.length)
        ? turn
        : { ...turn, drawn: turn.drawn.map((card) => (isShown(card) ? card : '2C')) },
    ),
  };
  return { ...room, match: { ...room.match, botSeed: 0, plan: [], game: { ...game, round } } };
}

function waysOn(room, state) {
  const { game } = room.match;
  const view = viewFrom(state);
  const moves = view.turn !== null && view.turn === view.seat ? legalActions(view) : [];
  return [
    ...moves.map((action) => ['move', { id: 'next', after: room.match.last, action }]),
    ['pause', { paused: false }],
    ['deal', { round: game.sheet.length }],
    ...(game.round.ending ? [] : [['standIn', { member: room.seats[activeSeat(game)].id }]]),
  ];
}

export const CHECKS = {
  'no card is made or lost'({ room: { match } }) {
    if (match) expect(cardsIn(match.game.round)).toEqual(cardsIn(match.game.round.deal));
  },

  'no chip is made or lost'({ room: { match }, before }) {
    if (match?.game.rules.scoring !== 'chips') return;
    const { totals, pot, rules, seating, roundsMissed } = match.game;
    const previous = before.match?.game;
    const isSameRound = previous?.round.deal === match.game.round.deal;
    if (isSameRound) expect(sum(totals) + pot).toBe(sum(previous.totals) + previous.pot);
    // Only someone who joins or leaves between rounds brings chips, or takes them.
    if (roundsMissed.length === 0)
      expect(sum(totals) + pot).toBe(rules.startingChips * seating.players);
  },

  async 'every viewer knows what a fresh look would show'(world) {
    const { room, tabs, store } = world;
    const chat = chatSince(null, room, await store.readChat(room.code));
    const fresh = snapshotsSince(null, room, world.context, chat);
    for (const tab of connected(tabs)) {
      const expected = applySnapshot(null, fresh(tab.key));
      // Many times faster than `toEqual`, which matters here.
      deepStrictEqual(withoutTimes(tab.state), withoutTimes(expected));
      deepStrictEqual(tab.state.chat, expected.chat);
    }
  },

  'nothing hidden is shown'(world) {
    const { room, tabs, random } = world;
    const context = world.context;
    for (const tab of shuffled(connected(tabs), random).slice(0, 2)) {
      expect(JSON.stringify(tab.state)).not.toContain('key-');
      if (!room.match || room.match.game.round.ending) continue;
      const helped = room.helping?.helper === tab.key ? activeSeat(room.match.game) : null;
      const other = withOtherSecrets(room, viewFrom(tab.state).seat, helped, random);
      const [shown, otherwise] = [room, other].map((one) =>
        JSON.stringify(snapshotsSince(null, one, context)(tab.key)),
      );
      expect(otherwise).toBe(shown);
    }
  },

  'help lasts only for the turn of whoever asked'({ room, before }) {
    if (!room.helping) return;
    const { game } = room.match;
    const idOf = (key) => room.members.find((member) => member.key === key).id;
    expect(room.seats[activeSeat(game)]).toMatchObject({
      id: idOf(room.helping.player),
      standIn: false,
    });
    expect(idOf(room.helping.helper)).not.toBe(idOf(room.helping.player));
    expect([room.settings.helpMe, game.round.ending]).toEqual([true, null]);
    expect(game.round.turns).toHaveLength(before.match.game.round.turns.length);
  },

  'somebody present can move the table on'(world) {
    const { room, tabs } = world;
    const members = connected(tabs).filter(({ state }) => state.room.you);
    const told = members[0]?.state.room;
    const isLingering = ({ id, present }) =>
      present && !members.some(({ state }) => state.room.you === id);
    // A slow room may wait days for someone who is away.
    if (!told || room.settings.slow || told.people.some(isLingering)) return;
    if (!room.match || room.match.game.winners) {
      const ready = told.people.filter(
        ({ rank, present, idle }) => rank === 'regular' && present && !idle,
      );
      expect(ready.length > 0 ? ready.map(({ id }) => id) : [null]).toContain(told.host);
      return;
    }
    const context = world.context;
    const players = members.filter(({ state }) => viewFrom(state).seat !== null);
    const canAct = (tab) =>
      waysOn(room, tab.state).some(
        ([name, intent]) => decide(room, name, intent, programWith(tab.key), context).room,
      );
    if (players.length > 0) expect(members.some(canAct) || nextTask(room, context)).toBeTruthy();
  },

  'everyone is in one place'({ room: { members, former, seats, line, owner } }) {
    const everyone = [...members, ...former];
    for (const list of [everyone, [...seats, ...line]]) {
      expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
    }
    expect(new Set(members.map(({ key }) => key)).size).toBe(members.length);
    const placed = [...seats.filter(({ kind }) => kind === 'member'), ...line].map(({ id }) => id);
    const needed = members.some(({ regularSince, invite }) => regularSince !== null && !invite)
      ? [...placed, owner]
      : placed;
    expect(members.map(({ id }) => id)).toEqual(expect.arrayContaining(needed));
  },

  async 'no standings are lost, but those that a claimant made'({ room, before, store }) {
    for (const { id, key, played } of before.members.filter((one) => one.played > 0)) {
      const cached = [...room.members, ...room.former].find((one) => one.id === id);
      const now = cached ?? (await store.readFormer(room.code, key));
      const own = before.displacements.find(({ member }) => member === id)?.played ?? played;
      expect(now.played).toBeGreaterThanOrEqual(own);
    }
  },

  'each seat’s game counts for one player'({ room: { match } }) {
    if (!match?.game.round.ending) return;
    expect(new Set(match.countsFor.map(({ id }) => id)).size).toBe(match.game.seating.players);
  },

  async 'the saved room loads equal'({ room, before, store }) {
    if (room === before) return;
    const asJson = (value) => JSON.parse(JSON.stringify(value));
    deepStrictEqual(asJson(await store.load(room.code, null)), asJson(room));
  },
};
