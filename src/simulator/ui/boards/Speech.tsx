import clsx from 'clsx'
import type { Language } from '#adaptive/rules'
import { BearFace } from './Bear'
import styles from './Speech.module.css'

interface SpeechProps {
  text: string
  language: Language
  /** Names a hint, and makes the bubble stand out. */
  tag?: string
  small?: boolean
}

export function Speech({ text, language, tag, small }: SpeechProps) {
  return (
    <div className={clsx(styles.speech, small && styles.small)}>
      <svg viewBox="-10 -10 20 20" aria-hidden>
        <BearFace />
      </svg>
      <p className={clsx(tag && styles.hint)}>
        <span lang={language}>{text}</span> {tag && <small>{tag}</small>}
      </p>
    </div>
  )
}
