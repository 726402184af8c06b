import { formats } from '#app/formats'
import { unwrap } from '#core/result'
import { applyEdit } from '#project/edit'
import { readProject } from '#project/files/read'
import { writeProject } from '#project/files/write'
import { measureProject } from '#project/measure'
import { filesOf } from './gameFolder'

export function open(folder) {
  return unwrap(readProject(formats, folder instanceof Map ? folder : filesOf(folder), { name: 'Game' }))
}

export async function save(project, edit = (_draft) => {}) {
  const edited = applyEdit(project, edit).project
  return writeProject(formats, edited, await measureProject(edited))
}
