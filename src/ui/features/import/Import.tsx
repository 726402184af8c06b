import { FolderInput, SkipForward } from 'lucide-react'
import { startTransition, useDeferredValue, useMemo, useState, type ReactNode } from 'react'
import type { Problem } from '#core/result'
import { count } from '#core/text'
import { usePageCatalogue } from '../../catalogue/context'
import { useFeaturedSource } from '../../catalogue/offers'
import type { FileSource } from '../../catalogue/view'
import { Button } from '../../kit/Button'
import { Dialog, DialogAside } from '../../kit/Dialog'
import { Select } from '../../kit/Field'
import { Row } from '../../kit/Layout'
import { ProblemList } from '../../kit/Notice'
import { Progress } from '../../kit/Progress'
import { openDialog } from '../../routing/openDialog'
import { openImport, useImport, type Picked } from '../../routing/openImport'
import { useLiveTask } from '../../store/useTask'
import { Chooser } from './Chooser'
import styles from './import.module.css'
import { filesAfter } from './likeliestSource'
import { ProjectDialog } from './ProjectDialog'
import { fileSources, route, type Routed } from './route'

const close = () => useImport.setState({ open: false, files: undefined })

/** Hands files to whoever reads them: a game's own dialog, or the one for projects. The user can name another. */
export default function Import() {
  const { files } = useImport()
  const catalogue = usePageCatalogue()
  const sources = useMemo(() => fileSources(catalogue), [catalogue])
  const [chosen, setChosen] = useState<{ routed: Routed; source?: FileSource }>()
  const { result, progress, error } = useLiveTask(
    files && (async (options) => ({ files, routed: await route(files, sources, options) })),
    [files],
  )
  // What is shown stays until the next dialog's code has arrived.
  const shown = useDeferredValue(result)
  const routed = shown?.files === files ? shown?.routed : undefined
  if (!routed) {
    return (
      <ChooseDialog problems={error ? [{ cause: error }] : []}>
        {files && !error && (
          <Progress label="Reading the files" {...progress} onCancel={() => openImport()} />
        )}
      </ChooseDialog>
    )
  }

  const { upload, picked } = routed
  const sole = routed.sources.length === 1 ? routed.sources[0] : undefined
  const source = chosen?.routed === routed ? chosen.source : sole
  const choose = (kind: string) =>
    startTransition(() => setChosen({ routed, source: sources.find(({ fileKind }) => fileKind === kind) }))
  const readAs = (
    <Select
      label="Read as"
      inline
      className={styles.readAs}
      value={source?.fileKind ?? ''}
      options={[
        ...(sole ? [] : [{ value: '', label: upload ? 'A project or level packs' : 'Choose…' }]),
        ...sources.map(({ fileKind }) => ({ value: fileKind, label: fileKind })),
      ]}
      onChange={choose}
    />
  )
  const ordered = source ? acceptedFirst(routed, source) : []
  const waiting = source?.records && ordered[0] ? filesAfter(ordered[0], routed.sniffed, sources) : []
  const openNext = () => openImport(new Map([...picked].filter(([, file]) => waiting.includes(file))))
  const aside = (
    <Row gap={3}>
      {waiting.length > 0 && (
        <Row className={styles.waiting}>
          <span className="muted">{count(waiting.length, 'more file')} after this one</span>
          <Button size="sm" icon={SkipForward} onClick={openNext}>
            Skip this file
          </Button>
        </Row>
      )}
      {readAs}
    </Row>
  )
  return (
    <DialogAside value={aside}>
      {source ? (
        <source.Dialog
          files={ordered}
          picked={picked}
          onClose={close}
          onImported={waiting.length > 0 ? openNext : undefined}
        />
      ) : upload?.ok ? (
        <ProjectDialog upload={upload.value} onClose={close} />
      ) : routed.sources.length > 1 ? (
        <WhichKindDialog routed={routed} onChoose={choose} />
      ) : (
        <ChooseDialog problems={upload?.problems ?? [unknownKind(picked)]} />
      )}
    </DialogAside>
  )
}

function acceptedFirst({ picked, sniffed, sampled }: Routed, { accepts, records }: FileSource): File[] {
  const accepted = sniffed.flatMap(({ file, start }) => (accepts?.(file.name, start) ? file : []))
  return [...new Set([...(records && sampled ? [sampled] : []), ...accepted, ...picked.values()])]
}

function unknownKind(picked: Picked): Problem {
  const fix = 'Choose other files, or say under “Read as” what they hold.'
  return picked.size === 1
    ? { file: [...picked.keys()][0], cause: 'No levels were recognised in this file', fix }
    : { cause: 'No levels were recognised in these files', fix }
}

function WhichKindDialog({ routed, onChoose }: { routed: Routed; onChoose: (fileKind: string) => void }) {
  return (
    <Dialog
      title="What does this file hold?"
      description={`${routed.sampled?.name} can be read in more than one way.`}
      size="lg"
      onClose={close}
    >
      <div className={styles.kinds}>
        {routed.sources.map(({ fileKind, records }) => (
          <button key={fileKind} type="button" onClick={() => onChoose(fileKind)}>
            <strong>{fileKind}</strong>
            {records && <span className="muted">{records.hint}</span>}
          </button>
        ))}
      </div>
    </Dialog>
  )
}

function ChooseDialog({ problems, children }: { problems: readonly Problem[]; children?: ReactNode }) {
  const featured = useFeaturedSource()
  return (
    <Dialog title="Import" description="Your files stay on this machine." size="lg" onClose={close}>
      <ProblemList title="Nothing was imported" problems={problems} />
      {children || (
        <Chooser onFiles={openImport}>
          <FolderInput />
          <strong>Drop files, a folder or a zip</strong>
          <span className="muted small">
            Your game’s levels, a project, a spreadsheet or playtest results. A preview comes first.
          </span>
        </Chooser>
      )}
      {featured && !children && (
        <Row justify="center">
          <span className="muted">Have them as text to paste?</span>
          <Button size="sm" icon={featured.icon} onClick={() => (close(), openDialog(featured.Dialog))}>
            {featured.label}
          </Button>
        </Row>
      )}
    </Dialog>
  )
}
