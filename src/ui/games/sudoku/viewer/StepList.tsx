import { useEffect, useRef, type CSSProperties } from 'react'
import type { Term } from '../../../../core/game'
import { list } from '../../../../core/text'
import { cellName, cellOf, digitOf } from '../../../../games/sudoku/grid'
import { effectOf } from '../../../../games/sudoku/move'
import { isSingle, techniqueLabel } from '../../../../games/sudoku/techniques'
import type { Position, Step } from '../../../../games/sudoku/walkthrough'
import { tierColor } from '../../../kit/colors'
import { useLiveTask } from '../../../store/useTask'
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

function MoveRow({ step, number, ladder, isCurrent, isTabStop, onPick }: MoveRowProps) {
  const isHard = !isSingle(step.technique)
  return (
    <li>
      <button
        type="button"
        aria-current={isCurrent ? 'step' : undefined}
        tabIndex={isTabStop ? 0 : -1}
        className={isHard ? styles.hard : undefined}
        style={{ '--tier': tierColor(step.rank, ladder.length) } as CSSProperties}
        title={step.sentence}
        onClick={onPick}
      >
        {number !== undefined && <span className={styles.number}>{number}</span>}
        <span className="truncate">{techniqueLabel(step.technique)}</span>
        <span className={styles.change}>{changeOf(step)}</span>
      </button>
    </li>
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
  const scroller = useRef<HTMLOListElement>(null)
  // Only the list scrolls: `scrollIntoView` would move the page too.
  useEffect(() => {
    const box = scroller.current
    const row = box?.querySelector<HTMLElement>('[aria-current]')
    if (!box) return
    if (box.contains(document.activeElement)) row?.focus({ preventScroll: true })
    const top = row?.offsetTop ?? 0
    const margin = 2 * (row?.offsetHeight ?? 0)
    box.scrollTop = Math.min(top - margin / 2, Math.max(box.scrollTop, top + margin - box.clientHeight))
  }, [at, hidesSingles])
  const rows = steps
    .map((step, index) => ({ step, number: index + 1 }))
    .filter(({ step, number }) => !hidesSingles || number === at || !isSingle(step.technique))
  if (rows.length === 0) return <p className="muted small">There is no step harder than a single.</p>
  return (
    <ol ref={scroller} className={styles.moves} aria-label="Steps">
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
    </ol>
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
    <ul className={styles.moves} aria-label="Other moves">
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
    </ul>
  )
}
