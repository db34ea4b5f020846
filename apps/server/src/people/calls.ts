// Runs a page's call about its person: within the address's limits, and as one transaction.
import { HOUR_MS } from '@kings-corner/protocol';
import type { PersonAnswer, PersonRefusal } from '@kings-corner/protocol/person';
import type { ParsedRequest, PersonCall } from '@kings-corner/protocol/person-requests';
import type { Services } from '@kings-corner/room';
import type { Logger } from 'pino';
import type { Limits } from '../limits.ts';
import { pushKey, subscribe, unsubscribe } from '../push/calls.ts';
import { transact } from '../store/draft.ts';
import type { Store } from '../store/store.ts';
import { answerCode, checkCode, enterCode, offerCode } from './pairing.ts';
import { hashOf, whoHas } from './person.ts';
import { forget, get, renew, save, signOut } from './profile.ts';
import { addGames, games, record } from './record.ts';
import { adopt, forgetTable, identify, secrets, tables } from './tables.ts';
import type { Browser, Handler, Visit } from './visit.ts';

/** A device's last use is stored no more exactly than this, so that most calls write nothing. */
const RENEW_AFTER_MS = HOUR_MS;

export interface PeopleOptions {
  readonly store: Store;
  readonly services: Services;
  readonly limits: Limits;
  readonly isPushOn: boolean;
  readonly log: Logger;
}

function own<Call extends PersonCall>(handler: Handler<Call>): Handler<Call, Visit> {
  return async (request, visit) =>
    visit.signedIn ? handler(request, { ...visit, ...visit.signedIn }) : 'no-person';
}

const HANDLERS: { [Call in PersonCall]: Handler<Call, Visit> } = {
  get,
  save,
  signOut: own<'signOut'>(signOut),
  forget: own<'forget'>(forget),
  tables: own<'tables'>(tables),
  identify,
  adopt: own<'adopt'>(adopt),
  secrets: own<'secrets'>(secrets),
  forgetTable: own<'forgetTable'>(forgetTable),
  record: own<'record'>(record),
  games: own<'games'>(games),
  addGames: own<'addGames'>(addGames),
  offerCode: own<'offerCode'>(offerCode),
  enterCode,
  checkCode,
  answerCode,
  pushKey,
  subscribe: own<'subscribe'>(subscribe),
  unsubscribe: own<'unsubscribe'>(unsubscribe),
};

function inVisit<Result>(
  browser: Browser,
  { store, services, isPushOn }: PeopleOptions,
  work: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const hash = hashOf(browser.key);
  return transact(store, async (draft) => {
    const signedIn = await whoHas(draft, hash);
    const now = services.clock.now();
    return work({ draft, store, services, isPushOn, now, browser, hash, signedIn });
  });
}

/** Says whether the browser has a person. A store that can only be read still serves the call. */
async function arrive(browser: Browser, options: PeopleOptions): Promise<boolean> {
  let hasPerson = false;
  await inVisit(browser, options, async (visit) => {
    const { signedIn, now } = visit;
    hasPerson = signedIn !== null;
    if (signedIn && Math.abs(now - signedIn.device.usedAt) >= RENEW_AFTER_MS) {
      await renew({ ...visit, ...signedIn });
    }
  }).catch((err: unknown) => options.log.error({ err }, 'Could not note that a device is in use'));
  return hasPerson;
}

/** Rejects if the store is out of reach. */
export async function serveCall<Call extends PersonCall>(
  call: Call,
  request: ParsedRequest<Call>,
  { browser, address }: { browser: Browser; address: string },
  options: PeopleOptions,
): Promise<PersonAnswer<Call> | PersonRefusal> {
  const { newPeople, deviceCodes, wrongGuesses } = options.limits;
  const hasPerson = await arrive(browser, options);
  const makesPerson = call === 'save' && browser.hasCookie && !hasPerson;
  if (makesPerson && !(await newPeople.allows(address))) return 'too-fast';
  if (call === 'offerCode' && !(await deviceCodes.allows(address))) return 'too-fast';
  // The other calls with a code answer only the two devices that know it, so they give no hint.
  if (call === 'enterCode' && (await wrongGuesses.isSpent(address))) return 'too-fast';

  const answer = await inVisit(browser, options, async (visit) => {
    const outcome = await HANDLERS[call](request, visit);
    if (typeof outcome === 'string') visit.draft.discard();
    return outcome;
  });
  if (call === 'enterCode' && answer === 'unknown-code') await wrongGuesses.allows(address);
  return answer;
}
