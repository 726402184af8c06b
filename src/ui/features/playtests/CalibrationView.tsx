import { Scale } from 'lucide-react'
import { useMemo, useState } from 'react'
import { describeCalibration, FOLDS, type Calibration } from '#core/calibration'
import type { Scoring } from '#core/scoring'
import { calibrationRequest, targetsIn } from '#project/calibration'
import { rubricIn } from '#project/project'
import { tasksOf } from '#workers/pool'
import { Button } from '../../kit/Button'
import { Checkbox } from '../../kit/Choice'
import { optionsOf, Select } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Panel, Row, Split } from '../../kit/Layout'
import { EmptyState, Notice, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { Stat } from '../../kit/Stat'
import { useQueryParam } from '../../routing/router'
import { useProject } from '../../store/project'
import { useMeasuring, useRatings } from '../../store/ratings'
import { useLiveTask } from '../../store/useTask'
import { SaveModelDialog } from '../model/SaveModelDialog'
import { NextImport } from './NextImport'
import { useBasis } from './useBasis'
import { WeightChart } from './WeightChart'

const MEANINGS = [
  { value: 'harder', label: 'Harder' },
  { value: 'easier', label: 'Easier' },
] as const
const TONES = { better: 'success', 'no-better': 'info', 'no-skill': 'warning' } as const

export function CalibrationView({ gameId }: { gameId: string }) {
  const project = useProject()
  const ratings = useRatings()
  const measuring = useMeasuring() > 0
  const { game, model, scoring } = rubricIn(project, gameId)
  const [basis] = useBasis()
  const targets = useMemo(() => targetsIn(project, gameId, basis), [project, gameId, basis])
  const [chosen, choose] = useQueryParam('target')
  const [meanings, setMeanings] = useState(new Map<string, 'harder' | 'easier'>())
  const [withThin, setWithThin] = useState(false)
  const [proposing, setProposing] = useState(false)
  const target = targets.find(({ id }) => id === chosen) ?? targets[0]
  const higher = meanings.get(target?.id ?? '') ?? target?.higher ?? 'harder'
  const fitting = useLiveTask(
    target && !measuring
      ? (task) =>
          tasksOf('playtests').run(
            'calibrate',
            calibrationRequest(project, ratings, gameId, { ...target, higher }, withThin),
            task,
          )
      : undefined,
    [target, higher, withThin, ratings, measuring],
  )
  if (!target) {
    return (
      <EmptyState icon={Scale} title="Nothing to calibrate against" actions={<NextImport gameId={gameId} />}>
        Calibration fits the model’s weights to something observed. Import playtest results for this game’s
        items, or a spreadsheet with an observed column that is not ticked as a metric.
      </EmptyState>
    )
  }

  const busy = measuring || fitting.running
  const calibration = fitting.result?.ok ? fitting.result.value : undefined
  const problems = fitting.error
    ? [{ cause: fitting.error }]
    : fitting.result?.ok === false
      ? fitting.result.problems
      : []
  const inspector = (
    <Panel title="Fit to">
      <Select
        label="Observed value"
        hint={target.hint}
        value={target.id}
        options={optionsOf(targets)}
        onChange={choose}
      />
      <Select
        label="A higher value is"
        value={higher}
        options={MEANINGS}
        onChange={(meaning) => setMeanings(new Map(meanings).set(target.id, meaning))}
      />
      {target.isThin && <Checkbox label="Use thin samples too" checked={withThin} onChange={setWithThin} />}
      <Button
        variant={calibration?.verdict === 'better' ? 'primary' : 'secondary'}
        disabled={busy || !calibration || calibration.verdict === 'no-skill'}
        onClick={() => setProposing(true)}
      >
        Preview as a new model
      </Button>
      <p className="muted small">
        The levels are dealt into {FOLDS} groups, and each group is scored by weights fitted to the others.
        Nothing changes until you save the preview.
      </p>
    </Panel>
  )
  return (
    <Split inspector={inspector} inspectorWidth={300}>
      {busy && <Progress label={measuring ? 'Measuring' : 'Fitting'} {...fitting.progress} />}
      {!busy && <ProblemList tone="warning" title="The model cannot be calibrated" problems={problems} />}
      {calibration && <Outcome calibration={calibration} scoring={scoring} />}
      {proposing && calibration && (
        <SaveModelDialog
          gameId={gameId}
          model={game.withScoring(model, calibration.scoring)}
          onClose={() => setProposing(false)}
        >
          <Notice tone={TONES[calibration.verdict]}>{describeCalibration(calibration)}</Notice>
        </SaveModelDialog>
      )}
    </Split>
  )
}

function Outcome({ calibration, scoring }: { calibration: Calibration; scoring: Scoring }) {
  const { before, after, levels, verdict, warnings } = calibration
  return (
    <>
      <Panel title="Rank correlation with what was observed">
        <Row gap={6} align="flex-start">
          <Stat label="Present weights" value={before.toFixed(2)} hint="As they stand" />
          <Stat label="Fitted weights" value={after.toFixed(2)} hint="On levels the fit never saw" />
          <Stat label="Levels" value={formatNumber(levels)} />
        </Row>
        <Notice tone={TONES[verdict]}>{describeCalibration(calibration)}</Notice>
        {warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
      </Panel>
      {verdict !== 'no-skill' && <WeightChart present={scoring} fitted={calibration.scoring} />}
    </>
  )
}
