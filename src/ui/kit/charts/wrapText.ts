/** Breaks text into lines that fit: between words, and within a word only if it is too long for any line. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trimEnd()) ? word : Array.from(word)))
  const lines: string[] = []
  for (const piece of pieces) {
    const last = lines.at(-1)
    if (last !== undefined && fits((last + piece).trimEnd())) lines[lines.length - 1] = last + piece
    else lines.push(piece)
  }
  return lines.map((line) => line.trimEnd()).filter(Boolean)
}
