import { t } from '@kings-corner/messages';
import { ANIMALS, BOT_LEVELS, LIMITS } from '@kings-corner/protocol';
import { COMPUTERS } from '@kings-corner/room';
import { itemAt, MIN_PLAYERS, type Teams } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { Avatar } from '../../../base/ui/avatar.tsx';
import { IconButton } from '../../../base/ui/button.tsx';
import { Choice, TextField } from '../../../base/ui/fields.tsx';
import { TeamBadge } from '../../../base/ui/team-badge.tsx';
import { playerName } from '../../../base/words/people.ts';
import { FaceButton } from '../../person/face-picker.tsx';
import type { Seat } from '../choices.ts';
import { hasLongName, isPerson } from '../engine/setup.ts';

/** Everyone has a face of their own from the start, for those who cannot read a name yet. */
export function withFaces(seats: readonly Seat[]): Seat[] {
  const worn = seats.filter(isPerson).map(({ face }) => face);
  const spare = ANIMALS.filter((face) => !worn.includes(face));
  return seats.map((seat) =>
    isPerson(seat) && !seat.face ? { ...seat, face: spare.shift() ?? null } : seat,
  );
}

interface SeatRowsProps {
  seats: readonly Seat[];
  teams: Teams;
  /** Whether the first seat is the reader's, and the others are computers'. */
  isSolo: boolean;
  onChange: (seats: Seat[]) => void;
}

function SeatRow({ index, ...props }: SeatRowsProps & { index: number }): ReactNode {
  const { seats, teams, isSolo, onChange } = props;
  const seat = itemAt(seats, index);
  const put = (changed: Seat): void =>
    onChange(seats.map((one, at) => (at === index ? changed : one)));
  const others = seats.filter((_, at) => at !== index);
  const computers = seats.slice(0, index).filter((one) => !isPerson(one)).length;
  const [title, face] = itemAt([...COMPUTERS], computers);
  const numbered = t('local.player', { number: index + 1 });
  const name = isPerson(seat)
    ? seat.name || numbered
    : playerName({ name: title, bot: seat.level });
  const team = teams > 0 ? index % teams : undefined;
  const mayGo = others.length >= MIN_PLAYERS && others.some(isPerson);
  return (
    <li data-team={team}>
      {isPerson(seat) ? (
        <>
          <FaceButton
            name={name}
            face={seat.face ?? ''}
            onChoose={(chosen) => put({ ...seat, face: chosen })}
          />
          <TextField
            label={numbered}
            autoComplete="off"
            autoCapitalize="words"
            value={seat.name}
            error={hasLongName(seat) ? t('settings.tooLong', { longest: LIMITS.nameLength }) : null}
            onChange={(typed) => put({ ...seat, name: typed })}
          />
        </>
      ) : (
        <>
          <Avatar name={name} face={face} isBot />
          <Choice
            label={isSolo && team === 0 ? t('local.setup.partner', { name }) : name}
            options={BOT_LEVELS.map((value) => ({ value, label: t(`names.level.${value}`) }))}
            value={seat.level}
            onChange={(level) => put({ level })}
          />
        </>
      )}
      {team !== undefined && (
        <span className="seat-team" role="img" aria-label={t('names.team', { team })}>
          <TeamBadge team={team} />
        </span>
      )}
      {!isSolo && seats.length > MIN_PLAYERS && (
        <IconButton
          icon="send"
          label={t('local.setup.up', { name })}
          disabled={index === 0}
          onClick={() =>
            onChange([...others.slice(0, index - 1), seat, ...others.slice(index - 1)])
          }
        />
      )}
      {seats.length > MIN_PLAYERS && (
        <IconButton
          icon="close"
          label={t('local.setup.remove', { name })}
          disabled={!mayGo}
          onClick={() => onChange(others)}
        />
      )}
    </li>
  );
}

/** In the order of play. Teams sit in turn, so moving someone also changes partners. */
export function SeatRows(props: SeatRowsProps): ReactNode {
  const { seats, isSolo } = props;
  return (
    <ol className="seat-rows stack" aria-label={t('lobby.seats')}>
      {seats.map(
        (seat, index) =>
          !(isSolo && isPerson(seat)) && <SeatRow key={index} index={index} {...props} />,
      )}
    </ol>
  );
}
