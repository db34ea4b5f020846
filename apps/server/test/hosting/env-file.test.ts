import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseEnvFile } from '../../src/env-file.ts';
import { refuseMisspellings } from '../../src/setting-names.ts';
import { connect } from '../support/client.ts';
import { tempFolder } from '../support/folders.ts';
import { complaint, serving } from './command.ts';

function folderWith(text) {
  const cwd = realpathSync(tempFolder());
  writeFileSync(join(cwd, '.env'), text);
  return cwd;
}

test('.env fills in what the environment leaves unset or empty', async () => {
  const cwd = folderWith('CREATE_PASSWORD=señor\nDATA_DIR=my cards\nPORT=eighty\nDOMAIN=a.example');
  const server = await serving({ DATA_DIR: '', CREATE_PASSWORD: '' }, undefined, { cwd });
  expect(JSON.parse(server.output())).toMatchObject({
    settingsFile: join(cwd, '.env'),
    hasPassword: true,
  });
  expect(existsSync(join(cwd, 'my cards/kings-corner.db'))).toBe(true);
  const ann = await connect(server.url);
  const intent = { secret: ann.secret, name: 'Ann' };
  await ann.refused('wrong-password', 'create', intent);
  await ann.do('create', { ...intent, password: 'señor '.normalize('NFD') });
});

test('the start-up line names what .env holds that is no setting, and says that it is open', async () => {
  const cwd = folderWith('CREATE_PASS=hunter2\nlog-level=warn\nDATA_PATH=cards');
  const server = await serving({}, undefined, { cwd });
  expect(JSON.parse(server.output())).toMatchObject({
    unknownNames: ['CREATE_PASS', 'DATA_PATH'],
    hasPassword: false,
  });
  expect(server.output()).not.toContain('hunter2');
});

test('a folder named .env is no settings file', async () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, '.env'));
  const server = await serving({}, undefined, { cwd });
  expect(JSON.parse(server.output()).settingsFile).toBeNull();
});

test.each([
  ['\uFEFFCREATE_PASSWORD=open sesame\r\n', 'open sesame'],
  ['# Ours\r\r  export create-password = "open sesame"  # for family', 'open sesame'],
  ['CREATE_PASSWORD: it’s=me # for family', 'it’s=me'],
  ["CREATE_PASSWORD='pa$$ #word\\n'", 'pa$$ #word\\n'],
  ['CREATE_PASSWORD=C:\\new\nCREATE_PASSWORD=', 'C:\\new'],
  ['CREATE_PASSWORD=one and one=two # or PUSH=off', 'one and one=two'],
  ['TOKEN=$a#b\nCREATE_PASSWORD=""', undefined],
])('%j holds the password %j', (text, password) => {
  expect(parseEnvFile(text).CREATE_PASSWORD).toBe(password);
});

test.each([
  '#hunter2',
  ' #hunter2',
  'hunter#2',
  'hunter$2',
  '"hunter$2"',
  '"hunter\\n"',
  "'hunter2",
])('the value %s could be misread, so it is refused and not repeated', (value) => {
  expect(() => parseEnvFile(`\nCREATE_PASSWORD=${value}`)).toThrow(
    /^Line 2 of \S+\.env can be read in two ways\. .* single quotes: CREATE_PASSWORD='value'$/,
  );
});

test.each([
  ['set PORT=80', 'is not NAME=value'],
  ['CREATE_PASSWORD hunter2', 'is not NAME=value'],
  ['DATA_DIR=cards CREATE_PASSWORD=hunter2', 'also holds CREATE_PASSWORD.'],
  ['DOMAIN="a.example" TZ=UTC PUSH="off"', 'also holds PUSH.'],
  [Buffer.from('\uFEFFPORT=80', 'utf16le').toString(), 'is not UTF-8'],
  [Buffer.from('CREATE_PASSWORD=señor', 'latin1').toString(), 'is not UTF-8'],
])('the line %j is refused', (line, problem) => {
  expect(() => parseEnvFile(line)).toThrow(problem);
});

test.each([
  ['CREATE_PASWORD', 'CREATE_PASSWORD'],
  ['CREATE_PASSWD', 'CREATE_PASSWORD'],
  ['PASSWORD', 'CREATE_PASSWORD'],
  ['DATABASE_URI', 'DATABASE_URL'],
  ['KEEP_BACKUP', 'KEEP_BACKUPS'],
  ['TRUSTED_PROXY', 'TRUST_PROXY'],
])('%s is refused, unless %s is set too', (name, setting) => {
  const file = { [name]: '1' };
  expect(() => refuseMisspellings(file, file)).toThrow(`Rename it ${setting}.`);
  expect(() => refuseMisspellings({ ...file, [setting]: '1' }, file)).not.toThrow();
});

test('in the environment a near miss stops the start, and other programs’ names do not', async () => {
  expect(await complaint([], { create_password: 'x' })).toMatch(/^create_password is not a/);
  const names = ['PASSWORD', 'host', 'POST', 'XDG_DATA_DIRS', 'POSTGRES_PASSWORD', 'HTTP_PROXY'];
  const variables = Object.fromEntries(names.map((name) => [name, '1']));
  expect(() => refuseMisspellings(variables, {})).not.toThrow();
});
