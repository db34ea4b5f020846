import type { View } from '@kings-corner/rules';
import { Component, createRef, type ReactNode } from 'react';
import { animateChange, animateDeal, type Measures, measure } from './difference.ts';
import './motion.css';

interface MotionProps {
  view: View;
  /** Changes with each deal. */
  deal: string | null;
  /** Changes when cards move on the screen though not in the game, as when a hand is sorted. */
  arrangement?: string;
  isDragging?: boolean;
  children: ReactNode;
}

/** A hidden page draws no frames, and would play all that it had missed on its return. */
function isStill(): boolean {
  return document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** The server's answer to a move that is already shown changes none of this, and needs no measuring. */
function onShow({ view, arrangement }: MotionProps): string {
  return JSON.stringify([view.layout, view.handSizes, view.stockSize, view.totals, arrangement]);
}

/** A class, because only a class can measure the page just before React changes it. */
export class Motion extends Component<MotionProps> {
  private readonly root = createRef<HTMLDivElement>();

  override componentDidMount(): void {
    const { turns } = this.props.view;
    // After a reload in mid-round the cards are simply there.
    if (turns.length === 1 && turns[0]?.moves.length === 0) this.deal();
  }

  override getSnapshotBeforeUpdate(was: MotionProps): Measures | null {
    const { props, root } = this;
    if (was.deal !== props.deal || isStill() || !root.current) return null;
    const isDropped = was.isDragging && !props.isDragging;
    return isDropped || onShow(was) !== onShow(props) ? measure(root.current) : null;
  }

  override componentDidUpdate(was: MotionProps, _state: unknown, before: Measures | null): void {
    const { deal, view } = this.props;
    const root = this.root.current;
    if (was.deal !== deal) this.deal();
    // The frame lays the page out anyway, and React's task stays short.
    else if (before && root)
      requestAnimationFrame(() => animateChange(root, before, was.view, view));
  }

  override render(): ReactNode {
    return (
      <div ref={this.root} className="motion">
        {this.props.children}
      </div>
    );
  }

  private deal(): void {
    const root = this.root.current;
    if (!root || isStill()) return;
    root.toggleAttribute('data-dealing', true);
    // The hand takes its size once it has been measured, and the empty table is drawn meanwhile.
    requestAnimationFrame(() =>
      setTimeout(() => {
        animateDeal(root, this.props.view);
        root.toggleAttribute('data-dealing', false);
      }),
    );
  }
}
