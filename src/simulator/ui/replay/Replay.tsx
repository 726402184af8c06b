import { ChevronDown, ChevronUp, Download, X } from 'lucide-react'
import { count } from '#core/text'
import { ReadingView } from '#ui/features/import/sheets/ReadingView'
import { Badge } from '#ui/kit/Badge'
import { Button, IconButton } from '#ui/kit/Button'
import { Panel, Spacer, Toolbar } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Spinner } from '#ui/kit/Progress'
import { toast } from '#ui/kit/toast'
import { download } from '#ui/kit/transfer'
import type { Log } from '../../engine/log/attempts'
import { RulesBar } from '../controls/RuleSliders'
import { tasks } from '../tasks'
import type { ViewProps } from '../useSetup'
import { LogChooser } from './LogChooser'
import { PlayerReplay } from './PlayerReplay'
import { useLog } from './useLog'

export function Replay({ setup, change, presenting }: ViewProps) {
  const open = useLog()
  if (!open.file || !open.value) return <LogChooser log={open} />

  async function saveDecisions({ attempts }: Log): Promise<void> {
    download('decisions.csv', await tasks.run('replayCsv', { rules: setup.rules, attempts }), 'text/csv')
  }

  const { reading, result } = open.value
  const problems = open.problems.length > 0 || result.ok ? open.problems : result.problems
  const log = result.ok && problems.length === 0 ? result.value : undefined
  const warnings = reading.sentences.filter(({ warning }) => warning).length
  const showsReading = !log || !(open.folded || presenting)
  return (
    <>
      {!(presenting && log) && (
        <Toolbar label="Log">
          <strong className="truncate">{open.file.name}</strong>
          {log && <span className="muted">{count(log.attempts.length, 'attempt')}</span>}
          <IconButton icon={X} label="Close the log" onClick={() => open.choose()} />
          {log && (
            <Button
              icon={showsReading ? ChevronUp : ChevronDown}
              aria-expanded={showsReading}
              onClick={() => open.fold(showsReading)}
            >
              How it is read
            </Button>
          )}
          {!showsReading && warnings > 0 && <Badge tone="warning">{count(warnings, 'warning')}</Badge>}
          {open.running && !showsReading && <Spinner label="Reading the log" />}
          <Spacer />
          {log && (
            <>
              <Button
                icon={Download}
                onClick={() =>
                  void saveDecisions(log).catch(() => toast('The export failed.', { tone: 'error' }))
                }
              >
                Export decisions
              </Button>
              <RulesBar {...{ setup, change }} />
            </>
          )}
        </Toolbar>
      )}
      <ProblemList problems={problems} title="This log cannot be replayed yet" limit={5} />
      {showsReading && (
        <Panel>
          <ReadingView reading={reading} corrections={open} />
        </Panel>
      )}
      {log && (
        <>
          <ProblemList problems={log.errors} title="Some rows were left out" limit={5} />
          <PlayerReplay attempts={log.attempts} rules={setup.rules} presenting={presenting} />
          <p className="muted small">
            These attempts were played at whatever difficulty the game gave them. A replay shows what each
            rule set would have decided, not how the child would have answered it.
          </p>
        </>
      )}
    </>
  )
}
