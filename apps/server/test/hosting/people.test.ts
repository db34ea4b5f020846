import { expect, test } from 'vitest';
import { Device } from '../support/device.ts';
import { tempFolder } from '../support/folders.ts';
import { playGame, settled } from '../support/table.ts';
import { contentsOf, listOf, outputOf, serving } from './command.ts';
import { peopleContract } from './people-contract.ts';

peopleContract(() => ({ DATA_DIR: tempFolder() }));

const forgetHim = async (_code, env) => {
  const { id } = (await listOf('people', env)).find(({ name }) => name === 'Xerxes');
  await outputOf(['people', 'forget', id], env);
};
const deleteTable = (code, env) => outputOf(['tables', 'delete', code], env);

test.each([
  ['he is forgotten, and the server stops', forgetHim, 'SIGTERM', /Xerxes|quokka/],
  ['he is forgotten, and the server is killed', forgetHim, 'SIGKILL', /Xerxes|quokka/],
  ['he is forgotten with no server', forgetHim, null, /Xerxes|quokka/],
  ['the table is deleted, and the server stops', deleteTable, 'SIGTERM', /Wombat|quokka/],
  ['the table is deleted with no server', deleteTable, null, /Wombat|quokka/],
])('no file holds the name or the chat after %s', async (_, erase, signal, traces) => {
  const env = { DATA_DIR: tempFolder(), KEEP_BACKUPS: '0', LIMIT_SCALE: '100' };
  const server = await serving(env);
  const ann = await new Device(server.url).create('Ann');
  await ann.do('configure', { name: 'Wombat', rules: { handSize: 3, rounds: 1 } });
  const xerxes = await new Device(server.url).join(ann.room.code, 'Xerxes');
  await xerxes.do('chat', { id: 'a', text: 'My quokka is ill' });
  await ann.do('start');
  await settled([ann, xerxes]);
  await playGame([ann, xerxes]);
  const holders = () =>
    Object.entries(contentsOf(env.DATA_DIR)).flatMap(([path, text]) =>
      traces.test(text) ? path : [],
    );
  expect(holders()).not.toEqual([]);

  if (!signal) await server.kill();
  await erase(ann.room.code, env);
  if (signal) await server.kill(signal);
  expect(holders()).toEqual([]);
});
