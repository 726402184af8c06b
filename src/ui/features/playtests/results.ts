import { makeCsv } from '#core/csv'
import type { Observed, ObservedLevel } from '#project/observed'
import type { Stop } from '#project/orderings'
import { keyOf, tracksOf, type Project } from '#project/project'

export interface ResultRow extends Stop, Pick<ObservedLevel, 'spike' | 'dropOff'> {
  /** From 1. */
  position: number
  /** It is an item, and the game has tracks, but none holds it. */
  inNoTrack: boolean
}

/** Every level of the data in the order played, and then the items of tracks that the data lacks. */
export function resultRows(project: Project, gameId: string, { levels, byItem }: Observed): ResultRow[] {
  const tracked = new Set(
    tracksOf(project, gameId).flatMap(({ slots }) => slots.flatMap(({ itemId }) => itemId ?? [])),
  )
  const unplayed = [...tracked].flatMap((id) => {
    const item = project.items.get(keyOf(gameId, id))
    return item && !byItem.has(id) ? { name: item.name || id, item } : []
  })
  return [...levels, ...unplayed].map((level, at) => ({
    ...level,
    position: at + 1,
    inNoTrack: level.item !== undefined && tracked.size > 0 && !tracked.has(level.item.id),
  }))
}

/** The two hardest levels with enough data, and any that tie with the second. None is as easy as the easiest. */
export function hardestOf(rows: readonly ResultRow[]): ResultRow[] {
  const ranked = rows
    .flatMap((row) => {
      const { difficulty, thin } = row.observation ?? {}
      return difficulty === undefined || thin ? [] : { row, difficulty }
    })
    .sort((a, b) => b.difficulty - a.difficulty)
  const [second = Infinity, easiest = Infinity] = [ranked[1]?.difficulty, ranked.at(-1)?.difficulty]
  return ranked.filter(({ difficulty }) => difficulty >= second && difficulty > easiest).map(({ row }) => row)
}

const CSV_HEADER =
  'level name players attempts wins win_rate low high attempts_per_win median_seconds drop_off spike thin ' +
  'adjusted_win_rate adjusted_low adjusted_high adjusted_seconds adjusted_seconds_low adjusted_seconds_high'

export function resultsCsv(rows: readonly ResultRow[]): string {
  const lines = rows.flatMap(({ name, item, observation: level, dropOff, spike }) => {
    if (!level) return []
    const counts = [level.players, level.attempts, level.wins]
    const rates = [level.winRate, level.interval?.low, level.interval?.high, level.attemptsPerWin]
    const flags = [spike !== undefined, level.thin]
    const adjustedRates = [level.adjustedWinRate, level.adjustedWinRateLow, level.adjustedWinRateHigh]
    const adjustedTimes = [level.adjustedSeconds, level.adjustedSecondsLow, level.adjustedSecondsHigh]
    const figures = [
      ...counts,
      ...rates,
      level.medianSeconds,
      dropOff,
      ...flags,
      ...adjustedRates,
      ...adjustedTimes,
    ]
    return [[item?.id ?? level.level, name, ...figures]]
  })
  return makeCsv([CSV_HEADER.split(' '), ...lines])
}
