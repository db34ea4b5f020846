import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import {
  range,
  TEAM_COUNTS,
  type Teams as TeamCount,
  teamChoices,
  teamsFit,
} from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Choice, Switch } from '../../base/ui/fields.tsx';
import { IntentButton } from '../../parts/frame/intent-button.tsx';
import { byTeam, type ListedPlayer, lineUp } from '../../parts/people/line-up.ts';
import { Portrait } from '../../parts/people/person-row.tsx';
import { Teams } from '../../parts/people/teams.tsx';

function inTeams<Item>(items: readonly Item[], teams: number, size: number): Item[][] {
  return range(teams).map((team) => items.slice(team * size, (team + 1) * size));
}

/** The host fills one team after another, and whoever is left makes the last. A second press undoes. */
function ChoosePartners({ room, onClose }: { room: RoomPart; onClose: () => void }): ReactNode {
  const { ask } = useRoom();
  const [pickedIds, setPickedIds] = useState<readonly string[]>([]);
  const players = lineUp(room);
  const size = players.length / room.teams;
  const picked = pickedIds.flatMap((id) => players.find((one) => one.id === id) ?? []);
  const left = players.filter((one) => !picked.includes(one));

  async function pick(player: ListedPlayer): Promise<void> {
    if (picked.includes(player))
      return setPickedIds(pickedIds.slice(0, pickedIds.indexOf(player.id)));
    const rest = left.filter((one) => one !== player);
    const ids = [...picked, player].map(({ id }) => id);
    if (rest.length > size) return setPickedIds(ids);
    const teams = inTeams([...ids, ...rest.map(({ id }) => id)], room.teams, size);
    if (await ask('partners', { teams })) onClose();
  }

  return (
    <Dialog title={t('lobby.partners.choose')} onClose={onClose}>
      <p>{t('lobby.partners.pick', { size })}</p>
      <ul className="people">
        {players.map((player) => {
          const isPicked = picked.includes(player);
          const team = isPicked ? Math.floor(picked.indexOf(player) / size) : undefined;
          return (
            <li key={player.id}>
              <Button look="row" aria-pressed={isPicked} onClick={() => pick(player)}>
                <Portrait player={{ ...player, team }} />
                <span className="nameplate">
                  <bdi>{player.name}</bdi>{' '}
                  {team !== undefined && <small>{t('names.team', { team })}</small>}
                </span>
              </Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

interface PartnersProps {
  room: RoomPart;
  teams: TeamCount;
  onTeams: (teams: TeamCount) => void;
}

/** Not shown until there are enough players for partners, or the table has them already. */
export function Partners({ room, teams, onTeams }: PartnersProps): ReactNode {
  const { ask } = useRoom();
  const [isChoosing, setChoosing] = useState(false);
  const { players, rotatePartners } = room;
  const mayChoose = isOffered(room, 'partners');
  const allowed = teamChoices(players);
  const choices = TEAM_COUNTS.filter((count) => count === teams || allowed.includes(count));
  const hasTeams = room.teams > 0;
  const mayArrange = mayChoose && hasTeams && teamsFit(room) && !rotatePartners;
  if (isChoosing && !mayArrange) setChoosing(false);
  if (!hasTeams && (!mayChoose || choices.length === 1)) return null;
  return (
    <section className="lobby-group">
      <h2>{t('lobby.partners.title')}</h2>
      {mayChoose && (
        <Choice
          label={t('lobby.partners.title')}
          options={choices.map((value) => ({ value, label: t('lobby.teams', { teams: value }) }))}
          value={teams}
          onChange={onTeams}
        />
      )}
      {hasTeams && <Teams teams={byTeam(lineUp(room), room.teams)} />}
      {mayChoose && hasTeams && (
        <Switch
          label={t('lobby.partners.rotate')}
          about={t('lobby.partners.rotateAbout')}
          value={rotatePartners}
          onChange={(rotate) => ask('partners', { rotate })}
        />
      )}
      {mayArrange && (
        <div className="lobby-tools">
          <Button onClick={() => setChoosing(true)}>{t('lobby.partners.choose')}</Button>
          <IntentButton sends="partners" intent={{ draw: true }}>
            {t('lobby.partners.draw')}
          </IntentButton>
        </div>
      )}
      {!mayChoose && rotatePartners && <p className="muted">{t('lobby.partners.rotating')}</p>}
      {isChoosing && <ChoosePartners room={room} onClose={() => setChoosing(false)} />}
    </section>
  );
}
