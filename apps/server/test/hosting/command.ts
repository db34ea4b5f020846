import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { spawnServer } from '../support/process.ts';
import { eventually } from '../support/table.ts';

/** Runs the built command to its end. */
export function runCommand(args, env = {}, onStart = (_child) => {}) {
  const script = join(process.env.TEST_BUILD, 'kings-corner.js');
  const options = {
    cwd: process.env.TEST_BUILD,
    env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR: tempFolder(), ...env },
    maxBuffer: Infinity,
  };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [script, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    onTestFinished(() => void child.kill('SIGKILL'));
    onStart(child);
  });
}

/** What a command prints that must succeed. */
export async function outputOf(args, env) {
  const result = await runCommand(args, env);
  expect(result).toMatchObject({ code: 0 });
  return result.stdout;
}

/** The one line with which the command gives up. */
export async function complaint(args, env) {
  const { code, stdout, stderr } = await runCommand(args, env);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^.+\n$/);
  return stderr;
}

/** The built command, serving until the test ends. */
export async function serving(env = {}, home = undefined, options = {}) {
  const server = await spawnServer({ DATA_DIR: tempFolder(), ...env }, home, options);
  onTestFinished(() => server.kill());
  return server;
}

export async function healthOf({ url }) {
  return (await fetch(`${url}/healthz`)).status;
}

/** Runs the command, and signals it once it is writing a file of this name in a scratch folder. */
export async function interrupt(args, env, { folder, name, signal }) {
  let child = null;
  const ended = runCommand(args, env, (started) => {
    child = started;
  });
  await eventually(() => expect(readdirSync(folder, { recursive: true }).join()).toContain(name));
  child.kill(signal);
  return ended;
}

/** Backs up the store that these settings name, and gives the file. */
export async function backupOf(env) {
  const file = join(tempFolder(), 'friday.db');
  await outputOf(['backup', file], env);
  return file;
}

export async function listOf(things, env) {
  return JSON.parse(await outputOf([things, '--json'], env));
}

/** The bytes of every file in a folder and below it, by path. */
export function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true });
  const read = (path) => (statSync(path).isFile() ? readFileSync(path, 'latin1') : '');
  return Object.fromEntries(paths.map((path) => [path, read(join(folder, path))]));
}
