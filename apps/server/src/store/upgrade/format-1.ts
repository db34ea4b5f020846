// Takes a room's two texts from format 1 to format 2.
import { range } from '@kings-corner/rules';
import * as z from 'zod';
import type { Part } from '../room-document.ts';

const fields = z.looseObject({});

const NO_MATCH = { match: null, game: null, round: null };

const member1 = z.looseObject({
  id: z.string(),
  name: z.string(),
  waiting: z.boolean(),
  played: z.int(),
});
const seat1 = z.looseObject({
  id: z.string(),
  name: z.string().optional(),
  level: z.string().optional(),
});
const table1 = z.looseObject({
  name: z.string(),
  members: z.array(member1),
  seats: z.array(seat1),
  rules: fields,
  settings: fields,
  teams: z.int(),
  claim: z.looseObject({ agreedAt: z.number().nullable() }).nullable(),
  gamesStarted: z.int(),
});
const setup1 = z.object({
  code: z.string(),
  tableVersion: z.int(),
  table: table1,
  match: z.looseObject({ sheet: z.array(z.unknown()) }).nullable(),
});

type Table1 = z.output<typeof table1>;

/** A default name was stored as English. One that names no member may have been typed. */
function nameFrom1({ name, members }: Table1): unknown {
  const creator = members.find((member) => name === `${member.name}’s table`);
  return creator ? { after: creator.name } : name;
}

function roomFrom1(table: Table1, roundsPlayed: number): Part['room'] {
  const { members, seats, rules, teams, claim } = table;
  const ids = seats.map(({ id }) => id);
  const hasOwnRules = Object.keys(rules).some(
    (option) => option !== 'preset' && option !== 'rounds',
  );
  const partners = range(teams).map((team) => ids.filter((_, seat) => seat % teams === team));
  return {
    ...table,
    name: nameFrom1(table),
    members: members.map((member) => ({
      ...member,
      face: null,
      hasPlayed: member.played > 0 || (roundsPlayed > 0 && ids.includes(member.id)),
      seatedAfter: 0,
      askedAt: null,
      unseen: [],
    })),
    settings: { ...table.settings, slow: false, deadline: null },
    former: [],
    line: members
      .filter(({ waiting }) => waiting)
      .map(({ id }) => ({ id, since: table.gamesStarted })),
    ourRules: hasOwnRules ? rules : null,
    partners: teams > 0 ? [partners] : [],
    rotatePartners: false,
    pairings: {},
    call: null,
    claim: claim && {
      ...claim,
      sign: 'owl',
      at: 0,
      agreed: claim.agreedAt === null ? null : { at: claim.agreedAt, by: null },
    },
    displacements: [],
    knocks: [],
    admitted: [],
    ownerLink: null,
    announcements: [],
    clearedChat: [],
  };
}

/** Format 1 did not note who played a round, so those seated now get them all, as they did then. */
function finishersFrom1({ seats, members }: Table1): unknown[] {
  return seats.map(({ id, name, level }) => ({
    id,
    name: name ?? members.find((member) => member.id === id)?.name,
    face: null,
    bot: level ?? null,
    madeFor: id,
    cardsLeft: null,
  }));
}

export function setupFrom1(old: unknown): Part {
  const { code, tableVersion, table, match } = setup1.parse(old);
  const room = { ...roomFrom1(table, match?.sheet.length ?? 0), code, setupVersion: tableVersion };
  if (!match) return { room, ...NO_MATCH };
  const { botSeed, deal, ...game } = match;
  const madeFor = table.seats.map(({ id }) => id);
  const finishers = match.sheet.map(() => finishersFrom1(table));
  const history = { madeFor, finishers, marks: [], lastRoundBy: null, missed: 0 };
  const clock = { spentMs: 0, reminded: false, nudgedAt: null };
  return { room, match: { botSeed, ...history, ...clock }, game, round: { deal } };
}

const cards1 = z.array(z.string()).transform((cards) => cards.join(' '));
const round1 = z.looseObject({
  hands: z.array(cards1),
  layout: z.record(z.string(), cards1),
  turns: z.array(z.string()).transform((turns) => turns.join('/')),
});

export function playFrom1(old: unknown): Part {
  const { match, ...rest } = z.looseObject({ match: fields.nullable() }).parse(old);
  const room = { ...rest, awaitedActedAt: 0, notices: [] };
  if (!match) return { room, ...NO_MATCH };
  const { last, lastAt, turnStartedAt, plan, totals, pot, ...round } = match;
  return {
    room,
    match: { last, lastAt, turnStartedAt, plan },
    game: { totals, pot },
    round: round1.parse(round),
  };
}
