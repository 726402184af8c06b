// Takes records out of a JSON file's text and puts them back in another order, so that all else keeps its bytes.

type Step = string | number

/** Stands in a frame where a record was. */
const GAP = '"\\u0000"'

/** An entry of a list or a field of an object. `from` is where its key starts, and `at` where its value does. */
interface Member {
  key: string
  from: number
  at: number
  to: number
}

/** The members of the list or object that starts at `start`, in valid JSON. */
function membersOf(text: string, start: number): Member[] {
  const isObject = text[start] === '{'
  if (!isObject && text[start] !== '[') return []
  const members: Member[] = []
  let [from, colon, depth] = [start + 1, start, 0]
  for (let at = start + 1; at < text.length && depth >= 0; at++) {
    const char = text[at]
    if (char === '"') while (++at < text.length && text[at] !== '"') at += Number(text[at] === '\\')
    else if (char === '[' || char === '{') depth++
    else if (char === ':' && depth === 0) colon = at
    else if (char === ',' ? depth === 0 : (char === ']' || char === '}') && --depth < 0) {
      const first = startAfter(text, from)
      const key =
        isObject && first < at ? String(JSON.parse(text.slice(first, colon))) : String(members.length)
      const to = first + text.slice(first, at).trimEnd().length
      if (first < at)
        members.push({ key, from: first, at: isObject ? startAfter(text, colon + 1) : first, to })
      from = at + 1
    }
  }
  return members
}

function startAfter(text: string, at: number): number {
  while (/\s/.test(text[at] ?? '')) at++
  return at
}

/** The text of the record at each path, and the frame that is left. No path may be empty, or lie within another. */
export function cutRecords(
  text: string,
  paths: readonly (readonly Step[])[],
): { frame: string; texts: string[] } {
  const lists = new Map<number, Map<string, Member>>()
  const root = { at: startAfter(text, 0), to: text.length }
  const spans = paths.map((path) =>
    path.reduce<Pick<Member, 'at' | 'to'>>(({ at }, step) => {
      if (!lists.has(at)) lists.set(at, new Map(membersOf(text, at).map((member) => [member.key, member])))
      return lists.get(at)!.get(String(step))!
    }, root),
  )
  const inOrder = [...new Set(spans)].sort((a, b) => a.at - b.at)
  const between = [...inOrder, { at: text.length }].map(({ at }, nth) =>
    text.slice(inOrder[nth - 1]?.to ?? 0, at),
  )
  return { frame: between.join(GAP), texts: spans.map(({ at, to }) => text.slice(at, to)) }
}

export interface FramedRecord {
  /** The path of the list that it goes in. The records of one list must be neighbours. */
  list: readonly Step[]
  /** For a list that is an object. */
  key: string
  text: string
}

/**
 * Worlds follow the order of their records, and a list's entry that is left with none is dropped. Keys that are
 * numbers are an order themselves, so they stay in place, which `renumbered` reports.
 */
export function fillFrame(
  frame: string,
  records: readonly FramedRecord[],
): { text: string; renumbered: boolean } {
  let renumbered = false

  function fill(start: number, end: number, within: readonly FramedRecord[], depth: number): string {
    const members = membersOf(frame, start)
    const holders = members.filter(({ at, to }) => frame.slice(at, to).includes(GAP))
    if (holders.length === 0) return frame.slice(start, end)
    const isObject = frame[start] === '{'
    const byKey = new Map(holders.map((holder) => [holder.key, holder]))
    const parts = holders.some(({ at }) => frame.startsWith(GAP, at)) ? within : worldsOf()
    const keys = isObject ? keysFor(parts, holders) : []
    renumbered ||= keys.some((key, at) => key !== parts[at]!.key && isNumber(key))
    const colon = /\s*:\s*$/.exec(frame.slice(holders[0]!.from, holders[0]!.at))?.[0]
    const texts = parts.map(({ text }, at) =>
      isObject ? `${JSON.stringify(keys[at])}${colon}${text}` : text,
    )

    const turns = new Map(holders.map((holder, turn) => [holder, turn]))
    const written = members.flatMap((member) => {
      const turn = turns.get(member)
      if (turn === undefined) return frame.slice(member.from, member.to)
      return texts.slice(turn, turn === holders.length - 1 ? undefined : turn + 1)
    })
    const [opening, closing] = [frame.slice(start, members[0]!.from), frame.slice(members.at(-1)!.to, end)]
    if (written.length === 0) return `${opening[0]}${closing.trimStart()}`
    const commas = members.slice(1).map(({ from }, at) => frame.slice(members[at]!.to, from))
    const commaBefore = (at: number) => commas[at - 1] ?? commas.at(-1) ?? `,${opening.slice(1)}`
    return written.map((text, at) => (at === 0 ? opening : commaBefore(at)) + text).join('') + closing

    function worldsOf(): Omit<FramedRecord, 'list'>[] {
      const worlds = new Map<Member, FramedRecord[]>()
      let world = holders[0]!
      for (const record of within) {
        // A record that a newer file no longer has may name a list that is gone.
        world = byKey.get(String(record.list[depth])) ?? world
        if (!worlds.get(world)?.push(record)) worlds.set(world, [record])
      }
      if (isObject) for (const holder of holders) if (!worlds.has(holder)) worlds.set(holder, [])
      return [...worlds].map(([{ key, at, to }, held]) => ({ key, text: fill(at, to, held, depth + 1) }))
    }
  }

  const start = startAfter(frame, 0)
  return { text: frame.slice(0, start) + fill(start, frame.length, records, 0), renumbered }
}

export const isNumber = (key: string) => /^(0|[1-9]\d{0,8})$/.test(key)

function keysFor(parts: readonly { key: string }[], holders: readonly Member[]): string[] {
  if (holders.every(({ key }) => isNumber(key))) {
    const numbers = holders.map(({ key }) => Number(key)).sort((a, b) => a - b)
    return parts.map((_, at) => String(numbers[at] ?? numbers.at(-1)! + 1 + at - numbers.length))
  }
  const taken = new Set<string>()
  return parts.map(({ key }) => {
    let free = key
    for (let n = 2; taken.has(free); n++) free = `${key}-${n}`
    taken.add(free)
    return free
  })
}
