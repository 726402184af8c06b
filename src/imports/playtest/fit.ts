import { FIT, type Fit } from '../fit'
import { headerWords, matchColumns } from '../sheet/columns'
import { PLAYTEST_HEADERS } from './headers'
import { readPlaytest } from './import'

/** A level sheet may have a win rate among its metrics, or a count of players and a time limit. */
export async function playtestFit(csv: string): Promise<Fit> {
  const file = await readPlaytest('', csv)
  if (!file.ok) return FIT.no
  const { recipe, headers, roles, samples } = file.value.reading
  const { player, event, outcome, players, time = [] } = recipe.columns ?? {}
  if (!file.value.result.ok) return player && recipe.columns?.level ? FIT.possibly : FIT.no
  const { rows, levels } = file.value.result.value[0].playtest
  // Rows that are named like "Enemies" may as well be the metrics of a turned level sheet.
  const namesPlayers = matchColumns(headers, { player: PLAYTEST_HEADERS.player }).player !== undefined
  if (recipe.matrix) return namesPlayers ? FIT.likely : FIT.possibly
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
