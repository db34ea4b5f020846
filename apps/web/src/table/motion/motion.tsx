import type { View } from '@kings-corner/rules';
import { Component, createRef, type ReactNode } from 'react';
import { animateChange, animateDeal, type Measures, measure } from './difference.ts';
import './motion.css';

interface MotionProps {
  view: View;
  /** Changes with each deal. */
  deal: string;
  /** Changes when cards move on the screen though not in the game, as when a hand is sorted. */
  arrangement?: string;
  children: ReactNode;
}

function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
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
    const { view, deal, arrangement } = this.props;
    const isSame = was.view === view && was.arrangement === arrangement;
    return isSame || was.deal !== deal || prefersStillness() || !this.root.current
      ? null
      : measure(this.root.current);
  }

  override componentDidUpdate(was: MotionProps, _state: unknown, before: Measures | null): void {
    if (was.deal !== this.props.deal) this.deal();
    else if (before && this.root.current) {
      animateChange(this.root.current, before, was.view, this.props.view);
    }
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
    if (!root || prefersStillness()) return;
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
