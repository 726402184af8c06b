import { FIT, type Fit } from '../fit'
import { headerWords } from '../sheet/columns'
import { readPlaytest } from './import'

/** A level sheet may have a win rate among its metrics, or a count of players and a time limit. */
export async function playtestFit(csv: string): Promise<Fit> {
  const file = await readPlaytest('', csv)
  if (!file.ok) return FIT.no
  const { recipe, headers, roles, samples } = file.value.reading
  const { player, event, outcome, players, time = [] } = recipe.columns ?? {}
  if (!file.value.result.ok) return player && recipe.columns?.level ? FIT.possibly : FIT.no
  const { rows, levels } = file.value.result.value[0].playtest
  if (recipe.matrix) return /\b(level|lvl|stage)\b/.test(headerWords(headers[0]!)) ? FIT.no : FIT.likely
  if (rows > levels.length && (player ?? event ?? outcome)) return FIT.surely

  const used = new Set(roles.map(([header]) => header))
  const metrics = headers.filter(
    (header, at) => !used.has(header) && samples.some(({ cells }) => /^-?[\d.,]+$/.test(cells[at]!)),
  )
  const hasWins = levels.some((level) => (level.attempts ?? level.statedWinRate) !== undefined)
  const hasTimes = player ?? (players && /\b(median|mean|avg|average)\b/.test(headerWords(time.join())))
  if (!hasWins && !hasTimes) return FIT.no
  return metrics.length < 2 ? FIT.likely : FIT.possibly
}
