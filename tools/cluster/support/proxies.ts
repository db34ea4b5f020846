import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../../apps/server/test/support/folders.ts';
import { eventually } from '../../../apps/server/test/support/table.ts';
import { shipped, startProgram } from './programs.ts';

/** Runs the shipped nginx example, with these replacements, in a server block on loopback. */
export async function startNginx(port, replacements) {
  const dir = tempFolder();
  const file = join(dir, 'nginx.conf');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `
    daemon off;
    master_process off;
    pid ${dir}/pid;
    events {}
    http {
      access_log off;
      ${temporary.map((kind) => `${kind}_temp_path ${dir}/${kind};`).join(' ')}
      server {
        listen 127.0.0.1:${port};
        ${shipped('deploy/nginx.conf', replacements)}
      }
    }`;
  writeFileSync(file, config);
  await startProgram('nginx', ['-c', file, '-e', 'stderr'], { port });
}

/**
 * Runs a shipped Caddyfile for https://localhost:PORT. Caddy stays on loopback, and signs with an
 * authority of its own that it installs nowhere. Gives the options with which a client trusts it.
 */
export async function startCaddy(port, path, replacements, settings = {}) {
  const dir = tempFolder();
  const file = join(dir, 'Caddyfile');
  const confinement = `{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    storage file_system ${dir}
  }`;
  writeFileSync(file, `${confinement}\n${shipped(path, replacements)}`);
  const env = { ...settings, DOMAIN: `localhost:${port}`, HOME: dir };
  await startProgram('caddy', ['run', '--config', file], { port, env });
  return eventually(() => ({ ca: readFileSync(join(dir, 'pki/authorities/local/root.crt')) }));
}
