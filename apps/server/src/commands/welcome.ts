import { renderUnicodeCompact } from 'uqr';

/** White on black whatever the terminal's theme, since the code's light squares are the ink. */
const QR_COLORS = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

export interface Welcome {
  readonly local: string;
  readonly homeNetwork: string | null;
  readonly public: string | null;
  readonly metrics: string | null;
  readonly data: string;
  readonly settingsFile: string | null;
  readonly unknownNames: readonly string[];
  /** Said either way, since a password that never arrived has no other sign. */
  readonly hasPassword: boolean;
  readonly version: string;
}

export function readyLine({ local }: Welcome): string {
  return `Kings Corner is ready at ${local}`;
}

function qrLines(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return [...rows.map((row) => `  ${QR_COLORS}${row}${PLAIN}`), `  Scan to open ${url}`, ''];
}

/** The start-up message for a person at a terminal. */
export function formatWelcome(welcome: Welcome): string {
  const shared = welcome.public ?? welcome.homeNetwork;
  const rows = Object.entries({
    'On your Wi-Fi': welcome.homeNetwork,
    'For everyone': welcome.public,
    Metrics: welcome.metrics,
    'Saved in': welcome.data,
    'Settings from': welcome.settingsFile,
    'Not settings': welcome.unknownNames.join(', '),
    'New tables': welcome.hasPassword ? 'Need the password' : 'Need no password',
    Version: welcome.version,
  }).flatMap(([label, text]) => (text ? [`  ${label.padEnd(15)}${text}`] : []));
  const qr = shared ? qrLines(shared) : [];
  return ['', readyLine(welcome), '', ...rows, '', ...qr, 'Press Ctrl+C to stop.'].join('\n');
}
