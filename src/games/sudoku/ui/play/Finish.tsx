import { Download, Footprints, RotateCcw, ShieldCheck } from 'lucide-react'
import { sameJson } from '#core/json'
import type { Result } from '#core/result'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { Button, LinkButton } from '#ui/kit/Button'
import { DataTable } from '#ui/kit/DataTable'
import { Panel, Row } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { useProject } from '#ui/store/project'
import { useTask } from '#ui/store/useTask'
import type { TraceVerdict } from '../../engine/play/proof'
import { isUnderEarlierRule, RULESETS, type Run } from '../../engine/play/run'
import { bestTimes, boardOf } from '../../project/edits'
import { Board } from '../board/Board'
import { sudokuTasks } from '../contract'
import { sudokuPaths } from '../paths'
import { PlayLayout } from './PlayLayout'
import { clockTime, describeAssists, EARLIER_RULE, saveTrace } from './runs'
import { TraceNotice } from './TraceNotice'
import type { PlayedPuzzle } from './usePlay'

export function Finish({ run, puzzle, onAgain }: { run: Run; puzzle: PlayedPuzzle; onAgain: () => void }) {
  const { givens, solution, tier, model } = puzzle
  const documents = useProject((project) => project.documents)
  const verifying = useTask<Result<TraceVerdict>>()
  const board = bestTimes({ documents }, boardOf(run)).map(({ value }) => value)
  const isThisRun = (other: Run) => sameJson(other, run)
  const { trace } = run
  const isEarlier = isUnderEarlierRule(run)
  return (
    <PlayLayout board={<Board label="The solved puzzle" givens={givens} digits={solution} />}>
      <Notice tone="success" title={`Solved in ${clockTime(run.seconds)}`}>
        {!isEarlier && board[0] && isThisRun(board[0]) && 'A new best time. '}On the record:{' '}
        {describeAssists(run).toLowerCase()}.
      </Notice>
      <Row wrap>
        <Button variant="primary" icon={RotateCcw} autoFocus onClick={onAgain}>
          Play again
        </Button>
        <LinkButton icon={Footprints} href={sudokuPaths.steps({ givens })}>
          See the solver’s steps
        </LinkButton>
      </Row>
      {trace && (
        <Panel title="Proof trace" description={`${count(trace.steps.length, 'step')}, named by technique.`}>
          <Row wrap>
            <Button icon={Download} onClick={() => saveTrace(trace, run.name)}>
              Export
            </Button>
            <Button
              icon={ShieldCheck}
              onClick={() =>
                void verifying.start((options) =>
                  sudokuTasks.run('verify', { text: JSON.stringify(trace), models: [model] }, options),
                )
              }
            >
              Verify again
            </Button>
          </Row>
          <TraceNotice result={verifying.result} />
        </Panel>
      )}
      {tier && (
        <Panel
          flush
          title={`${isEarlier ? 'Under the earlier rule' : 'Best times'}: ${tier.label}, ${labelOf(RULESETS, run.ruleset)}`}
          description={isEarlier && EARLIER_RULE}
        >
          <DataTable
            label="Best times"
            rows={board}
            isCurrent={isThisRun}
            columns={[
              { header: 'Time', numeric: true, width: 64, cell: ({ seconds }) => clockTime(seconds) },
              { header: 'Puzzle', cell: ({ name }) => name },
              { header: 'On the record', cell: describeAssists },
            ]}
          />
        </Panel>
      )}
    </PlayLayout>
  )
}
