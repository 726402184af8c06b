import { useMemo } from 'react'
import { capitalise, count, list } from '#core/text'
import { replay, type Change } from '#project/edit'
import { planAddition } from '#project/edits/adding/project'
import type { Upload } from '#project/files/upload'
import { gamesOf, itemsOf, projectName } from '#project/project'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { Spacer } from '../../kit/Layout'
import { toast } from '../../kit/toast'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import { createProject, isSampleOpen } from '../projects/workspace'
import { ImportPreview } from './ImportPreview'

/** Previews a project, or loose files of one, and opens it or adds it to the open project. */
export function ProjectDialog({ upload, onClose }: { upload: Upload; onClose: () => void }) {
  const { project, whole } = upload
  const ours = useProject()
  const plan = useMemo(() => planAddition(ours, upload), [ours, upload])
  const prefersNew = whole || isSampleOpen()

  function showLibrary(): void {
    navigate(paths.library(gamesOf(project).find(({ id }) => itemsOf(project, id).length > 0)?.id))
  }

  async function openAsNew(): Promise<void> {
    onClose()
    await createProject(project)
    toast(`Imported ${count(project.items.size, 'item')}. Your other project is under Projects.`)
    showLibrary()
  }

  function add(): void {
    const { changes } = plan
    onClose()
    if (changes.length === 0) return toast('There was nothing to add, so nothing was changed.')
    editWithUndo('Import', replay(changes), describeAddition(changes), { restorePoint: true })
    showLibrary()
  }

  const footer = (
    <>
      <Button variant="ghost" onClick={() => openImport()}>
        Choose other files
      </Button>
      <Spacer />
      <Button variant={prefersNew ? 'secondary' : 'primary'} onClick={add}>
        Add to this project
      </Button>
      <Button variant={prefersNew ? 'primary' : 'secondary'} onClick={() => void openAsNew()}>
        Open as a new project
      </Button>
    </>
  )
  return (
    <Dialog
      title={whole ? `Import “${projectName(project)}”` : 'Import'}
      description="Nothing changes until you choose below."
      size="tall"
      {...{ footer, onClose }}
    >
      <ImportPreview upload={upload} plan={plan} />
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
