import { t } from '@kings-corner/messages';
import {
  BOT_LEVELS,
  isOffered,
  isSeated,
  isUnderWay,
  type Member,
  memberWith,
  type RoomPart,
} from '@kings-corner/protocol';
import { MIN_PLAYERS } from '@kings-corner/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { type Room, useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { DangerRow } from '../../base/ui/danger-row.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Choice } from '../../base/ui/fields.tsx';
import { Icon, type IconName } from '../../base/ui/icon.tsx';
import { nudge } from '../talk/talk.ts';
import { EndLinks } from './end-links.tsx';
import { type ListedPlayer, listedPlayer } from './line-up.ts';
import { Nameplate, PeopleList, Portrait } from './person-row.tsx';
import { Remove } from './remove.tsx';

interface Step {
  readonly icon: IconName;
  readonly label: string;
  readonly take: () => Promise<boolean>;
}

/** What one press can do about someone. */
function stepsFor(client: Room, room: RoomPart, { id: member, isBot }: ListedPlayer): Step[] {
  const { ask } = client;
  const isYou = member === room.you;
  const isPlaying = isSeated(room, member);
  const mayFreeSeat =
    (isPlaying ? !room.game : memberWith(room, member)?.waiting) &&
    isOffered(room, 'unseat', { player: member });
  const steps: (Step | false | undefined)[] = [
    !isBot &&
      isUnderWay(room) &&
      isOffered(room, 'nudge', { member }) && {
        icon: 'bell',
        label: t('people.nudge'),
        take: () => nudge(client, member),
      },
    isOffered(room, 'stillThere', { member }) && {
      icon: 'clock',
      label: t('notices.stillThere.ask'),
      take: () => ask('stillThere', { member }),
    },
    isOffered(room, 'standIn', { member }) && {
      icon: 'computer',
      label: t('notices.away.standIn'),
      take: () => ask('standIn', { member }),
    },
    isOffered(room, 'dealIn', { member }) && {
      icon: 'plus',
      label: t('people.dealIn'),
      take: () => ask('dealIn', { member }),
    },
    isOffered(room, 'vouch', { member }) && {
      icon: 'people',
      label: t('people.vouch'),
      take: () => ask('vouch', { member }),
    },
    room.you !== null &&
      isOffered(room, 'claim', { member }) && {
        icon: 'device',
        label: t('people.thatIsMe'),
        take: () => ask('claim', { member }),
      },
    mayFreeSeat && {
      icon: 'minus',
      label: isYou ? t('people.onlyWatch') : t('people.freeSeat'),
      take: () => ask('unseat', { player: member }),
    },
  ];
  return steps.flatMap((step) => step || []);
}

function HostSteps({ room, person }: { room: RoomPart; person: Member }): ReactNode {
  const { ask } = useRoom();
  const [isRemoving, setRemoving] = useState(false);
  const { id: member, name } = person;
  return (
    <>
      {isOffered(room, 'handOver', { member }) && (
        <DangerRow
          icon="home"
          label={t('people.handOver.label')}
          title={t('people.handOver.title', { name })}
          text={t('people.handOver.text', { name })}
          yes={t('people.handOver.yes')}
          onYes={() => ask('handOver', { member })}
        />
      )}
      {isOffered(room, 'remove', { member }) && (
        <Button look="row" className="danger" onClick={() => setRemoving(true)}>
          <Icon name="close" />
          {t('people.remove.label')}
        </Button>
      )}
      {isRemoving && <Remove room={room} person={person} onClose={() => setRemoving(false)} />}
    </>
  );
}

interface MemberSheetProps {
  room: RoomPart;
  id: string;
  onClose: () => void;
}

/** A member or a computer player, with all that the viewer may do about them. */
export function MemberSheet({ room, id, onClose }: MemberSheetProps): ReactNode {
  const client = useRoom();
  const player = listedPlayer(room, id);
  const person = memberWith(room, id);
  // Otherwise the sheet would reopen when a removed member rejoins.
  useEffect(() => {
    if (!player) onClose();
  });
  if (!player) return null;
  const { name, bot } = player;
  const closeIfDone = async (work: Promise<boolean>): Promise<unknown> => (await work) && onClose();
  const others = [
    ...room.seats,
    ...room.people.filter(({ waiting, present }) => waiting && present),
  ]
    .map((other) => other.id)
    .filter((other) => other !== id && isOffered(room, 'swap', { players: [id, other] }));

  return (
    <Dialog title={name} onClose={onClose}>
      <div className="member-head">
        <Portrait player={player} />
        <Nameplate room={room} player={player} />
      </div>
      {person && person.played > 0 && (
        <p className="muted">{t('people.record', { won: person.won, played: person.played })}</p>
      )}
      {person?.rank === 'guest' && <p className="muted">{t('people.guest')}</p>}
      {bot && isOffered(room, 'bot', { bot: id }) && (
        <Choice
          label={t('people.level')}
          options={BOT_LEVELS.map((value) => ({ value, label: t(`names.level.${value}`) }))}
          value={bot}
          onChange={(level) => client.ask('bot', { bot: id, level })}
        />
      )}
      <div className="menu">
        {stepsFor(client, room, player).map(({ icon, label, take }) => (
          <Button key={icon} look="row" onClick={() => closeIfDone(take())}>
            <Icon name={icon} />
            {label}
          </Button>
        ))}
        {person && <EndLinks room={room} member={id} onEnded={onClose} />}
        {person && id !== room.you && <HostSteps room={room} person={person} />}
      </div>
      {others.length > 0 && room.seats.length > MIN_PLAYERS && (
        <>
          <h3>{t('people.swap')}</h3>
          <PeopleList
            room={room}
            ids={others}
            label={t('people.swap')}
            onPick={(other) => closeIfDone(client.ask('swap', { players: [id, other] }))}
          />
        </>
      )}
    </Dialog>
  );
}
