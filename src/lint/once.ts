/** Shares one result among the rules, for as long as what it was made from lives. */
export function oncePer<Source extends object, Result extends object>(
  make: (source: Source) => Result,
): (source: Source) => Result {
  const made = new WeakMap<Source, Result>();
  return (source) => {
    if (!made.has(source)) made.set(source, make(source));
    return made.get(source)!;
  };
}
