import { Suspense } from 'react'
import { decodeText } from '#core/text'
import { usePageCatalogue, type PageCatalogue } from '../../catalogue/context'
import type { ItemSource } from '../../catalogue/view'
import { useImport, type Picked } from '../../routing/openImport'
import { currentProject } from '../../store/project'
import { useLiveTask } from '../../store/useTask'
import { ImportDialog } from './ImportDialog'

const SNIFFED_BYTES = 4096
const ZIP_OR_FOLDER = /\/|\.zip$/i

const close = () => useImport.setState({ open: false, files: undefined })

/** Hands files to whoever reads them: a game's own dialog, or else the one for projects. */
export default function Import() {
  const files = useImport((state) => state.files)
  const catalogue = usePageCatalogue()
  const { result } = useLiveTask(async () => ({ files, source: await sourceFor(files, catalogue) }), [files])
  if (!result) return null
  if (!result.source) return <ImportDialog files={result.files} onClose={close} />
  return (
    <Suspense>
      <result.source.Dialog files={[...(result.files?.values() ?? [])]} onClose={close} />
    </Suspense>
  )
}

function isProjectFile(path: string): boolean {
  return ZIP_OR_FOLDER.test(path) || currentProject().catalogue.some((game) => game.ownFiles?.includes(path))
}

async function sourceFor(
  files: Picked | undefined,
  { views, screens }: PageCatalogue,
): Promise<Pick<ItemSource, 'Dialog'> | undefined> {
  const [first] = files?.values() ?? []
  if (!first || [...(files?.keys() ?? [])].some(isProjectFile)) return undefined
  const start = decodeText(new Uint8Array(await first.slice(0, SNIFFED_BYTES).arrayBuffer()))
  return [
    ...screens.flatMap((screen) => screen.source ?? []),
    ...views.flatMap((view) => view.sources ?? []),
  ].find((source) => source.accepts?.(first.name, start))
}
