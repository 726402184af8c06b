import type { Item } from '#core/item'
import { playtestInUse } from '#project/playtests'
import { itemKey, itemsOf, keyOf, rubricIn, type Project, type Ratings } from '#project/project'
import { QUEUE_ORDER } from '#project/review/queue'
import { mainTrackOf, standingOf } from '#project/standing'
import { usedGames } from '#project/used-games'
import { paths, withQuery } from '../../routing/paths'
import type { Side } from './placement'

export interface TourStep {
  id: string
  title: string
  /** It brings in one term, which stands between asterisks. */
  text: string
  /** Something to do on the screen that leaves the project as it is. */
  hint?: string
  href: string
  /** The `data-part` that the card points at. */
  part: string
  side?: Side
}

/** The steps that the project has something to show for, since the sample may have been edited. */
export function tourSteps(project: Project, ratings: Ratings): TourStep[] {
  const item = exampleIn(project, ratings)
  const noun = item ? rubricIn(project, item.game).noun : 'level'
  const played = usedGames(project).find(({ id }) => playtestInUse(project, id))
  const request = firstRequest(project, ratings)
  const steps: (TourStep | undefined | false)[] = [
    item && {
      id: 'solution',
      title: `A ${noun} and its solution`,
      text: `A *solver* plays every ${noun} for you, and again after each edit. This is the solution that it found.`,
      hint: 'Press the play button, or step through with the arrow keys.',
      href: paths.item(item),
      part: 'stage',
    },
    item && {
      id: 'score',
      title: 'Why it is this hard',
      text: `What the solution takes is added up into a *score* from 0 to 100. Each row shows what was measured, and how many points it adds.`,
      hint: 'Point at a name to see what it means.',
      href: paths.item(item),
      part: 'breakdown',
    },
    {
      id: 'library',
      title: `Every ${noun} at a glance`,
      text: `The library shows them all with their scores. Each also has a *tier*: a word for how hard it is, as a player would see it in a menu.`,
      hint: 'The tabs above lead to the other games.',
      href: paths.library(item?.game, { view: 'gallery' }),
      part: 'listing',
    },
    item &&
      mainTrackOf(project, item.game) && {
        id: 'order',
        title: 'The order of play',
        text: `Put the ${noun}s in the order that players meet them, and their scores draw a *ramp*. The studio tells you where it jumps or sags, and can arrange it for you.`,
        hint: `Point at a dot to see its ${noun}.`,
        href: paths.ramp(item.game),
        part: 'chart',
      },
    request !== undefined && {
      id: 'review',
      title: 'When you know better',
      text: 'If a measured tier feels wrong, set your own and say why. That is an *override*. A colleague reads your reason here, and approves or rejects it.',
      href: withQuery(paths.review, { at: request }),
      part: 'claim',
      side: 'left',
    },
    {
      id: 'players',
      title: 'What players did',
      text: 'Bring in the results of a *playtest* to see where players got stuck or gave up, and whether the scores saw it coming.',
      href: paths.playtests(played?.id),
      part: 'chart',
    },
  ]
  return steps.flatMap((step) => step || [])
}

/** One from early in a game, which is neither trivial nor baffling, with a score that nobody disputes. */
function exampleIn(project: Project, ratings: Ratings): Item | undefined {
  for (const { id } of usedGames(project)) {
    const slots = mainTrackOf(project, id)?.slots ?? []
    const later = slots
      .slice(Math.floor(slots.length * 0.4))
      .flatMap(({ itemId = '' }) => project.items.get(keyOf(id, itemId)) ?? [])
    const example = [...later, ...itemsOf(project, id)].find((item) => {
      const rating = ratings(item)
      return !item.unread && !project.overrides.has(itemKey(item)) && (!rating || rating.parts)
    })
    if (example) return example
  }
  return undefined
}

/** The key of the override that is most in need of a reviewer. A phone shows none until one is named. */
function firstRequest(project: Project, ratings: Ratings): string | undefined {
  const items = [...project.overrides.keys()].flatMap((key) => project.items.get(key) ?? [])
  const urgency = (item: Item) =>
    QUEUE_ORDER.findIndex((status) => status === standingOf(project, item, ratings(item)).status)
  return items.sort((a, b) => urgency(a) - urgency(b)).map(itemKey)[0]
}
