import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Dialog } from '../../base/ui/dialog.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import {
  type OverlayName,
  type ReviewRequest,
  showOverlay,
  showReview,
  useOverlay,
} from '../frame/overlay.ts';
import './menu.css';

/** A game on this device has a log, but no chat, and results, but no standings. */
export function sheetTitle(name: OverlayName, isHosted: boolean): string {
  if (!isHosted && name === 'talk') return t('menu.title.log');
  if (!isHosted && name === 'history') return t('menu.title.results');
  return t(`menu.title.${name}`);
}

interface SheetsProps {
  sheet: (name: OverlayName) => ReactNode;
  review: (request: ReviewRequest) => ReactNode;
}

/** The dialogs over a lobby or a table: the menu or one of its sheets, and a round's review. */
export function Sheets({ sheet, review }: SheetsProps): ReactNode {
  const { isHosted } = useRoom();
  const { name, review: request } = useOverlay();
  return (
    <>
      {name && (
        <Dialog key={name} title={sheetTitle(name, isHosted)} onClose={() => showOverlay(null)}>
          <SafetyNet>{sheet(name)}</SafetyNet>
        </Dialog>
      )}
      {request && (
        <Dialog title={t('menu.review')} size="full" onClose={() => showReview(null)}>
          <SafetyNet>{review(request)}</SafetyNet>
        </Dialog>
      )}
    </>
  );
}
