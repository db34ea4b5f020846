import { t } from '@kings-corner/messages';
import { isOffered, isSeated, isUnderWay, type RoomPart } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { navigate } from '../../browser/route.ts';
import { openAs } from '../../connection/identity.ts';
import { ask } from '../../connection/intents.ts';
import { forgetSeat } from '../../connection/store.ts';
import { LanguageChoice } from '../../frame/language-choice.tsx';
import { type OverlayName, showOverlay } from '../../frame/overlay.ts';
import { newSecret } from '../../memory/identities.ts';
import { showPerson } from '../../person/store.ts';
import { HowToPlayButton } from '../../rules/how-to-play-button.tsx';
import { SoundButton } from '../../table/tools.tsx';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Link } from '../../ui/links.tsx';
import { personName } from '../../words/people.ts';

const LISTED: readonly OverlayName[] = [
  'display',
  'people',
  'invite',
  'settings',
  'history',
  'device',
];

/** Something that cannot be taken back, and so is asked about first. */
interface GraveStep {
  readonly name: 'abandon' | 'lastRound' | 'giveUp' | 'leave';
  readonly text: string;
  readonly onYes: () => void;
}

function hostSteps(room: RoomPart): GraveStep[] {
  const { game } = room;
  if (!game || !isUnderWay(room) || !isOffered(room, 'lobby')) return [];
  const abandon: GraveStep = {
    name: 'abandon',
    text: t('menu.abandon.text'),
    onYes: () => ask('lobby', { game: game.number }),
  };
  const lastRound: GraveStep = {
    name: 'lastRound',
    text: t('menu.lastRound.text', { isBetweenRounds: game.result !== null }),
    onYes: () => ask('lastRound', {}),
  };
  return isOffered(room, 'lastRound') ? [lastRound, abandon] : [abandon];
}

function ownSteps(room: RoomPart): GraveStep[] {
  const { you } = room;
  if (!you) return [];
  const isPlaying = isUnderWay(room) && isSeated(room, you);
  const giveUp: GraveStep = {
    name: 'giveUp',
    text: t('menu.giveUp.text'),
    onYes: () => ask('unseat', { player: you }),
  };
  const leave: GraveStep = {
    name: 'leave',
    text: t('menu.leave.text', { isPlaying }),
    async onYes() {
      if (!(await ask('remove', { member: you }))) return;
      forgetSeat();
      navigate('');
    },
  };
  return isPlaying && isOffered(room, 'unseat', { player: you }) ? [giveUp, leave] : [leave];
}

export function Menu({ room }: { room: RoomPart }): ReactNode {
  const [asked, setAsked] = useState<GraveStep | null>(null);
  const { game } = room;
  const closing = (action: () => void) => (): void => {
    showOverlay(null);
    action();
  };
  return (
    <div className="menu">
      <SoundButton look="row" />
      <HowToPlayButton room={room} inWords />
      {LISTED.filter((name) => room.you || name !== 'device').map((name) => (
        <Button key={name} look="row" onClick={() => showOverlay(name)}>
          {t(`menu.title.${name}`)}
        </Button>
      ))}
      {room.you && (
        <Button look="row" onClick={closing(() => showPerson('you'))}>
          {t('menu.you')}
        </Button>
      )}
      <LanguageChoice look="row" />
      <hr />
      {game && isOffered(room, 'pause') && (
        <Button look="row" onClick={closing(() => ask('pause', { paused: !game.paused }))}>
          {game.paused ? t('menu.resume') : t('menu.pause')}
        </Button>
      )}
      {[...hostSteps(room), ...ownSteps(room)].map((step) => (
        <Button key={step.name} look="row" className="grave" onClick={() => setAsked(step)}>
          {t(`menu.${step.name}.label`)}
        </Button>
      ))}
      {room.you && (
        <Button look="row" onClick={() => openAs(room.code, newSecret())}>
          {t('menu.notYou', { name: personName(room, room.you) })}
        </Button>
      )}
      <Link to="" look="row">
        {t('menu.home')}
      </Link>
      {asked && (
        <Confirm
          title={t(`menu.${asked.name}.title`)}
          text={asked.text}
          yes={t(`menu.${asked.name}.yes`)}
          onYes={closing(asked.onYes)}
          onClose={() => setAsked(null)}
        />
      )}
    </div>
  );
}
