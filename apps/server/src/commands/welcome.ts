import { renderUnicodeCompact } from 'uqr';

/** White on black whatever the terminal's theme, since the code's light squares are the ink. */
const QR_COLORS = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

export interface Places {
  readonly local: string;
  readonly homeNetwork: string | null;
  readonly public: string | null;
  readonly metrics: string | null;
  readonly data: string;
  readonly settingsFile: string | null;
}

export function readyLine({ local }: Places): string {
  return `Kings Corner is ready at ${local}`;
}

function qrLines(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return [...rows.map((row) => `  ${QR_COLORS}${row}${PLAIN}`), `  Scan to open ${url}`, ''];
}

/** The start-up message for a person at a terminal. */
export function formatWelcome(places: Places, version: string): string {
  const shared = places.public ?? places.homeNetwork;
  const rows = Object.entries({
    'On your Wi-Fi': places.homeNetwork,
    'For everyone': places.public,
    Metrics: places.metrics,
    'Saved in': places.data,
    'Settings from': places.settingsFile,
    Version: version,
  }).flatMap(([label, place]) => (place ? [`  ${label.padEnd(15)}${place}`] : []));
  const qr = shared ? qrLines(shared) : [];
  return ['', readyLine(places), '', ...rows, '', ...qr, 'Press Ctrl+C to stop.'].join('\n');
}
