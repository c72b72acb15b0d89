/** One day's check-ins, as the ids of their goals. */
export interface CheckInDay {
  /** Those that are on the boards. */
  standing: string[];
  /** Those that have paid, whatever has become of them since. Left out while they are the same. */
  paid?: string[];
}

export const NO_CHECK_INS: CheckInDay = { standing: [] };

export const paidOn = ({ standing, paid = standing }: CheckInDay): string[] => paid;

function dayWith(standing: string[], paid: string[]): CheckInDay {
  return String(standing) === String(paid) ? { standing } : { standing, paid };
}

/** For a goal's first standing record of the day. Undefined if the day has all the check-ins that it can. */
export function checkIn(
  day: CheckInDay,
  goalId: string,
  perDay: number,
): { day: CheckInDay; pays: boolean } | undefined {
  if (day.standing.length >= perDay || day.standing.includes(goalId)) return undefined;
  const paid = paidOn(day);
  const pays = paid.length < perDay && !paid.includes(goalId);
  return { day: dayWith([...day.standing, goalId], pays ? [...paid, goalId] : paid), pays };
}

/** For the undoing of a goal's last standing record of the day. Undefined if that goal had no check-in. */
export function takeBack(day: CheckInDay, goalId: string): CheckInDay | undefined {
  const standing = day.standing.filter((id) => id !== goalId);
  return standing.length < day.standing.length ? dayWith(standing, paidOn(day)) : undefined;
}
