import { CORNERS, SIDES } from '@kings-corner/rules';
import { memo, type ReactNode } from 'react';
import type { Bed, BoardGeometry } from './geometry.ts';

function Outline({ bed, round }: { bed: Bed; round: number }): ReactNode {
  const { x, y, width, height } = bed;
  return <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={round} />;
}

/** A banner that comes to a point at its outer end. */
function bannerPath(width: number, height: number): string {
  const [x, y, round] = [width / 2, height / 2, width * 0.1];
  return (
    `M${-x} ${y - round}q0 ${round} ${round} ${round}H${x - round}q${round} 0 ${round} ${-round}` +
    `V${x * 0.5 - y}Q${x} ${-y - x * 0.1} 0 ${-y - x * 0.62}Q${-x} ${-y - x * 0.1} ${-x} ${x * 0.5 - y}z`
  );
}

function Banner({ bed }: { bed: Bed }): ReactNode {
  const { x, y, width, height, base } = bed;
  const angle = base === 'top' ? bed.angle + 180 : bed.angle;
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <path className="banner-cloth" d={bannerPath(width, height)} />
      <path className="stitches" d={bannerPath(width * 0.86, height - width * 0.12)} />
    </g>
  );
}

function Cloths({ beds, card }: BoardGeometry): ReactNode {
  return (
    <g className="banner-cloth">
      {CORNERS.map((place) => (
        <Outline key={place} bed={beds[place]} round={card / 7} />
      ))}
    </g>
  );
}

function Cross(geometry: BoardGeometry): ReactNode {
  const { beds, card, shape } = geometry;
  const across = { ...beds.E, x: 0, width: 2 * beds.E.x + beds.E.width };
  const down = { ...beds.S, y: 0, height: 2 * beds.S.y + beds.S.height };
  const ring = { rx: across.width * 0.43, ry: down.height * 0.45 };
  const arms = (
    <>
      <Outline bed={across} round={card / 5} />
      <Outline bed={down} round={card / 5} />
    </>
  );
  return (
    <>
      <ellipse className="inlay-ring" {...ring} />
      <ellipse className="stitches" rx={ring.rx - card / 6} ry={ring.ry - card / 6} />
      <g className="inlay-edge">{arms}</g>
      <g className="inlay-floor">{arms}</g>
      {shape === 'star' ? (
        CORNERS.map((place) => <Banner key={place} bed={beds[place]} />)
      ) : (
        <Cloths {...geometry} />
      )}
    </>
  );
}

function Rows(geometry: BoardGeometry): ReactNode {
  const { beds, card } = geometry;
  const sides = SIDES.map((place) => <Outline key={place} bed={beds[place]} round={card / 7} />);
  return (
    <>
      <g className="inlay-edge">{sides}</g>
      <g className="inlay-floor">{sides}</g>
      <Cloths {...geometry} />
    </>
  );
}

/** What is set into the felt. It is drawn once for each size of board. */
export const Inlay = memo(function Inlay({ geometry }: { geometry: BoardGeometry }): ReactNode {
  return (
    <svg className="inlay" aria-hidden="true">
      <svg x="50%" y="50%" aria-hidden="true">
        {geometry.shape === 'rows' ? <Rows {...geometry} /> : <Cross {...geometry} />}
      </svg>
    </svg>
  );
});
