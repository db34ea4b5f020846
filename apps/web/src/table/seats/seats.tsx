import { t } from '@kings-corner/messages';
import type { Player } from '@kings-corner/protocol';
import { itemAt, range, teamOf } from '@kings-corner/rules';
import { memo, type ReactNode } from 'react';
import { CardBack } from '../../cards/card.tsx';
import type { Scene } from '../../connection/scene.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { isOwnTeam } from '../../words/people.ts';
import './seats.css';

const MOST_BACKS = 9;

/** Where the others sit on a wide screen, clockwise from the viewer, by how many they are. */
const SPOTS = [
  [],
  ['top'],
  ['left', 'right'],
  ['left', 'top', 'right'],
  ['low-left', 'high-left', 'high-right', 'low-right'],
  ['low-left', 'high-left', 'top', 'high-right', 'low-right'],
];

/** Most telling first, since a narrow plaque shows only one. */
function roles({ view, cast }: Scene, player: Player, seat: number): string[] {
  const team = teamOf(view.seating, seat);
  const hasTeams = view.seating.teams > 0;
  return [
    player.standIn ? t('table.role.standIn') : !player.present && t('table.role.away'),
    hasTeams && isOwnTeam(cast, team) && t('table.role.partner'),
    hasTeams && view.seat === null && t('table.teamColor', { team }),
    player.bot !== null && t('table.role.computer'),
    view.dealer === seat && t('table.role.dealer'),
  ].filter((role) => typeof role === 'string');
}

function Plaque({ scene, seat, spot }: { scene: Scene; seat: number; spot: string }): ReactNode {
  const { room, view } = scene;
  const player = itemAt(room.seats, seat);
  const team = teamOf(view.seating, seat);
  const held = itemAt(view.handSizes, seat);
  const [role, ...otherRoles] = roles(scene, player, seat);
  return (
    <li
      className="plaque"
      data-spot={spot}
      data-team={team}
      data-away={!player.present || undefined}
      aria-current={view.turn === seat || undefined}
    >
      <Avatar name={player.name} isBot={player.bot !== null || player.standIn} />
      <bdi className="plaque-name clipped">{player.name}</bdi>
      <span className="plaque-role clipped">
        {role}
        {otherRoles.length > 0 && <span>{['', ...otherRoles].join(', ')}</span>}
      </span>
      <span className="plaque-total clipped">
        {t('names.amount', {
          count: itemAt(view.totals, team),
          isChips: view.rules.scoring === 'chips',
        })}
      </span>
      <span
        className="plaque-cards"
        data-seat={seat}
        role="img"
        aria-label={t('table.cards', { count: held })}
      >
        {range(Math.min(held, MOST_BACKS)).map((index, _, { length }) => (
          <span key={index} style={{ '--offset': index - (length - 1) / 2 }}>
            <CardBack />
          </span>
        ))}
        <b>{held}</b>
      </span>
    </li>
  );
}

/** Everyone but the viewer, in the order they play. */
export const Seats = memo(function Seats({ scene }: { scene: Scene }): ReactNode {
  const { seat: own, seating } = scene.view;
  const spots = itemAt(SPOTS, seating.players - 1);
  return (
    <ul className="seats" aria-label={t('table.players')}>
      {own === null && <Plaque scene={scene} seat={0} spot="bottom" />}
      {spots.map((spot, index) => (
        <Plaque
          key={spot}
          scene={scene}
          seat={((own ?? 0) + 1 + index) % seating.players}
          spot={spot}
        />
      ))}
    </ul>
  );
});
