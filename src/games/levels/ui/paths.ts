import { pathOf } from '#ui/routing/paths'

export function editorPath(itemId?: string): string {
  return pathOf('editor', itemId)
}
