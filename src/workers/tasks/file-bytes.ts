import type { LoadFormats } from '#project/files/formats'
import { writeProject } from '#project/files/write'
import { itemKey } from '#project/project'
import type { Progress } from '../progress'
import type { RatedProject } from './files'

/** One file of the project, as it would be saved now. */
export async function fileBytes(
  { project, ratings, path }: RatedProject & { path: string },
  _: Progress,
  loadFormats: LoadFormats,
): Promise<Uint8Array | undefined> {
  const formats = await loadFormats()
  const whole = { ...project, catalogue: formats.catalogue }
  return writeProject(formats, whole, (item) => ratings.get(itemKey(item))).get(path)
}
