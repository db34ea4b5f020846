import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { spawnServer } from '../support/process.ts';

/** Runs the built command to its end. */
export function runCommand(args, env = {}, onStart = (_child) => {}) {
  const script = join(process.env.TEST_BUILD, 'kings-corner.js');
  const options = { env: { HOST: '127.0.0.1', PORT: '0', DATA_DIR: tempFolder(), ...env } };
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
export async function serving(env = {}, home = undefined) {
  const server = await spawnServer({ DATA_DIR: tempFolder(), ...env }, home);
  onTestFinished(() => server.kill());
  return server;
}

export async function healthOf({ url }) {
  return (await fetch(`${url}/healthz`)).status;
}
