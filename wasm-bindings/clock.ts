// The time at which a run starts: the one that was asked for, or else the caller's own.
import type { Clock } from "./protocol.ts";

export function clockOf({ now = Date.now(), utcOffset }: Partial<Clock> = {}): Clock {
  // JavaScript counts minutes to the west. Subtracting from zero, unlike negating, never gives -0.
  return { now, utcOffset: utcOffset === undefined ? 0 - Math.round(new Date(now).getTimezoneOffset()) : utcOffset };
}
