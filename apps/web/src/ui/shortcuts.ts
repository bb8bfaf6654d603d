/** Keys that a focused control needs for itself. */
const OWNERS = {
  typing: "input:not([type=range], [type=checkbox]), textarea, select",
  space: "button, summary, input[type=checkbox], [role=gridcell]",
  others: "input[type=range], [role=gridcell], [data-own-keys]",
};

/** A `keydown` handler for the window, from actions by `KeyboardEvent.key`. */
export function shortcuts(actions: Record<string, () => void>): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!Object.hasOwn(actions, event.key)) return;
    const others = event.key === " " ? OWNERS.space : OWNERS.others;
    const owners = /^[a-z]$/.test(event.key) ? OWNERS.typing : `${OWNERS.typing}, ${others}`;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    event.preventDefault();
    actions[event.key]();
  };
}

/** A `click` handler for the window: a control that the mouse pressed does not keep Space and the arrows. */
export function releaseKeys({ detail, target }: MouseEvent): void {
  const isByPointer = detail > 0;
  if (!isByPointer || !(target instanceof Element)) return;
  target.closest<HTMLElement>("button, summary, [role=gridcell]")?.blur();
}
