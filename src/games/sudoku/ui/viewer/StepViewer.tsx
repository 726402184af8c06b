import { Flame } from 'lucide-react'
import { useState } from 'react'
import { Button } from '#ui/kit/Button'
import { Switch } from '#ui/kit/Choice'
import { Panel, Row } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { Loading } from '#ui/kit/Progress'
import { useShortcut } from '#ui/kit/shortcuts'
import { Tabs } from '#ui/kit/Tabs'
import { Transport } from '#ui/kit/Transport'
import { useLiveTask } from '#ui/store/useTask'
import { puzzleSchema } from '../../engine/puzzle'
import type { Fault } from '../../engine/validity'
import type { Step, Walkthrough } from '../../engine/walkthrough'
import { Board } from '../board/Board'
import { sudokuTasks, type SudokuRubric } from '../contract'
import { ContractPanel } from './ContractPanel'
import { EffortChart } from './EffortChart'
import { Lesson, Opening } from './Lesson'
import { OtherMoves, StepList } from './StepList'
import { useStepCursor } from './useStepCursor'
import styles from './Viewer.module.css'

interface StepViewerProps {
  content: unknown
  rubric: SudokuRubric
  embedded?: boolean
  /** Nothing else on the screen says what is wrong with a puzzle that has no steps. */
  tellsFault?: boolean
}

export function StepViewer({ content, rubric, embedded = false, tellsFault }: StepViewerProps) {
  const { model } = rubric
  const { result, error } = useLiveTask(
    async (options) => ({
      content,
      rubric,
      walk: await sudokuTasks.run('walk', { content, model }, options),
    }),
    [content, model],
  )
  if (error) return <Notice tone="error">{error}</Notice>
  if (!result) return <Loading />
  const givens = puzzleSchema.safeParse(result.content).data?.givens
  if ('verdict' in result.walk) return <FaultyPuzzle givens={givens} fault={result.walk} tells={tellsFault} />
  return <Steps key={givens} walk={result.walk} rubric={result.rubric} embedded={embedded} />
}

function FaultyPuzzle({ givens, fault, tells }: { givens?: string; fault: Fault; tells?: boolean }) {
  return (
    <>
      {tells && <Notice tone="error">{`${fault.cause}. ${fault.fix ?? ''}`}</Notice>}
      {givens && (
        <Panel
          title="The givens"
          description={fault.cells.length > 0 && 'The cells at fault are flagged in their corner.'}
        >
          <div className={styles.lone}>
            <Board label={fault.cause} givens={givens} diagram={{ faults: fault.cells }} />
          </div>
        </Panel>
      )}
    </>
  )
}

/** Another move that a step's position offers, and the branch of it that is on show. */
interface Detour {
  at: number
  other?: Step
  branch?: number
}

function Steps({ walk, rubric, embedded }: { walk: Walkthrough; rubric: SudokuRubric; embedded: boolean }) {
  const { steps, start } = walk
  const { cursor, jump, skipping, setSkipping, ...linked } = useStepCursor(steps, embedded)
  const { at } = cursor
  const [tab, setTab] = useState<'steps' | 'others'>('steps')
  const [detour, setDetour] = useState<Detour>({ at })
  if (detour.at !== at) setDetour({ at })

  const played = steps[at - 1]
  const step = detour.other ?? played
  const position = played?.before ?? start
  const { branch } = detour.other ? detour : linked
  const shown = step?.branches?.[branch ?? -1] ?? step
  const hardest =
    steps.reduce((best, { effort }, index) => (effort > steps[best]!.effort ? index : best), 0) + 1
  useShortcut('h', () => jump(hardest), { label: 'Hardest step' })
  useShortcut('s', () => setSkipping(!skipping), { label: 'Skip singles' })

  return (
    <>
      {walk.marksFault && <Notice tone="warning">{walk.marksFault}</Notice>}
      <Panel className={styles.frame}>
        <div className={styles.viewer}>
          <div className={styles.board}>
            <Board
              label={shown ? `The board at step ${at}. ${shown.sentence}` : 'The board at the start'}
              givens={start.digits}
              digits={position.digits}
              marks={step || walk.isMarked ? position.marks : undefined}
              diagram={shown?.diagram}
            />
          </div>
          <div className={styles.transport}>
            <Transport cursor={cursor}>
              <Row gap={3}>
                <Button size="sm" icon={Flame} disabled={steps.length === 0} onClick={() => jump(hardest)}>
                  Hardest
                </Button>
                <Switch label="Skip singles" checked={skipping} onChange={setSkipping} />
              </Row>
            </Transport>
          </div>
          <div className={styles.lesson}>
            {step ? (
              <Lesson
                step={step}
                ladder={rubric.ladder}
                isOther={step !== played}
                isQuiet={cursor.playing}
                branch={branch}
                onBranch={
                  detour.other ? (index) => setDetour({ ...detour, branch: index }) : linked.setBranch
                }
              />
            ) : (
              <Opening walk={walk} />
            )}
          </div>
          <div className={styles.lists}>
            <Tabs
              label="Moves"
              value={tab}
              onChange={setTab}
              tabs={[
                { value: 'steps', label: 'Steps' },
                { value: 'others', label: 'Other moves' },
              ]}
            >
              {tab === 'steps' ? (
                <StepList
                  steps={steps}
                  at={at}
                  ladder={rubric.ladder}
                  hidesSingles={skipping}
                  onPick={jump}
                />
              ) : (
                <OtherMoves
                  position={position}
                  played={played}
                  tier={walk.tier}
                  rubric={rubric}
                  picked={detour.other}
                  onPick={(other) => setDetour({ at, other })}
                />
              )}
            </Tabs>
          </div>
          {steps.length > 0 && <EffortChart steps={steps} at={at} ladder={rubric.ladder} onPick={jump} />}
        </div>
      </Panel>
      <ContractPanel walk={walk} rubric={rubric} />
    </>
  )
}
