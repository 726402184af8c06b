export const VIEWS = [
  { id: 'child', label: 'One child' },
  { id: 'play', label: 'Be the child' },
  { id: 'population', label: 'Population' },
  { id: 'tune', label: 'Tune' },
  { id: 'replay', label: 'Replay' },
  { id: 'fit', label: 'Fit' },
  { id: 'ship', label: 'Ship' },
] as const

export type ViewId = (typeof VIEWS)[number]['id']

export function viewOf(segment: string | undefined): ViewId {
  return VIEWS.find(({ id }) => id === segment)?.id ?? 'child'
}
