import { expect, onTestFinished, test, vi } from 'vitest';
import { inserted } from '../src/formats.ts';
import {
  bestLanguage,
  currentLanguage,
  LANGUAGES,
  listed,
  loadLanguage,
  nounOf,
  t,
} from '../src/index.ts';

test.each([
  [[], 'en'],
  [['tlh'], 'en'],
  [['en-GB', 'en-XA'], 'en'],
  [['tlh', 'en-xa'], 'en-XA'],
  [['en-US@posix', 'es'], 'en'],
  [['C', '', '*', 'POSIX', 'de'], 'de'],
  [['es_MX'], 'es'],
  [['pt_BR.UTF-8'], 'pt'],
  [[' FR@euro'], 'fr'],
])('someone who reads %j gets %s', (wanted, tag) => {
  expect(bestLanguage(wanted)).toBe(tag);
});

test('Node has English at once, and keeps it when another language is loaded', async () => {
  const pseudo = await loadLanguage('en-XA');
  expect(pseudo.t('server.defaultTableName', { name: 'Ann' })).toMatch(/^Ann’š/);
  expect(t('server.defaultTableName', { name: 'Ann' })).toBe('Ann’s table');
});

test.each([
  [1, '1 chip'],
  [-1, '-1 chip'],
  [0, '0 chips'],
])('%i is counted as "%s"', (count, text) => {
  expect(t('results.total.chips', { count })).toBe(text);
});

test.each([
  ['en', '{name} <b>', '{name} <b>'],
  ['en', 'سلمى', '\u2068سلمى\u2069'],
  ['ar', 'Ann', '\u2068Ann\u2069'],
  ['en', ['Ann'], 'Ann'],
  ['en', ['Ann', 'سلمى', 'Cy'], 'Ann, \u2068سلمى\u2069 and Cy'],
  ['de', ['Ann', 'Bo'], 'Ann und Bo'],
])('in %s, %j goes into a sentence as %j', (tag, value, text) => {
  expect(inserted(value, tag)).toBe(text);
});

test('a noun takes the form that its sentence asks for', () => {
  const cards = [nounOf('cards.name', { rank: 12, suit: 'H' }), nounOf('cards.joker')];
  expect(t('log.drew', { isYou: true, name: 'Ann', cards })).toBe(
    'You drew the queen of hearts and the joker.',
  );
  expect(cards.map((card) => card())).toEqual(['queen of hearts', 'joker']);
});

test('an element stays whole inside its sentence', () => {
  const name = { type: 'bdi' };
  expect(currentLanguage().parts('server.defaultTableName', { name })).toEqual([name, '’s table']);
});

test('a loaded language makes lists in its own way, whichever is current', async () => {
  const pseudo = await loadLanguage('en-XA');
  expect(pseudo.listed(['Ann', 'Bo', 'Cy'])).toBe('Ann, Bo, and Cy');
  expect(listed(['Ann', 'Bo', 'Cy'])).toBe('Ann, Bo and Cy');
  expect(pseudo.paragraph('One.', false, 'Two.')).toBe('One. Two.');
});

test('Arabic has the cards’ digits, even where they are not the default', async () => {
  class OlderFormat extends Intl.NumberFormat {
    constructor(tag, options) {
      super(tag === 'ar' ? 'ar-u-nu-arab' : tag, options);
    }
  }
  vi.stubGlobal('Intl', Object.create(Intl, { NumberFormat: { value: OlderFormat } }));
  onTestFinished(() => void vi.unstubAllGlobals());
  const arabic = await loadLanguage('ar');
  expect(arabic.t('table.more', { count: 12 })).toContain('+12');
});

test('each language is offered in its own name, and the pseudo-language is not offered', () => {
  expect(LANGUAGES).toContainEqual({ tag: 'en', name: 'English' });
  expect(LANGUAGES.map(({ tag }) => tag)).not.toContain('en-XA');
});
