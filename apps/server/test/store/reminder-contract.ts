import { Rooms } from '@kings-corner/room';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, slowServer } from '../slow/stage.ts';
import { bodiesIn } from '../support/push-service.ts';
import { eventually, everyoneLeaves, lobbyOf } from '../support/table.ts';

const AT = '2030-03-01T18:30:00.000Z';
const SOON = 'The game starts in about 60 minutes.';

export function reminderContract(start) {
  test('a closed table is woken each week for one reminder, though two processes try', async () => {
    const server = await slowServer({ start });
    const [ann] = await lobbyOf(server.url, 1);
    const inbox = await server.reach(ann, 'Ann');
    await ann.do('schedule', { wallTime: '2030-03-01T19:30', zone: 'Europe/Paris', weekly: true });
    await everyoneLeaves(server, [ann]);
    await server.pass(Date.parse(AT) - server.clock.now() - HOUR - MINUTE);
    expect(bodiesIn(inbox)).toEqual([]);

    const other = new Rooms(server.rooms.services);
    await Promise.all([server.pass(MINUTE), other.runDue(ann.room.code)]);
    await eventually(() => expect(other.size).toBe(0));
    expect(bodiesIn(inbox)).toEqual([SOON]);
    await server.pass(30 * MINUTE);
    expect(bodiesIn(inbox)).toEqual([SOON]);
    await server.pass(7 * DAY - 30 * MINUTE);
    expect(bodiesIn(inbox)).toEqual([SOON, SOON]);
  });
}
