export { type ReviewRequest, showOverlay as showSheet, showReview } from './overlay.ts';
