import { Pointer as Hand } from 'lucide-react'
import styles from './boards.module.css'

/** The very specific hint: a hand that taps on the middle of its parent. */
export function Pointer() {
  return <Hand className={styles.pointer} data-pointer />
}
