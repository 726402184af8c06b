import clsx from 'clsx'
import { ArrowRight, CircleCheck, Download } from 'lucide-react'
import { useMemo } from 'react'
import { excerptAround } from '#core/file-excerpt'
import type { Finding } from '#core/finding'
import { decodeText } from '#core/text'
import { keyOf, type Project } from '#project/project'
import { tasksOf } from '#workers/pool'
import { Button, LinkButton } from '../../kit/Button'
import { Panel } from '../../kit/Layout'
import { EmptyState, Notice } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { Spinner } from '../../kit/Progress'
import { scrollStop } from '../../kit/scrollStop'
import { download } from '../../kit/transfer'
import { paths } from '../../routing/paths'
import { useProject } from '../../store/project'
import { useMeasuring } from '../../store/ratings'
import { useProjectCheck } from '../../store/useFindings'
import { useLiveTask, type TaskState, type Work } from '../../store/useTask'
import { ratedProject } from '../projects/fileTasks'
import { FindingRow } from './FindingRow'
import { Paged } from './Paged'
import styles from './problems.module.css'

/** What is wrong with one file, each with the lines round its place. */
export function FileProblems({ path }: { path: string }) {
  const project = useProject()
  const { open, accepted } = useProjectCheck()
  const measuring = useMeasuring()
  const waived = new Set(accepted.map(({ finding }) => finding))
  const findings = [...open, ...waived].filter(({ file }) => file === path)
  const { result: bytes, running, error } = useFileBytes(project, path, findings.length > 0)
  const text = useMemo(() => bytes && decodeText(bytes), [bytes])
  const { gameId = '', itemId = '' } = findings.find((finding) => finding.itemId) ?? {}
  const item = project.items.get(keyOf(gameId, itemId))

  const actions = (
    <>
      {item && (
        <LinkButton icon={ArrowRight} href={paths.item(item)}>
          Open “{item.name}”
        </LinkButton>
      )}
      {bytes && bytes.length > 0 && (
        <Button icon={Download} onClick={() => download(path.split('/').at(-1)!, bytes)}>
          Download the file
        </Button>
      )}
    </>
  )
  return (
    <Page title={path || 'A file'} parent={{ label: 'Problems', href: paths.problems }} actions={actions}>
      {findings.some(({ severity }) => severity === 'error') && (
        <Notice>
          {project.files.has(path)
            ? 'The studio keeps this file as it is, and never overwrites it. Mend it in a text editor'
            : 'The project does not hold this file. Put a readable copy of it in the folder'}
          , then open the folder again.
        </Notice>
      )}
      {findings.length > 0 && (
        <Paged label="Problems of this file" entries={findings} pageSize={10} className={styles.places}>
          {(finding, at) => (
            <li key={at}>
              <Panel flush>
                <FindingRow finding={finding} isAccepted={waived.has(finding)}>
                  {finding.message}
                </FindingRow>
                {text !== undefined && <Excerpt text={text} place={finding.place} />}
              </Panel>
            </li>
          )}
        </Paged>
      )}
      {(findings.length > 0 ? running : measuring > 0) && <Spinner label="Reading the file" />}
      {error && (
        <Notice tone="error" title="The file’s lines cannot be shown">
          {error}
        </Notice>
      )}
      {findings.length === 0 && measuring === 0 && (
        <EmptyState icon={CircleCheck} title="This file has no problem">
          It has been mended, or is no part of this project.
        </EmptyState>
      )}
    </Page>
  )
}

/** A file that could not be read is at hand. Any other is written afresh, so that its lines are those that a save gives. */
function useFileBytes(project: Project, path: string, isWanted: boolean): TaskState<Uint8Array | undefined> {
  const kept = project.files.get(path)
  const isUnread = kept && (kept.problems || kept.standsFor === undefined)
  const write: Work<Uint8Array | undefined> = async (options) =>
    tasksOf('fileBytes').run('fileBytes', { ...(await ratedProject()).forWorker, path }, options)
  const written = useLiveTask(isWanted && !isUnread ? write : undefined, [project, path, isWanted])
  return isUnread ? { running: false, result: kept.bytes } : written
}

function Excerpt({ text, place }: { text: string; place: Finding['place'] }) {
  const lines = useMemo(() => excerptAround(text, place), [text, place])
  if (lines.length === 0) return null
  const range = `Lines ${lines[0]!.number} to ${lines.at(-1)!.number}`
  return (
    <div role="group" aria-label={range} ref={scrollStop} className={styles.excerpt}>
      {lines.map(({ number, text: line, marked }) => (
        <div key={number} className={clsx(styles.line, marked && styles.marked)}>
          <span>{number}</span>
          {marked ? <mark>{line || ' '}</mark> : <span>{line}</span>}
        </div>
      ))}
    </div>
  )
}
