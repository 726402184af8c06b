/** The name of the file that stands for text which was pasted. */
export const PASTED_FILE = 'Pasted levels.txt'
