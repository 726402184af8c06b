import type { Catalogue } from '#core/game'
import { sameJson } from '#core/json'
import { ok, type Result } from '#core/result'
import { orphansOf } from '#project/concurrent'
import { applyChanges, type Change } from '#project/edit'
import type { Project } from '#project/project'
import { storageFault } from './database'
import { randomId } from './ids'
import { readJournals, writeJournal, type NumberedEdit } from './journal'
import { updateEntry, type Entry } from './projectList'
import { changesSince, commit, loadRecords, makingRoom, type Committed, type Loaded } from './records'
import { saveRestorePoint } from './restorePoints'

export interface SaveState {
  status: 'saved' | 'saving' | 'failed'
  /** Why saving failed. */
  fault?: string
  /** What is saved has also been exported, or written to a folder. */
  copied: boolean
}

export interface Listener {
  onState(state: SaveState): void
  /** Another tab's edits, to be shown here. */
  onRemoteChanges(changes: Change[]): void
  onSaved(): void
  onNotice(message: string): void
  /** Another tab has erased the project for good. */
  onErased(): void
}

/** One tab's hold on one project: it saves this tab's edits in order, and takes in those of other tabs. */
export class WorkingCopy {
  readonly id: string
  readonly damaged: Loaded['damaged']
  project: Project
  /** What happened while nobody was listening, as when recovered edits clashed. */
  private notices: string[] = []
  private listener: Listener | undefined

  private readonly tab = randomId()
  private pending: NumberedEdit[] = []
  private editCount = 0
  private journalled = true
  /** The last revision that `project` includes; 0 until storage has it. */
  private revision: number
  private copiedRevision: number | undefined
  private fault: string | undefined
  private queue: Promise<void> = Promise.resolve()

  constructor(id: string, project: Project, entry?: Entry, damaged: Loaded['damaged'] = []) {
    this.id = id
    this.project = project
    this.revision = entry?.revision ?? 0
    this.copiedRevision = entry?.copiedRevision
    this.damaged = damaged
  }

  /** Opens a stored project, with the edits that a closed tab had no time to save. */
  static async open(catalogue: Catalogue, id: string): Promise<Result<WorkingCopy>> {
    const loaded = await loadRecords(catalogue, id)
    if (!loaded.ok) return loaded
    const { project, entry, damaged } = loaded.value
    const copy = new WorkingCopy(id, project, entry, damaged)
    for (const { tab, edits } of readJournals(id)) await copy.enqueue(() => copy.recover(tab, edits))
    return ok(copy)
  }

  listen(listener: Listener | undefined): void {
    this.listener = listener
    for (const notice of this.notices.splice(0)) this.tell(notice)
  }

  get state(): SaveState {
    const status = this.fault ? 'failed' : this.unsaved ? 'saving' : 'saved'
    return { status, fault: this.fault, copied: !this.unsaved && this.copiedRevision === this.revision }
  }

  get unsaved(): boolean {
    return this.pending.length > 0 || this.revision === 0
  }

  /** Closing the tab now would lose edits. */
  get atRisk(): boolean {
    return this.pending.length > 0 && (!this.journalled || this.revision === 0 || this.fault !== undefined)
  }

  /** Takes an edit that has been made, and the project that it gave. */
  record(changes: Change[], project: Project): void {
    this.project = project
    this.pending.push({ number: ++this.editCount, changes })
    this.journalled = writeJournal(this.id, this.tab, this.pending)
    this.listener?.onState(this.state)
    void this.sync()
  }

  /** Saves what is waiting, then takes in what other tabs have saved. It never rejects: see `state`. */
  sync(): Promise<void> {
    return this.enqueue(async () => {
      if (this.unsaved) await this.save()
      await this.pull()
    })
  }

  keepRestorePoint(label: string, project: Project): Promise<void> {
    return makingRoom(() => saveRestorePoint(this.id, label, project)).catch((error: unknown) =>
      this.tell(`No restore point could be kept. ${storageFault(error)}`),
    )
  }

  /** Notes that this version of the project now exists outside the browser too. */
  async markCopied(project: Project): Promise<void> {
    await this.sync()
    if (project !== this.project || this.unsaved) return
    const copiedRevision = (this.copiedRevision = this.revision)
    await this.enqueue(() => updateEntry(this.id, { copiedRevision }))
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(work)
      .then(
        () => undefined,
        (error: unknown) => (this.unsaved ? storageFault(error) : undefined),
      )
      .then((fault) => {
        this.fault = fault
        this.listener?.onState(this.state)
      })
    return this.queue
  }

  private async save(): Promise<void> {
    const { id, tab, project, revision } = this
    const edits = [...this.pending]
    const committed = await makingRoom(() => commit({ id, tab, edits, project, revision }))
    this.pending = this.pending.slice(edits.length)
    this.journalled = writeJournal(id, tab, this.pending)
    if (committed.inStep) this.revision = committed.entry.revision
    this.listener?.onSaved()
    this.report(committed)
  }

  private async recover(tab: string, edits: NumberedEdit[]): Promise<void> {
    // The revision that those edits were made on is unknown, so each is merged.
    this.report(
      await makingRoom(() => commit({ id: this.id, tab, edits, project: this.project, revision: -1 })),
    )
    writeJournal(this.id, tab, [])
    await this.pull()
  }

  private report({ clashed, renamed = [] }: Committed): void {
    if (clashed)
      this.tell('Another tab changed the same thing. Its version is kept as a restore point, under Projects.')
    for (const { from, to } of renamed)
      this.tell(`Another tab saved a model as ${from} first, so this one is ${to}.`)
  }

  private tell(notice: string): void {
    if (this.listener) this.listener.onNotice(notice)
    else this.notices.push(notice)
  }

  private async pull(): Promise<void> {
    const later = await changesSince(this.project.catalogue, this.id, this.revision)
    // An edit made meanwhile rests on what this tab had. Its own save merges it, and pulls again.
    if (this.pending.length > 0) return
    if (!later) {
      // Storage was cleared under us, so this tab holds the only copy.
      this.revision = 0
      return this.save()
    }
    if (later.entry.erased) return this.listener?.onErased()
    this.revision = Math.max(this.revision, later.entry.revision)
    this.copiedRevision = later.entry.copiedRevision
    const changes = later.changes.filter(
      ({ table, key, after }) => !sameJson(this.project[table].get(key), after),
    )
    if (changes.length === 0) return
    const received = [...changes, ...orphansOf(applyChanges(this.project, changes))]
    this.project = applyChanges(this.project, received)
    this.listener?.onRemoteChanges(received)
  }
}
