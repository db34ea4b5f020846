import { listed, t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { type ListedPlayer, namesOf } from './line-up.ts';

/** Who plays with whom, a team to a line. */
export function Teams({ teams }: { teams: readonly (readonly ListedPlayer[])[] }): ReactNode {
  return (
    <ul className="teams" aria-label={t('lobby.partners.title')}>
      {teams.map((players, team) => (
        <li key={team} data-team={team}>
          <TeamBadge team={team} />
          <span className="spoken">{t('names.team', { team })} </span>
          <span>{listed(namesOf(players))}</span>
        </li>
      ))}
    </ul>
  );
}
