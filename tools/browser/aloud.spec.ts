import { loadLanguage } from '@kings-corner/messages';
import { expect, PHONE, test } from './support/fixtures.ts';
import { holding } from './support/own-games.ts';
import { EASY_WIN } from './support/positions.ts';

const voice = (name, lang, localService) => ({ name, lang, localService, default: !localService });
const VOICES = [
  voice('Cloud', 'en-US', false),
  voice('British', 'en-GB', true),
  voice('American', 'en_US', true),
  voice('Wolke', 'de-DE', false),
  voice('Spanish', 'es-ES', true),
];

/** Runs in the page. A headless browser has no voices, so this keeps what would be said. */
function fakeSpeech() {
  const synthesis = new EventTarget();
  let voices = [];
  window.said = [];
  window.installVoices = (installed) => {
    voices = installed;
    synthesis.dispatchEvent(new Event('voiceschanged'));
  };
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.defineProperty(window, 'speechSynthesis', {
    value: Object.assign(synthesis, {
      getVoices: () => voices,
      cancel() {},
      speak(utterance) {
        if (utterance.text) window.said.push(`${utterance.voice?.name}: ${utterance.text}`);
        utterance.onend();
      },
    }),
  });
}

const prepare = (context) => context.addInitScript(fakeSpeech);
const installVoices = ({ page }) => page.evaluate((all) => window.installVoices(all), VOICES);
const said = ({ page }) => page.evaluate(() => window.said);

test('it says turns, plays and the result', async ({ sitDown }) => {
  const { me } = await sitDown(EASY_WIN, { ...PHONE, locale: 'en-US', prepare });
  await installVoices(me);
  await me.play('KH>NE');
  await me.press('Menu', 'Cards, sound and help');
  expect(await said(me)).toEqual([]);
  await me.page.getByLabel('Read aloud').check();
  await expect.poll(() => said(me)).toHaveLength(1);
  await me.press('Close');
  await me.play('8C>N W>N 2D>W');
  await expect
    .poll(() => said(me))
    .toEqual(
      [
        'Your turn.',
        'You played the eight of clubs on the top pile.',
        'You put the left pile on the top pile.',
        'You played the two of diamonds in the left gap.',
        'You win the round!',
        'You have 0 points.',
      ].map((text) => `American: ${text}`),
    );
});

test('it speaks the reader’s language by a local voice or not at all, and tells no draw', async ({
  server,
  sitDown,
  device,
}) => {
  const { t } = await loadLanguage('es');
  const aloud = { ...holding(server, 'preferences', { aloud: true }), prepare };
  const { me, linkFor, remote } = await sitDown(EASY_WIN, { ...aloud, locale: 'es' });
  const german = await device(linkFor(1), { ...aloud, locale: 'de' });
  await Promise.all([me, german].map(installVoices));
  await expect.poll(() => said(me)).toEqual([`Spanish: ${t('table.yourTurn')}`]);
  await (await remote(0)).play('KH>NE end');
  await expect
    .poll(() => said(me))
    .toEqual([
      `Spanish: ${t('table.yourTurn')}`,
      expect.stringMatching(/^Spanish: .*rey de corazones/),
      `Spanish: ${t('table.playing', { name: 'Ben' })}`,
    ]);

  const inGerman = (await loadLanguage('de')).t;
  await expect(german.myTurn).toBeVisible();
  await german.press(inGerman('menu.title.menu'), inGerman('menu.title.display'));
  await expect(german.text(inGerman('settings.aloud.noVoice'))).toBeVisible();
  expect(await said(german)).toEqual([]);
});
