// The rules that oxlint does not have. They go by the shape of a path, so a new game needs no entry.
import { posix, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

const SRC = fileURLToPath(new URL('../src', import.meta.url))

/** From the top down. A folder imports only from those after it, and never from one in its own row. */
const TOP = [
  ['app'],
  ['games', 'simulator'],
  ['ui', 'cli'],
  ['workers'],
  ['project'],
  ['imports'],
  ['core', 'adaptive'],
]
const UI = [
  ['shell'],
  ['features'],
  ['components'],
  ['catalogue'],
  ['store'],
  ['storage', 'routing'],
  ['kit'],
]
const GAME = [['ui', 'cli'], ['tasks'], ['project', 'game'], ['engine']]

/** The highest of the shared folders that each part of a game may use. */
const CEILINGS = {
  ui: 'ui',
  cli: 'cli',
  tasks: 'workers',
  project: 'project',
  game: 'imports',
  engine: 'imports',
}

function isBelow(rows, from, to) {
  const row = (name) => rows.findIndex((names) => names.includes(name))
  return from === to || (row(from) >= 0 && row(to) > row(from))
}

/** A unit is a game, or any other folder of `src`. */
function placeOf(path) {
  const steps = path.replace(/\.tsx?$/, '').split('/')
  const depth = steps[0] === 'games' ? 2 : 1
  return { top: steps[0], unit: steps.slice(0, depth).join('/'), part: steps[depth], path }
}

/** Why the file at `path` within `src` may not import `source`, if it may not. */
export function importFault(path, source) {
  const isAlias = source.startsWith('#')
  if (!isAlias && !source.startsWith('.'))
    return path.startsWith('adaptive/') ? 'The adaptive library has no dependencies.' : undefined
  const from = placeOf(path)
  const to = placeOf(isAlias ? source.slice(1) : posix.join(posix.dirname(path), source))
  if (to.top === '..') return undefined
  const isGame = TOP[1].includes(from.top)
  if (from.unit === to.unit) {
    if (isAlias) return 'Within one game or folder of src, use a relative path.'
    const rows = isGame ? GAME : from.top === 'ui' && UI
    const isPair = isGame && [from.part, to.part].every((part) => GAME[2].includes(part))
    return !rows || isPair || isBelow(rows, from.part, to.part)
      ? undefined
      : `${from.part} may not import ${to.part}.`
  }
  if (!isAlias) return `Use the alias #${to.path}.`
  if (from.top === to.top || !isBelow(TOP, from.top, to.top)) return `${from.unit} may not import ${to.unit}.`
  if (isGame && !isBelow(TOP, CEILINGS[from.part], to.top))
    return `A game's ${from.part} may not import ${to.top}.`
  const isDomain = !(to.top === 'core' && ['csv', 'result', 'statistics', 'text'].includes(to.part))
  return from.part === 'kit' && isDomain ? 'The kit knows nothing of the domain.' : undefined
}

const layers = {
  create(context) {
    const path = relative(SRC, context.filename).replaceAll(sep, '/')
    function check({ source }) {
      const message = typeof source?.value === 'string' && importFault(path, source.value)
      if (message) context.report({ node: source, message })
    }
    const kinds = [
      'ImportDeclaration',
      'ImportExpression',
      'ExportNamedDeclaration',
      'ExportAllDeclaration',
      'TSImportType',
    ]
    return Object.fromEntries(kinds.map((kind) => [kind, check]))
  },
}

/** `new Date(ms)` is arithmetic, but `new Date()` and `Date()` read the clock. */
const noClock = {
  create(context) {
    function check(node) {
      if (node.callee.name === 'Date' && (node.type === 'CallExpression' || node.arguments.length === 0)) {
        context.report({ node, message: 'This reads the clock. Pass the time in.' })
      }
    }
    return { NewExpression: check, CallExpression: check }
  },
}

export default { meta: { name: 'studio' }, rules: { layers, 'no-clock': noClock } }
