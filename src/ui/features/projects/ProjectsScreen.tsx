import {
  Copy,
  Download,
  FilePlus2,
  FolderOpen,
  GitCompareArrows,
  History,
  RotateCcw,
  Trash2,
  Upload,
} from 'lucide-react'
import { useEffect, useState } from 'react'
import { count } from '#core/text'
import { renameProject } from '#project/edits/projects'
import { projectName } from '#project/project'
import { Badge } from '../../kit/Badge'
import { Button, IconButton, LinkButton } from '../../kit/Button'
import { DataTable } from '../../kit/DataTable'
import { Dialog } from '../../kit/Dialog'
import { TextField } from '../../kit/Field'
import { formatDateTime, formatNumber } from '../../kit/format'
import { Panel, Row, Split } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { eraseProject } from '../../storage/projectList'
import { MAX_RESTORE_POINTS } from '../../storage/restorePoints'
import { removePackets, useInbox } from '../../store/inbox'
import { currentProject, edit, useProject } from '../../store/project'
import { duplicateProject, exportZip, newProject } from './actions'
import { canUseFolders, openFolder } from './diskFolder'
import {
  change,
  deleteProject,
  recoverProject,
  refreshStoredProjects,
  resetSample,
  restore,
  useStoredProjects,
  type Listed,
} from './storedProjects'
import { openCopy, openProject, useWorkspace } from './workspace'

export default function ProjectsScreen() {
  const save = useWorkspace((workspace) => workspace.save)
  const projects = useStoredProjects((stored) => stored.projects)
  useEffect(() => void refreshStoredProjects(), [save])
  const deleted = projects.filter(({ deletedAt }) => deletedAt !== undefined)
  return (
    <Page
      title="Projects"
      description="Everything here lives in this browser. A zip or a folder on disk holds a whole project."
      actions={
        <>
          <Button icon={Upload} onClick={() => openImport()}>
            Import
          </Button>
          {canUseFolders && (
            <Button icon={FolderOpen} onClick={() => void openFolder()}>
              Open a folder
            </Button>
          )}
          <Button variant="primary" icon={FilePlus2} onClick={() => void newProject()}>
            New project
          </Button>
        </>
      }
    >
      <Split inspector={<OpenProject />}>
        <LiveProjects projects={projects.filter((project) => !deleted.includes(project))} />
        <RestorePoints />
        {deleted.length > 0 && <DeletedProjects projects={deleted} />}
      </Split>
    </Page>
  )
}

function OpenProject() {
  const name = useProject(projectName)
  return (
    <Panel title="The open project">
      <TextField
        label="Name"
        value={name}
        required
        onSave={(typed, options) =>
          edit('Rename the project', (draft) => renameProject(draft, typed.trim()), options)
        }
      />
      <Row wrap>
        <Button icon={Download} onClick={() => void exportZip()}>
          Export as zip
        </Button>
        <Button icon={Copy} onClick={() => change(duplicateProject)}>
          Duplicate
        </Button>
        <LinkButton icon={GitCompareArrows} href={paths.compare()}>
          Compare
        </LinkButton>
      </Row>
    </Panel>
  )
}

function LiveProjects({ projects }: { projects: Listed[] }) {
  const openId = useWorkspace((workspace) => workspace.copy.id)
  const actions = (project: Listed) => (
    <Row justify="end">
      {project.id === openId ? (
        <Badge tone="info">Open now</Badge>
      ) : (
        <Button
          size="sm"
          aria-label={`Open ${project.name}`}
          onClick={() => change(() => openProject(project.id))}
        >
          Open
        </Button>
      )}
      <IconButton
        size="sm"
        icon={Trash2}
        label={`Delete ${project.name}`}
        onClick={() => change(() => deleteProject(project))}
      />
    </Row>
  )
  return (
    <Panel
      flush
      title="In this browser"
      actions={
        <Button size="sm" variant="ghost" icon={RotateCcw} onClick={() => change(resetSample)}>
          Reset the sample
        </Button>
      }
    >
      <DataTable
        label="Projects"
        rows={projects}
        rowKey={({ id }) => id}
        isCurrent={({ id }) => id === openId}
        columns={[
          { header: 'Name', cell: ({ name }) => <strong>{name}</strong> },
          { header: 'Items', numeric: true, width: 80, cell: ({ items }) => formatNumber(items) },
          {
            header: 'Last saved',
            width: 180,
            cell: ({ savedAt }) => (savedAt ? formatDateTime(savedAt) : 'Not saved'),
          },
          { header: '', width: 140, cell: actions },
        ]}
      />
    </Panel>
  )
}

function RestorePoints() {
  const points = useStoredProjects((stored) => stored.points)
  return (
    <Panel
      flush
      title="Restore points"
      description={`A copy of the open project is kept before each import and model change. The last ${MAX_RESTORE_POINTS} stay.`}
      actions={
        <Button
          size="sm"
          variant="ghost"
          icon={History}
          onClick={() => change(() => openCopy().keepRestorePoint('Kept by hand', currentProject()))}
        >
          Keep one now
        </Button>
      }
    >
      <DataTable
        label="Restore points"
        rows={points}
        rowKey={({ at }) => at}
        empty="There is none yet."
        columns={[
          { header: 'Point', cell: ({ label }) => label },
          { header: 'Items', numeric: true, width: 80, cell: ({ items }) => formatNumber(items) },
          { header: 'Kept', width: 180, cell: ({ at }) => formatDateTime(at) },
          {
            header: '',
            width: 200,
            cell: (point) => (
              <Row justify="end">
                <LinkButton size="sm" href={paths.compare(point.at)}>
                  Compare
                </LinkButton>
                <Button size="sm" onClick={() => change(() => restore(point))}>
                  Restore
                </Button>
              </Row>
            ),
          },
        ]}
      />
    </Panel>
  )
}

function DeletedProjects({ projects }: { projects: Listed[] }) {
  const [erasing, setErasing] = useState<Listed>()
  const actions = (project: Listed) => (
    <Row justify="end">
      <Button
        size="sm"
        aria-label={`Recover ${project.name}`}
        onClick={() => change(() => recoverProject(project.id))}
      >
        Recover
      </Button>
      <IconButton
        size="sm"
        icon={Trash2}
        label={`Erase ${project.name} for good`}
        onClick={() => setErasing(project)}
      />
    </Row>
  )
  const inbox = useInbox((state) => state.inbox)
  // A review knows its project only by name, so it stays for as long as another project has that name.
  const hasNamesake = useStoredProjects((stored) =>
    stored.projects.some(({ id, name }) => name === erasing?.name && id !== erasing.id),
  )
  const reviews = [...(inbox?.values() ?? [])].filter(
    ({ project }) => !hasNamesake && project === erasing?.name,
  )
  function erase({ id }: Listed) {
    setErasing(undefined)
    change(() => eraseProject(id).then(() => removePackets(reviews)))
  }
  return (
    <Panel flush title="Deleted" description="A deleted project stays here until you erase it.">
      <DataTable
        label="Deleted projects"
        rows={projects}
        rowKey={({ id }) => id}
        columns={[
          { header: 'Name', cell: ({ name }) => name },
          { header: 'Items', numeric: true, width: 80, cell: ({ items }) => formatNumber(items) },
          { header: 'Deleted', width: 180, cell: ({ deletedAt = 0 }) => formatDateTime(deletedAt) },
          { header: '', width: 140, cell: actions },
        ]}
      />
      {erasing && (
        <Dialog
          size="sm"
          title={`Erase ${erasing.name}?`}
          onClose={() => setErasing(undefined)}
          footer={
            <Button variant="danger" onClick={() => erase(erasing)}>
              Erase for good
            </Button>
          }
        >
          This also erases its restore points
          {reviews.length > 0 &&
            ` and ${count(reviews.length, 'review request or decision', 'review requests and decisions')} that this browser received for it`}
          , and cannot be undone. Zips and folders on disk are not touched.
        </Dialog>
      )}
    </Panel>
  )
}
