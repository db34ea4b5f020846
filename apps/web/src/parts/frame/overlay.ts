import { create } from 'zustand';

export type OverlayName =
  | 'menu'
  | 'talk'
  | 'scores'
  | 'people'
  | 'invite'
  | 'inviteByName'
  | 'settings'
  | 'plan'
  | 'display'
  | 'stop'
  | 'device'
  | 'seatLink'
  | 'history';

export interface ReviewRequest {
  readonly game: number;
  readonly round: number;
  /** Whose play to look over, if anyone's. */
  readonly seat: number | null;
}

/** The open sheet and review. They stay open when a game starts or ends. */
export const useOverlay = create<{ name: OverlayName | null; review: ReviewRequest | null }>(
  () => ({
    name: null,
    review: null,
  }),
);

export function showOverlay(name: OverlayName | null): void {
  useOverlay.setState({ name });
}

export function showReview(review: ReviewRequest | null): void {
  useOverlay.setState({ review });
}

export function closeOverlays(): void {
  useOverlay.setState({ name: null, review: null });
}
