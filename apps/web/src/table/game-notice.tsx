export { GameNotice } from '../people/game-notice.tsx';
