import { useState, type ReactNode } from 'react'
import { diffProjects, type ProjectDiff } from '#project/diff/diff'
import { SIDES, type Sides } from '#project/diff/sides'
import { gamesOf, rubricIn, type Project } from '#project/project'
import type { TaskOptions } from '#workers/scheduler'
import { AllowScript } from '../../components/AllowScript'
import { Button } from '../../kit/Button'
import { Panel } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { useDelayedFlag } from '../../kit/useDelayedFlag'
import { measureUnder } from '../../store/measurements'
import { useProject } from '../../store/project'
import { useAllowedScripts } from '../../store/scripts'
import { useLiveTask } from '../../store/useTask'
import { WRITE } from '../projects/diskFolder'
import { DiffView } from './DiffView'
import type { Version } from './versions'

/** Reads the other version, and compares it again whenever the open project changes. */
export function Comparison({ version, isSwapped }: { version: Version; isSwapped: boolean }) {
  const project = useProject()
  const allowed = useAllowedScripts()
  const [attempt, setAttempt] = useState(0)
  const again = () => setAttempt(attempt + 1)
  const { handle } = version
  const reading = useLiveTask(
    async (options) =>
      handle && (await handle.queryPermission(WRITE)) !== 'granted' ? 'locked' : version.read(options),
    [version.revision, attempt],
  )
  const read = reading.result === 'locked' ? undefined : reading.result
  const other = read?.ok ? read.value : undefined
  const sides = other && (isSwapped ? { before: project, after: other } : { before: other, after: project })
  const comparing = useLiveTask(sides && ((options) => compare(sides, options)), [
    other,
    project,
    isSwapped,
    allowed,
  ])

  const { result, progress } = comparing
  const isCurrent = result && sides && SIDES.every((side) => result.sides[side] === sides[side])
  const isRunning = reading.running || comparing.running
  const isSlow = useDelayedFlag(isRunning)
  const error = reading.error ?? comparing.error
  const retry = (label: string, run = again) => (
    <Button size="sm" onClick={run}>
      {label}
    </Button>
  )

  if (isSlow) {
    const { label, task, ...done } = reading.running
      ? { label: 'Reading the other version', task: reading, ...reading.progress }
      : { label: 'Measuring what changed', task: comparing, ...progress }
    return (
      <Panel>
        <Progress label={label} {...done} onCancel={task.cancel} />
      </Panel>
    )
  }
  if (reading.result === 'locked') {
    const ask = () => void handle?.requestPermission(WRITE).then(again)
    return (
      <Notice actions={retry('Read the folder', ask)}>
        The browser asks before it opens the folder again.
      </Notice>
    )
  }
  if (read?.ok === false) return <ProblemList title="This version cannot be read" problems={read.problems} />
  if (error) {
    return (
      <Notice tone="error" title="The versions could not be compared" actions={retry('Try again')}>
        {error}
      </Notice>
    )
  }
  if (!isCurrent) return <Stopped isStopped={!isRunning} action={retry('Compare again')} />
  return (
    <>
      {result.diff.gaps.length > 0 && <Scripts diff={result.diff} />}
      <DiffView diff={result.diff} open={isSwapped ? 'before' : 'after'} onReadAgain={handle && again} />
    </>
  )
}

async function compare(sides: Sides<Project>, { signal, onProgress }: TaskOptions) {
  let [done, total] = [0, 0]
  const diff = await diffProjects(sides, (rubric, contents) => {
    total += contents.length
    return measureUnder(rubric, contents, { signal, onEach: () => onProgress?.(++done, total) })
  })
  return { sides, diff }
}

/** One task ends a moment before the next begins, which is no stop. */
function Stopped({ isStopped, action }: { isStopped: boolean; action: ReactNode }) {
  return useDelayedFlag(isStopped) && <Notice actions={action}>The comparison was stopped.</Notice>
}

function Scripts({ diff: { projects } }: { diff: ProjectDiff }) {
  const scripts = SIDES.flatMap((side) =>
    gamesOf(projects[side]).flatMap(({ id, name }) => {
      const { script } = rubricIn(projects[side], id)
      return script ? [[script.hash, { script, gameName: name }] as const] : []
    }),
  )
  return Array.from(new Map(scripts), ([hash, props]) => <AllowScript key={hash} {...props} />)
}
