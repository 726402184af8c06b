import { PackageSearch } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '#ui/kit/Badge'
import { Panel } from '#ui/kit/Layout'
import { isItem, type Card, type Case } from '../../engine/case'
import { sentenceOf } from '../../engine/wording'
import styles from './Board.module.css'
import { Citable, type Citing } from './Citable'
import { Person } from './Person'

/** The statements, by speaker, and then the items. */
export function Evidence({ mystery, ...citing }: Citing & { mystery: Case }) {
  const pile = (key: string | number, heading: ReactNode, cards: Card[]) =>
    cards.length > 0 && (
      <div key={key} className={styles.pile}>
        <h3>{heading}</h3>
        {cards.map((card) => (
          <Citable key={card.id} card={card} {...citing}>
            {card.kind === 'statement' ? <q>{sentenceOf(mystery, card)}</q> : sentenceOf(mystery, card)}{' '}
            {card.kind === 'statement' && card.hazy && <Badge>Hazy</Badge>}
          </Citable>
        ))}
      </div>
    )
  const said = (person: number) =>
    mystery.evidence.filter((card) => card.kind === 'statement' && card.by === person)
  const found = (
    <span className={styles.person}>
      <PackageSearch aria-hidden /> Found at the scene
    </span>
  )
  return (
    <Panel
      title="Evidence cards"
      description="A hazy statement may be one window off. An item may have been planted by the culprit."
    >
      <div className={styles.piles}>
        {mystery.cast.map((_, person) =>
          pile(person, <Person mystery={mystery} person={person} />, said(person)),
        )}
        {pile('items', found, mystery.evidence.filter(isItem))}
      </div>
    </Panel>
  )
}
