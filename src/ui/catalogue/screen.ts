import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Project } from '#project/project'
import type { FileSource } from './view'

/** The steps of the studio's loop, which group the rail. Home and Projects stand outside it. */
export type RailGroup = 'start' | 'measure' | 'sequence' | 'test' | 'games' | 'end'

export interface RailEntry {
  label: string
  icon: LucideIcon
  href: string
  group: RailGroup
  /** Position within the group. */
  order: number
  /** A hook that gives the number shown beside the label, such as the requests that wait. */
  useCount?: () => number
  /** Words that lead to the screen from its step of the loop on Home: "Draw a level". */
  invitation?: string
}

/** Something that Ctrl/Cmd-K can find: a place to go to, or an action. */
export type Command = { label: string; icon?: LucideIcon; keywords?: string; keys?: string } & (
  | { href: string }
  | { run: () => void }
)

/** Every `screen.ts` is part of the first download, so its component is `preloadable`. */
export interface Screen {
  /** wouter patterns, such as `/ramp/:game?/:track?`. Read them with `useRouteParams`. */
  routes: string[]
  /** What its Help opens: a page of `docs/`, or one of its headings, as in `library/models`. */
  help: string
  Component: ComponentType
  /** Fetches its code while the project is read. See `preloadable`. */
  preload?: () => Promise<void>
  /**
   * The catalogue's id of the game that it works on. It is offered only in a project that uses such a game. While
   * that game is unread, the screen gives way to the reason.
   */
  gameId?: string
  rail?: RailEntry
  /** For a screen with no rail entry: the `href` of the entry to mark while it is open. */
  under?: string
  /** The rail entry is found without being listed here. */
  commands?: (project: Project) => Command[]
  /** Takes its own kind of file when one is dropped on the studio, before any game is asked. */
  source?: FileSource
}

export const RAIL_GROUPS: readonly { id: RailGroup; title?: string }[] = [
  { id: 'start' },
  { id: 'measure', title: 'Measure' },
  { id: 'sequence', title: 'Review and sequence' },
  { id: 'test', title: 'Test on players' },
  { id: 'games', title: 'Games' },
  { id: 'end' },
]

/** The rail's entries, from top to bottom. */
export function railOf(screens: readonly Screen[]): RailEntry[] {
  return RAIL_GROUPS.flatMap(({ id }) =>
    screens.flatMap(({ rail }) => (rail?.group === id ? rail : [])).sort((a, b) => a.order - b.order),
  )
}

export function invitationsTo(
  group: RailGroup,
  screens: readonly Screen[],
): { label: string; href: string }[] {
  return screens.flatMap(({ rail }) =>
    rail?.group === group && rail.invitation ? { label: rail.invitation, href: rail.href } : [],
  )
}
