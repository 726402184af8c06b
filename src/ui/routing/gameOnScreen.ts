import type { Project } from '#project/project'
import { chosenGame } from '#project/used-games'
import { pathOf } from './paths'
import { useAddress } from './router'

/** The game that the address names, or else the one that a screen shows by default. */
export function gameOnScreen(project: Project): string | undefined {
  const [path = '', query] = useAddress.getState().split('?')
  const segment = `/${path.split('/')[2]}`
  const named = [...project.games.keys()].find((id) => pathOf(id) === segment)
  return chosenGame(project, named ?? new URLSearchParams(query).get('game') ?? undefined)?.id
}
