import { unwrap } from '#core/result'
import type { Project } from '#project/project'
import { adopt, fileTasks } from './fileTasks'

/** The build packs `public/data` under this name. */
const SAMPLE_ZIP = 'sample.zip'

export async function loadSample(): Promise<Project> {
  const zip = await (await fetch(SAMPLE_ZIP)).blob()
  return adopt(unwrap(await fileTasks.run('upload', new Map([[SAMPLE_ZIP, zip]]))))
}
