import { Download } from 'lucide-react'
import { Button } from '#ui/kit/Button'
import { ProblemList } from '#ui/kit/Notice'
import { toast } from '#ui/kit/toast'
import { download } from '#ui/kit/transfer'
import type { Log } from '../../engine/log/attempts'
import { RulesBar } from '../controls/RuleSliders'
import { tasks } from '../tasks'
import type { ViewProps } from '../useSetup'
import { LogBar } from './LogBar'
import { LogChooser } from './LogChooser'
import { PlayerReplay } from './PlayerReplay'
import { useLog } from './useLog'

export function Replay({ setup, change, presenting }: ViewProps) {
  const open = useLog()
  const { log } = open
  if (!open.file || !open.value)
    return (
      <LogChooser
        open={open}
        verb="replayed"
        title="Replay a real log"
        description="See what each rule set would have decided after every attempt."
      />
    )

  async function saveDecisions({ attempts }: Log): Promise<void> {
    download('decisions.csv', await tasks.run('replayCsv', { rules: setup.rules, attempts }), 'text/csv')
  }

  return (
    <>
      <LogBar verb="replayed" {...{ open, presenting }}>
        <Button
          icon={Download}
          onClick={() =>
            log && void saveDecisions(log).catch(() => toast('The export failed.', { tone: 'error' }))
          }
        >
          Export decisions
        </Button>
        <RulesBar {...{ setup, change }} />
      </LogBar>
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
