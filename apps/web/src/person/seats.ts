// Keeps the seats that this browser holds and those of its person in step.
import {
  type Identity,
  identitiesAt,
  keepIdentity,
  updateIdentity,
  useIdentities,
} from '../memory/identities.ts';
import { callPerson, type PersonTrouble } from './calls.ts';
import { ensurePerson, isOwnName, loadPerson, notePersonChanged, usePersonState } from './store.ts';

let work: Promise<unknown> = Promise.resolve();

/** One job at a time, so that two of them cannot each make a person. */
function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = work.then(job);
  work = result;
  return result;
}

/** Learns what a secret leads to today, without opening its table. Null if that is not known. */
async function identify(identity: Identity): Promise<Identity | null> {
  const { code, secret } = identity;
  const answer = await callPerson('identify', { code, secret });
  if (!answer.ok) {
    if (answer.trouble === 'not-a-member') updateIdentity(identity, { standing: 'ended' });
    return null;
  }
  const { whose, ...membership } = answer.value;
  const unclaimed = identity.whose === 'guest' ? 'guest' : null;
  const owner = ({ yours: 'own', 'someone-elses': 'guest', nobodys: unclaimed } as const)[whose];
  updateIdentity(identity, { ...membership, whose: owner });
  return { ...identity, ...membership, whose: owner };
}

async function adoptNow(identity: Identity): Promise<PersonTrouble | null> {
  const trouble = await ensurePerson();
  if (trouble) return trouble;
  const answer = await callPerson('adopt', { code: identity.code, secret: identity.secret });
  if (answer.ok) {
    updateIdentity(identity, { whose: 'own' });
    notePersonChanged();
    return null;
  }
  await identify(identity);
  return answer.trouble;
}

/** Makes a seat the person's, so that it outlasts this browser's storage. */
export function adopt(identity: Identity): Promise<PersonTrouble | null> {
  return inTurn(() => adoptNow(identity));
}

export function isUnsettled({ whose, standing }: Identity): boolean {
  return whose === null && standing !== 'ended';
}

/** Adopts the seats that are held under the person's name. Any others are left to be asked about. */
export function adoptOwnSeats(): Promise<void> {
  return inTurn(async () => {
    if (await loadPerson()) return;
    for (const held of useIdentities.getState().all.filter(isUnsettled)) {
      const identity = await identify(held);
      if (!identity?.name || identity.whose || !isOwnName(identity.name)) continue;
      if ((await adoptNow(identity)) === 'no-cookie') return;
    }
  });
}

/** Brings `identitiesAt(code)` up to date, and adds the person's members that it lacks. */
export async function lookUpSeats(code: string): Promise<void> {
  await Promise.all([loadPerson(), ...identitiesAt(code).map(identify)]);
  if (!usePersonState.getState().profile) return;
  const answer = await callPerson('secrets', { code });
  for (const membership of answer.ok ? answer.value.you : []) {
    const { member, standing } = membership;
    // A secret that works is kept, since an open tab or a private link may rely on it.
    const hasSecret = identitiesAt(code).some(
      (one) => one.member === member && (one.standing === standing || one.standing === 'member'),
    );
    if (!hasSecret) keepIdentity({ ...membership, code, tableName: '', whose: 'own' });
  }
}
