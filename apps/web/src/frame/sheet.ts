import { create } from 'zustand';

export type SheetName =
  'menu' | 'talk' | 'scores' | 'people' | 'invite' | 'settings' | 'display' | 'device' | 'history';

export interface ReviewRequest {
  readonly game: number;
  readonly round: number;
  /** Whose play to look over, if anyone's. */
  readonly seat: number | null;
}

/** What lies over the lobby or the table. It stays open when one gives way to the other. */
export const useSheet = create<{ name: SheetName | null; review: ReviewRequest | null }>(() => ({
  name: null,
  review: null,
}));

export function showSheet(name: SheetName | null): void {
  useSheet.setState({ name });
}

export function showReview(review: ReviewRequest | null): void {
  useSheet.setState({ review });
}
