/** The exit codes. They are a contract. */
export const EXIT = { yes: 0, no: 1, usage: 2, gaveUp: 3, bug: 4 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export const EXIT_OF_STATUS = {
  found: EXIT.yes,
  impossible: EXIT.no,
  "gave-up": EXIT.gaveUp,
} as const;

/** A fault in the flags or the files, with a message that is ready for the user. */
export class UsageError extends Error {}
