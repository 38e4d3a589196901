import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Holding Enter would otherwise play rounds and answer questions as fast as they came. */
export function ignoreHeldEnter(): () => void {
  const ignore = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", ignore, true);
  return () => removeEventListener("keydown", ignore, true);
}

/** The referee is in a dialog, or part of the way through typing something. */
export function isBusy(): boolean {
  const field = document.activeElement?.closest<HTMLInputElement>("textarea, input[type=text]");
  return Boolean(field?.value || document.querySelector("dialog[open]"));
}

/** Hears keys pressed anywhere on the page, unless the referee is busy. */
export function useShortcut(listener: (event: KeyboardEvent) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => void (isBusy() || latest.current(event));
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

/** Focuses an element as it appears, or once an open dialog closes. It never interrupts typing. */
export function useFocusOffer<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    const focus = (): void => target.current?.focus({ preventScroll: true });
    const dialog = document.querySelector("dialog[open]");
    // A dialog that is about to open looks for this.
    if (target.current?.closest("dialog")) target.current.autofocus = true;
    if (!isBusy() || dialog?.contains(target.current)) focus();
    else dialog?.addEventListener("close", focus);
  }, []);
  return target;
}
