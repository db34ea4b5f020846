// Runs a page's call about its person, within the address's limits.
import { parseCode } from '@kings-corner/protocol';
import type { PersonAnswer, PersonCall, PersonRefusal } from '@kings-corner/protocol/person';
import type { ParsedRequest } from '@kings-corner/protocol/person-requests';
import { rsvp } from '../game-night/rsvp.ts';
import type { Limits } from '../limits.ts';
import { pushKey, subscribe, unsubscribe } from '../push/calls.ts';
import { readStoredRoom } from '../store/rooms.ts';
import { identify } from './caller.ts';
import { addDays, days } from './days.ts';
import { answerCode, checkCode, enterCode, offerCode } from './pairing.ts';
import { forget, get, save, signOut } from './profile.ts';
import { progress } from './progress.ts';
import { addGames, games, record } from './record.ts';
import { forgetTable, handIn, seats, tables } from './tables.ts';
import type { Handler, OwnVisit, Responder, Visit, Writing } from './visit.ts';

/** `export` is streamed, by the route itself. */
export type AnsweredCall = Exclude<PersonCall, 'export'>;

/** For a call that needs a person. */
function own<Request, Answer, Extra>(
  handler: Responder<Request, Answer, OwnVisit & Extra>,
): Responder<Request, Answer, Visit & Extra> {
  return async (request, visit) => {
    const { device } = visit;
    return device?.person
      ? handler(request, { ...visit, device, person: device.person })
      : 'no-person';
  };
}

/** Runs a call as one transaction, in which the device is looked up again. */
function writing<Request, Answer>(
  handler: Responder<Request, Answer, Writing<Visit>>,
): Responder<Request, Answer, Visit> {
  return (request, visit) =>
    visit.store.transaction(async (tx) => {
      const caller = (await identify(tx.db, visit.browser.tokens)) ?? 'signed-out';
      if (caller === 'signed-out') return caller;
      return handler(request, { ...visit, ...caller, db: tx.db, tx });
    });
}

const HANDLERS: { [Call in AnsweredCall]: Handler<Call, Visit> } = {
  get,
  save: writing(save),
  signOut: writing(own(signOut)),
  forget,
  tables,
  seats,
  handIn: writing(handIn),
  forgetTable: writing(forgetTable),
  rsvp,
  record: own(record),
  progress: own(progress),
  games: own(games),
  addGames: writing(own(addGames)),
  days: own(days),
  addDays: writing(own(addDays)),
  offerCode: writing(own(offerCode)),
  enterCode: writing(enterCode),
  checkCode,
  answerCode: writing(answerCode),
  pushKey,
  subscribe: writing(subscribe),
  unsubscribe: writing(unsubscribe),
};

/** One field takes both kinds of code, and a table's is no wrong guess. */
async function namesTable(request: object, { db }: Visit): Promise<boolean> {
  const code = 'code' in request && parseCode(String(request.code));
  return code ? (await readStoredRoom(db, code)) !== null : false;
}

/** Rejects if the store is out of reach. */
export async function serveCall<Call extends AnsweredCall>(
  call: Call,
  request: ParsedRequest<Call>,
  visit: Visit,
  { address, limits }: { address: string; limits: Limits },
): Promise<PersonAnswer<Call> | PersonRefusal> {
  const { newPeople, deviceCodes, wrongGuesses } = limits;
  const mayMakePerson = (call === 'save' || call === 'handIn') && !visit.device?.person;
  if (mayMakePerson && !(await newPeople.allows(address))) return 'too-fast';
  if (call === 'offerCode' && !(await deviceCodes.allows(address))) return 'too-fast';
  // The other calls with a code answer only the two devices that know it, so they give no hint.
  if (call === 'enterCode' && (await wrongGuesses.isSpent(address))) return 'too-fast';

  const answer = await HANDLERS[call](request, visit);
  if (call === 'enterCode' && answer === 'unknown-code' && !(await namesTable(request, visit))) {
    await wrongGuesses.allows(address);
  }
  return answer;
}
