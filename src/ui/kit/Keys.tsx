import styles from './Keys.module.css'

const ON_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent)

const KEY_NAMES = new Map([
  ['mod', ON_APPLE ? '⌘' : 'Ctrl'],
  ['alt', ON_APPLE ? '⌥' : 'Alt'],
  ['arrowleft', '←'],
  ['arrowright', '→'],
  ['arrowup', '↑'],
  ['arrowdown', '↓'],
  ['escape', 'Esc'],
])

/** A shortcut as key caps, written as for `useShortcut`. */
export function Keys({ keys }: { keys: string }) {
  return (
    <span className={styles.keys}>
      {keys.split(/\+(?!$)/).map((key) => (
        <kbd key={key}>{KEY_NAMES.get(key.toLowerCase()) ?? key.charAt(0).toUpperCase() + key.slice(1)}</kbd>
      ))}
    </span>
  )
}
