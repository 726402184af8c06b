const WORLDS = [
  'Meadow',
  'Orchard',
  'Marsh',
  'Quarry',
  'Harbour',
  'Dunes',
  'Glacier',
  'Foundry',
  'Caldera',
  'Summit',
]

/**
 * A sheet of ten worlds. Each climbs from an easy opening to its boss, and is a little harder than the last.
 * `spike` is the number of a level that is nearly as hard as its world's boss.
 */
export function campaignSheet(levels, spike) {
  const each = levels / WORLDS.length
  const rows = Array.from({ length: levels }, (_, at) => {
    const [world, step] = [Math.floor(at / each), at % each]
    const climb = at + 1 === spike ? 0.85 : step / (each - 1)
    const load = 2 * world + climb * (70 + world)
    const type = step === each - 1 ? 'Boss' : 'Normal'
    return [
      at + 1,
      `${WORLDS[world]} ${type === 'Boss' ? 'boss' : step + 1}`,
      WORLDS[world],
      type,
      Math.round(4 + load),
      Math.round(load / 2),
    ]
  })
  return [['Level', 'Name', 'World', 'Type', 'Enemies', 'Traps'], ...rows]
    .map((row) => row.join(','))
    .join('\n')
}
