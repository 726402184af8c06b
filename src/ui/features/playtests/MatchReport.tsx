import { count, list } from '#core/text'
import { quoted } from '#imports/sheet/columns'
import type { Observed } from '#project/observed'
import { Row } from '../../kit/Layout'
import { ToneIcon } from '../../kit/Notice'

const EXAMPLE_IDS = 3

interface MatchReportProps {
  observed: Observed
  hasItems: boolean
  /** How many playtests the game has. */
  earlier: number
}

/** How a file's levels meet the game that it is about to join. */
export function MatchReport({ observed: { levels, unmatched }, hasItems, earlier }: MatchReportProps) {
  const loose = levels.find(({ item, observation }) => item && item.id !== observation.level)
  const examples = list(unmatched.slice(0, EXAMPLE_IDS).map(quoted))
  const sentences = [
    hasItems && unmatched.length === 0 && 'Every level is one of the game’s.',
    hasItems &&
      unmatched.length > 0 &&
      `The game has no item for ${count(unmatched.length, 'level')}${unmatched.length > EXAMPLE_IDS ? ', such as' : ':'} ${examples}. The results are kept.`,
    loose && `${quoted(loose.observation.level)} is taken as ${quoted(loose.item!.id)}.`,
    earlier > 0 &&
      `Its ${earlier === 1 ? 'earlier playtest stays' : `${earlier} earlier playtests stay`}, to compare with.`,
  ].filter(Boolean)
  if (sentences.length === 0) return null
  return (
    <Row align="flex-start">
      <ToneIcon tone={hasItems && unmatched.length > 0 ? 'warning' : 'success'} />
      <p>{sentences.join(' ')}</p>
    </Row>
  )
}
