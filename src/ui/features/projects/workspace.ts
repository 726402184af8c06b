import { create } from 'zustand'
import type { Catalogue } from '#core/game'
import { describeProblem, ok, type Problem } from '#core/result'
import { emptyProject, projectName, type Project } from '#project/project'
import type { KeyedMeasurement } from '#workers/measurer'
import { toast } from '../../kit/toast'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { storageFault } from '../../storage/database'
import { randomId } from '../../storage/ids'
import { loadMeasurements } from '../../storage/measurementStore'
import { keepModelDrafts } from '../../storage/modelDrafts'
import { listProjects } from '../../storage/projectList'
import { packingFor } from '../../storage/records'
import { WorkingCopy, type SaveState } from '../../storage/workingCopy'
import { followRenames, placeOfEdit } from '../../store/places'
import { currentProject, loadProject, locateEditsWith, onEdit, receiveChanges } from '../../store/project'
import { dismissUndoButtons } from '../../store/undo'
import { keepMeasurements } from './measurementCache'

export const SAMPLE_ID = 'sample'

const LAST_PROJECT = 'difficulty-studio/project'

interface Workspace {
  copy: WorkingCopy
  save: SaveState
  /** Projects that were left before storage would take them. They live for as long as this tab does. */
  stranded: WorkingCopy[]
  /** Why the project that was open last could not be opened. */
  refusal?: Problem
}

const placeholder = new WorkingCopy('', currentProject())

export const useWorkspace = create<Workspace>(() => ({
  copy: placeholder,
  save: placeholder.state,
  stranded: [],
}))

const otherTabs = new BroadcastChannel('difficulty-studio')

export function openCopy(): WorkingCopy {
  return useWorkspace.getState().copy
}

export function isSampleOpen(): boolean {
  return openCopy().id.startsWith(SAMPLE_ID)
}

/** Opens this tab's last project, else the browser's, else the sample. It runs before the first render. */
export async function startWorkspace(catalogue: Catalogue): Promise<void> {
  keepModelDrafts()
  loadProject(emptyProject(catalogue, ''))
  await openLast()
  listen()
}

async function openLast(): Promise<void> {
  const stored = await listProjects().catch(() => [])
  const live = stored.filter(({ deletedAt }) => deletedAt === undefined)
  const wanted = lastProjectIds().find((id) => live.some((entry) => entry.id === id)) ?? live[0]?.id
  const refusal = wanted === undefined ? undefined : await openStored(wanted)
  if (wanted === undefined || refusal) {
    await show(
      new WorkingCopy(stored.length === 0 ? SAMPLE_ID : `${SAMPLE_ID}-${randomId()}`, await sampleOrEmpty()),
    )
    useWorkspace.setState({ refusal })
  }
}

/** Tells other tabs to look at storage, whichever project they show. */
export function announceListChange(): void {
  otherTabs.postMessage(null)
}

export function blankProject(): Project {
  return emptyProject(currentProject().catalogue, 'Untitled project')
}

export async function openProject(id: string): Promise<boolean> {
  const refusal = id === openCopy().id ? undefined : await openStored(id)
  if (refusal) toast(describeProblem(refusal), { tone: 'error' })
  return !refusal
}

export async function createProject(project: Project, id = randomId()): Promise<WorkingCopy> {
  const copy = new WorkingCopy(id, project)
  await show(copy)
  askForPersistence()
  return copy
}

async function openStored(id: string): Promise<Problem | undefined> {
  const stranded = useWorkspace.getState().stranded.find((copy) => copy.id === id)
  const measurements = loadMeasurements(id)
  try {
    const opened = stranded ? ok(stranded) : await WorkingCopy.open(currentProject().catalogue, id)
    if (!opened.ok) return opened.problems[0]
    await show(opened.value, measurements)
    return undefined
  } catch (error) {
    return { cause: `The project could not be opened. ${storageFault(error)}` }
  }
}

async function show(copy: WorkingCopy, measurements?: Promise<KeyedMeasurement[]>): Promise<void> {
  const tidyMeasurements = await keepMeasurements(copy.id, measurements)
  const packRows = async () =>
    (await packingFor(copy.project.items.size))?.packRowsIfDue(copy.project.catalogue, copy.id)
  const { copy: left, stranded } = useWorkspace.getState()
  left.listen(undefined)
  copy.listen({
    onState: (save) => useWorkspace.setState({ save }),
    onRemoteChanges(changes) {
      followRenames(currentProject(), changes)
      receiveChanges(changes)
    },
    onSaved() {
      otherTabs.postMessage(copy.id)
      void packRows()
    },
    onNotice: (message) => toast(message, { tone: 'warning' }),
    onErased() {
      copy.listen(undefined)
      toast(`${projectName(copy.project)} was erased in another tab.`, { tone: 'warning' })
      navigate(paths.home, { replace: true })
      void openLast()
    },
  })
  loadProject(copy.project)
  dismissUndoButtons()
  useWorkspace.setState({
    copy,
    save: copy.state,
    stranded: [...stranded, left].filter((other) => other !== copy && other !== placeholder && other.unsaved),
    refusal: undefined,
  })
  rememberProject(copy.id)
  void copy.sync().then(() => Promise.all([tidyMeasurements(), packRows()]))
}

async function sampleOrEmpty(): Promise<Project> {
  try {
    return await (await import('./sample')).loadSample()
  } catch {
    toast('The sample project could not be loaded.', { tone: 'warning' })
    return blankProject()
  }
}

function listen(): void {
  locateEditsWith(placeOfEdit)
  onEdit(({ changes, before, restorePoint }) => {
    openCopy().record(changes, currentProject())
    if (restorePoint) void openCopy().keepRestorePoint(`Before: ${restorePoint}`, before)
    askForPersistence()
  })
  otherTabs.addEventListener('message', ({ data }) => {
    if (data === null || data === openCopy().id) void openCopy().sync()
  })
  // A tab that was frozen in the background may have missed messages.
  window.addEventListener('focus', () => void openCopy().sync())
  window.addEventListener('beforeunload', (event) => {
    const { copy, stranded } = useWorkspace.getState()
    if ([copy, ...stranded].some(({ atRisk }) => atRisk)) event.preventDefault()
  })
}

let askedForPersistence = false

/** Some browsers answer with a prompt, so this waits until there is work worth keeping. */
function askForPersistence(): void {
  if (!askedForPersistence) void navigator.storage?.persist?.().catch(() => false)
  askedForPersistence = true
}

function lastProjectIds(): string[] {
  try {
    return [sessionStorage, localStorage].flatMap((storage) => storage.getItem(LAST_PROJECT) ?? [])
  } catch {
    return []
  }
}

function rememberProject(id: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST_PROJECT, id)
  } catch {
    // The next visit then opens the project that was saved last.
  }
}
