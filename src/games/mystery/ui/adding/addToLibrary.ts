import { hashOf } from '#core/hash'
import { count } from '#core/text'
import { itemsOf, type Project } from '#project/project'
import { editWithUndo } from '#ui/store/undoable'
import { MYSTERY } from '../../engine/terms'
import { addCases, type NewCase } from '../../project/edits'

/** Each case once, and none that the project has already. */
export function newTo(project: Project, cases: readonly NewCase[]): NewCase[] {
  const seen = new Set(itemsOf(project, MYSTERY).map(({ content }) => hashOf(content)))
  return cases.filter((each) => !seen.has(hashOf(each.case)) && seen.add(hashOf(each.case)))
}

export function addToLibrary(cases: readonly NewCase[]): void {
  const what = count(cases.length, 'case')
  editWithUndo(`Add ${what}`, (draft) => addCases(draft, cases), `Added ${what} to the library`)
}
