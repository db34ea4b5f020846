import { seededRandom } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { formatCode, newCode, parseCode, parseLink } from '../src/index.ts';

const code = 'KQ7M42XF';
const secret = 'cf234678-Ab_c-4def--0123456789ab';

test('every new code reads back from the way it is shown', () => {
  const random = seededRandom(1);
  for (let count = 0; count < 200; count += 1) {
    const made = newCode(random);
    expect(parseCode(`Code: ${formatCode(made).toLowerCase()}!`)).toBe(made);
  }
});

test.each([
  'ＫＱ７Ｍ－４２ＸＦ',
  'ｋｑ７ｍー４２ｘｆ',
  '\u200BKQ7M\u00AD-42\u2060XF\uFEFF',
  '\u2068KQ7M\u221242XF\u2069',
  'KQ٧M ٤۲XF',
  'k q 7 m, 4 2 x f.',
  'Code: KQ7M-42XF',
  '_KQ7M-42XF_',
  'try my kq7m 42xf at 7',
  'at 2346 KQ7M-42XF',
  '代码KQ7M-42XF快来',
  'الرمز: KQ٧M-٤٢XF، هيا',
  '[23:47, 28/9/2] Ann: ring 2346-7892\r\nor come to kq7m 42xf',
  'https://cf234678.tunnel.test/?ref=CCCC-CCCC KQ7M-42XF',
  'cards.test/KQ7M42XF',
  'Not CCCC-CCCC but cards.test/t/KQ7M42XF',
  'Come: https://cards.test/t/KQ7M\u200B–42XF, 100% fun',
  'https://cards.test/t/%EF%BC%ABQ7M%E2%80%8B%2042XF/screen',
  'https://cards.test/t/KQ7M42XF%20see%20you 100%',
  'https://cards.test/t/KQ7M42XFCome soon',
])('%j is read as its code', (text) => {
  expect(parseCode(text)).toBe(code);
});

test.each([
  '',
  'see you at 7',
  'KQ7M-42X',
  'KQ7M-42XFF',
  'KQ7M-42X0',
  'https://cards.test/t/KQ7M42XFF',
  'http://192.168.2.34:6789/',
  `https://cards.test/t/KQ7M#me=${secret}`,
])('%j holds no code', (text) => {
  expect(parseLink(text)).toBeNull();
});

test.each([
  ['Code: KQ7M-42XF', null, ''],
  ['cards.test/t/KQ7M42XF', null, ''],
  ['http://[::1]:3000/t/KQ7M42XF?lang=es', 'http://[::1]:3000/', ''],
  ['(https://cards.test/t/t/kq7m-42xf).', 'https://cards.test/t/', ''],
  ['HTTPS://CARDS.TEST/T/KQ7M42XF', 'HTTPS://CARDS.TEST/', ''],
  ['https://cards.test/a/b/KQ7M42XF', 'https://cards.test/a/b/', ''],
  ['https://cards.test KQ7M-42XF', 'https://cards.test/', ''],
  ['https://out.test/l?u=https%3A%2F%2Fcards.test%2Ft%2FKQ7M42XF&h=1', 'https://cards.test/', ''],
  [
    `<https://cards.test/t/${code}?lang=es#me=${secret}>, hi`,
    'https://cards.test/',
    `#me=${secret}`,
  ],
  [`https://cards.test/t/${code}%23owner=${secret}.`, 'https://cards.test/', `#owner=${secret}`],
  [
    `https://call.test/x https://cards.test/t/${code} https://b.test/t/CCCCCCCC#me=${secret}`,
    'https://cards.test/',
    '',
  ],
])('%j is a link to %s', (text, site, hash) => {
  expect(parseLink(text)).toEqual({ code, site, hash });
});
