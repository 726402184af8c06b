// Which columns are metrics, and why each of the others is not.
import { MAX_METRICS } from '#core/metric-model'
import { saysBoss } from '#core/ramp/columns'
import { soundsEasier, soundsLikeAmount } from '#imports/direction'
import { isBookkeeping } from '#imports/metric-proposal'
import { headerKey, unnamedColumn } from '#imports/sheet/columns'
import { statesIntent } from '#imports/target-columns'
import { cellsUnder, type Rows } from './columns'
import { areSerials, countsGroups, isRising, isRowNumber, LONG_COUNT } from './counters'
import type { Key } from './identity'
import { isWorld } from './keys'
import { namesLevels } from './links'
import type { ColumnMetric } from './model'
import { saysNoLimit, sentinelsIn } from './no-limit'
import type { MetricChoice } from './proposal'
import type { ValueColumn } from './values'

export type Use = 'harder' | 'easier' | 'no'

export type Reason =
  | Exclude<ValueColumn['holds'], 'numbers' | 'times'>
  | 'bookkeeping'
  | 'world'
  | 'link'
  | 'constant'
  | 'rating'
  | 'intent'
  | 'boss'
  | 'target'
  | 'chosen'
  | 'new'
  | 'limit'

export interface Role extends MetricChoice {
  holds: ValueColumn['holds']
  /** Why it is no metric. A metric has none. */
  reason?: Reason
  /** A designer or a model decided, so it is no guess. */
  settled: boolean
  /** Values that might stand for no limit, and are read as they stand. */
  doubtful: string[]
  /** What else a metric may be, unless a recipe vouches for it. */
  suspect?: 'counter' | 'link' | 'lists'
}

export interface ColumnFacts {
  column: string
  holds: ValueColumn['holds']
  likeLists?: boolean
  use?: Use
  /** A recipe gives its use. A model alone may hold an old guess. */
  inRecipe?: boolean
  noLimit?: string[]
  /** As the model has it. */
  metric?: ColumnMetric
  /** The sheet updates a game whose levels lack this column. */
  isNew?: boolean
  isTarget?: boolean
}

function flagsSeveral(values: readonly number[]): boolean {
  const raised = values.filter((value) => value !== 0)
  return raised.length > 1 && raised.every((value) => value === 1)
}

export function rolesOf(columns: readonly ColumnFacts[], rows: Rows, key: Key): Role[] {
  const own = key.id.at(-1)
  const ids = own ? cellsUnder(rows, own).map(([, text]) => Number(text)) : rows.map((_, at) => at + 1)
  const [first, second] = rows[0]?.map(([header]) => header) ?? []
  const beforeId = second === own ? first : undefined
  const hasTier = columns.some(({ column }) => headerKey(column) === 'tier')
  const hasWorlds = rows[0]?.some(([header]) => isWorld(header))
  const keyParts = key.id.flatMap((column) => [`${column}.`, column.replace(/\.[^.]*$/, '.')])

  function reasonFor(
    { column, holds }: ColumnFacts,
    all: (number | undefined)[],
    varies: boolean,
  ): Reason | undefined {
    if (holds !== 'numbers' && holds !== 'times') return holds
    const isIndex = column === unnamedColumn(0) && isRowNumber(all)
    const isKeyPart = /\.(\d+|number)$/.test(column) && keyParts.includes(column.replace(/\w+$/, ''))
    if (namesLevels(column, all, ids)) return 'link'
    const known = all.filter((value) => value !== undefined)
    if (isIndex || isKeyPart || isBookkeeping(column, known)) return isWorld(column) ? 'world' : 'bookkeeping'
    if (!soundsLikeAmount(column)) {
      if (areSerials(known)) return 'bookkeeping'
      if (column === beforeId && countsGroups(all)) return 'world'
    }
    if (hasTier && headerKey(column) === 'score') return 'rating'
    if (statesIntent(column, known)) return 'intent'
    // As a metric it would lift each boss by a whole column's weight, and make a spike of the end of every world.
    if (hasWorlds && saysBoss(column) && flagsSeveral(known)) return 'boss'
    return varies ? undefined : 'constant'
  }

  function suspicionOf(
    { column, likeLists, metric }: ColumnFacts,
    all: (number | undefined)[],
  ): Role['suspect'] {
    if (likeLists) return 'lists'
    if (metric && namesLevels(column, all, ids)) return 'link'
    if (all.length <= LONG_COUNT && (soundsLikeAmount(column) || (own && all[0] === 0))) return undefined
    const leads = key.id.length === 0 && column === columns[0]!.column && isRising(all)
    return leads || (all.length > 3 && isRowNumber(all)) ? 'counter' : undefined
  }

  const roles = columns.map((facts): Role => {
    const { column, use, metric } = facts
    const cells = cellsUnder(rows, column)
    const values = cells.map(([, , value]) => value)
    const { isAllowance, ...sentinels } = sentinelsIn(column, cells)
    // Under a model that takes more as harder, "no limit" would turn a -1 or 0 from the easiest value into the hardest.
    const flips = (text: string) => use === 'harder' && metric !== undefined && Number(text) <= 0
    const sure = sentinels.sure.filter((text) => !flips(text))
    const doubtful = [...sentinels.doubtful, ...sentinels.sure.filter(flips)]
    const varies =
      new Set(cells.flatMap(([, text, value]) => (sure.includes(text) ? text : (value ?? [])))).size > 1
    const stated = facts.noLimit ?? metric?.noLimit
    // A later sheet may spell "no limit" in a new way, unless the designer has said that nothing means it.
    const found = sure.filter((text) => !facts.noLimit || saysNoLimit(text))
    const noLimit = stated?.length === 0 ? [] : [...new Set([...(stated ?? []), ...found])]
    const guess = use === 'harder' || use === 'easier' ? undefined : reasonFor(facts, values, varies)
    return {
      column,
      holds: facts.holds,
      inverted: use && use !== 'no' ? use === 'easier' : isAllowance || soundsEasier(column),
      noLimit: stated || noLimit.length > 0 ? noLimit : undefined,
      reason: facts.isTarget
        ? 'target'
        : (guess ?? (use === 'no' ? (facts.isNew ? 'new' : 'chosen') : undefined)),
      settled: use !== undefined && !facts.isNew,
      doubtful: stated ? [] : doubtful,
      suspect: facts.inRecipe ? undefined : suspicionOf(facts, values),
    }
  })

  // A plan may hold only intents, and in a sheet of one level nothing varies. Those are then all that there is to score.
  for (const lastResort of ['intent', 'boss', 'constant'] as const) {
    if (roles.some(({ reason }) => !reason)) break
    for (const [at, role] of roles.entries())
      if (role.reason === lastResort && !columns[at]!.use) delete role.reason
  }
  const metrics = roles.filter(({ reason }) => !reason).sort((a, b) => Number(b.settled) - Number(a.settled))
  for (const role of metrics.slice(MAX_METRICS)) Object.assign(role, { reason: 'limit', settled: false })
  return roles
}
