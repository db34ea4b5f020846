import { join } from 'node:path';
import Libsql from 'libsql';
import { test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { testServer } from '../support/server.ts';
import { expectAsSaved, fixture } from './format-2.ts';

test('a database in format 2 opens whole, and its game plays on', async () => {
  const dataDir = tempFolder();
  const database = new Libsql(join(dataDir, 'kings-corner.db'));
  database.exec(fixture('format-2.sql'));
  database.close();
  await expectAsSaved(await testServer({ dataDir }), 'sqlite');
});
