import { pack, splitList } from '@kings-corner/rules';

/** The random numbers under which the shuffle puts these cards on top, in this order. */
export function numbersToStack(top: string[], jokers: boolean) {
  const unplaced = [...top];
  const places = pack(jokers).map((card, index) => {
    const place = unplaced.indexOf(card);
    if (place === -1) return top.length + index;
    unplaced[place] = null;
    return place;
  });
  return places.map((place, index) => places.slice(0, index).filter((at) => at < place).length);
}

/** Makes the next game deal these cards, through the real shuffle. Seat 0 goes first. */
export function stackDeck(server, { hands, sides = '2C 2D 2H 2S', stock = '' }, jokers = false) {
  const top = splitList([...hands, sides, stock].join(' '));
  server.nextNumbers.push(hands.length - 1, ...numbersToStack(top, jokers));
}
