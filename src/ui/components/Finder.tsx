import { Command } from 'cmdk'
import { Search, type LucideIcon } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Item } from '#core/item'
import { itemKey } from '#project/project'
import { standingOf } from '#project/standing'
import { useView } from '../catalogue/context'
import { formatNumber } from '../kit/format'
import { useProject } from '../store/project'
import { useRatings } from '../store/ratings'
import styles from './Finder.module.css'
import { TierBadge } from './TierBadge'

interface FinderProps {
  label: string
  /** Groups of results for what has been typed. */
  children: (search: string) => ReactNode
}

/** A search box over a list that the arrows and Enter work. The caller does the matching. */
export function Finder({ label, children }: FinderProps) {
  const [search, setSearch] = useState('')
  return (
    <Command label={label} shouldFilter={false} vimBindings={false} loop className={styles.finder}>
      <div className={styles.box}>
        <Search />
        <Command.Input placeholder={label} value={search} onValueChange={setSearch} />
      </div>
      <Command.Empty className={styles.empty}>Nothing matches “{search}”.</Command.Empty>
      <Command.List label="Results" className={styles.list}>
        {children(search)}
      </Command.List>
    </Command>
  )
}

export function Results({ heading, children }: { heading: string; children: ReactNode[] }) {
  return children.length > 0 && <Command.Group heading={heading}>{children}</Command.Group>
}

interface ResultProps {
  /** Unique within the list. */
  id: string
  icon?: LucideIcon
  onSelect: () => void
  children: ReactNode
}

export function Result({ id, icon: Icon, onSelect, children }: ResultProps) {
  return (
    <Command.Item value={encodeURIComponent(id)} className={styles.result} onSelect={onSelect}>
      {Icon && <Icon className="muted" />}
      {children}
    </Command.Item>
  )
}

export function ItemResult({ item, onSelect }: { item: Item; onSelect: () => void }) {
  const { rubric, rating, effectiveTier } = standingOf(useProject(), item, useRatings()(item))
  const view = useView(rubric.game.id)
  return (
    <Result id={itemKey(item)} icon={view?.icon} onSelect={onSelect}>
      <span className="truncate">
        {item.name} {item.id !== item.name && <span className="muted small">{item.id}</span>}
      </span>
      <span className={styles.aside}>
        {effectiveTier && <TierBadge ladder={rubric.ladder} tier={effectiveTier} />}
        <span>{formatNumber(rating?.score)}</span>
      </span>
    </Result>
  )
}
