import { Link } from 'wouter'
import type { Item } from '#core/item'
import { keyOf } from '#project/project'
import { Panel } from '#ui/kit/Layout'
import { ToneIcon } from '#ui/kit/Notice'
import { causePath } from '#ui/routing/causePath'
import { paths } from '#ui/routing/paths'
import { useProject } from '#ui/store/project'
import styles from './inspect.module.css'
import type { Broken } from './useConsequences'

export function Consequences({ item, broken: { findings, approval } }: { item: Item; broken: Broken }) {
  const tracks = useProject((project) => project.tracks)
  if (findings.length === 0 && !approval) return null
  return (
    <Panel title="Broken by your edits" className={styles.card}>
      <ul className={styles.broken} aria-live="polite">
        {approval && (
          <li>
            <ToneIcon tone="error" label="Error" />
            <Link href={paths.item(item)}>
              The approval of this level’s override is stale, and no longer counts.
            </Link>
          </li>
        )}
        {findings.map((finding, index) => (
          <li key={index}>
            <ToneIcon tone={finding.severity} label={finding.severity} />
            <Link href={causePath(finding)}>
              {finding.trackId !== undefined && (
                <strong>{tracks.get(keyOf(item.game, finding.trackId))?.title}: </strong>
              )}
              {finding.message}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
