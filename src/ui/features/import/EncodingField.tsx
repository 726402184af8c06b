import { ENCODINGS, isUndecodable } from '#core/encoding'
import type { Problem } from '#core/result'
import { Select } from '../../kit/Field'

const OPTIONS = ENCODINGS.map(([value, label]) => ({ value, label }))

interface EncodingFieldProps {
  /** Nothing until the user chooses. */
  value: string | undefined
  /** Of the reading. The field appears when one of them is about undecodable bytes, and stays once it is used. */
  problems: readonly Problem[]
  onChange: (encoding: string) => void
}

export function EncodingField({ value, problems, onChange }: EncodingFieldProps) {
  if (value === undefined && !problems.some(isUndecodable)) return null
  return (
    <Select
      label="Encoding"
      hint="Choose the one in which names and symbols look right."
      value={value ?? 'utf-8'}
      options={OPTIONS}
      onChange={onChange}
    />
  )
}
