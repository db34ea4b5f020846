import { generate, parse, walk } from 'css-tree';

/**
 * The rules of a style sheet that some markup may need, by the classes in it. Pictures are left to
 * the whole sheet, so that they do not hold the script up.
 */
export function criticalStyles(sheet, markup) {
  const lists = [...markup.matchAll(/ class="([^"]*)"/g)];
  const classes = new Set(lists.flatMap(([, list]) => list.split(' ')));
  const mayMatch = ({ children }) =>
    !children.some(({ type, name }) => type === 'ClassSelector' && !classes.has(name));
  const tree = parse(sheet, { parseValue: false, parseAtrulePrelude: false });
  walk(tree, {
    visit: 'Rule',
    enter({ prelude, block }, item, list) {
      prelude.children = prelude.children.filter(mayMatch);
      if (prelude.children.isEmpty || generate(block).includes('url(')) list.remove(item);
    },
  });
  const kept = generate(tree);
  walk(tree, {
    visit: 'Atrule',
    leave({ name, prelude, block }, item, list) {
      const isUnused = name === 'keyframes' && kept.split(generate(prelude)).length < 3;
      if (isUnused || block?.children.isEmpty) list.remove(item);
    },
  });
  return generate(tree);
}

/** The content security policy allows no style attribute, so each becomes a rule. */
export function withoutStyleAttributes(html) {
  const styles = [];
  const markup = html.replace(/ style="([^"]*)"/g, (_, style) => {
    return ` data-style="${styles.push(style) - 1}"`;
  });
  const rules = styles.map((style, index) => `#root [data-style="${index}"]{${style}}`);
  return { markup, rules: rules.join('') };
}
