import { Suspense } from 'react'
import { decodeText } from '../../core/text'
import { VIEWS } from '../games/registry'
import type { ItemSource } from '../games/view'
import { reviewSource } from '../review/source'
import { useLiveTask } from '../store/useTask'
import { useImport, type Picked } from './actions'
import { ImportDialog } from './ImportDialog'

const SNIFFED_BYTES = 4096
const PROJECT_FILE = /\/|\.zip$|^index\.json$|\.(level|behavior|rules|theme)\.json$/i

const close = () => useImport.setState({ open: false, files: undefined })

/** Hands files to whoever reads them: a game's own dialog, or else the one for projects and level packs. */
export default function Import() {
  const files = useImport((state) => state.files)
  const { result } = useLiveTask(async () => ({ files, source: await sourceFor(files) }), [files])
  if (!result) return null
  if (!result.source) return <ImportDialog files={result.files} onClose={close} />
  return (
    <Suspense>
      <result.source.Dialog files={[...(result.files?.values() ?? [])]} onClose={close} />
    </Suspense>
  )
}

async function sourceFor(files: Picked | undefined): Promise<Pick<ItemSource, 'Dialog'> | undefined> {
  const [first] = files?.values() ?? []
  if (!first || [...(files?.keys() ?? [])].some((path) => PROJECT_FILE.test(path))) return undefined
  const start = decodeText(new Uint8Array(await first.slice(0, SNIFFED_BYTES).arrayBuffer()))
  return [reviewSource, ...VIEWS.flatMap((view) => view.sources ?? [])].find((source) =>
    source.accepts?.(first.name, start),
  )
}
