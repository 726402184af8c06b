import type { Term } from '#core/term'
import { list } from '#core/text'
import { StepRow, StepRows } from '#ui/components/StepRows'
import { tierColor } from '#ui/components/TierBadge'
import { useLiveTask } from '#ui/store/useTask'
import { cellName, cellOf, digitOf } from '../../engine/grid'
import { effectOf } from '../../engine/move'
import { isSingle, techniqueLabel } from '../../engine/techniques'
import type { Position, Step } from '../../engine/walkthrough'
import { sudokuTasks, type SudokuRubric } from '../contract'
import styles from './Viewer.module.css'

function changeOf({ placed, eliminated }: Step): string {
  const first = placed[0] ?? eliminated[0]!
  return `${cellName(cellOf(first))}${placed.length > 0 ? '=' : '≠'}${digitOf(first)}${eliminated.length > 1 ? '…' : ''}`
}

interface MoveRowProps {
  step: Step
  number?: number
  ladder: readonly Term[]
  isCurrent: boolean
  isTabStop: boolean
  onPick: () => void
}

function MoveRow({ step, ladder, onPick, ...row }: MoveRowProps) {
  return (
    <StepRow
      {...row}
      name={techniqueLabel(step.technique)}
      detail={changeOf(step)}
      color={isSingle(step.technique) ? undefined : tierColor(step.rank, ladder.length)}
      title={step.sentence}
      onClick={onPick}
    />
  )
}

interface StepListProps {
  steps: readonly Step[]
  at: number
  ladder: readonly Term[]
  hidesSingles: boolean
  onPick: (position: number) => void
}

export function StepList({ steps, at, ladder, hidesSingles, onPick }: StepListProps) {
  const rows = steps
    .map((step, index) => ({ step, number: index + 1 }))
    .filter(({ step, number }) => !hidesSingles || number === at || !isSingle(step.technique))
  if (rows.length === 0) return <p className="muted small">There is no step harder than a single.</p>
  return (
    <StepRows label="Steps" follow={`${at} ${hidesSingles}`}>
      {rows.map((row) => (
        <MoveRow
          key={row.number}
          {...row}
          ladder={ladder}
          isCurrent={row.number === at}
          isTabStop={row.number === (at || rows[0]!.number)}
          onPick={() => onPick(row.number)}
        />
      ))}
    </StepRows>
  )
}

interface OtherMovesProps {
  position: Position
  played: Step | undefined
  tier: string | undefined
  rubric: SudokuRubric
  picked: Step | undefined
  onPick: (step: Step | undefined) => void
}

/** What else the puzzle's tier allows in this position. */
export function OtherMoves({
  position,
  played,
  tier,
  rubric: { model, ladder },
  picked,
  onPick,
}: OtherMovesProps) {
  const { result, error } = useLiveTask(
    async (options) => ({
      position,
      ...(await sudokuTasks.run('alternatives', { position, tier, model }, options)),
    }),
    [position, tier, model],
  )
  if (result?.position !== position) return <p className="muted small">{error ?? 'Looking…'}</p>
  const others = result.steps.filter((step) => !played || effectOf(step) !== effectOf(played))
  if (others.length === 0) return <p className="muted small">This tier has no other move here.</p>
  return (
    <StepRows label="Other moves">
      {others.map((step) => (
        <MoveRow
          key={effectOf(step)}
          step={step}
          ladder={ladder}
          isCurrent={step === picked}
          isTabStop
          onPick={() => onPick(step === picked ? undefined : step)}
        />
      ))}
      {result.cutShort.length > 0 && (
        <li className={styles.more}>There are more of: {list(result.cutShort.map(techniqueLabel))}.</li>
      )}
    </StepRows>
  )
}
