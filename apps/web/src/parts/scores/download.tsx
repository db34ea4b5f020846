import { t } from '@kings-corner/messages';
import type { GameSource } from '@kings-corner/protocol';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { saveFile } from '../../base/browser/files.ts';
import { fetchAsDevice, gameUrl } from '../../base/session/records.ts';
import { ErrorLine } from '../../base/ui/fields.tsx';

interface DownloadProps {
  source: GameSource;
  /** The game's number, for the file's name. */
  game: number;
  round?: number;
}

/** A link to the record of a game's finished rounds, or of one of them. */
export function Download({ source, game, round }: DownloadProps): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  const file = `kings-corner-game-${game}${round ? `-round-${round}` : ''}.json`;
  const url = gameUrl(source, round);

  async function save(event: MouseEvent): Promise<void> {
    event.preventDefault();
    setFailed(!(await saveFile(file, fetchAsDevice(url))));
  }

  return (
    <>
      <a data-look="link" href={url} download={file} onClick={save}>
        {t(round ? 'results.downloadRound' : 'results.downloadGame')}
      </a>
      <ErrorLine text={hasFailed && t('troubles.offline')} />
    </>
  );
}
