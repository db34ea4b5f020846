import { formatCode } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { forgetTable, type Identity, knownTables } from '../memory/identities.ts';
import { IconButton } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Link } from '../ui/links.tsx';
import { isolated } from '../words/grammar.ts';

export function YourTables(): ReactNode {
  const [tables, setTables] = useState(knownTables);
  const [doubted, setDoubted] = useState<Identity | null>(null);
  if (tables.length === 0) return null;

  function forget({ code }: Identity): void {
    forgetTable(code);
    setTables(knownTables());
  }

  return (
    <div className="panel">
      <h2>Your tables</h2>
      <ul className="your-tables">
        {tables.map((table) => (
          <li key={table.code}>
            <Link to={`t/${table.code}`} look="row">
              <bdi className="clipped">{table.tableName}</bdi>
              <small>
                {formatCode(table.code)} · {new Date(table.seenAt).toLocaleDateString()}
              </small>
            </Link>
            <IconButton
              icon="close"
              label={`Forget ${table.tableName}`}
              onClick={() => setDoubted(table)}
            />
          </li>
        ))}
      </ul>
      {doubted && (
        <Confirm
          title={`Forget ${isolated(doubted.tableName)}?`}
          text="This browser will no longer know your seat there. The table itself stays."
          yes="Forget"
          onYes={() => forget(doubted)}
          onClose={() => setDoubted(null)}
        />
      )}
    </div>
  );
}
