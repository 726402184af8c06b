import type { Term } from '#core/term'
import { count } from '#core/text'
import { TierBadge } from '#ui/components/TierBadge'
import { Badge } from '#ui/kit/Badge'
import { Button } from '#ui/kit/Button'
import { Row, Stack } from '#ui/kit/Layout'
import { useShortcut } from '#ui/kit/shortcuts'
import { isSingle, techniqueDefinition, techniqueLabel } from '../../engine/techniques'
import type { Step, Walkthrough } from '../../engine/walkthrough'
import { Key } from '../board/Key'
import styles from './Viewer.module.css'

interface LessonProps {
  step: Step
  ladder: readonly Term[]
  /** It is not the move that the solver played. */
  isOther?: boolean
  /** Steps change too fast to be read aloud. */
  isQuiet?: boolean
  /** Without one, the step as a whole. */
  branch: number | undefined
  onBranch: (branch: number | undefined) => void
}

/** One step in words: what happens in these very cells, and the technique behind it. */
export function Lesson({ step, ladder, isOther, isQuiet, branch, onBranch }: LessonProps) {
  const { technique, links, depth, branches = [] } = step
  const shown = branches[branch ?? -1] ?? step
  const next = (branch ?? -1) + 1
  useShortcut('b', () => onBranch(next < branches.length ? next : undefined), {
    label: 'Next branch',
    enabled: branches.length > 0,
  })
  return (
    <Stack gap={2} role="group" aria-label="Explanation">
      <Row wrap>
        <strong className={styles.technique}>{techniqueLabel(technique)}</strong>
        <TierBadge ladder={ladder} tier={ladder[step.rank]?.id} />
        {links > 0 && <Badge>{count(links, 'link')}</Badge>}
        {depth > 0 && <Badge>Depth {depth}</Badge>}
        {isOther && <Badge tone="info">Not played</Badge>}
      </Row>
      {branches.length > 0 && (
        <Row wrap gap={1} role="group" aria-label="Branches">
          <Button size="sm" aria-pressed={branch === undefined} onClick={() => onBranch(undefined)}>
            Overview
          </Button>
          {branches.map(({ label }, index) => (
            <Button key={index} size="sm" aria-pressed={branch === index} onClick={() => onBranch(index)}>
              If {label}
            </Button>
          ))}
        </Row>
      )}
      <p className={styles.sentence} aria-live={isQuiet ? 'off' : 'polite'}>
        {shown.sentence}
      </p>
      <p className="muted small">{techniqueDefinition(technique)}</p>
      <Key diagram={shown.diagram} colouring={technique.endsWith('COLORING') && branches.length === 0} />
    </Stack>
  )
}

export function Opening({ walk: { start, steps, tier } }: { walk: Walkthrough }) {
  const clues = start.digits.replaceAll('0', '').length
  const hard = steps.filter(({ technique }) => !isSingle(technique)).length
  const mix = hard > 0 ? `, ${hard} of them harder than a single` : ', all of them singles'
  return (
    <Stack gap={2} role="group" aria-label="Explanation">
      <strong className={styles.technique}>The start</strong>
      <p className={styles.sentence}>
        From {count(clues, 'clue')}, the solver {tier ? 'finishes in' : 'is stuck after'}{' '}
        {count(steps.length, 'step')}
        {steps.length > 0 && mix}.
      </p>
      <p className="muted small">
        Step with the arrow keys, or press H for the hardest step. Cells are named by row and column, as in
        r4c2.
      </p>
    </Stack>
  )
}
