import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

/**
 * Starts the built command on loopback, and resolves when it serves. The caller must `kill` it.
 * It starts in the build's folder, away from a developer's own .env.
 */
export async function spawnServer(
  env,
  home = process.env.TEST_BUILD,
  { args = [], ...options } = {},
) {
  const child = spawn(process.execPath, [join(home, 'kings-corner.js'), ...args], {
    cwd: home,
    ...options,
    env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', ...env },
  });
  const exited = once(child, 'close');
  let output = '';
  const port = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const found = /http:\/\/(?:localhost|127\.0\.0\.1):(\d+)\//.exec(output);
      if (found) resolve(Number(found[1]));
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`The server ended: ${output}`)));
  });
  return {
    port,
    pid: child.pid,
    url: `http://127.0.0.1:${port}`,
    output: () => output,
    /** Resolves with the exit code. */
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
