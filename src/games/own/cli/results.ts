// What `measure` says of each level, to people and to pipelines.
import { startTable } from '#cli/output'
import type { Measurement, Verdict } from '#core/game'
import { sameJson } from '#core/json'
import { rate, ratingFor, type Rating, type Rubric } from '#core/rating'
import type { Problem } from '#core/result'
import { labelOf } from '#core/term'
import { count, list } from '#core/text'
import type { OwnDetail } from '../engine/detail'
import type { OwnModel } from '../engine/model'
import type { LevelSet, SourceLevel } from '../engine/sources/level-set'
import { game } from '../game'

/** More would not fit a terminal. The JSON has them all. */
const MAX_COUNT_COLUMNS = 6

export interface RatedLevel extends SourceLevel {
  rating: Rating<OwnDetail>
  /** Without the typical values that stand in for missing ones in the score. */
  metrics: Measurement['metrics']
}

export function rateLevel(rubric: Rubric, level: SourceLevel, measurement: Measurement): RatedLevel {
  const rating = ratingFor(game, { rubric, rating: rate(rubric, measurement) })!
  return { ...level, rating, metrics: measurement.metrics }
}

/** Pipelines read these names, so a value that does not apply is null and never left out. */
export function resultOf({ id, content, rating, metrics }: RatedLevel) {
  const { verdict, summary, detail, score = null, tier = null, vector = null } = rating
  const solution = detail?.solution ?? null
  const optimal = solution !== null && detail?.optimal === true
  return { id, name: content.name, verdict, optimal, solution, metrics, score, tier, vector, summary }
}

/** `script` is the file of the rules, unless they are a template. A problem's own place is a line of the rules. */
export function problemsOf(levels: readonly RatedLevel[], script: string | undefined) {
  const placed = (problemsIn: (rating: Rating) => Problem[]) =>
    levels.flatMap(({ content, origin, rating }) =>
      problemsIn(rating).map(({ place, cause, fix }): Problem => {
        const level = `level “${content.name}”`
        return script && place
          ? { file: script, place: `${place}, on ${level}`, cause, fix }
          : { file: origin.file, place: level, cause, fix }
      }),
    )
  const warnings = placed((rating) => [...summaryIf('undecided', rating), ...rating.warnings])
  const first = levels[0]?.rating.problems ?? []
  const failsAlike =
    levels.length > 1 && first.length > 0 && levels.every(({ rating }) => sameJson(rating.problems, first))
  const errors = failsAlike
    ? first.map((problem) => ({
        ...problem,
        file: script,
        place: script && problem.place,
        cause: `Every level fails. ${problem.cause}`,
      }))
    : placed((rating) => [...summaryIf('unsolvable', rating), ...rating.problems])
  return { warnings, errors }
}

function summaryIf(wanted: Verdict, { verdict, summary }: Rating): Problem[] {
  return verdict === wanted ? [{ cause: summary }] : []
}

interface Column {
  head: string
  /** Rows are printed before the later ones are known. */
  widest: string | number
  cellOf: (level: RatedLevel) => string | number | undefined
}

/** Prints the header, and gives a function that prints a level's row. */
export function startResultTable({ levels }: LevelSet, model: OwnModel): (level: RatedLevel) => void {
  const longest = (texts: string[]) => texts.reduce((a, b) => (b.length > a.length ? b : a), '')
  let position = 0
  const columns: Column[] = [
    { head: '#', widest: levels.length, cellOf: () => ++position },
    {
      head: 'Level',
      widest: longest(levels.map(({ content }) => content.name)) || '–',
      cellOf: ({ content }) => content.name,
    },
    ...(model.rules ? solverColumns(levels) : countColumns(model)),
    { head: 'Score', widest: 100, cellOf: ({ rating }) => rating.score },
    {
      head: 'Tier',
      widest: 'Tier',
      cellOf: ({ rating }) => rating.tier && labelOf(model.tiers, rating.tier),
    },
  ]
  const printRow = startTable(
    columns.map(({ head }) => head),
    [columns.map(({ widest }) => widest)],
  )
  return (level) => printRow(columns.map(({ cellOf }) => cellOf(level)))
}

function solverColumns(levels: readonly SourceLevel[]): Column[] {
  const par: Column = { head: 'Par', widest: 9999, cellOf: ({ content }) => content.par }
  return [
    { head: 'Verdict', widest: 'unsolvable', cellOf: ({ rating }) => rating.verdict },
    { head: 'Moves', widest: 9999, cellOf: ({ rating }) => rating.detail?.solution?.length },
    ...(levels.some(({ content }) => content.par !== undefined) ? [par] : []),
  ]
}

function countColumns({ metrics }: OwnModel): Column[] {
  return metrics.slice(0, MAX_COUNT_COLUMNS).map(({ id, label, typical }) => ({
    head: label,
    widest: 99999,
    cellOf: (level) =>
      Object.hasOwn(level.metrics, id)
        ? Number(level.metrics[id]!.toFixed(2))
        : typical === 0
          ? 0
          : undefined,
  }))
}

export function summaryOf(levels: readonly RatedLevel[], model: OwnModel): string {
  const tally = (names: readonly string[], nameOf: (level: RatedLevel) => string | undefined) =>
    list(
      names.flatMap((name) => {
        const found = levels.filter((level) => nameOf(level) === name).length
        return found > 0 ? `${found} ${name}` : []
      }),
    )
  const verdicts: Verdict[] = model.rules ? ['solved', 'unsolvable', 'undecided', 'invalid'] : []
  const parts = [
    tally(verdicts, ({ rating }) => rating.verdict),
    tally(
      model.tiers.map(({ label }) => label),
      ({ rating }) => rating.tier && labelOf(model.tiers, rating.tier),
    ),
  ]
  return `${count(levels.length, 'level')}: ${parts.filter(Boolean).join('; ')}.`
}
