// A browser's translator puts nodes of its own in place of the page's text. React goes on with the
// old nodes: it writes to text that nobody sees, and throws when it removes one or inserts before it.
// So an old node is put back as soon as React touches it, and the translator then sees to it again.
import { currentLanguage, t } from '@kings-corner/messages';

interface Displacement {
  readonly parent: Node;
  readonly after: Node | null;
  readonly standIns: readonly Node[];
}

const displaced = new WeakMap<Node, Displacement>();

/** A stand-in may have been replaced in its turn, as when the reader asks for the original. */
function standInsOf(node: Node, seen = new Set([node])): Node[] {
  return (displaced.get(node)?.standIns ?? []).flatMap((standIn) => {
    if (seen.has(standIn)) return [];
    seen.add(standIn);
    return standIn.parentNode ? [standIn] : standInsOf(standIn, seen);
  });
}

function putBack(node: Node): void {
  const place = displaced.get(node);
  if (!place || node.parentNode) return;
  const { parent, after } = place;
  const standIns = standInsOf(node).filter((standIn) => standIn.parentNode === parent);
  const next = after?.parentNode === parent ? after.nextSibling : parent.firstChild;
  parent.insertBefore(node, standIns[0] ?? next);
  for (const standIn of standIns) parent.removeChild(standIn);
}

function takeChanges(records: readonly MutationRecord[], observer: MutationObserver): void {
  const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    // A translator replaces a node, or else inserts beside it and then removes it.
    const beside = [previousSibling, nextSibling].find((node) => node && added.has(node));
    const standIns = addedNodes.length === 0 && beside ? [beside] : [...addedNodes];
    for (const node of removedNodes) {
      displaced.set(node, { parent: target, after: previousSibling, standIns });
      if (node instanceof Text) observer.observe(node, { characterData: true });
    }
  }
  for (const { type, target } of records) if (type === 'characterData') putBack(target);
}

/** The child of `parent` that is `node` or holds it. A translator wraps elements as well as text. */
function holderOf(node: Node | null, parent: Node): Node | null {
  return !node || node.parentNode === parent ? node : holderOf(node.parentNode, parent);
}

function surviveTranslators(): void {
  const observer = new MutationObserver(takeChanges);
  observer.observe(document.body, { childList: true, subtree: true });
  const { insertBefore, removeChild } = Node.prototype;

  Node.prototype.insertBefore = function <Added extends Node>(added: Added, next: Node | null) {
    if (next) putBack(next);
    insertBefore.call(this, added, holderOf(next, this));
    return added;
  };
  Node.prototype.removeChild = <Child extends Node>(child: Child) => {
    putBack(child);
    if (child.parentNode) removeChild.call(child.parentNode, child);
    return child;
  };
}

/** Chrome gives the page a class, and Firefox another language. */
function isMarkedTranslated({ className, lang }: HTMLElement): boolean {
  return className.includes('translated') || lang !== currentLanguage().tag;
}

/**
 * Patches nothing until a translator has marked the page or touched `sentence`. Calls `onLate` if
 * it had already replaced some text.
 */
export function watchForTranslator(sentence: HTMLElement | null, onLate: () => void): void {
  if (!sentence) return;
  const page = document.documentElement;
  const text = sentence.firstChild;
  // React writes to it too, when the language changes.
  const isOurs = (): boolean => sentence.textContent === t('server.description');
  const check = (records: readonly MutationRecord[]): void => {
    const isLate = sentence.firstChild !== text || document.querySelector('font') !== null;
    const isTouched = records.some(
      ({ type, target }) => target !== page && !(type === 'characterData' && isOurs()),
    );
    if (!isLate && !isTouched && !isMarkedTranslated(page)) return;
    observer.disconnect();
    surviveTranslators();
    if (isLate) onLate();
  };
  const observer = new MutationObserver(check);
  const changes = { attributes: true, characterData: true, childList: true, subtree: true };
  observer.observe(sentence, changes);
  observer.observe(page, { attributeFilter: ['class', 'lang'] });
  check([]);
}
