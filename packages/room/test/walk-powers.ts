// The table of powers, checked apart from the code that enforces it.
import { deepStrictEqual, ok } from 'node:assert';
import { applySnapshot } from '@kings-corner/protocol';
import { parseIntent, ROOM_INTENTS } from '@kings-corner/protocol/intents';
import { decide } from '../src/decide.ts';
import { programWith } from '../src/decision.ts';
import { maySee } from '../src/lock.ts';
import { snapshotsSince } from '../src/views.ts';
import { INTENTS } from './walk-intents.ts';

const memberWith = (room, key) => room.members.find((member) => member.key === key);
const isRegular = (member) => typeof member?.regularSince === 'number';
const regularsIn = (room) => room.members.filter(isRegular);
const hasSeat = (room, member) => room.seats.some(({ id }) => id === member?.id);
const hasCards = (room, member) => room.match && !room.match.game.winners && hasSeat(room, member);
const isAttended = (room, { attendance }) =>
  regularsIn(room).some(({ key }) => attendance.has(key));

/** What only the owner may change. */
function ownersPart({ name, owner, ourRules, call, chatClearedThrough, clearedChat, seasons }) {
  return { name, owner, ourRules, call, chatClearedThrough, clearedChat, seasons };
}

/** What a visitor or a guest may not change, by any intent or any side effect of one. */
function familysPart(room, stranger, { isPlaying, isWatched }) {
  const isOther = (one) => one.key !== stranger.key && one.id !== stranger.id;
  const ids = regularsIn(room).map(({ id }) => id);
  const { rules, teams, rotatePartners, settings, lockedBy, gamesStarted } = room;
  const seats = room.seats.filter((seat) => isOther(seat) && seat.kind !== 'gone');
  return {
    ...ownersPart(room),
    ...{ rules, teams, rotatePartners, settings, lockedBy, gamesStarted },
    gameNight: room.gameNight && {
      ...room.gameNight,
      answers: room.gameNight.answers.filter(({ member }) => member !== stranger.id),
    },
    members: room.members.filter(isOther).map(({ id, key, name, regularSince, links }) => {
      return { id, key, name, regularSince, links };
    }),
    partners: room.partners.flatMap((all) =>
      all.map((team) => team.filter((id) => ids.includes(id))),
    ),
    announcements: room.announcements.filter(({ isByGuest }) => !isByGuest),
    displacements: room.displacements,
    admitted: room.admitted.filter(isOther),
    // While a regular is there to see it, a computer in a full lobby gives way to a person.
    seated:
      isPlaying || seats.flatMap(({ id, kind }) => (isWatched && kind === 'bot' ? [] : id)).sort(),
    game: isPlaying || { game: room.match?.game, paused: room.paused, ready: room.ready },
  };
}

function checkStranger(room, key, decision, context) {
  ok(decision !== 'delete', 'deleted the room');
  const [was, is] = [room, decision.room].map((one) => memberWith(one, key));
  const stranger = { key, id: (was ?? is)?.id };
  const state = { isPlaying: Boolean(hasCards(room, was)), isWatched: isAttended(room, context) };
  deepStrictEqual(familysPart(decision.room, stranger, state), familysPart(room, stranger, state));
  ok(!isRegular(is), 'became a regular');
  ok(state.isPlaying || !hasCards(decision.room, is), 'got cards');
  ok(!decision.room.claim?.agreed || decision.room.claim === room.claim, 'agreed to a claim');
  for (const entry of decision.entries) ok((entry.key ?? key) === key, `${entry.kind} of another`);
}

/** Leaving is their own affair, and an unused invite its maker's. */
function checkRegular(room, key, decision) {
  ok(decision !== 'delete', 'deleted the room');
  const { id } = memberWith(room, key);
  const next = decision.room;
  deepStrictEqual(ownersPart(next), ownersPart(room));
  const kept = regularsIn(room).filter((one) => one.id !== id && one.invite?.by !== id);
  ok(
    kept.every((one) => isRegular(memberWith(next, one.key))),
    'removed a regular',
  );
  ok(!room.settings.locked || next.settings.locked || room.lockedBy === id, 'lifted a lock');
}

/** Decides every intent as if this key had sent it now. Nothing is saved. */
function tryEverything({ room, context, random }, key, check) {
  // Someone who was displaced, or left as a regular, is no stranger.
  const isKnown = [...room.displacements, ...room.former.filter(isRegular)].some(
    (one) => one.key === key,
  );
  if (isKnown || !maySee(room, key, context.now)) return;
  const state = applySnapshot(null, snapshotsSince(null, room, context)(key));
  for (const name of Object.keys(ROOM_INTENTS)) {
    const { intent } = parseIntent(name, INTENTS[name]?.(state, random, context.now) ?? {});
    const decision = decide(room, name, intent, programWith(key), context);
    try {
      if (decision === 'delete' || decision.room) check(room, key, decision, context);
    } catch (cause) {
      throw new Error(`${name} ${JSON.stringify(intent)}`, { cause });
    }
  }
}

export const POWER_CHECKS = {
  'a visitor or a guest changes nothing that the family made'(world) {
    const { room, before, random } = world;
    if (room === before) return;
    const guests = room.members.filter((member) => !isRegular(member)).map(({ key }) => key);
    tryEverything(world, guests[random(guests.length + 1)] ?? 'a visitor', checkStranger);
  },

  'a regular does nothing that is the owner’s to do'(world) {
    const { room, before, context } = world;
    const others = regularsIn(room).filter(({ id }) => id !== room.owner || room.ownerUnconfirmed);
    const regular = others.find(({ key }) => context.attendance.has(key));
    if (regular && room.setupVersion !== before.setupVersion) {
      tryEverything(world, regular.key, checkRegular);
    }
  },

  'a visitor or a guest learns nothing that is not theirs to'(world) {
    const { room, before, tabs, context, heardBefore } = world;
    for (const { id } of room.members) {
      const isBack = before.displacements.some(({ member, double }) =>
        [member, double].includes(id),
      );
      if (!isBack && !before.members.some((one) => one.id === id))
        heardBefore.set(id, before.chatCount);
    }
    for (const { state, key } of tabs.filter((tab) => tab.state)) {
      const member = memberWith(room, key);
      if (isRegular(member)) continue;
      const isScreen = room.admitted.some((one) => one.key === key && one.chatAfter !== null);
      const unheard = member ? heardBefore.get(member.id) : isScreen ? 0 : room.chatCount;
      ok(
        state.chat.every(({ number }) => number > unheard),
        'read old chat',
      );
      ok(state.room.gameNight === null || member, 'knows when they meet');
      ok(state.room.call === null || (member && isAttended(room, context)), 'has the call link');
      ok(
        state.room.knocks.every(({ name }) => name === null),
        'saw who is knocking',
      );
      ok(!state.play?.hand || hasSeat(room, member), 'saw a hand');
      ok(
        state.room.you === null || ![room.owner, state.room.host].includes(state.room.you),
        'is in charge',
      );
    }
  },
};
