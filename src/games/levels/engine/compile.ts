import { fail, ok, type Problem, type Result } from '#core/result'
import { jsonPath } from '#core/schema'
import { count, list } from '#core/text'
import { entryOf, PACK_LIMITS, type Cell, type Pack } from './pack'
import { parsePack } from './parse'
import { cellXY, layOut, type Board } from './rules/board'
import { EXIT, NOWHERE, plannedCell, SOLID, type Piece } from './rules/piece'

const MAX_PROBLEMS = 20

type Path = [part: 'level' | 'behavior', ...steps: (string | number)[]]

function problemAt([part, ...steps]: Path, cause: string, fix: string): Problem {
  return { file: `${part}.json`, place: jsonPath(steps), cause, fix }
}

/** The only way from unchecked content to a board. */
export function compilePack(content: unknown): Result<Board> {
  const parsed = parsePack(content)
  if (!parsed.ok) return parsed
  const problems = firstOf(levelProblems(parsed.value), behaviorProblems(parsed.value))
  if (problems.length > 0) return fail(problems)
  const board = layOut(parsed.value)
  const tooMany = firstOf(crowdProblems(board))
  const clashes = tooMany.length > 0 ? tooMany : firstOf(patrolProblems(board))
  return clashes.length > 0 ? fail(clashes) : ok(board)
}

/** What is allowed, but probably not meant. */
export function warningsOf(board: Board): Problem[] {
  return firstOf(oddities(board))
}

function firstOf(...sources: Iterable<Problem>[]): Problem[] {
  const problems: Problem[] = []
  for (const source of sources) {
    for (const problem of source) if (problems.push(problem) === MAX_PROBLEMS) return problems
  }
  return problems
}

function* offBoard(pack: Pack, { x, y, t }: Cell & { t?: number }, path: Path): Generator<Problem> {
  const { width, height, timeDepth } = pack.level.map
  if (x < 0 || x >= width || y < 0 || y >= height) {
    const fix = `Keep x from 0 to ${width - 1} and y from 0 to ${height - 1}.`
    yield problemAt(path, `(${x}, ${y}) is off the ${width} × ${height} board`, fix)
  } else if (t !== undefined && (t < 0 || t >= timeDepth)) {
    yield problemAt([...path, 't'], `Time ${t} is outside the level`, `Keep t from 0 to ${timeDepth - 1}.`)
  }
}

function* pathOffBoard(pack: Pack, cells: Cell[], path: Path): Generator<Problem> {
  for (const [at, { x, y }] of cells.entries()) yield* offBoard(pack, { x, y }, [...path, 'path', at])
}

function* unknownName(what: string, name: string, table: object, path: Path): Generator<Problem> {
  if (Object.hasOwn(table, name)) return
  const known = Object.keys(table).slice(0, 8)
  const choices = known.map((key) => `"${key}"`)
  const fix = known.length > 0 ? `Define it, or use ${list(choices, 'or')}.` : 'Define it.'
  yield problemAt(path, `Unknown ${what} "${name}"`, fix)
}

function* levelProblems(pack: Pack): Generator<Problem> {
  const { map, archetypes, instances } = pack.level
  if (map.width * map.height * map.timeDepth > PACK_LIMITS.volume) {
    const size = `${map.width} × ${map.height} × ${map.timeDepth}`
    const cause = `The map is too large: ${size} is over the limit of ${count(PACK_LIMITS.volume, 'point')}`
    yield problemAt(['level', 'map'], cause, 'Make it smaller, or give it fewer time steps.')
  }
  yield* offBoard(pack, map.start, ['level', 'map', 'start'])
  const ids = new Set<string>()
  for (const [at, { id, archetype, position }] of instances.entries()) {
    const path: Path = ['level', 'instances', at]
    if (ids.has(id)) yield problemAt([...path, 'id'], `The id "${id}" is used twice`, 'Rename one of them.')
    ids.add(id)
    yield* unknownName('archetype', archetype, archetypes, [...path, 'archetype'])
    yield* offBoard(pack, position, [...path, 'position'])
  }
  for (const name of new Set(instances.map(({ archetype }) => archetype))) {
    for (const [at, component] of entryOf(archetypes, name)?.components.entries() ?? []) {
      const path: Path = ['level', 'archetypes', name, 'components', at]
      if (component.kind === 'Rift') yield* offBoard(pack, component.target!, [...path, 'target'])
      if (component.kind === 'Patrol') yield* pathOffBoard(pack, component.path!, path)
    }
  }
}

function* behaviorProblems(pack: Pack): Generator<Problem> {
  const { policies, assignments, detectionProfiles = {}, defaultDetectionProfile } = pack.behavior
  const ids = new Set(pack.level.instances.map(({ id }) => id))
  const tables = [
    ['assignments', 'policy', policies],
    ['detectionAssignments', 'detection profile', detectionProfiles],
  ] as const
  for (const [field, what, table] of tables) {
    for (const [id, name] of Object.entries(pack.behavior[field] ?? {})) {
      const path: Path = ['behavior', field, id]
      if (!ids.has(id)) yield problemAt(path, `The level has no instance "${id}"`, 'Remove the assignment.')
      yield* unknownName(what, name, table, path)
    }
  }
  if (defaultDetectionProfile !== undefined) {
    const path: Path = ['behavior', 'defaultDetectionProfile']
    yield* unknownName('detection profile', defaultDetectionProfile, detectionProfiles, path)
  }
  for (const name of new Set(Object.values(assignments))) {
    const policy = entryOf(policies, name)
    if (policy?.kind !== 'PatrolLoop' && policy?.kind !== 'PatrolPingPong') continue
    yield* pathOffBoard(pack, policy.path, ['behavior', 'policies', name])
  }
}

function* crowdProblems({ pieces, movables, cells, timeDepth }: Board): Generator<Problem> {
  const watchers = pieces.filter((piece) => piece.watch ?? piece.patrols)
  const inRange = ({ watch }: Piece) =>
    watch ? Math.min(cells, Math.ceil(2 * watch.range * (watch.range + 1) + 1)) : 0
  const watchedPoints = timeDepth * watchers.reduce((total, piece) => total + inRange(piece), 0)
  const crowds = [
    [movables.length, PACK_LIMITS.movables, 'movable objects'],
    [watchers.length, PACK_LIMITS.watchers, 'watchers'],
    [watchedPoints, PACK_LIMITS.watchedPoints, 'cells in range of a watcher, over all time steps'],
  ] as const
  for (const [size, limit, what] of crowds) {
    if (size <= limit) continue
    yield problemAt(
      ['level', 'instances'],
      `There are ${size} ${what}; the limit is ${limit}`,
      'Remove some.',
    )
  }
}

function* patrolProblems(board: Board): Generator<Problem> {
  const { pack, pieces, timeDepth } = board
  for (const patrol of pieces.filter((piece) => piece.patrols)) {
    const onRoute = new Set(patrol.route)
    const near = pieces.filter((other) => other !== patrol && other.route.some((cell) => onRoute.has(cell)))
    const { position } = pack.level.instances[patrol.index]!
    let previous = position.y * board.width + position.x
    for (let time = 0; time < timeDepth; time++) {
      const cell = plannedCell(patrol, time)
      const other = cell !== previous && near.find((piece) => plannedCell(piece, time) === cell)
      previous = cell
      if (!other) continue
      const { x, y } = cellXY(board, cell)
      const cause = `The patrol of "${patrol.id}" steps onto "${other.id}" at (${x}, ${y}) at time ${time}`
      yield problemAt(routePath(pack, patrol), cause, 'Change the route, or move the other object.')
      break
    }
  }
}

function routePath({ level, behavior }: Pack, { id, index }: Piece): Path {
  const policy = entryOf(behavior.assignments, id)
  if (policy !== undefined) return ['behavior', 'policies', policy, 'path']
  return ['level', 'archetypes', level.instances[index]!.archetype, 'components']
}

function* oddities({ pack, pieces, cells, start }: Board): Generator<Problem> {
  const { level, behavior } = pack
  if (!pieces.some((piece) => piece.traits & EXIT)) {
    yield problemAt(['level', 'instances'], 'The level has no exit', 'Add one.')
  }
  for (const piece of pieces) {
    const policy = entryOf(behavior.policies, entryOf(behavior.assignments, piece.id))
    if ((policy?.kind === 'PatrolLoop' || policy?.kind === 'PatrolPingPong') && !piece.patrols) {
      const cause = `"${piece.id}" is not persistent, so it does not patrol`
      yield problemAt(['behavior', 'assignments', piece.id], cause, 'Add TimePersistent to its archetype.')
    }
    const cell = plannedCell(piece, level.map.start.t)
    if (piece.traits & SOLID && cell !== NOWHERE && cell === start % cells) {
      yield problemAt(
        ['level', 'map', 'start'],
        `The player starts inside "${piece.id}"`,
        'Move one of them.',
      )
    }
  }
}
