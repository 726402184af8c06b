import { Panel } from '#ui/kit/Layout'
import { scrollStop } from '#ui/kit/scrollStop'
import styles from './Rules.module.css'

const PARTS: [code: string, meaning: string][] = [
  [
    'export default function rules(level)',
    'Called once for each level. It returns an object with start, moves and won.',
  ],
  [
    'level',
    'Has rows (a text for each row), name, width and height. A JSON level adds record, and a map adds layers, objects and fields.',
  ],
  ['start', 'The first state: a text, a number or plain data. Never change a state; make a new one.'],
  ['moves: (state) => [[name, next], …]', 'The moves on offer, as a list or from a generator. Each costs 1.'],
  ['won: (state) => boolean', 'Whether the level is won.'],
  ['draw: (state) => rows', 'Optional. The board in that state, so that a solution can be played back.'],
  ['key: (state) => string', 'Optional. States with one key count as the same. By default it is their JSON.'],
  [
    'estimate: (state) => number',
    'Optional. Speeds up the search. It must never be more than the moves left; Infinity marks a lost state.',
  ],
  ["export const legend = { '#': { name, color, shape } }", 'Optional. How each symbol is named and drawn.'],
]

export function Reference() {
  return (
    <Panel
      flush
      className={styles.list}
      title="The shape of a script"
      description="JavaScript with no imports, clock or random numbers. Throw an error to mark a level as invalid."
    >
      <dl ref={scrollStop} className={styles.reference}>
        {PARTS.map(([code, meaning]) => (
          <div key={code}>
            <dt>
              <code>{code}</code>
            </dt>
            <dd className="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  )
}
