import type { Finding } from '#core/finding'
import { observedIn } from './observed'
import type { Project } from './project'

/** The spikes of the playtest in use. */
export function playtestFindings(project: Project, gameId: string): Finding[] {
  const observed = observedIn(project, gameId)
  const who = observed?.playtest.simulated ? 'simulated players' : 'players'
  const cost = observed?.figure === 'winRate' ? 'attempts' : 'time'
  return (observed?.levels ?? []).flatMap(({ name, item, spike }): Finding[] => {
    if (spike === undefined) return []
    const message = Number.isFinite(spike)
      ? `“${name}” is a spike: it takes ${who} ${spike.toFixed(1)} times the ${cost} of the levels around it.`
      : `“${name}” is a spike: none of the ${who} won it.`
    return [{ code: 'playtest/spike', severity: 'warning', message, gameId, itemId: item?.id }]
  })
}
