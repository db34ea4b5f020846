import pg from 'pg';

/** A database that takes longer than this to answer counts as down. */
export const TIMEOUT_MS = 5000;

/**
 * For every session, whatever the server's defaults are. A commit must wait for the disk, each query
 * must see what was committed before it, and a process that hangs must soon lose its locks.
 */
export const SESSION_SETTINGS = `
  select set_config('synchronous_commit',
    replace(current_setting('synchronous_commit'), 'off', 'on'), false);
  set default_transaction_isolation = 'read committed';
  set idle_in_transaction_session_timeout = ${TIMEOUT_MS};
  set lock_timeout = ${2 * TIMEOUT_MS};
  set jit = off`;

/** `sslmode` and `sslrootcert` mean what they do to `psql`, which is not the default of `pg`. */
function withLibpqTls(address: string): string {
  const url = new URL(address);
  const { searchParams } = url;
  if (searchParams.get('sslrootcert') === 'system') {
    searchParams.delete('sslrootcert');
    searchParams.set('sslmode', 'verify-full');
  }
  if (/^(prefer|require|verify-ca)$/.test(searchParams.get('sslmode') ?? '')) {
    searchParams.set('uselibpqcompat', 'true');
  }
  return url.href;
}

export function configFor(url: string): pg.ClientConfig {
  // Counts, sums and averages would otherwise be strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return {
    connectionString: withLibpqTls(url),
    fallback_application_name: 'kings-corner',
    connectionTimeoutMillis: TIMEOUT_MS,
    types,
  };
}
