import { GitCompareArrows } from 'lucide-react'
import { useMemo } from 'react'
import { FALSE_DISCOVERY_RATE, type Verdict } from '#core/playtest/changes'
import { changesIn, likeliestPair, type PlaytestChanges } from '#project/playtest-changes'
import { playtestInUse, playtestsOf, type GamePlaytest } from '#project/playtests'
import { Button } from '../../kit/Button'
import { optionsOf, Select } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Panel, Split } from '../../kit/Layout'
import { EmptyState } from '../../kit/Notice'
import { Facts } from '../../kit/Stat'
import { openDialog } from '../../routing/openDialog'
import { setQuery, useQuery, useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { ChangeChart } from './ChangeChart'
import { ChangeTable } from './ChangeTable'
import { VERDICTS } from './changeWords'
import { Names } from './Highlights'
import { figureName } from './ObservationFacts'
import PlaytestDialog from './PlaytestDialog'
import { useBasis } from './useBasis'

export function CompareView({ gameId }: { gameId: string }) {
  const project = useProject()
  const query = useQuery()
  const held = playtestsOf(project, gameId)
  const likeliest = likeliestPair(held, playtestInUse(project, gameId))
  const [before, after] = ['before', 'after'].map(
    (side, at) => held.find(({ id }) => id === query.get(side)) ?? likeliest[at],
  )
  if (!before || !after) {
    const add = (
      <Button variant="primary" onClick={() => openDialog(PlaytestDialog, { gameId })}>
        {held.length > 0 ? 'Add another playtest' : 'Add playtest results'}
      </Button>
    )
    return (
      <EmptyState icon={GitCompareArrows} title="A comparison needs two playtests" actions={add}>
        This game has {held.length > 0 ? 'one' : 'none'}. Each import is kept beside the earlier ones. If one
        file holds several builds or dates, import it and choose in its reading to split it by that column.
        Its rows are not stored, so it cannot be split afterwards.
      </EmptyState>
    )
  }
  return <Comparison {...{ gameId, held, before, after }} />
}

interface ComparisonProps {
  gameId: string
  held: readonly GamePlaytest[]
  before: GamePlaytest
  after: GamePlaytest
}

function Comparison({ gameId, held, before, after }: ComparisonProps) {
  const project = useProject()
  const [basis] = useBasis()
  const [figure, setFigure] = useQueryParam('figure')
  const changes = useMemo(
    () => changesIn(project, gameId, [before.playtest, after.playtest], { figure, basis }),
    [project, gameId, before.playtest, after.playtest, figure, basis],
  )
  /** Choosing the other side's playtest swaps the two. */
  const choose = (first: string, second: string) =>
    setQuery(first === second ? { before: after.id, after: before.id } : { before: first, after: second })
  const inspector = (
    <>
      <Panel title="Playtests">
        <Select
          label="Before"
          value={before.id}
          options={optionsOf(held)}
          onChange={(id) => choose(id, after.id)}
        />
        <Select
          label="After"
          value={after.id}
          options={optionsOf(held)}
          onChange={(id) => choose(before.id, id)}
        />
        {changes && changes.figures.length > 1 && (
          <Select
            label="Figure"
            value={changes.figure}
            options={changes.figures.map((value) => ({ value, label: figureName(value, changes.adjusted) }))}
            onChange={setFigure}
          />
        )}
        {before.playtest.source === after.playtest.source &&
          !before.playtest.part !== !after.playtest.part && (
            <p className="muted small">
              One of these is a part of the other, which hides changes. Compare two parts instead.
            </p>
          )}
      </Panel>
      {changes && <Summary changes={changes} />}
    </>
  )
  return (
    <>
      <Split inspector={inspector} inspectorWidth={300}>
        {changes ? (
          <ChangeChart changes={changes} names={[before.label, after.label]} />
        ) : (
          <EmptyState icon={GitCompareArrows} title="These playtests share no figure">
            Choose two that both have wins, or that both have times.
          </EmptyState>
        )}
      </Split>
      {changes && <ChangeTable changes={changes} gameId={gameId} />}
    </>
  )
}

function Summary({ changes: { levels } }: { changes: PlaytestChanges }) {
  const those = (verdict: Verdict) =>
    levels
      .filter((level) => level.verdict === verdict)
      .sort((a, b) => Math.abs(b.change ?? 0) - Math.abs(a.change ?? 0))
  const named = (verdict: Verdict) => ({
    label: VERDICTS[verdict].label,
    value: <Names levels={those(verdict)} most={5} />,
  })
  const facts = [
    named('harder'),
    named('easier'),
    { label: VERDICTS.noise.label, value: formatNumber(those('noise').length) },
    ...(['only-before', 'only-after', 'untested'] as const)
      .filter((verdict) => those(verdict).length > 0)
      .map(named),
  ]
  return (
    <Panel title="What changed">
      <Facts facts={facts} />
      <p className="muted small">
        Of the levels called harder or easier, about 1 in {1 / FALSE_DISCOVERY_RATE} may be luck.
        {those('untested').length > 0 &&
          ' Without a count of attempts or players, a change cannot be told from noise.'}
      </p>
    </Panel>
  )
}
