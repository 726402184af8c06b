import type { Item } from '#core/item'
import type { Change } from '#project/edit'
import type { Step } from '#project/history'
import type { Project } from '#project/project'
import { pathOf } from '../routing/paths'
import { navigate, useAddress } from '../routing/router'

/** The address as it was before the event that is being handled. */
let settled = useAddress.getState()
useAddress.subscribe(() => queueMicrotask(() => (settled = useAddress.getState())))

/** Where an edit is being made. Its caller may go elsewhere just before or after it, as when it deletes an item. */
export function placeOfEdit(): Step['place'] {
  const place = { before: settled, after: settled }
  queueMicrotask(() => (place.after = useAddress.getState()))
  return place
}

/** Goes to a screen. If it is already shown, its filters and settings stay as they are. */
export function showPlace(address: string): void {
  if (screenAt(address) !== screenAt(useAddress.getState())) navigate(address)
}

function screenAt(address: string): string {
  const [path, query] = address.split('?')
  return `${path} ${new URLSearchParams(query).get('game')}`
}

/** If these changes give the item on screen a new id, the address takes it too. */
export function followRenames({ items }: Project, changes: readonly Change[]): void {
  const [path = '', ...query] = useAddress.getState().split('?')
  const ofItems = changes.filter(({ table }) => table === 'items')
  const shown = ofItems
    .flatMap(({ key, after }) => (after ? [] : (items.get(key) ?? [])))
    .find(({ id }) => path.endsWith(pathOf(id)))
  const renamed = ofItems
    .flatMap(({ key, after }) => (after && !items.has(key) ? (after as Item) : []))
    .find(({ game, order }) => game === shown?.game && order === shown.order)
  if (!shown || !renamed) return
  const followed = path.slice(0, -pathOf(shown.id).length) + pathOf(renamed.id)
  navigate([followed, ...query].join('?'), { replace: true })
}
