// The lobby, and what the members of a table do about one another.
import { randomUUID } from 'node:crypto';
import { loadLanguage } from '@kings-corner/messages';
import { expectAccessible } from './support/axe.ts';
import { centerOf } from './support/device.ts';
import { expect, letTimePass, PHONE, test } from './support/fixtures.ts';
import { expectLegible } from './support/legibility.ts';
import { EASY_WIN } from './support/positions.ts';
import { remotePlayer, stage } from './support/stage.ts';

test.use({ env: { PUBLIC_URL: 'https://cards.example' } });

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
const MINUTE = 60_000;
const GO_OUT = 'KH>NE 8C>N W>N 2D>W';

/** People with no browser join the table that a device has open. */
async function arrive(server, { page }, names, intent = {}) {
  const code = page.url().split('/').at(-1);
  const people = {};
  for (const [index, name] of names.entries()) {
    people[name] = await remotePlayer(server.url, code, randomUUID());
    await people[name].send('join', { name, face: [...'👵🧔🦊👧🐻👨🦉🐸🐱'][index], ...intent });
  }
  return people;
}

const listed = ({ page }, name) => page.getByRole('list', { name, exact: true }).locator('li');
const seatNames = (device) => listed(device, 'Seats').locator('bdi');
const notice = ({ page }) => page.locator('main .notice');

/** Runs in the page: whatever of the chairs, the notice and the buttons is cut off or covered. */
function hiddenParts() {
  const parts = document.querySelectorAll(
    '.chair .nameplate, .chair .avatar, .plaque, .notice, .start-bar > :not(.spoken), h1',
  );
  const isHidden = (part) => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const owner = part.closest('.chair') ?? part;
    const points = [0.08, 0.92].flatMap((share) => [
      [left + width * share, top + height / 2],
      [left + width / 2, top + height * share],
    ]);
    return (
      part.scrollWidth > part.clientWidth + 1 ||
      points.some(([x, y]) => !owner.contains(document.elementFromPoint(x, y)))
    );
  };
  return [...parts]
    .filter(isHidden)
    .map((part) => part.closest('li')?.textContent ?? part.textContent);
}

test('eight long names all show on every screen, and a ninth takes turns', async ({
  server,
  device,
}) => {
  const [host, ...guests] = [...'123456789'].map((digit) => `Maximiliana Wombwel${digit}`);
  const ann = await device(server.url, SMALL_PHONE);
  await ann.enter(host, 'Create table');
  await expect.poll(() => ann.page.evaluate(hiddenParts)).toEqual([]);
  await expect(ann.button('Add a computer player')).toBeInViewport({ ratio: 1 });
  await arrive(server, ann, guests.slice(0, 7));
  await ann.page.getByLabel('Four teams').check();
  const last = await device(ann.page.url(), PHONE);
  await last.enter(guests[7], 'Join table');
  await expect(last.text('You are number 1 in line')).toBeVisible();

  await ann.page.evaluate(() => scrollTo(0, 0));
  for (const [width, height] of [
    [1280, 720],
    [768, 1024],
    [844, 390],
    [360, 560],
  ]) {
    await ann.page.setViewportSize({ width, height });
    await expect.soft.poll(() => ann.page.evaluate(hiddenParts), `${width} wide`).toEqual([]);
  }
  await expectAccessible(ann);

  // The page is mirrored, and the turn still goes clockwise.
  const sideOf = async (seat) =>
    Math.sign((await centerOf(listed(ann, 'Seats').nth(seat))).x - 180);
  for (const dir of ['rtl', 'ltr']) {
    await ann.page.evaluate((value) => document.documentElement.setAttribute('dir', value), dir);
    expect(await ann.page.evaluate(hiddenParts), dir).toEqual([]);
    expect([await sideOf(2), await sideOf(6)], dir).toEqual([-1, 1]);
  }

  await ann.pick(guests[7]);
  await ann.pick(guests[1]);
  await expect(listed(last, 'Waiting for a seat')).toContainText([guests[1]]);
  await expect(last.text('Waiting for Maximiliana')).toBeVisible();

  const { t } = await loadLanguage('en-XA');
  const pseudo = await device(ann.page.url(), {
    ...SMALL_PHONE,
    locale: 'en-XA',
    storageState: await ann.page.context().storageState(),
  });
  await expect(pseudo.button(t('lobby.start'))).toBeVisible();
  await expect.soft.poll(() => pseudo.page.evaluate(hiddenParts)).toEqual([]);

  await last.page.setViewportSize({ width: 960, height: 540 });
  await last.goto(`${ann.page.url()}/screen`);
  await expect(last.page.getByRole('img', { name: /QR code/ })).toBeInViewport({ ratio: 1 });
  expect(await last.page.evaluate(hiddenParts)).toEqual([]);
});

test('the game that starts is the one that the lobby showed', async ({ server, device }) => {
  const ann = await device(server.url, SMALL_PHONE);
  await ann.enter('Ann', 'Create table');
  const { Ben } = await arrive(server, ann, ['Ben'], { watch: true });
  await expect(ann.text('Ben is here, and has not taken a seat.')).toBeVisible();
  await expect(ann.text('Invite someone')).toBeHidden();
  const { Cleo, Dev } = await arrive(server, ann, ['Cleo', 'Dev', 'Eve', 'Finn', 'Gus']);
  await expect(ann.button('Use two packs')).toBeInViewport({ ratio: 1 });
  await ann.press('Use two packs');
  await expect(listed(ann, 'Changed rules')).toHaveText(['Players for two packs: 5']);
  await expect(ann.button('Use two packs')).toBeHidden();
  const choices = ann.page.getByRole('group', { name: 'Partners' }).locator('label');
  await expect(choices).toHaveText(['Each alone', 'Two teams', 'Three teams']);
  await ann.page.getByLabel('Two teams').check();
  await ann.press('Choose partners');
  for (const name of ['Ann', 'Gus', 'Gus', 'Cleo', 'Dev']) await ann.pick(name);
  await expect(listed(ann, 'Partners')).toHaveText([
    'Blue team Ann, Cleo and Dev',
    'Coral team Eve, Finn and Gus',
  ]);

  for (const leaver of [Cleo, Dev]) leaver.leave();
  await letTimePass(server, listed(ann, 'Away').nth(1));
  const shown = await seatNames(ann).allTextContents();
  const teams = await listed(ann, 'Partners').allTextContents();
  await ann.press('Start game');
  await expect(ann.dialog.getByRole('heading')).toHaveText('Start without Cleo, Dev and Ben?');
  await expect(ann.dialog.getByRole('listitem')).toHaveText(teams);
  await ann.press('Start without them');
  await expect(ann.hand).toBeVisible();
  const { seats } = (await Ben.snapshot()).room;
  expect(seats.map(({ name }) => name)).toEqual(shown);
  expect(seats.map(({ name, team }) => teams[team].includes(name))).toEqual(Array(4).fill(true));
});

test('partners are drawn, last a week, and can change with each game', async ({
  server,
  device,
}) => {
  const hands = [EASY_WIN.hands[0], 'QS', 'JH', '6H'];
  const table = await stage(server, { ...EASY_WIN, hands, teams: 2, rules: { rounds: 1 } });
  let others = await Promise.all([1, 2, 3].map(table.remote));
  const ann = await device(table.linkFor(0));
  await ann.play(GO_OUT);
  await ann.press('Change players or rules');
  const partners = async () =>
    (await listed(ann, 'Partners').allTextContents())
      .map((team) =>
        team
          .match(/Ann|Ben|Cleo|Dev/g)
          .sort()
          .join('+'),
      )
      .sort();
  await expect.poll(partners).toEqual(['Ann+Cleo', 'Ben+Dev']);
  server.nextNumbers.push(0, 1, 1, 3);
  await ann.press('Draw at random');
  const drawn = ['Ann+Ben', 'Cleo+Dev'];
  await expect.poll(partners).toEqual(drawn);

  for (const other of others) other.leave();
  await letTimePass(server, listed(ann, 'Away').nth(2));
  await ann.leave();
  const roomsAfterAWhile = () => {
    server.clock.advance(MINUTE);
    return server.rooms.size;
  };
  await expect.poll(roomsAfterAWhile, { intervals: [50] }).toBe(0);
  server.clock.advance(7 * 24 * 60 * MINUTE);
  others = [await table.remote(3), await table.remote(2), await table.remote(1)];
  await ann.goto(table.invite);
  await expect.poll(partners).toEqual(drawn);

  await ann.page.getByLabel('New partners each game').click();
  await expect(ann.button('Draw at random')).toBeHidden();
  await ann.press('Start game');
  await expect(ann.hand).toBeVisible();
  const { seats, rotatePartners } = (await others[0].snapshot()).room;
  const inTeam = (team) => seats.filter((one) => one.team === team).map(({ name }) => name);
  expect([0, 1].map((team) => inTeam(team).sort().join('+')).sort()).toEqual(drawn);
  expect(rotatePartners).toBe(true);
});

test('a ninth is told their place, and everyone who comes in for the rematch', async ({
  server,
  sitDown,
  device,
}) => {
  const hands = [EASY_WIN.hands[0], 'QS', 'JH', '6H', '4C', 'AD', 'AS', 'AH'];
  const position = { ...EASY_WIN, hands, teams: 4, rules: { rounds: 1 } };
  const { me, invite } = await sitDown(position, SMALL_PHONE);
  const lostPhone = await device(invite, SMALL_PHONE);
  await lostPhone.enter('Ivy', 'Join table');
  await lostPhone.page.close();
  const ivy = await device(invite, SMALL_PHONE);
  await ivy.press('More choices');
  await letTimePass(server, ivy.text('Are you Ivy?'));
  await ivy.press('That’s me, Ivy');
  await me.press('Give seat');
  await letTimePass(server, ivy.button('Menu'));
  await expect(notice(ivy)).toHaveText('You are number 1 in line for a seat.');
  await expect(me.page.locator('.seat > .spoken').nth(4)).toHaveText('Eve, Blue team, partner');
  await me.play(GO_OUT);
  await expect(me.text('Coming in: Ivy. Sitting out: Hana.')).toBeVisible();
  await expect(ivy.text('You play with Dev next.')).toBeVisible();
  for (const one of [me, ivy])
    await expectLegible(
      one,
      [
        [640, 330],
        [360, 560],
      ],
      6,
    );
  await me.press('Rematch');
  await expect(ivy.hand.getByRole('button').first()).toBeVisible();
});

test('settings are kept however their sheet is left, and a table changes hands', async ({
  server,
  device,
}) => {
  const ann = await device(server.url, PHONE);
  await ann.enter('Ann', 'Create table');
  const ben = await device(ann.page.url(), PHONE);
  await ben.enter('Ben', 'Join table');
  await ann.press('Table settings');
  const name = ann.page.getByLabel('Name of the table');
  await name.fill('x'.repeat(41));
  await expect(ann.text('There is room for 40 characters')).toBeVisible();
  await name.fill('Sunday cards');
  await ann.page.getByLabel('1 min').check();
  const call = ann.page.getByLabel('Link to your video call');
  await call.fill('http://call.example/us');
  await call.press('Enter');
  await expect(ann.text('starts with https://')).toBeVisible();
  await ann.page.getByLabel('Lock the table').check();
  await call.fill(' https://call.example/us ');
  await ann.page.keyboard.press('Escape');
  await expect(ben.page.getByRole('heading', { level: 1 })).toHaveText('Sunday cards');
  await expect(ben.page.getByRole('link', { name: 'Join the call' })).toHaveAttribute(
    'href',
    'https://call.example/us',
  );
  await expect(ann.text('This table is locked')).toBeVisible();
  await expect(ann.page.getByLabel('Invite link')).toHaveCount(0);

  const gus = await device(ann.page.url(), PHONE);
  await gus.button('Knock').waitFor();
  await gus.page.getByLabel('Your name').fill('Gus');
  await gus.press('Knock');
  await expect(notice(ann)).toContainText('Gus is knocking');
  await expect(notice(ben)).toBeHidden();
  await ann.pick('Ben');
  await ann.press('Vouch for them');
  await expect(notice(ben)).toContainText('Gus is knocking');
  await expect(notice(ben).locator('.sign')).toHaveText(
    await gus.page.locator('.sign').textContent(),
  );
  await ben.press('Let in');
  await expect(notice(ann)).toHaveText('Ben let Gus in.');

  await ann.pick('Gus');
  await ann.press('Remove from the table', 'Remove');
  await gus.press('Knock');
  await ben.press('Let in');
  await expect(seatNames(ann)).toHaveText(['Ann', 'Ben', 'Gus']);
  await expect(ann.dialog).toBeHidden();

  server.clock.advance(MINUTE);
  await ben.press('Ask “Still there?”');
  await ann.press('I’m here');

  await ann.pick('Ben');
  await ann.press('Hand the table over', 'Hand it over');
  await expect(notice(ben).locator('> *')).toHaveText([
    'Ann handed the table to you.',
    '2 more',
    '',
  ]);
  await ben.press('2 more');
  await expect(listed(ben, 'Lately').filter({ hasText: 'Ann removed Gus' })).toBeVisible();
  await ben.press('Close');
  await ben.press('Table settings', 'Delete this table', 'Delete for good');
  await expect(ben.button('Play the computer')).toBeVisible();
  await expect(ben.text('Sunday cards')).toBeHidden();
  await expect(ann.page.getByRole('heading')).toHaveText('This table has been deleted');
});

test('a silent host is asked, stood in for, and told what they missed', async ({
  server,
  sitDown,
  device,
}) => {
  const position = {
    ...EASY_WIN,
    hands: ['8C 2D', 'QS'],
    piles: { N: '9H', E: '5C', S: 'QD', W: 'TH' },
  };
  const { me, linkFor } = await sitDown(position, SMALL_PHONE);
  const ben = await device(linkFor(1), SMALL_PHONE);
  await expect(ben.hand).toBeVisible();
  for (const isAnswered of [true, false]) {
    server.clock.advance(MINUTE);
    await expect(ben.button('Ask “Still there?”')).toBeVisible();
    await ben.press('Ask “Still there?”');
    await expect(notice(ben)).toContainText('Ann has been asked');
    await expect(me.dialog).toContainText('The others are waiting for you');
    if (!isAnswered) break;
    await me.press('I’m here');
    await expect(notice(ben)).toBeHidden();
  }
  server.clock.advance(MINUTE / 2);
  await ben.press('Let the computer stand in');
  await letTimePass(server, ben.myTurn);
  await ben.press('Menu', 'Stop or leave', 'Call the last round', 'Last round');
  await me.press('I’m here');
  await expect(notice(me)).toContainText('The computer played a turn for you. Ben called the last');
  await me.press('Hide this');
  await me.reload();
  await expect(me.hand).toBeVisible();
  await expect(notice(me)).toBeHidden();

  const url = me.page.url();
  await me.leave();
  await ben.press('Menu', 'Stop or leave');
  await letTimePass(server, ben.button('Abandon the game'));
  await ben.press('Abandon the game', 'Abandon');
  await me.goto(url);
  await expect(notice(me)).toHaveText('Ben abandoned the game, so it counts for nobody.');
});

test('a latecomer is dealt in at one press, and a leaver leaves no computer', async ({
  server,
  device,
}) => {
  const table = await stage(server, { ...EASY_WIN, hands: [EASY_WIN.hands[0], 'QS', 'JH'] });
  const [ben, ann, cleo] = [
    await table.remote(1),
    await device(table.linkFor(0), SMALL_PHONE),
    await device(table.linkFor(2), PHONE),
  ];
  const gus = await device(table.invite, PHONE);
  await gus.enter('Gus', 'Join table');
  await expect(notice(gus)).toContainText('Ann can deal you in from the next round');
  await ann.press('Deal in');
  await expect(notice(gus)).toContainText('Ann dealt you in');
  await ann.play(GO_OUT);
  await expect(cleo.button('Next round')).toBeVisible();
  await cleo.press('Menu', 'Stop or leave', 'Give up my seat');
  await expect(cleo.dialog).toContainText('The game goes on without your seat');
  await cleo.press('Give it up');
  await expect(notice(ann)).toContainText('Cleo gave up their seat.');
  await ben.send('ready', { round: 1 });
  await ann.press('Next round');
  await expect(gus.hand.getByRole('button').first()).toBeVisible();
  await expect(ann.page.locator('.seat', { hasText: 'Gus' })).toHaveAttribute('data-team', '3');
  expect((await ben.snapshot()).room.seats.map(({ name }) => name)).toEqual(['Ann', 'Ben', 'Gus']);

  await ben.send('chat', { id: 'a', text: 'Something rude' });
  await ann.press('Menu', 'People');
  await ann.pick('Ben');
  await ann.press('Remove from the table');
  await ann.page.getByLabel('Also clear their messages').check();
  await ann.press('Remove and lock');
  await expect(notice(gus)).toContainText('Ann removed Ben from the table.');
  await gus.page.getByRole('button', { name: 'Chat and log' }).tap();
  await expect(gus.dialog).not.toContainText('Something rude');
  expect(await ben.send('open', { code: table.code, secret: randomUUID() })).toMatchObject({
    code: 'locked',
  });
});
