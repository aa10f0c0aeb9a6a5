// An export that cannot be made, for a reason that the reader is told.

export class Refusal extends Error {
  constructor(
    readonly reason: "long-link" | "many-steps" | "missing-part",
    readonly limit?: number,
  ) {
    super(reason);
  }
}
