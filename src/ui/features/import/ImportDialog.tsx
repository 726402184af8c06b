import { Files, FolderInput, FolderOpen } from 'lucide-react'
import { useMemo, useRef } from 'react'
import { ok, type Result } from '#core/result'
import { capitalise, count, list } from '#core/text'
import { replay, type Change } from '#project/edit'
import { planAddition, type AdditionPlan } from '#project/edits/adding/project'
import type { Upload } from '#project/files/upload'
import { gamesOf, itemsOf, projectName, type Project } from '#project/project'
import { usePageCatalogue } from '../../catalogue/context'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { Row, Spacer, Stack } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { toast } from '../../kit/toast'
import { openImport, type Picked } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import { useLiveTask, type Work } from '../../store/useTask'
import { adopt, fileTasks } from '../projects/fileTasks'
import { createProject } from '../projects/workspace'
import { pickedFrom } from './dropped'
import styles from './import.module.css'
import { ImportPreview } from './ImportPreview'

export function ImportDialog({ files, onClose }: { files: Picked | undefined; onClose: () => void }) {
  const read: Work<Result<Upload>> | undefined =
    files &&
    (async (options) => {
      const upload = await fileTasks.run('upload', files, options)
      return upload.ok ? ok({ ...upload.value, project: adopt(upload.value) }) : upload
    })
  const { result, running, progress, error, cancel } = useLiveTask(read, [files])
  const shown = files && !running ? result : undefined
  const upload = shown?.ok ? shown.value : undefined
  const ours = useProject()
  const plan = useMemo(() => upload && planAddition(ours, upload), [ours, upload])

  function showLibrary(project: Project): void {
    navigate(paths.library(gamesOf(project).find(({ id }) => itemsOf(project, id).length > 0)?.id))
  }

  async function openAsNew({ project }: Upload): Promise<void> {
    onClose()
    await createProject(project)
    toast(`Imported ${count(project.items.size, 'item')}. Your other project is under Projects.`)
    showLibrary(project)
  }

  function add({ project }: Upload, { changes }: AdditionPlan): void {
    onClose()
    if (changes.length === 0) return toast('There was nothing to add, so nothing was changed.')
    editWithUndo('Import', replay(changes), describeAddition(changes), { restorePoint: true })
    showLibrary(project)
  }

  return (
    <Dialog
      title={upload?.whole ? `Import “${projectName(upload.project)}”` : 'Import'}
      description={upload ? 'Nothing changes until you choose below.' : 'Your files stay on this machine.'}
      size={upload ? 'xl' : 'md'}
      onClose={onClose}
      footer={
        upload &&
        plan && (
          <>
            <Button variant="ghost" onClick={() => openImport()}>
              Choose other files
            </Button>
            <Spacer />
            <Button variant={upload.whole ? 'secondary' : 'primary'} onClick={() => add(upload, plan)}>
              Add to this project
            </Button>
            <Button variant={upload.whole ? 'primary' : 'secondary'} onClick={() => void openAsNew(upload)}>
              Open as a new project
            </Button>
          </>
        )
      }
    >
      {upload && plan ? (
        <ImportPreview upload={upload} plan={plan} />
      ) : (
        <Stack>
          {shown && !shown.ok && <ProblemList title="Nothing was imported" problems={shown.problems} />}
          {error && (
            <Notice tone="error" title="Nothing was imported">
              {error}
            </Notice>
          )}
          {running ? <Progress label="Reading the files" {...progress} onCancel={cancel} /> : <Chooser />}
        </Stack>
      )}
    </Dialog>
  )
}

function describeAddition(changes: readonly Change[]): string {
  const items = changes.filter(({ table }) => table === 'items')
  const updated = items.filter(({ before }) => before !== undefined).length
  const facts = [
    ...(items.length > updated ? [`imported ${count(items.length - updated, 'item')}`] : []),
    ...(updated > 0 ? [`updated ${count(updated, 'item')}`] : []),
  ]
  return capitalise(list(facts) || 'added to this project')
}

/** Drops are taken by the whole page, so this only has to invite one. */
function Chooser() {
  const kinds = usePageCatalogue().views.flatMap((view) => view.fileKind ?? [])
  return (
    <div className={styles.chooser}>
      <FolderInput />
      <strong>Drop a game's data folder, a zip or loose files</strong>
      {kinds.length > 0 && (
        <span className="muted small">{capitalise(list(kinds.reverse()))} are recognised too.</span>
      )}
      <Row wrap justify="center">
        <Picker folder />
        <Picker />
      </Row>
    </div>
  )
}

function Picker({ folder = false }: { folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null)
  const label = folder ? 'Choose a folder' : 'Choose a zip or files'
  return (
    <>
      <Button icon={folder ? FolderOpen : Files} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        aria-label={label}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          if (target.files?.length) openImport(pickedFrom(target.files))
          target.value = ''
        }}
      />
    </>
  )
}
