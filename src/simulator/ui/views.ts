export const VIEWS = [
  { id: 'child', label: 'One child' },
  { id: 'play', label: 'Be the child' },
  { id: 'population', label: 'Population' },
  { id: 'tune', label: 'Tune' },
  { id: 'replay', label: 'Replay' },
  { id: 'ship', label: 'Ship' },
] as const

export type ViewId = (typeof VIEWS)[number]['id']
