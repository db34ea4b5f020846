// Finds what the oldest browsers that we support would not understand, by MDN's data.
import { createRequire } from 'node:module';
import { parse, walk } from 'css-tree';
import { parseSync, Visitor } from 'oxc-parser';
import { OLDEST_BROWSERS } from '../../../apps/web/oldest-browsers.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = Object.entries(OLDEST_BROWSERS).map(([name, version]) => [
  name === 'ios' ? 'safari_ios' : name,
  Number(version),
]);

/** `prefixes` are those under which the feature is also written. */
function isMissing(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return BROWSERS.some(([browser, oldest]) => {
    const hasCome = (version) => Number.parseFloat(`${version}`.replace('≤', '')) <= oldest;
    const works = ({ version_added, version_removed, flags, prefix, alternative_name }) =>
      hasCome(version_added) &&
      !hasCome(version_removed) &&
      !flags &&
      !alternative_name &&
      (!prefix || prefixes.includes(prefix));
    return ![support[browser]].flat().some(works);
  });
}

/** The features under `roots`, down to that depth, by their own names. */
function byName(roots, depth, found = new Map()) {
  for (const [name, feature] of roots.flatMap(Object.entries)) {
    if (name === '__compat') continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName([feature], depth - 1, found);
  }
  return found;
}

const isAlwaysMissing = (features) => features?.every((feature) => isMissing(feature));

const { css } = data;
const CSS_FUNCTIONS = byName([css.types], 3);

function declarationFaults({ property, value }, block) {
  const written = block?.children.toArray().map((other) => other.property) ?? [];
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) => written.includes(prefix + property));
  const feature = css.properties[property];
  if (isMissing(feature, prefixes)) return [property];
  return value.children
    .toArray()
    .filter(({ type, name }) => type === 'Identifier' && isMissing(feature?.[name], prefixes))
    .map(({ name }) => `${property}: ${name}`);
}

export function styleFaults(text) {
  const faults = [];
  const check = (name, isFault) => isFault && faults.push(name);
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name, unit } = node;
    if (type === 'Declaration' && node.value.children && !this.atrule?.name.includes('font-face'))
      faults.push(...declarationFaults(node, this.block));
    if (type === 'Atrule') check(`@${name}`, isMissing(css['at-rules'][name]));
    if (type.startsWith('Pseudo')) check(`:${name}`, isMissing(css.selectors[name]));
    if (type === 'Function') check(`${name}()`, isAlwaysMissing(CSS_FUNCTIONS.get(name)));
    if (type === 'Dimension') {
      const key = unit.startsWith('cq') ? 'container_query_length_units' : unit;
      check(unit, isMissing(css.types.length[key]));
    }
  });
  return [...new Set(faults)];
}

const { builtins, regular_expressions: patterns } = data.javascript;
const GLOBALS = { ...data.api, ...builtins };
const INSTANCES = {
  navigator: 'Navigator',
  document: 'Document',
  window: 'Window',
  crypto: 'Crypto',
};
const MEMBERS = byName(
  [...Object.values(GLOBALS), builtins.Intl.Locale].filter((owner) => !isMissing(owner)),
  1,
);

/** A build cannot rewrite these, and an old browser throws on making one. */
const PATTERN_SYNTAX = [
  [/\(\?<[=!]/, 'lookbehind_assertion'],
  [/\(\?[ims]*-?[ims]+:/, 'modifier'],
];

export function patternFaults(script) {
  return PATTERN_SYNTAX.filter(
    ([syntax, name]) => syntax.test(script) && isMissing(patterns[name]),
  ).map(([, name]) => name);
}

/** What a script uses, and the names that it gives to things of its own. */
function namesIn(file, text) {
  const used = [];
  const own = new Set();
  const libraries = new Set();
  const declare = ({ key }) => void own.add(key.name);
  const useGlobal = ({ name }) => void used.push({ name, features: [GLOBALS[name]] });
  new Visitor({
    Property: declare,
    PropertyDefinition: declare,
    MethodDefinition: declare,
    TSPropertySignature: declare,
    TSMethodSignature: declare,
    TSParameterProperty: ({ parameter }) => void own.add(parameter.name),
    ImportNamespaceSpecifier: ({ local }) => void libraries.add(local.name),
    NewExpression: ({ callee }) => useGlobal(callee),
    CallExpression({ callee: { name } }) {
      used.push({ name, features: [data.api.Window[name] ?? data.api[name]] });
    },
    MemberExpression({ object, property: { name }, computed }) {
      if (computed || libraries.has(object.name)) return;
      const owner = GLOBALS[INSTANCES[object.name] ?? object.name];
      const known = owner?.[`${name}_static`] ?? owner?.[name];
      used.push(
        known ? { name, features: [known], isSure: true } : { name, features: MEMBERS.get(name) },
      );
    },
    Literal({ regex }) {
      if (regex?.flags.includes('v'))
        used.push({ name: 'the v flag', features: [builtins.RegExp.unicodeSets] });
    },
  }).visit(parseSync(file, text).program);
  return { used, own };
}

/**
 * With no types to go by, a member counts as missing if every interface that has one of that name
 * lacks it, and no script declares it. A script may use what it first looks for, by `in` or `?.`.
 */
export function scriptFaults(scripts) {
  const read = Object.entries(scripts).map(([file, text]) => ({
    file,
    text,
    ...namesIn(file, text),
  }));
  const isOwn = (name) => read.some(({ own }) => own.has(name));
  return read.flatMap(({ file, text, used }) => {
    const isGuarded = (name) =>
      new RegExp(`'${name}' in |\\.${name}\\?\\.|\\?\\.${name}\\b`).test(text);
    const missing = used
      .filter(({ name, features, isSure }) => isAlwaysMissing(features) && (isSure || !isOwn(name)))
      .map(({ name }) => name)
      .filter((name) => !isGuarded(name));
    return [...new Set(missing)].map((name) => `${file}: ${name}`);
  });
}
