import { useState } from 'react'
import { applyEdit } from '#project/edit'
import { renameProject } from '#project/edits/projects'
import type { Project } from '#project/project'
import { Segmented } from '../../kit/Choice'
import { Row } from '../../kit/Layout'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { blankProject, createProject, isSampleOpen } from '../projects/workspace'

export interface Destination {
  /** The project that the import will be added to, as it is now. */
  project: Project
  isNew: boolean
  setNew: (isNew: boolean) => void
  /** Makes it the open project. A new one gets this name. */
  open: (name: string) => Promise<void>
}

/**
 * Where a designer's files go: into their own project if one is open, and into a new one in place of the sample.
 * What `belongsHere`, such as a newer file for one of the open project's games, leaves no choice.
 */
export function useDestination(belongsHere = false): Destination {
  const current = useProject()
  const [blank] = useState(blankProject)
  const [wantsNew, setNew] = useState(isSampleOpen)
  const isNew = wantsNew && !belongsHere

  async function open(name: string): Promise<void> {
    if (!isNew) return
    await createProject(applyEdit(blank, (draft) => renameProject(draft, name)).project)
    // Undo returns to where an edit was made, which must be a place in the new project.
    navigate(paths.home)
  }
  return { project: isNew ? blank : current, isNew, setNew, open }
}

const CHOICES = [
  { value: 'new', label: 'A new project' },
  { value: 'open', label: 'This project' },
]

/** For a dialog's footer. */
export function DestinationField({ destination: { isNew, setNew } }: { destination: Destination }) {
  return (
    <Row>
      <span className="muted" aria-hidden>
        Add to
      </span>
      <Segmented
        label="Add to"
        options={CHOICES}
        value={isNew ? 'new' : 'open'}
        onChange={(choice) => setNew(choice === 'new')}
      />
    </Row>
  )
}
