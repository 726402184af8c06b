import { DataTable } from '#ui/kit/DataTable'
import type { Block, Text } from '../../engine/handover/document'
import styles from './ship.module.css'

export function Specification({ blocks }: { blocks: readonly Block[] }) {
  return (
    <article className={styles.document} aria-label="Specification">
      {blocks.map((block, at) => (
        <BlockView key={at} block={block} />
      ))}
    </article>
  )
}

function BlockView({ block }: { block: Block }) {
  switch (block.kind) {
    case 'heading': {
      // The page has the first level.
      const Heading = `h${block.level + 1}` as 'h2'
      return <Heading>{worded(block.text)}</Heading>
    }
    case 'paragraph':
      return <p>{worded(block.text)}</p>
    case 'steps':
      return (
        <ol className={styles.steps}>
          {block.steps.map((step, at) => (
            <li key={at}>{worded(step)}</li>
          ))}
        </ol>
      )
    case 'table':
      return (
        <DataTable
          label={block.header.map((text) => (typeof text === 'string' ? text : text.literal)).join(', ')}
          className={styles.table}
          rows={block.rows}
          columns={block.header.map((text, at) => ({
            header: worded(text),
            cell: (row: Text[]) => worded(row[at]!),
          }))}
        />
      )
    case 'json':
      return (
        <pre tabIndex={0} className={styles.code}>
          {block.json}
        </pre>
      )
  }
}

function worded(text: Text) {
  if (typeof text !== 'string') return text.literal
  return text.split('`').map((piece, at) => (at % 2 === 0 ? piece : <code key={at}>{piece}</code>))
}
