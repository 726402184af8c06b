import { sameJson } from '#core/json'
import { describeProblem, type Problem } from '#core/result'
import { fileName, gameFolder, overridePath } from '../files/paths'
import { fileProblems, rubricIn, type Project } from '../project'
import { mapSides, SIDES, type Side, type Sides } from './sides'

/** Something that a diff could not compare. */
export interface Gap {
  /** The version that is at fault, if one is. */
  side?: Side
  message: string
  /** The one that cannot be read. */
  file?: string
}

export interface Comparable {
  projects: Sides<Project>
  /** The games that one side cannot read at all. They have no items or tracks here. */
  skipped: Set<string>
  gaps: Gap[]
}

const OTHER: Sides<Side> = { before: 'after', after: 'before' }
const WHEN: Sides<string> = { before: 'earlier', after: 'later' }

/** What a side lacks because a file cannot be read was neither added nor removed, so it is taken from the other side. */
export function comparable(given: Sides<Project>): Comparable {
  const gaps: Gap[] = []
  const skipped = new Set<string>()
  const note = (side: Side, what: string, problem: Problem) => {
    const message = `${what} not compared, as the ${WHEN[side]} version cannot be read. ${describeProblem(problem)}`
    if (!gaps.some((gap) => gap.message === message)) gaps.push({ side, message, file: problem.file })
  }

  for (const side of SIDES) {
    for (const { id, name } of new Map([...given.before.games, ...given.after.games]).values()) {
      const problem = gameProblem(given[side], id)
      if (!problem) continue
      skipped.add(id)
      note(side, `“${name}” is`, problem)
    }
  }

  const projects = mapSides(given, (project, side): Project => {
    const other = given[OTHER[side]]
    const problems = newProblems(project, other)
    function mend<T extends { game: string }>(
      table: (project: Project) => ReadonlyMap<string, T>,
      what: string,
      pathsOf: (record: T) => readonly string[],
    ): ReadonlyMap<string, T> {
      if (problems.length === 0 && skipped.size === 0) return table(project)
      const records = new Map([...table(project)].filter(([, { game }]) => !skipped.has(game)))
      for (const [key, record] of table(other)) {
        if (records.has(key) || skipped.has(record.game) || !project.games.has(record.game)) continue
        const paths = pathsOf(record)
        const problem = problems.find(({ file }) => paths.some((path) => isWithin(path, file)))
        if (!problem) continue
        records.set(key, record)
        note(side, what, problem)
      }
      return records
    }
    const inFolder = (game: string, path: string) =>
      rubricIn(project, game).game.ownFiles?.indexPaths ?? [`${gameFolder(game)}/${path}`]
    return {
      ...project,
      items: mend(
        ({ items }) => items,
        'Some items are',
        ({ game }) => inFolder(game, 'items.jsonl'),
      ),
      tracks: mend(
        ({ tracks }) => tracks,
        'Some tracks are',
        ({ game, id }) => inFolder(game, `tracks/${fileName(id)}`),
      ),
      overrides: mend(
        ({ overrides }) => overrides,
        'An override is',
        ({ game, itemId }) => [overridePath(game, itemId)],
      ),
    }
  })
  return { projects, skipped, gaps }
}

/** Why nothing can be said of a game. One with its own files keeps parts of every item and track beside its folder's models. */
function gameProblem(project: Project, gameId: string): Problem | undefined {
  const entry = project.games.get(gameId)
  if (entry?.unread) return entry.unread[0]
  if (entry && !rubricIn(project, gameId).game.ownFiles) return undefined
  const folder = gameFolder(gameId)
  return fileProblems(project).find(
    ({ file = '' }) =>
      (isWithin(file, folder) && !isWithin(file, `${folder}/models`)) || (!entry && isWithin(folder, file)),
  )
}

/** A file with the same faults on both sides hides the same from each, so what else is missing from it was removed. */
function newProblems(project: Project, other: Project): Problem[] {
  const causesIn = ({ files }: Project, path: string) => files.get(path)?.problems?.map(({ cause }) => cause)
  return [...project.files].flatMap(([path, { problems = [] }]) =>
    sameJson(causesIn(project, path), causesIn(other, path)) ? [] : problems,
  )
}

/** A broken link may stand for a folder. */
function isWithin(path: string, folder: string | undefined): boolean {
  return path === folder || path.startsWith(`${folder}/`)
}
