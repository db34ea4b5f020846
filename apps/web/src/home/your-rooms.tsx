import { t } from '@kings-corner/messages';
import { formatCode } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { forgetTable, useYourTables, type YourTable } from '../person/tables.ts';
import { IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Link } from '../ui/links.tsx';
import { dateText } from '../words/language.ts';

export function YourRooms(): ReactNode {
  const rooms = useYourTables();
  const [toForget, setToForget] = useState<YourTable | null>(null);
  if (rooms.length === 0) return null;

  return (
    <div className="panel">
      <h2>{t('home.yourTables')}</h2>
      <ul className="your-rooms">
        {rooms.map((room) => (
          <li key={room.code}>
            <Link to={`t/${room.code}`} look="row">
              <bdi className="clipped">{room.name}</bdi>
              <small>
                {t('home.codeAndDate', {
                  code: formatCode(room.code),
                  date: dateText(room.usedAt),
                })}
              </small>
            </Link>
            <IconButton
              icon="close"
              label={t('home.forget.label', { name: room.name })}
              onClick={() => setToForget(room)}
            />
          </li>
        ))}
      </ul>
      {toForget && (
        <Confirm
          title={t('home.forget.title', { name: toForget.name })}
          text={t('home.forget.text')}
          yes={t('home.forget.yes')}
          onYes={() => forgetTable(toForget.code)}
          onClose={() => setToForget(null)}
        />
      )}
    </div>
  );
}
