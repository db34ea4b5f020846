import { expect, test } from 'vitest';
import { deeds, gameOf, lobbyOf, SECOND } from './gathering.ts';

/** The player on turn is helped by a watcher. The owner is neither of them. */
async function helped(settings) {
  const [room, owner] = await gameOf(3, settings);
  if (owner.isOnTurn) await endTurn(owner);
  const player = room.onTurn();
  const helper = await room.join('Helper');
  await player.do('helpMe', { member: helper.id });
  expect(helper.state.play.helpedHand).toBe(player.state.play.hand);
  return { room, owner, player, helper };
}

async function endTurn(player) {
  while (player.isOnTurn) await player.move();
}

const ENDINGS = {
  'the turn ends': ({ player }) => endTurn(player),
  'the timer runs out': ({ room }) => room.wait(60 * SECOND),
  'the player stops it': ({ player }) => player.do('endHelp'),
  'the helper stops it': ({ helper }) => helper.do('endHelp'),
  'the player gives up the seat': ({ player }) => player.do('unseat', { player: player.id }),
  'the helper is removed': ({ owner, helper }) => owner.do('remove', { member: helper.id }),
  'the helper is forgotten': ({ room, helper }) => room.forget(helper),
  'the host forbids it': ({ owner }) => owner.do('configure', { helpMe: false }),
  'the game is abandoned': ({ owner }) => owner.do('lobby', { game: 1 }),
  async 'a stand-in takes the turn'({ room, owner, player }) {
    const member = player.id;
    await room.leave(player);
    await owner.do('standIn', { member });
  },
  async 'the helper is claimed'({ room, owner, helper }) {
    const member = helper.id;
    await room.leave(helper);
    await room.claim(member, owner);
  },
};

test.each(Object.keys(ENDINGS))('help ends when %s', async (ending) => {
  const scene = await helped({ timer: 60 });
  await ENDINGS[ending](scene);
  expect((await scene.room.saved()).helping).toBeNull();
  for (const { state } of scene.room.tabs) expect(state?.play?.helpedHand).toBeUndefined();
});

test('only the helper points, only at what can be done now, and only the player moves', async () => {
  const { owner, player, helper } = await helped({ rules: { mustPlay: 'none' } });
  const after = player.state.play.last;
  await owner.refused('no-help', 'point', { after, action: 'end' });
  await owner.refused('no-help', 'endHelp');
  await owner.refused('not-your-turn', 'helpMe', { member: helper.id });
  await helper.refused('stale', 'point', { after: 'old', action: 'end' });
  await helper.refused('nothing-to-undo', 'point', { after, action: 'undo' });
  await helper.refused('not-seated', 'move', { id: 'a', after, action: 'end' });
  await helper.do('point', { after, action: 'end' });
  expect(player.state.play).toMatchObject({ last: after, pointed: 'end' });
});

test('a second helper replaces the first, and the table is told without losing other news', async () => {
  const { owner, player, helper } = await helped();
  await player.do('helpMe', { member: owner.id });
  expect(helper.state.play.helpedHand).toBeUndefined();
  expect(helper.room.helping).toEqual({ player: player.id, helper: owner.id });
  expect(deeds(helper).filter((deed) => deed.endsWith('helpMe'))).toHaveLength(1);
  expect(helper.room.announcements.at(-1).about).toBe('Ann');
});

test('help outlasts a restart', async () => {
  const { room, player, helper } = await helped();
  const { hand } = player.state.play;
  await room.restart();
  expect((await room.open(helper)).state.play.helpedHand).toBe(hand);
});

test('a hand is not shown to an unused invite, or where the host has forbidden it', async () => {
  const { owner, player, helper } = await helped();
  const { member } = await owner.do('invite', { name: 'Gran' });
  await player.refused('no-such-player', 'helpMe', { member });
  await player.refused('no-such-player', 'helpMe', { member: player.id });
  await owner.do('configure', { helpMe: false });
  await player.refused('no-help', 'helpMe', { member: helper.id });
});

test('a watcher who has helped cannot take up another hand of the round', async () => {
  const [room, owner] = await lobbyOf(1);
  await owner.do('bot', { level: 'easy' });
  await owner.do('start');
  while (!owner.isOnTurn) await room.wait(SECOND);
  const helper = await room.join('Helper');
  await owner.do('helpMe', { member: helper.id });
  await helper.refused('held-a-hand', 'sit', { bot: owner.room.seats[1].id });
});
