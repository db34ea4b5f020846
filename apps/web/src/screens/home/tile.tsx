import { type ReactNode, useId } from 'react';
import { Button } from '../../base/ui/button.tsx';
import './tile.css';

interface TileProps {
  title: string;
  about?: ReactNode;
  /** A small picture, which screen readers skip. */
  art: ReactNode;
  isMain?: boolean;
  onClick: () => unknown;
  /** A further control, which lies over the tile. */
  children?: ReactNode;
}

/** A way to start playing. The whole tile is pressed, and its name is the title alone. */
export function Tile({ title, about, art, isMain, onClick, children }: TileProps): ReactNode {
  const id = useId();
  return (
    <div className="tile">
      <Button
        look={isMain ? 'main' : 'plain'}
        aria-describedby={about ? id : undefined}
        onClick={onClick}
      >
        <span className="tile-art" aria-hidden="true">
          {art}
        </span>
        <span>
          {title}
          {about && (
            <small id={id} aria-hidden="true">
              {about}
            </small>
          )}
        </span>
      </Button>
      {children}
    </div>
  );
}
