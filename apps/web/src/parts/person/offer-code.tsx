import { t } from '@kings-corner/messages';
import { DEVICE_LINK, formatCode } from '@kings-corner/protocol';
import type { Pairing } from '@kings-corner/protocol/person';
import { type ReactNode, useCallback, useEffect } from 'react';
import { callPerson } from '../../base/session/calls.ts';
import { ensurePerson } from '../../base/session/ensure-person.ts';
import { Button } from '../../base/ui/button.tsx';
import { CopyLink } from '../../base/ui/copy-link.tsx';
import { Countdown } from '../../base/ui/countdown.tsx';
import { QrCode } from '../../base/ui/qr-code.tsx';
import { rich } from '../../base/words/rich.ts';
import { useSharedBase } from '../invite/invite-link.ts';
import { usePairing } from './use-pairing.ts';
import { deviceName, TroubleLine } from './words.tsx';

function Offer({ code, path, endsAt }: { code: string; path: string; endsAt: number }): ReactNode {
  const base = useSharedBase();
  const link = `${base}${path}${DEVICE_LINK}${code}`;
  return (
    <>
      <p>{t('person.offer.how')}</p>
      <div className="device-code">
        <QrCode text={link} label={t('person.offer.qrCode')} />
        <p>
          <strong dir="ltr" translate="no">
            {formatCode(code)}
          </strong>
          <small>{rich('person.offer.lasts', { time: <Countdown endsAt={endsAt} /> })}</small>
        </p>
      </div>
      <p className="muted">{t('person.offer.orType', { button: t('door.playedBefore') })}</p>
      <CopyLink label={t('person.offer.link')} link={link} />
    </>
  );
}

function Question({
  asker: { label, sign, merges },
  onAnswer,
}: {
  asker: NonNullable<Pairing['asker']>;
  onAnswer: (agree: boolean) => Promise<void>;
}): ReactNode {
  return (
    <>
      <p>{t('person.offer.asked', { device: deviceName(label) })}</p>
      <p className="pairing-sign">{sign}</p>
      {merges && <p>{t('person.offer.merges', { name: merges })}</p>}
      <p className="muted">{t('person.offer.warning')}</p>
      <Button look="main" onClick={() => onAnswer(true)}>
        {t('person.offer.agree')}
      </Button>
      <Button onClick={() => onAnswer(false)}>{t('person.offer.decline')}</Button>
    </>
  );
}

/** Pairing, on the old device. `path` is the page that the new one opens. */
export function OfferCode({ path }: { path: string }): ReactNode {
  const [{ pairing, endsAt, trouble }, take] = usePairing('old');
  const offer = useCallback(async () => {
    const refused = await ensurePerson();
    take(refused ? { ok: false, trouble: refused } : await callPerson('offerCode', {}));
  }, [take]);
  useEffect(() => void offer(), [offer]);

  function step(): ReactNode {
    const again = <Button onClick={offer}>{t('person.offer.again')}</Button>;
    if (!pairing) return trouble ? again : <p className="muted">{t('person.loading')}</p>;
    const { code, state, asker } = pairing;
    if (state === 'offered' || !asker) return <Offer code={code} path={path} endsAt={endsAt} />;
    if (state === 'asked') {
      const answer = async (agree: boolean): Promise<void> =>
        take(await callPerson('answerCode', { code, agree }));
      return <Question asker={asker} onAnswer={answer} />;
    }
    return (
      <>
        <p>{t(`person.offer.${state}`, { device: deviceName(asker.label) })}</p>
        {again}
      </>
    );
  }

  return (
    <div className="stack" aria-live="polite">
      {trouble === 'unknown-code' ? (
        <p>{t('person.offer.lapsed')}</p>
      ) : (
        <TroubleLine trouble={trouble} />
      )}
      {step()}
    </div>
  );
}
