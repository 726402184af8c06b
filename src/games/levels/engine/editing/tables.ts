/* Names in a pack are chosen by designers, so `constructor` and `__proto__` must behave like any other. */

export type Table<T> = Readonly<Record<string, T>>

export function withEntry<T>(table: Table<T> | undefined, name: string, value: T): Table<T> {
  return { ...table, [name]: value }
}

export function withoutEntry<T>(table: Table<T>, name: string): Table<T> {
  if (!Object.hasOwn(table, name)) return table
  return Object.fromEntries(Object.entries(table).filter(([other]) => other !== name))
}

/** `wanted`, or `wanted-2` and so on if the table has it. */
export function freeName(table: Table<unknown> | undefined, wanted: string): string {
  let name = wanted
  for (let n = 2; table && Object.hasOwn(table, name); n++) name = `${wanted}-${n}`
  return name
}
