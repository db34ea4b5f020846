import { t } from '@kings-corner/messages';
import { nameKey } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { isHeld, updateIdentity, useIdentities } from '../memory/identities.ts';
import { Button } from '../ui/button.tsx';
import { ErrorLine } from '../ui/fields.tsx';
import type { PersonTrouble } from './calls.ts';
import { adopt, isUnsettled } from './seats.ts';
import { isOwnName, usePersonState } from './store.ts';

/** Asks about seats that this browser holds under another name, one name at a time. */
export function SeatQuestions(): ReactNode {
  const profile = usePersonState((state) => state.profile);
  const [trouble, setTrouble] = useState<PersonTrouble | null>(null);
  const { all } = useIdentities();
  // Whoever sits at a table with the person is plainly someone else.
  const isCompany = (code: string): boolean =>
    all.some((one) => one.code === code && one.whose === 'own' && isHeld(one));
  const open = all.filter(
    (one) => isUnsettled(one) && one.name && !isOwnName(one.name) && !isCompany(one.code),
  );
  const name = open[0]?.name;
  if (!profile || !name) return null;
  const seats = open.filter((one) => nameKey(one.name ?? '') === nameKey(name));
  const tables = seats.map(({ tableName }) => tableName);

  async function agree(): Promise<void> {
    const troubles = await Promise.all(seats.map(adopt));
    setTrouble(troubles.find(Boolean) ?? null);
  }

  function decline(): void {
    for (const seat of seats) updateIdentity(seat, { whose: 'guest' });
  }

  return (
    <section className="panel">
      <h2>{t('door.alsoYou.title', { name, own: profile.name })}</h2>
      <p>{t('door.alsoYou.text', { name, own: profile.name, tables })}</p>
      <ErrorLine
        text={trouble && t('door.alsoYou.failed', { isFull: trouble === 'too-many-tables' })}
      />
      <div className="cluster">
        <Button onClick={agree}>{t('door.alsoYou.yes')}</Button>
        <Button onClick={decline}>{t('door.alsoYou.no')}</Button>
      </div>
    </section>
  );
}
