import type { ReactNode } from 'react'
import { observe, type Figure } from '#core/playtest/observation'
import { count } from '#core/text'
import type { ItemFigures } from '#project/item-figures'
import { Badge } from '../../kit/Badge'
import { formatNumber } from '../../kit/format'
import { Panel, Row } from '../../kit/Layout'
import { Stat } from '../../kit/Stat'
import { DefinedTerm } from '../../kit/Tooltip'
import {
  ADJUSTED,
  attemptsForWin,
  figureName,
  formatEstimate,
  formatInterval,
  formatRate,
} from './ObservationFacts'

/** How players did on one item, in one row. */
export function ObservedFigures({ figures, actions }: { figures: ItemFigures; actions?: ReactNode }) {
  const observation = observe([figures.result])[0]!
  const { estimates, winRate, players, attempts, winners, thin } = observation
  const forWin = attemptsForWin(observation)

  function stat(figure: Figure) {
    const estimate = estimates[figure]
    if (!estimate) return null
    const label = figureName(figure, estimate.adjusted)
    const hasInterval = estimate.interval && (estimate.adjusted || figure === 'winRate')
    return (
      <Stat
        label={estimate.adjusted ? <DefinedTerm term={{ label, definition: ADJUSTED }} /> : label}
        value={formatEstimate(figure, estimate)}
        hint={hasInterval && `95%: ${formatInterval(figure, estimate)}`}
      />
    )
  }
  const title = (
    <Row wrap>
      Playtest
      {figures.simulated && <Badge tone="info">Simulated</Badge>}
      {figures.spike && <Badge tone="error">Spike</Badge>}
      {winRate === 0 && <Badge tone="error">Nobody wins</Badge>}
      {thin && <Badge tone="warning">Thin sample</Badge>}
    </Row>
  )
  return (
    <Panel title={title} description={figures.playtest} actions={actions}>
      <Row gap={5} align="flex-start" wrap>
        {stat('winRate')}
        {estimates.winRate?.adjusted && (
          <Stat label="Raw win rate" value={formatRate(winRate)} hint={count(attempts ?? 0, 'attempt')} />
        )}
        {forWin !== undefined && <Stat label="Attempts for a win" value={formatNumber(forWin, 1)} />}
        {stat('seconds')}
        {players !== undefined ? (
          <Stat
            label="Players"
            value={formatNumber(players)}
            hint={winners !== undefined && `${formatNumber(players - winners)} with no win`}
          />
        ) : (
          attempts !== undefined && <Stat label="Attempts" value={formatNumber(attempts)} />
        )}
      </Row>
    </Panel>
  )
}
