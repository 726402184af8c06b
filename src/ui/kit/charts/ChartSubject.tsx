import { createContext, useContext, type ReactNode } from 'react'
import { slug } from '#core/text'

type Names = readonly (string | undefined)[]

/** A name on each line: text stays equal from one render to the next, so that no chart is drawn again for it. */
const Subject = createContext('')

/** Says what the charts within are about, from the widest to the narrowest: a game, then a level. */
export function ChartSubject({ names, children }: { names: Names; children: ReactNode }) {
  return <Subject value={names.join('\n')}>{children}</Subject>
}

export function useChartSubject(): string[] {
  return useContext(Subject).split('\n')
}

/** The line under a saved chart's title, and its file's name without the ending. */
export function exportNames(subject: Names, title: string) {
  const names = [...new Set(subject)].filter((name) => name && name !== title)
  // A name in another script has no slug.
  const safe = (name = '') => slug(name) || (name.match(/[\p{L}\p{N}]+/gu) ?? []).join('-').slice(0, 20)
  return {
    caption: names.join(' · '),
    fileName: [...names, title].map(safe).filter(Boolean).join('-') || 'chart',
  }
}
